"""Checks a language's tokenizer settings, and gives them as plain data."""

from typing import Any

import regex

from cg.repeats import modest
from cg.yamlfile import Node

VERSION = 1
LISTS = ("abbreviations", "final abbreviations", "clitics", "proclitics", "prefixes")
CHARACTERS = ("joiners", "sentence ends")


def read(root: Node) -> dict[str, Any]:
    root.check_version(VERSION, "tokenizer")
    settings: dict[str, Any] = {}
    for key, node in root.fields(("version", *LISTS, *CHARACTERS, "split", "patterns", "ordinals")).items():
        if key in LISTS:
            settings[key] = [entry for text in node.texts() for entry in text.replace("’", "'").split()]
        elif key in CHARACTERS:
            settings[key] = "".join("".join(node.texts()).split())
        elif key == "split":
            settings[key] = {token.text(): _words(words) for token, words in node.pairs()}
        elif key == "patterns":
            settings[key] = [_pattern(item) for item in node.items()]
            settings["places"] = [(item.file, item.place.line, item.place.column) for item in node.items()]
        elif key == "ordinals":
            settings[key] = node.flag()
    return settings


def _words(node: Node) -> list[str]:
    words = " ".join(node.texts()).split()
    if len(words) < 2:
        raise node.fault("a token must split into two words or more", "Put spaces between them: `cannot: can not`.")
    return words


def _pattern(node: Node) -> str:
    try:
        regex.compile(modest(node.text()))
        regex.compile(f"(?:{node.text()})")  # as it stands among the others
    except (regex.error, ValueError, KeyError, RecursionError) as error:
        raise node.fault(f"this is not a valid regular expression: {error}") from None
    return node.text()
