"""Says in plain words why a statement cannot be read, and how to mend it."""

import re
from collections.abc import Set
from difflib import get_close_matches

from cg.diagnostics import Fault
from cg.syntax import machine
from cg.syntax.builder import FORM
from cg.syntax.source import Source

Matches = list[re.Match[str]]
Cause = tuple[str, str]
"""A message and a hint."""

# A line that can only be meant as a new statement, though a list would take its words as tags.
NEW_STATEMENT = re.compile(
    r"\n[^\S\n]*+(?=(?:LIST|SET|TEMPLATE)[^\S\n]+\S+[^\S\n]+\+?=|[A-Z-]*DELIMITERS\s*=|(?:MAP|ADD)\b.*\("
    r'|(?:"\S*[^\S\n]+)?(?:SELECT|REMOVE|IFF|SUBSTITUTE|SECTION)[\s:(])'
)
NEEDS = {  # what to ask for, by the first of these terminals that the parser could take
    "POSITION": ("a position", "A test reads (position set), as in (-1 DET), (*1C N BARRIER V) or (NOT 0 (pl))."),
    "EQUALS": ("`=`", "A definition reads LIST NAME = tags ; with spaces round the `=`."),
    "APPENDS": ("`+=`", "This setting is added to: KEYWORD += values ;"),
    "HOW_OFTEN": ("ONCE or ALWAYS", "The rule reads EXTERNAL ONCE program target ;"),
    "DIRECTION": ("LTR or RTL", "They say whether the first or the last part of a reading is the main one."),
    "_THEN": ("a test or `then`", "After its tests, a block goes on: then eliminate non-ADV tags."),
    "_ELIMINATE": ("`eliminate`", "Write `eliminate ADV tag` or `eliminate non-ADV tags`."),
    "NAME": ("a set", "Give a set's name, or tags in parentheses, as in (N SG). (*) matches any reading."),
    "TAG": ("a tag", "Parentheses hold one or more tags, as in (N SG). (*) matches any reading."),
    "DEFINED": ("a name", "A definition reads LIST NAME = tags ; or SET NAME = sets ;"),
    "LIST_TAG": ("a tag", "A list holds one or more tags, as in LIST NOUN = N (PRON PERS) ;"),
    "QUOTED": ("a word in quotes", 'Write Given input: "that"'),
    "TO": ("TO or FROM and a test", "The rule must find a second word, as in TO (1* N)."),
    "WITH_JOINER": ("WITH and a test", "The rule must find a second word, as in WITH (1 N)."),
    "SIDE": ("BEFORE or AFTER", "The rule must say on which side the word goes."),
    "_OPEN": ("`(`", "A test, or a pair of tags, stands in parentheses."),
    "_IF": ("`if`", "A block's tests follow the word `if`."),
    "LABEL": ("a name", "A heading stands alone on its line, or reads SECTION name ;"),
    "FLAG": ("a rule flag", "A heading reads SECTION name : FLAGS ;"),
}


def start_of(match: re.Match[str]) -> int:
    """Where a token starts, after the space before it."""
    return match.start(match.lastgroup or 0)


def is_rule(matches: Matches) -> bool:
    return any(
        match.lastgroup == "FORMS" or match[match.lastgroup or 0].upper() in machine.rule_kinds()
        for match in matches[:1]
    )


def at_boundary(text: str, offset: int) -> bool:
    """Whether what follows `offset` is another statement, or the end of a grammar or of a WITH rule's body."""
    offset = _skip(text, offset)
    if re.compile(r"\Z|\}|(?i:END|SETS)(?!\S)").match(text, offset):
        return True
    match = machine.opening(text, offset)
    if match and match.lastgroup == "FORMS":
        return bool(machine.opening(text, match.end()))
    return bool(match)


def may_end_rule(text: str, offset: int) -> bool:
    """Whether CG-3 goes on from `offset` when a rule stops there without its semicolon."""
    return text.startswith('"', _skip(text, offset)) or at_boundary(text, offset)


def missing_semicolon(source: Source, offset: int) -> Fault:
    return source.fault(offset, "a semicolon is missing here", "End each statement with `;`.")


def swallowed(source: Source, matches: Matches, end: int) -> Fault | None:
    """The fault, if the tokens have run on into the next statement."""
    line = NEW_STATEMENT.search(source.scanned, matches[0].end(), end)
    return _unfinished(source, [match for match in matches if match.end() <= line.end()]) if line else None


def explain(source: Source, matches: Matches, end: int, taken: Set[str]) -> Fault:
    """Why nothing can follow the tokens that end at `end`, where the parser would have `taken` these terminals."""
    text = source.scanned
    offset = _skip(text, end)
    word = _word(text, offset)
    if matches and (fault := swallowed(source, matches, end)):
        return fault
    if cause := _bad_word(text, offset, word):
        return source.fault(offset, *cause)
    if not matches or matches[-1].lastgroup == "FORMS":
        return source.fault(offset, *_no_statement(text, offset, word))
    on_new_line = "\n" in text[end:offset]
    if taken & {"_CLOSE", "_SEMICOLON"} and (word in (";", "") or (on_new_line and at_boundary(text, end))):
        return _unfinished(source, matches, end)
    if fault := _misread(source, matches, taken):
        return fault
    if cause := _out_of_place(word, taken, matches[-1].lastgroup, text[offset + len(word) : offset + len(word) + 1]):
        return source.fault(offset, *cause)
    wanted, hint = next((NEEDS[name] for name in NEEDS if name in taken), ("a name", "Give one word, then `;`."))
    found = f"`{word}`" if word else "the end of the file"
    if "POSITION" in taken and re.fullmatch(r"[-+*]*\d+[*C]*", word):
        return source.fault(offset + len(word), "a space and a set must follow the position", hint)
    spelt = _spelling(word, machine.keywords(*taken), hint)
    return source.fault(offset if word else end, f"expected {wanted}, but found {found}", spelt)


def _spelling(word: str, keywords: list[str], otherwise: str = "") -> str:
    """A hint that offers the one keyword that a word nearly spells."""
    near = get_close_matches(word.upper(), keywords, 1, 0.75)
    return f"Did you mean {near[0]}?" if near and near[0] != word.upper() else otherwise


def _skip(text: str, offset: int) -> int:
    space = re.compile(machine.SPACE_AND_BLOCK_COMMENTS).match(text, offset)
    return space.end() if space else offset


def _word(text: str, offset: int) -> str:
    word = re.compile(rf"{FORM}|[^\s();]{{1,60}}|.").match(text, offset)
    return word[0][:60] if word else ""


def _unfinished(source: Source, matches: Matches, end: int = 0) -> Fault:
    """A statement that stops short of a closing parenthesis, or of its semicolon."""
    opened = []
    for match in matches:
        if match.lastgroup == "_OPEN":
            opened.append(start_of(match))
        elif match.lastgroup == "_CLOSE":
            opened.pop()
    if opened:
        return source.fault(opened[-1], "this parenthesis is never closed", "Add `)` where the test or the tags end.")
    return missing_semicolon(source, end or matches[-1].end())


def _bad_word(text: str, offset: int, word: str) -> Cause | None:
    """What is wrong with the word wherever it stands."""
    if word.startswith('"') and not re.compile(FORM).match(text, offset):
        return "this quote is never closed", 'Add `"` on the same line. A quote that is part of a word is written \\".'
    if word.startswith("/*") and text.find("*/", offset) < 0:
        return "this comment is never closed", "Add `*/`, or start the comment with `#`."
    if word.startswith(("“", "”", "„")):
        return "this is a typographic quote", 'Word forms and lemmas stand in plain quotes: "<word>" and "lemma".'
    return None


def _no_statement(text: str, offset: int, word: str) -> Cause:
    if word == "(":
        return "this parenthesis belongs to no rule", "If it is a test, remove the `;` before it."
    if word.lower() in ("given", "if", "then", "else"):
        return f"`{word}` belongs to no rule", "A block reads: NAME RULE, Given input:, if, then, else, in that order."
    if re.compile(r".{0,200}[^\S\n](?i:RULE)[^\S\n]*$", re.MULTILINE).match(text, offset):
        return "this title has no rule under it", "The next line must start with `Given input:` or `if`."
    keyword = word.partition(":")[0] or word
    otherwise = "A statement starts with a keyword such as LIST, SET, SELECT or REMOVE, and a comment with `#`."
    return f"`{keyword}` starts no statement", _spelling(keyword, [*machine.openers(), "ELSE"], otherwise)


def _misread(source: Source, matches: Matches, taken: Set[str]) -> Fault | None:
    """A fault in an earlier token, which was taken for a name."""
    names = [match for match in matches if match.lastgroup in ("NAME", "DEFINED", "TEMPLATE_NAME")]
    if "EQUALS" in taken and names and "=" in names[-1][0]:
        return source.fault(start_of(names[-1]), "`=` is read as part of this name", "Put a space before the `=`.")
    for match in names:
        name = match[match.lastgroup or 0]
        if "(" in name:
            hint = "Put a space before the `(`."
            return source.fault(start_of(match) + name.index("("), "`(` is read as part of the name before it", hint)
    if is_rule(matches) and names and names[-1] in matches[-2:] and taken & {"_IF", "POSITION"}:
        name = names[-1][names[-1].lastgroup or 0]
        if hint := _spelling(name, machine.keywords("FLAG", "_TARGET")):
            return source.fault(start_of(names[-1]), f"`{name}` is not a flag, so it is read as the target", hint)
    return None


def _out_of_place(word: str, taken: Set[str], previous: str | None, following: str) -> Cause | None:
    """A word where the statement, or a part of it, could have ended."""
    if word == ")" and "_SEMICOLON" in taken:
        return "this parenthesis closes nothing", "Remove it, or add the `(` that it lacks."
    if word == "(" and "TAG" in taken:
        return "parentheses round tags do not nest", "Join sets as (A B) OR (C D). Write a tag's own `(` as `\\(`."
    if not taken & {"_CLOSE", "_SEMICOLON", "_CLOSE_BRACKET"} or "_THEN" in taken:
        return None
    if previous in ("LABEL", "ANY_WORD"):
        return f"`{word}` is one word too many", "Only one name can stand here, without quotes, and then `;`."
    if word[0] in "-+|^" or (word.upper() == "OR" and not following.isspace()):
        return f"`{word}` is not read as a set operator", "An operator has a space after it, and then a set."
    if word.upper() == "OR":
        return "OR cannot join these", "Tests joined by OR need parentheses round them all: ((1 A) OR (2 B))."
    if "_LINK" in taken:
        known = ["LINK", "BARRIER", "CBARRIER"]
        hint = "Close the test with `)`, or join two sets with OR or +, or two tests with LINK."
    else:
        known = ["IF", *machine.keywords(*taken), *machine.openers()]
        hint = "End the statement with `;`, or join two sets with OR or +. A test stands in parentheses."
    return f"`{word}` cannot stand here", _spelling(word, known, hint)
