"""A constraint grammar tagger."""

__version__ = "0.1.0"
