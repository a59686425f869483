"""Lark's LALR tables for rules.lark, built once and cached, and a scanner for each of their states."""

import io
import os
import re
from functools import cache

import lark
from lark.parsers.lalr_interactive_parser import InteractiveParser

from cg.cache import Entry
from cg.files import read_text
from cg.syntax.builder import Builder

SPACE = r"\s*+(?:#.*+\s*+)*+"
SPACE_AND_BLOCK_COMMENTS = r"\s*+(?:(?:#.*+|/\*(?s:.*?)\*/)\s*+)*+"
MAY_START_WITH_SLASH = frozenset(["NAME", "DEFINED", "TAG", "LIST_TAG", "POSITION", "ANY_WORD", "LABEL", "PROGRAM"])


@cache
def tables() -> lark.Lark:
    entry = Entry(f"tables for Lark {lark.__version__}", ("syntax",))
    saved = entry.load()
    if saved is not None:
        return lark.Lark.load(io.BytesIO(saved))
    productions = read_text(os.path.join(os.path.dirname(__file__), "rules.lark"))
    built = lark.Lark(productions, parser="lalr", lexer="basic", start="statement", transformer=Builder())
    built.save(buffer := io.BytesIO())
    entry.store(buffer.getvalue())
    return built


def start() -> InteractiveParser:
    """A parser at the start of a statement, to be fed tokens."""
    return tables().parse_interactive()


class Scanners(dict[int, re.Pattern[str]]):
    """For each state, a regex that skips space and matches any terminal that the state takes, as a named group.

    Lark's contextual lexer does the same, but spends a step on each space and cannot stop after one statement.
    """

    def __missing__(self, state: int) -> re.Pattern[str]:
        ahead = start().parser_state.parse_conf.states[state]
        terminals = sorted((t for t in tables().terminals if t.name in ahead), key=lambda t: (-t.priority, t.name))
        choices = "|".join(f"(?P<{t.name}>{t.pattern.to_regexp()})" for t in terminals)
        space = SPACE_AND_BLOCK_COMMENTS if MAY_START_WITH_SLASH.isdisjoint(ahead) else SPACE
        self[state] = re.compile(f"{space}(?:{choices})" if choices else "(?!)")
        return self[state]


SCANNERS = Scanners()


def taken(parser: InteractiveParser) -> set[str]:
    """The terminals that a parser could take next, $END among them."""
    terminals: set[str] = parser.accepts()  # type: ignore[no-untyped-call]
    return terminals


def opening(text: str, offset: int) -> re.Match[str] | None:
    """The first token of a statement, if one starts at `offset`."""
    return SCANNERS[start().parser_state.position].match(text, offset)


def keywords(*terminals: str) -> list[str]:
    """The words that spell these terminals."""
    patterns = [t.pattern.to_regexp() for t in tables().terminals if t.name in terminals]
    words = re.findall(r"\(\?i:([A-Z][A-Z_:\\-]+)\)", " ".join(patterns))
    return sorted({word.replace("\\", "") for word in words} - {"RULE", "STATIC"})  # those only follow other words


def openers() -> list[str]:
    """The keywords that can start a statement."""
    return keywords(*taken(start()))


@cache
def rule_kinds() -> frozenset[str]:
    return frozenset(keywords(*(rule.expansion[0].name for rule in tables().rules if rule.origin.name == "_action")))
