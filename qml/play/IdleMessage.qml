pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Fills the message area between cards, in no more than the room it has.
Card {
    id: idle

    required property Actions actions
    required property bool roomy
    readonly property AppModel app: actions.app
    readonly property bool noting: app.input.mode === InputModel.Notes
    readonly property bool cageShown: app.view.cageText !== "" && app.game.playable
    readonly property string trouble: app.game.noSolution ? qsTr("This puzzle has no solution.") : app.view.clashText || (app.game.full ? qsTr("The board is full, but something is wrong.") : "")
    readonly property string advice: {
        if (app.game.paused)
            return "";
        if (app.preferences.digitFirst && app.input.armedKey < 0)
            return qsTr("Choose a digit, then the cells for it.");
        if (app.game.severalSolutions && app.game.kindName === "" && app.game.clueCount < app.dealer.fewestUniqueClues)
            return qsTr("With fewer than %1 clues, one solution is impossible. Any grid that meets the rules wins.").arg(app.dealer.fewestUniqueClues);
        if (app.game.severalSolutions)
            return qsTr("This puzzle has several solutions. Any grid that meets the rules wins.");
        if (app.game.tooHardToJudge && !app.game.canUndo && !(cageShown && height < Theme.sp(96)))
            return qsTr("Nonet cannot tell quickly whether this puzzle has one solution, but you can play it.");
        return app.game.canUndo || app.game.modern || (cageShown && height < Theme.sp(96)) ? "" : app.game.rule;
    }

    color: roomy ? Theme.surface : "transparent"
    border.width: roomy ? 1 : 0

    ScrollColumn {
        anchors.fill: parent
        padding: idle.roomy ? Theme.dp(12) : Theme.dp(2)
        spacing: Theme.dp(6)

        BodyText {
            objectName: "statusText"
            Layout.fillWidth: true
            Layout.leftMargin: idle.roomy ? 0 : Theme.dp(4)
            visible: text !== "" && !idle.app.game.paused
            text: idle.trouble || idle.advice
            color: idle.trouble ? Theme.error : Theme.muted
            font.pixelSize: Theme.sp(14.5)
        }

        Lazy {
            Layout.fillWidth: true
            Layout.leftMargin: idle.roomy ? 0 : Theme.dp(4)
            active: idle.cageShown
            visible: active

            sourceComponent: CageSums {
                view: idle.app.view
            }
        }

        // These rules differ from puzzle to puzzle, so they stay in sight.
        BodyText {
            id: modernRule

            objectName: "modernRule"
            Layout.fillWidth: true
            Layout.leftMargin: idle.roomy ? 0 : Theme.dp(4)
            visible: idle.app.game.modern && !idle.app.game.paused && !idle.trouble
            text: idle.app.game.rule
            color: Theme.muted
            font.pixelSize: Theme.sp(14.5)
        }

        Heading {
            Layout.fillWidth: true
            visible: explanation.visible
            text: qsTr("Stuck?")
        }

        BodyText {
            id: explanation

            Layout.fillWidth: true
            visible: idle.roomy && !idle.trouble && !idle.advice && !idle.cageShown && !modernRule.visible
            text: qsTr("A hint shows where to look first, then why, and only then the answer.")
            color: Theme.muted
            font.pixelSize: Theme.sp(14.5)
            lineHeight: 1.1
        }

        Flow {
            Layout.fillWidth: true
            spacing: Theme.dp(6)

            PillButton {
                objectName: "idle.mend"
                visible: idle.app.game.noSolution
                text: qsTr("Correct it in the editor")
                onClicked: idle.app.editGivens()
            }

            PillButton {
                objectName: "idle.check"
                visible: idle.roomy
                action: idle.actions.check
            }

            PillButton {
                objectName: "idle.solve"
                visible: idle.roomy
                action: idle.actions.solve
            }

            PillButton {
                objectName: "idle.solution"
                visible: idle.roomy
                action: idle.actions.solution
            }

            PillButton {
                objectName: "idle.fillNotes"
                visible: idle.noting && idle.height >= implicitHeight
                glyph: "fill"
                action: idle.actions.fillNotes
            }
        }
    }
}
