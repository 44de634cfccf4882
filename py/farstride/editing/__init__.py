"""Editing a pack by forms, and helping with its text."""
