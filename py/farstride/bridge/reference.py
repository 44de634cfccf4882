"""A game's tables, rules and rulings, put into words for its reference page."""

from farstride.engine.forms.rulings import bare_scope, ruling_field
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book, Rule, Ruling
from farstride.engine.rulebook.cells import NOTHING, table_words
from farstride.engine.text.messages import Language, _, worded


def reference(book: Book, say: Language) -> list[Json]:
    return _house(book, say) + [
        {
            "key": topic.key,
            "label": say(topic.label),
            "source": say(topic.source),
            "tables": [worded(table_words(key, book), say) for key in topic.tables if book.at(key)],
            "rules": [_rule(rule, book, say) for rule in topic.rules.values() if book.has_rule(rule.key)],
        }
        for topic in book.topics.values()
    ]


def _house(book: Book, say: Language) -> list[Json]:
    """A topic for the pack: what it changes, and its notes."""
    if book.house is None:
        return []
    rules: list[Json] = [
        {
            "id": f"house.{number}",
            "label": say(book.rules[rule].label if rule else _("Note")),
            "text": say(text),
            "source": None,
            "rulings": [],
        }
        for number, (text, rule) in enumerate(book.house.notes, 1)
    ]
    tables = [worded(changes_table(book), say)] if book.house.changes else []
    source = say(book.house.credit or _("House rules"))
    return [
        {"key": "house", "label": say(book.house.name), "source": source, "tables": tables, "rules": rules}
    ]


def changes_table(book: Book) -> Json:
    assert book.house
    rows = [
        [what, NOTHING, _("Added")] if after is None else [what, before, after]
        for _path, what, before, after in book.house.changes
    ]
    head = [_("What"), _("The book"), _("House rule")]
    return {"key": "house", "title": _("Changes"), "head": head, "rows": rows, "icons": [None] * len(rows)}


def _rule(rule: Rule, book: Book, say: Language) -> Json:
    return {
        "id": rule.key,
        "label": say(rule.label),
        "text": say(book.filled(rule.text)),
        "source": say(rule.source) if rule.source else None,
        "rulings": [
            _ruling(ruling, book, say) for ruling in book.rulings.values() if ruling.rule == rule.key
        ],
    }


def _ruling(ruling: Ruling, book: Book, say: Language) -> Json:
    """A number that can be switched is left as `{number}`, for the page to fill in with the reader's own."""
    text = book.filled(ruling.text)
    field = ruling_field(ruling).describe(ruling.key, bare_scope(book), say) if ruling.switchable else None
    return {
        "name": ruling.key,
        "label": say(ruling.label),
        "text": say(text._replace(args={**text.args, f"rulings.{ruling.key}.number": "{number}"})),
        "field": field,
        "options": [
            {"key": key, "label": say(option.label), "text": say(book.filled(option.text))}
            for key, option in (ruling.options or {}).items()
        ],
    }
