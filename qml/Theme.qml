pragma Singleton
import QtQuick

// Design tokens. Main binds the first five; everything else follows from them.
QtObject {
    property string scheme: "light" // or "dark" or "contrast"
    property string lightweight: "none"
    property real textScale: 1
    property real zoom: 1 // Above 1 in very large windows.
    property bool buildsGradually: false // Where a whole board takes long enough to stall the page.

    readonly property bool highContrast: scheme === "contrast"
    readonly property bool animates: lightweight !== "ultra"
    readonly property bool glows: lightweight === "none"
    readonly property int quick: animates ? 130 : 0

    readonly property color page: pick("#F4F6FA", "#11141B", "#000000")
    readonly property color surface: pick("#FFFFFF", "#1B202B", "#000000")
    readonly property color text: pick("#161B26", "#EEF1F7", "#FFFFFF")
    readonly property color accent: pick("#1D47B3", "#A6C2FF", "#FFE94D")
    readonly property color textOnAccent: pick("#FFFFFF", "#11141B", "#000000")
    readonly property color muted: pick("#495367", "#B9C1D1", "#EDEDED")
    readonly property color error: pick("#A3141F", "#FFA3A8", "#FFB8BC")
    readonly property color success: pick("#0E5C37", "#86E0B0", "#8CFFC2")
    readonly property color line: pick("#CDD4E0", "#343C4E", "#9A9A9A")
    readonly property color cellLine: highContrast ? "#6B6B6B" : line // Well apart from boxLine.
    readonly property color boxLine: pick("#39425A", "#7F8AA3", "#FFFFFF")
    readonly property color cardLine: highContrast ? line : surface
    readonly property color tonal: pick("#E4EBFA", "#273149", "#262626")
    readonly property color peerFill: pick("#EDF2FC", "#222A3A", "#1C1C1C")
    readonly property color sameDigitFill: pick("#D3E0FB", "#293A5E", "#14305C")
    readonly property color selectionFill: pick("#BBD0FA", "#2E4577", "#10398A")
    readonly property color filterFill: pick("#DDF5E4", "#1B3D2D", "#06331C")
    readonly property color errorFill: pick("#FDE4E6", "#4A2127", "#57000A")
    readonly property color hintFill: pick("#FFE9A8", "#524400", "#524400")
    readonly property color hintRim: pick("#FFE9A8", "#F5E05A", "#F5E05A") // A dark fill alone is hardly yellow.
    readonly property color hintOutline: pick("#B07800", "#E5B84B", "#FF9F1C")
    readonly property color castLine: Qt.alpha(accent, highContrast ? 0.8 : 0.5)
    readonly property color dimmed: pick("#757E91", "#8E97A9", "#A8A8A8")
    // A picture of a puzzle, and the marks on it. They show on dark screenshots too.
    readonly property color paper: pick("#FFFFFF", "#D5D9E0", "#FFFFFF")
    readonly property color cursorOnPaper: "#2F6BFF"
    readonly property color doubtOnPaper: "#C47F00"
    readonly property color scrim: animates ? pick("#5511141B", "#99000000", "#CC000000") : "transparent"

    readonly property list<string> lightCellColours: ["#FFCFCB", "#FFDAB0", "#FBF0A0", "#C8EDB9", "#B5EBE2", "#C3E2FF", "#DED5FF", "#FBCFEE", "#DADDE3"]
    readonly property list<string> darkCellColours: ["#652A2A", "#5E3A14", "#4C4711", "#24491F", "#114A46", "#1B4268", "#43357A", "#602A54", "#3F434C"]
    readonly property list<string> cellColours: scheme === "light" ? lightCellColours : darkCellColours
    // Behind a candidate, in any theme. They are stronger than a cell's colours, on which they may lie.
    readonly property list<string> noteColours: ["#FF8A80", "#FFB04D", "#F2DE30", "#7FDB63", "#4FDBC8", "#70BCFF", "#B9A3FF", "#FA94DB", "#B4BAC6"]
    readonly property color textOnNoteColour: "#11141B"
    // For the cases of a forcing chain.
    readonly property list<string> lightCaseColours: ["#1D47B3", "#B34700", "#8E24AA", "#00756B", "#39425A"]
    readonly property list<string> darkCaseColours: [highContrast ? "#FFE94D" : "#A6C2FF", "#FFA866", "#E7A6FF", "#5FE0D0", "#EEF1F7"]
    readonly property list<string> caseColours: scheme === "light" ? lightCaseColours : darkCaseColours

    readonly property int captionSize: sp(12)
    readonly property int smallSize: sp(13.5)
    readonly property int bodySize: sp(15)
    readonly property int titleSize: sp(17)
    readonly property int gap: dp(8)
    readonly property int margin: dp(16)
    readonly property int radius: dp(12)
    readonly property int touchSize: dp(48)

    function pick(light: string, dark: string, contrast: string): string {
        return scheme === "light" ? light : scheme === "dark" ? dark : contrast;
    }

    // A length in design pixels.
    function dp(length: real): int {
        return Math.round(length * zoom);
    }

    // A length that also grows with the text.
    function sp(length: real): int {
        return Math.round(length * zoom * textScale);
    }
}
