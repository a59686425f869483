"""Reads and writes the tags that stand for a cohort's links: `#1->2`, `ID:1` and `R:name:2`."""

# Compiled by mypyc.

from typing import Final

from cg.model import NO_HEAD, Links

MOST_RELATIONS: Final = 1000  # of a cohort; any more stay tags


def with_dependency(links: Links | None, tag: str) -> Links | None:
    """`links` with the dependency that `tag` states, or None if it states none."""
    number, _, head = tag[1:].replace("→", "->").partition("->")
    if _number(number) <= 0 or (_number(head) < 0 and head != "-1"):
        return None
    links = links or Links()
    links.number = int(number)
    links.head = NO_HEAD if head == "-1" else int(head)
    return links


def with_relation(links: Links | None, tag: str) -> Links | None:
    """`links` with the id or relation that `tag` states, or None if it states neither."""
    start, _, end = tag.rpartition(":")
    target = _number(end)
    if start == "ID" and target > 0:
        links = links or Links()
        links.id = target
        return links
    if not start.startswith("R:") or target < 0 or (links is not None and len(links.relations) >= MOST_RELATIONS):
        return None
    links = links or Links()
    if (start[2:], target) not in links.relations:
        links.relations.append((start[2:], target))
    return links


def dependency_tag(links: Links, arrow: str) -> str:
    return f"#{links.number}{arrow}{links.number if links.head == NO_HEAD else links.head}"


def relation_tags(links: Links) -> list[str]:
    return [f"R:{name}:{target}" for name, target in links.relations]


def _number(text: str) -> int:
    return int(text) if len(text) < 10 and text.isascii() and text.isdigit() else -1
