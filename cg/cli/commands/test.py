"""Run the example sentences beside the rules and in test files.

An example marks what the rules must leave of a word:
  # test: The can[not V] was rusted[PCP2].
word[A B]: every reading has A and B;  word[not A B]: none has;  word[has A B]: at least one has.

examples:
  cg test                                       the current folder's language
  cg test -l fi more.yaml                       only the examples in that file
  cg test --grammar g.cg3 --analysed words.cg   a bare grammar, with the readings of an analysed stream
"""

import os
from argparse import ArgumentParser, Namespace

from cg.cli import options as shared, subject
from cg.language import settings
lazy from cg.explain.examples import in_yaml


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="YAML test files, in place of the language's examples")
    subject.add_analysed(parser, "where a bare grammar's examples get their readings")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("-q", "--quiet", action="store_true", help="list the failures without explaining them")
    output.add_argument("--json", action="store_true", help="print the results as JSON")
    shared.add_language(parser)


def main(options: Namespace) -> int:
    results = subject.subject(options, _is_analysed(options)).test(*options.files)
    if options.json:
        failures = [failure.as_json() for failure in results.failures]
        subject.print_json({"examples": len(results.examples), "failed": results.failed, "failures": failures})
    else:
        for failure in results.failures:
            shown = failure._replace(explanation=None) if options.quiet else failure
            print(shown.text(subject.painter()).rstrip(), end="\n" if options.quiet else "\n\n")
        print(results)
    return int(bool(results.failures))


def _is_analysed(options: Namespace) -> bool:
    if options.analysed or not options.files or not options.grammar or os.path.isfile(settings.FILE):
        return bool(options.analysed)
    return all(example.analysed for file in options.files for example in in_yaml(file))
