import QtQuick
import QtQuick.Layouts
import Nonet

// The draft's title, author and rules in words. However it closes, they are kept, as one step to undo.
Sheet {
    id: sheet

    required property EditorModel editor
    readonly property bool withProse: editor.forSetter || editor.prose !== ""

    // Near the top, clear of a phone's keyboard.
    y: Math.min(Theme.dp(56), Math.round((parent.height - height) / 2))
    width: Math.min(Theme.sp(400), parent.width - 2 * inset)
    innerPadding: Theme.dp(6)
    rowSpacing: 0
    title: withProse ? qsTr("Title, author and rules") : qsTr("Title and author")

    onAboutToShow: {
        titleField.text = editor.title;
        authorField.text = editor.author;
        proseField.text = editor.prose;
    }
    // After show(), which gives the focus to the sheet itself.
    onOpened: focusing.restart()
    onAboutToHide: editor.setNames(titleField.typed, authorField.typed, proseField.typed)

    Soon {
        id: focusing

        onTriggered: titleField.takeFocus()
    }

    LineField {
        id: titleField

        objectName: "draftTitle"
        label: qsTr("Title")
        onAccepted: authorField.takeFocus()
    }

    LineField {
        id: authorField

        objectName: "draftAuthor"
        label: qsTr("Author")
        onAccepted: sheet.withProse ? proseField.takeFocus() : sheet.close()
    }

    LineField {
        id: proseField

        objectName: "draftProse"
        visible: sheet.withProse
        label: qsTr("The rules in your words")
        detail: qsTr("Players read this. Nonet checks only what is drawn or switched on.")
        wrapMode: TextInput.Wrap
        // As many as a puzzle can hold in any script.
        maximumLength: Math.max(2600, sheet.editor.prose.length)
        onAccepted: sheet.close()
    }

    Field {
        PillButton {
            objectName: "namesChosen"
            Layout.fillWidth: true
            primary: true
            text: qsTr("Done")
            onClicked: sheet.close()
        }
    }
}
