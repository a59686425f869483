"""An explanation as text for a linguist."""

from collections.abc import Callable, Iterable, Iterator

from cg.explain.board import Board, Standing
from cg.explain.history import listed
from cg.explain.steps import OUTPUT, START, TIEBREAK, Change, Check, Ground, Rule, Step, Try
lazy from cg.explain.explanation import Explanation

Paint = Callable[[str, str], str]

DEEDS = {
    "add": "added the word {word}",
    "remove": "removed the word {word}",
    "hide": "hid {word} from the rules",
    "move": "moved {word}",
    "cut": "ended the window after {word}",
    "form": "changed the form “{old}” to {word}",
    "relate": "related {word} to {other} as {new}",
    "unrelate": "ended the relation {new} from {word} to {other}",
}
NO_RULE = {
    TIEBREAK: "No rule decided this: the tie-breaker chose among the readings that the rules left.",
    OUTPUT: "No rule did this: when a grammar ends, readings that repeat another are merged, and ignored ones return.",
}


def deeds(step: Step, board: Board) -> list[str]:
    """What a step did. `board` is from any time after it."""
    if step.spared:
        readings = [reading for ground in step.grounds for reading in ground.readings]
        return [f"matched {listed(readings)} of {board.name(step.word)}, but the last reading is never removed"]
    removed: dict[int, list[str]] = {}
    said = []
    for change in step.changes:
        if change.kind == "reading" and not change.new:
            removed.setdefault(change.word, []).append(change.old)
        else:
            said.append(_deed(change, board))
    said += [f"removed {listed(readings, 6)} from {board.name(word)}" for word, readings in removed.items()]
    if step.rule.kind == "IFF" and not all(check.met for ground in step.grounds for check in ground.checks):
        said = [f"{deed}, as IFF removes its target where a test fails" for deed in said]
    return said or [f"fired on {board.name(step.word)}"]


def _deed(change: Change, board: Board) -> str:
    word, other = board.name(change.word), "the root" if change.other == START else board.name(change.other)
    if change.kind == "reading":
        return f"changed {change.old} to {change.new} on {word}" if change.old else f"added {change.new} to {word}"
    if change.kind == "parent":
        return f"detached {word}" if change.other is None else f"attached {word} to {other}"
    return DEEDS[change.kind].format(word=word, other=other, old=change.old, new=change.new)


def telling(tries: list[Try]) -> list[Try]:
    """Of a rule's tries on a word: the first that fired, or else the first and, if it went otherwise, the last."""
    groups: dict[tuple[int, Rule], list[Try]] = {}
    for case in tries:
        groups.setdefault((case.word, case.rule), []).append(case)
    chosen: list[Try] = []
    for group in groups.values():
        fired = [case for case in group if case.outcome == "fired"]
        chosen += fired[:1] or [group[0], group[-1]][: 1 + (group[0].says != group[-1].says)]
    return sorted(chosen, key=lambda case: case.word)


def indented(lines: Iterable[str], depth: int = 1) -> list[str]:
    return ["  " * depth + line if line else "" for line in lines]


class Writer:
    """`paint` gives a text one of the styles bold, dim, red, green, yellow and cyan."""

    def __init__(self, explanation: Explanation, paint: Paint = lambda text, style: text) -> None:
        self.explanation = explanation
        self.steps = explanation.steps
        self.paint = paint
        self.board = explanation.at()
        self.focus = self.board.order if explanation.focus is None else explanation.focus

    def whole(self) -> str:
        step = self.explanation.step
        if step:
            return "\n".join([*self.step(step), *self._causes([step])])
        return "\n".join([self.heading(), *(self.why_not() if self.explanation.tries else self.by_word())])

    def heading(self) -> str:
        return self.paint(" ".join(word.form for word in self.explanation.words.values()), "bold")

    def by_word(self) -> Iterator[str]:
        shown: list[Step] = []
        for word in self.focus:
            steps = [step for step in self.steps if step.touches(word)]
            shown += steps
            yield ""
            yield from self._word(word, self.board.words[word])
            for step in steps:
                yield from indented(self.step(step))
        yield from self._causes(shown)

    def stepwise(self, only: int | None = None) -> Iterator[str]:
        """Each step, or `only` one, after the sentence as the step found it."""
        board = Board(self.explanation.words)
        for step in self.steps:
            if step.number == only or only is None and any(map(step.touches, self.focus)):
                yield from ["", f"Before step {step.number}:", *indented(self._sentence(board, step)), *self.step(step)]
            board.apply(step)
        if only is None:
            yield from ["", "At the end:", *indented(self._sentence(board, None))]

    def why_not(self) -> Iterator[str]:
        """Unless the question is about some words, those that never matched the target take one line together."""
        tries = [case for case in telling(self.explanation.tries) if case.word in self.focus]
        for rule in dict.fromkeys(case.rule for case in tries):
            own = [case for case in tries if case.rule == rule]
            told = [case for case in own if case.outcome != "target" or self.explanation.focus is not None]
            yield from ["", self.paint(str(rule), "cyan"), *indented(self._text(rule))]
            for case in told:
                yield from self._try(case)
            if not {case.word for case in own} <= {case.word for case in told}:
                yield f"Its target matches no {'other ' * bool(told)}word."

    def step(self, step: Step) -> list[str]:
        title = self.paint(f"step {step.number}: {step.rule}", "yellow" if step.spared else "cyan")
        note = [NO_RULE[step.rule.kind]] if step.rule.kind in NO_RULE else []
        body = [*self._text(step.rule), *deeds(step, self.board), *note, *self._grounds(step.grounds)]
        return [title, *indented(body)]

    def _try(self, case: Try) -> list[str]:
        when = f"after step {case.after}" if case.after else "before step 1"
        says = f"it fired, in step {case.after + 1}" if case.outcome == "fired" else f"{when}, {case.says}"
        body = [*(f"because {cause.says}" for cause in case.causes), *self._grounds(case.grounds)]
        return [f"{self.paint(self.board.name(case.word), 'bold')}: {says}", *indented(body)]

    def _causes(self, shown: list[Step]) -> list[str]:
        numbers = {step.number for step in shown}
        causes = [step for step in self.explanation.causes(shown) if step.number not in numbers]
        lines = [line for step in causes for line in self.step(step)]
        return ["", "The steps that led to this:", *indented(lines)] if causes else []

    def _word(self, number: int, word: Standing) -> Iterator[str]:
        yield self.paint(f"{number} {word.form}", "bold") + self._links(word)
        for entry in word.entries:
            if entry.removed:
                yield self.paint(f"  - {entry.reading}", "red") + f"  (step {entry.removed})"
            else:
                yield self.paint(f"  + {entry.reading}", "green")

    def _sentence(self, board: Board, step: Step | None) -> Iterator[str]:
        for number in board.order:
            word, mark = board.words[number], ">" if step and step.word == number else " "
            yield f"{mark}{number:3} {word.form}  {' | '.join(word.readings)}{self._links(word)}"

    def _links(self, word: Standing) -> str:
        head = [] if word.head is None else ["root" if word.head == START else f"head {word.head}"]
        notes = [*head, *(f"{name} {other}" for name, other in word.relations), *["removed"] * word.gone]
        return f"  ({', '.join(notes)})" if notes else ""

    def _text(self, rule: Rule) -> list[str]:
        return [self.paint(line.rstrip(), "dim") for line in rule.text.expandtabs(4).splitlines() if line.strip()]

    def _grounds(self, grounds: tuple[Ground, ...]) -> Iterator[str]:
        for ground in grounds:
            lines = [line for check in ground.checks for line in self._check(check)]
            yield from [f"for {listed(ground.readings)}:", *indented(lines)] if len(grounds) > 1 else lines

    def _check(self, check: Check) -> list[str]:
        mark = self.paint("✓", "green") if check.met else self.paint("✗", "red")
        body = [f"because {cause.says}" for cause in check.causes]
        body += [line for following in check.then for line in self._check(following)]
        return [f"{mark} {check.test}: {check.says}", *indented(body, 2)]
