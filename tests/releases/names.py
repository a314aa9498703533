"""The names that a release offers to programs: each function, class and constant, with its arguments."""

import ast
import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

PACKAGES = ("xboat", "desk", "backups", "mailturns", "timelines", "characters", "campaign", "traveller")
# Importing these would start a server or read the environment.
NOT_LIBRARIES = ("xboat.wsgi", "xboat.settings")
VARIABLE = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def arguments_of(thing):
    """Like `["a", "b=", "*", "c"]`, where `=` marks a default. None if it takes no fixed arguments."""
    if not callable(thing) or not getattr(thing, "__module__", "").startswith((*PACKAGES, "old_names")):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    named = [one for one in parameters if one.kind not in VARIABLE]

    def written(keyword_only):
        chosen = [one for one in named if (one.kind == one.KEYWORD_ONLY) == keyword_only]
        return [one.name if one.default is one.empty else f"{one.name}=" for one in chosen]

    return [*written(False), "*", *written(True)]


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign):
            names = (one for target in node.targets for one in ast.walk(target))
            yield from ((one.id, node) for one in names if isinstance(one, ast.Name))
        elif isinstance(node, ast.AnnAssign) and node.value and isinstance(node.target, ast.Name):
            yield node.target.id, node


def _names_in(module):
    for name, node in _defined(ast.parse(Path(module.__file__).read_bytes()).body):
        if not name.startswith("_"):
            yield name
            methods = node.body if isinstance(node, ast.ClassDef) else []
            functions = (one.name for one in methods if isinstance(one, ast.FunctionDef))
            yield from (f"{name}.{method}" for method in functions if not method.startswith("_"))
    yield from getattr(module, "__all__", ())


def find(module, name):
    thing = import_module(module)
    for step in name.split("."):
        thing = getattr(thing, step)
    return thing


def public_names():
    """For each module, its names with their arguments, written as one string each."""
    found = {}
    for package in map(import_module, PACKAGES):
        for info in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if info.name not in NOT_LIBRARIES and ".migrations" not in info.name:
                names = _names_in(import_module(info.name))
                found[info.name] = {
                    name: " ".join(arguments_of(find(info.name, name)) or ()) for name in names
                }
    return found


def still_takes(old, new):
    """Whether every call that fitted the old arguments fits the new."""
    (old_placed, old_named), (placed, named) = (
        [part.split() for part in one.split("*")] for one in (old, new)
    )

    def bare(arguments):
        return [argument.rstrip("=") for argument in arguments]

    before, now = [*old_placed, *old_named], [*placed, *named]
    return (
        bare(placed)[: len(old_placed)] == bare(old_placed)
        and set(bare(before)) <= set(bare(now))
        and all(argument in before for argument in now if not argument.endswith("="))
    )
