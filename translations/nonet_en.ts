<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>About</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>A Sudoku game, solver and tutor.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Free software</translation>
    </message>
    <message>
        <source>Nonet is under the MIT licence. It is built with Qt, under the GNU LGPL version 3, and Project Nayuki’s QR Code generator, under the MIT licence.</source>
        <translation>Nonet is under the MIT licence. It is built with Qt, under the GNU LGPL version 3, and Project Nayuki’s QR Code generator, under the MIT licence.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Credits</translation>
    </message>
    <message>
        <source>The link format and the options come from Yasminoku, by Joan Alba Maldonado; Nonet shares no code with it. Ratings follow SukakuExplainer’s scale. The translations are model-written.</source>
        <translation>The link format and the options come from Yasminoku, by Joan Alba Maldonado; Nonet shares no code with it. Ratings follow SukakuExplainer’s scale. The translations are model-written.</translation>
    </message>
    <message>
        <source>Nonet’s source is under the MIT licence. This site includes Qt for WebAssembly, so as a whole it is under the GNU GPL version 3. It also uses Project Nayuki’s QR Code generator, under the MIT licence, and the fonts Inter and Noto, under the SIL Open Font License.</source>
        <translation>Nonet’s source is under the MIT licence. This site includes Qt for WebAssembly, so as a whole it is under the GNU GPL version 3. It also uses Project Nayuki’s QR Code generator, under the MIT licence, and the fonts Inter and Noto, under the SIL Open Font License.</translation>
    </message>
    <message>
        <source>It has no ads, no account and no network. Your games stay on this device, and in its backup if you keep one.</source>
        <translation>It has no ads, no account and no network. Your games stay on this device, and in its backup if you keep one.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacy</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Fill all notes</source>
        <translation>Fill all notes</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Digit first</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Check</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Solve</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Corner notes</source>
        <translation>Corner notes</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colours</translation>
    </message>
    <message>
        <source>Drop bookmark</source>
        <translation>Drop bookmark</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Bookmark</translation>
    </message>
    <message>
        <source>Back to bookmark</source>
        <translation>Back to bookmark</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>New game…</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Daily puzzle</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Recent games</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Type in a puzzle</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Print</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Walkthrough</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom out</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom in</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Auto notes</translation>
    </message>
    <message>
        <source>Reveal…</source>
        <translation>Reveal…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Corners</source>
        <extracomment>Short for Corner notes: nine letters at most.</extracomment>
        <translation>Corners</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <comment>short</comment>
        <extracomment>Nine letters at most.</extracomment>
        <translation>Bookmark</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Short for Back to bookmark: nine letters at most.</extracomment>
        <translation>Go back</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copy the position</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>All steps</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>Place all singles</translation>
    </message>
    <message>
        <source>Solve up to…</source>
        <translation>Solve up to…</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>Short for All steps: nine letters at most.</extracomment>
        <translation>Steps</translation>
    </message>
    <message>
        <source>Restarted. Undo brings your work back.</source>
        <translation>Restarted. Undo brings your work back.</translation>
    </message>
</context>
<context>
    <name>AllStepsPanel</name>
    <message>
        <source>All steps</source>
        <translation>All steps</translation>
    </message>
    <message>
        <source>Go on searching</source>
        <translation>Go on searching</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>Stop searching</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>Techniques for hints</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Show the mistake</source>
        <translation>Show the mistake</translation>
    </message>
</context>
<context>
    <name>AnalysisActions</name>
    <message>
        <source>Colour candidates</source>
        <translation>Colour candidates</translation>
    </message>
    <message>
        <source>Marker</source>
        <extracomment>Short for Colour candidates, as with a highlighter pen: nine letters at most.</extracomment>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Next colour</translation>
    </message>
    <message>
        <source>Previous colour</source>
        <translation>Previous colour</translation>
    </message>
    <message>
        <source>Clear colours</source>
        <translation>Clear colours</translation>
    </message>
    <message>
        <source>Draw links</source>
        <translation>Draw links</translation>
    </message>
    <message>
        <source>Links</source>
        <comment>of a chain</comment>
        <extracomment>Short for Draw links: nine letters at most.</extracomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Strong or weak</source>
        <translation>Strong or weak</translation>
    </message>
    <message>
        <source>Next: strong</source>
        <translation>Next: strong</translation>
    </message>
    <message>
        <source>Next: weak</source>
        <translation>Next: weak</translation>
    </message>
    <message>
        <source>Apply the chain</source>
        <translation>Apply the chain</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Apply</translation>
    </message>
    <message>
        <source>Clear links</source>
        <translation>Clear links</translation>
    </message>
</context>
<context>
    <name>AnalysisCard</name>
    <message>
        <source>Colour %1</source>
        <translation>Colour %1</translation>
    </message>
    <message>
        <source>Choose a cell and then a digit to colour that candidate. A mouse can click it directly.</source>
        <translation>Choose a cell and then a digit to colour that candidate. A mouse can click it directly.</translation>
    </message>
    <message>
        <source>For each candidate of the chain, choose its cell and then its digit. A mouse can click it directly.</source>
        <translation>For each candidate of the chain, choose its cell and then its digit. A mouse can click it directly.</translation>
    </message>
</context>
<context>
    <name>AnswerPages</name>
    <message>
        <source>In the pattern, or true</source>
        <translation>In the pattern, or true</translation>
    </message>
    <message>
        <source>False, or the second colour</source>
        <translation>False, or the second colour</translation>
    </message>
    <message>
        <source>A fin, or an extra digit</source>
        <translation>A fin, or an extra digit</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Removed</translation>
    </message>
    <message>
        <source>Strong link</source>
        <translation>Strong link</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>Weak link</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>Written in</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 takes a whole number from %2 to %3, not “%4”.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 cannot be “%2”. Choose from: %3.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>This backup needs a newer version of Nonet.</source>
        <translation>This backup needs a newer version of Nonet.</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short.</source>
        <translation>This backup is damaged or cut short.</translation>
    </message>
    <message>
        <source>This file is not a Nonet backup.</source>
        <translation>This file is not a Nonet backup.</translation>
    </message>
    <message>
        <source>This backup is damaged: a part of it is missing.</source>
        <translation>This backup is damaged: a part of it is missing.</translation>
    </message>
    <message>
        <source>This backup is damaged: finished game %1 cannot be read.</source>
        <translation>This backup is damaged: finished game %1 cannot be read.</translation>
    </message>
    <message>
        <source>This backup is damaged: game in progress %1 cannot be read.</source>
        <translation>This backup is damaged: game in progress %1 cannot be read.</translation>
    </message>
    <message>
        <source>This backup is damaged: collection or draft %1 cannot be read.</source>
        <translation>This backup is damaged: collection or draft %1 cannot be read.</translation>
    </message>
    <message>
        <source>Your data exceeds the limit of %1 MiB for a backup. Remove a large collection first.</source>
        <translation>Your data exceeds the limit of %1 MiB for a backup. Remove a large collection first.</translation>
    </message>
    <message>
        <source>This backup is damaged: the progress in the course cannot be read.</source>
        <translation>This backup is damaged: the progress in the course cannot be read.</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Export all data</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Import data</translation>
    </message>
    <message>
        <source>Adds what is missing here. Nothing is replaced or lost.</source>
        <translation>Adds what is missing here. Nothing is replaced or lost.</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>Importing… %1%</translation>
    </message>
    <message>
        <source>You can go on playing meanwhile.</source>
        <translation>You can go on playing meanwhile.</translation>
    </message>
    <message>
        <source>Results, games, your course, collections and options in one file, to keep or to take to another device.</source>
        <translation>Results, games, your course, collections and options in one file, to keep or to take to another device.</translation>
    </message>
    <message>
        <source>Nonet has no account, and keeps your data only on this device.</source>
        <translation>Nonet has no account, and keeps your data only on this device.</translation>
    </message>
</context>
<context>
    <name>BaseButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Sudoku board</source>
        <translation>Sudoku board</translation>
    </message>
</context>
<context>
    <name>BoardNames</name>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell, by its row and column.</extracomment>
        <translation>r%1c%2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>row %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>column %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>box %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>the falling diagonal</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>the rising diagonal</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A list, and one more item that is not its last.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 and %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 or %2</translation>
    </message>
    <message>
        <source>%1 or 8</source>
        <translation>%1 or 8</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <translation>the region of %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>A cage, by its sum and its first cell.</extracomment>
        <translation>the %1 cage at %2</translation>
    </message>
    <message>
        <source>the blue group</source>
        <translation>the blue group</translation>
    </message>
    <message>
        <source>one of the blue cells</source>
        <translation>one of the blue cells</translation>
    </message>
    <message numerus="yes">
        <source>the blue cell(s)</source>
        <translation>
            <numerusform>the blue cell</numerusform>
            <numerusform>the blue cells</numerusform>
        </translation>
    </message>
    <message>
        <source>the green group</source>
        <translation>the green group</translation>
    </message>
    <message>
        <source>one of the green cells</source>
        <translation>one of the green cells</translation>
    </message>
    <message numerus="yes">
        <source>the green cell(s)</source>
        <translation>
            <numerusform>the green cell</numerusform>
            <numerusform>the green cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the yellow cell(s)</source>
        <translation>
            <numerusform>the yellow cell</numerusform>
            <numerusform>the yellow cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the red cell(s)</source>
        <translation>
            <numerusform>the red cell</numerusform>
            <numerusform>the red cells</numerusform>
        </translation>
    </message>
    <message>
        <source>a green or yellow cell</source>
        <translation>a green or yellow cell</translation>
    </message>
    <message>
        <source>the blue and green cells</source>
        <translation>the blue and green cells</translation>
    </message>
    <message numerus="yes">
        <source>the outlined row(s)</source>
        <translation>
            <numerusform>the outlined row</numerusform>
            <numerusform>the outlined rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded row(s)</source>
        <translation>
            <numerusform>the shaded row</numerusform>
            <numerusform>the shaded rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined column(s)</source>
        <translation>
            <numerusform>the outlined column</numerusform>
            <numerusform>the outlined columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded column(s)</source>
        <translation>
            <numerusform>the shaded column</numerusform>
            <numerusform>the shaded columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined region(s)</source>
        <translation>
            <numerusform>the outlined region</numerusform>
            <numerusform>the outlined regions</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>the shaded region</translation>
    </message>
    <message numerus="yes">
        <source>the outlined box(es)</source>
        <translation>
            <numerusform>the outlined box</numerusform>
            <numerusform>the outlined boxes</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded box</source>
        <translation>the shaded box</translation>
    </message>
    <message numerus="yes">
        <source>the outlined diagonal(s)</source>
        <translation>
            <numerusform>the outlined diagonal</numerusform>
            <numerusform>the outlined diagonals</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded diagonal</source>
        <translation>the shaded diagonal</translation>
    </message>
    <message>
        <source>the outlined cage</source>
        <translation>the outlined cage</translation>
    </message>
    <message>
        <source>the green cage</source>
        <translation>the green cage</translation>
    </message>
    <message>
        <source>the shaded region at %1</source>
        <translation>the shaded region at %1</translation>
    </message>
    <message>
        <source>position %1 of the boxes</source>
        <extracomment>The cells that have the same place in their boxes.</extracomment>
        <translation>position %1 of the boxes</translation>
    </message>
    <message>
        <source>the blue and yellow cells</source>
        <translation>the blue and yellow cells</translation>
    </message>
    <message>
        <source>the green and yellow cells</source>
        <translation>the green and yellow cells</translation>
    </message>
    <message>
        <source>the outlined position</source>
        <translation>the outlined position</translation>
    </message>
    <message>
        <source>the shaded position</source>
        <translation>the shaded position</translation>
    </message>
    <message>
        <source>a blue or yellow cell</source>
        <translation>a blue or yellow cell</translation>
    </message>
    <message>
        <source>the shaded regions</source>
        <translation>the shaded regions</translation>
    </message>
    <message>
        <source>the shaded boxes</source>
        <translation>the shaded boxes</translation>
    </message>
    <message>
        <source>the shaded diagonals</source>
        <translation>the shaded diagonals</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>Beginner</source>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Easy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extreme</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Jigsaw</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A variant and a size, such as Killer 9×9</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once.</source>
        <translation>Every row, column and box holds each digit once.</translation>
    </message>
    <message>
        <source>Every row, column and outlined region holds each digit once.</source>
        <translation>Every row, column and outlined region holds each digit once.</translation>
    </message>
    <message>
        <source>A puzzle from a file or a link may have lines and marks with rules of their own.</source>
        <translation>A puzzle from a file or a link may have lines and marks with rules of their own.</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by 1. With a black dot, one is twice the other.</source>
        <translation>Digits with a white dot between them differ by 1. With a black dot, one is twice the other.</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10, and with a V to 5.</source>
        <translation>Digits with an X between them add up to 10, and with a V to 5.</translation>
    </message>
    <message>
        <source>Neighbours on a green line differ by at least half the highest digit: by 5 or more at 9×9.</source>
        <translation>Neighbours on a green line differ by at least half the highest digit: by 5 or more at 9×9.</translation>
    </message>
    <message>
        <source>A number outside is the sum of the digits between the 1 and the highest digit of its row or column.</source>
        <translation>A number outside is the sum of the digits between the 1 and the highest digit of its row or column.</translation>
    </message>
    <message>
        <source>Each shaded region also holds every digit once.</source>
        <translation>Each shaded region also holds every digit once.</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit, and a grey square an even one.</source>
        <translation>A grey circle holds an odd digit, and a grey square an even one.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>A board with several rules such as thermometers and arrows.</extracomment>
        <translation>Mixed</translation>
    </message>
    <message>
        <source>Thermo</source>
        <translation>Thermo</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Custom rules</translation>
    </message>
</context>
<context>
    <name>BookCaptions</name>
    <message>
        <source>No solution</source>
        <translation>No solution</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Several solutions</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Not graded</translation>
    </message>
    <message>
        <source>This is no. %1 in disguise.</source>
        <translation>This is no. %1 in disguise.</translation>
    </message>
    <message>
        <source>Find the pattern, and cross out what it rules out.</source>
        <translation>Find the pattern, and cross out what it rules out.</translation>
    </message>
    <message>
        <source>A worksheet needs a puzzle with one solution, and rules that Nonet can read.</source>
        <translation>A worksheet needs a puzzle with one solution, and rules that Nonet can read.</translation>
    </message>
    <message>
        <source>A worksheet cannot start from a wrong digit, or from notes that lack a true one.</source>
        <translation>A worksheet cannot start from a wrong digit, or from notes that lack a true one.</translation>
    </message>
    <message>
        <source>This technique does not come up in it: %1.</source>
        <translation>This technique does not come up in it: %1.</translation>
    </message>
    <message>
        <source>It has no step to ask for.</source>
        <translation>It has no step to ask for.</translation>
    </message>
</context>
<context>
    <name>BookFile</name>
    <message>
        <source>There are no puzzles to print.</source>
        <translation>There are no puzzles to print.</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Printing was cancelled.</translation>
    </message>
    <message>
        <source>The pages could not be drawn.</source>
        <translation>The pages could not be drawn.</translation>
    </message>
</context>
<context>
    <name>BookPainter</name>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>A position may have other right answers too.</source>
        <translation>A position may have other right answers too.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Answer</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Answers</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in Nonet.</source>
        <translation>Scan a puzzle’s code to play it in Nonet.</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in your browser, at %1</source>
        <translation>Scan a puzzle’s code to play it in your browser, at %1</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>The browser did not let Nonet read the clipboard. Allow that, or paste with the keyboard.</source>
        <translation>The browser did not let Nonet read the clipboard. Allow that, or paste with the keyboard.</translation>
    </message>
    <message>
        <source>%1 is in your browser’s downloads.</source>
        <translation>%1 is in your browser’s downloads.</translation>
    </message>
    <message>
        <source>This browser is not storing Nonet’s data, because its storage is blocked or full. You can keep playing, and export your data from Backup before you close the page.</source>
        <translation>This browser is not storing Nonet’s data, because its storage is blocked or full. You can keep playing, and export your data from Backup before you close the page.</translation>
    </message>
</context>
<context>
    <name>CageSums</name>
    <message>
        <source>Crossed out.</source>
        <translation>Crossed out.</translation>
    </message>
    <message>
        <source>Press to cross it out.</source>
        <translation>Press to cross it out.</translation>
    </message>
</context>
<context>
    <name>CellDescription</name>
    <message>
        <source>Row %1, column %2.</source>
        <translation>Row %1, column %2.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>Empty.</translation>
    </message>
    <message>
        <source>Given %1.</source>
        <translation>Given %1.</translation>
    </message>
    <message>
        <source>Solution %1.</source>
        <translation>Solution %1.</translation>
    </message>
    <message>
        <source>Entry %1.</source>
        <translation>Entry %1.</translation>
    </message>
    <message>
        <source>Notes: %1.</source>
        <translation>Notes: %1.</translation>
    </message>
    <message>
        <source>Corner notes: %1.</source>
        <translation>Corner notes: %1.</translation>
    </message>
    <message>
        <source>Colour %1.</source>
        <translation>Colour %1.</translation>
    </message>
    <message>
        <source>Clashes with another cell.</source>
        <translation>Clashes with another cell.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Wrong.</translation>
    </message>
    <message>
        <source>Struck out: %1.</source>
        <translation>Struck out: %1.</translation>
    </message>
    <message>
        <source>Region %1.</source>
        <translation>Region %1.</translation>
    </message>
    <message>
        <source>The setter drew a line here.</source>
        <translation>The setter drew a line here.</translation>
    </message>
    <message>
        <source>The setter drew an arrow here.</source>
        <translation>The setter drew an arrow here.</translation>
    </message>
    <message>
        <source>The setter drew a rectangle here.</source>
        <translation>The setter drew a rectangle here.</translation>
    </message>
    <message>
        <source>The setter drew a round shape here.</source>
        <translation>The setter drew a round shape here.</translation>
    </message>
    <message>
        <source>The setter drew a cage here.</source>
        <translation>The setter drew a cage here.</translation>
    </message>
    <message>
        <source>The setter wrote “%1” here.</source>
        <translation>The setter wrote “%1” here.</translation>
    </message>
    <message>
        <source>Candidate %1 has colour %2.</source>
        <translation>Candidate %1 has colour %2.</translation>
    </message>
    <message>
        <source>Linked: %1.</source>
        <translation>Linked: %1.</translation>
    </message>
    <message>
        <source>Matches the filter.</source>
        <translation>Matches the filter.</translation>
    </message>
    <message>
        <source>Check it against the picture.</source>
        <translation>Check it against the picture.</translation>
    </message>
    <message>
        <source>This may be a slip.</source>
        <translation>This may be a slip.</translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>%1. Completed.</source>
        <translation>%1. Completed.</translation>
    </message>
</context>
<context>
    <name>ChapterLessons</name>
    <message>
        <source>Completed</source>
        <translation>Completed</translation>
    </message>
</context>
<context>
    <name>ClueSheet</name>
    <message>
        <source>Clues</source>
        <translation>Clues</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>What you draw is listed here. Once there is one solution, so are the givens that could go.</source>
        <translation>What you draw is listed here. Once there is one solution, so are the givens that could go.</translation>
    </message>
    <message>
        <source>Any one of these could go</source>
        <translation>Any one of these could go</translation>
    </message>
    <message>
        <source>The other clues</source>
        <translation>The other clues</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Delete this collection</source>
        <translation>Delete this collection</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Next unsolved</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Reading…</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Solved: %1 of %2</translation>
    </message>
    <message>
        <source>Delete this collection?</source>
        <translation>Delete this collection?</translation>
    </message>
    <message>
        <source>Your games, your results and the file it came from stay as they are.</source>
        <translation>Your games, your results and the file it came from stay as they are.</translation>
    </message>
    <message>
        <source>Print this collection</source>
        <translation>Print this collection</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Use N threads; by default, every core. The output is the same.</source>
        <translation>Use N threads; by default, every core. The output is the same.</translation>
    </message>
    <message>
        <source>Write in language L: %1.</source>
        <translation>Write in language L: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Show this help.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Show the version.</translation>
    </message>
    <message>
        <source>Usage: nonet-cli %1 [options] %2</source>
        <translation>Usage: nonet-cli %1 [options] %2</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMMAND</translation>
    </message>
    <message>
        <source>Solves, deals, explains and converts Sudoku puzzles.</source>
        <translation>Solves, deals, explains and converts Sudoku puzzles.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commands:</translation>
    </message>
    <message>
        <source>Puzzles come from files of any format, or from standard input.</source>
        <translation>Puzzles come from files of any format, or from standard input.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options:</translation>
    </message>
    <message>
        <source>There is no command called “%1”.</source>
        <translation>There is no command called “%1”.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>A command is missing.</translation>
    </message>
    <message>
        <source>For help, run: %1</source>
        <translation>For help, run: %1</translation>
    </message>
    <message>
        <source>A file may be a JPEG or PNG picture of a puzzle, or of its QR code.</source>
        <translation>A file may be a JPEG or PNG picture of a puzzle, or of its QR code.</translation>
    </message>
    <message>
        <source>For a command’s own options, run: nonet-cli COMMAND --help</source>
        <translation>For a command’s own options, run: nonet-cli COMMAND --help</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write the output: %1</source>
        <translation>Could not write the output: %1</translation>
    </message>
</context>
<context>
    <name>ConstraintText</name>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>The two diagonals also hold each digit once.</source>
        <translation>The two diagonals also hold each digit once.</translation>
    </message>
    <message>
        <source>On a diagonal.</source>
        <translation>On a diagonal.</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>The digits in a dashed cage add up to its sum, and never repeat.</source>
        <translation>The digits in a dashed cage add up to its sum, and never repeat.</translation>
    </message>
    <message numerus="yes">
        <source>Cage %1: %n cell(s) with the sum %2.</source>
        <translation>
            <numerusform>Cage %1: %n cell with the sum %2.</numerusform>
            <numerusform>Cage %1: %n cells with the sum %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>With the digit %1, this cage cannot add up to %2.</source>
        <translation>With the digit %1, this cage cannot add up to %2.</translation>
    </message>
    <message>
        <source>This cage already has the digit %1.</source>
        <translation>This cage already has the digit %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a cage.</source>
        <translation>If the digit %1 is in %2, it is not in %3, since they share a cage.</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>Digits rise along a thermometer, starting from its bulb.</translation>
    </message>
    <message>
        <source>Thermometer %1: cell %2 of %3, counting from the bulb.</source>
        <translation>Thermometer %1: cell %2 of %3, counting from the bulb.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this thermometer cannot rise all the way.</source>
        <translation>With the digit %1 here, this thermometer cannot rise all the way.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Odd and even</translation>
    </message>
    <message>
        <source>Each mark is for one cell.</source>
        <translation>Each mark is for one cell.</translation>
    </message>
    <message>
        <source>Must be odd.</source>
        <translation>Must be odd.</translation>
    </message>
    <message>
        <source>A circle takes an odd digit, which %1 is not.</source>
        <translation>A circle takes an odd digit, which %1 is not.</translation>
    </message>
    <message>
        <source>Must be even.</source>
        <translation>Must be even.</translation>
    </message>
    <message>
        <source>A square takes an even digit, which %1 is not.</source>
        <translation>A square takes an even digit, which %1 is not.</translation>
    </message>
    <message>
        <source>The digit %1 breaks a rule here (%2). %3</source>
        <extracomment>%2 is the name of a rule, and %3 is that rule as a sentence.</extracomment>
        <translation>The digit %1 breaks a rule here (%2). %3</translation>
    </message>
    <message>
        <source>Setter’s notes</source>
        <translation>Setter’s notes</translation>
    </message>
    <message>
        <source>Clone: the same digit as row %1, column %2.</source>
        <translation>Clone: the same digit as row %1, column %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2: %n cell(s).</source>
        <extracomment>Such as &quot;Shaded region 2: 9 cells.&quot;</extracomment>
        <translation>
            <numerusform>%1 %2: %n cell.</numerusform>
            <numerusform>%1 %2: %n cells.</numerusform>
        </translation>
    </message>
    <message>
        <source>%4 %1: cell %2 of %3.</source>
        <extracomment>%1 is a number, and %4 the name of a line, such as Renban line.</extracomment>
        <translation>%4 %1: cell %2 of %3.</translation>
    </message>
    <message>
        <source>It goes on to row %1, column %2.</source>
        <translation>It goes on to row %1, column %2.</translation>
    </message>
    <message>
        <source>%3 shared with row %1, column %2. %4</source>
        <extracomment>%3 is a mark, such as White dot, and %4 is its rule as a sentence.</extracomment>
        <translation>%3 shared with row %1, column %2. %4</translation>
    </message>
    <message>
        <source>%3, starting at row %1, column %2. %4</source>
        <extracomment>%3 is a kind of clue, such as Sandwich, and %4 is what it says, as a sentence.</extracomment>
        <translation>%3, starting at row %1, column %2. %4</translation>
    </message>
    <message>
        <source>A cell that this one sees already has the digit %1.</source>
        <translation>A cell that this one sees already has the digit %1.</translation>
    </message>
    <message>
        <source>The marked diagonal also holds each digit once.</source>
        <translation>The marked diagonal also holds each digit once.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anti-knight</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart hold different digits.</source>
        <translation>Cells a knight’s move apart hold different digits.</translation>
    </message>
    <message>
        <source>The digit %1 is already a knight’s move away.</source>
        <translation>The digit %1 is already a knight’s move away.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a knight’s move away.</source>
        <translation>If the digit %1 is in %2, it is not in %3, a knight’s move away.</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Anti-king</translation>
    </message>
    <message>
        <source>Cells that touch at a corner hold different digits.</source>
        <translation>Cells that touch at a corner hold different digits.</translation>
    </message>
    <message>
        <source>The digit %1 is already a king’s move away.</source>
        <translation>The digit %1 is already a king’s move away.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a king’s move away.</source>
        <translation>If the digit %1 is in %2, it is not in %3, a king’s move away.</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Disjoint groups</translation>
    </message>
    <message>
        <source>Cells in the same position in their boxes hold different digits.</source>
        <translation>Cells in the same position in their boxes hold different digits.</translation>
    </message>
    <message>
        <source>Another box already has the digit %1 in this position.</source>
        <translation>Another box already has the digit %1 in this position.</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Latin square</translation>
    </message>
    <message>
        <source>There are no boxes: only rows and columns hold each digit once.</source>
        <translation>There are no boxes: only rows and columns hold each digit once.</translation>
    </message>
    <message>
        <source>Scattered regions</source>
        <translation>Scattered regions</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Cage</translation>
    </message>
    <message>
        <source>A dashed cage without a sum never repeats a digit.</source>
        <translation>A dashed cage without a sum never repeats a digit.</translation>
    </message>
    <message>
        <source>These digits differ, and add up to %1.</source>
        <translation>These digits differ, and add up to %1.</translation>
    </message>
    <message>
        <source>A cage has no more cells than a row, and a sum that they can reach.</source>
        <translation>A cage has no more cells than a row, and a sum that they can reach.</translation>
    </message>
    <message>
        <source>Extra regions</source>
        <translation>Extra regions</translation>
    </message>
    <message>
        <source>Shaded region</source>
        <translation>Shaded region</translation>
    </message>
    <message>
        <source>A shaded region never repeats a digit.</source>
        <translation>A shaded region never repeats a digit.</translation>
    </message>
    <message>
        <source>A region has no more cells than a row.</source>
        <translation>A region has no more cells than a row.</translation>
    </message>
    <message>
        <source>This shaded region already has the digit %1.</source>
        <translation>This shaded region already has the digit %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a shaded region.</source>
        <translation>If the digit %1 is in %2, it is not in %3, since they share a shaded region.</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clones</translation>
    </message>
    <message>
        <source>Shaded shapes with the same letter hold the same digits in the same places.</source>
        <translation>Shaded shapes with the same letter hold the same digits in the same places.</translation>
    </message>
    <message>
        <source>A clone has as many cells as its original.</source>
        <translation>A clone has as many cells as its original.</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Quadruple</translation>
    </message>
    <message>
        <source>The digits in a circle on a corner all appear in the four cells round it.</source>
        <translation>The digits in a circle on a corner all appear in the four cells round it.</translation>
    </message>
    <message>
        <source>The four cells round this circle include %1.</source>
        <translation>The four cells round this circle include %1.</translation>
    </message>
    <message>
        <source>A quadruple has at most four cells, and no more digits than cells.</source>
        <translation>A quadruple has at most four cells, and no more digits than cells.</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>Odd cell</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit.</source>
        <translation>A grey circle holds an odd digit.</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>Even cell</translation>
    </message>
    <message>
        <source>A grey square holds an even digit.</source>
        <translation>A grey square holds an even digit.</translation>
    </message>
    <message>
        <source>Given candidates</source>
        <translation>Given candidates</translation>
    </message>
    <message>
        <source>A cell with small digits at its foot holds one of them.</source>
        <translation>A cell with small digits at its foot holds one of them.</translation>
    </message>
    <message>
        <source>This cell holds one of %1.</source>
        <translation>This cell holds one of %1.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point out is greater than the neighbours that they point at.</source>
        <translation>A cell whose arrowheads point out is greater than the neighbours that they point at.</translation>
    </message>
    <message>
        <source>Greater than its neighbours, except those that are maximums too.</source>
        <translation>Greater than its neighbours, except those that are maximums too.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point in is less than the neighbours that they come from.</source>
        <translation>A cell whose arrowheads point in is less than the neighbours that they come from.</translation>
    </message>
    <message>
        <source>Less than its neighbours, except those that are minimums too.</source>
        <translation>Less than its neighbours, except those that are minimums too.</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Column indexer</translation>
    </message>
    <message>
        <source>A digit between upright bars says in which column of its row the number of its own column stands.</source>
        <translation>A digit between upright bars says in which column of its row the number of its own column stands.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Row indexer</translation>
    </message>
    <message>
        <source>A digit between level bars says in which row of its column the number of its own row stands.</source>
        <translation>A digit between level bars says in which row of its column the number of its own row stands.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Box indexer</translation>
    </message>
    <message>
        <source>A digit between four bars says in which cell of its box the number of its own cell stands, counting in reading order.</source>
        <translation>A digit between four bars says in which cell of its box the number of its own cell stands, counting in reading order.</translation>
    </message>
    <message>
        <source>Kropki</source>
        <translation>Kropki</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>White dot</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by %1.</source>
        <translation>Digits with a white dot between them differ by %1.</translation>
    </message>
    <message>
        <source>Digits with %1 in a white dot between them differ by %1.</source>
        <translation>Digits with %1 in a white dot between them differ by %1.</translation>
    </message>
    <message>
        <source>The two digits differ by %1.</source>
        <translation>The two digits differ by %1.</translation>
    </message>
    <message>
        <source>With the digit %1 here, the digits at this white dot cannot differ by %2.</source>
        <translation>With the digit %1 here, the digits at this white dot cannot differ by %2.</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Black dot</translation>
    </message>
    <message>
        <source>Of two digits with a black dot between them, one is twice the other.</source>
        <translation>Of two digits with a black dot between them, one is twice the other.</translation>
    </message>
    <message>
        <source>Of two digits with %1 in a black dot between them, one is %1 times the other.</source>
        <translation>Of two digits with %1 in a black dot between them, one is %1 times the other.</translation>
    </message>
    <message>
        <source>One digit is twice the other.</source>
        <translation>One digit is twice the other.</translation>
    </message>
    <message>
        <source>One digit is %1 times the other.</source>
        <translation>One digit is %1 times the other.</translation>
    </message>
    <message>
        <source>With the digit %1 here, neither digit at this black dot can be %2 times the other.</source>
        <translation>With the digit %1 here, neither digit at this black dot can be %2 times the other.</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Digits with a V between them add up to 5.</source>
        <translation>Digits with a V between them add up to 5.</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10.</source>
        <translation>Digits with an X between them add up to 10.</translation>
    </message>
    <message>
        <source>The two digits add up to %1.</source>
        <translation>The two digits add up to %1.</translation>
    </message>
    <message>
        <source>A mark lies between two cells, and has a value that the board’s digits can meet.</source>
        <translation>A mark lies between two cells, and has a value that the board’s digits can meet.</translation>
    </message>
    <message>
        <source>Nonconsecutive</source>
        <translation>Nonconsecutive</translation>
    </message>
    <message>
        <source>Neighbours without a dot never differ by %1.</source>
        <translation>Neighbours without a dot never differ by %1.</translation>
    </message>
    <message>
        <source>Cells that share a side never differ by 1.</source>
        <translation>Cells that share a side never differ by 1.</translation>
    </message>
    <message>
        <source>All white dots are given</source>
        <translation>All white dots are given</translation>
    </message>
    <message>
        <source>All black dots are given</source>
        <translation>All black dots are given</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is twice the other.</source>
        <translation>Of neighbours without a dot, neither is twice the other.</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is %1 times the other.</source>
        <translation>Of neighbours without a dot, neither is %1 times the other.</translation>
    </message>
    <message>
        <source>Every X and V is given</source>
        <translation>Every X and V is given</translation>
    </message>
    <message>
        <source>Neighbours without an X or a V add up to neither 5 nor 10.</source>
        <translation>Neighbours without an X or a V add up to neither 5 nor 10.</translation>
    </message>
    <message>
        <source>Digits rise from the bulb.</source>
        <translation>Digits rise from the bulb.</translation>
    </message>
    <message>
        <source>A thermometer has at least two cells, and no more than a row has. None comes twice.</source>
        <translation>A thermometer has at least two cells, and no more than a row has. None comes twice.</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Slow thermometer</translation>
    </message>
    <message>
        <source>Along a notched thermometer, digits rise or stay the same, starting from its bulb.</source>
        <translation>Along a notched thermometer, digits rise or stay the same, starting from its bulb.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palindrome</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Whispers</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>Whisper line</translation>
    </message>
    <message>
        <source>Neighbours on a plain green line differ by %1 or more.</source>
        <translation>Neighbours on a plain green line differ by %1 or more.</translation>
    </message>
    <message>
        <source>Neighbours on a line marked %1 differ by %1 or more.</source>
        <translation>Neighbours on a line marked %1 differ by %1 or more.</translation>
    </message>
    <message>
        <source>Neighbours differ by %1 or more.</source>
        <translation>Neighbours differ by %1 or more.</translation>
    </message>
    <message>
        <source>A whisper line has at least two cells, and a gap that the board’s digits can meet.</source>
        <translation>A whisper line has at least two cells, and a gap that the board’s digits can meet.</translation>
    </message>
    <message>
        <source>With the digit %1 here, neighbours on this whisper line cannot differ by %2 or more.</source>
        <translation>With the digit %1 here, neighbours on this whisper line cannot differ by %2 or more.</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>Renban line</translation>
    </message>
    <message>
        <source>Consecutive digits, in any order.</source>
        <translation>Consecutive digits, in any order.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this renban line cannot hold consecutive digits.</source>
        <translation>With the digit %1 here, this renban line cannot hold consecutive digits.</translation>
    </message>
    <message>
        <source>This renban line already has the digit %1.</source>
        <translation>This renban line already has the digit %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a renban line.</source>
        <translation>If the digit %1 is in %2, it is not in %3, since they share a renban line.</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>Nabner line</translation>
    </message>
    <message>
        <source>On a line with crossbars, no two digits are equal or consecutive.</source>
        <translation>On a line with crossbars, no two digits are equal or consecutive.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Entropic line</translation>
    </message>
    <message>
        <source>Any three successive cells of a dashed line hold a low digit (up to %1), a middle one and a high one (from %2).</source>
        <translation>Any three successive cells of a dashed line hold a low digit (up to %1), a middle one and a high one (from %2).</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Modular line</translation>
    </message>
    <message>
        <source>Any three successive cells of a dotted line leave different remainders when divided by 3.</source>
        <translation>Any three successive cells of a dotted line leave different remainders when divided by 3.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Between line</translation>
    </message>
    <message>
        <source>Digits on a plain line between two circles lie strictly between the digits in those circles.</source>
        <translation>Digits on a plain line between two circles lie strictly between the digits in those circles.</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Lockout line</translation>
    </message>
    <message>
        <source>Two joined diamonds differ by %1 or more, and digits on their line are above both or below both.</source>
        <translation>Two joined diamonds differ by %1 or more, and digits on their line are above both or below both.</translation>
    </message>
    <message>
        <source>This line has at least two cells, and no more than a row has.</source>
        <translation>This line has at least two cells, and no more than a row has.</translation>
    </message>
    <message>
        <source>A line has at least two cells.</source>
        <translation>A line has at least two cells.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Arrow</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle, and may repeat.</source>
        <translation>The digits along an arrow add up to the digit in its circle, and may repeat.</translation>
    </message>
    <message>
        <source>The arrow adds up to its circle.</source>
        <translation>The arrow adds up to its circle.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this arrow cannot add up to its circle.</source>
        <translation>With the digit %1 here, this arrow cannot add up to its circle.</translation>
    </message>
    <message>
        <source>Arrow %1: cell %2 of %3, counting from the circle.</source>
        <translation>Arrow %1: cell %2 of %3, counting from the circle.</translation>
    </message>
    <message>
        <source>Arrow with a pill</source>
        <translation>Arrow with a pill</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number that its pill spells.</source>
        <translation>The digits along an arrow add up to the number that its pill spells.</translation>
    </message>
    <message>
        <source>A pill has two or three cells.</source>
        <translation>A pill has two or three cells.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Double arrow</translation>
    </message>
    <message>
        <source>Digits on a line with an arrowhead at each circle add up to the sum of those two circles.</source>
        <translation>Digits on a line with an arrowhead at each circle add up to the sum of those two circles.</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>Region sum line</translation>
    </message>
    <message>
        <source>Box borders cut a line with square beads into parts that all have the same sum.</source>
        <translation>Box borders cut a line with square beads into parts that all have the same sum.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Zipper line</translation>
    </message>
    <message>
        <source>On a toothed line, each two cells equally far from the middle have the same sum. A middle cell holds that sum.</source>
        <translation>On a toothed line, each two cells equally far from the middle have the same sum. A middle cell holds that sum.</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little killer</translation>
    </message>
    <message>
        <source>A number with a small arrow is the sum of the diagonal that it points along, where digits may repeat.</source>
        <translation>A number with a small arrow is the sum of the diagonal that it points along, where digits may repeat.</translation>
    </message>
    <message>
        <source>The sum of the diagonal that it points along.</source>
        <translation>The sum of the diagonal that it points along.</translation>
    </message>
    <message>
        <source>This diagonal adds up to %1.</source>
        <translation>This diagonal adds up to %1.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this little killer’s diagonal cannot add up to %2.</source>
        <translation>With the digit %1 here, this little killer’s diagonal cannot add up to %2.</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>A plain number outside is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>A plain number outside is the sum of the digits between the 1 and the %1 of its row or column.</translation>
    </message>
    <message>
        <source>The sum of the digits between 1 and %1.</source>
        <translation>The sum of the digits between 1 and %1.</translation>
    </message>
    <message>
        <source>The digits between the 1 and the %1 add up to %2.</source>
        <translation>The digits between the 1 and the %1 add up to %2.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this sandwich cannot add up to %2.</source>
        <translation>With the digit %1 here, this sandwich cannot add up to %2.</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>X-sum</translation>
    </message>
    <message>
        <source>A circled number outside is the sum of the nearest digits. The first of them says how many.</source>
        <translation>A circled number outside is the sum of the nearest digits. The first of them says how many.</translation>
    </message>
    <message>
        <source>The first digit says how many digits, from itself on, add up to %1.</source>
        <translation>The first digit says how many digits, from itself on, add up to %1.</translation>
    </message>
    <message>
        <source>Skyscrapers</source>
        <translation>Skyscrapers</translation>
    </message>
    <message>
        <source>A number in a square outside counts the digits seen from there. Higher digits hide lower ones.</source>
        <translation>A number in a square outside counts the digits seen from there. Higher digits hide lower ones.</translation>
    </message>
    <message>
        <source>The number of digits that are higher than all before them is %1.</source>
        <translation>The number of digits that are higher than all before them is %1.</translation>
    </message>
    <message>
        <source>An outside clue looks from one edge of the board to another, and has a number that those cells can meet.</source>
        <translation>An outside clue looks from one edge of the board to another, and has a number that those cells can meet.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a rule, and that rule as a sentence.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drawn here: %1.</source>
        <extracomment>%1 is a mark whose rule is not known for sure, such as &quot;White dot&quot; or &quot;Sandwich 12&quot;.</extracomment>
        <translation>Drawn here: %1.</translation>
    </message>
    <message>
        <source>A purple line with edges holds consecutive digits, in any order.</source>
        <translation>A purple line with edges holds consecutive digits, in any order.</translation>
    </message>
    <message>
        <source>A region may be in several pieces, which have the same letter.</source>
        <translation>A region may be in several pieces, which have the same letter.</translation>
    </message>
    <message>
        <source>A stitched grey line reads the same from both ends.</source>
        <translation>A stitched grey line reads the same from both ends.</translation>
    </message>
    <message>
        <source>With the digit %1 here, the two digits at this mark cannot add up to %2.</source>
        <translation>With the digit %1 here, the two digits at this mark cannot add up to %2.</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Writes the puzzles in another format.</source>
        <translation>Writes the puzzles in another format.</translation>
    </message>
    <message>
        <source>The format: %1. By default, line.</source>
        <translation>The format: %1. By default, line.</translation>
    </message>
</context>
<context>
    <name>CopyStepButton</name>
    <message>
        <source>Copied</source>
        <translation>Copied</translation>
    </message>
    <message>
        <source>Copy the step</source>
        <translation>Copy the step</translation>
    </message>
    <message>
        <source>Copy in Eureka notation</source>
        <translation>Copy in Eureka notation</translation>
    </message>
    <message>
        <source>Copy as sentences</source>
        <translation>Copy as sentences</translation>
    </message>
</context>
<context>
    <name>CountCommand</name>
    <message>
        <source>Stop at N solutions; by default, %1.</source>
        <translation>Stop at N solutions; by default, %1.</translation>
    </message>
    <message>
        <source>Counts each puzzle’s solutions.</source>
        <translation>Counts each puzzle’s solutions.</translation>
    </message>
</context>
<context>
    <name>CoursePlace</name>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>All techniques</source>
        <translation>All techniques</translation>
    </message>
    <message>
        <source>A branch for killer Sudoku</source>
        <translation>A branch for killer Sudoku</translation>
    </message>
    <message>
        <source>A branch for modern variants</source>
        <translation>A branch for modern variants</translation>
    </message>
    <message>
        <source>A branch for experts</source>
        <translation>A branch for experts</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily puzzles</source>
        <translation>Daily puzzles</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendar</translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Daily · %1</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Daily puzzle</translation>
    </message>
    <message>
        <source>Go to today</source>
        <translation>Go to today</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Current streak</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Best streak</translation>
    </message>
    <message>
        <source>Any level counts for the streak, as does the variant, and you can catch up on days that you missed.</source>
        <translation>Any level counts for the streak, as does the variant, and you can catch up on days that you missed.</translation>
    </message>
</context>
<context>
    <name>DealPanel</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a level or a number of givens</source>
        <translation>Choose a level or a number of givens</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Next game</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Next: %1</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Givens</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>Dealing was cancelled.</translation>
    </message>
    <message>
        <source>That technique is too hard for that level. Choose a higher level.</source>
        <translation>That technique is too hard for that level. Choose a higher level.</translation>
    </message>
    <message>
        <source>This board cannot be filled within the rules.</source>
        <translation>This board cannot be filled within the rules.</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>No symmetry</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Half turn</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quarter turn</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Mirror</translation>
    </message>
    <message>
        <source>Diagonal mirror</source>
        <translation>Diagonal mirror</translation>
    </message>
    <message>
        <source>Puzzles of that size are not dealt. Choose 4, 6, 9, 12 or 16.</source>
        <translation>Puzzles of that size are not dealt. Choose 4, 6, 9, 12 or 16.</translation>
    </message>
    <message>
        <source>That kind of board is not dealt at that level. Choose another level, size or variant.</source>
        <translation>That kind of board is not dealt at that level. Choose another level, size or variant.</translation>
    </message>
    <message>
        <source>That technique does not apply to that kind of board. Choose another technique or variant.</source>
        <translation>That technique does not apply to that kind of board. Choose another technique or variant.</translation>
    </message>
    <message>
        <source>The number of givens must be between 0 and the number of cells.</source>
        <translation>The number of givens must be between 0 and the number of cells.</translation>
    </message>
    <message>
        <source>A puzzle with so few givens has several solutions, so it has no level. Ask for more givens.</source>
        <translation>A puzzle with so few givens has several solutions, so it has no level. Ask for more givens.</translation>
    </message>
    <message>
        <source>Puzzles with so many givens are hardly ever that difficult. Ask for fewer givens or a lower level.</source>
        <translation>Puzzles with so many givens are hardly ever that difficult. Ask for fewer givens or a lower level.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another number of givens, level or symmetry.</source>
        <translation>No such puzzle was found; it is very rare or impossible. Try another number of givens, level or symmetry.</translation>
    </message>
    <message>
        <source>This variant gets as few givens as its level allows, so their number cannot be chosen.</source>
        <translation>This variant gets as few givens as its level allows, so their number cannot be chosen.</translation>
    </message>
    <message>
        <source>Windoku is dealt only at size 9.</source>
        <translation>Windoku is dealt only at size 9.</translation>
    </message>
    <message>
        <source>This variant is dealt only at sizes 6 and 9.</source>
        <translation>This variant is dealt only at sizes 6 and 9.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another level or variant.</source>
        <translation>No such puzzle was found; it is very rare or impossible. Try another level or variant.</translation>
    </message>
    <message>
        <source>“%1” cannot be mixed. Choose two or three different variants from: %2.</source>
        <translation>“%1” cannot be mixed. Choose two or three different variants from: %2.</translation>
    </message>
    <message>
        <source>Puzzles on this board are never hard enough to need this technique. Choose another technique or board.</source>
        <translation>Puzzles on this board are never hard enough to need this technique. Choose another technique or board.</translation>
    </message>
    <message>
        <source>No puzzle with this technique was found on this board; they are very rare or impossible. Try again, or choose another board.</source>
        <translation>No puzzle with this technique was found on this board; they are very rare or impossible. Try again, or choose another board.</translation>
    </message>
    <message>
        <source>That number of givens cannot be laid out with that symmetry. A quarter turn, for example, places them four at a time. Change the number or the symmetry.</source>
        <translation>That number of givens cannot be laid out with that symmetry. A quarter turn, for example, places them four at a time. Change the number or the symmetry.</translation>
    </message>
</context>
<context>
    <name>DealingSheet</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Looking for a puzzle…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Some kinds of puzzle are rare, and take a while to find.</source>
        <translation>Some kinds of puzzle are rare, and take a while to find.</translation>
    </message>
</context>
<context>
    <name>DebriefPage</name>
    <message>
        <source>How it went</source>
        <translation>How it went</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Play</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Previous move</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Next move</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>Show the reasons</translation>
    </message>
    <message>
        <source>The moves of this game are not on this device.</source>
        <translation>The moves of this game are not on this device.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Show why</translation>
    </message>
</context>
<context>
    <name>DebriefSummary</name>
    <message>
        <source>A hint</source>
        <translation>A hint</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>A mistake</translation>
    </message>
    <message>
        <source>A harder technique</source>
        <translation>A harder technique</translation>
    </message>
</context>
<context>
    <name>DeleteSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
</context>
<context>
    <name>DigitKey</name>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Colour %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>digits still to place</comment>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not fit in this cell.</source>
        <translation>It does not fit in this cell.</translation>
    </message>
    <message>
        <source>All are placed.</source>
        <translation>All are placed.</translation>
    </message>
</context>
<context>
    <name>DraftsPage</name>
    <message>
        <source>Drafts</source>
        <translation>Drafts</translation>
    </message>
    <message>
        <source>New draft</source>
        <translation>New draft</translation>
    </message>
    <message>
        <source>Copy the current game</source>
        <translation>Copy the current game</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>In the editor</translation>
    </message>
</context>
<context>
    <name>DrawnChainText</name>
    <message>
        <source>%1 in %2</source>
        <extracomment>A candidate: a digit, and its cell.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>A link ends on %1, which the board rules out.</source>
        <translation>A link ends on %1, which the board rules out.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: %3 can also have the digit in %4.</source>
        <translation>The link from %1 to %2 is not strong: %3 can also have the digit in %4.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: the cell can also hold %3.</source>
        <translation>The link from %1 to %2 is not strong: the cell can also hold %3.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: no rule needs one of the two.</source>
        <translation>The link from %1 to %2 is not strong: no rule needs one of the two.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not weak: neither rules out the other.</source>
        <translation>The link from %1 to %2 is not weak: neither rules out the other.</translation>
    </message>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>%n more link fails.</numerusform>
            <numerusform>%n more links fail.</numerusform>
        </translation>
    </message>
    <message>
        <source>These notes and digits lead to a contradiction, so one of them is wrong.</source>
        <translation>These notes and digits lead to a contradiction, so one of them is wrong.</translation>
    </message>
    <message>
        <source>The chain breaks at %1, where strong and weak links stop alternating.</source>
        <translation>The chain breaks at %1, where strong and weak links stop alternating.</translation>
    </message>
    <message>
        <source>The loop is sound.</source>
        <translation>The loop is sound.</translation>
    </message>
    <message>
        <source>The chain is sound.</source>
        <translation>The chain is sound.</translation>
    </message>
    <message>
        <source>Every link is sound.</source>
        <translation>Every link is sound.</translation>
    </message>
    <message>
        <source>The link is sound.</source>
        <translation>The link is sound.</translation>
    </message>
    <message>
        <source>It places %1 in %2.</source>
        <translation>It places %1 in %2.</translation>
    </message>
    <message>
        <source>It removes %1 from %2.</source>
        <translation>It removes %1 from %2.</translation>
    </message>
    <message>
        <source>Nothing follows yet.</source>
        <translation>Nothing follows yet.</translation>
    </message>
    <message>
        <source>A part of it is sound.</source>
        <translation>A part of it is sound.</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open</source>
        <translation>Drop to open</translation>
    </message>
</context>
<context>
    <name>EditorCommands</name>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turn</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>All tools</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Size and rules</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Title and author</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Clues</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Drafts</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Hide</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Solve</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Walkthrough</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Clear the board</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>This puzzle has no solution.</translation>
    </message>
    <message>
        <source>This puzzle still has several solutions.</source>
        <translation>This puzzle still has several solutions.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Read a photo</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>Title, author and rules</translation>
    </message>
</context>
<context>
    <name>EditorKeys</name>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Leaves the cell empty.</source>
        <translation>Leaves the cell empty.</translation>
    </message>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>Each cell that you choose joins the one before.</translation>
    </message>
    <message>
        <source>Turns the clue to its next direction through the selected cell.</source>
        <translation>Turns the clue to its next direction through the selected cell.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>Empty</translation>
    </message>
</context>
<context>
    <name>EditorMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Setter’s tools</source>
        <translation>Setter’s tools</translation>
    </message>
    <message>
        <source>Draw lines and dots, and count the solutions.</source>
        <translation>Draw lines and dots, and count the solutions.</translation>
    </message>
    <message>
        <source>Show possible digits</source>
        <translation>Show possible digits</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Type in a puzzle</translation>
    </message>
    <message>
        <source>Set a puzzle</source>
        <translation>Set a puzzle</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Check the digits</source>
        <translation>Check the digits</translation>
    </message>
    <message>
        <source>Shrink the picture</source>
        <translation>Shrink the picture</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Enlarge the picture</translation>
    </message>
    <message>
        <source>Size and rules: %1×%1</source>
        <translation>Size and rules: %1×%1</translation>
    </message>
</context>
<context>
    <name>EditorText</name>
    <message>
        <source>Givens</source>
        <translation>Givens</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regions</translation>
    </message>
    <message>
        <source>Drag from a region into the cells that should join it.</source>
        <translation>Drag from a region into the cells that should join it.</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>Drag over the cells of a cage, then type its sum.</translation>
    </message>
    <message>
        <source>Drag from the bulb, and back to shorten it. A drag from its middle makes a branch.</source>
        <translation>Drag from the bulb, and back to shorten it. A drag from its middle makes a branch.</translation>
    </message>
    <message>
        <source>Drag from the circle, and back to shorten it. A circle may have several arrows.</source>
        <translation>Drag from the circle, and back to shorten it. A circle may have several arrows.</translation>
    </message>
    <message>
        <source>Drag to draw it, and back to shorten it.</source>
        <translation>Drag to draw it, and back to shorten it.</translation>
    </message>
    <message>
        <source>Press the edge between two cells, or drag across it. Do so again to remove it.</source>
        <translation>Press the edge between two cells, or drag across it. Do so again to remove it.</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Odd</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Even</translation>
    </message>
    <message>
        <source>Press a cell to mark it, and again to remove the mark.</source>
        <translation>Press a cell to mark it, and again to remove the mark.</translation>
    </message>
    <message>
        <source>Press the margin beside a row or a column, then type the sum between its 1 and its %1.</source>
        <translation>Press the margin beside a row or a column, then type the sum between its 1 and its %1.</translation>
    </message>
    <message>
        <source>Press the margin, and again for the other direction. Then type the diagonal’s sum.</source>
        <translation>Press the margin, and again for the other direction. Then type the diagonal’s sum.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Eraser</translation>
    </message>
    <message>
        <source>Press any clue to remove it. With a mouse, the right button does the same.</source>
        <translation>Press any clue to remove it. With a mouse, the right button does the same.</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <translation>r%1c%2</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Author</translation>
    </message>
    <message>
        <source>The setter’s rules</source>
        <translation>The setter’s rules</translation>
    </message>
    <message>
        <source>A rule that Nonet cannot read</source>
        <translation>A rule that Nonet cannot read</translation>
    </message>
    <message>
        <source>The stored solution</source>
        <translation>The stored solution</translation>
    </message>
    <message>
        <source>The setter’s drawing</source>
        <translation>The setter’s drawing</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a clue’s kind, and its number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>From %1 to %2</translation>
    </message>
    <message>
        <source>Given %1</source>
        <translation>Given %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Removed: %1</translation>
    </message>
    <message>
        <source>Choose each next cell of the line. Choose the last one again to finish.</source>
        <translation>Choose each next cell of the line. Choose the last one again to finish.</translation>
    </message>
    <message>
        <source>Choose the cell on the other side of the mark.</source>
        <translation>Choose the cell on the other side of the mark.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Setter’s tools</source>
        <translation>Setter’s tools</translation>
    </message>
</context>
<context>
    <name>ExerciseLayout</name>
    <message>
        <source>Check</source>
        <translation>Check</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Answer</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Looking for a puzzle…</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>Write one JSON object for each puzzle.</source>
        <translation>Write one JSON object for each puzzle.</translation>
    </message>
    <message>
        <source>The puzzle has no solution to explain.</source>
        <translation>The puzzle has no solution to explain.</translation>
    </message>
    <message>
        <source>%1. %2 (%3): %4</source>
        <extracomment>A step&apos;s number, its technique, its rating and its explanation.</extracomment>
        <translation>%1. %2 (%3): %4</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>State the lemmas of a long proof without their links.</source>
        <translation>State the lemmas of a long proof without their links.</translation>
    </message>
    <message>
        <source>Explains each puzzle’s solution step by step.</source>
        <translation>Explains each puzzle’s solution step by step.</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>Every row, column and outlined region holds each digit from 1 to %1 once.</source>
        <translation>Every row, column and outlined region holds each digit from 1 to %1 once.</translation>
    </message>
    <message>
        <source>Every row and column holds each digit from 1 to %1 once.</source>
        <translation>Every row and column holds each digit from 1 to %1 once.</translation>
    </message>
</context>
<context>
    <name>FigureTiles</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FilterActions</name>
    <message>
        <source>Filter %1</source>
        <translation>Filter %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Two candidates</source>
        <translation>Two candidates</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>No filter</translation>
    </message>
    <message>
        <source>Filter the next digit</source>
        <translation>Filter the next digit</translation>
    </message>
    <message>
        <source>Filter the previous digit</source>
        <translation>Filter the previous digit</translation>
    </message>
</context>
<context>
    <name>FinishedPage</name>
    <message>
        <source>Finished games</source>
        <translation>Finished games</translation>
    </message>
</context>
<context>
    <name>FirstStepsPage</name>
    <message>
        <source>First steps</source>
        <translation>First steps</translation>
    </message>
    <message>
        <source>Play your first game</source>
        <translation>Play your first game</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>GameName</name>
    <message>
        <source>Several solutions</source>
        <translation>Several solutions</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameProgress</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>%n cell to go</numerusform>
            <numerusform>%n cells to go</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min is typical</source>
        <translation>%1 min is typical</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Deals new puzzles.</source>
        <translation>Deals new puzzles.</translation>
    </message>
    <message>
        <source>Deal N puzzles; by default, one.</source>
        <translation>Deal N puzzles; by default, one.</translation>
    </message>
    <message>
        <source>The level: %1.</source>
        <translation>The level: %1.</translation>
    </message>
    <message>
        <source>The pattern of the givens: %1. By default, rotate180 where possible.</source>
        <translation>The pattern of the givens: %1. By default, rotate180 where possible.</translation>
    </message>
    <message>
        <source>A technique that the solution uses: %1.</source>
        <translation>A technique that the solution uses: %1.</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>The same N gives the same puzzles on every platform.</translation>
    </message>
    <message>
        <source>This command reads no files, but was given “%1”.</source>
        <translation>This command reads no files, but was given “%1”.</translation>
    </message>
    <message>
        <source>The side of the board: %1. By default, 9.</source>
        <translation>The side of the board: %1. By default, 9.</translation>
    </message>
    <message>
        <source>Exactly N givens. A classic 9×9 puzzle with fewer than 17 has several solutions.</source>
        <translation>Exactly N givens. A classic 9×9 puzzle with fewer than 17 has several solutions.</translation>
    </message>
    <message>
        <source>The variant: %1. By default, classic. Two or three from thermo on may be mixed, as in thermo,arrow, and modern is a random mixture.</source>
        <translation>The variant: %1. By default, classic. Two or three from thermo on may be mixed, as in thermo,arrow, and modern is a random mixture.</translation>
    </message>
</context>
<context>
    <name>GuidedLayout</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Not now</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Step %1 of %2</translation>
    </message>
</context>
<context>
    <name>GuidedScript</name>
    <message>
        <source>Two digits still fit in the selected cell. They are its candidates, and notes are small digits that remember them. Turn Notes on, and note both.</source>
        <translation>Two digits still fit in the selected cell. They are its candidates, and notes are small digits that remember them. Turn Notes on, and note both.</translation>
    </message>
    <message>
        <source>Now this cell. Note each digit that is not yet in its row, its column or its box.</source>
        <translation>Now this cell. Note each digit that is not yet in its row, its column or its box.</translation>
    </message>
    <message>
        <source>Only one digit fits here, so it needs no note. Turn Notes off, and write it in.</source>
        <translation>Only one digit fits here, so it needs no note. Turn Notes off, and write it in.</translation>
    </message>
    <message>
        <source>The box now has its 2, so the two small 2s are out of date. Turn Notes on, and press 2 in each of those cells to remove them.</source>
        <translation>The box now has its 2, so the two small 2s are out of date. Turn Notes on, and press 2 in each of those cells to remove them.</translation>
    </message>
    <message>
        <source>A cell with one candidate left is solved. Turn Notes off, and write both digits in.</source>
        <translation>A cell with one candidate left is solved. Turn Notes off, and write both digits in.</translation>
    </message>
    <message>
        <source>That is all there is to notes. In a game, scan first and write notes once you are stuck, starting with the cells that have only two candidates. Auto notes can write them all and keep them up to date for you.</source>
        <translation>That is all there is to notes. In a game, scan first and write notes once you are stuck, starting with the cells that have only two candidates. Auto notes can write them all and keep them up to date for you.</translation>
    </message>
    <message>
        <source>Every row holds 1, 2, 3 and 4, once each. Which digit is missing from the top row? Press it.</source>
        <translation>Every row holds 1, 2, 3 and 4, once each. Which digit is missing from the top row? Press it.</translation>
    </message>
    <message>
        <source>Every column holds each digit once, too. Which one is missing from the first column?</source>
        <translation>Every column holds each digit once, too. Which one is missing from the first column?</translation>
    </message>
    <message>
        <source>So does every box, which is a square with a thick border. Complete the top left box.</source>
        <translation>So does every box, which is a square with a thick border. Complete the top left box.</translation>
    </message>
    <message>
        <source>The bottom left box needs a 4, but the bottom row has one already. Choose the only cell where the 4 can go, and write it in.</source>
        <translation>The bottom left box needs a 4, but the bottom row has one already. Choose the only cell where the 4 can go, and write it in.</translation>
    </message>
    <message>
        <source>Those are all the rules. Fill the last five cells by yourself: choose a cell, then its digit. You never need to guess.</source>
        <translation>Those are all the rules. Fill the last five cells by yourself: choose a cell, then its digit. You never need to guess.</translation>
    </message>
    <message>
        <source>You have solved a Sudoku! A full-size one works the same way, with the digits 1 to 9. The digits that it starts with are called givens, and never change. If you get stuck, Hint shows the next step.</source>
        <translation>You have solved a Sudoku! A full-size one works the same way, with the digits 1 to 9. The digits that it starts with are called givens, and never change. If you get stuck, Hint shows the next step.</translation>
    </message>
</context>
<context>
    <name>HelpOptions</name>
    <message>
        <source>Help on the keys</source>
        <translation>Help on the keys</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>Givens only</translation>
    </message>
    <message>
        <source>All digits</source>
        <translation>All digits</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>No help</translation>
    </message>
    <message>
        <source>Dims the keys that the givens rule out.</source>
        <translation>Dims the keys that the givens rule out.</translation>
    </message>
    <message>
        <source>Dims those that your digits rule out too.</source>
        <translation>Dims those that your digits rule out too.</translation>
    </message>
    <message>
        <source>Dims no key.</source>
        <translation>Dims no key.</translation>
    </message>
    <message>
        <source>Mark repeats</source>
        <translation>Mark repeats</translation>
    </message>
    <message>
        <source>Flags a digit that repeats another or breaks a rule.</source>
        <translation>Flags a digit that repeats another or breaks a rule.</translation>
    </message>
</context>
<context>
    <name>HintCard</name>
    <message>
        <source>Thinking…</source>
        <translation>Thinking…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rewind</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lesson</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>This puzzle is hard for Nonet too, so it may take very long.</translation>
    </message>
</context>
<context>
    <name>HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>The goal</translation>
    </message>
    <message>
        <source>Writing digits</source>
        <translation>Writing digits</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Turn on Notes, or hold a key, to jot down the digits that a cell could take. Drag over several cells to note a digit in all of them.</source>
        <translation>Turn on Notes, or hold a key, to jot down the digits that a cell could take. Drag over several cells to note a digit in all of them.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Stuck?</translation>
    </message>
    <message>
        <source>With a remote or a gamepad</source>
        <translation>With a remote or a gamepad</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Keyboard shortcuts</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Arrows</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>Select several cells</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+arrows</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Write a digit</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Write a note</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Delete, Backspace, 0</source>
        <translation>Delete, Backspace, 0</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>Paste a puzzle</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>Other boards</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Sizes</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Open a file</translation>
    </message>
    <message>
        <source>Fill the board so that every row, column and box holds each digit once: 1 to 9 on the classic board. The bold digits are the givens, and cannot change.</source>
        <translation>Fill the board so that every row, column and box holds each digit once: 1 to 9 on the classic board. The bold digits are the givens, and cannot change.</translation>
    </message>
    <message>
        <source>Choose a cell, then a digit. The small number on a key says how many of that digit are missing, and the key fades when none is. A digit that repeats another turns red and gets a flag in its corner.</source>
        <translation>Choose a cell, then a digit. The small number on a key says how many of that digit are missing, and the key fades when none is. A digit that repeats another turns red and gets a flag in its corner.</translation>
    </message>
    <message>
        <source>Dashed keys</source>
        <translation>Dashed keys</translation>
    </message>
    <message>
        <source>A key is dashed when the givens rule its digit out of the selected cell. It still works. The menu can make your own digits count too, or turn this help off.</source>
        <translation>A key is dashed when the givens rule its digit out of the selected cell. It still works. The menu can make your own digits count too, or turn this help off.</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Auto notes</translation>
    </message>
    <message>
        <source>Auto notes writes them all and keeps them up to date. A note that you cross out stays out, until you write it again or erase the cell’s notes.</source>
        <translation>Auto notes writes them all and keeps them up to date. A note that you cross out stays out, until you write it again or erase the cell’s notes.</translation>
    </message>
    <message>
        <source>Hint explains the next step. Check finds wrong digits and can rewind to before them. Reveal shows the answer, after which the game counts for no record or streak.</source>
        <translation>Hint explains the next step. Check finds wrong digits and can rewind to before them. Reveal shows the answer, after which the game counts for no record or streak.</translation>
    </message>
    <message>
        <source>A closer look</source>
        <translation>A closer look</translation>
    </message>
    <message>
        <source>Pinch the board, or turn the wheel with Ctrl held, to zoom in. A drag then moves the board, and a small map shows where you are.</source>
        <translation>Pinch the board, or turn the wheel with Ctrl held, to zoom in. A drag then moves the board, and a small map shows where you are.</translation>
    </message>
    <message>
        <source>The arrows move, and OK opens the digits and the menu. Back closes whatever is open, and then leaves the board.</source>
        <translation>The arrows move, and OK opens the digits and the menu. Back closes whatever is open, and then leaves the board.</translation>
    </message>
    <message>
        <source>New game also deals 4×4 and 6×6 for children, and 12×12 and 16×16, where the letters A to G follow the digit 9.</source>
        <translation>New game also deals 4×4 and 6×6 for children, and 12×12 and 16×16, where the letters A to G follow the digit 9.</translation>
    </message>
    <message>
        <source>Puzzles by other setters</source>
        <translation>Puzzles by other setters</translation>
    </message>
    <message>
        <source>Paste a long SudokuPad, f-puzzles or SudokuMaker link to play it here. Rules, in the menu, shows what the puzzle asks. If Nonet cannot read all of that, it gives no hints, and checks your digits against the setter’s solution, if there is one.</source>
        <translation>Paste a long SudokuPad, f-puzzles or SudokuMaker link to play it here. Rules, in the menu, shows what the puzzle asks. If Nonet cannot read all of that, it gives no hints, and checks your digits against the setter’s solution, if there is one.</translation>
    </message>
    <message>
        <source>Modern variants</source>
        <translation>Modern variants</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quit</translation>
    </message>
    <message>
        <source>Shortcuts of the advanced tools</source>
        <translation>Shortcuts of the advanced tools</translation>
    </message>
    <message>
        <source>Switch on “Advanced tools” in Options to use these.</source>
        <translation>Switch on “Advanced tools” in Options to use these.</translation>
    </message>
</context>
<context>
    <name>IconButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>IdleMessage</name>
    <message>
        <source>The board is full, but something is wrong.</source>
        <translation>The board is full, but something is wrong.</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>Choose a digit, then the cells for it.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Any grid that meets the rules wins.</source>
        <translation>This puzzle has several solutions. Any grid that meets the rules wins.</translation>
    </message>
    <message>
        <source>A hint shows where to look first, then why, and only then the answer.</source>
        <translation>A hint shows where to look first, then why, and only then the answer.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>This puzzle has no solution.</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether this puzzle has one solution, but you can play it.</source>
        <translation>Nonet cannot tell quickly whether this puzzle has one solution, but you can play it.</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>Correct it in the editor</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, one solution is impossible. Any grid that meets the rules wins.</source>
        <translation>With fewer than %1 givens, one solution is impossible. Any grid that meets the rules wins.</translation>
    </message>
    <message>
        <source>A key crosses out its note in the selected cell, or brings it back.</source>
        <translation>A key crosses out its note in the selected cell, or brings it back.</translation>
    </message>
    <message>
        <source>The keys now write notes: small reminders of what a cell could hold.</source>
        <translation>The keys now write notes: small reminders of what a cell could hold.</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit.</source>
        <translation>Choose an empty cell, then a digit.</translation>
    </message>
    <message>
        <source>A dashed key would break a rule in this cell.</source>
        <translation>A dashed key would break a rule in this cell.</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already in this cell’s row, column or box.</source>
        <translation>A dashed key’s digit is already in this cell’s row, column or box.</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already a given in this cell’s row, column or box.</source>
        <translation>A dashed key’s digit is already a given in this cell’s row, column or box.</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit. A dashed key is a digit that cannot go in the chosen cell.</source>
        <translation>Choose an empty cell, then a digit. A dashed key is a digit that cannot go in the chosen cell.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>All %1</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>Read all</translation>
    </message>
    <message>
        <source>Show all the rules</source>
        <translation>Show all the rules</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>By %1</translation>
    </message>
    <message>
        <source>A key adds its colour to the selected cells, or takes it off.</source>
        <translation>A key adds its colour to the selected cells, or takes it off.</translation>
    </message>
    <message>
        <source>Autosave is off, so this game is not kept.</source>
        <translation>Autosave is off, so this game is not kept.</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Open or paste</source>
        <translation>Open or paste</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Reading…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Nothing was opened</source>
        <translation>Nothing was opened</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>Correct it in the editor</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Open a file…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Paste</translation>
    </message>
    <message>
        <source>On any screen you can also drop a file on the window, or paste with the keyboard.</source>
        <translation>On any screen you can also drop a file on the window, or paste with the keyboard.</translation>
    </message>
    <message>
        <source>A link, such as a long one from SudokuPad, f-puzzles or SudokuMaker; a line of digits; a grid; or cells from a spreadsheet.</source>
        <translation>A link, such as a long one from SudokuPad, f-puzzles or SudokuMaker; a line of digits; a grid; or cells from a spreadsheet.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Read a photo</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>Which puzzle?</translation>
    </message>
    <message>
        <source>All the codes, as a collection</source>
        <translation>All the codes, as a collection</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Take a photo</translation>
    </message>
    <message>
        <source>Of a printed puzzle, or of its QR code.</source>
        <translation>Of a printed puzzle, or of its QR code.</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choose a picture…</translation>
    </message>
    <message>
        <source>A photo or a screenshot of a puzzle, as JPEG or PNG.</source>
        <translation>A photo or a screenshot of a puzzle, as JPEG or PNG.</translation>
    </message>
    <message>
        <source>A screenshot or a picture that you have copied.</source>
        <translation>A screenshot or a picture that you have copied.</translation>
    </message>
    <message>
        <source>Nonet reads the printed digits of a 9×9 grid, with all four corners in view. You check them before you play. The picture is read on this device, and sent nowhere.</source>
        <translation>Nonet reads the printed digits of a 9×9 grid, with all four corners in view. You check them before you play. The picture is read on this device, and sent nowhere.</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Type it in</translation>
    </message>
    <message>
        <source>Only that puzzle</source>
        <translation>Only that puzzle</translation>
    </message>
    <message>
        <source>Read the grid’s digits</source>
        <translation>Read the grid’s digits</translation>
    </message>
    <message>
        <source>Open the QR code</source>
        <translation>Open the QR code</translation>
    </message>
    <message>
        <source>One puzzle or thousands, as text, CSV or another Sudoku program’s file.</source>
        <translation>One puzzle or thousands, as text, CSV or another Sudoku program’s file.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>There is nothing to read: the text is empty.</source>
        <translation>There is nothing to read: the text is empty.</translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation>No puzzle found.</translation>
    </message>
    <message>
        <source>No puzzle found: a spreadsheet has rounded its digits to a number. Format the column as text and fill it in again.</source>
        <translation>No puzzle found: a spreadsheet has rounded its digits to a number. Format the column as text and fill it in again.</translation>
    </message>
    <message>
        <source>Malformed file: it is damaged or cut short.</source>
        <translation>Malformed file: it is damaged or cut short.</translation>
    </message>
    <message>
        <source>This is a seed or id, not a grid. Copy the full game ID instead.</source>
        <translation>This is a seed or id, not a grid. Copy the full game ID instead.</translation>
    </message>
    <message>
        <source>Cannot read this link: its address does not spell out a grid.</source>
        <translation>Cannot read this link: its address does not spell out a grid.</translation>
    </message>
    <message>
        <source>No puzzle found in this link.</source>
        <translation>No puzzle found in this link.</translation>
    </message>
    <message>
        <source>The line is too long: the limit is %1 MiB.</source>
        <translation>The line is too long: the limit is %1 MiB.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>The file is too large: the limit is %1 MiB.</translation>
    </message>
    <message>
        <source>The file is nested too deeply: the limit is %1 levels.</source>
        <translation>The file is nested too deeply: the limit is %1 levels.</translation>
    </message>
    <message>
        <source>Conflicting givens: the digit %1 is in row %2, column %3 and in row %4, column %5.</source>
        <translation>Conflicting givens: the digit %1 is in row %2, column %3 and in row %4, column %5.</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>Line %1. %2</translation>
    </message>
    <message>
        <source>There is no file called %1.</source>
        <translation>There is no file called %1.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 is a folder, not a file.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>You do not have permission to read %1.</translation>
    </message>
    <message>
        <source>%1 is not on this device, and Nonet does not use the network.</source>
        <translation>%1 is not on this device, and Nonet does not use the network.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Could not read %1: %2</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Could not write %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more puzzle(s) could not be read.</source>
        <translation>
            <numerusform>%n more puzzle could not be read.</numerusform>
            <numerusform>%n more puzzles could not be read.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear where the grid starts. Remove the empty rows and columns round it, or write 0 in its empty cells.</source>
        <translation>It is not clear where the grid starts. Remove the empty rows and columns round it, or write 0 in its empty cells.</translation>
    </message>
    <message>
        <source>Wrong cell count: %1 instead of %2.</source>
        <translation>Wrong cell count: %1 instead of %2.</translation>
    </message>
    <message numerus="yes">
        <source>Uneven rows: this one has %n cell(s) instead of %1.</source>
        <translation>
            <numerusform>Uneven rows: this one has %n cell instead of %1.</numerusform>
            <numerusform>Uneven rows: this one has %n cells instead of %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1 is neither a digit from 1 to %2 nor a blank.</source>
        <translation>Cell %1 is neither a digit from 1 to %2 nor a blank.</translation>
    </message>
    <message>
        <source>Unsupported size: Nonet cannot play this %1×%1 board.</source>
        <translation>Unsupported size: Nonet cannot play this %1×%1 board.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play by these rules.</source>
        <translation>Unsupported variant: Nonet does not play by these rules.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play %1.</source>
        <translation>Unsupported variant: Nonet does not play %1.</translation>
    </message>
    <message>
        <source>It is not clear whether this is a %1×%1 puzzle. If it is, write its cells as one word, after “classic:”.</source>
        <translation>It is not clear whether this is a %1×%1 puzzle. If it is, write its cells as one word, after “classic:”.</translation>
    </message>
    <message>
        <source>The format %1 holds classic 9×9 puzzles only, and this one is %2. Choose from: %3.</source>
        <translation>The format %1 holds classic 9×9 puzzles only, and this one is %2. Choose from: %3.</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>Open one file at a time.</translation>
    </message>
    <message>
        <source>No puzzle found: this is not a text file. Save the puzzle as plain text or CSV, in UTF-8.</source>
        <translation>No puzzle found: this is not a text file. Save the puzzle as plain text or CSV, in UTF-8.</translation>
    </message>
    <message>
        <source>This is a zip archive, such as a HoDoKu .hsol file or a workbook, and Nonet does not unpack those. Save the puzzle as plain text or CSV.</source>
        <translation>This is a zip archive, such as a HoDoKu .hsol file or a workbook, and Nonet does not unpack those. Save the puzzle as plain text or CSV.</translation>
    </message>
    <message>
        <source>The fields after “%1:” are missing, damaged or too many.</source>
        <translation>The fields after “%1:” are missing, damaged or too many.</translation>
    </message>
    <message>
        <source>Puzzles of other sizes and variants were skipped from here on: a collection holds at most %1 of them.</source>
        <translation>Puzzles of other sizes and variants were skipped from here on: a collection holds at most %1 of them.</translation>
    </message>
    <message>
        <source>Unsupported variant: the file marks this puzzle as “%1”, and Nonet cannot read that rule from it.</source>
        <translation>Unsupported variant: the file marks this puzzle as “%1”, and Nonet cannot read that rule from it.</translation>
    </message>
    <message>
        <source>The file holds too many values. Split it into smaller files.</source>
        <translation>The file holds too many values. Split it into smaller files.</translation>
    </message>
    <message>
        <source>The colours of the cells were not kept.</source>
        <translation>The colours of the cells were not kept.</translation>
    </message>
    <message>
        <source>Nothing after line %1 was read or counted.</source>
        <translation>Nothing after line %1 was read or counted.</translation>
    </message>
    <message>
        <source>A spreadsheet has written the error “%1” in place of a puzzle.</source>
        <translation>A spreadsheet has written the error “%1” in place of a puzzle.</translation>
    </message>
    <message>
        <source>No puzzle found. In JSON, Nonet reads cells that are digits, in a string or in lists, and not cells that are objects.</source>
        <translation>No puzzle found. In JSON, Nonet reads cells that are digits, in a string or in lists, and not cells that are objects.</translation>
    </message>
    <message>
        <source>Cannot read the cells in “%1”. In JSON, Nonet reads only one digit for each cell.</source>
        <translation>Cannot read the cells in “%1”. In JSON, Nonet reads only one digit for each cell.</translation>
    </message>
    <message>
        <source>The pencil marks in “%1” were not kept.</source>
        <translation>The pencil marks in “%1” were not kept.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Write the puzzle as a word that starts with “%2:”.</source>
        <translation>Unsupported variant: Nonet cannot read “%1” in this form. Write the puzzle as a word that starts with “%2:”.</translation>
    </message>
    <message>
        <source>This is a backup of Nonet’s data. To restore it, open Backup on Today and choose Import data.</source>
        <translation>This is a backup of Nonet’s data. To restore it, open Backup on Today and choose Import data.</translation>
    </message>
    <message>
        <source>This is a short link: its puzzle is on a server, and Nonet does not use the network. Paste the long link instead, which holds the whole puzzle. To get it, open the puzzle in f-puzzles or SudokuMaker and export it without shortening, or ask its setter.</source>
        <translation>This is a short link: its puzzle is on a server, and Nonet does not use the network. Paste the long link instead, which holds the whole puzzle. To get it, open the puzzle in f-puzzles or SudokuMaker and export it without shortening, or ask its setter.</translation>
    </message>
    <message>
        <source>This link is cut short: its end is missing. Copy the whole of it again.</source>
        <translation>This link is cut short: its end is missing. Copy the whole of it again.</translation>
    </message>
    <message>
        <source>This link is damaged: some of its characters were changed or lost. Copy it again from where it was published.</source>
        <translation>This link is damaged: some of its characters were changed or lost. Copy it again from where it was published.</translation>
    </message>
    <message>
        <source>This link is too large: it unpacks to more than %1 MiB.</source>
        <translation>This link is too large: it unpacks to more than %1 MiB.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Open the puzzle’s f-puzzles or SudokuPad link instead.</source>
        <translation>Unsupported variant: Nonet cannot read “%1” in this form. Open the puzzle’s f-puzzles or SudokuPad link instead.</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules in this puzzle’s “ruleset”, and the rules that it can read do not lead to the setter’s one solution.</source>
        <translation>Nonet cannot read the rules in this puzzle’s “ruleset”, and the rules that it can read do not lead to the setter’s one solution.</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules that this puzzle only draws.</source>
        <translation>Nonet cannot read the rules that this puzzle only draws.</translation>
    </message>
    <message>
        <source>This puzzle has rules in custom code, which Nonet never runs.</source>
        <translation>This puzzle has rules in custom code, which Nonet never runs.</translation>
    </message>
    <message>
        <source>Nonet cannot read these rules of the puzzle: %1.</source>
        <translation>Nonet cannot read these rules of the puzzle: %1.</translation>
    </message>
    <message>
        <source>There is nothing to read: the file is empty. Save or copy it again.</source>
        <translation>There is nothing to read: the file is empty. Save or copy it again.</translation>
    </message>
    <message>
        <source>This is a PDF, and Nonet does not read those. Take a screenshot of the puzzle, and open that.</source>
        <translation>This is a PDF, and Nonet does not read those. Take a screenshot of the puzzle, and open that.</translation>
    </message>
</context>
<context>
    <name>KindButton</name>
    <message>
        <source>Size and rules</source>
        <translation>Size and rules</translation>
    </message>
</context>
<context>
    <name>KindChoice</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Modern variant</source>
        <translation>Modern variant</translation>
    </message>
</context>
<context>
    <name>KindSheet</name>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Size and rules</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Size</translation>
    </message>
</context>
<context>
    <name>LaunchArguments</name>
    <message>
        <source>The puzzle: up to 81 digits, row by row, with 0 for an empty cell.</source>
        <translation>The puzzle: up to 81 digits, row by row, with 0 for an empty cell.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>The language: %1.</translation>
    </message>
    <message>
        <source>Whether to show the new-game panel: %1.</source>
        <translation>Whether to show the new-game panel: %1.</translation>
    </message>
    <message>
        <source>Whether to save the game: %1.</source>
        <translation>Whether to save the game: %1.</translation>
    </message>
    <message>
        <source>The shape of the board: %1.</source>
        <translation>The shape of the board: %1.</translation>
    </message>
    <message>
        <source>How long Solve shows its answer, from 0 (until dismissed) to 300.</source>
        <translation>How long Solve shows its answer, from 0 (until dismissed) to 300.</translation>
    </message>
    <message>
        <source>How many effects to drop: %1.</source>
        <translation>How many effects to drop: %1.</translation>
    </message>
    <message>
        <source>Which repeats to warn about: %1.</source>
        <translation>Which repeats to warn about: %1.</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>A Sudoku game, solver and tutor.</translation>
    </message>
    <message>
        <source>How many givens to deal, from 0 to 81.</source>
        <translation>How many givens to deal, from 0 to 81.</translation>
    </message>
    <message>
        <source>A link to a game, a file of puzzles, or a picture of one.</source>
        <translation>A link to a game, a file of puzzles, or a picture of one.</translation>
    </message>
    <message>
        <source>The player’s digits, one for each empty cell.</source>
        <translation>The player’s digits, one for each empty cell.</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>All techniques</source>
        <translation>All techniques</translation>
    </message>
</context>
<context>
    <name>LeaveSheet</name>
    <message>
        <source>Start a new game?</source>
        <translation>Start a new game?</translation>
    </message>
    <message>
        <source>This one will wait in Recent games.</source>
        <translation>This one will wait in Recent games.</translation>
    </message>
    <message>
        <source>Autosave is off, so this one will be lost.</source>
        <translation>Autosave is off, so this one will be lost.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Keep playing</translation>
    </message>
</context>
<context>
    <name>LegendButton</name>
    <message>
        <source>What the marks mean</source>
        <translation>What the marks mean</translation>
    </message>
</context>
<context>
    <name>LegendPage</name>
    <message>
        <source>What the marks mean</source>
        <translation>What the marks mean</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cells</translation>
    </message>
    <message>
        <source>Outline: the row, column, box or cage to look at.</source>
        <translation>Outline: the row, column, box or cage to look at.</translation>
    </message>
    <message>
        <source>Ring: a written digit, which cannot appear again along its line.</source>
        <translation>Ring: a written digit, which cannot appear again along its line.</translation>
    </message>
    <message>
        <source>Yellow: where the result falls.</source>
        <translation>Yellow: where the result falls.</translation>
    </message>
    <message>
        <source>Blue: the pattern.</source>
        <translation>Blue: the pattern.</translation>
    </message>
    <message>
        <source>Shading: the cells that a digit, a pattern or a sum reaches.</source>
        <translation>Shading: the cells that a digit, a pattern or a sum reaches.</translation>
    </message>
    <message>
        <source>Thin frame: a group of cells that act as one.</source>
        <translation>Thin frame: a group of cells that act as one.</translation>
    </message>
    <message>
        <source>Candidates: the digits that a cell may still take</source>
        <translation>Candidates: the digits that a cell may still take</translation>
    </message>
    <message>
        <source>Disc: part of the pattern. In a chain, it is true.</source>
        <translation>Disc: part of the pattern. In a chain, it is true.</translation>
    </message>
    <message>
        <source>Hollow square: false at this point of the reasoning.</source>
        <translation>Hollow square: false at this point of the reasoning.</translation>
    </message>
    <message>
        <source>Diamond: set apart from the pattern, such as a fin or an extra candidate.</source>
        <translation>Diamond: set apart from the pattern, such as a fin or an extra candidate.</translation>
    </message>
    <message>
        <source>Struck: remove it.</source>
        <translation>Struck: remove it.</translation>
    </message>
    <message>
        <source>Filled square: write it.</source>
        <translation>Filled square: write it.</translation>
    </message>
    <message>
        <source>Dimmed: still possible, but not needed for this step.</source>
        <translation>Dimmed: still possible, but not needed for this step.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Solid, a strong link: if one end is false, the other is true.</source>
        <translation>Solid, a strong link: if one end is false, the other is true.</translation>
    </message>
    <message>
        <source>Dashed, a weak link: if one end is true, the other is false.</source>
        <translation>Dashed, a weak link: if one end is true, the other is false.</translation>
    </message>
    <message>
        <source>A colour and a letter: one of several cases that are tried in turn.</source>
        <translation>A colour and a letter: one of several cases that are tried in turn.</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit, as in one row, column or box.</source>
        <translation>Two cells see each other when they cannot hold the same digit, as in one row, column or box.</translation>
    </message>
    <message>
        <source>Green, with a wedge on its edge: the pattern’s second part, or a chain’s ends.</source>
        <translation>Green, with a wedge on its edge: the pattern’s second part, or a chain’s ends.</translation>
    </message>
</context>
<context>
    <name>LemmaList</name>
    <message>
        <source>Outline</source>
        <translation>Outline</translation>
    </message>
    <message>
        <source>Next lemma</source>
        <translation>Next lemma</translation>
    </message>
    <message>
        <source>First lemma</source>
        <translation>First lemma</translation>
    </message>
</context>
<context>
    <name>LemmaText</name>
    <message numerus="yes">
        <source>The proof is in %n lemma(s).</source>
        <translation>
            <numerusform>The proof is in %n lemma.</numerusform>
            <numerusform>The proof is in %n lemmas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some rule out a candidate with a second supposition, inside the first.</source>
        <translation>Some rule out a candidate with a second supposition, inside the first.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause about a cell and a digit, such as &quot;r1c2 is 5&quot;. It follows &quot;that&quot;, &quot;then&quot; or a comma.</extracomment>
        <translation>%1 is %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 is not %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 cannot be %2.</translation>
    </message>
    <message>
        <source>There is a contradiction in %1.</source>
        <translation>There is a contradiction in %1.</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <translation>If %1, then %2.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Then %1.</translation>
    </message>
    <message>
        <source>Lemma %1: %2</source>
        <translation>Lemma %1: %2</translation>
    </message>
    <message>
        <source>Suppose that %1.</source>
        <translation>Suppose that %1.</translation>
    </message>
    <message>
        <source>We have supposed that %1.</source>
        <translation>We have supposed that %1.</translation>
    </message>
    <message>
        <source>By lemma %1, %2.</source>
        <translation>By lemma %1, %2.</translation>
    </message>
    <message>
        <source>Go on supposing that %1.</source>
        <translation>Go on supposing that %1.</translation>
    </message>
    <message>
        <source>Suppose for a moment that %1.</source>
        <translation>Suppose for a moment that %1.</translation>
    </message>
    <message>
        <source>It follows that %1.</source>
        <translation>It follows that %1.</translation>
    </message>
    <message>
        <source>It follows both that %1 is %2 and that it is not, which is impossible. So %3.</source>
        <translation>It follows both that %1 is %2 and that it is not, which is impossible. So %3.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Another example</source>
        <translation>Another example</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lesson</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practise</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Level: %1</translation>
    </message>
    <message>
        <source>On this board</source>
        <translation>On this board</translation>
    </message>
    <message>
        <source>In English: %1</source>
        <translation>In English: %1</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>How to spot it</translation>
    </message>
    <message>
        <source>Worth remembering</source>
        <translation>Worth remembering</translation>
    </message>
</context>
<context>
    <name>LicencesPage</name>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Nonet and its components</source>
        <translation>Nonet and its components</translation>
    </message>
    <message>
        <source>Who made each part, and under which licence. The legal texts are in English.</source>
        <translation>Who made each part, and under which licence. The legal texts are in English.</translation>
    </message>
    <message>
        <source>Licence texts</source>
        <translation>Licence texts</translation>
    </message>
</context>
<context>
    <name>LinkCommand</name>
    <message>
        <source>Shows what a link holds, as JSON, or the link of the saved game.</source>
        <translation>Shows what a link holds, as JSON, or the link of the saved game.</translation>
    </message>
    <message>
        <source>Use “link decode LINK” or “link current”.</source>
        <translation>Use “link decode LINK” or “link current”.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>There is no saved game.</translation>
    </message>
    <message>
        <source>With “current”, put the notes in the link too.</source>
        <translation>With “current”, put the notes in the link too.</translation>
    </message>
</context>
<context>
    <name>LinkStepper</name>
    <message>
        <source>Previous link</source>
        <translation>Previous link</translation>
    </message>
    <message>
        <source>Link %1/%2</source>
        <translation>Link %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
    <message>
        <source>Next link</source>
        <translation>Next link</translation>
    </message>
    <message>
        <source>Lemma %1/%2</source>
        <translation>Lemma %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n lemma(s)</source>
        <translation>
            <numerusform>%n lemma</numerusform>
            <numerusform>%n lemmas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>The link is longer than %1 KiB, so it was not read.</source>
        <translation>The link is longer than %1 KiB, so it was not read.</translation>
    </message>
    <message>
        <source>Parameter “%1” was ignored: it holds no digits.</source>
        <translation>Parameter “%1” was ignored: it holds no digits.</translation>
    </message>
    <message>
        <source>The number of givens in parameter “%1” was ignored: it must be from 0 to %2.</source>
        <translation>The number of givens in parameter “%1” was ignored: it must be from 0 to %2.</translation>
    </message>
    <message>
        <source>The seconds in parameter “%1” were ignored: they must be from 0 to %2.</source>
        <translation>The seconds in parameter “%1” were ignored: they must be from 0 to %2.</translation>
    </message>
    <message>
        <source>The options in parameter “%1” are damaged and were ignored.</source>
        <translation>The options in parameter “%1” are damaged and were ignored.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” is damaged and was ignored.</source>
        <translation>The puzzle in parameter “%1” is damaged and was ignored.</translation>
    </message>
    <message>
        <source>The progress in parameter “%1” is damaged and was ignored.</source>
        <translation>The progress in parameter “%1” is damaged and was ignored.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit in a row, column or box.</source>
        <translation>The puzzle in parameter “%1” repeats a digit in a row, column or box.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” was ignored. %2</source>
        <translation>The puzzle in parameter “%1” was ignored. %2</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit where its rules do not allow it.</source>
        <translation>The puzzle in parameter “%1” repeats a digit where its rules do not allow it.</translation>
    </message>
    <message>
        <source>The notes in parameter “%1” are damaged or cut short, and were ignored.</source>
        <translation>The notes in parameter “%1” are damaged or cut short, and were ignored.</translation>
    </message>
</context>
<context>
    <name>MessageArea</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Looking for a puzzle…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Show the message</source>
        <translation>Show the message</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Show the board</translation>
    </message>
    <message>
        <source>Working out the solution…</source>
        <translation>Working out the solution…</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>This puzzle is hard for Nonet too, so it may take very long.</translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>MixedReviewCard</name>
    <message>
        <source>Mixed review</source>
        <translation>Mixed review</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start the mixed review</source>
        <translation>Start the mixed review</translation>
    </message>
</context>
<context>
    <name>MixedReviewPage</name>
    <message>
        <source>Review %1 of %2</source>
        <translation>Review %1 of %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Next exercise</translation>
    </message>
    <message>
        <source>You found %1 of %2 unaided.</source>
        <translation>You found %1 of %2 unaided.</translation>
    </message>
</context>
<context>
    <name>MonthCalendar</name>
    <message>
        <source>Previous month</source>
        <translation>Previous month</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Next month</translation>
    </message>
</context>
<context>
    <name>NamesSheet</name>
    <message>
        <source>Title and author</source>
        <translation>Title and author</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Author</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>Title, author and rules</translation>
    </message>
    <message>
        <source>The rules in your words</source>
        <translation>The rules in your words</translation>
    </message>
    <message>
        <source>Players read this. Nonet checks only what is drawn or switched on.</source>
        <translation>Players read this. Nonet checks only what is drawn or switched on.</translation>
    </message>
</context>
<context>
    <name>NewGameCard</name>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>More choices</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>about %1 min</translation>
    </message>
    <message>
        <source>Play %1 · %2</source>
        <extracomment>A kind of board and a level, such as Thermo · Hard</extracomment>
        <translation>Play %1 · %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classic</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetry</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Look for cages with one combination, or one empty cell.</source>
        <translation>Look for cages with one combination, or one empty cell.</translation>
    </message>
    <message>
        <source>Singles, combinations and the total of a row, column or box are enough.</source>
        <translation>Singles, combinations and the total of a row, column or box are enough.</translation>
    </message>
    <message>
        <source>Needs notes, and the totals of several rows, columns or boxes.</source>
        <translation>Needs notes, and the totals of several rows, columns or boxes.</translation>
    </message>
    <message>
        <source>Needs sums across several cages, or harder patterns.</source>
        <translation>Needs sums across several cages, or harder patterns.</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>about %1 min</translation>
    </message>
    <message>
        <source>This board has no puzzles so hard.</source>
        <translation>This board has no puzzles so hard.</translation>
    </message>
    <message>
        <source>Exact givens and symmetry</source>
        <translation>Exact givens and symmetry</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Any level</translation>
    </message>
    <message>
        <source>Exact number of givens</source>
        <translation>Exact number of givens</translation>
    </message>
    <message>
        <source>Givens: %1</source>
        <translation>Givens: %1</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, a puzzle cannot have just one solution.</source>
        <translation>With fewer than %1 givens, a puzzle cannot have just one solution.</translation>
    </message>
    <message>
        <source>Scan one region at a time.</source>
        <translation>Scan one region at a time.</translation>
    </message>
    <message>
        <source>Scan one box at a time.</source>
        <translation>Scan one box at a time.</translation>
    </message>
    <message>
        <source>Scan rows and columns too.</source>
        <translation>Scan rows and columns too.</translation>
    </message>
    <message>
        <source>Write notes, and look for pairs.</source>
        <translation>Write notes, and look for pairs.</translation>
    </message>
    <message>
        <source>Spot patterns across the board.</source>
        <translation>Spot patterns across the board.</translation>
    </message>
    <message>
        <source>Follow chains of reasoning.</source>
        <translation>Follow chains of reasoning.</translation>
    </message>
    <message>
        <source>Follow several cases at once.</source>
        <translation>Follow several cases at once.</translation>
    </message>
    <message>
        <source>Scan, and apply the rules.</source>
        <translation>Scan, and apply the rules.</translation>
    </message>
    <message>
        <source>Deals by the number of givens alone: %1.</source>
        <translation>Deals by the number of givens alone: %1.</translation>
    </message>
    <message>
        <source>Only for the classic board.</source>
        <translation>Only for the classic board.</translation>
    </message>
    <message>
        <source>Needs long sums, or chains of reasoning.</source>
        <translation>Needs long sums, or chains of reasoning.</translation>
    </message>
</context>
<context>
    <name>NextLessonCard</name>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Next lesson</translation>
    </message>
    <message>
        <source>You have finished the course</source>
        <translation>You have finished the course</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Next lesson: %1</translation>
    </message>
    <message>
        <source>Lessons completed: %1 of %2</source>
        <translation>Lessons completed: %1 of %2</translation>
    </message>
</context>
<context>
    <name>NotesLessonPage</name>
    <message>
        <source>Using notes</source>
        <translation>Using notes</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Play a puzzle</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>Less</source>
        <translation>Less</translation>
    </message>
    <message>
        <source>More</source>
        <translation>More</translation>
    </message>
</context>
<context>
    <name>OptionsPage</name>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Playing</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Digit first</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>Choose a digit, then the cells for it.</translation>
    </message>
    <message>
        <source>Clean up notes</source>
        <translation>Clean up notes</translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation>Mark mistakes</translation>
    </message>
    <message>
        <source>Strikes out an entry that differs from the solution.</source>
        <translation>Strikes out an entry that differs from the solution.</translation>
    </message>
    <message>
        <source>Advanced tools</source>
        <translation>Advanced tools</translation>
    </message>
    <message numerus="yes">
        <source>Solve shows its answer for %n second(s)</source>
        <translation>
            <numerusform>Solve shows its answer for %n second</numerusform>
            <numerusform>Solve shows its answer for %n seconds</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve shows its answer until dismissed</source>
        <translation>Solve shows its answer until dismissed</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Autosave</translation>
    </message>
    <message>
        <source>Vibrate</source>
        <translation>Vibrate</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Appearance</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Theme</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Light</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dark</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>High contrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Text size</translation>
    </message>
    <message>
        <source>Board shape</source>
        <translation>Board shape</translation>
    </message>
    <message>
        <source>Stretch to fit</source>
        <translation>Stretch to fit</translation>
    </message>
    <message>
        <source>Keep square</source>
        <translation>Keep square</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effects</translation>
    </message>
    <message>
        <source>All</source>
        <comment>effects</comment>
        <translation>All</translation>
    </message>
    <message>
        <source>Fewer</source>
        <comment>effects</comment>
        <translation>Fewer</translation>
    </message>
    <message>
        <source>None</source>
        <comment>effects</comment>
        <translation>None</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Show the clock</translation>
    </message>
    <message>
        <source>Show the new-game panel</source>
        <translation>Show the new-game panel</translation>
    </message>
    <message>
        <source>A digit removes its notes from the cells where it can no longer go.</source>
        <translation>A digit removes its notes from the cells where it can no longer go.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Sharing</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Auto notes</translation>
    </message>
    <message>
        <source>Every empty cell shows the digits that it can still take, less those that you cross out.</source>
        <translation>Every empty cell shows the digits that it can still take, less those that you cross out.</translation>
    </message>
    <message>
        <source>Cells grow taller or wider where there is room.</source>
        <translation>Cells grow taller or wider where there is room.</translation>
    </message>
    <message>
        <source>Cells stay square, and spare room goes to the keys and hints.</source>
        <translation>Cells stay square, and spare room goes to the keys and hints.</translation>
    </message>
    <message>
        <source>Digits fade in, a repeat shakes, and a finished row glows.</source>
        <translation>Digits fade in, a repeat shakes, and a finished row glows.</translation>
    </message>
    <message>
        <source>The same, without the glows.</source>
        <translation>The same, without the glows.</translation>
    </message>
    <message>
        <source>Nothing moves, which suits a slow device.</source>
        <translation>Nothing moves, which suits a slow device.</translation>
    </message>
    <message>
        <source>Tint cages</source>
        <translation>Tint cages</translation>
    </message>
    <message>
        <source>Gives neighbouring cages of a killer different colours.</source>
        <translation>Gives neighbouring cages of a killer different colours.</translation>
    </message>
    <message>
        <source>Deals the next game from beside the board.</source>
        <translation>Deals the next game from beside the board.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Centre notes</source>
        <translation>Centre notes</translation>
    </message>
    <message>
        <source>Notes stand in a run at the centre of the cell, and not each in its own place.</source>
        <translation>Notes stand in a run at the centre of the cell, and not each in its own place.</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>Techniques for hints</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>Some techniques are switched off.</translation>
    </message>
    <message>
        <source>A list of all steps, filters, colours, drawn chains, corner notes and a bookmark.</source>
        <translation>A list of all steps, filters, colours, drawn chains, corner notes and a bookmark.</translation>
    </message>
    <message>
        <source>Keeps every move. Turning it off deletes the save of the game on the board, and no more games or results are stored.</source>
        <translation>Keeps every move. Turning it off deletes the save of the game on the board, and no more games or results are stored.</translation>
    </message>
</context>
<context>
    <name>OrderedWork</name>
    <message>
        <source>Puzzles done: %1 (%2)</source>
        <translation>Puzzles done: %1 (%2)</translation>
    </message>
    <message>
        <source>Puzzles done: %1 of %2 (%3)</source>
        <translation>Puzzles done: %1 of %2 (%3)</translation>
    </message>
</context>
<context>
    <name>OwnPuzzleCard</name>
    <message>
        <source>Bring your own puzzle</source>
        <translation>Bring your own puzzle</translation>
    </message>
    <message>
        <source>From a photo</source>
        <translation>From a photo</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Type it in</translation>
    </message>
    <message>
        <source>File or link</source>
        <translation>File or link</translation>
    </message>
</context>
<context>
    <name>PauseChart</name>
    <message>
        <source>The pause before each move</source>
        <translation>The pause before each move</translation>
    </message>
</context>
<context>
    <name>PenColours</name>
    <message>
        <source>Colour %1</source>
        <translation>Colour %1</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Choose a digit</source>
        <translation>Choose a digit</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
</context>
<context>
    <name>PictureCard</name>
    <message numerus="yes">
        <source>%n cell(s) to check</source>
        <translation>
            <numerusform>%n cell to check</numerusform>
            <numerusform>%n cells to check</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Several solutions</translation>
    </message>
    <message>
        <source>The digits alone do not make a puzzle.</source>
        <translation>The digits alone do not make a puzzle.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>Empty</translation>
    </message>
    <message>
        <source>Keeps the cell as it is.</source>
        <translation>Keeps the cell as it is.</translation>
    </message>
    <message>
        <source>All empty</source>
        <translation>All empty</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Leave them out</translation>
    </message>
    <message>
        <source>Leaves out all the handwriting.</source>
        <translation>Leaves out all the handwriting.</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Yes, correct it</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Play anyway</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>For another puzzle in the picture, take a closer one.</source>
        <translation>For another puzzle in the picture, take a closer one.</translation>
    </message>
    <message>
        <source>Compare it with the picture. Press a cell to change its digit.</source>
        <translation>Compare it with the picture. Press a cell to change its digit.</translation>
    </message>
    <message>
        <source>A digit may have been missed. Press its cell to add it.</source>
        <translation>A digit may have been missed. Press its cell to add it.</translation>
    </message>
    <message>
        <source>Press a cell to change its digit.</source>
        <translation>Press a cell to change its digit.</translation>
    </message>
    <message>
        <source>Other…</source>
        <comment>a digit</comment>
        <translation>Other…</translation>
    </message>
</context>
<context>
    <name>PictureInput</name>
    <message>
        <source>The grid’s puzzle comes first.</source>
        <translation>The grid’s puzzle comes first.</translation>
    </message>
</context>
<context>
    <name>PicturePane</name>
    <message>
        <source>The picture that the digits were read from</source>
        <translation>The picture that the digits were read from</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>This picture is in the %1 format, and Nonet reads only JPEG and PNG. Save it as one of those, or take a screenshot of it.</source>
        <translation>This picture is in the %1 format, and Nonet reads only JPEG and PNG. Save it as one of those, or take a screenshot of it.</translation>
    </message>
    <message>
        <source>The picture is too large: it has %1×%2 pixels, and the limit is %3 megapixels. Crop it to the puzzle, or save a smaller copy.</source>
        <translation>The picture is too large: it has %1×%2 pixels, and the limit is %3 megapixels. Crop it to the puzzle, or save a smaller copy.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short. Copy it again, or take another.</source>
        <translation>The picture is damaged or cut short. Copy it again, or take another.</translation>
    </message>
    <message>
        <source>The picture is too blurred to read. Take it again closer and in better light, and hold the camera still.</source>
        <translation>The picture is too blurred to read. Take it again closer and in better light, and hold the camera still.</translation>
    </message>
    <message>
        <source>The grid is cut off. Take the picture again with all four of its corners in view.</source>
        <translation>The grid is cut off. Take the picture again with all four of its corners in view.</translation>
    </message>
    <message>
        <source>This looks like a %1×%1 grid, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>This looks like a %1×%1 grid, and Nonet reads only 9×9 from a picture. You can type it in.</translation>
    </message>
    <message>
        <source>This grid is not 9×9, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>This grid is not 9×9, and Nonet reads only 9×9 from a picture. You can type it in.</translation>
    </message>
    <message>
        <source>No grid found in this picture. Let the puzzle fill most of it, flat and in even light.</source>
        <translation>No grid found in this picture. Let the puzzle fill most of it, flat and in even light.</translation>
    </message>
    <message numerus="yes">
        <source>%n QR code(s) could not be read: try a closer picture.</source>
        <translation>
            <numerusform>%n QR code could not be read: try a closer picture.</numerusform>
            <numerusform>%n QR codes could not be read: try a closer picture.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its QR code is not a link to a puzzle.</source>
        <translation>Its QR code is not a link to a puzzle.</translation>
    </message>
    <message numerus="yes">
        <source>The picture holds a grid, and %n QR code(s) that Nonet could not match with it.</source>
        <translation>
            <numerusform>The picture holds a grid, and %n QR code that Nonet could not match with it.</numerusform>
            <numerusform>The picture holds a grid, and %n QR codes that Nonet could not match with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) read from the picture’s QR code(s).</source>
        <translation>
            <numerusform>%n puzzle was read from the picture’s QR code.</numerusform>
            <numerusform>%n puzzles were read from the picture’s QR codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid beside it could not be read, so check that this is the puzzle you meant.</source>
        <translation>The grid beside it could not be read, so check that this is the puzzle you meant.</translation>
    </message>
    <message>
        <source>If the page has more puzzles, take closer pictures of those.</source>
        <translation>If the page has more puzzles, take closer pictures of those.</translation>
    </message>
    <message>
        <source>This looks like a killer puzzle, and its cages were not read.</source>
        <translation>This looks like a killer puzzle, and its cages were not read.</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle, but it was read as a classic one.</source>
        <translation>This looks like a diagonal puzzle, but it was read as a classic one.</translation>
    </message>
    <message>
        <source>This looks like a jigsaw puzzle, and its regions were not read.</source>
        <translation>This looks like a jigsaw puzzle, and its regions were not read.</translation>
    </message>
    <message>
        <source>This looks like a variant, and only its digits were read.</source>
        <translation>This looks like a variant, and only its digits were read.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>empty</translation>
    </message>
    <message>
        <source>%1 (%2, or perhaps %3)</source>
        <translation>%1 (%2, or perhaps %3)</translation>
    </message>
    <message>
        <source>%1 (%2 rather than %3)</source>
        <translation>%1 (%2 rather than %3)</translation>
    </message>
    <message>
        <source>Handwriting was left out of: %1.</source>
        <translation>Handwriting was left out of: %1.</translation>
    </message>
    <message>
        <source>The solver chose between close readings in: %1.</source>
        <translation>The solver chose between close readings in: %1.</translation>
    </message>
    <message>
        <source>Doubtful cells: %1.</source>
        <translation>Doubtful cells: %1.</translation>
    </message>
    <message>
        <source>Digits in another ink were taken for a player’s entries, not for givens: %1.</source>
        <translation>Digits in another ink were taken for a player’s entries, not for givens: %1.</translation>
    </message>
    <message>
        <source>The digits that were read do not make a puzzle with one solution: %1. Correct that line, or open the picture in Nonet’s window.</source>
        <translation>The digits that were read do not make a puzzle with one solution: %1. Correct that line, or open the picture in Nonet’s window.</translation>
    </message>
    <message numerus="yes">
        <source>The picture shows %n more grid(s), not read. Take or crop a picture of each.</source>
        <translation>
            <numerusform>The picture shows %n more grid, which was not read. Take or crop a picture of it alone.</numerusform>
            <numerusform>The picture shows %n more grids, which were not read. Take or crop a picture of each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture holds the QR codes of %n puzzle(s). Open them all, or only the puzzle that looks largest in it?</source>
        <translation>
            <numerusform>The picture holds the QR code of %n puzzle. Open it?</numerusform>
            <numerusform>The picture holds the QR codes of %n puzzles. Open them all, or only the puzzle that looks largest in it?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceTabs</name>
    <message>
        <source>Today</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progress</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
</context>
<context>
    <name>PlayControls</name>
    <message>
        <source>Paused</source>
        <translation>Paused</translation>
    </message>
</context>
<context>
    <name>PractisePage</name>
    <message>
        <source>Practise</source>
        <translation>Practise</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Next exercise</translation>
    </message>
    <message>
        <source>This lesson is complete. The next one is “%1”.</source>
        <translation>This lesson is complete. The next one is “%1”.</translation>
    </message>
    <message>
        <source>This lesson is complete.</source>
        <translation>This lesson is complete.</translation>
    </message>
    <message>
        <source>Now try one at the first go, with no hint.</source>
        <translation>Now try one at the first go, with no hint.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Next lesson</translation>
    </message>
</context>
<context>
    <name>PrintActions</name>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Share PDF</source>
        <translation>Share PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Save PDF…</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This game</source>
        <translation>This game</translation>
    </message>
    <message>
        <source>A book of new puzzles</source>
        <translation>A book of new puzzles</translation>
    </message>
    <message>
        <source>With my digits</source>
        <translation>With my digits</translation>
    </message>
    <message>
        <source>With my notes</source>
        <translation>With my notes</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>Puzzles: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Choose one or more. The book begins with the easiest.</source>
        <translation>Choose one or more. The book begins with the easiest.</translation>
    </message>
    <message>
        <source>Puzzles to a page</source>
        <translation>Puzzles to a page</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Solutions at the back</source>
        <translation>Solutions at the back</translation>
    </message>
    <message>
        <source>Solution on a second page</source>
        <translation>Solution on a second page</translation>
    </message>
    <message>
        <source>This game will then set no record.</source>
        <translation>This game will then set no record.</translation>
    </message>
    <message>
        <source>QR codes</source>
        <translation>QR codes</translation>
    </message>
    <message>
        <source>Scan one to play its puzzle in Nonet.</source>
        <translation>Scan one to play its puzzle in Nonet.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>paper size</comment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>Puzzles %1 to %2</translation>
    </message>
    <message>
        <source>As worksheets</source>
        <translation>As worksheets</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Answers at the back</translation>
    </message>
    <message>
        <source>The grid is an exercise: find the next step.</source>
        <translation>The grid is an exercise: find the next step.</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find one step of the technique.</source>
        <translation>Each grid is an exercise: find one step of the technique.</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find the puzzle’s hardest step.</source>
        <translation>Each grid is an exercise: find the puzzle’s hardest step.</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Makes a puzzle book, as a PDF.</source>
        <translation>Makes a puzzle book, as a PDF.</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>The PDF file to write.</translation>
    </message>
    <message>
        <source>Puzzles on each page: 1, 2, 4 or 6. By default, 4.</source>
        <translation>Puzzles on each page: 1, 2, 4 or 6. By default, 4.</translation>
    </message>
    <message>
        <source>Add the solutions at the back.</source>
        <translation>Add the solutions at the back.</translation>
    </message>
    <message>
        <source>The paper: a4 or letter. By default, that of your region.</source>
        <translation>The paper: a4 or letter. By default, that of your region.</translation>
    </message>
    <message>
        <source>The title at the top of each page.</source>
        <translation>The title at the top of each page.</translation>
    </message>
    <message>
        <source>Leave out any entries and notes.</source>
        <translation>Leave out any entries and notes.</translation>
    </message>
    <message>
        <source>Leave out the QR codes.</source>
        <translation>Leave out the QR codes.</translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation>Name the PDF file with --output.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 of %2</translation>
    </message>
    <message>
        <source>--site takes the http or https address of a Nonet site, such as %1</source>
        <translation>--site takes the http or https address of a Nonet site, such as %1</translation>
    </message>
    <message>
        <source>The Nonet site that the QR codes lead to. By default, the one in Options.</source>
        <translation>The Nonet site that the QR codes lead to. By default, the one in Options.</translation>
    </message>
    <message>
        <source>--technique needs --worksheets. For whole puzzles, give it to “generate”.</source>
        <translation>--technique needs --worksheets. For whole puzzles, give it to “generate”.</translation>
    </message>
    <message>
        <source>Puzzle %1 is left out. %2</source>
        <translation>Puzzle %1 is left out. %2</translation>
    </message>
    <message>
        <source>Ask for one step of each puzzle: the hardest, or the next if it has entries or notes. The solutions then draw and explain those steps.</source>
        <translation>Ask for one step of each puzzle: the hardest, or the next if it has entries or notes. The solutions then draw and explain those steps.</translation>
    </message>
    <message>
        <source>With --worksheets, ask for a step of this technique. “generate --help” lists them.</source>
        <translation>With --worksheets, ask for a step of this technique. “generate --help” lists them.</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Print</translation>
    </message>
    <message>
        <source>Preview of the first page</source>
        <translation>Preview of the first page</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n page(s): long answers take more.</source>
        <translation>
            <numerusform>At least %n page: long answers take more.</numerusform>
            <numerusform>At least %n pages: long answers take more.</numerusform>
        </translation>
    </message>
    <message>
        <source>The preview shows sample puzzles.</source>
        <translation>The preview shows sample puzzles.</translation>
    </message>
</context>
<context>
    <name>PrivacyPage</name>
    <message>
        <source>Privacy</source>
        <translation>Privacy</translation>
    </message>
    <message>
        <source>Nonet collects nothing</source>
        <translation>Nonet collects nothing</translation>
    </message>
    <message>
        <source>It has no ads, no account, no analytics and no crash reports, and it sends nothing to its authors or to anyone else.</source>
        <translation>It has no ads, no account, no analytics and no crash reports, and it sends nothing to its authors or to anyone else.</translation>
    </message>
    <message>
        <source>What it keeps</source>
        <translation>What it keeps</translation>
    </message>
    <message>
        <source>Your games, results, collections and options are stored on your device, until you delete them.</source>
        <translation>Your games, results, collections and options are stored on your device, until you delete them.</translation>
    </message>
    <message>
        <source>Your device’s backup</source>
        <translation>Your device’s backup</translation>
    </message>
    <message>
        <source>If you have turned on the system’s backup, it includes that data, under its provider’s terms. Android uploads it only when it is encrypted with your screen lock.</source>
        <translation>If you have turned on the system’s backup, it includes that data, under its provider’s terms. Android uploads it only when it is encrypted with your screen lock.</translation>
    </message>
    <message>
        <source>What you open and share</source>
        <translation>What you open and share</translation>
    </message>
    <message>
        <source>Nonet reads a file or the clipboard only when you open or paste it. What you share, save or print goes only where you send it. A link holds a game and its options, and nothing about you.</source>
        <translation>Nonet reads a file or the clipboard only when you open or paste it. What you share, save or print goes only where you send it. A link holds a game and its options, and nothing about you.</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>In a browser</translation>
    </message>
    <message>
        <source>The site’s host sees the requests for Nonet’s own files, as with any web page. Your games stay in the browser, and there are no cookies.</source>
        <translation>The site’s host sees the requests for Nonet’s own files, as with any web page. Your games stay in the browser, and there are no cookies.</translation>
    </message>
    <message>
        <source>Deleting your data</source>
        <translation>Deleting your data</translation>
    </message>
    <message>
        <source>On a phone, uninstall Nonet. In a browser, clear the site’s data. On a computer, delete the folder “nonet” among your user’s settings.</source>
        <translation>On a phone, uninstall Nonet. In a browser, clear the site’s data. On a computer, delete the folder “nonet” among your user’s settings.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Write to the contact on the page where you got Nonet.</source>
        <translation>Write to the contact on the page where you got Nonet.</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>A picture is read on your device. Nonet sees only the one that you take or choose, and cannot use the camera by itself. A draft keeps the part that shows the grid.</source>
        <translation>A picture is read on your device. Nonet sees only the one that you take or choose, and cannot use the camera by itself. A draft keeps the part that shows the grid.</translation>
    </message>
</context>
<context>
    <name>ProgressPlace</name>
    <message>
        <source>Progress</source>
        <translation>Progress</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>All levels</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>No finished games yet</translation>
    </message>
    <message>
        <source>No finished games at this level yet</source>
        <translation>No finished games at this level yet</translation>
    </message>
    <message>
        <source>Solve a puzzle, and your times will appear here.</source>
        <translation>Solve a puzzle, and your times will appear here.</translation>
    </message>
    <message>
        <source>Latest times</source>
        <translation>Latest times</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>By level</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Finished games</translation>
    </message>
    <message>
        <source>All finished games</source>
        <translation>All finished games</translation>
    </message>
    <message>
        <source>Lessons for the hints you needed most</source>
        <translation>Lessons for the hints you needed most</translation>
    </message>
    <message>
        <source>A perfect game has no hints or mistakes. Lessons’ puzzles, and games in which you saw the solution, have no time here.</source>
        <translation>A perfect game has no hints or mistakes. Lessons’ puzzles, and games in which you saw the solution, have no time here.</translation>
    </message>
</context>
<context>
    <name>PuzzleTile</name>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
</context>
<context>
    <name>PuzzlesPlace</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Recent games</translation>
    </message>
    <message>
        <source>All games in progress</source>
        <translation>All games in progress</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>When you start another game, the one you were playing waits for you here.</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Other puzzles</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Type in a puzzle</translation>
    </message>
    <message>
        <source>Open or paste</source>
        <translation>Open or paste</translation>
    </message>
    <message>
        <source>A file, a link or a line of digits.</source>
        <translation>A file, a link or a line of digits.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Print</translation>
    </message>
    <message>
        <source>Your game, or a book of new puzzles.</source>
        <translation>Your game, or a book of new puzzles.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
    </message>
    <message>
        <source>A file of many puzzles is kept here, and remembers which you have solved.</source>
        <translation>A file of many puzzles is kept here, and remembers which you have solved.</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>It cannot be read.</translation>
    </message>
    <message>
        <source>Killer, thermo, arrow and more, in several sizes.</source>
        <translation>Killer, thermo, arrow and more, in several sizes.</translation>
    </message>
    <message>
        <source>Copy one from paper, or set your own variant.</source>
        <translation>Copy one from paper, or set your own variant.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Read a photo</translation>
    </message>
    <message>
        <source>A puzzle from a newspaper, a screenshot or a QR code.</source>
        <translation>A puzzle from a newspaper, a screenshot or a QR code.</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>The puzzle has no solution, so it cannot be rated.</source>
        <translation>The puzzle has no solution, so it cannot be rated.</translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so it cannot be rated.</source>
        <translation>The puzzle has several solutions, so it cannot be rated.</translation>
    </message>
    <message>
        <source>Write one JSON object for each puzzle, with its typical minutes.</source>
        <translation>Write one JSON object for each puzzle, with its typical minutes.</translation>
    </message>
    <message>
        <source>Gives each puzzle’s rating, level and hardest technique.</source>
        <translation>Gives each puzzle’s rating, level and hardest technique.</translation>
    </message>
    <message>
        <source>Nonet’s techniques do not finish this puzzle, so its rating is a lower bound.</source>
        <translation>Nonet’s techniques do not finish this puzzle, so its rating is a lower bound.</translation>
    </message>
</context>
<context>
    <name>RecentPage</name>
    <message>
        <source>Recent games</source>
        <translation>Recent games</translation>
    </message>
    <message>
        <source>No games in progress</source>
        <translation>No games in progress</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>When you start another game, the one you were playing waits for you here.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Delete this game?</translation>
    </message>
    <message>
        <source>Game deleted.</source>
        <translation>Game deleted.</translation>
    </message>
</context>
<context>
    <name>RevealSheet</name>
    <message>
        <source>Reveal the answer?</source>
        <translation>Reveal the answer?</translation>
    </message>
    <message>
        <source>This game is over, so looking costs nothing.</source>
        <translation>This game is over, so looking costs nothing.</translation>
    </message>
    <message>
        <source>You have seen the answer already, so looking again costs nothing.</source>
        <translation>You have seen the answer already, so looking again costs nothing.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Keep playing</translation>
    </message>
    <message>
        <source>Shows every digit, and leaves yours untouched.</source>
        <translation>Shows every digit, and leaves yours untouched.</translation>
    </message>
    <message>
        <source>Explains every step to the end.</source>
        <translation>Explains every step to the end.</translation>
    </message>
    <message>
        <source>Once you see it, this daily sets no record and does not count for your streak. A hint keeps the streak.</source>
        <translation>Once you see it, this daily sets no record and does not count for your streak. A hint keeps the streak.</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record. A hint shows just the next step.</source>
        <translation>Once you see it, this game sets no record. A hint shows just the next step.</translation>
    </message>
    <message numerus="yes">
        <source>Completes the board from your digits, and shows it for %n second(s).</source>
        <translation>
            <numerusform>Completes the board from your digits, and shows it for %n second.</numerusform>
            <numerusform>Completes the board from your digits, and shows it for %n seconds.</numerusform>
        </translation>
    </message>
    <message>
        <source>Completes the board from your digits.</source>
        <translation>Completes the board from your digits.</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record.</source>
        <translation>Once you see it, this game sets no record.</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>Right so far</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s)</source>
        <translation>
            <numerusform>%n wrong digit</numerusform>
            <numerusform>%n wrong digits</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be completed</source>
        <translation>It cannot be completed</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>This puzzle has no solution</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Completed from here</source>
        <translation>Completed from here</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes, and %n cell(s) to fill.</source>
        <translation>
            <numerusform>No mistakes, and %n cell to fill.</numerusform>
            <numerusform>No mistakes, and %n cells to fill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No solution has the %n digit(s) struck out.</source>
        <translation>
            <numerusform>No solution has the digit that is struck out.</numerusform>
            <numerusform>No solution has the %n digits that are struck out.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your entries are untouched.</source>
        <translation>Your entries are untouched.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rewind</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Keep</translation>
    </message>
    <message>
        <source>Fix what is struck out, or go back to before the first mistake.</source>
        <translation>Fix what is struck out, or go back to before the first mistake.</translation>
    </message>
    <message>
        <source>The board is full</source>
        <translation>The board is full</translation>
    </message>
    <message>
        <source>Nonet cannot check this puzzle</source>
        <translation>Nonet cannot check this puzzle</translation>
    </message>
    <message>
        <source>No hints for this puzzle</source>
        <translation>No hints for this puzzle</translation>
    </message>
    <message>
        <source>What is struck out differs from the setter’s solution.</source>
        <translation>What is struck out differs from the setter’s solution.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Keep playing</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Mark as finished</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Check</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, and the setter included no solution. Only you can tell when it is right.</source>
        <translation>Nonet cannot read all of the rules, and the setter included no solution. Only you can tell when it is right.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false. Check compares your digits with the setter’s solution.</source>
        <translation>Nonet cannot read all of the rules, so a hint could be false. Check compares your digits with the setter’s solution.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false.</source>
        <translation>Nonet cannot read all of the rules, so a hint could be false.</translation>
    </message>
    <message>
        <source>These rules allow several solutions. A rule may be missing, so a hint could be false.</source>
        <translation>These rules allow several solutions. A rule may be missing, so a hint could be false.</translation>
    </message>
</context>
<context>
    <name>RuleNotes</name>
    <message>
        <source>%1×%1: after 9 come the digits A (10) to %2 (%1).</source>
        <translation>%1×%1: after 9 come the digits A (10) to %2 (%1).</translation>
    </message>
    <message>
        <source>Jigsaw: each row, column and outlined region holds every digit once.</source>
        <translation>Jigsaw: each row, column and outlined region holds every digit once.</translation>
    </message>
    <message>
        <source>By %1. %2</source>
        <extracomment>%1 is the author of a puzzle, and %2 its rules in the author&apos;s words.</extracomment>
        <translation>By %1. %2</translation>
    </message>
    <message>
        <source>No. %1 · %2</source>
        <extracomment>%1 is the numbers of some puzzles on a page, and %2 is a rule of theirs.</extracomment>
        <translation>No. %1 · %2</translation>
    </message>
</context>
<context>
    <name>RuleStepText</name>
    <message>
        <source>Look for a hidden region among the cells that the shaded regions leave out.</source>
        <translation>Look for a hidden region among the cells that the shaded regions leave out.</translation>
    </message>
    <message>
        <source>Count the cells in %1 that must be odd, or must be even.</source>
        <translation>Count the cells in %1 that must be odd, or must be even.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>Look at where the digit %1 can go in %2.</translation>
    </message>
    <message>
        <source>Set that against the total of the digits in %1.</source>
        <translation>Set that against the total of the digits in %1.</translation>
    </message>
    <message>
        <source>Look for a digit that must be somewhere in %1.</source>
        <translation>Look for a digit that must be somewhere in %1.</translation>
    </message>
    <message>
        <source>Work out where those two can go in %1.</source>
        <translation>Work out where those two can go in %1.</translation>
    </message>
    <message>
        <source>Work out what %1 leaves for the cells that it is tied to.</source>
        <translation>Work out what %1 leaves for the cells that it is tied to.</translation>
    </message>
    <message>
        <source>Work out what that allows in %1.</source>
        <translation>Work out what that allows in %1.</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>In sums, A counts as 10, B as 11, and so on.</translation>
    </message>
    <message>
        <source>In reading order, the only pairs left for %1 are these: %2.</source>
        <translation>In reading order, the only pairs left for %1 are these: %2.</translation>
    </message>
    <message>
        <source>In %1, %2 must be odd. They use up the odd digits %3, so the other empty cells are even.</source>
        <translation>In %1, %2 must be odd. They use up the odd digits %3, so the other empty cells are even.</translation>
    </message>
    <message>
        <source>In %1, %2 must be even. They use up the even digits %3, so the other empty cells are odd.</source>
        <translation>In %1, %2 must be even. They use up the even digits %3, so the other empty cells are odd.</translation>
    </message>
    <message>
        <source>So %1 differ, and use up their only candidates, %2. A cell that sees them all cannot have those digits.</source>
        <translation>So %1 differ, and use up their only candidates, %2. A cell that sees them all cannot have those digits.</translation>
    </message>
    <message>
        <source>In reading order, %1 can only be filled as %2. The candidates to remove go with none of those.</source>
        <translation>In reading order, %1 can only be filled as %2. The candidates to remove go with none of those.</translation>
    </message>
    <message>
        <source>That leaves only %2 for %1.</source>
        <translation>That leaves only %2 for %1.</translation>
    </message>
    <message>
        <source>That rules out %2 in %1.</source>
        <translation>That rules out %2 in %1.</translation>
    </message>
    <message>
        <source>With %1 cells, its bulb is from 1 to %2, its second cell from 2 to %3, and so on up to its tip, which is at least %4.</source>
        <translation>With %1 cells, its bulb is from 1 to %2, its second cell from 2 to %3, and so on up to its tip, which is at least %4.</translation>
    </message>
    <message>
        <source>No digit is that far from %1, so a %1 cannot lie on this line.</source>
        <translation>No digit is that far from %1, so a %1 cannot lie on this line.</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>Here %1 is %2.</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>Here %1 is at least %2.</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>Here %1 is at most %2.</translation>
    </message>
    <message>
        <source>So the cell after it is at least %1.</source>
        <translation>So the cell after it is at least %1.</translation>
    </message>
    <message>
        <source>So the cell before it is at most %1.</source>
        <translation>So the cell before it is at most %1.</translation>
    </message>
    <message>
        <source>So the cells after it are at least %1 in turn.</source>
        <translation>So the cells after it are at least %1 in turn.</translation>
    </message>
    <message>
        <source>So the cells before it, going back, are at most %1.</source>
        <translation>So the cells before it, going back, are at most %1.</translation>
    </message>
    <message>
        <source>If %1 were %2, %3 would both have to be %4.</source>
        <translation>If %1 were %2, %3 would both have to be %4.</translation>
    </message>
    <message>
        <source>But those two see each other.</source>
        <translation>But those two see each other.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3.</source>
        <translation>In %1, the digit %2 can only be in %3.</translation>
    </message>
    <message>
        <source>Wherever it goes, %1 cannot be %2.</source>
        <translation>Wherever it goes, %1 cannot be %2.</translation>
    </message>
    <message>
        <source>With this rule, %1 sees every one of those places, so it cannot be %2.</source>
        <translation>With this rule, %1 sees every one of those places, so it cannot be %2.</translation>
    </message>
    <message>
        <source>The same goes for each candidate to remove.</source>
        <translation>The same goes for each candidate to remove.</translation>
    </message>
    <message>
        <source>The shaded regions, and the hidden ones in line with them, each hold every digit once. So do the cells that they all leave over: %1.</source>
        <translation>The shaded regions, and the hidden ones in line with them, each hold every digit once. So do the cells that they all leave over: %1.</translation>
    </message>
    <message>
        <source>Every digit is three times in %1, and twice in the two shaded regions there. So it is once in the cells left over: %2.</source>
        <translation>Every digit is three times in %1, and twice in the two shaded regions there. So it is once in the cells left over: %2.</translation>
    </message>
    <message>
        <source>They already have the digit %1.</source>
        <translation>They already have the digit %1.</translation>
    </message>
    <message>
        <source>By its candidates, this line of %1 cells can only hold %2.</source>
        <translation>By its candidates, this line of %1 cells can only hold %2.</translation>
    </message>
    <message>
        <source>With %1 on it, this line of %2 cells can only hold %3.</source>
        <translation>With %1 on it, this line of %2 cells can only hold %3.</translation>
    </message>
    <message>
        <source>By their candidates, %1 can only hold %2.</source>
        <translation>By their candidates, %1 can only hold %2.</translation>
    </message>
    <message>
        <source>Its %1 empty cells have just %1 candidates between them.</source>
        <translation>Its %1 empty cells have just %1 candidates between them.</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and only %2 has room for it.</source>
        <translation>So the digit %1 must be there, and only %2 has room for it.</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and a cell that sees all its places cannot have it.</source>
        <translation>So the digit %1 must be there, and a cell that sees all its places cannot have it.</translation>
    </message>
    <message>
        <source>So the digits %1 must be there, and a cell that sees all the places for one of them cannot have it.</source>
        <translation>So the digits %1 must be there, and a cell that sees all the places for one of them cannot have it.</translation>
    </message>
    <message>
        <source>It still lacks %1, and only %2 has room for that.</source>
        <translation>It still lacks %1, and only %2 has room for that.</translation>
    </message>
    <message>
        <source>It still lacks %1, which fit only in %2 and leave no room there for other digits.</source>
        <translation>It still lacks %1, which fit only in %2 and leave no room there for other digits.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>What a constraint is called, and its first cell.</extracomment>
        <translation>%1 at %2</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>The digits in %1 add up to %2.</translation>
    </message>
    <message>
        <source>Subtract the written digits, and use these known sums: %1.</source>
        <translation>Subtract the written digits, and use these known sums: %1.</translation>
    </message>
    <message>
        <source>That leaves %1 = %2.</source>
        <translation>That leaves %1 = %2.</translation>
    </message>
    <message>
        <source>So if %1 is %2, then %3 is not %4.</source>
        <translation>So if %1 is %2, then %3 is not %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, what is left there does not go with %4 in %3.</source>
        <translation>Once %1 is not %2, what is left there does not go with %4 in %3.</translation>
    </message>
    <message>
        <source>Its first digit is %1, which says how many cells share that sum. Try the combinations for each count.</source>
        <translation>Its first digit is %1, which says how many cells share that sum. Try the combinations for each count.</translation>
    </message>
    <message>
        <source>With %2 in %1, the cells before it would run out of lower digits.</source>
        <translation>With %2 in %1, the cells before it would run out of lower digits.</translation>
    </message>
    <message>
        <source>With %2 in %1, that count could only be %3.</source>
        <translation>With %2 in %1, that count could only be %3.</translation>
    </message>
    <message>
        <source>This arrow adds up to at least %1 and at most %2.</source>
        <translation>This arrow adds up to at least %1 and at most %2.</translation>
    </message>
    <message>
        <source>One end is %1.</source>
        <translation>One end is %1.</translation>
    </message>
    <message>
        <source>The other end is %1.</source>
        <translation>The other end is %1.</translation>
    </message>
    <message>
        <source>A cell on the line is %1.</source>
        <translation>A cell on the line is %1.</translation>
    </message>
    <message>
        <source>With %2 or less in %1, they add up to at most %3.</source>
        <translation>With %2 or less in %1, they add up to at most %3.</translation>
    </message>
    <message>
        <source>With %2 or more in %1, they add up to at least %3.</source>
        <translation>With %2 or more in %1, they add up to at least %3.</translation>
    </message>
    <message>
        <source>With %2 in %1, no combination of that many different digits both makes the sum and fits the row or column.</source>
        <translation>With %2 in %1, no combination of that many different digits both makes the sum and fits the row or column.</translation>
    </message>
    <message>
        <source>So they are side by side in %1.</source>
        <translation>So they are side by side in %1.</translation>
    </message>
    <message>
        <source>So there is just one cell between them in %1.</source>
        <translation>So there is just one cell between them in %1.</translation>
    </message>
    <message>
        <source>That takes exactly %2 cells between them in %1.</source>
        <translation>That takes exactly %2 cells between them in %1.</translation>
    </message>
    <message>
        <source>That takes from %2 to %3 cells between them in %1.</source>
        <translation>That takes from %2 to %3 cells between them in %1.</translation>
    </message>
    <message>
        <source>Some cells have no room for that on either side, so they hold neither.</source>
        <translation>Some cells have no room for that on either side, so they hold neither.</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 cannot be at any other distance from there.</source>
        <translation>The %1 is in %2, so the %3 cannot be at any other distance from there.</translation>
    </message>
    <message>
        <source>With %2 in %1, the other would be in %3.</source>
        <translation>With %2 in %1, the other would be in %3.</translation>
    </message>
    <message>
        <source>So its bulb is at most %1, and its tip at least 2.</source>
        <translation>So its bulb is at most %1, and its tip at least 2.</translation>
    </message>
    <message>
        <source>Here %1 is cell %2 of %3, so it is from %4 to %5.</source>
        <translation>Here %1 is cell %2 of %3, so it is from %4 to %5.</translation>
    </message>
    <message>
        <source>No other digit makes such a pair with %1.</source>
        <translation>No other digit makes such a pair with %1.</translation>
    </message>
    <message>
        <source>No other digit is below %1.</source>
        <translation>No other digit is below %1.</translation>
    </message>
    <message>
        <source>No other digit is above %1.</source>
        <translation>No other digit is above %1.</translation>
    </message>
    <message>
        <source>If %1 is not %2 itself, the %2 in another of those cells keeps it from being %3.</source>
        <translation>If %1 is not %2 itself, the %2 in another of those cells keeps it from being %3.</translation>
    </message>
    <message>
        <source>The lowest and the highest digit lie between no others.</source>
        <translation>The lowest and the highest digit lie between no others.</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at least %3.</source>
        <translation>Between %1 and %2, the digits add up to at least %3.</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at most %3.</source>
        <translation>Between %1 and %2, the digits add up to at most %3.</translation>
    </message>
    <message>
        <source>Between %1 and %2, no combination for %3 leaves every cell of the row or column a candidate.</source>
        <translation>Between %1 and %2, no combination for %3 leaves every cell of the row or column a candidate.</translation>
    </message>
    <message>
        <source>nothing between %1 and %2</source>
        <translation>nothing between %1 and %2</translation>
    </message>
    <message>
        <source>%3 between %1 and %2</source>
        <translation>%3 between %1 and %2</translation>
    </message>
    <message>
        <source>In %1, only this still fits: %2. The candidates to remove do not go with that.</source>
        <translation>In %1, only this still fits: %2. The candidates to remove do not go with that.</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>A cell of a row or column, counted from the clue.</extracomment>
        <translation>cell %1</translation>
    </message>
    <message>
        <source>Cells are counted from the clue.</source>
        <translation>Cells are counted from the clue.</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 must be at that distance from one of them.</source>
        <translation>The %1 is in %2, so the %3 must be at that distance from one of them.</translation>
    </message>
    <message>
        <source>With this rule, each candidate to remove sees every one of those places.</source>
        <translation>With this rule, each candidate to remove sees every one of those places.</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Rules</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>By %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>The rules as Nonet reads them</source>
        <translation>The rules as Nonet reads them</translation>
    </message>
</context>
<context>
    <name>ShapeText</name>
    <message>
        <source>A %1×%1 board is not supported.</source>
        <translation>A %1×%1 board is not supported.</translation>
    </message>
    <message>
        <source>The cell at row %1, column %2 is in no region.</source>
        <translation>The cell at row %1, column %2 is in no region.</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), but needs %3.</source>
        <translation>
            <numerusform>The region at row %1, column %2 has %n cell, but needs %3.</numerusform>
            <numerusform>The region at row %1, column %2 has %n cells, but needs %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>The region at row %1, column %2 is not in one piece.</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>Two cages overlap at row %1, column %2.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 is not in one piece.</source>
        <translation>The cage at row %1, column %2 is not in one piece.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has %3 cells, but there are only %4 different digits.</source>
        <translation>The cage at row %1, column %2 has %3 cells, but there are only %4 different digits.</translation>
    </message>
    <message>
        <source>The sum %3 is impossible for the cage at row %1, column %2: it must be from %4 to %5.</source>
        <translation>The sum %3 is impossible for the cage at row %1, column %2: it must be from %4 to %5.</translation>
    </message>
    <message>
        <source>The cages’ sums add up to %1, but a full board adds up to %2.</source>
        <translation>The cages’ sums add up to %1, but a full board adds up to %2.</translation>
    </message>
    <message>
        <source>The digits, regions, cages or other rules do not make a whole board.</source>
        <translation>The digits, regions, cages or other rules do not make a whole board.</translation>
    </message>
    <message>
        <source>Nonet does not know the rule “%1”.</source>
        <translation>Nonet does not know the rule “%1”.</translation>
    </message>
    <message>
        <source>The rule “%3” is not well formed at row %1, column %2.</source>
        <translation>The rule “%3” is not well formed at row %1, column %2.</translation>
    </message>
    <message>
        <source>A board of this size can have the rule “%1” at most %2 times.</source>
        <translation>A board of this size can have the rule “%1” at most %2 times.</translation>
    </message>
    <message>
        <source>Cannot read the field for “%1”. Write each cell as its row and its column, from 1 to %2, and put “-” between one mark or line and the next.</source>
        <translation>Cannot read the field for “%1”. Write each cell as its row and its column, from 1 to %2, and put “-” between one mark or line and the next.</translation>
    </message>
</context>
<context>
    <name>ShareEmbedding</name>
    <message>
        <source>In your own web page</source>
        <translation>In your own web page</translation>
    </message>
    <message>
        <source>Copy HTML</source>
        <translation>Copy HTML</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copied.</translation>
    </message>
    <message>
        <source>Paste this line into the page’s HTML.</source>
        <translation>Paste this line into the page’s HTML.</translation>
    </message>
</context>
<context>
    <name>ShareFiles</name>
    <message>
        <source>Text, file or picture</source>
        <translation>Text, file or picture</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>One line</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidates</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copy as text</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copied.</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>Save a file…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Save a picture…</translation>
    </message>
    <message>
        <source>Share a picture</source>
        <translation>Share a picture</translation>
    </message>
</context>
<context>
    <name>ShareLink</name>
    <message>
        <source>QR code of the link</source>
        <translation>QR code of the link</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copy link</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copied.</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>Making the link…</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>What to share</source>
        <translation>What to share</translation>
    </message>
    <message>
        <source>A link carries your entries, but not your notes.</source>
        <translation>A link carries your entries, but not your notes.</translation>
    </message>
    <message>
        <source>Puzzle only</source>
        <translation>Puzzle only</translation>
    </message>
    <message>
        <source>With progress</source>
        <translation>With progress</translation>
    </message>
    <message>
        <source>Options only</source>
        <translation>Options only</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Everything</translation>
    </message>
    <message>
        <source>The link opens in</source>
        <translation>The link opens in</translation>
    </message>
    <message>
        <source>A web browser</source>
        <translation>A web browser</translation>
    </message>
    <message>
        <source>Length of the link</source>
        <translation>Length of the link</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Long</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Short</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>Notes in the link</source>
        <translation>Notes in the link</translation>
    </message>
    <message>
        <source>Corner notes, colours and drawn links stay behind.</source>
        <translation>Corner notes, colours and drawn links stay behind.</translation>
    </message>
    <message>
        <source>A friend without Nonet can play this on Yasminoku, a Sudoku game on the web.</source>
        <translation>A friend without Nonet can play this on Yasminoku, a Sudoku game on the web.</translation>
    </message>
    <message>
        <source>A friend plays on SudokuPad’s site, which shows the rules and checks the answer. The link carries no progress or options.</source>
        <translation>A friend plays on SudokuPad’s site, which shows the rules and checks the answer. The link carries no progress or options.</translation>
    </message>
    <message>
        <source>A friend plays on Nonet’s site, with nothing to install.</source>
        <translation>A friend plays on Nonet’s site, with nothing to install.</translation>
    </message>
    <message>
        <source>Whoever you share it with gets it as it is now.</source>
        <translation>Whoever you share it with gets it as it is now.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Back to the editor</translation>
    </message>
    <message>
        <source>Only a friend who has installed Nonet can open this link. For anyone else, choose another.</source>
        <translation>Only a friend who has installed Nonet can open this link. For anyone else, choose another.</translation>
    </message>
    <message>
        <source>All three open the same thing.</source>
        <translation>All three open the same thing.</translation>
    </message>
</context>
<context>
    <name>ShuffleCommand</name>
    <message>
        <source>Disguises each puzzle as another with the same logic.</source>
        <translation>Disguises each puzzle as another with the same logic.</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>The same N gives the same puzzles on every platform.</translation>
    </message>
</context>
<context>
    <name>SiteField</name>
    <message>
        <source>Site address</source>
        <translation>Site address</translation>
    </message>
    <message>
        <source>Where Nonet is published for web browsers. Shared links and printed QR codes will lead there.</source>
        <translation>Where Nonet is published for web browsers. Shared links and printed QR codes will lead there.</translation>
    </message>
    <message>
        <source>This was not saved. Type the http or https address of a Nonet site, such as %1</source>
        <translation>This was not saved. Type the http or https address of a Nonet site, such as %1</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>Should the %1 in row %2, column %3 be %4?</source>
        <translation>Should the %1 in row %2, column %3 be %4?</translation>
    </message>
    <message>
        <source>Should row %1, column %2 be empty?</source>
        <translation>Should row %1, column %2 be empty?</translation>
    </message>
    <message>
        <source>Does the %1 in row %2, column %3 belong in row %4, column %5?</source>
        <translation>Does the %1 in row %2, column %3 belong in row %4, column %5?</translation>
    </message>
    <message>
        <source>Have the %1 and the %2 in row %3 changed places?</source>
        <translation>Have the %1 and the %2 in row %3 changed places?</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the left?</source>
        <translation>Do the digits of row %1, from column %2 on, belong one cell to the left?</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the right?</source>
        <translation>Do the digits of row %1, from column %2 on, belong one cell to the right?</translation>
    </message>
    <message>
        <source>That would leave one solution.</source>
        <translation>That would leave one solution.</translation>
    </message>
    <message>
        <source>The likeliest slip is the %1 in row %2, column %3.</source>
        <translation>The likeliest slip is the %1 in row %2, column %3.</translation>
    </message>
    <message>
        <source>The likeliest slips are the %1 in row %2, column %3 and the %4 in row %5, column %6.</source>
        <translation>The likeliest slips are the %1 in row %2, column %3 and the %4 in row %5, column %6.</translation>
    </message>
    <message>
        <source>Another clue may be at fault instead.</source>
        <translation>Another clue may be at fault instead.</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Solves each puzzle, and says whether the solution is unique.</source>
        <translation>Solves each puzzle, and says whether the solution is unique.</translation>
    </message>
</context>
<context>
    <name>SpottingText</name>
    <message>
        <source>Run your eye along each row, column and box, and stop at any that has a single gap. Count from 1 to 9 until you reach the digit that is not there.</source>
        <translation>Run your eye along each row, column and box, and stop at any that has a single gap. Count from 1 to 9 until you reach the digit that is not there.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Take three boxes side by side: if two have it, the third has just one line left for it. A “single” is a digit that is certain, and this one is “hidden” because other digits seem to fit its cell too.</source>
        <translation>Start with a digit that is on the board many times. Take three boxes side by side: if two have it, the third has just one line left for it. A “single” is a digit that is certain, and this one is “hidden” because other digits seem to fit its cell too.</translation>
    </message>
    <message>
        <source>When scanning gives nothing, pick a line with three or four gaps and name its missing digits. Try them in each gap: the crossing line and the box may rule out all but one.</source>
        <translation>When scanning gives nothing, pick a line with three or four gaps and name its missing digits. Try them in each gap: the crossing line and the box may rule out all but one.</translation>
    </message>
    <message>
        <source>Select a written digit to light up its notes. In each box, ask whether they form one straight line. If so, follow that line out of the box. A candidate is “true” if it is its cell’s answer, and “false” if it is not.</source>
        <translation>Select a written digit to light up its notes. In each box, ask whether they form one straight line. If so, follow that line out of the box. A candidate is “true” if it is its cell’s answer, and “false” if it is not.</translation>
    </message>
    <message>
        <source>Light up one digit’s notes, and read each row and column in thirds. If only one third has the digit, look at the other six cells of that box.</source>
        <translation>Light up one digit’s notes, and read each row and column in thirds. If only one third has the digit, look at the other six cells of that box.</translation>
    </message>
    <message>
        <source>Each time you meet a cell with two notes, glance along its row, column and box for the same two. Twins that share both a line and a box clear both. “Naked” means that the cells have no other notes.</source>
        <translation>Each time you meet a cell with two notes, glance along its row, column and box for the same two. Twins that share both a line and a box clear both. “Naked” means that the cells have no other notes.</translation>
    </message>
    <message>
        <source>Find two written digits that often stand in the same lines. Where those lines cross a box, both digits are shut out of the same cells. If just two cells are left, the pair is hiding among their other notes.</source>
        <translation>Find two written digits that often stand in the same lines. Where those lines cross a box, both digits are shut out of the same cells. If just two cells are left, the pair is hiding among their other notes.</translation>
    </message>
    <message>
        <source>In a row, column or box with five or more gaps, ignore every cell with four or more notes. Take two of the rest that have three digits between them, and look for a third that adds no new one.</source>
        <translation>In a row, column or box with five or more gaps, ignore every cell with four or more notes. Take two of the rest that have three digits between them, and look for a third that adds no new one.</translation>
    </message>
    <message>
        <source>Try a row, column or box with seven or more gaps. Ignore every digit that has four or more places there. Of the rest, take two that cover three cells, and look for a third that stays inside them.</source>
        <translation>Try a row, column or box with seven or more gaps. Ignore every digit that has four or more places there. Of the rest, take two that cover three cells, and look for a third that stays inside them.</translation>
    </message>
    <message>
        <source>Light up one digit, and find a row where it has exactly two places. Slide down those two columns, looking for another row with just the same two. Then try the columns. Patterns of this kind are called fish.</source>
        <translation>Light up one digit, and find a row where it has exactly two places. Slide down those two columns, looking for another row with just the same two. Then try the columns. Patterns of this kind are called fish.</translation>
    </message>
    <message>
        <source>For one digit, list the rows where it has two or three places. Take two that cover three columns between them, and look for a third row that adds no new column. Then try the columns.</source>
        <translation>For one digit, list the rows where it has two or three places. Take two that cover three columns between them, and look for a third row that adds no new column. Then try the columns.</translation>
    </message>
    <message>
        <source>Start from a line where the digit has two places, and find a parallel line that would match but for extras in the box of one corner. Remove the digit only inside that box. That corner itself may be missing: the fish is then called sashimi, and works just the same.</source>
        <translation>Start from a line where the digit has two places, and find a parallel line that would match but for extras in the box of one corner. Remove the digit only inside that box. That corner itself may be missing: the fish is then called sashimi, and works just the same.</translation>
    </message>
    <message>
        <source>Look for three lines that nearly make a swordfish, and cover one box with your finger. If what is left fits three crossing lines, the fin is under your finger, and so is all that you can remove. As in a sashimi X-wing, the fin’s line may have just one other place.</source>
        <translation>Look for three lines that nearly make a swordfish, and cover one box with your finger. If what is left fits three crossing lines, the fin is under your finger, and so is all that you can remove. As in a sashimi X-wing, the fin’s line may have just one other place.</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box are a strong link: if one is false, the other is true. Look for two parallel links, like an X-wing with one corner out of line. What you can remove lies in the boxes of the two tops.</source>
        <translation>A digit’s only two places in a row, column or box are a strong link: if one is false, the other is true. Look for two parallel links, like an X-wing with one corner out of line. What you can remove lies in the boxes of the two tops.</translation>
    </message>
    <message>
        <source>Find one digit’s strong links in rows, then in columns. Look for a box where one of each ends, in different cells. Follow both strings away from the box, and check the cell where their far ends’ lines cross.</source>
        <translation>Find one digit’s strong links in rows, then in columns. Look for a box where one of each ends, in different cells. Follow both strings away from the box, and check the cell where their far ends’ lines cross.</translation>
    </message>
    <message>
        <source>Look for a box where the digit’s notes make an L, a T or a cross. The four cells off those arms are the empty rectangle. Follow one arm out of the box until it meets a strong link, go to the link’s other end, and turn back towards the other arm’s line.</source>
        <translation>Look for a box where the digit’s notes make an L, a T or a cross. The four cells off those arms are the empty rectangle. Follow one arm out of the box until it meets a strong link, go to the link’s other end, and turn back towards the other arm’s line.</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Take one as the pivot, say 1 and 2. Among the cells that it sees, find a 1 and a 2 that have the same partner, such as 1 and 7, and 2 and 7. Those are the pincers, and 7 is Z.</source>
        <translation>Look only at cells with two notes. Take one as the pivot, say 1 and 2. Among the cells that it sees, find a 1 and a 2 that have the same partner, such as 1 and 7, and 2 and 7. Those are the pincers, and 7 is Z.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Find a cell in its box with two of them, and a cell in its row or column with another two. At most two cells see all three: the pivot’s neighbours in that line, inside its box.</source>
        <translation>Start from a cell with three notes. Find a cell in its box with two of them, and a cell in its row or column with another two. At most two cells see all three: the pivot’s neighbours in that line, inside its box.</translation>
    </message>
    <message>
        <source>Find twin cells with two notes that do not see each other. Check first that some cell sees both and has one of their digits. Then light up the other digit, and look for a strong link with an end in sight of each twin.</source>
        <translation>Find twin cells with two notes that do not see each other. Check first that some cell sees both and has one of their digits. Then light up the other digit, and look for a strong link with an end in sight of each twin.</translation>
    </message>
    <message>
        <source>Find twin cells in one line, complete a rectangle in two boxes, and look at the corners’ extra notes.
Type 1: one corner has extras. It loses the pair.
Types 2 and 5: the extras are all one digit. Cells that see them all lose it.
Type 3: two corners’ extras act as one cell of a naked pair or triple, which clears its line or box.
Type 4: one digit of the pair has no other place in the line or box of the two corners with extras. They lose the other digit.</source>
        <translation>Find twin cells in one line, complete a rectangle in two boxes, and look at the corners’ extra notes.
Type 1: one corner has extras. It loses the pair.
Types 2 and 5: the extras are all one digit. Cells that see them all lose it.
Type 3: two corners’ extras act as one cell of a naked pair or triple, which clears its line or box.
Type 4: one digit of the pair has no other place in the line or box of the two corners with extras. They lose the other digit.</translation>
    </message>
    <message>
        <source>When nearly every cell has two notes, go to those with more. A note is extra if it appears three times in its row, column and box. A lone extra is true, so remove its cell’s other notes. With several, reason as in the unique rectangle’s types 2, 3 and 4.</source>
        <translation>When nearly every cell has two notes, go to those with more. A note is extra if it appears three times in its row, column and box. A lone extra is true, so remove its cell’s other notes. With several, reason as in the unique rectangle’s types 2, 3 and 4.</translation>
    </message>
    <message>
        <source>Light up one digit and find all its strong links. Suppose that one end is false, so the other is true. Hop to an end of another link that it sees, and repeat: false, true, false, true. At each “true”, look for a note that sees both it and the start.</source>
        <translation>Light up one digit and find all its strong links. Suppose that one end is false, so the other is true. Hop to an end of another link that it sees, and repeat: false, true, false, true. At each “true”, look for a note that sees both it and the start.</translation>
    </message>
    <message>
        <source>Pick a cell with two notes, and suppose that it is not one of them, Z. Follow what that forces through other cells with two notes. Whenever one becomes Z, look for a Z that sees both it and the start.</source>
        <translation>Pick a cell with two notes, and suppose that it is not one of them, Z. Follow what that forces through other cells with two notes. Whenever one becomes Z, look for a Z that sees both it and the start.</translation>
    </message>
    <message>
        <source>Start with the cages of one cell, whose sum is their digit. After each digit that you write, count the gaps in its cage before you look anywhere else.</source>
        <translation>Start with the cages of one cell, whose sum is their digit. After each digit that you write, count the gaps in its cage before you look anywhere else.</translation>
    </message>
    <message>
        <source>A combination is a set of digits that makes a cage’s sum. Learn the sums that have only one: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. What is left of a part-filled cage counts too.</source>
        <translation>A combination is a set of digits that makes a cage’s sum. Learn the sums that have only one: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. What is left of a part-filled cage counts too.</translation>
    </message>
    <message>
        <source>Take cages with two or three gaps first. Drop each combination that needs a digit which none of the gaps can hold. An even sum in two cells never uses its half: 10 cannot be 5+5.</source>
        <translation>Take cages with two or three gaps first. Drop each combination that needs a digit which none of the gaps can hold. An even sum in two cells never uses its half: 10 cannot be 5+5.</translation>
    </message>
    <message>
        <source>Trace the border of each box, and of the outer rows and columns. Look for one that only a single cage crosses, with just one cell on the inside. Add up the other cages, and take the total from 45.</source>
        <translation>Trace the border of each box, and of the outer rows and columns. Look for one that only a single cage crosses, with just one cell on the inside. Add up the other cages, and take the total from 45.</translation>
    </message>
    <message>
        <source>Trace the same borders as for an innie, but look for a cage with just one cell on the outside. Add up all the cages, that one included, and take 45 away. A cell that is filled already does not count as sticking out: subtract its digit.</source>
        <translation>Trace the same borders as for an innie, but look for a cage with just one cell on the outside. Add up all the cages, that one included, and take 45 away. A cell that is filled already does not count as sticking out: subtract its digit.</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves more than one cell, do not give up. Treat the leftover cells as a cage of their own, work out its sum, and list its combinations.</source>
        <translation>When the rule of 45 leaves more than one cell, do not give up. Treat the leftover cells as a cage of their own, work out its sum, and list its combinations.</translation>
    </message>
    <message>
        <source>Strong links are of two kinds: a cell with two notes, and a digit with two places. Start where they are plentiful, suppose that one end is false, and use either kind. If the ends are different digits in cells that see each other, each cell loses the other’s digit.</source>
        <translation>Strong links are of two kinds: a cell with two notes, and a digit with two places. Start where they are plentiful, suppose that one end is false, and use either kind. If the ends are different digits in cells that see each other, each cell loses the other’s digit.</translation>
    </message>
    <message>
        <source>Suppose a candidate that leaves many cells with two notes and many digits with two places. Write down what follows, and then look for ordinary chains among what is left, as if it were a new puzzle.</source>
        <translation>Suppose a candidate that leaves many cells with two notes and many digits with two places. Write down what follows, and then look for ordinary chains among what is left, as if it were a new puzzle.</translation>
    </message>
    <message>
        <source>Lay a ruler across the board, after the second, third or fourth line from an edge. Look for a place where only a few cells stick out beyond it. Compare them with the cells that reach in, starting from any written digit.</source>
        <translation>Lay a ruler across the board, after the second, third or fourth line from an edge. Look for a place where only a few cells stick out beyond it. Compare them with the cells that reach in, starting from any written digit.</translation>
    </message>
    <message>
        <source>Whenever you write a digit, look for the same one, also yours, in a neighbouring box of the same band or stack. If a third corner of their rectangle is yours too, its digit cannot go in the fourth.</source>
        <translation>Whenever you write a digit, look for the same one, also yours, in a neighbouring box of the same band or stack. If a third corner of their rectangle is yours too, its digit cannot go in the fourth.</translation>
    </message>
    <message>
        <source>Start from two cells with two notes each and no digit in common, one in a box and one in a line through it. Then check whether the empty cells where the two cross have just those four digits, or one more for a third cell.</source>
        <translation>Start from two cells with two notes each and no digit in common, one in a box and one in a line through it. Then check whether the empty cells where the two cross have just those four digits, or one more for a third cell.</translation>
    </message>
    <message>
        <source>Light up one digit, and find two rows that nearly make a swordfish. In place of a third row, try a box whose places lie in the same columns. Then try it with rows and columns swapped.</source>
        <translation>Light up one digit, and find two rows that nearly make a swordfish. In place of a third row, try a box whose places lie in the same columns. Then try it with rows and columns swapped.</translation>
    </message>
    <message>
        <source>Light up one digit, and take a row and a column where it has few places. A box where both have places covers those at once. Add a third line or box, and try to cover all that is left with two more.</source>
        <translation>Light up one digit, and take a row and a column where it has few places. A box where both have places covers those at once. Add a third line or box, and try to cover all that is left with two more.</translation>
    </message>
    <message>
        <source>Light up a digit with many strong links. Give one place a colour, its partners the other, and go on until no link is left. Look first for a colour that is twice in a line or box, and then for notes that see both.</source>
        <translation>Light up a digit with many strong links. Give one place a colour, its partners the other, and go on until no link is left. Look first for a colour that is twice in a line or box, and then for notes that see both.</translation>
    </message>
    <message>
        <source>When one network gives nothing, leave its colours on and start another with two new ones. Look for a line or box that has a cell of each network, and then check what the two opposite colours see together.</source>
        <translation>When one network gives nothing, leave its colours on and start another with two new ones. Look for a line or box that has a cell of each network, and then check what the two opposite colours see together.</translation>
    </message>
    <message>
        <source>Start where cells with two notes are plentiful, and colour single candidates. Each time you colour one, ask two things: has its cell just one other note, and has its digit just one other place in a line or box?</source>
        <translation>Start where cells with two notes are plentiful, and colour single candidates. Each time you colour one, ask two things: has its cell just one other note, and has its digit just one other place in a line or box?</translation>
    </message>
    <message>
        <source>The smallest sets are the easiest: a cell with two notes, or two cells with three. Find two sets with two digits in common. Check that all the places of one of those see each other, and then look for notes that see all those of the other.</source>
        <translation>The smallest sets are the easiest: a cell with two notes, or two cells with three. Find two sets with two digits in common. Check that all the places of one of those see each other, and then look for notes that see all those of the other.</translation>
    </message>
    <message>
        <source>Follow an XY-chain until it runs out of cells with two notes. Then look for two or three cells that the last digit would turn into a naked pair or triple, and carry on from one of its digits.</source>
        <translation>Follow an XY-chain until it runs out of cells with two notes. Then look for two or three cells that the last digit would turn into a naked pair or triple, and carry on from one of its digits.</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. Try each in turn, and see which single, naked pair or triple it would make nearby. If one digit is in all three results, look for a note that sees all its places in them.</source>
        <translation>Pick a cell with three notes. Try each in turn, and see which single, naked pair or triple it would make nearby. If one digit is in all three results, look for a note that sees all its places in them.</translation>
    </message>
    <message>
        <source>When a chain stops because a digit has three or four places in a line, see whether they fall in just two boxes. In a box, see whether they fall in just two lines. If so, one part being false makes the other true.</source>
        <translation>When a chain stops because a digit has three or four places in a line, see whether they fall in just two boxes. In a box, see whether they fall in just two lines. If so, one part being false makes the other true.</translation>
    </message>
    <message>
        <source>Each time a chain reaches a true node, check whether that rules out its start. If so, do not stop at the ends: go back over every weak link, since each may clear a line, a box or a cell.</source>
        <translation>Each time a chain reaches a true node, check whether that rules out its start. If so, do not stop at the ends: go back over every weak link, since each may clear a line, a box or a cell.</translation>
    </message>
    <message>
        <source>Before you start, find the places where two cells have three notes between them. When a chain takes one of the three from both cells, they become a naked pair, and the chain can go on from either digit.</source>
        <translation>Before you start, find the places where two cells have three notes between them. When a chain takes one of the three from both cells, they become a naked pair, and the chain can go on from either digit.</translation>
    </message>
    <message>
        <source>Start from one digit of a set, and try to lead a chain round to another digit of the same set. If it closes, clear each weak link first, and then each set’s digits that the loop does not use.</source>
        <translation>Start from one digit of a set, and try to lead a chain round to another digit of the same set. If it closes, clear each weak link first, and then each set’s digits that the loop does not use.</translation>
    </message>
    <message>
        <source>The middle set is easiest to find where it is one cell with two notes. For each of its two digits, look for a set whose places for that digit all see the middle set’s. Then compare the other digits of the two outer sets.</source>
        <translation>The middle set is easiest to find where it is one cell with two notes. For each of its two digits, look for a set whose places for that digit all see the middle set’s. Then compare the other digits of the two outer sets.</translation>
    </message>
</context>
<context>
    <name>StageBar</name>
    <message>
        <source>See it</source>
        <translation>See it</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Finish it</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Find it</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>One moment…</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Play it</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completed</translation>
    </message>
</context>
<context>
    <name>StageButton</name>
    <message>
        <source>Preparing the puzzle…</source>
        <translation>Preparing the puzzle…</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Start the lesson</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>See an example</translation>
    </message>
    <message>
        <source>Finish a step</source>
        <translation>Finish a step</translation>
    </message>
    <message>
        <source>Find it yourself</source>
        <translation>Find it yourself</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Play a puzzle</translation>
    </message>
</context>
<context>
    <name>StatusRow</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>StepNotation</name>
    <message>
        <source>%1 (%2): %3</source>
        <extracomment>A step&apos;s technique, its rating and its explanation.</extracomment>
        <translation>%1 (%2): %3</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepPainter</name>
    <message>
        <source>c%1</source>
        <comment>as in r3c5</comment>
        <translation>c%1</translation>
    </message>
    <message>
        <source>r%1</source>
        <comment>as in r3c5</comment>
        <translation>r%1</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Wrong digit</source>
        <translation>Wrong digit</translation>
    </message>
    <message>
        <source>Missing note</source>
        <translation>Missing note</translation>
    </message>
    <message>
        <source>Found by search</source>
        <translation>Found by search</translation>
    </message>
    <message>
        <source>Nothing left to solve</source>
        <translation>Nothing left to solve</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>No solution</translation>
    </message>
    <message>
        <source>Some of your digits are wrong. One of them is in %1.</source>
        <translation>Some of your digits are wrong. One of them is in %1.</translation>
    </message>
    <message>
        <source>One of your digits in %1 is wrong.</source>
        <translation>One of your digits in %1 is wrong.</translation>
    </message>
    <message>
        <source>Check your notes in %1: a cell is missing its true digit.</source>
        <translation>Check your notes in %1: a cell is missing its true digit.</translation>
    </message>
    <message>
        <source>There are several solutions from here, so you will have to choose. A search can suggest a digit in %1.</source>
        <translation>There are several solutions from here, so you will have to choose. A search can suggest a digit in %1.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with your digits in %1.</source>
        <translation>The puzzle cannot be finished with your digits in %1.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with the digit %1 in %2.</source>
        <translation>The puzzle cannot be finished with the digit %1 in %2.</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digits that belong there.</source>
        <translation>The notes in %1 leave out the digits that belong there.</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digit that belongs there.</source>
        <translation>The notes in %1 leave out the digit that belongs there.</translation>
    </message>
    <message>
        <source>No technique applies. A search through all possibilities shows that %1 is %2.</source>
        <translation>No technique applies. A search through all possibilities shows that %1 is %2.</translation>
    </message>
    <message>
        <source>Logic cannot choose between several solutions. In one of them, found by search, %1 is %2.</source>
        <translation>Logic cannot choose between several solutions. In one of them, found by search, %1 is %2.</translation>
    </message>
    <message>
        <source>Every cell is filled in correctly.</source>
        <translation>Every cell is filled in correctly.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its givens.</source>
        <translation>This puzzle has no solution, so no hint can help. Check its givens.</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <translation>Erase %1.</translation>
    </message>
    <message>
        <source>Note every possible digit in %1 again.</source>
        <translation>Note every possible digit in %1 again.</translation>
    </message>
    <message>
        <source>Find the pattern, and remove the notes that it rules out.</source>
        <translation>Find the pattern, and remove the notes that it rules out.</translation>
    </message>
    <message>
        <source>Find the digit that this technique reveals, and write it in.</source>
        <translation>Find the digit that this technique reveals, and write it in.</translation>
    </message>
    <message>
        <source>Nothing wrong so far, but there is more to find.</source>
        <translation>Nothing wrong so far, but there is more to find.</translation>
    </message>
    <message>
        <source>That is true, but it does not follow from this technique.</source>
        <translation>That is true, but it does not follow from this technique.</translation>
    </message>
    <message>
        <source>That does not agree with the solution. Try again.</source>
        <translation>That does not agree with the solution. Try again.</translation>
    </message>
    <message>
        <source>Look at %1: it is almost full.</source>
        <translation>Look at %1: it is almost full.</translation>
    </message>
    <message>
        <source>Look at %1: one digit has only one place left there.</source>
        <translation>Look at %1: one digit has only one place left there.</translation>
    </message>
    <message>
        <source>Look in %1 for a cell where only one digit fits.</source>
        <translation>Look in %1 for a cell where only one digit fits.</translation>
    </message>
    <message>
        <source>Look in %1 for %2 cells that have only %2 candidates between them.</source>
        <translation>Look in %1 for %2 cells that have only %2 candidates between them.</translation>
    </message>
    <message>
        <source>Look in %1 for %2 digits that fit in only %2 cells.</source>
        <translation>Look in %1 for %2 digits that fit in only %2 cells.</translation>
    </message>
    <message>
        <source>Colour the strong links of the digit %1, starting from %2.</source>
        <translation>Colour the strong links of the digit %1, starting from %2.</translation>
    </message>
    <message>
        <source>Look at %1 and the cells with two candidates that it sees.</source>
        <translation>Look at %1 and the cells with two candidates that it sees.</translation>
    </message>
    <message>
        <source>Look for two cells that have only the candidates %1.</source>
        <translation>Look for two cells that have only the candidates %1.</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for a group of cells with one candidate more than it has cells.</source>
        <translation>Look at %1, and in %2 for a group of cells with one candidate more than it has cells.</translation>
    </message>
    <message>
        <source>Look at the cells where the candidates %1 appear together.</source>
        <translation>Look at the cells where the candidates %1 appear together.</translation>
    </message>
    <message>
        <source>Almost every empty cell has two candidates. Look for those with more.</source>
        <translation>Almost every empty cell has two candidates. Look for those with more.</translation>
    </message>
    <message>
        <source>Think about which digits %1 can take together.</source>
        <translation>Think about which digits %1 can take together.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>Look at where the digit %1 can go in %2.</translation>
    </message>
    <message>
        <source>Make a supposition about the digit %1 in %2, and see where it leads.</source>
        <translation>Make a supposition about the digit %1 in %2, and see where it leads.</translation>
    </message>
    <message>
        <source>Look for a chain that starts from the candidate %1 in %2.</source>
        <translation>Look for a chain that starts from the candidate %1 in %2.</translation>
    </message>
    <message>
        <source>Try each candidate of %1 in turn.</source>
        <translation>Try each candidate of %1 in turn.</translation>
    </message>
    <message>
        <source>Try each place for the digit %1 in %2 in turn.</source>
        <translation>Try each place for the digit %1 in %2 in turn.</translation>
    </message>
    <message>
        <source>Write %1 in row %2, column %3.</source>
        <translation>Write %1 in row %2, column %3.</translation>
    </message>
    <message>
        <source>Remove the candidate %1 from %2.</source>
        <translation>Remove the candidate %1 from %2.</translation>
    </message>
    <message>
        <source>Remove the candidates %1 from %2.</source>
        <translation>Remove the candidates %1 from %2.</translation>
    </message>
    <message>
        <source>If %1 is %2, it is not %3.</source>
        <translation>If %1 is %2, it is not %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2 either, only %3 is left for it.</source>
        <translation>If %1 is not %2 either, only %3 is left for it.</translation>
    </message>
    <message>
        <source>If %1 is not %2, it must be %3.</source>
        <translation>If %1 is not %2, it must be %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2 either, its last place in %4 is %3.</source>
        <translation>If the digit %1 is not in %2 either, its last place in %4 is %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, then %4 must have it in %3.</source>
        <translation>If the digit %1 is not in %2, then %4 must have it in %3.</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, and only the digit %3 is missing there.</source>
        <translation>Only %1 is still empty in %2, and only the digit %3 is missing there.</translation>
    </message>
    <message>
        <source>The cell %1 sees every digit but %2 in its row, column and box.</source>
        <translation>The cell %1 sees every digit but %2 in its row, column and box.</translation>
    </message>
    <message>
        <source>The only candidate left in %1 is %2.</source>
        <translation>The only candidate left in %1 is %2.</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2, and %3 is the only cell that still has it as a candidate.</source>
        <translation>The digit %1 must be somewhere in %2, and %3 is the only cell that still has it as a candidate.</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2. Every empty cell there except %3 already sees it in %4.</source>
        <translation>The digit %1 must be somewhere in %2. Every empty cell there except %3 already sees it in %4.</translation>
    </message>
    <message>
        <source>That leaves %1 as the only place for the digit %2 in %3.</source>
        <translation>That leaves %1 as the only place for the digit %2 in %3.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all those cells, which leaves no room there for any other digit.</source>
        <translation>In %1, the digits %2 fit only in %3. They need all those cells, which leaves no room there for any other digit.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, apart from the fin in %4. Either the fin is true, or the fish clears the digit from the rest of those lines. A cell on them that sees the whole fin loses it both ways.</source>
        <translation>In %1, the digit %2 can only be in %3, apart from the fin in %4. Either the fin is true, or the fish clears the digit from the rest of those lines. A cell on them that sees the whole fin loses it both ways.</translation>
    </message>
    <message>
        <source>The digit %1 has just two options in each of %2, and they are linked: if it is not in %3, it must be in %4. So a cell that sees %5 cannot have it.</source>
        <translation>The digit %1 has just two options in each of %2, and they are linked: if it is not in %3, it must be in %4. So a cell that sees %5 cannot have it.</translation>
    </message>
    <message>
        <source>Strong links split the digit %1 into two colours: it is either in all of %2, or in all of %3.</source>
        <translation>Strong links split the digit %1 into two colours: it is either in all of %2, or in all of %3.</translation>
    </message>
    <message>
        <source>The first colour would put it twice in %1, so that colour is false.</source>
        <translation>The first colour would put it twice in %1, so that colour is false.</translation>
    </message>
    <message>
        <source>A cell that sees both colours cannot have it.</source>
        <translation>A cell that sees both colours cannot have it.</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. So a cell that sees both %3 and %5 cannot be %6.</source>
        <translation>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. So a cell that sees both %3 and %5 cannot be %6.</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise it is %6 itself. So a cell that sees all three cannot be %6.</source>
        <translation>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise it is %6 itself. So a cell that sees all three cannot be %6.</translation>
    </message>
    <message>
        <source>Two groups each have one candidate to spare: %1 with %2, and %3 with %4.</source>
        <translation>Two groups each have one candidate to spare: %1 with %2, and %3 with %4.</translation>
    </message>
    <message>
        <source>Neither of the digits %1 can be in both groups, so each group takes one and needs all its other digits too. A cell that sees all the places left for one of these digits cannot have it.</source>
        <translation>Neither of the digits %1 can be in both groups, so each group takes one and needs all its other digits too. A cell that sees all the places left for one of these digits cannot have it.</translation>
    </message>
    <message>
        <source>Only one group can have the digit %1, because its places in the two see each other. The other group needs all its remaining digits.</source>
        <translation>Only one group can have the digit %1, because its places in the two see each other. The other group needs all its remaining digits.</translation>
    </message>
    <message>
        <source>So the digit %1 is in %2, and a cell that sees them all cannot have it.</source>
        <translation>So the digit %1 is in %2, and a cell that sees them all cannot have it.</translation>
    </message>
    <message>
        <source>If %1 were %2, nothing would fit in %3: each of its candidates would either clash with that digit or leave nothing for %4.</source>
        <translation>If %1 were %2, nothing would fit in %3: each of its candidates would either clash with that digit or leave nothing for %4.</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each appearing twice in its row, column and box. Such a grid never has exactly one solution.</source>
        <translation>Without the extra candidates in %1, every empty cell would have two, each appearing twice in its row, column and box. Such a grid never has exactly one solution.</translation>
    </message>
    <message>
        <source>If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>So %1 must be %2.</translation>
    </message>
    <message>
        <source>So %1 takes an extra candidate, and together with %2 uses up the digits %3 in %4.</source>
        <translation>So %1 takes an extra candidate, and together with %2 uses up the digits %3 in %4.</translation>
    </message>
    <message>
        <source>In %1 the digit %2 must be in %3, so the other of the two has to take an extra candidate.</source>
        <translation>In %1 the digit %2 must be in %3, so the other of the two has to take an extra candidate.</translation>
    </message>
    <message>
        <source>The digit %1 must take two opposite corners, and putting it in %2 would force just that pattern.</source>
        <translation>The digit %1 must take two opposite corners, and putting it in %2 would force just that pattern.</translation>
    </message>
    <message>
        <source>In %1 the digit %2 fits only in these corners, so the digit %4 in %3 would force just that pattern.</source>
        <translation>In %1 the digit %2 fits only in these corners, so the digit %4 in %3 would force just that pattern.</translation>
    </message>
    <message>
        <source>Strong and weak links alternate in a closed loop through %1. So each weak link has exactly one true end, and a candidate that conflicts with both its ends is false.</source>
        <translation>Strong and weak links alternate in a closed loop through %1. So each weak link has exactly one true end, and a candidate that conflicts with both its ends is false.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. The chain comes round to show that it is %2 after all, so the supposition is impossible.</source>
        <translation>Suppose that %1 is not %2. The chain comes round to show that it is %2 after all, so the supposition is impossible.</translation>
    </message>
    <message>
        <source>If %1 is not %2, the chain shows that %3 is %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>If %1 is not %2, the chain shows that %3 is %4. So at least one of the two is true, and a candidate that conflicts with both is false.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>Suppose that %1 is not %2. It follows both that %3 is %4 and that it is not, which is impossible.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>Suppose that %1 is %2. It follows both that %3 is %4 and that it is not, which is impossible.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must be in %3.</source>
        <translation>In %1, the digit %2 must be in %3.</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is %2.</source>
        <translation>In every case, a chain shows that %1 is %2.</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is not %2.</source>
        <translation>In every case, a chain shows that %1 is not %2.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <extracomment>The number or letter of one case of a forcing chain, and the whole sentence that opens it.</extracomment>
        <translation>Case %1: %2</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share %4.</source>
        <translation>If the digit %1 is in %2, it is not in %3, since they share %4.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each row puts it in a different column, so those columns cannot have it anywhere else.</source>
        <translation>In %1, the digit %2 can only be in %3. Each row puts it in a different column, so those columns cannot have it anywhere else.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each column puts it in a different row, so those rows cannot have it anywhere else.</source>
        <translation>In %1, the digit %2 can only be in %3. Each column puts it in a different row, so those rows cannot have it anywhere else.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. In every case it is in %4, which cannot have it anywhere else.</source>
        <translation>In %1, the digit %2 can only be in %3. In every case it is in %4, which cannot have it anywhere else.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its cages and any givens.</source>
        <translation>This puzzle has no solution, so no hint can help. Check its cages and any givens.</translation>
    </message>
    <message>
        <source>The cell %1 already sees every digit but %2.</source>
        <translation>The cell %1 already sees every digit but %2.</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each with just two places wherever it must appear once. Such a grid never has exactly one solution.</source>
        <translation>Without the extra candidates in %1, every empty cell would have two, each with just two places wherever it must appear once. Such a grid never has exactly one solution.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, no way left to fill its cage puts %4 in %3.</source>
        <translation>Once %1 is not %2, no way left to fill its cage puts %4 in %3.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its rules and any givens.</source>
        <translation>This puzzle has no solution, so no hint can help. Check its rules and any givens.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they see each other.</source>
        <translation>If the digit %1 is in %2, it is not in %3, since they see each other.</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>Write %1 in %2.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the struck candidate(s).</source>
        <translation>
            <numerusform>Remove the struck candidate.</numerusform>
            <numerusform>Remove the struck candidates.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, the digit %2 is either in %3 or in %4, so those take opposite colours.</source>
        <translation>In %1, the digit %2 is either in %3 or in %4, so those take opposite colours.</translation>
    </message>
    <message>
        <source>Each solid arrow joins the only two places for the digit %1 in an outlined area.</source>
        <translation>Each solid arrow joins the only two places for the digit %1 in an outlined area.</translation>
    </message>
    <message>
        <source>If one green end is not %1, the other is, so a cell that sees both cannot be %1.</source>
        <translation>If one green end is not %1, the other is, so a cell that sees both cannot be %1.</translation>
    </message>
    <message>
        <source>The ringed digits rule out everything but %1 in the yellow cell.</source>
        <translation>The ringed digits rule out everything but %1 in the yellow cell.</translation>
    </message>
    <message>
        <source>This %1 leaves %2 just one place for its own %1: the yellow cell.</source>
        <translation>This %1 leaves %2 just one place for its own %1: the yellow cell.</translation>
    </message>
    <message>
        <source>These two %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>These two %1s leave %2 just one place for its %1: the yellow cell.</translation>
    </message>
    <message>
        <source>These three %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>These three %1s leave %2 just one place for its %1: the yellow cell.</translation>
    </message>
    <message>
        <source>The ringed %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>The ringed %1s leave %2 just one place for its %1: the yellow cell.</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. So a cell that sees both green cells cannot be %3.</source>
        <translation>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. So a cell that sees both green cells cannot be %3.</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. Otherwise it is %3 itself. So a cell that sees all three cannot be %3.</source>
        <translation>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. Otherwise it is %3 itself. So a cell that sees all three cannot be %3.</translation>
    </message>
    <message>
        <source>So one of the %1s on a diamond is true, and a cell that sees them all cannot be %1.</source>
        <translation>So one of the %1s on a diamond is true, and a cell that sees them all cannot be %1.</translation>
    </message>
    <message>
        <source>Cells framed together are a group, which counts as one place.</source>
        <translation>Cells framed together are a group, which counts as one place.</translation>
    </message>
    <message>
        <source>The cells %1 are a group, which counts as one option.</source>
        <translation>The cells %1 are a group, which counts as one option.</translation>
    </message>
    <message>
        <source>Between them, %1 have only the candidates %2, so they use them all up. Those digits can go nowhere else in %3.</source>
        <translation>Between them, %1 have only the candidates %2, so they use them all up. Those digits can go nowhere else in %3.</translation>
    </message>
    <message>
        <source>Here %1 are each %2 or %3. If both were %2, that digit would have no place in %4. So one of them is %3, and a cell that sees both cannot be.</source>
        <translation>Here %1 are each %2 or %3. If both were %2, that digit would have no place in %4. So one of them is %3, and a cell that sees both cannot be.</translation>
    </message>
    <message>
        <source>The blue group (%1) and the green group (%2) each have one candidate to spare.</source>
        <translation>The blue group (%1) and the green group (%2) each have one candidate to spare.</translation>
    </message>
    <message numerus="yes">
        <source>the other marked cell(s)</source>
        <translation>
            <numerusform>the other marked cell</numerusform>
            <numerusform>the other marked cells</numerusform>
        </translation>
    </message>
    <message>
        <source>One way or another, %1 must be %2.</source>
        <translation>One way or another, %1 must be %2.</translation>
    </message>
    <message>
        <source>Each case has its own colour and letter.</source>
        <translation>Each case has its own colour and letter.</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>No hints</translation>
    </message>
    <message>
        <source>Once %1 is not %2, only %5 are left for %6, a naked pair in %7. So %3 is not %4.</source>
        <translation>Once %1 is not %2, only %5 are left for %6, a naked pair in %7. So %3 is not %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digits %5 fit only in %6, a hidden pair in %7. So %3 is not %4.</source>
        <translation>Once %1 is not %2, the digits %5 fit only in %6, a hidden pair in %7. So %3 is not %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7, an X-wing. So %3 is not %4.</source>
        <translation>Once %1 is not %2, the digit %5 has only %6 left in %7, an X-wing. So %3 is not %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7. Since %3 sees them all, it is not %4.</source>
        <translation>Once %1 is not %2, the digit %5 has only %6 left in %7. Since %3 sees them all, it is not %4.</translation>
    </message>
    <message>
        <source>Only %2 and %3 fit in %1, so those take opposite colours.</source>
        <translation>Only %2 and %3 fit in %1, so those take opposite colours.</translation>
    </message>
    <message>
        <source>Look at which regions stick out, and which reach in, in %1.</source>
        <translation>Look at which regions stick out, and which reach in, in %1.</translation>
    </message>
    <message>
        <source>Colour two networks of strong links of the digit %1, starting from %2.</source>
        <translation>Colour two networks of strong links of the digit %1, starting from %2.</translation>
    </message>
    <message>
        <source>Colour strong links, in cells and between them, starting from the candidate %1 in %2.</source>
        <translation>Colour strong links, in cells and between them, starting from the candidate %1 in %2.</translation>
    </message>
    <message>
        <source>Look at %1: a rectangle without a given.</source>
        <translation>Look at %1: a rectangle without a given.</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for cells with the same candidates.</source>
        <translation>Look at %1, and in %2 for cells with the same candidates.</translation>
    </message>
    <message>
        <source>Look for almost locked sets that are linked one to the next, starting from %1.</source>
        <translation>Look for almost locked sets that are linked one to the next, starting from %1.</translation>
    </message>
    <message>
        <source>Every digit appears %1 times in %2, and as often in %3. Leave out the cells that they share, and the digits in %4 must be the same as those in %5.</source>
        <translation>Every digit appears %1 times in %2, and as often in %3. Leave out the cells that they share, and the digits in %4 must be the same as those in %5.</translation>
    </message>
    <message>
        <source>No %1 can go in %2, so none can go in %3.</source>
        <translation>No %1 can go in %2, so none can go in %3.</translation>
    </message>
    <message>
        <source>The digit %1 is in %2, and has just one place left on the other side.</source>
        <translation>The digit %1 is in %2, and has just one place left on the other side.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and all its places there lie in %4. Those have room for only %3, so they cannot have it anywhere else.</source>
        <translation>In %1, the digit %2 must appear %3 times, and all its places there lie in %4. Those have room for only %3, so they cannot have it anywhere else.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and but for the fin in %5, all its places there lie in %4. Either the fin is true, or those have no room for the digit anywhere else. A cell in them that sees the whole fin loses it both ways.</source>
        <translation>In %1, the digit %2 must appear %3 times, and but for the fin in %5, all its places there lie in %4. Either the fin is true, or those have no room for the digit anywhere else. A cell in them that sees the whole fin loses it both ways.</translation>
    </message>
    <message>
        <source>A candidate in two of the areas that need the digit would serve both, so it counts as a fin.</source>
        <translation>A candidate in two of the areas that need the digit would serve both, so it counts as a fin.</translation>
    </message>
    <message>
        <source>A candidate of the fish that would use up two of the covering areas goes too.</source>
        <translation>A candidate of the fish that would use up two of the covering areas goes too.</translation>
    </message>
    <message>
        <source>Strong links make a blue and a green network of the digit %1. In each, either all the discs are true or all the diamonds.</source>
        <translation>Strong links make a blue and a green network of the digit %1. In each, either all the discs are true or all the diamonds.</translation>
    </message>
    <message>
        <source>In %1, the blue network’s discs meet both a disc and a diamond of the green one. One of those is true, so the blue network’s discs are false.</source>
        <translation>In %1, the blue network’s discs meet both a disc and a diamond of the green one. One of those is true, so the blue network’s discs are false.</translation>
    </message>
    <message>
        <source>Discs of both networks meet in %1, so at least one network’s diamonds are true. A cell that sees a diamond of each cannot be %2.</source>
        <translation>Discs of both networks meet in %1, so at least one network’s diamonds are true. A cell that sees a diamond of each cannot be %2.</translation>
    </message>
    <message>
        <source>Strong links make two networks of the digit %1, each with two colours. In the first, it is in all of %2, or in all of %3. In the second, it is in all of %4, or in all of %5.</source>
        <translation>Strong links make two networks of the digit %1, each with two colours. In the first, it is in all of %2, or in all of %3. In the second, it is in all of %4, or in all of %5.</translation>
    </message>
    <message>
        <source>In %1, the first network’s first colour meets both colours of the other, so it is false.</source>
        <translation>In %1, the first network’s first colour meets both colours of the other, so it is false.</translation>
    </message>
    <message>
        <source>The two first colours meet in %1, so one of the second colours is true. A cell that sees both of those cannot have the digit.</source>
        <translation>The two first colours meet in %1, so one of the second colours is true. A cell that sees both of those cannot have the digit.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A candidate in a list: its digit and its cell.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Strong links split these candidates into two colours. Either the first (discs) is all true, or the second (diamonds).</source>
        <translation>Strong links split these candidates into two colours. Either the first (discs) is all true, or the second (diamonds).</translation>
    </message>
    <message>
        <source>Strong links split some candidates into two colours, one of which is all true. The first is %1. The second is %2.</source>
        <translation>Strong links split some candidates into two colours, one of which is all true. The first is %1. The second is %2.</translation>
    </message>
    <message>
        <source>A candidate that conflicts with both colours is false.</source>
        <translation>A candidate that conflicts with both colours is false.</translation>
    </message>
    <message>
        <source>The first colour would put the digit %1 twice in %2, so that colour is false.</source>
        <translation>The first colour would put the digit %1 twice in %2, so that colour is false.</translation>
    </message>
    <message>
        <source>The first colour would put two digits in %1, so that colour is false.</source>
        <translation>The first colour would put two digits in %1, so that colour is false.</translation>
    </message>
    <message>
        <source>The first colour would leave nothing for %1, so that colour is false.</source>
        <translation>The first colour would leave nothing for %1, so that colour is false.</translation>
    </message>
    <message>
        <source>The candidates of %1, where two areas cross, are %2.</source>
        <translation>The candidates of %1, where two areas cross, are %2.</translation>
    </message>
    <message>
        <source>That is only just enough for %1, so every one of these digits is used, and the rest of its area loses it.</source>
        <translation>That is only just enough for %1, so every one of these digits is used, and the rest of its area loses it.</translation>
    </message>
    <message>
        <source>The crossing needs %1 as well, so the rest of both areas cannot have %2.</source>
        <translation>The crossing needs %1 as well, so the rest of both areas cannot have %2.</translation>
    </message>
    <message>
        <source>An almost locked set has one candidate more than it has cells, so if it loses one, it needs all the others.</source>
        <translation>An almost locked set has one candidate more than it has cells, so if it loses one, it needs all the others.</translation>
    </message>
    <message>
        <source>The set at %1 has the candidates %2.</source>
        <translation>The set at %1 has the candidates %2.</translation>
    </message>
    <message>
        <source>The first and the last set are green.</source>
        <translation>The first and the last set are green.</translation>
    </message>
    <message>
        <source>If the first set has no %1, the links show that the last has one. So a cell that sees every %1 of both cannot be %1.</source>
        <translation>If the first set has no %1, the links show that the last has one. So a cell that sees every %1 of both cannot be %1.</translation>
    </message>
    <message>
        <source>The same holds for %1.</source>
        <translation>The same holds for %1.</translation>
    </message>
    <message>
        <source>Whether the stem, %1, is %2, one of the sets loses that digit and so needs its %3. A cell that sees every %3 of the sets cannot be %3.</source>
        <translation>Whether the stem, %1, is %2, one of the sets loses that digit and so needs its %3. A cell that sees every %3 of the sets cannot be %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, the chain shows that the digit %3 is in %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>If the digit %1 is not in %2, the chain shows that the digit %3 is in %4. So at least one of the two is true, and a candidate that conflicts with both is false.</translation>
    </message>
    <message>
        <source>Each set lacks one of its two linked digits, so it has all its others. A cell that sees all the places of one of those cannot have it.</source>
        <translation>Each set lacks one of its two linked digits, so it has all its others. A cell that sees all the places of one of those cannot have it.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, just %3 are left to fill those cells, so one of them is %4.</source>
        <translation>If the digit %1 is not in %2, just %3 are left to fill those cells, so one of them is %4.</translation>
    </message>
    <message>
        <source>No corner is a given. If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>No corner is a given. If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</translation>
    </message>
    <message>
        <source>In %1, only %2 can fill %3, which leaves at most %4 of those digits for the crossing.</source>
        <translation>In %1, only %2 can fill %3, which leaves at most %4 of those digits for the crossing.</translation>
    </message>
    <message>
        <source>None of Nonet’s techniques makes progress here, but a search can reveal a digit in %1.</source>
        <translation>None of Nonet’s techniques makes progress here, but a search can reveal a digit in %1.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>Nonet cannot read all of this puzzle’s rules, so it has no hints.</translation>
    </message>
    <message>
        <source>That’s it. Well spotted!</source>
        <translation>That’s it. Well spotted!</translation>
    </message>
    <message>
        <source>The chain’s ends are green. If the %1 at its start is false, the arrows show that the %2 at its end is true. So a candidate that conflicts with both is false.</source>
        <translation>The chain’s ends are green. If the %1 at its start is false, the arrows show that the %2 at its end is true. So a candidate that conflicts with both is false.</translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Lists every step that can be taken in each position, simplest first.</source>
        <translation>Lists every step that can be taken in each position, simplest first.</translation>
    </message>
    <message>
        <source>Write one JSON object for each position.</source>
        <translation>Write one JSON object for each position.</translation>
    </message>
    <message>
        <source>Write the steps in Eureka notation.</source>
        <translation>Write the steps in Eureka notation.</translation>
    </message>
    <message>
        <source>Leave out these techniques, joined by commas. “uniqueness” stands for its whole family.</source>
        <translation>Leave out these techniques, joined by commas. “uniqueness” stands for its whole family.</translation>
    </message>
    <message>
        <source>There is no technique called “%1”.</source>
        <translation>There is no technique called “%1”.</translation>
    </message>
    <message>
        <source>The puzzle has no solution, so it has no steps.</source>
        <translation>The puzzle has no solution, so it has no steps.</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>There are several solutions, so any notes are taken on trust.</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>No step was found.</translation>
    </message>
</context>
<context>
    <name>StrideSheet</name>
    <message>
        <source>Solve up to…</source>
        <translation>Solve up to…</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint. A daily that sets no record does not count for your streak.</source>
        <translation>Nonet takes every step up to a level, as one move and one hint. A daily that sets no record does not count for your streak.</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint.</source>
        <translation>Nonet takes every step up to a level, as one move and one hint.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Keep playing</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>Place all singles</translation>
    </message>
    <message>
        <source>The game sets no record.</source>
        <translation>The game sets no record.</translation>
    </message>
    <message>
        <source>The higher levels may finish the puzzle, and that cannot be undone.</source>
        <translation>The higher levels may finish the puzzle, and that cannot be undone.</translation>
    </message>
</context>
<context>
    <name>SubPage</name>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>SumProofText</name>
    <message>
        <source>others</source>
        <translation>others</translation>
    </message>
    <message>
        <source>Cell by cell, their candidates allow only %1.</source>
        <translation>Cell by cell, their candidates allow only %1.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Suppose that %1 is %2.</translation>
    </message>
    <message>
        <source>Every way to the total then repeats a digit in cells that see each other.</source>
        <translation>Every way to the total then repeats a digit in cells that see each other.</translation>
    </message>
    <message>
        <source>Cell by cell, that leaves only %1, with a digit repeated in cells that see each other.</source>
        <translation>Cell by cell, that leaves only %1, with a digit repeated in cells that see each other.</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>the circle</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>the circle at %1</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>So %1 is %2.</translation>
    </message>
    <message>
        <source>In any order, their candidates allow only %1.</source>
        <translation>In any order, their candidates allow only %1.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. Their candidates allow only %3.</source>
        <translation>That leaves %2 for %1, which see each other. Their candidates allow only %3.</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>Here %1 is %2.</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>Here %1 is at least %2.</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>Here %1 is at most %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is %2.</source>
        <translation>The sum of %1 is %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is at least %2.</source>
        <translation>The sum of %1 is at least %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is at most %2.</source>
        <translation>The sum of %1 is at most %2.</translation>
    </message>
    <message>
        <source>Cells that see each other need different digits.</source>
        <translation>Cells that see each other need different digits.</translation>
    </message>
    <message>
        <source>So %1 is at most %2.</source>
        <translation>So %1 is at most %2.</translation>
    </message>
    <message>
        <source>So %1 is at least %2.</source>
        <translation>So %1 is at least %2.</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at least %2, so it is at most %3.</source>
        <translation>Take any one of %1. The cells added to it come to at least %2, so it is at most %3.</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at most %2, so it is at least %3.</source>
        <translation>Take any one of %1. The cells added to it come to at most %2, so it is at least %3.</translation>
    </message>
    <message>
        <source>The two cannot be equal.</source>
        <translation>The two cannot be equal.</translation>
    </message>
    <message>
        <source>The result would be more than %1.</source>
        <translation>The result would be more than %1.</translation>
    </message>
    <message>
        <source>The result would be less than %1.</source>
        <translation>The result would be less than %1.</translation>
    </message>
    <message>
        <source>That leaves %1 for the other %2 cells, but no %2 different digits out of %3 add up to that.</source>
        <translation>That leaves %1 for the other %2 cells, but no %2 different digits out of %3 add up to that.</translation>
    </message>
    <message>
        <source>That leaves %1 for the other cells, as %2.</source>
        <translation>That leaves %1 for the other cells, as %2.</translation>
    </message>
    <message>
        <source>Each of those leaves some cell without a digit.</source>
        <translation>Each of those leaves some cell without a digit.</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take none.</source>
        <translation>Out of %1, %2 can take none.</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take only %3, which is too few for them.</source>
        <translation>Out of %1, %2 can take only %3, which is too few for them.</translation>
    </message>
    <message>
        <source>Then %1 must come to %2, but the nearest that the candidates allow is %3.</source>
        <translation>Then %1 must come to %2, but the nearest that the candidates allow is %3.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. With no digit repeated, they can only hold %3.</source>
        <translation>That leaves %2 for %1, which see each other. With no digit repeated, they can only hold %3.</translation>
    </message>
</context>
<context>
    <name>SumText</name>
    <message>
        <source>Look at %1: it lacks just one digit.</source>
        <translation>Look at %1: it lacks just one digit.</translation>
    </message>
    <message>
        <source>Look at %1: only one combination of digits makes its sum.</source>
        <translation>Look at %1: only one combination of digits makes its sum.</translation>
    </message>
    <message>
        <source>Work out which digits can go in %1.</source>
        <translation>Work out which digits can go in %1.</translation>
    </message>
    <message>
        <source>Try to fill %1 from the candidates of its cells.</source>
        <translation>Try to fill %1 from the candidates of its cells.</translation>
    </message>
    <message>
        <source>Look for a digit that %1 cannot do without.</source>
        <translation>Look for a digit that %1 cannot do without.</translation>
    </message>
    <message>
        <source>Look in %1 for a digit whose places all lie in one cage.</source>
        <translation>Look in %1 for a digit whose places all lie in one cage.</translation>
    </message>
    <message>
        <source>Compare the combinations of %1 with %2.</source>
        <translation>Compare the combinations of %1 with %2.</translation>
    </message>
    <message>
        <source>Add up the cages that lie inside %1, and see what is left over.</source>
        <translation>Add up the cages that lie inside %1, and see what is left over.</translation>
    </message>
    <message>
        <source>Add up the cages that cover %1, and see what sticks out.</source>
        <translation>Add up the cages that cover %1, and see what sticks out.</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside %1, and compare what is left over with what sticks out.</source>
        <translation>Add up the cages that lie mostly inside %1, and compare what is left over with what sticks out.</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>In sums, A counts as 10, B as 11, and so on.</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, which leaves %3 for it.</source>
        <translation>Only %1 is still empty in %2, which leaves %3 for it.</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the only combination is %1.</source>
        <translation>With no digit repeated in the cage, the only combination is %1.</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the combinations are %1. No other digit can go there.</source>
        <translation>With no digit repeated in the cage, the combinations are %1. No other digit can go there.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. It is in %3, and a cell that sees them all cannot have it.</source>
        <translation>Their candidates allow only %1, so the cage cannot do without the digit %2. It is in %3, and a cell that sees them all cannot have it.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, so their cage has it there and nowhere else.</source>
        <translation>In %1, the digit %2 can only be in %3, so their cage has it there and nowhere else.</translation>
    </message>
    <message>
        <source>With that digit, their candidates allow only %1.</source>
        <translation>With that digit, their candidates allow only %1.</translation>
    </message>
    <message>
        <source>They all see %1, which needs %2.</source>
        <translation>They all see %1, which needs %2.</translation>
    </message>
    <message>
        <source>Taking %1 would leave it nothing, and no other combination can use the candidates to remove.</source>
        <translation>Taking %1 would leave it nothing, and no other combination can use the candidates to remove.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>The digits in %1 add up to %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells and also %1, and come to %2.</source>
        <translation>Cages and written digits cover all those cells and also %1, and come to %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, and come to %2.</source>
        <translation>Cages and written digits cover all those cells except %1, and come to %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, stick out into %2, and come to %3.</source>
        <translation>Cages and written digits cover all those cells except %1, stick out into %2, and come to %3.</translation>
    </message>
    <message>
        <source>Brackets take off what a cage already has outside.</source>
        <translation>Brackets take off what a cage already has outside.</translation>
    </message>
    <message>
        <source>So %1 = %2.</source>
        <extracomment>Two sides of an equation, such as &quot;r1c1 + r1c2&quot; and &quot;45 − 40 = 5&quot;.</extracomment>
        <translation>So %1 = %2.</translation>
    </message>
    <message>
        <source>In %1, the %2 empty cells must add up to %3.</source>
        <extracomment>The number of cells is at least 2.</extracomment>
        <translation>In %1, the %2 empty cells must add up to %3.</translation>
    </message>
    <message>
        <source>As a cage by itself, %1 holds the whole sum, %2.</source>
        <translation>As a cage by itself, %1 holds the whole sum, %2.</translation>
    </message>
    <message>
        <source>So yellow minus green is %1.</source>
        <translation>So yellow minus green is %1.</translation>
    </message>
    <message>
        <source>So the yellow cell is %1.</source>
        <translation>So the yellow cell is %1.</translation>
    </message>
    <message>
        <source>So the yellow cells add up to %1.</source>
        <translation>So the yellow cells add up to %1.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. Only %3 has room for it.</source>
        <translation>Their candidates allow only %1, so the cage cannot do without the digit %2. Only %3 has room for it.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digits %2. A cell that sees all the places for one of them cannot have it.</source>
        <translation>Their candidates allow only %1, so the cage cannot do without the digits %2. A cell that sees all the places for one of them cannot have it.</translation>
    </message>
    <message>
        <source>So the sum of %1 is %2.</source>
        <translation>So the sum of %1 is %2.</translation>
    </message>
    <message>
        <source>So %1 minus %2 is %3.</source>
        <translation>So %1 minus %2 is %3.</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>First steps</source>
        <translation>First steps</translation>
    </message>
    <message>
        <source>The rules, and the last cell</source>
        <translation>The rules, and the last cell</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scanning</translation>
    </message>
    <message>
        <source>Hidden and naked singles</source>
        <translation>Hidden and naked singles</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>When and how to write them</source>
        <translation>When and how to write them</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Intersections</translation>
    </message>
    <message>
        <source>Where a box meets a line</source>
        <translation>Where a box meets a line</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>Two digits in two cells</source>
        <translation>Two digits in two cells</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Three digits in three cells</source>
        <translation>Three digits in three cells</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fish</translation>
    </message>
    <message>
        <source>X-wing and swordfish</source>
        <translation>X-wing and swordfish</translation>
    </message>
    <message>
        <source>Strong links</source>
        <translation>Strong links</translation>
    </message>
    <message>
        <source>Skyscraper, kite and empty rectangle</source>
        <translation>Skyscraper, kite and empty rectangle</translation>
    </message>
    <message>
        <source>Fins</source>
        <translation>Fins</translation>
    </message>
    <message>
        <source>Finned and sashimi fish</source>
        <translation>Finned and sashimi fish</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Wings</translation>
    </message>
    <message>
        <source>Cells with two candidates, working together</source>
        <translation>Cells with two candidates, working together</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Uniqueness</translation>
    </message>
    <message>
        <source>A puzzle has only one solution</source>
        <translation>A puzzle has only one solution</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chains</translation>
    </message>
    <message>
        <source>If not this, then that</source>
        <translation>If not this, then that</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Sums, and the digits that make them</source>
        <translation>Sums, and the digits that make them</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>The rule of 45</translation>
    </message>
    <message>
        <source>Cells left over, and cells that stick out</source>
        <translation>Cells left over, and cells that stick out</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>The rules</translation>
    </message>
    <message>
        <source>Using notes</source>
        <translation>Using notes</translation>
    </message>
    <message>
        <source>Marks and dots</source>
        <translation>Marks and dots</translation>
    </message>
    <message>
        <source>Odd and even, X and V, and Kropki</source>
        <translation>Odd and even, X and V, and Kropki</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Thermometers, whispers and renban</source>
        <translation>Thermometers, whispers and renban</translation>
    </message>
    <message>
        <source>Adding up</source>
        <translation>Adding up</translation>
    </message>
    <message>
        <source>Arrows, little killers and sandwiches</source>
        <translation>Arrows, little killers and sandwiches</translation>
    </message>
    <message>
        <source>More places not to repeat</source>
        <translation>More places not to repeat</translation>
    </message>
    <message>
        <source>Windoku and anti-knight</source>
        <translation>Windoku and anti-knight</translation>
    </message>
    <message>
        <source>Jigsaws</source>
        <translation>Jigsaws</translation>
    </message>
    <message>
        <source>Regions that stick out, and regions that reach in</source>
        <translation>Regions that stick out, and regions that reach in</translation>
    </message>
    <message>
        <source>Rarer patterns</source>
        <translation>Rarer patterns</translation>
    </message>
    <message>
        <source>Avoidable rectangles, Sue de Coq and fish with boxes</source>
        <translation>Avoidable rectangles, Sue de Coq and fish with boxes</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>Two colours</translation>
    </message>
    <message>
        <source>One is all true, and the other all false</source>
        <translation>One is all true, and the other all false</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Almost locked sets</translation>
    </message>
    <message>
        <source>Cells with one candidate to spare</source>
        <translation>Cells with one candidate to spare</translation>
    </message>
    <message>
        <source>Larger nodes</source>
        <translation>Larger nodes</translation>
    </message>
    <message>
        <source>Chains and loops through groups and sets</source>
        <translation>Chains and loops through groups and sets</translation>
    </message>
</context>
<context>
    <name>TechniqueChoice</name>
    <message>
        <source>Choose by technique</source>
        <translation>Choose by technique</translation>
    </message>
    <message>
        <source>The solution uses it, and the level follows from it.</source>
        <translation>The solution uses it, and the level follows from it.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Family</translation>
    </message>
    <message>
        <source>Technique (%1)</source>
        <extracomment>%1 is a level, such as Hard</extracomment>
        <translation>Technique (%1)</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Last cell</source>
        <translation>Last cell</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Hidden single</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Naked single</translation>
    </message>
    <message>
        <source>Direct pointing</source>
        <translation>Direct pointing</translation>
    </message>
    <message>
        <source>Direct claiming</source>
        <translation>Direct claiming</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Pointing</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Claiming</translation>
    </message>
    <message>
        <source>Direct hidden pair</source>
        <translation>Direct hidden pair</translation>
    </message>
    <message>
        <source>Direct hidden triple</source>
        <translation>Direct hidden triple</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Naked pair</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Hidden pair</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Naked triple</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Hidden triple</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Naked quad</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Hidden quad</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>Finned X-wing</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Finned swordfish</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Finned jellyfish</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Skyscraper</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Two-string kite</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot fish</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Empty rectangle</translation>
    </message>
    <message>
        <source>Grouped turbot fish</source>
        <translation>Grouped turbot fish</translation>
    </message>
    <message>
        <source>Three strong links</source>
        <translation>Three strong links</translation>
    </message>
    <message>
        <source>Four strong links</source>
        <translation>Four strong links</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Colouring</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-wing</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-wing</translation>
    </message>
    <message>
        <source>WXYZ-wing</source>
        <translation>WXYZ-wing</translation>
    </message>
    <message>
        <source>VWXYZ-wing</source>
        <translation>VWXYZ-wing</translation>
    </message>
    <message>
        <source>UVWXYZ-wing</source>
        <translation>UVWXYZ-wing</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-wing</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Unique rectangle</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Unique loop</translation>
    </message>
    <message>
        <source>Bivalue universal grave (BUG)</source>
        <translation>Bivalue universal grave (BUG)</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Hidden rectangle</translation>
    </message>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>Aligned pair exclusion</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>X-chain</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XY-chain</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>Alternating inference chain</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>Continuous loop</translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation>Nishio</translation>
    </message>
    <message>
        <source>Cell forcing chain</source>
        <translation>Cell forcing chain</translation>
    </message>
    <message>
        <source>Region forcing chain</source>
        <translation>Region forcing chain</translation>
    </message>
    <message>
        <source>Dynamic forcing chain</source>
        <translation>Dynamic forcing chain</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singles</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Intersections</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Subsets</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fish</translation>
    </message>
    <message>
        <source>Single-digit patterns</source>
        <translation>Single-digit patterns</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Wings</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Uniqueness</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Almost locked sets</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chains</translation>
    </message>
    <message>
        <source>Forcing chains</source>
        <translation>Forcing chains</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the one digit that is missing. Check for this whenever you write a digit.</source>
        <translation>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the one digit that is missing. Check for this whenever you write a digit.</translation>
    </message>
    <message>
        <source>Pick a digit and a box that lacks it. Cross out, in your mind, the rows and columns that have the digit already. If just one cell of the box is left, the digit goes there. The same works for a row or a column.</source>
        <translation>Pick a digit and a box that lacks it. Cross out, in your mind, the rows and columns that have the digit already. If just one cell of the box is left, the digit goes there. The same works for a row or a column.</translation>
    </message>
    <message>
        <source>A cell sees all the other cells of its row, column and box, and cannot repeat their digits. If it sees every digit but one, it must take that one. Look where a well-filled row, column and box meet.</source>
        <translation>A cell sees all the other cells of its row, column and box, and cannot repeat their digits. If it sees every digit but one, it must take that one. Look where a well-filled row, column and box meet.</translation>
    </message>
    <message>
        <source>If two digits fit only in the same two cells of a row, column or box, they fill those cells between them. Treat both cells as taken, and a third digit may have just one place left. Look for two digits that are blocked by the same lines.</source>
        <translation>If two digits fit only in the same two cells of a row, column or box, they fill those cells between them. Treat both cells as taken, and a third digit may have just one place left. Look for two digits that are blocked by the same lines.</translation>
    </message>
    <message>
        <source>If three digits fit only in the same three cells of a row, column or box, they fill those cells between them. Treat all three as taken, and a fourth digit may have just one place left. Look for three digits that are blocked by the same lines.</source>
        <translation>If three digits fit only in the same three cells of a row, column or box, they fill those cells between them. Treat all three as taken, and a fourth digit may have just one place left. Look for three digits that are blocked by the same lines.</translation>
    </message>
    <message>
        <source>Two cells of a row, column or box have the same two candidates and no others. They will use up both digits, one way round or the other, so no other cell there can have either. With full notes, look for twin cells.</source>
        <translation>Two cells of a row, column or box have the same two candidates and no others. They will use up both digits, one way round or the other, so no other cell there can have either. With full notes, look for twin cells.</translation>
    </message>
    <message>
        <source>Two digits have only the same two cells left in a row, column or box. They need both cells, so every other candidate in those cells can go. Look for digits that appear just twice, and compare their places.</source>
        <translation>Two digits have only the same two cells left in a row, column or box. They need both cells, so every other candidate in those cells can go. Look for digits that appear just twice, and compare their places.</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have only three candidates between them, so no other cell there can have those digits. Each cell need not have all three: 12, 23 and 13 make a triple. Start from the cells with the fewest notes.</source>
        <translation>Three cells of a row, column or box have only three candidates between them, so no other cell there can have those digits. Each cell need not have all three: 12, 23 and 13 make a triple. Start from the cells with the fewest notes.</translation>
    </message>
    <message>
        <source>Three digits have only the same three cells left in a row, column or box, so every other candidate in those cells can go. Each digit need not appear in all three. List the digits that have two or three places, and compare them.</source>
        <translation>Three digits have only the same three cells left in a row, column or box, so every other candidate in those cells can go. Each digit need not appear in all three. List the digits that have two or three places, and compare them.</translation>
    </message>
    <message>
        <source>Four cells of a row, column or box have only four candidates between them, so no other cell there can have those digits. Look where nearly all the cells are empty: with fewer, a smaller hidden subset says the same.</source>
        <translation>Four cells of a row, column or box have only four candidates between them, so no other cell there can have those digits. Look where nearly all the cells are empty: with fewer, a smaller hidden subset says the same.</translation>
    </message>
    <message>
        <source>Four digits have only the same four cells left in a row, column or box, so every other candidate in those cells can go. The remaining empty cells always form a naked subset, which is often easier to see.</source>
        <translation>Four digits have only the same four cells left in a row, column or box, so every other candidate in those cells can go. The remaining empty cells always form a naked subset, which is often easier to see.</translation>
    </message>
    <message>
        <source>This would be an X-wing but for an extra candidate or two in one box: the fin. Either the fin is true or the X-wing is. So remove the candidates that the X-wing would remove and that also see the whole fin.</source>
        <translation>This would be an X-wing but for an extra candidate or two in one box: the fin. Either the fin is true or the X-wing is. So remove the candidates that the X-wing would remove and that also see the whole fin.</translation>
    </message>
    <message>
        <source>This would be a swordfish but for extra candidates in one box: the fin. Either the fin is true or the swordfish is, so remove only what both would remove. When a swordfish just fails, check whether the spoilers share a box.</source>
        <translation>This would be a swordfish but for extra candidates in one box: the fin. Either the fin is true or the swordfish is, so remove only what both would remove. When a swordfish just fails, check whether the spoilers share a box.</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each is level with the other: the base. The base can hold the digit only once, so at least one of the two tops has it. Remove the digit from cells that see both tops.</source>
        <translation>A digit has just two places in each of two parallel lines, and one place of each is level with the other: the base. The base can hold the digit only once, so at least one of the two tops has it. Remove the digit from cells that see both tops.</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one of each lies in the same box. The box can hold the digit only once, so at least one of the two far ends has it. Remove the digit from the cell that sees both far ends.</source>
        <translation>A digit has just two places in a row and two in a column, and one of each lies in the same box. The box can hold the digit only once, so at least one of the two far ends has it. Remove the digit from the cell that sees both far ends.</translation>
    </message>
    <message>
        <source>Two or three candidates side by side in one box can act as a single end of a strong link. Join two such links as in a kite or a skyscraper. A cell loses the digit only if it sees every candidate of both far ends.</source>
        <translation>Two or three candidates side by side in one box can act as a single end of a strong link. Join two such links as in a kite or a skyscraper. A cell loses the digit only if it sees every candidate of both far ends.</translation>
    </message>
    <message>
        <source>Join four strong links on one digit, so that the end of each sees the start of the next. One of the two outer ends must be true, so cells that see both lose the digit. When three links lead nowhere, try adding one more at either end.</source>
        <translation>Join four strong links on one digit, so that the end of each sees the start of the next. One of the two outer ends must be true, so cells that see both lose the digit. When three links lead nowhere, try adding one more at either end.</translation>
    </message>
    <message>
        <source>Wherever a digit has just two places in a row, column or box, give them opposite colours, and carry on from there. One colour is all true and the other all false. A cell that sees both colours loses the digit, and a colour that sees itself is the false one.</source>
        <translation>Wherever a digit has just two places in a row, column or box, give them opposite colours, and carry on from there. One colour is all true and the other all false. A cell that sees both colours loses the digit, and a colour that sees itself is the false one.</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XY sees two pincers, XZ and YZ. Whichever digit the pivot takes, one pincer becomes Z, so cells that see both pincers lose Z. Look among the cells with two candidates for three that share three digits.</source>
        <translation>A pivot cell with candidates XY sees two pincers, XZ and YZ. Whichever digit the pivot takes, one pincer becomes Z, so cells that see both pincers lose Z. Look among the cells with two candidates for three that share three digits.</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have four candidates between them, and a cell XZ sees all their Xs. Either that cell is Z, or it takes X away and the three cells need all their other digits, Z included. Cells that see every Z of the pattern lose Z.</source>
        <translation>Three cells of a row, column or box have four candidates between them, and a cell XZ sees all their Xs. Either that cell is Z, or it takes X away and the three cells need all their other digits, Z included. Cells that see every Z of the pattern lose Z.</translation>
    </message>
    <message>
        <source>This is a WXYZ-wing with one more cell: four cells with five candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the four, so cells that see every Z of the pattern lose it. Start from the cell with two candidates.</source>
        <translation>This is a WXYZ-wing with one more cell: four cells with five candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the four, so cells that see every Z of the pattern lose it. Start from the cell with two candidates.</translation>
    </message>
    <message>
        <source>This wing has five cells with six candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the five, so cells that see every Z of the pattern lose it. The five are often all but one of the empty cells of a row, column or box.</source>
        <translation>This wing has five cells with six candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the five, so cells that see every Z of the pattern lose it. The five are often all but one of the empty cells of a row, column or box.</translation>
    </message>
    <message>
        <source>Two cells that do not see each other have the same two candidates, XZ. Somewhere X has only two places, each seeing one of the cells, so they cannot both be X. One of them is Z, and cells that see both lose Z.</source>
        <translation>Two cells that do not see each other have the same two candidates, XZ. Somewhere X has only two places, each seeing one of the cells, so they cannot both be X. One of them is Z, and cells that see both lose Z.</translation>
    </message>
    <message>
        <source>List the combinations of digits that two cells could take together. Strike out any that would leave nothing for a two-candidate cell that sees them both. A candidate that survives in no combination can be removed.</source>
        <translation>List the combinations of digits that two cells could take together. Strike out any that would leave nothing for a two-candidate cell that sees them both. A candidate that survives in no combination can be removed.</translation>
    </message>
    <message>
        <source>An almost locked set is a group of cells in a row, column or box with one candidate more than it has cells. If all the Xs of two such sets see each other, one set must do without X and use all its other digits. So a digit Z that both have is in one of them, and cells that see all their Zs lose it.</source>
        <translation>An almost locked set is a group of cells in a row, column or box with one candidate more than it has cells. If all the Xs of two such sets see each other, one set must do without X and use all its other digits. So a digit Z that both have is in one of them, and cells that see all their Zs lose it.</translation>
    </message>
    <message>
        <source>Four empty cells in two rows, two columns and two boxes cannot end up with just two digits: you could swap them and get a second solution. So if the puzzle has one solution, one of the corners takes some other candidate. Look for the same pair in two or three corners.</source>
        <translation>Four empty cells in two rows, two columns and two boxes cannot end up with just two digits: you could swap them and get a second solution. So if the puzzle has one solution, one of the corners takes some other candidate. Look for the same pair in two or three corners.</translation>
    </message>
    <message>
        <source>This is a unique rectangle stretched to six or more cells, with two in each row, column and box that it visits. If they all took the same two digits, swapping those would give a second solution. So one of the extra candidates is true. Follow a pair that appears many times.</source>
        <translation>This is a unique rectangle stretched to six or more cells, with two in each row, column and box that it visits. If they all took the same two digits, swapping those would give a second solution. So one of the extra candidates is true. Follow a pair that appears many times.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, each appearing twice in its row, column and box, the puzzle would have two solutions or none. So one of the candidates that break that pattern is true. Late in a puzzle, look for a lone cell with three candidates: it takes the one that appears three times in its row.</source>
        <translation>If every empty cell had two candidates, each appearing twice in its row, column and box, the puzzle would have two solutions or none. So one of the candidates that break that pattern is true. Late in a puzzle, look for a lone cell with three candidates: it takes the one that appears three times in its row.</translation>
    </message>
    <message>
        <source>Start from a corner of a possible unique rectangle that has only the pair, and look at the opposite corner. If its row and its column have one digit of the pair only inside the rectangle, it cannot take the other digit. That would force the pair into all four corners and allow a second solution.</source>
        <translation>Start from a corner of a possible unique rectangle that has only the pair, and look at the opposite corner. If its row and its column have one digit of the pair only inside the rectangle, it cannot take the other digit. That would force the pair into all four corners and allow a second solution.</translation>
    </message>
    <message>
        <source>A strong link says that if one candidate is false, the next is true; a weak link, that if one is true, the next is false. Alternate them on a single digit, starting and ending with a strong one. One of the two ends is true, so cells that see both lose the digit.</source>
        <translation>A strong link says that if one candidate is false, the next is true; a weak link, that if one is true, the next is false. Alternate them on a single digit, starting and ending with a strong one. One of the two ends is true, so cells that see both lose the digit.</translation>
    </message>
    <message>
        <source>Hop between cells that have two candidates, each seeing the next and sharing a digit with it. If the first is not Z, each cell forces the next, until the last becomes Z. So one end is Z, and cells that see both ends lose it.</source>
        <translation>Hop between cells that have two candidates, each seeing the next and sharing a digit with it. If the first is not Z, each cell forces the next, until the last becomes Z. So one end is Z, and cells that see both ends lose it.</translation>
    </message>
    <message>
        <source>Alternate strong and weak links freely, within cells as well as along rows, columns and boxes. A chain that starts and ends with a strong link proves that one of its ends is true. Remove any candidate that conflicts with both ends.</source>
        <translation>Alternate strong and weak links freely, within cells as well as along rows, columns and boxes. A chain that starts and ends with a strong link proves that one of its ends is true. Remove any candidate that conflicts with both ends.</translation>
    </message>
    <message>
        <source>Suppose that a digit is in a certain cell, and follow that digit alone, placing it wherever it has one place left. If it then cannot fit in every row, column and box, the supposition was wrong. It works best for a digit with few candidates.</source>
        <translation>Suppose that a digit is in a certain cell, and follow that digit alone, placing it wherever it has one place left. If it then cannot fit in every row, column and box, the supposition was wrong. It works best for a digit with few candidates.</translation>
    </message>
    <message>
        <source>Try each candidate of one cell in turn, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a cell with three candidates that has many strong links around it.</source>
        <translation>Try each candidate of one cell in turn, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a cell with three candidates that has many strong links around it.</translation>
    </message>
    <message>
        <source>Try each place that a digit has in one row, column or box, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a digit with three places there.</source>
        <translation>Try each place that a digit has in one row, column or box, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a digit with three places there.</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. It will take opposite corners of that rectangle, one in each column, so the rest of both columns cannot have it. Rows and columns can swap roles. Highlight one digit and look for lines where it appears twice.</source>
        <translation>In two rows, a digit fits only in the same two columns. It will take opposite corners of that rectangle, one in each column, so the rest of both columns cannot have it. Rows and columns can swap roles. Highlight one digit and look for lines where it appears twice.</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. The rows supply it to all three columns, so the rest of those columns cannot have it. Each row needs only two of the three places, and rows and columns can swap roles.</source>
        <translation>In three rows, a digit fits only in the same three columns. The rows supply it to all three columns, so the rest of those columns cannot have it. Each row needs only two of the three places, and rows and columns can swap roles.</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, so the rest of those columns cannot have it. Rows and columns can swap roles. Try digits that have hardly been placed yet, and lines with at most four places.</source>
        <translation>In four rows, a digit fits only in the same four columns, so the rest of those columns cannot have it. Rows and columns can swap roles. Try digits that have hardly been placed yet, and lines with at most four places.</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>Last cell of a cage</translation>
    </message>
    <message>
        <source>Unique combination</source>
        <translation>Unique combination</translation>
    </message>
    <message>
        <source>Innie</source>
        <translation>Innie</translation>
    </message>
    <message>
        <source>Outie</source>
        <translation>Outie</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>Cage combinations</translation>
    </message>
    <message>
        <source>Cage layouts</source>
        <translation>Cage layouts</translation>
    </message>
    <message>
        <source>Cage pointing</source>
        <translation>Cage pointing</translation>
    </message>
    <message>
        <source>Cage claiming</source>
        <translation>Cage claiming</translation>
    </message>
    <message>
        <source>Sum of innies</source>
        <translation>Sum of innies</translation>
    </message>
    <message>
        <source>Sum of outies</source>
        <translation>Sum of outies</translation>
    </message>
    <message>
        <source>Clashing combination</source>
        <translation>Clashing combination</translation>
    </message>
    <message>
        <source>Innie–outie difference</source>
        <translation>Innie–outie difference</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>Killer cages</translation>
    </message>
    <message>
        <source>In a killer, the digits in a dashed cage add up to the number in its corner. When only one of its cells is empty, take the written digits from that sum, and what is left goes in the cell. Check the cage whenever you write a digit.</source>
        <translation>In a killer, the digits in a dashed cage add up to the number in its corner. When only one of its cells is empty, take the written digits from that sum, and what is left goes in the cell. Check the cage whenever you write a digit.</translation>
    </message>
    <message>
        <source>No digit repeats in a cage, so some sums can be made in only one way. On a 9×9 board, two cells make 3 only as 1+2 and 17 only as 8+9, and three cells make 7 only as 1+2+4. Remove every other candidate from the cage. Look for very low and very high sums.</source>
        <translation>No digit repeats in a cage, so some sums can be made in only one way. On a 9×9 board, two cells make 3 only as 1+2 and 17 only as 8+9, and three cells make 7 only as 1+2+4. Remove every other candidate from the cage. Look for very low and very high sums.</translation>
    </message>
    <message>
        <source>Every row, column and box has the same total: 45 on a 9×9 board, and 21 on a 6×6. This is the rule of 45. Add up the cages and digits that lie inside one. If a single cell is left over, the innie, it holds what is missing. Neighbouring rows, columns or boxes work together too: two make 90.</source>
        <translation>Every row, column and box has the same total: 45 on a 9×9 board, and 21 on a 6×6. This is the rule of 45. Add up the cages and digits that lie inside one. If a single cell is left over, the innie, it holds what is missing. Neighbouring rows, columns or boxes work together too: two make 90.</translation>
    </message>
    <message>
        <source>Add up the cages that cover a row, column or box, or a few neighbouring ones. If just one of their cells sticks out, the outie, it holds whatever the cages have beyond the known total: 45 for each on a 9×9 board. Look for cages that follow the edge of a box but for one cell.</source>
        <translation>Add up the cages that cover a row, column or box, or a few neighbouring ones. If just one of their cells sticks out, the outie, it holds whatever the cages have beyond the known total: 45 for each on a 9×9 board. Look for cages that follow the edge of a box but for one cell.</translation>
    </message>
    <message>
        <source>A digit may be in every combination that a cage has left: three cells make 8 as 1+2+5 or 1+3+4, always with a 1. The cage must then hold it, so a cell that sees all its places in the cage cannot. Look at cages that lie within one row, column or box.</source>
        <translation>A digit may be in every combination that a cage has left: three cells make 8 as 1+2+5 or 1+3+4, always with a 1. The cage must then hold it, so a cell that sees all its places in the cage cannot. Look at cages that lie within one row, column or box.</translation>
    </message>
    <message>
        <source>When two, three or four cells stick out of a row, column or box, the rule of 45 gives their sum. Remove each candidate that cannot help to make it. Take care: unlike the cells of a cage, outies that do not see each other may hold the same digit.</source>
        <translation>When two, three or four cells stick out of a row, column or box, the rule of 45 gives their sum. Remove each candidate that cannot help to make it. Take care: unlike the cells of a cage, outies that do not see each other may hold the same digit.</translation>
    </message>
    <message>
        <source>A combination is impossible if it would leave nothing for a cell or a cage that sees all its cells. Two cells that make 5 need 1+4 or 2+3, so a cage in the same row cannot be 2+4. Drop that combination, and remove the candidates that only it could use.</source>
        <translation>A combination is impossible if it would leave nothing for a cell or a cage that sees all its cells. Two cells that make 5 need 1+4 or 2+3, so a cage in the same row cannot be 2+4. Drop that combination, and remove the candidates that only it could use.</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside a row, column or box. They may miss some of its cells and stick out into others. The rule of 45 then gives the difference between the two: an innie might be 6 more than an outie, and so at least 7. Remove each candidate that cannot give that difference.</source>
        <translation>Add up the cages that lie mostly inside a row, column or box. They may miss some of its cells and stick out into others. The rule of 45 then gives the difference between the two: an innie might be 6 more than an outie, and so at least 7. Remove each candidate that cannot give that difference.</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves two, three or four cells over, it still gives their sum. Remove each candidate that cannot help to make it. Innies that do not see each other may hold the same digit. Very low and very high sums tell the most.</source>
        <translation>When the rule of 45 leaves two, three or four cells over, it still gives their sum. Remove each candidate that cannot help to make it. Innies that do not see each other may hold the same digit. Very low and very high sums tell the most.</translation>
    </message>
    <message>
        <source>Variant rule</source>
        <translation>Variant rule</translation>
    </message>
    <message>
        <source>Other variants</source>
        <translation>Other variants</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Odd and even</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>Kropki dot</source>
        <translation>Kropki dot</translation>
    </message>
    <message>
        <source>X and V</source>
        <translation>X and V</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Whispers</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Arrow</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little killer</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>Knight’s move</source>
        <translation>Knight’s move</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Extra region</translation>
    </message>
    <message>
        <source>Needed digit</source>
        <translation>Needed digit</translation>
    </message>
    <message>
        <source>Nested forcing chain</source>
        <translation>Nested forcing chain</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Law of leftovers</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>Franken fish</translation>
    </message>
    <message>
        <source>Mutant fish</source>
        <translation>Mutant fish</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Multi-colouring</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Avoidable rectangle</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>ALS-XY-wing</source>
        <translation>ALS-XY-wing</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>ALS chain</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>Death blossom</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>3D Medusa</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Grouped chain</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>Grouped loop</translation>
    </message>
    <message>
        <source>Chain with ALS nodes</source>
        <translation>Chain with ALS nodes</translation>
    </message>
    <message>
        <source>Loop with ALS nodes</source>
        <translation>Loop with ALS nodes</translation>
    </message>
    <message>
        <source>In a jigsaw, any few neighbouring rows or columns hold the same digits as that many regions. Take the regions that lie mostly in those lines. The cells where they stick out must hold the same digits as the cells where other regions reach in. A digit that cannot be on one side cannot be on the other.</source>
        <translation>In a jigsaw, any few neighbouring rows or columns hold the same digits as that many regions. Take the regions that lie mostly in those lines. The cells where they stick out must hold the same digits as the cells where other regions reach in. A digit that cannot be on one side cannot be on the other.</translation>
    </message>
    <message>
        <source>A fish may use boxes as well as lines. Take some rows and boxes, its base, whose places for a digit all lie in as many columns and boxes, its cover. The base needs the digit as often as the cover has room for it, so the rest of the cover loses it. With a fin, only cells that see the whole fin do.</source>
        <translation>A fish may use boxes as well as lines. Take some rows and boxes, its base, whose places for a digit all lie in as many columns and boxes, its cover. The base needs the digit as often as the cover has room for it, so the rest of the cover loses it. With a fin, only cells that see the whole fin do.</translation>
    </message>
    <message>
        <source>A mutant fish mixes rows, columns and boxes freely, in its base and in its cover. The count is that of any fish: the base needs the digit as often as the cover has room for it, so the rest of the cover loses it. A candidate where two parts of the base cross counts as a fin.</source>
        <translation>A mutant fish mixes rows, columns and boxes freely, in its base and in its cover. The count is that of any fish: the base needs the digit as often as the cover has room for it, so the rest of the cover loses it. A candidate where two parts of the base cross counts as a fin.</translation>
    </message>
    <message>
        <source>Colour two separate networks of one digit’s strong links, each with its own pair of colours. If a colour of one sees a colour of the other, they are not both true, so one of their opposites is: cells that see both opposites lose the digit. A colour that sees both colours of the other network is false.</source>
        <translation>Colour two separate networks of one digit’s strong links, each with its own pair of colours. If a colour of one sees a colour of the other, they are not both true, so one of their opposites is: cells that see both opposites lose the digit. A colour that sees both colours of the other network is false.</translation>
    </message>
    <message>
        <source>The corners of a unique rectangle may be filled already, as long as none is a given: digits that you worked out could be swapped just as well. So if three corners hold A, B and A, the fourth cannot be B. If two are filled, one of the other two takes a candidate that breaks the pattern.</source>
        <translation>The corners of a unique rectangle may be filled already, as long as none is a given: digits that you worked out could be swapped just as well. So if three corners hold A, B and A, the fourth cannot be B. If two are filled, one of the other two takes a candidate that breaks the pattern.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, two cells have four candidates, or three have five. A cell elsewhere in the line has just two of them, and a cell elsewhere in the box has two others. That makes as many digits as cells, and none can appear twice, so all are used. The line loses the first pair, and the box the second.</source>
        <translation>Where a line crosses a box, two cells have four candidates, or three have five. A cell elsewhere in the line has just two of them, and a cell elsewhere in the box has two others. That makes as many digits as cells, and none can appear twice, so all are used. The line loses the first pair, and the box the second.</translation>
    </message>
    <message>
        <source>This is an XY-wing made of three almost locked sets. The middle set’s Xs see all those of the first, and its Ys all those of the last. It cannot do without both, so one of the outer sets loses a digit and needs all its others. Cells that see every Z of both outer sets lose Z.</source>
        <translation>This is an XY-wing made of three almost locked sets. The middle set’s Xs see all those of the first, and its Ys all those of the last. It cannot do without both, so one of the outer sets loses a digit and needs all its others. Cells that see every Z of both outer sets lose Z.</translation>
    </message>
    <message>
        <source>Link four or more almost locked sets, each to the next by a digit whose places in the two all see each other, and never by the same digit twice running. If the first set has no Z, each set takes a digit from the next, until the last needs its Z. Cells that see every Z of both ends lose it.</source>
        <translation>Link four or more almost locked sets, each to the next by a digit whose places in the two all see each other, and never by the same digit twice running. If the first set has no Z, each set takes a digit from the next, until the last needs its Z. Cells that see every Z of both ends lose it.</translation>
    </message>
    <message>
        <source>Each candidate of one cell, the stem, sees all its own places in an almost locked set, a petal. Whatever the stem takes, one petal loses that digit and needs all its others. So if every petal has a Z, one of those is true, and cells that see them all lose Z.</source>
        <translation>Each candidate of one cell, the stem, sees all its own places in an almost locked set, a petal. Whatever the stem takes, one petal loses that digit and needs all its others. So if every petal has a Z, one of those is true, and cells that see them all lose Z.</translation>
    </message>
    <message>
        <source>Colour as you would one digit, but also pass through cells with two candidates, which take opposite colours. One colour is all true. A colour is false if it puts two digits in a cell, repeats a digit in a row, column or box, or leaves a cell with nothing. Otherwise, remove whatever conflicts with both colours.</source>
        <translation>Colour as you would one digit, but also pass through cells with two candidates, which take opposite colours. One colour is all true. A colour is false if it puts two digits in a cell, repeats a digit in a row, column or box, or leaves a cell with nothing. Otherwise, remove whatever conflicts with both colours.</translation>
    </message>
    <message>
        <source>Two or three places for a digit where a line crosses a box can be one node of a chain, which is true if any of them is. If the digit has only that group and one other node in the line or the box, they are a strong link. A weak link must see the whole group. The ends work as in any chain.</source>
        <translation>Two or three places for a digit where a line crosses a box can be one node of a chain, which is true if any of them is. If the digit has only that group and one other node in the line or the box, they are a strong link. A weak link must see the whole group. The ends work as in any chain.</translation>
    </message>
    <message>
        <source>A chain with groups may close into a loop, just as one of single candidates does. Every weak link then has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of a weak link: for a group, that means seeing all its cells.</source>
        <translation>A chain with groups may close into a loop, just as one of single candidates does. Every weak link then has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of a weak link: for a group, that means seeing all its cells.</translation>
    </message>
    <message>
        <source>Any two digits of an almost locked set are a strong link, since the set cannot do without both. So a chain may enter a set by ruling out all its Xs, and leave it by its Ys, one of which must then be true. A cell with two candidates is the smallest case. The ends work as in any chain.</source>
        <translation>Any two digits of an almost locked set are a strong link, since the set cannot do without both. So a chain may enter a set by ruling out all its Xs, and leave it by its Ys, one of which must then be true. A cell with two candidates is the smallest case. The ends work as in any chain.</translation>
    </message>
    <message>
        <source>When a chain through almost locked sets closes into a loop, each weak link has exactly one true end, as in any loop. Each set also lacks one of its two linked digits, so it must have all its others. Cells that see all the places of one of those lose it too.</source>
        <translation>When a chain through almost locked sets closes into a loop, each weak link has exactly one true end, as in any loop. Each set also lacks one of its two linked digits, so it must have all its others. Cells that see all the places of one of those lose it too.</translation>
    </message>
    <message>
        <source>Make a supposition and follow it as you would solve, keeping every elimination along the way. If it ends in a contradiction it was wrong, and if every case gives the same result that result is certain. Only extreme puzzles need it.</source>
        <translation>Make a supposition and follow it as you would solve, keeping every elimination along the way. If it ends in a contradiction it was wrong, and if every case gives the same result that result is certain. Only extreme puzzles need it.</translation>
    </message>
    <message>
        <source>Make a supposition and follow it until it stalls. Then, still inside it, suppose a second candidate. If that ends in a contradiction, strike the second candidate and carry on with the first. Each such result is a lemma. When the first supposition ends in a contradiction too, it was wrong. This is the last resort of logic, for the very hardest puzzles.</source>
        <translation>Make a supposition and follow it until it stalls. Then, still inside it, suppose a second candidate. If that ends in a contradiction, strike the second candidate and carry on with the first. Each such result is a lemma. When the first supposition ends in a contradiction too, it was wrong. This is the last resort of logic, for the very hardest puzzles.</translation>
    </message>
    <message>
        <source>List the sets of different digits that make a cage’s sum. Two cells make 6 as 1+5 or 2+4, so they cannot hold 3, nor anything above 5. Remove each digit that is in no combination. When you write a digit in the cage, work out the rest again.</source>
        <translation>List the sets of different digits that make a cage’s sum. Two cells make 6 as 1+5 or 2+4, so they cannot hold 3, nor anything above 5. Remove each digit that is in no combination. When you write a digit in the cage, work out the rest again.</translation>
    </message>
    <message>
        <source>A combination counts only if its digits can be shared out among the cage’s cells. If two cells make 10 and one of them cannot be 3, the other cannot be 7. Take each candidate in turn, and remove it if the other cells cannot make up the rest. Start with small cages.</source>
        <translation>A combination counts only if its digits can be shared out among the cage’s cells. If two cells make 10 and one of them cannot be 3, the other cannot be 7. Take each candidate in turn, and remove it if the other cells cannot make up the rest. Start with small cages.</translation>
    </message>
    <message>
        <source>A digit’s places in a row, column or box may all lie in one cage. The cage must then hold it in one of those cells. Remove it from the rest of the cage, drop the combinations that lack it, and remove the digits that only those had.</source>
        <translation>A digit’s places in a row, column or box may all lie in one cage. The cage must then hold it in one of those cells. Remove it from the rest of the cage, drop the combinations that lack it, and remove the digits that only those had.</translation>
    </message>
    <message>
        <source>When a digit’s places in a box all lie in one row or column, they block that line just as a written digit would. Follow the line into the next boxes: it may leave the digit a single place there. You need no notes for this.</source>
        <translation>When a digit’s places in a box all lie in one row or column, they block that line just as a written digit would. Follow the line into the next boxes: it may leave the digit a single place there. You need no notes for this.</translation>
    </message>
    <message>
        <source>When a digit’s places in a row or column all lie in one box, the rest of that box cannot have it. Look at the other lines through the box: one of them may have a single place left for the digit. You need no notes for this.</source>
        <translation>When a digit’s places in a row or column all lie in one box, the rest of that box cannot have it. Look at the other lines through the box: one of them may have a single place left for the digit. You need no notes for this.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box may all lie in one row or column. One of them must be true, so the digit can be removed from the rest of that line. Go through the boxes one digit at a time, looking for two or three candidates in a line.</source>
        <translation>A digit’s candidates in a box may all lie in one row or column. One of them must be true, so the digit can be removed from the rest of that line. Go through the boxes one digit at a time, looking for two or three candidates in a line.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a row or column may all lie in one box. The line claims the digit, so it can be removed from the rest of that box. Go through the lines one digit at a time, looking for candidates that huddle together.</source>
        <translation>A digit’s candidates in a row or column may all lie in one box. The line claims the digit, so it can be removed from the rest of that box. Go through the lines one digit at a time, looking for candidates that huddle together.</translation>
    </message>
    <message>
        <source>This would be a jellyfish but for extra candidates in one box: the fin. Either the fin is true or the jellyfish is, so remove only what both would remove. The eliminations lie in the fin’s box.</source>
        <translation>This would be a jellyfish but for extra candidates in one box: the fin. Either the fin is true or the jellyfish is, so remove only what both would remove. The eliminations lie in the fin’s box.</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box form a strong link: if one is false, the other is true. Take two strong links, one of them in a box, with an end of each seeing the other. At least one of the far ends is true, so cells that see both lose the digit.</source>
        <translation>A digit’s only two places in a row, column or box form a strong link: if one is false, the other is true. Take two strong links, one of them in a box, with an end of each seeing the other. At least one of the far ends is true, so cells that see both lose the digit.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box lie on one row and one column, like a cross, so it is on one arm or the other. Find a line where the digit has just two places, one of them in line with an arm. The cell that is in line with the other arm and sees the other place loses the digit.</source>
        <translation>A digit’s candidates in a box lie on one row and one column, like a cross, so it is on one arm or the other. Find a line where the digit has just two places, one of them in line with an arm. The cell that is in line with the other arm and sees the other place loses the digit.</translation>
    </message>
    <message>
        <source>Join three strong links on one digit, so that the end of each sees the start of the next. If the very first candidate is false, the links make the very last one true. Cells that see both lose the digit. Mark the digit’s strong links first, then try to connect them.</source>
        <translation>Join three strong links on one digit, so that the end of each sees the start of the next. If the very first candidate is false, the links make the very last one true. Cells that see both lose the digit. Mark the digit’s strong links first, then try to connect them.</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XYZ sees two pincers, XZ and YZ. One of the three cells must be Z, so cells that see all three lose Z. One pincer shares the pivot’s box, and the eliminations lie in that box too.</source>
        <translation>A pivot cell with candidates XYZ sees two pincers, XZ and YZ. One of the three cells must be Z, so cells that see all three lose Z. One pincer shares the pivot’s box, and the eliminations lie in that box too.</translation>
    </message>
    <message>
        <source>When a chain’s last candidate conflicts with its first, the chain closes into a loop. Then every weak link in it has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of any weak link.</source>
        <translation>When a chain’s last candidate conflicts with its first, the chain closes into a loop. Then every weak link in it has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of any weak link.</translation>
    </message>
</context>
<context>
    <name>TechniquesPage</name>
    <message>
        <source>Techniques for hints</source>
        <translation>Techniques for hints</translation>
    </message>
    <message>
        <source>Hints, All steps and Solve up to pass over whatever you switch off. Ratings and the walkthrough do not change.</source>
        <translation>Hints, All steps and Solve up to pass over whatever you switch off. Ratings and the walkthrough do not change.</translation>
    </message>
    <message>
        <source>%1 of %2 switched on</source>
        <translation>%1 of %2 switched on</translation>
    </message>
</context>
<context>
    <name>ThinScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Scroll bar</translation>
    </message>
</context>
<context>
    <name>TimeChart</name>
    <message>
        <source>Latest times</source>
        <translation>Latest times</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
</context>
<context>
    <name>TodayPlace</name>
    <message>
        <source>Today</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>About</source>
        <translation>About</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>Each cell that you choose joins the one before.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Removes the clue in the selected cell.</source>
        <translation>Removes the clue in the selected cell.</translation>
    </message>
</context>
<context>
    <name>ToolSheet</name>
    <message>
        <source>All tools</source>
        <translation>All tools</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Size and rules</translation>
    </message>
    <message>
        <source>Diagonals, anti-knight, Windoku and more.</source>
        <translation>Diagonals, anti-knight, Windoku and more.</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: the name of this catalogue&apos;s own language, as Options offers it.</extracomment>
        <translation>English</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>Nonet is not allowed to read %1. The file is left as it is.</source>
        <translation>Nonet is not allowed to read %1. The file is left as it is.</translation>
    </message>
    <message>
        <source>A file was damaged, so its spare copy is in use. The damaged file is kept as %1.</source>
        <translation>A file was damaged, so its spare copy is in use. The damaged file is kept as %1.</translation>
    </message>
    <message>
        <source>A file needs a newer version of Nonet, so its spare copy is in use. The original is kept as %1.</source>
        <translation>A file needs a newer version of Nonet, so its spare copy is in use. The original is kept as %1.</translation>
    </message>
    <message>
        <source>The file %1 was missing, so its spare copy is in use.</source>
        <translation>The file %1 was missing, so its spare copy is in use.</translation>
    </message>
</context>
<context>
    <name>VariantLessons</name>
    <message>
        <source>A cell with a grey circle holds an odd digit: 1, 3, 5, 7 or 9. One with a grey square holds an even digit: 2, 4, 6 or 8. Remove the other kind from each. A cell with no mark may hold either.</source>
        <translation>A cell with a grey circle holds an odd digit: 1, 3, 5, 7 or 9. One with a grey square holds an even digit: 2, 4, 6 or 8. Remove the other kind from each. A cell with no mark may hold either.</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its round bulb to its tip. They may skip, as in 2, 3, 7. So each cell must leave room for smaller digits before it and larger ones after it: the third cell is at least 3, and the last but one at most 8.</source>
        <translation>Digits rise along a thermometer, from its round bulb to its tip. They may skip, as in 2, 3, 7. So each cell must leave room for smaller digits before it and larger ones after it: the third cell is at least 3, and the last but one at most 8.</translation>
    </message>
    <message>
        <source>A white dot joins digits that differ by 1, such as 4 and 5. A black dot joins a digit and its double, such as 3 and 6. Remove each candidate that has no partner across the dot. Cells with no dot are free, unless the puzzle says that all dots are shown.</source>
        <translation>A white dot joins digits that differ by 1, such as 4 and 5. A black dot joins a digit and its double, such as 3 and 6. Remove each candidate that has no partner across the dot. Cells with no dot are free, unless the puzzle says that all dots are shown.</translation>
    </message>
    <message>
        <source>The letters are Roman numerals: two cells with an X between them add up to 10, and with a V, to 5. Remove each candidate whose partner is missing from the other cell. Cells with no letter are free, unless the puzzle says that all are shown.</source>
        <translation>The letters are Roman numerals: two cells with an X between them add up to 10, and with a V, to 5. Remove each candidate whose partner is missing from the other cell. Cells with no letter are free, unless the puzzle says that all are shown.</translation>
    </message>
    <message>
        <source>Neighbours along a green whisper line differ by at least 5, as in 2, 8, 1, 6. No digit is that far from 5, so a 5 cannot lie on the line. The others take turns: a low digit, from 1 to 4, and then a high one, from 6 to 9.</source>
        <translation>Neighbours along a green whisper line differ by at least 5, as in 2, 8, 1, 6. No digit is that far from 5, so a 5 cannot lie on the line. The others take turns: a low digit, from 1 to 4, and then a high one, from 6 to 9.</translation>
    </message>
    <message>
        <source>A purple renban line holds a run of digits with no gap and no repeat, in any order, such as 5, 3, 4. So its digits stay close together: on three cells, none is more than 2 from another. Remove each candidate that fits in no possible run.</source>
        <translation>A purple renban line holds a run of digits with no gap and no repeat, in any order, such as 5, 3, 4. So its digits stay close together: on three cells, none is more than 2 from another. Remove each candidate that fits in no possible run.</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. The circle is at least the smallest sum that the arrow can make, and no cell of the arrow may be so large that the sum passes the circle.</source>
        <translation>The digits along an arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. The circle is at least the smallest sum that the arrow can make, and no cell of the arrow may be so large that the sum passes the circle.</translation>
    </message>
    <message>
        <source>A number outside the board is the sum of the diagonal that its little arrow points along. Digits may repeat on it, unless they share a box. Remove each candidate that would make the sum too large, or leave it too small, whatever the other cells hold.</source>
        <translation>A number outside the board is the sum of the diagonal that its little arrow points along. Digits may repeat on it, unless they share a box. Remove each candidate that would make the sum too large, or leave it too small, whatever the other cells hold.</translation>
    </message>
    <message>
        <source>In each row and column, the 1 and the 9 are the crusts of a sandwich. A number outside the board is the sum of the digits between them: 9, 3, 4, 1 makes 7. The sum tells how many cells can lie between, and so where the crusts can go.</source>
        <translation>In each row and column, the 1 and the 9 are the crusts of a sandwich. A number outside the board is the sum of the digits between them: 9, 3, 4, 1 makes 7. The sum tells how many cells can lie between, and so where the crusts can go.</translation>
    </message>
    <message>
        <source>In anti-knight Sudoku, cells a chess knight’s move apart cannot hold the same digit. That move is two cells one way and one across. If a digit has few places left in a row, column or box, a cell that sees them all, in a line or by that move, cannot hold it.</source>
        <translation>In anti-knight Sudoku, cells a chess knight’s move apart cannot hold the same digit. That move is two cells one way and one across. If a digit has few places left in a row, column or box, a cell that sees them all, in a line or by that move, cannot hold it.</translation>
    </message>
    <message>
        <source>Windoku has four shaded windows. Each holds the digits 1 to 9 once, just like a box. If all of a digit’s places in a window lie in one row, column or box, the rest of that cannot hold it. The same works the other way round.</source>
        <translation>Windoku has four shaded windows. Each holds the digits 1 to 9 once, just like a box. If all of a digit’s places in a window lie in one row, column or box, the rest of that cannot hold it. The same works the other way round.</translation>
    </message>
    <message>
        <source>A line, an arrow or a pair of cells may need a digit, however it is filled. A renban line of five cells always has a 5, for instance. The digit is then in one of those cells, so a cell that sees all its places there cannot hold it.</source>
        <translation>A line, an arrow or a pair of cells may need a digit, however it is filled. A renban line of five cells always has a 5, for instance. The digit is then in one of those cells, so a cell that sees all its places there cannot hold it.</translation>
    </message>
    <message>
        <source>Setters use many more rules, and each takes candidates away before any pattern does. On this board, the digits on a line lie strictly between those in the circles at its ends. So the line has no 1 or 9, and the circles are at least 2 apart.</source>
        <translation>Setters use many more rules, and each takes candidates away before any pattern does. On this board, the digits on a line lie strictly between those in the circles at its ends. So the line has no 1 or 9, and the circles are at least 2 apart.</translation>
    </message>
    <message>
        <source>Start with the squares, which have only four digits to choose from. When you look for a digit’s place in a box, skip the marks of the wrong kind.</source>
        <translation>Start with the squares, which have only four digits to choose from. When you look for a digit’s place in a box, skip the marks of the wrong kind.</translation>
    </message>
    <message>
        <source>Start with the longest. Walk up from the bulb, giving each cell its smallest possible digit, and then down from the tip with the largest. Do it again whenever a cell loses its smallest or largest note.</source>
        <translation>Start with the longest. Walk up from the bulb, giving each cell its smallest possible digit, and then down from the tip with the largest. Do it again whenever a cell loses its smallest or largest note.</translation>
    </message>
    <message>
        <source>Start with black dots, and with any dot beside a written digit. Then follow runs of dots, where each cell narrows the next.</source>
        <translation>Start with black dots, and with any dot beside a written digit. Then follow runs of dots, where each cell narrows the next.</translation>
    </message>
    <message>
        <source>Start with each V, which has only two pairs. A digit that one cell cannot hold takes its partner from the other: with no 3 on one side of an X, there is no 7 on the other.</source>
        <translation>Start with each V, which has only two pairs. A digit that one cell cannot hold takes its partner from the other: with no 3 on one side of an X, there is no 7 on the other.</translation>
    </message>
    <message>
        <source>Take the 5s off every line first. Then find one cell that must be low or high, and go along the line from it: low, high, low.</source>
        <translation>Take the 5s off every line first. Then find one cell that must be low or high, and go along the line from it: low, high, low.</translation>
    </message>
    <message>
        <source>Look for a line with a digit on it, and count how far its run can reach each way. A digit that no cell of the line can hold is a wall: the whole run lies on one side of it.</source>
        <translation>Look for a line with a digit on it, and count how far its run can reach each way. A digit that no cell of the line can hold is a wall: the whole run lies on one side of it.</translation>
    </message>
    <message>
        <source>Start with the longest arrows. Add up the smallest digits that their cells can hold, and compare that with the circle’s largest. The difference is all that any one cell can rise.</source>
        <translation>Start with the longest arrows. Add up the smallest digits that their cells can hold, and compare that with the circle’s largest. The difference is all that any one cell can rise.</translation>
    </message>
    <message>
        <source>Start with short diagonals, and with sums that are very low or very high for their length. Take off the written digits, and see how little or how much the empty cells can make.</source>
        <translation>Start with short diagonals, and with sums that are very low or very high for their length. Take off the written digits, and see how little or how much the empty cells can make.</translation>
    </message>
    <message>
        <source>Find the 1s and 9s before any other digit. Start with the largest and smallest sums, and with rows and columns that have one crust already. Then work out which digits make the filling.</source>
        <translation>Find the 1s and 9s before any other digit. Start with the largest and smallest sums, and with rows and columns that have one crust already. Then work out which digits make the filling.</translation>
    </message>
    <message>
        <source>Light up one digit, and find a box where it has two or three places. Try each cell around that box: would the digit there take all of them away?</source>
        <translation>Light up one digit, and find a box where it has two or three places. Try each cell around that box: would the digit there take all of them away?</translation>
    </message>
    <message>
        <source>Scan the windows whenever you scan the boxes. Light up one digit, and look at where a window overlaps a box or a line: are all its notes in the shared cells?</source>
        <translation>Scan the windows whenever you scan the boxes. Light up one digit, and look at where a window overlaps a box or a line: are all its notes in the shared cells?</translation>
    </message>
    <message>
        <source>Take a line that lies within one row, column or box, and has few ways left to be filled. List them, and look for a digit that is in every one.</source>
        <translation>Take a line that lies within one row, column or box, and has few ways left to be filled. List them, and look for a digit that is in every one.</translation>
    </message>
    <message>
        <source>With a new rule, first ask where the smallest and largest digits can go. Then take each written digit, and each cell with few candidates, and see what it leaves for the others.</source>
        <translation>With a new rule, first ask where the smallest and largest digits can go. Then take each written digit, and each cell with few candidates, and see what it leaves for the others.</translation>
    </message>
    <message>
        <source>Every row, column and box has five odd digits and four even ones.</source>
        <translation>Every row, column and box has five odd digits and four even ones.</translation>
    </message>
    <message>
        <source>Once four of its cells are known to be even, the rest are odd.</source>
        <translation>Once four of its cells are known to be even, the rest are odd.</translation>
    </message>
    <message>
        <source>A 1 can only be in the bulb, and a 9 only at the tip.</source>
        <translation>A 1 can only be in the bulb, and a 9 only at the tip.</translation>
    </message>
    <message>
        <source>With seven cells, each has just three candidates; with eight, two.</source>
        <translation>With seven cells, each has just three candidates; with eight, two.</translation>
    </message>
    <message>
        <source>A black dot is 1–2, 2–4, 3–6 or 4–8, so never 5, 7 or 9.</source>
        <translation>A black dot is 1–2, 2–4, 3–6 or 4–8, so never 5, 7 or 9.</translation>
    </message>
    <message>
        <source>A white dot always has one odd digit and one even.</source>
        <translation>A white dot always has one odd digit and one even.</translation>
    </message>
    <message>
        <source>1 and 2 may have either dot.</source>
        <translation>1 and 2 may have either dot.</translation>
    </message>
    <message>
        <source>A V is 1+4 or 2+3.</source>
        <translation>A V is 1+4 or 2+3.</translation>
    </message>
    <message>
        <source>An X is 1+9, 2+8, 3+7 or 4+6, so never 5.</source>
        <translation>An X is 1+9, 2+8, 3+7 or 4+6, so never 5.</translation>
    </message>
    <message>
        <source>A 4 goes only beside a 9, and a 6 only beside a 1.</source>
        <translation>A 4 goes only beside a 9, and a 6 only beside a 1.</translation>
    </message>
    <message>
        <source>So a cell whose two neighbours see each other is not 4 or 6.</source>
        <translation>So a cell whose two neighbours see each other is not 4 or 6.</translation>
    </message>
    <message>
        <source>A 1 or a 9 settles the whole run.</source>
        <translation>A 1 or a 9 settles the whole run.</translation>
    </message>
    <message>
        <source>A line of five cells or more always has a 5.</source>
        <translation>A line of five cells or more always has a 5.</translation>
    </message>
    <message>
        <source>Two cells that see each other make at least 3, and three at least 6.</source>
        <translation>Two cells that see each other make at least 3, and three at least 6.</translation>
    </message>
    <message>
        <source>An arrow of two cells or more has no 9, and its circle is not 1.</source>
        <translation>An arrow of two cells or more has no 9, and its circle is not 1.</translation>
    </message>
    <message>
        <source>Two cells in one box make 3 to 17, and three make 6 to 24.</source>
        <translation>Two cells in one box make 3 to 17, and three make 6 to 24.</translation>
    </message>
    <message>
        <source>Cells in different boxes may all be 1, or all 9.</source>
        <translation>Cells in different boxes may all be 1, or all 9.</translation>
    </message>
    <message>
        <source>0 puts the 1 and the 9 side by side, and 35 at the two ends.</source>
        <translation>0 puts the 1 and the 9 side by side, and 35 at the two ends.</translation>
    </message>
    <message>
        <source>2, 3 or 4 is a single cell.</source>
        <translation>2, 3 or 4 is a single cell.</translation>
    </message>
    <message>
        <source>22 or more takes at least four cells, so the middle cell of its row or column is no crust.</source>
        <translation>22 or more takes at least four cells, so the middle cell of its row or column is no crust.</translation>
    </message>
    <message>
        <source>A digit in the middle of a box rules itself out of up to eight cells in the boxes around.</source>
        <translation>A digit in the middle of a box rules itself out of up to eight cells in the boxes around.</translation>
    </message>
    <message>
        <source>Two places side by side clear the cells two rows above and below them.</source>
        <translation>Two places side by side clear the cells two rows above and below them.</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and their two windows take two. So the nine unshaded cells in those rows hold 1 to 9 too, and likewise for columns.</source>
        <translation>Three rows hold each digit three times, and their two windows take two. So the nine unshaded cells in those rows hold 1 to 9 too, and likewise for columns.</translation>
    </message>
</context>
<context>
    <name>VariantWarning</name>
    <message>
        <source>Add rules</source>
        <translation>Add rules</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Play anyway</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Yes, correct it</translation>
    </message>
</context>
<context>
    <name>WalkthroughPage</name>
    <message>
        <source>Walkthrough</source>
        <translation>Walkthrough</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Previous step</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Step</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step</comment>
        <translation>Next</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lesson</translation>
    </message>
    <message>
        <source>Start from the givens</source>
        <translation>Start from the givens</translation>
    </message>
    <message>
        <source>Start from my marks</source>
        <translation>Start from my marks</translation>
    </message>
</context>
<context>
    <name>WeekStrip</name>
    <message>
        <source>Calendar of daily puzzles</source>
        <translation>Calendar of daily puzzles</translation>
    </message>
    <message numerus="yes">
        <source>%n of the last seven days solved.</source>
        <translation>
            <numerusform>%n of the last seven days solved.</numerusform>
            <numerusform>%n of the last seven days solved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Welcome to Nonet</source>
        <translation>Welcome to Nonet</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>How well do you know Sudoku?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>I am new to Sudoku</source>
        <translation>I am new to Sudoku</translation>
    </message>
    <message>
        <source>Learn the rules on a small board.</source>
        <translation>Learn the rules on a small board.</translation>
    </message>
    <message>
        <source>I play now and then</source>
        <translation>I play now and then</translation>
    </message>
    <message>
        <source>I am experienced</source>
        <translation>I am experienced</translation>
    </message>
    <message>
        <source>Start with an easy puzzle.</source>
        <translation>Start with an easy puzzle.</translation>
    </message>
    <message>
        <source>Start with a hard puzzle.</source>
        <translation>Start with a hard puzzle.</translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Next puzzle</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copied</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copy result</translation>
    </message>
    <message>
        <source>Your result is copied. It gives away nothing of the puzzle.</source>
        <translation>Your result is copied. It gives away nothing of the puzzle.</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>How it went</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Back to the course</translation>
    </message>
</context>
<context>
    <name>nonet::AllStepsModel</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped at %n step(s)</source>
        <translation>
            <numerusform>Stopped at %n step</numerusform>
            <numerusform>Stopped at %n steps</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>Searching: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Thinking…</translation>
    </message>
    <message>
        <source>One of your digits is wrong, so no step from here could be trusted.</source>
        <translation>One of your digits is wrong, so no step from here could be trusted.</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>There are several solutions, so any notes are taken on trust.</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>No step was found.</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>Some techniques are switched off.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>Nonet cannot read all of this puzzle’s rules, so it has no hints.</translation>
    </message>
    <message>
        <source>A cell’s notes lack its true digit, so no step from here could be trusted.</source>
        <translation>A cell’s notes lack its true digit, so no step from here could be trusted.</translation>
    </message>
</context>
<context>
    <name>nonet::AnalysisPen</name>
    <message>
        <source>Next, a strong link from %1.</source>
        <translation>Next, a strong link from %1.</translation>
    </message>
    <message>
        <source>Next, a weak link from %1.</source>
        <translation>Next, a weak link from %1.</translation>
    </message>
    <message>
        <source>The selection has no candidate %1.</source>
        <translation>The selection has no candidate %1.</translation>
    </message>
    <message numerus="yes">
        <source>A group has at most %n cell(s).</source>
        <translation>
            <numerusform>A group has at most %n cell.</numerusform>
            <numerusform>A group has at most %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n link(s). Clear the links first.</source>
        <translation>
            <numerusform>There is room for %n link. Clear the links first.</numerusform>
            <numerusform>There is room for %n links. Clear the links first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::AppModel</name>
    <message>
        <source>Open a file</source>
        <translation>Open a file</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>All files (*)</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid.</source>
        <translation>Copied as a pencil-mark grid.</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid. Keep its first line, which tells Nonet the rules; other programs cannot read it.</source>
        <translation>Copied as a pencil-mark grid. Keep its first line, which tells Nonet the rules; other programs cannot read it.</translation>
    </message>
</context>
<context>
    <name>nonet::BackupModel</name>
    <message>
        <source>Nothing can be imported while Autosave is off. Turn it on in Options.</source>
        <translation>Nothing can be imported while Autosave is off. Turn it on in Options.</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Export all data</translation>
    </message>
    <message>
        <source>Nonet backup</source>
        <translation>Nonet backup</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Import data</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>All files (*)</translation>
    </message>
    <message numerus="yes">
        <source>It includes %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>It includes %n game that only a newer version of Nonet can show.</numerusform>
            <numerusform>It includes %n games that only a newer version of Nonet can show.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n game(s) that cannot be read.</source>
        <translation>
            <numerusform>It leaves out %n game that cannot be read.</numerusform>
            <numerusform>It leaves out %n games that cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BackupRestore</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nothing was imported.</translation>
    </message>
    <message>
        <source>The import stopped, because Autosave is off. Import the file again to add the rest.</source>
        <translation>The import stopped, because Autosave is off. Import the file again to add the rest.</translation>
    </message>
    <message>
        <source>Not everything could be stored, because the disk is full or %1 is read-only. Import the file again once that is fixed.</source>
        <translation>Not everything could be stored, because the disk is full or %1 is read-only. Import the file again once that is fixed.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n finished game(s).</source>
        <translation>
            <numerusform>Added %n finished game.</numerusform>
            <numerusform>Added %n finished games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s) in progress.</source>
        <translation>
            <numerusform>Added %n game in progress.</numerusform>
            <numerusform>Added %n games in progress.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had other moves here, so both versions are kept.</source>
        <translation>
            <numerusform>%n game had other moves here, so both versions are kept.</numerusform>
            <numerusform>%n games had other moves here, so both versions of each are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>Kept %n game that only a newer version of Nonet can show.</numerusform>
            <numerusform>Kept %n games that only a newer version of Nonet can show.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n collection(s).</source>
        <translation>
            <numerusform>Added %n collection.</numerusform>
            <numerusform>Added %n collections.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n option(s) that you had not chosen here.</source>
        <translation>
            <numerusform>Set %n option that you had not chosen here.</numerusform>
            <numerusform>Set %n options that you had not chosen here.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in this backup is already here.</source>
        <translation>Everything in this backup is already here.</translation>
    </message>
    <message>
        <source>Added your progress in the course.</source>
        <translation>Added your progress in the course.</translation>
    </message>
    <message>
        <source>Added your drafts to the editor.</source>
        <translation>Added your drafts to the editor.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n replay(s).</source>
        <translation>
            <numerusform>Added %n replay.</numerusform>
            <numerusform>Added %n replays.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BoardKinds</name>
    <message>
        <source>Two or three of these rules on one board, chosen anew for each puzzle.</source>
        <translation>Two or three of these rules on one board, chosen anew for each puzzle.</translation>
    </message>
    <message>
        <source>Modern</source>
        <extracomment>Boards with rules such as thermometers.</extracomment>
        <translation>Modern</translation>
    </message>
</context>
<context>
    <name>nonet::CageSumsModel</name>
    <message numerus="yes">
        <source>No way is left to make %1 in %n cell(s).</source>
        <translation>
            <numerusform>No way is left to make %1 in %n cell.</numerusform>
            <numerusform>No way is left to make %1 in %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n cell(s):</source>
        <translation>
            <numerusform>%1 in %n cell:</numerusform>
            <numerusform>%1 in %n cells:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to %1.</source>
        <translation>
            <numerusform>The %n cell adds up to %1.</numerusform>
            <numerusform>The %n cells add up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to between %1 and %2.</source>
        <translation>
            <numerusform>The %n cell adds up to between %1 and %2.</numerusform>
            <numerusform>The %n cells add up to between %1 and %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sum is %1 and %n more cell(s): between %2 and %3.</source>
        <translation>
            <numerusform>The sum is %1 plus %n more cell: between %2 and %3.</numerusform>
            <numerusform>The sum is %1 plus %n more cells: between %2 and %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CandidateFilter</name>
    <message>
        <source>The framed cells have two candidates.</source>
        <translation>The framed cells have two candidates.</translation>
    </message>
    <message>
        <source>Choose a digit to see where it can go.</source>
        <translation>Choose a digit to see where it can go.</translation>
    </message>
    <message>
        <source>The framed cells have two candidates, and %1 is one of them.</source>
        <translation>The framed cells have two candidates, and %1 is one of them.</translation>
    </message>
    <message>
        <source>The framed cells can hold the digit %1.</source>
        <translation>The framed cells can hold the digit %1.</translation>
    </message>
</context>
<context>
    <name>nonet::CollectionModel</name>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>This collection is no longer on this device.</translation>
    </message>
    <message>
        <source>This collection needs a newer version of Nonet. It is kept as %1.</source>
        <translation>This collection needs a newer version of Nonet. It is kept as %1.</translation>
    </message>
    <message>
        <source>This collection is damaged. Import it again. It is kept as %1.</source>
        <translation>This collection is damaged. Import it again. It is kept as %1.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Solved</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In progress</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1, no. %2</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Could not delete %1.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseModel</name>
    <message>
        <source>You took a hint for this today</source>
        <translation>You took a hint for this today</translation>
    </message>
    <message>
        <source>You took a hint for this yesterday</source>
        <translation>You took a hint for this yesterday</translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for this %n day(s) ago</source>
        <translation>
            <numerusform>You took a hint for this %n day ago</numerusform>
            <numerusform>You took a hint for this %n days ago</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry on where you left off</source>
        <translation>Carry on where you left off</translation>
    </message>
    <message>
        <source>A good place to start</source>
        <translation>A good place to start</translation>
    </message>
    <message>
        <source>Next in the chapter “%1”</source>
        <translation>Next in the chapter “%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due</source>
        <translation>
            <numerusform>%n technique is due</numerusform>
            <numerusform>%n techniques are due</numerusform>
        </translation>
    </message>
    <message>
        <source>The next review is tomorrow</source>
        <translation>The next review is tomorrow</translation>
    </message>
    <message numerus="yes">
        <source>The next review is in %n day(s)</source>
        <translation>
            <numerusform>The next review is in %n day</numerusform>
            <numerusform>The next review is in %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CourseStore</name>
    <message>
        <source>Your progress in the course is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Your progress in the course is damaged or needs a newer version of Nonet. It is kept as %1.</translation>
    </message>
    <message>
        <source>Your progress in the course cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>Your progress in the course cannot be saved, because the disk is full or %1 is read-only.</translation>
    </message>
</context>
<context>
    <name>nonet::DailyModel</name>
    <message>
        <source>LLLL yyyy</source>
        <extracomment>A date format. LLLL is the month&apos;s name on its own, M its number and yyyy the year.</extracomment>
        <translation>LLLL yyyy</translation>
    </message>
    <message>
        <source>In progress.</source>
        <translation>In progress.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Solved.</translation>
    </message>
    <message>
        <source>Finished after seeing the solution. For your streak, solve another level.</source>
        <translation>Finished after seeing the solution. For your streak, solve another level.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Solved in %1.</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle.</source>
        <translation>Everyone gets the same puzzle.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>A date format: dddd is the weekday, d the day and MMMM the month&apos;s name.</extracomment>
        <translation>dddd d MMMM</translation>
    </message>
    <message>
        <source>solution seen</source>
        <translation>solution seen</translation>
    </message>
    <message>
        <source>solved in %1</source>
        <translation>solved in %1</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>in progress</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>about %1 min</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle. It takes about %1 min.</source>
        <translation>Everyone gets the same puzzle. It takes about %1 min.</translation>
    </message>
    <message>
        <source>today’s variant</source>
        <translation>today’s variant</translation>
    </message>
    <message>
        <source>Everyone gets the same variant. Its level is %1.</source>
        <translation>Everyone gets the same variant. Its level is %1.</translation>
    </message>
    <message>
        <source>You have solved another of this day’s puzzles.</source>
        <translation>You have solved another of this day’s puzzles.</translation>
    </message>
</context>
<context>
    <name>nonet::DealModel</name>
    <message>
        <source>Automatic</source>
        <translation>Automatic</translation>
    </message>
</context>
<context>
    <name>nonet::DebriefModel</name>
    <message>
        <source>You found by yourself: %1.</source>
        <translation>You found by yourself: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n single(s) by yourself.</source>
        <translation>
            <numerusform>You found %n single by yourself.</numerusform>
            <numerusform>You found %n singles by yourself.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your longest pause was %1.</source>
        <translation>Your longest pause was %1.</translation>
    </message>
    <message>
        <source>Your longest pause was at this step: %1.</source>
        <translation>Your longest pause was at this step: %1.</translation>
    </message>
    <message>
        <source>Your longest pause was %1 (%2).</source>
        <translation>Your longest pause was %1 (%2).</translation>
    </message>
    <message>
        <source>Going through your moves…</source>
        <translation>Going through your moves…</translation>
    </message>
    <message>
        <source>Hints showed you: %1.</source>
        <translation>Hints showed you: %1.</translation>
    </message>
    <message>
        <source>This game has no times for its moves.</source>
        <translation>This game has no times for its moves.</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>Practise: %1</translation>
    </message>
    <message>
        <source>Nonet cannot read this puzzle’s rules, so it cannot name your steps.</source>
        <translation>Nonet cannot read this puzzle’s rules, so it cannot name your steps.</translation>
    </message>
    <message numerus="yes">
        <source>For %n move(s), you guessed or saw several steps ahead.</source>
        <translation>
            <numerusform>For %n move, you guessed or saw several steps ahead.</numerusform>
            <numerusform>For %n moves, you guessed or saw several steps ahead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftsModel</name>
    <message>
        <source>Untitled</source>
        <translation>Untitled</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Deleted “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DrawnChain</name>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it cannot check the links.</source>
        <translation>Nonet cannot read all of this puzzle’s rules, so it cannot check the links.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorDraft</name>
    <message>
        <source>This puzzle cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>This puzzle cannot be saved, because the disk is full or %1 is read-only.</translation>
    </message>
    <message>
        <source>A draft is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>A draft is damaged or needs a newer version of Nonet. It is kept as %1.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorInput</name>
    <message>
        <source>The line is finished.</source>
        <translation>The line is finished.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorModel</name>
    <message>
        <source>Undo brings back what you had typed.</source>
        <translation>Undo brings back what you had typed.</translation>
    </message>
    <message>
        <source>Your earlier draft is kept under Drafts.</source>
        <translation>Your earlier draft is kept under Drafts.</translation>
    </message>
    <message>
        <source>Undo brings back the puzzle from your photo.</source>
        <translation>Undo brings back the puzzle from your photo.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorVerdict</name>
    <message>
        <source>Type the givens row by row</source>
        <translation>Type the givens row by row</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Checking…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>No solution</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>One solution</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Several solutions</translation>
    </message>
    <message>
        <source>No digit is repeated, but the grid cannot be completed.</source>
        <translation>No digit is repeated, but the grid cannot be completed.</translation>
    </message>
    <message>
        <source>The grid is complete and correct.</source>
        <translation>The grid is complete and correct.</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>Level: %1.</translation>
    </message>
    <message>
        <source>Working out its level…</source>
        <translation>Working out its level…</translation>
    </message>
    <message numerus="yes">
        <source>Two of them differ in the %n cell(s) with small digits.</source>
        <translation>
            <numerusform>Two of them differ in the %n cell with small digits.</numerusform>
            <numerusform>Two of them differ in the %n cells with small digits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the regions</source>
        <translation>Draw the regions</translation>
    </message>
    <message>
        <source>Draw the cages</source>
        <translation>Draw the cages</translation>
    </message>
    <message>
        <source>This board cannot work</source>
        <translation>This board cannot work</translation>
    </message>
    <message>
        <source>No grid has all these sums. Check each cage.</source>
        <translation>No grid has all these sums. Check each cage.</translation>
    </message>
    <message>
        <source>Go on with the cages, or type the givens.</source>
        <translation>Go on with the cages, or type the givens.</translation>
    </message>
    <message>
        <source>Drag over the cells of each region, or type each cell’s region number.</source>
        <translation>Drag over the cells of each region, or type each cell’s region number.</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>Drag over the cells of a cage, then type its sum.</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>Too hard to check</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether it has one solution, but you can play it.</source>
        <translation>Nonet cannot tell quickly whether it has one solution, but you can play it.</translation>
    </message>
    <message>
        <source>Add the first clue</source>
        <translation>Add the first clue</translation>
    </message>
    <message>
        <source>Nonet cannot read every rule</source>
        <translation>Nonet cannot read every rule</translation>
    </message>
    <message>
        <source>No grid obeys all these clues together. Undo the last one, or remove another.</source>
        <translation>No grid obeys all these clues together. Undo the last one, or remove another.</translation>
    </message>
    <message>
        <source>The marked cells cannot add up to the sum in the margin.</source>
        <translation>The marked cells cannot add up to the sum in the margin.</translation>
    </message>
    <message>
        <source>Type the rest of the sum</source>
        <translation>Type the rest of the sum</translation>
    </message>
    <message>
        <source>Choose a tool and draw on the board, or type givens. Nonet counts the solutions as you go.</source>
        <translation>Choose a tool and draw on the board, or type givens. Nonet counts the solutions as you go.</translation>
    </message>
    <message>
        <source>It cannot check this puzzle, but you can play and share it.</source>
        <translation>It cannot check this puzzle, but you can play and share it.</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Keep going</translation>
    </message>
    <message>
        <source>More than two givens are wrong. Compare each row with the original.</source>
        <translation>More than two givens are wrong. Compare each row with the original.</translation>
    </message>
    <message>
        <source>Nothing clashes so far. Press Play after the last given.</source>
        <translation>Nothing clashes so far. Press Play after the last given.</translation>
    </message>
    <message>
        <source>The cursor moves on by itself. Skip leaves a cell empty, as does a keyboard’s 0 or space bar.</source>
        <translation>The cursor moves on by itself. Skip leaves a cell empty, as does a keyboard’s 0 or space bar.</translation>
    </message>
</context>
<context>
    <name>nonet::ExplainedBoard</name>
    <message>
        <source>This row has a %1 already.</source>
        <translation>This row has a %1 already.</translation>
    </message>
    <message>
        <source>This column has a %1 already.</source>
        <translation>This column has a %1 already.</translation>
    </message>
    <message>
        <source>This box has a %1 already.</source>
        <translation>This box has a %1 already.</translation>
    </message>
    <message>
        <source>This cage has a %1 already.</source>
        <translation>This cage has a %1 already.</translation>
    </message>
    <message>
        <source>The rule forbids this cell to repeat the red %1.</source>
        <translation>The rule forbids this cell to repeat the red %1.</translation>
    </message>
</context>
<context>
    <name>nonet::FinishedModel</name>
    <message>
        <source>Solution seen</source>
        <translation>Solution seen</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>This game cannot be read</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>See how it went</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Play again</translation>
    </message>
</context>
<context>
    <name>nonet::GameLibrary</name>
    <message>
        <source>Another program has changed this game’s save. Both versions are in Recent games.</source>
        <translation>Another program has changed this game’s save. Both versions are in Recent games.</translation>
    </message>
</context>
<context>
    <name>nonet::GameModel</name>
    <message>
        <source>Daily</source>
        <translation>Daily</translation>
    </message>
    <message>
        <source>Daily of %1</source>
        <translation>Daily of %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date: d is the day, and MMM the month&apos;s short name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>A variant, as in Daily Thermo.</extracomment>
        <translation>Daily %1</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>A saved game needs a newer version of Nonet. It is kept as %1.</source>
        <translation>A saved game needs a newer version of Nonet. It is kept as %1.</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened. It is kept as %1.</source>
        <translation>A saved game is damaged and cannot be opened. It is kept as %1.</translation>
    </message>
    <message>
        <source>The game cannot be saved, because the disk is full or %1 is read-only. You can keep playing.</source>
        <translation>The game cannot be saved, because the disk is full or %1 is read-only. You can keep playing.</translation>
    </message>
    <message>
        <source>This game has too many moves to be saved any further.</source>
        <translation>This game has too many moves to be saved any further.</translation>
    </message>
    <message>
        <source>The record of your last game is damaged, so the newest game opens. The record is kept as %1.</source>
        <translation>The record of your last game is damaged, so the newest game opens. The record is kept as %1.</translation>
    </message>
</context>
<context>
    <name>nonet::GameView</name>
    <message>
        <source>Row %1 already has the digit %2.</source>
        <translation>Row %1 already has the digit %2.</translation>
    </message>
    <message>
        <source>Column %1 already has the digit %2.</source>
        <translation>Column %1 already has the digit %2.</translation>
    </message>
    <message>
        <source>This box already has the digit %1.</source>
        <translation>This box already has the digit %1.</translation>
    </message>
    <message>
        <source>This diagonal already has the digit %1.</source>
        <translation>This diagonal already has the digit %1.</translation>
    </message>
    <message>
        <source>This region already has the digit %1.</source>
        <translation>This region already has the digit %1.</translation>
    </message>
</context>
<context>
    <name>nonet::GuidedModel</name>
    <message>
        <source>That’s right.</source>
        <translation>That’s right.</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>This cell is filled already. Choose an empty one.</translation>
    </message>
    <message>
        <source>That fits, but this step is about another cell.</source>
        <translation>That fits, but this step is about another cell.</translation>
    </message>
    <message>
        <source>Turn Notes on first.</source>
        <translation>Turn Notes on first.</translation>
    </message>
    <message>
        <source>Turn Notes off first.</source>
        <translation>Turn Notes off first.</translation>
    </message>
    <message>
        <source>That repeats nothing yet, but it leads to a dead end. Look for a digit that is certain.</source>
        <translation>That repeats nothing yet, but it leads to a dead end. Look for a digit that is certain.</translation>
    </message>
</context>
<context>
    <name>nonet::HintModel</name>
    <message>
        <source>Explain</source>
        <translation>Explain</translation>
    </message>
    <message numerus="yes">
        <source>Erase the digit(s)</source>
        <translation>
            <numerusform>Erase the digit</numerusform>
            <numerusform>Erase the digits</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore notes</source>
        <translation>Restore notes</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n note(s)</source>
        <translation>
            <numerusform>Remove %n note</numerusform>
            <numerusform>Remove %n notes</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the %1</source>
        <translation>Write the %1</translation>
    </message>
    <message>
        <source>Only techniques that you have switched off go on from here.</source>
        <translation>Only techniques that you have switched off go on from here.</translation>
    </message>
    <message>
        <source>There is no step up to the level %1 here.</source>
        <translation>There is no step up to the level %1 here.</translation>
    </message>
    <message>
        <source>There is no single to place.</source>
        <translation>There is no single to place.</translation>
    </message>
    <message numerus="yes">
        <source>Nonet took %n step(s).</source>
        <translation>
            <numerusform>Nonet took %n step.</numerusform>
            <numerusform>Nonet took %n steps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note the rest</source>
        <translation>Note the rest</translation>
    </message>
</context>
<context>
    <name>nonet::ImportModel</name>
    <message>
        <source>This link holds no puzzle. Its options apply until you close Nonet.</source>
        <translation>This link holds no puzzle. Its options apply until you close Nonet.</translation>
    </message>
    <message>
        <source>This collection is not saved, so it stays only until you close Nonet.</source>
        <translation>This collection is not saved, so it stays only until you close Nonet.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) skipped:</source>
        <translation>
            <numerusform>%n puzzle was skipped:</numerusform>
            <numerusform>%n puzzles were skipped:</numerusform>
        </translation>
    </message>
    <message>
        <source>When you close Nonet, it will try again to save this collection.</source>
        <translation>When you close Nonet, it will try again to save this collection.</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>From a picture</translation>
    </message>
</context>
<context>
    <name>nonet::LessonModel</name>
    <message>
        <source>There is no lesson on “%1”.</source>
        <translation>There is no lesson on “%1”.</translation>
    </message>
</context>
<context>
    <name>nonet::LessonProgress</name>
    <message>
        <source>Mastered</source>
        <translation>Mastered</translation>
    </message>
    <message>
        <source>In exercises: %1 found by you, %2 shown by a hint</source>
        <translation>In exercises: %1 found by you, %2 shown by a hint</translation>
    </message>
    <message>
        <source>In games: %1 found by you, %2 shown by a hint</source>
        <translation>In games: %1 found by you, %2 shown by a hint</translation>
    </message>
</context>
<context>
    <name>nonet::PictureCheck</name>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n handwritten cell(s). They were left empty.</source>
        <translation>
            <numerusform>Row %1, column %2 is the %n handwritten cell. It was left empty.</numerusform>
            <numerusform>Row %1, column %2 is one of %n handwritten cells. They were left empty.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 looks handwritten, so it was left empty.</source>
        <translation>Row %1, column %2 looks handwritten, so it was left empty.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was hard to read. What does it show?</source>
        <translation>Row %1, column %2 was hard to read. What does it show?</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver left it empty.</source>
        <translation>Row %1, column %2 looked like %3, but the solver left it empty.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) in another ink will be your entries.</source>
        <translation>
            <numerusform>%n digit in another ink will be your entry.</numerusform>
            <numerusform>%n digits in another ink will be your entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a killer. Its cages were not read.</source>
        <translation>This looks like a killer. Its cages were not read.</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle. That rule is off.</source>
        <translation>This looks like a diagonal puzzle. That rule is off.</translation>
    </message>
    <message>
        <source>This looks like a jigsaw. Its regions were not read.</source>
        <translation>This looks like a jigsaw. Its regions were not read.</translation>
    </message>
    <message>
        <source>This looks like a variant. Only its digits were read.</source>
        <translation>This looks like a variant. Only its digits were read.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n cell(s) with marks that are not printed digits. They were left empty.</source>
        <translation>
            <numerusform>Row %1, column %2 is the %n cell with a mark that is not a printed digit. It was left empty.</numerusform>
            <numerusform>Row %1, column %2 is one of %n cells with marks that are not printed digits. They were left empty.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 showed no clear digit, so the solver guessed %3. Is that right?</source>
        <translation>Row %1, column %2 showed no clear digit, so the solver guessed %3. Is that right?</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver guessed %4. Is that right?</source>
        <translation>Row %1, column %2 looked like %3, but the solver guessed %4. Is that right?</translation>
    </message>
</context>
<context>
    <name>nonet::Platform</name>
    <message>
        <source>Saved as %1</source>
        <translation>Saved as %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Pictures</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>All files (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choose a picture</translation>
    </message>
</context>
<context>
    <name>nonet::PracticeModel</name>
    <message>
        <source>Choose a cell, then each digit to strike.</source>
        <translation>Choose a cell, then each digit to strike.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>See %1.</translation>
    </message>
    <message>
        <source>The pattern is marked. Remove the notes that it rules out.</source>
        <translation>The pattern is marked. Remove the notes that it rules out.</translation>
    </message>
    <message>
        <source>Find a digit that is certain, and write it in.</source>
        <translation>Find a digit that is certain, and write it in.</translation>
    </message>
    <message>
        <source>That is true, but this board is here for another pattern. Keep looking.</source>
        <translation>That is true, but this board is here for another pattern. Keep looking.</translation>
    </message>
    <message>
        <source>The pattern is marked. Choose the cell that it solves, and write its digit.</source>
        <translation>The pattern is marked. Choose the cell that it solves, and write its digit.</translation>
    </message>
    <message>
        <source>Choose a cell first.</source>
        <translation>Choose a cell first.</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>This cell is filled already. Choose an empty one.</translation>
    </message>
    <message>
        <source>That’s right.</source>
        <translation>That’s right.</translation>
    </message>
    <message>
        <source>See the red cell.</source>
        <translation>See the red cell.</translation>
    </message>
    <message>
        <source>See the red cells.</source>
        <translation>See the red cells.</translation>
    </message>
    <message>
        <source>The yellow cell was the last empty one inside the outline, and only the %1 was missing.</source>
        <translation>The yellow cell was the last empty one inside the outline, and only the %1 was missing.</translation>
    </message>
    <message>
        <source>Here is why, as the board stood before your %1.</source>
        <translation>Here is why, as the board stood before your %1.</translation>
    </message>
    <message>
        <source>The proof is in the lemmas below. Open each in turn to see its links, and then mark what the proof concludes.</source>
        <translation>The proof is in the lemmas below. Open each in turn to see its links, and then mark what the proof concludes.</translation>
    </message>
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>The options cannot be saved, because the disk is full or %1 is read-only.</translation>
    </message>
    <message>
        <source>The options were damaged, and some may be back at their defaults. The file is kept as %1.</source>
        <translation>The options were damaged, and some may be back at their defaults. The file is kept as %1.</translation>
    </message>
</context>
<context>
    <name>nonet::PrintModel</name>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Printing was cancelled.</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>Making puzzle %1 of %2…</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Drawing the pages…</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>Save PDF</translation>
    </message>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>This collection is no longer on this device.</translation>
    </message>
    <message numerus="yes">
        <source>Too few different puzzles were found, so %n repeat(s) an earlier one in disguise. The pages say which.</source>
        <translation>
            <numerusform>Too few different puzzles were found, so %n repeats an earlier one in disguise. The pages say which.</numerusform>
            <numerusform>Too few different puzzles were found, so %n repeat earlier ones in disguise. The pages say which.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) gave no question and were left out. A worksheet needs one solution, and no mistakes.</source>
        <translation>
            <numerusform>%n puzzle gave no question and was left out. A worksheet needs one solution, and no mistakes.</numerusform>
            <numerusform>%n puzzles gave no question and were left out. A worksheet needs one solution, and no mistakes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Daily · %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Today, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Yesterday, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date: d is the day, MMM the month&apos;s short name and yyyy the year.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>nonet::RecentModel</name>
    <message>
        <source>This game cannot be read</source>
        <translation>This game cannot be read</translation>
    </message>
    <message>
        <source>%1% filled</source>
        <translation>%1% filled</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>On the board</translation>
    </message>
</context>
<context>
    <name>nonet::ReplayModel</name>
    <message>
        <source>From a hint: %1</source>
        <translation>From a hint: %1</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>From a hint</translation>
    </message>
    <message>
        <source>Ahead of the logic</source>
        <translation>Ahead of the logic</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>A mistake</translation>
    </message>
    <message>
        <source>Not traced</source>
        <translation>Not traced</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>The start</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Bookmark</translation>
    </message>
    <message>
        <source>Several digits at once</source>
        <translation>Several digits at once</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>Erasing</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colours</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>You wrote %1 in %2.</source>
        <translation>You wrote %1 in %2.</translation>
    </message>
    <message>
        <source>You ruled out %1 in %2.</source>
        <translation>You ruled out %1 in %2.</translation>
    </message>
    <message>
        <source>After %3, you wrote %1 in %2.</source>
        <translation>After %3, you wrote %1 in %2.</translation>
    </message>
    <message>
        <source>After %3, you ruled out %1 in %2.</source>
        <translation>After %3, you ruled out %1 in %2.</translation>
    </message>
    <message>
        <source>It did not follow from the board yet: you guessed, or saw several moves ahead.</source>
        <translation>It did not follow from the board yet: you guessed, or saw several moves ahead.</translation>
    </message>
    <message>
        <source>That digit does not belong there.</source>
        <translation>That digit does not belong there.</translation>
    </message>
    <message>
        <source>That was the right digit.</source>
        <translation>That was the right digit.</translation>
    </message>
    <message>
        <source>Finding the reason would take too long.</source>
        <translation>Finding the reason would take too long.</translation>
    </message>
    <message>
        <source>It follows from an earlier step.</source>
        <translation>It follows from an earlier step.</translation>
    </message>
    <message>
        <source>A digit</source>
        <translation>A digit</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinations</translation>
    </message>
</context>
<context>
    <name>nonet::ResultLog</name>
    <message>
        <source>The result cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>The result cannot be saved, because the disk is full or %1 is read-only.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s) in %1 cannot be read. The others are safe.</source>
        <translation>
            <numerusform>%n finished game in %1 cannot be read. The others are safe.</numerusform>
            <numerusform>%n finished games in %1 cannot be read. The others are safe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some finished games need a newer version of Nonet. They are kept, but not shown.</source>
        <translation>Some finished games need a newer version of Nonet. They are kept, but not shown.</translation>
    </message>
</context>
<context>
    <name>nonet::RulesModel</name>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. It came without a solution, so your digits cannot be checked.</source>
        <translation>Nonet cannot read all the rules of this puzzle, so there are no hints. It came without a solution, so your digits cannot be checked.</translation>
    </message>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. Your digits are checked against the setter’s solution.</source>
        <translation>Nonet cannot read all the rules of this puzzle, so there are no hints. Your digits are checked against the setter’s solution.</translation>
    </message>
    <message>
        <source>The link holds a drawing, and does not say what its shapes mean.</source>
        <translation>The link holds a drawing, and does not say what its shapes mean.</translation>
    </message>
    <message>
        <source>Some rules are the setter’s own code, which Nonet never runs.</source>
        <translation>Some rules are the setter’s own code, which Nonet never runs.</translation>
    </message>
    <message>
        <source>Not read: %1.</source>
        <translation>Not read: %1.</translation>
    </message>
    <message>
        <source>The rules that Nonet can read do not lead to the setter’s one solution, so some seem to be missing.</source>
        <translation>The rules that Nonet can read do not lead to the setter’s one solution, so some seem to be missing.</translation>
    </message>
</context>
<context>
    <name>nonet::SetterFindings</name>
    <message>
        <source>%1 solutions</source>
        <translation>%1 solutions</translation>
    </message>
    <message>
        <source>More than %1 solutions</source>
        <translation>More than %1 solutions</translation>
    </message>
    <message>
        <source>At least %1 solutions</source>
        <translation>At least %1 solutions</translation>
    </message>
    <message>
        <source>Looking for clues that could go…</source>
        <translation>Looking for clues that could go…</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) could go, one at a time: see the dashed marks.</source>
        <translation>
            <numerusform>%n clue could go. The board marks it with dashes.</numerusform>
            <numerusform>Any one of %n clues could go. The board marks them with dashes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge %n clue(s).</source>
        <translation>
            <numerusform>The search reached its limit before it could judge %n clue.</numerusform>
            <numerusform>The search reached its limit before it could judge %n clues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every clue is needed.</source>
        <translation>Every clue is needed.</translation>
    </message>
    <message>
        <source>The search reached its limit before it had counted them all.</source>
        <translation>The search reached its limit before it had counted them all.</translation>
    </message>
    <message>
        <source>Looking for the digits that each cell can hold…</source>
        <translation>Looking for the digits that each cell can hold…</translation>
    </message>
    <message>
        <source>Each small digit is in some solution. A blank cell can still hold any.</source>
        <translation>Each small digit is in some solution. A blank cell can still hold any.</translation>
    </message>
    <message>
        <source>Each small digit is in some solution.</source>
        <translation>Each small digit is in some solution.</translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge the %n digit(s) in frames.</source>
        <translation>
            <numerusform>The search reached its limit before it could judge the %n digit in a frame.</numerusform>
            <numerusform>The search reached its limit before it could judge the %n digits in frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ShareModel</name>
    <message>
        <source>This format keeps your entries and notes.</source>
        <translation>This format keeps your entries and notes.</translation>
    </message>
    <message>
        <source>This format keeps your entries.</source>
        <translation>This format keeps your entries.</translation>
    </message>
    <message>
        <source>This format keeps the puzzle only, without your progress.</source>
        <translation>This format keeps the puzzle only, without your progress.</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Save a file</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Save a picture</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>This puzzle is too large for a link that Nonet can open. Choose SudokuPad, or save a file.</source>
        <translation>This puzzle is too large for a link that Nonet can open. Choose SudokuPad, or save a file.</translation>
    </message>
    <message>
        <source>This puzzle is too large for a QR code. Copy the link instead.</source>
        <translation>This puzzle is too large for a QR code. Copy the link instead.</translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsModel</name>
    <message numerus="yes">
        <source>Games finished</source>
        <translation>
            <numerusform>Game finished</numerusform>
            <numerusform>Games finished</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Best time</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Median time</translation>
    </message>
    <message numerus="yes">
        <source>Hints taken</source>
        <translation>
            <numerusform>Hint taken</numerusform>
            <numerusform>Hints taken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mistakes made</source>
        <translation>
            <numerusform>Mistake made</numerusform>
            <numerusform>Mistakes made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Perfect games</source>
        <translation>
            <numerusform>Perfect game</numerusform>
            <numerusform>Perfect games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) · best %1 · median %2</source>
        <translation>
            <numerusform>%n game · best %1 · median %2</numerusform>
            <numerusform>%n games · best %1 · median %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 on %2</translation>
    </message>
    <message>
        <source>Your last game took %1.</source>
        <translation>Your last game took %1.</translation>
    </message>
    <message>
        <source>Your last %1 games took from %2 to %3. The latest took %4.</source>
        <translation>Your last %1 games took from %2 to %3. The latest took %4.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Current streak</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Best streak</translation>
    </message>
    <message numerus="yes">
        <source>Days solved</source>
        <translation>
            <numerusform>Day solved</numerusform>
            <numerusform>Days solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::WalkthroughModel</name>
    <message>
        <source>Working out the steps…</source>
        <translation>Working out the steps…</translation>
    </message>
    <message>
        <source>Nothing to walk through</source>
        <translation>Nothing to walk through</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Solved!</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>This puzzle has no solution.</translation>
    </message>
    <message>
        <source>Every cell is filled in already.</source>
        <translation>Every cell is filled in already.</translation>
    </message>
    <message>
        <source>Stepping on shows the solution, so this game will set no record.</source>
        <translation>Stepping on shows the solution, so this game will set no record.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Where logic cannot choose, a digit is found by search.</source>
        <translation>This puzzle has several solutions. Where logic cannot choose, a digit is found by search.</translation>
    </message>
    <message>
        <source>Hardest step: %1, rated %2.</source>
        <translation>Hardest step: %1, rated %2.</translation>
    </message>
    <message>
        <source>These steps go on from your entries and notes.</source>
        <translation>These steps go on from your entries and notes.</translation>
    </message>
    <message>
        <source>This puzzle has rules that Nonet cannot read, so it cannot explain the steps.</source>
        <translation>This puzzle has rules that Nonet cannot read, so it cannot explain the steps.</translation>
    </message>
    <message>
        <source>Its rating is at least %1.</source>
        <translation>Its rating is at least %1.</translation>
    </message>
    <message>
        <source>This puzzle is beyond Nonet’s techniques. Where they run out, a digit is found by search.</source>
        <translation>This puzzle is beyond Nonet’s techniques. Where they run out, a digit is found by search.</translation>
    </message>
</context>
<context>
    <name>nonet::WinModel</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>in a row</translation>
    </message>
    <message>
        <source>starts a streak</source>
        <translation>starts a streak</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>is typical</source>
        <translation>is typical</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>First win</translation>
    </message>
    <message>
        <source>at this level</source>
        <translation>at this level</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>New best</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>by %1</translation>
    </message>
    <message>
        <source>is your best</source>
        <translation>is your best</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Solved in %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Solved!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Finished</translation>
    </message>
    <message>
        <source>You saw the solution, so this game sets no record.</source>
        <translation>You saw the solution, so this game sets no record.</translation>
    </message>
    <message>
        <source>Hints: %1 · Mistakes: %2</source>
        <translation>Hints: %1 · Mistakes: %2</translation>
    </message>
    <message>
        <source>Nonet daily %1</source>
        <translation>Nonet daily %1</translation>
    </message>
    <message>
        <source>Nonet Sudoku</source>
        <translation>Nonet Sudoku</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Finished in %1</translation>
    </message>
    <message>
        <source>Nonet could not check your answer.</source>
        <translation>Nonet could not check your answer.</translation>
    </message>
</context>
</TS>
