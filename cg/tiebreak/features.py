"""What the maximum-entropy model sees of a word type. Stored models depend on every number made here."""

# Compiled by mypyc.

import math
from array import array
from typing import Final, final

from cg.model import Reading, Word
from cg.tiebreak.chain import MOST_READINGS, Entry, candidates, plain_tags

MASK: Final = (1 << 30) - 1
SUFFIXES: Final = 6
PREFIXES: Final = 4
ATTRIBUTES: Final = (
    *("word", "shape", "length"),
    *("suffix1", "suffix2", "suffix3", "suffix4", "suffix5", "suffix6", "prefix1", "prefix2", "prefix3", "prefix4"),
    *("class", "classes", "pos", "tags", "lemma"),
)
TRAITS: Final = 7  # numbers for each reading: that of its tags, and then its own features
WORDS: Final = 0  # the tables of an entry
READINGS: Final = 1
SLOTS: Final = 2
LINKS: Final = 3
SIZES: Final = 4


def mix(first: int, second: int) -> int:
    return ((first ^ (first >> 15)) * 625_341_585 + second + 1) & MASK


def hashed(text: str, start: int = 0) -> int:
    """A hash that is the same in every process."""
    value = 0
    for index in range(start, len(text)):
        value = mix(value, ord(text[index]))
    return value


def parts_of(reading: Reading) -> list[str]:
    """The factors of a reading: each tag, each with the part of speech, and all together."""
    plain = plain_tags(reading)
    return list(dict.fromkeys([*plain, *reading.tags, *[f"{plain[0]} {tag}" for tag in plain[1:]], " ".join(plain)]))


@final
class Tagging:
    """The tags of a reading, with the numbers of those of its parts that the model knows."""

    def __init__(self, number: int, reading: Reading, known: dict[str, int]) -> None:
        plain = plain_tags(reading)
        self.number = number
        self.alone = _packed([number] + [0] * (TRAITS - 1))  # the traits of a word's only reading
        self.pos = hashed(plain[0]) if plain else 0
        self.whole = hashed(" ".join(plain))
        self.secondary = hashed(" ".join([tag for tag in reading.tags if tag not in plain]))
        self.parts = sorted([known[part] for part in parts_of(reading) if part in known])


@final
class Ambiguity:
    """A choice between taggings. Only a part that some of them lack can sway it, and each such part gets a slot.

    A link says that a reading has a slot's part.
    """

    def __init__(self, taggings: list[Tagging]) -> None:
        holders: dict[int, list[int]] = {}
        for index, tagging in enumerate(taggings):
            for part in tagging.parts:
                holders.setdefault(part, []).append(index)
        slots = [part for part in holders if len(holders[part]) < len(taggings)]
        links = [end for slot, part in enumerate(slots) for index in holders[part] for end in (index, slot)]
        self.slots = _packed(slots)
        self.links = _packed(links)
        self.sizes = _packed([len(slots), len(links) // 2])


@final
class Form:
    """A word form with all its readings, removed ones too, so that the features do not depend on what rules did."""

    def __init__(self, form: str, readings: tuple[Reading, ...], taggings: list[Tagging]) -> None:
        self.form = form
        self.lower = form.lower()
        self.readings = readings
        self.taggings = taggings
        self.total = math.fsum([reading.count for reading in readings])
        self.row = _packed(_spelling(form, self.lower) + _classes(readings, taggings))
        self.traits = [b""] * len(readings)

    def find(self, reading: Reading) -> int:
        for index in range(len(self.readings)):
            if self.readings[index] is reading:
                return index
        return -1

    def has_just(self, readings: tuple[Reading, ...]) -> bool:
        if len(readings) != len(self.readings) or len(readings) > MOST_READINGS:
            return False
        return all(self.find(reading) >= 0 for reading in readings)

    def traits_of(self, index: int) -> bytes:
        if not self.traits[index]:
            self.traits[index] = _packed(_traits(self, self.readings[index], self.taggings[index]))
        return self.traits[index]


@final
class Describer:
    """Rules make many words of one form, so most of the work is kept by form."""

    def __init__(self, parts: list[str]) -> None:
        self.parts = {part: number for number, part in enumerate(parts)}
        self.numbered: list[Tagging] = []
        self.taggings: dict[tuple[str, ...], Tagging] = {}
        self.ambiguities: dict[bytes, Ambiguity] = {}
        self.forms: dict[str, Form] = {}

    def size(self) -> int:
        return len(self.forms) + len(self.taggings) + len(self.ambiguities)

    def describe(self, word: Word) -> Entry:
        readings = candidates(word.readings)
        every = (word.readings or readings) + word.removed
        form = self.forms.get(word.form)
        if form is None or not form.has_just(every):
            form = self.forms[word.form] = Form(word.form, every, [self.tagging(reading) for reading in every])
        if len(readings) == 1:
            return Entry(word, readings, [form.row, form.taggings[form.find(readings[0])].alone, b"", b"", b""])
        indexes = [form.find(reading) for reading in readings]
        key = b"".join([form.taggings[index].alone for index in indexes])
        choice = self.ambiguities.get(key)
        if choice is None:
            choice = self.ambiguities[key] = Ambiguity([form.taggings[index] for index in indexes])
        traits = b"".join([form.traits_of(index) for index in indexes])
        return Entry(word, readings, [form.row, traits, choice.slots, choice.links, choice.sizes])

    def tagging(self, reading: Reading) -> Tagging:
        key = reading.tags if reading.sub is None else (*reading.tags, "", *plain_tags(reading.sub))
        tagging = self.taggings.get(key)
        if tagging is None:
            tagging = self.taggings[key] = Tagging(len(self.numbered), reading, self.parts)
            self.numbered.append(tagging)
        return tagging


def _classes(readings: tuple[Reading, ...], taggings: list[Tagging]) -> list[int]:
    """The ambiguity class, by part of speech and by all tags, and the most frequent reading, whatever their order."""
    best = 0
    for index in range(1, len(readings)):
        if readings[index].count > readings[best].count or (
            readings[index].count == readings[best].count
            and (taggings[index].whole, readings[index].lemma) < (taggings[best].whole, readings[best].lemma)
        ):
            best = index
    poses: list[int] = []
    wholes = 0
    for index in range(len(readings)):
        if readings[index].count * 20 >= readings[best].count:
            wholes += taggings[index].whole
            if taggings[index].pos not in poses:
                poses.append(taggings[index].pos)
    return [sum(poses) & MASK, wholes & MASK, taggings[best].pos, taggings[best].whole, hashed(readings[best].lemma)]


def _spelling(form: str, lower: str) -> list[int]:
    row = [hashed(lower), _shape(form), min(len(form), 12)]
    value = 0
    for index in range(SUFFIXES):
        value = mix(value, ord(lower[-1 - index]) if index < len(lower) else 0)
        row.append(value)
    value = 0
    for index in range(PREFIXES):
        value = mix(value, ord(lower[index]) if index < len(lower) else 0)
        row.append(value)
    return row


def _shape(form: str) -> int:
    """Runs of capitals, digits, other letters and each kind of punctuation, in order."""
    value = last = 0
    for character in form:
        code = ord(character)
        kind = (
            1
            if character.isupper()
            else 2
            if character.isdigit()
            else 3
            if code > 0x2BF or character.isalpha()
            else code
        )
        if kind != last:
            value = mix(value, kind)
        last = kind
    return value


def _traits(form: Form, reading: Reading, tagging: Tagging) -> list[int]:
    """How frequent the reading is, its lemma, and how that is made from the word."""
    lower, total = form.lower, form.total
    rarity = min(int(-2 * math.log(reading.count / total)), 20) if reading.count > 0 else 21
    evidence = min(int(math.log(total + 0.5) * 1.5 + 2), 10)
    seen = 0 if reading.count < 1 else 1 if reading.count < 2 else 2
    lemma = reading.lemma.lower()
    shared = 0
    while shared < len(lemma) and shared < len(lower) and lemma[shared] == lower[shared]:
        shared += 1
    edit = mix(mix(hashed(lower, shared), hashed(lemma, shared)), int(reading.lemma[:1] == form.form[:1]))
    features = [
        mix(rarity // 3, tagging.secondary),
        mix(mix(rarity, evidence), seen),
        mix(mix(mix(rarity // 3, evidence // 3), seen), tagging.pos),
        mix(hashed(lemma), tagging.pos),
        mix(edit, tagging.whole),
        mix(edit, tagging.pos),
    ]
    return [tagging.number] + [mix(mix(features[index], index), index) for index in range(len(features))]


def _packed(numbers: list[int]) -> bytes:
    return array("I", numbers).tobytes()
