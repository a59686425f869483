import random

import pytest

NOUNS = ["can", "fish", "saw", "dog", "book", "race", "house", "walk"]
VERBS = ["fish", "book", "race", "go", "walk", "sleep"]


def sentence(chance):
    """Modal `can` is the commoner, and only its neighbours tell a noun from a verb."""
    noun, verb = chance.choice(NOUNS), chance.choice(VERBS)
    return chance.choice(
        [
            f"The/DT {noun}/NN was/VBD rusted/VBN ./.",
            f"We/PRP can/MD {verb}/VB ./.",
            f"They/PRP want/VBP to/TO {verb}/VB the/DT {noun}/NN ./.",
        ]
    )


@pytest.fixture(scope="session")
def brown(tmp_path_factory):
    chance, path = random.Random(0), tmp_path_factory.mktemp("text") / "brown.txt"
    path.write_text("".join(sentence(chance) + "\n" for _ in range(240)))
    return path


@pytest.fixture(scope="session")
def agreeing(tmp_path_factory):
    """CoNLL-U in which only the adjective shows the case of its noun."""
    chance, path = random.Random(0), tmp_path_factory.mktemp("text") / "agreeing.conllu"
    cases = {"Nom": "a", "Gen": "en", "Ill": "iin", "Ess": "ana", "Ade": "lla"}
    with path.open("w") as file:
        for case in chance.choices(list(cases), k=300):
            adjective, noun = chance.choice(["is", "uus"]), chance.choice(["talo", "katu", "puu"])
            file.write(f"1\t{adjective}{cases[case]}\t{adjective}\tADJ\t_\tCase={case}\t_\t_\t_\t_\n")
            file.write(f"2\t{noun}\t{noun}\tNOUN\t_\tCase={case}\t_\t_\t_\t_\n3\t.\t.\tPUNCT\t_\t_\t_\t_\t_\t_\n\n")
    return path


@pytest.fixture
def run(capsys):
    """Runs a command in this process, and gives its exit code, output and messages."""
    import gc

    from cg.cli import call

    def run(*arguments):
        try:
            code = call(list(map(str, arguments)))
        except SystemExit as stop:
            code = stop.code
        gc.enable()
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def written(tmp_path):
    """A language in its own tags, with one rule that leaves the nouns undone."""
    folder = tmp_path / "written"
    folder.mkdir()
    files = {
        "language.yaml": "lexicon: words.yaml\ngrammars: rules.cg3\ntagmap: tags.yaml\n",
        "tags.yaml": "xpos: {ART: DT, N: NN, MOD: MD, V: VB, PAST: VBD, PCP: VBN, P: PRP, PRES: VBP, TO: TO, END: .}\n",
        "rules.cg3": 'DELIMITERS = "<.>" ;\nSET OPENER = ART OR POSS ;\nSELECT:infinitive V IF (-1C MOD OR TO) ;\n',
        "words.yaml": "words:\n  the: [ART]\n  my: [POSS]\n  can: [MOD, N]\n  was: [PAST]\n  rusted: [PCP]\n"
        "  we: [P]\n  they: [P]\n  want: [PRES]\n  to: [TO]\n  .: [END]\n"
        + "".join(f"  {word}: [V, N]\n" for word in sorted({*NOUNS, *VERBS} - {"can"})),
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder
