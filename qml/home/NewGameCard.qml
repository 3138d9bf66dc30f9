pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Each level of the chosen board deals at once. The last one played is outlined.
HomeCard {
    id: card

    required property AppModel app
    property bool roomy: false
    readonly property DealModel dealer: app.dealer
    readonly property var levels: Array.from(dealer.offeredKeys)
    readonly property var names: Array.from(dealer.offeredNames)

    title: qsTr("New game")
    subtitle: !dealer.classic ? dealer.kindName : app.preferences.cluesWithLevel ? qsTr("%n given(s)", "", app.preferences.clues) : ""

    corner: TextButton {
        objectName: "moreChoices"
        text: qsTr("More choices")
        onClicked: card.app.showPage("NewGamePage")
    }

    TileGrid {
        id: tiles

        width: card.room

        Repeater {
            model: card.levels.length

            LevelTile {
                required property int index
                readonly property string level: card.levels[index] ?? ""
                readonly property bool usual: level === card.dealer.level

                objectName: "deal." + level
                width: tiles.tileWidth
                rank: card.roomy ? index : -1
                text: card.names[index] ?? ""
                detail: card.dealer.classic ? qsTr("about %1 min").arg(card.dealer.typicalMinutes(level)) : ""
                ink: usual ? Theme.accent : Theme.text
                fill: usual ? Theme.surface : Theme.page
                hoverFill: Theme.tonal
                outline: usual ? Theme.accent : Theme.highContrast ? Theme.cellLine : "transparent"
                onClicked: {
                    card.dealer.level = level;
                    card.dealer.deal();
                }
            }
        }
    }
}
