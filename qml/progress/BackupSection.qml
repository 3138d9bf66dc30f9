import QtQuick
import Nonet

Section {
    id: section

    required property AppModel app

    title: qsTr("Your data")

    BackupModel {
        id: backup

        restore: section.app.restore
        platform: section.app.platform
        preferences: section.app.preferences
    }

    ListRow {
        objectName: "exportData"
        enabled: !backup.busy
        text: qsTr("Export all data")
        detail: qsTr("Results, games, collections and options in one file, to keep or to take to another device.")
        glyph: "save"
        onClicked: backup.exportData()
    }

    ListRow {
        objectName: "importData"
        // The progress takes its place, which is sure to be in sight.
        visible: !backup.importing
        enabled: !backup.busy
        text: qsTr("Import data")
        detail: qsTr("Adds what is missing here. Nothing is replaced or lost.")
        glyph: "folder"
        onClicked: backup.importData()
    }

    Field {
        id: working

        visible: backup.importing
        label: qsTr("Importing… %1%").arg(Math.floor(100 * backup.progress))
        detail: qsTr("You can go on playing meanwhile.")

        ProgressLine {
            objectName: "importProgress"
            label: working.label
            value: backup.progress
        }
    }

    OutcomeText {
        objectName: "backupOutcome"
        platform: section.app.platform
        text: backup.message
        failed: backup.failed
    }
}
