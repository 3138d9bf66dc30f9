import QtQuick
import QtQuick.Layouts
import Nonet

// Two groups of cards that scroll together, side by side where there is room, under any `banner`.
ScrollColumn {
    id: view

    property alias banner: bannerColumn.data
    property alias first: firstColumn.data
    property alias second: secondColumn.data
    property bool divisible: true
    property real gap: Theme.margin
    readonly property bool wide: divisible && width >= Theme.sp(740)
    readonly property real fullWidth: Math.min(widest, width - 2 * padding)
    readonly property real columnWidth: wide ? Math.floor((fullWidth - gap) / 2) : fullWidth

    widest: Theme.sp(wide ? 1040 : 640)

    // Not a layout: with wrapped text so deep inside it, one does not settle.
    Item {
        Layout.fillWidth: true
        implicitHeight: Math.max(firstColumn.y + firstColumn.height, secondColumn.y + secondColumn.height)

        ColumnLayout {
            id: bannerColumn

            width: view.fullWidth
            height: Math.max(1, implicitHeight) // As in Field.
        }

        ColumnLayout {
            id: firstColumn

            y: bannerColumn.implicitHeight
            width: view.columnWidth
            spacing: view.gap
        }

        ColumnLayout {
            id: secondColumn

            x: view.fullWidth - width
            y: firstColumn.y + (view.wide ? 0 : firstColumn.height + view.gap)
            width: view.columnWidth
            spacing: view.gap
        }
    }
}
