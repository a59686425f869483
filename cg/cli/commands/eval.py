"""Score a language against tagged text.

examples:
  cg eval -l en dev.conllu                      accuracy, each stage's recall, and the commonest errors
  cg eval -l fi --column full dev.conllu        recall and errors in UPOS and features together
  cg eval -l en --list lexicon dev.conllu       every word whose right reading the lexicon lacks
  cg eval -l new --against old dev.conllu       is the difference more than chance?
  cg eval -l en --rules dev.conllu              each rule's right and wrong removals, and the ambiguities left
  cg eval --folds 10 train.conllu               learn from nine tenths and score the rest, ten times
  cg eval --grammar g.cg3 --analysed in.cg gold.cg      a bare grammar, on another analyser's output
"""

import gc
import json
from argparse import ArgumentParser, Namespace
from functools import partial

from cg.cli import WrongCall, options as shared, terminal, warn
from cg.cli.learning import add_plan, has_plan, plan_of
from cg.evaluate import errors, gold as tagged, scores, tables, trial
from cg.evaluate.gold import Gold
from cg.evaluate.page import page
from cg.evaluate.significance import compare
from cg.evaluate.trial import Snapshot
from cg.formats import gold as formats
from cg.language import Language, load
from cg.language.settings import Settings
from cg.language.stages import Rules, Stage
lazy from cg import grammar
lazy from cg.cli.subject import subject
lazy from cg.engine import Engine
lazy from cg.explain.scores import text
lazy from cg.language import corpora, inquiries
lazy from cg.learn.learner import cross_validation


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("gold", nargs="*", metavar="GOLD", help="tagged text")
    parser.add_argument("--from", dest="source", choices=formats.FORMATS, help="by default told from the file")
    parser.add_argument("--tiebreak", choices=("frequency", "hmm", "maxent"), help="in place of the language's")
    parser.add_argument("--column", choices=tables.NAMES, help="of recall and errors; by default the part of speech")
    parser.add_argument("--errors", type=shared.positive, default=10, metavar="N", help="kinds shown for each cause")
    parser.add_argument("--against", metavar="LANGUAGE", help="test the difference from another language")
    parser.add_argument("--rules", action="store_true", help="score each rule instead; the text need not be tagged")
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--folds", type=shared.positive, metavar="K", help="cross-validate cg learn, with or without -l")
    way.add_argument("--analysed", metavar="FILE", help="take the readings from this stream, not from a lexicon")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the figures as JSON")
    output.add_argument("--html", action="store_true", help="print a page with plots")
    output.add_argument("--list", choices=("all", "lexicon", "rules", "tiebreak"), help="print those errors, as TSV")
    shared.add_language(parser)
    add_plan(parser)


def main(options: Namespace) -> int:
    if options.folds == 1:
        raise WrongCall("cross-validation takes at least 2 folds")
    if not options.folds and has_plan(options):
        raise WrongCall("the options for learning go with --folds")
    if not options.gold and not (options.rules and options.analysed):
        raise WrongCall("give the tagged text to score against")
    if options.rules:
        return _rules(options)
    gc.disable()
    language = _language(options)
    gold = tagged.read(options.gold, language.tagmap, options.source, warn)
    column = options.column or gold.pos
    if column not in gold.columns:
        raise WrongCall(f"the tagged text has no {column}; it has {', '.join(gold.columns)}")
    parts = _folds(gold, language, options) if options.folds else [_trial(gold, language, options)]
    snapshots = trial.joined(parts)
    if options.list:
        _list([row for row in errors.listing(gold, snapshots, column) if options.list in ("all", row["cause"])])
        return 0
    report = scores.report(gold, snapshots, column, options.errors)
    if options.folds:
        report["folds"] = scores.by_part(gold, parts, column)
    if options.against:
        report["against"] = _against(gold, scores.hits(gold, snapshots[-1].words, column), column, options)
    print(json.dumps(report, ensure_ascii=False) if options.json else (page if options.html else tables.text)(report))
    return 0


def _rules(options: Namespace) -> int:
    if options.folds or options.against or options.html or options.list or options.tiebreak:
        raise WrongCall("--rules goes with none of --folds, --against, --html, --list and --tiebreak")
    corpus = corpora.Corpus(options.gold, options.source, options.analysed)
    with terminal.progress(None, " sentences") as advance:
        language = subject(options, corpus.is_analysed)
        report = inquiries.score_rules(language, corpus, options.column or "", options.errors, advance)
    print(json.dumps(report, ensure_ascii=False) if options.json else text(report))
    return 0


def _language(options: Namespace) -> Language:
    """Cross-validation and analysed streams bring their own words, so neither falls back on English."""
    if options.language or options.lexicon or not (options.analysed or options.folds and not options.grammar):
        return shared.language(options)
    return Language(Settings(parts={"grammars": options.grammar or [], "tagmap": options.tagmap}), warn)


def _trial(gold: Gold, language: Language, options: Namespace) -> list[Snapshot]:
    sentences = gold.untagged()
    if options.analysed:
        sentences = trial.analysed(gold, list(formats.read(options.analysed, None, warn)), options.analysed)
        stages = _without_lexicon(language, options)
    else:
        stages = language.stages(one=True, tiebreak=options.tiebreak)
    with terminal.progress(len(sentences) * len(stages), " sentences") as advance:
        snapshots = trial.run(sentences, stages, advance)
    gold.check(snapshots[0].words)
    return snapshots


def _without_lexicon(language: Language, options: Namespace) -> list[Stage]:
    stages = [Stage("lexicon", options.analysed, len)]
    for path in [*language.settings.grammars, *language.settings.learned]:
        rules = grammar.load([path], None, warn)
        stages.append(Rules("grammar", path, rules, partial(Engine, rules, warn=warn)))
    kind = options.tiebreak or language.settings.tiebreak
    return [*stages, Stage("tiebreak", kind, language.tiebreaker(kind).choose)]


def _folds(gold: Gold, language: Language, options: Namespace) -> list[list[Snapshot]]:
    base, plan = language if language.settings.lexicon else None, plan_of(options, options.tiebreak or "maxent")
    return cross_validation(gold, base, plan, options.folds, terminal.progress)


def _against(gold: Gold, ours: list[bool], column: str, options: Namespace) -> scores.Report:
    other = load(options.against, tagmaps=options.tagmap, warn=warn)
    gold = Gold(gold.sentences, other.tagmap)
    theirs = scores.hits(gold, _trial(gold, other, options)[-1].words, column)
    return {"name": options.against} | compare(ours, theirs, list(map(len, gold.sentences)))


def _list(rows: list[dict[str, object]]) -> None:
    for row in [list(rows[0]), *(row.values() for row in rows)] if rows else []:
        print(*(" ".join(str(value).split()) for value in row), sep="\t")
