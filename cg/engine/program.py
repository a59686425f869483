"""Sets each rule up on its first use, and says which rules a run includes."""

# Compiled by mypyc.

from typing import Any, Final, final

from cg.engine.actions import cohorts, control, dependencies, disambiguate, order, relations, retag
from cg.engine.actions.action import Action, SeekingAction
from cg.engine.actions.nested import With
from cg.engine.contexts import Contexts, needs_notes
from cg.engine.editor import Editor
from cg.engine.faults import fault_of
from cg.engine.rule import Rule
from cg.engine.tagtests import Pattern
from cg.grammar import tables as t
from cg.grammar.patterns import outline
from cg.grammar.tables import NONE

ACTIONS: Final[dict[str, type[Action]]] = {
    "SELECT": disambiguate.Choose,
    "REMOVE": disambiguate.Choose,
    "IFF": disambiguate.Choose,
    "RESTORE": disambiguate.Restore,
    "PROTECT": disambiguate.Protect,
    "UNPROTECT": disambiguate.Protect,
    "ADD": retag.Add,
    "MAP": retag.Add,
    "UNMAP": retag.Unmap,
    "REPLACE": retag.Replace,
    "SUBSTITUTE": retag.Substitute,
    "APPEND": retag.Append,
    "COPY": retag.Copy,
    "ADDCOHORT": cohorts.AddCohort,
    "REMCOHORT": cohorts.RemoveCohort,
    "SPLITCOHORT": cohorts.SplitCohort,
    "MERGECOHORTS": cohorts.MergeCohorts,
    "COPYCOHORT": cohorts.CopyCohort,
    "MOVE": order.Move,
    "SWITCH": order.Switch,
    "SETPARENT": dependencies.SetParent,
    "SETCHILD": dependencies.SetParent,
    "REMPARENT": dependencies.RemoveParent,
    "SWITCHPARENT": dependencies.SwitchParent,
    "ADDRELATION": relations.Relate,
    "ADDRELATIONS": relations.Relate,
    "SETRELATION": relations.Relate,
    "SETRELATIONS": relations.Relate,
    "REMRELATION": relations.Relate,
    "REMRELATIONS": relations.Relate,
    "DELIMIT": control.Delimit,
    "JUMP": control.Jump,
    "SETVARIABLE": control.Variable,
    "REMVARIABLE": control.Variable,
    "EXTERNAL": control.External,
    "EXECUTE": control.Nothing,
    "WITH": With,
}
LOOKS: Final = {"LOOKDELETED": t.DELETED, "LOOKDELAYED": t.DELAYED, "LOOKIGNORED": t.IGNORED}


@final
class Needs:
    """What the tests of a rule ask of a trial."""

    def __init__(self, editor: Editor, starts: tuple[int, ...]) -> None:
        grammar = editor.grammar
        self.flags = self.traits = 0
        self.notes = False
        self.sets: list[int] = []
        for link in grammar.reached(starts):
            self.flags |= link.flags
            self.notes = self.notes or needs_notes(link)
            for matched in (link.set, link.barrier, link.careful_barrier):
                if matched != NONE:
                    self.traits |= grammar.traits(matched)
                    self.sets.append(matched)
            self.traits |= t.EXPANDS if "STR:" in link.relation or link.relation.endswith("v") else 0


@final
class Program:
    def __init__(self, editor: Editor, observer: Any) -> None:
        self.editor = editor
        self.grammar = editor.grammar
        self.options = editor.options
        self.observer = observer
        self.rules: list[Rule | None] = [None] * len(self.grammar.stages)
        self.wanted = Pattern(self.options.names, False, outline(self.options.names))
        self.unwanted = Pattern(self.options.skipped_names, False, outline(self.options.skipped_names))
        self.included = self._included()
        if "EXTERNAL" in self.grammar.kinds and not self.options.allow_external:
            row = next(iter([row for row in self.grammar.rules() if row.kind == "EXTERNAL"]))
            hint = "If you trust the grammar, run it with --allow-external."
            raise fault_of(row, f"EXTERNAL would start the program {row.program}", hint)

    def rule(self, index: int) -> Rule:
        rule = self.rules[index]
        if rule is None:
            self.rules[index] = rule = self._build(index, False)
        return rule

    def needs(self, row: t.Rule) -> Needs:
        return Needs(self.editor, row.tests + row.other_tests)

    def _included(self) -> list[bool]:
        options = self.options
        count = len(self.grammar.data["targets"])
        picks = options.rules or options.rule_name or options.names or options.skipped_names
        if not (picks or options.no_mappings or options.no_corrections or options.dry_run):
            return [True] * count
        return [self._includes(self.grammar.rule(index), False) for index in range(count)]

    def _includes(self, row: t.Rule, nested: bool) -> bool:
        options = self.options
        if options.dry_run or (options.no_mappings and row.kind in ("MAP", "ADD", "REPLACE")):
            return False
        if options.no_corrections and row.kind in ("SUBSTITUTE", "APPEND"):
            return False
        if not nested and options.rules and row.trace_line not in options.rules:
            return False
        if not nested and options.rule_name and row.name != options.rule_name:
            return False
        if options.names and not self.wanted.matches(row.name, row.name):
            return False
        return not (options.skipped_names and self.unwanted.matches(row.name, row.name))

    def _expands(self, row: t.Rule, needs: Needs) -> bool:
        sets = self.editor.sets
        if any(sets.traits(one) & t.EXPANDS for one in (*row.lists, row.target, row.excepted, row.beside)):
            return True
        return bool(needs.traits & t.EXPANDS or row.body)

    def _build(self, index: int, nested: bool) -> Rule:
        row, editor, sets = self.grammar.rule(index), self.editor, self.editor.sets
        action = ACTIONS[row.kind](index, row, editor)
        needs = self.needs(row)
        captures = self._expands(row, needs)
        binding = t.DYNAMIC | (t.CAPTURES if captures else 0)
        noted = needs.notes or bool(row.body) or self.options.no_pass_origin
        looks = sum([LOOKS.get(flag, 0) for flag in set(row.flags)])
        contexts, noting = [Contexts(sets, editor.states, looks, captures, flag) for flag in (noted, True)]
        rule = Rule(
            action, sets.matcher(row.target, captures), [contexts.first(test) for test in row.tests], self.observer
        )
        compares = needs.traits & t.COMPARES or needs.flags & (t.ACTIVE | t.INACTIVE)
        rule.even = sets.is_static(row.target, captures) and not compares
        rule.reorders = not (noted or needs.traits & binding)
        rule.is_simple = rule.even and rule.reorders and not (nested or captures or row.other_tests)
        rule.reorders = rule.reorders and "KEEPORDER" not in row.flags
        rule.blinds = any(one in sets.blindness.bits for one in needs.sets)
        rule.witnesses = [noting.first(test) for test in row.tests] if self.observer and self.observer.evidence else []
        action.sought = [noting.first(test) for test in row.other_tests]
        if isinstance(action, SeekingAction) and row.kind not in ("MOVE", "SWITCH"):
            action.onward = noting.first(row.other_tests[0])
            action.onward.offset = max(-1, min(action.onward.offset, 1))
        if isinstance(action, With):
            action.body = [self._build(one, True) for one in row.body if self._includes(self.grammar.rule(one), True)]
        return rule
