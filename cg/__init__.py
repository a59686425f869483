"""A constraint grammar tagger. `cg.load("en").tag(text)` gives sentences of cohorts of readings."""

TYPE_CHECKING = False  # importing `typing` would slow every command down
if TYPE_CHECKING:
    from cg.diagnostics import Fault
    from cg.language import Language, load
    from cg.language.bare import load_grammar
    from cg.model import Cohort, Reading, Sentence

__version__ = "0.1.0"
__all__ = ["Cohort", "Fault", "Language", "Reading", "Sentence", "load", "load_grammar"]
_HOMES = {"Fault": "diagnostics", "Language": "language", "load": "language", "load_grammar": "language.bare"}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'cg' has no attribute {name!r}")
    return getattr(__import__(f"cg.{_HOMES.get(name, 'model')}", fromlist=[name]), name)
