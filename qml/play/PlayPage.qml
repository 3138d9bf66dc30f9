pragma ComponentBehavior: Bound
import QtQuick
import Nonet

FocusScope {
    id: page

    required property AppModel app
    required property bool current
    readonly property GameModel game: app.game
    readonly property InputModel input: app.input
    // A card that answers a command given with arrows and OK takes the focus, or they could not reach it.
    property bool cardTakesFocus: false
    readonly property Item focused: Window.activeFocusItem

    function showMenu(byKeys: bool): void {
        if (picker.item)
            (picker.item as Picker).close();
        menu.active = true;
        (menu.item as MainMenu).show(byKeys);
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
        if (messages.dismiss() || (!gameBoard.activeFocus && game.playable))
            gameBoard.forceActiveFocus();
        else if (app.platform.phone)
            app.platform.leave();
        else
            showMenu(true);
    }

    objectName: "PlayPage"

    onFocusedChanged: focusRescue.restart()
    onCurrentChanged: {
        if (current)
            gameBoard.focus = true;
    }

    Keys.onEscapePressed: goBack()
    Keys.onPressed: event => {
        const key = Navigation.digitForKey(event.key, event.modifiers);
        const asNote = (event.modifiers & (Qt.AltModifier | Qt.ControlModifier)) !== 0;
        event.accepted = key >= 0 || Navigation.moveFocus(page, event.key) || (messages.card !== null && messages.card.scrollByKey(event.key));
        if (key >= 0)
            input.writeAs(key, asNote ? InputModel.Notes : input.mode);
    }

    Binding {
        target: page.game
        property: "onScreen"
        value: page.current
    }

    // When the control with the focus goes away, the arrows must still move on the board.
    Soon {
        id: focusRescue

        onTriggered: {
            if (page.activeFocus && (page.focused === page || !page.focused.visible))
                gameBoard.forceActiveFocus();
        }
    }

    Connections {
        target: page.input

        function onChanged(): void {
            page.cardTakesFocus = false;
        }
    }

    Connections {
        target: page.game

        function onReplaced(): void {
            gameBoard.focus = true;
        }
    }

    Actions {
        id: allActions

        app: page.app
        listening: page.current
        onMenuRequested: page.showMenu(false)
        onHintRequested: hints.advance()
    }

    HintModel {
        id: hints

        objectName: "hints"
        app: page.app
    }

    PlayLayout {
        id: places

        width: page.width
        height: page.height
        withPanel: page.app.preferences.showPanel
        withSolverTools: page.app.preferences.solverTools
        proportional: page.app.preferences.aspect === "proportional"
    }

    Place {
        at: places.status

        StatusRow {
            anchors.fill: parent
            actions: allActions
            tiny: places.tiny
        }
    }

    Place {
        at: places.board

        Board {
            id: gameBoard

            anchors.fill: parent
            focus: true
            cells: page.app.view.cells
            concealed: page.game.paused
            centreNotes: page.app.preferences.solverTools && hints.explanation.stage !== Explanation.Why
            quietCursor: messages.hinting
            onCellPressed: (cell, extend) => page.input.pressCell(cell, extend)
            onDraggedOver: cell => page.input.dragOver(cell)
            onMoveRequested: (rows, columns, extend) => page.input.moveCursor(rows, columns, extend)
            onPickerRequested: (cell, byKeys) => page.showPicker(cell, byKeys)
            onCellTapped: cell => {
                if (places.tiny)
                    page.showPicker(cell, false);
            }
        }

        Lazy {
            anchors.fill: parent
            active: hints.explanation.stage !== Explanation.Hidden

            sourceComponent: ExplanationLayer {
                board: gameBoard
                explanation: hints.explanation
                margin: Math.min(places.board.x, Theme.dp(20))
                topMargin: places.board.y
            }
        }

        Lazy {
            anchors.centerIn: parent
            active: page.game.paused
            onLoaded: Navigation.focusFirst(this, false)

            sourceComponent: PillButton {
                objectName: "resume"
                primary: true
                glyph: "play"
                action: allActions.pause
            }
        }
    }

    Place {
        at: places.keypad
        cover: messages.cover

        Keypad {
            anchors.fill: parent
            enabled: page.game.playable
            size: gameBoard.size
            columns: places.keypadColumns
            withEraser: !places.wide
            remaining: page.app.view.remaining
            discouraged: page.game.paused ? 0 : page.app.view.discouraged
            armedKey: page.input.armedKey
            small: page.input.mode !== InputModel.Digits
            colouring: page.input.mode === InputModel.Colours
            onPressed: key => page.input.pressKey(key)
            onHeld: key => page.input.writeAs(key, InputModel.Notes)
        }
    }

    Place {
        at: places.tools
        cover: messages.cover

        ToolGrid {
            anchors.fill: parent
            columns: places.toolColumns
            commands: places.toolColumns === 2 ? [allActions.undo, allActions.redo, allActions.notes, allActions.erase, allActions.check, allActions.hint] : [allActions.undo, allActions.redo, allActions.notes, places.wide ? allActions.erase : allActions.check, allActions.hint]
        }
    }

    Place {
        at: places.solverTools
        cover: messages.cover

        Lazy {
            anchors.fill: parent
            active: places.withSolverTools

            sourceComponent: ToolGrid {
                commands: [allActions.cornerNotes, allActions.colours, allActions.bookmark, allActions.toBookmark]
            }
        }
    }

    Place {
        at: places.panel
        cover: messages.cover

        DealPanel {
            anchors.fill: parent
            actions: allActions
        }
    }

    MessageArea {
        id: messages

        anchors.fill: parent
        actions: allActions
        layout: places
        hint: hints
        onCardShown: {
            if (page.current && (page.cardTakesFocus || page.game.won))
                Navigation.focusFirst(card, page.cardTakesFocus);
            page.cardTakesFocus = false;
        }
    }

    Lazy {
        id: menu

        active: false

        sourceComponent: MainMenu {
            parent: page
            actions: allActions
            tiny: places.tiny
            onRan: byKeys => page.cardTakesFocus = byKeys
        }
    }

    Lazy {
        id: picker

        active: false

        sourceComponent: Picker {
            parent: page
            board: gameBoard
            tools: [allActions.notes, allActions.menu]
            discouraged: page.app.view.discouraged
            small: page.input.mode !== InputModel.Digits
            colouring: page.input.mode === InputModel.Colours
            staysOpen: page.input.mode === InputModel.Notes || page.input.mode === InputModel.CornerNotes
            onPicked: key => page.input.write(key)
        }
    }
}
