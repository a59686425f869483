"""Turns a state into the word that comes out: readings merged where only mappings part them, and in input order."""

# Compiled by mypyc.

from typing import final

from cg.engine.options import Options
from cg.engine.state import END, NO_LINES, Line
from cg.engine.window import Node
from cg.formats.stream import STRUCK
from cg.model import Reading, Word


@final
class Results:
    def __init__(self, options: Options, ordered: bool) -> None:
        self.options = options
        self.exact = ordered or options.apertium  # only readings with the same mapping tag merge

    def word(self, node: Node) -> Word:
        if node.relations:  # they have a part in the order of copies
            return self._word(node)
        word = node.state.word
        if word is None:
            node.state.word = word = self._word(node)
        return word

    def _word(self, node: Node) -> Word:
        state = node.state
        source = state.source
        lines = state.lines + state.ignored if state.ignored else state.lines
        living = self._merged(lines)
        gone = state.deleted if self.options.apertium else self._merged(state.deleted)
        twins = NO_LINES if len(lines) < 2 or self.options.split_mappings or self.exact else _twins(lines)
        if twins and self.options.strikes_twins and self.options.trace:
            living = [_struck(line) if line in twins else line for line in living]
        elif twins:
            gone = gone + [line for line in living if line in twins]
            living = [line for line in living if line not in twins]
        readings, removed = self._readings(node, living), self._readings(node, gone)
        if state.delayed:
            removed = self._readings(node, self._merged(state.delayed)) + removed
        earlier = () if self.options.deleted else source.removed
        unchanged = not removed and len(earlier) == len(source.removed) and state.form is source.form
        if unchanged and _same(readings, source.readings):
            return source
        return Word(state.form, tuple(readings), source.static, earlier + tuple(removed))

    def _merged(self, lines: list[Line]) -> list[Line]:
        return lines if len(lines) < 2 or self.options.split_mappings else _merged(lines, self.exact)

    def _readings(self, node: Node, lines: list[Line]) -> list[Reading]:
        for at in range(1, len(lines)):
            if lines[at].number <= lines[at - 1].number:
                lines = _sorted(node, lines)
                break
        return [self._shown(line.reading) if line.tagging.ends else line.reading for line in lines if not line.magic]

    def _shown(self, reading: Reading) -> Reading:
        if self.options.show_end_tags:
            return reading
        tags = tuple([tag for tag in reading.tags if tag != END])
        return Reading(reading.lemma, tags, reading.sub, reading.count, reading.trace)


def _twins(lines: list[Line]) -> list[Line]:
    """The readings that CG-3 leaves out: of those that are alike, each unmapped one that is next to a mapped one."""
    twins = NO_LINES
    for at, line in enumerate(lines):
        if line.tagging.mappings:
            for step in (-1, 1):
                other = at + step
                while 0 <= other < len(lines) and not lines[other].is_like(line):
                    other += step
                if 0 <= other < len(lines) and not lines[other].tagging.mappings:
                    twins = [*twins, lines[other]]
    return twins


def _struck(line: Line) -> Line:
    old, line = line.reading, line.copy()
    line.reading = Reading(old.lemma, old.tags, old.sub, old.count, (STRUCK, *old.trace))
    return line


def _same(readings: list[Reading], others: tuple[Reading, ...]) -> bool:
    if len(readings) != len(others):
        return False
    for at, reading in enumerate(readings):  # noqa: SIM110, as mypyc is quicker with a loop
        if reading is not others[at]:
            return False
    return True


def _sorted(node: Node, lines: list[Line]) -> list[Line]:
    """Insertion sort, since the lines are few and nearly in order."""
    result = lines.copy()
    tied = False
    for end in range(1, len(result)):
        line, at = result[end], end
        while at > 0 and result[at - 1].number > line.number:
            result[at] = result[at - 1]
            at -= 1
        result[at] = line
        tied = tied or (at > 0 and result[at - 1].number == line.number)
    if not tied:
        return result
    from cg.engine.ties import settle

    return settle(node, result)


def _merged(lines: list[Line], exact: bool) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        at = 0
        while at < len(kept) and not _can_merge(kept[at], line, exact):
            at += 1
        if at == len(kept):
            kept.append(line)
            continue
        first = kept[at].reading
        added = [tag for tag in line.tagging.mappings if tag not in first.tags]
        if added:
            kept[at] = kept[at].copy()
            kept[at].reading = Reading(first.lemma, (*first.tags, *added), first.sub, first.count, first.trace)
    return kept


def _can_merge(first: Line, second: Line, exact: bool) -> bool:
    if exact and first.tagging.mappings != second.tagging.mappings:
        return False
    alike = first.is_like(second) and bool(first.tagging.mappings) == bool(second.tagging.mappings)
    return alike and _same_marks(first.reading, second.reading)


def _same_marks(first: Reading, second: Reading) -> bool:
    return first.trace == second.trace and (
        first.sub is None or second.sub is None or _same_marks(first.sub, second.sub)
    )
