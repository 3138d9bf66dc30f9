pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The glow of a completed house and the shake of a clash.
Rectangle {
    id: effects

    required property Item shaken

    function glow(delay: int): void {
        wait.duration = delay;
        glowing.restart();
    }

    function shake(): void {
        shaking.restart();
    }

    objectName: "glow"
    color: Theme.accent
    opacity: 0

    SequentialAnimation {
        id: glowing

        PauseAnimation {
            id: wait
        }

        NumberAnimation {
            target: effects
            property: "opacity"
            to: 0.32
            duration: 130
        }

        NumberAnimation {
            target: effects
            property: "opacity"
            to: 0
            duration: 380
        }
    }

    SequentialAnimation {
        id: shaking

        loops: 3

        Nudge {
            to: -2
        }

        Nudge {
            to: 2
        }

        Nudge {
            to: 0
        }
    }

    component Nudge: NumberAnimation {
        target: effects.shaken
        property: "x"
        duration: 35
    }
}
