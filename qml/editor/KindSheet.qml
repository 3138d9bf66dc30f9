import QtQuick
import QtQuick.Layouts
import Nonet

Sheet {
    id: sheet

    required property EditorModel editor

    width: Math.min(Theme.sp(400), parent.width - 2 * inset)
    innerPadding: Theme.dp(6)
    title: qsTr("Choose the size and the variant")

    KindChoice {
        variant: sheet.editor.variant
        size: sheet.editor.cells.size
        onChosen: (variant, size) => sheet.editor.setKind(variant, size)
    }

    Field {
        Layout.topMargin: 0

        PillButton {
            objectName: "kindChosen"
            Layout.fillWidth: true
            primary: true
            text: qsTr("Done")
            onClicked: sheet.close()
        }
    }
}
