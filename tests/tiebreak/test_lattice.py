from itertools import pairwise, product

import numpy as np
from hypothesis import given, strategies as st

from cg.tiebreak.lattice import Lattice

lattices = st.tuples(
    st.lists(st.integers(1, 3), min_size=1, max_size=6).filter(lambda s: max(s) > 1), st.integers(0, 99)
)


def scored(sizes, seed):
    """A lattice with small whole scores, so that paths tie, and the score of every path."""
    lattice = Lattice(bytes([1, *sizes, 1]))
    random = np.random.RandomState(seed)
    nodes, arcs = (random.randint(-2, 3, size).astype(float) for size in (len(lattice.word), len(lattice.source)))
    arc = dict(zip(zip(lattice.source, lattice.target, strict=True), arcs, strict=True))
    paths = product(*(range(first, first + size) for first, size in zip(lattice.first, lattice.sizes, strict=True)))
    totals = {path: nodes[list(path)].sum() + sum(arc.get(pair, 0) for pair in pairwise(path)) for path in paths}
    return lattice, nodes, arcs, totals


@given(lattices)
def test_viterbi_finds_the_first_best_path(case):
    lattice, nodes, arcs, totals = scored(*case)
    best = np.array(max(totals, key=totals.get))
    assert lattice.viterbi(nodes, arcs) == (best - lattice.first)[lattice.ambiguous].tolist()


@given(lattices)
def test_chances_are_those_of_all_paths(case):
    lattice, nodes, arcs, totals = scored(*case)
    whole = sum(map(np.exp, totals.values()))

    def chance(*through):
        return sum(np.exp(total) for path, total in totals.items() if set(through) <= set(path)) / whole

    by_node, by_arc = lattice.chances(nodes, arcs)
    assert np.allclose(by_node, [chance(node) for node in range(len(nodes))])
    assert np.allclose(by_arc, list(map(chance, lattice.source, lattice.target)))
