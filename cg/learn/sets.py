"""The named sets that learned rules may use: the linguist's own, word shapes, and categories to agree in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from cg import grammar
from cg.engine import Options
from cg.engine.gates import is_open
from cg.engine.profiles import Profile
from cg.engine.states import States
from cg.grammar import export
from cg.grammar.tables import DYNAMIC, NONE
from cg.learn.attributes import form_of, plain
from cg.learn.board import Attribute, Operand
from cg.model import Reading, Word
from cg.syntax import tree
from cg.syntax.parser import parse
from cg.syntax.printer import show
from cg.syntax.tags import escape
from cg.tagmap import is_feature

SHAPES = {
    "CAPITALISED": r"\\p{Lu}.*",
    "ALL-CAPITALS": r"\\p{Lu}+",
    "LOWER-CASE": r"\\p{Ll}.*",
    "WITH-DIGIT": r".*\\p{Nd}.*",
    "WITH-HYPHEN": r".+-.+",
}
MOST_CATEGORIES = 10

Definition = list[tree.List | tree.Set]


class Sets:
    """`grammars` are the written ones, and `tags` those that the lexicon gives."""

    def __init__(self, grammars: Sequence[str] = (), tags: frozenset[str] | None = None) -> None:
        self.definitions: dict[str, Definition] = {}
        self.delimiters: tuple[tree.Tags, ...] = ()
        for path in grammars:
            self._take([statement.node for statement in parse(export.plain([path], tags), path)])
        self.own = list(self.definitions)
        self.shapes = [self.define(name, [f'"<{pattern}>"r']) for name, pattern in SHAPES.items()]

    def _take(self, nodes: list[tree.Node]) -> None:
        """A name that an earlier grammar defines otherwise is left out, with all that is built on it."""
        found: dict[str, Definition] = defaultdict(list)
        for node in nodes:
            if isinstance(node, tree.List | tree.Set):
                found[node.name].append(node)
            elif isinstance(node, tree.Setting) and node.keyword == "DELIMITERS":
                self.delimiters = node.items
        usable: set[str] = set()
        for name, definition in found.items():
            simple = all(isinstance(node, tree.List) and node.appends for node in definition[1:])
            if simple and usable.issuperset(_names(definition[0])):
                usable |= {name} if self.definitions.setdefault(name, definition) == definition else set()

    def define(self, name: str, items: Iterable[str]) -> str:
        """List these tags under `name`, or a name like it if that is taken."""
        node = tree.List(name, tuple((item,) for item in items))
        if self.definitions.setdefault(name, [node]) == [node]:
            return name
        return self.define(name + "_", [item for (item,) in node.items])

    def needed(self, operands: Iterable[Operand]) -> list[tree.List | tree.Set]:
        """The definitions that these operands rest on, in a working order."""
        names = {operand.removeprefix("$$") for operand in operands if isinstance(operand, str)}
        for name in reversed(self.definitions):
            names.update(_names(self.definitions[name][0]) if name in names else ())
        return [node for name, definition in self.definitions.items() if name in names for node in definition]

    def attribute(self, operands: Sequence[Operand], of_form: bool = False) -> Attribute:
        """Which of these sets a reading matches, or the word form alone, as the engine has it."""
        rules = [tree.Rule("SELECT", tree.Expression((operand,))) for operand in operands]
        probe = grammar.from_text("\n".join(map(show, [*self.needed(operands), *rules])))
        targets = [(operand, rule.target) for operand, rule in zip(operands, probe.rules(), strict=True)]
        gates = [(name, probe.gates[index]) for name, index in targets if not probe.set(index).traits & DYNAMIC]
        states = States(probe, Options())

        def matched(profile: Profile) -> list[Operand]:
            return [operand for operand, gate in gates if gate != NONE and is_open(profile.bits, gate)]

        def key(word: Word, reading: Reading) -> Profile:
            return states.line(states.of(word), reading, 0).profile

        if of_form:
            return Attribute(form_of, lambda form: matched(states.fresh(Word(form)).lines[0].profile))
        return Attribute(key, matched)

    def categories(self, taggings: Iterable[tree.Tags], declared: dict[str, tree.Tags]) -> dict[str, list[Operand]]:
        """Sets of tags that exclude each other and are no parts of speech, such as the cases: the most used first."""
        readings = [plain(tags) for tags in taggings]
        features: dict[str, set[str]] = defaultdict(set)
        for tag in filter(is_feature, {tag for tags in readings for tag in tags}):
            features["".join(filter(str.isalnum, tag.partition("=")[0]))].add(tag)
        lists = {name: nodes[0] for name in self.own if len(nodes := self.definitions[name]) == 1}
        groups = [
            (n, [" ".join(item) for item in node.items]) for n, node in lists.items() if isinstance(node, tree.List)
        ]
        groups += [("".join(filter(str.isalnum, n)).upper(), list(map(escape, tags))) for n, tags in declared.items()]
        groups += [(name.upper(), sorted(tags)) for name, tags in sorted(features.items())]
        inner = {tag for tags in readings for tag in tags[1:]} - {tag for tags in readings for tag in tags[:1]}
        found: dict[frozenset[str], tuple[int, str, list[str]]] = {}
        for name, tags in groups:
            if (
                name
                and len(members := frozenset(tags)) > 1
                and len(members & inner) * 2 > len(members)
                and " " not in "".join(tags)
            ):
                uses = [len(members.intersection(reading)) for reading in readings]
                if max(uses) == 1:
                    found.setdefault(members, (sum(uses), name, tags))
        best = sorted(found.values(), reverse=True)[:MOST_CATEGORIES]
        return {self.define(name, tags): [(tag,) for tag in tags] for _, name, tags in best}


def _names(node: tree.List | tree.Set) -> list[str]:
    return [name for name in node.expression.operands if isinstance(name, str)] if isinstance(node, tree.Set) else []
