"""Prints the tree back as text, which is plain CG-3 unless its positions or names are not."""

import re

from cg.syntax.tree import Expression, Link, List, Node, Rule, Section, Set, Setting, Tags, Template, Test

ADDED_TO = ("STRICT-TAGS", "LIST-TAGS", "OPTIONS", "CMDARGS", "CMDARGS-OVERRIDE")
BARE = ("ANCHOR", "INCLUDE", "INCLUDE STATIC")
HOW_OFTEN = ("ONCE", "ALWAYS")
LIKE_A_KEYWORD = r"(?i):|TARGET|SUB:|[A-Z_]{4,}$"


def show(node: Node | Expression | Link | Test) -> str:
    """A statement on one line (a WITH rule on several), a set expression, a link, or a test in its parentheses."""
    match node:
        case Rule():
            return _rule(node)
        case Expression():
            return _expression(node)
        case Link():
            return _link(node)
        case List():
            keyword = "OLIST" if node.ordered else "LIST"
            return _join(keyword, node.name, "+=" if node.appends else "=", *map(_item, node.items), ";")
        case Set():
            return f"SET {node.name} = {_expression(node.expression)} ;"
        case Template():
            return f"TEMPLATE {node.name} = {_chain(node.test)} ;"
        case Section():
            return _join(node.kind, node.name, ":" * bool(node.flags), *node.flags, ";" * bool(node.name or node.flags))
        case Setting():
            sign = "" if node.keyword in BARE else "+=" if node.keyword in ADDED_TO else "="
            return _join(node.keyword, sign, *map(_item, node.items), ";")
    return _test(node)


def _join(*words: str) -> str:
    return " ".join(filter(None, words))


def _item(tags: Tags) -> str:
    return tags[0] if len(tags) == 1 else f"({' '.join(tags)})"


def _expression(expression: Expression) -> str:
    operands = [each if isinstance(each, str) else f"({' '.join(each)})" for each in expression.operands]
    return operands[0] + "".join(map(" {} {}".format, expression.operators, operands[1:]))


def _after(keyword: str, expression: Expression | None) -> str:
    return _join(keyword, _expression(expression)) if expression else ""


def _test(test: Test) -> str:
    return f"({_chain(test)})"


def _chain(test: Test) -> str:
    return " LINK ".join(map(_link, test))


def _link(link: Link) -> str:
    what = f"T:{link.template}" if link.template else _after("", link.set) or " OR ".join(map(_test, link.options))
    barriers = _after("CBARRIER", link.careful_barrier), _after("BARRIER", link.barrier)
    return _join(*link.words, link.position, what, *barriers)


def _rule(rule: Rule) -> str:
    side_is_late = rule.kind == "MOVE" or (rule.kind == "COPYCOHORT" and rule.joiner == "TO")
    body = "".join("\n" + _rule(inner.node) for inner in rule.body if isinstance(inner.node, Rule))
    return _join(
        *rule.forms,
        f"{rule.kind}:{rule.name}" if rule.name else rule.kind,
        *[flag for flag in rule.flags if flag in HOW_OFTEN],
        f'"{rule.program}"' if rule.kind == "EXTERNAL" else "",
        *[flag for flag in rule.flags if flag not in HOW_OFTEN],
        *map(_expression, rule.lists),
        _after("EXCEPT", rule.excepted),
        "" if side_is_late else rule.side,
        _after("", rule.beside),
        "TARGET" if _needs_target(rule) else "",
        _after("WITHCHILD", rule.children),
        _expression(rule.target),
        "IF" if rule.tests else "",
        *map(_test, rule.tests),
        rule.joiner,
        rule.side if side_is_late else "",
        _after("WITHCHILD", rule.other_children),
        *map(_test, rule.other_tests),
        "{" + body.replace("\n", "\n  ") + "\n}" if body else "",
        ";",
    )


def _needs_target(rule: Rule) -> bool:
    """Whether the keyword helps the reader, or keeps the target's name from being read as a keyword."""
    first = rule.target.operands[0]
    return bool(rule.lists) or (isinstance(first, str) and re.match(LIKE_A_KEYWORD, first) is not None)
