pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

ScrollPage {
    id: page

    readonly property Preferences preferences: app.preferences
    readonly property DealModel dealer: app.dealer
    readonly property var levels: Array.from(dealer.levelKeys)
    readonly property bool narrow: width < Theme.sp(300)
    readonly property bool byTechnique: preferences.solverTools && dealer.technique !== ""
    property bool exact: false
    property bool asked: false
    property string refusal
    // Classic and other boards remember a level each, but one that was just pressed goes with the board.
    property string pressedLevel
    readonly property bool byClues: dealer.classic && (preferences.level === "any" || preferences.cluesWithLevel)

    function killerDetail(level: string): string {
        switch (level) {
        case "beginner":
            return qsTr("Look for cages with one combination, or one empty cell.");
        case "easy":
            return qsTr("Singles, combinations and the total of a row, column or box are enough.");
        case "medium":
            return qsTr("Needs notes, and the totals of several rows, columns or boxes.");
        case "hard":
            return qsTr("Needs sums across several cages, or harder patterns.");
        default:
            return qsTr("Needs long sums, or chains of reasoning.");
        }
    }

    function levelDetail(level: string): string {
        switch (level) {
        case "beginner":
            return preferences.variant === "jigsaw" ? qsTr("Scan one region at a time.") : qsTr("Scan one box at a time.");
        case "easy":
            return kindChoice.modern ? qsTr("Scan, and apply the rules.") : qsTr("Scan rows and columns too.");
        case "medium":
            return qsTr("Write notes, and look for pairs.");
        case "hard":
            return qsTr("Spot patterns across the board.");
        case "expert":
            return qsTr("Follow chains of reasoning.");
        default:
            return qsTr("Follow several cases at once.");
        }
    }

    title: qsTr("New game")

    onExactChanged: awaited = exact ? exactSection : null

    footer: Column {
        width: parent.width
        spacing: Theme.gap

        BodyText {
            objectName: "refusal"
            width: parent.width
            visible: text !== ""
            text: page.refusal
            color: Theme.error
            font.pixelSize: Theme.smallSize
        }

        PillButton {
            objectName: "startGame"
            width: parent.width
            primary: true
            text: qsTr("Play")
            enabled: techniqueChoice.problem === ""
            onClicked: {
                page.asked = true;
                if (page.byTechnique)
                    page.dealer.dealByTechnique();
                else
                    page.dealer.deal();
            }
        }
    }

    // A choice that is refused at once is mended here. A search that goes on can be cancelled under this page.
    Patience {
        busy: page.asked && page.dealer.busy
        onOverChanged: {
            if (over)
                page.app.closePage();
        }
    }

    Connections {
        target: page.dealer

        function onProblem(reason: string): void {
            page.refusal = reason;
            page.exact = page.exact || page.byClues;
            page.app.platform.announce(reason);
        }

        function onChoiceChanged(): void {
            page.refusal = "";
        }
    }

    Section {
        visible: page.preferences.solverTools

        Lazy {
            id: techniqueChoice

            readonly property string problem: (item as TechniqueChoice)?.problem ?? ""

            Layout.fillWidth: true
            active: page.preferences.solverTools
            visible: active

            sourceComponent: TechniqueChoice {
                platform: page.app.platform
                technique: page.byTechnique ? page.dealer.technique : ""
                variant: page.preferences.variant
                size: page.preferences.size
                onChosen: technique => page.dealer.technique = technique
            }
        }
    }

    // Above the levels, whose descriptions change with the board and would move it from under the finger.
    Section {
        KindChoice {
            id: kindChoice

            variant: page.preferences.variant
            size: page.preferences.size
            onChosen: (variant, size) => {
                page.preferences.variant = variant;
                page.preferences.size = size;
                if (page.pressedLevel !== "" && !page.byClues)
                    page.dealer.level = page.pressedLevel;
            }
        }
    }

    // A level that the board does not reach keeps its row, and says so.
    Section {
        visible: !page.byTechnique

        Repeater {
            model: page.levels.length

            ListRow {
                id: row

                required property int index
                readonly property string level: page.levels[index]
                readonly property string minutes: page.dealer.classic ? qsTr("about %1 min").arg(page.dealer.typicalMinutes(level)) : ""

                objectName: "level." + level
                enabled: Array.from(page.dealer.offeredKeys).includes(level)
                text: page.dealer.levelNames[index] + (page.narrow && minutes !== "" ? " · " + minutes : "")
                detail: !enabled ? qsTr("This board has no puzzles so hard.") : page.preferences.variant === "killer" ? page.killerDetail(level) : page.levelDetail(level)
                marked: level === page.dealer.level
                onClicked: page.dealer.level = page.pressedLevel = level

                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.description: page.narrow ? detail : detail + "\n" + minutes

                Column {
                    visible: !page.narrow
                    spacing: Theme.dp(4)

                    LevelBars {
                        anchors.right: parent.right
                        rank: row.index
                    }

                    ButtonLabel {
                        width: Theme.sp(76)
                        text: row.minutes
                        color: Theme.muted
                        font.pixelSize: Theme.captionSize
                        fontSizeMode: Text.HorizontalFit
                        wrapMode: Text.NoWrap
                        horizontalAlignment: Text.AlignRight
                    }
                }
            }
        }

        ListRow {
            objectName: "level.any"
            enabled: page.dealer.classic
            text: qsTr("Any level")
            detail: enabled ? qsTr("Deals by the number of givens alone: %1.").arg(page.preferences.clues) : qsTr("Only for the classic board.")
            marked: page.dealer.level === "any"
            onClicked: {
                page.pressedLevel = "";
                page.dealer.level = "any";
                page.exact = true;
            }

            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
        }
    }

    Section {
        id: exactSection

        visible: page.dealer.classic && !page.byTechnique

        ListRow {
            objectName: "exactChoices"
            text: qsTr("Exact givens and symmetry")
            detail: page.byClues ? qsTr("%n given(s)", "", page.preferences.clues) : ""
            ticked: page.exact
            onClicked: page.exact = !page.exact

            Accessible.checkable: true

            Icon {
                name: page.exact ? "down" : "next"
                color: Theme.muted
            }
        }

        SwitchRow {
            objectName: "cluesWithLevel"
            visible: page.exact && page.preferences.level !== "any"
            text: qsTr("Exact number of givens")
            on: page.preferences.cluesWithLevel
            onSwitched: on => page.preferences.cluesWithLevel = on
        }

        NumberField {
            objectName: "clues"
            visible: page.exact && page.byClues
            label: qsTr("Givens: %1").arg(current)
            to: 81
            current: page.preferences.clues
            onChosen: value => page.preferences.clues = value

            BodyText {
                Layout.fillWidth: true
                visible: page.preferences.clues < page.dealer.fewestUniqueClues
                text: qsTr("With fewer than %1 givens, a puzzle cannot have just one solution.").arg(page.dealer.fewestUniqueClues)
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }

        Choice {
            objectName: "symmetry"
            visible: page.exact
            label: qsTr("Symmetry")
            values: [...page.dealer.symmetryKeys]
            names: [...page.dealer.symmetryNames]
            current: page.preferences.symmetry
            onChosen: value => page.preferences.symmetry = value
        }
    }
}
