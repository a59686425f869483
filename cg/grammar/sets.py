"""Builds the table of sets, and a gate for each set that is matched."""

# Compiled by mypyc.

from typing import Final, final

from cg.grammar import tags
from cg.grammar.graph import ALWAYS, NEVER, Graph
from cg.grammar.order import held
from cg.grammar.patterns import compiled, has_groups, outline
from cg.grammar.tables import (
    CAPTURES,
    COMPARES,
    DYNAMIC,
    EXPANDS,
    NONE,
    SITUATED,
    UNIFIES,
    Set,
    Tags,
    is_blocker,
    is_unifying,
)

DEEPEST: Final = 200  # sets within sets; each +, - or ^ is a level too
LARGEST: Final = 1_000_000  # items of a set, with every set in it written out


class Wrong(Exception):
    """A fault in a statement, at `word`."""

    def __init__(self, word: str, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.word = word
        self.message = message
        self.hint = hint


@final
class Sets:
    def __init__(self) -> None:
        self.rows: list[Set] = []
        self.gates: list[int] = []
        self.depths: list[int] = []
        self.sizes: list[int] = []
        self.graph = Graph()
        self.known: dict[object, int] = {}
        self.tag_traits: dict[str, int] = {}
        self.matches_lines = False

    def row(self, index: int) -> Set:
        return self.rows[index]

    def of_tags(self, entries: tuple[Tags, ...], name: str = "") -> int:
        index = self.known.get((name, entries), NONE)
        if index == NONE:
            traits = 0
            for entry in entries:
                for tag in entry:
                    traits |= self.traits(tag)
            index = self._add((name, entries), Set(name, entries, (), (), traits), 0, len(entries) + 1)
        return index

    def joined(self, operands: list[int], operators: list[str], name: str = "") -> int:
        """`\\`, `∆` and `∩` work on the tags that two sets list, and bind tightest."""
        kept = [operands[0]]
        joiners: list[str] = []
        for at, operator in enumerate(operators):
            if operator in "\\∆∩":
                kept[-1] = self._combined(kept[-1], operator, operands[at + 1])
            else:
                kept.append(operands[at + 1])
                joiners.append(operator)
        if len(kept) == 1 and not name:
            return kept[0]
        index = self._over(name, tuple(kept), tuple(joiners), 0)
        if joiners and any(_is_only_blocker(self.rows[operand]) for operand in kept):
            entries = held(self.row, index)  # in one list, a fail-fast tag shuts out the other operands too
            return index if entries is None else self._over(name, (self.of_tags(tuple(entries)),), (), 0)
        return index

    def unifying(self, name: str, operand: int) -> int:
        """A `$$` or `&&` set: its operands are the set itself, and then the members that can be bound.

        `&&` binds sets, so it has no members if CG-3 holds the set as one list.
        """
        index = self.known.get((name, operand), NONE)
        if index == NONE:
            if name.startswith("$$"):
                members = [self.of_tags((entry,)) for entry in dict.fromkeys(self._offered(operand))]
            else:
                while len(self.rows[operand].operands) == 1:
                    operand = self.rows[operand].operands[0]
                members = list(self.rows[operand].operands) if held(self.row, operand) is None else []
            self.known[name, operand] = index = self._over(name, (operand, *members), (name[:2],), UNIFIES)
        return index

    def _offered(self, index: int) -> list[Tags]:
        """The entries of each alternative of a set, before `+` and `-` narrow it."""
        row, entries = self.rows[index], held(self.row, index)
        if entries is not None:
            return [entry for entry in entries if not is_blocker(entry[0])]
        found: list[Tags] = []
        for at, operand in enumerate(row.operands[: 1 if is_unifying(row) else None]):
            found += self._offered(operand) if at == 0 or row.operators[at - 1] == "OR" else []
        return found

    def without_numbers(self, index: int) -> int:
        row = self.rows[index]
        if is_unifying(row):
            return index
        if row.operands:
            return self._over("", tuple([self.without_numbers(one) for one in row.operands]), row.operators, 0)
        entries = [tuple([tag for tag in entry if not tags.comparison(tag)[0]]) for entry in row.entries]
        return self.of_tags(tuple([entry for entry in entries if entry]))

    def entries(self, index: int) -> list[Tags]:
        """Every entry of a set and of the sets within it, whatever joins them."""
        row = self.rows[index]
        found = list(row.entries)
        for operand in dict.fromkeys(row.operands):
            found += self.entries(operand)
        return list(dict.fromkeys(found))

    def gate(self, index: int) -> int:
        """The gate that a reading must open to match the set. If the set is not dynamic, that is enough."""
        gate = self.gates[index]
        if gate == NONE:
            row = self.rows[index]
            self.gates[index] = gate = self._joined_gate(row) if row.operands else self._list_gate(row.entries)
        return gate

    def excluding_gate(self, index: int) -> int:
        """A gate that is open only if the set matches."""
        gate = self.gate(index)
        return NEVER if self.rows[index].traits & DYNAMIC else gate

    def traits(self, text: str) -> int:
        traits = self.tag_traits.get(text, NONE)
        if traits == NONE:
            tag = tags.classify(text.removeprefix("^") or text)
            self.tag_traits[text] = traits = _traits(tag)
            self.matches_lines = self.matches_lines or tag.kind == tags.LINE
        return traits

    def _combined(self, left: int, operator: str, right: int) -> int:
        first = {frozenset(entry): entry for entry in self.entries(left)}
        second = {frozenset(entry): entry for entry in self.entries(right)}
        kept = [entry for key, entry in first.items() if (key in second) == (operator == "∩")]
        if operator == "∆":
            kept += [entry for key, entry in second.items() if key not in first]
        return self.of_tags(tuple(kept))

    def _over(self, name: str, operands: tuple[int, ...], operators: tuple[str, ...], traits: int) -> int:
        key = (name, operands, operators)
        index = self.known.get(key, NONE)
        if index == NONE:
            depth = size = 0
            for operand in operands:
                traits |= self.rows[operand].traits
                depth = max(depth, self.depths[operand])
                size += self.sizes[operand]
            depth += max(1, _longest_run(operators))
            if depth > DEEPEST:
                raise Wrong(name, f"sets are built on sets more than {DEEPEST} deep", "Join them in one SET or LIST.")
            if size > LARGEST:
                hint = "It takes in the same sets again and again."
                raise Wrong(name, f"written out, this set would have over {LARGEST:,} items", hint)
            index = self._add(key, Set(name, (), operands, operators, traits), depth, size)
        return index

    def _add(self, key: object, row: Set, depth: int, size: int) -> int:
        self.known[key] = index = len(self.rows)
        self.rows.append(row)
        self.gates.append(NONE)
        self.depths.append(depth)
        self.sizes.append(size)
        return index

    def _list_gate(self, entries: tuple[Tags, ...]) -> int:
        lone: list[str] = []
        blockers: list[str] = []
        others: list[int] = []
        for entry in entries:
            tag = entry[0]
            if len(entry) == 1 and is_blocker(tag):
                blockers += [tag[1:]] if self._is_static(tag) else []
            elif len(entry) == 1 and self._is_static(tag):
                lone.append(tag)
            else:
                others.append(self.graph.all_of([self.graph.leaf((one,)) for one in entry if self._is_static(one)]))
        listed = self.graph.any_of([self.graph.leaf(tuple(lone)), *others])
        return self.graph.all_of([listed], self.graph.leaf(tuple(blockers)))

    def _is_static(self, tag: str) -> bool:
        """Whether the tag needs a gate. Any lemma and any word form match everywhere, even before the first word."""
        return tag != "*" and tag not in tags.WILD[:2] and not self.tag_traits[tag] & DYNAMIC

    def _joined_gate(self, row: Set) -> int:
        """OR binds loosest. `^` excepts like `-`, and also shuts out every later alternative."""
        graph = self.graph
        if is_unifying(row):
            gates = [self.gate(operand) for operand in row.operands]
            return gates[0] if row.operators[0] == "$$" else graph.any_of(gates[1:])
        alternatives: list[int] = []
        allowed = ALWAYS
        current = self.gate(row.operands[0])
        for at in range(1, len(row.operands)):
            operator, operand = row.operators[at - 1], row.operands[at]
            if operator == "OR":
                alternatives.append(current)
                current = graph.all_of([allowed, self.gate(operand)])
            elif operator == "+":
                current = graph.all_of([current, self.gate(operand)])
            else:
                if operator == "^" and not row.traits & DYNAMIC:
                    allowed = graph.all_of([allowed], self.gate(operand))
                current = graph.all_of([current], self.excluding_gate(operand))
        return graph.any_of([*alternatives, current])


def _is_only_blocker(row: Set) -> bool:
    return len(row.entries) == 1 and is_blocker(row.entries[0][0])


def _longest_run(operators: tuple[str, ...]) -> int:
    """The most operators whose gates feed one another. A `^` also feeds every later alternative."""
    return operators.count("^") + max([len(run.split()) for run in " ".join(operators).split("OR")])


def _traits(tag: tags.Tag) -> int:
    kind = tag.kind
    if kind in (tags.REGEX, tags.LINE, tags.META):
        if not outline(tag.body)[3]:
            try:
                compiled(tag.body, tag.folds)
            except ValueError as error:
                hint = "A backslash in a tag is written twice: \\\\( matches a parenthesis."
                raise Wrong(tag.text, f"the regular expression in {tag.text} is broken: {error}", hint) from None
        return (CAPTURES if has_groups(tag.body) else 0) | (SITUATED if kind == tags.META else 0)
    if kind == tags.VARSTRING:
        return EXPANDS
    if tag.text == "_SAME_BASIC_":
        return SITUATED | COMPARES
    return SITUATED if kind > tags.VARSTRING else 0
