pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Nonet

// Every step of the game's position. The one that is chosen becomes the hint.
Card {
    id: panel

    required property AppModel app
    required property HintModel hint
    required property Command undo
    // Whether the list stays in sight beside the hint's card. If so, the arrows draw each step that they pass.
    required property bool besideHint
    readonly property AllStepsModel steps: AllStepsModel {
        game: panel.app.game
        preferences: panel.app.preferences
        hint: panel.hint
    }

    signal closed
    signal chosenByKeys

    function takeFocus(): void {
        list.forceActiveFocus(Qt.TabFocusReason);
    }

    function moveTo(index: int): bool {
        const target = Math.max(0, Math.min(index, list.count - 1));
        if (target === list.currentIndex || list.count === 0)
            return false;
        list.currentIndex = target;
        list.positionViewAtIndex(target, ListView.Contain);
        if (besideHint && !(list.currentItem as StepRow).heading)
            steps.choose(target);
        return true;
    }

    function choose(index: int): void {
        const before = list.count;
        steps.choose(index);
        list.forceLayout();
        // A technique that opens at the foot of the list shows its first steps.
        if (list.count > before) {
            list.positionViewAtIndex(index + Math.min(2, list.count - before), ListView.Contain);
            list.positionViewAtIndex(index, ListView.Contain);
        }
    }

    function useKey(key: int): bool {
        const row = list.currentItem as StepRow;
        if (!row)
            return false;
        const page = Math.max(1, Math.floor(list.height / row.height) - 1);
        switch (key) {
        case Qt.Key_Up:
        case Qt.Key_Down:
            return moveTo(row.index + (key === Qt.Key_Up ? -1 : 1));
        case Qt.Key_PageUp:
        case Qt.Key_PageDown:
            return moveTo(row.index + (key === Qt.Key_PageUp ? -page : page));
        case Qt.Key_Home:
        case Qt.Key_End:
            return moveTo(key === Qt.Key_Home ? 0 : list.count);
        case Qt.Key_Left:
        case Qt.Key_Right:
            if (row.heading && row.open === (key === Qt.Key_Left))
                choose(row.index);
            else if (row.chosen && hint.explanation.linkCount > 0)
                hint.explanation.stepLink(key === Qt.Key_Left ? -1 : 1);
            else
                return false;
            return true;
        }
        return false;
    }

    component HeaderButton: IconButton {
        implicitWidth: Theme.dp(panel.width < Theme.dp(300) ? 34 : 42)
        implicitHeight: Theme.dp(44)
        ink: Theme.muted
    }

    objectName: "allSteps.panel"
    border.color: Theme.highContrast || !Theme.glows ? Theme.line : Theme.cardLine

    Accessible.role: Accessible.Pane
    Accessible.name: title.text

    // In a tiny window the list lies over the board, which must not be pressed through it.
    MouseArea {
        anchors.fill: parent
    }

    Patience {
        id: patience

        busy: panel.steps.busy
    }

    Connections {
        target: panel.steps

        function onModelReset(): void {
            list.currentIndex = -1;
        }

        function onChanged(): void {
            if (list.currentIndex < 0 && panel.steps.stepCount > 0) {
                list.forceLayout();
                list.currentIndex = 0;
            }
            if (!panel.steps.busy)
                panel.app.platform.announce((panel.steps.status + "\n" + panel.steps.remark).trim());
        }
    }

    RowLayout {
        id: header

        x: Theme.dp(12)
        width: panel.width - x
        spacing: 0

        Column {
            Layout.fillWidth: true
            topPadding: Theme.dp(4)

            Heading {
                id: title

                width: parent.width
                text: qsTr("All steps")
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 12
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }

            BodyText {
                objectName: "allSteps.status"
                width: parent.width
                text: panel.steps.status
                color: Theme.muted
                font.pixelSize: Theme.captionSize
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
        }

        HeaderButton {
            objectName: "allSteps.stop"
            visible: patience.over || panel.steps.stopped
            text: panel.steps.stopped ? qsTr("Go on searching") : qsTr("Stop searching")
            glyph: panel.steps.stopped ? "play" : "pause"
            ink: Theme.accent
            onClicked: panel.steps.stopped ? panel.steps.resume() : panel.steps.stop()
        }

        HeaderButton {
            objectName: "allSteps.undo"
            visible: panel.width >= Theme.dp(240)
            action: panel.undo
        }

        HeaderButton {
            objectName: "allSteps.techniques"
            text: qsTr("Techniques for hints")
            glyph: "options"
            onClicked: panel.app.showPage("TechniquesPage", {})
        }

        HeaderButton {
            objectName: "allSteps.close"
            text: qsTr("Close")
            glyph: "close"
            onClicked: panel.closed()
        }
    }

    ScrollColumn {
        id: remarks

        x: header.x
        y: header.height
        width: panel.width - 2 * x
        height: visible ? Math.min(implicitHeight, (panel.height - y) * (list.count > 0 ? 0.3 : 0.95)) : 0
        visible: panel.steps.remark !== ""
        spacing: Theme.dp(4)

        BodyText {
            objectName: "allSteps.remark"
            Layout.fillWidth: true
            text: panel.steps.remark
            color: panel.steps.mistake ? Theme.error : Theme.muted
            font.pixelSize: list.count > 0 ? Theme.captionSize : Theme.smallSize
        }

        PillButton {
            objectName: "allSteps.mistake"
            Layout.maximumWidth: remarks.width
            visible: panel.steps.mistake
            enabled: panel.hint.explanation.stage === Explanation.Hidden
            text: qsTr("Show the mistake")
            onClicked: {
                if (visualFocus)
                    panel.chosenByKeys();
                panel.hint.advance();
            }
        }
    }

    ListView {
        id: list

        objectName: "allSteps.list"
        anchors.fill: parent
        anchors.margins: Theme.dp(4)
        anchors.topMargin: remarks.y + remarks.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        activeFocusOnTab: true
        keyNavigationEnabled: false
        highlightFollowsCurrentItem: false
        model: panel.steps

        Accessible.role: Accessible.List
        Accessible.name: title.text

        Keys.onPressed: event => event.accepted = Navigation.digitForKey(event.key, event.modifiers, 9) < 0 && panel.useKey(event.key)

        T.ScrollBar.vertical: ThinScrollBar {}

        SteadyWheel {
            view: list
        }

        delegate: StepRow {
            width: list.width
            dense: panel.height < Theme.dp(420)
            current: list.activeFocus && ListView.isCurrentItem
            onClicked: {
                list.currentIndex = index;
                panel.choose(index);
            }
            onConfirmed: {
                if (!heading && !panel.besideHint)
                    panel.chosenByKeys();
                if (chosen)
                    panel.hint.advance();
                else
                    panel.choose(index);
            }
        }
    }
}
