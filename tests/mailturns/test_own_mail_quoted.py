"""Xboat's real mails, as common clients quote them. No status block or footer may come back as a turn."""

import pytest
from bs4 import BeautifulSoup

from tests.letters import html_of, reply_address, text_of
from tests.mailturns.reading import mails
from tests.table import deliver

STORY = "## Landfall\n\nThe *Marigold* lands.\n\n---\n\n1. Fuel\n2. [Cargo](https://example.org/c)\n\n> Halt!"


@pytest.fixture
def answer(monkeypatch):
    def answer(client, original, text, *, html_only):
        body = BeautifulSoup(html_of(original), "html.parser").body
        monkeypatch.setattr(mails, "SENT", text_of(original))
        monkeypatch.setattr(mails, "SENT_HTML", body.decode_contents())
        monkeypatch.setattr(mails, "FROM_HTML", body.get_text().strip() + "\n")
        message = client(text)
        if html_only and message.is_multipart():
            message = mails.message(html=message.get_body(["html"]).get_content())
        message.replace_header("From", original["To"])
        message.replace_header("To", reply_address(original))
        message["Message-ID"] = original["Message-ID"].replace("<xb-", "<answer-")
        message["In-Reply-To"] = original["Message-ID"]
        return deliver(message)

    return answer


@pytest.mark.parametrize("html_only", [False, True], ids=["both parts", "html only"])
@pytest.mark.parametrize("client", mails.CLIENTS)
def test_only_new_text_comes_back(table, answer, client, html_only, settings):
    settings.XBOAT_URL = "https://xboat.example"
    ana = table.ana
    answer(client, ana.welcome, "I set out.\n/help", html_only=html_only)
    answer(client, ana.inbox[-1], "And I lock the door.", html_only=html_only)
    assert ana.submissions == ["I set out.", "And I lock the door."]

    answer(client, table.referee.inbox[-1], "You arrive.\n/time 1 day\n/at Yori", html_only=html_only)
    assert text_of(ana.inbox[-1]).startswith("You arrive.\n\n====") and ana.now == ("002-1107", "Yori")

    table.referee.sends(ana, STORY, "1 week")
    answer(client, ana.inbox[-1], "I halt.", html_only=html_only)
    assert ana.submissions == ["I halt."]
