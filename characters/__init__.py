"""Characters, the changes to their sheets, the roll log, and a campaign's own tables."""

import old_names  # noqa: F401
