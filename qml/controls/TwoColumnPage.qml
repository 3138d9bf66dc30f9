import QtQuick
import Nonet

// A page of TwoColumns.
SubPage {
    id: page

    property alias banner: columns.banner
    property alias first: columns.first
    property alias second: columns.second
    property alias divisible: columns.divisible
    readonly property bool wide: columns.wide
    readonly property real fullWidth: columns.fullWidth
    readonly property real columnWidth: columns.columnWidth

    function reveal(item: Item): void {
        columns.reveal(item);
    }

    onKeyIgnored: event => event.accepted = columns.scrollByKey(event.key)

    TwoColumns {
        id: columns

        anchors.fill: parent
        padding: page.cramped ? Theme.dp(4) : Theme.dp(12)
    }
}
