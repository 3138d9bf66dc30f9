import QtQuick
import Nonet

IconButton {
    required property AppModel app

    objectName: "showLegend"
    text: qsTr("What the marks mean")
    glyph: "legend"
    onClicked: app.showPage("LegendPage", {})
}
