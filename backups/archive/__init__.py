"""One campaign in a file that another site can take in. docs/archive.md describes it."""
