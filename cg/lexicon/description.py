"""Gathers the sections of a lexicon from its file and those that it includes."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from unicodedata import normalize

from cg.diagnostics import Fault, Faults, suggest
from cg.lexicon.alphabet import words_of
from cg.yamlfile import Node, parse

VERSION = 1
MOST_INCLUDE_DEPTH = 50
MOST_FAULTS = 50
SECTIONS = """version include tags words paradigms stems letters symbols marks spelling variants compounds splits guess
    open import transducer induced frequency-tags""".split()  # noqa: SIM905
_COUNTED = re.compile(r"(.*)\s\(([0-9]{1,15}(?:\.[0-9]+)?)\)", re.DOTALL)

Tags = tuple[str, ...]
Listed = tuple[str, Tags, float]  # lemma, tags, count


def is_private(tag: str) -> bool:
    return tag.startswith("~") and tag[1:2].isalpha()


def text_of(node: Node) -> str:
    return normalize("NFC", node.text())


def counted(node: Node) -> tuple[str, float]:
    """`dog (12)` as its text and its count."""
    text = text_of(node)
    found = _COUNTED.fullmatch(text) if text.endswith(")") else None
    return (found[1].rstrip(), float(found[2])) if found else (text, 0.0)


class Description:
    """The parsed files of a lexicon, and the faults found in them so far.

    Without `induced`, the files that say they were made from a corpus are left out.
    """

    def __init__(self, path: str, read: Callable[[str], str], induced: bool = True) -> None:
        self.read = read
        self.induced = induced
        self.files: list[str] = []
        self.sections: dict[str, list[Node]] = defaultdict(list)
        self.faults: list[Fault] = []
        self._include(path, [])
        self.categories = self._categories()
        self.declared = {tag for tags in self.categories.values() for tag in tags}
        self.used: set[str] = set()
        self.tested: dict[str, Node] = {}  # the tags that conditions ask for
        self._tags: dict[str, Tags] = {}
        self.words: dict[str, list[Listed]] = defaultdict(list)
        for key, value in self.pairs("words"):
            with self.noting_faults():
                self._add_word(key, value)

    def _include(self, path: str, chain: list[str]) -> None:
        root = parse(self.read(path), path)
        root.check_version(VERSION, "lexicon")
        fields = root.fields(SECTIONS)
        self.files.append(path)
        if not self.induced and "induced" in fields and fields["induced"].flag():
            return
        chain = [*chain, path]
        for node in fields["include"].items() if "include" in fields else []:
            other = os.path.normpath(os.path.join(os.path.dirname(path), node.text()))
            if _among(other, chain):
                circle = " -> ".join(map(os.path.basename, [*chain, other]))
                raise node.fault(f"the includes go round in a circle: {circle}")
            if len(chain) > MOST_INCLUDE_DEPTH:
                raise node.fault(f"includes are nested more than {MOST_INCLUDE_DEPTH} deep")
            try:
                if not _among(other, self.files):
                    self._include(other, chain)
            except (OSError, ValueError) as error:
                raise node.fault(f"cannot read {other}: {getattr(error, 'strerror', error)}", _near(other)) from None
        for name, node in fields.items():
            self.sections[name].append(node)

    def _categories(self) -> dict[str, Tags]:
        categories: dict[str, Tags] = {}
        for node in self.sections["tags"]:
            groups = (
                [(key.text(), tags) for key, tags in node.pairs()] if isinstance(node.value, dict) else [("", node)]
            )
            for name, tags in groups:
                categories[name] = (*categories.get(name, ()), *words_of(tags))
        return categories

    def _add_word(self, key: Node, value: Node) -> None:
        form = text_of(key)
        if not form or not value.items():
            raise key.fault("an entry needs a word and its readings", "Write them like this: dog: [N SG]")
        for item in value.items():
            for lemma, readings in item.pairs() if isinstance(item.value, dict) else [(key, item)]:
                if readings.value == [] or (readings.value == "" and readings is not item):
                    raise lemma.fault(f"the lemma `{lemma.text()}` has no readings")
                for reading in readings.items() or [readings]:
                    text, count = counted(reading)
                    self.words[form].append((text_of(lemma), self.tags(text, reading), count))

    def pairs(self, section: str) -> list[tuple[Node, Node]]:
        """The section may be one mapping, or a list of mappings in which a key can come again."""
        return [pair for node in self.items(section) for pair in node.pairs()]

    def items(self, section: str) -> list[Node]:
        return [item for node in self.sections[section] for item in node.items()]

    def tags(self, text: str, node: Node, given: bool = True) -> Tags:
        """The tags in `text`, which some reading is `given`, or else which a condition asks for."""
        if given and text in self._tags:
            return self._tags[text]
        tags = tuple(normalize("NFC", text).split())
        for tag in tags:
            if self.declared and tag not in self.declared and not is_private(tag):
                hint = suggest(tag, self.declared, "Add it under `tags`.")
                raise node.fault(f"the tag `{tag}` is not declared", hint)
            if not given:
                self.tested.setdefault(tag, node)
        if given:
            self.used.update(tags)
            self._tags[text] = tags
        return tags

    def tag_sets(self, node: Node | None) -> tuple[frozenset[str], ...]:
        """Alternatives that a reading is tested for."""
        return tuple(frozenset(self.tags(item.text(), item, False)) for item in node.items()) if node else ()

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        """Go on after a fault, so that one run reports many."""
        try:
            yield
        except Fault as fault:
            if str(fault) not in map(str, self.faults):
                self.faults.append(fault)
            if len(self.faults) >= MOST_FAULTS:
                self.stop_at_faults()

    def stop_at_faults(self) -> None:
        if self.faults:
            raise Faults(self.faults)


def _among(path: str, others: list[str]) -> bool:
    return os.path.realpath(path) in map(os.path.realpath, others)


def _near(path: str) -> str:
    folder, name = os.path.split(path)
    return suggest(name, os.listdir(folder or ".")) if os.path.isdir(folder or ".") else ""
