pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The ways to bring a puzzle from elsewhere, which Puzzles lists at length.
HomeCard {
    id: card

    required property AppModel app

    title: qsTr("Bring your own puzzle")

    component Way: ToolTile {
        width: tiles.tileWidth
        height: Math.max(photo.implicitHeight, typing.implicitHeight, opening.implicitHeight)
        wraps: true
        ink: Theme.accent
        fill: Theme.page
        hoverFill: Theme.tonal
        outline: Theme.highContrast ? Theme.cellLine : "transparent"
    }

    TileGrid {
        id: tiles

        width: card.room

        Way {
            id: photo

            objectName: "own.photo"
            text: qsTr("From a photo")
            glyph: "camera"
            onClicked: card.app.choosePicture()
        }

        Way {
            id: typing

            objectName: "own.typed"
            text: qsTr("Type it in")
            glyph: "grid"
            onClicked: card.app.showPage("EditorPage", { "forTyping": true })
        }

        Way {
            id: opening

            objectName: "own.opened"
            text: qsTr("File or link")
            glyph: "folder"
            onClicked: card.app.showPage("ImportPage")
        }
    }
}
