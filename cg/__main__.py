"""Lets `python -m cg` stand for `cg`."""

from cg.cli import main

main()
