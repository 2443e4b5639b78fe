<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>elboroom</name>
  <message>
   <location filename="../../app/actions.py" />
   <source>&amp;Edit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>&amp;File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>&amp;Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>&amp;Lessons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>&amp;Model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>&amp;Run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>&amp;View</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>A whole column, sweep or iteration back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>A whole column, sweep or iteration on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>About ELBO Room</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Add: {kind}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Algorithm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>As the system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Back to the start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Capture a new scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Close the lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Copy the scene as an image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Cut</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Dark theme</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Delete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>E-step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Examples</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Export a figure or a film…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Export numbers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Faster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Fit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Gallery</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Go to the end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Go to the next region</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Keep the learned model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Larger text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>M-step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>New model from data…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>New: {family}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Next scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Nothing yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Open a lesson…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Open data…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Open recent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Open…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Paste</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Paste data…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Pin this run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Play or pause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Present</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Quit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Randomise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Redo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Reset the scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Save</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Save as…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Save lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Save lesson as…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Scene before</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Scenes…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Select all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Shortcuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Show the region's next tab</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Slower</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Smaller text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Start the course</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Step back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Tidy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Undo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Usual text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Watch the file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Zoom in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/actions.py" />
   <source>Zoom out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/cli.py" />
   <source>--watch needs the FILE to follow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/controller.py" />
   <source>Changes to the scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/controller.py" />
   <source>Compiling the engine for this machine. That happens only once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/controller.py" />
   <source>Computing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/controller.py" />
   <source>Go back to a pinned run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/controller.py" />
   <source>“{edit}” was not applied, because the document changed meanwhile.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/desktop.py" />
   <source>Qt needs system libraries that are missing: {libraries}.
On Debian or Ubuntu: sudo apt install {packages}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/desktop.py" />
   <source>There is no display to open a window on. `elboroom run` works without one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/diagnosing.py" />
   <source>The checks could not be finished. {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/dialogs.py" />
   <source>Discard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/dialogs.py" />
   <source>Save the changes to “{name}”?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/dialogs.py" />
   <source>Unsaved changes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/figures.py" />
   <source>Copied the figure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/figures.py" />
   <source>Export</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>CSV (*.csv)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Copied as Python for {library}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Copy as Python</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Copy as Python for {library}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Curves as CSV…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Exported {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Exporting {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>Model as .npz…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>NumPy arrays (*.npz)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/menu.py" />
   <source>{what} as CSV…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/exporting/stills.py" />
   <source>{width} × {height} pixels is outside the limit of 200 million.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Data ({data});;All files (*)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Drop one model, one file of data, or one of each.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>ELBO Room documents (*.json)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Models and data ({models} {data});;All files (*)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Open data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Opening {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Save as</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Saving {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>The clipboard holds no text. Copy some cells or lines first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Untitled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Watch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>Which is it?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/files.py" />
   <source>{cause} Still watching.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/flags.py" />
   <source>--set needs KEY=VALUE, not {given}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/following.py" />
   <source>The file now holds a model of another shape. Watching has stopped, to keep your changes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/following.py" />
   <source>Watching {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/importer.py" />
   <source>Clipboard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/importer.py" />
   <source>Fitting a model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/importer.py" />
   <source>Reading {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/importer.py" />
   <source>The model changed while the data was being read. Open the data again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/lecture.py" />
   <source>A lesson has at most {n} scenes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/lecture.py" />
   <source>Lessons (*.lesson)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/lecture.py" />
   <source>Open a lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/lecture.py" />
   <source>Opening the course</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/lecture.py" />
   <source>Untitled lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/render_command.py" />
   <source>--scale lies between 0.1 and 64, and --rate between 0.2 and 50.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/render_command.py" />
   <source>{name} must end in one of: {endings}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>1 problem</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>no problems found</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>no problems so far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>saved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>showing learned numbers: press Keep to adopt them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>unsaved changes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/status.py" />
   <source>{n} problems</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/welcome.py" />
   <source>1 scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/welcome.py" />
   <source>A blank model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/welcome.py" />
   <source>A model fitted to a file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/welcome.py" />
   <source>From your data…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/welcome.py" />
   <source>Recent files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/welcome.py" />
   <source>Start afresh</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/welcome.py" />
   <source>{n} scenes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/window.py" />
   <source>ELBO Room {version}

Draw a model, and watch log p(v) split into ELBO and KL.
MIT licence.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/window.py" />
   <source>Opening the gallery</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/worker.py" />
   <source>Something failed unexpectedly: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../app/worker.py" />
   <source>There is not enough memory for this model and data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/annealing.py" />
   <source>Annealing puts {name} at {value:.2f}, {verdict}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/annealing.py" />
   <source>and a reverse run agrees ({reverse:.2f})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/annealing.py" />
   <source>but that is unreliable: a reverse run gives {reverse:.2f}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/calls.py" />
   <source>Use Gibbs sampling or mean field.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/calls.py" />
   <source>Use estimate_log_partition.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/chains.py" />
   <source>Rows × chains × units may be at most {most}. Use fewer chains.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/clamped.py" />
   <source>Row {row}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/clamped.py" />
   <source>Z</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/clamped.py" />
   <source>{what} is too large to sum exactly: {n} free units, with {links} links among them. An exact sum needs at most {most} units, few links, or a small layer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/comparing.py" />
   <source>most probable first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/comparing.py" />
   <source>p(h | v)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/comparing.py" />
   <source>p(on | v)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/comparing.py" />
   <source>the most probable of 2{power}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/comparing.py" />
   <source>the {n} most probable of {count}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/comparing.py" />
   <source>units {units}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/comparing.py" />
   <source>{n} of {count} free units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>A model can have at most {most} units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>After this change, a weight or a bias would lie outside −1e6 to 1e6.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>Bias</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>Nothing is observed in this row. Paint some units on or off first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>The link {a}–{b} is given two weights.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>The temperature lies between {low} and {high}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>There is no pair of hidden units left to link.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>Weights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>Weights and biases lie between −1e6 and 1e6.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>bias</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/edits.py" />
   <source>{name} cannot be linked to itself. Its bias does that job.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>All {n} configurations of the free units are added up. Each further unit doubles the work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>Each bias and link adds its number × its units' values. The weights so far sum to {total}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>Gibbs sampling and mean field work at any size, and estimate log Z.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>Q equals the posterior, so there is no gap.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>Q is the exact posterior.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>Q is the posterior cut down to the configurations added so far.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>The posterior: a sum over the free units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>There are {n} configurations of the free units to add up. Press Play, or → to step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>There is no Q until a configuration is added.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>They hold {share:share} of the posterior.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>Z: a sum over all units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>configurations added</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>finished</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>from {n} more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>so far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>summed at once</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>weight</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>{method}: {about}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>{n} of {count}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/exact.py" />
   <source>{terms} terms cover all {count} configurations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>0/1 units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Boltzmann machine</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Hidden</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>The model has no units. Double-click the canvas to add one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>Visible</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{n} held out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{n} row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{n} rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>{visible} visible, {hidden} hidden</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/family.py" />
   <source>±1 units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>An image of {height} × {width} needs {needed} visible units, and the model has {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>There is no unit {name}. {hint}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>a number between −1e6 and 1e6</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>a number from {low} to {high}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>data, row {row}, entry {entry} ({name}): Expected {low}, 1 or null, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>data, row {row}: Expected a list of {n} values, one for each visible unit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>data: Expected a list of rows, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>one name for a bias, or two for a link</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>{a} and {b} are linked twice. Each link counts once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>{a} and {b} are not linked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/format.py" />
   <source>{name} cannot be linked to itself. Use its bias.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>Every unit is clamped, so there is nothing to sample. Click one to free it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>Gibbs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>Q is the histogram of the {n} samples so far.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>Q is the histogram of where the chains stand.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>Q is the product of the sampled marginals: the gap does not measure mixing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>The chains go on from here after your change, and the counts start again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>The chains start at random, and redraw each free unit in turn. Press Play, or → to step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>The sampled marginals are within {error:.2g} of the exact ones.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>sweep {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/gibbs.py" />
   <source>{n} of {count} chains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference.py" />
   <source>sweep {n} · {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/inference.py" />
   <source>sweeps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>Last scored after update {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>Learning has made the fit worse: log p(v) per row went from {a:.4g} to {b:.4g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>Lower the learning rate from {rate}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>Q is still that of the last E-step, while the parameters have moved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>The weights blew up: log p(v) per row fell from {a:.4g} to {b:.4g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>The weights blew up: one has moved by {drift:.3g} in log odds.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>There is no Q yet: the first E-step will choose it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>Try a lower learning rate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>chains cooled over {n} Gibbs sweeps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>iteration {n} · E-step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>iteration {n} · M-step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>iterations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>not available: the rows have too many free units to sum</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>scored on {n} of {count} training rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>update {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>updates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning.py" />
   <source>where the persistent chains stand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>A link grows if its ends agree more in the data than in the model. Press Play, or → to step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Every number takes such a step; this one moved most.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Nats per held-out row: {score:.2f}, against {baseline:.2f} for independent units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Nats per row: {score:.3f}, against {baseline:.3f} for independent units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Nothing moved: the numbers are locked, or their gradient is 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Q is a product for each row, climbed by noisy gradients.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Q is a product for each row, found by coordinate ascent.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Q is each row's exact posterior.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>Q is the histogram of a few Gibbs samples for each row.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>The E-step fills in each row's free units. It can raise the ELBO, but cannot move log p(v).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>The model's averages are exact.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>The model's averages come from chains started at the data (CD-{k}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>The model's averages come from {n} persistent chains.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>rate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/learning_story.py" />
   <source>the mean over the rows of</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>Drag a unit's slider to move Q by hand. Press Play, or →, and coordinate ascent takes over.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>Every unit is clamped, so there is nothing to infer. Click one to free it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>Gibbs' formula, with each neighbour's mean in place of its value. It cannot lower the ELBO.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>It was {old:.3f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>Links between free units couple the posterior, which no product can match.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>No link joins two free units, so the posterior is a product and the gap can close.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>Q</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mean_field.py" />
   <source>Q is a product over the free units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Burning in: {left} to go before any is counted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Every unit is clamped, so there is nothing to judge.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Not mixed: the chains agree with each other, but not with the exact answer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Not mixed: the chains still disagree, so run longer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Stuck: chain {names} has not moved for {n} sweeps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Stuck: chains {names} have not moved for {n} sweeps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Stuck: the chains keep to different modes, and never cross.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>The chains agree, and there are enough samples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>The chains agree, but hold too few independent samples yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>The exact posterior hardly leaves that state either.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>This chain looks settled, but one chain cannot show a mode that it missed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>Too early to judge: that takes {n} counted sweeps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>energy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>units on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>{n} sweep</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/mixing.py" />
   <source>{n} sweeps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/narration.py" />
   <source>Chain 1 draws {draw}, which is below that, so {name} is on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/narration.py" />
   <source>Chain 1 draws {draw}, which is not below that, so {name} is off.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/narration.py" />
   <source>Z cancels, so only the neighbours matter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/narration.py" />
   <source>p(on, rest) / [ p(on, rest) + p(off, rest) ]</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/narration.py" />
   <source>the rest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>ELBO</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>Nothing is clamped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>The estimated KL is negative, which no true KL can be.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>bound</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>log Z</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>log Z·p(v)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>log p(v)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/posteriors.py" />
   <source>log p(v) and KL are not available: some rows have too many free units to sum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>A sweep</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>A unit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Auto</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Batch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Burn-in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>CD-k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Chains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Each free unit's first Q(on). From exactly 0.5, mean field never moves in a symmetric model.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Each update adds this times the gradient of the mean ELBO.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Exact</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>How far one step of the window goes. Auto is by unit in small models. The run is the same either way.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Independent chains, whose samples are pooled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Mean field</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Negative</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Of the negative phase's chains, per update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>PCD</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Persistent chains.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Rate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Rows in each update, at most. 0 means all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>SGVI</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Step limit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Sweeps (k)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Sweeps that are not counted, while the chains forget their starts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>The Q that gives the data's statistics: the posterior, a product, or samples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>The negative phase finds the model's statistics: by chains that persist, chains from the data, or sums.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/settings.py" />
   <source>Updates after which the run stops.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sgvi.py" />
   <source>Each step samples Q, and climbs the gradient that they give. Press Play.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sgvi.py" />
   <source>gradient steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sgvi.py" />
   <source>log odds of {unit}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sgvi.py" />
   <source>step {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>A landscape is drawn for up to {most} units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>Every unit is clamped, so there is no h to list.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>Only a Q that is a product over the units has coordinates to choose from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>Q({unit} is on)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>That parameter is no longer in the model.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>The free units have {count} configurations, too many to list.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>This needs the exact log Z, and the machine is too large to sum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>This needs the exact posterior, and there are too many free units to sum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>bias of {unit}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/subject.py" />
   <source>weight {a}–{b}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>Every configuration</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>Summing out a layer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>Variable elimination</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>given {listed} of the units, the other {rest} are independent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>no link joins the units, so each is summed alone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>no order that was tried fits in 1 GB</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>the largest table is over {n} units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/sums/plans.py" />
   <source>{n} units, and each one more doubles the sum</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>A model has from 1 to {most} units, not {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>Give a height and a width, such as 8 × 8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>That makes {n} links, and a template has at most {most}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>There must be a hidden layer, and each layer needs at least one unit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>This shape takes one number of hidden units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>{text} is not a list of sizes, such as 16, 8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/templates.py" />
   <source>{text} is not a size. Write a number, or two such as 8 × 8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/totals.py" />
   <source>{name} is being summed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/totals.py" />
   <source>{name} is too large a sum, and is being estimated.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/updates.py" />
   <source>Choose PCD or CD as the negative phase.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/updates.py" />
   <source>Choose the mean-field or the Gibbs E-step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/updates.py" />
   <source>Every row is held out, so there is nothing to learn from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/boltzmann/updates.py" />
   <source>Nothing is observed, so there is nothing to learn from. Add rows under Data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>Count</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>How many steps a run takes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>How many.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>Steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/calls.py" />
   <source>{call} does not apply to the {family} family.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Best component</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Checkpoints</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>EM (learning)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Forward–backward</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Gibbs sampling</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Q by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Responsibilities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>The {family} family has no algorithm {name}. It has {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/catalogue.py" />
   <source>Viterbi</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>2 hidden variables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>A coefficient lies between −1e6 and 1e6.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>Coefficient</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>Continuous model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>Expected a number between −1e6 and 1e6, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>Noise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>The noise lies between 1e−6 and 1e6; {value} does not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>This model's graph is fixed. Change its coefficients instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>data, entry {n}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>data: Expected a list of numbers, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>{n} observation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>{n} observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/family.py" />
   <source>{n} observations are more than the limit of {most}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>By quadrature, which is possible only because z has two dimensions. SGVI needs no such sum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>Drag the ellipse to move Q by hand. Press Play, and noisy gradients take over.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>Q is a Gaussian along the axes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>Q is a Gaussian with a full covariance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>The Q of observation {n} blew up. Lower the rate from {rate}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/inference.py" />
   <source>f is curved, so the posterior is not Gaussian and a gap stays.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>log scale of z₁</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>log scale of z₂</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>mean of z₁</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>mean of z₂</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/pictures.py" />
   <source>shear</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/quadrature.py" />
   <source>Observation {n}: the noise is under about 1e−5 of the spread of f or of v, which is too fine to integrate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>A full covariance lets Q's ellipse tilt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>Covariance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>Diagonal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/settings.py" />
   <source>Full</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>Here h is the point z, so the sums are integrals and there is no table.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>Only a Gaussian Q has coordinates to choose from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>The gap lies wherever Q's ellipse and the posterior's contours differ.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>coefficient of {term}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/continuous/subject.py" />
   <source>noise σ</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Furthest from the exact answer: {units}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Held-out rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Keep update {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Learn afresh at rate {rate}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Learn for {n} more updates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Learn on at rate {rate}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Next come {rows}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Remove the row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Remove these {n} rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Row {row} is very surprising: its log p(v) is {about}{log:,.1f}, where {typical:,.1f} is typical and coin flips would score {coins:,.1f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>So has the training score.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>The held-out score</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>The learning rate of {rate} is probably too high.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>The run reached its limit of {n} updates while still improving: its second half raised the score by {about}{rise:.2f} per row.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>The training score</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>The training score has risen, so the model is overfitting.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>The weights are still small: it needs more learning, or a higher rate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>They disagree most on {units}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>Too high a learning rate is the usual cause.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>an estimated </source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>an estimated {score:.1f} ± {error:.1f}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>{data} score {score} each, below the {baseline:.1f} of independent units. {cause} Row {row} loses most.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>{score:.1f}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/boltzmann.py" />
   <source>{score} has fallen from {about}{best:.2f} per row, at update {n}, to {now:.2f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>It was still gaining {gain:.2g} in log p(v) an iteration.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>Keep iteration {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>Mean field depends on its start: from {start} its ELBO ends {gap:.3g} higher, and it no longer believes in {state} at step {step}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>One more EM iteration would raise log p(v) by {gain:,.1f}, and change the share of {state} most. If the model was fitted to this data, the fit stopped while it was still improving.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>Run EM until it converges</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>Start from {start}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>The chains have not mixed: at step {step} they give {state} {sampled:share}, where the posterior gives {exact:share}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>The held-out score has fallen from {best:.3f} per observation, at iteration {n}, to {now:.3f}: the model is overfitting. It has lost most at {place}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>a uniform Q</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/hmm.py" />
   <source>the Viterbi path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/observations.py" />
   <source>Held-out observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/observations.py" />
   <source>It is the worst of {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/observations.py" />
   <source>Observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/observations.py" />
   <source>{data} score {score:.3f} each, below the {baseline:.3f} of independent draws from one state. The model loses most at {place}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/observations.py" />
   <source>“{value}”, at {place}, is very surprising: its log probability is {log:,.1f}, where {typical:,.1f} is typical.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/shared.py" />
   <source>In a trial of {algorithm}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>1 observation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>Merge {state} into {other}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>Merging {state} into {other} {cost} and saves {n} parameters, so there are too many states, or the fit is stuck in a poor optimum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>The variance of {state} has collapsed onto about {n}: it is {width:.2g} of the states' average.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>Tie the variances</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>costs nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>costs only {loss:.1f} in log p(v)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>{state} and {other} are nearly identical: their emissions overlap by {overlap:share}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/states.py" />
   <source>{state} flickers: a visit lasts {dwell:.1f} steps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Each finds one mode.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Mean field depends on its start: {units} on from some starts and off from others.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Remove it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Remove them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Scale the weights down</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Start it afresh</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Start them afresh</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>Start {units} afresh</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>That is in row {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>The ELBOs differ by up to {gap:.3g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>in every row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>whatever the other units do</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} are duplicates: their weights are parallel (cosine {cosine:.3f}), so they find one feature.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} are saturated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} are stuck off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} are stuck on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} ends</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} is saturated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} is stuck off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{units} is stuck on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{what} {where}. A unit that never changes says nothing about the data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/diagnosis/units.py" />
   <source>{what}: log odds of ±{size:.0f} on a typical row leave a chain almost no chance to flip, and learning almost no gradient. A high learning rate does this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/document.py" />
   <source>A name cannot be empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/document.py" />
   <source>The name {name} is taken.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/rows.py" />
   <source>A probability lies between 0 and 1; {value} does not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/rows.py" />
   <source>That row would sum to {total}, and no other entry can make up for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/rows.py" />
   <source>{what}: a probability cannot be negative ({value}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/rows.py" />
   <source>{what}: the probabilities sum to {total}, not 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/tables.py" />
   <source>{rows} × {columns} numbers do not fit: from this cell there is room for {down} × {across}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/text.py" />
   <source>Pasted row {row} has {got} entries, but row 1 has {wanted}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/text.py" />
   <source>Pasted row {row}, column {column}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/text.py" />
   <source>There are no numbers to paste.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/text.py" />
   <source>{text} could mean {large} or {small}. Write one of those.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/editing/text.py" />
   <source>{text} is not a number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/fits.py" />
   <source>All of the data is held out, so there is nothing to learn from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/fits.py" />
   <source>The data has changed since this experiment. Run it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/fits.py" />
   <source>The rows have too many free units to sum, so there is no log p(v) to compare runs by.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>converged in {done}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>cut short after {done}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>diverged in {done}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>one pass</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>{method}, {setting}: {choice}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/methods.py" />
   <source>{n} {steps}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/restarts.py" />
   <source>How many random starts to learn from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/restarts.py" />
   <source>Restarts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/restarts.py" />
   <source>The {family} family does not learn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/splits.py" />
   <source>every fifth item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/splits.py" />
   <source>every fifth sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/splits.py" />
   <source>the last fifth of each sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/splits.py" />
   <source>the last sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/sweep.py" />
   <source>The sweep cannot run from {fewest} to {most} states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/sweep.py" />
   <source>With {n} states: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/experiments/sweep.py" />
   <source>{state} is pinned, so the sweep needs at least {n} states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/python.py" />
   <source>The model is too large to write as code. Export it as .npz instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/python.py" />
   <source>{library} cannot express this model. Export it as .npz instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/tables.py" />
   <source>Best components</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/tables.py" />
   <source>Best configurations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/tables.py" />
   <source>Best paths</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/tables.py" />
   <source>Posteriors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/tables.py" />
   <source>Samples from the model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/exporting/tables.py" />
   <source>Samples from the posterior</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>The file cannot be read: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>The file does not hold text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>The file is damaged, or was only partly written.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>The file is larger than the limit of 1 GB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>The file is not text in the encoding {encoding}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>There is no encoding called {encoding}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>Unpacked, the file is larger than the limit of 1 GB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>{path} could not be saved: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/disk.py" />
   <source>{path}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/documents.py" />
   <source>A position lies further than {limit} from 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/documents.py" />
   <source>Each node needs an id of its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/documents.py" />
   <source>This document has format {found}; this version reads format {known}. Update ELBO Room to open it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>Did you mean {word}?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>Expected {count} entries, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>Expected {what}, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>The choices are {choices}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>The key {key} is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>The name {name} is used {times} times.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>There are none to choose from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>Unknown key {key}. {hint}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>a list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>a number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>a number between −1e100 and 1e100</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>a whole number from {low} to {high}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>an object</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>an object in braces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>the text {text}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>true or false</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>{count} names are more than the limit of {most}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>{place}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/fields.py" />
   <source>{word} is not known here. {hint}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>A number in this file has too many digits.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>Line {line} is not UTF-8 text. Save the file as UTF-8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>The brackets in this file are nested too deeply.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>The key {key} appears twice in one object.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/json_text.py" />
   <source>This is not valid JSON at line {line}, column {column}: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/files/numpy_files.py" />
   <source>The file does not hold a plain NumPy array, or was only partly written.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/data_edits.py" />
   <source>That is {n} observations. Type one, or ? for a missing one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Greedy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Greedy takes the best next state and never looks back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Here it finds Viterbi's path.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>It differs from Viterbi at {steps}, and holds {share} of the posterior against {best}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Its path is impossible: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>No path is more probable. Viterbi is exact: it keeps the best way into every cell, not only the leader.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>No. {rank}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Only one path is possible.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Only these {n} paths are possible.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Paths drawn exactly from the posterior. Viterbi's came up {times} in {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Per-step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Per-step decoding takes each step's most probable state, without asking if they fit together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>Sample {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>The best {n} together hold {share} of the posterior.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>at step {step} no state that it can move to fits the evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>once</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>one step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>{n} steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>{n} times</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>{source} cannot move to {state} at step {step}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/decoders.py" />
   <source>{state} cannot end the sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/dragging.py" />
   <source>A variance must be greater than 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/edits.py" />
   <source>A mixture has no arrows: each item picks its component afresh.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/edits.py" />
   <source>A model can have at most {most} states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/edits.py" />
   <source>Those states have another kind of emission than this model's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/categorical.py" />
   <source>An array of symbols must hold text, or whole numbers that are their positions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/categorical.py" />
   <source>Emission</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/categorical.py" />
   <source>Expected a symbol, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/categorical.py" />
   <source>Symbols</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/categorical.py" />
   <source>There must be at least one symbol.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/categorical.py" />
   <source>{symbol} is not one of the symbols. {hint}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/categorical.py" />
   <source>{value} is not a position in the symbols, which run from 0 to {last}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>A covariance matrix must be symmetric.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>Gaussian</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>Mean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>The covariances are too large for the variances: the matrix is not positive definite.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>The shape is diagonal, but there are entries off the diagonal.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>The shape is tied, but this matrix differs from the first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>Tied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>Variance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>all states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/gaussian.py" />
   <source>{state}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/numeric.py" />
   <source>A number lies outside ±1e100.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/numeric.py" />
   <source>An observation must have from 1 to {most} dimensions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/numeric.py" />
   <source>Expected a number, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/numeric.py" />
   <source>Expected {wanted} numbers, but found {got}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/numeric.py" />
   <source>The array has shape {shape}, but the model needs steps × {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/numeric.py" />
   <source>Those states emit {theirs} numbers at a time, and this model's emit {ours}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/numeric.py" />
   <source>{text} could be one number or two. Use a decimal point, or a space after the comma.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/poisson.py" />
   <source>A count must be a whole number from 0 to 1e15, not {value}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/poisson.py" />
   <source>Poisson counts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/emissions/poisson.py" />
   <source>{state}: A rate must lie between 0 and 1e15.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>1 sequence of {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>Component</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>Hidden Markov model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>Mixture</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>State</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{count} sequences, {n} observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} component</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} components</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/family.py" />
   <source>{n} states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/fixes.py" />
   <source>Give every 0 a small chance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/fixes.py" />
   <source>Mark all {n} as missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/fixes.py" />
   <source>Mark it as missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/fixes.py" />
   <source>Remove the pin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/fixes.py" />
   <source>Remove {state}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/format.py" />
   <source>That step is pinned twice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/format.py" />
   <source>data, sequence {n}: Expected a list, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/format.py" />
   <source>data, {place}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/format.py" />
   <source>data: Expected a list of sequences, but found {found}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/format.py" />
   <source>{place} with its end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>After the last step, only the move to the end state is left.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Bayes' rule: the predicted belief × the emission, divided by the column's sum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Before any observation, the belief is the start probability.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Every way into {state} is added up, then multiplied by its emission.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Every way on from {state} is added up: transition × next emission × next β.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Given the whole sequence, step {step} is {state} with probability {share:share}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Knowing only the past, it was {share:share}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Nothing is left to explain after the last step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Q is the exact posterior; v is {v}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Starting in {state} and seeing {value}: start × emission.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>The divisor is the chance that the sequence goes on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>The last column of α sums over every path. The cells show {meaning}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>The last filtered belief is pushed through the transitions, before this step is observed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>Viterbi's recursion with a sum in place of the maximum. Press Play, or → to step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>backward</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>combining</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>filtered p(state | observations so far)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>filtering</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>forward</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>p(later observations | state)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>p(observations so far, state)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>posterior p(state | all observations)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>predicted p(state | earlier observations)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>predicting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>smoothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/forward_backward.py" />
   <source>{doing} · {where}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gaps.py" />
   <source>The ELBO is −∞: Q allows {event}, which has probability 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gaps.py" />
   <source>{source} → {state} at step {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gaps.py" />
   <source>{state} at step {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gaps.py" />
   <source>{state} at step {n} against its pin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gaps.py" />
   <source>{state} to emit {value} at step {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gaps.py" />
   <source>{state} to end the sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/generate.py" />
   <source>Sample at least one sequence of at least one step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/generate.py" />
   <source>Starting values need states, and some data that is not held out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Chain 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Each chain starts on a random possible path, then redraws one step at a time. Press Play.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Its neighbours allow no other state.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Q is the Markov chain fitted to the paths sampled so far.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Q is the Markov chain fitted to the starting paths.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Q is the product of the sampled marginals, so the gap measures that, not only the mixing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>The draw changes {old} to {state}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>The draw keeps {state}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Way in × emission × way out, divided by the sum of that over all states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Zeros in the model trap the chain: see Problems.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>Zeros in the transitions trap chain {chain}: changing one step at a time, it can never reach {state} at step {step}, which has {share:share} of the posterior. More sweeps will not help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>sampled frequency</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>sweep {n} · step {step}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/gibbs.py" />
   <source>weight of j</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/lattice.py" />
   <source>observations seen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning.py" />
   <source>Every sequence is held out, so there is nothing to learn from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning.py" />
   <source>Nats per step: {trained:.3f} on training, {score:.3f} held out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning.py" />
   <source>Q(state) from the last E-step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>A gap stays, so log p(v) can fall while the ELBO rises.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>EM raises the ELBO over Q and over the parameters θ in turn. Press Play, or → to step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>One path cannot close the gap.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>Q is a product over the steps, improved from the last one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>Q is the Markov chain fitted to this E-step's sampled paths.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>Q is the exact posterior under the current parameters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>Q puts all its mass on the best path under the current parameters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>Samples are noisy, so an E-step can lower the ELBO.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The E-step closed the gap. It cannot move log p(v).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The E-step lets the Gibbs chains run on, and counts the events in their samples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The E-step puts Q on the best path, and counts the events along it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The E-step raises the ELBO by coordinate ascent, and counts how often Q expects each event.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The E-step sets Q to the posterior, and counts how often Q expects each event.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The M-step moved the ELBO by {bound:+.3g} and log p(v) by {evidence:+.3g} nats.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The M-step sets every free number to what Q's counts say.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>The last E-step left the ELBO at −∞. Moves of probability 0 stay 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>This probability moved most: it was {old:.4g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>expected visits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/learning_story.py" />
   <source>first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/likelihoods/gaussian.py" />
   <source>The variance of {state} has collapsed onto a few observations. It is held at the floor, {floor} of the data's variance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>Drag a cell up or down to move Q by hand. Press Play, or →, and coordinate ascent takes over.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>It was {old:.3g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>Its neighbours forbid every state, so the step takes those that they forbid least.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>Q is a product over the steps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>Q(state)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>The expected logs of the way in, the emission and the way out. It cannot lower the ELBO.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>The items are independent, so the posterior is a product and the gap can close.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mean_field.py" />
   <source>Transitions tie each step to the next, which no product can match.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>1 for the best component</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>Items are independent, so Bayes' rule settles each alone. Press Play, or → to step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>Q gives each item wholly to its best component; v is {v}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>Q shares each item among the components, as the posterior does; v is {v}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>The gap grows at items that the components share.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>item {n} of {count}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>responsibility p(component | item)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/mixture.py" />
   <source>{state} explains item {n} ({value}) best, with {share:share} of the responsibility.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/model.py" />
   <source>Transition</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/model.py" />
   <source>Weight</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/model.py" />
   <source>end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/model.py" />
   <source>first state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/model.py" />
   <source>share</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/narration.py" />
   <source>Nothing was observed here, so every state gets the factor 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/narration.py" />
   <source>This step is pinned to {pinned}, so {state} gets 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/narration.py" />
   <source>step {step} of {steps}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/narration.py" />
   <source>{name} path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/narration.py" />
   <source>{state} never emits {value}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/narration.py" />
   <source>{where} · {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/observed.py" />
   <source>The data has probability 0 from {place}: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/observed.py" />
   <source>it is pinned to {state}, which cannot be reached there and emit {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/observed.py" />
   <source>no state emits {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/observed.py" />
   <source>no state that can be reached there emits {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/observed.py" />
   <source>no state that is possible there can end the sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/observed.py" />
   <source>{steps} observations × {states} states is more than the limit of {most}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>Add a loop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>Merge them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>Move them apart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>No state has a probability of coming first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>Sequence {n} is empty. Give it observations, or remove it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>The model has no states. Double-click the canvas to add one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>There are no observations. Type or sample some under Data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>{states} are identical, so EM cannot separate them. Change a number, or randomise.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>{state} can never be reached: it cannot come first, and no path leads to it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>{state} emits nothing: its emission row is all 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>{state} has no arrow out. Drag from its rim to a state, or back to itself.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>{state} is almost never visited, so its numbers rest on no data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/problems.py" />
   <source>{state} is never visited, so EM keeps its rows as they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/revealed.py" />
   <source>No observation has been taken in yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/revealed.py" />
   <source>No observation has been taken in yet. Press →, or Play.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/revealed.py" />
   <source>the first observation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/revealed.py" />
   <source>the first {n} observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/revealed.py" />
   <source>the whole sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/revealed.py" />
   <source>{observations} with the pinned states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/sequences.py" />
   <source>Observation {step}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/sequences.py" />
   <source>sequence {sequence}, observation {step}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Best few</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Converged when an iteration raises the ELBO by less than this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Filtered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>How many of the best paths, or of sampled ones, to show.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Iterations after which the run stops.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Mean field's first Q. A uniform one has an ELBO of −∞ if the model has zeros.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Paths</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Per-step posterior</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Predicted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Sampled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Smoothed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>The Q that each E-step finds: the posterior, the best product, the best path, or sampled paths.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Tolerance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Uniform</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>Viterbi path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/settings.py" />
   <source>α and β</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/structure.py" />
   <source>A model can have from 1 to {most} states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/structure.py" />
   <source>Each observation has {n} numbers. Clear the data first to change that.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/structure.py" />
   <source>Fully connected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/structure.py" />
   <source>Left to right</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/structure.py" />
   <source>There must be at least one dimension.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/structure.py" />
   <source>These numbers cannot serve as symbols.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/structure.py" />
   <source>{symbol} cannot go while the data uses it, first at {place}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>A landscape is drawn for up to {most} steps × states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>Only a Q that is a product over the steps has coordinates to choose from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>Q(step {n} is {state})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>There are {count} paths, too many to list. Shorten the sequence to see them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>This probability is alone in its row, so it is always 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>p({outcome} | {state})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>p({state} first)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>p({state})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/subject.py" />
   <source>{table} of {column} in {state}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>A path that starts in {state} and sees {value}: start × emission.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>Each cell will hold the probability of the best path that ends there. Press Play, or → to step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>No possible path leads into {state} here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>Q puts all its mass on the best path so far; v is {v}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>Q puts all its mass on the best path; v is {v}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>That cell is not the best in its column: what came later decided.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>The best path ends in {state}. From here the back-pointers are followed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>The best path holds {share} of the posterior.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>The best way into {later} came from {state}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>The best way into {state} comes from {winner}, although {leader} led at step {step}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>The best way into {state} comes from {winner}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>back-pointer of</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>the probability of the best path into the cell, with its observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>tracing back · step {step}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>{sources} cannot move to {state}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/hmm/viterbi.py" />
   <source>{tied} tie as the best way into {state}; the back-pointer takes {winner}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>Each time the watched file is written, its model joins the timeline.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>Nats per observation: {trained:.3f} on training, {score:.3f} held out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>Q is mean field's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>The change since the checkpoint before. Step back to see an earlier one, and press Keep to adopt it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>The model no longer has the shape of the checkpoints. Undo, or choose an algorithm.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>checkpoint {n} of {last}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/checkpoints.py" />
   <source>checkpoints</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/choices.py" />
   <source>a share from 0 to below 1, such as 0.2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>1 column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>Columns of {kind}: the model takes {width}, and the table has {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>The model takes {n} columns, and {names} may only be counting the rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>The model takes {wanted}, and {n} would do: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>There is no column {name}. {hint}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>This model's rows are independent, so it takes no sequence column.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>numbers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>the model's symbols</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>{n} columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/columns.py" />
   <source>{n} columns are called {name}. Give a number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/grid.py" />
   <source>Line {line} has a quote that is never closed, or an endless cell.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/grid.py" />
   <source>The file has more than the limit of {most} lines.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/grid.py" />
   <source>The table has more than the limit of {most} cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/holding_out.py" />
   <source>One observation is too few to hold any out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/holding_out.py" />
   <source>This model is not learned, so nothing can be held out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/needs.py" />
   <source>a count</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/needs.py" />
   <source>{low} or 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/numbers.py" />
   <source>It is {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/numbers.py" />
   <source>{text} could mean {large} or {small}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/observations.py" />
   <source>A model has from 1 to {most} symbols, and the data has {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/observations.py" />
   <source>A new model takes at most {most} columns, not {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/observations.py" />
   <source>The first row names no sequence.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>A FASTA file holds symbols, and this model emits numbers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>Line {line}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>Record {n} ({name})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>The text holds more than the limit of {most} observations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>Uncertain letters and gaps count as missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>{line}, item {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/prose.py" />
   <source>{place} is empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>1 blank row is skipped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>A new model needs a table, text, or an array of numbers with up to 3 axes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>One number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>Row {row} does not divide into observations of {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>The array is empty, or holds complex numbers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>The model takes {wanted} of values, and {n} are chosen.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>The workbook has the sheets {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>Two columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>a column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>{n} blank rows are skipped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/reading.py" />
   <source>{text} could be one number or two.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>1 row above the table is left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>1 row below the table is left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>It is a header</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>It is data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>Row {row} has {got} cells, and the table has {width} columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>Row {row}, column {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>The file is empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>The first row, {row}, could be data or the numbers of the columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>There is a header, but no data under it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{cause} A decimal comma needs quotes, or semicolons between the cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{cell} is not a value that the model takes. It could be a header.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{n} rows above the table are left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/sheet.py" />
   <source>{n} rows below the table are left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/source.py" />
   <source>An .npz file of data must hold one array, and this has {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/source.py" />
   <source>The text is larger than the limit of 256 MB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/workbook.py" />
   <source>The workbook cannot be read: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/data/workbook.py" />
   <source>The workbook is empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/fitting.py" />
   <source>EM stopped after {n} steps, before converging. Choose EM to go on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/fitting.py" />
   <source>Every value is missing, so there is nothing to fit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/fitting.py" />
   <source>Fitted by EM in {n} steps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/fitting.py" />
   <source>Learned in {n} updates. Choose EM to go on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/fitting.py" />
   <source>Restricted Boltzmann machine</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>There are choices of how to read data, but no data to read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>This model's rows are independent, so it takes no lengths.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>lengths must be whole numbers above 0 that add up to the {n} observations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/loading.py" />
   <source>{path} holds data, not a model. Give a model, and this file as its data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>A link must join two of the {n} units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>A row for each hidden unit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>A row for each visible unit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>A weight or a bias lies outside ±1e6.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>The names {first} and {second} do not say which biases are the visible ones.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>These arrays are not a model that ELBO Room knows: {found}. It looks for the attribute names of hmmlearn or scikit-learn, or for an RBM's one matrix and two biases.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>This is dimod's {kind}. Save the BinaryQuadraticModel instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>{key} is {n} × {n}, so its shape does not say which way round it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>{key}: {n} visible units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/machines.py" />
   <source>{n} links are more than the limit of {most}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>The array {key} does not hold plain numbers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>The array {key} is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>The rows of {key} differ in length.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>{key} has the shape {found}, not {wanted}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/named.py" />
   <source>{key}[{index}] is {value}, so the fit has diverged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/sources.py" />
   <source>This is a pickle, which can run any code when it is loaded, so it is not opened. In Python, save the model with  {save}  or open it with  {show}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/sources.py" />
   <source>This {kind} is not a fitted model that ELBO Room knows. It opens a path, or a fitted model of hmmlearn, scikit-learn's GaussianMixture or BernoulliRBM, a PyTorch RBM, or dimod's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>Each state's variances (diag)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>One shared matrix (tied)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>The fit left NaN in the unused state {states}, which shows another state's emission instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>The model has no states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>There is no emissionprob_, lambdas_ or means_ to say what the states emit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>This is a GMMHMM, in which each state emits from a mixture. That is another model: ELBO Room opens CategoricalHMM, GaussianHMM and PoissonHMM.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>This is a MultinomialHMM, which emits counts of several draws at each step. That is another model: ELBO Room opens CategoricalHMM, GaussianHMM and PoissonHMM.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>{key} is {n} × {n} and covariance_type was not saved, so it can be read in two ways.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/states.py" />
   <source>{kind} is not a known covariance_type.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>A Boltzmann machine needs potentials above 0, but found {word}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>A factor can join at most 2 variables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>Every variable must have 2 values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>Expected a whole number from {low} to {high}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>Expected the end of the file, but found {word}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>Line {line}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>Only MARKOV networks are Boltzmann machines, and this begins {word}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>The file ends too early.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/models/uai.py" />
   <source>{rule}, but found {word}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>1 row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>1 symbol</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>1 value missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>{n} sequences</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>{n} symbols</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/importing/preview.py" />
   <source>{n} values missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/lessons/format.py" />
   <source>A scene has at most {n} pinned runs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/lessons/interventions.py" />
   <source>This Q has no coordinate {n} that can move.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/lessons/interventions.py" />
   <source>probabilities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/messages.py" />
   <source>{names} and {last}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/messages.py" />
   <source>{names} and {n} more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/climbing.py" />
   <source>Adam</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/climbing.py" />
   <source>Rows × samples × variables may be at most {most}. Use fewer samples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/climbing.py" />
   <source>The baseline is the mean of the other samples, so it needs at least 2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/climbing.py" />
   <source>This parameter moved most. Its sampled gradient was {sampled:.3g}, and its true one {true:.3g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/climbing.py" />
   <source>baseline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/climbing.py" />
   <source>gradient</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/climbing.py" />
   <source>the mean over samples of</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/em.py" />
   <source>E-step left out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/em.py" />
   <source>There is no Q yet. Press E for the first E-step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/em.py" />
   <source>This parameter alone climbs to the peak of the ELBO, with Q held. It was {old:.4g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/subject.py" />
   <source>Learning has no Q for row {n}: it is held out, or was not scored.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>Converged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>Stopped at the step limit, not converged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>Stopped: the run diverged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>The run reached its limit of {n} steps before it converged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/runs/timeline.py" />
   <source>moves by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Drawn from Q for each gradient.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>E updates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Gradient</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>How samples of Q give a gradient. All are right on average, but their noise differs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>It has none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>It has {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Optimiser</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Plain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Plain ascent adds rate × gradient. Adam smooths the gradient and scales it to about 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Reparameterised</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Samples</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Score function</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Score with baseline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Seed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>Sweeps or gradient steps in each E-step, from the last Q. 0 runs it in full.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>The same seed gives the same random numbers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>The size of a gradient step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>This algorithm has no setting {name}. {offer}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>a whole number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>{name} cannot be {given}. The choices are {choices}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/settings.py" />
   <source>{name} must be {kind} from {low} to {high}, not {given}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/studies/gradients.py" />
   <source>This algorithm samples no gradients.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/studies/landscape.py" />
   <source>A landscape needs two coordinates, and this Q has fewer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/studies/study.py" />
   <source>There is no Q yet. Press →, or Play.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>Evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>Evidence curves</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>Formula</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>Inspector</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>Model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>Stage</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>bits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>nats</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../engine/viewing.py" />
   <source>{unit} per sample</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/banana.json" />
   <source>A Gaussian on a banana</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/banana.json" />
   <source>The posterior is curved, so no Gaussian fits it. Drag the ellipse, or let noisy gradients move it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/bars-and-stripes.json" />
   <source>Bars and stripes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/bars-and-stripes.json" />
   <source>Each of the 30 images has only whole rows or only whole columns. Every pixel is on half the time, so independent units learn nothing: all the structure is in the pairs. The best possible log p(v) per row is −log 30 = −3.40.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/bound-rises-evidence-falls.json" />
   <source>The bound rises, the evidence falls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/bound-rises-evidence-falls.json" />
   <source>With a mean-field E-step, EM raises the ELBO by moving to a model that a product fits better.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>Fair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>Loaded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>The casino swaps a fair die for one that favours six. The 300 rolls were sampled from this model with seed 7.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/casino.json" />
   <source>The dishonest casino</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/digits.json" />
   <source>An RBM learns 8×8 digits. Press End, then Keep; then erase pixels under Gibbs sampling. Data: Alpaydin &amp; Kaynak 1998, Optical Recognition of Handwritten Digits, UCI Machine Learning Repository, as distributed with scikit-learn. A pixel is on where its grey level is at least 8 of 16.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/digits.json" />
   <source>Handwritten digits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/em-staircase.json" />
   <source>Each E-step closes the gap; each M-step lifts both curves and reopens it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/em-staircase.json" />
   <source>The EM staircase</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/ising.json" />
   <source>Critical Ising grid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/ising.json" />
   <source>±1 units that prefer to agree with their four neighbours. Play at 30× and drag the temperature: below about 2.27 the chains freeze into different states, and above it they mix.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>48,502 bases, in stretches rich in G and C or in A and T. Scroll to zoom in. Data: NCBI RefSeq NC_001416.1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>AT-rich</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>GC-rich</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/lambda-phage.json" />
   <source>Lambda phage genome</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>The Nile, 1871–1970</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>Yearly flow at Aswan, in 10⁸ m³. EM finds the drop in 1899, at step 29. Data: Cobb 1978, public domain.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>high</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/nile.json" />
   <source>low</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/no-hidden-links.json" />
   <source>No hidden links, no gap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/no-hidden-links.json" />
   <source>With no link between hidden units, mean field is exact after one sweep.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>272 eruptions and the waits after them, in minutes. Data: Azzalini and Bowman 1990; Härdle 1991.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>Old Faithful</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>eruption</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>long</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>short</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/old-faithful.json" />
   <source>waiting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Cloudy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Greedy, per-step and Viterbi decoding give three different paths.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Rainy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Sunny</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>Three ways to decode</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>shop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>umbrella</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/three-decoders.json" />
   <source>walk</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/two-modes.json" />
   <source>The posterior has two modes. Gibbs sampling visits both; mean field keeps one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/two-modes.json" />
   <source>Two modes, one guess</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/two-patterns.json" />
   <source>Learning two patterns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/examples/two-patterns.json" />
   <source>Two rows to learn, so the best that log p(v) can reach is log ½ for each.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>1. What inference is for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>2. Too many paths</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>3. Coupled units, and Gibbs sampling</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>4. log p(v) = ELBO + KL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>5. Mean field, and the mode it misses</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>6. EM as a staircase</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>7. Generalised EM</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>8. Stochastic gradients</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A baseline cuts the noise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A bound of minus infinity</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A product cannot say “all off or all on”. It settles on one mode and ignores the other half of the posterior, which costs {kl}, nearly log 2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A richer Q narrows the gap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>A staircase</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>At v = 3 the banana has two long arms. On one of them, a diagonal Gaussian leaves {pin1.kl}. One that can tilt leaves {kl}, and still misses the other arm.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Both estimators are right on average. Subtracting a baseline from each sample's weight leaves the mean alone and shrinks the scatter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Brute force</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Brute force does not scale</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Chains take time to mix</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Climbing by samples</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Committing to the best next state each day gives {path}, which holds only {share} of the posterior.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Decoding: what most probably happened?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Drag the green sliders. Whatever the ELBO gains, KL loses, because log p(v) = {log_evidence} does not depend on Q. So inference is optimisation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>EM still raises the ELBO, from {start.elbo} to {elbo}. But it gains by making the posterior easier to fit, and log p(v) falls from {start.log_evidence} to {log_evidence}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each E closes the gap, and each M lifts both curves and reopens it. With an exact E-step, log p(v) can never fall: it goes from {start.log_evidence} to {log_evidence}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each cell keeps the best path into it, and a pointer back. Here that is {result}, by way of a cell that was not the best in its column.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each chain stays in one mode for long stretches, and crosses only rarely. The samples approach the posterior slowly: KL is now {kl}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Each day's most probable state gives {path}. But the model never moves straight from sun to rain, so that path is impossible.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Evaluation: how probable is what we saw?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Every algorithm is a choice of Q</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Exact EM, from the same start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>For every h, log p(v,h) − log p(h|v) is {log_evidence}. Average it over any Q that you like, and it splits into the ELBO and a KL divergence.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Four days and three kinds of weather make {paths} paths. Their probabilities add up to p(v), and the largest is the best path.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Gibbs sampling: one unit at a time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Given all the others, one unit's probability is easy, because Z cancels. Here it is {result}. That conditional is exact, though it is not the marginal.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Greed is quick, and wrong</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Hidden causes, visible effects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>In the posterior, the hidden units almost always agree. A product has no correlations at all, and the arcs show what it leaves out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Inference as optimisation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Inference inside learning</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>It keeps one mode</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Learning wants the top of the upper curve, log p(v). The E-step sets Q to the posterior, so the ELBO touches it here, at {log_evidence}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Let Q treat the units as independent, and improve one at a time. The ELBO can only rise, and KL falls from {start.kl} to {kl}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Links couple the hidden units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Mean field stops at once, at a KL of {pin1.kl}. Gibbs sampling takes hundreds of sweeps, but it reaches {kl} and goes on improving.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Mean field: the best product</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Now h is a point z, and Q is a Gaussian. The posterior is curved, so even the best ellipse leaves a gap. This run has reached {kl}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Reparameterisation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Sampling finds both, in time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The E-step makes the bound touch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The ELBO has two peaks of equal height. Drag the dot across the middle and press Space, and Q climbs the other one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The M-step climbs the bound</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The best days do not make the best path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The best single explanation is {path}. It holds {share} of the posterior, so it is still more likely wrong than right.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The ceiling does not move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The forward pass sums over every way that the weather could have gone, a day at a time. The last column adds up to p(v) = {evidence}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The same number in every row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The squares are observed. No link joins two hidden units, so given v they are independent, and each can be worked out alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>The weather h is hidden. We see only v, what a friend does each day. The model runs from h to v, and inference runs it backwards.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>These states are sticky, which a product cannot express. After a mean-field E-step a gap of {kl} is left, so the two curves no longer peak together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>These three want to agree, so the posterior has two modes: all off and all on. Exact inference now sums over every configuration, and each new unit doubles them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>This Q treats the days as independent, so it allows moves that the model forbids. Drag cells up or down until no × is left.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>To fit two clusters we must first infer which cluster each point came from, again and again. That lifts log p(v) from {start.log_evidence} to {log_evidence}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Two dice and 300 rolls make {paths} paths. Dynamic programming gives the same exact answers in {work} steps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Viterbi commits to nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Viterbi puts all of Q on one path. That path holds {share} of the posterior, and minus the log of that share is the gap, {kl}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>What is missed is the correlation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>When the ELBO cannot be summed, a few samples from Q estimate it and its gradient. The dots are noisy, yet KL falls from {start.kl} to {kl}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Which mode depends on the start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>With Q held, the parameter moves to the peak of the lower curve. The upper curve is above it, so log p(v) has risen too, to {log_evidence}. Press E to close the gap again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>With a poorer Q, the bound stays below</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>With the true posterior as Q, log p(v) climbs to {log_evidence}. The pinned mean-field run ended at {pin1.log_evidence}. The choice of Q shapes what is learned.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Without hidden links it is easy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/course.lesson" />
   <source>Write z = μ + Lε, and the gradient passes through each sample. It uses the slope of log p(v, z), which the score function never sees.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>a stripe for each unit that is on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>exact</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>whiskers: 95% intervals</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/bars.py" />
   <source>{n} shown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/chains.py" />
   <source>chain {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/chains.py" />
   <source>filled: on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/chains.py" />
   <source>pale: not counted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Add hidden–hidden links</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Change the units' values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Lock all biases</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Lock all weights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Rebuild from a template…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/commands.py" />
   <source>Sample rows from the model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>An RBM, a deep or fully connected machine, or a lattice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Change the temperature</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Every log weight is divided by this. Drag it while the chains run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Temperature</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Template…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>The numbers are converted, so that the distribution stays the same.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/controls.py" />
   <source>Values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>Link some pairs at random</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>No exact method is within reach. Undo brings the last model back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>estimated by annealing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>hidden–hidden links · hollow: out of reach</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>posterior</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>terms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>used</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{n} MB</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{n} kB</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{terms} terms, {size}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/cost.py" />
   <source>{terms} terms: too many</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>A value for each visible unit: 1, {low}, or ? to leave it free.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Clamp</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Height × width, such as 8 × 8, if the visible units form an image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Held out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Hold out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Hold out every fifth row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Hold out none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Image shape</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Learning scores this row, but does not learn from it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>More…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Open a data file…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>Values of the visible units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/data_page.py" />
   <source>none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/kit.py" />
   <source>Cost</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/kit.py" />
   <source>Images</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/kit.py" />
   <source>Learning</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/kit.py" />
   <source>Mixing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/kit.py" />
   <source>Posterior</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/kit.py" />
   <source>Statistics</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>dashed, with a band: log Z is estimated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>held out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>independent {value:.2f}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>log p(v) cannot be drawn. The Evidence panel shows its lower bound.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>log p(v) per row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>training</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/learning.py" />
   <source>{name} {about}{value:.2f}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>each unit against each</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>hidden units down, visible across</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>one tile for each hidden unit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>the strongest link in each {n} × {n} block</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/links.py" />
   <source>tiles show {n} of {count} links</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>Chains that have mixed wander over the same range of energies.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>Each chain's energy is traced here, sweep by sweep.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>How alike two states of a chain are, so many sweeps apart: for the energy, and the slowest other series.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>Nothing varies, so there is no autocorrelation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>R-hat compares the chains' halves with each other, and should be below 1.01.
Effective samples are what the run is worth in independent ones, and should be 400 or more.
Each is the worst over the traced units, the number of units on, and the energy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>The autocorrelation needs more counted sweeps.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>autocorrelation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>lag, in sweeps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/mixing.py" />
   <source>not counted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Change a unit's kind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Clamp off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Clamp on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Click a square to clamp it · drag from a rim to link · double-click to add</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Double-click up here to add a hidden unit,
or down here to add a visible one.
Then drag from a rim to link them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Drag a green slider to move Q · click a square to clamp it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Leave free</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Make it hidden</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Make it visible</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Push it off, in this run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>Push it on, in this run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>bias {value:.3g}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>free</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>held off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>held on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/nodes.py" />
   <source>on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Clear</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Clear the row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Corrupt the row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Drag to clamp units off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Drag to clamp units on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Drag to leave units to inference. The right button does too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Erase</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Every unit is free; a filled one is on. Drag to clamp some.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Flip 10% of the observed units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Free</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Free 40% of the observed units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Free every unit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>On</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Paint</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>Row {n}. Free some units, and inference fills them in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/paint.py" />
   <source>{n} free units, in green, show what inference makes of them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Average</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Chain {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Given</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Q(on)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>Redrawn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>all observed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>as it stands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>each from the rest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/repair.py" />
   <source>{n} units free</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/rows_table.py" />
   <source>Click a row to follow it. Click again to change an entry; ? is not observed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/rows_table.py" />
   <source>Data rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>Data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>Data − model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>Take a step to see the statistics behind an update.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>change since the start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>the latest gradient</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>⟨x x′⟩, running free</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/statistics.py" />
   <source>⟨x x′⟩, with v clamped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Build</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Deep</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Give a size for each hidden layer, such as 16, 8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Give the visible units as a number, or as 8 × 8 for an image.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Hidden units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Ising grid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Ising torus</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Rebuild from a template</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Restricted (RBM)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Shape</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Use a template</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>Visible units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>{about} The data stays if the number of visible units does.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/template_dialog.py" />
   <source>±1 units at the critical temperature. Give the height and width, such as 16 × 16.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/verdict.py" />
   <source>R-hat {value:.3f}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/verdict.py" />
   <source>{n} effective samples</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Change a number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Lock every link of {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Lock or unlock</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Lock this link</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Matrix</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>Show every link, in place of the tiles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>bias of {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>no link</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>{n} of {count} links locked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/boltzmann/weights.py" />
   <source>{what}: {value}
Double-click to change it, or right-click to lock it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/card.py" />
   <source>Copy this panel as an image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/card.py" />
   <source>Export this panel…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/card.py" />
   <source>Fill the window, or go back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>All</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>All observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Change an observation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Change the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Each observation has its own z, and its own Q. Type ? for one that is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/data_page.py" />
   <source>Observation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>Drag the ellipse to move Q, or its handles to stretch it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>It is drawn thicker than it is, to be seen.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>Q, at 1 and 2 deviations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>The posterior and Q</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>The posterior p(z | v)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/continuous/plane.py" />
   <source>• the next step's samples</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Go back to this run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Keep this run on the plot. Then change the algorithm, the seed or the model, and compare. (Ctrl+P)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Pin run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Pin {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Seed: {seed}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Summed over {n} samples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>The mean of {n} samples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>Unpin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/curves.py" />
   <source>log p(v) = ELBO + KL appears here once the model can run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>A product has no correlations, so it misses all of the posterior's.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>By the chain rule, each bar is the KL between Q(hₜ | hₜ₋₁) and p(hₜ | hₜ₋₁, v), averaged over Q.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>KL by step. The bars add up to {total}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>KL by {n} steps. The bars add up to {total}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>Only linked pairs were checked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>Q misses no correlation between two free units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>The correlations that Q misses most, drawn on the graph too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>exact {exact}, Q {q}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/gap.py" />
   <source>step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>The first term rewards a Q that favours probable configurations; the entropy rewards one that spreads out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>all {n}:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>entropy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>log p(v) is how well the model explains the data, whatever Q is.
The ELBO is a lower bound on it, which inference raises by choosing Q.
KL is the gap: how far Q is from the true posterior.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>log weight</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>mean of {n}:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/numbers.py" />
   <source>{bound} is the sum of</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/pins.py" />
   <source>Pin {n}: {algorithm}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/pins.py" />
   <source>{name} (estimate)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/plot.py" />
   <source>Curves of log p(v), the ELBO and KL</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/plot.py" />
   <source>dots: the ELBO as each step's samples estimate it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>Click a heading to sort by it, or a sample to inspect it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>mean of {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>sample</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/evidence/samples.py" />
   <source>sum of {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>Summed over the training data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>The fits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>each item's component</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>each unit: dark if it matches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>likeliest state along the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>log p(v) for each observation or row that was not learned from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>weights of matched units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>{name} is {likeness} like the best run's</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fit_table.py" />
   <source>{n} steps of EM</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>Run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>Stop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>The data has changed since. Run it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>Undo takes it back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>{n} of {count} finished</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/fitting.py" />
   <source>{n} of {count} finished…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Choose a method</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Click a method to watch it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Compare again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Comparing methods</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Comparing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>KL, in {unit}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Largest error in a marginal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Over all {n} samples.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Run every method on all of the data, for up to {n:g} s each</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>The model or the data have changed since.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>Time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>{n:.2g} ms</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/methods.py" />
   <source>{n:.2g} s</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Adopt run {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Adopt your run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>EM climbs to the nearest peak, which may not be the highest. Run learns from your model and from random starts, with EM's settings, and lines up what they find. Nothing changes until you adopt one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>How alike its states or units are to the best run's, on average, once they are matched up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>It is yours.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Leave out the arrows that the model lacks. Otherwise each start is fully connected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Random restarts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Runs with a collapsed variance are grey and come last, whatever they score.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Same arrows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>When runs disagree this much, there may be too many states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Yours ends {about}{gap:,.1f} lower.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>Yours is among them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>estimated log p(v)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>random starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>run {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>steps of EM</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>yours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>{n} of {count} runs reached the best score.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/restarts.py" />
   <source>{n}%</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Adopt 1 state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Adopt {n} states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC and the held-out score both choose {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC chooses {n}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC may be lower still with fewer states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC may be lower still with more states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>BIC: lower is better</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Fewest states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Grey fits have a collapsed variance, which flatters their BIC.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Held out: {part}, scored by separate fits to the rest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>More states always fit the training data better. Run learns a model of each size, and scores it by BIC and on data that it has not seen. Nothing changes until you adopt one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Most states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Sweeping the number of states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>The held-out score prefers {n}, by {lead:.2g} an observation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>There is too little data to hold any out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Where the sweep begins.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>Where the sweep ends.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>held out: higher is better</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>to</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/sweep.py" />
   <source>−2 log p(v) + parameters × log(observations)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/tabs.py" />
   <source>Methods</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/experiments/tabs.py" />
   <source>States</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>As</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>Copy to the clipboard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>Export a figure or a film</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>Export…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>Frames a second</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>From</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>GIF film</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>MP4 film</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>PDF drawing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>PNG image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>Positions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>SVG drawing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>Scale</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>The slider is at {cursor} of {extent}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>The whole scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>To</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/export_dialog.py" />
   <source>What</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/gallery.py" />
   <source>Back to the model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/gallery.py" />
   <source>Close the gallery (Esc)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/gallery.py" />
   <source>Draw a model, and watch log p(v) split into ELBO and KL.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Add a node</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Link</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Rename</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>The clipboard holds no nodes. Select some and copy them first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/commands.py" />
   <source>Those nodes belong to another family of models.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Change the value</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Graph of the model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Link to</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>The strongest {n} of {count} links · click a node for its own</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type a number or scroll for its bias · a letter renames it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type a value or scroll to change it · Delete removes it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type to rename</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/graph/editor.py" />
   <source>Type to rename · drag from the rim to link</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Covariance shape</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>End state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Full or diagonal covariances for each state, or one tied for all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Let the model say when a sequence ends</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Replace the states and arrows, and keep the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Set the emissions from clusters of the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Start from data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Start from the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>Starting values from the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>States in the template</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/controls.py" />
   <source>{template}, {n} states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>A name for each dimension</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Add symbols</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change it anyway, and clear the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change the dimensions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change the kind of emission</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Change the symbols</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Clear all the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Clear the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Draw observations from the model. One sequence replaces the selected one; several replace them all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>EM scores this sequence, but does not learn from it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Hold out every fifth sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>How much to sample.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Kind of emission</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Make these words symbols</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Paste as all the data, a sequence to a line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Paste as this sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Paste observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Remove all pins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Sample</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Sequences to sample</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Size</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Steps to sample</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Symbols, or the names of the dimensions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>The data does not suit that kind. {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>The start of {n} steps. Change them on the trellis, or under More.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>The symbols, with spaces between</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Type observations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Type or paste numbers, {n} to a step, and ? for a missing one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>Type symbols with spaces between, and ? for a missing one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/data_page.py" />
   <source>steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Across</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Drag an emission</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Drag to change the spread.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Drag to move the mean.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>The emissions over the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>Up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>density</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>histogram</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/fit.py" />
   <source>probability</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/kit.py" />
   <source>Data fit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/kit.py" />
   <source>Drag the handles to change the model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/kit.py" />
   <source>Items</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/kit.py" />
   <source>Trellis</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/kit.py" />
   <source>Unrolled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/matrix.py" />
   <source>Shade: square root of the transition probability</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/matrix.py" />
   <source>to, in the same order →</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click here to add a component.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click here to add a state.
Then drag from its rim to draw an arrow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click to add a component · each item picks one afresh</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>Double-click to add · drag from a rim to link · right-drag to pan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/nodes.py" />
   <source>start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>All paths</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>All {n} paths ({possible} possible) add up to {sum}. The forward recursion gives {forward}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>Brute force: Kᵀ = {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>The largest is {largest}, or {share} of that. Viterbi gives {viterbi}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>The trellis: K²T = {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>There are {n} paths, too many to list. Shorten the sequence to see them all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>impossible</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>length T</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>of the posterior</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>steps apart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>sum so far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/paths.py" />
   <source>{paths} paths by brute force · {work} steps here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/strip.py" />
   <source>observed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/strip.py" />
   <source>symbols</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>, against the exact posterior (in brackets or as a bar)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>, relative to the largest in view</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>; the line is the exact posterior</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Cells: {meaning}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Change observation {n}…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Change the sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Click for its formula; double-click to pin it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Click to change it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Delete this step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Double-click to pin it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Forecast: add an unobserved step at the end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Not observed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Pin a state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Pin step {n} to {state}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Repeat this step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Shade: {meaning}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Show the whole sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Step {n}: {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>The trellis appears here: a row for each state, a column for each observation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>Zoom in to this step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>exact posterior: {value:.4g}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/trellis/view.py" />
   <source>scroll to zoom</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>Each hidden h emits its own v. Shaded nodes are observed. Click a node to see what it depends on.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>In a mixture each item picks its component afresh, whatever came before.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>Observation independence: once its own state is known, no other state or observation tells you more about {v}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>The Markov assumption: once {before} is known, nothing earlier tells you more about {h}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>The first state depends on nothing: it is drawn from the start probabilities.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/hmm/unrolled.py" />
   <source>The model unrolled in time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>Click a column to use it or leave it out. Shift-click takes a range.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>The first rows of the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>column {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>not used</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>sequence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/cells.py" />
   <source>value</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>A sequence or row to a line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>A table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Are missing values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Are skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Blank rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Characters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Click the columns that hold the values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Comma: 1,5</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Decimals</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Detect</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Encoding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Fit a model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>For a new model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>For this model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Header</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Names the columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>None</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Nothing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Point: 1.5</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Read as</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Read it for a new model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Separate sequences</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Sequence column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Sheet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>States emit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Use this data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/importing/dialog.py" />
   <source>Words, a sequence to a line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>Jump to a scene, or capture, caption and reorder them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>Put the scene back as it was (Ctrl+R)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>Reset</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>The next scene (Page Down)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/caption.py" />
   <source>The scene before (Page Up)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Adds the window as it now stands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Caption</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Capture over this scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Chapter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Heading</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Move the scene down</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Move the scene up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Only if this scene begins one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Panels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Play up to this point on arrival</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>Scenes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/lessons/editor.py" />
   <source>These become the scene's own numbers: {names}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>Gap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>Switch between nats and bits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>Switch between the sum over the samples and the mean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>estimate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>mean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/evidence.py" />
   <source>sum</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>New numbers on the same links</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>Parameters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>Problems</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/inspector.py" />
   <source>Problems ({n})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/inspector_figure.py" />
   <source>No problems found.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/inspector_figure.py" />
   <source>{title}, in part</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/model.py" />
   <source>Add a node. Double-clicking the canvas does it too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/model.py" />
   <source>Lay the graph out afresh</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/model.py" />
   <source>Show the whole graph</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Chains not mixed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Checking the fit, whenever the run is at rest…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Collapsed variance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Dead end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Duplicate units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Error: {title}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Experiments can tell too many states from an unlucky start: try Restarts and States there.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Flickering state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Held-out score is falling</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Identical states</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Impossible observation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Learning has gone wrong</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Mean field depends on its start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Not converged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Saturated units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Stuck units</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Unreachable state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Unused state</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Very surprising observation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Warning</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>Worse than the independent baseline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>{fix}. Undo takes it back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/problems.py" />
   <source>…and {n} more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/stage.py" />
   <source>What to show</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Back to the start (Home)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Compare methods, random restarts or numbers of states, in the Stage's place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>E-step: fit Q to the model as it stands (Ctrl+E)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Experiments</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Flat out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Go to the end (End)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Keep</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Leave the presentation (Esc)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Lessons, examples, recent files and blank models (Ctrl+G)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>M-step: fit the model to Q as it stands (Ctrl+M)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Make the learned numbers your model</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Play or pause (Space)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Position in the run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Present (F5)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Retitle</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Speed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Speed (↑ and ↓)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Step (→)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Step back (←)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/panels/transport.py" />
   <source>Title</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/row_picker.py" />
   <source>Add another</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/row_picker.py" />
   <source>Remove this one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/row_picker.py" />
   <source>Remove: {kind}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/row_picker.py" />
   <source>The next one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/row_picker.py" />
   <source>The one before</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/row_picker.py" />
   <source>of {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/settings_form.py" />
   <source>Change {setting}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>Anywhere</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>Its menu: link, clamp, delete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>Leave the presentation or the gallery</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>Move Q</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>On the graph</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>On the landscape</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>Press it, or open its list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>Rename it, or type a link's value</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>Select the next node, or the one before</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/shortcuts.py" />
   <source>The next control, or the one before</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/base.py" />
   <source>Working it out… At speed, pause to see it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Choose</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Choose any parameter. Clicking a link on the graph does it too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>ELBO, for this Q</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Every other parameter is held, and the rest of a probability row scales in proportion.
The ELBO's curve is for Q as it stands. Scroll to zoom.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Fit Q, which lifts the lower curve towards the upper</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>M-step on this parameter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Move it to the peak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Move this parameter alone to the peak of the lower curve</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Move to the peak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>Parameter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>locked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>now {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>peak at {value:.4g}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/bound.py" />
   <source>they touch: KL 0</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>Add the entropy H[Q] to one term, and take it from the other:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>Averaging a constant over Q changes nothing:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>KL is never negative, so the ELBO is a lower bound.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>Q gives weight to an impossible h, so the two terms are infinite.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>p(v, h) = p(h | v) p(v), so for every possible h:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>the {shown} that matter most, of {n} configurations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/derivation.py" />
   <source>{n} configurations, the most probable first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/gradients.py" />
   <source>Arrow: the true gradient. Dots: estimates, each from {n} samples. Ring: the one that the next step takes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/gradients.py" />
   <source>variance ≈ {value:.3g}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Blank: the ELBO is −∞, or there is no such Q.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>ELBO + log Z</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Off: Q's other coordinates stay where they are, and the map changes as they move.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q now: drag it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q's other coordinates are at their best here, and a drag puts them there.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>Q's other coordinates are held where they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>The rest at their best</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/landscape.py" />
   <source>a local optimum</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Bound</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Derivation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Gradients</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/studies/tabs.py" />
   <source>Landscape</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Clear numbers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Lock</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Lock the row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Lock the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Lock these entries</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Lock this entry</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Paste numbers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table.py" />
   <source>Unlock</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../widgets/table_cells.py" />
   <source>Locked: learning leaves it alone.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
