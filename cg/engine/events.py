"""What the engine tells an observer. Evidence is taken when a rule acts, since later rules change the context."""

from cg.engine.state import Line, State
from cg.engine.trial import Visit
from cg.engine.window import Node, Window


class Finding:
    """How a reading that matches the target fared. `tests` holds the walk of each test, up to one that fails."""

    def __init__(self, line: Line, holds: bool, tests: list[list[Visit]]) -> None:
        self.line = line
        self.holds = holds
        self.tests = tests


class Edit:
    """One change to `node`.

    `kind` is `readings` (from the state `before` to `after`), `add`, `remove`, `hide`, `move`, `cut`, `parent` (to
    `other`, or None), or `relate` or `unrelate` (by `name`, to `other`).
    """

    def __init__(self, kind: str, node: Node, before: State, other: Node | None = None, name: str = "") -> None:
        self.kind = kind
        self.node = node
        self.before = before
        self.after = node.state
        self.other = other
        self.name = name


class Event:
    """A try of the grammar's rule number `rule` on `node`, which stood as `state`.

    `findings` is empty where no reading matched the target, or no evidence was asked for. `sought` holds the walks
    made in search of a contextual target.
    """

    def __init__(self, rule: int, node: Node, findings: list[Finding]) -> None:
        self.rule = rule
        self.node = node
        self.state = node.state
        self.findings = findings
        self.sought: list[Visit] = []
        self.edits: list[Edit] = []
        self.fired = False
        self.admitted = True  # the cohort meets what the rule's kind and flags ask, such as NOPARENT
        self.spared = False  # the rule held for every reading, and so would have removed the last


class Observer:
    """Sees every rule that fires, and whatever else it asks for."""

    evidence = False  # record the walks of each test; `spared` and `watched` need it
    spared = False  # also see the rules that spare a last reading
    watched: frozenset[int] = frozenset()  # rules to try on every cohort, and see whether or not they fire

    def opened(self, window: Window) -> None:
        """The rules are about to run on a window, or to start again after DELIMIT."""

    def saw(self, event: Event) -> None:
        """Called after the edits. The rules inside a WITH come before the WITH itself."""

    def closed(self, window: Window) -> None:
        """The rules are done with a window."""
