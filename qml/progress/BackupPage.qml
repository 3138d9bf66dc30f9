import QtQuick
import QtQuick.Layouts
import Nonet

ScrollPage {
    id: page

    readonly property BackupModel backup: BackupModel {
        restore: page.app.restore
        platform: page.app.platform
        preferences: page.app.preferences
    }

    title: qsTr("Backup")

    Section {
        ListRow {
            objectName: "exportData"
            enabled: !page.backup.busy
            text: qsTr("Export all data")
            detail: qsTr("Results, games, your course, collections and options in one file, to keep or to take to another device.")
            glyph: "save"
            onClicked: page.backup.exportData()
        }

        ListRow {
            objectName: "importData"
            // The progress takes its place, which is sure to be in sight.
            visible: !page.backup.importing
            enabled: !page.backup.busy
            text: qsTr("Import data")
            detail: qsTr("Adds what is missing here. Nothing is replaced or lost.")
            glyph: "folder"
            onClicked: page.backup.importData()
        }

        Field {
            id: working

            visible: page.backup.importing
            label: qsTr("Importing… %1%").arg(Math.floor(100 * page.backup.progress))
            detail: qsTr("You can go on playing meanwhile.")

            ProgressLine {
                objectName: "importProgress"
                label: working.label
                value: page.backup.progress
            }
        }

        OutcomeText {
            objectName: "backupOutcome"
            platform: page.app.platform
            text: page.backup.message
            failed: page.backup.failed
        }
    }

    BodyText {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        text: qsTr("Nonet has no account, and keeps your data only on this device.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
