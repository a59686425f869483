"""Reads tag maps from YAML."""

import re
from unicodedata import normalize

from cg import yamlfile
from cg.files import Sources
from cg.tagmap import UPOS, Line, is_feature
from cg.yamlfile import Node

VERSION = 1
SECTIONS = ("upos", "xpos", "features", "deprel")
CHOICE = r'"(?:\\.|[^"\\])*"|(?:\\.|[^\s"|\\])(?:\\.|[^\s|\\])*'
ITEM = re.compile(rf"\s*((?:{CHOICE})(?:\|(?:{CHOICE}))*)(?!\S)")


def read(paths: list[str], sources: Sources) -> tuple[dict[str, list[Line]], dict[str, str]]:
    """The lines of each section, and the coarse tag of each fine one."""
    sections: dict[str, list[Line]] = {}
    merge: dict[str, str] = {}
    for path in paths:
        root = yamlfile.parse(sources.text(path), path)
        root.check_version(VERSION, "tag map")
        for name, node in root.fields(("version", *SECTIONS, "merge")).items():
            if name == "merge":
                merge = _merges(node) | merge
            elif name != "version":
                sections.setdefault(name, []).extend(_section(name, node))
    return sections, merge


def _section(name: str, node: Node) -> list[Line]:
    lines: list[tuple[Line, Node]] = []
    for key, value in node.pairs():
        line = (*_condition(key), _result(name, value))
        for earlier, place in lines if name != "features" else []:
            if _covers(earlier, line):
                message = f"this line can never win, since `{place.text()}` on line {place.line} holds wherever it does"
                raise key.fault(message, "Put the narrower line first.")
        lines.append((line, key))
    return [line for line, _ in lines]


def _condition(key: Node) -> tuple[list[frozenset[str]], frozenset[str]]:
    text = normalize("NFC", key.text()).rstrip()
    if ITEM.sub("", text):
        raise key.fault(f"cannot read the condition `{text}`", r"Close each quote, and write \" or \| in a tag.")
    items = ITEM.findall(text)
    cut = items.index("not") if "not" in items else len(items)
    sets = [frozenset(re.sub(r"\\(.)", r"\1", choice) for choice in re.findall(CHOICE, item)) for item in items]
    return sets[:cut], frozenset().union(*sets[cut + 1 :])


def _result(section: str, value: Node) -> str:
    if section == "upos":
        return value.choice(sorted(UPOS), "UPOS tag")
    if section == "features":
        features = " ".join(value.texts()).replace("|", " ").split()
        for feature in features:
            if not is_feature(feature):
                raise value.fault(f"`{feature}` is not a feature", "Write Name=Value, such as Number=Sing.")
        return " ".join(features)
    return _one_tag(value)


def _one_tag(node: Node) -> str:
    if node.text().split() != [node.text()]:
        raise node.fault(f"expected one tag, not `{node.text()}`", yamlfile.QUOTE_HINT)
    return node.text()


def _covers(wide: Line, narrow: Line) -> bool:
    return wide[1] <= narrow[1] and all(any(own <= choices for own in narrow[0]) for choices in wide[0])


def _merges(node: Node) -> dict[str, str]:
    coarse: dict[str, str] = {}
    for key, value in node.pairs():
        for item in value.items():
            for fine in item.text().split():
                if coarse.setdefault(fine, _one_tag(key)) != key.text():
                    raise item.fault(f"`{fine}` is already merged into `{coarse[fine]}`")
    return coarse
