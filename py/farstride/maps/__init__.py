"""Hex maps, whatever the game: the grid, what is drawn on it, and the search across it."""
