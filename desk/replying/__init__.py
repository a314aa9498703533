"""The reply page: what its form holds, what it warns of, and what it shows beside the draft."""
