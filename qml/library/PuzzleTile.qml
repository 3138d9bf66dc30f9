pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// One row of a PuzzleListModel, in a PuzzleGrid or a ShortList: a thumbnail and three lines that open the puzzle.
FocusScope {
    id: tile

    required property int index
    required property string givens
    required property string entries
    required property string heading
    required property string detail
    required property string status
    required property string badge
    required property real progress
    property bool deletable: false
    readonly property GridView view: GridView.view as GridView

    signal opened
    signal deleteRequested

    function focusVisibly(): void {
        button.forceActiveFocus(Qt.TabFocusReason);
        button.focusReason = Qt.TabFocusReason;
    }

    component Line: ButtonLabel {
        Layout.fillWidth: true
        color: Theme.muted
        font.pixelSize: Theme.smallSize
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }

    objectName: "tile" + index
    width: view ? view.cellWidth : 0
    height: view ? view.cellHeight : button.implicitHeight

    onActiveFocusChanged: {
        if (activeFocus && view) {
            view.currentIndex = index;
            view.positionViewAtIndex(index, GridView.Contain);
        }
    }

    Card {
        anchors.fill: parent
        anchors.margins: tile.view ? Theme.dp(4) : 0
        border.width: tile.view ? 1 : 0

        BaseButton {
            id: button

            objectName: "open" + tile.index
            anchors.fill: parent
            anchors.rightMargin: tile.deletable ? Theme.touchSize : 0
            padding: Theme.gap
            focus: true
            text: tile.heading
            onClicked: tile.opened()

            Accessible.description: tile.detail + "\n" + tile.status

            contentItem: RowLayout {
                spacing: Theme.dp(12)

                BoardPicture {
                    implicitWidth: Theme.dp(93)
                    implicitHeight: implicitWidth
                    visible: tile.width >= Theme.dp(150) + Theme.sp(140)
                    givens: tile.givens
                    entries: tile.entries
                }

                ColumnLayout {
                    spacing: Theme.dp(4)

                    Line {
                        text: tile.heading
                        color: Theme.text
                        font.pixelSize: Theme.bodySize
                        font.weight: Font.DemiBold
                    }

                    Line {
                        text: tile.detail
                        wrapMode: Text.Wrap
                        maximumLineCount: 2
                    }

                    Rectangle {
                        Layout.fillWidth: true
                        implicitHeight: Theme.dp(4)
                        visible: tile.progress >= 0
                        radius: height / 2
                        color: Theme.sameDigitFill

                        Rectangle {
                            width: parent.width * Math.max(0, tile.progress)
                            height: parent.height
                            radius: parent.radius
                            color: Theme.accent
                        }
                    }

                    RowLayout {
                        id: statusRow

                        readonly property color ink: tile.badge === "check" ? Theme.success : tile.badge === "play" ? Theme.accent : Theme.muted

                        visible: tile.status !== ""
                        spacing: Theme.dp(4)

                        Icon {
                            implicitWidth: Theme.sp(15)
                            name: tile.badge
                            color: statusRow.ink
                        }

                        Line {
                            text: tile.status
                            color: statusRow.ink
                        }
                    }
                }
            }
        }

        Lazy {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            active: tile.deletable

            sourceComponent: IconButton {
                objectName: "delete" + tile.index
                text: qsTr("Delete")
                glyph: "trash"
                ink: Theme.muted
                onClicked: tile.deleteRequested()

                Accessible.description: tile.heading
            }
        }
    }
}
