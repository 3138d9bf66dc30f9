pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The three ways to see the answer, and what seeing it costs.
Sheet {
    id: sheet

    required property Actions actions
    readonly property GameModel game: actions.game
    readonly property int seconds: actions.app.preferences.solutionSeconds
    property Component walkthrough

    signal ran(bool byKeys)

    objectName: "revealSheet"
    title: qsTr("Reveal the answer?")
    innerPadding: Theme.gap
    rowSpacing: 0

    // Loading the walkthrough and creating it in one go would stall a browser.
    onOpened: preloading.restart()

    Soon {
        id: preloading

        interval: 50
        onTriggered: sheet.walkthrough = sheet.walkthrough ?? Qt.createComponent(Navigation.pageSource("WalkthroughPage"), Component.Asynchronous, sheet)
    }

    component Way: ListRow {
        required property Command source

        objectName: "reveal." + source.objectName
        text: source.text
        glyph: source.glyph
        enabled: source.enabled
        onClicked: {
            sheet.close();
            sheet.ran(visualFocus);
            source.trigger();
        }
    }

    Field {
        Heading {
            Layout.fillWidth: true
            text: sheet.title
            font.pixelSize: Theme.titleSize
        }

        BodyText {
            objectName: "revealCost"
            Layout.fillWidth: true
            text: sheet.game.won ? qsTr("This game is over, so looking costs nothing.") : sheet.game.sawSolution ? qsTr("You have seen the answer already, so looking again costs nothing.") : sheet.game.daily ? qsTr("Once you see it, this daily sets no record and does not count for your streak. A hint keeps the streak.") : sheet.game.hintless ? qsTr("Once you see it, this game sets no record.") : qsTr("Once you see it, this game sets no record. A hint shows just the next step.")
        }

        // First, so that an OK too many on a remote spoils nothing.
        PillButton {
            objectName: "reveal.cancel"
            Layout.fillWidth: true
            Layout.topMargin: Theme.dp(4)
            primary: true
            text: sheet.game.won ? qsTr("Close") : qsTr("Keep playing")
            onClicked: sheet.close()
        }
    }

    Way {
        source: sheet.actions.solution
        detail: qsTr("Shows every digit, and leaves yours untouched.")
    }

    Way {
        visible: !sheet.game.hintless
        source: sheet.actions.solve
        detail: sheet.seconds > 0 ? qsTr("Completes the board from your digits, and shows it for %n second(s).", "", sheet.seconds) : qsTr("Completes the board from your digits.")
    }

    Way {
        visible: !sheet.game.hintless
        source: sheet.actions.walkthrough
        detail: qsTr("Explains every step to the end.")
    }
}
