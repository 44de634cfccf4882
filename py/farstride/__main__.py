"""`python -m farstride`."""

from farstride.cli import main

raise SystemExit(main())
