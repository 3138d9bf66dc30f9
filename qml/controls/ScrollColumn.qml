import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Nonet

// A column that scrolls, follows the focus, and lets the arrow keys reach both its controls and its text.
Flickable {
    id: view

    default property alias content: column.data
    property alias spacing: column.spacing
    property real padding: 0
    property real widest: Infinity
    readonly property Item focused: Window.activeFocusItem

    function scrollTo(offset: real): bool {
        const before = contentY;
        contentY = Math.max(0, Math.min(offset, contentHeight - height));
        return contentY !== before;
    }

    function reveal(item: Item): void {
        const top = item.mapToItem(contentItem, 0, 0).y;
        scrollTo(Math.min(top - Theme.touchSize / 2, Math.max(contentY, top + item.height + Theme.touchSize / 2 - height)));
    }

    // Home, End, Page Up and Page Down always scroll; an arrow does when it has no control to move to.
    function scrollByKey(key: int): bool {
        if (key === Qt.Key_Home || key === Qt.Key_End)
            return scrollTo(key === Qt.Key_Home ? 0 : contentHeight);
        const pages = key === Qt.Key_PageDown ? 0.9 : key === Qt.Key_PageUp ? -0.9 : key === Qt.Key_Down ? 0.3 : key === Qt.Key_Up ? -0.3 : 0;
        return pages !== 0 && scrollTo(contentY + pages * height);
    }

    implicitHeight: contentHeight
    contentWidth: width
    contentHeight: column.implicitHeight + 2 * padding
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height + 1
    clip: interactive
    pixelAligned: true

    onFocusedChanged: {
        if (Navigation.contains(column, focused))
            reveal(focused);
    }

    T.ScrollBar.vertical: ThinScrollBar {}

    SteadyWheel {
        view: view
    }

    ColumnLayout {
        id: column

        x: Math.round((view.width - width) / 2)
        y: view.padding
        width: Math.min(view.widest, view.width - 2 * view.padding)
        spacing: Theme.margin
    }
}
