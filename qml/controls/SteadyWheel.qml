import QtQuick
import Nonet

// Every notch scrolls `view` equally far. Qt 6.4 flicks it instead, and a few quick notches skip whole pages.
WheelHandler {
    required property Flickable view

    parent: view
    enabled: view.interactive
    acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad

    onWheel: event => {
        const distance = event.angleDelta.y / 120 * Theme.dp(72);
        view.cancelFlick();
        view.contentY = view.originY + Math.max(0, Math.min(view.contentY - view.originY - distance, view.contentHeight - view.height));
    }
}
