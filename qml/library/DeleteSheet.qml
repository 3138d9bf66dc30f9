import QtQuick
import QtQuick.Layouts
import Nonet

// Asks before something is deleted for good.
Sheet {
    id: sheet

    property alias text: explanation.text

    signal confirmed

    Heading {
        Layout.fillWidth: true
        text: sheet.title
    }

    BodyText {
        id: explanation

        Layout.fillWidth: true
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        PillButton {
            objectName: "cancelDelete"
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }

        PillButton {
            objectName: "confirmDelete"
            primary: true
            text: qsTr("Delete")
            onClicked: {
                sheet.close();
                sheet.confirmed();
            }
        }
    }
}
