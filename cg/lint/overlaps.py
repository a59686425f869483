"""Finds rules that repeat an earlier rule, or that an earlier rule leaves nothing to do."""

from collections import defaultdict
from collections.abc import Iterator

from cg.grammar import tables as t, tags
from cg.lint.demands import Demands
from cg.lint.finding import Finding, line_of
from cg.lint.shelf import Shelf
from cg.lint.survey import Survey

CHOOSING = ("SELECT", "REMOVE")
ADDING = ("MAP", "ADD")
LEAVING_READINGS = ("SETPARENT", "SETCHILD", "REMPARENT", "SETVARIABLE", "REMVARIABLE")


class Overlaps:
    """Goes through the rules in the order they run, and remembers when each sort of change was last possible."""

    def __init__(self, survey: Survey) -> None:
        self.sets = survey.sets
        self.jumps = any(rule.kind in ("JUMP", "EXECUTE") for rule in survey.resolver.rules)
        self.turns: dict[Demands, int] = {}
        self.removal = self.upheaval = self.addition = -1
        self.additions: dict[str, int] = {}
        self.firsts: dict[object, Demands] = {}
        self.shelves: defaultdict[object, Shelf] = defaultdict(Shelf)

    def find(self, rules: list[Demands]) -> Iterator[Finding]:
        for turn, rule in enumerate(sorted(rules, key=lambda rule: rule.rule.stage)):
            self.turns[rule] = turn
            if rule.rule.stage <= t.AFTER and not self.jumps and (finding := self._repeat(rule) or self._overlap(rule)):
                yield finding
            self._note_changes(rule.rule, turn)

    def _repeat(self, later: Demands) -> Finding | None:
        rule = later.rule
        essence = rule._replace(name="", file="", line=0, column=0, trace_line=0, text="", order=0, stage=_round(rule))
        tests = frozenset(rule.tests) if later.is_local else rule.tests
        key = (essence._replace(tests=()), tests)
        earlier = self.firsts.get(key)
        self.firsts[key] = earlier if earlier and _reruns(rule) else later
        if earlier is None or not (
            _reruns(rule) or self._is_settled(earlier) or self.turns[later] == self.turns[earlier] + 1
        ):
            return None
        message = f"this rule repeats the one at {line_of(earlier.statement, later.statement)}"
        return Finding.at(
            "duplicate-rule", later.statement, "", message, "Remove it, or mend what was meant to differ."
        )

    def _overlap(self, later: Demands) -> Finding | None:
        rule, logic = later.rule, later.logic
        if rule.kind not in (*CHOOSING, "MAP") or not later.acts_plainly:
            return None
        # After either SELECT X or REMOVE X, all of a word's readings are X or none is. MAP closes what it targets.
        key = (_round(rule), "MAP" if rule.kind == "MAP" else logic.terms(later.target))
        shelf = self.shelves[key]
        covering = [
            earlier
            for earlier in sorted(shelf.near(later), key=self.turns.__getitem__)
            if earlier.asks <= later.gives and logic.within(later.target, earlier.target) and later.implies(earlier)
        ]
        if later.is_local:
            shelf.add(later)
        if killer := next(filter(self._is_settled, covering), None):
            message = f"this rule never acts: wherever it could, {_named(killer, later)} has acted already"
            return Finding.at("dead-rule", later.statement, "", message, "Move it above that rule, or remove it.")
        if covering and _reruns(rule):
            message = f"wherever this rule's tests hold, so do those of {_named(covering[0], later)}, which comes first"
            fix = "Move it above that rule, or remove it and compare with `cg diff`."
            return Finding.at("preempted-rule", later.statement, "", message, fix)
        return None

    def _is_settled(self, earlier: Demands) -> bool:
        """Whether, if the rule's tests hold now, they also held at its turn."""
        turn = self.turns[earlier]
        if not earlier.is_local or self.upheaval >= turn or (self.removal >= turn and not earlier.only_loses):
            return False
        if self.addition < turn:
            return True
        named = {tag.lstrip("^") for index in earlier.sets for entry in self.sets.entries(index) for tag in entry}
        return all(self.additions.get(tag, -1) < turn and _is_exact(tag) for tag in named)

    def _note_changes(self, rule: t.Rule, turn: int) -> None:
        if rule.kind in (*CHOOSING, "IFF") and "UNMAPLAST" not in rule.flags and "UNSAFE" not in rule.flags:
            self.removal = turn
        elif rule.kind in ADDING and not self.sets.rows[rule.lists[0]].traits:
            self.addition = turn
            self.additions.update((tag, turn) for entry in self.sets.entries(rule.lists[0]) for tag in entry)
        elif rule.kind not in LEAVING_READINGS:
            self.upheaval = turn


def _reruns(rule: t.Rule) -> bool:
    return t.BEFORE < rule.stage < t.AFTER


def _round(rule: t.Rule) -> int:
    """The same for rules that always run together. Each section runs with all those before it."""
    return 1 if _reruns(rule) else rule.stage


def _is_exact(tag: str) -> bool:
    """Whether adding other tags to a reading cannot make it match this one."""
    return tag.startswith('"') or tags.classify(tag).kind in (tags.LITERAL, tags.ANY)


def _named(earlier: Demands, later: Demands) -> str:
    return f"the {earlier.rule.kind} at {line_of(earlier.statement, later.statement)}"
