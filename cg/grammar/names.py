"""The names of sets: defines them, and resolves set expressions."""

# Compiled by mypyc.

import re
from typing import Final, final

from cg.diagnostics import suggest
from cg.grammar import notation
from cg.grammar.sets import Sets, Wrong
from cg.grammar.tables import EXPANDS, NONE, Tags
from cg.grammar.tags import FOLDED, LITERAL, MAGIC_TAGS, REGEX, WILD, classify
from cg.grammar.vocabulary import Vocabulary
from cg.syntax import tree
from cg.syntax.tags import unescape

UNSET: Final = ("_S_DELIMITERS_", "_S_SOFT_DELIMITERS_", "_S_TEXT_DELIMITERS_")  # empty until defined


@final
class Names:
    def __init__(self, vocabulary: Vocabulary, delimiters: tuple[Tags, ...]) -> None:
        self.sets = Sets()
        self.sets.graph.composes = vocabulary.lexicon is not None
        self.vocabulary = vocabulary
        self.delimiters = delimiters
        self.named: dict[str, int] = {}
        self.aliases: set[str] = set()
        self.edge_sets: set[str] = set()  # those that match beyond the sentence's edge
        self.implied: dict[str, tree.Node] = {}  # the definitions that ENGTWOL's notation leaves out
        self.braces: dict[str, int] = {}
        self.inline: dict[Tags, int] = {}
        self.wilds: dict[str, str] = {}  # the first spelling of each
        self.slips: list[Wrong] = []  # faults that CG-3 lets pass, until the resolver takes them

    def listed(self, items: tuple[Tags, ...], name: str = "") -> int:
        entries = tuple([self._entry(item) for item in items])
        index = self.sets.of_tags(entries, name)
        self.vocabulary.note(entries, index)
        if self.sets.rows[index].traits & EXPANDS:
            for text in [tag for entry in entries for tag in entry if self.sets.traits(tag) & EXPANDS]:
                for inner in [part.partition("}")[0] for part in text.split("{")[1:]]:
                    if inner in self.named or inner.startswith(("$$", "&&")):
                        self.braces[inner] = self.find(inner)
        return index

    def define(self, node: tree.List | tree.Set) -> None:
        name = node.name
        if isinstance(node, tree.Set):
            index = self.expression(node.expression, name)
            if self.edge_sets and notation.matches_beyond(node.expression, self.edge_sets):
                self.edge_sets.add(name)
        else:
            index = self.listed(node.items, "" if node.ordered else name)
            index = self.sets.joined([index], [], name) if node.ordered and not node.appends else index
            if node.appends:
                self.named[name] = self._extended(self.find(name), index, name)
                return
        is_alias = isinstance(node, tree.Set) and not node.expression.operators
        if not self._same(self.named.setdefault(name, index), index):
            self._redefine(name, index, is_alias)
        if is_alias:
            self.aliases.add(name)

    def _redefine(self, name: str, index: int, is_alias: bool) -> None:
        """CG-3 takes a SET of one operand for another name, which hides any true set of that name."""
        if name in self.implied:
            raise Wrong(name, f"the set {name} is defined after its first use", "Move this definition up.")
        hint = f"Rename one, add to it with LIST {name} += ..., or put UNDEF-SETS = {name} ; between them."
        message = f"the set {name} is already defined with other contents"
        if is_alias:
            self.named[name] = index
        elif name in self.aliases:
            message += ", so this definition is ignored"
        else:
            raise Wrong(name, message, hint)
        self.slips.append(Wrong(name, message, hint))

    def word_form(self, written: str) -> int:
        """The set for a word form before a rule. It matches no lemma, and captures nothing."""
        tag = classify(unescape(written))
        if tag.text in WILD or (tag.kind in (LITERAL, FOLDED) and not tag.body.startswith('"<')):
            return self.sets.of_tags(())
        if tag.kind != REGEX:
            return self.listed(((written,),))
        text = tag.text if tag.text.startswith('"<') else '"(?=<)' + tag.text[1:]
        return self.sets.of_tags(((_without_groups(text),),))

    def expression(self, expression: tree.Expression, name: str = "") -> int:
        if not expression.operators and not name:
            return self._operand(expression.operands[0])
        operands = [self._operand(operand) for operand in expression.operands]
        return self.sets.joined(operands, list(expression.operators), name)

    def optional(self, expression: tree.Expression | None) -> int:
        return NONE if expression is None else self.expression(expression)

    def find(self, name: str) -> int:
        index = self.named.get(name, NONE)
        if index != NONE:
            return index
        if name.startswith(("$$", "&&")):
            copy, numbered, rest = name[2:].partition(":")
            return self.sets.unifying(name, self.find(rest if numbered and copy.isdecimal() else name[2:]))
        if name in UNSET:
            return self.sets.of_tags((), name)
        if name == "_PAREN_":
            return self.sets.of_tags((("_LEFT_",), ("_RIGHT_",)), name)
        if name in MAGIC_TAGS or name in self.vocabulary.declared:
            return self.sets.of_tags(((unescape(name),),), name)
        node = self._implied(name)
        self.define(node)
        self.implied[name] = node
        return self.named[name]

    def _entry(self, item: Tags) -> Tags:
        """A tag that is written twice running counts once."""
        if len(item) == 1:
            return (self._tag(item[0]),)
        return tuple([self._tag(tag) for at, tag in enumerate(item) if not at or tag != item[at - 1]])

    def _tag(self, written: str) -> str:
        """To CG-3, `".*"` and `".*"r` are one tag, which means what it first meant."""
        tag = unescape(written)
        if ".*" in tag and tag.removesuffix("r") + "r" in WILD:
            return self.wilds.setdefault(tag.removesuffix("r"), tag)
        return tag

    def _operand(self, operand: str | Tags) -> int:
        if isinstance(operand, str):
            return self.find(operand)
        index = self.inline.get(operand, NONE)
        if index == NONE:
            self.inline[operand] = index = self.listed((operand,))
        return index

    def _implied(self, name: str) -> tree.List | tree.Set:
        if name == notation.LIMIT:
            self.edge_sets.add(name)
            return tree.List(name, ((">>>",), *(self.delimiters or notation.USUAL_DELIMITERS)))
        if self.vocabulary.knows(name):
            return tree.List(name, ((name,),))
        parts = notation.split(name, self._is_known)
        if parts:
            return tree.Set(name, tree.Expression(tuple(parts), ("OR",) * (len(parts) - 1)))
        wrong = next(iter([part for part in name.split("/") if not self._is_known(part)]), name)
        hint = f"Define it above this line with LIST or SET, or write ({wrong}) for a tag."
        known = [*self.named, *self.vocabulary.names(), notation.LIMIT]
        within = "" if wrong == name else f" in {name}"
        raise Wrong(name, f"{wrong}{within} is neither a set nor a known tag", suggest(wrong, known, hint))

    def _is_known(self, name: str) -> bool:
        return (
            (name in self.named and name not in self.implied) or name == notation.LIMIT or self.vocabulary.knows(name)
        )

    def _extended(self, old: int, added: int, name: str) -> int:
        rows = self.sets.rows
        if rows[old].operands:
            return self.sets.joined([old, added], ["OR"], name)
        index = self.sets.of_tags(rows[old].entries + rows[added].entries, name)
        self.vocabulary.note(rows[added].entries, index)
        return index

    def _same(self, first: int, second: int) -> bool:
        if first == second:
            return True
        sets = self.sets
        if any(operator != "OR" for index in (first, second) for operator in sets.rows[index].operators):
            return False
        return {frozenset(entry) for entry in sets.entries(first)} == {
            frozenset(entry) for entry in sets.entries(second)
        }


def _without_groups(expression: str) -> str:
    if re.search(r"\\[1-9]", expression):
        return expression
    return re.sub(r"\\.|\[.+?\]|(\((?!\?))", lambda found: "(?:" if found[1] else found[0], expression)
