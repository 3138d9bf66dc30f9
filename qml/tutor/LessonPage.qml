import QtQuick
import QtQuick.Layouts
import Nonet

StudyLayout {
    id: page

    // A technique's key, such as "x-wing".
    required property string technique
    readonly property LessonModel lesson: LessonModel {
        platform: page.app.platform
        technique: page.technique
    }
    readonly property Explanation explanation: lesson.explanation
    readonly property LessonProgress progress: LessonProgress {
        course: page.app.course
        lesson: page.technique
    }
    // On a phone, each link's sentence needs the room.
    readonly property bool teaching: explanation.lemma === 0 && (roomy || explanation.link === 0)
    readonly property bool crowded: explanation.linkCount > 0 && panelWidth < Theme.sp(420)
    readonly property Command another: Command {
        text: qsTr("Another example")
        glyph: "restart"
        onTriggered: page.lesson.another()
    }

    title: lesson.name || qsTr("Lesson")
    study: lesson
    spoken: explanation.spoken

    Component.onCompleted: app.course.complete(technique, CourseModel.See)

    stageBar: StageBar {
        app: page.app
        progress: page.progress
        current: CourseModel.See
    }

    headerButtons: [
        IconButton {
            objectName: "anotherExample"
            visible: page.crowded
            action: page.another
        },
        LegendButton {
            app: page.app
        }
    ]

    controls: Flow {
        Layout.fillWidth: true
        visible: page.lesson.known
        spacing: Theme.dp(6)

        PillButton {
            objectName: "practise"
            primary: true
            text: qsTr("Practise")
            onClicked: page.app.showPage("PractisePage", { "technique": page.technique, "guided": page.progress.nextStage < CourseModel.Find })
        }

        PillButton {
            objectName: "anotherExample"
            visible: !page.crowded
            action: page.another
        }

        LinkStepper {
            explanation: page.explanation
        }
    }

    Paragraph {
        text: page.teaching && page.lesson.englishName ? qsTr("In English: %1").arg(page.lesson.englishName) : ""
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Paragraph {
        visible: page.roomy && page.lesson.known
        text: qsTr("Level: %1").arg(page.lesson.level)
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Paragraph {
        objectName: "lessonText"
        visible: page.teaching
        text: page.lesson.lesson
    }

    Heading {
        Layout.fillWidth: true
        Layout.topMargin: page.teaching ? Theme.dp(6) : 0
        visible: example.visible
        text: qsTr("On this board")
    }

    Paragraph {
        id: example

        objectName: "exampleText"
        text: page.explanation.text

        Accessible.name: page.explanation.spoken
    }

    LemmaList {
        explanation: page.explanation
    }

    Heading {
        Layout.fillWidth: true
        Layout.topMargin: Theme.dp(6)
        visible: spotting.visible
        text: qsTr("How to spot it")
    }

    Paragraph {
        id: spotting

        objectName: "spottingText"
        text: page.teaching ? page.lesson.spotting : ""
    }

    Heading {
        Layout.fillWidth: true
        Layout.topMargin: Theme.dp(6)
        visible: facts.visible
        text: qsTr("Worth remembering")
    }

    Paragraph {
        id: facts

        objectName: "factsText"
        text: page.teaching ? page.lesson.facts : ""
    }
}
