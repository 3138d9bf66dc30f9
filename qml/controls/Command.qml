import QtQuick
import QtQuick.Templates as T
import Nonet

// One thing that the player can do, with its label, icon and keys.
T.Action {
    id: command

    property string glyph
    property string shortText: text // For a narrow tile.
    property list<string> keys
    property bool on: false // For a command that toggles. Unlike `checked`, it keeps its binding.
    property bool listening: true
    property bool byShortcut: false // While one of its keys triggers it.
    readonly property string keyName: keys.length > 0 ? Navigation.nativeName(keys[0]) : ""

    readonly property Shortcut listener: Shortcut {
        sequences: Array.from(command.keys)
        enabled: command.enabled && command.listening
        onActivated: {
            command.byShortcut = true;
            command.trigger();
            command.byShortcut = false;
        }
    }
}
