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
    // On a phone, each link's sentence needs the room.
    readonly property bool teaching: roomy || explanation.link === 0
    readonly property bool crowded: explanation.linkCount > 0 && panelWidth < Theme.sp(420)
    readonly property Command another: Command {
        text: qsTr("Another example")
        glyph: "restart"
        onTriggered: page.lesson.another()
    }

    title: lesson.name || qsTr("Lesson")
    study: lesson
    spoken: explanation.text

    headerButtons: IconButton {
        objectName: "anotherExample"
        visible: page.crowded
        action: page.another
    }

    controls: Flow {
        Layout.fillWidth: true
        visible: page.lesson.known
        spacing: Theme.dp(6)

        PillButton {
            objectName: "practise"
            primary: true
            text: qsTr("Practise")
            onClicked: page.app.showPage("PractisePage", { "technique": page.technique })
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
    }
}
