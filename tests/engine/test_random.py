"""Random grammars on random streams: against vislcg3, and against cg itself with its shortcuts turned off."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

import cg.model
from cg.diagnostics import Fault

HEAD = 'DELIMITERS = "<.>" ; LIST U = a b c ; LIST A = a b ; LIST B = b c ; SET W = A OR B ;\n'
pick = st.sampled_from
tags = pick("abcde")


def joined(*parts):
    return st.tuples(*[st.just(part) if isinstance(part, str) else part for part in parts]).map("".join)


def maybe(part, odds=3):
    return st.integers(0, odds).flatmap(lambda roll: joined(part) if roll == odds else st.just(""))


one = joined("(", tags, ")")
sets = st.one_of(
    one, one, pick(["(*)", "U", "(<<<)", "(>>>)", '("l")']), joined(one, pick([" OR ", " + ", " - "]), one)
)
unifying = pick(["$$U", "&&W", "$$U + (d)"])


offsets = pick(["-2", "-1", "1", "2"])


def links(sets, positions=offsets):
    start = joined(maybe("NEGATE "), maybe("NOT "))
    barrier = maybe(joined(pick([" BARRIER ", " CBARRIER "]), one), 1)
    near = joined(start, positions | st.just("0"), maybe("C"), " ", sets)
    return near | joined(start, pick(["*", "**"]), positions, maybe("C"), " ", sets, barrier)


def chains(links):
    return st.lists(links, min_size=1, max_size=3).map(lambda found: f" ({' LINK '.join(found)})")


def contexts(links):
    return st.lists(chains(links), max_size=2).map("".join)


def grammars(rules):
    return st.lists(rules | rules | rules | st.just("SECTION"), min_size=1, max_size=8).map(
        lambda lines: (
            HEAD + "".join(line + ("\n" if line == "SECTION" else " ;\n") for line in lines) + "SELECT (z) ;\n"
        )
    )


def streams(tags):
    reading = joined('\t"', pick("lm"), '" ', st.lists(tags, min_size=1, max_size=2, unique=True).map(" ".join), "\n")
    cohort = joined('"<w>"\n', st.lists(reading, min_size=1, max_size=3).map("".join))
    window = joined(st.lists(cohort, min_size=2, max_size=6).map("".join), '"<.>"\n\t"." e\n')
    return st.lists(window, min_size=4, max_size=6).map("".join)


choosing = pick(["SELECT ", "REMOVE "])
agreeing = joined(" (", pick(["-1", "1", "*1", "*-1", "**1"]), maybe("C"), " $$U)")
shared_rules = joined(choosing, sets, contexts(links(sets))) | joined(choosing, "$$U", agreeing, contexts(links(sets)))

any_sets = st.one_of(sets, sets, unifying, pick(["(@x)", "(@y)", "(f)", '("[lm]"r)']))
any_links = links(any_sets, pick(["-2", "-1", "0", "1", "2", "1W", "-1W"])) | joined(pick(["p ", "c ", "s "]), any_sets)
actions = pick(
    ["SELECT ", "REMOVE ", "IFF ", "REMOVE UNSAFE ", "ADD (f) ", "MAP (@x) ", "MAP (@x @y) ", "UNMAP ", "PROTECT "]
    + ["SUBSTITUTE (a) (b) ", "SUBSTITUTE (c) (*) ", "REPLACE (d) ", "REMCOHORT ", "DELIMIT ", "RESTORE (b) "]
)
any_rules = (
    joined(actions, any_sets, contexts(any_links))
    | joined('APPEND ("n" a) ', sets, ' (NOT 0D ("n"))', contexts(any_links))
    | joined("SETPARENT ", sets, contexts(any_links), " TO (", pick(["*1 ", "*-1 ", "1 "]), sets, ")")
)


def outcome(apply, rules, stream, **options):
    try:
        return apply(rules, stream, max_runs=4, **options)
    except Fault as fault:
        return str(fault)


@settings(max_examples=120)
@given(grammars(shared_rules), streams(tags))
def test_output_is_that_of_vislcg3(apply, vislcg3, rules, stream):
    assert apply(rules, stream).split() == vislcg3(rules, stream).split()


@settings(max_examples=120)
@given(grammars(any_rules), streams(tags | pick(["@x", "@y"])))
def test_planning_and_full_caches_change_nothing(apply, rules, stream):
    expected = outcome(apply, rules, stream, trace=True, plans=False)
    assert outcome(apply, rules, stream, trace=True) == expected
    assert outcome(apply, rules, stream, trace=True, most_states=1, most_profile_bytes=1) == expected


@settings(max_examples=40)
@given(grammars(shared_rules | any_rules), streams(tags), st.sampled_from([58, 59, 60, 61, 125]))
def test_planning_changes_nothing_in_a_window_of_several_pages(apply, rules, stream, size):
    cohorts = stream.replace('"<.>"', '"<w>"').split('"<w>"')[1:] * 20
    window = "".join('"<w>"' + cohort for cohort in cohorts[:size])
    assert outcome(apply, rules, window, trace=True) == outcome(apply, rules, window, trace=True, plans=False)


def living(output):
    """Each cohort's readings, with one mapping tag each and no trace marks."""
    cohorts = []
    for line in output.splitlines():
        words = [word for word in line.split() if ":" not in word]
        if line.startswith('"<'):
            cohorts.append(set())
        elif line.startswith("\t"):
            plain = frozenset(word for word in words if not word.startswith("@"))
            cohorts[-1] |= {(plain, word) for word in [word for word in words if word.startswith("@")] or [""]}
    return cohorts


@given(grammars(any_rules), streams(tags))
def test_tracing_changes_no_reading(apply, rules, stream):
    assert living(outcome(apply, rules, stream, trace=True)) == living(outcome(apply, rules, stream))


@pytest.mark.skipif(cg.model.__file__.endswith(".py"), reason="this is the plain source")
@settings(max_examples=20)
@given(rules=grammars(any_rules), stream=streams(tags))
def test_compiled_and_plain_agree(cg, tmp_path_factory, rules, stream):
    path = tmp_path_factory.getbasetemp() / "random.cg3"
    path.write_text(rules)
    arguments = ["run", "--trace", "--max-runs", "4", "-g", str(path)]
    source = Path(__file__).parents[2]
    plain = subprocess.run(
        [sys.executable, "-m", "cg", *arguments], input=stream.encode(), capture_output=True, cwd=source
    )
    assert cg(*arguments, stdin=stream).stdout == plain.stdout.decode()
