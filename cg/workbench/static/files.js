// The editor and its files. Unsaved text is kept in the browser's storage, and a file changed elsewhere is reloaded.

import { rulesMode } from "./mode.js";
import { $, ask } from "./server.js";
import { measureShapedRows } from "./shaping.js";
import { basename, make } from "./view.js";

const POLL = 300; // ms between looks at the files on disk

export class Files {
  // `hooks` are changed(), failed(faults) and ask(rule).
  constructor(project, hooks) {
    this.hooks = hooks;
    this.key = `unsaved ${project.key}`;
    this.paths = [];
    this.buffers = new Map(); // each has a session, and the text and digest of the file that it started from
    this.findings = [];
    ace.config.set("basePath", "ace");
    this.editor = ace.edit("editor", { showPrintMargin: false, enableKeyboardAccessibility: true });
    this.editor.commands.addCommand({ name: "ask", bindKey: "Ctrl-Enter|Command-Enter", exec: () => this.ask() });
    new ResizeObserver(() => this.editor.resize()).observe($("editor"));
    this.list(project.files);
    $("file").onchange = () => this.show($("file").value);
    $("ask").onclick = () => this.ask();
    $("save").onclick = () => this.save(this.current);
    $("revert").onclick = $("theirs").onclick = () => this.reload(this.current, true);
    $("mine").onclick = () => this.save(this.current, this.current.theirs);
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save(this.current);
    });
    addEventListener("beforeunload", (event) => this.store() || event.preventDefault());
  }

  async start() {
    for (const [path, draft] of Object.entries(JSON.parse(localStorage.getItem(this.key) ?? "{}"))) {
      const buffer = await this.open(path);
      if (!buffer || buffer.text === draft.text) continue;
      buffer.session.doc.setValue(draft.text);
      if (buffer.digest !== draft.digest) Object.assign(buffer, { theirs: buffer.digest, digest: draft.digest });
    }
    await this.poll();
    if (this.paths.length) await this.show(Object.keys(this.unsaved())[0] ?? this.paths[0]);
  }

  list(paths) {
    this.paths = [...new Set([...this.paths, ...paths])];
    const unsaved = this.unsaved();
    const isUnique = (path) => this.paths.filter((other) => basename(other) === basename(path)).length === 1;
    this.paths.forEach((path, at) => {
      const option = $("file").options[at] ?? $("file").appendChild(make("option", { value: path }));
      const text = (isUnique(path) ? basename(path) : path) + (path in unsaved ? " •" : "");
      if (option.text !== text) option.text = text;
    });
    $("save").disabled = $("revert").disabled = !(this.current?.path in unsaved);
    $("conflict").hidden = !this.current?.theirs;
  }

  unsaved() {
    const texts = [...this.buffers.values()].map((buffer) => [buffer, buffer.session.getValue()]);
    return Object.fromEntries(texts.filter(([one, text]) => one.text !== text).map(([one, text]) => [one.path, text]));
  }

  // Says whether there was room.
  store() {
    const drafts = Object.entries(this.unsaved()).map(([path, text]) => [path, { text, digest: this.buffers.get(path).digest }]);
    try {
      if (drafts.length || this.stored) localStorage.setItem(this.key, JSON.stringify(Object.fromEntries(drafts)));
      this.stored = drafts.length > 0;
      return true;
    } catch {
      return false;
    }
  }

  async open(path) {
    const file = this.buffers.has(path) ? null : await ask("open", { path });
    if (file?.faults) return this.hooks.failed(file.faults);
    if (!this.buffers.has(path)) {
      const mode = /\.ya?ml$/i.test(path) ? "ace/mode/yaml" : /\.[ct]sv$/i.test(path) ? "ace/mode/text" : rulesMode();
      const session = ace.createEditSession(file.text);
      session.setOptions({ useWorker: false, mode, tabSize: 2, newLineMode: "unix", wrap: true, foldStyle: "manual" });
      measureShapedRows(session, this.editor);
      session.on("change", () => this.hooks.changed());
      this.buffers.set(path, { path, session, markers: [], ...file });
    }
    return this.buffers.get(path);
  }

  async show(path, line, column = 1) {
    const buffer = await this.open(path);
    if (!buffer) return;
    this.current = buffer;
    this.editor.setSession(buffer.session);
    this.list([path]);
    $("file").value = path;
    this.mark(this.findings);
    if (!line) return;
    this.editor.resize(true);
    this.editor.gotoLine(line, column - 1);
    this.editor.scrollToLine(line - 1, true);
    this.editor.focus();
  }

  ask() {
    this.hooks.ask({ file: this.current.path, line: this.editor.getCursorPosition().row + 1 });
  }

  // Adds the learner's rule at the end, without the sets that are there already.
  async append(path, text) {
    const { session } = await this.open(path);
    const lines = session.doc.getAllLines();
    const end = lines.findIndex((line) => /^\s*END\s*$/.test(line));
    const added = text.split("\n").filter((line) => !(/^(LIST|SET) /.test(line) && lines.includes(line)));
    const row = end < 0 ? lines.length : end;
    session.doc.insertFullLines(row, ["", ...added.slice(0, -1)]);
    await this.show(path, row + added.length);
  }

  async save(buffer, digest = buffer.digest) {
    const text = buffer.session.getValue();
    const answer = await ask("save", { path: buffer.path, text, digest });
    if (answer.faults) return this.hooks.failed(answer.faults);
    if (answer.conflict) await this.reload(buffer);
    else Object.assign(buffer, { text, digest: answer.digest, theirs: null });
    this.list([]);
    this.store();
  }

  // Edited text gives way to the file only when asked to, and Undo brings it back.
  async reload(buffer, always = false) {
    const known = buffer.digest;
    const file = await ask("open", { path: buffer.path });
    if (file.faults || buffer.digest !== known) return;
    const text = buffer.session.getValue();
    if (always || text === buffer.text || text === file.text) {
      Object.assign(buffer, file, { theirs: null });
      const cursor = buffer.session.selection.getCursor();
      if (text !== file.text) buffer.session.doc.setValue(file.text);
      if (text !== file.text) buffer.session.selection.moveToPosition(cursor);
    } else {
      buffer.theirs = file.digest === buffer.digest ? null : file.digest;
    }
    this.list([]);
  }

  async poll() {
    const { stamps } = await ask("stamps", { paths: this.paths });
    const changed = Object.keys(stamps ?? {}).filter((path) => this.stamps && this.stamps[path] !== stamps[path]);
    this.stamps = stamps ?? this.stamps;
    for (const path of changed) if (this.buffers.has(path)) await this.reload(this.buffers.get(path));
    if (changed.length) this.hooks.changed();
    setTimeout(() => this.poll(), POLL);
  }

  mark(findings) {
    this.findings = findings;
    if (!this.current) return;
    const { session, path, markers } = this.current;
    const own = findings.filter((one) => one.file === path && one.line);
    session.setAnnotations(own.map((one) => ({ row: one.line - 1, type: one.level, text: `${one.message}. ${one.fix}` })));
    for (const marker of markers.splice(0)) session.removeMarker(marker);
    for (const { line, column, width, level } of own) {
      const start = Math.max(0, column - 1);
      const end = start + (width || session.getLine(line - 1).slice(start).search(/[\s;)]|$/) || 1);
      markers.push(session.addMarker(new ace.Range(line - 1, start, line - 1, end), `mark-${level}`, "text"));
    }
  }
}
