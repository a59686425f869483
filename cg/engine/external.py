"""Passes a window to the program of an EXTERNAL rule, in the protocol that CG-3's manual gives."""

import io
import os
import struct
import subprocess
from typing import IO

from cg.engine.editor import Editor
from cg.engine.faults import fault_of
from cg.engine.state import Line, State
from cg.engine.window import Node, Window
from cg.grammar.tables import Rule

VERSION = 7226
MODIFIED, INVISIBLE, HAS_LEMMA = 1, 2, 8  # of a reading
HAS_TEXT, HAS_PARENT = 1, 2  # of a cohort


def exchange(editor: Editor, rule: Rule, window: Window) -> None:
    try:
        if rule.program not in editor.programs:
            _start(editor, rule)
        program = editor.programs[rule.program]
        cohorts = [_cohort(node) for node in window.nodes[1:]]
        program.stdin.write(_block(_numbers(window.number, len(cohorts)), *cohorts))
        program.stdin.flush()
        size = _number(program.stdout)
        if size:
            _take_window(editor, window, io.BytesIO(program.stdout.read(size)))
    except OSError as error:
        raise fault_of(rule, f"the program {rule.program} cannot be run: {error.strerror}") from None
    except (struct.error, ValueError) as error:
        raise fault_of(rule, f"the program {rule.program} did not answer with a window: {error}") from None


def close(editor: Editor) -> None:
    for program in editor.programs.values():
        program.communicate(_numbers(0))
    editor.programs.clear()


def _start(editor: Editor, rule: Rule) -> None:
    program = subprocess.Popen([os.path.expanduser(rule.program)], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    editor.programs[rule.program] = program
    editor.programs[rule.program].stdin.write(_numbers(VERSION))


def _numbers(*values: int) -> bytes:
    return struct.pack(f"={len(values)}I", *values)


def _block(*parts: bytes) -> bytes:
    return _numbers(sum(map(len, parts))) + b"".join(parts)


def _string(text: str) -> bytes:
    return struct.pack("=H", len(text.encode())) + text.encode()


def _cohort(node: Node) -> bytes:
    text, parent, lines = node.cohort.text, node.parent, node.state.lines
    head = _numbers(node.id, HAS_TEXT * bool(text) | HAS_PARENT * bool(parent), *[parent.id] if parent else [])
    readings = map(_reading, lines)
    return _block(
        head, _string(f'"<{node.state.form}>"'), _numbers(len(lines)), *readings, _string(text) if text else b""
    )


def _reading(line: Line) -> bytes:
    tags = line.reading.tags
    lemma = _string(f'"{line.reading.lemma}"')
    return _block(_numbers(HAS_LEMMA | INVISIBLE * line.magic), lemma, _numbers(len(tags)), *map(_string, tags))


def _number(source: IO[bytes]) -> int:
    return int(struct.unpack("=I", source.read(4))[0])


def _text(source: IO[bytes]) -> str:
    return source.read(struct.unpack("=H", source.read(2))[0]).decode()


def _take_window(editor: Editor, window: Window, source: IO[bytes]) -> None:
    if (_number(source), _number(source)) != (window.number, len(window.nodes) - 1):
        raise ValueError("its number or its count of cohorts has changed")
    by_id = {node.id: node for node in window.nodes}
    for node in window.nodes[1:]:
        _, number, flags = (_number(source) for _ in range(3))
        if flags & HAS_PARENT:
            editor.attach(node, by_id.get(_number(source), node.parent))
        state, form = node.state.draft(), _text(source)[2:-2]
        if (number, _number(source)) != (node.id, len(state.lines)):
            raise ValueError("the number of a cohort or its count of readings has changed")
        state.lines = [_taken(editor, state, line, io.BytesIO(source.read(_number(source)))) for line in state.lines]
        if form != state.form:
            editor.states.rename(state, form)
        if flags & HAS_TEXT:
            node.cohort.text = _text(source)
        state.gains = True
        editor.change(node, state)


def _taken(editor: Editor, state: State, line: Line, source: IO[bytes]) -> Line:
    flags = _number(source)
    if not flags & MODIFIED:
        return line
    lemma = _text(source)[1:-1] if flags & HAS_LEMMA else line.reading.lemma
    tags = [_text(source) for _ in range(_number(source))]
    line = editor.states.retagged(state, line, lemma, tuple(tags))
    line.magic = bool(flags & INVISIBLE)
    return line
