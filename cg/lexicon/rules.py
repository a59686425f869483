"""Reads the notation of spelling rules: `old -> new / before _ after`."""

import re
from collections.abc import Iterable
from itertools import product
from math import prod
from unicodedata import normalize

from cg.diagnostics import suggest
from cg.lexicon.alphabet import Alphabet
from cg.lexicon.spelling import EDGE, IMPOSSIBLE, MATCHED, Change, Pattern, Rule
from cg.yamlfile import Node

MOST_CHANGES = 5000  # that one rule's classes may multiply out to
MOST_BRACKETS = 20
ANYWHERE: Pattern = (MATCHED, ())
_TOKEN = re.compile(r"->|[/,_()\[\]|*]|(?:\\.|\{[^{}]*\}|(?!->)[^\s/,_()\[\]|*])+")
_EXAMPLE = "A rule reads like this: y -> ie / Consonant _ + s"

Fragment = tuple[int, int, bool]  # the positions that can come first, those that can come last, whether it can be empty


def substitution(pairs: Iterable[tuple[str, str]]) -> Rule:
    """A rule with no context."""
    return tuple((old, new, ANYWHERE, ANYWHERE) for old, new in pairs)


def read_rule(node: Node, alphabet: Alphabet) -> Rule:
    return _RuleReader(node, alphabet).rule()


def _split(tokens: list[str], separator: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for token in tokens:
        if token == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


class _RuleReader:
    def __init__(self, node: Node, alphabet: Alphabet) -> None:
        self.node = node
        self.alphabet = alphabet

    def rule(self) -> Rule:
        text = self.node.text()
        if "#" in text.split() or self.cut_at_hash():
            raise self.node.fault("`#` starts a comment in YAML", "Write Edge for the start or end of the word.")
        main, *exceptions = _split(_TOKEN.findall(normalize("NFC", text).replace("→", "->")), "except")
        change, *contexts = _split(main, "/")
        sides = [_split(side, ",") for side in _split(change, "->")]
        if len(sides) != 2 or not all(all(side) for side in sides):
            raise self.node.fault("a rule needs one `->`, with letters or 0 on each side", _EXAMPLE)
        olds, news = sides
        if len(news) not in (1, len(olds)):
            raise self.node.fault(f"there are {len(olds)} items before `->` and {len(news)} after it")
        changes: list[Change] = []
        for old, new in zip(olds, news * len(olds), strict=False):
            for context in self.contexts(exceptions):
                changes += self.changes(old, old, *context)
            for context in self.contexts(contexts) or [([], [])]:
                changes += self.changes(old, new, *context)
        return tuple(sorted(changes, key=lambda change: (change[0] != "", -len(change[0]))))

    def cut_at_hash(self) -> bool:
        """Whether YAML took a `#` that was meant as the edge of the word for the start of a comment."""
        text = self.node.text()
        line = self.node.source.split("\n", self.node.line)[self.node.line - 1]
        return re.search(re.escape(text) + r" +#( *$| +_( |$))", line) is not None

    def contexts(self, groups: list[list[str]]) -> list[tuple[list[str], list[str]]]:
        contexts = [_split(context, "_") for group in groups for context in _split(group, ",")]
        if any(len(sides) != 2 or not any(sides) for sides in contexts):
            raise self.node.fault("a context needs one `_`, with something beside it", _EXAMPLE)
        return [(left, right) for left, right in contexts]

    def changes(self, old: list[str], new: list[str], left: list[str], right: list[str]) -> list[Change]:
        """One change for each member of the classes that the rule changes or copies."""
        classes = self.alphabet.classes
        sources = [word for word in dict.fromkeys(old) if word in classes]
        copied = [word for word in dict.fromkeys(new) if word in classes and word not in sources]
        mapped = [word for word in copied if len(sources) == 1 and len(classes[word]) == len(classes[sources[0]])]
        for word in copied:
            if word not in mapped + left + right:
                hint = "It must stand before `->` or in the context too, or match a class of its size before `->`."
                raise self.node.fault(f"nothing says which member of `{word}` to write", hint)
        free = sources + [word for word in copied if word not in mapped]
        if prod(len(classes[name]) for name in free) > MOST_CHANGES:
            raise self.node.fault(f"the classes of this rule multiply out to more than {MOST_CHANGES} changes")
        changes = []
        for choice in product(*(range(len(classes[name])) for name in free)):
            bound = {name: classes[name][n] for name, n in zip(free, choice, strict=True)}
            bound |= {name: classes[name][choice[0]] for name in mapped}
            fixed = {name: bound[name] for name in copied if name in free}
            result = IMPOSSIBLE if new == ["*"] else self.letters(new, bound)
            changes.append((self.letters(old, bound), result, self.pattern(left, fixed), self.pattern(right, fixed)))
        return changes

    def letters(self, words: list[str], bound: dict[str, str]) -> str:
        for word in words:
            if word in "_()[]|*":
                raise self.node.fault(f"`{word}` belongs in the context, after `/`", _EXAMPLE)
        return "".join(bound.get(word) or self.alphabet.encode(word, self.node) for word in words)

    def pattern(self, tokens: list[str], bound: dict[str, str]) -> Pattern:
        return _PatternReader(self.node, self.alphabet, tokens, bound).pattern()


class _PatternReader:
    """Glushkov's construction, by recursive descent."""

    def __init__(self, node: Node, alphabet: Alphabet, tokens: list[str], bound: dict[str, str]) -> None:
        self.node = node
        self.alphabet = alphabet
        self.tokens = ["", *reversed(tokens)]
        self.bound = bound
        self.letters: list[tuple[str, bool]] = []
        self.follow: list[int] = []

    def pattern(self) -> Pattern:
        first, last, empty = self.choice("", 0)
        self.link(last, MATCHED)
        return first | empty, tuple((*letters, self.follow[n]) for n, letters in enumerate(self.letters))

    def link(self, last: int, first: int) -> None:
        for n in range(len(self.follow)):
            if last & (2 << n):
                self.follow[n] |= first

    def sequence(self, fragments: Iterable[Fragment]) -> Fragment:
        first, last, empty = 0, 0, True
        for opening, closing, optional in fragments:
            self.link(last, opening)
            first, last, empty = first | opening * empty, closing | last * optional, empty and optional
        return first, last, empty

    def choice(self, closer: str, depth: int) -> Fragment:
        if depth > MOST_BRACKETS:
            raise self.node.fault(f"brackets are nested more than {MOST_BRACKETS} deep")
        options: list[list[Fragment]] = [[]]
        while (token := self.tokens.pop()) != closer:
            if token in ("", ")", "]", "->") or (token == "*" and not options[-1]):
                raise self.node.fault(f"`{token}` is out of place" if token else f"`{closer}` is missing", _EXAMPLE)
            if token == "|":
                options.append([])
            elif token == "*":
                first, last, _ = options[-1].pop()
                self.link(last, first)
                options[-1].append((first, last, True))
            elif token in ("(", "["):
                first, last, empty = self.choice(")" if token == "(" else "]", depth + 1)
                options[-1].append((first, last, empty or token == "("))
            else:
                options[-1].append(self.word(token))
        return _either([self.sequence(option) for option in options])

    def word(self, word: str) -> Fragment:
        if word in ("Any", "Edge"):
            return self.position("", True) if word == "Any" else self.position(EDGE)
        name = word.removeprefix("non-")
        members = [self.bound[word]] if word in self.bound else self.alphabet.classes.get(name)
        if members is None:
            if name != word and len(name) > 1 and name not in self.alphabet.codes:
                raise self.node.fault(f"there is no class `{name}`", suggest(name, self.alphabet.classes))
            members = [self.alphabet.encode(name, self.node)]
        single = self.position("".join(member for member in members if len(member) == 1), name != word)
        longer = [member for member in members if len(member) != 1 and name == word]
        return _either([single, *(self.sequence(map(self.position, member)) for member in longer)])

    def position(self, letters: str, negated: bool = False) -> Fragment:
        if not letters and not negated:
            return 0, 0, False
        self.letters.append((letters, negated))
        self.follow.append(0)
        return 1 << len(self.follow), 1 << len(self.follow), False


def _either(fragments: list[Fragment]) -> Fragment:
    firsts, lasts, empties = zip(*fragments, strict=True)
    return sum(firsts), sum(lasts), any(empties)
