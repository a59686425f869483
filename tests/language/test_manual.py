import doctest
import re
import shlex
from pathlib import Path

import pytest

import cg as package

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_python():
    pytest.importorskip("nltk")
    pytest.importorskip("cg.spacy")
    assert doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("command", examples("tagging.md", "sh")[0].splitlines())
def test_commands(cg, command):
    arguments = shlex.split(command)[1:]
    done = cg(*arguments)
    assert done.returncode == 0 and arguments[-1].split()[0] in done.stdout


def test_a_language_folder(copy):
    settings, _, tokenizer = examples("languages.md", "yaml")
    (copy / "language.yaml").write_text(settings)
    (copy / "tokenizer.yaml").write_text(tokenizer)
    (sentence,) = package.load(copy).tag("Dr. No cannot re-dial 555-1234")
    assert [cohort.form for cohort in sentence] == ["Dr.", "No", "can", "not", "re-dial", "555-1234"]
