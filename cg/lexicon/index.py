"""Files the stems of a lexicon under the letters that their forms start with."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any

from cg.diagnostics import Fault, Place
from cg.lexicon.by_stems import FOLLOWING, StemModel
from cg.lexicon.likeness import edit, shape
from cg.lexicon.morphology import MOST_ENDINGS, Entry, Kind
from cg.lexicon.shelf import pack, pack_rhymes
from cg.lexicon.spelling import EDGE, State, is_spelt
from cg.lexicon.stems import Stems

MOST_PREFIX_STATES = 20_000
MOST_KEYS = 3  # for one stem
MOST_EXPLORED = 150_000  # a rule that looks to the end of the word would lead through every form
LONGEST_KEY = 6  # beyond the head

Slots = tuple[int, ...]


class Index:
    """`start` is the state of the rules before a word, and `key` gives the spelling that a word's variants share."""

    def __init__(self, stems: Stems, start: State, key: Callable[[str], str]) -> None:
        self.stems = stems
        self.slots = stems.paradigms.slots
        self.inflections = list(stems.inflections)
        self.start = start
        self.key = key
        self.numbers: dict[tuple[int, State], int] = {}
        self.kinds: list[Kind] = []
        self.keys: list[tuple[str, ...]] = []  # for each kind,
        self.starts: list[tuple[str, ...]] = []  # and their first letters
        self.models: dict[StemModel, int] = {}
        self.examples: list[tuple[str, int]] = []
        self._beginnings: dict[tuple[Slots, State, int], frozenset[str]] = {}

    def data(self) -> dict[str, Any]:
        openings = self.openings()
        heads = [self.shelf(n, group, state, text) for n, ((group, state), text) in enumerate(openings.items())]
        by_lemma = defaultdict(list)
        for stem in self.stems.all:
            by_lemma[stem.lemma].append((stem.text, stem.inflection, stem.frequency))
        return {
            "openings": [(group, text) for (group, _), text in openings.items()],
            "heads": heads,
            "kinds": self.kinds,
            "stems": pack(by_lemma),
            "stem rhymes": pack_rhymes(self.examples, list(self.models)),
        }

    def openings(self) -> dict[tuple[int, State], str]:
        """Each state that a group of prefixes can leave the rules in, with a text that does so."""
        openings = {}
        for group, prefixes in enumerate(self.stems.prefixes):
            texts = {(prefixes, self.start): ""}
            waiting = list(texts)
            for slots, state in waiting:
                if len(waiting) > MOST_PREFIX_STATES or len(slots) > MOST_ENDINGS:
                    place = Place(self.stems.description.files[0])
                    raise Fault("the prefixes repeat or combine in too many ways", place)
                if not slots:
                    openings[group, state] = texts[slots, state]
                for text, following, after in self.moves(slots, state) if slots else []:
                    if (following, after[1]) not in texts:
                        texts[following, after[1]] = texts[slots, state] + text
                        waiting.append((following, after[1]))
        return openings

    def moves(self, slots: Slots, state: State) -> list[tuple[str, Slots, tuple[str, State]]]:
        """For each ending of the first slot: its text, the slots left, and what the rules make of it."""
        return [
            (text, then + slots[1:] if citation is None else then, state.feed(text))
            for text, _, then, _, citation, _, _ in self.slots[slots[0]]
        ]

    def shelf(self, opening: int, group: int, opened: State, prefixes: str) -> dict[str, bytes]:
        entries: dict[str, list[Entry]] = defaultdict(list)
        for lemma, text, inflection, count, heading in self.stems.all:
            if self.inflections[inflection][1] != group:
                continue
            head, state = opened.feed(text)
            kind = self.numbers.setdefault((inflection, state), len(self.kinds))
            if kind == len(self.kinds):
                self.kinds.append((inflection, prefixes + text))
                self.keys.append(self.keys_after(self.inflections[inflection][0], state))
                self.starts.append(_shortest({key[:FOLLOWING] for key in self.keys[kind]}))
            entry = lemma, text, kind, count, len(head)
            for key in self.keys[kind]:
                entries[head + key].append(entry)
            if self.stems.is_open(heading) and EDGE not in text and " " not in lemma:
                own = kind, *edit(head, self.key(lemma)), heading, self.starts[kind], edit(head, text)
                model = self.models.setdefault(own, len(self.models))
                self.examples.append((f"{head}{shape(lemma)}{opening} ", model))
        return pack(entries)

    def keys_after(self, slot: int, state: State) -> tuple[str, ...]:
        """A few texts, one of which follows the head in every form.

        The rules hold back letters that seldom change, so the head alone would leave many stems to try for each word.
        """
        keys = frozenset([""])
        for length in range(1, min(len(state.close()), LONGEST_KEY) + 1):
            longer = self.beginnings((slot,), state, length, 0)
            if len(longer) > MOST_KEYS:
                break
            keys = longer
        return _shortest(keys)

    def beginnings(self, slots: Slots, state: State, length: int, depth: int) -> frozenset[str]:
        """The first `length` letters of whatever can be written from here on, or fewer of them."""
        if not slots:
            return frozenset(filter(is_spelt, [state.close()[:length]]))
        if depth > 8 or (len(self._beginnings) > MOST_EXPLORED and (slots, state, length) not in self._beginnings):
            return frozenset([""])
        if (slots, state, length) not in self._beginnings:
            found: set[str] = set()
            for _, following, (written, after) in self.moves(slots, state):
                if len(written) >= length:
                    found.add(written[:length])
                elif len(found) <= MOST_KEYS:
                    rests = self.beginnings(following, after, length - len(written), depth + 1)
                    found.update(written + rest for rest in rests)
                else:
                    found.add(written)
            self._beginnings[slots, state, length] = frozenset(filter(is_spelt, found))
        return self._beginnings[slots, state, length]


def _shortest(keys: Collection[str]) -> tuple[str, ...]:
    """Without those that start with another, so that no word matches two."""
    return tuple(sorted(key for key in keys if not any(key != other and key.startswith(other) for other in keys)))
