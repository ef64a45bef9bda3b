"""A family's 60 days, with the page's own code on each device and a real server."""

import json
import os
import random
import subprocess
import threading
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path

import httpx
import pytest
import uvicorn

from blockfit.game import Game
from blockfit.server.app import create_app
from blockfit.server.settings import Settings
from blockfit.web.site_rulesets import rules_for_page, site_rulesets
from tests.support.games import at_random, played
from tests.support.groups import Member

FIRST_DAY, DAYS = date(2027, 1, 4), 60
TICKS = count()
RANKED_DAYS = 8
"""At 11:00 UTC the server ranks what was played on a date until it is this many days old."""


class Clock(datetime):
    """The true time, which the server goes by."""

    moment = None

    @classmethod
    def now(cls, _=None):
        return cls.moment


class Device:
    def __init__(self, stack, folder, url):
        request = folder / "request.json"
        request.write_text(
            json.dumps(
                {"site": {"rulesets": rules_for_page(site_rulesets()), "pieces": {}, "groups": True}, "url": url}
            )
        )
        command = ["node", Path(__file__).with_name("device_in_node.js"), request]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._node = stack.enter_context(subprocess.Popen(command, **pipes, text=True, env=os.environ | {"TZ": "UTC"}))
        self.error, self.offline_until = timedelta(), FIRST_DAY

    @property
    def today(self):
        return (Clock.moment + self.error).date()

    @property
    def online(self):
        return Clock.moment.date() >= self.offline_until

    def ask(self, step, **details):
        now = (Clock.moment + self.error).timestamp() * 1000 + next(TICKS)
        print(
            json.dumps({"step": step, "now": int(now), "online": self.online, **details}),
            file=self._node.stdin,
            flush=True,
        )
        return json.loads(self._node.stdout.readline())


class Family:
    """The devices, and beside them a count of what the group should hold, made from the documented rules."""

    def __init__(self, new_device, host):
        self.new_device, self.host = new_device, host
        self.group = host.call("GET", "me").json()["group"]
        tablet = new_device()
        self.devices = {"Ann": new_device(), "Ben": new_device(), "Cy": tablet, "Di": tablet}
        self.ids = {}
        self.played = {name: {} for name in self.devices}
        self.ranked = {}

    def join(self, name):
        body = {"invite": self.host.invite, "name": name}
        self.ids[name] = self.devices[name].ask("join", name=name, group=self.group, path="members", body=body)

    def remove(self, name):
        assert self.host.call("DELETE", f"members/{self.ids.pop(name)}").is_success
        self.ranked = {(who, day): score for (who, day), score in self.ranked.items() if who != name}

    def lose_device(self, name):
        self.devices[name], self.played[name] = self.new_device(), {}

    def rejoin(self, name):
        code = self.host.call("POST", f"members/{self.ids[name]}/link").json()["code"]
        self.devices[name].ask(
            "join", name=name, group=self.group, id=self.ids[name], path="devices", body={"code": code}
        )

    def play(self, name, chooser):
        device = self.devices[name]
        game = played(Game.daily(device.today), at_random(chooser.random()), chooser.randint(1, 9))
        device.ask("play", name=name, date=game.seed, moves=game.moves)
        self.played[name].setdefault(device.today, []).append(game.score)

    def visit(self, today, absent=()):
        for device in dict.fromkeys(self.devices.values()):
            device.ask("visit")
        for name in self.ids.keys() - absent:
            device = self.devices[name]
            for day, scores in self.played[name].items() if device.online else ():
                if (
                    -1 <= (today - day).days < RANKED_DAYS + 1
                    and day <= device.today + timedelta(1)
                    and not device.error
                ):
                    self.ranked[name, day] = list(scores)


def rows_of(scores):
    return sorted([name, score, 1 + sum(other > score for other in scores.values())] for name, score in scores.items())


def tables_of(tries, last_day, members=()):
    """Every table, from each person's scores of each day in the order played."""
    dates = [FIRST_DAY + timedelta(number) for number in range((last_day - FIRST_DAY).days + 1)]
    days = {day: {name: scores for (name, each), scores in tries.items() if each == day} for day in dates}
    bests = {day: Counter({name: max(scores) for name, scores in days[day].items()}) for day in dates}
    firsts = {day: {name: scores[0] for name, scores in days[day].items()} for day in dates}

    def wins(scores, period):
        tops = {day: max(scores[day].values(), default=0) for day in period}
        return Counter(name for day in period for name, score in scores[day].items() if score == tops[day])

    def table(scores, period):
        return [[*row, wins(firsts, period)[row[0]]] for row in rows_of(scores)]

    won = wins(bests, dates)
    tables = {("all", last_day): table({name: won[name] for name in {*members, *(name for name, _ in tries)}}, dates)}
    for index, day in enumerate(dates):
        tables["day", day] = [
            [*row, days[day][row[0]].index(row[1]) + 1, firsts[day][row[0]]] for row in table(bests[day], [day])
        ]
        if day.weekday() == 0:
            week = dates[index : index + 7]
            tables["week", day] = table(sum((bests[each] for each in week), Counter()), week)
    return tables


def assert_all_show(devices, expected):
    for name, device in devices.items():
        for (view, day), rows in expected.items():
            assert sorted(device.ask("table", name=name, view=view, date=str(day))) == rows, (name, view, day)


@pytest.fixture
def family(tmp_path, monkeypatch):
    monkeypatch.setattr("blockfit.game.daily.datetime", Clock)
    Clock.moment = datetime(2027, 1, 4, 11, tzinfo=UTC)
    with ExitStack() as stack:
        app = create_app(Settings(database=str(tmp_path / "db"), requests_per_minute=10**6))
        server = uvicorn.Server(uvicorn.Config(app, port=0, log_level="warning"))
        listening = server.config.bind_socket()
        listening.listen()
        thread = threading.Thread(target=server.run, args=[[listening]])
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        url = f"http://127.0.0.1:{listening.getsockname()[1]}/"
        host = Member.create(stack.enter_context(httpx.Client(base_url=url)), "Host")
        yield Family(lambda: Device(stack, tmp_path, url), host)


@pytest.mark.sweep
def test_once_all_are_online_every_device_s_group_table_is_the_server_s(family):
    chooser = random.Random(1)
    devices = family.devices
    # Each happens on a day of its own, and some days after the one before it.
    events = iter(chooser.sample(range(2, 5), 3) + chooser.sample(range(3, 6), 3) * 3)
    story = [
        lambda: family.join("Ann"),
        lambda: (setattr(devices["Ben"], "error", timedelta(30)), family.join("Ben")),
        lambda: (setattr(devices["Ben"], "error", timedelta()), family.join("Cy")),
        lambda: family.join("Di"),
        lambda: family.remove("Cy"),
        lambda: family.lose_device("Ann"),
        lambda: family.rejoin("Ann"),
        lambda: family.join("Cy"),
        lambda: setattr(devices["Ben"], "offline_until", devices["Ben"].today + timedelta(12)),
        lambda: setattr(devices["Di"], "offline_until", devices["Di"].today + timedelta(3)),
    ]
    due, told = next(events), 0
    for number in range(DAYS):
        today = FIRST_DAY + timedelta(number)
        Clock.moment = datetime(today.year, today.month, today.day, 11, tzinfo=UTC)
        if number == due and told < len(story):
            story[told]()
            due, told = due + next(events), told + 1
        for name in devices:
            for _ in range(chooser.choice([0, 1, 1, 1, 2])):
                family.play(name, chooser)
        family.visit(today, absent={"Ann"} if told == 6 else set())
        # Cy has been removed, and plays on beside Di.
        if told == 5:
            assert_all_show({"Di": devices["Di"]}, {("day", today): tables_of(family.ranked, today)["day", today]})
    assert told == len(story) and all(device.online for device in devices.values())

    expected = tables_of(family.ranked, today, [*devices, "Host"])
    for (view, day), rows in expected.items():
        if view == "day":
            assert sorted(list(row) for row in family.host.table(day) if row[2] != "late") == [row[:3] for row in rows]
    assert sum(bool(row[1] and row[3]) for row in expected["all", today]) == 4
    assert_all_show(devices, expected)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_by_link_every_device_counts_the_same_through_renames_merges_and_wipes(family, seed):
    chooser, devices, chat, tries = random.Random(seed), family.devices, [], {}

    def share(name, dates):
        chat.append(devices[name].ask("share", name=name, dates=list(map(str, dates))))

    def play(name, day):
        game = played(Game.daily(day), at_random(chooser.random()), chooser.randint(1, 9))
        devices[name].ask("play", name=name, date=game.seed, moves=game.moves)
        tries.setdefault((name, day), []).append(game.score)

    def rename(_):
        devices["Ann"].ask("rename", name="Ann", to="Annie")
        devices["Annie"] = devices.pop("Ann")
        tries.update({("Annie", day): tries.pop((name, day)) for name, day in list(tries) if name == "Ann"})

    def merge_and_undo(_):
        devices["Di"].ask("merge", name="Cy", into="Di")
        devices["Di"].ask("undo", name="Di")

    def claim_and_undo(_):
        devices["Di"].ask("claim", name="Di", label="Ben")
        devices["Di"].ask("undo", name="Di")

    def wipe_share_and_recover(day):
        devices["Ben"] = family.new_device()
        play("Ben", day)
        share("Ben", [day])
        devices["Ben"].ask("paste", text="\n".join(chat))
        devices["Ben"].ask("claim", name="Ben", label="Ben")

    def hand_down(_):
        devices["Kid"] = next(iter(devices.values()))

    story = [rename, merge_and_undo, claim_and_undo, wipe_share_and_recover, hand_down]
    events = dict(zip(chooser.sample(range(2, 13), len(story)), story, strict=True))
    for number in range(15):
        today = FIRST_DAY + timedelta(number)
        Clock.moment = datetime(today.year, today.month, today.day, 11, tzinfo=UTC)
        sent = len(chat)
        events.get(number, lambda _: None)(today)
        for name in devices:
            for _ in range(chooser.choice([1, 1, 2, 3])):
                play(name, today)
                if chooser.random() < 0.3:
                    share(name, [today])
            share(name, [today])
        for device in dict.fromkeys(devices.values()):
            device.ask("paste", text="\n".join(chooser.sample(chat[sent:], len(chat) - sent)))
    assert_all_show(devices, tables_of(tries, today))
