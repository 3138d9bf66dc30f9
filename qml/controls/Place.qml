import QtQuick

// Puts its children where a layout says, and hides them where it leaves them out.
Item {
    required property rect at

    x: at.x
    y: at.y
    width: at.width
    height: at.height
    visible: at.width > 0
}
