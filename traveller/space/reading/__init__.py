"""Reads Traveller Map's sector and metadata files."""
