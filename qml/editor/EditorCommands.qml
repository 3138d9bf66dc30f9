import QtQuick
import Nonet

// What can be done in the editor. The page answers those that show one of its sheets.
QtObject {
    id: commands

    required property AppModel app
    required property EditorModel editor
    required property bool listening
    readonly property list<Command> inMenu: [redo, picture, rules, names, drafts, share, solve, walk, clear]

    readonly property Command undo: Command {
        text: qsTr("Undo")
        glyph: "undo"
        keys: ["Ctrl+Z", "U"]
        enabled: commands.editor.canUndo
        listening: commands.listening
        onTriggered: commands.editor.input.undo()
    }
    readonly property Command redo: Command {
        objectName: "redo"
        text: qsTr("Redo")
        glyph: "redo"
        keys: ["Ctrl+Shift+Z", "Ctrl+Y", "R"]
        enabled: commands.editor.canRedo
        listening: commands.listening
        onTriggered: commands.editor.input.redo()
    }
    readonly property Command join: Command {
        objectName: "join"
        text: qsTr("Join")
        glyph: "join"
        keys: ["J"]
        on: commands.editor.input.joining
        listening: commands.listening && commands.editor.input.canJoin
        onTriggered: commands.editor.input.joining = !on
    }
    readonly property Command turn: Command {
        objectName: "turn"
        text: qsTr("Turn")
        glyph: "restart"
        keys: ["J"]
        listening: commands.listening && commands.editor.input.inMargin
        onTriggered: commands.editor.input.turn()
    }
    readonly property Command zero: Command {
        objectName: "zero"
        text: "0"
        glyph: "zero"
        onTriggered: commands.editor.input.type(0)
    }
    readonly property Command tools: Command {
        text: qsTr("All tools")
        glyph: "puzzles"
        keys: ["T"]
        listening: commands.listening && commands.editor.forSetter
    }
    readonly property Command picture: Command {
        objectName: "picture"
        text: qsTr("Read a photo")
        glyph: "camera"
        onTriggered: commands.app.choosePicture()
    }
    readonly property Command rules: Command {
        objectName: "rules"
        text: qsTr("Size and rules")
        glyph: "grid"
    }
    readonly property Command names: Command {
        objectName: "names"
        text: commands.editor.forSetter ? qsTr("Title, author and rules") : qsTr("Title and author")
        glyph: "notes"
    }
    readonly property Command clues: Command {
        text: qsTr("Clues")
        keys: ["L"]
        listening: commands.listening && commands.editor.forSetter
    }
    readonly property Command drafts: Command {
        objectName: "drafts"
        text: qsTr("Drafts")
        glyph: "folder"
        onTriggered: commands.app.showPage("DraftsPage", {})
    }
    readonly property Command solve: Command {
        objectName: "solve"
        text: on ? qsTr("Hide") : qsTr("Solve")
        glyph: "solve"
        on: commands.editor.solutionShown
        enabled: commands.editor.verdict.solvable
        onTriggered: commands.editor.toggleSolution()
    }
    readonly property Command walk: Command {
        objectName: "walk"
        text: qsTr("Walkthrough")
        glyph: "steps"
        enabled: commands.editor.verdict.solvable && commands.editor.verdict.kind === EditorVerdict.OneSolution
        onTriggered: commands.app.showPage("WalkthroughPage", { "puzzle": commands.editor.puzzle() })
    }
    readonly property Command share: Command {
        objectName: "share"
        text: qsTr("Share")
        glyph: "share"
        enabled: commands.editor.verdict.hasBoard && !commands.editor.blank
        onTriggered: {
            const kind = commands.editor.verdict.kind;
            const warning = kind === EditorVerdict.NoSolution ? qsTr("This puzzle has no solution.") : kind === EditorVerdict.SeveralSolutions ? qsTr("This puzzle still has several solutions.") : "";
            commands.app.showPage("SharePage", { "puzzle": commands.editor.puzzle(), "puzzleTitle": commands.editor.puzzleTitle(), "warning": warning });
        }
    }
    readonly property Command clear: Command {
        objectName: "clear"
        text: qsTr("Clear the board")
        glyph: "trash"
        enabled: !commands.editor.blank
        onTriggered: commands.editor.clear()
    }
}
