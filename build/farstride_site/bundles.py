"""Decides which of the page's modules ship in one file: those that are always wanted together."""

import posixpath
import re
from collections import Counter, defaultdict

from farstride_site.archives import Files
from farstride_site.downloads import BuildError

MAIN = "js/main.js"
WORKER = "js/python/worker.js"
WITH_A_PLAN = ("js/calculator/plan.js", "js/shared/figures.js")
"""A calculator with a plan loads these before its first paint, and one with a map the second."""
STATIC_IMPORT = re.compile(rb'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)
LATER_IMPORT = re.compile(rb'\bimport\("(\.[^"]+)"\)')
EXPORT = re.compile(rb"^export (?:async )?(?:function|const|let|class) (\w+)", re.MULTILINE)
COMMENT = re.compile(rb"/\*\*.*?\*/", re.DOTALL)


def imported_by(entries: list[str], scripts: Files) -> list[str]:
    """Every module that these need at once."""
    modules = list(entries)
    for module in modules:  # grows as imports are found
        modules += [name for name in _named(STATIC_IMPORT, module, scripts) if name not in modules]
    return modules


def bundle_names(scripts: Files) -> dict[str, str]:
    """For each module, the file that it ships in. That has the name of one of its modules, and all their exports.

    Modules go together when the same entry points need them. The entry points of a first paint are asked first,
    so that what is loaded later doesn't cut their files into pieces.
    """
    views = [name for name in scripts if name.startswith("js/views/")]
    later = sorted({name for module in scripts for name in _named(LATER_IMPORT, module, scripts)})
    names: dict[str, str] = {}
    for entries in ([MAIN], [*views, *WITH_A_PLAN], [WORKER, *later]):
        needed_by = defaultdict(list)
        for entry in entries:
            for module in imported_by([entry], scripts):
                needed_by[module].append(entry)
        groups = defaultdict(list)
        for module, needing in needed_by.items():
            if module not in names:
                groups[tuple(needing)].append(module)
        for modules in groups.values():
            _refuse_twins(modules, scripts)
            names |= dict.fromkeys(modules, next((one for one in modules if one in entries), modules[0]))
    return names


def _named(pattern: re.Pattern[bytes], module: str, scripts: Files) -> list[str]:
    """The modules that one imports in this way, apart from vendored ones."""
    paths = pattern.findall(COMMENT.sub(b"", scripts[module]))
    names = (posixpath.normpath(posixpath.join(posixpath.dirname(module), path.decode())) for path in paths)
    return [name for name in dict.fromkeys(names) if name in scripts]


def _refuse_twins(modules: list[str], scripts: Files) -> None:
    exported = Counter(name.decode() for module in modules for name in EXPORT.findall(scripts[module]))
    if twins := [name for name, count in exported.items() if count > 1]:
        raise BuildError(f"Two of {modules} ship in one file, and both export {twins}. Rename one.")
