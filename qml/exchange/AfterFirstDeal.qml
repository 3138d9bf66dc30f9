import QtQuick
import Nonet

// A page that Nonet starts with may open before the first game is dealt, and a new game closes every
// page. This asks for the page again, so that what it had to show is not lost.
Connections {
    required property SubPage owner
    required property var request

    // Says whether the board is still empty, and so whether the page will be opened again.
    function watch(): bool {
        const game = owner.app.game;
        enabled = !game.playable && !game.paused && !game.won;
        return enabled;
    }

    function onOpened(): void {
        enabled = false;
        owner.app.showPage(owner.objectName, request);
    }

    target: owner.app.library
    enabled: false
}
