"""The one kind of class that inputs, results and tables are made of."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from functools import lru_cache
from typing import Any, NoReturn, TypeAlias, TypeVar, dataclass_transform

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]


class Unique:
    """A base for records that are equal only to themselves, so that comparing or hashing one takes no time.

    It is for those that are large, such as a book or a map, and those that caches are looked up by.
    """


@dataclass_transform(frozen_default=True, kw_only_default=True)
def record(cls: type[T]) -> type[T]:
    """Makes a class a frozen, keyword-only dataclass, which is compared and hashed by its fields unless `Unique`.

    `dataclass` would compile new methods for each class, which is slow in the browser. These are shared.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass() builds one with inspect.signature
    for name, method in (_METHODS if issubclass(cls, Unique) else _METHODS | _BY_VALUE).items():
        setattr(cls, name, method)
    return dataclass(init=False, repr=False, eq=False, kw_only=True, match_args=False)(cls)


@lru_cache(maxsize=1024)
def _field_names(kind: Any) -> tuple[dict[str, None], frozenset[str]]:
    """The names of all a record's fields, in order, and of those that have no default."""
    every = fields(kind)
    return dict.fromkeys(f.name for f in every), frozenset(f.name for f in every if f.default is MISSING)


def _init(self: Any, /, **values: object) -> None:
    if __debug__:  # the browser's bytecode is compiled without this
        known, required = _field_names(self.__class__)
        if not required <= values.keys() <= known.keys():
            faults = [f"has no field {name}" for name in values if name not in known]
            faults += [f"needs {name}" for name in sorted(required - values.keys())]
            raise TypeError(f"{type(self).__name__} {' and '.join(faults)}")
    self.__dict__.update(values)  # a field that is left out shows its default through the class


def _refuse_change(self: object, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(f"{name} can't be changed")


def _repr(self: Any) -> str:
    values = (f"{name}={getattr(self, name)!r}" for name in _field_names(self.__class__)[0])
    return f"{type(self).__name__}({', '.join(values)})"


def _field_values(self: Any) -> tuple[object, ...]:
    return tuple([getattr(self, name) for name in _field_names(self.__class__)[0]])


def _equals(self: object, other: object) -> object:
    return _field_values(self) == _field_values(other) if type(other) is type(self) else NotImplemented


def _hash(self: object) -> int:
    return hash(_field_values(self))


_METHODS: Json = {
    "__init__": _init,
    "__setattr__": _refuse_change,
    "__delattr__": _refuse_change,
    "__repr__": _repr,
}
_BY_VALUE: Json = {"__eq__": _equals, "__hash__": _hash}


def declared(kind: Any, role: str) -> dict[str, Any]:
    """What each of a record's fields was declared with under `role`, by name. `from_` is named `from`."""
    found: dict[str, Any] | None = vars(kind).get(role + "s_declared")
    if found is None:  # it is kept on the class, so that one which is made for a single form can be let go
        found = {f.name.removesuffix("_"): f.metadata[role] for f in fields(kind) if role in f.metadata}
        setattr(kind, role + "s_declared", found)
    return found


def changed(one: T, **changes: object) -> T:
    """What `dataclasses.replace` gives for a record, in a quarter of the time. Nothing is checked."""
    other = object.__new__(type(one))
    other.__dict__.update(vars(one), **changes)
    return other
