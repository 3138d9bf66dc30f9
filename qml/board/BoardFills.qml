pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The cells' highlights, for a board whose drawing lies between them and the digits.
Item {
    id: fills

    required property BoardBase owner

    Repeater {
        model: fills.owner.cells

        Rectangle {
            id: fill

            required property int index
            required property int shade
            required property int colour
            required property var analysis
            readonly property rect place: fills.owner.cellRect(index)

            objectName: "fill" + index
            x: place.x
            y: place.y
            width: place.width
            height: place.height
            color: fills.owner.fillOf(shade, colour)

            Lazy {
                anchors.fill: parent
                active: fill.analysis !== false && fill.shade !== Shade.Error

                sourceComponent: ColourBands {
                    colours: fill.analysis.colours ?? []
                }
            }
        }
    }
}
