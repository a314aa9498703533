"""Opens a page in the browser of someone who sits at this computer."""

import os
import subprocess
import sys


def open_in_browser(url: str) -> None:
    """Ask the desktop's browser to show the page, without waiting for it. With no desktop, do nothing."""
    if not (sys.stdout.isatty() and _has_desktop()):
        return
    # In a process of its own, the browser cannot use the terminal, and Ctrl-C does not end it.
    subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", "-t", url],
        # Without TERM, `webbrowser` leaves out the text browsers.
        env={name: value for name, value in os.environ.items() if name != "TERM"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _has_desktop() -> bool:
    if os.environ.get("SSH_CONNECTION"):
        return False
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or bool(has_display)
