"""Finds tags that are not written as they were meant: stray operators and quotes, and letters that only look right."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from cg.grammar.tags import LITERAL, classify
from cg.lint.finding import Finding
from cg.lint.survey import Survey
from cg.syntax import tree
from cg.syntax.tags import unescape

Slip = tuple[str, str, str]
"""A kind, a message and a fix."""

OPERATORS = ("OR", "or", "|", "+", "-", "LINK", "BARRIER", "CBARRIER", "NOT", "NEGATE")
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
TWINS = {
    "LATIN": "aceijopsxyABCEHIJKMOPSTXY",
    "CYRILLIC": "асеіјорѕхуАВСЕНІЈКМОРЅТХУ",
    "GREEK": "α--ι-ορ-χ-ΑΒ-ΕΗΙ-ΚΜΟΡ-ΤΧΥ",
}


def slips(survey: Survey, is_known: Callable[[str], bool]) -> Iterator[Finding]:
    """`is_known` says that a tag is really in the lexicon or the text, however odd it looks."""
    mentions = [*survey.tested.items(), *survey.unmatched.items()]
    written = {raw for item, _ in mentions for raw in item}
    for item, statements in mentions:
        for raw in item:
            if raw.isalnum() and raw.isascii() and raw not in OPERATORS:
                continue
            tag = unescape(raw)
            slip = _quote(raw, tag) or _pattern(tag) or _look_alike(tag, written)
            for statement in statements if slip or tag in OPERATORS else ():
                if (found := slip or _operator(tag, item, statement.node)) and not is_known(tag):
                    yield Finding.at_tag(found[0], statement, raw, *found[1:])


def _operator(tag: str, item: tree.Tags, node: tree.Node) -> Slip | None:
    if len(item) > 1 and (tag in item[1:-1] or tag in ("NOT", "NEGATE")):
        if tag in ("OR", "or", "|"):
            fix = "Write (A) OR (B) for two tags, or A OR B without parentheses for two sets."
        else:
            fix = "Parentheses hold only tags, all of which a reading must have. Move it outside them."
        return "operator-as-tag", f"{tag} in parentheses is read as a tag", fix
    if tag in ("OR", "|", "+") and isinstance(node, tree.List) and item in node.items[1:-1]:
        lists_signs = tag != "OR" and any(not any(map(str.isalnum, other[0])) for other in node.items if other != item)
        slip = "operator-as-tag", f"{tag} in a LIST is read as a tag", "Remove it, or use SET to join sets."
        return None if lists_signs else slip
    return None


def _quote(raw: str, tag: str) -> Slip | None:
    if match := re.fullmatch(r'[“”„]([^"]+)[“”"]([ri]*)', tag):
        return "misplaced-quote", f"{raw} has typographic quotes", f'Write "{match[1]}"{match[2]}.'
    if '"' not in tag or re.match(r"\^?(?:[VP]STR:|META:|L?VAR:|/.*/[ril]+$)", tag):
        return None
    tag = tag.removeprefix("^")
    if tag.startswith("/"):
        return "misplaced-quote", f"the pattern {raw} ends here, unclosed", "Write each space in it as `\\ `."
    if inside := re.fullmatch(r'("<.+>)([ri]{1,2})"', raw):
        return "misplaced-quote", f"the {inside[2]} of {raw} is inside the quotes", f'Write {inside[1]}"{inside[2]}.'
    pieces = re.fullmatch(r'(["<]+)([^\W\d][^"<>]*)([">]+)([ri]*)', tag)
    if pieces and (pieces[1], pieces[3]) not in (('"', '"'), ('"<', '>"')) and not (pieces[4] and pieces[3][-1] == '"'):
        return "misplaced-quote", f"{raw} is neither a word form nor a lemma", f'Write "<{pieces[2]}>"{pieces[4]}.'
    if not re.fullmatch(r'(?s)".*"[A-Za-z]*', tag) or re.search(r'\w>?"[ri]*"<?\w', raw):
        fix = "Put a quote at each end of the word, and a space before and after."
        return "misplaced-quote", f"{raw} is read as one tag, quotes and all", fix
    return None


def _pattern(tag: str) -> Slip | None:
    if tag.startswith('"') and re.search(r"\.[*+]\w|\w\)?\.[*+]|\(\w+\|\w+", tag) and classify(tag).kind == LITERAL:
        return "missing-r", f"{tag} is read letter for letter", f"Write {tag}r for a regular expression."
    return None


def _look_alike(tag: str, written: set[str]) -> Slip | None:
    if tag.isascii():
        return None
    if (hidden := next((letter for letter in tag if letter in INVISIBLE), "")) and any(map(str.isalpha, tag)):
        return "look-alike", f"{tag} holds an invisible {_name(hidden)}", f"Write {tag.replace(hidden, '')}."
    composed = unicodedata.normalize("NFC", tag)
    if composed != tag and composed not in written:
        odd = next((own for own, usual in zip(tag[::-1], composed[::-1], strict=False) if own != usual), tag[0])
        return (
            "look-alike",
            f"{tag} is not in Unicode's usual spelling (NFC): it holds {_name(odd)}",
            f"Write {composed}.",
        )
    for word in re.findall(r"[^\W\d_]{2,}", tag) if classify(tag).kind == LITERAL else ():
        scripts = [unicodedata.name(letter, " ").split(" ")[0] for letter in word]
        if len(set(scripts)) > 1 and set(scripts) <= set(TWINS):
            return _mixed(tag, word, scripts)
    return None


def _mixed(tag: str, word: str, scripts: list[str]) -> Slip | None:
    """A word in two alphabets, if its letters from the one all have twins in the other."""
    for main in sorted(set(scripts), key=lambda script: (-scripts.count(script), script)):
        strays = [(letter, TWINS[script]) for letter, script in zip(word, scripts, strict=True) if script != main]
        twins = {letter: TWINS[main][own.index(letter)] if letter in own else "-" for letter, own in strays}
        if "-" not in twins.values():
            mended = tag.replace(word, "".join(twins.get(letter, letter) for letter in word))
            return "look-alike", f"{tag} mixes alphabets: it holds {_name(strays[0][0])}", f"Write {mended}."
    return None


def _name(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}"
