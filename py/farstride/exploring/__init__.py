"""A keyed map, and what a party has come to know of it."""
