pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

Section {
    id: section

    required property PrintModel printing
    required property AppModel app
    required property bool ofCollection
    readonly property DealModel dealer: app.dealer
    readonly property bool deals: printing.book && !ofCollection
    readonly property bool possible: ofCollection ? printing.collectionCount > 0 : techniqueChoice.problem === ""

    Choice {
        objectName: "printWhat"
        visible: section.app.library.hasGame() && !section.ofCollection
        values: ["game", "book"]
        names: [qsTr("This game"), qsTr("A book of new puzzles")]
        current: section.printing.book ? "book" : "game"
        onChosen: value => section.printing.book = value === "book"
    }

    NumberField {
        readonly property int skipped: section.printing.part * section.printing.partSize

        objectName: "printPart"
        visible: to > 0
        label: qsTr("Puzzles %1 to %2").arg(skipped + 1).arg(Math.min(section.printing.collectionCount, skipped + section.printing.partSize))
        to: Math.max(0, Math.ceil(section.printing.collectionCount / section.printing.partSize) - 1)
        current: section.printing.part
        onChosen: part => section.printing.part = part
    }

    SwitchRow {
        objectName: "printWorksheets"
        visible: section.app.preferences.solverTools
        text: qsTr("As worksheets")
        detail: !section.printing.book ? qsTr("The grid is an exercise: find the next step.") : section.printing.technique !== "" ? qsTr("Each grid is an exercise: find one step of the technique.") : qsTr("Each grid is an exercise: find the puzzle’s hardest step.")
        on: section.printing.worksheets
        onSwitched: on => section.printing.worksheets = on
    }

    SwitchRow {
        objectName: "printEntries"
        visible: !section.printing.book && !section.printing.worksheets
        text: qsTr("With my digits")
        on: section.printing.entries
        onSwitched: on => section.printing.entries = on
    }

    SwitchRow {
        objectName: "printNotes"
        visible: !section.printing.book && !section.printing.worksheets
        text: qsTr("With my notes")
        on: section.printing.notes
        onSwitched: on => section.printing.notes = on
    }

    NumberField {
        readonly property var counts: Array.from(section.printing.countChoices)

        objectName: "printCount"
        visible: section.deals
        label: qsTr("Puzzles: %1").arg(section.printing.count)
        to: counts.length - 1
        current: counts.indexOf(section.printing.count)
        onChosen: step => section.printing.count = counts[step]
    }

    KindChoice {
        visible: section.deals
        variant: section.printing.variant
        size: section.printing.size
        onChosen: (variant, size) => {
            section.printing.variant = variant;
            section.printing.size = size;
        }
    }

    Lazy {
        id: techniqueChoice

        readonly property string problem: (item as TechniqueChoice)?.problem ?? ""

        Layout.fillWidth: true
        active: section.deals && section.app.preferences.solverTools
        visible: active

        sourceComponent: TechniqueChoice {
            platform: section.app.platform
            technique: section.printing.technique
            variant: section.printing.variant
            size: section.printing.size
            onChosen: technique => section.printing.technique = technique
        }
    }

    Field {
        id: levels

        visible: section.deals && section.printing.technique === ""
        label: qsTr("Levels")
        detail: qsTr("Choose one or more. The book begins with the easiest.")

        Flow {
            Layout.fillWidth: true
            spacing: Theme.dp(5)

            Repeater {
                model: section.dealer.levelKeys

                Chip {
                    required property int index
                    required property string modelData

                    objectName: "printLevel." + modelData
                    visible: Array.from(section.printing.levelChoices).includes(modelData)
                    text: section.dealer.levelNames[index]
                    marked: Array.from(section.printing.levels).includes(modelData)
                    onClicked: section.printing.toggleLevel(modelData)

                    Accessible.role: Accessible.CheckBox
                    Accessible.description: levels.label
                }
            }
        }
    }

    Choice {
        objectName: "printPerPage"
        visible: section.printing.book
        label: qsTr("Puzzles to a page")
        values: ["1", "2", "4", "6"]
        names: ["1", "2", "4", "6"]
        current: String(section.printing.perPage)
        onChosen: value => section.printing.perPage = Number(value)
    }

    LineField {
        objectName: "printTitle"
        label: qsTr("Title")
        placeholder: section.printing.defaultTitle || qsTr("Sudoku")
        onEdited: text => section.printing.title = text
    }

    SwitchRow {
        objectName: "printSolutions"
        text: section.printing.worksheets ? qsTr("Answers at the back") : section.printing.book ? qsTr("Solutions at the back") : qsTr("Solution on a second page")
        detail: section.printing.book ? "" : qsTr("This game will then set no record.")
        on: section.printing.solutions
        onSwitched: on => section.printing.solutions = on
    }

    SwitchRow {
        objectName: "printCodes"
        text: qsTr("QR codes")
        detail: qsTr("Scan one to play its puzzle in Nonet.")
        on: section.printing.codes
        onSwitched: on => section.printing.codes = on
    }

    Choice {
        objectName: "printPaper"
        label: qsTr("Paper")
        values: ["a4", "letter"]
        names: ["A4", qsTr("Letter", "paper size")]
        current: section.printing.paper
        onChosen: value => section.printing.paper = value
    }
}
