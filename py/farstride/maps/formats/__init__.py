"""Map files. A format is a module here, which `files.py` recognises."""
