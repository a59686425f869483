"""Resolves a grammar's statements, in order, into the plain data of a `Grammar`."""

# Compiled by mypyc.

from typing import Any, Final, final

from cg.diagnostics import suggest
from cg.grammar import tables as t
from cg.grammar.depths import at_two_depths
from cg.grammar.links import Links
from cg.grammar.names import Names
from cg.grammar.positions import sub_reading
from cg.grammar.sets import Wrong
from cg.grammar.tables import NONE, Rule, Tags
from cg.grammar.tags import is_form, is_lemma
from cg.grammar.vocabulary import Vocabulary
from cg.syntax import tree
from cg.syntax.tags import unescape
from cg.syntax.tree import Statement

STAGES: Final = {"BEFORE-SECTIONS": t.BEFORE, "AFTER-SECTIONS": t.AFTER, "NULL-SECTION": t.NEVER}
GIVING: Final = ("ADD", "MAP", "REPLACE", "APPEND", "COPY", "SUBSTITUTE", "ADDCOHORT", "COPYCOHORT", "SPLITCOHORT") + (
    "MERGECOHORTS",
)
TREE_KINDS: Final = ("SETPARENT", "SETCHILD", "REMPARENT", "SWITCHPARENT", "SPLITCOHORT", "MERGECOHORTS")
# A rule's own flag overrides the others of its group that it would take from its section.
FLAG_GROUPS: Final = (
    ("NEAREST", "ALLOWLOOP"),
    ("DELAYED", "IMMEDIATE", "IGNORED"),
    ("SAFE", "UNSAFE", "UNMAPLAST"),
    ("REMEMBERX", "RESETX"),
    ("ENCL_INNER", "ENCL_OUTER", "ENCL_FINAL", "ENCL_ANY"),
    ("ITERATE", "NOITERATE"),
)


@final
class Resolver:
    def __init__(self, statements: list[Statement], tags: frozenset[str] | None) -> None:
        self.vocabulary = Vocabulary(tags)
        delimiters: tuple[Tags, ...] = ()
        for statement in statements:
            if isinstance(statement.node, tree.Setting) and statement.node.keyword == "DELIMITERS":
                delimiters = statement.node.items
        self.names = Names(self.vocabulary, delimiters)
        self.links = Links(self.names)
        self.rules: list[Rule] = []
        self.templates: dict[str, int] = {}
        self.anchors: dict[str, int] = {}
        self.settings: dict[str, list[Tags]] = {}
        self.wrongs: list[tuple[Statement, Wrong]] = []
        self.slips: list[tuple[Statement, Wrong]] = []
        self.template_uses: list[tuple[str, Statement]] = []
        self.jumps: list[tuple[str, Statement]] = []
        self.sections = 0
        self.stage = t.BEFORE
        self.section_flags: tuple[str, ...] = ()

    def take(self, statement: Statement) -> None:
        node = statement.node
        self.vocabulary.statement = statement
        try:
            if isinstance(node, tree.Rule):
                self._rule(statement, node, self.stage)
            elif isinstance(node, (tree.List, tree.Set)):
                self.names.define(node)
            elif isinstance(node, tree.Template):
                test = self.links.test(node.test)
                if self.templates.setdefault(node.name, test) != test:
                    raise Wrong(node.name, f"the template {node.name} is already defined", "Rename one of the two.")
            elif isinstance(node, tree.Section):
                self._section(node)
            else:
                self._setting(node)
        except Wrong as wrong:
            self.wrongs.append((statement, wrong))
            if isinstance(node, (tree.List, tree.Set)):  # so that its uses are not reported too
                self.names.named.setdefault(node.name, self.names.sets.of_tags(()))
        while self.names.slips:
            self.slips.append((statement, self.names.slips.pop()))
        while self.links.wanted:
            self.template_uses.append((self.links.wanted.pop(), statement))

    def check(self) -> None:
        """Look for the faults that only the whole grammar shows."""
        for rule in self.rules:
            if rule.name:
                self.anchors.setdefault(rule.name, rule.order)
        self.anchors |= {"START": 0, "END": len(self.rules)}
        for what, uses, known in (
            ("template", self.template_uses, self.templates),
            ("anchor", self.jumps, self.anchors),
        ):
            for name, statement in uses:
                if name not in known:
                    hint = suggest(name, known, f"Define it with {what.upper()} {name}.")
                    self.wrongs.append((statement, Wrong(name, f"there is no {what} {name}", hint)))
        self.wrongs += self.vocabulary.unknown([gate != NONE for gate in self.names.sets.gates])

    def plain(self, files: list[str]) -> dict[str, Any]:
        sets = self.names.sets
        for name in ("_S_DELIMITERS_", "_S_SOFT_DELIMITERS_", *self._words("STATIC-SETS")):
            if name in self.names.named:
                sets.gate(self.names.named[name])
        rules = sorted(self.rules, key=lambda rule: rule.stage)
        index = {rule.order: at for at, rule in enumerate(rules)}
        rules = [
            rule._replace(body=tuple([index[inner] for inner in rule.body])) if rule.body else rule for rule in rules
        ]
        kinds = sorted({rule.kind for rule in rules})
        targets = [sets.gates[rule.target] for rule in rules if rule.stage <= t.AFTER]
        matched = {index for link in self.links.rows for index in (link.set, link.barrier, link.careful_barrier)}
        flags = self.links.flags
        return {
            "files": files,
            "rules": [tuple(rule) for rule in rules],
            "links": [tuple(link) for link in self.links.rows],
            "sets": [tuple(row) for row in sets.rows],
            "traits": [row.traits for row in sets.rows],
            "stages": [rule.stage for rule in rules],
            "sections": self.sections,
            "gates": sets.gates,
            "graph": sets.graph.plain(),
            "targets": targets,
            "tested": sorted({*targets, *[sets.gates[index] for index in matched if index != NONE]}),
            "two_depths": at_two_depths(sets, self.links.rows, rules, self.templates),
            "templates": self.templates,
            "anchors": self.anchors,
            "set_names": self.names.named,
            "braces": self.names.braces,
            "parentheses": {pair[0]: pair[-1] for pair in self.settings.get("PARENTHESES", [])},
            "reopened": self._words("REOPEN-MAPPINGS"),
            "text_delimiters": self._words("TEXT-DELIMITERS"),
            "options": self.vocabulary.options,
            "ordered": sets.matches_lines or "ordered" in self.vocabulary.options,
            "arguments": self._words("CMDARGS"),
            "overrides": self._words("CMDARGS-OVERRIDE"),
            "prefix": ["@", *self._words("MAPPING-PREFIX")][-1][:1],
            "ltr": ["R", *self._words("SUBREADINGS")][-1].upper().startswith("L"),
            "kinds": kinds,
            "spans": bool(flags & t.SPANS),
            "has_dependencies": bool(flags & t.KIN & ~t.RELATION)
            or any(rule.kind in TREE_KINDS or rule.children != NONE or rule.other_children != NONE for rule in rules),
            "has_relations": bool(flags & t.RELATION) or any("RELATION" in k or k == "MERGECOHORTS" for k in kinds),
        }

    def _words(self, keyword: str) -> list[str]:
        return [word for item in self.settings.get(keyword, []) for word in item]

    def _section(self, node: tree.Section) -> None:
        self.sections += int(node.kind == "SECTION")
        self.stage = STAGES.get(node.kind, self.sections)
        self.section_flags = node.flags
        if node.name:
            self.anchors.setdefault(node.name, len(self.rules))

    def _setting(self, node: tree.Setting) -> None:
        keyword = node.keyword
        items = [tuple([unescape(word) for word in item]) for item in node.items]
        words = [word for item in items for word in item]
        self.settings.setdefault(keyword, []).extend(items)
        if keyword in ("DELIMITERS", "SOFT-DELIMITERS"):
            self.names.define(tree.List(f"_S_{keyword.replace('-', '_')}_", node.items))
        elif keyword in ("LIST-TAGS", "STRICT-TAGS"):
            self.vocabulary.declared.update(words)
            if keyword == "STRICT-TAGS" or self.vocabulary.strict:
                self.vocabulary.strict.update(self.vocabulary.declared)
        elif keyword == "TEXT-DELIMITERS":
            self.names.sets.of_tags(tuple(items))
        elif keyword == "OPTIONS":
            self.vocabulary.options += [word.lower() for word in words]
        elif keyword == "ANCHOR":
            self.anchors.setdefault(words[0], len(self.rules))
        elif keyword == "UNDEF-SETS":
            for word in words:
                self.names.named.pop(word, NONE)
                self.names.implied.pop(word, None)
                self.names.aliases.discard(word)
                self.names.edge_sets.discard(word)

    def _rule(self, statement: Statement, node: tree.Rule, stage: int) -> int:
        names, links, sets = self.names, self.links, self.names.sets
        lists = tuple([names.expression(one) for one in node.lists])
        if node.kind in GIVING:
            self.vocabulary.add(sets.entries(lists[-1]))
            _check_given(node.kind, [tag for entry in sets.entries(lists[-1]) for tag in entry])
        elif node.kind != "RESTORE" and not all(sets.entries(one) for one in lists):
            raise Wrong(node.kind, f"{node.kind} needs a name, and its set is empty", "Write it in parentheses.")
        elif node.kind == "JUMP":
            self.jumps += [(entry[0], statement) for entry in sets.entries(lists[0])[:1] if not sets.traits(entry[0])]
        target = names.expression(node.target)
        if node.forms:  # CG-3 heeds only the first
            target = sets.joined([names.word_form(node.forms[0]), target], ["+"])
        children, other_children = names.optional(node.children), names.optional(node.other_children)
        for matched in (target, children, other_children, lists[0] if node.kind == "RESTORE" else NONE):
            if matched != NONE:
                sets.gate(matched)
        flags = self._flags(node)
        subs = [sub_reading(flag[4:], flag) for flag in flags if flag.startswith("SUB:")]
        tests = tuple([links.test(test) for test in node.tests])
        other_tests = tuple([links.test(test) for test in node.other_tests])
        place, order = statement.place, len(self.rules)
        source = (node.kind, node.name, place.file, place.line, place.column, statement.line, statement.text)
        core = (stage, order, flags, subs[-1] if subs else 0, target, tests, lists, names.optional(node.excepted))
        rest = (node.side, names.optional(node.beside), children, node.joiner, other_children, other_tests)
        self.rules.append(Rule._make((*source, *core, *rest, node.program, ())))
        if node.body:
            body = [self._rule(one, one.node, t.NESTED) for one in node.body if isinstance(one.node, tree.Rule)]
            self.rules[order] = self.rules[order]._replace(body=tuple(body))
        return order

    def _flags(self, node: tree.Rule) -> tuple[str, ...]:
        inherited = self.section_flags
        if node.kind == "SETPARENT" and "safe-setparent" in self.vocabulary.options:
            inherited += () if "UNSAFE" in inherited else ("SAFE",)
        if not inherited:
            return node.flags
        overridden = [flag for group in FLAG_GROUPS if not set(group).isdisjoint(node.flags) for flag in group]
        return tuple([flag for flag in inherited if flag not in overridden]) + node.flags


def _check_given(kind: str, given: list[str]) -> None:
    """New cohorts need a word form, and new readings a lemma."""
    first = given[0] if given else ""
    if first.startswith(("VSTR:", "PSTR:")):
        return
    bare = first.rstrip("rivp")
    if kind in ("ADDCOHORT", "SPLITCOHORT", "MERGECOHORTS") and not is_form(bare):
        raise Wrong(first, f"{kind} must give the word form first", 'Write ("<form>" "lemma" TAG).')
    if kind == "APPEND" and not is_lemma(bare):
        raise Wrong(first, "APPEND must give the lemma first", 'Write ("lemma" TAG).')
