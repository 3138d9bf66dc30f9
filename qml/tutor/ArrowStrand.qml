pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Nonet

// Arrows of one colour: solid where strong, dashed where weak. Those of a forcing chain's case bear its letter.
Shape {
    id: strand

    // As Explanation.arrows() gives it.
    required property var drawn
    required property real weight
    property color ink: Theme.caseColours[(drawn.branch ?? 0) % Theme.caseColours.length]

    ShapePath {
        strokeColor: strand.ink
        strokeWidth: strand.weight
        fillColor: "transparent"

        PathSvg {
            path: strand.drawn.strong ?? ""
        }
    }

    ShapePath {
        strokeColor: strand.ink
        strokeWidth: strand.weight
        strokeStyle: ShapePath.DashLine
        dashPattern: [2.5, 2]
        capStyle: ShapePath.FlatCap
        fillColor: "transparent"

        PathSvg {
            path: strand.drawn.weak ?? ""
        }
    }

    ShapePath {
        strokeWidth: -1
        fillColor: strand.ink
        fillRule: ShapePath.WindingFill

        PathSvg {
            path: strand.drawn.heads ?? ""
        }
    }

    Repeater {
        model: strand.drawn.tags ?? []

        Text {
            required property point modelData

            objectName: "caseTag"
            x: modelData.x - width / 2
            y: modelData.y - height * 0.55
            text: strand.drawn.letter
            color: strand.ink
            font.pixelSize: Math.max(13, Math.min(strand.weight * 8, Theme.dp(18)))
            font.weight: Font.Bold
            style: Text.Outline
            styleColor: Theme.surface
            textFormat: Text.PlainText

            Rectangle {
                anchors.centerIn: parent
                z: -1
                width: parent.width + 3
                height: parent.height * 0.7
                radius: width / 2
                color: Theme.surface
            }
        }
    }
}
