pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Nonet

// What is shown in place of the board: one of the four places, and the tabs that lead to the others.
FocusScope {
    id: home

    required property AppModel app
    readonly property string place: app.place

    function loadPlace(): void {
        if (place !== "")
            places.replace(null, Navigation.pageSource(place), { "app": app, "objectName": place });
    }

    objectName: "Home"
    anchors.fill: parent
    visible: place !== ""

    onPlaceChanged: {
        // Going to play answers the welcome as well as Skip does.
        if (place === "" && app.preferences.experience === "unasked")
            app.preferences.experience = "skipped";
        if (!places.empty)
            loadPlace();
    }

    Component.onCompleted: loadPlace()

    Keys.onPressed: event => event.accepted = Navigation.moveFocus(home, event.key)
    Keys.onEscapePressed: {
        if (app.dealer.busy)
            app.dealer.giveUp();
        else if (place !== "TodayPlace")
            app.showHome();
        else if (app.platform.canLeave)
            app.platform.leave();
    }

    // The keys that need no game.
    Actions {
        app: home.app
        listening: false
        deal.listening: home.visible
        newGame.listening: home.visible
        daily.listening: home.visible
        recent.listening: home.visible
        editor.listening: home.visible
        printing.listening: home.visible
        options.listening: home.visible
        howToPlay.listening: home.visible
    }

    T.StackView {
        id: places

        objectName: "places"
        x: tabs.rail ? tabs.width : 0
        width: home.width - x
        height: notice.y
        focus: true
        clip: true
        // As in Main.qml.
        popExit: null
    }

    Lazy {
        id: notice

        readonly property real bottomEdge: tabs.rail ? home.height - Theme.gap : tabs.y - Theme.gap

        x: places.x + Math.round((places.width - width) / 2)
        y: active ? bottomEdge - height : bottomEdge + Theme.gap
        width: Math.min(Theme.sp(640), places.width - 2 * Theme.gap)
        height: Math.min(implicitHeight, home.height / 2)
        active: home.app.notices.text !== ""

        sourceComponent: MessageCard {
            objectName: "noticeCard"
            border.color: Theme.boxLine
            text: home.app.notices.text
            onClosed: {
                home.app.notices.dismiss();
                places.forceActiveFocus();
            }

            Keys.onPressed: event => event.accepted = scrollByKey(event.key)
        }
    }

    PlaceTabs {
        id: tabs

        room: Qt.size(home.width, home.height)
        current: home.place
        onChosen: name => home.app.showPlace(name)
    }

    DealingSheet {
        parent: home
        dealer: home.app.dealer
    }
}
