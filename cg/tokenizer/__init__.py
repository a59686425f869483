"""Cuts raw text into words and sentences, as a language's settings say."""
