"""Scores a language against tagged text."""
