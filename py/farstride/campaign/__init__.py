"""A campaign: expeditions on one map, with the referee's work on its key, its fog and its parties."""
