import QtQuick
import Nonet

Rectangle {
    color: Theme.surface
    radius: Theme.radius
    border.color: Theme.cardLine
}
