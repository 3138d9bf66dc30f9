import QtQuick
import QtQuick.Dialogs
import Nonet

// FilePicker's dialog where there are no Widgets.
FileDialog {
    required property FilePicker picker
    required property bool saving
    required property url suggestion

    fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
    currentFile: suggestion

    onAccepted: {
        picker.chosen(selectedFile);
        destroy();
    }
    onRejected: destroy()
}
