"""Where the rules meet a turn: what a procedure is given, where a draft leads, and the sheet as shown."""
