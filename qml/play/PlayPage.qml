import QtQuick
import Nonet

// The board and the keys that play on it. PlayControls adds the rest right after the first frame,
// which brings the board to the screen sooner.
FocusScope {
    id: page

    required property AppModel app
    required property bool current
    readonly property GameModel game: app.game
    readonly property InputModel input: app.input
    readonly property Item focused: Window.activeFocusItem
    readonly property Board board: gameBoard
    readonly property BoardLens lens: gameLens
    readonly property PlayLayout layout: places
    property Item controls
    property bool explaining: false

    signal backRequested
    signal keyIgnored(var event)

    objectName: "PlayPage"

    onFocusedChanged: focusRescue.restart()
    onCurrentChanged: {
        if (current)
            gameBoard.focus = true;
    }

    Keys.onEscapePressed: backRequested()
    Keys.onPressed: event => {
        const key = Navigation.digitForKey(event.key, event.modifiers, gameBoard.size);
        const asNote = (event.modifiers & (Qt.AltModifier | Qt.ControlModifier)) !== 0;
        event.accepted = key >= 0 || Navigation.moveFocus(page, event.key);
        if (key >= 0)
            input.writeAs(key, asNote ? InputModel.Notes : input.mode);
        else if (!event.accepted)
            keyIgnored(event);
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
        target: page.game

        function onReplaced(): void {
            gameBoard.focus = true;
            gameLens.reset();
        }

        function onFinished(): void {
            gameLens.reset();
        }
    }

    PlayLayout {
        id: places

        width: page.width
        height: page.height
        size: gameBoard.size
        withPanel: page.app.preferences.showPanel
        withSolverTools: page.app.preferences.solverTools
        proportional: page.app.preferences.aspect === "proportional"
    }

    BoardLens {
        id: gameLens

        x: places.board.x
        y: places.board.y
        width: places.board.width
        height: places.board.height
        board: gameBoard

        Board {
            id: gameBoard

            x: gameLens.place.x
            y: gameLens.place.y
            width: Math.round(gameLens.width * gameLens.laidOutZoom)
            height: Math.round(gameLens.height * gameLens.laidOutZoom)
            focus: true
            cells: page.app.view.cells
            tints: page.app.view.tints
            zoomable: true
            pannable: gameLens.zoomed
            pressWrites: page.input.armedKey >= 0
            concealed: page.game.paused
            aimsAtNotes: page.input.aimsAtNotes
            centreNotes: page.app.preferences.solverTools && page.app.preferences.centreNotes && !page.explaining
            onCellPressed: (cell, extend) => page.input.pressCell(cell, extend)
            onNoteClicked: digit => page.input.pressNote(digit)
            onDraggedOver: cell => page.input.dragOver(cell)
            onMoveRequested: (rows, columns, extend) => page.input.moveCursor(rows, columns, extend)

            transform: Scale {
                xScale: gameLens.zoom / gameLens.laidOutZoom
                yScale: xScale
            }
        }
    }

    Connections {
        target: page.Window.window
        enabled: page.controls === null

        function onFrameSwapped(): void {
            page.controls = page.controls ?? Qt.createComponent("PlayControls.qml").createObject(page, { "page": page }) as Item;
        }
    }
}
