"""What a run can vary. Most options stand for the vislcg3 flag of the same name."""

# Compiled by mypyc.

from typing import final


@final
class Options:
    def __init__(self, trace: bool = False) -> None:
        self.trace = trace
        self.trace_name_only = False
        self.trace_enclosures = False

        # Which rules run
        self.sections: list[int] | None = None
        self.rules: set[int] | None = None  # line numbers
        self.rule_name = ""
        self.names = ""  # a regular expression
        self.skipped_names = ""
        self.no_mappings = False
        self.no_corrections = False
        self.no_before_sections = False
        self.no_sections = False
        self.no_after_sections = False
        self.max_runs = 0
        self.dry_run = False
        self.allow_external = False

        # How they run
        self.unsafe = False
        self.deleted = False  # whether rules can see the readings that were removed before the stream came in
        self.prefix = ""
        self.compat = False
        self.ordered = False
        self.mimics = False  # whether to lose the work of rules where vislcg3 does: see docs/differences.md
        self.always_span = False
        self.no_pass_origin = False
        self.no_magic_readings = False
        self.dep_allow_loops = False
        self.dep_no_crossing = False

        # Where windows end
        self.windows = 2
        self.soft_limit = 300
        self.hard_limit = 500
        self.cuts_back = True  # at the soft limit, to the last soft delimiter before it
        self.text_delimiter = ""
        self.dep_delimit = 0

        # What comes out
        self.split_mappings = False
        self.apertium = False  # as in Apertium's stream: one mapping tag a reading, and every removed reading
        self.strikes_twins = False  # in a trace, leave the unmapped twin of a reading in its place, marked as removed
        self.show_end_tags = False
        self.dep_absolute = False
        self.print_ids = False
        self.print_dep = False

        # These change the speed, never the result.
        self.plans = True
        self.most_states = 80_000
        self.most_profile_bytes = 50_000_000
