"""The parts of the "Bring in a game" pages. Their views are in `desk/views/bringing_in_*.py`."""
