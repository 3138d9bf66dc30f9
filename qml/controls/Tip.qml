import QtQuick
import QtQuick.Templates as T
import Nonet

T.ToolTip {
    id: tip

    x: parent ? (parent.width - implicitWidth) / 2 : 0
    y: -implicitHeight - Theme.dp(4)
    implicitWidth: contentWidth + leftPadding + rightPadding
    implicitHeight: contentHeight + topPadding + bottomPadding
    margins: Theme.dp(4)
    padding: Theme.dp(6)
    delay: 600
    timeout: 4000
    closePolicy: T.Popup.NoAutoClose

    contentItem: BodyText {
        text: tip.text
        color: Theme.page
        font.pixelSize: Theme.captionSize
        wrapMode: Text.NoWrap
    }

    background: Rectangle {
        color: Theme.text
        radius: Theme.dp(6)
    }
}
