pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// One exercise, with Check and Hint. The page adds the `buttons` that lead on from it.
AnswerLayout {
    id: page

    required property PracticeModel practice
    // Where a right answer leaves the player in the course.
    property string standing
    readonly property Explanation explanation: practice.explanation
    readonly property bool waiting: practice.busy && !practice.answering && explanation.stage === Explanation.Hidden // For the first exercise.
    readonly property string task: waiting ? qsTr("Looking for a puzzle…") : practice.known ? practice.recap || explanation.text || practice.task : practice.lesson

    readonly property Command check: Command {
        text: qsTr("Check")
        keys: ["C"]
        enabled: page.answering && page.visible
        onTriggered: page.practice.check()
    }
    readonly property Command help: Command {
        text: page.explanation.stage === Explanation.Hidden ? qsTr("Hint") : qsTr("Answer")
        keys: ["H"]
        enabled: page.check.enabled
        onTriggered: page.practice.help()
    }
    readonly property FilterActions filters: FilterActions {
        filter: page.practice.filter
        size: page.board.size
        enabled: page.check.enabled && page.app.preferences.solverTools
        onChooserToggled: choosing = !choosing
        onEnabledChanged: choosing = false
    }

    study: practice
    spoken: filters.choosing ? practice.filter.text : practice.spokenFeedback + "\n" + (explanation.spoken || task) + "\n" + standing
    answering: practice.answering
    uselessKeys: filters.choosing ? 0 : practice.uselessKeys
    markedKey: filters.choosing ? practice.filter.digit : -1
    pickerTools: app.preferences.solverTools ? [filters.chooser] : []
    smallKeys: practice.striking

    onCellChosen: cell => {
        filters.choosing = false;
        practice.select(cell);
    }
    onDigitChosen: digit => {
        if (!filters.choosing)
            practice.write(digit);
        else if (digit <= board.size)
            practice.filter.choose(digit);
    }

    headerButtons: [
        Lazy {
            active: page.filters.enabled

            sourceComponent: IconButton {
                objectName: "filter"
                action: page.filters.chooser
            }
        },
        LegendButton {
            app: page.app
        }
    ]

    buttons: [
        PillButton {
            objectName: "checkAnswer"
            visible: page.answering && page.practice.striking
            primary: true
            action: page.check
        },
        PillButton {
            objectName: "practiceHelp"
            visible: page.answering
            action: page.help
        },
        PillButton {
            objectName: "pairs"
            visible: page.filters.choosing
            primary: marked
            action: page.filters.pairs
        },
        LinkStepper {
            explanation: page.explanation
        }
    ]

    Paragraph {
        objectName: "filterText"
        text: page.filters.choosing ? page.practice.filter.text : ""
        font.weight: Font.DemiBold
    }

    Paragraph {
        objectName: "feedback"
        text: page.practice.feedback
        color: page.practice.correct ? Theme.success : page.practice.faulty ? Theme.error : Theme.text
        font.weight: Font.DemiBold

        Accessible.name: page.practice.spokenFeedback
    }

    Paragraph {
        objectName: "standing"
        text: page.standing
        font.weight: Font.DemiBold
    }

    Heading {
        objectName: "techniqueName"
        visible: page.practice.unnamed && page.explanation.stage === Explanation.Why
        Layout.fillWidth: true
        text: page.explanation.title
    }

    Paragraph {
        objectName: "taskText"
        text: page.task

        Accessible.name: page.explanation.spoken || text
    }

    LemmaList {
        explanation: page.explanation
    }
}
