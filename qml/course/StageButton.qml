import QtQuick
import Nonet
import "stages.js" as Stages

// Opens one stage of a lesson.
PillButton {
    required property AppModel app
    required property LessonProgress progress
    property int stage: progress.nextStage

    objectName: "nextStage"
    primary: true
    text: app.course.dealing ? qsTr("Preparing the puzzle…") : !progress.staged ? qsTr("Start the lesson") : [qsTr("See an example"), qsTr("Finish a step"), qsTr("Find it yourself"), qsTr("Play a puzzle")][stage]

    onClicked: Stages.open(app, progress, stage)
}
