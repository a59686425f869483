"""Stand in for cg-proc: apply a text grammar to an Apertium stream.

examples:
  lt-proc -w eng.automorf.bin < text.txt | cg proc -w apertium-eng.eng.rlx
  cg proc -1 -n -g grammar.rlx input.txt output.txt
"""

from argparse import ArgumentParser, Namespace

import cg
from cg.cli import WrongCall, standin, warn
from cg.engine import Engine, Options

FORMATS = {"0": "cg", "1": "apertium"}


def arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("grammar", help="a text grammar")
    add("input", nargs="?", default="-", help="the file to read (default: standard input)")
    add("output", nargs="?", default="-", help="the file to write (default: standard output)")
    add("-d", "--disambiguation", action="store_true", help="disambiguate (the default)")
    add("-s", "--sections", type=standin.sections, metavar="N", help="run only the first N sections")
    add("-f", "--stream-format", default="1", metavar="N", help="0 for the CG stream, 1 for Apertium's (the default)")
    add("-r", "--rule", metavar="NAME", help="run only the rule of this name")
    add("-t", "--trace", action="store_true", help="show removed readings, and the rules that acted")
    add("-w", "--wordform-case", action="store_true", help="give each lemma the case of its word form")
    add("-n", "--no-word-forms", action="store_true", help="write no word forms")
    add("-g", "--generation", action="store_true", help="write no tags, and no ^ and $")
    add("-1", "--first", action="store_true", help="write only the first reading")
    add("-z", "--null-flush", action="store_true", help="flush at a NUL byte (always on)")
    add("-v", "--version", action="version", version=f"cg {cg.__version__}")
    add("--allow-external", action="store_true", help="let EXTERNAL rules start programs")


def main(given: Namespace) -> int:
    format = FORMATS.get(given.stream_format)
    if format is None:
        raise WrongCall(f"-f {given.stream_format} is not supported. Use 0 or 1, and convert the result with cg-conv.")
    grammar = standin.load(given.grammar, warn)
    options = Options()
    standin.mimic(options, format, format)
    options.trace = given.trace
    options.allow_external = given.allow_external
    options.sections = given.sections or None
    if given.rule:
        options.rule_name = given.rule
    settings = standin.settings_for(grammar, options)
    settings.surface_case = given.wordform_case
    settings.forms = not given.no_word_forms
    settings.generation = given.generation
    settings.first_only = given.first
    engine = Engine(grammar, options, warn=warn)
    standin.pass_through(engine, settings, (format, format), (given.input, given.output), warn)
    return 0
