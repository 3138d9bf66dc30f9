import QtQuick
import Nonet

// One exercise for each technique that is due, without its name.
ExerciseLayout {
    id: page

    readonly property var techniques: Array.from(app.course.drawReview())
    property int position: 0
    property int foundCount: 0
    readonly property bool last: position >= techniques.length - 1

    title: qsTr("Review %1 of %2").arg(Math.min(position + 1, techniques.length)).arg(techniques.length)
    onwardButton: onward

    practice: PracticeModel {
        platform: page.app.platform
        technique: page.techniques[page.position] ?? ""
        unnamed: true
        onAnswered: unaided => {
            page.foundCount += unaided ? 1 : 0;
            page.app.course.recordExercise(page.practice.technique, unaided);
        }
    }

    buttons: PillButton {
        id: onward

        objectName: "reviewOnward"
        primary: !page.answering
        text: page.answering ? qsTr("Skip") : page.last ? qsTr("Done") : qsTr("Next exercise")
        onClicked: {
            if (page.last)
                page.app.closePage();
            else
                ++page.position;
        }
    }

    Paragraph {
        objectName: "reviewScore"
        text: page.last && !page.answering && !page.practice.busy ? qsTr("You found %1 of %2 unaided.").arg(page.foundCount).arg(page.techniques.length) : ""
        font.weight: Font.DemiBold
    }
}
