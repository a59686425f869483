"""What the commands that explain share: a language or a bare grammar to look at, and the way to print."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
lazy import json

from cg.cli import options as shared, terminal, warn
from cg.language import Language
lazy from cg.language.bare import load_grammar


def add_analysed(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--analysed", metavar="FILE", help=f"a CG or Apertium stream: {purpose}")


def subject(options: Namespace, is_analysed: bool) -> Language:
    """Grammars that are named alone, for text that has its readings, are bare."""
    if is_analysed and options.grammar and not (options.language or options.lexicon):
        return load_grammar(
            options.grammar, options.analysed, tagmaps=options.tagmap, warn=warn, allow_external=options.allow_external
        )
    return shared.language(options)


def stages(options: Namespace) -> dict[str, object]:
    return {"one": options.one, "tiebreak": options.tiebreak, "syntax": options.syntax}


def painter() -> Callable[[str, str], str]:
    return terminal.paint if terminal.colour() else lambda text, style: text


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
