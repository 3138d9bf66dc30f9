import QtQuick
import QtQuick.Layouts
import Nonet

// The puzzle as text, as a file or as a picture.
Section {
    id: section

    required property ShareModel share
    required property Platform platform

    function report(message: string, failed: bool): void {
        outcome.text = "";
        outcome.failed = failed;
        outcome.text = message;
    }

    title: qsTr("Text, file or picture")

    Connections {
        target: section.share

        function onChanged(): void {
            outcome.text = "";
        }

        function onReported(message: string, failed: bool): void {
            section.report(message, failed);
        }
    }

    Choice {
        id: format

        readonly property var nameOf: ({
                "grid": qsTr("Grid"),
                "line": qsTr("One line"),
                "candidates": qsTr("Candidates"),
                "csv": "CSV",
                "sdk": "SadMan",
                "ss": "Simple Sudoku",
                "opensudoku": "OpenSudoku"
            })

        objectName: "format"
        label: qsTr("Format")
        detail: section.share.formatDetail
        values: Object.keys(nameOf).filter(key => Array.from(section.share.formatsThatFit).includes(key))
        names: Array.from(values).map(key => nameOf[key])
        current: section.share.format
        onChosen: value => section.share.format = value

        Flow {
            Layout.fillWidth: true
            Layout.topMargin: Theme.margin
            spacing: Theme.dp(6)

            PillButton {
                objectName: "copyText"
                glyph: "copy"
                text: qsTr("Copy as text")
                onClicked: {
                    section.share.copyText();
                    section.report(qsTr("Copied."), false);
                }
            }

            PillButton {
                objectName: "saveFile"
                glyph: "save"
                text: qsTr("Save a file…")
                onClicked: section.share.saveFile(format.nameOf[format.current])
            }

            PillButton {
                objectName: "savePicture"
                glyph: "grid"
                text: qsTr("Save a picture…")
                onClicked: section.share.savePicture()
            }

            PillButton {
                objectName: "sharePicture"
                visible: section.platform.canShare
                glyph: "share"
                text: qsTr("Share a picture")
                onClicked: section.share.sharePicture()
            }
        }
    }

    OutcomeText {
        id: outcome

        objectName: "saveOutcome"
        platform: section.platform
        text: ""
        failed: false
    }
}
