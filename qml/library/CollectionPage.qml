pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

SubPage {
    id: page

    required property string collectionId
    property string report // About the import that has just made this collection.
    readonly property bool narrow: width < Theme.sp(320)

    title: collection.title || qsTr("Collection")

    headerButtons: [
        IconButton {
            objectName: "printCollection"
            visible: collection.count > 0 && page.app.preferences.solverTools
            text: qsTr("Print this collection")
            glyph: "print"
            onClicked: page.app.showPage("PrintPage", { "collectionId": page.collectionId })
        },
        IconButton {
            objectName: "deleteCollection"
            visible: !collection.busy
            text: qsTr("Delete this collection")
            glyph: "trash"
            onClicked: question.show(true)
        }
    ]

    onKeyIgnored: event => event.accepted = grid.moveByKey(event.key)

    Component.onCompleted: {
        collection.load(collectionId);
        if (report !== "")
            app.platform.announce(report);
    }

    CollectionModel {
        id: collection

        shelf: page.app.shelf
        library: page.app.library
        opener: page.app.opener
        preferences: page.app.preferences
    }

    Command {
        id: playNext

        text: qsTr("Next unsolved")
        glyph: "play"
        enabled: collection.solvedCount < collection.count
        onTriggered: collection.play(collection.nextUnsolved(-1))
    }

    ColumnLayout {
        id: column

        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - Theme.gap, Theme.sp(1048))
        height: parent.height
        spacing: Theme.dp(4)

        // Not a RowLayout, which in Qt 6.4 keeps the room of a button that a resize has just hidden.
        Item {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.dp(12)
            Layout.rightMargin: Theme.dp(4)
            implicitHeight: Math.max(tally.implicitHeight, nextButtons.height)
            visible: collection.busy || collection.count > 0

            BodyText {
                id: tally

                objectName: "tally"
                anchors.verticalCenter: parent.verticalCenter
                width: nextButtons.x - Theme.gap
                text: collection.busy ? qsTr("Reading…") : qsTr("Solved: %1 of %2").arg(collection.solvedCount).arg(collection.count)
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }

            Row {
                id: nextButtons

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter

                PillButton {
                    objectName: "nextUnsolved"
                    primary: true
                    visible: playNext.enabled && !page.narrow
                    action: playNext
                }

                IconButton {
                    visible: playNext.enabled && page.narrow
                    action: playNext
                }
            }
        }

        Remark {
            objectName: "collectionProblem"
            Layout.margins: Theme.dp(12)
            platform: page.app.platform
            failed: true
            text: collection.problem
        }

        MessageCard {
            objectName: "importReport"
            Layout.fillWidth: true
            Layout.margins: Theme.dp(4)
            Layout.preferredHeight: Math.min(implicitHeight, column.height * 0.35)
            visible: page.report !== ""
            text: page.report
            onClosed: {
                page.report = "";
                page.forceActiveFocus();
            }

            Keys.onPressed: event => event.accepted = scrollByKey(event.key)
        }

        PuzzleGrid {
            id: grid

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: collection

            delegate: PuzzleTile {
                onOpened: collection.play(index)
            }
        }
    }

    DeleteSheet {
        id: question

        parent: page
        title: qsTr("Delete this collection?")
        text: qsTr("Your games, your results and the file it came from stay as they are.")
        onConfirmed: {
            if (collection.remove())
                page.app.closePage();
        }
    }
}
