import QtQuick
import QtQuick.Layouts
import Nonet

// The part of the notices that has the page's title.
ScrollPage {
    id: page

    title: licences.titles[0]

    Licences {
        id: licences
    }

    Repeater {
        model: licences.paragraphs(page.title)

        BodyText {
            required property string modelData

            Layout.fillWidth: true
            Layout.leftMargin: Theme.dp(4)
            Layout.rightMargin: Theme.dp(4)
            text: modelData
            font.pixelSize: Theme.smallSize
        }
    }
}
