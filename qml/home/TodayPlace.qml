pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

HomePlace {
    id: place

    title: qsTr("Today")
    subtitle: cramped ? "" : dailies.todayName

    // A page over this one may have deleted a game, or imported some.
    onVisibleChanged: {
        if (visible)
            latest.load();
    }

    Component.onCompleted: latest.load()

    DailyModel {
        id: dailies

        timed: true
        library: place.app.library
        dealer: place.app.dealer
        platform: place.app.platform
        preferences: place.app.preferences
    }

    RecentModel {
        id: latest

        most: 1
        library: place.app.library
        game: place.app.game
        platform: place.app.platform
        onChanged: place.app.notices.add(problem)
    }

    headerButtons: IconButton {
        objectName: "options"
        text: qsTr("Options")
        glyph: "options"
        ink: Theme.muted
        onClicked: place.app.showPage("OptionsPage")
    }

    banner: Lazy {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.dp(12)
        active: place.app.preferences.experience === "unasked"
        visible: active

        sourceComponent: WelcomeCard {
            app: place.app
            onAnswered: byKeys => {
                if (byKeys)
                    Navigation.focusFirst(dailyCard, true);
            }
        }
    }

    first: [
        Column {
            Layout.fillWidth: true
            visible: unfinished.count > 0

            Repeater {
                id: unfinished

                model: latest

                ContinueCard {
                    width: place.columnWidth
                    roomy: place.roomy
                    onResumed: latest.resume(0)
                }
            }
        },
        DailyCard {
            id: dailyCard

            app: place.app
            daily: dailies
        },
        NextLessonCard {
            Layout.fillWidth: true
            app: place.app
        }
    ]

    second: [
        NewGameCard {
            app: place.app
            roomy: place.roomy
        },
        OwnPuzzleCard {
            app: place.app
        },
        Flow {
            Layout.fillWidth: true

            TextButton {
                objectName: "howToPlay"
                text: qsTr("How to play")
                glyph: "help"
                onClicked: place.app.showPage("HowToPlayPage")
            }

            TextButton {
                objectName: "backup"
                text: qsTr("Backup")
                glyph: "save"
                onClicked: place.app.showPage("BackupPage")
            }

            TextButton {
                objectName: "about"
                text: qsTr("About")
                glyph: "about"
                onClicked: place.app.showPage("AboutPage")
            }
        }
    ]
}
