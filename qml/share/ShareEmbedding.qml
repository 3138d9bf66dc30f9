import QtQuick
import QtQuick.Layouts
import Nonet

// The line of HTML that puts the game in someone's own page.
Section {
    id: section

    required property ShareModel share
    required property Platform platform
    property string copiedLine

    title: qsTr("In your own web page")

    Field {
        detail: qsTr("Paste this line into the page’s HTML.")
        spacing: Theme.gap

        BodyText {
            objectName: "embedding"
            Layout.fillWidth: true
            text: section.share.embedding
            font.pixelSize: Theme.smallSize
            wrapMode: Text.WrapAnywhere
            maximumLineCount: 8
            elide: Text.ElideRight
        }

        Flow {
            Layout.fillWidth: true

            PillButton {
                objectName: "copyEmbedding"
                glyph: "copy"
                text: qsTr("Copy HTML")
                onClicked: {
                    section.share.copyEmbedding();
                    section.copiedLine = section.share.embedding;
                }
            }
        }

        Remark {
            platform: section.platform
            text: section.copiedLine !== "" && section.copiedLine === section.share.embedding ? qsTr("Copied.") : ""
        }
    }
}
