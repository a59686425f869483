"""Learns rules and tie-breakers from tagged text."""
