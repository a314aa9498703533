"""The timeline chart. `charts` gathers what is shown, `picture` draws it, and `table` puts it in words."""
