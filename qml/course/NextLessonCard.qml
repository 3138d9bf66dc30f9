pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Nonet
import "stages.js" as Stages

// For Today: how far the course has come, and the lesson to take next.
BaseButton {
    id: card

    required property AppModel app
    readonly property LessonProgress progress: LessonProgress {
        course: card.app.course
        lesson: card.app.course.nextLesson
    }
    readonly property bool finished: progress.lesson === ""
    readonly property var chapters: Array.from(app.course.chapters)
    readonly property int doneCount: chapters.reduce((sum, chapter) => sum + chapter.doneCount, 0)
    readonly property int lessonCount: chapters.reduce((sum, chapter) => sum + chapter.lessons.length, 0)
    readonly property string caption: finished ? qsTr("Learn") : qsTr("Next lesson")
    readonly property string reason: finished ? app.course.reviewNews : app.course.nextReason
    readonly property bool narrow: width < Theme.sp(250)

    objectName: "nextLesson"
    implicitWidth: Theme.dp(120)
    padding: Theme.dp(14)
    radius: Theme.dp(16)
    text: finished ? qsTr("You have finished the course") : progress.name
    fill: Theme.surface
    outline: Theme.cardLine

    Accessible.name: finished ? text : qsTr("Next lesson: %1").arg(text)
    Accessible.description: reason + "\n" + qsTr("Lessons completed: %1 of %2").arg(doneCount).arg(lessonCount)

    onClicked: {
        if (finished)
            app.showPage("CoursePlace", {});
        else
            Stages.open(app, progress, progress.nextStage);
    }

    contentItem: Item {
        implicitHeight: Math.max(ring.visible ? ring.height : 0, words.height)

        Rectangle {
            id: ring

            anchors.verticalCenter: parent.verticalCenter
            width: Theme.sp(56)
            height: width
            visible: !card.narrow
            radius: width / 2
            color: "transparent"
            border.color: Theme.sameDigitFill
            border.width: Theme.sp(5)

            // In a layer and made anew, for the reasons that Icon gives.
            Lazy {
                anchors.fill: parent
                active: card.doneCount > 0 && ring.Window.window !== null
                layer.enabled: visible && (GraphicsInfo.api !== GraphicsInfo.Software || Screen.devicePixelRatio === 1)
                layer.samples: 4

                sourceComponent: Shape {
                    ShapePath {
                        strokeColor: Theme.accent
                        strokeWidth: ring.border.width
                        fillColor: "transparent"
                        capStyle: ShapePath.RoundCap

                        PathAngleArc {
                            centerX: ring.radius
                            centerY: ring.radius
                            radiusX: ring.radius - ring.border.width / 2
                            radiusY: radiusX
                            startAngle: -90
                            sweepAngle: 360 * card.doneCount / card.lessonCount
                        }
                    }
                }
            }

            ButtonLabel {
                objectName: "lessonsDone"
                anchors.centerIn: parent
                text: card.doneCount + "/" + card.lessonCount
                color: Theme.accent
                font.pixelSize: Theme.captionSize
                font.weight: Font.DemiBold
            }
        }

        Column {
            id: words

            anchors.verticalCenter: parent.verticalCenter
            x: ring.visible ? ring.width + Theme.dp(14) : 0
            width: arrow.x - x
            spacing: Theme.dp(2)

            ButtonLabel {
                width: words.width
                text: card.caption
                color: Theme.muted
                font.pixelSize: Theme.captionSize
            }

            ButtonLabel {
                width: words.width
                text: card.text
                font.pixelSize: Theme.titleSize
                font.weight: Font.DemiBold
            }

            ButtonLabel {
                objectName: "nextReason"
                width: words.width
                visible: text !== ""
                text: card.reason
                color: Theme.muted
                font.pixelSize: Theme.captionSize
            }
        }

        Icon {
            id: arrow

            anchors.verticalCenter: parent.verticalCenter
            x: parent.width - width
            name: "next"
            color: Theme.muted
        }
    }
}
