"""Each character's own timeline, and the ties between them. `solver.py` explains the terms used here."""

import old_names  # noqa: F401
