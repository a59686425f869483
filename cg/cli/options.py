"""The options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from cg.cli import warn
from cg.language import Language
from cg.language.settings import find


def add_language(parser: ArgumentParser, title: str = "language (by default the current folder's, else en)") -> None:
    group = parser.add_argument_group(title)
    group.add_argument("-l", "--language", metavar="LANGUAGE", help="a bundled code (en, hi, fi) or a folder")
    group.add_argument("--lexicon", metavar="FILE", help="a lexicon or transducer in place of the language's")
    group.add_argument(
        "--grammar", metavar="FILE", action="append", help="rules in place of the language's; repeatable"
    )
    group.add_argument("--tagmap", metavar="FILE", action="append", default=[], help="a tag map before the language's")
    group.add_argument("--allow-external", action="store_true", help="let EXTERNAL rules start programs")


def add_stages(parser: ArgumentParser) -> None:
    parser.add_argument("--one", action="store_true", help="leave each word one reading")
    parser.add_argument("--tiebreak", choices=("frequency", "hmm", "maxent"), help="how to pick it; implies --one")
    parser.add_argument("--syntax", action="store_true", help="also run the language's grammar for syntax")


def given(options: Namespace) -> bool:
    """Whether the command line names a language or a part of one."""
    return bool(options.language or options.lexicon or options.grammar)


def language(options: Namespace) -> Language:
    settings = find(options.language, options.lexicon, options.grammar, options.tagmap)
    return Language(settings, warn, options.allow_external)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
