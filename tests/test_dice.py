"""A rule that asks for one die several times."""

from hashlib import blake2b

import icepool

from farstride.engine.answers.replay import replay
from farstride.engine.dice.odds import mix
from farstride.engine.dice.rolling import Dice, Faces
from farstride.engine.rulebook.die import Die
from farstride.engine.text.texts import _
from farstride.games import load_game

WATCH = Die(key="watch", label=_("Watch"), sides=6)
PAIR = Die(key="pair", label=_("Pair"), sides=6, count=2)


def released_face(seed, index):
    """The formula that links with a seed depend on."""
    return int.from_bytes(blake2b(f"{seed}/watch/{index}".encode(), digest_size=16).digest()) % 6 + 1


def test_each_roll_has_a_seeded_face_of_its_own_and_the_first_is_as_released():
    for seed in range(20):
        dice = Dice(Faces(seed=seed))
        assert [dice.roll(WATCH) for _watch in range(4)] == [released_face(seed, at) for at in range(4)]


def test_the_tables_faces_are_used_in_order_however_the_die_is_asked_for():
    dice = Dice(Faces({"pair": [1, 2, 3, 4, 5, 2, 6, 1, 1]}))
    assert (dice.roll(PAIR), dice.shown(PAIR)) == (3, 3)
    assert (dice.spread(PAIR).value, dice.shown(PAIR)) == (7, 7)
    until_six = dice.repeat(PAIR, 0, lambda _last, face: face, lambda last: last == 6)
    assert [face for face, _state in until_six.history] == [5, 2, 6]
    assert dice.successes(PAIR, 2, 1) == 2
    assert dice.asked["pair"][1:] == ((1, 2, 3, 4, 5, 2, 6, 1, 1), 0)


def test_the_rolls_that_are_left_are_counted_and_independent():
    def watches(dice, _trace):
        return sum(dice.roll(WATCH) for _watch in range(3))

    run = replay(watches, load_game("bx").book, Faces({"watch": [4]}))
    assert [asked[1:] for asked in run.asked] == [((4,), 2)]
    assert mix(run.results).weights == dict((4 + 2 @ icepool.d6).items())
