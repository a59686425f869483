"""Resolves a grammar's statements, and lists what the checks ask about: its rules, names and tags."""

import re
from typing import NamedTuple

from cg.grammar import tables
from cg.grammar.resolver import Resolver
from cg.syntax import tree, walk
from cg.syntax.printer import show
from cg.syntax.tree import Statement, Tags


class Written(NamedTuple):
    """A resolved rule with its statement. `target` is its set without the word form, which is the set `form`."""

    statement: Statement
    rule: tables.Rule
    target: int
    form: int


class Survey:
    def __init__(self, statements: list[Statement], tags: frozenset[str] | None) -> None:
        self.statements = statements
        self.resolver = resolver = Resolver(statements, tags)
        self.sets = resolver.names.sets
        self.rules: list[Written] = []  # those outside WITH, as written
        self.definitions: dict[str, Statement] = {}  # the first of each set
        self.named: set[str] = set()  # the sets, and as T:name the templates, that anything names
        self.tested: dict[Tags, list[Statement]] = {}  # the items and inline sets that readings are matched against
        self.unmatched: dict[Tags, list[Statement]] = {}  # those that rules give, and those in unused lists
        self.products: list[tuple[Statement, tree.Expression, int]] = []  # the expressions with +, and their sets
        lists: list[tuple[Statement, tree.List, int]] = []
        for statement in statements:
            self._take(statement)
            if isinstance(node := statement.node, tree.List):
                lists.append((statement, node, resolver.names.named.get(node.name, tables.NONE)))
        resolver.check()
        for statement in walk.with_bodies(statements):
            self._list_mentions(statement)
        for statement, node, index in lists:
            last = resolver.names.named.get(node.name, index)
            matched = any(each != tables.NONE and self.sets.gates[each] != tables.NONE for each in (index, last))
            for item in node.items:
                (self.tested if matched else self.unmatched).setdefault(item, []).append(statement)

    def show(self, index: int) -> str:
        row = self.sets.rows[index]
        if row.name or not row.operands:
            return row.name or " OR ".join(f"({' '.join(entry)})" for entry in row.entries[:5])
        return show(tree.Expression(tuple(map(self.show, row.operands)), row.operators))

    def _take(self, statement: Statement) -> None:
        resolver, node = self.resolver, statement.node
        order, wrongs = len(resolver.rules), len(resolver.wrongs)
        resolver.take(statement)
        if isinstance(node, tree.List | tree.Set):
            self.definitions.setdefault(node.name, statement)
        if wrongs < len(resolver.wrongs):
            return
        for expression in walk.tested(node) if "+" in statement.text else ():
            if "+" in expression.operators:
                self.products.append((statement, expression, resolver.names.expression(expression)))
        if isinstance(node, tree.Rule):
            form = resolver.names.listed((node.forms[:1],)) if node.forms else tables.NONE
            self.rules.append(Written(statement, resolver.rules[order], resolver.names.expression(node.target), form))

    def _list_mentions(self, statement: Statement) -> None:
        node = statement.node
        for expressions, mentions in ((walk.tested(node), self.tested), (walk.arguments(node), self.unmatched)):
            for expression in expressions:
                for operand in expression.operands:
                    if isinstance(operand, str):
                        self.named.add(operand)
                    else:
                        mentions.setdefault(operand, []).append(statement)
        if "T:" in statement.text:
            self.named.update(f"T:{link.template}" for link in walk.links(node))
        if isinstance(node, tree.Rule) and node.forms:
            self.tested.setdefault(node.forms[:1], []).append(statement)
        elif isinstance(node, tree.Setting) and node.keyword in ("DELIMITERS", "SOFT-DELIMITERS"):
            for item in node.items:
                self.unmatched.setdefault(item, []).append(statement)
        elif isinstance(node, tree.Setting) and node.keyword == "STATIC-SETS":
            self.named.update(item[0] for item in node.items)


def bare(name: str) -> str:
    """A set's name without the marks of unification."""
    return re.sub(r"^(?:\$\$|&&)(?:\d+:)?", "", name)
