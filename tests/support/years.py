"""Years of a family's play, as the second release stored it."""

import json
import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

from blockfit.game import Game
from tests.support.links import packed


@dataclass
class History:
    entries: dict = field(default_factory=dict)
    """By stored key, without a version."""
    days: dict = field(default_factory=dict)
    """Everyone's score by their name, for each date."""

    def texts(self):
        return {key: json.dumps({"v": 2, **entry}, separators=(",", ":")) for key, entry in self.entries.items()}

    def backup(self):
        entries = {key: {"v": 2, **entry} for key, entry in self.entries.items()}
        return json.dumps({"app": "blockfit", "format": 2, "entries": entries}).encode()

    def wins(self):
        names = {name for scores in self.days.values() for name in scores}
        won = Counter(name for scores in self.days.values() for name in scores if scores[name] == max(scores.values()))
        return {name: won[name] for name in names}

    def packed(self):
        """The entries as the archive and a backup hold them."""
        return {
            key: entry | {"record": packed(entry["record"]["moves"])} if "/best:daily/" in key else entry
            for key, entry in self.entries.items()
        }


def _scores_so_far(day):
    """One game, and its score after each move. Everyone plays as much of it as they manage."""
    game, scores = Game.daily(day), [0]
    while not game.is_over:
        game.play(game.legal_moves()[0])
        scores.append(game.score)
    return game.record().to_dict(), scores


def history(today, days, players=4, senders=10, puzzles=3):
    chooser, made = random.Random(1), History()
    here = {"first" if number == 0 else f"player{number}": f"Player {number}" for number in range(players)}
    away = {f"sender{number:02}": f"Relative {number}" for number in range(senders)}
    for since, (player, name) in enumerate(here.items()):
        made.entries[f"@{player}/player:"] = {"name": name, "since": since, "identities": [f"identity{since}"]}
    made.entries |= {f"@/sender:{sender}": {"name": name, "same": []} for sender, name in away.items()}
    for back in reversed(range(days)):
        day = date.fromisoformat(today) - timedelta(back)
        noon = int(datetime(day.year, day.month, day.day, 12, tzinfo=UTC).timestamp() * 1000)
        record, scores = _scores_so_far(str(day))
        reach = {who: chooser.randint(len(scores) // 2, len(scores) - 1) for who in here | away}
        made.days[str(day)] = {name: scores[reach[who]] for who, name in (here | away).items()}
        for player in here:
            own = record | {
                "moves": record["moves"][: reach[player]],
                "trays": record["trays"][: reach[player] // 3 + 1],
            }
            best = {"score": scores[reach[player]], "onTime": True, "late": False, "at": noon, "record": own}
            made.entries[f"@{player}/best:daily/{day}"] = best
            tries = made.entries.setdefault(f"@{player}/puzzles:{day:%Y-%m}", {"tries": []})["tries"]
            tries += [
                [noon + n, f"p{chooser.getrandbits(24):x}", chooser.randint(0, 1), 900, 0] for n in range(puzzles)
            ]
        if away:
            games = [[who, scores[reach[who]], packed(record["moves"][: reach[who]])] for who in away]
            made.entries[f"@/shared:{day}"] = {"games": games}
    return made
