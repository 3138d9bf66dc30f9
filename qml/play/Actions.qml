pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Everything that can be done from the game, for the tools, the menu, the keys and the list of shortcuts.
Item {
    id: actions

    required property AppModel app
    required property bool listening
    readonly property GameModel game: app.game
    // A key that would cost the game its record asks first, as Reveal does.
    readonly property bool spoilable: game.checkable && !game.sawSolution
    property BoardLens lens

    signal menuRequested(bool withTools)
    signal revealRequested
    signal hintRequested
    signal rulesRequested
    signal allStepsRequested(bool byShortcut)
    signal singlesRequested
    signal solveUpToRequested

    function toggleMode(mode: int): void {
        app.input.toggleMode(mode);
    }

    // On boards above 9x9, the first letters of the alphabet are digits.
    function letterOr(letter: string, chord: string): var {
        return app.view.cells.size > 9 ? [chord] : [letter, chord];
    }

    component GameCommand: Command {
        listening: actions.listening
        enabled: actions.game.playable
    }

    component ModeCommand: GameCommand {
        required property int mode

        on: actions.app.input.mode === mode
        onTriggered: actions.toggleMode(mode)
    }

    component PageCommand: Command {
        listening: actions.listening
        onTriggered: actions.app.showPage(objectName)
    }

    readonly property Command menu: Command {
        objectName: "menu"
        text: qsTr("Menu")
        glyph: "more"
        keys: ["M", "F10", "Menu"]
        listening: actions.listening
        onTriggered: actions.menuRequested(true)
    }
    readonly property Command home: Command {
        objectName: "home"
        text: qsTr("Back")
        glyph: "previous"
        onTriggered: actions.app.showHome()
    }
    readonly property Command deal: Command {
        objectName: "deal"
        text: qsTr("New game")
        keys: ["Ctrl+N"]
        listening: actions.listening
        onTriggered: actions.app.dealer.deal()
    }
    readonly property Command undo: GameCommand {
        objectName: "undo"
        text: qsTr("Undo")
        glyph: "undo"
        keys: ["Ctrl+Z", "U"]
        enabled: actions.game.canUndo
        onTriggered: actions.game.undo()
    }
    readonly property Command redo: GameCommand {
        objectName: "redo"
        text: qsTr("Redo")
        glyph: "redo"
        keys: ["Ctrl+Y", "Ctrl+Shift+Z", "R"]
        enabled: actions.game.canRedo
        onTriggered: actions.game.redo()
    }
    readonly property Command erase: GameCommand {
        objectName: "erase"
        text: qsTr("Erase")
        glyph: "erase"
        on: actions.app.input.armedKey === 0
        onTriggered: actions.app.input.pressKey(0)
    }
    readonly property Command notes: ModeCommand {
        objectName: "notes"
        text: qsTr("Notes")
        glyph: "notes"
        keys: ["N"]
        mode: InputModel.Notes
    }
    readonly property Command fillNotes: GameCommand {
        objectName: "fillNotes"
        text: qsTr("Fill all notes")
        glyph: "fill"
        keys: actions.letterOr("A", "Ctrl+Shift+A")
        enabled: actions.autoNotes.enabled && !actions.autoNotes.on
        onTriggered: actions.game.fillNotes()
    }
    readonly property Command autoNotes: GameCommand {
        objectName: "autoNotes"
        text: qsTr("Auto notes")
        glyph: "autoNotes"
        keys: ["O"]
        enabled: actions.game.playable && actions.game.knowsCandidates
        on: actions.app.preferences.autoNotes && actions.game.knowsCandidates
        onTriggered: actions.app.preferences.autoNotes = !on
    }
    readonly property Command digitFirst: GameCommand {
        objectName: "digitFirst"
        text: qsTr("Digit first")
        glyph: "tap"
        keys: actions.letterOr("D", "Ctrl+Shift+D")
        on: actions.app.preferences.digitFirst
        onTriggered: actions.app.preferences.digitFirst = !on
    }
    readonly property Command hint: GameCommand {
        objectName: "hint"
        text: qsTr("Hint")
        glyph: "hint"
        keys: ["H"]
        onTriggered: actions.game.hintless ? actions.app.review.explainNoHints() : actions.hintRequested()
    }
    readonly property Command rules: GameCommand {
        objectName: "rules"
        text: qsTr("Rules")
        glyph: "book"
        keys: ["I"]
        enabled: !actions.game.paused
        onTriggered: actions.rulesRequested()
    }
    readonly property Command check: GameCommand {
        objectName: "check"
        text: qsTr("Check")
        glyph: "check"
        keys: actions.letterOr("C", "Ctrl+Shift+C")
        onTriggered: actions.app.review.check()
    }
    readonly property Command reveal: GameCommand {
        objectName: "reveal"
        text: qsTr("Reveal…")
        glyph: "eye"
        enabled: actions.game.unread ? actions.game.playable : !actions.game.paused
        onTriggered: actions.game.checkable ? actions.revealRequested() : actions.app.review.check()
    }
    readonly property Command solution: GameCommand {
        objectName: "solution"
        text: qsTr("Solution")
        glyph: "grid"
        keys: ["Ctrl+L"]
        on: actions.app.review.outcome === ReviewModel.ShowingSolution
        onTriggered: byShortcut && actions.spoilable ? actions.revealRequested() : actions.app.review.toggleSolution()
    }
    readonly property Command solve: GameCommand {
        objectName: "solve"
        text: qsTr("Solve")
        glyph: "solve"
        keys: ["Ctrl+Shift+L"]
        onTriggered: byShortcut && actions.spoilable ? actions.revealRequested() : actions.app.review.solve()
    }
    readonly property Command restart: GameCommand {
        objectName: "restart"
        text: qsTr("Restart")
        glyph: "restart"
        keys: ["Ctrl+R"]
        enabled: !actions.game.paused
        onTriggered: {
            actions.game.restart();
            if (actions.game.canUndo)
                actions.app.notices.mention(qsTr("Restarted. Undo brings your work back."));
        }
    }
    readonly property Command pause: GameCommand {
        objectName: "pause"
        text: actions.game.paused ? qsTr("Resume") : qsTr("Pause")
        glyph: actions.game.paused ? "play" : "pause"
        keys: ["P", "Pause"]
        enabled: !actions.game.won
        onTriggered: actions.game.paused = !actions.game.paused
    }
    readonly property Command zoom: Command {
        objectName: "zoom"
        text: actions.lens && actions.lens.zoomed ? qsTr("Zoom out") : qsTr("Zoom in")
        glyph: actions.lens && actions.lens.zoomed ? "zoomOut" : "zoomIn"
        keys: ["Z"]
        enabled: actions.lens !== null && !actions.game.paused
        listening: actions.listening
        onTriggered: actions.lens.toggle()
    }

    readonly property AnalysisActions analysis: AnalysisActions {
        app: actions.app
        listening: actions.cornerNotes.listening
    }

    component SolverMode: ModeCommand {
        listening: actions.listening && actions.app.preferences.solverTools
    }

    readonly property Command cornerNotes: SolverMode {
        objectName: "cornerNotes"
        text: qsTr("Corner notes")
        //: Short for Corner notes: nine letters at most.
        shortText: qsTr("Corners")
        glyph: "corner"
        keys: ["X"]
        mode: InputModel.CornerNotes
    }
    readonly property Command colours: SolverMode {
        objectName: "colours"
        text: qsTr("Colours")
        glyph: "colour"
        keys: ["V"]
        mode: InputModel.Colours
    }
    readonly property Command bookmark: GameCommand {
        objectName: "bookmark"
        text: actions.game.hasBookmark ? qsTr("Drop bookmark") : qsTr("Bookmark")
        //: Nine letters at most.
        shortText: qsTr("Bookmark", "short")
        glyph: "bookmark"
        keys: actions.letterOr("B", "Ctrl+B")
        on: actions.game.hasBookmark
        listening: actions.cornerNotes.listening
        onTriggered: on ? actions.game.clearBookmark() : actions.game.setBookmark()
    }
    readonly property Command toBookmark: GameCommand {
        objectName: "toBookmark"
        text: qsTr("Back to bookmark")
        //: Short for Back to bookmark: nine letters at most.
        shortText: qsTr("Go back")
        glyph: "first"
        keys: actions.letterOr("Shift+B", "Ctrl+Shift+B")
        enabled: actions.game.playable && actions.game.hasBookmark
        onTriggered: actions.game.returnToBookmark()
    }
    readonly property Command copyPosition: GameCommand {
        objectName: "copyPosition"
        text: qsTr("Copy the position")
        glyph: "copy"
        keys: ["Ctrl+C", "Ctrl+Ins"]
        listening: actions.cornerNotes.listening
        onTriggered: actions.app.copyPosition()
    }

    component StepsCommand: GameCommand {
        listening: actions.listening && actions.app.preferences.solverTools
        enabled: actions.game.playable && !actions.game.hintless
    }

    readonly property Command allSteps: StepsCommand {
        objectName: "allSteps"
        text: qsTr("All steps")
        //: Short for All steps: nine letters at most.
        shortText: qsTr("Steps")
        glyph: "list"
        keys: ["S"]
        onTriggered: actions.allStepsRequested(byShortcut)
    }
    readonly property Command placeSingles: StepsCommand {
        objectName: "placeSingles"
        text: qsTr("Place all singles")
        glyph: "target"
        keys: ["Shift+S"]
        onTriggered: actions.singlesRequested()
    }
    readonly property Command solveUpTo: StepsCommand {
        objectName: "solveUpTo"
        text: qsTr("Solve up to…")
        glyph: "steps"
        keys: ["J"]
        onTriggered: actions.solveUpToRequested()
    }

    readonly property Command newGame: PageCommand {
        objectName: "NewGamePage"
        text: qsTr("New game…")
        glyph: "add"
        keys: ["Ctrl+Shift+N"]
    }
    readonly property Command daily: PageCommand {
        objectName: "DailyPage"
        text: qsTr("Daily puzzle")
        glyph: "calendar"
        keys: ["Ctrl+D"]
    }
    readonly property Command recent: PageCommand {
        objectName: "RecentPage"
        text: qsTr("Recent games")
        glyph: "clock"
        keys: ["Ctrl+G"]
    }
    readonly property Command editor: PageCommand {
        objectName: "EditorPage"
        text: qsTr("Type in a puzzle")
        glyph: "grid"
        keys: ["Ctrl+E"]
    }
    readonly property Command share: PageCommand {
        objectName: "SharePage"
        text: qsTr("Share")
        glyph: "share"
        keys: ["Ctrl+S"]
    }
    readonly property Command printing: PageCommand {
        objectName: "PrintPage"
        text: qsTr("Print")
        glyph: "print"
        keys: ["Ctrl+P"]
    }
    readonly property Command walkthrough: PageCommand {
        objectName: "WalkthroughPage"
        text: qsTr("Walkthrough")
        glyph: "steps"
        keys: ["Ctrl+K"]
    }
    readonly property Command options: PageCommand {
        objectName: "OptionsPage"
        text: qsTr("Options")
        glyph: "options"
        keys: ["Ctrl+,"]
    }
    readonly property Command howToPlay: PageCommand {
        objectName: "HowToPlayPage"
        text: qsTr("How to play")
        glyph: "help"
        keys: ["F1"]
    }

    readonly property list<Command> withKeys: [menu, undo, redo, notes, autoNotes, fillNotes, digitFirst, hint, rules, check, solution, solve, walkthrough, pause, restart, zoom, deal, newGame, daily, recent, editor, share, printing, options, howToPlay]
    // These keys listen only while the advanced tools are on.
    readonly property list<Command> advancedWithKeys: [allSteps, placeSingles, solveUpTo, cornerNotes, colours, ...Array.from(analysis.withKeys), bookmark, toBookmark, copyPosition]
}
