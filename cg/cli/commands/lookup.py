"""Print all readings of words, as a CG stream.

examples:
  cg lookup that shown
  cg lookup -l fi --explain kadussa
  cg lookup --lexicon words.yaml < list.txt
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from cg.cli.options import add_language, language
from cg.files import decode
from cg.formats import streams
from cg.model import Cohort, Sentence
lazy from cg.lexicon.explain import explain


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORD", nargs="*", help="by default, each line of standard input")
    parser.add_argument("--explain", action="store_true", help="show how each word is built, or why it is not")
    parser.add_argument("--first", action="store_true", help="take each word as the first of a sentence")
    add_language(parser)


def main(options: Namespace) -> int:
    lexicon = language(options).lexicon
    writer = streams.writer("cg")
    for word in filter(None, map(_one_line, _given(options.words) or _lines())):
        if options.explain:
            print(*explain(lexicon, word, options.first), sep="\n", flush=True)
        else:
            sys.stdout.buffer.write(writer.write([Sentence([Cohort(lexicon.lookup(word, options.first))])]))
            if sys.stdout.line_buffering:
                sys.stdout.flush()
    return 0


def _given(words: list[str]) -> list[str]:
    return [decode(os.fsencode(word), "<word>") for word in words]


def _lines() -> Iterator[str]:
    return (decode(line, "<stdin>", number) for number, line in enumerate(sys.stdin.buffer, 1))


def _one_line(word: str) -> str:
    return " ".join(word.split())
