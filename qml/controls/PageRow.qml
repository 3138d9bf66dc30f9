import QtQuick
import Nonet

// A row that leads to another page.
ListRow {
    Icon {
        name: "next"
        color: Theme.muted
        // Qt's software renderer does not clip a Shape that has scrolled wholly out of sight.
        layer.enabled: GraphicsInfo.api === GraphicsInfo.Software
    }
}
