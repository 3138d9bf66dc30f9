import QtQuick
import Nonet

// Chooses what the editor's keys write.
Flow {
    id: layers

    required property EditorModel editor
    readonly property bool layered: editor.hasRegions || editor.hasCages

    component LayerChip: Chip {
        required property EditorModel editor
        required property int target

        marked: editor.input.layer === target
        onClicked: editor.input.layer = target
    }

    spacing: Theme.dp(5)

    LayerChip {
        objectName: "layer.regions"
        visible: editor.hasRegions
        editor: layers.editor
        target: EditorInput.Regions
        text: qsTr("Regions")
    }

    LayerChip {
        objectName: "layer.cages"
        visible: editor.hasCages
        editor: layers.editor
        target: EditorInput.Cages
        text: qsTr("Cages")
    }

    LayerChip {
        objectName: "layer.givens"
        visible: layers.layered
        editor: layers.editor
        target: EditorInput.Givens
        text: qsTr("Givens")
    }
}
