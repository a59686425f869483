"""The readings of a cohort as the engine holds them.

A `State` never changes once a cohort has it, and all cohorts that came in alike and met the same rules share it.
"""

# Compiled by mypyc.

from typing import Final, final

from mypy_extensions import mypyc_attr

from cg.engine.atoms import Bundle
from cg.engine.gates import is_open
from cg.engine.profiles import Profile
from cg.grammar.tables import EVERY_SUB
from cg.model import Reading, Word

END: Final = "<<<"
MOST_CHILDREN: Final = 64


@final
class Tagging:
    """What follows from a reading's tags alone. `plain` is a hash of them in any order, mappings aside."""

    def __init__(self, tags: tuple[str, ...], profile: Profile, mappings: list[str], plain: int) -> None:
        self.tags = tags
        self.profile = profile
        self.mappings = mappings
        self.plain = plain
        self.ends = END in tags
        self.bare: frozenset[str] | None = None  # the same as a set, once it is needed
        self.recipes: dict[int, Recipe] | None = None  # by rule

    def unmapped(self) -> frozenset[str]:
        if self.bare is None:
            self.bare = frozenset([tag for tag in self.tags if tag not in self.mappings])
        return self.bare


@final
class Recipe:
    """What a rule makes of a reading: a copy for each of `taggings`, of which the reading itself takes the last.

    With no taggings, the rule leaves it alone. `mapped` is None if the reading stays as open or closed as it was.
    """

    def __init__(self, taggings: list[Tagging], lemma: str | None, form: str | None, mapped: bool | None) -> None:
        self.taggings = taggings
        self.lemma = lemma
        self.form = form
        self.mapped = mapped
        self.differs = False


@final
@mypyc_attr(acyclic=True)
class Line:
    """A reading with at most one mapping tag. `number` gives its place in the output."""

    def __init__(self, reading: Reading, tagging: Tagging, lemma: Bundle, profile: Profile, number: int) -> None:
        self.reading = reading
        self.tagging = tagging
        self.profile = profile
        self.lemma = lemma
        self.bits = profile.bits
        self.number = number
        self.sub: Line | None = None
        self.whole: Line | None = None  # the tags of this and all its sub-readings in one, if it has any
        self.mapped = False
        self.protected = False
        self.magic = False  # stands in for a cohort's missing readings, and is not printed

    def opens(self, gate: int) -> bool:
        return is_open(self.bits, gate)

    def copy(self) -> Line:
        line = Line(self.reading, self.tagging, self.lemma, self.profile, self.number)
        line.sub, line.whole = self.sub, self.whole
        line.mapped, line.protected, line.magic = self.mapped, self.protected, self.magic
        return line

    def depth(self, sub: int) -> int:
        """How far down `SUB:sub` lies. CG-3 finds no negative one in a reading without any."""
        if sub >= 0:
            return 0 if sub == EVERY_SUB else sub
        levels = 0
        below = self.sub
        while below is not None:
            levels, below = levels + 1, below.sub
        return max(0, levels + 1 + sub) if levels else 1

    def part(self, sub: int) -> Line | None:
        if sub == EVERY_SUB:
            return self if self.whole is None else self.whole
        line: Line | None = self
        for _ in range(self.depth(sub)):
            if line is None:
                break
            line = line.sub
        return line

    def is_like(self, other: Line) -> bool:
        """Whether the two differ at most in their main mapping tags and the order of their tags."""
        if self.tagging.plain != other.tagging.plain or self.reading.lemma != other.reading.lemma:
            return False
        if self.tagging is not other.tagging and self.tagging.unmapped() != other.tagging.unmapped():
            return False
        if self.sub is None or other.sub is None:
            return self.sub is other.sub
        return self.sub.tagging.mappings == other.sub.tagging.mappings and self.sub.is_like(other.sub)


NO_LINES: Final[list[Line]] = []


def spelt_out(form: str, reading: Reading) -> str:
    """The text that a line tag such as `/N Sg/l` searches."""
    return " ".join([f'"<{form}>" "{reading.lemma}"', *reading.tags])


@final
class State:
    """`lines` are in CG-3's inner order, which `(NOT 1C X)` and unification can see. `static` holds static tags."""

    def __init__(self, source: Word, form: str, form_atoms: Bundle, lines: list[Line]) -> None:
        self.source = source
        self.form = form
        self.form_atoms = form_atoms
        self.lines = lines
        self.static: Line | None = None
        self.deleted = NO_LINES
        self.delayed = NO_LINES
        self.ignored = NO_LINES
        self.differs = False  # from the state that it was made from, in more than trace marks
        self.gains = False  # and may now pass a test that it failed for good
        self.ends = 0  # whether it ends a window, once the stream has asked
        self.sole: Profile | None = None  # if the planner has found that this is all there is to mark
        self.buried = -1  # the sets that only sub-readings match, once `Blindness` has asked
        self.word: Word | None = None  # the output, once asked for
        self.child: State | None = None  # the first of the states that rules have made of this one,
        self.sibling: State | None = None  # the next of those made of the same one as this,
        self.children = 0
        self.key = 0  # and what was done to make this

    def draft(self) -> State:
        """A copy for an action to change. Its `lines` are its own; the other lists are replaced, never changed."""
        state = State(self.source, self.form, self.form_atoms, self.lines.copy())
        state.static = self.static
        state.deleted, state.delayed, state.ignored = self.deleted, self.delayed, self.ignored
        return state

    def is_part_protected(self) -> bool:
        count = 0
        for line in self.lines:
            count += int(line.protected)
        return 0 < count < len(self.lines)

    def recall(self, key: int) -> State | None:
        state = self.child
        while state is not None and state.key != key:
            state = state.sibling
        return state

    def remember(self, key: int, state: State) -> State:
        if self.children < MOST_CHILDREN:
            self.children += 1
            state.key, state.sibling, self.child = key, self.child, state
        return state
