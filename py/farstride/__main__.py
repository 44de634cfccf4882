"""`python -m farstride`."""

from farstride.cli.commands import main

raise SystemExit(main())
