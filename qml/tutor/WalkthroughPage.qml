pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

StudyLayout {
    id: page

    // A puzzle of any board as one word. Where it is empty, the game's puzzle is shown.
    property string puzzle
    readonly property WalkthroughModel walkthrough: WalkthroughModel {
        game: page.app.game
    }
    readonly property Explanation explanation: walkthrough.explanation

    title: qsTr("Walkthrough")
    study: walkthrough
    spoken: walkthrough.title + "\n" + (explanation.spoken || walkthrough.text)

    Component.onCompleted: walkthrough.open(puzzle)

    onKeyUnused: event => {
        event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End;
        if (event.accepted)
            walkthrough.goTo(event.key === Qt.Key_Home ? 0 : walkthrough.lastIndex);
    }

    aside: StepList {
        visible: page.walkthrough.lastIndex > 0
        walkthrough: page.walkthrough
    }

    controls: [
        Flow {
            Layout.fillWidth: true
            visible: page.explanation.linkCount > 0

            LinkStepper {
                explanation: page.explanation
            }
        },
        RowLayout {
            spacing: 0

            IconButton {
                objectName: "previousStep"
                text: qsTr("Previous step")
                glyph: "back"
                enabled: page.walkthrough.index > 0
                autoRepeat: true
                focusPolicy: Qt.NoFocus
                onClicked: slider.nudge(-1)
            }

            ValueSlider {
                id: slider

                objectName: "stepSlider"
                Layout.fillWidth: true
                focus: true
                to: page.walkthrough.lastIndex
                current: page.walkthrough.index
                label: qsTr("Step")
                onChosen: value => page.walkthrough.goTo(value)
            }

            PillButton {
                objectName: "nextStep"
                Layout.leftMargin: Theme.gap
                Layout.maximumWidth: page.panelWidth * 0.45
                primary: true
                text: qsTr("Next", "step")
                enabled: page.walkthrough.index < page.walkthrough.lastIndex
                autoRepeat: true
                focusPolicy: Qt.NoFocus
                onClicked: slider.nudge(1)
            }
        }
    ]

    headerButtons: [
        CopyStepButton {
            visible: offered && page.width >= Theme.dp(260)
            app: page.app
            explanation: page.explanation
            sheetParent: page
        },
        LegendButton {
            app: page.app
        },
        IconButton {
            objectName: "stepLesson"
            visible: page.explanation.technique !== ""
            text: qsTr("Lesson")
            glyph: "book"
            onClicked: page.app.showPage("LessonPage", { "technique": page.explanation.technique })
        }
    ]

    CountedHeading {
        objectName: "stepTitle"
        text: page.walkthrough.title
        counter: page.explanation.stage !== Explanation.Hidden ? page.walkthrough.index + " / " + (page.walkthrough.lastIndex - 1) : ""
    }

    Paragraph {
        visible: text !== ""
        text: page.explanation.englishName
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Paragraph {
        objectName: "stepText"
        text: page.explanation.text || page.walkthrough.text

        Accessible.name: page.explanation.spoken || text
    }

    LemmaList {
        explanation: page.explanation
    }

    Flow {
        Layout.fillWidth: true
        visible: page.walkthrough.hasProgress && page.walkthrough.index === 0

        PillButton {
            objectName: "toggleStart"
            text: page.walkthrough.fromProgress ? qsTr("Start from the givens") : qsTr("Start from my marks")
            onClicked: page.walkthrough.toggleStart()
        }
    }
}
