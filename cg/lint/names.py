"""Finds sets that are never used or are defined twice, and the parts of rules that CG-3 ignores."""

import re
from collections.abc import Iterator, Set

from cg.grammar.tags import is_lemma
from cg.lint.finding import Finding, line_of
from cg.lint.survey import Survey, bare
from cg.syntax import tree, walk
from cg.syntax.tree import Statement


def used(survey: Survey) -> set[str]:
    """The names that a grammar uses: as operands, within slash names, or within variable strings."""
    names = {bare(name) for name in survey.named}
    for implied in survey.resolver.names.implied.values():
        if isinstance(implied, tree.Set):
            names.update(map(str, implied.expression.operands))
    for item in (*survey.tested, *survey.unmatched):
        for tag in item:
            if "{" in tag or tag.startswith("SET:"):
                names.update(map(bare, re.findall(r"(?:\{|^SET:)([^}]+)", tag)))
    return names


def unused(statements: list[Statement], names: Set[str]) -> Iterator[Finding]:
    for statement in statements:
        node = statement.node
        if isinstance(node, tree.List | tree.Set | tree.Template):
            what, prefix = ("template", "T:") if isinstance(node, tree.Template) else ("set", "")
            if prefix + node.name not in names:
                message = f"nothing uses the {what} {node.name}"
                yield Finding.at("unused-set", statement, node.name, message, "Use it, or remove it.")


def redefined(survey: Survey) -> Iterator[Finding]:
    """A set defined again with other contents is an error of the grammar, unless CG-3 lets it pass."""
    wrong = {id(statement) for statement, _ in survey.resolver.wrongs + survey.resolver.slips}
    for statement, slip in survey.resolver.slips:
        yield Finding.at("redefined-set", statement, slip.word, slip.message, slip.hint)
    firsts: dict[str, Statement] = {}
    for statement in survey.statements:
        node = statement.node
        if isinstance(node, tree.Setting) and node.keyword == "UNDEF-SETS":
            firsts = {name: first for name, first in firsts.items() if (name,) not in node.items}
        elif isinstance(node, tree.Set) or (isinstance(node, tree.List) and not node.appends):
            first = firsts.setdefault(node.name, statement)
            if str(first.place) != str(statement.place) and id(statement) not in wrong:
                message = f"the set {node.name} is already defined alike, at {line_of(first, statement)}"
                yield Finding.at("redefined-set", statement, node.name, message, "Remove this definition.")


def ignored(survey: Survey) -> Iterator[Finding]:
    for statement in walk.with_bodies(survey.statements):
        node = statement.node
        if isinstance(node, tree.Rule) and len(node.forms) > 1:
            message = f"only the first word form counts, so {node.forms[1]} is ignored"
            fix = "Put the word forms in a LIST, and add it to the target with +."
            yield Finding.at("ignored-form", statement, node.forms[1], message, fix)
        if isinstance(node, tree.Rule) and node.forms and is_lemma(form := node.forms[0]) and "<" not in form:
            message = f"{form} is a lemma, and only a word form can stand before a rule"
            fix = f'Write "<{form[1:-1]}>", or add ({form}) to the target with +.'
            yield Finding.at("ignored-form", statement, form, message, fix)
        for link in walk.links(node) if "barrier" in statement.text.lower() else ():
            if (link.barrier or link.careful_barrier) and link.set and re.fullmatch(r"[-+\dC]+", link.position):
                message = f"the position {link.position} does not scan, so its barrier is ignored"
                fix = f"Write *{link.position} to scan, or remove the barrier."
                yield Finding.at("ignored-barrier", statement, link.position, message, fix)
