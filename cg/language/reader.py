"""Reads and checks `language.yaml`."""

import os
from typing import Any

from cg import yamlfile
from cg.diagnostics import Fault, suggest
from cg.files import Sources
from cg.language.settings import locate
from cg.tokenizer import settings as tokenizer
from cg.yamlfile import Node

VERSION = 1
PATHS = ("grammars", "syntax", "tagmap")
KEYS = ("version", "name", "extends", "lexicon", "transducer", "learned", *PATHS, "tokenizer", "tiebreak", "models")
MODELS = ("hmm", "maxent")


def read_parts(file: str, sources: Sources, heirs: tuple[str, ...] = ()) -> dict[str, Any]:
    """The settings in `file` as plain data. `heirs` are the files that extend it."""
    root = yamlfile.parse(sources.text(file), file)
    root.check_version(VERSION, "language")
    fields = root.fields(KEYS)
    if "lexicon" in fields and "transducer" in fields:
        raise fields["transducer"].fault("a language has a lexicon or a transducer, not both")
    parts = _base(fields.pop("extends"), sources, (*heirs, os.path.realpath(file))) if "extends" in fields else {}
    for key, node in fields.items():
        parts["lexicon" if key == "transducer" else key] = _value(key, node, sources)
    if "lexicon" not in parts:
        raise root.fault("this language names no lexicon", "Add a line such as `lexicon: lexicon.yaml`.")
    if parts.get("tiebreak") in MODELS and parts["tiebreak"] not in parts.get("models", {}):
        if "tiebreak" in fields:
            kind = parts["tiebreak"]
            raise fields["tiebreak"].fault(f"{kind} has no model", f"Name its file: `models: {{{kind}: FILE}}`.")
        del parts["tiebreak"]
    return parts


def _base(node: Node, sources: Sources, heirs: tuple[str, ...]) -> dict[str, Any]:
    name = node.text()
    try:
        file = locate(name, os.path.dirname(node.file))
    except Fault as fault:
        raise node.fault(fault.message, fault.hint) from None
    if os.path.realpath(file) in heirs:
        raise node.fault("this language extends itself")
    return read_parts(file, sources, heirs)


def _value(key: str, node: Node, sources: Sources) -> Any:
    if key in ("lexicon", "transducer"):
        return _existing(node)
    if key in PATHS:
        return [_existing(item) for item in node.items()]
    if key == "learned":  # like a model, it may be waiting for `cg learn` to write it
        return [_path(item) for item in node.items()]
    if key == "models":
        return {kind: _path(item) for kind, item in node.fields(MODELS).items()}
    if key == "tokenizer":
        in_file = isinstance(node.value, str) and node.value
        return tokenizer.read(yamlfile.parse(sources.text(path := _existing(node)), path) if in_file else node)
    return node.choice(("frequency", *MODELS), "tie-breaker") if key == "tiebreak" else node.text()


def _path(node: Node) -> str:
    name = os.path.expanduser(node.text().replace("\\", "/").replace("\0", ""))
    return os.path.normpath(os.path.join(os.path.dirname(node.file), name))


def _existing(node: Node) -> str:
    path = _path(node)
    if not os.path.isfile(path):
        folder, name = os.path.split(path)
        beside = os.listdir(folder or ".") if os.path.isdir(folder or ".") else []
        raise node.fault(f"there is no file {path}", suggest(name, beside, "Paths start from this file's folder."))
    return path
