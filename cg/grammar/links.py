"""Builds the table of links from contextual tests."""

# Compiled by mypyc.

from typing import Final, final

from cg.grammar import notation, tables as t
from cg.grammar.names import Names
from cg.grammar.positions import WORDS, Position
from cg.grammar.sets import Wrong
from cg.grammar.tables import NONE, Link
from cg.syntax import tree
from cg.syntax.tags import unescape

LONGEST: Final = 100  # links in one test


@final
class Links:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.rows: list[Link] = []
        self.known: dict[object, int] = {}
        self.positions: dict[str, Position] = {}
        self.flags = 0  # of all links together
        self.wanted: list[str] = []  # the templates that the current statement names

    def test(self, test: tree.Test) -> int:
        if len(test) > LONGEST:
            raise Wrong("LINK", f"a test has more than {LONGEST} links", "Split it into several tests.")
        following = NONE
        for at in range(len(test) - 1, -1, -1):
            following = self._link(test[at], following, True)
        return following

    def plain(self, test: tree.Test) -> tree.Test:
        """A test that has been resolved, in plain CG-3."""
        links: list[tree.Link] = []
        for link in test:
            options = tuple([self.plain(option) for option in link.options])
            links.append(link._replace(position=link.position.replace("+", "", 1), options=options))
        if self._reaches_edge(links[-1]):
            links[-1] = notation.with_edge(links[-1])
        return tuple(links)

    def _reaches_edge(self, link: tree.Link) -> bool:
        edge_sets = self.names.edge_sets
        if not edge_sets or link.set is None or self._position(link.position).flags & t.KIN:
            return False
        return notation.matches_beyond(link.set, edge_sets)

    def _position(self, text: str) -> Position:
        position = self.positions.get(text)
        if position is None:
            self.positions[text] = position = Position(text)
        return position

    def _link(self, link: tree.Link, following: int, written: bool) -> int:
        names = self.names
        target = names.optional(link.set)
        barrier, careful_barrier = names.optional(link.barrier), names.optional(link.careful_barrier)
        position = self._position(link.position)
        flags = position.flags | (t.PLACED if link.position and link.set is None else 0)
        for word in link.words:
            flags |= WORDS[word]
        if flags & t.SELF and "self-no-barrier" in names.vocabulary.options:
            flags ^= t.NO_BARRIER
        if link.template:
            self.wanted.append(link.template)
        text = " ".join([*link.words, link.position]) if link.words else link.position
        if written and following == NONE and self._reaches_edge(link):
            either = notation.with_edge(link)
            options = tuple([self._unwritten(option) for option in either.options])
            flags = t.NEGATE if either.words else 0
            return self._add((text, flags, 0, 0, "", "", target, barrier, careful_barrier, "", options, NONE))
        options = tuple([self.test(option) if written else self._unwritten(option) for option in link.options])
        place = (position.offset, position.sub, position.jump, unescape(position.relation))
        if flags & t.BRANCH and target != NONE:
            rest = (barrier, careful_barrier, "", (), NONE)
            plain = self._add((text, flags, *place, target, *rest))
            careful = self._add((text, flags | t.CAREFUL, *place, names.sets.without_numbers(target), *rest))
            return self._add((text, 0, 0, 0, "", "", target, barrier, careful_barrier, "", (plain, careful), following))
        return self._add((text, flags, *place, target, barrier, careful_barrier, link.template, options, following))

    def _unwritten(self, test: tree.Test) -> int:
        following = NONE
        for link in reversed(test):
            following = self._link(link, following, False)
        return following

    def _add(self, fields: tuple[object, ...]) -> int:
        index = self.known.get(fields, NONE)
        if index == NONE:
            self.known[fields] = index = len(self.rows)
            row = Link._make(fields)
            self.rows.append(row)
            self.flags |= row.flags
            for matched in (row.set, row.barrier, row.careful_barrier):
                if matched != NONE:
                    self.names.sets.gate(matched)
        return index
