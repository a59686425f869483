"""Writes what was learned as a language's folder."""

import os
import shutil
from collections.abc import Sequence

from cg.diagnostics import Fault, Place
from cg.files import read_bytes, write_atomically
from cg.language import Language
from cg.language.settings import FILE, Settings, bundled, read
from cg.learn.learner import Learner, marking
from cg.tiebreak.decoder import Decoder
from cg.yamlfile import flow, quote

HEADING = "# Made by `cg learn"
RULES = """\
# Learned rules. They run once, in order. Above each stand the training words that it got right and wrong when it was
# learned, and the first of the former.
"""

Files = dict[str, bytes]


def check(folder: str, force: bool, base: Language | None) -> None:
    """Refuse a folder that holds anything, unless `force`d; and always one that holds the files of `base`."""
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise Fault("this is not a folder", Place(folder), "Choose another --out.")
    if base:
        settings = base.settings
        own = [*base.lexicon.files, *(file for path in settings.grammars for file in base.grammar(path).files)]
        own += [*settings.tagmaps, *settings.syntax, *[os.path.join(settings.folder, FILE)] * bool(settings.folder)]
        if os.path.realpath(folder) in {os.path.dirname(os.path.realpath(path)) for path in own}:
            raise Fault(
                "this folder holds the language's own files", Place(folder), "Choose another --out, inside or not."
            )
    if not force and os.path.isdir(folder) and os.listdir(folder):
        raise Fault("this folder is not empty", Place(folder), "Add --force to replace the files that cg learn writes.")


def learned(learner: Learner, folder: str, command: str, tagmaps: Sequence[str]) -> Files:
    """`command` is the arguments that made it. A new language gets a copy of the `tagmaps`."""
    heading = _heading(command)
    files = {"learned.cg3": (heading + RULES + "\n" + learner.rules()).encode()}
    if learner.base is None:
        assert learner.induction
        files["lexicon.yaml"] = (heading + learner.induction.yaml()).encode()
        copies = {f"tags{number or ''}.yaml": read_bytes(path) for number, path in enumerate(tagmaps)}
        lists = "".join(f"\n  {key}: {flow(forms)}" for key, forms in learner.language.settings.tokenizer.items())
        keys = {"lexicon": "lexicon.yaml", "tagmap": flow(copies) * bool(copies), "tokenizer": lists}
        files |= copies
    else:
        keys = _inherited(learner.base.settings, folder)
        if learner.marks:
            files["lexicon.yaml"] = (heading + marking(learner.base.settings.lexicon, folder)).encode()
            keys["lexicon"] = "lexicon.yaml"
    keys |= {"learned": "learned.cg3", "tiebreak": learner.tiebreak()}
    return files | _with_models(heading, keys, learner.models, {})


def modelled(base: Language, model: Decoder, folder: str, command: str) -> Files:
    """The language `base` with another model, as its tie-breaker."""
    keys = _inherited(base.settings, folder) | {"tiebreak": model.kind}
    others = {kind: os.path.relpath(path, folder) for kind, path in base.settings.models.items()}
    return _with_models(_heading(command), keys, {model.kind: model}, others)


def _heading(command: str) -> str:
    return f"{HEADING} {''.join(filter(str.isprintable, command))}`.\n"


def _inherited(settings: Settings, folder: str) -> dict[str, str]:
    """The keys that give the base language, with any parts that were named in place of its own."""
    keys, original = {}, Settings()
    if settings.folder:
        codes = [code for code, home in bundled().items() if os.path.samefile(home, settings.folder)]
        path = os.path.relpath(settings.folder, folder)  # a folder inside its base moves with it
        keys["extends"] = quote(codes[0] if codes and path != os.pardir else path)
        original = read(os.path.join(settings.folder, FILE))
    if settings.lexicon != original.lexicon:
        keys["lexicon"] = quote(os.path.relpath(settings.lexicon, folder))
    for key, name in ("grammars", "grammars"), ("learned", "learned"), ("tagmap", "tagmaps"):
        if (paths := getattr(settings, name)) != getattr(original, name):
            keys[key] = flow(os.path.relpath(path, folder) for path in paths)
    return keys


def _with_models(heading: str, keys: dict[str, str], models: dict[str, Decoder], others: dict[str, str]) -> Files:
    """The models and, last, the file that names all the others."""
    paths = others | {kind: f"{kind}.npz" for kind in models}
    keys = {"version": "1", **keys, "models": "{" + ", ".join(f"{k}: {quote(path)}" for k, path in paths.items()) + "}"}
    text = heading + "".join(f"{key}: {value}\n".replace(": \n", ":\n") for key, value in keys.items() if value)
    return {f"{kind}.npz": model.dump() for kind, model in models.items()} | {FILE: text.encode()}


def write(folder: str, files: Files) -> None:
    """All files are written aside first, so that a full disk leaves no mixture of old and new."""
    draft = os.path.join(folder, f".draft-{os.urandom(6).hex()}")
    os.makedirs(draft)
    try:
        for name, data in files.items():
            write_atomically(os.path.join(draft, name), data)
        for name in files:
            os.replace(os.path.join(draft, name), os.path.join(folder, name))
    finally:
        shutil.rmtree(draft)
