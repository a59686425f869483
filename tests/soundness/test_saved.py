"""Files as people save and type them give the clean file's result, or a message that names the cause."""

import gzip
import os
import shutil
from pathlib import Path
from unicodedata import normalize

import pytest

from cg.cli import call

STORED = Path(__file__).parent / "stored" / "0.1"
# Each kind of file, and a command whose output depends on it.
READERS = {
    "written/language.yaml": "tag text.txt -l written",
    "written/lexicon.yaml": "tag text.txt -l written",
    "written/rules.cg3": "tag text.txt -l written --trace",
    "written/tokenizer.yaml": "tag text.txt -l written",
    "written/tags.yaml": "tag text.txt -l written --to conllu",
    "written/tests.yaml": "test -l written",
    "text.txt": "lexicon unknown text.txt -l written",
    "written.cg": "tag written.cg -l written --to jsonl",
    "learned.hmm.conllu": "eval learned.hmm.conllu -l written --json",
}


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return lambda line: (call(line.split(" ")), *capfd.readouterr())


@pytest.mark.parametrize("name", READERS)
def test_marks_and_line_ends_change_nothing_and_other_encodings_are_named(run, name):
    clean, text = run(READERS[name]), Path(name).read_text()
    assert clean[0] == 0
    for saved in ("\ufeff" + text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.rstrip()):
        Path(name).write_bytes(saved.encode())
        assert run(READERS[name]) == clean
    for data in (text.encode("utf-16"), ("é" + text).encode("latin-1")):
        Path(name).write_bytes(data)
        code, _, message = run(READERS[name])
        assert code == 1 and message.startswith(f"{name}:1:1: ") and "not UTF-8" in message


@pytest.mark.parametrize("text", ["NFC", "NFD"])
@pytest.mark.parametrize("rule", ["NFC", "NFD"])
@pytest.mark.parametrize("tag", ['"<café>"', '"<CAFÉ>"i', '"<.*é>"r'])
def test_composed_and_decomposed_accents_match_in_rules(run, tag, rule, text):
    Path("written/rules.cg3").write_bytes(normalize(rule, f"SELECT V IF (-1 ({tag})) ;").encode())
    word = normalize(text, "café")
    Path("text.txt").write_bytes(f"{word} saw".encode())
    output = run("tag text.txt -l written")[1]
    assert output.startswith(f'"<{word}>"') and output.endswith('"<saw>"\n\t"see" V PAST\n\n')


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("written/rules.cg3", "SELECT (“saw”) ;".encode(), 'straight quotes: "saw"'),
        ("written/rules.cg3", "SELECT V ;".encode("utf-16-le"), "not UTF-8"),
        ("written/language.yaml", "version: 1\nname:\xa0Mine\nlexicon: lexicon.yaml\n".encode(), "no-break space"),
    ],
)
def test_what_a_word_processor_leaves_is_named(run, name, text, cause):
    Path(name).write_bytes(text)
    code, _, message = run("tag text.txt -l written")
    assert code == 1 and cause in message


def test_unknown_words_are_found_in_compressed_text(run):
    Path("text.txt.gz").write_bytes(gzip.compress(Path("text.txt").read_bytes()))
    code, output, _ = run("lexicon unknown text.txt.gz -l written")
    assert code == 0 and "blork" in output


def test_a_word_that_is_not_utf8_is_not_looked_up_as_another(run):
    code, output, message = run("lookup -l written " + os.fsdecode(b"caf\xe9"))
    assert (code, output) == (1, "") and "0xE9 is not UTF-8" in message
