"""Backups of the whole site, and archives of one campaign.

Both are kept as a "bundle": a zip with a manifest, a JSON Lines file for each table, and the attachments.
"""

import old_names  # noqa: F401
