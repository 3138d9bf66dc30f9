import QtQuick
import QtQuick.Layouts
import Nonet

// Deals the next game from beside the board. The slider sets its givens or, once a level is chosen, the level.
Card {
    id: panel

    required property Actions actions
    readonly property Preferences preferences: actions.app.preferences
    readonly property DealModel dealer: actions.app.dealer
    readonly property int level: Array.from(dealer.offeredKeys).indexOf(dealer.level)
    readonly property int textSize: Math.min(Theme.sp(14), width / 21)

    signal dealRequested

    objectName: "dealPanel"

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.dp(4)
        anchors.rightMargin: Theme.dp(6)
        spacing: Theme.dp(2)

        BaseButton {
            id: kind

            objectName: "dealKind"
            // Wide enough for any value, so that the slider holds still under the finger.
            Layout.preferredWidth: Math.round(panel.textSize * 7.4)
            implicitHeight: panel.height - Theme.dp(4)
            leftPadding: Theme.gap
            topPadding: kindName.height
            text: panel.level >= 0 ? panel.dealer.offeredNames[panel.level] ?? "" : qsTr("%n given(s)", "", panel.preferences.clues)
            tip: qsTr("Choose a level or a number of givens")
            onClicked: panel.actions.newGame.trigger()

            Accessible.description: kindName.text

            ButtonLabel {
                id: kindName

                objectName: "dealKindName"
                x: kind.leftPadding
                y: Math.round(kind.height / 2 - height - 1)
                width: kind.availableWidth
                text: panel.dealer.classic ? qsTr("Next game") : qsTr("Next: %1").arg(panel.dealer.kindName)
                color: Theme.muted
                font.pixelSize: Math.max(1, Math.min(panel.textSize * 0.85, kind.height / 3))
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 8
                wrapMode: Text.NoWrap
            }

            contentItem: RowLayout {
                spacing: 0

                ButtonLabel {
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                    text: kind.text
                    font.pixelSize: Math.max(1, panel.textSize)
                    fontSizeMode: Text.HorizontalFit
                    wrapMode: Text.NoWrap
                }

                Icon {
                    implicitWidth: Theme.dp(18)
                    name: "down"
                    color: Theme.muted
                }
            }
        }

        ValueSlider {
            objectName: "dealSlider"
            Layout.fillWidth: true
            rightPadding: Theme.dp(4)
            enabled: to > 0
            label: panel.level >= 0 ? qsTr("Level") : qsTr("Givens")
            to: panel.level >= 0 ? panel.dealer.offeredKeys.length - 1 : 81
            current: panel.level >= 0 ? panel.level : panel.preferences.clues
            onChosen: value => {
                if (panel.level >= 0)
                    panel.dealer.level = panel.dealer.offeredKeys[value];
                else
                    panel.preferences.clues = value;
            }
        }

        PillButton {
            objectName: "deal"
            horizontalPadding: Theme.dp(12)
            textSize: Math.max(1, panel.textSize)
            text: panel.actions.deal.text
            onClicked: panel.dealRequested()
        }
    }
}
