import QtQuick
import Nonet

// The game's hint. Its first button always does what the Hint tool would.
MessageCard {
    id: card

    required property AppModel app
    required property HintModel hint
    readonly property Explanation explanation: hint.explanation
    readonly property bool reasoning: explanation.stage === Explanation.Why
    // Further rows of buttons would leave no room for the sentences.
    readonly property bool narrow: width < Theme.dp(240)

    objectName: "hintCard"
    title: hint.thinking ? qsTr("Thinking…") : explanation.title
    counter: hint.thinking || !hint.canApply ? "" : reasoning ? "2 / 3" : "1 / 3"
    text: !hint.thinking ? explanation.text : app.game.tooHardToJudge ? qsTr("This puzzle is hard for Nonet too, so it may take very long.") : ""
    tone: hint.mistake && !hint.thinking ? Theme.error : Theme.text
    buttonsAtFoot: true
    onClosed: hint.close()

    PillButton {
        objectName: "hintNext"
        visible: card.hint.thinking || card.hint.canApply
        primary: !card.hint.thinking
        text: card.hint.thinking ? qsTr("Cancel") : !card.reasoning ? qsTr("Explain") : card.hint.mistake ? qsTr("Fix") : qsTr("Apply")
        onClicked: card.hint.thinking ? card.hint.close() : card.hint.advance()
    }

    PillButton {
        objectName: "hintRewind"
        visible: card.hint.canRewind && !card.hint.thinking
        text: qsTr("Rewind")
        onClicked: card.hint.rewind()
    }

    LinkStepper {
        visible: explanation.linkCount > 0 && !card.narrow
        explanation: card.explanation
    }

    PillButton {
        objectName: "hintLesson"
        visible: card.explanation.technique !== "" && !card.narrow
        horizontalPadding: Theme.dp(12)
        text: qsTr("Lesson")
        onClicked: card.app.showPage("LessonPage", { "technique": card.explanation.technique })
    }
}
