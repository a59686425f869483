"""Says why a rule did not fire."""

import os

from cg.diagnostics import Fault, suggest
from cg.engine.events import Event
from cg.explain.evidence import Evidence
from cg.explain.history import History, listed
from cg.explain.steps import Rule, Try, living
from cg.grammar import tables as t
from cg.grammar.tables import Grammar

CONDITIONS = {
    "SETPARENT": "the word has a parent already",
    "UNMAP": "the word has more than one reading, and the rule is not UNSAFE",
    "RESTORE": "the word has no removed reading",
    "DELIMIT": "the word ends its window already",
}


def named(grammars: list[Grammar], wanted: str) -> list[frozenset[int]]:
    """The rules of each grammar that have this name, or stand on this line or FILE:LINE."""
    file, _, line = wanted.rpartition(":")
    rows = [grammar.rules() for grammar in grammars]

    def is_named(row: t.Rule) -> bool:
        return wanted in (row.name, f"{row.kind}:{row.name}")

    def stands_there(row: t.Rule) -> bool:
        in_file = not file or file in (row.kind, os.path.basename(row.file)) or _is_same(file, row.file)
        return line.isdecimal() and 0 <= int(line[:12]) - row.line <= row.text.count("\n") and in_file

    for fits in (is_named, stands_there):
        found = [frozenset(index for index, row in enumerate(own) if fits(row)) for own in rows]
        if any(found):
            return found
    if line.isdecimal():
        raise Fault(f"no rule stands on line {line}{f' of {file}' if file else ''}", hint="Give a name or FILE:LINE.")
    names = {row.name for own in rows for row in own if row.name}
    raise Fault(f"there is no rule {wanted}", hint=suggest(wanted, names, "Give its name, its line or FILE:LINE."))


def _is_same(first: str, second: str) -> bool:
    return os.path.abspath(first) == os.path.abspath(second)


def untried(row: t.Rule, word: int, after: int) -> Try:
    reasons = {t.NEVER: "it is in a NULL-SECTION", t.NESTED: "the WITH that it stands in did not fire here"}
    reason = reasons.get(row.stage, "the word was not in the window when the rule ran")
    return Try(Rule.of(row), word, after, "untried", f"it was never tried: {reason}")


def judged(evidence: Evidence, history: History, event: Event) -> Try:
    """Call it before the event becomes a step."""
    row, word = evidence.grammar.rule(event.rule), history.number(event.node)
    case = Try(Rule.of(row), word, len(history.steps), "", "")
    if not event.admitted:
        flags = ", ".join(flag for flag in row.flags if flag.startswith(("NOPARENT", "ENCL_")))
        reason = f"the word does not meet {flags}" if flags else CONDITIONS.get(row.kind, "the word does not qualify")
        return case._replace(outcome="refused", says=reason, causes=tuple(history.attached(word)))
    if not event.findings and not event.fired:
        return _off_target(evidence, history, event, case)
    case = case._replace(grounds=evidence.grounds(history, event))
    checks = [check for ground in case.grounds for check in ground.checks]
    if event.spared:
        return case._replace(outcome="spared", says="it matched every reading left, and the last is never removed")
    if event.fired:
        return case._replace(outcome="fired", says="it fired")
    if not any(finding.holds for finding in event.findings):
        return case._replace(outcome="test", says=f"the test ({checks[-1].test}) failed")
    if row.kind in ("SELECT", "IFF"):
        fits = evidence.fits(event.state, row.target, row.sub)
        causes = tuple(history.lost(word, lambda reading: not fits(reading)))
        says = "its tests held, but there was no other reading to remove"
        return case._replace(outcome="preempted" if causes else "nothing", says=says, causes=causes)
    if event.sought:
        says = "the word that it found could not be joined, as that makes a loop or a crossing"
        size = len(row.other_tests)  # each search is followed by the tests of what it found, up to one that fails
        starts = [at for at, walk in enumerate(event.sought) if walk.link == row.other_tests[0]]
        found = any(all(walk.met for walk in event.sought[at : at + size]) for at in starts)
        return case._replace(outcome="refused" if found else "test", says=says if found else "it found no other word")
    return case._replace(outcome="nothing", says="its tests held, but there was nothing to do")


def _off_target(evidence: Evidence, history: History, event: Event, case: Try) -> Try:
    row = evidence.grammar.rule(event.rule)
    target, fits = evidence.set_name(row.target), evidence.fits(event.state, row.target, row.sub)
    matching = [line for line in event.state.lines if fits(line.reading)]
    if matching and all(line.protected for line in matching):
        return case._replace(outcome="refused", says=f"the readings that match {target} are protected")
    if matching and all(line.mapped for line in matching):
        causes = tuple(history.gained(case.word, lambda reading: any(map(evidence.states.is_mapping, reading.tags))))
        says = f"the readings that match {target} are mapped already"
        return case._replace(outcome="preempted" if causes else "refused", says=says, causes=causes)
    causes = tuple(history.lost(case.word, fits)) if evidence.is_fixed(row.target) else ()
    has = listed([str(reading) for reading in living(event.state)]) or "no reading"
    if causes:
        says = f"an earlier rule got there first, and no reading matched the target {target} any more"
        return case._replace(outcome="preempted", says=says, causes=causes)
    return case._replace(outcome="target", says=f"the target {target} did not match: the word has {has}")
