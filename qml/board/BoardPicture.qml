import QtQuick
import Nonet

PuzzleThumbnail {
    paperColour: Theme.surface
    givenColour: Theme.text
    entryColour: Theme.accent
    lineColour: Theme.cellLine
    boxColour: Theme.boxLine
    symbolColour: Qt.tint(Theme.surface, Qt.alpha(Theme.text, 0.25))
}
