import QtQuick
import QtQuick.Layouts
import Nonet

ScrollPage {
    id: page

    property var incoming // What to read at once, if anything.
    property bool photos: false // Whether the player came to read one.
    readonly property bool aboutPhotos: photos || importer.wasPicture

    title: aboutPhotos ? qsTr("Read a photo") : qsTr("Open or paste")

    Component.onCompleted: {
        if (incoming !== undefined)
            importer.open(incoming);
    }

    ImportModel {
        id: importer

        shelf: page.app.shelf
        opener: page.app.opener
        preferences: page.app.preferences
        draft: page.app.draft
        onDrafted: {
            // So that Back from the editor leads to where the player was.
            page.app.showPage("EditorPage");
            if (page.visible)
                page.app.closePage();
        }
        onCollected: (collectionId, report) => page.app.showPage("CollectionPage", { "collectionId": collectionId, "report": report })
    }

    MessageCard {
        objectName: "importing"
        Layout.fillWidth: true
        visible: importer.busy
        closable: false
        title: qsTr("Reading…")

        PillButton {
            objectName: "cancelImport"
            text: qsTr("Cancel")
            onClicked: importer.dismiss()
        }
    }

    MessageCard {
        objectName: "importMessage"
        Layout.fillWidth: true
        visible: text !== ""
        title: importer.refused ? qsTr("Nothing was opened") : importer.codesOffered > 0 ? qsTr("Which puzzle?") : ""
        tone: importer.refused ? Theme.error : Theme.text
        text: importer.message
        onClosed: importer.dismiss()
        onTextChanged: {
            if (text !== "")
                page.app.platform.announce(text);
        }

        PillButton {
            objectName: "mend"
            visible: importer.clashingPuzzle !== ""
            text: qsTr("Correct it in the editor")
            onClicked: page.app.showPage("EditorPage", { "puzzle": importer.clashingPuzzle })
        }

        PillButton {
            objectName: "typeItIn"
            visible: importer.sizeToType > 0
            text: qsTr("Type it in")
            onClicked: page.app.showPage("EditorPage", { "sizeToCopy": importer.sizeToType })
        }

        PillButton {
            objectName: "chooseGrid"
            visible: importer.codesOffered > 0
            text: importer.gridHasCode ? qsTr("Only that puzzle") : qsTr("Read the grid’s digits")
            onClicked: importer.chooseGrid()
        }

        PillButton {
            objectName: "chooseCodes"
            visible: importer.codesOffered > 0
            text: importer.codesOffered > 1 ? qsTr("All the codes, as a collection") : qsTr("Open the QR code")
            onClicked: importer.chooseCodes()
        }
    }

    Section {
        ListRow {
            objectName: "openFile"
            visible: !page.aboutPhotos
            glyph: "folder"
            text: qsTr("Open a file…")
            detail: qsTr("One puzzle or thousands, as text, CSV or another Sudoku program’s file.")
            onClicked: page.app.chooseFile()
        }

        ListRow {
            objectName: "takePhoto"
            visible: page.app.platform.hasCamera
            glyph: "camera"
            text: qsTr("Take a photo")
            detail: qsTr("Of a printed puzzle, or of its QR code.")
            onClicked: page.app.platform.takePhoto()
        }

        ListRow {
            objectName: "choosePicture"
            glyph: "photo"
            text: qsTr("Choose a picture…")
            detail: qsTr("A photo or a screenshot of a puzzle, as JPEG or PNG.")
            onClicked: page.app.platform.choosePicture()
        }

        ListRow {
            objectName: "paste"
            glyph: "paste"
            text: qsTr("Paste")
            detail: page.aboutPhotos ? qsTr("A screenshot or a picture that you have copied.")
                                     : qsTr("A link, such as a long one from SudokuPad, f-puzzles or SudokuMaker; a line of digits; a grid; or cells from a spreadsheet.")
            onClicked: page.app.paste()
        }
    }

    BodyText {
        objectName: "photoAdvice"
        Layout.fillWidth: true
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        visible: page.aboutPhotos
        text: qsTr("Nonet reads the printed digits of a 9×9 grid, with all four corners in view. You check them before you play. The picture is read on this device, and sent nowhere.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    BodyText {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        visible: page.app.platform.takesDrops
        text: qsTr("On any screen you can also drop a file on the window, or paste with the keyboard.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
