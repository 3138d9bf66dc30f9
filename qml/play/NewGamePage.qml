import QtQuick
import QtQuick.Layouts
import Nonet

ScrollPage {
    id: page

    readonly property Preferences preferences: app.preferences
    readonly property DealModel dealer: app.dealer
    readonly property bool byClues: dealer.classic && (preferences.level === "any" || preferences.cluesWithLevel)

    function killerDetail(level: string): string {
        switch (level) {
        case "beginner":
            return qsTr("Look for cages with one combination, or one empty cell.");
        case "easy":
            return qsTr("Singles, combinations and the total of a row, column or box are enough.");
        case "medium":
            return qsTr("Needs notes, and the totals of several rows, columns or boxes.");
        default:
            return qsTr("Needs sums across several cages, or harder patterns.");
        }
    }

    function levelDetail(level: string): string {
        switch (level) {
        case "beginner":
            return preferences.variant === "jigsaw" ? qsTr("Look for the only place for a digit in a region.") : qsTr("Look for the only place for a digit in a box.");
        case "easy":
            return qsTr("Singles are enough.");
        case "medium":
            return qsTr("Needs notes: pairs, triples and locked candidates.");
        case "hard":
            return qsTr("Needs wings, kites or rectangles.");
        case "expert":
            return qsTr("Needs larger patterns or chains.");
        case "extreme":
            return qsTr("Needs forcing chains.");
        default:
            return qsTr("Dealt by the number of clues alone.");
        }
    }

    title: qsTr("New game")

    footer: PillButton {
        objectName: "startGame"
        width: parent.width
        primary: true
        text: qsTr("Play")
        onClicked: {
            page.dealer.deal();
            page.app.closePage();
        }
    }

    Section {
        KindChoice {
            variant: page.preferences.variant
            size: page.preferences.size
            onChosen: (variant, size) => {
                page.preferences.variant = variant;
                page.preferences.size = size;
            }
        }

        Choice {
            objectName: "level"
            label: qsTr("Level")
            detail: page.preferences.variant === "killer" ? page.killerDetail(current) : page.levelDetail(current)
            values: [...(page.dealer.classic ? ["any"] : []), ...page.dealer.offeredKeys]
            names: [...(page.dealer.classic ? [qsTr("Any", "level")] : []), ...page.dealer.offeredNames]
            current: page.dealer.level
            onChosen: value => page.dealer.level = value
        }

        SwitchRow {
            objectName: "cluesWithLevel"
            visible: page.dealer.classic && page.preferences.level !== "any"
            text: qsTr("Exact number of clues")
            on: page.preferences.cluesWithLevel
            onSwitched: on => page.preferences.cluesWithLevel = on
        }

        NumberField {
            objectName: "clues"
            visible: page.byClues
            label: qsTr("Clues: %1").arg(current)
            to: 81
            current: page.preferences.clues
            onChosen: value => page.preferences.clues = value

            BodyText {
                Layout.fillWidth: true
                visible: page.preferences.clues < page.dealer.fewestUniqueClues
                text: qsTr("With fewer than %1 clues, a puzzle cannot have just one solution.").arg(page.dealer.fewestUniqueClues)
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }

        Choice {
            objectName: "symmetry"
            visible: page.dealer.classic
            label: qsTr("Symmetry")
            values: [...page.dealer.symmetryKeys]
            names: [...page.dealer.symmetryNames]
            current: page.preferences.symmetry
            onChosen: value => page.preferences.symmetry = value
        }
    }

    Section {
        title: qsTr("Other puzzles")

        ListRow {
            text: qsTr("Daily puzzle")
            glyph: "calendar"
            onClicked: page.app.showPage("DailyPage")
        }

        ListRow {
            objectName: "typeIn"
            text: qsTr("Type in a puzzle")
            glyph: "grid"
            onClicked: page.app.showPage("EditorPage")
        }

        ListRow {
            text: qsTr("Open or paste")
            glyph: "folder"
            onClicked: page.app.showPage("ImportPage")
        }
    }
}
