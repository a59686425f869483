"""Tells whether a lexicon can put certain tags on one reading, without listing its readings."""

from cg.lexicon.guesser import GUESS
lazy from cg.lexicon.lexicon import Lexicon

Subsets = set[frozenset[str]]


def produces(lexicon: Lexicon, tags: frozenset[str]) -> bool:
    """Errs towards yes: conditions are ignored, and a derived word is taken to keep the tags of its base."""
    data = lexicon.data
    if lexicon.tags is not None and not tags <= lexicon.tags:
        return False
    if data["transducer"]:
        return True
    added = [compound["tags"] for compound in data["compounds"]]
    added += [own for step in data["guess"] for choices in step["paradigms"].values() for own in choices]
    wanted = tags.difference([GUESS, "<likeliest>", "<rare>"], *added)
    listed = [*data["listed tags"], *(own for step in data["guess"] for own, _ in step["readings"])]
    if not wanted or any(wanted.issubset(own) for own in listed):
        return True
    reach = _reach(lexicon, wanted)
    starts = {(slot, group, wanted.intersection(first + last)) for slot, group, first, last, _ in data["inflections"]}
    return any(wanted in _chain({own}, (*data["prefixes"][group], slot), reach) for slot, group, own in starts)


def _chain(subsets: Subsets, slots: tuple[int, ...], reach: list[Subsets]) -> Subsets:
    for slot in slots:
        subsets = {some | more for some in subsets for more in reach[slot]}
    return subsets


def _reach(lexicon: Lexicon, wanted: frozenset[str]) -> list[Subsets]:
    """For each slot, which of the wanted tags it and the slots that it leads to can give together."""
    slots = [
        {(wanted.intersection(ending[1] + ending[5]), ending[2]) for ending in slot} for slot in lexicon.data["slots"]
    ]
    reach: list[Subsets] = [set() for _ in slots]
    growing = True
    while growing:
        growing = False
        for number in reversed(range(len(slots))):
            subsets = {subset for own, then in slots[number] for subset in _chain({own}, then, reach)}
            growing |= subsets != reach[number]
            reach[number] = subsets
    return reach
