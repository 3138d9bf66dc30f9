import QtQuick
import Nonet

// Goes through an explanation's chain link by link. It shows only where there is a chain.
Row {
    id: stepper

    required property Explanation explanation
    property bool wide: false

    component StepButton: IconButton {
        implicitWidth: Theme.dp(38)
        implicitHeight: Theme.dp(44)
        ink: Theme.accent
    }

    visible: explanation.linkCount > 0

    StepButton {
        objectName: "previousLink"
        text: qsTr("Previous link")
        glyph: "previous"
        onClicked: stepper.explanation.stepLink(-1)
    }

    BodyText {
        objectName: "linkCounter"
        width: Math.min(Theme.sp(stepper.wide ? 88 : 56), Theme.dp(stepper.wide ? 88 : 80))
        height: Theme.dp(44)
        text: {
            const shown = stepper.explanation;
            if (shown.link > 0)
                return qsTr("Link %1/%2").arg(shown.link).arg(shown.linkCount);
            if (shown.lemma > 0)
                return qsTr("Lemma %1/%2").arg(shown.lemma).arg(shown.lemmaCount);
            return shown.lemmaCount > 0 ? qsTr("%n lemma(s)", "", shown.lemmaCount) : qsTr("%n link(s)", "", shown.linkCount);
        }
        color: Theme.muted
        font.pixelSize: Theme.smallSize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        wrapMode: Text.NoWrap
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    StepButton {
        objectName: "nextLink"
        text: qsTr("Next link")
        glyph: "next"
        onClicked: stepper.explanation.stepLink(1)
    }
}
