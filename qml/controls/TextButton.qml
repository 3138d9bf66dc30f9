import QtQuick
import Nonet

// A quiet button: its words alone.
PillButton {
    horizontalPadding: Theme.dp(10)
    textSize: Theme.smallSize
    fill: "transparent"
    hoverFill: Theme.tonal
    outline: "transparent"
}
