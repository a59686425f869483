"""One try of a rule on a reading, and what its tests find and bind on the way."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.state import Line, State
from cg.engine.window import Node

# What a look at one cohort finds.
MISS: Final = 0  # no reading matches
PART: Final = 1  # some do, but that is not enough: the test is careful, or its link fails
HIT: Final = 2

Binding = tuple[list[int], str]
"""The members of a unifying set that are bound, and the exact tag if a member stands for any tag of its kind."""

NO_BINDINGS: Final[dict[int, Binding]] = {}
NO_NODES: Final[list[Node | None]] = []


@final
class Visit:
    """A link's whole walk from `node`, or one look that it took at `node`, which stood as `state`.

    `link` is the link's index in the grammar, and `flags` are those that it ran with. `met` says whether the link and
    all that follows it held: for a look, before any NEGATE. `inner` holds a walk's looks, and the walks of the
    alternatives and following links. A look `found` MISS, PART or HIT, and `lines` matched the link's set. If a barrier
    stood there it is `barred`, and `barring` matched the barrier. A look at the origin, which a test may not
    pass, does not count.
    """

    def __init__(self, link: int, flags: int, node: Node | None, is_walk: bool) -> None:
        self.link = link
        self.flags = flags
        self.is_walk = is_walk
        self.node = node
        self.state: State | None = None if node is None else node.state
        self.found = MISS
        self.lines: list[Line] = []
        self.met = False
        self.at_origin = False
        self.barred = False
        self.barring: list[Line] = []
        self.inner: list[Visit] = []


@final
class Trial:
    """`captures` and `bound` are replaced and never changed, so that keeping the old ones undoes a failed match."""

    def __init__(self, target: Node) -> None:
        self.target = target
        self.outermost = target  # that of the outermost WITH, if there is one
        self.line: Line | None = None
        self.fragile = False  # whether removing readings could change the result of the current test
        self.mark = target
        self.attach: Node | None = None
        self.attach_line: Line | None = None
        self.merge: Node | None = None
        self.last = target  # the cohort that was looked at last
        self.origin: Node | None = None
        self.barred = False
        self.captures: tuple[str, ...] = ()
        self.bound = NO_BINDINGS
        self.context = NO_NODES  # the cohorts that the tests of an enclosing WITH found
        self.found = NO_NODES  # and those that this rule's tests found
        self.met: list[Node] | None = None  # the cohorts that a placed template has met
        self.depth = 0  # of templates
        self.visits: list[Visit] | None = None  # where to record the evidence

    def within(self, outer: Trial) -> None:
        """Take over what an enclosing WITH has found."""
        self.mark, self.captures, self.bound, self.context = outer.mark, outer.captures, outer.bound, outer.found
        self.outermost = outer.outermost

    def restart(self, node: Node) -> None:
        """Forget the cohorts that earlier tests picked out, before a search from `node`."""
        self.attach = self.merge = None
        self.barred = False
        self.last = node

    def named(self, name: str) -> Node | None:
        """The cohort that M, A, T or C1 to C9 stands for."""
        if name.startswith("C"):
            number = int(name[1])
            return self.context[number - 1] if number <= len(self.context) else None
        return self.mark if name == "M" else self.attach if name == "A" else self.outermost
