pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// One of a few values, as rows that each say what they do. It only reports a press; `current` stays bound.
Column {
    id: choice

    required property string label
    required property list<string> values
    required property list<string> names
    required property list<string> captions
    required property string current

    signal chosen(string value)

    Layout.fillWidth: true

    BodyText {
        width: choice.width
        padding: Theme.dp(12)
        topPadding: Theme.gap
        bottomPadding: Theme.dp(2)
        text: choice.label
        font.weight: Font.DemiBold

        Accessible.role: Accessible.Heading
    }

    Repeater {
        model: choice.values.length

        ListRow {
            id: row

            required property int index

            objectName: choice.objectName + "." + choice.values[index]
            width: choice.width
            verticalPadding: Theme.dp(6)
            text: choice.names[index] ?? ""
            detail: choice.captions[index] ?? ""
            ticked: choice.values[index] === choice.current
            onClicked: choice.chosen(choice.values[index])

            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true

            Rectangle {
                implicitWidth: Theme.dp(22)
                implicitHeight: implicitWidth
                radius: width / 2
                color: "transparent"
                border.color: row.ticked ? Theme.accent : Theme.muted
                border.width: Theme.dp(row.ticked ? 7 : 1.5)
            }
        }
    }
}
