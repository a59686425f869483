"""Tie-breakers: each picks one of the readings that the rules left."""

from typing import Protocol

from cg.diagnostics import Fault, suggest
from cg.model import Sentence
from cg.tiebreak.frequency import MARK, Frequency
lazy from cg.tiebreak.hmm import Hmm
lazy from cg.tiebreak.maxent import MaxEnt

__all__ = ["KINDS", "MARK", "TieBreaker", "load"]

KINDS = ("frequency", "hmm", "maxent")


class TieBreaker(Protocol):
    def choose(self, sentences: list[Sentence]) -> None:
        """Leave each word one reading. The others join its removed readings, marked `TIEBREAK:kind`."""


def load(kind: str, path: str | None = None) -> TieBreaker:
    """The tie-breaker of that kind, with the model at `path` if it needs one."""
    if kind not in KINDS:
        raise Fault(f"there is no tie-breaker {kind}", hint=suggest(kind, KINDS, f"Choose from {', '.join(KINDS)}."))
    if kind == "frequency":
        return Frequency()
    if path is None:
        raise Fault(f"this language has no {kind} model", hint="`cg learn` makes one; `frequency` needs none.")
    if kind == "hmm":
        return Hmm.load(path)
    return MaxEnt.load(path)
