"""Plans a window: says on which cohorts each rule is worth trying, as a mask with a bit for each."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.actions.disambiguate import chooses
from cg.engine.gates import NO_GATES, NO_SLEEPERS, Block, Gate, enrolled
from cg.engine.guards import Guard, Guards
from cg.engine.marks import Marks, remark
from cg.engine.program import Program
from cg.engine.state import State
from cg.engine.window import Node
from cg.grammar import tables as t

WIDTH: Final = 32  # rules in a block


@final
class Plan:
    def __init__(self, index: int, target: Gate, block: Block) -> None:
        self.index = index
        self.target = target
        self.block = block
        self.bit = 1 << index % WIDTH
        self.guards = NO_GUARDS  # until the target first matches
        self.chooses = False  # it does nothing to a cohort of one reading,
        self.splits = False  # or to one where every reading matches
        self.is_forced = False
        self.cohorts = 0
        self.version = 0  # of the window when the rule was last tried


NO_GUARDS: Final[list[Guard]] = []


@final
class Planner:
    """The `forced` rules are tried on every cohort. With `spares`, so are those that would remove a last reading."""

    def __init__(self, program: Program, forced: set[int], spares: bool) -> None:
        self.program = program
        self.grammar = grammar = program.grammar
        self.options = options = program.options
        self.profiles = profiles = program.editor.states.profiles
        self.guards = Guards(grammar, options, profiles.gates)
        self.marks = Marks(profiles)
        self.spares = spares
        self.blocks: list[Block] = []
        self.plans: list[Plan] = []
        targets: list[int] = grammar.data["targets"]
        for index, gate in enumerate(targets):
            self.blocks += [] if index % WIDTH else [Block()]
            plan = Plan(index, profiles.gates[gate], self.blocks[-1])
            plan.is_forced = index in forced or not options.plans
            plan.block.forced |= plan.bit if plan.is_forced else 0
            plan.target.targeters = enrolled(plan.target.targeters, plan.block, plan.bit)
            self.plans.append(plan)
        self.targets = [gate for gate in profiles.tested if gate.targeters]
        self.include(self.masks(program.included))
        self.choosers = NO_SLEEPERS  # the rules that wait for a cohort to have several readings, and no more
        self.nodes: list[Node] = []
        self.everyone = 0
        self.ambiguous = 0

    def masks(self, rules: list[bool]) -> list[int]:
        """Which rules to run, for `include`."""
        masks = [0] * len(self.blocks)
        for plan in self.plans:
            masks[plan.index // WIDTH] |= plan.bit if rules[plan.index] else 0
        return masks

    def include(self, masks: list[int]) -> None:
        for at, block in enumerate(self.blocks):
            block.included = masks[at]

    def plan(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.ambiguous = self.marks.window(nodes)
        self.everyone = (1 << len(nodes)) - 1
        for block in self.blocks:
            block.live = block.forced & block.included
            block.stale = block.forced
        for gate in self.targets:
            if gate.some:
                for sleepers in gate.targeters:
                    sleepers.wake()
                if gate.some != gate.every:
                    for sleepers in gate.splitters:
                        sleepers.wake()

    def next(self, start: int, end: int) -> Plan | None:
        """The first rule from `start` to `end` that has a cohort to try."""
        while start < end:
            block = self.blocks[start // WIDTH]
            live = block.live >> start % WIDTH
            if not live:
                start += WIDTH - start % WIDTH
                continue
            start += (live ^ (live - 1)).bit_length() - 1
            if start < end:
                plan = self.plans[start]
                if not block.stale & plan.bit or self.cohorts(plan):
                    return plan
            start += 1
        return None

    def cohorts(self, plan: Plan) -> int:
        """Work a stale plan out."""
        mask = self.everyone if plan.is_forced else plan.target.some
        if mask and not plan.is_forced:
            guards = self._prepare(plan) if plan.guards is NO_GUARDS else plan.guards
            if plan.chooses:
                mask &= self.ambiguous & (self.everyone ^ plan.target.every) if plan.splits else self.ambiguous
            if mask:
                mask = self._guarded(guards, mask)
        plan.cohorts = mask = mask ^ (mask & 1)  # without the >>>
        block = plan.block
        block.stale ^= plan.bit
        if not mask:
            block.live ^= block.live & plan.bit
        return mask

    def _guarded(self, guards: list[Guard], mask: int) -> int:
        for at, guard in enumerate(guards):
            mask &= guard.bound(self.everyone, False)
            if not mask:
                if at:  # the guard that settled it goes first next time
                    guards[at] = guards[0]
                    guards[0] = guard
                break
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
            before = old.lines[at if at < len(old.lines) else 0].profile
            for gate in NO_GATES if before is line.profile else self.profiles.difference(before, line.profile):
                remark(gate, lines, 1 << position)
                for sleepers in gate.targeters:
                    sleepers.wake()
                for sleepers in gate.readers:
                    sleepers.wake()
        if len(lines) > 1 and len(old.lines) == 1:
            self.ambiguous |= 1 << position
            for sleepers in self.choosers:
                sleepers.wake()

    def _prepare(self, plan: Plan) -> list[Guard]:
        row = self.grammar.rule(plan.index)
        needs = self.program.needs(row)
        for index in (row.target, *needs.sets):
            gate = self.profiles.gates[self.grammar.gates[index]]
            gate.readers = enrolled(gate.readers, plan.block, plan.bit)
        looks = any(flag.startswith("LOOK") for flag in row.flags)
        tests = () if row.kind == "IFF" or looks else row.tests + row.other_tests[:1]
        plan.guards = guards = [self.guards.of(test) for test in tests]
        plan.chooses = chooses(row, self.options.unsafe) and not self.spares
        uneven = row.sub or (self.grammar.traits(row.target) | needs.traits & t.COMPARES) & (t.DYNAMIC | t.COMPARES)
        marks = row.kind == "IFF" and self.options.trace
        plan.splits = not (uneven or marks or needs.flags & (t.ACTIVE | t.INACTIVE) or "NOMAPPED" in row.flags)
        plan.splits = plan.splits and not (self.grammar.traits(row.target) & t.CAPTURES and needs.traits & t.EXPANDS)
        if plan.chooses and plan.splits:
            plan.target.splitters = enrolled(plan.target.splitters, plan.block, plan.bit)
            for sleepers in plan.target.targeters:
                sleepers.rules ^= plan.bit if sleepers.block is plan.block else 0
            plan.target.targeters = [sleepers for sleepers in plan.target.targeters if sleepers.rules]
        elif plan.chooses:
            self.choosers = enrolled(self.choosers, plan.block, plan.bit)
        return guards


def _is_plain(old: State, new: State) -> bool:
    """Whether a change shows in the gates of the main readings alone."""
    for at, line in enumerate(new.lines):
        before = old.lines[at if at < len(old.lines) else 0]
        if line.sub is not None or line.protected or before.protected or before.magic:
            return False
        if before.mapped and not line.mapped:
            return False
    return new.static is None
