pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// A bar under the thumb or, where the window is wide, a rail at its side.
Rectangle {
    id: tabs

    required property size room
    required property string current
    readonly property bool rail: room.width >= Theme.dp(560) && room.width > room.height
    readonly property bool broad: rail && room.width >= Theme.sp(1000) // Each name stands beside its icon.
    readonly property bool named: room.width >= 260 && room.height >= 260
    readonly property var places: ["TodayPlace", "CoursePlace", "ProgressPlace", "PuzzlesPlace"]
    readonly property var names: [qsTr("Today"), qsTr("Learn"), qsTr("Progress"), qsTr("Puzzles")]
    readonly property var glyphs: ["today", "book", "chart", "puzzles"]
    readonly property int labelSize: broad ? Theme.bodySize : Math.min(Theme.captionSize, Theme.dp(16))
    readonly property int tabHeight: broad ? Theme.dp(32) + Theme.sp(18) : named ? Theme.dp(48) + Math.round(labelSize * 1.2) : Theme.dp(40)

    signal chosen(string name)

    y: room.height - height
    width: broad ? Theme.sp(196) : rail ? Theme.dp(88) : room.width
    height: rail ? room.height : tabHeight
    color: Theme.surface

    Accessible.role: Accessible.PageTabList

    Rectangle {
        x: tabs.rail ? tabs.width - 1 : 0
        width: tabs.rail ? 1 : tabs.width
        height: tabs.rail ? tabs.height : 1
        visible: Theme.highContrast
        color: Theme.line
    }

    Row {
        id: brand

        x: Theme.dp(24)
        y: Theme.dp(38)
        visible: tabs.broad
        spacing: Theme.dp(10)

        Image {
            width: Theme.sp(30)
            height: width
            source: tabs.broad ? "../nonet.png" : ""
            sourceSize.width: 2 * width
        }

        ButtonLabel {
            height: Theme.sp(30)
            text: "Nonet"
            font.pixelSize: Theme.sp(19)
            font.weight: Font.Bold
        }
    }

    Repeater {
        model: tabs.places.length

        BaseButton {
            id: tab

            required property int index
            readonly property real margin: tabs.broad ? Theme.dp(12) : 0
            readonly property real firstY: tabs.broad ? brand.y + brand.height + Theme.dp(28) : (tabs.height - tabs.places.length * height) / 2

            objectName: "tab." + tabs.places[index]
            x: tabs.rail ? margin : Math.round(index * tabs.width / tabs.places.length)
            y: tabs.rail ? Math.round(firstY + index * height) : 0
            width: tabs.rail ? tabs.width - 2 * margin : Math.floor(tabs.width / tabs.places.length)
            height: tabs.rail ? Math.min(tabs.tabHeight, tabs.height / tabs.places.length) : tabs.height
            text: tabs.names[index]
            tip: tabs.named ? "" : text
            marked: tabs.places[index] === tabs.current
            ink: marked ? Theme.accent : Theme.muted
            fill: "transparent"
            hoverFill: fill
            pressedFill: fill
            outline: "transparent"
            onClicked: tabs.chosen(tabs.places[index])

            Accessible.role: Accessible.PageTab
            Accessible.checkable: true

            contentItem: Item {
                Rectangle {
                    id: pill

                    x: Math.round((tab.width - width) / 2)
                    y: tabs.broad || !tabs.named ? Math.round((tab.height - height) / 2) : Theme.dp(7)
                    width: Math.min(tab.width - Theme.dp(6), tabs.broad ? Infinity : Theme.dp(60))
                    height: tabs.broad ? tab.height - Theme.dp(6) : Theme.dp(32)
                    radius: tabs.broad ? Theme.dp(10) : height / 2
                    color: tab.down ? Theme.selectionFill : tab.marked ? Theme.tonal : tab.hovered ? Theme.page : "transparent"
                    border.color: tab.marked && Theme.highContrast ? Theme.accent : "transparent"

                    Icon {
                        id: icon

                        x: tabs.broad ? Theme.dp(12) : Math.round((pill.width - width) / 2)
                        y: Math.round((pill.height - height) / 2)
                        name: tabs.glyphs[tab.index]
                        color: tab.ink
                    }
                }

                ButtonLabel {
                    x: tabs.broad ? pill.x + icon.x + icon.width + Theme.dp(12) : 0
                    y: tabs.broad ? Math.round((tab.height - height) / 2) : pill.y + pill.height + Theme.dp(2)
                    width: tab.width - x
                    visible: tabs.named
                    text: tab.text
                    color: tab.ink
                    font.pixelSize: tabs.labelSize
                    font.weight: tab.marked ? Font.DemiBold : Font.Normal
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 8
                    wrapMode: Text.NoWrap
                    horizontalAlignment: tabs.broad ? Text.AlignLeft : Text.AlignHCenter
                }
            }
        }
    }
}
