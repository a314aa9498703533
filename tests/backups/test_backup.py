import random
import tracemalloc
from base64 import b64decode

from django.db import connection

from backups.backup import back_up
from campaign.progress import Progress
from mailturns.models import Original
from tests.backups.bundles import Zip


def test_a_large_mail_is_copied_whole_and_never_held_whole(table, tmp_path):
    small, large = table.ana.writes("Small."), table.bo.writes("Large.")
    raw = random.Random(0).randbytes(4 * 2**20)
    Original.objects.filter(mail=large).update(raw=raw)
    tracemalloc.start()
    back_up(tmp_path / "site.zip", Progress())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    rows = Zip((tmp_path / "site.zip").read_bytes()).tables["mailturns.original"]
    assert [b64decode(row["raw"]) for row in rows] == [small.raw, raw]
    assert peak < len(raw) or connection.vendor == "postgresql"
