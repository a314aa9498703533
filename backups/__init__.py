"""Backups of the whole site, and archives of one campaign. Both are bundles: zips of JSON Lines and files."""

import old_names  # noqa: F401
