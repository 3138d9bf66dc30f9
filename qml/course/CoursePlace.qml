pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The Learn tab: the review, and the chapters along their path.
HomePlace {
    id: place

    readonly property var chapters: Array.from(app.course.chapters)
    readonly property int branchStart: chapters.findIndex(chapter => chapter.branch > 0)
    readonly property int secondStart: Math.min(branchStart, Math.ceil(chapters.length / 2))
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

    component Trail: ChapterPath {
        app: place.app
        nextKey: place.nextKey
        openKey: place.openKey
        onToggled: key => place.toggle(key)
        onOpenCardResized: card => place.follow(card)
    }

    component BranchTitle: Heading {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.dp(6)
        color: Theme.muted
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
        Trail {
            chapters: place.chapters.slice(0, place.secondStart)
            runsOn: !place.wide
        }
    ]

    second: [
        Trail {
            chapters: place.chapters.slice(place.secondStart, place.branchStart)
            firstNumber: place.secondStart + 1
        },
        BranchTitle {
            text: qsTr("A branch for killer Sudoku")
        },
        Trail {
            chapters: place.chapters.filter(chapter => chapter.branch === 1)
        },
        BranchTitle {
            text: qsTr("A branch for modern variants")
        },
        Trail {
            chapters: place.chapters.filter(chapter => chapter.branch === 2)
        },
        BranchTitle {
            text: qsTr("A branch for experts")
            visible: expertTrail.visible
        },
        Trail {
            id: expertTrail

            chapters: place.chapters.filter(chapter => chapter.branch === 3)
            visible: place.chapters.some(chapter => chapter.branch === 3)
        }
    ]
}
