"""CG-3's own test suite and nine grammars in daily use, against the output of vislcg3 1.6.7."""

import difflib
import shlex
from pathlib import Path

import pytest

import cg.model

IS_PLAIN = cg.model.__file__.endswith(".py")
SHARED = Path(__file__).resolve().parents[3] / "shared"
CASES = sorted(path.parent for path in SHARED.glob("*/*/args.txt"))


def lines(text):
    return [line for line in text.split("\n") if line.strip()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(cg, case):
    if case.name in ("nob", "sme") and IS_PLAIN:
        pytest.skip("the largest grammars run on the compiled build")
    done = cg(*shlex.split((case / "args.txt").read_text()), stdin=(case / "input.txt").read_bytes(), cwd=case)
    assert done.returncode == 0, done.stderr
    expected, found = lines((case / "expected.txt").read_bytes().decode()), lines(done.stdout)
    if found != expected:
        pytest.fail("\n".join(list(difflib.unified_diff(expected, found))[:40]))
