import QtQuick
import QtQuick.Layouts
import Nonet

TwoColumnPage {
    id: page

    // A collection to print in place of the game or new puzzles.
    property string collectionId
    readonly property PrintModel printing: PrintModel {
        game: page.app.game
        platform: page.app.platform
        preferences: page.app.preferences
    }

    title: qsTr("Print")

    Component.onCompleted: {
        printing.book = collectionId !== "" || !app.library.hasGame();
        printing.followKind(app.library.hasGame());
        if (collectionId !== "")
            printing.loadCollection(app.shelf, collectionId);
    }

    first: PrintChoices {
        id: choices

        printing: page.printing
        app: page.app
        ofCollection: page.collectionId !== ""
    }

    second: [
        PrintActions {
            printing: page.printing
            platform: page.app.platform
            possible: choices.possible
        },
        ColumnLayout {
            spacing: Theme.gap

            Rectangle {
                Layout.alignment: Qt.AlignHCenter
                implicitWidth: Math.floor(Math.min(page.columnWidth, Math.max(Theme.dp(180), (page.height - Theme.dp(210)) * preview.aspect)))
                implicitHeight: Math.round(implicitWidth / preview.aspect)
                color: Theme.line

                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Preview of the first page")

                PagePreview {
                    id: preview

                    objectName: "pagePreview"
                    anchors.fill: parent
                    anchors.margins: 1
                    model: page.printing
                }
            }

            BodyText {
                objectName: "pageCount"
                Layout.fillWidth: true
                text: (choices.deals ? qsTr("%n page(s). The preview shows sample puzzles.", "", page.printing.pageCount) : qsTr("%n page(s)", "", page.printing.pageCount)) + (page.printing.worksheets && page.printing.solutions ? "\n" + qsTr("Long answers take more pages.") : "")
                color: Theme.muted
                font.pixelSize: Theme.smallSize
                horizontalAlignment: Text.AlignHCenter
            }
        }
    ]
}
