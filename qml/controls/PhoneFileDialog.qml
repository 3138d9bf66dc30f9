import QtQuick
import QtQuick.Dialogs

// PhonePlatform's file dialog.
FileDialog {
    required property bool saving
    property url suggestion

    function ask(): void {
        // Until the mode is set, a file that does not exist is refused.
        if (saving)
            selectedFile = suggestion;
        open();
    }

    objectName: "fileDialog"
    fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
}
