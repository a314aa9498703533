"""A character's ships: what one holds, and how its details are read and described."""
