"""The account of one sentence."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from cg.explain import prose
from cg.explain.board import Board, Standing
from cg.explain.steps import Step, Try, plain

VERSION = 1


class Explanation:
    """The `words` as they came in, the `steps` taken, and the `tries` of a rule that was asked about.

    It prints as `cg why` does. `focus` holds the words that it is about, or None for all.
    """

    def __init__(
        self, words: dict[int, Standing], steps: list[Step], tries: list[Try], focus: Sequence[int] | None = None
    ) -> None:
        self.words = words
        self.steps = steps
        self.tries = tries
        self.focus = focus
        self.reading = ""

    def at(self, step: int | None = None) -> Board:
        """The sentence after that many steps, or by default after all."""
        board = Board(self.words)
        for taken in self.steps[:step]:
            board.apply(taken)
        return board

    def find(self, word: str | int) -> list[int]:
        """The words that have this form, in any letter case if none has it exactly, or else this number."""
        words, wanted = self.at().words, unicodedata.normalize("NFC", str(word))
        forms = {number: unicodedata.normalize("NFC", standing.form) for number, standing in words.items()}
        found = [number for number, form in forms.items() if form == word or form == wanted and isinstance(word, str)]
        found = found or [number for number in forms if str(number) == wanted]
        return found or [number for number, form in forms.items() if form.casefold() == wanted.casefold()]

    def about(self, words: Sequence[int], reading: str = "") -> Explanation:
        """The same, narrowed to some words, or to one removed reading of theirs."""
        narrowed = Explanation(self.words, self.steps, self.tries, words)
        narrowed.reading = reading
        return narrowed

    @property
    def step(self) -> Step | None:
        """The step that removed the reading that this is about."""
        words = self.at().words
        entries = [entry for word in self.focus or () for entry in words[word].entries]
        numbers = [entry.removed for entry in entries if entry.removed and entry.reading == self.reading]
        return self.steps[max(numbers) - 1] if numbers else None

    def causes(self, steps: Iterable[Step]) -> list[Step]:
        """The earlier steps that these depend on, at any remove."""
        found: dict[int, Step] = {}
        waiting = list(steps)
        while waiting:
            for number in {cause.step for check in waiting.pop().checks() for cause in check.causes} - set(found):
                found[number] = self.steps[number - 1]
                waiting.append(found[number])
        return [found[number] for number in sorted(found)]

    def as_json(self) -> dict[str, Any]:
        """Each step also has what it `says` and the words that it changed as they stand `after` it."""
        board, steps = Board(self.words), []
        for step in self.steps:
            board.apply(step)
            after = {change.word: board.words[change.word] for change in step.changes}
            more = {"title": step.rule.title, "says": prose.deeds(step, board), "after": plain(after)}
            steps.append(plain(step) | more)
        focus = board.order if self.focus is None else self.focus
        tries = [plain(case) | {"title": case.rule.title} for case in prose.telling(self.tries) if case.word in focus]
        words = {"words": plain(self.words), "result": plain({word: board.words[word] for word in board.order})}
        return {"version": VERSION, **words, "focus": self.focus, "steps": steps, "tries": tries}

    def __str__(self) -> str:
        return prose.Writer(self).whole()

    __repr__ = __str__
