import QtQuick

// After restart(), triggers once the current changes have settled. Qt 6.4's qmllint rejects Qt.callLater().
Timer {
    interval: 0
}
