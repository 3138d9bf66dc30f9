pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

StudyLayout {
    id: page

    // A technique's key, such as "x-wing".
    required property string technique
    readonly property PracticeModel practice: PracticeModel {
        platform: page.app.platform
        technique: page.technique
    }
    readonly property Explanation explanation: practice.explanation
    readonly property bool answering: practice.answering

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
    readonly property Connections boardInput: Connections {
        target: page.board

        function onCellPressed(cell: int): void {
            page.practice.select(cell);
        }

        function onCellTapped(cell: int): void {
            if (page.cramped)
                page.showPicker(cell, false);
        }

        function onPickerRequested(cell: int, byKeys: bool): void {
            page.showPicker(cell, byKeys);
        }

        // Past the edge lie the buttons, which a remote could not reach otherwise.
        function onMoveRequested(rows: int, columns: int): void {
            if (!page.practice.moveCursor(rows, columns))
                Navigation.moveFocus(page, rows > 0 ? Qt.Key_Down : rows < 0 ? Qt.Key_Up : columns > 0 ? Qt.Key_Right : Qt.Key_Left);
        }
    }
    readonly property Picker picker: Picker {
        parent: page
        board: page.board
        discouraged: page.practice.uselessKeys
        small: page.practice.striking
        onPicked: key => page.practice.write(key)
    }

    function showPicker(cell: int, byKeys: bool): void {
        practice.select(cell);
        picker.showAt(cell, byKeys);
    }

    title: practice.name || qsTr("Practise")
    study: practice
    spoken: practice.feedback + "\n" + sentence.text

    // The focus leaves the board before the board stops taking it.
    onAnsweringChanged: {
        if (!answering)
            another.forceActiveFocus();
        board.interactive = answering;
        if (answering)
            board.forceActiveFocus();
    }
    onKeyUnused: event => {
        const digit = Navigation.digitForKey(event.key, event.modifiers, board.size);
        event.accepted = digit >= 0;
        if (event.accepted)
            practice.write(digit);
    }

    controls: [
        Keypad {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.dp(page.roomy ? 220 : columns === 3 ? 132 : 46)
            visible: page.answering
            size: page.board.size
            columns: page.roomy || page.panelWidth < 220 ? 3 : size
            discouraged: page.practice.uselessKeys
            onPressed: key => page.practice.write(key)
            onHeld: key => page.practice.write(key)
        },
        Flow {
            Layout.fillWidth: true
            visible: page.practice.known
            spacing: Theme.dp(6)

            PillButton {
                objectName: "checkAnswer"
                visible: page.answering && page.practice.striking
                primary: true
                action: page.check
            }

            PillButton {
                objectName: "practiceHelp"
                visible: page.answering
                action: page.help
            }

            PillButton {
                id: another

                objectName: "anotherExercise"
                primary: !page.answering
                text: page.answering ? qsTr("Skip") : qsTr("Next exercise")
                onClicked: page.practice.another()
            }

            LinkStepper {
                explanation: page.explanation
            }
        }
    ]

    Paragraph {
        objectName: "feedback"
        text: page.practice.feedback
        color: page.practice.correct ? Theme.success : page.practice.faulty ? Theme.error : Theme.text
        font.weight: Font.DemiBold
    }

    Paragraph {
        id: sentence

        objectName: "taskText"
        text: page.practice.known ? page.explanation.text || page.practice.task : page.practice.lesson
    }
}
