"""Reads one statement: scans its tokens and feeds them to Lark's parser."""

import re
from collections.abc import Callable
from typing import Any

from lark import Token, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from cg.diagnostics import Warn
from cg.syntax import machine, mistakes
from cg.syntax.builder import FORM, Senseless
from cg.syntax.source import Source, StrayForm
from cg.syntax.tree import List, Node, Setting, Statement

MOST_NESTING = 30  # of parentheses in a test, and of WITH in WITH
MOST_LINKS = 100  # in one chain

Body = Callable[[int], tuple[tuple[Statement, ...], int]]
"""Reads the statements from an offset to their closing brace, and gives the offset after it."""


class Reader:
    def __init__(self, source: Source, body: Body, warn: Warn) -> None:
        self.source = source
        self.body = body
        self.warn = warn
        self.tokens: dict[tuple[str, str], Token] = {}  # making a token costs more than finding it

    def read(self, start: int) -> tuple[Node | None, int]:
        """The statement at `start` and where it ends. There is no node for text that CG-3 passes over."""
        parser = machine.start()
        matches: list[re.Match[str]] = []
        try:
            end = self._feed(parser.parser_state, start, matches)
            node = self._finish(parser.parser_state, matches, end)
        except Senseless as senseless:
            word, message, hint = senseless.args
            blamed = [match for match in matches if match[match.lastgroup or 0].lower() == word.lower()][-1]
            raise self.source.fault(mistakes.start_of(blamed), message, hint) from None
        if node is None:
            if not matches and (stray := re.compile(rf"(?:{FORM}[^\S\n]*+)+(?![^#;\n])").match(self.source.text, end)):
                hint = "To restrict a rule to a word form, put the form on the line of the rule's keyword."
                self.warn(
                    self.source.fault(start, "this word form is ignored: no rule follows on its line", hint, StrayForm)
                )
                return None, stray.end()
            raise mistakes.explain(self.source, matches, end, machine.taken(parser))
        if len(matches) > 2 * MOST_NESTING:
            self._check_limits(matches)
        if isinstance(node, List | Setting) and (fault := mistakes.swallowed(self.source, matches, end)):
            self.warn(fault)
        return node, end

    def scan(self, start: int) -> tuple[InteractiveParser, list[re.Match[str]]]:
        """The tokens from `start` for as long as they make sense, and the parser that has taken them."""
        parser = machine.start()
        matches: list[re.Match[str]] = []
        try:
            self._feed(parser.parser_state, start, matches)
        except Senseless:
            return machine.start(), matches
        return parser, matches

    def _feed(self, state: Any, offset: int, matches: list[re.Match[str]]) -> int:
        """Feed tokens until none fits, and give the offset after the last."""
        text, scanned, tokens = self.source.text, self.source.scanned, self.tokens
        scanners, stack, feed = machine.SCANNERS, state.state_stack, state.feed_token
        while match := scanners[stack[-1]].match(scanned, offset):
            kind = match.lastgroup or ""
            end = match.end()
            key = (kind, text[match.start(kind) : end])
            token = tokens.get(key) or tokens.setdefault(key, Token(*key))
            try:
                feed(token)
            except UnexpectedToken:
                continue  # LALR merges lookaheads. Its reductions have led to a state that knows better: scan again.
            if kind == "BODY":
                state.value_stack[-1] = Token(kind, "")
                state.value_stack[-1].value, end = self.body(end)
            matches.append(match)
            offset = end
        return offset

    def _finish(self, state: Any, matches: list[re.Match[str]], end: int) -> Node | None:
        """The node, if the statement is whole or is a rule that lacks only its semicolon, which CG-3 forgives."""
        if node := _ended(state):
            return node
        if not mistakes.is_rule(matches) or not mistakes.may_end_rule(self.source.scanned, end):
            return None
        try:
            state.feed_token(Token("_SEMICOLON", ";"))
        except UnexpectedToken:
            return None
        self.warn(mistakes.missing_semicolon(self.source, end))
        return _ended(state)

    def _check_limits(self, matches: list[re.Match[str]]) -> None:
        depth = links = 0
        for match in matches:
            depth += (match.lastgroup == "_OPEN") - (match.lastgroup == "_CLOSE")
            links += match.lastgroup in ("_LINK", "_AND", "_COMMA")
            if match.lastgroup == "_EITHER" or (match.lastgroup == "_OPEN" and depth == 1):
                links = 0
            if depth > MOST_NESTING or links > MOST_LINKS:
                what = f"{MOST_NESTING} parentheses deep" if depth > MOST_NESTING else f"{MOST_LINKS} links long"
                raise self.source.fault(mistakes.start_of(match), f"this test is over {what}", "Split it up.")


def _ended(state: Any) -> Node | None:
    try:
        node: Node = state.feed_token(Token("$END", ""), True)
    except UnexpectedToken:
        return None
    return node
