"""Gives a reading its labels, by the lines of a tag map."""

# Compiled by mypyc.

from typing import Final, final

from cg.model import Reading

UPOS: Final = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())  # noqa: SIM905
XPOS: Final = "XPOS="
MOST_REMEMBERED: Final = 50_000

# A line of a map: sets that a reading needs one member of each of, what it must lack, and the result.
Line = tuple[list[frozenset[str]], frozenset[str], str]


@final
class Labels:
    """A reading's columns. An empty one is the empty string."""

    def __init__(self, upos: str, xpos: str, feats: str, deprel: str) -> None:
        self.upos = upos
        self.xpos = xpos
        self.feats = feats
        self.deprel = deprel
        self.columns = f"\t{upos or '_'}\t{xpos or '_'}\t{feats or '_'}"  # as they follow a lemma in CoNLL-U

    def __repr__(self) -> str:
        return f"Labels({self.upos!r}, {self.xpos!r}, {self.feats!r}, {self.deprel!r})"


@final
class Section:
    """Lines, filed under the items of the first set that each needs. One that needs none is under the empty string."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.index: dict[str, list[int]] = {}
        for number, line in enumerate(lines):
            for item in line[0][0] if line[0] else frozenset([""]):
                self.index.setdefault(item, []).append(number)

    def results(self, items: tuple[str, ...]) -> list[str]:
        """Those of the lines that hold, in order."""
        lines = [self.lines[at] for at in sorted({at for item in ("", *items) for at in self.index.get(item, [])})]
        return [result for needed, barred, result in lines if _holds(needed, barred, items)]


def _holds(needed: list[frozenset[str]], barred: frozenset[str], items: tuple[str, ...]) -> bool:
    return not any(choices.isdisjoint(items) for choices in needed) and barred.isdisjoint(items)


@final
class TagMap:
    """The lines of each section of a map. With none, tags stand for themselves."""

    def __init__(self, sections: dict[str, list[Line]] | None = None, merge: dict[str, str] | None = None) -> None:
        self.sections = {name: Section(lines) for name, lines in (sections or {}).items()}
        self.merge = merge or {}
        lines = [line for section in self.sections.values() for line in section.lines]
        named = {item for needed, barred, _ in lines for items in (*needed, barred) for item in items}
        self._lemmas = {item[1:-1] for item in named if item.startswith('"')}
        self._known: dict[tuple[str, ...], Labels] = {}

    def labels(self, reading: Reading) -> Labels:
        items = (*reading.tags, f'"{reading.lemma}"') if reading.lemma in self._lemmas else reading.tags
        labels = self._known.get(items)
        if labels is None:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            labels = self._known[items] = self._label(items)
        return labels

    def merged(self, reading: Reading) -> Reading:
        """The reading with coarse tags for its fine ones."""
        tags = [XPOS + self._coarse(tag[5:]) if tag.startswith(XPOS) else self._coarse(tag) for tag in reading.tags]
        return Reading(reading.lemma, tuple(dict.fromkeys(tags)), reading.sub, reading.count, reading.trace)

    def _label(self, items: tuple[str, ...]) -> Labels:
        upos = self._results("upos", items) + [tag for tag in items if tag in UPOS]
        xpos = self._results("xpos", items) + [tag[5:] for tag in items if tag.startswith(XPOS)]
        deprel = self._results("deprel", items) + [tag[1:] for tag in items if tag.startswith("@") and len(tag) > 1]
        if not xpos and "xpos" not in self.sections:
            own = [tag for tag in items if _is_own(tag)]
            xpos = [] if len(own) == 1 and own[0] in UPOS else [".".join(map(self._coarse, own))]
        first = [self._coarse(found[0]) if found else "" for found in (upos, xpos, [self._features(items)], deprel)]
        return Labels(*["_".join(label.split()) for label in first])  # no column may hold white space

    def _features(self, items: tuple[str, ...]) -> str:
        values: dict[str, str] = {}
        for feature in [*" ".join(self._results("features", items)).split(), *filter(is_feature, items)]:
            name, _, value = self._coarse(feature).partition("=")
            values.setdefault(name, value)
        return "|".join(f"{name}={values[name]}" for name in sorted(values, key=str.lower) if values[name] != "_")

    def _results(self, section: str, items: tuple[str, ...]) -> list[str]:
        return self.sections[section].results(items) if section in self.sections else []

    def _coarse(self, tag: str) -> str:
        return self.merge.get(tag, tag)


def is_feature(tag: str) -> bool:
    name, _, value = tag.partition("=")
    return bool(value) and name[:1].isalpha() and name != "XPOS"


def _is_own(tag: str) -> bool:
    marked = len(tag) > 2 and tag[0] + tag[-1] in ("<>", '""') or len(tag) > 1 and tag[0] == "@"
    return not marked and not is_feature(tag)
