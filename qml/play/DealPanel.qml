import QtQuick
import QtQuick.Layouts
import Nonet

// Deals a game from beside the board. The slider sets the clues or, once a level is chosen, the level.
Card {
    id: panel

    required property Actions actions
    readonly property Preferences preferences: actions.app.preferences
    readonly property DealModel dealer: actions.app.dealer
    readonly property int level: Array.from(dealer.levelKeys).indexOf(preferences.level)
    readonly property int textSize: Math.min(Theme.sp(14), width / 21)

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
            text: panel.level >= 0 ? panel.dealer.levelNames[panel.level] : qsTr("Clues: %1").arg(panel.preferences.clues)
            tip: qsTr("Choose a level or a number of clues")
            onClicked: panel.actions.newGame.trigger()

            Accessible.description: tip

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
            label: panel.level >= 0 ? qsTr("Level") : qsTr("Clues")
            to: panel.level >= 0 ? panel.dealer.levelKeys.length - 1 : 81
            current: panel.level >= 0 ? panel.level : panel.preferences.clues
            onChosen: value => {
                if (panel.level >= 0)
                    panel.preferences.level = panel.dealer.levelKeys[value];
                else
                    panel.preferences.clues = value;
            }
        }

        PillButton {
            objectName: "deal"
            horizontalPadding: Theme.dp(12)
            textSize: Math.max(1, panel.textSize)
            action: panel.actions.deal
        }
    }
}
