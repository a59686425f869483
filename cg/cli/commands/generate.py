"""Print the forms of a lemma.

examples:
  cg generate sing
  cg generate -l fi katu PL INE
"""

from argparse import ArgumentParser, Namespace

from cg.cli.options import add_language, language
from cg.diagnostics import Fault, suggest


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("lemma", metavar="LEMMA")
    parser.add_argument("tags", metavar="TAG", nargs="*", help="only the forms that have all these tags")
    add_language(parser)


def main(options: Namespace) -> int:
    lexicon = language(options).lexicon
    lemma, tags = options.lemma, " ".join(options.tags).split()
    for tag in tags:
        if lexicon.tags is not None and tag not in lexicon.tags:
            raise Fault(f"the lexicon has no tag `{tag}`", hint=suggest(tag, lexicon.tags))
    bases = [] if lexicon.has_lemma(lemma) else list(dict.fromkeys(read.lemma for read in lexicon.analyse(lemma, True)))
    join = lexicon.vocabulary.morphology.join  # a compound may be typed without the marks that its lemma has
    lemma = next((base for base in bases if base.replace(join, "") == lemma.replace("-", "")), lemma)
    forms = lexicon.generate(lemma, tags)
    if not forms and lexicon.vocabulary.transducer:
        raise Fault("a transducer is used only for analysis", hint="Generate with its own tools.")
    if not forms and lexicon.has_lemma(lemma):
        raise Fault(f"`{lemma}` has no form with the tags {' '.join(tags)}")
    if not forms:
        near = [other for other in lexicon.lemmas() if other[:1].lower() == lemma[:1].lower()]
        hint = f"It is a form of {' or '.join(bases)}." if bases else suggest(lemma, near)
        raise Fault(f"the lexicon has no lemma `{lemma}`", hint=hint)
    width = max(len(form) for form, _ in forms)
    for form, reading in forms:
        print(f"{form:{width}}  {' '.join(reading.tags)}")
    return 0
