pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The inside of an open chapter: a choice of its lessons, and the stages of the chosen one.
Column {
    id: panel

    required property AppModel app
    required property var lessons
    property string picked
    readonly property LessonProgress progress: LessonProgress {
        course: panel.app.course
        lesson: panel.picked || (panel.lessons.includes(panel.app.course.nextLesson) ? panel.app.course.nextLesson : panel.lessons[0])
    }

    spacing: Theme.dp(2)

    Flow {
        width: panel.width
        visible: panel.lessons.length > 1
        spacing: Theme.dp(4)

        Repeater {
            model: panel.lessons.length

            PillButton {
                id: chip

                required property int index
                readonly property LessonProgress own: LessonProgress {
                    course: panel.app.course
                    lesson: panel.lessons[chip.index]
                }

                objectName: "lesson." + own.lesson
                horizontalPadding: Theme.dp(12)
                textSize: Theme.smallSize
                text: own.name
                glyph: own.done ? "check" : ""
                marked: own.lesson === panel.progress.lesson
                ink: marked ? Theme.accent : Theme.muted
                fill: marked ? Theme.tonal : "transparent"
                outline: marked ? Theme.accent : "transparent"

                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.description: own.done ? qsTr("Completed") : ""

                onClicked: panel.picked = own.lesson
            }
        }
    }

    StageBar {
        app: panel.app
        progress: panel.progress
    }

    BodyText {
        objectName: "lessonRecord"
        width: panel.width
        visible: text !== ""
        leftPadding: Theme.dp(3)
        bottomPadding: Theme.dp(4)
        text: panel.progress.record
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    StageButton {
        width: panel.width
        implicitHeight: Math.max(Theme.dp(52), implicitContentHeight + topPadding + bottomPadding)
        radius: Theme.sp(23)
        app: panel.app
        progress: panel.progress
    }
}
