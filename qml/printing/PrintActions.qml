import QtQuick
import QtQuick.Layouts
import Nonet

// The ways to get the pages out or, while they are being made, the progress and Cancel.
Section {
    id: section

    required property PrintModel printing
    required property Platform platform
    required property bool possible
    readonly property bool busy: printing.busy

    // The buttons swap places, and a keyboard's focus follows.
    onBusyChanged: {
        if (!Navigation.contains(section, Window.activeFocusItem))
            return;
        const heir = busy ? cancel : save;
        heir.forceActiveFocus(Qt.TabFocusReason);
    }

    Field {
        visible: !section.busy

        Flow {
            Layout.fillWidth: true
            spacing: Theme.dp(6)
            enabled: section.possible

            PillButton {
                objectName: "printOnPaper"
                visible: section.platform.canPrint
                primary: true
                text: qsTr("Print…")
                glyph: "print"
                onClicked: section.printing.preview()
            }

            PillButton {
                objectName: "sharePdf"
                visible: section.platform.canShare
                primary: true
                text: qsTr("Share PDF")
                glyph: "share"
                onClicked: section.printing.share()
            }

            PillButton {
                id: save

                objectName: "savePdf"
                primary: !section.platform.canPrint && !section.platform.canShare
                text: qsTr("Save PDF…")
                glyph: "save"
                onClicked: section.printing.savePdf()
            }
        }
    }

    Field {
        id: working

        visible: section.busy
        label: section.printing.progressText

        RowLayout {
            spacing: Theme.dp(12)

            ProgressLine {
                objectName: "printProgress"
                label: working.label
                value: section.printing.progress
            }

            PillButton {
                id: cancel

                objectName: "cancelPrinting"
                text: qsTr("Cancel")
                onClicked: section.printing.cancel()
            }
        }
    }

    OutcomeText {
        objectName: "printOutcome"
        platform: section.platform
        text: section.printing.message
        failed: section.printing.failed
    }
}
