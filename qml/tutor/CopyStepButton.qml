pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Copies the step that is being explained. For a chain, it asks in which form.
IconButton {
    id: button

    required property AppModel app
    required property Explanation explanation
    // Where the question appears.
    required property Item sheetParent
    readonly property bool offered: app.preferences.solverTools && explanation.stage === Explanation.Why && explanation.technique !== ""
    readonly property StepCopier copier: StepCopier {
        explanation: button.explanation
        onCopiedChanged: {
            if (copied)
                button.app.platform.announce(qsTr("Copied"));
        }
    }

    objectName: "copyStep"
    visible: offered
    text: qsTr("Copy the step")
    glyph: copier.copied ? "check" : "copy"
    onClicked: {
        if (copier.eureka() === "") {
            copier.copyText();
        } else {
            question.active = true;
            (question.item as Sheet).show(visualFocus);
        }
    }

    Lazy {
        id: question

        active: false

        sourceComponent: Sheet {
            id: sheet

            parent: button.sheetParent
            objectName: "copyStepSheet"
            title: button.text
            innerPadding: Theme.gap
            rowSpacing: 0

            ListRow {
                objectName: "copyStep.eureka"
                text: qsTr("Copy in Eureka notation")
                detail: sheet.visible ? button.copier.eureka() : ""
                onClicked: {
                    sheet.close();
                    button.copier.copyEureka();
                }
            }

            ListRow {
                objectName: "copyStep.text"
                text: qsTr("Copy as sentences")
                onClicked: {
                    sheet.close();
                    button.copier.copyText();
                }
            }
        }
    }
}
