import QtQuick
import QtQuick.Layouts
import Nonet

// A card of Today: a title, with `corner` at its end, over the children.
Card {
    id: card

    property string title
    property string subtitle
    property alias corner: header.buttons
    default property alias rows: column.data
    readonly property real padding: Theme.dp(width < 300 ? 8 : 14)
    readonly property real room: width - 2 * padding

    Layout.fillWidth: true
    implicitHeight: column.y + column.height + padding
    radius: Theme.dp(16)

    TitleRow {
        id: header

        x: card.padding + Theme.dp(2)
        y: Theme.dp(card.subtitle !== "" ? 12 : 4)
        width: card.width - x - Theme.dp(6)
        leastHeight: Theme.dp(44)
        title: card.title
        subtitle: card.subtitle
    }

    Column {
        id: column

        x: card.padding
        y: header.y + header.height + (card.subtitle !== "" ? Theme.gap : 0)
        width: card.room
        spacing: Theme.gap
    }
}
