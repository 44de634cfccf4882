"""A hexcrawl: an expedition on a map, hex by hex."""
