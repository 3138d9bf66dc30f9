pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Nonet

// The result of a won game and how it went, which scroll where room is short, over Share and Next puzzle.
Message {
    id: card

    required property Actions actions
    readonly property AppModel app: actions.app
    readonly property var figures: Array.from(result.figures)
    readonly property bool tight: width < Theme.sp(260) || height < Theme.sp(200)
    readonly property bool tall: height >= Theme.sp(520)
    readonly property real padding: Theme.dp(tight ? 8 : 16)
    property bool copied: false

    objectName: "winCard"
    title: result.title
    text: result.text + figures.map(figure => "\n" + figure.value + " " + figure.label).join("")
    closable: false
    scroller: view

    onVisibleChanged: copied = false

    Component.onCompleted: story.open("")

    WinModel {
        id: result

        game: card.app.game
        library: card.app.library
        dealer: card.app.dealer
        platform: card.app.platform
        preferences: card.app.preferences
    }

    DebriefModel {
        id: story

        game: card.app.game
        library: card.app.library
        preferences: card.app.preferences
    }

    NextPuzzle {
        id: next

        app: card.app
        win: result
    }

    // In a tiny window the card lies over the board, which must not be pressed through it.
    MouseArea {
        anchors.fill: parent
    }

    // These come first, so that Next puzzle gets the focus.
    Item {
        id: buttons

        x: card.padding
        y: card.height - height - card.padding / 2
        width: card.width - 2 * card.padding
        height: Math.max(nextButton.implicitHeight, Theme.dp(card.tight ? 44 : 52))

        PillButton {
            id: nextButton

            objectName: "dealAgain"
            anchors.right: parent.right
            width: parent.width - shareButton.width - Theme.dp(card.tight ? 4 : 8)
            height: parent.height
            horizontalPadding: Theme.gap
            radius: Theme.sp(23)
            primary: true
            text: result.lesson ? qsTr("Back to the course") : qsTr("Next puzzle")
            onClicked: next.open()
        }

        Item {
            id: shareButton

            readonly property string label: card.copied ? qsTr("Copied") : card.app.platform.canShare ? qsTr("Share") : qsTr("Copy result")
            readonly property bool worded: parent.width >= Theme.sp(260)

            function share(): void {
                card.copied = result.share(story);
                if (card.copied)
                    card.app.platform.announce(qsTr("Your result is copied. It gives away nothing of the puzzle."));
            }

            width: worded ? Math.round(parent.width * 0.4) : Theme.dp(44)
            height: parent.height

            PillButton {
                objectName: "shareResult"
                anchors.fill: parent
                visible: shareButton.worded
                horizontalPadding: Theme.gap
                radius: nextButton.radius
                text: shareButton.label
                onClicked: shareButton.share()
            }

            IconButton {
                objectName: "shareResult"
                anchors.fill: parent
                visible: !shareButton.worded
                text: shareButton.label
                glyph: card.copied ? "check" : "share"
                ink: Theme.accent
                onClicked: shareButton.share()
            }
        }
    }

    ScrollColumn {
        id: view

        y: card.padding * 0.75
        width: card.width
        height: buttons.y - y - Theme.dp(2)
        widest: width - 2 * card.padding
        spacing: Theme.dp(card.tall ? 12 : 4)

        Flow {
            Layout.fillWidth: true
            spacing: heading.width + counts.width + Theme.gap <= width ? width - heading.width - counts.width - 1 : 0

            Heading {
                id: heading

                width: Math.min(Math.ceil(implicitWidth), parent.width)
                text: card.title
                font.pixelSize: Theme.sp(card.tight ? 17 : 24)
                font.weight: Font.Bold
            }

            BodyText {
                id: counts

                objectName: "winCounts"
                width: heading.width + Math.ceil(implicitWidth) + Theme.gap <= parent.width ? Math.ceil(implicitWidth) : parent.width
                text: result.text
                color: Theme.muted
                font.pixelSize: Theme.captionSize

                // Not padding, which would lay the text out again from inside its layout, and crash Qt 6.12.
                transform: Translate {
                    y: counts.x > 0 ? heading.baselineOffset - counts.baselineOffset : 0
                }
            }
        }

        Grid {
            id: tiles

            Layout.fillWidth: true
            Layout.topMargin: Theme.dp(4)
            visible: card.figures.length > 0
            columns: Math.max(1, Math.min(card.figures.length, Math.floor(view.widest / Theme.sp(84))))
            spacing: Theme.gap

            Repeater {
                model: card.figures

                Rectangle {
                    id: tile

                    required property var modelData

                    objectName: "win." + modelData.key
                    width: Math.floor((view.widest + tiles.spacing) / tiles.columns - tiles.spacing)
                    height: words.height + 2 * words.y
                    radius: Theme.radius
                    color: Theme.page
                    border.color: Theme.highContrast ? Theme.line : color

                    Accessible.role: Accessible.StaticText
                    Accessible.name: modelData.value + " " + modelData.label

                    Column {
                        id: words

                        x: Theme.dp(10)
                        y: Theme.gap
                        width: tile.width - 2 * x

                        Figure {
                            height: Theme.sp(22)
                            text: tile.modelData.value
                            color: tile.modelData.good ? Theme.success : Theme.text
                            font.pixelSize: Theme.sp(16)
                            font.weight: Font.DemiBold
                        }

                        Figure {
                            height: Theme.sp(18)
                            text: tile.modelData.label
                            color: Theme.muted
                            font.pixelSize: Theme.captionSize
                        }
                    }
                }
            }
        }

        RowLayout {
            Layout.topMargin: -Theme.dp(2)
            Layout.bottomMargin: -Theme.dp(6)
            visible: story.hasMoves

            Heading {
                Layout.fillWidth: true
                visible: chart.visible
                text: qsTr("How it went")
            }

            TextButton {
                objectName: "replay"
                Layout.rightMargin: -Theme.dp(6)
                Layout.maximumWidth: view.widest * 0.6
                text: qsTr("Replay")
                onClicked: card.app.showPage("DebriefPage")
            }
        }

        PauseChart {
            id: chart

            Layout.preferredHeight: Theme.dp(card.tall ? 150 : 46)
            debrief: story
            onChosen: move => card.app.showPage("DebriefPage", { "firstMove": move })
        }

        DebriefSummary {
            app: card.app
            debrief: story
            brief: !card.tall
        }
    }

    component Figure: ButtonLabel {
        width: parent.width
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        wrapMode: Text.NoWrap
    }
}
