<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>BoardText</name>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extremo</translation>
    </message>
</context>
<context>
    <name>BookFile</name>
    <message>
        <source>There are no puzzles to print.</source>
        <translation>No hay ningún sudoku que imprimir.</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Se ha cancelado la impresión.</translation>
    </message>
    <message>
        <source>The pages could not be drawn.</source>
        <translation>No se han podido dibujar las páginas.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No se ha podido escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>BookPainter</name>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Scan a puzzle&apos;s code to play it in Nonet.</source>
        <translation>Escanea el código de un sudoku para jugarlo en Nonet.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>Se ha cancelado la creación del sudoku.</translation>
    </message>
    <message>
        <source>The number of clues must be between 0 and the number of cells.</source>
        <translation>La cantidad de números iniciales debe estar entre 0 y el total de casillas.</translation>
    </message>
    <message>
        <source>That number of clues cannot be laid out with that symmetry. Change either of them.</source>
        <translation>Esa cantidad de números iniciales no se puede colocar con esa simetría. Cambia una de las dos.</translation>
    </message>
    <message>
        <source>A puzzle with so few clues has several solutions, so it has no level. Ask for more clues.</source>
        <translation>Un sudoku con tan pocos números iniciales tiene varias soluciones, así que no tiene nivel. Pide más.</translation>
    </message>
    <message>
        <source>That technique is too hard for that level. Choose a higher level.</source>
        <translation>Esa técnica es demasiado difícil para ese nivel. Elige un nivel más alto.</translation>
    </message>
    <message>
        <source>This board cannot be filled within the rules.</source>
        <translation>Este tablero no se puede rellenar siguiendo las reglas.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another number of clues, level or symmetry.</source>
        <translation>No se ha encontrado ningún sudoku así: es muy raro o imposible. Prueba con otra cantidad de números iniciales, otro nivel u otra simetría.</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Diagonal mirror</source>
        <translation>Espejo diagonal</translation>
    </message>
    <message>
        <source>Puzzles with so many clues are hardly ever that difficult. Ask for fewer clues or a lower level.</source>
        <translation>Un sudoku con tantos números iniciales casi nunca es tan difícil. Pide menos o elige un nivel más bajo.</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>The link is longer than %1 KiB, so it was not read.</source>
        <translation>El enlace ocupa más de %1 KiB y no se ha leído.</translation>
    </message>
    <message>
        <source>Parameter “%1” was ignored: it holds no digits.</source>
        <translation>Se ha ignorado el parámetro «%1»: no contiene ningún número.</translation>
    </message>
    <message>
        <source>The number of givens in parameter “%1” was ignored: it must be from 0 to %2.</source>
        <translation>Se ha ignorado la cantidad de números iniciales del parámetro «%1»: debe ser de 0 a %2.</translation>
    </message>
    <message>
        <source>The seconds in parameter “%1” were ignored: they must be from 0 to %2.</source>
        <translation>Se han ignorado los segundos del parámetro «%1»: deben ser de 0 a %2.</translation>
    </message>
    <message>
        <source>The options in parameter “%1” are damaged and were ignored.</source>
        <translation>Las opciones del parámetro «%1» están dañadas y se han ignorado.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” is damaged and was ignored.</source>
        <translation>El sudoku del parámetro «%1» está dañado y se ha ignorado.</translation>
    </message>
    <message>
        <source>The progress in parameter “%1” is damaged and was ignored.</source>
        <translation>El progreso del parámetro «%1» está dañado y se ha ignorado.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit in a row, column or box.</source>
        <translation>El sudoku del parámetro «%1» repite un número en una fila, una columna o un bloque.</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>A saved game needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Una partida guardada necesita una versión más reciente de Nonet. Se conserva como %1.</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened. It is kept as %1.</source>
        <translation>Una partida guardada está dañada y no se puede abrir. Se conserva como %1.</translation>
    </message>
    <message>
        <source>The game cannot be saved, because the disk is full or %1 is read-only. You can keep playing.</source>
        <translation>No se puede guardar la partida porque el disco está lleno o %1 es de solo lectura. Puedes seguir jugando.</translation>
    </message>
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No se pueden guardar las opciones porque el disco está lleno o %1 es de solo lectura.</translation>
    </message>
</context>
<context>
    <name>nonet::ResultLog</name>
    <message>
        <source>The result cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No se puede guardar el resultado porque el disco está lleno o %1 es de solo lectura.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s) in %1 cannot be read. The others are safe.</source>
        <translation>
            <numerusform>No se puede leer %n partida terminada de %1. Las demás están a salvo.</numerusform>
            <numerusform>No se pueden leer %n partidas terminadas de %1. Las demás están a salvo.</numerusform>
        </translation>
    </message>
</context>
</TS>
