import QtQuick
import QtQuick.Layouts
import Nonet

// The Learn tab: the review, and the chapters along their path.
HomePlace {
    id: place

    readonly property var chapters: Array.from(app.course.chapters)
    readonly property int branchStart: chapters.findIndex(chapter => chapter.killer)
    readonly property int secondStart: Math.ceil(branchStart / 2)
    readonly property string nextKey: {
        const lesson = app.course.nextLesson;
        return chapters.find(chapter => Array.from(chapter.lessons).includes(lesson))?.key ?? "";
    }
    property string openKey: nextKey
    property Item openCard
    // Once the card has its full height.
    readonly property Soon showOpenCard: Soon {
        onTriggered: place.reveal(place.openCard)
    }

    function toggle(key: string): void {
        openKey = openKey === key ? "" : key;
    }

    function follow(card: Item): void {
        openCard = card;
        // On arrival, a review that is due stays in sight.
        if (openKey !== nextKey || app.course.dueCount === 0)
            showOpenCard.restart();
    }

    title: qsTr("Learn")

    onNextKeyChanged: openKey = nextKey

    headerButtons: TextButton {
        objectName: "allTechniques"
        text: qsTr("All techniques")
        onClicked: place.app.showPage("LearnPage", {})
    }

    first: [
        MixedReviewCard {
            app: place.app
        },
        ChapterPath {
            app: place.app
            chapters: place.chapters.slice(0, place.secondStart)
            nextKey: place.nextKey
            openKey: place.openKey
            runsOn: !place.wide
            onToggled: key => place.toggle(key)
            onOpenCardResized: card => place.follow(card)
        }
    ]

    second: [
        ChapterPath {
            app: place.app
            chapters: place.chapters.slice(place.secondStart, place.branchStart)
            firstNumber: place.secondStart + 1
            nextKey: place.nextKey
            openKey: place.openKey
            onToggled: key => place.toggle(key)
            onOpenCardResized: card => place.follow(card)
        },
        Heading {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.dp(6)
            text: qsTr("A branch for killer Sudoku")
            color: Theme.muted
        },
        ChapterPath {
            app: place.app
            chapters: place.chapters.slice(place.branchStart)
            nextKey: place.nextKey
            openKey: place.openKey
            onToggled: key => place.toggle(key)
            onOpenCardResized: card => place.follow(card)
        }
    ]
}
