"""The tags that a grammar may name, so that a typo never passes as a test that cannot match."""

# Compiled by mypyc.

from typing import Final, final

from cg.diagnostics import suggest
from cg.grammar import tags
from cg.grammar.sets import Wrong
from cg.grammar.tables import Tags
from cg.syntax.tree import Statement

ALWAYS_KNOWN: Final = ("<<<", ">>>")


@final
class Vocabulary:
    def __init__(self, lexicon: frozenset[str] | None) -> None:
        self.lexicon = lexicon
        self.declared: set[str] = set()  # by LIST-TAGS and STRICT-TAGS
        self.strict: set[str] = set()
        self.options: list[str] = []
        self.added: set[str] = set()  # by rules
        self.openings: set[str] = set()  # the fixed starts of the variable strings that rules add
        self.statement: Statement | None = None  # the one being resolved
        self.doubts: list[tuple[str, int, Statement]] = []  # a tag unknown so far, and the set that lists it

    def knows(self, tag: str) -> bool:
        return tag in self.declared or (self.lexicon is not None and (tag in self.lexicon or tag in self.added))

    def names(self) -> list[str]:
        return [*self.declared, *(self.lexicon or ()), *self.added]

    def note(self, entries: tuple[Tags, ...], index: int) -> None:
        """Check the tags of a set that a statement lists."""
        if not self.strict and self.lexicon is None:
            return
        for entry in entries:
            for text in entry:
                tag = tags.classify(text.removeprefix("^") or text)
                if self.strict and tag.text not in self.strict and self._is_restricted(tag):
                    hint = suggest(tag.text, self.strict, "Add it to STRICT-TAGS if it is right.")
                    raise Wrong(text, f"the tag {tag.text} is not among the STRICT-TAGS", hint)
                if tag.kind == tags.LITERAL and not tag.text.startswith('"') and self.statement is not None:
                    self.doubts.append((tag.text, index, self.statement))

    def add(self, entries: list[Tags]) -> None:
        """Take in the tags that a rule gives to readings."""
        for entry in entries:
            for text in entry:
                tag = tags.classify(text)
                if tag.kind == tags.VARSTRING:
                    self.openings.add(tag.body.replace("{", "$").replace("%", "$").partition("$")[0])
                else:
                    self.added.add(text)

    def unknown(self, used: list[bool]) -> list[tuple[Statement, Wrong]]:
        """The tags of the sets in use that neither the lexicon nor a rule can give."""
        found: dict[str, tuple[Statement, Wrong]] = {}
        openings = tuple(self.openings)
        for tag, index, statement in self.doubts if self.lexicon is not None else []:
            if used[index] and not (self.knows(tag) or tag in ALWAYS_KNOWN or tag in found or tag.startswith(openings)):
                hint = suggest(tag, self.names(), "If the tag is right, declare it with LIST-TAGS.")
                if tag[0] in "“”„‘’«":
                    hint = f'Write a lemma in straight quotes: "{tag[1:-1]}".'
                found[tag] = (statement, Wrong(tag, f"no reading can have the tag {tag}", hint))
        return list(found.values())

    def _is_restricted(self, tag: tags.Tag) -> bool:
        if tag.kind in (tags.REGEX, tags.LINE):
            return "strict-regex" in self.options
        if tag.kind == tags.FOLDED:
            return "strict-icase" in self.options
        if tag.kind != tags.LITERAL or tag.text in ALWAYS_KNOWN:
            return False
        if tag.text.startswith('"'):
            return ("strict-wordforms" if tags.is_form(tag.text) else "strict-baseforms") in self.options
        return "strict-secondary" in self.options or not (tag.text.startswith("<") and tag.text.endswith(">"))
