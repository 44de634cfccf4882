"""What a figure faces when it moves: its orders, its MV in this light, and the wading roll."""

from math import ceil
from typing import NamedTuple

from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import flag, whole
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, ngettext
from farstride.games.dozen import shared
from farstride.games.dozen.book import Battlefield, Difficulty, DozenBook, Piece, Progress
from farstride.games.dozen.ground import fields_at

HARSH = where("field", lambda field: field.habitat) | where("piece", lambda piece: piece.counts_as)
AFLOAT = where("field", lambda field: field.navigable) | where("piece", lambda piece: piece.navigable)


@record
class Wader:
    piece: str = shared.piece()
    by_door: bool = flag(_("By the door"), icon="door", when=where("piece", lambda piece: piece.room))
    rounds_burning: int = whole(
        _("New rounds since it was lit"), 0, 1000, when=where("piece", lambda piece: piece.burns_away)
    )
    dx: int = shared.dx()
    mv: int = shared.stat(_("Movement (MV)"), low=1)
    field: str = shared.field()
    vessel: bool = shared.vessel(when=AFLOAT)
    light: str = shared.light()
    torch: bool = shared.torch()
    night_vision: bool = shared.night_vision()
    habitat: str = shared.habitat(rare=True, when=HARSH | where("piece", lambda piece: piece.favours))
    kind: str = choice(_("Kind"), "kind", shared=True, rare=True, when=HARSH)
    potion: bool = flag(_("The right potion or magic"), icon="flask", shared=True, rare=True, when=HARSH)


class Going(NamedTuple):
    orders: int
    mv: int
    difficulty: Difficulty
    target: int | None
    passed: Progress
    failed: Progress

    def fails(self, face: int) -> bool:
        return self.target is not None and face > self.target

    def inches(self, face: int) -> int:
        """How far one move order goes. Without a roll, any face gives the same."""
        progress = self.failed if self.fails(face) else self.passed
        return min(face, self.mv) if progress.rolled else ceil(self.mv * progress.share) + progress.inches


def going(wader: Wader, book: DozenBook, trace: Trace) -> Going:
    piece = book.piece[wader.piece]
    fields = fields_at(wader.field, piece, book, trace)
    orders = min([book.orders.normal, *(_orders(wader, field, book, trace) for field in fields)])
    mv = _mv(wader, book, trace)
    difficulty = _difficulty(wader, piece, book, trace)
    passed, failed = book.progress[difficulty.passed], book.progress[difficulty.failed or difficulty.passed]
    if difficulty.modifier is None:
        _explain_no_roll(difficulty, piece, trace)
        return Going(orders, mv, difficulty, None, passed, failed)
    modifier = difficulty.modifier
    if piece.favours == wader.habitat:
        modifier += book.wading.habitat_bonus
        trace.step("wade.dust", _("Its habitat adds {n} to the target.", n=book.wading.habitat_bonus))
    target = shared.state_test("test.difficulty", _("DX"), wader.dx, modifier, book.dice.wade, trace)
    text = _("Passed: {passed}. Failed: {failed}.", passed=passed.label, failed=failed.label)
    trace.step("test.difficulty", text)
    trace.ruling("easy_as_normal" if difficulty.key == "easy" else "results_by_difficulty")
    if mv != wader.mv:
        trace.ruling("light_first")
    return Going(orders, mv, difficulty, target, passed, failed)


def _explain_no_roll(difficulty: Difficulty, piece: Piece, trace: Trace) -> None:
    if difficulty.key != "impossible":
        trace.ruling("very_easy")
        trace.step("test.difficulty", _("No roll is needed, and the figure moves its full MV."))
    elif piece.room:
        trace.warn("cover.open_building", _("The walls can't be passed. Go by the door instead."))
    else:
        trace.warn("piece.table", _("{piece}: there is no way through on foot.", piece=piece.label))


def _orders(wader: Wader, field: Battlefield, book: DozenBook, trace: Trace) -> int:
    if not field.habitat:
        return book.orders.normal
    if field.navigable and (wader.vessel or wader.potion or wader.habitat == field.habitat):
        trace.ruling("vessel")
    if wader.habitat == field.habitat or wader.kind in field.exempt or wader.potion:
        trace.step(
            "field.orders", _("{field}: this figure is free of the limit on moves.", field=field.label)
        )
        return book.orders.normal
    if wader.kind != "living":
        trace.ruling("undead_swim")
    text = ngettext(
        "{field}: only {n} order may be a move.",
        "{field}: only {n} orders may be moves.",
        book.orders.harsh,
        field=field.label,
    )
    trace.step("field.orders", text)
    return book.orders.harsh


def _mv(wader: Wader, book: DozenBook, trace: Trace) -> int:
    light = book.light[wader.light]
    if light.mv_share == 1 and light.mv_limit is None:
        return wader.mv
    if wader.torch:
        trace.step("light.source", _("With a light of its own, the figure keeps its MV."))
        return wader.mv
    if wader.night_vision and light.sight != "none":
        trace.step("light.night_vision", _("With night vision, the figure keeps its MV."))
        return wader.mv
    mv = ceil(wader.mv * light.mv_share) if light.mv_limit is None else light.mv_limit
    trace.step(light.rule, _("{light}: MV {full} becomes {mv}.", light=light.label, full=wader.mv, mv=mv))
    return mv


def _difficulty(wader: Wader, piece: Piece, book: DozenBook, trace: Trace) -> Difficulty:
    ladder = list(book.difficulty)
    of_piece = _piece_step(wader, piece, ladder, book, trace)
    field = book.field[wader.field]
    of_field = ladder.index(field.wade)
    if of_field and piece.paved:
        of_field = 0
        trace.ruling("street_over_field")
        trace.step("piece.street", _("The street spares the figure the field's wading roll."))
    elif of_field and field.navigable and wader.vessel:
        of_field = 0
        trace.step("field.swimming", _("{place}: a vessel spares the roll for it.", place=field.label))
    elif of_field:
        rule = "field.swimming" if field.navigable else "field.table"
        trace.step(
            rule, _("{place}: {wading} wading.", place=field.label, wading=book.difficulty[field.wade].label)
        )
    hardest = book.difficulty[ladder[max(of_piece, of_field)]]
    if of_piece and of_field:
        trace.ruling("one_roll")
        trace.step("wade.combined", _("The harder of the two counts: {wading}.", wading=hardest.label))
    return hardest


def _piece_step(wader: Wader, piece: Piece, ladder: list[str], book: DozenBook, trace: Trace) -> int:
    """The piece's place on the ladder of difficulties, where 0 is no roll."""
    if piece.room:
        trace.ruling("door")
    if piece.room and wader.by_door:
        trace.step("cover.open_building", _("The figure goes by a door, as on level ground."))
        return 0
    if piece.navigable and wader.vessel:
        trace.ruling("vessel")
        trace.step("field.swimming", _("{place}: a vessel spares the roll for it.", place=piece.label))
        return 0
    step = ladder.index(piece.wade)
    if step or piece.key != "none":
        text = _("{place}: {wading} wading.", place=piece.label, wading=book.difficulty[piece.wade].label)
        trace.step("piece.table", text)
    if piece.burns_away and wader.rounds_burning:
        step = ladder.index(thinned(piece, wader.rounds_burning, book))
        trace.step(
            "fire.thorns", _("The fire has eased it to {wading}.", wading=book.difficulty[ladder[step]].label)
        )
        trace.remind("fire.damage")
    return step


def thinned(piece: Piece, rounds_burning: int, book: DozenBook) -> str:
    """A piece's difficulty to wade after it has burnt for so many rounds."""
    ladder = list(book.difficulty)
    return ladder[max(ladder.index(piece.wade) - rounds_burning, 0)] if piece.burns_away else piece.wade
