pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// The one question of a first launch.
HomeCard {
    id: card

    required property AppModel app

    signal answered(bool byKeys)

    function answer(experience: string, level: string, byKeys: bool): void {
        if (app.preferences.level === "any")
            app.preferences.level = level;
        if (experience === "new")
            app.showPage("FirstStepsPage");
        else if (experience !== "skipped")
            app.dealer.dealClassic(level);
        answered(byKeys);
        app.preferences.experience = experience;
    }

    objectName: "welcome"
    title: qsTr("Welcome to Nonet")
    subtitle: qsTr("How well do you know Sudoku?")
    border.color: Theme.accent

    corner: TextButton {
        objectName: "experience.skipped"
        text: qsTr("Skip")
        onClicked: card.answer("skipped", "easy", visualFocus)
    }

    component Answer: PageRow {
        required property string experience
        required property string level

        objectName: "experience." + experience
        width: Math.floor((answers.width + answers.spacing) / answers.columns) - answers.spacing
        fill: Theme.tonal
        hoverFill: Theme.sameDigitFill
        ink: Theme.accent
        outline: Theme.highContrast ? Theme.accent : "transparent"
        onClicked: card.answer(experience, level, visualFocus)
    }

    Grid {
        id: answers

        width: card.room
        columns: width >= Theme.sp(860) ? 3 : 1
        spacing: Theme.gap

        Answer {
            experience: "new"
            level: "beginner"
            text: qsTr("I am new to Sudoku")
            detail: qsTr("Learn the rules on a small board.")
        }

        Answer {
            experience: "casual"
            level: "easy"
            text: qsTr("I play now and then")
            detail: qsTr("Start with an easy puzzle.")
        }

        Answer {
            experience: "experienced"
            level: "hard"
            text: qsTr("I am experienced")
            detail: qsTr("Start with a hard puzzle.")
        }
    }
}
