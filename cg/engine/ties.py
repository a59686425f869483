"""Orders the readings that have the same place in the output, such as two copies of one reading, as CG-3 does."""

from cg.engine.state import Line
from cg.engine.window import Node
from cg.grammar.order import combined, rank


def settle(node: Node, lines: list[Line]) -> list[Line]:
    """CG-3 goes by a hash of all the tags, among which it counts the cohort's relations."""
    form = f'"<{node.state.form}>"'
    relations = [f"R:{name}:{other.id}" for name, others in (node.relations or {}).items() for other in others]
    return sorted(lines, key=lambda line: (line.number, _rank(form, line, relations)))


def _rank(form: str, line: Line, relations: list[str]) -> int:
    mappings = line.tagging.mappings
    tags = {form, *relations, f'"{line.reading.lemma}"', *line.tagging.tags}
    plain = sorted(rank(tag) for tag in tags if tag not in mappings)
    return combined([*plain, *map(rank, mappings), *([_rank(form, line.sub, [])] if line.sub else [])])
