pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The few rows of a PuzzleListModel, over a row that leads to them all.
Section {
    id: list

    property alias model: rows.model
    property alias allText: all.text
    property alias emptyText: empty.detail
    readonly property int count: rows.count

    signal opened(int row)
    signal allRequested

    Field {
        id: empty

        visible: list.count === 0
    }

    Column {
        id: column

        Layout.fillWidth: true
        visible: list.count > 0

        Repeater {
            id: rows

            PuzzleTile {
                width: column.width
                onOpened: list.opened(index)
            }
        }
    }

    PageRow {
        id: all

        objectName: list.objectName + ".all"
        visible: list.count > 0
        ink: Theme.accent
        onClicked: list.allRequested()
    }
}
