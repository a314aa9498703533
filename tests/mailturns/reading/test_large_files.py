import tracemalloc
from base64 import encodebytes
from email.message import EmailMessage
from email.policy import SMTP
from random import Random

import pytest

from mailturns.reading import read_mail

MAP, SCAN = Random(1).randbytes(1_000_001), Random(2).randbytes(2_000_000)


def mail_with(*files):
    mail = EmailMessage()
    mail.set_content("Here is the map.")
    for number, data in enumerate(files):
        mail.add_attachment(data, maintype="image", subtype="png", filename=f"{number}.png")
    return mail


@pytest.mark.parametrize("policy", [None, SMTP])
def test_large_files_are_read_whole_and_in_little_more_memory_than_they_fill(policy):
    files = [MAP, b"small", SCAN, MAP]
    raw = mail_with(*files).as_bytes(policy=policy)
    tracemalloc.start()
    try:
        reading = read_mail(raw)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert reading.text == "Here is the map."
    assert [file.data for file in reading.attachments] == files
    assert peak < 1.5 * len(raw)


def test_an_enclosed_mail_keeps_its_large_file_as_it_was_written():
    mail, enclosed = mail_with(SCAN), mail_with(MAP)
    mail.add_attachment(enclosed)
    scan, forwarded = read_mail(mail.as_bytes()).attachments
    assert scan.data == SCAN
    assert forwarded.data == enclosed.as_bytes()


def test_a_large_file_that_has_lost_its_padding_is_still_read():
    raw = mail_with(MAP).as_bytes().replace(encodebytes(MAP), encodebytes(MAP).replace(b"=", b""))
    assert b"=\n\n--" not in raw.partition(b"0.png")[2]
    assert [file.data for file in read_mail(raw).attachments] == [MAP]
