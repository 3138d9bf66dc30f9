import QtQuick
import Nonet

// What the editor knows about the givens, and what can be done with them.
MessageCard {
    id: card

    required property AppModel app
    required property EditorModel editor
    required property EditorCommands commands
    readonly property EditorVerdict verdict: editor.verdict
    readonly property bool hasRoom: width >= Theme.sp(470)
    // A tool that has the keys has no other place to say how it is used.
    readonly property bool untried: editor.forSetter && editor.input.takesKeys && editor.instruction !== "" && !Array.from(editor.toolsInUse).includes(editor.input.tool)
    readonly property bool offersPicture: editor.blank && !editor.forSetter && editor.cells.size === 9 && editor.toolsInUse.length === 0
    readonly property bool offersSolving: verdict.corrections === 0 && !offersPicture
    property string announced

    signal focusReleased // By a button that is about to go.

    objectName: "verdict"
    closable: false
    title: verdict.title
    text: Array.of(untried ? editor.instruction : "", untried && verdict.kind === EditorVerdict.Empty ? "" : verdict.text, editor.notice).filter(line => line !== "").join("\n")
    counter: editor.givenCount > 0 && width >= Theme.sp(320) ? qsTr("%n given(s)", "", editor.givenCount) : ""
    tone: verdict.kind === EditorVerdict.NoSolution || verdict.kind === EditorVerdict.BadShape ? Theme.error : verdict.kind === EditorVerdict.OneSolution ? Theme.success : Theme.text

    onTitleChanged: settled.restart()

    // Only a new verdict is said, not the same one after every key.
    Soon {
        id: settled

        interval: 200
        onTriggered: {
            if (card.visible && card.title !== card.announced && card.verdict.kind !== EditorVerdict.Checking) {
                card.announced = card.title;
                card.app.platform.announce(card.title + "\n" + card.text);
            }
        }
    }

    PillButton {
        objectName: "playDraft"
        primary: true
        enabled: card.verdict.playable
        text: card.verdict.kind === EditorVerdict.SeveralSolutions && !card.verdict.halfTyped && !card.editor.forSetter ? qsTr("Play anyway") : qsTr("Play")
        onClicked: card.editor.play()
    }

    PillButton {
        objectName: "correctSlip"
        visible: card.verdict.corrections > 0
        text: qsTr("Yes, correct it")
        onClicked: {
            if (activeFocus)
                card.focusReleased();
            card.editor.correct();
        }
    }

    PillButton {
        objectName: "readPicture"
        visible: card.offersPicture
        action: card.commands.picture
    }

    PillButton {
        objectName: "solveDraft"
        visible: card.offersSolving && (card.hasRoom || !card.editor.forSetter || marked)
        action: card.commands.solve
    }

    PillButton {
        objectName: "walkDraft"
        visible: card.offersSolving && (card.hasRoom || !card.editor.forSetter)
        action: card.commands.walk
    }

    PillButton {
        objectName: "draftClues"
        visible: card.editor.forSetter
        action: card.commands.clues
    }

    PillButton {
        objectName: "shareDraft"
        visible: card.editor.forSetter
        action: card.commands.share
    }
}
