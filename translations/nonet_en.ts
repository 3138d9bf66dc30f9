<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
    <message>
        <source>Could not write %1: %2</source>
        <translation>Could not write %1: %2</translation>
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
        <source>Scan a puzzle&apos;s code to play it in Nonet.</source>
        <translation>Scan a puzzle&apos;s code to play it in Nonet.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>No solution</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Several solutions</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>Dealing was cancelled.</translation>
    </message>
    <message>
        <source>The number of clues must be between 0 and the number of cells.</source>
        <translation>The number of clues must be between 0 and the number of cells.</translation>
    </message>
    <message>
        <source>That number of clues cannot be laid out with that symmetry. Change either of them.</source>
        <translation>That number of clues cannot be laid out with that symmetry. Change either of them.</translation>
    </message>
    <message>
        <source>A puzzle with so few clues has several solutions, so it has no level. Ask for more clues.</source>
        <translation>A puzzle with so few clues has several solutions, so it has no level. Ask for more clues.</translation>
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
        <source>No such puzzle was found; it is very rare or impossible. Try another number of clues, level or symmetry.</source>
        <translation>No such puzzle was found; it is very rare or impossible. Try another number of clues, level or symmetry.</translation>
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
        <source>Puzzles with so many clues are hardly ever that difficult. Ask for fewer clues or a lower level.</source>
        <translation>Puzzles with so many clues are hardly ever that difficult. Ask for fewer clues or a lower level.</translation>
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
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>The options cannot be saved, because the disk is full or %1 is read-only.</translation>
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
</context>
</TS>
