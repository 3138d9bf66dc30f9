import QtQuick
import Nonet

// Helpers for pages with an explained board.
AppTestCase {
    function open(name, properties) {
        const page = openPage(name, properties);
        ready(page);
        return page;
    }

    function ready(page) {
        eventually(() => !page.study.busy);
        if (page instanceof AnswerLayout)
            becomes(page.board, "interactive", page.answering);
        settle();
    }

    function cells() {
        const board = item("board");
        return Array.from({ length: 81 }, (_, index) => harness.find("cell" + index, board));
    }

    function shown() {
        return cells().map(cell => cell.digit).join("");
    }

    // Pairs of a cell and a digit, for one of the cells' sets of notes.
    function candidates(role) {
        const pairs = [];
        for (const cell of cells()) {
            for (let digit = 1; digit <= 9; ++digit) {
                if (cell[role] >> (digit - 1) & 1)
                    pairs.push([cell.index, digit]);
            }
        }
        return pairs;
    }

    // Looks at the exercise's answer and hides it again.
    function peek(page, role) {
        const stage = page.explanation.stage;
        page.explanation.stage = Explanation.Why;
        const answer = candidates(role);
        page.explanation.stage = stage;
        settle();
        return answer;
    }
}
