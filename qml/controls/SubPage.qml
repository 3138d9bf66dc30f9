import QtQuick
import QtQuick.Layouts
import Nonet

// A page over the board or home: a header with Back, then the children. See ScrollPage for the usual kind.
FocusScope {
    id: page

    required property AppModel app
    property string title
    property alias headerButtons: buttons.data
    default property alias content: body.data
    // Whether the page is too small for the usual margins.
    readonly property bool cramped: width < 300 || height < 300

    signal keyIgnored(var event)

    Accessible.role: Accessible.Pane
    Accessible.name: title

    Keys.onPressed: event => {
        event.accepted = Navigation.moveFocus(page, event.key);
        if (!event.accepted)
            keyIgnored(event);
    }

    RowLayout {
        id: header

        x: Theme.dp(4)
        width: parent.width - 2 * x
        height: page.cramped ? Theme.touchSize : Theme.dp(56)
        spacing: Theme.dp(4)

        IconButton {
            objectName: "back"
            text: qsTr("Back")
            glyph: "back"
            onClicked: page.app.closePage()
        }

        Heading {
            Layout.fillWidth: true
            text: page.title
            font.pixelSize: Theme.titleSize
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 14
            elide: Text.ElideRight
            wrapMode: Text.NoWrap
        }

        Row {
            id: buttons
        }
    }

    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: header.height
    }
}
