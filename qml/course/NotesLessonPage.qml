import QtQuick
import Nonet

GuidedLayout {
    title: qsTr("Using notes")
    lesson: "notes"
    withNotes: true
    gameLabel: qsTr("Play a puzzle")
}
