// The corpus: errors by rule and by confusion, the ambiguities left, and what the edits have changed.

import { $, ask } from "./server.js";
import { basename, button, make, prose } from "./view.js";

const MOST_ROWS = 200;
const counted = (counts) => Object.entries(counts).map(([name, count]) => `${name} ${count}`).join(", ");

export class Corpus {
  // `hooks` are visit(sentence, word, breakTies), open(file, line), accept(file, text) and unsaved().
  constructor(hooks) {
    this.hooks = hooks;
    this.tab = "By rule";
    this.opened = new Set();
    this.proposals = new Map();
    $("corpus").hidden = false;
  }

  async refresh() {
    const report = await ask("review", { unsaved: this.hooks.unsaved() });
    if (report.faults) return void ($("summary").textContent = `Not up to date: ${report.faults[0].message}.`);
    this.report = report;
    const accuracy = (100 - (100 * report.errors) / report.words).toFixed(2);
    const score = report.column && `, ${accuracy}% right in ${report.column.toUpperCase()} once ties are broken`;
    const edit = report.edit ? ` Last edit: ${report.edit.summary}` : "";
    $("summary").textContent = `${report.words.toLocaleString("en")} words${score}.${edit}`;
    this.draw();
  }

  draw() {
    const { rules, confusions, ambiguities, edit, start } = this.report;
    const worstFirst = (a, b) => b.wrong - a.wrong || b.fired - a.fired;
    const tabs = {
      "By rule": () => rules.filter((rule) => rule.fired).sort(worstFirst).map((rule) => this.rule(rule)),
      "By confusion": () => confusions.map((row) => this.confusion(row)),
      Ambiguities: () => ambiguities.map((row) => this.ambiguity(row)),
      "Never fired": () => rules.filter((rule) => !rule.fired).map((rule) => this.rule(rule)),
      "Last edit": () => (edit?.groups ?? []).map((group) => this.changes(group)),
      "All edits": () => (start?.groups ?? []).map((group) => this.changes(group)),
    };
    if (!confusions) delete tabs["By confusion"];
    if (!$("tabs").children.length) {
      const choose = (name) => () => ((this.tab = name), this.draw());
      $("tabs").append(...Object.keys(tabs).map((name) => button("", choose(name), name)));
    }
    for (const tab of $("tabs").children) tab.ariaPressed = tab.textContent === this.tab;
    const rows = tabs[this.tab]();
    const note = rows.length > MOST_ROWS ? `And ${rows.length - MOST_ROWS} more.` : rows.length ? "" : "Nothing here.";
    $("rows").replaceChildren(...rows.slice(0, MOST_ROWS).map((row) => this.row(...row)), make("p", { className: "hint" }, note));
  }

  // The body is made when the row is opened.
  row(title, note, body) {
    const key = `${this.tab} ${title}`;
    const row = make("details", { open: this.opened.has(key) }, make("summary", {}, prose(title), make("span", {}, note)));
    const fill = () => row.open && row.children.length === 1 && row.append(make("div", {}, body()));
    row.ontoggle = () => (this.opened[row.open ? "add" : "delete"](key), fill());
    fill();
    return row;
  }

  examples(examples, breakTies = false) {
    const item = (one) => {
      const link = button("link", () => this.hooks.visit(one.sentence, one.word, breakTies), make("bdi", {}, one.context));
      const verdict = one.verdict && make("span", { className: one.verdict }, `${one.verdict} `);
      const changes = [...(one.lost ?? []).map((text) => ` − ${text}`), ...(one.gained ?? []).map((text) => ` + ${text}`)];
      return make("li", {}, verdict, link, changes.length > 0 && make("div", { className: "hint" }, changes.map(prose)));
    };
    return make("ul", {}, examples.map(item));
  }

  rule(rule) {
    const place = `${basename(rule.file)}:${rule.line}`;
    const score = rule.right === null || !rule.fired ? "" : `, ${rule.right} right, ${rule.wrong} wrong`;
    const of = (kind) => (rule.examples[kind] ?? []).map((one) => ({ ...one, verdict: kind === "other" ? "" : kind }));
    const body = () => [
      make("ul", {}, make("li", {}, button("link", () => this.hooks.open(rule.file, rule.line), `Edit ${place}`))),
      this.examples([...of("wrong"), ...of("right").slice(0, 5), ...of("other").slice(0, 5)]),
    ];
    return [`${rule.kind}${rule.name ? `:${rule.name}` : ` ${place}`}`, `fired ${rule.fired}${score}`, body];
  }

  confusion(row) {
    const body = () => [this.learner([row.gold, row.given]), this.examples(row.examples, true)];
    return [`${row.gold} taken for ${row.given}`, row.count, body];
  }

  ambiguity(row) {
    const commonest = [...new Set([...Object.keys(row.gold), ...row.between])].filter((one) => row.between.includes(one));
    const body = () => [this.learner(commonest.slice(0, 2)), this.examples(row.examples)];
    return [row.between.join(" / "), `${row.count}: ${counted(row.words)}`, body];
  }

  changes(group) {
    const title = group.rule ? group.title.replace(group.rule.file, basename(group.rule.file)) : group.title;
    return [title, group.summary, () => this.examples(group.words)];
  }

  learner(between) {
    if (!this.report.column) return "";
    const key = between.join(" / ");
    const box = make("div", { className: "proposal" });
    const draw = () => {
      const { rules = [], file, faults } = this.proposals.get(key) ?? {};
      const settle = (text, accepts) => () => {
        rules.splice(rules.indexOf(text), 1);
        if (accepts) this.hooks.accept(file, text);
        draw();
      };
      const choices = (text) => [button("", settle(text, true), "Accept"), " ", button("", settle(text, false), "Reject")];
      const note = faults?.[0].message ?? (file && !rules.length ? "No more rules to offer." : "");
      const offers = rules.map((text) => make("div", {}, make("pre", {}, text.trim()), choices(text)));
      box.replaceChildren(button("", learn, `Suggest rules for ${key}`), make("p", { className: "hint" }, note), ...offers);
    };
    const learn = async () => {
      box.replaceChildren(make("p", { className: "hint" }, "Learning…"));
      this.proposals.set(key, await ask("propose", { unsaved: this.hooks.unsaved(), between }));
      box.isConnected ? draw() : this.draw();
    };
    draw();
    return box;
  }
}
