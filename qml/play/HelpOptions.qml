import QtQuick
import QtQuick.Layouts
import Nonet

// What the board warns of, for both the game's menu and Options.
Column {
    id: options

    required property Preferences preferences

    Layout.fillWidth: true

    ChoiceList {
        objectName: "help"
        width: options.width
        label: qsTr("Help on the keys")
        values: ["fixed_only", "all", "none"]
        names: [qsTr("Givens only"), qsTr("All digits"), qsTr("No help")]
        captions: [qsTr("Dims the keys that the givens rule out."), qsTr("Dims those that your digits rule out too."), qsTr("Dims no key.")]
        current: options.preferences.help
        onChosen: value => options.preferences.help = value
    }

    SwitchRow {
        objectName: "markRepeats"
        width: options.width
        text: qsTr("Mark repeats")
        detail: qsTr("Flags a digit that repeats another or breaks a rule.")
        on: options.preferences.markRepeats
        onSwitched: on => options.preferences.markRepeats = on
    }
}
