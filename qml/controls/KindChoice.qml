import QtQuick
import QtQuick.Layouts
import Nonet

// A variant and a size. It only reports a choice; `variant` and `size` stay bound.
Field {
    id: choice

    required property string variant
    required property int size

    signal chosen(string variant, int size)

    Layout.margins: 0
    Layout.topMargin: 0
    Layout.bottomMargin: 0
    spacing: 0

    BoardKinds {
        id: kinds
    }

    PictureChoice {
        objectName: "variant"
        Layout.bottomMargin: 0
        label: qsTr("Board")
        choices: kinds.variants
        current: choice.variant
        onChosen: key => choice.chosen(key, choice.size)
    }

    PictureChoice {
        objectName: "size"
        Layout.topMargin: Theme.dp(4)
        Layout.bottomMargin: 0
        perRow: 5
        largestPicture: Theme.dp(51)
        choices: kinds.sizes
        current: choice.size
        onChosen: key => choice.chosen(choice.variant, Number(key))
    }

    // Last, so that its changing length moves no picture.
    Field {
        Layout.topMargin: Theme.dp(6)
        detail: Array.from(kinds.variants).find(entry => entry.key === choice.variant)?.rule ?? ""
    }
}
