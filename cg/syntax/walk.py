"""Walks the syntax tree."""

from collections.abc import Iterable, Iterator

from cg.syntax.tree import Expression, Link, Node, Rule, Set, Statement, Template, Test


def with_bodies(statements: Iterable[Statement]) -> Iterator[Statement]:
    """Each statement, followed by the rules inside it."""
    for statement in statements:
        yield statement
        if isinstance(statement.node, Rule) and statement.node.body:
            yield from with_bodies(statement.node.body)


def links(node: Node) -> list[Link]:
    """Every link of a rule's or a template's tests, however deep."""
    if isinstance(node, Rule):
        return _links(node.tests + node.other_tests)
    return _links((node.test,)) if isinstance(node, Template) else []


def tested(node: Node) -> list[Expression]:
    """The expressions that readings are matched against, or that a SET defines."""
    found = [each for link in links(node) for each in (link.set, link.barrier, link.careful_barrier)]
    if isinstance(node, Rule):
        found = [node.target, node.children, node.other_children, *found]
    elif isinstance(node, Set):
        found = [node.expression]
    return [each for each in found if each]


def arguments(node: Node) -> list[Expression]:
    """The expressions that a rule takes as lists of tags."""
    return [each for each in (*node.lists, node.excepted, node.beside) if each] if isinstance(node, Rule) else []


def _links(tests: Iterable[Test]) -> list[Link]:
    found = []
    for test in tests:
        for link in test:
            found.append(link)
            if link.options:
                found += _links(link.options)
    return found
