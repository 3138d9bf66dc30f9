pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Which techniques hints, All steps and Solve up to may use.
ScrollPage {
    id: page

    readonly property Preferences preferences: app.preferences
    readonly property var off: preferences.techniquesOff.split(" ")
    readonly property TechniqueCatalogue catalogue: TechniqueCatalogue {}
    readonly property var families: catalogue.families

    title: qsTr("Techniques for hints")

    Paragraph {
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        text: qsTr("Hints, All steps and Solve up to pass over whatever you switch off. Ratings and the walkthrough do not change.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Repeater {
        model: page.families.length

        Section {
            id: section

            required property int index
            readonly property var family: page.families[index]
            readonly property var keys: family.techniques.map(technique => technique.key)
            readonly property int used: keys.filter(key => !page.off.includes(key)).length
            property bool open: false

            SwitchRow {
                objectName: "family." + section.keys[0]
                text: section.family.name
                on: section.used > 0
                onSwitched: on => page.preferences.switchTechniques(section.keys, on)
            }

            ListRow {
                objectName: "members." + section.keys[0]
                implicitHeight: Math.max(Theme.dp(40), implicitContentHeight)
                verticalPadding: 0
                text: qsTr("%1 of %2 switched on").arg(section.used).arg(section.keys.length)
                ink: Theme.accent
                ticked: section.open
                onClicked: section.open = !section.open

                Accessible.description: section.family.name
                Accessible.checkable: true

                Icon {
                    name: section.open ? "down" : "next"
                    color: Theme.accent
                }
            }

            Lazy {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.margin
                active: section.open
                visible: active

                sourceComponent: Column {
                    id: members

                    Repeater {
                        model: section.family.techniques

                        SwitchRow {
                            required property var modelData

                            objectName: "technique." + modelData.key
                            width: members.width
                            text: modelData.name
                            on: !page.off.includes(modelData.key)
                            onSwitched: on => page.preferences.switchTechniques([modelData.key], on)
                        }
                    }
                }
            }
        }
    }
}
