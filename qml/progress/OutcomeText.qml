import QtQuick
import QtQuick.Layouts
import Nonet

// What came of an action, with an icon. It scrolls into view, and a screen reader says it.
RowLayout {
    id: outcome

    required property Platform platform
    required property string text
    required property bool failed

    Layout.fillWidth: true
    Layout.margins: Theme.dp(12)
    visible: text !== ""
    spacing: Theme.gap

    onTextChanged: {
        if (text === "")
            return;
        platform.announce(text);
        laidOut.restart();
    }

    Soon {
        id: laidOut

        interval: 80
        onTriggered: {
            for (let item = outcome.parent; item; item = item.parent) {
                if (item instanceof ScrollColumn)
                    (item as ScrollColumn).reveal(outcome);
            }
        }
    }

    Icon {
        Layout.alignment: Qt.AlignTop
        implicitWidth: Theme.dp(20)
        name: outcome.failed ? "close" : "about"
        color: outcome.failed ? Theme.error : Theme.accent
    }

    BodyText {
        Layout.fillWidth: true
        text: outcome.text
        color: outcome.failed ? Theme.error : Theme.text
    }
}
