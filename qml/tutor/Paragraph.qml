import QtQuick
import QtQuick.Layouts
import Nonet

// Sentences in a StudyLayout's card. It takes no room while it has none.
BodyText {
    Layout.fillWidth: true
    visible: text !== ""
    font.pixelSize: Theme.sp(14.5)
    lineHeight: 1.1
}
