import QtQuick
import Nonet

// The option that says where shared links and printed codes lead.
LineField {
    required property Preferences preferences
    required property Platform platform
    property bool refused: false

    function show(): void {
        text = preferences.site;
    }

    label: qsTr("Site address")
    // A refusal stands above the field, where neither the page's end nor a keyboard hides it.
    detail: refused ? qsTr("This was not saved. Type the http or https address of a Nonet site, such as %1").arg("https://example.org/nonet/") : qsTr("Where Nonet is published for web browsers. Shared links and printed QR codes will lead there.")
    detailColor: refused ? Theme.error : Theme.muted
    placeholder: preferences.defaultSite() || "https://example.org/nonet/"
    maximumLength: 65536 // Any link may be pasted.
    inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText

    onEdited: refused = false
    onFinished: {
        refused = !preferences.chooseSite(text);
        if (refused)
            platform.announce(detail);
        else
            show();
    }
    Component.onCompleted: show()
}
