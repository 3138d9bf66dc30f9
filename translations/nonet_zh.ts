<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BoardText</name>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>极难</translation>
    </message>
</context>
<context>
    <name>BookFile</name>
    <message>
        <source>There are no puzzles to print.</source>
        <translation>没有可打印的题目。</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>已取消打印。</translation>
    </message>
    <message>
        <source>The pages could not be drawn.</source>
        <translation>无法绘制页面。</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>BookPainter</name>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>Scan a puzzle&apos;s code to play it in Nonet.</source>
        <translation>扫描题目旁的二维码，即可在 Nonet 中作答。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>已取消出题。</translation>
    </message>
    <message>
        <source>The number of clues must be between 0 and the number of cells.</source>
        <translation>已知数的个数必须介于 0 和单元格总数之间。</translation>
    </message>
    <message>
        <source>That number of clues cannot be laid out with that symmetry. Change either of them.</source>
        <translation>这个已知数个数无法按所选的对称方式排列，请更改其中一项。</translation>
    </message>
    <message>
        <source>A puzzle with so few clues has several solutions, so it has no level. Ask for more clues.</source>
        <translation>已知数这么少的题目有多个解，因此无法评定难度。请增加已知数。</translation>
    </message>
    <message>
        <source>That technique is too hard for that level. Choose a higher level.</source>
        <translation>该技巧超出了所选难度，请选择更高的难度。</translation>
    </message>
    <message>
        <source>This board cannot be filled within the rules.</source>
        <translation>这个盘面无法按规则填满。</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another number of clues, level or symmetry.</source>
        <translation>未找到符合条件的题目，这样的题目极为罕见或不存在。请尝试其他已知数个数、难度或对称方式。</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>90° 旋转对称</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Diagonal mirror</source>
        <translation>对角线对称</translation>
    </message>
    <message>
        <source>Puzzles with so many clues are hardly ever that difficult. Ask for fewer clues or a lower level.</source>
        <translation>已知数这么多的题目几乎达不到这个难度。请减少已知数或降低难度。</translation>
    </message>
</context>
<context>
    <name>LinkText</name>
    <message>
        <source>The link is longer than %1 KiB, so it was not read.</source>
        <translation>链接超过 %1 KiB，因此未读取。</translation>
    </message>
    <message>
        <source>Parameter “%1” was ignored: it holds no digits.</source>
        <translation>已忽略参数“%1”：其中没有数字。</translation>
    </message>
    <message>
        <source>The number of givens in parameter “%1” was ignored: it must be from 0 to %2.</source>
        <translation>已忽略参数“%1”中的已知数个数：必须在 0 到 %2 之间。</translation>
    </message>
    <message>
        <source>The seconds in parameter “%1” were ignored: they must be from 0 to %2.</source>
        <translation>已忽略参数“%1”中的秒数：必须在 0 到 %2 之间。</translation>
    </message>
    <message>
        <source>The options in parameter “%1” are damaged and were ignored.</source>
        <translation>参数“%1”中的选项已损坏，已忽略。</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” is damaged and was ignored.</source>
        <translation>参数“%1”中的题目已损坏，已忽略。</translation>
    </message>
    <message>
        <source>The progress in parameter “%1” is damaged and was ignored.</source>
        <translation>参数“%1”中的进度已损坏，已忽略。</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit in a row, column or box.</source>
        <translation>参数“%1”中的题目在同一行、列或宫中有重复数字。</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>A saved game needs a newer version of Nonet. It is kept as %1.</source>
        <translation>有一个存档需要更新版本的 Nonet，已保留为 %1。</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened. It is kept as %1.</source>
        <translation>有一个存档已损坏，无法打开，已保留为 %1。</translation>
    </message>
    <message>
        <source>The game cannot be saved, because the disk is full or %1 is read-only. You can keep playing.</source>
        <translation>无法保存对局：磁盘已满，或 %1 为只读。你可以继续玩。</translation>
    </message>
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>无法保存选项：磁盘已满，或 %1 为只读。</translation>
    </message>
</context>
<context>
    <name>nonet::ResultLog</name>
    <message>
        <source>The result cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>无法保存成绩：磁盘已满，或 %1 为只读。</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s) in %1 cannot be read. The others are safe.</source>
        <translation>
            <numerusform>%1 中有 %n 局已完成的对局无法读取，其余对局完好。</numerusform>
        </translation>
    </message>
</context>
</TS>
