"""Campaigns, people, access, notes and the map, and the tools that all of Xboat's apps share."""

import old_names  # noqa: F401
