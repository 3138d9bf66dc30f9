<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ca" sourcelanguage="en">
<context>
    <name>BoardText</name>
    <message>
        <source>Beginner</source>
        <translation>Principiant</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fàcil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mitjà</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrem</translation>
    </message>
</context>
<context>
    <name>BookFile</name>
    <message>
        <source>There are no puzzles to print.</source>
        <translation>No hi ha cap sudoku per imprimir.</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>S&apos;ha cancel·lat la impressió.</translation>
    </message>
    <message>
        <source>The pages could not be drawn.</source>
        <translation>No s&apos;han pogut dibuixar les pàgines.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No s&apos;ha pogut escriure %1: %2</translation>
    </message>
</context>
<context>
    <name>BookPainter</name>
    <message>
        <source>Solution</source>
        <translation>Solució</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solucions</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Scan a puzzle&apos;s code to play it in Nonet.</source>
        <translation>Escaneja el codi d&apos;un sudoku per jugar-hi amb el Nonet.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Diverses solucions</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>S&apos;ha cancel·lat la creació del sudoku.</translation>
    </message>
    <message>
        <source>The number of clues must be between 0 and the number of cells.</source>
        <translation>La quantitat de números inicials ha d&apos;estar entre 0 i el total de caselles.</translation>
    </message>
    <message>
        <source>That number of clues cannot be laid out with that symmetry. Change either of them.</source>
        <translation>Aquesta quantitat de números inicials no es pot col·locar amb aquesta simetria. Canvia una de les dues coses.</translation>
    </message>
    <message>
        <source>A puzzle with so few clues has several solutions, so it has no level. Ask for more clues.</source>
        <translation>Un sudoku amb tan pocs números inicials té diverses solucions i, per tant, no té nivell. Demana&apos;n més.</translation>
    </message>
    <message>
        <source>That technique is too hard for that level. Choose a higher level.</source>
        <translation>Aquesta tècnica és massa difícil per a aquest nivell. Tria un nivell més alt.</translation>
    </message>
    <message>
        <source>This board cannot be filled within the rules.</source>
        <translation>Aquest tauler no es pot omplir seguint les regles.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another number of clues, level or symmetry.</source>
        <translation>No s&apos;ha trobat cap sudoku així: és molt rar o impossible. Prova una altra quantitat de números inicials, un altre nivell o una altra simetria.</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sense simetria</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Mitja volta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quart de volta</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Mirall</translation>
    </message>
    <message>
        <source>Diagonal mirror</source>
        <translation>Mirall diagonal</translation>
    </message>
    <message>
        <source>Puzzles with so many clues are hardly ever that difficult. Ask for fewer clues or a lower level.</source>
        <translation>Un sudoku amb tants números inicials gairebé mai no és tan difícil. Demana&apos;n menys o tria un nivell més baix.</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>The link is longer than %1 KiB, so it was not read.</source>
        <translation>L&apos;enllaç fa més de %1 KiB i no s&apos;ha llegit.</translation>
    </message>
    <message>
        <source>Parameter “%1” was ignored: it holds no digits.</source>
        <translation>S&apos;ha ignorat el paràmetre «%1»: no conté cap número.</translation>
    </message>
    <message>
        <source>The number of givens in parameter “%1” was ignored: it must be from 0 to %2.</source>
        <translation>S&apos;ha ignorat la quantitat de números inicials del paràmetre «%1»: ha de ser de 0 a %2.</translation>
    </message>
    <message>
        <source>The seconds in parameter “%1” were ignored: they must be from 0 to %2.</source>
        <translation>S&apos;han ignorat els segons del paràmetre «%1»: han de ser de 0 a %2.</translation>
    </message>
    <message>
        <source>The options in parameter “%1” are damaged and were ignored.</source>
        <translation>Les opcions del paràmetre «%1» estan malmeses i s&apos;han ignorat.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” is damaged and was ignored.</source>
        <translation>El sudoku del paràmetre «%1» està malmès i s&apos;ha ignorat.</translation>
    </message>
    <message>
        <source>The progress in parameter “%1” is damaged and was ignored.</source>
        <translation>El progrés del paràmetre «%1» està malmès i s&apos;ha ignorat.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit in a row, column or box.</source>
        <translation>El sudoku del paràmetre «%1» repeteix un número en una fila, una columna o un bloc.</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>A saved game needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Una partida desada necessita una versió més nova del Nonet. Es conserva com a %1.</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened. It is kept as %1.</source>
        <translation>Una partida desada està malmesa i no es pot obrir. Es conserva com a %1.</translation>
    </message>
    <message>
        <source>The game cannot be saved, because the disk is full or %1 is read-only. You can keep playing.</source>
        <translation>No es pot desar la partida perquè el disc és ple o %1 és només de lectura. Pots continuar jugant.</translation>
    </message>
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No es poden desar les opcions perquè el disc és ple o %1 és només de lectura.</translation>
    </message>
</context>
<context>
    <name>nonet::ResultLog</name>
    <message>
        <source>The result cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No es pot desar el resultat perquè el disc és ple o %1 és només de lectura.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s) in %1 cannot be read. The others are safe.</source>
        <translation>
            <numerusform>No es pot llegir %n partida acabada de %1. Les altres estan intactes.</numerusform>
            <numerusform>No es poden llegir %n partides acabades de %1. Les altres estan intactes.</numerusform>
        </translation>
    </message>
</context>
</TS>
