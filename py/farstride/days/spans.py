"""The rolls that a row stands for, such as `2-5`, `96–00` or `12+`."""

import re
from typing import NamedTuple

NUMBER = r"[-+−]?[0-9]{1,6}"
DASH = r"(?:[-‐‑‒–—―−~]{1,2}|\.{2,3}|…|to)"
SPAN = (
    rf"(?:(?P<under>≤|<=?|up to )|(?P<over>≥|>=?))? ?(?P<low>{NUMBER})"
    rf"(?: ?{DASH} ?(?P<high>{NUMBER})(?![0-9]*d[0-9])|(?P<less> or (?:less|lower|under|below|fewer))"
    r"|(?P<more> or (?:more|higher|over|above|greater)| ?\+))?"
)


class Span(NamedTuple):
    """The rolls from `low` to `high`."""

    low: int
    high: int
    and_lower: bool = False
    and_higher: bool = False

    def __str__(self) -> str:
        ends = (str(end).replace("-", "−") for end in dict.fromkeys((self.low, self.high)))
        return "–".join(ends)


def read_span(text: str) -> Span | None:
    """The rolls that a key or a cell names, or none if it is something else. `00` is 100."""
    plain = " ".join(text.lower().split()).strip("*_'(").removesuffix(".0").rstrip(".):%")
    found = re.fullmatch(SPAN, plain)
    if not found:
        return None
    low = int(found["low"].replace("−", "-"))
    high = int((found["high"] or found["low"]).replace("−", "-"))
    if (found["high"] or found["low"]) == "00":
        low, high = low if found["high"] else 100, 100
    elif found["high"] == "0" and 0 < low < 10:  # a d10 shows its ten as 0
        high = 10
    shift = (found["over"] == ">") - (found["under"] == "<")
    and_lower, and_higher = found["under"] or found["less"], found["over"] or found["more"]
    return Span(low + shift, high + shift, bool(and_lower), bool(and_higher))
