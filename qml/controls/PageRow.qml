import QtQuick
import Nonet

// A row that leads to another page.
ListRow {
    Icon {
        name: "next"
        color: Theme.muted
    }
}
