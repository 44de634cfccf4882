"""A game's book as typed data: its shapes, and how its files are read and checked."""
