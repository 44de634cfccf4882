"""When an input or a value applies. A condition becomes plain data, so that the page needs no rule logic."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from farstride.messages.forms import Cases

Rows: TypeAlias = Callable[[str], Mapping[str, Any]]
"""Gives the rows that a choice, by its input name, is made from."""


class When:
    """A condition on the inputs. Two of them can be joined with `|` and `&`."""

    def __init__(self, cases: Callable[[Rows], "Cases"]) -> None:
        self.cases = cases

    def __or__(self, other: "When") -> "When":
        return When(lambda rows: self.cases(rows) + other.cases(rows))

    def __and__(self, other: "When") -> "When":
        return When(lambda rows: [a | b for a in self.cases(rows) for b in other.cases(rows)])

    def holds(self, rows: Rows, values: Mapping[str, object]) -> bool:
        return any(all(values.get(name) in ok for name, ok in case.items()) for case in self.cases(rows))


def given(name: str, *values: object) -> When:
    """The condition that an input has one of these values."""
    return When(lambda _rows: [{name: list(values)}])


def where(name: str, test: Callable[[Any], object]) -> When:
    """The condition that the row chosen for an input passes a test."""
    return When(lambda rows: [{name: [key for key, row in rows(name).items() if test(row)]}])
