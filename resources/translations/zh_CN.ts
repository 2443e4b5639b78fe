<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>elboroom</name>
  <message>
   <location filename="../../app/cli.py" />
   <source>--watch needs the FILE to follow.</source>
   <translation>--watch 需要指定要监视的文件 FILE。</translation>
  </message>
  <message>
   <location filename="../../app/commands/flags.py" />
   <source>--set needs KEY=VALUE, not {given}.</source>
   <translation>--set 需要 KEY=VALUE 的形式，而不是 {given}。</translation>
  </message>
  <message>
   <location filename="../../app/commands/render.py" />
   <source>--scale lies between 0.1 and 64, and --rate between 0.2 and 50.</source>
   <translation>--scale 须在 0.1 到 64 之间，--rate 须在 0.2 到 50 之间。</translation>
  </message>
  <message>
   <location filename="../../app/commands/render.py" />
   <source>{name} must end in one of: {endings}.</source>
   <translation>{name} 的扩展名必须是以下之一：{endings}。</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>Autosave is not working. {cause}</source>
   <translation>自动保存未能工作。{cause}</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>Discard</source>
   <translation>不保存</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>ELBO Room did not close properly. Recover the unsaved changes to {names}, from {time}?</source>
   <translation>ELBO Room 上次未正常关闭。要恢复 {names} 在 {time} 尚未保存的更改吗？</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>Later</source>
   <translation>以后再说</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>Recover unsaved work</source>
   <translation>恢复未保存的工作</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>Recovering</source>
   <translation>正在恢复</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>The work could not be recovered, and is left where it is. {cause}</source>
   <translation>无法恢复这项工作，它仍保留在原处。{cause}</translation>
  </message>
  <message>
   <location filename="../../app/documents/autosave.py" />
   <source>Untitled</source>
   <translation>未命名</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Data ({data});;All files (*)</source>
   <translation>数据 ({data});;所有文件 (*)</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Drop one model, one file of data, or one of each.</source>
   <translation>请拖入一个模型、一个数据文件，或两者各一个。</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>ELBO Room documents (*.json)</source>
   <translation>ELBO Room 文档 (*.json)</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Models and data ({models} {data});;All files (*)</source>
   <translation>模型和数据 ({models} {data});;所有文件 (*)</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Open data</source>
   <translation>打开数据</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Opening {name}</source>
   <translation>正在打开 {name}</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Save as</source>
   <translation>另存为</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Saving {name}</source>
   <translation>正在保存 {name}</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>The clipboard holds no text. Copy some cells or lines first.</source>
   <translation>剪贴板中没有文本。请先复制一些单元格或几行文字。</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>The current model</source>
   <translation>当前模型</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>The starting model</source>
   <translation>初始模型</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Watch</source>
   <translation>监视</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>Which is it?</source>
   <translation>是哪一种？</translation>
  </message>
  <message>
   <location filename="../../app/documents/files.py" />
   <source>{cause} Still watching.</source>
   <translation>{cause}仍在继续监视。</translation>
  </message>
  <message>
   <location filename="../../app/documents/following.py" />
   <source>The file now holds a model of another shape. Watching has stopped, to keep your changes.</source>
   <translation>文件中模型的结构已经改变。为保留你的修改，已停止监视。</translation>
  </message>
  <message>
   <location filename="../../app/documents/following.py" />
   <source>Watching {name}</source>
   <translation>正在监视 {name}</translation>
  </message>
  <message>
   <location filename="../../app/documents/importer.py" />
   <source>Clipboard</source>
   <translation>剪贴板</translation>
  </message>
  <message>
   <location filename="../../app/documents/importer.py" />
   <source>Fitting a model</source>
   <translation>正在拟合模型</translation>
  </message>
  <message>
   <location filename="../../app/documents/importer.py" />
   <source>Reading {name}</source>
   <translation>正在读取 {name}</translation>
  </message>
  <message>
   <location filename="../../app/documents/importer.py" />
   <source>The model changed while the data was being read. Open the data again.</source>
   <translation>读取数据期间模型发生了变化。请重新打开数据。</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>A lesson has at most {n} scenes.</source>
   <translation>一份课件最多有 {n} 个场景。</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>Lessons (*.lesson)</source>
   <translation>课件 (*.lesson)</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>Open a lesson</source>
   <translation>打开课件</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>Opening the course</source>
   <translation>正在打开课程</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>Reset the scene</source>
   <translation>重置场景</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>Save lesson</source>
   <translation>保存课件</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>Untitled lesson</source>
   <translation>未命名课件</translation>
  </message>
  <message>
   <location filename="../../app/documents/lesson_session.py" />
   <source>changed from the lesson</source>
   <translation>已不同于课程原样</translation>
  </message>
  <message>
   <location filename="../../app/exporting/figures.py" />
   <source>Copied the figure</source>
   <translation>已复制图片</translation>
  </message>
  <message>
   <location filename="../../app/exporting/figures.py" />
   <source>Copy the scene as an image</source>
   <translation>将场景复制为图片</translation>
  </message>
  <message>
   <location filename="../../app/exporting/figures.py" />
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <location filename="../../app/exporting/figures.py" />
   <source>{name} already exists. To replace it, choose it by name.</source>
   <translation>{name} 已存在。若要替换，请按完整名称选择它。</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>CSV (*.csv)</source>
   <translation>CSV (*.csv)</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Copied as Python for {library}</source>
   <translation>已复制为 {library} 的 Python 代码</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Copy as Python</source>
   <translation>复制为 Python 代码</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Copy as Python for {library}</source>
   <translation>复制为 {library} 的 Python 代码</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Curves as CSV…</source>
   <translation>曲线（CSV）…</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Exported {name}</source>
   <translation>已导出 {name}</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Exporting {name}</source>
   <translation>正在导出 {name}</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Model as .npz…</source>
   <translation>模型（.npz）…</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>NumPy arrays (*.npz)</source>
   <translation>NumPy 数组 (*.npz)</translation>
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>{what} as CSV…</source>
   <translation>{what}（CSV）…</translation>
  </message>
  <message>
   <location filename="../../app/exporting/stills.py" />
   <source>{width} × {height} pixels is outside the limit of 200 million.</source>
   <translation>{width} × {height} 像素超出了 2 亿像素的上限。</translation>
  </message>
  <message>
   <location filename="../../app/running/diagnosing.py" />
   <source>The checks could not be finished. {cause}</source>
   <translation>检查未能完成。{cause}</translation>
  </message>
  <message>
   <location filename="../../app/running/diagnosing.py" />
   <source>The fit has not been checked yet. The checks run whenever the run is at rest.</source>
   <translation>尚未检查拟合。检查会在运行停下时进行。</translation>
  </message>
  <message>
   <location filename="../../app/running/diagnosing.py" />
   <source>The score is not checked part-way through learning.</source>
   <translation>学习中途不检查得分。</translation>
  </message>
  <message>
   <location filename="../../app/running/worker.py" />
   <source>Something failed unexpectedly: {cause}</source>
   <translation>发生意外错误：{cause}</translation>
  </message>
  <message>
   <location filename="../../app/running/worker.py" />
   <source>There is not enough memory for this model and data.</source>
   <translation>内存不足，无法处理这个模型和数据。</translation>
  </message>
  <message>
   <location filename="../../app/system/desktop.py" />
   <source>Qt needs system libraries that are missing: {libraries}.
On Debian or Ubuntu: sudo apt install {packages}</source>
   <translation>缺少 Qt 所需的系统库：{libraries}。
在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}</translation>
  </message>
  <message>
   <location filename="../../app/system/desktop.py" />
   <source>There is no display to open a window on. `elboroom run` works without one.</source>
   <translation>没有可用的显示器，无法打开窗口。`elboroom run` 不需要显示器。</translation>
  </message>
  <message>
   <location filename="../../app/system/desktop_entry.py" />
   <source>Desktop entries are for Linux.</source>
   <translation>桌面条目仅适用于 Linux。</translation>
  </message>
  <message>
   <location filename="../../app/system/desktop_entry.py" />
   <source>Removed {path}</source>
   <translation>已删除 {path}</translation>
  </message>
  <message>
   <location filename="../../app/system/desktop_entry.py" />
   <source>Wrote {path}</source>
   <translation>已写入 {path}</translation>
  </message>
  <message>
   <location filename="../../app/system/errors.py" />
   <source>Your work is still here. The details are in {path}</source>
   <translation>你的工作仍在。详情见 {path}</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>&amp;Lessons</source>
   <translation>课程(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>&amp;Model</source>
   <translation>模型(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>&amp;Run</source>
   <translation>运行(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>A whole column, sweep or iteration back</source>
   <translation>后退一整列、一轮或一次迭代</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>A whole column, sweep or iteration on</source>
   <translation>前进一整列、一轮或一次迭代</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>About ELBO Room</source>
   <translation>关于 ELBO Room</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Add: {kind}</source>
   <translation>添加{kind}</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Algorithm</source>
   <translation>算法</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Back to the start</source>
   <translation>回到开头</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Capture a new scene</source>
   <translation>截取为新场景</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Close the lesson</source>
   <translation>关闭课件</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Cut</source>
   <translation>剪切</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Dark theme</source>
   <translation>深色主题</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Delete</source>
   <translation>删除</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>E-step</source>
   <translation>E 步</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Examples</source>
   <translation>示例</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Experiments: methods, restarts, states</source>
   <translation>实验：方法、重启、状态数</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Export a figure or a film…</source>
   <translation>导出图片或动画…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Export numbers</source>
   <translation>导出数值</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Faster</source>
   <translation>加快</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Fit</source>
   <translation>全图</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Gallery</source>
   <translation>示例库</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Go to the end</source>
   <translation>跳到结尾</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Go to the next region</source>
   <translation>转到下一个区域</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Keep the learned model</source>
   <translation>保留学到的模型</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Larger text</source>
   <translation>增大字号</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>M-step</source>
   <translation>M 步</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>New model from data…</source>
   <translation>从数据新建模型…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>New: {family}</source>
   <translation>新建{family}</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Next scene</source>
   <translation>下一场景</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Nothing yet</source>
   <translation>暂无</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Open a lesson…</source>
   <translation>打开课件…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Open data…</source>
   <translation>打开数据…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Open recent</source>
   <translation>最近打开</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Paste</source>
   <translation>粘贴</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Paste data…</source>
   <translation>粘贴数据…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Pin this run</source>
   <translation>将本次运行留作对照</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Play or pause</source>
   <translation>播放或暂停</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Present</source>
   <translation>演示</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Randomise</source>
   <translation>随机化</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Save lesson as…</source>
   <translation>课件另存为…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Scene before</source>
   <translation>上一场景</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Scenes…</source>
   <translation>场景…</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Select all</source>
   <translation>全选</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Shortcuts</source>
   <translation>快捷键</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Show the region's next tab</source>
   <translation>本区域的下一个标签页</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Slower</source>
   <translation>减慢</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Smaller text</source>
   <translation>减小字号</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Start the course</source>
   <translation>开始课程</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Step</source>
   <translation>单步</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Step back</source>
   <translation>后退一步</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>The algorithm's settings</source>
   <translation>算法设置</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Tidy</source>
   <translation>整理</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Usual text</source>
   <translation>默认字号</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Watch the file</source>
   <translation>监视文件</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Zoom in</source>
   <translation>放大</translation>
  </message>
  <message>
   <location filename="../../app/window/actions.py" />
   <source>Zoom out</source>
   <translation>缩小</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>Change the temperature</source>
   <translation>更改温度</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>Changes to the scene</source>
   <translation>对场景的修改</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>Compiling the engine for this machine. That happens only once.</source>
   <translation>正在为本机编译引擎，只需编译这一次。</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>Computing…</source>
   <translation>正在计算…</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>Go back to a pinned run</source>
   <translation>回到对照运行</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>Leave the learned model</source>
   <translation>离开学到的模型</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>Move Q</source>
   <translation>移动 Q</translation>
  </message>
  <message>
   <location filename="../../app/window/controller.py" />
   <source>“{edit}” was not applied, because the document changed meanwhile.</source>
   <translation>文档在此期间已有改动，因此未执行“{edit}”。</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Another window or program has changed “{name}” since it was opened or saved here. Overwriting it would destroy those changes.</source>
   <translation>自上次在此打开或保存以来，另一个窗口或程序更改了“{name}”。覆盖它会丢失那些更改。</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>ELBO Room {version}

Draw a model, and watch log p(v) split into ELBO and KL.
MIT licence.</source>
   <translation>ELBO Room {version}

画一个模型，看 log p(v) 如何分解为 ELBO 与 KL。
MIT 许可证。</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>File name:</source>
   <translation>文件名：</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Files of type:</source>
   <translation>文件类型：</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Look in:</source>
   <translation>查找范围：</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Overwrite</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Save a copy…</source>
   <translation>保存副本…</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Save it there again</source>
   <translation>重新保存到原处</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Save the changes to “{name}”?</source>
   <translation>要保存对“{name}”的修改吗？</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>The file has changed</source>
   <translation>文件已更改</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>The learned model</source>
   <translation>学到的模型</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>The window shows learned numbers, which you have not kept. Which model is to be saved?</source>
   <translation>窗口显示的是学到的数值，你尚未保留它们。要保存哪个模型？</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>Unsaved changes</source>
   <translation>修改尚未保存</translation>
  </message>
  <message>
   <location filename="../../app/window/dialogs.py" />
   <source>“{name}” has been moved or deleted since it was opened or saved here.</source>
   <translation>自上次在此打开或保存以来，“{name}”已被移动或删除。</translation>
  </message>
  <message>
   <location filename="../../app/window/main_window.py" />
   <source>Opening the gallery</source>
   <translation>正在打开示例库</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>1 problem</source>
   <translation>1 个问题</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>no problems found</source>
   <translation>未发现问题</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>not checked yet</source>
   <translation>尚未检查</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>not fully checked</source>
   <translation>未完整检查</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>saved</source>
   <translation>已保存</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>showing learned numbers: press Keep to adopt them</source>
   <translation>正在显示学到的参数：按“保留”即可采用</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>unsaved changes</source>
   <translation>修改尚未保存</translation>
  </message>
  <message>
   <location filename="../../app/window/status.py" />
   <source>{n} problems</source>
   <translation>{n} 个问题</translation>
  </message>
  <message>
   <location filename="../../app/window/welcome.py" />
   <source>1 scene</source>
   <translation>1 个场景</translation>
  </message>
  <message>
   <location filename="../../app/window/welcome.py" />
   <source>A blank model</source>
   <translation>空白模型</translation>
  </message>
  <message>
   <location filename="../../app/window/welcome.py" />
   <source>A model fitted to a file</source>
   <translation>根据文件拟合模型</translation>
  </message>
  <message>
   <location filename="../../app/window/welcome.py" />
   <source>From your data…</source>
   <translation>用你的数据…</translation>
  </message>
  <message>
   <location filename="../../app/window/welcome.py" />
   <source>Recent files</source>
   <translation>最近的文件</translation>
  </message>
  <message>
   <location filename="../../app/window/welcome.py" />
   <source>Start afresh</source>
   <translation>从头开始</translation>
  </message>
  <message>
   <location filename="../../app/window/welcome.py" />
   <source>{n} scenes</source>
   <translation>{n} 个场景</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>The brackets in this file are nested too deeply.</source>
   <translation>文件中的括号嵌套过深。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>The file cannot be read: {cause}.</source>
   <translation>无法读取文件：{cause}。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>The file does not hold text.</source>
   <translation>文件内容不是文本。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>The file is damaged, or was only partly written.</source>
   <translation>文件已损坏，或未写完整。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>The file is larger than the limit of 1 GB.</source>
   <translation>文件超过了 1 GB 的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>The file is not text in the encoding {encoding}.</source>
   <translation>文件不是 {encoding} 编码的文本。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>The text is larger than the limit of 256 MB.</source>
   <translation>文本超过了 256 MB 的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>There is no encoding called {encoding}.</source>
   <translation>没有名为 {encoding} 的编码。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>Unpacked, the file is larger than the limit of 1 GB.</source>
   <translation>文件解压后超过了 1 GB 的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/base/disk.py" />
   <source>{path}: {cause}</source>
   <translation>{path}：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>A name cannot be empty.</source>
   <translation>名称不能为空。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>Did you mean {word}?</source>
   <translation>你是指 {word} 吗？</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>Expected {count} entries, but found {found}.</source>
   <translation>应有 {count} 项，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>Expected {what}, but found {found}.</source>
   <translation>应为{what}，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>The choices are {choices}.</source>
   <translation>可选项有 {choices}。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>The key {key} is missing.</source>
   <translation>缺少键 {key}。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>The name {name} is used {times} times.</source>
   <translation>名称 {name} 使用了 {times} 次。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>There are none to choose from.</source>
   <translation>没有可选项。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>Unknown key {key}. {hint}</source>
   <translation>未知的键 {key}。{hint}</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>a list</source>
   <translation>列表</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>a number</source>
   <translation>数</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>a number between −1e100 and 1e100</source>
   <translation>介于 −1e100 和 1e100 之间的数</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>a whole number from {low} to {high}</source>
   <translation>介于 {low} 和 {high} 之间的整数</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>an object</source>
   <translation>对象</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>an object in braces</source>
   <translation>用花括号括起的对象</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>the text {text}</source>
   <translation>文本 {text}</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>true or false</source>
   <translation>布尔值 true 或 false</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>{count} names are more than the limit of {most}.</source>
   <translation>{count} 个名称超出了 {most} 个的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>{place}, entry {n}</source>
   <translation>{place}，第 {n} 项</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>{place}, row {n} ({name})</source>
   <translation>{place}，第 {n} 行（{name}）</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>{place}: {cause}</source>
   <translation>{place}：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/base/fields.py" />
   <source>{word} is not known here. {hint}</source>
   <translation>此处无法识别 {word}。{hint}</translation>
  </message>
  <message>
   <location filename="../../engine/base/memory.py" />
   <source>This needs about {needed:,.1f} GB of memory, and {free:,.1f} GB is free.</source>
   <translation>这需要约 {needed:,.1f} GB 内存，而可用内存为 {free:,.1f} GB。</translation>
  </message>
  <message>
   <location filename="../../engine/base/messages.py" />
   <source>State {name}</source>
   <translation>状态 {name}</translation>
  </message>
  <message>
   <location filename="../../engine/base/messages.py" />
   <source>{names} and {last}</source>
   <translation>{names} 和 {last}</translation>
  </message>
  <message>
   <location filename="../../engine/base/messages.py" />
   <source>{names} and {n} more</source>
   <translation>{names} 及另外 {n} 个</translation>
  </message>
  <message>
   <location filename="../../engine/base/messages.py" />
   <source>{names}, {name}</source>
   <translation>{names}、{name}</translation>
  </message>
  <message>
   <location filename="../../engine/base/writing.py" />
   <source>{path} could not be saved: {cause}.</source>
   <translation>无法保存 {path}：{cause}。</translation>
  </message>
  <message>
   <location filename="../../engine/base/writing.py" />
   <source>{path} was not saved: past the limit of 1 GB, it could not be opened again.</source>
   <translation>{path} 未保存：它超过 1 GB 的上限，将无法再次打开。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/__init__.py" />
   <source>EM (learning)</source>
   <translation>EM（学习）</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/__init__.py" />
   <source>Exact</source>
   <translation>精确</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/__init__.py" />
   <source>Gibbs sampling</source>
   <translation>吉布斯采样</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/__init__.py" />
   <source>Mean field</source>
   <translation>平均场</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/__init__.py" />
   <source>Q by hand</source>
   <translation>手动调整 Q</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/__init__.py" />
   <source>SGVI</source>
   <translation>SGVI</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>All {n} configurations of the free units are added up. Each further unit doubles the work.</source>
   <translation>对自由单元的全部 {n} 种构型求和。每多一个单元，计算量就翻一倍。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>Each bias and link adds its number × its units' values. The weights so far sum to {total}.</source>
   <translation>每个偏置和连接贡献一项：其数值 × 相应单元的取值。目前权重之和为 {total}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>Gibbs sampling and mean field work at any size, and estimate log Z.</source>
   <translation>吉布斯采样和平均场适用于任意规模，并会估计 log Z。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>Q equals the posterior, so there is no gap.</source>
   <translation>Q 等于后验，因此没有差距。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>Q is the exact posterior.</source>
   <translation>Q 是精确后验。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>Q is the posterior cut down to the configurations added so far.</source>
   <translation>Q 是限制在已累加构型上的后验。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>The posterior: a sum over the free units</source>
   <translation>后验：对自由单元求和</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>There are {n} configurations of the free units to add up. Press Play, or → to step.</source>
   <translation>自由单元共有 {n} 种构型需要累加。按“播放”，或按 → 单步执行。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>There is no Q until a configuration is added.</source>
   <translation>累加第一种构型之后才有 Q。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>They hold {share:share} of the posterior.</source>
   <translation>它们占后验的 {share:share}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>Z: a sum over all units</source>
   <translation>Z：对所有单元求和</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>configurations added</source>
   <translation>已累加的构型数</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>finished</source>
   <translation>已完成</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>from {n} more</source>
   <translation>来自其余 {n} 项</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>ready</source>
   <translation>就绪</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>so far</source>
   <translation>目前</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>summed at once</source>
   <translation>一次求和完成</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>{method}: {about}.</source>
   <translation>{method}：{about}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>{n} of {count}</source>
   <translation>{n} / {count}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/exact.py" />
   <source>{terms} terms cover all {count} configurations.</source>
   <translation>{terms} 项即可涵盖全部 {count} 种构型。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>Every unit is clamped, so there is nothing to sample. Click one to free it.</source>
   <translation>所有单元都已钳制，没有可采样的单元。单击一个单元可将其释放。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>Gibbs</source>
   <translation>吉布斯</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>Q is the histogram of the {n} samples so far.</source>
   <translation>Q 是目前 {n} 个样本的直方图。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>Q is the histogram of where the chains stand.</source>
   <translation>Q 是各链当前状态的直方图。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>Q is the product of the sampled marginals: the gap does not measure mixing.</source>
   <translation>Q 是采样所得边缘概率的乘积：差距并不反映混合程度。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>The chains go on from here after your change, and the counts start again.</source>
   <translation>修改之后，各链从当前状态继续，计数重新开始。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>The chains start at random, and redraw each free unit in turn. Press Play, or → to step.</source>
   <translation>各链从随机状态出发，依次对每个自由单元重新采样。按“播放”，或按 → 单步执行。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>The sampled marginals are within {error:.2g} of the exact ones.</source>
   <translation>采样所得的边缘概率与精确值相差不超过 {error:.2g}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>sweep {n}</source>
   <translation>第 {n} 轮</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/gibbs.py" />
   <source>{n} of {count} chains</source>
   <translation>{count} 条链中的 {n} 条</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>Last scored after update {n}.</source>
   <translation>最近一次评分在第 {n} 次更新之后。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>Learning has made the fit worse: log p(v) per row went from {a:.4g} to {b:.4g}.</source>
   <translation>学习使拟合变差了：每行的 log p(v) 从 {a:.4g} 变为 {b:.4g}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>Lower the learning rate from {rate}.</source>
   <translation>请调低学习率（当前为 {rate}）。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>Start from random weights.</source>
   <translation>请从随机权重开始。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>The weights blew up: log p(v) per row fell from {a:.4g} to {b:.4g}.</source>
   <translation>权重发散了：每行的 log p(v) 从 {a:.4g} 降到 {b:.4g}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>The weights blew up: one has moved by {drift:.3g} in log odds.</source>
   <translation>权重发散了：有一个权重按对数几率计变动了 {drift:.3g}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>Try a lower learning rate.</source>
   <translation>请试试更低的学习率。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>chains cooled over {n} Gibbs sweeps</source>
   <translation>经 {n} 轮吉布斯采样逐渐降温的链</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>iterations</source>
   <translation>迭代</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>not available: the rows have too many free units to sum</source>
   <translation>无法计算：各行的自由单元太多，无法求和</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>scored on {n} of {count} training rows</source>
   <translation>按 {count} 个训练行中的 {n} 行评分</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>updates</source>
   <translation>更新</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/learning.py" />
   <source>where the persistent chains stand</source>
   <translation>持续链的当前状态</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>Drag a unit's slider to move Q by hand. Press Play, or →, and coordinate ascent takes over.</source>
   <translation>拖动单元的滑块可手动调整 Q。按“播放”或 →，则交给坐标上升。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>Every unit is clamped, so there is nothing to infer. Click one to free it.</source>
   <translation>所有单元都已钳制，没有可推断的单元。单击一个单元可将其释放。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>Gibbs' formula, with each neighbour's mean in place of its value. It cannot lower the ELBO.</source>
   <translation>即吉布斯采样的公式，只是把每个邻居的取值换成其均值。它不会降低 ELBO。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>Links between free units couple the posterior, which no product can match.</source>
   <translation>自由单元之间的连接使后验相互耦合，任何乘积分布都无法与之吻合。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>No link joins two free units, so the posterior is a product and the gap can close.</source>
   <translation>自由单元之间没有连接，因此后验是乘积分布，差距可以消除。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>Q</source>
   <translation>Q</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>Q is a product over the free units.</source>
   <translation>Q 是各自由单元上的乘积分布。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/mean_field.py" />
   <source>This probability was {old:.3g}.</source>
   <translation>这个概率原为 {old:.3g}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>A sweep</source>
   <translation>一轮</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>A unit</source>
   <translation>一个单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Auto</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Batch</source>
   <translation>批大小</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Burn-in</source>
   <translation>预烧期</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>CD-k</source>
   <translation>CD-k</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Chains</source>
   <translation>链</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Each free unit's first Q(on). From exactly 0.5, mean field never moves in a symmetric model.</source>
   <translation>每个自由单元的初始 Q(开)。在对称的模型中，若恰好从 0.5 出发，平均场将始终不动。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Each update adds this times the gradient of the mean ELBO.</source>
   <translation>每次更新加上平均 ELBO 的梯度与此值的乘积。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>First Q</source>
   <translation>初始 Q</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>How far one step of the window goes. Auto is by unit in small models. The run is the same either way.</source>
   <translation>窗口中每一步前进多少。“自动”在小模型中逐个单元前进。无论选哪种，运行结果都相同。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Independent chains, whose samples are pooled.</source>
   <translation>相互独立的链，其样本合并使用。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Negative</source>
   <translation>负相</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Of the negative phase's chains, per update.</source>
   <translation>每次更新时，负相的链运行的轮数。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>PCD</source>
   <translation>PCD</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Persistent chains.</source>
   <translation>持续链的条数。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Rows in each update, at most. 0 means all.</source>
   <translation>每次更新最多使用的行数。0 表示全部。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Step by</source>
   <translation>步进单位</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Step limit</source>
   <translation>步数上限</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Sweeps (k)</source>
   <translation>轮数 (k)</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Sweeps that are not counted, while the chains forget their starts.</source>
   <translation>不计数的轮数，让各链在此期间忘掉起点。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>The Q that gives the data's statistics: the posterior, a product, or samples.</source>
   <translation>用来计算数据统计量的 Q：后验、乘积分布或样本。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>The negative phase finds the model's statistics: by chains that persist, chains from the data, or sums.</source>
   <translation>负相用于求模型的统计量：可用持续链、从数据出发的链，或精确求和。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/settings.py" />
   <source>Updates after which the run stops.</source>
   <translation>更新达到此次数后停止运行。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/sgvi.py" />
   <source>Each step samples Q, and climbs the gradient that they give. Press Play.</source>
   <translation>每一步从 Q 中采样，再沿样本给出的梯度上升。请按“播放”。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/sgvi.py" />
   <source>gradient steps</source>
   <translation>梯度步</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/sgvi.py" />
   <source>log odds of {unit}</source>
   <translation>对数几率({unit})</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/sgvi.py" />
   <source>step {n}</source>
   <translation>第 {n} 步</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/tempered.py" />
   <source>sweep {n} · {name}</source>
   <translation>第 {n} 轮 · {name}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/algorithms/tempered.py" />
   <source>sweeps</source>
   <translation>轮次</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/calls.py" />
   <source>Use Gibbs sampling or mean field.</source>
   <translation>请改用吉布斯采样或平均场。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/calls.py" />
   <source>Use estimate_log_partition.</source>
   <translation>请改用 estimate_log_partition。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Furthest from the exact answer: {units}.</source>
   <translation>与精确答案相差最大的是：{units}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Held-out rows</source>
   <translation>留出行</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Keep update {n}</source>
   <translation>保留第 {n} 次更新</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Learn afresh at rate {rate}</source>
   <translation>以学习率 {rate} 重新学习</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Learn for {n} more updates</source>
   <translation>再学习 {n} 次更新</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Learn on at rate {rate}</source>
   <translation>以学习率 {rate} 继续学习</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Next come {rows}.</source>
   <translation>其次是第 {rows} 行。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Remove the row</source>
   <translation>删除该行</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Remove these {n} rows</source>
   <translation>删除这 {n} 行</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Rows</source>
   <translation>各行</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Sampling is checked on only {n} of {count} different rows.</source>
   <translation>只在 {count} 个不同行中的 {n} 行上检查了采样。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>So has the training score.</source>
   <translation>训练得分也下降了。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The held-out score</source>
   <translation>留出得分</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The learning rate of {rate} is probably too high.</source>
   <translation>学习率 {rate} 很可能太高了。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The rows' scores are not checked: their sums are too large.</source>
   <translation>未检查各行的得分：它们的求和规模太大。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The run reached its limit of {n} updates while still improving: its second half raised the score by {about}{rise:.2f} per row.</source>
   <translation>运行达到 {n} 次更新的上限时仍在改进：后半程使每行得分{about}提高了 {rise:.2f}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The score is not checked against the baseline: the estimate of log Z is too rough.</source>
   <translation>未将得分与基线比较：log Z 的估计太粗略。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The scores of {n} rows are not checked: there are too many.</source>
   <translation>有 {n} 行的得分未检查：行数太多。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The training score</source>
   <translation>训练得分</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The training score has risen, so the model is overfitting.</source>
   <translation>训练得分却上升了，说明模型正在过拟合。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>The weights are still small: it needs more learning, or a higher rate.</source>
   <translation>权重还很小：需要继续学习，或提高学习率。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>They disagree most on {units}.</source>
   <translation>分歧最大的是 {units}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>Too high a learning rate is the usual cause.</source>
   <translation>常见原因是学习率太高。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>an estimated </source>
   <translation>估计</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>an estimated {score:.1f} ± {error:.1f}</source>
   <translation>{score:.1f} ± {error:.1f}（估计值）</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>{data} score {score} each, below the {baseline:.1f} of independent units. {cause} {row} loses most.</source>
   <translation>{data}的平均得分为 {score}，低于独立单元模型的 {baseline:.1f}。{cause}{row}损失最大。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>{row} is very surprising: its log p(v) is {about}{log:,.1f}, where {typical:,.1f} is typical and coin flips would score {coins:,.1f}.</source>
   <translation>{row}非常反常：其 log p(v) {about}为 {log:,.1f}，而典型值为 {typical:,.1f}，抛硬币也能得到 {coins:,.1f}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>{score:.1f}</source>
   <translation>{score:.1f}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/fit.py" />
   <source>{score} has fallen from {about}{best:.2f} per row, at update {n}, to {now:.2f}.</source>
   <translation>{score}在第 {n} 次更新时{about}为每行 {best:.2f}，现已降到 {now:.2f}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Each finds one mode.</source>
   <translation>每个起点各找到一个峰。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Mean field depends on its start: {units} on from some starts and off from others.</source>
   <translation>平均场依赖于起点：从某些起点出发，{units}为开，从另一些出发则为关。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Remove it</source>
   <translation>删除它</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Remove them</source>
   <translation>删除它们</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Scale the weights down</source>
   <translation>按比例缩小权重</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Start from {start}</source>
   <translation>从{start}出发</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Start it afresh</source>
   <translation>重新初始化它</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Start them afresh</source>
   <translation>重新初始化它们</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>Start {units} afresh</source>
   <translation>重新初始化 {units}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>That is in {row}.</source>
   <translation>这发生在{row}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>The ELBOs differ by up to {gap:.3g}.</source>
   <translation>各 ELBO 最多相差 {gap:.3g}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>in every row</source>
   <translation>在每一行中都如此</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>whatever the other units do</source>
   <translation>无论其他单元如何取值</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} are duplicates: their weights are parallel (cosine {cosine:.3f}), so they find one feature.</source>
   <translation>{units} 相互重复：它们的权重平行（余弦为 {cosine:.3f}），学到的是同一个特征。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} are saturated</source>
   <translation>{units} 已饱和</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} are stuck off</source>
   <translation>{units} 始终为关</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} are stuck on</source>
   <translation>{units} 始终为开</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} end</source>
   <translation>{units} 最终</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} ends</source>
   <translation>{units} 最终</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} is saturated</source>
   <translation>{units} 已饱和</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} is stuck off</source>
   <translation>{units} 始终为关</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{units} is stuck on</source>
   <translation>{units} 始终为开</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{what} {where}. A unit that never changes says nothing about the data.</source>
   <translation>{what}，{where}。从不变化的单元不能提供有关数据的任何信息。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/checks/units.py" />
   <source>{what}: log odds of ±{size:.0f} on a typical row leave a chain almost no chance to flip, and learning almost no gradient. A high learning rate does this.</source>
   <translation>{what}：在典型的一行上对数几率达 ±{size:.0f}，链几乎没有机会翻转，学习也几乎没有梯度。这是学习率过高造成的。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/__init__.py" />
   <source>Best configurations</source>
   <translation>最优构型</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>A link must join two of the {n} units.</source>
   <translation>连接必须连在这 {n} 个单元中的两个之间。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>A row for each hidden unit</source>
   <translation>每行对应一个隐单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>A row for each visible unit</source>
   <translation>每行对应一个可见单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>A weight or a bias lies outside ±1e6.</source>
   <translation>有权重或偏置超出了 ±1e6 的范围。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>The names {first} and {second} do not say which biases are the visible ones.</source>
   <translation>从名称 {first} 和 {second} 看不出哪一组是可见单元的偏置。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>{key} is {n} × {n}, so its shape does not say which way round it is.</source>
   <translation>{key} 的形状为 {n} × {n}，无法据此判断行和列各代表什么。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>{key}: {n} visible units</source>
   <translation>{key}：{n} 个可见单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/machines.py" />
   <source>{n} links are more than the limit of {most}.</source>
   <translation>{n} 条连接超出了 {most} 条的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/quadratic.py" />
   <source>These {n} bytes do not hold the numbers that the model needs.</source>
   <translation>这 {n} 个字节与模型所需的数值个数不符。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/quadratic.py" />
   <source>This is dimod's {kind}. Save the BinaryQuadraticModel instead.</source>
   <translation>这是 dimod 的 {kind}。请改为保存 BinaryQuadraticModel。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/quadratic.py" />
   <source>This is not a file that dimod's to_file() wrote.</source>
   <translation>这不是 dimod 的 to_file() 写出的文件。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/quadratic.py" />
   <source>This is version {n} of dimod's format. Save it with to_file(version=2).</source>
   <translation>这是 dimod 格式的第 {n} 版。请用 to_file(version=2) 保存。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/quadratic.py" />
   <source>bytes, since use_bytes is true</source>
   <translation>字节串（因为 use_bytes 为 true）</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/state_dicts.py" />
   <source>The RBM was read from {used}, without {others}.</source>
   <translation>RBM 读取自 {used}，未使用 {others}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/state_dicts.py" />
   <source>{first} and {second} are layers of a deeper network. A state dict opens only if it is an RBM, with one matrix and two biases.</source>
   <translation>{first} 和 {second} 是更深网络中的层。状态字典只有是 RBM（一个矩阵和两组偏置）时才能打开。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/state_dicts.py" />
   <source>{key} looks like the spread of Gaussian units, and ELBO Room's units are binary. If it is no part of the model, leave it out.</source>
   <translation>{key} 看起来是高斯单元的离散程度，而 ELBO Room 的单元是二值的。如果它不属于模型，请将其去掉。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>A Boltzmann machine needs potentials above 0, but found {word}.</source>
   <translation>玻尔兹曼机的势函数必须大于 0，实际为 {word}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>A factor can join at most 2 variables</source>
   <translation>一个因子最多连接 2 个变量</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>Every variable must have 2 values</source>
   <translation>每个变量必须有 2 个取值</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>Expected a whole number from {low} to {high}</source>
   <translation>应为 {low} 到 {high} 之间的整数</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>Expected the end of the file, but found {word}.</source>
   <translation>文件应在此结束，却出现了 {word}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>Line {line}: {cause}</source>
   <translation>第 {line} 行：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>Only MARKOV networks are Boltzmann machines, and this begins {word}.</source>
   <translation>只有 MARKOV 网络才是玻尔兹曼机，而此文件以 {word} 开头。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>The file ends too early.</source>
   <translation>文件过早结束。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/exchange/uai.py" />
   <source>{rule}, but found {word}.</source>
   <translation>{rule}，实际为 {word}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>most probable first</source>
   <translation>按概率从高到低</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>p(h | v)</source>
   <translation>p(h | v)</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>p(on | v)</source>
   <translation>p(开 | v)</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>p(v, h)</source>
   <translation>p(v, h)</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>the most probable of 2{power}</source>
   <translation>2{power} 种构型中概率最高的几种</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>the {n} most probable of {count}</source>
   <translation>{count} 种构型中概率最高的 {n} 种</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>units {units}</source>
   <translation>单元 {units}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/comparing.py" />
   <source>{n} of {count} free units</source>
   <translation>{count} 个自由单元中的 {n} 个</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>A link grows if its ends agree more in the data than in the model. Press Play, or → to step.</source>
   <translation>若一条连接的两端在数据中比在模型中更一致，其权重就会增大。按“播放”，或按 → 单步执行。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Every number takes such a step; of the weights, this one moved most.</source>
   <translation>每个数都这样走一步；权重之中，这一个变动最大。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Every number takes such a step; this one moved most.</source>
   <translation>每个参数都这样更新一步；这一个变化最大。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Nats per held-out row: {score:.2f}, against {baseline:.2f} for independent units.</source>
   <translation>留出数据每行 {score:.2f} 奈特，独立单元模型为 {baseline:.2f}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Nats per row: {score:.3f}, against {baseline:.3f} for independent units.</source>
   <translation>每行 {score:.3f} 奈特，独立单元模型为 {baseline:.3f}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Nothing moved: the numbers are locked, or their gradient is 0.</source>
   <translation>没有变化：参数已锁定，或梯度为 0。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Q is a product for each row, climbed by noisy gradients.</source>
   <translation>每行的 Q 都是乘积分布，用带噪声的梯度来优化。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Q is a product for each row, found by coordinate ascent.</source>
   <translation>每行的 Q 都是乘积分布，由坐标上升求得。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Q is each row's exact posterior.</source>
   <translation>Q 是每行的精确后验。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>Q is the histogram of a few Gibbs samples for each row.</source>
   <translation>每行的 Q 是少量吉布斯样本的直方图。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>The E-step fills in each row's free units. It can raise the ELBO, but cannot move log p(v).</source>
   <translation>E 步补全每行的自由单元。它能提高 ELBO，但不会改变 log p(v)。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>The model's averages are exact.</source>
   <translation>模型一侧的期望是精确的。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>The model's averages come from chains started at the data (CD-{k}).</source>
   <translation>模型一侧的期望来自从数据出发的链（CD-{k}）。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>The model's averages come from {n} persistent chains.</source>
   <translation>模型一侧的期望来自 {n} 条持续链。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>data</source>
   <translation>数据</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/learning_narration.py" />
   <source>the mean over the rows of</source>
   <translation>对各行取平均：</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/narration.py" />
   <source>Chain 1 draws {draw}, which is below that, so {name} is on.</source>
   <translation>链 1 抽到 {draw}，小于该值，所以 {name} 为开。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/narration.py" />
   <source>Chain 1 draws {draw}, which is not below that, so {name} is off.</source>
   <translation>链 1 抽到 {draw}，不小于该值，所以 {name} 为关。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/narration.py" />
   <source>Z cancels, so only the neighbours matter.</source>
   <translation>Z 被约去，所以只与邻居有关。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/narration.py" />
   <source>p(on, rest) / [ p(on, rest) + p(off, rest) ]</source>
   <translation>p(开, 其余) / [ p(开, 其余) + p(关, 其余) ]</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/explaining/narration.py" />
   <source>the rest</source>
   <translation>其余</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>0/1 units</source>
   <translation>0/1 单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Boltzmann machine</source>
   <translation>玻尔兹曼机</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Hidden</source>
   <translation>隐单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Hidden units</source>
   <translation>隐单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>How many.</source>
   <translation>个数。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Restricted Boltzmann machine</source>
   <translation>受限玻尔兹曼机</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>The model has no units. Double-click the canvas to add one.</source>
   <translation>模型还没有单元。双击画布即可添加。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Visible</source>
   <translation>可见单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{n} held out</source>
   <translation>留出 {n} 条</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{n} row</source>
   <translation>{n} 行</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{n} rows</source>
   <translation>{n} 行</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{visible} visible, {hidden} hidden</source>
   <translation>{visible} 个可见单元，{hidden} 个隐单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>±1 units</source>
   <translation>±1 单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/annealing.py" />
   <source>Annealing puts {name} at {value:.2f}, {verdict}.</source>
   <translation>退火估计 {name} 为 {value:.2f}，{verdict}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/annealing.py" />
   <source>and a reverse run agrees ({reverse:.2f})</source>
   <translation>反向退火的结果与之相符（{reverse:.2f}）</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/annealing.py" />
   <source>but that is unreliable: a reverse run gives {reverse:.2f}</source>
   <translation>但并不可靠：反向退火得到 {reverse:.2f}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/annealing.py" />
   <source>{name} is at least {value:.2f}. Annealing is unreliable here: it gives less.</source>
   <translation>{name} 至少为 {value:.2f}。退火在此不可靠：它给出的值更小。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/chains.py" />
   <source>Rows × chains × units may be at most {most}. Use fewer chains.</source>
   <translation>行数 × 链数 × 单元数不能超过 {most}。请减少链数。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/clamped.py" />
   <source>Z</source>
   <translation>Z</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/clamped.py" />
   <source>{what} is too large to sum exactly: {n} free units, with {links} links among them. An exact sum needs at most {most} units, few links, or a small layer.</source>
   <translation>{what} 的规模太大，无法精确求和：有 {n} 个自由单元，其间有 {links} 条连接。精确求和要求单元不超过 {most} 个，或连接很少，或有一层很小。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/mixing.py" />
   <source>Burning in: {left} to go before any is counted.</source>
   <translation>预烧期：再过 {left}才开始计数。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/mixing.py" />
   <source>Every unit is clamped, so there is nothing to judge.</source>
   <translation>所有单元都已钳制，无从判断。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/mixing.py" />
   <source>energy</source>
   <translation>能量</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/mixing.py" />
   <source>units on</source>
   <translation>开启的单元数</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/mixing.py" />
   <source>{n} sweep</source>
   <translation>{n} 轮</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/mixing.py" />
   <source>{n} sweeps</source>
   <translation>{n} 轮</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>ELBO</source>
   <translation>ELBO</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>Nothing is clamped.</source>
   <translation>没有钳制任何单元。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>The estimates are unreliable: the row's sum comes out above Z.</source>
   <translation>估计不可靠：该行的总和超过了 Z。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>bound</source>
   <translation>下界</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>log Z</source>
   <translation>log Z</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>log Z·p(v)</source>
   <translation>log Z·p(v)</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>log p(v)</source>
   <translation>log p(v)</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/posteriors.py" />
   <source>log p(v) and KL are not available: some rows have too many free units to sum.</source>
   <translation>无法计算 log p(v) 和 KL：有些行的自由单元太多，无法求和。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>A landscape is drawn for up to {most} units.</source>
   <translation>地形图最多支持 {most} 个单元。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>Every unit is clamped, so there is no h to list.</source>
   <translation>所有单元都已钳制，没有可列出的 h。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>Only a Q that is a product over the units has coordinates to choose from.</source>
   <translation>只有当 Q 是各单元上的乘积分布时，才有坐标可选。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>Q({unit} is on)</source>
   <translation>Q({unit} 为开)</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>That parameter is no longer in the model.</source>
   <translation>模型中已没有该参数。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>The free units have {count} configurations, too many to list.</source>
   <translation>自由单元有 {count} 种构型，太多而无法列出。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>This needs the exact log Z, and the machine is too large to sum.</source>
   <translation>这需要精确的 log Z，但模型太大，无法求和。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>This needs the exact posterior, and there are too many free units to sum.</source>
   <translation>这需要精确后验，但自由单元太多，无法求和。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>bias of {unit}</source>
   <translation>{unit} 的偏置</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/subject.py" />
   <source>weight {a}–{b}</source>
   <translation>权重 {a}–{b}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/totals.py" />
   <source>{name} is being summed.</source>
   <translation>正在求和计算 {name}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/totals.py" />
   <source>{name} is too large a sum, and is being estimated.</source>
   <translation>{name} 的求和规模太大，正在估计。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/updates.py" />
   <source>Choose PCD or CD as the negative phase.</source>
   <translation>请将负相设为 PCD 或 CD。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/updates.py" />
   <source>Choose the mean-field or the Gibbs E-step.</source>
   <translation>请将 E 步设为平均场或吉布斯。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/updates.py" />
   <source>Every row is held out, so there is nothing to learn from.</source>
   <translation>所有行都已留出，没有可供学习的数据。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference/updates.py" />
   <source>Nothing is observed, so there is nothing to learn from. Add rows under Data.</source>
   <translation>没有任何观测，无从学习。请在“数据”中添加行。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>A model can have at most {most} units.</source>
   <translation>一个模型最多有 {most} 个单元。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>After this change, a weight or a bias would lie outside −1e6 to 1e6.</source>
   <translation>这样修改后，会有权重或偏置超出 −1e6 到 1e6 的范围。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>Bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>Nothing is observed in this row. Paint some units on or off first.</source>
   <translation>这一行没有任何观测。请先把一些单元涂成开或关。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>The link {a}–{b} is given two weights.</source>
   <translation>连接 {a}–{b} 被赋予了两个权重。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>The temperature lies between {low} and {high}.</source>
   <translation>温度须在 {low} 到 {high} 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>There is no pair of hidden units left to link.</source>
   <translation>已经没有可连接的隐单元对了。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>Weights</source>
   <translation>权重</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>Weights and biases lie between −1e6 and 1e6.</source>
   <translation>权重和偏置须在 −1e6 到 1e6 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/edits.py" />
   <source>{name} cannot be linked to itself. Its bias does that job.</source>
   <translation>{name} 不能连接到自身，这个作用由它的偏置承担。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>An image of {height} × {width} needs {needed} visible units, and the model has {n}.</source>
   <translation>{height} × {width} 的图像需要 {needed} 个可见单元，而模型有 {n} 个。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>There is no unit {name}. {hint}</source>
   <translation>没有单元 {name}。{hint}</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>a number between −1e6 and 1e6</source>
   <translation>−1e6 到 1e6 之间的数</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>a number from {low} to {high}</source>
   <translation>{low} 到 {high} 之间的数</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>data, row {row}, entry {entry} ({name}): Expected {low}, 1 or null, but found {found}.</source>
   <translation>data 第 {row} 行第 {entry} 项（{name}）：应为 {low}、1 或 null，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>data, row {row}: Expected a list of {n} values, one for each visible unit.</source>
   <translation>data 第 {row} 行：应为含 {n} 个值的列表，每个可见单元一个值。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>data: Expected a list of rows, but found {found}.</source>
   <translation>data：应为由各行组成的列表，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>one name for a bias, or two for a link</source>
   <translation>一个名称（表示偏置）或两个名称（表示连接）</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>{a} and {b} are linked twice. Each link counts once.</source>
   <translation>{a} 与 {b} 连接了两次。每条连接只能出现一次。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>{a} and {b} are not linked.</source>
   <translation>{a} 与 {b} 之间没有连接。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/model/format.py" />
   <source>{name} cannot be linked to itself. Use its bias.</source>
   <translation>{name} 不能连接到自身。请使用它的偏置。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/new_model.py" />
   <source>Learned in {n} updates. Choose EM to go on.</source>
   <translation>经 {n} 次更新学得。选择 EM 可继续。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>Every configuration</source>
   <translation>枚举所有构型</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>Summing out a layer</source>
   <translation>对一层求和消去</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>Variable elimination</source>
   <translation>变量消元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>given {listed} of the units, the other {rest} are independent</source>
   <translation>给定其中 {listed} 个单元，其余 {rest} 个相互独立</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>no link joins the units, so each is summed alone</source>
   <translation>单元之间没有连接，可以各自求和</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>no order that was tried fits in 1 GB</source>
   <translation>尝试过的消元顺序都需要超过 1 GB 的内存</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>the largest table is over {n} units</source>
   <translation>最大的表涉及 {n} 个单元</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>{n} units, and each one more doubles the sum</source>
   <translation>共 {n} 个单元，每多一个，求和项数就翻一倍</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>A model has from 1 to {most} units, not {n}.</source>
   <translation>模型的单元数须在 1 到 {most} 之间，不能是 {n}。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>Give a height and a width, such as 8 × 8.</source>
   <translation>请给出高和宽，例如 8 × 8。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>That makes {n} links, and a template has at most {most}.</source>
   <translation>这会产生 {n} 条连接，而模板最多允许 {most} 条。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>There must be a hidden layer, and each layer needs at least one unit.</source>
   <translation>必须有隐层，且每层至少有一个单元。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>This shape takes one number of hidden units.</source>
   <translation>这种结构的隐单元数只需填一个数。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>{text} is not a list of sizes, such as 16, 8.</source>
   <translation>{text} 不是有效的大小列表，应形如 16, 8。</translation>
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>{text} is not a size. Write a number, or two such as 8 × 8.</source>
   <translation>{text} 不是有效的大小。请写一个数，或像 8 × 8 这样写两个数。</translation>
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>Count</source>
   <translation>数量</translation>
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>How many steps a run takes.</source>
   <translation>一次运行的步数。</translation>
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>Steps</source>
   <translation>步数</translation>
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>{call} does not apply to the {family} family.</source>
   <translation>{call} 不适用于{family}。</translation>
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Checkpoints</source>
   <translation>检查点</translation>
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>The {family} family has no algorithm {name}. It has {names}.</source>
   <translation>{family}没有算法 {name}。可用的有 {names}。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>2 hidden variables</source>
   <translation>2 个隐变量</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>Coefficient</source>
   <translation>系数</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>Continuous model</source>
   <translation>连续模型</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>Noise</source>
   <translation>噪声</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>{n} observation</source>
   <translation>{n} 个观测</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>{n} observations</source>
   <translation>{n} 个观测</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/format.py" />
   <source>A coefficient lies between −1e6 and 1e6.</source>
   <translation>系数须在 −1e6 到 1e6 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/format.py" />
   <source>Expected a number between −1e6 and 1e6, but found {found}.</source>
   <translation>应为 −1e6 到 1e6 之间的数，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/format.py" />
   <source>The noise lies between 1e−6 and 1e6; {value} does not.</source>
   <translation>噪声须在 1e−6 到 1e6 之间，{value} 不在此范围内。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/format.py" />
   <source>data, entry {n}: {cause}</source>
   <translation>data 第 {n} 项：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/format.py" />
   <source>data: Expected a list of numbers, but found {found}.</source>
   <translation>data：应为数的列表，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/format.py" />
   <source>{n} observations are more than the limit of {most}.</source>
   <translation>{n} 个观测超出了 {most} 个的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>By quadrature, which is possible only because z has two dimensions. SGVI needs no such sum.</source>
   <translation>用数值积分求得，这只因 z 是二维的才可行。SGVI 不需要这样的积分。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>Drag the ellipse to move Q by hand. Press Play, and noisy gradients take over.</source>
   <translation>拖动椭圆可手动调整 Q。按“播放”，则交给带噪声的梯度。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>Q is a Gaussian along the axes.</source>
   <translation>Q 是沿坐标轴方向的高斯分布。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>Q is a Gaussian with a full covariance.</source>
   <translation>Q 是具有完整协方差的高斯分布。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>The Q of observation {n} blew up. Lower the rate from {rate}.</source>
   <translation>观测 {n} 的 Q 发散了。请调低速率（当前为 {rate}）。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>f is curved, so the posterior is not Gaussian and a gap stays.</source>
   <translation>f 是非线性的，所以后验不是高斯分布，总会留有差距。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>log scale of z₁</source>
   <translation>对数尺度(z₁)</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>log scale of z₂</source>
   <translation>对数尺度(z₂)</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>mean of z₁</source>
   <translation>均值(z₁)</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>mean of z₂</source>
   <translation>均值(z₂)</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>shear</source>
   <translation>错切</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/quadrature.py" />
   <source>Observation {n}: the noise is under about 1e−5 of the spread of f or of v, which is too fine to integrate.</source>
   <translation>观测 {n}：噪声小于 f 或 v 变化幅度的约 1e−5 倍，过于精细，无法积分。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>A full covariance lets Q's ellipse tilt.</source>
   <translation>完整协方差允许 Q 的椭圆倾斜。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>Covariance</source>
   <translation>协方差</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>Diagonal</source>
   <translation>对角</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>Full</source>
   <translation>完整</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>Here h is the point z, so the sums are integrals and there is no table.</source>
   <translation>这里的 h 是点 z，求和变成了积分，因此没有表格。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>Only a Gaussian Q has coordinates to choose from.</source>
   <translation>只有当 Q 是高斯分布时，才有坐标可选。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>The gap lies wherever Q's ellipse and the posterior's contours differ.</source>
   <translation>Q 的椭圆与后验的等高线不一致之处，就是差距所在。</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>coefficient of {term}</source>
   <translation>{term} 的系数</translation>
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>noise σ</source>
   <translation>噪声 σ</translation>
  </message>
  <message>
   <location filename="../../engine/data/columns.py" />
   <source>a count</source>
   <translation>计数</translation>
  </message>
  <message>
   <location filename="../../engine/data/columns.py" />
   <source>a number that is not negative</source>
   <translation>非负数</translation>
  </message>
  <message>
   <location filename="../../engine/data/columns.py" />
   <source>{low} or 1</source>
   <translation>{low} 或 1</translation>
  </message>
  <message>
   <location filename="../../engine/data/holding_out.py" />
   <source>One observation is too few to hold any out.</source>
   <translation>只有一个观测，无法留出。</translation>
  </message>
  <message>
   <location filename="../../engine/data/holding_out.py" />
   <source>This model is not learned, so nothing can be held out.</source>
   <translation>这个模型不进行学习，因此不能留出数据。</translation>
  </message>
  <message>
   <location filename="../../engine/data/known_states.py" />
   <source>At {place}: {cause}</source>
   <translation>在{place}：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/data/known_states.py" />
   <source>Only one column can hold the known states.</source>
   <translation>只能有一列存放已知状态。</translation>
  </message>
  <message>
   <location filename="../../engine/data/known_states.py" />
   <source>{name} is not one of the states. {hint}</source>
   <translation>{name} 不是模型的状态。{hint}</translation>
  </message>
  <message>
   <location filename="../../engine/data/rows.py" />
   <source>row {n}</source>
   <translation>第 {n} 行</translation>
  </message>
  <message>
   <location filename="../../engine/data/rows.py" />
   <source>row {n} ({name})</source>
   <translation>第 {n} 行（{name}）</translation>
  </message>
  <message>
   <location filename="../../engine/data/sequences.py" />
   <source>Observation {step}: {cause}</source>
   <translation>第 {step} 个观测：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/data/sequences.py" />
   <source>sequence {n}</source>
   <translation>序列 {n}</translation>
  </message>
  <message>
   <location filename="../../engine/data/sequences.py" />
   <source>sequence {sequence}, observation {step}</source>
   <translation>序列 {sequence} 的第 {step} 个观测</translation>
  </message>
  <message>
   <location filename="../../engine/data/symbols.py" />
   <source>{symbol} is not one of the symbols. {hint}</source>
   <translation>{symbol} 不在符号表中。{hint}</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/__init__.py" />
   <source>Learning and sampling are not checked: their trial runs were left out.</source>
   <translation>未检查学习和采样：已略去它们的试运行。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/__init__.py" />
   <source>No problems found.</source>
   <translation>未发现问题。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/__init__.py" />
   <source>The fit is not checked: this kind of model has no checks.</source>
   <translation>未检查拟合：这类模型没有检查项。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/falling.py" />
   <source>the held-out data</source>
   <translation>留出数据</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/falling.py" />
   <source>the training data</source>
   <translation>训练数据</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/falling.py" />
   <source>{name} of {data} has fallen from {about}{best:,.2f} per observation, at checkpoint {peak}, to {now:,.2f} at checkpoint {last}.</source>
   <translation>{data}的 {name} 已从检查点 {peak} 的每个观测{about}{best:,.2f} 降到检查点 {last} 的 {now:,.2f}。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/shared.py" />
   <source>In a trial of {algorithm}</source>
   <translation>试运行：{algorithm}</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>Insert 1 missing step</source>
   <translation>插入 1 个缺失步</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>Insert {n} missing steps</source>
   <translation>插入 {n} 个缺失步</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>Remove all but the first row of each time</source>
   <translation>每个时间只留第一行，删除其余</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>Sort by time</source>
   <translation>按时间排序</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>Start a new sequence after each gap</source>
   <translation>在每个间断之后开始新序列</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>Start a new sequence there</source>
   <translation>在该处开始新序列</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>The order of {n} rows is not checked: {names} gives them no time.</source>
   <translation>未检查 {n} 行的顺序：{names} 没有给出它们的时间。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>The rows are unevenly spaced in time, and the model takes each to be one step after the last.</source>
   <translation>各行的时间间隔不均匀，而模型把每一行都当作上一行之后的一步。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>The rows repeat a time</source>
   <translation>各行的时间出现重复</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>The rows run backwards in time</source>
   <translation>各行的时间出现倒退</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>The rows skip a stretch of time</source>
   <translation>各行跳过了一段时间</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>once</source>
   <translation>1 次</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>{earlier} is followed by {later}</source>
   <translation>{earlier} 之后是 {later}</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>{n} times</source>
   <translation>{n} 次</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/timing.py" />
   <source>{what} {count}: {example}.</source>
   <translation>{what}（{count}）：{example}。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/unchecked.py" />
   <source>Overfitting is not fully checked in a run that you have steered.</source>
   <translation>在你干预过的运行中，不会完整检查过拟合。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/unchecked.py" />
   <source>Sampling is not checked: the model is too large for a trial run.</source>
   <translation>未检查采样：模型太大，无法试运行。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/unchecked.py" />
   <source>Some earlier checkpoints are not checked yet.</source>
   <translation>一些较早的检查点尚未检查。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/unchecked.py" />
   <source>The chains are not checked here before {n} sweeps.</source>
   <translation>在 {n} 轮扫描之前，这里不检查各条链。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/unchecked.py" />
   <source>The fit is not checked: that takes {n} observations or rows.</source>
   <translation>未检查拟合：这需要 {n} 个观测或行。</translation>
  </message>
  <message>
   <location filename="../../engine/diagnosis/unchecked.py" />
   <source>The fit is not checked: these look like starting values.</source>
   <translation>未检查拟合：这些看起来是初始值。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/base.py" />
   <source>{state}: {cause}</source>
   <translation>{state}：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/categorical.py" />
   <source>An array of symbols must hold text, or whole numbers that are their positions.</source>
   <translation>符号数组的元素必须是文本，或表示符号位置的整数。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/categorical.py" />
   <source>Emission</source>
   <translation>发射概率</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/categorical.py" />
   <source>Expected a symbol, but found {found}.</source>
   <translation>应为符号，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/categorical.py" />
   <source>Symbols</source>
   <translation>符号</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/categorical.py" />
   <source>There must be at least one symbol.</source>
   <translation>至少要有一个符号。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/categorical.py" />
   <source>These numbers cannot serve as symbols.</source>
   <translation>这些数不能用作符号。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/categorical.py" />
   <source>{value} is not a position in the symbols, which run from 0 to {last}.</source>
   <translation>{value} 不是有效的符号位置，位置须在 0 到 {last} 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gamma.py" />
   <source>Chance of 0</source>
   <translation>取 0 的概率</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gamma.py" />
   <source>Deviation</source>
   <translation>标准差</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gamma.py" />
   <source>Gamma</source>
   <translation>伽马</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gamma.py" />
   <source>Mean</source>
   <translation>均值</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>A covariance matrix must be symmetric.</source>
   <translation>协方差矩阵必须对称。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>A variance must be greater than 0.</source>
   <translation>方差必须大于 0。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>Gaussian</source>
   <translation>高斯</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>Spherical</source>
   <translation>球形</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>The covariances are too large for the variances: the matrix is not positive definite.</source>
   <translation>协方差相对于方差过大：矩阵不是正定的。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>The shape is diagonal, but there are entries off the diagonal.</source>
   <translation>协方差类型为对角，但存在非对角元素。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>The shape is spherical, but this is not one variance times the identity.</source>
   <translation>协方差类型为球形，但这个矩阵不是一个方差乘以单位矩阵。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>The shape is tied, but this matrix differs from the first.</source>
   <translation>协方差类型为共享，但这个矩阵与第一个不同。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>Tied</source>
   <translation>共享</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>Variance</source>
   <translation>方差</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>all dimensions</source>
   <translation>所有维度</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/gaussian.py" />
   <source>all states</source>
   <translation>所有状态</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/likelihoods/floors.py" />
   <source>The data is constant in {columns}, so every state's variance has collapsed there. It is held at a floor, which flatters log p(v). Leave out what is constant.</source>
   <translation>数据在 {columns} 上是常数，因此每个状态在该处的方差都已坍缩。方差被保持在下限，这会使 log p(v) 虚高。请去掉常数列。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/likelihoods/floors.py" />
   <source>The variance of {state} has collapsed: its observations have no spread in some direction. It is held at a floor, which flatters log p(v).</source>
   <translation>{state} 的方差已坍缩：其观测在某个方向上没有离散。方差被保持在下限，这会使 log p(v) 虚高。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/likelihoods/gaussian.py" />
   <source>The columns {columns} are collinear: one follows from the rest, so every state's covariance has collapsed. It is held at a floor, which flatters log p(v). Leave one of them out.</source>
   <translation>列 {columns} 共线：其中一列可由其余列推出，因此每个状态的协方差都已坍缩。协方差被保持在下限，这会使 log p(v) 虚高。请去掉其中一列。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/poisson.py" />
   <source>A rate must lie between 0 and 1e15.</source>
   <translation>速率必须介于 0 和 1e15 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/poisson.py" />
   <source>Poisson counts</source>
   <translation>泊松计数</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/poisson.py" />
   <source>Rate λ</source>
   <translation>强度 λ</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/poisson.py" />
   <source>a count, a whole number from 0 to 1e15</source>
   <translation>计数，即 0 到 1e15 的整数</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/vectors.py" />
   <source>A number lies outside ±1e100.</source>
   <translation>有一个数超出了 ±1e100 的范围。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/vectors.py" />
   <source>An observation must have from 1 to {most} dimensions.</source>
   <translation>观测的维数须在 1 到 {most} 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/vectors.py" />
   <source>Expected a number, but found {found}.</source>
   <translation>应为数，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/vectors.py" />
   <source>Expected {wanted} numbers, but found {got}.</source>
   <translation>应有 {wanted} 个数，实际有 {got} 个。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/vectors.py" />
   <source>The array has shape {shape}, but the model needs steps × {n}.</source>
   <translation>数组的形状为 {shape}，而模型需要“步数 × {n}”。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/vectors.py" />
   <source>Those states emit {theirs} numbers at a time, and this model's emit {ours}.</source>
   <translation>这些状态每次发射 {theirs} 个数，而本模型的状态发射 {ours} 个。</translation>
  </message>
  <message>
   <location filename="../../engine/emissions/vectors.py" />
   <source>{text} could be one number or two. Use a decimal point, or a space after the comma.</source>
   <translation>{text} 可能是一个数，也可能是两个。请使用小数点，或在逗号后加空格。</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/fits.py" />
   <source>All of the data is held out, so there is nothing to learn from.</source>
   <translation>所有数据都已留出，没有可供学习的数据。</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/fits.py" />
   <source>The data has changed since this experiment. Run it again.</source>
   <translation>本次实验之后数据已改变。请重新运行。</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/fits.py" />
   <source>The rows have too many free units to sum, so there is no log p(v) to compare runs by.</source>
   <translation>各行的自由单元太多，无法求和，因此没有 log p(v) 可用来比较各次运行。</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/fits.py" />
   <source>The {family} family does not learn.</source>
   <translation>{family}不支持学习。</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>converged in {done}</source>
   <translation>{done}后收敛</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>cut short after {done}</source>
   <translation>{done}后中止</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>diverged in {done}</source>
   <translation>{done}后发散</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>one pass</source>
   <translation>一遍完成</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>{method}, {setting}: {choice}</source>
   <translation>{method}，{setting}：{choice}</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>{n} {steps}</source>
   <translation>{n} {steps}</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/restarts.py" />
   <source>How many random starts to learn from.</source>
   <translation>从多少个随机起点开始学习。</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/restarts.py" />
   <source>Restarts</source>
   <translation>随机重启</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/sweep.py" />
   <source>The sweep cannot run from {fewest} to {most} states.</source>
   <translation>无法从 {fewest} 个状态扫描到 {most} 个状态。</translation>
  </message>
  <message>
   <location filename="../../engine/experiments/sweep.py" />
   <source>{state} is pinned, so the sweep needs at least {n} states.</source>
   <translation>有时间步固定为 {state}，因此扫描至少需要 {n} 个状态。</translation>
  </message>
  <message>
   <location filename="../../engine/exporting/python.py" />
   <source>The model is too large to write as code. Export it as .npz instead.</source>
   <translation>模型太大，无法写成代码。请改为导出 .npz。</translation>
  </message>
  <message>
   <location filename="../../engine/exporting/python.py" />
   <source>{library} cannot express this model. Export it as .npz instead.</source>
   <translation>{library} 无法表示这个模型。请改为导出 .npz。</translation>
  </message>
  <message>
   <location filename="../../engine/files/documents.py" />
   <source>This document has format {found}; this version reads format {known}. Update ELBO Room to open it.</source>
   <translation>此文档的格式版本为 {found}，而当前版本只能读取格式 {known}。请更新 ELBO Room 后再打开。</translation>
  </message>
  <message>
   <location filename="../../engine/files/documents.py" />
   <source>a number above 0</source>
   <translation>大于 0 的数</translation>
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>A number in this file has too many digits.</source>
   <translation>文件中有一个数的位数太多。</translation>
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>Line {line} is not UTF-8 text. Save the file as UTF-8.</source>
   <translation>第 {line} 行不是 UTF-8 文本。请将文件保存为 UTF-8 编码。</translation>
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>The key {key} appears twice in one object.</source>
   <translation>键 {key} 在同一个对象中出现了两次。</translation>
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>This is not valid JSON at line {line}, column {column}: {cause}.</source>
   <translation>第 {line} 行第 {column} 列不是有效的 JSON：{cause}。</translation>
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>{n} values are more than the limit of {most}.</source>
   <translation>{n} 个值超过了 {most} 的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/files/layout.py" />
   <source>A position lies further than {limit} from 0.</source>
   <translation>有一个位置与 0 的距离超过了 {limit}。</translation>
  </message>
  <message>
   <location filename="../../engine/files/layout.py" />
   <source>Each node needs an id of its own.</source>
   <translation>每个节点都需要唯一的 id。</translation>
  </message>
  <message>
   <location filename="../../engine/files/numpy_files.py" />
   <source>The file does not hold a plain NumPy array, or was only partly written.</source>
   <translation>文件内容不是普通的 NumPy 数组，或未写完整。</translation>
  </message>
  <message>
   <location filename="../../engine/files/table.py" />
   <source>The columns have {height} cells, and the data has {n} observations.</source>
   <translation>各列有 {height} 个单元格，而数据有 {n} 个观测。</translation>
  </message>
  <message>
   <location filename="../../engine/files/targets.py" />
   <source>{path} holds something other than an ELBO Room document, and saving would destroy it. Choose another name, or delete the file first.</source>
   <translation>{path} 的内容不是 ELBO Room 文档，保存会毁掉它。请换一个名称，或先删除该文件。</translation>
  </message>
  <message>
   <location filename="../../engine/files/targets.py" />
   <source>{path} is a file of a model, and exporting would destroy it. Choose another name, or delete the file first.</source>
   <translation>{path} 是模型文件，导出会毁掉它。请换一个名称，或先删除该文件。</translation>
  </message>
  <message>
   <location filename="../../engine/files/targets.py" />
   <source>{path} is being read, and writing to it would destroy it. Choose another name.</source>
   <translation>{path} 正被读取，写入会毁掉它。请换一个名称。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/__init__.py" />
   <source>Best component</source>
   <translation>最优分量</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/__init__.py" />
   <source>Forward–backward</source>
   <translation>前向–后向算法</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/__init__.py" />
   <source>Responsibilities</source>
   <translation>责任度</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/__init__.py" />
   <source>Viterbi</source>
   <translation>维特比</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>After the last step, only the move to the end state is left.</source>
   <translation>最后一步之后，只剩下转移到结束状态。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Bayes' rule: the predicted belief × the emission, divided by the column's sum.</source>
   <translation>贝叶斯公式：预测信念 × 发射概率，再除以该列之和。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Before any observation, the belief is the start probability.</source>
   <translation>在任何观测之前，信念就是初始概率。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Choose “α only” to see α.</source>
   <translation>选择“仅 α”可查看 α。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Every way into {state} is added up, then multiplied by its emission.</source>
   <translation>把进入 {state} 的所有路径相加，再乘以它的发射概率。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Every way on from {state} is added up: transition × next emission × next β.</source>
   <translation>把从 {state} 出发的所有路径相加：转移概率 × 下一步的发射概率 × 下一步的 β。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Given the whole sequence, {when} is {state} with probability {share:share}.</source>
   <translation>给定整个序列，{when}为 {state} 的概率是 {share:share}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Nothing is left to explain after the last step.</source>
   <translation>最后一步之后，没有需要解释的观测了。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Q is the exact posterior; v is {v}.</source>
   <translation>Q 是精确后验；v 是{v}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Starting in {state} and seeing {value}: start × emission.</source>
   <translation>从 {state} 开始并观测到 {value}：初始概率 × 发射概率。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>The divisor is the chance that the sequence goes on.</source>
   <translation>除数是序列继续下去的概率。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>The last column of α sums over every path. The cells show {meaning}.</source>
   <translation>α 的最后一列汇总了所有路径。各格显示的是：{meaning}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>The last filtered belief is pushed through the transitions, before this step is observed.</source>
   <translation>在观测这一步之前，先按转移概率把上一步的滤波信念向前推。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Viterbi's recursion with a sum in place of the maximum. Press Play, or → to step.</source>
   <translation>即维特比算法的递推，只是把取最大值换成求和。按“播放”，或按 → 单步执行。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>Without the later observations, it was {share:share}.</source>
   <translation>不看之后的观测时，它是 {share:share}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>backward</source>
   <translation>后向</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>combining</source>
   <translation>合并</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>filtered p(state | observations so far)</source>
   <translation>滤波 p(状态 | 迄今的观测)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>filtering</source>
   <translation>滤波</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>forward</source>
   <translation>前向</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>p(later observations | state)</source>
   <translation>p(之后的观测 | 状态)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>p(observations so far, state)</source>
   <translation>p(迄今的观测, 状态)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>posterior p(state | all observations)</source>
   <translation>后验 p(状态 | 全部观测)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>predicted p(state | earlier observations)</source>
   <translation>预测 p(状态 | 之前的观测)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>predicting</source>
   <translation>预测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>smoothing</source>
   <translation>平滑</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/forward_backward.py" />
   <source>{doing} · {where}</source>
   <translation>{doing} · {where}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Chain 1</source>
   <translation>链 1</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Each chain starts on a random possible path, then redraws one step at a time. Press Play.</source>
   <translation>每条链从一条随机的可行路径出发，每次对一步重新采样。请按“播放”。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Its neighbours allow no other state.</source>
   <translation>它的邻居不允许其他状态。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Q is the Markov chain fitted to the paths sampled so far.</source>
   <translation>Q 是根据目前采样到的路径拟合的马尔可夫链。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Q is the Markov chain fitted to the starting paths.</source>
   <translation>Q 是根据初始路径拟合的马尔可夫链。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Q is the product of the sampled marginals, so the gap measures that, not only the mixing.</source>
   <translation>Q 是采样所得边缘概率的乘积，因此差距也包含这一近似，而不只反映混合程度。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>The draw changes {old} to {state}.</source>
   <translation>这次采样把 {old} 改为 {state}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>The draw keeps {state}.</source>
   <translation>这次采样保持 {state} 不变。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Way in × emission × way out, divided by the sum of that over all states.</source>
   <translation>转入 × 发射 × 转出，再除以该乘积对所有状态之和。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Zeros in the model trap the chain: see Problems.</source>
   <translation>模型中的零概率困住了链：参见“问题”。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>Zeros in the transitions trap chain {chain}: changing one step at a time, it can never reach {state} at {when}, which has {share:share} of the posterior. More sweeps will not help.</source>
   <translation>转移概率中的零困住了链 {chain}：每次只改变一步，它永远无法在{when}到达 {state}，而这占后验的 {share:share}。增加轮数也无济于事。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>sampled frequency</source>
   <translation>采样频率</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>sweep {n} · {when}</source>
   <translation>第 {n} 轮 · {when}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/gibbs.py" />
   <source>weight of j</source>
   <translation>j 的权重</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/learning.py" />
   <source>Every sequence is held out, so there is nothing to learn from.</source>
   <translation>所有序列都已留出，没有可供学习的数据。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/learning.py" />
   <source>Move the identical states apart.</source>
   <translation>请将相同的状态分开。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/learning.py" />
   <source>Nats per step: {trained:.3f} on training, {score:.3f} held out.</source>
   <translation>每步的奈特数：训练数据 {trained:.3f}，留出数据 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/learning.py" />
   <source>Q(state) from the last E-step</source>
   <translation>上一个 E 步的 Q(状态)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>Drag a cell up or down to move Q by hand. Press Play, or →, and coordinate ascent takes over.</source>
   <translation>上下拖动格子可手动调整 Q。按“播放”或 →，则交给坐标上升。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>Every state leads on alike, so the posterior is a product and the gap can close.</source>
   <translation>各状态的转移都相同，所以后验是乘积形式，差距可以消除。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>Its neighbours forbid every state, so the step takes those that they forbid least.</source>
   <translation>它的邻居排除了所有状态，所以这一步取被排除程度最轻的状态。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>Q is a product over the steps.</source>
   <translation>Q 是各步上的乘积分布。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>Q(state)</source>
   <translation>Q(状态)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>The expected logs of the way in, the emission and the way out. It cannot lower the ELBO.</source>
   <translation>转入、发射和转出概率的对数期望。它不会降低 ELBO。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>The items are independent, so the posterior is a product and the gap can close.</source>
   <translation>各数据点相互独立，因此后验是乘积分布，差距可以消除。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mean_field.py" />
   <source>Transitions tie each step to the next, and a product leaves those ties out.</source>
   <translation>转移把每一步与下一步联系起来，而乘积形式略去了这些联系。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>1 for the best component</source>
   <translation>最优分量为 1</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>Items are independent, so Bayes' rule settles each alone. Press Play, or → to step.</source>
   <translation>各数据点相互独立，可用贝叶斯公式逐个求解。按“播放”，或按 → 单步执行。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>Q gives each item wholly to its best component; v is {v}.</source>
   <translation>Q 把每个数据点完全分给它的最优分量；v 是{v}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>Q shares each item among the components, as the posterior does; v is {v}.</source>
   <translation>Q 与后验一样，把每个数据点按比例分给各分量；v 是{v}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>The gap grows at items that the components share.</source>
   <translation>在由多个分量分担的数据点处，差距会增大。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>item {n}</source>
   <translation>数据点 {n}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>item {n} of {count}</source>
   <translation>数据点 {n} / {count}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>responsibility p(component | item)</source>
   <translation>责任度 p(分量 | 数据点)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>{state} explains {item} ({value}) best, with {share:share} of the responsibility.</source>
   <translation>{state} 最能解释{item}（{value}），责任度为 {share:share}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/mixture.py" />
   <source>{time} (item {n})</source>
   <translation>{time}（数据点 {n}）</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Best few</source>
   <translation>最优的几条</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Converged when an iteration raises the ELBO by less than this.</source>
   <translation>一次迭代使 ELBO 提高的量小于此值时，即视为收敛。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Filtered</source>
   <translation>滤波</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Greedy</source>
   <translation>贪心</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>How many of the best paths, or of sampled ones, to show.</source>
   <translation>显示多少条最优路径或采样路径。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Iterations after which the run stops.</source>
   <translation>迭代达到此次数后停止运行。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Mean field's first Q. A uniform one has an ELBO of −∞ if the model has zeros.</source>
   <translation>平均场的初始 Q。若模型中有零概率，均匀 Q 的 ELBO 为 −∞。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Paths</source>
   <translation>路径</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Per-step posterior</source>
   <translation>逐步后验</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Predicted</source>
   <translation>预测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Sampled</source>
   <translation>采样</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Smoothed</source>
   <translation>平滑</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>The Q that each E-step finds: the posterior, the best product, the best path, or sampled paths.</source>
   <translation>每个 E 步所求的 Q：后验、最优乘积分布、最优路径或采样路径。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Tolerance</source>
   <translation>容差</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Uniform</source>
   <translation>均匀</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>Viterbi path</source>
   <translation>维特比路径</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>α and β</source>
   <translation>α 和 β</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/settings.py" />
   <source>α only</source>
   <translation>仅 α</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/table_run.py" />
   <source>No observation has been taken in yet.</source>
   <translation>尚未读入任何观测。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/table_run.py" />
   <source>No observation has been taken in yet. Press →, or Play.</source>
   <translation>尚未读入任何观测。请按 → 或“播放”。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/table_run.py" />
   <source>the first observation</source>
   <translation>第一个观测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/table_run.py" />
   <source>the first {n} observations</source>
   <translation>前 {n} 个观测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/table_run.py" />
   <source>the whole sequence</source>
   <translation>整个序列</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/table_run.py" />
   <source>{observations} with the pinned states</source>
   <translation>{observations}及固定的状态</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>A path that starts in {state} and sees {value}: start × emission.</source>
   <translation>从 {state} 开始并观测到 {value} 的路径：初始概率 × 发射概率。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>Each cell will hold the probability of the best path that ends there. Press Play, or → to step.</source>
   <translation>每一格将记录止于该处的最优路径的概率。按“播放”，或按 → 单步执行。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>No possible path leads into {state} here.</source>
   <translation>这里没有可能的路径通向 {state}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>Q puts all its mass on the best path so far; v is {v}.</source>
   <translation>Q 把全部概率放在目前的最优路径上；v 是{v}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>Q puts all its mass on the best path; v is {v}.</source>
   <translation>Q 把全部概率放在最优路径上；v 是{v}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>That cell is not the best in its column: what came later decided.</source>
   <translation>这一格并非所在列中最优的：是后面的观测决定了结果。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>The best path ends in {state}. From here the back-pointers are followed.</source>
   <translation>最优路径止于 {state}。从这里开始沿回溯指针返回。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>The best path holds {share} of the posterior.</source>
   <translation>最优路径占后验的 {share}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>The best way into {later} came from {state}.</source>
   <translation>进入 {later} 的最优路径来自 {state}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>The best way into {state} comes from {winner}, although {leader} led at {when}.</source>
   <translation>进入 {state} 的最优路径来自 {winner}，尽管{when}领先的是 {leader}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>The best way into {state} comes from {winner}.</source>
   <translation>进入 {state} 的最优路径来自 {winner}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>back-pointer of</source>
   <translation>回溯指针：</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>the probability of the best path into the cell, with its observations</source>
   <translation>进入该格的最优路径与其观测的联合概率</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>tracing back · {when}</source>
   <translation>回溯 · {when}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>{sources} cannot move to {state}.</source>
   <translation>{sources} 不能转移到 {state}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/algorithms/viterbi.py" />
   <source>{tied} tie as the best way into {state}; the back-pointer takes {winner}.</source>
   <translation>{tied} 并列为进入 {state} 的最优来源；回溯指针取 {winner}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>Add a loop</source>
   <translation>添加自环</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>Merge them</source>
   <translation>合并它们</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>Move them apart</source>
   <translation>拉开它们的差别</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>No state has a probability of coming first.</source>
   <translation>所有状态的初始概率都为 0。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>Sequence {n} is empty. Give it observations, or remove it.</source>
   <translation>序列 {n} 是空的。请添加观测，或删除它。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>States {names}</source>
   <translation>状态 {names}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>The model has no states. Double-click the canvas to add one.</source>
   <translation>模型还没有状态。双击画布即可添加。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>There are no observations. Type or sample some under Data.</source>
   <translation>还没有观测。请在“数据”中输入或采样。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>{states} are identical, so EM cannot separate them. Change a number, or randomise.</source>
   <translation>{states} 完全相同，EM 无法将它们区分开。请修改某个数，或随机化。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>{state} can never be reached: it cannot come first, and no path leads to it.</source>
   <translation>{state} 永远无法到达：它不能作为初始状态，也没有路径通向它。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>{state} emits nothing: its emission row is all 0.</source>
   <translation>{state} 不发射任何符号：它的发射概率全为 0。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>{state} has no arrow out. Drag from its rim to a state, or back to itself.</source>
   <translation>{state} 没有向外的箭头。请从它的边缘拖到另一个状态，或拖回它自身。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>{state} is almost never visited, so its numbers rest on no data.</source>
   <translation>{state} 几乎从未被访问，因此它的参数没有数据支撑。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/drawing.py" />
   <source>{state} is never visited, so EM keeps its rows as they are.</source>
   <translation>{state} 从未被访问，因此 EM 保持它的各行不变。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>Furthest from the exact answer, by {gap:.2g}: {state} at {when}.</source>
   <translation>与精确答案相差最大（{gap:.2g}）的是{when}的{state}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>It was still gaining {gain:.2g} in log p(v) an iteration.</source>
   <translation>当时每次迭代仍能使 log p(v) 提高 {gain:.2g}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>Keep iteration {n}</source>
   <translation>保留第 {n} 次迭代</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>Mean field depends on its start: from {start} its ELBO ends {gap:.3g} higher, and it no longer believes in {state} at {when}.</source>
   <translation>平均场依赖于起点：从{start}出发，最终的 ELBO 会高出 {gap:.3g}，并且不再认为{when}是 {state}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>One more EM iteration would raise log p(v) by {gain:,.1f}, and change the share of {state} most. If the model was fitted to this data, the fit stopped while it was still improving.</source>
   <translation>再做一次 EM 迭代可使 log p(v) 提高 {gain:,.1f}，其中 {state} 的占比变化最大。如果模型是用这份数据拟合的，那么拟合在仍有改进时就停止了。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>Run EM until it converges</source>
   <translation>运行 EM 直到收敛</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>Surplus states are not checked: there is too little data for so many parameters.</source>
   <translation>未检查多余的状态：相对于这么多参数，数据太少。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>The held-out score has fallen from {best:.3f} per observation, at iteration {n}, to {now:.3f}: the model is overfitting. It has lost most at {place}.</source>
   <translation>留出得分在第 {n} 次迭代时为每个观测 {best:.3f}，现已降到 {now:.3f}：模型正在过拟合。损失最大的是{place}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>The score is not checked against the baseline: states are pinned, or too little is held out.</source>
   <translation>未将得分与基线比较：有状态被固定，或留出的数据太少。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>a uniform Q</source>
   <translation>均匀分布</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/fit.py" />
   <source>the Viterbi path</source>
   <translation>维特比路径</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>Held-out observations</source>
   <translation>留出观测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>If the model was fitted to such data, check the order of the columns, and their units.</source>
   <translation>如果模型是在这类数据上拟合的，请检查各列的顺序和单位。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>If the model was fitted to such data, check the order of the symbols.</source>
   <translation>如果模型是在这类数据上拟合的，请检查符号的顺序。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>It is the worst of {n}.</source>
   <translation>这是 {n} 个中最严重的一个。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>Observations</source>
   <translation>观测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>{data} score {score:.3f} each, below the {baseline:.3f} of independent draws from one state. The model loses most at {place}.</source>
   <translation>{data}的平均得分为 {score:.3f}，低于从单一状态独立抽样的 {baseline:.3f}。模型损失最大的是{place}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>{n} of the {count} observations are very surprising.</source>
   <translation>{count} 个观测中有 {n} 个非常意外。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/observations.py" />
   <source>“{value}”, at {place}, is very surprising: its log probability is {log:,.1f}, where {typical:,.1f} is typical.</source>
   <translation>{place}“{value}”非常反常：其对数概率为 {log:,.1f}，而典型值为 {typical:,.1f}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>1 observation</source>
   <translation>1 个观测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>Merge {state} into {other}</source>
   <translation>将 {state} 并入 {other}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>Merging {state} into {other} and refitting {cost} and saves {n} parameters, so there are too many states, or the fit is stuck in a poor optimum. Experiments can try fewer.</source>
   <translation>将 {state} 并入 {other} 并重新拟合{cost}，还能省去 {n} 个参数，说明状态太多，或拟合陷入了较差的局部最优。可在“实验”中尝试更少的状态。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>The variance of {state} has collapsed onto about {n}: it is {width:.2g} of the states' average.</source>
   <translation>{state} 的方差已坍缩到约 {n}上：仅为各状态平均值的 {width:.2g} 倍。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>Tie the variances</source>
   <translation>共享方差</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>costs nothing</source>
   <translation>没有任何损失</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>costs only {loss:.1f} in log p(v)</source>
   <translation>只会使 log p(v) 降低 {loss:.1f}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>{state} and {other} are nearly identical: their emissions overlap by {overlap:share}.</source>
   <translation>{state} 与 {other} 几乎相同：二者的发射分布重叠了 {overlap:share}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/checks/states.py" />
   <source>{state} flickers: a visit lasts {dwell:.1f} steps.</source>
   <translation>{state} 频繁跳变：每次只停留 {dwell:.1f} 步。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/__init__.py" />
   <source>Best components</source>
   <translation>最优分量</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>Each state's variances (diag)</source>
   <translation>各状态的方差 (diag)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>Every entry of {key} must be greater than 0.</source>
   <translation>{key} 的每一项都必须大于 0。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>One shared matrix (tied)</source>
   <translation>一个共享矩阵 (tied)</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>The columns of transmat_ sum to 1, and its rows do not. Each row must be from one state.</source>
   <translation>transmat_ 的各列之和为 1，各行却不是。每一行应当是从一个状态出发的转移。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>The fit left NaN in the unused state {states}, which shows another state's emission instead.</source>
   <translation>拟合在未使用的状态 {states} 中留下了 NaN，现改为显示另一个状态的发射分布。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>The model has no states.</source>
   <translation>模型没有状态。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>There is no emissionprob_, lambdas_ or means_ to say what the states emit.</source>
   <translation>缺少 emissionprob_、lambdas_ 或 means_，无法得知各状态发射什么。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>This MultinomialHMM does not give n_trials, so it opens with one trial at each step.</source>
   <translation>这个 MultinomialHMM 没有给出 n_trials，因此按每步一次试验打开。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>This is a GMMHMM, in which each state emits from a mixture. That is another model: ELBO Room opens CategoricalHMM, GaussianHMM and PoissonHMM.</source>
   <translation>这是 GMMHMM，其每个状态按混合分布发射，属于另一种模型。ELBO Room 能打开 CategoricalHMM、GaussianHMM 和 PoissonHMM。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>This is an approximation of a BayesianGaussianMixture: one estimate stands for the posterior of each parameter. log p(v) and the responsibilities differ from scikit-learn's, which average over that posterior. EM here uses no priors.</source>
   <translation>这是 BayesianGaussianMixture 的近似：每个参数的后验由一个估计值代替。scikit-learn 对该后验取平均，因此 log p(v) 和责任度与它的结果不同。这里的 EM 不使用先验。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>This is an approximation of a variational fit: one estimate stands for the posterior of each parameter. log p(v) equals hmmlearn's score, and is not the bound that the fit maximised. EM here uses no priors.</source>
   <translation>这是变分拟合的近似：每个参数的后验由一个估计值代替。log p(v) 等于 hmmlearn 的 score，而不是拟合时最大化的下界。这里的 EM 不使用先验。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>{key} is {n} × {n} and covariance_type was not saved, so it can be read in two ways.</source>
   <translation>{key} 的形状为 {n} × {n}，且未保存 covariance_type，因此有两种解读方式。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/exchange/estimators.py" />
   <source>{kind} is not a known covariance_type.</source>
   <translation>{kind} 不是已知的 covariance_type。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/__init__.py" />
   <source>Hidden Markov model</source>
   <translation>隐马尔可夫模型</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/__init__.py" />
   <source>Mixture</source>
   <translation>混合模型</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/__init__.py" />
   <source>States</source>
   <translation>状态数</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/new_model.py" />
   <source>EM stopped after {n} steps, before converging. Choose EM to go on.</source>
   <translation>EM 在 {n} 步后停止，尚未收敛。选择 EM 可继续。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/new_model.py" />
   <source>Fitted by EM in {n} steps.</source>
   <translation>由 EM 经 {n} 步拟合得到。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/new_model.py" />
   <source>The column of known states names {n} states: {names}.</source>
   <translation>已知状态列给出了 {n} 个状态：{names}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/sizes.py" />
   <source>With {n} states: {cause}</source>
   <translation>状态数为 {n} 时：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/splits.py" />
   <source>every fifth item</source>
   <translation>每五个数据点中的一个</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/splits.py" />
   <source>every fifth sequence</source>
   <translation>每五个序列中的一个</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/splits.py" />
   <source>the last fifth of each sequence</source>
   <translation>每个序列的最后五分之一</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/experiments/splits.py" />
   <source>the last sequence</source>
   <translation>最后一个序列</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>A gap stays, so log p(v) can fall while the ELBO rises.</source>
   <translation>差距仍然存在，所以 ELBO 上升时 log p(v) 可能下降。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>EM had all but stopped beside a saddle, with two states nearly alike. They were moved apart, and this is where a few iterations led from there.</source>
   <translation>EM 在鞍点旁几乎停滞，其中两个状态几乎相同。已将它们分开，这是此后几次迭代到达的位置。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>EM raises the ELBO over Q and over the parameters θ in turn. Press Play, or → to step.</source>
   <translation>EM 轮流对 Q 和参数 θ 提高 ELBO。按“播放”，或按 → 单步执行。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>One path cannot close the gap.</source>
   <translation>单条路径无法消除差距。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>Q is a product over the steps, improved from the last one.</source>
   <translation>Q 是各步上的乘积分布，由上一个 Q 改进而来。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>Q is the Markov chain fitted to this E-step's sampled paths.</source>
   <translation>Q 是根据本次 E 步采样的路径拟合的马尔可夫链。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>Q is the exact posterior under the current parameters.</source>
   <translation>Q 是当前参数下的精确后验。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>Q puts all its mass on the best path under the current parameters.</source>
   <translation>Q 把全部概率放在当前参数下的最优路径上。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>Samples are noisy, so an E-step can lower the ELBO.</source>
   <translation>样本带有噪声，所以 E 步可能降低 ELBO。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The E-step closed the gap. It cannot move log p(v).</source>
   <translation>E 步消除了差距。它不会改变 log p(v)。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The E-step lets the Gibbs chains run on, and counts the events in their samples.</source>
   <translation>E 步让吉布斯链继续运行，并统计样本中各事件的次数。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The E-step puts Q on the best path, and counts the events along it.</source>
   <translation>E 步把 Q 放在最优路径上，并统计沿途各事件的次数。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The E-step raises the ELBO by coordinate ascent, and counts how often Q expects each event.</source>
   <translation>E 步用坐标上升提高 ELBO，并统计各事件在 Q 下的期望次数。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The E-step sets Q to the posterior, and counts how often Q expects each event.</source>
   <translation>E 步令 Q 等于后验，并统计各事件在 Q 下的期望次数。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The M-step moved the ELBO by {bound:+.3g} and log p(v) by {evidence:+.3g} nats.</source>
   <translation>M 步使 ELBO 变化了 {bound:+.3g} 奈特，log p(v) 变化了 {evidence:+.3g} 奈特。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The M-step sets every free number to what Q's counts say.</source>
   <translation>M 步按 Q 给出的计数设定每个未锁定的参数。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>The last E-step left the ELBO at −∞. Moves of probability 0 stay 0.</source>
   <translation>上一个 E 步之后 ELBO 仍为 −∞。概率为 0 的转移保持为 0。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>This probability moved most: it was {old:.4g}.</source>
   <translation>这个概率变化最大：原先为 {old:.4g}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>expected visits</source>
   <translation>期望访问次数</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/learning_narration.py" />
   <source>first</source>
   <translation>为初始状态</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/narration.py" />
   <source>Nothing was observed here, so every state gets the factor 1.</source>
   <translation>这里没有观测，所以每个状态的因子都是 1。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/narration.py" />
   <source>This step is pinned to {pinned}, so {state} gets 0.</source>
   <translation>这一步固定为 {pinned}，所以 {state} 得 0。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/narration.py" />
   <source>step {step} of {steps}</source>
   <translation>第 {step} / {steps} 步</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/narration.py" />
   <source>{name} path</source>
   <translation>{name}路径</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/narration.py" />
   <source>{state} never emits {value}.</source>
   <translation>{state} 从不发射 {value}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/explaining/narration.py" />
   <source>{where} · {name}</source>
   <translation>{where} · {name}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>1 sequence of {n}</source>
   <translation>1 个序列，长度 {n}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>Component</source>
   <translation>分量</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>State</source>
   <translation>状态</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{count} sequences, {n} observations</source>
   <translation>{count} 个序列，{n} 个观测</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} component</source>
   <translation>{n} 个分量</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} components</source>
   <translation>{n} 个分量</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} state</source>
   <translation>{n} 个状态</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} states</source>
   <translation>{n} 个状态</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Greedy takes the best next state and never looks back.</source>
   <translation>贪心解码每次选取最优的下一状态，从不回头。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Here it finds Viterbi's path.</source>
   <translation>在这里它恰好找到了维特比路径。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>It differs from Viterbi at {steps}, and holds {share} of the posterior against {best}.</source>
   <translation>它有 {steps}与维特比路径不同，占后验的 {share}，而后者占 {best}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Its path is impossible: {cause}.</source>
   <translation>它的路径不可能出现：{cause}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>No path is more probable. Viterbi is exact: it keeps the best way into every cell, not only the leader.</source>
   <translation>没有概率更高的路径了。维特比算法是精确的：它保留进入每一格的最优路径，而不只是领先的那条。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>No. {rank}</source>
   <translation>第 {rank} 名</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Only one path is possible.</source>
   <translation>只有一条可能的路径。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Only these {n} paths are possible.</source>
   <translation>只有这 {n} 条可能的路径。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Paths drawn exactly from the posterior. Viterbi's came up {times} in {n}.</source>
   <translation>从后验中精确采样的路径。{n} 次中，维特比路径出现了 {times}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Per-step</source>
   <translation>逐步解码</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Per-step decoding takes each step's most probable state, without asking if they fit together.</source>
   <translation>逐步解码在每一步选取概率最高的状态，而不管它们能否连成一条路径。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>Sample {n}</source>
   <translation>样本 {n}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>The best {n} together hold {share} of the posterior.</source>
   <translation>最优的 {n} 条路径合计占后验的 {share}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>at {when} no state that it can move to fits the evidence</source>
   <translation>在{when}，它能转移到的状态都与证据不符</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>one step</source>
   <translation>1 步</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>{n} steps</source>
   <translation>{n} 步</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>{source} cannot move to {state} at {when}</source>
   <translation>在{when}，{source} 不能转移到 {state}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/decoders.py" />
   <source>{state} cannot end the sequence</source>
   <translation>序列不能以 {state} 结束</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/gaps.py" />
   <source>The ELBO is −∞: Q allows {event}, which has probability 0.</source>
   <translation>ELBO 为 −∞：Q 允许“{event}”，而它的概率为 0。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/gaps.py" />
   <source>{source} → {state} at {when}</source>
   <translation>{when} {source} → {state}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/gaps.py" />
   <source>{state} at {when}</source>
   <translation>{when}为 {state}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/gaps.py" />
   <source>{state} at {when} against its pin</source>
   <translation>{when}为 {state}（与固定的状态不符）</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/gaps.py" />
   <source>{state} to emit {value} at {when}</source>
   <translation>{state} 在{when}发射 {value}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/gaps.py" />
   <source>{state} to end the sequence</source>
   <translation>序列以 {state} 结束</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/generate.py" />
   <source>Sample at least one sequence of at least one step.</source>
   <translation>至少要采样一个序列，且至少有一步。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/generate.py" />
   <source>Starting values need states, and some data that is not held out.</source>
   <translation>设定初始值需要有状态，以及未被留出的数据。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/lattice.py" />
   <source>observations seen</source>
   <translation>已见的观测数</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/observed.py" />
   <source>The data has probability 0 from {place}: {cause}.</source>
   <translation>从{place}起，数据的概率为 0：{cause}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/observed.py" />
   <source>it is pinned to {state}, which cannot be reached there and emit {value}</source>
   <translation>该步固定为 {state}，但无法在那里到达该状态并发射 {value}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/observed.py" />
   <source>no state emits {value}</source>
   <translation>没有状态能发射 {value}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/observed.py" />
   <source>no state that can be reached there emits {value}</source>
   <translation>在那里能到达的状态都不能发射 {value}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/observed.py" />
   <source>no state that is possible there can end the sequence</source>
   <translation>在那里可能出现的状态都不能结束序列</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/observed.py" />
   <source>{steps} observations × {states} states is more than the limit of {most}.</source>
   <translation>{steps} 个观测 × {states} 个状态超出了 {most} 的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>A landscape is drawn for up to {most} steps × states.</source>
   <translation>地形图要求“步数 × 状态数”不超过 {most}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>Only a Q that is a product over the steps has coordinates to choose from.</source>
   <translation>只有当 Q 是各步上的乘积分布时，才有坐标可选。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>Q({when} is {state})</source>
   <translation>Q({when}为 {state})</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>There are {count} paths, too many to list. Shorten the sequence to see them.</source>
   <translation>共有 {count} 条路径，太多而无法列出。缩短序列即可查看。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>This probability is alone in its row, so it is always 1.</source>
   <translation>该行只有这一个概率，因此它总是 1。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>p({outcome} | {state})</source>
   <translation>p({outcome} | {state})</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>p({state} first)</source>
   <translation>p(初始为 {state})</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>p({state})</source>
   <translation>p({state})</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/inference/subject.py" />
   <source>{table} of {column} in {state}</source>
   <translation>{state} 中 {column} 的{table}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/data_edits.py" />
   <source>That is {n} observations. Type one, or ? for a missing one.</source>
   <translation>这是 {n} 个观测。请只输入一个，缺失则输入 ?。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/edits.py" />
   <source>A mixture has no arrows: each item picks its component afresh.</source>
   <translation>混合模型没有箭头：每个数据点都重新选择分量。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/edits.py" />
   <source>A model can have at most {most} states.</source>
   <translation>一个模型最多有 {most} 个状态。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/edits.py" />
   <source>Those states have another kind of emission than this model's.</source>
   <translation>这些状态的发射类型与本模型不同。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/fixes.py" />
   <source>Give every 0 a small chance</source>
   <translation>把每个 0 改为很小的概率</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/fixes.py" />
   <source>Mark all {n} as missing</source>
   <translation>将这 {n} 个都标为缺失</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/fixes.py" />
   <source>Mark it as missing</source>
   <translation>标为缺失</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/fixes.py" />
   <source>Remove the pin</source>
   <translation>取消固定</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/fixes.py" />
   <source>Remove {state}</source>
   <translation>删除 {state}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/format.py" />
   <source>That step is pinned twice.</source>
   <translation>这一步被固定了两次。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/format.py" />
   <source>data, sequence {n}: Expected a list, but found {found}.</source>
   <translation>data 的序列 {n}：应为列表，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/format.py" />
   <source>data, {place}: {cause}</source>
   <translation>data，{place}：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/format.py" />
   <source>data: Expected a list of sequences, but found {found}.</source>
   <translation>data：应为序列的列表，实际为 {found}。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/format.py" />
   <source>{place} with its end</source>
   <translation>{place}（含结束概率）</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/hmm.py" />
   <source>Start</source>
   <translation>初始</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/hmm.py" />
   <source>Transition</source>
   <translation>转移概率</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/hmm.py" />
   <source>Weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/hmm.py" />
   <source>end</source>
   <translation>结束</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/hmm.py" />
   <source>first state</source>
   <translation>初始状态</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/hmm.py" />
   <source>share</source>
   <translation>占比</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/structure.py" />
   <source>A model can have from 1 to {most} states.</source>
   <translation>模型的状态数须在 1 到 {most} 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/structure.py" />
   <source>Each observation has {n} numbers. Clear the data first to change that.</source>
   <translation>每个观测有 {n} 个数。要改变维数，请先清空数据。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/structure.py" />
   <source>Fully connected</source>
   <translation>全连接</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/structure.py" />
   <source>Left to right</source>
   <translation>从左到右</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/structure.py" />
   <source>There must be at least one dimension.</source>
   <translation>至少要有一个维度。</translation>
  </message>
  <message>
   <location filename="../../engine/hmm/model/structure.py" />
   <source>{symbol} cannot go while the data uses it, first at {place}.</source>
   <translation>数据仍在使用 {symbol}，不能删除；它首次出现在{place}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>Each time the watched file is written, its model joins the timeline.</source>
   <translation>所监视的文件每写入一次，其中的模型就加入时间轴。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>Nats per observation: {trained:.3f} on training, {score:.3f} held out.</source>
   <translation>每个观测的奈特数：训练数据 {trained:.3f}，留出数据 {score:.3f}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>Q is mean field's.</source>
   <translation>Q 由平均场求得。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>The change since the checkpoint before. Step back to see an earlier one, and press Keep to adopt it.</source>
   <translation>这是相对上一个检查点的变化。后退可查看更早的检查点，按“保留”即可采用。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>The model no longer has the shape of the checkpoints. Undo, or choose an algorithm.</source>
   <translation>模型的结构已与检查点不同。请撤销，或选择一种算法。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>checkpoint {n} of {last}</source>
   <translation>检查点 {n} / {last}</translation>
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>checkpoints</source>
   <translation>检查点</translation>
  </message>
  <message>
   <location filename="../../engine/importing/choices.py" />
   <source>a share from 0 to below 1, such as 0.2</source>
   <translation>大于等于 0 且小于 1 的比例，例如 0.2</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>A new model needs a table, text, or an array of numbers with up to 3 axes.</source>
   <translation>新建模型需要表格、文本，或不超过 3 个轴的数值数组。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>A sequence in each</source>
   <translation>各为一个序列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>As in the model</source>
   <translation>与模型相同</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>Each inner list has one item, so it could be a step of one sequence, or a sequence of its own.</source>
   <translation>每个内层列表只有一项，因此它可能是同一序列中的一步，也可能自成一个序列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>Each row of the array could mark one symbol, or be a sequence.</source>
   <translation>数组的每一行可能标记一个符号，也可能是一个序列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>One sequence</source>
   <translation>一个序列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>Sorted</source>
   <translation>已排序</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>The array is empty, or holds complex numbers.</source>
   <translation>数组为空，或含有复数。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>The model's units are not in sorted order, so an array's columns could be in either order.</source>
   <translation>模型的单元未按顺序排列，因此数组的列可能是两种顺序中的任一种。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>The sparse matrix is damaged, or does not hold numbers.</source>
   <translation>稀疏矩阵已损坏，或其中不是数值。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>The symbols</source>
   <translation>符号本身</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>The symbols are numbers, so the array could hold those, or their positions counted from 0.</source>
   <translation>符号本身是数字，因此数组里可能是这些符号，也可能是它们从 0 起算的位置。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/arrays.py" />
   <source>Their positions</source>
   <translation>它们的位置</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/cells.py" />
   <source>It is a number</source>
   <translation>是数值</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/cells.py" />
   <source>It is missing</source>
   <translation>是缺失值</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/cells.py" />
   <source>They are numbers</source>
   <translation>是数值</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/cells.py" />
   <source>{codes} are missing</source>
   <translation>{codes} 是缺失值</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/cells.py" />
   <source>{code} lies far from the other numbers, and could be a code for a missing value.</source>
   <translation>{code} 远离其他数值，可能是缺失值代码。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/delimited.py" />
   <source>One number</source>
   <translation>一个数</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/delimited.py" />
   <source>Two columns</source>
   <translation>两列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/delimited.py" />
   <source>{text} could be one number or two.</source>
   <translation>{text} 可能是一个数，也可能是两个。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/grid.py" />
   <source>Line {line} has a quote that is never closed, or an endless cell.</source>
   <translation>第 {line} 行有未闭合的引号，或有过长的单元格。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/grid.py" />
   <source>The table has more than the limit of {most} cells.</source>
   <translation>表格超过了 {most} 个单元格的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/images.py" />
   <source>Keep the numbers</source>
   <translation>保留数值</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/images.py" />
   <source>On above {level}</source>
   <translation>高于 {level} 为开</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/images.py" />
   <source>These look like grey images, from 0 to {top}, and a machine's units are on or off.</source>
   <translation>这些像是灰度图像，取值从 0 到 {top}，而玻尔兹曼机的单元只有开和关。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/images.py" />
   <source>Values above {level} are on: {share:share} of them.</source>
   <translation>高于 {level} 的值为开，占 {share:share}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/lines.py" />
   <source>The file has more than the limit of {most} lines.</source>
   <translation>文件超过了 {most} 行的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/matlab.py" />
   <source>This MATLAB file holds no array. Save a table as CSV, with writetable.</source>
   <translation>此 MATLAB 文件中没有数组。请用 writetable 把表格保存为 CSV。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/matlab.py" />
   <source>This MATLAB file is of version 7.3. Save it with  {line}</source>
   <translation>此 MATLAB 文件是 7.3 版。请这样保存：  {line}</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/numbers.py" />
   <source>It is {n}</source>
   <translation>是 {n}</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/numbers.py" />
   <source>{text} could mean {large} or {small}.</source>
   <translation>{text} 可能表示 {large}，也可能表示 {small}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/numbers.py" />
   <source>{text} is not a number.</source>
   <translation>{text} 不是数。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/observations.py" />
   <source>A model has from 1 to {most} symbols, and the data has {n}.</source>
   <translation>模型的符号数须在 1 到 {most} 之间，而数据中有 {n} 个。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/observations.py" />
   <source>A new model takes at most {most} columns, not {n}.</source>
   <translation>新模型最多接受 {most} 列，不能是 {n} 列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>A FASTA file holds symbols, and this model emits numbers.</source>
   <translation>FASTA 文件包含的是符号，而这个模型发射的是数。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>Line {line}</source>
   <translation>第 {line} 行</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>Record {n} ({name})</source>
   <translation>记录 {n}（{name}）</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>The text holds more than the limit of {most} observations.</source>
   <translation>文本中的观测超过了 {most} 个的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>Uncertain letters and gaps count as missing.</source>
   <translation>不确定的字母和空位按缺失处理。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>{line}, item {n}</source>
   <translation>{line}，第 {n} 项</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>{place} is empty.</source>
   <translation>{place}为空。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>Only {name} suits the model, and is read.</source>
   <translation>只有 {name} 适合此模型，已读取它。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>The file holds {names}.</source>
   <translation>文件中有 {names}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/recasting.py" />
   <source>That column is no longer in the table.</source>
   <translation>该列已不在表格中。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/recasting.py" />
   <source>The model needs this column. Observe another in its place first.</source>
   <translation>模型需要这一列。请先改为观测另一列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/recasting.py" />
   <source>This model's rows are independent, so it takes no sequences or known states.</source>
   <translation>此模型的各行相互独立，因此不接受序列或已知状态。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>1 column</source>
   <translation>1 列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>By {names}</source>
   <translation>按 {names}</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>Column {name} is given two roles.</source>
   <translation>列 {name} 被指定了两种角色。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>Column {name} is no pixel, and is set aside.</source>
   <translation>列 {name} 不是像素，已搁置一旁。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>Columns of {kind}: the model takes {width}, and the table has {n}.</source>
   <translation>模型需要 {width} 列{kind}，而表中有 {n} 列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>Each row is a sequence</source>
   <translation>每行是一个序列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>One of the columns</source>
   <translation>其中一列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>The first row names no sequence.</source>
   <translation>第一行没有指明所属的序列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>The model has the columns {model}, and the table has {table}. Say which is which.</source>
   <translation>模型的列是 {model}，而表格的列是 {table}。请指明对应关系。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>The model takes {n} columns, and {names} may only be counting the rows.</source>
   <translation>模型需要 {n} 列，而 {names} 可能只是行号。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>The model takes {wanted}, and {n} would do: {names}.</source>
   <translation>模型需要 {wanted}，而有 {n} 列符合条件：{names}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>The rows could be divided into sequences by {names}.</source>
   <translation>各行可以按 {names} 分成多个序列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>There is a header, but no data under it.</source>
   <translation>只有表头，下面没有数据。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>There is no column {name}. {hint}</source>
   <translation>没有 {name} 这一列。{hint}</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>There is no time column whose restarts could divide the rows.</source>
   <translation>没有时间列，无法按其重新开始之处划分各行。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>Wherever {name} restarts</source>
   <translation>在 {name} 重新开始之处</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>numbers</source>
   <translation>数值</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>the model's symbols</source>
   <translation>属于其符号表的符号</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>{names} may only be counting the rows.</source>
   <translation>{names} 可能只是在给行计数。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>{n} columns</source>
   <translation>{n} 列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/roles.py" />
   <source>{n} columns are called {name}. Give a number.</source>
   <translation>有 {n} 列都名为 {name}。请给出列号。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>1 comment is left out.</source>
   <translation>已略去 1 条注释。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>1 row {where} is left out: {words}.</source>
   <translation>已略去{where}的 1 行：{words}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>Data frame {n} does not have the columns of the first.</source>
   <translation>第 {n} 个数据框的列与第一个不同。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>It is a header</source>
   <translation>是表头</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>It is data</source>
   <translation>是数据</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>Row {row} has {got} cells, and the table has {width} columns.</source>
   <translation>第 {row} 行有 {got} 个单元格，而表格有 {width} 列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>Row {row}, column {column}</source>
   <translation>第 {row} 行第 {column} 列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>The file is empty.</source>
   <translation>文件是空的。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>The first row, {row}, could be data or the numbers of the columns.</source>
   <translation>第一行 {row} 可能是数据，也可能是列号。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>The table is empty, or its columns differ in length.</source>
   <translation>表格为空，或各列长度不同。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>above the table</source>
   <translation>表格上方</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>below the table</source>
   <translation>表格下方</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>of subtotals</source>
   <translation>小计</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{cause} A decimal comma needs quotes, or semicolons between the cells.</source>
   <translation>{cause}若用逗号作小数点，需要加引号，或用分号分隔单元格。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{cell} is not a value that the model takes. It could be a header.</source>
   <translation>{cell} 不是模型能接受的值，它可能是表头。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{n} comments are left out.</source>
   <translation>已略去 {n} 条注释。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{n} rows {where} are left out, beginning with {words}.</source>
   <translation>已略去{where}的 {n} 行，第一行是 {words}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/source.py" />
   <source>An .npz file of data must hold one array, and this has {n}.</source>
   <translation>用作数据的 .npz 文件必须只含一个数组，而这个文件有 {n} 个。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>1 blank row is skipped.</source>
   <translation>已跳过 1 个空行。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>1 row is blank.</source>
   <translation>有 1 个空行。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>Ends of sequences</source>
   <translation>序列的结尾</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>Every value of {names} is missing.</source>
   <translation>{names} 的所有值都缺失。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>Missing steps</source>
   <translation>缺失步</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>Nothing</source>
   <translation>不留出</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>Row {row} could be a missing step, the end of a sequence, or nothing.</source>
   <translation>第 {row} 行可能是缺失步、序列的结尾，也可能没有含义。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>Row {row} does not divide into observations of {n}.</source>
   <translation>第 {row} 行无法按每 {n} 个数一组划分为观测。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>The model takes {wanted} of values, and {n} are chosen.</source>
   <translation>模型需要 {wanted}数据，而当前选了 {n} 列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>a column</source>
   <translation>1 列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>{n} blank rows are skipped.</source>
   <translation>已跳过 {n} 个空行。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/tabular.py" />
   <source>{n} rows are blank.</source>
   <translation>有 {n} 个空行。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/workbook.py" />
   <source>The workbook cannot be read: {cause}.</source>
   <translation>无法读取工作簿：{cause}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/data/workbook.py" />
   <source>The workbook is empty.</source>
   <translation>工作簿是空的。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/fitting.py" />
   <source>Every value is missing, so there is nothing to fit.</source>
   <translation>所有值都缺失，无法拟合。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>Give lengths or a sequence column, and not both.</source>
   <translation>lengths 和序列列只能给出其一。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>There are choices of how to read data, but no data to read.</source>
   <translation>指定了数据的读取方式，但没有要读取的数据。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>This model's rows are independent, so it takes no lengths.</source>
   <translation>这个模型的各行相互独立，因此不接受 lengths。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>lengths must be whole numbers above 0 that add up to the {n} observations.</source>
   <translation>lengths 必须是正整数，且总和等于观测数 {n}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>{path} holds data, not a model. Give a model, and this file as its data.</source>
   <translation>{path} 包含的是数据，而不是模型。请指定一个模型，并把这个文件作为它的数据。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/entries.py" />
   <source>This checkpoint holds {n} models: {names}.</source>
   <translation>这个检查点含有 {n} 个模型：{names}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>The array {key} does not hold plain numbers.</source>
   <translation>数组 {key} 的内容不是普通数值。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>The array {key} is missing.</source>
   <translation>缺少数组 {key}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>The rows of {key} differ in length.</source>
   <translation>{key} 的各行长度不一。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>{key} has the shape {found}, not {wanted}.</source>
   <translation>{key} 的形状为 {found}，而不是 {wanted}。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>{key}[{index}] is {value}, so the fit has diverged.</source>
   <translation>{key}[{index}] 为 {value}，说明拟合已发散。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/one_hot.py" />
   <source>Row {n} of the data is not a single 1 among zeros. A MultinomialHMM opens only with one trial at each step.</source>
   <translation>数据第 {n} 行不是恰有一个 1、其余为 0。MultinomialHMM 只有在每步一次试验时才能打开。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/one_hot.py" />
   <source>The data of this MultinomialHMM must be numbers, in a column for each of its {n} symbols.</source>
   <translation>这个 MultinomialHMM 的数据必须是数值，且它的 {n} 个符号各占一列。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/refusals.py" />
   <source>Pickles are not read, which leaves out {keys}. Save each array under a key of its own.</source>
   <translation>pickle 不会被读取，因此略过了 {keys}。请把每个数组存在各自的键下。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/refusals.py" />
   <source>These arrays are not a model that ELBO Room knows: {found}. It looks for the attribute names of hmmlearn or scikit-learn, or for an RBM's one matrix and two biases.</source>
   <translation>这些数组不是 ELBO Room 能识别的模型：{found}。它查找的是 hmmlearn 或 scikit-learn 的属性名，或 RBM 的一个矩阵和两组偏置。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/refusals.py" />
   <source>This is a MultinomialHMM, which emits counts of several draws at each step. That is another model: ELBO Room opens it only with one trial at each step.</source>
   <translation>这是 MultinomialHMM，它每步发射多次抽样的计数，属于另一种模型。只有每步一次试验时，ELBO Room 才能打开它。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/sources.py" />
   <source>This is a pickle, which can run any code when it is loaded, so it is not opened. In Python, save the model with  {save}  or open it with  {show}</source>
   <translation>这是 pickle 文件，加载时可能执行任意代码，因此不予打开。请在 Python 中用  {save}  保存模型，或用  {show}  打开它</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/sources.py" />
   <source>This {kind} is not a fitted model that ELBO Room knows. It opens a path, or a fitted model of hmmlearn, scikit-learn's GaussianMixture or BernoulliRBM, a PyTorch RBM, or dimod's.</source>
   <translation>这个 {kind} 不是 ELBO Room 能识别的已拟合模型。它可以打开文件路径，或以下已拟合的模型：hmmlearn 的模型、scikit-learn 的 GaussianMixture 或 BernoulliRBM、PyTorch 的 RBM，以及 dimod 的模型。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/models/sources.py" />
   <source>feature_names_in_ does not hold plain text, so the names of the columns are lost.</source>
   <translation>feature_names_in_ 不是纯文本，因此列名已丢失。</translation>
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>1 row</source>
   <translation>1 行</translation>
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>1 symbol</source>
   <translation>1 个符号</translation>
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>1 value missing</source>
   <translation>缺失 1 个值</translation>
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>{n} sequences</source>
   <translation>{n} 个序列</translation>
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>{n} symbols</source>
   <translation>{n} 个符号</translation>
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>{n} values missing</source>
   <translation>缺失 {n} 个值</translation>
  </message>
  <message>
   <location filename="../../engine/lessons/format.py" />
   <source>A scene has at most {n} pinned runs.</source>
   <translation>一个场景最多有 {n} 次对照运行。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>Not mixed: the chains agree with each other, but miss a probable mode.</source>
   <translation>尚未混合：各链彼此一致，但遗漏了一个高概率的峰。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>Not mixed: the chains still disagree, so run longer.</source>
   <translation>尚未混合：各链仍不一致，请再多运行一会儿。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>Not mixed: the samples do not agree with the exact answer.</source>
   <translation>尚未混合：样本与精确答案不符。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>Stuck: chain {names} has not moved for {n} sweeps.</source>
   <translation>停滞：链 {names} 已有 {n} 轮没有变化。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>Stuck: chains {names} have not moved for {n} sweeps.</source>
   <translation>停滞：链 {names} 已有 {n} 轮没有变化。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>Stuck: the chains keep to different modes, and never cross.</source>
   <translation>停滞：各链停留在不同的峰，从不跨越。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>The E-step's Gibbs chains have not mixed: they give {sampled:share} where the posterior gives {exact:share}. Choose the exact E-step.</source>
   <translation>E 步的 Gibbs 链尚未混合：它们给出 {sampled:share}，而后验给出 {exact:share}。请选择精确 E 步。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>The chains agree, and there are enough samples.</source>
   <translation>各链一致，样本也已足够。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>The chains hold too few independent samples yet.</source>
   <translation>各链的独立样本还太少。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>The chains keep one state, and the exact posterior hardly leaves it either.</source>
   <translation>各链停留在同一状态，而精确后验也几乎不离开该状态。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>The marginals match the exact ones. The chains were not compared.</source>
   <translation>边缘概率与精确值相符。未对各链进行比较。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>This chain looks settled, but one chain cannot show a mode that it missed.</source>
   <translation>这条链看起来已经稳定，但单条链无法显示它漏掉的峰。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>Too early to judge: that takes {n} counted sweeps.</source>
   <translation>现在判断还太早：需要计数满 {n} 轮。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/chain_diagnostics.py" />
   <source>{place} and {n} more</source>
   <translation>{place}及另外 {n} 个</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>E-step left out</source>
   <translation>已略过 E 步</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>Q is still that of the last E-step, while the parameters have moved.</source>
   <translation>参数已经改变，而 Q 仍是上一个 E 步得到的。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>The ELBO has ended {fall:.3g} nats below its peak, so rounding has spoilt this fit.</source>
   <translation>ELBO 最终比其峰值低 {fall:.3g} 奈特，说明舍入误差已破坏此次拟合。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>There is no Q yet. Press E for the first E-step.</source>
   <translation>还没有 Q。按 E 执行第一个 E 步。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>There is no Q yet: the first E-step will choose it.</source>
   <translation>还没有 Q：它将由第一个 E 步确定。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>This parameter alone climbs to the peak of the ELBO, with Q held. It was {old:.4g}.</source>
   <translation>保持 Q 不变，只让这个参数移到 ELBO 的峰值处。它原先为 {old:.4g}。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>iteration {n} · E-step</source>
   <translation>第 {n} 次迭代 · E 步</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>iteration {n} · M-step</source>
   <translation>第 {n} 次迭代 · M 步</translation>
  </message>
  <message>
   <location filename="../../engine/methods/em.py" />
   <source>update {n}</source>
   <translation>第 {n} 次更新</translation>
  </message>
  <message>
   <location filename="../../engine/methods/mixing.py" />
   <source>Until the chains have mixed, the marginals may be far off.</source>
   <translation>在各链混合之前，边缘概率可能偏差很大。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/mixing.py" />
   <source>not mixed</source>
   <translation>尚未混合</translation>
  </message>
  <message>
   <location filename="../../engine/methods/mixing.py" />
   <source>stuck</source>
   <translation>停滞</translation>
  </message>
  <message>
   <location filename="../../engine/methods/mixing.py" />
   <source>too early to judge</source>
   <translation>尚无法判断</translation>
  </message>
  <message>
   <location filename="../../engine/methods/mixing.py" />
   <source>too few samples</source>
   <translation>样本太少</translation>
  </message>
  <message>
   <location filename="../../engine/methods/settling.py" />
   <source>Move Q by hand, or start it elsewhere.</source>
   <translation>请手动移动 Q，或从别处开始。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/settling.py" />
   <source>The run has stopped on a saddle, not at a maximum: after a nudge it climbs at least {gain:.2g} nats higher.</source>
   <translation>运行停在了鞍点而非极大值：稍加扰动后，它至少还能上升 {gain:.2g} 奈特。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/sgvi.py" />
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <location filename="../../engine/methods/sgvi.py" />
   <source>Rows × samples × variables may be at most {most}. Use fewer samples.</source>
   <translation>行数 × 样本数 × 变量数不能超过 {most}。请减少样本数。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/sgvi.py" />
   <source>The baseline is the mean of the other samples, so it needs at least 2.</source>
   <translation>基线是其他样本的均值，因此至少需要 2 个样本。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/sgvi.py" />
   <source>This parameter moved most. Its sampled gradient was {sampled:.3g}, and its true one {true:.3g}.</source>
   <translation>这个参数变化最大。它的采样梯度为 {sampled:.3g}，真实梯度为 {true:.3g}。</translation>
  </message>
  <message>
   <location filename="../../engine/methods/sgvi.py" />
   <source>baseline</source>
   <translation>基线</translation>
  </message>
  <message>
   <location filename="../../engine/methods/sgvi.py" />
   <source>gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <location filename="../../engine/methods/sgvi.py" />
   <source>the mean over samples of</source>
   <translation>对样本取平均：</translation>
  </message>
  <message>
   <location filename="../../engine/model/document.py" />
   <source>The name {name} is taken.</source>
   <translation>名称 {name} 已被使用。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/rows.py" />
   <source>A probability lies between 0 and 1; {value} does not.</source>
   <translation>概率须在 0 到 1 之间，{value} 不在此范围内。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/rows.py" />
   <source>That row would sum to {total}, and no other entry can make up for it.</source>
   <translation>这样该行之和将为 {total}，且没有其他项可以补足差额。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/rows.py" />
   <source>{what}: a probability cannot be negative ({value}).</source>
   <translation>{what}：概率不能为负（{value}）。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/rows.py" />
   <source>{what}: the probabilities sum to {total}, not 1.</source>
   <translation>{what}：概率之和为 {total}，而不是 1。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/tables.py" />
   <source>{rows} × {columns} numbers do not fit: from this cell there is room for {down} × {across}.</source>
   <translation>放不下 {rows} × {columns} 个数：从这个单元格起只能容纳 {down} × {across} 个。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/text.py" />
   <source>Pasted row {row} has {got} entries, but row 1 has {wanted}.</source>
   <translation>粘贴内容的第 {row} 行有 {got} 项，而第 1 行有 {wanted} 项。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/text.py" />
   <source>Pasted row {row}, column {column}: {cause}</source>
   <translation>粘贴内容的第 {row} 行第 {column} 列：{cause}</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/text.py" />
   <source>There are no numbers to paste.</source>
   <translation>没有可粘贴的数。</translation>
  </message>
  <message>
   <location filename="../../engine/model/editing/text.py" />
   <source>{text} could mean {large} or {small}. Write one of those.</source>
   <translation>{text} 可能表示 {large}，也可能表示 {small}。请写成其中一种。</translation>
  </message>
  <message>
   <location filename="../../engine/model/exchange.py" />
   <source>Best paths</source>
   <translation>最优路径</translation>
  </message>
  <message>
   <location filename="../../engine/model/exchange.py" />
   <source>Posteriors</source>
   <translation>后验</translation>
  </message>
  <message>
   <location filename="../../engine/model/exchange.py" />
   <source>Samples from the model</source>
   <translation>模型的样本</translation>
  </message>
  <message>
   <location filename="../../engine/model/exchange.py" />
   <source>Samples from the posterior</source>
   <translation>后验的样本</translation>
  </message>
  <message>
   <location filename="../../engine/model/exchange.py" />
   <source>Your table with the results</source>
   <translation>你的表格及结果</translation>
  </message>
  <message>
   <location filename="../../engine/model/family.py" />
   <source>This model's graph is fixed. Change its numbers instead.</source>
   <translation>此模型的图是固定的。请改为修改其中的数值。</translation>
  </message>
  <message>
   <location filename="../../engine/model/parameters.py" />
   <source>A probability lies between 0 and 1.</source>
   <translation>概率介于 0 和 1 之间。</translation>
  </message>
  <message>
   <location filename="../../engine/model/parameters.py" />
   <source>This number must be greater than 0.</source>
   <translation>此数必须大于 0。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Drawn from Q for each gradient.</source>
   <translation>每次估计梯度时从 Q 中抽取的样本数。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>E updates</source>
   <translation>E 步更新数</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>How samples of Q give a gradient. All are right on average, but their noise differs.</source>
   <translation>如何由 Q 的样本得到梯度。各方法都是无偏的，但噪声大小不同。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>It has none.</source>
   <translation>它没有任何设置项。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>It has {names}.</source>
   <translation>可用的有 {names}。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Optimiser</source>
   <translation>优化器</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Plain</source>
   <translation>普通</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Plain ascent adds rate × gradient. Adam smooths the gradient and scales it to about 1.</source>
   <translation>普通梯度上升每步加上“速率 × 梯度”。Adam 会平滑梯度，并将其缩放到 1 左右。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Reparameterised</source>
   <translation>重参数化</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Samples</source>
   <translation>样本</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Score function</source>
   <translation>得分函数</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Score with baseline</source>
   <translation>得分函数加基线</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Seed</source>
   <translation>种子</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>Sweeps or gradient steps in each E-step, from the last Q. 0 runs it in full.</source>
   <translation>每个 E 步从上一个 Q 出发运行的轮数或梯度步数。0 表示完整运行。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>The same seed gives the same random numbers.</source>
   <translation>相同的种子产生相同的随机数。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>The size of a gradient step.</source>
   <translation>梯度步的步长。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>This algorithm has no setting {name}. {offer}</source>
   <translation>这个算法没有设置项 {name}。{offer}</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>a whole number</source>
   <translation>整数</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>{name} cannot be {given}. The choices are {choices}.</source>
   <translation>{name} 不能是 {given}。可选项有 {choices}。</translation>
  </message>
  <message>
   <location filename="../../engine/model/settings.py" />
   <source>{name} must be {kind} from {low} to {high}, not {given}.</source>
   <translation>{name} 必须是 {low} 到 {high} 之间的{kind}，不能是 {given}。</translation>
  </message>
  <message>
   <location filename="../../engine/model/terms.py" />
   <source>Row {n} ({name})</source>
   <translation>第 {n} 行（{name}）</translation>
  </message>
  <message>
   <location filename="../../engine/model/terms.py" />
   <source>Row {row}</source>
   <translation>第 {row} 行</translation>
  </message>
  <message>
   <location filename="../../engine/model/terms.py" />
   <source>Sequence {n}</source>
   <translation>序列 {n}</translation>
  </message>
  <message>
   <location filename="../../engine/model/terms.py" />
   <source>sequence {name}</source>
   <translation>序列{name}</translation>
  </message>
  <message>
   <location filename="../../engine/model/terms.py" />
   <source>{time} (step {n})</source>
   <translation>{time}（第 {n} 步）</translation>
  </message>
  <message>
   <location filename="../../engine/model/terms.py" />
   <source>{when} of {sequence}</source>
   <translation>{sequence} 的{when}</translation>
  </message>
  <message>
   <location filename="../../engine/runs/interventions.py" />
   <source>This Q has no coordinate {n} that can move.</source>
   <translation>这个 Q 没有可调整的坐标 {n}。</translation>
  </message>
  <message>
   <location filename="../../engine/runs/interventions.py" />
   <source>probabilities</source>
   <translation>概率</translation>
  </message>
  <message>
   <location filename="../../engine/runs/subject.py" />
   <source>Learning has no Q for {row}: it is held out, or was not scored.</source>
   <translation>学习过程中没有{row}的 Q：它已留出，或未参与评分。</translation>
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>Converged.</source>
   <translation>已收敛。</translation>
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>Stopped at the step limit, not converged.</source>
   <translation>已达步数上限而停止，尚未收敛。</translation>
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>Stopped: the run diverged.</source>
   <translation>已停止：运行发散。</translation>
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>The run reached its limit of {n} steps before it converged.</source>
   <translation>运行在收敛之前达到了 {n} 步的上限。</translation>
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>moves by hand</source>
   <translation>手动调整次数</translation>
  </message>
  <message>
   <location filename="../../engine/studies/gradients.py" />
   <source>This algorithm samples no gradients.</source>
   <translation>这个算法不对梯度采样。</translation>
  </message>
  <message>
   <location filename="../../engine/studies/landscape.py" />
   <source>A landscape needs two coordinates, and this Q has fewer.</source>
   <translation>地形图需要两个坐标，而这个 Q 的坐标不足两个。</translation>
  </message>
  <message>
   <location filename="../../engine/studies/study.py" />
   <source>There is no Q yet. Press →, or Play.</source>
   <translation>还没有 Q。请按 → 或“播放”。</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>Evidence</source>
   <translation>证据</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>Evidence curves</source>
   <translation>证据曲线</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>Inspector</source>
   <translation>检查器</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>Stage</source>
   <translation>舞台</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>bits</source>
   <translation>比特</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>nats</source>
   <translation>奈特</translation>
  </message>
  <message>
   <location filename="../../engine/studies/viewing.py" />
   <source>{unit} per sample</source>
   <translation>{unit}/样本</translation>
  </message>
  <message>
   <location filename="../../resources/examples/banana.json" />
   <source>A Gaussian on a banana</source>
   <translation>用高斯拟合香蕉形</translation>
  </message>
  <message>
   <location filename="../../resources/examples/banana.json" />
   <source>The posterior is curved, so no Gaussian fits it. Drag the ellipse, or let noisy gradients move it.</source>
   <translation>后验是弯曲的，任何高斯分布都无法与之吻合。拖动椭圆，或让带噪声的梯度来移动它。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/bars-and-stripes.json" />
   <source>Bars and stripes</source>
   <translation>横条与竖条</translation>
  </message>
  <message>
   <location filename="../../resources/examples/bars-and-stripes.json" />
   <source>Each of the 30 images has only whole rows or only whole columns. Every pixel is on half the time, so independent units learn nothing: all the structure is in the pairs. The best possible log p(v) per row is −log 30 = −3.40.</source>
   <translation>这 30 幅图像各自只含整行或只含整列。每个像素都有一半时间为开，所以独立单元什么也学不到：结构全在像素对之中。每行 log p(v) 的最优值是 −log 30 = −3.40。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/bound-rises-evidence-falls.json" />
   <source>The bound rises, the evidence falls</source>
   <translation>下界上升，证据下降</translation>
  </message>
  <message>
   <location filename="../../resources/examples/bound-rises-evidence-falls.json" />
   <source>With a mean-field E-step, EM raises the ELBO by moving to a model that a product fits better.</source>
   <translation>使用平均场 E 步时，EM 会转向更容易被乘积分布拟合的模型，以此提高 ELBO。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>Fair</source>
   <translation>公平</translation>
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>Loaded</source>
   <translation>灌铅</translation>
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>The casino swaps a fair die for one that favours six. The 300 rolls were sampled from this model with seed 7.</source>
   <translation>赌场会把公平的骰子偷换成偏向六点的骰子。这 300 次投掷是用种子 7 从本模型采样得到的。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>The dishonest casino</source>
   <translation>作弊的赌场</translation>
  </message>
  <message>
   <location filename="../../resources/examples/digits.json" />
   <source>An RBM learns 8×8 digits. Press End, then Keep; then erase pixels under Gibbs sampling. Data: Alpaydin &amp; Kaynak 1998, Optical Recognition of Handwritten Digits, UCI Machine Learning Repository, as distributed with scikit-learn. A pixel is on where its grey level is at least 8 of 16.</source>
   <translation>用受限玻尔兹曼机学习 8×8 的数字。按 End，再按“保留”，然后在吉布斯采样下擦除像素。数据：Alpaydin &amp; Kaynak 1998, Optical Recognition of Handwritten Digits, UCI Machine Learning Repository，取自 scikit-learn 附带的版本。灰度不低于 8（最高 16）的像素记为开。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/digits.json" />
   <source>Handwritten digits</source>
   <translation>手写数字</translation>
  </message>
  <message>
   <location filename="../../resources/examples/em-staircase.json" />
   <source>Each E-step closes the gap; each M-step lifts both curves and reopens it.</source>
   <translation>每个 E 步消除差距；每个 M 步抬高两条曲线，并重新拉开差距。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/em-staircase.json" />
   <source>The EM staircase</source>
   <translation>EM 阶梯</translation>
  </message>
  <message>
   <location filename="../../resources/examples/ising.json" />
   <source>Critical Ising grid</source>
   <translation>临界伊辛网格</translation>
  </message>
  <message>
   <location filename="../../resources/examples/ising.json" />
   <source>±1 units that prefer to agree with their four neighbours. Play at 30× and drag the temperature: below about 2.27 the chains freeze into different states, and above it they mix.</source>
   <translation>±1 单元倾向于与四个邻居保持一致。以 30× 播放并拖动温度：低于约 2.27 时各链冻结在不同的状态，高于它则能混合。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>48,502 bases, in stretches rich in G and C or in A and T. Scroll to zoom in. Data: NCBI RefSeq NC_001416.1.</source>
   <translation>48,502 个碱基，分为富含 G、C 或富含 A、T 的区段。滚动可放大。数据：NCBI RefSeq NC_001416.1。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>AT-rich</source>
   <translation>富AT</translation>
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>GC-rich</source>
   <translation>富GC</translation>
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>Lambda phage genome</source>
   <translation>λ 噬菌体基因组</translation>
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>The Nile, 1871–1970</source>
   <translation>尼罗河，1871–1970</translation>
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>Yearly flow at Aswan, in 10⁸ m³. EM finds the drop in 1899. Data: Cobb 1978, public domain.</source>
   <translation>阿斯旺的年径流量，单位为 10⁸ m³。EM 找到了 1899 年的骤降。数据：Cobb 1978，公有领域。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>flow</source>
   <translation>流量</translation>
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>high</source>
   <translation>高</translation>
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>low</source>
   <translation>低</translation>
  </message>
  <message>
   <location filename="../../resources/examples/no-hidden-links.json" />
   <source>No hidden links, no gap</source>
   <translation>隐单元不相连，就没有差距</translation>
  </message>
  <message>
   <location filename="../../resources/examples/no-hidden-links.json" />
   <source>With no link between hidden units, mean field is exact after one sweep.</source>
   <translation>隐单元之间没有连接时，平均场只需一轮就是精确的。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>272 eruptions and the waits after them, in minutes. Data: Azzalini and Bowman 1990; Härdle 1991.</source>
   <translation>272 次喷发的时长及其后的等待时间，单位为分钟。数据：Azzalini and Bowman 1990; Härdle 1991。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>Old Faithful</source>
   <translation>老忠实间歇泉</translation>
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>eruption</source>
   <translation>喷发</translation>
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>long</source>
   <translation>长</translation>
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>short</source>
   <translation>短</translation>
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>waiting</source>
   <translation>等待</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Cloudy</source>
   <translation>阴</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Greedy, per-step and Viterbi decoding give three different paths.</source>
   <translation>贪心解码、逐步解码和维特比解码给出三条不同的路径。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Rainy</source>
   <translation>雨</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Sunny</source>
   <translation>晴</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Three ways to decode</source>
   <translation>三种解码方法</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>shop</source>
   <translation>购物</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>umbrella</source>
   <translation>打伞</translation>
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>walk</source>
   <translation>散步</translation>
  </message>
  <message>
   <location filename="../../resources/examples/two-modes.json" />
   <source>The posterior has two modes. Gibbs sampling visits both; mean field keeps one.</source>
   <translation>后验有两个峰。吉布斯采样两个都会访问，平均场只保留一个。</translation>
  </message>
  <message>
   <location filename="../../resources/examples/two-modes.json" />
   <source>Two modes, one guess</source>
   <translation>两个峰，只猜一个</translation>
  </message>
  <message>
   <location filename="../../resources/examples/two-patterns.json" />
   <source>Learning two patterns</source>
   <translation>学习两种模式</translation>
  </message>
  <message>
   <location filename="../../resources/examples/two-patterns.json" />
   <source>Two rows to learn, so the best that log p(v) can reach is log ½ for each.</source>
   <translation>要学习的只有两行，所以每行的 log p(v) 最高只能达到 log ½。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>1. What inference is for</source>
   <translation>1. 推断有什么用</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>2. Too many paths</source>
   <translation>2. 路径太多</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>3. Coupled units, and Gibbs sampling</source>
   <translation>3. 耦合的单元与吉布斯采样</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>4. log p(v) = ELBO + KL</source>
   <translation>4. log p(v) = ELBO + KL</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>5. Mean field, and the mode it misses</source>
   <translation>5. 平均场与它漏掉的峰</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>6. EM as a staircase</source>
   <translation>6. EM 像一道阶梯</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>7. Generalised EM</source>
   <translation>7. 广义 EM</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>8. Stochastic gradients</source>
   <translation>8. 随机梯度</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A baseline cuts the noise</source>
   <translation>基线能降低噪声</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A bound of minus infinity</source>
   <translation>负无穷的下界</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A product cannot say “all off or all on”. It settles on one mode and ignores the other half of the posterior, which costs {kl}, nearly log 2.</source>
   <translation>乘积分布无法表达“全关或全开”。它停在一个峰上，忽略了后验的另一半，代价是 {kl}，接近 log 2。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A richer Q narrows the gap</source>
   <translation>更灵活的 Q 能缩小差距</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A staircase</source>
   <translation>一道阶梯</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>At v = 3 the banana has two long arms. On one of them, a diagonal Gaussian leaves {pin1.kl}. One that can tilt leaves {kl}, and still misses the other arm.</source>
   <translation>v = 3 时香蕉形有两条长臂。在一条臂上，对角高斯留下 {pin1.kl} 的差距；可倾斜的高斯留下 {kl}，但仍漏掉另一条。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Both estimators are right on average. Subtracting a baseline from each sample's weight leaves the mean alone and shrinks the scatter.</source>
   <translation>两种估计量都是无偏的。从每个样本的权重中减去基线，均值不变，散布却缩小了。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Brute force</source>
   <translation>穷举</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Brute force does not scale</source>
   <translation>穷举应付不了大问题</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Chains take time to mix</source>
   <translation>链的混合需要时间</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Climbing by samples</source>
   <translation>靠样本向上爬</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Committing to the best next state each day gives {path}, which holds only {share} of the posterior.</source>
   <translation>每天都选定最优的下一状态，得到“{path}”，它只占后验的 {share}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Decoding: what most probably happened?</source>
   <translation>解码：最可能发生了什么？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Drag the green sliders. Whatever the ELBO gains, KL loses, because log p(v) = {log_evidence} does not depend on Q. So inference is optimisation.</source>
   <translation>拖动绿色滑块。证据下界 ELBO 增加多少，KL 就减少多少，因为 log p(v) = {log_evidence} 与 Q 无关。所以推断就是优化。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>EM still raises the ELBO, from {start.elbo} to {elbo}. But it gains by making the posterior easier to fit, and log p(v) falls from {start.log_evidence} to {log_evidence}.</source>
   <translation>EM 仍然在提高 ELBO，从 {start.elbo} 升到 {elbo}。但它靠的是让后验更容易拟合，而 log p(v) 却从 {start.log_evidence} 降到了 {log_evidence}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each E closes the gap, and each M lifts both curves and reopens it. With an exact E-step, log p(v) can never fall: it goes from {start.log_evidence} to {log_evidence}.</source>
   <translation>每个 E 步消除差距，每个 M 步抬高两条曲线并重新拉开差距。E 步精确时，log p(v) 绝不会下降：它从 {start.log_evidence} 升到 {log_evidence}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each cell keeps the best path into it, and a pointer back. Here that is {result}, by way of a cell that was not the best in its column.</source>
   <translation>每一格保留进入它的最优路径，以及一个回溯指针。这里的结果是 {result}，途经的那一格并非所在列中最优的。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each chain stays in one mode for long stretches, and crosses only rarely. The samples approach the posterior slowly: KL is now {kl}.</source>
   <translation>每条链长时间停留在一个峰上，很少跨越。样本缓慢地逼近后验：KL 现在是 {kl}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each day's most probable state gives {path}. But the model never moves straight from sun to rain, so that path is impossible.</source>
   <translation>取每天概率最高的状态，得到“{path}”。但在模型中晴天从不直接转为雨天，所以这条路径不可能出现。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Evaluation: how probable is what we saw?</source>
   <translation>评估：所见观测的概率有多大？</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Every algorithm is a choice of Q</source>
   <translation>每种算法都是对 Q 的一种选择</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Exact EM, from the same start</source>
   <translation>从同一起点运行精确 EM</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>For every h, log p(v,h) − log p(h|v) is {log_evidence}. Average it over any Q that you like, and it splits into the ELBO and a KL divergence.</source>
   <translation>对每个 h，log p(v,h) − log p(h|v) 都等于 {log_evidence}。对任意的 Q 取期望，它就分解为证据下界（ELBO）和一个 KL 散度。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Four days and three kinds of weather make {paths} paths. Their probabilities add up to p(v), and the largest is the best path.</source>
   <translation>四天、三种天气，共有 {paths} 条路径。它们的概率之和就是 p(v)，其中概率最大的就是最优路径。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Gibbs sampling: one unit at a time</source>
   <translation>吉布斯采样：一次一个单元</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Given all the others, one unit's probability is easy, because Z cancels. Here it is {result}. That conditional is exact, though it is not the marginal.</source>
   <translation>给定其余所有单元，一个单元的概率很容易算，因为 Z 被约去了。这里是 {result}。这个条件概率是精确的，但它不是边缘概率。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Greed is quick, and wrong</source>
   <translation>贪心虽快，却会出错</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Hidden causes, visible effects</source>
   <translation>隐藏的原因，可见的结果</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>In the posterior, the hidden units almost always agree. A product has no correlations at all, and the arcs show what it leaves out.</source>
   <translation>在后验中，隐单元几乎总是取值一致。乘积分布则完全没有相关性，弧线标出了它漏掉的部分。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Inference as optimisation</source>
   <translation>推断即优化</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Inference inside learning</source>
   <translation>学习之中的推断</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>It keeps one mode</source>
   <translation>它只保留一个峰</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Learning wants the top of the upper curve, log p(v). The E-step sets Q to the posterior, so the ELBO touches it here, at {log_evidence}.</source>
   <translation>学习的目标是上方曲线 log p(v) 的最高点。E 步令 Q 等于后验，于是 ELBO 在这里与它相切，值为 {log_evidence}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Let Q treat the units as independent, and improve one at a time. The ELBO can only rise, and KL falls from {start.kl} to {kl}.</source>
   <translation>让 Q 把各单元视为相互独立，每次改进一个。ELBO 只升不降，KL 从 {start.kl} 降到 {kl}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Links couple the hidden units</source>
   <translation>连接使隐单元相互耦合</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Mean field stops at once, at a KL of {pin1.kl}. Gibbs sampling takes hundreds of sweeps, but it reaches {kl} and goes on improving.</source>
   <translation>平均场很快就停了下来，KL 为 {pin1.kl}。吉布斯采样需要几百轮，但能把 KL 降到 {kl}，而且还在继续改进。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Mean field: the best product</source>
   <translation>平均场：最优的乘积分布</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Now h is a point z, and Q is a Gaussian. The posterior is curved, so even the best ellipse leaves a gap. This run has reached {kl}.</source>
   <translation>现在 h 是一个点 z，Q 是高斯分布。后验是弯曲的，所以最好的椭圆也会留下差距。本次运行把差距降到了 {kl}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Reparameterisation</source>
   <translation>重参数化</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Sampling finds both, in time</source>
   <translation>采样终究能找到两个峰</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The E-step makes the bound touch</source>
   <translation>E 步让下界相切</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The ELBO has two peaks of equal height. Drag the dot across the middle and press Space, and Q climbs the other one.</source>
   <translation>ELBO 有两个等高的峰。把圆点拖过中线再按空格键，Q 就会爬上另一个峰。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The M-step climbs the bound</source>
   <translation>M 步沿下界向上爬</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The best days do not make the best path</source>
   <translation>每天最优，不等于路径最优</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The best single explanation is {path}. It holds {share} of the posterior, so it is still more likely wrong than right.</source>
   <translation>最好的单一解释是“{path}”。它占后验的 {share}，所以它错的可能性仍比对的大。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The ceiling does not move</source>
   <translation>天花板不会动</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The forward pass sums over every way that the weather could have gone, a day at a time. The last column adds up to p(v) = {evidence}.</source>
   <translation>前向算法逐日推进，对天气所有可能的变化过程求和。最后一列之和就是 p(v) = {evidence}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The same number in every row</source>
   <translation>每一行都是同一个数</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The squares are observed. No link joins two hidden units, so given v they are independent, and each can be worked out alone.</source>
   <translation>方块是观测到的单元。隐单元之间没有连接，所以给定 v 时它们相互独立，可以逐个求解。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The weather h is hidden. We see only v, what a friend does each day. The model runs from h to v, and inference runs it backwards.</source>
   <translation>天气 h 是隐藏的。我们只看得到 v，即朋友每天做什么。模型从 h 生成 v，推断则反过来，由 v 推 h。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>These states are sticky, which a product cannot express. After a mean-field E-step a gap of {kl} is left, so the two curves no longer peak together.</source>
   <translation>这些状态倾向于保持不变，而乘积分布无法表达这一点。平均场 E 步之后还留有 {kl} 的差距，两条曲线的峰值也就不再重合。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>These three want to agree, so the posterior has two modes: all off and all on. Exact inference now sums over every configuration, and each new unit doubles them.</source>
   <translation>这三个单元倾向于一致，所以后验有两个峰：全关和全开。精确推断须对所有构型求和，每多一个单元，构型就翻倍。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>This Q treats the days as independent, so it allows moves that the model forbids. Drag cells up or down until no × is left.</source>
   <translation>这个 Q 把各天视为相互独立，因而允许了模型所禁止的转移。上下拖动格子，直到不再有 × 为止。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>To fit two clusters we must first infer which cluster each point came from, again and again. That lifts log p(v) from {start.log_evidence} to {log_evidence}.</source>
   <translation>要拟合两个簇，必须先推断每个点来自哪个簇，并如此反复。这使 log p(v) 从 {start.log_evidence} 升到 {log_evidence}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Two dice and 300 rolls make {paths} paths. Dynamic programming gives the same exact answers in {work} steps.</source>
   <translation>两颗骰子掷 300 次，共有 {paths} 条路径。动态规划只需 {work} 步，就能给出同样精确的答案。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Viterbi commits to nothing</source>
   <translation>维特比算法不急于下结论</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Viterbi puts all of Q on one path. That path holds {share} of the posterior, and minus the log of that share is the gap, {kl}.</source>
   <translation>维特比算法把 Q 全部放在一条路径上。这条路径占后验的 {share}，该比例的负对数就是差距，即 {kl}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>What is missed is the correlation</source>
   <translation>漏掉的是相关性</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>When the ELBO cannot be summed, a few samples from Q estimate it and its gradient. The dots are noisy, yet KL falls from {start.kl} to {kl}.</source>
   <translation>当 ELBO 无法精确求和时，可用 Q 的少量样本来估计它和它的梯度。这些点带有噪声，但 KL 仍从 {start.kl} 降到了 {kl}。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Which mode depends on the start</source>
   <translation>落在哪个峰取决于起点</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>With Q held, the parameter moves to the peak of the lower curve. The upper curve is above it, so log p(v) has risen too, to {log_evidence}. Press E to close the gap again.</source>
   <translation>保持 Q 不变，参数移到下方曲线的峰值处。上方曲线总在它之上，所以 log p(v) 也升到了 {log_evidence}。按 E 可再次消除差距。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>With a poorer Q, the bound stays below</source>
   <translation>Q 较差时，下界碰不到证据</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>With the true posterior as Q, log p(v) climbs to {log_evidence}. The pinned mean-field run ended at {pin1.log_evidence}. The choice of Q shapes what is learned.</source>
   <translation>以真实后验作为 Q，log p(v) 升到 {log_evidence}。作为对照的平均场运行则止于 {pin1.log_evidence}。Q 的选择会影响学到的结果。</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Without hidden links it is easy</source>
   <translation>隐单元不相连时很简单</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Write z = μ + Lε, and the gradient passes through each sample. It uses the slope of log p(v, z), which the score function never sees.</source>
   <translation>令 z = μ + Lε，梯度就能穿过每个样本。它利用了 log p(v, z) 的斜率，而这是得分函数法看不到的。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>a stripe for each unit that is on</source>
   <translation>每个开启的单元画一道条纹</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>exact</source>
   <translation>精确</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>whiskers: 95% intervals</source>
   <translation>误差线：95% 区间</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>{n} shown</source>
   <translation>显示 {n} 个</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/chains.py" />
   <source>chain {n}</source>
   <translation>链 {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/chains.py" />
   <source>filled: on</source>
   <translation>实心：开</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/chains.py" />
   <source>pale: not counted</source>
   <translation>浅色：未计数</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Add hidden–hidden links</source>
   <translation>添加隐单元之间的连接</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Change the units' values</source>
   <translation>更改单元的取值</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Lock all biases</source>
   <translation>锁定所有偏置</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Lock all weights</source>
   <translation>锁定所有权重</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Rebuild from a template…</source>
   <translation>按模板重建…</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Sample rows from the model (approximate)</source>
   <translation>从模型采样数据行（近似）</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>An RBM, a deep or fully connected machine, or a lattice</source>
   <translation>受限、深度或全连接玻尔兹曼机，或网格</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Every log weight is divided by this. Drag it while the chains run.</source>
   <translation>每个对数权重都除以此值。可在链运行时拖动。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Template…</source>
   <translation>模板…</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>The numbers are converted, so that the distribution stays the same.</source>
   <translation>参数会随之换算，使分布保持不变。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Values</source>
   <translation>取值</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>Link some pairs at random</source>
   <translation>随机添加几条连接</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>No exact method is within reach. Undo brings the last model back.</source>
   <translation>没有可行的精确方法。撤销可恢复上一个模型。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>estimated by annealing</source>
   <translation>由退火估计</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>hidden–hidden links · hollow: out of reach</source>
   <translation>隐单元之间的连接数 · 空心：不可行</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>now</source>
   <translation>当前</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>posterior</source>
   <translation>后验</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>terms</source>
   <translation>项数</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>used</source>
   <translation>已选用</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{n} MB</source>
   <translation>{n} MB</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{n} kB</source>
   <translation>{n} kB</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{terms} terms, {size}</source>
   <translation>{terms} 项，{size}</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{terms} terms: too many</source>
   <translation>{terms} 项：太多</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>A value for each visible unit: 1, {low}, or ? to leave it free.</source>
   <translation>每个可见单元一个值：1、{low}，或用 ? 表示不钳制。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Clamp</source>
   <translation>钳制</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Height × width, such as 8 × 8, if the visible units form an image</source>
   <translation>若可见单元构成图像，请填写高 × 宽，例如 8 × 8</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Hold out</source>
   <translation>留出</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Hold out every fifth row</source>
   <translation>每五行留出一行</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Hold out none</source>
   <translation>全不留出</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Image</source>
   <translation>图像</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Image shape</source>
   <translation>图像尺寸</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Learning scores this row, but does not learn from it</source>
   <translation>学习时会对这一行评分，但不用它来学习</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>More…</source>
   <translation>更多…</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Open a data file…</source>
   <translation>打开数据文件…</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Values of the visible units</source>
   <translation>可见单元的取值</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>dashed, with a band: log Z is estimated</source>
   <translation>虚线加色带：log Z 为估计值</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>independent {value:.2f}</source>
   <translation>独立单元 {value:.2f}</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>log p(v) cannot be drawn. The Evidence panel shows its lower bound.</source>
   <translation>无法绘制 log p(v)。“证据”面板显示了它的下界。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>log p(v) per row</source>
   <translation>每行的 log p(v)</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>training</source>
   <translation>训练</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>{name} {about}{value:.2f}</source>
   <translation>{name} {about}{value:.2f}</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>each unit against each</source>
   <translation>单元两两之间</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>hidden units down, visible across</source>
   <translation>纵向为隐单元，横向为可见单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>one tile for each hidden unit</source>
   <translation>每个隐单元一个图块</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>the strongest link in each {n} × {n} block</source>
   <translation>每个 {n} × {n} 区块中最强的连接</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>tiles show {n} of {count} links</source>
   <translation>图块显示了 {count} 条连接中的 {n} 条</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>Chains that have mixed wander over the same range of energies.</source>
   <translation>已混合的链会在同一能量范围内游走。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>Each chain's energy is traced here, sweep by sweep.</source>
   <translation>这里逐轮绘出每条链的能量。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>How alike two states of a chain are, so many sweeps apart: for the energy, and the slowest other series.</source>
   <translation>同一条链上相隔若干轮的两个状态有多相似：显示能量，以及其余序列中变化最慢的一个。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>Nothing varies, so there is no autocorrelation.</source>
   <translation>没有任何变化，因此没有自相关。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>R-hat compares the chains' halves with each other, and should be below 1.01.
Effective samples are what the run is worth in independent ones, and should be 400 or more.
Each is the worst over the traced units, the number of units on, and the energy.</source>
   <translation>R-hat 将各链的前后两半相互比较，应低于 1.01。
有效样本数表示本次运行相当于多少个独立样本，应不少于 400。
两者都取所跟踪的单元、开启的单元数和能量中最差的值。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>The autocorrelation needs more counted sweeps.</source>
   <translation>计算自相关需要更多已计数的轮次。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>autocorrelation</source>
   <translation>自相关</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>lag, in sweeps</source>
   <translation>滞后轮数</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>not counted</source>
   <translation>未计数</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Change a unit's kind</source>
   <translation>更改单元的类型</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Clamp off</source>
   <translation>钳制为关</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Clamp on</source>
   <translation>钳制为开</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Click a square to clamp it · drag from a rim to link · double-click to add</source>
   <translation>单击方块以钳制 · 从边缘拖动以连接 · 双击以添加</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Double-click up here to add a hidden unit,
or down here to add a visible one.
Then drag from a rim to link them.</source>
   <translation>在上方双击可添加隐单元，
在下方双击可添加可见单元。
然后从边缘拖动来连接它们。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Drag a green slider to move Q · click a square to clamp it</source>
   <translation>拖动绿色滑块以调整 Q · 单击方块以钳制</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Leave free</source>
   <translation>不钳制</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Make it hidden</source>
   <translation>改为隐单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Make it visible</source>
   <translation>改为可见单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Push it off, in this run</source>
   <translation>在本次运行中置为关</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Push it on, in this run</source>
   <translation>在本次运行中置为开</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>bias {value:.3g}</source>
   <translation>偏置 {value:.3g}</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>free</source>
   <translation>自由</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>held off</source>
   <translation>钳为关</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>held on</source>
   <translation>钳为开</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>off</source>
   <translation>关</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>on</source>
   <translation>开</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Clear</source>
   <translation>清空</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Clear the row</source>
   <translation>清空该行</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Corrupt the row</source>
   <translation>给该行加噪声</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Drag to clamp units off</source>
   <translation>拖动以将单元钳制为关</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Drag to clamp units on</source>
   <translation>拖动以将单元钳制为开</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Drag to leave units to inference. The right button does too.</source>
   <translation>拖动以将单元留给推断。用右键也可以。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Every unit is free; a filled one is on. Drag to clamp some.</source>
   <translation>所有单元都是自由的，实心表示开。拖动可钳制其中一些。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Flip 10% of the observed units</source>
   <translation>翻转 10% 的已观测单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Free</source>
   <translation>释放</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Free 40% of the observed units</source>
   <translation>释放 40% 的已观测单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Free every unit</source>
   <translation>释放所有单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Off</source>
   <translation>关</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>On</source>
   <translation>开</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Paint</source>
   <translation>涂画</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>{n} free units, in green, show what inference makes of them.</source>
   <translation>{n} 个自由单元以绿色显示推断的结果。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>{row}. Free some units, and inference fills them in.</source>
   <translation>{row}。释放一些单元，推断会把它们补全。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/portraits.py" />
   <source>each unit: dark if it matches</source>
   <translation>各单元：匹配则为深色</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/portraits.py" />
   <source>weights of matched units</source>
   <translation>匹配单元的权重</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Average</source>
   <translation>平均</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Chain {n}</source>
   <translation>链 {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Given</source>
   <translation>给定</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Q(on)</source>
   <translation>Q(开)</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Redrawn</source>
   <translation>重绘</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>all observed</source>
   <translation>全部已观测</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>as it stands</source>
   <translation>当前状态</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>each from the rest</source>
   <translation>各自由其余单元推得</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>{n} units free</source>
   <translation>{n} 个自由单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/rows_table.py" />
   <source>Click a row to follow it. Click again to change an entry; ? is not observed.</source>
   <translation>单击一行以跟踪它。再次单击可修改其中一项；? 表示未观测。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/rows_table.py" />
   <source>Data rows</source>
   <translation>数据行</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/rows_table.py" />
   <source>{n} (held out)</source>
   <translation>{n}（留出）</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>Data</source>
   <translation>数据</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>Data − model</source>
   <translation>数据 − 模型</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>Take a step to see the statistics behind an update.</source>
   <translation>前进一步，即可看到更新所依据的统计量。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>change since the start</source>
   <translation>自开始以来的变化</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>the latest gradient</source>
   <translation>最近的梯度</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>⟨x x′⟩, running free</source>
   <translation>⟨x x′⟩，自由运行</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>⟨x x′⟩, with v clamped</source>
   <translation>⟨x x′⟩，钳制 v</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Build</source>
   <translation>生成</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Deep</source>
   <translation>深度</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Give a size for each hidden layer, such as 16, 8.</source>
   <translation>请给出每个隐层的大小，例如 16, 8。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Give the visible units as a number, or as 8 × 8 for an image.</source>
   <translation>可见单元可写成一个数，图像则写成 8 × 8 的形式。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Ising grid</source>
   <translation>伊辛网格</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Ising torus</source>
   <translation>伊辛环面</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Rebuild from a template</source>
   <translation>按模板重建</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Restricted (RBM)</source>
   <translation>受限 (RBM)</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Shape</source>
   <translation>结构</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Use a template</source>
   <translation>使用模板</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Visible units</source>
   <translation>可见单元</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>{about} The data stays if the number of visible units does.</source>
   <translation>{about}若可见单元数不变，数据会保留。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>±1 units at the critical temperature. Give the height and width, such as 16 × 16.</source>
   <translation>处于临界温度的 ±1 单元。请给出高和宽，例如 16 × 16。</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/views.py" />
   <source>Cost</source>
   <translation>计算量</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/views.py" />
   <source>Images</source>
   <translation>图像</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/views.py" />
   <source>Learning</source>
   <translation>学习</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/views.py" />
   <source>Mixing</source>
   <translation>混合</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/views.py" />
   <source>Posterior</source>
   <translation>后验</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/views.py" />
   <source>Statistics</source>
   <translation>统计量</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Change a number</source>
   <translation>修改数值</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Lock every link of {name}</source>
   <translation>锁定 {name} 的所有连接</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Lock or unlock</source>
   <translation>锁定或解锁</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Lock this link</source>
   <translation>锁定这条连接</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Matrix</source>
   <translation>矩阵</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Show every link, in place of the tiles</source>
   <translation>显示每条连接，而不是图块</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>bias of {name}</source>
   <translation>{name} 的偏置</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>no link</source>
   <translation>无连接</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>{n} of {count} links locked</source>
   <translation>已锁定 {n} / {count} 条连接</translation>
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>{what}: {value}
Double-click to change it, or right-click to lock it.</source>
   <translation>{what}：{value}
双击可修改，右击可锁定。</translation>
  </message>
  <message>
   <location filename="../../widgets/common/card.py" />
   <source>Copy this panel as an image</source>
   <translation>将此面板复制为图片</translation>
  </message>
  <message>
   <location filename="../../widgets/common/card.py" />
   <source>Export this panel…</source>
   <translation>导出此面板…</translation>
  </message>
  <message>
   <location filename="../../widgets/common/card.py" />
   <source>Fill the window, or go back</source>
   <translation>铺满窗口或还原</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>Carried along</source>
   <translation>仅随附</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>Covariate</source>
   <translation>协变量</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>Covariate (kept, but this model uses none)</source>
   <translation>协变量（会保留，但此模型不使用）</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>Known state</source>
   <translation>已知状态</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>Observed</source>
   <translation>观测</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>Sequence</source>
   <translation>序列</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>Time</source>
   <translation>耗时</translation>
  </message>
  <message>
   <location filename="../../widgets/common/roles.py" />
   <source>as {name}</source>
   <translation>作为 {name}</translation>
  </message>
  <message>
   <location filename="../../widgets/common/scene.py" />
   <source>The fit has not been checked.</source>
   <translation>尚未检查拟合。</translation>
  </message>
  <message>
   <location filename="../../widgets/common/verdict.py" />
   <source>R-hat {value:.3f}</source>
   <translation>R-hat {value:.3f}</translation>
  </message>
  <message>
   <location filename="../../widgets/common/verdict.py" />
   <source>{n} effective samples</source>
   <translation>{n} 个有效样本</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>All observations</source>
   <translation>全部观测</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Change an observation</source>
   <translation>修改观测</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Change the data</source>
   <translation>修改数据</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Each observation has its own z, and its own Q. Type ? for one that is missing.</source>
   <translation>每个观测都有自己的 z 和自己的 Q。缺失的观测请输入 ?。</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Observation</source>
   <translation>观测</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>Drag the ellipse to move Q, or its handles to stretch it.</source>
   <translation>拖动椭圆可移动 Q，拖动控制点可拉伸它。</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>It is drawn thicker than it is, to be seen.</source>
   <translation>为便于看清，画得比实际粗。</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>Q, at 1 and 2 deviations</source>
   <translation>Q 的 1 倍和 2 倍标准差</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>The posterior and Q</source>
   <translation>后验与 Q</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>The posterior p(z | v)</source>
   <translation>后验 p(z | v)</translation>
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>• the next step's samples</source>
   <translation>• 下一步的样本</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>As</source>
   <translation>格式</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>Copy to the clipboard</source>
   <translation>复制到剪贴板</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>Export a figure or a film</source>
   <translation>导出图片或动画</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>Frames a second</source>
   <translation>每秒帧数</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>From</source>
   <translation>起点</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>GIF film</source>
   <translation>GIF 动画</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>MP4 film</source>
   <translation>MP4 视频</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>PDF drawing</source>
   <translation>PDF 矢量图</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>PNG image</source>
   <translation>PNG 图片</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>Positions</source>
   <translation>范围</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>SVG drawing</source>
   <translation>SVG 矢量图</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>Scale</source>
   <translation>缩放</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>The slider is at {cursor} of {extent}.</source>
   <translation>滑块当前位于 {cursor} / {extent}。</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>The whole scene</source>
   <translation>整个场景</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>To</source>
   <translation>终点</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>What</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/export.py" />
   <source>to</source>
   <translation>到</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>Anywhere</source>
   <translation>任意位置</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>Its menu: link, clamp, delete</source>
   <translation>其菜单：连接、钳制、删除</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>Leave the presentation or the gallery</source>
   <translation>退出演示或示例库</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>On the graph</source>
   <translation>在模型图上</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>On the landscape</source>
   <translation>在地形图上</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>Press it, or open its list</source>
   <translation>按下或展开列表</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>Rename it, or type a link's value</source>
   <translation>重命名，或输入连接的数值</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>Select the next node, or the one before</source>
   <translation>选择下一个或上一个节点</translation>
  </message>
  <message>
   <location filename="../../widgets/dialogs/shortcuts.py" />
   <source>The next control, or the one before</source>
   <translation>下一个或上一个控件</translation>
  </message>
  <message>
   <location filename="../../widgets/drawing/time_axis.py" />
   <source>step</source>
   <translation>步</translation>
  </message>
  <message>
   <location filename="../../widgets/drawing/time_axis.py" />
   <source>time</source>
   <translation>时间</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Go back to this run</source>
   <translation>回到这次运行</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Keep this run on the plot. Then change the algorithm, the seed or the model, and compare. (Ctrl+P)</source>
   <translation>把本次运行留在图上，然后更改算法、种子或模型来比较。(Ctrl+P)</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Pin run</source>
   <translation>留作对照</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Pin {n}</source>
   <translation>对照 {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Seed: {seed}</source>
   <translation>种子：{seed}</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Summed over {n} samples.</source>
   <translation>对 {n} 个样本求和。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>The mean of {n} samples.</source>
   <translation>对 {n} 个样本取平均。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Unpin</source>
   <translation>移除对照</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>log p(v) = ELBO + KL appears here once the model can run.</source>
   <translation>模型可以运行后，这里将显示 log p(v) = ELBO + KL。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>A product has no correlations, so it misses all of the posterior's.</source>
   <translation>乘积分布没有相关性，因此漏掉了后验中的全部相关性。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>By the chain rule, each bar is the KL between Q(hₜ | hₜ₋₁) and p(hₜ | hₜ₋₁, v), averaged over Q.</source>
   <translation>根据链式法则，每根柱是 Q(hₜ | hₜ₋₁) 与 p(hₜ | hₜ₋₁, v) 之间的 KL 散度在 Q 下的期望。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>KL by step. The bars add up to {total}.</source>
   <translation>每一步的 KL。各柱之和为 {total}。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>KL by {n} steps. The bars add up to {total}.</source>
   <translation>每 {n} 步的 KL。各柱之和为 {total}。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>Only linked pairs were checked.</source>
   <translation>只检查了有连接的单元对。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>Q misses no correlation between two free units.</source>
   <translation>Q 没有漏掉任何两个自由单元之间的相关性。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>The correlations that Q misses most, drawn on the graph too.</source>
   <translation>Q 漏掉最多的相关性，也已标在模型图上。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>exact {exact}, Q {q}</source>
   <translation>精确 {exact}，Q {q}</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>The first term rewards a Q that favours probable configurations; the entropy rewards one that spreads out.</source>
   <translation>第一项奖励偏向高概率构型的 Q；熵则奖励较分散的 Q。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>all {n}:</source>
   <translation>全部 {n} 个：</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>entropy</source>
   <translation>熵</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>log p(v) is how well the model explains the data, whatever Q is.
The ELBO is a lower bound on it, which inference raises by choosing Q.
KL is the gap: how far Q is from the true posterior.</source>
   <translation>log p(v) 衡量模型对数据解释得多好，与 Q 无关。
证据下界（ELBO）是它的下界，推断通过选择 Q 来提高它。
KL 散度是两者的差距：Q 离真实后验有多远。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>log weight</source>
   <translation>对数权重</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>mean of {n}:</source>
   <translation>{n} 个的均值：</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>{bound} is the sum of</source>
   <translation>{bound} 是以下两项之和</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/pins.py" />
   <source>Pin {n}: {algorithm}</source>
   <translation>对照 {n}：{algorithm}</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/pins.py" />
   <source>{name} (estimate)</source>
   <translation>{name}（估计值）</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/plot.py" />
   <source>Curves of log p(v), the ELBO and KL</source>
   <translation>log p(v)、ELBO 和 KL 的曲线</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/plot.py" />
   <source>dots: the ELBO as each step's samples estimate it</source>
   <translation>圆点：由每步的样本估计的 ELBO</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/plot.py" />
   <source>observations seen, by {time}</source>
   <translation>已见的观测（按 {time}）</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>Click a heading to sort by it, or a sample to inspect it.</source>
   <translation>单击列标题可排序，单击样本可查看详情。</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>mean of {n}</source>
   <translation>{n} 个的均值</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>sample</source>
   <translation>样本</translation>
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>sum of {n}</source>
   <translation>{n} 个之和</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>Summed over the training data</source>
   <translation>对训练数据求和</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>The fits</source>
   <translation>拟合结果</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>held out, each</source>
   <translation>留出（每个）</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>log p(v) for each observation or row that was not learned from</source>
   <translation>未用于学习的数据上，平均每个观测或每行的 log p(v)</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>{name} is {likeness} like the best run's</source>
   <translation>{name} 与最优运行中对应项的相似度为 {likeness}</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>{n} steps of EM</source>
   <translation>{n} 步 EM</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>Run</source>
   <translation>运行</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>The data has changed since. Run it again.</source>
   <translation>此后数据已改变。请重新运行。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>Undo takes it back</source>
   <translation>可以撤销</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>{n} of {count} finished</source>
   <translation>已完成 {n} / {count}</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>{n} of {count} finished…</source>
   <translation>已完成 {n} / {count}…</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Choose a method</source>
   <translation>选择方法</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Click a method to watch it.</source>
   <translation>单击一种方法可观看其过程。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Compare again</source>
   <translation>重新比较</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Comparing methods</source>
   <translation>正在比较各方法</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Comparing…</source>
   <translation>正在比较…</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>KL, in {unit}</source>
   <translation>KL（{unit}）</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Largest error in a marginal</source>
   <translation>边缘概率的最大误差</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Over all {n} samples.</source>
   <translation>基于全部 {n} 个样本。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Run every method on all of the data, for up to {n:g} s each</source>
   <translation>在全部数据上运行每种方法，每种最多 {n:g} 秒</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>The model or the data have changed since.</source>
   <translation>此后模型或数据已改变。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>{n:.2g} ms</source>
   <translation>{n:.2g} ms</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>{n:.2g} s</source>
   <translation>{n:.2g} s</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Adopt run {n}</source>
   <translation>采用运行 {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Adopt your run</source>
   <translation>采用你的运行</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>EM climbs to the nearest peak, which may not be the highest. Run learns from your model and from random starts, with EM's settings, and lines up what they find. Nothing changes until you adopt one.</source>
   <translation>EM 只会爬到最近的峰，而它未必最高。“运行”会按 EM 的设置，分别从你的模型和若干随机起点开始学习，并把结果排列对比。在你采用某个结果之前，模型不会改变。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>How alike its states or units are to the best run's, on average, once they are matched up</source>
   <translation>配对之后，其状态或单元与最优运行的平均相似度</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>It is yours.</source>
   <translation>正是你的那一次。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Leave out the arrows that the model lacks. Otherwise each start is fully connected.</source>
   <translation>不使用模型中没有的箭头。否则每个起点都是全连接的。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Random restarts</source>
   <translation>随机重启</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Runs with a collapsed variance are grey and come last, whatever they score.</source>
   <translation>方差坍缩的运行显示为灰色，无论得分多少都排在最后。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Same arrows</source>
   <translation>箭头不变</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>When runs disagree this much, there may be too many states.</source>
   <translation>各次运行分歧这么大，可能是状态太多。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Yours ends {about}{gap:,.1f} lower.</source>
   <translation>你的运行最终{about}低了 {gap:,.1f}。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Yours is among them.</source>
   <translation>你的运行也在其中。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>estimated log p(v)</source>
   <translation>log p(v) 估计值</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>match</source>
   <translation>相似度</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>random starts</source>
   <translation>个随机起点</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>run</source>
   <translation>运行</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>run {n}</source>
   <translation>运行 {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>steps of EM</source>
   <translation>EM 步数</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>yours</source>
   <translation>你的</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>{n} of {count} runs reached the best score.</source>
   <translation>{count} 次运行中有 {n} 次达到了最高得分。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>{n}%</source>
   <translation>{n}%</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Adopt 1 state</source>
   <translation>采用 1 个状态</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Adopt {n} states</source>
   <translation>采用 {n} 个状态</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC</source>
   <translation>BIC</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC and the held-out score both choose {n}.</source>
   <translation>BIC 和留出得分都选择 {n}。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC chooses {n}.</source>
   <translation>BIC 选择 {n}。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC may be lower still with fewer states.</source>
   <translation>状态更少时，BIC 可能更低。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC may be lower still with more states.</source>
   <translation>状态更多时，BIC 可能更低。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC: lower is better</source>
   <translation>BIC：越低越好</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Fewest states</source>
   <translation>最少状态数</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Grey fits have a collapsed variance, which flatters their BIC.</source>
   <translation>灰色的拟合有方差坍缩，其 BIC 因此好得失真。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Held out: {part}, scored by separate fits to the rest.</source>
   <translation>留出：{part}，用其余数据另行拟合后评分。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>More states always fit the training data better. Run learns a model of each size, and scores it by BIC and on data that it has not seen. Nothing changes until you adopt one.</source>
   <translation>状态越多，对训练数据总是拟合得越好。“运行”会对每种状态数各学习一个模型，并用 BIC 和未见过的数据来评分。在你采用某个结果之前，模型不会改变。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Most states</source>
   <translation>最多状态数</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Sweeping the number of states</source>
   <translation>正在扫描状态数</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>The held-out score prefers {n}, by {lead:.2g} an observation.</source>
   <translation>留出得分更倾向于 {n}，每个观测高出 {lead:.2g}。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>There is too little data to hold any out.</source>
   <translation>数据太少，无法留出。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Where the sweep begins.</source>
   <translation>扫描的起点。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Where the sweep ends.</source>
   <translation>扫描的终点。</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>from</source>
   <translation>从</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>held out: higher is better</source>
   <translation>留出得分：越高越好</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>number of states</source>
   <translation>状态数</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>states</source>
   <translation>个状态</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>−2 log p(v) + parameters × log(observations)</source>
   <translation>−2 log p(v) + 参数个数 × log(观测个数)</translation>
  </message>
  <message>
   <location filename="../../widgets/experiments/tabs.py" />
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Add a node</source>
   <translation>添加节点</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Link</source>
   <translation>连接</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Move</source>
   <translation>移动</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>The clipboard holds no nodes. Select some and copy them first.</source>
   <translation>剪贴板中没有节点。请先选择并复制一些节点。</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Those nodes belong to another family of models.</source>
   <translation>这些节点属于另一类模型。</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Graph of the model</source>
   <translation>模型图</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>The strongest {n} of {count} links · click a node for its own</source>
   <translation>{count} 条连接中最强的 {n} 条 · 单击节点查看它的连接</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type a number or scroll for its bias · a letter renames it</source>
   <translation>输入数字或滚动以修改偏置 · 输入字母以重命名</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type a value or scroll to change it · Delete removes it</source>
   <translation>输入数值或滚动以修改 · 按 Delete 删除</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type to rename</source>
   <translation>直接输入以重命名</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type to rename · drag from the rim to link</source>
   <translation>直接输入以重命名 · 从边缘拖动以连接</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/menu.py" />
   <source>Change the value</source>
   <translation>修改数值</translation>
  </message>
  <message>
   <location filename="../../widgets/graph/menu.py" />
   <source>Link to</source>
   <translation>连接到</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Covariance shape</source>
   <translation>协方差类型</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>End state</source>
   <translation>结束状态</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Full, diagonal or spherical covariances for each state, or one tied for all</source>
   <translation>每个状态各有完整、对角或球形的协方差，或所有状态共享一个</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Let the model say when a sequence ends</source>
   <translation>让模型决定序列何时结束</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Replace the states and arrows, and keep the data</source>
   <translation>替换状态和箭头，保留数据</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Set the emissions from clusters of the data</source>
   <translation>根据数据的聚类设定发射分布</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Start from data</source>
   <translation>用数据初始化</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Start from the data</source>
   <translation>用数据初始化</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Starting values from the data</source>
   <translation>根据数据设定初始值</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>States in the template</source>
   <translation>模板中的状态数</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>The whole model</source>
   <translation>整个模型</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>with</source>
   <translation>含</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>{template}, {n} states</source>
   <translation>{template}，{n} 个状态</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>A name for each dimension</source>
   <translation>每个维度一个名称</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Add symbols</source>
   <translation>添加符号</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change it anyway, and clear the data</source>
   <translation>仍然更改，并清空数据</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change the dimensions</source>
   <translation>更改维度</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change the kind of emission</source>
   <translation>更改发射类型</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change the symbols</source>
   <translation>更改符号</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Clear all the data</source>
   <translation>清空全部数据</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Clear the data</source>
   <translation>清空数据</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Draw observations from the model. One sequence replaces the selected one; several replace them all.</source>
   <translation>从模型中抽取观测。只采样一个序列时替换所选序列，采样多个时替换全部序列。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>EM scores this sequence, but does not learn from it</source>
   <translation>EM 会对这个序列评分，但不用它来学习</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Hold out every fifth sequence</source>
   <translation>每五个序列留出一个</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>How much to sample.</source>
   <translation>采样多少。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Kind of emission</source>
   <translation>发射类型</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Make these words symbols</source>
   <translation>把这些词设为符号</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Paste as all the data, a sequence to a line</source>
   <translation>粘贴为全部数据，每行一个序列</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Paste as this sequence</source>
   <translation>粘贴为当前序列</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Paste observations</source>
   <translation>粘贴观测</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Remove all pins</source>
   <translation>取消所有固定</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Sample</source>
   <translation>采样</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Sequences to sample</source>
   <translation>采样的序列数</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Size</source>
   <translation>大小</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Steps to sample</source>
   <translation>采样的步数</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Symbols, or the names of the dimensions</source>
   <translation>符号，或各维度的名称</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>The data does not suit that kind. {cause}</source>
   <translation>数据不适合这种类型。{cause}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>The start of {n} steps. Change them on the trellis, or under More.</source>
   <translation>这是 {n} 步的开头部分。可在网格图上或“更多”中修改。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>The symbols, with spaces between</source>
   <translation>各个符号，以空格分隔</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Type observations</source>
   <translation>输入观测</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Type or paste numbers, {n} to a step, and ? for a missing one</source>
   <translation>输入或粘贴数值，每步 {n} 个，缺失用 ? 表示</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Type symbols with spaces between, and ? for a missing one</source>
   <translation>输入符号，以空格分隔，缺失用 ? 表示</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>steps</source>
   <translation>步</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Across</source>
   <translation>横轴</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Drag an emission</source>
   <translation>拖动发射分布</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Drag to change the spread.</source>
   <translation>拖动以改变分布的宽度。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Drag to move the mean.</source>
   <translation>拖动以移动均值。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>The emissions over the data</source>
   <translation>叠加在数据上的发射分布</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Up</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>density</source>
   <translation>密度</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>histogram</source>
   <translation>直方图</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/matrix.py" />
   <source>Shade: square root of the transition probability</source>
   <translation>深浅：转移概率的平方根</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/matrix.py" />
   <source>to, in the same order →</source>
   <translation>到（顺序相同）→</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click here to add a component.</source>
   <translation>在此双击以添加分量。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click here to add a state.
Then drag from its rim to draw an arrow.</source>
   <translation>在此双击以添加状态。
然后从它的边缘拖动来画箭头。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click to add a component · each item picks one afresh</source>
   <translation>双击以添加分量 · 每个数据点都重新选择分量</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click to add · drag from a rim to link · right-drag to pan</source>
   <translation>双击以添加 · 从边缘拖动以连接 · 右键拖动以平移</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>start</source>
   <translation>初始</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>All paths</source>
   <translation>全部路径</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>All {n} paths ({possible} possible) add up to {sum}. The forward recursion gives {forward}.</source>
   <translation>全部 {n} 条路径（其中 {possible} 条可能出现）之和为 {sum}。前向递推得到 {forward}。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>Brute force: Kᵀ = {n}</source>
   <translation>穷举：Kᵀ = {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>The largest is {largest}, or {share} of that. Viterbi gives {viterbi}.</source>
   <translation>最大的是 {largest}，占总和的 {share}。维特比算法得到 {viterbi}。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>The trellis: K²T = {n}</source>
   <translation>网格图：K²T = {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>There are {n} paths, too many to list. Shorten the sequence to see them all.</source>
   <translation>共有 {n} 条路径，太多而无法列出。缩短序列即可查看全部。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>impossible</source>
   <translation>不可能</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>length T</source>
   <translation>长度 T</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>of the posterior</source>
   <translation>占后验</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>path</source>
   <translation>路径</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>steps apart</source>
   <translation>相异步数</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>sum so far</source>
   <translation>累计</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>{paths} paths by brute force · {work} steps here</source>
   <translation>穷举有 {paths} 条路径 · 这里只需 {work} 步</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/portraits.py" />
   <source>each item's component</source>
   <translation>各数据点所属的分量</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/portraits.py" />
   <source>likeliest state along the data</source>
   <translation>数据各处最可能的状态</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/steps_table.py" />
   <source>Click a heading to change its role</source>
   <translation>点击列标题可更改其角色</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/steps_table.py" />
   <source>Your table</source>
   <translation>你的表格</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/steps_table.py" />
   <source>column {n}</source>
   <translation>第 {n} 列</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>, against the exact posterior (in brackets or as a bar)</source>
   <translation>，并与精确后验对比（括号内或条形）</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>, relative to the largest in view</source>
   <translation>，相对于视野中的最大值</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>; the line is the exact posterior</source>
   <translation>；线条为精确后验</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>Cells: {meaning}</source>
   <translation>各格：{meaning}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>Shade: {meaning}</source>
   <translation>深浅：{meaning}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>item</source>
   <translation>数据点</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>scroll to zoom</source>
   <translation>滚动以缩放</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/labels.py" />
   <source>to {when}, {early}; then {late}</source>
   <translation>到{when}为{early}；其后为{late}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/strip.py" />
   <source>observed</source>
   <translation>观测</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/strip.py" />
   <source>symbols</source>
   <translation>符号</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Change observation {n}…</source>
   <translation>修改第 {n} 个观测…</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Change the observation at {when}…</source>
   <translation>修改 {when} 的观测…</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Change the sequence</source>
   <translation>修改序列</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Click for its formula; double-click to pin it.</source>
   <translation>单击查看公式；双击可固定。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Click to change it.</source>
   <translation>单击可修改。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Delete this step</source>
   <translation>删除这一步</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Double-click to pin it.</source>
   <translation>双击可固定。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Forecast: add an unobserved step at the end</source>
   <translation>预测：在末尾添加一个未观测的步</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Not observed</source>
   <translation>未观测</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Pin a state</source>
   <translation>固定状态</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Pin {when} to {state}</source>
   <translation>将{when}固定为 {state}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Repeat this step</source>
   <translation>重复这一步</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Show the whole sequence</source>
   <translation>显示整个序列</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Step {n}</source>
   <translation>第 {n} 步</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>The trellis appears here: a row for each state, a column for each observation.</source>
   <translation>这里将显示网格图：每个状态一行，每个观测一列。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Trellis</source>
   <translation>网格图</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Zoom in to this step</source>
   <translation>放大到这一步</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>exact posterior: {value:.4g}</source>
   <translation>精确后验：{value:.4g}</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>Each hidden h emits its own v. Shaded nodes are observed. Click a node to see what it depends on.</source>
   <translation>每个隐变量 h 发射各自的 v。带阴影的节点是已观测的。单击节点可查看它依赖于什么。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>In a mixture each item picks its component afresh, whatever came before.</source>
   <translation>在混合模型中，每个数据点都重新选择分量，与之前的数据点无关。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>Observation independence: once its own state is known, no other state or observation tells you more about {v}.</source>
   <translation>观测独立性：一旦知道了对应的状态，其他状态或观测都不能提供关于 {v} 的更多信息。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>The Markov assumption: once {before} is known, nothing earlier tells you more about {h}.</source>
   <translation>马尔可夫假设：一旦知道了 {before}，更早的一切都不能提供关于 {h} 的更多信息。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>The first state depends on nothing: it is drawn from the start probabilities.</source>
   <translation>第一个状态不依赖于任何变量：它按初始概率抽取。</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>The model unrolled in time</source>
   <translation>按时间展开的模型</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/views.py" />
   <source>Data fit</source>
   <translation>数据拟合</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/views.py" />
   <source>Drag the handles to change the model</source>
   <translation>拖动控制点以修改模型</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/views.py" />
   <source>Items</source>
   <translation>数据点</translation>
  </message>
  <message>
   <location filename="../../widgets/hmm/views.py" />
   <source>Unrolled</source>
   <translation>展开图</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>Click a column's cells to observe it or not. Shift-click takes a range.</source>
   <translation>点击某列的单元格可观测或不观测该列。按住 Shift 点击可选取范围。</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>The first rows of the data</source>
   <translation>数据的前几行</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>A sequence or row to a line</source>
   <translation>每行一个序列或一行数据</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>A table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Are missing values</source>
   <translation>视为缺失值</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Are skipped</source>
   <translation>跳过</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Blank rows</source>
   <translation>空行</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Characters</source>
   <translation>字符</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Comma: 1,5</source>
   <translation>逗号：1,5</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Decimals</source>
   <translation>小数点</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Detect</source>
   <translation>自动检测</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Fit a model</source>
   <translation>拟合模型</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>For a new model</source>
   <translation>用于新模型</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>For this model</source>
   <translation>用于当前模型</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Header</source>
   <translation>表头</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Missing code</source>
   <translation>缺失值代码</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Names the columns</source>
   <translation>首行为列名</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Observed as {name}</source>
   <translation>作为 {name} 观测</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>On above</source>
   <translation>开的阈值</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Point: 1.5</source>
   <translation>句点：1.5</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Read as</source>
   <translation>读取为</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Read it for a new model</source>
   <translation>读取并用于新模型</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Separate sequences</source>
   <translation>分隔序列</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>States emit</source>
   <translation>发射类型</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Use this data</source>
   <translation>使用此数据</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Words, a sequence to a line</source>
   <translation>词，每行一个序列</translation>
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>such as −99</source>
   <translation>如 −99</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/columns.py" />
   <source>Change a column's role</source>
   <translation>更改列的角色</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/columns.py" />
   <source>Columns…</source>
   <translation>列…</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/columns.py" />
   <source>For another role, first observe another column in its place</source>
   <translation>要改为其他角色，请先改为观测另一列</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/columns.py" />
   <source>The role of each column of your table</source>
   <translation>表格中每一列的角色</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/figure.py" />
   <source>{title}, in part</source>
   <translation>{title}（部分）</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Chains not mixed</source>
   <translation>链未混合</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Checking the fit, whenever the run is at rest…</source>
   <translation>运行暂停时会检查拟合情况…</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Collapsed variance</source>
   <translation>方差坍缩</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Dead end</source>
   <translation>没有出路的状态</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Duplicate units</source>
   <translation>重复的单元</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Error</source>
   <translation>错误</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Error: {title}</source>
   <translation>错误：{title}</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Experiments can tell too many states from an unlucky start: try Restarts and States there.</source>
   <translation>“实验”可以分辨是状态太多还是起点不佳：请试试其中的“随机重启”和“状态数”。</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Flickering state</source>
   <translation>频繁跳变的状态</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Gaps in time</source>
   <translation>时间有间断</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Held-out score is falling</source>
   <translation>留出得分在下降</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Identical states</source>
   <translation>相同的状态</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Impossible observation</source>
   <translation>不可能的观测</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Learning has gone wrong</source>
   <translation>学习出了问题</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Mean field depends on its start</source>
   <translation>平均场依赖于起点</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Not converged</source>
   <translation>未收敛</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Repeated times</source>
   <translation>时间重复</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Saturated units</source>
   <translation>饱和的单元</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Stopped on a saddle</source>
   <translation>停在鞍点</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Stuck units</source>
   <translation>停滞的单元</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>The data does not suit the model</source>
   <translation>数据与模型不符</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Time runs backwards</source>
   <translation>时间倒退</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Uneven times</source>
   <translation>时间间隔不均</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Unreachable state</source>
   <translation>无法到达的状态</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Unused state</source>
   <translation>未使用的状态</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Very surprising observation</source>
   <translation>非常反常的观测</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Warning</source>
   <translation>警告</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>Worse than the independent baseline</source>
   <translation>不如独立基线</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>{fix}. Undo takes it back.</source>
   <translation>{fix}。可以撤销。</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/problems.py" />
   <source>…and {n} more.</source>
   <translation>…还有 {n} 个。</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>Add another</source>
   <translation>再添加一个</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>No name starts with {typed}. Type a name, or a number from 1 to {n}.</source>
   <translation>没有以{typed}开头的名称。请输入名称，或 1 到 {n} 之间的编号。</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>Remove this one</source>
   <translation>删除这一个</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>Remove: {kind}</source>
   <translation>删除{kind}</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>The next one</source>
   <translation>下一个</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>The one before</source>
   <translation>上一个</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>Type a name, the start of one, or a number.</source>
   <translation>输入名称、名称的开头或编号。</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/row_picker.py" />
   <source>of {n}</source>
   <translation>/ {n}</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/settings_form.py" />
   <source>Change {setting}</source>
   <translation>更改“{setting}”</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/settings_form.py" />
   <source>{algorithm}: settings</source>
   <translation>{algorithm}：设置</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Clear numbers</source>
   <translation>清除数值</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Lock</source>
   <translation>锁定</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Lock the row</source>
   <translation>锁定该行</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Lock the table</source>
   <translation>锁定该表</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Lock these entries</source>
   <translation>锁定这些项</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Lock this entry</source>
   <translation>锁定此项</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Paste numbers</source>
   <translation>粘贴数值</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table.py" />
   <source>Unlock</source>
   <translation>解锁</translation>
  </message>
  <message>
   <location filename="../../widgets/inspector/table_cells.py" />
   <source>Locked: learning leaves it alone.</source>
   <translation>已锁定：学习不会改变它。</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>Jump to a scene, or capture, caption and reorder them</source>
   <translation>跳到某个场景，或截取场景、添加说明、调整顺序</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>Put the scene back as it was (Ctrl+R)</source>
   <translation>将场景恢复原样 (Ctrl+R)</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>The next scene (Page Down)</source>
   <translation>下一场景 (Page Down)</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>The scene before (Page Up)</source>
   <translation>上一场景 (Page Up)</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Adds the window as it now stands</source>
   <translation>把窗口的当前状态添加为场景</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Caption</source>
   <translation>说明</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Capture over this scene</source>
   <translation>截取并覆盖此场景</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Chapter</source>
   <translation>章</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Heading</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Lesson</source>
   <translation>课件</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Move the scene down</source>
   <translation>下移场景</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Move the scene up</source>
   <translation>上移场景</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Only if this scene begins one</source>
   <translation>仅当此场景是一章的开头时填写</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Panels</source>
   <translation>面板</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Play up to this point on arrival</source>
   <translation>进入场景时播放到此处</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Scenes</source>
   <translation>场景</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>The last three are the path on show, its share of the posterior, and the formula's result.</source>
   <translation>最后三个依次是所示的路径、它在后验中的占比，以及公式的结果。</translation>
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>These become the scene's own numbers: {names}</source>
   <translation>这些会替换为场景自身的数值：{names}</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>Gap</source>
   <translation>差距</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>Switch between nats and bits</source>
   <translation>在奈特与比特之间切换</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>Switch between the sum over the samples and the mean</source>
   <translation>在样本总和与均值之间切换</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>estimate</source>
   <translation>估计</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>mean</source>
   <translation>均值</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>sum</source>
   <translation>总和</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/gallery.py" />
   <source>Back to the model</source>
   <translation>返回模型</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/gallery.py" />
   <source>Close the gallery (Esc)</source>
   <translation>关闭示例库 (Esc)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/gallery.py" />
   <source>Draw a model, and watch log p(v) split into ELBO and KL.</source>
   <translation>画一个模型，看 log p(v) 如何分解为 ELBO 与 KL。</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>New numbers on the same links</source>
   <translation>保持连接不变，换一组新数值</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>Parameters</source>
   <translation>参数</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>Problems</source>
   <translation>问题</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>Problems ({n})</source>
   <translation>问题 ({n})</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/model.py" />
   <source>Add a node. Double-clicking the canvas does it too.</source>
   <translation>添加节点。也可以双击画布来添加。</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/model.py" />
   <source>Lay the graph out afresh</source>
   <translation>重新排布模型图</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/model.py" />
   <source>Show the whole graph</source>
   <translation>显示完整的模型图</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/stage.py" />
   <source>What to show</source>
   <translation>显示内容</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Back to the start (Home)</source>
   <translation>回到开头 (Home)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Compare methods, random restarts or numbers of states, in the Stage's place</source>
   <translation>在舞台区域比较不同的方法、随机重启或状态数</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>E-step: fit Q to the model as it stands (Ctrl+E)</source>
   <translation>E 步：让 Q 拟合当前的模型 (Ctrl+E)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Experiments</source>
   <translation>实验</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Flat out</source>
   <translation>全速</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Go to the end (End)</source>
   <translation>跳到结尾 (End)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Keep</source>
   <translation>保留</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Leave the presentation (Esc)</source>
   <translation>退出演示 (Esc)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Lessons, examples, recent files and blank models (Ctrl+G)</source>
   <translation>课程、示例、最近的文件和空白模型 (Ctrl+G)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>M-step: fit the model to Q as it stands (Ctrl+M)</source>
   <translation>M 步：让模型拟合当前的 Q (Ctrl+M)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Make the learned numbers your model</source>
   <translation>把学到的参数用作你的模型</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Play or pause (Space)</source>
   <translation>播放或暂停（空格键）</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Position in the run</source>
   <translation>运行进度</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Present (F5)</source>
   <translation>演示 (F5)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Retitle</source>
   <translation>修改标题</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Speed (↑ and ↓)</source>
   <translation>速度（↑ 和 ↓）</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Step (→)</source>
   <translation>单步 (→)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Step back (←)</source>
   <translation>后退一步 (←)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>The algorithm's settings (Ctrl+,)</source>
   <translation>算法设置 (Ctrl+,)</translation>
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/base.py" />
   <source>Working it out… At speed, pause to see it.</source>
   <translation>正在计算…高速播放时，请暂停后查看。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Choose</source>
   <translation>选择</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Choose any parameter. Clicking a link on the graph does it too.</source>
   <translation>任选一个参数。也可以单击模型图上的连接来选择。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>ELBO, for this Q</source>
   <translation>当前 Q 的 ELBO</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Every other parameter is held, and the rest of a probability row scales in proportion.
The ELBO's curve is for Q as it stands. Scroll to zoom.</source>
   <translation>其他参数保持不变，同一行的其余概率按比例缩放。
ELBO 曲线对应当前的 Q。滚动可缩放。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Fit Q, which lifts the lower curve towards the upper</source>
   <translation>拟合 Q，把下方曲线抬向上方曲线</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>M-step on this parameter</source>
   <translation>对此参数执行 M 步</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Move it to the peak</source>
   <translation>移到峰值处</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Move this parameter alone to the peak of the lower curve</source>
   <translation>只把这个参数移到下方曲线的峰值处</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Move to the peak</source>
   <translation>移到峰值处</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Parameter</source>
   <translation>参数</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>locked</source>
   <translation>已锁定</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>now {value}</source>
   <translation>当前 {value}</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>peak at {value:.4g}</source>
   <translation>峰值位于 {value:.4g}</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>they touch: KL 0</source>
   <translation>相切：KL 为 0</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>Add the entropy H[Q] to one term, and take it from the other:</source>
   <translation>给一项加上熵 H[Q]，再从另一项中减去：</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>Averaging a constant over Q changes nothing:</source>
   <translation>常数对 Q 取期望，仍是它本身：</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>KL is never negative, so the ELBO is a lower bound.</source>
   <translation>KL 永不为负，所以 ELBO 是下界。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>Q gives weight to an impossible h, so the two terms are infinite.</source>
   <translation>Q 给不可能的 h 分配了概率，所以这两项都是无穷大。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>p(v, h) = p(h | v) p(v), so for every possible h:</source>
   <translation>p(v, h) = p(h | v) p(v)，所以对每个可能的 h：</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>the {shown} that matter most, of {n} configurations</source>
   <translation>{n} 种构型中最重要的 {shown} 种</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>{n} configurations, the most probable first</source>
   <translation>{n} 种构型，按概率从高到低</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/gradients.py" />
   <source>Arrow: the true gradient. Dots: estimates, each from {n} samples. Ring: the one that the next step takes.</source>
   <translation>箭头：真实梯度。圆点：估计值，各来自 {n} 个样本。圆环：下一步所用的估计值。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/gradients.py" />
   <source>variance ≈ {value:.3g}</source>
   <translation>方差 ≈ {value:.3g}</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Blank: the ELBO is −∞, or there is no such Q.</source>
   <translation>空白：ELBO 为 −∞，或不存在这样的 Q。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>ELBO + log Z</source>
   <translation>ELBO + log Z</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Off: Q's other coordinates stay where they are, and the map changes as they move.</source>
   <translation>关闭时：Q 的其他坐标保持不动，地形图随它们的变化而改变。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q now</source>
   <translation>当前的 Q</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q now: drag it</source>
   <translation>当前的 Q：可拖动</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q's other coordinates are at their best here, and a drag puts them there.</source>
   <translation>图中 Q 的其他坐标均取最优值，拖动时也会把它们设为最优值。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q's other coordinates are held where they are.</source>
   <translation>Q 的其他坐标保持不动。</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>The rest at their best</source>
   <translation>其余坐标取最优</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>a local optimum</source>
   <translation>局部最优</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Bound</source>
   <translation>下界</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Derivation</source>
   <translation>推导</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Gradients</source>
   <translation>梯度</translation>
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Landscape</source>
   <translation>地形图</translation>
  </message>
 </context>
</TS>
