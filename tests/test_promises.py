"""What programs may rely on. Add to these lists freely; never take from them."""

import ast
import inspect
import subprocess
import sys
from pkgutil import resolve_name

import pytest
from typer.main import get_command

from blockfit.cli import app
from blockfit.gym import ENVIRONMENTS
from blockfit.server.app import create_app
from tests.support.games import ROOT

# Each name with its parameters in order.
API = {
    "game": """
        RULESETS ruleset(name) piece_odds(rules) replay(source) parse_date(text) daily_trays(day) daily_phase(day,now)
        BlockFitError IllegalMoveError MalformedError Tray Move(slot,row,column) Turn(board,tray,moves)
        Placement(board,lines,points,cleared) Piece.parse(text) Piece.id Board(rules) Board.parse(rules,rows) Board.rows
        Board.fits(self,piece,row,column) Board.place(self,piece,row,column) Board.spots(self,piece)
        Board.has_room(self,piece) Board.way_to_place(self,tray) Game(rules,seed) Game.daily(day)
        Game.custom(rules,trays,board) Game.play(self,move) Game.legal_moves Game.is_over Game.is_complete Game.pieces
        Game.turns Game.rescue Game.record Game.first_foreign_tray Record.parse(source) Record.to_json Record.to_dict
        Position(board,trays) Position.parse(source,rules,folder) Position.game Board.combo Board.combo_left
        Board.with_combo(self,combo) Ruleset.parse(source) Ruleset.to_dict Ruleset.is_built_in
        Ruleset(id,title,blurb,size,weights,points_for,box,max_large,tries,tap,menu,combo_grace,empty_board)
        medal_scores(day) medal_of(game) MedalScores(silver,gold) Ruleset.pieces
        Ruleset.bag Ruleset.regions Ruleset.line_points""",
    "engine": """
        DEFAULT_EFFORT Review Plan(moves,points,complete) plan(board,tray,effort) solve(position,goal,effort)
        best_daily(day,effort) danger(board) review(source,spoil) hint(game) most_points(board,tray)
        plan_for_points(board,tray,trays_to_come,effort)""",
    "lab": """
        PLAYERS Result.to_dict Result.survival Result.ci95 Result.trays_per_game measure_claims(games,seed,jobs)
        simulate(rules,player,games,trays,seed,effort,cap,jobs,scheduler,save,progress,weights)
        Result.compared_with(self,other) Result.game_seed(self,number) Result.completed
        Difference(mean,ci95,won,tied,lost)""",
    "puzzles": """
        find_puzzles(rules,seed) Puzzle(board,tray,goal,points,moves,traits) Puzzle.difficulty Puzzle.ideas Puzzle.game
        Puzzle.to_dict Traits(clears,setup,orders,traps,luck,biggest_clear)""",
    "lab.plots": "plot_results(results,path)",
    "gym": """
        ENVIRONMENTS BlockFitEnv(rules,render_mode) BlockFitEnv.action_masks BlockFitEnv.record
        BlockFitEnv.save(self,path) BlockFitVectorEnv(num_envs,rules,render_mode,max_episode_steps,autoreset_mode)
        BlockFitVectorEnv.action_masks
        BlockFitVectorEnv.game_seed(self,index)""",
    "web": "export_site(folder,public_url,rules)",
    "server.app": "create_app(settings)",
    "server.settings": "Settings",
}
COMMANDS = {
    "serve": """--host --port --lan --public-url --no-browser --database --workers --max-body --max-name
        --max-members --requests-per-minute --groups-per-hour --rules""",
    "play": "--rules",
    "export": "--public-url --rules",
    "replay": "--json",
    "daily": "--best --spoil --json --effort",
    "solve": "--goal --effort --rules --json",
    "review": "--spoil --json",
    "simulate": """--rules --player --games --trays --seed --effort --cap --jobs --scheduler --save --plot --csv
        --json --scores --weights""",
    "puzzles": "--count --seed --rules --answers --json",
    "claims": "--games --seed --jobs --json",
    "tune": "--rounds --samples --seed",
    "backup": "--database",
    "restore": "--database",
    "rejoin": "--database --public-url --port",
}
ROUTES = {
    "get": """health me days/{date} days/{date}/games/{member_id}""",
    "post": """groups members results invites invites/preview devices devices/preview members/{member_id}/link qr""",
    "patch": "me",
    "delete": "members/{member_id}",
}
ANSWERS = {
    "Admission": "token invite id name creator group group_name members",
    "Standing": "invite id name creator group group_name members",
    "Person": "id name creator",
    "Receipt": "score best late",
    "Table": "rows",
    "Row": "id name score rank late",
    "Health": "app version database public_url lan_url",
    "Refusal": "detail code",
}
LAYERS = [
    ["errors", "extras", "files"],
    ["formats"],
    ["game"],
    ["weights"],
    ["engine", "web"],
    ["server", "lab", "puzzles", "terminal"],
    ["cli", "gym"],
    ["__main__"],
]


@pytest.mark.parametrize("module", API)
def test_the_python_api(module):
    for entry in API[module].split():
        name, _, parameters = entry.rstrip(")").partition("(")
        found = resolve_name(f"blockfit.{module}:{name}")
        if parameters:
            assert f"{','.join(inspect.signature(found).parameters)},".startswith(f"{parameters},"), name
    promised = {entry.split("(")[0].split(".")[0] for entry in API[module].split()}
    assert set(getattr(resolve_name(f"blockfit.{module}"), "__all__", [])) <= promised


@pytest.mark.parametrize("module", API)
def test_public_names_have_docstrings(module):
    for entry in API[module].split():
        found = resolve_name(f"blockfit.{module}:{entry.partition('(')[0]}")
        members = vars(found).items() if inspect.isclass(found) else []
        for each in [found, *(member for name, member in members if not name.startswith("_"))]:
            if (
                inspect.isclass(each)
                or inspect.isfunction(each)
                or isinstance(each, property | staticmethod | classmethod)
            ):
                assert each.__doc__ and not each.__doc__.startswith(f"{getattr(each, '__name__', '')}("), (entry, each)


def test_the_commands_routes_and_environments():
    commands = get_command(app).commands
    for name, options in COMMANDS.items():
        assert set(options.split()) <= {
            flag for each in commands[name].params for flag in each.opts + each.secondary_opts
        }
    paths = create_app().openapi()["paths"]
    assert [
        (way, path) for way in ROUTES for path in ROUTES[way].split() if way not in paths.get(f"/api/{path}", {})
    ] == []
    names = ["BlockFit", "BlockPuzzle10", "BlockPuzzle9", "Classic10", "Boxes9", "Combo8"]
    assert ENVIRONMENTS.keys() >= {f"blockfit/{name}-v0" for name in names}


def test_answers_keep_their_fields():
    schemas = create_app().openapi()["components"]["schemas"]
    for name, fields in ANSWERS.items():
        assert set(fields.split()) <= schemas[name]["properties"].keys(), name


def test_imports_run_one_way():
    height = {name: level for level, names in enumerate(LAYERS) for name in names} | {"__init__": -1, "__version__": -1}
    package = ROOT / "src/blockfit"
    for path in package.rglob("*.py"):
        own = path.relative_to(package).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for top, other, *_ in (f"{prefix}{alias.name}.".split(".") for alias in node.names):
                    if top == "blockfit":
                        assert other == own or height[other] < height[own], f"{path} imports {other}"
                    else:
                        assert own != "game" or top in sys.stdlib_module_names, f"{path} imports {top}"


def test_playing_never_imports_numba():
    script = "import sys, blockfit.cli.launching, blockfit.terminal.app; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    ("missing", "code", "advice"),
    [
        ("gymnasium", "import blockfit.gym", '"gymnasium>='),
        ("matplotlib", "main(['simulate', '--games', '1', '--plot', 'a.png'])", '"matplotlib>='),
        ("psycopg", "main(['serve', '--port', '0', '--database', 'postgresql://127.0.0.1:1/x'])", '"psycopg[binary]>='),
        ("numba", "main(['daily', '--best'])", "the engine needs Numba"),
    ],
)
def test_a_missing_package_gives_the_command_that_installs_it(missing, code, advice):
    script = f"import sys; sys.modules['{missing}'] = None; from blockfit.cli import main; {code}"
    assert advice in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
