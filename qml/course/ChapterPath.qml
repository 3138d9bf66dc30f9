pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Chapters, one under another along a line.
Column {
    id: path

    required property AppModel app
    required property var chapters
    required property string nextKey
    required property string openKey
    property int firstNumber: 1
    // Whether the line runs on to another path below.
    property bool runsOn: false

    signal toggled(string key)
    signal openCardResized(Item card)

    Layout.fillWidth: true
    // A layout with no height never gives its children their width.
    Layout.minimumHeight: 1
    spacing: Theme.dp(12)

    Repeater {
        model: path.chapters.length

        ChapterCard {
            id: card

            required property int index

            width: path.width
            app: path.app
            chapter: path.chapters[index]
            number: path.firstNumber + index
            open: chapter.key === path.openKey
            upNext: chapter.key === path.nextKey
            lineAbove: number > 1
            lineBelow: index < path.chapters.length - 1 || path.runsOn ? path.spacing : 0

            onToggled: path.toggled(chapter.key)
            onHeightChanged: {
                if (open)
                    path.openCardResized(card);
            }
        }
    }
}
