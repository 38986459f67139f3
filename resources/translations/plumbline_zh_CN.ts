<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>plumbline::AlarmBanner</name>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Goes to the study that raised the alarm.</source>
        <translation>转到发出报警的研究。</translation>
    </message>
    <message>
        <source>Live alarm</source>
        <translation>实时报警</translation>
    </message>
    <message>
        <source>Hides this study&apos;s alarms so far. They stay in its results.</source>
        <translation>隐藏此研究迄今的报警，报警仍保留在结果中。</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1, %2: %3 (Earlier alarms: %4)</source>
        <translation>%1，%2：%3（此前报警：%4 次）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>plumbline::BurnWorkspace</name>
    <message>
        <source>Drop a folder of images here</source>
        <translation>将图像文件夹拖放到此处</translation>
    </message>
    <message>
        <source>Subfolders name the classes, such as none, spot, line and full. Images that are not sorted can be labelled here with the number keys. Ten of each class are a good start; good images alone will do too.</source>
        <translation>子文件夹名即类别名，如 none（无烧伤）、spot（点状）、line（线状）和 full（全面）。未分类的图像可在此用数字键标注。每类十张即可起步，只有良品图像也可以。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Missing images</source>
        <translation>缺失的图像</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
    <message>
        <source>Looks for the missing images in a folder.</source>
        <translation>在文件夹中查找缺失的图像。</translation>
    </message>
    <message>
        <source>Where are the images now?</source>
        <translation>图像现在位于何处？</translation>
    </message>
    <message>
        <source>Files passed over</source>
        <translation>已跳过的文件</translation>
    </message>
    <message>
        <source>Show all…</source>
        <translation>显示全部…</translation>
    </message>
    <message>
        <source>Lists every file that was passed over.</source>
        <translation>列出所有已跳过的文件。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hides this message.</source>
        <translation>隐藏此消息。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>A &amp;folder of images…</source>
        <translation>图像文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Single &amp;images…</source>
        <translation>单张图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Teach from</source>
        <translation>添加训练图像</translation>
    </message>
    <message>
        <source>Adds images to learn from; subfolders name their classes.</source>
        <translation>添加用于学习的图像，子文件夹名即类别名。</translation>
    </message>
    <message>
        <source>A folder of &amp;masks…</source>
        <translation>掩膜文件夹(&amp;M)…</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Adds images for the model to inspect.</source>
        <translation>添加待模型检验的图像。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saves the results of the images that pass the filters.</source>
        <translation>保存符合筛选条件的图像的结果。</translation>
    </message>
    <message>
        <source>Results as a &amp;table…</source>
        <translation>结果表格(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Overlays as images…</source>
        <translation>叠加图(&amp;O)…</translation>
    </message>
    <message>
        <source>Folder for the overlays</source>
        <translation>叠加图的保存文件夹</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Trains the model on the labelled images (F5).</source>
        <translation>用已标注的图像训练模型 (F5)。</translation>
    </message>
    <message>
        <source>Suggest images to label</source>
        <translation>推荐待标注图像</translation>
    </message>
    <message>
        <source>Shows the unlabelled images that would teach most.</source>
        <translation>显示对训练最有帮助的未标注图像。</translation>
    </message>
    <message>
        <source>Images to classify</source>
        <translation>待分类的图像</translation>
    </message>
    <message>
        <source>Images to teach from</source>
        <translation>用于训练的图像</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>Classify images</source>
        <translation>图像分类</translation>
    </message>
    <message>
        <source>Add masks</source>
        <translation>添加掩膜</translation>
    </message>
    <message>
        <source>Relink images</source>
        <translation>重新链接图像</translation>
    </message>
    <message>
        <source>Image files that cannot be found: %1. Their thumbnails and results are kept.</source>
        <translation>有 %1 个图像文件无法找到，其缩略图和结果仍保留。</translation>
    </message>
    <message>
        <source>Choosing images</source>
        <translation>正在挑选图像</translation>
    </message>
    <message>
        <source>Every image has a label already.</source>
        <translation>所有图像均已标注。</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1 被判为 %2</translation>
    </message>
    <message>
        <source>Export results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Exporting results</source>
        <translation>正在导出结果</translation>
    </message>
    <message>
        <source>Exporting overlays</source>
        <translation>正在导出叠加图</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Closes the list.</source>
        <translation>关闭此列表。</translation>
    </message>
    <message>
        <source>Images and model</source>
        <translation>图像与模型</translation>
    </message>
    <message>
        <source>%1 And %2 more.</source>
        <translation>%1 另有 %2 项。</translation>
    </message>
    <message>
        <source>The image %1 is no longer in “%2”.</source>
        <translation>图像 %1 已不在“%2”中。</translation>
    </message>
    <message>
        <source>Table of parts</source>
        <translation>零件表</translation>
    </message>
    <message>
        <source>Open a part to see its images.</source>
        <translation>打开一个零件可查看其图像。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Recorded with each image that is classified or arrives from now on.</source>
        <translation>记入此后分类或到达的每张图像。</translation>
    </message>
    <message>
        <source>Which lot are these images of? Leave it empty if they belong to none.</source>
        <translation>这些图像属于哪个批次？如果不属于任何批次，请留空。</translation>
    </message>
    <message>
        <source>It is recorded with each of the images.</source>
        <translation>它会记入其中的每张图像。</translation>
    </message>
</context>
<context>
    <name>plumbline::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Drag or turn the wheel to zoom, drag with Shift to pan, and double-click to reset. The arrow keys move from point to point, Enter opens one, and + and - zoom.</source>
        <translation>拖动或滚动滚轮可缩放，按住 Shift 拖动可平移，双击可复位。方向键逐点移动，Enter 打开数据点，+ 和 - 缩放。</translation>
    </message>
    <message>
        <source>Or double-click, or press Home. To pan, drag with Shift or drag the axis.</source>
        <translation>也可双击或按 Home 键。按住 Shift 拖动或拖动坐标轴可平移。</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>返回实时</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back to live</source>
        <translation>返回实时(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>plumbline::ColumnPanel</name>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1, with the tolerance %2 to %3</source>
        <translation>%1，公差为 %2 至 %3</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Select one or more columns to change how they are read and used.</source>
        <translation>选择一列或多列，以更改其读取方式和用途。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>What the selected columns hold.</source>
        <translation>所选列的数据类型。</translation>
    </message>
    <message>
        <source>What the selected columns are for.</source>
        <translation>所选列的用途。</translation>
    </message>
    <message>
        <source>A role in italics is a guess, which you can change below.</source>
        <translation>斜体的用途是自动推测的，可在下方更改。</translation>
    </message>
</context>
<context>
    <name>plumbline::ConnectDialog</name>
    <message>
        <source>Connect “%1”</source>
        <translation>连接“%1”</translation>
    </message>
    <message>
        <source>A growing file</source>
        <translation>持续写入的文件</translation>
    </message>
    <message>
        <source>An MQTT broker</source>
        <translation>MQTT 代理</translation>
    </message>
    <message>
        <source>A Modbus TCP device</source>
        <translation>Modbus TCP 设备</translation>
    </message>
    <message>
        <source>A folder of new images</source>
        <translation>存放新图像的文件夹</translation>
    </message>
    <message>
        <source>A folder of curve files, without machine values</source>
        <translation>曲线文件的文件夹（无机台数据）</translation>
    </message>
    <message>
        <source>A folder of new tables</source>
        <translation>存放新表格的文件夹</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Where the data comes from.</source>
        <translation>数据的来源。</translation>
    </message>
    <message>
        <source>Publish results and alarms (optional)</source>
        <translation>发布结果和报警（可选）</translation>
    </message>
    <message>
        <source>Publish to</source>
        <translation>发布到</translation>
    </message>
    <message>
        <source>Each result goes to this topic, and each alarm to its subtopic “alarms”.</source>
        <translation>每条结果发往此主题，每次报警发往其子主题“alarms”。</translation>
    </message>
    <message>
        <source>Its password</source>
        <translation>发布密码</translation>
    </message>
    <message>
        <source>Never saved. Not needed if it is the source&apos;s broker and user.</source>
        <translation>不会保存。代理和用户与数据源相同时无需填写。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>It is recorded with each image that arrives.</source>
        <translation>它会记入到达的每张图像。</translation>
    </message>
</context>
<context>
    <name>plumbline::ContrastPane</name>
    <message>
        <source>Compared</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The size or the variable that is compared.</source>
        <translation>要比较的尺寸或变量。</translation>
    </message>
    <message>
        <source>Comparison in words</source>
        <translation>比较结论</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>变更之后</translation>
    </message>
    <message>
        <source>Table of groups</source>
        <translation>分组表</translation>
    </message>
    <message>
        <source>Export this page…</source>
        <translation>导出本页…</translation>
    </message>
    <message>
        <source>Saves the comparison on one page, such as for an 8D report.</source>
        <translation>将比较保存为一页，例如用于 8D 报告。</translation>
    </message>
    <message>
        <source>This study has no size or variable to compare yet.</source>
        <translation>此研究还没有可比较的尺寸或变量。</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>导出比较</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Exporting the comparison</source>
        <translation>正在导出比较</translation>
    </message>
</context>
<context>
    <name>plumbline::DimensionWorkspace</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Size shown</source>
        <translation>当前尺寸</translation>
    </message>
    <message>
        <source>The size that the charts and the tolerance are about.</source>
        <translation>图表和公差所对应的尺寸。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>过程能力</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>影响因素</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Which parts are scrap, and why?</source>
        <translation>哪些零件是废品，原因何在？</translation>
    </message>
    <message>
        <source>Drop a table with a row for each shot. Add its sensor curves (one long table, or a folder with a file for each shot), its settings and the measured sizes, together or one by one.</source>
        <translation>拖入每个模次占一行的表格。再添加传感器曲线（一张长表，或每个模次一个文件的文件夹）、设定参数和实测尺寸，可一起添加，也可逐个添加。</translation>
    </message>
    <message>
        <source>Import shots…</source>
        <translation>导入模次…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Shot %1 is no longer in “%2”.</source>
        <translation>模次 %1 已不在“%2”中。</translation>
    </message>
    <message>
        <source>Curves in a folder…</source>
        <translation>文件夹中的曲线…</translation>
    </message>
    <message>
        <source>Starts from a folder with a file for each shot.</source>
        <translation>从每个模次一个文件的文件夹开始。</translation>
    </message>
</context>
<context>
    <name>plumbline::Document</name>
    <message>
        <source>Change report details</source>
        <translation>更改报告信息</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>This project was edited while the other was being opened, so it stays open.</source>
        <translation>打开另一项目期间本项目被编辑过，因此保持打开。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Archive old rows</source>
        <translation>归档旧数据行</translation>
    </message>
    <message>
        <source>The project was edited meanwhile, so it keeps its rows. The archive is a whole copy of it.</source>
        <translation>项目在此期间被编辑过，因此保留其数据行。归档文件是它的完整副本。</translation>
    </message>
    <message>
        <source>Another program is watching “%1”, so you can look at it and acknowledge its alarms here, but not change it. Stop that program first.</source>
        <translation>另一个程序正在监视“%1”，因此在这里可以查看它并确认其报警，但不能更改。请先停止那个程序。</translation>
    </message>
    <message>
        <source>Issue the reported verdicts</source>
        <translation>签发已报告的判定</translation>
    </message>
    <message>
        <source>The newest entry of the trail is not stored yet. %1</source>
        <translation>审计追踪的最新条目尚未存储。%1</translation>
    </message>
    <message>
        <source>The report %1 was exported. Verdicts that it issued: %2.</source>
        <translation>已导出报告 %1。由它签发的判定：%2。</translation>
    </message>
</context>
<context>
    <name>plumbline::FigureView</name>
    <message>
        <source>Nothing to show yet</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>&amp;Copy chart</source>
        <translation>复制图表(&amp;C)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>另存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>另存为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
</context>
<context>
    <name>plumbline::FormatPanel</name>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet of the workbook that holds the table.</source>
        <translation>工作簿中表格所在的工作表。</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>标题行</translation>
    </message>
    <message>
        <source>The row with the column names, or 0 if there is none.</source>
        <translation>列名所在的行；没有则为 0。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between the cells of a row.</source>
        <translation>一行中分隔各单元格的字符。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Settles numbers such as 1,234, which can be read in two ways.</source>
        <translation>用于确定 1,234 这类有两种读法的数字。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Settles dates such as 03/04/2021, which can be read in two ways.</source>
        <translation>用于确定 03/04/2021 这类有两种读法的日期。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>How letters beyond A to Z are stored. Automatic takes Unicode.</source>
        <translation>A 至 Z 以外字符的存储方式。“自动”采用 Unicode。</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>DOS</source>
        <translation>DOS</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Please choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Historians and measuring machines write a row for each value, with its name.</source>
        <translation>历史数据库和测量机为每个数值写一行，并附上其名称。</translation>
    </message>
    <message>
        <source>A row for each part or time</source>
        <translation>每个零件或时刻一行</translation>
    </message>
    <message>
        <source>A row for each value</source>
        <translation>每个数值一行</translation>
    </message>
</context>
<context>
    <name>plumbline::HeatGridView</name>
    <message>
        <source>Grid of values</source>
        <translation>数值网格</translation>
    </message>
    <message>
        <source>Click a cell, or move to it with the arrow keys and press Enter.</source>
        <translation>单击单元格，或用方向键移至单元格后按 Enter。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>plumbline::ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>File as written</source>
        <translation>文件原文</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What was passed over or assumed while reading.</source>
        <translation>读取时跳过的内容和所作的假定。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>As understood</source>
        <translation>解析结果</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reset choices</source>
        <translation>重置选项</translation>
    </message>
    <message>
        <source>Sets every choice back to Automatic.</source>
        <translation>将所有选项恢复为“自动”。</translation>
    </message>
    <message>
        <source>%1, read with your choices from last time. Rows: %2. Columns: %3.</source>
        <translation>已按上次的选项读取 %1，共 %2 行、%3 列。</translation>
    </message>
    <message>
        <source>%1 is ready to import. Rows: %2. Columns: %3.</source>
        <translation>%1 可以导入，共 %2 行、%3 列。</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>表格 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation>文件的视图</translation>
    </message>
</context>
<context>
    <name>plumbline::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stops the running work and changes nothing (Esc).</source>
        <translation>停止正在进行的任务，不作任何更改 (Esc)。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>plumbline::JobRunner</name>
    <message>
        <source>There is not enough memory for this. Nothing was changed.</source>
        <translation>内存不足，未作任何更改。</translation>
    </message>
    <message>
        <source>Plumbline ran into a fault of its own (%1). Nothing was changed.</source>
        <translation>Plumbline 发生内部错误（%1），未作任何更改。</translation>
    </message>
</context>
<context>
    <name>plumbline::LinkFollower</name>
    <message>
        <source>“%1” can no longer follow “%2”. %3</source>
        <translation>“%1”无法继续跟随“%2”。%3</translation>
    </message>
</context>
<context>
    <name>plumbline::LiveActions</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Live data is stored in the project&apos;s file as it arrives, so the project must be saved first.</source>
        <translation>实时数据一到达即存入项目文件，因此须先保存项目。</translation>
    </message>
    <message>
        <source>Replay a folder of images</source>
        <translation>回放图像文件夹</translation>
    </message>
    <message>
        <source>Replay a table</source>
        <translation>回放表格</translation>
    </message>
    <message>
        <source>Copy the baseline of “%1”</source>
        <translation>复制“%1”的基线</translation>
    </message>
    <message>
        <source>Added. Type the next one, or close.</source>
        <translation>已添加。请输入下一条，或关闭。</translation>
    </message>
    <message>
        <source>Chart in Control</source>
        <translation>绘制控制图</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Added. The chart is still over its limit.</source>
        <translation>已添加。控制图仍超出控制限。</translation>
    </message>
    <message>
        <source>Change the lot</source>
        <translation>更改批次</translation>
    </message>
</context>
<context>
    <name>plumbline::LiveBar</name>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connection details</source>
        <translation>连接详情</translation>
    </message>
    <message>
        <source>Gaps and malformed data</source>
        <translation>数据缺口与格式错误</translation>
    </message>
    <message>
        <source>Lists what is missing, and what could not be read.</source>
        <translation>列出缺失的和无法读取的数据。</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Takes data from a file, folder, broker or PLC as it comes.</source>
        <translation>从文件、文件夹、MQTT 代理或 PLC 实时接收数据。</translation>
    </message>
    <message>
        <source>Replay…</source>
        <translation>回放…</translation>
    </message>
    <message>
        <source>Feeds in earlier data as if it were live. Undo takes it out again.</source>
        <translation>将历史数据当作实时数据送入，撤销即可移除。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Disconnects. All that has arrived is kept.</source>
        <translation>断开连接，已收到的数据全部保留。</translation>
    </message>
    <message>
        <source>Type a measurement…</source>
        <translation>输入测量值…</translation>
    </message>
    <message>
        <source>Adds a row by hand.</source>
        <translation>手动添加一行。</translation>
    </message>
    <message>
        <source>A table of new rows…</source>
        <translation>含新数据行的表格…</translation>
    </message>
    <message>
        <source>The rows after the baseline, in a copy of this study</source>
        <translation>基线之后的各行（在此研究的副本中）</translation>
    </message>
    <message>
        <source>Chart in Control</source>
        <translation>绘制控制图</translation>
    </message>
    <message>
        <source>Makes a control chart of this study&apos;s results, which stays live.</source>
        <translation>为此研究的结果建立实时更新的控制图。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>The overview of all live studies, and all that this one has received.</source>
        <translation>所有实时研究的总览，以及此研究收到的全部数据。</translation>
    </message>
    <message>
        <source>Live overview</source>
        <translation>实时总览</translation>
    </message>
    <message>
        <source>Export all data received…</source>
        <translation>导出收到的全部数据…</translation>
    </message>
    <message>
        <source>Export all live results…</source>
        <translation>导出全部实时结果…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>跟随“%1”</translation>
    </message>
    <message>
        <source>The study that this chart followed was deleted.</source>
        <translation>此控制图所跟随的研究已被删除。</translation>
    </message>
    <message>
        <source>Another program takes the data, and this window follows it.</source>
        <translation>数据由另一个程序接收，本窗口跟随显示。</translation>
    </message>
    <message>
        <source>Offer to reconnect</source>
        <translation>重新连接的提示</translation>
    </message>
    <message>
        <source>Reconnect…</source>
        <translation>重新连接…</translation>
    </message>
    <message>
        <source>Shows the last address, and connects to it if you agree.</source>
        <translation>显示上次的地址，经您同意后连接。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Leaves the study disconnected.</source>
        <translation>保持该研究未连接。</translation>
    </message>
    <message>
        <source>This study took live data from %1, and is not connected now.</source>
        <translation>此研究曾从 %1 接收实时数据，目前未连接。</translation>
    </message>
</context>
<context>
    <name>plumbline::LiveHub</name>
    <message>
        <source>Save the project first: live data is stored in its file.</source>
        <translation>请先保存项目：实时数据存储在项目文件中。</translation>
    </message>
    <message>
        <source>Replay %1</source>
        <translation>回放 %1</translation>
    </message>
    <message>
        <source>Type a measurement</source>
        <translation>输入测量值</translation>
    </message>
    <message>
        <source>Arriving data is still stored, but the study could not be saved. %1</source>
        <translation>到达的数据仍在存储，但研究未能保存。%1</translation>
    </message>
</context>
<context>
    <name>plumbline::LiveOverview</name>
    <message>
        <source>Live overview</source>
        <translation>实时总览</translation>
    </message>
    <message>
        <source>No study is live. Fit one, and press Connect or Replay above its chart.</source>
        <translation>没有实时运行的研究。请先拟合一项研究，再单击其图表上方的“连接”或“回放”。</translation>
    </message>
    <message>
        <source>F11 fills the screen. Click a tile to see its study.</source>
        <translation>按 F11 全屏显示。单击卡片可查看对应的研究。</translation>
    </message>
</context>
<context>
    <name>plumbline::MainWindow</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste data…</source>
        <translation>粘贴数据(&amp;P)…</translation>
    </message>
    <message>
        <source>Imports cells copied from a spreadsheet.</source>
        <translation>导入从电子表格复制的单元格。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Live &amp;overview</source>
        <translation>实时总览(&amp;O)</translation>
    </message>
    <message>
        <source>Shows every live study in large letters.</source>
        <translation>以大字显示所有实时研究。</translation>
    </message>
    <message>
        <source>The language changes when Plumbline next starts.</source>
        <translation>语言将在 Plumbline 下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Opens the page on this workspace.</source>
        <translation>打开介绍此工作区的页面。</translation>
    </message>
    <message>
        <source>&amp;About Plumbline</source>
        <translation>关于 Plumbline(&amp;A)</translation>
    </message>
    <message>
        <source>Shows the version and the licence.</source>
        <translation>显示版本和许可证。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>Closes this project and starts an empty one.</source>
        <translation>关闭此项目并新建空项目。</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Opens a .plumb file.</source>
        <translation>打开 .plumb 文件。</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the simulated e&amp;xample</source>
        <translation>打开模拟示例(&amp;X)</translation>
    </message>
    <message>
        <source>Fills all three workspaces with simulated data.</source>
        <translation>用模拟数据填充全部三个工作区。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saves data, models and results in one file.</source>
        <translation>将数据、模型和结果保存在一个文件中。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Saves the project under another name.</source>
        <translation>以其他名称保存项目。</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Reads your own files into a study.</source>
        <translation>将您自己的文件读入研究。</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Previews a report, and exports it as PDF, HTML or xlsx.</source>
        <translation>预览报告，并导出为 PDF、HTML 或 xlsx。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Closes Plumbline.</source>
        <translation>关闭 Plumbline。</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>拟合(&amp;F)</translation>
    </message>
    <message>
        <source>Fits the model to the study&apos;s data.</source>
        <translation>用此研究的数据拟合模型。</translation>
    </message>
    <message>
        <source>Ne&amp;xt study</source>
        <translation>下一项研究(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous study</source>
        <translation>上一项研究(&amp;P)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hides this message.</source>
        <translation>隐藏此消息。</translation>
    </message>
    <message>
        <source>Add a study</source>
        <translation>添加研究</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>What would you like to do with this table?</source>
        <translation>要用这张表格做什么？</translation>
    </message>
    <message>
        <source>&amp;Predict part sizes</source>
        <translation>预测零件尺寸(&amp;P)</translation>
    </message>
    <message>
        <source>Run a c&amp;ontrol chart</source>
        <translation>绘制控制图(&amp;O)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy cells in a spreadsheet first.</source>
        <translation>没有可粘贴的内容。请先在电子表格中复制单元格。</translation>
    </message>
    <message>
        <source>&amp;More actions</source>
        <translation>更多操作(&amp;M)</translation>
    </message>
    <message>
        <source>Opens the context menu of the chart, table or list that has the focus.</source>
        <translation>打开当前获得焦点的图表、表格或列表的快捷菜单。</translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation>下一窗格(&amp;N)</translation>
    </message>
    <message>
        <source>Moves between the studies, the views and the options.</source>
        <translation>在研究列表、视图和选项之间切换。</translation>
    </message>
    <message>
        <source>&amp;Previous pane</source>
        <translation>上一窗格(&amp;P)</translation>
    </message>
    <message>
        <source>Your &amp;name…</source>
        <translation>您的姓名(&amp;N)…</translation>
    </message>
    <message>
        <source>The name under which the trail records your changes.</source>
        <translation>审计追踪以此姓名记录您的更改。</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>保存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>Saves a copy elsewhere. The project, and any live recording, go on in the present file.</source>
        <translation>在别处保存一个副本。项目及实时记录仍在当前文件中继续。</translation>
    </message>
    <message>
        <source>Arc&amp;hive old rows…</source>
        <translation>归档旧数据行(&amp;H)…</translation>
    </message>
    <message>
        <source>Moves the rows received before a date to a project of their own.</source>
        <translation>把某日期之前接收的数据行移到单独的项目中。</translation>
    </message>
    <message>
        <source>&amp;Judge again…</source>
        <translation>重新判定(&amp;J)…</translation>
    </message>
    <message>
        <source>Lets the present model and limits judge parts whose verdicts were issued earlier.</source>
        <translation>用当前的模型和限值判定先前已签发判定的零件。</translation>
    </message>
    <message>
        <source>&amp;Trail…</source>
        <translation>审计追踪(&amp;T)…</translation>
    </message>
    <message>
        <source>Lists who changed what in this study, when and why.</source>
        <translation>列出本研究中何人何时因何更改了什么。</translation>
    </message>
</context>
<context>
    <name>plumbline::MeasurementDialog</name>
    <message>
        <source>Type a measurement</source>
        <translation>输入测量值</translation>
    </message>
    <message>
        <source>Leave it empty if it was not measured.</source>
        <translation>未测量则留空。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Judges and stores the row (Enter).</source>
        <translation>判定并存储该行 (Enter)。</translation>
    </message>
    <message>
        <source>Enter at least one value.</source>
        <translation>请至少输入一个值。</translation>
    </message>
</context>
<context>
    <name>plumbline::Notifier</name>
    <message>
        <source>Alarm in %1</source>
        <translation>%1 报警</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 已停止</translation>
    </message>
</context>
<context>
    <name>plumbline::OverviewTile</name>
    <message>
        <source>ALARM</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>STOPPED</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>NO DATA</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>CHECK</source>
        <translation>需检查</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
</context>
<context>
    <name>plumbline::PagePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>plumbline::ProjectActions</name>
    <message>
        <source>Plumbline projects (*.plumb)</source>
        <translation>Plumbline 项目 (*.plumb)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Opens the work as it was.</source>
        <translation>按原样打开这些工作。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Deletes the unsaved work for good.</source>
        <translation>永久删除未保存的工作。</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Simulating the example</source>
        <translation>正在生成模拟示例</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Live studies</source>
        <translation>实时研究</translation>
    </message>
    <message>
        <source>This stops the live studies and their alarms. Go on?</source>
        <translation>这将停止实时研究及其报警。是否继续？</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Simulated example</source>
        <translation>模拟示例</translation>
    </message>
    <message>
        <source>Plumbline ended with unsaved work on “%1”, last changed %2.</source>
        <translation>Plumbline 退出时“%1”有未保存的工作，最后更改于 %2。</translation>
    </message>
    <message>
        <source>After Save As, live data is recorded in the new file, and the present one gets no more. A copy leaves the recording where it is.</source>
        <translation>另存为之后，实时数据将记录到新文件中，当前文件不再接收。保存副本则不改变记录的位置。</translation>
    </message>
    <message>
        <source>After Save As, this window no longer follows the program that is recording in the present file. A copy leaves it as it is.</source>
        <translation>另存为之后，本窗口不再跟随正在向当前文件记录的程序。保存副本则保持原状。</translation>
    </message>
    <message>
        <source>Save a &amp;copy</source>
        <translation>保存副本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go on in the new file</source>
        <translation>在新文件中继续(&amp;G)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>The copy is saved as %1.</source>
        <translation>副本已保存为 %1。</translation>
    </message>
    <message>
        <source>Save the project before you archive any of it.</source>
        <translation>请先保存项目，再进行归档。</translation>
    </message>
    <message>
        <source>Archive old rows</source>
        <translation>归档旧数据行</translation>
    </message>
    <message>
        <source>A whole copy of the project is saved as the archive. The rows that were received before this day then leave the project itself, which is saved too. They still count in its totals. This cannot be undone.</source>
        <translation>项目的完整副本将保存为归档文件。然后，此日期之前接收的数据行将从项目中移出，项目也会保存。这些行仍计入总数。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>早于</translation>
    </message>
    <message>
        <source>The first day whose rows stay.</source>
        <translation>保留数据行的第一天。</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1（%2 之前）</translation>
    </message>
    <message>
        <source>Save the archive</source>
        <translation>保存归档文件</translation>
    </message>
    <message>
        <source>The old rows are now in %1.</source>
        <translation>旧数据行现已存入 %1。</translation>
    </message>
</context>
<context>
    <name>plumbline::Recovery</name>
    <message>
        <source>Recovering unsaved work</source>
        <translation>正在恢复未保存的工作</translation>
    </message>
    <message>
        <source>Unsaved work is not protected against a crash, so save it soon. %1</source>
        <translation>未保存的工作在程序崩溃时无法恢复，请尽快保存。%1</translation>
    </message>
    <message>
        <source>None was given: the change was recovered after a crash.</source>
        <translation>未说明：此更改是在崩溃后恢复的。</translation>
    </message>
</context>
<context>
    <name>plumbline::ReplayControls</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Holds the replay, or lets it go on.</source>
        <translation>暂停或继续回放。</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 条</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast rows or images are replayed.</source>
        <translation>回放数据行或图像的速度。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Pauses, and takes one more row or image.</source>
        <translation>暂停，并再送入一行或一张图像。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>plumbline::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Shows the exported file in its usual program.</source>
        <translation>用默认程序打开导出的文件。</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stops the export. An earlier file stays as it was.</source>
        <translation>停止导出，原有文件保持不变。</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML 网页</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>All three say the same; the workbook also has the results row by row.</source>
        <translation>三种格式内容相同，工作簿另含逐行结果。</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Saves the report as a file.</source>
        <translation>将报告保存为文件。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keeps the heading in the project.</source>
        <translation>抬头信息会保存在项目中。</translation>
    </message>
    <message>
        <source>Tick the studies to report on.</source>
        <translation>请勾选要写入报告的研究。</translation>
    </message>
    <message>
        <source>This project has no studies to report on yet.</source>
        <translation>此项目还没有可写入报告的研究。</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.tif *.tiff)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.bmp *.gif *.tif *.tiff)</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>报告已保存为 %1。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写入报告</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
</context>
<context>
    <name>plumbline::ReportOptions</name>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>抬头</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Heads the first page, and is repeated on the others.</source>
        <translation>位于首页顶部，并在其余各页重复。</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>公司</translation>
    </message>
    <message>
        <source>Stands above the title.</source>
        <translation>位于标题上方。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>The name or number of the part.</source>
        <translation>零件名称或零件号。</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The size of the printed page.</source>
        <translation>打印页面的大小。</translation>
    </message>
    <message>
        <source>Puts “%1” in the report.</source>
        <translation>将“%1”写入报告。</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 起点</translation>
    </message>
    <message>
        <source>The first to be covered, counted from 1.</source>
        <translation>报告范围的起点，从 1 开始计数。</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 终点</translation>
    </message>
    <message>
        <source>The last to be covered.</source>
        <translation>报告范围的终点。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Picks a picture for the first page. It is kept in the project.</source>
        <translation>选择用于首页的图片，图片保存在项目中。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes the logo off the report.</source>
        <translation>从报告中移除徽标。</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>The lot that the report is about. Of a study that has lots, it covers this one alone.</source>
        <translation>报告所针对的批次。对于有批次的研究，报告只涵盖这一批。</translation>
    </message>
</context>
<context>
    <name>plumbline::SelectionBar</name>
    <message>
        <source>Last 8 hours</source>
        <translation>最近 8 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like 2026-12-08 22:00.</source>
        <translation>“%1”不是时间。请写成 2026-12-08 22:00 的形式。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Shows only the items of a period.</source>
        <translation>只显示某一时段内的记录。</translation>
    </message>
    <message>
        <source>Select: %1</source>
        <translation>筛选：%1</translation>
    </message>
    <message>
        <source>Shows only the items that have the ticked values.</source>
        <translation>只显示具有所勾选值的记录。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Shows only the item with this id, or those whose name holds this text.</source>
        <translation>只显示具有此编号的记录，或名称中含有此文字的记录。</translation>
    </message>
    <message>
        <source>Id or file name</source>
        <translation>编号或文件名</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Takes the selection back.</source>
        <translation>取消筛选。</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Compares lots, cavities or shifts, or the time before and after a change.</source>
        <translation>比较各批次、模穴或班次，或比较变更前后。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Keeps this selection under a name, or brings one back.</source>
        <translation>为此筛选命名并保存，或调出已保存的筛选。</translation>
    </message>
    <message>
        <source>Row order</source>
        <translation>按行顺序</translation>
    </message>
    <message>
        <source>Draws the rows side by side, whatever time lies between them.</source>
        <translation>将各行并排绘制，不论其间相隔多久。</translation>
    </message>
    <message>
        <source>All times</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>变更前后</translation>
    </message>
    <message>
        <source>Group by: %1</source>
        <translation>分组依据：%1</translation>
    </message>
    <message>
        <source>From and until…</source>
        <translation>起止时间…</translation>
    </message>
    <message>
        <source>Set the shifts…</source>
        <translation>设置班次…</translation>
    </message>
    <message>
        <source>The period includes its start, and not its end. Leave the end empty to go on to the present.</source>
        <translation>时段包含起点，不包含终点。终点留空则一直到现在。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The period must end after it starts.</source>
        <translation>时段的终点必须晚于起点。</translation>
    </message>
    <message>
        <source>Shifts</source>
        <translation>班次</translation>
    </message>
    <message>
        <source>Items without a shift of their own get one from their time of day.</source>
        <translation>本身没有班次的记录，按其时刻归入班次。</translation>
    </message>
    <message>
        <source>Shifts begin at</source>
        <translation>各班次开始于</translation>
    </message>
    <message>
        <source>Set the shifts</source>
        <translation>设置班次</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Others…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Write several with commas between them.</source>
        <translation>多个值之间用逗号分隔。</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Before and after “%1”</source>
        <translation>“%1”前后</translation>
    </message>
    <message>
        <source>Mark a change…</source>
        <translation>标记变更…</translation>
    </message>
    <message>
        <source>Remove this mark</source>
        <translation>移除此标记</translation>
    </message>
    <message>
        <source>Remove a mark</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>Mark a change</source>
        <translation>标记变更</translation>
    </message>
    <message>
        <source>Name what was changed, and give the time like 2026-12-08 22:00.</source>
        <translation>请写明变更了什么，并按 2026-12-08 22:00 的形式给出时间。</translation>
    </message>
    <message>
        <source>Name what was changed, and give the first row after it.</source>
        <translation>请写明变更了什么，并给出变更后的第一行。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>First row after it</source>
        <translation>变更后的第一行</translation>
    </message>
    <message>
        <source>“%1” is not the number of a row.</source>
        <translation>“%1”不是行号。</translation>
    </message>
    <message>
        <source>Save this selection…</source>
        <translation>保存此筛选…</translation>
    </message>
    <message>
        <source>Save the selection</source>
        <translation>保存筛选</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save a selection</source>
        <translation>保存筛选</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete a selection</source>
        <translation>删除筛选</translation>
    </message>
</context>
<context>
    <name>plumbline::SidePanel</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Shows or folds away these options.</source>
        <translation>展开或折叠这些选项。</translation>
    </message>
</context>
<context>
    <name>plumbline::Sidebar</name>
    <message>
        <source>New study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>Adds an empty study to the project.</source>
        <translation>向项目添加一项空研究。</translation>
    </message>
    <message>
        <source>Notes on this study</source>
        <translation>研究备注</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Saved with the study, and printed in its report.</source>
        <translation>随研究保存，并打印在其报告中。</translation>
    </message>
    <message>
        <source>This study&apos;s data is simulated.</source>
        <translation>此研究为模拟数据。</translation>
    </message>
    <message>
        <source>Edit notes</source>
        <translation>编辑备注</translation>
    </message>
</context>
<context>
    <name>plumbline::SourceForm</name>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>The TCP port; usually the one shown at first.</source>
        <translation>TCP 端口，通常用默认值即可。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>plumbline::StartPage</name>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Start a study, or drop a table, a folder of images or a project on this window.</source>
        <translation>新建一项研究，或将表格、图像文件夹或项目拖放到此窗口。</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
</context>
<context>
    <name>plumbline::StudyList</name>
    <message>
        <source>Stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>尚无数据</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Rename study</source>
        <translation>重命名研究</translation>
    </message>
    <message>
        <source>Duplicate “%1”</source>
        <translation>创建“%1”的副本</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Alarm, live</source>
        <translation>报警，实时</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
</context>
<context>
    <name>plumbline::TableView</name>
    <message>
        <source>Save as CSV</source>
        <translation>另存为 CSV</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saving the table…</source>
        <translation>正在保存表格…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>plumbline::Text</name>
    <message>
        <source>Print the class and the burnt area of each image.</source>
        <translation>输出每张图像的类别和烧伤面积。</translation>
    </message>
    <message>
        <source>Subfolders are searched too.</source>
        <translation>子文件夹也在搜索范围内。</translation>
    </message>
    <message>
        <source>Write each image with its heat map and outlines.</source>
        <translation>写出每张图像及其热图和轮廓。</translation>
    </message>
    <message>
        <source>Write each pixel&apos;s burn score as a grey PNG.</source>
        <translation>将各像素的烧伤得分写为灰度 PNG。</translation>
    </message>
    <message>
        <source>Millimetres a pixel, for areas in mm².</source>
        <translation>每像素的毫米数，用于以 mm² 计算面积。</translation>
    </message>
    <message>
        <source>Keep the images and their results in the project.</source>
        <translation>将图像及其结果保存在项目中。</translation>
    </message>
    <message>
        <source>Train a model on images that are sorted by class.</source>
        <translation>用按类别整理好的图像训练模型。</translation>
    </message>
    <message>
        <source>Has a subfolder for each class.</source>
        <translation>每个类别一个子文件夹。</translation>
    </message>
    <message>
        <source>The class without burn; by default none, good or ok.</source>
        <translation>无烧伤的类别；默认为 none、good 或 ok。</translation>
    </message>
    <message>
        <source>PNG files at the images&apos; relative paths, white where burnt.</source>
        <translation>与图像相对路径相同的 PNG 文件，烧伤处为白色。</translation>
    </message>
    <message>
        <source>Images whose file names give the same match show one part.</source>
        <translation>文件名匹配结果相同的图像属于同一零件。</translation>
    </message>
    <message>
        <source>The default method, or the published one.</source>
        <translation>默认方法或论文方法。</translation>
    </message>
    <message>
        <source>%1 needs a number with a decimal point, not “%2”.</source>
        <translation>%1 需要以句点作小数点的数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>必须提供 %1。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 必须在 %2 到 %3 之间，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 必须是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 默认值：%2。</translation>
    </message>
    <message>
        <source>--variables takes whole numbers from 1 to %1.</source>
        <translation>--variables 接受 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Any of auto, paper, mewma and t2; by default all.</source>
        <translation>auto、paper、mewma 和 t2 中的任意几项；默认为全部。</translation>
    </message>
    <message>
        <source>Numbers of variables; by default 2.</source>
        <translation>变量个数；默认为 2。</translation>
    </message>
    <message>
        <source>Shifts of the mean, as Mahalanobis distances.</source>
        <translation>均值偏移量，以马氏距离计。</translation>
    </message>
    <message>
        <source>Factors on the standard deviations.</source>
        <translation>标准差的倍数。</translation>
    </message>
    <message>
        <source>Correlations between the variables; by default 0.5.</source>
        <translation>变量间的相关系数；默认为 0.5。</translation>
    </message>
    <message>
        <source>Any of normal, heavy, skewed and curved, or all.</source>
        <translation>normal、heavy、skewed 和 curved 中的任意几项，或 all。</translation>
    </message>
    <message>
        <source>Simulate a process like this baseline instead.</source>
        <translation>改为模拟与此基线相似的过程。</translation>
    </message>
    <message>
        <source>That baseline&apos;s variables.</source>
        <translation>该基线的变量。</translation>
    </message>
    <message>
        <source>Repeat the experiment of the S-MEWMA paper.</source>
        <translation>重现 S-MEWMA 论文的实验。</translation>
    </message>
    <message>
        <source>Runs for each figure.</source>
        <translation>每个数值的模拟次数。</translation>
    </message>
    <message>
        <source>The rows that the two SVDD charts are fitted to.</source>
        <translation>用于拟合两种 SVDD 控制图的行数。</translation>
    </message>
    <message>
        <source>Simulate how soon charts alarm, at equal false-alarm rates.</source>
        <translation>在相同虚警率下，模拟各控制图报警的快慢。</translation>
    </message>
    <message>
        <source>--weights and --exact need --chart mewma.</source>
        <translation>--weights 和 --exact 需要 --chart mewma。</translation>
    </message>
    <message>
        <source>--mean and --covariance need --chart mewma or --chart t2.</source>
        <translation>--mean 和 --covariance 需要 --chart mewma 或 --chart t2。</translation>
    </message>
    <message>
        <source>The study has watched rows, so this baseline starts a new stage at row %1.</source>
        <translation>此研究已有监控数据，因此该基线从第 %1 行开始一个新阶段。</translation>
    </message>
    <message>
        <source>Charting %1.</source>
        <translation>监控变量：%1。</translation>
    </message>
    <message>
        <source>The baseline: a table with a row for each sample, in time order.</source>
        <translation>基线：按时间排序、每个样本一行的表格。</translation>
    </message>
    <message>
        <source>The variables; by default all numbers but a time or a counter.</source>
        <translation>变量；默认为时间和计数器以外的所有数值列。</translation>
    </message>
    <message>
        <source>A column to leave out. May be repeated.</source>
        <translation>不使用的列。可重复指定。</translation>
    </message>
    <message>
        <source>The kind of chart.</source>
        <translation>控制图类型。</translation>
    </message>
    <message>
        <source>The column whose runs of equal values are rational subgroups.</source>
        <translation>用于划分合理子组的列，连续相同的值为一个子组。</translation>
    </message>
    <message>
        <source>Takes every N rows as a subgroup.</source>
        <translation>每 N 行作为一个子组。</translation>
    </message>
    <message>
        <source>MEWMA&apos;s weight for each variable.</source>
        <translation>MEWMA 中各变量的权重。</translation>
    </message>
    <message>
        <source>The known mean, for MEWMA and T².</source>
        <translation>已知均值，用于 MEWMA 和 T²。</translation>
    </message>
    <message>
        <source>The known covariance, row by row, for MEWMA and T².</source>
        <translation>已知协方差（逐行给出），用于 MEWMA 和 T²。</translation>
    </message>
    <message>
        <source>Fit a control chart to a baseline.</source>
        <translation>根据基线拟合控制图。</translation>
    </message>
    <message>
        <source>Rows: %1. Over the limit: %2.</source>
        <translation>行数：%1。超出控制限：%2。</translation>
    </message>
    <message>
        <source>Rows that the project already had, and that were passed over: %1.</source>
        <translation>项目中已有而跳过的行数：%1。</translation>
    </message>
    <message>
        <source>Judge new rows, and name the variable behind each alarm.</source>
        <translation>判定新的数据行，并指出引起每次报警的变量。</translation>
    </message>
    <message>
        <source>The new rows; - is standard input.</source>
        <translation>新的数据行；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Reset the averages after each alarm.</source>
        <translation>每次报警后重置移动平均。</translation>
    </message>
    <message>
        <source>Keep the rows and their alarms in the project.</source>
        <translation>将数据行及其报警保存在项目中。</translation>
    </message>
    <message>
        <source>The weight of the newest sample in the averages.</source>
        <translation>最新样本在移动平均中的权重。</translation>
    </message>
    <message>
        <source>The mean number of samples between false alarms.</source>
        <translation>两次虚警之间的平均样本数。</translation>
    </message>
    <message>
        <source>The share of the baseline outside the SVDD sphere.</source>
        <translation>基线中位于 SVDD 超球之外的比例。</translation>
    </message>
    <message>
        <source>The published chart&apos;s kernel width, in standard deviations.</source>
        <translation>论文控制图的核宽度，以标准差计。</translation>
    </message>
    <message>
        <source>Use MEWMA&apos;s exact covariance in place of the asymptotic one.</source>
        <translation>使用 MEWMA 的精确协方差，而非渐近协方差。</translation>
    </message>
    <message>
        <source>Machine values, with a row for each shot.</source>
        <translation>机台数据，每个模次一行。</translation>
    </message>
    <message>
        <source>Sensor curves: one long table, or a folder with a file for each shot.</source>
        <translation>传感器曲线：一张长表，或每个模次一个文件的文件夹。</translation>
    </message>
    <message>
        <source>Settings, with a row for each change.</source>
        <translation>设定参数，每次变更一行。</translation>
    </message>
    <message>
        <source>Measured sizes, for any of the shots.</source>
        <translation>任意模次的实测尺寸。</translation>
    </message>
    <message>
        <source>Fit a model that predicts part sizes from their shots.</source>
        <translation>拟合根据模次数据预测零件尺寸的模型。</translation>
    </message>
    <message>
        <source>A size and its tolerance; either limit may be left out. May be repeated.</source>
        <translation>尺寸及其公差；可省略任一限值。可重复指定。</translation>
    </message>
    <message>
        <source>The shot&apos;s id, on which the files join.</source>
        <translation>模次编号，各文件据此关联。</translation>
    </message>
    <message>
        <source>A machine value, setting or sensor that is no input. May be repeated.</source>
        <translation>不作为输入的机台数据、设定参数或传感器。可重复指定。</translation>
    </message>
    <message>
        <source>Keep even the measurements that look failed.</source>
        <translation>疑似测量失误的值也予以保留。</translation>
    </message>
    <message>
        <source>Let later measurements update the model in watch and in the window.</source>
        <translation>允许后续测量值在 watch 和窗口中更新模型。</translation>
    </message>
    <message>
        <source>Print each shot&apos;s sizes, their 90 % intervals and the risk of scrap.</source>
        <translation>输出每个模次的尺寸、90 % 区间和废品风险。</translation>
    </message>
    <message>
        <source>Predict each shot, and then learn from its measured size.</source>
        <translation>先预测每个模次，再用其实测尺寸学习。</translation>
    </message>
    <message>
        <source>Keep the shots, and what was learnt, in the project.</source>
        <translation>将模次和学习结果保存在项目中。</translation>
    </message>
    <message>
        <source>Compare the default model with others on the held-out shots.</source>
        <translation>在留出模次上比较默认模型与其他模型。</translation>
    </message>
    <message>
        <source>The size; by default, the first.</source>
        <translation>尺寸；默认为第一个。</translation>
    </message>
    <message>
        <source>Keep the comparison in the project, for its reports.</source>
        <translation>将比较结果保存在项目中，供报告使用。</translation>
    </message>
    <message>
        <source>The study, if the project has several.</source>
        <translation>项目含多项研究时，指定其中一项。</translation>
    </message>
    <message>
        <source>The seed of all random choices.</source>
        <translation>所有随机选择的种子。</translation>
    </message>
    <message>
        <source>The most threads to use; by default, one a core.</source>
        <translation>最大线程数；默认每个核心一个。</translation>
    </message>
    <message>
        <source>The encoding of text files that are not UTF-8, such as GB18030.</source>
        <translation>非 UTF-8 文本文件的编码，如 GB18030。</translation>
    </message>
    <message>
        <source>The language of messages and reports.</source>
        <translation>消息和报告的语言。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Opens the window on a simulated example.</source>
        <translation>打开窗口并载入模拟示例。</translation>
    </message>
    <message>
        <source>Lists a command&apos;s options.</source>
        <translation>列出命令的选项。</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>命令（无需图形界面）：</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>此处不应出现“%1”。</translation>
    </message>
    <message>
        <source>Not all of the results could be written. The disk may be full.</source>
        <translation>结果未能全部写出，磁盘可能已满。</translation>
    </message>
    <message>
        <source>%1
See “plumbline %2 --help”.</source>
        <translation>%1
请参阅“plumbline %2 --help”。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>“%1”不是命令。</translation>
    </message>
    <message>
        <source>Prints the results as they were given at the time, not the data.</source>
        <translation>输出当时给出的结果，而非数据。</translation>
    </message>
    <message>
        <source>%1 has no study “%2”. Its studies are: %3.</source>
        <translation>%1 中没有研究“%2”。现有研究：%3。</translation>
    </message>
    <message>
        <source>%1 has no study with data to report on.</source>
        <translation>%1 中没有含数据的研究可写入报告。</translation>
    </message>
    <message>
        <source>--output must end in .pdf, .html or .xlsx.</source>
        <translation>--output 必须以 .pdf、.html 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>报告已保存为 %1。</translation>
    </message>
    <message>
        <source>Where to write it: a name ending in .pdf, .html or .xlsx.</source>
        <translation>输出位置：以 .pdf、.html 或 .xlsx 结尾的文件名。</translation>
    </message>
    <message>
        <source>The first row, shot or image to cover, counted from 1.</source>
        <translation>报告范围内的第一行、模次或图像，从 1 开始计数。</translation>
    </message>
    <message>
        <source>The last row, shot or image to cover.</source>
        <translation>报告范围内的最后一行、模次或图像。</translation>
    </message>
    <message>
        <source>The title, in place of the project&apos;s.</source>
        <translation>标题，取代项目中的设置。</translation>
    </message>
    <message>
        <source>The company, in place of the project&apos;s.</source>
        <translation>公司，取代项目中的设置。</translation>
    </message>
    <message>
        <source>The part, in place of the project&apos;s.</source>
        <translation>零件，取代项目中的设置。</translation>
    </message>
    <message>
        <source>A picture for the first page, in place of the project&apos;s.</source>
        <translation>首页图片，取代项目中的设置。</translation>
    </message>
    <message>
        <source>The size of the page, in place of the project&apos;s.</source>
        <translation>纸张大小，取代项目中的设置。</translation>
    </message>
    <message>
        <source>%1 has several such studies. Pick one with --study: %2.</source>
        <translation>%1 中有多项此类研究。请用 --study 选择一项：%2。</translation>
    </message>
    <message>
        <source>%1 has no study of this kind. Fit one first.</source>
        <translation>%1 中没有此类研究。请先拟合一项。</translation>
    </message>
    <message>
        <source>“%1” in %2 is a %3 study.</source>
        <translation>%2 中的“%1”是 %3 研究。</translation>
    </message>
    <message>
        <source>“%1” in %2 has no model yet. Fit it first.</source>
        <translation>%2 中的“%1”尚无模型。请先拟合。</translation>
    </message>
    <message>
        <source>The model of “%1” is stale: its data or options have changed since the fit.</source>
        <translation>“%1”的模型已过期：拟合之后数据或选项已更改。</translation>
    </message>
    <message>
        <source>Print a table as it was understood.</source>
        <translation>输出表格的解析结果。</translation>
    </message>
    <message>
        <source>Keep this column as text. May be repeated.</source>
        <translation>将此列保留为文本。可重复指定。</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>The row with the column names, or 0 if there is none.</source>
        <translation>列名所在的行；没有则为 0。</translation>
    </message>
    <message>
        <source>Between cells: comma, semicolon, tab, bar or space.</source>
        <translation>单元格分隔符：comma、semicolon、tab、bar 或 space。</translation>
    </message>
    <message>
        <source>The decimal mark: point or comma.</source>
        <translation>小数点符号：point 或 comma。</translation>
    </message>
    <message>
        <source>For dates like 03/04/2021: dmy, mdy or ymd.</source>
        <translation>用于 03/04/2021 这类日期：dmy、mdy 或 ymd。</translation>
    </message>
    <message>
        <source>%1 The option is %2.</source>
        <translation>%1 对应的选项是 %2。</translation>
    </message>
    <message>
        <source>“%1” charts the results of another study. Watch that one.</source>
        <translation>“%1”监控的是另一项研究的结果。请监控那项研究。</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>正在监控 %1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>file:PATH, folder:PATH, replay:PATH, mqtt://HOST:PORT/TOPIC or modbus://HOST?column=...; may be repeated. A broker&apos;s password is taken from PLUMBLINE_MQTT_PASSWORD.</source>
        <translation>file:PATH、folder:PATH、replay:PATH、mqtt://HOST:PORT/TOPIC 或 modbus://HOST?column=...；可重复指定。代理的密码取自 PLUMBLINE_MQTT_PASSWORD。</translation>
    </message>
    <message>
        <source>Sends results and alarms to mqtt://HOST:PORT/TOPIC.</source>
        <translation>将结果和报警发送到 mqtt://HOST:PORT/TOPIC。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>The page before.</source>
        <translation>返回上一页。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>The list of pages.</source>
        <translation>页面列表。</translation>
    </message>
    <message>
        <source>About Plumbline</source>
        <translatorcomment>This whole file was translated by a language model. No native speaker has checked it.</translatorcomment>
        <translation>关于 Plumbline</translation>
    </message>
    <message>
        <source>Plumbline %1

Part sizes, grinding burn and control charts for quality engineers.

Free software under the GNU General Public License, version 3, with no warranty.

The Simplified Chinese translation was made by a language model, and no native speaker has checked it.</source>
        <translation>Plumbline %1

面向质量工程师的零件尺寸预测、磨削烧伤识别和控制图工具。

本程序是自由软件，按 GNU 通用公共许可证第 3 版发布，不提供任何担保。

简体中文译文由语言模型翻译，未经母语人士校对。</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Predict the sizes of moulded parts from process data, and see which are scrap.</source>
        <translation>根据过程数据预测注塑件尺寸，找出废品。</translation>
    </message>
    <message>
        <source>Classify grinding burn in images, and see where it is.</source>
        <translation>识别图像中的磨削烧伤，并标出位置。</translation>
    </message>
    <message>
        <source>Watch many variables on one chart that says why it alarmed.</source>
        <translation>用一张控制图监控多个变量，并指出报警原因。</translation>
    </message>
    <message>
        <source>Colour mean</source>
        <translation>颜色均值</translation>
    </message>
    <message>
        <source>Colour deviation</source>
        <translation>颜色标准差</translation>
    </message>
    <message>
        <source>Colour skew</source>
        <translation>颜色偏度</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Learning where the burns are</source>
        <translation>正在学习烧伤位置</translation>
    </message>
    <message>
        <source>Choosing C and γ</source>
        <translation>正在选择 C 和 γ</translation>
    </message>
    <message>
        <source>Learning what good parts look like</source>
        <translation>正在学习良品外观</translation>
    </message>
    <message>
        <source>Fitting the published method</source>
        <translation>正在拟合论文方法</translation>
    </message>
    <message>
        <source>The baseline has too few subgroups: %1, and a chart needs at least %2.</source>
        <translation>基线的子组太少：只有 %1 个，控制图至少需要 %2 个。</translation>
    </message>
    <message>
        <source>The baseline has too few rows: %1, and a chart needs at least %2.</source>
        <translation>基线的行数太少：只有 %1 行，控制图至少需要 %2 行。</translation>
    </message>
    <message>
        <source>Studying the baseline</source>
        <translation>正在分析基线</translation>
    </message>
    <message>
        <source>Scoring held-out rows</source>
        <translation>正在评估留出行</translation>
    </message>
    <message>
        <source>Setting the limit</source>
        <translation>正在确定控制限</translation>
    </message>
    <message>
        <source>%1 needs %2 numbers for these variables, and has %3.</source>
        <translation>对于这些变量，%1 需要 %2 个数，现有 %3 个。</translation>
    </message>
    <message>
        <source>The number of variables</source>
        <translation>变量个数</translation>
    </message>
    <message>
        <source>ARL0, the number of samples between false alarms,</source>
        <translation>ARL0（两次虚警之间的样本数）</translation>
    </message>
    <message>
        <source>The weight λ</source>
        <translation>权重 λ</translation>
    </message>
    <message>
        <source>The outside fraction f</source>
        <translation>球外比例 f</translation>
    </message>
    <message>
        <source>The kernel width s</source>
        <translation>核宽度 s</translation>
    </message>
    <message>
        <source>The subgroup size</source>
        <translation>子组大小</translation>
    </message>
    <message>
        <source>The list of weights</source>
        <translation>权重列表</translation>
    </message>
    <message>
        <source>The given mean</source>
        <translation>给定的均值</translation>
    </message>
    <message>
        <source>The given covariance</source>
        <translation>给定的协方差</translation>
    </message>
    <message>
        <source>The given covariance must be symmetric and positive definite.</source>
        <translation>给定的协方差矩阵必须对称且正定。</translation>
    </message>
    <message>
        <source>A run-length study needs at least one dimension and one correlation.</source>
        <translation>运行链长模拟至少需要一个维数和一个相关系数。</translation>
    </message>
    <message>
        <source>Shifts must be from 0 to 100, and spreads from 0.1 to 100.</source>
        <translation>偏移量必须在 0 到 100 之间，波动倍数必须在 0.1 到 100 之间。</translation>
    </message>
    <message>
        <source>A run-length study needs at least one shift or spread.</source>
        <translation>运行链长模拟至少需要一个偏移量或波动倍数。</translation>
    </message>
    <message>
        <source>The number of runs must be from 100 to 1,000,000.</source>
        <translation>模拟次数必须在 100 到 1,000,000 之间。</translation>
    </message>
    <message>
        <source>Simulating runs</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>The correlation of %1 variables must be from %2 to 0.99.</source>
        <translation>%1 个变量的相关系数必须在 %2 到 0.99 之间。</translation>
    </message>
    <message>
        <source>A curved process needs at least two variables.</source>
        <translation>弯曲分布的过程至少需要两个变量。</translation>
    </message>
    <message>
        <source>The SVDD sphere could not be found. Try a wider kernel.</source>
        <translation>无法求出 SVDD 超球。请增大核宽度。</translation>
    </message>
    <message>
        <source>An array has the wrong length.</source>
        <translation>数组长度不正确。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Every part has the same measured size, so there is nothing to learn.</source>
        <translation>所有零件的实测尺寸都相同，无从学习。</translation>
    </message>
    <message>
        <source>No input varies from shot to shot, so there is nothing to predict from.</source>
        <translation>没有任何输入随模次变化，无从预测。</translation>
    </message>
    <message>
        <source>The address has an unknown option. It may have: %1.</source>
        <translation>地址中有未知选项。可用选项：%1。</translation>
    </message>
    <message>
        <source>The option “%1” must be one of: %2.</source>
        <translation>选项“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>The option “%1” must be a number from %2 to %3.</source>
        <translation>选项“%1”必须是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The option “field” is written COLUMN@KEY.</source>
        <translation>选项“field”的写法为 COLUMN@KEY。</translation>
    </message>
    <message>
        <source>The address has no path.</source>
        <translation>地址中没有路径。</translation>
    </message>
    <message>
        <source>The address needs a host, and may have a port from 1 to 65535. In a user name, password or topic, write @ as %40; in a password, write / as %2F and ? as %3F.</source>
        <translation>地址需要主机名，可带 1 到 65535 之间的端口。在用户名、密码或主题中，@ 须写成 %40；在密码中，/ 须写成 %2F，? 须写成 %3F。</translation>
    </message>
    <message>
        <source>The address needs a topic after the host, as in mqtt://broker:1883/line4/shots.</source>
        <translation>地址的主机名之后需要主题，如 mqtt://broker:1883/line4/shots。</translation>
    </message>
    <message>
        <source>A certificate is of use only with TLS. Begin the address with mqtts://.</source>
        <translation>证书仅用于 TLS。地址请以 mqtts:// 开头。</translation>
    </message>
    <message>
        <source>An address begins with file:, folder:, replay:, mqtt://, mqtts:// or modbus://.</source>
        <translation>地址须以 file:、folder:、replay:、mqtt://、mqtts:// 或 modbus:// 开头。</translation>
    </message>
    <message>
        <source>Results are published to an MQTT topic without wildcards.</source>
        <translation>结果须发布到不含通配符的 MQTT 主题。</translation>
    </message>
    <message>
        <source>Results published to “%1” would come back as data. Pick another topic.</source>
        <translation>发布到“%1”的结果会被当作数据再次接收。请另选主题。</translation>
    </message>
    <message>
        <source>%1 is not a plain file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Waiting for %1 to appear.</source>
        <translation>正在等待 %1 出现。</translation>
    </message>
    <message>
        <source>%1 was replaced by another file. Any rows that it had after its first %2 were not seen.</source>
        <translation>%1 已被另一文件替换。原文件前 %2 行之后若还有数据，则未被读取。</translation>
    </message>
    <message>
        <source>Waiting for the folder %1 to appear.</source>
        <translation>正在等待文件夹 %1 出现。</translation>
    </message>
    <message>
        <source>There are no images in %1.</source>
        <translation>%1 中没有图像。</translation>
    </message>
    <message>
        <source>“%1” has not received anything live.</source>
        <translation>“%1”尚未收到任何实时数据。</translation>
    </message>
    <message>
        <source>Another program is already watching “%1” in %2.</source>
        <translation>另一程序已在监控 %2 中的“%1”。</translation>
    </message>
    <message>
        <source>Nothing can be stored in %1, because its folder is read-only or full.</source>
        <translation>无法向 %1 存储数据，其文件夹为只读或已满。</translation>
    </message>
    <message>
        <source>It is longer than 16 MB.</source>
        <translation>其长度超过 16 MB。</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>它不是 JSON 对象。</translation>
    </message>
    <message>
        <source>Its field “%1” holds more than one value.</source>
        <translation>其字段“%1”含有多个值。</translation>
    </message>
    <message>
        <source>It has none of the study&apos;s columns.</source>
        <translation>它不含此研究的任何列。</translation>
    </message>
    <message>
        <source>“%1” in “%2” can be read in two ways.</source>
        <translation>“%2”中的“%1”有两种读法。</translation>
    </message>
    <message>
        <source>Predicted sizes</source>
        <translation>预测尺寸</translation>
    </message>
    <message>
        <source>Prediction errors</source>
        <translation>预测误差</translation>
    </message>
    <message>
        <source>Shot features</source>
        <translation>模次特征</translation>
    </message>
    <message>
        <source>Burnt area</source>
        <translation>烧伤面积</translation>
    </message>
    <message>
        <source>“%1” has no such results yet, and a chart needs some as its baseline.</source>
        <translation>“%1”尚无此类结果，而控制图需要这些结果作为基线。</translation>
    </message>
    <message>
        <source>Connecting to %1.</source>
        <translation>正在连接 %1。</translation>
    </message>
    <message>
        <source>%1 refuses to give the registers from %2 to %3. Addresses count from 0.</source>
        <translation>%1 拒绝提供 %2 至 %3的寄存器。地址从 0 开始计数。</translation>
    </message>
    <message>
        <source>No connection to %1 (%2). Trying again.</source>
        <translation>无法连接 %1（%2），正在重试。</translation>
    </message>
    <message>
        <source>No samples were taken while %1 was not connected.</source>
        <translation>%1 未连接期间没有采样。</translation>
    </message>
    <message>
        <source>The cycle counter went from %1 to %2; cycles not seen: %3.</source>
        <translation>周期计数器从 %1 跳到 %2，漏采 %3 个周期。</translation>
    </message>
    <message>
        <source>The broker does not let this user read the topic.</source>
        <translation>代理不允许此用户读取该主题。</translation>
    </message>
    <message>
        <source>The broker does not let this user publish to the topic.</source>
        <translation>代理不允许此用户向该主题发布。</translation>
    </message>
    <message>
        <source>The certificate %1 cannot be read.</source>
        <translation>无法读取证书 %1。</translation>
    </message>
    <message>
        <source>The broker did not accept the user name or the password.</source>
        <translation>代理未接受该用户名或密码。</translation>
    </message>
    <message>
        <source>The broker speaks another version of MQTT. Try the option protocol=3.1.1.</source>
        <translation>代理使用其他版本的 MQTT。请尝试选项 protocol=3.1.1。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>The broker&apos;s certificate is not trusted or not for this host, or it does not speak TLS.</source>
        <translation>代理的证书不受信任或不属于此主机，或者代理不支持 TLS。</translation>
    </message>
    <message>
        <source>The broker had not kept our session, so any messages sent while we were not connected are lost.</source>
        <translation>代理未保留会话，断开期间发送的消息均已丢失。</translation>
    </message>
    <message>
        <source>The broker has dropped about %1 messages, as it does when its queue is full.</source>
        <translation>代理丢弃了约 %1 条消息，队列已满时会出现这种情况。</translation>
    </message>
    <message>
        <source>The message “%1” was skipped. %2</source>
        <translation>已跳过消息“%1”。%2</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be opened, so nothing can be stored. Save it again.</source>
        <translation>无法打开项目文件，因此无法存储数据。请重新保存。</translation>
    </message>
    <message>
        <source>“%1” takes files, not rows. Connect it to a folder.</source>
        <translation>“%1”接收的是文件而非数据行。请将其连接到文件夹。</translation>
    </message>
    <message>
        <source>The study has no model. Fit it, and the data will follow.</source>
        <translation>此研究尚无模型。拟合后即会处理数据。</translation>
    </message>
    <message>
        <source>“%1” is not a register. Write BANK:ADDRESS:TYPE[:SCALE[:OFFSET]], with the bank holding or input, an address from 0 to 65535, and one of the types %2.</source>
        <translation>“%1”不是寄存器。请写成 BANK:ADDRESS:TYPE[:SCALE[:OFFSET]]，其中寄存器区为 holding 或 input，地址为 0 到 65535，类型为 %2 之一。</translation>
    </message>
    <message>
        <source>Write each column once, as in column=pressure@holding:10:f32, not “%1”.</source>
        <translation>每列只写一次，如 column=pressure@holding:10:f32，而不是“%1”。</translation>
    </message>
    <message>
        <source>A Modbus address lists its registers, as in modbus://plc?column=pressure@holding:10:f32.</source>
        <translation>Modbus 地址须列出寄存器，如 modbus://plc?column=pressure@holding:10:f32。</translation>
    </message>
    <message>
        <source>%1 (replay)</source>
        <translation>%1（回放）</translation>
    </message>
    <message>
        <source>Curve files need a Dimensions study whose shots have an id.</source>
        <translation>曲线文件需要模次带编号的尺寸研究。</translation>
    </message>
    <message>
        <source>%1 is not a Plumbline project.</source>
        <translation>%1 不是 Plumbline 项目。</translation>
    </message>
    <message>
        <source>%1 is read-only, or its folder is. Save the project in another place.</source>
        <translation>%1 或其文件夹为只读。请将项目保存到其他位置。</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>项目 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Plumbline, in format %2. This one reads formats up to %3; update it to open the project.</source>
        <translation>%1 由较新版本的 Plumbline 以格式 %2 保存。本版本最高支持格式 %3，请升级后再打开。</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is. Open a backup of it.</source>
        <translation>%1 已损坏，文件未作改动。请打开其备份。</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Try again when it has finished.</source>
        <translation>%1 被另一程序锁定。请待其结束后重试。</translation>
    </message>
    <message>
        <source>The disk is full, so %1 could not be saved. It stays as it was.</source>
        <translation>磁盘已满，无法保存 %1。文件保持不变。</translation>
    </message>
    <message>
        <source>The disk failed or is full while using %1. It stays as it was.</source>
        <translation>使用 %1 时磁盘出错或已满。文件保持不变。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check the permissions of the file and its folder.</source>
        <translation>无法打开 %1。请检查文件及其文件夹的权限。</translation>
    </message>
    <message>
        <source>%1 could not be used: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>Data that does not suit the model was stored, but not judged. %1</source>
        <translation>与模型不符的数据已存储，但未判定。%1</translation>
    </message>
    <message>
        <source>Simulated example</source>
        <translation>模拟示例</translation>
    </message>
    <message>
        <source>Another program has changed the same part of %1 since it was opened here, so nothing was saved. Save under another name to keep both.</source>
        <translation>%1 在此打开后，另一程序更改了其中的同一部分，因此未保存。请以其他名称保存，以保留两者。</translation>
    </message>
    <message>
        <source>%1 could not be saved, because its folder does not exist.</source>
        <translation>无法保存 %1，其文件夹不存在。</translation>
    </message>
    <message>
        <source>“%1” is missing. Relink the images, or remove it from the study.</source>
        <translation>“%1”缺失。请重新链接图像，或将其从研究中移除。</translation>
    </message>
    <message>
        <source>“%1” has changed since it was added. Add it again.</source>
        <translation>“%1”在添加后已被更改。请重新添加。</translation>
    </message>
    <message>
        <source>None of the missing images is in “%1”.</source>
        <translation>“%1”中没有任何缺失的图像。</translation>
    </message>
    <message>
        <source>The images are too large to pack: the limit is 2 GB in all.</source>
        <translation>图像过大，无法打包：总量上限为 2 GB。</translation>
    </message>
    <message>
        <source>The part pattern “%1” is no regular expression: %2.</source>
        <translation>零件匹配式“%1”不是有效的正则表达式：%2。</translation>
    </message>
    <message>
        <source>There is no class “%1”. The classes are: %2.</source>
        <translation>没有类别“%1”。现有类别：%2。</translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>类别必须有名称。</translation>
    </message>
    <message>
        <source>There is a class “%1” already.</source>
        <translation>类别“%1”已存在。</translation>
    </message>
    <message>
        <source>Ground shafts</source>
        <translation>磨削轴</translation>
    </message>
    <message>
        <source>“%1” is one of the images. Choose another folder.</source>
        <translation>“%1”是原图像之一。请另选文件夹。</translation>
    </message>
    <message>
        <source>“%1” has not been classified yet.</source>
        <translation>“%1”尚未分类。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认方法</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>论文方法</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Model&apos;s answer</source>
        <translation>模型判定</translation>
    </message>
    <message>
        <source>Accuracy by C and γ (%)</source>
        <translation>不同 C 和 γ 的准确率 (%)</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Labelled images</source>
        <translation>已标注图像</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Missed burns</source>
        <translation>烧伤漏检</translation>
    </message>
    <message>
        <source>False rejects</source>
        <translation>良品误判</translation>
    </message>
    <message>
        <source>“%1” could not be validated: it needs images of more parts.</source>
        <translation>“%1”无法验证：需要更多零件的图像。</translation>
    </message>
    <message>
        <source>%1 needs review: it may be “%2”.</source>
        <translation>%1 需要复核：可能是“%2”。</translation>
    </message>
    <message>
        <source>%1 is rejected as “%2”.</source>
        <translation>%1 判为“%2”，拒收。</translation>
    </message>
    <message>
        <source>%1 is rejected as “%2”, with %3 burnt.</source>
        <translation>%1 判为“%2”，烧伤面积 %3，拒收。</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>“%1” needs a subfolder of images for each class.</source>
        <translation>“%1”中每个类别需要一个图像子文件夹。</translation>
    </message>
    <message>
        <source>Images outside the class folders were passed over: %1.</source>
        <translation>已跳过类别文件夹之外的图像：%1。</translation>
    </message>
    <message>
        <source>“%1” holds no mask with the relative path of an image and the ending .png.</source>
        <translation>“%1”中没有与图像相对路径相同且以 .png 结尾的掩膜。</translation>
    </message>
    <message>
        <source>“%1” has not been trained yet.</source>
        <translation>“%1”尚未训练。</translation>
    </message>
    <message>
        <source>A Burns study takes images. Connect it to a folder.</source>
        <translation>烧伤研究接收的是图像。请将其连接到文件夹。</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>“%1” holds no JPEG, PNG, BMP or TIFF images.</source>
        <translation>“%1”中没有 JPEG、PNG、BMP 或 TIFF 图像。</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2 megapixels.</source>
        <translation>“%1”过大：上限为 %2 百万像素。</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is no JPEG, PNG, BMP or TIFF image.</source>
        <translation>“%1”已损坏，或不是 JPEG、PNG、BMP 或 TIFF 图像。</translation>
    </message>
    <message>
        <source>“%1” is too small: an image needs %2 pixels each way.</source>
        <translation>“%1”过小：图像的宽和高均需至少 %2 像素。</translation>
    </message>
    <message>
        <source>Images by class</source>
        <translation>各类别图像数</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Inspected</source>
        <translation>已检验</translation>
    </message>
    <message>
        <source>Teaching images</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检验员</translation>
    </message>
    <message>
        <source>Etched</source>
        <translation>已酸蚀</translation>
    </message>
    <message>
        <source>Verdicts by lot</source>
        <translation>各批次判定结果</translation>
    </message>
    <message>
        <source>%1 burnt</source>
        <translation>烧伤 %1</translation>
    </message>
    <message>
        <source>overridden from %1</source>
        <translation>由 %1 改判</translation>
    </message>
    <message>
        <source>Flagged images</source>
        <translation>被标记的图像</translation>
    </message>
    <message>
        <source>The first %1 of %2 flagged images</source>
        <translation>%2 张被标记图像中的前 %1 张</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>改判记录</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Inspector&apos;s answer</source>
        <translation>检验员判定</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The whole image</source>
        <translation>整幅图像</translation>
    </message>
    <message>
        <source>An ellipse, %1 wide and %2 high, at %3 from the left and %4 from the top</source>
        <translation>椭圆，宽 %1，高 %2，距左边 %3，距上边 %4</translation>
    </message>
    <message>
        <source>A rectangle, %1 wide and %2 high, at %3 from the left and %4 from the top</source>
        <translation>矩形，宽 %1，高 %2，距左边 %3，距上边 %4</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Painted masks</source>
        <translation>已绘制的掩膜</translation>
    </message>
    <message>
        <source>Good class</source>
        <translation>良品类别</translation>
    </message>
    <message>
        <source>Tolerated classes</source>
        <translation>允许的类别</translation>
    </message>
    <message>
        <source>Largest tolerated area</source>
        <translation>允许的最大面积</translation>
    </message>
    <message>
        <source>Outline threshold</source>
        <translation>轮廓阈值</translation>
    </message>
    <message>
        <source>Scale (mm a pixel)</source>
        <translation>比例（mm/像素）</translation>
    </message>
    <message>
        <source>Region of interest</source>
        <translation>检测区域</translation>
    </message>
    <message>
        <source>Part pattern</source>
        <translation>零件匹配式</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>An image shows only visible tint. Tempering may appear only after an etch, so this is a screening aid.</source>
        <translation>图像只能显示可见的氧化色。回火烧伤可能要酸蚀后才显现，因此本结果仅用于辅助筛查。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒收</translation>
    </message>
    <message>
        <source>The image is unlike those that the model was taught.</source>
        <translation>此图像与模型的训练图像不相似。</translation>
    </message>
    <message>
        <source>taught by good images alone</source>
        <translation>仅用良品图像训练</translation>
    </message>
    <message>
        <source>The share of good images that were taken for defective when their part was held out. Without defective examples, missed burns cannot be measured.</source>
        <translation>留出所属零件时，良品图像被判为缺陷的比例。没有缺陷样本，便无法测定烧伤漏检率。</translation>
    </message>
    <message>
        <source>published method: %1</source>
        <translation>论文方法：%1</translation>
    </message>
    <message>
        <source>published method</source>
        <translation>论文方法</translation>
    </message>
    <message>
        <source>The share of labelled images classified rightly by a model that never saw their part, averaged over the classes.</source>
        <translation>已标注图像被未见过该零件的模型正确分类的比例，按类别取平均。</translation>
    </message>
    <message>
        <source>false rejects: %1</source>
        <translation>良品误判：%1</translation>
    </message>
    <message>
        <source>In that validation, the share of defective images taken for good, and of good images taken for defective.</source>
        <translation>在该验证中，缺陷图像被判为良品的比例，以及良品图像被判为缺陷的比例。</translation>
    </message>
    <message>
        <source>Rejected: %1 of %2 inspected images. Waiting for review: %3.</source>
        <translation>已检验 %2 张图像，拒收 %1 张，待复核 %3 张。</translation>
    </message>
    <message>
        <source>Waiting for review: %1 of %2 inspected images.</source>
        <translation>已检验 %2 张图像，待复核 %1 张。</translation>
    </message>
    <message>
        <source>Every inspected image is accepted (%1 in all).</source>
        <translation>已检验的图像全部接收（共 %1 张）。</translation>
    </message>
    <message>
        <source>Images classified: %1. Choose a good class to get verdicts.</source>
        <translation>已分类 %1 张图像。选择良品类别后即可给出判定。</translation>
    </message>
    <message>
        <source>The model is trained, but its images show too few parts to validate it.</source>
        <translation>模型已训练，但图像涉及的零件太少，无法验证。</translation>
    </message>
    <message>
        <source>The model is trained. Add images to classify.</source>
        <translation>模型已训练。请添加待分类的图像。</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>已标注 %1 张</translation>
    </message>
    <message>
        <source>There are no images yet.</source>
        <translation>尚无图像。</translation>
    </message>
    <message>
        <source>Label a few images of each class, then train the model.</source>
        <translation>请为每个类别标注几张图像，然后训练模型。</translation>
    </message>
    <message>
        <source>The model has not been trained yet.</source>
        <translation>模型尚未训练。</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒收</translation>
    </message>
    <message>
        <source>of %1 inspected</source>
        <translation>共检验 %1 张</translation>
    </message>
    <message>
        <source>Inspected images whose class or burnt area is beyond your limits.</source>
        <translation>类别或烧伤面积超出限值的已检验图像。</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>%1 overridden</source>
        <translation>已改判 %1 张</translation>
    </message>
    <message>
        <source>Doubtful or unfamiliar images that no inspector has looked at yet.</source>
        <translation>尚未经检验员查看的存疑或陌生图像。</translation>
    </message>
    <message>
        <source>No image has a label. Label a few images of each class first.</source>
        <translation>没有已标注的图像。请先为每个类别标注几张。</translation>
    </message>
    <message>
        <source>There are %1 classes; the limit is %2.</source>
        <translation>共有 %1 个类别，上限为 %2 个。</translation>
    </message>
    <message>
        <source>All images are of the class “%1”. The published method needs two classes.</source>
        <translation>所有图像都属于类别“%1”。论文方法需要两个类别。</translation>
    </message>
    <message>
        <source>All images are of the class “%1”. Add another class, or make this the good class.</source>
        <translation>所有图像都属于类别“%1”。请添加其他类别，或将其设为良品类别。</translation>
    </message>
    <message>
        <source>The class “%1” has too few images: it needs %2, and has %3.</source>
        <translation>类别“%1”的图像太少：需要 %2 张，现有 %3 张。</translation>
    </message>
    <message>
        <source>Describing images</source>
        <translation>正在提取图像特征</translation>
    </message>
    <message>
        <source>Classifying images</source>
        <translation>正在对图像分类</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正态</translation>
    </message>
    <message>
        <source>Heavy-tailed</source>
        <translation>重尾</translation>
    </message>
    <message>
        <source>Skewed</source>
        <translation>偏态</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Like the baseline</source>
        <translation>与基线相似</translation>
    </message>
    <message>
        <source>%1, dimension %2, correlation %3</source>
        <translation>%1，%2 维，相关系数 %3</translation>
    </message>
    <message>
        <source>Mean samples to an alarm: %1</source>
        <translation>平均运行链长：%1</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>波动倍数</translation>
    </message>
    <message>
        <source>± %1</source>
        <translation>± %1</translation>
    </message>
    <message>
        <source>Shift (Mahalanobis distance)</source>
        <translation>偏移量（马氏距离）</translation>
    </message>
    <message>
        <source>Spread (times the baseline&apos;s)</source>
        <translation>波动（基线的倍数）</translation>
    </message>
    <message>
        <source>Mean samples to an alarm</source>
        <translation>平均运行链长</translation>
    </message>
    <message>
        <source>Melt temperature</source>
        <translation>熔体温度</translation>
    </message>
    <message>
        <source>Injection pressure</source>
        <translation>注射压力</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>料垫</translation>
    </message>
    <message>
        <source>Fill time</source>
        <translation>充填时间</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>冷却液流量</translation>
    </message>
    <message>
        <source>Moulding machine</source>
        <translation>注塑机</translation>
    </message>
    <message>
        <source>Cold slug in the nozzle</source>
        <translation>喷嘴内有冷料</translation>
    </message>
    <message>
        <source>Heater band of zone 3 failed</source>
        <translation>3 区加热圈故障</translation>
    </message>
    <message>
        <source>Replaced the band</source>
        <translation>已更换加热圈</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>New stage</source>
        <translation>新阶段</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>控制限</translation>
    </message>
    <message>
        <source>Average SVDD distance</source>
        <translation>平均 SVDD 距离</translation>
    </message>
    <message>
        <source>MEWMA T²</source>
        <translation>MEWMA T²</translation>
    </message>
    <message>
        <source>Hotelling T²</source>
        <translation>Hotelling T²</translation>
    </message>
    <message>
        <source>Gap in the data</source>
        <translation>数据缺口</translation>
    </message>
    <message>
        <source>Baseline outlier</source>
        <translation>基线离群点</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>超出控制限</translation>
    </message>
    <message>
        <source>Baseline ±3σ</source>
        <translation>基线 ±3σ</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Likely start</source>
        <translation>可能的起点</translation>
    </message>
    <message>
        <source>Contribution (%)</source>
        <translation>贡献率 (%)</translation>
    </message>
    <message>
        <source>Later rows</source>
        <translation>后续行</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>报警中</translation>
    </message>
    <message>
        <source>SVDD boundary</source>
        <translation>SVDD 边界</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>措施</translation>
    </message>
    <message>
        <source>Cause: %1. Action: %2.</source>
        <translation>原因：%1。措施：%2。</translation>
    </message>
    <message>
        <source>Alarms acknowledged before the chart was refitted</source>
        <translation>重新拟合控制图之前已确认的报警</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Subgroup size</source>
        <translation>子组大小</translation>
    </message>
    <message>
        <source>ARL0 asked for</source>
        <translation>目标 ARL0</translation>
    </message>
    <message>
        <source>Weight λ</source>
        <translation>权重 λ</translation>
    </message>
    <message>
        <source>Outside fraction f</source>
        <translation>球外比例 f</translation>
    </message>
    <message>
        <source>Kernel width s</source>
        <translation>核宽度 s</translation>
    </message>
    <message>
        <source>Covariance of the average</source>
        <translation>移动平均的协方差</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Asymptotic</source>
        <translation>渐近</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>协方差</translation>
    </message>
    <message>
        <source>No rows were excluded from the baseline.</source>
        <translation>基线中未剔除任何行。</translation>
    </message>
    <message>
        <source>Control chart: %1</source>
        <translation>控制图：%1</translation>
    </message>
    <message>
        <source>Simulated run lengths: %1</source>
        <translation>模拟的运行链长：%1</translation>
    </message>
    <message>
        <source>There are no rows in %1.</source>
        <translation>%1 中没有数据行。</translation>
    </message>
    <message>
        <source>“%1” has no chart yet. Fit it first.</source>
        <translation>“%1”尚无控制图。请先拟合。</translation>
    </message>
    <message>
        <source>“%1” takes rows, not files.</source>
        <translation>“%1”接收的是数据行而非文件。</translation>
    </message>
    <message>
        <source>There is nothing to chart: no numeric column of %1 is chosen as a variable.</source>
        <translation>没有可绘制的内容：%1 中没有数值列被选为变量。</translation>
    </message>
    <message>
        <source>The baseline must lie within this stage, from row %1 to row %2.</source>
        <translation>基线必须位于本阶段之内，即第 %1 至 %2 行。</translation>
    </message>
    <message>
        <source>Charting the rows</source>
        <translation>正在计算各行的统计量</translation>
    </message>
    <message>
        <source>Fit a chart before starting a new stage.</source>
        <translation>请先拟合控制图，再开始新阶段。</translation>
    </message>
    <message>
        <source>A new stage must begin after the present baseline, which ends at row %1.</source>
        <translation>新阶段必须在当前基线之后开始，当前基线止于第 %1 行。</translation>
    </message>
    <message>
        <source>Only baseline rows can be excluded: rows %1 to %2.</source>
        <translation>只能剔除基线中的行：第 %1 至 %2 行。</translation>
    </message>
    <message>
        <source>From row</source>
        <translation>起始行</translation>
    </message>
    <message>
        <source>To row</source>
        <translation>结束行</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Distance (σ)</source>
        <translation>距离 (σ)</translation>
    </message>
    <message>
        <source>Outliers in the baseline</source>
        <translation>基线中的离群点</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Excluded from the baseline</source>
        <translation>从基线中剔除的行</translation>
    </message>
    <message>
        <source>Row number</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Chart statistic</source>
        <translation>控制图统计量</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>The baseline is autocorrelated, and the textbook limit does not allow for that. The default chart does.</source>
        <translation>基线存在自相关，而教科书控制限未考虑这一点。默认控制图则会考虑。</translation>
    </message>
    <message>
        <source>The variables are autocorrelated and drive each other, so each sample is judged against a forecast from the past of all of them: VAR(%1).</source>
        <translation>各变量存在自相关且相互影响，因此每个样本都与根据全部变量历史值得出的预测值比较：VAR(%1)。</translation>
    </message>
    <message>
        <source>The variables are autocorrelated, so each is judged against a forecast from its own past: AR(%1).</source>
        <translation>各变量存在自相关，因此每个变量都与根据自身历史值得出的预测值比较：AR(%1)。</translation>
    </message>
    <message>
        <source>Neighbouring samples are alike, so the limit was set from whole stretches of the baseline.</source>
        <translation>相邻样本相近，因此控制限是根据基线的整段数据确定的。</translation>
    </message>
    <message>
        <source>No autocorrelation was found.</source>
        <translation>未发现自相关。</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>虚警</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>每 %1 个 1 次</translation>
    </message>
    <message>
        <source>in theory</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>%1 subgroups</source>
        <translation>%1 个子组</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>not stable</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>过短</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>The samples that the limit was set from.</source>
        <translation>用于确定控制限的样本。</translation>
    </message>
    <message>
        <source>Autocorrelation</source>
        <translation>自相关</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>未考虑</translation>
    </message>
    <message>
        <source>by the textbook limit</source>
        <translation>采用教科书控制限</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已消除</translation>
    </message>
    <message>
        <source>by forecasting each sample</source>
        <translation>通过逐样本预测</translation>
    </message>
    <message>
        <source>Allowed for</source>
        <translation>已考虑</translation>
    </message>
    <message>
        <source>in the limit</source>
        <translation>已计入控制限</translation>
    </message>
    <message>
        <source>The chart is ready for new rows. %1</source>
        <translation>控制图已就绪，可接收新数据。%1</translation>
    </message>
    <message>
        <source>In control: no alarm so far.</source>
        <translation>过程受控：迄今无报警。</translation>
    </message>
    <message>
        <source>S-MEWMA</source>
        <translation>S-MEWMA</translation>
    </message>
    <message>
        <source>MEWMA</source>
        <translation>MEWMA</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>偏高</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>偏低</translation>
    </message>
    <message>
        <source>erratic</source>
        <translation>波动过大</translation>
    </message>
    <message>
        <source>wildly off</source>
        <translation>严重偏离</translation>
    </message>
    <message>
        <source>no longer constant</source>
        <translation>不再恒定</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>停滞不变</translation>
    </message>
    <message>
        <source>The limit allows one false alarm in %1 samples if they are independent and normal, which this baseline cannot confirm.</source>
        <translation>若样本独立且服从正态分布，该控制限对应每 %1 个样本一次虚警，但此基线无法证实这一点。</translation>
    </message>
    <message>
        <source>%1 Alarms in the %2 held-out samples: %3.</source>
        <translation>%1 %2 个留出样本中报警 %3 次。</translation>
    </message>
    <message>
        <source>The baseline is too short to be sure of that rate: it has %1 samples, and should have at least %2.</source>
        <translation>基线过短，该虚警率尚不可靠：现有 %1 个样本，至少应有 %2 个。</translation>
    </message>
    <message>
        <source>The baseline is not stable under this chart: it alarms far more often than was asked for.</source>
        <translation>基线在此控制图下不稳定：报警频率远高于设定值。</translation>
    </message>
    <message>
        <source>Constant in the baseline, so any move is an alarm: %1.</source>
        <translation>以下变量在基线中恒定，任何变动都会报警：%1。</translation>
    </message>
    <message>
        <source>Blank in the baseline, and so not watched: %1.</source>
        <translation>以下变量在基线中为空，因此不监控：%1。</translation>
    </message>
    <message>
        <source>Outliers in the baseline: %1. Exclude those whose cause you know; wild readings are left out already.</source>
        <translation>基线中有 %1 个离群点。请剔除已查明原因的点；严重异常的读数已自动略去。</translation>
    </message>
    <message>
        <source>No rows yet.</source>
        <translation>尚无数据行。</translation>
    </message>
    <message>
        <source>No chart yet. Choose rows from a time when the process ran well as the baseline, and fit.</source>
        <translation>尚无控制图。请选择过程运行良好时段的数据行作为基线，然后拟合。</translation>
    </message>
    <message>
        <source>about %1 expected by chance</source>
        <translation>预计偶然出现约 %1 次</translation>
    </message>
    <message>
        <source>Rows watched</source>
        <translation>已监控行数</translation>
    </message>
    <message>
        <source>The rows after the baseline, which are judged against its frozen limit.</source>
        <translation>基线之后的行，按基线确定的固定控制限判定。</translation>
    </message>
    <message>
        <source>Column “%1” of %2 does not hold numbers, so it cannot be charted.</source>
        <translation>%2的列“%1”不是数值，无法绘制控制图。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>模次</translation>
    </message>
    <message>
        <source>%1, with no id</source>
        <translation>%1，无编号</translation>
    </message>
    <message>
        <source>%1, by “%2”</source>
        <translation>%1，按“%2”编号</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设定参数</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Shots without curves: %1 (%2).</source>
        <translation>无曲线的模次：%1 个（%2）。</translation>
    </message>
    <message>
        <source>Curves without a shot: %1 (%2).</source>
        <translation>无对应模次的曲线：%1 条（%2）。</translation>
    </message>
    <message>
        <source>Shots before the first logged settings: %1 (%2).</source>
        <translation>早于首条设定参数记录的模次：%1 个（%2）。</translation>
    </message>
    <message>
        <source>Sizes without a shot: %1 (%2).</source>
        <translation>无对应模次的尺寸：%1 个（%2）。</translation>
    </message>
    <message>
        <source>It is an unusual shot.</source>
        <translation>这是异常模次。</translation>
    </message>
    <message>
        <source>%1 may be out of tolerance.</source>
        <translation>%1 可能超差。</translation>
    </message>
    <message>
        <source>The model is unsure of %1.</source>
        <translation>模型对 %1 没有把握。</translation>
    </message>
    <message>
        <source>It is next in turn.</source>
        <translation>按顺序轮到此件。</translation>
    </message>
    <message>
        <source>Give a size a tolerance first; without one there is no risk to lower.</source>
        <translation>请先为尺寸设定公差；没有公差就没有可降低的风险。</translation>
    </message>
    <message>
        <source>Sizes at these settings</source>
        <translation>此设定下的尺寸</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>区间下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>区间上限</translation>
    </message>
    <message>
        <source>Risk (%)</source>
        <translation>风险 (%)</translation>
    </message>
    <message>
        <source>90 % interval</source>
        <translation>90 % 区间</translation>
    </message>
    <message>
        <source>These settings</source>
        <translation>当前设定</translation>
    </message>
    <message>
        <source>The rows of shot %1 are not together in %2. Sort the file by “%3”.</source>
        <translation>模次 %1的各行在 %2 中不连续。请按“%3”对文件排序。</translation>
    </message>
    <message>
        <source>The name of %1 has no shot number.</source>
        <translation>%1的文件名中没有模次编号。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>The folder %1 has no curve file that can be read. %2</source>
        <translation>文件夹 %1 中没有可读取的曲线文件。%2</translation>
    </message>
    <message>
        <source>Reading the curves</source>
        <translation>正在读取曲线</translation>
    </message>
    <message>
        <source>%1 has no column of sensor values.</source>
        <translation>%1 中没有传感器数值列。</translation>
    </message>
    <message>
        <source>The study “%1” is damaged.</source>
        <translation>研究“%1”已损坏。</translation>
    </message>
    <message>
        <source>Fit the model of “%1” first.</source>
        <translation>请先拟合“%1”的模型。</translation>
    </message>
    <message>
        <source>None of the files that “%1” was imported from is there any more.</source>
        <translation>“%1”的导入源文件均已不存在。</translation>
    </message>
    <message>
        <source>“%1” cannot be a size, because it is not a column of measured numbers.</source>
        <translation>“%1”不是测量数值列，不能作为尺寸。</translation>
    </message>
    <message>
        <source>The lower limit of “%1” must be below its upper limit.</source>
        <translation>“%1”的下限必须小于上限。</translation>
    </message>
    <message>
        <source>Kept; 0 is read as “not logged”</source>
        <translation>保留；0 视为“未记录”</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Dropped: not in the published method</source>
        <translation>舍弃：论文方法不使用</translation>
    </message>
    <message>
        <source>Dropped: empty</source>
        <translation>舍弃：为空</translation>
    </message>
    <message>
        <source>Dropped: constant</source>
        <translation>舍弃：恒定</translation>
    </message>
    <message>
        <source>Dropped: same as another input</source>
        <translation>舍弃：与另一输入相同</translation>
    </message>
    <message>
        <source>Dropped: weak correlation</source>
        <translation>舍弃：相关性弱</translation>
    </message>
    <message>
        <source>Dropped: drifts over time</source>
        <translation>舍弃：随时间漂移</translation>
    </message>
    <message>
        <source>pN-BLS, p = %1</source>
        <translation>pN-BLS，p = %1</translation>
    </message>
    <message>
        <source>BLS</source>
        <translation>BLS</translation>
    </message>
    <message>
        <source>SVR</source>
        <translation>SVR</translation>
    </message>
    <message>
        <source>KNN</source>
        <translation>KNN</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>What %1 depends on</source>
        <translation>%1的影响因素</translation>
    </message>
    <message>
        <source>Rise in the error if shuffled</source>
        <translation>打乱后误差的增量</translation>
    </message>
    <message>
        <source>Spearman correlation</source>
        <translation>Spearman 相关系数</translation>
    </message>
    <message>
        <source>Inputs of %1</source>
        <translation>%1的输入</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>取舍</translation>
    </message>
    <message>
        <source>Sensors of %1</source>
        <translation>%1的传感器</translation>
    </message>
    <message>
        <source>Sensor or setting</source>
        <translation>传感器或设定参数</translation>
    </message>
    <message>
        <source>Rise if shuffled</source>
        <translation>打乱后的增量</translation>
    </message>
    <message>
        <source>Error without</source>
        <translation>去掉后的误差</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>False</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Fit (s)</source>
        <translation>拟合 (s)</translation>
    </message>
    <message>
        <source>µs a shot</source>
        <translation>µs/模次</translation>
    </message>
    <message>
        <source>Models of %1, on the same %2 held-out shots</source>
        <translation>%1的各模型（相同的 %2 个留出模次）</translation>
    </message>
    <message>
        <source>Root mean square error</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>Grid search: error relative to the best</source>
        <translation>网格搜索：相对于最优值的误差</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组数</translation>
    </message>
    <message>
        <source>Feature nodes in a group</source>
        <translation>每组特征节点数</translation>
    </message>
    <message>
        <source>Default model on %1 inputs: linear nodes %2, broad network %3, shallow trees %4, deep trees %5.</source>
        <translation>默认模型，%1 个输入：线性节点 %2，宽度网络 %3，浅层树 %4，深层树 %5。</translation>
    </message>
    <message>
        <source>Simulated machine values</source>
        <translation>模拟的机台数据</translation>
    </message>
    <message>
        <source>Simulated curves</source>
        <translation>模拟的曲线</translation>
    </message>
    <message>
        <source>Simulated settings</source>
        <translation>模拟的设定参数</translation>
    </message>
    <message>
        <source>Simulated sizes</source>
        <translation>模拟的尺寸</translation>
    </message>
    <message>
        <source>Housing sizes</source>
        <translation>壳体尺寸</translation>
    </message>
    <message>
        <source>There are no shots to fit. Import them first.</source>
        <translation>没有可拟合的模次。请先导入。</translation>
    </message>
    <message>
        <source>Choose at least one size to predict.</source>
        <translation>请至少选择一个要预测的尺寸。</translation>
    </message>
    <message>
        <source>Too few shots have a measurement of “%1”: %2, and a fit needs at least %3.</source>
        <translation>有“%1”测量值的模次太少：只有 %2 个，拟合至少需要 %3 个。</translation>
    </message>
    <message>
        <source>Fitting “%1”</source>
        <translation>正在拟合“%1”</translation>
    </message>
    <message>
        <source>“%1” cannot be fitted. %2</source>
        <translation>无法拟合“%1”。%2</translation>
    </message>
    <message>
        <source>Every held-out measurement of “%1” has failed.</source>
        <translation>“%1”的留出测量值全部为测量失误。</translation>
    </message>
    <message>
        <source>Shots since a setting changed</source>
        <translation>设定变更后的模次数</translation>
    </message>
    <message>
        <source>The model of “%1” needs the shots&apos; curves as well.</source>
        <translation>“%1”的模型还需要模次的曲线。</translation>
    </message>
    <message>
        <source>“%1” has no model yet. Fit it first.</source>
        <translation>“%1”尚无模型。请先拟合。</translation>
    </message>
    <message>
        <source>Shot %1 has no curves, so its prediction is rough.</source>
        <translation>模次 %1 没有曲线，其预测较粗略。</translation>
    </message>
    <message>
        <source>Shot %1 is predicted to be scrap: %2 is %3.</source>
        <translation>模次 %1 预测为废品：%2 为 %3。</translation>
    </message>
    <message>
        <source>Error of %1</source>
        <translation>%1的误差</translation>
    </message>
    <message>
        <source>its mean gives %1</source>
        <translation>用均值预测为 %1</translation>
    </message>
    <message>
        <source>The root mean square error on later shots that the model had not seen, for the size that gains least over guessing its mean.</source>
        <translation>模型未见过的后续模次上的均方根误差，取相对于均值预测改善最小的尺寸。</translation>
    </message>
    <message>
        <source>Predicted scrap</source>
        <translation>预测废品</translation>
    </message>
    <message>
        <source>of %1 shots</source>
        <translation>共 %1 个模次</translation>
    </message>
    <message>
        <source>Shots with a predicted size out of tolerance.</source>
        <translation>预测尺寸超差的模次。</translation>
    </message>
    <message>
        <source>Measured scrap</source>
        <translation>实测废品</translation>
    </message>
    <message>
        <source>of %1 measured</source>
        <translation>共测量 %1 件</translation>
    </message>
    <message>
        <source>Scrap caught</source>
        <translation>废品检出</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 falsely flagged</source>
        <translation>误报 %1 个</translation>
    </message>
    <message>
        <source>Out-of-tolerance sizes that were predicted to be so, on shots that the model had not seen.</source>
        <translation>在模型未见过的模次中，被正确预测为超差的超差尺寸。</translation>
    </message>
    <message>
        <source>There are no shots yet.</source>
        <translation>尚无模次。</translation>
    </message>
    <message>
        <source>Import the measured sizes, or tick the columns that hold them.</source>
        <translation>请导入实测尺寸，或勾选其所在的列。</translation>
    </message>
    <message>
        <source>Check the sizes and their tolerances, and then fit the model.</source>
        <translation>请核对尺寸及其公差，然后拟合模型。</translation>
    </message>
    <message>
        <source>There are no shots in this range.</source>
        <translation>此范围内没有模次。</translation>
    </message>
    <message>
        <source>The sizes are predicted. Give them tolerances to see which parts are scrap.</source>
        <translation>尺寸已预测。设定公差后即可看出哪些零件是废品。</translation>
    </message>
    <message>
        <source>None of the %1 shots is predicted to be scrap.</source>
        <translation>%1 个模次中没有预测为废品的。</translation>
    </message>
    <message>
        <source>Predicted to be scrap: %1 of %2 shots.</source>
        <translation>%2 个模次中有 %1 个预测为废品。</translation>
    </message>
    <message>
        <source>The newest shot is one of them.</source>
        <translation>最新的模次也在其中。</translation>
    </message>
    <message>
        <source>On unseen shots the model missed most of the scrap.</source>
        <translation>在未见过的模次上，模型漏检了大部分废品。</translation>
    </message>
    <message>
        <source>Predicted no better than by the mean: %1.</source>
        <translation>预测效果不优于均值：%1。</translation>
    </message>
    <message>
        <source>Unusual shots</source>
        <translation>异常模次</translation>
    </message>
    <message>
        <source>Scrap by %1, on unseen shots</source>
        <translation>%1 超差的废品（未见过的模次）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>First held-out shot</source>
        <translation>首个留出模次</translation>
    </message>
    <message>
        <source>Measurements learnt since the fit</source>
        <translation>拟合后学习的测量值</translation>
    </message>
    <message>
        <source>Inputs left out</source>
        <translation>未使用的输入</translation>
    </message>
    <message>
        <source>Failed measurements set aside</source>
        <translation>搁置测量失误</translation>
    </message>
    <message>
        <source>Learns from new measurements</source>
        <translation>从新测量值中学习</translation>
    </message>
    <message>
        <source>Errors come from the newest quarter of the measured shots, predicted by a model that was screened, searched and fitted on the shots before them, and from shots that came after the fit. The model in use was then fitted on all.</source>
        <translation>误差来自已测量模次中最新的四分之一（由仅用此前模次筛选、搜索和拟合的模型预测），以及拟合之后到达的模次。实际使用的模型随后用全部模次拟合。</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>模次</translation>
    </message>
    <message>
        <source>Import the shots&apos; machine values or curves first; %1 is then joined to them.</source>
        <translation>请先导入模次的机台数据或曲线，再将 %1 与之关联。</translation>
    </message>
    <message>
        <source>%1 cannot be joined, because the shots have no id column. Choose one when you import them, or name it with --id.</source>
        <translation>模次没有编号列，无法关联 %1。请在导入时选择编号列，或用 --id 指定。</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 中没有数据行。</translation>
    </message>
    <message>
        <source>%1 has no column of measured sizes.</source>
        <translation>%1 中没有实测尺寸列。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Setting change</source>
        <translation>设定变更</translation>
    </message>
    <message>
        <source>%1, shot by shot</source>
        <translation>各模次的 %1</translation>
    </message>
    <message>
        <source>Seen in training</source>
        <translation>训练中已见</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Unusual shot</source>
        <translation>异常模次</translation>
    </message>
    <message>
        <source>Predicted against measured, on unseen shots</source>
        <translation>预测值与实测值（未见过的模次）</translation>
    </message>
    <message>
        <source>Measured %1</source>
        <translation>实测 %1</translation>
    </message>
    <message>
        <source>Errors on unseen shots</source>
        <translation>未见过的模次上的误差</translation>
    </message>
    <message>
        <source>Measured less predicted</source>
        <translation>实测值减预测值</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Normal curve</source>
        <translation>正态曲线</translation>
    </message>
    <message>
        <source>What pushed the size</source>
        <translation>尺寸偏移的原因</translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation>%1的变化</translation>
    </message>
    <message>
        <source>Time in the shot</source>
        <translation>模次内时间</translation>
    </message>
    <message>
        <source>Usual (90 %)</source>
        <translation>通常范围 (90 %)</translation>
    </message>
    <message>
        <source>This shot has no curve</source>
        <translation>此模次没有曲线</translation>
    </message>
    <message>
        <source>This shot</source>
        <translation>此模次</translation>
    </message>
    <message>
        <source>%1 has no model yet.</source>
        <translation>%1 尚无模型。</translation>
    </message>
    <message>
        <source>No shot in this range has a measurement of %1 that the model had not seen.</source>
        <translation>此范围内没有模型未见过的 %1 测量值。</translation>
    </message>
    <message>
        <source>%1 is predicted no better than by its mean: the error is %2 on %3 later shots, and %4 for the mean.</source>
        <translation>%1的预测效果不优于均值：在 %3 个后续模次上误差为 %2，用均值预测为 %4。</translation>
    </message>
    <message>
        <source>%1 is predicted with an error of %2 on %3 later, unseen shots; the mean gives %4. The 90 % interval held for %5.</source>
        <translation>在 %3 个未见过的后续模次上，%1的预测误差为 %2，用均值预测为 %4。90 % 区间的实际覆盖率为 %5。</translation>
    </message>
    <message>
        <source>Scrap missed</source>
        <translation>废品漏检</translation>
    </message>
    <message>
        <source>Good parts falsely flagged</source>
        <translation>良品误报</translation>
    </message>
    <message>
        <source>Capability of %1: %2 measured parts, mean %3, standard deviation %4</source>
        <translation>%1的过程能力：实测 %2 件，均值 %3，标准差 %4</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>95 % low</source>
        <translation>95 % 下限</translation>
    </message>
    <message>
        <source>95 % high</source>
        <translation>95 % 上限</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Shot %1.</source>
        <translation>模次 %1。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>烧伤</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制图</translation>
    </message>
    <message>
        <source>“%1” has no results that another study can chart.</source>
        <translation>“%1”没有可供其他研究绘制控制图的结果。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 GB for its format.</source>
        <translation>%1 超过了该格式 %2 GB 的上限。</translation>
    </message>
    <message>
        <source>Column “%1” holds another kind of value than it did before.</source>
        <translation>列“%1”的数据类型与之前不同。</translation>
    </message>
    <message>
        <source>Column “%1” has %2 such cells in all. To keep them, read the column as text.</source>
        <translation>列“%1”中共有 %2 个此类单元格。如需保留，请将该列读取为文本。</translation>
    </message>
    <message>
        <source>%1, row %2: with numbers like “%3”, it is ambiguous whether column “%4” has a decimal point or a decimal comma. Choose the decimal mark.</source>
        <translation>%1，第 %2 行：根据“%3”这类数字，无法确定列“%4”的小数点是句点还是逗号。请选择小数点符号。</translation>
    </message>
    <message>
        <source>Row %1, column “%2”: “%3” and numbers like it were read as thousands.</source>
        <translation>第 %1 行，列“%2”：“%3”及类似数字已按千位分隔读取。</translation>
    </message>
    <message>
        <source>Row %1, column “%2”: “%3” is not a number, and was left blank.</source>
        <translation>第 %1 行，列“%2”：“%3”不是数字，已留空。</translation>
    </message>
    <message>
        <source>%1, row %2: the date “%3” is ambiguous, and no other in column “%4” shows which part is the day and which the month. Choose the date order.</source>
        <translation>%1，第 %2 行：日期“%3”有歧义，列“%4”中的其他日期也无法区分日和月。请选择日期顺序。</translation>
    </message>
    <message>
        <source>Row %1, column “%2”: “%3” is not a date, and was left blank.</source>
        <translation>第 %1 行，列“%2”：“%3”不是日期，已留空。</translation>
    </message>
    <message>
        <source>No row of column names was found, so the columns are numbered.</source>
        <translation>未找到列名行，各列已按顺序编号。</translation>
    </message>
    <message>
        <source>There is no file to reload: %1 cannot be found.</source>
        <translation>没有可重新加载的文件：找不到 %1。</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Row %1: “%2” is not a valid value, and was left blank.</source>
        <translation>第 %1 行：“%2”不是有效值，已留空。</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 characteristics.</source>
        <translation>特性数量超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>this is not a Q-DAS field, such as K2002/1.</source>
        <translation>这不是 Q-DAS 字段（如 K2002/1）。</translation>
    </message>
    <message>
        <source>there is a value for characteristic %1, which the file does not describe.</source>
        <translation>存在特性 %1的值，但文件未描述该特性。</translation>
    </message>
    <message>
        <source>the table would have far more cells than the file has values.</source>
        <translation>表格的单元格数将远多于文件中的数值个数。</translation>
    </message>
    <message>
        <source>The time “%1” of part %2 is not valid, and was left blank.</source>
        <translation>零件 %2的时间“%1”无效，已留空。</translation>
    </message>
    <message>
        <source>%1 describes no characteristics.</source>
        <translation>%1 未描述任何特性。</translation>
    </message>
    <message>
        <source>The file has several part types. Their values stand side by side, in the order measured.</source>
        <translation>文件含多种零件类型，其数值按测量顺序并排列出。</translation>
    </message>
    <message>
        <source>%1 is one half of a Q-DAS pair, and needs %2.%3 beside it.</source>
        <translation>%1 是 Q-DAS 成对文件之一，同一文件夹中还需要 %2.%3。</translation>
    </message>
    <message>
        <source>Sheet “%1” was read. The workbook&apos;s sheets are: %2.</source>
        <translation>已读取工作表“%1”。工作簿中的工作表有：%2。</translation>
    </message>
    <message>
        <source>the table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>There is no column “%1” in %2. Its columns are: %3.</source>
        <translation>%2 中没有列“%1”。现有的列：%3。</translation>
    </message>
    <message>
        <source>Column “%1” was given the time of day from “%2”.</source>
        <translation>列“%1”已并入“%2”中的时刻。</translation>
    </message>
    <message>
        <source>%1, row %2: the row is longer than the limit of %3 MB, so this is hardly a table.</source>
        <translation>%1，第 %2 行：该行超过 %3 MB 的上限，此文件多半不是表格。</translation>
    </message>
    <message>
        <source>%1 does not start with a table.</source>
        <translation>%1的开头不是表格。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 columns.</source>
        <translation>%1 超过了 %2 列的上限。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 million cells.</source>
        <translation>%1 超过了 %2 百万个单元格的上限。</translation>
    </message>
    <message>
        <source>Row %1 is the first with fewer cells than columns; the last ones were left blank.</source>
        <translation>第 %1 行是首个单元格数少于列数的行，末尾各列已留空。</translation>
    </message>
    <message>
        <source>The rows of %1 are far shorter than its row of column names.</source>
        <translation>%1的数据行远短于其列名行。</translation>
    </message>
    <message>
        <source>%1, row %2: there are more cells than the %3 columns in “%4”. Check the separator and the header row.</source>
        <translation>%1，第 %2 行：“%4”中的单元格数多于列数 %3。请检查分隔符和标题行。</translation>
    </message>
    <message>
        <source>Row %1 holds totals or limits, and was left out: “%2”</source>
        <translation>第 %1 行为合计或限值，已略去：“%2”</translation>
    </message>
    <message>
        <source>Row %1 is cut off, and was left out: “%2”</source>
        <translation>第 %1 行不完整，已略去：“%2”</translation>
    </message>
    <message>
        <source>Row %1 has too many cells, and was left out: “%2”</source>
        <translation>第 %1 行的单元格过多，已略去：“%2”</translation>
    </message>
    <message>
        <source>Row %1 is in another encoding, and was left out: “%2”</source>
        <translation>第 %1 行使用其他编码，已略去：“%2”</translation>
    </message>
    <message>
        <source>Row %1 holds no data, and was left out: “%2”</source>
        <translation>第 %1 行不含数据，已略去：“%2”</translation>
    </message>
    <message>
        <source>%1 rows were left out in all.</source>
        <translation>共略去 %1 行。</translation>
    </message>
    <message>
        <source>%1 is an old xls workbook, or one with a password. Save it as xlsx without a password.</source>
        <translation>%1 是旧版 xls 工作簿或设有密码。请另存为不带密码的 xlsx。</translation>
    </message>
    <message>
        <source>%1 is a binary file, not a table. If it is text in UTF-16, choose that encoding.</source>
        <translation>%1 是二进制文件，不是表格。如果是 UTF-16 文本，请选择该编码。</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Try UTF-8, Windows-1252 or GB18030.</source>
        <translation>未知编码“%1”。请尝试 UTF-8、Windows-1252 或 GB18030。</translation>
    </message>
    <message>
        <source>%1 has bytes that are not valid in the encoding %2. Choose another encoding.</source>
        <translation>%1 含有在编码 %2 中无效的字节。请选择其他编码。</translation>
    </message>
    <message>
        <source>%1, row %2: the text is not UTF-8. Choose the file&apos;s encoding, such as Windows-1252 for Western European or GB18030 for Chinese text.</source>
        <translation>%1，第 %2 行：文本不是 UTF-8。请选择文件的编码，如中文用 GB18030，西欧文字用 Windows-1252。</translation>
    </message>
    <message>
        <source>a row lies outside the sheet</source>
        <translation>有一行超出工作表范围</translation>
    </message>
    <message>
        <source>a cell lies outside the sheet</source>
        <translation>有单元格超出工作表范围</translation>
    </message>
    <message>
        <source>it has no sheets</source>
        <translation>其中没有工作表</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Its sheets are: %3.</source>
        <translation>%1 中没有工作表“%2”。现有工作表：%3。</translation>
    </message>
    <message>
        <source>Cannot write the table: %1.</source>
        <translation>无法写入表格：%1。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, as a zip bomb does, and was not read.</source>
        <translation>%1 解压后超过原大小的 %2 倍，疑似压缩炸弹，未予读取。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 GB. Save the sheet as CSV.</source>
        <translation>%1 解压后超过 %2 GB 的上限。请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 MB of formatting. Save the sheet as CSV.</source>
        <translation>%1 的格式信息超过 %2 MB 的上限。请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not an xlsx workbook (%2).</source>
        <translation>%1 已损坏，或不是 xlsx 工作簿（%2）。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>“%1” in “%2” is not a number.</source>
        <translation>“%2”中的“%1”不是数字。</translation>
    </message>
    <message>
        <source>Import shots</source>
        <translation>导入模次</translation>
    </message>
    <message>
        <source>Import curves</source>
        <translation>导入曲线</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>导入设定参数</translation>
    </message>
    <message>
        <source>Import sizes</source>
        <translation>导入尺寸</translation>
    </message>
    <message>
        <source>What does each hold?</source>
        <translation>各文件包含什么数据？</translation>
    </message>
    <message>
        <source>Shots: a row of machine values for each</source>
        <translation>模次：每个模次一行机台数据</translation>
    </message>
    <message>
        <source>Curves: a row for each sample</source>
        <translation>曲线：每个采样点一行</translation>
    </message>
    <message>
        <source>Settings: a row for each change</source>
        <translation>设定参数：每次变更一行</translation>
    </message>
    <message>
        <source>Sizes: a row for each measured part</source>
        <translation>尺寸：每个实测零件一行</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>The kind of data.</source>
        <translation>数据的种类。</translation>
    </message>
    <message>
        <source>Fit the model to see its errors.</source>
        <translation>拟合模型后可查看其误差。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Accuracy in words</source>
        <translation>精度说明</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测值与实测值</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>No part has been measured.</source>
        <translation>尚未测量任何零件。</translation>
    </message>
    <message>
        <source>Give this size a tolerance to see its capability.</source>
        <translation>为此尺寸设定公差后可查看其过程能力。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Capability indices</source>
        <translation>过程能力指数</translation>
    </message>
    <message>
        <source>Fit the model to see what the size depends on.</source>
        <translation>拟合模型后可查看尺寸的影响因素。</translation>
    </message>
    <message>
        <source>Fit the model to see the correlations.</source>
        <translation>拟合模型后可查看相关系数。</translation>
    </message>
    <message>
        <source>Views of the drivers</source>
        <translation>影响因素视图</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Kept and dropped</source>
        <translation>保留与舍弃</translation>
    </message>
    <message>
        <source>A sensor that matters may still be spare, if others tell the same.</source>
        <translation>如果其他传感器提供相同的信息，重要的传感器也可能是多余的。</translation>
    </message>
    <message>
        <source>Try without each sensor</source>
        <translation>逐个去掉传感器试算</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Importance by sensor</source>
        <translation>各传感器的重要性</translation>
    </message>
    <message>
        <source>Spearman matrix</source>
        <translation>Spearman 矩阵</translation>
    </message>
    <message>
        <source>Inputs kept and dropped</source>
        <translation>保留与舍弃的输入</translation>
    </message>
    <message>
        <source>Drift is 0 if earlier and later shots are alike, and 1 if they do not overlap.</source>
        <translation>前后模次分布相同时漂移为 0，完全不重叠时为 1。</translation>
    </message>
    <message>
        <source>Fits again without each curve sensor, and lists the held-out error.</source>
        <translation>逐个去掉曲线传感器后重新拟合，并列出留出误差。</translation>
    </message>
    <message>
        <source>The models have not been compared yet.</source>
        <translation>尚未比较模型。</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>比较视图</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>网格搜索</translation>
    </message>
    <message>
        <source>Fit the model first.</source>
        <translation>请先拟合模型。</translation>
    </message>
    <message>
        <source>See how other models do on the same held-out shots.</source>
        <translation>查看其他模型在相同留出模次上的表现。</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>比较模型</translation>
    </message>
    <message>
        <source>Fits pN-BLS for each p, BLS, SVR, KNN, MLP and ridge regression.</source>
        <translation>拟合各 p 值的 pN-BLS，以及 BLS、SVR、KNN、MLP 和岭回归。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Errors of the models</source>
        <translation>各模型的误差</translation>
    </message>
    <message>
        <source>Errors of the grid search</source>
        <translation>网格搜索的误差</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Machine values and sizes</source>
        <translation>机台数据与尺寸</translation>
    </message>
    <message>
        <source>Curve features</source>
        <translation>曲线特征</translation>
    </message>
    <message>
        <source>Setting changes</source>
        <translation>设定变更</translation>
    </message>
    <message>
        <source>What did not join</source>
        <translation>未能关联的数据</translation>
    </message>
    <message>
        <source>Table of machine values</source>
        <translation>机台数据表</translation>
    </message>
    <message>
        <source>Table of curve features</source>
        <translation>曲线特征表</translation>
    </message>
    <message>
        <source>Table of setting changes</source>
        <translation>设定变更表</translation>
    </message>
    <message>
        <source>No setting varied over the measured shots. Import the settings, and fit again.</source>
        <translation>已测量的模次中没有设定参数发生变化。请导入设定参数后重新拟合。</translation>
    </message>
    <message>
        <source>Tried from %1 to %2.</source>
        <translation>已试过的范围：%1 至 %2。</translation>
    </message>
    <message>
        <source>Slider of %1</source>
        <translation>%1的滑块</translation>
    </message>
    <message>
        <source>Give the sizes tolerances to see the risk of scrap.</source>
        <translation>为尺寸设定公差后可查看废品风险。</translation>
    </message>
    <message>
        <source>At these settings, the risk of scrap over all sizes is %1.</source>
        <translation>在此设定下，所有尺寸的综合废品风险为 %1。</translation>
    </message>
    <message>
        <source>Nothing like this combination has been tried.</source>
        <translation>从未试过与此相近的组合。</translation>
    </message>
    <message>
        <source>Looking for the safest settings</source>
        <translation>正在寻找最稳妥的设定</translation>
    </message>
    <message>
        <source>Risk at these settings</source>
        <translation>此设定下的风险</translation>
    </message>
    <message>
        <source>Size against the setting last moved</source>
        <translation>尺寸随最近调整的参数的变化</translation>
    </message>
    <message>
        <source>Suggest settings</source>
        <translation>推荐设定</translation>
    </message>
    <message>
        <source>Finds the settings with the least risk over all sizes, among the values tried.</source>
        <translation>在已试过的取值中，找出所有尺寸综合风险最低的设定。</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>最近使用值</translation>
    </message>
    <message>
        <source>Goes back to the settings of the last fitted shots.</source>
        <translation>恢复为参与拟合的最后几个模次的设定。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>After no.</source>
        <translation>前一条序号</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>情况说明</translation>
    </message>
    <message>
        <source>Gaps and malformed data</source>
        <translation>数据缺口与格式错误</translation>
    </message>
    <message>
        <source>Gaps and malformed data in “%1”</source>
        <translation>“%1”的数据缺口与格式错误</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>Matters the first time only; later, Plumbline goes on where it stopped.</source>
        <translation>仅首次连接时有效，此后 Plumbline 从上次停止处继续。</translation>
    </message>
    <message>
        <source>All that is there already</source>
        <translation>已有的全部数据</translation>
    </message>
    <message>
        <source>What comes from now on</source>
        <translation>从现在起的新数据</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>使用 TLS</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Encrypts the connection, and checks the broker&apos;s certificate.</source>
        <translation>加密连接，并验证代理的证书。</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>A PEM file of the authority that signed the broker&apos;s certificate.</source>
        <translation>为代理签发证书的机构的 PEM 文件。</translation>
    </message>
    <message>
        <source>Those that this computer trusts</source>
        <translation>本机信任的证书</translation>
    </message>
    <message>
        <source>Choose a certificate</source>
        <translation>选择证书</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt)</source>
        <translation>证书 (*.pem *.crt)</translation>
    </message>
    <message>
        <source>Cycle counter</source>
        <translation>周期计数器</translation>
    </message>
    <message>
        <source>Addresses count from 0; leave one empty to read nothing. A row is taken each time the cycle counter changes or, without a counter, at each poll.</source>
        <translation>地址从 0 开始计数，留空则不读取。周期计数器每变化一次采集一行；没有计数器时，每次轮询采集一行。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>寄存器区</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Bank of %1</source>
        <translation>%1的寄存器区</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1的类型</translation>
    </message>
    <message>
        <source>Curve files</source>
        <translation>曲线文件</translation>
    </message>
    <message>
        <source>Each row waits for the file here whose name ends in its shot&apos;s number.</source>
        <translation>每行数据会等待此处文件名以其模次编号结尾的文件。</translation>
    </message>
    <message>
        <source>A folder, if the model uses sensor curves</source>
        <translation>文件夹（模型使用传感器曲线时）</translation>
    </message>
    <message>
        <source>Choose the folder of curve files</source>
        <translation>选择曲线文件所在的文件夹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A CSV or Euromap 63 file that a machine adds rows to. It need not exist yet.</source>
        <translation>由机台不断追加数据行的 CSV 或 Euromap 63 文件，可以尚不存在。</translation>
    </message>
    <message>
        <source>Choose the growing file</source>
        <translation>选择持续写入的文件</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Needed only if the first rows leave it open, as 1,234 does.</source>
        <translation>仅当根据前几行无法确定时才需要，如 1,234。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Needed only if the first rows leave it open, as 03/04/2021 does.</source>
        <translation>仅当根据前几行无法确定时才需要，如 03/04/2021。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Such as GB18030 or Windows-1252.</source>
        <translation>如 GB18030 或 Windows-1252。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Where new files appear; its subfolders are watched too.</source>
        <translation>新文件出现的位置，其子文件夹也会被监控。</translation>
    </message>
    <message>
        <source>Choose the folder to watch</source>
        <translation>选择要监控的文件夹</translation>
    </message>
    <message>
        <source>Settling time (s)</source>
        <translation>稳定时间 (s)</translation>
    </message>
    <message>
        <source>How long a file must stay unchanged. Raise it if the writer pauses in mid-file.</source>
        <translation>文件须保持不变的时长。如果写入程序会中途停顿，请调大。</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>The broker&apos;s host name or IP address.</source>
        <translation>代理的主机名或 IP 地址。</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Each message is one row, as a JSON object. + and # are wildcards.</source>
        <translation>每条消息为一行数据，格式为 JSON 对象。+ 和 # 是通配符。</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Leave it empty if the broker needs none.</source>
        <translation>代理不需要时请留空。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Used for this connection, and never saved.</source>
        <translation>仅用于本次连接，不会保存。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Older brokers speak only 3.1.1.</source>
        <translation>较旧的代理仅支持 3.1.1。</translation>
    </message>
    <message>
        <source>The JSON field of each column. Dots lead into nested objects.</source>
        <translation>各列对应的 JSON 字段。用句点表示嵌套对象。</translation>
    </message>
    <message>
        <source>JSON field</source>
        <translation>JSON 字段</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Its host name or IP address. Plumbline only ever reads from it.</source>
        <translation>设备的主机名或 IP 地址。Plumbline 对其只读不写。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单元号</translation>
    </message>
    <message>
        <source>The unit identifier, which matters behind a gateway.</source>
        <translation>单元标识符，经网关连接时需要。</translation>
    </message>
    <message>
        <source>Word order</source>
        <translation>字序</translation>
    </message>
    <message>
        <source>For values that take more than one register.</source>
        <translation>用于占用多个寄存器的值。</translation>
    </message>
    <message>
        <source>High word first</source>
        <translation>高字在前</translation>
    </message>
    <message>
        <source>Low word first</source>
        <translation>低字在前</translation>
    </message>
    <message>
        <source>Poll every (s)</source>
        <translation>轮询间隔 (s)</translation>
    </message>
    <message>
        <source>Keep it well below the cycle time.</source>
        <translation>应远小于成型周期。</translation>
    </message>
    <message>
        <source>0.05 with a counter, 1 without</source>
        <translation>有计数器为 0.05，否则为 1</translation>
    </message>
    <message>
        <source>No sample yet</source>
        <translation>尚无样本</translation>
    </message>
    <message>
        <source>Last sample %1 s ago</source>
        <translation>最新样本：%1 秒前</translation>
    </message>
    <message>
        <source>Last sample %1 min ago</source>
        <translation>最新样本：%1 分钟前</translation>
    </message>
    <message>
        <source>Last sample %1 h ago</source>
        <translation>最新样本：%1 小时前</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>回放中</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Gaps: %1, malformed: %2</source>
        <translation>缺口：%1，格式错误：%2</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows. The xlsx report has them all.</source>
        <translation>此处为 %2 行中的前 %1 行，xlsx 报告包含全部行。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1: all %2</source>
        <translation>%1：全部 %2 条</translation>
    </message>
    <message>
        <source>%1 %2 to %3 of %4</source>
        <translation>%1：第 %2 至 %3 条，共 %4 条</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>These results are stale: the data or the options have changed since the fit. Fit again before you sign.</source>
        <translation>这些结果已过期：拟合之后数据或选项已更改。签字前请重新拟合。</translation>
    </message>
    <message>
        <source>This data is simulated. It describes no real part or process.</source>
        <translation>这是模拟数据，不代表任何真实零件或过程。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>数据源 %1</translation>
    </message>
    <message>
        <source>Records read: %1</source>
        <translation>已读取记录：%1</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256：%1</translation>
    </message>
    <message>
        <source>Data sources</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>What the key figures mean</source>
        <translation>关键指标说明</translation>
    </message>
    <message>
        <source>Live data</source>
        <translation>实时数据</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>数据缺口</translation>
    </message>
    <message>
        <source>%1 before it</source>
        <translation>此前的 %1 数</translation>
    </message>
    <message>
        <source>Latest gaps</source>
        <translation>最近的数据缺口</translation>
    </message>
    <message>
        <source>The range holds nothing of the study “%1”, which runs from 1 to %2.</source>
        <translation>所选范围内没有研究“%1”的数据，其范围为 1 至 %2。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Quality report</source>
        <translation>质量报告</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>This report was made with %1 on %2.</source>
        <translation>本报告由 %1 于 %2 生成。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签字</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编制</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Audit record</source>
        <translation>审核记录</translation>
    </message>
    <message>
        <source>%1 could not be read as a picture: %2.</source>
        <translation>无法将 %1 作为图片读取：%2。</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>See the sheet “%1”.</source>
        <translation>见工作表“%1”。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Compressing the workbook</source>
        <translation>正在压缩工作簿</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>The folder for temporary files, %1, is full or cannot be written to.</source>
        <translation>临时文件夹 %1 已满或无法写入。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of an MQTT client.</source>
        <translation>“%1”不能用作 MQTT 客户端名称。</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>of a prediction</comment>
        <translation>误差</translation>
    </message>
    <message>
        <source>Dosing time</source>
        <translation>计量时间</translation>
    </message>
    <message>
        <source>Oil temperature</source>
        <translation>油温</translation>
    </message>
    <message>
        <source>Cavity pressure</source>
        <translation>型腔压力</translation>
    </message>
    <message>
        <source>Cavity temperature</source>
        <translation>型腔温度</translation>
    </message>
    <message>
        <source>Holding pressure</source>
        <translation>保压压力</translation>
    </message>
    <message>
        <source>Cooling time</source>
        <translation>冷却时间</translation>
    </message>
    <message>
        <source>Mould temperature</source>
        <translation>模具温度</translation>
    </message>
    <message>
        <source>Injection speed</source>
        <translation>注射速度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The column names are in row %1; the rows above were left out.</source>
        <translation>列名位于第 %1 行，其上各行已略去。</translation>
    </message>
    <message>
        <source>a cell&apos;s text is missing</source>
        <translation>缺少某个单元格的文本</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the report&apos;s language</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>The project has the new rows as its rows %1 to %2.</source>
        <translation>新数据在项目中为第 %1 至 %2 行。</translation>
    </message>
    <message>
        <source>Print every row that a study has received live.</source>
        <translation>输出某项研究实时收到的所有行。</translation>
    </message>
    <message>
        <source>Write a report of all studies, or of each --study given.</source>
        <translation>为所有研究或 --study 指定的各项研究生成报告。</translation>
    </message>
    <message>
        <source>Judge rows or images as they arrive, and store them.</source>
        <translation>数据行或图像一到达即判定并存储。</translation>
    </message>
    <message>
        <source>Missed (%)</source>
        <translation>漏检 (%)</translation>
    </message>
    <message>
        <source>False rejects (%)</source>
        <translation>良品误判 (%)</translation>
    </message>
    <message>
        <source>Published: an RBF support vector machine on eight colour and texture features</source>
        <translation>论文方法：基于八个颜色和纹理特征的 RBF 支持向量机</translation>
    </message>
    <message>
        <source>Default: each cell&apos;s Mahalanobis distance from good images</source>
        <translation>默认方法：各单元与良品图像的马氏距离</translation>
    </message>
    <message>
        <source>Default: an RBF support vector machine on the texture and colour of 8 x 8 cells</source>
        <translation>默认方法：基于 8 x 8 单元纹理和颜色的 RBF 支持向量机</translation>
    </message>
    <message>
        <source>C and γ</source>
        <translation>C 和 γ</translation>
    </message>
    <message>
        <source>All images, and how many of them have a label to learn from.</source>
        <translation>全部图像，以及其中带有标签、可供学习的数量。</translation>
    </message>
    <message>
        <source>A column that is an input although it looks like a size or a counter. May be repeated.</source>
        <translation>看似尺寸或计数器、但仍作为输入的列。可重复指定。</translation>
    </message>
    <message>
        <source>auto, paper for the published pN-BLS, or bls for the plain BLS.</source>
        <translation>auto；paper 为论文的 pN-BLS；bls 为普通 BLS。</translation>
    </message>
    <message>
        <source>No variable changes within the baseline, so there is nothing to simulate.</source>
        <translation>基线内没有任何变量发生变化，无从模拟。</translation>
    </message>
    <message>
        <source>“%1” in “%2” is not a date or a time.</source>
        <translation>“%2”中的“%1”不是日期或时间。</translation>
    </message>
    <message>
        <source>Burn was found</source>
        <translation>发现烧伤</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Each of the %1 labelled images was judged by a model that never saw its part. Separate parts, counting near-duplicates as one: %2.</source>
        <translation>%1 张已标注图像中，每张都由未见过该零件的模型判定。共 %2 个不同零件，近似重复的计为一个。</translation>
    </message>
    <message>
        <source>Area (%)</source>
        <translation>面积 (%)</translation>
    </message>
    <message>
        <source>Area (mm²)</source>
        <translation>面积 (mm²)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Flagged parts</source>
        <translation>被标记的零件</translation>
    </message>
    <message>
        <source>The image is grey, but the model was taught in colour.</source>
        <translation>此图像为灰度图，而模型是用彩色图像训练的。</translation>
    </message>
    <message>
        <source>Kernel MEWMA with SVDD (default)</source>
        <translation>结合 SVDD 的核 MEWMA（默认）</translation>
    </message>
    <message>
        <source>Rows that were received live, replayed or typed, and are in none of the files below: the last %1. The project&apos;s journal has their sources.</source>
        <translation>最后 %1 行是实时接收、回放或手动输入的，不在下列任何文件中。其来源见项目日志。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>any move alarms</source>
        <translation>任何变动都会报警</translation>
    </message>
    <message>
        <source>Nothing moved in the baseline, so any move is an alarm.</source>
        <translation>基线中没有任何变动，因此任何变动都会报警。</translation>
    </message>
    <message>
        <source>%1 of %2 shots</source>
        <translation>%2 个模次中的 %1 个</translation>
    </message>
    <message>
        <source>These are no inputs, because they seem to be measured on the part: %1.</source>
        <translation>以下各列似乎是在零件上测得的，因此不作为输入：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be an input, because it is a size or the id.</source>
        <translation>“%1”是尺寸或编号，不能作为输入。</translation>
    </message>
    <message>
        <source>Published %1 on %2 inputs: %3 groups of %4 feature nodes, %5 enhancement nodes, p = %6.</source>
        <translation>论文的 %1，%2 个输入：%3 组特征节点，每组 %4 个，%5 个增强节点，p = %6。</translation>
    </message>
    <message>
        <source>The model of “%1” needs the shots&apos; machine values as well.</source>
        <translation>“%1”的模型还需要模次的机台数据。</translation>
    </message>
    <message>
        <source>The root mean square error on later shots that the model had not seen.</source>
        <translation>模型未见过的后续模次上的均方根误差。</translation>
    </message>
    <message>
        <source>%1 has no column “%2” to join it by. Rename its id column, or give it the role Id when you import it.</source>
        <translation>%1 中没有用于关联的列“%2”。请重命名其编号列，或在导入时将该列的用途设为“编号”。</translation>
    </message>
    <message>
        <source>Capability needs several measurements that differ.</source>
        <translation>计算过程能力需要多个不同的测量值。</translation>
    </message>
    <message>
        <source>%1 is capable: Ppk is %2, and 1.33 is a usual minimum.</source>
        <translation>%1的过程能力充足：Ppk 为 %2，通常要求不低于 1.33。</translation>
    </message>
    <message>
        <source>%1 is not capable: Ppk is %2, and 1.33 is a usual minimum.</source>
        <translation>%1的过程能力不足：Ppk 为 %2，通常要求不低于 1.33。</translation>
    </message>
    <message>
        <source>%1 may be capable: Ppk is %2, but it takes more parts to be sure that it is above 1.33.</source>
        <translation>%1的过程能力可能充足：Ppk 为 %2，但需要更多零件才能确定其高于 1.33。</translation>
    </message>
    <message>
        <source>The size shifts over time, so Cp and Cpk flatter it.</source>
        <translation>该尺寸随时间偏移，因此 Cp 和 Cpk 偏于乐观。</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>实测值：%1。</translation>
    </message>
    <message>
        <source>Shot %1 is predicted at %2 ± %3, risk of scrap %4.</source>
        <translation>模次 %1的预测值为 %2 ± %3，废品风险 %4。</translation>
    </message>
    <message>
        <source>Shot %1 is predicted at %2 ± %3.</source>
        <translation>模次 %1的预测值为 %2 ± %3。</translation>
    </message>
    <message>
        <source>Cp and Cpk use the spread from one part to the next; Pp and Ppk use the overall spread. All assume a normal distribution.</source>
        <translation>Cp 和 Cpk 采用相邻零件间的波动，Pp 和 Ppk 采用整体波动，均假定服从正态分布。</translation>
    </message>
    <message>
        <source>Capability in words</source>
        <translation>过程能力说明</translation>
    </message>
    <message>
        <source>Choose a published method under Model, and fit it to see its grid search.</source>
        <translation>在“模型”下选择一种论文方法，拟合后可查看其网格搜索。</translation>
    </message>
    <message>
        <source>What does it hold?</source>
        <translation>它包含什么数据？</translation>
    </message>
    <message>
        <source>The last results are stored, but could not be published. The next connection will send them.</source>
        <translation>最后的结果已存储，但未能发布。下次连接时将会发送。</translation>
    </message>
    <message>
        <source>The usual C and γ were kept, as no others did better by more than chance.</source>
        <translation>保留了常用的 C 和 γ，因为其他取值的优势未超出随机波动。</translation>
    </message>
    <message>
        <source>The mask “%1” has %2 pixels, but its image has %3.</source>
        <translation>掩膜“%1”为 %2 像素，而其图像为 %3 像素。</translation>
    </message>
    <message>
        <source>Files that could not be judged</source>
        <translation>无法判定的文件</translation>
    </message>
    <message>
        <source>Files that could not be judged: %1.</source>
        <translation>无法判定的文件：%1 个。</translation>
    </message>
    <message>
        <source>%1 on the scale from 0 to 100</source>
        <translation>%1（满分 100）</translation>
    </message>
    <message>
        <source>The case is less clear than those that the model was taught.</source>
        <translation>此图像不如模型学过的样本明确。</translation>
    </message>
    <message>
        <source>The burnt area does not suit the class.</source>
        <translation>烧伤面积与类别不符。</translation>
    </message>
    <message>
        <source>The model still learns from good images alone. It learns classes once %1 defective images are labelled; there are %2.</source>
        <translation>模型仍只从良品图像中学习。标注的缺陷图像达到 %1 张后才会学习各类别；目前有 %2 张。</translation>
    </message>
    <message>
        <source>%1 shots; sensors: %2</source>
        <translation>%1 个模次；传感器：%2 个</translation>
    </message>
    <message>
        <source>%1 logged</source>
        <translation>已记录 %1 次</translation>
    </message>
    <message>
        <source>Unseen scrap caught</source>
        <translation>检出的未见废品</translation>
    </message>
    <message>
        <source>Scrap by %1, among all shots</source>
        <translation>所有模次中按 %1 判定的废品</translation>
    </message>
    <message>
        <source>Column “%1” has times of several zones. All were converted to %2.</source>
        <translation>列“%1”含有多个时区的时间，已全部换算为 %2。</translation>
    </message>
    <message>
        <source>Classes and limits</source>
        <translation>类别与限值</translation>
    </message>
    <message>
        <source>The class without burn. Burnt areas and verdicts need one.</source>
        <translation>无烧伤的类别。计算烧伤面积和给出判定都需要它。</translation>
    </message>
    <message>
        <source>Tick the classes that may pass:</source>
        <translation>勾选允许通过的类别：</translation>
    </message>
    <message>
        <source>Largest area</source>
        <translation>最大面积</translation>
    </message>
    <message>
        <source>A ticked class of burn is rejected above this share of the region.</source>
        <translation>已勾选的烧伤类别，面积占区域的比例超过此值即拒收。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Places with at least this score count as burnt. 50 is even odds.</source>
        <translation>得分不低于此值的位置计为烧伤。50 表示可能性各半。</translation>
    </message>
    <message>
        <source>The width of one pixel on the part, for areas in mm².</source>
        <translation>一个像素在零件上的宽度，用于以 mm² 计算面积。</translation>
    </message>
    <message>
        <source> mm a pixel</source>
        <translation> mm/像素</translation>
    </message>
    <message>
        <source>Use the whole image</source>
        <translation>使用整幅图像</translation>
    </message>
    <message>
        <source>Removes the region drawn with the viewer&apos;s tool.</source>
        <translation>移除用查看器工具画出的区域。</translation>
    </message>
    <message>
        <source>Remove the region of interest</source>
        <translation>移除检测区域</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Inspection record</source>
        <translation>检验记录</translation>
    </message>
    <message>
        <source>Recorded with each image that is classified from now on.</source>
        <translation>随此后分类的每张图像一同记录。</translation>
    </message>
    <message>
        <source>The parts were etched, for example with nital, before they were photographed.</source>
        <translation>零件在拍照前经过酸蚀，例如使用硝酸酒精。</translation>
    </message>
    <message>
        <source>Apply to the selected images</source>
        <translation>应用于所选图像</translation>
    </message>
    <message>
        <source>Gives this record to images already here.</source>
        <translation>将此记录应用于已有的图像。</translation>
    </message>
    <message>
        <source>Change the record</source>
        <translation>更改记录</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>The published method uses eight features, and is blind to hue and shape.</source>
        <translation>论文方法使用八个特征，无法区分色调和形状。</translation>
    </message>
    <message>
        <source>Pack the images</source>
        <translation>打包图像</translation>
    </message>
    <message>
        <source>Copies the images into the project file, to send it.</source>
        <translation>将图像复制到项目文件中，以便发送。</translation>
    </message>
    <message>
        <source>Baseline rows</source>
        <translation>基线行</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>起始行</translation>
    </message>
    <message>
        <source>Where the baseline begins.</source>
        <translation>基线的起点。</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>结束行</translation>
    </message>
    <message>
        <source>Where the baseline ends. Later rows are watched.</source>
        <translation>基线的终点，其后各行受监控。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Lets you drag the baseline on the chart.</source>
        <translation>在图上拖动选择基线。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Lets you drag over rows to leave out of the baseline.</source>
        <translation>拖动选择要从基线中剔除的行。</translation>
    </message>
    <message>
        <source>After a process change: drag a new baseline, and keep the old history.</source>
        <translation>过程变更后使用：拖动选择新基线，并保留原有历史。</translation>
    </message>
    <message>
        <source>Choose variables</source>
        <translation>选择变量</translation>
    </message>
    <message>
        <source>The columns that are charted.</source>
        <translation>纳入控制图的列。</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Charts every numeric column but a time, a counter or an id.</source>
        <translation>监控时间、计数器和编号以外的所有数值列。</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Clears the list, so that you can tick a few.</source>
        <translation>清除全部勾选，以便只选其中几个。</translation>
    </message>
    <message>
        <source>Only the default chart allows for both autocorrelation and odd shapes.</source>
        <translation>只有默认控制图同时考虑自相关和非正态分布。</translation>
    </message>
    <message>
        <source>False alarm every</source>
        <translation>虚警间隔</translation>
    </message>
    <message>
        <source>ARL0: the mean number of samples between false alarms.</source>
        <translation>ARL0：两次虚警之间的平均样本数。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Sets the limit from the baseline, and judges the later rows (F5).</source>
        <translation>根据基线确定控制限，并判定后续各行 (F5)。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Add rows…</source>
        <translation>添加数据行…</translation>
    </message>
    <message>
        <source>Imports a newer file; rows that are here already are not doubled.</source>
        <translation>导入较新的文件，已有的行不会重复添加。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Takes over new and corrected rows from the imported files.</source>
        <translation>从已导入的文件中读取新增和更正的行。</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>子组</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>按列划分</translation>
    </message>
    <message>
        <source>Neighbouring rows that are equal in this column form a subgroup.</source>
        <translation>此列取值相同的相邻行构成一个子组。</translation>
    </message>
    <message>
        <source>Rows in each</source>
        <translation>每组行数</translation>
    </message>
    <message>
        <source>Without a column, every so many rows form a subgroup.</source>
        <translation>未指定列时，每这么多行构成一个子组。</translation>
    </message>
    <message>
        <source>Of the newest sample. Smaller finds small shifts sooner, and large ones later.</source>
        <translation>最新样本的权重。取值越小，发现小偏移越快，发现大偏移越慢。</translation>
    </message>
    <message>
        <source>The share of the baseline that the SVDD sphere may leave outside.</source>
        <translation>允许落在 SVDD 超球之外的基线比例。</translation>
    </message>
    <message>
        <source>In standard deviations. Many variables need a wider kernel.</source>
        <translation>以标准差计。变量越多，核宽度应越大。</translation>
    </message>
    <message>
        <source>Exact covariance</source>
        <translation>精确协方差</translation>
    </message>
    <message>
        <source>Makes the chart keener in its first samples than the asymptotic covariance does.</source>
        <translation>与渐近协方差相比，控制图对最初的样本更灵敏。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A λ for each charted variable, in the order of the list.</source>
        <translation>各监控变量的 λ，按列表顺序给出。</translation>
    </message>
    <message>
        <source>λ for all</source>
        <translation>全部使用 λ</translation>
    </message>
    <message>
        <source>The known mean of each charted variable, in the order of the list.</source>
        <translation>各监控变量的已知均值，按列表顺序给出。</translation>
    </message>
    <message>
        <source>The known covariance matrix, row by row.</source>
        <translation>已知的协方差矩阵，逐行给出。</translation>
    </message>
    <message>
        <source>Add data</source>
        <translation>添加数据</translation>
    </message>
    <message>
        <source>Imports more shots, or their curves, settings or sizes.</source>
        <translation>导入更多模次，或其曲线、设定参数或尺寸。</translation>
    </message>
    <message>
        <source>&amp;Shots…</source>
        <translation>模次(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Curves in one table…</source>
        <translation>单张表格中的曲线(&amp;C)…</translation>
    </message>
    <message>
        <source>Curves in a &amp;folder…</source>
        <translation>文件夹中的曲线(&amp;F)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设定参数(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Measured sizes…</source>
        <translation>实测尺寸(&amp;M)…</translation>
    </message>
    <message>
        <source>The Data tab lists what was left out or assumed.</source>
        <translation>“数据”选项卡列出了略去的内容和所作的假定。</translation>
    </message>
    <message>
        <source>Reads the files again, and takes what is new or corrected.</source>
        <translation>重新读取文件，载入新增或更正的内容。</translation>
    </message>
    <message>
        <source>Columns that are sizes</source>
        <translation>作为尺寸的列</translation>
    </message>
    <message>
        <source>Tick each size to predict. A size is never an input.</source>
        <translation>勾选要预测的各个尺寸。尺寸不会用作输入。</translation>
    </message>
    <message>
        <source>Choose sizes</source>
        <translation>选择尺寸</translation>
    </message>
    <message>
        <source>Of the size shown. Leave it empty if there is none.</source>
        <translation>针对当前尺寸。没有则留空。</translation>
    </message>
    <message>
        <source>Set tolerance</source>
        <translation>设定公差</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Tolerance of %1</source>
        <translation>%1的公差</translation>
    </message>
    <message>
        <source>Sizes to predict</source>
        <translation>要预测的尺寸</translation>
    </message>
    <message>
        <source>Fits a model for each ticked size (F5).</source>
        <translation>为每个勾选的尺寸拟合模型 (F5)。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The sensors, machine values and settings that the model may use.</source>
        <translation>模型可以使用的传感器、机台数据和设定参数。</translation>
    </message>
    <message>
        <source>Tick the inputs that it may use:</source>
        <translation>勾选可供使用的输入：</translation>
    </message>
    <message>
        <source>Change inputs</source>
        <translation>更改输入</translation>
    </message>
    <message>
        <source>The default needs no tuning; the published methods search a grid.</source>
        <translation>默认方法无需调参，论文方法使用网格搜索。</translation>
    </message>
    <message>
        <source>Published pN-BLS</source>
        <translation>论文的 pN-BLS</translation>
    </message>
    <message>
        <source>Published BLS</source>
        <translation>论文的 BLS</translation>
    </message>
    <message>
        <source>The same data and seed give the same model.</source>
        <translation>相同的数据和种子得到相同的模型。</translation>
    </message>
    <message>
        <source>Set failed measurements aside</source>
        <translation>搁置测量失误</translation>
    </message>
    <message>
        <source>A measurement has failed if it is far from anything its shot could explain.</source>
        <translation>测量值远超其模次数据所能解释的范围时，视为测量失误。</translation>
    </message>
    <message>
        <source>The value is the register&apos;s number times the scale, plus the offset.</source>
        <translation>数值等于寄存器的数乘以比例，再加上偏移量。</translation>
    </message>
    <message>
        <source>Holding registers are numbered 4xxxx, and input registers 3xxxx.</source>
        <translation>保持寄存器的编号为 4xxxx，输入寄存器为 3xxxx。</translation>
    </message>
    <message>
        <source>Address of %1</source>
        <translation>%1的地址</translation>
    </message>
    <message>
        <source>Counted from 0, so register 40001 is 0.</source>
        <translation>从 0 起算，因此寄存器 40001 为 0。</translation>
    </message>
    <message>
        <source>How the device stores the number.</source>
        <translation>设备存储该数的方式。</translation>
    </message>
    <message>
        <source>Scale of %1</source>
        <translation>%1的比例</translation>
    </message>
    <message>
        <source>Offset of %1</source>
        <translation>%1的偏移量</translation>
    </message>
    <message>
        <source>Field of %1</source>
        <translation>%1的字段</translation>
    </message>
    <message>
        <source>Needed only if it is not named as the column is.</source>
        <translation>仅当字段名与列名不同时才需要填写。</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>%1 is there already. Give the archive a new name.</source>
        <translation>%1 已存在。请为归档文件另取一个名称。</translation>
    </message>
    <message>
        <source>Another program is watching “%1”. Stop it before you archive.</source>
        <translation>另一个程序正在监视“%1”。请先停止它再归档。</translation>
    </message>
    <message>
        <source>There is nothing to archive from before %1. Only items with issued verdicts are archived, and none that a model rests on.</source>
        <translation>%1 之前没有可归档的内容。只有已签发判定的条目才会归档，模型所依据的条目不会归档。</translation>
    </message>
    <message>
        <source>%1 has been moved, replaced or deleted, so nothing more can be stored in it. Save the project again.</source>
        <translation>%1 已被移动、替换或删除，因此无法再向其中存储。请重新保存项目。</translation>
    </message>
    <message>
        <source>The study “%1” is deleted.</source>
        <translation>研究“%1”已删除。</translation>
    </message>
    <message>
        <source>%1 has been replaced by another project since it was opened here, so nothing was saved. Save under another name to keep both.</source>
        <translation>%1 在此处打开之后已被另一个项目替换，因此未保存任何内容。请以其他名称保存，以同时保留两者。</translation>
    </message>
    <message>
        <source>A copy needs another name than the project itself.</source>
        <translation>副本的名称必须与项目本身不同。</translation>
    </message>
    <message>
        <source>The project is saved, but without some of its older rows. %1</source>
        <translation>项目已保存，但缺少部分较旧的数据行。%1</translation>
    </message>
    <message>
        <source>Some older rows are not in the project&apos;s file, because another program has changed or overwritten it. Open the project again, or a backup of it.</source>
        <translation>部分较旧的数据行不在项目文件中，因为另一个程序更改或覆盖了该文件。请重新打开项目或其备份。</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>改判</translation>
    </message>
    <message>
        <source>Acknowledgement</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change of a limit</source>
        <translation>限值更改</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Judged again</source>
        <translation>已重新判定</translation>
    </message>
    <message>
        <source>Archiving</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>%1 Action: %2</source>
        <translation>%1 措施：%2</translation>
    </message>
    <message>
        <source>%1: was %2, now %3</source>
        <translation>%1：原为 %2，现为 %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Unknown user</source>
        <translation>未知用户</translation>
    </message>
    <message>
        <source>Inspected images removed</source>
        <translation>已移除的受检图像</translation>
    </message>
    <message>
        <source>lot %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>Decisions taken back</source>
        <translation>已撤回的决定</translation>
    </message>
    <message>
        <source>Images classed as “%1”</source>
        <translation>归为“%1”类的图像</translation>
    </message>
    <message>
        <source>%1 (was “%2”)</source>
        <translation>%1（原为“%2”）</translation>
    </message>
    <message>
        <source>Doubtful images confirmed</source>
        <translation>已确认的存疑图像</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已复核</translation>
    </message>
    <message>
        <source>Images moved to lot “%1”</source>
        <translation>移入批次“%1”的图像</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，以及另外 %2 个</translation>
    </message>
    <message>
        <source>Trained on %1 images of the classes %2.</source>
        <translation>已用 %1 张图像训练，类别为 %2。</translation>
    </message>
    <message>
        <source>Row %1 is left out of the baseline.</source>
        <translation>第 %1 行已从基线中剔除。</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are left out of the baseline.</source>
        <translation>第 %1 至 %2 行已从基线中剔除。</translation>
    </message>
    <message>
        <source>%1 chart of %2 on the baseline from row %3 to row %4, with one false alarm in %5 samples.</source>
        <translation>%2 的 %1 控制图，基线为第 %3 至 %4 行，每 %5 个样本一次虚警。</translation>
    </message>
    <message>
        <source>Rows of the baseline that the study had already, and that were not added again: %1.</source>
        <translation>研究中已有、因而未重复添加的基线行：%1。</translation>
    </message>
    <message>
        <source>Rows with other values in %2: %1.</source>
        <translation>在 %2 中数值不同的行：%1。</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>不在 %1 中</translation>
    </message>
    <message>
        <source>Rows that %2 no longer has: %1.</source>
        <translation>%2 中已不存在的行：%1。</translation>
    </message>
    <message>
        <source>Rows that %1 no longer has, and that stay because their verdicts were issued: %2.</source>
        <translation>%1 中已不存在、但因判定已签发而保留的行：%2。</translation>
    </message>
    <message>
        <source>off its baseline</source>
        <translation>偏离基线</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>The measurement of %1 on shot %2, which reads %3, is left out.</source>
        <translation>模次 %2 的 %1 测量值（读数为 %3）已不使用。</translation>
    </message>
    <message>
        <source>%1 is no longer among the sizes.</source>
        <translation>%1 不再是预测尺寸之一。</translation>
    </message>
    <message>
        <source>shot %1 from %2 to %3</source>
        <translation>模次 %1 由 %2 改为 %3</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 个</translation>
    </message>
    <message>
        <source>Measurements of %1 changed</source>
        <translation>%1 的测量值已更改</translation>
    </message>
    <message>
        <source>Models of %1 on %2 shots.</source>
        <translation>基于 %2 个模次的 %1 模型。</translation>
    </message>
    <message>
        <source>All %1 shots were deleted, %2 of them with issued verdicts.</source>
        <translation>全部 %1 个模次已删除，其中 %2 个已签发判定。</translation>
    </message>
    <message>
        <source>Add a column of times to %1, and import it again.</source>
        <translation>请为 %1 添加时间列，然后重新导入。</translation>
    </message>
    <message>
        <source>Parts with a measured size out of tolerance. A measurement counts until you leave it out.</source>
        <translation>实测尺寸超出公差的零件。测量值在您将其设为不使用之前一直计入。</translation>
    </message>
    <message>
        <source>Measured as scrap: %1.</source>
        <translation>实测为废品：%1。</translation>
    </message>
    <message>
        <source>Measurements that could not be joined to a shot: %1.</source>
        <translation>无法关联到模次的测量值：%1。</translation>
    </message>
    <message>
        <source>Not capable, or not shown to be: %1.</source>
        <translation>能力不足或未证实有能力：%1。</translation>
    </message>
    <message>
        <source>The shot counter starts again %1 times, but %2 does so %3 times and has no times, so some settings may be put with the wrong day&apos;s shots. Add a column of times to it.</source>
        <translation>模次计数器重新计数了 %1 次，而 %2 重新计数了 %3 次且没有时间，因此部分设定可能被归到其他日期的模次。请为它添加时间列。</translation>
    </message>
    <message>
        <source>Beyond the gauge&apos;s scale</source>
        <translation>超出量具量程</translation>
    </message>
    <message>
        <source>%1 older items were received by an earlier Plumbline, and only its journal has them. They are not listed here.</source>
        <translation>有 %1 个较旧的条目由早期版本的 Plumbline 接收，只保存在其日志中，此处未列出。</translation>
    </message>
    <message>
        <source>%1 older items have been archived, and are not listed here. Report on them from %2.</source>
        <translation>有 %1 个较旧的条目已归档，此处未列出。请从 %2 生成它们的报告。</translation>
    </message>
    <message>
        <source>No verdict of “%1” is older than its model and limits, so there is nothing to judge again.</source>
        <translation>“%1”中没有早于其模型和限值的判定，因此无需重新判定。</translation>
    </message>
    <message>
        <source>The model of “%1” is stale. Fit it before you judge earlier parts again.</source>
        <translation>“%1”的模型已过期。请先拟合，再重新判定先前的零件。</translation>
    </message>
    <message>
        <source>Verdicts given again, by version %1: %2. Of those, %3 came out otherwise.</source>
        <translation>由版本 %1 重新给出的判定：%2。其中 %3 个结果不同。</translation>
    </message>
    <message>
        <source>Version %1. %2</source>
        <translation>版本 %1。%2</translation>
    </message>
    <message>
        <source>%1 items from before %2 were moved to %3.</source>
        <translation>%2 之前的 %1 个条目已移至 %3。</translation>
    </message>
    <message>
        <source>Row %1, column “%2”: “%3” and readings like it count, without their flag.</source>
        <translation>第 %1 行，“%2”列：“%3”及类似读数去掉标记后计入。</translation>
    </message>
    <message>
        <source>Row %1, column “%2”: “%3” and readings like it are beyond the gauge&apos;s scale. Their parts are never accepted.</source>
        <translation>第 %1 行，“%2”列：“%3”及类似读数超出量具量程。这些零件绝不会被接收。</translation>
    </message>
    <message>
        <source>Column “%1” of %2 is in %3, but the study has it in %4, and the one cannot be converted to the other. Correct the unit in the file.</source>
        <translation>%2 的“%1”列单位为 %3，而研究中的单位为 %4，两者无法换算。请更正文件中的单位。</translation>
    </message>
    <message>
        <source>Column “%1” was converted from %2 to %3.</source>
        <translation>“%1”列已由 %2 换算为 %3。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 项</translation>
    </message>
    <message>
        <source>Reason for the changes</source>
        <translation>更改的理由</translation>
    </message>
    <message>
        <source>These changes came after verdicts had been issued. They go in the trail, and reports list them.</source>
        <translation>这些更改发生在判定签发之后。它们将记入审计追踪，并在报告中列出。</translation>
    </message>
    <message>
        <source>Judge again</source>
        <translation>重新判定</translation>
    </message>
    <message>
        <source>The present model and limits will judge the %1 items whose verdicts were issued under earlier ones. The first answers are kept beside the new ones, and the trail notes it.</source>
        <translation>当前的模型和限值将判定按先前的模型和限值签发的 %1 个条目。最初的结果与新结果一并保留，并记入审计追踪。</translation>
    </message>
    <message>
        <source>The trail records your changes under this name.</source>
        <translation>审计追踪以此姓名记录您的更改。</translation>
    </message>
    <message>
        <source>Watched elsewhere</source>
        <translation>由其他程序监视</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>理由：%1</translation>
    </message>
    <message>
        <source>Trail: the latest %1 of %2 changes</source>
        <translation>审计追踪：%2 项更改中最新的 %1 项</translation>
    </message>
    <message>
        <source>Trail of changes</source>
        <translation>更改的审计追踪</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>审计追踪</translation>
    </message>
    <message>
        <source>Move old received rows to a project of their own.</source>
        <translation>把已接收的旧数据行移到单独的项目中。</translation>
    </message>
    <message>
        <source>Rows older than this go, such as 2026-01-01 or 2026-01-01T06:00.</source>
        <translation>早于此时间的行将被移出，例如 2026-01-01 或 2026-01-01T06:00。</translation>
    </message>
    <message>
        <source>The archive: a new project file.</source>
        <translation>归档文件：一个新的项目文件。</translation>
    </message>
    <message>
        <source>Kept: the limits, the inspected images, and the options that were not given. The method is: %1.</source>
        <translation>已保留：限值、受检图像以及未指定的选项。方法为：%1。</translation>
    </message>
    <message>
        <source>Go back to the default for each option that is not given.</source>
        <translation>未指定的选项一律恢复默认值。</translation>
    </message>
    <message>
        <source>%1 takes one value, but is given more than once: %2.</source>
        <translation>%1 只接受一个值，却被指定了多次：%2。</translation>
    </message>
    <message>
        <source>Kept: the watched rows, the options that were not given, and the exclusions (%1). The chart is: %2, with an ARL0 of %3.</source>
        <translation>已保留：已监视的行、未指定的选项以及剔除项（%1）。控制图为：%2，ARL0 为 %3。</translation>
    </message>
    <message>
        <source>Go back to the default for each option that is not given, and drop the exclusions.</source>
        <translation>未指定的选项一律恢复默认值，并清除剔除项。</translation>
    </message>
    <message>
        <source>Kept: the options that were not given, the tolerances (%1), the exclusions (%2), and the shots with issued verdicts (%3).</source>
        <translation>已保留：未指定的选项、公差（%1）、剔除项（%2）以及已签发判定的模次（%3）。</translation>
    </message>
    <message>
        <source>Start from nothing: drop the earlier options, tolerances, exclusions and received shots.</source>
        <translation>从头开始：清除先前的选项、公差、剔除项和已接收的模次。</translation>
    </message>
    <message>
        <source>Who makes the change, for the trail; by default, the name given to the window, or the login.</source>
        <translation>作出更改的人员，记入审计追踪；默认为在窗口中填写的姓名或登录名。</translation>
    </message>
    <message>
        <source>Why it is made, for the trail.</source>
        <translation>更改的理由，记入审计追踪。</translation>
    </message>
    <message>
        <source>Judge earlier parts by the present model and limits, and keep both answers.</source>
        <translation>按当前的模型和限值判定先前的零件，并保留两次结果。</translation>
    </message>
    <message>
        <source>Print a line for each part, row or image, with its measurements and its verdict.</source>
        <translation>为每个零件、数据行或图像输出一行，含其测量值和判定。</translation>
    </message>
    <message>
        <source>Verdicts that were issued earlier, and that stand: %1. “plumbline judge-again” gives them anew.</source>
        <translation>先前签发且仍然有效的判定：%1。“plumbline judge-again”可重新判定。</translation>
    </message>
    <message>
        <source>Print who changed what in a study, when and why.</source>
        <translation>输出研究中何人何时因何更改了什么。</translation>
    </message>
    <message>
        <source>Trail of “%1”</source>
        <translation>“%1”的审计追踪</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>尚无任何更改。</translation>
    </message>
    <message>
        <source>The newest change is first. Click one to read it in full.</source>
        <translation>最新的更改排在最前。单击一项可查看全文。</translation>
    </message>
    <message>
        <source>Rows from a time that has been archived, and that were not added again: %1.</source>
        <translation>属于已归档时段、因而未重复添加的行：%1。</translation>
    </message>
    <message>
        <source>Of those, removed from the study since: %1.</source>
        <translation>其中此后已从研究中移除的：%1。</translation>
    </message>
    <message>
        <source>%1 (over the limit)</source>
        <translation>%1（超出控制限）</translation>
    </message>
    <message>
        <source>They are: %1.</source>
        <translation>它们是：%1。</translation>
    </message>
    <message>
        <source>Shots whose settings or curves came after their verdicts had been issued: %1.</source>
        <translation>设定或曲线在判定签发之后才到达的模次：%1。</translation>
    </message>
    <message>
        <source>Beyond the gauge&apos;s scale or unreadable, and to be measured again: %1.</source>
        <translation>超出量具量程或无法识读、需重新测量：%1。</translation>
    </message>
    <message>
        <source>Passed under earlier limits, but outside the present ones: %1.</source>
        <translation>按先前的限值合格、但超出当前限值：%1。</translation>
    </message>
    <message>
        <source>%1 has no times, and its shot numbers start again more often than those of the shots, so it is not clear which day each setting belongs to. Add a column of times to it, or cut it to the days of the shots.</source>
        <translation>%1 没有时间，且其模次号重新计数的次数多于模次数据，因此无法确定每项设定属于哪一天。请为它添加时间列，或只保留这些模次所在日期的内容。</translation>
    </message>
    <message>
        <source>Beyond the scale, or unreadable</source>
        <translation>超出量程或无法识读</translation>
    </message>
    <message>
        <source>The model or the limits have changed since some of this study&apos;s verdicts were issued. Those verdicts stand as they were.</source>
        <translation>本研究的部分判定签发之后，模型或限值已更改。这些判定保持不变。</translation>
    </message>
    <message>
        <source>Unmeasured shots that no curves could be joined to: %1.</source>
        <translation>无法关联到曲线的未测量模次：%1。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Subgroup</source>
        <translation>子组</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Cavity</source>
        <translation>模穴</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机台</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>From %1 until %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>From %1 on</source>
        <translation>从 %1 起</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>到 %1 为止</translation>
    </message>
    <message>
        <source>Id or file name “%1”</source>
        <translation>编号或文件名“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Write the shifts&apos; starts like 6:00, 14:00, 22:00.</source>
        <translation>“%1”不是时刻。请按 6:00, 14:00, 22:00 的形式写出各班次的开始时刻。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停机</translation>
    </message>
    <message>
        <source>Images of a part</source>
        <translation>每个零件的图像数</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 of %2 seen</source>
        <translation>已检 %1/%2</translation>
    </message>
    <message>
        <source>%1 seen</source>
        <translation>已检 %1</translation>
    </message>
    <message>
        <source>Verdicts by part</source>
        <translation>按零件的判定</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>No inspected image of “%1” belongs to a named part. Give a part pattern, or a subfolder for each part.</source>
        <translation>“%1”中已检验的图像都不属于有名称的零件。请给出零件匹配模式，或为每个零件建一个子文件夹。</translation>
    </message>
    <message>
        <source>Parts rejected: %1 of %2.</source>
        <translation>拒收的零件：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>Parts that lack some of their images: %1.</source>
        <translation>缺少部分图像的零件：%1。</translation>
    </message>
    <message>
        <source>It takes two groups with at least three values each to compare them.</source>
        <translation>至少要有两个组、每组至少三个数值，才能比较。</translation>
    </message>
    <message>
        <source>No group&apos;s mean stands out from the others by more than chance would explain.</source>
        <translation>没有哪个组的均值与其他组的差异超出偶然范围。</translation>
    </message>
    <message>
        <source>%1 and %2 differ: their means are %3 apart.</source>
        <translation>%1 与 %2 有差异：均值相差 %3。</translation>
    </message>
    <message>
        <source>%1 differs most: its mean is %2 above that of the others.</source>
        <translation>%1 差异最大：其均值比其他组高 %2。</translation>
    </message>
    <message>
        <source>%1 differs most: its mean is %2 below that of the others.</source>
        <translation>%1 差异最大：其均值比其他组低 %2。</translation>
    </message>
    <message>
        <source>%1: %2 in all, of which %3 has %4.</source>
        <translation>%1：共 %2，其中 %3 占 %4。</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1（%）</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>%1, grouped by: %2</source>
        <translation>%1，分组依据：%2</translation>
    </message>
    <message>
        <source>“%1” has no column with the role %2.</source>
        <translation>“%1”没有角色为%2的列。</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>%1: the last %2 of %3</source>
        <translation>%1：%3 个中的最后 %2 个</translation>
    </message>
    <message>
        <source>%1 before and after “%2” (%3)</source>
        <translation>%1 在“%2”（%3）前后</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>There are too few values to compare: %1 before the change, and %2 after it.</source>
        <translation>数值太少，无法比较：变更前 %1 个，变更后 %2 个。</translation>
    </message>
    <message>
        <source>%1 rose from %2 to %3.</source>
        <translation>%1 从 %2 升至 %3。</translation>
    </message>
    <message>
        <source>%1 fell from %2 to %3.</source>
        <translation>%1 从 %2 降至 %3。</translation>
    </message>
    <message>
        <source>No difference is larger than chance would explain.</source>
        <translation>没有哪项差异超出偶然范围。</translation>
    </message>
    <message>
        <source>%1 after the change: %2 of %3.</source>
        <translation>变更后的%1：%3 个中有 %2 个。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>95 % limits of the difference</source>
        <translation>差值的 95 % 置信限</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Stage %1, from %2</source>
        <translation>阶段 %1，从 %2 起</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>These rows are all of the baseline, and so have not been judged.</source>
        <translation>这些行都属于基线，因此未经判定。</translation>
    </message>
    <message>
        <source>In control at %1, and every alarm is acknowledged.</source>
        <translation>%1 时受控，且所有报警均已确认。</translation>
    </message>
    <message>
        <source>Alarm from %1: %2 is %3.</source>
        <translation>自 %1 起报警：%2 %3。</translation>
    </message>
    <message>
        <source>By its name, %1 has the sizes of cavity %2.</source>
        <translation>根据文件名，%1 是模穴 %2 的尺寸。</translation>
    </message>
    <message>
        <source>The %1 columns of %2, one for each cavity, were read as one size.</source>
        <translation>%2 的 %1 列（每个模穴一列）已作为一个尺寸读取。</translation>
    </message>
    <message>
        <source>Models of %1 on %2 parts.</source>
        <translation>基于 %2 个零件的 %1 模型。</translation>
    </message>
    <message>
        <source>%1 of %2 parts</source>
        <translation>%2 个零件中的 %1 个</translation>
    </message>
    <message>
        <source>Sizes that could be those of several days&apos; shots, or are of an unknown cavity, and so were not joined: %1 (%2).</source>
        <translation>可能属于不同日期的模次或属于未知模穴、因而未关联的尺寸：%1（%2）。</translation>
    </message>
    <message>
        <source>%1 has sizes of several cavities for one shot, but “%2” was set up with one part a shot, so all but one would be lost. Fit a new study with sizes by cavity.</source>
        <translation>%1 中同一模次有多个模穴的尺寸，但“%2”是按每模次一个零件建立的，这样只能保留其中一个。请用按模穴的尺寸拟合一个新研究。</translation>
    </message>
    <message>
        <source>of %1 parts</source>
        <translation>共 %1 个零件</translation>
    </message>
    <message>
        <source>None of the %1 parts is predicted to be scrap.</source>
        <translation>%1 个零件中没有预测为废品的。</translation>
    </message>
    <message>
        <source>Predicted to be scrap: %1 of %2 parts.</source>
        <translation>预测为废品：%2 个零件中有 %1 个。</translation>
    </message>
    <message>
        <source>The newest shot has one of them.</source>
        <translation>最新的模次中就有一个。</translation>
    </message>
    <message>
        <source>Out of tolerance at first and within it when measured again, so record the value that is right: %1.</source>
        <translation>初测超差而复测合格、需要记录正确值的零件：%1。</translation>
    </message>
    <message>
        <source>Measurements that are out of tolerance and have no shot yet: %1.</source>
        <translation>超差且尚无对应模次的测量值：%1。</translation>
    </message>
    <message>
        <source>Unusual parts</source>
        <translation>异常零件</translation>
    </message>
    <message>
        <source>%1, predicted</source>
        <translation>%1（预测）</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>废品</translation>
    </message>
    <message>
        <source>%1, cavity %2</source>
        <translation>%1，模穴 %2</translation>
    </message>
    <message>
        <source>Column “%1” names more than %2 cavities. Give it another role.</source>
        <translation>列“%1”中的模穴超过 %2 个。请为它指定其他角色。</translation>
    </message>
    <message>
        <source>%1 has a measurement of “%2” that does not say which cavity it is from, at shot %3. Give each its cavity.</source>
        <translation>%1 中模次 %3 的“%2”测量值没有说明来自哪个模穴。请为每个测量值注明模穴。</translation>
    </message>
    <message>
        <source>%1 has a row for each cavity, and the study has one for each shot. Import it as sizes, or into a new study.</source>
        <translation>%1 是每个模穴一行，而研究是每个模次一行。请将它作为尺寸导入，或导入到新研究中。</translation>
    </message>
    <message>
        <source>Predicted, cavity %1</source>
        <translation>预测值，模穴 %1</translation>
    </message>
    <message>
        <source>%1 cannot be called capable: its Ppk of %2 leaves out earlier readings that were out of tolerance: %3. Record the value that is right for each of those parts.</source>
        <translation>不能认定 %1 能力充足：其 Ppk 为 %2，但未计入先前超差的读数：%3。请为这些零件逐一记录正确的值。</translation>
    </message>
    <message>
        <source>Earlier, not counted</source>
        <translation>先前读数（不计入）</translation>
    </message>
    <message>
        <source>Scrap by an earlier reading</source>
        <translation>按先前读数为废品</translation>
    </message>
    <message>
        <source>That is the latest reading, and counts. Earlier: %1.</source>
        <translation>这是最新读数，以它为准。先前读数：%1。</translation>
    </message>
    <message>
        <source>Nothing in “%1” matches the selection: %2.</source>
        <translation>“%1”中没有符合筛选的记录：%2。</translation>
    </message>
    <message>
        <source>“%1” has a line for each part already.</source>
        <translation>“%1”已经是每个零件一行。</translation>
    </message>
    <message>
        <source>In %1, “%2” is in %3 in some rows and in %4 in others. Give it one unit.</source>
        <translation>在 %1 中，“%2”在有些行中的单位是 %3，在另一些行中是 %4。请统一单位。</translation>
    </message>
    <message>
        <source>In %1, the limits of “%2” differ so much between rows that no value is within all. Give each product a file of its own.</source>
        <translation>在 %1 中，“%2”各行的界限相差太大，没有任何值能同时满足。请为每种产品使用单独的文件。</translation>
    </message>
    <message>
        <source>The limits of “%1” differ between rows, and the tightest were taken.</source>
        <translation>“%1”各行的界限不同，已采用最严的界限。</translation>
    </message>
    <message>
        <source>Column “%1” has too many different names to make a column of each.</source>
        <translation>列“%1”中不同的名称太多，无法为每个名称建一列。</translation>
    </message>
    <message>
        <source>The file has a row for each value, and was read with a column for each “%1”.</source>
        <translation>此文件每个数值一行，已按每个“%1”一列读取。</translation>
    </message>
    <message>
        <source>Values that the file marks as bad, and that were left blank: %1.</source>
        <translation>文件中标记为不良、因而留空的数值：%1。</translation>
    </message>
    <message>
        <source>The row “%1” was read as limits of its columns.</source>
        <translation>行“%1”已作为各列的界限读取。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a long table, which needs a column of names that repeat, and a column of values behind it.</source>
        <translation>%1 无法作为长表读取：长表需要一列重复出现的名称，以及其后的一列数值。</translation>
    </message>
    <message>
        <source>The file has its newest row first, and was put in the order of time.</source>
        <translation>此文件最新的行在最前面，已按时间顺序排列。</translation>
    </message>
    <message>
        <source>Row %1 was read as limits of its columns: “%2”</source>
        <translation>第 %1 行已作为各列的界限读取：“%2”</translation>
    </message>
    <message>
        <source>A part with fewer images than this is not accepted.</source>
        <translation>图像少于此数的零件不予接收。</translation>
    </message>
    <message>
        <source>As most parts have</source>
        <translation>与多数零件相同</translation>
    </message>
    <message>
        <source>A regular expression, such as ^[^_]+. Images whose names give the same match are of one part.</source>
        <translation>一个正则表达式，例如 ^[^_]+。名称的匹配结果相同的图像属于同一个零件。</translation>
    </message>
    <message>
        <source>Selected: %1. %2: %3 of %4.</source>
        <translation>筛选：%1。%2：%4 个中的 %3 个。</translation>
    </message>
    <message>
        <source>They are from %1 to %2.</source>
        <translation>时间从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>The lot that these images are recorded under.</source>
        <translation>这些图像所记入的批次。</translation>
    </message>
    <message>
        <source>--lot names %1, but the selection is of lot %2.</source>
        <translation>--lot 给出的是 %1，但筛选的是批次 %2。</translation>
    </message>
    <message>
        <source>the change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>The lot to name in the heading, and to select where a study has lots.</source>
        <translation>在标题中写明的批次；对于有批次的研究，也按它筛选。</translation>
    </message>
    <message>
        <source>Add a table and box plots by lot, cavity, shift or the like.</source>
        <translation>按批次、模穴、班次等添加一张表和箱线图。</translation>
    </message>
    <message>
        <source>Compare the items before and after a marked change, or a time.</source>
        <translation>比较某个已标记的变更或某一时间前后的记录。</translation>
    </message>
    <message>
        <source>Draw the rows side by side, and not against time.</source>
        <translation>将各行并排绘制，而不按时间绘制。</translation>
    </message>
    <message>
        <source>For Burns, a line for each part instead of each image.</source>
        <translation>对于烧伤研究，每个零件一行，而不是每张图像一行。</translation>
    </message>
    <message>
        <source>Only items with one of these values, such as lot=77,78; may be repeated.</source>
        <translation>只取具有这些值之一的记录，例如 lot=77,78；可重复使用。</translation>
    </message>
    <message>
        <source>Only items from this time on, such as 2026-12-08T22:00.</source>
        <translation>只取从此时间起的记录，例如 2026-12-08T22:00。</translation>
    </message>
    <message>
        <source>Only items before this time.</source>
        <translation>只取此时间之前的记录。</translation>
    </message>
    <message>
        <source>Only items of the last so many minutes, hours or days.</source>
        <translation>只取最近若干分钟、小时或天的记录。</translation>
    </message>
    <message>
        <source>Only the item with this id, or those whose name holds this text.</source>
        <translation>只取具有此编号的记录，或名称中含有此文字的记录。</translation>
    </message>
    <message>
        <source>Start from a selection that was saved in the window.</source>
        <translation>从窗口中保存的筛选开始。</translation>
    </message>
    <message>
        <source>When the shifts begin, for items that have no shift of their own.</source>
        <translation>各班次的开始时刻，用于本身没有班次的记录。</translation>
    </message>
    <message>
        <source>--%1 needs a time such as 2026-01-31 or 2026-01-31T06:00, not “%2”.</source>
        <translation>--%1 需要 2026-01-31 或 2026-01-31T06:00 这样的时间，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” has no saved selection “%2”.</source>
        <translation>“%1”没有已保存的筛选“%2”。</translation>
    </message>
    <message>
        <source>Give either --last, or --since and --until.</source>
        <translation>请给出 --last，或给出 --since 和 --until，二者择一。</translation>
    </message>
    <message>
        <source>--where %1: write each role once, like lot=77,78. For times, use --since and --until.</source>
        <translation>--where %1：每个角色只写一次，例如 lot=77,78。时间请用 --since 和 --until。</translation>
    </message>
    <message>
        <source>Whether the file has a row for each part or time, or for each value.</source>
        <translation>文件是每个零件或时刻一行，还是每个数值一行。</translation>
    </message>
    <message>
        <source>What a column is, such as lot, cavity, id or value; may be repeated.</source>
        <translation>某一列的含义，例如 lot、cavity、id 或 value；可重复使用。</translation>
    </message>
    <message>
        <source>--%1: “%2” is not a role. The roles are: %3.</source>
        <translation>--%1：“%2”不是角色。角色有：%3。</translation>
    </message>
    <message>
        <source>--lot is for images. The rows of “%1” bring their lot in a column.</source>
        <translation>--lot 用于图像。“%1”的行在其中一列中带有批次。</translation>
    </message>
    <message>
        <source>The images are recorded under lot %1, as before. Name another with --lot.</source>
        <translation>图像仍记入批次 %1。可用 --lot 指定其他批次。</translation>
    </message>
    <message>
        <source>The lot that images are recorded under from now on.</source>
        <translation>此后图像所记入的批次。</translation>
    </message>
    <message>
        <source>“%1” and “%2” were read as two columns. If they are one, spell them alike in the file.</source>
        <translation>“%1”和“%2”已作为两列读取。如果它们是同一项，请在文件中统一写法。</translation>
    </message>
    <message>
        <source>The number of start-up rows</source>
        <translation>开机行数</translation>
    </message>
    <message>
        <source>A run-length study takes an ARL0 of at most 100,000.</source>
        <translation>运行长度研究的 ARL0 最大为 100,000。</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>1 second</source>
        <translation>1 秒</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Over the limit, before the baseline</source>
        <translation>基线之前超出控制限</translation>
    </message>
    <message>
        <source>Phase I limit</source>
        <translation>第一阶段控制限</translation>
    </message>
    <message>
        <source>Distance from normal</source>
        <translation>偏离正常的程度</translation>
    </message>
    <message>
        <source>The acknowledged and the worst of %1 alarms</source>
        <translation>%1 次报警中已确认的和最严重的</translation>
    </message>
    <message>
        <source>A baseline for each</source>
        <translation>分别建立基线的依据</translation>
    </message>
    <message>
        <source>Lot size</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Also in alarm: %1.</source>
        <translation>同时报警：%1。</translation>
    </message>
    <message>
        <source>%1 It is over, but not acknowledged. Alarms to acknowledge: %2 of %3.</source>
        <translation>%1 该报警已结束，但尚未确认。待确认的报警：%2 次，共 %3 次。</translation>
    </message>
    <message>
        <source>Not in alarm, but the chart cannot be sure. %1</source>
        <translation>目前没有报警，但控制图无法确定。%1</translation>
    </message>
    <message>
        <source>Of the watched rows, %1 are in alarm.</source>
        <translation>已监控的行中有 %1 处于报警状态。</translation>
    </message>
    <message>
        <source>One fault counts as one alarm until it has not shown in ten samples in a row.</source>
        <translation>一个故障算作一次报警，直到它连续十个样本不再出现。</translation>
    </message>
    <message>
        <source>%1 in alarm</source>
        <translation>%1 处于报警状态</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>异常情况</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>giving no readings</source>
        <translation>没有读数</translation>
    </message>
    <message>
        <source>above its upper limit</source>
        <translation>高于上限</translation>
    </message>
    <message>
        <source>below its lower limit</source>
        <translation>低于下限</translation>
    </message>
    <message>
        <source>too scattered within subgroups</source>
        <translation>子组内过于分散</translation>
    </message>
    <message>
        <source>much steadier than usual</source>
        <translation>比平时稳定得多</translation>
    </message>
    <message>
        <source>without a baseline</source>
        <translation>没有基线</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>轻微</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>致命</translation>
    </message>
    <message>
        <source>Cannot tell from %1: the rows name no %2 that has a baseline.</source>
        <translation>自 %1 起无法判断：这些行未给出已有基线的 %2。</translation>
    </message>
    <message>
        <source>Cannot tell from %1: %2 “%3” has no baseline.</source>
        <translation>自 %1 起无法判断：%2“%3”没有基线。</translation>
    </message>
    <message>
        <source>%1 may wander.</source>
        <translation>%1 允许漂移。</translation>
    </message>
    <message>
        <source>%1 may be blank.</source>
        <translation>%1 允许为空。</translation>
    </message>
    <message>
        <source>%1 has a lower limit of %2.</source>
        <translation>%1 的下限为 %2。</translation>
    </message>
    <message>
        <source>%1 has an upper limit of %2.</source>
        <translation>%1 的上限为 %2。</translation>
    </message>
    <message>
        <source>Rows that are set aside after each stop: %1.</source>
        <translation>每次停机后搁置的行数：%1。</translation>
    </message>
    <message>
        <source>Autocorrelation could not be tested, because that needs %1 samples in a row. If neighbouring samples are alike, false alarms will come far more often than is stated.</source>
        <translation>无法检验自相关，因为这需要连续 %1 个样本。如果相邻样本相似，误报会比所述频繁得多。</translation>
    </message>
    <message>
        <source>one an hour</source>
        <translation>每小时一次</translation>
    </message>
    <message>
        <source>one a shift</source>
        <translation>每班一次</translation>
    </message>
    <message>
        <source>one a day</source>
        <translation>每天一次</translation>
    </message>
    <message>
        <source>one a week</source>
        <translation>每周一次</translation>
    </message>
    <message>
        <source>one a month</source>
        <translation>每月一次</translation>
    </message>
    <message>
        <source>one in %1</source>
        <translation>每 %1一次</translation>
    </message>
    <message>
        <source>if samples are independent</source>
        <translation>前提是样本相互独立</translation>
    </message>
    <message>
        <source>or up to %1 times as often</source>
        <translation>或最多频繁 %1 倍</translation>
    </message>
    <message>
        <source>%1 products, %2</source>
        <translation>%1 种产品，%2</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>too few samples in a row</source>
        <translation>连续样本太少</translation>
    </message>
    <message>
        <source>These fall into two separate groups in the baseline, as if two products or settings had been run: %1. A fault smaller than the distance between the groups can go unseen. Name the column that tells them apart, or choose a baseline from one of them.</source>
        <translation>这些变量在基线中分成两个独立的群，像是生产过两种产品或用过两种设置：%1。小于两群间距的故障可能不被发现。请指定区分它们的列，或只从其中一群选择基线。</translation>
    </message>
    <message>
        <source>The baseline is not stable. These have no steady level in it: %1. They are held to their baseline mean. If one of them always wanders and that does no harm, let it wander, and give it limits.</source>
        <translation>基线不稳定。这些变量在其中没有稳定的水平：%1。它们仍以基线均值为准。如果某个变量总在漂移且无害，请允许它漂移，并为它设置上下限。</translation>
    </message>
    <message>
        <source>These may wander and have no limits, so a jump alarms but a drift never does, however far it goes: %1.</source>
        <translation>这些变量允许漂移且没有上下限，因此突变会报警，而漂移无论多远都不会报警：%1。</translation>
    </message>
    <message>
        <source>Expect about one false alarm in %1 samples.</source>
        <translation>预计约每 %1 个样本出现一次误报。</translation>
    </message>
    <message>
        <source>While the process runs, that is %1.</source>
        <translation>在过程运行期间，即%1。</translation>
    </message>
    <message>
        <source>With a baseline of this length, they may come up to %1 times as often.</source>
        <translation>以这样的基线长度，误报最多可能频繁 %1 倍。</translation>
    </message>
    <message>
        <source>Each value of “%1” has a baseline of its own: %2. Rows with any other cannot be judged.</source>
        <translation>“%1”的每个值都有自己的基线：%2。其他值的行无法判定。</translation>
    </message>
    <message>
        <source>These have too few rows for a baseline: %1.</source>
        <translation>这些产品的行数太少，无法建立基线：%1。</translation>
    </message>
    <message>
        <source>These are judged against what a lot of the size in “%1” should give: %2.</source>
        <translation>这些变量按“%1”中的批量所应有的结果来判定：%2。</translation>
    </message>
    <message>
        <source>The baseline holds two separate groups in %1, so a fault can hide between them.</source>
        <translation>基线在 %1 上分成两个独立的群，故障可能藏在两群之间。</translation>
    </message>
    <message>
        <source>The baseline has no steady level in %1, so the limits there are wide.</source>
        <translation>基线在 %1 上没有稳定的水平，因此其控制限很宽。</translation>
    </message>
    <message>
        <source>Older rows (zoom in to see them)</source>
        <translation>较早的行（放大即可查看）</translation>
    </message>
    <message>
        <source>Column “%1” has more than %2 values, which is too many to give each a baseline.</source>
        <translation>列“%1”的值超过 %2 个，无法为每个值建立基线。</translation>
    </message>
    <message>
        <source>Each value of “%1” needs a baseline of its own, and the commonest is “%2”. %3</source>
        <translation>“%1”的每个值都需要自己的基线，其中最常见的是“%2”。%3</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>上下限</translation>
    </message>
    <message>
        <source>How often a process that runs well may alarm. The rarer, the later a small shift is found.</source>
        <translation>运行良好的过程可以多久报警一次。越少见，发现小偏移就越晚。</translation>
    </message>
    <message>
        <source>One an hour</source>
        <translation>每小时一次</translation>
    </message>
    <message>
        <source>One a shift</source>
        <translation>每班一次</translation>
    </message>
    <message>
        <source>One a day</source>
        <translation>每天一次</translation>
    </message>
    <message>
        <source>One a week</source>
        <translation>每周一次</translation>
    </message>
    <message>
        <source>One a month</source>
        <translation>每月一次</translation>
    </message>
    <message>
        <source>By samples</source>
        <translation>按样本数</translation>
    </message>
    <message>
        <source>Set limits and rules</source>
        <translation>设置上下限和规则</translation>
    </message>
    <message>
        <source>Limits and rules…</source>
        <translation>上下限和规则…</translation>
    </message>
    <message>
        <source>Sets each variable&apos;s limits, and whether it may wander or stay blank.</source>
        <translation>设置每个变量的上下限，以及是否允许它漂移或为空。</translation>
    </message>
    <message>
        <source>Products and stops</source>
        <translation>产品和停机</translation>
    </message>
    <message>
        <source>Product column</source>
        <translation>产品列</translation>
    </message>
    <message>
        <source>Each value of this column gets a baseline of its own.</source>
        <translation>此列的每个值都有自己的基线。</translation>
    </message>
    <message>
        <source>Lot size column</source>
        <translation>批量列</translation>
    </message>
    <message>
        <source>The parts inspected in each row, for counts and proportions of defects.</source>
        <translation>每行检验的零件数，用于缺陷数和缺陷比例。</translation>
    </message>
    <message>
        <source>Start-up rows</source>
        <translation>开机行数</translation>
    </message>
    <message>
        <source>So many rows after each stop are set aside: neither fitted to nor judged.</source>
        <translation>每次停机后搁置这么多行：既不用于拟合，也不判定。</translation>
    </message>
    <message>
        <source>--%1 needs a length such as 30m, 8h or 7d, not “%2”.</source>
        <translation>--%1 需要 30m、8h 或 7d 这样的时长，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>write NAME, NAME=LOW:HIGH, NAME=LOW: or NAME=:HIGH.</source>
        <translation>请写成 NAME、NAME=LOW:HIGH、NAME=LOW: 或 NAME=:HIGH。</translation>
    </message>
    <message>
        <source>the lower limit must be below the upper.</source>
        <translation>下限必须低于上限。</translation>
    </message>
    <message>
        <source>Print each alarm, with its cause and its acknowledgement.</source>
        <translation>输出每次报警及其原因和确认记录。</translation>
    </message>
    <message>
        <source>--%1 names “%2”, which is not charted.</source>
        <translation>--%1 指定的“%2”不在控制图中。</translation>
    </message>
    <message>
        <source>--wandering needs the default chart, and cannot go with --fixed-levels.</source>
        <translation>--wandering 需要默认控制图，且不能与 --fixed-levels 同用。</translation>
    </message>
    <message>
        <source>--false-alarm-every needs rows with times, and cannot go with --arl0.</source>
        <translation>--false-alarm-every 需要带时间的行，且不能与 --arl0 同用。</translation>
    </message>
    <message>
        <source>The column each of whose values gets a baseline of its own.</source>
        <translation>其每个值都有自己的基线的列。</translation>
    </message>
    <message>
        <source>Fixed limits for a variable; either may be left out. May be repeated.</source>
        <translation>变量的固定上下限；可省略其中之一。可重复使用。</translation>
    </message>
    <message>
        <source>The variables to judge against their recent level, where a drift does not alarm.</source>
        <translation>以近期水平为准来判定的变量，其漂移不会报警。</translation>
    </message>
    <message>
        <source>Let no variable wander any more.</source>
        <translation>不再允许任何变量漂移。</translation>
    </message>
    <message>
        <source>The variables that raise no alarm when they stay blank.</source>
        <translation>持续为空时不报警的变量。</translation>
    </message>
    <message>
        <source>Sets aside so many rows after each stop.</source>
        <translation>每次停机后搁置这么多行。</translation>
    </message>
    <message>
        <source>The running time between false alarms, in place of --arl0.</source>
        <translation>两次误报之间的运行时间，代替 --arl0。</translation>
    </message>
    <message>
        <source>Rows that could not be judged, because their product has no baseline: %1.</source>
        <translation>因产品没有基线而无法判定的行数：%1。</translation>
    </message>
    <message>
        <source>No baseline for the product</source>
        <translation>该产品没有基线</translation>
    </message>
    <message>
        <source>To give it one, start a new stage on its good rows.</source>
        <translation>要为它建立基线，请在它的良好行上开始新阶段。</translation>
    </message>
    <message>
        <source>It is still going on at %1.</source>
        <translation>到 %1 时仍在持续。</translation>
    </message>
    <message>
        <source>%1 It is over, but not acknowledged.</source>
        <translation>%1 该报警已结束，但尚未确认。</translation>
    </message>
    <message>
        <source>Not in alarm, but the newest row was not judged: it is blank, or a start-up row.</source>
        <translation>目前没有报警，但最新一行未经判定：它是空行或开机行。</translation>
    </message>
    <message>
        <source>It was followed by %1.</source>
        <translation>随之变化的有 %1。</translation>
    </message>
    <message>
        <source>At the same time: %1.</source>
        <translation>同时出现的还有：%1。</translation>
    </message>
    <message>
        <source>Measurements to be checked, because no part could have them: %1.</source>
        <translation>任何零件都不可能有、因而待核查的测量值：%1。</translation>
    </message>
    <message>
        <source>Unmeasured shots whose prediction is rough, because inputs were blank: %1.</source>
        <translation>因输入为空而预测粗略的未测量模次：%1。</translation>
    </message>
    <message>
        <source>The last of them lacks %1.</source>
        <translation>其中最后一个缺少 %1。</translation>
    </message>
    <message>
        <source>measurements to check: %1</source>
        <translation>待核查的测量值：%1</translation>
    </message>
    <message>
        <source>Shots that are unlike anything in training, or follow measurements that the model cannot explain. They are not accepted without a measurement.</source>
        <translation>与训练数据都不相似的模次，或紧随模型无法解释的测量值之后的模次。未经测量不予接收。</translation>
    </message>
    <message>
        <source>Measurements of %1 that are left out or to be checked</source>
        <translation>%1 已剔除或待核查的测量值</translation>
    </message>
    <message>
        <source>To be checked</source>
        <translation>待核查</translation>
    </message>
    <message>
        <source>%1 cannot be called capable: its Ppk of %2 leaves out measurements that are to be checked or beyond the gauge&apos;s scale, and that may be scrap: %3. Measure those parts again, or leave them out with a reason.</source>
        <translation>不能认定 %1 能力充足：其 Ppk 为 %2，但未计入待核查或超出量具量程、且可能是废品的测量值：%3。请重新测量这些零件，或说明理由后将其剔除。</translation>
    </message>
    <message>
        <source>It is unlike anything in training, or follows measurements that the model cannot explain.</source>
        <translation>它与训练数据都不相似，或紧随模型无法解释的测量值之后。</translation>
    </message>
    <message>
        <source>No part could have that measurement, so it is to be checked.</source>
        <translation>任何零件都不可能有这个测量值，因此需要核查。</translation>
    </message>
    <message>
        <source>Nothing in the process data explains its measurement.</source>
        <translation>过程数据无法解释它的测量值。</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>个样本</translation>
    </message>
    <message>
        <source>Not charted, because they only count up or down: %1.</source>
        <translation>因只是递增或递减计数而未绘入控制图：%1。</translation>
    </message>
</context>
<context>
    <name>plumbline::Workspace</name>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Stale results</source>
        <translation>结果已过期</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Fits the model again (F5).</source>
        <translation>重新拟合模型 (F5)。</translation>
    </message>
    <message>
        <source>This workspace takes files. Drop them on the window, or use File &gt; Import.</source>
        <translation>此工作区接收的是文件。请将文件拖放到窗口，或使用“文件 &gt; 导入”。</translation>
    </message>
    <message>
        <source>Stale: the data or the options have changed since these results.</source>
        <translation>已过期：得出这些结果之后，数据或选项已更改。</translation>
    </message>
    <message>
        <source>Issued verdicts</source>
        <translation>已签发的判定</translation>
    </message>
    <message>
        <source>Judge again…</source>
        <translation>重新判定…</translation>
    </message>
    <message>
        <source>Lets the present model and limits judge them, and keeps both answers.</source>
        <translation>用当前的模型和限值判定它们，并保留两次结果。</translation>
    </message>
    <message>
        <source>Verdicts that were issued under an earlier model or earlier limits, and that stand as they were: %1.</source>
        <translation>按先前的模型或限值签发、且保持不变的判定：%1。</translation>
    </message>
    <message>
        <source>Selecting…</source>
        <translation>正在筛选…</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::Browser</name>
    <message>
        <source>&amp;Remove from the study</source>
        <translation>从研究中移除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove images</source>
        <translation>移除图像</translation>
    </message>
    <message>
        <source>Remove the &amp;mask</source>
        <translation>移除掩膜(&amp;M)</translation>
    </message>
    <message>
        <source>Remove masks</source>
        <translation>移除掩膜</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Agrees with the model about the selected images (Enter).</source>
        <translation>认可模型对所选图像的判定 (Enter)。</translation>
    </message>
    <message>
        <source>Label as %1</source>
        <translation>标注为 %1</translation>
    </message>
    <message>
        <source>Labels the selected images; so does its number key.</source>
        <translation>标注所选图像，也可按对应的数字键。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>0  Clear</source>
        <translation>0  清除</translation>
    </message>
    <message>
        <source>Clear the label</source>
        <translation>清除标签</translation>
    </message>
    <message>
        <source>Takes the label and the review off the selected images.</source>
        <translation>清除所选图像的标签和复核结果。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Label images</source>
        <translation>标注图像</translation>
    </message>
    <message>
        <source>Confirm images</source>
        <translation>确认图像</translation>
    </message>
    <message>
        <source>Labels the selected images with one of the other classes.</source>
        <translation>用其他类别之一标注所选图像。</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::ClassList</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Ticked classes are accepted, up to the largest area below.</source>
        <translation>勾选的类别在不超过下方最大面积时予以接收。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Adds a class of your own.</source>
        <translation>添加自定义类别。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Renames the selected class.</source>
        <translation>重命名所选类别。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the selected class; its images stay.</source>
        <translation>移除所选类别，其图像仍保留。</translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation>更改限值</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Rename a class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>Remove a class</source>
        <translation>移除类别</translation>
    </message>
    <message>
        <source>The good class always passes.</source>
        <translation>良品类别总是通过。</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>类别名称</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::FilterBar</name>
    <message>
        <source>All images</source>
        <translation>全部图像</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已复核</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒收</translation>
    </message>
    <message>
        <source>Model disagrees</source>
        <translation>与模型不一致</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Which images to show.</source>
        <translation>要显示哪些图像。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Shows one class: the inspector&apos;s, or else the label, or else the model&apos;s.</source>
        <translation>只显示一个类别：依次以检验员判定、标签、模型判定为准。</translation>
    </message>
    <message>
        <source>Confidence ≤ </source>
        <translation>置信度 ≤ </translation>
    </message>
    <message>
        <source>Highest confidence</source>
        <translation>最高置信度</translation>
    </message>
    <message>
        <source>Hides images of which the model is surer than this.</source>
        <translation>隐藏模型置信度高于此值的图像。</translation>
    </message>
    <message>
        <source>Area ≥ </source>
        <translation>面积 ≥ </translation>
    </message>
    <message>
        <source>Least area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Hides images with less burnt area than this.</source>
        <translation>隐藏烧伤面积小于此值的图像。</translation>
    </message>
    <message>
        <source>In the order added</source>
        <translation>按添加顺序</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Least confident first</source>
        <translation>置信度低的在前</translation>
    </message>
    <message>
        <source>Largest area first</source>
        <translation>面积大的在前</translation>
    </message>
    <message>
        <source>To review first</source>
        <translation>待复核的在前</translation>
    </message>
    <message>
        <source>Disagreements first</source>
        <translation>不一致的在前</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>How the images are sorted.</source>
        <translation>图像的排序方式。</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>Inspected</source>
        <translation>已检验</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::ImageCanvas</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The wheel, + and - zoom. Dragging or Shift with the arrow keys moves the image.</source>
        <translation>滚轮、+ 和 - 可缩放。拖动或按 Shift 加方向键可移动图像。</translation>
    </message>
    <message>
        <source>Space ends, and Esc takes it back.</source>
        <translation>按空格键结束，按 Esc 撤回。</translation>
    </message>
    <message>
        <source>Move with the arrow keys; Space begins.</source>
        <translation>用方向键移动；按空格键开始。</translation>
    </message>
    <message>
        <source>Burn score</source>
        <translation>烧伤得分</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::ImageViewer</name>
    <message>
        <source>Model: %1, %2 sure.</source>
        <translation>模型：%1，置信度 %2。</translation>
    </message>
    <message>
        <source>Burnt area: %1, or %2 mm².</source>
        <translation>烧伤面积：%1，即 %2 mm²。</translation>
    </message>
    <message>
        <source>Burnt area: %1.</source>
        <translation>烧伤面积：%1。</translation>
    </message>
    <message>
        <source>The inspector</source>
        <translation>检验员</translation>
    </message>
    <message>
        <source>%1 confirmed %2.</source>
        <translation>%1 已确认为 %2。</translation>
    </message>
    <message>
        <source>%1 changed %2 to %3.</source>
        <translation>%1 已将 %2 改判为 %3。</translation>
    </message>
    <message>
        <source>Label: %1.</source>
        <translation>标签：%1。</translation>
    </message>
    <message>
        <source>Part %1.</source>
        <translation>零件 %1。</translation>
    </message>
    <message>
        <source>Lot %1.</source>
        <translation>批次 %1。</translation>
    </message>
    <message>
        <source>Etched.</source>
        <translation>已酸蚀。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Published features</source>
        <translation>论文特征</translation>
    </message>
    <message>
        <source>The eight features of the published method.</source>
        <translation>论文方法的八个特征。</translation>
    </message>
    <message>
        <source>Paint a mask</source>
        <translation>绘制掩膜</translation>
    </message>
    <message>
        <source>Set the region of interest</source>
        <translation>设置检测区域</translation>
    </message>
    <message>
        <source>Previous image</source>
        <translation>上一张图像</translation>
    </message>
    <message>
        <source>The previous image (Left).</source>
        <translation>上一张图像（左方向键）。</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>下一张图像</translation>
    </message>
    <message>
        <source>The next image (Right).</source>
        <translation>下一张图像（右方向键）。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zooms out (- or the wheel).</source>
        <translation>缩小（- 或滚轮）。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zooms in (+ or the wheel).</source>
        <translation>放大（+ 或滚轮）。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>整幅图像</translation>
    </message>
    <message>
        <source>Shows the whole image (F).</source>
        <translation>显示整幅图像 (F)。</translation>
    </message>
    <message>
        <source>Overlay on</source>
        <translation>显示叠加</translation>
    </message>
    <message>
        <source>Faded</source>
        <translation>淡化</translation>
    </message>
    <message>
        <source>Overlay off</source>
        <translation>隐藏叠加</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加图</translation>
    </message>
    <message>
        <source>The heat map of burn scores, and the outlines (O).</source>
        <translation>烧伤得分的热图和轮廓 (O)。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Paint burn</source>
        <translation>涂画烧伤</translation>
    </message>
    <message>
        <source>Erase paint</source>
        <translation>擦除涂画</translation>
    </message>
    <message>
        <source>Box region</source>
        <translation>矩形区域</translation>
    </message>
    <message>
        <source>Oval region</source>
        <translation>椭圆区域</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Give it a class of burn, so that its mask teaches.</source>
        <translation>请为其指定烧伤类别，掩膜才能用于训练。</translation>
    </message>
    <message>
        <source>The overlay shows the tiles that look like this class.</source>
        <translation>叠加图显示与此类别相似的图块。</translation>
    </message>
    <message>
        <source>With no good class, the overlay shows what stands out.</source>
        <translation>没有良品类别时，叠加图显示与众不同之处。</translation>
    </message>
    <message>
        <source>The burnt area is unknown.</source>
        <translation>烧伤面积未知。</translation>
    </message>
    <message>
        <source>Inspector %1.</source>
        <translation>检验员 %1。</translation>
    </message>
    <message>
        <source>That is over the limit of %1.</source>
        <translation>已超过 %1的限值。</translation>
    </message>
    <message>
        <source>What dragging does: paint a mask to teach from, or draw the region to judge (T).</source>
        <translation>拖动的作用：绘制用于学习的掩膜，或绘制要判定的区域(T)。</translation>
    </message>
    <message>
        <source>The width of the brush ([ and ]).</source>
        <translation>画笔的宽度（[ 和 ]）。</translation>
    </message>
    <message>
        <source>The file is missing or has changed, so this is its thumbnail.</source>
        <translation>文件已丢失或已更改，因此显示的是其缩略图。</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::ThumbnailGrid</name>
    <message>
        <source>Thumbnails</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>No image passes these filters.</source>
        <translation>没有符合筛选条件的图像。</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::ThumbnailModel</name>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>%1 burnt</source>
        <translation>烧伤 %1</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>已复核</translation>
    </message>
    <message>
        <source>%1 sure</source>
        <translation>置信度 %1</translation>
    </message>
    <message>
        <source>with mask</source>
        <translation>有掩膜</translation>
    </message>
</context>
<context>
    <name>plumbline::burn::ValidationPage</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Search grid</source>
        <translation>搜索网格</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Train the model to see how well it does.</source>
        <translation>训练模型后可查看其表现。</translation>
    </message>
    <message>
        <source>Click a cell of the matrix to see its images.</source>
        <translation>单击矩阵中的单元格可查看对应的图像。</translation>
    </message>
</context>
<context>
    <name>plumbline::control::AlarmsPage</name>
    <message>
        <source>Alarm list</source>
        <translation>报警列表</translation>
    </message>
    <message>
        <source>Alarm summary</source>
        <translation>报警摘要</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑变量</translation>
    </message>
    <message>
        <source>The variable whose readings are shown.</source>
        <translation>显示其读数的变量。</translation>
    </message>
    <message>
        <source>Contributions</source>
        <translation>贡献率</translation>
    </message>
    <message>
        <source>Suspect&apos;s readings</source>
        <translation>可疑变量的读数</translation>
    </message>
    <message>
        <source>Open the source</source>
        <translation>打开来源</translation>
    </message>
    <message>
        <source>Shows the shot or the image on which this alarm began.</source>
        <translation>显示此报警开始时的模次或图像。</translation>
    </message>
    <message>
        <source>Acknowledge…</source>
        <translation>确认…</translation>
    </message>
    <message>
        <source>Records the cause and the action taken, for the report.</source>
        <translation>记录原因和已采取的措施，供报告使用。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Acknowledge the alarm</source>
        <translation>确认报警</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>措施</translation>
    </message>
    <message>
        <source>No alarms so far.</source>
        <translation>迄今无报警。</translation>
    </message>
    <message>
        <source>All results so far are the baseline. New ones will be judged as they come.</source>
        <translation>迄今的结果全部用作基线。新结果到达后即予判定。</translation>
    </message>
    <message>
        <source>No rows follow the baseline yet. Add some, or connect a live source.</source>
        <translation>基线之后尚无数据行。请添加数据，或连接实时数据源。</translation>
    </message>
    <message>
        <source>Acknowledged. Cause: %1. Action: %2.</source>
        <translation>已确认。原因：%1。措施：%2。</translation>
    </message>
    <message>
        <source>No alarms among these rows.</source>
        <translation>这些行中没有报警。</translation>
    </message>
    <message>
        <source>Click an alarm to see why it was raised. Select several to acknowledge them together.</source>
        <translation>单击报警可查看其原因。选择多个可一并确认。</translation>
    </message>
    <message>
        <source>There are no readings to show.</source>
        <translation>没有可显示的读数。</translation>
    </message>
    <message>
        <source>The selected alarms are all acknowledged already.</source>
        <translation>所选报警都已确认。</translation>
    </message>
    <message>
        <source>Acknowledge the alarms</source>
        <translation>确认这些报警</translation>
    </message>
    <message>
        <source>The cause and the action are recorded for each of the %1 selected alarms that are not acknowledged yet.</source>
        <translation>原因和措施将记录到所选的 %1 次尚未确认的报警中。</translation>
    </message>
    <message>
        <source>%1. %2 The change probably began at %3.</source>
        <translation>%1。%2 变化可能始于 %3。</translation>
    </message>
    <message>
        <source>Acknowledged. Cause: %1.</source>
        <translation>已确认。原因：%1。</translation>
    </message>
</context>
<context>
    <name>plumbline::control::BaselinePage</name>
    <message>
        <source>Exclude…</source>
        <translation>剔除…</translation>
    </message>
    <message>
        <source>Refits without the selected outliers.</source>
        <translation>去掉所选离群点后重新拟合。</translation>
    </message>
    <message>
        <source>Include again</source>
        <translation>重新纳入</translation>
    </message>
    <message>
        <source>Refits with the selected rows.</source>
        <translation>纳入所选行后重新拟合。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>已剔除的行</translation>
    </message>
    <message>
        <source>Fit the chart to see how good its baseline is.</source>
        <translation>拟合控制图后可查看基线的质量。</translation>
    </message>
    <message>
        <source>Include rows again</source>
        <translation>重新纳入数据行</translation>
    </message>
    <message>
        <source>What the fit found</source>
        <translation>拟合的发现</translation>
    </message>
</context>
<context>
    <name>plumbline::control::BoundaryPage</name>
    <message>
        <source>Boundary plot</source>
        <translation>边界图</translation>
    </message>
    <message>
        <source>This needs a fitted chart of two or more variables.</source>
        <translation>需要含两个或更多变量的已拟合控制图。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The variable on this axis.</source>
        <translation>此坐标轴上的变量。</translation>
    </message>
    <message>
        <source>The boundary is that of these two alone; the chart also sees the others, and time.</source>
        <translation>此边界仅针对这两个变量；控制图还会考虑其他变量和时间。</translation>
    </message>
</context>
<context>
    <name>plumbline::control::ChartPane</name>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Control chart</source>
        <translation>控制图</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Shows the newest rows, and moves on as more arrive.</source>
        <translation>显示最新的行，并随新数据滚动。</translation>
    </message>
    <message>
        <source>Choose at least one variable.</source>
        <translation>请至少选择一个变量。</translation>
    </message>
    <message>
        <source>Chart statistic</source>
        <translation>控制图统计量</translation>
    </message>
    <message>
        <source>Drag over the rows in which the process ran well, or press Fit to use the shaded ones.</source>
        <translation>请拖动选择过程运行良好的行，或单击“拟合”使用阴影部分的行。</translation>
    </message>
    <message>
        <source>Drag over the baseline rows to exclude.</source>
        <translation>请拖动选择要剔除的基线行。</translation>
    </message>
    <message>
        <source>Drag over the first good rows after the process change. They become the new baseline.</source>
        <translation>请拖动选择过程变更后最初的正常行，它们将成为新基线。</translation>
    </message>
    <message>
        <source>Or move with the arrow keys (faster with Ctrl), and press Space at each end.</source>
        <translation>也可用方向键移动（按住 Ctrl 更快），并在两端各按一次空格键。</translation>
    </message>
    <message>
        <source>The chart&apos;s statistic, or the variables&apos; readings in their own units.</source>
        <translation>控制图的统计量，或各变量以其自身单位表示的读数。</translation>
    </message>
    <message>
        <source>All variables</source>
        <translation>所有变量</translation>
    </message>
</context>
<context>
    <name>plumbline::control::ControlWorkspace</name>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Two variables</source>
        <translation>双变量</translation>
    </message>
    <message>
        <source>Run lengths</source>
        <translation>运行链长</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Chart a process</source>
        <translation>为过程绘制控制图</translation>
    </message>
    <message>
        <source>Drop a table here, with a row for each sample in time order and a column for each variable. It should begin with a stretch in which the process ran well.</source>
        <translation>将表格拖放到此处：按时间排序，每个样本一行，每个变量一列。表格开头应是一段过程运行良好的数据。</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Import process data</source>
        <translation>导入过程数据</translation>
    </message>
    <message>
        <source>Import rows</source>
        <translation>导入数据行</translation>
    </message>
    <message>
        <source>Fit the chart</source>
        <translation>拟合控制图</translation>
    </message>
    <message>
        <source>Start a new stage</source>
        <translation>开始新阶段</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>选择基线</translation>
    </message>
    <message>
        <source>Exclude from the baseline</source>
        <translation>从基线中剔除</translation>
    </message>
    <message>
        <source>Exclude only rows whose cause you know. The report lists them with the reason.</source>
        <translation>只剔除已查明原因的行。报告会列出这些行及理由。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Exclude rows</source>
        <translation>剔除数据行</translation>
    </message>
    <message>
        <source>Row %1 is too old to be opened.</source>
        <translation>第 %1 行过于久远，无法打开。</translation>
    </message>
    <message>
        <source>Nothing was added: the study has every row of %1 already.</source>
        <translation>未添加任何内容：此研究已包含 %1的所有行。</translation>
    </message>
    <message>
        <source>Beyond this selection, the process is in alarm now.</source>
        <translation>在此筛选之外，过程目前处于报警状态。</translation>
    </message>
    <message>
        <source>Read older rows</source>
        <translation>读取较早的行</translation>
    </message>
</context>
<context>
    <name>plumbline::control::RowsPage</name>
    <message>
        <source>Row table</source>
        <translation>数据行表格</translation>
    </message>
</context>
<context>
    <name>plumbline::control::RulesDialog</name>
    <message>
        <source>Limits and rules</source>
        <translation>上下限和规则</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Rules of the variables</source>
        <translation>变量的规则</translation>
    </message>
    <message>
        <source>A reading beyond a limit always alarms. A variable that may wander is judged against its recent level, so only its limits catch a slow drift.</source>
        <translation>超出上下限的读数总会报警。允许漂移的变量以其近期水平为准来判定，因此只有上下限能发现缓慢漂移。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>May wander</source>
        <translation>允许漂移</translation>
    </message>
    <message>
        <source>May be blank</source>
        <translation>允许为空</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The lower limit of %1 must be below its upper limit.</source>
        <translation>%1 的下限必须低于其上限。</translation>
    </message>
</context>
<context>
    <name>plumbline::control::RunLengthPage</name>
    <message>
        <source>Results for</source>
        <translation>显示结果</translation>
    </message>
    <message>
        <source>The simulated process whose results are shown.</source>
        <translation>显示其结果的模拟过程。</translation>
    </message>
    <message>
        <source>Run length by shift</source>
        <translation>不同偏移量下的运行链长</translation>
    </message>
    <message>
        <source>Run length by spread</source>
        <translation>不同波动倍数下的运行链长</translation>
    </message>
    <message>
        <source>Run-length table</source>
        <translation>运行链长表</translation>
    </message>
    <message>
        <source>Mean samples to an alarm; the ± columns are standard errors.</source>
        <translation>平均运行链长，即报警前的平均样本数；± 列为标准误。</translation>
    </message>
    <message>
        <source>Simulate to see how soon each chart alarms, at the same false-alarm rate.</source>
        <translation>模拟后可查看相同虚警率下各控制图报警的快慢。</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Runs all four charts, with ARL0, λ, f and s from the options.</source>
        <translation>运行全部四种控制图，ARL0、λ、f 和 s 取自选项。</translation>
    </message>
    <message>
        <source>Published experiment</source>
        <translation>论文实验</translation>
    </message>
    <message>
        <source>Fills in the experiment of the S-MEWMA paper.</source>
        <translation>填入 S-MEWMA 论文的实验设置。</translation>
    </message>
    <message>
        <source>All four shapes</source>
        <translation>全部四种分布</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>过程</translation>
    </message>
    <message>
        <source>The shape of the simulated samples, which are independent in time.</source>
        <translation>模拟样本的分布形状，各样本在时间上相互独立。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>模拟次数</translation>
    </message>
    <message>
        <source>How many runs each figure is the mean of.</source>
        <translation>每个数值取多少次模拟的平均。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>One or more numbers of variables.</source>
        <translation>一个或多个维数（变量个数）。</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>One or more correlations between the variables.</source>
        <translation>一个或多个变量间的相关系数。</translation>
    </message>
    <message>
        <source>Shifts</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Shifts of the mean, as Mahalanobis distances.</source>
        <translation>均值偏移量，以马氏距离计。</translation>
    </message>
    <message>
        <source>Spreads</source>
        <translation>波动倍数</translation>
    </message>
    <message>
        <source>Factors on the standard deviations.</source>
        <translation>标准差的倍数。</translation>
    </message>
    <message>
        <source>Run-length study</source>
        <translation>运行链长模拟</translation>
    </message>
</context>
<context>
    <name>plumbline::control::VariableGrid</name>
    <message>
        <source>All variables</source>
        <translation>所有变量</translation>
    </message>
    <message>
        <source>Small chart of %1</source>
        <translation>%1 的小图</translation>
    </message>
</context>
<context>
    <name>plumbline::dimension::MeasurePanel</name>
    <message>
        <source>Measure next</source>
        <translation>建议测量</translation>
    </message>
    <message>
        <source>Parts to measure</source>
        <translation>待测量的零件</translation>
    </message>
    <message>
        <source>The recent parts whose measurement would settle most.</source>
        <translation>近期零件中最值得测量的几件。</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>模次</translation>
    </message>
    <message>
        <source>The id of the measured shot.</source>
        <translation>所测模次的编号。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Its value of the size shown; empty to remove the measurement.</source>
        <translation>当前尺寸的测量值；留空则删除该测量值。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Stores the measurement.</source>
        <translation>存储测量值。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Keeps the chosen shot&apos;s measurement out of the fit and the figures, or takes it back.</source>
        <translation>使所选模次的测量值不参与拟合和统计，或重新纳入。</translation>
    </message>
    <message>
        <source>Learn from measurements</source>
        <translation>从测量值中学习</translation>
    </message>
    <message>
        <source>Each new measurement corrects the later predictions at once, with no new fit.</source>
        <translation>每个新测量值会立即修正后续预测，无需重新拟合。</translation>
    </message>
    <message>
        <source>Change learning</source>
        <translation>更改学习设置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>重新纳入</translation>
    </message>
    <message>
        <source>There is no shot “%1”.</source>
        <translation>没有模次“%1”。</translation>
    </message>
    <message>
        <source>Record measurement</source>
        <translation>记录测量值</translation>
    </message>
    <message>
        <source>%1 of shot %2 reads %3. The report lists this change with its reason.</source>
        <translation>模次 %2 的 %1 读数为 %3。报告将列出此更改及其理由。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Cavity</source>
        <translation>模穴</translation>
    </message>
    <message>
        <source>The cavity that the measured part came from.</source>
        <translation>被测零件所来自的模穴。</translation>
    </message>
    <message>
        <source>Leave out all to be checked…</source>
        <translation>剔除所有待核查项…</translation>
    </message>
    <message>
        <source>Leaves out the measurements of every size that no part could have, with one reason.</source>
        <translation>以同一理由剔除各尺寸中任何零件都不可能有的测量值。</translation>
    </message>
    <message>
        <source>Leave out measurements</source>
        <translation>剔除测量值</translation>
    </message>
    <message>
        <source>Measurements that no part could have: %1. The report lists them with this reason.</source>
        <translation>任何零件都不可能有的测量值：%1。报告会连同此理由列出它们。</translation>
    </message>
</context>
<context>
    <name>plumbline::dimension::PartsPage</name>
    <message>
        <source>Sizes by shot</source>
        <translation>各模次的尺寸</translation>
    </message>
    <message>
        <source>Click a shot to see why it has its size.</source>
        <translation>单击模次可查看其尺寸的成因。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Table of shots</source>
        <translation>模次表</translation>
    </message>
    <message>
        <source>All shots</source>
        <translation>全部模次</translation>
    </message>
    <message>
        <source>Chosen shot</source>
        <translation>所选模次</translation>
    </message>
    <message>
        <source>Previous scrap</source>
        <translation>上一个废品</translation>
    </message>
    <message>
        <source>Goes to the scrap shot before this one.</source>
        <translation>转到上一个废品模次。</translation>
    </message>
    <message>
        <source>Next scrap</source>
        <translation>下一个废品</translation>
    </message>
    <message>
        <source>Goes to the scrap shot after this one.</source>
        <translation>转到下一个废品模次。</translation>
    </message>
    <message>
        <source>The chosen shot in words</source>
        <translation>所选模次的说明</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>The sensor whose curve is shown.</source>
        <translation>显示其曲线的传感器。</translation>
    </message>
    <message>
        <source>Curve of the shot</source>
        <translation>该模次的曲线</translation>
    </message>
    <message>
        <source>What pushed the size</source>
        <translation>尺寸偏移的原因</translation>
    </message>
    <message>
        <source>By how much the prediction differs from that with each one&apos;s usual values.</source>
        <translation>与各因素取通常值时相比，预测值相差多少。</translation>
    </message>
    <message>
        <source>Click a shot in the chart.</source>
        <translation>请单击图中的模次。</translation>
    </message>
    <message>
        <source>No shot is scrap by this size.</source>
        <translation>没有模次因此尺寸而报废。</translation>
    </message>
</context>
</TS>
