pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// A chapter on the course's path: its mark on the line, and a card that opens to show its lessons.
Item {
    id: row

    required property AppModel app
    // One of CourseModel's chapters.
    required property var chapter
    required property int number
    required property bool open
    required property bool upNext
    // How far the line runs on below the card.
    property real lineBelow: 0
    property bool lineAbove: false
    readonly property bool narrow: width < Theme.sp(260)
    readonly property real inset: Theme.dp(narrow ? 8 : 14)

    signal toggled

    implicitHeight: card.height

    Rectangle {
        x: mark.x + (mark.width - width) / 2
        y: row.lineAbove ? 0 : mark.y
        width: Theme.dp(2)
        height: (row.lineBelow > 0 ? row.height + row.lineBelow : mark.y) - y
        color: Theme.line
    }

    Rectangle {
        id: mark

        x: row.narrow ? 0 : Theme.dp(6)
        y: Math.round((heading.height - height) / 2)
        width: Theme.sp(row.narrow ? 22 : 30)
        height: width
        radius: width / 2
        color: row.chapter.done ? Theme.success : row.upNext ? Theme.accent : Theme.surface
        border.color: row.chapter.done || row.upNext ? color : Theme.line
        border.width: Theme.dp(2)

        ButtonLabel {
            anchors.centerIn: parent
            visible: !row.chapter.done
            text: row.number
            color: row.upNext ? Theme.textOnAccent : Theme.muted
            font.pixelSize: Theme.captionSize
            font.weight: Font.DemiBold
        }

        Icon {
            anchors.centerIn: parent
            implicitWidth: Math.round(mark.width * 0.62)
            visible: row.chapter.done
            name: "check"
            color: Theme.textOnAccent
        }
    }

    Card {
        id: card

        x: mark.x + mark.width + (row.narrow ? Theme.dp(4) : row.inset)
        width: row.width - x
        height: heading.height + (lessons.active ? lessons.height + Theme.dp(10) : 0)
        border.color: row.open ? Theme.accent : Theme.cardLine
        border.width: row.open ? Theme.dp(1.5) : 1

        BaseButton {
            id: heading

            objectName: "chapter." + row.chapter.key
            width: card.width
            horizontalPadding: row.inset
            verticalPadding: Theme.dp(12)
            text: row.chapter.title
            hoverFill: row.open ? "transparent" : Theme.tonal
            ticked: row.open

            Accessible.checkable: true
            Accessible.description: row.chapter.done ? qsTr("%1. Completed.").arg(row.chapter.summary) : row.chapter.summary

            onClicked: row.toggled()

            contentItem: Column {
                spacing: Theme.dp(3)

                ButtonLabel {
                    width: heading.availableWidth
                    text: heading.text
                    font.pixelSize: Theme.sp(16)
                    font.weight: Font.DemiBold
                }

                ButtonLabel {
                    width: heading.availableWidth
                    text: row.chapter.summary
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }
        }

        Lazy {
            id: lessons

            x: row.inset - Theme.dp(3)
            y: heading.height
            width: card.width - 2 * x
            active: row.open

            sourceComponent: ChapterLessons {
                app: row.app
                lessons: Array.from(row.chapter.lessons)
            }
        }
    }
}
