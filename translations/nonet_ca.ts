<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ca" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Quant al Nonet</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>Un joc de sudokus que també els resol i t’ensenya a fer-ho.</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>Programari lliure</translation>
    </message>
    <message>
        <source>Nonet is under the MIT licence. It is built with Qt, under the GNU LGPL version 3, and Project Nayuki’s QR Code generator, under the MIT licence.</source>
        <translation>El Nonet té llicència MIT. Està fet amb Qt, amb llicència GNU LGPL versió 3, i amb el generador de codis QR de Project Nayuki, amb llicència MIT.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crèdits</translation>
    </message>
    <message>
        <source>The link format and the options come from Yasminoku, by Joan Alba Maldonado; Nonet shares no code with it. Ratings follow SukakuExplainer’s scale. The translations are model-written.</source>
        <translation>El format dels enllaços i les opcions provenen del Yasminoku, de Joan Alba Maldonado; el Nonet no hi comparteix codi. La dificultat segueix l’escala del SukakuExplainer. Les traduccions les ha escrit un model de llenguatge.</translation>
    </message>
    <message>
        <source>Nonet’s source is under the MIT licence. This site includes Qt for WebAssembly, so as a whole it is under the GNU GPL version 3. It also uses Project Nayuki’s QR Code generator, under the MIT licence, and the fonts Inter and Noto, under the SIL Open Font License.</source>
        <translation>El codi font del Nonet té la llicència MIT. Aquest web inclou Qt per a WebAssembly, de manera que en conjunt té la llicència GNU GPL versió 3. També fa servir el generador de codis QR de Project Nayuki, amb llicència MIT, i els tipus de lletra Inter i Noto, amb la SIL Open Font License.</translation>
    </message>
    <message>
        <source>It has no ads, no account and no network. Your games stay on this device, and in its backup if you keep one.</source>
        <translation>No té anuncis, ni compte, ni xarxa. Les teves partides es queden en aquest dispositiu, i a la seva còpia de seguretat si en fas.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privadesa</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Llicències</translation>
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
        <translation>Partida nova</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refés</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Fill all notes</source>
        <translation>Omple les notes</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Primer el número</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprova</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solució</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resol</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reinicia</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Corner notes</source>
        <translation>Cantonades</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Drop bookmark</source>
        <translation>Treu la marca</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Posa una marca</translation>
    </message>
    <message>
        <source>Back to bookmark</source>
        <translation>Torna a la marca</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Partida nova…</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Sudoku del dia</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partides recents</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escriu un sudoku</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Comparteix</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimeix</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Pas a pas</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcions</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Com s’hi juga</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Redueix</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Amplia</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Enrere</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Autonotes</translation>
    </message>
    <message>
        <source>Reveal…</source>
        <translation>Revela…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message>
        <source>Corners</source>
        <extracomment>Short for Corner notes: nine letters at most.</extracomment>
        <translation>Cantonada</translation>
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
        <translation>Retorna</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copia la posició</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Tots els passos</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>Posa tots els únics</translation>
    </message>
    <message>
        <source>Solve up to…</source>
        <translation>Resol fins a…</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>Short for All steps: nine letters at most.</extracomment>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Restarted. Undo brings your work back.</source>
        <translation>Has tornat a començar. Desfés recupera el que tenies.</translation>
    </message>
</context>
<context>
    <name>AllStepsPanel</name>
    <message>
        <source>All steps</source>
        <translation>Tots els passos</translation>
    </message>
    <message>
        <source>Go on searching</source>
        <translation>Continua cercant</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>Atura la cerca</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>Tècniques de les pistes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Show the mistake</source>
        <translation>Mostra l’error</translation>
    </message>
</context>
<context>
    <name>AnalysisActions</name>
    <message>
        <source>Colour candidates</source>
        <translation>Pinta candidats</translation>
    </message>
    <message>
        <source>Marker</source>
        <extracomment>Short for Colour candidates, as with a highlighter pen: nine letters at most.</extracomment>
        <translation>Pinta</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Color següent</translation>
    </message>
    <message>
        <source>Previous colour</source>
        <translation>Color anterior</translation>
    </message>
    <message>
        <source>Clear colours</source>
        <translation>Esborra els colors</translation>
    </message>
    <message>
        <source>Draw links</source>
        <translation>Dibuixa enllaços</translation>
    </message>
    <message>
        <source>Links</source>
        <comment>of a chain</comment>
        <extracomment>Short for Draw links: nine letters at most.</extracomment>
        <translation>Enllaços</translation>
    </message>
    <message>
        <source>Strong or weak</source>
        <translation>Fort o feble</translation>
    </message>
    <message>
        <source>Next: strong</source>
        <translation>Ara: fort</translation>
    </message>
    <message>
        <source>Next: weak</source>
        <translation>Ara: feble</translation>
    </message>
    <message>
        <source>Apply the chain</source>
        <translation>Aplica la cadena</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplica</translation>
    </message>
    <message>
        <source>Clear links</source>
        <translation>Esborra els enllaços</translation>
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
        <translation>Tria una casella i després un número per pintar aquell candidat. Amb el ratolí hi pots fer clic directament.</translation>
    </message>
    <message>
        <source>For each candidate of the chain, choose its cell and then its digit. A mouse can click it directly.</source>
        <translation>Per a cada candidat de la cadena, tria’n la casella i després el número. Amb el ratolí hi pots fer clic directament.</translation>
    </message>
</context>
<context>
    <name>AnswerPages</name>
    <message>
        <source>In the pattern, or true</source>
        <translation>Del patró, o cert</translation>
    </message>
    <message>
        <source>False, or the second colour</source>
        <translation>Fals, o del segon color</translation>
    </message>
    <message>
        <source>A fin, or an extra digit</source>
        <translation>Aleta, o número extra</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>S’elimina</translation>
    </message>
    <message>
        <source>Strong link</source>
        <translation>Enllaç fort</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>Enllaç feble</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>S’escriu</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admet un nombre enter entre %2 i %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 no pot ser «%2». Tria entre: %3.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>This backup needs a newer version of Nonet.</source>
        <translation>Aquesta còpia de seguretat necessita una versió més nova del Nonet.</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short.</source>
        <translation>Aquesta còpia de seguretat està malmesa o incompleta.</translation>
    </message>
    <message>
        <source>This file is not a Nonet backup.</source>
        <translation>Aquest fitxer no és una còpia de seguretat del Nonet.</translation>
    </message>
    <message>
        <source>This backup is damaged: a part of it is missing.</source>
        <translation>Aquesta còpia de seguretat està malmesa: en falta una part.</translation>
    </message>
    <message>
        <source>This backup is damaged: finished game %1 cannot be read.</source>
        <translation>Aquesta còpia de seguretat està malmesa: no es pot llegir la partida acabada %1.</translation>
    </message>
    <message>
        <source>This backup is damaged: game in progress %1 cannot be read.</source>
        <translation>Aquesta còpia de seguretat està malmesa: no es pot llegir la partida en curs %1.</translation>
    </message>
    <message>
        <source>This backup is damaged: collection or draft %1 cannot be read.</source>
        <translation>Aquesta còpia de seguretat està malmesa: no es pot llegir la col·lecció o l’esborrany %1.</translation>
    </message>
    <message>
        <source>Your data exceeds the limit of %1 MiB for a backup. Remove a large collection first.</source>
        <translation>Les teves dades superen el límit de %1 MiB d’una còpia de seguretat. Elimina abans alguna col·lecció gran.</translation>
    </message>
    <message>
        <source>This backup is damaged: the progress in the course cannot be read.</source>
        <translation>Aquesta còpia de seguretat està malmesa: no es pot llegir el progrés al curs.</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>Còpia de seguretat</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Exporta-ho tot</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importa dades</translation>
    </message>
    <message>
        <source>Adds what is missing here. Nothing is replaced or lost.</source>
        <translation>Afegeix el que falta aquí. No se substitueix ni es perd res.</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>S’està important… %1 %</translation>
    </message>
    <message>
        <source>You can go on playing meanwhile.</source>
        <translation>Mentrestant pots continuar jugant.</translation>
    </message>
    <message>
        <source>Results, games, your course, collections and options in one file, to keep or to take to another device.</source>
        <translation>Resultats, partides, el curs, col·leccions i opcions en un sol fitxer, per guardar-lo o dur-lo a un altre dispositiu.</translation>
    </message>
    <message>
        <source>Nonet has no account, and keeps your data only on this device.</source>
        <translation>El Nonet no té comptes i només desa les teves dades en aquest dispositiu.</translation>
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
        <translation>Tauler de sudoku</translation>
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
        <translation>a la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>a la columna %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>al bloc %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>a la diagonal descendent</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>a la diagonal ascendent</translation>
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
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 or 8</source>
        <translation>%1 o 8</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <translation>a la regió de %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>A cage, by its sum and its first cell.</extracomment>
        <translation>la gàbia de suma %1 (%2)</translation>
    </message>
    <message>
        <source>the blue group</source>
        <translation>les caselles del grup blau</translation>
    </message>
    <message>
        <source>one of the blue cells</source>
        <translation>una de les caselles blaves</translation>
    </message>
    <message numerus="yes">
        <source>the blue cell(s)</source>
        <translation>
            <numerusform>la casella blava</numerusform>
            <numerusform>les caselles blaves</numerusform>
        </translation>
    </message>
    <message>
        <source>the green group</source>
        <translation>les caselles del grup verd</translation>
    </message>
    <message>
        <source>one of the green cells</source>
        <translation>una de les caselles verdes</translation>
    </message>
    <message numerus="yes">
        <source>the green cell(s)</source>
        <translation>
            <numerusform>la casella verda</numerusform>
            <numerusform>les caselles verdes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the yellow cell(s)</source>
        <translation>
            <numerusform>la casella groga</numerusform>
            <numerusform>les caselles grogues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the red cell(s)</source>
        <translation>
            <numerusform>la casella vermella</numerusform>
            <numerusform>les caselles vermelles</numerusform>
        </translation>
    </message>
    <message>
        <source>a green or yellow cell</source>
        <translation>una casella verda o groga</translation>
    </message>
    <message>
        <source>the blue and green cells</source>
        <translation>les caselles blaves i verdes</translation>
    </message>
    <message numerus="yes">
        <source>the outlined row(s)</source>
        <translation>
            <numerusform>a la fila emmarcada</numerusform>
            <numerusform>a les files emmarcades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded row(s)</source>
        <translation>
            <numerusform>a la fila ombrejada</numerusform>
            <numerusform>a les files ombrejades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined column(s)</source>
        <translation>
            <numerusform>a la columna emmarcada</numerusform>
            <numerusform>a les columnes emmarcades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded column(s)</source>
        <translation>
            <numerusform>a la columna ombrejada</numerusform>
            <numerusform>a les columnes ombrejades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined region(s)</source>
        <translation>
            <numerusform>a la regió emmarcada</numerusform>
            <numerusform>a les regions emmarcades</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>a la regió ombrejada</translation>
    </message>
    <message numerus="yes">
        <source>the outlined box(es)</source>
        <translation>
            <numerusform>al bloc emmarcat</numerusform>
            <numerusform>als blocs emmarcats</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded box</source>
        <translation>al bloc ombrejat</translation>
    </message>
    <message numerus="yes">
        <source>the outlined diagonal(s)</source>
        <translation>
            <numerusform>a la diagonal emmarcada</numerusform>
            <numerusform>a les diagonals emmarcades</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded diagonal</source>
        <translation>a la diagonal ombrejada</translation>
    </message>
    <message>
        <source>the outlined cage</source>
        <translation>la gàbia emmarcada</translation>
    </message>
    <message>
        <source>the green cage</source>
        <translation>la gàbia verda</translation>
    </message>
    <message>
        <source>the shaded region at %1</source>
        <translation>a la regió ombrejada de %1</translation>
    </message>
    <message>
        <source>position %1 of the boxes</source>
        <extracomment>The cells that have the same place in their boxes.</extracomment>
        <translation>a la posició %1 dels blocs</translation>
    </message>
    <message>
        <source>the blue and yellow cells</source>
        <translation>les caselles blaves i grogues</translation>
    </message>
    <message>
        <source>the green and yellow cells</source>
        <translation>les caselles verdes i grogues</translation>
    </message>
    <message>
        <source>the outlined position</source>
        <translation>a la posició emmarcada</translation>
    </message>
    <message>
        <source>the shaded position</source>
        <translation>a la posició ombrejada</translation>
    </message>
    <message>
        <source>a blue or yellow cell</source>
        <translation>una casella blava o groga</translation>
    </message>
    <message>
        <source>the shaded regions</source>
        <translation>a les regions ombrejades</translation>
    </message>
    <message>
        <source>the shaded boxes</source>
        <translation>als blocs ombrejats</translation>
    </message>
    <message>
        <source>the shaded diagonals</source>
        <translation>a les diagonals ombrejades</translation>
    </message>
</context>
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
    <message>
        <source>Classic</source>
        <translation>Clàssic</translation>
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
        <translation>Cada fila, columna i bloc conté cada número una sola vegada.</translation>
    </message>
    <message>
        <source>Every row, column and outlined region holds each digit once.</source>
        <translation>Cada fila, columna i regió de vora gruixuda conté cada número una sola vegada.</translation>
    </message>
    <message>
        <source>A puzzle from a file or a link may have lines and marks with rules of their own.</source>
        <translation>Un sudoku d’un fitxer o d’un enllaç pot tenir línies i marques amb regles pròpies.</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by 1. With a black dot, one is twice the other.</source>
        <translation>Els números units per un punt blanc es diferencien en 1. Amb un punt negre, l’un és el doble de l’altre.</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10, and with a V to 5.</source>
        <translation>Els números units per una X sumen 10, i per una V, 5.</translation>
    </message>
    <message>
        <source>Neighbours on a green line differ by at least half the highest digit: by 5 or more at 9×9.</source>
        <translation>Els veïns d’una línia verda es diferencien almenys en la meitat del número més alt: en 5 o més al 9×9.</translation>
    </message>
    <message>
        <source>A number outside is the sum of the digits between the 1 and the highest digit of its row or column.</source>
        <translation>Un nombre de fora és la suma dels números que hi ha entre l’1 i el més alt de la seva fila o columna.</translation>
    </message>
    <message>
        <source>Each shaded region also holds every digit once.</source>
        <translation>Cada regió ombrejada també conté cada número una sola vegada.</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit, and a grey square an even one.</source>
        <translation>Un cercle gris conté un número senar, i un quadrat gris, un de parell.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>A board with several rules such as thermometers and arrows.</extracomment>
        <translation>Mixt</translation>
    </message>
    <message>
        <source>Thermo</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Regles pròpies</translation>
    </message>
</context>
<context>
    <name>BookCaptions</name>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Diverses solucions</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Sense nivell</translation>
    </message>
    <message>
        <source>This is no. %1 in disguise.</source>
        <translation>És el núm. %1 disfressat.</translation>
    </message>
    <message>
        <source>Find the pattern, and cross out what it rules out.</source>
        <translation>Troba el patró i ratlla el que descarta.</translation>
    </message>
    <message>
        <source>A worksheet needs a puzzle with one solution, and rules that Nonet can read.</source>
        <translation>Una fitxa necessita un sudoku amb una sola solució i regles que Nonet pugui llegir.</translation>
    </message>
    <message>
        <source>A worksheet cannot start from a wrong digit, or from notes that lack a true one.</source>
        <translation>Una fitxa no pot partir d’un número incorrecte ni de notes on falti el correcte.</translation>
    </message>
    <message>
        <source>This technique does not come up in it: %1.</source>
        <translation>Aquesta tècnica no hi apareix: %1.</translation>
    </message>
    <message>
        <source>It has no step to ask for.</source>
        <translation>No té cap pas per demanar.</translation>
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
        <translation>S’ha cancel·lat la impressió.</translation>
    </message>
    <message>
        <source>The pages could not be drawn.</source>
        <translation>No s’han pogut dibuixar les pàgines.</translation>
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
        <source>A position may have other right answers too.</source>
        <translation>Una posició també pot tenir altres respostes correctes.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostes</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in Nonet.</source>
        <translation>Escaneja el codi d’un sudoku per jugar-hi amb el Nonet.</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in your browser, at %1</source>
        <translation>Escaneja el codi d’un sudoku per jugar-hi al navegador, a %1</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>The browser did not let Nonet read the clipboard. Allow that, or paste with the keyboard.</source>
        <translation>El navegador no ha deixat que el Nonet llegeixi el porta-retalls. Permet-ho, o enganxa amb el teclat.</translation>
    </message>
    <message>
        <source>%1 is in your browser’s downloads.</source>
        <translation>%1 és a les baixades del navegador.</translation>
    </message>
    <message>
        <source>This browser is not storing Nonet’s data, because its storage is blocked or full. You can keep playing, and export your data from Backup before you close the page.</source>
        <translation>Aquest navegador no desa les dades del Nonet, perquè l’emmagatzematge està bloquejat o ple. Pots continuar jugant, i exportar les dades des de Còpia de seguretat abans de tancar la pàgina.</translation>
    </message>
</context>
<context>
    <name>CageSums</name>
    <message>
        <source>Crossed out.</source>
        <translation>Ratllada.</translation>
    </message>
    <message>
        <source>Press to cross it out.</source>
        <translation>Prem per ratllar-la.</translation>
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
        <translation>Buida.</translation>
    </message>
    <message>
        <source>Given %1.</source>
        <translation>Número inicial %1.</translation>
    </message>
    <message>
        <source>Solution %1.</source>
        <translation>Solució: %1.</translation>
    </message>
    <message>
        <source>Entry %1.</source>
        <translation>Has posat el número %1.</translation>
    </message>
    <message>
        <source>Notes: %1.</source>
        <translation>Notes: %1.</translation>
    </message>
    <message>
        <source>Corner notes: %1.</source>
        <translation>Notes de cantonada: %1.</translation>
    </message>
    <message>
        <source>Colour %1.</source>
        <translation>Color %1.</translation>
    </message>
    <message>
        <source>Clashes with another cell.</source>
        <translation>Es repeteix en una altra casella.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Incorrecte.</translation>
    </message>
    <message>
        <source>Struck out: %1.</source>
        <translation>Ratllats: %1.</translation>
    </message>
    <message>
        <source>Region %1.</source>
        <translation>Regió %1.</translation>
    </message>
    <message>
        <source>The setter drew a line here.</source>
        <translation>L’autor hi ha dibuixat una línia.</translation>
    </message>
    <message>
        <source>The setter drew an arrow here.</source>
        <translation>L’autor hi ha dibuixat una fletxa.</translation>
    </message>
    <message>
        <source>The setter drew a rectangle here.</source>
        <translation>L’autor hi ha dibuixat un rectangle.</translation>
    </message>
    <message>
        <source>The setter drew a round shape here.</source>
        <translation>L’autor hi ha dibuixat una figura rodona.</translation>
    </message>
    <message>
        <source>The setter drew a cage here.</source>
        <translation>L’autor hi ha dibuixat una gàbia.</translation>
    </message>
    <message>
        <source>The setter wrote “%1” here.</source>
        <translation>L’autor hi ha escrit «%1».</translation>
    </message>
    <message>
        <source>Candidate %1 has colour %2.</source>
        <translation>El candidat %1 té el color %2.</translation>
    </message>
    <message>
        <source>Linked: %1.</source>
        <translation>Enllaçats: %1.</translation>
    </message>
    <message>
        <source>Matches the filter.</source>
        <translation>Compleix el filtre.</translation>
    </message>
    <message>
        <source>Check it against the picture.</source>
        <translation>Compara-la amb la imatge.</translation>
    </message>
    <message>
        <source>This may be a slip.</source>
        <translation>Pot ser una errada.</translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>%1. Completed.</source>
        <translation>%1. Completat.</translation>
    </message>
</context>
<context>
    <name>ChapterLessons</name>
    <message>
        <source>Completed</source>
        <translation>Completat</translation>
    </message>
</context>
<context>
    <name>ClueSheet</name>
    <message>
        <source>Clues</source>
        <translation>Condicions</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>What you draw is listed here. Once there is one solution, so are the givens that could go.</source>
        <translation>Aquí surt tot el que dibuixes. Quan la solució sigui única, també hi sortiran els números inicials que sobren.</translation>
    </message>
    <message>
        <source>Any one of these could go</source>
        <translation>Se’n pot treure una, la que vulguis</translation>
    </message>
    <message>
        <source>The other clues</source>
        <translation>Les altres condicions</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Treu</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Collection</source>
        <translation>Col·lecció</translation>
    </message>
    <message>
        <source>Delete this collection</source>
        <translation>Suprimeix aquesta col·lecció</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Següent pendent</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Llegint…</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Resolts: %1 de %2</translation>
    </message>
    <message>
        <source>Delete this collection?</source>
        <translation>Vols suprimir aquesta col·lecció?</translation>
    </message>
    <message>
        <source>Your games, your results and the file it came from stay as they are.</source>
        <translation>Les partides, els resultats i el fitxer original es conserven.</translation>
    </message>
    <message>
        <source>Print this collection</source>
        <translation>Imprimeix aquesta col·lecció</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Use N threads; by default, every core. The output is the same.</source>
        <translation>Fa servir N fils; per defecte, tots els nuclis. La sortida és la mateixa.</translation>
    </message>
    <message>
        <source>Write in language L: %1.</source>
        <translation>Escriu en la llengua L: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra aquesta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versió.</translation>
    </message>
    <message>
        <source>Usage: nonet-cli %1 [options] %2</source>
        <translation>Ús: nonet-cli %1 [opcions] %2</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>ORDRE</translation>
    </message>
    <message>
        <source>Solves, deals, explains and converts Sudoku puzzles.</source>
        <translation>Resol, genera, explica i converteix sudokus.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Ordres:</translation>
    </message>
    <message>
        <source>Puzzles come from files of any format, or from standard input.</source>
        <translation>Els sudokus es llegeixen de fitxers de qualsevol format o de l’entrada estàndard.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opcions:</translation>
    </message>
    <message>
        <source>There is no command called “%1”.</source>
        <translation>No hi ha cap ordre anomenada «%1».</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Falta l’ordre.</translation>
    </message>
    <message>
        <source>For help, run: %1</source>
        <translation>Per veure l’ajuda, executa: %1</translation>
    </message>
    <message>
        <source>A file may be a JPEG or PNG picture of a puzzle, or of its QR code.</source>
        <translation>Un fitxer pot ser una imatge JPEG o PNG d’un sudoku o del seu codi QR.</translation>
    </message>
    <message>
        <source>For a command’s own options, run: nonet-cli COMMAND --help</source>
        <translation>Per veure les opcions d’una ordre, executa: nonet-cli ORDRE --help</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write the output: %1</source>
        <translation>No s’ha pogut escriure la sortida: %1</translation>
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
        <translation>Les dues diagonals també contenen cada número una sola vegada.</translation>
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
        <translation>Els números de cada gàbia puntejada sumen el total indicat i no es repeteixen.</translation>
    </message>
    <message numerus="yes">
        <source>Cage %1: %n cell(s) with the sum %2.</source>
        <translation>
            <numerusform>Gàbia %1: %n casella que suma %2.</numerusform>
            <numerusform>Gàbia %1: %n caselles que sumen %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>With the digit %1, this cage cannot add up to %2.</source>
        <translation>Amb el número %1, aquesta gàbia no pot sumar %2.</translation>
    </message>
    <message>
        <source>This cage already has the digit %1.</source>
        <translation>Aquesta gàbia ja té el número %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a cage.</source>
        <translation>Si el número %1 és a %2, no és a %3, perquè comparteixen gàbia.</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termòmetre</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>Els números creixen al llarg d’un termòmetre, a partir del bulb.</translation>
    </message>
    <message>
        <source>Thermometer %1: cell %2 of %3, counting from the bulb.</source>
        <translation>Termòmetre %1: casella %2 de %3, comptant des del bulb.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this thermometer cannot rise all the way.</source>
        <translation>Amb el número %1 aquí, aquest termòmetre no pot créixer de cap a cap.</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Parells i senars</translation>
    </message>
    <message>
        <source>Each mark is for one cell.</source>
        <translation>Cada marca és per a una sola casella.</translation>
    </message>
    <message>
        <source>Must be odd.</source>
        <translation>Ha de ser senar.</translation>
    </message>
    <message>
        <source>A circle takes an odd digit, which %1 is not.</source>
        <translation>En un cercle hi va un número senar, i el número %1 no ho és.</translation>
    </message>
    <message>
        <source>Must be even.</source>
        <translation>Ha de ser parell.</translation>
    </message>
    <message>
        <source>A square takes an even digit, which %1 is not.</source>
        <translation>En un quadrat hi va un número parell, i el número %1 no ho és.</translation>
    </message>
    <message>
        <source>The digit %1 breaks a rule here (%2). %3</source>
        <extracomment>%2 is the name of a rule, and %3 is that rule as a sentence.</extracomment>
        <translation>Aquí el número %1 incompleix una regla (%2). %3</translation>
    </message>
    <message>
        <source>Setter’s notes</source>
        <translation>Notes de l’autor</translation>
    </message>
    <message>
        <source>Clone: the same digit as row %1, column %2.</source>
        <translation>Clon: el mateix número que a la fila %1, columna %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2: %n cell(s).</source>
        <extracomment>Such as &quot;Shaded region 2: 9 cells.&quot;</extracomment>
        <translation>
            <numerusform>%1 %2: %n casella.</numerusform>
            <numerusform>%1 %2: %n caselles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%4 %1: cell %2 of %3.</source>
        <extracomment>%1 is a number, and %4 the name of a line, such as Renban line.</extracomment>
        <translation>%4 %1: casella %2 de %3.</translation>
    </message>
    <message>
        <source>It goes on to row %1, column %2.</source>
        <translation>Continua a la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>%3 shared with row %1, column %2. %4</source>
        <extracomment>%3 is a mark, such as White dot, and %4 is its rule as a sentence.</extracomment>
        <translation>%3 entre aquesta casella i la de la fila %1, columna %2. %4</translation>
    </message>
    <message>
        <source>%3, starting at row %1, column %2. %4</source>
        <extracomment>%3 is a kind of clue, such as Sandwich, and %4 is what it says, as a sentence.</extracomment>
        <translation>%3, a partir de la fila %1, columna %2. %4</translation>
    </message>
    <message>
        <source>A cell that this one sees already has the digit %1.</source>
        <translation>Aquesta casella en veu una altra que ja té el número %1.</translation>
    </message>
    <message>
        <source>The marked diagonal also holds each digit once.</source>
        <translation>La diagonal marcada també conté cada número una sola vegada.</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>Anticavall</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart hold different digits.</source>
        <translation>Les caselles a un salt de cavall tenen números diferents.</translation>
    </message>
    <message>
        <source>The digit %1 is already a knight’s move away.</source>
        <translation>El número %1 ja és a un salt de cavall.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a knight’s move away.</source>
        <translation>Si el número %1 és a %2, no és a %3, que és a un salt de cavall.</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>Antirei</translation>
    </message>
    <message>
        <source>Cells that touch at a corner hold different digits.</source>
        <translation>Les caselles que es toquen per un vèrtex tenen números diferents.</translation>
    </message>
    <message>
        <source>The digit %1 is already a king’s move away.</source>
        <translation>El número %1 ja és a un pas de rei.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a king’s move away.</source>
        <translation>Si el número %1 és a %2, no és a %3, que és a un pas de rei.</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>Grups disjunts</translation>
    </message>
    <message>
        <source>Cells in the same position in their boxes hold different digits.</source>
        <translation>Les caselles que ocupen la mateixa posició dins del seu bloc tenen números diferents.</translation>
    </message>
    <message>
        <source>Another box already has the digit %1 in this position.</source>
        <translation>Un altre bloc ja té el número %1 en aquesta posició.</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Quadrat llatí</translation>
    </message>
    <message>
        <source>There are no boxes: only rows and columns hold each digit once.</source>
        <translation>No hi ha blocs: només les files i les columnes contenen cada número una sola vegada.</translation>
    </message>
    <message>
        <source>Scattered regions</source>
        <translation>Regions disperses</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Gàbia</translation>
    </message>
    <message>
        <source>A dashed cage without a sum never repeats a digit.</source>
        <translation>En una gàbia puntejada sense suma no es repeteix cap número.</translation>
    </message>
    <message>
        <source>These digits differ, and add up to %1.</source>
        <translation>Aquests números són diferents i sumen %1.</translation>
    </message>
    <message>
        <source>A cage has no more cells than a row, and a sum that they can reach.</source>
        <translation>Una gàbia no té més caselles que una fila, i la seva suma ha de ser possible.</translation>
    </message>
    <message>
        <source>Extra regions</source>
        <translation>Regions addicionals</translation>
    </message>
    <message>
        <source>Shaded region</source>
        <translation>Regió ombrejada</translation>
    </message>
    <message>
        <source>A shaded region never repeats a digit.</source>
        <translation>En una regió ombrejada no es repeteix cap número.</translation>
    </message>
    <message>
        <source>A region has no more cells than a row.</source>
        <translation>Una regió no té més caselles que una fila.</translation>
    </message>
    <message>
        <source>This shaded region already has the digit %1.</source>
        <translation>Aquesta regió ombrejada ja té el número %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a shaded region.</source>
        <translation>Si el número %1 és a %2, no és a %3, perquè comparteixen regió ombrejada.</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clons</translation>
    </message>
    <message>
        <source>Shaded shapes with the same letter hold the same digits in the same places.</source>
        <translation>Les figures ombrejades amb la mateixa lletra tenen els mateixos números als mateixos llocs.</translation>
    </message>
    <message>
        <source>A clone has as many cells as its original.</source>
        <translation>Un clon té tantes caselles com l’original.</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>Quàdruple</translation>
    </message>
    <message>
        <source>The digits in a circle on a corner all appear in the four cells round it.</source>
        <translation>Tots els números d’un cercle situat en un vèrtex surten a les quatre caselles del voltant.</translation>
    </message>
    <message>
        <source>The four cells round this circle include %1.</source>
        <translation>Les quatre caselles al voltant d’aquest cercle inclouen %1.</translation>
    </message>
    <message>
        <source>A quadruple has at most four cells, and no more digits than cells.</source>
        <translation>Un quàdruple té com a màxim quatre caselles, i no més números que caselles.</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>Casella senar</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit.</source>
        <translation>Un cercle gris conté un número senar.</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>Casella parella</translation>
    </message>
    <message>
        <source>A grey square holds an even digit.</source>
        <translation>Un quadrat gris conté un número parell.</translation>
    </message>
    <message>
        <source>Given candidates</source>
        <translation>Candidats inicials</translation>
    </message>
    <message>
        <source>A cell with small digits at its foot holds one of them.</source>
        <translation>Una casella amb números petits al peu en conté un.</translation>
    </message>
    <message>
        <source>This cell holds one of %1.</source>
        <translation>Aquesta casella conté un d’aquests números: %1.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Màxim</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point out is greater than the neighbours that they point at.</source>
        <translation>Una casella amb puntes de fletxa cap enfora és més gran que les veïnes que assenyalen.</translation>
    </message>
    <message>
        <source>Greater than its neighbours, except those that are maximums too.</source>
        <translation>Més gran que les veïnes, llevat d’altres màxims.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínim</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point in is less than the neighbours that they come from.</source>
        <translation>Una casella amb puntes de fletxa cap endins és més petita que les veïnes d’on venen.</translation>
    </message>
    <message>
        <source>Less than its neighbours, except those that are minimums too.</source>
        <translation>Més petita que les veïnes, llevat d’altres mínims.</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>Índex de columna</translation>
    </message>
    <message>
        <source>A digit between upright bars says in which column of its row the number of its own column stands.</source>
        <translation>Un número entre barres verticals diu en quina columna de la seva fila hi ha el número de la seva pròpia columna.</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>Índex de fila</translation>
    </message>
    <message>
        <source>A digit between level bars says in which row of its column the number of its own row stands.</source>
        <translation>Un número entre barres horitzontals diu en quina fila de la seva columna hi ha el número de la seva pròpia fila.</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>Índex de bloc</translation>
    </message>
    <message>
        <source>A digit between four bars says in which cell of its box the number of its own cell stands, counting in reading order.</source>
        <translation>Un número entre quatre barres diu en quina casella del seu bloc hi ha el número de la seva pròpia casella, comptant en ordre de lectura.</translation>
    </message>
    <message>
        <source>Kropki</source>
        <translation>Kropki</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>Punt blanc</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by %1.</source>
        <translation>Els números units per un punt blanc es diferencien en %1.</translation>
    </message>
    <message>
        <source>Digits with %1 in a white dot between them differ by %1.</source>
        <translation>Els números units per un punt blanc amb el número %1 es diferencien en %1.</translation>
    </message>
    <message>
        <source>The two digits differ by %1.</source>
        <translation>Els dos números es diferencien en %1.</translation>
    </message>
    <message>
        <source>With the digit %1 here, the digits at this white dot cannot differ by %2.</source>
        <translation>Amb el número %1 aquí, els números d’aquest punt blanc no es poden diferenciar en %2.</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>Punt negre</translation>
    </message>
    <message>
        <source>Of two digits with a black dot between them, one is twice the other.</source>
        <translation>De dos números units per un punt negre, l’un és el doble de l’altre.</translation>
    </message>
    <message>
        <source>Of two digits with %1 in a black dot between them, one is %1 times the other.</source>
        <translation>De dos números units per un punt negre amb el número %1, l’un és %1 vegades l’altre.</translation>
    </message>
    <message>
        <source>One digit is twice the other.</source>
        <translation>Un número és el doble de l’altre.</translation>
    </message>
    <message>
        <source>One digit is %1 times the other.</source>
        <translation>Un número és %1 vegades l’altre.</translation>
    </message>
    <message>
        <source>With the digit %1 here, neither digit at this black dot can be %2 times the other.</source>
        <translation>Amb el número %1 aquí, cap número d’aquest punt negre no pot ser %2 vegades l’altre.</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Digits with a V between them add up to 5.</source>
        <translation>Els números units per una V sumen 5.</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10.</source>
        <translation>Els números units per una X sumen 10.</translation>
    </message>
    <message>
        <source>The two digits add up to %1.</source>
        <translation>Els dos números sumen %1.</translation>
    </message>
    <message>
        <source>A mark lies between two cells, and has a value that the board’s digits can meet.</source>
        <translation>Una marca és entre dues caselles, i té un valor possible amb els números del tauler.</translation>
    </message>
    <message>
        <source>Nonconsecutive</source>
        <translation>No consecutius</translation>
    </message>
    <message>
        <source>Neighbours without a dot never differ by %1.</source>
        <translation>Els veïns sense punt no es diferencien mai en %1.</translation>
    </message>
    <message>
        <source>Cells that share a side never differ by 1.</source>
        <translation>Les caselles que comparteixen un costat no es diferencien mai en 1.</translation>
    </message>
    <message>
        <source>All white dots are given</source>
        <translation>Hi són tots els punts blancs</translation>
    </message>
    <message>
        <source>All black dots are given</source>
        <translation>Hi són tots els punts negres</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is twice the other.</source>
        <translation>Entre veïns sense punt, cap no és el doble de l’altre.</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is %1 times the other.</source>
        <translation>Entre veïns sense punt, cap no és %1 vegades l’altre.</translation>
    </message>
    <message>
        <source>Every X and V is given</source>
        <translation>Hi són totes les X i V</translation>
    </message>
    <message>
        <source>Neighbours without an X or a V add up to neither 5 nor 10.</source>
        <translation>Els veïns sense X ni V no sumen ni 5 ni 10.</translation>
    </message>
    <message>
        <source>Digits rise from the bulb.</source>
        <translation>Els números creixen des del bulb.</translation>
    </message>
    <message>
        <source>A thermometer has at least two cells, and no more than a row has. None comes twice.</source>
        <translation>Un termòmetre té almenys dues caselles, i no més que una fila. Cap no hi surt dues vegades.</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>Termòmetre lent</translation>
    </message>
    <message>
        <source>Along a notched thermometer, digits rise or stay the same, starting from its bulb.</source>
        <translation>Al llarg d’un termòmetre amb osques, els números creixen o es mantenen, a partir del bulb.</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>Palíndrom</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Xiuxiueigs</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>Línia de xiuxiueigs</translation>
    </message>
    <message>
        <source>Neighbours on a plain green line differ by %1 or more.</source>
        <translation>Els veïns d’una línia verda llisa es diferencien en %1 o més.</translation>
    </message>
    <message>
        <source>Neighbours on a line marked %1 differ by %1 or more.</source>
        <translation>Els veïns d’una línia marcada amb el número %1 es diferencien en %1 o més.</translation>
    </message>
    <message>
        <source>Neighbours differ by %1 or more.</source>
        <translation>Els veïns es diferencien en %1 o més.</translation>
    </message>
    <message>
        <source>A whisper line has at least two cells, and a gap that the board’s digits can meet.</source>
        <translation>Una línia de xiuxiueigs té almenys dues caselles, i una diferència possible amb els números del tauler.</translation>
    </message>
    <message>
        <source>With the digit %1 here, neighbours on this whisper line cannot differ by %2 or more.</source>
        <translation>Amb el número %1 aquí, els veïns d’aquesta línia de xiuxiueigs no es poden diferenciar en %2 o més.</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>Línia renban</translation>
    </message>
    <message>
        <source>Consecutive digits, in any order.</source>
        <translation>Números consecutius, en qualsevol ordre.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this renban line cannot hold consecutive digits.</source>
        <translation>Amb el número %1 aquí, aquesta línia renban no pot tenir números consecutius.</translation>
    </message>
    <message>
        <source>This renban line already has the digit %1.</source>
        <translation>Aquesta línia renban ja té el número %1.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a renban line.</source>
        <translation>Si el número %1 és a %2, no és a %3, perquè comparteixen línia renban.</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>Línia nabner</translation>
    </message>
    <message>
        <source>On a line with crossbars, no two digits are equal or consecutive.</source>
        <translation>En una línia amb travessers no hi ha dos números iguals ni consecutius.</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>Línia entròpica</translation>
    </message>
    <message>
        <source>Any three successive cells of a dashed line hold a low digit (up to %1), a middle one and a high one (from %2).</source>
        <translation>Tres caselles seguides d’una línia discontínua tenen sempre un número baix (fins a %1), un de mitjà i un d’alt (%2 o més).</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>Línia modular</translation>
    </message>
    <message>
        <source>Any three successive cells of a dotted line leave different remainders when divided by 3.</source>
        <translation>Tres caselles seguides d’una línia de punts donen sempre residus diferents en dividir-les per 3.</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>Línia d’entremig</translation>
    </message>
    <message>
        <source>Digits on a plain line between two circles lie strictly between the digits in those circles.</source>
        <translation>Els números d’una línia llisa entre dos cercles són estrictament entre els números d’aquests cercles.</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>Línia d’exclusió</translation>
    </message>
    <message>
        <source>Two joined diamonds differ by %1 or more, and digits on their line are above both or below both.</source>
        <translation>Dos rombes units es diferencien en %1 o més, i cada número de la seva línia és més gran o més petit que tots dos.</translation>
    </message>
    <message>
        <source>This line has at least two cells, and no more than a row has.</source>
        <translation>Aquesta línia té almenys dues caselles, i no més que una fila.</translation>
    </message>
    <message>
        <source>A line has at least two cells.</source>
        <translation>Una línia té almenys dues caselles.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Fletxa</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle, and may repeat.</source>
        <translation>Els números d’una fletxa sumen el del seu cercle, i es poden repetir.</translation>
    </message>
    <message>
        <source>The arrow adds up to its circle.</source>
        <translation>La fletxa suma el número del cercle.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this arrow cannot add up to its circle.</source>
        <translation>Amb el número %1 aquí, aquesta fletxa no pot sumar el número del cercle.</translation>
    </message>
    <message>
        <source>Arrow %1: cell %2 of %3, counting from the circle.</source>
        <translation>Fletxa %1: casella %2 de %3, comptant des del cercle.</translation>
    </message>
    <message>
        <source>Arrow with a pill</source>
        <translation>Fletxa amb càpsula</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number that its pill spells.</source>
        <translation>Els números d’una fletxa sumen el nombre que es llegeix a la seva càpsula.</translation>
    </message>
    <message>
        <source>A pill has two or three cells.</source>
        <translation>Una càpsula té dues o tres caselles.</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>Fletxa doble</translation>
    </message>
    <message>
        <source>Digits on a line with an arrowhead at each circle add up to the sum of those two circles.</source>
        <translation>Els números d’una línia amb una punta a cada cercle sumen el mateix que aquests dos cercles.</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>Línia de sumes per bloc</translation>
    </message>
    <message>
        <source>Box borders cut a line with square beads into parts that all have the same sum.</source>
        <translation>Les vores dels blocs tallen una línia amb quadradets en trams que sumen tots el mateix.</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>Cremallera</translation>
    </message>
    <message>
        <source>On a toothed line, each two cells equally far from the middle have the same sum. A middle cell holds that sum.</source>
        <translation>En una línia dentada, totes les parelles de caselles a la mateixa distància del centre sumen el mateix. Si hi ha casella central, conté aquesta suma.</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little Killer</translation>
    </message>
    <message>
        <source>A number with a small arrow is the sum of the diagonal that it points along, where digits may repeat.</source>
        <translation>Un nombre amb una fletxeta és la suma de la diagonal que assenyala, on els números es poden repetir.</translation>
    </message>
    <message>
        <source>The sum of the diagonal that it points along.</source>
        <translation>La suma de la diagonal que assenyala.</translation>
    </message>
    <message>
        <source>This diagonal adds up to %1.</source>
        <translation>Aquesta diagonal suma %1.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this little killer’s diagonal cannot add up to %2.</source>
        <translation>Amb el número %1 aquí, aquesta diagonal de Little Killer no pot sumar %2.</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandvitx</translation>
    </message>
    <message>
        <source>A plain number outside is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>Un nombre sol a fora és la suma del que hi ha entre els números 1 i %1 de la seva fila o columna.</translation>
    </message>
    <message>
        <source>The sum of the digits between 1 and %1.</source>
        <translation>La suma del que hi ha entre els números 1 i %1.</translation>
    </message>
    <message>
        <source>The digits between the 1 and the %1 add up to %2.</source>
        <translation>El que hi ha entre els números 1 i %1 suma %2.</translation>
    </message>
    <message>
        <source>With the digit %1 here, this sandwich cannot add up to %2.</source>
        <translation>Amb el número %1 aquí, aquest sandvitx no pot sumar %2.</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>Suma X</translation>
    </message>
    <message>
        <source>A circled number outside is the sum of the nearest digits. The first of them says how many.</source>
        <translation>Un nombre encerclat a fora és la suma dels números més propers. El primer diu quants són.</translation>
    </message>
    <message>
        <source>The first digit says how many digits, from itself on, add up to %1.</source>
        <translation>El primer número diu quants números, ell inclòs, sumen %1.</translation>
    </message>
    <message>
        <source>Skyscrapers</source>
        <translation>Gratacels</translation>
    </message>
    <message>
        <source>A number in a square outside counts the digits seen from there. Higher digits hide lower ones.</source>
        <translation>Un nombre dins d’un quadrat a fora compta els números que es veuen des d’allà. Els més alts amaguen els més baixos.</translation>
    </message>
    <message>
        <source>The number of digits that are higher than all before them is %1.</source>
        <translation>La quantitat de números més alts que tots els anteriors és %1.</translation>
    </message>
    <message>
        <source>An outside clue looks from one edge of the board to another, and has a number that those cells can meet.</source>
        <translation>Una condició exterior va d’una vora del tauler a una altra, i té un nombre possible per a aquestes caselles.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a rule, and that rule as a sentence.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drawn here: %1.</source>
        <extracomment>%1 is a mark whose rule is not known for sure, such as &quot;White dot&quot; or &quot;Sandwich 12&quot;.</extracomment>
        <translation>Dibuixat aquí: %1.</translation>
    </message>
    <message>
        <source>A purple line with edges holds consecutive digits, in any order.</source>
        <translation>Una línia lila amb vores conté números consecutius, en qualsevol ordre.</translation>
    </message>
    <message>
        <source>A region may be in several pieces, which have the same letter.</source>
        <translation>Una regió pot tenir diversos trossos, tots amb la mateixa lletra.</translation>
    </message>
    <message>
        <source>A stitched grey line reads the same from both ends.</source>
        <translation>Una línia grisa amb repunt es llegeix igual des de tots dos extrems.</translation>
    </message>
    <message>
        <source>With the digit %1 here, the two digits at this mark cannot add up to %2.</source>
        <translation>Amb el número %1 aquí, els dos números d’aquesta marca no poden sumar %2.</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Writes the puzzles in another format.</source>
        <translation>Escriu els sudokus en un altre format.</translation>
    </message>
    <message>
        <source>The format: %1. By default, line.</source>
        <translation>El format: %1. Per defecte, line.</translation>
    </message>
</context>
<context>
    <name>CopyStepButton</name>
    <message>
        <source>Copied</source>
        <translation>Copiat</translation>
    </message>
    <message>
        <source>Copy the step</source>
        <translation>Copia el pas</translation>
    </message>
    <message>
        <source>Copy in Eureka notation</source>
        <translation>Copia en notació Eureka</translation>
    </message>
    <message>
        <source>Copy as sentences</source>
        <translation>Copia com a frases</translation>
    </message>
</context>
<context>
    <name>CountCommand</name>
    <message>
        <source>Stop at N solutions; by default, %1.</source>
        <translation>S’atura a N solucions; per defecte, %1.</translation>
    </message>
    <message>
        <source>Counts each puzzle’s solutions.</source>
        <translation>Compta les solucions de cada sudoku.</translation>
    </message>
</context>
<context>
    <name>CoursePlace</name>
    <message>
        <source>Learn</source>
        <translation>Aprèn</translation>
    </message>
    <message>
        <source>All techniques</source>
        <translation>Totes les tècniques</translation>
    </message>
    <message>
        <source>A branch for killer Sudoku</source>
        <translation>Un itinerari per al sudoku Killer</translation>
    </message>
    <message>
        <source>A branch for modern variants</source>
        <translation>Un itinerari per a les variants modernes</translation>
    </message>
    <message>
        <source>A branch for experts</source>
        <translation>Una branca per a experts</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily puzzles</source>
        <translation>Sudokus del dia</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>Ratxa: %n dia</numerusform>
            <numerusform>Ratxa: %n dies</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendari</translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Sudoku del dia · %1</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Sudoku del dia</translation>
    </message>
    <message>
        <source>Go to today</source>
        <translation>Ves a avui</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Ratxa actual</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dies</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Millor ratxa</translation>
    </message>
    <message>
        <source>Any level counts for the streak, as does the variant, and you can catch up on days that you missed.</source>
        <translation>Qualsevol nivell compta per a la ratxa, i la variant també. Pots recuperar els dies que t’hagis saltat.</translation>
    </message>
</context>
<context>
    <name>DealPanel</name>
    <message>
        <source>Level</source>
        <translation>Nivell</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a level or a number of givens</source>
        <translation>Tria un nivell o quants números inicials vols</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Següent: %1</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>Números inicials</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>S’ha cancel·lat la creació del sudoku.</translation>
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
        <source>Puzzles of that size are not dealt. Choose 4, 6, 9, 12 or 16.</source>
        <translation>No es generen sudokus d’aquesta mida. Tria 4, 6, 9, 12 o 16.</translation>
    </message>
    <message>
        <source>That kind of board is not dealt at that level. Choose another level, size or variant.</source>
        <translation>No es generen sudokus d’aquest nivell per a aquest tipus de tauler. Tria un altre nivell, una altra mida o una altra variant.</translation>
    </message>
    <message>
        <source>That technique does not apply to that kind of board. Choose another technique or variant.</source>
        <translation>Aquesta tècnica no s’aplica a aquest tipus de tauler. Tria una altra tècnica o una altra variant.</translation>
    </message>
    <message>
        <source>The number of givens must be between 0 and the number of cells.</source>
        <translation>La quantitat de números inicials ha d’estar entre 0 i el total de caselles.</translation>
    </message>
    <message>
        <source>A puzzle with so few givens has several solutions, so it has no level. Ask for more givens.</source>
        <translation>Un sudoku amb tan pocs números inicials té diverses solucions i, per tant, no té nivell. Demana’n més.</translation>
    </message>
    <message>
        <source>Puzzles with so many givens are hardly ever that difficult. Ask for fewer givens or a lower level.</source>
        <translation>Un sudoku amb tants números inicials gairebé mai no és tan difícil. Demana’n menys o tria un nivell més baix.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another number of givens, level or symmetry.</source>
        <translation>No s’ha trobat cap sudoku així: és molt rar o impossible. Prova una altra quantitat de números inicials, un altre nivell o una altra simetria.</translation>
    </message>
    <message>
        <source>This variant gets as few givens as its level allows, so their number cannot be chosen.</source>
        <translation>Aquesta variant porta tan pocs números inicials com permet el nivell, així que no se’n pot triar la quantitat.</translation>
    </message>
    <message>
        <source>Windoku is dealt only at size 9.</source>
        <translation>El Windoku només es genera amb mida 9.</translation>
    </message>
    <message>
        <source>This variant is dealt only at sizes 6 and 9.</source>
        <translation>Aquesta variant només es genera amb mida 6 o 9.</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another level or variant.</source>
        <translation>No s’ha trobat cap sudoku així; és molt rar o impossible. Prova un altre nivell o una altra variant.</translation>
    </message>
    <message>
        <source>“%1” cannot be mixed. Choose two or three different variants from: %2.</source>
        <translation>«%1» no es pot combinar. Tria dues o tres variants diferents d’entre: %2.</translation>
    </message>
    <message>
        <source>Puzzles on this board are never hard enough to need this technique. Choose another technique or board.</source>
        <translation>Els sudokus d’aquest tauler no són mai prou difícils per necessitar aquesta tècnica. Tria una altra tècnica o un altre tauler.</translation>
    </message>
    <message>
        <source>No puzzle with this technique was found on this board; they are very rare or impossible. Try again, or choose another board.</source>
        <translation>No s’ha trobat cap sudoku amb aquesta tècnica en aquest tauler; són molt rars o impossibles. Torna-ho a provar o tria un altre tauler.</translation>
    </message>
    <message>
        <source>That number of givens cannot be laid out with that symmetry. A quarter turn, for example, places them four at a time. Change the number or the symmetry.</source>
        <translation>Aquesta quantitat de números inicials no es pot col·locar amb aquesta simetria. El quart de volta, per exemple, els col·loca de quatre en quatre. Canvia la quantitat o la simetria.</translation>
    </message>
</context>
<context>
    <name>DealingSheet</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscant un sudoku…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Some kinds of puzzle are rare, and take a while to find.</source>
        <translation>Alguns tipus de sudoku són poc freqüents i costen de trobar.</translation>
    </message>
</context>
<context>
    <name>DebriefPage</name>
    <message>
        <source>How it went</source>
        <translation>Com ha anat</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reprodueix</translation>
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
        <translation>Jugada següent</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>Mostra els raonaments</translation>
    </message>
    <message>
        <source>The moves of this game are not on this device.</source>
        <translation>Les jugades d’aquesta partida no són en aquest dispositiu.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Mostra per què</translation>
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
        <translation>Una tècnica més difícil</translation>
    </message>
</context>
<context>
    <name>DeleteSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suprimeix</translation>
    </message>
</context>
<context>
    <name>DigitKey</name>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>digits still to place</comment>
        <translation>
            <numerusform>En falta %n</numerusform>
            <numerusform>En falten %n</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not fit in this cell.</source>
        <translation>No pot anar en aquesta casella.</translation>
    </message>
    <message>
        <source>All are placed.</source>
        <translation>Ja hi són tots.</translation>
    </message>
</context>
<context>
    <name>DraftsPage</name>
    <message>
        <source>Drafts</source>
        <translation>Esborranys</translation>
    </message>
    <message>
        <source>New draft</source>
        <translation>Esborrany nou</translation>
    </message>
    <message>
        <source>Copy the current game</source>
        <translation>Copia la partida actual</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>A l’editor</translation>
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
        <translation>Un enllaç acaba al candidat %1, que el tauler descarta.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: %3 can also have the digit in %4.</source>
        <translation>L’enllaç entre %1 i %2 no és fort: %3 també pot tenir el número a %4.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: the cell can also hold %3.</source>
        <translation>L’enllaç entre %1 i %2 no és fort: la casella també pot tenir %3.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: no rule needs one of the two.</source>
        <translation>L’enllaç entre %1 i %2 no és fort: cap regla no exigeix un dels dos.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not weak: neither rules out the other.</source>
        <translation>L’enllaç entre %1 i %2 no és feble: cap dels dos no descarta l’altre.</translation>
    </message>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>Falla %n enllaç més.</numerusform>
            <numerusform>Fallen %n enllaços més.</numerusform>
        </translation>
    </message>
    <message>
        <source>These notes and digits lead to a contradiction, so one of them is wrong.</source>
        <translation>Aquestes notes i aquests números porten a una contradicció, així que hi ha algun error.</translation>
    </message>
    <message>
        <source>The chain breaks at %1, where strong and weak links stop alternating.</source>
        <translation>La cadena es trenca al candidat %1, on els enllaços forts i febles deixen d’alternar-se.</translation>
    </message>
    <message>
        <source>The loop is sound.</source>
        <translation>El bucle és correcte.</translation>
    </message>
    <message>
        <source>The chain is sound.</source>
        <translation>La cadena és correcta.</translation>
    </message>
    <message>
        <source>Every link is sound.</source>
        <translation>Tots els enllaços són correctes.</translation>
    </message>
    <message>
        <source>The link is sound.</source>
        <translation>L’enllaç és correcte.</translation>
    </message>
    <message>
        <source>It places %1 in %2.</source>
        <translation>Col·loca el número %1 a %2.</translation>
    </message>
    <message>
        <source>It removes %1 from %2.</source>
        <translation>Elimina el candidat %1 de %2.</translation>
    </message>
    <message>
        <source>Nothing follows yet.</source>
        <translation>Encara no se’n dedueix res.</translation>
    </message>
    <message>
        <source>A part of it is sound.</source>
        <translation>Una part és correcta.</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open</source>
        <translation>Deixa anar per obrir</translation>
    </message>
</context>
<context>
    <name>EditorCommands</name>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refés</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Uneix</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Més eines</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Mida i regles</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Títol i autor</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Condicions</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Esborranys</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Amaga</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resol</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Pas a pas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Comparteix</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Buida el tauler</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Aquest sudoku no té solució.</translation>
    </message>
    <message>
        <source>This puzzle still has several solutions.</source>
        <translation>Aquest sudoku encara té diverses solucions.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Llegeix una foto</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>Títol, autor i regles</translation>
    </message>
</context>
<context>
    <name>EditorKeys</name>
    <message>
        <source>Skip</source>
        <translation>Omet</translation>
    </message>
    <message>
        <source>Leaves the cell empty.</source>
        <translation>Deixa la casella buida.</translation>
    </message>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>Cada casella que triïs s’uneix a l’anterior.</translation>
    </message>
    <message>
        <source>Turns the clue to its next direction through the selected cell.</source>
        <translation>Passa a la direcció següent per la casella seleccionada.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>Buida</translation>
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
        <translation>Eines d’autor</translation>
    </message>
    <message>
        <source>Draw lines and dots, and count the solutions.</source>
        <translation>Dibuixa línies i punts, i compta les solucions.</translation>
    </message>
    <message>
        <source>Show possible digits</source>
        <translation>Mostra els números possibles</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escriu un sudoku</translation>
    </message>
    <message>
        <source>Set a puzzle</source>
        <translation>Crea un sudoku</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Check the digits</source>
        <translation>Revisa els números</translation>
    </message>
    <message>
        <source>Shrink the picture</source>
        <translation>Redueix la imatge</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>Amplia la imatge</translation>
    </message>
    <message>
        <source>Size and rules: %1×%1</source>
        <translation>Mida i regles: %1×%1</translation>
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
        <translation>Regions</translation>
    </message>
    <message>
        <source>Drag from a region into the cells that should join it.</source>
        <translation>Arrossega des d’una regió fins a les caselles que s’hi han d’afegir.</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Gàbies</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>Arrossega per sobre de les caselles d’una gàbia i escriu-ne la suma.</translation>
    </message>
    <message>
        <source>Drag from the bulb, and back to shorten it. A drag from its middle makes a branch.</source>
        <translation>Arrossega des del bulb, i enrere per escurçar-lo. Si comences pel mig, fas una branca.</translation>
    </message>
    <message>
        <source>Drag from the circle, and back to shorten it. A circle may have several arrows.</source>
        <translation>Arrossega des del cercle, i enrere per escurçar-la. Un cercle pot tenir diverses fletxes.</translation>
    </message>
    <message>
        <source>Drag to draw it, and back to shorten it.</source>
        <translation>Arrossega per dibuixar-la, i enrere per escurçar-la.</translation>
    </message>
    <message>
        <source>Press the edge between two cells, or drag across it. Do so again to remove it.</source>
        <translation>Prem la vora entre dues caselles o arrossega de l’una a l’altra. Repeteix-ho per treure la marca.</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Senar</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Parell</translation>
    </message>
    <message>
        <source>Press a cell to mark it, and again to remove the mark.</source>
        <translation>Prem una casella per marcar-la, i torna-hi per treure la marca.</translation>
    </message>
    <message>
        <source>Press the margin beside a row or a column, then type the sum between its 1 and its %1.</source>
        <translation>Prem el marge al costat d’una fila o columna i escriu la suma del que hi ha entre els números 1 i %1.</translation>
    </message>
    <message>
        <source>Press the margin, and again for the other direction. Then type the diagonal’s sum.</source>
        <translation>Prem el marge, i torna-hi per canviar de direcció. Després escriu la suma de la diagonal.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Press any clue to remove it. With a mouse, the right button does the same.</source>
        <translation>Prem qualsevol condició per treure-la. El botó dret del ratolí fa el mateix.</translation>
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
        <translation>Les regles de l’autor</translation>
    </message>
    <message>
        <source>A rule that Nonet cannot read</source>
        <translation>Una regla que el Nonet no pot llegir</translation>
    </message>
    <message>
        <source>The stored solution</source>
        <translation>La solució desada</translation>
    </message>
    <message>
        <source>The setter’s drawing</source>
        <translation>El dibuix de l’autor</translation>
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
        <translation>S’ha tret: %1</translation>
    </message>
    <message>
        <source>Choose each next cell of the line. Choose the last one again to finish.</source>
        <translation>Tria una per una les caselles de la línia. Torna a triar l’última per acabar.</translation>
    </message>
    <message>
        <source>Choose the cell on the other side of the mark.</source>
        <translation>Tria la casella de l’altre costat de la marca.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Setter’s tools</source>
        <translation>Eines d’autor</translation>
    </message>
</context>
<context>
    <name>ExerciseLayout</name>
    <message>
        <source>Check</source>
        <translation>Comprova</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscant un sudoku…</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>Write one JSON object for each puzzle.</source>
        <translation>Escriu un objecte JSON per a cada sudoku.</translation>
    </message>
    <message>
        <source>The puzzle has no solution to explain.</source>
        <translation>El sudoku no té cap solució per explicar.</translation>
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
        <translation>Enuncia els lemes d’una demostració llarga sense els seus enllaços.</translation>
    </message>
    <message>
        <source>Explains each puzzle’s solution step by step.</source>
        <translation>Explica pas a pas la solució de cada sudoku.</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>Every row, column and outlined region holds each digit from 1 to %1 once.</source>
        <translation>Cada fila, columna i regió de vora gruixuda conté una vegada cada número de l’1 al %1.</translation>
    </message>
    <message>
        <source>Every row and column holds each digit from 1 to %1 once.</source>
        <translation>Cada fila i cada columna contenen una vegada cada número de l’1 al %1.</translation>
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
        <translation>Filtre %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Two candidates</source>
        <translation>Dos candidats</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Sense filtre</translation>
    </message>
    <message>
        <source>Filter the next digit</source>
        <translation>Filtra el número següent</translation>
    </message>
    <message>
        <source>Filter the previous digit</source>
        <translation>Filtra el número anterior</translation>
    </message>
</context>
<context>
    <name>FinishedPage</name>
    <message>
        <source>Finished games</source>
        <translation>Partides acabades</translation>
    </message>
</context>
<context>
    <name>FirstStepsPage</name>
    <message>
        <source>First steps</source>
        <translation>Primers passos</translation>
    </message>
    <message>
        <source>Play your first game</source>
        <translation>Juga la primera partida</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
</context>
<context>
    <name>GameName</name>
    <message>
        <source>Several solutions</source>
        <translation>Diverses solucions</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameProgress</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>Falta %n casella</numerusform>
            <numerusform>Falten %n caselles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min is typical</source>
        <translation>Sol durar %1 min</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Deals new puzzles.</source>
        <translation>Genera sudokus nous.</translation>
    </message>
    <message>
        <source>Deal N puzzles; by default, one.</source>
        <translation>Genera N sudokus; per defecte, un.</translation>
    </message>
    <message>
        <source>The level: %1.</source>
        <translation>El nivell: %1.</translation>
    </message>
    <message>
        <source>The pattern of the givens: %1. By default, rotate180 where possible.</source>
        <translation>La simetria dels números inicials: %1. Per defecte, rotate180 si és possible.</translation>
    </message>
    <message>
        <source>A technique that the solution uses: %1.</source>
        <translation>Una tècnica que la resolució ha de fer servir: %1.</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>La mateixa N dona els mateixos sudokus a totes les plataformes.</translation>
    </message>
    <message>
        <source>This command reads no files, but was given “%1”.</source>
        <translation>Aquesta ordre no llegeix fitxers, però ha rebut «%1».</translation>
    </message>
    <message>
        <source>The side of the board: %1. By default, 9.</source>
        <translation>Les caselles per costat: %1. Per defecte, 9.</translation>
    </message>
    <message>
        <source>Exactly N givens. A classic 9×9 puzzle with fewer than 17 has several solutions.</source>
        <translation>Exactament N números inicials. Un sudoku clàssic de 9×9 amb menys de 17 té diverses solucions.</translation>
    </message>
    <message>
        <source>The variant: %1. By default, classic. Two or three from thermo on may be mixed, as in thermo,arrow, and modern is a random mixture.</source>
        <translation>La variant: %1. Per defecte, classic. A partir de thermo se’n poden combinar dues o tres, com ara thermo,arrow, i modern és una combinació a l’atzar.</translation>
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
        <translation>Ara no</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Pas %1 de %2</translation>
    </message>
</context>
<context>
    <name>GuidedScript</name>
    <message>
        <source>Two digits still fit in the selected cell. They are its candidates, and notes are small digits that remember them. Turn Notes on, and note both.</source>
        <translation>A la casella seleccionada encara hi caben dos números. Són els seus candidats, i les notes són números petits per recordar-los. Activa «Notes» i anota’ls tots dos.</translation>
    </message>
    <message>
        <source>Now this cell. Note each digit that is not yet in its row, its column or its box.</source>
        <translation>Ara aquesta casella. Anota cada número que encara no sigui a la seva fila, columna o bloc.</translation>
    </message>
    <message>
        <source>Only one digit fits here, so it needs no note. Turn Notes off, and write it in.</source>
        <translation>Aquí només hi cap un número, així que no cal cap nota. Desactiva «Notes» i escriu-lo.</translation>
    </message>
    <message>
        <source>The box now has its 2, so the two small 2s are out of date. Turn Notes on, and press 2 in each of those cells to remove them.</source>
        <translation>El bloc ja té el seu 2, així que els dos 2 petits sobren. Activa «Notes» i prem el 2 a cadascuna d’aquestes caselles per esborrar-los.</translation>
    </message>
    <message>
        <source>A cell with one candidate left is solved. Turn Notes off, and write both digits in.</source>
        <translation>Una casella amb un sol candidat ja està resolta. Desactiva «Notes» i escriu tots dos números.</translation>
    </message>
    <message>
        <source>That is all there is to notes. In a game, scan first and write notes once you are stuck, starting with the cells that have only two candidates. Auto notes can write them all and keep them up to date for you.</source>
        <translation>Les notes no tenen més secret. En una partida, primer rastreja el tauler i escriu notes quan t’encallis, començant per les caselles de només dos candidats. «Autonotes» les pot escriure totes i mantenir-les al dia.</translation>
    </message>
    <message>
        <source>Every row holds 1, 2, 3 and 4, once each. Which digit is missing from the top row? Press it.</source>
        <translation>Cada fila té l’1, el 2, el 3 i el 4, un cop cadascun. Quin número falta a la fila de dalt? Prem-lo.</translation>
    </message>
    <message>
        <source>Every column holds each digit once, too. Which one is missing from the first column?</source>
        <translation>Cada columna també té cada número un sol cop. Quin falta a la primera columna?</translation>
    </message>
    <message>
        <source>So does every box, which is a square with a thick border. Complete the top left box.</source>
        <translation>I el mateix passa a cada bloc, que és un quadrat de vora gruixuda. Completa el bloc de dalt a l’esquerra.</translation>
    </message>
    <message>
        <source>The bottom left box needs a 4, but the bottom row has one already. Choose the only cell where the 4 can go, and write it in.</source>
        <translation>Al bloc de baix a l’esquerra li falta un 4, però la fila de baix ja en té un. Tria l’única casella on pot anar el 4 i escriu-l’hi.</translation>
    </message>
    <message>
        <source>Those are all the rules. Fill the last five cells by yourself: choose a cell, then its digit. You never need to guess.</source>
        <translation>No hi ha més regles. Omple tu les cinc caselles que queden: tria una casella i després el número. Mai no cal endevinar.</translation>
    </message>
    <message>
        <source>You have solved a Sudoku! A full-size one works the same way, with the digits 1 to 9. The digits that it starts with are called givens, and never change. If you get stuck, Hint shows the next step.</source>
        <translation>Has resolt un sudoku! Un de mida normal funciona igual, amb els números de l’1 al 9. Els que ja hi són al començament són els números inicials, i no canvien mai. Si t’encalles, «Pista» et mostra el pas següent.</translation>
    </message>
</context>
<context>
    <name>HelpOptions</name>
    <message>
        <source>Help on the keys</source>
        <translation>Ajuda a les tecles</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>Només els inicials</translation>
    </message>
    <message>
        <source>All digits</source>
        <translation>Tots els números</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sense ajuda</translation>
    </message>
    <message>
        <source>Dims the keys that the givens rule out.</source>
        <translation>Atenua les tecles descartades pels números inicials.</translation>
    </message>
    <message>
        <source>Dims those that your digits rule out too.</source>
        <translation>Atenua també les descartades pels teus números.</translation>
    </message>
    <message>
        <source>Dims no key.</source>
        <translation>No atenua cap tecla.</translation>
    </message>
    <message>
        <source>Mark repeats</source>
        <translation>Marca els repetits</translation>
    </message>
    <message>
        <source>Flags a digit that repeats another or breaks a rule.</source>
        <translation>Assenyala els números repetits o que incompleixen una regla.</translation>
    </message>
</context>
<context>
    <name>HintCard</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensant…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retrocedeix</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lliçó</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>Aquest sudoku també és difícil per al Nonet, i pot trigar molt.</translation>
    </message>
</context>
<context>
    <name>HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>Com s’hi juga</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>L’objectiu</translation>
    </message>
    <message>
        <source>Writing digits</source>
        <translation>Posar números</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Turn on Notes, or hold a key, to jot down the digits that a cell could take. Drag over several cells to note a digit in all of them.</source>
        <translation>Activa les notes, o mantén premuda una tecla, per apuntar els números que poden anar en una casella. Arrossega per sobre de diverses caselles per apuntar un número a totes.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>T’has encallat?</translation>
    </message>
    <message>
        <source>With a remote or a gamepad</source>
        <translation>Amb un comandament</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Dreceres de teclat</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mou la selecció</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Fletxes</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>Selecciona diverses caselles</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Maj+fletxes</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Posa un número</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Posa una nota</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Delete, Backspace, 0</source>
        <translation>Supr, Retrocés, 0</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>Enganxa un sudoku</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>Altres taulers</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Mides</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Obre un fitxer</translation>
    </message>
    <message>
        <source>Fill the board so that every row, column and box holds each digit once: 1 to 9 on the classic board. The bold digits are the givens, and cannot change.</source>
        <translation>Omple el tauler de manera que cada fila, columna i bloc tingui cada número una sola vegada: de l’1 al 9 al tauler clàssic. Els números en negreta són els inicials i no es poden canviar.</translation>
    </message>
    <message>
        <source>Choose a cell, then a digit. The small number on a key says how many of that digit are missing, and the key fades when none is. A digit that repeats another turns red and gets a flag in its corner.</source>
        <translation>Tria una casella i després un número. La xifra petita de cada tecla diu quants en falten, i la tecla s’esvaeix quan ja hi són tots. Un número repetit es torna vermell i du una marca a la cantonada.</translation>
    </message>
    <message>
        <source>Dashed keys</source>
        <translation>Tecles amb la vora discontínua</translation>
    </message>
    <message>
        <source>A key is dashed when the givens rule its digit out of the selected cell. It still works. The menu can make your own digits count too, or turn this help off.</source>
        <translation>Una tecla té la vora discontínua quan els números inicials la descarten per a la casella triada. Funciona igualment. Al menú pots fer que també comptin els teus números, o desactivar aquesta ajuda.</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Autonotes</translation>
    </message>
    <message>
        <source>Auto notes writes them all and keeps them up to date. A note that you cross out stays out, until you write it again or erase the cell’s notes.</source>
        <translation>«Autonotes» les escriu totes i les manté al dia. Si en ratlles una, no torna fins que la tornis a escriure o esborris les notes de la casella.</translation>
    </message>
    <message>
        <source>Hint explains the next step. Check finds wrong digits and can rewind to before them. Reveal shows the answer, after which the game counts for no record or streak.</source>
        <translation>«Pista» explica el pas següent. «Comprova» troba els números incorrectes i pot retrocedir fins abans de l’error. «Revela» mostra la resposta, i llavors la partida ja no compta per als rècords ni per a la ratxa.</translation>
    </message>
    <message>
        <source>A closer look</source>
        <translation>De més a prop</translation>
    </message>
    <message>
        <source>Pinch the board, or turn the wheel with Ctrl held, to zoom in. A drag then moves the board, and a small map shows where you are.</source>
        <translation>Per ampliar el tauler, separa-hi dos dits o gira la roda mentre prems Ctrl. Després el pots arrossegar, i un petit mapa t’indica on ets.</translation>
    </message>
    <message>
        <source>The arrows move, and OK opens the digits and the menu. Back closes whatever is open, and then leaves the board.</source>
        <translation>Les fletxes mouen la selecció, i OK obre els números i el menú. «Enrere» tanca el que hi hagi obert i després surt del tauler.</translation>
    </message>
    <message>
        <source>New game also deals 4×4 and 6×6 for children, and 12×12 and 16×16, where the letters A to G follow the digit 9.</source>
        <translation>A «Partida nova» també hi ha taulers de 4×4 i 6×6, per a infants, i de 12×12 i 16×16, on les lletres de la A a la G venen després del 9.</translation>
    </message>
    <message>
        <source>Puzzles by other setters</source>
        <translation>Sudokus d’altres autors</translation>
    </message>
    <message>
        <source>Paste a long SudokuPad, f-puzzles or SudokuMaker link to play it here. Rules, in the menu, shows what the puzzle asks. If Nonet cannot read all of that, it gives no hints, and checks your digits against the setter’s solution, if there is one.</source>
        <translation>Enganxa un enllaç llarg de SudokuPad, f-puzzles o SudokuMaker per jugar-hi aquí. «Regles», al menú, mostra què demana el sudoku. Si el Nonet no ho pot llegir tot, no dona pistes i compara els teus números amb la solució de l’autor, si n’hi ha.</translation>
    </message>
    <message>
        <source>Modern variants</source>
        <translation>Variants modernes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Surt</translation>
    </message>
    <message>
        <source>Shortcuts of the advanced tools</source>
        <translation>Dreceres de les eines avançades</translation>
    </message>
    <message>
        <source>Switch on “Advanced tools” in Options to use these.</source>
        <translation>Activa «Eines avançades» a Opcions per fer-les servir.</translation>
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
        <translation>El tauler és ple, però hi ha algun error.</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>Tria un número i després les caselles on va.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Any grid that meets the rules wins.</source>
        <translation>Aquest sudoku té diverses solucions. Val qualsevol que compleixi les regles.</translation>
    </message>
    <message>
        <source>A hint shows where to look first, then why, and only then the answer.</source>
        <translation>Una pista et diu primer on has de mirar, després per què, i només al final la resposta.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Aquest sudoku no té solució.</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether this puzzle has one solution, but you can play it.</source>
        <translation>El Nonet no pot saber de seguida si aquest sudoku té una sola solució, però hi pots jugar.</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>Corregeix-lo a l’editor</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, one solution is impossible. Any grid that meets the rules wins.</source>
        <translation>Amb menys de %1 números inicials no hi pot haver una sola solució. Val qualsevol que compleixi les regles.</translation>
    </message>
    <message>
        <source>A key crosses out its note in the selected cell, or brings it back.</source>
        <translation>Cada tecla ratlla la seva nota a la casella triada, o la recupera.</translation>
    </message>
    <message>
        <source>The keys now write notes: small reminders of what a cell could hold.</source>
        <translation>Ara les tecles escriuen notes: petits recordatoris del que pot anar en una casella.</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit.</source>
        <translation>Tria una casella buida i després un número.</translation>
    </message>
    <message>
        <source>A dashed key would break a rule in this cell.</source>
        <translation>Les tecles discontínues incomplirien una regla en aquesta casella.</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already in this cell’s row, column or box.</source>
        <translation>Els números de les tecles discontínues ja són en aquesta fila, columna o bloc.</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already a given in this cell’s row, column or box.</source>
        <translation>Les tecles discontínues repetirien un número inicial d’aquesta fila, columna o bloc.</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit. A dashed key is a digit that cannot go in the chosen cell.</source>
        <translation>Tria una casella buida i després un número. Una tecla amb vora discontínua és un número que no hi pot anar.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Totes (%1)</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>Llegeix-ho tot</translation>
    </message>
    <message>
        <source>Show all the rules</source>
        <translation>Mostra totes les regles</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>A key adds its colour to the selected cells, or takes it off.</source>
        <translation>Cada tecla afegeix el seu color a les caselles seleccionades, o el treu.</translation>
    </message>
    <message>
        <source>Autosave is off, so this game is not kept.</source>
        <translation>El desament automàtic està desactivat: aquesta partida no es desa.</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Open or paste</source>
        <translation>Obre o enganxa</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Llegint…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Nothing was opened</source>
        <translation>No s’ha obert res</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>Corregeix-lo a l’editor</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Obre un fitxer…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Enganxa</translation>
    </message>
    <message>
        <source>On any screen you can also drop a file on the window, or paste with the keyboard.</source>
        <translation>A qualsevol pantalla també pots arrossegar un fitxer a la finestra o enganxar amb el teclat.</translation>
    </message>
    <message>
        <source>A link, such as a long one from SudokuPad, f-puzzles or SudokuMaker; a line of digits; a grid; or cells from a spreadsheet.</source>
        <translation>Un enllaç, com ara un de llarg de SudokuPad, f-puzzles o SudokuMaker; una línia de números; una graella; o cel·les d’un full de càlcul.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Llegeix una foto</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>Quin sudoku?</translation>
    </message>
    <message>
        <source>All the codes, as a collection</source>
        <translation>Tots els codis, com a col·lecció</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Fes una foto</translation>
    </message>
    <message>
        <source>Of a printed puzzle, or of its QR code.</source>
        <translation>D’un sudoku imprès o del seu codi QR.</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Tria una imatge…</translation>
    </message>
    <message>
        <source>A photo or a screenshot of a puzzle, as JPEG or PNG.</source>
        <translation>Una foto o una captura de pantalla d’un sudoku, en JPEG o PNG.</translation>
    </message>
    <message>
        <source>A screenshot or a picture that you have copied.</source>
        <translation>Una captura de pantalla o una imatge que hagis copiat.</translation>
    </message>
    <message>
        <source>Nonet reads the printed digits of a 9×9 grid, with all four corners in view. You check them before you play. The picture is read on this device, and sent nowhere.</source>
        <translation>El Nonet llegeix els números impresos d’una graella de 9×9 amb les quatre cantonades a la vista. Els revises abans de jugar. La imatge es llegeix en aquest dispositiu i no s’envia enlloc.</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Escriu-lo</translation>
    </message>
    <message>
        <source>Only that puzzle</source>
        <translation>Només aquest sudoku</translation>
    </message>
    <message>
        <source>Read the grid’s digits</source>
        <translation>Llegeix els números de la graella</translation>
    </message>
    <message>
        <source>Open the QR code</source>
        <translation>Obre el codi QR</translation>
    </message>
    <message>
        <source>One puzzle or thousands, as text, CSV or another Sudoku program’s file.</source>
        <translation>Un sudoku o milers: text, CSV o un fitxer d’un altre programa de sudokus.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>There is nothing to read: the text is empty.</source>
        <translation>No hi ha res per llegir: el text és buit.</translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation>No s’ha trobat cap sudoku.</translation>
    </message>
    <message>
        <source>No puzzle found: a spreadsheet has rounded its digits to a number. Format the column as text and fill it in again.</source>
        <translation>No s’ha trobat cap sudoku: un full de càlcul n’ha arrodonit les xifres com si fos un nombre. Dona format de text a la columna i torna-la a omplir.</translation>
    </message>
    <message>
        <source>Malformed file: it is damaged or cut short.</source>
        <translation>Fitxer mal format: està malmès o incomplet.</translation>
    </message>
    <message>
        <source>This is a seed or id, not a grid. Copy the full game ID instead.</source>
        <translation>Això és una llavor o un identificador, no una graella. Copia l’ID complet de la partida.</translation>
    </message>
    <message>
        <source>Cannot read this link: its address does not spell out a grid.</source>
        <translation>No es pot llegir aquest enllaç: l’adreça no conté cap graella llegible.</translation>
    </message>
    <message>
        <source>No puzzle found in this link.</source>
        <translation>No s’ha trobat cap sudoku en aquest enllaç.</translation>
    </message>
    <message>
        <source>The line is too long: the limit is %1 MiB.</source>
        <translation>La línia és massa llarga: el límit és %1 MiB.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>El fitxer és massa gran: el límit és %1 MiB.</translation>
    </message>
    <message>
        <source>The file is nested too deeply: the limit is %1 levels.</source>
        <translation>El fitxer té massa nivells d’imbricació: el límit és %1.</translation>
    </message>
    <message>
        <source>Conflicting givens: the digit %1 is in row %2, column %3 and in row %4, column %5.</source>
        <translation>Números inicials en conflicte: el número %1 és a la fila %2, columna %3 i a la fila %4, columna %5.</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>Línia %1. %2</translation>
    </message>
    <message>
        <source>There is no file called %1.</source>
        <translation>No hi ha cap fitxer anomenat %1.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 és una carpeta, no un fitxer.</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>No tens permís per llegir %1.</translation>
    </message>
    <message>
        <source>%1 is not on this device, and Nonet does not use the network.</source>
        <translation>%1 no és en aquest dispositiu, i el Nonet no fa servir la xarxa.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>No s’ha pogut llegir %1: %2</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No s’ha pogut escriure %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more puzzle(s) could not be read.</source>
        <translation>
            <numerusform>No s’ha pogut llegir %n sudoku més.</numerusform>
            <numerusform>No s’han pogut llegir %n sudokus més.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear where the grid starts. Remove the empty rows and columns round it, or write 0 in its empty cells.</source>
        <translation>No queda clar on comença la graella. Treu les files i columnes buides del voltant, o escriu 0 a les caselles buides.</translation>
    </message>
    <message>
        <source>Wrong cell count: %1 instead of %2.</source>
        <translation>Nombre de caselles incorrecte: %1 en lloc de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Uneven rows: this one has %n cell(s) instead of %1.</source>
        <translation>
            <numerusform>Files desiguals: aquesta té %n casella en lloc de %1.</numerusform>
            <numerusform>Files desiguals: aquesta té %n caselles en lloc de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1 is neither a digit from 1 to %2 nor a blank.</source>
        <translation>La casella %1 no és buida ni conté un número entre 1 i %2.</translation>
    </message>
    <message>
        <source>Unsupported size: Nonet cannot play this %1×%1 board.</source>
        <translation>Mida no admesa: al Nonet no es pot jugar en aquest tauler %1×%1.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play by these rules.</source>
        <translation>Variant no admesa: al Nonet no es pot jugar amb aquestes regles.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play %1.</source>
        <translation>Variant no admesa: al Nonet no es pot jugar a «%1».</translation>
    </message>
    <message>
        <source>It is not clear whether this is a %1×%1 puzzle. If it is, write its cells as one word, after “classic:”.</source>
        <translation>No queda clar si això és un sudoku de %1×%1. Si ho és, escriu-ne les caselles seguides, sense espais, després de «classic:».</translation>
    </message>
    <message>
        <source>The format %1 holds classic 9×9 puzzles only, and this one is %2. Choose from: %3.</source>
        <translation>El format %1 només admet sudokus clàssics de 9×9, i aquest és de tipus %2. Tria entre: %3.</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>Obre els fitxers d’un en un.</translation>
    </message>
    <message>
        <source>No puzzle found: this is not a text file. Save the puzzle as plain text or CSV, in UTF-8.</source>
        <translation>No s’ha trobat cap sudoku: això no és un fitxer de text. Desa el sudoku com a text pla o CSV, en UTF-8.</translation>
    </message>
    <message>
        <source>This is a zip archive, such as a HoDoKu .hsol file or a workbook, and Nonet does not unpack those. Save the puzzle as plain text or CSV.</source>
        <translation>Això és un arxiu zip, com ara un fitxer .hsol del HoDoKu o un llibre de càlcul, i el Nonet no els descomprimeix. Desa el sudoku com a text pla o CSV.</translation>
    </message>
    <message>
        <source>The fields after “%1:” are missing, damaged or too many.</source>
        <translation>Després de «%1:» falten camps, en sobren o estan malmesos.</translation>
    </message>
    <message>
        <source>Puzzles of other sizes and variants were skipped from here on: a collection holds at most %1 of them.</source>
        <translation>A partir d’aquí s’han omès els sudokus d’altres mides i variants: una col·lecció en pot tenir com a màxim %1.</translation>
    </message>
    <message>
        <source>Unsupported variant: the file marks this puzzle as “%1”, and Nonet cannot read that rule from it.</source>
        <translation>Variant no admesa: el fitxer marca aquest sudoku com a «%1», i el Nonet no en pot llegir aquesta regla.</translation>
    </message>
    <message>
        <source>The file holds too many values. Split it into smaller files.</source>
        <translation>El fitxer conté massa valors. Divideix-lo en fitxers més petits.</translation>
    </message>
    <message>
        <source>The colours of the cells were not kept.</source>
        <translation>No s’han conservat els colors de les caselles.</translation>
    </message>
    <message>
        <source>Nothing after line %1 was read or counted.</source>
        <translation>No s’ha llegit ni comptat res després de la línia %1.</translation>
    </message>
    <message>
        <source>A spreadsheet has written the error “%1” in place of a puzzle.</source>
        <translation>Un full de càlcul ha escrit l’error «%1» en lloc d’un sudoku.</translation>
    </message>
    <message>
        <source>No puzzle found. In JSON, Nonet reads cells that are digits, in a string or in lists, and not cells that are objects.</source>
        <translation>No s’ha trobat cap sudoku. En JSON, el Nonet llegeix les caselles que són números, en una cadena o en llistes, i no les que són objectes.</translation>
    </message>
    <message>
        <source>Cannot read the cells in “%1”. In JSON, Nonet reads only one digit for each cell.</source>
        <translation>No es poden llegir les caselles de «%1». En JSON, el Nonet només llegeix un número per casella.</translation>
    </message>
    <message>
        <source>The pencil marks in “%1” were not kept.</source>
        <translation>No s’han conservat les notes de «%1».</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Write the puzzle as a word that starts with “%2:”.</source>
        <translation>Variant no admesa: el Nonet no pot llegir «%1» en aquesta forma. Escriu el sudoku com una paraula que comenci per «%2:».</translation>
    </message>
    <message>
        <source>This is a backup of Nonet’s data. To restore it, open Backup on Today and choose Import data.</source>
        <translation>Això és una còpia de seguretat de les dades del Nonet. Per restaurar-la, obre «Còpia de seguretat» a Avui i tria «Importa dades».</translation>
    </message>
    <message>
        <source>This is a short link: its puzzle is on a server, and Nonet does not use the network. Paste the long link instead, which holds the whole puzzle. To get it, open the puzzle in f-puzzles or SudokuMaker and export it without shortening, or ask its setter.</source>
        <translation>Aquest enllaç és curt: el sudoku és en un servidor i el Nonet no fa servir la xarxa. Enganxa l’enllaç llarg, que conté tot el sudoku. Per obtenir-lo, obre el sudoku a f-puzzles o SudokuMaker i exporta’l sense escurçar-lo, o demana’l a l’autor.</translation>
    </message>
    <message>
        <source>This link is cut short: its end is missing. Copy the whole of it again.</source>
        <translation>Aquest enllaç està tallat: en falta el final. Torna a copiar-lo sencer.</translation>
    </message>
    <message>
        <source>This link is damaged: some of its characters were changed or lost. Copy it again from where it was published.</source>
        <translation>Aquest enllaç està malmès: alguns caràcters han canviat o s’han perdut. Torna a copiar-lo d’on es va publicar.</translation>
    </message>
    <message>
        <source>This link is too large: it unpacks to more than %1 MiB.</source>
        <translation>Aquest enllaç és massa gran: descomprimit ocupa més de %1 MiB.</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Open the puzzle’s f-puzzles or SudokuPad link instead.</source>
        <translation>Variant no admesa: el Nonet no pot llegir «%1» en aquesta forma. Obre l’enllaç d’f-puzzles o de SudokuPad del sudoku.</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules in this puzzle’s “ruleset”, and the rules that it can read do not lead to the setter’s one solution.</source>
        <translation>El Nonet no pot llegir les regles del «ruleset» d’aquest sudoku, i les que pot llegir no porten a l’única solució de l’autor.</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules that this puzzle only draws.</source>
        <translation>El Nonet no pot llegir les regles que en aquest sudoku només estan dibuixades.</translation>
    </message>
    <message>
        <source>This puzzle has rules in custom code, which Nonet never runs.</source>
        <translation>Aquest sudoku té regles en codi personalitzat, que el Nonet no executa mai.</translation>
    </message>
    <message>
        <source>Nonet cannot read these rules of the puzzle: %1.</source>
        <translation>El Nonet no pot llegir aquestes regles del sudoku: %1.</translation>
    </message>
    <message>
        <source>There is nothing to read: the file is empty. Save or copy it again.</source>
        <translation>No hi ha res per llegir: el fitxer és buit. Torna’l a desar o a copiar.</translation>
    </message>
    <message>
        <source>This is a PDF, and Nonet does not read those. Take a screenshot of the puzzle, and open that.</source>
        <translation>Això és un PDF, i el Nonet no en llegeix. Fes una captura de pantalla del sudoku i obre-la.</translation>
    </message>
</context>
<context>
    <name>KindButton</name>
    <message>
        <source>Size and rules</source>
        <translation>Mida i regles</translation>
    </message>
</context>
<context>
    <name>KindChoice</name>
    <message>
        <source>Board</source>
        <translation>Tauler</translation>
    </message>
    <message>
        <source>Modern variant</source>
        <translation>Variant moderna</translation>
    </message>
</context>
<context>
    <name>KindSheet</name>
    <message>
        <source>Done</source>
        <translation>Fet</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Mida i regles</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Mida</translation>
    </message>
</context>
<context>
    <name>LaunchArguments</name>
    <message>
        <source>The puzzle: up to 81 digits, row by row, with 0 for an empty cell.</source>
        <translation>El sudoku: fins a 81 xifres, fila per fila, amb 0 per a les caselles buides.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>La llengua: %1.</translation>
    </message>
    <message>
        <source>Whether to show the new-game panel: %1.</source>
        <translation>Si es mostra el plafó de partida nova: %1.</translation>
    </message>
    <message>
        <source>Whether to save the game: %1.</source>
        <translation>Si es desa la partida: %1.</translation>
    </message>
    <message>
        <source>The shape of the board: %1.</source>
        <translation>La forma del tauler: %1.</translation>
    </message>
    <message>
        <source>How long Solve shows its answer, from 0 (until dismissed) to 300.</source>
        <translation>Quants segons mostra «Resol» la resposta, de 0 (fins que es tanqui) a 300.</translation>
    </message>
    <message>
        <source>How many effects to drop: %1.</source>
        <translation>Quants efectes se suprimeixen: %1.</translation>
    </message>
    <message>
        <source>Which repeats to warn about: %1.</source>
        <translation>De quines repeticions s’avisa: %1.</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>Un joc de sudokus que també els resol i t’ensenya a fer-ho.</translation>
    </message>
    <message>
        <source>How many givens to deal, from 0 to 81.</source>
        <translation>Quants números inicials hi haurà, de 0 a 81.</translation>
    </message>
    <message>
        <source>A link to a game, a file of puzzles, or a picture of one.</source>
        <translation>Un enllaç a una partida, un fitxer de sudokus o la imatge d’un sudoku.</translation>
    </message>
    <message>
        <source>The player’s digits, one for each empty cell.</source>
        <translation>Els números del jugador, un per cada casella buida.</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>All techniques</source>
        <translation>Totes les tècniques</translation>
    </message>
</context>
<context>
    <name>LeaveSheet</name>
    <message>
        <source>Start a new game?</source>
        <translation>Vols començar una partida nova?</translation>
    </message>
    <message>
        <source>This one will wait in Recent games.</source>
        <translation>Aquesta t’esperarà a «Partides recents».</translation>
    </message>
    <message>
        <source>Autosave is off, so this one will be lost.</source>
        <translation>Com que el desament automàtic està desactivat, aquesta es perdrà.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua jugant</translation>
    </message>
</context>
<context>
    <name>LegendButton</name>
    <message>
        <source>What the marks mean</source>
        <translation>Què volen dir les marques</translation>
    </message>
</context>
<context>
    <name>LegendPage</name>
    <message>
        <source>What the marks mean</source>
        <translation>Què volen dir les marques</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Caselles</translation>
    </message>
    <message>
        <source>Outline: the row, column, box or cage to look at.</source>
        <translation>Marc: la fila, la columna, el bloc o la gàbia on cal mirar.</translation>
    </message>
    <message>
        <source>Ring: a written digit, which cannot appear again along its line.</source>
        <translation>Anella: un número ja escrit, que no es pot repetir per on passa la seva línia.</translation>
    </message>
    <message>
        <source>Yellow: where the result falls.</source>
        <translation>Groc: on s’aplica la conclusió.</translation>
    </message>
    <message>
        <source>Blue: the pattern.</source>
        <translation>Blau: el patró.</translation>
    </message>
    <message>
        <source>Shading: the cells that a digit, a pattern or a sum reaches.</source>
        <translation>Ombrejat: les caselles afectades per un número, un patró o una suma.</translation>
    </message>
    <message>
        <source>Thin frame: a group of cells that act as one.</source>
        <translation>Contorn fi: un grup de caselles que actuen com una de sola.</translation>
    </message>
    <message>
        <source>Candidates: the digits that a cell may still take</source>
        <translation>Candidats: els números que encara caben en una casella</translation>
    </message>
    <message>
        <source>Disc: part of the pattern. In a chain, it is true.</source>
        <translation>Disc: forma part del patró. En una cadena, és cert.</translation>
    </message>
    <message>
        <source>Hollow square: false at this point of the reasoning.</source>
        <translation>Quadrat buit: és fals en aquest punt del raonament.</translation>
    </message>
    <message>
        <source>Diamond: set apart from the pattern, such as a fin or an extra candidate.</source>
        <translation>Rombe: té un paper a part en el patró, com una aleta o un candidat addicional.</translation>
    </message>
    <message>
        <source>Struck: remove it.</source>
        <translation>Ratllat: elimina’l.</translation>
    </message>
    <message>
        <source>Filled square: write it.</source>
        <translation>Quadrat ple: escriu-lo.</translation>
    </message>
    <message>
        <source>Dimmed: still possible, but not needed for this step.</source>
        <translation>Atenuat: encara és possible, però no intervé en aquest pas.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enllaços</translation>
    </message>
    <message>
        <source>Solid, a strong link: if one end is false, the other is true.</source>
        <translation>Línia contínua, enllaç fort: si un extrem és fals, l’altre és cert.</translation>
    </message>
    <message>
        <source>Dashed, a weak link: if one end is true, the other is false.</source>
        <translation>Línia discontínua, enllaç feble: si un extrem és cert, l’altre és fals.</translation>
    </message>
    <message>
        <source>A colour and a letter: one of several cases that are tried in turn.</source>
        <translation>Un color i una lletra: un dels casos que es proven un per un.</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit, as in one row, column or box.</source>
        <translation>Dues caselles «es veuen» quan no poden tenir el mateix número, com passa dins d’una fila, una columna o un bloc.</translation>
    </message>
    <message>
        <source>Green, with a wedge on its edge: the pattern’s second part, or a chain’s ends.</source>
        <translation>Verd, amb un triangle a la vora: la segona part del patró o els extrems d’una cadena.</translation>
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
        <translation>Lema següent</translation>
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
            <numerusform>La demostració té %n lema.</numerusform>
            <numerusform>La demostració té %n lemes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some rule out a candidate with a second supposition, inside the first.</source>
        <translation>Alguns descarten un candidat amb una segona suposició, dins de la primera.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause about a cell and a digit, such as &quot;r1c2 is 5&quot;. It follows &quot;that&quot;, &quot;then&quot; or a comma.</extracomment>
        <translation>%1 és %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no és %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 no pot ser %2.</translation>
    </message>
    <message>
        <source>There is a contradiction in %1.</source>
        <translation>Hi ha una contradicció a %1.</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <translation>Si %1, aleshores %2.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Aleshores %1.</translation>
    </message>
    <message>
        <source>Lemma %1: %2</source>
        <translation>Lema %1: %2</translation>
    </message>
    <message>
        <source>Suppose that %1.</source>
        <translation>Suposa que %1.</translation>
    </message>
    <message>
        <source>We have supposed that %1.</source>
        <translation>Hem suposat que %1.</translation>
    </message>
    <message>
        <source>By lemma %1, %2.</source>
        <translation>Pel lema %1, %2.</translation>
    </message>
    <message>
        <source>Go on supposing that %1.</source>
        <translation>Continua suposant que %1.</translation>
    </message>
    <message>
        <source>Suppose for a moment that %1.</source>
        <translation>Suposa per un moment que %1.</translation>
    </message>
    <message>
        <source>It follows that %1.</source>
        <translation>Se’n dedueix que %1.</translation>
    </message>
    <message>
        <source>It follows both that %1 is %2 and that it is not, which is impossible. So %3.</source>
        <translation>Se’n dedueix alhora que %1 és %2 i que no ho és, cosa impossible. Per tant, %3.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Another example</source>
        <translation>Un altre exemple</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lliçó</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practica</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Nivell: %1</translation>
    </message>
    <message>
        <source>On this board</source>
        <translation>En aquest tauler</translation>
    </message>
    <message>
        <source>In English: %1</source>
        <translation>En anglès: %1</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Com es detecta</translation>
    </message>
    <message>
        <source>Worth remembering</source>
        <translation>Val la pena recordar-ho</translation>
    </message>
</context>
<context>
    <name>LicencesPage</name>
    <message>
        <source>Licences</source>
        <translation>Llicències</translation>
    </message>
    <message>
        <source>Nonet and its components</source>
        <translation>El Nonet i els seus components</translation>
    </message>
    <message>
        <source>Who made each part, and under which licence. The legal texts are in English.</source>
        <translation>Qui ha fet cada part, i amb quina llicència. Els textos legals són en anglès.</translation>
    </message>
    <message>
        <source>Licence texts</source>
        <translation>Textos de les llicències</translation>
    </message>
</context>
<context>
    <name>LinkCommand</name>
    <message>
        <source>Shows what a link holds, as JSON, or the link of the saved game.</source>
        <translation>Mostra en JSON el contingut d’un enllaç, o l’enllaç de la partida desada.</translation>
    </message>
    <message>
        <source>Use “link decode LINK” or “link current”.</source>
        <translation>Fes servir «link decode ENLLAÇ» o «link current».</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>No hi ha cap partida desada.</translation>
    </message>
    <message>
        <source>With “current”, put the notes in the link too.</source>
        <translation>Amb «current», posa també les notes a l’enllaç.</translation>
    </message>
</context>
<context>
    <name>LinkStepper</name>
    <message>
        <source>Previous link</source>
        <translation>Enllaç anterior</translation>
    </message>
    <message>
        <source>Link %1/%2</source>
        <translation>Enllaç %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n enllaç</numerusform>
            <numerusform>%n enllaços</numerusform>
        </translation>
    </message>
    <message>
        <source>Next link</source>
        <translation>Enllaç següent</translation>
    </message>
    <message>
        <source>Lemma %1/%2</source>
        <translation>Lema %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n lemma(s)</source>
        <translation>
            <numerusform>%n lema</numerusform>
            <numerusform>%n lemes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>The link is longer than %1 KiB, so it was not read.</source>
        <translation>L’enllaç fa més de %1 KiB i no s’ha llegit.</translation>
    </message>
    <message>
        <source>Parameter “%1” was ignored: it holds no digits.</source>
        <translation>S’ha ignorat el paràmetre «%1»: no conté cap número.</translation>
    </message>
    <message>
        <source>The number of givens in parameter “%1” was ignored: it must be from 0 to %2.</source>
        <translation>S’ha ignorat la quantitat de números inicials del paràmetre «%1»: ha de ser de 0 a %2.</translation>
    </message>
    <message>
        <source>The seconds in parameter “%1” were ignored: they must be from 0 to %2.</source>
        <translation>S’han ignorat els segons del paràmetre «%1»: han de ser de 0 a %2.</translation>
    </message>
    <message>
        <source>The options in parameter “%1” are damaged and were ignored.</source>
        <translation>Les opcions del paràmetre «%1» estan malmeses i s’han ignorat.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” is damaged and was ignored.</source>
        <translation>El sudoku del paràmetre «%1» està malmès i s’ha ignorat.</translation>
    </message>
    <message>
        <source>The progress in parameter “%1” is damaged and was ignored.</source>
        <translation>El progrés del paràmetre «%1» està malmès i s’ha ignorat.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit in a row, column or box.</source>
        <translation>El sudoku del paràmetre «%1» repeteix un número en una fila, una columna o un bloc.</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” was ignored. %2</source>
        <translation>S’ha ignorat el sudoku del paràmetre «%1». %2</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit where its rules do not allow it.</source>
        <translation>El sudoku del paràmetre «%1» repeteix un número on les seves regles no ho permeten.</translation>
    </message>
    <message>
        <source>The notes in parameter “%1” are damaged or cut short, and were ignored.</source>
        <translation>Les notes del paràmetre «%1» estan malmeses o tallades, i s’han ignorat.</translation>
    </message>
</context>
<context>
    <name>MessageArea</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscant un sudoku…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Show the message</source>
        <translation>Mostra el missatge</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Mostra el tauler</translation>
    </message>
    <message>
        <source>Working out the solution…</source>
        <translation>Buscant la solució…</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>Aquest sudoku també és difícil per al Nonet, i pot trigar molt.</translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
</context>
<context>
    <name>MixedReviewCard</name>
    <message>
        <source>Mixed review</source>
        <translation>Repàs variat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Start the mixed review</source>
        <translation>Comença el repàs variat</translation>
    </message>
</context>
<context>
    <name>MixedReviewPage</name>
    <message>
        <source>Review %1 of %2</source>
        <translation>Repàs %1 de %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fet</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Exercici següent</translation>
    </message>
    <message>
        <source>You found %1 of %2 unaided.</source>
        <translation>N’has trobat %1 de %2 sense ajuda.</translation>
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
        <translation>Mes següent</translation>
    </message>
</context>
<context>
    <name>NamesSheet</name>
    <message>
        <source>Title and author</source>
        <translation>Títol i autor</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Títol</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fet</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>Títol, autor i regles</translation>
    </message>
    <message>
        <source>The rules in your words</source>
        <translation>Les regles amb les teves paraules</translation>
    </message>
    <message>
        <source>Players read this. Nonet checks only what is drawn or switched on.</source>
        <translation>Els jugadors ho llegiran. El Nonet només comprova el que has dibuixat o activat.</translation>
    </message>
</context>
<context>
    <name>NewGameCard</name>
    <message>
        <source>New game</source>
        <translation>Partida nova</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Més opcions</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>uns %1 min</translation>
    </message>
    <message>
        <source>Play %1 · %2</source>
        <extracomment>A kind of board and a level, such as Thermo · Hard</extracomment>
        <translation>Juga: %1 · %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clàssic</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Partida nova</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetria</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Look for cages with one combination, or one empty cell.</source>
        <translation>Busca gàbies amb una sola combinació o una sola casella buida.</translation>
    </message>
    <message>
        <source>Singles, combinations and the total of a row, column or box are enough.</source>
        <translation>N’hi ha prou amb els candidats únics, les combinacions i la suma d’una fila, columna o bloc.</translation>
    </message>
    <message>
        <source>Needs notes, and the totals of several rows, columns or boxes.</source>
        <translation>Calen notes i les sumes de diverses files, columnes o blocs.</translation>
    </message>
    <message>
        <source>Needs sums across several cages, or harder patterns.</source>
        <translation>Calen sumes de diverses gàbies o patrons més difícils.</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>uns %1 min</translation>
    </message>
    <message>
        <source>This board has no puzzles so hard.</source>
        <translation>Aquest tauler no té sudokus tan difícils.</translation>
    </message>
    <message>
        <source>Exact givens and symmetry</source>
        <translation>Números inicials i simetria</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Qualsevol nivell</translation>
    </message>
    <message>
        <source>Exact number of givens</source>
        <translation>Quantitat exacta de números inicials</translation>
    </message>
    <message>
        <source>Givens: %1</source>
        <translation>Números inicials: %1</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, a puzzle cannot have just one solution.</source>
        <translation>Amb menys de %1 números inicials, un sudoku no pot tenir una sola solució.</translation>
    </message>
    <message>
        <source>Scan one region at a time.</source>
        <translation>Rastreja les regions una a una.</translation>
    </message>
    <message>
        <source>Scan one box at a time.</source>
        <translation>Rastreja els blocs un a un.</translation>
    </message>
    <message>
        <source>Scan rows and columns too.</source>
        <translation>Rastreja també files i columnes.</translation>
    </message>
    <message>
        <source>Write notes, and look for pairs.</source>
        <translation>Pren notes i busca parelles.</translation>
    </message>
    <message>
        <source>Spot patterns across the board.</source>
        <translation>Troba patrons per tot el tauler.</translation>
    </message>
    <message>
        <source>Follow chains of reasoning.</source>
        <translation>Encadena deduccions.</translation>
    </message>
    <message>
        <source>Follow several cases at once.</source>
        <translation>Segueix diversos casos alhora.</translation>
    </message>
    <message>
        <source>Scan, and apply the rules.</source>
        <translation>Rastreja i aplica les regles.</translation>
    </message>
    <message>
        <source>Deals by the number of givens alone: %1.</source>
        <translation>Només compten els números inicials: %1.</translation>
    </message>
    <message>
        <source>Only for the classic board.</source>
        <translation>Només per al tauler clàssic.</translation>
    </message>
    <message>
        <source>Needs long sums, or chains of reasoning.</source>
        <translation>Calen sumes llargues o cadenes de raonament.</translation>
    </message>
</context>
<context>
    <name>NextLessonCard</name>
    <message>
        <source>Learn</source>
        <translation>Aprèn</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lliçó següent</translation>
    </message>
    <message>
        <source>You have finished the course</source>
        <translation>Has acabat el curs</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Lliçó següent: %1</translation>
    </message>
    <message>
        <source>Lessons completed: %1 of %2</source>
        <translation>Lliçons completades: %1 de %2</translation>
    </message>
</context>
<context>
    <name>NotesLessonPage</name>
    <message>
        <source>Using notes</source>
        <translation>Com fer servir les notes</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Juga un sudoku</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>Less</source>
        <translation>Menys</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Més</translation>
    </message>
</context>
<context>
    <name>OptionsPage</name>
    <message>
        <source>Options</source>
        <translation>Opcions</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Llengua</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Joc</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>Primer el número</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>Tria un número i després les caselles on va.</translation>
    </message>
    <message>
        <source>Clean up notes</source>
        <translation>Neteja les notes</translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation>Marca els errors</translation>
    </message>
    <message>
        <source>Strikes out an entry that differs from the solution.</source>
        <translation>Ratlla els números que no coincideixen amb la solució.</translation>
    </message>
    <message>
        <source>Advanced tools</source>
        <translation>Eines avançades</translation>
    </message>
    <message numerus="yes">
        <source>Solve shows its answer for %n second(s)</source>
        <translation>
            <numerusform>«Resol» mostra la resposta durant %n segon</numerusform>
            <numerusform>«Resol» mostra la resposta durant %n segons</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve shows its answer until dismissed</source>
        <translation>«Resol» mostra la resposta fins que la tanquis</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>Desament automàtic</translation>
    </message>
    <message>
        <source>Vibrate</source>
        <translation>Vibració</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecte</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clar</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Fosc</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contrast alt</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Mida del text</translation>
    </message>
    <message>
        <source>Board shape</source>
        <translation>Forma del tauler</translation>
    </message>
    <message>
        <source>Stretch to fit</source>
        <translation>Estirat</translation>
    </message>
    <message>
        <source>Keep square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectes</translation>
    </message>
    <message>
        <source>All</source>
        <comment>effects</comment>
        <translation>Tots</translation>
    </message>
    <message>
        <source>Fewer</source>
        <comment>effects</comment>
        <translation>Menys</translation>
    </message>
    <message>
        <source>None</source>
        <comment>effects</comment>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostra el rellotge</translation>
    </message>
    <message>
        <source>Show the new-game panel</source>
        <translation>Mostra el plafó de partida nova</translation>
    </message>
    <message>
        <source>A digit removes its notes from the cells where it can no longer go.</source>
        <translation>En posar un número, se n’esborren les notes de les caselles on ja no pot anar.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Compartició</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>Autonotes</translation>
    </message>
    <message>
        <source>Every empty cell shows the digits that it can still take, less those that you cross out.</source>
        <translation>Cada casella buida mostra els números que encara hi poden anar, menys els que ratllis.</translation>
    </message>
    <message>
        <source>Cells grow taller or wider where there is room.</source>
        <translation>Les caselles es fan més altes o més amples si hi ha espai.</translation>
    </message>
    <message>
        <source>Cells stay square, and spare room goes to the keys and hints.</source>
        <translation>Les caselles són sempre quadrades, i l’espai que sobra és per a les tecles i les pistes.</translation>
    </message>
    <message>
        <source>Digits fade in, a repeat shakes, and a finished row glows.</source>
        <translation>Els números apareixen suaument, els repetits tremolen i les files completes s’il·luminen.</translation>
    </message>
    <message>
        <source>The same, without the glows.</source>
        <translation>El mateix, però sense que res s’il·lumini.</translation>
    </message>
    <message>
        <source>Nothing moves, which suits a slow device.</source>
        <translation>No es mou res; va bé en dispositius lents.</translation>
    </message>
    <message>
        <source>Tint cages</source>
        <translation>Acoloreix les gàbies</translation>
    </message>
    <message>
        <source>Gives neighbouring cages of a killer different colours.</source>
        <translation>Dona colors diferents a les gàbies veïnes d’un Killer.</translation>
    </message>
    <message>
        <source>Deals the next game from beside the board.</source>
        <translation>Permet començar la partida següent des del costat del tauler.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Còpia de seguretat</translation>
    </message>
    <message>
        <source>Centre notes</source>
        <translation>Notes centrals</translation>
    </message>
    <message>
        <source>Notes stand in a run at the centre of the cell, and not each in its own place.</source>
        <translation>Les notes van seguides al centre de la casella, i no cadascuna al seu lloc.</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>Tècniques de les pistes</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>Hi ha tècniques desactivades.</translation>
    </message>
    <message>
        <source>A list of all steps, filters, colours, drawn chains, corner notes and a bookmark.</source>
        <translation>Una llista de tots els passos, filtres, colors, cadenes dibuixades, notes de cantonada i una marca per tornar enrere.</translation>
    </message>
    <message>
        <source>Keeps every move. Turning it off deletes the save of the game on the board, and no more games or results are stored.</source>
        <translation>Desa cada jugada. Si el desactives, s’esborra la còpia desada de la partida del tauler i ja no es desa cap partida ni resultat.</translation>
    </message>
</context>
<context>
    <name>OrderedWork</name>
    <message>
        <source>Puzzles done: %1 (%2)</source>
        <translation>Sudokus fets: %1 (%2)</translation>
    </message>
    <message>
        <source>Puzzles done: %1 of %2 (%3)</source>
        <translation>Sudokus fets: %1 de %2 (%3)</translation>
    </message>
</context>
<context>
    <name>OwnPuzzleCard</name>
    <message>
        <source>Bring your own puzzle</source>
        <translation>Porta el teu sudoku</translation>
    </message>
    <message>
        <source>From a photo</source>
        <translation>D’una foto</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Escriu-lo</translation>
    </message>
    <message>
        <source>File or link</source>
        <translation>Fitxer o enllaç</translation>
    </message>
</context>
<context>
    <name>PauseChart</name>
    <message>
        <source>The pause before each move</source>
        <translation>La pausa abans de cada jugada</translation>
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
        <translation>Tria un número</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Esborra</translation>
    </message>
</context>
<context>
    <name>PictureCard</name>
    <message numerus="yes">
        <source>%n cell(s) to check</source>
        <translation>
            <numerusform>%n casella per revisar</numerusform>
            <numerusform>%n caselles per revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Diverses solucions</translation>
    </message>
    <message>
        <source>The digits alone do not make a puzzle.</source>
        <translation>Només amb els números no n’hi ha prou.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>Buida</translation>
    </message>
    <message>
        <source>Keeps the cell as it is.</source>
        <translation>Deixa la casella tal com està.</translation>
    </message>
    <message>
        <source>All empty</source>
        <translation>Totes buides</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Omet-los</translation>
    </message>
    <message>
        <source>Leaves out all the handwriting.</source>
        <translation>Omet tot el que està escrit a mà.</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Sí, corregeix-ho</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Juga igualment</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>For another puzzle in the picture, take a closer one.</source>
        <translation>Per a un altre sudoku de la imatge, fes-ne una de més a prop.</translation>
    </message>
    <message>
        <source>Compare it with the picture. Press a cell to change its digit.</source>
        <translation>Compara’l amb la imatge. Prem una casella per canviar-ne el número.</translation>
    </message>
    <message>
        <source>A digit may have been missed. Press its cell to add it.</source>
        <translation>Potser falta algun número. Prem-ne la casella per afegir-lo.</translation>
    </message>
    <message>
        <source>Press a cell to change its digit.</source>
        <translation>Prem una casella per canviar-ne el número.</translation>
    </message>
    <message>
        <source>Other…</source>
        <comment>a digit</comment>
        <translation>Un altre…</translation>
    </message>
</context>
<context>
    <name>PictureInput</name>
    <message>
        <source>The grid’s puzzle comes first.</source>
        <translation>El sudoku de la graella va primer.</translation>
    </message>
</context>
<context>
    <name>PicturePane</name>
    <message>
        <source>The picture that the digits were read from</source>
        <translation>La imatge d’on s’han llegit els números</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>This picture is in the %1 format, and Nonet reads only JPEG and PNG. Save it as one of those, or take a screenshot of it.</source>
        <translation>Aquesta imatge és en format %1, i el Nonet només llegeix JPEG i PNG. Desa-la en un d’aquests formats o fes-ne una captura de pantalla.</translation>
    </message>
    <message>
        <source>The picture is too large: it has %1×%2 pixels, and the limit is %3 megapixels. Crop it to the puzzle, or save a smaller copy.</source>
        <translation>La imatge és massa gran: té %1×%2 píxels, i el límit és de %3 megapíxels. Retalla-la al voltant del sudoku o desa’n una còpia més petita.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short. Copy it again, or take another.</source>
        <translation>La imatge està malmesa o incompleta. Torna-la a copiar o fes-ne una altra.</translation>
    </message>
    <message>
        <source>The picture is too blurred to read. Take it again closer and in better light, and hold the camera still.</source>
        <translation>La imatge és massa borrosa per llegir-la. Torna-la a fer de més a prop, amb més llum i sense moure la càmera.</translation>
    </message>
    <message>
        <source>The grid is cut off. Take the picture again with all four of its corners in view.</source>
        <translation>La graella surt tallada. Torna a fer la foto de manera que se’n vegin les quatre cantonades.</translation>
    </message>
    <message>
        <source>This looks like a %1×%1 grid, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>Sembla una graella de %1×%1, i d’una imatge el Nonet només en llegeix de 9×9. La pots introduir a mà.</translation>
    </message>
    <message>
        <source>This grid is not 9×9, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>Aquesta graella no és de 9×9, i d’una imatge el Nonet només en llegeix de 9×9. La pots introduir a mà.</translation>
    </message>
    <message>
        <source>No grid found in this picture. Let the puzzle fill most of it, flat and in even light.</source>
        <translation>No s’ha trobat cap graella en aquesta imatge. Fes que el sudoku n’ocupi la major part, ben pla i amb llum uniforme.</translation>
    </message>
    <message numerus="yes">
        <source>%n QR code(s) could not be read: try a closer picture.</source>
        <translation>
            <numerusform>No s’ha pogut llegir %n codi QR: prova-ho de més a prop.</numerusform>
            <numerusform>No s’han pogut llegir %n codis QR: prova-ho de més a prop.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its QR code is not a link to a puzzle.</source>
        <translation>El seu codi QR no és un enllaç a cap sudoku.</translation>
    </message>
    <message numerus="yes">
        <source>The picture holds a grid, and %n QR code(s) that Nonet could not match with it.</source>
        <translation>
            <numerusform>La imatge té una graella i %n codi QR que no sembla correspondre-hi.</numerusform>
            <numerusform>La imatge té una graella i %n codis QR que no semblen correspondre-hi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) read from the picture’s QR code(s).</source>
        <translation>
            <numerusform>S’ha llegit %n sudoku del codi QR de la imatge.</numerusform>
            <numerusform>S’han llegit %n sudokus dels codis QR de la imatge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid beside it could not be read, so check that this is the puzzle you meant.</source>
        <translation>No s’ha pogut llegir la graella del costat: comprova que sigui el sudoku que volies.</translation>
    </message>
    <message>
        <source>If the page has more puzzles, take closer pictures of those.</source>
        <translation>Si la pàgina té més sudokus, fotografia’ls de més a prop.</translation>
    </message>
    <message>
        <source>This looks like a killer puzzle, and its cages were not read.</source>
        <translation>Sembla un sudoku killer, i no se n’han llegit les gàbies.</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle, but it was read as a classic one.</source>
        <translation>Sembla un sudoku diagonal, però s’ha llegit com un de clàssic.</translation>
    </message>
    <message>
        <source>This looks like a jigsaw puzzle, and its regions were not read.</source>
        <translation>Sembla un sudoku irregular, i no se n’han llegit les regions.</translation>
    </message>
    <message>
        <source>This looks like a variant, and only its digits were read.</source>
        <translation>Sembla una variant, i només se n’han llegit els números.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>buida</translation>
    </message>
    <message>
        <source>%1 (%2, or perhaps %3)</source>
        <translation>%1 (%2, o potser %3)</translation>
    </message>
    <message>
        <source>%1 (%2 rather than %3)</source>
        <translation>%1 (%2 en lloc de %3)</translation>
    </message>
    <message>
        <source>Handwriting was left out of: %1.</source>
        <translation>S’ha omès l’escriptura a mà de: %1.</translation>
    </message>
    <message>
        <source>The solver chose between close readings in: %1.</source>
        <translation>El solucionador ha triat entre lectures semblants a: %1.</translation>
    </message>
    <message>
        <source>Doubtful cells: %1.</source>
        <translation>Caselles dubtoses: %1.</translation>
    </message>
    <message>
        <source>Digits in another ink were taken for a player’s entries, not for givens: %1.</source>
        <translation>Els números d’un altre color s’han pres per números del jugador, i no per inicials: %1.</translation>
    </message>
    <message>
        <source>The digits that were read do not make a puzzle with one solution: %1. Correct that line, or open the picture in Nonet’s window.</source>
        <translation>Els números llegits no formen un sudoku amb una sola solució: %1. Corregeix aquesta línia o obre la imatge a la finestra del Nonet.</translation>
    </message>
    <message numerus="yes">
        <source>The picture shows %n more grid(s), not read. Take or crop a picture of each.</source>
        <translation>
            <numerusform>La imatge mostra %n graella més, que no s’ha llegit. Fotografia-la o retalla-la a part.</numerusform>
            <numerusform>La imatge mostra %n graelles més, que no s’han llegit. Fotografia-les o retalla-les d’una en una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture holds the QR codes of %n puzzle(s). Open them all, or only the puzzle that looks largest in it?</source>
        <translation>
            <numerusform>La imatge conté el codi QR de %n sudoku. El vols obrir?</numerusform>
            <numerusform>La imatge conté els codis QR de %n sudokus. Els vols obrir tots, o només el que s’hi veu més gran?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceTabs</name>
    <message>
        <source>Today</source>
        <translation>Avui</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprèn</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrés</translation>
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
        <translation>Practica</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omet</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Exercici següent</translation>
    </message>
    <message>
        <source>This lesson is complete. The next one is “%1”.</source>
        <translation>Has completat aquesta lliçó. La següent és «%1».</translation>
    </message>
    <message>
        <source>This lesson is complete.</source>
        <translation>Has completat aquesta lliçó.</translation>
    </message>
    <message>
        <source>Now try one at the first go, with no hint.</source>
        <translation>Ara prova de fer-ne un a la primera i sense pistes.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lliçó següent</translation>
    </message>
</context>
<context>
    <name>PrintActions</name>
    <message>
        <source>Print…</source>
        <translation>Imprimeix…</translation>
    </message>
    <message>
        <source>Share PDF</source>
        <translation>Comparteix el PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Desa el PDF…</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This game</source>
        <translation>Aquesta partida</translation>
    </message>
    <message>
        <source>A book of new puzzles</source>
        <translation>Un quadern de sudokus nous</translation>
    </message>
    <message>
        <source>With my digits</source>
        <translation>Amb els meus números</translation>
    </message>
    <message>
        <source>With my notes</source>
        <translation>Amb les meves notes</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>Sudokus: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Nivells</translation>
    </message>
    <message>
        <source>Choose one or more. The book begins with the easiest.</source>
        <translation>Tria’n un o més. El quadern comença pel més fàcil.</translation>
    </message>
    <message>
        <source>Puzzles to a page</source>
        <translation>Sudokus per pàgina</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Títol</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Solutions at the back</source>
        <translation>Solucions al final</translation>
    </message>
    <message>
        <source>Solution on a second page</source>
        <translation>Solució en una segona pàgina</translation>
    </message>
    <message>
        <source>This game will then set no record.</source>
        <translation>Aquesta partida ja no comptarà per als rècords.</translation>
    </message>
    <message>
        <source>QR codes</source>
        <translation>Codis QR</translation>
    </message>
    <message>
        <source>Scan one to play its puzzle in Nonet.</source>
        <translation>Escaneja’n un per jugar al sudoku amb el Nonet.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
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
        <translation>Com a fitxes d’exercicis</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>Respostes al final</translation>
    </message>
    <message>
        <source>The grid is an exercise: find the next step.</source>
        <translation>La graella és un exercici: cal trobar el pas següent.</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find one step of the technique.</source>
        <translation>Cada graella és un exercici: cal trobar-hi un pas de la tècnica.</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find the puzzle’s hardest step.</source>
        <translation>Cada graella és un exercici: cal trobar el pas més difícil del sudoku.</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Makes a puzzle book, as a PDF.</source>
        <translation>Crea un quadern de sudokus en PDF.</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>El fitxer PDF que s’ha d’escriure.</translation>
    </message>
    <message>
        <source>Puzzles on each page: 1, 2, 4 or 6. By default, 4.</source>
        <translation>Sudokus per pàgina: 1, 2, 4 o 6. Per defecte, 4.</translation>
    </message>
    <message>
        <source>Add the solutions at the back.</source>
        <translation>Afegeix les solucions al final.</translation>
    </message>
    <message>
        <source>The paper: a4 or letter. By default, that of your region.</source>
        <translation>El paper: a4 o letter. Per defecte, el de la teva regió.</translation>
    </message>
    <message>
        <source>The title at the top of each page.</source>
        <translation>El títol que encapçala cada pàgina.</translation>
    </message>
    <message>
        <source>Leave out any entries and notes.</source>
        <translation>Omet els números escrits i les notes.</translation>
    </message>
    <message>
        <source>Leave out the QR codes.</source>
        <translation>Omet els codis QR.</translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation>Indica el fitxer PDF amb --output.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pàgina %1 de %2</translation>
    </message>
    <message>
        <source>--site takes the http or https address of a Nonet site, such as %1</source>
        <translation>--site espera l’adreça http o https d’un lloc web de Nonet, com ara %1</translation>
    </message>
    <message>
        <source>The Nonet site that the QR codes lead to. By default, the one in Options.</source>
        <translation>El lloc web de Nonet on porten els codis QR. Per defecte, el d’Opcions.</translation>
    </message>
    <message>
        <source>--technique needs --worksheets. For whole puzzles, give it to “generate”.</source>
        <translation>--technique necessita --worksheets. Per a sudokus sencers, passa’l a «generate».</translation>
    </message>
    <message>
        <source>Puzzle %1 is left out. %2</source>
        <translation>S’omet el sudoku %1. %2</translation>
    </message>
    <message>
        <source>Ask for one step of each puzzle: the hardest, or the next if it has entries or notes. The solutions then draw and explain those steps.</source>
        <translation>Demana un pas de cada sudoku: el més difícil, o el següent si té números o notes. Les solucions dibuixen i expliquen aquests passos.</translation>
    </message>
    <message>
        <source>With --worksheets, ask for a step of this technique. “generate --help” lists them.</source>
        <translation>Amb --worksheets, demana un pas d’aquesta tècnica. «generate --help» les enumera.</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Imprimeix</translation>
    </message>
    <message>
        <source>Preview of the first page</source>
        <translation>Previsualització de la primera pàgina</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n pàgina</numerusform>
            <numerusform>%n pàgines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n page(s): long answers take more.</source>
        <translation>
            <numerusform>Almenys %n pàgina: les respostes llargues n’ocupen més.</numerusform>
            <numerusform>Almenys %n pàgines: les respostes llargues n’ocupen més.</numerusform>
        </translation>
    </message>
    <message>
        <source>The preview shows sample puzzles.</source>
        <translation>La previsualització mostra sudokus d’exemple.</translation>
    </message>
</context>
<context>
    <name>PrivacyPage</name>
    <message>
        <source>Privacy</source>
        <translation>Privadesa</translation>
    </message>
    <message>
        <source>Nonet collects nothing</source>
        <translation>El Nonet no recull res</translation>
    </message>
    <message>
        <source>It has no ads, no account, no analytics and no crash reports, and it sends nothing to its authors or to anyone else.</source>
        <translation>No té anuncis, comptes, analítiques ni informes d’errors, i no envia res als seus autors ni a ningú més.</translation>
    </message>
    <message>
        <source>What it keeps</source>
        <translation>Què desa</translation>
    </message>
    <message>
        <source>Your games, results, collections and options are stored on your device, until you delete them.</source>
        <translation>Les teves partides, resultats, col·leccions i opcions es desen al teu dispositiu fins que les esborris.</translation>
    </message>
    <message>
        <source>Your device’s backup</source>
        <translation>La còpia de seguretat del dispositiu</translation>
    </message>
    <message>
        <source>If you have turned on the system’s backup, it includes that data, under its provider’s terms. Android uploads it only when it is encrypted with your screen lock.</source>
        <translation>Si has activat la còpia de seguretat del sistema, inclou aquestes dades, segons les condicions del seu proveïdor. Android només les puja si estan xifrades amb el teu bloqueig de pantalla.</translation>
    </message>
    <message>
        <source>What you open and share</source>
        <translation>El que obres i comparteixes</translation>
    </message>
    <message>
        <source>Nonet reads a file or the clipboard only when you open or paste it. What you share, save or print goes only where you send it. A link holds a game and its options, and nothing about you.</source>
        <translation>El Nonet només llegeix un fitxer o el porta-retalls quan l’obres o l’enganxes. El que comparteixes, deses o imprimeixes només va on tu ho envies. Un enllaç conté una partida i les seves opcions, i res sobre tu.</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>En un navegador</translation>
    </message>
    <message>
        <source>The site’s host sees the requests for Nonet’s own files, as with any web page. Your games stay in the browser, and there are no cookies.</source>
        <translation>El servidor del lloc veu les peticions dels fitxers del Nonet, com en qualsevol pàgina web. Les teves partides es queden al navegador, i no hi ha galetes.</translation>
    </message>
    <message>
        <source>Deleting your data</source>
        <translation>Com esborrar les teves dades</translation>
    </message>
    <message>
        <source>On a phone, uninstall Nonet. In a browser, clear the site’s data. On a computer, delete the folder “nonet” among your user’s settings.</source>
        <translation>En un mòbil, desinstal·la el Nonet. En un navegador, esborra les dades del lloc. En un ordinador, elimina la carpeta «nonet» de la configuració del teu usuari.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntes</translation>
    </message>
    <message>
        <source>Write to the contact on the page where you got Nonet.</source>
        <translation>Escriu al contacte de la pàgina d’on has obtingut el Nonet.</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>A picture is read on your device. Nonet sees only the one that you take or choose, and cannot use the camera by itself. A draft keeps the part that shows the grid.</source>
        <translation>Les imatges es llegeixen al teu dispositiu. El Nonet només veu la que fas o tries, i no pot fer servir la càmera pel seu compte. Un esborrany en conserva la part on surt la graella.</translation>
    </message>
</context>
<context>
    <name>ProgressPlace</name>
    <message>
        <source>Progress</source>
        <translation>Progrés</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tots els nivells</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Encara no has acabat cap partida</translation>
    </message>
    <message>
        <source>No finished games at this level yet</source>
        <translation>Encara no has acabat cap partida d’aquest nivell</translation>
    </message>
    <message>
        <source>Solve a puzzle, and your times will appear here.</source>
        <translation>Resol un sudoku i els teus temps apareixeran aquí.</translation>
    </message>
    <message>
        <source>Latest times</source>
        <translation>Últims temps</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Per nivell</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Partides acabades</translation>
    </message>
    <message>
        <source>All finished games</source>
        <translation>Totes les partides acabades</translation>
    </message>
    <message>
        <source>Lessons for the hints you needed most</source>
        <translation>Lliçons sobre les pistes que més has necessitat</translation>
    </message>
    <message>
        <source>A perfect game has no hints or mistakes. Lessons’ puzzles, and games in which you saw the solution, have no time here.</source>
        <translation>Una partida perfecta no té pistes ni errors. El temps no compta en els sudokus de les lliçons ni si has vist la solució.</translation>
    </message>
</context>
<context>
    <name>PuzzleTile</name>
    <message>
        <source>Delete</source>
        <translation>Suprimeix</translation>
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
        <translation>Partides recents</translation>
    </message>
    <message>
        <source>All games in progress</source>
        <translation>Totes les partides en curs</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>Quan comencis una altra partida, la que jugaves t’esperarà aquí.</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Altres sudokus</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Partida nova</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escriu un sudoku</translation>
    </message>
    <message>
        <source>Open or paste</source>
        <translation>Obre o enganxa</translation>
    </message>
    <message>
        <source>A file, a link or a line of digits.</source>
        <translation>Un fitxer, un enllaç o una línia de números.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimeix</translation>
    </message>
    <message>
        <source>Your game, or a book of new puzzles.</source>
        <translation>La teva partida o un quadern de sudokus nous.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Col·leccions</translation>
    </message>
    <message>
        <source>A file of many puzzles is kept here, and remembers which you have solved.</source>
        <translation>Els fitxers amb molts sudokus es guarden aquí i recorden quins has resolt.</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Col·lecció</translation>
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
        <translation>No es pot llegir.</translation>
    </message>
    <message>
        <source>Killer, thermo, arrow and more, in several sizes.</source>
        <translation>Killer, termòmetres, fletxes i més, en diverses mides.</translation>
    </message>
    <message>
        <source>Copy one from paper, or set your own variant.</source>
        <translation>Copia’n un del paper o crea la teva variant.</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>Llegeix una foto</translation>
    </message>
    <message>
        <source>A puzzle from a newspaper, a screenshot or a QR code.</source>
        <translation>Un sudoku d’un diari, d’una captura de pantalla o d’un codi QR.</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>The puzzle has no solution, so it cannot be rated.</source>
        <translation>El sudoku no té solució, així que no es pot puntuar.</translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so it cannot be rated.</source>
        <translation>El sudoku té diverses solucions, així que no es pot puntuar.</translation>
    </message>
    <message>
        <source>Write one JSON object for each puzzle, with its typical minutes.</source>
        <translation>Escriu un objecte JSON per a cada sudoku, amb els minuts que sol durar.</translation>
    </message>
    <message>
        <source>Gives each puzzle’s rating, level and hardest technique.</source>
        <translation>Dona la puntuació, el nivell i la tècnica més difícil de cada sudoku.</translation>
    </message>
    <message>
        <source>Nonet’s techniques do not finish this puzzle, so its rating is a lower bound.</source>
        <translation>Les tècniques del Nonet no acaben aquest sudoku, així que la puntuació és només un mínim.</translation>
    </message>
</context>
<context>
    <name>RecentPage</name>
    <message>
        <source>Recent games</source>
        <translation>Partides recents</translation>
    </message>
    <message>
        <source>No games in progress</source>
        <translation>No hi ha cap partida en curs</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>Quan comencis una altra partida, la que jugaves t’esperarà aquí.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Vols suprimir aquesta partida?</translation>
    </message>
    <message>
        <source>Game deleted.</source>
        <translation>S’ha suprimit la partida.</translation>
    </message>
</context>
<context>
    <name>RevealSheet</name>
    <message>
        <source>Reveal the answer?</source>
        <translation>Vols revelar la resposta?</translation>
    </message>
    <message>
        <source>This game is over, so looking costs nothing.</source>
        <translation>La partida s’ha acabat, així que no hi perds res.</translation>
    </message>
    <message>
        <source>You have seen the answer already, so looking again costs nothing.</source>
        <translation>Ja has vist la resposta, així que no hi perds res si la tornes a mirar.</translation>
    </message>
    <message>
        <source>Once you see it, this daily sets no record and does not count for your streak. A hint keeps the streak.</source>
        <translation>Si la mires, aquest sudoku del dia no comptarà per als rècords ni per a la ratxa. Amb una pista no perds la ratxa.</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record. A hint shows just the next step.</source>
        <translation>Si la mires, aquesta partida no comptarà per als rècords. Una pista només mostra el pas següent.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua jugant</translation>
    </message>
    <message>
        <source>Shows every digit, and leaves yours untouched.</source>
        <translation>Mostra tots els números sense tocar els teus.</translation>
    </message>
    <message>
        <source>Explains every step to the end.</source>
        <translation>Explica cada pas fins al final.</translation>
    </message>
    <message numerus="yes">
        <source>Completes the board from your digits, and shows it for %n second(s).</source>
        <translation>
            <numerusform>Acaba el sudoku a partir dels teus números i el mostra durant %n segon.</numerusform>
            <numerusform>Acaba el sudoku a partir dels teus números i el mostra durant %n segons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Completes the board from your digits.</source>
        <translation>Acaba el sudoku a partir dels teus números.</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record.</source>
        <translation>Si la mires, aquesta partida no comptarà per a cap rècord.</translation>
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
        <translation>De moment, tot bé</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s)</source>
        <translation>
            <numerusform>%n número incorrecte</numerusform>
            <numerusform>%n números incorrectes</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be completed</source>
        <translation>No es pot completar</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>Aquest sudoku no té solució</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solució</translation>
    </message>
    <message>
        <source>Completed from here</source>
        <translation>Completat des d’aquí</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes, and %n cell(s) to fill.</source>
        <translation>
            <numerusform>No hi ha cap error, i falta %n casella.</numerusform>
            <numerusform>No hi ha cap error, i falten %n caselles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No solution has the %n digit(s) struck out.</source>
        <translation>
            <numerusform>Cap solució no té el número ratllat.</numerusform>
            <numerusform>Cap solució no té els %n números ratllats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your entries are untouched.</source>
        <translation>Els teus números continuen intactes.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retrocedeix</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserva</translation>
    </message>
    <message>
        <source>Fix what is struck out, or go back to before the first mistake.</source>
        <translation>Corregeix el que està ratllat o retrocedeix fins abans del primer error.</translation>
    </message>
    <message>
        <source>The board is full</source>
        <translation>El tauler és ple</translation>
    </message>
    <message>
        <source>Nonet cannot check this puzzle</source>
        <translation>El Nonet no pot comprovar aquest sudoku</translation>
    </message>
    <message>
        <source>No hints for this puzzle</source>
        <translation>Aquest sudoku no té pistes</translation>
    </message>
    <message>
        <source>What is struck out differs from the setter’s solution.</source>
        <translation>El que està ratllat no coincideix amb la solució de l’autor.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua jugant</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Marca’l com a acabat</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprova</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, and the setter included no solution. Only you can tell when it is right.</source>
        <translation>El Nonet no pot llegir totes les regles, i l’autor no hi ha inclòs la resposta. Només tu pots dir si està bé.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false. Check compares your digits with the setter’s solution.</source>
        <translation>El Nonet no en pot llegir totes les regles, i una pista podria ser falsa. «Comprova» compara els teus números amb la solució de l’autor.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false.</source>
        <translation>El Nonet no en pot llegir totes les regles, i una pista podria ser falsa.</translation>
    </message>
    <message>
        <source>These rules allow several solutions. A rule may be missing, so a hint could be false.</source>
        <translation>Aquestes regles permeten diverses solucions. Potser falta alguna regla, i per això una pista podria ser falsa.</translation>
    </message>
</context>
<context>
    <name>RuleNotes</name>
    <message>
        <source>%1×%1: after 9 come the digits A (10) to %2 (%1).</source>
        <translation>%1×%1: després del 9 venen les lletres de la A (10) a la %2 (%1).</translation>
    </message>
    <message>
        <source>Jigsaw: each row, column and outlined region holds every digit once.</source>
        <translation>Irregular: cada fila, columna i regió de vora gruixuda conté cada número una sola vegada.</translation>
    </message>
    <message>
        <source>By %1. %2</source>
        <extracomment>%1 is the author of a puzzle, and %2 its rules in the author&apos;s words.</extracomment>
        <translation>Autor: %1. %2</translation>
    </message>
    <message>
        <source>No. %1 · %2</source>
        <extracomment>%1 is the numbers of some puzzles on a page, and %2 is a rule of theirs.</extracomment>
        <translation>Núm. %1 · %2</translation>
    </message>
</context>
<context>
    <name>RuleStepText</name>
    <message>
        <source>Look for a hidden region among the cells that the shaded regions leave out.</source>
        <translation>Busca una regió oculta entre les caselles que queden fora de les regions ombrejades.</translation>
    </message>
    <message>
        <source>Count the cells in %1 that must be odd, or must be even.</source>
        <translation>Compta %1 les caselles que han de ser senars, o parelles.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>Mira on pot anar el número %1 %2.</translation>
    </message>
    <message>
        <source>Set that against the total of the digits in %1.</source>
        <translation>Compara-ho amb el total dels números que van %1.</translation>
    </message>
    <message>
        <source>Look for a digit that must be somewhere in %1.</source>
        <translation>Busca un número que hagi de ser en alguna de %1.</translation>
    </message>
    <message>
        <source>Work out where those two can go in %1.</source>
        <translation>Esbrina on poden anar aquests dos números %1.</translation>
    </message>
    <message>
        <source>Work out what %1 leaves for the cells that it is tied to.</source>
        <translation>Esbrina què deixa %1 per a les caselles amb què està lligada.</translation>
    </message>
    <message>
        <source>Work out what that allows in %1.</source>
        <translation>Esbrina què permet això a %1.</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>A les sumes, la A val 10, la B val 11, i així successivament.</translation>
    </message>
    <message>
        <source>In reading order, the only pairs left for %1 are these: %2.</source>
        <translation>En ordre de lectura, les úniques parelles que queden per a %1 són aquestes: %2.</translation>
    </message>
    <message>
        <source>In %1, %2 must be odd. They use up the odd digits %3, so the other empty cells are even.</source>
        <translation>Fixa’t que, %1, %2 han de ser senars. Esgoten els senars %3, així que les altres caselles buides són parelles.</translation>
    </message>
    <message>
        <source>In %1, %2 must be even. They use up the even digits %3, so the other empty cells are odd.</source>
        <translation>Fixa’t que, %1, %2 han de ser parelles. Esgoten els parells %3, així que les altres caselles buides són senars.</translation>
    </message>
    <message>
        <source>So %1 differ, and use up their only candidates, %2. A cell that sees them all cannot have those digits.</source>
        <translation>Per tant, %1 són diferents i esgoten els seus únics candidats, %2. Una casella que les vegi totes no pot tenir aquests números.</translation>
    </message>
    <message>
        <source>In reading order, %1 can only be filled as %2. The candidates to remove go with none of those.</source>
        <translation>En ordre de lectura, %1 només es poden omplir amb %2. Els candidats que cal eliminar no encaixen amb cap d’aquestes opcions.</translation>
    </message>
    <message>
        <source>That leaves only %2 for %1.</source>
        <translation>Això només deixa %2 per a %1.</translation>
    </message>
    <message>
        <source>That rules out %2 in %1.</source>
        <translation>Això descarta %2 a %1.</translation>
    </message>
    <message>
        <source>With %1 cells, its bulb is from 1 to %2, its second cell from 2 to %3, and so on up to its tip, which is at least %4.</source>
        <translation>Amb %1 caselles, el bulb va d’1 a %2, la segona casella de 2 a %3, i així fins a la punta, que és com a mínim %4.</translation>
    </message>
    <message>
        <source>No digit is that far from %1, so a %1 cannot lie on this line.</source>
        <translation>Cap número no és tan lluny de %1, així que a la línia no hi pot haver cap %1.</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>Aquí %1 és %2.</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>Aquí %1 és com a mínim %2.</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>Aquí %1 és com a màxim %2.</translation>
    </message>
    <message>
        <source>So the cell after it is at least %1.</source>
        <translation>Per tant, la casella següent és com a mínim %1.</translation>
    </message>
    <message>
        <source>So the cell before it is at most %1.</source>
        <translation>Per tant, la casella anterior és com a màxim %1.</translation>
    </message>
    <message>
        <source>So the cells after it are at least %1 in turn.</source>
        <translation>Per tant, les caselles següents són, per ordre, com a mínim %1.</translation>
    </message>
    <message>
        <source>So the cells before it, going back, are at most %1.</source>
        <translation>Per tant, les caselles anteriors són, cap enrere, com a màxim %1.</translation>
    </message>
    <message>
        <source>If %1 were %2, %3 would both have to be %4.</source>
        <translation>Si %1 fos %2, %3 haurien de ser totes dues %4.</translation>
    </message>
    <message>
        <source>But those two see each other.</source>
        <translation>Però aquestes dues es veuen.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3.</source>
        <translation>Fixa’t que %1 el número %2 només pot anar a %3.</translation>
    </message>
    <message>
        <source>Wherever it goes, %1 cannot be %2.</source>
        <translation>Vagi on vagi, %1 no pot ser %2.</translation>
    </message>
    <message>
        <source>With this rule, %1 sees every one of those places, so it cannot be %2.</source>
        <translation>Amb aquesta regla, %1 veu tots aquests llocs, així que no pot ser %2.</translation>
    </message>
    <message>
        <source>The same goes for each candidate to remove.</source>
        <translation>Passa el mateix amb cada candidat que cal eliminar.</translation>
    </message>
    <message>
        <source>The shaded regions, and the hidden ones in line with them, each hold every digit once. So do the cells that they all leave over: %1.</source>
        <translation>Les regions ombrejades, i les ocultes que s’hi alineen, contenen cada número una vegada. Passa el mateix amb les caselles que sobren: %1.</translation>
    </message>
    <message>
        <source>Every digit is three times in %1, and twice in the two shaded regions there. So it is once in the cells left over: %2.</source>
        <translation>Cada número surt tres vegades %1, i dues a les dues regions ombrejades que hi ha. Per tant, surt una vegada a les caselles que sobren: %2.</translation>
    </message>
    <message>
        <source>They already have the digit %1.</source>
        <translation>Ja tenen el número %1.</translation>
    </message>
    <message>
        <source>By its candidates, this line of %1 cells can only hold %2.</source>
        <translation>Pels seus candidats, aquesta línia de %1 caselles només pot contenir %2.</translation>
    </message>
    <message>
        <source>With %1 on it, this line of %2 cells can only hold %3.</source>
        <translation>Com que ja té %1, aquesta línia de %2 caselles només pot contenir %3.</translation>
    </message>
    <message>
        <source>By their candidates, %1 can only hold %2.</source>
        <translation>Pels seus candidats, %1 només poden contenir %2.</translation>
    </message>
    <message>
        <source>Its %1 empty cells have just %1 candidates between them.</source>
        <translation>Les seves %1 caselles buides només tenen %1 candidats entre totes.</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and only %2 has room for it.</source>
        <translation>Per tant, el número %1 hi ha de ser, i només cap a %2.</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and a cell that sees all its places cannot have it.</source>
        <translation>Per tant, el número %1 hi ha de ser, i una casella que en vegi tots els llocs no el pot tenir.</translation>
    </message>
    <message>
        <source>So the digits %1 must be there, and a cell that sees all the places for one of them cannot have it.</source>
        <translation>Per tant, els números %1 hi han de ser, i una casella que vegi tots els llocs d’un d’ells no el pot tenir.</translation>
    </message>
    <message>
        <source>It still lacks %1, and only %2 has room for that.</source>
        <translation>Encara hi falta el número %1, que només cap a %2.</translation>
    </message>
    <message>
        <source>It still lacks %1, which fit only in %2 and leave no room there for other digits.</source>
        <translation>Encara hi falten els números %1, que només caben a %2 i no hi deixen lloc per a cap altre número.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>What a constraint is called, and its first cell.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>Els números que van %1 sumen %2.</translation>
    </message>
    <message>
        <source>Subtract the written digits, and use these known sums: %1.</source>
        <translation>Resta’n els números escrits i aplica el que diuen aquestes sumes: %1.</translation>
    </message>
    <message>
        <source>That leaves %1 = %2.</source>
        <translation>Queda %1 = %2.</translation>
    </message>
    <message>
        <source>So if %1 is %2, then %3 is not %4.</source>
        <translation>Per tant, si %1 és %2, %3 no és %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, what is left there does not go with %4 in %3.</source>
        <translation>Si %1 ja no és %2, el que hi queda no encaixa amb %4 a %3.</translation>
    </message>
    <message>
        <source>Its first digit is %1, which says how many cells share that sum. Try the combinations for each count.</source>
        <translation>El primer número és %1, i diu quantes caselles es reparteixen la suma. Prova les combinacions de cada cas.</translation>
    </message>
    <message>
        <source>With %2 in %1, the cells before it would run out of lower digits.</source>
        <translation>Amb %2 a %1, no hi hauria prou números més baixos per a les caselles anteriors.</translation>
    </message>
    <message>
        <source>With %2 in %1, that count could only be %3.</source>
        <translation>Amb %2 a %1, aquest recompte només podria ser %3.</translation>
    </message>
    <message>
        <source>This arrow adds up to at least %1 and at most %2.</source>
        <translation>Aquesta fletxa suma com a mínim %1 i com a màxim %2.</translation>
    </message>
    <message>
        <source>One end is %1.</source>
        <translation>Un extrem és %1.</translation>
    </message>
    <message>
        <source>The other end is %1.</source>
        <translation>L’altre extrem és %1.</translation>
    </message>
    <message>
        <source>A cell on the line is %1.</source>
        <translation>Una casella de la línia és %1.</translation>
    </message>
    <message>
        <source>With %2 or less in %1, they add up to at most %3.</source>
        <translation>Amb %2 o menys a %1, sumen com a màxim %3.</translation>
    </message>
    <message>
        <source>With %2 or more in %1, they add up to at least %3.</source>
        <translation>Amb %2 o més a %1, sumen com a mínim %3.</translation>
    </message>
    <message>
        <source>With %2 in %1, no combination of that many different digits both makes the sum and fits the row or column.</source>
        <translation>Amb %2 a %1, cap combinació de tants números diferents no fa la suma i alhora encaixa a la línia.</translation>
    </message>
    <message>
        <source>So they are side by side in %1.</source>
        <translation>Per tant, són l’un al costat de l’altre %1.</translation>
    </message>
    <message>
        <source>So there is just one cell between them in %1.</source>
        <translation>Per tant, només tenen una casella entremig %1.</translation>
    </message>
    <message>
        <source>That takes exactly %2 cells between them in %1.</source>
        <translation>Això demana exactament %2 caselles entremig %1.</translation>
    </message>
    <message>
        <source>That takes from %2 to %3 cells between them in %1.</source>
        <translation>Això demana entre %2 i %3 caselles entremig %1.</translation>
    </message>
    <message>
        <source>Some cells have no room for that on either side, so they hold neither.</source>
        <translation>Algunes caselles no tenen prou lloc a cap costat, així que no contenen cap dels dos.</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 cannot be at any other distance from there.</source>
        <translation>El número %1 és a %2, així que el número %3 no pot ser a cap altra distància d’allà.</translation>
    </message>
    <message>
        <source>With %2 in %1, the other would be in %3.</source>
        <translation>Amb %2 a %1, l’altre seria a %3.</translation>
    </message>
    <message>
        <source>So its bulb is at most %1, and its tip at least 2.</source>
        <translation>Per tant, el bulb és com a màxim %1, i la punta, com a mínim 2.</translation>
    </message>
    <message>
        <source>Here %1 is cell %2 of %3, so it is from %4 to %5.</source>
        <translation>Aquí %1 ocupa el lloc %2 de %3, així que val entre %4 i %5.</translation>
    </message>
    <message>
        <source>No other digit makes such a pair with %1.</source>
        <translation>Cap altre número no forma una parella així amb %1.</translation>
    </message>
    <message>
        <source>No other digit is below %1.</source>
        <translation>No hi ha cap número més petit que %1.</translation>
    </message>
    <message>
        <source>No other digit is above %1.</source>
        <translation>No hi ha cap número més gran que %1.</translation>
    </message>
    <message>
        <source>If %1 is not %2 itself, the %2 in another of those cells keeps it from being %3.</source>
        <translation>Si %1 no és %2, el número %2 d’una altra d’aquestes caselles impedeix que sigui %3.</translation>
    </message>
    <message>
        <source>The lowest and the highest digit lie between no others.</source>
        <translation>El número més baix i el més alt no poden quedar entre dos altres.</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at least %3.</source>
        <translation>Entre %1 i %2, els números sumen com a mínim %3.</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at most %3.</source>
        <translation>Entre %1 i %2, els números sumen com a màxim %3.</translation>
    </message>
    <message>
        <source>Between %1 and %2, no combination for %3 leaves every cell of the row or column a candidate.</source>
        <translation>Entre %1 i %2, cap combinació que sumi %3 no deixa un candidat a cada casella de la línia.</translation>
    </message>
    <message>
        <source>nothing between %1 and %2</source>
        <translation>res entre %1 i %2</translation>
    </message>
    <message>
        <source>%3 between %1 and %2</source>
        <translation>%3 entre %1 i %2</translation>
    </message>
    <message>
        <source>In %1, only this still fits: %2. The candidates to remove do not go with that.</source>
        <translation>Fixa’t que %1 ja només hi encaixa això: %2. Els candidats que cal eliminar no hi són compatibles.</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>A cell of a row or column, counted from the clue.</extracomment>
        <translation>la casella %1</translation>
    </message>
    <message>
        <source>Cells are counted from the clue.</source>
        <translation>Les caselles es compten des de la suma.</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 must be at that distance from one of them.</source>
        <translation>El número %1 és a %2, així que el número %3 ha de ser a aquesta distància d’una d’elles.</translation>
    </message>
    <message>
        <source>With this rule, each candidate to remove sees every one of those places.</source>
        <translation>Amb aquesta regla, cada candidat que cal eliminar veu tots aquests llocs.</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>The rules as Nonet reads them</source>
        <translation>Les regles tal com les llegeix el Nonet</translation>
    </message>
</context>
<context>
    <name>ShapeText</name>
    <message>
        <source>A %1×%1 board is not supported.</source>
        <translation>No s’admet la mida de tauler %1×%1.</translation>
    </message>
    <message>
        <source>The cell at row %1, column %2 is in no region.</source>
        <translation>La casella de la fila %1, columna %2 no pertany a cap regió.</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), but needs %3.</source>
        <translation>
            <numerusform>La regió de la fila %1, columna %2 té %n casella, però n’ha de tenir %3.</numerusform>
            <numerusform>La regió de la fila %1, columna %2 té %n caselles, però n’ha de tenir %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>La regió de la fila %1, columna %2 no és d’una sola peça.</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>Dues gàbies se superposen a la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 is not in one piece.</source>
        <translation>La gàbia de la fila %1, columna %2 no és d’una sola peça.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has %3 cells, but there are only %4 different digits.</source>
        <translation>La gàbia de la fila %1, columna %2 té %3 caselles, però només hi ha %4 números diferents.</translation>
    </message>
    <message>
        <source>The sum %3 is impossible for the cage at row %1, column %2: it must be from %4 to %5.</source>
        <translation>La suma %3 és impossible per a la gàbia de la fila %1, columna %2: ha d’estar entre %4 i %5.</translation>
    </message>
    <message>
        <source>The cages’ sums add up to %1, but a full board adds up to %2.</source>
        <translation>Les gàbies sumen %1 en total, però un tauler ple suma %2.</translation>
    </message>
    <message>
        <source>The digits, regions, cages or other rules do not make a whole board.</source>
        <translation>Els números, les regions, les gàbies o les altres regles no formen un tauler sencer.</translation>
    </message>
    <message>
        <source>Nonet does not know the rule “%1”.</source>
        <translation>El Nonet no coneix la regla «%1».</translation>
    </message>
    <message>
        <source>The rule “%3” is not well formed at row %1, column %2.</source>
        <translation>La regla «%3» no està ben formada a la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>A board of this size can have the rule “%1” at most %2 times.</source>
        <translation>Un tauler d’aquesta mida pot tenir la regla «%1» %2 vegades com a màxim.</translation>
    </message>
    <message>
        <source>Cannot read the field for “%1”. Write each cell as its row and its column, from 1 to %2, and put “-” between one mark or line and the next.</source>
        <translation>No es pot llegir el camp de «%1». Escriu cada casella com la seva fila i la seva columna, entre 1 i %2, i posa «-» entre una marca o línia i la següent.</translation>
    </message>
</context>
<context>
    <name>ShareEmbedding</name>
    <message>
        <source>In your own web page</source>
        <translation>A la teva pàgina web</translation>
    </message>
    <message>
        <source>Copy HTML</source>
        <translation>Copia l’HTML</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>S’ha copiat.</translation>
    </message>
    <message>
        <source>Paste this line into the page’s HTML.</source>
        <translation>Enganxa aquesta línia a l’HTML de la pàgina.</translation>
    </message>
</context>
<context>
    <name>ShareFiles</name>
    <message>
        <source>Text, file or picture</source>
        <translation>Text, fitxer o imatge</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Graella</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línia</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidats</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copia com a text</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>S’ha copiat.</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>Desa un fitxer…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Desa una imatge…</translation>
    </message>
    <message>
        <source>Share a picture</source>
        <translation>Comparteix una imatge</translation>
    </message>
</context>
<context>
    <name>ShareLink</name>
    <message>
        <source>QR code of the link</source>
        <translation>Codi QR de l’enllaç</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copia l’enllaç</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Comparteix</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>S’ha copiat.</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>S’està creant l’enllaç…</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>Comparteix</translation>
    </message>
    <message>
        <source>What to share</source>
        <translation>Què vols compartir</translation>
    </message>
    <message>
        <source>A link carries your entries, but not your notes.</source>
        <translation>L’enllaç inclou els teus números, però no les notes.</translation>
    </message>
    <message>
        <source>Puzzle only</source>
        <translation>Només el sudoku</translation>
    </message>
    <message>
        <source>With progress</source>
        <translation>Amb el progrés</translation>
    </message>
    <message>
        <source>Options only</source>
        <translation>Només les opcions</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>The link opens in</source>
        <translation>L’enllaç s’obre amb</translation>
    </message>
    <message>
        <source>A web browser</source>
        <translation>Un navegador</translation>
    </message>
    <message>
        <source>Length of the link</source>
        <translation>Llargada de l’enllaç</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Llarg</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Curt</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacte</translation>
    </message>
    <message>
        <source>Notes in the link</source>
        <translation>Notes a l’enllaç</translation>
    </message>
    <message>
        <source>Corner notes, colours and drawn links stay behind.</source>
        <translation>No hi van les notes de cantonada, els colors ni els enllaços dibuixats.</translation>
    </message>
    <message>
        <source>A friend without Nonet can play this on Yasminoku, a Sudoku game on the web.</source>
        <translation>Qui no tingui el Nonet hi pot jugar al Yasminoku, un joc de sudoku al web.</translation>
    </message>
    <message>
        <source>A friend plays on SudokuPad’s site, which shows the rules and checks the answer. The link carries no progress or options.</source>
        <translation>Un amic pot jugar al web de SudokuPad, que mostra les regles i comprova la resposta. L’enllaç no porta el progrés ni les opcions.</translation>
    </message>
    <message>
        <source>A friend plays on Nonet’s site, with nothing to install.</source>
        <translation>Un amic juga al lloc web de Nonet, sense instal·lar res.</translation>
    </message>
    <message>
        <source>Whoever you share it with gets it as it is now.</source>
        <translation>Si el comparteixes, el rebran tal com és ara.</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Torna a l’editor</translation>
    </message>
    <message>
        <source>Only a friend who has installed Nonet can open this link. For anyone else, choose another.</source>
        <translation>Només qui tingui el Nonet instal·lat pot obrir aquest enllaç. Per a qualsevol altra persona, tria una altra opció.</translation>
    </message>
    <message>
        <source>All three open the same thing.</source>
        <translation>Tots tres obren el mateix.</translation>
    </message>
</context>
<context>
    <name>ShuffleCommand</name>
    <message>
        <source>Disguises each puzzle as another with the same logic.</source>
        <translation>Transforma cada sudoku en un altre amb la mateixa lògica.</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>La mateixa N dona els mateixos sudokus a totes les plataformes.</translation>
    </message>
</context>
<context>
    <name>SiteField</name>
    <message>
        <source>Site address</source>
        <translation>Adreça del lloc web</translation>
    </message>
    <message>
        <source>Where Nonet is published for web browsers. Shared links and printed QR codes will lead there.</source>
        <translation>On és publicat Nonet per a navegadors web. Els enllaços compartits i els codis QR impresos hi portaran.</translation>
    </message>
    <message>
        <source>This was not saved. Type the http or https address of a Nonet site, such as %1</source>
        <translation>No s’ha desat. Escriu l’adreça http o https d’un lloc web de Nonet, com ara %1</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>Should the %1 in row %2, column %3 be %4?</source>
        <translation>El número %1 de la fila %2, columna %3, hauria de ser un %4?</translation>
    </message>
    <message>
        <source>Should row %1, column %2 be empty?</source>
        <translation>La casella de la fila %1, columna %2, hauria de ser buida?</translation>
    </message>
    <message>
        <source>Does the %1 in row %2, column %3 belong in row %4, column %5?</source>
        <translation>El número %1 de la fila %2, columna %3, va a la fila %4, columna %5?</translation>
    </message>
    <message>
        <source>Have the %1 and the %2 in row %3 changed places?</source>
        <translation>Els números %1 i %2 de la fila %3 estan intercanviats?</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the left?</source>
        <translation>Els números de la fila %1, a partir de la columna %2, van una casella més a l’esquerra?</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the right?</source>
        <translation>Els números de la fila %1, a partir de la columna %2, van una casella més a la dreta?</translation>
    </message>
    <message>
        <source>That would leave one solution.</source>
        <translation>Així tindria una sola solució.</translation>
    </message>
    <message>
        <source>The likeliest slip is the %1 in row %2, column %3.</source>
        <translation>L’errada més probable és el número %1 de la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>The likeliest slips are the %1 in row %2, column %3 and the %4 in row %5, column %6.</source>
        <translation>Les errades més probables són el número %1 de la fila %2, columna %3, i el número %4 de la fila %5, columna %6.</translation>
    </message>
    <message>
        <source>Another clue may be at fault instead.</source>
        <translation>L’error també pot ser en una altra condició.</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Solves each puzzle, and says whether the solution is unique.</source>
        <translation>Resol cada sudoku i diu si la solució és única.</translation>
    </message>
</context>
<context>
    <name>SpottingText</name>
    <message>
        <source>Run your eye along each row, column and box, and stop at any that has a single gap. Count from 1 to 9 until you reach the digit that is not there.</source>
        <translation>Recorre amb la vista cada fila, columna i bloc, i atura’t on només hi hagi un forat. Compta de l’1 al 9 fins que arribis al número que falta.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Take three boxes side by side: if two have it, the third has just one line left for it. A “single” is a digit that is certain, and this one is “hidden” because other digits seem to fit its cell too.</source>
        <translation>Comença per un número que surti moltes vegades. Mira tres blocs seguits: si dos ja el tenen, al tercer només li queda una línia. Un «únic» és un número segur, i aquest és «ocult» perquè sembla que a la seva casella n’hi cabrien d’altres.</translation>
    </message>
    <message>
        <source>When scanning gives nothing, pick a line with three or four gaps and name its missing digits. Try them in each gap: the crossing line and the box may rule out all but one.</source>
        <translation>Quan el rastreig ja no doni res, tria una línia amb tres o quatre forats i digues quins números hi falten. Prova’ls a cada forat: la línia que s’hi creua i el bloc potser els descarten tots menys un.</translation>
    </message>
    <message>
        <source>Select a written digit to light up its notes. In each box, ask whether they form one straight line. If so, follow that line out of the box. A candidate is “true” if it is its cell’s answer, and “false” if it is not.</source>
        <translation>Selecciona un número escrit perquè se’n ressaltin les notes. A cada bloc, mira si queden en línia recta. Si és així, segueix la línia fora del bloc. Un candidat és «cert» si és la solució de la seva casella, i «fals» si no ho és.</translation>
    </message>
    <message>
        <source>Light up one digit’s notes, and read each row and column in thirds. If only one third has the digit, look at the other six cells of that box.</source>
        <translation>Ressalta les notes d’un número i llegeix cada fila i columna per terços. Si només surt en un terç, mira les altres sis caselles d’aquell bloc.</translation>
    </message>
    <message>
        <source>Each time you meet a cell with two notes, glance along its row, column and box for the same two. Twins that share both a line and a box clear both. “Naked” means that the cells have no other notes.</source>
        <translation>Cada cop que trobis una casella amb dues notes, busca les mateixes dues a la seva fila, columna i bloc. Si les bessones comparteixen línia i bloc, netegen tots dos. «Nua» vol dir que les caselles no tenen cap altra nota.</translation>
    </message>
    <message>
        <source>Find two written digits that often stand in the same lines. Where those lines cross a box, both digits are shut out of the same cells. If just two cells are left, the pair is hiding among their other notes.</source>
        <translation>Busca dos números escrits que sovint siguin a les mateixes línies. On aquestes línies travessen un bloc, tots dos queden fora de les mateixes caselles. Si només en queden dues, la parella s’amaga entre les altres notes.</translation>
    </message>
    <message>
        <source>In a row, column or box with five or more gaps, ignore every cell with four or more notes. Take two of the rest that have three digits between them, and look for a third that adds no new one.</source>
        <translation>En una fila, columna o bloc amb cinc forats o més, ignora les caselles de quatre notes o més. De la resta, agafa’n dues que sumin tres números diferents i busca’n una tercera que no n’afegeixi cap.</translation>
    </message>
    <message>
        <source>Try a row, column or box with seven or more gaps. Ignore every digit that has four or more places there. Of the rest, take two that cover three cells, and look for a third that stays inside them.</source>
        <translation>Prova una fila, columna o bloc amb set forats o més. Ignora els números que hi tinguin quatre posicions o més. De la resta, agafa’n dos que ocupin tres caselles i busca’n un tercer que no en surti.</translation>
    </message>
    <message>
        <source>Light up one digit, and find a row where it has exactly two places. Slide down those two columns, looking for another row with just the same two. Then try the columns. Patterns of this kind are called fish.</source>
        <translation>Ressalta un número i busca una fila on tingui exactament dues posicions. Baixa per aquestes dues columnes buscant una altra fila que només tingui les mateixes dues. Després prova-ho amb les columnes. Els patrons d’aquesta mena s’anomenen peixos.</translation>
    </message>
    <message>
        <source>For one digit, list the rows where it has two or three places. Take two that cover three columns between them, and look for a third row that adds no new column. Then try the columns.</source>
        <translation>Per a un número, apunta les files on té dues o tres posicions. Agafa’n dues que entre totes dues ocupin tres columnes i busca una tercera fila que no n’afegeixi cap. Després prova-ho amb les columnes.</translation>
    </message>
    <message>
        <source>Start from a line where the digit has two places, and find a parallel line that would match but for extras in the box of one corner. Remove the digit only inside that box. That corner itself may be missing: the fish is then called sashimi, and works just the same.</source>
        <translation>Parteix d’una línia on el número tingui dues posicions i busca’n una de paral·lela que hi coincidiria si no fos per uns candidats de més al bloc d’una cantonada. Elimina el número només dins d’aquell bloc. Fins i tot hi pot faltar la cantonada: llavors el peix es diu sashimi, i funciona igual.</translation>
    </message>
    <message>
        <source>Look for three lines that nearly make a swordfish, and cover one box with your finger. If what is left fits three crossing lines, the fin is under your finger, and so is all that you can remove. As in a sashimi X-wing, the fin’s line may have just one other place.</source>
        <translation>Busca tres línies que gairebé facin un peix espasa i tapa un bloc amb el dit. Si el que queda cap en tres línies transversals, sota el dit tens l’aleta i tot el que pots eliminar. Com en una ala X sashimi, la línia de l’aleta pot tenir només una altra posició.</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box are a strong link: if one is false, the other is true. Look for two parallel links, like an X-wing with one corner out of line. What you can remove lies in the boxes of the two tops.</source>
        <translation>Les dues úniques posicions d’un número en una fila, columna o bloc són un enllaç fort: si una és falsa, l’altra és certa. Busca dos enllaços paral·lels, com una ala X amb una cantonada desplaçada. El que pots eliminar és als blocs dels dos cims.</translation>
    </message>
    <message>
        <source>Find one digit’s strong links in rows, then in columns. Look for a box where one of each ends, in different cells. Follow both strings away from the box, and check the cell where their far ends’ lines cross.</source>
        <translation>Busca els enllaços forts d’un número a les files i després a les columnes. Troba un bloc on n’acabi un de cada, en caselles diferents. Segueix els dos fils cap enfora i mira la casella on es creuen les línies dels altres extrems.</translation>
    </message>
    <message>
        <source>Look for a box where the digit’s notes make an L, a T or a cross. The four cells off those arms are the empty rectangle. Follow one arm out of the box until it meets a strong link, go to the link’s other end, and turn back towards the other arm’s line.</source>
        <translation>Busca un bloc on les notes del número facin una L, una T o una creu. Les quatre caselles de fora dels braços són el rectangle buit. Segueix un braç fora del bloc fins que trobi un enllaç fort, ves a l’altre extrem de l’enllaç i gira cap a la línia de l’altre braç.</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Take one as the pivot, say 1 and 2. Among the cells that it sees, find a 1 and a 2 that have the same partner, such as 1 and 7, and 2 and 7. Those are the pincers, and 7 is Z.</source>
        <translation>Mira només les caselles de dues notes. Agafa’n una com a pivot, per exemple amb 1 i 2. Entre les caselles que veu, busca un 1 i un 2 amb el mateix company, com ara 1 i 7, i 2 i 7. Són les pinces, i el 7 és Z.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Find a cell in its box with two of them, and a cell in its row or column with another two. At most two cells see all three: the pivot’s neighbours in that line, inside its box.</source>
        <translation>Parteix d’una casella amb tres notes. Busca al seu bloc una casella que en tingui dues, i a la seva fila o columna una que en tingui unes altres dues. Com a molt dues caselles les veuen totes tres: les veïnes del pivot en aquella línia, dins del bloc.</translation>
    </message>
    <message>
        <source>Find twin cells with two notes that do not see each other. Check first that some cell sees both and has one of their digits. Then light up the other digit, and look for a strong link with an end in sight of each twin.</source>
        <translation>Busca dues caselles bessones de dues notes que no es vegin. Comprova primer que alguna casella les vegi totes dues i tingui un dels seus números. Després ressalta l’altre número i busca un enllaç fort amb un extrem a la vista de cada bessona.</translation>
    </message>
    <message>
        <source>Find twin cells in one line, complete a rectangle in two boxes, and look at the corners’ extra notes.
Type 1: one corner has extras. It loses the pair.
Types 2 and 5: the extras are all one digit. Cells that see them all lose it.
Type 3: two corners’ extras act as one cell of a naked pair or triple, which clears its line or box.
Type 4: one digit of the pair has no other place in the line or box of the two corners with extras. They lose the other digit.</source>
        <translation>Busca dues caselles bessones en una línia, completa un rectangle en dos blocs i mira les notes de més de les cantonades.
Tipus 1: només una cantonada en té, i perd la parella.
Tipus 2 i 5: totes són el mateix número. El perden les caselles que les veuen totes.
Tipus 3: les de dues cantonades fan d’una sola casella d’una parella o un trio nus, que neteja la línia o el bloc.
Tipus 4: un número de la parella no té cap altre lloc a la línia o al bloc de les dues cantonades amb notes de més. Aquestes perden l’altre número.</translation>
    </message>
    <message>
        <source>When nearly every cell has two notes, go to those with more. A note is extra if it appears three times in its row, column and box. A lone extra is true, so remove its cell’s other notes. With several, reason as in the unique rectangle’s types 2, 3 and 4.</source>
        <translation>Quan gairebé totes les caselles tinguin dues notes, ves a les que en tenen més. Una nota és de més si surt tres vegades a la seva fila, columna i bloc. Si només n’hi ha una, és certa: elimina les altres notes de la casella. Si n’hi ha diverses, raona com en els tipus 2, 3 i 4 del rectangle únic.</translation>
    </message>
    <message>
        <source>Light up one digit and find all its strong links. Suppose that one end is false, so the other is true. Hop to an end of another link that it sees, and repeat: false, true, false, true. At each “true”, look for a note that sees both it and the start.</source>
        <translation>Ressalta un número i troba’n tots els enllaços forts. Suposa que un extrem és fals: l’altre serà cert. Salta a un extrem d’un altre enllaç que aquest vegi, i repeteix: fals, cert, fals, cert. A cada «cert», busca una nota que el vegi i que també vegi l’inici.</translation>
    </message>
    <message>
        <source>Pick a cell with two notes, and suppose that it is not one of them, Z. Follow what that forces through other cells with two notes. Whenever one becomes Z, look for a Z that sees both it and the start.</source>
        <translation>Tria una casella de dues notes i suposa que no és una d’elles, Z. Segueix-ne les conseqüències en altres caselles de dues notes. Cada cop que una sigui Z, busca una Z que la vegi i que també vegi l’inici.</translation>
    </message>
    <message>
        <source>Start with the cages of one cell, whose sum is their digit. After each digit that you write, count the gaps in its cage before you look anywhere else.</source>
        <translation>Comença per les gàbies d’una sola casella, on la suma és el número. Després de cada número que escriguis, compta els forats de la seva gàbia abans de mirar enlloc més.</translation>
    </message>
    <message>
        <source>A combination is a set of digits that makes a cage’s sum. Learn the sums that have only one: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. What is left of a part-filled cage counts too.</source>
        <translation>Una combinació és un conjunt de números que fa la suma d’una gàbia. Aprèn les sumes que només en tenen una: 3, 4, 16 i 17 en dues caselles; 6, 7, 23 i 24 en tres; 10, 11, 29 i 30 en quatre. També val per al que queda d’una gàbia a mig omplir.</translation>
    </message>
    <message>
        <source>Take cages with two or three gaps first. Drop each combination that needs a digit which none of the gaps can hold. An even sum in two cells never uses its half: 10 cannot be 5+5.</source>
        <translation>Comença per les gàbies amb dos o tres forats. Descarta cada combinació que necessiti un número que no càpiga a cap forat. Una suma parella en dues caselles no fa servir mai la meitat: 10 no pot ser 5+5.</translation>
    </message>
    <message>
        <source>Trace the border of each box, and of the outer rows and columns. Look for one that only a single cage crosses, with just one cell on the inside. Add up the other cages, and take the total from 45.</source>
        <translation>Ressegueix la vora de cada bloc, i de les files i columnes exteriors. Busca’n una de travessada per una sola gàbia, amb una sola casella a dins. Suma les altres gàbies i resta el total de 45.</translation>
    </message>
    <message>
        <source>Trace the same borders as for an innie, but look for a cage with just one cell on the outside. Add up all the cages, that one included, and take 45 away. A cell that is filled already does not count as sticking out: subtract its digit.</source>
        <translation>Ressegueix les mateixes vores que per a una casella interior, però busca una gàbia amb una sola casella a fora. Suma totes les gàbies, aquesta inclosa, i resta’n 45. Una casella ja plena no compta com a sortint: resta’n el número.</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves more than one cell, do not give up. Treat the leftover cells as a cage of their own, work out its sum, and list its combinations.</source>
        <translation>Quan la regla del 45 deixi més d’una casella, no ho deixis córrer. Tracta les caselles sobrants com una gàbia més, calcula’n la suma i fes-ne la llista de combinacions.</translation>
    </message>
    <message>
        <source>Strong links are of two kinds: a cell with two notes, and a digit with two places. Start where they are plentiful, suppose that one end is false, and use either kind. If the ends are different digits in cells that see each other, each cell loses the other’s digit.</source>
        <translation>Hi ha dues menes d’enllaç fort: una casella amb dues notes i un número amb dues posicions. Comença on n’hi hagi molts, suposa que un extrem és fals i fes servir totes dues menes. Si els extrems són números diferents en caselles que es veuen, cada casella perd el número de l’altra.</translation>
    </message>
    <message>
        <source>Suppose a candidate that leaves many cells with two notes and many digits with two places. Write down what follows, and then look for ordinary chains among what is left, as if it were a new puzzle.</source>
        <translation>Suposa un candidat que deixi moltes caselles amb dues notes i molts números amb dos llocs. Apunta el que se’n dedueix i busca cadenes normals en el que queda, com si fos un sudoku nou.</translation>
    </message>
    <message>
        <source>Lay a ruler across the board, after the second, third or fourth line from an edge. Look for a place where only a few cells stick out beyond it. Compare them with the cells that reach in, starting from any written digit.</source>
        <translation>Posa un regle sobre el tauler, després de la segona, tercera o quarta línia des d’una vora. Busca on només en surten poques caselles. Compara-les amb les que hi entren, començant per qualsevol número escrit.</translation>
    </message>
    <message>
        <source>Whenever you write a digit, look for the same one, also yours, in a neighbouring box of the same band or stack. If a third corner of their rectangle is yours too, its digit cannot go in the fourth.</source>
        <translation>Cada cop que escriguis un número, busca’n un d’igual, també teu, en un altre bloc de la mateixa franja. Si una tercera cantonada del seu rectangle també és teva, el seu número no pot anar a la quarta.</translation>
    </message>
    <message>
        <source>Start from two cells with two notes each and no digit in common, one in a box and one in a line through it. Then check whether the empty cells where the two cross have just those four digits, or one more for a third cell.</source>
        <translation>Comença per dues caselles de dues notes sense cap número en comú, una en un bloc i l’altra en una línia que el creui. Després mira si les caselles buides de l’encreuament tenen només aquests quatre números, o un més si són tres.</translation>
    </message>
    <message>
        <source>Light up one digit, and find two rows that nearly make a swordfish. In place of a third row, try a box whose places lie in the same columns. Then try it with rows and columns swapped.</source>
        <translation>Il·lumina un número i busca dues files que gairebé facin un peix espasa. En lloc d’una tercera fila, prova un bloc que tingui els llocs a les mateixes columnes. Després prova-ho intercanviant files i columnes.</translation>
    </message>
    <message>
        <source>Light up one digit, and take a row and a column where it has few places. A box where both have places covers those at once. Add a third line or box, and try to cover all that is left with two more.</source>
        <translation>Il·lumina un número i tria una fila i una columna on tingui pocs llocs. Un bloc on totes dues en tinguin els cobreix alhora. Afegeix-hi una tercera línia o bloc, i mira de cobrir tot el que queda amb dos més.</translation>
    </message>
    <message>
        <source>Light up a digit with many strong links. Give one place a colour, its partners the other, and go on until no link is left. Look first for a colour that is twice in a line or box, and then for notes that see both.</source>
        <translation>Il·lumina un número amb molts enllaços forts. Dona un color a un lloc i l’altre a les seves parelles, i continua fins que no quedi cap enllaç. Busca primer un color repetit en una línia o un bloc, i després notes que els vegin tots dos.</translation>
    </message>
    <message>
        <source>When one network gives nothing, leave its colours on and start another with two new ones. Look for a line or box that has a cell of each network, and then check what the two opposite colours see together.</source>
        <translation>Quan una xarxa no doni res, deixa-hi els colors i comença’n una altra amb dos de nous. Busca una línia o un bloc amb una casella de cada xarxa, i després mira què veuen alhora els dos colors oposats.</translation>
    </message>
    <message>
        <source>Start where cells with two notes are plentiful, and colour single candidates. Each time you colour one, ask two things: has its cell just one other note, and has its digit just one other place in a line or box?</source>
        <translation>Comença on abundin les caselles de dues notes, i acoloreix candidats solts. Cada cop que n’acoloreixis un, fes-te dues preguntes: la seva casella té només una altra nota? El seu número té només un altre lloc en una línia o un bloc?</translation>
    </message>
    <message>
        <source>The smallest sets are the easiest: a cell with two notes, or two cells with three. Find two sets with two digits in common. Check that all the places of one of those see each other, and then look for notes that see all those of the other.</source>
        <translation>Els conjunts més petits són els més fàcils: una casella amb dues notes, o dues caselles amb tres. Busca dos conjunts amb dos números en comú. Comprova que tots els llocs d’un d’ells es vegin entre ells, i després busca notes que vegin tots els de l’altre.</translation>
    </message>
    <message>
        <source>Follow an XY-chain until it runs out of cells with two notes. Then look for two or three cells that the last digit would turn into a naked pair or triple, and carry on from one of its digits.</source>
        <translation>Segueix una cadena XY fins que s’acabin les caselles de dues notes. Llavors busca dues o tres caselles que l’últim número convertiria en una parella o un trio despullat, i continua des d’un dels seus números.</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. Try each in turn, and see which single, naked pair or triple it would make nearby. If one digit is in all three results, look for a note that sees all its places in them.</source>
        <translation>Tria una casella de tres notes. Prova-les una per una, i mira quin número sol, parella o trio formaria cadascuna a prop. Si un número surt en tots tres resultats, busca una nota que en vegi tots els llocs.</translation>
    </message>
    <message>
        <source>When a chain stops because a digit has three or four places in a line, see whether they fall in just two boxes. In a box, see whether they fall in just two lines. If so, one part being false makes the other true.</source>
        <translation>Quan una cadena s’aturi perquè un número té tres o quatre llocs en una línia, mira si cauen només en dos blocs. En un bloc, mira si cauen només en dues línies. Si és així, quan una part és falsa, l’altra és certa.</translation>
    </message>
    <message>
        <source>Each time a chain reaches a true node, check whether that rules out its start. If so, do not stop at the ends: go back over every weak link, since each may clear a line, a box or a cell.</source>
        <translation>Cada cop que una cadena arribi a un node cert, mira si aquest en descarta l’inici. Si és així, no et quedis als extrems: repassa tots els enllaços febles, perquè cadascun pot netejar una línia, un bloc o una casella.</translation>
    </message>
    <message>
        <source>Before you start, find the places where two cells have three notes between them. When a chain takes one of the three from both cells, they become a naked pair, and the chain can go on from either digit.</source>
        <translation>Abans de començar, busca on dues caselles tenen tres notes entre totes dues. Quan una cadena els en treu una, es converteixen en una parella, i la cadena pot continuar des de qualsevol dels dos números.</translation>
    </message>
    <message>
        <source>Start from one digit of a set, and try to lead a chain round to another digit of the same set. If it closes, clear each weak link first, and then each set’s digits that the loop does not use.</source>
        <translation>Comença per un número d’un conjunt, i mira de portar una cadena fins a un altre número del mateix conjunt. Si es tanca, neteja primer cada enllaç feble, i després els números de cada conjunt que el bucle no fa servir.</translation>
    </message>
    <message>
        <source>The middle set is easiest to find where it is one cell with two notes. For each of its two digits, look for a set whose places for that digit all see the middle set’s. Then compare the other digits of the two outer sets.</source>
        <translation>El conjunt del mig és més fàcil de trobar quan és una sola casella de dues notes. Per a cadascun dels seus dos números, busca un conjunt on tots els llocs d’aquest número vegin els del conjunt del mig. Després compara els altres números dels dos conjunts exteriors.</translation>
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
        <translation>Acaba</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un moment…</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completat</translation>
    </message>
</context>
<context>
    <name>StageButton</name>
    <message>
        <source>Preparing the puzzle…</source>
        <translation>S’està preparant el sudoku…</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Comença la lliçó</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>Mira’n un exemple</translation>
    </message>
    <message>
        <source>Finish a step</source>
        <translation>Acaba un pas</translation>
    </message>
    <message>
        <source>Find it yourself</source>
        <translation>Busca-ho tu</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>Juga un sudoku</translation>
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
            <numerusform>%n enllaç</numerusform>
            <numerusform>%n enllaços</numerusform>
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
        <translation>Número incorrecte</translation>
    </message>
    <message>
        <source>Missing note</source>
        <translation>Falta una nota</translation>
    </message>
    <message>
        <source>Found by search</source>
        <translation>Trobat per cerca</translation>
    </message>
    <message>
        <source>Nothing left to solve</source>
        <translation>No queda res per resoldre</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>Some of your digits are wrong. One of them is in %1.</source>
        <translation>Alguns dels teus números són incorrectes. N’hi ha un %1.</translation>
    </message>
    <message>
        <source>One of your digits in %1 is wrong.</source>
        <translation>Un dels números que has posat %1 és incorrecte.</translation>
    </message>
    <message>
        <source>Check your notes in %1: a cell is missing its true digit.</source>
        <translation>Revisa les notes que tens %1: en una casella hi falta el número que hi va.</translation>
    </message>
    <message>
        <source>There are several solutions from here, so you will have to choose. A search can suggest a digit in %1.</source>
        <translation>A partir d’aquí hi ha diverses solucions, així que hauràs de triar. Una cerca pot suggerir un número %1.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with your digits in %1.</source>
        <translation>El sudoku no es pot acabar amb els números que has posat a %1.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with the digit %1 in %2.</source>
        <translation>El sudoku no es pot acabar amb el número %1 a %2.</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digits that belong there.</source>
        <translation>Les notes de %1 no inclouen els números que hi van.</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digit that belongs there.</source>
        <translation>Les notes de %1 no inclouen el número que hi va.</translation>
    </message>
    <message>
        <source>No technique applies. A search through all possibilities shows that %1 is %2.</source>
        <translation>No s’hi pot aplicar cap tècnica. Una cerca entre totes les possibilitats mostra que %1 és %2.</translation>
    </message>
    <message>
        <source>Logic cannot choose between several solutions. In one of them, found by search, %1 is %2.</source>
        <translation>La lògica no pot triar entre diverses solucions. En una d’elles, trobada per cerca, %1 és %2.</translation>
    </message>
    <message>
        <source>Every cell is filled in correctly.</source>
        <translation>Totes les caselles són correctes.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its givens.</source>
        <translation>Aquest sudoku no té solució, així que cap pista no hi pot ajudar. Revisa’n els números inicials.</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <translation>Esborra %1.</translation>
    </message>
    <message>
        <source>Note every possible digit in %1 again.</source>
        <translation>Torna a anotar tots els números possibles a %1.</translation>
    </message>
    <message>
        <source>Find the pattern, and remove the notes that it rules out.</source>
        <translation>Troba el patró i elimina les notes que descarta.</translation>
    </message>
    <message>
        <source>Find the digit that this technique reveals, and write it in.</source>
        <translation>Troba el número que revela aquesta tècnica i escriu-lo.</translation>
    </message>
    <message>
        <source>Nothing wrong so far, but there is more to find.</source>
        <translation>De moment tot és correcte, però encara falta alguna cosa.</translation>
    </message>
    <message>
        <source>That is true, but it does not follow from this technique.</source>
        <translation>És cert, però no es dedueix d’aquesta tècnica.</translation>
    </message>
    <message>
        <source>That does not agree with the solution. Try again.</source>
        <translation>Això no coincideix amb la solució. Torna-ho a provar.</translation>
    </message>
    <message>
        <source>Look at %1: it is almost full.</source>
        <translation>Gairebé no queda cap casella buida %1.</translation>
    </message>
    <message>
        <source>Look at %1: one digit has only one place left there.</source>
        <translation>Busca %1 un número que només hi càpiga en un lloc.</translation>
    </message>
    <message>
        <source>Look in %1 for a cell where only one digit fits.</source>
        <translation>Busca %1 una casella on només càpiga un número.</translation>
    </message>
    <message>
        <source>Look in %1 for %2 cells that have only %2 candidates between them.</source>
        <translation>Busca %1 un grup de %2 caselles que només tinguin %2 candidats entre totes.</translation>
    </message>
    <message>
        <source>Look in %1 for %2 digits that fit in only %2 cells.</source>
        <translation>Busca %1 un grup de %2 números que només càpiguen en %2 caselles.</translation>
    </message>
    <message>
        <source>Colour the strong links of the digit %1, starting from %2.</source>
        <translation>Acoloreix els enllaços forts del número %1, començant per %2.</translation>
    </message>
    <message>
        <source>Look at %1 and the cells with two candidates that it sees.</source>
        <translation>Fixa’t en %1 i en les caselles de dos candidats que hi comparteixen fila, columna o bloc.</translation>
    </message>
    <message>
        <source>Look for two cells that have only the candidates %1.</source>
        <translation>Busca dues caselles que només tinguin els candidats %1.</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for a group of cells with one candidate more than it has cells.</source>
        <translation>Fixa’t en %1 i busca %2 un grup de caselles amb un candidat més que caselles.</translation>
    </message>
    <message>
        <source>Look at the cells where the candidates %1 appear together.</source>
        <translation>Fixa’t en les caselles on els candidats %1 apareixen junts.</translation>
    </message>
    <message>
        <source>Almost every empty cell has two candidates. Look for those with more.</source>
        <translation>Gairebé totes les caselles buides tenen dos candidats. Busca les que en tenen més.</translation>
    </message>
    <message>
        <source>Think about which digits %1 can take together.</source>
        <translation>Pensa quins números poden anar alhora a %1.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>Mira on pot anar el número %1 %2.</translation>
    </message>
    <message>
        <source>Make a supposition about the digit %1 in %2, and see where it leads.</source>
        <translation>Fes una hipòtesi sobre el número %1 %2 i mira on et porta.</translation>
    </message>
    <message>
        <source>Look for a chain that starts from the candidate %1 in %2.</source>
        <translation>Busca una cadena que comenci al candidat %1 de %2.</translation>
    </message>
    <message>
        <source>Try each candidate of %1 in turn.</source>
        <translation>Prova un per un els candidats de %1.</translation>
    </message>
    <message>
        <source>Try each place for the digit %1 in %2 in turn.</source>
        <translation>Prova una per una les posicions del número %1 %2.</translation>
    </message>
    <message>
        <source>Write %1 in row %2, column %3.</source>
        <translation>Escriu el número %1 a la fila %2, columna %3.</translation>
    </message>
    <message>
        <source>Remove the candidate %1 from %2.</source>
        <translation>Elimina el candidat %1 de %2.</translation>
    </message>
    <message>
        <source>Remove the candidates %1 from %2.</source>
        <translation>Elimina els candidats %1 de %2.</translation>
    </message>
    <message>
        <source>If %1 is %2, it is not %3.</source>
        <translation>Si %1 és %2, no és %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2 either, only %3 is left for it.</source>
        <translation>Si %1 tampoc no és %2, només pot ser %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2, it must be %3.</source>
        <translation>Si %1 no és %2, ha de ser %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2 either, its last place in %4 is %3.</source>
        <translation>Si el número %1 tampoc no va a %2, %4 ja només pot anar a %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, then %4 must have it in %3.</source>
        <translation>Si el número %1 no va a %2, %4 només pot anar a %3.</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, and only the digit %3 is missing there.</source>
        <translation>Només queda un lloc lliure %2, %1, i només hi falta el número %3.</translation>
    </message>
    <message>
        <source>The cell %1 sees every digit but %2 in its row, column and box.</source>
        <translation>A la fila, la columna i el bloc de %1 ja hi ha tots els números, tret del número %2.</translation>
    </message>
    <message>
        <source>The only candidate left in %1 is %2.</source>
        <translation>A %1 només hi queda el candidat %2.</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2, and %3 is the only cell that still has it as a candidate.</source>
        <translation>Hi ha d’haver un %1 %2, i %3 és l’única que encara el té com a candidat.</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2. Every empty cell there except %3 already sees it in %4.</source>
        <translation>Hi ha d’haver un %1 %2. Tret de %3, totes les caselles buides queden descartades pel número %1 de %4.</translation>
    </message>
    <message>
        <source>That leaves %1 as the only place for the digit %2 in %3.</source>
        <translation>Així, %3 el número %2 només pot anar a %1.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all those cells, which leaves no room there for any other digit.</source>
        <translation>Els números %2 han d’anar %1, i només hi caben a %3. Les ocupen totes, així que no hi queda lloc per a cap altre número.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, apart from the fin in %4. Either the fin is true, or the fish clears the digit from the rest of those lines. A cell on them that sees the whole fin loses it both ways.</source>
        <translation>Fixa’t que %1 el número %2 només pot anar %3, tret de l’aleta de %4. O bé va a l’aleta, o bé el peix el descarta de la resta d’aquestes línies. En tots dos casos queda descartat de les caselles d’aquestes línies que vegin tota l’aleta.</translation>
    </message>
    <message>
        <source>The digit %1 has just two options in each of %2, and they are linked: if it is not in %3, it must be in %4. So a cell that sees %5 cannot have it.</source>
        <translation>El número %1 només té dues opcions a cada lloc (%2), i estan enllaçades: si no és a %3, ha de ser a %4. Per tant, una casella que vegi %5 no el pot tenir.</translation>
    </message>
    <message>
        <source>Strong links split the digit %1 into two colours: it is either in all of %2, or in all of %3.</source>
        <translation>Els enllaços forts divideixen el número %1 en dos colors: o és a totes les caselles de l’un (%2), o a totes les de l’altre (%3).</translation>
    </message>
    <message>
        <source>The first colour would put it twice in %1, so that colour is false.</source>
        <translation>El primer color el posaria dues vegades %1, així que aquest color és fals.</translation>
    </message>
    <message>
        <source>A cell that sees both colours cannot have it.</source>
        <translation>Una casella que vegi tots dos colors no el pot tenir.</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. So a cell that sees both %3 and %5 cannot be %6.</source>
        <translation>Si %1 és %2, %3 és %6. Si és %4, %5 és %6. Per tant, una casella que vegi %3 i %5 no pot ser %6.</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise it is %6 itself. So a cell that sees all three cannot be %6.</source>
        <translation>Si %1 és %2, %3 és %6. Si és %4, %5 és %6. Si no, ella mateixa és %6. Per tant, una casella que les vegi totes tres no pot ser %6.</translation>
    </message>
    <message>
        <source>Two groups each have one candidate to spare: %1 with %2, and %3 with %4.</source>
        <translation>Hi ha dos grups amb un sol candidat de sobres cadascun: %1 amb %2, i %3 amb %4.</translation>
    </message>
    <message>
        <source>Neither of the digits %1 can be in both groups, so each group takes one and needs all its other digits too. A cell that sees all the places left for one of these digits cannot have it.</source>
        <translation>Cap dels números %1 no pot ser en tots dos grups, així que cada grup n’agafa un i també necessita tots els seus altres candidats. Una casella que vegi totes les posicions que li queden a un d’aquests números no el pot tenir.</translation>
    </message>
    <message>
        <source>Only one group can have the digit %1, because its places in the two see each other. The other group needs all its remaining digits.</source>
        <translation>Només un grup pot tenir el número %1, perquè les seves posicions en tots dos es veuen entre elles. L’altre grup necessita tots els números que li queden.</translation>
    </message>
    <message>
        <source>So the digit %1 is in %2, and a cell that sees them all cannot have it.</source>
        <translation>Per tant, el número %1 és a %2, i una casella que les vegi totes no el pot tenir.</translation>
    </message>
    <message>
        <source>If %1 were %2, nothing would fit in %3: each of its candidates would either clash with that digit or leave nothing for %4.</source>
        <translation>Si %1 fos %2, a %3 no hi cabria res: cada candidat xocaria amb aquest número o deixaria sense opcions %4.</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each appearing twice in its row, column and box. Such a grid never has exactly one solution.</source>
        <translation>Sense els candidats addicionals de %1, cada casella buida en tindria dos, i cadascun apareixeria dues vegades a la seva fila, columna i bloc. Una graella així no té mai una única solució.</translation>
    </message>
    <message>
        <source>If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>Si a %1 només hi hagués els números %2, es podrien intercanviar i sortiria una segona solució. Aquest sudoku només en té una.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>Per tant, %1 ha de ser %2.</translation>
    </message>
    <message>
        <source>So %1 takes an extra candidate, and together with %2 uses up the digits %3 in %4.</source>
        <translation>Per tant, %1 porta un candidat addicional i, juntament amb %2, acapara els números %3 %4.</translation>
    </message>
    <message>
        <source>In %1 the digit %2 must be in %3, so the other of the two has to take an extra candidate.</source>
        <translation>Fixa’t que %1 el número %2 ha de ser a %3, així que l’altra de les dues ha de portar un candidat addicional.</translation>
    </message>
    <message>
        <source>The digit %1 must take two opposite corners, and putting it in %2 would force just that pattern.</source>
        <translation>El número %1 ha d’ocupar dos vèrtexs oposats, i si anés a %2 es formaria justament aquest patró.</translation>
    </message>
    <message>
        <source>In %1 the digit %2 fits only in these corners, so the digit %4 in %3 would force just that pattern.</source>
        <translation>Fixa’t que %1 el número %2 només cap en aquests vèrtexs, així que si %3 fos %4 es formaria justament aquest patró.</translation>
    </message>
    <message>
        <source>Strong and weak links alternate in a closed loop through %1. So each weak link has exactly one true end, and a candidate that conflicts with both its ends is false.</source>
        <translation>Els enllaços forts i febles s’alternen en un bucle tancat que passa per %1. Per tant, cada enllaç feble té exactament un extrem cert, i un candidat incompatible amb tots dos extrems és fals.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. The chain comes round to show that it is %2 after all, so the supposition is impossible.</source>
        <translation>Suposa que %1 no és %2. La cadena fa la volta i mostra que sí que és %2, així que la suposició és impossible.</translation>
    </message>
    <message>
        <source>If %1 is not %2, the chain shows that %3 is %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>Si %1 no és %2, la cadena fa que %3 sigui %4. Per tant, almenys una de les dues coses és certa, i un candidat incompatible amb totes dues és fals.</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>Suposa que %1 no és %2. Se’n dedueix alhora que %3 és %4 i que no ho és, cosa impossible.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>Suposa que %1 és %2. Se’n dedueix alhora que %3 és %4 i que no ho és, cosa impossible.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must be in %3.</source>
        <translation>El número %2 ha d’aparèixer %1, i només hi pot anar a %3.</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is %2.</source>
        <translation>En tots els casos, una cadena mostra que %1 és %2.</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is not %2.</source>
        <translation>En tots els casos, una cadena mostra que %1 no és %2.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <extracomment>The number or letter of one case of a forcing chain, and the whole sentence that opens it.</extracomment>
        <translation>Cas %1: %2</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share %4.</source>
        <translation>Si el número %1 va a %2, no pot anar a %3, perquè es repetiria %4.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each row puts it in a different column, so those columns cannot have it anywhere else.</source>
        <translation>Fixa’t que %1 el número %2 només pot anar %3. A cada fila li toca una columna diferent, així que queda descartat de la resta d’aquestes columnes.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each column puts it in a different row, so those rows cannot have it anywhere else.</source>
        <translation>Fixa’t que %1 el número %2 només pot anar %3. A cada columna li toca una fila diferent, així que queda descartat de la resta d’aquestes files.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. In every case it is in %4, which cannot have it anywhere else.</source>
        <translation>El número %2 ha d’anar %1, i només hi cap a %3. Sigui on sigui, queda %4, on ja no pot anar enlloc més.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its cages and any givens.</source>
        <translation>Aquest sudoku no té solució, així que cap pista no hi pot ajudar. Revisa’n les gàbies i els números inicials, si en té.</translation>
    </message>
    <message>
        <source>The cell %1 already sees every digit but %2.</source>
        <translation>A %1 ja han quedat descartats tots els números, tret del número %2.</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each with just two places wherever it must appear once. Such a grid never has exactly one solution.</source>
        <translation>Sense els candidats addicionals de %1, cada casella buida en tindria dos, i cadascun tindria només dues posicions allà on ha d’aparèixer una vegada. Una graella així no té mai una única solució.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, no way left to fill its cage puts %4 in %3.</source>
        <translation>Si %1 ja no és %2, no queda cap manera d’omplir la seva gàbia amb el número %4 a %3.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its rules and any givens.</source>
        <translation>Aquest sudoku no té solució, així que cap pista no hi pot ajudar. Revisa’n les regles i els números inicials, si en té.</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they see each other.</source>
        <translation>Si el número %1 és a %2, no és a %3, perquè es veuen entre elles.</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>Escriu el número %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>Remove the struck candidate(s).</source>
        <translation>
            <numerusform>Elimina el candidat ratllat.</numerusform>
            <numerusform>Elimina els candidats ratllats.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, the digit %2 is either in %3 or in %4, so those take opposite colours.</source>
        <translation>El número %2 només té dos llocs %1: %3 i %4. Per això porten colors oposats.</translation>
    </message>
    <message>
        <source>Each solid arrow joins the only two places for the digit %1 in an outlined area.</source>
        <translation>Cada fletxa contínua uneix els dos únics llocs del número %1 en una zona emmarcada.</translation>
    </message>
    <message>
        <source>If one green end is not %1, the other is, so a cell that sees both cannot be %1.</source>
        <translation>Si un extrem verd no és %1, ho és l’altre, així que una casella que els vegi tots dos no pot ser %1.</translation>
    </message>
    <message>
        <source>The ringed digits rule out everything but %1 in the yellow cell.</source>
        <translation>Els números encerclats ho descarten tot a la casella groga, tret del número %1.</translation>
    </message>
    <message>
        <source>This %1 leaves %2 just one place for its own %1: the yellow cell.</source>
        <translation>Aquest %1 només deixa un lloc per al número %1 %2: la casella groga.</translation>
    </message>
    <message>
        <source>These two %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>Aquests dos números %1 només deixen un lloc per a un altre %1 %2: la casella groga.</translation>
    </message>
    <message>
        <source>These three %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>Aquests tres números %1 només deixen un lloc per a un altre %1 %2: la casella groga.</translation>
    </message>
    <message>
        <source>The ringed %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>Els números %1 encerclats només deixen un lloc per a un altre %1 %2: la casella groga.</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. So a cell that sees both green cells cannot be %3.</source>
        <translation>Si la casella blava és %1, una de les verdes és %3. Si és %2, ho és l’altra. Per tant, una casella que vegi les dues verdes no pot ser %3.</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. Otherwise it is %3 itself. So a cell that sees all three cannot be %3.</source>
        <translation>Si la casella blava és %1, una de les verdes és %3. Si és %2, ho és l’altra. Si no, ella mateixa és %3. Per tant, una casella que les vegi totes tres no pot ser %3.</translation>
    </message>
    <message>
        <source>So one of the %1s on a diamond is true, and a cell that sees them all cannot be %1.</source>
        <translation>Per tant, algun dels %1 marcats amb un rombe és cert, i una casella que els vegi tots no pot ser %1.</translation>
    </message>
    <message>
        <source>Cells framed together are a group, which counts as one place.</source>
        <translation>Les caselles que comparteixen contorn són un grup, i compten com un sol lloc.</translation>
    </message>
    <message>
        <source>The cells %1 are a group, which counts as one option.</source>
        <translation>Les caselles %1 són un grup, i compten com una sola opció.</translation>
    </message>
    <message>
        <source>Between them, %1 have only the candidates %2, so they use them all up. Those digits can go nowhere else in %3.</source>
        <translation>En conjunt, %1 només tenen els candidats %2, així que se’ls reparteixen. Per tant, %3 aquests números no poden anar enlloc més.</translation>
    </message>
    <message>
        <source>Here %1 are each %2 or %3. If both were %2, that digit would have no place in %4. So one of them is %3, and a cell that sees both cannot be.</source>
        <translation>Aquí %1 només poden ser %2 o %3. Si totes dues fossin %2, aquest número no cabria %4. Per tant, una és %3, i una casella que les vegi totes dues no ho pot ser.</translation>
    </message>
    <message>
        <source>The blue group (%1) and the green group (%2) each have one candidate to spare.</source>
        <translation>Tant al grup blau (%1) com al verd (%2) només hi sobra un candidat.</translation>
    </message>
    <message numerus="yes">
        <source>the other marked cell(s)</source>
        <translation>
            <numerusform>l’altra casella marcada</numerusform>
            <numerusform>les altres caselles marcades</numerusform>
        </translation>
    </message>
    <message>
        <source>One way or another, %1 must be %2.</source>
        <translation>Sigui com sigui, %1 ha de ser %2.</translation>
    </message>
    <message>
        <source>Each case has its own colour and letter.</source>
        <translation>Cada cas té el seu color i la seva lletra.</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sense pistes</translation>
    </message>
    <message>
        <source>Once %1 is not %2, only %5 are left for %6, a naked pair in %7. So %3 is not %4.</source>
        <translation>Si %1 ja no és %2, només queden %5 per a %6, una parella nua %7. Per tant, %3 no és %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digits %5 fit only in %6, a hidden pair in %7. So %3 is not %4.</source>
        <translation>Si %1 ja no és %2, els números %5 només caben a %6, una parella oculta %7. Per tant, %3 no és %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7, an X-wing. So %3 is not %4.</source>
        <translation>Si %1 ja no és %2, %7 el número %5 només pot anar a %6, una ala X. Per tant, %3 no és %4.</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7. Since %3 sees them all, it is not %4.</source>
        <translation>Si %1 ja no és %2, %7 el número %5 només pot anar a %6. Com que %3 les veu totes, no és %4.</translation>
    </message>
    <message>
        <source>Only %2 and %3 fit in %1, so those take opposite colours.</source>
        <translation>A %1 només hi caben %2 i %3, així que prenen colors oposats.</translation>
    </message>
    <message>
        <source>Look at which regions stick out, and which reach in, in %1.</source>
        <translation>Mira %1 quines regions en surten i quines hi entren.</translation>
    </message>
    <message>
        <source>Colour two networks of strong links of the digit %1, starting from %2.</source>
        <translation>Acoloreix dues xarxes d’enllaços forts del número %1, començant per %2.</translation>
    </message>
    <message>
        <source>Colour strong links, in cells and between them, starting from the candidate %1 in %2.</source>
        <translation>Acoloreix els enllaços forts, dins de les caselles i entre elles, començant pel candidat %1 de %2.</translation>
    </message>
    <message>
        <source>Look at %1: a rectangle without a given.</source>
        <translation>Fixa’t en %1: un rectangle sense cap número inicial.</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for cells with the same candidates.</source>
        <translation>Fixa’t en %1 i busca %2 caselles amb els mateixos candidats.</translation>
    </message>
    <message>
        <source>Look for almost locked sets that are linked one to the next, starting from %1.</source>
        <translation>Busca conjunts gairebé bloquejats enllaçats l’un rere l’altre, començant per %1.</translation>
    </message>
    <message>
        <source>Every digit appears %1 times in %2, and as often in %3. Leave out the cells that they share, and the digits in %4 must be the same as those in %5.</source>
        <translation>Cada número surt %1 vegades %2, i les mateixes %3. Sense les caselles comunes, els números de %4 han de ser els mateixos que els de %5.</translation>
    </message>
    <message>
        <source>No %1 can go in %2, so none can go in %3.</source>
        <translation>A %2 no hi pot anar cap %1, així que tampoc a %3.</translation>
    </message>
    <message>
        <source>The digit %1 is in %2, and has just one place left on the other side.</source>
        <translation>El número %1 és a %2, i a l’altra banda només li queda un lloc.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and all its places there lie in %4. Those have room for only %3, so they cannot have it anywhere else.</source>
        <translation>Fixa’t que %1 el número %2 ha de sortir %3 vegades, i tots els seus llocs són %4. Allà només n’hi caben %3, així que no hi pot anar enlloc més.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and but for the fin in %5, all its places there lie in %4. Either the fin is true, or those have no room for the digit anywhere else. A cell in them that sees the whole fin loses it both ways.</source>
        <translation>Fixa’t que %1 el número %2 ha de sortir %3 vegades i, tret de l’aleta de %5, tots els seus llocs són %4. O bé va a l’aleta, o bé allà no cap enlloc més. En tots dos casos el perden les caselles d’allà que vegin tota l’aleta.</translation>
    </message>
    <message>
        <source>A candidate in two of the areas that need the digit would serve both, so it counts as a fin.</source>
        <translation>Un candidat que és en dues de les zones que necessiten el número serviria per a totes dues, així que compta com a aleta.</translation>
    </message>
    <message>
        <source>A candidate of the fish that would use up two of the covering areas goes too.</source>
        <translation>També cau el candidat del peix que esgotaria dues de les zones que el cobreixen.</translation>
    </message>
    <message>
        <source>Strong links make a blue and a green network of the digit %1. In each, either all the discs are true or all the diamonds.</source>
        <translation>Els enllaços forts del número %1 formen una xarxa blava i una de verda. A cadascuna, o són certs tots els cercles, o tots els rombes.</translation>
    </message>
    <message>
        <source>In %1, the blue network’s discs meet both a disc and a diamond of the green one. One of those is true, so the blue network’s discs are false.</source>
        <translation>Fixa’t que %1 els cercles de la xarxa blava coincideixen amb un cercle i amb un rombe de la verda. Un dels dos és cert, així que els cercles de la xarxa blava són falsos.</translation>
    </message>
    <message>
        <source>Discs of both networks meet in %1, so at least one network’s diamonds are true. A cell that sees a diamond of each cannot be %2.</source>
        <translation>Hi ha cercles de totes dues xarxes %1, així que els rombes d’almenys una són certs. Una casella que vegi un rombe de cada xarxa no pot ser %2.</translation>
    </message>
    <message>
        <source>Strong links make two networks of the digit %1, each with two colours. In the first, it is in all of %2, or in all of %3. In the second, it is in all of %4, or in all of %5.</source>
        <translation>Els enllaços forts del número %1 formen dues xarxes de dos colors cadascuna. A la primera, o és a totes les caselles d’un color (%2), o a les de l’altre (%3). A la segona, o a les d’un (%4), o a les de l’altre (%5).</translation>
    </message>
    <message>
        <source>In %1, the first network’s first colour meets both colours of the other, so it is false.</source>
        <translation>Fixa’t que %1 el primer color de la primera xarxa coincideix amb tots dos colors de l’altra, així que és fals.</translation>
    </message>
    <message>
        <source>The two first colours meet in %1, so one of the second colours is true. A cell that sees both of those cannot have the digit.</source>
        <translation>Els dos primers colors coincideixen %1, així que un dels segons és cert. Una casella que els vegi tots dos no pot tenir el número.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A candidate in a list: its digit and its cell.</extracomment>
        <translation>el %1 de %2</translation>
    </message>
    <message>
        <source>Strong links split these candidates into two colours. Either the first (discs) is all true, or the second (diamonds).</source>
        <translation>Els enllaços forts divideixen aquests candidats en dos colors. O és cert tot el primer (cercles), o tot el segon (rombes).</translation>
    </message>
    <message>
        <source>Strong links split some candidates into two colours, one of which is all true. The first is %1. The second is %2.</source>
        <translation>Els enllaços forts divideixen uns candidats en dos colors, un dels quals és tot cert. El primer té %1. El segon té %2.</translation>
    </message>
    <message>
        <source>A candidate that conflicts with both colours is false.</source>
        <translation>Un candidat incompatible amb tots dos colors és fals.</translation>
    </message>
    <message>
        <source>The first colour would put the digit %1 twice in %2, so that colour is false.</source>
        <translation>El primer color posaria el número %1 dues vegades %2, així que és fals.</translation>
    </message>
    <message>
        <source>The first colour would put two digits in %1, so that colour is false.</source>
        <translation>El primer color posaria dos números a %1, així que és fals.</translation>
    </message>
    <message>
        <source>The first colour would leave nothing for %1, so that colour is false.</source>
        <translation>El primer color deixaria %1 sense candidats, així que és fals.</translation>
    </message>
    <message>
        <source>The candidates of %1, where two areas cross, are %2.</source>
        <translation>Els candidats de %1, on es creuen dues zones, són %2.</translation>
    </message>
    <message>
        <source>That is only just enough for %1, so every one of these digits is used, and the rest of its area loses it.</source>
        <translation>Amb prou feines n’hi ha prou per a %1, així que tots aquests números es fan servir, i la resta de la seva zona els perd.</translation>
    </message>
    <message>
        <source>The crossing needs %1 as well, so the rest of both areas cannot have %2.</source>
        <translation>L’encreuament també necessita %1, així que a la resta de totes dues zones no hi pot anar cap %2.</translation>
    </message>
    <message>
        <source>An almost locked set has one candidate more than it has cells, so if it loses one, it needs all the others.</source>
        <translation>Un conjunt gairebé bloquejat té un candidat més que caselles, així que, si en perd un, necessita tots els altres.</translation>
    </message>
    <message>
        <source>The set at %1 has the candidates %2.</source>
        <translation>El conjunt de %1 té els candidats %2.</translation>
    </message>
    <message>
        <source>The first and the last set are green.</source>
        <translation>El primer conjunt i l’últim són verds.</translation>
    </message>
    <message>
        <source>If the first set has no %1, the links show that the last has one. So a cell that sees every %1 of both cannot be %1.</source>
        <translation>Si el primer conjunt no té cap %1, els enllaços mostren que l’últim en té un. Per tant, una casella que vegi tots els %1 de tots dos no pot ser %1.</translation>
    </message>
    <message>
        <source>The same holds for %1.</source>
        <translation>El mateix val per a %1.</translation>
    </message>
    <message>
        <source>Whether the stem, %1, is %2, one of the sets loses that digit and so needs its %3. A cell that sees every %3 of the sets cannot be %3.</source>
        <translation>La tija, %1, ha de ser %2. En cada cas, un dels conjunts perd aquell número i necessita el seu %3. Una casella que vegi tots els %3 dels conjunts no pot ser %3.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, the chain shows that the digit %3 is in %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>Si el número %1 no va a %2, la cadena mostra que el número %3 va a %4. Per tant, almenys un dels dos és cert, i un candidat incompatible amb tots dos és fals.</translation>
    </message>
    <message>
        <source>Each set lacks one of its two linked digits, so it has all its others. A cell that sees all the places of one of those cannot have it.</source>
        <translation>A cada conjunt li falta un dels dos números enllaçats, així que té tots els altres. Una casella que vegi tots els llocs d’un d’aquests no el pot tenir.</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, just %3 are left to fill those cells, so one of them is %4.</source>
        <translation>Si el número %1 no va a %2, només queden %3 per omplir aquestes caselles, així que una d’elles és %4.</translation>
    </message>
    <message>
        <source>No corner is a given. If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>Cap cantonada és un número inicial. Si a %1 només hi hagués els números %2, es podrien intercanviar i sortiria una segona solució. Aquest sudoku només en té una.</translation>
    </message>
    <message>
        <source>In %1, only %2 can fill %3, which leaves at most %4 of those digits for the crossing.</source>
        <translation>Fixa’t que %1 només %2 poden omplir %3, i d’aquests números en queden com a màxim %4 per a l’encreuament.</translation>
    </message>
    <message>
        <source>None of Nonet’s techniques makes progress here, but a search can reveal a digit in %1.</source>
        <translation>Cap tècnica del Nonet no permet avançar aquí, però una cerca pot revelar un número %1.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>El Nonet no pot llegir totes les regles d’aquest sudoku, així que no té pistes.</translation>
    </message>
    <message>
        <source>That’s it. Well spotted!</source>
        <translation>Això mateix. Ben vist!</translation>
    </message>
    <message>
        <source>The chain’s ends are green. If the %1 at its start is false, the arrows show that the %2 at its end is true. So a candidate that conflicts with both is false.</source>
        <translation>Els extrems de la cadena són verds. Si el candidat %1 de l’inici és fals, les fletxes mostren que el candidat %2 del final és cert. Per tant, un candidat incompatible amb tots dos és fals.</translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Lists every step that can be taken in each position, simplest first.</source>
        <translation>Llista tots els passos possibles a cada posició, començant pel més senzill.</translation>
    </message>
    <message>
        <source>Write one JSON object for each position.</source>
        <translation>Escriu un objecte JSON per a cada posició.</translation>
    </message>
    <message>
        <source>Write the steps in Eureka notation.</source>
        <translation>Escriu els passos en notació Eureka.</translation>
    </message>
    <message>
        <source>Leave out these techniques, joined by commas. “uniqueness” stands for its whole family.</source>
        <translation>Omet aquestes tècniques, separades per comes. «uniqueness» val per tota la família.</translation>
    </message>
    <message>
        <source>There is no technique called “%1”.</source>
        <translation>No hi ha cap tècnica anomenada «%1».</translation>
    </message>
    <message>
        <source>The puzzle has no solution, so it has no steps.</source>
        <translation>El sudoku no té solució, així que no té passos.</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>Hi ha diverses solucions, així que les notes es donen per bones.</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>No s’ha trobat cap pas.</translation>
    </message>
</context>
<context>
    <name>StrideSheet</name>
    <message>
        <source>Solve up to…</source>
        <translation>Resol fins a…</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint. A daily that sets no record does not count for your streak.</source>
        <translation>El Nonet fa tots els passos fins a un nivell, com una sola jugada i una sola pista. Un sudoku del dia que no compta com a rècord tampoc compta per a la ratxa.</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint.</source>
        <translation>El Nonet fa tots els passos fins a un nivell, com una sola jugada i una sola pista.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua jugant</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>Posa tots els únics</translation>
    </message>
    <message>
        <source>The game sets no record.</source>
        <translation>La partida no comptarà com a rècord.</translation>
    </message>
    <message>
        <source>The higher levels may finish the puzzle, and that cannot be undone.</source>
        <translation>Els nivells més alts poden acabar el sudoku, i això no es pot desfer.</translation>
    </message>
</context>
<context>
    <name>SubPage</name>
    <message>
        <source>Back</source>
        <translation>Enrere</translation>
    </message>
</context>
<context>
    <name>SumProofText</name>
    <message>
        <source>others</source>
        <translation>d’altres</translation>
    </message>
    <message>
        <source>Cell by cell, their candidates allow only %1.</source>
        <translation>Casella per casella, els seus candidats només permeten %1.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Suposem que %1 és %2.</translation>
    </message>
    <message>
        <source>Every way to the total then repeats a digit in cells that see each other.</source>
        <translation>Llavors, totes les maneres d’arribar al total repeteixen un número en caselles que es veuen.</translation>
    </message>
    <message>
        <source>Cell by cell, that leaves only %1, with a digit repeated in cells that see each other.</source>
        <translation>Casella per casella, això només deixa %1, amb un número repetit en caselles que es veuen.</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>el cercle</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>el cercle de %1</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>Per tant, %1 és %2.</translation>
    </message>
    <message>
        <source>In any order, their candidates allow only %1.</source>
        <translation>En qualsevol ordre, els seus candidats només permeten %1.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. Their candidates allow only %3.</source>
        <translation>Això deixa %2 per a %1, que es veuen entre si. Els seus candidats només permeten %3.</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>Aquí %1 és %2.</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>Aquí %1 és com a mínim %2.</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>Aquí %1 és com a màxim %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is %2.</source>
        <translation>La suma de %1 és %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is at least %2.</source>
        <translation>La suma de %1 és com a mínim %2.</translation>
    </message>
    <message>
        <source>The sum of %1 is at most %2.</source>
        <translation>La suma de %1 és com a màxim %2.</translation>
    </message>
    <message>
        <source>Cells that see each other need different digits.</source>
        <translation>Les caselles que es veuen necessiten números diferents.</translation>
    </message>
    <message>
        <source>So %1 is at most %2.</source>
        <translation>Per tant, %1 és com a màxim %2.</translation>
    </message>
    <message>
        <source>So %1 is at least %2.</source>
        <translation>Per tant, %1 és com a mínim %2.</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at least %2, so it is at most %3.</source>
        <translation>Agafa qualsevol de %1. Les caselles que s’hi sumen fan com a mínim %2, així que és com a màxim %3.</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at most %2, so it is at least %3.</source>
        <translation>Agafa qualsevol de %1. Les caselles que s’hi sumen fan com a màxim %2, així que és com a mínim %3.</translation>
    </message>
    <message>
        <source>The two cannot be equal.</source>
        <translation>Les dues parts no poden ser iguals.</translation>
    </message>
    <message>
        <source>The result would be more than %1.</source>
        <translation>El resultat seria més gran que %1.</translation>
    </message>
    <message>
        <source>The result would be less than %1.</source>
        <translation>El resultat seria més petit que %1.</translation>
    </message>
    <message>
        <source>That leaves %1 for the other %2 cells, but no %2 different digits out of %3 add up to that.</source>
        <translation>Això deixa %1 per a les altres %2 caselles, però no hi ha %2 números diferents entre %3 que sumin això.</translation>
    </message>
    <message>
        <source>That leaves %1 for the other cells, as %2.</source>
        <translation>Això deixa %1 per a les altres caselles, és a dir, %2.</translation>
    </message>
    <message>
        <source>Each of those leaves some cell without a digit.</source>
        <translation>Cada combinació deixa alguna casella sense número.</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take none.</source>
        <translation>De %1, %2 no en pot prendre cap.</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take only %3, which is too few for them.</source>
        <translation>De %1, %2 només poden prendre %3, i no n’hi ha prou per a totes.</translation>
    </message>
    <message>
        <source>Then %1 must come to %2, but the nearest that the candidates allow is %3.</source>
        <translation>Llavors, el total de %1 ha de ser %2, però el més proper que permeten els candidats és %3.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. With no digit repeated, they can only hold %3.</source>
        <translation>Això deixa %2 per a %1, que es veuen entre si. Sense repetir cap número, només poden contenir %3.</translation>
    </message>
</context>
<context>
    <name>SumText</name>
    <message>
        <source>Look at %1: it lacks just one digit.</source>
        <translation>Fixa’t en %1: només hi falta un número.</translation>
    </message>
    <message>
        <source>Look at %1: only one combination of digits makes its sum.</source>
        <translation>Fixa’t en %1: només una combinació de números en dona la suma.</translation>
    </message>
    <message>
        <source>Work out which digits can go in %1.</source>
        <translation>Esbrina quins números poden anar a %1.</translation>
    </message>
    <message>
        <source>Try to fill %1 from the candidates of its cells.</source>
        <translation>Prova d’omplir %1 amb els candidats de les seves caselles.</translation>
    </message>
    <message>
        <source>Look for a digit that %1 cannot do without.</source>
        <translation>Busca un número imprescindible per a %1.</translation>
    </message>
    <message>
        <source>Look in %1 for a digit whose places all lie in one cage.</source>
        <translation>Busca %1 un número que només pugui anar dins d’una mateixa gàbia.</translation>
    </message>
    <message>
        <source>Compare the combinations of %1 with %2.</source>
        <translation>Compara les combinacions de %1 amb %2.</translation>
    </message>
    <message>
        <source>Add up the cages that lie inside %1, and see what is left over.</source>
        <translation>Suma les gàbies que queden senceres %1 i mira què hi queda sense cobrir.</translation>
    </message>
    <message>
        <source>Add up the cages that cover %1, and see what sticks out.</source>
        <translation>Suma les gàbies que tenen caselles %1 i mira què en sobresurt.</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside %1, and compare what is left over with what sticks out.</source>
        <translation>Suma les gàbies que queden majoritàriament %1 i compara el que hi queda sense cobrir amb el que en sobresurt.</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>A les sumes, la A val 10, la B val 11, i així successivament.</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, which leaves %3 for it.</source>
        <translation>A %2 només hi queda buida %1, així que val %3.</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the only combination is %1.</source>
        <translation>Sense repetir cap número a la gàbia, l’única combinació és %1.</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the combinations are %1. No other digit can go there.</source>
        <translation>Sense repetir cap número a la gàbia, les combinacions són %1. No hi pot anar cap altre número.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. It is in %3, and a cell that sees them all cannot have it.</source>
        <translation>Els seus candidats només permeten %1, així que la gàbia ha de contenir el número %2. Aquest número va a %3, i una casella que les vegi totes no el pot tenir.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, so their cage has it there and nowhere else.</source>
        <translation>Fixa’t que %1 el número %2 només pot anar a %3, així que la gàbia l’ha de tenir en una d’aquestes caselles i en cap altra.</translation>
    </message>
    <message>
        <source>With that digit, their candidates allow only %1.</source>
        <translation>Com que aquest número hi ha de ser, els candidats només permeten %1.</translation>
    </message>
    <message>
        <source>They all see %1, which needs %2.</source>
        <translation>Cap no pot repetir un número de %1, que necessita %2.</translation>
    </message>
    <message>
        <source>Taking %1 would leave it nothing, and no other combination can use the candidates to remove.</source>
        <translation>Si fossin %1, la deixarien sense opcions, i cap altra combinació no pot fer servir els candidats que cal eliminar.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>Els números que van %1 sumen %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells and also %1, and come to %2.</source>
        <translation>Les gàbies i els números escrits cobreixen totes aquestes caselles i també %1, i sumen %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, and come to %2.</source>
        <translation>Les gàbies i els números escrits cobreixen totes aquestes caselles excepte %1, i sumen %2.</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, stick out into %2, and come to %3.</source>
        <translation>Les gàbies i els números escrits cobreixen totes aquestes caselles excepte %1, sobresurten per %2 i sumen %3.</translation>
    </message>
    <message>
        <source>Brackets take off what a cage already has outside.</source>
        <translation>Entre parèntesis es resten els números que una gàbia ja té escrits a fora.</translation>
    </message>
    <message>
        <source>So %1 = %2.</source>
        <extracomment>Two sides of an equation, such as &quot;r1c1 + r1c2&quot; and &quot;45 − 40 = 5&quot;.</extracomment>
        <translation>Per tant, %1 = %2.</translation>
    </message>
    <message>
        <source>In %1, the %2 empty cells must add up to %3.</source>
        <extracomment>The number of cells is at least 2.</extracomment>
        <translation>A %1, les %2 caselles buides han de sumar %3.</translation>
    </message>
    <message>
        <source>As a cage by itself, %1 holds the whole sum, %2.</source>
        <translation>Com que forma una gàbia tota sola, %1 val tota la suma: %2.</translation>
    </message>
    <message>
        <source>So yellow minus green is %1.</source>
        <translation>Per tant, el groc menys el verd fa %1.</translation>
    </message>
    <message>
        <source>So the yellow cell is %1.</source>
        <translation>Per tant, la casella groga val %1.</translation>
    </message>
    <message>
        <source>So the yellow cells add up to %1.</source>
        <translation>Per tant, les caselles grogues sumen %1.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. Only %3 has room for it.</source>
        <translation>Els seus candidats només permeten %1, així que la gàbia ha de contenir el número %2. Només cap a %3.</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digits %2. A cell that sees all the places for one of them cannot have it.</source>
        <translation>Els seus candidats només permeten %1, així que la gàbia ha de contenir els números %2. Una casella que vegi tots els llocs d’un d’ells no el pot tenir.</translation>
    </message>
    <message>
        <source>So the sum of %1 is %2.</source>
        <translation>Per tant, la suma de %1 és %2.</translation>
    </message>
    <message>
        <source>So %1 minus %2 is %3.</source>
        <translation>Per tant, el resultat de %1 menys %2 és %3.</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>First steps</source>
        <translation>Primers passos</translation>
    </message>
    <message>
        <source>The rules, and the last cell</source>
        <translation>Les regles i l’última casella</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Rastreig</translation>
    </message>
    <message>
        <source>Hidden and naked singles</source>
        <translation>Únics ocults i nus</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>When and how to write them</source>
        <translation>Quan i com escriure-les</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Interseccions</translation>
    </message>
    <message>
        <source>Where a box meets a line</source>
        <translation>On un bloc es creua amb una línia</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parelles</translation>
    </message>
    <message>
        <source>Two digits in two cells</source>
        <translation>Dos números en dues caselles</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Trios</translation>
    </message>
    <message>
        <source>Three digits in three cells</source>
        <translation>Tres números en tres caselles</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixos</translation>
    </message>
    <message>
        <source>X-wing and swordfish</source>
        <translation>Ala X i peix espasa</translation>
    </message>
    <message>
        <source>Strong links</source>
        <translation>Enllaços forts</translation>
    </message>
    <message>
        <source>Skyscraper, kite and empty rectangle</source>
        <translation>Gratacel, estel i rectangle buit</translation>
    </message>
    <message>
        <source>Fins</source>
        <translation>Aletes</translation>
    </message>
    <message>
        <source>Finned and sashimi fish</source>
        <translation>Peixos amb aleta i sashimi</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Ales</translation>
    </message>
    <message>
        <source>Cells with two candidates, working together</source>
        <translation>Caselles de dos candidats que fan equip</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Unicitat</translation>
    </message>
    <message>
        <source>A puzzle has only one solution</source>
        <translation>Un sudoku només té una solució</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenes</translation>
    </message>
    <message>
        <source>If not this, then that</source>
        <translation>Si no és això, és allò</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Gàbies</translation>
    </message>
    <message>
        <source>Sums, and the digits that make them</source>
        <translation>Les sumes i els números que les fan</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>La regla del 45</translation>
    </message>
    <message>
        <source>Cells left over, and cells that stick out</source>
        <translation>Caselles que sobren i caselles que sobresurten</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les regles</translation>
    </message>
    <message>
        <source>Using notes</source>
        <translation>Com fer servir les notes</translation>
    </message>
    <message>
        <source>Marks and dots</source>
        <translation>Marques i punts</translation>
    </message>
    <message>
        <source>Odd and even, X and V, and Kropki</source>
        <translation>Parells i senars, X i V, i Kropki</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Línies</translation>
    </message>
    <message>
        <source>Thermometers, whispers and renban</source>
        <translation>Termòmetres, xiuxiueigs i renban</translation>
    </message>
    <message>
        <source>Adding up</source>
        <translation>Sumes</translation>
    </message>
    <message>
        <source>Arrows, little killers and sandwiches</source>
        <translation>Fletxes, Little Killer i sandvitxos</translation>
    </message>
    <message>
        <source>More places not to repeat</source>
        <translation>Més llocs on no repetir</translation>
    </message>
    <message>
        <source>Windoku and anti-knight</source>
        <translation>Windoku i anticavall</translation>
    </message>
    <message>
        <source>Jigsaws</source>
        <translation>Sudokus irregulars</translation>
    </message>
    <message>
        <source>Regions that stick out, and regions that reach in</source>
        <translation>Regions que surten i regions que entren</translation>
    </message>
    <message>
        <source>Rarer patterns</source>
        <translation>Patrons més rars</translation>
    </message>
    <message>
        <source>Avoidable rectangles, Sue de Coq and fish with boxes</source>
        <translation>Rectangles evitables, Sue de Coq i peixos amb blocs</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>Dos colors</translation>
    </message>
    <message>
        <source>One is all true, and the other all false</source>
        <translation>L’un és tot cert, i l’altre, tot fals</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjunts gairebé bloquejats</translation>
    </message>
    <message>
        <source>Cells with one candidate to spare</source>
        <translation>Caselles amb un candidat de més</translation>
    </message>
    <message>
        <source>Larger nodes</source>
        <translation>Nodes més grans</translation>
    </message>
    <message>
        <source>Chains and loops through groups and sets</source>
        <translation>Cadenes i bucles amb grups i conjunts</translation>
    </message>
</context>
<context>
    <name>TechniqueChoice</name>
    <message>
        <source>Choose by technique</source>
        <translation>Tria per tècnica</translation>
    </message>
    <message>
        <source>The solution uses it, and the level follows from it.</source>
        <translation>El sudoku necessitarà aquesta tècnica, que en determina el nivell.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Technique (%1)</source>
        <extracomment>%1 is a level, such as Hard</extracomment>
        <translation>Tècnica (%1)</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Last cell</source>
        <translation>Última casella</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Únic ocult</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Únic nu</translation>
    </message>
    <message>
        <source>Direct pointing</source>
        <translation>Candidats apuntadors directes</translation>
    </message>
    <message>
        <source>Direct claiming</source>
        <translation>Reducció de bloc directa</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Candidats apuntadors</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Reducció de bloc</translation>
    </message>
    <message>
        <source>Direct hidden pair</source>
        <translation>Parella oculta directa</translation>
    </message>
    <message>
        <source>Direct hidden triple</source>
        <translation>Trio ocult directe</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Parella nua</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Parella oculta</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trio nu</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trio ocult</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Quartet nu</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Quartet ocult</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>Ala X (X-Wing)</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Peix espasa (Swordfish)</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>Ala X amb aleta</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Peix espasa amb aleta</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Medusa amb aleta</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratacel</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Estel de dos fils</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectangle buit</translation>
    </message>
    <message>
        <source>Grouped turbot fish</source>
        <translation>Turbot amb grups</translation>
    </message>
    <message>
        <source>Three strong links</source>
        <translation>Tres enllaços forts</translation>
    </message>
    <message>
        <source>Four strong links</source>
        <translation>Quatre enllaços forts</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Acoloriment</translation>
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
        <translation>Rectangle únic</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Bucle únic</translation>
    </message>
    <message>
        <source>Bivalue universal grave (BUG)</source>
        <translation>Tomba bivalor universal (BUG)</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectangle ocult</translation>
    </message>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>Exclusió de parella alineada</translation>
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
        <translation>Cadena d’inferències alternades</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>Bucle continu</translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation>Mètode Nishio</translation>
    </message>
    <message>
        <source>Cell forcing chain</source>
        <translation>Cadena forçada de casella</translation>
    </message>
    <message>
        <source>Region forcing chain</source>
        <translation>Cadena forçada de regió</translation>
    </message>
    <message>
        <source>Dynamic forcing chain</source>
        <translation>Cadena forçada dinàmica</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Únics</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Interseccions</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Subconjunts</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixos</translation>
    </message>
    <message>
        <source>Single-digit patterns</source>
        <translation>Patrons d’un sol número</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Ales</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Unicitat</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjunts gairebé bloquejats</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenes</translation>
    </message>
    <message>
        <source>Forcing chains</source>
        <translation>Cadenes forçades</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the one digit that is missing. Check for this whenever you write a digit.</source>
        <translation>Cada fila, columna i bloc conté cada número exactament una vegada. Quan només hi queda una casella buida, hi va l’únic número que falta. Comprova-ho cada cop que escriguis un número.</translation>
    </message>
    <message>
        <source>Pick a digit and a box that lacks it. Cross out, in your mind, the rows and columns that have the digit already. If just one cell of the box is left, the digit goes there. The same works for a row or a column.</source>
        <translation>Tria un número i un bloc on falti. Ratlla mentalment les files i les columnes que ja el tenen. Si només queda una casella del bloc, el número va allà. Això també funciona amb una fila o una columna.</translation>
    </message>
    <message>
        <source>A cell sees all the other cells of its row, column and box, and cannot repeat their digits. If it sees every digit but one, it must take that one. Look where a well-filled row, column and box meet.</source>
        <translation>Una casella veu totes les altres de la seva fila, columna i bloc, i no en pot repetir els números. Si veu tots els números menys un, ha de ser aquest. Busca on es troben una fila, una columna i un bloc ben plens.</translation>
    </message>
    <message>
        <source>If two digits fit only in the same two cells of a row, column or box, they fill those cells between them. Treat both cells as taken, and a third digit may have just one place left. Look for two digits that are blocked by the same lines.</source>
        <translation>Si dos números només caben en les mateixes dues caselles d’una fila, columna o bloc, entre tots dos les omplen. Compta-les com a ocupades i potser a un tercer número només li quedarà una posició. Busca dos números bloquejats per les mateixes línies.</translation>
    </message>
    <message>
        <source>If three digits fit only in the same three cells of a row, column or box, they fill those cells between them. Treat all three as taken, and a fourth digit may have just one place left. Look for three digits that are blocked by the same lines.</source>
        <translation>Si tres números només caben en les mateixes tres caselles d’una fila, columna o bloc, entre tots tres les omplen. Compta-les com a ocupades i potser a un quart número només li quedarà una posició. Busca tres números bloquejats per les mateixes línies.</translation>
    </message>
    <message>
        <source>Two cells of a row, column or box have the same two candidates and no others. They will use up both digits, one way round or the other, so no other cell there can have either. With full notes, look for twin cells.</source>
        <translation>Dues caselles d’una fila, columna o bloc tenen els mateixos dos candidats i cap més. Acapararan tots dos números, en un ordre o en l’altre, així que cap altra casella d’aquella fila, columna o bloc no els pot tenir. Amb totes les notes posades, busca caselles bessones.</translation>
    </message>
    <message>
        <source>Two digits have only the same two cells left in a row, column or box. They need both cells, so every other candidate in those cells can go. Look for digits that appear just twice, and compare their places.</source>
        <translation>A dos números només els queden les mateixes dues caselles en una fila, columna o bloc. Les necessiten totes dues, així que en pots eliminar tots els altres candidats. Busca números que només apareguin dues vegades i compara’n les posicions.</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have only three candidates between them, so no other cell there can have those digits. Each cell need not have all three: 12, 23 and 13 make a triple. Start from the cells with the fewest notes.</source>
        <translation>Tres caselles d’una fila, columna o bloc només tenen tres candidats entre totes, així que cap altra casella d’aquella fila, columna o bloc no pot tenir aquests números. No cal que cadascuna els tingui tots tres: 12, 23 i 13 formen un trio. Comença per les caselles amb menys notes.</translation>
    </message>
    <message>
        <source>Three digits have only the same three cells left in a row, column or box, so every other candidate in those cells can go. Each digit need not appear in all three. List the digits that have two or three places, and compare them.</source>
        <translation>A tres números només els queden les mateixes tres caselles en una fila, columna o bloc, així que en pots eliminar tots els altres candidats. No cal que cada número aparegui a totes tres. Fixa’t en els números amb dues o tres posicions i compara’ls.</translation>
    </message>
    <message>
        <source>Four cells of a row, column or box have only four candidates between them, so no other cell there can have those digits. Look where nearly all the cells are empty: with fewer, a smaller hidden subset says the same.</source>
        <translation>Quatre caselles d’una fila, columna o bloc només tenen quatre candidats entre totes, així que cap altra casella d’aquella fila, columna o bloc no pot tenir aquests números. Busca on gairebé totes les caselles siguin buides: si n’hi ha menys, un subconjunt ocult més petit diu el mateix.</translation>
    </message>
    <message>
        <source>Four digits have only the same four cells left in a row, column or box, so every other candidate in those cells can go. The remaining empty cells always form a naked subset, which is often easier to see.</source>
        <translation>A quatre números només els queden les mateixes quatre caselles en una fila, columna o bloc, així que en pots eliminar tots els altres candidats. Les altres caselles buides sempre formen un subconjunt nu, que sovint és més fàcil de veure.</translation>
    </message>
    <message>
        <source>This would be an X-wing but for an extra candidate or two in one box: the fin. Either the fin is true or the X-wing is. So remove the candidates that the X-wing would remove and that also see the whole fin.</source>
        <translation>Seria una ala X si no fos per un o dos candidats de més en un bloc: l’aleta. O l’aleta és certa, o ho és l’ala X. Per tant, elimina els candidats que l’ala X eliminaria i que a més veuen tota l’aleta.</translation>
    </message>
    <message>
        <source>This would be a swordfish but for extra candidates in one box: the fin. Either the fin is true or the swordfish is, so remove only what both would remove. When a swordfish just fails, check whether the spoilers share a box.</source>
        <translation>Seria un peix espasa si no fos per uns candidats de més en un bloc: l’aleta. O l’aleta és certa, o ho és el peix espasa, així que elimina només el que eliminarien tots dos. Quan un peix espasa falli per poc, mira si els candidats que sobren comparteixen bloc.</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each is level with the other: the base. The base can hold the digit only once, so at least one of the two tops has it. Remove the digit from cells that see both tops.</source>
        <translation>Un número té només dues posicions en cadascuna de dues línies paral·leles, i una de cada línia queda a la mateixa altura: la base. La base només el pot tenir una vegada, així que almenys un dels dos cims el té. Elimina’l de les caselles que veuen tots dos cims.</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one of each lies in the same box. The box can hold the digit only once, so at least one of the two far ends has it. Remove the digit from the cell that sees both far ends.</source>
        <translation>Un número té només dues posicions en una fila i dues en una columna, i una de cada és al mateix bloc. El bloc només el pot tenir una vegada, així que almenys un dels dos extrems llunyans el té. Elimina’l de la casella que veu tots dos extrems.</translation>
    </message>
    <message>
        <source>Two or three candidates side by side in one box can act as a single end of a strong link. Join two such links as in a kite or a skyscraper. A cell loses the digit only if it sees every candidate of both far ends.</source>
        <translation>Dos o tres candidats alineats dins d’un bloc poden fer d’un sol extrem d’un enllaç fort. Uneix dos d’aquests enllaços com en un estel o un gratacel. Una casella només perd el número si veu tots els candidats dels dos extrems llunyans.</translation>
    </message>
    <message>
        <source>Join four strong links on one digit, so that the end of each sees the start of the next. One of the two outer ends must be true, so cells that see both lose the digit. When three links lead nowhere, try adding one more at either end.</source>
        <translation>Uneix quatre enllaços forts d’un mateix número, de manera que el final de cadascun vegi l’inici del següent. Almenys un dels dos extrems ha de ser cert, així que les caselles que els veuen tots dos perden el número. Quan tres enllaços no portin enlloc, prova d’afegir-ne un altre.</translation>
    </message>
    <message>
        <source>Wherever a digit has just two places in a row, column or box, give them opposite colours, and carry on from there. One colour is all true and the other all false. A cell that sees both colours loses the digit, and a colour that sees itself is the false one.</source>
        <translation>Allà on un número tingui només dues posicions en una fila, columna o bloc, pinta-les de colors oposats i continua a partir d’aquí. Un color és tot cert i l’altre tot fals. Una casella que veu tots dos colors perd el número, i un color que es veu a si mateix és el fals.</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XY sees two pincers, XZ and YZ. Whichever digit the pivot takes, one pincer becomes Z, so cells that see both pincers lose Z. Look among the cells with two candidates for three that share three digits.</source>
        <translation>Una casella pivot amb els candidats XY veu dues pinces, XZ i YZ. Sigui quin sigui el número del pivot, una pinça serà Z, així que les caselles que veuen totes dues pinces perden Z. Entre les caselles de dos candidats, busca’n tres que comparteixin tres números.</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have four candidates between them, and a cell XZ sees all their Xs. Either that cell is Z, or it takes X away and the three cells need all their other digits, Z included. Cells that see every Z of the pattern lose Z.</source>
        <translation>Tres caselles d’una fila, columna o bloc tenen quatre candidats entre totes, i una casella XZ en veu totes les X. O aquesta casella és Z, o els pren la X i les tres caselles necessiten tots els altres números, inclosa la Z. Les caselles que veuen totes les Z del patró perden Z.</translation>
    </message>
    <message>
        <source>This is a WXYZ-wing with one more cell: four cells with five candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the four, so cells that see every Z of the pattern lose it. Start from the cell with two candidates.</source>
        <translation>És una ala WXYZ amb una casella més: quatre caselles amb cinc candidats i una casella XZ que en veu totes les X. La Z ha de ser en aquesta casella o entre les quatre, així que les caselles que veuen totes les Z del patró la perden. Comença per la casella de dos candidats.</translation>
    </message>
    <message>
        <source>This wing has five cells with six candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the five, so cells that see every Z of the pattern lose it. The five are often all but one of the empty cells of a row, column or box.</source>
        <translation>Aquesta ala té cinc caselles amb sis candidats i una casella XZ que en veu totes les X. La Z ha de ser en aquesta casella o entre les cinc, així que les caselles que veuen totes les Z del patró la perden. Sovint les cinc són totes les caselles buides d’una fila, columna o bloc menys una.</translation>
    </message>
    <message>
        <source>Two cells that do not see each other have the same two candidates, XZ. Somewhere X has only two places, each seeing one of the cells, so they cannot both be X. One of them is Z, and cells that see both lose Z.</source>
        <translation>Dues caselles que no es veuen tenen els mateixos dos candidats, XZ. En algun lloc la X té només dues posicions, i cadascuna veu una de les caselles, així que no poden ser X totes dues. Una d’elles és Z, i les caselles que les veuen totes dues perden Z.</translation>
    </message>
    <message>
        <source>List the combinations of digits that two cells could take together. Strike out any that would leave nothing for a two-candidate cell that sees them both. A candidate that survives in no combination can be removed.</source>
        <translation>Fes la llista de les combinacions de números que dues caselles podrien tenir alhora. Ratlla les que deixarien sense res una casella de dos candidats que les veu totes dues. Un candidat que no sobreviu en cap combinació es pot eliminar.</translation>
    </message>
    <message>
        <source>An almost locked set is a group of cells in a row, column or box with one candidate more than it has cells. If all the Xs of two such sets see each other, one set must do without X and use all its other digits. So a digit Z that both have is in one of them, and cells that see all their Zs lose it.</source>
        <translation>Un conjunt gairebé bloquejat (ALS) és un grup de caselles d’una fila, columna o bloc amb un candidat més que caselles. Si totes les X de dos conjunts així es veuen entre elles, un dels dos s’ha de quedar sense X i fer servir tots els altres números. Per tant, un número Z comú a tots dos és en algun d’ells, i les caselles que en veuen totes les Z el perden.</translation>
    </message>
    <message>
        <source>Four empty cells in two rows, two columns and two boxes cannot end up with just two digits: you could swap them and get a second solution. So if the puzzle has one solution, one of the corners takes some other candidate. Look for the same pair in two or three corners.</source>
        <translation>Quatre caselles buides en dues files, dues columnes i dos blocs no poden acabar amb només dos números: els podries intercanviar i tindries una segona solució. Per tant, si el sudoku té una sola solució, alguna cantonada porta un altre candidat. Busca la mateixa parella en dues o tres cantonades.</translation>
    </message>
    <message>
        <source>This is a unique rectangle stretched to six or more cells, with two in each row, column and box that it visits. If they all took the same two digits, swapping those would give a second solution. So one of the extra candidates is true. Follow a pair that appears many times.</source>
        <translation>És un rectangle únic allargat fins a sis caselles o més, amb dues a cada fila, columna i bloc per on passa. Si totes portessin els mateixos dos números, intercanviar-los donaria una segona solució. Per tant, un dels candidats addicionals és cert. Segueix una parella que aparegui moltes vegades.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, each appearing twice in its row, column and box, the puzzle would have two solutions or none. So one of the candidates that break that pattern is true. Late in a puzzle, look for a lone cell with three candidates: it takes the one that appears three times in its row.</source>
        <translation>Si cada casella buida tingués dos candidats, i cadascun aparegués dues vegades a la seva fila, columna i bloc, el sudoku tindria dues solucions o cap. Per tant, un dels candidats que trenquen aquest patró és cert. Cap al final, busca una única casella amb tres candidats: hi va el que apareix tres vegades a la seva fila.</translation>
    </message>
    <message>
        <source>Start from a corner of a possible unique rectangle that has only the pair, and look at the opposite corner. If its row and its column have one digit of the pair only inside the rectangle, it cannot take the other digit. That would force the pair into all four corners and allow a second solution.</source>
        <translation>En un possible rectangle únic, parteix d’una cantonada que només tingui la parella i mira la cantonada oposada. Si, tant a la seva fila com a la seva columna, un dels dos números només cap dins del rectangle, aquesta cantonada no pot portar l’altre. Això forçaria la parella a les quatre cantonades i permetria una segona solució.</translation>
    </message>
    <message>
        <source>A strong link says that if one candidate is false, the next is true; a weak link, that if one is true, the next is false. Alternate them on a single digit, starting and ending with a strong one. One of the two ends is true, so cells that see both lose the digit.</source>
        <translation>Un enllaç fort diu que si un candidat és fals, el següent és cert; un de feble, que si un és cert, el següent és fals. Alterna’ls amb un sol número, començant i acabant amb un de fort. Un dels dos extrems és cert, així que les caselles que els veuen tots dos perden el número.</translation>
    </message>
    <message>
        <source>Hop between cells that have two candidates, each seeing the next and sharing a digit with it. If the first is not Z, each cell forces the next, until the last becomes Z. So one end is Z, and cells that see both ends lose it.</source>
        <translation>Salta entre caselles de dos candidats, de manera que cadascuna vegi la següent i hi comparteixi un número. Si la primera no és Z, cada casella força la següent fins que l’última és Z. Per tant, un extrem és Z, i les caselles que veuen tots dos extrems la perden.</translation>
    </message>
    <message>
        <source>Alternate strong and weak links freely, within cells as well as along rows, columns and boxes. A chain that starts and ends with a strong link proves that one of its ends is true. Remove any candidate that conflicts with both ends.</source>
        <translation>Alterna lliurement enllaços forts i febles, tant dins de les caselles com al llarg de files, columnes i blocs. Una cadena que comença i acaba amb un enllaç fort demostra que un dels extrems és cert. Elimina qualsevol candidat incompatible amb tots dos extrems.</translation>
    </message>
    <message>
        <source>Suppose that a digit is in a certain cell, and follow that digit alone, placing it wherever it has one place left. If it then cannot fit in every row, column and box, the supposition was wrong. It works best for a digit with few candidates.</source>
        <translation>Suposa que un número és en una casella i segueix només aquest número, col·locant-lo allà on li quedi una sola posició. Si després hi ha alguna fila, columna o bloc on no cap, la suposició era falsa. Funciona millor amb un número que tingui pocs candidats.</translation>
    </message>
    <message>
        <source>Try each candidate of one cell in turn, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a cell with three candidates that has many strong links around it.</source>
        <translation>Prova un per un els candidats d’una casella i segueix una cadena des de cadascun. Un d’ells ha de ser cert, així que allò en què coincideixen totes les cadenes és segur. Tria una casella de tres candidats amb molts enllaços forts al voltant.</translation>
    </message>
    <message>
        <source>Try each place that a digit has in one row, column or box, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a digit with three places there.</source>
        <translation>Prova cada posició que té un número en una fila, columna o bloc i segueix una cadena des de cadascuna. Una d’elles ha de ser certa, així que allò en què coincideixen totes les cadenes és segur. Tria un número que hi tingui tres posicions.</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. It will take opposite corners of that rectangle, one in each column, so the rest of both columns cannot have it. Rows and columns can swap roles. Highlight one digit and look for lines where it appears twice.</source>
        <translation>En dues files, un número només cap a les mateixes dues columnes. Ocuparà cantonades oposades d’aquest rectangle, una a cada columna, així que la resta de totes dues columnes no el pot tenir. També funciona canviant files per columnes. Ressalta un número i busca línies on aparegui dues vegades.</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. The rows supply it to all three columns, so the rest of those columns cannot have it. Each row needs only two of the three places, and rows and columns can swap roles.</source>
        <translation>En tres files, un número només cap a les mateixes tres columnes. Les files el proporcionen a totes tres columnes, així que la resta d’aquestes columnes no el pot tenir. N’hi ha prou que cada fila tingui dues de les tres posicions, i també funciona canviant files per columnes.</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, so the rest of those columns cannot have it. Rows and columns can swap roles. Try digits that have hardly been placed yet, and lines with at most four places.</source>
        <translation>En quatre files, un número només cap a les mateixes quatre columnes, així que la resta d’aquestes columnes no el pot tenir. També funciona canviant files per columnes. Prova números que gairebé no s’hagin col·locat i línies amb quatre posicions com a màxim.</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>Última casella d’una gàbia</translation>
    </message>
    <message>
        <source>Unique combination</source>
        <translation>Combinació única</translation>
    </message>
    <message>
        <source>Innie</source>
        <translation>Casella interior (innie)</translation>
    </message>
    <message>
        <source>Outie</source>
        <translation>Casella exterior (outie)</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>Combinacions d’una gàbia</translation>
    </message>
    <message>
        <source>Cage layouts</source>
        <translation>Distribucions d’una gàbia</translation>
    </message>
    <message>
        <source>Cage pointing</source>
        <translation>Gàbia apuntadora</translation>
    </message>
    <message>
        <source>Cage claiming</source>
        <translation>Reducció de gàbia</translation>
    </message>
    <message>
        <source>Sum of innies</source>
        <translation>Suma de caselles interiors</translation>
    </message>
    <message>
        <source>Sum of outies</source>
        <translation>Suma de caselles exteriors</translation>
    </message>
    <message>
        <source>Clashing combination</source>
        <translation>Combinació incompatible</translation>
    </message>
    <message>
        <source>Innie–outie difference</source>
        <translation>Diferència entre interiors i exteriors</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>Gàbies del Killer</translation>
    </message>
    <message>
        <source>In a killer, the digits in a dashed cage add up to the number in its corner. When only one of its cells is empty, take the written digits from that sum, and what is left goes in the cell. Check the cage whenever you write a digit.</source>
        <translation>En un Killer, els números d’una gàbia puntejada sumen el total indicat a la cantonada. Quan només hi queda una casella buida, resta d’aquest total els números escrits: el que queda va a la casella. Revisa la gàbia cada vegada que escriguis un número.</translation>
    </message>
    <message>
        <source>No digit repeats in a cage, so some sums can be made in only one way. On a 9×9 board, two cells make 3 only as 1+2 and 17 only as 8+9, and three cells make 7 only as 1+2+4. Remove every other candidate from the cage. Look for very low and very high sums.</source>
        <translation>En una gàbia no es repeteix cap número, així que algunes sumes només es poden fer d’una manera. En un tauler de 9×9, dues caselles només sumen 3 amb 1+2 i 17 amb 8+9, i tres caselles només sumen 7 amb 1+2+4. Elimina de la gàbia tots els altres candidats. Busca sumes molt baixes o molt altes.</translation>
    </message>
    <message>
        <source>Every row, column and box has the same total: 45 on a 9×9 board, and 21 on a 6×6. This is the rule of 45. Add up the cages and digits that lie inside one. If a single cell is left over, the innie, it holds what is missing. Neighbouring rows, columns or boxes work together too: two make 90.</source>
        <translation>Cada fila, columna i bloc suma el mateix: 45 en un tauler de 9×9 i 21 en un de 6×6. És la regla del 45. Suma les gàbies i els números que queden del tot dins d’un d’ells. Si sobra una sola casella, la interior, hi va el que falta. També funciona amb files, columnes o blocs veïns: dos sumen 90.</translation>
    </message>
    <message>
        <source>Add up the cages that cover a row, column or box, or a few neighbouring ones. If just one of their cells sticks out, the outie, it holds whatever the cages have beyond the known total: 45 for each on a 9×9 board. Look for cages that follow the edge of a box but for one cell.</source>
        <translation>Suma les gàbies que cobreixen una fila, una columna o un bloc, o uns quants de veïns. Si només en sobresurt una casella, l’exterior, conté el que les gàbies tenen de més respecte del total conegut: 45 per fila, columna o bloc en un tauler de 9×9. Busca gàbies que segueixin la vora d’un bloc excepte per una casella.</translation>
    </message>
    <message>
        <source>A digit may be in every combination that a cage has left: three cells make 8 as 1+2+5 or 1+3+4, always with a 1. The cage must then hold it, so a cell that sees all its places in the cage cannot. Look at cages that lie within one row, column or box.</source>
        <translation>Un número pot ser a totes les combinacions que li queden a una gàbia: tres caselles sumen 8 amb 1+2+5 o 1+3+4, sempre amb un 1. Aleshores la gàbia l’ha de contenir, i una casella que en vegi totes les posicions a la gàbia no el pot tenir. Fixa’t en les gàbies que queden dins d’una fila, una columna o un bloc.</translation>
    </message>
    <message>
        <source>When two, three or four cells stick out of a row, column or box, the rule of 45 gives their sum. Remove each candidate that cannot help to make it. Take care: unlike the cells of a cage, outies that do not see each other may hold the same digit.</source>
        <translation>Quan dues, tres o quatre caselles sobresurten d’una fila, una columna o un bloc, la regla del 45 en dona la suma. Elimina els candidats que no puguin servir per fer-la. Compte: a diferència de les d’una gàbia, les caselles exteriors que no es veuen entre elles poden tenir el mateix número.</translation>
    </message>
    <message>
        <source>A combination is impossible if it would leave nothing for a cell or a cage that sees all its cells. Two cells that make 5 need 1+4 or 2+3, so a cage in the same row cannot be 2+4. Drop that combination, and remove the candidates that only it could use.</source>
        <translation>Una combinació és impossible si deixa sense opcions una casella o una gàbia que en vegi totes les caselles. Dues caselles que sumen 5 necessiten 1+4 o 2+3, així que una gàbia de la mateixa fila no pot ser 2+4. Descarta aquesta combinació i elimina els candidats que només servien per a ella.</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside a row, column or box. They may miss some of its cells and stick out into others. The rule of 45 then gives the difference between the two: an innie might be 6 more than an outie, and so at least 7. Remove each candidate that cannot give that difference.</source>
        <translation>Suma les gàbies que queden majoritàriament dins d’una fila, una columna o un bloc. Pot ser que en deixin algunes caselles sense cobrir i que sobresurtin per d’altres. La regla del 45 dona la diferència entre les unes i les altres: si una interior val 6 més que una exterior, val com a mínim 7. Elimina els candidats que no puguin donar aquesta diferència.</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves two, three or four cells over, it still gives their sum. Remove each candidate that cannot help to make it. Innies that do not see each other may hold the same digit. Very low and very high sums tell the most.</source>
        <translation>Quan la regla del 45 deixa dues, tres o quatre caselles sense cobrir, també en dona la suma. Elimina els candidats que no puguin servir per fer-la. Les caselles interiors que no es veuen entre elles poden tenir el mateix número. Les sumes molt baixes o molt altes són les més útils.</translation>
    </message>
    <message>
        <source>Variant rule</source>
        <translation>Regla de la variant</translation>
    </message>
    <message>
        <source>Other variants</source>
        <translation>Altres variants</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>Parells i senars</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Termòmetre</translation>
    </message>
    <message>
        <source>Kropki dot</source>
        <translation>Punt Kropki</translation>
    </message>
    <message>
        <source>X and V</source>
        <translation>X i V</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>Xiuxiueigs</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>Renban</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Fletxa</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>Little Killer</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>Sandvitx</translation>
    </message>
    <message>
        <source>Knight’s move</source>
        <translation>Salt de cavall</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>Regió addicional</translation>
    </message>
    <message>
        <source>Needed digit</source>
        <translation>Número imprescindible</translation>
    </message>
    <message>
        <source>Nested forcing chain</source>
        <translation>Cadena forçada imbricada</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Llei de les sobres</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>Peix Franken</translation>
    </message>
    <message>
        <source>Mutant fish</source>
        <translation>Peix mutant</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>Acoloriment múltiple</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Rectangle evitable</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>ALS-XY-wing</source>
        <translation>Ala XY de conjunts (ALS-XY-wing)</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>Cadena de conjunts (ALS)</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>Flor de la mort</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>Acoloriment 3D (3D Medusa)</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Cadena amb grups</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>Bucle amb grups</translation>
    </message>
    <message>
        <source>Chain with ALS nodes</source>
        <translation>Cadena amb nodes ALS</translation>
    </message>
    <message>
        <source>Loop with ALS nodes</source>
        <translation>Bucle amb nodes ALS</translation>
    </message>
    <message>
        <source>In a jigsaw, any few neighbouring rows or columns hold the same digits as that many regions. Take the regions that lie mostly in those lines. The cells where they stick out must hold the same digits as the cells where other regions reach in. A digit that cannot be on one side cannot be on the other.</source>
        <translation>En un sudoku irregular, unes quantes files o columnes veïnes contenen els mateixos números que el mateix nombre de regions. Tria les regions que queden gairebé senceres dins d’aquestes línies. Les caselles que en surten han de tenir els mateixos números que les caselles d’altres regions que hi entren. Un número que no pot ser en una banda tampoc pot ser a l’altra.</translation>
    </message>
    <message>
        <source>A fish may use boxes as well as lines. Take some rows and boxes, its base, whose places for a digit all lie in as many columns and boxes, its cover. The base needs the digit as often as the cover has room for it, so the rest of the cover loses it. With a fin, only cells that see the whole fin do.</source>
        <translation>Un peix pot fer servir blocs a més de línies. Tria unes files i uns blocs, la base, on tots els llocs d’un número quedin dins del mateix nombre de columnes i blocs, la coberta. La base necessita el número tantes vegades com hi cap a la coberta, així que la resta de la coberta el perd. Amb una aleta, només el perden les caselles que la veuen tota.</translation>
    </message>
    <message>
        <source>A mutant fish mixes rows, columns and boxes freely, in its base and in its cover. The count is that of any fish: the base needs the digit as often as the cover has room for it, so the rest of the cover loses it. A candidate where two parts of the base cross counts as a fin.</source>
        <translation>Un peix mutant barreja lliurement files, columnes i blocs, tant a la base com a la coberta. El compte és el de qualsevol peix: la base necessita el número tantes vegades com hi cap a la coberta, així que la resta de la coberta el perd. Un candidat on es creuen dues parts de la base compta com a aleta.</translation>
    </message>
    <message>
        <source>Colour two separate networks of one digit’s strong links, each with its own pair of colours. If a colour of one sees a colour of the other, they are not both true, so one of their opposites is: cells that see both opposites lose the digit. A colour that sees both colours of the other network is false.</source>
        <translation>Acoloreix dues xarxes separades d’enllaços forts d’un número, cadascuna amb el seu parell de colors. Si un color de l’una veu un color de l’altra, no són certs tots dos, així que ho és un dels seus oposats: les caselles que veuen tots dos oposats perden el número. Un color que veu tots dos colors de l’altra xarxa és fals.</translation>
    </message>
    <message>
        <source>The corners of a unique rectangle may be filled already, as long as none is a given: digits that you worked out could be swapped just as well. So if three corners hold A, B and A, the fourth cannot be B. If two are filled, one of the other two takes a candidate that breaks the pattern.</source>
        <translation>Les cantonades d’un rectangle únic ja poden estar plenes, sempre que cap no sigui un número inicial: els números que has deduït també es podrien intercanviar. Així, si tres cantonades tenen A, B i A, la quarta no pot ser B. Si n’hi ha dues de plenes, una de les altres dues pren un candidat que trenca el patró.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, two cells have four candidates, or three have five. A cell elsewhere in the line has just two of them, and a cell elsewhere in the box has two others. That makes as many digits as cells, and none can appear twice, so all are used. The line loses the first pair, and the box the second.</source>
        <translation>On una línia creua un bloc, dues caselles tenen quatre candidats, o tres en tenen cinc. Una altra casella de la línia només en té dos, i una altra del bloc, dos de diferents. Hi ha tants números com caselles i cap no es pot repetir, així que es fan servir tots. La línia perd el primer parell, i el bloc, el segon.</translation>
    </message>
    <message>
        <source>This is an XY-wing made of three almost locked sets. The middle set’s Xs see all those of the first, and its Ys all those of the last. It cannot do without both, so one of the outer sets loses a digit and needs all its others. Cells that see every Z of both outer sets lose Z.</source>
        <translation>És una ala XY feta de tres conjunts gairebé bloquejats. Les X del conjunt del mig veuen totes les del primer, i les seves Y, totes les de l’últim. No pot prescindir de totes dues, així que un dels conjunts dels extrems perd un número i necessita tots els altres. Les caselles que veuen totes les Z de tots dos extrems perden Z.</translation>
    </message>
    <message>
        <source>Link four or more almost locked sets, each to the next by a digit whose places in the two all see each other, and never by the same digit twice running. If the first set has no Z, each set takes a digit from the next, until the last needs its Z. Cells that see every Z of both ends lose it.</source>
        <translation>Enllaça quatre o més conjunts gairebé bloquejats, cadascun amb el següent per un número els llocs del qual es vegin tots entre ells, i mai pel mateix número dues vegades seguides. Si el primer no té cap Z, cada conjunt pren un número al següent, fins que l’últim necessita la seva Z. Les caselles que veuen totes les Z de tots dos extrems la perden.</translation>
    </message>
    <message>
        <source>Each candidate of one cell, the stem, sees all its own places in an almost locked set, a petal. Whatever the stem takes, one petal loses that digit and needs all its others. So if every petal has a Z, one of those is true, and cells that see them all lose Z.</source>
        <translation>Cada candidat d’una casella, la tija, veu tots els seus llocs en un conjunt gairebé bloquejat, un pètal. Sigui quin sigui el número de la tija, un pètal el perd i necessita tots els altres. Així, si tots els pètals tenen alguna Z, una és certa, i les caselles que les veuen totes perden Z.</translation>
    </message>
    <message>
        <source>Colour as you would one digit, but also pass through cells with two candidates, which take opposite colours. One colour is all true. A colour is false if it puts two digits in a cell, repeats a digit in a row, column or box, or leaves a cell with nothing. Otherwise, remove whatever conflicts with both colours.</source>
        <translation>Acoloreix com ho faries amb un sol número, però passa també per les caselles de dos candidats, que prenen colors oposats. Un color és tot cert. Un color és fals si posa dos números en una casella, repeteix un número en una fila, columna o bloc, o deixa una casella sense candidats. Si no, elimina el que sigui incompatible amb tots dos colors.</translation>
    </message>
    <message>
        <source>Two or three places for a digit where a line crosses a box can be one node of a chain, which is true if any of them is. If the digit has only that group and one other node in the line or the box, they are a strong link. A weak link must see the whole group. The ends work as in any chain.</source>
        <translation>Dos o tres llocs d’un número on una línia creua un bloc poden ser un sol node d’una cadena, que és cert si ho és algun d’ells. Si a la línia o al bloc el número només té aquest grup i un altre node, formen un enllaç fort. Un enllaç feble ha de veure tot el grup. Els extrems funcionen com en qualsevol cadena.</translation>
    </message>
    <message>
        <source>A chain with groups may close into a loop, just as one of single candidates does. Every weak link then has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of a weak link: for a group, that means seeing all its cells.</source>
        <translation>Una cadena amb grups es pot tancar en un bucle, igual que una de candidats sols. Llavors cada enllaç feble té exactament un extrem cert. Recorre el bucle i elimina el que sigui incompatible amb tots dos extrems d’un enllaç feble: en un grup, això vol dir veure’n totes les caselles.</translation>
    </message>
    <message>
        <source>Any two digits of an almost locked set are a strong link, since the set cannot do without both. So a chain may enter a set by ruling out all its Xs, and leave it by its Ys, one of which must then be true. A cell with two candidates is the smallest case. The ends work as in any chain.</source>
        <translation>Dos números qualssevol d’un conjunt gairebé bloquejat formen un enllaç fort, perquè el conjunt no pot prescindir de tots dos. Així, una cadena hi pot entrar descartant-ne totes les X, i sortir-ne per les Y, una de les quals ha de ser certa. Una casella de dos candidats n’és el cas més petit. Els extrems funcionen com en qualsevol cadena.</translation>
    </message>
    <message>
        <source>When a chain through almost locked sets closes into a loop, each weak link has exactly one true end, as in any loop. Each set also lacks one of its two linked digits, so it must have all its others. Cells that see all the places of one of those lose it too.</source>
        <translation>Quan una cadena que passa per conjunts gairebé bloquejats es tanca en un bucle, cada enllaç feble té exactament un extrem cert, com en qualsevol bucle. A més, a cada conjunt li falta un dels dos números enllaçats, així que ha de tenir tots els altres. Les caselles que veuen tots els llocs d’un d’aquests també el perden.</translation>
    </message>
    <message>
        <source>Make a supposition and follow it as you would solve, keeping every elimination along the way. If it ends in a contradiction it was wrong, and if every case gives the same result that result is certain. Only extreme puzzles need it.</source>
        <translation>Fes una suposició i segueix-la com si resolguessis, conservant totes les eliminacions pel camí. Si acaba en una contradicció, era falsa; si tots els casos donen el mateix resultat, aquest és segur. Només cal en els sudokus extrems.</translation>
    </message>
    <message>
        <source>Make a supposition and follow it until it stalls. Then, still inside it, suppose a second candidate. If that ends in a contradiction, strike the second candidate and carry on with the first. Each such result is a lemma. When the first supposition ends in a contradiction too, it was wrong. This is the last resort of logic, for the very hardest puzzles.</source>
        <translation>Fes una suposició i segueix-la fins que s’encalli. Després, sense sortir-ne, suposa un segon candidat. Si això acaba en una contradicció, ratlla el segon candidat i continua amb el primer. Cada resultat així és un lema. Quan la primera suposició també acaba en una contradicció, era falsa. És l’últim recurs de la lògica, per als sudokus més difícils.</translation>
    </message>
    <message>
        <source>List the sets of different digits that make a cage’s sum. Two cells make 6 as 1+5 or 2+4, so they cannot hold 3, nor anything above 5. Remove each digit that is in no combination. When you write a digit in the cage, work out the rest again.</source>
        <translation>Fes la llista dels grups de números diferents que donen la suma d’una gàbia. Dues caselles sumen 6 amb 1+5 o 2+4, així que no poden contenir el 3 ni res per sobre del 5. Elimina els números que no surten en cap combinació. Quan escriguis un número a la gàbia, torna a calcular la resta.</translation>
    </message>
    <message>
        <source>A combination counts only if its digits can be shared out among the cage’s cells. If two cells make 10 and one of them cannot be 3, the other cannot be 7. Take each candidate in turn, and remove it if the other cells cannot make up the rest. Start with small cages.</source>
        <translation>Una combinació només val si els seus números es poden repartir entre les caselles de la gàbia. Si dues caselles sumen 10 i una no pot ser 3, l’altra no pot ser 7. Prova cada candidat i elimina’l si les altres caselles no poden completar la suma. Comença per les gàbies petites.</translation>
    </message>
    <message>
        <source>A digit’s places in a row, column or box may all lie in one cage. The cage must then hold it in one of those cells. Remove it from the rest of the cage, drop the combinations that lack it, and remove the digits that only those had.</source>
        <translation>Totes les posicions d’un número en una fila, una columna o un bloc poden quedar dins d’una mateixa gàbia. Aleshores la gàbia l’ha de tenir en una d’aquestes caselles. Elimina’l de la resta de la gàbia, descarta les combinacions que no el tenen i elimina els números que només sortien en aquestes.</translation>
    </message>
    <message>
        <source>When a digit’s places in a box all lie in one row or column, they block that line just as a written digit would. Follow the line into the next boxes: it may leave the digit a single place there. You need no notes for this.</source>
        <translation>Quan totes les posicions d’un número dins d’un bloc són en una mateixa fila o columna, bloquegen aquesta línia com si el número ja hi fos escrit. Segueix la línia cap als blocs veïns: potser hi deixa una sola posició per al número. No calen notes.</translation>
    </message>
    <message>
        <source>When a digit’s places in a row or column all lie in one box, the rest of that box cannot have it. Look at the other lines through the box: one of them may have a single place left for the digit. You need no notes for this.</source>
        <translation>Quan totes les posicions d’un número en una fila o columna són dins d’un mateix bloc, la resta del bloc no el pot tenir. Mira les altres línies que travessen el bloc: potser en alguna només queda una posició per al número. No calen notes.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box may all lie in one row or column. One of them must be true, so the digit can be removed from the rest of that line. Go through the boxes one digit at a time, looking for two or three candidates in a line.</source>
        <translation>De vegades tots els candidats d’un número dins d’un bloc són en una mateixa fila o columna. Un d’ells ha de ser cert, així que pots eliminar el número de la resta de la línia. Repassa els blocs número per número i busca dos o tres candidats alineats.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a row or column may all lie in one box. The line claims the digit, so it can be removed from the rest of that box. Go through the lines one digit at a time, looking for candidates that huddle together.</source>
        <translation>De vegades tots els candidats d’un número en una fila o columna són dins d’un mateix bloc. La línia es reserva el número, així que el pots eliminar de la resta del bloc. Repassa les línies número per número i busca candidats agrupats.</translation>
    </message>
    <message>
        <source>This would be a jellyfish but for extra candidates in one box: the fin. Either the fin is true or the jellyfish is, so remove only what both would remove. The eliminations lie in the fin’s box.</source>
        <translation>Seria una medusa si no fos per uns candidats de més en un bloc: l’aleta. O l’aleta és certa, o ho és la medusa, així que elimina només el que eliminarien totes dues. Les eliminacions són al bloc de l’aleta.</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box form a strong link: if one is false, the other is true. Take two strong links, one of them in a box, with an end of each seeing the other. At least one of the far ends is true, so cells that see both lose the digit.</source>
        <translation>Les dues úniques posicions d’un número en una fila, columna o bloc formen un enllaç fort: si una és falsa, l’altra és certa. Agafa dos enllaços forts, un dins d’un bloc, de manera que un extrem de l’un vegi un extrem de l’altre. Almenys un dels altres extrems és cert, així que les caselles que els veuen tots dos perden el número.</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box lie on one row and one column, like a cross, so it is on one arm or the other. Find a line where the digit has just two places, one of them in line with an arm. The cell that is in line with the other arm and sees the other place loses the digit.</source>
        <translation>Els candidats d’un número en un bloc són en una fila i una columna, com una creu, així que és en un braç o en l’altre. Busca una línia on el número tingui només dues posicions, una d’alineada amb un braç. La casella alineada amb l’altre braç que veu l’altra posició perd el número.</translation>
    </message>
    <message>
        <source>Join three strong links on one digit, so that the end of each sees the start of the next. If the very first candidate is false, the links make the very last one true. Cells that see both lose the digit. Mark the digit’s strong links first, then try to connect them.</source>
        <translation>Uneix tres enllaços forts d’un mateix número, de manera que el final de cadascun vegi l’inici del següent. Si el primer candidat és fals, els enllaços fan cert l’últim. Les caselles que els veuen tots dos perden el número. Marca primer els enllaços forts i després mira de connectar-los.</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XYZ sees two pincers, XZ and YZ. One of the three cells must be Z, so cells that see all three lose Z. One pincer shares the pivot’s box, and the eliminations lie in that box too.</source>
        <translation>Una casella pivot amb els candidats XYZ veu dues pinces, XZ i YZ. Una de les tres caselles ha de ser Z, així que les caselles que les veuen totes tres perden Z. Una pinça és al bloc del pivot, i les eliminacions també.</translation>
    </message>
    <message>
        <source>When a chain’s last candidate conflicts with its first, the chain closes into a loop. Then every weak link in it has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of any weak link.</source>
        <translation>Quan l’últim candidat d’una cadena és incompatible amb el primer, la cadena es tanca en un bucle. Aleshores cada enllaç feble té exactament un extrem cert. Recorre el bucle i elimina tot el que sigui incompatible amb els dos extrems d’algun enllaç feble.</translation>
    </message>
</context>
<context>
    <name>TechniquesPage</name>
    <message>
        <source>Techniques for hints</source>
        <translation>Tècniques de les pistes</translation>
    </message>
    <message>
        <source>Hints, All steps and Solve up to pass over whatever you switch off. Ratings and the walkthrough do not change.</source>
        <translation>Les pistes, «Tots els passos» i «Resol fins a» ometen el que desactivis. Les puntuacions i la solució pas a pas no canvien.</translation>
    </message>
    <message>
        <source>%1 of %2 switched on</source>
        <translation>Activades: %1 de %2</translation>
    </message>
</context>
<context>
    <name>ThinScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplaçament</translation>
    </message>
</context>
<context>
    <name>TimeChart</name>
    <message>
        <source>Latest times</source>
        <translation>Últims temps</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Millor</translation>
    </message>
</context>
<context>
    <name>TodayPlace</name>
    <message>
        <source>Today</source>
        <translation>Avui</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Còpia de seguretat</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcions</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Com s’hi juga</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Quant al Nonet</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>Cada casella que triïs s’uneix a l’anterior.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Treu</translation>
    </message>
    <message>
        <source>Removes the clue in the selected cell.</source>
        <translation>Treu la condició de la casella seleccionada.</translation>
    </message>
</context>
<context>
    <name>ToolSheet</name>
    <message>
        <source>All tools</source>
        <translation>Més eines</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Mida i regles</translation>
    </message>
    <message>
        <source>Diagonals, anti-knight, Windoku and more.</source>
        <translation>Diagonals, anticavall, Windoku i més.</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: the name of this catalogue&apos;s own language, as Options offers it.</extracomment>
        <translation>Català</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>Nonet is not allowed to read %1. The file is left as it is.</source>
        <translation>El Nonet no té permís per llegir %1. El fitxer es deixa tal com està.</translation>
    </message>
    <message>
        <source>A file was damaged, so its spare copy is in use. The damaged file is kept as %1.</source>
        <translation>Un fitxer estava malmès, així que se’n fa servir la còpia de reserva. El fitxer malmès es conserva com a %1.</translation>
    </message>
    <message>
        <source>A file needs a newer version of Nonet, so its spare copy is in use. The original is kept as %1.</source>
        <translation>Un fitxer necessita una versió més nova del Nonet, així que se’n fa servir la còpia de reserva. L’original es conserva com a %1.</translation>
    </message>
    <message>
        <source>The file %1 was missing, so its spare copy is in use.</source>
        <translation>Faltava el fitxer %1, així que se’n fa servir la còpia de reserva.</translation>
    </message>
</context>
<context>
    <name>VariantLessons</name>
    <message>
        <source>A cell with a grey circle holds an odd digit: 1, 3, 5, 7 or 9. One with a grey square holds an even digit: 2, 4, 6 or 8. Remove the other kind from each. A cell with no mark may hold either.</source>
        <translation>En una casella amb un cercle gris hi va un número senar: 1, 3, 5, 7 o 9. En una amb un quadrat gris, un de parell: 2, 4, 6 o 8. Elimina de cadascuna els de l’altra mena. Una casella sense marca pot tenir-ne qualsevol.</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its round bulb to its tip. They may skip, as in 2, 3, 7. So each cell must leave room for smaller digits before it and larger ones after it: the third cell is at least 3, and the last but one at most 8.</source>
        <translation>Els números creixen al llarg d’un termòmetre, del bulb rodó fins a la punta. Poden fer salts, com a 2, 3, 7. Així, cada casella ha de deixar lloc per a números més petits abans i més grans després: la tercera és com a mínim 3, i la penúltima, com a màxim 8.</translation>
    </message>
    <message>
        <source>A white dot joins digits that differ by 1, such as 4 and 5. A black dot joins a digit and its double, such as 3 and 6. Remove each candidate that has no partner across the dot. Cells with no dot are free, unless the puzzle says that all dots are shown.</source>
        <translation>Un punt blanc uneix números que es diferencien en 1, com el 4 i el 5. Un punt negre uneix un número i el seu doble, com el 3 i el 6. Elimina els candidats que no tinguin parella a l’altra banda del punt. Les caselles sense punt són lliures, tret que el sudoku digui que hi són tots els punts.</translation>
    </message>
    <message>
        <source>The letters are Roman numerals: two cells with an X between them add up to 10, and with a V, to 5. Remove each candidate whose partner is missing from the other cell. Cells with no letter are free, unless the puzzle says that all are shown.</source>
        <translation>Les lletres són xifres romanes: dues caselles amb una X entremig sumen 10, i amb una V, 5. Elimina els candidats que no tinguin la parella a l’altra casella. Les caselles sense lletra són lliures, tret que el sudoku digui que hi són totes les lletres.</translation>
    </message>
    <message>
        <source>Neighbours along a green whisper line differ by at least 5, as in 2, 8, 1, 6. No digit is that far from 5, so a 5 cannot lie on the line. The others take turns: a low digit, from 1 to 4, and then a high one, from 6 to 9.</source>
        <translation>Els veïns d’una línia verda de xiuxiueigs es diferencien com a mínim en 5, com a 2, 8, 1, 6. Cap número no és tan lluny del 5, així que el 5 no pot anar a la línia. Els altres s’alternen: un de baix, de l’1 al 4, i després un d’alt, del 6 al 9.</translation>
    </message>
    <message>
        <source>A purple renban line holds a run of digits with no gap and no repeat, in any order, such as 5, 3, 4. So its digits stay close together: on three cells, none is more than 2 from another. Remove each candidate that fits in no possible run.</source>
        <translation>Una línia renban, de color lila, conté números seguits, sense buits ni repeticions i en qualsevol ordre, com 5, 3, 4. Per això són tots a prop: en tres caselles, cap no és a més de 2 d’un altre. Elimina els candidats que no entrin en cap sèrie possible.</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. The circle is at least the smallest sum that the arrow can make, and no cell of the arrow may be so large that the sum passes the circle.</source>
        <translation>Els números d’una fletxa sumen el número del seu cercle. Es poden repetir, si no comparteixen fila, columna ni bloc. El cercle val com a mínim la suma més petita que pot fer la fletxa, i cap casella de la fletxa no pot ser tan gran que la suma superi el cercle.</translation>
    </message>
    <message>
        <source>A number outside the board is the sum of the diagonal that its little arrow points along. Digits may repeat on it, unless they share a box. Remove each candidate that would make the sum too large, or leave it too small, whatever the other cells hold.</source>
        <translation>Un nombre fora del tauler és la suma de la diagonal que assenyala la seva fletxeta. Els números s’hi poden repetir, si no comparteixen bloc. Elimina els candidats que farien la suma massa gran o la deixarien massa petita, tinguin el que tinguin les altres caselles.</translation>
    </message>
    <message>
        <source>In each row and column, the 1 and the 9 are the crusts of a sandwich. A number outside the board is the sum of the digits between them: 9, 3, 4, 1 makes 7. The sum tells how many cells can lie between, and so where the crusts can go.</source>
        <translation>A cada fila i columna, l’1 i el 9 són les llesques d’un sandvitx. Un nombre fora del tauler és la suma dels números que hi ha entremig: 9, 3, 4, 1 fa 7. La suma indica quantes caselles hi pot haver al mig i, per tant, on poden anar les llesques.</translation>
    </message>
    <message>
        <source>In anti-knight Sudoku, cells a chess knight’s move apart cannot hold the same digit. That move is two cells one way and one across. If a digit has few places left in a row, column or box, a cell that sees them all, in a line or by that move, cannot hold it.</source>
        <translation>Al sudoku anticavall, dues caselles a un salt de cavall d’escacs no poden tenir el mateix número. El salt és de dues caselles en una direcció i una de costat. Si a un número li queden pocs llocs en una fila, columna o bloc, una casella que els vegi tots, en línia o amb aquest salt, no el pot tenir.</translation>
    </message>
    <message>
        <source>Windoku has four shaded windows. Each holds the digits 1 to 9 once, just like a box. If all of a digit’s places in a window lie in one row, column or box, the rest of that cannot hold it. The same works the other way round.</source>
        <translation>El Windoku té quatre finestres ombrejades. Cadascuna conté els números de l’1 al 9 un sol cop, com un bloc. Si tots els llocs d’un número en una finestra són en una mateixa fila, columna o bloc, queda descartat de la resta d’aquesta zona. A l’inrevés també funciona.</translation>
    </message>
    <message>
        <source>A line, an arrow or a pair of cells may need a digit, however it is filled. A renban line of five cells always has a 5, for instance. The digit is then in one of those cells, so a cell that sees all its places there cannot hold it.</source>
        <translation>Una línia, una fletxa o una parella de caselles pot necessitar un número, s’ompli com s’ompli. Per exemple, una línia renban de cinc caselles sempre té un 5. El número és, doncs, en una d’aquestes caselles, i una casella que en vegi tots els llocs no el pot tenir.</translation>
    </message>
    <message>
        <source>Setters use many more rules, and each takes candidates away before any pattern does. On this board, the digits on a line lie strictly between those in the circles at its ends. So the line has no 1 or 9, and the circles are at least 2 apart.</source>
        <translation>Els autors fan servir moltes més regles, i cadascuna descarta candidats abans que cap patró. En aquest tauler, els números d’una línia queden estrictament entre els dels cercles dels extrems. Per tant, a la línia no hi ha cap 1 ni cap 9, i els cercles es diferencien com a mínim en 2.</translation>
    </message>
    <message>
        <source>Start with the squares, which have only four digits to choose from. When you look for a digit’s place in a box, skip the marks of the wrong kind.</source>
        <translation>Comença pels quadrats, que només tenen quatre números per triar. Quan busquis el lloc d’un número en un bloc, salta’t les marques de l’altra mena.</translation>
    </message>
    <message>
        <source>Start with the longest. Walk up from the bulb, giving each cell its smallest possible digit, and then down from the tip with the largest. Do it again whenever a cell loses its smallest or largest note.</source>
        <translation>Comença pel més llarg. Puja des del bulb donant a cada casella el número més petit possible, i després baixa des de la punta amb el més gran. Repeteix-ho quan una casella perdi la nota més petita o la més gran.</translation>
    </message>
    <message>
        <source>Start with black dots, and with any dot beside a written digit. Then follow runs of dots, where each cell narrows the next.</source>
        <translation>Comença pels punts negres i pels que toquen un número escrit. Després segueix les cadenes de punts, on cada casella limita la següent.</translation>
    </message>
    <message>
        <source>Start with each V, which has only two pairs. A digit that one cell cannot hold takes its partner from the other: with no 3 on one side of an X, there is no 7 on the other.</source>
        <translation>Comença per les V, que només tenen dues parelles. Si una casella no pot tenir un número, l’altra en perd la parella: sense 3 a una banda d’una X, no hi ha 7 a l’altra.</translation>
    </message>
    <message>
        <source>Take the 5s off every line first. Then find one cell that must be low or high, and go along the line from it: low, high, low.</source>
        <translation>Primer treu els 5 de totes les línies. Després busca una casella que hagi de ser baixa o alta, i segueix la línia des d’allà: baix, alt, baix.</translation>
    </message>
    <message>
        <source>Look for a line with a digit on it, and count how far its run can reach each way. A digit that no cell of the line can hold is a wall: the whole run lies on one side of it.</source>
        <translation>Busca una línia que ja tingui un número, i compta fins on pot arribar la sèrie per cada banda. Un número que no cap en cap casella de la línia és un mur: tota la sèrie queda a un costat.</translation>
    </message>
    <message>
        <source>Start with the longest arrows. Add up the smallest digits that their cells can hold, and compare that with the circle’s largest. The difference is all that any one cell can rise.</source>
        <translation>Comença per les fletxes més llargues. Suma els números més petits que poden tenir les caselles i compara-ho amb el més gran del cercle. La diferència és tot el que pot pujar una casella.</translation>
    </message>
    <message>
        <source>Start with short diagonals, and with sums that are very low or very high for their length. Take off the written digits, and see how little or how much the empty cells can make.</source>
        <translation>Comença per les diagonals curtes i per les sumes molt baixes o molt altes per a la seva llargada. Resta’n els números escrits i mira el mínim i el màxim que poden sumar les caselles buides.</translation>
    </message>
    <message>
        <source>Find the 1s and 9s before any other digit. Start with the largest and smallest sums, and with rows and columns that have one crust already. Then work out which digits make the filling.</source>
        <translation>Busca els 1 i els 9 abans que cap altre número. Comença per les sumes més grans i més petites, i per les línies que ja tenen una llesca. Després dedueix quins números fan el farciment.</translation>
    </message>
    <message>
        <source>Light up one digit, and find a box where it has two or three places. Try each cell around that box: would the digit there take all of them away?</source>
        <translation>Ressalta un número i busca un bloc on tingui dos o tres llocs. Prova cada casella del voltant del bloc: si hi anés el número, els eliminaria tots?</translation>
    </message>
    <message>
        <source>Scan the windows whenever you scan the boxes. Light up one digit, and look at where a window overlaps a box or a line: are all its notes in the shared cells?</source>
        <translation>Repassa les finestres sempre que repassis els blocs. Ressalta un número i mira on una finestra se superposa a un bloc o a una línia: té totes les notes a les caselles compartides?</translation>
    </message>
    <message>
        <source>Take a line that lies within one row, column or box, and has few ways left to be filled. List them, and look for a digit that is in every one.</source>
        <translation>Tria una línia que quedi dins d’una fila, columna o bloc i que es pugui omplir de poques maneres. Fes-ne la llista i busca un número que surti a totes.</translation>
    </message>
    <message>
        <source>With a new rule, first ask where the smallest and largest digits can go. Then take each written digit, and each cell with few candidates, and see what it leaves for the others.</source>
        <translation>Davant d’una regla nova, pregunta’t primer on poden anar els números més petits i més grans. Després agafa cada número escrit, i cada casella amb pocs candidats, i mira què deixa per a les altres.</translation>
    </message>
    <message>
        <source>Every row, column and box has five odd digits and four even ones.</source>
        <translation>Cada fila, columna i bloc té cinc números senars i quatre de parells.</translation>
    </message>
    <message>
        <source>Once four of its cells are known to be even, the rest are odd.</source>
        <translation>Quan se sap que quatre de les seves caselles són parelles, la resta són senars.</translation>
    </message>
    <message>
        <source>A 1 can only be in the bulb, and a 9 only at the tip.</source>
        <translation>L’1 només pot anar al bulb, i el 9, només a la punta.</translation>
    </message>
    <message>
        <source>With seven cells, each has just three candidates; with eight, two.</source>
        <translation>Amb set caselles, cadascuna només té tres candidats; amb vuit, dos.</translation>
    </message>
    <message>
        <source>A black dot is 1–2, 2–4, 3–6 or 4–8, so never 5, 7 or 9.</source>
        <translation>Un punt negre és 1–2, 2–4, 3–6 o 4–8: mai 5, 7 ni 9.</translation>
    </message>
    <message>
        <source>A white dot always has one odd digit and one even.</source>
        <translation>Un punt blanc sempre té un número senar i un de parell.</translation>
    </message>
    <message>
        <source>1 and 2 may have either dot.</source>
        <translation>L’1 i el 2 poden dur qualsevol dels dos punts.</translation>
    </message>
    <message>
        <source>A V is 1+4 or 2+3.</source>
        <translation>Una V és 1+4 o 2+3.</translation>
    </message>
    <message>
        <source>An X is 1+9, 2+8, 3+7 or 4+6, so never 5.</source>
        <translation>Una X és 1+9, 2+8, 3+7 o 4+6: mai 5.</translation>
    </message>
    <message>
        <source>A 4 goes only beside a 9, and a 6 only beside a 1.</source>
        <translation>El 4 només va al costat d’un 9, i el 6, al costat d’un 1.</translation>
    </message>
    <message>
        <source>So a cell whose two neighbours see each other is not 4 or 6.</source>
        <translation>Per tant, una casella amb dos veïns que es veuen no és 4 ni 6.</translation>
    </message>
    <message>
        <source>A 1 or a 9 settles the whole run.</source>
        <translation>Un 1 o un 9 decideix tota la sèrie.</translation>
    </message>
    <message>
        <source>A line of five cells or more always has a 5.</source>
        <translation>Una línia de cinc caselles o més sempre té un 5.</translation>
    </message>
    <message>
        <source>Two cells that see each other make at least 3, and three at least 6.</source>
        <translation>Dues caselles que es veuen sumen com a mínim 3, i tres, com a mínim 6.</translation>
    </message>
    <message>
        <source>An arrow of two cells or more has no 9, and its circle is not 1.</source>
        <translation>Una fletxa de dues caselles o més no té cap 9, i el seu cercle no és 1.</translation>
    </message>
    <message>
        <source>Two cells in one box make 3 to 17, and three make 6 to 24.</source>
        <translation>Dues caselles d’un mateix bloc sumen de 3 a 17, i tres, de 6 a 24.</translation>
    </message>
    <message>
        <source>Cells in different boxes may all be 1, or all 9.</source>
        <translation>Les caselles de blocs diferents poden ser totes 1, o totes 9.</translation>
    </message>
    <message>
        <source>0 puts the 1 and the 9 side by side, and 35 at the two ends.</source>
        <translation>Amb 0, l’1 i el 9 són l’un al costat de l’altre; amb 35, als dos extrems.</translation>
    </message>
    <message>
        <source>2, 3 or 4 is a single cell.</source>
        <translation>Una suma de 2, 3 o 4 és una sola casella.</translation>
    </message>
    <message>
        <source>22 or more takes at least four cells, so the middle cell of its row or column is no crust.</source>
        <translation>Per sumar 22 o més calen almenys quatre caselles, així que la del centre de la línia no és cap llesca.</translation>
    </message>
    <message>
        <source>A digit in the middle of a box rules itself out of up to eight cells in the boxes around.</source>
        <translation>Un número al centre d’un bloc queda descartat de fins a vuit caselles dels blocs del voltant.</translation>
    </message>
    <message>
        <source>Two places side by side clear the cells two rows above and below them.</source>
        <translation>Dos llocs de costat descarten les caselles de dues files més amunt i més avall.</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and their two windows take two. So the nine unshaded cells in those rows hold 1 to 9 too, and likewise for columns.</source>
        <translation>Tres files tenen cada número tres cops, i les seves dues finestres se’n queden dos. Així, les nou caselles sense ombrejar d’aquestes files també tenen de l’1 al 9, i igual amb les columnes.</translation>
    </message>
</context>
<context>
    <name>VariantWarning</name>
    <message>
        <source>Add rules</source>
        <translation>Afegeix regles</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Juga igualment</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Sí, corregeix-ho</translation>
    </message>
</context>
<context>
    <name>WalkthroughPage</name>
    <message>
        <source>Walkthrough</source>
        <translation>Pas a pas</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Pas anterior</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step</comment>
        <translation>Següent</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lliçó</translation>
    </message>
    <message>
        <source>Start from the givens</source>
        <translation>Des dels números inicials</translation>
    </message>
    <message>
        <source>Start from my marks</source>
        <translation>Des del meu progrés</translation>
    </message>
</context>
<context>
    <name>WeekStrip</name>
    <message>
        <source>Calendar of daily puzzles</source>
        <translation>Calendari dels sudokus del dia</translation>
    </message>
    <message numerus="yes">
        <source>%n of the last seven days solved.</source>
        <translation>
            <numerusform>%n dia resolt dels últims set.</numerusform>
            <numerusform>%n dies resolts dels últims set.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Welcome to Nonet</source>
        <translation>Et donem la benvinguda</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>Quina experiència tens amb el sudoku?</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omet</translation>
    </message>
    <message>
        <source>I am new to Sudoku</source>
        <translation>No hi he jugat mai</translation>
    </message>
    <message>
        <source>Learn the rules on a small board.</source>
        <translation>Aprèn les regles en un tauler petit.</translation>
    </message>
    <message>
        <source>I play now and then</source>
        <translation>Hi jugo de tant en tant</translation>
    </message>
    <message>
        <source>I am experienced</source>
        <translation>Tinc molta experiència</translation>
    </message>
    <message>
        <source>Start with an easy puzzle.</source>
        <translation>Comença amb un sudoku fàcil.</translation>
    </message>
    <message>
        <source>Start with a hard puzzle.</source>
        <translation>Comença amb un sudoku difícil.</translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>Sudoku següent</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiat</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Comparteix</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia el resultat</translation>
    </message>
    <message>
        <source>Your result is copied. It gives away nothing of the puzzle.</source>
        <translation>S’ha copiat el resultat. No revela res del sudoku.</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Com ha anat</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetició</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Torna al curs</translation>
    </message>
</context>
<context>
    <name>nonet::AllStepsModel</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped at %n step(s)</source>
        <translation>
            <numerusform>Aturat amb %n pas</numerusform>
            <numerusform>Aturat amb %n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>Cercant: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensant…</translation>
    </message>
    <message>
        <source>One of your digits is wrong, so no step from here could be trusted.</source>
        <translation>Un dels teus números és incorrecte, així que cap pas des d’aquí seria fiable.</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>Hi ha diverses solucions, així que les notes es donen per bones.</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>No s’ha trobat cap pas.</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>Hi ha tècniques desactivades.</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>El Nonet no pot llegir totes les regles d’aquest sudoku, així que no té pistes.</translation>
    </message>
    <message>
        <source>A cell’s notes lack its true digit, so no step from here could be trusted.</source>
        <translation>A les notes d’una casella hi falta el número correcte, així que cap pas des d’aquí seria fiable.</translation>
    </message>
</context>
<context>
    <name>nonet::AnalysisPen</name>
    <message>
        <source>Next, a strong link from %1.</source>
        <translation>Ara, un enllaç fort des del candidat %1.</translation>
    </message>
    <message>
        <source>Next, a weak link from %1.</source>
        <translation>Ara, un enllaç feble des del candidat %1.</translation>
    </message>
    <message>
        <source>The selection has no candidate %1.</source>
        <translation>La selecció no té el candidat %1.</translation>
    </message>
    <message numerus="yes">
        <source>A group has at most %n cell(s).</source>
        <translation>
            <numerusform>Un grup té com a màxim %n casella.</numerusform>
            <numerusform>Un grup té com a màxim %n caselles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n link(s). Clear the links first.</source>
        <translation>
            <numerusform>Només hi cap %n enllaç. Esborra primer els enllaços.</numerusform>
            <numerusform>Només hi caben %n enllaços. Esborra primer els enllaços.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::AppModel</name>
    <message>
        <source>Open a file</source>
        <translation>Obre un fitxer</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tots els fitxers (*)</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid.</source>
        <translation>S’ha copiat com a graella de candidats.</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid. Keep its first line, which tells Nonet the rules; other programs cannot read it.</source>
        <translation>S’ha copiat com a graella de candidats. Conserva’n la primera línia, que diu les regles a Nonet; altres programes no la poden llegir.</translation>
    </message>
</context>
<context>
    <name>nonet::BackupModel</name>
    <message>
        <source>Nothing can be imported while Autosave is off. Turn it on in Options.</source>
        <translation>No es pot importar res amb el desament automàtic desactivat. Activa’l a «Opcions».</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Exporta-ho tot</translation>
    </message>
    <message>
        <source>Nonet backup</source>
        <translation>Còpia de seguretat del Nonet</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importa dades</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tots els fitxers (*)</translation>
    </message>
    <message numerus="yes">
        <source>It includes %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>Inclou %n partida que només es pot mostrar en una versió més nova del Nonet.</numerusform>
            <numerusform>Inclou %n partides que només es poden mostrar en una versió més nova del Nonet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n game(s) that cannot be read.</source>
        <translation>
            <numerusform>No inclou %n partida que no es pot llegir.</numerusform>
            <numerusform>No inclou %n partides que no es poden llegir.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BackupRestore</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>No s’ha importat res.</translation>
    </message>
    <message>
        <source>The import stopped, because Autosave is off. Import the file again to add the rest.</source>
        <translation>La importació s’ha aturat perquè el desament automàtic està desactivat. Torna a importar el fitxer per afegir-hi la resta.</translation>
    </message>
    <message>
        <source>Not everything could be stored, because the disk is full or %1 is read-only. Import the file again once that is fixed.</source>
        <translation>No s’ha pogut desar tot, perquè el disc és ple o %1 és només de lectura. Torna a importar el fitxer quan ho hagis resolt.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n finished game(s).</source>
        <translation>
            <numerusform>S’ha afegit %n partida acabada.</numerusform>
            <numerusform>S’han afegit %n partides acabades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s) in progress.</source>
        <translation>
            <numerusform>S’ha afegit %n partida en curs.</numerusform>
            <numerusform>S’han afegit %n partides en curs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had other moves here, so both versions are kept.</source>
        <translation>
            <numerusform>%n partida tenia altres jugades aquí, així que se’n conserven les dues versions.</numerusform>
            <numerusform>%n partides tenien altres jugades aquí, així que se’n conserven les dues versions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>S’ha conservat %n partida que només es pot mostrar en una versió més nova del Nonet.</numerusform>
            <numerusform>S’han conservat %n partides que només es poden mostrar en una versió més nova del Nonet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n collection(s).</source>
        <translation>
            <numerusform>S’ha afegit %n col·lecció.</numerusform>
            <numerusform>S’han afegit %n col·leccions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n option(s) that you had not chosen here.</source>
        <translation>
            <numerusform>S’ha aplicat %n opció que no havies triat aquí.</numerusform>
            <numerusform>S’han aplicat %n opcions que no havies triat aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in this backup is already here.</source>
        <translation>Tot el que hi ha en aquesta còpia de seguretat ja és aquí.</translation>
    </message>
    <message>
        <source>Added your progress in the course.</source>
        <translation>S’ha afegit el teu progrés al curs.</translation>
    </message>
    <message>
        <source>Added your drafts to the editor.</source>
        <translation>S’han afegit els teus esborranys a l’editor.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n replay(s).</source>
        <translation>
            <numerusform>S’ha afegit %n repetició de partida.</numerusform>
            <numerusform>S’han afegit %n repeticions de partides.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BoardKinds</name>
    <message>
        <source>Two or three of these rules on one board, chosen anew for each puzzle.</source>
        <translation>Dues o tres d’aquestes regles en un sol tauler, triades de nou per a cada sudoku.</translation>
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
            <numerusform>Ja no es pot sumar %1 amb %n casella.</numerusform>
            <numerusform>Ja no es pot sumar %1 amb %n caselles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n cell(s):</source>
        <translation>
            <numerusform>%1 en %n casella:</numerusform>
            <numerusform>%1 en %n caselles:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to %1.</source>
        <translation>
            <numerusform>%n casella suma %1.</numerusform>
            <numerusform>Les %n caselles sumen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to between %1 and %2.</source>
        <translation>
            <numerusform>%n casella suma entre %1 i %2.</numerusform>
            <numerusform>Les %n caselles sumen entre %1 i %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sum is %1 and %n more cell(s): between %2 and %3.</source>
        <translation>
            <numerusform>La suma és %1 més %n casella: entre %2 i %3.</numerusform>
            <numerusform>La suma és %1 més %n caselles: entre %2 i %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CandidateFilter</name>
    <message>
        <source>The framed cells have two candidates.</source>
        <translation>Les caselles emmarcades tenen dos candidats.</translation>
    </message>
    <message>
        <source>Choose a digit to see where it can go.</source>
        <translation>Tria un número per veure on pot anar.</translation>
    </message>
    <message>
        <source>The framed cells have two candidates, and %1 is one of them.</source>
        <translation>Les caselles emmarcades tenen dos candidats, i un és el número %1.</translation>
    </message>
    <message>
        <source>The framed cells can hold the digit %1.</source>
        <translation>Les caselles emmarcades poden tenir el número %1.</translation>
    </message>
</context>
<context>
    <name>nonet::CollectionModel</name>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>Aquesta col·lecció ja no és en aquest dispositiu.</translation>
    </message>
    <message>
        <source>This collection needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Aquesta col·lecció necessita una versió més nova del Nonet. Es conserva com a %1.</translation>
    </message>
    <message>
        <source>This collection is damaged. Import it again. It is kept as %1.</source>
        <translation>Aquesta col·lecció està malmesa. Torna-la a importar. Es conserva com a %1.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolt</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curs</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1, núm. %2</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>No s’ha pogut suprimir %1.</translation>
    </message>
</context>
<context>
    <name>nonet::CourseModel</name>
    <message>
        <source>You took a hint for this today</source>
        <translation>Avui hi has necessitat una pista</translation>
    </message>
    <message>
        <source>You took a hint for this yesterday</source>
        <translation>Ahir hi vas necessitar una pista</translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for this %n day(s) ago</source>
        <translation>
            <numerusform>Fa %n dia hi vas necessitar una pista</numerusform>
            <numerusform>Fa %n dies hi vas necessitar una pista</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry on where you left off</source>
        <translation>Continua on ho vas deixar</translation>
    </message>
    <message>
        <source>A good place to start</source>
        <translation>Un bon lloc per començar</translation>
    </message>
    <message>
        <source>Next in the chapter “%1”</source>
        <translation>La següent del capítol «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due</source>
        <translation>
            <numerusform>Toca repassar %n tècnica</numerusform>
            <numerusform>Toca repassar %n tècniques</numerusform>
        </translation>
    </message>
    <message>
        <source>The next review is tomorrow</source>
        <translation>El proper repàs és demà</translation>
    </message>
    <message numerus="yes">
        <source>The next review is in %n day(s)</source>
        <translation>
            <numerusform>El proper repàs és d’aquí a %n dia</numerusform>
            <numerusform>El proper repàs és d’aquí a %n dies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CourseStore</name>
    <message>
        <source>Your progress in the course is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>El teu progrés al curs està malmès o necessita una versió més nova del Nonet. Es conserva com a %1.</translation>
    </message>
    <message>
        <source>Your progress in the course cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No es pot desar el teu progrés al curs perquè el disc és ple o %1 és només de lectura.</translation>
    </message>
</context>
<context>
    <name>nonet::DailyModel</name>
    <message>
        <source>LLLL yyyy</source>
        <extracomment>A date format. LLLL is the month&apos;s name on its own, M its number and yyyy the year.</extracomment>
        <translation>LLLL &apos;del&apos; yyyy</translation>
    </message>
    <message>
        <source>In progress.</source>
        <translation>En curs.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resolt.</translation>
    </message>
    <message>
        <source>Finished after seeing the solution. For your streak, solve another level.</source>
        <translation>Acabat després de veure la solució. Perquè compti per a la ratxa, resol un altre nivell.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Resolt en %1.</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle.</source>
        <translation>Tothom juga el mateix sudoku.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Torna a jugar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>A date format: dddd is the weekday, d the day and MMMM the month&apos;s name.</extracomment>
        <translation>dddd, d MMMM</translation>
    </message>
    <message>
        <source>solution seen</source>
        <translation>solució vista</translation>
    </message>
    <message>
        <source>solved in %1</source>
        <translation>resolt en %1</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>en curs</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>uns %1 min</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle. It takes about %1 min.</source>
        <translation>Tothom té el mateix sudoku. Es resol en uns %1 min.</translation>
    </message>
    <message>
        <source>today’s variant</source>
        <translation>variant del dia</translation>
    </message>
    <message>
        <source>Everyone gets the same variant. Its level is %1.</source>
        <translation>Tothom té la mateixa variant. El nivell és %1.</translation>
    </message>
    <message>
        <source>You have solved another of this day’s puzzles.</source>
        <translation>Ja has resolt un altre sudoku d’aquest dia.</translation>
    </message>
</context>
<context>
    <name>nonet::DealModel</name>
    <message>
        <source>Automatic</source>
        <translation>Automàtica</translation>
    </message>
</context>
<context>
    <name>nonet::DebriefModel</name>
    <message>
        <source>You found by yourself: %1.</source>
        <translation>Has trobat sense ajuda: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n single(s) by yourself.</source>
        <translation>
            <numerusform>Has trobat %n únic sense ajuda.</numerusform>
            <numerusform>Has trobat %n únics sense ajuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your longest pause was %1.</source>
        <translation>La pausa més llarga ha estat de %1.</translation>
    </message>
    <message>
        <source>Your longest pause was at this step: %1.</source>
        <translation>La pausa més llarga ha estat en aquest pas: %1.</translation>
    </message>
    <message>
        <source>Your longest pause was %1 (%2).</source>
        <translation>La pausa més llarga ha estat de %1 (%2).</translation>
    </message>
    <message>
        <source>Going through your moves…</source>
        <translation>S’estan analitzant les jugades…</translation>
    </message>
    <message>
        <source>Hints showed you: %1.</source>
        <translation>Les pistes t’han mostrat: %1.</translation>
    </message>
    <message>
        <source>This game has no times for its moves.</source>
        <translation>Aquesta partida no té el temps de cada jugada.</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>Practica: %1</translation>
    </message>
    <message>
        <source>Nonet cannot read this puzzle’s rules, so it cannot name your steps.</source>
        <translation>El Nonet no pot llegir les regles d’aquest sudoku, i per això no pot identificar els teus passos.</translation>
    </message>
    <message numerus="yes">
        <source>For %n move(s), you guessed or saw several steps ahead.</source>
        <translation>
            <numerusform>En %n jugada, has provat sort o has vist uns quants passos més enllà.</numerusform>
            <numerusform>En %n jugades, has provat sort o has vist uns quants passos més enllà.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftsModel</name>
    <message>
        <source>Untitled</source>
        <translation>Sense títol</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>S’ha suprimit «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DrawnChain</name>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it cannot check the links.</source>
        <translation>El Nonet no pot llegir totes les regles d’aquest sudoku, així que no pot comprovar els enllaços.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorDraft</name>
    <message>
        <source>This puzzle cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No es pot desar aquest sudoku perquè el disc és ple o %1 és només de lectura.</translation>
    </message>
    <message>
        <source>A draft is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>Un esborrany està malmès o necessita una versió més nova del Nonet. Es conserva com a %1.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorInput</name>
    <message>
        <source>The line is finished.</source>
        <translation>La línia està acabada.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorModel</name>
    <message>
        <source>Undo brings back what you had typed.</source>
        <translation>«Desfés» recupera el que havies escrit.</translation>
    </message>
    <message>
        <source>Your earlier draft is kept under Drafts.</source>
        <translation>L’esborrany anterior es conserva a «Esborranys».</translation>
    </message>
    <message>
        <source>Undo brings back the puzzle from your photo.</source>
        <translation>«Desfés» recupera el sudoku de la foto.</translation>
    </message>
</context>
<context>
    <name>nonet::EditorVerdict</name>
    <message>
        <source>Type the givens row by row</source>
        <translation>Escriu els números fila per fila</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprovant…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sense solució</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Solució única</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Diverses solucions</translation>
    </message>
    <message>
        <source>No digit is repeated, but the grid cannot be completed.</source>
        <translation>No hi ha cap número repetit, però no es pot completar la graella.</translation>
    </message>
    <message>
        <source>The grid is complete and correct.</source>
        <translation>La graella és completa i correcta.</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>Nivell: %1.</translation>
    </message>
    <message>
        <source>Working out its level…</source>
        <translation>Calculant-ne el nivell…</translation>
    </message>
    <message numerus="yes">
        <source>Two of them differ in the %n cell(s) with small digits.</source>
        <translation>
            <numerusform>N’hi ha dues que difereixen en %n casella, amb números petits.</numerusform>
            <numerusform>N’hi ha dues que difereixen en les %n caselles amb números petits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the regions</source>
        <translation>Dibuixa les regions</translation>
    </message>
    <message>
        <source>Draw the cages</source>
        <translation>Dibuixa les gàbies</translation>
    </message>
    <message>
        <source>This board cannot work</source>
        <translation>Aquest tauler no és vàlid</translation>
    </message>
    <message>
        <source>No grid has all these sums. Check each cage.</source>
        <translation>Cap graella no compleix totes aquestes sumes. Revisa cada gàbia.</translation>
    </message>
    <message>
        <source>Go on with the cages, or type the givens.</source>
        <translation>Continua amb les gàbies o escriu els números inicials.</translation>
    </message>
    <message>
        <source>Drag over the cells of each region, or type each cell’s region number.</source>
        <translation>Arrossega per sobre de les caselles de cada regió, o escriu el número de regió de cada casella.</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>Arrossega per sobre de les caselles d’una gàbia i escriu-ne la suma.</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>Massa difícil de comprovar</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether it has one solution, but you can play it.</source>
        <translation>El Nonet no pot saber de seguida si té una sola solució, però hi pots jugar.</translation>
    </message>
    <message>
        <source>Add the first clue</source>
        <translation>Posa la primera condició</translation>
    </message>
    <message>
        <source>Nonet cannot read every rule</source>
        <translation>El Nonet no pot llegir totes les regles</translation>
    </message>
    <message>
        <source>No grid obeys all these clues together. Undo the last one, or remove another.</source>
        <translation>Cap graella no compleix totes aquestes condicions alhora. Desfés l’última o treu-ne una altra.</translation>
    </message>
    <message>
        <source>The marked cells cannot add up to the sum in the margin.</source>
        <translation>Les caselles marcades no poden sumar el nombre del marge.</translation>
    </message>
    <message>
        <source>Type the rest of the sum</source>
        <translation>Acaba d’escriure la suma</translation>
    </message>
    <message>
        <source>Choose a tool and draw on the board, or type givens. Nonet counts the solutions as you go.</source>
        <translation>Tria una eina i dibuixa al tauler, o escriu números inicials. El Nonet va comptant les solucions.</translation>
    </message>
    <message>
        <source>It cannot check this puzzle, but you can play and share it.</source>
        <translation>No pot comprovar aquest sudoku, però hi pots jugar i el pots compartir.</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>More than two givens are wrong. Compare each row with the original.</source>
        <translation>Hi ha més de dos números inicials equivocats. Compara cada fila amb l’original.</translation>
    </message>
    <message>
        <source>Nothing clashes so far. Press Play after the last given.</source>
        <translation>De moment no hi ha cap conflicte. Prem Juga després de l’últim número inicial.</translation>
    </message>
    <message>
        <source>The cursor moves on by itself. Skip leaves a cell empty, as does a keyboard’s 0 or space bar.</source>
        <translation>El cursor avança sol. «Omet» deixa una casella buida, com el 0 o l’espai d’un teclat.</translation>
    </message>
</context>
<context>
    <name>nonet::ExplainedBoard</name>
    <message>
        <source>This row has a %1 already.</source>
        <translation>Aquesta fila ja té un %1.</translation>
    </message>
    <message>
        <source>This column has a %1 already.</source>
        <translation>Aquesta columna ja té un %1.</translation>
    </message>
    <message>
        <source>This box has a %1 already.</source>
        <translation>Aquest bloc ja té un %1.</translation>
    </message>
    <message>
        <source>This cage has a %1 already.</source>
        <translation>Aquesta gàbia ja té un %1.</translation>
    </message>
    <message>
        <source>The rule forbids this cell to repeat the red %1.</source>
        <translation>La regla no permet que aquesta casella repeteixi el número %1 en vermell.</translation>
    </message>
</context>
<context>
    <name>nonet::FinishedModel</name>
    <message>
        <source>Solution seen</source>
        <translation>Solució vista</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistes</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>No es pot llegir aquesta partida</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Mira com va anar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Torna a jugar</translation>
    </message>
</context>
<context>
    <name>nonet::GameLibrary</name>
    <message>
        <source>Another program has changed this game’s save. Both versions are in Recent games.</source>
        <translation>Un altre programa ha modificat aquesta partida desada. Totes dues versions són a «Partides recents».</translation>
    </message>
</context>
<context>
    <name>nonet::GameModel</name>
    <message>
        <source>Daily</source>
        <translation>Sudoku del dia</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date: d is the day, and MMM the month&apos;s short name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Daily of %1</source>
        <translation>Sudoku del dia (%1)</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>A variant, as in Daily Thermo.</extracomment>
        <translation>%1 del dia</translation>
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
    <message>
        <source>This game has too many moves to be saved any further.</source>
        <translation>Aquesta partida té massa jugades i ja no es pot continuar desant.</translation>
    </message>
    <message>
        <source>The record of your last game is damaged, so the newest game opens. The record is kept as %1.</source>
        <translation>El registre de l’última partida està malmès, així que s’obre la més recent. El registre es conserva com a %1.</translation>
    </message>
</context>
<context>
    <name>nonet::GameView</name>
    <message>
        <source>Row %1 already has the digit %2.</source>
        <translation>La fila %1 ja té el número %2.</translation>
    </message>
    <message>
        <source>Column %1 already has the digit %2.</source>
        <translation>La columna %1 ja té el número %2.</translation>
    </message>
    <message>
        <source>This box already has the digit %1.</source>
        <translation>Aquest bloc ja té el número %1.</translation>
    </message>
    <message>
        <source>This diagonal already has the digit %1.</source>
        <translation>Aquesta diagonal ja té el número %1.</translation>
    </message>
    <message>
        <source>This region already has the digit %1.</source>
        <translation>Aquesta regió ja té el número %1.</translation>
    </message>
</context>
<context>
    <name>nonet::GuidedModel</name>
    <message>
        <source>That’s right.</source>
        <translation>Correcte.</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>Aquesta casella ja és plena. Tria’n una de buida.</translation>
    </message>
    <message>
        <source>That fits, but this step is about another cell.</source>
        <translation>Hi cap, però aquest pas tracta d’una altra casella.</translation>
    </message>
    <message>
        <source>Turn Notes on first.</source>
        <translation>Primer activa «Notes».</translation>
    </message>
    <message>
        <source>Turn Notes off first.</source>
        <translation>Primer desactiva «Notes».</translation>
    </message>
    <message>
        <source>That repeats nothing yet, but it leads to a dead end. Look for a digit that is certain.</source>
        <translation>Encara no es repeteix res, però porta a un carreró sense sortida. Busca un número que sigui segur.</translation>
    </message>
</context>
<context>
    <name>nonet::HintModel</name>
    <message>
        <source>Explain</source>
        <translation>Explica</translation>
    </message>
    <message numerus="yes">
        <source>Erase the digit(s)</source>
        <translation>
            <numerusform>Esborra’l</numerusform>
            <numerusform>Esborra’ls</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore notes</source>
        <translation>Restaura notes</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n note(s)</source>
        <translation>
            <numerusform>Treu %n nota</numerusform>
            <numerusform>Treu %n notes</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the %1</source>
        <translation>Escriu-hi un %1</translation>
    </message>
    <message>
        <source>Only techniques that you have switched off go on from here.</source>
        <translation>Des d’aquí només s’avança amb tècniques que has desactivat.</translation>
    </message>
    <message>
        <source>There is no step up to the level %1 here.</source>
        <translation>Aquí no hi ha cap pas fins al nivell %1.</translation>
    </message>
    <message>
        <source>There is no single to place.</source>
        <translation>No hi ha cap únic per posar.</translation>
    </message>
    <message numerus="yes">
        <source>Nonet took %n step(s).</source>
        <translation>
            <numerusform>El Nonet ha fet %n pas.</numerusform>
            <numerusform>El Nonet ha fet %n passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note the rest</source>
        <translation>Anota la resta</translation>
    </message>
</context>
<context>
    <name>nonet::ImportModel</name>
    <message>
        <source>This link holds no puzzle. Its options apply until you close Nonet.</source>
        <translation>Aquest enllaç no conté cap sudoku. Les seves opcions s’apliquen fins que tanquis el Nonet.</translation>
    </message>
    <message>
        <source>This collection is not saved, so it stays only until you close Nonet.</source>
        <translation>Aquesta col·lecció no s’ha desat: només la tindràs fins que tanquis el Nonet.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) skipped:</source>
        <translation>
            <numerusform>S’ha omès %n sudoku:</numerusform>
            <numerusform>S’han omès %n sudokus:</numerusform>
        </translation>
    </message>
    <message>
        <source>When you close Nonet, it will try again to save this collection.</source>
        <translation>Quan tanquis el Nonet, tornarà a provar de desar aquesta col·lecció.</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>D’una imatge</translation>
    </message>
</context>
<context>
    <name>nonet::LessonModel</name>
    <message>
        <source>There is no lesson on “%1”.</source>
        <translation>No hi ha cap lliçó sobre «%1».</translation>
    </message>
</context>
<context>
    <name>nonet::LessonProgress</name>
    <message>
        <source>Mastered</source>
        <translation>Tècnica dominada</translation>
    </message>
    <message>
        <source>In exercises: %1 found by you, %2 shown by a hint</source>
        <translation>En exercicis: %1 sense ajuda, %2 amb ajuda</translation>
    </message>
    <message>
        <source>In games: %1 found by you, %2 shown by a hint</source>
        <translation>En partides: %1 sense ajuda, %2 amb ajuda</translation>
    </message>
</context>
<context>
    <name>nonet::PictureCheck</name>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n handwritten cell(s). They were left empty.</source>
        <translation>
            <numerusform>Fila %1, columna %2: %n casella escrita a mà s’ha deixat buida.</numerusform>
            <numerusform>Fila %1, columna %2: és una de les %n escrites a mà. S’han deixat buides.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 looks handwritten, so it was left empty.</source>
        <translation>Fila %1, columna %2: sembla escrita a mà, i s’ha deixat buida.</translation>
    </message>
    <message>
        <source>Row %1, column %2 was hard to read. What does it show?</source>
        <translation>La fila %1, columna %2, no es llegeix bé. Què hi ha?</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver left it empty.</source>
        <translation>Fila %1, columna %2: semblava un %3, però el solucionador l’ha deixat buida.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) in another ink will be your entries.</source>
        <translation>
            <numerusform>%n número d’un altre color comptarà com a teu.</numerusform>
            <numerusform>%n números d’un altre color comptaran com a teus.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a killer. Its cages were not read.</source>
        <translation>Sembla un killer. Les gàbies no s’han llegit.</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle. That rule is off.</source>
        <translation>Sembla un sudoku diagonal. Falta aquesta regla.</translation>
    </message>
    <message>
        <source>This looks like a jigsaw. Its regions were not read.</source>
        <translation>Sembla un sudoku irregular. Falten les regions.</translation>
    </message>
    <message>
        <source>This looks like a variant. Only its digits were read.</source>
        <translation>Sembla una variant. Només se n’han llegit els números.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n cell(s) with marks that are not printed digits. They were left empty.</source>
        <translation>
            <numerusform>Fila %1, columna %2: %n casella amb marques que no són un número imprès s’ha deixat buida.</numerusform>
            <numerusform>Fila %1, columna %2: és una de les %n amb marques que no són números impresos. S’han deixat buides.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 showed no clear digit, so the solver guessed %3. Is that right?</source>
        <translation>Fila %1, columna %2: no es veia clar, i el solucionador suposa un %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver guessed %4. Is that right?</source>
        <translation>Fila %1, columna %2: semblava un %3, però el solucionador suposa un %4.</translation>
    </message>
</context>
<context>
    <name>nonet::Platform</name>
    <message>
        <source>Saved as %1</source>
        <translation>S’ha desat com a %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imatges</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tots els fitxers (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Tria una imatge</translation>
    </message>
</context>
<context>
    <name>nonet::PracticeModel</name>
    <message>
        <source>Choose a cell, then each digit to strike.</source>
        <translation>Tria una casella i després cada número que vulguis ratllar.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Mira %1.</translation>
    </message>
    <message>
        <source>The pattern is marked. Remove the notes that it rules out.</source>
        <translation>El patró està marcat. Elimina les notes que descarta.</translation>
    </message>
    <message>
        <source>Find a digit that is certain, and write it in.</source>
        <translation>Troba un número que sigui segur i escriu-lo.</translation>
    </message>
    <message>
        <source>That is true, but this board is here for another pattern. Keep looking.</source>
        <translation>És cert, però aquest tauler és per a un altre patró. Continua buscant.</translation>
    </message>
    <message>
        <source>The pattern is marked. Choose the cell that it solves, and write its digit.</source>
        <translation>El patró està marcat. Tria la casella que resol i escriu-hi el número.</translation>
    </message>
    <message>
        <source>Choose a cell first.</source>
        <translation>Primer tria una casella.</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>Aquesta casella ja és plena. Tria’n una de buida.</translation>
    </message>
    <message>
        <source>That’s right.</source>
        <translation>Correcte.</translation>
    </message>
    <message>
        <source>See the red cell.</source>
        <translation>Mira la casella vermella.</translation>
    </message>
    <message>
        <source>See the red cells.</source>
        <translation>Mira les caselles vermelles.</translation>
    </message>
    <message>
        <source>The yellow cell was the last empty one inside the outline, and only the %1 was missing.</source>
        <translation>La casella groga era l’última buida dins del contorn, i només hi faltava el %1.</translation>
    </message>
    <message>
        <source>Here is why, as the board stood before your %1.</source>
        <translation>Aquest és el motiu, amb el tauler tal com era abans del teu %1.</translation>
    </message>
    <message>
        <source>The proof is in the lemmas below. Open each in turn to see its links, and then mark what the proof concludes.</source>
        <translation>La demostració és als lemes de sota. Obre’ls un per un per veure’n els enllaços, i després marca’n la conclusió.</translation>
    </message>
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>No es poden desar les opcions perquè el disc és ple o %1 és només de lectura.</translation>
    </message>
    <message>
        <source>The options were damaged, and some may be back at their defaults. The file is kept as %1.</source>
        <translation>Les opcions estaven malmeses, i pot ser que algunes hagin tornat al valor per defecte. El fitxer es conserva com a %1.</translation>
    </message>
</context>
<context>
    <name>nonet::PrintModel</name>
    <message>
        <source>Printing was cancelled.</source>
        <translation>S’ha cancel·lat la impressió.</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>Creant el sudoku %1 de %2…</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>Dibuixant les pàgines…</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>Desa el PDF</translation>
    </message>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>Aquesta col·lecció ja no és en aquest dispositiu.</translation>
    </message>
    <message numerus="yes">
        <source>Too few different puzzles were found, so %n repeat(s) an earlier one in disguise. The pages say which.</source>
        <translation>
            <numerusform>S’han trobat massa pocs sudokus diferents, i %n en repeteix un d’anterior, disfressat. Les pàgines diuen quin.</numerusform>
            <numerusform>S’han trobat massa pocs sudokus diferents, i %n en repeteixen d’anteriors, disfressats. Les pàgines diuen quins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) gave no question and were left out. A worksheet needs one solution, and no mistakes.</source>
        <translation>
            <numerusform>%n sudoku no ha donat cap pregunta i s’ha omès. Una fitxa necessita una sola solució i cap error.</numerusform>
            <numerusform>%n sudokus no han donat cap pregunta i s’han omès. Una fitxa necessita una sola solució i cap error.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número inicial</numerusform>
            <numerusform>%n números inicials</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Sudoku del dia · %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Avui, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Ahir, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date: d is the day, MMM the month&apos;s short name and yyyy the year.</extracomment>
        <translation>d MMM &apos;del&apos; yyyy</translation>
    </message>
</context>
<context>
    <name>nonet::RecentModel</name>
    <message>
        <source>This game cannot be read</source>
        <translation>No es pot llegir aquesta partida</translation>
    </message>
    <message>
        <source>%1% filled</source>
        <translation>%1&#xa0;% omplert</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Al tauler</translation>
    </message>
</context>
<context>
    <name>nonet::ReplayModel</name>
    <message>
        <source>From a hint: %1</source>
        <translation>Amb una pista: %1</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>Amb una pista</translation>
    </message>
    <message>
        <source>Ahead of the logic</source>
        <translation>Encara no es deduïa</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>Not traced</source>
        <translation>Sense analitzar</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>L’inici</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Several digits at once</source>
        <translation>Diversos números alhora</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>Esborrat</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>You wrote %1 in %2.</source>
        <translation>Has escrit el número %1 a %2.</translation>
    </message>
    <message>
        <source>You ruled out %1 in %2.</source>
        <translation>Has descartat el número %1 a %2.</translation>
    </message>
    <message>
        <source>After %3, you wrote %1 in %2.</source>
        <translation>Al cap de %3, has escrit el número %1 a %2.</translation>
    </message>
    <message>
        <source>After %3, you ruled out %1 in %2.</source>
        <translation>Al cap de %3, has descartat el número %1 a %2.</translation>
    </message>
    <message>
        <source>It did not follow from the board yet: you guessed, or saw several moves ahead.</source>
        <translation>Encara no es deduïa del tauler: ho has endevinat o has previst diverses jugades.</translation>
    </message>
    <message>
        <source>That digit does not belong there.</source>
        <translation>Aquest número no hi va.</translation>
    </message>
    <message>
        <source>That was the right digit.</source>
        <translation>Era el número correcte.</translation>
    </message>
    <message>
        <source>Finding the reason would take too long.</source>
        <translation>Trobar-ne el motiu costaria massa temps.</translation>
    </message>
    <message>
        <source>It follows from an earlier step.</source>
        <translation>Es dedueix d’un pas anterior.</translation>
    </message>
    <message>
        <source>A digit</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enllaços</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinacions</translation>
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
    <message>
        <source>Some finished games need a newer version of Nonet. They are kept, but not shown.</source>
        <translation>Algunes partides acabades necessiten una versió més nova del Nonet. Es conserven, però no es mostren.</translation>
    </message>
</context>
<context>
    <name>nonet::RulesModel</name>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. It came without a solution, so your digits cannot be checked.</source>
        <translation>El Nonet no pot llegir totes les regles d’aquest sudoku, així que no hi ha pistes. No porta solució, i per tant no es poden comprovar els teus números.</translation>
    </message>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. Your digits are checked against the setter’s solution.</source>
        <translation>El Nonet no pot llegir totes les regles d’aquest sudoku, així que no hi ha pistes. Els teus números es comproven amb la solució de l’autor.</translation>
    </message>
    <message>
        <source>The link holds a drawing, and does not say what its shapes mean.</source>
        <translation>L’enllaç conté un dibuix, i no diu què signifiquen les figures.</translation>
    </message>
    <message>
        <source>Some rules are the setter’s own code, which Nonet never runs.</source>
        <translation>Algunes regles són codi de l’autor, que el Nonet no executa mai.</translation>
    </message>
    <message>
        <source>Not read: %1.</source>
        <translation>No s’ha llegit: %1.</translation>
    </message>
    <message>
        <source>The rules that Nonet can read do not lead to the setter’s one solution, so some seem to be missing.</source>
        <translation>Les regles que el Nonet pot llegir no porten a l’única solució de l’autor, així que sembla que en falta alguna.</translation>
    </message>
</context>
<context>
    <name>nonet::SetterFindings</name>
    <message>
        <source>%1 solutions</source>
        <translation>%1 solucions</translation>
    </message>
    <message>
        <source>More than %1 solutions</source>
        <translation>Més de %1 solucions</translation>
    </message>
    <message>
        <source>At least %1 solutions</source>
        <translation>Almenys %1 solucions</translation>
    </message>
    <message>
        <source>Looking for clues that could go…</source>
        <translation>S’estan buscant les condicions que sobren…</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) could go, one at a time: see the dashed marks.</source>
        <translation>
            <numerusform>Sobra %n condició. El tauler la marca amb traç discontinu.</numerusform>
            <numerusform>Es pot treure qualsevol de les %n condicions que el tauler marca amb traç discontinu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge %n clue(s).</source>
        <translation>
            <numerusform>La cerca ha arribat al límit i ha deixat %n condició per decidir.</numerusform>
            <numerusform>La cerca ha arribat al límit i ha deixat %n condicions per decidir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every clue is needed.</source>
        <translation>No sobra cap condició.</translation>
    </message>
    <message>
        <source>The search reached its limit before it had counted them all.</source>
        <translation>La cerca ha arribat al límit abans de comptar-les totes.</translation>
    </message>
    <message>
        <source>Looking for the digits that each cell can hold…</source>
        <translation>S’estan buscant els números possibles de cada casella…</translation>
    </message>
    <message>
        <source>Each small digit is in some solution. A blank cell can still hold any.</source>
        <translation>Cada número petit surt en alguna solució. Una casella en blanc encara els admet tots.</translation>
    </message>
    <message>
        <source>Each small digit is in some solution.</source>
        <translation>Cada número petit surt en alguna solució.</translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge the %n digit(s) in frames.</source>
        <translation>
            <numerusform>La cerca ha arribat al límit i ha deixat per decidir %n número, que està emmarcat.</numerusform>
            <numerusform>La cerca ha arribat al límit i ha deixat per decidir %n números, que estan emmarcats.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ShareModel</name>
    <message>
        <source>This format keeps your entries and notes.</source>
        <translation>Aquest format conserva els teus números i les notes.</translation>
    </message>
    <message>
        <source>This format keeps your entries.</source>
        <translation>Aquest format conserva els teus números.</translation>
    </message>
    <message>
        <source>This format keeps the puzzle only, without your progress.</source>
        <translation>Aquest format només conserva el sudoku, sense el teu progrés.</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Desa un fitxer</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Desa una imatge</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>This puzzle is too large for a link that Nonet can open. Choose SudokuPad, or save a file.</source>
        <translation>Aquest sudoku és massa gran per a un enllaç que el Nonet pugui obrir. Tria SudokuPad o desa un fitxer.</translation>
    </message>
    <message>
        <source>This puzzle is too large for a QR code. Copy the link instead.</source>
        <translation>Aquest sudoku és massa gran per a un codi QR. Copia’n l’enllaç.</translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsModel</name>
    <message numerus="yes">
        <source>Games finished</source>
        <translation>
            <numerusform>Partida acabada</numerusform>
            <numerusform>Partides acabades</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Millor temps</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana de temps</translation>
    </message>
    <message numerus="yes">
        <source>Hints taken</source>
        <translation>
            <numerusform>Pista usada</numerusform>
            <numerusform>Pistes usades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mistakes made</source>
        <translation>
            <numerusform>Error comès</numerusform>
            <numerusform>Errors comesos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Perfect games</source>
        <translation>
            <numerusform>Partida perfecta</numerusform>
            <numerusform>Partides perfectes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) · best %1 · median %2</source>
        <translation>
            <numerusform>%n partida · millor %1 · mediana %2</numerusform>
            <numerusform>%n partides · millor %1 · mediana %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 el dia %2</translation>
    </message>
    <message>
        <source>Your last game took %1.</source>
        <translation>L’última partida va durar %1.</translation>
    </message>
    <message>
        <source>Your last %1 games took from %2 to %3. The latest took %4.</source>
        <translation>Les últimes %1 partides van durar entre %2 i %3. La més recent, %4.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Ratxa actual</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dies</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Millor ratxa</translation>
    </message>
    <message numerus="yes">
        <source>Days solved</source>
        <translation>
            <numerusform>Dia resolt</numerusform>
            <numerusform>Dies resolts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::WalkthroughModel</name>
    <message>
        <source>Working out the steps…</source>
        <translation>Calculant els passos…</translation>
    </message>
    <message>
        <source>Nothing to walk through</source>
        <translation>No hi ha cap pas per mostrar</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolt!</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Aquest sudoku no té solució.</translation>
    </message>
    <message>
        <source>Every cell is filled in already.</source>
        <translation>Totes les caselles ja són plenes.</translation>
    </message>
    <message>
        <source>Stepping on shows the solution, so this game will set no record.</source>
        <translation>Si avances veuràs la solució, i aquesta partida no comptarà per als rècords.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Where logic cannot choose, a digit is found by search.</source>
        <translation>Aquest sudoku té diverses solucions. Quan la lògica no pot triar, es troba un número per cerca.</translation>
    </message>
    <message>
        <source>Hardest step: %1, rated %2.</source>
        <translation>Pas més difícil: %1 (puntuació: %2).</translation>
    </message>
    <message>
        <source>These steps go on from your entries and notes.</source>
        <translation>Aquests passos continuen a partir dels teus números i notes.</translation>
    </message>
    <message>
        <source>This puzzle has rules that Nonet cannot read, so it cannot explain the steps.</source>
        <translation>Aquest sudoku té regles que el Nonet no pot llegir, de manera que no en pot explicar els passos.</translation>
    </message>
    <message>
        <source>Its rating is at least %1.</source>
        <translation>La seva dificultat és com a mínim %1.</translation>
    </message>
    <message>
        <source>This puzzle is beyond Nonet’s techniques. Where they run out, a digit is found by search.</source>
        <translation>Aquest sudoku supera les tècniques del Nonet. Quan s’esgoten, es troba un número per cerca.</translation>
    </message>
</context>
<context>
    <name>nonet::WinModel</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dies</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>seguits</translation>
    </message>
    <message>
        <source>starts a streak</source>
        <translation>comença la ratxa</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>is typical</source>
        <translation>és l’habitual</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Primer resolt</translation>
    </message>
    <message>
        <source>at this level</source>
        <translation>d’aquest nivell</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nou rècord</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>%1 menys</translation>
    </message>
    <message>
        <source>is your best</source>
        <translation>és el teu rècord</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resolt en %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolt!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Acabat</translation>
    </message>
    <message>
        <source>You saw the solution, so this game sets no record.</source>
        <translation>Com que has vist la solució, aquesta partida no compta per als rècords.</translation>
    </message>
    <message>
        <source>Hints: %1 · Mistakes: %2</source>
        <translation>Pistes: %1 · Errors: %2</translation>
    </message>
    <message>
        <source>Nonet daily %1</source>
        <translation>Nonet, sudoku del dia %1</translation>
    </message>
    <message>
        <source>Nonet Sudoku</source>
        <translation>Sudoku del Nonet</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Acabat en %1</translation>
    </message>
    <message>
        <source>Nonet could not check your answer.</source>
        <translation>El Nonet no ha pogut comprovar la teva resposta.</translation>
    </message>
</context>
</TS>
