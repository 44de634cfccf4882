"""The calls that the page can make."""

from typing import TypedDict

from farstride.messages.answers import AnswerRequest, Reply
from farstride.messages.basics import Problem
from farstride.messages.maps import MapReply, MapRequest
from farstride.messages.packs import Checked, Edited, EditRequest, PackRequest, Trials, Unusable
from farstride.messages.pages import PagePart, PageRequest
from farstride.messages.play import PlayReply, PlayRequest


class Operations(TypedDict):
    """By the name of each operation, its request and its reply."""

    answer: tuple[AnswerRequest, Reply]
    play: tuple[PlayRequest, PlayReply]
    map: tuple[MapRequest, MapReply]
    page: tuple[PageRequest, PagePart]
    pack: tuple[PackRequest, Checked | Unusable]
    trial: tuple[PackRequest, Trials]
    edit: tuple[EditRequest, Edited]


class Refusal(TypedDict):
    """The reply to a request of any operation that has something wrong with it."""

    errors: list[Problem]


class Missing(TypedDict):
    """The reply to a request that needs a module which the worker must fetch first."""

    missing: str | None
