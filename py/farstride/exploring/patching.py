"""Changes a large mapping without copying it, since a log keeps every version of its map and its key."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

MOST_PATCHED = 200


class _Patched(Mapping[K, V]):
    def __init__(self, base: Mapping[K, V], patch: dict[K, V]) -> None:
        self.base, self.patch = base, patch

    def __getitem__(self, key: K) -> V:
        return self.patch[key] if key in self.patch else self.base[key]

    def __contains__(self, key: object) -> bool:
        return key in self.base or key in self.patch

    def __iter__(self) -> Iterator[K]:
        return iter({**self.base, **self.patch})

    def __len__(self) -> int:
        return len(self.base) + sum(key not in self.base for key in self.patch)


def patched(mapping: Mapping[K, V], changes: Mapping[K, V | None]) -> Mapping[K, V]:
    """A mapping with some changes. A key whose new value is none is taken out."""
    base, patch = (mapping.base, mapping.patch) if isinstance(mapping, _Patched) else (mapping, {})
    gone = {key for key, value in changes.items() if value is None and key in mapping}
    patch = patch | {key: value for key, value in changes.items() if value is not None}
    if gone or len(patch) > MOST_PATCHED:
        return {key: value for key, value in {**base, **patch}.items() if key not in gone}
    return _Patched(base, patch) if patch else base
