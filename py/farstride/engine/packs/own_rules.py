"""The rules in words, and the rulings, that a pack puts on its game's reference page."""

from typing import Any

from farstride.engine.forms.fields import LONGEST_NAME
from farstride.engine.packs.merging import MOST_ROWS, Merger
from farstride.engine.packs.scalars import LONGEST_NOTE, Place, plain_text
from farstride.engine.records import Json
from farstride.engine.text.texts import _

OWN_TOPIC = "own"
FROM_THE_PACK = "The pack"
"""The source of a topic whose figures all come from a pack."""
BRACES = str.maketrans("{}", "()")
"""A rule's braces would be taken for the names of its figures."""


def with_own_rules(data: Json, given: dict[str, tuple[Any, Place]], merger: Merger) -> Json:
    """A game's data with a pack's `rules`, and with its `source` named wherever the pack is the source."""
    source = plain_text(*given["source"], LONGEST_NOTE) if "source" in given else FROM_THE_PACK
    topics = {
        key: topic | {"rules": dict(topic["rules"])} | ({"source": source} if topic["source"] == FROM_THE_PACK else {})
        for key, topic in data["topics"].items()
    }
    homes = {rule.replace(".", "_"): (topic, rule) for topic in topics.values() for rule in topic["rules"]}
    own = topics.get(OWN_TOPIC) or {"label": _("More rules").message, "source": source, "rules": {}}
    rulings, listed = dict(data["rulings"]), merger.keyed(*given["rules"], None) if "rules" in given else {}
    if len(listed) > MOST_ROWS:
        raise given["rules"][1].wrong(_("A table may have {most} rows.", most=MOST_ROWS))
    for key, (value, place) in listed.items():
        parts = merger.keyed(value, place, ("label", "text", "ruling")) if isinstance(value, dict) else {}
        texts = {
            name: plain_text(*part, LONGEST_NAME if name == "label" else LONGEST_NOTE).translate(BRACES)
            for name, part in (parts or {"text": (value, place)}).items()
        }
        topic, rule_id = homes.get(key, (own, key))
        ruling = texts.pop("ruling", None)
        rule = {"label": key.replace("_", " ").capitalize()} | topic["rules"].get(rule_id, {}) | texts
        if "text" not in rule:
            raise place.wrong(_("“{name}” is missing. Add it.", name="text"))
        topic["rules"][rule_id] = rule
        if ruling:
            rulings[key] = {"label": rule["label"], "rule": rule_id, "text": ruling}
    if own["rules"]:
        first, *others = topics.items()
        topics = dict([first, (OWN_TOPIC, own), *others])
    return data | {"topics": topics, "rulings": rulings}
