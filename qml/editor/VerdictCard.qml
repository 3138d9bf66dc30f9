import QtQuick
import Nonet

// What the editor knows about the givens, and what can be done with them.
MessageCard {
    id: card

    required property AppModel app
    required property EditorModel editor
    readonly property EditorVerdict verdict: editor.verdict
    property string announced

    objectName: "verdict"
    closable: false
    title: verdict.title
    text: (verdict.text + "\n" + editor.notice).trim()
    counter: editor.givenCount > 0 && width >= Theme.sp(320) ? qsTr("%n given(s)", "", editor.givenCount) : ""
    tone: verdict.kind === EditorVerdict.NoSolution || verdict.kind === EditorVerdict.BadShape ? Theme.error : verdict.kind === EditorVerdict.OneSolution ? Theme.success : Theme.text

    onTitleChanged: settled.restart()

    // Only a new verdict is said, not the same one after every key.
    Soon {
        id: settled

        interval: 200
        onTriggered: {
            if (card.title !== card.announced && card.verdict.kind !== EditorVerdict.Checking) {
                card.announced = card.title;
                card.app.platform.announce(card.title + "\n" + card.text);
            }
        }
    }

    PillButton {
        objectName: "playDraft"
        primary: true
        enabled: card.verdict.playable
        text: qsTr("Play")
        onClicked: card.editor.play()
    }

    PillButton {
        objectName: "solveDraft"
        enabled: card.verdict.solvable
        marked: card.editor.solutionShown
        text: marked ? qsTr("Hide") : qsTr("Solve")
        onClicked: card.editor.toggleSolution()
    }

    PillButton {
        objectName: "walkDraft"
        enabled: card.verdict.solvable && card.verdict.kind === EditorVerdict.OneSolution
        text: qsTr("Walkthrough")
        onClicked: card.app.showPage("WalkthroughPage", { "puzzle": card.editor.puzzle })
    }
}
