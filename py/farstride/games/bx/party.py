"""A party's rate, from its members' loads and mounts."""

from collections.abc import Sequence
from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity, verdict, words
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, name, whole
from farstride.engine.forms.inputs import items, one_of
from farstride.engine.forms.units import FEET, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.bx import printed
from farstride.games.bx.book import BxBook

MOST_MEMBERS = 200
COINS = Unit(_("coins"), ("cn", "coin", "coins"))


@record
class Member:
    name: str = name(_("Name"))
    by: str = one_of(_("Rate based on"), "basis", help=_("If left out, the other inputs imply it."))
    rate: Fraction = printed.rate(_("Rate"), when=given("by", "rate"))
    mount: str = choice(_("Animal"), "mount", when=given("by", "mount"))
    coins: int = whole(_("Weight carried"), 0, 1_000_000, COINS, step=100, when=given("by", "coins", "mount"))
    armour: str = choice(_("Armour"), "armour", when=given("by", "armour"))
    treasure: bool = flag(_("Carries treasure"), icon="pack", when=given("by", "armour"))
    flies: bool = flag(_("Flies"), icon="wing")
    carried: bool = flag(_("Is carried"), icon="people")
    eats: bool = flag(_("Eats rations"), given("by", "coins", "armour", "rate"), icon="berry")


@record
class Company:
    members: tuple[Member, ...] = items(
        _("Members"),
        Member,
        title=_("Member"),
        add=_("Add a member"),
        example=[{"by": "armour", "armour": "light"}, {"by": "coins", "coins": 300}],
        most=MOST_MEMBERS,
    )


@record
class Party:
    base_rate: Fraction = quantity(_("Base movement rate"), FEET, shared=True)
    slowest: str | None = words(_("Slowest"))
    flying: bool = verdict(_("The party"), _("Flies"), _("Goes overland"), good=None, shared=True)
    party_size: int = quantity(_("Mouths to feed"), shared=True)


def member_rate(member: Member, who: str, book: BxBook, trace: Trace) -> Fraction:
    if member.by == "rate":
        trace.step("travel.party", _("{who}: rate {rate}.", who=who, rate=member.rate))
        return member.rate
    if member.by == "mount":
        return _mount_rate(member, who, book, trace)
    if member.by == "coins":
        rate = book.load.find(member.coins).rate
        trace.step(
            "rate.load",
            _("{who}: a load of {coins} gives rate {rate}.", who=who, coins=member.coins, rate=rate),
        )
        return rate
    armour = book.armour[member.armour]
    rate = armour.with_treasure if member.treasure else armour.rate
    burden = _("{armour} and treasure", armour=armour.label) if member.treasure else armour.label
    trace.step("rate.load", _("{who}: {burden}, rate {rate}.", who=who, burden=burden, rate=rate))
    return rate


def _mount_rate(member: Member, who: str, book: BxBook, trace: Trace) -> Fraction:
    mount = book.mount[member.mount]
    rate = mount.rate
    if member.coins > mount.load:
        rate *= book.travel.overloaded_rate if member.coins <= mount.load * book.travel.overload else 0
    text = _(
        "{who}: {animal} with a load of {coins} against its {load}, rate {rate}.",
        who=who,
        animal=mount.label,
        coins=member.coins,
        load=mount.load,
        rate=rate,
    )
    trace.step("rate.mount", text)
    return rate


def muster(members: Sequence[Member], book: BxBook, trace: Trace) -> Party:
    rates = []
    for place, member in enumerate(members, 1):
        who = member.name or f"#{place}"
        if member.carried:
            trace.ruling("carried_pace")
            trace.step("travel.party", _("{who} is carried, and sets no pace.", who=who))
        else:
            rates.append((who, member_rate(member, who, book, trace)))
    slowest, rate = min(rates, key=lambda one: one[1]) if rates else (None, Fraction(0))
    if slowest is None:
        trace.warn(
            "travel.party", _("Everyone is carried, so the party can't move. Add whoever carries them.")
        )
    elif rate:
        trace.step(
            "travel.party", _("The slowest is {who}, so the party's rate is {rate}.", who=slowest, rate=rate)
        )
    else:
        trace.warn("travel.party", _("{who} can't move, so neither can the party.", who=slowest))
    movers = [member for member in members if not member.carried]
    if len(movers) < len(members) and any(member.by in ("coins", "mount") for member in movers):
        trace.warn(
            "rate.load", _("Whoever is carried is not added to any load here. Count them in the carrier's.")
        )
    if any(member.flies for member in members):
        trace.ruling("all_fly")
    if any(member.by == "mount" and member.mount == "camel" for member in movers):
        trace.remind("rate.camel")
    return Party(
        base_rate=rate,
        slowest=slowest,
        flying=bool(movers) and all(member.flies for member in movers),
        party_size=sum(member.eats for member in members),
    )


def party(company: Company, book: BxBook, dice: Dice, trace: Trace) -> Party:
    return muster(company.members, book, trace)


PARTY = Calculator(
    name="party",
    title=_("Party rate"),
    question=_("How fast is the party?"),
    icon="pack",
    inputs=Company,
    result=Party,
    rule=party,
    launch=_("Start an expedition"),
)
