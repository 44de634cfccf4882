"""Hex maps: their files, the fastest way across one, and a hexcrawl on one."""
