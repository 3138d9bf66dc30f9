import QtQuick
import Nonet

// A page of Sections in one readable column.
SubPage {
    id: page

    default property alias sections: column.content

    onKeyIgnored: event => event.accepted = column.scrollByKey(event.key)

    content: ScrollColumn {
        id: column

        anchors.fill: parent
        padding: page.cramped ? Theme.dp(4) : Theme.dp(12)
        widest: Theme.sp(640)
    }
}
