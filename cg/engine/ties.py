"""Orders the readings that have the same place in the output, such as two copies of one reading, as CG-3 does."""

from cg.engine.state import Line
from cg.grammar.order import combined, rank


def settle(form: str, lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: (line.number, _rank(form, line)))


def _rank(form: str, line: Line) -> int:
    mappings = line.tagging.mappings
    tags = {f'"<{form}>"', f'"{line.reading.lemma}"', *line.reading.tags}
    plain = sorted(rank(tag) for tag in tags if tag not in mappings)
    return combined([*plain, *map(rank, mappings), *([_rank(form, line.sub)] if line.sub else [])])
