"""The shape of all the JSON that passes between Python and the page.

mypy checks the Python that builds or reads a message against these types. `farstride_site.typescript` turns them into
`web/types/messages.d.ts`, against which the page's scripts are checked. Import them only under `TYPE_CHECKING`:
making the classes would slow the browser's start.
"""
