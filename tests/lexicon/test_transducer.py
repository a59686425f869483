import shutil
import subprocess
from pathlib import Path

import pytest

from cg.lexicon import load

DIX = """<dictionary><alphabet>abcdefghijklmnopqrstuvwxyzä</alphabet><sdefs><sdef n="N"/><sdef n="Pl"/></sdefs>
<section id="main" type="standard">
<e><p><l>käts</l><r>kät<s n="N"/><s n="Pl"/></r></p></e>
<e><p><l>hotdog</l><r>hot<s n="N"/><j/>dog<s n="N"/></r></p></e>
<e><p><l>a/b</l><r>a/b<s n="N"/></r></p></e>
</section></dictionary>"""
PAIRS = "käts:kät+N+Pl\nhotdog:hot+N#dog+N\na/b:a/b+N\n"
RECIPES = {
    "a.bin": ("lt-proc", "lt-comp lr a.dix a.bin"),
    "a.hfstol": ("hfst-lookup", "hfst-strings2fst -j a.txt | hfst-fst2fst -O -o a.hfstol"),
}


@pytest.mark.parametrize("name", RECIPES)
def test_a_transducer_stands_in_for_the_yaml(run, name):
    if not shutil.which(RECIPES[name][0]):
        pytest.skip(f"{RECIPES[name][0]} is not installed")
    Path("a.dix").write_text(DIX)
    Path("a.txt").write_text(PAIRS)
    subprocess.run(RECIPES[name][1], shell=True, check=True, capture_output=True)
    lexicon = load(name)
    words = ["käts", "KÄTS", "hotdog", "a/b", "käts x", "^[$\\", "\0"]
    assert [", ".join(map(str, lexicon.lookup(word).readings)) for word in words] == [
        *['"kät" N Pl'] * 2,
        '"dog" N + "hot" N',
        '"a/b" N',
        *(f'"{word}" <guess>' for word in words[4:]),
    ]
    assert lexicon.tags is None
    Path("l.yaml").write_text(f"transducer: {name}\nguess: {{readings: X}}")
    assert run("lookup", "käts", "z", "--lexicon", "l.yaml")[1] == '"<käts>"\n\t"kät" N Pl\n"<z>"\n\t"z" X <guess>\n'


def test_a_damaged_transducer_gets_a_message(run):
    Path("a.hfst").write_bytes(b"HFST\0nonsense")
    code, _, message = run("lookup", "a", "--lexicon", "a.hfst")
    assert code == 1
    assert message.startswith(f"{Path('a.hfst').absolute()}: ")
