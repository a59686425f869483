"""Runs sentences under an observer, and writes down each step."""

from cg.engine.events import Edit, Event, Observer
from cg.engine.window import Window
from cg.explain import stages, tries
from cg.explain.evidence import Evidence
from cg.explain.explanation import Explanation
from cg.explain.history import History
from cg.explain.steps import OUTPUT, REMOVERS, TIEBREAK, Change, Rule, living, singles
from cg.grammar.tables import Grammar
from cg.model import Sentence

RESHAPING = ("add", "move")


def explain(
    tagger: stages.Tagger, sentences: list[Sentence], options: stages.Options, rule: str | int | None = None
) -> list[Explanation]:
    """Tag `sentences`, which have their readings, and explain each. `rule` is one to account for on every word."""
    grammars = stages.grammars(tagger, options)
    watched = [frozenset[int]()] * len(grammars) if rule is None else tries.named(grammars, str(rule))
    prefix = stages.prefix(grammars)
    histories = {sentence: History(sentence, prefix) for sentence in sentences}
    asked = iter(watched)
    for stage in stages.observed(tagger, options, lambda grammar: Recorder(grammar, histories, next(asked))):
        stage.run(sentences)
        for history in histories.values():
            _settle(history, Rule(TIEBREAK if stage.kind == "tiebreak" else OUTPUT, stage.name), prefix)
    rows = [grammar.rule(index) for grammar, own in zip(grammars, watched, strict=True) for index in sorted(own)]
    for history in histories.values():
        tried = {(case.rule, case.word) for case in history.tries}
        left = [(row, word) for row in rows for word in history.board.order if (Rule.of(row), word) not in tried]
        history.tries += [tries.untried(row, word, len(history.steps)) for row, word in left]
    return [Explanation(history.words, history.steps, history.tries) for history in histories.values()]


def _settle(history: History, rule: Rule, prefix: str) -> None:
    """Record what no rule did: a tie-breaker's choice, or the merging of readings when a grammar ends."""
    for cohort, word in history.numbers.items():
        before, after = history.readings.get(word, []), singles(cohort.word, prefix)
        changes = [history.turn(word, old, None) for old in before if old not in after]
        changes += [history.turn(word, None, new) for new in after if new not in before]
        if changes:
            history.add(rule, word, changes)


class Recorder(Observer):
    evidence = True
    spared = True

    def __init__(self, grammar: Grammar, histories: dict[Sentence, History], watched: frozenset[int]) -> None:
        self.grammar = grammar
        self.histories = histories
        self.watched = watched
        self.witness = Evidence(grammar)

    def saw(self, event: Event) -> None:
        history = self._history(event.node.window)
        rule, word = Rule.of(self.grammar.rule(event.rule)), history.number(event.node)
        if event.rule in self.watched:
            history.tries.append(tries.judged(self.witness, history, event))
        if event.spared and (rule, word) not in history.spared:
            history.spared.add((rule, word))
            history.add(rule, word, [], self.witness.grounds(history, event), spared=True)
        if event.fired:
            self._fired(rule, event, history)

    def _fired(self, rule: Rule, event: Event, own: History) -> None:
        """A rule that changes a word of another sentence is a step of that sentence too."""
        for history in dict.fromkeys([own, *(self._history(edit.node.window) for edit in event.edits)]):
            grounds = self.witness.grounds(history, event)
            edits = [edit for edit in event.edits if self._history(edit.node.window) is history]
            for edit in edits:
                history.numbers.setdefault(edit.node.cohort, len(history.numbers) + 1)
            changes = [change for edit in edits for change in _changes(history, rule, edit)]
            windows = dict.fromkeys(edit.node.window for edit in edits if edit.kind in RESHAPING)
            order = history.board.order
            for window in windows:
                order = _reordered(order, [history.number(node) for node in window.all[1:]])
            if changes or not event.edits or rule.kind in ("PROTECT", "UNPROTECT"):
                history.add(rule, history.number(event.node), changes, grounds, order=tuple(order) if windows else ())

    def _history(self, window: Window) -> History:
        assert window.sentence is not None
        return self.histories[window.sentence]


def _changes(history: History, rule: Rule, edit: Edit) -> list[Change]:
    word = history.number(edit.node)
    if edit.kind == "add":
        added = [history.turn(word, None, reading) for reading in living(edit.after)]
        return [Change("add", word, new=edit.after.form), *added]
    if edit.kind != "readings":
        other = None if edit.other is None else history.number(edit.other)
        known = history.board.words.get(word)
        is_idle = edit.kind == "parent" and known is not None and known.head == other
        return [] if is_idle else [Change(edit.kind, word, new=edit.name, other=other)]
    before, after = living(edit.before), living(edit.after)
    heirs = {} if rule.kind in REMOVERS else {number: reading for reading, number in after.items()}
    pairs = [(old, heirs.get(number)) for old, number in before.items() if old not in after]
    kept = {*before, *(new for _, new in pairs)}
    changes = [history.turn(word, old, new) for old, new in pairs]
    changes += [history.turn(word, None, new) for new in after if new not in kept]
    if edit.before.form != edit.after.form:
        changes.append(Change("form", word, edit.before.form, edit.after.form))
    return changes


def _reordered(order: list[int], window: list[int]) -> list[int]:
    """A sentence's words, with those of one of its windows as they now stand."""
    inside = set(window)
    start = next((place for place, word in enumerate(order) if word in inside), len(order))
    return [*order[:start], *window, *(word for word in order[start:] if word not in inside)]
