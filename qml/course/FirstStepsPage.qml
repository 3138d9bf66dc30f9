import QtQuick
import Nonet

GuidedLayout {
    title: qsTr("First steps")
    lesson: "rules"
    gameLabel: qsTr("Play your first game")
}
