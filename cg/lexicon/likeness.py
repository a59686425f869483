"""What words have in common, and the scores of guesses."""

# Compiled by mypyc.

from cg.model import Reading

Scores = dict[Reading, float]


def small(text: str) -> str:
    """`text` in small letters. `str.lower` alone would leave the dot of a Turkish İ as an accent."""
    return text.replace("İ", "i").lower()


def shape(word: str) -> str:
    """One character for what a word looks like. Only words of one shape are models for each other."""
    if any(letter.isdigit() for letter in word):
        return "9"
    if word.isupper() and len(word) > 1:
        return "U"
    if word[:1].isupper():
        return "A"
    return "a" if any(letter.isalpha() for letter in word) else "."


def edit(text: str, lemma: str) -> tuple[str, str]:
    """What to drop from the end of `text`, and what to add, to make `lemma`."""
    same = 0
    while same < len(text) and same < len(lemma) and text[same] == lemma[same]:
        same += 1
    return text[same:], lemma[same:]


def normalized(scores: Scores) -> Scores:
    total = sum(scores.values())
    return {reading: score / total for reading, score in scores.items()}
