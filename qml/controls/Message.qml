import QtQuick
import Nonet

// What the game's screen knows of any card that it shows beside the board.
Card {
    property string title
    property string counter
    property string text
    property string spokenText: text // For screen readers.
    property bool closable: true
    property ScrollColumn scroller

    signal closed

    function scrollByKey(key: int): bool {
        return scroller.scrollByKey(key);
    }
}
