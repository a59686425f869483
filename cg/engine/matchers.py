"""Matches the sets that a profile cannot settle: those that unify, capture, or ask about the reading's situation."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.state import Line
from cg.engine.trial import Trial
from cg.engine.window import Node

# In a unifying set, these bind the very tag that they match.
WILD: Final = ('".*"r', '"<.*>"r', "<.*>r")


class Matcher:
    """Matches if the `gate` is open. For a subclass that is only the first condition."""

    def __init__(self, gate: int) -> None:
        self.gate = gate

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        return line.opens(self.gate)


@final
class Listed(Matcher):
    """Any of the entries, each with all of its tags, unless a fail-fast tag matches."""

    def __init__(self, gate: int, entries: list[list[Matcher]], blockers: list[Matcher]) -> None:
        super().__init__(gate)
        self.entries = entries
        self.blockers = blockers

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        if not line.opens(self.gate):
            return False
        for blocker in self.blockers:
            if blocker.matches(trial, node, line):
                return False
        captures = trial.captures
        for entry in self.entries:
            for tag in entry:
                if not tag.matches(trial, node, line):
                    trial.captures = captures
                    break
            else:
                return True
        return False


@final
class Joined(Matcher):
    def __init__(self, gate: int, operands: list[Matcher], operators: tuple[str, ...]) -> None:
        super().__init__(gate)
        self.operands = operands
        self.operators = [ord(operator[0]) for operator in ("OR", *operators)]

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        if not line.opens(self.gate):
            return False
        holds = False
        for at, operand in enumerate(self.operands):
            operator = self.operators[at]
            if operator == ord("O"):
                if holds:
                    break
                holds = operand.matches(trial, node, line)
            elif operator == ord("^"):
                if operand.matches(trial, node, line):
                    return False
            elif holds:
                holds = operand.matches(trial, node, line) == (operator == ord("+"))
        return holds


@final
class Unifying(Matcher):
    """`$$` binds the first member that matches, and `&&` all that do. From then on, one of those must match."""

    def __init__(self, gate: int, key: int, whole: Matcher | None, members: list[Matcher], wilds: list[str]) -> None:
        super().__init__(gate)
        self.key = key
        self.whole = whole  # None for &&, which ignores the set's operators
        self.members = members
        self.wilds = wilds

    def matches(self, trial: Trial, node: Node, line: Line) -> bool:
        if not line.opens(self.gate) or (self.whole is not None and not self.whole.matches(trial, node, line)):
            return False
        if self.key not in trial.bound:
            return self._bind(trial, node, line)
        chosen, exact = trial.bound[self.key]
        for at in chosen:
            if self.members[at].matches(trial, node, line):
                return not exact or self._exact(at, node, line) == exact
        return False

    def _bind(self, trial: Trial, node: Node, line: Line) -> bool:
        chosen: list[int] = []
        for at, member in enumerate(self.members):
            if member.matches(trial, node, line):
                chosen.append(at)
                if self.whole is not None:
                    break
        if chosen:
            trial.bound = trial.bound.copy()
            trial.bound[self.key] = (chosen, self._exact(chosen[0], node, line))
        return bool(chosen)

    def _exact(self, at: int, node: Node, line: Line) -> str:
        wild = self.wilds[at]
        if wild == "<.*>r":
            return next(iter([tag for tag in line.reading.tags if tag.startswith("<") and tag.endswith(">")]), "")
        return "" if not wild else f'"{line.reading.lemma}"' if wild == '".*"r' else f'"<{node.state.form}>"'
