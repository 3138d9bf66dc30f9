<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="ca">Sudoku</comment>
    <comment xml:lang="es">Sudoku</comment>
    <comment xml:lang="zh_CN">数独题目</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.nonet.Nonet"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <!-- Scheme programs and SketchUp models have the better claims to these. -->
    <glob pattern="*.skp" weight="40"/>
    <glob pattern="*.ss" weight="40"/>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku collection</comment>
    <comment xml:lang="ca">Col·lecció de l’OpenSudoku</comment>
    <comment xml:lang="es">Colección de OpenSudoku</comment>
    <comment xml:lang="zh_CN">OpenSudoku 题集</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.nonet.Nonet"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-ksudoku">
    <comment>KSudoku game</comment>
    <comment xml:lang="ca">Partida del KSudoku</comment>
    <comment xml:lang="es">Partida de KSudoku</comment>
    <comment xml:lang="zh_CN">KSudoku 游戏</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.nonet.Nonet"/>
    <glob pattern="*.ksudoku"/>
  </mime-type>
</mime-info>
