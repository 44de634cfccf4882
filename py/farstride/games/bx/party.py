"""A party's rate, from its members' loads and mounts."""

from collections.abc import Sequence
from fractions import Fraction

from farstride.engine.calculator import Calculator
from farstride.engine.choices import choice
from farstride.engine.conditions import given
from farstride.engine.dice import Dice
from farstride.engine.fields import flag, name, number, whole
from farstride.engine.inputs import items, one_of
from farstride.engine.messages import _
from farstride.engine.outputs import quantity, verdict, words
from farstride.engine.records import record
from farstride.engine.trace import Trace
from farstride.engine.units import FEET, Unit
from farstride.games.bx.book import BxBook

MOST_MEMBERS = 200
COINS = Unit(_("coins"), ("cn", "coin", "coins"))


@record
class Member:
    name: str = name(_("Name"))
    by: str = one_of(_("Rate from"), "basis", help=_("If left out, the other inputs imply it."))
    rate: Fraction = number(_("Rate"), 120, 10_000, FEET, step=30, when=given("by", "rate"))
    mount: str = choice(_("Animal"), "mount", when=given("by", "mount"))
    coins: int = whole(_("Weight carried"), 0, 1_000_000, COINS, step=100, when=given("by", "coins", "mount"))
    armour: str = choice(_("Armour"), "armour", when=given("by", "armour"))
    treasure: bool = flag(_("Carries treasure"), icon="pack", when=given("by", "armour"))
    flies: bool = flag(_("Flies or is carried"), icon="wing")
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
    slowest: str = words(_("Slowest"))
    flying: bool = verdict(_("The party"), _("Flies"), _("Walks"), good=None, shared=True)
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
    names = [member.name or f"#{place}" for place, member in enumerate(members, 1)]
    rates = [member_rate(member, who, book, trace) for member, who in zip(members, names, strict=True)]
    rate = min(rates)
    slowest = names[rates.index(rate)]
    if rate:
        trace.step(
            "travel.party", _("The slowest is {who}, so the party's rate is {rate}.", who=slowest, rate=rate)
        )
    else:
        trace.warn("travel.party", _("{who} can't move, so neither can the party.", who=slowest))
    if any(member.flies for member in members):
        trace.ruling("all_fly")
    if any(member.by == "mount" and member.mount == "camel" for member in members):
        trace.remind("rate.camel")
    return Party(
        base_rate=rate,
        slowest=slowest,
        flying=all(member.flies for member in members),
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
