pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The commands for filters, coloured candidates and drawn links.
QtObject {
    id: actions

    required property AppModel app
    required property bool listening
    readonly property InputModel input: app.input

    component Tool: Command {
        listening: actions.listening
        enabled: actions.app.game.playable
    }

    readonly property FilterActions filters: FilterActions {
        filter: actions.input.filter
        size: actions.app.view.cells.size
        enabled: actions.app.game.playable
        listening: actions.listening
        choosing: actions.input.mode === InputModel.Filter
        onChooserToggled: actions.input.toggleMode(InputModel.Filter)
    }
    readonly property Command filter: filters.chooser
    readonly property Command noteColours: Tool {
        objectName: "noteColours"
        text: qsTr("Colour candidates")
        //: Short for Colour candidates, as with a highlighter pen: nine letters at most.
        shortText: qsTr("Marker")
        glyph: "marker"
        keys: ["W"]
        on: actions.input.mode === InputModel.NoteColours
        onTriggered: actions.input.toggleMode(InputModel.NoteColours)
    }
    readonly property Command nextColour: Tool {
        objectName: "nextColour"
        text: qsTr("Next colour")
        glyph: "colour"
        keys: ["Q"]
        enabled: actions.app.game.playable && actions.noteColours.on
        onTriggered: actions.input.pen.stepColour(1)
    }
    readonly property Command previousColour: Tool {
        objectName: "previousColour"
        text: qsTr("Previous colour")
        keys: ["Shift+Q"]
        enabled: actions.nextColour.enabled
        onTriggered: actions.input.pen.stepColour(-1)
    }
    readonly property Command clearColours: Tool {
        objectName: "clearColours"
        text: qsTr("Clear colours")
        glyph: "trash"
        keys: ["Shift+W"]
        onTriggered: actions.input.pen.clearColours()
    }
    readonly property Command links: Tool {
        objectName: "links"
        text: qsTr("Draw links")
        //: Short for Draw links: nine letters at most.
        shortText: qsTr("Links", "of a chain")
        glyph: "link"
        keys: ["L"]
        on: actions.input.mode === InputModel.Links
        onTriggered: actions.input.toggleMode(InputModel.Links)
    }
    readonly property Command linkKind: Tool {
        objectName: "linkKind"
        text: qsTr("Strong or weak")
        shortText: actions.input.pen.strong ? qsTr("Next: strong") : qsTr("Next: weak")
        glyph: actions.input.pen.strong ? "link" : "weakLink"
        keys: ["Q"]
        enabled: actions.app.game.playable && actions.links.on
        onTriggered: actions.input.pen.strong = !actions.input.pen.strong
    }
    readonly property Command applyChain: Tool {
        objectName: "applyChain"
        text: qsTr("Apply the chain")
        shortText: qsTr("Apply")
        glyph: "check"
        keys: ["Ctrl+Return", "Ctrl+Enter"]
        enabled: actions.linkKind.enabled && actions.app.view.chain.concludes
        onTriggered: {
            actions.input.pen.lift();
            actions.app.view.chain.apply();
        }
    }
    readonly property Command clearLinks: Tool {
        objectName: "clearLinks"
        text: qsTr("Clear links")
        glyph: "trash"
        keys: ["Shift+L"]
        onTriggered: actions.input.pen.clearLinks()
    }

    // For a window with no room for the row of tools or their card.
    readonly property list<Command> inMenu: [filter, filters.pairs, noteColours, nextColour, links, linkKind, applyChain, clearLinks]
    readonly property list<Command> withKeys: [filter, filters.next, filters.previous, filters.pairs, filters.off, noteColours, nextColour, previousColour, clearColours, links, linkKind, applyChain, clearLinks]
}
