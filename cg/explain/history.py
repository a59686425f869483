"""The steps of one sentence while they are recorded, and what earlier steps mean for a later test."""

from collections.abc import Callable
from typing import NamedTuple

from cg.engine.window import Node
from cg.explain.board import Board, Entry, Standing
from cg.explain.steps import ELSEWHERE, START, Cause, Change, Ground, Rule, Step, Try, singles
from cg.model import Reading, Sentence

Fits = Callable[[Reading], bool]


class Turn(NamedTuple):
    """A step made `new` of `old`. One of them is None for a reading that was removed or added."""

    step: int
    old: Reading | None
    new: Reading | None


class History:
    def __init__(self, sentence: Sentence, prefix: str) -> None:
        cohorts = sentence.cohorts
        self.numbers = {cohort: number for number, cohort in enumerate(cohorts, 1)}
        self.readings = {number: singles(cohort.word, prefix) for cohort, number in self.numbers.items()}
        heads = {0: START} | {cohort.links.number or -2: self.numbers[cohort] for cohort in cohorts if cohort.links}
        self.words = {
            number: Standing(
                cohort.form,
                tuple(Entry(str(reading)) for reading in self.readings[number]),
                heads.get(cohort.links.head) if cohort.links and cohort.links.head != cohort.links.number else None,
            )
            for cohort, number in self.numbers.items()
        }
        self.board = Board(self.words)
        self.steps: list[Step] = []
        self.tries: list[Try] = []
        self.turns: dict[int, list[Turn]] = {}
        self.attachments: dict[int, int] = {}  # the step that last gave each word its head
        self.spared: set[tuple[Rule, int]] = set()

    def number(self, node: Node) -> int:
        return self.numbers.get(node.cohort, START if node is node.window.all[0] else ELSEWHERE)

    def name(self, node: Node) -> str:
        number = self.number(node)
        return f"“{node.state.form}” in another sentence" if number == ELSEWHERE else self.board.name(number)

    def turn(self, word: int, old: Reading | None, new: Reading | None) -> Change:
        """A change of the coming step."""
        self.turns.setdefault(word, []).append(Turn(len(self.steps) + 1, old, new))
        kept = [reading for reading in self.readings.get(word, []) if reading not in (old, new)]
        self.readings[word] = [*kept, new] if new else kept
        return Change("reading", word, str(old or ""), str(new or ""))

    def add(
        self,
        rule: Rule,
        word: int,
        changes: list[Change],
        grounds: tuple[Ground, ...] = (),
        spared: bool = False,
        order: tuple[int, ...] = (),
    ) -> None:
        step = Step(len(self.steps) + 1, rule, word, tuple(changes), grounds, spared, order)
        self.steps.append(step)
        self.board.apply(step)
        self.attachments |= {change.word: step.number for change in changes if change.kind == "parent"}

    def lost(self, word: int, fits: Fits) -> list[Cause]:
        """The steps that took from a word the readings that fit."""
        turns = self.turns.get(word, [])
        return self._causes(word, [one for one in turns if one.old and fits(one.old) > bool(one.new and fits(one.new))])

    def gained(self, word: int, fits: Fits) -> list[Cause]:
        """The first step that gave a word a reading that fits, if it had none before."""
        turns = self.turns.get(word, [])
        made = {turn.new for turn in turns}
        if any(fits(reading) for reading in self.readings.get(word, []) if reading not in made):
            return []
        gains = [one for one in turns if one.new and fits(one.new) > bool(one.old and fits(one.old))]
        return self._causes(word, gains[:1])

    def attached(self, word: int) -> list[Cause]:
        if word not in self.attachments:
            return []
        head = self.board.words[word].head
        what = f"attached {self.board.name(word)} to {self.board.name(head)}"
        return [self.cause(self.attachments[word], f"detached {self.board.name(word)}" if head is None else what)]

    def cause(self, step: int, what: str) -> Cause:
        return Cause(step, f"step {step}, {self.steps[step - 1].rule.briefly()}, had {what}")

    def _causes(self, word: int, turns: list[Turn]) -> list[Cause]:
        causes = []
        for step in dict.fromkeys(turn.step for turn in turns):
            own = [turn for turn in turns if turn.step == step]
            first, name = own[0], self.board.name(word)
            if first.old and first.new:
                what = f"changed {first.old} to {first.new} on {name}"
            elif first.new:
                what = f"added {first.new} to {name}"
            else:
                what = f"removed {listed([str(turn.old) for turn in own])} from {name}"
            causes.append(self.cause(step, what))
        return causes


def listed(items: list[str] | tuple[str, ...], most: int = 3) -> str:
    shown = [*items[: most - 1], f"{len(items) - most + 1} more"] if len(items) > most else list(items)
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)
