"""Tunes Python's garbage collector. Call it only from an entry point, since it affects the whole process."""

import gc


def freeze_what_is_loaded() -> None:
    """Keep the collector away from the loaded code. Walking it again and again stalls one page in ten."""
    gc.freeze()
    gc.set_threshold(20_000)
