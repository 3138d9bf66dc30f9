import QtQuick
import QtQuick.Layouts
import Nonet

// A lesson that is learnt by doing, on a small board. It ends in a real game.
AnswerLayout {
    id: page

    required property string lesson
    property bool withNotes: false
    property alias gameLabel: play.text
    readonly property GuidedModel guide: GuidedModel {
        lesson: page.lesson
    }
    readonly property bool finished: guide.finished
    readonly property Command notes: Command {
        objectName: "notes"
        text: qsTr("Notes")
        glyph: "notes"
        keys: ["N"]
        on: page.guide.noting
        enabled: page.withNotes && page.answering && page.visible
        onTriggered: page.guide.noting = !page.guide.noting
    }

    study: guide
    spoken: guide.feedback + "\n" + guide.task
    answering: !finished
    onwardButton: play
    smallKeys: guide.noting
    pickerTools: withNotes ? [notes] : []

    onCellChosen: cell => guide.select(cell)
    onDigitChosen: digit => guide.write(digit)
    onFinishedChanged: app.course.complete(lesson, CourseModel.See)

    buttons: [
        Chip {
            objectName: "guideNotes"
            visible: page.notes.enabled
            glyph: "notes"
            action: page.notes

            Accessible.role: Accessible.CheckBox
        },
        PillButton {
            id: play

            objectName: "playFirstGame"
            visible: page.finished
            primary: true
            onClicked: page.app.course.play(page.lesson)
        },
        PillButton {
            objectName: "leaveGuide"
            visible: page.finished
            text: qsTr("Not now")
            onClicked: page.app.closePage()
        }
    ]

    ProgressLine {
        Layout.topMargin: Theme.dp(4)
        Layout.bottomMargin: Theme.gap
        label: qsTr("Step %1 of %2").arg(Math.min(page.guide.taskIndex + 1, page.guide.taskCount)).arg(page.guide.taskCount)
        value: page.guide.taskIndex / Math.max(1, page.guide.taskCount)
    }

    Paragraph {
        objectName: "feedback"
        // It keeps its line, so that the task does not jump.
        visible: !page.finished
        text: page.guide.feedback
        color: page.guide.faulty ? Theme.error : Theme.success
        font.weight: Font.DemiBold

        Accessible.ignored: text === ""
    }

    Paragraph {
        objectName: "taskText"
        text: page.guide.task
        font.pixelSize: page.cramped ? Theme.bodySize : Theme.titleSize
    }
}
