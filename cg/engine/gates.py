"""The gates of a grammar's graph as the engine holds them, each with the rules that a change in it wakes."""

# Compiled by mypyc.

from typing import Final, final


@final
class Block:
    """A run of rules, with a bit for each: `live` if it may have a cohort to try, `stale` if that is to work out."""

    def __init__(self) -> None:
        self.included = 0
        self.forced = 0
        self.live = 0
        self.stale = 0


@final
class Sleepers:
    """Some rules of one block."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.rules = 0

    def wake(self) -> None:
        block = self.block
        block.live |= self.rules & block.included
        block.stale |= self.rules


def enrolled(sleepers: list[Sleepers], block: Block, bit: int) -> list[Sleepers]:
    """`sleepers` with one more rule."""
    for some in sleepers:
        if some.block is block:
            some.rules |= bit
            return sleepers
    some = Sleepers(block)
    some.rules = bit
    return [*sleepers, some]


NO_SLEEPERS: Final[list[Sleepers]] = []


@final
class Gate:
    """`some` and `every` have a bit for each cohort of the window where a reading may open it, or all do."""

    def __init__(self, index: int, excepted: int) -> None:
        self.index = index
        self.some = 0
        self.every = 0
        self.streak = 0  # the last of a run of lines that open it
        self.excepted = excepted
        self.inputs: tuple[int, ...] = ()
        self.parents = NO_GATES
        self.is_tested = False  # whether a rule names a set with this gate
        self.targeters = NO_SLEEPERS  # the rules that target it,
        self.splitters = NO_SLEEPERS  # apart from those that need a cohort where only some readings open it
        self.readers = NO_SLEEPERS  # all the rules that depend on it


NO_GATES: Final[list[Gate]] = []
