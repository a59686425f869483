"""Score a language against tagged text.

examples:
  cg eval -l en dev.conllu                      accuracy, each stage's recall, and the commonest errors
  cg eval -l fi --column full dev.conllu        recall and errors in UPOS and features together
  cg eval -l en --list lexicon dev.conllu       every word whose right reading the lexicon lacks
  cg eval -l new --against old dev.conllu       is the difference more than chance?
"""

from __future__ import annotations

import gc
import json
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from cg.cli import WrongCall, terminal, warn
from cg.cli import options as shared
from cg.evaluate import errors, scores, tables, trial
from cg.evaluate import gold as tagged
from cg.evaluate.gold import Gold
from cg.evaluate.page import page
from cg.evaluate.significance import compare
from cg.formats import gold as formats
from cg.language import Language, load

if TYPE_CHECKING:
    from cg.evaluate.trial import Snapshot


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gold", nargs="+", metavar="GOLD", help="tagged text")
    parser.add_argument("--from", dest="source", choices=formats.FORMATS, help="by default told from the file")
    parser.add_argument("--tiebreak", choices=("frequency", "hmm", "maxent"), help="in place of the language's")
    parser.add_argument("--column", choices=tables.NAMES, help="of recall and errors; by default the part of speech")
    parser.add_argument("--errors", type=shared.positive, default=10, metavar="N", help="kinds shown for each cause")
    parser.add_argument("--against", metavar="LANGUAGE", help="test the difference from another language")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the figures as JSON")
    output.add_argument("--html", action="store_true", help="print a page with plots")
    output.add_argument("--list", choices=("all", "lexicon", "rules", "tiebreak"), help="print those errors, as TSV")
    shared.add_language(parser)


def main(options: Namespace) -> int:
    gc.disable()
    language = shared.language(options)
    gold = tagged.read(options.gold, language.tagmap, options.source, warn)
    column = options.column or gold.pos
    if column not in gold.columns:
        raise WrongCall(f"the tagged text has no {column}; it has {', '.join(gold.columns)}")
    snapshots = _trial(gold, language, options)
    if options.list:
        _list([row for row in errors.listing(gold, snapshots, column) if options.list in ("all", row["cause"])])
        return 0
    report = scores.report(gold, snapshots, column, options.errors)
    if options.against:
        other = load(options.against, tagmaps=options.tagmap, warn=warn)
        theirs = tagged.Gold(gold.sentences, other.tagmap)
        report["against"] = {"name": options.against} | compare(
            scores.hits(gold, snapshots[-1].words, column),
            scores.hits(theirs, _trial(theirs, other, options)[-1].words, column),
            list(map(len, gold.sentences)),
        )
    print(json.dumps(report, ensure_ascii=False) if options.json else (page if options.html else tables.text)(report))
    return 0


def _trial(gold: Gold, language: Language, options: Namespace) -> list[Snapshot]:
    stages = language.stages(one=True, tiebreak=options.tiebreak)
    with terminal.progress(len(gold.sentences) * len(stages), " sentences") as advance:
        snapshots = trial.run(gold.untagged(), stages, advance)
    gold.check(snapshots[0].words)
    return snapshots


def _list(rows: list[dict[str, object]]) -> None:
    for row in [list(rows[0]), *(row.values() for row in rows)] if rows else []:
        print(*(" ".join(str(value).split()) for value in row), sep="\t")
