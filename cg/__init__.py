"""A constraint grammar tagger. `cg.load("en").tag(text)` gives sentences of cohorts of readings."""

lazy from cg.diagnostics import Fault
lazy from cg.language import Language, load
lazy from cg.language.bare import load_grammar
lazy from cg.model import Cohort, Reading, Sentence

__version__ = "0.1.0"
__all__ = ["Cohort", "Fault", "Language", "Reading", "Sentence", "load", "load_grammar"]
