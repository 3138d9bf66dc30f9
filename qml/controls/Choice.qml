pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// One of a few values, as chips. It only reports a press; `current` stays bound.
Field {
    id: choice

    required property list<string> values
    required property list<string> names
    required property string current

    signal chosen(string value)

    Flow {
        Layout.fillWidth: true
        spacing: Theme.dp(5)

        Repeater {
            model: choice.values.length

            Chip {
                required property int index

                objectName: choice.objectName + "." + choice.values[index]
                text: choice.names[index] ?? ""
                marked: choice.values[index] === choice.current
                onClicked: choice.chosen(choice.values[index])

                Accessible.description: choice.label
            }
        }
    }
}
