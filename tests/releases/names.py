"""The names that a release offers to programs, with their arguments. They are those of `docs/api.md`."""

import inspect
import re
from importlib import import_module
from pathlib import Path

API_PAGE = Path(__file__).parents[2] / "docs/api.md"
PACKAGES = ("xboat", "desk", "backups", "mailturns", "timelines", "characters", "campaign", "traveller")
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


def _listed_under(heading):
    """The names in the first column of that section's table."""
    section = API_PAGE.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\|([^|]*)", section, flags=re.MULTILINE)
    return re.findall(r"`([^`]+)`", " ".join(cells))


def find(module, name):
    thing = import_module(module)
    for step in name.split("."):
        thing = getattr(thing, step)
    return thing


def public_names():
    """For each module, its names with their arguments, written as one string each."""
    for_rules = _listed_under("Names for rules and scripts")
    listed = {"xboat.api": _listed_under("Names for scripts") + for_rules, "traveller.api": for_rules}
    return {
        module: {name: " ".join(arguments_of(find(module, name)) or ()) for name in names}
        for module, names in listed.items()
    }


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
