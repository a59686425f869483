"""Drives the page in Chromium."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

MARKUP = "<img/src=x/onerror=alert(1)></script>"
STREAM = f'"<הילד>"\n\t"ילד" N\n"<רץ>"\n\t"רץ" V\n\t"רץ" N {MARKUP}\n"<किताब>"\n\t"किताब" N\n"<{MARKUP}>"\n\t"x" X\n'
BARE = f"""REMOVE:no-noun (N) IF (-1C (N)) (NEGATE 1* (X) BARRIER (N)) (0 (V) OR ({MARKUP.replace("(1)", "")})) ;
SETPARENT (N) TO (0* (V)) ;
"""


def word(page, number):
    return page.locator(f".cohort[data-word='{number}']")


def append(page, text):
    page.locator("#editor").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def test_a_sentence_is_explained_and_stepped_through(serve, page):
    page.goto(serve().address)
    page.fill("#text", "They saw the saw.")
    expect(word(page, 4).locator("del")).to_have_text('"see" V PAST')
    word(page, 4).locator("del").click()
    expect(page.locator(".detail")).to_contain_text("REMOVE:no-verb-after-determiner V IF (-1C DET)")
    expect(page.locator(".cohort.met .form bdi")).to_have_text("the")
    page.get_by_label("Step", exact=True).press("Home")
    expect(page.locator(".cohort del")).to_have_count(0)
    page.get_by_role("button", name="Forward").press("Enter")
    expect(page.locator(".cohort del")).to_have_count(1)

    page.fill("#text", "They saw that saw.")
    page.fill("#rule", "no-verb-after-determiner")
    expect(page.locator(".detail")).to_contain_text("failed")
    word(page, 3).locator(".form").press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".detail article")).to_have_count(1)
    expect(page.locator(".detail")).to_contain_text('“that” (3) has "that" DET SG, but also "that" PRON SG')


def test_edits_show_at_once_and_are_never_lost(serve, folder, page):
    rules = folder / "rules.cg3"
    original = rules.read_text()
    page.goto(serve().address)
    page.fill("#text", "that dog")
    expect(page.locator(".ace_keyword").first).to_be_visible()
    append(page, "\nSELECT:mine DTE IF (1 N) ;\n")
    expect(page.locator("#faults")).to_contain_text("Did you mean DET")
    expect(page.locator(".mark-error")).to_have_count(1)
    page.click("#revert")
    expect(page.locator("#faults")).to_be_empty()
    append(page, "\nSELECT:mine DET IF (1 N) ;\n")
    expect(word(page, 1).locator("del")).to_have_text('"that" PRON SG')
    page.reload()
    expect(word(page, 1).locator("del")).to_have_text('"that" PRON SG')
    assert rules.read_text() == original

    rules.write_text("SELECT PRON ;\n")
    expect(page.locator("#conflict")).to_be_visible()
    with page.expect_response("**/api/save") as saving:
        page.keyboard.press("Control+s")
    assert saving.value.status == 409 and rules.read_text() == "SELECT PRON ;\n"
    page.click("#mine")
    expect(page.locator("#save")).to_be_disabled()
    assert "SELECT:mine DET" in rules.read_text()
    rules.write_text("SELECT PRON ;\n")
    expect(word(page, 1).locator("del")).to_have_text('"that" DET SG')

    page.select_option("#file", "lexicon.yaml")
    expect(page.locator("#editor")).to_contain_text("The lexicon gives")
    page.evaluate("ace.edit('editor').replace('that: [DET SG, PREP, PRON SG]', {needle: 'that: [DET SG, PRON SG]'})")
    expect(word(page, 1)).to_contain_text("PREP")


def test_the_corpus_shows_errors_and_the_learner_mends_them(serve, page):
    page.goto(serve("--gold", "gold.wordtag").address)
    expect(page.locator("#rows")).to_contain_text("fired 13, 13 right, 0 wrong")
    append(page, "\nREMOVE:rash DET IF (-1 V) ;\n")
    expect(page.locator("#summary")).to_contain_text("Last edit: 25 words changed (1 better, 24 worse)")
    page.locator("#rows summary", has_text="REMOVE:rash").click()
    page.get_by_role("button", name="She saw [that] walk .").first.click()
    expect(page.locator("#text")).to_have_value("She saw that walk .")
    expect(page.locator(".detail")).to_contain_text("REMOVE:rash")
    page.get_by_role("button", name="By confusion").click()
    expect(page.locator("#rows")).to_contain_text("DET taken for PRON")

    page.click("#revert")
    expect(page.locator("#summary")).to_contain_text("(24 better, 1 worse)")
    page.get_by_role("button", name="Ambiguities").click()
    page.locator("#rows summary", has_text="DET / PRON").click()
    page.get_by_role("button", name="Suggest rules").click()
    page.get_by_role("button", name="Accept").first.click()
    expect(page.locator("#summary")).to_contain_text(re.compile(r"Last edit: .*\([1-9]\d* better, 0 worse\)"))
    expect(page.locator("#rows")).to_contain_text("DET / PRON1: that 1")


def test_the_cursor_keeps_its_place_in_devanagari(serve, folder, page):
    (folder / "rules.cg3").write_text('LIST X = "प्रधानमंत्री" "लड़कियों" "क्षेत्रीय" N ;')
    page.goto(serve().address)
    lemma = page.locator(".ace_string").last
    expect(lemma).to_be_visible()
    box = lemma.bounding_box()
    page.mouse.click(box["x"] + box["width"], box["y"] + box["height"] / 2)
    page.keyboard.type("i")
    expect(page.locator(".ace_line")).to_contain_text('"क्षेत्रीय"i N')
    box = lemma.bounding_box()
    assert page.locator(".ace_cursor").bounding_box()["x"] == pytest.approx(box["x"] + box["width"], abs=2)


def check_the_bare_sentence(page):
    word(page, 2).locator("del").click()
    expect(page.locator(".cohort.barrier .form bdi")).to_have_text("किताब")
    expect(word(page, 4).locator(".form bdi")).to_have_text(MARKUP)
    expect(page.locator(".arcs path")).to_have_count(2)
    assert page.locator(".view img").count() == 0
    assert word(page, 1).bounding_box()["x"] > word(page, 2).bounding_box()["x"]


def test_a_bare_grammar_with_arcs_other_scripts_and_markup(serve, cg, folder, page):
    (folder / "bare.cg3").write_text(BARE)
    (folder / "in.cg").write_text(STREAM)
    arguments = "--grammar", "bare.cg3", "--analysed", "in.cg"
    page.goto(serve(*arguments).address)
    check_the_bare_sentence(page)
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.select_option("#theme", "dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light

    html = cg("why", "--html", "--grammar", folder / "bare.cg3", "--analysed", "in.cg", cwd=folder).stdout
    assert str(folder) not in html
    (folder / "why.html").write_text(html)
    page.goto((folder / "why.html").as_uri())
    check_the_bare_sentence(page)
