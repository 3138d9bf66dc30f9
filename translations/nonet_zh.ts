<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>集游戏、求解与教学于一体的数独应用。</translation>
    </message>
    <message>
        <source>Free software</source>
        <translation>自由软件</translation>
    </message>
    <message>
        <source>Nonet is under the MIT licence. It is built with Qt, under the GNU LGPL version 3, and Project Nayuki’s QR Code generator, under the MIT licence.</source>
        <translation>Nonet 采用 MIT 许可证，基于 Qt（GNU LGPL 第 3 版）和 Project Nayuki 的二维码生成器（MIT 许可证）构建。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>致谢</translation>
    </message>
    <message>
        <source>The link format and the options come from Yasminoku, by Joan Alba Maldonado; Nonet shares no code with it. Ratings follow SukakuExplainer’s scale. The translations are model-written.</source>
        <translation>链接格式和选项源自 Joan Alba Maldonado 的 Yasminoku，Nonet 未使用其任何代码。难度评分采用 SukakuExplainer 的标准。译文由语言模型撰写。</translation>
    </message>
    <message>
        <source>Nonet’s source is under the MIT licence. This site includes Qt for WebAssembly, so as a whole it is under the GNU GPL version 3. It also uses Project Nayuki’s QR Code generator, under the MIT licence, and the fonts Inter and Noto, under the SIL Open Font License.</source>
        <translation>Nonet 的源代码采用 MIT 许可证。本网站包含 Qt for WebAssembly，因此整体采用 GNU GPL 第 3 版。它还使用了 Project Nayuki 的二维码生成器（MIT 许可证）以及 Inter 和 Noto 字体（SIL 开放字体许可证）。</translation>
    </message>
    <message>
        <source>It has no ads, no account and no network. Your games stay on this device, and in its backup if you keep one.</source>
        <translation>无广告，无需账号，不联网。你的游戏只保存在本设备及其备份（如已开启）中。</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Fill all notes</source>
        <translation>补全笔记</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>数字优先</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Corner notes</source>
        <translation>角标</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>涂色</translation>
    </message>
    <message>
        <source>Drop bookmark</source>
        <translation>移除书签</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>设书签</translation>
    </message>
    <message>
        <source>Back to bookmark</source>
        <translation>回到书签</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近的游戏</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>录入题目</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>逐步讲解</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>自动笔记</translation>
    </message>
    <message>
        <source>Reveal…</source>
        <translation>揭晓…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Corners</source>
        <extracomment>Short for Corner notes: nine letters at most.</extracomment>
        <translation>角标</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <comment>short</comment>
        <extracomment>Nine letters at most.</extracomment>
        <translation>书签</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Short for Back to bookmark: nine letters at most.</extracomment>
        <translation>回书签</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>填入所有唯一数</translation>
    </message>
    <message>
        <source>Solve up to…</source>
        <translation>解到指定难度…</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>Short for All steps: nine letters at most.</extracomment>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Restarted. Undo brings your work back.</source>
        <translation>已重新开始。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>AllStepsPanel</name>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Go on searching</source>
        <translation>继续查找</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>停止查找</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>提示所用技巧</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show the mistake</source>
        <translation>显示错误</translation>
    </message>
</context>
<context>
    <name>AnalysisActions</name>
    <message>
        <source>Colour candidates</source>
        <translation>候选数着色</translation>
    </message>
    <message>
        <source>Marker</source>
        <extracomment>Short for Colour candidates, as with a highlighter pen: nine letters at most.</extracomment>
        <translation>荧光笔</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>下一种颜色</translation>
    </message>
    <message>
        <source>Previous colour</source>
        <translation>上一种颜色</translation>
    </message>
    <message>
        <source>Clear colours</source>
        <translation>清除颜色</translation>
    </message>
    <message>
        <source>Draw links</source>
        <translation>画连线</translation>
    </message>
    <message>
        <source>Links</source>
        <comment>of a chain</comment>
        <extracomment>Short for Draw links: nine letters at most.</extracomment>
        <translation>连线</translation>
    </message>
    <message>
        <source>Strong or weak</source>
        <translation>强链或弱链</translation>
    </message>
    <message>
        <source>Next: strong</source>
        <translation>下一条：强</translation>
    </message>
    <message>
        <source>Next: weak</source>
        <translation>下一条：弱</translation>
    </message>
    <message>
        <source>Apply the chain</source>
        <translation>应用这条链</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Clear links</source>
        <translation>清除连线</translation>
    </message>
</context>
<context>
    <name>AnalysisCard</name>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>Choose a cell and then a digit to colour that candidate. A mouse can click it directly.</source>
        <translation>先选单元格再选数字，即可为该候选数着色。用鼠标可直接点击它。</translation>
    </message>
    <message>
        <source>For each candidate of the chain, choose its cell and then its digit. A mouse can click it directly.</source>
        <translation>对链上的每个候选数，先选单元格再选数字。用鼠标可直接点击它。</translation>
    </message>
</context>
<context>
    <name>AnswerPages</name>
    <message>
        <source>In the pattern, or true</source>
        <translation>属于结构，或为真</translation>
    </message>
    <message>
        <source>False, or the second colour</source>
        <translation>为假，或第二种颜色</translation>
    </message>
    <message>
        <source>A fin, or an extra digit</source>
        <translation>鳍，或额外数字</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Strong link</source>
        <translation>强链</translation>
    </message>
    <message>
        <source>Weak link</source>
        <translation>弱链</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>填入</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 不能是“%2”。可选值：%3。</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>This backup needs a newer version of Nonet.</source>
        <translation>此备份需要更新版本的 Nonet。</translation>
    </message>
    <message>
        <source>This backup is damaged or cut short.</source>
        <translation>此备份已损坏或不完整。</translation>
    </message>
    <message>
        <source>This file is not a Nonet backup.</source>
        <translation>此文件不是 Nonet 备份。</translation>
    </message>
    <message>
        <source>This backup is damaged: a part of it is missing.</source>
        <translation>此备份已损坏：缺少部分内容。</translation>
    </message>
    <message>
        <source>This backup is damaged: finished game %1 cannot be read.</source>
        <translation>此备份已损坏：无法读取第 %1 局已完成的游戏。</translation>
    </message>
    <message>
        <source>This backup is damaged: game in progress %1 cannot be read.</source>
        <translation>此备份已损坏：无法读取第 %1 局进行中的游戏。</translation>
    </message>
    <message>
        <source>This backup is damaged: collection or draft %1 cannot be read.</source>
        <translation>此备份已损坏：无法读取第 %1 个题集或草稿。</translation>
    </message>
    <message>
        <source>Your data exceeds the limit of %1 MiB for a backup. Remove a large collection first.</source>
        <translation>数据超过了备份的 %1 MiB 上限。请先删除较大的题集。</translation>
    </message>
    <message>
        <source>This backup is damaged: the progress in the course cannot be read.</source>
        <translation>此备份已损坏：无法读取课程进度。</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>导出全部数据</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>导入数据</translation>
    </message>
    <message>
        <source>Adds what is missing here. Nothing is replaced or lost.</source>
        <translation>只添加本机缺少的内容，不会覆盖或丢失任何数据。</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>正在导入… %1%</translation>
    </message>
    <message>
        <source>You can go on playing meanwhile.</source>
        <translation>导入期间可以继续游戏。</translation>
    </message>
    <message>
        <source>Results, games, your course, collections and options in one file, to keep or to take to another device.</source>
        <translation>将成绩、游戏、课程进度、题集和选项存为一个文件，以便保存或带到其他设备。</translation>
    </message>
    <message>
        <source>Nonet has no account, and keeps your data only on this device.</source>
        <translation>Nonet 没有账户，你的数据只保存在此设备上。</translation>
    </message>
</context>
<context>
    <name>BaseButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Sudoku board</source>
        <translation>数独盘面</translation>
    </message>
</context>
<context>
    <name>BoardNames</name>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell, by its row and column.</extracomment>
        <translation>R%1C%2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>第 %1 宫</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>主对角线</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>副对角线</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A list, and one more item that is not its last.</extracomment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 or 8</source>
        <translation>%1 或 8</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <translation>含 %1 的区域</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>A cage, by its sum and its first cell.</extracomment>
        <translation>%2 处和为 %1 的虚线框</translation>
    </message>
    <message>
        <source>the blue group</source>
        <translation>蓝色组</translation>
    </message>
    <message>
        <source>one of the blue cells</source>
        <translation>某个蓝色格</translation>
    </message>
    <message numerus="yes">
        <source>the blue cell(s)</source>
        <translation>
            <numerusform>蓝色格</numerusform>
        </translation>
    </message>
    <message>
        <source>the green group</source>
        <translation>绿色组</translation>
    </message>
    <message>
        <source>one of the green cells</source>
        <translation>某个绿色格</translation>
    </message>
    <message numerus="yes">
        <source>the green cell(s)</source>
        <translation>
            <numerusform>绿色格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the yellow cell(s)</source>
        <translation>
            <numerusform>黄色格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the red cell(s)</source>
        <translation>
            <numerusform>红色格</numerusform>
        </translation>
    </message>
    <message>
        <source>a green or yellow cell</source>
        <translation>某个绿色或黄色格</translation>
    </message>
    <message>
        <source>the blue and green cells</source>
        <translation>蓝色格和绿色格</translation>
    </message>
    <message numerus="yes">
        <source>the outlined row(s)</source>
        <translation>
            <numerusform>框出的行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded row(s)</source>
        <translation>
            <numerusform>带阴影的行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined column(s)</source>
        <translation>
            <numerusform>框出的列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the shaded column(s)</source>
        <translation>
            <numerusform>带阴影的列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the outlined region(s)</source>
        <translation>
            <numerusform>框出的区域</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>带阴影的区域</translation>
    </message>
    <message numerus="yes">
        <source>the outlined box(es)</source>
        <translation>
            <numerusform>框出的宫</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded box</source>
        <translation>带阴影的宫</translation>
    </message>
    <message numerus="yes">
        <source>the outlined diagonal(s)</source>
        <translation>
            <numerusform>框出的对角线</numerusform>
        </translation>
    </message>
    <message>
        <source>the shaded diagonal</source>
        <translation>带阴影的对角线</translation>
    </message>
    <message>
        <source>the outlined cage</source>
        <translation>框出的虚线框</translation>
    </message>
    <message>
        <source>the green cage</source>
        <translation>绿色虚线框</translation>
    </message>
    <message>
        <source>the shaded region at %1</source>
        <translation>%1 处的阴影区域</translation>
    </message>
    <message>
        <source>position %1 of the boxes</source>
        <extracomment>The cells that have the same place in their boxes.</extracomment>
        <translation>各宫的第 %1 个位置</translation>
    </message>
    <message>
        <source>the blue and yellow cells</source>
        <translation>蓝色格和黄色格</translation>
    </message>
    <message>
        <source>the green and yellow cells</source>
        <translation>绿色格和黄色格</translation>
    </message>
    <message>
        <source>the outlined position</source>
        <translation>框出的同位格</translation>
    </message>
    <message>
        <source>the shaded position</source>
        <translation>带阴影的同位格</translation>
    </message>
    <message>
        <source>a blue or yellow cell</source>
        <translation>某个蓝色或黄色格</translation>
    </message>
    <message>
        <source>the shaded regions</source>
        <translation>带阴影的各区域</translation>
    </message>
    <message>
        <source>the shaded boxes</source>
        <translation>带阴影的各宫</translation>
    </message>
    <message>
        <source>the shaded diagonals</source>
        <translation>带阴影的两条对角线</translation>
    </message>
</context>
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
    <message>
        <source>Classic</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A variant and a size, such as Killer 9×9</extracomment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once.</source>
        <translation>每行、每列、每宫中的数字各出现一次。</translation>
    </message>
    <message>
        <source>Every row, column and outlined region holds each digit once.</source>
        <translation>每行、每列、每个粗线区域中的数字各出现一次。</translation>
    </message>
    <message>
        <source>A puzzle from a file or a link may have lines and marks with rules of their own.</source>
        <translation>来自文件或链接的题目可能带有线条和标记，它们各有规则。</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by 1. With a black dot, one is twice the other.</source>
        <translation>白点两侧的数字相差 1；黑点两侧的数字，一个是另一个的两倍。</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10, and with a V to 5.</source>
        <translation>X 两侧的数字之和为 10，V 两侧的数字之和为 5。</translation>
    </message>
    <message>
        <source>Neighbours on a green line differ by at least half the highest digit: by 5 or more at 9×9.</source>
        <translation>绿线上相邻数字之差至少是最大数字的一半：9×9 中至少为 5。</translation>
    </message>
    <message>
        <source>A number outside is the sum of the digits between the 1 and the highest digit of its row or column.</source>
        <translation>盘外的数是该行或该列中夹在 1 和最大数字之间的数字之和。</translation>
    </message>
    <message>
        <source>Each shaded region also holds every digit once.</source>
        <translation>每个阴影区域中，每个数字也各出现一次。</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit, and a grey square an even one.</source>
        <translation>灰色圆形中填奇数，灰色方形中填偶数。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>A board with several rules such as thermometers and arrows.</extracomment>
        <translation>混合</translation>
    </message>
    <message>
        <source>Thermo</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>自定义规则</translation>
    </message>
</context>
<context>
    <name>BookCaptions</name>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未评级</translation>
    </message>
    <message>
        <source>This is no. %1 in disguise.</source>
        <translation>本题是第 %1 题的变形。</translation>
    </message>
    <message>
        <source>Find the pattern, and cross out what it rules out.</source>
        <translation>找出这个结构，并划掉它排除的候选数。</translation>
    </message>
    <message>
        <source>A worksheet needs a puzzle with one solution, and rules that Nonet can read.</source>
        <translation>练习页需要只有一个解、且规则能被 Nonet 读懂的题目。</translation>
    </message>
    <message>
        <source>A worksheet cannot start from a wrong digit, or from notes that lack a true one.</source>
        <translation>练习页不能从填错的数字或缺少正确数字的笔记开始。</translation>
    </message>
    <message>
        <source>This technique does not come up in it: %1.</source>
        <translation>其中没有用到这个技巧：%1。</translation>
    </message>
    <message>
        <source>It has no step to ask for.</source>
        <translation>其中没有可以提问的步骤。</translation>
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
        <source>A position may have other right answers too.</source>
        <translation>同一局面也可能有其他正确答案。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in Nonet.</source>
        <translation>扫描题目旁的二维码，即可在 Nonet 中玩这道题。</translation>
    </message>
    <message>
        <source>Scan a puzzle’s code to play it in your browser, at %1</source>
        <translation>扫描题目的二维码，即可在浏览器中玩：%1</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>The browser did not let Nonet read the clipboard. Allow that, or paste with the keyboard.</source>
        <translation>浏览器不允许 Nonet 读取剪贴板。请授予权限，或用键盘粘贴。</translation>
    </message>
    <message>
        <source>%1 is in your browser’s downloads.</source>
        <translation>%1 已存入浏览器的下载内容。</translation>
    </message>
    <message>
        <source>This browser is not storing Nonet’s data, because its storage is blocked or full. You can keep playing, and export your data from Backup before you close the page.</source>
        <translation>此浏览器的存储已被禁用或已满，无法保存 Nonet 的数据。你可以继续玩，并在关闭页面前从“备份”中导出数据。</translation>
    </message>
</context>
<context>
    <name>CageSums</name>
    <message>
        <source>Crossed out.</source>
        <translation>已划掉。</translation>
    </message>
    <message>
        <source>Press to cross it out.</source>
        <translation>按下即可划掉。</translation>
    </message>
</context>
<context>
    <name>CellDescription</name>
    <message>
        <source>Row %1, column %2.</source>
        <translation>第 %1 行，第 %2 列。</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>空。</translation>
    </message>
    <message>
        <source>Given %1.</source>
        <translation>已知数 %1。</translation>
    </message>
    <message>
        <source>Solution %1.</source>
        <translation>答案 %1。</translation>
    </message>
    <message>
        <source>Entry %1.</source>
        <translation>已填 %1。</translation>
    </message>
    <message>
        <source>Notes: %1.</source>
        <translation>笔记：%1。</translation>
    </message>
    <message>
        <source>Corner notes: %1.</source>
        <translation>角标：%1。</translation>
    </message>
    <message>
        <source>Colour %1.</source>
        <translation>颜色 %1。</translation>
    </message>
    <message>
        <source>Clashes with another cell.</source>
        <translation>与另一格冲突。</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>错误。</translation>
    </message>
    <message>
        <source>Struck out: %1.</source>
        <translation>已划掉：%1。</translation>
    </message>
    <message>
        <source>Region %1.</source>
        <translation>区域 %1。</translation>
    </message>
    <message>
        <source>The setter drew a line here.</source>
        <translation>作者在此画了一条线。</translation>
    </message>
    <message>
        <source>The setter drew an arrow here.</source>
        <translation>作者在此画了一个箭头。</translation>
    </message>
    <message>
        <source>The setter drew a rectangle here.</source>
        <translation>作者在此画了一个矩形。</translation>
    </message>
    <message>
        <source>The setter drew a round shape here.</source>
        <translation>作者在此画了一个圆形。</translation>
    </message>
    <message>
        <source>The setter drew a cage here.</source>
        <translation>作者在此画了一个虚线框。</translation>
    </message>
    <message>
        <source>The setter wrote “%1” here.</source>
        <translation>作者在此写了“%1”。</translation>
    </message>
    <message>
        <source>Candidate %1 has colour %2.</source>
        <translation>候选数 %1 为颜色 %2。</translation>
    </message>
    <message>
        <source>Linked: %1.</source>
        <translation>已连线：%1。</translation>
    </message>
    <message>
        <source>Matches the filter.</source>
        <translation>符合筛选条件。</translation>
    </message>
    <message>
        <source>Check it against the picture.</source>
        <translation>请对照图片核对。</translation>
    </message>
    <message>
        <source>This may be a slip.</source>
        <translation>这里可能抄错了。</translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>%1. Completed.</source>
        <translation>%1。已完成。</translation>
    </message>
</context>
<context>
    <name>ChapterLessons</name>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>ClueSheet</name>
    <message>
        <source>Clues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>What you draw is listed here. Once there is one solution, so are the givens that could go.</source>
        <translation>你画的内容都会列在这里。有唯一解之后，多余的已知数也会列出。</translation>
    </message>
    <message>
        <source>Any one of these could go</source>
        <translation>以下任意一条都可以去掉</translation>
    </message>
    <message>
        <source>The other clues</source>
        <translation>其他线索</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>CollectionPage</name>
    <message>
        <source>Collection</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Delete this collection</source>
        <translation>删除这个题集</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>下一道未完成</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>已完成：%1 / %2</translation>
    </message>
    <message>
        <source>Delete this collection?</source>
        <translation>删除这个题集？</translation>
    </message>
    <message>
        <source>Your games, your results and the file it came from stay as they are.</source>
        <translation>你的游戏、成绩和原文件都不受影响。</translation>
    </message>
    <message>
        <source>Print this collection</source>
        <translation>打印这个题集</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Use N threads; by default, every core. The output is the same.</source>
        <translation>使用 N 个线程，默认使用全部核心。输出不受影响。</translation>
    </message>
    <message>
        <source>Write in language L: %1.</source>
        <translation>使用语言 L：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: nonet-cli %1 [options] %2</source>
        <translation>用法：nonet-cli %1 [选项] %2</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Solves, deals, explains and converts Sudoku puzzles.</source>
        <translation>求解、生成、讲解和转换数独题目。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Puzzles come from files of any format, or from standard input.</source>
        <translation>题目来自任意格式的文件或标准输入。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>There is no command called “%1”.</source>
        <translation>没有名为“%1”的命令。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>缺少命令。</translation>
    </message>
    <message>
        <source>For help, run: %1</source>
        <translation>查看帮助，请运行：%1</translation>
    </message>
    <message>
        <source>A file may be a JPEG or PNG picture of a puzzle, or of its QR code.</source>
        <translation>文件也可以是题目或其二维码的 JPEG 或 PNG 图片。</translation>
    </message>
    <message>
        <source>For a command’s own options, run: nonet-cli COMMAND --help</source>
        <translation>查看某个命令的选项，请运行：nonet-cli 命令 --help</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write the output: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
</context>
<context>
    <name>ConstraintText</name>
    <message>
        <source>Diagonal</source>
        <translation>对角线</translation>
    </message>
    <message>
        <source>The two diagonals also hold each digit once.</source>
        <translation>两条对角线上的数字也各出现一次。</translation>
    </message>
    <message>
        <source>On a diagonal.</source>
        <translation>位于对角线上。</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>杀手</translation>
    </message>
    <message>
        <source>The digits in a dashed cage add up to its sum, and never repeat.</source>
        <translation>虚线框内的数字之和等于角上的小数字，且互不重复。</translation>
    </message>
    <message numerus="yes">
        <source>Cage %1: %n cell(s) with the sum %2.</source>
        <translation>
            <numerusform>虚线框 %1：%n 格，和为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>With the digit %1, this cage cannot add up to %2.</source>
        <translation>填入 %1 后，此虚线框的和不可能是 %2。</translation>
    </message>
    <message>
        <source>This cage already has the digit %1.</source>
        <translation>此虚线框已有数字 %1。</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a cage.</source>
        <translation>若 %1 在 %2，它就不在同属一个虚线框的 %3。</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>温度计上的数字从圆头起依次增大。</translation>
    </message>
    <message>
        <source>Thermometer %1: cell %2 of %3, counting from the bulb.</source>
        <translation>温度计 %1：从圆头数起第 %2 格，共 %3 格。</translation>
    </message>
    <message>
        <source>With the digit %1 here, this thermometer cannot rise all the way.</source>
        <translation>此处填入 %1 后，这支温度计无法一路递增。</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Each mark is for one cell.</source>
        <translation>每个标记只对应一个单元格。</translation>
    </message>
    <message>
        <source>Must be odd.</source>
        <translation>必须是奇数。</translation>
    </message>
    <message>
        <source>A circle takes an odd digit, which %1 is not.</source>
        <translation>圆形中应填奇数，而 %1 不是奇数。</translation>
    </message>
    <message>
        <source>Must be even.</source>
        <translation>必须是偶数。</translation>
    </message>
    <message>
        <source>A square takes an even digit, which %1 is not.</source>
        <translation>方形中应填偶数，而 %1 不是偶数。</translation>
    </message>
    <message>
        <source>The digit %1 breaks a rule here (%2). %3</source>
        <extracomment>%2 is the name of a rule, and %3 is that rule as a sentence.</extracomment>
        <translation>数字 %1 在此处违反了规则（%2）。%3</translation>
    </message>
    <message>
        <source>Setter’s notes</source>
        <translation>作者说明</translation>
    </message>
    <message>
        <source>Clone: the same digit as row %1, column %2.</source>
        <translation>克隆：与第 %1 行第 %2 列的数字相同。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2: %n cell(s).</source>
        <extracomment>Such as &quot;Shaded region 2: 9 cells.&quot;</extracomment>
        <translation>
            <numerusform>%1 %2：%n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>%4 %1: cell %2 of %3.</source>
        <extracomment>%1 is a number, and %4 the name of a line, such as Renban line.</extracomment>
        <translation>%4 %1：第 %2 格，共 %3 格。</translation>
    </message>
    <message>
        <source>It goes on to row %1, column %2.</source>
        <translation>下一格在第 %1 行第 %2 列。</translation>
    </message>
    <message>
        <source>%3 shared with row %1, column %2. %4</source>
        <extracomment>%3 is a mark, such as White dot, and %4 is its rule as a sentence.</extracomment>
        <translation>与第 %1 行第 %2 列之间有%3。%4</translation>
    </message>
    <message>
        <source>%3, starting at row %1, column %2. %4</source>
        <extracomment>%3 is a kind of clue, such as Sandwich, and %4 is what it says, as a sentence.</extracomment>
        <translation>%3，从第 %1 行第 %2 列开始。%4</translation>
    </message>
    <message>
        <source>A cell that this one sees already has the digit %1.</source>
        <translation>此格能看到的格中已有数字 %1。</translation>
    </message>
    <message>
        <source>The marked diagonal also holds each digit once.</source>
        <translation>标出的对角线上，每个数字也各出现一次。</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>无马</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart hold different digits.</source>
        <translation>相隔一个马步的两格数字不同。</translation>
    </message>
    <message>
        <source>The digit %1 is already a knight’s move away.</source>
        <translation>相隔一个马步的格中已有数字 %1。</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a knight’s move away.</source>
        <translation>若 %1 在 %2，它就不在相隔一个马步的 %3。</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>无缘</translation>
    </message>
    <message>
        <source>Cells that touch at a corner hold different digits.</source>
        <translation>斜向相邻的两格数字不同。</translation>
    </message>
    <message>
        <source>The digit %1 is already a king’s move away.</source>
        <translation>斜向相邻的格中已有数字 %1。</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, a king’s move away.</source>
        <translation>若 %1 在 %2，它就不在斜向相邻的 %3。</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>同位</translation>
    </message>
    <message>
        <source>Cells in the same position in their boxes hold different digits.</source>
        <translation>各宫中位置相同的格，数字互不相同。</translation>
    </message>
    <message>
        <source>Another box already has the digit %1 in this position.</source>
        <translation>另一宫的相同位置已有数字 %1。</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>拉丁方</translation>
    </message>
    <message>
        <source>There are no boxes: only rows and columns hold each digit once.</source>
        <translation>没有宫：只要求每行、每列中每个数字各出现一次。</translation>
    </message>
    <message>
        <source>Scattered regions</source>
        <translation>分散区域</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>虚线框</translation>
    </message>
    <message>
        <source>A dashed cage without a sum never repeats a digit.</source>
        <translation>没有标出和的虚线框内，数字互不重复。</translation>
    </message>
    <message>
        <source>These digits differ, and add up to %1.</source>
        <translation>这些数字互不相同，和为 %1。</translation>
    </message>
    <message>
        <source>A cage has no more cells than a row, and a sum that they can reach.</source>
        <translation>虚线框的格数不多于一行，且它的和必须能够凑出。</translation>
    </message>
    <message>
        <source>Extra regions</source>
        <translation>额外区域</translation>
    </message>
    <message>
        <source>Shaded region</source>
        <translation>阴影区域</translation>
    </message>
    <message>
        <source>A shaded region never repeats a digit.</source>
        <translation>阴影区域内的数字互不重复。</translation>
    </message>
    <message>
        <source>A region has no more cells than a row.</source>
        <translation>区域的格数不多于一行。</translation>
    </message>
    <message>
        <source>This shaded region already has the digit %1.</source>
        <translation>此阴影区域已有数字 %1。</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a shaded region.</source>
        <translation>若 %1 在 %2，它就不在同属一个阴影区域的 %3。</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>Shaded shapes with the same letter hold the same digits in the same places.</source>
        <translation>字母相同的阴影图形中，对应位置的数字相同。</translation>
    </message>
    <message>
        <source>A clone has as many cells as its original.</source>
        <translation>克隆图形的格数与原图形相同。</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>四格提示</translation>
    </message>
    <message>
        <source>The digits in a circle on a corner all appear in the four cells round it.</source>
        <translation>交点上圆圈里的数字都出现在它周围的四格中。</translation>
    </message>
    <message>
        <source>The four cells round this circle include %1.</source>
        <translation>此圆圈周围的四格中含有 %1。</translation>
    </message>
    <message>
        <source>A quadruple has at most four cells, and no more digits than cells.</source>
        <translation>四格提示最多涉及四格，数字个数不多于格数。</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>奇数格</translation>
    </message>
    <message>
        <source>A grey circle holds an odd digit.</source>
        <translation>灰色圆形中填奇数。</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>偶数格</translation>
    </message>
    <message>
        <source>A grey square holds an even digit.</source>
        <translation>灰色方形中填偶数。</translation>
    </message>
    <message>
        <source>Given candidates</source>
        <translation>给定候选数</translation>
    </message>
    <message>
        <source>A cell with small digits at its foot holds one of them.</source>
        <translation>底部标有小数字的格只能填其中之一。</translation>
    </message>
    <message>
        <source>This cell holds one of %1.</source>
        <translation>此格只能填 %1 之一。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大格</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point out is greater than the neighbours that they point at.</source>
        <translation>尖角朝外的格，数字大于尖角所指的邻格。</translation>
    </message>
    <message>
        <source>Greater than its neighbours, except those that are maximums too.</source>
        <translation>大于邻格，其他最大格除外。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小格</translation>
    </message>
    <message>
        <source>A cell whose arrowheads point in is less than the neighbours that they come from.</source>
        <translation>尖角朝内的格，数字小于尖角一侧的邻格。</translation>
    </message>
    <message>
        <source>Less than its neighbours, except those that are minimums too.</source>
        <translation>小于邻格，其他最小格除外。</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>列索引</translation>
    </message>
    <message>
        <source>A digit between upright bars says in which column of its row the number of its own column stands.</source>
        <translation>竖条之间的数字表示：它所在列的列号出现在本行的第几列。</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>行索引</translation>
    </message>
    <message>
        <source>A digit between level bars says in which row of its column the number of its own row stands.</source>
        <translation>横条之间的数字表示：它所在行的行号出现在本列的第几行。</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>宫索引</translation>
    </message>
    <message>
        <source>A digit between four bars says in which cell of its box the number of its own cell stands, counting in reading order.</source>
        <translation>被横条和竖条围住的数字表示：它在宫内的序号出现在本宫的第几格（从左到右、从上到下数）。</translation>
    </message>
    <message>
        <source>Kropki</source>
        <translation>黑白点</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>白点</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by %1.</source>
        <translation>白点两侧的数字相差 %1。</translation>
    </message>
    <message>
        <source>Digits with %1 in a white dot between them differ by %1.</source>
        <translation>标有 %1 的白点两侧的数字相差 %1。</translation>
    </message>
    <message>
        <source>The two digits differ by %1.</source>
        <translation>两个数字相差 %1。</translation>
    </message>
    <message>
        <source>With the digit %1 here, the digits at this white dot cannot differ by %2.</source>
        <translation>此处填入 %1 后，这个白点两侧的数字无法相差 %2。</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>黑点</translation>
    </message>
    <message>
        <source>Of two digits with a black dot between them, one is twice the other.</source>
        <translation>黑点两侧的数字，一个是另一个的两倍。</translation>
    </message>
    <message>
        <source>Of two digits with %1 in a black dot between them, one is %1 times the other.</source>
        <translation>标有 %1 的黑点两侧的数字，一个是另一个的 %1 倍。</translation>
    </message>
    <message>
        <source>One digit is twice the other.</source>
        <translation>一个数字是另一个的两倍。</translation>
    </message>
    <message>
        <source>One digit is %1 times the other.</source>
        <translation>一个数字是另一个的 %1 倍。</translation>
    </message>
    <message>
        <source>With the digit %1 here, neither digit at this black dot can be %2 times the other.</source>
        <translation>此处填入 %1 后，这个黑点两侧的数字无法成 %2 倍关系。</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>Digits with a V between them add up to 5.</source>
        <translation>V 两侧的数字之和为 5。</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10.</source>
        <translation>X 两侧的数字之和为 10。</translation>
    </message>
    <message>
        <source>The two digits add up to %1.</source>
        <translation>两个数字之和为 %1。</translation>
    </message>
    <message>
        <source>A mark lies between two cells, and has a value that the board’s digits can meet.</source>
        <translation>标记位于两格之间，它的值必须是盘面数字能够满足的。</translation>
    </message>
    <message>
        <source>Nonconsecutive</source>
        <translation>不连续</translation>
    </message>
    <message>
        <source>Neighbours without a dot never differ by %1.</source>
        <translation>没有圆点的相邻两格，数字之差不会是 %1。</translation>
    </message>
    <message>
        <source>Cells that share a side never differ by 1.</source>
        <translation>上下左右相邻的两格，数字之差不会是 1。</translation>
    </message>
    <message>
        <source>All white dots are given</source>
        <translation>白点已全部标出</translation>
    </message>
    <message>
        <source>All black dots are given</source>
        <translation>黑点已全部标出</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is twice the other.</source>
        <translation>没有圆点的相邻两格，数字不成两倍关系。</translation>
    </message>
    <message>
        <source>Of neighbours without a dot, neither is %1 times the other.</source>
        <translation>没有圆点的相邻两格，数字不成 %1 倍关系。</translation>
    </message>
    <message>
        <source>Every X and V is given</source>
        <translation>X 和 V 已全部标出</translation>
    </message>
    <message>
        <source>Neighbours without an X or a V add up to neither 5 nor 10.</source>
        <translation>没有 X 或 V 的相邻两格，数字之和既不是 5 也不是 10。</translation>
    </message>
    <message>
        <source>Digits rise from the bulb.</source>
        <translation>数字从圆头起依次增大。</translation>
    </message>
    <message>
        <source>A thermometer has at least two cells, and no more than a row has. None comes twice.</source>
        <translation>温度计至少有两格，且不多于一行的格数，同一格不能出现两次。</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>慢温度计</translation>
    </message>
    <message>
        <source>Along a notched thermometer, digits rise or stay the same, starting from its bulb.</source>
        <translation>带缺口的温度计上，数字从圆头起增大或保持不变。</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>回文线</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>耳语线</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>耳语线</translation>
    </message>
    <message>
        <source>Neighbours on a plain green line differ by %1 or more.</source>
        <translation>绿色实线上相邻的数字至少相差 %1。</translation>
    </message>
    <message>
        <source>Neighbours on a line marked %1 differ by %1 or more.</source>
        <translation>标有 %1 的线上，相邻的数字至少相差 %1。</translation>
    </message>
    <message>
        <source>Neighbours differ by %1 or more.</source>
        <translation>相邻数字至少相差 %1。</translation>
    </message>
    <message>
        <source>A whisper line has at least two cells, and a gap that the board’s digits can meet.</source>
        <translation>耳语线至少有两格，差值必须是盘面数字能够满足的。</translation>
    </message>
    <message>
        <source>With the digit %1 here, neighbours on this whisper line cannot differ by %2 or more.</source>
        <translation>此处填入 %1 后，这条耳语线上相邻的数字无法至少相差 %2。</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>连续线</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>连续线</translation>
    </message>
    <message>
        <source>Consecutive digits, in any order.</source>
        <translation>一组连续的数字，顺序不限。</translation>
    </message>
    <message>
        <source>With the digit %1 here, this renban line cannot hold consecutive digits.</source>
        <translation>此处填入 %1 后，这条连续线上的数字无法连续。</translation>
    </message>
    <message>
        <source>This renban line already has the digit %1.</source>
        <translation>这条连续线上已有数字 %1。</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share a renban line.</source>
        <translation>若 %1 在 %2，它就不在同一条连续线上的 %3。</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>反连续线</translation>
    </message>
    <message>
        <source>On a line with crossbars, no two digits are equal or consecutive.</source>
        <translation>带横杠的线上，任意两个数字既不相同也不连续。</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>熵线</translation>
    </message>
    <message>
        <source>Any three successive cells of a dashed line hold a low digit (up to %1), a middle one and a high one (from %2).</source>
        <translation>虚线上任意连续三格中，各有一个小数（不超过 %1）、一个中数和一个大数（不小于 %2）。</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>模线</translation>
    </message>
    <message>
        <source>Any three successive cells of a dotted line leave different remainders when divided by 3.</source>
        <translation>点线上任意连续三格的数字除以 3，余数各不相同。</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>区间线</translation>
    </message>
    <message>
        <source>Digits on a plain line between two circles lie strictly between the digits in those circles.</source>
        <translation>连接两个圆圈的实线上，数字严格介于两个圆圈的数字之间。</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>区间外线</translation>
    </message>
    <message>
        <source>Two joined diamonds differ by %1 or more, and digits on their line are above both or below both.</source>
        <translation>相连的两个菱形至少相差 %1，线上的每个数字比两者都大或都小。</translation>
    </message>
    <message>
        <source>This line has at least two cells, and no more than a row has.</source>
        <translation>这种线至少有两格，且不多于一行的格数。</translation>
    </message>
    <message>
        <source>A line has at least two cells.</source>
        <translation>一条线至少有两格。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle, and may repeat.</source>
        <translation>箭头上的数字之和等于圆圈中的数字，数字可以重复。</translation>
    </message>
    <message>
        <source>The arrow adds up to its circle.</source>
        <translation>箭头上的数字之和等于圆圈中的数字。</translation>
    </message>
    <message>
        <source>With the digit %1 here, this arrow cannot add up to its circle.</source>
        <translation>此处填入 %1 后，这个箭头上的数字之和无法等于圆圈中的数字。</translation>
    </message>
    <message>
        <source>Arrow %1: cell %2 of %3, counting from the circle.</source>
        <translation>箭头 %1：从圆圈数起第 %2 格，共 %3 格。</translation>
    </message>
    <message>
        <source>Arrow with a pill</source>
        <translation>长圈箭头</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number that its pill spells.</source>
        <translation>箭头上的数字之和等于长圈中读出的多位数。</translation>
    </message>
    <message>
        <source>A pill has two or three cells.</source>
        <translation>长圈有两格或三格。</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>双箭头</translation>
    </message>
    <message>
        <source>Digits on a line with an arrowhead at each circle add up to the sum of those two circles.</source>
        <translation>两端圆圈旁都有箭头的线上，数字之和等于两个圆圈中的数字之和。</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>等和线</translation>
    </message>
    <message>
        <source>Box borders cut a line with square beads into parts that all have the same sum.</source>
        <translation>带小方块的线被宫的边界分成几段，每段的和相同。</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>拉链线</translation>
    </message>
    <message>
        <source>On a toothed line, each two cells equally far from the middle have the same sum. A middle cell holds that sum.</source>
        <translation>齿状线上，与中点等距的每两格之和都相同；若有正中一格，它就等于这个和。</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>小杀手</translation>
    </message>
    <message>
        <source>A number with a small arrow is the sum of the diagonal that it points along, where digits may repeat.</source>
        <translation>带小箭头的数是所指斜线上的数字之和，数字可以重复。</translation>
    </message>
    <message>
        <source>The sum of the diagonal that it points along.</source>
        <translation>所指斜线上的数字之和。</translation>
    </message>
    <message>
        <source>This diagonal adds up to %1.</source>
        <translation>这条斜线上的数字之和为 %1。</translation>
    </message>
    <message>
        <source>With the digit %1 here, this little killer’s diagonal cannot add up to %2.</source>
        <translation>此处填入 %1 后，这条小杀手斜线的和不可能是 %2。</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>三明治</translation>
    </message>
    <message>
        <source>A plain number outside is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>盘外不带标记的数是该行或该列中夹在 1 和 %1 之间的数字之和。</translation>
    </message>
    <message>
        <source>The sum of the digits between 1 and %1.</source>
        <translation>夹在 1 和 %1 之间的数字之和。</translation>
    </message>
    <message>
        <source>The digits between the 1 and the %1 add up to %2.</source>
        <translation>夹在 1 和 %1 之间的数字之和为 %2。</translation>
    </message>
    <message>
        <source>With the digit %1 here, this sandwich cannot add up to %2.</source>
        <translation>此处填入 %1 后，这个三明治的和不可能是 %2。</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>X 和</translation>
    </message>
    <message>
        <source>A circled number outside is the sum of the nearest digits. The first of them says how many.</source>
        <translation>盘外圆圈中的数是最靠近它的几个数字之和，第一个数字表示有几个。</translation>
    </message>
    <message>
        <source>The first digit says how many digits, from itself on, add up to %1.</source>
        <translation>第一个数字表示从它起有几个数字相加得 %1。</translation>
    </message>
    <message>
        <source>Skyscrapers</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>A number in a square outside counts the digits seen from there. Higher digits hide lower ones.</source>
        <translation>盘外方框中的数表示从那里能看到几个数字，大数字会挡住后面的小数字。</translation>
    </message>
    <message>
        <source>The number of digits that are higher than all before them is %1.</source>
        <translation>比前面所有数字都大的数字有 %1 个。</translation>
    </message>
    <message>
        <source>An outside clue looks from one edge of the board to another, and has a number that those cells can meet.</source>
        <translation>盘外线索从盘面一边指向另一边，它的数必须是这些格能够满足的。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a rule, and that rule as a sentence.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Drawn here: %1.</source>
        <extracomment>%1 is a mark whose rule is not known for sure, such as &quot;White dot&quot; or &quot;Sandwich 12&quot;.</extracomment>
        <translation>此处画有：%1。</translation>
    </message>
    <message>
        <source>A purple line with edges holds consecutive digits, in any order.</source>
        <translation>带边的紫线上是一组连续的数字，顺序不限。</translation>
    </message>
    <message>
        <source>A region may be in several pieces, which have the same letter.</source>
        <translation>一个区域可以分成几块，它们标有相同的字母。</translation>
    </message>
    <message>
        <source>A stitched grey line reads the same from both ends.</source>
        <translation>带针脚的灰线，从两端读起数字相同。</translation>
    </message>
    <message>
        <source>With the digit %1 here, the two digits at this mark cannot add up to %2.</source>
        <translation>这里填 %1 时，这个标记两侧的数字之和无法等于 %2。</translation>
    </message>
</context>
<context>
    <name>ContinueCard</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Writes the puzzles in another format.</source>
        <translation>以另一种格式输出题目。</translation>
    </message>
    <message>
        <source>The format: %1. By default, line.</source>
        <translation>格式：%1。默认为 line。</translation>
    </message>
</context>
<context>
    <name>CopyStepButton</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy the step</source>
        <translation>复制此步骤</translation>
    </message>
    <message>
        <source>Copy in Eureka notation</source>
        <translation>以 Eureka 记法复制</translation>
    </message>
    <message>
        <source>Copy as sentences</source>
        <translation>以文字复制</translation>
    </message>
</context>
<context>
    <name>CountCommand</name>
    <message>
        <source>Stop at N solutions; by default, %1.</source>
        <translation>数到 N 个解即停止，默认为 %1。</translation>
    </message>
    <message>
        <source>Counts each puzzle’s solutions.</source>
        <translation>统计每道题目的解的个数。</translation>
    </message>
</context>
<context>
    <name>CoursePlace</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>All techniques</source>
        <translation>全部技巧</translation>
    </message>
    <message>
        <source>A branch for killer Sudoku</source>
        <translation>杀手数独支线</translation>
    </message>
    <message>
        <source>A branch for modern variants</source>
        <translation>现代变体支线</translation>
    </message>
    <message>
        <source>A branch for experts</source>
        <translation>高手分支</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily puzzles</source>
        <translation>每日一题</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>每日一题 · %1</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Go to today</source>
        <translation>回到今天</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连续天数</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连续天数</translation>
    </message>
    <message>
        <source>Any level counts for the streak, as does the variant, and you can catch up on days that you missed.</source>
        <translation>任何难度和变体题都计入连续天数，错过的日子也可以补做。</translation>
    </message>
</context>
<context>
    <name>DealPanel</name>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a level or a number of givens</source>
        <translation>选择难度或已知数个数</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一局：%1</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>已知数</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>Dealing was cancelled.</source>
        <translation>已取消出题。</translation>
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
        <source>Puzzles of that size are not dealt. Choose 4, 6, 9, 12 or 16.</source>
        <translation>无法生成该尺寸的题目。请选择 4、6、9、12 或 16。</translation>
    </message>
    <message>
        <source>That kind of board is not dealt at that level. Choose another level, size or variant.</source>
        <translation>这种盘面无法生成该难度的题目。请选择其他难度、尺寸或题型。</translation>
    </message>
    <message>
        <source>That technique does not apply to that kind of board. Choose another technique or variant.</source>
        <translation>该技巧不适用于这种盘面。请选择其他技巧或题型。</translation>
    </message>
    <message>
        <source>The number of givens must be between 0 and the number of cells.</source>
        <translation>已知数的个数必须介于 0 和单元格总数之间。</translation>
    </message>
    <message>
        <source>A puzzle with so few givens has several solutions, so it has no level. Ask for more givens.</source>
        <translation>已知数这么少的题目有多个解，因此无法评定难度。请增加已知数。</translation>
    </message>
    <message>
        <source>Puzzles with so many givens are hardly ever that difficult. Ask for fewer givens or a lower level.</source>
        <translation>已知数这么多的题目几乎达不到这个难度。请减少已知数或降低难度。</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another number of givens, level or symmetry.</source>
        <translation>未找到符合条件的题目，这样的题目极为罕见或不存在。请尝试其他已知数个数、难度或对称方式。</translation>
    </message>
    <message>
        <source>This variant gets as few givens as its level allows, so their number cannot be chosen.</source>
        <translation>这种题型的已知数会在难度允许的范围内尽量少，因此不能指定数量。</translation>
    </message>
    <message>
        <source>Windoku is dealt only at size 9.</source>
        <translation>窗口数独只能生成 9 阶的题目。</translation>
    </message>
    <message>
        <source>This variant is dealt only at sizes 6 and 9.</source>
        <translation>这种题型只能生成 6 阶或 9 阶的题目。</translation>
    </message>
    <message>
        <source>No such puzzle was found; it is very rare or impossible. Try another level or variant.</source>
        <translation>没有找到这样的题目，它非常罕见或不存在。请换一个难度或题型。</translation>
    </message>
    <message>
        <source>“%1” cannot be mixed. Choose two or three different variants from: %2.</source>
        <translation>无法混合“%1”。请从以下题型中选择两三种不同的：%2。</translation>
    </message>
    <message>
        <source>Puzzles on this board are never hard enough to need this technique. Choose another technique or board.</source>
        <translation>这种盘面的题目不会难到需要这个技巧。请选择其他技巧或盘面。</translation>
    </message>
    <message>
        <source>No puzzle with this technique was found on this board; they are very rare or impossible. Try again, or choose another board.</source>
        <translation>在这种盘面上没有找到用到这个技巧的题目；这类题目极少或不存在。请重试，或选择其他盘面。</translation>
    </message>
    <message>
        <source>That number of givens cannot be laid out with that symmetry. A quarter turn, for example, places them four at a time. Change the number or the symmetry.</source>
        <translation>这个已知数个数无法按所选的对称方式排列。例如，90° 旋转对称每次放置四个。请更改个数或对称方式。</translation>
    </message>
</context>
<context>
    <name>DealingSheet</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Some kinds of puzzle are rare, and take a while to find.</source>
        <translation>有些题目比较少见，需要多找一会儿。</translation>
    </message>
</context>
<context>
    <name>DebriefPage</name>
    <message>
        <source>How it went</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>显示推理</translation>
    </message>
    <message>
        <source>The moves of this game are not on this device.</source>
        <translation>此设备上没有这一局的步骤记录。</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>查看原因</translation>
    </message>
</context>
<context>
    <name>DebriefSummary</name>
    <message>
        <source>A hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>A harder technique</source>
        <translation>较难的技巧</translation>
    </message>
</context>
<context>
    <name>DeleteSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>DigitKey</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>digits still to place</comment>
        <translation>
            <numerusform>还差 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not fit in this cell.</source>
        <translation>不能填在这一格。</translation>
    </message>
    <message>
        <source>All are placed.</source>
        <translation>已全部填入。</translation>
    </message>
</context>
<context>
    <name>DraftsPage</name>
    <message>
        <source>Drafts</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>New draft</source>
        <translation>新建草稿</translation>
    </message>
    <message>
        <source>Copy the current game</source>
        <translation>复制当前游戏</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>正在编辑</translation>
    </message>
</context>
<context>
    <name>DrawnChainText</name>
    <message>
        <source>%1 in %2</source>
        <extracomment>A candidate: a digit, and its cell.</extracomment>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>A link ends on %1, which the board rules out.</source>
        <translation>有一条连线的端点是 %1，但盘面已将它排除。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: %3 can also have the digit in %4.</source>
        <translation>%1 与 %2 之间不是强链：%3的这个数字还可以填在 %4。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: the cell can also hold %3.</source>
        <translation>%1 与 %2 之间不是强链：该单元格还可以填 %3。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not strong: no rule needs one of the two.</source>
        <translation>%1 与 %2 之间不是强链：没有规则要求两者必有其一。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not weak: neither rules out the other.</source>
        <translation>%1 与 %2 之间不是弱链：两者互不排斥。</translation>
    </message>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>另有 %n 条连线不成立。</numerusform>
        </translation>
    </message>
    <message>
        <source>These notes and digits lead to a contradiction, so one of them is wrong.</source>
        <translation>这些笔记和数字导致矛盾，所以其中有错。</translation>
    </message>
    <message>
        <source>The chain breaks at %1, where strong and weak links stop alternating.</source>
        <translation>链在 %1 处断开：强链和弱链在这里不再交替。</translation>
    </message>
    <message>
        <source>The loop is sound.</source>
        <translation>这个环成立。</translation>
    </message>
    <message>
        <source>The chain is sound.</source>
        <translation>这条链成立。</translation>
    </message>
    <message>
        <source>Every link is sound.</source>
        <translation>每条连线都成立。</translation>
    </message>
    <message>
        <source>The link is sound.</source>
        <translation>这条连线成立。</translation>
    </message>
    <message>
        <source>It places %1 in %2.</source>
        <translation>可在 %2 填入 %1。</translation>
    </message>
    <message>
        <source>It removes %1 from %2.</source>
        <translation>可从 %2 删去 %1。</translation>
    </message>
    <message>
        <source>Nothing follows yet.</source>
        <translation>目前还推不出结论。</translation>
    </message>
    <message>
        <source>A part of it is sound.</source>
        <translation>其中一部分成立。</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to open</source>
        <translation>松开即可打开</translation>
    </message>
</context>
<context>
    <name>EditorCommands</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>全部工具</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>尺寸与规则</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>标题与作者</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>逐步讲解</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空盘面</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message>
        <source>This puzzle still has several solutions.</source>
        <translation>这道题目前仍有多个解。</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>读取照片</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>标题、作者和规则</translation>
    </message>
</context>
<context>
    <name>EditorKeys</name>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Leaves the cell empty.</source>
        <translation>将这一格留空。</translation>
    </message>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>之后选中的每一格都会与前一格合并。</translation>
    </message>
    <message>
        <source>Turns the clue to its next direction through the selected cell.</source>
        <translation>换到经过所选单元格的下一个方向。</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>EditorMenu</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Setter’s tools</source>
        <translation>出题工具</translation>
    </message>
    <message>
        <source>Draw lines and dots, and count the solutions.</source>
        <translation>画线、加点，并统计解的个数。</translation>
    </message>
    <message>
        <source>Show possible digits</source>
        <translation>显示可能的数字</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>录入题目</translation>
    </message>
    <message>
        <source>Set a puzzle</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Check the digits</source>
        <translation>核对数字</translation>
    </message>
    <message>
        <source>Shrink the picture</source>
        <translation>缩小图片</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>放大图片</translation>
    </message>
    <message>
        <source>Size and rules: %1×%1</source>
        <translation>尺寸与规则：%1×%1</translation>
    </message>
</context>
<context>
    <name>EditorText</name>
    <message>
        <source>Givens</source>
        <translation>已知数</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Drag from a region into the cells that should join it.</source>
        <translation>从一个区域拖到要并入它的单元格。</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>虚线框</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>拖过一个虚线框的单元格，再输入它的和。</translation>
    </message>
    <message>
        <source>Drag from the bulb, and back to shorten it. A drag from its middle makes a branch.</source>
        <translation>从圆头开始拖动，往回拖可以缩短。从中间拖出可以画分支。</translation>
    </message>
    <message>
        <source>Drag from the circle, and back to shorten it. A circle may have several arrows.</source>
        <translation>从圆圈开始拖动，往回拖可以缩短。一个圆圈可以有多个箭头。</translation>
    </message>
    <message>
        <source>Drag to draw it, and back to shorten it.</source>
        <translation>拖动即可画线，往回拖可以缩短。</translation>
    </message>
    <message>
        <source>Press the edge between two cells, or drag across it. Do so again to remove it.</source>
        <translation>点按两格之间的边，或从一格拖到另一格。再做一次即可移除。</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>Press a cell to mark it, and again to remove the mark.</source>
        <translation>点按单元格加上标记，再按一次即可移除。</translation>
    </message>
    <message>
        <source>Press the margin beside a row or a column, then type the sum between its 1 and its %1.</source>
        <translation>点按某行或某列旁的盘外空白，再输入 1 与 %1 之间数字的和。</translation>
    </message>
    <message>
        <source>Press the margin, and again for the other direction. Then type the diagonal’s sum.</source>
        <translation>点按盘外空白，再按一次可换方向，然后输入斜线上数字的和。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Press any clue to remove it. With a mouse, the right button does the same.</source>
        <translation>点按任意线索即可移除。鼠标右键的作用相同。</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <translation>R%1C%2</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>The setter’s rules</source>
        <translation>作者写的规则</translation>
    </message>
    <message>
        <source>A rule that Nonet cannot read</source>
        <translation>Nonet 无法读取的规则</translation>
    </message>
    <message>
        <source>The stored solution</source>
        <translation>附带的答案</translation>
    </message>
    <message>
        <source>The setter’s drawing</source>
        <translation>作者画的图形</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a clue’s kind, and its number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Given %1</source>
        <translation>已知数 %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>已移除：%1</translation>
    </message>
    <message>
        <source>Choose each next cell of the line. Choose the last one again to finish.</source>
        <translation>依次选择线经过的单元格。再选一次最后一格即可结束。</translation>
    </message>
    <message>
        <source>Choose the cell on the other side of the mark.</source>
        <translation>请选择标记另一侧的单元格。</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Setter’s tools</source>
        <translation>出题工具</translation>
    </message>
</context>
<context>
    <name>ExerciseLayout</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>Write one JSON object for each puzzle.</source>
        <translation>每道题输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>The puzzle has no solution to explain.</source>
        <translation>这道题无解，无法讲解。</translation>
    </message>
    <message>
        <source>%1. %2 (%3): %4</source>
        <extracomment>A step&apos;s number, its technique, its rating and its explanation.</extracomment>
        <translation>%1. %2（%3）：%4</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2：%3</translation>
    </message>
    <message>
        <source>State the lemmas of a long proof without their links.</source>
        <translation>只列出长证明的引理，不列出其中的各段推理。</translation>
    </message>
    <message>
        <source>Explains each puzzle’s solution step by step.</source>
        <translation>逐步讲解每道题的解法。</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>Every row, column and outlined region holds each digit from 1 to %1 once.</source>
        <translation>每行、每列和每个粗线区域中，1 到 %1 的数字各出现一次。</translation>
    </message>
    <message>
        <source>Every row and column holds each digit from 1 to %1 once.</source>
        <translation>每行、每列中，1 到 %1 的数字各出现一次。</translation>
    </message>
</context>
<context>
    <name>FigureTiles</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>FilterActions</name>
    <message>
        <source>Filter %1</source>
        <translation>筛选 %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Two candidates</source>
        <translation>双值格</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>关闭筛选</translation>
    </message>
    <message>
        <source>Filter the next digit</source>
        <translation>筛选下一个数字</translation>
    </message>
    <message>
        <source>Filter the previous digit</source>
        <translation>筛选上一个数字</translation>
    </message>
</context>
<context>
    <name>FinishedPage</name>
    <message>
        <source>Finished games</source>
        <translation>已完成的游戏</translation>
    </message>
</context>
<context>
    <name>FirstStepsPage</name>
    <message>
        <source>First steps</source>
        <translation>初识数独</translation>
    </message>
    <message>
        <source>Play your first game</source>
        <translation>开始你的第一局</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>GameName</name>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameProgress</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>还剩 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min is typical</source>
        <translation>通常用时 %1 分钟</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Deals new puzzles.</source>
        <translation>生成新题目。</translation>
    </message>
    <message>
        <source>Deal N puzzles; by default, one.</source>
        <translation>生成 N 道题目，默认为一道。</translation>
    </message>
    <message>
        <source>The level: %1.</source>
        <translation>难度：%1。</translation>
    </message>
    <message>
        <source>The pattern of the givens: %1. By default, rotate180 where possible.</source>
        <translation>已知数的对称方式：%1。默认尽量使用 rotate180。</translation>
    </message>
    <message>
        <source>A technique that the solution uses: %1.</source>
        <translation>解题时要用到的技巧：%1。</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>相同的 N 在所有平台上得到相同的题目。</translation>
    </message>
    <message>
        <source>This command reads no files, but was given “%1”.</source>
        <translation>此命令不读取文件，却收到了“%1”。</translation>
    </message>
    <message>
        <source>The side of the board: %1. By default, 9.</source>
        <translation>盘面的边长：%1。默认为 9。</translation>
    </message>
    <message>
        <source>Exactly N givens. A classic 9×9 puzzle with fewer than 17 has several solutions.</source>
        <translation>恰好 N 个已知数。标准 9×9 题目的已知数少于 17 个时有多个解。</translation>
    </message>
    <message>
        <source>The variant: %1. By default, classic. Two or three from thermo on may be mixed, as in thermo,arrow, and modern is a random mixture.</source>
        <translation>题型：%1。默认为 classic。从 thermo 起的题型可任选两三种混合，如 thermo,arrow；modern 表示随机混合。</translation>
    </message>
</context>
<context>
    <name>GuidedLayout</name>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>GuidedScript</name>
    <message>
        <source>Two digits still fit in the selected cell. They are its candidates, and notes are small digits that remember them. Turn Notes on, and note both.</source>
        <translation>选中的格还能填两个数字，它们是这一格的候选数。笔记就是用来记住它们的小数字。打开“笔记”，把两个都记下。</translation>
    </message>
    <message>
        <source>Now this cell. Note each digit that is not yet in its row, its column or its box.</source>
        <translation>再看这一格。记下它所在的行、列、宫里都还没有的数字。</translation>
    </message>
    <message>
        <source>Only one digit fits here, so it needs no note. Turn Notes off, and write it in.</source>
        <translation>这里只能填一个数字，不必记笔记。关闭“笔记”，直接填入。</translation>
    </message>
    <message>
        <source>The box now has its 2, so the two small 2s are out of date. Turn Notes on, and press 2 in each of those cells to remove them.</source>
        <translation>这一宫已经有 2 了，两个小 2 就不再成立。打开“笔记”，在这两格各按一次 2，把它们删去。</translation>
    </message>
    <message>
        <source>A cell with one candidate left is solved. Turn Notes off, and write both digits in.</source>
        <translation>只剩一个候选数的格就有答案了。关闭“笔记”，把两个数字都填入。</translation>
    </message>
    <message>
        <source>That is all there is to notes. In a game, scan first and write notes once you are stuck, starting with the cells that have only two candidates. Auto notes can write them all and keep them up to date for you.</source>
        <translation>笔记就这么简单。游戏时先扫视盘面，卡住了再记笔记，从只有两个候选数的格记起。“自动笔记”可以替你全部记好并随时更新。</translation>
    </message>
    <message>
        <source>Every row holds 1, 2, 3 and 4, once each. Which digit is missing from the top row? Press it.</source>
        <translation>每一行都有 1、2、3、4，各出现一次。最上面一行缺哪个数字？按下它。</translation>
    </message>
    <message>
        <source>Every column holds each digit once, too. Which one is missing from the first column?</source>
        <translation>每一列中，每个数字也只出现一次。第一列缺哪个？</translation>
    </message>
    <message>
        <source>So does every box, which is a square with a thick border. Complete the top left box.</source>
        <translation>每一宫（粗线围成的方块）也是如此。把左上角的宫填完整。</translation>
    </message>
    <message>
        <source>The bottom left box needs a 4, but the bottom row has one already. Choose the only cell where the 4 can go, and write it in.</source>
        <translation>左下角的宫还缺 4，但最下面一行已经有 4 了。选出唯一能放 4 的格，把它填进去。</translation>
    </message>
    <message>
        <source>Those are all the rules. Fill the last five cells by yourself: choose a cell, then its digit. You never need to guess.</source>
        <translation>规则就这些。最后五格由你来填：先选格，再按数字。完全不用猜。</translation>
    </message>
    <message>
        <source>You have solved a Sudoku! A full-size one works the same way, with the digits 1 to 9. The digits that it starts with are called givens, and never change. If you get stuck, Hint shows the next step.</source>
        <translation>你解开了一道数独！标准数独的玩法完全一样，只是用 1 到 9。一开始就有的数字叫已知数，不能更改。卡住时，“提示”会告诉你下一步。</translation>
    </message>
</context>
<context>
    <name>HelpOptions</name>
    <message>
        <source>Help on the keys</source>
        <translation>按键辅助</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>仅已知数</translation>
    </message>
    <message>
        <source>All digits</source>
        <translation>所有数字</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dims the keys that the givens rule out.</source>
        <translation>淡化被已知数排除的按键。</translation>
    </message>
    <message>
        <source>Dims those that your digits rule out too.</source>
        <translation>被你填的数字排除的按键也会淡化。</translation>
    </message>
    <message>
        <source>Dims no key.</source>
        <translation>不淡化任何按键。</translation>
    </message>
    <message>
        <source>Mark repeats</source>
        <translation>标出重复</translation>
    </message>
    <message>
        <source>Flags a digit that repeats another or breaks a rule.</source>
        <translation>标出重复或违反规则的数字。</translation>
    </message>
</context>
<context>
    <name>HintCard</name>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>这道题对 Nonet 来说也很难，可能需要很长时间。</translation>
    </message>
</context>
<context>
    <name>HowToPlayPage</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Writing digits</source>
        <translation>填写数字</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Turn on Notes, or hold a key, to jot down the digits that a cell could take. Drag over several cells to note a digit in all of them.</source>
        <translation>打开“笔记”或长按数字键，可记下某格可能的数字。拖过多个单元格，可同时给它们记笔记。</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>卡住了？</translation>
    </message>
    <message>
        <source>With a remote or a gamepad</source>
        <translation>使用遥控器或手柄</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>选择多个单元格</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>填写数字</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>记笔记</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Delete, Backspace, 0</source>
        <translation>Delete、退格、0</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>粘贴题目</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>其他盘面</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Fill the board so that every row, column and box holds each digit once: 1 to 9 on the classic board. The bold digits are the givens, and cannot change.</source>
        <translation>填满盘面，使每个数字在每行、每列、每宫中各出现一次（标准盘面为 1 到 9）。粗体数字是已知数，不能更改。</translation>
    </message>
    <message>
        <source>Choose a cell, then a digit. The small number on a key says how many of that digit are missing, and the key fades when none is. A digit that repeats another turns red and gets a flag in its corner.</source>
        <translation>先选单元格，再选数字。按键上的小数字表示该数字还差几个，填齐后按键会淡出。重复的数字会变红，格角还会出现标记。</translation>
    </message>
    <message>
        <source>Dashed keys</source>
        <translation>虚线按键</translation>
    </message>
    <message>
        <source>A key is dashed when the givens rule its digit out of the selected cell. It still works. The menu can make your own digits count too, or turn this help off.</source>
        <translation>如果已知数排除了所选格中的某个数字，它的按键会显示为虚线，但仍可使用。在菜单中可以把你填的数字也算上，或关闭这项辅助。</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>自动笔记</translation>
    </message>
    <message>
        <source>Auto notes writes them all and keeps them up to date. A note that you cross out stays out, until you write it again or erase the cell’s notes.</source>
        <translation>“自动笔记”会写出全部候选数并随时更新。你划掉的笔记不会再出现，除非你重新写上或擦除该格的笔记。</translation>
    </message>
    <message>
        <source>Hint explains the next step. Check finds wrong digits and can rewind to before them. Reveal shows the answer, after which the game counts for no record or streak.</source>
        <translation>“提示”讲解下一步；“检查”找出填错的数字，并可退回到出错之前；“揭晓”显示答案，之后本局不再计入纪录和连续天数。</translation>
    </message>
    <message>
        <source>A closer look</source>
        <translation>放大查看</translation>
    </message>
    <message>
        <source>Pinch the board, or turn the wheel with Ctrl held, to zoom in. A drag then moves the board, and a small map shows where you are.</source>
        <translation>双指张开，或按住 Ctrl 滚动滚轮，即可放大盘面。放大后可拖动盘面，小地图会显示当前位置。</translation>
    </message>
    <message>
        <source>The arrows move, and OK opens the digits and the menu. Back closes whatever is open, and then leaves the board.</source>
        <translation>方向键移动，确认键打开数字和菜单。返回键先关闭当前打开的内容，再按则离开盘面。</translation>
    </message>
    <message>
        <source>New game also deals 4×4 and 6×6 for children, and 12×12 and 16×16, where the letters A to G follow the digit 9.</source>
        <translation>“新游戏”还提供适合儿童的 4×4 和 6×6，以及 12×12 和 16×16，其中 9 之后的数字用字母 A 到 G 表示。</translation>
    </message>
    <message>
        <source>Puzzles by other setters</source>
        <translation>其他作者的题目</translation>
    </message>
    <message>
        <source>Paste a long SudokuPad, f-puzzles or SudokuMaker link to play it here. Rules, in the menu, shows what the puzzle asks. If Nonet cannot read all of that, it gives no hints, and checks your digits against the setter’s solution, if there is one.</source>
        <translation>粘贴 SudokuPad、f-puzzles 或 SudokuMaker 的长链接，就能在这里玩。菜单中的“规则”会列出题目的要求。如果 Nonet 无法全部读取，就不提供提示；题目附有作者的答案时，会用它来检查你填的数字。</translation>
    </message>
    <message>
        <source>Modern variants</source>
        <translation>现代变体</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Shortcuts of the advanced tools</source>
        <translation>高级工具的快捷键</translation>
    </message>
    <message>
        <source>Switch on “Advanced tools” in Options to use these.</source>
        <translation>在“选项”中开启“高级工具”后即可使用。</translation>
    </message>
</context>
<context>
    <name>IconButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>IdleMessage</name>
    <message>
        <source>The board is full, but something is wrong.</source>
        <translation>盘面已填满，但有错误。</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>先选数字，再点要填的单元格。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Any grid that meets the rules wins.</source>
        <translation>本题有多个解，任何符合规则的填法都算完成。</translation>
    </message>
    <message>
        <source>A hint shows where to look first, then why, and only then the answer.</source>
        <translation>提示会先告诉你看哪里，再讲原因，最后才给出答案。</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether this puzzle has one solution, but you can play it.</source>
        <translation>Nonet 无法很快判断这道题是否有唯一解，但你仍可以玩。</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>在编辑器中修改</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, one solution is impossible. Any grid that meets the rules wins.</source>
        <translation>已知数少于 %1 个时不可能有唯一解，任何符合规则的填法都算完成。</translation>
    </message>
    <message>
        <source>A key crosses out its note in the selected cell, or brings it back.</source>
        <translation>按数字键可划掉所选格中的对应笔记，再按则恢复。</translation>
    </message>
    <message>
        <source>The keys now write notes: small reminders of what a cell could hold.</source>
        <translation>现在按键写入的是笔记，用小字记下某格可能填的数字。</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit.</source>
        <translation>先选一个空格，再选数字。</translation>
    </message>
    <message>
        <source>A dashed key would break a rule in this cell.</source>
        <translation>虚线按键的数字填入此格会违反规则。</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already in this cell’s row, column or box.</source>
        <translation>虚线按键的数字已出现在此格所在的行、列或宫中。</translation>
    </message>
    <message>
        <source>A dashed key’s digit is already a given in this cell’s row, column or box.</source>
        <translation>虚线按键的数字已是此格所在行、列或宫中的已知数。</translation>
    </message>
    <message>
        <source>Choose an empty cell, then a digit. A dashed key is a digit that cannot go in the chosen cell.</source>
        <translation>先选一个空格，再选数字。虚线按键上的数字不能填入所选的格子。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1 条</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>查看全部</translation>
    </message>
    <message>
        <source>Show all the rules</source>
        <translation>显示全部规则</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>A key adds its colour to the selected cells, or takes it off.</source>
        <translation>按键会给所选单元格加上对应的颜色，或将其去掉。</translation>
    </message>
    <message>
        <source>Autosave is off, so this game is not kept.</source>
        <translation>自动保存已关闭，这局游戏不会保留。</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Open or paste</source>
        <translation>打开或粘贴</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing was opened</source>
        <translation>未能打开</translation>
    </message>
    <message>
        <source>Correct it in the editor</source>
        <translation>在编辑器中修改</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>On any screen you can also drop a file on the window, or paste with the keyboard.</source>
        <translation>在任何界面，你都可以把文件拖进窗口，或用键盘粘贴。</translation>
    </message>
    <message>
        <source>A link, such as a long one from SudokuPad, f-puzzles or SudokuMaker; a line of digits; a grid; or cells from a spreadsheet.</source>
        <translation>链接（如 SudokuPad、f-puzzles 或 SudokuMaker 的长链接）、一行数字、盘面，或电子表格中的单元格。</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>读取照片</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>要哪道题？</translation>
    </message>
    <message>
        <source>All the codes, as a collection</source>
        <translation>全部二维码，存为题集</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>拍照</translation>
    </message>
    <message>
        <source>Of a printed puzzle, or of its QR code.</source>
        <translation>拍摄印刷的题目或它的二维码。</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>A photo or a screenshot of a puzzle, as JPEG or PNG.</source>
        <translation>题目的照片或截图，JPEG 或 PNG 格式。</translation>
    </message>
    <message>
        <source>A screenshot or a picture that you have copied.</source>
        <translation>你已复制的截图或图片。</translation>
    </message>
    <message>
        <source>Nonet reads the printed digits of a 9×9 grid, with all four corners in view. You check them before you play. The picture is read on this device, and sent nowhere.</source>
        <translation>Nonet 识别 9×9 盘面上的印刷数字，四个角都要在画面内。开始之前由你核对。图片只在本设备上识别，不会发送到任何地方。</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>手动录入</translation>
    </message>
    <message>
        <source>Only that puzzle</source>
        <translation>只打开那一道</translation>
    </message>
    <message>
        <source>Read the grid’s digits</source>
        <translation>读取盘面上的数字</translation>
    </message>
    <message>
        <source>Open the QR code</source>
        <translation>打开二维码</translation>
    </message>
    <message>
        <source>One puzzle or thousands, as text, CSV or another Sudoku program’s file.</source>
        <translation>一道或成千上万道题：文本、CSV 或其他数独程序的文件。</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>There is nothing to read: the text is empty.</source>
        <translation>没有可读取的内容：文本为空。</translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation>未找到题目。</translation>
    </message>
    <message>
        <source>No puzzle found: a spreadsheet has rounded its digits to a number. Format the column as text and fill it in again.</source>
        <translation>未找到题目：电子表格把这串数字当作数值做了舍入。请把该列设为文本格式后重新填入。</translation>
    </message>
    <message>
        <source>Malformed file: it is damaged or cut short.</source>
        <translation>文件格式有误：已损坏或不完整。</translation>
    </message>
    <message>
        <source>This is a seed or id, not a grid. Copy the full game ID instead.</source>
        <translation>这是种子或编号，不是盘面。请改为复制完整的游戏 ID。</translation>
    </message>
    <message>
        <source>Cannot read this link: its address does not spell out a grid.</source>
        <translation>无法读取此链接：地址中没有可识别的盘面。</translation>
    </message>
    <message>
        <source>No puzzle found in this link.</source>
        <translation>此链接中未找到题目。</translation>
    </message>
    <message>
        <source>The line is too long: the limit is %1 MiB.</source>
        <translation>这一行太长：上限为 %1 MiB。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>文件太大：上限为 %1 MiB。</translation>
    </message>
    <message>
        <source>The file is nested too deeply: the limit is %1 levels.</source>
        <translation>文件嵌套过深：上限为 %1 层。</translation>
    </message>
    <message>
        <source>Conflicting givens: the digit %1 is in row %2, column %3 and in row %4, column %5.</source>
        <translation>已知数冲突：数字 %1 同时出现在第 %2 行第 %3 列和第 %4 行第 %5 列。</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>文本第 %1 行。%2</translation>
    </message>
    <message>
        <source>There is no file called %1.</source>
        <translation>找不到文件 %1。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>You do not have permission to read %1.</source>
        <translation>你没有读取 %1 的权限。</translation>
    </message>
    <message>
        <source>%1 is not on this device, and Nonet does not use the network.</source>
        <translation>%1 不在本设备上，而 Nonet 不使用网络。</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n more puzzle(s) could not be read.</source>
        <translation>
            <numerusform>另有 %n 道题目无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear where the grid starts. Remove the empty rows and columns round it, or write 0 in its empty cells.</source>
        <translation>无法确定盘面从哪里开始。请删除周围的空行和空列，或在空单元格中填入 0。</translation>
    </message>
    <message>
        <source>Wrong cell count: %1 instead of %2.</source>
        <translation>单元格数量不对：应为 %2 个，实际为 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>Uneven rows: this one has %n cell(s) instead of %1.</source>
        <translation>
            <numerusform>各行长度不一：这一行有 %n 格，应为 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1 is neither a digit from 1 to %2 nor a blank.</source>
        <translation>第 %1 格既没有留空，也不是 1 到 %2 的数字。</translation>
    </message>
    <message>
        <source>Unsupported size: Nonet cannot play this %1×%1 board.</source>
        <translation>不支持的尺寸：Nonet 无法打开这个 %1×%1 的盘面。</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play by these rules.</source>
        <translation>不支持的题型：Nonet 中没有这种规则。</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet does not play %1.</source>
        <translation>不支持的题型：Nonet 中没有“%1”。</translation>
    </message>
    <message>
        <source>It is not clear whether this is a %1×%1 puzzle. If it is, write its cells as one word, after “classic:”.</source>
        <translation>无法确定这是不是 %1×%1 的题目。如果是，请在“classic:”后面连续写出每一格的数字，中间不留空格。</translation>
    </message>
    <message>
        <source>The format %1 holds classic 9×9 puzzles only, and this one is %2. Choose from: %3.</source>
        <translation>%1 格式只能保存标准 9×9 题目，而这道题是“%2”。可选格式：%3。</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>No puzzle found: this is not a text file. Save the puzzle as plain text or CSV, in UTF-8.</source>
        <translation>未找到题目：这不是文本文件。请将题目保存为 UTF-8 编码的纯文本或 CSV。</translation>
    </message>
    <message>
        <source>This is a zip archive, such as a HoDoKu .hsol file or a workbook, and Nonet does not unpack those. Save the puzzle as plain text or CSV.</source>
        <translation>这是 zip 压缩包，例如 HoDoKu 的 .hsol 文件或工作簿，Nonet 不会解压此类文件。请将题目保存为纯文本或 CSV。</translation>
    </message>
    <message>
        <source>The fields after “%1:” are missing, damaged or too many.</source>
        <translation>“%1:”之后的字段缺失、损坏或过多。</translation>
    </message>
    <message>
        <source>Puzzles of other sizes and variants were skipped from here on: a collection holds at most %1 of them.</source>
        <translation>从此处起，其他尺寸和题型的题目已跳过：一个题集最多容纳 %1 道此类题目。</translation>
    </message>
    <message>
        <source>Unsupported variant: the file marks this puzzle as “%1”, and Nonet cannot read that rule from it.</source>
        <translation>不支持的题型：文件将此题标记为“%1”，而 Nonet 无法从中读取该规则。</translation>
    </message>
    <message>
        <source>The file holds too many values. Split it into smaller files.</source>
        <translation>文件中的值过多。请将其拆分为较小的文件。</translation>
    </message>
    <message>
        <source>The colours of the cells were not kept.</source>
        <translation>单元格的颜色未保留。</translation>
    </message>
    <message>
        <source>Nothing after line %1 was read or counted.</source>
        <translation>第 %1 行之后的内容未读取，也未计数。</translation>
    </message>
    <message>
        <source>A spreadsheet has written the error “%1” in place of a puzzle.</source>
        <translation>电子表格在题目的位置写入了错误值“%1”。</translation>
    </message>
    <message>
        <source>No puzzle found. In JSON, Nonet reads cells that are digits, in a string or in lists, and not cells that are objects.</source>
        <translation>未找到题目。在 JSON 中，Nonet 只读取以字符串或列表给出的数字，不读取写成对象的单元格。</translation>
    </message>
    <message>
        <source>Cannot read the cells in “%1”. In JSON, Nonet reads only one digit for each cell.</source>
        <translation>无法读取“%1”中的单元格。在 JSON 中，Nonet 每格只读取一个数字。</translation>
    </message>
    <message>
        <source>The pencil marks in “%1” were not kept.</source>
        <translation>“%1”中的笔记未保留。</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Write the puzzle as a word that starts with “%2:”.</source>
        <translation>不支持的题型：Nonet 无法读取这种写法的“%1”。请把题目写成以“%2:”开头的一串字符。</translation>
    </message>
    <message>
        <source>This is a backup of Nonet’s data. To restore it, open Backup on Today and choose Import data.</source>
        <translation>这是 Nonet 数据的备份。要恢复它，请在“今天”中打开“备份”，然后选择“导入数据”。</translation>
    </message>
    <message>
        <source>This is a short link: its puzzle is on a server, and Nonet does not use the network. Paste the long link instead, which holds the whole puzzle. To get it, open the puzzle in f-puzzles or SudokuMaker and export it without shortening, or ask its setter.</source>
        <translation>这是短链接：题目保存在服务器上，而 Nonet 不联网。请改为粘贴包含完整题目的长链接。可以在 f-puzzles 或 SudokuMaker 中打开题目，导出时不要缩短，也可以向作者索取。</translation>
    </message>
    <message>
        <source>This link is cut short: its end is missing. Copy the whole of it again.</source>
        <translation>链接不完整，缺少结尾。请重新完整复制。</translation>
    </message>
    <message>
        <source>This link is damaged: some of its characters were changed or lost. Copy it again from where it was published.</source>
        <translation>链接已损坏：部分字符被改动或丢失。请从发布处重新复制。</translation>
    </message>
    <message>
        <source>This link is too large: it unpacks to more than %1 MiB.</source>
        <translation>链接过大：解压后超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Unsupported variant: Nonet cannot read “%1” in this form. Open the puzzle’s f-puzzles or SudokuPad link instead.</source>
        <translation>不支持的题型：Nonet 无法读取这种形式的“%1”。请改为打开此题的 f-puzzles 或 SudokuPad 链接。</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules in this puzzle’s “ruleset”, and the rules that it can read do not lead to the setter’s one solution.</source>
        <translation>Nonet 无法读取此题“ruleset”中的规则，而仅凭能读取的规则得不出作者的唯一解。</translation>
    </message>
    <message>
        <source>Nonet cannot read the rules that this puzzle only draws.</source>
        <translation>Nonet 无法读取此题仅以图形表示的规则。</translation>
    </message>
    <message>
        <source>This puzzle has rules in custom code, which Nonet never runs.</source>
        <translation>此题含有以自定义代码写成的规则，Nonet 绝不会运行这些代码。</translation>
    </message>
    <message>
        <source>Nonet cannot read these rules of the puzzle: %1.</source>
        <translation>Nonet 无法读取此题的以下规则：%1。</translation>
    </message>
    <message>
        <source>There is nothing to read: the file is empty. Save or copy it again.</source>
        <translation>没有可读取的内容：文件是空的。请重新保存或复制。</translation>
    </message>
    <message>
        <source>This is a PDF, and Nonet does not read those. Take a screenshot of the puzzle, and open that.</source>
        <translation>这是 PDF 文件，Nonet 无法读取。请为题目截图，然后打开截图。</translation>
    </message>
</context>
<context>
    <name>KindButton</name>
    <message>
        <source>Size and rules</source>
        <translation>尺寸与规则</translation>
    </message>
</context>
<context>
    <name>KindChoice</name>
    <message>
        <source>Board</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>Modern variant</source>
        <translation>现代变体</translation>
    </message>
</context>
<context>
    <name>KindSheet</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>尺寸与规则</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
</context>
<context>
    <name>LaunchArguments</name>
    <message>
        <source>The puzzle: up to 81 digits, row by row, with 0 for an empty cell.</source>
        <translation>题目：最多 81 个数字，逐行排列，0 表示空格。</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>语言：%1。</translation>
    </message>
    <message>
        <source>Whether to show the new-game panel: %1.</source>
        <translation>是否显示新游戏面板：%1。</translation>
    </message>
    <message>
        <source>Whether to save the game: %1.</source>
        <translation>是否保存游戏：%1。</translation>
    </message>
    <message>
        <source>The shape of the board: %1.</source>
        <translation>盘面形状：%1。</translation>
    </message>
    <message>
        <source>How long Solve shows its answer, from 0 (until dismissed) to 300.</source>
        <translation>“求解”显示答案的秒数，0（直到关闭）到 300。</translation>
    </message>
    <message>
        <source>How many effects to drop: %1.</source>
        <translation>精简特效的程度：%1。</translation>
    </message>
    <message>
        <source>Which repeats to warn about: %1.</source>
        <translation>提醒哪些重复：%1。</translation>
    </message>
    <message>
        <source>A Sudoku game, solver and tutor.</source>
        <translation>集游戏、求解与教学于一体的数独应用。</translation>
    </message>
    <message>
        <source>How many givens to deal, from 0 to 81.</source>
        <translation>出题时的已知数个数，0 到 81。</translation>
    </message>
    <message>
        <source>A link to a game, a file of puzzles, or a picture of one.</source>
        <translation>游戏链接、题目文件或题目的图片。</translation>
    </message>
    <message>
        <source>The player’s digits, one for each empty cell.</source>
        <translation>玩家填入的数字，每个空格对应一个。</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>All techniques</source>
        <translation>全部技巧</translation>
    </message>
</context>
<context>
    <name>LeaveSheet</name>
    <message>
        <source>Start a new game?</source>
        <translation>开始新游戏？</translation>
    </message>
    <message>
        <source>This one will wait in Recent games.</source>
        <translation>这一局会保留在“最近的游戏”中。</translation>
    </message>
    <message>
        <source>Autosave is off, so this one will be lost.</source>
        <translation>自动保存已关闭，这一局将会丢失。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续游戏</translation>
    </message>
</context>
<context>
    <name>LegendButton</name>
    <message>
        <source>What the marks mean</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>LegendPage</name>
    <message>
        <source>What the marks mean</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Outline: the row, column, box or cage to look at.</source>
        <translation>粗框：要看的行、列、宫或虚线框。</translation>
    </message>
    <message>
        <source>Ring: a written digit, which cannot appear again along its line.</source>
        <translation>圆圈：已填的数字，它的线经过的格不能再填这个数字。</translation>
    </message>
    <message>
        <source>Yellow: where the result falls.</source>
        <translation>黄色：得出结论的格。</translation>
    </message>
    <message>
        <source>Blue: the pattern.</source>
        <translation>蓝色：结构本身。</translation>
    </message>
    <message>
        <source>Shading: the cells that a digit, a pattern or a sum reaches.</source>
        <translation>阴影：数字、结构或求和涉及的格。</translation>
    </message>
    <message>
        <source>Thin frame: a group of cells that act as one.</source>
        <translation>细框：当作一个整体的一组格。</translation>
    </message>
    <message>
        <source>Candidates: the digits that a cell may still take</source>
        <translation>候选数：一格中还可能填入的数字</translation>
    </message>
    <message>
        <source>Disc: part of the pattern. In a chain, it is true.</source>
        <translation>圆点：结构的一部分；在链中表示为真。</translation>
    </message>
    <message>
        <source>Hollow square: false at this point of the reasoning.</source>
        <translation>空心方块：推理到这一步时为假。</translation>
    </message>
    <message>
        <source>Diamond: set apart from the pattern, such as a fin or an extra candidate.</source>
        <translation>菱形：结构中特殊的候选数，如鱼鳍或额外候选数。</translation>
    </message>
    <message>
        <source>Struck: remove it.</source>
        <translation>划掉：可以删去。</translation>
    </message>
    <message>
        <source>Filled square: write it.</source>
        <translation>实心方块：可以填入。</translation>
    </message>
    <message>
        <source>Dimmed: still possible, but not needed for this step.</source>
        <translation>淡色：仍有可能，但与这一步无关。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>强链与弱链</translation>
    </message>
    <message>
        <source>Solid, a strong link: if one end is false, the other is true.</source>
        <translation>实线是强链：一端为假，另一端必为真。</translation>
    </message>
    <message>
        <source>Dashed, a weak link: if one end is true, the other is false.</source>
        <translation>虚线是弱链：一端为真，另一端必为假。</translation>
    </message>
    <message>
        <source>A colour and a letter: one of several cases that are tried in turn.</source>
        <translation>颜色加字母：逐一假设的几种情况之一。</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit, as in one row, column or box.</source>
        <translation>两格不能填相同的数字（例如位于同一行、列或宫）时，就说它们能互相“看到”。</translation>
    </message>
    <message>
        <source>Green, with a wedge on its edge: the pattern’s second part, or a chain’s ends.</source>
        <translation>绿色，边上带小三角：结构的第二部分，或链的两端。</translation>
    </message>
</context>
<context>
    <name>LemmaList</name>
    <message>
        <source>Outline</source>
        <translation>提纲</translation>
    </message>
    <message>
        <source>Next lemma</source>
        <translation>下一个引理</translation>
    </message>
    <message>
        <source>First lemma</source>
        <translation>第一个引理</translation>
    </message>
</context>
<context>
    <name>LemmaText</name>
    <message numerus="yes">
        <source>The proof is in %n lemma(s).</source>
        <translation>
            <numerusform>证明分为 %n 个引理。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some rule out a candidate with a second supposition, inside the first.</source>
        <translation>有些引理在第一个假设之内再作一个假设，以排除某个候选数。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause about a cell and a digit, such as &quot;r1c2 is 5&quot;. It follows &quot;that&quot;, &quot;then&quot; or a comma.</extracomment>
        <translation>%1 是 %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是 %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 不可能是 %2。</translation>
    </message>
    <message>
        <source>There is a contradiction in %1.</source>
        <translation>%1 出现矛盾。</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <translation>若 %1，则 %2。</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>于是 %1。</translation>
    </message>
    <message>
        <source>Lemma %1: %2</source>
        <translation>引理 %1：%2</translation>
    </message>
    <message>
        <source>Suppose that %1.</source>
        <translation>假设 %1。</translation>
    </message>
    <message>
        <source>We have supposed that %1.</source>
        <translation>已假设 %1。</translation>
    </message>
    <message>
        <source>By lemma %1, %2.</source>
        <translation>由引理 %1，%2。</translation>
    </message>
    <message>
        <source>Go on supposing that %1.</source>
        <translation>继续假设 %1。</translation>
    </message>
    <message>
        <source>Suppose for a moment that %1.</source>
        <translation>暂且再假设 %1。</translation>
    </message>
    <message>
        <source>It follows that %1.</source>
        <translation>可推出 %1。</translation>
    </message>
    <message>
        <source>It follows both that %1 is %2 and that it is not, which is impossible. So %3.</source>
        <translation>这会同时推出 %1 是 %2 又不是 %2，产生矛盾。所以 %3。</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Another example</source>
        <translation>换个例子</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>难度：%1</translation>
    </message>
    <message>
        <source>On this board</source>
        <translation>在这个盘面上</translation>
    </message>
    <message>
        <source>In English: %1</source>
        <translation>英文名：%1</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>如何发现</translation>
    </message>
    <message>
        <source>Worth remembering</source>
        <translation>值得记住</translation>
    </message>
</context>
<context>
    <name>LicencesPage</name>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Nonet and its components</source>
        <translation>Nonet 及其组件</translation>
    </message>
    <message>
        <source>Who made each part, and under which licence. The legal texts are in English.</source>
        <translation>各部分的作者及其许可证。法律文本为英文。</translation>
    </message>
    <message>
        <source>Licence texts</source>
        <translation>许可证全文</translation>
    </message>
</context>
<context>
    <name>LinkCommand</name>
    <message>
        <source>Shows what a link holds, as JSON, or the link of the saved game.</source>
        <translation>以 JSON 显示链接的内容，或显示已保存游戏的链接。</translation>
    </message>
    <message>
        <source>Use “link decode LINK” or “link current”.</source>
        <translation>请使用“link decode 链接”或“link current”。</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>没有已保存的游戏。</translation>
    </message>
    <message>
        <source>With “current”, put the notes in the link too.</source>
        <translation>与“current”一起使用时，把笔记也放进链接。</translation>
    </message>
</context>
<context>
    <name>LinkStepper</name>
    <message>
        <source>Previous link</source>
        <translation>上一段</translation>
    </message>
    <message>
        <source>Link %1/%2</source>
        <translation>第 %1/%2 段</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>共 %n 段</numerusform>
        </translation>
    </message>
    <message>
        <source>Next link</source>
        <translation>下一段</translation>
    </message>
    <message>
        <source>Lemma %1/%2</source>
        <translation>引理 %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n lemma(s)</source>
        <translation>
            <numerusform>%n 个引理</numerusform>
        </translation>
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
    <message>
        <source>The puzzle in parameter “%1” was ignored. %2</source>
        <translation>已忽略参数“%1”中的题目。%2</translation>
    </message>
    <message>
        <source>The puzzle in parameter “%1” repeats a digit where its rules do not allow it.</source>
        <translation>参数“%1”中的题目在规则不允许的位置有重复数字。</translation>
    </message>
    <message>
        <source>The notes in parameter “%1” are damaged or cut short, and were ignored.</source>
        <translation>参数“%1”中的笔记已损坏或不完整，已忽略。</translation>
    </message>
</context>
<context>
    <name>MessageArea</name>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show the message</source>
        <translation>显示消息</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>显示盘面</translation>
    </message>
    <message>
        <source>Working out the solution…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>This puzzle is hard for Nonet too, so it may take very long.</source>
        <translation>这道题对 Nonet 来说也很难，可能需要很长时间。</translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>MixedReviewCard</name>
    <message>
        <source>Mixed review</source>
        <translation>综合复习</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start the mixed review</source>
        <translation>开始综合复习</translation>
    </message>
</context>
<context>
    <name>MixedReviewPage</name>
    <message>
        <source>Review %1 of %2</source>
        <translation>复习 %1/%2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>You found %1 of %2 unaided.</source>
        <translation>%2 题中，你独立找到了 %1 题。</translation>
    </message>
</context>
<context>
    <name>MonthCalendar</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
</context>
<context>
    <name>NamesSheet</name>
    <message>
        <source>Title and author</source>
        <translation>标题与作者</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Title, author and rules</source>
        <translation>标题、作者和规则</translation>
    </message>
    <message>
        <source>The rules in your words</source>
        <translation>用你的话写的规则</translation>
    </message>
    <message>
        <source>Players read this. Nonet checks only what is drawn or switched on.</source>
        <translation>玩家会看到这段文字。Nonet 只检查已画出或已开启的规则。</translation>
    </message>
</context>
<context>
    <name>NewGameCard</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>更多选择</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>Play %1 · %2</source>
        <extracomment>A kind of board and a level, such as Thermo · Hard</extracomment>
        <translation>开始：%1 · %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>标准</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Look for cages with one combination, or one empty cell.</source>
        <translation>只需找出仅有一种组合或只剩一个空格的虚线框。</translation>
    </message>
    <message>
        <source>Singles, combinations and the total of a row, column or box are enough.</source>
        <translation>用排除法、唯一余数、组合和单个行、列、宫的总和即可解出。</translation>
    </message>
    <message>
        <source>Needs notes, and the totals of several rows, columns or boxes.</source>
        <translation>需要笔记，以及多行、多列或多宫的总和。</translation>
    </message>
    <message>
        <source>Needs sums across several cages, or harder patterns.</source>
        <translation>需要跨多个虚线框求和，或更难的结构。</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>This board has no puzzles so hard.</source>
        <translation>此盘面没有这么难的题目。</translation>
    </message>
    <message>
        <source>Exact givens and symmetry</source>
        <translation>已知数个数与对称方式</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>不限难度</translation>
    </message>
    <message>
        <source>Exact number of givens</source>
        <translation>指定已知数个数</translation>
    </message>
    <message>
        <source>Givens: %1</source>
        <translation>已知数：%1</translation>
    </message>
    <message>
        <source>With fewer than %1 givens, a puzzle cannot have just one solution.</source>
        <translation>已知数少于 %1 个时，题目不可能只有唯一解。</translation>
    </message>
    <message>
        <source>Scan one region at a time.</source>
        <translation>逐个区域扫视即可。</translation>
    </message>
    <message>
        <source>Scan one box at a time.</source>
        <translation>逐宫扫视即可。</translation>
    </message>
    <message>
        <source>Scan rows and columns too.</source>
        <translation>还要扫视行和列。</translation>
    </message>
    <message>
        <source>Write notes, and look for pairs.</source>
        <translation>做笔记，寻找数对。</translation>
    </message>
    <message>
        <source>Spot patterns across the board.</source>
        <translation>在整个盘面上寻找结构。</translation>
    </message>
    <message>
        <source>Follow chains of reasoning.</source>
        <translation>进行连锁推理。</translation>
    </message>
    <message>
        <source>Follow several cases at once.</source>
        <translation>同时推演多种情况。</translation>
    </message>
    <message>
        <source>Scan, and apply the rules.</source>
        <translation>边扫视，边运用规则。</translation>
    </message>
    <message>
        <source>Deals by the number of givens alone: %1.</source>
        <translation>只按已知数的个数出题：%1。</translation>
    </message>
    <message>
        <source>Only for the classic board.</source>
        <translation>仅适用于标准盘面。</translation>
    </message>
    <message>
        <source>Needs long sums, or chains of reasoning.</source>
        <translation>需要较长的求和，或推理链。</translation>
    </message>
</context>
<context>
    <name>NextLessonCard</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>You have finished the course</source>
        <translation>你已学完全部课程</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>下一课：%1</translation>
    </message>
    <message>
        <source>Lessons completed: %1 of %2</source>
        <translation>已完成 %1 课，共 %2 课</translation>
    </message>
</context>
<context>
    <name>NotesLessonPage</name>
    <message>
        <source>Using notes</source>
        <translation>使用笔记</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>玩一局</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>OptionsPage</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>数字优先</translation>
    </message>
    <message>
        <source>Choose a digit, then the cells for it.</source>
        <translation>先选数字，再点要填的单元格。</translation>
    </message>
    <message>
        <source>Clean up notes</source>
        <translation>自动清理笔记</translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation>标出错误</translation>
    </message>
    <message>
        <source>Strikes out an entry that differs from the solution.</source>
        <translation>划掉与答案不符的数字。</translation>
    </message>
    <message>
        <source>Advanced tools</source>
        <translation>高级工具</translation>
    </message>
    <message numerus="yes">
        <source>Solve shows its answer for %n second(s)</source>
        <translation>
            <numerusform>“求解”显示答案 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve shows its answer until dismissed</source>
        <translation>“求解”一直显示答案，直到关闭</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>自动保存</translation>
    </message>
    <message>
        <source>Vibrate</source>
        <translation>振动</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Board shape</source>
        <translation>盘面形状</translation>
    </message>
    <message>
        <source>Stretch to fit</source>
        <translation>拉伸填满</translation>
    </message>
    <message>
        <source>Keep square</source>
        <translation>保持正方形</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>All</source>
        <comment>effects</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Fewer</source>
        <comment>effects</comment>
        <translation>较少</translation>
    </message>
    <message>
        <source>None</source>
        <comment>effects</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Show the new-game panel</source>
        <translation>显示新游戏面板</translation>
    </message>
    <message>
        <source>A digit removes its notes from the cells where it can no longer go.</source>
        <translation>填入数字后，从不能再填它的格中清除该数字的笔记。</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Auto notes</source>
        <translation>自动笔记</translation>
    </message>
    <message>
        <source>Every empty cell shows the digits that it can still take, less those that you cross out.</source>
        <translation>每个空格都显示仍可填入的数字，你划掉的除外。</translation>
    </message>
    <message>
        <source>Cells grow taller or wider where there is room.</source>
        <translation>有空间时，单元格会变高或变宽。</translation>
    </message>
    <message>
        <source>Cells stay square, and spare room goes to the keys and hints.</source>
        <translation>单元格保持正方形，多余的空间留给按键和提示。</translation>
    </message>
    <message>
        <source>Digits fade in, a repeat shakes, and a finished row glows.</source>
        <translation>数字淡入，重复时抖动，填满一行时发光。</translation>
    </message>
    <message>
        <source>The same, without the glows.</source>
        <translation>同上，但没有发光效果。</translation>
    </message>
    <message>
        <source>Nothing moves, which suits a slow device.</source>
        <translation>没有任何动画，适合较慢的设备。</translation>
    </message>
    <message>
        <source>Tint cages</source>
        <translation>给虚线框着色</translation>
    </message>
    <message>
        <source>Gives neighbouring cages of a killer different colours.</source>
        <translation>用不同颜色区分杀手数独中相邻的虚线框。</translation>
    </message>
    <message>
        <source>Deals the next game from beside the board.</source>
        <translation>在盘面旁直接开始下一局。</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Centre notes</source>
        <translation>居中笔记</translation>
    </message>
    <message>
        <source>Notes stand in a run at the centre of the cell, and not each in its own place.</source>
        <translation>笔记在单元格中央排成一行，而不是各占固定位置。</translation>
    </message>
    <message>
        <source>Techniques for hints</source>
        <translation>提示所用技巧</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>部分技巧已关闭。</translation>
    </message>
    <message>
        <source>A list of all steps, filters, colours, drawn chains, corner notes and a bookmark.</source>
        <translation>全部步骤列表、筛选、颜色、画链、角标笔记和书签。</translation>
    </message>
    <message>
        <source>Keeps every move. Turning it off deletes the save of the game on the board, and no more games or results are stored.</source>
        <translation>保存每一步。关闭后会删除当前这一局的存档，也不再保存任何游戏或成绩。</translation>
    </message>
</context>
<context>
    <name>OrderedWork</name>
    <message>
        <source>Puzzles done: %1 (%2)</source>
        <translation>已完成题目：%1（%2）</translation>
    </message>
    <message>
        <source>Puzzles done: %1 of %2 (%3)</source>
        <translation>已完成题目：%1/%2（%3）</translation>
    </message>
</context>
<context>
    <name>OwnPuzzleCard</name>
    <message>
        <source>Bring your own puzzle</source>
        <translation>导入自己的题目</translation>
    </message>
    <message>
        <source>From a photo</source>
        <translation>来自照片</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>手动录入</translation>
    </message>
    <message>
        <source>File or link</source>
        <translation>文件或链接</translation>
    </message>
</context>
<context>
    <name>PauseChart</name>
    <message>
        <source>The pause before each move</source>
        <translation>每一步之前的停顿</translation>
    </message>
</context>
<context>
    <name>PenColours</name>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Choose a digit</source>
        <translation>选择数字</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>PictureCard</name>
    <message numerus="yes">
        <source>%n cell(s) to check</source>
        <translation>
            <numerusform>%n 个单元格待核对</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>The digits alone do not make a puzzle.</source>
        <translation>仅凭这些数字还不能构成题目。</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>a cell</comment>
        <translation>空</translation>
    </message>
    <message>
        <source>Keeps the cell as it is.</source>
        <translation>保持该单元格不变。</translation>
    </message>
    <message>
        <source>All empty</source>
        <translation>全部留空</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不要这些</translation>
    </message>
    <message>
        <source>Leaves out all the handwriting.</source>
        <translation>忽略所有手写内容。</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>是，改正</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>仍然开始</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>For another puzzle in the picture, take a closer one.</source>
        <translation>如需图中的其他题目，请靠近再拍一张。</translation>
    </message>
    <message>
        <source>Compare it with the picture. Press a cell to change its digit.</source>
        <translation>请与图片对照。点按单元格可更改数字。</translation>
    </message>
    <message>
        <source>A digit may have been missed. Press its cell to add it.</source>
        <translation>可能漏读了数字。点按该单元格即可补上。</translation>
    </message>
    <message>
        <source>Press a cell to change its digit.</source>
        <translation>点按单元格可更改数字。</translation>
    </message>
    <message>
        <source>Other…</source>
        <comment>a digit</comment>
        <translation>其他…</translation>
    </message>
</context>
<context>
    <name>PictureInput</name>
    <message>
        <source>The grid’s puzzle comes first.</source>
        <translation>盘面上的题目排在最前。</translation>
    </message>
</context>
<context>
    <name>PicturePane</name>
    <message>
        <source>The picture that the digits were read from</source>
        <translation>用于读取数字的图片</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>This picture is in the %1 format, and Nonet reads only JPEG and PNG. Save it as one of those, or take a screenshot of it.</source>
        <translation>这张图片是 %1 格式，而 Nonet 只能读取 JPEG 和 PNG。请将它另存为这两种格式之一，或对它截图。</translation>
    </message>
    <message>
        <source>The picture is too large: it has %1×%2 pixels, and the limit is %3 megapixels. Crop it to the puzzle, or save a smaller copy.</source>
        <translation>图片太大：它有 %1×%2 像素，上限为 %3 兆像素。请裁剪到只剩题目，或另存一份较小的副本。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short. Copy it again, or take another.</source>
        <translation>图片已损坏或不完整。请重新复制，或另拍一张。</translation>
    </message>
    <message>
        <source>The picture is too blurred to read. Take it again closer and in better light, and hold the camera still.</source>
        <translation>图片太模糊，无法识别。请靠近一些，在更好的光线下拿稳相机重拍。</translation>
    </message>
    <message>
        <source>The grid is cut off. Take the picture again with all four of its corners in view.</source>
        <translation>盘面不完整。请重拍，让四个角都在画面内。</translation>
    </message>
    <message>
        <source>This looks like a %1×%1 grid, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>这看起来是 %1×%1 的盘面，而 Nonet 只能从图片中识别 9×9。你可以手动输入。</translation>
    </message>
    <message>
        <source>This grid is not 9×9, and Nonet reads only 9×9 from a picture. You can type it in.</source>
        <translation>这个盘面不是 9×9，而 Nonet 只能从图片中识别 9×9。你可以手动输入。</translation>
    </message>
    <message>
        <source>No grid found in this picture. Let the puzzle fill most of it, flat and in even light.</source>
        <translation>图片中没有找到盘面。请让题目占据大部分画面，并保持平整、光线均匀。</translation>
    </message>
    <message numerus="yes">
        <source>%n QR code(s) could not be read: try a closer picture.</source>
        <translation>
            <numerusform>有 %n 个二维码无法读取：请靠近一些再拍。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its QR code is not a link to a puzzle.</source>
        <translation>其中的二维码不是题目链接。</translation>
    </message>
    <message numerus="yes">
        <source>The picture holds a grid, and %n QR code(s) that Nonet could not match with it.</source>
        <translation>
            <numerusform>图片中有一个盘面，还有 %n 个与它对不上的二维码。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) read from the picture’s QR code(s).</source>
        <translation>
            <numerusform>已从图片的二维码中读取 %n 道题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid beside it could not be read, so check that this is the puzzle you meant.</source>
        <translation>旁边的盘面无法识别，请核对这是否是你想要的题目。</translation>
    </message>
    <message>
        <source>If the page has more puzzles, take closer pictures of those.</source>
        <translation>如果页面上还有其他题目，请靠近分别拍摄。</translation>
    </message>
    <message>
        <source>This looks like a killer puzzle, and its cages were not read.</source>
        <translation>这看起来是杀手数独，但未识别它的虚线框。</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle, but it was read as a classic one.</source>
        <translation>这看起来是对角线数独，但已按标准数独识别。</translation>
    </message>
    <message>
        <source>This looks like a jigsaw puzzle, and its regions were not read.</source>
        <translation>这看起来是锯齿数独，但未识别它的区域。</translation>
    </message>
    <message>
        <source>This looks like a variant, and only its digits were read.</source>
        <translation>这看起来是变体数独，但只识别了其中的数字。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 (%2, or perhaps %3)</source>
        <translation>%1（%2，也可能是 %3）</translation>
    </message>
    <message>
        <source>%1 (%2 rather than %3)</source>
        <translation>%1（%2，而不是 %3）</translation>
    </message>
    <message>
        <source>Handwriting was left out of: %1.</source>
        <translation>已略去这些单元格中的手写内容：%1。</translation>
    </message>
    <message>
        <source>The solver chose between close readings in: %1.</source>
        <translation>求解器在这些单元格的相近识别结果中作了选择：%1。</translation>
    </message>
    <message>
        <source>Doubtful cells: %1.</source>
        <translation>存疑的单元格：%1。</translation>
    </message>
    <message>
        <source>Digits in another ink were taken for a player’s entries, not for givens: %1.</source>
        <translation>颜色不同的数字被视为玩家填入的数字，而非已知数：%1。</translation>
    </message>
    <message>
        <source>The digits that were read do not make a puzzle with one solution: %1. Correct that line, or open the picture in Nonet’s window.</source>
        <translation>识别出的数字不能构成唯一解的题目：%1。请更正这一行，或在 Nonet 窗口中打开图片。</translation>
    </message>
    <message numerus="yes">
        <source>The picture shows %n more grid(s), not read. Take or crop a picture of each.</source>
        <translation>
            <numerusform>图片中还有 %n 个盘面未被识别。请逐个拍摄或裁剪。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture holds the QR codes of %n puzzle(s). Open them all, or only the puzzle that looks largest in it?</source>
        <translation>
            <numerusform>图片中有 %n 道题目的二维码。要全部打开，还是只打开图中最大的那一道？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceTabs</name>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
</context>
<context>
    <name>PlayControls</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>PractisePage</name>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>This lesson is complete. The next one is “%1”.</source>
        <translation>本课已完成。下一课是“%1”。</translation>
    </message>
    <message>
        <source>This lesson is complete.</source>
        <translation>本课已完成。</translation>
    </message>
    <message>
        <source>Now try one at the first go, with no hint.</source>
        <translation>下一题试试不用提示、一次答对。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
</context>
<context>
    <name>PrintActions</name>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Share PDF</source>
        <translation>分享 PDF</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This game</source>
        <translation>当前游戏</translation>
    </message>
    <message>
        <source>A book of new puzzles</source>
        <translation>新题册</translation>
    </message>
    <message>
        <source>With my digits</source>
        <translation>包含我填的数字</translation>
    </message>
    <message>
        <source>With my notes</source>
        <translation>包含我的笔记</translation>
    </message>
    <message>
        <source>Puzzles: %1</source>
        <translation>题目数：%1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Choose one or more. The book begins with the easiest.</source>
        <translation>可多选。题目由易到难排列。</translation>
    </message>
    <message>
        <source>Puzzles to a page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>Solutions at the back</source>
        <translation>末尾附答案</translation>
    </message>
    <message>
        <source>Solution on a second page</source>
        <translation>第二页附答案</translation>
    </message>
    <message>
        <source>This game will then set no record.</source>
        <translation>本局将不计入纪录。</translation>
    </message>
    <message>
        <source>QR codes</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Scan one to play its puzzle in Nonet.</source>
        <translation>扫码即可在 Nonet 中玩这道题。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>paper size</comment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>第 %1 至 %2 题</translation>
    </message>
    <message>
        <source>As worksheets</source>
        <translation>印成练习页</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>答案附在最后</translation>
    </message>
    <message>
        <source>The grid is an exercise: find the next step.</source>
        <translation>盘面是一道练习：找出下一步。</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find one step of the technique.</source>
        <translation>每个盘面是一道练习：找出该技巧的一步。</translation>
    </message>
    <message>
        <source>Each grid is an exercise: find the puzzle’s hardest step.</source>
        <translation>每个盘面是一道练习：找出该题最难的一步。</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Makes a puzzle book, as a PDF.</source>
        <translation>制作 PDF 题册。</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>要写入的 PDF 文件。</translation>
    </message>
    <message>
        <source>Puzzles on each page: 1, 2, 4 or 6. By default, 4.</source>
        <translation>每页题数：1、2、4 或 6，默认为 4。</translation>
    </message>
    <message>
        <source>Add the solutions at the back.</source>
        <translation>在书末附上答案。</translation>
    </message>
    <message>
        <source>The paper: a4 or letter. By default, that of your region.</source>
        <translation>纸张：a4 或 letter，默认按你所在的地区选择。</translation>
    </message>
    <message>
        <source>The title at the top of each page.</source>
        <translation>每页顶部的标题。</translation>
    </message>
    <message>
        <source>Leave out any entries and notes.</source>
        <translation>不打印已填入的数字和笔记。</translation>
    </message>
    <message>
        <source>Leave out the QR codes.</source>
        <translation>不打印二维码。</translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation>请用 --output 指定 PDF 文件。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>--site takes the http or https address of a Nonet site, such as %1</source>
        <translation>--site 需要 Nonet 网站的 http 或 https 地址，例如 %1</translation>
    </message>
    <message>
        <source>The Nonet site that the QR codes lead to. By default, the one in Options.</source>
        <translation>二维码指向的 Nonet 网站。默认使用“选项”中的地址。</translation>
    </message>
    <message>
        <source>--technique needs --worksheets. For whole puzzles, give it to “generate”.</source>
        <translation>--technique 需要与 --worksheets 一起使用。要完整的题目，请把它交给“generate”。</translation>
    </message>
    <message>
        <source>Puzzle %1 is left out. %2</source>
        <translation>已略去第 %1 题。%2</translation>
    </message>
    <message>
        <source>Ask for one step of each puzzle: the hardest, or the next if it has entries or notes. The solutions then draw and explain those steps.</source>
        <translation>每道题只问一步：最难的一步；若已有填入的数字或笔记，则问下一步。答案会画出并讲解这些步骤。</translation>
    </message>
    <message>
        <source>With --worksheets, ask for a step of this technique. “generate --help” lists them.</source>
        <translation>与 --worksheets 一起使用时，问这个技巧的一步。“generate --help”会列出所有技巧。</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Preview of the first page</source>
        <translation>第一页预览</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>共 %n 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n page(s): long answers take more.</source>
        <translation>
            <numerusform>至少 %n 页：答案较长时页数更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>The preview shows sample puzzles.</source>
        <translation>预览中显示的是示例题目。</translation>
    </message>
</context>
<context>
    <name>PrivacyPage</name>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>Nonet collects nothing</source>
        <translation>Nonet 不收集任何信息</translation>
    </message>
    <message>
        <source>It has no ads, no account, no analytics and no crash reports, and it sends nothing to its authors or to anyone else.</source>
        <translation>它没有广告、账号、统计分析和崩溃报告，也不会向作者或其他任何人发送任何内容。</translation>
    </message>
    <message>
        <source>What it keeps</source>
        <translation>保存的内容</translation>
    </message>
    <message>
        <source>Your games, results, collections and options are stored on your device, until you delete them.</source>
        <translation>你的游戏、成绩、题集和选项保存在你的设备上，直到你将其删除。</translation>
    </message>
    <message>
        <source>Your device’s backup</source>
        <translation>设备的备份</translation>
    </message>
    <message>
        <source>If you have turned on the system’s backup, it includes that data, under its provider’s terms. Android uploads it only when it is encrypted with your screen lock.</source>
        <translation>如果你开启了系统备份，这些数据会包含在内，并适用备份服务商的条款。Android 只在用你的屏幕锁加密后才会上传。</translation>
    </message>
    <message>
        <source>What you open and share</source>
        <translation>你打开和分享的内容</translation>
    </message>
    <message>
        <source>Nonet reads a file or the clipboard only when you open or paste it. What you share, save or print goes only where you send it. A link holds a game and its options, and nothing about you.</source>
        <translation>只有在你打开或粘贴时，Nonet 才会读取文件或剪贴板。你分享、保存或打印的内容只会发往你指定的地方。链接只包含游戏及其选项，不含任何关于你的信息。</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>在浏览器中</translation>
    </message>
    <message>
        <source>The site’s host sees the requests for Nonet’s own files, as with any web page. Your games stay in the browser, and there are no cookies.</source>
        <translation>和任何网页一样，网站的主机能看到对 Nonet 自身文件的请求。你的游戏留在浏览器中，也不使用 Cookie。</translation>
    </message>
    <message>
        <source>Deleting your data</source>
        <translation>删除你的数据</translation>
    </message>
    <message>
        <source>On a phone, uninstall Nonet. In a browser, clear the site’s data. On a computer, delete the folder “nonet” among your user’s settings.</source>
        <translation>在手机上，卸载 Nonet。在浏览器中，清除该网站的数据。在电脑上，删除用户设置目录中的“nonet”文件夹。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>疑问</translation>
    </message>
    <message>
        <source>Write to the contact on the page where you got Nonet.</source>
        <translation>请通过你获取 Nonet 的页面上的联系方式与发布者联系。</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>A picture is read on your device. Nonet sees only the one that you take or choose, and cannot use the camera by itself. A draft keeps the part that shows the grid.</source>
        <translation>图片在你的设备上识别。Nonet 只能看到你拍摄或选择的那一张，不能自行使用相机。草稿会保留其中盘面的部分。</translation>
    </message>
</context>
<context>
    <name>ProgressPlace</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部难度</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>还没有完成的游戏</translation>
    </message>
    <message>
        <source>No finished games at this level yet</source>
        <translation>还没有完成此难度的游戏</translation>
    </message>
    <message>
        <source>Solve a puzzle, and your times will appear here.</source>
        <translation>完成一道题后，你的用时会显示在这里。</translation>
    </message>
    <message>
        <source>Latest times</source>
        <translation>最近用时</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>按难度</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>已完成的游戏</translation>
    </message>
    <message>
        <source>All finished games</source>
        <translation>全部已完成的游戏</translation>
    </message>
    <message>
        <source>Lessons for the hints you needed most</source>
        <translation>你最常求助的技巧</translation>
    </message>
    <message>
        <source>A perfect game has no hints or mistakes. Lessons’ puzzles, and games in which you saw the solution, have no time here.</source>
        <translation>完美通关指未用提示且没有出错。课程中的题目和查看过答案的一局不计用时。</translation>
    </message>
</context>
<context>
    <name>PuzzleTile</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>PuzzlesPlace</name>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近的游戏</translation>
    </message>
    <message>
        <source>All games in progress</source>
        <translation>全部进行中的游戏</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>开始新游戏后，之前未完成的一局会保留在这里。</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>其他题目</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>录入题目</translation>
    </message>
    <message>
        <source>Open or paste</source>
        <translation>打开或粘贴</translation>
    </message>
    <message>
        <source>A file, a link or a line of digits.</source>
        <translation>文件、链接或一行数字。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Your game, or a book of new puzzles.</source>
        <translation>当前游戏，或一册新题。</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>A file of many puzzles is kept here, and remembers which you have solved.</source>
        <translation>含多道题的文件会保存在这里，并记住你完成了哪些。</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>题集</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>Killer, thermo, arrow and more, in several sizes.</source>
        <translation>杀手、温度计、箭头等，有多种尺寸。</translation>
    </message>
    <message>
        <source>Copy one from paper, or set your own variant.</source>
        <translation>从纸上抄一道题，或自己设计变体。</translation>
    </message>
    <message>
        <source>Read a photo</source>
        <translation>读取照片</translation>
    </message>
    <message>
        <source>A puzzle from a newspaper, a screenshot or a QR code.</source>
        <translation>来自报纸、截图或二维码的题目。</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>The puzzle has no solution, so it cannot be rated.</source>
        <translation>这道题无解，无法评分。</translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so it cannot be rated.</source>
        <translation>这道题有多个解，无法评分。</translation>
    </message>
    <message>
        <source>Write one JSON object for each puzzle, with its typical minutes.</source>
        <translation>为每道题输出一个 JSON 对象，其中包含通常用时（分钟）。</translation>
    </message>
    <message>
        <source>Gives each puzzle’s rating, level and hardest technique.</source>
        <translation>给出每道题的难度评分、难度等级和最难的技巧。</translation>
    </message>
    <message>
        <source>Nonet’s techniques do not finish this puzzle, so its rating is a lower bound.</source>
        <translation>Nonet 的技巧无法解完这道题，所以这个评分只是下限。</translation>
    </message>
</context>
<context>
    <name>RecentPage</name>
    <message>
        <source>Recent games</source>
        <translation>最近的游戏</translation>
    </message>
    <message>
        <source>No games in progress</source>
        <translation>没有进行中的游戏</translation>
    </message>
    <message>
        <source>When you start another game, the one you were playing waits for you here.</source>
        <translation>开始新游戏后，之前未完成的一局会保留在这里。</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>删除这一局？</translation>
    </message>
    <message>
        <source>Game deleted.</source>
        <translation>游戏已删除。</translation>
    </message>
</context>
<context>
    <name>RevealSheet</name>
    <message>
        <source>Reveal the answer?</source>
        <translation>要揭晓答案吗？</translation>
    </message>
    <message>
        <source>This game is over, so looking costs nothing.</source>
        <translation>本局已结束，查看不会有任何影响。</translation>
    </message>
    <message>
        <source>You have seen the answer already, so looking again costs nothing.</source>
        <translation>你已看过答案，再看不会有任何影响。</translation>
    </message>
    <message>
        <source>Once you see it, this daily sets no record and does not count for your streak. A hint keeps the streak.</source>
        <translation>看过之后，这道每日一题不计入纪录，也不计入连续天数。使用提示则不影响连续天数。</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record. A hint shows just the next step.</source>
        <translation>看过之后，本局不计入纪录。提示则只显示下一步。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Shows every digit, and leaves yours untouched.</source>
        <translation>显示全部数字，不改动你填的内容。</translation>
    </message>
    <message>
        <source>Explains every step to the end.</source>
        <translation>说明每一步的理由，直到解完。</translation>
    </message>
    <message numerus="yes">
        <source>Completes the board from your digits, and shows it for %n second(s).</source>
        <translation>
            <numerusform>从当前局面解完，并显示 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Completes the board from your digits.</source>
        <translation>从当前局面解完。</translation>
    </message>
    <message>
        <source>Once you see it, this game sets no record.</source>
        <translation>看过答案后，这一局不计入纪录。</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>目前全对</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s)</source>
        <translation>
            <numerusform>有 %n 个数字填错了</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be completed</source>
        <translation>无法完成</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>本题无解</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Completed from here</source>
        <translation>已从当前局面解完</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes, and %n cell(s) to fill.</source>
        <translation>
            <numerusform>没有错误，还剩 %n 格未填。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No solution has the %n digit(s) struck out.</source>
        <translation>
            <numerusform>划掉的 %n 个数字不符合任何解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your entries are untouched.</source>
        <translation>你填的数字保持不变。</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Fix what is struck out, or go back to before the first mistake.</source>
        <translation>改正划掉的数字，或退回到第一个错误之前。</translation>
    </message>
    <message>
        <source>The board is full</source>
        <translation>盘面已填满</translation>
    </message>
    <message>
        <source>Nonet cannot check this puzzle</source>
        <translation>Nonet 无法检查这道题</translation>
    </message>
    <message>
        <source>No hints for this puzzle</source>
        <translation>这道题没有提示</translation>
    </message>
    <message>
        <source>What is struck out differs from the setter’s solution.</source>
        <translation>被划掉的数字与作者的答案不同。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, and the setter included no solution. Only you can tell when it is right.</source>
        <translation>Nonet 无法读取它的全部规则，题目也没有附带答案。对不对只能由你来判断。</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false. Check compares your digits with the setter’s solution.</source>
        <translation>Nonet 无法读取它的全部规则，提示可能出错。“检查”会把你填的数字与作者的答案对照。</translation>
    </message>
    <message>
        <source>Nonet cannot read all of the rules, so a hint could be false.</source>
        <translation>Nonet 无法读取它的全部规则，提示可能出错。</translation>
    </message>
    <message>
        <source>These rules allow several solutions. A rule may be missing, so a hint could be false.</source>
        <translation>这些规则允许多个解。可能缺少某条规则，因此提示可能有误。</translation>
    </message>
</context>
<context>
    <name>RuleNotes</name>
    <message>
        <source>%1×%1: after 9 come the digits A (10) to %2 (%1).</source>
        <translation>%1×%1：9 之后的数字用 A（10）到 %2（%1）表示。</translation>
    </message>
    <message>
        <source>Jigsaw: each row, column and outlined region holds every digit once.</source>
        <translation>锯齿数独：每行、每列和每个粗线区域中，每个数字各出现一次。</translation>
    </message>
    <message>
        <source>By %1. %2</source>
        <extracomment>%1 is the author of a puzzle, and %2 its rules in the author&apos;s words.</extracomment>
        <translation>作者：%1。%2</translation>
    </message>
    <message>
        <source>No. %1 · %2</source>
        <extracomment>%1 is the numbers of some puzzles on a page, and %2 is a rule of theirs.</extracomment>
        <translation>第 %1 题 · %2</translation>
    </message>
</context>
<context>
    <name>RuleStepText</name>
    <message>
        <source>Look for a hidden region among the cells that the shaded regions leave out.</source>
        <translation>在阴影区域之外的格中，找一个隐藏的区域。</translation>
    </message>
    <message>
        <source>Count the cells in %1 that must be odd, or must be even.</source>
        <translation>数一数%1中必为奇数或必为偶数的格。</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>看看数字 %1 在%2可以填在哪里。</translation>
    </message>
    <message>
        <source>Set that against the total of the digits in %1.</source>
        <translation>把它与%1的数字总和对照一下。</translation>
    </message>
    <message>
        <source>Look for a digit that must be somewhere in %1.</source>
        <translation>找一个必定出现在 %1 中的数字。</translation>
    </message>
    <message>
        <source>Work out where those two can go in %1.</source>
        <translation>想想这两个数字在%1可以填在哪里。</translation>
    </message>
    <message>
        <source>Work out what %1 leaves for the cells that it is tied to.</source>
        <translation>想想 %1 给与它相连的格留下了哪些数字。</translation>
    </message>
    <message>
        <source>Work out what that allows in %1.</source>
        <translation>想想这条规则允许 %1 填什么。</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>求和时，A 算作 10，B 算作 11，依此类推。</translation>
    </message>
    <message>
        <source>In reading order, the only pairs left for %1 are these: %2.</source>
        <translation>按阅读顺序，%1 只剩这些搭配：%2。</translation>
    </message>
    <message>
        <source>In %1, %2 must be odd. They use up the odd digits %3, so the other empty cells are even.</source>
        <translation>在%1，%2 必为奇数。它们用完了奇数 %3，所以其余空格都是偶数。</translation>
    </message>
    <message>
        <source>In %1, %2 must be even. They use up the even digits %3, so the other empty cells are odd.</source>
        <translation>在%1，%2 必为偶数。它们用完了偶数 %3，所以其余空格都是奇数。</translation>
    </message>
    <message>
        <source>So %1 differ, and use up their only candidates, %2. A cell that sees them all cannot have those digits.</source>
        <translation>所以 %1 互不相同，正好用完仅有的候选数 %2。能看到所有这些格的格不能填这些数字。</translation>
    </message>
    <message>
        <source>In reading order, %1 can only be filled as %2. The candidates to remove go with none of those.</source>
        <translation>按阅读顺序，%1 只能填成 %2。要删去的候选数与其中任何一种都不相容。</translation>
    </message>
    <message>
        <source>That leaves only %2 for %1.</source>
        <translation>于是 %1 只能是 %2。</translation>
    </message>
    <message>
        <source>That rules out %2 in %1.</source>
        <translation>于是 %1 不能是 %2。</translation>
    </message>
    <message>
        <source>With %1 cells, its bulb is from 1 to %2, its second cell from 2 to %3, and so on up to its tip, which is at least %4.</source>
        <translation>它共 %1 格，所以圆头是 1 到 %2，第二格是 2 到 %3，依此类推，末端至少是 %4。</translation>
    </message>
    <message>
        <source>No digit is that far from %1, so a %1 cannot lie on this line.</source>
        <translation>没有数字与 %1 相差这么多，所以这条线上不能有 %1。</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>这里 %1 是 %2。</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>这里 %1 至少是 %2。</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>这里 %1 至多是 %2。</translation>
    </message>
    <message>
        <source>So the cell after it is at least %1.</source>
        <translation>所以它后面的一格至少是 %1。</translation>
    </message>
    <message>
        <source>So the cell before it is at most %1.</source>
        <translation>所以它前面的一格至多是 %1。</translation>
    </message>
    <message>
        <source>So the cells after it are at least %1 in turn.</source>
        <translation>所以它后面的各格依次至少是 %1。</translation>
    </message>
    <message>
        <source>So the cells before it, going back, are at most %1.</source>
        <translation>所以它前面的各格往回依次至多是 %1。</translation>
    </message>
    <message>
        <source>If %1 were %2, %3 would both have to be %4.</source>
        <translation>若 %1 是 %2，%3 就都得是 %4。</translation>
    </message>
    <message>
        <source>But those two see each other.</source>
        <translation>但这两格互相可见。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3.</source>
        <translation>在%1，数字 %2 只能填在 %3。</translation>
    </message>
    <message>
        <source>Wherever it goes, %1 cannot be %2.</source>
        <translation>无论它填在哪里，%1 都不能是 %2。</translation>
    </message>
    <message>
        <source>With this rule, %1 sees every one of those places, so it cannot be %2.</source>
        <translation>算上这条规则，%1 能看到所有这些位置，所以它不能是 %2。</translation>
    </message>
    <message>
        <source>The same goes for each candidate to remove.</source>
        <translation>要删去的每个候选数都是如此。</translation>
    </message>
    <message>
        <source>The shaded regions, and the hidden ones in line with them, each hold every digit once. So do the cells that they all leave over: %1.</source>
        <translation>阴影区域以及与它们对齐的隐藏区域中，每个数字各出现一次。剩下的格也是如此：%1。</translation>
    </message>
    <message>
        <source>Every digit is three times in %1, and twice in the two shaded regions there. So it is once in the cells left over: %2.</source>
        <translation>每个数字在%1共出现三次，其中两次在那里的两个阴影区域内。所以它在剩下的格中出现一次：%2。</translation>
    </message>
    <message>
        <source>They already have the digit %1.</source>
        <translation>它们中已有数字 %1。</translation>
    </message>
    <message>
        <source>By its candidates, this line of %1 cells can only hold %2.</source>
        <translation>从候选数看，这条 %1 格的线只能填 %2。</translation>
    </message>
    <message>
        <source>With %1 on it, this line of %2 cells can only hold %3.</source>
        <translation>线上已有 %1，所以这条 %2 格的线只能填 %3。</translation>
    </message>
    <message>
        <source>By their candidates, %1 can only hold %2.</source>
        <translation>从候选数看，%1 只能是 %2。</translation>
    </message>
    <message>
        <source>Its %1 empty cells have just %1 candidates between them.</source>
        <translation>它的 %1 个空格总共只有 %1 个候选数。</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and only %2 has room for it.</source>
        <translation>所以其中必有数字 %1，而只有 %2 能填它。</translation>
    </message>
    <message>
        <source>So the digit %1 must be there, and a cell that sees all its places cannot have it.</source>
        <translation>所以其中必有数字 %1，能看到它所有位置的格不能填它。</translation>
    </message>
    <message>
        <source>So the digits %1 must be there, and a cell that sees all the places for one of them cannot have it.</source>
        <translation>所以其中必有数字 %1，能看到其中某个数字所有位置的格不能填该数字。</translation>
    </message>
    <message>
        <source>It still lacks %1, and only %2 has room for that.</source>
        <translation>它还缺 %1，而只有 %2 能填。</translation>
    </message>
    <message>
        <source>It still lacks %1, which fit only in %2 and leave no room there for other digits.</source>
        <translation>它还缺 %1，它们只能填在 %2，那里就容不下别的数字了。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>What a constraint is called, and its first cell.</extracomment>
        <translation>%2 处的%1</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>%1的数字之和为 %2。</translation>
    </message>
    <message>
        <source>Subtract the written digits, and use these known sums: %1.</source>
        <translation>减去已填的数字，再代入这些和：%1。</translation>
    </message>
    <message>
        <source>That leaves %1 = %2.</source>
        <translation>剩下 %1 = %2。</translation>
    </message>
    <message>
        <source>So if %1 is %2, then %3 is not %4.</source>
        <translation>所以若 %1 是 %2，%3 就不是 %4。</translation>
    </message>
    <message>
        <source>Once %1 is not %2, what is left there does not go with %4 in %3.</source>
        <translation>一旦 %1 不是 %2，剩下的候选数就容不得 %3 是 %4。</translation>
    </message>
    <message>
        <source>Its first digit is %1, which says how many cells share that sum. Try the combinations for each count.</source>
        <translation>第一个数字是 %1，它决定由几格来凑这个和。逐一试试各种组合。</translation>
    </message>
    <message>
        <source>With %2 in %1, the cells before it would run out of lower digits.</source>
        <translation>若 %1 是 %2，它前面的各格就没有足够的较小数字可填。</translation>
    </message>
    <message>
        <source>With %2 in %1, that count could only be %3.</source>
        <translation>若 %1 是 %2，这个数目就只能是 %3。</translation>
    </message>
    <message>
        <source>This arrow adds up to at least %1 and at most %2.</source>
        <translation>这个箭头上的数字之和至少是 %1，至多是 %2。</translation>
    </message>
    <message>
        <source>One end is %1.</source>
        <translation>一端是 %1。</translation>
    </message>
    <message>
        <source>The other end is %1.</source>
        <translation>另一端是 %1。</translation>
    </message>
    <message>
        <source>A cell on the line is %1.</source>
        <translation>线上有一格是 %1。</translation>
    </message>
    <message>
        <source>With %2 or less in %1, they add up to at most %3.</source>
        <translation>若 %1 不大于 %2，它们之和至多是 %3。</translation>
    </message>
    <message>
        <source>With %2 or more in %1, they add up to at least %3.</source>
        <translation>若 %1 不小于 %2，它们之和至少是 %3。</translation>
    </message>
    <message>
        <source>With %2 in %1, no combination of that many different digits both makes the sum and fits the row or column.</source>
        <translation>若 %1 是 %2，取这么多个不同的数字，没有哪种组合既能凑出这个和，又能填入这些格。</translation>
    </message>
    <message>
        <source>So they are side by side in %1.</source>
        <translation>所以它们在%1紧挨着。</translation>
    </message>
    <message>
        <source>So there is just one cell between them in %1.</source>
        <translation>所以在%1，它们之间只有一格。</translation>
    </message>
    <message>
        <source>That takes exactly %2 cells between them in %1.</source>
        <translation>所以在%1，它们之间正好有 %2 格。</translation>
    </message>
    <message>
        <source>That takes from %2 to %3 cells between them in %1.</source>
        <translation>所以在%1，它们之间有 %2 到 %3 格。</translation>
    </message>
    <message>
        <source>Some cells have no room for that on either side, so they hold neither.</source>
        <translation>有些格的两侧都没有这么大的空间，所以这两个数字都不能填在那里。</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 cannot be at any other distance from there.</source>
        <translation>%1 在 %2，所以 %3 与它只能相隔这样的距离。</translation>
    </message>
    <message>
        <source>With %2 in %1, the other would be in %3.</source>
        <translation>若 %1 是 %2，另一个就得在 %3。</translation>
    </message>
    <message>
        <source>So its bulb is at most %1, and its tip at least 2.</source>
        <translation>所以圆头至多是 %1，末端至少是 2。</translation>
    </message>
    <message>
        <source>Here %1 is cell %2 of %3, so it is from %4 to %5.</source>
        <translation>这里 %1 是 %3 格中的第 %2 格，所以它是 %4 到 %5。</translation>
    </message>
    <message>
        <source>No other digit makes such a pair with %1.</source>
        <translation>没有别的数字能与 %1 这样配对。</translation>
    </message>
    <message>
        <source>No other digit is below %1.</source>
        <translation>没有比 %1 更小的数字。</translation>
    </message>
    <message>
        <source>No other digit is above %1.</source>
        <translation>没有比 %1 更大的数字。</translation>
    </message>
    <message>
        <source>If %1 is not %2 itself, the %2 in another of those cells keeps it from being %3.</source>
        <translation>若 %1 本身不是 %2，其中另一格的 %2 就使它不能是 %3。</translation>
    </message>
    <message>
        <source>The lowest and the highest digit lie between no others.</source>
        <translation>最小和最大的数字不会介于别的数字之间。</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at least %3.</source>
        <translation>%1 与 %2 之间的数字之和至少是 %3。</translation>
    </message>
    <message>
        <source>Between %1 and %2, the digits add up to at most %3.</source>
        <translation>%1 与 %2 之间的数字之和至多是 %3。</translation>
    </message>
    <message>
        <source>Between %1 and %2, no combination for %3 leaves every cell of the row or column a candidate.</source>
        <translation>在 %1 与 %2 之间，和为 %3 的组合都会让这一排的某一格无数可填。</translation>
    </message>
    <message>
        <source>nothing between %1 and %2</source>
        <translation>%1 与 %2 紧挨着</translation>
    </message>
    <message>
        <source>%3 between %1 and %2</source>
        <translation>%1 与 %2 之间夹着 %3</translation>
    </message>
    <message>
        <source>In %1, only this still fits: %2. The candidates to remove do not go with that.</source>
        <translation>在%1，可行的只剩：%2。要删去的候选数与此不相容。</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>A cell of a row or column, counted from the clue.</extracomment>
        <translation>第 %1 格</translation>
    </message>
    <message>
        <source>Cells are counted from the clue.</source>
        <translation>格的序号从线索一侧数起。</translation>
    </message>
    <message>
        <source>The %1 is in %2, so the %3 must be at that distance from one of them.</source>
        <translation>%1 在 %2，所以 %3 必须与其中一格相隔这样的距离。</translation>
    </message>
    <message>
        <source>With this rule, each candidate to remove sees every one of those places.</source>
        <translation>算上这条规则，要删去的每个候选数都能看到所有这些位置。</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The rules as Nonet reads them</source>
        <translation>Nonet 读到的规则</translation>
    </message>
</context>
<context>
    <name>ShapeText</name>
    <message>
        <source>A %1×%1 board is not supported.</source>
        <translation>不支持 %1×%1 的盘面。</translation>
    </message>
    <message>
        <source>The cell at row %1, column %2 is in no region.</source>
        <translation>第 %1 行第 %2 列的单元格不属于任何区域。</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), but needs %3.</source>
        <translation>
            <numerusform>第 %1 行第 %2 列所在的区域有 %n 格，应为 %3 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>第 %1 行第 %2 列所在的区域不连通。</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>两个虚线框在第 %1 行第 %2 列重叠。</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 is not in one piece.</source>
        <translation>第 %1 行第 %2 列所在的虚线框不连通。</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has %3 cells, but there are only %4 different digits.</source>
        <translation>第 %1 行第 %2 列所在的虚线框有 %3 格，但不同的数字只有 %4 个。</translation>
    </message>
    <message>
        <source>The sum %3 is impossible for the cage at row %1, column %2: it must be from %4 to %5.</source>
        <translation>第 %1 行第 %2 列所在虚线框的和不可能是 %3，应在 %4 到 %5 之间。</translation>
    </message>
    <message>
        <source>The cages’ sums add up to %1, but a full board adds up to %2.</source>
        <translation>各虚线框的和共为 %1，但填满的盘面总和应为 %2。</translation>
    </message>
    <message>
        <source>The digits, regions, cages or other rules do not make a whole board.</source>
        <translation>数字、区域、虚线框或其他规则无法构成完整的盘面。</translation>
    </message>
    <message>
        <source>Nonet does not know the rule “%1”.</source>
        <translation>Nonet 不认识规则“%1”。</translation>
    </message>
    <message>
        <source>The rule “%3” is not well formed at row %1, column %2.</source>
        <translation>第 %1 行第 %2 列的“%3”规则不合要求。</translation>
    </message>
    <message>
        <source>A board of this size can have the rule “%1” at most %2 times.</source>
        <translation>这个尺寸的盘面最多只能有 %2 处“%1”规则。</translation>
    </message>
    <message>
        <source>Cannot read the field for “%1”. Write each cell as its row and its column, from 1 to %2, and put “-” between one mark or line and the next.</source>
        <translation>无法读取“%1”的字段。每个单元格写成行号和列号（1 到 %2），各个标记或线条之间用“-”隔开。</translation>
    </message>
</context>
<context>
    <name>ShareEmbedding</name>
    <message>
        <source>In your own web page</source>
        <translation>嵌入你的网页</translation>
    </message>
    <message>
        <source>Copy HTML</source>
        <translation>复制 HTML</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Paste this line into the page’s HTML.</source>
        <translation>把这一行粘贴到网页的 HTML 中。</translation>
    </message>
</context>
<context>
    <name>ShareFiles</name>
    <message>
        <source>Text, file or picture</source>
        <translation>文本、文件或图片</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选数</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Share a picture</source>
        <translation>分享图片</translation>
    </message>
</context>
<context>
    <name>ShareLink</name>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Making the link…</source>
        <translation>正在生成链接…</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>What to share</source>
        <translation>分享内容</translation>
    </message>
    <message>
        <source>A link carries your entries, but not your notes.</source>
        <translation>链接包含你填的数字，但不含笔记。</translation>
    </message>
    <message>
        <source>Puzzle only</source>
        <translation>仅题目</translation>
    </message>
    <message>
        <source>With progress</source>
        <translation>含进度</translation>
    </message>
    <message>
        <source>Options only</source>
        <translation>仅选项</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The link opens in</source>
        <translation>链接打开方式</translation>
    </message>
    <message>
        <source>A web browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Length of the link</source>
        <translation>链接长度</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Notes in the link</source>
        <translation>链接中包含笔记</translation>
    </message>
    <message>
        <source>Corner notes, colours and drawn links stay behind.</source>
        <translation>不包含角标笔记、颜色和画出的链。</translation>
    </message>
    <message>
        <source>A friend without Nonet can play this on Yasminoku, a Sudoku game on the web.</source>
        <translation>没有 Nonet 的朋友可以在网页数独游戏 Yasminoku 上玩这道题。</translation>
    </message>
    <message>
        <source>A friend plays on SudokuPad’s site, which shows the rules and checks the answer. The link carries no progress or options.</source>
        <translation>朋友可以在 SudokuPad 网站上玩，网站会显示规则并检查答案。链接不含进度和选项。</translation>
    </message>
    <message>
        <source>A friend plays on Nonet’s site, with nothing to install.</source>
        <translation>朋友可以在 Nonet 网站上玩，无需安装。</translation>
    </message>
    <message>
        <source>Whoever you share it with gets it as it is now.</source>
        <translation>对方收到的就是题目现在的样子。</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Only a friend who has installed Nonet can open this link. For anyone else, choose another.</source>
        <translation>只有安装了 Nonet 的朋友才能打开此链接。分享给其他人时，请另选一项。</translation>
    </message>
    <message>
        <source>All three open the same thing.</source>
        <translation>三种链接打开的内容相同。</translation>
    </message>
</context>
<context>
    <name>ShuffleCommand</name>
    <message>
        <source>Disguises each puzzle as another with the same logic.</source>
        <translation>把每道题目变换成逻辑相同的另一道。</translation>
    </message>
    <message>
        <source>The same N gives the same puzzles on every platform.</source>
        <translation>相同的 N 在所有平台上得到相同的题目。</translation>
    </message>
</context>
<context>
    <name>SiteField</name>
    <message>
        <source>Site address</source>
        <translation>网站地址</translation>
    </message>
    <message>
        <source>Where Nonet is published for web browsers. Shared links and printed QR codes will lead there.</source>
        <translation>Nonet 网页版的发布地址。分享的链接和打印的二维码将指向该地址。</translation>
    </message>
    <message>
        <source>This was not saved. Type the http or https address of a Nonet site, such as %1</source>
        <translation>未保存。请输入 Nonet 网站的 http 或 https 地址，例如 %1</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>Should the %1 in row %2, column %3 be %4?</source>
        <translation>第 %2 行第 %3 列的 %1 是否应为 %4？</translation>
    </message>
    <message>
        <source>Should row %1, column %2 be empty?</source>
        <translation>第 %1 行第 %2 列是否应为空？</translation>
    </message>
    <message>
        <source>Does the %1 in row %2, column %3 belong in row %4, column %5?</source>
        <translation>第 %2 行第 %3 列的 %1 是否应在第 %4 行第 %5 列？</translation>
    </message>
    <message>
        <source>Have the %1 and the %2 in row %3 changed places?</source>
        <translation>第 %3 行的 %1 和 %2 是否写反了？</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the left?</source>
        <translation>第 %1 行从第 %2 列起的数字是否应左移一格？</translation>
    </message>
    <message>
        <source>Do the digits of row %1, from column %2 on, belong one cell to the right?</source>
        <translation>第 %1 行从第 %2 列起的数字是否应右移一格？</translation>
    </message>
    <message>
        <source>That would leave one solution.</source>
        <translation>这样就有唯一解。</translation>
    </message>
    <message>
        <source>The likeliest slip is the %1 in row %2, column %3.</source>
        <translation>最可能抄错的是第 %2 行第 %3 列的 %1。</translation>
    </message>
    <message>
        <source>The likeliest slips are the %1 in row %2, column %3 and the %4 in row %5, column %6.</source>
        <translation>最可能抄错的是第 %2 行第 %3 列的 %1 和第 %5 行第 %6 列的 %4。</translation>
    </message>
    <message>
        <source>Another clue may be at fault instead.</source>
        <translation>也可能是其他线索有误。</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Solves each puzzle, and says whether the solution is unique.</source>
        <translation>求解每道题目，并说明解是否唯一。</translation>
    </message>
</context>
<context>
    <name>SpottingText</name>
    <message>
        <source>Run your eye along each row, column and box, and stop at any that has a single gap. Count from 1 to 9 until you reach the digit that is not there.</source>
        <translation>逐行、逐列、逐宫扫一遍，找只剩一个空格的。然后从 1 数到 9，缺的那个就是答案。</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Take three boxes side by side: if two have it, the third has just one line left for it. A “single” is a digit that is certain, and this one is “hidden” because other digits seem to fit its cell too.</source>
        <translation>先从盘面上出现最多的数字入手。看并排的三个宫：如果两个宫已有它，第三个宫就只剩一行或一列可放。那一格看似还能填别的数字，但这个数字别无去处。</translation>
    </message>
    <message>
        <source>When scanning gives nothing, pick a line with three or four gaps and name its missing digits. Try them in each gap: the crossing line and the box may rule out all but one.</source>
        <translation>扫视没有收获时，选一条只剩三四个空格的行或列，列出缺少的数字，再逐格去试：与它交叉的行列和所在的宫也许只留下一个。</translation>
    </message>
    <message>
        <source>Select a written digit to light up its notes. In each box, ask whether they form one straight line. If so, follow that line out of the box. A candidate is “true” if it is its cell’s answer, and “false” if it is not.</source>
        <translation>选中一个已填的数字，它的笔记就会高亮。逐宫查看它们是否排成一条直线；如果是，就沿这条线向宫外看。候选数是该格的答案时称为“真”，否则称为“假”。</translation>
    </message>
    <message>
        <source>Light up one digit’s notes, and read each row and column in thirds. If only one third has the digit, look at the other six cells of that box.</source>
        <translation>高亮一个数字的笔记，把每行、每列分成三段来看。如果它只出现在其中一段，就查看那一宫的另外六格。</translation>
    </message>
    <message>
        <source>Each time you meet a cell with two notes, glance along its row, column and box for the same two. Twins that share both a line and a box clear both. “Naked” means that the cells have no other notes.</source>
        <translation>每遇到只有两个笔记的格，就在同行、同列、同宫找一找相同的两个。若两格既同线又同宫，两处都能删数。“显性”是指这两格没有别的笔记。</translation>
    </message>
    <message>
        <source>Find two written digits that often stand in the same lines. Where those lines cross a box, both digits are shut out of the same cells. If just two cells are left, the pair is hiding among their other notes.</source>
        <translation>找两个经常同行或同列出现的已填数字。这些行列穿过某一宫时，会把两个数字挡在同样的格之外。如果只剩两格，数对就藏在这两格的其他笔记之中。</translation>
    </message>
    <message>
        <source>In a row, column or box with five or more gaps, ignore every cell with four or more notes. Take two of the rest that have three digits between them, and look for a third that adds no new one.</source>
        <translation>在有五个以上空格的行、列或宫中，先忽略笔记超过三个的格。从其余格里取合计三个数字的两格，再找不带来新数字的第三格。</translation>
    </message>
    <message>
        <source>Try a row, column or box with seven or more gaps. Ignore every digit that has four or more places there. Of the rest, take two that cover three cells, and look for a third that stays inside them.</source>
        <translation>试试有七个以上空格的行、列或宫。忽略位置超过三个的数字，从其余数字里取合计占三格的两个，再找不超出这三格的第三个。</translation>
    </message>
    <message>
        <source>Light up one digit, and find a row where it has exactly two places. Slide down those two columns, looking for another row with just the same two. Then try the columns. Patterns of this kind are called fish.</source>
        <translation>高亮一个数字，找出它恰有两个位置的一行。沿这两列往下看，找同样只有这两个位置的另一行。然后换成按列再找。这类结构统称为“鱼”。</translation>
    </message>
    <message>
        <source>For one digit, list the rows where it has two or three places. Take two that cover three columns between them, and look for a third row that adds no new column. Then try the columns.</source>
        <translation>针对一个数字，列出它有两三个位置的行。取合计占三列的两行，再找不增加新列的第三行。然后换成按列再找。</translation>
    </message>
    <message>
        <source>Start from a line where the digit has two places, and find a parallel line that would match but for extras in the box of one corner. Remove the digit only inside that box. That corner itself may be missing: the fish is then called sashimi, and works just the same.</source>
        <translation>从该数字只有两个位置的一条线出发，找一条平行线：除了某个角所在的宫里多出几个候选数，它本可以对齐。只在那一宫内删数。这个角本身也可以缺失，这时称为退化鱼（Sashimi），用法完全相同。</translation>
    </message>
    <message>
        <source>Look for three lines that nearly make a swordfish, and cover one box with your finger. If what is left fits three crossing lines, the fin is under your finger, and so is all that you can remove. As in a sashimi X-wing, the fin’s line may have just one other place.</source>
        <translation>找几乎构成三链列的三条线，用手指遮住一个宫。如果剩下的都落在三条交叉线上，鱼鳍和所有能删的候选数就在手指下面。与退化二链列一样，鱼鳍所在的线可以只有另外一个位置。</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box are a strong link: if one is false, the other is true. Look for two parallel links, like an X-wing with one corner out of line. What you can remove lies in the boxes of the two tops.</source>
        <translation>某个数字在一行、一列或一宫中仅有的两个位置构成强链：一个为假，另一个必为真。找两条平行的强链，就像有一个角错位的二链列。能删的候选数在两个楼顶所在的宫里。</translation>
    </message>
    <message>
        <source>Find one digit’s strong links in rows, then in columns. Look for a box where one of each ends, in different cells. Follow both strings away from the box, and check the cell where their far ends’ lines cross.</source>
        <translation>先找一个数字在各行的强链，再找各列的。看是否有一个宫，两条链各有一端落在其中的不同格。沿两根线走到远端，查看两个远端所在行列的交点。</translation>
    </message>
    <message>
        <source>Look for a box where the digit’s notes make an L, a T or a cross. The four cells off those arms are the empty rectangle. Follow one arm out of the box until it meets a strong link, go to the link’s other end, and turn back towards the other arm’s line.</source>
        <translation>找该数字的笔记呈 L 形、T 形或十字形的宫，两臂之外的四格就是空矩形。沿一臂走出宫，遇到强链后走到它的另一端，再转向另一臂所在的线。</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Take one as the pivot, say 1 and 2. Among the cells that it sees, find a 1 and a 2 that have the same partner, such as 1 and 7, and 2 and 7. Those are the pincers, and 7 is Z.</source>
        <translation>只看有两个笔记的格。取一格作枢纽，比如 1 和 2。在它能看到的格里，找搭档相同的 1 和 2，比如一格是 1、7，另一格是 2、7。它们就是翼格，7 就是 Z。</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Find a cell in its box with two of them, and a cell in its row or column with another two. At most two cells see all three: the pivot’s neighbours in that line, inside its box.</source>
        <translation>从有三个笔记的格出发，在同宫找只含其中两个的格，再在同行或同列找含另一种组合的格。最多只有两格能同时看到这三格：与枢纽格同宫且在那条线上的两格。</translation>
    </message>
    <message>
        <source>Find twin cells with two notes that do not see each other. Check first that some cell sees both and has one of their digits. Then light up the other digit, and look for a strong link with an end in sight of each twin.</source>
        <translation>找两个互相看不到、笔记相同的双值格。先确认有格能同时看到两者并含有其中一个数字，再高亮另一个数字，找一条两端分别能看到这两格的强链。</translation>
    </message>
    <message>
        <source>Find twin cells in one line, complete a rectangle in two boxes, and look at the corners’ extra notes.
Type 1: one corner has extras. It loses the pair.
Types 2 and 5: the extras are all one digit. Cells that see them all lose it.
Type 3: two corners’ extras act as one cell of a naked pair or triple, which clears its line or box.
Type 4: one digit of the pair has no other place in the line or box of the two corners with extras. They lose the other digit.</source>
        <translation>在一条线上找两个相同的双值格，补成跨两宫的矩形，再看各角多出的笔记。
类型 1：只有一个角有多余笔记，从该角删去数对。
类型 2 和 5：多余的都是同一个数字，能看到它们全部的格删去该数字。
类型 3：两个角的多余笔记合起来当作一格，与其他格组成显性数对或三数组，在所在行、列或宫删数。
类型 4：数对中的一个数字在这两个角所在的行、列或宫里别无位置，从这两个角删去另一个数字。</translation>
    </message>
    <message>
        <source>When nearly every cell has two notes, go to those with more. A note is extra if it appears three times in its row, column and box. A lone extra is true, so remove its cell’s other notes. With several, reason as in the unique rectangle’s types 2, 3 and 4.</source>
        <translation>当几乎每格都只有两个笔记时，去看笔记更多的格。在所在行、列、宫各出现三次的笔记就是多余的。若只有一个，它必为真，删去该格的其他笔记；若有多个，按唯一矩形的类型 2、3、4 推理。</translation>
    </message>
    <message>
        <source>Light up one digit and find all its strong links. Suppose that one end is false, so the other is true. Hop to an end of another link that it sees, and repeat: false, true, false, true. At each “true”, look for a note that sees both it and the start.</source>
        <translation>高亮一个数字，找出它的所有强链。假设一端为假，另一端就为真；再跳到它能看到的另一条强链的一端，如此重复：假、真、假、真。每到一个“真”，就找同时看到它和起点的笔记。</translation>
    </message>
    <message>
        <source>Pick a cell with two notes, and suppose that it is not one of them, Z. Follow what that forces through other cells with two notes. Whenever one becomes Z, look for a Z that sees both it and the start.</source>
        <translation>选一个双值格，假设它不是其中的 Z，顺着其他双值格推下去。每当某格被推出是 Z，就找同时看到它和起点的 Z。</translation>
    </message>
    <message>
        <source>Start with the cages of one cell, whose sum is their digit. After each digit that you write, count the gaps in its cage before you look anywhere else.</source>
        <translation>先填只有一格的虚线框，它的和就是答案。每填一个数字，先数一数它所在的虚线框还剩几个空格。</translation>
    </message>
    <message>
        <source>A combination is a set of digits that makes a cage’s sum. Learn the sums that have only one: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. What is left of a part-filled cage counts too.</source>
        <translation>组合就是能凑成虚线框之和的一组数字。记住只有一种组合的和：两格的 3、4、16、17；三格的 6、7、23、24；四格的 10、11、29、30。填了一部分的虚线框，剩余部分同样适用。</translation>
    </message>
    <message>
        <source>Take cages with two or three gaps first. Drop each combination that needs a digit which none of the gaps can hold. An even sum in two cells never uses its half: 10 cannot be 5+5.</source>
        <translation>先看只剩两三个空格的虚线框。如果某个组合需要的数字哪一格都放不下，就排除它。两格之和为偶数时不会用到它的一半：10 不能是 5+5。</translation>
    </message>
    <message>
        <source>Trace the border of each box, and of the outer rows and columns. Look for one that only a single cage crosses, with just one cell on the inside. Add up the other cages, and take the total from 45.</source>
        <translation>沿每一宫以及最外侧行列的边界看一圈，找只被一个虚线框跨过、且该框只有一格在内侧的。把其余虚线框相加，再用 45 减去。</translation>
    </message>
    <message>
        <source>Trace the same borders as for an innie, but look for a cage with just one cell on the outside. Add up all the cages, that one included, and take 45 away. A cell that is filled already does not count as sticking out: subtract its digit.</source>
        <translation>沿着找内格时的同样边界看，但要找只有一格在外侧的虚线框。把包括它在内的所有虚线框相加，再减去 45。伸到外面的格若已填好，直接减去它的数字即可。</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves more than one cell, do not give up. Treat the leftover cells as a cage of their own, work out its sum, and list its combinations.</source>
        <translation>45 法则剩下不止一格时不要放弃。把剩下的格当作一个新的虚线框，算出它的和，再列出组合。</translation>
    </message>
    <message>
        <source>Strong links are of two kinds: a cell with two notes, and a digit with two places. Start where they are plentiful, suppose that one end is false, and use either kind. If the ends are different digits in cells that see each other, each cell loses the other’s digit.</source>
        <translation>强链有两种：只有两个笔记的格，和只有两个位置的数字。从强链密集处入手，假设一端为假，两种都可以用。如果两端是不同的数字，且所在的格互相看得到，就从每格删去对方的数字。</translation>
    </message>
    <message>
        <source>Suppose a candidate that leaves many cells with two notes and many digits with two places. Write down what follows, and then look for ordinary chains among what is left, as if it were a new puzzle.</source>
        <translation>假设一个候选数，使许多单元格只剩两个笔记、许多数字只剩两个位置。记下推出的结果，再把剩下的盘面当作一道新题，寻找普通的链。</translation>
    </message>
    <message>
        <source>Lay a ruler across the board, after the second, third or fourth line from an edge. Look for a place where only a few cells stick out beyond it. Compare them with the cells that reach in, starting from any written digit.</source>
        <translation>在离边缘第二、三或四条线之后横放一把尺子，找只有少数几格伸出去的位置。从已填的数字入手，把它们与伸进来的格比较。</translation>
    </message>
    <message>
        <source>Whenever you write a digit, look for the same one, also yours, in a neighbouring box of the same band or stack. If a third corner of their rectangle is yours too, its digit cannot go in the fourth.</source>
        <translation>每填一个数字，就在同一排的另一个宫里找同样由你填入的相同数字。若两者所成矩形的第三个角也是你填的，它的数字就不能填在第四个角。</translation>
    </message>
    <message>
        <source>Start from two cells with two notes each and no digit in common, one in a box and one in a line through it. Then check whether the empty cells where the two cross have just those four digits, or one more for a third cell.</source>
        <translation>从两个没有共同数字的双值格入手，一个在宫内，一个在穿过该宫的线上。再看交叉处的空格是否只含这四个数字；若有三格，可以多一个数字。</translation>
    </message>
    <message>
        <source>Light up one digit, and find two rows that nearly make a swordfish. In place of a third row, try a box whose places lie in the same columns. Then try it with rows and columns swapped.</source>
        <translation>高亮一个数字，找出差一点构成三链列的两行。不找第三行，改试一个位置落在相同几列中的宫。再把行列互换试一遍。</translation>
    </message>
    <message>
        <source>Light up one digit, and take a row and a column where it has few places. A box where both have places covers those at once. Add a third line or box, and try to cover all that is left with two more.</source>
        <translation>高亮一个数字，选出它位置很少的一行和一列。两者都有位置的那个宫可以一并覆盖它们。再加入第三条线或宫，试着用另外两个单元覆盖剩下的全部位置。</translation>
    </message>
    <message>
        <source>Light up a digit with many strong links. Give one place a colour, its partners the other, and go on until no link is left. Look first for a colour that is twice in a line or box, and then for notes that see both.</source>
        <translation>高亮一个强链很多的数字。给一个位置染一种颜色，给与它成对的位置染另一种，直到没有强链可走。先找在同一条线或同一宫中出现两次的颜色，再找能同时看到两种颜色的笔记。</translation>
    </message>
    <message>
        <source>When one network gives nothing, leave its colours on and start another with two new ones. Look for a line or box that has a cell of each network, and then check what the two opposite colours see together.</source>
        <translation>一个网络没有收获时，保留它的颜色，用两种新颜色再染一个。找出同时含有两个网络的格的线或宫，再看两种相反色共同能看到什么。</translation>
    </message>
    <message>
        <source>Start where cells with two notes are plentiful, and colour single candidates. Each time you colour one, ask two things: has its cell just one other note, and has its digit just one other place in a line or box?</source>
        <translation>从双值格密集的地方入手，给单个候选数染色。每染一个，就问两件事：它所在的格是否只剩另一个笔记？它的数字在某条线或某个宫中是否只剩另一个位置？</translation>
    </message>
    <message>
        <source>The smallest sets are the easiest: a cell with two notes, or two cells with three. Find two sets with two digits in common. Check that all the places of one of those see each other, and then look for notes that see all those of the other.</source>
        <translation>最小的待定数组最好找：一格两个笔记，或两格三个。找出有两个共同数字的两组。确认其中一个数字的全部位置都互相可见，再找能看到另一个数字全部位置的笔记。</translation>
    </message>
    <message>
        <source>Follow an XY-chain until it runs out of cells with two notes. Then look for two or three cells that the last digit would turn into a naked pair or triple, and carry on from one of its digits.</source>
        <translation>沿着 XY 链走到没有双值格可用为止。再找两三个会因最后那个数字而变成显性数对或三数组的格，从其中一个数字继续。</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. Try each in turn, and see which single, naked pair or triple it would make nearby. If one digit is in all three results, look for a note that sees all its places in them.</source>
        <translation>选一个有三个笔记的格。依次假设每个数字，看它会在附近形成什么唯一数、数对或三数组。若某个数字出现在全部三种结果中，就找能看到它所有这些位置的笔记。</translation>
    </message>
    <message>
        <source>When a chain stops because a digit has three or four places in a line, see whether they fall in just two boxes. In a box, see whether they fall in just two lines. If so, one part being false makes the other true.</source>
        <translation>链因某数字在一条线上有三四个位置而中断时，看这些位置是否只落在两个宫里；在宫里，则看是否只落在两条线上。若是，一部分为假就能推出另一部分为真。</translation>
    </message>
    <message>
        <source>Each time a chain reaches a true node, check whether that rules out its start. If so, do not stop at the ends: go back over every weak link, since each may clear a line, a box or a cell.</source>
        <translation>链每到达一个为真的节点，就看它是否排除了起点。若是，不要只看两端：回头检查每条弱链，它们都可能清理一条线、一个宫或一格。</translation>
    </message>
    <message>
        <source>Before you start, find the places where two cells have three notes between them. When a chain takes one of the three from both cells, they become a naked pair, and the chain can go on from either digit.</source>
        <translation>开始之前，先找出两格共有三个笔记的地方。当链从这两格中去掉其中一个数字，它们就成了显性数对，链可以从剩下的任一数字继续。</translation>
    </message>
    <message>
        <source>Start from one digit of a set, and try to lead a chain round to another digit of the same set. If it closes, clear each weak link first, and then each set’s digits that the loop does not use.</source>
        <translation>从待定数组的一个数字出发，试着让链绕回同一组的另一个数字。若能闭合，先处理每条弱链，再处理每组中环没有用到的数字。</translation>
    </message>
    <message>
        <source>The middle set is easiest to find where it is one cell with two notes. For each of its two digits, look for a set whose places for that digit all see the middle set’s. Then compare the other digits of the two outer sets.</source>
        <translation>中间一组是单个双值格时最容易找到。为它的两个数字各找一个待定数组，使该数字在其中的全部位置都能看到它在中间一组的位置。再比较两端两组的其他数字。</translation>
    </message>
</context>
<context>
    <name>StageBar</name>
    <message>
        <source>See it</source>
        <translation>看例题</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>补一步</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>自己找</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>实战</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>StageButton</name>
    <message>
        <source>Preparing the puzzle…</source>
        <translation>正在准备题目…</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始学习</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>看例题</translation>
    </message>
    <message>
        <source>Finish a step</source>
        <translation>补完一步</translation>
    </message>
    <message>
        <source>Find it yourself</source>
        <translation>自己找一找</translation>
    </message>
    <message>
        <source>Play a puzzle</source>
        <translation>玩一局</translation>
    </message>
</context>
<context>
    <name>StatusRow</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>StepNotation</name>
    <message>
        <source>%1 (%2): %3</source>
        <extracomment>A step&apos;s technique, its rating and its explanation.</extracomment>
        <translation>%1（%2）：%3</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>共 %n 段</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepPainter</name>
    <message>
        <source>c%1</source>
        <comment>as in r3c5</comment>
        <translation>C%1</translation>
    </message>
    <message>
        <source>r%1</source>
        <comment>as in r3c5</comment>
        <translation>R%1</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Wrong digit</source>
        <translation>填错的数字</translation>
    </message>
    <message>
        <source>Missing note</source>
        <translation>笔记有遗漏</translation>
    </message>
    <message>
        <source>Found by search</source>
        <translation>搜索所得</translation>
    </message>
    <message>
        <source>Nothing left to solve</source>
        <translation>已全部完成</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Some of your digits are wrong. One of them is in %1.</source>
        <translation>你填的数字中有几个是错的，其中一个在%1。</translation>
    </message>
    <message>
        <source>One of your digits in %1 is wrong.</source>
        <translation>你在%1填的数字中有一个是错的。</translation>
    </message>
    <message>
        <source>Check your notes in %1: a cell is missing its true digit.</source>
        <translation>检查%1的笔记：有一格漏掉了正确的数字。</translation>
    </message>
    <message>
        <source>There are several solutions from here, so you will have to choose. A search can suggest a digit in %1.</source>
        <translation>当前局面有多个解，需要你来选择。可以通过搜索给出%1的一个数字。</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with your digits in %1.</source>
        <translation>按你在 %1 填的数字，这道题无法完成。</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with the digit %1 in %2.</source>
        <translation>%2 填 %1 的话，这道题无法完成。</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digits that belong there.</source>
        <translation>%1 的笔记都漏掉了应填的数字。</translation>
    </message>
    <message>
        <source>The notes in %1 leave out the digit that belongs there.</source>
        <translation>%1 的笔记漏掉了应填的数字。</translation>
    </message>
    <message>
        <source>No technique applies. A search through all possibilities shows that %1 is %2.</source>
        <translation>没有可用的技巧。搜索所有可能后得知 %1 是 %2。</translation>
    </message>
    <message>
        <source>Logic cannot choose between several solutions. In one of them, found by search, %1 is %2.</source>
        <translation>逻辑无法在多个解之间取舍。在搜索到的一个解中，%1 是 %2。</translation>
    </message>
    <message>
        <source>Every cell is filled in correctly.</source>
        <translation>所有单元格都已正确填好。</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its givens.</source>
        <translation>这道题无解，提示也无能为力。请检查已知数。</translation>
    </message>
    <message>
        <source>Erase %1.</source>
        <translation>擦除 %1。</translation>
    </message>
    <message>
        <source>Note every possible digit in %1 again.</source>
        <translation>在 %1 重新记下所有可能的数字。</translation>
    </message>
    <message>
        <source>Find the pattern, and remove the notes that it rules out.</source>
        <translation>找出这个结构，并删去它排除的笔记。</translation>
    </message>
    <message>
        <source>Find the digit that this technique reveals, and write it in.</source>
        <translation>找出这个技巧能确定的数字，并把它填上。</translation>
    </message>
    <message>
        <source>Nothing wrong so far, but there is more to find.</source>
        <translation>目前没有错，但还没找全。</translation>
    </message>
    <message>
        <source>That is true, but it does not follow from this technique.</source>
        <translation>结论没错，但不是由这个技巧得出的。</translation>
    </message>
    <message>
        <source>That does not agree with the solution. Try again.</source>
        <translation>这与答案不符，请再试一次。</translation>
    </message>
    <message>
        <source>Look at %1: it is almost full.</source>
        <translation>看看%1：它快填满了。</translation>
    </message>
    <message>
        <source>Look at %1: one digit has only one place left there.</source>
        <translation>看看%1：有个数字只剩一个位置。</translation>
    </message>
    <message>
        <source>Look in %1 for a cell where only one digit fits.</source>
        <translation>在%1找一个只能填一个数字的格。</translation>
    </message>
    <message>
        <source>Look in %1 for %2 cells that have only %2 candidates between them.</source>
        <translation>在%1找出合起来只有 %2 个候选数的 %2 格。</translation>
    </message>
    <message>
        <source>Look in %1 for %2 digits that fit in only %2 cells.</source>
        <translation>在%1找出只能填在 %2 格中的 %2 个数字。</translation>
    </message>
    <message>
        <source>Colour the strong links of the digit %1, starting from %2.</source>
        <translation>从 %2 开始，给数字 %1 的强链染色。</translation>
    </message>
    <message>
        <source>Look at %1 and the cells with two candidates that it sees.</source>
        <translation>看看 %1 以及它能看到的双值格。</translation>
    </message>
    <message>
        <source>Look for two cells that have only the candidates %1.</source>
        <translation>找出候选数只有 %1 的两格。</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for a group of cells with one candidate more than it has cells.</source>
        <translation>看看 %1，再在%2找一组候选数比格数多一个的格。</translation>
    </message>
    <message>
        <source>Look at the cells where the candidates %1 appear together.</source>
        <translation>看看候选数 %1 同时出现的格。</translation>
    </message>
    <message>
        <source>Almost every empty cell has two candidates. Look for those with more.</source>
        <translation>几乎每个空格都只有两个候选数。找出候选数更多的格。</translation>
    </message>
    <message>
        <source>Think about which digits %1 can take together.</source>
        <translation>想想 %1 能同时填哪些数字。</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <translation>看看数字 %1 在%2可以填在哪里。</translation>
    </message>
    <message>
        <source>Make a supposition about the digit %1 in %2, and see where it leads.</source>
        <translation>对%2中的数字 %1 作一个假设，看看会推出什么。</translation>
    </message>
    <message>
        <source>Look for a chain that starts from the candidate %1 in %2.</source>
        <translation>找一条从 %2 的候选数 %1 出发的链。</translation>
    </message>
    <message>
        <source>Try each candidate of %1 in turn.</source>
        <translation>依次假设 %1 的每个候选数。</translation>
    </message>
    <message>
        <source>Try each place for the digit %1 in %2 in turn.</source>
        <translation>依次假设数字 %1 在%2的每个位置。</translation>
    </message>
    <message>
        <source>Write %1 in row %2, column %3.</source>
        <translation>在第 %2 行第 %3 列填入 %1。</translation>
    </message>
    <message>
        <source>Remove the candidate %1 from %2.</source>
        <translation>从 %2 删去候选数 %1。</translation>
    </message>
    <message>
        <source>Remove the candidates %1 from %2.</source>
        <translation>从 %2 删去候选数 %1。</translation>
    </message>
    <message>
        <source>If %1 is %2, it is not %3.</source>
        <translation>若 %1 是 %2，它就不是 %3。</translation>
    </message>
    <message>
        <source>If %1 is not %2 either, only %3 is left for it.</source>
        <translation>若 %1 也不是 %2，它就只剩 %3。</translation>
    </message>
    <message>
        <source>If %1 is not %2, it must be %3.</source>
        <translation>若 %1 不是 %2，它必是 %3。</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2 either, its last place in %4 is %3.</source>
        <translation>若 %1 也不在 %2，它在%4就只剩 %3。</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, then %4 must have it in %3.</source>
        <translation>若 %1 不在 %2，%4的 %1 必在 %3。</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, and only the digit %3 is missing there.</source>
        <translation>%2只剩 %1 还空着，也只缺数字 %3。</translation>
    </message>
    <message>
        <source>The cell %1 sees every digit but %2 in its row, column and box.</source>
        <translation>%1 所在的行、列、宫中已有除 %2 以外的所有数字。</translation>
    </message>
    <message>
        <source>The only candidate left in %1 is %2.</source>
        <translation>%1 只剩候选数 %2。</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2, and %3 is the only cell that still has it as a candidate.</source>
        <translation>%2必须有数字 %1，而只有 %3 还有这个候选数。</translation>
    </message>
    <message>
        <source>The digit %1 must be somewhere in %2. Every empty cell there except %3 already sees it in %4.</source>
        <translation>%2必须有数字 %1。除 %3 外，那里的空格都已被 %4 的 %1 排除。</translation>
    </message>
    <message>
        <source>That leaves %1 as the only place for the digit %2 in %3.</source>
        <translation>于是数字 %2 在%3只剩 %1 一个位置。</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all those cells, which leaves no room there for any other digit.</source>
        <translation>在%1，数字 %2 只能填在 %3。这些格都要留给它们，容不下其他数字。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, apart from the fin in %4. Either the fin is true, or the fish clears the digit from the rest of those lines. A cell on them that sees the whole fin loses it both ways.</source>
        <translation>在%1，除了 %4 的鱼鳍，数字 %2 只能填在%3。要么鱼鳍为真，要么链列成立并删去这些线上其余的该数字。线上能看到全部鱼鳍的格，两种情况下都不能填它。</translation>
    </message>
    <message>
        <source>The digit %1 has just two options in each of %2, and they are linked: if it is not in %3, it must be in %4. So a cell that sees %5 cannot have it.</source>
        <translation>数字 %1 在%2各只有两种选择，且彼此相连：若它不在 %3，就必在 %4。所以能同时看到 %5 的格不能填它。</translation>
    </message>
    <message>
        <source>Strong links split the digit %1 into two colours: it is either in all of %2, or in all of %3.</source>
        <translation>强链把数字 %1 分成两种颜色：它要么全在 %2，要么全在 %3。</translation>
    </message>
    <message>
        <source>The first colour would put it twice in %1, so that colour is false.</source>
        <translation>第一种颜色会让它在%1出现两次，所以这种颜色为假。</translation>
    </message>
    <message>
        <source>A cell that sees both colours cannot have it.</source>
        <translation>能看到两种颜色的格不能填它。</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. So a cell that sees both %3 and %5 cannot be %6.</source>
        <translation>若 %1 是 %2，则 %3 是 %6；若它是 %4，则 %5 是 %6。所以能同时看到 %3 和 %5 的格不能填 %6。</translation>
    </message>
    <message>
        <source>If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise it is %6 itself. So a cell that sees all three cannot be %6.</source>
        <translation>若 %1 是 %2，则 %3 是 %6；若它是 %4，则 %5 是 %6；否则它自己就是 %6。所以能同时看到这三格的格不能填 %6。</translation>
    </message>
    <message>
        <source>Two groups each have one candidate to spare: %1 with %2, and %3 with %4.</source>
        <translation>有两组格，候选数都只比格数多一个：%1 含 %2；%3 含 %4。</translation>
    </message>
    <message>
        <source>Neither of the digits %1 can be in both groups, so each group takes one and needs all its other digits too. A cell that sees all the places left for one of these digits cannot have it.</source>
        <translation>数字 %1 中的任何一个都不能同时出现在两组中，所以每组各占一个，并且要用上其余所有数字。能看到其中某个数字全部位置的格，就不能填这个数字。</translation>
    </message>
    <message>
        <source>Only one group can have the digit %1, because its places in the two see each other. The other group needs all its remaining digits.</source>
        <translation>数字 %1 在两组中的位置能互相看到，所以只有一组能有它，另一组必须用上其余所有数字。</translation>
    </message>
    <message>
        <source>So the digit %1 is in %2, and a cell that sees them all cannot have it.</source>
        <translation>所以数字 %1 必在 %2，能看到所有这些格的格不能填它。</translation>
    </message>
    <message>
        <source>If %1 were %2, nothing would fit in %3: each of its candidates would either clash with that digit or leave nothing for %4.</source>
        <translation>若 %1 是 %2，%3 就无数可填：它的每个候选数要么与该数字冲突，要么让 %4 无数可填。</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each appearing twice in its row, column and box. Such a grid never has exactly one solution.</source>
        <translation>去掉 %1 的额外候选数后，每个空格都只有两个候选数，且各在所在行、列、宫中出现两次。这样的盘面不可能恰有一个解。</translation>
    </message>
    <message>
        <source>If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>若 %1 只填数字 %2，互换后就会得到第二个解，而这道题只有一个解。</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>所以 %1 必是 %2。</translation>
    </message>
    <message>
        <source>So %1 takes an extra candidate, and together with %2 uses up the digits %3 in %4.</source>
        <translation>所以 %1 要填额外候选数，并与 %2 一起用掉%4的数字 %3。</translation>
    </message>
    <message>
        <source>In %1 the digit %2 must be in %3, so the other of the two has to take an extra candidate.</source>
        <translation>在%1，数字 %2 必在 %3，所以两格中的另一格必须填额外候选数。</translation>
    </message>
    <message>
        <source>The digit %1 must take two opposite corners, and putting it in %2 would force just that pattern.</source>
        <translation>数字 %1 必须占据两个对角，而把它填在 %2 正好会形成这种局面。</translation>
    </message>
    <message>
        <source>In %1 the digit %2 fits only in these corners, so the digit %4 in %3 would force just that pattern.</source>
        <translation>在%1，数字 %2 只能填在这些角上，所以 %3 填 %4 正好会形成这种局面。</translation>
    </message>
    <message>
        <source>Strong and weak links alternate in a closed loop through %1. So each weak link has exactly one true end, and a candidate that conflicts with both its ends is false.</source>
        <translation>强链和弱链交替，形成经过 %1 的闭环。因此每条弱链都恰有一端为真，与其两端都冲突的候选数必为假。</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. The chain comes round to show that it is %2 after all, so the supposition is impossible.</source>
        <translation>假设 %1 不是 %2，沿链绕一圈却推出它就是 %2，所以假设不成立。</translation>
    </message>
    <message>
        <source>If %1 is not %2, the chain shows that %3 is %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>若 %1 不是 %2，沿链可推出 %3 是 %4。所以两者至少有一个为真，与两者都冲突的候选数必为假。</translation>
    </message>
    <message>
        <source>Suppose that %1 is not %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>假设 %1 不是 %2，就会同时推出 %3 是 %4 又不是 %4，产生矛盾。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2. It follows both that %3 is %4 and that it is not, which is impossible.</source>
        <translation>假设 %1 是 %2，就会同时推出 %3 是 %4 又不是 %4，产生矛盾。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must be in %3.</source>
        <translation>在%1，数字 %2 必在 %3。</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is %2.</source>
        <translation>无论哪种情况，沿链都能推出 %1 是 %2。</translation>
    </message>
    <message>
        <source>In every case, a chain shows that %1 is not %2.</source>
        <translation>无论哪种情况，沿链都能推出 %1 不是 %2。</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <extracomment>The number or letter of one case of a forcing chain, and the whole sentence that opens it.</extracomment>
        <translation>情况 %1：%2</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they share %4.</source>
        <translation>若 %1 在 %2，它就不在 %3，否则会在%4重复。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each row puts it in a different column, so those columns cannot have it anywhere else.</source>
        <translation>在%1，数字 %2 只能填在%3。每一行各占其中一列，所以这些列的其他格不能再填它。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. Each column puts it in a different row, so those rows cannot have it anywhere else.</source>
        <translation>在%1，数字 %2 只能填在%3。每一列各占其中一行，所以这些行的其他格不能再填它。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3. In every case it is in %4, which cannot have it anywhere else.</source>
        <translation>在%1，数字 %2 只能填在 %3。无论哪一格，它都在%4，所以%4的其他格不能再填它。</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its cages and any givens.</source>
        <translation>这道题无解，提示也无能为力。请检查虚线框和已知数。</translation>
    </message>
    <message>
        <source>The cell %1 already sees every digit but %2.</source>
        <translation>%1 中除 %2 以外的数字都已被排除。</translation>
    </message>
    <message>
        <source>Without the extra candidates in %1, every empty cell would have two, each with just two places wherever it must appear once. Such a grid never has exactly one solution.</source>
        <translation>去掉 %1 的额外候选数后，每个空格都只有两个候选数，且每个候选数在它必须出现一次的各个范围内都恰有两个位置。这样的盘面不可能恰有一个解。</translation>
    </message>
    <message>
        <source>Once %1 is not %2, no way left to fill its cage puts %4 in %3.</source>
        <translation>%1 不是 %2 之后，其虚线框剩下的填法中，%3 都不是 %4。</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so no hint can help. Check its rules and any givens.</source>
        <translation>这道题无解，提示也无能为力。请检查规则和已知数。</translation>
    </message>
    <message>
        <source>If the digit %1 is in %2, it is not in %3, since they see each other.</source>
        <translation>若 %1 在 %2，它就不在与之互相可见的 %3。</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>在 %2 填入 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Remove the struck candidate(s).</source>
        <translation>
            <numerusform>删去划掉的候选数。</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, the digit %2 is either in %3 or in %4, so those take opposite colours.</source>
        <translation>在%1，数字 %2 不在 %3 就在 %4，所以两格颜色相反。</translation>
    </message>
    <message>
        <source>Each solid arrow joins the only two places for the digit %1 in an outlined area.</source>
        <translation>每个实线箭头连接的，是数字 %1 在一个框出的范围内仅有的两个位置。</translation>
    </message>
    <message>
        <source>If one green end is not %1, the other is, so a cell that sees both cannot be %1.</source>
        <translation>绿色的两端必有一端是 %1，所以能同时看到两端的格不能填 %1。</translation>
    </message>
    <message>
        <source>The ringed digits rule out everything but %1 in the yellow cell.</source>
        <translation>圈出的数字排除了其他所有可能，黄色格只能填 %1。</translation>
    </message>
    <message>
        <source>This %1 leaves %2 just one place for its own %1: the yellow cell.</source>
        <translation>经圈出的 %1 排除后，%2只剩黄色格能填 %1。</translation>
    </message>
    <message>
        <source>These two %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>经这两个 %1 排除后，%2只剩黄色格能填 %1。</translation>
    </message>
    <message>
        <source>These three %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>经这三个 %1 排除后，%2只剩黄色格能填 %1。</translation>
    </message>
    <message>
        <source>The ringed %1s leave %2 just one place for its %1: the yellow cell.</source>
        <translation>经圈出的这些 %1 排除后，%2只剩黄色格能填 %1。</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. So a cell that sees both green cells cannot be %3.</source>
        <translation>若蓝色格是 %1，一个绿色格就是 %3；若它是 %2，另一个就是 %3。所以能同时看到两个绿色格的格不能填 %3。</translation>
    </message>
    <message>
        <source>If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. Otherwise it is %3 itself. So a cell that sees all three cannot be %3.</source>
        <translation>若蓝色格是 %1，一个绿色格就是 %3；若它是 %2，另一个就是 %3；否则它自己就是 %3。所以能同时看到这三格的格不能填 %3。</translation>
    </message>
    <message>
        <source>So one of the %1s on a diamond is true, and a cell that sees them all cannot be %1.</source>
        <translation>所以菱形中的 %1 必有一个为真，能看到它们全部的格不能填 %1。</translation>
    </message>
    <message>
        <source>Cells framed together are a group, which counts as one place.</source>
        <translation>细框内的格是一组，算作一个位置。</translation>
    </message>
    <message>
        <source>The cells %1 are a group, which counts as one option.</source>
        <translation>%1 是一组，算作一种选择。</translation>
    </message>
    <message>
        <source>Between them, %1 have only the candidates %2, so they use them all up. Those digits can go nowhere else in %3.</source>
        <translation>%1 合起来只有候选数 %2，必定把它们全部用掉。这些数字不能再填在%3的其他格。</translation>
    </message>
    <message>
        <source>Here %1 are each %2 or %3. If both were %2, that digit would have no place in %4. So one of them is %3, and a cell that sees both cannot be.</source>
        <translation>%1 都只能是 %2 或 %3。若两格都是 %2，该数字在%4就无处可填。所以必有一格是 %3，能同时看到两格的格不能填 %3。</translation>
    </message>
    <message>
        <source>The blue group (%1) and the green group (%2) each have one candidate to spare.</source>
        <translation>蓝色组（%1）和绿色组（%2）的候选数都只比格数多一个。</translation>
    </message>
    <message numerus="yes">
        <source>the other marked cell(s)</source>
        <translation>
            <numerusform>其他带标记的格</numerusform>
        </translation>
    </message>
    <message>
        <source>One way or another, %1 must be %2.</source>
        <translation>%1 必是 %2。</translation>
    </message>
    <message>
        <source>Each case has its own colour and letter.</source>
        <translation>每种情况各有自己的颜色和字母。</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>没有提示</translation>
    </message>
    <message>
        <source>Once %1 is not %2, only %5 are left for %6, a naked pair in %7. So %3 is not %4.</source>
        <translation>%1 不是 %2 之后，%6 只剩 %5，构成%7的显性数对。所以 %3 不是 %4。</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digits %5 fit only in %6, a hidden pair in %7. So %3 is not %4.</source>
        <translation>%1 不是 %2 之后，%5 只能在 %6，构成%7的隐性数对。所以 %3 不是 %4。</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7, an X-wing. So %3 is not %4.</source>
        <translation>%1 不是 %2 之后，%7的 %5 只能在 %6，构成二链列。所以 %3 不是 %4。</translation>
    </message>
    <message>
        <source>Once %1 is not %2, the digit %5 has only %6 left in %7. Since %3 sees them all, it is not %4.</source>
        <translation>%1 不是 %2 之后，%7的 %5 只能在 %6。%3 能看到所有这些格，所以不是 %4。</translation>
    </message>
    <message>
        <source>Only %2 and %3 fit in %1, so those take opposite colours.</source>
        <translation>%1 只能填 %2 或 %3，所以两者颜色相反。</translation>
    </message>
    <message>
        <source>Look at which regions stick out, and which reach in, in %1.</source>
        <translation>看看在%1，哪些区域伸了出去，哪些伸了进来。</translation>
    </message>
    <message>
        <source>Colour two networks of strong links of the digit %1, starting from %2.</source>
        <translation>从 %2 开始，给数字 %1 的两个强链网络染色。</translation>
    </message>
    <message>
        <source>Colour strong links, in cells and between them, starting from the candidate %1 in %2.</source>
        <translation>从 %2 的候选数 %1 开始，给格内和格间的强链染色。</translation>
    </message>
    <message>
        <source>Look at %1: a rectangle without a given.</source>
        <translation>看看 %1：这个矩形里没有已知数。</translation>
    </message>
    <message>
        <source>Look at %1, and in %2 for cells with the same candidates.</source>
        <translation>看看 %1，再在%2找含有相同候选数的格。</translation>
    </message>
    <message>
        <source>Look for almost locked sets that are linked one to the next, starting from %1.</source>
        <translation>从 %1 开始，寻找依次相连的待定数组。</translation>
    </message>
    <message>
        <source>Every digit appears %1 times in %2, and as often in %3. Leave out the cells that they share, and the digits in %4 must be the same as those in %5.</source>
        <translation>每个数字在%2出现 %1 次，在%3也是如此。去掉两者共有的格，%4 中的数字必与 %5 中的相同。</translation>
    </message>
    <message>
        <source>No %1 can go in %2, so none can go in %3.</source>
        <translation>%2 不能填 %1，所以 %3 也不能。</translation>
    </message>
    <message>
        <source>The digit %1 is in %2, and has just one place left on the other side.</source>
        <translation>数字 %1 在 %2，而它在另一边只剩一个位置。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and all its places there lie in %4. Those have room for only %3, so they cannot have it anywhere else.</source>
        <translation>在%1，数字 %2 必须出现 %3 次，而它的位置全在%4。那里只容得下 %3 个，所以其余位置都不能填它。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 must appear %3 times, and but for the fin in %5, all its places there lie in %4. Either the fin is true, or those have no room for the digit anywhere else. A cell in them that sees the whole fin loses it both ways.</source>
        <translation>在%1，数字 %2 必须出现 %3 次，除了 %5 的鱼鳍，它的位置全在%4。要么鱼鳍为真，要么那里的其余位置都容不下它。其中能看到全部鱼鳍的格，两种情况下都不能填它。</translation>
    </message>
    <message>
        <source>A candidate in two of the areas that need the digit would serve both, so it counts as a fin.</source>
        <translation>同时位于两个需要该数字的单元中的候选数会一次满足两者，所以算作鱼鳍。</translation>
    </message>
    <message>
        <source>A candidate of the fish that would use up two of the covering areas goes too.</source>
        <translation>鱼身中会同时占用两个覆盖单元的候选数也要删去。</translation>
    </message>
    <message>
        <source>Strong links make a blue and a green network of the digit %1. In each, either all the discs are true or all the diamonds.</source>
        <translation>数字 %1 的强链构成蓝、绿两个网络。每个网络中，要么圆形全为真，要么菱形全为真。</translation>
    </message>
    <message>
        <source>In %1, the blue network’s discs meet both a disc and a diamond of the green one. One of those is true, so the blue network’s discs are false.</source>
        <translation>在%1，蓝色网络的圆形既遇到绿色网络的圆形，也遇到它的菱形。两者必有一个为真，所以蓝色网络的圆形为假。</translation>
    </message>
    <message>
        <source>Discs of both networks meet in %1, so at least one network’s diamonds are true. A cell that sees a diamond of each cannot be %2.</source>
        <translation>两个网络的圆形在%1相遇，所以至少有一个网络的菱形为真。能同时看到两个网络的菱形的格不能填 %2。</translation>
    </message>
    <message>
        <source>Strong links make two networks of the digit %1, each with two colours. In the first, it is in all of %2, or in all of %3. In the second, it is in all of %4, or in all of %5.</source>
        <translation>数字 %1 的强链构成两个网络，各有两种颜色。第一个网络中，它要么全在 %2，要么全在 %3。第二个网络中，它要么全在 %4，要么全在 %5。</translation>
    </message>
    <message>
        <source>In %1, the first network’s first colour meets both colours of the other, so it is false.</source>
        <translation>在%1，第一个网络的第一种颜色遇到了另一个网络的两种颜色，所以它为假。</translation>
    </message>
    <message>
        <source>The two first colours meet in %1, so one of the second colours is true. A cell that sees both of those cannot have the digit.</source>
        <translation>两个网络的第一种颜色在%1相遇，所以必有一个网络的第二种颜色为真。能同时看到这两者的格不能填该数字。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A candidate in a list: its digit and its cell.</extracomment>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Strong links split these candidates into two colours. Either the first (discs) is all true, or the second (diamonds).</source>
        <translation>强链把这些候选数分成两种颜色。要么第一种（圆形）全为真，要么第二种（菱形）全为真。</translation>
    </message>
    <message>
        <source>Strong links split some candidates into two colours, one of which is all true. The first is %1. The second is %2.</source>
        <translation>强链把一些候选数分成两种颜色，其中一种全为真。第一种是 %1。第二种是 %2。</translation>
    </message>
    <message>
        <source>A candidate that conflicts with both colours is false.</source>
        <translation>与两种颜色都冲突的候选数必为假。</translation>
    </message>
    <message>
        <source>The first colour would put the digit %1 twice in %2, so that colour is false.</source>
        <translation>第一种颜色会使数字 %1 在%2出现两次，所以它为假。</translation>
    </message>
    <message>
        <source>The first colour would put two digits in %1, so that colour is false.</source>
        <translation>第一种颜色会在 %1 填入两个数字，所以它为假。</translation>
    </message>
    <message>
        <source>The first colour would leave nothing for %1, so that colour is false.</source>
        <translation>第一种颜色会使 %1 无数可填，所以它为假。</translation>
    </message>
    <message>
        <source>The candidates of %1, where two areas cross, are %2.</source>
        <translation>%1 位于两个单元的交叉处，候选数是 %2。</translation>
    </message>
    <message>
        <source>That is only just enough for %1, so every one of these digits is used, and the rest of its area loses it.</source>
        <translation>这刚好够填 %1，所以这些数字都会用上，各自单元中的其余格都不能再填。</translation>
    </message>
    <message>
        <source>The crossing needs %1 as well, so the rest of both areas cannot have %2.</source>
        <translation>交叉处还需要 %1，所以两个单元的其余格都不能填 %2。</translation>
    </message>
    <message>
        <source>An almost locked set has one candidate more than it has cells, so if it loses one, it needs all the others.</source>
        <translation>待定数组的候选数比格数多一个，所以失去一个，就必须用上其余所有候选数。</translation>
    </message>
    <message>
        <source>The set at %1 has the candidates %2.</source>
        <translation>%1 这一组的候选数是 %2。</translation>
    </message>
    <message>
        <source>The first and the last set are green.</source>
        <translation>第一组和最后一组是绿色的。</translation>
    </message>
    <message>
        <source>If the first set has no %1, the links show that the last has one. So a cell that sees every %1 of both cannot be %1.</source>
        <translation>若第一组没有 %1，沿链可推出最后一组必有 %1。所以能看到这两组全部 %1 的格不能填 %1。</translation>
    </message>
    <message>
        <source>The same holds for %1.</source>
        <translation>%1 也是如此。</translation>
    </message>
    <message>
        <source>Whether the stem, %1, is %2, one of the sets loses that digit and so needs its %3. A cell that sees every %3 of the sets cannot be %3.</source>
        <translation>无论花茎 %1 填 %2，总有一组失去该数字，从而必须用上 %3。能看到各组全部 %3 的格不能填 %3。</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, the chain shows that the digit %3 is in %4. So at least one of the two is true, and a candidate that conflicts with both is false.</source>
        <translation>若 %1 不在 %2，沿链可推出 %3 在 %4。所以两者至少有一个为真，与两者都冲突的候选数必为假。</translation>
    </message>
    <message>
        <source>Each set lacks one of its two linked digits, so it has all its others. A cell that sees all the places of one of those cannot have it.</source>
        <translation>每个待定数组都缺少链上两个数字之一，所以必有其余所有数字。能看到其中某个数字全部位置的格不能填它。</translation>
    </message>
    <message>
        <source>If the digit %1 is not in %2, just %3 are left to fill those cells, so one of them is %4.</source>
        <translation>若 %1 不在 %2，这些格就只剩 %3 可填，所以其中一格是 %4。</translation>
    </message>
    <message>
        <source>No corner is a given. If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle has just one.</source>
        <translation>四个角都不是已知数。若 %1 只填数字 %2，互换后就会得到第二个解，而这道题只有一个解。</translation>
    </message>
    <message>
        <source>In %1, only %2 can fill %3, which leaves at most %4 of those digits for the crossing.</source>
        <translation>在%1，%3 只能填 %2，所以这些数字最多只剩 %4 个留给交叉处。</translation>
    </message>
    <message>
        <source>None of Nonet’s techniques makes progress here, but a search can reveal a digit in %1.</source>
        <translation>Nonet 的所有技巧在这里都无法推进，但可以通过搜索给出%1的一个数字。</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>Nonet 无法读取这道题的全部规则，所以没有提示。</translation>
    </message>
    <message>
        <source>That’s it. Well spotted!</source>
        <translation>正是这样，好眼力！</translation>
    </message>
    <message>
        <source>The chain’s ends are green. If the %1 at its start is false, the arrows show that the %2 at its end is true. So a candidate that conflicts with both is false.</source>
        <translation>链的两端是绿色的。若起点的 %1 为假，沿箭头可推出终点的 %2 为真。所以与两者都冲突的候选数必为假。</translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Lists every step that can be taken in each position, simplest first.</source>
        <translation>列出每个局面中所有可行的步骤，由易到难。</translation>
    </message>
    <message>
        <source>Write one JSON object for each position.</source>
        <translation>为每个局面输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Write the steps in Eureka notation.</source>
        <translation>用 Eureka 记法输出步骤。</translation>
    </message>
    <message>
        <source>Leave out these techniques, joined by commas. “uniqueness” stands for its whole family.</source>
        <translation>不使用这些技巧，用逗号分隔。“uniqueness”代表整类唯一性技巧。</translation>
    </message>
    <message>
        <source>There is no technique called “%1”.</source>
        <translation>没有名为“%1”的技巧。</translation>
    </message>
    <message>
        <source>The puzzle has no solution, so it has no steps.</source>
        <translation>题目无解，因此没有步骤。</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>题目有多个解，因此笔记未经核对，按原样采用。</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>没有找到任何步骤。</translation>
    </message>
</context>
<context>
    <name>StrideSheet</name>
    <message>
        <source>Solve up to…</source>
        <translation>解到指定难度…</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint. A daily that sets no record does not count for your streak.</source>
        <translation>Nonet 会完成不超过所选难度的所有步骤，算作一步操作和一次提示。不计入纪录的每日一题也不计入连续天数。</translation>
    </message>
    <message>
        <source>Nonet takes every step up to a level, as one move and one hint.</source>
        <translation>Nonet 会完成不超过所选难度的所有步骤，算作一步操作和一次提示。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Place all singles</source>
        <translation>填入所有唯一数</translation>
    </message>
    <message>
        <source>The game sets no record.</source>
        <translation>本局将不计入纪录。</translation>
    </message>
    <message>
        <source>The higher levels may finish the puzzle, and that cannot be undone.</source>
        <translation>较高的难度可能会直接解完题目，且无法撤销。</translation>
    </message>
</context>
<context>
    <name>SubPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>SumProofText</name>
    <message>
        <source>others</source>
        <translation>其他组合</translation>
    </message>
    <message>
        <source>Cell by cell, their candidates allow only %1.</source>
        <translation>按各格的顺序排列，它们的候选数只允许 %1。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>假设 %1 是 %2。</translation>
    </message>
    <message>
        <source>Every way to the total then repeats a digit in cells that see each other.</source>
        <translation>这时每种凑法都会让互相可见的格出现相同的数字。</translation>
    </message>
    <message>
        <source>Cell by cell, that leaves only %1, with a digit repeated in cells that see each other.</source>
        <translation>按各格的顺序排列，就只剩 %1，但互相可见的格出现了相同的数字。</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>%1 的圆圈</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>所以 %1 是 %2。</translation>
    </message>
    <message>
        <source>In any order, their candidates allow only %1.</source>
        <translation>不计顺序，它们的候选数只允许 %1。</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. Their candidates allow only %3.</source>
        <translation>于是 %1 之和是 %2，而且它们互相可见。它们的候选数只允许 %3。</translation>
    </message>
    <message>
        <source>Here %1 is %2.</source>
        <translation>这里 %1 是 %2。</translation>
    </message>
    <message>
        <source>Here %1 is at least %2.</source>
        <translation>这里 %1 至少是 %2。</translation>
    </message>
    <message>
        <source>Here %1 is at most %2.</source>
        <translation>这里 %1 至多是 %2。</translation>
    </message>
    <message>
        <source>The sum of %1 is %2.</source>
        <translation>%1 之和是 %2。</translation>
    </message>
    <message>
        <source>The sum of %1 is at least %2.</source>
        <translation>%1 之和至少是 %2。</translation>
    </message>
    <message>
        <source>The sum of %1 is at most %2.</source>
        <translation>%1 之和至多是 %2。</translation>
    </message>
    <message>
        <source>Cells that see each other need different digits.</source>
        <translation>互相可见的格必须填不同的数字。</translation>
    </message>
    <message>
        <source>So %1 is at most %2.</source>
        <translation>所以 %1 至多是 %2。</translation>
    </message>
    <message>
        <source>So %1 is at least %2.</source>
        <translation>所以 %1 至少是 %2。</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at least %2, so it is at most %3.</source>
        <translation>在 %1 中任取一格。与它相加的各格之和至少是 %2，所以它至多是 %3。</translation>
    </message>
    <message>
        <source>Take any one of %1. The cells added to it come to at most %2, so it is at least %3.</source>
        <translation>在 %1 中任取一格。与它相加的各格之和至多是 %2，所以它至少是 %3。</translation>
    </message>
    <message>
        <source>The two cannot be equal.</source>
        <translation>两边不可能相等。</translation>
    </message>
    <message>
        <source>The result would be more than %1.</source>
        <translation>结果会大于 %1。</translation>
    </message>
    <message>
        <source>The result would be less than %1.</source>
        <translation>结果会小于 %1。</translation>
    </message>
    <message>
        <source>That leaves %1 for the other %2 cells, but no %2 different digits out of %3 add up to that.</source>
        <translation>其余 %2 格之和就是 %1，但从 %3 中取 %2 个不同的数字凑不出这个和。</translation>
    </message>
    <message>
        <source>That leaves %1 for the other cells, as %2.</source>
        <translation>其余各格之和就是 %1，即 %2。</translation>
    </message>
    <message>
        <source>Each of those leaves some cell without a digit.</source>
        <translation>每种组合都会让某一格无数可填。</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take none.</source>
        <translation>在 %1 中，%2 一个也不能填。</translation>
    </message>
    <message>
        <source>Out of %1, %2 can take only %3, which is too few for them.</source>
        <translation>在 %1 中，%2 只能填 %3，不够分。</translation>
    </message>
    <message>
        <source>Then %1 must come to %2, but the nearest that the candidates allow is %3.</source>
        <translation>那么 %1 合计必须是 %2，但候选数能凑出的最接近的数是 %3。</translation>
    </message>
    <message>
        <source>That leaves %2 for %1, which see each other. With no digit repeated, they can only hold %3.</source>
        <translation>于是 %1 之和是 %2，而且它们互相可见。数字不能重复，所以只能是 %3。</translation>
    </message>
</context>
<context>
    <name>SumText</name>
    <message>
        <source>Look at %1: it lacks just one digit.</source>
        <translation>看看 %1：它只差一个数字。</translation>
    </message>
    <message>
        <source>Look at %1: only one combination of digits makes its sum.</source>
        <translation>看看 %1：只有一种数字组合能凑出它的和。</translation>
    </message>
    <message>
        <source>Work out which digits can go in %1.</source>
        <translation>想想 %1可以填哪些数字。</translation>
    </message>
    <message>
        <source>Try to fill %1 from the candidates of its cells.</source>
        <translation>试着用各格的候选数填满 %1。</translation>
    </message>
    <message>
        <source>Look for a digit that %1 cannot do without.</source>
        <translation>找出 %1必定含有的数字。</translation>
    </message>
    <message>
        <source>Look in %1 for a digit whose places all lie in one cage.</source>
        <translation>在%1找一个只能填在同一虚线框内的数字。</translation>
    </message>
    <message>
        <source>Compare the combinations of %1 with %2.</source>
        <translation>对照一下 %1的各种组合与 %2。</translation>
    </message>
    <message>
        <source>Add up the cages that lie inside %1, and see what is left over.</source>
        <translation>把完全位于%1内的虚线框相加，看看还剩哪些格。</translation>
    </message>
    <message>
        <source>Add up the cages that cover %1, and see what sticks out.</source>
        <translation>把覆盖%1的虚线框相加，看看哪些格伸到了外面。</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside %1, and compare what is left over with what sticks out.</source>
        <translation>把大部分位于%1内的虚线框相加，比较剩下的格和伸到外面的格。</translation>
    </message>
    <message>
        <source>In sums, A counts as 10, B as 11, and so on.</source>
        <translation>求和时，A 算作 10，B 算作 11，依此类推。</translation>
    </message>
    <message>
        <source>Only %1 is still empty in %2, which leaves %3 for it.</source>
        <translation>%2中只剩 %1 未填，它等于 %3。</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the only combination is %1.</source>
        <translation>框内数字不能重复，所以唯一的组合是 %1。</translation>
    </message>
    <message>
        <source>With no digit repeated in the cage, the combinations are %1. No other digit can go there.</source>
        <translation>框内数字不能重复，所以组合有 %1。其他数字都不能填入。</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. It is in %3, and a cell that sees them all cannot have it.</source>
        <translation>它们的候选数只允许 %1，所以框内必有数字 %2。它必在 %3，能看到所有这些格的格不能填它。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only be in %3, so their cage has it there and nowhere else.</source>
        <translation>在%1，数字 %2 只能填在 %3，所以这些格所在的虚线框必含该数字，框内其他格不能再填它。</translation>
    </message>
    <message>
        <source>With that digit, their candidates allow only %1.</source>
        <translation>既然必含该数字，这些格的候选数就只允许 %1。</translation>
    </message>
    <message>
        <source>They all see %1, which needs %2.</source>
        <translation>它们都能看到 %1，而后者需要 %2。</translation>
    </message>
    <message>
        <source>Taking %1 would leave it nothing, and no other combination can use the candidates to remove.</source>
        <translation>若取 %1，后者就无数可填；而其他组合都用不到要删去的候选数。</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2.</source>
        <translation>%1的数字之和为 %2。</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells and also %1, and come to %2.</source>
        <translation>虚线框和已填数字覆盖了所有这些格，还多出 %1，合计 %2。</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, and come to %2.</source>
        <translation>虚线框和已填数字覆盖了其中除 %1 以外的格，合计 %2。</translation>
    </message>
    <message>
        <source>Cages and written digits cover all those cells except %1, stick out into %2, and come to %3.</source>
        <translation>虚线框和已填数字覆盖了其中除 %1 以外的格，又多出 %2，合计 %3。</translation>
    </message>
    <message>
        <source>Brackets take off what a cage already has outside.</source>
        <translation>括号中减去的是虚线框在范围外已填的数字。</translation>
    </message>
    <message>
        <source>So %1 = %2.</source>
        <extracomment>Two sides of an equation, such as &quot;r1c1 + r1c2&quot; and &quot;45 − 40 = 5&quot;.</extracomment>
        <translation>所以 %1 = %2。</translation>
    </message>
    <message>
        <source>In %1, the %2 empty cells must add up to %3.</source>
        <extracomment>The number of cells is at least 2.</extracomment>
        <translation>%1中，%2 个空格之和必须是 %3。</translation>
    </message>
    <message>
        <source>As a cage by itself, %1 holds the whole sum, %2.</source>
        <translation>%1 独自构成一个虚线框，所以它就等于框的和 %2。</translation>
    </message>
    <message>
        <source>So yellow minus green is %1.</source>
        <translation>所以黄色格减去绿色格等于 %1。</translation>
    </message>
    <message>
        <source>So the yellow cell is %1.</source>
        <translation>所以黄色格是 %1。</translation>
    </message>
    <message>
        <source>So the yellow cells add up to %1.</source>
        <translation>所以黄色格之和是 %1。</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digit %2. Only %3 has room for it.</source>
        <translation>它们的候选数只允许 %1，所以框内必有数字 %2，而只有 %3 能填它。</translation>
    </message>
    <message>
        <source>Their candidates allow only %1, so the cage cannot do without the digits %2. A cell that sees all the places for one of them cannot have it.</source>
        <translation>它们的候选数只允许 %1，所以框内必有数字 %2。能看到其中某个数字所有位置的格不能填该数字。</translation>
    </message>
    <message>
        <source>So the sum of %1 is %2.</source>
        <translation>所以 %1 之和是 %2。</translation>
    </message>
    <message>
        <source>So %1 minus %2 is %3.</source>
        <translation>所以 %1 减去 %2 等于 %3。</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>First steps</source>
        <translation>初识数独</translation>
    </message>
    <message>
        <source>The rules, and the last cell</source>
        <translation>规则与唯一空格</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>扫视</translation>
    </message>
    <message>
        <source>Hidden and naked singles</source>
        <translation>排除法与唯一余数</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>When and how to write them</source>
        <translation>何时记，怎么记</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Where a box meets a line</source>
        <translation>宫与行列的交汇处</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>数对</translation>
    </message>
    <message>
        <source>Two digits in two cells</source>
        <translation>两个数字占两格</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>三数组</translation>
    </message>
    <message>
        <source>Three digits in three cells</source>
        <translation>三个数字占三格</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>链列（鱼）</translation>
    </message>
    <message>
        <source>X-wing and swordfish</source>
        <translation>二链列与三链列</translation>
    </message>
    <message>
        <source>Strong links</source>
        <translation>强链</translation>
    </message>
    <message>
        <source>Skyscraper, kite and empty rectangle</source>
        <translation>摩天楼、双线风筝与空矩形</translation>
    </message>
    <message>
        <source>Fins</source>
        <translation>鱼鳍</translation>
    </message>
    <message>
        <source>Finned and sashimi fish</source>
        <translation>带鳍鱼与退化鱼</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翼类结构</translation>
    </message>
    <message>
        <source>Cells with two candidates, working together</source>
        <translation>双值格的配合</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>唯一性</translation>
    </message>
    <message>
        <source>A puzzle has only one solution</source>
        <translation>一道题只有一个解</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>If not this, then that</source>
        <translation>非此即彼</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>虚线框</translation>
    </message>
    <message>
        <source>Sums, and the digits that make them</source>
        <translation>和，以及凑成它的数字</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>45 法则</translation>
    </message>
    <message>
        <source>Cells left over, and cells that stick out</source>
        <translation>剩下的格与伸出的格</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Using notes</source>
        <translation>使用笔记</translation>
    </message>
    <message>
        <source>Marks and dots</source>
        <translation>标记与圆点</translation>
    </message>
    <message>
        <source>Odd and even, X and V, and Kropki</source>
        <translation>奇偶、XV 与黑白点</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Thermometers, whispers and renban</source>
        <translation>温度计、耳语线与连续线</translation>
    </message>
    <message>
        <source>Adding up</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Arrows, little killers and sandwiches</source>
        <translation>箭头、小杀手与三明治</translation>
    </message>
    <message>
        <source>More places not to repeat</source>
        <translation>更多不能重复的地方</translation>
    </message>
    <message>
        <source>Windoku and anti-knight</source>
        <translation>窗口数独与无马数独</translation>
    </message>
    <message>
        <source>Jigsaws</source>
        <translation>锯齿数独</translation>
    </message>
    <message>
        <source>Regions that stick out, and regions that reach in</source>
        <translation>伸出去的区域与伸进来的区域</translation>
    </message>
    <message>
        <source>Rarer patterns</source>
        <translation>少见的结构</translation>
    </message>
    <message>
        <source>Avoidable rectangles, Sue de Coq and fish with boxes</source>
        <translation>可规避矩形、融合待定数组和含宫的鱼</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>两种颜色</translation>
    </message>
    <message>
        <source>One is all true, and the other all false</source>
        <translation>一种全为真，另一种全为假</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>待定数组</translation>
    </message>
    <message>
        <source>Cells with one candidate to spare</source>
        <translation>只多一个候选数的一组格</translation>
    </message>
    <message>
        <source>Larger nodes</source>
        <translation>更大的节点</translation>
    </message>
    <message>
        <source>Chains and loops through groups and sets</source>
        <translation>经过区块和待定数组的链与环</translation>
    </message>
</context>
<context>
    <name>TechniqueChoice</name>
    <message>
        <source>Choose by technique</source>
        <translation>按技巧选择</translation>
    </message>
    <message>
        <source>The solution uses it, and the level follows from it.</source>
        <translation>题目会用到所选的技巧，难度也随技巧而定。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Technique (%1)</source>
        <extracomment>%1 is a level, such as Hard</extracomment>
        <translation>技巧（%1）</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Last cell</source>
        <translation>唯一空格</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>排除法</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>唯一余数</translation>
    </message>
    <message>
        <source>Direct pointing</source>
        <translation>直观宫区块</translation>
    </message>
    <message>
        <source>Direct claiming</source>
        <translation>直观行列区块</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>宫区块</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>行列区块</translation>
    </message>
    <message>
        <source>Direct hidden pair</source>
        <translation>直观隐性数对</translation>
    </message>
    <message>
        <source>Direct hidden triple</source>
        <translation>直观隐性三数组</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>显性数对</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>隐性数对</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>显性三数组</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>隐性三数组</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>显性四数组</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>隐性四数组</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>二链列（X-Wing）</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>三链列（剑鱼）</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>带鳍二链列</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>四链列（水母）</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>带鳍三链列</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>带鳍四链列</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>双线风筝</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>多宝鱼</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>空矩形</translation>
    </message>
    <message>
        <source>Grouped turbot fish</source>
        <translation>区块多宝鱼</translation>
    </message>
    <message>
        <source>Three strong links</source>
        <translation>三强链</translation>
    </message>
    <message>
        <source>Four strong links</source>
        <translation>四强链</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>染色法</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY 翼</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ 翼</translation>
    </message>
    <message>
        <source>WXYZ-wing</source>
        <translation>WXYZ 翼</translation>
    </message>
    <message>
        <source>VWXYZ-wing</source>
        <translation>VWXYZ 翼</translation>
    </message>
    <message>
        <source>UVWXYZ-wing</source>
        <translation>UVWXYZ 翼</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W 翼</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>唯一矩形</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>唯一环</translation>
    </message>
    <message>
        <source>Bivalue universal grave (BUG)</source>
        <translation>全双值坟墓（BUG）</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>隐性唯一矩形</translation>
    </message>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>对齐数对排除</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>待定数组 XZ 法则</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>同数链</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>双值格链</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>交替推理链</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>连续环</translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation>西尾试数法</translation>
    </message>
    <message>
        <source>Cell forcing chain</source>
        <translation>单元格强制链</translation>
    </message>
    <message>
        <source>Region forcing chain</source>
        <translation>区域强制链</translation>
    </message>
    <message>
        <source>Dynamic forcing chain</source>
        <translation>动态强制链</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>唯一数</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>链列（鱼）</translation>
    </message>
    <message>
        <source>Single-digit patterns</source>
        <translation>单数字结构</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翼类结构</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>唯一性</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>待定数组</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Forcing chains</source>
        <translation>强制链</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the one digit that is missing. Check for this whenever you write a digit.</source>
        <translation>每一行、每一列、每一宫中，每个数字都恰好出现一次。只剩一个空格时，它只能填缺少的那个数字。每填一个数字，都可以顺便检查一下。</translation>
    </message>
    <message>
        <source>Pick a digit and a box that lacks it. Cross out, in your mind, the rows and columns that have the digit already. If just one cell of the box is left, the digit goes there. The same works for a row or a column.</source>
        <translation>选一个数字，再找一个缺少它的宫。在心里划掉已有这个数字的行和列。如果宫里只剩一格，这个数字就填在那里。对行和列也可以这样做。</translation>
    </message>
    <message>
        <source>A cell sees all the other cells of its row, column and box, and cannot repeat their digits. If it sees every digit but one, it must take that one. Look where a well-filled row, column and box meet.</source>
        <translation>一个单元格能“看到”同行、同列、同宫的所有格，且不能与它们的数字重复。如果只剩一个数字它没看到，就只能填这个数字。留意较满的行、列、宫的交汇处。</translation>
    </message>
    <message>
        <source>If two digits fit only in the same two cells of a row, column or box, they fill those cells between them. Treat both cells as taken, and a third digit may have just one place left. Look for two digits that are blocked by the same lines.</source>
        <translation>如果两个数字在一行、一列或一宫中只能填在相同的两格，这两格就被它们占满了。把这两格视为已占用，第三个数字可能就只剩一个位置。留意被相同行列排除的两个数字。</translation>
    </message>
    <message>
        <source>If three digits fit only in the same three cells of a row, column or box, they fill those cells between them. Treat all three as taken, and a fourth digit may have just one place left. Look for three digits that are blocked by the same lines.</source>
        <translation>如果三个数字在一行、一列或一宫中只能填在相同的三格，这三格就被它们占满了。把这三格视为已占用，第四个数字可能就只剩一个位置。留意被相同行列排除的三个数字。</translation>
    </message>
    <message>
        <source>Two cells of a row, column or box have the same two candidates and no others. They will use up both digits, one way round or the other, so no other cell there can have either. With full notes, look for twin cells.</source>
        <translation>同一行、列或宫中的两格只有相同的两个候选数。无论顺序如何，它们都会用掉这两个数字，所以其余格都不能再填。写全笔记后，寻找候选数完全相同的两格。</translation>
    </message>
    <message>
        <source>Two digits have only the same two cells left in a row, column or box. They need both cells, so every other candidate in those cells can go. Look for digits that appear just twice, and compare their places.</source>
        <translation>两个数字在一行、一列或一宫中只剩相同的两格可填。这两格都要留给它们，所以格中其他候选数都可以删去。寻找只出现两次的数字，并比较它们的位置。</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have only three candidates between them, so no other cell there can have those digits. Each cell need not have all three: 12, 23 and 13 make a triple. Start from the cells with the fewest notes.</source>
        <translation>同一行、列或宫中的三格合起来只有三个候选数，所以其余格都不能填这些数字。每格不必三个都有：12、23 和 13 也构成三数组。从笔记最少的格入手。</translation>
    </message>
    <message>
        <source>Three digits have only the same three cells left in a row, column or box, so every other candidate in those cells can go. Each digit need not appear in all three. List the digits that have two or three places, and compare them.</source>
        <translation>三个数字在一行、一列或一宫中只剩相同的三格可填，所以这些格中的其他候选数都可以删去。每个数字不必在三格中都出现。列出只有两三个位置的数字，再加以比较。</translation>
    </message>
    <message>
        <source>Four cells of a row, column or box have only four candidates between them, so no other cell there can have those digits. Look where nearly all the cells are empty: with fewer, a smaller hidden subset says the same.</source>
        <translation>同一行、列或宫中的四格合起来只有四个候选数，所以其余格都不能填这些数字。在几乎全空的行、列或宫中寻找：空格较少时，更小的隐性数组就能得出同样的结论。</translation>
    </message>
    <message>
        <source>Four digits have only the same four cells left in a row, column or box, so every other candidate in those cells can go. The remaining empty cells always form a naked subset, which is often easier to see.</source>
        <translation>四个数字在一行、一列或一宫中只剩相同的四格可填，所以这些格中的其他候选数都可以删去。其余空格总会构成一个显性数组，往往更容易发现。</translation>
    </message>
    <message>
        <source>This would be an X-wing but for an extra candidate or two in one box: the fin. Either the fin is true or the X-wing is. So remove the candidates that the X-wing would remove and that also see the whole fin.</source>
        <translation>若不是某一宫中多出一两个候选数（鱼鳍），这就是一个二链列。要么鱼鳍为真，要么二链列成立。因此，既会被二链列删去、又能看到全部鱼鳍的候选数可以删去。</translation>
    </message>
    <message>
        <source>This would be a swordfish but for extra candidates in one box: the fin. Either the fin is true or the swordfish is, so remove only what both would remove. When a swordfish just fails, check whether the spoilers share a box.</source>
        <translation>若不是某一宫中多出几个候选数（鱼鳍），这就是一个三链列。要么鱼鳍为真，要么三链列成立，所以只删去两种情况都会删去的候选数。三链列差一点成立时，看看多余的候选数是否同在一宫。</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each is level with the other: the base. The base can hold the digit only once, so at least one of the two tops has it. Remove the digit from cells that see both tops.</source>
        <translation>某个数字在两条平行线上各只有两个位置，且各有一个位置彼此对齐，构成楼底。楼底最多只能有一个该数字，所以两个楼顶至少有一个是它。能同时看到两个楼顶的格都可以删去该数字。</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one of each lies in the same box. The box can hold the digit only once, so at least one of the two far ends has it. Remove the digit from the cell that sees both far ends.</source>
        <translation>某个数字在一行和一列中各只有两个位置，且各有一个位置落在同一宫。该宫最多只能有一个该数字，所以两个远端至少有一个是它。能同时看到两个远端的格可以删去该数字。</translation>
    </message>
    <message>
        <source>Two or three candidates side by side in one box can act as a single end of a strong link. Join two such links as in a kite or a skyscraper. A cell loses the digit only if it sees every candidate of both far ends.</source>
        <translation>同一宫内排成一线的两三个候选数，可以作为强链的一端。像双线风筝或摩天楼那样把两条强链连起来。只有能看到两个远端全部候选数的格，才能删去该数字。</translation>
    </message>
    <message>
        <source>Join four strong links on one digit, so that the end of each sees the start of the next. One of the two outer ends must be true, so cells that see both lose the digit. When three links lead nowhere, try adding one more at either end.</source>
        <translation>把同一数字的四条强链连起来，使每条的终点都能看到下一条的起点。两个端点必有一个为真，所以能同时看到两者的格都可以删去该数字。三条强链没有结论时，试着在任一端再接一条。</translation>
    </message>
    <message>
        <source>Wherever a digit has just two places in a row, column or box, give them opposite colours, and carry on from there. One colour is all true and the other all false. A cell that sees both colours loses the digit, and a colour that sees itself is the false one.</source>
        <translation>某个数字在一行、一列或一宫中只有两个位置时，给它们涂上相反的颜色，并依此延伸。一种颜色全为真，另一种全为假。能看到两种颜色的格可以删去该数字；同色的两格若能互相看到，这种颜色就为假。</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XY sees two pincers, XZ and YZ. Whichever digit the pivot takes, one pincer becomes Z, so cells that see both pincers lose Z. Look among the cells with two candidates for three that share three digits.</source>
        <translation>候选数为 XY 的枢纽格能看到两个翼格 XZ 和 YZ。无论枢纽格填哪个数字，总有一个翼格是 Z，所以能同时看到两个翼格的格都可以删去 Z。在双值格中寻找共用三个数字的三格。</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box have four candidates between them, and a cell XZ sees all their Xs. Either that cell is Z, or it takes X away and the three cells need all their other digits, Z included. Cells that see every Z of the pattern lose Z.</source>
        <translation>同一行、列或宫中的三格合起来有四个候选数，另有一个 XZ 格能看到其中所有的 X。要么该格是 Z，要么它占走 X，使那三格必须用上其余所有数字，包括 Z。能看到结构中全部 Z 的格都可以删去 Z。</translation>
    </message>
    <message>
        <source>This is a WXYZ-wing with one more cell: four cells with five candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the four, so cells that see every Z of the pattern lose it. Start from the cell with two candidates.</source>
        <translation>这是多了一格的 WXYZ 翼：四格共有五个候选数，另有一个 XZ 格能看到其中所有的 X。Z 必在该格或那四格之中，所以能看到结构中全部 Z 的格都可以删去它。从双值格入手。</translation>
    </message>
    <message>
        <source>This wing has five cells with six candidates, and a cell XZ that sees all their Xs. Z must be in that cell or among the five, so cells that see every Z of the pattern lose it. The five are often all but one of the empty cells of a row, column or box.</source>
        <translation>这种翼由共有六个候选数的五格，加上一个能看到其中所有 X 的 XZ 格组成。Z 必在该格或那五格之中，所以能看到结构中全部 Z 的格都可以删去它。这五格往往是某行、列或宫中除一格以外的全部空格。</translation>
    </message>
    <message>
        <source>Two cells that do not see each other have the same two candidates, XZ. Somewhere X has only two places, each seeing one of the cells, so they cannot both be X. One of them is Z, and cells that see both lose Z.</source>
        <translation>互相看不到的两格有相同的两个候选数 XZ。某处的 X 只有两个位置，且各能看到其中一格，所以两格不可能都是 X。其中必有一格是 Z，能同时看到两格的格都可以删去 Z。</translation>
    </message>
    <message>
        <source>List the combinations of digits that two cells could take together. Strike out any that would leave nothing for a two-candidate cell that sees them both. A candidate that survives in no combination can be removed.</source>
        <translation>列出两格可能同时填入的所有数字组合。如果某个组合会让同时看到这两格的双值格无数可填，就把它划掉。在所有组合中都不成立的候选数可以删去。</translation>
    </message>
    <message>
        <source>An almost locked set is a group of cells in a row, column or box with one candidate more than it has cells. If all the Xs of two such sets see each other, one set must do without X and use all its other digits. So a digit Z that both have is in one of them, and cells that see all their Zs lose it.</source>
        <translation>待定数组是同一行、列或宫中的一组格，其候选数比格数多一个。如果两个待定数组中所有的 X 都能互相看到，必有一组没有 X，只能用上其余所有数字。因此两组共有的数字 Z 必在其中一组，能看到它们全部 Z 的格都可以删去它。</translation>
    </message>
    <message>
        <source>Four empty cells in two rows, two columns and two boxes cannot end up with just two digits: you could swap them and get a second solution. So if the puzzle has one solution, one of the corners takes some other candidate. Look for the same pair in two or three corners.</source>
        <translation>位于两行、两列、两宫中的四个空格，最终不能只填两种数字，否则互换后就会得到第二个解。所以只要题目有唯一解，必有一角要填别的候选数。寻找在两三个角上出现的相同数对。</translation>
    </message>
    <message>
        <source>This is a unique rectangle stretched to six or more cells, with two in each row, column and box that it visits. If they all took the same two digits, swapping those would give a second solution. So one of the extra candidates is true. Follow a pair that appears many times.</source>
        <translation>这是扩展到六格或更多格的唯一矩形，在经过的每行、每列、每宫中各占两格。如果它们只填同样的两种数字，互换后就会得到第二个解。所以额外候选数中必有一个为真。追踪多次出现的同一数对。</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, each appearing twice in its row, column and box, the puzzle would have two solutions or none. So one of the candidates that break that pattern is true. Late in a puzzle, look for a lone cell with three candidates: it takes the one that appears three times in its row.</source>
        <translation>如果每个空格都只有两个候选数，且每个候选数在所在行、列、宫中都恰好出现两次，题目就会有两个解或无解。所以打破这种局面的候选数中必有一个为真。临近终盘时，寻找唯一有三个候选数的格：它应填在该行出现三次的那个数字。</translation>
    </message>
    <message>
        <source>Start from a corner of a possible unique rectangle that has only the pair, and look at the opposite corner. If its row and its column have one digit of the pair only inside the rectangle, it cannot take the other digit. That would force the pair into all four corners and allow a second solution.</source>
        <translation>从可能的唯一矩形中只含该数对的一角出发，看它的对角。如果数对中的一个数字在对角所在的行和列中都只出现在矩形内，对角就不能填另一个数字。否则四角都会被迫填入该数对，从而出现第二个解。</translation>
    </message>
    <message>
        <source>A strong link says that if one candidate is false, the next is true; a weak link, that if one is true, the next is false. Alternate them on a single digit, starting and ending with a strong one. One of the two ends is true, so cells that see both lose the digit.</source>
        <translation>强链表示一个候选数为假时下一个必为真；弱链表示一个为真时下一个必为假。在同一数字上交替使用它们，并以强链开始和结束。两个端点必有一个为真，所以能同时看到两者的格都可以删去该数字。</translation>
    </message>
    <message>
        <source>Hop between cells that have two candidates, each seeing the next and sharing a digit with it. If the first is not Z, each cell forces the next, until the last becomes Z. So one end is Z, and cells that see both ends lose it.</source>
        <translation>在双值格之间跳转，每一格都能看到下一格并与它共用一个数字。如果第一格不是 Z，各格就会依次被确定，直到最后一格成为 Z。所以必有一端是 Z，能同时看到两端的格都可以删去它。</translation>
    </message>
    <message>
        <source>Alternate strong and weak links freely, within cells as well as along rows, columns and boxes. A chain that starts and ends with a strong link proves that one of its ends is true. Remove any candidate that conflicts with both ends.</source>
        <translation>在格内以及行、列、宫中自由地交替使用强链和弱链。以强链开始和结束的链，证明两个端点必有一个为真。与两个端点都冲突的候选数可以删去。</translation>
    </message>
    <message>
        <source>Suppose that a digit is in a certain cell, and follow that digit alone, placing it wherever it has one place left. If it then cannot fit in every row, column and box, the supposition was wrong. It works best for a digit with few candidates.</source>
        <translation>假设某个数字在某一格，然后只追踪这个数字，在它只剩一个位置的地方填入。如果它因此在某一行、列或宫中无处可填，假设就是错的。这种方法最适合候选数较少的数字。</translation>
    </message>
    <message>
        <source>Try each candidate of one cell in turn, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a cell with three candidates that has many strong links around it.</source>
        <translation>依次假设一格中的每个候选数，并从它出发推一条链。其中必有一个为真，所以所有链的共同结论一定成立。选择有三个候选数、周围强链较多的格。</translation>
    </message>
    <message>
        <source>Try each place that a digit has in one row, column or box, and follow a chain from it. One of them must be true, so whatever all the chains agree on is certain. Choose a digit with three places there.</source>
        <translation>依次假设某个数字在一行、一列或一宫中的每个位置，并从它出发推一条链。其中必有一个为真，所以所有链的共同结论一定成立。选择在那里有三个位置的数字。</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. It will take opposite corners of that rectangle, one in each column, so the rest of both columns cannot have it. Rows and columns can swap roles. Highlight one digit and look for lines where it appears twice.</source>
        <translation>某个数字在两行中都只能填在相同的两列。它必定占据这个矩形的两个对角，每列一个，所以这两列的其余格都不能填它。行与列可以互换。高亮一个数字，寻找它只出现两次的行列。</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. The rows supply it to all three columns, so the rest of those columns cannot have it. Each row needs only two of the three places, and rows and columns can swap roles.</source>
        <translation>某个数字在三行中都只能填在相同的三列。这三行会为三列各提供一个该数字，所以这些列的其余格都不能填它。每行只需占三个位置中的两个，行与列也可以互换。</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, so the rest of those columns cannot have it. Rows and columns can swap roles. Try digits that have hardly been placed yet, and lines with at most four places.</source>
        <translation>某个数字在四行中都只能填在相同的四列，所以这些列的其余格都不能填它。行与列可以互换。试试几乎还没填出的数字，以及最多只有四个位置的行列。</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>虚线框唯一空格</translation>
    </message>
    <message>
        <source>Unique combination</source>
        <translation>唯一组合</translation>
    </message>
    <message>
        <source>Innie</source>
        <translation>45 法则（内格）</translation>
    </message>
    <message>
        <source>Outie</source>
        <translation>45 法则（外格）</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>虚线框组合</translation>
    </message>
    <message>
        <source>Cage layouts</source>
        <translation>虚线框排列</translation>
    </message>
    <message>
        <source>Cage pointing</source>
        <translation>虚线框区块</translation>
    </message>
    <message>
        <source>Cage claiming</source>
        <translation>虚线框必含数</translation>
    </message>
    <message>
        <source>Sum of innies</source>
        <translation>45 法则（内格之和）</translation>
    </message>
    <message>
        <source>Sum of outies</source>
        <translation>45 法则（外格之和）</translation>
    </message>
    <message>
        <source>Clashing combination</source>
        <translation>冲突组合</translation>
    </message>
    <message>
        <source>Innie–outie difference</source>
        <translation>45 法则（内外差）</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>杀手数独</translation>
    </message>
    <message>
        <source>In a killer, the digits in a dashed cage add up to the number in its corner. When only one of its cells is empty, take the written digits from that sum, and what is left goes in the cell. Check the cage whenever you write a digit.</source>
        <translation>在杀手数独中，虚线框内的数字之和等于角上的小数字。框内只剩一个空格时，用这个和减去已填数字，剩下的就是该格的数字。每填一个数字，都检查一下它所在的框。</translation>
    </message>
    <message>
        <source>No digit repeats in a cage, so some sums can be made in only one way. On a 9×9 board, two cells make 3 only as 1+2 and 17 only as 8+9, and three cells make 7 only as 1+2+4. Remove every other candidate from the cage. Look for very low and very high sums.</source>
        <translation>虚线框内数字不重复，所以有些和只有一种凑法。在 9×9 盘面上，两格之和为 3 只能是 1+2，为 17 只能是 8+9；三格之和为 7 只能是 1+2+4。删去框内其他所有候选数。留意很小和很大的和。</translation>
    </message>
    <message>
        <source>Every row, column and box has the same total: 45 on a 9×9 board, and 21 on a 6×6. This is the rule of 45. Add up the cages and digits that lie inside one. If a single cell is left over, the innie, it holds what is missing. Neighbouring rows, columns or boxes work together too: two make 90.</source>
        <translation>每行、每列、每宫的总和都相同：9×9 盘面是 45，6×6 是 21。这就是 45 法则。把完全位于某行、列或宫内的虚线框和数字相加，若只剩一格（内格），它就等于所差的数。相邻的几行、几列或几宫也可以合起来算：两个合计 90。</translation>
    </message>
    <message>
        <source>Add up the cages that cover a row, column or box, or a few neighbouring ones. If just one of their cells sticks out, the outie, it holds whatever the cages have beyond the known total: 45 for each on a 9×9 board. Look for cages that follow the edge of a box but for one cell.</source>
        <translation>把覆盖一行、一列、一宫（或相邻几个）的虚线框相加。若只有一格伸到外面（外格），它就等于各框之和超出已知总和的部分；9×9 盘面上每行、列、宫的总和都是 45。留意只差一格就与宫的边界吻合的虚线框。</translation>
    </message>
    <message>
        <source>A digit may be in every combination that a cage has left: three cells make 8 as 1+2+5 or 1+3+4, always with a 1. The cage must then hold it, so a cell that sees all its places in the cage cannot. Look at cages that lie within one row, column or box.</source>
        <translation>某个数字可能出现在虚线框剩下的每个组合中：三格之和为 8 是 1+2+5 或 1+3+4，总含有 1。这时框内必有该数字，能看到它在框内所有位置的格就不能填它。留意完全位于一行、一列或一宫内的虚线框。</translation>
    </message>
    <message>
        <source>When two, three or four cells stick out of a row, column or box, the rule of 45 gives their sum. Remove each candidate that cannot help to make it. Take care: unlike the cells of a cage, outies that do not see each other may hold the same digit.</source>
        <translation>有两到四格伸出一行、一列或一宫时，45 法则能给出它们的和。删去凑不出这个和的候选数。注意：与虚线框不同，互相看不到的外格可以填相同的数字。</translation>
    </message>
    <message>
        <source>A combination is impossible if it would leave nothing for a cell or a cage that sees all its cells. Two cells that make 5 need 1+4 or 2+3, so a cage in the same row cannot be 2+4. Drop that combination, and remove the candidates that only it could use.</source>
        <translation>某格或另一个虚线框能看到本框的所有格时，会让它无数可填的组合就不成立。和为 5 的两格需要 1+4 或 2+3，所以同一行的另一个框不能是 2+4。排除该组合，并删去只有它才用得到的候选数。</translation>
    </message>
    <message>
        <source>Add up the cages that lie mostly inside a row, column or box. They may miss some of its cells and stick out into others. The rule of 45 then gives the difference between the two: an innie might be 6 more than an outie, and so at least 7. Remove each candidate that cannot give that difference.</source>
        <translation>把大部分位于一行、一列或一宫内的虚线框相加。它们可能漏掉其中几格，又伸到外面几格。45 法则能给出两者之差：若内格比外格大 6，它至少是 7。删去得不出这个差的候选数。</translation>
    </message>
    <message>
        <source>When the rule of 45 leaves two, three or four cells over, it still gives their sum. Remove each candidate that cannot help to make it. Innies that do not see each other may hold the same digit. Very low and very high sums tell the most.</source>
        <translation>用 45 法则算完还剩两到四格时，仍能得出它们的和。删去凑不出这个和的候选数。互相看不到的内格可以填相同的数字。很小或很大的和最有用。</translation>
    </message>
    <message>
        <source>Variant rule</source>
        <translation>变体规则</translation>
    </message>
    <message>
        <source>Other variants</source>
        <translation>其他变体</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>Kropki dot</source>
        <translation>黑白点</translation>
    </message>
    <message>
        <source>X and V</source>
        <translation>X 与 V</translation>
    </message>
    <message>
        <source>Whispers</source>
        <translation>耳语线</translation>
    </message>
    <message>
        <source>Renban</source>
        <translation>连续线</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>小杀手</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>三明治</translation>
    </message>
    <message>
        <source>Knight’s move</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>额外区域</translation>
    </message>
    <message>
        <source>Needed digit</source>
        <translation>必含数字</translation>
    </message>
    <message>
        <source>Nested forcing chain</source>
        <translation>嵌套强制链</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>割补法</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>宫内鱼</translation>
    </message>
    <message>
        <source>Mutant fish</source>
        <translation>交叉鱼</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>多重染色法</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>可规避矩形</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>融合待定数组</translation>
    </message>
    <message>
        <source>ALS-XY-wing</source>
        <translation>待定数组 XY 翼</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>待定数组链</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>死亡绽放</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>三维美杜莎</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>含区块的交替链</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>含区块的连续环</translation>
    </message>
    <message>
        <source>Chain with ALS nodes</source>
        <translation>含待定数组的交替链</translation>
    </message>
    <message>
        <source>Loop with ALS nodes</source>
        <translation>含待定数组的连续环</translation>
    </message>
    <message>
        <source>In a jigsaw, any few neighbouring rows or columns hold the same digits as that many regions. Take the regions that lie mostly in those lines. The cells where they stick out must hold the same digits as the cells where other regions reach in. A digit that cannot be on one side cannot be on the other.</source>
        <translation>在锯齿数独中，相邻的几行或几列与同样多的区域含有相同的数字。选出大部分落在这些线内的区域：它们伸出去的格，与其他区域伸进来的格，数字必定相同。一边不能填的数字，另一边也不能填。</translation>
    </message>
    <message>
        <source>A fish may use boxes as well as lines. Take some rows and boxes, its base, whose places for a digit all lie in as many columns and boxes, its cover. The base needs the digit as often as the cover has room for it, so the rest of the cover loses it. With a fin, only cells that see the whole fin do.</source>
        <translation>鱼不仅可以用行列，也可以用宫。取若干行和宫作为基础，使某个数字在其中的位置全部落在同样多的列和宫（覆盖）之内。基础需要该数字的次数正好是覆盖能容纳的次数，所以覆盖的其余格都可以删去它。若有鱼鳍，则只有能看到全部鱼鳍的格才可以删。</translation>
    </message>
    <message>
        <source>A mutant fish mixes rows, columns and boxes freely, in its base and in its cover. The count is that of any fish: the base needs the digit as often as the cover has room for it, so the rest of the cover loses it. A candidate where two parts of the base cross counts as a fin.</source>
        <translation>交叉鱼的基础和覆盖都可以任意混用行、列和宫。道理与其他鱼相同：基础需要该数字的次数正好是覆盖能容纳的次数，所以覆盖的其余格都可以删去它。位于基础两部分交叉处的候选数算作鱼鳍。</translation>
    </message>
    <message>
        <source>Colour two separate networks of one digit’s strong links, each with its own pair of colours. If a colour of one sees a colour of the other, they are not both true, so one of their opposites is: cells that see both opposites lose the digit. A colour that sees both colours of the other network is false.</source>
        <translation>给同一数字的两个互不相连的强链网络分别染上一对颜色。若一个网络的某种颜色能看到另一个网络的某种颜色，两者不能同时为真，所以它们的相反色必有一个为真：能同时看到这两种相反色的格可以删去该数字。能看到另一网络两种颜色的颜色必为假。</translation>
    </message>
    <message>
        <source>The corners of a unique rectangle may be filled already, as long as none is a given: digits that you worked out could be swapped just as well. So if three corners hold A, B and A, the fourth cannot be B. If two are filled, one of the other two takes a candidate that breaks the pattern.</source>
        <translation>唯一矩形的角可以已经填好，只要都不是已知数：自己推出的数字同样可以互换。所以若三个角依次是 A、B、A，第四个角就不能是 B。若已填两个角，另外两个角中必有一个要填打破该结构的候选数。</translation>
    </message>
    <message>
        <source>Where a line crosses a box, two cells have four candidates, or three have five. A cell elsewhere in the line has just two of them, and a cell elsewhere in the box has two others. That makes as many digits as cells, and none can appear twice, so all are used. The line loses the first pair, and the box the second.</source>
        <translation>在一条线与一个宫的交叉处，两格共有四个候选数，或三格共有五个。线上另有一格只含其中两个，宫内另有一格只含另外两个。这样数字与格一样多，且都不能重复，所以全部都会用上。该线的其余格删去第一对，该宫的其余格删去第二对。</translation>
    </message>
    <message>
        <source>This is an XY-wing made of three almost locked sets. The middle set’s Xs see all those of the first, and its Ys all those of the last. It cannot do without both, so one of the outer sets loses a digit and needs all its others. Cells that see every Z of both outer sets lose Z.</source>
        <translation>这是由三个待定数组构成的 XY 翼。中间一组的 X 能看到第一组全部的 X，它的 Y 能看到最后一组全部的 Y。它不能同时缺少 X 和 Y，所以两端必有一组失去一个数字而用上其余所有数字。能看到两端全部 Z 的格可以删去 Z。</translation>
    </message>
    <message>
        <source>Link four or more almost locked sets, each to the next by a digit whose places in the two all see each other, and never by the same digit twice running. If the first set has no Z, each set takes a digit from the next, until the last needs its Z. Cells that see every Z of both ends lose it.</source>
        <translation>把四个或更多待定数组依次相连：相邻两组通过一个位置全部互相可见的数字连接，且不能连续两次用同一数字。若第一组没有 Z，每一组都会夺走下一组的一个数字，直到最后一组必须用上 Z。能看到两端全部 Z 的格可以删去它。</translation>
    </message>
    <message>
        <source>Each candidate of one cell, the stem, sees all its own places in an almost locked set, a petal. Whatever the stem takes, one petal loses that digit and needs all its others. So if every petal has a Z, one of those is true, and cells that see them all lose Z.</source>
        <translation>某一格（花茎）的每个候选数，都能看到该数字在一个待定数组（花瓣）中的全部位置。无论花茎填什么，总有一片花瓣失去该数字而用上其余所有数字。所以若每片花瓣都有 Z，其中必有一个为真，能看到它们全部的格可以删去 Z。</translation>
    </message>
    <message>
        <source>Colour as you would one digit, but also pass through cells with two candidates, which take opposite colours. One colour is all true. A colour is false if it puts two digits in a cell, repeats a digit in a row, column or box, or leaves a cell with nothing. Otherwise, remove whatever conflicts with both colours.</source>
        <translation>像给单个数字染色那样进行，但也穿过双值格，其两个候选数颜色相反。必有一种颜色全为真。若某种颜色在一格中填入两个数字、在一行、列或宫中重复某个数字，或使某格无数可填，它就为假。否则，删去与两种颜色都冲突的候选数。</translation>
    </message>
    <message>
        <source>Two or three places for a digit where a line crosses a box can be one node of a chain, which is true if any of them is. If the digit has only that group and one other node in the line or the box, they are a strong link. A weak link must see the whole group. The ends work as in any chain.</source>
        <translation>某数字在线与宫交叉处的两三个位置可以合为链的一个节点，其中任何一个为真，节点即为真。若该数字在这条线或这个宫中只有该区块和另一个节点，两者就构成强链。弱链必须能看到整个区块。两端的用法与其他链相同。</translation>
    </message>
    <message>
        <source>A chain with groups may close into a loop, just as one of single candidates does. Every weak link then has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of a weak link: for a group, that means seeing all its cells.</source>
        <translation>含区块的链也能像普通的链一样闭合成环。这时每条弱链都恰有一端为真。沿环走一圈，删去与任一弱链两端都冲突的候选数；对区块而言，就是要能看到它的全部格。</translation>
    </message>
    <message>
        <source>Any two digits of an almost locked set are a strong link, since the set cannot do without both. So a chain may enter a set by ruling out all its Xs, and leave it by its Ys, one of which must then be true. A cell with two candidates is the smallest case. The ends work as in any chain.</source>
        <translation>待定数组中的任意两个数字都构成强链，因为它不能同时缺少两者。所以链可以通过排除它全部的 X 进入，再从它的 Y 离开，这时必有一个 Y 为真。双值格就是最小的例子。两端的用法与其他链相同。</translation>
    </message>
    <message>
        <source>When a chain through almost locked sets closes into a loop, each weak link has exactly one true end, as in any loop. Each set also lacks one of its two linked digits, so it must have all its others. Cells that see all the places of one of those lose it too.</source>
        <translation>经过待定数组的链闭合成环时，与其他环一样，每条弱链都恰有一端为真。此外，每个待定数组都缺少链上两个数字之一，所以必有其余所有数字。能看到其中某个数字全部位置的格也可以删去它。</translation>
    </message>
    <message>
        <source>Make a supposition and follow it as you would solve, keeping every elimination along the way. If it ends in a contradiction it was wrong, and if every case gives the same result that result is certain. Only extreme puzzles need it.</source>
        <translation>作一个假设，像正常解题那样往下推，并保留沿途的每个删数。如果推出矛盾，假设就是错的；如果每种情况都得到同一结果，该结果一定成立。只有极难的题目才用得到它。</translation>
    </message>
    <message>
        <source>Make a supposition and follow it until it stalls. Then, still inside it, suppose a second candidate. If that ends in a contradiction, strike the second candidate and carry on with the first. Each such result is a lemma. When the first supposition ends in a contradiction too, it was wrong. This is the last resort of logic, for the very hardest puzzles.</source>
        <translation>作一个假设，一直推到推不动为止。然后在这个假设之内，再假设第二个候选数。如果推出矛盾，就删去第二个候选数，继续推第一个假设。每个这样的结果都是一个引理。当第一个假设也推出矛盾时，它就是错的。这是逻辑推理的最后手段，用于最难的题目。</translation>
    </message>
    <message>
        <source>List the sets of different digits that make a cage’s sum. Two cells make 6 as 1+5 or 2+4, so they cannot hold 3, nor anything above 5. Remove each digit that is in no combination. When you write a digit in the cage, work out the rest again.</source>
        <translation>列出能凑成虚线框之和的各组不同数字。两格之和为 6 只能是 1+5 或 2+4，所以不能有 3，也不能有大于 5 的数。删去不在任何组合中的数字。在框内填入数字后，重新计算剩余部分。</translation>
    </message>
    <message>
        <source>A combination counts only if its digits can be shared out among the cage’s cells. If two cells make 10 and one of them cannot be 3, the other cannot be 7. Take each candidate in turn, and remove it if the other cells cannot make up the rest. Start with small cages.</source>
        <translation>一个组合的数字必须能分配到框内各格才算成立。若两格之和为 10，其中一格不能是 3，另一格就不能是 7。逐个检查候选数，若其余各格凑不出剩下的和，就删去它。先从小框入手。</translation>
    </message>
    <message>
        <source>A digit’s places in a row, column or box may all lie in one cage. The cage must then hold it in one of those cells. Remove it from the rest of the cage, drop the combinations that lack it, and remove the digits that only those had.</source>
        <translation>某个数字在一行、一列或一宫中的位置可能全在同一个虚线框内，这时它必在其中一格。把它从框内其他格删去，排除不含它的组合，再删去只出现在那些组合中的数字。</translation>
    </message>
    <message>
        <source>When a digit’s places in a box all lie in one row or column, they block that line just as a written digit would. Follow the line into the next boxes: it may leave the digit a single place there. You need no notes for this.</source>
        <translation>如果某个数字在一宫中的位置都在同一行或同一列上，它们就能像已填的数字一样排除这条线。沿着这条线看相邻的宫，这个数字在那里可能只剩一个位置。这种方法不需要笔记。</translation>
    </message>
    <message>
        <source>When a digit’s places in a row or column all lie in one box, the rest of that box cannot have it. Look at the other lines through the box: one of them may have a single place left for the digit. You need no notes for this.</source>
        <translation>如果某个数字在一行或一列中的位置都在同一宫内，该宫的其余格就不能填它。再看穿过该宫的其他行列，其中可能有一条只剩一个位置。这种方法不需要笔记。</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box may all lie in one row or column. One of them must be true, so the digit can be removed from the rest of that line. Go through the boxes one digit at a time, looking for two or three candidates in a line.</source>
        <translation>某个数字在一宫中的候选数可能都在同一行或同一列上。其中必有一个为真，所以这条线上的其余格都可以删去该数字。逐个数字检查各宫，寻找排成一线的两三个候选数。</translation>
    </message>
    <message>
        <source>A digit’s candidates in a row or column may all lie in one box. The line claims the digit, so it can be removed from the rest of that box. Go through the lines one digit at a time, looking for candidates that huddle together.</source>
        <translation>某个数字在一行或一列中的候选数可能都在同一宫内。这条线占用了该数字，所以该宫的其余格都可以删去它。逐个数字检查各行各列，寻找挤在一起的候选数。</translation>
    </message>
    <message>
        <source>This would be a jellyfish but for extra candidates in one box: the fin. Either the fin is true or the jellyfish is, so remove only what both would remove. The eliminations lie in the fin’s box.</source>
        <translation>若不是某一宫中多出几个候选数（鱼鳍），这就是一个四链列。要么鱼鳍为真，要么四链列成立，所以只删去两种情况都会删去的候选数。删数都在鱼鳍所在的宫内。</translation>
    </message>
    <message>
        <source>A digit’s only two places in a row, column or box form a strong link: if one is false, the other is true. Take two strong links, one of them in a box, with an end of each seeing the other. At least one of the far ends is true, so cells that see both lose the digit.</source>
        <translation>某个数字在一行、一列或一宫中仅有的两个位置构成强链：一个为假，另一个必为真。取两条强链，其中一条在宫内，且各有一端能互相看到。两个远端至少有一个为真，所以能同时看到它们的格都可以删去该数字。</translation>
    </message>
    <message>
        <source>A digit’s candidates in a box lie on one row and one column, like a cross, so it is on one arm or the other. Find a line where the digit has just two places, one of them in line with an arm. The cell that is in line with the other arm and sees the other place loses the digit.</source>
        <translation>某个数字在一宫中的候选数呈十字形，都在一行和一列上，所以它必在其中一臂。找一条该数字只有两个位置的线，其中一个位置与一臂对齐。与另一臂对齐、又能看到另一个位置的格可以删去该数字。</translation>
    </message>
    <message>
        <source>Join three strong links on one digit, so that the end of each sees the start of the next. If the very first candidate is false, the links make the very last one true. Cells that see both lose the digit. Mark the digit’s strong links first, then try to connect them.</source>
        <translation>把同一数字的三条强链连起来，使每条的终点都能看到下一条的起点。如果最前面的候选数为假，最后一个就必为真。能同时看到两者的格都可以删去该数字。先标出该数字的所有强链，再试着连接。</translation>
    </message>
    <message>
        <source>A pivot cell with candidates XYZ sees two pincers, XZ and YZ. One of the three cells must be Z, so cells that see all three lose Z. One pincer shares the pivot’s box, and the eliminations lie in that box too.</source>
        <translation>候选数为 XYZ 的枢纽格能看到两个翼格 XZ 和 YZ。三格中必有一格是 Z，所以能同时看到这三格的格都可以删去 Z。有一个翼格与枢纽格同宫，删数也在该宫内。</translation>
    </message>
    <message>
        <source>When a chain’s last candidate conflicts with its first, the chain closes into a loop. Then every weak link in it has exactly one true end. Go round the loop, and remove whatever conflicts with both ends of any weak link.</source>
        <translation>如果链的最后一个候选数与第一个冲突，链就闭合成环。此时环上每条弱链都恰有一端为真。沿环检查，删去与任一弱链两端都冲突的候选数。</translation>
    </message>
</context>
<context>
    <name>TechniquesPage</name>
    <message>
        <source>Techniques for hints</source>
        <translation>提示所用技巧</translation>
    </message>
    <message>
        <source>Hints, All steps and Solve up to pass over whatever you switch off. Ratings and the walkthrough do not change.</source>
        <translation>提示、“全部步骤”和“解到指定难度”会跳过你关闭的技巧。难度评分和逐步讲解不受影响。</translation>
    </message>
    <message>
        <source>%1 of %2 switched on</source>
        <translation>已开启 %1 项，共 %2 项</translation>
    </message>
</context>
<context>
    <name>ThinScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>滚动条</translation>
    </message>
</context>
<context>
    <name>TimeChart</name>
    <message>
        <source>Latest times</source>
        <translation>最近用时</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>TodayPlace</name>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
</context>
<context>
    <name>ToolHelp</name>
    <message>
        <source>Each cell that you choose joins the one before.</source>
        <translation>之后选中的每一格都会与前一格合并。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the clue in the selected cell.</source>
        <translation>移除所选单元格中的线索。</translation>
    </message>
</context>
<context>
    <name>ToolSheet</name>
    <message>
        <source>All tools</source>
        <translation>全部工具</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>尺寸与规则</translation>
    </message>
    <message>
        <source>Diagonals, anti-knight, Windoku and more.</source>
        <translation>对角线、无马、窗口等。</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: the name of this catalogue&apos;s own language, as Options offers it.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>Nonet is not allowed to read %1. The file is left as it is.</source>
        <translation>Nonet 无权读取 %1。该文件保持原样。</translation>
    </message>
    <message>
        <source>A file was damaged, so its spare copy is in use. The damaged file is kept as %1.</source>
        <translation>有一个文件已损坏，已改用其备用副本。损坏的文件保留为 %1。</translation>
    </message>
    <message>
        <source>A file needs a newer version of Nonet, so its spare copy is in use. The original is kept as %1.</source>
        <translation>有一个文件需要更新版本的 Nonet，已改用其备用副本。原文件保留为 %1。</translation>
    </message>
    <message>
        <source>The file %1 was missing, so its spare copy is in use.</source>
        <translation>文件 %1 已丢失，已改用其备用副本。</translation>
    </message>
</context>
<context>
    <name>VariantLessons</name>
    <message>
        <source>A cell with a grey circle holds an odd digit: 1, 3, 5, 7 or 9. One with a grey square holds an even digit: 2, 4, 6 or 8. Remove the other kind from each. A cell with no mark may hold either.</source>
        <translation>有灰色圆形的单元格填奇数：1、3、5、7 或 9；有灰色方形的填偶数：2、4、6 或 8。把另一类数字从这些格中删去。没有标记的格奇偶都可以。</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its round bulb to its tip. They may skip, as in 2, 3, 7. So each cell must leave room for smaller digits before it and larger ones after it: the third cell is at least 3, and the last but one at most 8.</source>
        <translation>温度计上的数字从圆头到末端依次增大，可以跳着增大，如 2、3、7。因此每一格都要给前面留出更小的数字，给后面留出更大的数字：第三格至少是 3，倒数第二格至多是 8。</translation>
    </message>
    <message>
        <source>A white dot joins digits that differ by 1, such as 4 and 5. A black dot joins a digit and its double, such as 3 and 6. Remove each candidate that has no partner across the dot. Cells with no dot are free, unless the puzzle says that all dots are shown.</source>
        <translation>白点两侧的数字相差 1，如 4 和 5；黑点两侧一个是另一个的两倍，如 3 和 6。在点的另一侧找不到搭档的候选数都可以删去。没有点的地方不受限制，除非题目说明所有的点都已标出。</translation>
    </message>
    <message>
        <source>The letters are Roman numerals: two cells with an X between them add up to 10, and with a V, to 5. Remove each candidate whose partner is missing from the other cell. Cells with no letter are free, unless the puzzle says that all are shown.</source>
        <translation>这些字母是罗马数字：中间有 X 的两格之和为 10，有 V 的两格之和为 5。如果某个候选数的搭档不在另一格中，就删去它。没有字母的地方不受限制，除非题目说明所有字母都已标出。</translation>
    </message>
    <message>
        <source>Neighbours along a green whisper line differ by at least 5, as in 2, 8, 1, 6. No digit is that far from 5, so a 5 cannot lie on the line. The others take turns: a low digit, from 1 to 4, and then a high one, from 6 to 9.</source>
        <translation>绿色耳语线上相邻两格的数字至少相差 5，如 2、8、1、6。没有数字与 5 相差这么多，所以 5 不能在线上。其余数字一小一大交替出现：小数是 1 到 4，大数是 6 到 9。</translation>
    </message>
    <message>
        <source>A purple renban line holds a run of digits with no gap and no repeat, in any order, such as 5, 3, 4. So its digits stay close together: on three cells, none is more than 2 from another. Remove each candidate that fits in no possible run.</source>
        <translation>紫色连续线上是一组连续且不重复的数字，顺序不限，如 5、3、4。所以线上的数字彼此接近：线长三格时，任意两数相差不超过 2。不属于任何可能的连续数组的候选数都可以删去。</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. The circle is at least the smallest sum that the arrow can make, and no cell of the arrow may be so large that the sum passes the circle.</source>
        <translation>箭头上的数字之和等于圆圈中的数字。只要不在同一行、列或宫，数字可以重复。圆圈不会小于箭头能凑出的最小和；箭头上的任何一格也不能大到使总和超过圆圈。</translation>
    </message>
    <message>
        <source>A number outside the board is the sum of the diagonal that its little arrow points along. Digits may repeat on it, unless they share a box. Remove each candidate that would make the sum too large, or leave it too small, whatever the other cells hold.</source>
        <translation>盘外的数是它的小箭头所指斜线上的数字之和。只要不在同一宫，斜线上的数字可以重复。如果无论其他格怎么填，某个候选数都会使总和过大或过小，就删去它。</translation>
    </message>
    <message>
        <source>In each row and column, the 1 and the 9 are the crusts of a sandwich. A number outside the board is the sum of the digits between them: 9, 3, 4, 1 makes 7. The sum tells how many cells can lie between, and so where the crusts can go.</source>
        <translation>每行、每列中的 1 和 9 是三明治的两片面包。盘外的数是夹在它们之间的数字之和：9、3、4、1 的和是 7。由这个和可以知道中间能夹几格，从而知道 1 和 9 能在哪里。</translation>
    </message>
    <message>
        <source>In anti-knight Sudoku, cells a chess knight’s move apart cannot hold the same digit. That move is two cells one way and one across. If a digit has few places left in a row, column or box, a cell that sees them all, in a line or by that move, cannot hold it.</source>
        <translation>在无马数独中，相隔一个马步的两格不能填相同的数字。马步就是直走两格再横走一格。如果某个数字在一行、一列或一宫中只剩少数几个位置，那么通过行列或马步能看到所有这些位置的格就不能填它。</translation>
    </message>
    <message>
        <source>Windoku has four shaded windows. Each holds the digits 1 to 9 once, just like a box. If all of a digit’s places in a window lie in one row, column or box, the rest of that cannot hold it. The same works the other way round.</source>
        <translation>窗口数独有四个阴影窗口，每个窗口和宫一样，1 到 9 各出现一次。如果某个数字在窗口中的位置都在同一行、列或宫内，该行、列或宫的其余各格就不能填它。反过来也成立。</translation>
    </message>
    <message>
        <source>A line, an arrow or a pair of cells may need a digit, however it is filled. A renban line of five cells always has a 5, for instance. The digit is then in one of those cells, so a cell that sees all its places there cannot hold it.</source>
        <translation>一条线、一个箭头或一对单元格，可能无论怎么填都少不了某个数字。例如，五格的连续线一定有 5。这个数字必在其中一格，所以能看到它所有这些位置的格都不能填它。</translation>
    </message>
    <message>
        <source>Setters use many more rules, and each takes candidates away before any pattern does. On this board, the digits on a line lie strictly between those in the circles at its ends. So the line has no 1 or 9, and the circles are at least 2 apart.</source>
        <translation>作者还会用到许多别的规则，每一种都比任何结构更早排除候选数。在这个盘面上，线上的数字严格介于两端圆圈中的数字之间。所以线上没有 1 和 9，两个圆圈至少相差 2。</translation>
    </message>
    <message>
        <source>Start with the squares, which have only four digits to choose from. When you look for a digit’s place in a box, skip the marks of the wrong kind.</source>
        <translation>先看方形，它只有四个数字可选。在宫内为某个数字找位置时，跳过奇偶不符的标记。</translation>
    </message>
    <message>
        <source>Start with the longest. Walk up from the bulb, giving each cell its smallest possible digit, and then down from the tip with the largest. Do it again whenever a cell loses its smallest or largest note.</source>
        <translation>从最长的一支开始。从圆头往上，给每格取尽可能小的数字；再从末端往下，取尽可能大的数字。每当某格失去最小或最大的笔记，就再走一遍。</translation>
    </message>
    <message>
        <source>Start with black dots, and with any dot beside a written digit. Then follow runs of dots, where each cell narrows the next.</source>
        <translation>先看黑点，以及紧挨已填数字的点。再顺着连成一串的点往下推，每一格都会限制下一格。</translation>
    </message>
    <message>
        <source>Start with each V, which has only two pairs. A digit that one cell cannot hold takes its partner from the other: with no 3 on one side of an X, there is no 7 on the other.</source>
        <translation>先看 V，它只有两种组合。一格不能填某个数字，另一格就不能填它的搭档：X 的一侧没有 3，另一侧就没有 7。</translation>
    </message>
    <message>
        <source>Take the 5s off every line first. Then find one cell that must be low or high, and go along the line from it: low, high, low.</source>
        <translation>先删去所有线上的 5。再找一格必定是小数或大数的，从它沿线推下去：小、大、小。</translation>
    </message>
    <message>
        <source>Look for a line with a digit on it, and count how far its run can reach each way. A digit that no cell of the line can hold is a wall: the whole run lies on one side of it.</source>
        <translation>找一条已有数字的线，数一数它向两头最多能延伸到几。线上哪一格都不能填的数字就像一堵墙：整组数字只能在它的一侧。</translation>
    </message>
    <message>
        <source>Start with the longest arrows. Add up the smallest digits that their cells can hold, and compare that with the circle’s largest. The difference is all that any one cell can rise.</source>
        <translation>从最长的箭头开始。把各格能填的最小数字相加，再与圆圈能填的最大数字比较。两者之差就是任何一格最多还能增加的量。</translation>
    </message>
    <message>
        <source>Start with short diagonals, and with sums that are very low or very high for their length. Take off the written digits, and see how little or how much the empty cells can make.</source>
        <translation>先看短的斜线，以及相对长度而言很小或很大的和。减去已填的数字，再看空格最少、最多能凑出多少。</translation>
    </message>
    <message>
        <source>Find the 1s and 9s before any other digit. Start with the largest and smallest sums, and with rows and columns that have one crust already. Then work out which digits make the filling.</source>
        <translation>先找 1 和 9，再管其他数字。从最大和最小的和入手，还有已经确定一片面包的行列。然后再推算夹层由哪些数字组成。</translation>
    </message>
    <message>
        <source>Light up one digit, and find a box where it has two or three places. Try each cell around that box: would the digit there take all of them away?</source>
        <translation>高亮一个数字，找一个它只剩两三个位置的宫。逐个试试这一宫周围的格：把数字填在那里，会不会把这些位置全部排除？</translation>
    </message>
    <message>
        <source>Scan the windows whenever you scan the boxes. Light up one digit, and look at where a window overlaps a box or a line: are all its notes in the shared cells?</source>
        <translation>每次扫视各宫时，也扫一遍窗口。高亮一个数字，看看窗口与宫或行列重叠的地方：它的笔记是否都在共有的格里？</translation>
    </message>
    <message>
        <source>Take a line that lies within one row, column or box, and has few ways left to be filled. List them, and look for a digit that is in every one.</source>
        <translation>挑一条位于同一行、列或宫内、填法已经不多的线。列出这些填法，找出每种都有的数字。</translation>
    </message>
    <message>
        <source>With a new rule, first ask where the smallest and largest digits can go. Then take each written digit, and each cell with few candidates, and see what it leaves for the others.</source>
        <translation>遇到新规则，先想想最小和最大的数字能放在哪里。再逐一查看已填的数字和候选数较少的单元格，看看它们给其他格留下了什么。</translation>
    </message>
    <message>
        <source>Every row, column and box has five odd digits and four even ones.</source>
        <translation>每行、每列、每宫都有五个奇数和四个偶数。</translation>
    </message>
    <message>
        <source>Once four of its cells are known to be even, the rest are odd.</source>
        <translation>其中四格确定为偶数后，其余各格都是奇数。</translation>
    </message>
    <message>
        <source>A 1 can only be in the bulb, and a 9 only at the tip.</source>
        <translation>1 只能在圆头，9 只能在末端。</translation>
    </message>
    <message>
        <source>With seven cells, each has just three candidates; with eight, two.</source>
        <translation>长七格时每格只有三个候选数，长八格时只有两个。</translation>
    </message>
    <message>
        <source>A black dot is 1–2, 2–4, 3–6 or 4–8, so never 5, 7 or 9.</source>
        <translation>黑点只能是 1–2、2–4、3–6 或 4–8，绝不会有 5、7、9。</translation>
    </message>
    <message>
        <source>A white dot always has one odd digit and one even.</source>
        <translation>白点两侧总是一奇一偶。</translation>
    </message>
    <message>
        <source>1 and 2 may have either dot.</source>
        <translation>1 和 2 之间黑点白点都可以。</translation>
    </message>
    <message>
        <source>A V is 1+4 or 2+3.</source>
        <translation>V 只能是 1+4 或 2+3。</translation>
    </message>
    <message>
        <source>An X is 1+9, 2+8, 3+7 or 4+6, so never 5.</source>
        <translation>X 只能是 1+9、2+8、3+7 或 4+6，绝不会有 5。</translation>
    </message>
    <message>
        <source>A 4 goes only beside a 9, and a 6 only beside a 1.</source>
        <translation>4 只能挨着 9，6 只能挨着 1。</translation>
    </message>
    <message>
        <source>So a cell whose two neighbours see each other is not 4 or 6.</source>
        <translation>所以，如果一格前后的两格互相可见，它就不是 4 或 6。</translation>
    </message>
    <message>
        <source>A 1 or a 9 settles the whole run.</source>
        <translation>有 1 或 9，整组数字就确定了。</translation>
    </message>
    <message>
        <source>A line of five cells or more always has a 5.</source>
        <translation>五格及以上的线一定有 5。</translation>
    </message>
    <message>
        <source>Two cells that see each other make at least 3, and three at least 6.</source>
        <translation>互相可见的两格之和至少为 3，三格至少为 6。</translation>
    </message>
    <message>
        <source>An arrow of two cells or more has no 9, and its circle is not 1.</source>
        <translation>两格及以上的箭头上没有 9，它的圆圈也不是 1。</translation>
    </message>
    <message>
        <source>Two cells in one box make 3 to 17, and three make 6 to 24.</source>
        <translation>同一宫内两格之和在 3 到 17 之间，三格在 6 到 24 之间。</translation>
    </message>
    <message>
        <source>Cells in different boxes may all be 1, or all 9.</source>
        <translation>不同宫的格可以都是 1，也可以都是 9。</translation>
    </message>
    <message>
        <source>0 puts the 1 and the 9 side by side, and 35 at the two ends.</source>
        <translation>和为 0 时 1 与 9 相邻，为 35 时它们在两端。</translation>
    </message>
    <message>
        <source>2, 3 or 4 is a single cell.</source>
        <translation>和为 2、3 或 4 时只夹一格。</translation>
    </message>
    <message>
        <source>22 or more takes at least four cells, so the middle cell of its row or column is no crust.</source>
        <translation>和为 22 及以上时至少夹四格，所以正中间的格不是 1 或 9。</translation>
    </message>
    <message>
        <source>A digit in the middle of a box rules itself out of up to eight cells in the boxes around.</source>
        <translation>位于宫中央的数字，能用马步排除周围各宫中最多八格。</translation>
    </message>
    <message>
        <source>Two places side by side clear the cells two rows above and below them.</source>
        <translation>左右相邻的两个位置，能排除它们上方和下方隔一行的格。</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and their two windows take two. So the nine unshaded cells in those rows hold 1 to 9 too, and likewise for columns.</source>
        <translation>三行中每个数字出现三次，其中两次在两个窗口里。所以这三行中九个没有阴影的格也是 1 到 9 各一个，列同理。</translation>
    </message>
</context>
<context>
    <name>VariantWarning</name>
    <message>
        <source>Add rules</source>
        <translation>添加规则</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>仍然开始</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>是，改正</translation>
    </message>
</context>
<context>
    <name>WalkthroughPage</name>
    <message>
        <source>Walkthrough</source>
        <translation>逐步讲解</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Start from the givens</source>
        <translation>从已知数开始</translation>
    </message>
    <message>
        <source>Start from my marks</source>
        <translation>从我的进度开始</translation>
    </message>
</context>
<context>
    <name>WeekStrip</name>
    <message>
        <source>Calendar of daily puzzles</source>
        <translation>每日一题日历</translation>
    </message>
    <message numerus="yes">
        <source>%n of the last seven days solved.</source>
        <translation>
            <numerusform>最近七天中完成了 %n 天。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Welcome to Nonet</source>
        <translation>欢迎使用 Nonet</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>你对数独有多熟悉？</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>I am new to Sudoku</source>
        <translation>我是新手</translation>
    </message>
    <message>
        <source>Learn the rules on a small board.</source>
        <translation>在小盘面上学习规则。</translation>
    </message>
    <message>
        <source>I play now and then</source>
        <translation>我偶尔玩</translation>
    </message>
    <message>
        <source>I am experienced</source>
        <translation>我是老手</translation>
    </message>
    <message>
        <source>Start with an easy puzzle.</source>
        <translation>从一道简单的题目开始。</translation>
    </message>
    <message>
        <source>Start with a hard puzzle.</source>
        <translation>从一道困难的题目开始。</translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Your result is copied. It gives away nothing of the puzzle.</source>
        <translation>成绩已复制，不会泄露题目内容。</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>返回课程</translation>
    </message>
</context>
<context>
    <name>nonet::AllStepsModel</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 个步骤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped at %n step(s)</source>
        <translation>
            <numerusform>已停止，找到 %n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>正在查找：%1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>One of your digits is wrong, so no step from here could be trusted.</source>
        <translation>你填的数字有误，由此得出的步骤都不可靠。</translation>
    </message>
    <message>
        <source>There are several solutions, so any notes are taken on trust.</source>
        <translation>题目有多个解，因此笔记未经核对，按原样采用。</translation>
    </message>
    <message>
        <source>No step was found.</source>
        <translation>没有找到任何步骤。</translation>
    </message>
    <message>
        <source>Some techniques are switched off.</source>
        <translation>部分技巧已关闭。</translation>
    </message>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it has no hints.</source>
        <translation>Nonet 无法读取这道题的全部规则，所以没有提示。</translation>
    </message>
    <message>
        <source>A cell’s notes lack its true digit, so no step from here could be trusted.</source>
        <translation>有单元格的笔记漏掉了正确数字，由此得出的步骤都不可靠。</translation>
    </message>
</context>
<context>
    <name>nonet::AnalysisPen</name>
    <message>
        <source>Next, a strong link from %1.</source>
        <translation>下一条：从 %1 出发的强链。</translation>
    </message>
    <message>
        <source>Next, a weak link from %1.</source>
        <translation>下一条：从 %1 出发的弱链。</translation>
    </message>
    <message>
        <source>The selection has no candidate %1.</source>
        <translation>所选单元格没有候选数 %1。</translation>
    </message>
    <message numerus="yes">
        <source>A group has at most %n cell(s).</source>
        <translation>
            <numerusform>一组最多包含 %n 个单元格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n link(s). Clear the links first.</source>
        <translation>
            <numerusform>最多只能画 %n 条连线。请先清除连线。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::AppModel</name>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid.</source>
        <translation>已复制为候选数盘面。</translation>
    </message>
    <message>
        <source>Copied as a pencil-mark grid. Keep its first line, which tells Nonet the rules; other programs cannot read it.</source>
        <translation>已复制为候选数盘面。请保留第一行，Nonet 靠它得知规则；其他程序读不懂这一行。</translation>
    </message>
</context>
<context>
    <name>nonet::BackupModel</name>
    <message>
        <source>Nothing can be imported while Autosave is off. Turn it on in Options.</source>
        <translation>自动保存关闭时无法导入。请在“选项”中开启。</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>导出全部数据</translation>
    </message>
    <message>
        <source>Nonet backup</source>
        <translation>Nonet 备份</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>导入数据</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message numerus="yes">
        <source>It includes %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>其中包含 %n 局需要更新版本的 Nonet 才能显示的游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n game(s) that cannot be read.</source>
        <translation>
            <numerusform>有 %n 局游戏无法读取，未包含在内。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BackupRestore</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>The import stopped, because Autosave is off. Import the file again to add the rest.</source>
        <translation>自动保存已关闭，导入已停止。再次导入该文件即可添加其余内容。</translation>
    </message>
    <message>
        <source>Not everything could be stored, because the disk is full or %1 is read-only. Import the file again once that is fixed.</source>
        <translation>磁盘已满或 %1 为只读，部分内容未能保存。解决后请重新导入该文件。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n finished game(s).</source>
        <translation>
            <numerusform>已添加 %n 局已完成的游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s) in progress.</source>
        <translation>
            <numerusform>已添加 %n 局进行中的游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) had other moves here, so both versions are kept.</source>
        <translation>
            <numerusform>有 %n 局游戏在本机的进度不同，两个版本均已保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n game(s) that only a newer version of Nonet can show.</source>
        <translation>
            <numerusform>已保留 %n 局需要更新版本的 Nonet 才能显示的游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n collection(s).</source>
        <translation>
            <numerusform>已添加 %n 个题集。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %n option(s) that you had not chosen here.</source>
        <translation>
            <numerusform>已应用 %n 个本机尚未设置的选项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in this backup is already here.</source>
        <translation>此备份中的内容本机都已有。</translation>
    </message>
    <message>
        <source>Added your progress in the course.</source>
        <translation>已添加你的课程进度。</translation>
    </message>
    <message>
        <source>Added your drafts to the editor.</source>
        <translation>已将你的草稿添加到编辑器。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n replay(s).</source>
        <translation>
            <numerusform>已添加 %n 局回放。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BoardKinds</name>
    <message>
        <source>Two or three of these rules on one board, chosen anew for each puzzle.</source>
        <translation>在同一盘面上混合其中两三种规则，每道题重新挑选。</translation>
    </message>
    <message>
        <source>Modern</source>
        <extracomment>Boards with rules such as thermometers.</extracomment>
        <translation>现代变体</translation>
    </message>
</context>
<context>
    <name>nonet::CageSumsModel</name>
    <message numerus="yes">
        <source>No way is left to make %1 in %n cell(s).</source>
        <translation>
            <numerusform>%n 格已无法凑出 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n cell(s):</source>
        <translation>
            <numerusform>%n 格和为 %1：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to %1.</source>
        <translation>
            <numerusform>这 %n 个单元格之和为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n cell(s) add up to between %1 and %2.</source>
        <translation>
            <numerusform>这 %n 个单元格之和在 %1 到 %2 之间。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sum is %1 and %n more cell(s): between %2 and %3.</source>
        <translation>
            <numerusform>总和为 %1 加上另外 %n 个单元格：在 %2 到 %3 之间。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CandidateFilter</name>
    <message>
        <source>The framed cells have two candidates.</source>
        <translation>带框的单元格有两个候选数。</translation>
    </message>
    <message>
        <source>Choose a digit to see where it can go.</source>
        <translation>选择一个数字，查看它能填在哪里。</translation>
    </message>
    <message>
        <source>The framed cells have two candidates, and %1 is one of them.</source>
        <translation>带框的单元格有两个候选数，其中一个是 %1。</translation>
    </message>
    <message>
        <source>The framed cells can hold the digit %1.</source>
        <translation>带框的单元格可以填数字 %1。</translation>
    </message>
</context>
<context>
    <name>nonet::CollectionModel</name>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>这个题集已不在本设备上。</translation>
    </message>
    <message>
        <source>This collection needs a newer version of Nonet. It is kept as %1.</source>
        <translation>这个题集需要更新版本的 Nonet。文件保留为 %1。</translation>
    </message>
    <message>
        <source>This collection is damaged. Import it again. It is kept as %1.</source>
        <translation>这个题集已损坏，请重新导入。文件保留为 %1。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1 第 %2 题</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
</context>
<context>
    <name>nonet::CourseModel</name>
    <message>
        <source>You took a hint for this today</source>
        <translation>今天你在这里用过提示</translation>
    </message>
    <message>
        <source>You took a hint for this yesterday</source>
        <translation>昨天你在这里用过提示</translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for this %n day(s) ago</source>
        <translation>
            <numerusform>%n 天前你在这里用过提示</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry on where you left off</source>
        <translation>从上次停下的地方继续</translation>
    </message>
    <message>
        <source>A good place to start</source>
        <translation>从这里开始正合适</translation>
    </message>
    <message>
        <source>Next in the chapter “%1”</source>
        <translation>“%1”一章的下一课</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due</source>
        <translation>
            <numerusform>有 %n 个技巧该复习了</numerusform>
        </translation>
    </message>
    <message>
        <source>The next review is tomorrow</source>
        <translation>下次复习在明天</translation>
    </message>
    <message numerus="yes">
        <source>The next review is in %n day(s)</source>
        <translation>
            <numerusform>下次复习在 %n 天后</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::CourseStore</name>
    <message>
        <source>Your progress in the course is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>你的课程进度已损坏，或需要更新版本的 Nonet。文件已保留为 %1。</translation>
    </message>
    <message>
        <source>Your progress in the course cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>无法保存你的课程进度，因为磁盘已满或 %1 为只读。</translation>
    </message>
</context>
<context>
    <name>nonet::DailyModel</name>
    <message>
        <source>LLLL yyyy</source>
        <extracomment>A date format. LLLL is the month&apos;s name on its own, M its number and yyyy the year.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>In progress.</source>
        <translation>进行中。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Finished after seeing the solution. For your streak, solve another level.</source>
        <translation>查看答案后完成。要计入连续天数，请完成另一个难度。</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>已完成，用时 %1。</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle.</source>
        <translation>所有人的题目都相同。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>A date format: dddd is the weekday, d the day and MMMM the month&apos;s name.</extracomment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>solution seen</source>
        <translation>已看答案</translation>
    </message>
    <message>
        <source>solved in %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle. It takes about %1 min.</source>
        <translation>所有人的题目都相同，通常用时约 %1 分钟。</translation>
    </message>
    <message>
        <source>today’s variant</source>
        <translation>今日变体</translation>
    </message>
    <message>
        <source>Everyone gets the same variant. Its level is %1.</source>
        <translation>所有人的变体题都相同，难度为%1。</translation>
    </message>
    <message>
        <source>You have solved another of this day’s puzzles.</source>
        <translation>你已完成这一天的另一道题。</translation>
    </message>
</context>
<context>
    <name>nonet::DealModel</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>nonet::DebriefModel</name>
    <message>
        <source>You found by yourself: %1.</source>
        <translation>你独立找到了：%1。</translation>
    </message>
    <message numerus="yes">
        <source>You found %n single(s) by yourself.</source>
        <translation>
            <numerusform>你独立找到了 %n 个唯一数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your longest pause was %1.</source>
        <translation>最长的一次停顿是 %1。</translation>
    </message>
    <message>
        <source>Your longest pause was at this step: %1.</source>
        <translation>停顿最久的一步是：%1。</translation>
    </message>
    <message>
        <source>Your longest pause was %1 (%2).</source>
        <translation>最长的一次停顿是 %1（%2）。</translation>
    </message>
    <message>
        <source>Going through your moves…</source>
        <translation>正在分析你的步骤…</translation>
    </message>
    <message>
        <source>Hints showed you: %1.</source>
        <translation>提示为你指出了：%1。</translation>
    </message>
    <message>
        <source>This game has no times for its moves.</source>
        <translation>这一局没有记录每一步的用时。</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>Nonet cannot read this puzzle’s rules, so it cannot name your steps.</source>
        <translation>Nonet 无法读取这道题的规则，因此说不出你用了哪些技巧。</translation>
    </message>
    <message numerus="yes">
        <source>For %n move(s), you guessed or saw several steps ahead.</source>
        <translation>
            <numerusform>有 %n 步是猜的，或是提前看出了好几步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftsModel</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DrawnChain</name>
    <message>
        <source>Nonet cannot read all of this puzzle’s rules, so it cannot check the links.</source>
        <translation>Nonet 无法读懂此题目的全部规则，因此无法检查连线。</translation>
    </message>
</context>
<context>
    <name>nonet::EditorDraft</name>
    <message>
        <source>This puzzle cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>无法保存这道题：磁盘已满，或 %1 为只读。</translation>
    </message>
    <message>
        <source>A draft is damaged or needs a newer version of Nonet. It is kept as %1.</source>
        <translation>有一份草稿已损坏或需要更新版本的 Nonet，已保留为 %1。</translation>
    </message>
</context>
<context>
    <name>nonet::EditorInput</name>
    <message>
        <source>The line is finished.</source>
        <translation>这条线已画完。</translation>
    </message>
</context>
<context>
    <name>nonet::EditorModel</name>
    <message>
        <source>Undo brings back what you had typed.</source>
        <translation>“撤销”可恢复你之前录入的内容。</translation>
    </message>
    <message>
        <source>Your earlier draft is kept under Drafts.</source>
        <translation>之前的草稿保留在“草稿”中。</translation>
    </message>
    <message>
        <source>Undo brings back the puzzle from your photo.</source>
        <translation>“撤销”可恢复照片中的题目。</translation>
    </message>
</context>
<context>
    <name>nonet::EditorVerdict</name>
    <message>
        <source>Type the givens row by row</source>
        <translation>逐行输入已知数</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>多解</translation>
    </message>
    <message>
        <source>No digit is repeated, but the grid cannot be completed.</source>
        <translation>没有重复的数字，但盘面无法填完。</translation>
    </message>
    <message>
        <source>The grid is complete and correct.</source>
        <translation>盘面已填满，且完全正确。</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>难度：%1。</translation>
    </message>
    <message>
        <source>Working out its level…</source>
        <translation>正在评定难度…</translation>
    </message>
    <message numerus="yes">
        <source>Two of them differ in the %n cell(s) with small digits.</source>
        <translation>
            <numerusform>其中两个解在标有小数字的 %n 格中不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the regions</source>
        <translation>画出区域</translation>
    </message>
    <message>
        <source>Draw the cages</source>
        <translation>画出虚线框</translation>
    </message>
    <message>
        <source>This board cannot work</source>
        <translation>盘面无效</translation>
    </message>
    <message>
        <source>No grid has all these sums. Check each cage.</source>
        <translation>没有填法能满足所有的和，请检查每个虚线框。</translation>
    </message>
    <message>
        <source>Go on with the cages, or type the givens.</source>
        <translation>请继续画虚线框，或输入已知数。</translation>
    </message>
    <message>
        <source>Drag over the cells of each region, or type each cell’s region number.</source>
        <translation>拖过每个区域的单元格，或逐格输入区域编号。</translation>
    </message>
    <message>
        <source>Drag over the cells of a cage, then type its sum.</source>
        <translation>拖过一个虚线框的单元格，再输入它的和。</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>太难，无法检查</translation>
    </message>
    <message>
        <source>Nonet cannot tell quickly whether it has one solution, but you can play it.</source>
        <translation>Nonet 无法很快判断它是否有唯一解，但你仍可以玩。</translation>
    </message>
    <message>
        <source>Add the first clue</source>
        <translation>添加第一条线索</translation>
    </message>
    <message>
        <source>Nonet cannot read every rule</source>
        <translation>Nonet 无法读取全部规则</translation>
    </message>
    <message>
        <source>No grid obeys all these clues together. Undo the last one, or remove another.</source>
        <translation>没有任何填法能同时满足这些线索。请撤销最后一条，或移除其他线索。</translation>
    </message>
    <message>
        <source>The marked cells cannot add up to the sum in the margin.</source>
        <translation>标出的单元格凑不出盘外的和。</translation>
    </message>
    <message>
        <source>Type the rest of the sum</source>
        <translation>请把和输入完整</translation>
    </message>
    <message>
        <source>Choose a tool and draw on the board, or type givens. Nonet counts the solutions as you go.</source>
        <translation>选一个工具在盘面上绘制，或输入已知数。Nonet 会随时统计解的个数。</translation>
    </message>
    <message>
        <source>It cannot check this puzzle, but you can play and share it.</source>
        <translation>它无法检查这道题，但你仍可以玩和分享。</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>请继续</translation>
    </message>
    <message>
        <source>More than two givens are wrong. Compare each row with the original.</source>
        <translation>有两个以上的已知数有误。请逐行对照原题。</translation>
    </message>
    <message>
        <source>Nothing clashes so far. Press Play after the last given.</source>
        <translation>目前没有冲突。输入最后一个已知数后即可开始。</translation>
    </message>
    <message>
        <source>The cursor moves on by itself. Skip leaves a cell empty, as does a keyboard’s 0 or space bar.</source>
        <translation>光标会自动前进。按“跳过”可留空一格，键盘上的 0 或空格键也一样。</translation>
    </message>
</context>
<context>
    <name>nonet::ExplainedBoard</name>
    <message>
        <source>This row has a %1 already.</source>
        <translation>这一行已经有 %1 了。</translation>
    </message>
    <message>
        <source>This column has a %1 already.</source>
        <translation>这一列已经有 %1 了。</translation>
    </message>
    <message>
        <source>This box has a %1 already.</source>
        <translation>这一宫已经有 %1 了。</translation>
    </message>
    <message>
        <source>This cage has a %1 already.</source>
        <translation>这个虚线框里已经有 %1 了。</translation>
    </message>
    <message>
        <source>The rule forbids this cell to repeat the red %1.</source>
        <translation>按规则，这一格不能与红色的 %1 重复。</translation>
    </message>
</context>
<context>
    <name>nonet::FinishedModel</name>
    <message>
        <source>Solution seen</source>
        <translation>已看答案</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n 次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>无法读取这一局</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>查看复盘</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
</context>
<context>
    <name>nonet::GameLibrary</name>
    <message>
        <source>Another program has changed this game’s save. Both versions are in Recent games.</source>
        <translation>另一个程序更改了这局游戏的存档。两个版本都在“最近的游戏”中。</translation>
    </message>
</context>
<context>
    <name>nonet::GameModel</name>
    <message>
        <source>Daily</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date: d is the day, and MMM the month&apos;s short name.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Daily of %1</source>
        <translation>%1的每日一题</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>A variant, as in Daily Thermo.</extracomment>
        <translation>每日一题 · %1</translation>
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
        <translation>无法保存游戏：磁盘已满，或 %1 为只读。你可以继续玩。</translation>
    </message>
    <message>
        <source>This game has too many moves to be saved any further.</source>
        <translation>这局游戏步数过多，无法继续保存。</translation>
    </message>
    <message>
        <source>The record of your last game is damaged, so the newest game opens. The record is kept as %1.</source>
        <translation>上一局的记录已损坏，因此打开最新的游戏。该记录保留为 %1。</translation>
    </message>
</context>
<context>
    <name>nonet::GameView</name>
    <message>
        <source>Row %1 already has the digit %2.</source>
        <translation>第 %1 行已有数字 %2。</translation>
    </message>
    <message>
        <source>Column %1 already has the digit %2.</source>
        <translation>第 %1 列已有数字 %2。</translation>
    </message>
    <message>
        <source>This box already has the digit %1.</source>
        <translation>本宫已有数字 %1。</translation>
    </message>
    <message>
        <source>This diagonal already has the digit %1.</source>
        <translation>这条对角线上已有数字 %1。</translation>
    </message>
    <message>
        <source>This region already has the digit %1.</source>
        <translation>此区域已有数字 %1。</translation>
    </message>
</context>
<context>
    <name>nonet::GuidedModel</name>
    <message>
        <source>That’s right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>这一格已经填好了，请选一个空格。</translation>
    </message>
    <message>
        <source>That fits, but this step is about another cell.</source>
        <translation>可以这样填，但这一步要看的是另一格。</translation>
    </message>
    <message>
        <source>Turn Notes on first.</source>
        <translation>请先打开“笔记”。</translation>
    </message>
    <message>
        <source>Turn Notes off first.</source>
        <translation>请先关闭“笔记”。</translation>
    </message>
    <message>
        <source>That repeats nothing yet, but it leads to a dead end. Look for a digit that is certain.</source>
        <translation>眼下虽不重复，但接下去会走不通。找一个能确定的数字吧。</translation>
    </message>
</context>
<context>
    <name>nonet::HintModel</name>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message numerus="yes">
        <source>Erase the digit(s)</source>
        <translation>
            <numerusform>擦除数字</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore notes</source>
        <translation>恢复笔记</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n note(s)</source>
        <translation>
            <numerusform>删去 %n 个笔记</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the %1</source>
        <translation>填入 %1</translation>
    </message>
    <message>
        <source>Only techniques that you have switched off go on from here.</source>
        <translation>从这里起，只有你已关闭的技巧才能继续。</translation>
    </message>
    <message>
        <source>There is no step up to the level %1 here.</source>
        <translation>这里没有不超过“%1”难度的步骤。</translation>
    </message>
    <message>
        <source>There is no single to place.</source>
        <translation>没有可填入的唯一数。</translation>
    </message>
    <message numerus="yes">
        <source>Nonet took %n step(s).</source>
        <translation>
            <numerusform>Nonet 完成了 %n 个步骤。</numerusform>
        </translation>
    </message>
    <message>
        <source>Note the rest</source>
        <translation>记下剩余候选数</translation>
    </message>
</context>
<context>
    <name>nonet::ImportModel</name>
    <message>
        <source>This link holds no puzzle. Its options apply until you close Nonet.</source>
        <translation>这个链接不含题目。其中的选项在关闭 Nonet 前有效。</translation>
    </message>
    <message>
        <source>This collection is not saved, so it stays only until you close Nonet.</source>
        <translation>这个题集未保存，关闭 Nonet 后不会保留。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) skipped:</source>
        <translation>
            <numerusform>已跳过 %n 道题：</numerusform>
        </translation>
    </message>
    <message>
        <source>When you close Nonet, it will try again to save this collection.</source>
        <translation>关闭 Nonet 时会再次尝试保存此题集。</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>来自图片</translation>
    </message>
</context>
<context>
    <name>nonet::LessonModel</name>
    <message>
        <source>There is no lesson on “%1”.</source>
        <translation>没有关于“%1”的教程。</translation>
    </message>
</context>
<context>
    <name>nonet::LessonProgress</name>
    <message>
        <source>Mastered</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>In exercises: %1 found by you, %2 shown by a hint</source>
        <translation>练习中：自己找到 %1 次，借助提示 %2 次</translation>
    </message>
    <message>
        <source>In games: %1 found by you, %2 shown by a hint</source>
        <translation>游戏中：自己找到 %1 次，借助提示 %2 次</translation>
    </message>
</context>
<context>
    <name>nonet::PictureCheck</name>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n handwritten cell(s). They were left empty.</source>
        <translation>
            <numerusform>第 %1 行第 %2 列是 %n 个手写单元格之一，它们都已留空。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 looks handwritten, so it was left empty.</source>
        <translation>第 %1 行第 %2 列像是手写的，因此已留空。</translation>
    </message>
    <message>
        <source>Row %1, column %2 was hard to read. What does it show?</source>
        <translation>第 %1 行第 %2 列难以辨认。它是什么？</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver left it empty.</source>
        <translation>第 %1 行第 %2 列看起来是 %3，但求解器将它留空。</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) in another ink will be your entries.</source>
        <translation>
            <numerusform>%n 个其他颜色的数字将作为你填入的数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a killer. Its cages were not read.</source>
        <translation>这像是杀手数独，虚线框未被读取。</translation>
    </message>
    <message>
        <source>This looks like a diagonal puzzle. That rule is off.</source>
        <translation>这像是对角线数独，该规则尚未开启。</translation>
    </message>
    <message>
        <source>This looks like a jigsaw. Its regions were not read.</source>
        <translation>这像是锯齿数独，区域未被读取。</translation>
    </message>
    <message>
        <source>This looks like a variant. Only its digits were read.</source>
        <translation>这像是变体数独，只读取了数字。</translation>
    </message>
    <message numerus="yes">
        <source>Row %1, column %2 is one of %n cell(s) with marks that are not printed digits. They were left empty.</source>
        <translation>
            <numerusform>第 %1 行第 %2 列是 %n 个带有非印刷数字标记的单元格之一，它们都已留空。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2 showed no clear digit, so the solver guessed %3. Is that right?</source>
        <translation>第 %1 行第 %2 列没有清晰的数字，求解器猜测是 %3。对吗？</translation>
    </message>
    <message>
        <source>Row %1, column %2 looked like %3, but the solver guessed %4. Is that right?</source>
        <translation>第 %1 行第 %2 列看起来是 %3，但求解器猜测是 %4。对吗？</translation>
    </message>
</context>
<context>
    <name>nonet::Platform</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
</context>
<context>
    <name>nonet::PracticeModel</name>
    <message>
        <source>Choose a cell, then each digit to strike.</source>
        <translation>先选单元格，再按要划掉的数字。</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>请看 %1。</translation>
    </message>
    <message>
        <source>The pattern is marked. Remove the notes that it rules out.</source>
        <translation>结构已经标出。请删去它排除的笔记。</translation>
    </message>
    <message>
        <source>Find a digit that is certain, and write it in.</source>
        <translation>找出一个能确定的数字并填入。</translation>
    </message>
    <message>
        <source>That is true, but this board is here for another pattern. Keep looking.</source>
        <translation>没错，但这道题考的是另一种结构。再找找看。</translation>
    </message>
    <message>
        <source>The pattern is marked. Choose the cell that it solves, and write its digit.</source>
        <translation>结构已经标出。请选中它能确定的那一格，并填入数字。</translation>
    </message>
    <message>
        <source>Choose a cell first.</source>
        <translation>请先选一格。</translation>
    </message>
    <message>
        <source>This cell is filled already. Choose an empty one.</source>
        <translation>这一格已经填好了，请选一个空格。</translation>
    </message>
    <message>
        <source>That’s right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>See the red cell.</source>
        <translation>请看红色格。</translation>
    </message>
    <message>
        <source>See the red cells.</source>
        <translation>请看红色格。</translation>
    </message>
    <message>
        <source>The yellow cell was the last empty one inside the outline, and only the %1 was missing.</source>
        <translation>黄色格是圈出范围内的最后一个空格，那里只缺 %1。</translation>
    </message>
    <message>
        <source>Here is why, as the board stood before your %1.</source>
        <translation>下面按你填入 %1 之前的盘面说明理由。</translation>
    </message>
    <message>
        <source>The proof is in the lemmas below. Open each in turn to see its links, and then mark what the proof concludes.</source>
        <translation>证明就在下面的引理中。请依次打开，查看各自的链，然后标出证明的结论。</translation>
    </message>
</context>
<context>
    <name>nonet::Preferences</name>
    <message>
        <source>The options cannot be saved, because the disk is full or %1 is read-only.</source>
        <translation>无法保存选项：磁盘已满，或 %1 为只读。</translation>
    </message>
    <message>
        <source>The options were damaged, and some may be back at their defaults. The file is kept as %1.</source>
        <translation>选项文件已损坏，部分选项可能已恢复默认值。该文件保留为 %1。</translation>
    </message>
</context>
<context>
    <name>nonet::PrintModel</name>
    <message>
        <source>Printing was cancelled.</source>
        <translation>已取消打印。</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>正在生成第 %1 题，共 %2 题…</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>正在绘制页面…</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>保存 PDF</translation>
    </message>
    <message>
        <source>This collection is no longer on this device.</source>
        <translation>这个题集已不在本设备上。</translation>
    </message>
    <message numerus="yes">
        <source>Too few different puzzles were found, so %n repeat(s) an earlier one in disguise. The pages say which.</source>
        <translation>
            <numerusform>找到的不同题目太少，因此有 %n 道是前面题目的变形。页面上已注明。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) gave no question and were left out. A worksheet needs one solution, and no mistakes.</source>
        <translation>
            <numerusform>有 %n 道题无法出题，已略去。练习页需要唯一解，且不能有错误。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>每日一题 · %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>昨天 %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date: d is the day, MMM the month&apos;s short name and yyyy the year.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>nonet::RecentModel</name>
    <message>
        <source>This game cannot be read</source>
        <translation>无法读取这一局</translation>
    </message>
    <message>
        <source>%1% filled</source>
        <translation>已填 %1%</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>当前游戏</translation>
    </message>
</context>
<context>
    <name>nonet::ReplayModel</name>
    <message>
        <source>From a hint: %1</source>
        <translation>来自提示：%1</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>来自提示</translation>
    </message>
    <message>
        <source>Ahead of the logic</source>
        <translation>跳过了推理</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Not traced</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Several digits at once</source>
        <translation>一次填入多个数字</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>涂色</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>You wrote %1 in %2.</source>
        <translation>你在 %2 填入了 %1。</translation>
    </message>
    <message>
        <source>You ruled out %1 in %2.</source>
        <translation>你排除了 %2 的 %1。</translation>
    </message>
    <message>
        <source>After %3, you wrote %1 in %2.</source>
        <translation>思考 %3 后，你在 %2 填入了 %1。</translation>
    </message>
    <message>
        <source>After %3, you ruled out %1 in %2.</source>
        <translation>思考 %3 后，你排除了 %2 的 %1。</translation>
    </message>
    <message>
        <source>It did not follow from the board yet: you guessed, or saw several moves ahead.</source>
        <translation>当时的盘面还推不出这一步：你可能是猜的，也可能是多想了几步。</translation>
    </message>
    <message>
        <source>That digit does not belong there.</source>
        <translation>这个数字不该填在这里。</translation>
    </message>
    <message>
        <source>That was the right digit.</source>
        <translation>那其实是正确的数字。</translation>
    </message>
    <message>
        <source>Finding the reason would take too long.</source>
        <translation>找出依据需要太长时间。</translation>
    </message>
    <message>
        <source>It follows from an earlier step.</source>
        <translation>这由之前的一步推出。</translation>
    </message>
    <message>
        <source>A digit</source>
        <translation>填数</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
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
            <numerusform>%1 中有 %n 局已完成的游戏无法读取，其余的完好。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some finished games need a newer version of Nonet. They are kept, but not shown.</source>
        <translation>部分已完成的游戏需要更新版本的 Nonet。它们仍会保留，但不会显示。</translation>
    </message>
</context>
<context>
    <name>nonet::RulesModel</name>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. It came without a solution, so your digits cannot be checked.</source>
        <translation>Nonet 无法读取这道题的全部规则，因此没有提示。题目没有附带答案，所以无法检查你填的数字。</translation>
    </message>
    <message>
        <source>Nonet cannot read all the rules of this puzzle, so there are no hints. Your digits are checked against the setter’s solution.</source>
        <translation>Nonet 无法读取这道题的全部规则，因此没有提示。你填的数字会对照作者的答案检查。</translation>
    </message>
    <message>
        <source>The link holds a drawing, and does not say what its shapes mean.</source>
        <translation>链接里只有图形，没有说明它们的含义。</translation>
    </message>
    <message>
        <source>Some rules are the setter’s own code, which Nonet never runs.</source>
        <translation>有些规则是作者自己写的代码，Nonet 从不运行这类代码。</translation>
    </message>
    <message>
        <source>Not read: %1.</source>
        <translation>未能读取：%1。</translation>
    </message>
    <message>
        <source>The rules that Nonet can read do not lead to the setter’s one solution, so some seem to be missing.</source>
        <translation>Nonet 能读取的规则得不出作者的唯一解，看来还缺少一些规则。</translation>
    </message>
</context>
<context>
    <name>nonet::SetterFindings</name>
    <message>
        <source>%1 solutions</source>
        <translation>%1 个解</translation>
    </message>
    <message>
        <source>More than %1 solutions</source>
        <translation>超过 %1 个解</translation>
    </message>
    <message>
        <source>At least %1 solutions</source>
        <translation>至少 %1 个解</translation>
    </message>
    <message>
        <source>Looking for clues that could go…</source>
        <translation>正在查找多余的线索…</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) could go, one at a time: see the dashed marks.</source>
        <translation>
            <numerusform>有 %n 条线索可以任选一条去掉，已在盘面上用虚线标出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge %n clue(s).</source>
        <translation>
            <numerusform>搜索已达上限，还有 %n 条线索未能判定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every clue is needed.</source>
        <translation>每条线索都不可少。</translation>
    </message>
    <message>
        <source>The search reached its limit before it had counted them all.</source>
        <translation>搜索已达上限，没能数完所有的解。</translation>
    </message>
    <message>
        <source>Looking for the digits that each cell can hold…</source>
        <translation>正在查找每格可能的数字…</translation>
    </message>
    <message>
        <source>Each small digit is in some solution. A blank cell can still hold any.</source>
        <translation>每个小数字都出现在某个解中。空白格仍可填任何数字。</translation>
    </message>
    <message>
        <source>Each small digit is in some solution.</source>
        <translation>每个小数字都出现在某个解中。</translation>
    </message>
    <message numerus="yes">
        <source>The search reached its limit before it could judge the %n digit(s) in frames.</source>
        <translation>
            <numerusform>搜索已达上限，方框中的 %n 个数字未能判定。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ShareModel</name>
    <message>
        <source>This format keeps your entries and notes.</source>
        <translation>这种格式会保留你填的数字和笔记。</translation>
    </message>
    <message>
        <source>This format keeps your entries.</source>
        <translation>这种格式会保留你填的数字。</translation>
    </message>
    <message>
        <source>This format keeps the puzzle only, without your progress.</source>
        <translation>这种格式只保留题目，不含你的进度。</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>This puzzle is too large for a link that Nonet can open. Choose SudokuPad, or save a file.</source>
        <translation>此题过大，生成的链接 Nonet 无法打开。请选择 SudokuPad，或保存为文件。</translation>
    </message>
    <message>
        <source>This puzzle is too large for a QR code. Copy the link instead.</source>
        <translation>此题过大，无法生成二维码。请改为复制链接。</translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsModel</name>
    <message numerus="yes">
        <source>Games finished</source>
        <translation>
            <numerusform>完成局数</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>用时中位数</translation>
    </message>
    <message numerus="yes">
        <source>Hints taken</source>
        <translation>
            <numerusform>提示次数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mistakes made</source>
        <translation>
            <numerusform>出错次数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Perfect games</source>
        <translation>
            <numerusform>完美通关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) · best %1 · median %2</source>
        <translation>
            <numerusform>%n 局 · 最佳 %1 · 中位数 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n 次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 用时 %1</translation>
    </message>
    <message>
        <source>Your last game took %1.</source>
        <translation>上一局用时 %1。</translation>
    </message>
    <message>
        <source>Your last %1 games took from %2 to %3. The latest took %4.</source>
        <translation>最近 %1 局用时在 %2 至 %3 之间，最新一局用时 %4。</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连续天数</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连续天数</translation>
    </message>
    <message numerus="yes">
        <source>Days solved</source>
        <translation>
            <numerusform>完成天数</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::WalkthroughModel</name>
    <message>
        <source>Working out the steps…</source>
        <translation>正在推导解题步骤…</translation>
    </message>
    <message>
        <source>Nothing to walk through</source>
        <translation>没有可讲解的步骤</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>共 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message>
        <source>Every cell is filled in already.</source>
        <translation>所有单元格都已填满。</translation>
    </message>
    <message>
        <source>Stepping on shows the solution, so this game will set no record.</source>
        <translation>继续查看会显示答案，本局将不计入纪录。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions. Where logic cannot choose, a digit is found by search.</source>
        <translation>这道题有多个解。逻辑无法判定时，会通过搜索给出一个数字。</translation>
    </message>
    <message>
        <source>Hardest step: %1, rated %2.</source>
        <translation>最难的一步：%1，难度评分 %2。</translation>
    </message>
    <message>
        <source>These steps go on from your entries and notes.</source>
        <translation>这些步骤从你已填的数字和笔记继续。</translation>
    </message>
    <message>
        <source>This puzzle has rules that Nonet cannot read, so it cannot explain the steps.</source>
        <translation>这道题有 Nonet 无法读取的规则，因此无法讲解步骤。</translation>
    </message>
    <message>
        <source>Its rating is at least %1.</source>
        <translation>它的难度评分至少为 %1。</translation>
    </message>
    <message>
        <source>This puzzle is beyond Nonet’s techniques. Where they run out, a digit is found by search.</source>
        <translation>这道题超出了 Nonet 的技巧范围。技巧用尽时，会通过搜索给出一个数字。</translation>
    </message>
</context>
<context>
    <name>nonet::WinModel</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>连续完成</translation>
    </message>
    <message>
        <source>starts a streak</source>
        <translation>开始连续完成</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>is typical</source>
        <translation>通常用时</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>首次完成</translation>
    </message>
    <message>
        <source>at this level</source>
        <translation>这一难度</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>快了 %1</translation>
    </message>
    <message>
        <source>is your best</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>用时 %1 完成</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>You saw the solution, so this game sets no record.</source>
        <translation>你看过答案，本局不计入纪录。</translation>
    </message>
    <message>
        <source>Hints: %1 · Mistakes: %2</source>
        <translation>提示：%1 · 错误：%2</translation>
    </message>
    <message>
        <source>Nonet daily %1</source>
        <translation>Nonet 每日一题 %1</translation>
    </message>
    <message>
        <source>Nonet Sudoku</source>
        <translation>Nonet 数独</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>用时 %1 完成</translation>
    </message>
    <message>
        <source>Nonet could not check your answer.</source>
        <translation>Nonet 无法检查你的答案。</translation>
    </message>
</context>
</TS>
