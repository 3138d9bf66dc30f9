import QtQuick
import Nonet

// Says when work has gone on long enough to be shown. Most is instant, and a card would only flicker.
Soon {
    required property bool busy
    property bool over: false

    interval: 250
    onTriggered: over = busy
    onBusyChanged: {
        over = false;
        if (busy)
            restart();
    }
}
