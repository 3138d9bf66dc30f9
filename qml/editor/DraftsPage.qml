pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Lies over the editor, which shows whichever draft is opened here.
SubPage {
    id: page

    property int revision: 0

    function discard(index: int): void {
        drafts.discard(index);
        restore.forceActiveFocus();
    }

    title: qsTr("Drafts")

    onKeyIgnored: event => event.accepted = grid.moveByKey(event.key)

    DraftsModel {
        id: drafts

        draft: page.app.draft
        game: page.app.game
        onChanged: ++page.revision
    }

    // Only the buttons scroll, and only in a tiny window.
    ScrollColumn {
        id: buttons

        x: grid.x
        width: grid.width
        height: Math.min(implicitHeight, parent.height / 2)
        padding: Theme.dp(4)
        spacing: 0

        Field {
            Layout.margins: 0
            Layout.topMargin: 0
            Layout.bottomMargin: 0

            Flow {
                Layout.fillWidth: true
                spacing: Theme.dp(6)

                PillButton {
                    objectName: "newDraft"
                    primary: true
                    text: qsTr("New draft")
                    onClicked: {
                        drafts.startBlank();
                        page.app.closePage();
                    }
                }

                PillButton {
                    objectName: "draftFromGame"
                    visible: page.app.game.playable || page.app.game.won
                    text: qsTr("Copy the current game")
                    onClicked: {
                        drafts.copyGame();
                        page.app.closePage();
                    }
                }
            }
        }

        RowLayout {
            visible: drafts.deletion !== ""

            Remark {
                objectName: "deletion"
                Layout.leftMargin: Theme.gap
                Layout.maximumWidth: Math.ceil(implicitWidth)
                platform: page.app.platform
                color: Theme.text
                text: drafts.deletion
            }

            TextButton {
                id: restore

                objectName: "restoreDraft"
                text: qsTr("Undo")
                onClicked: {
                    drafts.restore();
                    grid.goTo(0);
                }
            }
        }
    }

    PuzzleGrid {
        id: grid

        anchors.horizontalCenter: parent.horizontalCenter
        y: buttons.height
        width: Math.min(parent.width - Theme.gap, Theme.sp(1048))
        height: parent.height - y
        model: drafts.count

        delegate: PuzzleTile {
            readonly property var draft: page.revision >= 0 ? drafts.describe(index) : null

            givens: draft.picture
            entries: ""
            heading: draft.heading
            detail: draft.detail
            status: index === 0 ? qsTr("In the editor") : ""
            badge: "notes"
            progress: -1
            deletable: true
            onOpened: {
                const app = page.app;
                drafts.open(index);
                app.closePage();
            }
            onDeleteRequested: page.discard(index)
        }
    }
}
