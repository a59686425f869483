"""Prints a grammar as one file of plain CG-3, with its comments."""

from cg.files import Sources
from cg.grammar.compiler import Compiler
from cg.grammar.links import Links
from cg.grammar.resolver import Resolver
from cg.syntax import tree
from cg.syntax.printer import show
from cg.syntax.tree import Statement


def plain(paths: list[str], tags: frozenset[str] | None = None) -> str:
    """What vislcg3 runs as cg runs the grammar in `paths`. Included files are written out in place."""
    sources = Sources()
    compiler = Compiler(sources, tags).files(paths)
    compiler.resolved()  # for its faults
    files = {name: sources.text(name).split("\n") for name in compiler.names}
    resolver = Resolver(compiler.statements, tags)
    lines: list[str] = []
    for statement in compiler.statements:
        before = set(resolver.names.implied)
        resolver.take(statement)
        lines += [show(node) for name, node in resolver.names.implied.items() if name not in before]
        lines += _comments(statement, files[statement.place.file])
        lines.append(show(_plain_node(statement.node, resolver.links)))
    return "\n".join(lines).lstrip("\n") + "\n"


def _comments(statement: Statement, lines: list[str]) -> list[str]:
    """The comments and blank lines right above a statement."""
    start = end = statement.place.line - 1
    if lines[end][: statement.place.column - 1].strip():
        return []
    while start > 0 and lines[start - 1].strip()[:1] in ("", "#"):
        start -= 1
    return lines[start:end]


def _plain_node(node: tree.Node, links: Links) -> tree.Node:
    if isinstance(node, tree.Template):
        return node._replace(test=links.plain(node.test))
    if not isinstance(node, tree.Rule):
        return node
    return node._replace(
        tests=tuple(map(links.plain, node.tests)),
        other_tests=tuple(map(links.plain, node.other_tests)),
        body=tuple(inner._replace(node=_plain_node(inner.node, links)) for inner in node.body),
    )
