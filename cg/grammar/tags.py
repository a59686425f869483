"""Tells what kind of tag a text is: a literal, a pattern, a number, a variable string, or one of CG-3's magic tags."""

# Compiled by mypyc.

from typing import Final, final

# Kinds that a reading's own tags decide.
LITERAL: Final = 0
FOLDED: Final = 1
REGEX: Final = 2
NUMERIC: Final = 3
ANY: Final = 4
LINE: Final = 5
# Kinds that need more.
VARSTRING: Final = 6
EXTREME: Final = 7  # a number compared with MIN or MAX
META: Final = 8
VARIABLE: Final = 9
LOCAL: Final = 10
NAMED_SET: Final = 11
MAGIC: Final = 12

MAGIC_TAGS: Final = ("_LEFT_", "_RIGHT_", "_ENCL_", "_TARGET_", "_MARK_", "_ATTACHTO_", "_SAME_BASIC_") + tuple(
    f"_C{number}_" for number in range(1, 10)
)
WILD: Final = ('".*"r', '"<.*>"r', "<.*>r")  # CG-3 does not run these as regular expressions
PREFIXES: Final = {"VSTR": VARSTRING, "PSTR": VARSTRING, "VAR": VARIABLE, "LVAR": LOCAL, "SET": NAMED_SET}
CLOSERS: Final = {'"': '"', "<": ">", "/": "/"}
SIGNS: Final = "<>=:!"


@final
class Tag:
    """`body` is the `text` without its prefix and modifiers; for a pattern, the expression to search a tag for."""

    def __init__(self, text: str, kind: int, body: str, folds: bool = False) -> None:
        self.text = text
        self.kind = kind
        self.body = body
        self.folds = folds


def classify(text: str) -> Tag:
    if text == "*":
        return Tag(text, ANY, text)
    first = text[:1]
    if first in CLOSERS:
        return _enclosed(text, CLOSERS[first])
    if first == "_" and text in MAGIC_TAGS:
        return Tag(text, MAGIC, text)
    if ":" in text:
        prefix, _, rest = text.partition(":")
        if prefix in PREFIXES:
            return Tag(text, PREFIXES[prefix], rest)
        if prefix == "META":
            inner = classify(rest)
            return Tag(text, META, inner.body, inner.folds)
    return Tag(text, LITERAL, text)


def _enclosed(text: str, closer: str) -> Tag:
    body = text.rstrip("rivlp")
    modifiers = text[len(body) :]
    if len(body) < 2 or not body.endswith(closer) or (len(modifiers) > 1 and len(set(modifiers)) < len(modifiers)):
        return Tag(text, LITERAL, text)
    if not modifiers:
        value = comparison(text)[2] if closer == ">" else ""
        return Tag(text, LITERAL if not value else EXTREME if "MIN" in value or "MAX" in value else NUMERIC, text)
    if "v" in modifiers or "p" in modifiers:
        return Tag(text, VARSTRING, body + modifiers.replace("v", "").replace("p", ""))
    folds = "i" in modifiers
    bare = body[1:-1] if closer == "/" else body
    if "l" in modifiers:
        return Tag(text, LINE, bare.replace("__", "(?:^|$| | .+? )"), folds)
    if "r" in modifiers and folds and body in ('".*"', '"<.*>"', "<.*>"):
        return Tag(text, LITERAL, text)  # in CG-3 these never match
    if "r" in modifiers:
        return Tag(text, REGEX, bare if closer == "/" else f"^{body}$", folds)
    return Tag(text, FOLDED, bare.casefold(), True)


def comparison(text: str) -> tuple[str, str, str]:
    """The name, operator and value of a numeric tag such as `<W>=5>`; all empty if `text` is none."""
    if text.startswith("<") and text.endswith(">"):
        for at in range(2, len(text) - 2):
            if text[at] in SIGNS:
                value = text[at:-1].lstrip(SIGNS)
                digits = value.replace("MIN", "0").replace("MAX", "0")
                if digits.strip("-+*/^%(). ") and not digits.strip("0123456789-+*/^%(). "):
                    return text[1:at], _operator(text[at : -1 - len(value)]), value
                break
    return "", "", ""


def _operator(signs: str) -> str:
    """`:` is `=`, and the signs may come in any order: `<W:<5>` asks for at most 5."""
    less, greater = "<" in signs, ">" in signs
    if signs.startswith("!") or (less and greater):
        return "!="
    return ("<" if less else ">" if greater else "") + ("=" if signs.strip("<>") else "")


def unmodified(text: str) -> str:
    """A tag as a rule gives it: `"a"i` is `"a"`, and `/a/r` is `a`."""
    if text[-1:] not in "ri" or classify(text).kind not in (FOLDED, REGEX):
        return text
    body = text.rstrip("ri")
    return body[1:-1] if body.startswith("/") else body


def is_form(text: str) -> bool:
    return len(text) >= 4 and text.startswith('"<') and text.endswith('>"')


def is_lemma(text: str) -> bool:
    return len(text) >= 2 and text.startswith('"') and text.endswith('"') and not is_form(text)
