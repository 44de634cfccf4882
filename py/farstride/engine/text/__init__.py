"""Words and numbers: how they are read as people type them, and written in each language."""
