"""Using a group's screens."""

from blockfit.game import Game
from tests.support.groups import day


def create(tab, group, name):
    tab.go("group/new").page.get_by_label("Group name").fill(group)
    tab.page.get_by_label("Your nickname").fill(name)
    tab.button("Create").click()


def link_from(tab, button):
    tab.people().button(button).click()
    link = tab.page.get_by_role("dialog").get_by_role("textbox").input_value()
    tab.answer("Close")
    return link


def join(tab, link, name):
    tab.page.goto(link)
    tab.page.get_by_label("Nickname").fill(name)
    tab.keys.press("Enter")


def day_rows(tab):
    return tab.page.locator("[data-table=day] tbody tr")


def rows_of(scores):
    ordered = sorted(scores.items(), key=lambda pair: (-pair[1], pair[0]))
    return [f"{1 + sum(other > score for other in scores.values())} {name} {score}" for name, score in ordered]


def member_with_a_score(tab, name, moves, invite=None):
    join(tab, invite, name) if invite else create(tab, "Home", name)
    tab.in_group()
    return tab.go("daily").play_out(Game.daily(day()), "tap", moves=moves).score
