"""One campaign in a file that another site can take in. docs/developers/archive-format.md describes it."""
