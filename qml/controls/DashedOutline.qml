import QtQuick
import QtQuick.Shapes
import Nonet

Shape {
    id: outline

    required property real radius

    ShapePath {
        strokeColor: Theme.highContrast ? Theme.line : Qt.tint(Theme.line, Qt.alpha(Theme.muted, 0.2))
        strokeStyle: ShapePath.DashLine
        dashPattern: [3, 4]
        fillColor: "transparent"

        PathSvg {
            readonly property real r: outline.radius
            readonly property real w: outline.width - 1 - 2 * r
            readonly property real h: outline.height - 1 - 2 * r
            readonly property string arc: `a${r} ${r} 0 0 1 `

            path: `M${r + 0.5} 0.5h${w}${arc}${r} ${r}v${h}${arc}${-r} ${r}h${-w}${arc}${-r} ${-r}v${-h}${arc}${r} ${-r}z`
        }
    }
}
