"""A chronicle is a campaign's history as a spreadsheet. This reads, judges, imports and exports one."""
