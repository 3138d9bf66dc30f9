import QtQuick
import QtQuick.Layouts
import Nonet

// Appears while a deal takes long. Closing it in any way gives the deal up.
Sheet {
    id: sheet

    required property DealModel dealer
    readonly property Patience patience: Patience {
        busy: sheet.dealer.busy && sheet.pageShown
        onOverChanged: over ? sheet.appear() : sheet.close()
    }

    function appear(): void {
        const byKeys = (parent.Window.activeFocusItem as BaseButton)?.visualFocus ?? false;
        show(byKeys);
        Navigation.focusFirst(contentItem, byKeys);
    }

    title: qsTr("Looking for a puzzle…")

    onClosed: {
        if (patience.over)
            dealer.giveUp();
    }

    Heading {
        Layout.fillWidth: true
        text: sheet.title
    }

    // Nothing here moves: in a browser, each frame that is drawn holds the search up.
    BodyText {
        Layout.fillWidth: true
        text: qsTr("Some kinds of puzzle are rare, and take a while to find.")
        color: Theme.muted
    }

    PillButton {
        objectName: "cancelDeal"
        Layout.alignment: Qt.AlignRight
        text: qsTr("Cancel")
        onClicked: sheet.close()
    }
}
