import QtQuick
import QtQuick.Layouts
import Nonet

// A sentence that appears in place, and that screen readers say.
BodyText {
    required property Platform platform
    property bool failed: false

    Layout.fillWidth: true
    visible: text !== ""
    color: failed ? Theme.error : Theme.success
    font.pixelSize: Theme.smallSize

    onTextChanged: text => {
        if (text !== "")
            platform.announce(text);
    }
}
