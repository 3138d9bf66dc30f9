import QtQuick
import QtQuick.Templates as T

// One thing that the player can do, with its label, icon and keys.
T.Action {
    id: command

    property string glyph
    property list<string> keys
    property bool on: false // For a command that toggles. Unlike `checked`, it keeps its binding.
    property bool listening: true
    readonly property string keyName: keys.length > 0 ? firstKey.nativeText : ""

    readonly property Shortcut firstKey: Shortcut {
        sequence: command.keys.length > 0 ? command.keys[0] : ""
        enabled: command.enabled && command.listening
        onActivated: command.trigger()
    }
    readonly property Shortcut otherKeys: Shortcut {
        sequences: Array.from(command.keys).slice(1)
        enabled: command.firstKey.enabled
        onActivated: command.trigger()
    }
}
