"""Say why each reading went, or why a rule did not fire.

examples:
  cg why "The can was rusted."                        every word, with the rules that acted on it
  cg why "The can was rusted." --word can             one word, and the steps that led there
  cg why "I consider that odd." --rule adverbial-that
  cg why "The can was rusted." --steps                the sentence as each rule found it
  cg why --grammar g.cg3 --analysed in.cg --sentence 12 --html > why.html
"""

import os
from argparse import ArgumentParser, Namespace

from cg.cli import WrongCall, options as shared, subject
from cg.diagnostics import Fault
from cg.explain import Explanation
from cg.explain.prose import Writer
from cg.files import decode
from cg.formats import blocks, table
from cg.language import Language, analysed, corpora, inquiries
from cg.language.origin import REACH
from cg.model import Sentence
lazy from cg.workbench.page import page


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="SENTENCE", help="raw or analysed; by default standard input")
    parser.add_argument("--word", metavar="W", help="only this word: its form, or its number in the sentence")
    parser.add_argument("--rule", metavar="NAME_OR_LINE", help="why this rule did not fire; also FILE:LINE")
    parser.add_argument("--sentence", type=shared.positive, metavar="N", help="only the Nth sentence of the input")
    parser.add_argument("--from", dest="source", choices=("text", *table.STREAMS), help="by default told from the text")
    subject.add_analysed(parser, "the input, or where to look up the words of SENTENCE")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--steps", action="store_true", help="show the sentence before each step")
    output.add_argument("--step", type=shared.positive, metavar="N", help="or before that one")
    output.add_argument("--json", action="store_true", help="print a JSON list of the sentences")
    output.add_argument("--html", action="store_true", help="print a page that needs no other file")
    shared.add_stages(parser)
    shared.add_language(parser)


def main(options: Namespace) -> int:
    if options.rule and (options.steps or options.step):
        raise WrongCall("give --rule or ask for steps, not both")
    language, sentences = _input(options)
    if not sentences:
        raise Fault("there are no words to explain", hint='Give a sentence: cg why "The can was rusted."')
    only = slice(None)
    if options.sentence:
        if options.sentence > len(sentences):
            raise Fault(f"there is no sentence {options.sentence}: the input has {len(sentences)}")
        sentences, only = inquiries.around(language, sentences, options.sentence - 1, REACH)
    found = inquiries.why(language, sentences, subject.stages(options), options.word, options.rule, only)
    if options.json:
        subject.print_json([explanation.as_json() for explanation in found])
    elif options.html:
        print(page(found))
    else:
        print("\n\n".join(_text(explanation, options) for explanation in found))
    return 0


def _input(options: Namespace) -> tuple[Language, list[Sentence]]:
    if options.analysed and not options.text:
        language = subject.subject(options, True)
        return language, list(corpora.read(language, options.analysed, options.source))
    if options.text:
        text, file = decode(os.fsencode(" ".join(options.text)), "<text>"), "<text>"
    else:
        with blocks.opened(blocks.STDIN) as stream:
            text, file = "".join(blocks.decoded(stream, blocks.STDIN)), blocks.STDIN
    format = options.source or analysed.format_of(text) or "text"
    language = subject.subject(options, format != "text" or bool(options.analysed))
    return language, list(language.read(text) if format == "text" else language.read_analysed(text, format, file))


def _text(explanation: Explanation, options: Namespace) -> str:
    writer = Writer(explanation, subject.painter())
    if options.step and options.step > len(explanation.steps):
        return f"{writer.heading()}\n\nThere is no step {options.step}: the last is {len(explanation.steps)}."
    if options.steps or options.step:
        return "\n".join([writer.heading(), *writer.stepwise(options.step)])
    return writer.whole()
