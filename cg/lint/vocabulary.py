"""Finds tags, lemmas and combinations of them that no reading has."""

from collections.abc import Callable, Iterator, Set

from cg.grammar.tags import LITERAL, classify, is_lemma
from cg.grammar.vocabulary import ALWAYS_KNOWN
from cg.lint.finding import Finding
from cg.lint.logic import Logic, rivals
from cg.lint.stock import Sample, Stock
from cg.lint.survey import Survey
from cg.syntax import tree, walk
from cg.syntax.printer import show
from cg.syntax.tags import unescape
from cg.syntax.tree import Statement

EITHER = "Parentheses and + mean all at once. For either, write (A) OR (B)."


def impossible(survey: Survey, logic: Logic, stock: Stock | None, added: Set[str]) -> Iterator[Finding]:
    """`added` holds the tags that rules give, which may join any others."""

    def apart(tags: Set[str]) -> str:
        if pair := rivals(frozenset(tags)):
            return f"no reading has both {pair[0]} and {pair[1]}"
        known = frozenset([tag for tag in tags if tag[0] != '"' and tag not in added and stock and stock.has(tag)])
        found = stock.apart(known) if stock and len(known) > 1 else []
        return f"no reading in {stock.name} has {' and '.join(found)} together" if stock and found else ""

    # `/*` and SUB:* see a reading and its sub-readings as one, with the tags and lemmas of them all.
    merging = {id(each) for each in walk.with_bodies(survey.statements) if "*" in each.text and _merges(each.node)}

    def is_exempt(statement: Statement) -> bool:
        return id(statement) in merging if isinstance(statement.node, tree.Rule | tree.Template) else bool(merging)

    for item, statements in survey.tested.items():
        if len(item) > 1 and "OR" not in item and (message := apart(set(map(unescape, item)))):
            for statement in statements:
                if not is_exempt(statement):
                    word = written if (written := f"({' '.join(item)})") in statement.text else item[0]
                    yield Finding.at("impossible-tags", statement, word, message, EITHER)
    for statement, expression, index in survey.products:
        terms = logic.terms(index) if logic.is_static(index) and not is_exempt(statement) else ()
        parts_are_sound = not any(isinstance(each, tuple) and apart(set(each)) for each in expression.operands)
        if terms and parts_are_sound and all(apart(term.tags) for term in terms):
            message = f"nothing matches {show(expression)}: {min(apart(term.tags) for term in terms)}"
            yield Finding.at("impossible-tags", statement, show(expression), message, EITHER)


def _merges(node: tree.Node) -> bool:
    flags = node.flags if isinstance(node, tree.Rule | tree.Section) else ()
    return "SUB:*" in flags or any("/*" in link.position for link in walk.links(node))


def unknown_lemmas(survey: Survey, stock: Stock, added: Set[str]) -> Iterator[Finding]:
    for item, statements in survey.tested.items():
        for raw in item:
            tag = unescape(raw)
            meant = stock.instead_of(tag[1:-1]) if is_lemma(tag) and "<" not in tag and tag not in added else None
            if meant is None:
                continue
            quoted = [f'"{lemma}"' for lemma in meant[:3]]
            fix = f'That word has the lemma {" or ".join(quoted)}. For the word form, write "<{raw[1:-1]}>".'
            fix = fix if meant else "Mend its spelling, or add the word to the lexicon: only a guess could match it."
            for statement in statements:
                if not _hedges(statement, quoted):
                    yield Finding.at("unknown-lemma", statement, raw, f"{stock.name} has no lemma {tag}", fix)


def unseen_tags(survey: Survey, sample: Sample, added: Set[str]) -> Iterator[Finding]:
    """A tag that the sample lacks may just be rare. It counts if it looks like a slip, or if a test rests on it."""
    vocabulary = survey.resolver.vocabulary
    known, openings = {*ALWAYS_KNOWN, *added, *vocabulary.declared}, tuple(vocabulary.openings)

    def is_unseen(tag: str) -> bool:
        return tag[0] not in '"^' and not (tag in known or sample.has(tag) or tag.startswith(openings))

    uses: dict[str, list[Statement]] = {}
    for item, statements in survey.tested.items():
        for raw in item:
            if is_unseen(tag := unescape(raw)) and classify(tag).kind == LITERAL:
                is_foreign = sum(map(is_unseen, item)) > 1  # an item for another analyser, rather than one with a slip
                uses.setdefault(raw, []).extend(
                    s for s in statements if not is_foreign or _rests_on_unseen(s.node, is_unseen)
                )
    for raw, statements in uses.items():
        kind, fix, meant = _diagnosis(unescape(raw), survey, sample)
        blamed = [
            statement
            for statement in statements
            if (not _hedges(statement, meant) if meant else _rests_on_unseen(statement.node, is_unseen))
        ]
        if fix and blamed:
            first = min(blamed, key=lambda statement: statement.place.line)
            count = len(set(map(id, blamed)))
            message = f"no reading in the sample has the tag {raw}" + f", which {count} statements name" * (count > 1)
            yield Finding.at_tag(kind, first, raw, message, fix)


def _diagnosis(tag: str, survey: Survey, sample: Sample) -> tuple[str, str, list[str]]:
    """The kind of finding, its fix (none if there is no call for one), and the tags that may have been meant."""
    index = survey.resolver.names.named.get(tag)
    members = [] if index is None else [member for entry in survey.sets.entries(index) for member in entry]
    if tag not in members and (seen := list(filter(sample.has, members))):
        return "set-as-tag", f"For the set, write {tag} outside parentheses, and in a SET rather than a LIST.", seen[:1]
    if near := sample.nearest(tag):
        return "unknown-tag", f"Did you mean {near}?", [near]
    if sample.may_miss(tag):
        return "", "", []
    if sample.has(f'"{tag}"'):
        return "unknown-tag", f'For the lemma, write "{tag}".', []
    return "unknown-tag", "Mend or remove it. If it is only rare, declare it with LIST-TAGS.", []


def _hedges(statement: Statement, meant: list[str]) -> bool:
    """Whether a statement gives the right spelling too, so that the wrong one does no harm."""
    node = statement.node
    operands = [operand for expression in walk.tested(node) for operand in expression.operands]
    items = node.items if isinstance(node, tree.List) else [each for each in operands if isinstance(each, tuple)]
    return any(tag in item for item in items for tag in meant)


def _rests_on_unseen(node: tree.Node, is_unseen: Callable[[str], bool]) -> bool:
    """A set that serves several analysers holds some tags of each, and is sound if one of its alternatives is."""
    if isinstance(node, tree.List):
        return all(any(map(is_unseen, item)) for item in node.items)
    for operands, operators in walk.tested(node):
        unseen = [isinstance(operand, tuple) and any(map(is_unseen, operand)) for operand in operands]
        if all(unseen) if set(operators) == {"OR"} else any(unseen):
            return True
    return False
