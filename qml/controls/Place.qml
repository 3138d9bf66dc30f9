import QtQuick

// Puts its children where a layout says. It hides them where the layout leaves them out, or `cover` lies over them.
Item {
    required property rect at
    property rect cover
    readonly property bool covered: cover.left < at.right && cover.right > at.left && cover.top < at.bottom && cover.bottom > at.top

    x: at.x
    y: at.y
    width: at.width
    height: at.height
    visible: at.width > 0 && !covered
}
