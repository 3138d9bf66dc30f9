pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

SubPage {
    id: page

    readonly property int columns: Math.max(1, Math.min(3, Math.floor(width / Theme.sp(320))))
    readonly property var families: Array.from(catalogue.families)

    title: qsTr("All techniques")

    onKeyIgnored: event => event.accepted = list.scrollByKey(event.key)

    TechniqueCatalogue {
        id: catalogue
    }

    ScrollColumn {
        id: list

        anchors.fill: parent
        padding: Theme.dp(page.cramped ? 4 : 12)
        widest: Theme.sp(1040)

        Repeater {
            model: page.families.length

            Section {
                id: family

                required property int index

                title: page.families[index].name

                Flow {
                    id: rows

                    Layout.fillWidth: true

                    Repeater {
                        model: page.families[family.index].techniques

                        ListRow {
                            required property var modelData

                            objectName: "learn." + modelData.key
                            width: Math.floor(rows.width / page.columns)
                            text: modelData.name
                            detail: modelData.level
                            onClicked: page.app.showPage("LessonPage", { "technique": modelData.key })
                        }
                    }
                }
            }
        }
    }
}
