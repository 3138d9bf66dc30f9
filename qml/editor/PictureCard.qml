pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Asks about each doubtful cell in turn, and then gives the verdict. Play is at the bottom right.
Card {
    id: card

    required property AppModel app
    required property EditorModel editor
    readonly property PictureCheck check: editor.check
    readonly property EditorVerdict verdict: editor.verdict
    readonly property bool asking: check.cell >= 0
    readonly property int shownCell: asking ? check.cell : Array.from(verdict.suspects)[0] ?? -1
    readonly property var choices: Array.from(check.choices)
    readonly property bool lacksRules: check.warning !== "" && verdict.halfTyped
    readonly property string title: asking ? qsTr("%n cell(s) to check", "", check.doubts.length) : lacksRules ? qsTr("Several solutions") : verdict.title
    readonly property string finding: asking ? check.question : lacksRules ? qsTr("The digits alone do not make a puzzle.") : verdict.text
    readonly property string advice: asking ? "" : check.entriesText || (check.moreGrids ? qsTr("For another puzzle in the picture, take a closer one.") : verdict.kind === EditorVerdict.OneSolution && editor.notice === "" ? qsTr("Compare it with the picture. Press a cell to change its digit.") : verdict.kind === EditorVerdict.SeveralSolutions && !verdict.halfTyped ? qsTr("A digit may have been missed. Press its cell to add it.") : verdict.kind === EditorVerdict.NoSolution && verdict.corrections === 0 ? qsTr("Press a cell to change its digit.") : "")
    readonly property string text: check.paragraph(Array.of(finding, advice, editor.notice))
    readonly property string spoken: Array.of(check.warning, title, text).filter(line => line !== "").join("\n")
    readonly property real padding: Theme.dp(10)
    readonly property bool oneRow: width >= Theme.sp(290)

    signal focusReleased
    signal pickerRequested(int cell, bool byKeys)

    // A button that goes away must not take the focus with it.
    function keepFocus(button: BaseButton, hadFocus: bool): void {
        if (!hadFocus || (button.visible && button.activeFocus))
            return;
        if (asking)
            answers.itemAt(0).forceActiveFocus(Qt.TabFocusReason);
        else if (play.enabled)
            play.forceActiveFocus(Qt.TabFocusReason);
        else
            focusReleased();
    }

    component Answer: PillButton {
        horizontalPadding: Theme.dp(10)
        implicitWidth: Math.max(Theme.dp(44), implicitContentWidth + leftPadding + rightPadding)
    }

    objectName: "pictureCard"
    implicitHeight: Math.max(words.y + words.height, shownCell >= 0 ? crop.y + crop.height : 0) + Theme.dp(2) + buttons.height + (oneRow ? 0 : play.height) + Theme.dp(6)
    border.color: Theme.highContrast || !Theme.glows ? Theme.line : Theme.cardLine

    onSpokenChanged: settled.restart()

    Component.onCompleted: settled.restart()

    Soon {
        id: settled

        interval: 200
        onTriggered: {
            if (card.asking || card.verdict.kind !== EditorVerdict.Checking)
                card.app.platform.announce(card.spoken);
        }
    }

    PictureView {
        id: crop

        objectName: "crop"
        x: card.padding
        y: card.padding
        width: Theme.dp(66)
        height: width
        visible: card.shownCell >= 0 && card.check.hasPicture
        check: card.check
        cell: Math.max(0, card.shownCell)
        white: Theme.paper

        Rectangle {
            anchors.fill: parent
            color: "transparent"
            border.color: Theme.boxLine
        }
    }

    Column {
        id: words

        x: card.padding + (crop.visible ? crop.width + card.padding : 0)
        y: Theme.gap
        width: card.width - x - card.padding
        spacing: Theme.dp(2)

        Heading {
            width: parent.width
            text: card.title
            color: card.asking ? Theme.text : card.verdict.kind === EditorVerdict.OneSolution ? Theme.success : card.verdict.kind === EditorVerdict.NoSolution ? Theme.error : Theme.text
        }

        BodyText {
            objectName: "messageText"
            width: parent.width
            text: card.text
            font.pixelSize: Theme.smallSize
        }
    }

    Flow {
        id: buttons

        x: card.padding
        y: (card.oneRow ? play.y + play.height : play.y) - height
        width: (card.oneRow && play.visible ? play.x - Theme.dp(4) : card.width - card.padding) - x
        height: Math.max(implicitHeight, card.oneRow ? play.height : 0)
        spacing: Theme.dp(4)

        Repeater {
            id: answers

            model: 4

            Answer {
                id: answer

                required property int index
                readonly property int digit: card.choices[index] ?? -1

                objectName: "choice" + digit
                visible: digit >= 0
                text: digit > 0 ? digit : qsTr("Empty", "a cell")
                textSize: Theme.sp(digit > 0 ? 18 : 14)
                outline: index === 0 || Theme.highContrast ? Theme.accent : "transparent"
                onClicked: {
                    const hadFocus = activeFocus;
                    card.check.choose(digit);
                    card.keepFocus(answer, hadFocus);
                }

                Accessible.description: index === 0 ? qsTr("Keeps the cell as it is.") : ""
            }
        }

        Answer {
            objectName: "otherDigit"
            visible: card.asking && card.check.handwritten < 2
            text: qsTr("Other…", "a digit")
            onClicked: card.pickerRequested(card.check.cell, visualFocus)
        }

        Answer {
            id: leaveOut

            objectName: "leaveOut"
            visible: card.asking ? card.check.handwritten > 1 : card.check.entriesText !== "" && card.verdict.corrections === 0
            text: card.asking ? qsTr("All empty") : qsTr("Leave them out")
            onClicked: {
                const hadFocus = activeFocus;
                if (card.asking)
                    card.check.leaveOutHandwriting();
                else
                    card.check.leaveOutEntries();
                card.keepFocus(leaveOut, hadFocus);
            }

            Accessible.description: card.asking ? qsTr("Leaves out all the handwriting.") : ""
        }

        Answer {
            id: correct

            objectName: "correctSlip"
            visible: !card.asking && card.verdict.corrections > 0
            text: qsTr("Yes, correct it")
            onClicked: {
                const hadFocus = activeFocus;
                card.editor.correct();
                card.keepFocus(correct, hadFocus);
            }
        }
    }

    PillButton {
        id: play

        objectName: "playDraft"
        x: card.width - card.padding - width
        y: card.height - height - Theme.dp(6)
        width: Math.min(implicitWidth, card.width - 2 * card.padding)
        visible: !card.asking || !card.oneRow || card.width >= Theme.sp(440) // On a phone, the answers need the row.
        primary: !card.asking && card.check.warning === ""
        enabled: card.verdict.playable
        text: card.asking || card.check.warning !== "" || card.verdict.kind === EditorVerdict.SeveralSolutions ? qsTr("Play anyway") : qsTr("Play")
        onClicked: card.editor.play()
    }
}
