import pytest

from cg.lexicon import from_text, load

WORDS = """
words:
  the: DET (90)
  no: DET
  bush: N (3)
  Bush: PROPER (2)
  McCoy: PROPER
  ılık: A
  café: N
  in spite of: PREP
  in: PREP
  de: [PREP, N]
  el: DET
paradigms:
  noun: {tags: N, SG: "", PL: +s unless ~mass}
stems:
  noun: [ice cream, C++, dog (5)]
  noun ~mass: [rice]
splits:
  del: [de PREP, el]
  _s: [_ DET, el]
"""


@pytest.mark.parametrize(
    ("word", "initial", "expected"),
    [
        ("no", False, ['"no" DET']),
        ("The", True, ['"the" DET']),
        ("Bush", True, ['"Bush" PROPER', '"bush" N']),
        ("Bush", False, ['"Bush" PROPER']),
        ("BUSH", False, ['"bush" N', '"Bush" PROPER']),
        ("MCCOY", False, ['"McCoy" PROPER']),
        ("ILIK", False, ['"ılık" A']),
        ("DOGS", False, ['"dog" N PL']),
        ("tHe", False, ['"the" DET']),
        ("cafe\u0301", False, ['"café" N']),
        ("C++s", False, ['"C++" N PL']),
        ("rice", False, ['"rice" N SG']),
        ("§", False, ['"§" <guess>']),
        ("", False, ['"" <guess>']),
    ],
)
def test_lookup(look, word, initial, expected):
    assert look(WORDS, word, initial) == expected


def test_a_word_keeps_its_spelling_and_is_made_once():
    lexicon = from_text(WORDS)
    assert lexicon.lookup("cafe\u0301").form == "cafe\u0301"
    assert lexicon.lookup("dogs") is lexicon.lookup("dogs")


def test_a_private_tag_blocks_a_form_and_is_not_shown():
    lexicon = from_text(WORDS)
    assert not lexicon.known("rices")
    assert lexicon.tags == {"DET", "N", "PROPER", "A", "PREP", "SG", "PL", "<guess>"}


def test_counts_add_up():
    lexicon = from_text(WORDS.replace("  no: DET", "  dogs: {dog: N PL (2)}"))
    assert [reading.count for reading in lexicon.lookup("dogs").readings] == [7]


def test_frequency_tags(look):
    text = "frequency-tags: yes\nwords: {can: [N (1), MD (80), V (19)]}"
    assert look(text, "can") == ['"can" MD <likeliest>', '"can" V', '"can" N <rare>']


def test_multiwords():
    lexicon, forms = from_text(WORDS), ["In", "spite", "of", "ice", "creams", "in", "spite"]
    assert [lexicon.multiword(forms, start) for start in range(7)] == [3, 1, 1, 2, 1, 1, 1]


def test_a_token_of_several_words():
    lexicon = from_text(WORDS)
    assert list(map(repr, lexicon.split("Del", True))) == ["<Word 'De': \"de\" PREP>", "<Word 'el': \"el\" DET>"]
    assert [word.form for word in lexicon.split("THES")] == ["THE", "EL"]
    assert lexicon.split("de") == lexicon.split("ins") == lexicon.split("dogs") == ()


def test_an_accent_in_an_ending_joins_the_stem(look):
    assert look('paradigms: {v: {PAST: "+\\u0301"}}\nstems: {v: [parla]}', "parlá") == ['"parla" PAST']


def test_spaces_may_set_off_the_marks_in_an_ending(look):
    assert look("marks: M\nparadigms: {n: {PL: u M +t M i}}\nstems: {n: [a]}", "auti") == ['"a" PL']


def test_inheritance_overrides_and_removes():
    lexicon = from_text("paradigms: {a: {X: x, Y: y, Z: z}, b: {like: a, X: q, Y: []}}\nstems: {b: [o]}")
    assert [form for form, _ in lexicon.generate("o")] == ["oq", "oz"]


def test_an_irregular_form_goes_on_like_the_line_that_it_replaces():
    text = "paradigms: {n: {SG: then c, PL: s then c}, c: {NOM: '', GEN: x}}\nstems: {n: [{man: {PL: men}}]}"
    assert [form for form, _ in from_text(text).generate("man")] == ["man", "manx", "men", "menx"]


COMPOUNDS = "words: {a: N, aa: N, aaa: N, un: P ~bound, tie: V}\ncompounds: {shortest: 1, most: 999}"


@pytest.mark.parametrize("length", [199, 10_000])
def test_a_long_word_does_not_hang_the_compounder(length):
    assert not from_text(COMPOUNDS).known("a" * length + "b")


def test_a_bound_form_is_only_a_first_part():
    lexicon = from_text(COMPOUNDS)
    assert [lexicon.known(word) for word in ("untie", "un", "tieun")] == [True, False, False]
    assert all("P" not in reading.tags for reading in lexicon.lookup("fun").readings)


def test_the_guess_chain(look):
    text = r"""
    words: {walk: V (2), the: DET (90)}
    guess:
      - {match: '(.+)ed', readings: V PAST, lemma: '\1', stop: no}
      - {match: '\p{Lu}.*', readings: PROPER, position: later}
      - {readings: N, rare: 2}
    """
    assert look(text, "zorped") == ['"zorp" V PAST <guess>', '"zorped" N <guess>']
    assert look(text, "Zorp") == ['"Zorp" PROPER <guess>']
    assert look(text, "Zorp", True) == ['"Zorp" N <guess>']
    assert look(text, "walk") == ['"walk" V', '"walk" N <guess>']
    assert look(text, "the") == ['"the" DET']


@pytest.mark.parametrize(("written", "counts"), [("A (0.05), B (0.1)", [0.05, 0.1]), ("A (2), B", [0.66, 0.33])])
def test_the_counts_of_a_guess_stay_below_one(written, counts):
    readings = from_text(f"guess: {{readings: [{written}]}}").lookup("x").readings
    assert [reading.count for reading in readings] == pytest.approx(counts)


def test_a_step_looks_another_word_up(look):
    text = r"""
    words: {auto: N, talli: N (3), tallit: {talli: N PL}}
    compounds: {join: '#'}
    guess:
      - {match: '(.+)-(.+)', as: '\2', front: '\1#'}
      - {by: case}
      - {readings: X}
    """
    assert look(text, "EU-autotallit") == ['"EU#auto#talli" N PL <guess>']
    assert look(text, "EU-zz") == ['"EU#zz" X <guess>']
    assert look(text, "Autotalli") == ['"auto#talli" N']
    assert 0 < from_text(text).lookup("autotalli").readings[0].count < 1


def test_a_guessed_lemma_keeps_vowel_harmony(look):
    text = """
    symbols: A
    spelling: ['A -> a / [a|o|u] Any* _', A -> ä]
    paradigms: {v: {stem: 'la, lä -> 0', INF: +lA, SG1: +en}}
    stems: {v: [ajatella, opetella, totella, kävellä]}
    guess: {by: analogy, most: 1}
    """
    assert look(text, "pistelen") == look(text, "PISTELEN") == ['"pistellä" SG1 <guess>']


def test_analogy_undoes_spelling_rules_and_takes_the_tags_given(look):
    text = """
    spelling: [y -> ie / _ + s]
    paradigms: {verb: {INF: '', SG3: +s}, noun: {N: '', PL: +s}}
    stems: {verb SV: [try, cry], noun: [fry]}
    guess: {by: analogy, paradigms: [verb SVO], most: 1}
    """
    assert look(text, "blurries") == ['"blurry" SG3 SVO <guess>']


def test_what_a_lexicon_can_produce():
    lexicon = from_text(WORDS)
    assert [lexicon.produces(tags.split()) for tags in ("N PL", "N <guess>", "SG PL", "DET N", "X")] == [1, 1, 0, 0, 0]
    assert lexicon.has_lemma("dog")
    assert not lexicon.has_lemma("dogs")


def test_includes_the_cache_and_unsaved_text(tmp_path):
    main, part = tmp_path / "main.yaml", tmp_path / "part.yaml"
    main.write_bytes(b"\xef\xbb\xbfinclude: [part.yaml, part.yaml]\r\nwords:\r\n  a: X\r\n")
    for tag in "YYZ":
        part.write_text(f"induced: yes\nwords: {{a: {tag} (1)}}")
        assert [(read.tags, read.count) for read in load(main).lookup("a").readings] == [((tag,), 1), (("X",), 0)]
    assert load(main, induced=False).tags == {"X", "<guess>"}
    assert load(main, {str(part): "words: {a: Q}"}).tags == {"Q", "X", "<guess>"}


@pytest.mark.parametrize(
    ("word", "readings"),
    [
        ("rose", ['"rose" N <likeliest>', '"rose" NAME <guess>']),
        ("ivy", ['"ivy" N <likeliest>', '"ivy" NAME <guess>']),
        ("house", ['"house" N <likeliest>']),
        ("may", ['"may" N <likeliest>', '"may" MD']),
        ("zzz", ['"zzz" X <guess> <likeliest>']),
    ],
)
def test_a_guess_beside_the_rare_words_of_a_class(look, word, readings):
    text = """
frequency-tags: yes
words: {rose: N (2), ivy: N, house: N (9), may: [N, MD]}
guess: [{beside: [N], rare: 3, readings: [NAME (0.5)]}, {readings: [X]}]
"""
    assert look(text, word) == readings
