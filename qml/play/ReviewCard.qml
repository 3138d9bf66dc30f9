import QtQuick
import Nonet

// What Check, Solution and Solve found.
MessageCard {
    id: card

    required property ReviewModel review
    readonly property int outcome: review.outcome
    readonly property bool failed: outcome === ReviewModel.Mistakes || outcome === ReviewModel.CannotComplete

    objectName: "reviewCard"
    tone: failed || outcome === ReviewModel.NoSolution ? Theme.error : Theme.success
    counter: outcome === ReviewModel.ShowingCompletion && review.secondsLeft > 0 ? qsTr("%1 s").arg(review.secondsLeft) : ""
    title: {
        switch (outcome) {
        case ReviewModel.Correct:
            return qsTr("Right so far");
        case ReviewModel.Mistakes:
            return qsTr("%n wrong digit(s)", "", review.wrongCount);
        case ReviewModel.CannotComplete:
            return qsTr("It cannot be completed");
        case ReviewModel.NoSolution:
            return qsTr("This puzzle has no solution");
        case ReviewModel.ShowingSolution:
            return qsTr("Solution");
        default:
            return qsTr("Completed from here");
        }
    }
    text: {
        switch (outcome) {
        case ReviewModel.Correct:
            return qsTr("No mistakes, and %n cell(s) to fill.", "", review.emptyCount);
        case ReviewModel.Mistakes:
            return qsTr("Fix what is struck out, or go back to before the first mistake.");
        case ReviewModel.CannotComplete:
            return qsTr("No solution has the %n digit(s) struck out.", "", review.wrongCount);
        case ReviewModel.ShowingSolution:
            return qsTr("Your entries are untouched.");
        default:
            return "";
        }
    }
    onClosed: review.close()

    PillButton {
        objectName: "rewind"
        visible: card.failed
        primary: true
        text: qsTr("Rewind")
        onClicked: card.review.rewind()
    }

    PillButton {
        objectName: "keep"
        visible: card.outcome === ReviewModel.ShowingCompletion
        primary: true
        text: qsTr("Keep")
        onClicked: card.review.keep()
    }
}
