"""The one kind of class that inputs, results and tables are made of."""

from dataclasses import dataclass, fields
from typing import Any, TypeAlias, TypeVar, dataclass_transform

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
def record(cls: type[T]) -> type[T]:
    """A frozen, keyword-only dataclass. It has no `__eq__` or `__repr__`: each costs start-up time."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass() builds one with inspect.signature
    return dataclass(frozen=True, kw_only=True, eq=False, repr=False)(cls)


def declared(kind: Any, role: str) -> dict[str, Any]:
    """What each of a record's fields was declared with under `role`, by name."""
    return {field.name: field.metadata[role] for field in fields(kind) if role in field.metadata}
