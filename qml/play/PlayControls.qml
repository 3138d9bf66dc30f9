pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Everything round the board: status, keys, tools, messages, hints and popups.
Item {
    id: controls

    required property PlayPage page
    readonly property AppModel app: page.app
    readonly property GameModel game: app.game
    readonly property InputModel input: app.input
    readonly property PlayLayout places: page.layout
    readonly property Board board: page.board
    // A card that answers a command given with arrows and OK takes the focus, or they could not reach it.
    property bool cardTakesFocus: false
    // What a card or the list of steps lies over.
    readonly property rect cover: stepsArea.coverWithCard

    function showMenu(withTools: bool): void {
        if (picker.item)
            (picker.item as Picker).close();
        menu.active = true;
        (menu.item as GameMenu).withTools = withTools;
        (menu.item as GameMenu).show(withTools && !places.tiny);
    }

    function ask(question: Component): void {
        const byKeys = cardTakesFocus || ((Window.activeFocusItem as BaseButton)?.visualFocus ?? false);
        asking.sourceComponent = question;
        (asking.item as Sheet).show(byKeys);
    }

    function showPicker(cell: int, byKeys: bool): void {
        if (!game.playable)
            return;
        if (cell !== app.view.cells.cursor)
            input.select(cell);
        picker.active = true;
        (picker.item as Picker).showAt(cell, byKeys);
    }

    function goBack(): void {
        if (messages.dismiss())
            stepsArea.returnFocus();
        else if (stepsArea.dismiss() || (!board.activeFocus && game.playable))
            board.forceActiveFocus();
        else if (input.pen.down)
            input.pen.lift();
        else if (game.playable && input.mode >= InputModel.NoteColours)
            input.toggleMode(input.mode);
        else if (page.lens.zoomed)
            page.lens.reset();
        else
            app.showHome();
    }

    objectName: "PlayControls"
    width: page.width
    height: page.height

    Binding {
        target: controls.page
        property: "explaining"
        value: hints.explanation.stage === Explanation.Why
    }

    Binding {
        target: controls.board
        property: "quietCursor"
        value: hints.explanation.stage !== Explanation.Hidden
    }

    Connections {
        target: controls.page

        function onBackRequested(): void {
            controls.goBack();
        }

        function onKeyIgnored(event: var): void {
            event.accepted = messages.card !== null && messages.card.scrollByKey(event.key);
        }
    }

    Connections {
        target: controls.board

        function onPickerRequested(cell: int, byKeys: bool): void {
            controls.showPicker(cell, byKeys);
        }

        function onPointed(at: point): void {
            const named = controls.app.view.rules.pointAt(at);
            if (named !== "")
                controls.app.platform.announce(named);
        }

        function onCellTapped(cell: int): void {
            if (controls.places.tiny)
                controls.showPicker(cell, false);
        }
    }

    // A hint may be anywhere on the board.
    Connections {
        target: messages

        function onHintingChanged(): void {
            if (messages.hinting)
                controls.page.lens.reset();
        }
    }

    Connections {
        target: controls.input

        function onChanged(): void {
            controls.cardTakesFocus = false;
        }
    }

    Actions {
        id: allActions

        app: controls.app
        listening: controls.page.current
        lens: controls.page.lens
        onMenuRequested: withTools => controls.showMenu(withTools)
        onRevealRequested: controls.ask(revealQuestion)
        onRulesRequested: controls.ask(allRules)
        onHintRequested: hints.advance()
        onAllStepsRequested: byShortcut => {
            stepsArea.toggle(byShortcut || controls.cardTakesFocus || ((controls.Window.activeFocusItem as BaseButton)?.visualFocus ?? false));
            controls.cardTakesFocus = false;
        }
        onSinglesRequested: hints.costsRecord(hints.singlesLevel) ? controls.ask(strideQuestion) : hints.placeSingles()
        onSolveUpToRequested: controls.ask(strideQuestion)
    }

    HintModel {
        id: hints

        objectName: "hints"
        game: controls.app.game
        view: controls.app.view
        input: controls.app.input
        preferences: controls.app.preferences
        onStrode: (outcome, moved) => moved ? controls.app.platform.announce(outcome) : controls.app.notices.mention(outcome)
    }

    Place {
        at: controls.places.status

        StatusRow {
            anchors.fill: parent
            actions: allActions
            tiny: controls.places.tiny
        }
    }

    Lazy {
        parent: controls.board
        anchors.fill: parent
        active: hints.explanation.stage !== Explanation.Hidden

        sourceComponent: ExplanationLayer {
            board: controls.board
            explanation: hints.explanation
            margin: Math.min(controls.places.board.x, Theme.dp(20))
            topMargin: controls.places.board.y
        }
    }

    Lazy {
        parent: controls.board
        active: controls.app.view.chain.linkCount > 0 && !controls.app.view.overlaid && !controls.game.paused

        sourceComponent: DrawnLinks {
            board: controls.board
            chain: controls.app.view.chain
        }
    }

    Lazy {
        parent: controls.board
        active: controls.app.view.rules.pointedCells.length > 0 && !controls.board.quietCursor && !controls.game.paused

        sourceComponent: PointedCells {
            board: controls.board
            cells: controls.app.view.rules.pointedCells
        }
    }

    Place {
        at: controls.places.board

        Lazy {
            anchors.centerIn: parent
            active: controls.game.paused
            onLoaded: Navigation.focusFirst(this, false)

            sourceComponent: Column {
                spacing: Theme.gap

                Heading {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: qsTr("Paused")
                    font.pixelSize: Theme.titleSize
                }

                PillButton {
                    objectName: "resume"
                    primary: true
                    glyph: "play"
                    action: allActions.pause
                }
            }
        }
    }

    Place {
        at: controls.places.keypad
        cover: controls.cover

        Keypad {
            width: controls.places.keypad.width
            height: controls.places.keypad.height
            enabled: controls.game.playable
            size: controls.board.size
            columns: controls.places.keypadColumns
            withEraser: !controls.places.wide
            remaining: controls.app.view.remaining
            discouraged: controls.game.paused || messages.hinting ? 0 : controls.app.view.discouraged
            armedKey: controls.input.mode === InputModel.Filter ? controls.input.filter.digit || -1 : controls.input.armedKey
            small: controls.input.mode !== InputModel.Digits
            colouring: controls.input.mode === InputModel.Colours
            onPressed: key => controls.input.pressKey(key)
            onHeld: key => controls.input.writeAs(key, InputModel.Notes)
        }
    }

    Place {
        at: controls.places.tools
        cover: controls.cover

        ToolGrid {
            anchors.fill: parent
            columns: commands.length / controls.places.toolRows
            commands: [allActions.undo, allActions.redo, allActions.notes, allActions.autoNotes, ...(controls.places.wide ? [allActions.erase] : []), allActions.hint]
        }
    }

    Place {
        at: controls.places.solverTools
        cover: controls.cover

        Lazy {
            anchors.fill: parent
            active: controls.places.withSolverTools

            sourceComponent: ToolGrid {
                narrow: width < Theme.dp(72) * commands.length
                commands: [allActions.allSteps, allActions.analysis.filter, allActions.cornerNotes, allActions.colours, allActions.analysis.noteColours, allActions.analysis.links, allActions.bookmark, allActions.toBookmark]
            }
        }
    }

    Place {
        at: controls.places.panel
        cover: controls.cover

        Lazy {
            anchors.fill: parent
            active: controls.places.withPanel

            sourceComponent: DealPanel {
                actions: allActions
                onDealRequested: controls.game.begun ? controls.ask(leaveQuestion) : allActions.deal.trigger()
            }
        }
    }

    AllStepsArea {
        id: stepsArea

        actions: allActions
        layout: controls.places
        board: controls.board
        hint: hints
        cover: messages.cover
        onChosenByKeys: controls.cardTakesFocus = true
    }

    MessageArea {
        id: messages

        anchors.fill: parent
        actions: allActions
        layout: controls.places
        hint: hints
        idleHidden: stepsArea.visible && !stepsArea.besideHint
        sharesRoom: stepsArea.visible && stepsArea.besideHint
        onCardShown: {
            if (controls.page.current && (controls.cardTakesFocus || controls.game.won))
                Navigation.focusFirst(card, controls.cardTakesFocus);
            controls.cardTakesFocus = false;
        }
    }

    Lazy {
        id: menu

        active: false

        sourceComponent: GameMenu {
            parent: controls
            actions: allActions
            tiny: controls.places.tiny
            onRan: byKeys => controls.cardTakesFocus = byKeys
        }
    }

    Lazy {
        id: asking
    }

    Component {
        id: revealQuestion

        RevealSheet {
            parent: controls
            actions: allActions
            onRan: byKeys => controls.cardTakesFocus = byKeys
        }
    }

    Component {
        id: strideQuestion

        StrideSheet {
            parent: controls
            hint: hints
            levelNames: Array.from(controls.app.dealer.levelNames)
        }
    }

    Component {
        id: allRules

        RulesSheet {
            parent: controls
            rules: controls.app.view.rules
            puzzleTitle: controls.game.title
        }
    }

    Component {
        id: leaveQuestion

        LeaveSheet {
            parent: controls
            actions: allActions
        }
    }

    Lazy {
        id: picker

        active: false

        sourceComponent: Picker {
            parent: controls
            board: controls.board
            tools: [allActions.notes, allActions.menu]
            discouraged: controls.app.view.discouraged
            small: controls.input.mode !== InputModel.Digits
            colouring: controls.input.mode === InputModel.Colours
            staysOpen: controls.input.mode === InputModel.Notes || controls.input.mode === InputModel.CornerNotes
            onPicked: key => controls.input.write(key)
        }
    }
}
