pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Nonet

// Every step of a walkthrough. Keys reach the same steps through the slider.
Card {
    id: card

    required property WalkthroughModel walkthrough
    readonly property int current: walkthrough.index

    objectName: "stepList"

    onCurrentChanged: list.positionViewAtIndex(Math.max(0, Math.min(current, list.count) - 1), ListView.Contain)

    ListView {
        id: list

        anchors.fill: parent
        anchors.margins: Theme.dp(4)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: card.walkthrough.steps

        onCountChanged: positionViewAtIndex(Math.max(0, Math.min(card.current, count) - 1), ListView.Contain)

        T.ScrollBar.vertical: ThinScrollBar {}

        SteadyWheel {
            view: list
        }

        delegate: BaseButton {
            id: row

            required property int index
            required property var modelData

            objectName: "step" + (index + 1)
            width: list.width
            implicitHeight: Theme.sp(36)
            horizontalPadding: Theme.dp(12)
            focusPolicy: Qt.NoFocus
            text: modelData.name
            marked: card.current === index + 1
            onClicked: card.walkthrough.goTo(index + 1)

            contentItem: RowLayout {
                spacing: Theme.dp(12)

                ButtonLabel {
                    Layout.preferredWidth: Theme.sp(28)
                    text: row.index + 1
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                    horizontalAlignment: Text.AlignRight
                }

                ButtonLabel {
                    Layout.fillWidth: true
                    text: row.text
                    color: row.ink
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                }

                ButtonLabel {
                    text: row.modelData.rating
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }
        }
    }
}
