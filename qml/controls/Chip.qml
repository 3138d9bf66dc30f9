import QtQuick
import Nonet

// One of a group of choices; `marked` says whether it is chosen.
PillButton {
    primary: marked
    horizontalPadding: Theme.dp(14)
    ink: marked ? Theme.textOnAccent : Theme.text
    fill: marked ? Theme.accent : "transparent"
    outline: marked ? Theme.accent : Theme.line

    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
}
