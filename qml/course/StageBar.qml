pragma ComponentBehavior: Bound
import QtQuick
import Nonet
import "stages.js" as Stages

// The four stages of a technique's lesson: which are done, and a way into each.
Grid {
    id: bar

    required property AppModel app
    required property LessonProgress progress
    property int current: progress.nextStage
    readonly property var names: [qsTr("See it"), qsTr("Finish it"), qsTr("Find it"), app.course.dealing ? qsTr("One moment…") : qsTr("Play it")]

    signal opening(int stage)

    width: parent ? parent.width : 0
    visible: progress.staged && progress.inCourse
    columns: width < Theme.sp(250) ? 2 : 4

    Repeater {
        model: bar.names.length

        BaseButton {
            id: stage

            required property int index
            readonly property bool done: (bar.progress.stagesDone >> index & 1) !== 0
            readonly property bool current: bar.current === index

            objectName: "stage" + index
            width: Math.floor(bar.width / bar.columns)
            implicitHeight: Math.max(Theme.dp(44), implicitContentHeight + 2 * verticalPadding)
            horizontalPadding: Theme.dp(3)
            verticalPadding: Theme.dp(7)
            radius: Theme.dp(6)
            text: bar.names[index]
            ink: done || current ? Theme.accent : Theme.muted

            Accessible.description: done ? qsTr("Completed") : ""

            onClicked: {
                bar.opening(index);
                Stages.open(bar.app, bar.progress, index);
            }

            contentItem: Item {
                implicitHeight: label.y + label.height

                Rectangle {
                    width: parent.width
                    height: Theme.dp(6)
                    radius: height / 2
                    color: stage.done ? Theme.accent : Theme.tonal
                    border.color: stage.current ? Theme.accent : Theme.highContrast ? Theme.line : color
                }

                ButtonLabel {
                    id: label

                    y: Theme.dp(11)
                    width: parent.width - (tick.visible ? tick.width : 0)
                    text: stage.text
                    color: stage.ink
                    font.pixelSize: Theme.captionSize
                    font.weight: stage.current ? Font.DemiBold : Font.Normal
                }

                Icon {
                    id: tick

                    x: label.contentWidth + Theme.dp(2)
                    y: label.y + (label.height - height) / 2
                    implicitWidth: Theme.sp(13)
                    visible: stage.done
                    name: "check"
                    color: Theme.accent
                }
            }
        }
    }
}
