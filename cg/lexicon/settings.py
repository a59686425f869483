"""Reads the sections that are lists of settings: `compounds`, `guess` and `splits`."""

from collections.abc import Callable
from typing import Any

import regex

from cg.lexicon.description import Tags, counted, text_of
from cg.lexicon.paradigms import Paradigms, alternatives
from cg.lexicon.splits import HOST, Part
from cg.repeats import modest
from cg.yamlfile import Node

Options = dict[str, tuple[Callable[[Node], Any], Any]]  # how each key is read, and its default
ANY_WORD: tuple[frozenset[str], ...] = (frozenset(),)
TEMPLATES = ("lemma", "as", "front")
STEP_KEYS = {"readings": ["readings", "lemma", "beside"], "case": [], "last part": ["last", "shortest", "join"]}
STEP_KEYS |= {"analogy": ["paradigms", "most", "least"], "as": ["as", "front"]}


def pattern(node: Node) -> regex.Pattern[str]:
    try:
        return regex.compile(modest(text_of(node)))
    except (regex.error, ValueError, KeyError, RecursionError) as error:
        raise node.fault(f"this is not a regular expression: {error}") from None


def template(node: Node, expression: regex.Pattern[str]) -> str:
    r"""Text in which `\1` stands for the first group of `expression`."""
    for escape in regex.findall(r"\\([0-9]+|.|$)", node.text()):
        if not escape.isascii() or not escape.isdigit() or not 0 < int(escape) <= expression.groups:
            raise node.fault(f"`\\{escape}` is not one of the pattern's {expression.groups} groups in brackets")
    return text_of(node)


def _read(fields: dict[str, Node], options: Options) -> dict[str, Any]:
    return {key: read(fields[key]) if key in fields else default for key, (read, default) in options.items()}


def _positive(node: Node) -> int:
    if not node.integer():
        raise node.fault("expected a number above 0")
    return node.integer()


class Settings:
    def __init__(self, paradigms: Paradigms) -> None:
        self.paradigms = paradigms
        self.description = paradigms.description

    def compound(self, node: Node) -> dict[str, Any]:
        options: Options = {
            "first": (self.description.tag_sets, ANY_WORD),
            "last": (self.description.tag_sets, ANY_WORD),
            "link": (lambda links: [text_of(link) for link in alternatives(links)], [""]),
            "join": (text_of, ""),
            "tags": (lambda tags: self.description.tags(" ".join(tags.texts()), tags), ()),
            "shortest": (_positive, 3),
            "most": (_positive, 5),
            "any case": (Node.flag, False),
        }
        return _read(node.fields(options), options)

    def step(self, node: Node) -> dict[str, Any]:
        common: Options = {
            "by": (lambda by: by.choice(["case", "last part", "analogy"], "kind of step"), "readings"),
            "match": (lambda match: pattern(match).pattern, ""),
            "position": (lambda position: position.choice(["first", "later"], "position"), ""),
            "stop": (Node.flag, True),
            "always": (Node.flag, False),
            "rare": (Node.number, 0.0),
        }
        fields: dict[str, Node]
        particular: Options = {
            "readings": (lambda readings: [self._reading(item) for item in readings.items()], []),
            **dict.fromkeys(TEMPLATES, (lambda text: template(text, pattern(fields["match"])), "")),
            "beside": (self.description.tag_sets, ()),
            "last": (self.description.tag_sets, ANY_WORD),
            "shortest": (_positive, 4),
            "join": (text_of, ""),
            "paradigms": (self._models, {}),
            "most": (_positive, 8),
            "least": (Node.number, 0.02),
        }
        fields = node.fields(common | particular)
        for key in TEMPLATES:
            if key in fields and "match" not in fields:
                raise fields[key].fault(f"`{key}` needs a `match` to take its letters from")
        step = _read(fields, common | particular)
        if step["as"] and "by" not in fields:
            step["by"] = "as"
        if step["by"] == "readings" and not step["readings"]:
            raise node.fault("a step needs `readings`, `as` or `by`", "For example: {by: analogy}")
        for key in particular:
            if key in fields and key not in STEP_KEYS[step["by"]]:
                raise fields[key].fault(f"`{key}` means nothing in a step by {step['by']}")
        return {**step, "place": (node.file, node.line, node.column)}

    def _reading(self, node: Node) -> tuple[Tags, float]:
        text, count = counted(node)
        return self.description.tags(text, node), count

    def _models(self, node: Node) -> dict[str, list[Tags]]:
        models: dict[str, list[Tags]] = {}
        for item in node.items():
            name, _, tags = text_of(item).partition(" ")
            models.setdefault(self.paradigms.named(name, item), []).append(self.description.tags(tags, item))
        return models

    def split(self, token: Node, node: Node) -> list[Part]:
        parts = [(*text_of(item).strip().partition(" "), item) for item in node.items()]
        if len(parts) < 2 or not all(part[0] for part in parts):
            raise node.fault("a split needs two words or more", "Write it like this: del: [de, el]")
        if [part[0] for part in parts].count(HOST) != token.text().count(HOST) or token.text().count(HOST) > 1:
            raise node.fault(f"`{HOST}`, the rest of the token, must stand once on each side or on neither")
        return [(form, frozenset(self.description.tags(tags, item, False))) for form, _, tags, item in parts]
