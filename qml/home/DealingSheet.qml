import QtQuick
import QtQuick.Layouts
import Nonet

// Appears while a deal takes long. Closing it in any way gives the deal up.
Sheet {
    id: sheet

    required property DealModel dealer
    readonly property Patience patience: Patience {
        busy: sheet.dealer.busy && sheet.pageShown
        onOverChanged: over ? sheet.show(true) : sheet.close()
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

    // A search has no known end, so the line only shows that it goes on.
    ProgressLine {
        id: line

        label: sheet.title
        value: 0
        visible: Theme.animates

        NumberAnimation {
            target: line
            property: "value"
            running: sheet.visible && Theme.animates
            from: 0
            to: 1
            duration: 1400
            loops: Animation.Infinite
        }
    }

    PillButton {
        objectName: "cancelDeal"
        Layout.alignment: Qt.AlignRight
        text: qsTr("Cancel")
        onClicked: sheet.close()
    }
}
