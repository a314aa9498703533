"""The rules of Traveller as pure code, with no Django, clock or randomness."""

import old_names  # noqa: F401
