"""Reads paradigms, and lays them out as slots: numbered lists of endings that name the slots after them."""

from collections.abc import Hashable
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from cg.diagnostics import suggest
from cg.lexicon.alphabet import Alphabet, words_of
from cg.lexicon.description import Description, Tags, text_of
from cg.lexicon.morphemes import Condition, EndingData
from cg.lexicon.rules import read_rule
from cg.lexicon.spelling import EDGE, Change, ends_in, is_silent
from cg.yamlfile import Node

CLAUSES = ("then", "if", "unless", "from", "becomes")
MOST_INHERITANCE = 50

Names = tuple[str, ...]  # of paradigms, an optional one in brackets


class Line(NamedTuple):
    """One ending of a paradigm."""

    node: Node
    tags: Tags
    text: str = ""
    then: Names = ()
    conditions: tuple[Condition, ...] = ()
    stem: str = ""
    becomes: str = ""


class Paradigm:
    def __init__(self, key: Node) -> None:
        self.key = key
        self.name = text_of(key)
        self.tags: Tags = ()
        self.then: Names = ()
        self.before: Names = ()
        self.stem_rules: dict[str, list[Change]] = {}
        self.lines: dict[frozenset[str], list[Line]] = {}
        self.stems: list[str] = []  # the names of the stems that its endings attach to

    def inherit(self, parent: Paradigm) -> None:
        self.tags = parent.tags or self.tags
        self.then = parent.then or self.then
        self.before = parent.before or self.before
        self.stem_rules |= parent.stem_rules
        self.lines |= parent.lines

    def all_lines(self) -> list[Line]:
        return [line for lines in self.lines.values() for line in lines]

    def stem(self, name: str, lemma: str) -> str | None:
        """The stem of that name, or None if no rule fits. Marks at the end of `lemma` stay at the end."""
        changes = self.stem_rules.get(name) or self.stem_rules.get("")
        if not changes:
            return lemma
        end = len(lemma)
        while end and is_silent(lemma[end - 1]):
            end -= 1
        for old, new, left, right in changes:
            kept = lemma[: end - len(old)]
            if lemma.endswith(old, 0, end) and ends_in(left, kept) and ends_in(right, lemma[end:]):
                return kept + new + lemma[end:]
        return None


class Paradigms:
    def __init__(self, description: Description, alphabet: Alphabet) -> None:
        self.description = description
        self.alphabet = alphabet
        self.written: dict[str, tuple[Node, Node]] = {}
        self.by_name: dict[str, Paradigm] = {}
        self.slots: list[list[EndingData]] = []
        self.numbers: dict[Hashable, int] = {}
        self.waiting: list[tuple[int, Paradigm, str | None]] = []
        self.mentioned: set[str] = set()
        for key, value in description.pairs("paradigms"):
            name = text_of(key)
            if name in self.written:
                raise key.fault(f"the paradigm `{name}` is already defined at {self.written[name][0].place}")
            if name.split() != [name] or name[0] == "(" or name in CLAUSES:
                raise key.fault(f"`{name}` cannot name a paradigm", "Use one word, such as strong-verb.")
            self.written[name] = key, value
        for name in self.written:
            with description.noting_faults():
                self._read(name, [])
        description.stop_at_faults()
        self._check_circles()

    def named(self, name: str, node: Node) -> str:
        if name not in self.written:
            hint = suggest(name, self.written, "Define it under `paradigms`.")
            raise node.fault(f"there is no paradigm `{name}`", hint)
        self.mentioned.add(name)
        return name

    def names(self, words: list[str], node: Node) -> Names:
        for word in words:
            self.named(word[1:-1] if word[0] + word[-1] == "()" else word, node)
        return tuple(words)

    def _read(self, name: str, heirs: list[str]) -> Paradigm:
        if name in self.by_name:
            return self.by_name[name]
        key, body = self.written[name]
        paradigm, chain = Paradigm(key), [*heirs, name]
        for like in [value for key, value in body.pairs() if key.text() == "like"]:
            for parent in words_of(like):
                if parent in chain or len(chain) > MOST_INHERITANCE:
                    raise like.fault(f"`like` goes round in a circle or too deep: {' -> '.join([*chain, parent])}")
                paradigm.inherit(self._read(self.named(parent, like), chain))
        own: dict[frozenset[str], Node] = {}
        for key, value in body.pairs():
            if key.text() != "like" and not self._setting(paradigm, key.text().split(), value):
                tags = self.description.tags(key.text(), key)
                if (first := own.setdefault(frozenset(tags), key)) is not key:
                    raise key.fault(f"these tags are given twice, on line {first.line} and on line {key.line}")
                paradigm.lines[frozenset(tags)] = [self._line(tags, item) for item in alternatives(value)]
        paradigm.stems = list(dict.fromkeys(line.stem for line in paradigm.all_lines()))
        self.by_name[name] = paradigm
        return paradigm

    def _setting(self, paradigm: Paradigm, key: list[str], value: Node) -> bool:
        match key:
            case ["tags"]:
                paradigm.tags = self.description.tags(" ".join(value.texts()), value)
            case ["then"]:
                paradigm.then = self.names(words_of(value), value)
            case ["before"]:
                paradigm.before = self.names(words_of(value), value)
            case ["stem", *name]:
                rules = [read_rule(item, self.alphabet) for item in value.items()]
                paradigm.stem_rules[" ".join(name)] = [change for rule in rules for change in rule]
            case _:
                return False
        return True

    def _line(self, tags: Tags, node: Node) -> Line:
        words, clauses = split_clauses(node)
        pieces = [self.alphabet.encode(word, node) for word in words]
        if any(first and "" < last < EDGE and not is_silent(first[-1]) for first, last in pairwise(pieces)):
            hint = f"Spaces may stand only beside marks, and its clauses start with {', '.join(CLAUSES)}."
            raise node.fault(f"cannot read the ending `{' '.join(words)}`", hint)
        line = Line(node, tags, "".join(pieces))
        for clause, *rest in clauses:
            if clause == "then":
                line = line._replace(then=line.then + self.names(rest, node))
            elif clause in ("if", "unless"):
                options = [self.description.tags(text, node, False) for text in " ".join(rest).split(" or ")]
                line = line._replace(conditions=(*line.conditions, (clause == "if", tuple(map(frozenset, options)))))
            elif len(rest) > 1:
                raise node.fault(f"`{clause}` takes one name", "The letters of an ending come before its clauses.")
            elif clause == "from":
                line = line._replace(stem=rest[0])
            else:
                line = line._replace(becomes=self.named(rest[0], node))
        return line

    def _check_circles(self) -> None:
        """A circle of endings that add no letters would give a word endless readings."""
        bare = {
            name: [line for line in paradigm.all_lines() if all(map(is_silent, line.text))]
            for name, paradigm in self.by_name.items()
        }
        after = {line: self._following(name, line) for name, lines in bare.items() for line in lines}
        empty: set[str] = set()

        def reached(names: Names) -> list[str]:
            needed = [n for n, name in enumerate(names) if name[0] != "(" and name not in empty]
            return [name.strip("()") for name in names[: needed[0] + 1 if needed else None]]

        def passable(names: Names) -> bool:
            return all(name[0] == "(" or name in empty for name in names)

        while more := {name for name in bare.keys() - empty if any(passable(after[line]) for line in bare[name])}:
            empty |= more
        graph = {name: [other for line in lines for other in reached(after[line])] for name, lines in bare.items()}
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            line = next(line for line in bare[circle[0]] if circle[1] in reached(after[line]))
            raise line.node.fault(f"empty endings go round in a circle: {' -> '.join(circle)}") from None

    def _following(self, name: str, line: Line) -> Names:
        return (line.becomes, *line.then) if line.becomes else line.then + self.by_name[name].then

    def slot(self, name: str, stem: str | None = None) -> int:
        """The slot of a paradigm's endings on one of its stems, or with None, of the paradigm where it follows another.

        Call `fill` before reading it.
        """
        if (name, stem) not in self.numbers:
            self.numbers[name, stem] = number = len(self.slots)
            self.slots.append([])
            if name[0] == "(":
                self.slots[number] = [plain_ending((), ()), plain_ending((), (self.slot(name[1:-1]),))]
            else:
                self.waiting.append((number, self.by_name[name], stem))
        return self.numbers[name, stem]

    def irregular_slot(self, lines: tuple[tuple[Tags, Names], ...]) -> int:
        """A slot of empty endings, for a form that is complete."""
        if lines not in self.numbers:
            endings = [plain_ending(tags, tuple(map(self.slot, then))) for tags, then in lines]
            self.numbers[lines] = len(self.slots)
            self.slots.append(endings)
        return self.numbers[lines]

    def fill(self) -> None:
        while self.waiting:
            number, paradigm, stem = self.waiting.pop()
            for line in paradigm.all_lines():
                with self.description.noting_faults():
                    if stem is None and line.stem:
                        hint = "Choose the stem in the paradigm that a heading names, or derive a word with `becomes`."
                        raise line.node.fault(f"`from` has no stem to choose: `{paradigm.name}` follows another", hint)
                    if stem in (None, line.stem):
                        self.slots[number] += self._endings(paradigm, line, paradigm.tags if stem is None else ())

    def deriving(self) -> set[int]:
        """The slots that hold a derivation or lead to one that does."""
        found: set[int] = set()
        while True:
            slots = enumerate(self.slots)
            more = {n for n, slot in slots if any(end[4] is not None or found.intersection(end[2]) for end in slot)}
            if more == found:
                return found
            found = more

    def _endings(self, paradigm: Paradigm, line: Line, leading: Tags) -> list[EndingData]:
        then, where = tuple(map(self.slot, line.then)), (paradigm.name, line.node.file, line.node.line)
        if not line.becomes:
            then += tuple(map(self.slot, paradigm.then))
            return [(line.text, leading + line.tags, then, line.conditions, None, (), where)]
        target, endings = self.by_name[line.becomes], []
        for name in target.stems:
            text = target.stem(name, line.text)
            if text is None:
                raise line.node.fault(f"no stem rule of `{target.name}` fits the end of this ending")
            slots = (self.slot(target.name, name), *then)
            endings.append((text, line.tags, slots, line.conditions, line.text, target.tags, where))
        return list(endings)


def plain_ending(tags: Tags, then: tuple[int, ...]) -> EndingData:
    return "", tags, then, (), None, (), ("", "", 0)


def alternatives(node: Node) -> list[Node]:
    """Unlike `Node.items`, this takes nothing for one empty ending."""
    return node.value if isinstance(node.value, list) else [node]


def split_clauses(node: Node, known: tuple[str, ...] = CLAUSES) -> tuple[list[str], list[list[str]]]:
    """The words before the first clause, and the words of each clause."""
    groups: list[list[str]] = [[]]
    for word in text_of(node).split():
        if word in known:
            groups.append([])
        groups[-1].append(word)
    for clause in groups[1:]:
        if len(clause) == 1:
            raise node.fault(
                f"nothing follows `{clause[0]}`", f"For an ending with these letters, write \\{clause[0]}."
            )
    return groups[0], groups[1:]
