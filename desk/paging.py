"""Long lists, a page at a time. `desk/common/pages.html` links the pages."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest


def page_of(request: HttpRequest, items: Any, size: int, name: str = "page") -> "Page[Any]":
    """Return the page that the query asks for. `name` is its query key, and the id of the list's element."""
    return Paginator(items, size).get_page(request.GET.get(name))
