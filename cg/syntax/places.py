"""Finds a name or a tag in a statement's text, without reading the statement again."""

import re

from cg.diagnostics import Fault, Place
from cg.syntax.tree import Statement

COMMENT = r"(?<![^\s()])#.*|(?<![^\s);])/\*\s(?s:.*?)\*/"
QUOTED = r'(?<![^\s(])"(?:[^"\\\n]|\\.)*+"'


def locate(statement: Statement, word: str) -> Place:
    """Where `word` first stands in the statement outside comments: whole, or else as a part, or else nowhere.

    A word that is nowhere gets the statement's own place.
    """
    if not word:
        return statement.place
    whole = rf"(?<![^\s(\[=]){re.escape(word)}(?![^\s);,\]])"
    for pattern in (whole, re.escape(word)):
        for match in re.finditer(f"({pattern})|{QUOTED}|{COMMENT}", statement.text):
            if match[1] and (match.start() or word.startswith('"')):
                return place_in(statement, match.start())
    return statement.place


def place_in(statement: Statement, offset: int) -> Place:
    """The place of an offset in the statement's text."""
    start = statement.place
    breaks = statement.text.count("\n", 0, offset)
    column = offset - statement.text.rfind("\n", 0, offset) if breaks else start.column + offset
    return Place(start.file, start.line + breaks, column)


def fault_at(statement: Statement, word: str, message: str, hint: str = "") -> Fault:
    """A fault at `word` that shows the statement's part of that line."""
    return fault_in_statement(statement, locate(statement, word), message, hint)


def fault_in_statement(statement: Statement, place: Place, message: str, hint: str) -> Fault:
    indented = " " * (statement.place.column - 1) + statement.text
    return Fault(message, place, hint, indented.split("\n")[place.line - statement.place.line])
