pragma ComponentBehavior: Bound
import QtQuick
import Nonet

// Commands as equal tiles that fill its size.
Grid {
    id: grid

    required property list<Command> commands
    property bool narrow: false

    columns: commands.length

    Repeater {
        model: grid.commands.length

        ToolTile {
            required property int index

            objectName: action ? action.objectName : ""
            width: Math.floor(grid.width / grid.columns)
            height: Math.floor(grid.height / Math.ceil(grid.commands.length / grid.columns))
            narrow: grid.narrow
            action: grid.commands[index] ?? null
        }
    }
}
