pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Opens and closes All steps, which lies over the keys and tools and gives way to any card.
Place {
    id: place

    required property Actions actions
    required property PlayLayout layout
    required property Board board
    required property HintModel hint
    readonly property GameModel game: actions.game
    readonly property bool besideHint: at.height < layout.allControls.height
    readonly property rect coverWithCard: !visible ? cover : cover.height > 0 ? Qt.rect(at.x, Math.min(at.top, cover.top), at.width, Math.max(at.bottom, cover.bottom) - Math.min(at.top, cover.top)) : at
    property bool listing: false
    // Whether the list gave the focus to a card, and wants it back.
    property bool lentFocus: false

    signal chosenByKeys

    // From the board, the key leads back to a list that is open.
    function toggle(byKeys: bool): void {
        const leaving = visible && !(byKeys && board.activeFocus);
        hint.close();
        actions.app.notices.dismiss();
        actions.app.review.close();
        listing = !leaving;
        if (listing && byKeys)
            (panel.item as AllStepsPanel).takeFocus();
    }

    function dismiss(): bool {
        const wasShown = visible;
        if (wasShown)
            listing = false;
        return wasShown;
    }

    function returnFocus(): void {
        if (!Navigation.contains(place, Window.activeFocusItem))
            board.forceActiveFocus();
    }

    at: layout.listArea()
    visible: listing && !covered && !game.paused

    onVisibleChanged: {
        if (visible && lentFocus)
            (panel.item as AllStepsPanel)?.takeFocus();
        if (visible || !listing)
            lentFocus = false;
    }

    Connections {
        target: place.game

        // The next game must not be charged a hint that nobody asked for.
        function onAboutToBeReplaced(): void {
            place.listing = false;
        }

        function onFinished(): void {
            place.listing = false;
        }
    }

    Connections {
        target: place.actions.app.preferences

        function onChanged(): void {
            place.listing = place.listing && place.actions.app.preferences.solverTools;
        }
    }

    Lazy {
        id: panel

        anchors.fill: parent
        active: place.listing

        sourceComponent: AllStepsPanel {
            app: place.actions.app
            hint: place.hint
            undo: place.actions.undo
            besideHint: place.besideHint
            onClosed: place.listing = false
            onChosenByKeys: {
                place.lentFocus = !place.besideHint;
                place.chosenByKeys();
            }
        }
    }
}
