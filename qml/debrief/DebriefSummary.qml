pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The chart's legend; what the player found, their longest pause and the practice for it; then the details.
Item {
    id: summary

    required property AppModel app
    required property DebriefModel debrief
    property bool brief: false

    Layout.fillWidth: true
    implicitHeight: details.y + (!brief && details.text !== "" ? details.height : 0)

    component Lines: BodyText {
        width: parent.width
        visible: text !== ""
        color: Theme.muted
        font.pixelSize: Theme.sp(14)
        lineHeight: 1.15
    }

    Flow {
        id: legend

        width: parent.width
        spacing: Theme.dp(12)

        Repeater {
            model: [["pattern", qsTr("A harder technique")], ["hint", qsTr("A hint")], ["mistake", qsTr("A mistake")]]

            Row {
                id: entry

                required property var modelData

                visible: Array.from(summary.debrief.bars).some(bar => bar.kind === entry.modelData[0])
                spacing: Theme.dp(6)

                MoveMark {
                    anchors.verticalCenter: parent.verticalCenter
                    kind: entry.modelData[0]
                }

                ButtonLabel {
                    text: entry.modelData[1]
                    color: Theme.muted
                    font.pixelSize: Theme.captionSize
                }
            }
        }
    }

    Lines {
        id: lead

        objectName: "debriefSummary"
        y: legend.height > 0 ? legend.height + Theme.dp(4) : 0
        text: summary.debrief.summary
    }

    TextButton {
        id: practise

        objectName: "practisePause"
        x: -horizontalPadding
        y: lead.y + (lead.text !== "" ? lead.height : 0)
        horizontalPadding: Theme.dp(4)
        width: Math.min(implicitWidth, summary.width)
        visible: summary.debrief.technique !== ""
        text: summary.debrief.practiseText
        onClicked: summary.app.showPage("PractisePage", { "technique": summary.debrief.technique })
    }

    Lines {
        id: details

        objectName: "debriefDetails"
        y: practise.y + (practise.text !== "" ? practise.height : 0)
        visible: !summary.brief && text !== ""
        text: summary.debrief.details
    }

}
