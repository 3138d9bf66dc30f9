pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// Takes the place of the idle message while the keys choose a filter, colour candidates or draw links.
// Where it is only one row high, its buttons are icons beside the words.
Card {
    id: card

    required property AnalysisActions actions
    readonly property AnalysisPen pen: actions.input.pen
    readonly property DrawnChain chain: actions.app.view.chain
    readonly property bool linking: actions.links.on
    readonly property bool colouring: actions.noteColours.on
    readonly property bool compact: height < Theme.sp(140)
    readonly property real padding: Theme.dp(compact ? 2 : 12)
    readonly property list<Command> commands: linking ? [actions.linkKind, ...(chain.concludes ? [actions.applyChain] : []), actions.clearLinks] : colouring ? [actions.clearColours] : [actions.filters.pairs, actions.filters.off]
    readonly property string advice: {
        if (colouring)
            return qsTr("Choose a cell and then a digit to colour that candidate. A mouse can click it directly.");
        if (!linking)
            return actions.input.filter.text;
        return chain.verdict || (pen.down ? "" : qsTr("For each candidate of the chain, choose its cell and then its digit. A mouse can click it directly."));
    }
    readonly property string prompt: linking ? pen.prompt : ""
    readonly property string spoken: pen.refusal || (colouring ? qsTr("Colour %1").arg(pen.colour) : advice + "\n" + prompt)

    objectName: "analysisCard"
    color: compact ? "transparent" : Theme.surface
    border.width: compact ? 0 : 1

    onSpokenChanged: {
        words.contentY = 0;
        announcement.restart();
    }

    component Sentence: BodyText {
        Layout.fillWidth: true
        Layout.rightMargin: Theme.dp(6) // For the scroll bar.
        visible: text !== ""
        color: Theme.muted
        font.pixelSize: card.compact ? Theme.captionSize : Theme.sp(14.5)
    }

    Soon {
        id: announcement

        Component.onCompleted: restart()
        onTriggered: card.actions.app.platform.announce(card.spoken.trim())
    }

    Lazy {
        id: swatches

        x: card.padding
        y: card.padding
        width: words.width
        height: active ? Math.min(Theme.dp(44), card.height - 2 * card.padding) : 0
        active: card.colouring

        sourceComponent: PenColours {
            pen: card.pen
        }
    }

    ScrollColumn {
        id: words

        x: card.padding
        y: card.padding + swatches.height + (card.colouring ? card.padding / 2 : 0)
        width: (card.compact ? buttons.x : card.width - card.padding) - x
        height: (card.compact ? card.height : buttons.y) - y
        visible: !card.colouring || height >= Theme.sp(30)
        spacing: Theme.dp(card.compact ? 0 : 6)

        Sentence {
            objectName: "analysisText"
            text: card.pen.refusal || card.advice
            color: card.pen.refusal !== "" || (card.linking && card.chain.faulty) ? Theme.error : card.linking && card.chain.concludes ? Theme.success : Theme.muted
        }

        Sentence {
            objectName: "penPrompt"
            text: card.prompt
        }

        Sentence {
            objectName: "chainNotation"
            text: card.linking ? card.chain.notation : ""
            color: Theme.text
        }
    }

    Flow {
        id: buttons

        x: card.compact ? card.width - width : card.padding
        y: card.compact ? 0 : card.height - height - Theme.dp(7)
        width: card.compact ? card.commands.length * Theme.dp(40) : card.width - 2 * card.padding
        spacing: card.compact ? 0 : Theme.dp(6)

        Repeater {
            model: card.compact ? card.commands.length : 0

            IconButton {
                required property int index

                objectName: action ? action.objectName : ""
                width: Theme.dp(40)
                height: Math.min(implicitHeight, card.height)
                radius: Theme.radius
                action: card.commands[index] ?? null
                marked: command !== null && (command.on || command === card.actions.applyChain)
            }
        }

        Repeater {
            model: card.compact ? 0 : card.commands.length

            PillButton {
                required property int index

                objectName: action ? action.objectName : ""
                horizontalPadding: Theme.dp(12)
                action: card.commands[index] ?? null
                text: command ? command.shortText : ""
                primary: marked || command === card.actions.applyChain
            }
        }
    }
}
