"""Report all that is wrong or doubtful in a language or a grammar.

examples:
  cg check                                  the current folder's language
  cg check -l fi --json
  cg check rules.cg3 --sample analysed.txt  a grammar with no lexicon
  cg check rules.cg3 --ignore unused-set
"""

import gc
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
lazy import json

from cg.cli import WrongCall, warn
from cg.cli.options import add_language
from cg.cli.terminal import colour, paint
from cg.diagnostics import suggest
from cg.formats.gold import FORMATS
from cg.language.settings import Settings, find
from cg.lexicon import Lexicon
from cg.lint import KINDS, Finding, check, sound_lexicon
from cg.lint.reading import fits
lazy from cg.tagmap import load


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="GRAMMAR", nargs="*", help="the same as --grammar")
    parser.add_argument("--sample", metavar="FILE", action="append", default=[], help="analysed text; repeatable")
    parser.add_argument("--from", dest="format", choices=FORMATS, help="the sample's format, if it is not plain to see")
    parser.add_argument("--ignore", metavar="KIND,...", action="append", default=[], help="leave out such findings")
    parser.add_argument("--json", action="store_true", help="print the findings as a JSON list")
    add_language(parser)


def main(options: Namespace) -> int:
    ignored = {kind for kinds in options.ignore for kind in kinds.split(",")}
    for kind in ignored.difference(KINDS):
        raise WrongCall(f"no finding is of the kind {kind}. {suggest(kind, KINDS, 'The kinds: ' + ', '.join(KINDS))}")
    gc.disable()  # checking makes many objects, and keeps them to the end
    parts, lexicon = _subject(options)
    grammars, samples = [*parts.grammars, *parts.syntax], options.sample
    found = check(*grammars, lexicon=lexicon, learned=parts.learned, samples=samples, format=options.format, warn=warn)
    findings = [finding for finding in found if finding.kind not in ignored]
    if options.json:
        print(json.dumps([finding.as_json() for finding in findings], ensure_ascii=False, indent=1))
    else:
        for finding in findings:
            print(_painted(finding) if colour() else finding)
    if parts.tagmaps:
        load(parts.tagmaps)
    counts = ", ".join(f"{count} {kind}" for kind, count in Counter(f.kind for f in findings).most_common())
    against = f" with {parts.lexicon}" if parts.lexicon else ""
    print(f"Checked {', '.join(grammars) or 'no grammar'}{against}: {counts or 'nothing found'}.", file=sys.stderr)
    return int(bool(findings))


def _subject(options: Namespace) -> tuple[Settings, Lexicon | str | None]:
    """The files to check, and their lexicon: its path if it is to be checked too, or loaded if it only serves."""
    grammars = [*options.files, *(options.grammar or ())]
    if not grammars or options.lexicon:
        parts = find(options.language, options.lexicon, grammars or None, options.tagmap)
        return parts, parts.lexicon
    parts = Settings(parts={"grammars": grammars})
    if options.sample and not options.language:
        return parts, None
    path = find(options.language).lexicon
    lexicon = sound_lexicon(path, {})
    if lexicon and not (options.language or fits(grammars, lexicon.tags)):  # they are for another analyser
        return parts, None
    parts.lexicon = path
    return parts, lexicon or path


def _painted(finding: Finding) -> str:
    style = "red" if finding.level == "error" else "yellow"
    return str(finding).replace(f"{finding.level}:", paint(f"{finding.level}:", style), 1)
