<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.nonet.Nonet</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Nonet</name>
  <summary>Play, solve and learn Sudoku</summary>
  <summary xml:lang="ca">Juga al sudoku, resol-lo i aprèn-ne les tècniques</summary>
  <summary xml:lang="es">Juega al sudoku, resuélvelo y aprende sus técnicas</summary>
  <summary xml:lang="zh_CN">玩数独、解数独、学数独</summary>
  <description>
    <p>Nonet is a Sudoku game, solver and tutor. It deals puzzles at six levels, from beginner to extreme, and its
      hints show where to look, then why, and only then the digit.</p>
    <p xml:lang="ca">El Nonet és un joc de sudokus que també els resol i t’ensenya a fer-ho. Té sis nivells, de
      principiant a extrem, i les pistes et diuen on mirar, després per què, i només al final el número.</p>
    <p xml:lang="es">Nonet es un juego de sudokus que también los resuelve y te enseña a hacerlo. Tiene seis niveles,
      de principiante a extremo, y las pistas te dicen dónde mirar, luego por qué, y solo al final el número.</p>
    <p xml:lang="zh_CN">Nonet 集数独游戏、求解与教学于一体。题目共分六级难度；提示先告诉你看哪里，再说明原因，最后才给出数字。</p>
    <p>Boards come in five sizes, from 4×4 to 16×16. Besides classic Sudoku there are diagonal, jigsaw and killer
      puzzles, all with the same tutor.</p>
    <p xml:lang="ca">Hi ha taulers de cinc mides, de 4×4 a 16×16. A més del sudoku clàssic, pots jugar al diagonal, a
      l’irregular i al Killer, tots amb pistes explicades.</p>
    <p xml:lang="es">Hay tableros de cinco tamaños, de 4×4 a 16×16. Además del sudoku clásico, puedes jugar al diagonal,
      al irregular y al Killer, todos con pistas explicadas.</p>
    <p xml:lang="zh_CN">盘面有 4×4 到 16×16 五种尺寸。除标准数独外，还有对角线数独、锯齿数独和杀手数独，同样配有提示和讲解。</p>
    <p>Play by mouse, touch or keyboard, with notes and unlimited undo. Open and share puzzles as files or links, or
      print them. There are no ads, no account and no network access.</p>
    <p xml:lang="ca">Juga amb el ratolí, el dit o el teclat, pren notes i desfés sense límit. Obre i comparteix
      sudokus com a fitxers o enllaços, o imprimeix-los. Sense anuncis, sense compte i sense accés a la xarxa.</p>
    <p xml:lang="es">Juega con el ratón, el dedo o el teclado, toma notas y deshaz sin límite. Abre y comparte sudokus
      como archivos o enlaces, o imprímelos. Sin anuncios, sin cuenta y sin acceso a la red.</p>
    <p xml:lang="zh_CN">支持鼠标、触屏和键盘操作，可记笔记，可无限撤销。题目可通过文件或链接打开和分享，也可以打印。无广告，无需账号，不联网。</p>
  </description>
  <developer id="org.nonet">
    <name>The Nonet authors</name>
  </developer>
  <developer_name>The Nonet authors</developer_name>
  <launchable type="desktop-id">org.nonet.Nonet.desktop</launchable>
  <provides>
    <binary>nonet</binary>
    <binary>nonet-cli</binary>
    <mediatype>application/x-sudoku</mediatype>
    <mediatype>application/x-opensudoku</mediatype>
    <mediatype>application/x-ksudoku</mediatype>
  </provides>
  <languages>
    <lang>ca</lang>
    <lang>en</lang>
    <lang>es</lang>
    <lang>zh_CN</lang>
  </languages>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
