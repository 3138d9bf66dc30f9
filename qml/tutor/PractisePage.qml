import QtQuick
import QtQuick.Layouts
import Nonet

ExerciseLayout {
    id: page

    // A technique's key, such as "x-wing".
    required property string technique
    // Whether the pattern is shown.
    property bool guided: false
    readonly property LessonProgress progress: LessonProgress {
        course: page.app.course
        lesson: page.technique
    }
    readonly property LessonProgress following: LessonProgress {
        course: page.app.course
        lesson: page.app.course.nextLesson
    }
    readonly property bool found: (progress.stagesDone >> CourseModel.Find & 1) !== 0
    readonly property bool completed: practice.correct && found && progress.inCourse && progress.done
    // After a success, the way to the next lesson or else to the next stage.
    readonly property bool graduated: completed && following.inCourse && following.lesson !== technique
    readonly property bool promoted: practice.correct && !completed && (guided || progress.inCourse && progress.nextStage === CourseModel.Play)

    title: practice.name || qsTr("Practise")
    standing: graduated ? qsTr("This lesson is complete. The next one is “%1”.").arg(following.name) : completed ? qsTr("This lesson is complete.") : practice.correct && !guided && !found ? qsTr("Now try one at the first go, with no hint.") : ""
    onwardButton: graduated ? nextLesson : promoted ? onward : another

    practice: PracticeModel {
        platform: page.app.platform
        technique: page.technique
        guided: page.guided
        onAnswered: unaided => {
            if (!page.guided)
                page.app.course.recordExercise(page.technique, unaided);
            else if (page.practice.correct)
                page.app.course.complete(page.technique, CourseModel.Finish);
        }
    }

    stageBar: StageBar {
        app: page.app
        progress: page.progress
        current: page.guided ? CourseModel.Finish : CourseModel.Find
        // The lesson may lie under this page, and going to and fro must not pile them up.
        onOpening: stage => {
            if (stage === CourseModel.See)
                page.app.closePage();
        }
    }

    buttons: [
        StageButton {
            id: nextLesson

            objectName: "followingLesson"
            visible: page.graduated
            app: page.app
            progress: page.following
            text: qsTr("Next lesson")
            // Back is not to return to the lesson that is over.
            onClicked: page.app.closePage()
        },
        StageButton {
            id: onward

            visible: page.promoted
            app: page.app
            progress: page.progress
            stage: page.guided ? CourseModel.Find : CourseModel.Play
        },
        PillButton {
            id: another

            objectName: "anotherExercise"
            visible: page.practice.known && !page.waiting
            primary: !page.answering && !page.promoted && !page.graduated
            text: page.answering ? qsTr("Skip") : qsTr("Next exercise")
            onClicked: page.practice.another()
        }
    ]

    Paragraph {
        Layout.topMargin: Theme.dp(4)
        text: !page.answering ? "" : Array.of(page.guided ? page.practice.lesson : "", page.practice.spotting, page.practice.facts).filter(part => part !== "").join("\n\n")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
