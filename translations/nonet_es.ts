<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Acerca de Nonet</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>Un juego de sudokus que también los resuelve y te enseña a hacerlo.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Software libre</translation>
    </message>
    <message>
        <source>Nonet is under the MIT licence. It is built with Qt, under the GNU LGPL version 3, and Project Nayuki’s QR Code generator, under the MIT licence.</source>
        <translation>Nonet tiene licencia MIT. Está hecho con Qt, con licencia GNU LGPL versión 3, y con el generador de códigos QR de Project Nayuki, con licencia MIT.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>The link format and the options come from Yasminoku, by Joan Alba Maldonado; Nonet shares no code with it. Ratings follow SukakuExplainer’s scale. The translations are model-written.</source>
        <translation>El formato de los enlaces y las opciones proceden de Yasminoku, de Joan Alba Maldonado; Nonet no comparte código con él. La dificultad sigue la escala de SukakuExplainer. Las traducciones las ha escrito un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Nonet’s source is under the MIT licence. This site includes Qt for WebAssembly, so as a whole it is under the GNU GPL version 3. It also uses Project Nayuki’s QR Code generator, under the MIT licence, and the fonts Inter and Noto, under the SIL Open Font License.</source>
        <translation>El código fuente de Nonet tiene licencia MIT. Este sitio incluye Qt para WebAssembly, así que en conjunto tiene licencia GNU GPL versión 3. También usa el generador de códigos QR de Project Nayuki, con licencia MIT, y las fuentes Inter y Noto, con la SIL Open Font License.</translation>
    </message>
    <message>
        <source>It has no ads, no account and no network. Your games stay on this device, and in its backup if you keep one.</source>
        <translation>No tiene anuncios, ni cuenta, ni red. Tus partidas se quedan en este dispositivo, y en su copia de seguridad si la haces.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidad</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Fill all notes</source>
        <translation>Rellenar notas</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Primero el número</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Corner notes</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Drop bookmark</source>
        <translation>Quitar marca</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Poner marca</translation>
    </message>
    <message>
        <source>Back to bookmark</source>
        <translation>Volver a la marca</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Sudoku del día</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escribir un sudoku</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Autonotas</translation>
    </message>
    <message>
        <source>Reveal…</source>
        <translation>Revelar…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Corners</source>
        <extracomment>Short for Corner notes: nine letters at most.</extracomment>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <comment>short</comment>
        <extracomment>Nine letters at most.</extracomment>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Short for Back to bookmark: nine letters at most.</extracomment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>Poner todos los únicos</translation>
    </message>
    <message>
        <source>Solve up to…</source>
        <translation>Resolver hasta…</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>Short for All steps: nine letters at most.</extracomment>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Restarted. Undo brings your work back.</source>
        <translation>Has vuelto a empezar. Deshacer recupera lo que tenías.</translation>
    </message>
</context>
<context>
    <name>AllStepsPanel</name>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Go on searching</source>
        <translation>Seguir buscando</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>Detener la búsqueda</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>Técnicas de las pistas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Show the mistake</source>
        <translation>Mostrar el error</translation>
    </message>
</context>
<context>
    <name>AnalysisActions</name>
    <message>
        <source>Colour candidates</source>
        <translation>Colorear candidatos</translation>
    </message>
    <message>
        <source>Marker</source>
        <extracomment>Short for Colour candidates, as with a highlighter pen: nine letters at most.</extracomment>
        <translation>Resaltar</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Color siguiente</translation>
    </message>
    <message>
        <source>Previous colour</source>
        <translation>Color anterior</translation>
    </message>
    <message>
        <source>Clear colours</source>
        <translation>Borrar colores</translation>
    </message>
    <message>
        <source>Draw links</source>
        <translation>Dibujar enlaces</translation>
    </message>
    <message>
        <source>Links</source>
        <comment>of a chain</comment>
        <extracomment>Short for Draw links: nine letters at most.</extracomment>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Strong or weak</source>
        <translation>Fuerte o débil</translation>
    </message>
    <message>
        <source>Next: strong</source>
        <translation>Ahora: fuerte</translation>
    </message>
    <message>
        <source>Next: weak</source>
        <translation>Ahora: débil</translation>
    </message>
    <message>
        <source>Apply the chain</source>
        <translation>Aplicar la cadena</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Clear links</source>
        <translation>Borrar enlaces</translation>
    </message>
</context>
<context>
    <name>AnalysisCard</name>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Choose a cell and then a digit to colour that candidate. A mouse can click it directly.</source>
        <translation>Elige una casilla y luego un número para colorear ese candidato. Con el ratón puedes hacer clic en él directamente.</translation>
    </message>
    <message>
        <source>For each candidate of the chain, choose its cell and then its digit. A mouse can click it directly.</source>
        <translation>Para cada candidato de la cadena, elige su casilla y luego su número. Con el ratón puedes hacer clic en él directamente.</translation>
    </message>
</context>
<context>
    <name>AnswerPages</name>
    <message>
        <source>In the pattern, or true</source>
        <translation>Del patrón, o cierto</translation>
    </message>
    <message>
        <source>False, or the second colour</source>
        <translation>Falso, o del segundo color</translation>
    </message>
    <message>
        <source>A fin, or an extra digit</source>
        <translation>Aleta, o número extra</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Se elimina</translation>
    </message>
    <message>
        <source>Strong link</source>
        <translation>Enlace fuerte</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>Enlace débil</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>Se escribe</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 no puede ser «%2». Elige entre: %3.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>This backup needs a newer version of Nonet.</source>
        <translation>Esta copia de seguridad necesita una versión más reciente de Nonet.</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short.</source>
        <translation>Esta copia de seguridad está dañada o incompleta.</translation>
    </message>
    <message>
        <source>This file is not a Nonet backup.</source>
        <translation>Este archivo no es una copia de seguridad de Nonet.</translation>
    </message>
    <message>
        <source>This backup is damaged: a part of it is missing.</source>
        <translation>Esta copia de seguridad está dañada: le falta una parte.</translation>
    </message>
    <message>
        <source>This backup is damaged: finished game %1 cannot be read.</source>
        <translation>Esta copia de seguridad está dañada: no se puede leer la partida terminada %1.</translation>
    </message>
    <message>
        <source>This backup is damaged: game in progress %1 cannot be read.</source>
        <translation>Esta copia de seguridad está dañada: no se puede leer la partida en curso %1.</translation>
    </message>
    <message>
        <source>This backup is damaged: collection or draft %1 cannot be read.</source>
        <translation>Esta copia de seguridad está dañada: no se puede leer la colección o el borrador %1.</translation>
    </message>
    <message>
        <source>Your data exceeds the limit of %1 MiB for a backup. Remove a large collection first.</source>
        <translation>Tus datos superan el límite de %1 MiB de una copia de seguridad. Elimina antes alguna colección grande.</translation>
    </message>
    <message>
        <source>This backup is damaged: the progress in the course cannot be read.</source>
        <translation>Esta copia de seguridad está dañada: no se puede leer el progreso en el curso.</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Exportar todo</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importar datos</translation>
    </message>
    <message>
        <source>Adds what is missing here. Nothing is replaced or lost.</source>
        <translation>Añade lo que falta aquí. No se sustituye ni se pierde nada.</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>Importando… %1 %</translation>
    </message>
    <message>
        <source>You can go on playing meanwhile.</source>
        <translation>Mientras tanto puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Results, games, your course, collections and options in one file, to keep or to take to another device.</source>
        <translation>Resultados, partidas, el curso, colecciones y opciones en un solo archivo, para guardarlo o llevarlo a otro dispositivo.</translation>
    </message>
    <message>
        <source>Nonet has no account, and keeps your data only on this device.</source>
        <translation>Nonet no tiene cuentas y solo guarda tus datos en este dispositivo.</translation>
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
        <translation>Tablero de sudoku</translation>
    </message>
</context>
<context>
    <name>BoardNames</name>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell, by its row and column.</extracomment>
        <translation>f%1c%2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>el bloque %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>la diagonal descendente</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>la diagonal ascendente</translation>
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
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 or 8</source>
        <translation>%1 u 8</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <translation>la región de %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>A cage, by its sum and its first cell.</extracomment>
        <translation>la jaula de suma %1 (%2)</translation>
    </message>
    <message>
        <source>the blue group</source>
        <translation>las casillas del grupo azul</translation>
    </message>
    <message>
        <source>one of the blue cells</source>
        <translation>una de las casillas azules</translation>
    </message>
    <message numerus="yes">
        <source>the blue cell(s)</source>
        <translation>
            <numerusform>la casilla azul</numerusform>
            <numerusform>las casillas azules</numerusform>
        </translation>
    </message>
    <message>
        <source>the green group</source>
        <translation>las casillas del grupo verde</translation>
    </message>
    <message>
        <source>one of the green cells</source>
        <translation>una de las casillas verdes</translation>
    </message>
    <message numerus="yes">
        <source>the green cell(s)</source>
        <translation>
            <numerusform>la casilla verde</numerusform>
            <numerusform>las casillas verdes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the yellow cell(s)</source>
        <translation>
            <numerusform>la casilla amarilla</numerusform>
            <numerusform>las casillas amarillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the red cell(s)</source>
        <translation>
            <numerusform>la casilla roja</numerusform>
            <numerusform>las casillas rojas</numerusform>
        </translation>
    </message>
    <message>
        <source>a green or yellow cell</source>
        <translation>una casilla verde o amarilla</translation>
    </message>
    <message>
        <source>the blue and green cells</source>
        <translation>las casillas azules y verdes</translation>
    </message>
    <message numerus="yes">
        <source>the outlined row(s)</source>
        <translation>
            <numerusform>la fila enmarcada</numerusform>
            <numerusform>las filas enmarcadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded row(s)</source>
        <translation>
            <numerusform>la fila sombreada</numerusform>
            <numerusform>las filas sombreadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined column(s)</source>
        <translation>
            <numerusform>la columna enmarcada</numerusform>
            <numerusform>las columnas enmarcadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded column(s)</source>
        <translation>
            <numerusform>la columna sombreada</numerusform>
            <numerusform>las columnas sombreadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined region(s)</source>
        <translation>
            <numerusform>la región enmarcada</numerusform>
            <numerusform>las regiones enmarcadas</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>la región sombreada</translation>
    </message>
    <message numerus="yes">
        <source>the outlined box(es)</source>
        <translation>
            <numerusform>el bloque enmarcado</numerusform>
            <numerusform>los bloques enmarcados</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded box</source>
        <translation>el bloque sombreado</translation>
    </message>
    <message numerus="yes">
        <source>the outlined diagonal(s)</source>
        <translation>
            <numerusform>la diagonal enmarcada</numerusform>
            <numerusform>las diagonales enmarcadas</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded diagonal</source>
        <translation>la diagonal sombreada</translation>
    </message>
    <message>
        <source>the outlined cage</source>
        <translation>la jaula enmarcada</translation>
    </message>
    <message>
        <source>the green cage</source>
        <translation>la jaula verde</translation>
    </message>
    <message>
        <source>the shaded region at %1</source>
        <translation>la región sombreada de %1</translation>
    </message>
    <message>
        <source>position %1 of the boxes</source>
        <extracomment>The cells that have the same place in their boxes.</extracomment>
        <translation>la posición %1 de los bloques</translation>
    </message>
    <message>
        <source>the blue and yellow cells</source>
        <translation>las casillas azules y amarillas</translation>
    </message>
    <message>
        <source>the green and yellow cells</source>
        <translation>las casillas verdes y amarillas</translation>
    </message>
    <message>
        <source>the outlined position</source>
        <translation>la posición enmarcada</translation>
    </message>
    <message>
        <source>the shaded position</source>
        <translation>la posición sombreada</translation>
    </message>
    <message>
        <source>a blue or yellow cell</source>
        <translation>una casilla azul o amarilla</translation>
    </message>
    <message>
        <source>the shaded regions</source>
        <translation>las regiones sombreadas</translation>
    </message>
    <message>
        <source>the shaded boxes</source>
        <translation>los bloques sombreados</translation>
    </message>
    <message>
        <source>the shaded diagonals</source>
        <translation>las diagonales sombreadas</translation>
    </message>
</context>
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
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Irregular</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A variant and a size, such as Killer 9×9</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once.</source>
        <translation>Cada fila, columna y bloque contiene cada número una sola vez.</translation>
    </message>
    <message>
        <source>Every row, column and outlined region holds each digit once.</source>
        <translation>Cada fila, columna y región de borde grueso contiene cada número una sola vez.</translation>
    </message>
    <message>
        <source>A puzzle from a file or a link may have lines and marks with rules of their own.</source>
        <translation>Un sudoku de un archivo o de un enlace puede tener líneas y marcas con reglas propias.</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by 1. With a black dot, one is twice the other.</source>
        <translation>Los números unidos por un punto blanco se diferencian en 1. Con un punto negro, uno es el doble del otro.</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10, and with a V to 5.</source>
        <translation>Los números unidos por una X suman 10, y por una V, 5.</translation>
    </message>
    <message>
        <source>Neighbours on a green line differ by at least half the highest digit: by 5 or more at 9×9.</source>
        <translation>Los vecinos de una línea verde se diferencian al menos en la mitad del número más alto: en 5 o más en el 9×9.</translation>
    </message>
    <message>
        <source>A number outside is the sum of the digits between the 1 and the highest digit of its row or column.</source>
        <translation>Un número de fuera es la suma de los que hay entre el 1 y el más alto de su fila o columna.</translation>
    </message>
    <message>
        <source>Each shaded region also holds every digit once.</source>
        <translation>Cada región sombreada también contiene cada número una sola vez.</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit, and a grey square an even one.</source>
        <translation>Un círculo gris contiene un número impar, y un cuadrado gris, uno par.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>A board with several rules such as thermometers and arrows.</extracomment>
        <translation>Mixto</translation>
    </message>
    <message>
        <source>Thermo</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Reglas propias</translation>
    </message>
</context>
<context>
    <name>BookCaptions</name>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sin nivel</translation>
    </message>
    <message>
        <source>This is no. %1 in disguise.</source>
        <translation>Es el n.º %1 disfrazado.</translation>
    </message>
    <message>
        <source>Find the pattern, and cross out what it rules out.</source>
        <translation>Encuentra el patrón y tacha lo que descarta.</translation>
    </message>
    <message>
        <source>A worksheet needs a puzzle with one solution, and rules that Nonet can read.</source>
        <translation>Una ficha necesita un sudoku con una sola solución y reglas que Nonet pueda leer.</translation>
    </message>
    <message>
        <source>A worksheet cannot start from a wrong digit, or from notes that lack a true one.</source>
        <translation>Una ficha no puede partir de un número incorrecto ni de notas en las que falte el correcto.</translation>
    </message>
    <message>
        <source>This technique does not come up in it: %1.</source>
        <translation>Esta técnica no aparece en él: %1.</translation>
    </message>
    <message>
        <source>It has no step to ask for.</source>
        <translation>No tiene ningún paso que pedir.</translation>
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
        <source>A position may have other right answers too.</source>
        <translation>Una posición también puede tener otras respuestas correctas.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in Nonet.</source>
        <translation>Escanea el código de un sudoku para jugarlo en Nonet.</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in your browser, at %1</source>
        <translation>Escanea el código de un sudoku para jugarlo en el navegador, en %1</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>The browser did not let Nonet read the clipboard. Allow that, or paste with the keyboard.</source>
        <translation>El navegador no ha dejado que Nonet lea el portapapeles. Permítelo, o pega con el teclado.</translation>
    </message>
    <message>
        <source>%1 is in your browser’s downloads.</source>
        <translation>%1 está en las descargas del navegador.</translation>
    </message>
    <message>
        <source>This browser is not storing Nonet’s data, because its storage is blocked or full. You can keep playing, and export your data from Backup before you close the page.</source>
        <translation>Este navegador no guarda los datos de Nonet, porque su almacenamiento está bloqueado o lleno. Puedes seguir jugando, y exportar tus datos desde Copia de seguridad antes de cerrar la página.</translation>
    </message>
</context>
<context>
    <name>CageSums</name>
    <message>
        <source>Crossed out.</source>
        <translation>Tachada.</translation>
    </message>
    <message>
        <source>Press to cross it out.</source>
        <translation>Pulsa para tacharla.</translation>
    </message>
</context>
<context>
    <name>CellDescription</name>
    <message>
        <source>Row %1, column %2.</source>
        <translation>Fila %1, columna %2.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>Vacía.</translation>
    </message>
    <message>
        <source>Given %1.</source>
        <translation>Número inicial %1.</translation>
    </message>
    <message>
        <source>Solution %1.</source>
        <translation>Solución: %1.</translation>
    </message>
    <message>
        <source>Entry %1.</source>
        <translation>Has puesto el número %1.</translation>
    </message>
    <message>
        <source>Notes: %1.</source>
        <translation>Notas: %1.</translation>
    </message>
    <message>
        <source>Corner notes: %1.</source>
        <translation>Notas de esquina: %1.</translation>
    </message>
    <message>
        <source>Colour %1.</source>
        <translation>Color %1.</translation>
    </message>
    <message>
        <source>Clashes with another cell.</source>
        <translation>Se repite en otra casilla.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Incorrecto.</translation>
    </message>
    <message>
        <source>Struck out: %1.</source>
        <translation>Tachados: %1.</translation>
    </message>
    <message>
        <source>Region %1.</source>
        <translation>Región %1.</translation>
    </message>
    <message>
        <source>The setter drew a line here.</source>
        <translation>El autor dibujó aquí una línea.</translation>
    </message>
    <message>
        <source>The setter drew an arrow here.</source>
        <translation>El autor dibujó aquí una flecha.</translation>
    </message>
    <message>
        <source>The setter drew a rectangle here.</source>
        <translation>El autor dibujó aquí un rectángulo.</translation>
    </message>
    <message>
        <source>The setter drew a round shape here.</source>
        <translation>El autor dibujó aquí una figura redonda.</translation>
    </message>
    <message>
        <source>The setter drew a cage here.</source>
        <translation>El autor dibujó aquí una jaula.</translation>
    </message>
    <message>
        <source>The setter wrote “%1” here.</source>
        <translation>El autor escribió aquí «%1».</translation>
    </message>
    <message>
        <source>Candidate %1 has colour %2.</source>
        <translation>El candidato %1 tiene el color %2.</translation>
    </message>
    <message>
        <source>Linked: %1.</source>
        <translation>Enlazados: %1.</translation>
    </message>
    <message>
        <source>Matches the filter.</source>
        <translation>Cumple el filtro.</translation>
    </message>
    <message>
        <source>Check it against the picture.</source>
        <translation>Compárala con la imagen.</translation>
    </message>
    <message>
        <source>This may be a slip.</source>
        <translation>Puede ser una errata.</translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>%1. Completed.</source>
        <translation>%1. Completado.</translation>
    </message>
</context>
<context>
    <name>ChapterLessons</name>
    <message>
        <source>Completed</source>
        <translation>Completado</translation>
    </message>
</context>
<context>
    <name>ClueSheet</name>
    <message>
        <source>Clues</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>What you draw is listed here. Once there is one solution, so are the givens that could go.</source>
        <translation>Aquí aparece todo lo que dibujas. Cuando la solución sea única, también aparecerán los números iniciales que sobran.</translation>
    </message>
    <message>
        <source>Any one of these could go</source>
        <translation>Se puede quitar una, la que quieras</translation>
    </message>
    <message>
        <source>The other clues</source>
        <translation>Las demás condiciones</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Delete this collection</source>
        <translation>Eliminar esta colección</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Siguiente pendiente</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>Delete this collection?</source>
        <translation>¿Eliminar esta colección?</translation>
    </message>
    <message>
        <source>Your games, your results and the file it came from stay as they are.</source>
        <translation>Tus partidas, tus resultados y el archivo original se conservan.</translation>
    </message>
    <message>
        <source>Print this collection</source>
        <translation>Imprimir esta colección</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Use N threads; by default, every core. The output is the same.</source>
        <translation>Usa N hilos; por defecto, todos los núcleos. La salida es la misma.</translation>
    </message>
    <message>
        <source>Write in language L: %1.</source>
        <translation>Escribe en el idioma L: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Usage: nonet-cli %1 [options] %2</source>
        <translation>Uso: nonet-cli %1 [opciones] %2</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>ORDEN</translation>
    </message>
    <message>
        <source>Solves, deals, explains and converts Sudoku puzzles.</source>
        <translation>Resuelve, genera, explica y convierte sudokus.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Órdenes:</translation>
    </message>
    <message>
        <source>Puzzles come from files of any format, or from standard input.</source>
        <translation>Los sudokus se leen de archivos de cualquier formato o de la entrada estándar.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>There is no command called “%1”.</source>
        <translation>No hay ninguna orden llamada «%1».</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Falta la orden.</translation>
    </message>
    <message>
        <source>For help, run: %1</source>
        <translation>Para ver la ayuda, ejecuta: %1</translation>
    </message>
    <message>
        <source>A file may be a JPEG or PNG picture of a puzzle, or of its QR code.</source>
        <translation>Un archivo puede ser una imagen JPEG o PNG de un sudoku o de su código QR.</translation>
    </message>
    <message>
        <source>For a command’s own options, run: nonet-cli COMMAND --help</source>
        <translation>Para ver las opciones de una orden, ejecuta: nonet-cli ORDEN --help</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write the output: %1</source>
        <translation>No se ha podido escribir la salida: %1</translation>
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
        <translation>Las dos diagonales también contienen cada número una sola vez.</translation>
    </message>
    <message>
        <source>On a diagonal.</source>
        <translation>En una diagonal.</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>The digits in a dashed cage add up to its sum, and never repeat.</source>
        <translation>Los números de cada jaula punteada suman el total indicado y no se repiten.</translation>
    </message>
    <message numerus="yes">
        <source>Cage %1: %n cell(s) with the sum %2.</source>
        <translation>
            <numerusform>Jaula %1: %n casilla que suma %2.</numerusform>
            <numerusform>Jaula %1: %n casillas que suman %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>With the digit %1, this cage cannot add up to %2.</source>
        <translation>Con el número %1, esta jaula no puede sumar %2.</translation>
    </message>
    <message>
        <source>This cage already has the digit %1.</source>
        <translation>Esta jaula ya tiene el número %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a cage.</source>
        <translation>Si el número %1 está en %2, no está en %3, porque comparten jaula.</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termómetro</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>Los números crecen a lo largo de un termómetro, a partir del bulbo.</translation>
    </message>
    <message>
        <source>Thermometer %1: cell %2 of %3, counting from the bulb.</source>
        <translation>Termómetro %1: casilla %2 de %3, contando desde el bulbo.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this thermometer cannot rise all the way.</source>
        <translation>Con el número %1 aquí, este termómetro no puede crecer de principio a fin.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares e impares</translation>
    </message>
    <message>
        <source>Each mark is for one cell.</source>
        <translation>Cada marca es para una sola casilla.</translation>
    </message>
    <message>
        <source>Must be odd.</source>
        <translation>Tiene que ser impar.</translation>
    </message>
    <message>
        <source>A circle takes an odd digit, which %1 is not.</source>
        <translation>En un círculo va un número impar, y el %1 no lo es.</translation>
    </message>
    <message>
        <source>Must be even.</source>
        <translation>Tiene que ser par.</translation>
    </message>
    <message>
        <source>A square takes an even digit, which %1 is not.</source>
        <translation>En un cuadrado va un número par, y el %1 no lo es.</translation>
    </message>
    <message>
        <source>The digit %1 breaks a rule here (%2). %3</source>
        <extracomment>%2 is the name of a rule, and %3 is that rule as a sentence.</extracomment>
        <translation>Aquí el número %1 incumple una regla (%2). %3</translation>
    </message>
    <message>
        <source>Setter’s notes</source>
        <translation>Notas del autor</translation>
    </message>
    <message>
        <source>Clone: the same digit as row %1, column %2.</source>
        <translation>Clon: el mismo número que en la fila %1, columna %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2: %n cell(s).</source>
        <extracomment>Such as &quot;Shaded region 2: 9 cells.&quot;</extracomment>
        <translation>
            <numerusform>%1 %2: %n casilla.</numerusform>
            <numerusform>%1 %2: %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%4 %1: cell %2 of %3.</source>
        <extracomment>%1 is a number, and %4 the name of a line, such as Renban line.</extracomment>
        <translation>%4 %1: casilla %2 de %3.</translation>
    </message>
    <message>
        <source>It goes on to row %1, column %2.</source>
        <translation>Sigue en la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>%3 shared with row %1, column %2. %4</source>
        <extracomment>%3 is a mark, such as White dot, and %4 is its rule as a sentence.</extracomment>
        <translation>%3 entre esta casilla y la de la fila %1, columna %2. %4</translation>
    </message>
    <message>
        <source>%3, starting at row %1, column %2. %4</source>
        <extracomment>%3 is a kind of clue, such as Sandwich, and %4 is what it says, as a sentence.</extracomment>
        <translation>%3, a partir de la fila %1, columna %2. %4</translation>
    </message>
    <message>
        <source>A cell that this one sees already has the digit %1.</source>
        <translation>Esta casilla ve otra que ya tiene el número %1.</translation>
    </message>
    <message>
        <source>The marked diagonal also holds each digit once.</source>
        <translation>La diagonal marcada también contiene cada número una sola vez.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anticaballo</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart hold different digits.</source>
        <translation>Las casillas a un salto de caballo tienen números distintos.</translation>
    </message>
    <message>
        <source>The digit %1 is already a knight’s move away.</source>
        <translation>El número %1 ya está a un salto de caballo.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a knight’s move away.</source>
        <translation>Si el número %1 está en %2, no está en %3, que está a un salto de caballo.</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Antirrey</translation>
    </message>
    <message>
        <source>Cells that touch at a corner hold different digits.</source>
        <translation>Las casillas que se tocan por una esquina tienen números distintos.</translation>
    </message>
    <message>
        <source>The digit %1 is already a king’s move away.</source>
        <translation>El número %1 ya está a un paso de rey.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a king’s move away.</source>
        <translation>Si el número %1 está en %2, no está en %3, que está a un paso de rey.</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Grupos disjuntos</translation>
    </message>
    <message>
        <source>Cells in the same position in their boxes hold different digits.</source>
        <translation>Las casillas que ocupan la misma posición en su bloque tienen números distintos.</translation>
    </message>
    <message>
        <source>Another box already has the digit %1 in this position.</source>
        <translation>Otro bloque ya tiene el número %1 en esta posición.</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Cuadrado latino</translation>
    </message>
    <message>
        <source>There are no boxes: only rows and columns hold each digit once.</source>
        <translation>No hay bloques: solo las filas y las columnas contienen cada número una sola vez.</translation>
    </message>
    <message>
        <source>Scattered regions</source>
        <translation>Regiones dispersas</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Jaula</translation>
    </message>
    <message>
        <source>A dashed cage without a sum never repeats a digit.</source>
        <translation>En una jaula punteada sin suma no se repite ningún número.</translation>
    </message>
    <message>
        <source>These digits differ, and add up to %1.</source>
        <translation>Estos números son distintos y suman %1.</translation>
    </message>
    <message>
        <source>A cage has no more cells than a row, and a sum that they can reach.</source>
        <translation>Una jaula no tiene más casillas que una fila, y su suma tiene que ser posible.</translation>
    </message>
    <message>
        <source>Extra regions</source>
        <translation>Regiones adicionales</translation>
    </message>
    <message>
        <source>Shaded region</source>
        <translation>Región sombreada</translation>
    </message>
    <message>
        <source>A shaded region never repeats a digit.</source>
        <translation>En una región sombreada no se repite ningún número.</translation>
    </message>
    <message>
        <source>A region has no more cells than a row.</source>
        <translation>Una región no tiene más casillas que una fila.</translation>
    </message>
    <message>
        <source>This shaded region already has the digit %1.</source>
        <translation>Esta región sombreada ya tiene el número %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a shaded region.</source>
        <translation>Si el número %1 está en %2, no está en %3, porque comparten región sombreada.</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clones</translation>
    </message>
    <message>
        <source>Shaded shapes with the same letter hold the same digits in the same places.</source>
        <translation>Las figuras sombreadas con la misma letra tienen los mismos números en los mismos lugares.</translation>
    </message>
    <message>
        <source>A clone has as many cells as its original.</source>
        <translation>Un clon tiene tantas casillas como el original.</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>The digits in a circle on a corner all appear in the four cells round it.</source>
        <translation>Todos los números de un círculo situado en una esquina aparecen en las cuatro casillas que lo rodean.</translation>
    </message>
    <message>
        <source>The four cells round this circle include %1.</source>
        <translation>Las cuatro casillas que rodean este círculo incluyen %1.</translation>
    </message>
    <message>
        <source>A quadruple has at most four cells, and no more digits than cells.</source>
        <translation>Un cuádruple tiene como máximo cuatro casillas, y no más números que casillas.</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>Casilla impar</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit.</source>
        <translation>Un círculo gris contiene un número impar.</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>Casilla par</translation>
    </message>
    <message>
        <source>A grey square holds an even digit.</source>
        <translation>Un cuadrado gris contiene un número par.</translation>
    </message>
    <message>
        <source>Given candidates</source>
        <translation>Candidatos iniciales</translation>
    </message>
    <message>
        <source>A cell with small digits at its foot holds one of them.</source>
        <translation>Una casilla con números pequeños al pie contiene uno de ellos.</translation>
    </message>
    <message>
        <source>This cell holds one of %1.</source>
        <translation>Esta casilla contiene uno de estos números: %1.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point out is greater than the neighbours that they point at.</source>
        <translation>Una casilla con puntas de flecha hacia fuera es mayor que las vecinas a las que señalan.</translation>
    </message>
    <message>
        <source>Greater than its neighbours, except those that are maximums too.</source>
        <translation>Mayor que sus vecinas, salvo otros máximos.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point in is less than the neighbours that they come from.</source>
        <translation>Una casilla con puntas de flecha hacia dentro es menor que las vecinas de las que vienen.</translation>
    </message>
    <message>
        <source>Less than its neighbours, except those that are minimums too.</source>
        <translation>Menor que sus vecinas, salvo otros mínimos.</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Índice de columna</translation>
    </message>
    <message>
        <source>A digit between upright bars says in which column of its row the number of its own column stands.</source>
        <translation>Un número entre barras verticales dice en qué columna de su fila está el número de su propia columna.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Índice de fila</translation>
    </message>
    <message>
        <source>A digit between level bars says in which row of its column the number of its own row stands.</source>
        <translation>Un número entre barras horizontales dice en qué fila de su columna está el número de su propia fila.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Índice de bloque</translation>
    </message>
    <message>
        <source>A digit between four bars says in which cell of its box the number of its own cell stands, counting in reading order.</source>
        <translation>Un número entre cuatro barras dice en qué casilla de su bloque está el número de su propia casilla, contando en orden de lectura.</translation>
    </message>
    <message>
        <source>Kropki</source>
        <translation>Kropki</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>Punto blanco</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by %1.</source>
        <translation>Los números unidos por un punto blanco se diferencian en %1.</translation>
    </message>
    <message>
        <source>Digits with %1 in a white dot between them differ by %1.</source>
        <translation>Los números unidos por un punto blanco con un %1 se diferencian en %1.</translation>
    </message>
    <message>
        <source>The two digits differ by %1.</source>
        <translation>Los dos números se diferencian en %1.</translation>
    </message>
    <message>
        <source>With the digit %1 here, the digits at this white dot cannot differ by %2.</source>
        <translation>Con el número %1 aquí, los números de este punto blanco no pueden diferenciarse en %2.</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Punto negro</translation>
    </message>
    <message>
        <source>Of two digits with a black dot between them, one is twice the other.</source>
        <translation>De dos números unidos por un punto negro, uno es el doble del otro.</translation>
    </message>
    <message>
        <source>Of two digits with %1 in a black dot between them, one is %1 times the other.</source>
        <translation>De dos números unidos por un punto negro con un %1, uno es %1 veces el otro.</translation>
    </message>
    <message>
        <source>One digit is twice the other.</source>
        <translation>Un número es el doble del otro.</translation>
    </message>
    <message>
        <source>One digit is %1 times the other.</source>
        <translation>Un número es %1 veces el otro.</translation>
    </message>
    <message>
        <source>With the digit %1 here, neither digit at this black dot can be %2 times the other.</source>
        <translation>Con el número %1 aquí, ningún número de este punto negro puede ser %2 veces el otro.</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Digits with a V between them add up to 5.</source>
        <translation>Los números unidos por una V suman 5.</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10.</source>
        <translation>Los números unidos por una X suman 10.</translation>
    </message>
    <message>
        <source>The two digits add up to %1.</source>
        <translation>Los dos números suman %1.</translation>
    </message>
    <message>
        <source>A mark lies between two cells, and has a value that the board’s digits can meet.</source>
        <translation>Una marca está entre dos casillas, y tiene un valor posible con los números del tablero.</translation>
    </message>
    <message>
        <source>Nonconsecutive</source>
        <translation>No consecutivos</translation>
    </message>
    <message>
        <source>Neighbours without a dot never differ by %1.</source>
        <translation>Los vecinos sin punto nunca se diferencian en %1.</translation>
    </message>
    <message>
        <source>Cells that share a side never differ by 1.</source>
        <translation>Las casillas que comparten un lado nunca se diferencian en 1.</translation>
    </message>
    <message>
        <source>All white dots are given</source>
        <translation>Están todos los puntos blancos</translation>
    </message>
    <message>
        <source>All black dots are given</source>
        <translation>Están todos los puntos negros</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is twice the other.</source>
        <translation>Entre vecinos sin punto, ninguno es el doble del otro.</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is %1 times the other.</source>
        <translation>Entre vecinos sin punto, ninguno es %1 veces el otro.</translation>
    </message>
    <message>
        <source>Every X and V is given</source>
        <translation>Están todas las X y V</translation>
    </message>
    <message>
        <source>Neighbours without an X or a V add up to neither 5 nor 10.</source>
        <translation>Los vecinos sin X ni V no suman ni 5 ni 10.</translation>
    </message>
    <message>
        <source>Digits rise from the bulb.</source>
        <translation>Los números crecen desde el bulbo.</translation>
    </message>
    <message>
        <source>A thermometer has at least two cells, and no more than a row has. None comes twice.</source>
        <translation>Un termómetro tiene al menos dos casillas, y no más que una fila. Ninguna aparece dos veces.</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Termómetro lento</translation>
    </message>
    <message>
        <source>Along a notched thermometer, digits rise or stay the same, starting from its bulb.</source>
        <translation>A lo largo de un termómetro con muescas, los números crecen o se mantienen, a partir del bulbo.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palíndromo</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Susurros</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>Línea de susurros</translation>
    </message>
    <message>
        <source>Neighbours on a plain green line differ by %1 or more.</source>
        <translation>Los vecinos de una línea verde lisa se diferencian en %1 o más.</translation>
    </message>
    <message>
        <source>Neighbours on a line marked %1 differ by %1 or more.</source>
        <translation>Los vecinos de una línea marcada con un %1 se diferencian en %1 o más.</translation>
    </message>
    <message>
        <source>Neighbours differ by %1 or more.</source>
        <translation>Los vecinos se diferencian en %1 o más.</translation>
    </message>
    <message>
        <source>A whisper line has at least two cells, and a gap that the board’s digits can meet.</source>
        <translation>Una línea de susurros tiene al menos dos casillas, y una diferencia posible con los números del tablero.</translation>
    </message>
    <message>
        <source>With the digit %1 here, neighbours on this whisper line cannot differ by %2 or more.</source>
        <translation>Con el número %1 aquí, los vecinos de esta línea de susurros no pueden diferenciarse en %2 o más.</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>Línea renban</translation>
    </message>
    <message>
        <source>Consecutive digits, in any order.</source>
        <translation>Números consecutivos, en cualquier orden.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this renban line cannot hold consecutive digits.</source>
        <translation>Con el número %1 aquí, esta línea renban no puede tener números consecutivos.</translation>
    </message>
    <message>
        <source>This renban line already has the digit %1.</source>
        <translation>Esta línea renban ya tiene el número %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a renban line.</source>
        <translation>Si el número %1 está en %2, no está en %3, porque comparten línea renban.</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>Línea nabner</translation>
    </message>
    <message>
        <source>On a line with crossbars, no two digits are equal or consecutive.</source>
        <translation>En una línea con travesaños no hay dos números iguales ni consecutivos.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Línea entrópica</translation>
    </message>
    <message>
        <source>Any three successive cells of a dashed line hold a low digit (up to %1), a middle one and a high one (from %2).</source>
        <translation>Tres casillas seguidas de una línea discontinua tienen siempre un número bajo (hasta %1), uno medio y uno alto (%2 o más).</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Línea modular</translation>
    </message>
    <message>
        <source>Any three successive cells of a dotted line leave different remainders when divided by 3.</source>
        <translation>Tres casillas seguidas de una línea de puntos dan siempre restos distintos al dividirlas entre 3.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Línea intermedia</translation>
    </message>
    <message>
        <source>Digits on a plain line between two circles lie strictly between the digits in those circles.</source>
        <translation>Los números de una línea lisa entre dos círculos están estrictamente entre los números de esos círculos.</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Línea de exclusión</translation>
    </message>
    <message>
        <source>Two joined diamonds differ by %1 or more, and digits on their line are above both or below both.</source>
        <translation>Dos rombos unidos se diferencian en %1 o más, y cada número de su línea es mayor o menor que ambos.</translation>
    </message>
    <message>
        <source>This line has at least two cells, and no more than a row has.</source>
        <translation>Esta línea tiene al menos dos casillas, y no más que una fila.</translation>
    </message>
    <message>
        <source>A line has at least two cells.</source>
        <translation>Una línea tiene al menos dos casillas.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle, and may repeat.</source>
        <translation>Los números de una flecha suman el de su círculo, y pueden repetirse.</translation>
    </message>
    <message>
        <source>The arrow adds up to its circle.</source>
        <translation>La flecha suma el número del círculo.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this arrow cannot add up to its circle.</source>
        <translation>Con el número %1 aquí, esta flecha no puede sumar el número del círculo.</translation>
    </message>
    <message>
        <source>Arrow %1: cell %2 of %3, counting from the circle.</source>
        <translation>Flecha %1: casilla %2 de %3, contando desde el círculo.</translation>
    </message>
    <message>
        <source>Arrow with a pill</source>
        <translation>Flecha con cápsula</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number that its pill spells.</source>
        <translation>Los números de una flecha suman el número que se lee en su cápsula.</translation>
    </message>
    <message>
        <source>A pill has two or three cells.</source>
        <translation>Una cápsula tiene dos o tres casillas.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Flecha doble</translation>
    </message>
    <message>
        <source>Digits on a line with an arrowhead at each circle add up to the sum of those two circles.</source>
        <translation>Los números de una línea con una punta en cada círculo suman lo mismo que esos dos círculos.</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>Línea de sumas por bloque</translation>
    </message>
    <message>
        <source>Box borders cut a line with square beads into parts that all have the same sum.</source>
        <translation>Los bordes de los bloques cortan una línea con cuadraditos en tramos que suman todos lo mismo.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Cremallera</translation>
    </message>
    <message>
        <source>On a toothed line, each two cells equally far from the middle have the same sum. A middle cell holds that sum.</source>
        <translation>En una línea dentada, todas las parejas de casillas a la misma distancia del centro suman lo mismo. Si hay casilla central, contiene esa suma.</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little Killer</translation>
    </message>
    <message>
        <source>A number with a small arrow is the sum of the diagonal that it points along, where digits may repeat.</source>
        <translation>Un número con una flechita es la suma de la diagonal que señala, donde los números pueden repetirse.</translation>
    </message>
    <message>
        <source>The sum of the diagonal that it points along.</source>
        <translation>La suma de la diagonal que señala.</translation>
    </message>
    <message>
        <source>This diagonal adds up to %1.</source>
        <translation>Esta diagonal suma %1.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this little killer’s diagonal cannot add up to %2.</source>
        <translation>Con el número %1 aquí, esta diagonal de Little Killer no puede sumar %2.</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sándwich</translation>
    </message>
    <message>
        <source>A plain number outside is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>Un número suelto fuera es la suma de lo que hay entre el 1 y el %1 de su fila o columna.</translation>
    </message>
    <message>
        <source>The sum of the digits between 1 and %1.</source>
        <translation>La suma de lo que hay entre el 1 y el %1.</translation>
    </message>
    <message>
        <source>The digits between the 1 and the %1 add up to %2.</source>
        <translation>Los números entre el 1 y el %1 suman %2.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this sandwich cannot add up to %2.</source>
        <translation>Con el número %1 aquí, este sándwich no puede sumar %2.</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>Suma X</translation>
    </message>
    <message>
        <source>A circled number outside is the sum of the nearest digits. The first of them says how many.</source>
        <translation>Un número en un círculo fuera es la suma de los números más cercanos. El primero dice cuántos son.</translation>
    </message>
    <message>
        <source>The first digit says how many digits, from itself on, add up to %1.</source>
        <translation>El primer número dice cuántos números, él incluido, suman %1.</translation>
    </message>
    <message>
        <source>Skyscrapers</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>A number in a square outside counts the digits seen from there. Higher digits hide lower ones.</source>
        <translation>Un número en un cuadrado fuera cuenta los números que se ven desde allí. Los más altos tapan a los más bajos.</translation>
    </message>
    <message>
        <source>The number of digits that are higher than all before them is %1.</source>
        <translation>La cantidad de números más altos que todos los anteriores es %1.</translation>
    </message>
    <message>
        <source>An outside clue looks from one edge of the board to another, and has a number that those cells can meet.</source>
        <translation>Una condición exterior va de un borde del tablero a otro, y tiene un número posible para esas casillas.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a rule, and that rule as a sentence.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drawn here: %1.</source>
        <extracomment>%1 is a mark whose rule is not known for sure, such as &quot;White dot&quot; or &quot;Sandwich 12&quot;.</extracomment>
        <translation>Dibujado aquí: %1.</translation>
    </message>
    <message>
        <source>A purple line with edges holds consecutive digits, in any order.</source>
        <translation>Una línea morada con bordes contiene números consecutivos, en cualquier orden.</translation>
    </message>
    <message>
        <source>A region may be in several pieces, which have the same letter.</source>
        <translation>Una región puede tener varios trozos, todos con la misma letra.</translation>
    </message>
    <message>
        <source>A stitched grey line reads the same from both ends.</source>
        <translation>Una línea gris con pespunte se lee igual desde ambos extremos.</translation>
    </message>
    <message>
        <source>With the digit %1 here, the two digits at this mark cannot add up to %2.</source>
        <translation>Con el número %1 aquí, los dos números de esta marca no pueden sumar %2.</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Writes the puzzles in another format.</source>
        <translation>Escribe los sudokus en otro formato.</translation>
    </message>
    <message>
        <source>The format: %1. By default, line.</source>
        <translation>El formato: %1. Por defecto, line.</translation>
    </message>
</context>
<context>
    <name>CopyStepButton</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy the step</source>
        <translation>Copiar el paso</translation>
    </message>
    <message>
        <source>Copy in Eureka notation</source>
        <translation>Copiar en notación Eureka</translation>
    </message>
    <message>
        <source>Copy as sentences</source>
        <translation>Copiar como frases</translation>
    </message>
</context>
<context>
    <name>CountCommand</name>
    <message>
        <source>Stop at N solutions; by default, %1.</source>
        <translation>Se detiene en N soluciones; por defecto, %1.</translation>
    </message>
    <message>
        <source>Counts each puzzle’s solutions.</source>
        <translation>Cuenta las soluciones de cada sudoku.</translation>
    </message>
</context>
<context>
    <name>CoursePlace</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>All techniques</source>
        <translation>Todas las técnicas</translation>
    </message>
    <message>
        <source>A branch for killer Sudoku</source>
        <translation>Un itinerario para el sudoku Killer</translation>
    </message>
    <message>
        <source>A branch for modern variants</source>
        <translation>Un itinerario para las variantes modernas</translation>
    </message>
    <message>
        <source>A branch for experts</source>
        <translation>Una rama para expertos</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily puzzles</source>
        <translation>Sudokus del día</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Sudoku del día · %1</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Sudoku del día</translation>
    </message>
    <message>
        <source>Go to today</source>
        <translation>Ir a hoy</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Any level counts for the streak, as does the variant, and you can catch up on days that you missed.</source>
        <translation>Cualquier nivel cuenta para la racha, y la variante también. Puedes recuperar los días que te hayas saltado.</translation>
    </message>
</context>
<context>
    <name>DealPanel</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a level or a number of givens</source>
        <translation>Elige un nivel o cuántos números iniciales quieres</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Números iniciales</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>Se ha cancelado la creación del sudoku.</translation>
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
        <source>Puzzles of that size are not dealt. Choose 4, 6, 9, 12 or 16.</source>
        <translation>No se generan sudokus de ese tamaño. Elige 4, 6, 9, 12 o 16.</translation>
    </message>
    <message>
        <source>That kind of board is not dealt at that level. Choose another level, size or variant.</source>
        <translation>No se generan sudokus de ese nivel para ese tipo de tablero. Elige otro nivel, otro tamaño u otra variante.</translation>
    </message>
    <message>
        <source>That technique does not apply to that kind of board. Choose another technique or variant.</source>
        <translation>Esa técnica no se aplica a ese tipo de tablero. Elige otra técnica u otra variante.</translation>
    </message>
    <message>
        <source>The number of givens must be between 0 and the number of cells.</source>
        <translation>La cantidad de números iniciales debe estar entre 0 y el total de casillas.</translation>
    </message>
    <message>
        <source>A puzzle with so few givens has several solutions, so it has no level. Ask for more givens.</source>
        <translation>Un sudoku con tan pocos números iniciales tiene varias soluciones, así que no tiene nivel. Pide más.</translation>
    </message>
    <message>
        <source>Puzzles with so many givens are hardly ever that difficult. Ask for fewer givens or a lower level.</source>
        <translation>Un sudoku con tantos números iniciales casi nunca es tan difícil. Pide menos o elige un nivel más bajo.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another number of givens, level or symmetry.</source>
        <translation>No se ha encontrado ningún sudoku así: es muy raro o imposible. Prueba con otra cantidad de números iniciales, otro nivel u otra simetría.</translation>
    </message>
    <message>
        <source>This variant gets as few givens as its level allows, so their number cannot be chosen.</source>
        <translation>Esta variante lleva tan pocos números iniciales como permite su nivel, así que no se puede elegir cuántos.</translation>
    </message>
    <message>
        <source>Windoku is dealt only at size 9.</source>
        <translation>El Windoku solo se genera con tamaño 9.</translation>
    </message>
    <message>
        <source>This variant is dealt only at sizes 6 and 9.</source>
        <translation>Esta variante solo se genera con tamaño 6 o 9.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another level or variant.</source>
        <translation>No se ha encontrado ningún sudoku así; es muy raro o imposible. Prueba otro nivel u otra variante.</translation>
    </message>
    <message>
        <source>“%1” cannot be mixed. Choose two or three different variants from: %2.</source>
        <translation>«%1» no se puede combinar. Elige dos o tres variantes distintas entre: %2.</translation>
    </message>
    <message>
        <source>Puzzles on this board are never hard enough to need this technique. Choose another technique or board.</source>
        <translation>Los sudokus de este tablero nunca son tan difíciles como para necesitar esta técnica. Elige otra técnica u otro tablero.</translation>
    </message>
    <message>
        <source>No puzzle with this technique was found on this board; they are very rare or impossible. Try again, or choose another board.</source>
        <translation>No se ha encontrado ningún sudoku con esta técnica en este tablero; son muy raros o imposibles. Inténtalo de nuevo o elige otro tablero.</translation>
    </message>
    <message>
        <source>That number of givens cannot be laid out with that symmetry. A quarter turn, for example, places them four at a time. Change the number or the symmetry.</source>
        <translation>Esa cantidad de números iniciales no se puede colocar con esa simetría. El cuarto de vuelta, por ejemplo, los coloca de cuatro en cuatro. Cambia la cantidad o la simetría.</translation>
    </message>
</context>
<context>
    <name>DealingSheet</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscando un sudoku…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Some kinds of puzzle are rare, and take a while to find.</source>
        <translation>Algunos tipos de sudoku son poco frecuentes y cuesta encontrarlos.</translation>
    </message>
</context>
<context>
    <name>DebriefPage</name>
    <message>
        <source>How it went</source>
        <translation>Cómo ha ido</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>Mostrar los razonamientos</translation>
    </message>
    <message>
        <source>The moves of this game are not on this device.</source>
        <translation>Las jugadas de esta partida no están en este dispositivo.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
</context>
<context>
    <name>DebriefSummary</name>
    <message>
        <source>A hint</source>
        <translation>Una pista</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>A harder technique</source>
        <translation>Una técnica más difícil</translation>
    </message>
</context>
<context>
    <name>DeleteSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>DigitKey</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>digits still to place</comment>
        <translation>
            <numerusform>Falta %n</numerusform>
            <numerusform>Faltan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not fit in this cell.</source>
        <translation>No puede ir en esta casilla.</translation>
    </message>
    <message>
        <source>All are placed.</source>
        <translation>Ya están todos.</translation>
    </message>
</context>
<context>
    <name>DraftsPage</name>
    <message>
        <source>Drafts</source>
        <translation>Borradores</translation>
    </message>
    <message>
        <source>New draft</source>
        <translation>Nuevo borrador</translation>
    </message>
    <message>
        <source>Copy the current game</source>
        <translation>Copiar la partida actual</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>En el editor</translation>
    </message>
</context>
<context>
    <name>DrawnChainText</name>
    <message>
        <source>%1 in %2</source>
        <extracomment>A candidate: a digit, and its cell.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>A link ends on %1, which the board rules out.</source>
        <translation>Un enlace acaba en el candidato %1, que el tablero descarta.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: %3 can also have the digit in %4.</source>
        <translation>El enlace entre %1 y %2 no es fuerte: %3 también puede llevar el número en %4.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: the cell can also hold %3.</source>
        <translation>El enlace entre %1 y %2 no es fuerte: la casilla también puede llevar %3.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: no rule needs one of the two.</source>
        <translation>El enlace entre %1 y %2 no es fuerte: ninguna regla exige uno de los dos.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not weak: neither rules out the other.</source>
        <translation>El enlace entre %1 y %2 no es débil: ninguno descarta al otro.</translation>
    </message>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>Falla %n enlace más.</numerusform>
            <numerusform>Fallan %n enlaces más.</numerusform>
        </translation>
    </message>
    <message>
        <source>These notes and digits lead to a contradiction, so one of them is wrong.</source>
        <translation>Estas notas y estos números llevan a una contradicción, así que hay algún error.</translation>
    </message>
    <message>
        <source>The chain breaks at %1, where strong and weak links stop alternating.</source>
        <translation>La cadena se rompe en el candidato %1, donde los enlaces fuertes y débiles dejan de alternarse.</translation>
    </message>
    <message>
        <source>The loop is sound.</source>
        <translation>El bucle es correcto.</translation>
    </message>
    <message>
        <source>The chain is sound.</source>
        <translation>La cadena es correcta.</translation>
    </message>
    <message>
        <source>Every link is sound.</source>
        <translation>Todos los enlaces son correctos.</translation>
    </message>
    <message>
        <source>The link is sound.</source>
        <translation>El enlace es correcto.</translation>
    </message>
    <message>
        <source>It places %1 in %2.</source>
        <translation>Coloca el número %1 en %2.</translation>
    </message>
    <message>
        <source>It removes %1 from %2.</source>
        <translation>Elimina el candidato %1 de %2.</translation>
    </message>
    <message>
        <source>Nothing follows yet.</source>
        <translation>Aún no se deduce nada.</translation>
    </message>
    <message>
        <source>A part of it is sound.</source>
        <translation>Una parte es correcta.</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open</source>
        <translation>Suelta para abrir</translation>
    </message>
</context>
<context>
    <name>EditorCommands</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Tamaño y reglas</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Título y autor</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Borradores</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>This puzzle still has several solutions.</source>
        <translation>Este sudoku aún tiene varias soluciones.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Leer una foto</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>Título, autor y reglas</translation>
    </message>
</context>
<context>
    <name>EditorKeys</name>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Leaves the cell empty.</source>
        <translation>Deja la casilla vacía.</translation>
    </message>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>Cada casilla que elijas se une a la anterior.</translation>
    </message>
    <message>
        <source>Turns the clue to its next direction through the selected cell.</source>
        <translation>Pasa a la siguiente dirección por la casilla seleccionada.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>Vacía</translation>
    </message>
</context>
<context>
    <name>EditorMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Setter’s tools</source>
        <translation>Herramientas de autor</translation>
    </message>
    <message>
        <source>Draw lines and dots, and count the solutions.</source>
        <translation>Dibuja líneas y puntos, y cuenta las soluciones.</translation>
    </message>
    <message>
        <source>Show possible digits</source>
        <translation>Mostrar los números posibles</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escribir un sudoku</translation>
    </message>
    <message>
        <source>Set a puzzle</source>
        <translation>Crear un sudoku</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Check the digits</source>
        <translation>Revisa los números</translation>
    </message>
    <message>
        <source>Shrink the picture</source>
        <translation>Reducir la imagen</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Ampliar la imagen</translation>
    </message>
    <message>
        <source>Size and rules: %1×%1</source>
        <translation>Tamaño y reglas: %1×%1</translation>
    </message>
</context>
<context>
    <name>EditorText</name>
    <message>
        <source>Givens</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Drag from a region into the cells that should join it.</source>
        <translation>Arrastra desde una región hasta las casillas que deben unirse a ella.</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>Arrastra sobre las casillas de una jaula y escribe su suma.</translation>
    </message>
    <message>
        <source>Drag from the bulb, and back to shorten it. A drag from its middle makes a branch.</source>
        <translation>Arrastra desde el bulbo, y hacia atrás para acortarlo. Si empiezas por el medio, creas una rama.</translation>
    </message>
    <message>
        <source>Drag from the circle, and back to shorten it. A circle may have several arrows.</source>
        <translation>Arrastra desde el círculo, y hacia atrás para acortarla. Un círculo puede tener varias flechas.</translation>
    </message>
    <message>
        <source>Drag to draw it, and back to shorten it.</source>
        <translation>Arrastra para dibujarla, y hacia atrás para acortarla.</translation>
    </message>
    <message>
        <source>Press the edge between two cells, or drag across it. Do so again to remove it.</source>
        <translation>Pulsa el borde entre dos casillas o arrastra de una a otra. Repítelo para quitar la marca.</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Impar</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Press a cell to mark it, and again to remove the mark.</source>
        <translation>Pulsa una casilla para marcarla, y otra vez para quitar la marca.</translation>
    </message>
    <message>
        <source>Press the margin beside a row or a column, then type the sum between its 1 and its %1.</source>
        <translation>Pulsa el margen junto a una fila o columna y escribe la suma de lo que hay entre los números 1 y %1.</translation>
    </message>
    <message>
        <source>Press the margin, and again for the other direction. Then type the diagonal’s sum.</source>
        <translation>Pulsa el margen, y otra vez para cambiar de dirección. Después escribe la suma de la diagonal.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Press any clue to remove it. With a mouse, the right button does the same.</source>
        <translation>Pulsa cualquier condición para quitarla. El botón derecho del ratón hace lo mismo.</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <translation>f%1c%2</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>The setter’s rules</source>
        <translation>Las reglas del autor</translation>
    </message>
    <message>
        <source>A rule that Nonet cannot read</source>
        <translation>Una regla que Nonet no puede leer</translation>
    </message>
    <message>
        <source>The stored solution</source>
        <translation>La solución guardada</translation>
    </message>
    <message>
        <source>The setter’s drawing</source>
        <translation>El dibujo del autor</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a clue’s kind, and its number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Given %1</source>
        <translation>Número inicial %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Se ha quitado: %1</translation>
    </message>
    <message>
        <source>Choose each next cell of the line. Choose the last one again to finish.</source>
        <translation>Elige una a una las casillas de la línea. Vuelve a elegir la última para terminar.</translation>
    </message>
    <message>
        <source>Choose the cell on the other side of the mark.</source>
        <translation>Elige la casilla del otro lado de la marca.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Setter’s tools</source>
        <translation>Herramientas de autor</translation>
    </message>
</context>
<context>
    <name>ExerciseLayout</name>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscando un sudoku…</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>Write one JSON object for each puzzle.</source>
        <translation>Escribe un objeto JSON por cada sudoku.</translation>
    </message>
    <message>
        <source>The puzzle has no solution to explain.</source>
        <translation>El sudoku no tiene ninguna solución que explicar.</translation>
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
        <translation>Enuncia los lemas de una demostración larga sin sus enlaces.</translation>
    </message>
    <message>
        <source>Explains each puzzle’s solution step by step.</source>
        <translation>Explica paso a paso la solución de cada sudoku.</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>Every row, column and outlined region holds each digit from 1 to %1 once.</source>
        <translation>Cada fila, columna y región de borde grueso contiene una vez cada número del 1 al %1.</translation>
    </message>
    <message>
        <source>Every row and column holds each digit from 1 to %1 once.</source>
        <translation>Cada fila y cada columna contienen una vez cada número del 1 al %1.</translation>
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
        <translation>Filtro %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Two candidates</source>
        <translation>Dos candidatos</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Sin filtro</translation>
    </message>
    <message>
        <source>Filter the next digit</source>
        <translation>Filtrar el número siguiente</translation>
    </message>
    <message>
        <source>Filter the previous digit</source>
        <translation>Filtrar el número anterior</translation>
    </message>
</context>
<context>
    <name>FinishedPage</name>
    <message>
        <source>Finished games</source>
        <translation>Partidas terminadas</translation>
    </message>
</context>
<context>
    <name>FirstStepsPage</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Play your first game</source>
        <translation>Juega tu primera partida</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>GameName</name>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameProgress</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>Falta %n casilla</numerusform>
            <numerusform>Faltan %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min is typical</source>
        <translation>Suele llevar %1 min</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Deals new puzzles.</source>
        <translation>Genera sudokus nuevos.</translation>
    </message>
    <message>
        <source>Deal N puzzles; by default, one.</source>
        <translation>Genera N sudokus; por defecto, uno.</translation>
    </message>
    <message>
        <source>The level: %1.</source>
        <translation>El nivel: %1.</translation>
    </message>
    <message>
        <source>The pattern of the givens: %1. By default, rotate180 where possible.</source>
        <translation>La simetría de los números iniciales: %1. Por defecto, rotate180 si es posible.</translation>
    </message>
    <message>
        <source>A technique that the solution uses: %1.</source>
        <translation>Una técnica que la resolución debe usar: %1.</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>La misma N da los mismos sudokus en todas las plataformas.</translation>
    </message>
    <message>
        <source>This command reads no files, but was given “%1”.</source>
        <translation>Esta orden no lee archivos, pero ha recibido «%1».</translation>
    </message>
    <message>
        <source>The side of the board: %1. By default, 9.</source>
        <translation>Las casillas por lado: %1. Por defecto, 9.</translation>
    </message>
    <message>
        <source>Exactly N givens. A classic 9×9 puzzle with fewer than 17 has several solutions.</source>
        <translation>Exactamente N números iniciales. Un sudoku clásico de 9×9 con menos de 17 tiene varias soluciones.</translation>
    </message>
    <message>
        <source>The variant: %1. By default, classic. Two or three from thermo on may be mixed, as in thermo,arrow, and modern is a random mixture.</source>
        <translation>La variante: %1. Por defecto, classic. A partir de thermo se pueden combinar dos o tres, como en thermo,arrow, y modern es una combinación al azar.</translation>
    </message>
</context>
<context>
    <name>GuidedLayout</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>GuidedScript</name>
    <message>
        <source>Two digits still fit in the selected cell. They are its candidates, and notes are small digits that remember them. Turn Notes on, and note both.</source>
        <translation>En la casilla seleccionada aún caben dos números. Son sus candidatos, y las notas son números pequeños para recordarlos. Activa «Notas» y anota los dos.</translation>
    </message>
    <message>
        <source>Now this cell. Note each digit that is not yet in its row, its column or its box.</source>
        <translation>Ahora esta casilla. Anota cada número que aún no esté en su fila, su columna o su bloque.</translation>
    </message>
    <message>
        <source>Only one digit fits here, so it needs no note. Turn Notes off, and write it in.</source>
        <translation>Aquí solo cabe un número, así que no hace falta ninguna nota. Desactiva «Notas» y escríbelo.</translation>
    </message>
    <message>
        <source>The box now has its 2, so the two small 2s are out of date. Turn Notes on, and press 2 in each of those cells to remove them.</source>
        <translation>El bloque ya tiene su 2, así que los dos 2 pequeños sobran. Activa «Notas» y pulsa el 2 en cada una de esas casillas para borrarlos.</translation>
    </message>
    <message>
        <source>A cell with one candidate left is solved. Turn Notes off, and write both digits in.</source>
        <translation>Una casilla con un solo candidato ya está resuelta. Desactiva «Notas» y escribe los dos números.</translation>
    </message>
    <message>
        <source>That is all there is to notes. In a game, scan first and write notes once you are stuck, starting with the cells that have only two candidates. Auto notes can write them all and keep them up to date for you.</source>
        <translation>Las notas no tienen más misterio. En una partida, primero rastrea el tablero y escribe notas cuando te atasques, empezando por las casillas con solo dos candidatos. «Autonotas» puede escribirlas todas y mantenerlas al día.</translation>
    </message>
    <message>
        <source>Every row holds 1, 2, 3 and 4, once each. Which digit is missing from the top row? Press it.</source>
        <translation>Cada fila tiene el 1, el 2, el 3 y el 4, una vez cada uno. ¿Qué número falta en la fila de arriba? Púlsalo.</translation>
    </message>
    <message>
        <source>Every column holds each digit once, too. Which one is missing from the first column?</source>
        <translation>Cada columna también tiene cada número una sola vez. ¿Cuál falta en la primera columna?</translation>
    </message>
    <message>
        <source>So does every box, which is a square with a thick border. Complete the top left box.</source>
        <translation>Y lo mismo pasa en cada bloque, que es un cuadrado de borde grueso. Completa el bloque de arriba a la izquierda.</translation>
    </message>
    <message>
        <source>The bottom left box needs a 4, but the bottom row has one already. Choose the only cell where the 4 can go, and write it in.</source>
        <translation>Al bloque de abajo a la izquierda le falta un 4, pero la fila de abajo ya tiene uno. Elige la única casilla donde puede ir el 4 y escríbelo.</translation>
    </message>
    <message>
        <source>Those are all the rules. Fill the last five cells by yourself: choose a cell, then its digit. You never need to guess.</source>
        <translation>No hay más reglas. Rellena tú las cinco casillas que quedan: elige una casilla y luego su número. Nunca hace falta adivinar.</translation>
    </message>
    <message>
        <source>You have solved a Sudoku! A full-size one works the same way, with the digits 1 to 9. The digits that it starts with are called givens, and never change. If you get stuck, Hint shows the next step.</source>
        <translation>¡Has resuelto un sudoku! Uno de tamaño normal funciona igual, con los números del 1 al 9. Los que ya vienen puestos son los números iniciales, y nunca cambian. Si te atascas, «Pista» te muestra el siguiente paso.</translation>
    </message>
</context>
<context>
    <name>HelpOptions</name>
    <message>
        <source>Help on the keys</source>
        <translation>Ayuda en las teclas</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>Solo los iniciales</translation>
    </message>
    <message>
        <source>All digits</source>
        <translation>Todos los números</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Dims the keys that the givens rule out.</source>
        <translation>Atenúa las teclas descartadas por los números iniciales.</translation>
    </message>
    <message>
        <source>Dims those that your digits rule out too.</source>
        <translation>Atenúa también las descartadas por tus números.</translation>
    </message>
    <message>
        <source>Dims no key.</source>
        <translation>No atenúa ninguna tecla.</translation>
    </message>
    <message>
        <source>Mark repeats</source>
        <translation>Marcar los repetidos</translation>
    </message>
    <message>
        <source>Flags a digit that repeats another or breaks a rule.</source>
        <translation>Señala los números repetidos o que incumplen una regla.</translation>
    </message>
</context>
<context>
    <name>HintCard</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>Este sudoku también es difícil para Nonet, así que puede tardar mucho.</translation>
    </message>
</context>
<context>
    <name>HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Writing digits</source>
        <translation>Poner números</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Turn on Notes, or hold a key, to jot down the digits that a cell could take. Drag over several cells to note a digit in all of them.</source>
        <translation>Activa las notas, o mantén pulsada una tecla, para apuntar los números que pueden ir en una casilla. Arrastra sobre varias casillas para apuntar un número en todas.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>¿Te has atascado?</translation>
    </message>
    <message>
        <source>With a remote or a gamepad</source>
        <translation>Con un mando</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>Seleccionar varias casillas</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Mayús+flechas</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Poner un número</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Poner una nota</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete, Backspace, 0</source>
        <translation>Supr, Retroceso, 0</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>Pegar un sudoku</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>Otros tableros</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tamaños</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Fill the board so that every row, column and box holds each digit once: 1 to 9 on the classic board. The bold digits are the givens, and cannot change.</source>
        <translation>Rellena el tablero de modo que cada fila, columna y bloque tenga cada número una sola vez: del 1 al 9 en el tablero clásico. Los números en negrita son los iniciales y no se pueden cambiar.</translation>
    </message>
    <message>
        <source>Choose a cell, then a digit. The small number on a key says how many of that digit are missing, and the key fades when none is. A digit that repeats another turns red and gets a flag in its corner.</source>
        <translation>Elige una casilla y luego un número. La cifra pequeña de cada tecla indica cuántos faltan, y la tecla se desvanece cuando ya están todos. Un número repetido se vuelve rojo y lleva una marca en la esquina.</translation>
    </message>
    <message>
        <source>Dashed keys</source>
        <translation>Teclas con el borde discontinuo</translation>
    </message>
    <message>
        <source>A key is dashed when the givens rule its digit out of the selected cell. It still works. The menu can make your own digits count too, or turn this help off.</source>
        <translation>Una tecla tiene el borde discontinuo cuando los números iniciales la descartan para la casilla elegida. Funciona igualmente. En el menú puedes hacer que también cuenten tus números, o desactivar esta ayuda.</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Autonotas</translation>
    </message>
    <message>
        <source>Auto notes writes them all and keeps them up to date. A note that you cross out stays out, until you write it again or erase the cell’s notes.</source>
        <translation>«Autonotas» las escribe todas y las mantiene al día. Si tachas una, no vuelve hasta que la escribas de nuevo o borres las notas de la casilla.</translation>
    </message>
    <message>
        <source>Hint explains the next step. Check finds wrong digits and can rewind to before them. Reveal shows the answer, after which the game counts for no record or streak.</source>
        <translation>«Pista» explica el siguiente paso. «Comprobar» encuentra los números incorrectos y puede retroceder hasta antes del error. «Revelar» muestra la respuesta, y entonces la partida ya no cuenta para los récords ni para la racha.</translation>
    </message>
    <message>
        <source>A closer look</source>
        <translation>Más de cerca</translation>
    </message>
    <message>
        <source>Pinch the board, or turn the wheel with Ctrl held, to zoom in. A drag then moves the board, and a small map shows where you are.</source>
        <translation>Para ampliar el tablero, separa dos dedos sobre él o gira la rueda mientras pulsas Ctrl. Después puedes arrastrarlo, y un pequeño mapa te indica dónde estás.</translation>
    </message>
    <message>
        <source>The arrows move, and OK opens the digits and the menu. Back closes whatever is open, and then leaves the board.</source>
        <translation>Las flechas mueven la selección, y OK abre los números y el menú. «Atrás» cierra lo que haya abierto y después sale del tablero.</translation>
    </message>
    <message>
        <source>New game also deals 4×4 and 6×6 for children, and 12×12 and 16×16, where the letters A to G follow the digit 9.</source>
        <translation>En «Nueva partida» también hay tableros de 4×4 y 6×6, para niños, y de 12×12 y 16×16, donde las letras de la A a la G van después del 9.</translation>
    </message>
    <message>
        <source>Puzzles by other setters</source>
        <translation>Sudokus de otros autores</translation>
    </message>
    <message>
        <source>Paste a long SudokuPad, f-puzzles or SudokuMaker link to play it here. Rules, in the menu, shows what the puzzle asks. If Nonet cannot read all of that, it gives no hints, and checks your digits against the setter’s solution, if there is one.</source>
        <translation>Pega un enlace largo de SudokuPad, f-puzzles o SudokuMaker para jugarlo aquí. «Reglas», en el menú, muestra lo que pide el sudoku. Si Nonet no puede leerlo todo, no da pistas y compara tus números con la solución del autor, si la hay.</translation>
    </message>
    <message>
        <source>Modern variants</source>
        <translation>Variantes modernas</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Shortcuts of the advanced tools</source>
        <translation>Atajos de las herramientas avanzadas</translation>
    </message>
    <message>
        <source>Switch on “Advanced tools” in Options to use these.</source>
        <translation>Activa «Herramientas avanzadas» en Opciones para usarlos.</translation>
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
        <translation>El tablero está lleno, pero hay algún error.</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>Elige un número y luego las casillas donde va.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Any grid that meets the rules wins.</source>
        <translation>Este sudoku tiene varias soluciones. Vale cualquiera que cumpla las reglas.</translation>
    </message>
    <message>
        <source>A hint shows where to look first, then why, and only then the answer.</source>
        <translation>Una pista te dice primero dónde mirar, luego por qué, y solo al final la respuesta.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether this puzzle has one solution, but you can play it.</source>
        <translation>Nonet no puede saber enseguida si este sudoku tiene una sola solución, pero puedes jugarlo.</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>Corregir en el editor</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, one solution is impossible. Any grid that meets the rules wins.</source>
        <translation>Con menos de %1 números iniciales no puede haber una sola solución. Vale cualquiera que cumpla las reglas.</translation>
    </message>
    <message>
        <source>A key crosses out its note in the selected cell, or brings it back.</source>
        <translation>Cada tecla tacha su nota en la casilla elegida, o la recupera.</translation>
    </message>
    <message>
        <source>The keys now write notes: small reminders of what a cell could hold.</source>
        <translation>Ahora las teclas escriben notas: pequeños recordatorios de lo que puede ir en una casilla.</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit.</source>
        <translation>Elige una casilla vacía y luego un número.</translation>
    </message>
    <message>
        <source>A dashed key would break a rule in this cell.</source>
        <translation>Las teclas discontinuas incumplirían una regla en esta casilla.</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already in this cell’s row, column or box.</source>
        <translation>Los números de las teclas discontinuas ya están en esta fila, columna o bloque.</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already a given in this cell’s row, column or box.</source>
        <translation>Las teclas discontinuas repetirían un número inicial de esta fila, columna o bloque.</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit. A dashed key is a digit that cannot go in the chosen cell.</source>
        <translation>Elige una casilla vacía y luego un número. Una tecla con borde discontinuo es un número que no puede ir ahí.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Todas (%1)</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>Leer todo</translation>
    </message>
    <message>
        <source>Show all the rules</source>
        <translation>Mostrar todas las reglas</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>A key adds its colour to the selected cells, or takes it off.</source>
        <translation>Cada tecla añade su color a las casillas seleccionadas, o lo quita.</translation>
    </message>
    <message>
        <source>Autosave is off, so this game is not kept.</source>
        <translation>El guardado automático está desactivado: esta partida no se guarda.</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Open or paste</source>
        <translation>Abrir o pegar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing was opened</source>
        <translation>No se ha abierto nada</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>Corregir en el editor</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>On any screen you can also drop a file on the window, or paste with the keyboard.</source>
        <translation>En cualquier pantalla también puedes arrastrar un archivo a la ventana o pegar con el teclado.</translation>
    </message>
    <message>
        <source>A link, such as a long one from SudokuPad, f-puzzles or SudokuMaker; a line of digits; a grid; or cells from a spreadsheet.</source>
        <translation>Un enlace, como uno largo de SudokuPad, f-puzzles o SudokuMaker; una línea de números; una cuadrícula; o celdas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Leer una foto</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>¿Qué sudoku?</translation>
    </message>
    <message>
        <source>All the codes, as a collection</source>
        <translation>Todos los códigos, como colección</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Hacer una foto</translation>
    </message>
    <message>
        <source>Of a printed puzzle, or of its QR code.</source>
        <translation>De un sudoku impreso o de su código QR.</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Elegir una imagen…</translation>
    </message>
    <message>
        <source>A photo or a screenshot of a puzzle, as JPEG or PNG.</source>
        <translation>Una foto o una captura de pantalla de un sudoku, en JPEG o PNG.</translation>
    </message>
    <message>
        <source>A screenshot or a picture that you have copied.</source>
        <translation>Una captura de pantalla o una imagen que hayas copiado.</translation>
    </message>
    <message>
        <source>Nonet reads the printed digits of a 9×9 grid, with all four corners in view. You check them before you play. The picture is read on this device, and sent nowhere.</source>
        <translation>Nonet lee los números impresos de una cuadrícula de 9×9 con las cuatro esquinas a la vista. Los revisas antes de jugar. La imagen se lee en este dispositivo y no se envía a ningún sitio.</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Escribirlo</translation>
    </message>
    <message>
        <source>Only that puzzle</source>
        <translation>Solo ese sudoku</translation>
    </message>
    <message>
        <source>Read the grid’s digits</source>
        <translation>Leer los números de la cuadrícula</translation>
    </message>
    <message>
        <source>Open the QR code</source>
        <translation>Abrir el código QR</translation>
    </message>
    <message>
        <source>One puzzle or thousands, as text, CSV or another Sudoku program’s file.</source>
        <translation>Un sudoku o miles: texto, CSV o un archivo de otro programa de sudokus.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>There is nothing to read: the text is empty.</source>
        <translation>No hay nada que leer: el texto está vacío.</translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation>No se ha encontrado ningún sudoku.</translation>
    </message>
    <message>
        <source>No puzzle found: a spreadsheet has rounded its digits to a number. Format the column as text and fill it in again.</source>
        <translation>No se ha encontrado ningún sudoku: una hoja de cálculo ha redondeado sus cifras como si fuera un número. Da formato de texto a la columna y vuelve a rellenarla.</translation>
    </message>
    <message>
        <source>Malformed file: it is damaged or cut short.</source>
        <translation>Archivo mal formado: está dañado o incompleto.</translation>
    </message>
    <message>
        <source>This is a seed or id, not a grid. Copy the full game ID instead.</source>
        <translation>Esto es una semilla o un identificador, no una cuadrícula. Copia el ID completo de la partida.</translation>
    </message>
    <message>
        <source>Cannot read this link: its address does not spell out a grid.</source>
        <translation>No se puede leer este enlace: la dirección no contiene ninguna cuadrícula legible.</translation>
    </message>
    <message>
        <source>No puzzle found in this link.</source>
        <translation>No se ha encontrado ningún sudoku en este enlace.</translation>
    </message>
    <message>
        <source>The line is too long: the limit is %1 MiB.</source>
        <translation>La línea es demasiado larga: el límite es %1 MiB.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>El archivo es demasiado grande: el límite es %1 MiB.</translation>
    </message>
    <message>
        <source>The file is nested too deeply: the limit is %1 levels.</source>
        <translation>El archivo tiene demasiados niveles de anidamiento: el límite es %1.</translation>
    </message>
    <message>
        <source>Conflicting givens: the digit %1 is in row %2, column %3 and in row %4, column %5.</source>
        <translation>Números iniciales en conflicto: el número %1 está en la fila %2, columna %3 y en la fila %4, columna %5.</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>Línea %1. %2</translation>
    </message>
    <message>
        <source>There is no file called %1.</source>
        <translation>No hay ningún archivo llamado %1.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>No tienes permiso para leer %1.</translation>
    </message>
    <message>
        <source>%1 is not on this device, and Nonet does not use the network.</source>
        <translation>%1 no está en este dispositivo, y Nonet no usa la red.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>No se ha podido leer %1: %2</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No se ha podido escribir %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more puzzle(s) could not be read.</source>
        <translation>
            <numerusform>No se ha podido leer %n sudoku más.</numerusform>
            <numerusform>No se han podido leer %n sudokus más.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear where the grid starts. Remove the empty rows and columns round it, or write 0 in its empty cells.</source>
        <translation>No queda claro dónde empieza la cuadrícula. Quita las filas y columnas vacías de alrededor, o escribe 0 en las casillas vacías.</translation>
    </message>
    <message>
        <source>Wrong cell count: %1 instead of %2.</source>
        <translation>Número de casillas incorrecto: %1 en lugar de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Uneven rows: this one has %n cell(s) instead of %1.</source>
        <translation>
            <numerusform>Filas desiguales: esta tiene %n casilla en lugar de %1.</numerusform>
            <numerusform>Filas desiguales: esta tiene %n casillas en lugar de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1 is neither a digit from 1 to %2 nor a blank.</source>
        <translation>La casilla %1 no está vacía ni contiene un número entre 1 y %2.</translation>
    </message>
    <message>
        <source>Unsupported size: Nonet cannot play this %1×%1 board.</source>
        <translation>Tamaño no admitido: en Nonet no se puede jugar en este tablero de %1×%1.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play by these rules.</source>
        <translation>Variante no admitida: en Nonet no se puede jugar con estas reglas.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play %1.</source>
        <translation>Variante no admitida: en Nonet no se puede jugar a «%1».</translation>
    </message>
    <message>
        <source>It is not clear whether this is a %1×%1 puzzle. If it is, write its cells as one word, after “classic:”.</source>
        <translation>No queda claro si esto es un sudoku de %1×%1. Si lo es, escribe sus casillas seguidas, sin espacios, después de «classic:».</translation>
    </message>
    <message>
        <source>The format %1 holds classic 9×9 puzzles only, and this one is %2. Choose from: %3.</source>
        <translation>El formato %1 solo admite sudokus clásicos de 9×9, y este es de tipo %2. Elige entre: %3.</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>Abre los archivos de uno en uno.</translation>
    </message>
    <message>
        <source>No puzzle found: this is not a text file. Save the puzzle as plain text or CSV, in UTF-8.</source>
        <translation>No se ha encontrado ningún sudoku: esto no es un archivo de texto. Guarda el sudoku como texto sin formato o CSV, en UTF-8.</translation>
    </message>
    <message>
        <source>This is a zip archive, such as a HoDoKu .hsol file or a workbook, and Nonet does not unpack those. Save the puzzle as plain text or CSV.</source>
        <translation>Esto es un archivo zip, como un .hsol de HoDoKu o un libro de cálculo, y Nonet no los descomprime. Guarda el sudoku como texto sin formato o CSV.</translation>
    </message>
    <message>
        <source>The fields after “%1:” are missing, damaged or too many.</source>
        <translation>Tras «%1:» faltan campos, sobran o están dañados.</translation>
    </message>
    <message>
        <source>Puzzles of other sizes and variants were skipped from here on: a collection holds at most %1 of them.</source>
        <translation>A partir de aquí se han omitido los sudokus de otros tamaños y variantes: una colección admite como máximo %1.</translation>
    </message>
    <message>
        <source>Unsupported variant: the file marks this puzzle as “%1”, and Nonet cannot read that rule from it.</source>
        <translation>Variante no admitida: el archivo marca este sudoku como «%1», y Nonet no puede leer de él esa regla.</translation>
    </message>
    <message>
        <source>The file holds too many values. Split it into smaller files.</source>
        <translation>El archivo contiene demasiados valores. Divídelo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>The colours of the cells were not kept.</source>
        <translation>No se han conservado los colores de las casillas.</translation>
    </message>
    <message>
        <source>Nothing after line %1 was read or counted.</source>
        <translation>No se ha leído ni contado nada después de la línea %1.</translation>
    </message>
    <message>
        <source>A spreadsheet has written the error “%1” in place of a puzzle.</source>
        <translation>Una hoja de cálculo ha escrito el error «%1» en lugar de un sudoku.</translation>
    </message>
    <message>
        <source>No puzzle found. In JSON, Nonet reads cells that are digits, in a string or in lists, and not cells that are objects.</source>
        <translation>No se ha encontrado ningún sudoku. En JSON, Nonet lee las casillas que son números, en una cadena o en listas, y no las que son objetos.</translation>
    </message>
    <message>
        <source>Cannot read the cells in “%1”. In JSON, Nonet reads only one digit for each cell.</source>
        <translation>No se pueden leer las casillas de «%1». En JSON, Nonet solo lee un número por casilla.</translation>
    </message>
    <message>
        <source>The pencil marks in “%1” were not kept.</source>
        <translation>No se han conservado las notas de «%1».</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Write the puzzle as a word that starts with “%2:”.</source>
        <translation>Variante no admitida: Nonet no puede leer «%1» de esta forma. Escribe el sudoku como una palabra que empiece por «%2:».</translation>
    </message>
    <message>
        <source>This is a backup of Nonet’s data. To restore it, open Backup on Today and choose Import data.</source>
        <translation>Esto es una copia de seguridad de los datos de Nonet. Para restaurarla, abre «Copia de seguridad» en Hoy y elige «Importar datos».</translation>
    </message>
    <message>
        <source>This is a short link: its puzzle is on a server, and Nonet does not use the network. Paste the long link instead, which holds the whole puzzle. To get it, open the puzzle in f-puzzles or SudokuMaker and export it without shortening, or ask its setter.</source>
        <translation>Este enlace es corto: el sudoku está en un servidor y Nonet no usa la red. Pega el enlace largo, que contiene el sudoku entero. Para obtenerlo, abre el sudoku en f-puzzles o SudokuMaker y expórtalo sin acortar, o pídeselo a su autor.</translation>
    </message>
    <message>
        <source>This link is cut short: its end is missing. Copy the whole of it again.</source>
        <translation>Este enlace está cortado: le falta el final. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>This link is damaged: some of its characters were changed or lost. Copy it again from where it was published.</source>
        <translation>Este enlace está dañado: algunos caracteres han cambiado o se han perdido. Vuelve a copiarlo de donde se publicó.</translation>
    </message>
    <message>
        <source>This link is too large: it unpacks to more than %1 MiB.</source>
        <translation>Este enlace es demasiado grande: descomprimido ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Open the puzzle’s f-puzzles or SudokuPad link instead.</source>
        <translation>Variante no admitida: Nonet no puede leer «%1» en esta forma. Abre el enlace de f-puzzles o de SudokuPad del sudoku.</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules in this puzzle’s “ruleset”, and the rules that it can read do not lead to the setter’s one solution.</source>
        <translation>Nonet no puede leer las reglas del «ruleset» de este sudoku, y las que puede leer no llevan a la única solución del autor.</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules that this puzzle only draws.</source>
        <translation>Nonet no puede leer las reglas que en este sudoku solo están dibujadas.</translation>
    </message>
    <message>
        <source>This puzzle has rules in custom code, which Nonet never runs.</source>
        <translation>Este sudoku tiene reglas en código personalizado, que Nonet nunca ejecuta.</translation>
    </message>
    <message>
        <source>Nonet cannot read these rules of the puzzle: %1.</source>
        <translation>Nonet no puede leer estas reglas del sudoku: %1.</translation>
    </message>
    <message>
        <source>There is nothing to read: the file is empty. Save or copy it again.</source>
        <translation>No hay nada que leer: el archivo está vacío. Vuelve a guardarlo o a copiarlo.</translation>
    </message>
    <message>
        <source>This is a PDF, and Nonet does not read those. Take a screenshot of the puzzle, and open that.</source>
        <translation>Esto es un PDF, y Nonet no los lee. Haz una captura de pantalla del sudoku y ábrela.</translation>
    </message>
</context>
<context>
    <name>KindButton</name>
    <message>
        <source>Size and rules</source>
        <translation>Tamaño y reglas</translation>
    </message>
</context>
<context>
    <name>KindChoice</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Modern variant</source>
        <translation>Variante moderna</translation>
    </message>
</context>
<context>
    <name>KindSheet</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Tamaño y reglas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>LaunchArguments</name>
    <message>
        <source>The puzzle: up to 81 digits, row by row, with 0 for an empty cell.</source>
        <translation>El sudoku: hasta 81 cifras, fila por fila, con 0 para las casillas vacías.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>El idioma: %1.</translation>
    </message>
    <message>
        <source>Whether to show the new-game panel: %1.</source>
        <translation>Si se muestra el panel de nueva partida: %1.</translation>
    </message>
    <message>
        <source>Whether to save the game: %1.</source>
        <translation>Si se guarda la partida: %1.</translation>
    </message>
    <message>
        <source>The shape of the board: %1.</source>
        <translation>La forma del tablero: %1.</translation>
    </message>
    <message>
        <source>How long Solve shows its answer, from 0 (until dismissed) to 300.</source>
        <translation>Cuántos segundos muestra «Resolver» la respuesta, de 0 (hasta cerrarla) a 300.</translation>
    </message>
    <message>
        <source>How many effects to drop: %1.</source>
        <translation>Cuántos efectos se suprimen: %1.</translation>
    </message>
    <message>
        <source>Which repeats to warn about: %1.</source>
        <translation>De qué repeticiones se avisa: %1.</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>Un juego de sudokus que también los resuelve y te enseña a hacerlo.</translation>
    </message>
    <message>
        <source>How many givens to deal, from 0 to 81.</source>
        <translation>Cuántos números iniciales habrá, de 0 a 81.</translation>
    </message>
    <message>
        <source>A link to a game, a file of puzzles, or a picture of one.</source>
        <translation>Un enlace a una partida, un archivo de sudokus o la imagen de un sudoku.</translation>
    </message>
    <message>
        <source>The player’s digits, one for each empty cell.</source>
        <translation>Los números del jugador, uno por cada casilla vacía.</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>All techniques</source>
        <translation>Todas las técnicas</translation>
    </message>
</context>
<context>
    <name>LeaveSheet</name>
    <message>
        <source>Start a new game?</source>
        <translation>¿Empezar una partida nueva?</translation>
    </message>
    <message>
        <source>This one will wait in Recent games.</source>
        <translation>Esta te esperará en «Partidas recientes».</translation>
    </message>
    <message>
        <source>Autosave is off, so this one will be lost.</source>
        <translation>Como el guardado automático está desactivado, esta se perderá.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>LegendButton</name>
    <message>
        <source>What the marks mean</source>
        <translation>Qué significan las marcas</translation>
    </message>
</context>
<context>
    <name>LegendPage</name>
    <message>
        <source>What the marks mean</source>
        <translation>Qué significan las marcas</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Outline: the row, column, box or cage to look at.</source>
        <translation>Marco: la fila, la columna, el bloque o la jaula donde hay que mirar.</translation>
    </message>
    <message>
        <source>Ring: a written digit, which cannot appear again along its line.</source>
        <translation>Anillo: un número ya escrito, que no puede repetirse por donde pasa su línea.</translation>
    </message>
    <message>
        <source>Yellow: where the result falls.</source>
        <translation>Amarillo: donde se aplica la conclusión.</translation>
    </message>
    <message>
        <source>Blue: the pattern.</source>
        <translation>Azul: el patrón.</translation>
    </message>
    <message>
        <source>Shading: the cells that a digit, a pattern or a sum reaches.</source>
        <translation>Sombreado: las casillas a las que afecta un número, un patrón o una suma.</translation>
    </message>
    <message>
        <source>Thin frame: a group of cells that act as one.</source>
        <translation>Contorno fino: un grupo de casillas que actúan como una sola.</translation>
    </message>
    <message>
        <source>Candidates: the digits that a cell may still take</source>
        <translation>Candidatos: los números que aún caben en una casilla</translation>
    </message>
    <message>
        <source>Disc: part of the pattern. In a chain, it is true.</source>
        <translation>Disco: forma parte del patrón. En una cadena, es cierto.</translation>
    </message>
    <message>
        <source>Hollow square: false at this point of the reasoning.</source>
        <translation>Cuadrado hueco: es falso en este punto del razonamiento.</translation>
    </message>
    <message>
        <source>Diamond: set apart from the pattern, such as a fin or an extra candidate.</source>
        <translation>Rombo: tiene un papel aparte en el patrón, como una aleta o un candidato adicional.</translation>
    </message>
    <message>
        <source>Struck: remove it.</source>
        <translation>Tachado: elimínalo.</translation>
    </message>
    <message>
        <source>Filled square: write it.</source>
        <translation>Cuadrado relleno: escríbelo.</translation>
    </message>
    <message>
        <source>Dimmed: still possible, but not needed for this step.</source>
        <translation>Atenuado: sigue siendo posible, pero no interviene en este paso.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Solid, a strong link: if one end is false, the other is true.</source>
        <translation>Línea continua, enlace fuerte: si un extremo es falso, el otro es cierto.</translation>
    </message>
    <message>
        <source>Dashed, a weak link: if one end is true, the other is false.</source>
        <translation>Línea discontinua, enlace débil: si un extremo es cierto, el otro es falso.</translation>
    </message>
    <message>
        <source>A colour and a letter: one of several cases that are tried in turn.</source>
        <translation>Un color y una letra: uno de los casos que se prueban uno por uno.</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit, as in one row, column or box.</source>
        <translation>Dos casillas «se ven» cuando no pueden llevar el mismo número, como ocurre dentro de una fila, una columna o un bloque.</translation>
    </message>
    <message>
        <source>Green, with a wedge on its edge: the pattern’s second part, or a chain’s ends.</source>
        <translation>Verde, con un triángulo en el borde: la segunda parte del patrón o los extremos de una cadena.</translation>
    </message>
</context>
<context>
    <name>LemmaList</name>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Next lemma</source>
        <translation>Lema siguiente</translation>
    </message>
    <message>
        <source>First lemma</source>
        <translation>Primer lema</translation>
    </message>
</context>
<context>
    <name>LemmaText</name>
    <message numerus="yes">
        <source>The proof is in %n lemma(s).</source>
        <translation>
            <numerusform>La demostración tiene %n lema.</numerusform>
            <numerusform>La demostración tiene %n lemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some rule out a candidate with a second supposition, inside the first.</source>
        <translation>Algunos descartan un candidato con una segunda suposición, dentro de la primera.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause about a cell and a digit, such as &quot;r1c2 is 5&quot;. It follows &quot;that&quot;, &quot;then&quot; or a comma.</extracomment>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 no puede ser %2.</translation>
    </message>
    <message>
        <source>There is a contradiction in %1.</source>
        <translation>Hay una contradicción en %1.</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <translation>Si %1, entonces %2.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Entonces %1.</translation>
    </message>
    <message>
        <source>Lemma %1: %2</source>
        <translation>Lema %1: %2</translation>
    </message>
    <message>
        <source>Suppose that %1.</source>
        <translation>Supón que %1.</translation>
    </message>
    <message>
        <source>We have supposed that %1.</source>
        <translation>Hemos supuesto que %1.</translation>
    </message>
    <message>
        <source>By lemma %1, %2.</source>
        <translation>Por el lema %1, %2.</translation>
    </message>
    <message>
        <source>Go on supposing that %1.</source>
        <translation>Sigue suponiendo que %1.</translation>
    </message>
    <message>
        <source>Suppose for a moment that %1.</source>
        <translation>Supón por un momento que %1.</translation>
    </message>
    <message>
        <source>It follows that %1.</source>
        <translation>Se deduce que %1.</translation>
    </message>
    <message>
        <source>It follows both that %1 is %2 and that it is not, which is impossible. So %3.</source>
        <translation>Se deduce a la vez que %1 es %2 y que no lo es, lo cual es imposible. Por tanto, %3.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Another example</source>
        <translation>Otro ejemplo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Nivel: %1</translation>
    </message>
    <message>
        <source>On this board</source>
        <translation>En este tablero</translation>
    </message>
    <message>
        <source>In English: %1</source>
        <translation>En inglés: %1</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Cómo se detecta</translation>
    </message>
    <message>
        <source>Worth remembering</source>
        <translation>Conviene recordar</translation>
    </message>
</context>
<context>
    <name>LicencesPage</name>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Nonet and its components</source>
        <translation>Nonet y sus componentes</translation>
    </message>
    <message>
        <source>Who made each part, and under which licence. The legal texts are in English.</source>
        <translation>Quién hizo cada parte, y con qué licencia. Los textos legales están en inglés.</translation>
    </message>
    <message>
        <source>Licence texts</source>
        <translation>Textos de las licencias</translation>
    </message>
</context>
<context>
    <name>LinkCommand</name>
    <message>
        <source>Shows what a link holds, as JSON, or the link of the saved game.</source>
        <translation>Muestra en JSON el contenido de un enlace, o el enlace de la partida guardada.</translation>
    </message>
    <message>
        <source>Use “link decode LINK” or “link current”.</source>
        <translation>Usa «link decode ENLACE» o «link current».</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>No hay ninguna partida guardada.</translation>
    </message>
    <message>
        <source>With “current”, put the notes in the link too.</source>
        <translation>Con «current», pone también las notas en el enlace.</translation>
    </message>
</context>
<context>
    <name>LinkStepper</name>
    <message>
        <source>Previous link</source>
        <translation>Enlace anterior</translation>
    </message>
    <message>
        <source>Link %1/%2</source>
        <translation>Enlace %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n enlace</numerusform>
            <numerusform>%n enlaces</numerusform>
        </translation>
    </message>
    <message>
        <source>Next link</source>
        <translation>Enlace siguiente</translation>
    </message>
    <message>
        <source>Lemma %1/%2</source>
        <translation>Lema %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n lemma(s)</source>
        <translation>
            <numerusform>%n lema</numerusform>
            <numerusform>%n lemas</numerusform>
        </translation>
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
    <message>
        <source>The puzzle in parameter “%1” was ignored. %2</source>
        <translation>Se ha ignorado el sudoku del parámetro «%1». %2</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit where its rules do not allow it.</source>
        <translation>El sudoku del parámetro «%1» repite un número donde sus reglas no lo permiten.</translation>
    </message>
    <message>
        <source>The notes in parameter “%1” are damaged or cut short, and were ignored.</source>
        <translation>Las notas del parámetro «%1» están dañadas o cortadas, y se han ignorado.</translation>
    </message>
</context>
<context>
    <name>MessageArea</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscando un sudoku…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show the message</source>
        <translation>Mostrar el mensaje</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Mostrar el tablero</translation>
    </message>
    <message>
        <source>Working out the solution…</source>
        <translation>Buscando la solución…</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>Este sudoku también es difícil para Nonet, así que puede tardar mucho.</translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>MixedReviewCard</name>
    <message>
        <source>Mixed review</source>
        <translation>Repaso variado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start the mixed review</source>
        <translation>Empezar el repaso variado</translation>
    </message>
</context>
<context>
    <name>MixedReviewPage</name>
    <message>
        <source>Review %1 of %2</source>
        <translation>Repaso %1 de %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Siguiente ejercicio</translation>
    </message>
    <message>
        <source>You found %1 of %2 unaided.</source>
        <translation>Has encontrado %1 de %2 sin ayuda.</translation>
    </message>
</context>
<context>
    <name>MonthCalendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
</context>
<context>
    <name>NamesSheet</name>
    <message>
        <source>Title and author</source>
        <translation>Título y autor</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>Título, autor y reglas</translation>
    </message>
    <message>
        <source>The rules in your words</source>
        <translation>Las reglas con tus palabras</translation>
    </message>
    <message>
        <source>Players read this. Nonet checks only what is drawn or switched on.</source>
        <translation>Los jugadores lo leerán. Nonet solo comprueba lo que has dibujado o activado.</translation>
    </message>
</context>
<context>
    <name>NewGameCard</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>unos %1 min</translation>
    </message>
    <message>
        <source>Play %1 · %2</source>
        <extracomment>A kind of board and a level, such as Thermo · Hard</extracomment>
        <translation>Jugar: %1 · %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Look for cages with one combination, or one empty cell.</source>
        <translation>Busca jaulas con una sola combinación o una sola casilla vacía.</translation>
    </message>
    <message>
        <source>Singles, combinations and the total of a row, column or box are enough.</source>
        <translation>Basta con los candidatos únicos, las combinaciones y la suma de una fila, columna o bloque.</translation>
    </message>
    <message>
        <source>Needs notes, and the totals of several rows, columns or boxes.</source>
        <translation>Hacen falta notas y las sumas de varias filas, columnas o bloques.</translation>
    </message>
    <message>
        <source>Needs sums across several cages, or harder patterns.</source>
        <translation>Hacen falta sumas de varias jaulas o patrones más difíciles.</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>unos %1 min</translation>
    </message>
    <message>
        <source>This board has no puzzles so hard.</source>
        <translation>Este tablero no tiene sudokus tan difíciles.</translation>
    </message>
    <message>
        <source>Exact givens and symmetry</source>
        <translation>Números iniciales y simetría</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Cualquier nivel</translation>
    </message>
    <message>
        <source>Exact number of givens</source>
        <translation>Cantidad exacta de números iniciales</translation>
    </message>
    <message>
        <source>Givens: %1</source>
        <translation>Números iniciales: %1</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, a puzzle cannot have just one solution.</source>
        <translation>Con menos de %1 números iniciales, un sudoku no puede tener una sola solución.</translation>
    </message>
    <message>
        <source>Scan one region at a time.</source>
        <translation>Rastrea las regiones una a una.</translation>
    </message>
    <message>
        <source>Scan one box at a time.</source>
        <translation>Rastrea los bloques uno a uno.</translation>
    </message>
    <message>
        <source>Scan rows and columns too.</source>
        <translation>Rastrea también filas y columnas.</translation>
    </message>
    <message>
        <source>Write notes, and look for pairs.</source>
        <translation>Toma notas y busca parejas.</translation>
    </message>
    <message>
        <source>Spot patterns across the board.</source>
        <translation>Busca patrones en todo el tablero.</translation>
    </message>
    <message>
        <source>Follow chains of reasoning.</source>
        <translation>Encadena deducciones.</translation>
    </message>
    <message>
        <source>Follow several cases at once.</source>
        <translation>Sigue varios casos a la vez.</translation>
    </message>
    <message>
        <source>Scan, and apply the rules.</source>
        <translation>Rastrea y aplica las reglas.</translation>
    </message>
    <message>
        <source>Deals by the number of givens alone: %1.</source>
        <translation>Solo cuentan los números iniciales: %1.</translation>
    </message>
    <message>
        <source>Only for the classic board.</source>
        <translation>Solo para el tablero clásico.</translation>
    </message>
    <message>
        <source>Needs long sums, or chains of reasoning.</source>
        <translation>Hacen falta sumas largas o cadenas de razonamiento.</translation>
    </message>
</context>
<context>
    <name>NextLessonCard</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>You have finished the course</source>
        <translation>Has terminado el curso</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Siguiente lección: %1</translation>
    </message>
    <message>
        <source>Lessons completed: %1 of %2</source>
        <translation>Lecciones completadas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>NotesLessonPage</name>
    <message>
        <source>Using notes</source>
        <translation>Cómo usar las notas</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Jugar un sudoku</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>OptionsPage</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Primero el número</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>Elige un número y luego las casillas donde va.</translation>
    </message>
    <message>
        <source>Clean up notes</source>
        <translation>Limpiar las notas</translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation>Marcar los errores</translation>
    </message>
    <message>
        <source>Strikes out an entry that differs from the solution.</source>
        <translation>Tacha los números que no coinciden con la solución.</translation>
    </message>
    <message>
        <source>Advanced tools</source>
        <translation>Herramientas avanzadas</translation>
    </message>
    <message numerus="yes">
        <source>Solve shows its answer for %n second(s)</source>
        <translation>
            <numerusform>«Resolver» muestra la respuesta durante %n segundo</numerusform>
            <numerusform>«Resolver» muestra la respuesta durante %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve shows its answer until dismissed</source>
        <translation>«Resolver» muestra la respuesta hasta que la cierres</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Guardado automático</translation>
    </message>
    <message>
        <source>Vibrate</source>
        <translation>Vibración</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Board shape</source>
        <translation>Forma del tablero</translation>
    </message>
    <message>
        <source>Stretch to fit</source>
        <translation>Estirado</translation>
    </message>
    <message>
        <source>Keep square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>All</source>
        <comment>effects</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Fewer</source>
        <comment>effects</comment>
        <translation>Menos</translation>
    </message>
    <message>
        <source>None</source>
        <comment>effects</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Show the new-game panel</source>
        <translation>Mostrar el panel de nueva partida</translation>
    </message>
    <message>
        <source>A digit removes its notes from the cells where it can no longer go.</source>
        <translation>Al poner un número, se borran sus notas de las casillas donde ya no puede ir.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Autonotas</translation>
    </message>
    <message>
        <source>Every empty cell shows the digits that it can still take, less those that you cross out.</source>
        <translation>Cada casilla vacía muestra los números que aún pueden ir en ella, menos los que taches.</translation>
    </message>
    <message>
        <source>Cells grow taller or wider where there is room.</source>
        <translation>Las casillas se hacen más altas o más anchas si hay sitio.</translation>
    </message>
    <message>
        <source>Cells stay square, and spare room goes to the keys and hints.</source>
        <translation>Las casillas son siempre cuadradas, y el sitio que sobra es para las teclas y las pistas.</translation>
    </message>
    <message>
        <source>Digits fade in, a repeat shakes, and a finished row glows.</source>
        <translation>Los números aparecen suavemente, los repetidos tiemblan y las filas completas se iluminan.</translation>
    </message>
    <message>
        <source>The same, without the glows.</source>
        <translation>Lo mismo, pero sin que nada se ilumine.</translation>
    </message>
    <message>
        <source>Nothing moves, which suits a slow device.</source>
        <translation>No se mueve nada; va bien en dispositivos lentos.</translation>
    </message>
    <message>
        <source>Tint cages</source>
        <translation>Colorear las jaulas</translation>
    </message>
    <message>
        <source>Gives neighbouring cages of a killer different colours.</source>
        <translation>Da colores distintos a las jaulas vecinas de un Killer.</translation>
    </message>
    <message>
        <source>Deals the next game from beside the board.</source>
        <translation>Permite empezar la siguiente partida desde un panel junto al tablero.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Centre notes</source>
        <translation>Notas centrales</translation>
    </message>
    <message>
        <source>Notes stand in a run at the centre of the cell, and not each in its own place.</source>
        <translation>Las notas van seguidas en el centro de la casilla, y no cada una en su sitio.</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>Técnicas de las pistas</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>Hay técnicas desactivadas.</translation>
    </message>
    <message>
        <source>A list of all steps, filters, colours, drawn chains, corner notes and a bookmark.</source>
        <translation>Una lista de todos los pasos, filtros, colores, cadenas dibujadas, notas de esquina y una marca a la que volver.</translation>
    </message>
    <message>
        <source>Keeps every move. Turning it off deletes the save of the game on the board, and no more games or results are stored.</source>
        <translation>Guarda cada jugada. Si lo desactivas, se borra la copia guardada de la partida del tablero y ya no se guarda ninguna partida ni resultado.</translation>
    </message>
</context>
<context>
    <name>OrderedWork</name>
    <message>
        <source>Puzzles done: %1 (%2)</source>
        <translation>Sudokus hechos: %1 (%2)</translation>
    </message>
    <message>
        <source>Puzzles done: %1 of %2 (%3)</source>
        <translation>Sudokus hechos: %1 de %2 (%3)</translation>
    </message>
</context>
<context>
    <name>OwnPuzzleCard</name>
    <message>
        <source>Bring your own puzzle</source>
        <translation>Trae tu propio sudoku</translation>
    </message>
    <message>
        <source>From a photo</source>
        <translation>De una foto</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Escribirlo</translation>
    </message>
    <message>
        <source>File or link</source>
        <translation>Archivo o enlace</translation>
    </message>
</context>
<context>
    <name>PauseChart</name>
    <message>
        <source>The pause before each move</source>
        <translation>La pausa antes de cada jugada</translation>
    </message>
</context>
<context>
    <name>PenColours</name>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Choose a digit</source>
        <translation>Elige un número</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>PictureCard</name>
    <message numerus="yes">
        <source>%n cell(s) to check</source>
        <translation>
            <numerusform>%n casilla por revisar</numerusform>
            <numerusform>%n casillas por revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>The digits alone do not make a puzzle.</source>
        <translation>Los números solos no bastan.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Keeps the cell as it is.</source>
        <translation>Deja la casilla como está.</translation>
    </message>
    <message>
        <source>All empty</source>
        <translation>Todas vacías</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Omitirlos</translation>
    </message>
    <message>
        <source>Leaves out all the handwriting.</source>
        <translation>Omite todo lo escrito a mano.</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Sí, corregirlo</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Jugar igualmente</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>For another puzzle in the picture, take a closer one.</source>
        <translation>Para otro sudoku de la imagen, haz una foto más de cerca.</translation>
    </message>
    <message>
        <source>Compare it with the picture. Press a cell to change its digit.</source>
        <translation>Compáralo con la imagen. Pulsa una casilla para cambiar su número.</translation>
    </message>
    <message>
        <source>A digit may have been missed. Press its cell to add it.</source>
        <translation>Puede que falte algún número. Pulsa su casilla para añadirlo.</translation>
    </message>
    <message>
        <source>Press a cell to change its digit.</source>
        <translation>Pulsa una casilla para cambiar su número.</translation>
    </message>
    <message>
        <source>Other…</source>
        <comment>a digit</comment>
        <translation>Otro…</translation>
    </message>
</context>
<context>
    <name>PictureInput</name>
    <message>
        <source>The grid’s puzzle comes first.</source>
        <translation>El sudoku de la cuadrícula va primero.</translation>
    </message>
</context>
<context>
    <name>PicturePane</name>
    <message>
        <source>The picture that the digits were read from</source>
        <translation>La imagen de la que se han leído los números</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>This picture is in the %1 format, and Nonet reads only JPEG and PNG. Save it as one of those, or take a screenshot of it.</source>
        <translation>Esta imagen está en formato %1, y Nonet solo lee JPEG y PNG. Guárdala en uno de esos formatos o haz una captura de pantalla.</translation>
    </message>
    <message>
        <source>The picture is too large: it has %1×%2 pixels, and the limit is %3 megapixels. Crop it to the puzzle, or save a smaller copy.</source>
        <translation>La imagen es demasiado grande: tiene %1×%2 píxeles, y el límite es de %3 megapíxeles. Recórtala alrededor del sudoku o guarda una copia más pequeña.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short. Copy it again, or take another.</source>
        <translation>La imagen está dañada o incompleta. Vuelve a copiarla o haz otra.</translation>
    </message>
    <message>
        <source>The picture is too blurred to read. Take it again closer and in better light, and hold the camera still.</source>
        <translation>La imagen está demasiado borrosa para leerla. Repítela más de cerca, con más luz y sin mover la cámara.</translation>
    </message>
    <message>
        <source>The grid is cut off. Take the picture again with all four of its corners in view.</source>
        <translation>La cuadrícula sale cortada. Repite la foto de modo que se vean sus cuatro esquinas.</translation>
    </message>
    <message>
        <source>This looks like a %1×%1 grid, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>Parece una cuadrícula de %1×%1, y de una imagen Nonet solo lee las de 9×9. Puedes introducirla a mano.</translation>
    </message>
    <message>
        <source>This grid is not 9×9, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>Esta cuadrícula no es de 9×9, y de una imagen Nonet solo lee las de 9×9. Puedes introducirla a mano.</translation>
    </message>
    <message>
        <source>No grid found in this picture. Let the puzzle fill most of it, flat and in even light.</source>
        <translation>No se ha encontrado ninguna cuadrícula en esta imagen. Haz que el sudoku ocupe la mayor parte, plano y con luz uniforme.</translation>
    </message>
    <message numerus="yes">
        <source>%n QR code(s) could not be read: try a closer picture.</source>
        <translation>
            <numerusform>No se ha podido leer %n código QR: prueba más de cerca.</numerusform>
            <numerusform>No se han podido leer %n códigos QR: prueba más de cerca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its QR code is not a link to a puzzle.</source>
        <translation>Su código QR no es un enlace a un sudoku.</translation>
    </message>
    <message numerus="yes">
        <source>The picture holds a grid, and %n QR code(s) that Nonet could not match with it.</source>
        <translation>
            <numerusform>La imagen tiene una cuadrícula y %n código QR que no parece corresponderle.</numerusform>
            <numerusform>La imagen tiene una cuadrícula y %n códigos QR que no parecen corresponderle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) read from the picture’s QR code(s).</source>
        <translation>
            <numerusform>Se ha leído %n sudoku del código QR de la imagen.</numerusform>
            <numerusform>Se han leído %n sudokus de los códigos QR de la imagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid beside it could not be read, so check that this is the puzzle you meant.</source>
        <translation>No se ha podido leer la cuadrícula de al lado: comprueba que sea el sudoku que querías.</translation>
    </message>
    <message>
        <source>If the page has more puzzles, take closer pictures of those.</source>
        <translation>Si la página tiene más sudokus, fotografíalos más de cerca.</translation>
    </message>
    <message>
        <source>This looks like a killer puzzle, and its cages were not read.</source>
        <translation>Parece un sudoku killer, y no se han leído sus jaulas.</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle, but it was read as a classic one.</source>
        <translation>Parece un sudoku diagonal, pero se ha leído como uno clásico.</translation>
    </message>
    <message>
        <source>This looks like a jigsaw puzzle, and its regions were not read.</source>
        <translation>Parece un sudoku irregular, y no se han leído sus regiones.</translation>
    </message>
    <message>
        <source>This looks like a variant, and only its digits were read.</source>
        <translation>Parece una variante, y solo se han leído sus números.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>%1 (%2, or perhaps %3)</source>
        <translation>%1 (%2, o quizá %3)</translation>
    </message>
    <message>
        <source>%1 (%2 rather than %3)</source>
        <translation>%1 (%2 en lugar de %3)</translation>
    </message>
    <message>
        <source>Handwriting was left out of: %1.</source>
        <translation>Se ha omitido la escritura a mano de: %1.</translation>
    </message>
    <message>
        <source>The solver chose between close readings in: %1.</source>
        <translation>El solucionador ha elegido entre lecturas parecidas en: %1.</translation>
    </message>
    <message>
        <source>Doubtful cells: %1.</source>
        <translation>Casillas dudosas: %1.</translation>
    </message>
    <message>
        <source>Digits in another ink were taken for a player’s entries, not for givens: %1.</source>
        <translation>Los números de otro color se han tomado por números del jugador, y no por iniciales: %1.</translation>
    </message>
    <message>
        <source>The digits that were read do not make a puzzle with one solution: %1. Correct that line, or open the picture in Nonet’s window.</source>
        <translation>Los números leídos no forman un sudoku con una sola solución: %1. Corrige esa línea o abre la imagen en la ventana de Nonet.</translation>
    </message>
    <message numerus="yes">
        <source>The picture shows %n more grid(s), not read. Take or crop a picture of each.</source>
        <translation>
            <numerusform>La imagen muestra %n cuadrícula más, que no se ha leído. Fotografíala o recórtala aparte.</numerusform>
            <numerusform>La imagen muestra %n cuadrículas más, que no se han leído. Fotografíalas o recórtalas de una en una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture holds the QR codes of %n puzzle(s). Open them all, or only the puzzle that looks largest in it?</source>
        <translation>
            <numerusform>La imagen contiene el código QR de %n sudoku. ¿Quieres abrirlo?</numerusform>
            <numerusform>La imagen contiene los códigos QR de %n sudokus. ¿Quieres abrirlos todos o solo el que se ve más grande?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceTabs</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
</context>
<context>
    <name>PlayControls</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>PractisePage</name>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Siguiente ejercicio</translation>
    </message>
    <message>
        <source>This lesson is complete. The next one is “%1”.</source>
        <translation>Has completado esta lección. La siguiente es «%1».</translation>
    </message>
    <message>
        <source>This lesson is complete.</source>
        <translation>Has completado esta lección.</translation>
    </message>
    <message>
        <source>Now try one at the first go, with no hint.</source>
        <translation>Ahora intenta hacer uno a la primera y sin pistas.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
</context>
<context>
    <name>PrintActions</name>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Share PDF</source>
        <translation>Compartir PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>A book of new puzzles</source>
        <translation>Un cuaderno de sudokus nuevos</translation>
    </message>
    <message>
        <source>With my digits</source>
        <translation>Con mis números</translation>
    </message>
    <message>
        <source>With my notes</source>
        <translation>Con mis notas</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>Sudokus: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Choose one or more. The book begins with the easiest.</source>
        <translation>Elige uno o más. El cuaderno empieza por el más fácil.</translation>
    </message>
    <message>
        <source>Puzzles to a page</source>
        <translation>Sudokus por página</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Solutions at the back</source>
        <translation>Soluciones al final</translation>
    </message>
    <message>
        <source>Solution on a second page</source>
        <translation>Solución en una segunda página</translation>
    </message>
    <message>
        <source>This game will then set no record.</source>
        <translation>Esta partida ya no contará para los récords.</translation>
    </message>
    <message>
        <source>QR codes</source>
        <translation>Códigos QR</translation>
    </message>
    <message>
        <source>Scan one to play its puzzle in Nonet.</source>
        <translation>Escanea uno para jugar ese sudoku en Nonet.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>paper size</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>Sudokus del %1 al %2</translation>
    </message>
    <message>
        <source>As worksheets</source>
        <translation>Como fichas</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Respuestas al final</translation>
    </message>
    <message>
        <source>The grid is an exercise: find the next step.</source>
        <translation>La cuadrícula es un ejercicio: hay que encontrar el siguiente paso.</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find one step of the technique.</source>
        <translation>Cada cuadrícula es un ejercicio: hay que encontrar un paso de la técnica.</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find the puzzle’s hardest step.</source>
        <translation>Cada cuadrícula es un ejercicio: hay que encontrar el paso más difícil del sudoku.</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Makes a puzzle book, as a PDF.</source>
        <translation>Crea un cuaderno de sudokus en PDF.</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>El archivo PDF que se va a escribir.</translation>
    </message>
    <message>
        <source>Puzzles on each page: 1, 2, 4 or 6. By default, 4.</source>
        <translation>Sudokus por página: 1, 2, 4 o 6. Por defecto, 4.</translation>
    </message>
    <message>
        <source>Add the solutions at the back.</source>
        <translation>Añade las soluciones al final.</translation>
    </message>
    <message>
        <source>The paper: a4 or letter. By default, that of your region.</source>
        <translation>El papel: a4 o letter. Por defecto, el de tu región.</translation>
    </message>
    <message>
        <source>The title at the top of each page.</source>
        <translation>El título que encabeza cada página.</translation>
    </message>
    <message>
        <source>Leave out any entries and notes.</source>
        <translation>Omite los números escritos y las notas.</translation>
    </message>
    <message>
        <source>Leave out the QR codes.</source>
        <translation>Omite los códigos QR.</translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation>Indica el archivo PDF con --output.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>--site takes the http or https address of a Nonet site, such as %1</source>
        <translation>--site espera la dirección http o https de un sitio web de Nonet, como %1</translation>
    </message>
    <message>
        <source>The Nonet site that the QR codes lead to. By default, the one in Options.</source>
        <translation>El sitio web de Nonet al que llevan los códigos QR. Por defecto, el de Opciones.</translation>
    </message>
    <message>
        <source>--technique needs --worksheets. For whole puzzles, give it to “generate”.</source>
        <translation>--technique necesita --worksheets. Para sudokus enteros, pásalo a «generate».</translation>
    </message>
    <message>
        <source>Puzzle %1 is left out. %2</source>
        <translation>Se omite el sudoku %1. %2</translation>
    </message>
    <message>
        <source>Ask for one step of each puzzle: the hardest, or the next if it has entries or notes. The solutions then draw and explain those steps.</source>
        <translation>Pide un paso de cada sudoku: el más difícil, o el siguiente si tiene números o notas. Las soluciones dibujan y explican esos pasos.</translation>
    </message>
    <message>
        <source>With --worksheets, ask for a step of this technique. “generate --help” lists them.</source>
        <translation>Con --worksheets, pide un paso de esta técnica. «generate --help» las enumera.</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Preview of the first page</source>
        <translation>Vista previa de la primera página</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n page(s): long answers take more.</source>
        <translation>
            <numerusform>Al menos %n página: las respuestas largas ocupan más.</numerusform>
            <numerusform>Al menos %n páginas: las respuestas largas ocupan más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The preview shows sample puzzles.</source>
        <translation>La vista previa muestra sudokus de ejemplo.</translation>
    </message>
</context>
<context>
    <name>PrivacyPage</name>
    <message>
        <source>Privacy</source>
        <translation>Privacidad</translation>
    </message>
    <message>
        <source>Nonet collects nothing</source>
        <translation>Nonet no recoge nada</translation>
    </message>
    <message>
        <source>It has no ads, no account, no analytics and no crash reports, and it sends nothing to its authors or to anyone else.</source>
        <translation>No tiene anuncios, cuentas, analíticas ni informes de errores, y no envía nada a sus autores ni a nadie más.</translation>
    </message>
    <message>
        <source>What it keeps</source>
        <translation>Qué guarda</translation>
    </message>
    <message>
        <source>Your games, results, collections and options are stored on your device, until you delete them.</source>
        <translation>Tus partidas, resultados, colecciones y opciones se guardan en tu dispositivo hasta que los borres.</translation>
    </message>
    <message>
        <source>Your device’s backup</source>
        <translation>La copia de seguridad del dispositivo</translation>
    </message>
    <message>
        <source>If you have turned on the system’s backup, it includes that data, under its provider’s terms. Android uploads it only when it is encrypted with your screen lock.</source>
        <translation>Si has activado la copia de seguridad del sistema, incluye esos datos, según las condiciones de su proveedor. Android solo los sube si están cifrados con tu bloqueo de pantalla.</translation>
    </message>
    <message>
        <source>What you open and share</source>
        <translation>Lo que abres y compartes</translation>
    </message>
    <message>
        <source>Nonet reads a file or the clipboard only when you open or paste it. What you share, save or print goes only where you send it. A link holds a game and its options, and nothing about you.</source>
        <translation>Nonet solo lee un archivo o el portapapeles cuando lo abres o lo pegas. Lo que compartes, guardas o imprimes solo va adonde tú lo envías. Un enlace contiene una partida y sus opciones, y nada sobre ti.</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>En un navegador</translation>
    </message>
    <message>
        <source>The site’s host sees the requests for Nonet’s own files, as with any web page. Your games stay in the browser, and there are no cookies.</source>
        <translation>El servidor del sitio ve las peticiones de los archivos de Nonet, como en cualquier página web. Tus partidas se quedan en el navegador, y no hay cookies.</translation>
    </message>
    <message>
        <source>Deleting your data</source>
        <translation>Cómo borrar tus datos</translation>
    </message>
    <message>
        <source>On a phone, uninstall Nonet. In a browser, clear the site’s data. On a computer, delete the folder “nonet” among your user’s settings.</source>
        <translation>En un móvil, desinstala Nonet. En un navegador, borra los datos del sitio. En un ordenador, elimina la carpeta «nonet» de la configuración de tu usuario.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Write to the contact on the page where you got Nonet.</source>
        <translation>Escribe al contacto de la página de donde obtuviste Nonet.</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>A picture is read on your device. Nonet sees only the one that you take or choose, and cannot use the camera by itself. A draft keeps the part that shows the grid.</source>
        <translation>Las imágenes se leen en tu dispositivo. Nonet solo ve la que haces o eliges, y no puede usar la cámara por su cuenta. Un borrador conserva la parte en que sale la cuadrícula.</translation>
    </message>
</context>
<context>
    <name>ProgressPlace</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Aún no has terminado ninguna partida</translation>
    </message>
    <message>
        <source>No finished games at this level yet</source>
        <translation>Aún no has terminado ninguna partida de este nivel</translation>
    </message>
    <message>
        <source>Solve a puzzle, and your times will appear here.</source>
        <translation>Resuelve un sudoku y tus tiempos aparecerán aquí.</translation>
    </message>
    <message>
        <source>Latest times</source>
        <translation>Últimos tiempos</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Por nivel</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>All finished games</source>
        <translation>Todas las partidas terminadas</translation>
    </message>
    <message>
        <source>Lessons for the hints you needed most</source>
        <translation>Lecciones sobre las pistas que más has necesitado</translation>
    </message>
    <message>
        <source>A perfect game has no hints or mistakes. Lessons’ puzzles, and games in which you saw the solution, have no time here.</source>
        <translation>Una partida perfecta no tiene pistas ni errores. El tiempo no cuenta en los sudokus de las lecciones ni si has visto la solución.</translation>
    </message>
</context>
<context>
    <name>PuzzleTile</name>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>PuzzlesPlace</name>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>All games in progress</source>
        <translation>Todas las partidas en curso</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>Cuando empieces otra partida, la que estabas jugando te esperará aquí.</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Otros sudokus</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escribir un sudoku</translation>
    </message>
    <message>
        <source>Open or paste</source>
        <translation>Abrir o pegar</translation>
    </message>
    <message>
        <source>A file, a link or a line of digits.</source>
        <translation>Un archivo, un enlace o una línea de números.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Your game, or a book of new puzzles.</source>
        <translation>Tu partida o un cuaderno de sudokus nuevos.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>A file of many puzzles is kept here, and remembers which you have solved.</source>
        <translation>Los archivos con muchos sudokus se guardan aquí y recuerdan cuáles has resuelto.</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n sudoku</numerusform>
            <numerusform>%n sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>Killer, thermo, arrow and more, in several sizes.</source>
        <translation>Killer, termómetros, flechas y más, en varios tamaños.</translation>
    </message>
    <message>
        <source>Copy one from paper, or set your own variant.</source>
        <translation>Copia uno del papel o crea tu propia variante.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Leer una foto</translation>
    </message>
    <message>
        <source>A puzzle from a newspaper, a screenshot or a QR code.</source>
        <translation>Un sudoku de un periódico, una captura de pantalla o un código QR.</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>The puzzle has no solution, so it cannot be rated.</source>
        <translation>El sudoku no tiene solución, así que no se puede puntuar.</translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so it cannot be rated.</source>
        <translation>El sudoku tiene varias soluciones, así que no se puede puntuar.</translation>
    </message>
    <message>
        <source>Write one JSON object for each puzzle, with its typical minutes.</source>
        <translation>Escribe un objeto JSON por cada sudoku, con los minutos que suele llevar.</translation>
    </message>
    <message>
        <source>Gives each puzzle’s rating, level and hardest technique.</source>
        <translation>Da la puntuación, el nivel y la técnica más difícil de cada sudoku.</translation>
    </message>
    <message>
        <source>Nonet’s techniques do not finish this puzzle, so its rating is a lower bound.</source>
        <translation>Las técnicas de Nonet no terminan este sudoku, así que su puntuación es solo un mínimo.</translation>
    </message>
</context>
<context>
    <name>RecentPage</name>
    <message>
        <source>Recent games</source>
        <translation>Partidas recientes</translation>
    </message>
    <message>
        <source>No games in progress</source>
        <translation>No hay partidas en curso</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>Cuando empieces otra partida, la que estabas jugando te esperará aquí.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>Game deleted.</source>
        <translation>Partida eliminada.</translation>
    </message>
</context>
<context>
    <name>RevealSheet</name>
    <message>
        <source>Reveal the answer?</source>
        <translation>¿Revelar la respuesta?</translation>
    </message>
    <message>
        <source>This game is over, so looking costs nothing.</source>
        <translation>La partida ha terminado, así que no pierdes nada.</translation>
    </message>
    <message>
        <source>You have seen the answer already, so looking again costs nothing.</source>
        <translation>Ya has visto la respuesta, así que no pierdes nada por volver a mirarla.</translation>
    </message>
    <message>
        <source>Once you see it, this daily sets no record and does not count for your streak. A hint keeps the streak.</source>
        <translation>Si la miras, este sudoku del día no contará para los récords ni para la racha. Con una pista no pierdes la racha.</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record. A hint shows just the next step.</source>
        <translation>Si la miras, esta partida no contará para los récords. Una pista solo muestra el siguiente paso.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Shows every digit, and leaves yours untouched.</source>
        <translation>Muestra todos los números sin tocar los tuyos.</translation>
    </message>
    <message>
        <source>Explains every step to the end.</source>
        <translation>Explica cada paso hasta el final.</translation>
    </message>
    <message numerus="yes">
        <source>Completes the board from your digits, and shows it for %n second(s).</source>
        <translation>
            <numerusform>Termina el sudoku a partir de tus números y lo muestra durante %n segundo.</numerusform>
            <numerusform>Termina el sudoku a partir de tus números y lo muestra durante %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Completes the board from your digits.</source>
        <translation>Termina el sudoku a partir de tus números.</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record.</source>
        <translation>Si la miras, esta partida no contará para ningún récord.</translation>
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
        <translation>De momento, todo bien</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s)</source>
        <translation>
            <numerusform>%n número incorrecto</numerusform>
            <numerusform>%n números incorrectos</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be completed</source>
        <translation>No se puede completar</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>Este sudoku no tiene solución</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Completed from here</source>
        <translation>Completado desde aquí</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes, and %n cell(s) to fill.</source>
        <translation>
            <numerusform>No hay errores, y falta %n casilla.</numerusform>
            <numerusform>No hay errores, y faltan %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No solution has the %n digit(s) struck out.</source>
        <translation>
            <numerusform>Ninguna solución tiene el número tachado.</numerusform>
            <numerusform>Ninguna solución tiene los %n números tachados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your entries are untouched.</source>
        <translation>Tus números siguen intactos.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Fix what is struck out, or go back to before the first mistake.</source>
        <translation>Corrige lo tachado o retrocede hasta antes del primer error.</translation>
    </message>
    <message>
        <source>The board is full</source>
        <translation>El tablero está lleno</translation>
    </message>
    <message>
        <source>Nonet cannot check this puzzle</source>
        <translation>Nonet no puede comprobar este sudoku</translation>
    </message>
    <message>
        <source>No hints for this puzzle</source>
        <translation>Este sudoku no tiene pistas</translation>
    </message>
    <message>
        <source>What is struck out differs from the setter’s solution.</source>
        <translation>Lo tachado no coincide con la solución del autor.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Marcar como terminado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, and the setter included no solution. Only you can tell when it is right.</source>
        <translation>Nonet no puede leer todas las reglas, y el autor no incluyó la respuesta. Solo tú puedes decir si está bien.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false. Check compares your digits with the setter’s solution.</source>
        <translation>Nonet no puede leer todas las reglas, y una pista podría ser falsa. «Comprobar» compara tus números con la solución del autor.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false.</source>
        <translation>Nonet no puede leer todas las reglas, y una pista podría ser falsa.</translation>
    </message>
    <message>
        <source>These rules allow several solutions. A rule may be missing, so a hint could be false.</source>
        <translation>Estas reglas permiten varias soluciones. Puede que falte alguna regla, así que una pista podría ser falsa.</translation>
    </message>
</context>
<context>
    <name>RuleNotes</name>
    <message>
        <source>%1×%1: after 9 come the digits A (10) to %2 (%1).</source>
        <translation>%1×%1: después del 9 vienen las letras de la A (10) a la %2 (%1).</translation>
    </message>
    <message>
        <source>Jigsaw: each row, column and outlined region holds every digit once.</source>
        <translation>Irregular: cada fila, columna y región de borde grueso contiene cada número una sola vez.</translation>
    </message>
    <message>
        <source>By %1. %2</source>
        <extracomment>%1 is the author of a puzzle, and %2 its rules in the author&apos;s words.</extracomment>
        <translation>Autor: %1. %2</translation>
    </message>
    <message>
        <source>No. %1 · %2</source>
        <extracomment>%1 is the numbers of some puzzles on a page, and %2 is a rule of theirs.</extracomment>
        <translation>N.º %1 · %2</translation>
    </message>
</context>
<context>
    <name>RuleStepText</name>
    <message>
        <source>Look for a hidden region among the cells that the shaded regions leave out.</source>
        <translation>Busca una región oculta entre las casillas que quedan fuera de las regiones sombreadas.</translation>
    </message>
    <message>
        <source>Count the cells in %1 that must be odd, or must be even.</source>
        <translation>Cuenta en %1 las casillas que deben ser impares, o pares.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>Mira dónde puede ir el número %1 en %2.</translation>
    </message>
    <message>
        <source>Set that against the total of the digits in %1.</source>
        <translation>Compáralo con el total de los números que van en %1.</translation>
    </message>
    <message>
        <source>Look for a digit that must be somewhere in %1.</source>
        <translation>Busca un número que deba estar en alguna de %1.</translation>
    </message>
    <message>
        <source>Work out where those two can go in %1.</source>
        <translation>Averigua dónde pueden ir esos dos números en %1.</translation>
    </message>
    <message>
        <source>Work out what %1 leaves for the cells that it is tied to.</source>
        <translation>Averigua qué deja %1 para las casillas con las que está ligada.</translation>
    </message>
    <message>
        <source>Work out what that allows in %1.</source>
        <translation>Averigua qué permite eso en %1.</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>En las sumas, la A vale 10, la B vale 11, y así sucesivamente.</translation>
    </message>
    <message>
        <source>In reading order, the only pairs left for %1 are these: %2.</source>
        <translation>En orden de lectura, las únicas parejas que quedan para %1 son estas: %2.</translation>
    </message>
    <message>
        <source>In %1, %2 must be odd. They use up the odd digits %3, so the other empty cells are even.</source>
        <translation>En %1, %2 deben ser impares. Agotan los impares %3, así que las demás casillas vacías son pares.</translation>
    </message>
    <message>
        <source>In %1, %2 must be even. They use up the even digits %3, so the other empty cells are odd.</source>
        <translation>En %1, %2 deben ser pares. Agotan los pares %3, así que las demás casillas vacías son impares.</translation>
    </message>
    <message>
        <source>So %1 differ, and use up their only candidates, %2. A cell that sees them all cannot have those digits.</source>
        <translation>Por tanto, %1 son distintas y agotan sus únicos candidatos, %2. Una casilla que las vea todas no puede tener esos números.</translation>
    </message>
    <message>
        <source>In reading order, %1 can only be filled as %2. The candidates to remove go with none of those.</source>
        <translation>En orden de lectura, %1 solo se pueden rellenar con %2. Los candidatos que hay que eliminar no encajan con ninguna de esas opciones.</translation>
    </message>
    <message>
        <source>That leaves only %2 for %1.</source>
        <translation>Eso solo deja %2 para %1.</translation>
    </message>
    <message>
        <source>That rules out %2 in %1.</source>
        <translation>Eso descarta %2 en %1.</translation>
    </message>
    <message>
        <source>With %1 cells, its bulb is from 1 to %2, its second cell from 2 to %3, and so on up to its tip, which is at least %4.</source>
        <translation>Con %1 casillas, el bulbo va de 1 a %2, la segunda casilla de 2 a %3, y así hasta la punta, que es como mínimo %4.</translation>
    </message>
    <message>
        <source>No digit is that far from %1, so a %1 cannot lie on this line.</source>
        <translation>Ningún número está tan lejos de %1, así que en la línea no puede haber ningún %1.</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>Aquí %1 es %2.</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>Aquí %1 es como mínimo %2.</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>Aquí %1 es como máximo %2.</translation>
    </message>
    <message>
        <source>So the cell after it is at least %1.</source>
        <translation>Por tanto, la casilla siguiente es como mínimo %1.</translation>
    </message>
    <message>
        <source>So the cell before it is at most %1.</source>
        <translation>Por tanto, la casilla anterior es como máximo %1.</translation>
    </message>
    <message>
        <source>So the cells after it are at least %1 in turn.</source>
        <translation>Por tanto, las casillas siguientes son, por orden, como mínimo %1.</translation>
    </message>
    <message>
        <source>So the cells before it, going back, are at most %1.</source>
        <translation>Por tanto, las casillas anteriores son, hacia atrás, como máximo %1.</translation>
    </message>
    <message>
        <source>If %1 were %2, %3 would both have to be %4.</source>
        <translation>Si %1 fuera %2, %3 tendrían que ser ambas %4.</translation>
    </message>
    <message>
        <source>But those two see each other.</source>
        <translation>Pero esas dos se ven.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3.</source>
        <translation>En %1, el número %2 solo puede ir en %3.</translation>
    </message>
    <message>
        <source>Wherever it goes, %1 cannot be %2.</source>
        <translation>Vaya donde vaya, %1 no puede ser %2.</translation>
    </message>
    <message>
        <source>With this rule, %1 sees every one of those places, so it cannot be %2.</source>
        <translation>Con esta regla, %1 ve todos esos lugares, así que no puede ser %2.</translation>
    </message>
    <message>
        <source>The same goes for each candidate to remove.</source>
        <translation>Lo mismo ocurre con cada candidato que hay que eliminar.</translation>
    </message>
    <message>
        <source>The shaded regions, and the hidden ones in line with them, each hold every digit once. So do the cells that they all leave over: %1.</source>
        <translation>Las regiones sombreadas, y las ocultas alineadas con ellas, contienen cada número una vez. Lo mismo ocurre con las casillas que sobran: %1.</translation>
    </message>
    <message>
        <source>Every digit is three times in %1, and twice in the two shaded regions there. So it is once in the cells left over: %2.</source>
        <translation>Cada número aparece tres veces en %1, y dos en las dos regiones sombreadas que hay ahí. Por tanto, aparece una vez en las casillas que sobran: %2.</translation>
    </message>
    <message>
        <source>They already have the digit %1.</source>
        <translation>Ya tienen el número %1.</translation>
    </message>
    <message>
        <source>By its candidates, this line of %1 cells can only hold %2.</source>
        <translation>Por sus candidatos, esta línea de %1 casillas solo puede contener %2.</translation>
    </message>
    <message>
        <source>With %1 on it, this line of %2 cells can only hold %3.</source>
        <translation>Como ya tiene %1, esta línea de %2 casillas solo puede contener %3.</translation>
    </message>
    <message>
        <source>By their candidates, %1 can only hold %2.</source>
        <translation>Por sus candidatos, %1 solo pueden contener %2.</translation>
    </message>
    <message>
        <source>Its %1 empty cells have just %1 candidates between them.</source>
        <translation>Sus %1 casillas vacías solo tienen %1 candidatos entre todas.</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and only %2 has room for it.</source>
        <translation>Por tanto, el número %1 tiene que estar ahí, y solo cabe en %2.</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and a cell that sees all its places cannot have it.</source>
        <translation>Por tanto, el número %1 tiene que estar ahí, y una casilla que vea todos sus lugares no puede tenerlo.</translation>
    </message>
    <message>
        <source>So the digits %1 must be there, and a cell that sees all the places for one of them cannot have it.</source>
        <translation>Por tanto, los números %1 tienen que estar ahí, y una casilla que vea todos los lugares de uno de ellos no puede tenerlo.</translation>
    </message>
    <message>
        <source>It still lacks %1, and only %2 has room for that.</source>
        <translation>Aún le falta el número %1, que solo cabe en %2.</translation>
    </message>
    <message>
        <source>It still lacks %1, which fit only in %2 and leave no room there for other digits.</source>
        <translation>Aún le faltan los números %1, que solo caben en %2 y no dejan sitio ahí para otros números.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>What a constraint is called, and its first cell.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>Los números que van en %1 suman %2.</translation>
    </message>
    <message>
        <source>Subtract the written digits, and use these known sums: %1.</source>
        <translation>Resta los números escritos y aplica lo que dicen estas sumas: %1.</translation>
    </message>
    <message>
        <source>That leaves %1 = %2.</source>
        <translation>Queda %1 = %2.</translation>
    </message>
    <message>
        <source>So if %1 is %2, then %3 is not %4.</source>
        <translation>Por tanto, si %1 es %2, %3 no es %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, what is left there does not go with %4 in %3.</source>
        <translation>Si %1 ya no es %2, lo que queda ahí no encaja con %4 en %3.</translation>
    </message>
    <message>
        <source>Its first digit is %1, which says how many cells share that sum. Try the combinations for each count.</source>
        <translation>Su primer número es %1, y dice cuántas casillas se reparten la suma. Prueba las combinaciones de cada caso.</translation>
    </message>
    <message>
        <source>With %2 in %1, the cells before it would run out of lower digits.</source>
        <translation>Con %2 en %1, no habría bastantes números más bajos para las casillas anteriores.</translation>
    </message>
    <message>
        <source>With %2 in %1, that count could only be %3.</source>
        <translation>Con %2 en %1, ese recuento solo podría ser %3.</translation>
    </message>
    <message>
        <source>This arrow adds up to at least %1 and at most %2.</source>
        <translation>Esta flecha suma como mínimo %1 y como máximo %2.</translation>
    </message>
    <message>
        <source>One end is %1.</source>
        <translation>Un extremo es %1.</translation>
    </message>
    <message>
        <source>The other end is %1.</source>
        <translation>El otro extremo es %1.</translation>
    </message>
    <message>
        <source>A cell on the line is %1.</source>
        <translation>Una casilla de la línea es %1.</translation>
    </message>
    <message>
        <source>With %2 or less in %1, they add up to at most %3.</source>
        <translation>Con %2 o menos en %1, suman como máximo %3.</translation>
    </message>
    <message>
        <source>With %2 or more in %1, they add up to at least %3.</source>
        <translation>Con %2 o más en %1, suman como mínimo %3.</translation>
    </message>
    <message>
        <source>With %2 in %1, no combination of that many different digits both makes the sum and fits the row or column.</source>
        <translation>Con %2 en %1, ninguna combinación de tantos números distintos da la suma y a la vez encaja en la línea.</translation>
    </message>
    <message>
        <source>So they are side by side in %1.</source>
        <translation>Por tanto, están uno junto al otro en %1.</translation>
    </message>
    <message>
        <source>So there is just one cell between them in %1.</source>
        <translation>Por tanto, solo hay una casilla entre ellos en %1.</translation>
    </message>
    <message>
        <source>That takes exactly %2 cells between them in %1.</source>
        <translation>Eso exige exactamente %2 casillas entre ellos en %1.</translation>
    </message>
    <message>
        <source>That takes from %2 to %3 cells between them in %1.</source>
        <translation>Eso exige de %2 a %3 casillas entre ellos en %1.</translation>
    </message>
    <message>
        <source>Some cells have no room for that on either side, so they hold neither.</source>
        <translation>Algunas casillas no tienen sitio para eso a ningún lado, así que no contienen ninguno de los dos.</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 cannot be at any other distance from there.</source>
        <translation>El %1 está en %2, así que el %3 no puede estar a ninguna otra distancia de ahí.</translation>
    </message>
    <message>
        <source>With %2 in %1, the other would be in %3.</source>
        <translation>Con %2 en %1, el otro estaría en %3.</translation>
    </message>
    <message>
        <source>So its bulb is at most %1, and its tip at least 2.</source>
        <translation>Por tanto, el bulbo es como máximo %1, y la punta, como mínimo 2.</translation>
    </message>
    <message>
        <source>Here %1 is cell %2 of %3, so it is from %4 to %5.</source>
        <translation>Aquí %1 ocupa el lugar %2 de %3, así que vale entre %4 y %5.</translation>
    </message>
    <message>
        <source>No other digit makes such a pair with %1.</source>
        <translation>Ningún otro número forma una pareja así con %1.</translation>
    </message>
    <message>
        <source>No other digit is below %1.</source>
        <translation>No hay ningún número menor que %1.</translation>
    </message>
    <message>
        <source>No other digit is above %1.</source>
        <translation>No hay ningún número mayor que %1.</translation>
    </message>
    <message>
        <source>If %1 is not %2 itself, the %2 in another of those cells keeps it from being %3.</source>
        <translation>Si %1 no es %2, el %2 de otra de esas casillas impide que sea %3.</translation>
    </message>
    <message>
        <source>The lowest and the highest digit lie between no others.</source>
        <translation>El número más bajo y el más alto no pueden quedar entre otros dos.</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at least %3.</source>
        <translation>Entre %1 y %2, los números suman como mínimo %3.</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at most %3.</source>
        <translation>Entre %1 y %2, los números suman como máximo %3.</translation>
    </message>
    <message>
        <source>Between %1 and %2, no combination for %3 leaves every cell of the row or column a candidate.</source>
        <translation>Entre %1 y %2, ninguna combinación que sume %3 deja un candidato a cada casilla de la línea.</translation>
    </message>
    <message>
        <source>nothing between %1 and %2</source>
        <translation>nada entre %1 y %2</translation>
    </message>
    <message>
        <source>%3 between %1 and %2</source>
        <translation>%3 entre %1 y %2</translation>
    </message>
    <message>
        <source>In %1, only this still fits: %2. The candidates to remove do not go with that.</source>
        <translation>En %1 ya solo encaja esto: %2. Los candidatos que hay que eliminar no son compatibles con ello.</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>A cell of a row or column, counted from the clue.</extracomment>
        <translation>la casilla %1</translation>
    </message>
    <message>
        <source>Cells are counted from the clue.</source>
        <translation>Las casillas se cuentan desde la suma.</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 must be at that distance from one of them.</source>
        <translation>El %1 está en %2, así que el %3 debe estar a esa distancia de una de ellas.</translation>
    </message>
    <message>
        <source>With this rule, each candidate to remove sees every one of those places.</source>
        <translation>Con esta regla, cada candidato que hay que eliminar ve todos esos lugares.</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The rules as Nonet reads them</source>
        <translation>Las reglas tal como las lee Nonet</translation>
    </message>
</context>
<context>
    <name>ShapeText</name>
    <message>
        <source>A %1×%1 board is not supported.</source>
        <translation>No se admiten tableros de %1×%1.</translation>
    </message>
    <message>
        <source>The cell at row %1, column %2 is in no region.</source>
        <translation>La casilla de la fila %1, columna %2 no pertenece a ninguna región.</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), but needs %3.</source>
        <translation>
            <numerusform>La región de la fila %1, columna %2 tiene %n casilla, pero debe tener %3.</numerusform>
            <numerusform>La región de la fila %1, columna %2 tiene %n casillas, pero debe tener %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>La región de la fila %1, columna %2 no es de una sola pieza.</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>Dos jaulas se solapan en la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 is not in one piece.</source>
        <translation>La jaula de la fila %1, columna %2 no es de una sola pieza.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has %3 cells, but there are only %4 different digits.</source>
        <translation>La jaula de la fila %1, columna %2 tiene %3 casillas, pero solo hay %4 números distintos.</translation>
    </message>
    <message>
        <source>The sum %3 is impossible for the cage at row %1, column %2: it must be from %4 to %5.</source>
        <translation>La suma %3 es imposible para la jaula de la fila %1, columna %2: debe estar entre %4 y %5.</translation>
    </message>
    <message>
        <source>The cages’ sums add up to %1, but a full board adds up to %2.</source>
        <translation>Las jaulas suman %1 en total, pero un tablero lleno suma %2.</translation>
    </message>
    <message>
        <source>The digits, regions, cages or other rules do not make a whole board.</source>
        <translation>Los números, las regiones, las jaulas o las demás reglas no forman un tablero completo.</translation>
    </message>
    <message>
        <source>Nonet does not know the rule “%1”.</source>
        <translation>Nonet no conoce la regla «%1».</translation>
    </message>
    <message>
        <source>The rule “%3” is not well formed at row %1, column %2.</source>
        <translation>La regla «%3» no está bien formada en la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>A board of this size can have the rule “%1” at most %2 times.</source>
        <translation>Un tablero de este tamaño puede tener la regla «%1» %2 veces como máximo.</translation>
    </message>
    <message>
        <source>Cannot read the field for “%1”. Write each cell as its row and its column, from 1 to %2, and put “-” between one mark or line and the next.</source>
        <translation>No se puede leer el campo de «%1». Escribe cada casilla como su fila y su columna, del 1 al %2, y pon «-» entre una marca o línea y la siguiente.</translation>
    </message>
</context>
<context>
    <name>ShareEmbedding</name>
    <message>
        <source>In your own web page</source>
        <translation>En tu página web</translation>
    </message>
    <message>
        <source>Copy HTML</source>
        <translation>Copiar HTML</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Paste this line into the page’s HTML.</source>
        <translation>Pega esta línea en el HTML de la página.</translation>
    </message>
</context>
<context>
    <name>ShareFiles</name>
    <message>
        <source>Text, file or picture</source>
        <translation>Texto, archivo o imagen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>Guardar archivo…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Guardar imagen…</translation>
    </message>
    <message>
        <source>Share a picture</source>
        <translation>Compartir imagen</translation>
    </message>
</context>
<context>
    <name>ShareLink</name>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>Creando el enlace…</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>What to share</source>
        <translation>Qué quieres compartir</translation>
    </message>
    <message>
        <source>A link carries your entries, but not your notes.</source>
        <translation>El enlace incluye tus números, pero no tus notas.</translation>
    </message>
    <message>
        <source>Puzzle only</source>
        <translation>Solo el sudoku</translation>
    </message>
    <message>
        <source>With progress</source>
        <translation>Con el progreso</translation>
    </message>
    <message>
        <source>Options only</source>
        <translation>Solo las opciones</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>The link opens in</source>
        <translation>El enlace se abre con</translation>
    </message>
    <message>
        <source>A web browser</source>
        <translation>Un navegador</translation>
    </message>
    <message>
        <source>Length of the link</source>
        <translation>Longitud del enlace</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacto</translation>
    </message>
    <message>
        <source>Notes in the link</source>
        <translation>Notas en el enlace</translation>
    </message>
    <message>
        <source>Corner notes, colours and drawn links stay behind.</source>
        <translation>No van las notas de esquina, los colores ni los enlaces dibujados.</translation>
    </message>
    <message>
        <source>A friend without Nonet can play this on Yasminoku, a Sudoku game on the web.</source>
        <translation>Quien no tenga Nonet puede jugarlo en Yasminoku, un juego de sudoku en la web.</translation>
    </message>
    <message>
        <source>A friend plays on SudokuPad’s site, which shows the rules and checks the answer. The link carries no progress or options.</source>
        <translation>Un amigo puede jugar en la web de SudokuPad, que muestra las reglas y comprueba la respuesta. El enlace no lleva el progreso ni las opciones.</translation>
    </message>
    <message>
        <source>A friend plays on Nonet’s site, with nothing to install.</source>
        <translation>Un amigo juega en el sitio web de Nonet, sin instalar nada.</translation>
    </message>
    <message>
        <source>Whoever you share it with gets it as it is now.</source>
        <translation>Si lo compartes, lo recibirán tal como está ahora.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Only a friend who has installed Nonet can open this link. For anyone else, choose another.</source>
        <translation>Solo quien tenga Nonet instalado puede abrir este enlace. Para los demás, elige otra opción.</translation>
    </message>
    <message>
        <source>All three open the same thing.</source>
        <translation>Los tres abren lo mismo.</translation>
    </message>
</context>
<context>
    <name>ShuffleCommand</name>
    <message>
        <source>Disguises each puzzle as another with the same logic.</source>
        <translation>Transforma cada sudoku en otro con la misma lógica.</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>La misma N da los mismos sudokus en todas las plataformas.</translation>
    </message>
</context>
<context>
    <name>SiteField</name>
    <message>
        <source>Site address</source>
        <translation>Dirección del sitio web</translation>
    </message>
    <message>
        <source>Where Nonet is published for web browsers. Shared links and printed QR codes will lead there.</source>
        <translation>Donde está publicado Nonet para navegadores web. Los enlaces compartidos y los códigos QR impresos llevarán allí.</translation>
    </message>
    <message>
        <source>This was not saved. Type the http or https address of a Nonet site, such as %1</source>
        <translation>No se ha guardado. Escribe la dirección http o https de un sitio web de Nonet, como %1</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>Should the %1 in row %2, column %3 be %4?</source>
        <translation>¿El %1 de la fila %2, columna %3, debería ser un %4?</translation>
    </message>
    <message>
        <source>Should row %1, column %2 be empty?</source>
        <translation>¿La casilla de la fila %1, columna %2, debería estar vacía?</translation>
    </message>
    <message>
        <source>Does the %1 in row %2, column %3 belong in row %4, column %5?</source>
        <translation>¿El %1 de la fila %2, columna %3, va en la fila %4, columna %5?</translation>
    </message>
    <message>
        <source>Have the %1 and the %2 in row %3 changed places?</source>
        <translation>¿El %1 y el %2 de la fila %3 están intercambiados?</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the left?</source>
        <translation>¿Los números de la fila %1, a partir de la columna %2, van una casilla más a la izquierda?</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the right?</source>
        <translation>¿Los números de la fila %1, a partir de la columna %2, van una casilla más a la derecha?</translation>
    </message>
    <message>
        <source>That would leave one solution.</source>
        <translation>Así tendría una sola solución.</translation>
    </message>
    <message>
        <source>The likeliest slip is the %1 in row %2, column %3.</source>
        <translation>La errata más probable es el %1 de la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>The likeliest slips are the %1 in row %2, column %3 and the %4 in row %5, column %6.</source>
        <translation>Las erratas más probables son el %1 de la fila %2, columna %3, y el %4 de la fila %5, columna %6.</translation>
    </message>
    <message>
        <source>Another clue may be at fault instead.</source>
        <translation>El error también puede estar en otra condición.</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Solves each puzzle, and says whether the solution is unique.</source>
        <translation>Resuelve cada sudoku y dice si la solución es única.</translation>
    </message>
</context>
<context>
    <name>SpottingText</name>
    <message>
        <source>Run your eye along each row, column and box, and stop at any that has a single gap. Count from 1 to 9 until you reach the digit that is not there.</source>
        <translation>Recorre con la vista cada fila, columna y bloque, y detente donde solo haya un hueco. Cuenta del 1 al 9 hasta dar con el número que falta.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Take three boxes side by side: if two have it, the third has just one line left for it. A “single” is a digit that is certain, and this one is “hidden” because other digits seem to fit its cell too.</source>
        <translation>Empieza por un número que salga muchas veces. Mira tres bloques seguidos: si dos ya lo tienen, al tercero solo le queda una línea. Un «único» es un número seguro, y este es «oculto» porque parece que en su casilla cabrían otros.</translation>
    </message>
    <message>
        <source>When scanning gives nothing, pick a line with three or four gaps and name its missing digits. Try them in each gap: the crossing line and the box may rule out all but one.</source>
        <translation>Cuando el rastreo ya no dé nada, elige una línea con tres o cuatro huecos y di qué números le faltan. Pruébalos en cada hueco: la línea que lo cruza y el bloque quizá los descarten todos menos uno.</translation>
    </message>
    <message>
        <source>Select a written digit to light up its notes. In each box, ask whether they form one straight line. If so, follow that line out of the box. A candidate is “true” if it is its cell’s answer, and “false” if it is not.</source>
        <translation>Selecciona un número escrito para que se resalten sus notas. En cada bloque, mira si quedan en línea recta. Si es así, sigue la línea fuera del bloque. Un candidato es «cierto» si es la solución de su casilla, y «falso» si no lo es.</translation>
    </message>
    <message>
        <source>Light up one digit’s notes, and read each row and column in thirds. If only one third has the digit, look at the other six cells of that box.</source>
        <translation>Resalta las notas de un número y lee cada fila y columna por tercios. Si solo sale en un tercio, mira las otras seis casillas de ese bloque.</translation>
    </message>
    <message>
        <source>Each time you meet a cell with two notes, glance along its row, column and box for the same two. Twins that share both a line and a box clear both. “Naked” means that the cells have no other notes.</source>
        <translation>Cada vez que encuentres una casilla con dos notas, busca las mismas dos en su fila, columna y bloque. Si las gemelas comparten línea y bloque, limpian ambos. «Desnuda» significa que las casillas no tienen más notas.</translation>
    </message>
    <message>
        <source>Find two written digits that often stand in the same lines. Where those lines cross a box, both digits are shut out of the same cells. If just two cells are left, the pair is hiding among their other notes.</source>
        <translation>Busca dos números escritos que suelan estar en las mismas líneas. Donde esas líneas atraviesan un bloque, los dos quedan fuera de las mismas casillas. Si solo quedan dos, la pareja se esconde entre las demás notas.</translation>
    </message>
    <message>
        <source>In a row, column or box with five or more gaps, ignore every cell with four or more notes. Take two of the rest that have three digits between them, and look for a third that adds no new one.</source>
        <translation>En una fila, columna o bloque con cinco huecos o más, ignora las casillas de cuatro notas o más. Del resto, toma dos que reúnan tres números distintos y busca una tercera que no añada ninguno.</translation>
    </message>
    <message>
        <source>Try a row, column or box with seven or more gaps. Ignore every digit that has four or more places there. Of the rest, take two that cover three cells, and look for a third that stays inside them.</source>
        <translation>Prueba una fila, columna o bloque con siete huecos o más. Ignora los números que tengan allí cuatro posiciones o más. Del resto, toma dos que ocupen tres casillas y busca un tercero que no se salga de ellas.</translation>
    </message>
    <message>
        <source>Light up one digit, and find a row where it has exactly two places. Slide down those two columns, looking for another row with just the same two. Then try the columns. Patterns of this kind are called fish.</source>
        <translation>Resalta un número y busca una fila donde tenga exactamente dos posiciones. Baja por esas dos columnas buscando otra fila que solo tenga las mismas dos. Después prueba con las columnas. Los patrones de este tipo se llaman peces.</translation>
    </message>
    <message>
        <source>For one digit, list the rows where it has two or three places. Take two that cover three columns between them, and look for a third row that adds no new column. Then try the columns.</source>
        <translation>Para un número, apunta las filas donde tiene dos o tres posiciones. Toma dos que entre ambas ocupen tres columnas y busca una tercera fila que no añada ninguna. Después prueba con las columnas.</translation>
    </message>
    <message>
        <source>Start from a line where the digit has two places, and find a parallel line that would match but for extras in the box of one corner. Remove the digit only inside that box. That corner itself may be missing: the fish is then called sashimi, and works just the same.</source>
        <translation>Parte de una línea donde el número tenga dos posiciones y busca otra paralela que coincidiría de no ser por unos candidatos de más en el bloque de una esquina. Elimina el número solo dentro de ese bloque. Incluso puede faltar esa esquina: entonces el pez se llama sashimi, y funciona igual.</translation>
    </message>
    <message>
        <source>Look for three lines that nearly make a swordfish, and cover one box with your finger. If what is left fits three crossing lines, the fin is under your finger, and so is all that you can remove. As in a sashimi X-wing, the fin’s line may have just one other place.</source>
        <translation>Busca tres líneas que casi formen un pez espada y tapa un bloque con el dedo. Si lo que queda cabe en tres líneas transversales, bajo el dedo tienes la aleta y todo lo que puedes eliminar. Como en un ala X sashimi, la línea de la aleta puede tener solo otra posición.</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box are a strong link: if one is false, the other is true. Look for two parallel links, like an X-wing with one corner out of line. What you can remove lies in the boxes of the two tops.</source>
        <translation>Las dos únicas posiciones de un número en una fila, columna o bloque son un enlace fuerte: si una es falsa, la otra es cierta. Busca dos enlaces paralelos, como un ala X con una esquina desplazada. Lo que puedes eliminar está en los bloques de las dos cimas.</translation>
    </message>
    <message>
        <source>Find one digit’s strong links in rows, then in columns. Look for a box where one of each ends, in different cells. Follow both strings away from the box, and check the cell where their far ends’ lines cross.</source>
        <translation>Busca los enlaces fuertes de un número en las filas y luego en las columnas. Encuentra un bloque donde acabe uno de cada, en casillas distintas. Sigue los dos hilos hacia fuera y mira la casilla donde se cruzan las líneas de los otros extremos.</translation>
    </message>
    <message>
        <source>Look for a box where the digit’s notes make an L, a T or a cross. The four cells off those arms are the empty rectangle. Follow one arm out of the box until it meets a strong link, go to the link’s other end, and turn back towards the other arm’s line.</source>
        <translation>Busca un bloque donde las notas del número formen una L, una T o una cruz. Las cuatro casillas fuera de los brazos son el rectángulo vacío. Sigue un brazo fuera del bloque hasta dar con un enlace fuerte, ve al otro extremo del enlace y gira hacia la línea del otro brazo.</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Take one as the pivot, say 1 and 2. Among the cells that it sees, find a 1 and a 2 that have the same partner, such as 1 and 7, and 2 and 7. Those are the pincers, and 7 is Z.</source>
        <translation>Mira solo las casillas de dos notas. Toma una como pivote, por ejemplo con 1 y 2. Entre las casillas que ve, busca un 1 y un 2 con el mismo compañero, como 1 y 7, y 2 y 7. Son las pinzas, y el 7 es Z.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Find a cell in its box with two of them, and a cell in its row or column with another two. At most two cells see all three: the pivot’s neighbours in that line, inside its box.</source>
        <translation>Parte de una casilla con tres notas. Busca en su bloque una casilla que tenga dos de ellas, y en su fila o columna otra con otras dos. Como mucho dos casillas ven las tres: las vecinas del pivote en esa línea, dentro del bloque.</translation>
    </message>
    <message>
        <source>Find twin cells with two notes that do not see each other. Check first that some cell sees both and has one of their digits. Then light up the other digit, and look for a strong link with an end in sight of each twin.</source>
        <translation>Busca dos casillas gemelas de dos notas que no se vean. Comprueba primero que alguna casilla vea ambas y tenga uno de sus números. Luego resalta el otro número y busca un enlace fuerte con un extremo a la vista de cada gemela.</translation>
    </message>
    <message>
        <source>Find twin cells in one line, complete a rectangle in two boxes, and look at the corners’ extra notes.
Type 1: one corner has extras. It loses the pair.
Types 2 and 5: the extras are all one digit. Cells that see them all lose it.
Type 3: two corners’ extras act as one cell of a naked pair or triple, which clears its line or box.
Type 4: one digit of the pair has no other place in the line or box of the two corners with extras. They lose the other digit.</source>
        <translation>Busca dos casillas gemelas en una línea, completa un rectángulo en dos bloques y mira las notas de más de las esquinas.
Tipo 1: solo las tiene una esquina, que pierde la pareja.
Tipos 2 y 5: todas son el mismo número. Lo pierden las casillas que las ven todas.
Tipo 3: las de dos esquinas hacen de una sola casilla de una pareja o un trío desnudos, que limpia la línea o el bloque.
Tipo 4: un número de la pareja no tiene otro sitio en la línea o el bloque de las dos esquinas con notas de más. Estas pierden el otro número.</translation>
    </message>
    <message>
        <source>When nearly every cell has two notes, go to those with more. A note is extra if it appears three times in its row, column and box. A lone extra is true, so remove its cell’s other notes. With several, reason as in the unique rectangle’s types 2, 3 and 4.</source>
        <translation>Cuando casi todas las casillas tengan dos notas, ve a las que tienen más. Una nota está de más si sale tres veces en su fila, columna y bloque. Si solo hay una, es cierta: elimina las otras notas de su casilla. Si hay varias, razona como en los tipos 2, 3 y 4 del rectángulo único.</translation>
    </message>
    <message>
        <source>Light up one digit and find all its strong links. Suppose that one end is false, so the other is true. Hop to an end of another link that it sees, and repeat: false, true, false, true. At each “true”, look for a note that sees both it and the start.</source>
        <translation>Resalta un número y encuentra todos sus enlaces fuertes. Supón que un extremo es falso: el otro será cierto. Salta a un extremo de otro enlace que este vea, y repite: falso, cierto, falso, cierto. En cada «cierto», busca una nota que lo vea y que también vea el inicio.</translation>
    </message>
    <message>
        <source>Pick a cell with two notes, and suppose that it is not one of them, Z. Follow what that forces through other cells with two notes. Whenever one becomes Z, look for a Z that sees both it and the start.</source>
        <translation>Elige una casilla de dos notas y supón que no es una de ellas, Z. Sigue las consecuencias en otras casillas de dos notas. Cada vez que una sea Z, busca una Z que la vea y que también vea el inicio.</translation>
    </message>
    <message>
        <source>Start with the cages of one cell, whose sum is their digit. After each digit that you write, count the gaps in its cage before you look anywhere else.</source>
        <translation>Empieza por las jaulas de una sola casilla, donde la suma es el número. Tras cada número que escribas, cuenta los huecos de su jaula antes de mirar en otro sitio.</translation>
    </message>
    <message>
        <source>A combination is a set of digits that makes a cage’s sum. Learn the sums that have only one: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. What is left of a part-filled cage counts too.</source>
        <translation>Una combinación es un conjunto de números que da la suma de una jaula. Aprende las sumas que solo tienen una: 3, 4, 16 y 17 en dos casillas; 6, 7, 23 y 24 en tres; 10, 11, 29 y 30 en cuatro. También vale para lo que queda de una jaula a medio llenar.</translation>
    </message>
    <message>
        <source>Take cages with two or three gaps first. Drop each combination that needs a digit which none of the gaps can hold. An even sum in two cells never uses its half: 10 cannot be 5+5.</source>
        <translation>Empieza por las jaulas con dos o tres huecos. Descarta cada combinación que necesite un número que no quepa en ningún hueco. Una suma par en dos casillas nunca usa su mitad: 10 no puede ser 5+5.</translation>
    </message>
    <message>
        <source>Trace the border of each box, and of the outer rows and columns. Look for one that only a single cage crosses, with just one cell on the inside. Add up the other cages, and take the total from 45.</source>
        <translation>Recorre el borde de cada bloque, y de las filas y columnas exteriores. Busca uno atravesado por una sola jaula, con una sola casilla dentro. Suma las demás jaulas y resta el total de 45.</translation>
    </message>
    <message>
        <source>Trace the same borders as for an innie, but look for a cage with just one cell on the outside. Add up all the cages, that one included, and take 45 away. A cell that is filled already does not count as sticking out: subtract its digit.</source>
        <translation>Recorre los mismos bordes que para una casilla interior, pero busca una jaula con una sola casilla fuera. Suma todas las jaulas, esa incluida, y resta 45. Una casilla ya llena no cuenta como saliente: resta su número.</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves more than one cell, do not give up. Treat the leftover cells as a cage of their own, work out its sum, and list its combinations.</source>
        <translation>Cuando la regla del 45 deje más de una casilla, no te rindas. Trata las casillas sobrantes como una jaula más, calcula su suma y haz la lista de sus combinaciones.</translation>
    </message>
    <message>
        <source>Strong links are of two kinds: a cell with two notes, and a digit with two places. Start where they are plentiful, suppose that one end is false, and use either kind. If the ends are different digits in cells that see each other, each cell loses the other’s digit.</source>
        <translation>Hay dos clases de enlace fuerte: una casilla con dos notas y un número con dos posiciones. Empieza donde abunden, supón que un extremo es falso y usa ambas clases. Si los extremos son números distintos en casillas que se ven, cada casilla pierde el número de la otra.</translation>
    </message>
    <message>
        <source>Suppose a candidate that leaves many cells with two notes and many digits with two places. Write down what follows, and then look for ordinary chains among what is left, as if it were a new puzzle.</source>
        <translation>Supón un candidato que deje muchas casillas con dos notas y muchos números con dos sitios. Apunta lo que se deduce y busca cadenas normales en lo que queda, como si fuera un sudoku nuevo.</translation>
    </message>
    <message>
        <source>Lay a ruler across the board, after the second, third or fourth line from an edge. Look for a place where only a few cells stick out beyond it. Compare them with the cells that reach in, starting from any written digit.</source>
        <translation>Pon una regla sobre el tablero, tras la segunda, tercera o cuarta línea desde un borde. Busca dónde se salen solo unas pocas casillas. Compáralas con las que entran, empezando por cualquier número escrito.</translation>
    </message>
    <message>
        <source>Whenever you write a digit, look for the same one, also yours, in a neighbouring box of the same band or stack. If a third corner of their rectangle is yours too, its digit cannot go in the fourth.</source>
        <translation>Cada vez que escribas un número, busca otro igual, también tuyo, en otro bloque de la misma franja. Si una tercera esquina de su rectángulo también es tuya, su número no puede ir en la cuarta.</translation>
    </message>
    <message>
        <source>Start from two cells with two notes each and no digit in common, one in a box and one in a line through it. Then check whether the empty cells where the two cross have just those four digits, or one more for a third cell.</source>
        <translation>Empieza por dos casillas de dos notas sin ningún número en común, una en un bloque y otra en una línea que lo cruce. Luego mira si las casillas vacías del cruce tienen solo esos cuatro números, o uno más si son tres.</translation>
    </message>
    <message>
        <source>Light up one digit, and find two rows that nearly make a swordfish. In place of a third row, try a box whose places lie in the same columns. Then try it with rows and columns swapped.</source>
        <translation>Ilumina un número y busca dos filas que casi formen un pez espada. En lugar de una tercera fila, prueba un bloque cuyos sitios estén en las mismas columnas. Luego pruébalo intercambiando filas y columnas.</translation>
    </message>
    <message>
        <source>Light up one digit, and take a row and a column where it has few places. A box where both have places covers those at once. Add a third line or box, and try to cover all that is left with two more.</source>
        <translation>Ilumina un número y elige una fila y una columna donde tenga pocos sitios. Un bloque donde ambas tengan sitios los cubre a la vez. Añade una tercera línea o bloque, e intenta cubrir todo lo que queda con dos más.</translation>
    </message>
    <message>
        <source>Light up a digit with many strong links. Give one place a colour, its partners the other, and go on until no link is left. Look first for a colour that is twice in a line or box, and then for notes that see both.</source>
        <translation>Ilumina un número con muchos enlaces fuertes. Da un color a un sitio y el otro a sus parejas, y sigue hasta que no quede ningún enlace. Busca primero un color repetido en una línea o un bloque, y luego notas que vean los dos.</translation>
    </message>
    <message>
        <source>When one network gives nothing, leave its colours on and start another with two new ones. Look for a line or box that has a cell of each network, and then check what the two opposite colours see together.</source>
        <translation>Cuando una red no dé nada, deja sus colores y empieza otra con dos nuevos. Busca una línea o un bloque con una casilla de cada red, y luego mira qué ven a la vez los dos colores opuestos.</translation>
    </message>
    <message>
        <source>Start where cells with two notes are plentiful, and colour single candidates. Each time you colour one, ask two things: has its cell just one other note, and has its digit just one other place in a line or box?</source>
        <translation>Empieza donde abunden las casillas de dos notas, y colorea candidatos sueltos. Cada vez que colorees uno, hazte dos preguntas: ¿tiene su casilla solo otra nota? ¿Tiene su número solo otro sitio en una línea o un bloque?</translation>
    </message>
    <message>
        <source>The smallest sets are the easiest: a cell with two notes, or two cells with three. Find two sets with two digits in common. Check that all the places of one of those see each other, and then look for notes that see all those of the other.</source>
        <translation>Los conjuntos más pequeños son los más fáciles: una casilla con dos notas, o dos casillas con tres. Busca dos conjuntos con dos números en común. Comprueba que todos los sitios de uno de ellos se vean entre sí, y luego busca notas que vean todos los del otro.</translation>
    </message>
    <message>
        <source>Follow an XY-chain until it runs out of cells with two notes. Then look for two or three cells that the last digit would turn into a naked pair or triple, and carry on from one of its digits.</source>
        <translation>Sigue una cadena XY hasta que se acaben las casillas de dos notas. Entonces busca dos o tres casillas que el último número convertiría en una pareja o un trío desnudo, y sigue desde uno de sus números.</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. Try each in turn, and see which single, naked pair or triple it would make nearby. If one digit is in all three results, look for a note that sees all its places in them.</source>
        <translation>Elige una casilla de tres notas. Pruébalas una por una, y mira qué número suelto, pareja o trío formaría cada una cerca. Si un número sale en los tres resultados, busca una nota que vea todos sus sitios.</translation>
    </message>
    <message>
        <source>When a chain stops because a digit has three or four places in a line, see whether they fall in just two boxes. In a box, see whether they fall in just two lines. If so, one part being false makes the other true.</source>
        <translation>Cuando una cadena se pare porque un número tiene tres o cuatro sitios en una línea, mira si caen solo en dos bloques. En un bloque, mira si caen solo en dos líneas. Si es así, cuando una parte es falsa, la otra es cierta.</translation>
    </message>
    <message>
        <source>Each time a chain reaches a true node, check whether that rules out its start. If so, do not stop at the ends: go back over every weak link, since each may clear a line, a box or a cell.</source>
        <translation>Cada vez que una cadena llegue a un nodo cierto, mira si este descarta su inicio. Si es así, no te quedes en los extremos: repasa todos los enlaces débiles, porque cada uno puede limpiar una línea, un bloque o una casilla.</translation>
    </message>
    <message>
        <source>Before you start, find the places where two cells have three notes between them. When a chain takes one of the three from both cells, they become a naked pair, and the chain can go on from either digit.</source>
        <translation>Antes de empezar, busca dónde dos casillas tienen tres notas entre las dos. Cuando una cadena les quita una, se convierten en una pareja, y la cadena puede seguir desde cualquiera de los dos números.</translation>
    </message>
    <message>
        <source>Start from one digit of a set, and try to lead a chain round to another digit of the same set. If it closes, clear each weak link first, and then each set’s digits that the loop does not use.</source>
        <translation>Empieza por un número de un conjunto, e intenta llevar una cadena hasta otro número del mismo conjunto. Si se cierra, limpia primero cada enlace débil, y luego los números de cada conjunto que el bucle no usa.</translation>
    </message>
    <message>
        <source>The middle set is easiest to find where it is one cell with two notes. For each of its two digits, look for a set whose places for that digit all see the middle set’s. Then compare the other digits of the two outer sets.</source>
        <translation>El conjunto central es más fácil de encontrar cuando es una sola casilla de dos notas. Para cada uno de sus dos números, busca un conjunto donde todos los sitios de ese número vean los del conjunto central. Luego compara los demás números de los dos conjuntos exteriores.</translation>
    </message>
</context>
<context>
    <name>StageBar</name>
    <message>
        <source>See it</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Juega</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completado</translation>
    </message>
</context>
<context>
    <name>StageButton</name>
    <message>
        <source>Preparing the puzzle…</source>
        <translation>Preparando el sudoku…</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Empezar la lección</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>Ver un ejemplo</translation>
    </message>
    <message>
        <source>Finish a step</source>
        <translation>Terminar un paso</translation>
    </message>
    <message>
        <source>Find it yourself</source>
        <translation>Búscalo tú</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Jugar un sudoku</translation>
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
            <numerusform>%n enlace</numerusform>
            <numerusform>%n enlaces</numerusform>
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
        <translation>f%1</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Wrong digit</source>
        <translation>Número incorrecto</translation>
    </message>
    <message>
        <source>Missing note</source>
        <translation>Falta una nota</translation>
    </message>
    <message>
        <source>Found by search</source>
        <translation>Hallado por búsqueda</translation>
    </message>
    <message>
        <source>Nothing left to solve</source>
        <translation>No queda nada por resolver</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Some of your digits are wrong. One of them is in %1.</source>
        <translation>Algunos de tus números son incorrectos. Hay uno en %1.</translation>
    </message>
    <message>
        <source>One of your digits in %1 is wrong.</source>
        <translation>Uno de tus números en %1 es incorrecto.</translation>
    </message>
    <message>
        <source>Check your notes in %1: a cell is missing its true digit.</source>
        <translation>Revisa tus notas en %1: en una casilla falta el número que va ahí.</translation>
    </message>
    <message>
        <source>There are several solutions from here, so you will have to choose. A search can suggest a digit in %1.</source>
        <translation>A partir de aquí hay varias soluciones, así que tendrás que elegir. Una búsqueda puede sugerir un número en %1.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with your digits in %1.</source>
        <translation>El sudoku no se puede terminar con los números que has puesto en %1.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with the digit %1 in %2.</source>
        <translation>El sudoku no se puede terminar con el número %1 en %2.</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digits that belong there.</source>
        <translation>Las notas de %1 no incluyen los números que van ahí.</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digit that belongs there.</source>
        <translation>Las notas de %1 no incluyen el número que va ahí.</translation>
    </message>
    <message>
        <source>No technique applies. A search through all possibilities shows that %1 is %2.</source>
        <translation>No se puede aplicar ninguna técnica. Una búsqueda entre todas las posibilidades muestra que %1 es %2.</translation>
    </message>
    <message>
        <source>Logic cannot choose between several solutions. In one of them, found by search, %1 is %2.</source>
        <translation>La lógica no puede elegir entre varias soluciones. En una de ellas, hallada por búsqueda, %1 es %2.</translation>
    </message>
    <message>
        <source>Every cell is filled in correctly.</source>
        <translation>Todas las casillas son correctas.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its givens.</source>
        <translation>Este sudoku no tiene solución, así que ninguna pista puede ayudar. Revisa sus números iniciales.</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <translation>Borra %1.</translation>
    </message>
    <message>
        <source>Note every possible digit in %1 again.</source>
        <translation>Vuelve a anotar todos los números posibles en %1.</translation>
    </message>
    <message>
        <source>Find the pattern, and remove the notes that it rules out.</source>
        <translation>Encuentra el patrón y elimina las notas que descarta.</translation>
    </message>
    <message>
        <source>Find the digit that this technique reveals, and write it in.</source>
        <translation>Encuentra el número que revela esta técnica y escríbelo.</translation>
    </message>
    <message>
        <source>Nothing wrong so far, but there is more to find.</source>
        <translation>De momento todo es correcto, pero aún falta algo.</translation>
    </message>
    <message>
        <source>That is true, but it does not follow from this technique.</source>
        <translation>Es cierto, pero no se deduce de esta técnica.</translation>
    </message>
    <message>
        <source>That does not agree with the solution. Try again.</source>
        <translation>Eso no coincide con la solución. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Look at %1: it is almost full.</source>
        <translation>Fíjate en %1: casi no quedan casillas vacías.</translation>
    </message>
    <message>
        <source>Look at %1: one digit has only one place left there.</source>
        <translation>Fíjate en %1: hay un número que solo cabe en un sitio.</translation>
    </message>
    <message>
        <source>Look in %1 for a cell where only one digit fits.</source>
        <translation>Busca en %1 una casilla donde solo quepa un número.</translation>
    </message>
    <message>
        <source>Look in %1 for %2 cells that have only %2 candidates between them.</source>
        <translation>En %1, busca %2 casillas que solo tengan %2 candidatos entre todas.</translation>
    </message>
    <message>
        <source>Look in %1 for %2 digits that fit in only %2 cells.</source>
        <translation>En %1, busca %2 números que solo quepan en %2 casillas.</translation>
    </message>
    <message>
        <source>Colour the strong links of the digit %1, starting from %2.</source>
        <translation>Colorea los enlaces fuertes del número %1, empezando por %2.</translation>
    </message>
    <message>
        <source>Look at %1 and the cells with two candidates that it sees.</source>
        <translation>Fíjate en %1 y en las casillas de dos candidatos que comparten con ella fila, columna o bloque.</translation>
    </message>
    <message>
        <source>Look for two cells that have only the candidates %1.</source>
        <translation>Busca dos casillas que solo tengan los candidatos %1.</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for a group of cells with one candidate more than it has cells.</source>
        <translation>Fíjate en %1 y busca en %2 un grupo de casillas con un candidato más que casillas.</translation>
    </message>
    <message>
        <source>Look at the cells where the candidates %1 appear together.</source>
        <translation>Fíjate en las casillas donde los candidatos %1 aparecen juntos.</translation>
    </message>
    <message>
        <source>Almost every empty cell has two candidates. Look for those with more.</source>
        <translation>Casi todas las casillas vacías tienen dos candidatos. Busca las que tienen más.</translation>
    </message>
    <message>
        <source>Think about which digits %1 can take together.</source>
        <translation>Piensa qué números pueden ir a la vez en %1.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>Mira dónde puede ir el número %1 en %2.</translation>
    </message>
    <message>
        <source>Make a supposition about the digit %1 in %2, and see where it leads.</source>
        <translation>Haz una hipótesis sobre el %1 en %2 y mira adónde te lleva.</translation>
    </message>
    <message>
        <source>Look for a chain that starts from the candidate %1 in %2.</source>
        <translation>Busca una cadena que empiece en el candidato %1 de %2.</translation>
    </message>
    <message>
        <source>Try each candidate of %1 in turn.</source>
        <translation>Prueba uno por uno los candidatos de %1.</translation>
    </message>
    <message>
        <source>Try each place for the digit %1 in %2 in turn.</source>
        <translation>Prueba una por una las posiciones del número %1 en %2.</translation>
    </message>
    <message>
        <source>Write %1 in row %2, column %3.</source>
        <translation>Escribe el número %1 en la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>Remove the candidate %1 from %2.</source>
        <translation>Elimina el candidato %1 de %2.</translation>
    </message>
    <message>
        <source>Remove the candidates %1 from %2.</source>
        <translation>Elimina los candidatos %1 de %2.</translation>
    </message>
    <message>
        <source>If %1 is %2, it is not %3.</source>
        <translation>Si %1 es %2, no es %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2 either, only %3 is left for it.</source>
        <translation>Si %1 tampoco es %2, solo puede ser %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2, it must be %3.</source>
        <translation>Si %1 no es %2, tiene que ser %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2 either, its last place in %4 is %3.</source>
        <translation>Si el %1 tampoco va en %2, en %4 ya solo puede ir en %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, then %4 must have it in %3.</source>
        <translation>Si el %1 no va en %2, en %4 solo puede ir en %3.</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, and only the digit %3 is missing there.</source>
        <translation>En %2 solo queda libre %1, y solo falta el %3.</translation>
    </message>
    <message>
        <source>The cell %1 sees every digit but %2 in its row, column and box.</source>
        <translation>En la fila, la columna y el bloque de %1 ya están todos los números menos el %2.</translation>
    </message>
    <message>
        <source>The only candidate left in %1 is %2.</source>
        <translation>En %1 solo queda el candidato %2.</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2, and %3 is the only cell that still has it as a candidate.</source>
        <translation>En %2 tiene que haber un %1, y %3 es la única que aún lo tiene como candidato.</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2. Every empty cell there except %3 already sees it in %4.</source>
        <translation>En %2 tiene que haber un %1. Salvo %3, todas sus casillas vacías quedan descartadas por el %1 de %4.</translation>
    </message>
    <message>
        <source>That leaves %1 as the only place for the digit %2 in %3.</source>
        <translation>Así, en %3 el %2 solo puede ir en %1.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all those cells, which leaves no room there for any other digit.</source>
        <translation>En %1, los números %2 solo caben en %3. Las ocupan todas, así que ahí no queda sitio para ningún otro número.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, apart from the fin in %4. Either the fin is true, or the fish clears the digit from the rest of those lines. A cell on them that sees the whole fin loses it both ways.</source>
        <translation>En %1, el %2 solo puede ir en %3, salvo por la aleta de %4. O va en la aleta, o el pez lo descarta del resto de esas líneas. En los dos casos queda descartado de las casillas de esas líneas que vean toda la aleta.</translation>
    </message>
    <message>
        <source>The digit %1 has just two options in each of %2, and they are linked: if it is not in %3, it must be in %4. So a cell that sees %5 cannot have it.</source>
        <translation>El número %1 solo tiene dos opciones en cada una de estas zonas: %2. Las opciones están enlazadas: si no está en %3, tiene que estar en %4. Por tanto, una casilla que vea %5 no puede tenerlo.</translation>
    </message>
    <message>
        <source>Strong links split the digit %1 into two colours: it is either in all of %2, or in all of %3.</source>
        <translation>Los enlaces fuertes dividen el número %1 en dos colores: o está en todas las casillas de uno (%2), o en todas las del otro (%3).</translation>
    </message>
    <message>
        <source>The first colour would put it twice in %1, so that colour is false.</source>
        <translation>El primer color lo pondría dos veces en %1, así que ese color es falso.</translation>
    </message>
    <message>
        <source>A cell that sees both colours cannot have it.</source>
        <translation>Una casilla que vea ambos colores no puede tenerlo.</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. So a cell that sees both %3 and %5 cannot be %6.</source>
        <translation>Si %1 es %2, %3 es %6. Si es %4, %5 es %6. Por tanto, una casilla que vea %3 y %5 no puede ser %6.</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise it is %6 itself. So a cell that sees all three cannot be %6.</source>
        <translation>Si %1 es %2, %3 es %6. Si es %4, %5 es %6. Si no, ella misma es %6. Por tanto, una casilla que vea las tres no puede ser %6.</translation>
    </message>
    <message>
        <source>Two groups each have one candidate to spare: %1 with %2, and %3 with %4.</source>
        <translation>Hay dos grupos con un solo candidato de sobra cada uno: %1 con %2, y %3 con %4.</translation>
    </message>
    <message>
        <source>Neither of the digits %1 can be in both groups, so each group takes one and needs all its other digits too. A cell that sees all the places left for one of these digits cannot have it.</source>
        <translation>Ninguno de los números %1 puede estar en ambos grupos, así que cada grupo toma uno y necesita también todos sus demás candidatos. Una casilla que vea todas las posiciones que le quedan a uno de estos números no puede tenerlo.</translation>
    </message>
    <message>
        <source>Only one group can have the digit %1, because its places in the two see each other. The other group needs all its remaining digits.</source>
        <translation>Solo un grupo puede tener el número %1, porque sus posiciones en los dos se ven entre sí. El otro grupo necesita todos los números que le quedan.</translation>
    </message>
    <message>
        <source>So the digit %1 is in %2, and a cell that sees them all cannot have it.</source>
        <translation>Por tanto, el número %1 está en %2, y una casilla que las vea todas no puede tenerlo.</translation>
    </message>
    <message>
        <source>If %1 were %2, nothing would fit in %3: each of its candidates would either clash with that digit or leave nothing for %4.</source>
        <translation>Si %1 fuera %2, en %3 no cabría nada: cada candidato chocaría con ese número o dejaría sin opciones a %4.</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each appearing twice in its row, column and box. Such a grid never has exactly one solution.</source>
        <translation>Sin los candidatos adicionales de %1, cada casilla vacía tendría dos, y cada uno aparecería dos veces en su fila, columna y bloque. Una cuadrícula así nunca tiene una única solución.</translation>
    </message>
    <message>
        <source>If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>Si en %1 solo hubiera los números %2, se podrían intercambiar y saldría una segunda solución. Este sudoku solo tiene una.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>Por tanto, %1 tiene que ser %2.</translation>
    </message>
    <message>
        <source>So %1 takes an extra candidate, and together with %2 uses up the digits %3 in %4.</source>
        <translation>Por tanto, %1 lleva un candidato adicional y, junto con %2, acapara los números %3 en %4.</translation>
    </message>
    <message>
        <source>In %1 the digit %2 must be in %3, so the other of the two has to take an extra candidate.</source>
        <translation>En %1, el número %2 tiene que estar en %3, así que la otra de las dos tiene que llevar un candidato adicional.</translation>
    </message>
    <message>
        <source>The digit %1 must take two opposite corners, and putting it in %2 would force just that pattern.</source>
        <translation>El %1 tiene que ocupar dos esquinas opuestas, y si fuera en %2 se formaría justo ese patrón.</translation>
    </message>
    <message>
        <source>In %1 the digit %2 fits only in these corners, so the digit %4 in %3 would force just that pattern.</source>
        <translation>En %1, el %2 solo cabe en estas esquinas, así que si %3 fuera %4 se formaría justo ese patrón.</translation>
    </message>
    <message>
        <source>Strong and weak links alternate in a closed loop through %1. So each weak link has exactly one true end, and a candidate that conflicts with both its ends is false.</source>
        <translation>Los enlaces fuertes y débiles se alternan en un bucle cerrado que pasa por %1. Por tanto, cada enlace débil tiene exactamente un extremo cierto, y un candidato incompatible con ambos extremos es falso.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. The chain comes round to show that it is %2 after all, so the supposition is impossible.</source>
        <translation>Supón que %1 no es %2. La cadena da la vuelta y muestra que sí es %2, así que la suposición es imposible.</translation>
    </message>
    <message>
        <source>If %1 is not %2, the chain shows that %3 is %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>Si %1 no es %2, la cadena hace que %3 sea %4. Por tanto, al menos una de las dos cosas es cierta, y un candidato incompatible con ambas es falso.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>Supón que %1 no es %2. Se deduce a la vez que %3 es %4 y que no lo es, lo cual es imposible.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>Supón que %1 es %2. Se deduce a la vez que %3 es %4 y que no lo es, lo cual es imposible.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must be in %3.</source>
        <translation>En %1, el número %2 tiene que estar en %3.</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is %2.</source>
        <translation>En todos los casos, una cadena muestra que %1 es %2.</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is not %2.</source>
        <translation>En todos los casos, una cadena muestra que %1 no es %2.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <extracomment>The number or letter of one case of a forcing chain, and the whole sentence that opens it.</extracomment>
        <translation>Caso %1: %2</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share %4.</source>
        <translation>Si el %1 va en %2, no puede ir en %3, porque se repetiría en %4.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each row puts it in a different column, so those columns cannot have it anywhere else.</source>
        <translation>En %1, el %2 solo puede ir en %3. A cada fila le toca una columna distinta, así que queda descartado del resto de esas columnas.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each column puts it in a different row, so those rows cannot have it anywhere else.</source>
        <translation>En %1, el %2 solo puede ir en %3. A cada columna le toca una fila distinta, así que queda descartado del resto de esas filas.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. In every case it is in %4, which cannot have it anywhere else.</source>
        <translation>En %1, el %2 solo cabe en %3. Vaya donde vaya, queda en %4, donde ya no puede ir en ninguna otra casilla.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its cages and any givens.</source>
        <translation>Este sudoku no tiene solución, así que ninguna pista puede ayudar. Revisa sus jaulas y sus números iniciales, si los tiene.</translation>
    </message>
    <message>
        <source>The cell %1 already sees every digit but %2.</source>
        <translation>En %1 ya están descartados todos los números menos el %2.</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each with just two places wherever it must appear once. Such a grid never has exactly one solution.</source>
        <translation>Sin los candidatos adicionales de %1, cada casilla vacía tendría dos, y cada uno tendría solo dos posiciones allí donde debe aparecer una vez. Una cuadrícula así nunca tiene una única solución.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, no way left to fill its cage puts %4 in %3.</source>
        <translation>Si %1 ya no es %2, no queda ninguna forma de rellenar su jaula con el número %4 en %3.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its rules and any givens.</source>
        <translation>Este sudoku no tiene solución, así que ninguna pista puede ayudar. Revisa sus reglas y sus números iniciales, si los tiene.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they see each other.</source>
        <translation>Si el número %1 está en %2, no está en %3, porque se ven entre sí.</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>Escribe el %1 en %2.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the struck candidate(s).</source>
        <translation>
            <numerusform>Elimina el candidato tachado.</numerusform>
            <numerusform>Elimina los candidatos tachados.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, the digit %2 is either in %3 or in %4, so those take opposite colours.</source>
        <translation>En %1, el %2 va o en %3 o en %4, así que llevan colores opuestos.</translation>
    </message>
    <message>
        <source>Each solid arrow joins the only two places for the digit %1 in an outlined area.</source>
        <translation>Cada flecha continua une los dos únicos sitios del %1 en una zona enmarcada.</translation>
    </message>
    <message>
        <source>If one green end is not %1, the other is, so a cell that sees both cannot be %1.</source>
        <translation>Si un extremo verde no es %1, lo es el otro, así que una casilla que vea los dos no puede ser %1.</translation>
    </message>
    <message>
        <source>The ringed digits rule out everything but %1 in the yellow cell.</source>
        <translation>Los números rodeados lo descartan todo en la casilla amarilla, salvo el %1.</translation>
    </message>
    <message>
        <source>This %1 leaves %2 just one place for its own %1: the yellow cell.</source>
        <translation>Este %1 solo deja un sitio para el %1 en %2: la casilla amarilla.</translation>
    </message>
    <message>
        <source>These two %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>Estos dos %1 solo dejan un sitio para el %1 en %2: la casilla amarilla.</translation>
    </message>
    <message>
        <source>These three %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>Estos tres %1 solo dejan un sitio para el %1 en %2: la casilla amarilla.</translation>
    </message>
    <message>
        <source>The ringed %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>Los %1 rodeados solo dejan un sitio para el %1 en %2: la casilla amarilla.</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. So a cell that sees both green cells cannot be %3.</source>
        <translation>Si la casilla azul es %1, una de las verdes es %3. Si es %2, lo es la otra. Por tanto, una casilla que vea las dos verdes no puede ser %3.</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. Otherwise it is %3 itself. So a cell that sees all three cannot be %3.</source>
        <translation>Si la casilla azul es %1, una de las verdes es %3. Si es %2, lo es la otra. Si no, ella misma es %3. Por tanto, una casilla que vea las tres no puede ser %3.</translation>
    </message>
    <message>
        <source>So one of the %1s on a diamond is true, and a cell that sees them all cannot be %1.</source>
        <translation>Por tanto, alguno de los %1 marcados con un rombo es cierto, y una casilla que los vea todos no puede ser %1.</translation>
    </message>
    <message>
        <source>Cells framed together are a group, which counts as one place.</source>
        <translation>Las casillas que comparten contorno son un grupo, y cuentan como un solo sitio.</translation>
    </message>
    <message>
        <source>The cells %1 are a group, which counts as one option.</source>
        <translation>Las casillas %1 son un grupo, y cuentan como una sola opción.</translation>
    </message>
    <message>
        <source>Between them, %1 have only the candidates %2, so they use them all up. Those digits can go nowhere else in %3.</source>
        <translation>En conjunto, %1 solo tienen los candidatos %2, así que se los reparten. Por tanto, en %3 esos números no pueden ir en ninguna otra casilla.</translation>
    </message>
    <message>
        <source>Here %1 are each %2 or %3. If both were %2, that digit would have no place in %4. So one of them is %3, and a cell that sees both cannot be.</source>
        <translation>Aquí %1 solo pueden ser %2 o %3. Si las dos fueran %2, ese número no cabría en %4. Por tanto, una es %3, y una casilla que vea las dos no puede serlo.</translation>
    </message>
    <message>
        <source>The blue group (%1) and the green group (%2) each have one candidate to spare.</source>
        <translation>Tanto al grupo azul (%1) como al verde (%2) les sobra un solo candidato.</translation>
    </message>
    <message numerus="yes">
        <source>the other marked cell(s)</source>
        <translation>
            <numerusform>la otra casilla marcada</numerusform>
            <numerusform>las otras casillas marcadas</numerusform>
        </translation>
    </message>
    <message>
        <source>One way or another, %1 must be %2.</source>
        <translation>Sea como sea, %1 tiene que ser %2.</translation>
    </message>
    <message>
        <source>Each case has its own colour and letter.</source>
        <translation>Cada caso tiene su color y su letra.</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sin pistas</translation>
    </message>
    <message>
        <source>Once %1 is not %2, only %5 are left for %6, a naked pair in %7. So %3 is not %4.</source>
        <translation>Si %1 ya no es %2, solo quedan %5 para %6, una pareja desnuda en %7. Por tanto, %3 no es %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digits %5 fit only in %6, a hidden pair in %7. So %3 is not %4.</source>
        <translation>Si %1 ya no es %2, los números %5 solo caben en %6, una pareja oculta en %7. Por tanto, %3 no es %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7, an X-wing. So %3 is not %4.</source>
        <translation>Si %1 ya no es %2, en %7 el %5 solo puede ir en %6, un ala X. Por tanto, %3 no es %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7. Since %3 sees them all, it is not %4.</source>
        <translation>Si %1 ya no es %2, en %7 el %5 solo puede ir en %6. Como %3 las ve todas, no es %4.</translation>
    </message>
    <message>
        <source>Only %2 and %3 fit in %1, so those take opposite colours.</source>
        <translation>En %1 solo caben %2 y %3, así que toman colores opuestos.</translation>
    </message>
    <message>
        <source>Look at which regions stick out, and which reach in, in %1.</source>
        <translation>Mira en %1 qué regiones se salen y cuáles entran.</translation>
    </message>
    <message>
        <source>Colour two networks of strong links of the digit %1, starting from %2.</source>
        <translation>Colorea dos redes de enlaces fuertes del número %1, empezando por %2.</translation>
    </message>
    <message>
        <source>Colour strong links, in cells and between them, starting from the candidate %1 in %2.</source>
        <translation>Colorea los enlaces fuertes, dentro de las casillas y entre ellas, empezando por el candidato %1 de %2.</translation>
    </message>
    <message>
        <source>Look at %1: a rectangle without a given.</source>
        <translation>Fíjate en %1: un rectángulo sin ningún número inicial.</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for cells with the same candidates.</source>
        <translation>Fíjate en %1 y busca en %2 casillas con los mismos candidatos.</translation>
    </message>
    <message>
        <source>Look for almost locked sets that are linked one to the next, starting from %1.</source>
        <translation>Busca conjuntos casi bloqueados enlazados uno tras otro, empezando por %1.</translation>
    </message>
    <message>
        <source>Every digit appears %1 times in %2, and as often in %3. Leave out the cells that they share, and the digits in %4 must be the same as those in %5.</source>
        <translation>Cada número aparece %1 veces en %2, y otras tantas en %3. Sin las casillas comunes, los números de %4 tienen que ser los mismos que los de %5.</translation>
    </message>
    <message>
        <source>No %1 can go in %2, so none can go in %3.</source>
        <translation>En %2 no puede ir ningún %1, así que tampoco en %3.</translation>
    </message>
    <message>
        <source>The digit %1 is in %2, and has just one place left on the other side.</source>
        <translation>El %1 está en %2, y en el otro lado solo le queda un sitio.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and all its places there lie in %4. Those have room for only %3, so they cannot have it anywhere else.</source>
        <translation>En %1, el %2 tiene que aparecer %3 veces, y todos sus sitios están en %4. Ahí solo caben %3, así que no puede ir en ningún otro sitio.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and but for the fin in %5, all its places there lie in %4. Either the fin is true, or those have no room for the digit anywhere else. A cell in them that sees the whole fin loses it both ways.</source>
        <translation>En %1, el %2 tiene que aparecer %3 veces y, salvo por la aleta de %5, todos sus sitios están en %4. O va en la aleta, o ahí no cabe en ningún otro sitio. En los dos casos lo pierden las casillas de ahí que vean toda la aleta.</translation>
    </message>
    <message>
        <source>A candidate in two of the areas that need the digit would serve both, so it counts as a fin.</source>
        <translation>Un candidato que está en dos de las zonas que necesitan el número serviría para ambas, así que cuenta como aleta.</translation>
    </message>
    <message>
        <source>A candidate of the fish that would use up two of the covering areas goes too.</source>
        <translation>También cae el candidato del pez que agotaría dos de las zonas que lo cubren.</translation>
    </message>
    <message>
        <source>Strong links make a blue and a green network of the digit %1. In each, either all the discs are true or all the diamonds.</source>
        <translation>Los enlaces fuertes del %1 forman una red azul y otra verde. En cada una, o son ciertos todos los círculos, o todos los rombos.</translation>
    </message>
    <message>
        <source>In %1, the blue network’s discs meet both a disc and a diamond of the green one. One of those is true, so the blue network’s discs are false.</source>
        <translation>En %1, los círculos de la red azul coinciden con un círculo y con un rombo de la verde. Uno de los dos es cierto, así que los círculos de la red azul son falsos.</translation>
    </message>
    <message>
        <source>Discs of both networks meet in %1, so at least one network’s diamonds are true. A cell that sees a diamond of each cannot be %2.</source>
        <translation>Hay círculos de las dos redes en %1, así que los rombos de al menos una son ciertos. Una casilla que vea un rombo de cada red no puede ser %2.</translation>
    </message>
    <message>
        <source>Strong links make two networks of the digit %1, each with two colours. In the first, it is in all of %2, or in all of %3. In the second, it is in all of %4, or in all of %5.</source>
        <translation>Los enlaces fuertes del %1 forman dos redes de dos colores cada una. En la primera, o está en todas las casillas de un color (%2), o en las del otro (%3). En la segunda, o en las de uno (%4), o en las del otro (%5).</translation>
    </message>
    <message>
        <source>In %1, the first network’s first colour meets both colours of the other, so it is false.</source>
        <translation>En %1, el primer color de la primera red coincide con los dos colores de la otra, así que es falso.</translation>
    </message>
    <message>
        <source>The two first colours meet in %1, so one of the second colours is true. A cell that sees both of those cannot have the digit.</source>
        <translation>Los dos primeros colores coinciden en %1, así que uno de los segundos es cierto. Una casilla que vea ambos no puede tener el número.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A candidate in a list: its digit and its cell.</extracomment>
        <translation>el %1 de %2</translation>
    </message>
    <message>
        <source>Strong links split these candidates into two colours. Either the first (discs) is all true, or the second (diamonds).</source>
        <translation>Los enlaces fuertes dividen estos candidatos en dos colores. O es cierto todo el primero (círculos), o todo el segundo (rombos).</translation>
    </message>
    <message>
        <source>Strong links split some candidates into two colours, one of which is all true. The first is %1. The second is %2.</source>
        <translation>Los enlaces fuertes dividen unos candidatos en dos colores, uno de los cuales es todo cierto. El primero tiene %1. El segundo tiene %2.</translation>
    </message>
    <message>
        <source>A candidate that conflicts with both colours is false.</source>
        <translation>Un candidato incompatible con los dos colores es falso.</translation>
    </message>
    <message>
        <source>The first colour would put the digit %1 twice in %2, so that colour is false.</source>
        <translation>El primer color pondría el %1 dos veces en %2, así que es falso.</translation>
    </message>
    <message>
        <source>The first colour would put two digits in %1, so that colour is false.</source>
        <translation>El primer color pondría dos números en %1, así que es falso.</translation>
    </message>
    <message>
        <source>The first colour would leave nothing for %1, so that colour is false.</source>
        <translation>El primer color dejaría %1 sin candidatos, así que es falso.</translation>
    </message>
    <message>
        <source>The candidates of %1, where two areas cross, are %2.</source>
        <translation>Los candidatos de %1, donde se cruzan dos zonas, son %2.</translation>
    </message>
    <message>
        <source>That is only just enough for %1, so every one of these digits is used, and the rest of its area loses it.</source>
        <translation>Eso es lo justo para %1, así que todos estos números se usan, y el resto de su zona los pierde.</translation>
    </message>
    <message>
        <source>The crossing needs %1 as well, so the rest of both areas cannot have %2.</source>
        <translation>El cruce también necesita %1, así que en el resto de las dos zonas no puede ir ningún %2.</translation>
    </message>
    <message>
        <source>An almost locked set has one candidate more than it has cells, so if it loses one, it needs all the others.</source>
        <translation>Un conjunto casi bloqueado tiene un candidato más que casillas, así que, si pierde uno, necesita todos los demás.</translation>
    </message>
    <message>
        <source>The set at %1 has the candidates %2.</source>
        <translation>El conjunto de %1 tiene los candidatos %2.</translation>
    </message>
    <message>
        <source>The first and the last set are green.</source>
        <translation>El primer conjunto y el último son verdes.</translation>
    </message>
    <message>
        <source>If the first set has no %1, the links show that the last has one. So a cell that sees every %1 of both cannot be %1.</source>
        <translation>Si el primer conjunto no tiene ningún %1, los enlaces muestran que el último tiene uno. Por tanto, una casilla que vea todos los %1 de ambos no puede ser %1.</translation>
    </message>
    <message>
        <source>The same holds for %1.</source>
        <translation>Lo mismo vale para %1.</translation>
    </message>
    <message>
        <source>Whether the stem, %1, is %2, one of the sets loses that digit and so needs its %3. A cell that sees every %3 of the sets cannot be %3.</source>
        <translation>El tallo, %1, tiene que ser %2. En cada caso, uno de los conjuntos pierde ese número y necesita su %3. Una casilla que vea todos los %3 de los conjuntos no puede ser %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, the chain shows that the digit %3 is in %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>Si el %1 no va en %2, la cadena muestra que el %3 va en %4. Por tanto, al menos uno de los dos es cierto, y un candidato incompatible con ambos es falso.</translation>
    </message>
    <message>
        <source>Each set lacks one of its two linked digits, so it has all its others. A cell that sees all the places of one of those cannot have it.</source>
        <translation>A cada conjunto le falta uno de sus dos números enlazados, así que tiene todos los demás. Una casilla que vea todos los sitios de uno de ellos no puede tenerlo.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, just %3 are left to fill those cells, so one of them is %4.</source>
        <translation>Si el %1 no va en %2, solo quedan %3 para llenar esas casillas, así que una de ellas es %4.</translation>
    </message>
    <message>
        <source>No corner is a given. If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>Ninguna esquina es un número inicial. Si en %1 solo hubiera los números %2, se podrían intercambiar y saldría una segunda solución. Este sudoku solo tiene una.</translation>
    </message>
    <message>
        <source>In %1, only %2 can fill %3, which leaves at most %4 of those digits for the crossing.</source>
        <translation>En %1, solo %2 pueden llenar %3, y de esos números quedan como mucho %4 para el cruce.</translation>
    </message>
    <message>
        <source>None of Nonet’s techniques makes progress here, but a search can reveal a digit in %1.</source>
        <translation>Ninguna técnica de Nonet permite avanzar aquí, pero una búsqueda puede revelar un número en %1.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>Nonet no puede leer todas las reglas de este sudoku, así que no tiene pistas.</translation>
    </message>
    <message>
        <source>That’s it. Well spotted!</source>
        <translation>Eso es. ¡Bien visto!</translation>
    </message>
    <message>
        <source>The chain’s ends are green. If the %1 at its start is false, the arrows show that the %2 at its end is true. So a candidate that conflicts with both is false.</source>
        <translation>Los extremos de la cadena son verdes. Si el %1 del principio es falso, las flechas muestran que el %2 del final es cierto. Por tanto, un candidato incompatible con los dos es falso.</translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Lists every step that can be taken in each position, simplest first.</source>
        <translation>Enumera todos los pasos posibles en cada posición, empezando por el más sencillo.</translation>
    </message>
    <message>
        <source>Write one JSON object for each position.</source>
        <translation>Escribe un objeto JSON por cada posición.</translation>
    </message>
    <message>
        <source>Write the steps in Eureka notation.</source>
        <translation>Escribe los pasos en notación Eureka.</translation>
    </message>
    <message>
        <source>Leave out these techniques, joined by commas. “uniqueness” stands for its whole family.</source>
        <translation>Omite estas técnicas, separadas por comas. «uniqueness» vale por toda su familia.</translation>
    </message>
    <message>
        <source>There is no technique called “%1”.</source>
        <translation>No hay ninguna técnica llamada «%1».</translation>
    </message>
    <message>
        <source>The puzzle has no solution, so it has no steps.</source>
        <translation>El sudoku no tiene solución, así que no tiene pasos.</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>Hay varias soluciones, así que las notas se dan por buenas.</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>No se ha encontrado ningún paso.</translation>
    </message>
</context>
<context>
    <name>StrideSheet</name>
    <message>
        <source>Solve up to…</source>
        <translation>Resolver hasta…</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint. A daily that sets no record does not count for your streak.</source>
        <translation>Nonet da todos los pasos hasta un nivel, como una sola jugada y una sola pista. Un sudoku del día que no cuenta como récord tampoco cuenta para la racha.</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint.</source>
        <translation>Nonet da todos los pasos hasta un nivel, como una sola jugada y una sola pista.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>Poner todos los únicos</translation>
    </message>
    <message>
        <source>The game sets no record.</source>
        <translation>La partida no contará como récord.</translation>
    </message>
    <message>
        <source>The higher levels may finish the puzzle, and that cannot be undone.</source>
        <translation>Los niveles más altos pueden terminar el sudoku, y eso no se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>SubPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>SumProofText</name>
    <message>
        <source>others</source>
        <translation>otras</translation>
    </message>
    <message>
        <source>Cell by cell, their candidates allow only %1.</source>
        <translation>Casilla por casilla, sus candidatos solo permiten %1.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Supongamos que %1 es %2.</translation>
    </message>
    <message>
        <source>Every way to the total then repeats a digit in cells that see each other.</source>
        <translation>Entonces, todas las formas de llegar al total repiten un número en casillas que se ven.</translation>
    </message>
    <message>
        <source>Cell by cell, that leaves only %1, with a digit repeated in cells that see each other.</source>
        <translation>Casilla por casilla, eso solo deja %1, con un número repetido en casillas que se ven.</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>el círculo</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>el círculo de %1</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>Por tanto, %1 es %2.</translation>
    </message>
    <message>
        <source>In any order, their candidates allow only %1.</source>
        <translation>En cualquier orden, sus candidatos solo permiten %1.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. Their candidates allow only %3.</source>
        <translation>Eso deja %2 para %1, que se ven entre sí. Sus candidatos solo permiten %3.</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>Aquí %1 es %2.</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>Aquí %1 es como mínimo %2.</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>Aquí %1 es como máximo %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is %2.</source>
        <translation>La suma de %1 es %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is at least %2.</source>
        <translation>La suma de %1 es como mínimo %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is at most %2.</source>
        <translation>La suma de %1 es como máximo %2.</translation>
    </message>
    <message>
        <source>Cells that see each other need different digits.</source>
        <translation>Las casillas que se ven necesitan números distintos.</translation>
    </message>
    <message>
        <source>So %1 is at most %2.</source>
        <translation>Por tanto, %1 es como máximo %2.</translation>
    </message>
    <message>
        <source>So %1 is at least %2.</source>
        <translation>Por tanto, %1 es como mínimo %2.</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at least %2, so it is at most %3.</source>
        <translation>Toma cualquiera de %1. Las casillas que se le suman dan como mínimo %2, así que es como máximo %3.</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at most %2, so it is at least %3.</source>
        <translation>Toma cualquiera de %1. Las casillas que se le suman dan como máximo %2, así que es como mínimo %3.</translation>
    </message>
    <message>
        <source>The two cannot be equal.</source>
        <translation>Las dos partes no pueden ser iguales.</translation>
    </message>
    <message>
        <source>The result would be more than %1.</source>
        <translation>El resultado sería mayor que %1.</translation>
    </message>
    <message>
        <source>The result would be less than %1.</source>
        <translation>El resultado sería menor que %1.</translation>
    </message>
    <message>
        <source>That leaves %1 for the other %2 cells, but no %2 different digits out of %3 add up to that.</source>
        <translation>Eso deja %1 para las otras %2 casillas, pero no hay %2 números distintos entre %3 que sumen eso.</translation>
    </message>
    <message>
        <source>That leaves %1 for the other cells, as %2.</source>
        <translation>Eso deja %1 para las demás casillas, es decir, %2.</translation>
    </message>
    <message>
        <source>Each of those leaves some cell without a digit.</source>
        <translation>Cada combinación deja alguna casilla sin número.</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take none.</source>
        <translation>De %1, %2 no puede tomar ninguno.</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take only %3, which is too few for them.</source>
        <translation>De %1, %2 solo pueden tomar %3, y no basta para todas.</translation>
    </message>
    <message>
        <source>Then %1 must come to %2, but the nearest that the candidates allow is %3.</source>
        <translation>Entonces, el total de %1 debe ser %2, pero lo más cercano que permiten los candidatos es %3.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. With no digit repeated, they can only hold %3.</source>
        <translation>Eso deja %2 para %1, que se ven entre sí. Sin repetir ningún número, solo pueden contener %3.</translation>
    </message>
</context>
<context>
    <name>SumText</name>
    <message>
        <source>Look at %1: it lacks just one digit.</source>
        <translation>Fíjate en %1: solo le falta un número.</translation>
    </message>
    <message>
        <source>Look at %1: only one combination of digits makes its sum.</source>
        <translation>Fíjate en %1: solo una combinación de números da su suma.</translation>
    </message>
    <message>
        <source>Work out which digits can go in %1.</source>
        <translation>Averigua qué números pueden ir en %1.</translation>
    </message>
    <message>
        <source>Try to fill %1 from the candidates of its cells.</source>
        <translation>Intenta rellenar %1 con los candidatos de sus casillas.</translation>
    </message>
    <message>
        <source>Look for a digit that %1 cannot do without.</source>
        <translation>Busca un número imprescindible para %1.</translation>
    </message>
    <message>
        <source>Look in %1 for a digit whose places all lie in one cage.</source>
        <translation>Busca en %1 un número que solo pueda ir dentro de una misma jaula.</translation>
    </message>
    <message>
        <source>Compare the combinations of %1 with %2.</source>
        <translation>Compara las combinaciones de %1 con %2.</translation>
    </message>
    <message>
        <source>Add up the cages that lie inside %1, and see what is left over.</source>
        <translation>Suma las jaulas que quedan enteras en %1 y mira qué queda sin cubrir.</translation>
    </message>
    <message>
        <source>Add up the cages that cover %1, and see what sticks out.</source>
        <translation>Suma las jaulas que cubren %1 y mira qué sobresale.</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside %1, and compare what is left over with what sticks out.</source>
        <translation>Suma las jaulas que quedan en su mayor parte en %1 y compara lo que queda sin cubrir con lo que sobresale.</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>En las sumas, la A vale 10, la B vale 11, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, which leaves %3 for it.</source>
        <translation>En %2 solo queda vacía %1, así que vale %3.</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the only combination is %1.</source>
        <translation>Sin repetir ningún número en la jaula, la única combinación es %1.</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the combinations are %1. No other digit can go there.</source>
        <translation>Sin repetir ningún número en la jaula, las combinaciones son %1. Ahí no puede ir ningún otro número.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. It is in %3, and a cell that sees them all cannot have it.</source>
        <translation>Sus candidatos solo permiten %1, así que la jaula debe contener el número %2. Ese número va en %3, y una casilla que las vea todas no puede tenerlo.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, so their cage has it there and nowhere else.</source>
        <translation>En %1, el número %2 solo puede ir en %3, así que la jaula debe tenerlo en una de esas casillas y en ninguna otra.</translation>
    </message>
    <message>
        <source>With that digit, their candidates allow only %1.</source>
        <translation>Como ese número tiene que estar, los candidatos solo permiten %1.</translation>
    </message>
    <message>
        <source>They all see %1, which needs %2.</source>
        <translation>Ninguna puede repetir un número de %1, que necesita %2.</translation>
    </message>
    <message>
        <source>Taking %1 would leave it nothing, and no other combination can use the candidates to remove.</source>
        <translation>Si fueran %1, la dejarían sin opciones, y ninguna otra combinación puede usar los candidatos que hay que eliminar.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>Los números que van en %1 suman %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells and also %1, and come to %2.</source>
        <translation>Las jaulas y los números escritos cubren todas esas casillas y también %1, y suman %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, and come to %2.</source>
        <translation>Las jaulas y los números escritos cubren todas esas casillas excepto %1, y suman %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, stick out into %2, and come to %3.</source>
        <translation>Las jaulas y los números escritos cubren todas esas casillas excepto %1, sobresalen por %2 y suman %3.</translation>
    </message>
    <message>
        <source>Brackets take off what a cage already has outside.</source>
        <translation>Entre paréntesis se restan los números que una jaula ya tiene escritos fuera.</translation>
    </message>
    <message>
        <source>So %1 = %2.</source>
        <extracomment>Two sides of an equation, such as &quot;r1c1 + r1c2&quot; and &quot;45 − 40 = 5&quot;.</extracomment>
        <translation>Por tanto, %1 = %2.</translation>
    </message>
    <message>
        <source>In %1, the %2 empty cells must add up to %3.</source>
        <extracomment>The number of cells is at least 2.</extracomment>
        <translation>En %1, las %2 casillas vacías deben sumar %3.</translation>
    </message>
    <message>
        <source>As a cage by itself, %1 holds the whole sum, %2.</source>
        <translation>Como forma una jaula por sí sola, %1 vale toda la suma: %2.</translation>
    </message>
    <message>
        <source>So yellow minus green is %1.</source>
        <translation>Por tanto, lo amarillo menos lo verde da %1.</translation>
    </message>
    <message>
        <source>So the yellow cell is %1.</source>
        <translation>Por tanto, la casilla amarilla vale %1.</translation>
    </message>
    <message>
        <source>So the yellow cells add up to %1.</source>
        <translation>Por tanto, las casillas amarillas suman %1.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. Only %3 has room for it.</source>
        <translation>Sus candidatos solo permiten %1, así que la jaula debe contener el número %2. Solo cabe en %3.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digits %2. A cell that sees all the places for one of them cannot have it.</source>
        <translation>Sus candidatos solo permiten %1, así que la jaula debe contener los números %2. Una casilla que vea todos los lugares de uno de ellos no puede tenerlo.</translation>
    </message>
    <message>
        <source>So the sum of %1 is %2.</source>
        <translation>Por tanto, la suma de %1 es %2.</translation>
    </message>
    <message>
        <source>So %1 minus %2 is %3.</source>
        <translation>Por tanto, el resultado de %1 menos %2 es %3.</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>The rules, and the last cell</source>
        <translation>Las reglas y la última casilla</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Rastreo</translation>
    </message>
    <message>
        <source>Hidden and naked singles</source>
        <translation>Únicos ocultos y desnudos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>When and how to write them</source>
        <translation>Cuándo y cómo escribirlas</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Intersecciones</translation>
    </message>
    <message>
        <source>Where a box meets a line</source>
        <translation>Donde un bloque se cruza con una línea</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Two digits in two cells</source>
        <translation>Dos números en dos casillas</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tríos</translation>
    </message>
    <message>
        <source>Three digits in three cells</source>
        <translation>Tres números en tres casillas</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peces</translation>
    </message>
    <message>
        <source>X-wing and swordfish</source>
        <translation>Ala X y pez espada</translation>
    </message>
    <message>
        <source>Strong links</source>
        <translation>Enlaces fuertes</translation>
    </message>
    <message>
        <source>Skyscraper, kite and empty rectangle</source>
        <translation>Rascacielos, cometa y rectángulo vacío</translation>
    </message>
    <message>
        <source>Fins</source>
        <translation>Aletas</translation>
    </message>
    <message>
        <source>Finned and sashimi fish</source>
        <translation>Peces con aleta y sashimi</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>Cells with two candidates, working together</source>
        <translation>Casillas de dos candidatos que hacen equipo</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Unicidad</translation>
    </message>
    <message>
        <source>A puzzle has only one solution</source>
        <translation>Un sudoku solo tiene una solución</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>If not this, then that</source>
        <translation>Si no es esto, es aquello</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>Sums, and the digits that make them</source>
        <translation>Las sumas y los números que las forman</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>La regla del 45</translation>
    </message>
    <message>
        <source>Cells left over, and cells that stick out</source>
        <translation>Casillas que sobran y casillas que sobresalen</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Using notes</source>
        <translation>Cómo usar las notas</translation>
    </message>
    <message>
        <source>Marks and dots</source>
        <translation>Marcas y puntos</translation>
    </message>
    <message>
        <source>Odd and even, X and V, and Kropki</source>
        <translation>Pares e impares, X y V, y Kropki</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Thermometers, whispers and renban</source>
        <translation>Termómetros, susurros y renban</translation>
    </message>
    <message>
        <source>Adding up</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Arrows, little killers and sandwiches</source>
        <translation>Flechas, Little Killer y sándwiches</translation>
    </message>
    <message>
        <source>More places not to repeat</source>
        <translation>Más sitios donde no repetir</translation>
    </message>
    <message>
        <source>Windoku and anti-knight</source>
        <translation>Windoku y anticaballo</translation>
    </message>
    <message>
        <source>Jigsaws</source>
        <translation>Sudokus irregulares</translation>
    </message>
    <message>
        <source>Regions that stick out, and regions that reach in</source>
        <translation>Regiones que se salen y regiones que entran</translation>
    </message>
    <message>
        <source>Rarer patterns</source>
        <translation>Patrones más raros</translation>
    </message>
    <message>
        <source>Avoidable rectangles, Sue de Coq and fish with boxes</source>
        <translation>Rectángulos evitables, Sue de Coq y peces con bloques</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>Dos colores</translation>
    </message>
    <message>
        <source>One is all true, and the other all false</source>
        <translation>Uno es todo cierto, y el otro, todo falso</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjuntos casi bloqueados</translation>
    </message>
    <message>
        <source>Cells with one candidate to spare</source>
        <translation>Casillas con un candidato de más</translation>
    </message>
    <message>
        <source>Larger nodes</source>
        <translation>Nodos más grandes</translation>
    </message>
    <message>
        <source>Chains and loops through groups and sets</source>
        <translation>Cadenas y bucles con grupos y conjuntos</translation>
    </message>
</context>
<context>
    <name>TechniqueChoice</name>
    <message>
        <source>Choose by technique</source>
        <translation>Elegir por técnica</translation>
    </message>
    <message>
        <source>The solution uses it, and the level follows from it.</source>
        <translation>La resolución la usa, y el nivel depende de ella.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Technique (%1)</source>
        <extracomment>%1 is a level, such as Hard</extracomment>
        <translation>Técnica (%1)</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Last cell</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>Direct pointing</source>
        <translation>Candidatos apuntadores directos</translation>
    </message>
    <message>
        <source>Direct claiming</source>
        <translation>Reducción de bloque directa</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Candidatos apuntadores</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Reducción de bloque</translation>
    </message>
    <message>
        <source>Direct hidden pair</source>
        <translation>Pareja oculta directa</translation>
    </message>
    <message>
        <source>Direct hidden triple</source>
        <translation>Trío oculto directo</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Pareja desnuda</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Pareja oculta</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>Ala X (X-Wing)</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Pez espada (Swordfish)</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>Ala X con aleta</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Pez espada con aleta</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Medusa con aleta</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cometa de dos hilos</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Rodaballo</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>Grouped turbot fish</source>
        <translation>Rodaballo con grupos</translation>
    </message>
    <message>
        <source>Three strong links</source>
        <translation>Tres enlaces fuertes</translation>
    </message>
    <message>
        <source>Four strong links</source>
        <translation>Cuatro enlaces fuertes</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Coloreado</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>Ala XY</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>Ala XYZ</translation>
    </message>
    <message>
        <source>WXYZ-wing</source>
        <translation>Ala WXYZ</translation>
    </message>
    <message>
        <source>VWXYZ-wing</source>
        <translation>Ala VWXYZ</translation>
    </message>
    <message>
        <source>UVWXYZ-wing</source>
        <translation>Ala UVWXYZ</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>Ala W</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Bucle único</translation>
    </message>
    <message>
        <source>Bivalue universal grave (BUG)</source>
        <translation>Tumba bivalor universal (BUG)</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectángulo oculto</translation>
    </message>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>Exclusión de pareja alineada</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>Regla XZ (ALS-XZ)</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>Cadena de inferencias alternas</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>Bucle continuo</translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation>Método Nishio</translation>
    </message>
    <message>
        <source>Cell forcing chain</source>
        <translation>Cadena forzada de casilla</translation>
    </message>
    <message>
        <source>Region forcing chain</source>
        <translation>Cadena forzada de región</translation>
    </message>
    <message>
        <source>Dynamic forcing chain</source>
        <translation>Cadena forzada dinámica</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Únicos</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Intersecciones</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Subconjuntos</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peces</translation>
    </message>
    <message>
        <source>Single-digit patterns</source>
        <translation>Patrones de un solo número</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Unicidad</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjuntos casi bloqueados</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Forcing chains</source>
        <translation>Cadenas forzadas</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the one digit that is missing. Check for this whenever you write a digit.</source>
        <translation>Cada fila, columna y bloque contiene cada número exactamente una vez. Cuando solo le queda una casilla vacía, ahí va el único número que falta. Compruébalo cada vez que escribas un número.</translation>
    </message>
    <message>
        <source>Pick a digit and a box that lacks it. Cross out, in your mind, the rows and columns that have the digit already. If just one cell of the box is left, the digit goes there. The same works for a row or a column.</source>
        <translation>Elige un número y un bloque donde falte. Tacha mentalmente las filas y columnas que ya lo tienen. Si solo queda una casilla del bloque, el número va ahí. Lo mismo vale para una fila o una columna.</translation>
    </message>
    <message>
        <source>A cell sees all the other cells of its row, column and box, and cannot repeat their digits. If it sees every digit but one, it must take that one. Look where a well-filled row, column and box meet.</source>
        <translation>Una casilla ve todas las demás de su fila, columna y bloque, y no puede repetir sus números. Si ve todos los números menos uno, tiene que ser ese. Busca donde se cruzan una fila, una columna y un bloque bastante llenos.</translation>
    </message>
    <message>
        <source>If two digits fit only in the same two cells of a row, column or box, they fill those cells between them. Treat both cells as taken, and a third digit may have just one place left. Look for two digits that are blocked by the same lines.</source>
        <translation>Si dos números solo caben en las mismas dos casillas de una fila, columna o bloque, entre los dos las llenan. Dalas por ocupadas y quizá a un tercer número le quede una sola posición. Busca dos números bloqueados por las mismas líneas.</translation>
    </message>
    <message>
        <source>If three digits fit only in the same three cells of a row, column or box, they fill those cells between them. Treat all three as taken, and a fourth digit may have just one place left. Look for three digits that are blocked by the same lines.</source>
        <translation>Si tres números solo caben en las mismas tres casillas de una fila, columna o bloque, entre los tres las llenan. Dalas por ocupadas y quizá a un cuarto número le quede una sola posición. Busca tres números bloqueados por las mismas líneas.</translation>
    </message>
    <message>
        <source>Two cells of a row, column or box have the same two candidates and no others. They will use up both digits, one way round or the other, so no other cell there can have either. With full notes, look for twin cells.</source>
        <translation>Dos casillas de una fila, columna o bloque tienen los mismos dos candidatos y ninguno más. Acapararán los dos números, en un orden o en el otro, así que ninguna otra casilla de esa fila, columna o bloque puede tenerlos. Con todas las notas puestas, busca casillas gemelas.</translation>
    </message>
    <message>
        <source>Two digits have only the same two cells left in a row, column or box. They need both cells, so every other candidate in those cells can go. Look for digits that appear just twice, and compare their places.</source>
        <translation>A dos números solo les quedan las mismas dos casillas en una fila, columna o bloque. Necesitan las dos, así que puedes eliminar de ellas todos los demás candidatos. Busca números que solo aparezcan dos veces y compara sus posiciones.</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have only three candidates between them, so no other cell there can have those digits. Each cell need not have all three: 12, 23 and 13 make a triple. Start from the cells with the fewest notes.</source>
        <translation>Tres casillas de una fila, columna o bloque solo tienen tres candidatos entre todas, así que ninguna otra casilla de esa fila, columna o bloque puede tener esos números. No hace falta que cada una tenga los tres: 12, 23 y 13 forman un trío. Empieza por las casillas con menos notas.</translation>
    </message>
    <message>
        <source>Three digits have only the same three cells left in a row, column or box, so every other candidate in those cells can go. Each digit need not appear in all three. List the digits that have two or three places, and compare them.</source>
        <translation>A tres números solo les quedan las mismas tres casillas en una fila, columna o bloque, así que puedes eliminar de ellas todos los demás candidatos. No hace falta que cada número aparezca en las tres. Fíjate en los números con dos o tres posiciones y compáralos.</translation>
    </message>
    <message>
        <source>Four cells of a row, column or box have only four candidates between them, so no other cell there can have those digits. Look where nearly all the cells are empty: with fewer, a smaller hidden subset says the same.</source>
        <translation>Cuatro casillas de una fila, columna o bloque solo tienen cuatro candidatos entre todas, así que ninguna otra casilla de esa fila, columna o bloque puede tener esos números. Busca donde casi todas las casillas estén vacías: si hay menos, un subconjunto oculto más pequeño dice lo mismo.</translation>
    </message>
    <message>
        <source>Four digits have only the same four cells left in a row, column or box, so every other candidate in those cells can go. The remaining empty cells always form a naked subset, which is often easier to see.</source>
        <translation>A cuatro números solo les quedan las mismas cuatro casillas en una fila, columna o bloque, así que puedes eliminar de ellas todos los demás candidatos. Las otras casillas vacías siempre forman un subconjunto desnudo, que suele ser más fácil de ver.</translation>
    </message>
    <message>
        <source>This would be an X-wing but for an extra candidate or two in one box: the fin. Either the fin is true or the X-wing is. So remove the candidates that the X-wing would remove and that also see the whole fin.</source>
        <translation>Sería un ala X si no fuera por uno o dos candidatos de más en un bloque: la aleta. O la aleta es cierta, o lo es el ala X. Por tanto, elimina los candidatos que eliminaría el ala X y que además ven toda la aleta.</translation>
    </message>
    <message>
        <source>This would be a swordfish but for extra candidates in one box: the fin. Either the fin is true or the swordfish is, so remove only what both would remove. When a swordfish just fails, check whether the spoilers share a box.</source>
        <translation>Sería un pez espada si no fuera por unos candidatos de más en un bloque: la aleta. O la aleta es cierta, o lo es el pez espada, así que elimina solo lo que eliminarían los dos. Cuando un pez espada falle por poco, mira si los candidatos que sobran comparten bloque.</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each is level with the other: the base. The base can hold the digit only once, so at least one of the two tops has it. Remove the digit from cells that see both tops.</source>
        <translation>Un número tiene solo dos posiciones en cada una de dos líneas paralelas, y una de cada línea queda a la misma altura: la base. La base solo puede tenerlo una vez, así que al menos una de las dos cimas lo tiene. Elimínalo de las casillas que ven ambas cimas.</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one of each lies in the same box. The box can hold the digit only once, so at least one of the two far ends has it. Remove the digit from the cell that sees both far ends.</source>
        <translation>Un número tiene solo dos posiciones en una fila y dos en una columna, y una de cada está en el mismo bloque. El bloque solo puede tenerlo una vez, así que al menos uno de los dos extremos lejanos lo tiene. Elimínalo de la casilla que ve ambos extremos.</translation>
    </message>
    <message>
        <source>Two or three candidates side by side in one box can act as a single end of a strong link. Join two such links as in a kite or a skyscraper. A cell loses the digit only if it sees every candidate of both far ends.</source>
        <translation>Dos o tres candidatos alineados dentro de un bloque pueden hacer de un solo extremo de un enlace fuerte. Une dos de estos enlaces como en una cometa o un rascacielos. Una casilla solo pierde el número si ve todos los candidatos de los dos extremos lejanos.</translation>
    </message>
    <message>
        <source>Join four strong links on one digit, so that the end of each sees the start of the next. One of the two outer ends must be true, so cells that see both lose the digit. When three links lead nowhere, try adding one more at either end.</source>
        <translation>Une cuatro enlaces fuertes de un mismo número, de modo que el final de cada uno vea el inicio del siguiente. Al menos uno de los dos extremos tiene que ser cierto, así que las casillas que ven ambos pierden el número. Cuando tres enlaces no lleven a nada, prueba a añadir otro.</translation>
    </message>
    <message>
        <source>Wherever a digit has just two places in a row, column or box, give them opposite colours, and carry on from there. One colour is all true and the other all false. A cell that sees both colours loses the digit, and a colour that sees itself is the false one.</source>
        <translation>Donde un número tenga solo dos posiciones en una fila, columna o bloque, píntalas de colores opuestos y sigue a partir de ahí. Un color es todo cierto y el otro todo falso. Una casilla que ve ambos colores pierde el número, y un color que se ve a sí mismo es el falso.</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XY sees two pincers, XZ and YZ. Whichever digit the pivot takes, one pincer becomes Z, so cells that see both pincers lose Z. Look among the cells with two candidates for three that share three digits.</source>
        <translation>Una casilla pivote con los candidatos XY ve dos pinzas, XZ e YZ. Sea cual sea el número del pivote, una pinza será Z, así que las casillas que ven ambas pinzas pierden Z. Entre las casillas de dos candidatos, busca tres que compartan tres números.</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have four candidates between them, and a cell XZ sees all their Xs. Either that cell is Z, or it takes X away and the three cells need all their other digits, Z included. Cells that see every Z of the pattern lose Z.</source>
        <translation>Tres casillas de una fila, columna o bloque tienen cuatro candidatos entre todas, y una casilla XZ ve todas sus X. O esa casilla es Z, o les quita la X y las tres casillas necesitan todos sus demás números, incluida la Z. Las casillas que ven todas las Z del patrón pierden Z.</translation>
    </message>
    <message>
        <source>This is a WXYZ-wing with one more cell: four cells with five candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the four, so cells that see every Z of the pattern lose it. Start from the cell with two candidates.</source>
        <translation>Es un ala WXYZ con una casilla más: cuatro casillas con cinco candidatos y una casilla XZ que ve todas sus X. La Z tiene que estar en esa casilla o entre las cuatro, así que las casillas que ven todas las Z del patrón la pierden. Empieza por la casilla de dos candidatos.</translation>
    </message>
    <message>
        <source>This wing has five cells with six candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the five, so cells that see every Z of the pattern lose it. The five are often all but one of the empty cells of a row, column or box.</source>
        <translation>Esta ala tiene cinco casillas con seis candidatos y una casilla XZ que ve todas sus X. La Z tiene que estar en esa casilla o entre las cinco, así que las casillas que ven todas las Z del patrón la pierden. A menudo las cinco son todas las casillas vacías de una fila, columna o bloque menos una.</translation>
    </message>
    <message>
        <source>Two cells that do not see each other have the same two candidates, XZ. Somewhere X has only two places, each seeing one of the cells, so they cannot both be X. One of them is Z, and cells that see both lose Z.</source>
        <translation>Dos casillas que no se ven tienen los mismos dos candidatos, XZ. En algún lugar la X tiene solo dos posiciones, y cada una ve una de las casillas, así que no pueden ser X las dos. Una de ellas es Z, y las casillas que ven ambas pierden Z.</translation>
    </message>
    <message>
        <source>List the combinations of digits that two cells could take together. Strike out any that would leave nothing for a two-candidate cell that sees them both. A candidate that survives in no combination can be removed.</source>
        <translation>Haz la lista de las combinaciones de números que dos casillas podrían tener a la vez. Tacha las que dejarían sin nada a una casilla de dos candidatos que ve ambas. Un candidato que no sobrevive en ninguna combinación se puede eliminar.</translation>
    </message>
    <message>
        <source>An almost locked set is a group of cells in a row, column or box with one candidate more than it has cells. If all the Xs of two such sets see each other, one set must do without X and use all its other digits. So a digit Z that both have is in one of them, and cells that see all their Zs lose it.</source>
        <translation>Un conjunto casi bloqueado (ALS) es un grupo de casillas de una fila, columna o bloque con un candidato más que casillas. Si todas las X de dos conjuntos así se ven entre sí, uno de los dos se queda sin X y usa todos sus demás números. Por tanto, un número Z común a ambos está en alguno de ellos, y las casillas que ven todas sus Z lo pierden.</translation>
    </message>
    <message>
        <source>Four empty cells in two rows, two columns and two boxes cannot end up with just two digits: you could swap them and get a second solution. So if the puzzle has one solution, one of the corners takes some other candidate. Look for the same pair in two or three corners.</source>
        <translation>Cuatro casillas vacías en dos filas, dos columnas y dos bloques no pueden acabar con solo dos números: podrías intercambiarlos y tendrías una segunda solución. Por tanto, si el sudoku tiene una sola solución, alguna esquina lleva otro candidato. Busca la misma pareja en dos o tres esquinas.</translation>
    </message>
    <message>
        <source>This is a unique rectangle stretched to six or more cells, with two in each row, column and box that it visits. If they all took the same two digits, swapping those would give a second solution. So one of the extra candidates is true. Follow a pair that appears many times.</source>
        <translation>Es un rectángulo único alargado hasta seis casillas o más, con dos en cada fila, columna y bloque por donde pasa. Si todas llevaran los mismos dos números, intercambiarlos daría una segunda solución. Por tanto, uno de los candidatos adicionales es cierto. Sigue una pareja que aparezca muchas veces.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, each appearing twice in its row, column and box, the puzzle would have two solutions or none. So one of the candidates that break that pattern is true. Late in a puzzle, look for a lone cell with three candidates: it takes the one that appears three times in its row.</source>
        <translation>Si cada casilla vacía tuviera dos candidatos, y cada uno apareciera dos veces en su fila, columna y bloque, el sudoku tendría dos soluciones o ninguna. Por tanto, uno de los candidatos que rompen ese patrón es cierto. Hacia el final, busca una única casilla con tres candidatos: lleva el que aparece tres veces en su fila.</translation>
    </message>
    <message>
        <source>Start from a corner of a possible unique rectangle that has only the pair, and look at the opposite corner. If its row and its column have one digit of the pair only inside the rectangle, it cannot take the other digit. That would force the pair into all four corners and allow a second solution.</source>
        <translation>En un posible rectángulo único, parte de una esquina que solo tenga la pareja y mira la esquina opuesta. Si, tanto en su fila como en su columna, uno de los dos números solo cabe dentro del rectángulo, esa esquina no puede llevar el otro. Eso forzaría la pareja en las cuatro esquinas y permitiría una segunda solución.</translation>
    </message>
    <message>
        <source>A strong link says that if one candidate is false, the next is true; a weak link, that if one is true, the next is false. Alternate them on a single digit, starting and ending with a strong one. One of the two ends is true, so cells that see both lose the digit.</source>
        <translation>Un enlace fuerte dice que si un candidato es falso, el siguiente es cierto; uno débil, que si uno es cierto, el siguiente es falso. Altérnalos con un solo número, empezando y acabando con uno fuerte. Uno de los dos extremos es cierto, así que las casillas que ven ambos pierden el número.</translation>
    </message>
    <message>
        <source>Hop between cells that have two candidates, each seeing the next and sharing a digit with it. If the first is not Z, each cell forces the next, until the last becomes Z. So one end is Z, and cells that see both ends lose it.</source>
        <translation>Salta entre casillas de dos candidatos, de modo que cada una vea la siguiente y comparta un número con ella. Si la primera no es Z, cada casilla fuerza la siguiente hasta que la última es Z. Por tanto, un extremo es Z, y las casillas que ven ambos extremos la pierden.</translation>
    </message>
    <message>
        <source>Alternate strong and weak links freely, within cells as well as along rows, columns and boxes. A chain that starts and ends with a strong link proves that one of its ends is true. Remove any candidate that conflicts with both ends.</source>
        <translation>Alterna libremente enlaces fuertes y débiles, tanto dentro de las casillas como a lo largo de filas, columnas y bloques. Una cadena que empieza y acaba con un enlace fuerte demuestra que uno de sus extremos es cierto. Elimina cualquier candidato incompatible con ambos extremos.</translation>
    </message>
    <message>
        <source>Suppose that a digit is in a certain cell, and follow that digit alone, placing it wherever it has one place left. If it then cannot fit in every row, column and box, the supposition was wrong. It works best for a digit with few candidates.</source>
        <translation>Supón que un número está en una casilla y sigue solo ese número, colocándolo donde le quede una sola posición. Si después hay alguna fila, columna o bloque donde no cabe, la suposición era falsa. Funciona mejor con un número que tenga pocos candidatos.</translation>
    </message>
    <message>
        <source>Try each candidate of one cell in turn, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a cell with three candidates that has many strong links around it.</source>
        <translation>Prueba uno por uno los candidatos de una casilla y sigue una cadena desde cada uno. Uno de ellos tiene que ser cierto, así que aquello en lo que coinciden todas las cadenas es seguro. Elige una casilla de tres candidatos con muchos enlaces fuertes alrededor.</translation>
    </message>
    <message>
        <source>Try each place that a digit has in one row, column or box, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a digit with three places there.</source>
        <translation>Prueba cada posición que tiene un número en una fila, columna o bloque y sigue una cadena desde cada una. Una de ellas tiene que ser cierta, así que aquello en lo que coinciden todas las cadenas es seguro. Elige un número que tenga allí tres posiciones.</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. It will take opposite corners of that rectangle, one in each column, so the rest of both columns cannot have it. Rows and columns can swap roles. Highlight one digit and look for lines where it appears twice.</source>
        <translation>En dos filas, un número solo cabe en las mismas dos columnas. Ocupará esquinas opuestas de ese rectángulo, una en cada columna, así que el resto de ambas columnas no puede tenerlo. También funciona cambiando filas por columnas. Resalta un número y busca líneas donde aparezca dos veces.</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. The rows supply it to all three columns, so the rest of those columns cannot have it. Each row needs only two of the three places, and rows and columns can swap roles.</source>
        <translation>En tres filas, un número solo cabe en las mismas tres columnas. Las filas se lo proporcionan a las tres columnas, así que el resto de esas columnas no puede tenerlo. A cada fila le bastan dos de las tres posiciones, y también funciona cambiando filas por columnas.</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, so the rest of those columns cannot have it. Rows and columns can swap roles. Try digits that have hardly been placed yet, and lines with at most four places.</source>
        <translation>En cuatro filas, un número solo cabe en las mismas cuatro columnas, así que el resto de esas columnas no puede tenerlo. También funciona cambiando filas por columnas. Prueba con números apenas colocados y con líneas de cuatro posiciones como máximo.</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>Última casilla de una jaula</translation>
    </message>
    <message>
        <source>Unique combination</source>
        <translation>Combinación única</translation>
    </message>
    <message>
        <source>Innie</source>
        <translation>Casilla interior (innie)</translation>
    </message>
    <message>
        <source>Outie</source>
        <translation>Casilla exterior (outie)</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>Combinaciones de una jaula</translation>
    </message>
    <message>
        <source>Cage layouts</source>
        <translation>Distribuciones de una jaula</translation>
    </message>
    <message>
        <source>Cage pointing</source>
        <translation>Jaula apuntadora</translation>
    </message>
    <message>
        <source>Cage claiming</source>
        <translation>Reducción de jaula</translation>
    </message>
    <message>
        <source>Sum of innies</source>
        <translation>Suma de casillas interiores</translation>
    </message>
    <message>
        <source>Sum of outies</source>
        <translation>Suma de casillas exteriores</translation>
    </message>
    <message>
        <source>Clashing combination</source>
        <translation>Combinación incompatible</translation>
    </message>
    <message>
        <source>Innie–outie difference</source>
        <translation>Diferencia entre interiores y exteriores</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>Jaulas del Killer</translation>
    </message>
    <message>
        <source>In a killer, the digits in a dashed cage add up to the number in its corner. When only one of its cells is empty, take the written digits from that sum, and what is left goes in the cell. Check the cage whenever you write a digit.</source>
        <translation>En un Killer, los números de una jaula punteada suman el total indicado en su esquina. Cuando solo le queda una casilla vacía, resta de ese total los números escritos: lo que queda va en la casilla. Revisa la jaula cada vez que escribas un número.</translation>
    </message>
    <message>
        <source>No digit repeats in a cage, so some sums can be made in only one way. On a 9×9 board, two cells make 3 only as 1+2 and 17 only as 8+9, and three cells make 7 only as 1+2+4. Remove every other candidate from the cage. Look for very low and very high sums.</source>
        <translation>En una jaula no se repite ningún número, así que algunas sumas solo se logran de una forma. En un tablero de 9×9, dos casillas solo suman 3 con 1+2 y 17 con 8+9, y tres casillas solo suman 7 con 1+2+4. Elimina de la jaula todos los demás candidatos. Busca sumas muy bajas o muy altas.</translation>
    </message>
    <message>
        <source>Every row, column and box has the same total: 45 on a 9×9 board, and 21 on a 6×6. This is the rule of 45. Add up the cages and digits that lie inside one. If a single cell is left over, the innie, it holds what is missing. Neighbouring rows, columns or boxes work together too: two make 90.</source>
        <translation>Cada fila, columna y bloque suma lo mismo: 45 en un tablero de 9×9 y 21 en uno de 6×6. Es la regla del 45. Suma las jaulas y los números que quedan por completo dentro de uno de ellos. Si sobra una sola casilla, la interior, en ella va lo que falta. También funciona con filas, columnas o bloques vecinos: dos suman 90.</translation>
    </message>
    <message>
        <source>Add up the cages that cover a row, column or box, or a few neighbouring ones. If just one of their cells sticks out, the outie, it holds whatever the cages have beyond the known total: 45 for each on a 9×9 board. Look for cages that follow the edge of a box but for one cell.</source>
        <translation>Suma las jaulas que cubren una fila, una columna o un bloque, o varios vecinos. Si solo sobresale una casilla, la exterior, contiene lo que las jaulas tienen de más sobre el total conocido: 45 por fila, columna o bloque en un tablero de 9×9. Busca jaulas que sigan el borde de un bloque salvo por una casilla.</translation>
    </message>
    <message>
        <source>A digit may be in every combination that a cage has left: three cells make 8 as 1+2+5 or 1+3+4, always with a 1. The cage must then hold it, so a cell that sees all its places in the cage cannot. Look at cages that lie within one row, column or box.</source>
        <translation>Un número puede estar en todas las combinaciones que le quedan a una jaula: tres casillas suman 8 con 1+2+5 o 1+3+4, siempre con un 1. Entonces la jaula debe contenerlo, y una casilla que vea todas sus posiciones en la jaula no puede tenerlo. Fíjate en las jaulas que quedan dentro de una fila, una columna o un bloque.</translation>
    </message>
    <message>
        <source>When two, three or four cells stick out of a row, column or box, the rule of 45 gives their sum. Remove each candidate that cannot help to make it. Take care: unlike the cells of a cage, outies that do not see each other may hold the same digit.</source>
        <translation>Cuando dos, tres o cuatro casillas sobresalen de una fila, una columna o un bloque, la regla del 45 da su suma. Elimina los candidatos que no sirvan para lograrla. Cuidado: a diferencia de las de una jaula, las casillas exteriores que no se ven entre sí pueden tener el mismo número.</translation>
    </message>
    <message>
        <source>A combination is impossible if it would leave nothing for a cell or a cage that sees all its cells. Two cells that make 5 need 1+4 or 2+3, so a cage in the same row cannot be 2+4. Drop that combination, and remove the candidates that only it could use.</source>
        <translation>Una combinación es imposible si deja sin opciones a una casilla o a una jaula que vea todas sus casillas. Dos casillas que suman 5 necesitan 1+4 o 2+3, así que una jaula de la misma fila no puede ser 2+4. Descarta esa combinación y elimina los candidatos que solo servían para ella.</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside a row, column or box. They may miss some of its cells and stick out into others. The rule of 45 then gives the difference between the two: an innie might be 6 more than an outie, and so at least 7. Remove each candidate that cannot give that difference.</source>
        <translation>Suma las jaulas que quedan en su mayor parte dentro de una fila, una columna o un bloque. Puede que dejen algunas casillas sin cubrir y sobresalgan por otras. La regla del 45 da la diferencia entre unas y otras: si una interior vale 6 más que una exterior, vale al menos 7. Elimina los candidatos que no puedan dar esa diferencia.</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves two, three or four cells over, it still gives their sum. Remove each candidate that cannot help to make it. Innies that do not see each other may hold the same digit. Very low and very high sums tell the most.</source>
        <translation>Cuando la regla del 45 deja dos, tres o cuatro casillas sin cubrir, sigue dando su suma. Elimina los candidatos que no sirvan para lograrla. Las casillas interiores que no se ven entre sí pueden tener el mismo número. Las sumas muy bajas o muy altas son las más útiles.</translation>
    </message>
    <message>
        <source>Variant rule</source>
        <translation>Regla de la variante</translation>
    </message>
    <message>
        <source>Other variants</source>
        <translation>Otras variantes</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Pares e impares</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termómetro</translation>
    </message>
    <message>
        <source>Kropki dot</source>
        <translation>Punto Kropki</translation>
    </message>
    <message>
        <source>X and V</source>
        <translation>X y V</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Susurros</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little Killer</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sándwich</translation>
    </message>
    <message>
        <source>Knight’s move</source>
        <translation>Salto de caballo</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Región adicional</translation>
    </message>
    <message>
        <source>Needed digit</source>
        <translation>Número imprescindible</translation>
    </message>
    <message>
        <source>Nested forcing chain</source>
        <translation>Cadena forzada anidada</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Ley de las sobras</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>Pez Franken</translation>
    </message>
    <message>
        <source>Mutant fish</source>
        <translation>Pez mutante</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Coloreado múltiple</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Rectángulo evitable</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>ALS-XY-wing</source>
        <translation>Ala XY de conjuntos (ALS-XY-wing)</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>Cadena de conjuntos (ALS)</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>Flor de la muerte</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>Coloreado 3D (3D Medusa)</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Cadena con grupos</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>Bucle con grupos</translation>
    </message>
    <message>
        <source>Chain with ALS nodes</source>
        <translation>Cadena con nodos ALS</translation>
    </message>
    <message>
        <source>Loop with ALS nodes</source>
        <translation>Bucle con nodos ALS</translation>
    </message>
    <message>
        <source>In a jigsaw, any few neighbouring rows or columns hold the same digits as that many regions. Take the regions that lie mostly in those lines. The cells where they stick out must hold the same digits as the cells where other regions reach in. A digit that cannot be on one side cannot be on the other.</source>
        <translation>En un sudoku irregular, unas cuantas filas o columnas vecinas contienen los mismos números que otras tantas regiones. Elige las regiones que quedan casi enteras dentro de esas líneas. Las casillas que se salen tienen los mismos números que las casillas de otras regiones que entran. Un número que no puede estar en un lado tampoco puede estar en el otro.</translation>
    </message>
    <message>
        <source>A fish may use boxes as well as lines. Take some rows and boxes, its base, whose places for a digit all lie in as many columns and boxes, its cover. The base needs the digit as often as the cover has room for it, so the rest of the cover loses it. With a fin, only cells that see the whole fin do.</source>
        <translation>Un pez puede usar bloques además de líneas. Elige unas filas y unos bloques, la base, donde todos los sitios de un número queden dentro de otras tantas columnas y bloques, la cubierta. La base necesita el número tantas veces como cabe en la cubierta, así que el resto de la cubierta lo pierde. Con una aleta, solo lo pierden las casillas que la ven entera.</translation>
    </message>
    <message>
        <source>A mutant fish mixes rows, columns and boxes freely, in its base and in its cover. The count is that of any fish: the base needs the digit as often as the cover has room for it, so the rest of the cover loses it. A candidate where two parts of the base cross counts as a fin.</source>
        <translation>Un pez mutante mezcla libremente filas, columnas y bloques, tanto en la base como en la cubierta. La cuenta es la de cualquier pez: la base necesita el número tantas veces como cabe en la cubierta, así que el resto de la cubierta lo pierde. Un candidato donde se cruzan dos partes de la base cuenta como aleta.</translation>
    </message>
    <message>
        <source>Colour two separate networks of one digit’s strong links, each with its own pair of colours. If a colour of one sees a colour of the other, they are not both true, so one of their opposites is: cells that see both opposites lose the digit. A colour that sees both colours of the other network is false.</source>
        <translation>Colorea dos redes separadas de enlaces fuertes de un número, cada una con su par de colores. Si un color de una ve un color de la otra, no son ciertos los dos, así que lo es uno de sus opuestos: las casillas que ven ambos opuestos pierden el número. Un color que ve los dos colores de la otra red es falso.</translation>
    </message>
    <message>
        <source>The corners of a unique rectangle may be filled already, as long as none is a given: digits that you worked out could be swapped just as well. So if three corners hold A, B and A, the fourth cannot be B. If two are filled, one of the other two takes a candidate that breaks the pattern.</source>
        <translation>Las esquinas de un rectángulo único pueden estar ya llenas, siempre que ninguna sea un número inicial: los números que has deducido también se podrían intercambiar. Así, si tres esquinas tienen A, B y A, la cuarta no puede ser B. Si hay dos llenas, una de las otras dos toma un candidato que rompe el patrón.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, two cells have four candidates, or three have five. A cell elsewhere in the line has just two of them, and a cell elsewhere in the box has two others. That makes as many digits as cells, and none can appear twice, so all are used. The line loses the first pair, and the box the second.</source>
        <translation>Donde una línea cruza un bloque, dos casillas tienen cuatro candidatos, o tres tienen cinco. Otra casilla de la línea tiene solo dos de ellos, y otra del bloque, otros dos. Hay tantos números como casillas y ninguno puede repetirse, así que se usan todos. La línea pierde el primer par, y el bloque, el segundo.</translation>
    </message>
    <message>
        <source>This is an XY-wing made of three almost locked sets. The middle set’s Xs see all those of the first, and its Ys all those of the last. It cannot do without both, so one of the outer sets loses a digit and needs all its others. Cells that see every Z of both outer sets lose Z.</source>
        <translation>Es un ala XY hecha de tres conjuntos casi bloqueados. Las X del conjunto central ven todas las del primero, y sus Y, todas las del último. No puede prescindir de ambas, así que uno de los conjuntos de los extremos pierde un número y necesita todos los demás. Las casillas que ven todas las Z de ambos extremos pierden Z.</translation>
    </message>
    <message>
        <source>Link four or more almost locked sets, each to the next by a digit whose places in the two all see each other, and never by the same digit twice running. If the first set has no Z, each set takes a digit from the next, until the last needs its Z. Cells that see every Z of both ends lose it.</source>
        <translation>Enlaza cuatro o más conjuntos casi bloqueados, cada uno con el siguiente por un número cuyos sitios se vean todos entre sí, y nunca por el mismo número dos veces seguidas. Si el primero no tiene ninguna Z, cada conjunto quita un número al siguiente, hasta que el último necesita su Z. Las casillas que ven todas las Z de ambos extremos la pierden.</translation>
    </message>
    <message>
        <source>Each candidate of one cell, the stem, sees all its own places in an almost locked set, a petal. Whatever the stem takes, one petal loses that digit and needs all its others. So if every petal has a Z, one of those is true, and cells that see them all lose Z.</source>
        <translation>Cada candidato de una casilla, el tallo, ve todos sus sitios en un conjunto casi bloqueado, un pétalo. Sea cual sea el número del tallo, un pétalo lo pierde y necesita todos los demás. Así, si todos los pétalos tienen alguna Z, una es cierta, y las casillas que las ven todas pierden Z.</translation>
    </message>
    <message>
        <source>Colour as you would one digit, but also pass through cells with two candidates, which take opposite colours. One colour is all true. A colour is false if it puts two digits in a cell, repeats a digit in a row, column or box, or leaves a cell with nothing. Otherwise, remove whatever conflicts with both colours.</source>
        <translation>Colorea como harías con un solo número, pero pasa también por las casillas de dos candidatos, que toman colores opuestos. Un color es todo cierto. Un color es falso si pone dos números en una casilla, repite un número en una fila, columna o bloque, o deja una casilla sin candidatos. Si no, elimina lo que sea incompatible con los dos colores.</translation>
    </message>
    <message>
        <source>Two or three places for a digit where a line crosses a box can be one node of a chain, which is true if any of them is. If the digit has only that group and one other node in the line or the box, they are a strong link. A weak link must see the whole group. The ends work as in any chain.</source>
        <translation>Dos o tres sitios de un número donde una línea cruza un bloque pueden ser un solo nodo de una cadena, que es cierto si lo es alguno de ellos. Si en la línea o en el bloque el número solo tiene ese grupo y otro nodo, forman un enlace fuerte. Un enlace débil tiene que ver todo el grupo. Los extremos funcionan como en cualquier cadena.</translation>
    </message>
    <message>
        <source>A chain with groups may close into a loop, just as one of single candidates does. Every weak link then has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of a weak link: for a group, that means seeing all its cells.</source>
        <translation>Una cadena con grupos puede cerrarse en un bucle, igual que una de candidatos sueltos. Entonces cada enlace débil tiene exactamente un extremo cierto. Recorre el bucle y elimina lo que sea incompatible con ambos extremos de un enlace débil: en un grupo, eso significa ver todas sus casillas.</translation>
    </message>
    <message>
        <source>Any two digits of an almost locked set are a strong link, since the set cannot do without both. So a chain may enter a set by ruling out all its Xs, and leave it by its Ys, one of which must then be true. A cell with two candidates is the smallest case. The ends work as in any chain.</source>
        <translation>Dos números cualesquiera de un conjunto casi bloqueado forman un enlace fuerte, porque el conjunto no puede prescindir de ambos. Así, una cadena puede entrar en él descartando todas sus X, y salir por sus Y, una de las cuales tiene que ser cierta. Una casilla de dos candidatos es el caso más pequeño. Los extremos funcionan como en cualquier cadena.</translation>
    </message>
    <message>
        <source>When a chain through almost locked sets closes into a loop, each weak link has exactly one true end, as in any loop. Each set also lacks one of its two linked digits, so it must have all its others. Cells that see all the places of one of those lose it too.</source>
        <translation>Cuando una cadena que pasa por conjuntos casi bloqueados se cierra en un bucle, cada enlace débil tiene exactamente un extremo cierto, como en cualquier bucle. Además, a cada conjunto le falta uno de sus dos números enlazados, así que tiene todos los demás. Las casillas que ven todos los sitios de uno de ellos también lo pierden.</translation>
    </message>
    <message>
        <source>Make a supposition and follow it as you would solve, keeping every elimination along the way. If it ends in a contradiction it was wrong, and if every case gives the same result that result is certain. Only extreme puzzles need it.</source>
        <translation>Haz una suposición y síguela como si resolvieras, conservando todas las eliminaciones por el camino. Si acaba en una contradicción, era falsa; si todos los casos dan el mismo resultado, ese resultado es seguro. Solo hace falta en los sudokus extremos.</translation>
    </message>
    <message>
        <source>Make a supposition and follow it until it stalls. Then, still inside it, suppose a second candidate. If that ends in a contradiction, strike the second candidate and carry on with the first. Each such result is a lemma. When the first supposition ends in a contradiction too, it was wrong. This is the last resort of logic, for the very hardest puzzles.</source>
        <translation>Haz una suposición y síguela hasta que se atasque. Después, sin salir de ella, supón un segundo candidato. Si eso acaba en una contradicción, tacha el segundo candidato y sigue con el primero. Cada resultado así es un lema. Cuando la primera suposición también acaba en una contradicción, era falsa. Es el último recurso de la lógica, para los sudokus más difíciles.</translation>
    </message>
    <message>
        <source>List the sets of different digits that make a cage’s sum. Two cells make 6 as 1+5 or 2+4, so they cannot hold 3, nor anything above 5. Remove each digit that is in no combination. When you write a digit in the cage, work out the rest again.</source>
        <translation>Haz la lista de los grupos de números distintos que dan la suma de una jaula. Dos casillas suman 6 con 1+5 o 2+4, así que no pueden contener el 3 ni nada por encima del 5. Elimina los números que no están en ninguna combinación. Cuando escribas un número en la jaula, vuelve a calcular el resto.</translation>
    </message>
    <message>
        <source>A combination counts only if its digits can be shared out among the cage’s cells. If two cells make 10 and one of them cannot be 3, the other cannot be 7. Take each candidate in turn, and remove it if the other cells cannot make up the rest. Start with small cages.</source>
        <translation>Una combinación solo vale si sus números se pueden repartir entre las casillas de la jaula. Si dos casillas suman 10 y una no puede ser 3, la otra no puede ser 7. Prueba cada candidato y elimínalo si las demás casillas no pueden completar la suma. Empieza por las jaulas pequeñas.</translation>
    </message>
    <message>
        <source>A digit’s places in a row, column or box may all lie in one cage. The cage must then hold it in one of those cells. Remove it from the rest of the cage, drop the combinations that lack it, and remove the digits that only those had.</source>
        <translation>Todas las posiciones de un número en una fila, una columna o un bloque pueden quedar dentro de una misma jaula. Entonces la jaula debe tenerlo en una de esas casillas. Elimínalo del resto de la jaula, descarta las combinaciones que no lo tienen y elimina los números que solo aparecían en ellas.</translation>
    </message>
    <message>
        <source>When a digit’s places in a box all lie in one row or column, they block that line just as a written digit would. Follow the line into the next boxes: it may leave the digit a single place there. You need no notes for this.</source>
        <translation>Cuando todas las posiciones de un número en un bloque están en una misma fila o columna, bloquean esa línea como si el número ya estuviera escrito. Sigue la línea hasta los bloques vecinos: quizá deje allí una sola posición para el número. No hacen falta notas.</translation>
    </message>
    <message>
        <source>When a digit’s places in a row or column all lie in one box, the rest of that box cannot have it. Look at the other lines through the box: one of them may have a single place left for the digit. You need no notes for this.</source>
        <translation>Cuando todas las posiciones de un número en una fila o columna están dentro de un mismo bloque, el resto del bloque no puede tenerlo. Mira las otras líneas que cruzan el bloque: quizá en alguna quede una sola posición para el número. No hacen falta notas.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box may all lie in one row or column. One of them must be true, so the digit can be removed from the rest of that line. Go through the boxes one digit at a time, looking for two or three candidates in a line.</source>
        <translation>A veces todos los candidatos de un número en un bloque están en una misma fila o columna. Uno de ellos tiene que ser cierto, así que puedes eliminar el número del resto de la línea. Repasa los bloques número a número y busca dos o tres candidatos alineados.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a row or column may all lie in one box. The line claims the digit, so it can be removed from the rest of that box. Go through the lines one digit at a time, looking for candidates that huddle together.</source>
        <translation>A veces todos los candidatos de un número en una fila o columna están dentro de un mismo bloque. La línea se reserva el número, así que puedes eliminarlo del resto del bloque. Repasa las líneas número a número y busca candidatos agrupados.</translation>
    </message>
    <message>
        <source>This would be a jellyfish but for extra candidates in one box: the fin. Either the fin is true or the jellyfish is, so remove only what both would remove. The eliminations lie in the fin’s box.</source>
        <translation>Sería una medusa si no fuera por unos candidatos de más en un bloque: la aleta. O la aleta es cierta, o lo es la medusa, así que elimina solo lo que eliminarían las dos. Las eliminaciones están en el bloque de la aleta.</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box form a strong link: if one is false, the other is true. Take two strong links, one of them in a box, with an end of each seeing the other. At least one of the far ends is true, so cells that see both lose the digit.</source>
        <translation>Las dos únicas posiciones de un número en una fila, columna o bloque forman un enlace fuerte: si una es falsa, la otra es cierta. Toma dos enlaces fuertes, uno dentro de un bloque, de modo que un extremo de uno vea un extremo del otro. Al menos uno de los otros extremos es cierto, así que las casillas que ven ambos pierden el número.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box lie on one row and one column, like a cross, so it is on one arm or the other. Find a line where the digit has just two places, one of them in line with an arm. The cell that is in line with the other arm and sees the other place loses the digit.</source>
        <translation>Los candidatos de un número en un bloque están en una fila y una columna, como una cruz, así que está en un brazo o en el otro. Busca una línea donde el número tenga solo dos posiciones, una alineada con un brazo. La casilla alineada con el otro brazo que ve la otra posición pierde el número.</translation>
    </message>
    <message>
        <source>Join three strong links on one digit, so that the end of each sees the start of the next. If the very first candidate is false, the links make the very last one true. Cells that see both lose the digit. Mark the digit’s strong links first, then try to connect them.</source>
        <translation>Une tres enlaces fuertes de un mismo número, de modo que el final de cada uno vea el inicio del siguiente. Si el primer candidato es falso, los enlaces hacen cierto el último. Las casillas que ven ambos pierden el número. Marca primero los enlaces fuertes y luego intenta conectarlos.</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XYZ sees two pincers, XZ and YZ. One of the three cells must be Z, so cells that see all three lose Z. One pincer shares the pivot’s box, and the eliminations lie in that box too.</source>
        <translation>Una casilla pivote con los candidatos XYZ ve dos pinzas, XZ e YZ. Una de las tres casillas tiene que ser Z, así que las casillas que ven las tres pierden Z. Una pinza está en el bloque del pivote, y las eliminaciones también.</translation>
    </message>
    <message>
        <source>When a chain’s last candidate conflicts with its first, the chain closes into a loop. Then every weak link in it has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of any weak link.</source>
        <translation>Cuando el último candidato de una cadena es incompatible con el primero, la cadena se cierra en un bucle. Entonces cada enlace débil tiene exactamente un extremo cierto. Recorre el bucle y elimina todo lo que sea incompatible con los dos extremos de algún enlace débil.</translation>
    </message>
</context>
<context>
    <name>TechniquesPage</name>
    <message>
        <source>Techniques for hints</source>
        <translation>Técnicas de las pistas</translation>
    </message>
    <message>
        <source>Hints, All steps and Solve up to pass over whatever you switch off. Ratings and the walkthrough do not change.</source>
        <translation>Las pistas, «Todos los pasos» y «Resolver hasta» omiten lo que desactives. Las puntuaciones y la solución paso a paso no cambian.</translation>
    </message>
    <message>
        <source>%1 of %2 switched on</source>
        <translation>Activadas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>ThinScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplazamiento</translation>
    </message>
</context>
<context>
    <name>TimeChart</name>
    <message>
        <source>Latest times</source>
        <translation>Últimos tiempos</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
</context>
<context>
    <name>TodayPlace</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de Nonet</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>Cada casilla que elijas se une a la anterior.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Removes the clue in the selected cell.</source>
        <translation>Quita la condición de la casilla seleccionada.</translation>
    </message>
</context>
<context>
    <name>ToolSheet</name>
    <message>
        <source>All tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Tamaño y reglas</translation>
    </message>
    <message>
        <source>Diagonals, anti-knight, Windoku and more.</source>
        <translation>Diagonales, anticaballo, Windoku y más.</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: the name of this catalogue&apos;s own language, as Options offers it.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>Nonet is not allowed to read %1. The file is left as it is.</source>
        <translation>Nonet no tiene permiso para leer %1. El archivo se deja como está.</translation>
    </message>
    <message>
        <source>A file was damaged, so its spare copy is in use. The damaged file is kept as %1.</source>
        <translation>Un archivo estaba dañado, así que se usa su copia de reserva. El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>A file needs a newer version of Nonet, so its spare copy is in use. The original is kept as %1.</source>
        <translation>Un archivo necesita una versión más reciente de Nonet, así que se usa su copia de reserva. El original se conserva como %1.</translation>
    </message>
    <message>
        <source>The file %1 was missing, so its spare copy is in use.</source>
        <translation>Faltaba el archivo %1, así que se usa su copia de reserva.</translation>
    </message>
</context>
<context>
    <name>VariantLessons</name>
    <message>
        <source>A cell with a grey circle holds an odd digit: 1, 3, 5, 7 or 9. One with a grey square holds an even digit: 2, 4, 6 or 8. Remove the other kind from each. A cell with no mark may hold either.</source>
        <translation>En una casilla con un círculo gris va un número impar: 1, 3, 5, 7 o 9. En una con un cuadrado gris, uno par: 2, 4, 6 u 8. Elimina de cada una los de la otra clase. Una casilla sin marca puede tener cualquiera.</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its round bulb to its tip. They may skip, as in 2, 3, 7. So each cell must leave room for smaller digits before it and larger ones after it: the third cell is at least 3, and the last but one at most 8.</source>
        <translation>Los números crecen a lo largo de un termómetro, del bulbo redondo a la punta. Pueden dar saltos, como en 2, 3, 7. Así, cada casilla debe dejar sitio a números menores antes y mayores después: la tercera es como mínimo 3, y la penúltima, como máximo 8.</translation>
    </message>
    <message>
        <source>A white dot joins digits that differ by 1, such as 4 and 5. A black dot joins a digit and its double, such as 3 and 6. Remove each candidate that has no partner across the dot. Cells with no dot are free, unless the puzzle says that all dots are shown.</source>
        <translation>Un punto blanco une números que se diferencian en 1, como el 4 y el 5. Un punto negro une un número y su doble, como el 3 y el 6. Elimina los candidatos sin pareja al otro lado del punto. Las casillas sin punto son libres, salvo que el sudoku diga que están todos los puntos.</translation>
    </message>
    <message>
        <source>The letters are Roman numerals: two cells with an X between them add up to 10, and with a V, to 5. Remove each candidate whose partner is missing from the other cell. Cells with no letter are free, unless the puzzle says that all are shown.</source>
        <translation>Las letras son números romanos: dos casillas con una X en medio suman 10, y con una V, 5. Elimina los candidatos cuya pareja falte en la otra casilla. Las casillas sin letra son libres, salvo que el sudoku diga que están todas las letras.</translation>
    </message>
    <message>
        <source>Neighbours along a green whisper line differ by at least 5, as in 2, 8, 1, 6. No digit is that far from 5, so a 5 cannot lie on the line. The others take turns: a low digit, from 1 to 4, and then a high one, from 6 to 9.</source>
        <translation>Los vecinos de una línea verde de susurros se diferencian al menos en 5, como en 2, 8, 1, 6. Ningún número está tan lejos del 5, así que el 5 no puede ir en la línea. Los demás se alternan: uno bajo, del 1 al 4, y luego uno alto, del 6 al 9.</translation>
    </message>
    <message>
        <source>A purple renban line holds a run of digits with no gap and no repeat, in any order, such as 5, 3, 4. So its digits stay close together: on three cells, none is more than 2 from another. Remove each candidate that fits in no possible run.</source>
        <translation>Una línea renban, de color morado, contiene números seguidos, sin huecos ni repeticiones y en cualquier orden, como 5, 3, 4. Por eso están todos cerca: en tres casillas, ninguno está a más de 2 de otro. Elimina los candidatos que no entren en ninguna serie posible.</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. The circle is at least the smallest sum that the arrow can make, and no cell of the arrow may be so large that the sum passes the circle.</source>
        <translation>Los números de una flecha suman el número de su círculo. Pueden repetirse, si no comparten fila, columna ni bloque. El círculo vale al menos la menor suma que puede dar la flecha, y ninguna casilla de la flecha puede ser tan grande que la suma supere al círculo.</translation>
    </message>
    <message>
        <source>A number outside the board is the sum of the diagonal that its little arrow points along. Digits may repeat on it, unless they share a box. Remove each candidate that would make the sum too large, or leave it too small, whatever the other cells hold.</source>
        <translation>Un número fuera del tablero es la suma de la diagonal que señala su flechita. Los números pueden repetirse en ella, si no comparten bloque. Elimina los candidatos que harían la suma demasiado grande o la dejarían corta, tengan lo que tengan las demás casillas.</translation>
    </message>
    <message>
        <source>In each row and column, the 1 and the 9 are the crusts of a sandwich. A number outside the board is the sum of the digits between them: 9, 3, 4, 1 makes 7. The sum tells how many cells can lie between, and so where the crusts can go.</source>
        <translation>En cada fila y columna, el 1 y el 9 son las rebanadas de un sándwich. Un número fuera del tablero es la suma de los números que hay entre ellos: 9, 3, 4, 1 da 7. La suma indica cuántas casillas puede haber en medio y, por tanto, dónde pueden ir las rebanadas.</translation>
    </message>
    <message>
        <source>In anti-knight Sudoku, cells a chess knight’s move apart cannot hold the same digit. That move is two cells one way and one across. If a digit has few places left in a row, column or box, a cell that sees them all, in a line or by that move, cannot hold it.</source>
        <translation>En el sudoku anticaballo, dos casillas a un salto de caballo de ajedrez no pueden tener el mismo número. El salto es de dos casillas en una dirección y una de lado. Si a un número le quedan pocos sitios en una fila, columna o bloque, una casilla que los vea todos, en línea o con ese salto, no puede tenerlo.</translation>
    </message>
    <message>
        <source>Windoku has four shaded windows. Each holds the digits 1 to 9 once, just like a box. If all of a digit’s places in a window lie in one row, column or box, the rest of that cannot hold it. The same works the other way round.</source>
        <translation>El Windoku tiene cuatro ventanas sombreadas. Cada una contiene los números del 1 al 9 una sola vez, como un bloque. Si todos los sitios de un número en una ventana están en una misma fila, columna o bloque, queda descartado del resto de esa zona. Al revés también funciona.</translation>
    </message>
    <message>
        <source>A line, an arrow or a pair of cells may need a digit, however it is filled. A renban line of five cells always has a 5, for instance. The digit is then in one of those cells, so a cell that sees all its places there cannot hold it.</source>
        <translation>Una línea, una flecha o una pareja de casillas puede necesitar un número, se rellene como se rellene. Por ejemplo, una línea renban de cinco casillas siempre tiene un 5. El número está entonces en una de esas casillas, y una casilla que vea todos sus sitios no puede tenerlo.</translation>
    </message>
    <message>
        <source>Setters use many more rules, and each takes candidates away before any pattern does. On this board, the digits on a line lie strictly between those in the circles at its ends. So the line has no 1 or 9, and the circles are at least 2 apart.</source>
        <translation>Los autores usan muchas más reglas, y cada una descarta candidatos antes que cualquier patrón. En este tablero, los números de una línea quedan estrictamente entre los de los círculos de sus extremos. Por eso, en la línea no hay 1 ni 9, y los círculos se diferencian al menos en 2.</translation>
    </message>
    <message>
        <source>Start with the squares, which have only four digits to choose from. When you look for a digit’s place in a box, skip the marks of the wrong kind.</source>
        <translation>Empieza por los cuadrados, que solo tienen cuatro números para elegir. Cuando busques el sitio de un número en un bloque, sáltate las marcas de la otra clase.</translation>
    </message>
    <message>
        <source>Start with the longest. Walk up from the bulb, giving each cell its smallest possible digit, and then down from the tip with the largest. Do it again whenever a cell loses its smallest or largest note.</source>
        <translation>Empieza por el más largo. Sube desde el bulbo dando a cada casilla el menor número posible, y luego baja desde la punta con el mayor. Repítelo cuando una casilla pierda su nota menor o mayor.</translation>
    </message>
    <message>
        <source>Start with black dots, and with any dot beside a written digit. Then follow runs of dots, where each cell narrows the next.</source>
        <translation>Empieza por los puntos negros y por los que tocan un número escrito. Luego sigue las cadenas de puntos, donde cada casilla limita la siguiente.</translation>
    </message>
    <message>
        <source>Start with each V, which has only two pairs. A digit that one cell cannot hold takes its partner from the other: with no 3 on one side of an X, there is no 7 on the other.</source>
        <translation>Empieza por las V, que solo tienen dos parejas. Si una casilla no puede tener un número, la otra pierde su pareja: sin 3 a un lado de una X, no hay 7 al otro.</translation>
    </message>
    <message>
        <source>Take the 5s off every line first. Then find one cell that must be low or high, and go along the line from it: low, high, low.</source>
        <translation>Quita primero los 5 de todas las líneas. Luego busca una casilla que tenga que ser baja o alta, y sigue la línea desde ahí: bajo, alto, bajo.</translation>
    </message>
    <message>
        <source>Look for a line with a digit on it, and count how far its run can reach each way. A digit that no cell of the line can hold is a wall: the whole run lies on one side of it.</source>
        <translation>Busca una línea que ya tenga un número, y cuenta hasta dónde puede llegar la serie por cada lado. Un número que no cabe en ninguna casilla de la línea es un muro: toda la serie queda a un lado.</translation>
    </message>
    <message>
        <source>Start with the longest arrows. Add up the smallest digits that their cells can hold, and compare that with the circle’s largest. The difference is all that any one cell can rise.</source>
        <translation>Empieza por las flechas más largas. Suma los números más pequeños que pueden tener sus casillas y compáralo con el mayor del círculo. La diferencia es todo lo que puede subir una casilla.</translation>
    </message>
    <message>
        <source>Start with short diagonals, and with sums that are very low or very high for their length. Take off the written digits, and see how little or how much the empty cells can make.</source>
        <translation>Empieza por las diagonales cortas y por las sumas muy bajas o muy altas para su longitud. Resta los números escritos y mira lo mínimo y lo máximo que pueden sumar las casillas vacías.</translation>
    </message>
    <message>
        <source>Find the 1s and 9s before any other digit. Start with the largest and smallest sums, and with rows and columns that have one crust already. Then work out which digits make the filling.</source>
        <translation>Busca los 1 y los 9 antes que ningún otro número. Empieza por las sumas mayores y menores, y por las líneas que ya tienen una rebanada. Luego deduce qué números forman el relleno.</translation>
    </message>
    <message>
        <source>Light up one digit, and find a box where it has two or three places. Try each cell around that box: would the digit there take all of them away?</source>
        <translation>Resalta un número y busca un bloque donde tenga dos o tres sitios. Prueba cada casilla de alrededor del bloque: si el número fuera ahí, ¿los eliminaría todos?</translation>
    </message>
    <message>
        <source>Scan the windows whenever you scan the boxes. Light up one digit, and look at where a window overlaps a box or a line: are all its notes in the shared cells?</source>
        <translation>Repasa las ventanas siempre que repases los bloques. Resalta un número y mira dónde una ventana se solapa con un bloque o una línea: ¿tiene todas sus notas en las casillas compartidas?</translation>
    </message>
    <message>
        <source>Take a line that lies within one row, column or box, and has few ways left to be filled. List them, and look for a digit that is in every one.</source>
        <translation>Elige una línea que quede dentro de una fila, columna o bloque y que pueda rellenarse de pocas formas. Haz la lista y busca un número que esté en todas.</translation>
    </message>
    <message>
        <source>With a new rule, first ask where the smallest and largest digits can go. Then take each written digit, and each cell with few candidates, and see what it leaves for the others.</source>
        <translation>Ante una regla nueva, pregúntate primero dónde pueden ir los números más pequeños y más grandes. Después toma cada número escrito, y cada casilla con pocos candidatos, y mira qué deja para las demás.</translation>
    </message>
    <message>
        <source>Every row, column and box has five odd digits and four even ones.</source>
        <translation>Cada fila, columna y bloque tiene cinco números impares y cuatro pares.</translation>
    </message>
    <message>
        <source>Once four of its cells are known to be even, the rest are odd.</source>
        <translation>Cuando se sabe que cuatro de sus casillas son pares, las demás son impares.</translation>
    </message>
    <message>
        <source>A 1 can only be in the bulb, and a 9 only at the tip.</source>
        <translation>El 1 solo puede ir en el bulbo, y el 9, solo en la punta.</translation>
    </message>
    <message>
        <source>With seven cells, each has just three candidates; with eight, two.</source>
        <translation>Con siete casillas, cada una solo tiene tres candidatos; con ocho, dos.</translation>
    </message>
    <message>
        <source>A black dot is 1–2, 2–4, 3–6 or 4–8, so never 5, 7 or 9.</source>
        <translation>Un punto negro es 1–2, 2–4, 3–6 o 4–8: nunca 5, 7 ni 9.</translation>
    </message>
    <message>
        <source>A white dot always has one odd digit and one even.</source>
        <translation>Un punto blanco siempre tiene un número impar y uno par.</translation>
    </message>
    <message>
        <source>1 and 2 may have either dot.</source>
        <translation>El 1 y el 2 pueden llevar cualquiera de los dos puntos.</translation>
    </message>
    <message>
        <source>A V is 1+4 or 2+3.</source>
        <translation>Una V es 1+4 o 2+3.</translation>
    </message>
    <message>
        <source>An X is 1+9, 2+8, 3+7 or 4+6, so never 5.</source>
        <translation>Una X es 1+9, 2+8, 3+7 o 4+6: nunca 5.</translation>
    </message>
    <message>
        <source>A 4 goes only beside a 9, and a 6 only beside a 1.</source>
        <translation>El 4 solo va junto a un 9, y el 6, junto a un 1.</translation>
    </message>
    <message>
        <source>So a cell whose two neighbours see each other is not 4 or 6.</source>
        <translation>Por eso, una casilla cuyos dos vecinos se ven no es 4 ni 6.</translation>
    </message>
    <message>
        <source>A 1 or a 9 settles the whole run.</source>
        <translation>Un 1 o un 9 decide toda la serie.</translation>
    </message>
    <message>
        <source>A line of five cells or more always has a 5.</source>
        <translation>Una línea de cinco casillas o más siempre tiene un 5.</translation>
    </message>
    <message>
        <source>Two cells that see each other make at least 3, and three at least 6.</source>
        <translation>Dos casillas que se ven suman al menos 3, y tres, al menos 6.</translation>
    </message>
    <message>
        <source>An arrow of two cells or more has no 9, and its circle is not 1.</source>
        <translation>Una flecha de dos casillas o más no tiene ningún 9, y su círculo no es 1.</translation>
    </message>
    <message>
        <source>Two cells in one box make 3 to 17, and three make 6 to 24.</source>
        <translation>Dos casillas de un mismo bloque suman de 3 a 17, y tres, de 6 a 24.</translation>
    </message>
    <message>
        <source>Cells in different boxes may all be 1, or all 9.</source>
        <translation>Las casillas de bloques distintos pueden ser todas 1, o todas 9.</translation>
    </message>
    <message>
        <source>0 puts the 1 and the 9 side by side, and 35 at the two ends.</source>
        <translation>Con 0, el 1 y el 9 están juntos; con 35, en los dos extremos.</translation>
    </message>
    <message>
        <source>2, 3 or 4 is a single cell.</source>
        <translation>Una suma de 2, 3 o 4 es una sola casilla.</translation>
    </message>
    <message>
        <source>22 or more takes at least four cells, so the middle cell of its row or column is no crust.</source>
        <translation>Para sumar 22 o más hacen falta al menos cuatro casillas, así que la del centro de la línea no es una rebanada.</translation>
    </message>
    <message>
        <source>A digit in the middle of a box rules itself out of up to eight cells in the boxes around.</source>
        <translation>Un número en el centro de un bloque queda descartado de hasta ocho casillas de los bloques de alrededor.</translation>
    </message>
    <message>
        <source>Two places side by side clear the cells two rows above and below them.</source>
        <translation>Dos sitios uno junto al otro descartan las casillas de dos filas más arriba y más abajo.</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and their two windows take two. So the nine unshaded cells in those rows hold 1 to 9 too, and likewise for columns.</source>
        <translation>Tres filas tienen cada número tres veces, y sus dos ventanas se quedan dos. Así, las nueve casillas sin sombrear de esas filas también tienen del 1 al 9, e igual con las columnas.</translation>
    </message>
</context>
<context>
    <name>VariantWarning</name>
    <message>
        <source>Add rules</source>
        <translation>Añadir reglas</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Jugar igualmente</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Sí, corregirlo</translation>
    </message>
</context>
<context>
    <name>WalkthroughPage</name>
    <message>
        <source>Walkthrough</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Start from the givens</source>
        <translation>Desde los números iniciales</translation>
    </message>
    <message>
        <source>Start from my marks</source>
        <translation>Desde mi progreso</translation>
    </message>
</context>
<context>
    <name>WeekStrip</name>
    <message>
        <source>Calendar of daily puzzles</source>
        <translation>Calendario de los sudokus del día</translation>
    </message>
    <message numerus="yes">
        <source>%n of the last seven days solved.</source>
        <translation>
            <numerusform>%n día resuelto de los últimos siete.</numerusform>
            <numerusform>%n días resueltos de los últimos siete.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Welcome to Nonet</source>
        <translation>Te damos la bienvenida</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>¿Cuánta experiencia tienes con el sudoku?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>I am new to Sudoku</source>
        <translation>Nunca he jugado</translation>
    </message>
    <message>
        <source>Learn the rules on a small board.</source>
        <translation>Aprende las reglas en un tablero pequeño.</translation>
    </message>
    <message>
        <source>I play now and then</source>
        <translation>Juego de vez en cuando</translation>
    </message>
    <message>
        <source>I am experienced</source>
        <translation>Tengo mucha experiencia</translation>
    </message>
    <message>
        <source>Start with an easy puzzle.</source>
        <translation>Empieza con un sudoku fácil.</translation>
    </message>
    <message>
        <source>Start with a hard puzzle.</source>
        <translation>Empieza con un sudoku difícil.</translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente sudoku</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Your result is copied. It gives away nothing of the puzzle.</source>
        <translation>Resultado copiado. No desvela nada del sudoku.</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Cómo ha ido</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Volver al curso</translation>
    </message>
</context>
<context>
    <name>nonet::AllStepsModel</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped at %n step(s)</source>
        <translation>
            <numerusform>Detenido con %n paso</numerusform>
            <numerusform>Detenido con %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>Buscando: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>One of your digits is wrong, so no step from here could be trusted.</source>
        <translation>Uno de tus números es incorrecto, así que ningún paso desde aquí sería fiable.</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>Hay varias soluciones, así que las notas se dan por buenas.</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>No se ha encontrado ningún paso.</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>Hay técnicas desactivadas.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>Nonet no puede leer todas las reglas de este sudoku, así que no tiene pistas.</translation>
    </message>
    <message>
        <source>A cell’s notes lack its true digit, so no step from here could be trusted.</source>
        <translation>En las notas de una casilla falta el número correcto, así que ningún paso desde aquí sería fiable.</translation>
    </message>
</context>
<context>
    <name>nonet::AnalysisPen</name>
    <message>
        <source>Next, a strong link from %1.</source>
        <translation>Ahora, un enlace fuerte desde el candidato %1.</translation>
    </message>
    <message>
        <source>Next, a weak link from %1.</source>
        <translation>Ahora, un enlace débil desde el candidato %1.</translation>
    </message>
    <message>
        <source>The selection has no candidate %1.</source>
        <translation>La selección no tiene el candidato %1.</translation>
    </message>
    <message numerus="yes">
        <source>A group has at most %n cell(s).</source>
        <translation>
            <numerusform>Un grupo tiene como máximo %n casilla.</numerusform>
            <numerusform>Un grupo tiene como máximo %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n link(s). Clear the links first.</source>
        <translation>
            <numerusform>Solo cabe %n enlace. Borra primero los enlaces.</numerusform>
            <numerusform>Solo caben %n enlaces. Borra primero los enlaces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::AppModel</name>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid.</source>
        <translation>Copiado como cuadrícula de candidatos.</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid. Keep its first line, which tells Nonet the rules; other programs cannot read it.</source>
        <translation>Copiado como cuadrícula de candidatos. Conserva su primera línea, que le dice las reglas a Nonet; otros programas no pueden leerla.</translation>
    </message>
</context>
<context>
    <name>nonet::BackupModel</name>
    <message>
        <source>Nothing can be imported while Autosave is off. Turn it on in Options.</source>
        <translation>No se puede importar nada con el guardado automático desactivado. Actívalo en «Opciones».</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Exportar todo</translation>
    </message>
    <message>
        <source>Nonet backup</source>
        <translation>Copia de seguridad de Nonet</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importar datos</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message numerus="yes">
        <source>It includes %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>Incluye %n partida que solo se puede mostrar en una versión más reciente de Nonet.</numerusform>
            <numerusform>Incluye %n partidas que solo se pueden mostrar en una versión más reciente de Nonet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n game(s) that cannot be read.</source>
        <translation>
            <numerusform>No incluye %n partida que no se puede leer.</numerusform>
            <numerusform>No incluye %n partidas que no se pueden leer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BackupRestore</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se ha importado nada.</translation>
    </message>
    <message>
        <source>The import stopped, because Autosave is off. Import the file again to add the rest.</source>
        <translation>La importación se ha detenido porque el guardado automático está desactivado. Vuelve a importar el archivo para añadir el resto.</translation>
    </message>
    <message>
        <source>Not everything could be stored, because the disk is full or %1 is read-only. Import the file again once that is fixed.</source>
        <translation>No se ha podido guardar todo, porque el disco está lleno o %1 es de solo lectura. Vuelve a importar el archivo cuando lo hayas resuelto.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n finished game(s).</source>
        <translation>
            <numerusform>Se ha añadido %n partida terminada.</numerusform>
            <numerusform>Se han añadido %n partidas terminadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s) in progress.</source>
        <translation>
            <numerusform>Se ha añadido %n partida en curso.</numerusform>
            <numerusform>Se han añadido %n partidas en curso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had other moves here, so both versions are kept.</source>
        <translation>
            <numerusform>%n partida tenía otras jugadas aquí, así que se conservan las dos versiones.</numerusform>
            <numerusform>%n partidas tenían otras jugadas aquí, así que se conservan las dos versiones de cada una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>Se ha conservado %n partida que solo se puede mostrar en una versión más reciente de Nonet.</numerusform>
            <numerusform>Se han conservado %n partidas que solo se pueden mostrar en una versión más reciente de Nonet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n collection(s).</source>
        <translation>
            <numerusform>Se ha añadido %n colección.</numerusform>
            <numerusform>Se han añadido %n colecciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n option(s) that you had not chosen here.</source>
        <translation>
            <numerusform>Se ha aplicado %n opción que no habías elegido aquí.</numerusform>
            <numerusform>Se han aplicado %n opciones que no habías elegido aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in this backup is already here.</source>
        <translation>Todo lo que hay en esta copia de seguridad ya está aquí.</translation>
    </message>
    <message>
        <source>Added your progress in the course.</source>
        <translation>Se ha añadido tu progreso en el curso.</translation>
    </message>
    <message>
        <source>Added your drafts to the editor.</source>
        <translation>Se han añadido tus borradores al editor.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n replay(s).</source>
        <translation>
            <numerusform>Se ha añadido %n repetición de partida.</numerusform>
            <numerusform>Se han añadido %n repeticiones de partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BoardKinds</name>
    <message>
        <source>Two or three of these rules on one board, chosen anew for each puzzle.</source>
        <translation>Dos o tres de estas reglas en un mismo tablero, elegidas de nuevo para cada sudoku.</translation>
    </message>
    <message>
        <source>Modern</source>
        <extracomment>Boards with rules such as thermometers.</extracomment>
        <translation>Moderno</translation>
    </message>
</context>
<context>
    <name>nonet::CageSumsModel</name>
    <message numerus="yes">
        <source>No way is left to make %1 in %n cell(s).</source>
        <translation>
            <numerusform>Ya no se puede sumar %1 con %n casilla.</numerusform>
            <numerusform>Ya no se puede sumar %1 con %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n cell(s):</source>
        <translation>
            <numerusform>%1 en %n casilla:</numerusform>
            <numerusform>%1 en %n casillas:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to %1.</source>
        <translation>
            <numerusform>%n casilla suma %1.</numerusform>
            <numerusform>Las %n casillas suman %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to between %1 and %2.</source>
        <translation>
            <numerusform>%n casilla suma entre %1 y %2.</numerusform>
            <numerusform>Las %n casillas suman entre %1 y %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sum is %1 and %n more cell(s): between %2 and %3.</source>
        <translation>
            <numerusform>La suma es %1 más %n casilla: entre %2 y %3.</numerusform>
            <numerusform>La suma es %1 más %n casillas: entre %2 y %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CandidateFilter</name>
    <message>
        <source>The framed cells have two candidates.</source>
        <translation>Las casillas enmarcadas tienen dos candidatos.</translation>
    </message>
    <message>
        <source>Choose a digit to see where it can go.</source>
        <translation>Elige un número para ver dónde puede ir.</translation>
    </message>
    <message>
        <source>The framed cells have two candidates, and %1 is one of them.</source>
        <translation>Las casillas enmarcadas tienen dos candidatos, y uno es el número %1.</translation>
    </message>
    <message>
        <source>The framed cells can hold the digit %1.</source>
        <translation>Las casillas enmarcadas pueden llevar el número %1.</translation>
    </message>
</context>
<context>
    <name>nonet::CollectionModel</name>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>Esta colección ya no está en este dispositivo.</translation>
    </message>
    <message>
        <source>This collection needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Esta colección necesita una versión más reciente de Nonet. Se conserva como %1.</translation>
    </message>
    <message>
        <source>This collection is damaged. Import it again. It is kept as %1.</source>
        <translation>Esta colección está dañada. Vuelve a importarla. Se conserva como %1.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1, n.º %2</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>No se ha podido eliminar %1.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseModel</name>
    <message>
        <source>You took a hint for this today</source>
        <translation>Hoy has necesitado una pista para esto</translation>
    </message>
    <message>
        <source>You took a hint for this yesterday</source>
        <translation>Ayer necesitaste una pista para esto</translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for this %n day(s) ago</source>
        <translation>
            <numerusform>Hace %n día necesitaste una pista para esto</numerusform>
            <numerusform>Hace %n días necesitaste una pista para esto</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry on where you left off</source>
        <translation>Sigue donde lo dejaste</translation>
    </message>
    <message>
        <source>A good place to start</source>
        <translation>Un buen punto de partida</translation>
    </message>
    <message>
        <source>Next in the chapter “%1”</source>
        <translation>La siguiente del capítulo «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due</source>
        <translation>
            <numerusform>Toca repasar %n técnica</numerusform>
            <numerusform>Toca repasar %n técnicas</numerusform>
        </translation>
    </message>
    <message>
        <source>The next review is tomorrow</source>
        <translation>El próximo repaso es mañana</translation>
    </message>
    <message numerus="yes">
        <source>The next review is in %n day(s)</source>
        <translation>
            <numerusform>El próximo repaso es dentro de %n día</numerusform>
            <numerusform>El próximo repaso es dentro de %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CourseStore</name>
    <message>
        <source>Your progress in the course is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Tu progreso en el curso está dañado o necesita una versión más reciente de Nonet. Se conserva como %1.</translation>
    </message>
    <message>
        <source>Your progress in the course cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No se puede guardar tu progreso en el curso porque el disco está lleno o %1 es de solo lectura.</translation>
    </message>
</context>
<context>
    <name>nonet::DailyModel</name>
    <message>
        <source>LLLL yyyy</source>
        <extracomment>A date format. LLLL is the month&apos;s name on its own, M its number and yyyy the year.</extracomment>
        <translation>LLLL &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>In progress.</source>
        <translation>En curso.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resuelto.</translation>
    </message>
    <message>
        <source>Finished after seeing the solution. For your streak, solve another level.</source>
        <translation>Terminado tras ver la solución. Para que cuente en tu racha, resuelve otro nivel.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Resuelto en %1.</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle.</source>
        <translation>Todo el mundo juega el mismo sudoku.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>A date format: dddd is the weekday, d the day and MMMM the month&apos;s name.</extracomment>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>solution seen</source>
        <translation>solución vista</translation>
    </message>
    <message>
        <source>solved in %1</source>
        <translation>resuelto en %1</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>en curso</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>unos %1 min</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle. It takes about %1 min.</source>
        <translation>Todo el mundo tiene el mismo sudoku. Se resuelve en unos %1 min.</translation>
    </message>
    <message>
        <source>today’s variant</source>
        <translation>variante del día</translation>
    </message>
    <message>
        <source>Everyone gets the same variant. Its level is %1.</source>
        <translation>Todo el mundo tiene la misma variante. Su nivel es %1.</translation>
    </message>
    <message>
        <source>You have solved another of this day’s puzzles.</source>
        <translation>Ya has resuelto otro sudoku de este día.</translation>
    </message>
</context>
<context>
    <name>nonet::DealModel</name>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
</context>
<context>
    <name>nonet::DebriefModel</name>
    <message>
        <source>You found by yourself: %1.</source>
        <translation>Has encontrado sin ayuda: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n single(s) by yourself.</source>
        <translation>
            <numerusform>Has encontrado %n único sin ayuda.</numerusform>
            <numerusform>Has encontrado %n únicos sin ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your longest pause was %1.</source>
        <translation>Tu pausa más larga ha sido de %1.</translation>
    </message>
    <message>
        <source>Your longest pause was at this step: %1.</source>
        <translation>Tu pausa más larga ha sido en este paso: %1.</translation>
    </message>
    <message>
        <source>Your longest pause was %1 (%2).</source>
        <translation>Tu pausa más larga ha sido de %1 (%2).</translation>
    </message>
    <message>
        <source>Going through your moves…</source>
        <translation>Analizando tus jugadas…</translation>
    </message>
    <message>
        <source>Hints showed you: %1.</source>
        <translation>Las pistas te han mostrado: %1.</translation>
    </message>
    <message>
        <source>This game has no times for its moves.</source>
        <translation>Esta partida no tiene el tiempo de cada jugada.</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>Practicar: %1</translation>
    </message>
    <message>
        <source>Nonet cannot read this puzzle’s rules, so it cannot name your steps.</source>
        <translation>Nonet no puede leer las reglas de este sudoku, así que no puede identificar tus pasos.</translation>
    </message>
    <message numerus="yes">
        <source>For %n move(s), you guessed or saw several steps ahead.</source>
        <translation>
            <numerusform>En %n jugada, has probado suerte o has visto varios pasos más allá.</numerusform>
            <numerusform>En %n jugadas, has probado suerte o has visto varios pasos más allá.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftsModel</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se ha eliminado «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DrawnChain</name>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it cannot check the links.</source>
        <translation>Nonet no puede leer todas las reglas de este sudoku, así que no puede comprobar los enlaces.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorDraft</name>
    <message>
        <source>This puzzle cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No se puede guardar este sudoku porque el disco está lleno o %1 es de solo lectura.</translation>
    </message>
    <message>
        <source>A draft is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Un borrador está dañado o necesita una versión más reciente de Nonet. Se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorInput</name>
    <message>
        <source>The line is finished.</source>
        <translation>La línea está terminada.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorModel</name>
    <message>
        <source>Undo brings back what you had typed.</source>
        <translation>«Deshacer» recupera lo que habías escrito.</translation>
    </message>
    <message>
        <source>Your earlier draft is kept under Drafts.</source>
        <translation>El borrador anterior se conserva en «Borradores».</translation>
    </message>
    <message>
        <source>Undo brings back the puzzle from your photo.</source>
        <translation>«Deshacer» recupera el sudoku de la foto.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorVerdict</name>
    <message>
        <source>Type the givens row by row</source>
        <translation>Escribe los números fila por fila</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Solución única</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>No digit is repeated, but the grid cannot be completed.</source>
        <translation>No hay ningún número repetido, pero no se puede completar la cuadrícula.</translation>
    </message>
    <message>
        <source>The grid is complete and correct.</source>
        <translation>La cuadrícula está completa y es correcta.</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>Nivel: %1.</translation>
    </message>
    <message>
        <source>Working out its level…</source>
        <translation>Calculando su nivel…</translation>
    </message>
    <message numerus="yes">
        <source>Two of them differ in the %n cell(s) with small digits.</source>
        <translation>
            <numerusform>Dos de ellas difieren en %n casilla, con números pequeños.</numerusform>
            <numerusform>Dos de ellas difieren en las %n casillas con números pequeños.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the regions</source>
        <translation>Dibuja las regiones</translation>
    </message>
    <message>
        <source>Draw the cages</source>
        <translation>Dibuja las jaulas</translation>
    </message>
    <message>
        <source>This board cannot work</source>
        <translation>Este tablero no es válido</translation>
    </message>
    <message>
        <source>No grid has all these sums. Check each cage.</source>
        <translation>Ninguna cuadrícula cumple todas estas sumas. Revisa cada jaula.</translation>
    </message>
    <message>
        <source>Go on with the cages, or type the givens.</source>
        <translation>Sigue con las jaulas o escribe los números iniciales.</translation>
    </message>
    <message>
        <source>Drag over the cells of each region, or type each cell’s region number.</source>
        <translation>Arrastra sobre las casillas de cada región, o escribe el número de región de cada casilla.</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>Arrastra sobre las casillas de una jaula y escribe su suma.</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>Demasiado difícil de comprobar</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether it has one solution, but you can play it.</source>
        <translation>Nonet no puede saber enseguida si tiene una sola solución, pero puedes jugarlo.</translation>
    </message>
    <message>
        <source>Add the first clue</source>
        <translation>Pon la primera condición</translation>
    </message>
    <message>
        <source>Nonet cannot read every rule</source>
        <translation>Nonet no puede leer todas las reglas</translation>
    </message>
    <message>
        <source>No grid obeys all these clues together. Undo the last one, or remove another.</source>
        <translation>Ninguna cuadrícula cumple todas estas condiciones a la vez. Deshaz la última o quita otra.</translation>
    </message>
    <message>
        <source>The marked cells cannot add up to the sum in the margin.</source>
        <translation>Las casillas marcadas no pueden sumar el número del margen.</translation>
    </message>
    <message>
        <source>Type the rest of the sum</source>
        <translation>Termina de escribir la suma</translation>
    </message>
    <message>
        <source>Choose a tool and draw on the board, or type givens. Nonet counts the solutions as you go.</source>
        <translation>Elige una herramienta y dibuja en el tablero, o escribe números iniciales. Nonet va contando las soluciones.</translation>
    </message>
    <message>
        <source>It cannot check this puzzle, but you can play and share it.</source>
        <translation>No puede comprobar este sudoku, pero puedes jugarlo y compartirlo.</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continúa</translation>
    </message>
    <message>
        <source>More than two givens are wrong. Compare each row with the original.</source>
        <translation>Hay más de dos números iniciales equivocados. Compara cada fila con el original.</translation>
    </message>
    <message>
        <source>Nothing clashes so far. Press Play after the last given.</source>
        <translation>De momento no hay conflictos. Pulsa Jugar tras el último número inicial.</translation>
    </message>
    <message>
        <source>The cursor moves on by itself. Skip leaves a cell empty, as does a keyboard’s 0 or space bar.</source>
        <translation>El cursor avanza solo. «Omitir» deja una casilla vacía, como el 0 o el espacio de un teclado.</translation>
    </message>
</context>
<context>
    <name>nonet::ExplainedBoard</name>
    <message>
        <source>This row has a %1 already.</source>
        <translation>Esta fila ya tiene un %1.</translation>
    </message>
    <message>
        <source>This column has a %1 already.</source>
        <translation>Esta columna ya tiene un %1.</translation>
    </message>
    <message>
        <source>This box has a %1 already.</source>
        <translation>Este bloque ya tiene un %1.</translation>
    </message>
    <message>
        <source>This cage has a %1 already.</source>
        <translation>Esta jaula ya tiene un %1.</translation>
    </message>
    <message>
        <source>The rule forbids this cell to repeat the red %1.</source>
        <translation>La regla no permite que esta casilla repita el %1 en rojo.</translation>
    </message>
</context>
<context>
    <name>nonet::FinishedModel</name>
    <message>
        <source>Solution seen</source>
        <translation>Solución vista</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>No se puede leer esta partida</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Ver cómo fue</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
</context>
<context>
    <name>nonet::GameLibrary</name>
    <message>
        <source>Another program has changed this game’s save. Both versions are in Recent games.</source>
        <translation>Otro programa ha modificado esta partida guardada. Las dos versiones están en «Partidas recientes».</translation>
    </message>
</context>
<context>
    <name>nonet::GameModel</name>
    <message>
        <source>Daily</source>
        <translation>Sudoku del día</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date: d is the day, and MMM the month&apos;s short name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Daily of %1</source>
        <translation>Sudoku del día (%1)</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>A variant, as in Daily Thermo.</extracomment>
        <translation>%1 del día</translation>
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
    <message>
        <source>This game has too many moves to be saved any further.</source>
        <translation>Esta partida tiene demasiadas jugadas y ya no se puede seguir guardando.</translation>
    </message>
    <message>
        <source>The record of your last game is damaged, so the newest game opens. The record is kept as %1.</source>
        <translation>El registro de tu última partida está dañado, así que se abre la más reciente. El registro se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>nonet::GameView</name>
    <message>
        <source>Row %1 already has the digit %2.</source>
        <translation>La fila %1 ya tiene el número %2.</translation>
    </message>
    <message>
        <source>Column %1 already has the digit %2.</source>
        <translation>La columna %1 ya tiene el número %2.</translation>
    </message>
    <message>
        <source>This box already has the digit %1.</source>
        <translation>Este bloque ya tiene el número %1.</translation>
    </message>
    <message>
        <source>This diagonal already has the digit %1.</source>
        <translation>Esta diagonal ya tiene el número %1.</translation>
    </message>
    <message>
        <source>This region already has the digit %1.</source>
        <translation>Esta región ya tiene el número %1.</translation>
    </message>
</context>
<context>
    <name>nonet::GuidedModel</name>
    <message>
        <source>That’s right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>Esta casilla ya está llena. Elige una vacía.</translation>
    </message>
    <message>
        <source>That fits, but this step is about another cell.</source>
        <translation>Cabe, pero este paso trata de otra casilla.</translation>
    </message>
    <message>
        <source>Turn Notes on first.</source>
        <translation>Primero activa «Notas».</translation>
    </message>
    <message>
        <source>Turn Notes off first.</source>
        <translation>Primero desactiva «Notas».</translation>
    </message>
    <message>
        <source>That repeats nothing yet, but it leads to a dead end. Look for a digit that is certain.</source>
        <translation>Aún no se repite nada, pero lleva a un callejón sin salida. Busca un número que sea seguro.</translation>
    </message>
</context>
<context>
    <name>nonet::HintModel</name>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message numerus="yes">
        <source>Erase the digit(s)</source>
        <translation>
            <numerusform>Borrarlo</numerusform>
            <numerusform>Borrarlos</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore notes</source>
        <translation>Restaurar notas</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n note(s)</source>
        <translation>
            <numerusform>Quitar %n nota</numerusform>
            <numerusform>Quitar %n notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the %1</source>
        <translation>Escribir el %1</translation>
    </message>
    <message>
        <source>Only techniques that you have switched off go on from here.</source>
        <translation>Desde aquí solo se avanza con técnicas que has desactivado.</translation>
    </message>
    <message>
        <source>There is no step up to the level %1 here.</source>
        <translation>Aquí no hay ningún paso hasta el nivel %1.</translation>
    </message>
    <message>
        <source>There is no single to place.</source>
        <translation>No hay ningún único que poner.</translation>
    </message>
    <message numerus="yes">
        <source>Nonet took %n step(s).</source>
        <translation>
            <numerusform>Nonet ha dado %n paso.</numerusform>
            <numerusform>Nonet ha dado %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note the rest</source>
        <translation>Anotar el resto</translation>
    </message>
</context>
<context>
    <name>nonet::ImportModel</name>
    <message>
        <source>This link holds no puzzle. Its options apply until you close Nonet.</source>
        <translation>Este enlace no contiene ningún sudoku. Sus opciones se aplican hasta que cierres Nonet.</translation>
    </message>
    <message>
        <source>This collection is not saved, so it stays only until you close Nonet.</source>
        <translation>Esta colección no se ha guardado: solo la tendrás hasta que cierres Nonet.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) skipped:</source>
        <translation>
            <numerusform>Se ha omitido %n sudoku:</numerusform>
            <numerusform>Se han omitido %n sudokus:</numerusform>
        </translation>
    </message>
    <message>
        <source>When you close Nonet, it will try again to save this collection.</source>
        <translation>Al cerrar Nonet se volverá a intentar guardar esta colección.</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>De una imagen</translation>
    </message>
</context>
<context>
    <name>nonet::LessonModel</name>
    <message>
        <source>There is no lesson on “%1”.</source>
        <translation>No hay ninguna lección sobre «%1».</translation>
    </message>
</context>
<context>
    <name>nonet::LessonProgress</name>
    <message>
        <source>Mastered</source>
        <translation>Técnica dominada</translation>
    </message>
    <message>
        <source>In exercises: %1 found by you, %2 shown by a hint</source>
        <translation>En ejercicios: %1 sin ayuda, %2 con ayuda</translation>
    </message>
    <message>
        <source>In games: %1 found by you, %2 shown by a hint</source>
        <translation>En partidas: %1 sin ayuda, %2 con ayuda</translation>
    </message>
</context>
<context>
    <name>nonet::PictureCheck</name>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n handwritten cell(s). They were left empty.</source>
        <translation>
            <numerusform>Fila %1, columna %2: %n casilla escrita a mano se ha dejado vacía.</numerusform>
            <numerusform>Fila %1, columna %2: es una de las %n escritas a mano. Quedan vacías.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 looks handwritten, so it was left empty.</source>
        <translation>Fila %1, columna %2: parece escrita a mano, así que queda vacía.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was hard to read. What does it show?</source>
        <translation>La fila %1, columna %2, no se lee bien. ¿Qué hay en ella?</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver left it empty.</source>
        <translation>Fila %1, columna %2: parecía un %3, pero el solucionador la dejó vacía.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) in another ink will be your entries.</source>
        <translation>
            <numerusform>%n número de otro color contará como tuyo.</numerusform>
            <numerusform>%n números de otro color contarán como tuyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a killer. Its cages were not read.</source>
        <translation>Parece un killer. Sus jaulas no se han leído.</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle. That rule is off.</source>
        <translation>Parece un sudoku diagonal. Falta esa regla.</translation>
    </message>
    <message>
        <source>This looks like a jigsaw. Its regions were not read.</source>
        <translation>Parece un sudoku irregular. Faltan sus regiones.</translation>
    </message>
    <message>
        <source>This looks like a variant. Only its digits were read.</source>
        <translation>Parece una variante. Solo se han leído los números.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n cell(s) with marks that are not printed digits. They were left empty.</source>
        <translation>
            <numerusform>Fila %1, columna %2: %n casilla con marcas que no son un número impreso se ha dejado vacía.</numerusform>
            <numerusform>Fila %1, columna %2: es una de las %n con marcas que no son números impresos. Quedan vacías.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 showed no clear digit, so the solver guessed %3. Is that right?</source>
        <translation>Fila %1, columna %2: no se veía claro, y el solucionador supone un %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver guessed %4. Is that right?</source>
        <translation>Fila %1, columna %2: parecía un %3, pero el solucionador supone un %4.</translation>
    </message>
</context>
<context>
    <name>nonet::Platform</name>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
</context>
<context>
    <name>nonet::PracticeModel</name>
    <message>
        <source>Choose a cell, then each digit to strike.</source>
        <translation>Elige una casilla y luego cada número que quieras tachar.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Mira %1.</translation>
    </message>
    <message>
        <source>The pattern is marked. Remove the notes that it rules out.</source>
        <translation>El patrón está marcado. Elimina las notas que descarta.</translation>
    </message>
    <message>
        <source>Find a digit that is certain, and write it in.</source>
        <translation>Encuentra un número que sea seguro y escríbelo.</translation>
    </message>
    <message>
        <source>That is true, but this board is here for another pattern. Keep looking.</source>
        <translation>Es cierto, pero este tablero es para otro patrón. Sigue buscando.</translation>
    </message>
    <message>
        <source>The pattern is marked. Choose the cell that it solves, and write its digit.</source>
        <translation>El patrón está marcado. Elige la casilla que resuelve y escribe su número.</translation>
    </message>
    <message>
        <source>Choose a cell first.</source>
        <translation>Primero elige una casilla.</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>Esta casilla ya está llena. Elige una vacía.</translation>
    </message>
    <message>
        <source>That’s right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>See the red cell.</source>
        <translation>Mira la casilla roja.</translation>
    </message>
    <message>
        <source>See the red cells.</source>
        <translation>Mira las casillas rojas.</translation>
    </message>
    <message>
        <source>The yellow cell was the last empty one inside the outline, and only the %1 was missing.</source>
        <translation>La casilla amarilla era la última vacía dentro del contorno, y solo faltaba el %1.</translation>
    </message>
    <message>
        <source>Here is why, as the board stood before your %1.</source>
        <translation>Este es el motivo, con el tablero tal como estaba antes de tu %1.</translation>
    </message>
    <message>
        <source>The proof is in the lemmas below. Open each in turn to see its links, and then mark what the proof concludes.</source>
        <translation>La demostración está en los lemas de abajo. Ábrelos uno a uno para ver sus enlaces, y luego marca su conclusión.</translation>
    </message>
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No se pueden guardar las opciones porque el disco está lleno o %1 es de solo lectura.</translation>
    </message>
    <message>
        <source>The options were damaged, and some may be back at their defaults. The file is kept as %1.</source>
        <translation>Las opciones estaban dañadas y puede que algunas hayan vuelto a su valor predeterminado. El archivo se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>nonet::PrintModel</name>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Se ha cancelado la impresión.</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>Creando el sudoku %1 de %2…</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Dibujando las páginas…</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>Guardar PDF</translation>
    </message>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>Esta colección ya no está en este dispositivo.</translation>
    </message>
    <message numerus="yes">
        <source>Too few different puzzles were found, so %n repeat(s) an earlier one in disguise. The pages say which.</source>
        <translation>
            <numerusform>No se han encontrado bastantes sudokus distintos, y %n repite uno anterior, disfrazado. Las páginas dicen cuál.</numerusform>
            <numerusform>No se han encontrado bastantes sudokus distintos, y %n repiten otros anteriores, disfrazados. Las páginas dicen cuáles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) gave no question and were left out. A worksheet needs one solution, and no mistakes.</source>
        <translation>
            <numerusform>%n sudoku no ha dado ninguna pregunta y se ha omitido. Una ficha necesita una sola solución y ningún error.</numerusform>
            <numerusform>%n sudokus no han dado ninguna pregunta y se han omitido. Una ficha necesita una sola solución y ningún error.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números iniciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Sudoku del día · %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Ayer, %1</translation>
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
        <translation>No se puede leer esta partida</translation>
    </message>
    <message>
        <source>%1% filled</source>
        <translation>%1&#xa0;% rellenado</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
</context>
<context>
    <name>nonet::ReplayModel</name>
    <message>
        <source>From a hint: %1</source>
        <translation>Con una pista: %1</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>Con una pista</translation>
    </message>
    <message>
        <source>Ahead of the logic</source>
        <translation>Aún no se deducía</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>Not traced</source>
        <translation>Sin analizar</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Several digits at once</source>
        <translation>Varios números a la vez</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>You wrote %1 in %2.</source>
        <translation>Has escrito el %1 en %2.</translation>
    </message>
    <message>
        <source>You ruled out %1 in %2.</source>
        <translation>Has descartado el %1 en %2.</translation>
    </message>
    <message>
        <source>After %3, you wrote %1 in %2.</source>
        <translation>Al cabo de %3, has escrito el %1 en %2.</translation>
    </message>
    <message>
        <source>After %3, you ruled out %1 in %2.</source>
        <translation>Al cabo de %3, has descartado el %1 en %2.</translation>
    </message>
    <message>
        <source>It did not follow from the board yet: you guessed, or saw several moves ahead.</source>
        <translation>Aún no se deducía del tablero: lo has adivinado o has previsto varias jugadas.</translation>
    </message>
    <message>
        <source>That digit does not belong there.</source>
        <translation>Ese número no va ahí.</translation>
    </message>
    <message>
        <source>That was the right digit.</source>
        <translation>Era el número correcto.</translation>
    </message>
    <message>
        <source>Finding the reason would take too long.</source>
        <translation>Encontrar el motivo llevaría demasiado tiempo.</translation>
    </message>
    <message>
        <source>It follows from an earlier step.</source>
        <translation>Se deduce de un paso anterior.</translation>
    </message>
    <message>
        <source>A digit</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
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
    <message>
        <source>Some finished games need a newer version of Nonet. They are kept, but not shown.</source>
        <translation>Algunas partidas terminadas necesitan una versión más reciente de Nonet. Se conservan, pero no se muestran.</translation>
    </message>
</context>
<context>
    <name>nonet::RulesModel</name>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. It came without a solution, so your digits cannot be checked.</source>
        <translation>Nonet no puede leer todas las reglas de este sudoku, así que no hay pistas. No trae solución, por lo que no se pueden comprobar tus números.</translation>
    </message>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. Your digits are checked against the setter’s solution.</source>
        <translation>Nonet no puede leer todas las reglas de este sudoku, así que no hay pistas. Tus números se comprueban con la solución del autor.</translation>
    </message>
    <message>
        <source>The link holds a drawing, and does not say what its shapes mean.</source>
        <translation>El enlace contiene un dibujo, y no dice qué significan las figuras.</translation>
    </message>
    <message>
        <source>Some rules are the setter’s own code, which Nonet never runs.</source>
        <translation>Algunas reglas son código del autor, que Nonet nunca ejecuta.</translation>
    </message>
    <message>
        <source>Not read: %1.</source>
        <translation>No se ha leído: %1.</translation>
    </message>
    <message>
        <source>The rules that Nonet can read do not lead to the setter’s one solution, so some seem to be missing.</source>
        <translation>Las reglas que Nonet puede leer no llevan a la única solución del autor, así que parece que falta alguna.</translation>
    </message>
</context>
<context>
    <name>nonet::SetterFindings</name>
    <message>
        <source>%1 solutions</source>
        <translation>%1 soluciones</translation>
    </message>
    <message>
        <source>More than %1 solutions</source>
        <translation>Más de %1 soluciones</translation>
    </message>
    <message>
        <source>At least %1 solutions</source>
        <translation>Al menos %1 soluciones</translation>
    </message>
    <message>
        <source>Looking for clues that could go…</source>
        <translation>Buscando las condiciones que sobran…</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) could go, one at a time: see the dashed marks.</source>
        <translation>
            <numerusform>Sobra %n condición. El tablero la marca con trazo discontinuo.</numerusform>
            <numerusform>Se puede quitar cualquiera de %n condiciones. El tablero las marca con trazo discontinuo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge %n clue(s).</source>
        <translation>
            <numerusform>La búsqueda llegó a su límite y dejó %n condición sin decidir.</numerusform>
            <numerusform>La búsqueda llegó a su límite y dejó %n condiciones sin decidir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every clue is needed.</source>
        <translation>No sobra ninguna condición.</translation>
    </message>
    <message>
        <source>The search reached its limit before it had counted them all.</source>
        <translation>La búsqueda llegó a su límite antes de contarlas todas.</translation>
    </message>
    <message>
        <source>Looking for the digits that each cell can hold…</source>
        <translation>Buscando los números posibles de cada casilla…</translation>
    </message>
    <message>
        <source>Each small digit is in some solution. A blank cell can still hold any.</source>
        <translation>Cada número pequeño aparece en alguna solución. Una casilla en blanco aún los admite todos.</translation>
    </message>
    <message>
        <source>Each small digit is in some solution.</source>
        <translation>Cada número pequeño aparece en alguna solución.</translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge the %n digit(s) in frames.</source>
        <translation>
            <numerusform>La búsqueda llegó a su límite y dejó sin decidir %n número, que está enmarcado.</numerusform>
            <numerusform>La búsqueda llegó a su límite y dejó sin decidir %n números, que están enmarcados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ShareModel</name>
    <message>
        <source>This format keeps your entries and notes.</source>
        <translation>Este formato conserva tus números y tus notas.</translation>
    </message>
    <message>
        <source>This format keeps your entries.</source>
        <translation>Este formato conserva tus números.</translation>
    </message>
    <message>
        <source>This format keeps the puzzle only, without your progress.</source>
        <translation>Este formato solo conserva el sudoku, sin tu progreso.</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>This puzzle is too large for a link that Nonet can open. Choose SudokuPad, or save a file.</source>
        <translation>Este sudoku es demasiado grande para un enlace que Nonet pueda abrir. Elige SudokuPad o guarda un archivo.</translation>
    </message>
    <message>
        <source>This puzzle is too large for a QR code. Copy the link instead.</source>
        <translation>Este sudoku es demasiado grande para un código QR. Copia el enlace.</translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsModel</name>
    <message numerus="yes">
        <source>Games finished</source>
        <translation>
            <numerusform>Partida terminada</numerusform>
            <numerusform>Partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana de tiempo</translation>
    </message>
    <message numerus="yes">
        <source>Hints taken</source>
        <translation>
            <numerusform>Pista usada</numerusform>
            <numerusform>Pistas usadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mistakes made</source>
        <translation>
            <numerusform>Error cometido</numerusform>
            <numerusform>Errores cometidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Perfect games</source>
        <translation>
            <numerusform>Partida perfecta</numerusform>
            <numerusform>Partidas perfectas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) · best %1 · median %2</source>
        <translation>
            <numerusform>%n partida · mejor %1 · mediana %2</numerusform>
            <numerusform>%n partidas · mejor %1 · mediana %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 el %2</translation>
    </message>
    <message>
        <source>Your last game took %1.</source>
        <translation>Tu última partida duró %1.</translation>
    </message>
    <message>
        <source>Your last %1 games took from %2 to %3. The latest took %4.</source>
        <translation>Tus últimas %1 partidas duraron entre %2 y %3. La más reciente, %4.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message numerus="yes">
        <source>Days solved</source>
        <translation>
            <numerusform>Día resuelto</numerusform>
            <numerusform>Días resueltos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::WalkthroughModel</name>
    <message>
        <source>Working out the steps…</source>
        <translation>Calculando los pasos…</translation>
    </message>
    <message>
        <source>Nothing to walk through</source>
        <translation>No hay pasos que mostrar</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>Every cell is filled in already.</source>
        <translation>Todas las casillas ya están llenas.</translation>
    </message>
    <message>
        <source>Stepping on shows the solution, so this game will set no record.</source>
        <translation>Si avanzas verás la solución, y esta partida no contará para los récords.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Where logic cannot choose, a digit is found by search.</source>
        <translation>Este sudoku tiene varias soluciones. Cuando la lógica no puede elegir, se halla un número por búsqueda.</translation>
    </message>
    <message>
        <source>Hardest step: %1, rated %2.</source>
        <translation>Paso más difícil: %1, con una puntuación de %2.</translation>
    </message>
    <message>
        <source>These steps go on from your entries and notes.</source>
        <translation>Estos pasos continúan a partir de tus números y notas.</translation>
    </message>
    <message>
        <source>This puzzle has rules that Nonet cannot read, so it cannot explain the steps.</source>
        <translation>Este sudoku tiene reglas que Nonet no puede leer, así que no puede explicar los pasos.</translation>
    </message>
    <message>
        <source>Its rating is at least %1.</source>
        <translation>Su dificultad es como mínimo %1.</translation>
    </message>
    <message>
        <source>This puzzle is beyond Nonet’s techniques. Where they run out, a digit is found by search.</source>
        <translation>Este sudoku supera las técnicas de Nonet. Cuando se agotan, se halla un número por búsqueda.</translation>
    </message>
</context>
<context>
    <name>nonet::WinModel</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>seguidos</translation>
    </message>
    <message>
        <source>starts a streak</source>
        <translation>nueva racha</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>is typical</source>
        <translation>es lo habitual</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>El primero</translation>
    </message>
    <message>
        <source>at this level</source>
        <translation>de este nivel</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>%1 menos</translation>
    </message>
    <message>
        <source>is your best</source>
        <translation>es tu récord</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>You saw the solution, so this game sets no record.</source>
        <translation>Como has visto la solución, esta partida no cuenta para los récords.</translation>
    </message>
    <message>
        <source>Hints: %1 · Mistakes: %2</source>
        <translation>Pistas: %1 · Errores: %2</translation>
    </message>
    <message>
        <source>Nonet daily %1</source>
        <translation>Nonet, sudoku del día %1</translation>
    </message>
    <message>
        <source>Nonet Sudoku</source>
        <translation>Sudoku de Nonet</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Terminado en %1</translation>
    </message>
    <message>
        <source>Nonet could not check your answer.</source>
        <translation>Nonet no ha podido comprobar tu respuesta.</translation>
    </message>
</context>
</TS>
