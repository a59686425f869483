"""What the readers and writers of analysed streams share: their items and their settings."""

# Compiled by mypyc.

from typing import Final, final

from cg.model import Cohort, Command, Sentence, Text

Incoming = Cohort | Text | Command
Outgoing = Sentence | Text | Command

COMMAND: Final = "<STREAMCMD:"
# An indented `"` alone is a reading to CG-3, and comes out as it went in. No lemma in a line can be this one.
LONE_QUOTE: Final = "\n"
STRUCK: Final = ";"  # as a reading's first mark, has the CG stream show it as removed though it stands among the living


@final
class Settings:
    """How a stream is read and written. Each format takes what applies to it."""

    def __init__(self) -> None:
        self.ltr = False  # of `a+b`, the first part is the main reading
        self.prefix = "@"  # starts a mapping tag
        self.cache_size = 48 << 20  # roughly the bytes that a reader's caches may take

        self.dependencies = False  # read `#1->2` into `Cohort.links`, rather than as a tag
        self.keep_dependency_tags = False  # and keep the tag as well
        self.relations = False  # read `ID:1` and `R:name:2` into `Cohort.links`
        self.deleted = False  # read `;` lines into `Word.removed`, rather than as text

        self.trace = False  # write the marks of rules
        self.removed = False  # write removed readings and cohorts
        self.end_tags = False  # write `<<<`
        self.unique_tags = False
        self.unicode_tags = False  # write `#1→2`
        self.no_break = False  # drop the blank lines that follow a cohort
        self.spaced = False  # write a blank line after each sentence

        self.surface_case = False  # Apertium: give the lemma the case of the word form
        self.forms = True  # Apertium: write the word form
        self.generation = False  # Apertium: write no tags, and no `^` and `$`
        self.first_only = False  # Apertium: write one reading


def variable_commands(line: str) -> list[Command]:
    """One command for each variable, if `line` sets or removes variables."""
    name, _, variables = line[len(COMMAND) : -1].partition(":")
    if not (line.startswith(COMMAND) and line.endswith(">") and name in ("SETVAR", "REMVAR")):
        return []
    return [Command(name, variable) for variable in variables.split(",") if variable]
