"""Turns a grammar's sets into matchers, or into the tags that a rule gives, with variable strings filled in."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.blindness import Blindness
from cg.engine.faults import Endless
from cg.engine.matchers import WILD, Joined, Listed, Matcher, Unifying
from cg.engine.state import Line
from cg.engine.tagmatchers import Extreme, Literal, Magic, Text, Variable
from cg.engine.trial import Trial
from cg.engine.waking import Wakers
from cg.engine.window import Node
from cg.grammar import tags
from cg.grammar.graph import ALWAYS, NEVER
from cg.grammar.order import held, spelt
from cg.grammar.tables import CAPTURES, DYNAMIC, NONE, Grammar, Set, Tags, is_blocker, is_unifying

MOST_TAGS: Final = 10_000  # made from variable strings, and kept
LONGEST_TAG: Final = 2_000_000  # characters made from a variable string


@final
class Sets:
    def __init__(self, grammar: Grammar, variables: dict[str, str | None], blindness: Blindness) -> None:
        self.grammar = grammar
        self.blindness = blindness
        self.wakers = Wakers(grammar)
        self.variables = variables
        self.rows: dict[int, Set] = {}
        self.lists: dict[int, list[Tags] | None] = {}
        self.matchers: dict[int, Matcher] = {}
        self.tag_matchers: dict[str, Matcher] = {}
        self.keys: dict[object, int] = {}

    def row(self, index: int) -> Set:
        row = self.rows.get(index)
        if row is None:
            self.rows[index] = row = self.grammar.set(index)
        return row

    def held(self, index: int) -> list[Tags] | None:
        if index not in self.lists:
            self.lists[index] = held(self.row, index)
        return self.lists[index]

    def traits(self, index: int) -> int:
        return self.grammar.traits(index)

    def is_static(self, index: int, captures: bool) -> bool:
        return not self.traits(index) & (DYNAMIC | CAPTURES if captures else DYNAMIC)

    def matcher(self, index: int, captures: bool = False) -> Matcher:
        """With `captures`, the groups of regular expressions are kept for variable strings."""
        key = index * 2 + int(captures)
        matcher = self.matchers.get(key)
        if matcher is None:
            self.matchers[key] = matcher = self._matcher(index, captures)
        return matcher

    def _matcher(self, index: int, captures: bool) -> Matcher:
        gate = self.grammar.gates[index]
        if gate != NONE and self.is_static(index, captures):
            return Matcher(gate)
        gate = ALWAYS if gate == NONE else gate
        row = self.row(index)
        if is_unifying(row):
            members = [self.matcher(member, captures) for member in row.operands[1:]]
            wilds = [self._wild(member) if row.operators[0] == "$$" else "" for member in row.operands[1:]]
            whole = self.matcher(row.operands[0]) if row.operators[0] == "$$" else None
            return Unifying(gate, self._key(row), whole, members, wilds)
        listed = self.held(index)
        if listed is None:
            return Joined(gate, [self.matcher(operand, captures) for operand in row.operands], row.operators)
        blockers = [entry[0] for entry in listed if len(entry) == 1 and is_blocker(entry[0])]
        entries = [[self.tag(text) for text in entry] for entry in listed if entry[0] not in blockers]
        return Listed(gate, entries, [self.tag(text[1:]) for text in blockers])

    def _wild(self, member: int) -> str:
        return next(iter([text for text in self.row(member).entries[0] if text in WILD]), "")

    def _key(self, row: Set) -> int:
        """Sets with the same members share a binding, unless a number keeps them apart: `&&1:SET`."""
        copy = row.name.partition(":")[0] if row.name[2].isdecimal() and ":" in row.name else row.operators[0]
        return self.keys.setdefault((copy, row.operands[1:]), len(self.keys))

    def tag(self, text: str) -> Matcher:
        matcher = self.tag_matchers.get(text)
        if matcher is None:
            if len(self.tag_matchers) > MOST_TAGS:
                self.tag_matchers.clear()
            self.tag_matchers[text] = matcher = self._tag(tags.classify(text))
        return matcher

    def _tag(self, tag: tags.Tag) -> Matcher:
        if tag.kind == tags.LITERAL:
            return Literal(tag)
        if tag.kind == tags.VARSTRING:
            return Varying(self, tag.text)
        if tag.kind == tags.NAMED_SET:
            index = self.grammar.set_names.get(tag.body, NONE)
            return Matcher(NEVER) if index == NONE else self.matcher(index, True)
        if tag.kind in (tags.VARIABLE, tags.LOCAL):
            return Variable(tag, self.variables)
        return (
            Extreme(tag.text) if tag.kind == tags.EXTREME else Magic(tag.text) if tag.kind == tags.MAGIC else Text(tag)
        )

    def text(self, text: str) -> Text:
        """A tag to compare with texts."""
        matcher = self.tag(text)
        return matcher if isinstance(matcher, Text) else Text(tags.Tag(text, tags.LITERAL, text))

    def listed(self, index: int, trial: Trial | None) -> list[str]:
        """The tags of a set in order. A unifying set gives what it is bound to."""
        row = self.row(index)
        operands = row.operands
        if is_unifying(row):
            chosen, exact = ([], "") if trial is None else trial.bound.get(self._key(row), ([], ""))
            if exact:
                return [exact if text in WILD else text for text in self.listed(operands[chosen[0] + 1], trial)]
            operands = tuple([operands[at + 1] for at in chosen]) or operands[:1]
        entries = self.held(index)
        if entries is not None:
            return spelt(entries)
        return [text for operand in operands for text in self.listed(operand, trial)]

    def filled(self, text: str, trial: Trial) -> str:
        """A tag with its variable string filled in, if it is one."""
        for _ in range(3):  # the result may be a variable string again
            tag = tags.classify(text)
            if tag.kind != tags.VARSTRING:
                break
            text = self._filled(tag.body, trial, text.endswith("v") and not text.startswith(("VSTR:", "PSTR:")))
            if len(text) > LONGEST_TAG:
                raise Endless("lengthens a tag without end")
        return text

    def _filled(self, body: str, trial: Trial, escapes: bool) -> str:
        """Captured text stays text: markers and backslashes inside it are not read."""
        body = body.removesuffix("v") if tags.classify(body).kind == tags.VARSTRING and body[0] in '"<' else body
        parts = [""]
        cases: list[str] = []
        at = 0
        while at < len(body):
            pair, end = body[at : at + 2], at + 2
            index = self.grammar.braces.get(body[at + 1 : body.find("}", at)], NONE) if body[at] == "{" else NONE
            if pair in ("%u", "%U", "%l", "%L"):
                cases.append(pair[1])
                parts.append("")
            elif pair.startswith("$") and "1" <= pair[1:] <= "9" and int(pair[1]) <= len(trial.captures):
                parts[-1] += trial.captures[int(pair[1]) - 1]
            elif escapes and pair.startswith("\\") and pair[1:] not in "$%":
                parts[-1] += pair[1:]
            elif index != NONE:
                parts[-1] += "_".join(self.listed(index, trial))
                end = body.find("}", at) + 1
            else:
                parts[-1] += body[at]
                end = at + 1
            at = end
        while cases:  # from right to left
            case, rest = cases.pop(), parts.pop()
            size = 1 if case.islower() else len(rest)
            parts[-1] += (rest[:size].upper() if case in "uU" else rest[:size].lower()) + rest[size:]
        return parts[0]


@final
class Varying(Matcher):
    def __init__(self, sets: Sets, text: str) -> None:
        super().__init__(ALWAYS)
        self.sets = sets
        self.text = text
        self.captures: tuple[str, ...] | None = None  # those that `latest` was made from, if nothing else counts
        self.latest = Matcher(NEVER)

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        if trial.captures != self.captures:
            self.latest = self.sets.tag(self.sets.filled(self.text, trial))
            self.captures = None if "{" in self.text else trial.captures
        matcher = self.latest
        return not isinstance(matcher, Varying) and matcher.matches(trial, node, line)
