pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// What else can be done with the draft.
Sheet {
    id: menu

    required property EditorModel editor
    required property EditorCommands commands
    required property bool cardSolves // Whether the card offers Solve and Walkthrough.

    signal ran(bool byKeys)

    objectName: "editorMenu"
    x: parent.width - width - inset
    y: inset
    width: Math.min(Theme.sp(320), parent.width - 2 * inset)
    innerPadding: Theme.gap
    rowSpacing: 0
    title: qsTr("Menu")

    Repeater {
        model: menu.commands.inMenu.length

        ListRow {
            required property int index
            readonly property Command source: menu.commands.inMenu[index] ?? null

            objectName: "menu." + source?.objectName
            // Those that the verdict's card always shows are left out.
            visible: menu.editor.forSetter ? source !== menu.commands.share : !menu.cardSolves || (source !== menu.commands.solve && source !== menu.commands.walk)
            enabled: source?.enabled ?? false
            text: source?.text ?? ""
            glyph: source?.glyph ?? ""
            onClicked: {
                menu.ran(visualFocus);
                menu.close();
                source.trigger();
            }
        }
    }

    SwitchRow {
        objectName: "menu.setterTools"
        text: qsTr("Setter’s tools")
        detail: qsTr("Draw lines and dots, and count the solutions.")
        on: menu.editor.forSetter
        onSwitched: on => {
            menu.close();
            menu.editor.forSetter = on;
        }
    }

    SwitchRow {
        objectName: "menu.candidates"
        visible: menu.editor.forSetter
        text: qsTr("Show possible digits")
        on: menu.editor.candidatesShown
        onSwitched: on => menu.editor.candidatesShown = on
    }
}
