pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Fills the message area between cards, in no more than the room it has: a word about the board first,
// then how far the game is, then buttons.
Card {
    id: idle

    required property Actions actions
    readonly property AppModel app: actions.app
    readonly property GameModel game: app.game
    readonly property RulesModel rules: app.view.rules
    // These differ from puzzle to puzzle, so they stay in sight.
    readonly property bool ruled: rules.special && !game.paused
    readonly property bool framed: height >= Theme.sp(92)
    readonly property bool roomy: height >= Theme.sp(ruled || cageShown ? 270 : 150)
    readonly property real padding: Theme.dp(framed ? 12 : 4)
    readonly property bool cageShown: (app.view.sums.cageText !== "" || app.view.sums.selectionText !== "") && game.playable
    readonly property bool crowded: cageShown && height < Theme.sp(176)
    readonly property string trouble: game.noSolution ? qsTr("This puzzle has no solution.") : app.view.clashText || (game.full && game.checkable ? qsTr("The board is full, but something is wrong.") : "")
    readonly property string advice: {
        if (crowded && app.view.sums.selectionText !== "")
            return "";
        if (app.preferences.digitFirst && app.input.armedKey < 0)
            return qsTr("Choose a digit, then the cells for it.");
        if (crowded)
            return "";
        if (game.severalSolutions && game.kindName === "" && game.clueCount < app.dealer.fewestUniqueClues)
            return qsTr("With fewer than %1 givens, one solution is impossible. Any grid that meets the rules wins.").arg(app.dealer.fewestUniqueClues);
        if (game.severalSolutions)
            return qsTr("This puzzle has several solutions. Any grid that meets the rules wins.");
        if (game.tooHardToJudge && !game.canUndo)
            return qsTr("Nonet cannot tell quickly whether this puzzle has one solution, but you can play it.");
        if (rules.special)
            return "";
        // The rule would go at the first press of a combination, and the others would move from under the finger.
        if (cageShown && app.preferences.solverTools)
            return "";
        return (game.canUndo ? "" : game.rule) || (cageShown || (game.canUndo && !framed) ? "" : guidance);
    }
    readonly property string guidance: {
        if (app.input.mode === InputModel.Notes)
            return app.preferences.autoNotes ? qsTr("A key crosses out its note in the selected cell, or brings it back.") : qsTr("The keys now write notes: small reminders of what a cell could hold.");
        if (app.input.mode === InputModel.Colours)
            return qsTr("A key adds its colour to the selected cells, or takes it off.");
        if (app.view.discouraged === 0)
            return game.canUndo ? qsTr("A hint shows where to look first, then why, and only then the answer.") : qsTr("Choose an empty cell, then a digit.");
        if (!game.canUndo)
            return qsTr("Choose an empty cell, then a digit. A dashed key is a digit that cannot go in the chosen cell.");
        if (game.kindName !== "")
            return qsTr("A dashed key would break a rule in this cell.");
        return app.preferences.help === "all" ? qsTr("A dashed key’s digit is already in this cell’s row, column or box.") : qsTr("A dashed key’s digit is already a given in this cell’s row, column or box.");
    }

    color: framed ? Theme.surface : "transparent"
    border.width: framed ? 1 : 0

    component Sentence: BodyText {
        Layout.fillWidth: true
        color: Theme.muted
        font.pixelSize: Theme.sp(14.5)
    }

    // What is new comes first.
    onTroubleChanged: words.contentY = 0

    Connections {
        target: idle.rules

        function onNearbyChanged(): void {
            words.contentY = 0;
        }
    }

    Heading {
        id: rulesHeading

        objectName: "rulesHeading"
        x: idle.padding
        y: Math.round((allRules.height - height) / 2)
        width: Math.min(implicitWidth, allRules.x - x)
        visible: idle.ruled && idle.framed
        text: qsTr("Rules")
    }

    BodyText {
        objectName: "idle.author"
        x: rulesHeading.x + rulesHeading.width + Theme.gap
        anchors.baseline: rulesHeading.baseline
        width: allRules.x - x
        visible: rulesHeading.visible && idle.rules.author !== "" && width > Theme.sp(60)
        text: qsTr("By %1").arg(idle.rules.author)
        color: Theme.muted
        font.pixelSize: Theme.smallSize
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }

    TextButton {
        id: allRules

        objectName: "idle.rules"
        x: idle.width - width - Theme.dp(2)
        height: Math.min(implicitHeight, idle.height)
        verticalPadding: 0
        visible: idle.ruled
        text: !idle.framed ? qsTr("Rules") : idle.rules.all.length > 1 ? qsTr("All %1").arg(idle.rules.all.length) : qsTr("Read all")
        onClicked: idle.actions.rules.trigger()

        Accessible.name: qsTr("Show all the rules")
    }

    ScrollColumn {
        id: words

        x: idle.padding
        y: idle.ruled && idle.framed ? allRules.height - Theme.dp(4) : idle.roomy ? idle.padding : idle.framed ? Theme.gap : 0
        width: idle.width - 2 * x - (idle.ruled && !idle.framed ? allRules.width : 0)
        height: (buttons.height > 0 ? buttons.y : idle.height - Math.min(y, idle.padding) / 2) - y
        spacing: Theme.dp(6)

        GameProgress {
            visible: idle.framed && !idle.ruled && (idle.roomy || !idle.cageShown || (!idle.crowded && idle.advice === ""))
            game: idle.game
            timed: idle.app.preferences.showClock
        }

        Sentence {
            objectName: "statusText"
            visible: text !== "" && !idle.game.paused
            text: idle.trouble || idle.advice
            color: idle.trouble ? Theme.error : Theme.muted
        }

        Lazy {
            Layout.fillWidth: true
            active: idle.cageShown
            visible: active

            sourceComponent: CageSums {
                model: idle.app.view.sums
                terse: !idle.framed
                editable: idle.app.preferences.solverTools
            }
        }

        Lazy {
            Layout.fillWidth: true
            Layout.rightMargin: Theme.gap // For the scroll bar.
            active: idle.ruled
            visible: active

            sourceComponent: NearbyRules {
                rules: idle.rules
            }
        }

        Sentence {
            objectName: "unsaved"
            visible: !idle.app.preferences.autosave && idle.roomy
            text: qsTr("Autosave is off, so this game is not kept.")
            font.pixelSize: Theme.smallSize
        }
    }

    // At the foot, where no sentence can move them.
    Flow {
        id: buttons

        x: idle.padding
        y: idle.height - height - (idle.framed ? Theme.dp(7) : 0)
        width: idle.width - 2 * x
        height: idle.roomy || idle.game.noSolution ? implicitHeight : 0
        visible: idle.roomy || idle.game.noSolution
        spacing: Theme.dp(6)

        PillButton {
            objectName: "idle.mend"
            visible: idle.game.noSolution
            text: qsTr("Correct it in the editor")
            onClicked: idle.app.editGivens()
        }

        PillButton {
            objectName: "idle.check"
            visible: !idle.game.noSolution
            action: idle.actions.check
        }

        TextButton {
            objectName: "idle.reveal"
            visible: !idle.game.noSolution
            action: idle.actions.reveal
        }
    }
}
