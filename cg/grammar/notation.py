"""Says ENGTWOL's notation in plain CG-3: bare tags, names joined by slashes, and SENT-LIM."""

from collections.abc import Callable

from cg.grammar.sets import Wrong
from cg.syntax.tree import Expression, Link

LIMIT = "SENT-LIM"
ANY = Expression((("*",),))
USUAL_DELIMITERS = tuple((f'"<{mark}>"',) for mark in ".!?…।॥؟。")  # for a grammar that declares none


def split(name: str, is_known: Callable[[str], bool]) -> list[str]:
    """The known names that `name` joins by slashes, or none."""
    parts = name.split("/")
    ways: list[list[list[str]]] = [[[]]]  # up to two ways to read each run of first parts
    for end in range(1, len(parts) + 1):
        lasts = [(start, "/".join(parts[start:end])) for start in range(max(0, end - 8), end)]
        ways.append([[*way, last] for start, last in lasts if is_known(last) for way in ways[start]][:2])
    if len(ways[-1]) > 1:
        first, second = (" OR ".join(way) for way in ways[-1])
        raise Wrong(name, f"{name} can be read in two ways", f"Write either {first} or {second}.")
    return ways[-1][0] if ways[-1] else []


def matches_beyond(expression: Expression, edge_sets: set[str]) -> bool:
    """Whether a place beyond the sentence's edge matches, given the sets that match there."""
    found, current = False, expression.operands[0] in edge_sets
    for operator, operand in zip(expression.operators, expression.operands[1:], strict=True):
        matches = operand in edge_sets
        if operator == "OR":
            found, current = found or current, matches
        else:
            current = current and matches == (operator in "+∩")
    return found or current


def with_edge(link: Link) -> Link:
    """A last link whose set matches beyond the edge, as alternatives that do not rely on that."""
    position = link.position.replace("C", "")
    if "*" not in position.partition("/")[0]:
        beyond = [Link(position, ANY, ("NOT",))]
    elif link.barrier or link.careful_barrier:  # no barrier stops a scan for the last cohort, nor stands on it
        last = Expression((("<<<",), (">>>",)), ("OR",))
        clear = Link("0C" if link.careful_barrier else "0", link.barrier or link.careful_barrier, ("NEGATE",))
        start = Link(position.replace("*", ""), ANY, ("NOT",))
        beyond = [Link(options=((link._replace(position=position, set=last, words=()), clear), (start,)))]
    else:
        beyond = [Link("0", ANY)]
    negated = ("NOT" in link.words) != ("NEGATE" in link.words)
    inside = link._replace(words=())
    return Link(words=("NEGATE",) if negated else (), options=((inside,), tuple(beyond)))
