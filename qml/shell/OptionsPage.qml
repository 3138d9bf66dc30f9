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

        OptionChoice {
            objectName: "help"
            label: qsTr("Help")
            detail: qsTr("Dims the digits that would break a rule, and marks clashes. It never blocks a digit.")
            values: ["fixed_only", "all", "none"]
            names: [qsTr("Givens only"), qsTr("All digits"), qsTr("No help")]
        }

        OptionSwitch {
            objectName: "digitFirst"
            text: qsTr("Digit first")
            detail: qsTr("Choose a digit, then the cells for it.")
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
            detail: qsTr("Corner and centre notes, colours and a bookmark.")
        }

        OptionNumber {
            objectName: "solutionSeconds"
            label: current > 0 ? qsTr("Solve shows its answer for %n second(s)", "", current) : qsTr("Solve shows its answer until dismissed")
            to: 300
        }

        OptionSwitch {
            objectName: "autosave"
            text: qsTr("Autosave")
            detail: qsTr("Keeps every move. When it is off, no game or result is stored.")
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
            objectName: "textPercent"
            label: qsTr("Text size")
            values: ["100", "125", "150", "175", "200"]
            names: Array.from(values).map(percent => percent + "%")
            current: page.preferences.textPercent
            onChosen: value => page.preferences.textPercent = Number(value)
        }

        OptionChoice {
            objectName: "aspect"
            label: qsTr("Board shape")
            values: ["stretch", "proportional"]
            names: [qsTr("Stretch to fit"), qsTr("Keep square")]
        }

        OptionChoice {
            objectName: "lightweight"
            label: qsTr("Effects")
            values: ["none", "medium", "ultra"]
            names: [qsTr("All", "effects"), qsTr("Fewer", "effects"), qsTr("None", "effects")]
        }

        OptionSwitch {
            objectName: "showClock"
            text: qsTr("Show the clock")
        }

        OptionSwitch {
            objectName: "showPanel"
            text: qsTr("Show the new-game panel")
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
