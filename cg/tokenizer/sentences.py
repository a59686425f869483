"""Turns running text into sentences of cohorts, with their offsets and spacing."""

# Compiled by mypyc.

import re
from collections.abc import Iterable, Iterator
from typing import Any, Final, final

from cg.model import Cohort, Sentence, Word
from cg.tokenizer.tokens import CLOSER, COMMA, END, LOWER, OTHER, PAUSE, QUOTE, UPPER, Cutter, Token

MOST_WORDS: Final = 400  # of a sentence; text with no sentence ends is cut at the next space
MOST_REMEMBERED: Final = 100_000
LONGEST_SPACE: Final = 10_000
SPACES: Final = re.compile(r"([\s\u200b\ufeff]+)")


@final
class Tokenizer:
    """A language's tokenizer. It remembers how it cut each run of text between spaces."""

    def __init__(self, settings: dict[str, Any] | None = None) -> None:
        self.cutter = Cutter(settings or {})
        self.ordinals = bool(settings and settings.get("ordinals"))
        self.known: dict[str, list[Token]] = {}

    def tokens(self, run: str) -> list[Token]:
        tokens = self.known.get(run)
        if tokens is None:
            tokens = self.cutter.cut(run)
            if len(self.known) >= MOST_REMEMBERED:
                self.known.clear()
            if len(run) < 100:
                self.known[run] = tokens
        return tokens

    def splitter(self, offset: int = 0) -> Splitter:
        return Splitter(self, offset)

    def read(self, texts: Iterable[str], offset: int = 0) -> Iterator[list[Sentence]]:
        """The sentences that are complete after each piece of a text. The pieces end between words."""
        splitter = self.splitter(offset)
        for text in texts:
            yield splitter.feed(text)
        splitter.close()
        yield splitter.done

    def sentences(self, text: str, offset: int = 0) -> list[Sentence]:
        return [sentence for batch in self.read([text], offset) for sentence in batch]


@final
class Splitter:
    """A text on its way through. A sentence is closed by the token after it, which also settles its last space."""

    def __init__(self, tokenizer: Tokenizer, offset: int) -> None:
        self.tokenizer = tokenizer
        self.offset = offset
        self.done: list[Sentence] = []
        self.cohorts: list[Cohort] = []
        self.ending = OTHER  # END or PAUSE while the sentence may be over
        self.closed = False  # a quote or bracket has come since then
        self.careless = False  # the sentence began with a small letter, so the next may too

    def feed(self, text: str) -> list[Sentence]:
        parts: list[str] = SPACES.split(text)
        parts.append("")
        for index in range(0, len(parts), 2):
            run, space = parts[index], parts[index + 1]
            if run:
                for token in self.tokenizer.tokens(run):
                    self.add(token)
            if self.cohorts:
                last = self.cohorts[-1]
                last.space = space if run else last.space + space
                if len(last.space) > LONGEST_SPACE:
                    last.space = last.space[:LONGEST_SPACE]
            self.offset += len(run) + len(space)
        done, self.done = self.done, []
        return done

    def add(self, token: Token) -> None:
        kind = token.kind
        if self.cohorts and self.starts_sentence(token):
            self.close()
        if not self.cohorts:
            self.careless = kind == LOWER
        if kind in (END, PAUSE):
            self.ending, self.closed = END if self.ending == END else kind, False
        elif kind in (QUOTE, CLOSER):
            self.closed = True
        else:
            self.ending = OTHER
        cohort = Cohort(token.word, "", self.offset + token.start, "")
        cohort.extra = token.whole
        self.cohorts.append(cohort)

    def starts_sentence(self, token: Token) -> bool:
        last = self.cohorts[-1]
        space, kind = last.space, token.kind
        if len(space) > 1 and space.count("\n") > 1 or len(self.cohorts) >= (MOST_WORDS if space else 2 * MOST_WORDS):
            return True
        if self.ending == OTHER or kind in (END, CLOSER, COMMA) or kind == QUOTE and not space:
            return False
        if self.ending == PAUSE:
            return kind == UPPER and bool(space)
        stop = last.word.form == "."
        if stop and space and kind != UPPER and self.join_ordinal():
            return False
        if kind == LOWER:
            return bool(space) and (self.careless or not (stop or self.closed))
        return bool(space) or kind == UPPER or not last.word.form.isascii()

    def join_ordinal(self) -> bool:
        """Give the full stop to the number before it, if the language writes ordinals so."""
        if not self.tokenizer.ordinals or len(self.cohorts) < 2:
            return False
        number = self.cohorts[-2]
        if number.space or not number.word.form.replace(".", "").isdigit():
            return False
        number.word, number.space = Word(number.word.form + "."), self.cohorts.pop().space
        return True

    def close(self) -> None:
        if self.cohorts:
            self.done.append(Sentence(self.cohorts))
        self.cohorts, self.ending = [], OTHER
