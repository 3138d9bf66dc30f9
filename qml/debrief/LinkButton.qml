import QtQuick
import Nonet

// A button that reads as a line of text.
PillButton {
    implicitHeight: Math.max(Theme.dp(36), implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: Theme.gap
    verticalPadding: Theme.dp(4)
    fill: "transparent"
    outline: "transparent"
}
