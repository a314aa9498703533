"""Search covers all of a text at the limit, in any script. `test_on_postgresql.py` runs this there too."""

from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.db import connection

from desk.models import SearchEntry
from desk.search.rebuilding import reindex
from mailturns.actions.turns import add_submission, enter_submission, open_part
from mailturns.models import Submission
from mailturns.text_limit import MOST_CHARACTERS
from tests.table import soup


def marked(table, query):
    """The words that are marked in each hit."""
    hits = soup(table.referee.opens("search", q=query)).select("#hits li")
    return [" ".join(mark.text for mark in hit.select("mark")) for hit in hits]


def at_the_limit(first, letters, gap, ending):
    """Words that hardly ever repeat, which make the largest index."""
    chance, alphabet = Random(1105), [chr(ord(first) + number) for number in range(letters)]
    text = gap.join("".join(chance.choices(alphabet, k=4)) for _ in range(MOST_CHARACTERS // 4))
    return text[: MOST_CHARACTERS - len(ending)] + ending


@pytest.mark.parametrize(
    ("first", "letters", "gap", "ending", "sought"),
    [
        ("a", 26, "-", " the “grey heron”", '"grey heron"'),
        ("一", 9000, "，", "我们看见鹭鸶号了", "鹭鸶号"),
        ("\U00020000", 9000, "", "到Regina了", "Regina"),
        ("क", 30, " ", " किताब।", "किताब"),
    ],
    ids=["english", "chinese", "rare-chinese", "hindi"],
)
def test_the_last_word_of_a_text_at_the_limit_is_found(table, first, letters, gap, ending, sought):
    text = at_the_limit(first, letters, gap, ending)
    add_submission(Submission(part=open_part(table.ana.character), text=text), (), None)
    assert marked(table, sought) == [sought.strip('"')]


def test_words_are_found_whatever_stands_beside_them(table):
    text = "<static> and/or «цапля» 私はレジーナへ行く ฉันเห็นนกกระยางบิน 레지나에서 " + "ж" * 3000 + " end🙂"
    enter_submission(table.ana.character, text, by=table.referee.person)
    for rebuilt in (False, True):
        for word in ("static", "цапля", "レジーナ", "นกกระยาง", "레지나", "end"):
            assert marked(table, word) == [word], rebuilt
        assert marked(table, "ナージレ") == []
        reindex(table.campaign)


def test_a_phrase_is_found_wherever_it_lies_among_its_own_words(table):
    for before in (199, 20_000):
        text = ["heron", "ship", "grey", "ship"] * 5000
        enter_submission(
            table.ana.character, " ".join([*text[:before], "grey heron"]), by=table.referee.person
        )
    enter_submission(
        table.ana.character, "first " + "heron ship grey ship " * 999 + "last", by=table.referee.person
    )
    assert len(marked(table, '"grey heron"')) == 2
    assert len(marked(table, "first last")) == 1
    assert len(marked(table, f'"{"heron ship grey ship " * 20}"')) == 3


def test_the_migration_indexes_what_the_old_index_missed(table):
    question = table.ana.character.questions.create(text="word " * 41_000, answer="An egret.")
    note = table.campaign.notes.create(text="我们看见鹭鸶号了", author=table.referee.person)
    SearchEntry.objects.filter(question=question).update(text=question.text[:200_000])
    SearchEntry.objects.filter(note=note).update(text=note.text)
    assert marked(table, "egret") == marked(table, "鹭鸶") == []
    migration = import_module("desk.migrations.0003_whole_texts").Migration
    with connection.schema_editor() as editor:
        migration.operations[0].reverse_code(apps, editor)
        for operation in migration.operations:
            operation.code(apps, editor)
    assert (marked(table, "egret"), marked(table, "鹭鸶")) == (["egret"], ["鹭鸶"])
