"""Turns the engine's record of a rule's tests into checks: the word that decided each, in words, with its causes."""

from functools import cached_property

from cg.engine import Options
from cg.engine.events import Event
from cg.engine.state import END, Line, State
from cg.engine.states import States
from cg.engine.trial import HIT, MISS, Visit
from cg.explain.history import Fits, History, listed
from cg.explain.steps import START, Cause, Check, Ground, living, visible
from cg.grammar import tables as t
from cg.grammar.tables import NONE, Grammar, Link
from cg.model import Reading

LONGEST_SET = 60  # characters of a set that has no name
RELATIVES = {t.RELATION: "word in that relation", t.PARENT: "parent", t.CHILD: "child", t.SIBLING: "sibling"}


class Evidence:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    @cached_property
    def states(self) -> States:
        return States(self.grammar, Options())

    def fits(self, state: State, index: int, sub: int = 0, sees_end: bool = True) -> Fits:
        """Whether a reading of that word is in a set. For a set that is not `fixed`, only whether it can be."""
        end = (END,) if sees_end and END in state.lines[0].reading.tags else ()

        def fits(reading: Reading) -> bool:
            part = self.states.line(state, Reading(reading.lemma, reading.tags + end, reading.sub), 0).part(sub)
            return part is not None and part.opens(self.grammar.gates[index])

        return fits

    def is_fixed(self, index: int) -> bool:
        return not self.grammar.set(index).traits & t.DYNAMIC

    def grounds(self, history: History, event: Event) -> tuple[Ground, ...]:
        """Only the readings for which the tests held are of interest, if there are any."""
        findings = [finding for finding in event.findings if finding.holds] or event.findings
        sought = tuple(self.check(history, walk) for walk in event.sought)
        groups: dict[tuple[Check, ...], list[Line]] = {}
        for finding in findings:
            checks = tuple(self.check(history, walk) for walks in finding.tests for walk in walks)
            groups.setdefault(checks + sought, []).append(finding.line)
        return tuple(Ground(_texts(lines), checks) for checks, lines in groups.items())

    def check(self, history: History, walk: Visit) -> Check:
        link = self.grammar.link(walk.link)
        test = self._written(link)
        if link.template or link.options:
            options = tuple(self.check(history, inner) for inner in walk.inner)
            if link.set != NONE and options:  # written as one test, such as 1 SENT-LIM
                cited = [one for one in options[0].chain() if one.word is not None]
                return (cited[0] if cited and not options[-1].met else options[-1])._replace(test=test, met=walk.met)
            held = [option for option in options if option.met]
            return Check(test, walk.met, "an alternative holds" if held else "no alternative holds", then=options)
        looks = [visit for visit in walk.inner if not visit.is_walk and not visit.at_origin]
        origin = [f"the test may not pass {_name(history, visit)}" for visit in walk.inner if visit.at_origin]
        if origin:
            check = self._looked(history, walk, looks, link) if looks else Check("", walk.met, "")
            return check._replace(test=test, says="; ".join(filter(None, [check.says, origin[0]])))
        if not looks:
            then = tuple(self.check(history, inner) for inner in walk.inner)
            return Check(test, walk.met, _absence(history, walk), then=then)
        return self._looked(history, walk, looks, link)._replace(test=test)

    def _looked(self, history: History, walk: Visit, looks: list[Visit], link: Link) -> Check:
        look = _deciding(walk.flags, looks)
        others = [one for one in looks if one is not look]
        barrier = None if look and _settles(look) else next((one for one in reversed(looks) if one.barred), None)
        says = self._found(history, look, link) if look else self._none(history, looks, link)
        if look and walk.flags & t.ALL and look.met and others:
            says += f", and so for {listed([_name(history, one) for one in others])}"
        if look and walk.flags & t.NOT and any(one.found == HIT for one in others) and look.met:
            says += ", and under NOT this kind of search is decided by the last word that it reaches"
        if barrier:
            says += "; " + self._stopped(history, barrier)
        causes = [cause for one in looks for cause in self._causes(history, walk, one, one is look, link)]
        following = (look or looks[-1]).inner[-1:]
        return Check(
            "",
            walk.met,
            says,
            _number(history, look) if look else None,
            _texts(look.lines) if look else (),
            tuple(_number(history, one) for one in others if one is not barrier),
            _number(history, barrier) if barrier else None,
            tuple(dict.fromkeys(causes)),
            tuple(self.check(history, inner) for inner in following),
        )

    def _found(self, history: History, look: Visit, link: Link) -> str:
        name, wanted, matching = _name(history, look), self.set_name(link.set), _texts(look.lines)
        readings = [str(reading) for reading in living(look.state)] if look.state else []
        rest = [reading for reading in readings if reading not in matching]
        if _number(history, look) == START:
            return f"that is {name}" + ("" if look.found else f", not {wanted}")
        if look.found == MISS:
            return f"{name} has no {wanted}" + (f", only {listed(readings)}" if readings else "")
        if not matching:
            return f"{name} has {wanted} among its own tags"
        if look.state and END in look.lines[0].reading.tags and look.found == HIT:
            fits = self.fits(look.state, link.set, link.sub, sees_end=False)
            if not any(fits(visible(line.reading)) for line in look.lines):
                return f"{name} is the last word of its window (<<<)"
        if look.found != HIT and rest:
            return f"{name} has {listed(matching)}, but also {listed(rest)}"
        return f"{name} has {'only ' * (bool(look.flags & t.CAREFUL) and not rest)}{listed(matching)}"

    def _none(self, history: History, looks: list[Visit], link: Link) -> str:
        wanted, names = self.set_name(link.set), [_name(history, look) for look in looks]
        if len(looks) == 1:
            return f"there is no {wanted} at {names[0]}"
        if looks[0].flags & t.KIN:
            return f"there is no {wanted} among {listed(names, 5)}"
        places = [look.node.rank() if look.node else 0 for look in looks]
        first, last = (0, -1) if link.offset else (places.index(min(places)), places.index(max(places)))
        return f"there is no {wanted} from {names[first]} to {names[last]}"

    def _stopped(self, history: History, look: Visit) -> str:
        if look.flags & t.NOT:
            return f"the scan stopped at {_name(history, look)}, which is no barrier (NOT inverts a barrier)"
        has = f", which has {listed(_texts(look.barring))}" if _number(history, look) != START else ""
        return f"the barrier {_name(history, look)}{has}{',' * bool(has)} stopped the scan"

    def _causes(self, history: History, walk: Visit, look: Visit, decides: bool, link: Link) -> list[Cause]:
        word, flags = _number(history, look), look.flags
        if look.state is None or word <= START:
            return []
        causes: list[Cause] = []
        fits = self.fits(look.state, link.set, link.sub)
        if look.found == HIT and decides:
            causes += history.gained(word, fits)
            if flags & t.CAREFUL:
                causes += history.lost(word, lambda reading: not fits(reading))
        elif look.found == MISS and self.is_fixed(link.set) and (flags & t.NOT or not any(map(_settles, walk.inner))):
            causes += history.lost(word, fits)
        if flags & t.SCANS and not flags & t.NOT and not (decides and _settles(look)):
            causes += self._barrier_causes(history, look, link)
        if decides and flags & (t.PARENT | t.CHILD | t.SIBLING) and walk.node:
            causes += history.attached(history.number(walk.node) if flags & t.PARENT else word)
        return causes

    def _barrier_causes(self, history: History, look: Visit, link: Link) -> list[Cause]:
        word = _number(history, look)
        if look.state is None:
            return []
        if link.barrier != NONE and self.is_fixed(link.barrier):
            return (history.gained if look.barred else history.lost)(word, self.fits(look.state, link.barrier))
        if link.careful_barrier != NONE and look.barred:
            fits = self.fits(look.state, link.careful_barrier)
            return history.lost(word, lambda reading: not fits(reading))
        return []

    def set_name(self, index: int) -> str:
        """As in the rule, but for the brackets round a lone tag."""
        name = self.grammar.show_set(index)
        if name.startswith("(") and name.endswith(")") and " " not in name:
            return name[1:-1]
        return name if len(name) <= LONGEST_SET else name[: LONGEST_SET - 1] + "…"

    def _written(self, link: Link) -> str:
        if link.set == NONE:
            return f"{link.text} {f'T:{link.template}' if link.template else '(… OR …)'}".strip()
        barriers = (("BARRIER", link.barrier), ("CBARRIER", link.careful_barrier))
        tail = [f"{keyword} {self.set_name(index)}" for keyword, index in barriers if index != NONE]
        return " ".join([link.text, self.set_name(link.set), *tail])


def _settles(look: Visit) -> bool:
    """Whether a look ends its walk with a match: a success, or under NOT a failure."""
    return look.found == HIT and (look.met or bool(look.flags & t.NOT))


def _deciding(flags: int, looks: list[Visit]) -> Visit | None:
    """None if a search found nothing."""
    if flags & t.ALL:
        return next((look for look in looks if not look.met), looks[0])
    if flags & t.NOT:  # the last look decides
        return None if flags & t.SCANS and all(look.found == MISS for look in looks) else looks[-1]
    found = [look for look in looks if _settles(look)][:1] or [look for look in looks if look.found != MISS][-1:]
    if found:
        return found[0]
    return looks[0] if len(looks) == 1 and not flags & t.SCANS else None


def _absence(history: History, walk: Visit) -> str:
    if walk.flags & t.BAG:
        return "this looks at all the tags of the window"
    relatives = [name for flag, name in RELATIVES.items() if walk.flags & flag]
    if relatives and walk.node:
        return f"{history.name(walk.node)} has no {'such ' * bool(walk.flags & t.SIDES)}{relatives[0]}"
    if walk.node is None or walk.flags & (t.LEFT_PAREN | t.RIGHT_PAREN):
        return "there is no such word"
    return "that is beyond the edge of the sentence"


def _number(history: History, look: Visit) -> int:
    return history.number(look.node) if look.node else START


def _name(history: History, look: Visit) -> str:
    return history.name(look.node) if look.node else ""


def _texts(lines: list[Line]) -> tuple[str, ...]:
    ordered = sorted(lines, key=lambda line: line.number)
    return tuple(dict.fromkeys(str(visible(line.reading)) for line in ordered if not line.magic))
