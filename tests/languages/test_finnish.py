"""The bundled Finnish: its inflection classes, its rules, and the import of the Kotus list."""

import re
import shlex
from pathlib import Path

import pytest

from cg import lexicon, load

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def finnish():
    return load("fi")


@pytest.fixture(scope="module")
def written(finnish):
    """The lexicon without what the treebank adds."""
    return lexicon.load(finnish.settings.lexicon, induced=False)


def analyses(words, form):
    readings = [reading for reading in words.lookup(form).readings if "<guess>" not in reading.tags]
    return {" ".join([reading.lemma, *(tag for tag in reading.tags if tag[0] != "<")]) for reading in readings}


def forms(words, lemma, tags):
    """The forms with exactly these tags, apart from the part of speech and the derivation."""
    found = words.generate(lemma, tags.split())
    return {form for form, reading in found if {tag for tag in reading.tags[1:] if tag[0] != "-"} == set(tags.split())}


@pytest.mark.parametrize(
    "row",
    [
        "katu kadun katua katuun kaduissa katuja",
        "tyttö tytön tyttöä tyttöön tytöissä tyttöjä",
        "luku luvun lukua lukuun luvuissa lukuja",
        "valtio valtion valtiota valtioon valtioissa valtioita",
        "kaupunki kaupungin kaupunkia kaupunkiin kaupungeissa kaupunkeja",
        "kurki kurjen kurkea kurkeen kurjissa kurkia",
        "kirja kirjan kirjaa kirjaan kirjoissa kirjoja",
        "aika ajan aikaa aikaan ajoissa aikoja",
        "poika pojan poikaa poikaan pojissa poikia",
        "vaaka vaa'an vaakaa vaakaan vaaoissa vaakoja",
        "mopo mopon mopoa mopoon mopoissa mopoja",
        "jumala jumalan jumalaa jumalaan jumalissa jumalia",
        "maa maan maata maahan maissa maita",
        "tie tien tietä tiehen teissä teitä",
        "käsi käden kättä käteen käsissä käsiä",
        "meri meren merta mereen merissä meriä",
        "lapsi lapsen lasta lapseen lapsissa lapsia",
        "tytär tyttären tytärtä tyttäreen tyttärissä tyttäriä",
        "soitin soittimen soitinta soittimeen soittimissa soittimia",
        "nainen naisen naista naiseen naisissa naisia",
        "vastaus vastauksen vastausta vastaukseen vastauksissa vastauksia",
        "rakkaus rakkauden rakkautta rakkauteen rakkauksissa rakkauksia",
        "varas varkaan varasta varkaaseen varkaissa varkaita",
        "mies miehen miestä mieheen miehissä miehiä",
        "koe kokeen koetta kokeeseen kokeissa kokeita",
    ],
)
def test_nouns_decline(written, row):
    lemma, *wanted = row.split()
    assert [forms(written, lemma, tags) for tags in ("SG GEN", "SG PAR", "SG ILL", "PL INE", "PL PAR")] == [
        {form} for form in wanted
    ]


@pytest.mark.parametrize(
    "row",
    [
        "sanoa sanon sanoi sanoisi sanonut sanottiin",
        "ottaa otan otti ottaisi ottanut otettiin",
        "lentää lennän lensi lentäisi lentänyt lennettiin",
        "antaa annan antoi antaisi antanut annettiin",
        "kulkea kuljen kulki kulkisi kulkenut kuljettiin",
        "syödä syön söi söisi syönyt syötiin",
        "nousta nousen nousi nousisi noussut noustiin",
        "ajatella ajattelen ajatteli ajattelisi ajatellut ajateltiin",
        "valita valitsen valitsi valitsisi valinnut valittiin",
        "tehdä teen teki tekisi tehnyt tehtiin",
        "paeta pakenen pakeni pakenisi paennut paettiin",
        "hypätä hyppään hyppäsi hyppäisi hypännyt hypättiin",
        "pudota putoan putosi putoaisi pudonnut pudottiin",
    ],
)
def test_verbs_conjugate(written, row):
    lemma, *wanted = row.split()
    cells = ("ACT IND PRES P1 SG", "ACT IND PAST P3 SG", "ACT COND P3 SG", "ACT PCP PAST SG NOM", "PASS IND PAST")
    assert [forms(written, lemma, tags) for tags in cells] == [{form} for form in wanted]


@pytest.mark.parametrize(
    ("form", "analysis"),
    [
        ("katumme", "katu N SG GEN PX1PL"),
        ("kädessäänköhän", "käsi N SG INE PX3 KO HAN"),
        ("vanhemmissa", "vanha A CMP PL INE"),
        ("halvinta", "halpa A SUP SG PAR"),
        ("parempaan", "hyvä A CMP SG ILL"),
        ("tehtyjen", "tehdä V PASS PCP PAST PL GEN"),
        ("lukemisesta", "lukeminen N -MINEN SG ELA"),
        ("nopeammin", "nopeasti ADV -STI CMP"),
        ("ihmiskäsityksellä", "ihmis#käsitys N SG ADE"),
        ("yövuorossa", "yö#vuoro N SG INE"),
        ("kenellekään", "kukaan PRON INDEF SG ALL"),
        ("talossä", None),
        ("katun", None),
    ],
)
def test_suffixes_derivation_and_compounds(written, form, analysis):
    assert analysis in analyses(written, form) if analysis else not analyses(written, form)


def test_text_is_tagged_as_the_treebank_would_be(cg):
    done = cg(
        "tag", "-l", "fi", "--to", "conllu", "--text", "Hän sanoi, ettei EU:n uusi pääministeri tule 3. kesäkuuta."
    )
    rows = [line.split("\t") for line in done.stdout.splitlines() if line[:1].isdigit()]
    assert " ".join(f"{row[2]}/{row[3]}" for row in rows if row[0].isdigit()) == (
        "hän/PRON sanoa/VERB ,/PUNCT että/SCONJ ei/AUX EU/PROPN uusi/ADJ pää#ministeri/NOUN tulla/VERB 3./ADJ "
        "kesäkuu/NOUN ./PUNCT"
    )


@pytest.mark.parametrize("command", ["check", "test"])
def test_the_language_passes(cg, command):
    done = cg(command, "-l", "fi")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "warning" not in done.stdout


def test_every_rule_has_a_reason_and_an_example_that_it_acts_on(finnish):
    text = (ROOT / "grammars" / "fi" / "rules.cg3").read_text()
    rules = re.findall(r"^# (?!test:).+\n((?:# test: .+\n)+)[A-Z]+:(\S+)", text, re.MULTILINE)
    assert len(rules) == len(re.findall(r"^(?:SELECT|REMOVE|IFF)\b", text, re.MULTILINE)) >= 150
    for examples, name in rules:
        sentences = finnish.tag(re.sub(r"# test: |\[.*?\]", "", examples), trace=True)
        removed = [reading for sentence in sentences for cohort in sentence for reading in cohort.removed]
        assert any(reading.trace[-1].endswith(f":{name}") for reading in removed), name


def test_the_manual(cg):
    page = (ROOT / "docs" / "finnish.md").read_text()
    examples = re.findall(r"^\$ cg (.*)\n((?:(?!\$ |```).*\n)*)", page, re.MULTILINE)
    assert examples
    for command, expected in examples:
        assert cg(*shlex.split(command)).stdout.strip() == expected.strip()


def test_rows_of_the_kotus_list_are_imported(cg, tmp_path):
    (tmp_path / "list.csv").write_text(
        "Hakusana,Homonymia,Sanaluokka,Taivutustiedot\n"
        "nuotta,,substantiivi,10*C\n"
        "talvinuotta,,substantiivi,\n"
        "rehvakas,,adjektiivi,41*A\n"
        "nuokahdella,,verbi,67*F\n"
        "vimpaimet,,substantiivi,33\n",
        encoding="utf-8",
    )
    assert cg("init", "mine", "--from", "fi", cwd=tmp_path).returncode == 0
    assert cg("lexicon", "import", "list.csv", "-l", "mine", cwd=tmp_path).returncode == 0
    words = lexicon.load(str(tmp_path / "mine" / "lexicon" / "lexicon.yaml"), induced=False)
    assert analyses(words, "talvinuotilla") >= {"talvi#nuotta N PL ADE"}
    assert analyses(words, "rehvakkaammin") == {"rehvakkaasti ADV -STI CMP", "rehvakas A CMP PL INS"}
    assert analyses(words, "nuokahtelen") == {"nuokahdella V ACT IND PRES P1 SG"}
    assert analyses(words, "vimpaimissa") == {"vimpaimet N PL INE"}
