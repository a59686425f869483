"""Turns a spreadsheet of words and inflection classes into the `stems` of a lexicon."""

import re
from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

from cg.diagnostics import Fault, Place, fault_in
from cg.lexicon.description import VERSION, Description, text_of
from cg.lexicon.settings import pattern, template
from cg.lexicon.sheet import Column, read_sheet
from cg.lexicon.trial import Trial
from cg.lexicon.writing import stems_section, with_count
from cg.model import Reading
from cg.yamlfile import Node, quote

LAST_PART = "like last part"
HYPHENS = str.maketrans("\u2010\u2011", "--")
SHORTEST_PART = 2
_COUNT = re.compile(r"(\d{0,15}|[1-9]\d{0,2}(?:[ ,.]\d{3}){1,4})(?:[.,]0{1,2})?")


class Item(NamedTuple):
    """A word in one class. `kind` is the first class column where there are several, such as a part of speech."""

    line: int
    word: str
    kind: str
    name: str  # of the class
    tags: str
    frequency: float


class Import:
    """Making one does the import. `skipped` then holds the items left out, by the reason and a hint."""

    def __init__(self, description: Description, text: str, file: str, word: str = "", classes: tuple[str, ...] = ()):
        self.text, self.file = text, file
        fields: dict[str, Node] = {}
        for node in description.sections["import"]:
            fields |= node.fields(["word", "class", "classes"])
        self.classes = [
            (expression := pattern(key), [template(item, expression) for item in value.items()])
            for key, value in (fields["classes"].pairs() if "classes" in fields else [])
        ]
        word = word or (text_of(fields["word"]) if "word" in fields else "")
        classes = classes or (tuple(fields["class"].texts()) if "class" in fields else ())
        items = self._items(word, classes)
        self.paradigms = [text_of(key) for key, _ in description.pairs("paradigms")]
        self.choices = cache(self._choices)
        self.trial = Trial(description, (h for item in items for choice in self.headings(item) or [] for h in choice))
        self.listed = {(stem.lemma, stem.heading) for stem in self.trial.stems.all}
        self.stems: dict[str, dict[str, float]] = defaultdict(dict)
        self.skipped: dict[tuple[str, str], list[Item]] = defaultdict(list)
        self.models: dict[
            tuple[str, str], tuple[str, list[str]]
        ] = {}  # each word and kind as written, and its headings
        self.had = 0
        for item in items:
            if (choices := self.headings(item)) is not None:
                self._add_classed(item, choices)
        unclassed = [item for item in items if self.headings(item) is None]
        if unclassed:
            self.trial.recompile()
        for item in sorted(unclassed, key=lambda item: len(item.word)):
            self._add_unclassed(item)

    def _items(self, word: str, classes: tuple[str, ...]) -> list[Item]:
        """A cell may hold several classes, with commas between them."""
        needed: list[Column] = [(word,) if word else ("word", "lemma")]
        needed += [(name,) for name in classes] if classes else [("class", "paradigm")]
        items = []
        for line, (text, *cells, tags, count) in read_sheet(self.text, self.file, needed, [("tags",), ("count",)]):
            if not (whole := _COUNT.fullmatch(count)):
                raise fault_in(self.text, Place(self.file, line), f"the count `{count}` is not a plain whole number")
            frequency = float(re.sub(r"\D", "", whole[1]) or 0)
            for values in product(*([value.strip() for value in cell.split(",")] for cell in cells)):
                kind, name = values[0] if len(values) > 1 else "", " ".join(values).strip()
                items.append(Item(line, text.translate(HYPHENS), kind, name, tags.replace(",", " "), frequency))
        return items

    def _choices(self, name: str) -> list[str] | None:
        for expression, headings in self.classes:
            if found := expression.fullmatch(name):
                return None if headings == [LAST_PART] else [found.expand(heading) for heading in headings]
        first, space, rest = name.partition(" ")
        alike = [known for known in self.paradigms if known.casefold() == first.casefold()]
        return [(alike[0] if len(alike) == 1 else first) + space + rest] if name else None

    def headings(self, item: Item) -> list[list[str]] | None:
        """The alternatives for an item, each of one heading or more. None if it inflects like its last part."""
        choices = self.choices(item.name)
        if choices is None:
            return None
        return [[" ".join(f"{text} {item.tags}".split()) for text in choice.split(" and ")] for choice in choices]

    def _add_classed(self, item: Item, choices: list[list[str]]) -> None:
        """Take the first alternative in which the word is a form of itself, or else the first that can take it."""
        word, trial = item.word.strip("-"), self.trial
        usable = [choice for choice in choices if all(heading in trial.headings for heading in choice)]
        fitting = []
        for choice in usable:
            if (found := trial.readings(choice[0], word, [word])) is not None:
                fitting.append((not found, choice))
        if fitting:
            self._add(item, word, min(fitting, key=lambda fit: fit[0])[1])
        elif usable:
            self.skipped[f"no stem rule of the class `{item.name}` fits" if word else "there is no word", ""].append(
                item
            )
        elif choices:
            fault = next(trial.refused[heading] for heading in choices[0] if heading in trial.refused)
            self.skipped[f"class `{item.name}`: {fault.message}", fault.hint].append(item)

    def _add_unclassed(self, item: Item) -> None:
        word = item.word.strip("-")
        divisions = [parts for maker in self.trial.lexicon.compounders for parts, _ in maker.divisions(word)]
        divisions += [[word[:end], word[end:]] for end in range(1, len(word) - SHORTEST_PART + 1)]
        for *parts, last in divisions:
            if (last, item.kind) in self.models:
                written, headings = self.models[last, item.kind]
                self._add(item, _seamed(word[: len(word) - len(last)], parts) + written, headings)
                return
        self.skipped["there is no class, and no last part that has one", ""].append(item)

    def _add(self, item: Item, written: str, headings: list[str]) -> None:
        self.models.setdefault((item.word.strip("-"), item.kind), (written, []))[1].extend(headings)
        if item.word != item.word.strip("-"):
            self.skipped["this is only a part of words", ""].append(item)
            return
        for heading in dict.fromkeys(headings):
            found = self.trial.readings(heading, written, [item.word])
            if found is None:
                self.skipped[f"no stem rule of `{heading}` fits", ""].append(item)
            elif self._is_listed(item.word, heading, found.get(item.word, [])):
                self.had += 1
            elif written not in self.stems[heading]:
                self.stems[heading][written] = item.frequency
                self.trial.add(heading, written)

    def _is_listed(self, word: str, heading: str, new: list[Reading]) -> bool:
        """Whether the lexicon has the lemma under this heading, or as an irregular word of the same part of speech."""
        if not new or (new[0].lemma, heading) in self.listed:
            return bool(new) or (word, heading) in self.listed
        if (new[0].lemma, "") not in self.listed:
            return False
        return any(
            old.lemma == new[0].lemma and old.tags[:1] == new[0].tags[:1] for old in self.trial.lexicon.analyse(word)
        )

    def count(self) -> int:
        return sum(map(len, self.stems.values()))

    def warnings(self) -> list[Fault]:
        """One for each reason, at its first row."""
        warnings = []
        for (reason, hint), items in self.skipped.items():
            first = min(items)
            more = f" and {len(items) - 1:,} more" if len(items) > 1 else ""
            warnings.append(Fault(f"left out `{first.word}`{more}: {reason}", Place(self.file, first.line), hint))
        return warnings

    def yaml(self) -> str:
        stems = {
            heading: [with_count(lemma, count) for lemma, count in sorted(self.stems[heading].items())]
            for heading in sorted(self.stems)
        }
        lines = [f"version: {VERSION}\n", stems_section(stems)]
        for (reason, _), items in self.skipped.items():
            lines += [
                f"# Left out, as {''.join(filter(str.isprintable, reason))}:",
                *(f"#   line {item.line}: {quote(item.word)}" for item in items),
            ]
        return "\n".join(lines).rstrip() + "\n"


def _seamed(front: str, parts: list[str]) -> str:
    """`front` with a `#` before each of its parts but the first, and at its end."""
    seamed, end = "", 0
    for part, following in zip(parts, [*parts[1:], ""], strict=True):
        start, end = end, front.find(following, end + len(part)) if following else len(front)
        seamed += front[start:end] + ("" if front[start:end].endswith(" ") else "#")
    return seamed
