"""Play by mail: mail in and out, turns and replies, commands, and joining a campaign."""

import old_names  # noqa: F401
