import QtQuick
import Nonet

// Where everything goes on the editor's page while it has a picture. The board and the picture are alike in size
// where they can be, so that the eye finds the same cell in both. Nothing here depends on the doubts that are left.
QtObject {
    required property size room
    required property bool wide
    required property bool drawing // Whether there is more to do than check digits, which takes the tools and keys.
    required property bool warned
    required property real warningHeight
    required property real toolsRoom
    property bool wantsLarge: false

    readonly property bool roomy: wide && room.height >= Theme.dp(500)
    readonly property real margin: roomy ? Theme.dp(20) : Theme.gap
    // Not its real height, which depends on the width that it is given here.
    readonly property real warningRoom: warned ? Theme.sp(52) : 0
    readonly property real underWarning: warned ? warningHeight + Theme.dp(6) : 0
    readonly property real cardRoom: Theme.sp(136)
    readonly property real leastPanel: roomy ? Theme.dp(344) : drawing ? Theme.dp(300) : Theme.sp(236)

    // A wide window has the controls beside the pair or under it, whichever leaves the pair larger.
    readonly property real sideWithPanel: Math.min(room.height - margin, (room.width - leastPanel - 4 * margin) / 2)
    readonly property real footRoom: Math.max(cardRoom, toolsRoom + Theme.dp(drawing ? 102 : 0))
    readonly property real sideWithFoot: Math.min((room.width - 3 * margin) / 2, room.height - warningRoom - footRoom - 2 * margin)
    readonly property bool panelled: wide && sideWithPanel >= Math.max(sideWithFoot, Theme.dp(150))
    readonly property bool footed: wide && !panelled && sideWithFoot >= Theme.dp(300)
    readonly property bool stacked: !panelled && !footed

    // In a stack, a board that is short of room takes some from the picture.
    readonly property real stackRoom: room.height - warningRoom - (drawing ? toolsRoom + Theme.dp(102) : cardRoom) - 3 * margin
    readonly property real widest: room.width - 2 * margin
    readonly property real boardSide: Math.floor(panelled ? sideWithPanel : footed ? sideWithFoot : Math.min(widest, Math.max(stackRoom / 2, Theme.dp(216))))
    // A board that leaves room for the button beside it has a picture that is small enough to need one.
    readonly property bool canEnlarge: stacked && widest - boardSide >= 2 * Theme.touchSize
    readonly property bool enlarged: canEnlarge && wantsLarge
    readonly property real pictureSide: enlarged ? Math.floor(Math.min(widest, Theme.dp(520))) : stacked ? Math.floor(Math.min(boardSide, Math.max(stackRoom - boardSide, Theme.dp(153)))) : boardSide
    readonly property real panelWidth: panelled ? Math.min(Theme.dp(440), room.width - 2 * boardSide - 4 * margin) : footed ? boardSide : Math.min(widest, Theme.dp(520))
    readonly property real start: Math.round((room.width - (stacked ? panelWidth : 2 * boardSide + margin + (panelled ? panelWidth + margin : 0))) / 2)

    // The rest is measured from here, where the view that scrolls begins.
    readonly property real viewTop: panelled ? 0 : underWarning
    readonly property rect board: Qt.rect(stacked ? Math.round((room.width - boardSide) / 2) : start, Theme.dp(2), boardSide, boardSide)
    readonly property rect picture: stacked ? Qt.rect(Math.round((room.width - pictureSide) / 2), board.bottom + margin, pictureSide, pictureSide) : Qt.rect(board.right + margin, board.y, pictureSide, pictureSide)
    readonly property real panelX: panelled ? picture.right + margin : start
    readonly property real warningWidth: footed ? 2 * boardSide + margin : panelWidth
    // The tools and then the keys start here.
    readonly property real toolsY: panelled ? underWarning : picture.bottom + margin
    readonly property real freeHeight: room.height - viewTop - toolsY - toolsRoom - margin - (footed ? 0 : cardRoom + margin)
    // Without them, pressing a cell brings up the picker.
    readonly property bool hasKeys: drawing || (freeHeight >= Theme.dp(102) && panelWidth >= Theme.dp(300))
    readonly property real keysHeight: hasKeys ? Math.max(Theme.dp(102), Math.min(freeHeight, Theme.dp(footed ? 136 : 180))) : 0
    readonly property real cardHeight: panelled && !hasKeys ? Math.max(cardRoom, Math.max(boardSide, Math.min(Theme.sp(260), room.height - margin)) - toolsY) : cardRoom
    readonly property real cardX: footed ? picture.x : panelX
}
