"""Replaces `{% csrf_token %}` with a tag that also gives each form a random key, for `desk.repeats`."""

from uuid import uuid4

from django import template
from django.utils.html import format_html_join

FORM_KEY = "form-key"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Render the CSRF token and a new key. Every form needs this tag, so none can go without a key."""
    fields = {"csrfmiddlewaretoken": context.get("csrf_token", ""), FORM_KEY: uuid4().hex}
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())
