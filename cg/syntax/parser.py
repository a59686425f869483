"""Reads a grammar's text into statements, reusing those that were read before."""

import os
import re
lazy import pickle

from cg.cache import Entry
from cg.diagnostics import Fault, Faults, Warn
from cg.syntax.source import Source, StrayForm
from cg.syntax.tree import Node, Rule, Statement
lazy from cg.syntax.mistakes import at_boundary
lazy from cg.syntax.reader import MOST_NESTING, Reader

MOST_FAULTS = 50
WORTH_STORING = 20_000  # characters: fewer are read again sooner than the cache is written
LONGEST_HEAD = 2000

BETWEEN = re.compile(r"(?:[\s;\ufeff]++|#.*+|/\*(?s:.*?)\*/|(?i:SETS)(?![^\s;#]))*+")
END = re.compile(r"\Z|(?i:END)(?!\S)")

Known = dict[str, tuple[str, Node]]
"""Statements read before, each as its text and node, under its text up to the first semicolon."""


def parse(text: str, file: str = "<grammar>", warn: Warn | None = None) -> list[Statement]:
    """The statements of a grammar, or `Faults`. INCLUDE is not followed.

    `warn` takes the slips that CG-3 lets pass. Without it, a missing semicolon is a fault.
    """
    return Parse(text, file).result(warn)


def parse_file(text: str, path: str, warn: Warn | None = None) -> list[Statement]:
    """Like `parse`, but reads only the statements that have changed since this file was last read."""
    return Parse.of_file(text, path).result(warn)


class _GiveUp(Exception):
    """Nothing further can be read with any sense. It may hold a last fault."""


class Parse:
    """All that can be read of a text: its `statements`, its `faults`, and the `slips` that CG-3 lets pass."""

    def __init__(self, text: str, file: str, earlier: Known | None = None) -> None:
        self.source = Source(text, file)
        self.earlier = earlier or {}
        self.known: Known = {}
        self.fresh = 0  # characters of the known statements that were not known earlier
        self.faults: list[Fault] = []
        self.slips: list[Fault] = []
        self._reader: Reader | None = None
        self._depth = 0
        self.statements: list[Statement] = []
        try:
            self._read(0, self.statements)
        except _GiveUp as stop:
            self.faults += stop.args

    @classmethod
    def of_file(cls, text: str, path: str) -> Parse:
        if len(text) < WORTH_STORING:
            return cls(text, path)
        entry = Entry(f"statements of {os.path.abspath(path)}", ("syntax",))
        stored = entry.load()
        read = cls(text, path, pickle.loads(stored) if stored else None)
        if read.fresh >= WORTH_STORING:
            entry.store(pickle.dumps(read.known))
        return read

    def result(self, warn: Warn | None) -> list[Statement]:
        faults = self.faults if warn else self.faults + [slip for slip in self.slips if not isinstance(slip, StrayForm)]
        if warn:
            for slip in self.slips:
                warn(slip)
        if faults:
            raise Faults(sorted(faults, key=lambda fault: fault.place.line if fault.place else 0)[:MOST_FAULTS])
        return self.statements

    def _read(self, offset: int, statements: list[Statement]) -> int:
        """Read on to the end of the grammar, or of the body of the WITH rule that is being read."""
        text, scanned = self.source.text, self.source.scanned
        while True:
            if len(self.faults) >= MOST_FAULTS:
                raise _GiveUp
            between = BETWEEN.match(scanned, offset)
            start = offset = between.end() if between else offset
            if END.match(scanned, start) or (self._depth and text[start] == "}"):
                return offset
            place = self.source.place(start)
            try:
                node, offset = self._statement(start)
            except Fault as fault:
                self.faults.append(fault)
                offset = self._recover(start)
                continue
            if self._depth and node and not isinstance(node, Rule):
                hint = "Move it above the WITH rule, or close that rule with `} ;`."
                self.faults.append(self.source.fault(start, "only rules can stand inside WITH", hint))
            elif node:
                statements.append(Statement(node, place, text[start:offset], place.line))

    def _statement(self, start: int) -> tuple[Node | None, int]:
        text = self.source.text
        head = text[start : text.find(";", start, start + LONGEST_HEAD) + 1 or start + LONGEST_HEAD]
        known = self.known.get(head) or self.earlier.get(head)
        if known and text.startswith(known[0], start):
            self.known[head] = known
            return known[1], start + len(known[0])
        if self._reader is None:
            self._reader = Reader(self.source, self._body, self.slips.append)
        slips = len(self.slips)
        node, end = self._reader.read(start)
        has_places = isinstance(node, Rule) and node.kind == "WITH"
        if node and text[end - 1] == ";" and slips == len(self.slips) and not has_places:
            self.known[head] = (head if end - start == len(head) else text[start:end], node)
            self.fresh += end - start
        return node, end

    def _body(self, start: int) -> tuple[tuple[Statement, ...], int]:
        if self._depth >= MOST_NESTING:
            fault = self.source.fault(start - 1, f"WITH is nested over {MOST_NESTING} deep", "Flatten these rules.")
            raise _GiveUp(fault)
        self._depth += 1
        statements: list[Statement] = []
        faults = len(self.faults)
        end = self._read(start, statements)
        self._depth -= 1
        if not self.source.text.startswith("}", end):
            fault = self.source.fault(start - 1, "this brace is never closed", "End the WITH rule with `} ;`.")
            raise _GiveUp(fault) if len(self.faults) == faults else _GiveUp()  # recovery may have skipped the brace
        return tuple(statements), end + 1

    def _recover(self, start: int) -> int:
        """Where the next line after the last fault starts a statement."""
        scanned = self.source.scanned
        for line in re.compile(r"\n[^\S\n]*+(?=[^\s#/])").finditer(scanned, max(start, self.source.offset)):
            if at_boundary(scanned, line.end()) and (self._depth or scanned[line.end()] != "}"):
                return line.end()
        return len(scanned)
