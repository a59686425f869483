"""JSON Lines: a sentence a line, as `{"words": [{"form": ..., "readings": [{"lemma": ..., "tags": [...]}]}]}`."""

# Compiled by mypyc.

import json
import re
from json.encoder import encode_basestring as quote
from typing import Any, Final, final

from cg.formats.blocks import Block
from cg.model import NO_HEAD, Cohort, Reading, Sentence, Word
from cg.tagmap.labels import TagMap

MOST_REMEMBERED: Final = 50_000
DEEPEST: Final = 50
SHAPE: Final = 'A line reads {"words": [{"form": "...", "readings": [{"lemma": "...", "tags": ["N"]}]}]}.'
PLACE: Final = re.compile(r'(?:, "start": ([1-9][0-9]{0,17}|0))?(?:, "space": "((?: |\\n)*)")?')
encode: Final = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


@final
class Reader:
    """Gives the same `Word` for the same JSON."""

    def __init__(self) -> None:
        self.words: dict[str, Word] = {}  # by their text
        self.values: dict[str, tuple[object, Word]] = {}  # by their form, with the readings as parsed

    def parse(self, block: Block) -> list[Sentence]:
        if len(self.words) + len(self.values) > MOST_REMEMBERED:
            self.words.clear()
            self.values.clear()
        sentences = []
        for index, line in enumerate(block.text.split("\n")):
            try:
                if line.strip():
                    sentences.append(Sentence(self.as_written(line) or self.in_any_layout(line)))
            except json.JSONDecodeError as error:
                raise block.fault(index, f"this is not JSON: {error.msg}", SHAPE, error.colno) from None
            except RecursionError:
                raise block.fault(index, "this JSON is nested too deeply", SHAPE) from None
            except ValueError as error:
                raise block.fault(index, str(error), SHAPE) from None
        return sentences

    def in_any_layout(self, line: str) -> list[Cohort]:
        cohorts = []
        for value in _field(json.loads(line), "words", list):
            form = _field(value, "form", str)
            known = self.values.get(form)
            if known is None or known[0] != value.get("readings"):
                known = self.values[form] = value.get("readings"), _word(value)
            start, space = _field(value, "start", int, -1), _text(_field(value, "space", str, " "))
            cohorts.append(Cohort(known[1], "", start, space))
        return cohorts

    def as_written(self, line: str) -> list[Cohort]:
        """The cohorts of a line laid out as `Writer` does it, which needs no parsing of known words, or else none."""
        if not (line.startswith('{"words": [{"form": ') and line.endswith("}]}")):
            return []
        cohorts = []
        for piece in line[20:-3].split('}, {"form": '):
            end = piece.rfind("]") + 1
            place = PLACE.fullmatch(piece, end)
            if place is None:
                return []
            key = piece[:end]
            word = self.words.get(key)
            if word is None:
                try:
                    value = json.loads('{"form": ' + key + "}")
                except ValueError:
                    return []
                if "start" in value or "space" in value:
                    return []
                word = self.words[key] = _word(value)
            start, space = place.groups()
            cohorts.append(
                Cohort(word, "", int(start) if start else -1, " " if space is None else space.replace("\\n", "\n"))
            )
        return cohorts


def _word(value: Any) -> Word:
    readings = tuple([_reading(each, 0) for each in _field(value, "readings", list, [])])
    return Word(_text(_field(value, "form", str)), readings)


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
