pragma ComponentBehavior: Bound
import QtQuick
import Nonet

ScrollPage {
    id: page

    readonly property Preferences preferences: app.preferences

    // Each of these shows and sets the preference that its objectName names.
    component OptionChoice: Choice {
        current: page.preferences[objectName] ?? ""
        onChosen: value => page.preferences[objectName] = value
    }

    component OptionList: ChoiceList {
        current: page.preferences[objectName] ?? ""
        onChosen: value => page.preferences[objectName] = value
    }

    component OptionSwitch: SwitchRow {
        on: page.preferences[objectName] ?? false
        onSwitched: on => page.preferences[objectName] = on
    }

    component OptionNumber: NumberField {
        current: page.preferences[objectName] ?? 0
        onChosen: value => page.preferences[objectName] = value
    }

    title: qsTr("Options")

    Section {
        OptionChoice {
            objectName: "language"
            label: qsTr("Language")
            values: ["auto", ...page.app.languages]
            names: [qsTr("System"), ...page.app.languageNames]
        }
    }

    Section {
        title: qsTr("Playing")

        HelpOptions {
            preferences: page.preferences
        }

        OptionSwitch {
            objectName: "digitFirst"
            text: qsTr("Digit first")
            detail: qsTr("Choose a digit, then the cells for it.")
        }

        OptionSwitch {
            objectName: "autoNotes"
            text: qsTr("Auto notes")
            detail: qsTr("Every empty cell shows the digits that it can still take, less those that you cross out.")
        }

        OptionSwitch {
            objectName: "cleanNotes"
            text: qsTr("Clean up notes")
            detail: qsTr("A digit removes its notes from the cells where it can no longer go.")
        }

        OptionSwitch {
            objectName: "markMistakes"
            text: qsTr("Mark mistakes")
            detail: qsTr("Strikes out an entry that differs from the solution.")
        }

        OptionSwitch {
            objectName: "solverTools"
            text: qsTr("Advanced tools")
            detail: qsTr("A list of all steps, filters, colours, drawn chains, corner notes and a bookmark.")
        }

        OptionSwitch {
            objectName: "centreNotes"
            visible: page.preferences.solverTools
            text: qsTr("Centre notes")
            detail: qsTr("Notes stand in a run at the centre of the cell, and not each in its own place.")
        }

        PageRow {
            objectName: "toTechniques"
            visible: page.preferences.solverTools || page.preferences.techniquesOff !== ""
            text: qsTr("Techniques for hints")
            detail: page.preferences.techniquesOff !== "" ? qsTr("Some techniques are switched off.") : ""
            onClicked: page.app.showPage("TechniquesPage")
        }

        OptionNumber {
            objectName: "solutionSeconds"
            label: current > 0 ? qsTr("Solve shows its answer for %n second(s)", "", current) : qsTr("Solve shows its answer until dismissed")
            to: 300
        }

        OptionSwitch {
            objectName: "autosave"
            text: qsTr("Autosave")
            detail: qsTr("Keeps every move. Turning it off deletes the save of the game on the board, and no more games or results are stored.")
        }

        OptionSwitch {
            objectName: "haptics"
            visible: page.app.platform.canVibrate
            text: qsTr("Vibrate")
        }
    }

    Section {
        title: qsTr("Appearance")

        OptionChoice {
            objectName: "theme"
            label: qsTr("Theme")
            values: ["system", "light", "dark", "contrast"]
            names: [qsTr("System"), qsTr("Light"), qsTr("Dark"), qsTr("High contrast")]
        }

        Choice {
            id: textSize

            objectName: "textPercent"
            label: qsTr("Text size")
            values: ["100", "125", "150", "175", "200"]
            names: Array.from(values).map(percent => percent + "%")
            current: page.preferences.textPercent
            onChosen: value => {
                page.preferences.textPercent = Number(value);
                page.awaited = textSize;
            }
        }

        OptionList {
            objectName: "aspect"
            label: qsTr("Board shape")
            values: ["stretch", "proportional"]
            names: [qsTr("Stretch to fit"), qsTr("Keep square")]
            captions: [qsTr("Cells grow taller or wider where there is room."), qsTr("Cells stay square, and spare room goes to the keys and hints.")]
        }

        OptionList {
            objectName: "lightweight"
            label: qsTr("Effects")
            values: ["none", "medium", "ultra"]
            names: [qsTr("All", "effects"), qsTr("Fewer", "effects"), qsTr("None", "effects")]
            captions: [qsTr("Digits fade in, a repeat shakes, and a finished row glows."), qsTr("The same, without the glows."), qsTr("Nothing moves, which suits a slow device.")]
        }

        OptionSwitch {
            objectName: "tintCages"
            text: qsTr("Tint cages")
            detail: qsTr("Gives neighbouring cages of a killer different colours.")
        }

        OptionSwitch {
            objectName: "showClock"
            text: qsTr("Show the clock")
        }

        OptionSwitch {
            objectName: "showPanel"
            text: qsTr("Show the new-game panel")
            detail: qsTr("Deals the next game from beside the board.")
        }
    }

    Section {
        PageRow {
            objectName: "toBackup"
            text: qsTr("Backup")
            glyph: "save"
            onClicked: page.app.showPage("BackupPage")
        }
    }

    Section {
        title: qsTr("Sharing")
        visible: page.app.platform.ownSite === ""

        SiteField {
            objectName: "site"
            preferences: page.preferences
            platform: page.app.platform
        }
    }
}
