"""CG-3's own test suite and nine grammars in daily use, against the output of vislcg3 1.6.7."""

import difflib
import shlex
from pathlib import Path

import pytest

import cg.model

IS_PLAIN = cg.model.__file__.endswith(".py")
SHARED = Path(__file__).resolve().parents[3] / "shared"
CASES = sorted(path.parent for path in SHARED.glob("*/*/args.txt"))
# After a WITH whose body adds a tag, vislcg3 skips the rules that follow: see docs/differences.md.
SKIPPED_BY_VISLCG3 = {"nob": ['-\t"Er" np ant m', '+\t"være" vblex pres']}


def lines(text):
    return [line for line in text.split("\n") if line.strip()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(cg, case):
    if case.name in ("nob", "sme") and IS_PLAIN:
        pytest.skip("the largest grammars run on the compiled build")
    done = cg(*shlex.split((case / "args.txt").read_text()), stdin=(case / "input.txt").read_bytes(), cwd=case)
    assert done.returncode == 0, done.stderr
    expected, found = lines((case / "expected.txt").read_bytes().decode()), lines(done.stdout)
    assert len(found) == len(expected), "\n".join(list(difflib.unified_diff(expected, found))[:40])
    changes = [line for old, new in zip(expected, found, strict=True) if old != new for line in ("-" + old, "+" + new)]
    assert changes == SKIPPED_BY_VISLCG3.get(case.name, [])
