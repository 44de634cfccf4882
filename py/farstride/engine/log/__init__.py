"""Saved play, as a log of events."""
