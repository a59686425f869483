"""JSON Lines: a sentence a line, as `{"words": [{"form": ..., "readings": [{"lemma": ..., "tags": [...]}]}]}`."""

# Compiled by mypyc.

from __future__ import annotations

import json
from json.encoder import encode_basestring as quote
from typing import Any, Final, final

from cg.formats.blocks import Block
from cg.model import NO_HEAD, Cohort, Reading, Sentence, Word
from cg.tagmap.labels import TagMap

MOST_REMEMBERED: Final = 50_000
DEEPEST: Final = 50
SHAPE: Final = 'A line reads {"words": [{"form": "...", "readings": [{"lemma": "...", "tags": ["N"]}]}]}.'
encode: Final = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


@final
class Reader:
    """Gives the same `Word` for the same form and readings."""

    def __init__(self) -> None:
        self.words: dict[str, tuple[object, Word]] = {}

    def parse(self, block: Block) -> list[Sentence]:
        if len(self.words) > MOST_REMEMBERED:
            self.words.clear()
        sentences = []
        for index, line in enumerate(block.text.split("\n")):
            try:
                if line.strip():
                    sentences.append(Sentence([self.cohort(word) for word in _field(json.loads(line), "words", list)]))
            except json.JSONDecodeError as error:
                raise block.fault(index, f"this is not JSON: {error.msg}", SHAPE, error.colno) from None
            except RecursionError:
                raise block.fault(index, "this JSON is nested too deeply", SHAPE) from None
            except ValueError as error:
                raise block.fault(index, str(error), SHAPE) from None
        return sentences

    def cohort(self, value: Any) -> Cohort:
        form: str = _field(value, "form", str)
        readings = _field(value, "readings", list, [])
        known = self.words.get(form)
        if known is None or known[0] != readings:
            known = self.words[form] = readings, Word(_text(form), tuple([_reading(each, 0) for each in readings]))
        return Cohort(known[1], "", _field(value, "start", int, -1), _text(_field(value, "space", str, " ")))


def _reading(value: Any, depth: int) -> Reading:
    if depth > DEEPEST:
        raise ValueError(f"sub-readings go more than {DEEPEST} deep")
    tags = tuple([_text(tag) for tag in _field(value, "tags", list)])
    sub = _reading(value["sub"], depth + 1) if "sub" in value else None
    return Reading(_text(_field(value, "lemma", str, "")), tags, sub)


def _field(value: Any, key: str, kind: type, default: object = None) -> Any:
    found = value.get(key, default) if isinstance(value, dict) else None
    if not isinstance(found, kind):
        raise ValueError(f'"{key}" is missing, or is not {"text" if kind is str else "of type " + kind.__name__}')
    return found


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("a tag is not text")
    value.encode()  # refuses a lone surrogate, which JSON can spell
    return value


@final
class Writer:
    """With `trace`, words list their removed readings, and readings the rules that touched them."""

    def __init__(self, tagmap: TagMap, trace: bool = False) -> None:
        self.tagmap = tagmap
        self.trace = trace
        self.words: dict[Word, str] = {}
        self.tags: dict[tuple[tuple[str, ...], object], str] = {}

    def write(self, sentences: list[Sentence]) -> bytes:
        if len(self.words) > MOST_REMEMBERED:
            self.words.clear()
            self.tags.clear()
        lines = []
        for sentence in sentences:
            words = [self.cohort(cohort) for cohort in sentence.cohorts if not cohort.gone]
            if words:
                lines.append('{"words": [' + ", ".join(words) + "]}\n")
        return "".join(lines).encode()

    def cohort(self, cohort: Cohort) -> str:
        text = self.words.get(cohort.word)
        if text is None:
            text = self.words[cohort.word] = self.word(cohort.word)
        start = f', "start": {cohort.start}' if cohort.start >= 0 else ""
        space = "" if cohort.space == " " else f', "space": {quote(cohort.space)}' if cohort.space else ', "space": ""'
        return f"{text}{start}{space}{_links(cohort)}}}"

    def word(self, word: Word) -> str:
        text = f'{{"form": {quote(word.form)}, "readings": [{self.readings(word.readings)}]'
        return f'{text}, "removed": [{self.readings(word.removed)}]' if self.trace and word.removed else text

    def readings(self, readings: tuple[Reading, ...]) -> str:
        return ", ".join([self.reading(reading) for reading in readings])

    def reading(self, reading: Reading) -> str:
        labels = self.tagmap.labels(reading)
        tags = self.tags.get((reading.tags, labels))
        if tags is None:
            columns = {"upos": labels.upos, "xpos": labels.xpos, "feats": labels.feats, "deprel": labels.deprel}
            fields = {"tags": reading.tags, **{name: value for name, value in columns.items() if value}}
            tags = self.tags[reading.tags, labels] = encode(fields)[1:-1]
        sub = "" if reading.sub is None else f', "sub": {self.reading(reading.sub)}'
        trace = f', "trace": {encode(reading.trace)}' if self.trace and reading.trace else ""
        return f'{{"lemma": {quote(reading.lemma)}, {tags}{sub}{trace}}}'


def _links(cohort: Cohort) -> str:
    links = cohort.links
    if links is None or not links.number:
        return ""
    head = "" if links.head in (NO_HEAD, links.number) else f', "head": {links.head}'
    return f', "id": {links.number}{head}'
