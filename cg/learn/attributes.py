"""What a placeholder in a template stands for, such as `$pos` or `$suffix`."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from cg.grammar.tags import LITERAL, classify, is_form
from cg.learn.board import START, Attribute, Operand
from cg.model import Reading, Word
from cg.syntax.tags import escape
from cg.syntax.tree import Tags
from cg.tagmap import is_feature
from cg.tiebreak.chain import is_secondary

LONGEST_SUFFIX = 4
LONGEST_PREFIX = 3


def tags_of(_: Word, reading: Reading) -> Tags:
    return reading.tags


def form_of(word: Word, _: Reading) -> str:
    return "" if word is START else word.form


def lemma_of(_: Word, reading: Reading) -> str:
    return reading.lemma


@lru_cache(50_000)
def plain(tags: Tags) -> Tags:
    """The tags that a rule can name, as it must write them, without `<secondary>` ones."""
    named = [tag for tag in tags if not is_secondary(tag) and classify(tag).kind == LITERAL]
    return tuple([escape(tag) for tag in named if not tag.startswith(("^", '"')) and tag != "<<<"])


def _class(tags: Tags) -> list[Operand]:
    own = tuple([tag for tag in plain(tags) if not is_feature(tag)])
    return [own] if own else []


def _nameable(text: str) -> bool:
    """CG-3 reads a backslash and u as the start of a code point, however it is escaped."""
    return bool(text) and text.isprintable() and "\\u" not in text


def _word(form: str) -> list[Operand]:
    """A few letters, such as ß, do not come back from another case as they were."""
    if not _nameable(form):
        return []
    lower = form.lower()
    folds = lower != form.upper() and lower == form.casefold() and len(lower) == len(form)
    return [(f'"<{escape(lower)}>"i' if folds else f'"<{escape(form)}>"',)]


def _lemma(lemma: str) -> list[Operand]:
    usable = _nameable(lemma) and lemma != ">>>" and not is_form(f'"{lemma}"')
    return [(f'"{escape(lemma)}"',)] if usable else []


def _affixes(pattern: str, affixes: Iterable[str]) -> list[Operand]:
    """Only letters and their marks, which mean nothing special in a regular expression."""
    return [(pattern.format(affix),) for affix in affixes if all(unicodedata.category(c)[0] in "LM" for c in affix)]


def _suffixes(form: str) -> list[Operand]:
    return _affixes('"<.+{}>"r', [form[-size:] for size in range(1, min(LONGEST_SUFFIX + 1, len(form)))])


def _prefixes(form: str) -> list[Operand]:
    return _affixes('"<{}.+>"r', [form[:size] for size in range(2, min(LONGEST_PREFIX + 1, len(form)))])


def by_inclusion(attribute: Attribute, taggings: list[Tags]) -> Attribute:
    """A set that one reading suggests also matches every other that has its tags, in any order and among any more."""
    starting: dict[str, list[Operand]] = {}
    for value in dict.fromkeys(value for tags in taggings for value in attribute.values(tags)):
        starting.setdefault(value[-1], []).append(value)

    def values(tags: Tags) -> list[Operand]:
        has = set(plain(tags))
        return [value for tag in plain(tags) for value in starting.get(tag, []) if has.issuperset(value)]

    return Attribute(tags_of, values)


ATTRIBUTES = {
    "$word": Attribute(form_of, _word),
    "$lemma": Attribute(lemma_of, _lemma),
    "$suffix": Attribute(form_of, _suffixes),
    "$prefix": Attribute(form_of, _prefixes),
    "$pos": Attribute(tags_of, lambda tags: [(tag,) for tag in plain(tags)[:1]]),
    "$tag": Attribute(tags_of, lambda tags: [(tag,) for tag in plain(tags)[1:]]),
    "$pos-tag": Attribute(tags_of, lambda tags: [(plain(tags)[0], tag) for tag in plain(tags)[1:]]),
    "$class": Attribute(tags_of, _class),
}
PLACEHOLDERS = (*ATTRIBUTES, "$shape", "$set")
