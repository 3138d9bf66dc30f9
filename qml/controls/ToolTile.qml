import QtQuick
import Nonet

// An icon over a label. The label shrinks to fit, or with `wraps` takes more lines.
BaseButton {
    id: tile

    property bool wraps: false
    property bool narrow: false // It then has the short label, in smaller letters, or none if even that cannot fit.

    padding: Theme.dp(3)
    horizontalPadding: narrow ? 1 : padding

    contentItem: Item {
        implicitHeight: icon.height + label.anchors.topMargin + label.implicitHeight + Theme.gap

        Icon {
            id: icon

            anchors.horizontalCenter: parent.horizontalCenter
            y: tile.wraps ? Theme.dp(5) : Math.round((parent.height - height - (label.visible ? label.height + label.anchors.topMargin : 0)) / 2)
            name: tile.glyph
            color: tile.ink
        }

        ButtonLabel {
            id: label

            anchors.top: icon.bottom
            anchors.topMargin: Theme.dp(2)
            width: parent.width
            visible: !tile.narrow || tile.width >= Theme.dp(42)
            text: tile.narrow && tile.command ? tile.command.shortText : tile.text
            color: tile.ink
            font.pixelSize: tile.wraps ? Theme.captionSize : Math.min(tile.narrow ? Theme.dp(10.5) : Theme.captionSize, Math.max(9, (parent.height - icon.height) * 0.7))
            fontSizeMode: tile.wraps ? Text.FixedSize : Text.HorizontalFit
            minimumPixelSize: 8
            wrapMode: tile.wraps ? Text.Wrap : Text.NoWrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
