// Ties the sentence, the editor and the corpus together.

import { Corpus } from "./corpus.js";
import { Files } from "./files.js";
import { $, ask, paced } from "./server.js";
import { View, basename, button, make, prose } from "./view.js";

const project = await ask("project");
const views = [];
let wanted = null; // the word to choose once its sentence has come

const open = (file, line, column) => files.show(file, line, column || 1);
const askAbout = (rule) => (($("rule").value = rule.name || `${basename(rule.file)}:${rule.line}`), explain());

function faultLine(fault) {
  const place = `${basename(fault.file ?? "")}${fault.line ? `:${fault.line}` : ""}`;
  const link = files.paths.includes(fault.file) ? button("link", () => open(fault.file, fault.line, fault.column), place) : place;
  const fix = make("span", { className: "hint" }, fault.fix);
  return make("p", { className: `fault ${fault.level}` }, link, place && " ", prose(fault.message), ". ", fix);
}

const showFaults = (faults) => void $("faults").replaceChildren(...faults.slice(0, 5).map(faultLine));

const explain = paced(async () => {
  const sentence = Math.trunc($("number").valueAsNumber) || 0;
  const choices = { rule: $("rule").value.trim(), one: $("one").checked, syntax: $("syntax").checked };
  $("status").textContent = "Working…";
  files.list([]);
  const answer = await ask("explain", { unsaved: files.unsaved(), text: $("text").value, sentence, ...choices });
  $("status").textContent = "";
  $("sentences").classList.toggle("stale", Boolean(answer.faults));
  const unknown = answer.unknown ? [{ level: "warning", message: answer.unknown.replace(/\.$/, ""), fix: "" }] : [];
  showFaults(answer.faults ?? [...unknown, ...answer.warnings]);
  if (answer.faults) return;
  files.list(answer.files);
  showSentences(answer.sentences);
  if (sentence && sentence === $("number").valueAsNumber && answer.sentences.length) {
    $("number").max = answer.count;
    $("text").value = Object.values(answer.sentences[0].words).map((word) => word.form).join(" ");
    if (wanted) views[0].choose(wanted);
    wanted = null;
  }
}, 40);

function showSentences(sentences) {
  while (views.length > sentences.length) views.pop(), $("sentences").lastChild.remove();
  sentences.forEach((sentence, at) => {
    views[at] ??= new View($("sentences").appendChild(make("section")), { open, ask: askAbout });
    views[at].show(sentence);
  });
}

const lint = paced(async () => {
  files.store();
  const { findings, faults, rules = [] } = await ask("lint", { unsaved: files.unsaved() });
  files.mark(findings ?? faults);
  $("findings").replaceChildren(...(findings ?? faults).map(faultLine));
  if (rules.length) $("rules").replaceChildren(...[...new Set(rules)].map((value) => make("option", { value })));
}, 600);

function visit(sentence, word, breakTies) {
  $("number").value = sentence;
  $("one").checked = breakTies;
  wanted = word;
  explain();
  $("text").scrollIntoView();
}

const changed = () => (explain(), lint(), review());
const files = new Files(project, { changed, failed: showFaults, ask: askAbout });
const hooks = { visit, open, accept: (file, text) => files.append(file, text), unsaved: () => files.unsaved() };
const corpus = project.corpus && new Corpus(hooks);
const review = paced(() => corpus && corpus.refresh(), 1000);

$("name").textContent = project.name;
document.title = `${project.name} – cg workbench`;
$("has-syntax").hidden = !project.syntax;
$("has-corpus").hidden = !project.corpus;
if (project.bare) $("text").placeholder = "Paste analysed text, or type words that the analysed stream has";
$("text").value ||= sessionStorage.getItem("text") ?? "";
if (project.corpus && !$("text").value) $("number").value = 1;
$("text").oninput = () => (sessionStorage.setItem("text", $("text").value), ($("number").value = ""), explain());
for (const id of ["rule", "one", "syntax", "number"]) $(id).oninput = explain;

$("theme").value = document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
$("theme").onchange = () => localStorage.setItem("theme", (document.documentElement.dataset.theme = $("theme").value));

await files.start();
changed();
