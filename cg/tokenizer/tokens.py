"""Cuts a run of text without spaces into tokens."""

# Compiled by mypyc.

from typing import Any, Final, final
from unicodedata import category

import regex

from cg.diagnostics import Fault, Place
from cg.model import Word
from cg.repeats import PATIENCE, patiently

# What a token means to the sentence splitter.
LOWER: Final = 0  # starts with a small letter
UPPER: Final = 1  # starts with a capital
OTHER: Final = 2  # a number, a symbol, or a word of a script without case
END: Final = 3  # ends a sentence
PAUSE: Final = 4  # ends one before a capital
QUOTE: Final = 5  # closes a sentence if it touches its end
CLOSER: Final = 6  # closes a sentence even after a space
COMMA: Final = 7  # never starts a sentence

SENTENCE_ENDS: Final = ".!?।॥。！？｡؟۔։።፧။‼⁇⁈⁉᠃᙮꓿꘎"
LETTER: Final = r"[\p{L}\p{M}\p{N}_\u00ad\u200c\u200d\u2060]"
EMOTICON: Final = r"(?:[:;=]['^-]?(?:\)+|\(+|[DPpO/|\]\[])|\^_*\^|<3+|-_-)(?![\w/])"
SHAPES: Final = [
    r"""(?i:(?:https?|ftp|file)://|www\.|mailto:)[^\s<>"]*[^\s<>".,;:!?'’”»)\]।]""",
    r"\w[\w.+'-]{0,63}@\w[\w-]*(?:\.\w[\w-]*)*",
    r"(?:\w[\w-]{0,62}\.){1,6}(?i:com|org|net|edu|gov|io|uk|html?|pdf|docx?|xlsx?|txt|jpe?g|png)\b(?:/[\w/.-]*\w)?",
    r"[@#]\p{L}\w*",
    r"(?:\p{L}\p{M}*\.){2,12}(?!\w|\.\.)|\p{L}(?:\.\p{L}){1,12}(?![\w'’])",
    r"\p{Lu}\p{M}*\.$",
    r"[\U0001F1E6-\U0001F1FF]{2}",  # a flag, which \X finds only by counting all before it
    f"(?P<emoticon>{EMOTICON})",
]
MARKS: Final = r"[.!?]+|[-=]{1,3}>|([-=*_~+<>$/#|])\1+|``|''|‘‘|’’"
MOST_CLITICS: Final = 8


@final
class Token:
    """A word that is `start` characters into its run. `whole` is the token that it begins, with its number of words."""

    def __init__(self, form: str, start: int, kind: int, whole: tuple[str, int] | None = None) -> None:
        self.word = Word(form)
        self.start = start
        self.kind = kind
        self.whole = whole


@final
class Cutter:
    """Takes the tokenizer settings of a language."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.abbreviations: dict[str, int] = {}
        for key, kind in (("abbreviations", OTHER), ("final abbreviations", PAUSE)):
            for entry in settings.get(key, []):
                self.abbreviations[entry] = self.abbreviations[entry.upper()] = kind
        self.lengths: list[int] = sorted({len(entry) for entry in self.abbreviations}, reverse=True)
        self.clitics: tuple[str, ...] = _longest_first(settings.get("clitics", []))
        self.proclitics: tuple[str, ...] = _longest_first(settings.get("proclitics", []))
        self.prefixes: list[str] = settings.get("prefixes", [])
        self.split: dict[str, list[str]] = {fold(token): words for token, words in settings.get("split", {}).items()}
        self.joiners: str = settings.get("joiners", "-'")
        self.ends: str = settings.get("sentence ends", SENTENCE_ENDS)
        self.patterns: list[str] = settings.get("patterns", [])
        self.places: list[tuple[str, int, int]] = settings.get("places", [])  # of the patterns
        self.general: Any = None
        self.own: Any = None
        if self.patterns:
            self.own = regex.compile("(?|{})(?!\\G)".format("|".join([f"(?:{each})" for each in self.patterns])))

    def compile(self) -> Any:
        """The pattern of any token."""

        def spelt(text: str) -> str:
            return str(regex.escape(text)).replace("'", "['’]")

        joiners = self.joiners.replace("'", "'’").replace("-", "-‐‑")
        inside = f"[{regex.escape(joiners)}]|" * bool(joiners) + r"(?<=\d)[.,:](?=\d)|(?<=\p{Lu})&(?=\p{Lu})"
        prefix = "(?i:{})?".format("|".join(map(spelt, self.prefixes)))
        clitic = [f"(?i:{spelt(clitic)})(?!{LETTER})" for clitic in self.clitics if not clitic[0].isalnum()]
        word = f"(?P<word>{prefix}{LETTER}+(?:(?:{inside}){LETTER}+)*)"
        return regex.compile("|".join([MARKS, *SHAPES, *clitic, word, r"\X"]))

    def cut(self, run: str) -> list[Token]:
        tokens: list[Token] = []
        start = 0
        while start < len(run):
            start = self.add_token(run, start, tokens)
        return tokens

    def add_token(self, run: str, start: int, tokens: list[Token]) -> int:
        """Add the words of the token at `start`, and give its end."""
        end = self.own_end(run, start)
        if end:
            tokens.append(Token(run[start:end], start, self.kind(run[start:end])))
            return end
        if not start and run.isalpha():
            tokens.extend(self.words(run, 0))
            return len(run)
        if self.general is None:
            self.general = self.compile()
        match = self.general.match(run, start)
        end = int(match.end())
        short = self.abbreviation(run, start, end)
        if short is not None:
            tokens.append(short)
            return start + len(short.word.form)
        form = run[start:end]
        if match.lastgroup == "word":
            tokens.extend(self.words(form, start))
        else:
            tokens.append(Token(form, start, CLOSER if match.lastgroup == "emoticon" else self.kind(form)))
        return end

    def own_end(self, run: str, start: int) -> int:
        """Where a token ends that one of the language's patterns matches, or 0."""
        if self.own is None:
            return 0
        try:
            match = patiently(self.own.match, run, start)
        except TimeoutError:
            message = f"this pattern takes too long on {run[start : start + 40]!r}"
            raise Fault(message, self.slowest(run, start), "Avoid a repeat inside a repeat.") from None
        return 0 if match is None else int(match.end())

    def slowest(self, run: str, start: int) -> Place:
        """The place of the first pattern that takes more than its share of the time."""
        for pattern, place in zip(self.patterns, self.places, strict=True):
            try:
                regex.compile(pattern).match(run, start, timeout=PATIENCE / len(self.patterns))
            except TimeoutError:
                return Place(*place)
        return Place(*self.places[0])

    def abbreviation(self, run: str, start: int, least_end: int) -> Token | None:
        for length in self.lengths:
            end = start + length
            if least_end <= end <= len(run):
                form = run[start:end]
                kind = self.abbreviations.get(form.replace("’", "'"), self.abbreviations.get(fold(form), -1))
                following = run[end : end + 1]
                if kind >= 0 and not (following == "." if form.endswith(".") else following.isalnum()):
                    return Token(form, start, kind if kind == PAUSE else self.kind(form[0]))
        return None

    def words(self, form: str, start: int) -> list[Token]:
        """A token as its words."""
        folded = fold(form)
        listed = self.split.get(folded)
        if listed is not None and fold("".join(listed)) != folded:  # the words are not spelt as in the token
            forms = [listed[0].capitalize() if form[0].isupper() else listed[0], *listed[1:]]
            tokens = [Token(each, start, self.kind(each)) for each in forms]
        else:
            tokens = []
            at = 0
            for length in self.lengths_in(folded) if listed is None else [len(each) for each in listed]:
                tokens.append(Token(form[at : at + length], start + at, self.kind(form[at : at + length])))
                at += length
        if len(tokens) > 1:
            tokens[0].whole = (form, len(tokens))
        return tokens

    def lengths_in(self, folded: str) -> list[int]:
        """The lengths of a token's proclitics, host and clitics."""
        before: list[int] = []
        after: list[int] = []
        while len(before) < MOST_CLITICS and folded[:-1].startswith(self.proclitics):
            before.append(next(len(each) for each in self.proclitics if folded[:-1].startswith(each)))
            folded = folded[before[-1] :]
        while len(after) < MOST_CLITICS and folded[1:].endswith(self.clitics):
            after.insert(0, next(len(each) for each in self.clitics if folded[1:].endswith(each)))
            folded = folded[: -after[0]]
        return [*before, len(folded), *after]

    def kind(self, form: str) -> int:
        first = form[0]
        if first.isalnum():
            if form.endswith(".") and len(form) > 2 and first.isalpha():  # initials, as in U.S.
                return OTHER
            return LOWER if first.islower() else UPPER if first.isupper() else OTHER
        if first == "…" or form.startswith(".."):
            return PAUSE
        if first in self.ends:
            return END if not form.strip(self.ends) else OTHER
        if first in ",;:、，":
            return COMMA
        sort = category(first)
        return CLOSER if sort == "Pe" else QUOTE if sort in ("Pi", "Pf") or first in "\"'" else OTHER


def fold(text: str) -> str:
    """Text in small letters with straight apostrophes, and of the same length."""
    return text.replace("İ", "i").lower().replace("’", "'")


def _longest_first(entries: list[str]) -> tuple[str, ...]:
    return tuple(sorted([fold(entry) for entry in entries], key=len, reverse=True))
