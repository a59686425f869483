"""Show what an edit changes in a corpus, and which rule is to blame.

OLD and NEW are languages, or grammar files that take the place of a language's own.
The exit code is 1 if anything changed, or with tagged text if any word got worse.

examples:
  cg diff old-copy . story.txt                  two languages
  cg diff -l en old.cg3 new.cg3 dev.conllu      two grammars; each change is better or worse
  cg diff old.cg3 new.cg3 analysed.cg           bare grammars, on an analysed stream
  cg diff old.cg3 new.cg3 gold.cg --analysed in.cg
"""

import os
from argparse import ArgumentParser, Namespace

from cg.cli import WrongCall, options as shared, subject, terminal
from cg.evaluate.tables import NAMES
from cg.formats import table
from cg.language import Language, corpora, inquiries


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD")
    parser.add_argument("new", metavar="NEW")
    parser.add_argument("files", nargs="*", metavar="CORPUS", help="raw, analysed or tagged text")
    parser.add_argument("--from", dest="source", choices=table.INPUTS, help="by default told from the file")
    subject.add_analysed(parser, "the input, for which any CORPUS has the right readings")
    parser.add_argument("--column", choices=NAMES, help="of better and worse; by default the part of speech")
    parser.add_argument("--most", type=shared.positive, default=10, metavar="N", help="words shown for each rule")
    parser.add_argument("--json", action="store_true", help="print every change as JSON")
    shared.add_stages(parser)
    shared.add_language(parser, "the language of two grammar files (by default the current folder's, else en)")


def main(options: Namespace) -> int:
    if not (options.files or options.analysed):
        raise WrongCall("give a corpus to compare the two on")
    if options.grammar:
        raise WrongCall("give the grammars as OLD and NEW")
    corpus = corpora.Corpus(options.files, options.source, options.analysed)
    old, new = (_version(name, options, corpus) for name in (options.old, options.new))
    with terminal.progress(None, " sentences") as advance:
        diff = inquiries.diff(old, new, corpus, subject.stages(options), options.column or "", advance)
    if options.json:
        subject.print_json(diff.as_json())
    else:
        print(diff.text(options.most, subject.painter()))
    return int(any(difference.verdict in ("worse", "") for difference in diff.differences))


def _version(name: str, options: Namespace, corpus: corpora.Corpus) -> Language:
    is_grammar = os.path.isfile(name) and not name.endswith((".yaml", ".yml")) or name.endswith((".cg3", ".rlx"))
    own = {"grammar": [name]} if is_grammar else {"language": name}
    return subject.subject(Namespace(**vars(options) | own), corpus.is_analysed)
