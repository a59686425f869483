"""Runs spelling rules as one left-to-right transducer, whose states are made when they are first needed.

Ordered rewrite rules compose into a finite transducer (Kaplan and Kay 1994). Each rule here holds letters back until
it has seen enough of the right context, so the whole is deterministic, and a state sums up all that a stem can do to
the endings after it.
"""

# Compiled by mypyc.

from typing import Final, final

# What is not a letter is a private-use character: the edge, then the silent marks, then the symbols.
EDGE: Final = "\U000f0000"
BOUNDARY: Final = "\U000f0001"
IMPOSSIBLE: Final = "\U000f1000"

MATCHED: Final = 1
Position = tuple[str, bool, int]  # its letters, whether it takes all others instead, the positions that may follow
Pattern = tuple[int, tuple[Position, ...]]  # a Glushkov automaton: bit n + 1 of a state is position n, bit 0 MATCHED
Change = tuple[str, str, Pattern, Pattern]  # old, new, left context, right context
Rule = tuple[Change, ...]  # the first change that fits is made


def is_silent(letter: str) -> bool:
    return 0xF0001 <= ord(letter) < 0xF1000


def is_spelt(text: str) -> bool:
    """Whether no symbol is left in `text`."""
    return not text or max(text) < IMPOSSIBLE


def step(pattern: Pattern, state: int, letter: str) -> int:
    silent = is_silent(letter)
    following = state if silent else 0
    bit = 2
    for letters, negated, follow in pattern[1]:
        if state & bit and (letter in letters) != negated and not (negated and (silent or letter == EDGE)):
            following |= follow
        bit <<= 1
    return following


def ends_in(pattern: Pattern, text: str) -> bool:
    state = pattern[0]
    for letter in EDGE + text if pattern[1] else "":
        state = step(pattern, state, letter) | pattern[0]
    return bool(state & MATCHED)


def _opens_with(pattern: Pattern, text: str) -> bool | None:
    """None if it depends on what follows `text`."""
    state = pattern[0]
    for letter in text:
        if state & MATCHED or not state:
            break
        state = step(pattern, state, letter)
    return True if state & MATCHED else None if state else False


@final
class _Lefts:
    """How far each left context of one rule has got. `changes` are those whose context is there."""

    def __init__(self, states: tuple[int, ...], changes: list[tuple[str, str, Pattern]]) -> None:
        self.states = states
        self.changes = changes
        self.steps: dict[str, _Lefts] = {}
        self.progresses: tuple[dict[str, _Progress], dict[str, _Progress]] = {}, {}  # by `inserted` and `held`


@final
class _Progress:
    """A state of one rule: its left contexts, and the letters held back."""

    def __init__(self, rewriter: _Rewriter, lefts: _Lefts, held: str, inserted: bool) -> None:
        self.rewriter = rewriter
        self.lefts = lefts
        self.held = held
        self.inserted = inserted  # since the last letter, so that a run of marks gets one insertion
        self.moves: dict[str, tuple[str, _Progress]] = {}

    def feed(self, text: str) -> tuple[str, _Progress]:
        move = self.moves.get(text)
        if move is None:
            move = self.moves[text] = self.rewriter.advance(self, text, False)
        return move

    def close(self, text: str) -> str:
        written, after = self.feed(text)
        return written + self.rewriter.advance(after, "", True)[0] if after.held else written


@final
class _Rewriter:
    def __init__(self, rule: Rule) -> None:
        self.lefts = list(dict.fromkeys([change[2] for change in rule]))
        self.changes = [(old, new, self.lefts.index(left), right) for old, new, left, right in rule]
        self.known: dict[tuple[int, ...], _Lefts] = {}
        self.start = _Progress(self, self.seen(self.reached([left[0] for left in self.lefts]), EDGE), "", False)

    def reached(self, states: list[int]) -> _Lefts:
        key = tuple(states)
        if key not in self.known:
            changes = [(old, new, right) for old, new, left, right in self.changes if states[left] & MATCHED]
            self.known[key] = _Lefts(key, changes)
        return self.known[key]

    def seen(self, lefts: _Lefts, text: str) -> _Lefts:
        for letter in text:
            after = lefts.steps.get(letter)
            if after is None:
                states = [step(left, lefts.states[n], letter) | left[0] for n, left in enumerate(self.lefts)]
                after = lefts.steps[letter] = self.reached(states)
            lefts = after
        return lefts

    def advance(self, progress: _Progress, text: str, last: bool) -> tuple[str, _Progress]:
        lefts, held, inserted, written = progress.lefts, progress.held + text, progress.inserted, ""
        while held:
            change = self.choose(lefts, held, inserted, last)
            if change is None:
                break
            old, new = change
            inserted = not old or (inserted and is_silent(old[-1]))
            held = held[len(old) :]
            lefts = self.seen(lefts, new)
            written += new
        known = lefts.progresses[1] if inserted else lefts.progresses[0]
        after = known.get(held)
        if after is None:
            after = known[held] = _Progress(self, lefts, held, inserted)
        return written, after

    def choose(self, lefts: _Lefts, held: str, inserted: bool, last: bool) -> tuple[str, str] | None:
        """What becomes of the start of `held`, or None if it is too early to tell."""
        for change in lefts.changes:
            if ord(change[0][0]) != ord(held[0]) if change[0] else inserted:
                continue
            old, new, right = change
            if held.startswith(old):
                fits = _opens_with(right, held[len(old) :])
                if fits:
                    return old, new
                if fits is None and not last:
                    return None
            elif not last and old.startswith(held):
                return None
        return held[0], held[0]


@final
class State:
    """A state of all the rules together. Equal states are the same object."""

    def __init__(self, parts: tuple[_Progress, ...], known: dict[tuple[_Progress, ...], State]) -> None:
        self.parts = parts
        self.known = known
        self.moves: dict[str, tuple[str, State]] = {}
        self.closing: str | None = None

    def feed(self, text: str) -> tuple[str, State]:
        """The letters that `text` settles, and the state after it."""
        state, written = self, ""
        for letter in text:
            move = state.moves.get(letter)
            if move is None:
                move = state.moves[letter] = state.move(letter)
            written += move[0]
            state = move[1]
        return written, state

    def move(self, text: str) -> tuple[str, State]:
        parts = []
        for part in self.parts:
            if text:
                text, part = part.feed(text)
            parts.append(part)
        key = tuple(parts)
        state = self.known.get(key)
        if state is None:
            state = self.known[key] = State(key, self.known)
        return text, state

    def close(self) -> str:
        """The letters still to be written if the word ends here."""
        if self.closing is None:
            text = EDGE
            for part in self.parts:
                text = part.close(text)
            self.closing = text.removesuffix(EDGE)
        return self.closing

    def spell(self, text: str) -> str:
        written, state = self.feed(text)
        return written + state.close()


def start(rules: list[Rule]) -> State:
    """The state before a word."""
    return State(tuple([_Rewriter(rule).start for rule in rules]), {})
