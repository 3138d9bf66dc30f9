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
    <!-- Scheme programs have the better claim to this one. -->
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
</mime-info>
