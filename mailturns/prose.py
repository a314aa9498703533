"""The referee's Markdown as HTML that is safe in a page or a mail."""

import threading

import markdown
import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown.inlinepatterns import IMAGE_LINK_RE, LinkInlineProcessor

# No img: a remote picture tells its host who read the mail, and when.
_TAGS = {
    *("p", "br", "hr", "blockquote", "pre", "code", "em", "strong", "a", "ul", "ol", "li"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}
_ATTRIBUTES = {"a": {"href", "title"}, "ol": {"start"}}


def _new_reader() -> markdown.Markdown:
    reader = markdown.Markdown(extensions=["nl2br", "sane_lists", "tables", "fenced_code"])
    reader.preprocessors.deregister("html_block")
    for pattern in ("html", "image_link", "image_reference", "short_image_ref"):
        reader.inlinePatterns.deregister(pattern)
    reader.inlinePatterns.register(LinkInlineProcessor(IMAGE_LINK_RE, reader), "picture_link", 165)
    # Dashes under a line are a scene break, and would turn that line into a heading.
    reader.parser.blockprocessors.deregister("setextheader")
    # A line such as "[Captain]: Hello" is dialogue here, and would vanish as a link definition.
    reader.parser.blockprocessors.deregister("reference")
    return reader


# A reader takes longer to make than to use, and holds the state of the text that it is reading.
_idle = threading.local()


def to_html(text: str) -> SafeString:
    """Typed HTML stays text, so `<static>` in a radio call is shown. A picture becomes a link to it."""
    # One that fails part of the way through a text is not put back.
    reader = vars(_idle).pop("reader", None) or _new_reader()
    html = reader.convert(text)
    _idle.reader = reader.reset()
    return mark_safe(
        nh3.clean(html, tags=_TAGS, attributes=_ATTRIBUTES, url_schemes={"http", "https", "mailto"})
    )
