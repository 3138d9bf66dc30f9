import QtQuick
import Nonet

// Where each part of the game goes in a window of any shape. Nothing here depends on the state of
// the game, so the board never moves during play.
QtObject {
    required property real width
    required property real height
    required property int size // Of the board, which decides the number of keys.
    required property bool withPanel
    required property bool withSolverTools
    required property bool proportional

    readonly property bool wide: width > height * 1.05
    readonly property bool tiny: wide ? width < 520 || height < 290 : width < 280 || height < 470
    readonly property bool roomy: wide && !tiny && height >= 560 && width >= 760
    readonly property var parts: tiny ? tinyParts() : !wide ? portraitParts() : roomy ? desktopParts() : landscapeParts()

    readonly property rect board: fitted(parts.board)
    readonly property rect status: part("status")
    readonly property rect keypad: part("keypad")
    readonly property rect tools: part("tools")
    readonly property rect solverTools: part("solverTools")
    readonly property rect panel: part("panel")
    readonly property rect message: part("message")
    readonly property rect cardToggle: part("cardToggle")
    readonly property rect allControls: part("allControls")
    // The least room for a hint: a title, three lines and a row of buttons.
    readonly property real hintHeight: Theme.sp(152)
    readonly property int keypadColumns: parts.keypadColumns ?? Math.ceil(Math.sqrt(size))
    readonly property int toolRows: parts.toolRows ?? 1

    function part(name: string): rect {
        return parts[name] ?? Qt.rect(0, 0, 0, 0);
    }

    // A card that needs more than the message area takes the place of whole rows of controls.
    function cardArea(wanted: real): rect {
        const length = Math.min(allControls.height, Math.max(message.height, wanted));
        let top = Math.min(message.y, allControls.bottom - length);
        let bottom = top + length;
        for (const row of [solverTools, tools, keypad, panel]) {
            if (row.top < bottom && row.bottom > top) {
                top = Math.min(top, row.top);
                bottom = Math.max(bottom, row.bottom);
            }
        }
        return Qt.rect(message.x, top, message.width, bottom - top);
    }

    // A list goes beside the hint's card where there is room for both, and otherwise takes turns with it.
    function listArea(): rect {
        const card = cardArea(hintHeight);
        const above = card.top - allControls.top - Theme.gap;
        const below = allControls.bottom - card.bottom - Theme.gap;
        if (tiny || Math.max(above, below) < Theme.sp(190))
            return allControls;
        return Qt.rect(allControls.x, above > below ? allControls.top : card.bottom + Theme.gap, allControls.width, Math.max(above, below));
    }

    function clamp(value: real, lowest: real, highest: real): int {
        return Math.round(Math.max(lowest, Math.min(value, highest)));
    }

    function fitted(area: rect): rect {
        const side = Math.min(area.width, area.height);
        if (!proportional)
            return area;
        return Qt.rect(area.x + Math.round((area.width - side) / 2), area.y + Math.round((area.height - side) / 2), side, side);
    }

    // What a stretched board takes of the `slack` that a square one would leave to the controls.
    function stretch(slack: real, share: real): int {
        return proportional ? 0 : Math.max(0, Math.round(slack * share));
    }

    // Stacks `rows`, which are pairs of a name and a height, down `column`. Rows of no height are left out.
    function stacked(column: rect, gap: real, rows: var): var {
        const placed = {};
        let y = column.y;
        for (const [name, rowHeight] of rows) {
            if (rowHeight > 0) {
                placed[name] = Qt.rect(column.x, y, column.width, rowHeight);
                y += rowHeight + gap;
            }
        }
        return placed;
    }

    function withGap(rowHeight: real, gap: real): real {
        return rowHeight > 0 ? rowHeight + gap : 0;
    }

    function tinyParts(): var {
        const bar = 30;
        const board = wide ? Qt.rect(3, 3, width - bar - 3, height - 6) : Qt.rect(3, bar, width - 6, height - bar - 3);
        return {
            "board": board,
            "status": Qt.rect(wide ? width - bar : 0, 0, bar, bar),
            "cardToggle": wide ? Qt.rect(width - bar, bar, bar, 2 * bar) : Qt.rect(bar, 0, 2 * bar, bar),
            "message": Qt.rect(board.x, height - 3, board.width, 0),
            "allControls": board
        };
    }

    // Enough rows for keys as wide as a finger, if they fit in `spare`; more than ten keys never share one.
    function keyRows(spare: real): int {
        const wanted = width >= 560 ? 1 : Math.ceil((size + 1) / 7);
        return clamp(Math.floor(spare / Theme.dp(51)), size > 9 ? 2 : 1, wanted);
    }

    function portraitParts(): var {
        const gap = Theme.dp(height < 700 ? 5 : 6);
        const column = Qt.rect(Theme.gap, 0, width - 2 * Theme.gap, height - Theme.gap);
        const status = Theme.dp(height < 700 ? 44 : 48);
        const tools = Theme.dp(height < 700 ? 48 : 52);
        const solverTools = withSolverTools ? Theme.dp(44) : 0;
        const panel = withPanel ? Theme.dp(height < 700 ? 48 : 54) : 0;
        const shared = column.height - status - tools - 4 * gap - withGap(solverTools, gap) - withGap(panel, gap);

        // A square board comes first, then rows of keys, then room for a hint. All three share what is left.
        const leastMessage = Theme.dp(width >= 560 ? 104 : size > 9 ? 24 : 48);
        const spare = shared - column.width - leastMessage;
        const rows = keyRows(spare);
        const leastKeypad = rows === 1 ? Theme.dp(width < 560 && spare < Theme.dp(60) ? 48 : 60) : clamp(spare, Theme.dp(80), rows * Theme.dp(56));
        const free = shared - column.width - leastKeypad;
        const slack = free - (free >= hintHeight ? hintHeight : leastMessage);
        const taller = Math.min(stretch(slack, 0.5), stretch(column.width, 0.12));
        const keypad = leastKeypad + clamp(free - taller - Theme.sp(190), 0, rows * Theme.dp(20));
        const message = clamp(shared - column.width - taller - keypad, leastMessage, Theme.sp(230));
        const placed = stacked(column, gap, [["status", status], ["board", shared - keypad - message], ["message", message], ["solverTools", solverTools], ["tools", tools], ["keypad", keypad], ["panel", panel]]);
        placed.allControls = Qt.rect(column.x, placed.message.y, column.width, column.height - placed.message.y);
        placed.keypadColumns = Math.ceil((size + 1) / rows);
        return placed;
    }

    function landscapeParts(): var {
        const gap = Theme.dp(5);
        const inner = height - 2 * Theme.gap;
        const beside = width - inner - 3 * Theme.gap - gap;
        const side = clamp(beside - stretch(beside - 300, 0.3), 256, Math.max(256, width * 0.56));
        const column = Qt.rect(width - side - Theme.gap, Theme.dp(2), side, inner + Theme.gap - Theme.dp(2));
        const status = Theme.dp(42);
        const solverTools = withSolverTools ? Theme.dp(40) : 0;
        const panel = withPanel ? Theme.dp(46) : 0;
        const shared = column.height - status - 2 * gap - withGap(solverTools, gap) - withGap(panel, gap);
        const keypad = clamp(shared - Theme.dp(100), Math.min(Theme.dp(156), shared - Theme.dp(24)), Theme.dp(230));
        const placed = stacked(column, gap, [["status", status], ["keypad", keypad], ["solverTools", solverTools], ["message", shared - keypad], ["panel", panel]]);
        const tools = Math.round(side * 0.4);
        placed.tools = Qt.rect(column.x + side - tools, placed.keypad.y, tools, keypad);
        placed.allControls = Qt.rect(column.x, placed.keypad.y, side, column.y + column.height - placed.keypad.y);
        placed.keypad = Qt.rect(column.x, placed.keypad.y, side - tools - gap, keypad);
        placed.board = Qt.rect(Theme.gap, Theme.gap, column.x - 2 * Theme.gap - gap, inner);
        placed.toolRows = 3;
        return placed;
    }

    function desktopParts(): var {
        const gap = Theme.dp(10);
        const margin = Theme.dp(20);
        const top = Theme.dp(60);
        const inner = height - top - margin;
        const beside = width - inner - 3 * margin - gap;
        const side = clamp(beside - stretch(beside - Theme.dp(350), 0.5), Theme.dp(300), Theme.dp(500));
        const column = Qt.rect(width - side - margin, top, side, inner);
        const tools = Theme.dp(58);
        const solverTools = withSolverTools ? Theme.dp(52) : 0;
        const panel = withPanel ? Theme.dp(56) : 0;
        const shared = inner - tools - 2 * gap - withGap(solverTools, gap) - withGap(panel, gap);
        const keypad = Math.round(Math.min(shared * 0.5, side * 0.78));
        const placed = stacked(column, gap, [["keypad", keypad], ["tools", tools], ["solverTools", solverTools], ["message", shared - keypad], ["panel", panel]]);
        placed.status = Qt.rect(margin - gap, Theme.dp(4), width - 2 * (margin - gap), top - Theme.dp(8));
        placed.board = Qt.rect(margin, top, column.x - 2 * margin - gap, inner);
        placed.allControls = column;
        return placed;
    }
}
