"""The shortcuts around regular expressions give what a plain search gives."""

from hypothesis import given, settings, strategies as st

from cg.engine.atoms import Atoms
from cg.grammar.graph import Graph
from cg.grammar.patterns import compiled
from cg.grammar.tags import classify

pieces = st.sampled_from(
    ["a", "b", "A", "ab", ".", ".*", ".+", "(.*)", "a*", "b?", "[ab]", "[^a]+", "(a|b)", "(ab)*", "|", "a{2}", "\\."]
    + ["\\w", "\\p{Lu}", "([ab])", "<", ">", "(?:a)", "[a-b]*", "(?i)", "([ab])*", "A{0,2}", "(A|)", "[^a]?"]
)
tags = st.builds(
    lambda frame, parts, folds: frame.format("".join(parts)) + ("ri" if folds else "r"),
    st.sampled_from(['"{}"', '"<{}>"', "<{}>", "/{}/"]),
    st.lists(pieces, min_size=1, max_size=4),
    st.booleans(),
)
words = st.lists(st.text("abAB.", max_size=4), min_size=8, max_size=8)


@settings(max_examples=400)
@given(tags, words)
def test_a_tag_matches_what_its_expression_finds(text, words):
    tag, graph = classify(text), Graph()
    if tag.body == text or ("(?i)" in text and not text.startswith("/(?i)")):
        return
    graph.leaf((text,))
    atoms, expression = Atoms(graph.plain()), compiled(tag.body, tag.folds)
    for candidate in [frame.format(word) for word in words for frame in ('"{}"', '"<{}>"', "<{}>", "x{}")]:
        assert bool(atoms.of(candidate).atoms) == bool(expression.search(candidate)), candidate
