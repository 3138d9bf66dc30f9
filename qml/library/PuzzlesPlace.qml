pragma ComponentBehavior: Bound
import QtQuick
import Nonet

HomePlace {
    id: place

    title: qsTr("Puzzles")

    // A page over this one may have deleted a game.
    onVisibleChanged: {
        if (visible)
            games.load();
    }

    Component.onCompleted: games.load()

    component Way: PageRow {
        required property string page

        onClicked: place.app.showPage(page)
    }

    RecentModel {
        id: games

        most: place.roomy ? 4 : 2
        library: place.app.library
        game: place.app.game
        platform: place.app.platform
        onChanged: place.app.notices.add(problem)
    }

    first: ShortList {
        objectName: "recent"
        title: qsTr("Recent games")
        model: games
        allText: qsTr("All games in progress")
        emptyText: qsTr("When you start another game, the one you were playing waits for you here.")
        onOpened: row => games.resume(row)
        onAllRequested: place.app.showPage("RecentPage")
    }

    second: [
        Section {
            title: qsTr("Other puzzles")

            Way {
                objectName: "newGame"
                page: "NewGamePage"
                glyph: "add"
                text: qsTr("New game")
                detail: qsTr("Killer, thermo, arrow and more, in several sizes.")
            }

            PageRow {
                objectName: "readPhoto"
                glyph: "camera"
                text: qsTr("Read a photo")
                detail: qsTr("A puzzle from a newspaper, a screenshot or a QR code.")
                onClicked: place.app.choosePicture()
            }

            PageRow {
                objectName: "typeIn"
                glyph: "grid"
                text: qsTr("Type in a puzzle")
                detail: qsTr("Copy one from paper, or set your own variant.")
                onClicked: place.app.showPage("EditorPage", { "forTyping": true })
            }

            Way {
                objectName: "openOrPaste"
                page: "ImportPage"
                glyph: "folder"
                text: qsTr("Open or paste")
                detail: qsTr("A file, a link or a line of digits.")
            }

            Way {
                objectName: "print"
                page: "PrintPage"
                glyph: "print"
                text: qsTr("Print")
                detail: qsTr("Your game, or a book of new puzzles.")
            }
        },
        Section {
            title: qsTr("Collections")

            Field {
                visible: collections.count === 0
                detail: qsTr("A file of many puzzles is kept here, and remembers which you have solved.")
            }

            Repeater {
                id: collections

                model: place.app.shelf.collections

                PageRow {
                    required property int index
                    required property var modelData

                    objectName: "collection" + index
                    glyph: "book"
                    text: modelData.title || qsTr("Collection")
                    detail: modelData.count > 0 ? qsTr("%n puzzle(s)", "", modelData.count) : qsTr("It cannot be read.")
                    onClicked: place.app.showPage("CollectionPage", { "collectionId": modelData.id })
                }
            }
        }
    ]
}
