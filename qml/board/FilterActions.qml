pragma ComponentBehavior: Bound
import QtQuick
import Nonet
import "digits.js" as Digits

// The commands of a filter, in a game or an exercise.
QtObject {
    id: actions

    required property CandidateFilter filter
    required property int size // Of the board.
    property bool enabled: true
    property bool listening: true
    property bool choosing: false // The keys choose the filter's digit.

    signal chooserToggled

    component FilterCommand: Command {
        enabled: actions.enabled
        listening: actions.listening
    }

    readonly property Command chooser: FilterCommand {
        objectName: "filter"
        text: actions.filter.digit > 0 ? qsTr("Filter %1").arg(Digits.symbol(actions.filter.digit)) : qsTr("Filter")
        glyph: "filter"
        keys: actions.size > 9 ? ["Ctrl+F"] : ["F", "Ctrl+F"]
        on: actions.choosing || actions.filter.on
        onTriggered: actions.chooserToggled()
    }
    readonly property Command pairs: FilterCommand {
        objectName: "pairs"
        text: qsTr("Two candidates")
        glyph: "pair"
        keys: ["Y"]
        on: actions.filter.pairs
        onTriggered: actions.filter.pairs = !on
    }
    readonly property Command off: FilterCommand {
        objectName: "filterOff"
        text: qsTr("No filter")
        glyph: "close"
        keys: ["Shift+Y"]
        onTriggered: {
            actions.filter.choose(0);
            if (actions.choosing)
                actions.chooserToggled();
        }
    }
    readonly property Command next: FilterCommand {
        objectName: "nextFilter"
        text: qsTr("Filter the next digit")
        keys: ["."]
        onTriggered: actions.filter.step(1, actions.size)
    }
    readonly property Command previous: FilterCommand {
        objectName: "previousFilter"
        text: qsTr("Filter the previous digit")
        keys: [","]
        onTriggered: actions.filter.step(-1, actions.size)
    }
}
