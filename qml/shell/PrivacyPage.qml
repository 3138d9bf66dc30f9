import QtQuick
import QtQuick.Layouts
import Nonet

// packaging/store/privacy_policy.py makes docs/privacy.md from these strings.
ScrollPage {
    id: page

    title: qsTr("Privacy")

    Section {
        Field {
            label: qsTr("Nonet collects nothing")
            detail: qsTr("It has no ads, no account, no analytics and no crash reports, and it sends nothing to its authors or to anyone else.")
        }

        Field {
            label: qsTr("What it keeps")
            detail: qsTr("Your games, results, collections and options are stored on your device, until you delete them.")
        }

        Field {
            label: qsTr("Your device’s backup")
            detail: qsTr("If you have turned on the system’s backup, it includes that data, under its provider’s terms. Android uploads it only when it is encrypted with your screen lock.")
        }

        Field {
            label: qsTr("What you open and share")
            detail: qsTr("Nonet reads a file or the clipboard only when you open or paste it. What you share, save or print goes only where you send it. A link holds a game and its options, and nothing about you.")
        }

        Field {
            label: qsTr("Photos")
            detail: qsTr("A picture is read on your device. Nonet sees only the one that you take or choose, and cannot use the camera by itself. A draft keeps the part that shows the grid.")
        }

        Field {
            label: qsTr("In a browser")
            detail: qsTr("The site’s host sees the requests for Nonet’s own files, as with any web page. Your games stay in the browser, and there are no cookies.")
        }

        Field {
            label: qsTr("Deleting your data")
            detail: qsTr("On a phone, uninstall Nonet. In a browser, clear the site’s data. On a computer, delete the folder “nonet” among your user’s settings.")

            BodyText {
                objectName: "dataFolder"
                Layout.fillWidth: true
                visible: !page.app.platform.inBrowser && !page.app.platform.canShare // A desktop.
                text: page.app.folderName
                font.pixelSize: Theme.smallSize
            }
        }

        Field {
            label: qsTr("Questions")
            detail: qsTr("Write to the contact on the page where you got Nonet.")
        }
    }
}
