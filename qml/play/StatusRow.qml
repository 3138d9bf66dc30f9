pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The header: Back, the game's name, the clock, pause and the menu.
RowLayout {
    id: row

    required property Actions actions
    required property bool tiny
    readonly property GameModel game: actions.game
    readonly property int textSize: Math.max(1, Math.min(Theme.sp(16), height * 0.5))

    spacing: 0

    component StatusButton: IconButton {
        implicitWidth: Math.min(Theme.dp(44), row.height)
        implicitHeight: Math.min(Theme.touchSize, row.height)
        objectName: action?.objectName ?? ""
        visible: !row.tiny
    }

    StatusButton {
        action: row.actions.home
    }

    GameName {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.rightMargin: Theme.dp(4)
        visible: !row.tiny
        game: row.game
        textSize: row.textSize
        // The panel counts the givens of the next game, and two counts would confuse.
        countsGivens: !row.actions.app.preferences.showPanel
    }

    StatusButton {
        visible: !row.tiny && row.actions.lens.advisable
        action: row.actions.zoom
    }

    BodyText {
        objectName: "clock"
        Layout.minimumWidth: Math.ceil(row.textSize * text.length * 0.58)
        visible: !row.tiny && row.actions.app.preferences.showClock
        text: row.game.clock.text
        color: Theme.muted
        font.pixelSize: row.textSize
        wrapMode: Text.NoWrap
        horizontalAlignment: Text.AlignRight
    }

    StatusButton {
        action: row.actions.pause
    }

    // Whoever can press it can press the tools too, so the menu leaves them out.
    StatusButton {
        objectName: "menu"
        visible: true
        text: row.actions.menu.text
        glyph: row.actions.menu.glyph
        tip: qsTr("%1 (%2)").arg(text).arg(row.actions.menu.keyName)
        onClicked: row.actions.menuRequested(visualFocus)
    }
}
