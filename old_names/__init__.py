"""Keeps the names of earlier releases importable from their old paths. Xboat itself uses none of them.

`moved.py` says where each old name is now. Code that only an old name still needs goes in another module
of this package, and gets a line in `moved.py` too. A method stays on its class.

Each of Xboat's packages imports this one first, which adds a finder to Python's import system. Type checkers
do not see the finder, so `make lint` fails if Xboat's own code uses an old name.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from old_names.moved import MODULES, NAMES


def _new_path(module: str) -> str | None:
    """Return where a module is now, if it or a package around it has moved."""
    if module in MODULES:
        return MODULES[module]
    package, _, name = module.rpartition(".")
    new_package = _new_path(package) if package else None
    return f"{new_package}.{name}" if new_package else None


def _public_names(module: ModuleType) -> list[str]:
    """Return the names that `from module import *` gives."""
    return getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])


def _look_up(module: str, name: str) -> Any:
    """Return what `module.name` used to be. This is the old module's `__getattr__`."""
    if name in NAMES.get(module, ()):
        return resolve_name(NAMES[module][name])
    if new_path := _new_path(module):
        new = import_module(new_path)
        if name == "__all__":
            return [*_public_names(new), *NAMES.get(module, ())]
        if not name.startswith("__"):
            return getattr(new, name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _FileWithOldNames(SourceFileLoader):
    """Loads a module that is still there, and adds the names that have left it."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__all__"] = [*_public_names(module), *NAMES.get(module.__name__, ())]
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


class _OldModules:
    """Finds the modules that `moved.py` names, and stands in for those whose files are gone."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        new_path = _new_path(name)
        if name not in NAMES and not new_path:
            return None
        spec = PathFinder.find_spec(name, path)
        # A folder with nothing but an old `__pycache__` in it has no origin.
        if spec and spec.origin:
            spec.loader = _FileWithOldNames(name, spec.origin)
            return spec
        is_package = new_path is not None and hasattr(import_module(new_path), "__path__")
        # A package may have become a single module.
        is_package = is_package or any(old.startswith(f"{name}.") for old in MODULES)
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Let Python make the usual empty module."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


sys.meta_path.insert(0, _OldModules())
