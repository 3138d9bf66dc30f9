import QtQuick
import QtQuick.Layouts
import Nonet

ScrollPage {
    id: page

    title: qsTr("About")

    Image {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: Theme.dp(96)
        Layout.preferredHeight: Theme.dp(96)
        source: "../nonet.png"
        mipmap: true
    }

    Heading {
        Layout.fillWidth: true
        text: "Nonet " + page.app.version
        font.pixelSize: Theme.sp(22)
        horizontalAlignment: Text.AlignHCenter
    }

    Section {
        Field {
            label: qsTr("A Sudoku game, solver and tutor.")
            detail: qsTr("It has no ads, no account and no network. Your games stay on this device, and in its backup if you keep one.")
        }

        Field {
            label: qsTr("Free software")
            detail: page.app.platform.inBrowser ? qsTr("Nonet’s source is under the MIT licence. This site includes Qt for WebAssembly, so as a whole it is under the GNU GPL version 3. It also uses Project Nayuki’s QR Code generator, under the MIT licence, and the fonts Inter and Noto, under the SIL Open Font License.") : qsTr("Nonet is under the MIT licence. It is built with Qt, under the GNU LGPL version 3, and Project Nayuki’s QR Code generator, under the MIT licence.")
        }

        Field {
            label: qsTr("Credits")
            detail: qsTr("The link format and the options come from Yasminoku, by Joan Alba Maldonado; Nonet shares no code with it. Ratings follow SukakuExplainer’s scale. The translations are model-written.")
        }
    }

    Section {
        PageRow {
            objectName: "privacy"
            text: qsTr("Privacy")
            onClicked: page.app.showPage("PrivacyPage", {})
        }

        PageRow {
            objectName: "licences"
            text: qsTr("Licences")
            onClicked: page.app.showPage("LicencesPage", {})
        }
    }
}
