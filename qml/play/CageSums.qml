pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// What the selection adds up to, and the combinations that the selected cage can still hold.
Flow {
    id: sums

    required property CageSumsModel model
    required property bool editable // Whether combinations can be crossed out.
    required property bool terse // With room for two low rows only.
    readonly property list<string> combinations: [...model.combinations]
    readonly property var crossedOut: [...model.crossedOut]
    readonly property real rowHeight: editable && !terse ? Theme.dp(34) : 0
    // So many that they fit only without their plus signs.
    readonly property bool packed: terse && combinations.length > 0 && combinations.length * (String(combinations[0]).length + 2) * Theme.sp(8) > 1.4 * width

    objectName: "cageSums"
    spacing: Theme.dp(4)

    Accessible.role: editable ? Accessible.Grouping : Accessible.StaticText
    Accessible.name: editable ? model.cageText : model.cageText + " " + Array.from(combinations).join(", ")

    TextMetrics {
        id: unwrapped

        font: introduction.font
        text: introduction.text
    }

    BodyText {
        objectName: "selectionSum"
        width: sums.width
        visible: text !== ""
        text: sums.model.selectionText
        font.pixelSize: Theme.smallSize
        font.weight: Font.DemiBold
    }

    ButtonLabel {
        id: introduction

        objectName: "cageText"
        width: Math.min(Math.ceil(unwrapped.advanceWidth) + Theme.dp(3), sums.width)
        height: Math.max(implicitHeight, sums.rowHeight)
        topPadding: sums.rowHeight > 0 ? 0 : Theme.dp(2)
        visible: text !== ""
        text: sums.model.cageText
        color: sums.combinations.length > 0 ? Theme.muted : Theme.error
        font.pixelSize: Theme.smallSize
    }

    Repeater {
        model: sums.combinations.length

        BaseButton {
            id: pill

            required property int index
            readonly property bool crossed: sums.crossedOut[index] ?? false

            objectName: "combination" + index
            implicitHeight: Math.max(implicitContentHeight + Theme.dp(4), sums.rowHeight)
            horizontalPadding: Theme.dp(sums.rowHeight > 0 ? 9 : sums.packed ? 4 : 6)
            enabled: sums.editable && index < sums.crossedOut.length
            opacity: 1
            radius: Theme.dp(6)
            fill: crossed ? "transparent" : Theme.tonal
            hoverFill: Theme.sameDigitFill
            outline: crossed || Theme.highContrast ? Theme.line : "transparent"
            text: sums.combinations[index] ?? ""
            onClicked: sums.model.toggle(index)

            Accessible.ignored: !sums.editable
            Accessible.description: crossed ? qsTr("Crossed out.") : qsTr("Press to cross it out.")

            contentItem: ButtonLabel {
                text: sums.packed ? pill.text.replace(/\+/g, "") : pill.text
                color: pill.crossed ? Theme.muted : Theme.text
                font.pixelSize: Theme.smallSize
                font.strikeout: pill.crossed
                wrapMode: Text.NoWrap
            }
        }
    }
}
