pragma ComponentBehavior: Bound
import QtQuick
import Nonet

ScrollPage {
    id: page

    title: qsTr("Licences")

    Licences {
        id: licences
    }

    Section {
        PageRow {
            objectName: "components"
            text: qsTr("Nonet and its components")
            detail: qsTr("Who made each part, and under which licence. The legal texts are in English.")
            onClicked: page.app.showPage("LicenceTextPage", {})
        }
    }

    Section {
        title: qsTr("Licence texts")

        Repeater {
            model: Array.from(licences.titles).slice(1)

            PageRow {
                id: row

                required property string modelData

                objectName: "licence." + modelData
                text: modelData
                onClicked: page.app.showPage("LicenceTextPage", { "title": row.modelData })
            }
        }
    }
}
