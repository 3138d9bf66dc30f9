import QtQuick
import QtQuick.Layouts
import Nonet

// The link, as a QR code and in letters, and the ways to pass it on.
Section {
    id: section

    required property ShareModel share
    required property Platform platform
    property string copiedLink

    Field {
        spacing: Theme.gap

        QrPicture {
            // A long link has many more modules, and a camera needs a few pixels for each.
            readonly property real side: Theme.dp(section.share.link.length > 300 ? 456 : 264)

            objectName: "qrCode"
            visible: section.share.lengthWarning === ""
            opacity: section.share.link === "" ? 0 : 1
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: true
            Layout.maximumWidth: side
            Layout.preferredHeight: Math.min(side, section.Window.width - Theme.dp(40))
            content: section.share.link

            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("QR code of the link")
        }

        BodyText {
            objectName: "lengthWarning"
            Layout.fillWidth: true
            visible: text !== ""
            text: section.share.lengthWarning
        }

        Flow {
            Layout.fillWidth: true
            spacing: Theme.dp(6)
            enabled: section.share.link !== ""

            PillButton {
                objectName: "copyLink"
                primary: true
                glyph: "copy"
                text: qsTr("Copy link")
                onClicked: {
                    section.share.copyLink();
                    section.copiedLink = section.share.link;
                }
            }

            PillButton {
                objectName: "shareLink"
                visible: section.platform.canShare
                glyph: "share"
                text: qsTr("Share")
                onClicked: section.platform.shareText(section.share.link)
            }
        }

        Remark {
            platform: section.platform
            text: section.copiedLink !== "" && section.copiedLink === section.share.link ? qsTr("Copied.") : ""
        }

        BodyText {
            objectName: "link"
            Layout.fillWidth: true
            text: section.share.link || qsTr("Making the link…")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
            wrapMode: Text.WrapAnywhere
            maximumLineCount: 6
            elide: Text.ElideRight
        }
    }
}
