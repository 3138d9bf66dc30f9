pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Nonet
import "icons.js" as Icons

Item {
    id: icon

    required property string name // A key of Icons.paths.
    property color color: Theme.text
    property bool renewing: false

    implicitWidth: Theme.dp(24)
    implicitHeight: implicitWidth
    // Qt's software renderer does not clip a Shape that has scrolled wholly out of sight. It does clip a layer,
    // but leaves one as it was while it is hidden, or if it moves as its colour changes. On a scaled screen
    // it draws no layer at all.
    layer.enabled: visible && !renewing && GraphicsInfo.api === GraphicsInfo.Software && Screen.devicePixelRatio === 1

    onColorChanged: {
        renewing = true;
        renewing = false;
    }

    // Qt 6.4 may crash when a Shape returns to a window, as in a popup that opens again, so it is made anew.
    Lazy {
        width: icon.width
        height: icon.height
        active: icon.Window.window !== null

        sourceComponent: Shape {
            ShapePath {
                scale: Qt.size(icon.width / 24, icon.height / 24)
                strokeColor: icon.color
                strokeWidth: icon.width / 24 * 1.8
                fillColor: "transparent"
                capStyle: ShapePath.RoundCap
                joinStyle: ShapePath.RoundJoin

                PathSvg {
                    path: Icons.paths[icon.name] ?? ""
                }
            }
        }
    }
}
