"""The example map's key. A campaign gets it in the language that it is begun in."""

from farstride.engine.text.texts import Language, Text, _
from farstride.maps.grid import Hex
from farstride.maps.keys.entries import HexKey, entry_of

ENTRIES: dict[Hex, dict[str, Text]] = {
    (3, 8): {
        "landmark": _(
            "A harbour town on stilts. Its bell has been stolen, and the reeve offers **200 in gold** for it."
        ),
        "hidden": _("Deep cart ruts leave by the east gate. They were made on the night of the theft."),
        "secret": _("The reeve sold the bell herself, to pay the toll riders of Crow Keep."),
    },
    (5, 8): {
        "landmark": _("A cart lies in the ditch, with its axle snapped."),
        "hidden": _("Something heavy was dragged from here toward the Grey Fens (0610)."),
    },
    (6, 10): {
        "landmark": _("Reeds higher than a rider. At dusk a bell tolls somewhere under them."),
        "hidden": _("The stolen bell, sunk beside a flat boat."),
        "secret": _("Each time that the bell rings, the sea comes a step further inland."),
    },
    (6, 5): {
        "landmark": _("A roofless manor, green with moss. Smoke rises from one chimney."),
        "hidden": _("Twelve outlaws live in the cellar."),
    },
    (8, 8): {"landmark": _("An inn on an island, where three roads cross the river.")},
    (9, 3): {
        "landmark": _("A black tower above the pass, with a chain across the road."),
        "secret": _("Its lord has been dead for a year. His riders take the tolls in his name."),
    },
    (14, 11): {
        "landmark": _("Steps too tall for people climb out of the jungle, and end in the air."),
        "secret": _("If the bell is rung on the top step, a door opens there."),
    },
}


def example_key(say: Language) -> HexKey:
    return HexKey(
        {at: entry_of((part, say(text)) for part, text in one.items()) for at, one in ENTRIES.items()}
    )
