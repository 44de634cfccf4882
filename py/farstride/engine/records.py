"""The one kind of class that inputs, results and tables are made of."""

from dataclasses import FrozenInstanceError, dataclass, fields
from typing import Any, NoReturn, TypeAlias, TypeVar, dataclass_transform

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]


def _init(self: object, **values: object) -> None:
    self.__dict__.update(values)  # a field that is left out shows its default through the class


def _refuse(self: object, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(f"{name} can't be changed")


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
def record(cls: type[T]) -> type[T]:
    """A frozen, keyword-only dataclass whose arguments are checked by mypy rather than at run time.

    `dataclass` would compile new methods for each class, which is slow in the browser. These are shared.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass() builds one with inspect.signature
    for name, method in (("__init__", _init), ("__setattr__", _refuse), ("__delattr__", _refuse)):
        setattr(cls, name, method)
    return dataclass(init=False, repr=False, eq=False, kw_only=True, match_args=False)(cls)


_DECLARED: dict[tuple[type, str], dict[str, Any]] = {}


def declared(kind: Any, role: str) -> dict[str, Any]:
    """What each of a record's fields was declared with under `role`, by name. `from_` is named `from`."""
    if (kind, role) not in _DECLARED:
        _DECLARED[kind, role] = {
            f.name.removesuffix("_"): f.metadata[role] for f in fields(kind) if role in f.metadata
        }
    return _DECLARED[kind, role]
