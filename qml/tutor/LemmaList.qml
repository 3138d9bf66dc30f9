pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The outline of a long proof, under its sentences. While a lemma is open, it leads to the others.
Column {
    id: list

    required property Explanation explanation

    objectName: "lemmaList"
    Layout.fillWidth: true
    Layout.preferredWidth: 0
    visible: explanation.lemmaCount > 0

    // A button that opens a lemma disappears, so it hands on the keyboard's focus.
    function open(lemma: int, pressed: BaseButton): void {
        const byKey = pressed.visualFocus;
        const before = explanation.lemma;
        explanation.openLemma(lemma);
        if (byKey)
            giveFocus(lemma > 0 ? onward : rows.itemAt(before - 1));
    }

    function giveFocus(button: Item): void {
        button.forceActiveFocus(Qt.TabFocusReason);
    }

    Flow {
        width: parent.width
        visible: list.explanation.lemma > 0
        spacing: Theme.dp(6)

        PillButton {
            id: all

            objectName: "allLemmas"
            text: qsTr("Outline")
            onClicked: list.open(0, all)
        }

        PillButton {
            id: onward

            objectName: "nextLemma"
            text: list.explanation.lemma < list.explanation.lemmaCount ? qsTr("Next lemma") : qsTr("First lemma")
            onClicked: list.open(list.explanation.lemma % list.explanation.lemmaCount + 1, onward)
        }
    }

    Repeater {
        id: rows

        model: list.explanation.outline

        BaseButton {
            id: row

            required property int index
            required property var modelData

            objectName: "lemma" + (index + 1)
            width: list.width
            implicitHeight: Math.max(Theme.dp(36), claim.implicitHeight + Theme.dp(8))
            visible: list.explanation.lemma === 0
            text: modelData.heading
            onClicked: list.open(index + 1, row)

            contentItem: Item {}

            ButtonLabel {
                id: number

                width: Theme.sp(26)
                height: parent.height
                text: row.index + 1
                color: Theme.accent
                font.pixelSize: Theme.smallSize
                horizontalAlignment: Text.AlignRight
            }

            ButtonLabel {
                id: claim

                // What holds only under an inner supposition is set in.
                x: number.width + Theme.dp(row.modelData.inner ? 26 : 10)
                y: (parent.height - height) / 2
                width: parent.width - x - Theme.dp(4)
                text: row.modelData.claim
                color: row.ink
                font.pixelSize: Theme.smallSize
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignLeft
            }
        }
    }
}
