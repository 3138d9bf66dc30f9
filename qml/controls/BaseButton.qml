pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Nonet

// What every button shares: Enter and OK press it, a screen reader can too, and a click leaves the focus alone.
T.Button {
    id: button

    readonly property Command command: action as Command
    property string glyph: command ? command.glyph : ""
    property string tip: command && command.keyName ? qsTr("%1 (%2)").arg(text).arg(command.keyName) : ""
    property bool marked: command ? command.on : false // Switched on, or the chosen one of a group.
    property bool ticked: marked // The same for a screen reader.
    property bool used: false // Since the pointer came, so that no tip covers what the press brought.
    property real radius: Theme.radius
    property color fill: marked ? Theme.sameDigitFill : "transparent"
    property color hoverFill: marked ? Theme.selectionFill : Theme.tonal
    property color pressedFill: Theme.selectionFill
    property color outline: marked ? Theme.accent : "transparent"
    property color ink: !enabled ? (Theme.animates ? Theme.muted : Qt.tint(Theme.page, Qt.alpha(Theme.muted, 0.45))) : marked ? Theme.accent : Theme.text

    function press(): void {
        if (enabled && action)
            action.trigger(button);
        else if (enabled)
            clicked();
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Math.max(Theme.touchSize, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    opacity: enabled || !Theme.animates ? 1 : 0.45

    onPressed: used = true
    onHoveredChanged: used = false

    background: Rectangle {
        radius: button.radius
        color: button.down ? button.pressedFill : button.hovered && button.enabled ? button.hoverFill : button.fill
        border.color: button.visualFocus ? Theme.text : button.outline
        border.width: button.visualFocus ? Theme.dp(2.5) : button.outline.a > 0 ? 1 : 0
    }

    Accessible.name: text
    Accessible.checked: ticked
    Accessible.onPressAction: press()
    Accessible.onToggleAction: press()

    // As it is completed, Qt's button tells screen readers its own `checked`, which is never set.
    Component.onCompleted: {
        if (ticked)
            Accessible.checked = Qt.binding(() => ticked);
    }

    Keys.onPressed: event => {
        event.accepted = Navigation.isConfirmKey(event.key);
        if (event.accepted && !event.isAutoRepeat)
            press();
    }

    Lazy {
        anchors.fill: parent
        active: button.hovered && !button.used && button.tip !== ""

        sourceComponent: Item {
            id: tipHolder

            Tip {
                text: button.tip
                visible: tipHolder.Window.window !== null
            }
        }
    }
}
