import QtQuick
import QtQuick.Layouts
import Nonet

// Asks before the new-game panel replaces a game that is under way.
Sheet {
    id: sheet

    required property Actions actions

    objectName: "leaveSheet"
    title: qsTr("Start a new game?")
    innerPadding: Theme.margin

    Heading {
        Layout.fillWidth: true
        text: sheet.title
        font.pixelSize: Theme.titleSize
    }

    BodyText {
        Layout.fillWidth: true
        text: sheet.actions.app.preferences.autosave ? qsTr("This one will wait in Recent games.") : qsTr("Autosave is off, so this one will be lost.")
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.dp(6)

        PillButton {
            objectName: "leave.cancel"
            text: qsTr("Keep playing")
            onClicked: sheet.close()
        }

        PillButton {
            objectName: "leave.deal"
            primary: true
            text: sheet.actions.deal.text
            onClicked: {
                sheet.close();
                sheet.actions.deal.trigger();
            }
        }
    }
}
