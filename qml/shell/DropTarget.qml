pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Takes a file, a link or a text that is dragged onto the window. Platform takes a picture's data first.
DropArea {
    id: target

    signal received(string source)

    // Never a move, which would have the other program delete its copy. Some go by the answer before the drop.
    onEntered: drag => {
        if (drag.hasUrls || drag.hasText || drag.formats.some(format => format.includes("image")))
            drag.accept(Qt.CopyAction);
        else
            drag.accepted = false;
    }
    onPositionChanged: drag => drag.accept(Qt.CopyAction)
    onDropped: drop => {
        received(drop.hasUrls ? Array.from(drop.urls).join("\n") : drop.text);
        drop.accept(Qt.CopyAction);
    }

    Lazy {
        anchors.fill: parent
        anchors.margins: Theme.gap
        active: target.containsDrag

        sourceComponent: Card {
            color: Theme.animates ? Qt.alpha(Theme.tonal, 0.94) : Theme.tonal
            border.color: Theme.accent
            border.width: Theme.dp(2)

            Heading {
                anchors.fill: parent
                text: qsTr("Drop to open")
                color: Theme.accent
                font.pixelSize: Theme.titleSize
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
        }
    }
}
