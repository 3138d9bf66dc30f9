import QtQuick
import Nonet

Section {
    id: section

    required property AppModel app
    readonly property list<string> filters: [qsTr("Nonet backup (*.json)")]

    title: qsTr("Your data")

    BackupModel {
        id: backup

        app: section.app
    }

    FilePicker {
        id: exportPicker

        objectName: "backupExportPicker"
        onChosen: file => backup.exportTo(file)
    }

    FilePicker {
        id: importPicker

        objectName: "backupImportPicker"
        onChosen: file => backup.importFrom(file)
    }

    ListRow {
        id: exportRow

        objectName: "exportData"
        enabled: !backup.busy
        text: qsTr("Export all data")
        detail: qsTr("Results, games, collections and options in one file, to keep or to take to another device.")
        glyph: "save"
        onClicked: exportPicker.askToSave(exportRow.text, backup.suggestedName(), section.filters)
    }

    ListRow {
        id: importRow

        objectName: "importData"
        enabled: !backup.busy
        text: qsTr("Import data")
        detail: qsTr("Adds what is missing here. Nothing is replaced or lost.")
        glyph: "folder"
        onClicked: importPicker.askToOpen(importRow.text, section.filters)
    }

    OutcomeText {
        objectName: "backupOutcome"
        platform: section.app.platform
        text: backup.message
        failed: backup.failed
    }
}
