"""Picks the class for each link of a contextual test, and runs the links that are made of other tests."""

# Compiled by mypyc.

from typing import Final, final

from cg.engine.blindness import Blinded, Blinding
from cg.engine.kin import Family, Lineage, Relation
from cg.engine.options import Options
from cg.engine.sets import Sets
from cg.engine.states import States
from cg.engine.tests import ABSENT, ANY, EVERY, FAILED, FIRST, MET, NOTED, Probe, Prober, Test
from cg.engine.trial import Trial
from cg.engine.walks import Offset, Outward, Parenthesis, Scan, Sequence, start_of
from cg.engine.window import Node
from cg.grammar import tables as t
from cg.grammar.depths import looks_for_any
from cg.grammar.graph import NEVER
from cg.grammar.tables import NONE, Grammar, Link
from cg.model import Reading

DEEPEST: Final = 60  # templates within templates
MOST_STEPS: Final = 5_000_000  # of one test from one word, counted where its search branches
SCAN_STEPS: Final = 20
BUILDING_STEPS: Final = 100
PLACING: Final = t.SCANS | t.ABSOLUTE


class EndlessTest(Exception):
    """A test gets nowhere."""


@final
class Contexts:
    """Builds the tests of one rule. `looks` are the flags that the rule puts on all of them."""

    def __init__(self, sets: Sets, states: States, looks: int, captures: bool, noted: bool) -> None:
        self.grammar: Grammar = sets.grammar
        self.options: Options = states.options
        self.sets = sets
        self.states = states
        self.looks = looks
        self.captures = captures
        self.noted = noted
        self.branchings = 0  # the tests under way that can branch
        self.steps = 0

    def enter(self, steps: int) -> None:
        """Count a test that can branch. It lowers `branchings` again when it is done."""
        self.steps = self.steps + steps if self.branchings else 0
        self.branchings += 1
        if self.steps > MOST_STEPS:
            self.branchings = 0
            raise EndlessTest("has a test with too many ways to try")

    def first(self, index: int) -> Test:
        """A test as a rule holds it."""
        link = self.grammar.link(index)
        flags = link.flags
        if self.options.no_pass_origin and not flags & t.PASS:
            flags |= t.NO_PASS
        if self.options.compat and flags & t.NOT:
            flags = flags & ~t.NOT | t.NEGATE
        return self.test(index, link if flags == link.flags else link._replace(flags=flags), None)

    def test(self, index: int, link: Link, then: Test | None) -> Test:
        """`then` is what follows the template that the test is a part of."""
        following = then if link.next == NONE else self.test(link.next, self.grammar.link(link.next), then)
        more = self.looks | (t.SPANS if self.options.always_span and link.flags & t.SCANS else 0)
        link = link._replace(flags=link.flags | more) if more else link
        if link.template or link.options:
            return Alternatives(index, link, following, self)
        flags = link.flags
        careful = (FIRST if flags & t.NOT else EVERY) if flags & t.CAREFUL else ANY
        probe = self._probe(link.set, careful, flags, link.sub, True)
        if not flags & t.NOT if link.sub else looks_for_any(flags):
            probe = self._blindable(probe, link.set, link.sub)
        test = self._walker(index, link, probe, following)
        if flags & (t.SCANS | t.TRANSITIVE):
            if link.barrier != NONE:
                barrier = self._probe(link.barrier, ANY, flags & (t.LOOKS | t.NOT), 0, False)
                test.barrier = self._blindable(barrier, link.barrier, 0)
            if link.careful_barrier != NONE:
                quorum = FIRST if flags & t.NOT else EVERY
                test.careful_barrier = self._probe(link.careful_barrier, quorum, flags & (t.LOOKS | t.NOT), 0, False)
        if following is not None and link.next != NONE:
            following.follows_scan = not isinstance(test, Offset) or test.negated
        return test

    def _walker(self, index: int, link: Link, probe: Probe, following: Test | None) -> Test:
        flags, noted = link.flags, self.noted
        if flags & t.RELATION:
            return Relation(index, link, probe, following, noted, self.sets)
        if flags & (t.PARENT | t.TRANSITIVE):
            return Lineage(index, link, probe, following, noted)
        if flags & (t.CHILD | t.SIBLING):
            return Family(index, link, probe, following, noted)
        if flags & (t.LEFT_PAREN | t.RIGHT_PAREN):
            return Parenthesis(index, link, probe, following, noted)
        if flags & t.BAG:
            return Bag(index, link, probe, following, self)
        if flags & t.SCANS and not link.offset:
            return Outward(index, link, probe, following, noted)
        if flags & (t.SELF | t.ALL | t.NONE_OF):
            return Sequence(index, link, probe, following, noted)
        if flags & t.SCAN_ALL and following is not None:
            return BranchingScan(index, link, probe, following, self)
        if flags & t.SCANS:
            return Scan(index, link, probe, following, noted)
        return Offset(index, link, probe, following, noted)

    def _probe(self, index: int, quorum: int, flags: int, sub: int, sees_static: bool) -> Probe:
        sets = self.sets
        if (
            sets.is_static(index, self.captures)
            and not sub
            and not flags & (t.LOOKS | t.ACTIVE | t.INACTIVE | t.ATTACH)
        ):
            return Probe(self.grammar.gates[index], quorum, sees_static)
        binds = bool(sets.traits(index) & t.UNIFIES)
        return Prober(sets.matcher(index, self.captures), quorum, sees_static, flags, sub, binds)

    def _blindable(self, probe: Probe, index: int, sub: int) -> Probe:
        blindness = self.sets.blindness
        bit = blindness.bits.get(index, 0)
        return probe if not bit else Blinded(probe, bit, blindness) if sub else Blinding(probe, bit, blindness)


def needs_notes(link: Link) -> bool:
    return bool(link.flags & (NOTED | t.PLACED) or link.jump)


@final
class BranchingScan(Scan):
    """`**` tries its link from every cohort that matches."""

    def __init__(self, index: int, link: Link, probe: Probe, next: Test, contexts: Contexts) -> None:
        super().__init__(index, link, probe, next, contexts.noted)
        self.contexts = contexts

    def walk(self, trial: Trial, node: Node) -> int:
        self.contexts.enter(SCAN_STEPS)
        result = super().walk(trial, node)
        self.contexts.branchings -= 1
        return result


@final
class Alternatives(Test):
    """A template, or tests joined by OR. Each is built on first use, since a template may name itself."""

    def __init__(self, index: int, link: Link, next: Test | None, contexts: Contexts) -> None:
        super().__init__(index, link, Probe(NEVER, ANY, False), next, contexts.noted)
        self.link = link
        self.contexts = contexts
        self.starts = [contexts.grammar.templates[link.template]] if link.template else list(link.options)
        self.options: list[Test] = []
        self.placed = bool(link.flags & t.PLACED and not link.flags & t.UNKNOWN)

    def walk(self, trial: Trial, node: Node) -> int:
        if trial.depth >= DEEPEST:
            self.contexts.branchings = 0
            raise EndlessTest(f"has a template that calls itself without end, or over {DEEPEST} deep,")
        self.contexts.enter(1)
        trial.depth += 1
        met = self._any(trial, node)
        self.contexts.branchings -= 1
        trial.depth -= 1
        return MET if met else ABSENT

    def _any(self, trial: Trial, node: Node) -> bool:
        for at, start in enumerate(self.starts):
            if at == len(self.options):
                self.contexts.steps += BUILDING_STEPS
                self.options.append(self._option(start))
            option = self.options[at]
            if self._fits(option, trial, node) if self.placed else option.run(trial, node):
                return True
        return False

    def _option(self, start: int) -> Test:
        link, own = self.contexts.grammar.link(start), self.link
        if not self.placed:
            return self.contexts.test(start, link, self.next)
        flags = own.flags & ~(t.NOT | t.NEGATE) | (t.SCAN_ALL if own.offset and not own.flags & PLACING else 0)
        barrier = link.barrier if own.barrier == NONE else own.barrier
        careful = link.careful_barrier if own.careful_barrier == NONE else own.careful_barrier
        link = link._replace(flags=flags, offset=own.offset, barrier=barrier, careful_barrier=careful)
        return self.contexts.test(start, link, self.next)

    def _fits(self, option: Test, trial: Trial, node: Node) -> bool:
        """Whether the template matches with its near edge at the position. What follows it counts as a part of it."""
        outer = trial.met
        met: list[Node] = []
        trial.met = met
        holds = option.run(trial, node)
        trial.met = outer
        if outer is not None and holds:
            outer += met
        if holds and self.offset and met:
            places = [one.position - node.position for one in met]
            edge = min(places) if self.offset > 0 else max(places)
            holds = bool(self.flags & PLACING) or edge == self.offset
            holds = holds and (bool(self.flags & t.PASS) or edge * self.offset >= 0)
            holds = holds and (bool(self.flags & t.SPANS) or trial.last.window is node.window)
        return holds


@final
class Bag(Test):
    """Matches against all the tags of a window as if one reading had them."""

    def __init__(self, index: int, link: Link, probe: Probe, next: Test | None, contexts: Contexts) -> None:
        super().__init__(index, link, probe, next, contexts.noted)
        self.matcher = contexts.sets.matcher(link.set, contexts.captures)
        self.states = contexts.states

    def walk(self, trial: Trial, node: Node) -> int:
        trial.fragile = True
        found = False
        for window in node.window.around():
            side = t.SPAN_LEFT if window.number < node.window.number else t.SPAN_RIGHT
            found = found or (
                (window is node.window or bool(self.flags & side)) and self._holds(trial, node, window.all)
            )
        start = start_of(self, node)
        if found == self.negative or start is None:
            return FAILED
        return MET if self.next is None or self.next.run(trial, start) else FAILED

    def _holds(self, trial: Trial, node: Node, nodes: list[Node]) -> bool:
        tags: set[str] = set()
        for other in nodes:
            state = other.state
            for reading in [line.reading for line in state.lines + state.deleted] + list(state.source.readings):
                tags.update((f'"<{state.form}>"', f'"{reading.lemma}"', *reading.tags))
        known = tuple(sorted([tag for tag in tags if self.states.atoms.of(tag).id]))
        return self.matcher.matches(trial, node, self.states.line(self.states.start, Reading("", known), 0))
