import random
from collections import Counter

from tests.timelines.histories import RandomHistory
from tests.timelines.stage import Stage

OUTCOMES = {
    *("meeting allowed", "place", "time", "place and time", "tied scene", "waved scene"),
    *(f"{kind} {end}" for kind in ("letter", "news", "npc", "calendar") for end in ("allowed", "refused")),
    *(f"{kind} in a chain" for kind in ("meeting", "scene", "calendar", "letter", "news", "npc")),
    "npc refused between two",
    *("event to come", "event to come, exactly", "event past", "event past, exactly", "event not fixed"),
    *("amended", "scene amended", "amendment parts a meeting", "amendment is a paradox"),
    *("withdrawn", "withdrawn with ties", "withdrawal refused"),
}


def test_random_histories_agree_with_brute_force(transactional_db):
    seen = Counter()
    for seed in range(10):
        history = RandomHistory(Stage(f"seed-{seed}"), random.Random(seed), seen, aloof=seed >= 7)
        for _ in range(60):
            history.step()
    assert set(seen) == OUTCOMES
