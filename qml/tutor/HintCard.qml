pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The game's hint. Its main button always does what the Hint tool would, and keeps its place and size.
MessageCard {
    id: card

    required property AppModel app
    required property HintModel hint
    required property Item sheetParent
    readonly property Explanation explanation: hint.explanation
    readonly property bool reasoning: explanation.stage === Explanation.Why
    // Further rows of buttons would leave no room for the sentences.
    readonly property bool narrow: width < Theme.dp(240)
    readonly property bool stepping: explanation.linkCount > 0 && !narrow
    readonly property string caveat: hint.caveat !== "" ? hint.caveat + "\n" : ""
    readonly property Command lesson: Command {
        text: qsTr("Lesson")
        onTriggered: card.app.showPage("LessonPage", { "technique": card.explanation.technique })
    }

    // With very large text, labels that wrapped would push the sentences out of a phone's card.
    component CardButton: PillButton {
        textSize: Math.min(Theme.sp(14), Math.max(Theme.dp(14), card.width / 18))
    }

    objectName: "hintCard"
    title: hint.thinking ? qsTr("Thinking…") : explanation.title
    subtitle: reasoning ? "" : explanation.englishName
    text: !hint.thinking ? caveat + explanation.text : app.game.tooHardToJudge ? qsTr("This puzzle is hard for Nonet too, so it may take very long.") : ""
    spokenText: hint.thinking ? text : caveat + explanation.spoken
    tone: hint.mistake && !hint.thinking ? Theme.error : Theme.text
    buttonsAtFoot: true
    onClosed: hint.close()

    mainButton: CardButton {
        objectName: "hintNext"
        width: Math.min(Theme.sp(150), Math.round((card.width - 2 * card.padding) * (!card.narrow ? 0.44 : card.hint.canRewind ? 0.5 : 1)))
        horizontalPadding: Theme.dp(6)
        visible: card.hint.thinking ? !card.hint.striding : card.hint.canApply
        primary: true
        text: card.hint.nextAction
        onClicked: card.hint.advance()
    }

    details: LemmaList {
        width: card.width - 2 * card.padding
        explanation: card.explanation
    }

    headerButton: [
        CopyStepButton {
            implicitWidth: Theme.dp(card.narrow ? 30 : 42)
            implicitHeight: Theme.dp(42)
            ink: Theme.muted
            app: card.app
            explanation: card.explanation
            sheetParent: card.sheetParent
        },
        LegendButton {
            implicitWidth: Theme.dp(42)
            implicitHeight: implicitWidth
            visible: card.hint.canApply && !card.hint.thinking
            ink: Theme.muted
            app: card.app
        }
    ]

    CardButton {
        objectName: "hintCancel"
        visible: card.hint.thinking && (card.hint.striding || !card.narrow)
        text: qsTr("Cancel")
        onClicked: card.hint.close()
    }

    CardButton {
        objectName: "hintRewind"
        visible: card.hint.canRewind && !card.hint.thinking
        horizontalPadding: Theme.dp(card.narrow ? 4 : 16)
        text: qsTr("Rewind")
        onClicked: card.hint.rewind()
    }

    CardButton {
        objectName: "hintLesson"
        visible: card.explanation.technique !== "" && !card.narrow && !card.stepping
        action: card.lesson
    }

    LinkStepper {
        visible: card.stepping
        wide: card.width >= Theme.dp(400)
        explanation: card.explanation
    }

    IconButton {
        objectName: "hintLesson"
        implicitWidth: Theme.dp(36)
        implicitHeight: Theme.dp(44)
        visible: card.stepping
        action: card.lesson
        glyph: "book"
        ink: Theme.accent
    }
}
