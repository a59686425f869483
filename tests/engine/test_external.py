"""EXTERNAL starts a program only when allowed, and speaks CG-3's protocol to it."""

import sys

import pytest

from cg.diagnostics import Fault

STREAM = '"<one>"\n\t"one" old\n"<two>"\n\t"two" b\n'
# Sends each window back with the tag `old` spelt `new`, and every reading flagged as modified.
PROGRAM = f"""#!{sys.executable}
import struct, sys
read, out = sys.stdin.buffer.read, sys.stdout.buffer
read(4)
while size := struct.unpack("=I", read(4))[0]:
    window = read(size).replace(b"old", b"new").replace(struct.pack("=IH", 8, 5), struct.pack("=IH", 9, 5))
    out.write(struct.pack("=I", size) + window)
    out.flush()
"""


@pytest.fixture
def program(tmp_path):
    path = tmp_path / "program"
    path.write_text(PROGRAM)
    path.chmod(0o755)
    return path


def test_it_needs_the_flag(apply, program):
    with pytest.raises(Fault, match=r"(?s)<grammar>:1:1: EXTERNAL would start the program .*--allow-external"):
        apply(f"EXTERNAL ONCE {program} (b) ;", STREAM)


def test_the_program_changes_the_window_as_it_does_for_vislcg3(apply, vislcg3, program):
    rules = f"EXTERNAL ONCE {program} (b) ; ADD (seen) (new) ;"
    output = apply(rules, STREAM, allow_external=True)
    assert output == STREAM.replace("old", "new seen")
    assert vislcg3(f"EXTERNAL ONCE {program} (b) ;", STREAM).split() == STREAM.replace("old", "new").split()


def test_a_missing_program_is_named(apply, tmp_path):
    with pytest.raises(Fault, match="the program .*absent cannot be run"):
        apply(f"EXTERNAL ONCE {tmp_path}/absent (b) ;", STREAM, allow_external=True)
