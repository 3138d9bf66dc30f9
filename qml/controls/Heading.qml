import QtQuick
import Nonet

BodyText {
    font.weight: Font.DemiBold

    Accessible.role: Accessible.Heading
}
