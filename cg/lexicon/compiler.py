"""Turns the description of a lexicon into the plain data that a `Lexicon` runs on and the cache keeps."""

import os
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any

from cg.lexicon import spelling
from cg.lexicon.alphabet import Alphabet, compositions
from cg.lexicon.by_forms import FormModel, form_model
from cg.lexicon.description import Description, Listed, is_private, text_of
from cg.lexicon.guesser import GUESS
from cg.lexicon.index import Index
from cg.lexicon.lexicon import LIKELIEST, RARE
from cg.lexicon.likeness import shape, small
from cg.lexicon.paradigms import Paradigms
from cg.lexicon.rules import read_rule, substitution
from cg.lexicon.settings import Settings
from cg.lexicon.shelf import pack, pack_rhymes
from cg.lexicon.spelling import EDGE, Rule
from cg.lexicon.stems import Stems
from cg.lexicon.vocabulary import BOUND
from cg.yamlfile import Node, parse

MOST_MODEL_COUNT = 10  # unknown words resemble rare words, not common ones
LAST_RESORT = "[{by: case}, {by: last part}, {by: analogy}]"


class Compiler:
    """Making one reads and checks everything. More stems may be added before `data` is called."""

    def __init__(self, description: Description) -> None:
        self.description = description
        sections = description.sections
        self.alphabet = Alphabet(sections["symbols"], sections["marks"], description.pairs("letters"))
        self.rules = self._each("spelling", lambda node: read_rule(node, self.alphabet))
        self.variants = self._each("variants", lambda node: read_rule(node, self.alphabet))
        self.paradigms = Paradigms(description, self.alphabet)
        settings = Settings(self.paradigms)
        self.compounds = self._each("compounds", settings.compound)
        self.guess = self._each("guess", settings.step)
        self.last_resort = [settings.step(node) for node in parse(LAST_RESORT, "<built in>").items()]
        self.splits = {text_of(key): settings.split(key, parts) for key, parts in description.pairs("splits")}
        self.stems = Stems(self.paradigms, self.compounds[0]["join"] if self.compounds else "")
        for key, value in description.pairs("stems"):
            with description.noting_faults():
                self.stems.read(key, value)
        self.stems.open = self._each("open", lambda node: self.stems.heading(text_of(node), node).text)
        self.paradigms.fill()
        description.stop_at_faults()

    def _each[Value](self, section: str, read: Callable[[Node], Value]) -> list[Value]:
        values = []
        for node in self.description.items(section):
            with self.description.noting_faults():
                values.append(read(node))
        return values

    @cached_property
    def key(self) -> Callable[[str], str]:
        return spelling.start(self.variants).spell if self.variants else str

    def data(self) -> dict[str, Any]:
        description = self.description
        self.paradigms.fill()
        written = [*self.rules, substitution((mark, "") for mark in self.alphabet.silent()), *self._composing()]
        matched = [*written, *self.variants, substitution([(EDGE, "")])]
        private = frozenset(filter(is_private, description.used))
        frequency_tags = any(node.flag() for node in description.sections["frequency-tags"])
        tags = (description.declared | description.used | {GUESS}) - private
        tags |= {LIKELIEST, RARE} if frequency_tags else set()
        transducer = self._transducer()
        names = [*description.words, *{stem.lemma: None for stem in self.stems.all}]
        return {
            "files": description.files,
            "tags": None if transducer and not description.declared else frozenset(tags),
            "categories": {name: tags for name, tags in description.categories.items() if name},
            "private": private,
            "frequency tags": frequency_tags,
            "transducer": transducer,
            "written": written,
            "matched": matched,
            "variants": self.variants,
            "rules": [(node.text(), node.file, node.line) for node in description.items("spelling")],
            "legend": self.alphabet.legend(),
            "join": self.stems.join,
            "slots": self.paradigms.slots,
            "deriving": self.paradigms.deriving(),
            "inflections": list(self.stems.inflections),
            "prefixes": list(self.stems.prefixes),
            "compounds": self.compounds,
            "guess": self.guess,
            "last resort": self.last_resort,
            "splits": {self.key(form): parts for form, parts in self.splits.items()},
            "multiwords": self._multiwords(names),
            "odd case": _odd_case(names),
            **self._words(),
            **Index(self.stems, spelling.start(matched), self.key).data(),
        }

    def _composing(self) -> list[Rule]:
        """Words are looked up composed, so an accent that an ending or rule adds must join the letter before it."""
        texts = [ending[0] for slot in self.paradigms.slots for ending in slot]
        texts += [change[1] for rule in self.rules for change in rule]
        pairs = compositions(texts)
        return [substitution(pairs)] if pairs else []

    def _transducer(self) -> str:
        nodes = self.description.sections["transducer"]
        if len(nodes) > 1:
            raise nodes[1].fault(f"a transducer is already named at {nodes[0].place}")
        return os.path.abspath(os.path.join(os.path.dirname(nodes[0].file), nodes[0].text())) if nodes else ""

    def _multiwords(self, names: list[str]) -> dict[str, int]:
        lengths: dict[str, int] = {}
        for words in [small(name).split(" ") for name in names if " " in name]:
            first = self.key(words[0])
            lengths[first] = max(len(words), lengths.get(first, 0))
        return lengths

    def _words(self) -> dict[str, Any]:
        words = self.description.words
        by_key: dict[str, list[Listed]] = defaultdict(list)
        by_lemma: dict[str, list[Listed]] = defaultdict(list)
        counts = {}
        for form, readings in words.items():
            by_key[self.key(form)] += readings
            counts[form] = sum(count for _, _, count in readings)
            for lemma, tags, count in readings:
                by_lemma[lemma].append((form, tags, count))
        rare = [
            form for form, count in counts.items() if 0 < count <= MOST_MODEL_COUNT or not self.stems.all and not count
        ]
        models: dict[FormModel, int] = {}
        examples = [
            (small(form) + shape(form), models.setdefault(form_model(form, lemma, tags), len(models)))
            for form in rare or (() if self.stems.all else words)
            for lemma, tags, _ in words[form]
            if BOUND not in tags
        ]
        return {
            "words": pack(by_key),
            "lemmas": pack(by_lemma),
            "listed tags": list(dict.fromkeys(tags for readings in words.values() for _, tags, _ in readings)),
            "form rhymes": pack_rhymes(examples, list(models)),
        }


def _odd_case(names: list[str]) -> dict[str, list[str]]:
    """The spellings, such as McCoy, that cannot be told from the word in capitals."""
    odd: dict[str, list[str]] = {}
    for name in names:
        if name != small(name) and name not in (name.upper(), name.capitalize()):
            odd.setdefault(small(name), []).append(name)
    return odd
