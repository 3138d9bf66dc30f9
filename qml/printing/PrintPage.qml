import QtQuick
import QtQuick.Layouts
import Nonet

// The choices and the preview scroll, over the buttons that stay in sight.
SubPage {
    id: page

    // A collection to print in place of the game or new puzzles.
    property string collectionId
    readonly property PrintModel printing: PrintModel {
        game: page.app.game
        platform: page.app.platform
        preferences: page.app.preferences
    }

    title: qsTr("Print")

    onKeyIgnored: event => event.accepted = columns.scrollByKey(event.key)

    Component.onCompleted: {
        printing.book = collectionId !== "" || !app.library.hasGame();
        printing.followKind(app.library.hasGame());
        if (collectionId !== "")
            printing.loadCollection(app.shelf, collectionId);
    }

    TwoColumns {
        id: columns

        width: parent.width
        height: foot.y
        padding: page.cramped ? Theme.dp(4) : Theme.dp(12)

        first: PrintChoices {
            id: choices

            printing: page.printing
            app: page.app
            ofCollection: page.collectionId !== ""
        }

        second: ColumnLayout {
            spacing: Theme.gap

            Rectangle {
                Layout.alignment: Qt.AlignHCenter
                implicitWidth: Math.floor(Math.min(columns.columnWidth, Math.max(Theme.dp(180), (page.height - Theme.dp(220)) * preview.aspect)))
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
                readonly property int count: page.printing.pageCount

                objectName: "pageCount"
                Layout.fillWidth: true
                text: (page.printing.worksheets && page.printing.solutions ? qsTr("At least %n page(s): long answers take more.", "", count) : qsTr("%n page(s)", "", count)) + (choices.deals ? "\n" + qsTr("The preview shows sample puzzles.") : "")
                color: Theme.muted
                font.pixelSize: Theme.smallSize
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    // It scrolls only where the window is tiny or the text is large.
    ScrollColumn {
        id: foot

        anchors.bottom: parent.bottom
        width: parent.width
        height: Math.min(implicitHeight, Math.round(parent.height / 2))
        padding: page.cramped ? Theme.dp(2) : Theme.gap
        widest: columns.fullWidth

        PrintActions {
            printing: page.printing
            platform: page.app.platform
            possible: choices.possible
        }
    }
}
