// One explained sentence: its words and arcs, a stepper, and the account of a step. Users' text is never markup.

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const button = (className, onclick, ...children) =>
  make("button", { type: "button", className, onclick }, children);

export const basename = (path) => path.split(/[\\/]/).pop();

// Quoted forms and lemmas keep their own direction inside English.
export const prose = (text) =>
  text.split(/(“[^”]*”|"[^"]*")/).map((part, at) => (at % 2 ? quoted(part) : part));
const quoted = (text) => make("span", { className: "quoted" }, text[0], make("bdi", {}, text.slice(1, -1)), text.at(-1));

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const NO_RULE = { TIEBREAK: "No rule decided this.", OUTPUT: "Readings that repeat another are merged at the end." };

const chain = (check) => [check, ...check.then.flatMap(chain)];
const checksOf = (account) => account.grounds.flatMap((ground) => ground.checks.flatMap(chain));

function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export class View {
  // `hooks.open(file, line)` shows a rule in the editor, and `hooks.ask(rule)` asks why it did not fire.
  constructor(root, hooks = {}) {
    this.hooks = hooks;
    this.row = make("div", { className: "words", onkeydown: (event) => this.move(event) });
    this.arcs = drawn("svg", { class: "arcs", role: "img", "aria-label": "Dependency arcs", height: 0 });
    this.slider = make("input", { type: "range", min: 0, ariaLabel: "Step" });
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.counter = make("output");
    this.detail = make("div", { className: "detail", ariaLive: "polite" });
    const back = button("", () => this.go(this.moment - 1), "← Back");
    const forward = button("", () => this.go(this.moment + 1), "Forward →");
    root.className = "view";
    root.append(
      make("div", { className: "sentence" }, this.arcs, this.row),
      make("div", { className: "stepper" }, back, this.slider, forward, this.counter),
      this.detail,
    );
    new ResizeObserver(() => this.drawArcs()).observe(this.row);
  }

  // After an edit, the same word stays chosen.
  show(data) {
    const forms = (one) => JSON.stringify(Object.values(one?.words ?? {}).map((word) => word.form));
    const word = forms(this.data) === forms(data) ? this.word : data.focus?.[0];
    this.data = data;
    this.moment = this.slider.max = data.steps.length;
    this.choose(data.result[word] ? word : null);
  }

  go(moment) {
    this.moment = Math.max(0, Math.min(moment, this.data.steps.length));
    this.inspect(this.moment);
  }

  inspect(number) {
    this.step = this.data.steps[number - 1];
    this.word = this.step?.word;
    this.draw(this.step ? [this.step] : []);
  }

  // A word's tries if a rule was asked about, or else its steps.
  choose(word) {
    const touches = (step) => step.word === word || word in step.after;
    const tries = this.data.tries.filter((one) => (word ? one.word === word : one.outcome !== "target"));
    this.step = null;
    this.word = word;
    this.draw(this.data.tries.length ? tries : this.data.steps.filter(touches));
  }

  draw(accounts) {
    const focused = this.row.contains(document.activeElement) && document.activeElement.dataset.key;
    const steps = this.data.steps.slice(0, this.moment);
    const words = Object.assign({}, this.data.words, ...steps.map((step) => step.after));
    const order = steps.findLast((step) => step.order.length)?.order ?? Object.keys(this.data.words).map(Number);
    const checks = accounts.length === 1 ? checksOf(accounts[0]) : [];
    this.links = order.filter((id) => !words[id].gone).flatMap((id) => linksOf(id, words[id]));
    this.row.dir = RIGHT_TO_LEFT.test(order.map((id) => words[id].form).join(" ")) ? "rtl" : "ltr";
    this.row.classList.toggle("tree", this.links.length > 0);
    this.row.replaceChildren(...order.map((id) => this.cohort(id, words[id], checks, steps)));
    this.drawArcs();
    this.slider.value = this.moment;
    this.counter.value = `Step ${this.moment} of ${this.data.steps.length}`;
    const shown = accounts.map((account) => this.account(account, words));
    this.detail.replaceChildren(...(shown.length ? shown : [make("p", { className: "hint" }, this.hint())]));
    if (focused) this.row.querySelector(`[data-key="${focused}"]`)?.focus();
  }

  hint() {
    if (this.word) return "No rule acted on this word.";
    if (this.data.tries.length) return "The rule's target matches no word here. Choose a word to see what it has.";
    return "Choose a struck-out reading to see why it went, or a word to see all that happened to it.";
  }

  cohort(id, word, checks, steps) {
    const cited = checks.filter((check) => check.word === id);
    const barred = checks.some((check) => check.barrier === id);
    const roles = {
      target: id === this.word,
      met: cited.some((check) => check.met),
      unmet: cited.some((check) => !check.met),
      passed: checks.some((check) => check.passed.includes(id)),
      barrier: barred,
      gone: word.gone,
    };
    const className = ["cohort", ...Object.keys(roles).filter((role) => roles[role])].join(" ");
    const form = button("form", () => this.choose(id), make("bdi", {}, word.form), make("small", {}, id));
    const spared = steps.findLast((step) => step.spared && step.word === id);
    const readings = word.entries.map((entry) => this.reading(id, entry, cited, spared));
    const labels = cited.map((check) => make("span", { className: "label" }, `${check.met ? "✓" : "✗"} ${check.test}`));
    [form, ...readings].forEach((element, at) => (element.dataset.key = `${id}-${at}`));
    const cohort = make("div", { className }, form, readings, labels);
    if (barred) cohort.append(make("span", { className: "label" }, "barrier"));
    cohort.dataset.word = id;
    return cohort;
  }

  reading(id, entry, cited, spared) {
    const number = entry.removed || entry.made.at(-1) || spared?.number;
    const cause = this.data.steps[number - 1];
    const element = button("reading", () => (number ? this.inspect(number) : this.choose(id)));
    element.append(make(entry.removed ? "del" : "span", {}, prose(entry.reading)));
    const note = cause?.spared ? "spared" : cause?.rule.kind === "TIEBREAK" ? "tie-breaker" : "";
    if (note) element.append(" ", make("em", {}, note));
    element.dir = "ltr";
    element.title = cause ? `Step ${number}: ${cause.title}` : "";
    element.classList.toggle("made", entry.made.length > 0);
    element.classList.toggle("cited", cited.some((check) => check.readings.includes(entry.reading)));
    element.classList.toggle("chosen", number !== undefined && number === this.step?.number);
    return element;
  }

  // Arrow keys go between words and between readings.
  move(event) {
    const [id, at] = (event.target.dataset.key ?? "").split("-");
    const cohort = event.target.closest(".cohort");
    const sides = [cohort?.previousSibling, cohort?.nextSibling];
    const [left, right] = this.row.dir === "rtl" ? sides.reverse() : sides;
    const near = (step) => this.row.querySelector(`[data-key="${id}-${Number(at) + step}"]`);
    const next = { ArrowLeft: left?.firstChild, ArrowRight: right?.firstChild, ArrowUp: near(-1), ArrowDown: near(1) };
    if (!next[event.key]) return;
    next[event.key].focus();
    event.preventDefault();
  }

  // A step, or a try of a rule.
  account(account, words) {
    const { rule } = account;
    const place = `${basename(rule.file)}:${rule.line}`;
    const { open, ask } = this.hooks;
    const when = account.after === 0 ? "before step 1" : `after step ${account.after}`;
    const tried = () => `“${words[account.word]?.form ?? ""}” (${account.word}), ${when}: ${account.says}`;
    const says = account.number ? account.says : [tried()];
    const heading = [
      account.number ? button("link", () => this.inspect(account.number), `Step ${account.number}`) : "",
      make("strong", {}, account.title),
      rule.line ? (open ? button("link", () => open(rule.file, rule.line), place) : make("span", {}, place)) : "",
      rule.line && ask && account.number ? button("link", () => ask(rule), "why not elsewhere?") : "",
    ];
    const ground = (one) => [
      account.grounds.length > 1 && make("p", {}, "For ", prose(one.readings.join(", ")), ":"),
      this.checks(one.checks),
    ];
    return make(
      "article",
      {},
      make("h2", {}, heading),
      rule.text && make("pre", {}, prose(rule.text)),
      says.map((line) => make("p", {}, prose(line[0].toUpperCase() + line.slice(1)), ". ", NO_RULE[rule.kind])),
      this.causes(account.causes ?? []),
      account.grounds.map(ground),
    );
  }

  checks(checks) {
    const item = (check) =>
      make(
        "li",
        { className: check.met ? "met" : "unmet" },
        make("code", {}, `${check.met ? "✓" : "✗"} ${check.test}`),
        " ",
        prose(check.says),
        this.causes(check.causes),
        this.checks(check.then),
      );
    return checks.length > 0 && make("ul", { className: "checks" }, checks.map(item));
  }

  causes(causes) {
    return causes.map((cause) => button("link cause", () => this.inspect(cause.step), "because ", prose(cause.says)));
  }

  drawArcs() {
    const box = this.row.getBoundingClientRect();
    const middle = (id) => {
      const own = this.row.querySelector(`[data-word="${id}"]`)?.getBoundingClientRect();
      return own && own.left + own.width / 2 - box.left;
    };
    const arcs = (this.links ?? []).map(([id, other, name]) => ({ to: middle(id), from: middle(other), other, name }));
    const rise = (arc) => (arc.from === undefined ? 0 : 14 + 2.6 * Math.sqrt(Math.abs(arc.to - arc.from)));
    const height = arcs.length ? Math.max(24, ...arcs.map(rise)) + 16 : 0;
    const shapes = arcs.flatMap((arc) => {
      const { to, from = to, name } = arc;
      const top = height - rise(arc) * 1.3;
      const start = from + Math.sign(to - from) * 8;
      const line = from === to ? `M${to} 14V${height}` : `M${start} ${height}C${start} ${top} ${to} ${top} ${to} ${height}`;
      const label = from === to ? (arc.other ? "elsewhere" : "root") : name;
      return [
        drawn("path", { d: `${line}m-4 -7l4 7l4 -7`, class: name ? "relation" : "dependency" }),
        drawn("text", { x: (to + from) / 2, y: from === to ? 10 : height - rise(arc) - 3 }, label),
      ];
    });
    this.arcs.setAttribute("width", arcs.length ? box.width : 0);
    this.arcs.setAttribute("height", height);
    this.arcs.replaceChildren(...shapes);
  }
}

// Each as the word that an arrow points at, the word that it comes from, and its name.
function linksOf(id, word) {
  const relations = word.relations.filter(([, other]) => other > 0).map(([name, other]) => [other, id, name]);
  return word.head === null ? relations : [[id, word.head, ""], ...relations];
}
