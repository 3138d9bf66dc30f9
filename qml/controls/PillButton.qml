pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

BaseButton {
    id: button

    property bool primary: false
    property int textSize: Theme.sp(14)

    // In a Flow it wraps its label rather than stick out.
    width: parent instanceof Flow ? Math.min(implicitWidth, parent.width) : implicitWidth
    implicitHeight: Math.max(Theme.dp(44), implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: Theme.margin
    verticalPadding: Theme.gap
    topInset: Theme.dp(3)
    bottomInset: topInset
    radius: Theme.sp(19)
    glyph: ""
    ink: primary ? Theme.textOnAccent : Theme.accent
    fill: primary ? Theme.accent : Theme.tonal
    hoverFill: primary ? Qt.tint(Theme.accent, Qt.alpha(Theme.text, 0.25)) : Theme.sameDigitFill
    pressedFill: primary ? Qt.tint(Theme.accent, Qt.alpha(Theme.text, 0.45)) : Theme.selectionFill
    outline: Theme.highContrast || marked ? Theme.accent : "transparent"

    contentItem: RowLayout {
        spacing: Theme.dp(6)

        Lazy {
            active: button.glyph !== ""
            visible: active

            sourceComponent: Icon {
                implicitWidth: Theme.dp(20)
                name: button.glyph
                color: button.ink
            }
        }

        ButtonLabel {
            Layout.fillWidth: true
            text: button.text
            color: button.ink
            font.pixelSize: button.textSize
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
