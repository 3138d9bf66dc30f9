import QtQuick
import Nonet

// A page of Sections in one readable column, perhaps over a `footer` that stays in sight.
SubPage {
    id: page

    default property alias sections: column.content
    property alias footer: footItems.data
    // Set it to an item that a change is about to move or show. It is scrolled to once the change is laid out.
    property Item awaited

    onKeyIgnored: event => event.accepted = column.scrollByKey(event.key)

    content: [
        Connections {
            target: page.awaited ? page.Window.window : null

            function onAfterAnimating(): void {
                column.reveal(page.awaited);
                page.awaited = null;
            }
        },
        ScrollColumn {
            id: column

            width: parent.width
            height: foot.y
            padding: page.cramped ? Theme.dp(4) : Theme.dp(12)
            widest: Theme.sp(640)
        },
        Rectangle {
            id: foot

            y: parent.height - height
            width: parent.width
            height: footItems.height > 0 ? footItems.height + column.padding : 0
            color: Theme.page

            Item {
                id: footItems

                anchors.centerIn: parent
                width: Math.min(column.widest, parent.width - 2 * column.padding)
                height: childrenRect.height
            }
        }
    ]
}
