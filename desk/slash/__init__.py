"""The search that `/` opens in the editor. It reads a line with the same code as a mailed answer."""
