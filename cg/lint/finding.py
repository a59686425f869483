"""What a check reports."""

from cg.diagnostics import Fault, Place
from cg.syntax.places import fault_at, fault_in_statement, place_in
from cg.syntax.tree import Statement
lazy from cg.syntax.lexemes import Scan

ERRORS = ("syntax", "grammar", "lexicon")
KINDS = (
    *ERRORS,
    "missing-semicolon",
    "ignored-form",
    "ignored-barrier",
    "unused-set",
    "redefined-set",
    "duplicate-rule",
    "contradictory-rule",
    "dead-rule",
    "preempted-rule",
    "operator-as-tag",
    "set-as-tag",
    "misplaced-quote",
    "missing-r",
    "look-alike",
    "unknown-tag",
    "unknown-lemma",
    "impossible-tags",
    "lexicon-doubt",
)


class Finding(Fault):
    """A fault of one of the `KINDS`. Its `hint` is the fix, and `width` the characters to mark, 0 if unknown."""

    place: Place

    def __init__(self, kind: str, fault: Fault, width: int = 0) -> None:
        super().__init__(fault.message, fault.place or Place(""), fault.hint or "Mend or remove it.", fault.source)
        self.args = (kind, fault, width)
        self.kind = kind
        self.width = width

    @classmethod
    def at(cls, kind: str, statement: Statement, word: str, message: str, fix: str) -> Finding:
        """A finding at a word of a statement, or with no word at its start."""
        fault = fault_at(statement, word, message, fix)
        found = word and fault.place and fault.source.startswith(word, fault.place.column - 1)
        return cls(kind, fault, len(word) if found else 0)

    @classmethod
    def at_tag(cls, kind: str, statement: Statement, tag: str, message: str, fix: str) -> Finding:
        """A finding at a tag, which a set of the same name is not taken for."""
        if statement.text.count(tag) > 1 and not tag.startswith('"'):
            for role, start, end in Scan(statement.text).lexemes:
                if role == "tag" and statement.text[start:end] == tag:
                    return cls(kind, fault_in_statement(statement, place_in(statement, start), message, fix), len(tag))
        return cls.at(kind, statement, tag, message, fix)

    @property
    def level(self) -> str:
        """An `error` stops the language from loading, and a `warning` does not."""
        return "error" if self.kind in ERRORS else "warning"

    def __str__(self) -> str:
        return str(Fault(f"{self.level}: {self.message} [{self.kind}]", self.place, self.hint, self.source))

    def __repr__(self) -> str:
        return f"<Finding {self.kind} at {self.place}>"

    def as_json(self) -> dict[str, str | int]:
        place = self.place
        where: dict[str, str | int] = {"file": place.file, "line": place.line, "column": place.column}
        return {"kind": self.kind, "level": self.level, **where, "message": self.message, "fix": self.hint}


def in_order(findings: list[Finding]) -> list[Finding]:
    """By file and line, without repeats. A word gets only its first error and its first warning."""
    files = {file: at for at, file in enumerate(dict.fromkeys(finding.place.file for finding in findings))}
    firsts = {(str(each.place), each.width or each.message, each.level): each for each in reversed(findings)}
    for (place, word, _), finding in firsts.items():  # the warning knows why a tag is unknown, as with OR in (A OR B)
        finding.hint = firsts.get((place, word, "warning"), finding).hint
    return sorted(firsts.values(), key=lambda f: (files[f.place.file], f.place.line, f.place.column, f.message))


def line_of(other: Statement, seen_from: Statement) -> str:
    """Where another statement is, in as few words as will do."""
    same_file = other.place.file == seen_from.place.file
    return f"line {other.place.line}" if same_file else f"{other.place.file}:{other.place.line}"
