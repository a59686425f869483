"""Turns WordNet 3.0's database files into stems for the English lexicon."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from cg.yamlfile import quote

LEXICON = Path(__file__).resolve().parents[2] / "lexicons" / "en"
CLASSES = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # each file, and its digits in a sense key
VALENCIES = {  # the numbers of WordNet's sentence frames
    "SVOO": {14},
    "SVC/A": {6, 7},
    "SVOC/A": {5},
    "SVO": {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 26, 28, 29, 30, 31, 33, 34},
    "SV": {1, 2, 3, 4, 12, 13, 22, 23, 27, 32, 35},
}
WRITTEN = {"noun": "noun", "singular": "noun", "plural": "noun", "verb": "verb", "gradable": "adj", "adverb": "adv"}
SHORT = re.compile(r"[^aeiouy]*[aeiouy]+[^aeiouy]*(e|[^aeiouy]y|le|ow)?|[a-z]{3,7}y")  # compared with -er and -est
UNSTRESSED = re.compile(r"(?!.*(pel|xcel)$).*[aeiouy][^aeiouy]+(el|al|us)")  # "travelled" and "traveled"
PLURAL = re.compile(r"[a-z]+([bdfghklmnprtw]|(?<!i)c)s")  # "outskirts" and "scissors", which have no singular
NAMED = {14, 15, 18}  # WordNet's topics of groups, places and people
COMMON = 2  # the tagged uses of an adjective that may be part of a name
HALF = 10  # the tagged uses that give a stem the count 0.5. No stem reaches 1, which is one use in a treebank

Forms = dict[str, str | list[str]]


class Written:
    """What the written files already say."""

    def __init__(self) -> None:
        closed = self.read("function-words.yaml")
        self.closed = {*closed["words"], *(lemma for lemmas in closed["stems"].values() for lemma in lemmas)}
        self.entries: dict[tuple[str, str], Forms] = {}
        for name in ("irregular.yaml", "vocabulary.yaml"):
            for heading, entries in self.read(name)["stems"].items():
                for entry in entries:
                    listed: dict[str, Forms] = entry if isinstance(entry, dict) else {entry: {}}
                    [(lemma, forms)] = listed.items()
                    self.entries[WRITTEN.get(heading.split()[0], heading), lemma.split()[0]] = forms

    def read(self, name: str) -> Any:
        return yaml.load((LEXICON / name).read_text(encoding="utf-8"), yaml.BaseLoader)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.written = Written()
        self.senses = Counter[tuple[str, str]]()
        self.uses = Counter[tuple[str, str]]()  # in the sense-tagged corpus
        self.frames: dict[str, set[int]] = defaultdict(set)
        self.names: set[str] = set()  # the words in the names of groups, places and people
        self.exceptions: dict[tuple[str, str], list[str]] = defaultdict(list)
        tagged = Counter[tuple[str, str, int, int]]()
        for key, _, count in self.rows("cntlist.rev"):
            lemma, _, rest = key.partition("%")
            kind, topic, number = rest.split(":")[:3]
            name = next(name for name, digits in CLASSES.items() if kind in digits)
            tagged[name, lemma, int(topic), int(number)] += int(count)
        for name in CLASSES:
            for row in self.rows(f"data.{name}"):
                self.read_synset(name, row, tagged)
            for form, *lemmas in self.rows(f"{name}.exc"):
                for lemma in lemmas:
                    self.exceptions[name, lemma].append(form)

    def rows(self, name: str) -> Iterator[list[str]]:
        lines = (self.folder / name).read_text(encoding="ascii").splitlines()
        return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))

    def read_synset(self, name: str, row: list[str], tagged: Counter[tuple[str, str, int, int]]) -> None:
        end = 4 + 2 * int(row[3], 16)
        frames = row[end + 2 + 4 * int(row[end]) :]
        for place, (word, number) in enumerate(zip(row[4:end:2], row[5:end:2], strict=True), 1):
            lemma = word.partition("(")[0]
            self.senses[name, lemma] += 1
            if name == "noun" and (int(row[1]) in NAMED or "@i" in row):
                self.names.update(lemma.split("_") if "@i" in row else [lemma])
            self.uses[name, lemma] += tagged.pop((name, lemma.lower(), int(row[1]), int(number, 16)), 0)
            for frame, owner in zip(frames[1::3], frames[2::3], strict=True):
                if int(owner, 16) in (0, place):
                    self.frames[lemma].add(int(frame))

    def wanted(self, name: str, lemma: str) -> bool:
        """Single words that the written files leave open. WordNet's "in" is an inch, and its "He" helium."""
        small = lemma.lower()
        return (
            re.fullmatch("[A-Za-z]{2,}", lemma) is not None
            and (name, lemma) not in self.written.entries
            and not {small, small + "s" * (name == "noun")} & self.written.closed
            and (len(lemma) > 2 or self.uses[name, lemma] > 0 or lemma.isupper())
            and not (name == "adj" and re.fullmatch("[clx]{2,}[ivx]*|[ivx]+", lemma))
            and not (name in ("adj", "adv") and self.compared(name, lemma))
            and not (name == "noun" and self.plural(lemma))
        )

    def compared(self, name: str, lemma: str) -> bool:
        """WordNet lists some comparatives and superlatives as lemmas."""
        stem = re.sub("(er|est)$", "", lemma)
        bases = {stem, stem + "e", stem[:-1] + "y"} if stem != lemma else set()
        listed = any(lemma in self.exceptions.get(("adj", base), ()) for base in (stem[:-1], "good", "bad"))
        return listed or any(self.uses["adj", base] > self.uses[name, lemma] for base in bases)

    def plural(self, lemma: str) -> bool:
        """It also lists plurals that have a sense of their own, such as "arms"."""
        if re.search("(ss|ics|us|is|^news)$", lemma) or not lemma.islower():
            return False
        bases = [re.sub(end, base, lemma) for end, base in (("s$", ""), ("ies$", "y"), ("men$", "man"))]
        return any(base != lemma and ("noun", base) in self.senses for base in bases)

    def entry(self, name: str, lemma: str) -> tuple[str, Forms]:
        """The heading and the irregular forms."""
        odd = [form for form in self.exceptions.get((name, lemma), ()) if form.isalpha() and form != lemma]
        double = " {Double}" * any(form.startswith(lemma + lemma[-1]) for form in odd)
        if name == "verb":
            valency = " ".join(tag for tag, frames in VALENCIES.items() if frames & self.frames[lemma])
            return f"verb {valency}{double}", self.verb_forms(lemma, odd)
        if name == "adj":
            return "gradable" + double if lemma.islower() and (odd or SHORT.fullmatch(lemma)) else "adjective", {}
        if name == "adv":
            return "adverb", {}
        if not lemma.islower():
            return "noun PROPER" if lemma[0].isupper() else "noun", {}
        if PLURAL.fullmatch(lemma) and lemma not in ("news", "lens", "summons"):
            return "plural", {}
        if lemma.endswith("man") and not re.search("(hu|sha|talis|ger|ro|otto|cai|cay)man$", lemma):
            return "noun", {"PL": lemma[:-2] + "en"}
        return "noun", {"PL": [f"also {form}" for form in odd]} if odd else {}

    def verb_forms(self, lemma: str, odd: list[str]) -> Forms:
        """The exception list does not say which form is which, so "overtake" follows the written "take"."""
        if lemma.endswith("c") and odd:
            return {"PAST": lemma + "ked", "PCP1": lemma + "king", "PCP2": lemma + "ked"}
        for cut in range(2, len(lemma) - 1):
            model = self.written.entries.get(("verb", lemma[cut:]), {})
            forms: Forms = {
                tag: [re.sub(r"(\w+)$", lemma[:cut] + r"\1", form) for form in ([old] if isinstance(old, str) else old)]
                for tag, old in model.items()
            }
            made = {form.split()[-1] for each in forms.values() for form in each}
            if made & {*odd} or lemma in made and re.fullmatch("up|off|out|re|in|mis|under|broad|fore", lemma[:cut]):
                return forms
        return {"SG3": f"also {lemma}es"} if re.search("[^aeiou]o$", lemma) else {}

    def further_names(self) -> list[str]:
        """The words that occur only inside longer names, such as the first of "Abraham Lincoln"."""
        listed = {lemma.lower() for _, lemma in [*self.senses, *self.written.entries]} | self.written.closed
        words = (name for name in self.names if re.fullmatch("[A-Z][a-z]{2,}", name))
        return sorted(name for name in words if not {name.lower(), re.sub("(e?s|e?d|ing)$", "", name.lower())} & listed)

    def stems(self) -> str:
        """A lexicon file. A stem's count grows with its senses and tagged uses, and so ranks a rare word's readings."""
        sections: dict[str, list[str]] = defaultdict(list)
        for name, lemma in sorted(key for key in self.senses if self.wanted(*key)):
            heading, forms = self.entry(name, lemma)
            weight = self.uses[name, lemma] + self.senses[name, lemma] / 2
            text = f"{lemma}\0({min(weight / (weight + HALF), 0.99):.2g})"
            listed = ", ".join(f"{tag}: {_flow(each)}" for tag, each in forms.items())
            sections[heading].append(f"{{{text}: {{{listed}}}}}".replace(" ", "\0") if forms else text)
            if name == "verb" and "Double" in heading and UNSTRESSED.fullmatch(lemma):
                sections[heading.removesuffix(" {Double}")].append(text)
            if name == "adj" and (self.uses[name, lemma] >= COMMON or lemma.istitle()):
                sections["adjective PROPER"].append(f"{lemma.title()}\0(0.02)")  # as in "Royal Navy"
            if name == "noun" and lemma.isupper() and lemma not in self.names:
                sections["noun"].append(text)  # "DNA" is no name, as "FBI" is
        sections["noun PROPER"] += [f"{name}\0(0.048)" for name in self.further_names()]
        lines = ["version: 1", "", "stems:"]
        for heading, entries in sorted(sections.items()):
            wrapped = textwrap.wrap(f"[{', '.join(dict.fromkeys(entries))}]", 116, break_long_words=False)
            lines += [f"  {heading}:", *("    " + line.replace("\0", " ") for line in wrapped)]
        return "\n".join(lines) + "\n"


def _flow(forms: str | list[str]) -> str:
    return quote(forms) if isinstance(forms, str) else f"[{', '.join(map(quote, forms))}]"
