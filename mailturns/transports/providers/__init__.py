"""Receives mail and delivery events from the webhooks of mail providers, through Anymail."""
