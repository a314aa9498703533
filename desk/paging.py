"""Long lists, a page at a time. `desk/common/pages.html` links the pages."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest


def page_of(request: HttpRequest, items: Any, size: int, name: str = "page") -> "Page[Any]":
    """Where a page has several lists, each has a `name`: its key in the query, and its element's id."""
    return Paginator(items, size).get_page(request.GET.get(name))
