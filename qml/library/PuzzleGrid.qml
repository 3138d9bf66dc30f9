import QtQuick
import QtQuick.Templates as T
import Nonet

// PuzzleTiles in as many columns as fit. Only those in sight exist.
GridView {
    id: grid

    readonly property int columns: Math.max(1, Math.floor(width / Theme.sp(330)))

    function goTo(index: int): void {
        currentIndex = Math.max(0, Math.min(index, count - 1));
        positionViewAtIndex(currentIndex, GridView.Contain);
        (currentItem as PuzzleTile).focusVisibly();
    }

    // Left, Right, and Up from the first row are the page's, which moves to the nearest control.
    function moveByKey(key: int): bool {
        const page = columns * Math.max(1, Math.floor(height / cellHeight));
        const steps = {
            [Qt.Key_Up]: currentIndex >= columns ? -columns : 0,
            [Qt.Key_Down]: columns,
            [Qt.Key_PageUp]: -page,
            [Qt.Key_PageDown]: page,
            [Qt.Key_Home]: -count,
            [Qt.Key_End]: count
        };
        const moves = count > 0 && (steps[key] ?? 0) !== 0;
        if (moves)
            goTo(currentIndex + steps[key]);
        return moves;
    }

    objectName: "puzzles"
    cellWidth: Math.floor(width / columns)
    cellHeight: Theme.dp(40) + Theme.sp(76)
    currentIndex: -1
    keyNavigationEnabled: false
    highlightFollowsCurrentItem: false
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    pixelAligned: true

    Keys.onPressed: event => event.accepted = moveByKey(event.key)

    T.ScrollBar.vertical: ThinScrollBar {}

    SteadyWheel {
        view: grid
    }
}
