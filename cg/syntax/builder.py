"""Makes the tree's nodes as Lark reduces the productions of rules.lark."""

import re
from typing import Any

from lark import Token, Transformer

from cg.syntax.tree import Expression, Link, List, Rule, Section, Set, Setting, Tags, Template, Test

Part = tuple[str, Any]
"""A field of a rule, and its value."""

FORM = r'"(?:[^"\\\n]|\\.)*+"(?:[^\s;\\]|\\.)*+'
HEADINGS = {"CONSTRAINTS": "SECTION", "MAPPINGS": "BEFORE-SECTIONS", "CORRECTIONS": "BEFORE-SECTIONS"}
WORDS = ("NEGATE", "ALL", "NONE", "NOT")
FIELDS = {"SIDE": "side", "SIDE_FLAG": "side", "TO": "joiner", "FROM": "joiner", "WITH_JOINER": "joiner"}


class Senseless(Exception):
    """What was just read fits the productions and still means nothing. It holds a word to blame, a cause and a hint."""


class Builder(Transformer[Token, Any]):
    # Rules

    def rule(self, parts: list[Token | Part]) -> Rule:
        fields: dict[str, Any] = {"flags": (), "lists": ()}
        for part in parts:
            field, value = _part(part) if isinstance(part, Token) else part
            fields[field] = (*fields[field], value) if field in ("flags", "lists") else value
        return Rule(**fields)

    def argument(self, children: list[Expression]) -> Part:
        return "lists", children[0]

    def excepted(self, children: list[Expression]) -> Part:
        return "excepted", children[0] if children else None

    def beside(self, children: list[Expression]) -> Part:
        return "beside", children[0]

    def children(self, children: list[Expression]) -> Part:
        return "children", children[0]

    def target(self, children: list[Expression]) -> Part:
        return "target", children[0]

    def tests(self, tests: list[Test]) -> Part:
        return "tests", tuple(tests)

    def other_children(self, children: list[Expression]) -> Part:
        return "other_children", children[0] if children else None

    def other_tests(self, tests: list[Test]) -> Part:
        return "other_tests", tuple(tests)

    # Contextual tests. Each step is a tuple of links, since `[a, b]` is several.

    def test(self, steps: list[Test]) -> Test:
        return steps[0] if len(steps) == 1 else tuple([link for step in steps for link in step])

    def qualified(self, children: list[Any]) -> Test:
        *tokens, step = children
        words = tuple([token.upper() for token in tokens])
        if len(words) > 1 and words != tuple([word for word in WORDS if word in words]):
            hint = "Give each once, in the order NEGATE, ALL or NONE, NOT."
            raise Senseless(tokens[0], f"a test cannot start with {' '.join(words)}", hint)
        return (Link(step[0].position, step[0].set, words, *step[0][3:]), *step[1:])

    def set_link(self, children: list[Any]) -> Test:
        link = Link(children[0].value, children[1])
        return (_barred(link, children[2:]) if len(children) > 2 else link,)

    def template_link(self, children: list[Any]) -> Test:
        position = children.pop(0).value if children[0].type == "POSITION" else ""
        return (_barred(Link(position, template=children[0][2:]), children[1:]),)

    def options_link(self, options: list[Test]) -> Test:
        return (Link(options=tuple(options)),)

    def sequence(self, expressions: list[Expression]) -> Test:
        return tuple([Link("1", expression) for expression in expressions])

    def and_step(self, children: list[Any]) -> Test:
        return (_barred(Link("0", children[0]), children[1:]),)

    # Sets

    def expression(self, children: list[Any]) -> Expression:
        if len(children) == 1:
            return Expression((_operand(children[0]),))
        operators = ["OR" if operator == "|" else operator.upper() for operator in children[1::2]]
        return Expression(tuple(map(_operand, children[::2])), tuple(operators))

    def composite(self, tags: list[Token]) -> Tags:
        return tuple([tag.value for tag in tags])

    inline_set = composite

    def items(self, items: list[Token | Tags]) -> tuple[Tags, ...]:
        return tuple([(item.value,) if isinstance(item, Token) else item for item in items])

    def set_definition(self, children: list[Any]) -> Set:
        return Set(children[0].value, children[2])

    def list_definition(self, children: list[Any]) -> List:
        return List(children[1].value, children[3], children[2] == "+=", children[0].upper() == "OLIST")

    def template(self, children: list[Any]) -> Template:
        return Template(children[0].value, children[2])

    # Sections and settings

    def section(self, tokens: list[Token]) -> Section:
        kind = tokens[0].upper()
        name = "".join([token.value for token in tokens if token.type == "LABEL"])
        return Section(HEADINGS.get(kind, kind), name, tuple([_flag(t) for t in tokens if t.type == "FLAG"]))

    def direction(self, tokens: list[Token]) -> tuple[Tags, ...]:
        return (("LTR" if tokens[0][0] in "Ll" else "RTL",),)  # CG-3 reads only the first letter

    def setting(self, children: list[Any]) -> Setting:
        keyword = " ".join(children[0].upper().split())
        return Setting(keyword, () if isinstance(children[-1], Token) else children[-1])

    # The textbook rule block

    def block(self, children: list[Any]) -> Rule:
        title, forms, tests, (others, operand), *otherwise = children
        name = "-".join(title.lower().split()[:-1])
        target = Expression((operand,))
        if not otherwise:
            return Rule("SELECT" if others else "REMOVE", target, tests, name, forms)
        if otherwise[0] != (not others, operand):
            hint = "Write `then eliminate non-X tags else eliminate X tag`, the reverse of it, or two rules."
            raise Senseless("else", "`else` must eliminate just what `then` keeps", hint)
        return Rule("IFF", target if others else Expression((("*",), operand), ("-",)), tests, name, forms)

    def given(self, quoted: list[Token]) -> Tags:
        words = [word[2:-2] if re.fullmatch('"<.+>"', word) else word[1:-1] for word in quoted]
        if len(words) < 2:
            return tuple([f'"<{word}>"' for word in words])
        literals = [re.sub(r"\\?([][.^$|?*+(){}\\])|(\\.)", _literal, word) for word in words]
        return (f'"<(?:{"|".join(literals)})>"r',)  # of several word forms before a rule, CG-3 heeds only the first

    def conditions(self, tests: list[Test]) -> tuple[Test, ...]:
        return tuple(tests)

    def elimination(self, children: list[Token | Tags]) -> tuple[bool, str | Tags]:
        return len(children) == 2, _operand(children[-1])


def _part(token: Token) -> Part:
    match token.type:
        case "RULE_NAME":
            return "name", token[1:]
        case "FORMS":
            return "forms", tuple(re.findall(FORM, token))
        case "FLAG" | "HOW_OFTEN":
            return "flags", _flag(token)
        case "PROGRAM":
            return "program", token[1:-1] if token[0] == '"' else token.value
        case "BODY":
            return "body", token.value
    return FIELDS.get(token.type, "kind"), token.upper()


def _flag(token: str) -> str:
    """CG-3 reads a number after SUB: and drops the rest, so SUB:1:name is SUB:1 and names nothing."""
    level = re.match(r"SUB:\+?(\*|-?\d+)?", token.upper())
    return f"SUB:{level[1] or 0}" if level else token.upper()


def _operand(child: Token | Tags) -> str | Tags:
    return child.value if isinstance(child, Token) else child


def _barred(link: Link, barriers: list[Any]) -> Link:
    fields = {
        "barrier" if keyword.upper() == "BARRIER" else "careful_barrier": expression
        for keyword, expression in zip(barriers[::2], barriers[1::2], strict=True)
    }
    if len(fields) * 2 < len(barriers):
        raise Senseless(barriers[-2], f"this test has a {barriers[-2].upper()} already", "Join the two sets with OR.")
    return link._replace(**fields)


def _literal(match: re.Match[str]) -> str:
    """One character of a word, as a regex tag must write it."""
    return match[2] or ("\\\\\\\\" if match[1] == "\\" else "\\\\" + match[1])
