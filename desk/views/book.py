"""A player's whole story, to print or to keep."""

from django.http import HttpResponse
from django.shortcuts import render

from characters.models import Character
from desk.views.guards import Request, download, player_view
from mailturns.book import EPUB_TYPE, ROOM_IN_A_DOWNLOAD, Book, as_epub, as_markdown


@player_view
def page(request: Request, character: Character) -> HttpResponse:
    return render(request, "desk/player/book.html", {"book": Book.of(character)})


@player_view
def epub(request: Request, character: Character) -> HttpResponse:
    book = Book.of(character)
    return download(as_epub(book, ROOM_IN_A_DOWNLOAD), EPUB_TYPE, book.file_name("epub"))


@player_view
def markdown(request: Request, character: Character) -> HttpResponse:
    book = Book.of(character)
    return download(as_markdown(book), "text/markdown; charset=utf-8", book.file_name("md"))
