"""A language as an NLTK tagger."""

from collections.abc import Iterable

from nltk.tag.api import TaggerI

from cg.language import Language, Path, load

COLUMNS = ("upos", "xpos", "feats")


class Tagger(TaggerI):  # type: ignore[misc]
    """Gives each word the `column` of its one reading: `xpos`, which for English is the Penn tag, `upos` or `feats`."""

    def __init__(self, language: Language | Path = "en", column: str = "xpos") -> None:
        if column not in COLUMNS:
            raise ValueError(f"column must be one of {', '.join(COLUMNS)}, not {column!r}")
        self.language = language if isinstance(language, Language) else load(language)
        self.column = column

    def tag(self, tokens: Iterable[str]) -> list[tuple[str, str]]:
        return self.tag_sents([tokens])[0]

    def tag_sents(self, sentences: Iterable[Iterable[str]]) -> list[list[tuple[str, str]]]:
        labels = self.language.labels
        return [
            [(cohort.form, getattr(labels(cohort.readings[0]), self.column)) for cohort in sentence]
            for sentence in self.language.tag_words(sentences, one=True)
        ]
