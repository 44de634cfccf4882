"""Packs: house rules for a game, or a game of one's own, in YAML. docs/packs.md has the format."""
