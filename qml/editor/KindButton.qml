import QtQuick
import QtQuick.Layouts
import Nonet

// Names the editor's board, and offers the others.
BaseButton {
    id: button

    objectName: "draftKind"
    leftPadding: Theme.gap
    rightPadding: Theme.dp(2)
    tip: qsTr("Choose the size and the variant")

    Accessible.description: tip

    contentItem: RowLayout {
        spacing: 0

        ButtonLabel {
            Layout.fillWidth: true
            text: button.text
            color: Theme.accent
            font.pixelSize: Math.min(Theme.sp(14), Theme.dp(18))
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 7
            wrapMode: Text.NoWrap
        }

        Icon {
            implicitWidth: Theme.dp(18)
            name: "down"
            color: Theme.accent
        }
    }
}
