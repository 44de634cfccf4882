"""A game's tables, rules and rulings, put into words for its reference page."""

from typing import TYPE_CHECKING

from farstride.editing.marks import figures_in_text, mark_changes, with_paths
from farstride.editing.outline import changes_in
from farstride.engine.forms.rulings import bare_scope, ruling_field
from farstride.engine.rulebook.book import HOUSE, Book, Rule, Ruling
from farstride.engine.rulebook.cells import table_words
from farstride.engine.text.texts import Language, _, worded
from farstride.travel.book import TravelBook

if TYPE_CHECKING:
    from farstride.messages.reference import ReferenceRule, ReferenceRuling, ReferenceTable, ReferenceTopic

CHANGES_HEAD = (_("What"), _("The book"), _("House rule"))


def rule_labels(book: Book, say: Language) -> dict[str, str]:
    """The label of each rule that a step of the working can name, by the rule's id."""
    labels = {rule.key: say(rule.label) for rule in book.rules.values() if book.has_rule(rule.key)}
    return labels | {HOUSE: say(_("House rules"))}


def reference(book: Book, printed: Book | None, say: Language) -> "list[ReferenceTopic]":
    """The topics of a reference page, with the pack's own first. What differs from the `printed` book is marked."""
    topics = _topics(book, printed, say)
    if printed and printed is not book:
        ours, theirs = (
            [table for topic in some for table in topic["tables"]]
            for some in (topics, _topics(printed, None, say))
        )
        mark_changes(ours, theirs)
    return [*_pack_topics(book, printed, say), *topics]


def _topics(book: Book, printed: Book | None, say: Language) -> "list[ReferenceTopic]":
    topics: list[ReferenceTopic] = [
        {
            "key": topic.key,
            "label": say(topic.label),
            "source": say(topic.source),
            "tables": [
                with_paths(worded(table_words(key, book), say), book)
                for key in topic.tables
                if len(book.at(key)) > (key in ("roads", "weather"))
            ],
            "rules": [
                _rule(rule, book, printed, say) for rule in topic.rules.values() if book.has_rule(rule.key)
            ],
        }
        for topic in book.topics.values()
    ]
    return [*topics[:1], *_day_topics(book, say), *topics[1:]]


def _day_topics(book: Book, say: Language) -> "list[ReferenceTopic]":
    """The topics of a day that a pack describes, as far as there is one."""
    if not (isinstance(book, TravelBook) and (book.has_day or book.modes or book.regions or book.weather)):
        return []
    from farstride.travel.day_reference import day_tables, random_tables  # only such a book pays for this

    source = book.house.name if book.house else next(iter(book.topics.values())).source
    return [
        {"key": key, "label": say(label), "source": say(source), "tables": worded(tables, say), "rules": []}
        for key, label, tables in (
            ("day", _("The day"), day_tables(book)),
            ("tables", _("Tables to roll on"), random_tables(book)),
        )
        if tables
    ]


def _pack_topics(book: Book, printed: Book | None, say: Language) -> "list[ReferenceTopic]":
    """The topic that lists a pack's changes and its notes, if there is a pack."""
    if book.house is None:
        return []
    rules: list[ReferenceRule] = [
        {
            "id": f"house.{number}",
            "label": say(book.rules[rule].label if rule else _("Note")),
            "text": say(text),
            "figures": [],
            "source": None,
            "rulings": [],
        }
        for number, (text, rule) in enumerate(book.house.notes, 1)
    ]
    tables = [_changes_table(book, printed, say)] if printed and book.house.changes else []
    source = say(book.house.credit or _("House rules"))
    return [
        {"key": "house", "label": say(book.house.name), "source": source, "tables": tables, "rules": rules}
    ]


def _changes_table(book: Book, printed: Book, say: Language) -> "ReferenceTable":
    """Each figure that the book's pack changes, before and after."""
    changes = changes_in(book, printed)
    return {
        "key": "house",
        "title": say(_("Changes")),
        "head": worded(CHANGES_HEAD, say),
        "rows": [[say(words) for words in change[1:]] for change in changes],
        "icons": [None] * len(changes),
        "paths": [".".join(change.path) for change in changes],
    }


def _rule(rule: Rule, book: Book, printed: Book | None, say: Language) -> "ReferenceRule":
    return {
        "id": rule.key,
        "label": say(rule.label),
        "text": say(book.filled(rule.text)),
        "figures": figures_in_text(rule.text, book, printed, say),
        "source": say(rule.source) if rule.source else None,
        "rulings": [
            _ruling(ruling, book, printed, say) for ruling in book.rulings.values() if ruling.rule == rule.key
        ],
    }


def _ruling(ruling: Ruling, book: Book, printed: Book | None, say: Language) -> "ReferenceRuling":
    """A ruling in words. A number that can be switched stays `{number}`, for the page to fill in."""
    text = book.filled(ruling.text)
    field = ruling_field(ruling).describe(ruling.key, bare_scope(book), say) if ruling.switchable else None
    return {
        "name": ruling.key,
        "label": say(ruling.label),
        "text": say(text._replace(args={**text.args, f"rulings.{ruling.key}.number": "{number}"})),
        "figures": [] if field else figures_in_text(ruling.text, book, printed, say),
        "field": field,
        "options": [
            {"key": key, "label": say(option.label), "text": say(book.filled(option.text))}
            for key, option in (ruling.options or {}).items()
        ],
    }
