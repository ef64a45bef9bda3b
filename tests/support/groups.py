"""A group's members, as clients of the API."""

from datetime import UTC, datetime, timedelta

from blockfit.game import Game
from tests.support.games import played, tidy


def day(offset=0):
    """By UTC, on which today is always live and three days ago never is."""
    return str(datetime.now(UTC).date() + timedelta(offset))


def result(moves, date=None):
    game = played(Game.daily(date or day()), tidy, moves)
    return game.record().to_dict(), game.score


class Member:
    def __init__(self, client, answer):
        assert answer.status_code == 200, answer.text
        self.client = client
        self.id, self.token, self.invite = (answer.json()[name] for name in ("id", "token", "invite"))

    @classmethod
    def create(cls, client, name="Ann", group="Family"):
        return cls(client, client.post("/api/groups", json={"name": group, "member": name}))

    def bring(self, name):
        return Member(self.client, self.client.post("/api/members", json={"invite": self.invite, "name": name}))

    def call(self, method, path, body=None):
        return self.client.request(method, f"/api/{path}", json=body, headers={"authorization": f"Bearer {self.token}"})

    def send(self, moves, date=None):
        answer = self.call("POST", "results", result(moves, date)[0])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def table(self, date=None):
        rows = self.call("GET", f"days/{date or day()}").json()["rows"]
        return [(row["name"], row["score"], "late" if row["late"] else row["rank"]) for row in rows]

    def wins(self):
        return sorted((win["date"], win["id"], win["score"]) for win in self.call("GET", "winners").json())

    def keep(self, part, text, replaces=None):
        return self.call("PUT", f"progress/{part}", {"text": text, "replaces": replaces})
