"""The test mails that Xboat sends to itself, to learn whether mail leaves and comes back."""
