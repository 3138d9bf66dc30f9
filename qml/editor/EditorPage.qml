pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Nonet

SubPage {
    id: page

    property string puzzle // Opens as a draft, unless it is empty.
    property int sizeToCopy: 0 // Opens an empty draft of that size, unless it is 0.
    property bool forTyping: false // Whether the player came to type, and not to check a picture.
    property bool byKeys: false // Whether the last command came from a button that has the focus.
    readonly property bool wide: width > height * 1.05 && width >= 480
    readonly property bool roomy: wide && height >= 560
    readonly property EditorInput input: editorModel.input
    readonly property bool pictured: editorModel.check.active
    readonly property bool drawing: editorModel.forSetter || editorModel.toolsInUse.length > 0
    readonly property bool checking: pictured && (!drawing || editorModel.check.cell >= 0)

    function typeKey(key: int, modifiers: int): bool {
        // Without Num Lock, the number pad's point is Delete.
        const blank = key === Qt.Key_Space || key === Qt.Key_Period || key === Qt.Key_Comma || (key === Qt.Key_Delete && (modifiers & Qt.KeypadModifier) !== 0);
        const digit = blank ? 0 : Navigation.digitForKey(key, modifiers, input.sums ? 9 : draftBoard.size);
        if (key === Qt.Key_Backspace)
            input.backspace();
        else if (key === Qt.Key_Delete && !blank)
            input.erase();
        else if (digit >= 0 && !(blank && input.inMargin))
            input.type(digit);
        return digit >= 0;
    }

    function move(rows: int, columns: int, drawing: bool): void {
        if (!input.moveCursor(rows, columns, drawing))
            Navigation.moveFocus(page, rows > 0 ? Qt.Key_Down : rows < 0 ? Qt.Key_Up : columns > 0 ? Qt.Key_Right : Qt.Key_Left);
    }

    function showPicker(cell: int, byKeys: bool): void {
        if (cell !== draftBoard.cells.cursor)
            input.choose(cell);
        picker.active = true;
        (picker.item as Picker).showAt(cell, byKeys);
    }

    function showSheet(sheet: Lazy): void {
        const focused = page.Window.activeFocusItem as BaseButton;
        sheet.active = true;
        (sheet.item as Sheet).show(byKeys || (focused !== null && focused.visualFocus));
        byKeys = false;
    }

    title: editorModel.title !== "" ? editorModel.title : editorModel.forSetter ? qsTr("Set a puzzle") : pictured ? qsTr("Check the digits") : qsTr("Type in a puzzle")

    headerButtons: [
        KindButton {
            width: Math.min(implicitWidth, page.width * 0.33)
            visible: page.width >= Theme.dp(editorModel.forSetter ? 380 : 320)
            text: page.width >= Theme.sp(640) ? qsTr("Size and rules: %1×%1").arg(draftBoard.size) : draftBoard.size + "×" + draftBoard.size
            onClicked: page.showSheet(kindSheet)
        },
        IconButton {
            objectName: "undoDraft"
            action: editorCommands.undo
        },
        IconButton {
            objectName: "redoDraft"
            visible: page.width >= Theme.dp(editorModel.forSetter ? 320 : 480)
            action: editorCommands.redo
        },
        IconButton {
            objectName: "draftMenu"
            text: qsTr("Menu")
            glyph: "more"
            onClicked: page.showSheet(menu)
        }
    ]

    onKeyIgnored: event => event.accepted = typeKey(event.key, event.modifiers) || view.scrollByKey(event.key)

    // Neither comes as Nonet closes, which is how its next run knows to come back here.
    T.StackView.onActivated: app.draft.setOnScreen(true)
    T.StackView.onDeactivating: app.draft.setOnScreen(false)

    Component.onCompleted: {
        if (puzzle !== "")
            editorModel.load(puzzle);
        else if (sizeToCopy > 0)
            editorModel.startCopying(sizeToCopy);
        else if (forTyping)
            editorModel.putPictureAway();
    }

    EditorModel {
        id: editorModel

        draft: page.app.draft
        library: page.app.library
        opener: page.app.opener
    }

    EditorLists {
        id: editorLists

        editor: editorModel
    }

    EditorCommands {
        id: editorCommands

        app: page.app
        editor: editorModel
        listening: page.visible
        rules.onTriggered: page.showSheet(kindSheet)
        names.onTriggered: page.showSheet(namesSheet)
        clues.onTriggered: page.showSheet(clueSheet)
        tools.onTriggered: page.showSheet(toolSheet)
    }

    Connections {
        target: page.input

        function onReported(text: string): void {
            page.app.platform.announce(text);
        }
    }

    PictureLayout {
        id: withPicture

        room: Qt.size(view.parent.width, view.parent.height)
        wide: page.wide
        drawing: page.drawing
        warned: warning.active
        warningHeight: warning.height
        toolsRoom: toolBar.room
    }

    // It scrolls only where the window is tiny or the text is large.
    ScrollColumn {
        id: view

        anchors.fill: parent
        anchors.topMargin: withPicture.viewTop
        interactive: clip && !draftBoard.touched
        clip: contentHeight > height + 1

        Item {
            id: area

            readonly property real margin: page.pictured ? withPicture.margin : page.roomy ? Theme.dp(20) : Theme.gap
            readonly property real cardRoom: Theme.sp(editorModel.forSetter ? 150 : 140)
            readonly property real spare: view.height - width - cardRoom
            readonly property bool tall: spare >= Theme.dp(172) + toolBar.room
            readonly property real keysHeight: page.pictured ? withPicture.keysHeight : Theme.dp(page.roomy ? (editorModel.forSetter ? 180 : 222) : tall ? (spare >= Theme.dp(196) + toolBar.room ? 180 : 156) : draftBoard.size > 9 && !page.input.sums ? 135 : 102)
            readonly property real boardSide: page.pictured ? withPicture.boardSide : page.wide ? Math.min(view.height - margin, width - Theme.dp(page.roomy && editorModel.forSetter ? 380 : 290) - 3 * margin) : Math.min(width - 2 * margin, Math.max(view.height * 0.55, Theme.dp(184), view.height - keysHeight - toolBar.room - cardRoom - 3 * margin))
            readonly property real sideWidth: page.pictured ? withPicture.panelWidth : page.wide ? Math.min(Theme.dp(editorModel.forSetter ? 540 : 440), width - boardSide - 3 * margin) : width - 2 * margin

            Layout.fillWidth: true
            implicitHeight: Math.max(draftBoard.height, help.y + help.height, card.y + (page.checking ? pictureCard.height : card.height)) + margin - (page.pictured ? Theme.dp(2) : 0)

            EditorBoard {
                id: draftBoard

                x: page.pictured ? withPicture.board.x : Math.round((area.width - width - (page.wide ? area.margin + area.sideWidth : 0)) / 2)
                y: page.pictured ? withPicture.board.y : Theme.dp(2) // The frame lies just outside it.
                width: Math.floor(area.boardSide)
                height: width
                focus: true
                editor: editorModel
                onMoveRequested: (rows, columns, extend) => page.move(rows, columns, extend)
                onPickerRequested: (cell, byKeys) => page.input.takesKeys ? page.showPicker(cell, byKeys) : page.input.choose(cell)
                onCellTapped: cell => {
                    if ((page.cramped || !editorKeys.visible) && page.input.takesKeys)
                        page.showPicker(cell, false);
                }
            }

            Lazy {
                x: withPicture.picture.x
                y: withPicture.picture.y
                width: withPicture.picture.width
                height: withPicture.picture.height
                active: editorModel.check.hasPicture

                sourceComponent: PicturePane {
                    editor: editorModel
                    onCellTapped: cell => {
                        draftBoard.forceActiveFocus();
                        page.input.select(cell);
                    }
                }
            }

            IconButton {
                objectName: "enlargePicture"
                x: withPicture.enlarged ? withPicture.board.right + Theme.dp(4) : withPicture.picture.right + Theme.dp(4)
                y: withPicture.picture.y - (withPicture.enlarged ? height : 0)
                visible: editorModel.check.hasPicture && withPicture.canEnlarge
                text: withPicture.enlarged ? qsTr("Shrink the picture") : qsTr("Enlarge the picture")
                glyph: withPicture.enlarged ? "zoomOut" : "zoomIn"
                onClicked: withPicture.wantsLarge = !withPicture.wantsLarge
            }

            EditorTools {
                id: toolBar

                readonly property real room: needed ? height + Theme.dp(page.roomy ? 10 : 4) : 0

                x: page.pictured ? withPicture.panelX : area.margin + (page.wide ? draftBoard.x + draftBoard.width : 0)
                y: page.pictured ? withPicture.toolsY : page.wide ? 0 : draftBoard.height + area.margin
                width: area.sideWidth
                editor: editorModel
                tools: editorLists.tools
                roomy: page.roomy && !page.pictured
                invites: !page.pictured && (page.roomy || area.spare >= Theme.dp(220))
                more: editorCommands.tools
            }

            EditorKeys {
                id: editorKeys

                x: toolBar.x
                y: toolBar.y + toolBar.room
                width: area.sideWidth
                height: area.keysHeight
                visible: page.input.takesKeys && (!page.pictured || withPicture.hasKeys)
                editor: editorModel
                aside: page.input.inMargin ? editorCommands.turn : editorCommands.join
                mostRows: page.pictured ? (height >= Theme.dp(156) ? 3 : 2) : page.roomy && draftBoard.size > 12 ? 4 : page.roomy || area.tall ? 3 : 2
            }

            ToolHelp {
                id: help

                x: editorKeys.x
                y: editorKeys.y
                width: editorKeys.width
                height: Math.max(editorKeys.height, visible ? implicitHeight : 0)
                visible: !page.input.takesKeys
                editor: editorModel
                roomy: page.roomy
                join: editorCommands.join
            }

            VerdictCard {
                id: card

                x: page.pictured ? withPicture.cardX : help.x
                y: page.pictured && (withPicture.footed || !withPicture.hasKeys) ? toolBar.y : help.y + help.height + (editorModel.forSetter ? Math.min(area.margin, Theme.dp(12)) : area.margin)
                width: help.width
                height: implicitHeight
                visible: !page.checking
                app: page.app
                editor: editorModel
                commands: editorCommands
                onFocusReleased: draftBoard.forceActiveFocus()
            }

            Lazy {
                id: pictureCard

                x: card.x
                y: card.y
                width: card.width
                height: Math.max(implicitHeight, withPicture.cardHeight)
                active: page.checking
                visible: active

                sourceComponent: PictureCard {
                    app: page.app
                    editor: editorModel
                    onFocusReleased: draftBoard.forceActiveFocus()
                    onPickerRequested: (cell, byKeys) => page.showPicker(cell, byKeys)
                }
            }
        }
    }

    // Outside the view, so that it cannot scroll away.
    Lazy {
        id: warning

        x: withPicture.panelX
        width: withPicture.warningWidth
        height: implicitHeight
        active: editorModel.check.warning !== ""
        visible: active

        sourceComponent: VariantWarning {
            editor: editorModel
        }
    }

    Lazy {
        id: picker

        active: false

        sourceComponent: Picker {
            parent: page
            board: draftBoard
            size: page.input.sums ? 9 : draftBoard.size
            staysOpen: page.input.inMargin
            tools: page.input.sums ? [editorCommands.zero, editorKeys.aside] : page.input.canJoin ? [editorCommands.join] : []
            onPicked: key => page.input.sums && key === 0 ? page.input.backspace() : page.input.type(key)
        }
    }

    Lazy {
        id: menu

        active: false

        sourceComponent: EditorMenu {
            parent: page
            editor: editorModel
            commands: editorCommands
            cardSolves: !page.checking
            onRan: byKeys => page.byKeys = byKeys
        }
    }

    Lazy {
        id: kindSheet

        active: false

        sourceComponent: KindSheet {
            parent: page
            editor: editorModel
        }
    }

    Lazy {
        id: toolSheet

        active: false

        sourceComponent: ToolSheet {
            parent: page
            editor: editorModel
            lists: editorLists
            onRulesRequested: byKeys => {
                page.byKeys = byKeys;
                page.showSheet(kindSheet);
            }
        }
    }

    Lazy {
        id: namesSheet

        active: false

        sourceComponent: NamesSheet {
            parent: page
            editor: editorModel
        }
    }

    Lazy {
        id: clueSheet

        active: false

        sourceComponent: ClueSheet {
            parent: page
            place: Qt.rect(toolBar.x, Math.max(0, page.height - view.height + toolBar.y - view.contentY), toolBar.width, 0)
            editor: editorModel
        }
    }
}
