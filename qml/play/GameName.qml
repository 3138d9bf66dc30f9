import QtQuick
import Nonet

// A game's name and level: on one line where they fit, or else one over the other in smaller letters.
Item {
    id: label

    required property GameModel game
    required property int textSize
    required property bool countsGivens
    readonly property string level: game.severalSolutions ? qsTr("Several solutions") : game.levelName
    readonly property bool named: game.name !== ""
    readonly property string detail: named ? level : countsGivens && level !== "" ? qsTr("%n given(s)", "", game.clueCount) : ""
    readonly property bool oneLine: metrics.advanceWidth < width - 2
    readonly property bool stacked: !oneLine && named && level !== ""

    TextMetrics {
        id: metrics

        font.pixelSize: label.textSize
        font.weight: Font.DemiBold
        text: first.text + " · " + label.detail
    }

    Heading {
        id: first

        objectName: label.named ? "gameName" : "level"
        y: label.stacked ? (label.height - contentHeight - second.height) / 2 : (label.height - contentHeight) / 2
        width: label.width
        height: label.height - (label.stacked ? second.height : 0)
        text: label.named ? label.game.name : label.level
        font.pixelSize: label.textSize
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.dp(11)
        elide: Text.ElideRight
    }

    BodyText {
        id: second

        objectName: label.named ? "level" : "givenCount"
        x: label.stacked ? 0 : Math.ceil(first.contentWidth)
        y: label.stacked ? first.y + first.contentHeight : first.y + first.baselineOffset - baselineOffset
        width: label.width - x
        visible: text !== "" && (label.oneLine || label.stacked)
        leftPadding: dot.visible ? dot.width : 0
        text: label.detail
        color: Theme.muted
        font.pixelSize: label.stacked ? Math.min(label.textSize * 0.8, label.height / 3.5) : label.textSize
        wrapMode: Text.NoWrap
        elide: Text.ElideRight

        ButtonLabel {
            id: dot

            visible: !label.stacked
            text: "\u00a0·\u00a0"
            color: Theme.muted
            font: second.font
        }
    }
}
