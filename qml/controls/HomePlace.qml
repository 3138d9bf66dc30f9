import QtQuick
import QtQuick.Layouts
import Nonet

// One of home's places: a large title that scrolls with its TwoColumns.
FocusScope {
    id: place

    required property AppModel app
    property string title
    property string subtitle
    property alias headerButtons: header.buttons
    property alias banner: columns.banner
    property alias first: columns.first
    property alias second: columns.second
    property alias divisible: columns.divisible
    readonly property bool cramped: width < 300 || height < 300
    readonly property bool wide: columns.wide
    readonly property bool roomy: wide && height >= Theme.dp(560)
    readonly property real fullWidth: columns.fullWidth
    readonly property real columnWidth: columns.columnWidth

    function reveal(item: Item): void {
        columns.reveal(item);
    }

    Accessible.role: Accessible.Pane
    Accessible.name: title

    Keys.onPressed: event => event.accepted = Navigation.moveFocus(place, event.key) || columns.scrollByKey(event.key)

    TwoColumns {
        id: columns

        anchors.fill: parent
        padding: Theme.dp(place.cramped ? 4 : place.roomy ? 24 : 12)
        gap: Theme.dp(place.roomy ? 16 : 12)

        banner: TitleRow {
            id: header

            Layout.leftMargin: Theme.gap
            Layout.topMargin: place.cramped ? 0 : Theme.dp(6)
            Layout.bottomMargin: place.cramped ? 0 : Theme.dp(12)
            title: place.title
            subtitle: place.subtitle
            titleFont.pixelSize: place.cramped ? Theme.titleSize : Math.min(Theme.sp(28), Theme.dp(40))
            titleFont.weight: Font.Bold
            leastHeight: Theme.touchSize
        }
    }
}
