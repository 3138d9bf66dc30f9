pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

TwoColumnPage {
    id: page

    // A word to share in place of the game, and its title.
    property string puzzle
    property string puzzleTitle
    // What its setter should know before passing it on.
    property string warning
    readonly property ShareModel share: ShareModel {
        game: page.app.game
        platform: page.app.platform
        preferences: page.app.preferences
        puzzle: page.puzzle
        puzzleTitle: page.puzzleTitle
    }

    // Shows and sets the model's property that its objectName names.
    component ShareChoice: Choice {
        current: page.share[objectName] ?? ""
        onChosen: value => page.share[objectName] = value
    }

    function targetDetail(): string {
        if (share.target === "sudokupad")
            return qsTr("A friend plays on SudokuPad’s site, which shows the rules and checks the answer. The link carries no progress or options.");
        if (share.target === "site")
            return qsTr("A friend plays on Nonet’s site, with nothing to install.");
        if (share.target === "app")
            return qsTr("Only a friend who has installed Nonet can open this link. For anyone else, choose another.");
        return qsTr("A friend without Nonet can play this on Yasminoku, a Sudoku game on the web.");
    }

    title: qsTr("Share")

    Component.onCompleted: {
        if (warning !== "")
            app.platform.announce(warning);
    }

    first: [
        MessageCard {
            objectName: "shareWarning"
            Layout.fillWidth: true
            visible: title !== ""
            closable: false
            title: page.warning
            text: qsTr("Whoever you share it with gets it as it is now.")
            color: Theme.hintFill
            border.color: Theme.hintOutline

            PillButton {
                objectName: "backToDraft"
                fill: Theme.surface
                text: qsTr("Back to the editor")
                onClicked: page.app.closePage()
            }
        },
        Section {
            visible: page.puzzle === ""

            ShareChoice {
                objectName: "content"
                label: qsTr("What to share")
                detail: (current === "progress" || current === "all") && !notesSwitch.visible ? qsTr("A link carries your entries, but not your notes.") : ""
                values: ["puzzle", "progress", "options", "all"]
                names: [qsTr("Puzzle only"), qsTr("With progress"), qsTr("Options only"), qsTr("Everything")]
            }

            SwitchRow {
                id: notesSwitch

                objectName: "linkNotes"
                visible: page.share.offersNotes
                text: qsTr("Notes in the link")
                detail: qsTr("Corner notes, colours and drawn links stay behind.")
                on: page.share.notes
                onSwitched: on => page.share.notes = on
            }
        },
        ShareLink {
            share: page.share
            platform: page.app.platform
        }
    ]

    second: [
        Section {
            ShareChoice {
                id: targetChoice

                readonly property var nameOf: ({
                        "site": qsTr("A web browser"),
                        "app": "Nonet",
                        "sudokupad": "SudokuPad",
                        "web": page.share.site !== "" ? "Yasminoku" : qsTr("A web browser")
                    })

                objectName: "target"
                label: qsTr("The link opens in")
                detail: page.targetDetail()
                values: Array.from(page.share.targets)
                names: Array.from(values).map(key => targetChoice.nameOf[key])
            }

            ShareChoice {
                objectName: "form"
                visible: page.share.target !== "sudokupad"
                label: qsTr("Length of the link")
                detail: qsTr("All three open the same thing.")
                values: ["long", "short", "compact"]
                names: [qsTr("Long"), qsTr("Short"), qsTr("Compact")]
            }
        },
        ShareFiles {
            visible: page.share.hasPuzzle
            share: page.share
            platform: page.app.platform
        },
        ShareEmbedding {
            visible: page.share.site !== ""
            share: page.share
            platform: page.app.platform
        }
    ]
}
