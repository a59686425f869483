"""Tests one tag of a grammar against the text of one tag of a reading."""

# Compiled by mypyc.

from typing import Any, Final, final

from cg.engine.faults import BadPattern
from cg.grammar.patterns import Outline, compiled, lead, quick
from cg.grammar.tags import comparison
from cg.repeats import patiently, safe_length

GREATEST: Final = 281474976710655.0


@final
class Pattern:
    """A regular expression, compiled only when its literal parts do not settle a text."""

    def __init__(self, source: str, folds: bool, outline: Outline, atom: int = -1) -> None:
        self.source = source
        self.folds = folds
        self.atom = atom
        head, inner, tail, self.settles = outline
        self.head = head.casefold() if folds else head
        self.inner = inner.casefold() if folds else inner
        self.gapless = tail == "\0"
        self.tail = self.head if self.gapless else tail.casefold() if folds else tail
        self.search: Any = None  # for texts up to `safe` characters, which need no time limit
        self.safe = -1
        self.regex: Any = None
        self.lead: Any = None

    def after(self, start: str) -> Pattern | None:
        """The pattern for texts that start so, or None if none can match. `start` is folded if the pattern is."""
        if not (self.head.startswith(start) or start.startswith(self.head)):
            return None
        if len(start) != len(self.head) + 1:
            return self
        if self.lead is None:
            source = lead(self.source) if len(self.source.casefold()) == len(self.source) else ""
            self.lead = source and (quick(source, self.folds) or compiled(source, self.folds))
        if not self.lead:
            return self
        if self.lead.match(start[-1]) is None:
            return None
        is_all = self.source == f"^{self.head}{self.lead.pattern}.*{self.tail}$" and not self.folds
        return Pattern(self.source, False, (start, "", self.tail, True), self.atom) if is_all else self

    def matches(self, text: str, folded: str) -> bool:
        seen = folded if self.folds else text
        if not (seen.endswith(self.tail) and seen.startswith(self.head)):
            return False
        if self.gapless:
            return len(seen) == len(self.head)
        end = len(seen) - len(self.tail)
        if end < len(self.head) or (self.inner and seen.find(self.inner, len(self.head), end) < 0):
            return False
        return self.settles or self._search(text) is not None

    def groups(self, text: str) -> tuple[str, ...] | None:
        found = self._search(text)
        return None if found is None else tuple([text[start:end] for start, end in found.regs[1:]])

    def _search(self, text: str) -> Any:
        text, source = (_caseless(text), _caseless(self.source)) if self.folds else (text, self.source)
        try:
            if self.search is None:
                self.safe = safe_length(source)
                self.search = (quick(source, self.folds) or compiled(source, self.folds)).search
            if len(text) <= self.safe:
                return self.search(text)
            if self.regex is None:
                self.regex = compiled(source, self.folds)
            return patiently(self.regex.search, text)
        except ValueError as error:
            raise BadPattern(f"the regular expression {self.source} is broken: {error}", source=self.source) from None
        except TimeoutError:
            message = f"the regular expression {self.source} backtracks without end on {text[:60]}"
            raise BadPattern(message, None, "Avoid a repeat inside a repeat.", self.source) from None


def _caseless(text: str) -> str:
    """Python takes the dotless i for a case of I, and ICU does not. Kra is a letter near it that has no other case."""
    return text.replace("\N{LATIN SMALL LETTER DOTLESS I}", "\N{LATIN SMALL LETTER KRA}")


@final
class Number:
    """A numeric tag, as the range of values that it allows."""

    def __init__(self, name: str, operator: str, value: float, atom: int = -1) -> None:
        self.name = name
        self.operator = operator
        self.value = max(-GREATEST - 1, min(value, GREATEST))
        self.atom = atom

    def meets(self, other: Number) -> bool:
        """CG-3's truth table: whether some value satisfies both, except that two `!=` must be alike."""
        if self.name != other.name:
            return False
        if self.operator == "!=" and other.operator == "!=":
            return self.value == other.value
        if other.operator == "=":
            return self._allows(other.value)
        if self.operator == "=":
            return other._allows(self.value)
        if "!=" in (self.operator, other.operator) or self.operator[0] == other.operator[0]:
            return True
        return self._allows(other.value) and other._allows(self.value)

    def _allows(self, value: float) -> bool:
        if value == self.value:
            return self.operator in ("=", "<=", ">=")
        return self.operator == "!=" or self.operator[0] == ("<" if value < self.value else ">")


def number(text: str, atom: int = -1, least: float = 0.0, most: float = 0.0) -> Number | None:
    """The number in a tag, where MIN and MAX stand for `least` and `most`."""
    name, operator, written = comparison(text)
    if not name:
        return None
    if written in ("MIN", "MAX"):
        return Number(name, operator, least if written == "MIN" else most, atom)
    try:
        return Number(name, operator, float(written), atom)
    except ValueError:
        from cg.engine.arithmetic import value_of

        value = value_of(written, {"MIN": least, "MAX": most})
        return None if value is None else Number(name, operator, value, atom)
