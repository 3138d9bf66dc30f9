import QtQuick.Layouts
import Nonet

// A Choice without a label. Qt never arranges a layout of no height, and chips have none until they are arranged.
Choice {
    Layout.minimumHeight: Theme.dp(44)
}
