pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// How far Nonet should solve, and what that costs.
Sheet {
    id: sheet

    required property HintModel hint
    required property var levelNames

    function costOf(level: int): string {
        return hint.costsRecord(level) ? qsTr("The game sets no record.") : "";
    }

    objectName: "strideSheet"
    title: qsTr("Solve up to…")
    innerPadding: Theme.gap
    rowSpacing: 0

    Field {
        Heading {
            Layout.fillWidth: true
            text: sheet.title
            font.pixelSize: Theme.titleSize
        }

        BodyText {
            Layout.fillWidth: true
            text: sheet.hint.game.daily ? qsTr("Nonet takes every step up to a level, as one move and one hint. A daily that sets no record does not count for your streak.") : qsTr("Nonet takes every step up to a level, as one move and one hint.")
            font.pixelSize: Theme.smallSize
        }

        BodyText {
            Layout.fillWidth: true
            visible: sheet.visible && sheet.hint.costsRecord(sheet.levelNames.length - 1)
            text: qsTr("The higher levels may finish the puzzle, and that cannot be undone.")
            font.pixelSize: Theme.smallSize
        }

        // First, so that an OK too many on a remote spoils nothing.
        PillButton {
            objectName: "stride.cancel"
            Layout.fillWidth: true
            text: qsTr("Keep playing")
            onClicked: sheet.close()
        }
    }

    ListRow {
        objectName: "stride.singles"
        text: qsTr("Place all singles")
        detail: sheet.visible ? sheet.costOf(sheet.hint.singlesLevel) : ""
        onClicked: {
            sheet.close();
            sheet.hint.placeSingles();
        }
    }

    Column {
        id: levels

        Layout.fillWidth: true

        Repeater {
            model: sheet.levelNames.length

            ListRow {
                required property int index

                objectName: "stride.level" + index
                width: levels.width
                text: sheet.levelNames[index]
                detail: sheet.visible ? sheet.costOf(index) : ""
                onClicked: {
                    sheet.close();
                    sheet.hint.solveUpTo(index);
                }
            }
        }
    }
}
