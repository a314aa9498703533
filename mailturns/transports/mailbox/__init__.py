"""Fetches mail from an IMAP mailbox. The mailbox may be the referee's own, and is never changed."""
