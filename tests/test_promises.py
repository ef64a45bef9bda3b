"""What programs may rely on: exactly the names, flags and routes that the user docs show.

Taking one away needs a new major version, and an upgrade step in the changelog.
"""

import inspect
import re
from pkgutil import resolve_name

import pytest
from typer.main import get_command

from blockfit.cli import app
from blockfit.game import Game
from blockfit.gym import ENVIRONMENTS
from blockfit.server.app import create_app
from tests.support.games import ROOT

# Each name with its parameters in order.
API = {
    "game": """
        RULESETS ruleset(name) Ruleset Ruleset.line_points piece_odds(rules) replay(source) Record.parse(source)
        Record.to_json parse_date(text) daily_trays(day) daily_phase(day) medal_scores(day) medal_of(game)
        BlockFitError IllegalMoveError MalformedError Turn(board,tray,moves) Placement(board,lines,points,cleared)
        Piece.parse(text) Position.parse(source) Board.parse(rules,rows) Board.rows Board.combo Board.combo_left
        Board.fits(self,piece,row,column) Board.place(self,piece,row,column) Board.spots(self,piece)
        Board.has_room(self,piece) Board.way_to_place(self,tray) Game(rules,seed) Game.daily(day)
        Game.start(setup)
        Game.custom(rules,trays,board) Game.play(self,move) Game.legal_moves Game.is_over Game.is_complete Game.pieces
        Game.turns Game.rescue Game.record Game.first_foreign_tray""",
    "errors": "IllegalMoveError",
    "engine": """
        Plan(moves,points,complete) plan(board,tray,effort) solve(position,goal,effort) best_daily(day,effort)
        danger(board) review(source,spoil) hint(game) most_points(board,tray)
        plan_for_points(board,tray,trays_to_come,effort)""",
    "lab": """
        simulate(rules,player,games,trays,seed,effort,cap,jobs,scheduler,save) measure_claims Difference Result.to_dict
        Result.survival Result.compared_with(self,other) Result.mean_score Result.ci95 Result.trays_per_game""",
    "puzzles": """
        find_puzzles(rules,seed) Puzzle(board,tray,goal,points,moves,traits) Puzzle.difficulty Puzzle.ideas Puzzle.game
        Puzzle.to_dict""",
    "journey": """
        shipped_level(number) shipped_levels make_levels(seed,first) next_move(level,game) Goal(kind,target) Level
        Level.stars_for(self,pieces) Level.to_dict Level.from_dict(fields)""",
    "pictures": """
        read_picture(source,rules,corners)
        Reading(rules,board,tray,doubtful_squares,doubtful_pieces,area) Reading.position
        Reading.to_dict""",
    "lab.plots": "plot_results(results,path)",
    "gym": """
        player_from(policy) BlockFitEnv.action_masks BlockFitEnv.save(self,path)
        BlockFitVectorEnv.game_seed(self,index)""",
    "web": "export_site(folder,public_url,rules)",
    "server.app": "create_app(settings)",
    "server.settings": "Settings",
}
# The docs name it, and nothing in it.
GENERATOR = "blockfit.game.generator"
NOT_OURS = {"--help", "--now", "--system"}
GAME_STATE = "board tray moves score lines is_won"
COMMANDS = {
    "serve": """--port --lan --public-url --no-browser --database --workers --max-body --max-name
        --max-members --requests-per-minute --groups-per-hour --progress-per-hour --max-storage --no-new-groups
        --rules""",
    "groups": "--idle --member --yes --json --database",
    "play": "--rules --level",
    "levels": "--count --seed --first --answers --json",
    "export": "--public-url --rules",
    "replay": "--watch",
    "watch": "--player --rules --seed --spoil",
    "daily": "--best --effort",
    "solve": "--goal --effort --rules --json",
    "read": "--rules --json",
    "review": "--spoil --json",
    "simulate": """--rules --player --games --trays --seed --effort --cap --jobs --scheduler --save --plot --csv
        --json --scores --weights""",
    "puzzles": "--count --seed --rules --answers --json",
    "claims": "--json",
    "tune": "--rounds --samples",
    "backup": "--database --keep",
    "restore": "--database",
    "rejoin": "--database --public-url --port",
}
# Each with the fields of its answer, where that is an object with fixed ones.
ROUTES = {
    "PATCH group": "closed",
    "GET health": "database database_trouble",
    "POST groups": "invite token",
    "POST members": "token",
    "POST devices": "token",
    "POST devices/preview": "",
    "POST results": "score best late proof",
    "POST results/batch": "results",
    "GET results": "ranked late",
    "GET days/{date}": "rows",
    "GET weeks/{date}/results": "",
    "GET winners": "",
    "GET members/{member_id}/results": "",
    "GET progress": "parts",
    "GET progress/{part}": "tag text",
    "PUT progress/{part}": "tag",
    "PATCH progress/{part}": "tag",
    "GET me/devices": "",
    "DELETE me/devices/{device_id}": "",
}
NO_ANSWER = {"content": {"application/json": {"schema": {}}}}
NESTED_ANSWERS = {"Row": "id name score rank late sent_later", "Refusal": "detail code limit"}
USER_DOCS = {
    path.name: path.read_text("utf-8")
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
    if path.name not in ("architecture.md", "benchmarks.md", "building.md", "storage.md")
}
DOCS = "\n".join(USER_DOCS.values())


@pytest.mark.parametrize("module", API)
def test_the_python_api(module):
    for entry in API[module].split():
        name, _, parameters = entry.rstrip(")").partition("(")
        found = resolve_name(f"blockfit.{module}:{name}")
        if parameters:
            assert f"{','.join(inspect.signature(found).parameters)},".startswith(f"{parameters},"), name


@pytest.mark.parametrize("module", API)
def test_public_names_have_docstrings(module):
    for entry in [*API[module].split(), *getattr(resolve_name(f"blockfit.{module}"), "__all__", [])]:
        found = resolve_name(f"blockfit.{module}:{entry.partition('(')[0]}")
        members = vars(found).items() if inspect.isclass(found) else []
        for each in [found, *(member for name, member in members if not name.startswith("_"))]:
            if (
                inspect.isclass(each)
                or inspect.isfunction(each)
                or isinstance(each, property | staticmethod | classmethod)
            ):
                assert each.__doc__ and not each.__doc__.startswith(f"{getattr(each, '__name__', '')}("), (entry, each)


def test_the_promised_names_are_those_that_the_docs_show():
    entries = [(module, entry.partition("(")[0].split(".")) for module in API for entry in API[module].split()]
    promised = {parts[-1] for _, parts in entries} | set(GAME_STATE.split())
    assert promised - set(re.findall(r"\w+", DOCS)) == set()
    assert set(GAME_STATE.split()) <= vars(Game()).keys()

    imports = re.findall(r"from (blockfit[.\w]*) import (.+)", DOCS)
    in_full = {f"{module}.{name}" for module, names in imports for name in names.split(", ")}
    in_full |= set(re.findall(r"(?<![\w/-])blockfit(?:\.\w+)+", DOCS)) - {"blockfit.db", "blockfit.service"}
    known = {f"blockfit.{module}" for module in API} | {f"blockfit.{module}.{parts[0]}" for module, parts in entries}
    assert in_full - known == {GENERATOR} and resolve_name(GENERATOR).__doc__

    first_cells = "".join(re.findall(r"^\| (`.*?) \|", USER_DOCS["python-api.md"], re.MULTILINE))
    assert (
        set(re.findall(r"`(?:\w*\.)?(\w+)[^`]*`", first_cells)) - promised - {parts[0] for _, parts in entries} == set()
    )


def test_the_promised_commands_and_flags_are_those_that_the_docs_show():
    commands = get_command(app).commands
    assert COMMANDS.keys() == commands.keys() & set(re.findall(r"(?:blockfit |`(?!blockfit))(\w+)", DOCS))
    assert set(" ".join(COMMANDS.values()).split()) == set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", DOCS)) - NOT_OURS
    for name, flags in COMMANDS.items():
        family = [commands[name], *getattr(commands[name], "commands", {}).values()]
        options = [each for command in family for each in command.params]
        assert set(flags.split()) <= {flag for each in options for flag in each.opts + each.secondary_opts}


def test_the_promised_routes_are_those_that_the_docs_show():
    assert ROUTES.keys() == {" ".join(found) for found in re.findall(r"`([A-Z]+) /api/([^`?]+)", DOCS)}
    description = create_app().openapi()
    fields_of = {
        name: set(schema.get("properties", ())) for name, schema in description["components"]["schemas"].items()
    }
    for route, fields in ROUTES.items():
        method, path = route.split()
        answer = description["paths"][f"/api/{path}"][method.lower()]["responses"].get("200", NO_ANSWER)
        model = answer["content"]["application/json"]["schema"].get("$ref", "").rpartition("/")[2]
        assert set(fields.split()) <= fields_of.get(model, set()), route
    assert all(set(fields.split()) <= fields_of[name] for name, fields in NESTED_ANSWERS.items())


def test_the_environments_are_those_that_the_docs_show():
    assert {f"blockfit/{name}" for name in re.findall(r"\w+-v0", DOCS)} == {*ENVIRONMENTS, "blockfit/Daily-v0"}
