pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// A technique to deal by, or none. It only reports a choice; `technique` stays bound.
Field {
    id: choice

    required property Platform platform
    required property string technique
    required property string variant
    required property int size
    readonly property string problem: technique !== "" ? check.problem : ""

    signal chosen(string technique)

    spacing: 0

    TechniqueCheck {
        id: check

        technique: choice.technique
        variant: choice.variant
        size: choice.size
    }

    TechniqueCatalogue {
        id: catalogue
    }

    SwitchRow {
        objectName: "byTechnique"
        text: qsTr("Choose by technique")
        detail: qsTr("The solution uses it, and the level follows from it.")
        on: choice.technique !== ""
        onSwitched: on => choice.chosen(!on ? "" : choice.variant === "killer" ? "innie" : "x-wing")
    }

    Lazy {
        Layout.fillWidth: true
        active: choice.technique !== ""
        visible: active

        sourceComponent: Field {
            id: lists

            readonly property var families: Array.from(catalogue.families)
            readonly property int family: Math.max(0, families.findIndex(each => Array.from(each.techniques).some(entry => entry.key === choice.technique)))
            readonly property var members: Array.from(families[family].techniques)

            spacing: 0

            Choice {
                objectName: "techniqueFamily"
                label: qsTr("Family")
                values: lists.families.map(each => each.techniques[0].key)
                names: lists.families.map(each => each.name)
                current: lists.members[0].key
                onChosen: value => choice.chosen(value)
            }

            Choice {
                objectName: "technique"
                //: %1 is a level, such as Hard
                label: qsTr("Technique (%1)").arg(lists.members.find(entry => entry.key === choice.technique)?.level ?? "")
                values: lists.members.map(entry => entry.key)
                names: lists.members.map(entry => entry.name)
                current: choice.technique
                onChosen: value => choice.chosen(value)
            }
        }
    }

    Remark {
        objectName: "techniqueProblem"
        Layout.margins: Theme.dp(12)
        Layout.topMargin: Theme.dp(4)
        platform: choice.platform
        failed: true
        text: choice.problem
    }
}
