pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The combinations that the selected cage can still hold.
Flow {
    id: sums

    required property GameView view
    readonly property list<string> combinations: [...view.combinations]

    objectName: "cageSums"
    spacing: Theme.dp(4)

    Accessible.role: Accessible.StaticText
    Accessible.name: view.cageText + " " + Array.from(combinations).join(", ")

    TextMetrics {
        id: unwrapped

        font: introduction.font
        text: introduction.text
    }

    ButtonLabel {
        id: introduction

        objectName: "cageText"
        width: Math.min(Math.ceil(unwrapped.advanceWidth) + Theme.dp(3), sums.width)
        topPadding: Theme.dp(2)
        text: sums.view.cageText
        color: sums.combinations.length > 0 ? Theme.muted : Theme.error
        font.pixelSize: Theme.smallSize
    }

    Repeater {
        model: sums.combinations.length

        Rectangle {
            id: pill

            required property int index

            width: digits.implicitWidth + Theme.dp(12)
            height: digits.implicitHeight + Theme.dp(4)
            radius: Theme.dp(6)
            color: Theme.tonal

            ButtonLabel {
                id: digits

                anchors.centerIn: parent
                text: sums.combinations[pill.index] ?? ""
                font.pixelSize: Theme.smallSize
            }
        }
    }
}
