import QtQuick
import Nonet

// It only reports a press; `on` stays bound to whatever it shows.
ListRow {
    id: row

    required property bool on

    signal switched(bool on)

    onClicked: switched(!on)

    ticked: on

    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true

    Rectangle {
        id: track

        implicitWidth: Theme.dp(42)
        implicitHeight: Theme.dp(24)
        radius: height / 2
        color: row.on ? Theme.accent : "transparent"
        border.color: row.on ? Theme.accent : Theme.muted
        border.width: Theme.dp(1.5)

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            x: (row.on ? track.width - track.height / 2 : track.height / 2) - width / 2
            width: Theme.dp(row.on ? 18 : 14)
            height: width
            radius: width / 2
            color: row.on ? Theme.textOnAccent : Theme.muted

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
    }
}
