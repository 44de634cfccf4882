"""A game's day as data: its dice, random tables, steps, counters and calendar. docs/days.md has the format."""
