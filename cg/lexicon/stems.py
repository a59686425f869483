"""Reads the `stems` section: each lemma becomes one stem for each way in which it inflects."""

from typing import NamedTuple

from cg.diagnostics import Fault, suggest
from cg.lexicon.description import Tags, counted, text_of
from cg.lexicon.morphemes import InflectionData, lemma_of
from cg.lexicon.paradigms import Paradigm, Paradigms, split_clauses
from cg.lexicon.spelling import EDGE
from cg.yamlfile import Node

MOST_LETTERS = 200


class Heading(NamedTuple):
    text: str
    paradigm: Paradigm
    tags: Tags
    marks: str


class Stem(NamedTuple):
    lemma: str
    text: str
    inflection: int
    frequency: float
    heading: str  # empty for a lemma with anything irregular, which is no model for unknown words


class Stems:
    def __init__(self, paradigms: Paradigms, join: str) -> None:
        self.paradigms = paradigms
        self.description = paradigms.description
        self.alphabet = paradigms.alphabet
        self.join = join
        self.all: list[Stem] = []
        self.inflections: dict[InflectionData, int] = {}
        self.prefixes: dict[tuple[int, ...], int] = {(): 0}
        self.open: list[str] = []  # the headings that take new words, if not all do
        self.irregular_keys: list[Node] = []
        self._regular: dict[str, list[tuple[str, int]]] = {}  # for each heading, its stems' names and inflections

    def read(self, key: Node, value: Node) -> None:
        heading = self.heading(text_of(key), key)
        for item in value.items():
            try:
                if isinstance(item.value, dict):
                    for lemma, details in item.pairs():
                        self._add_irregular(heading, lemma, details)
                else:
                    self.all += self.regular(heading, *counted(item), item)
            except Fault:
                with self.description.noting_faults():
                    raise

    def heading(self, text: str, node: Node) -> Heading:
        name, *rest = text.split() or [""]
        paradigm = self.paradigms.by_name[self.paradigms.named(name, node)]
        marks = "".join(self.alphabet.encode_stem(word, node) for word in rest if word[0] == "{")
        tags = self.description.tags(" ".join(word for word in rest if word[0] != "{"), node)
        heading = Heading(text, paradigm, tags, marks)
        self._regular[text] = [(stem, self._inflection(heading, stem, ())) for stem in paradigm.stems]
        return heading

    def is_open(self, heading: str) -> bool:
        return heading in self.open if self.open else bool(heading)

    def regular(self, heading: Heading, written: str, count: float, node: Node) -> list[Stem]:
        lemma, letters = self._lemma(written, node)
        return [
            Stem(lemma, self._stem(heading, name, letters, node), inflection, count, heading.text)
            for name, inflection in self._regular[heading.text]
        ]

    def _lemma(self, written: str, node: Node) -> tuple[str, str]:
        """The lemma as readings show it, and as the rules see it."""
        if not 0 < len(written) <= MOST_LETTERS:
            raise node.fault(f"a lemma needs between 1 and {MOST_LETTERS} letters")
        letters = self.alphabet.encode_stem(written, node)
        if letters == written:
            return written, written
        return lemma_of("".join(letter for letter in letters if letter <= EDGE), self.join), letters

    def _stem(self, heading: Heading, name: str, letters: str, node: Node) -> str:
        text = heading.paradigm.stem(name, letters + heading.marks)
        if text is None:
            legend, rules = self.alphabet.legend(), heading.paradigm.stem_rules
            ends = dict.fromkeys(f"-{change[0]}".translate(legend) for change in rules.get(name) or rules[""])
            hint = f"Its rules are for {', '.join(ends)}. Choose another paradigm, or give the lemma its own `stem`."
            raise node.fault(f"no stem rule of `{heading.paradigm.name}` fits `{letters.translate(legend)}`", hint)
        return text

    def _inflection(self, heading: Heading, name: str, blocked: tuple[frozenset[str], ...]) -> int:
        paradigm = heading.paradigm
        before = self.prefixes.setdefault(tuple(map(self.paradigms.slot, paradigm.before)), len(self.prefixes))
        return self._number((self.paradigms.slot(paradigm.name, name), before, paradigm.tags, heading.tags, blocked))

    def _number(self, inflection: InflectionData) -> int:
        return self.inflections.setdefault(inflection, len(self.inflections))

    def _add_irregular(self, heading: Heading, key: Node, details: Node) -> None:
        written, count = counted(key)
        lemma, letters = self._lemma(written, key)
        paradigm = heading.paradigm
        given: dict[str, list[str]] = {}
        forms: list[tuple[Tags, Node]] = []
        for field, value in details.pairs():
            match field.text().split():
                case ["tags"]:
                    heading = heading._replace(
                        tags=heading.tags + self.description.tags(" ".join(value.texts()), value)
                    )
                case ["stem", *words]:
                    if words and " ".join(words) not in paradigm.stems:
                        hint = suggest(" ".join(words), paradigm.stems)
                        raise field.fault(f"no ending of `{paradigm.name}` says `from {' '.join(words)}`", hint)
                    texts = [self._lemma(text_of(item), item)[1] for item in value.items()]
                    given[" ".join(words)] = [text + heading.marks for text in texts]
                case _:
                    self.irregular_keys.append(field)
                    forms.append((self.description.tags(field.text(), field, bool(value.items())), value))
        blocked = tuple(frozenset(tags) for tags, value in forms if not any(map(_is_also, value.items())))
        for name in paradigm.stems:
            stems = given.get(name, None if paradigm.stem_rules.get(name) else given.get(""))
            for text in [self._stem(heading, name, letters, key)] if stems is None else stems:
                self.all.append(Stem(lemma, text, self._inflection(heading, name, blocked), count, ""))
        for tags, value in forms:
            for item in value.items():
                self.all.append(Stem(lemma, *self._irregular_form(heading, tags, item), count, ""))

    def _irregular_form(self, heading: Heading, tags: Tags, node: Node) -> tuple[str, int]:
        words, clauses = split_clauses(node, ("then",) if " then " in node.text() else ())
        text = self._lemma(" ".join(words).removeprefix("also "), node)[1]
        then = tuple(name for clause in clauses for name in self.paradigms.names(clause[1:], node))
        paradigm = heading.paradigm
        own = tuple(tag for tag in tags if tag not in paradigm.tags and tag not in heading.tags)
        lines = [line for line in paradigm.all_lines() if set(own) <= set(line.tags) and not line.becomes]
        endings = [(line.tags, (then or line.then) + paradigm.then) for line in lines] or [(own, then + paradigm.then)]
        slot = self.paradigms.irregular_slot(tuple(dict.fromkeys(endings)))
        return text, self._number((slot, 0, paradigm.tags, heading.tags, ()))


def _is_also(form: Node) -> bool:
    return form.text().startswith("also ")
