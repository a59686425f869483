"""Plans a window: says on which cohorts each rule is worth trying, as a mask with a bit for each."""

# Compiled by mypyc.

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from cg.engine.actions.disambiguate import chooses
from cg.engine.gates import ALWAYS_PLACE, lowest
from cg.engine.guards import Guard, Guards
from cg.engine.marks import Marks
from cg.engine.program import Program
from cg.engine.screens import BLOCK, Screens
from cg.engine.state import Line, State
from cg.engine.window import Node
from cg.grammar import tables as t

NO_GUARDS: Final[list[Guard]] = []


@final
class Plan:
    def __init__(self, index: i64, target: i64, is_forced: bool) -> None:
        self.index = index
        self.target = target
        self.is_forced = is_forced
        self.guards: list[Guard] = []
        self.closer: list[Guard] = []  # those that say more than their screens
        self.chooses = False  # it does nothing to a cohort of one reading,
        self.splits = False  # or to one where every reading matches
        self.cohorts = 0
        self.version = 0  # of the window when the rule was last tried


@final
class Planner:
    """The `forced` rules are tried on every cohort. With `spares`, so are those that would remove a last reading.

    A set of rules is a mask for each block. A rule is `live` if it may have a cohort, `stale` if that is to work out.
    """

    def __init__(self, program: Program, forced: set[int], spares: bool) -> None:
        self.program = program
        self.grammar = grammar = program.grammar
        self.options = options = program.options
        self.gates = gates = program.editor.states.profiles.gates
        self.marks = Marks(gates)
        self.guards = Guards(grammar, options, self.marks)
        self.spares = spares
        targets: list[int] = grammar.data["targets"]
        self.forced = forced if options.plans else set(range(len(targets)))
        self.targets = vec[i64]([gates.places[gate] for gate in targets])
        for index in self.forced:
            if index < len(targets):  # a rule inside WITH has no plan
                self.targets[index] = ALWAYS_PLACE
        self.screens = Screens(self.targets)
        self.plans: list[Plan | None] = [None] * len(targets)
        self.included = self.masks(program.included)
        self.live = vec[i64]([0] * len(self.included))
        self.stale = self.live[:]
        self.choosers = self.live[:]  # the rules that wait for a cohort to have several readings, and no more
        self.readers = vec[vec[i64]]([vec[i64]()] * len(gates.tested))  # of each gate: a block's number and mask
        for index in range(len(targets)):
            self._enrol(index, self.targets[index])
        self.blindness = program.editor.sets.blindness
        self.eager = self.live[:]  # the rules that go without guards in this window
        self.eagers: dict[int, vec[i64]] = {}  # by the sets at stake
        self.selects = self.live[:]  # the rules that vislcg3 lets take any protected reading,
        self.exposed: list[Node] = []  # and the cohorts where they can
        self.favours = options.mimics and "PROTECT" in grammar.kinds
        self.knows_selects = False
        self.nodes: list[Node] = []
        self.everyone = 0
        self.ambiguous = 0

    def masks(self, rules: list[bool]) -> vec[i64]:
        """Which rules to run, as a value for `included`."""
        masks = vec[i64]([0] * (len(self.plans) // BLOCK + 1))
        for index in range(len(self.plans)):
            masks[index // BLOCK] |= int(rules[index]) << index % BLOCK
        return masks

    def plan(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.ambiguous = self.marks.window(nodes)
        self.everyone = (1 << len(nodes)) - 1
        self.live = live = vec[i64]([0] * len(self.live))
        if self.marks.is_long:
            live = self.included
        else:
            self.screens.present(self.marks.first, live)
        if self.blindness.sets:
            self.eager = self._eager(self.blindness.at_stake(nodes))
        if self.favours:
            self._expose()
        for block in range(len(live)):
            more = self.eager[block] | (self.selects[block] if self.exposed else 0)
            self.stale[block] = self.live[block] = (live[block] | more) & self.included[block]

    def _expose(self) -> None:
        self.exposed = [node for node in self.nodes if node.state.is_part_protected()]
        if self.exposed and not self.knows_selects:
            self.selects, self.knows_selects = self.masks([row.kind == "SELECT" for row in self.grammar.rules()]), True

    def _eager(self, sets: int) -> vec[i64]:
        if sets not in self.eagers:
            rules = set(self.blindness.rules(sets))
            self.eagers[sets] = self.masks([index in rules for index in range(len(self.plans))])
        return self.eagers[sets]

    def next(self, start: i64, end: i64) -> Plan | None:
        """The first rule from `start` to `end` that has a cohort to try."""
        live, stale, page = self.live, self.stale, self.marks.first
        while start < end:
            block = start >> 5
            waiting = live[block] >> (start & 31)
            if not waiting:
                start = block + 1 << 5
                continue
            start += lowest(waiting)
            if start >= end:
                break
            bit: i64 = 1 << (start & 31)
            if self.selects[block] & bit and self.exposed and (exposed := self._exposed()):
                select = self.plans[start] or self._prepare(start)
                select.cohorts = self.cohorts(select) | exposed
                return select
            if self.eager[block] & bit:
                mask = self.marks.mask(self.targets[start])
                if mask and self._is_stirred(self.plans[start] or self._prepare(start), mask):
                    return self.plans[start]
            elif not stale[block] & bit:
                return self.plans[start]
            elif self.marks.is_long:
                plan = (self.plans[start] or self._prepare(start)) if self.marks.mask(self.targets[start]) else None
                if plan is not None and self.cohorts(plan):
                    return plan
            elif passed := self.screens.passed(page, start):
                plan = self.plans[start]
                if self.cohorts(self._prepare(start)) if plan is None else self._guarded(plan, passed, plan.closer):
                    return self.plans[start]
            live[block] &= ~bit
            start += 1
        return None

    def _is_stirred(self, plan: Plan, mask: int) -> bool:
        """Work an eager plan out. Until a front test of one link may hold, it neither blinds nor gives way."""
        tests = self.program.rule(plan.index).tests
        front = self.guards.of(tests[0].index) if tests and plan.guards else None
        if front is not None and front.is_lone:
            hopeful = mask & front.bound(self.everyone, False)
            mask &= -(hopeful & -hopeful)
        return self._guarded(plan, mask, NO_GUARDS) != 0

    def _exposed(self) -> int:
        self.exposed = [node for node in self.exposed if node.state.is_part_protected()]
        return sum([1 << node.position for node in self.exposed])

    def is_stale(self, plan: Plan) -> bool:
        return self.stale[plan.index >> 5] >> (plan.index & 31) & 1 != 0

    def _is_eager(self, plan: Plan) -> bool:
        return self.eager[plan.index >> 5] >> (plan.index & 31) & 1 != 0

    def retire(self, plan: Plan) -> None:
        """Pass over a rule from now on if it has no cohort left."""
        if not plan.cohorts and not self.is_stale(plan) and not self._is_eager(plan):
            self.live[plan.index >> 5] &= ~(1 << (plan.index & 31))

    def cohorts(self, plan: Plan) -> int:
        """Work a stale plan out."""
        mask = self.marks.mask(plan.target)
        if self._is_eager(plan):
            return self._guarded(plan, mask, NO_GUARDS)
        if plan.chooses and plan.splits:
            mask ^= self.marks.mask(plan.target + 1)
        return self._guarded(plan, mask, plan.guards)

    def _guarded(self, plan: Plan, mask: int, guards: list[Guard]) -> int:
        if plan.chooses:
            mask &= self.ambiguous
        for guard in guards:
            if not mask:
                break
            mask &= guard.bound(self.everyone, False)
        plan.cohorts = mask = mask ^ (mask & 1)  # without the >>>
        self.stale[plan.index >> 5] &= ~(1 << (plan.index & 31))
        return mask

    def update(self, node: Node, old: State) -> None:
        """Take in the new tags or readings of a cohort."""
        position, lines = node.position, node.state.lines
        if position >= len(self.nodes) or self.nodes[position] is not node:
            return
        if not _is_plain(old, node.state):
            self.plan(self.nodes)
            return
        for at, line in enumerate(lines):
            before = old.lines[at if at < len(old.lines) else 0]
            if before.profile is not line.profile:
                self._changed(self.gates.differing(before.bits, line.bits), lines, position)
        if len(lines) > 1 and len(old.lines) == 1:
            self.ambiguous |= 1 << position
            for block in range(len(self.choosers)):
                self.live[block] |= self.choosers[block] & self.included[block]
                self.stale[block] |= self.choosers[block]

    def _changed(self, places: vec[i64], lines: list[Line], position: int) -> None:
        if len(places):
            self.marks.remark(places, lines, position)
            live, stale, included = self.live, self.stale, self.included
            for place in places:
                for readers in self.readers[place >> 1]:
                    block = readers >> BLOCK
                    live[block] |= readers & included[block]
                    stale[block] |= readers

    def _enrol(self, index: i64, place: i64) -> None:
        """Have a change in a gate wake a rule."""
        readers = self.readers[place >> 1]
        for at in range(len(readers) - 1, -1, -1):
            if readers[at] >> BLOCK == index >> 5:
                readers[at] |= 1 << (index & 31)
                return
        self.readers[place >> 1] = append(readers, index >> 5 << BLOCK | 1 << (index & 31))

    def _prepare(self, index: i64) -> Plan:
        """A rule's plan is made when its target first matches."""
        self.plans[index] = plan = Plan(index, self.targets[index], index in self.forced)
        if plan.is_forced:
            return plan
        row = self.grammar.rule(index)
        needs = self.program.needs(row)
        for matched in needs.sets:
            self._enrol(index, self.guards.place(matched))
        looks = any(flag.startswith("LOOK") for flag in row.flags)
        tests = () if row.kind == "IFF" or looks else row.tests + row.other_tests[:1]
        plan.guards = [self.guards.of(test) for test in tests]
        plan.closer = [guard for guard in plan.guards if not guard.is_screened()]
        plan.chooses = chooses(row, self.options.unsafe) and not self.spares
        uneven = row.sub or (self.grammar.traits(row.target) | needs.traits & t.COMPARES) & (t.DYNAMIC | t.COMPARES)
        marks = row.kind == "IFF" and self.options.trace
        plan.splits = not (uneven or marks or needs.flags & (t.ACTIVE | t.INACTIVE) or "NOMAPPED" in row.flags)
        plan.splits = plan.splits and not (self.grammar.traits(row.target) & t.CAPTURES and needs.traits & t.EXPANDS)
        self.screens.add(
            index, [one for guard in plan.guards for one in guard.screens(0)], plan.chooses and plan.splits
        )
        if plan.chooses and not plan.splits:
            self.choosers[index >> 5] |= 1 << (index & 31)
        return plan


def _is_plain(old: State, new: State) -> bool:
    """Whether a change shows in the gates of the main readings alone."""
    for at, line in enumerate(new.lines):
        before = old.lines[at if at < len(old.lines) else 0]
        if line.sub is not None or line.protected or before.protected or before.magic:
            return False
        if before.mapped and not line.mapped:
            return False
    return new.static is None
