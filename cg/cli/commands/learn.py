"""Learn rules and a tie-breaker from tagged text.

examples:
  cg learn train.conllu --out mylanguage              a whole language: lexicon, guesser, rules and tie-breakers
  cg learn train.conllu -l fi --out fi-news           only what the written Finnish rules leave undone
  cg learn brown.txt --style brill --out brill        corrections to each word's most frequent tag
  cg learn --untagged novel.txt -l fi --out fi-hmm    a hidden Markov model, by Baum-Welch
"""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace

from cg import tagmap
from cg.cli import WrongCall, options as shared, terminal, warn
from cg.cli.learning import add_plan, plan_of
from cg.diagnostics import Fault
from cg.evaluate import gold as tagged, scores, tables, trial
from cg.files import read_text
from cg.formats import gold as formats
from cg.language import Language
lazy from cg.learn import folder
lazy from cg.learn.learner import Learner, from_untagged
lazy from cg.tiebreak.decoder import Decoder

SMALL = 1000  # words


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("train", nargs="*", metavar="TRAIN", help="CoNLL-U, a CG stream, word/TAG or word\\TAG")
    parser.add_argument("--out", metavar="DIR", required=True, help="the folder of the new language")
    parser.add_argument("--force", action="store_true", help="replace what cg learn writes, if DIR holds it already")
    parser.add_argument("--from", dest="source", choices=formats.FORMATS, help="by default told from the file")
    parser.add_argument("--tiebreak", choices=("frequency", "hmm", "maxent"), help="by default maxent, with hmm too")
    parser.add_argument("--untagged", nargs="+", default=[], metavar="FILE", help="raw text to train the hmm on")
    add_plan(parser)
    shared.add_language(parser, "language to learn on top of (by default none)")


def main(options: Namespace) -> int:
    if options.untagged and options.tiebreak == "frequency":
        raise WrongCall("--untagged trains the hmm, which --tiebreak frequency leaves out")
    if not options.train and not (options.untagged and shared.given(options)):
        raise WrongCall("give tagged text to learn from, or --untagged text and a language")
    gc.disable()
    base = shared.language(options) if shared.given(options) else None
    folder.check(options.out, options.force, base)
    texts = list(map(read_text, options.untagged))
    if base and not options.train:
        folder.write(options.out, folder.modelled(base, _improved(base, texts), options.out, _command(options)))
        return 0
    learner = _learner(options, base)
    try:
        _learn(learner, texts)
    except KeyboardInterrupt:
        if learner.rounds:
            folder.write(options.out, folder.learned(learner, options.out, _command(options), options.tagmap))
            print(f"Interrupted: {options.out} has the {sum(map(len, learner.rounds))} rules so far.", file=sys.stderr)
        raise
    folder.write(options.out, folder.learned(learner, options.out, _command(options), options.tagmap))
    _report(learner, options.out)
    return 0


def _learner(options: Namespace, base: Language | None) -> Learner:
    gold = tagged.read(options.train, base.tagmap if base else tagmap.load(options.tagmap), options.source, warn)
    return Learner(gold, base, plan_of(options, options.tiebreak or ("hmm" if options.untagged else "maxent")))


def _learn(learner: Learner, texts: list[str]) -> None:
    learner.learn(terminal.progress)
    if texts:
        learner.models["hmm"] = from_untagged(learner.language, texts, learner.models["hmm"], terminal.progress)


def _improved(base: Language, texts: list[str]) -> Decoder:
    start = base.tiebreaker("hmm") if "hmm" in base.settings.models else None
    return from_untagged(base, texts, start, terminal.progress)


def _command(options: Namespace) -> str:
    """The arguments that shape the result, without the folders of this machine."""
    named = {"-l": options.language, "--templates": options.templates, "--tiebreak": options.tiebreak}
    words = [*options.train, *["--untagged"] * bool(options.untagged), *options.untagged]
    for flag, value in (
        named | {f"--{key}": getattr(options, key) for key in ("style", "precision", "most_rules")}
    ).items():
        words += [] if value is None else [flag.replace("_", "-"), str(value)]
    return " ".join(os.path.basename(os.path.abspath(word)) for word in words)


def _report(learner: Learner, out: str) -> None:
    gold, rules = learner.gold, sum(map(len, learner.rounds))
    if len(gold.words) < SMALL:
        warn(Fault(f"warning: {len(gold.words)} words are very few to learn from"))
    if not rules and learner.plan.most_rules:
        warn(Fault("warning: no rule was good enough", hint="More text, or a lower --precision, may give some."))
    stages = [scores.stage(gold, snapshot, gold.pos) for snapshot in trial.run(gold.untagged(), learner.stages())]
    print(f"Learned {rules:,} rule{'s' * (rules != 1)} from {len(gold.words):,} words into {out}.\n")
    print(tables.aligned(tables.by_stage(stages, gold.pos)))
    print(f"\nThat is on the training text. For a fair score: cg eval -l {out} OTHER-TEXT")
