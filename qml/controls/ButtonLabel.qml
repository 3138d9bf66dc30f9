import QtQuick
import Nonet

// Text inside a control, which speaks for itself to a screen reader.
BodyText {
    verticalAlignment: Text.AlignVCenter

    Accessible.ignored: true
}
