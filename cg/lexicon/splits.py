"""Finds the syntactic words in a token that holds several."""

# Compiled by mypyc.

from typing import Final, final

from cg.lexicon.vocabulary import Vocabulary

HOST: Final = "_"  # stands for the rest of the token

Part = tuple[str, frozenset[str]]  # a word, and the tags that its readings must have


@final
class Splitter:
    def __init__(self, vocabulary: Vocabulary, splits: dict[str, list[Part]]) -> None:
        self.vocabulary = vocabulary
        self.listed = {token: parts for token, parts in splits.items() if HOST not in [part[0] for part in parts]}
        self.clitics = [
            (token.partition(HOST)[0], token.partition(HOST)[2], splits[token])
            for token in sorted(splits, key=len, reverse=True)
            if token not in self.listed
        ]

    def parts(self, token: str, initial: bool) -> list[Part]:
        """Clitics are split off only from a token that is no word itself, and only if a fitting word is left."""
        keys = [self.vocabulary.key(spelling) for spelling in self.vocabulary.spellings(token, initial)]
        for key in keys:
            if key in self.listed:
                return self.listed[key]
        for before, after, parts in self.clitics:
            for key in keys:
                if key.startswith(before) and key.endswith(after):
                    host = key[len(before) : len(key) - len(after)]
                    if self.fits(host, dict(parts)[HOST]) and not any(self.fits(key, frozenset()) for key in keys):
                        return [(host if text == HOST else text, tags) for text, tags in parts]
        return []

    def fits(self, word: str, tags: frozenset[str]) -> bool:
        return any(tags.issubset(reading.tags) for reading in self.vocabulary.readings(word))
