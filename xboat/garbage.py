"""Tunes how memory is freed. Call these only from an entry point, since they affect the whole process."""

import ctypes
import gc
import sys

# The options' numbers in glibc's <malloc.h>. See mallopt(3).
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8


def freeze_what_is_loaded() -> None:
    """Keep the collector away from the loaded code. Walking it again and again stalls one page in ten."""
    gc.freeze()
    gc.set_threshold(20_000)


def reuse_freed_memory() -> None:
    """Have threads share freed memory, and give large blocks back. glibc would keep them for each thread."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, 128 * 1024)  # its default, which glibc raises unless it has been set
        mallopt(M_ARENA_MAX, 1)
