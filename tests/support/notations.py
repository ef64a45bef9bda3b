"""The clean position in more notations, and texts that must be refused."""

import json

from tests.support.games import DATA

ROWS = (DATA / "positions/clean.txt").read_text().split()[2:10]
BOARD = "\n".join(ROWS) + "\n"
TRAY = "tray: ##/## ### #./##"
MATRIX = [[int(mark == "#") for mark in row] for row in ROWS]
PIECES = [[[1, 1], [1, 1]], [[1, 1, 1]], [[1, 0], [1, 1]]]


def marked(text, filled, empty):
    return text.translate(str.maketrans({"#": filled, ".": empty}))


# Each with its rows.
EMPTY_ROWS = {
    "_ _ _ _ _ _ _ _\n" + "# _ _ _ _ _ _ #\n" * 6 + "_ _ _ _ _ _ _ _\n": ["." * 8, *["#......#"] * 6, "." * 8],
    "Sunday\n\n" + "--------\n" * 2 + "X------X\n" * 6: [*["." * 8] * 2, *["#......#"] * 6],
    "⬛⬛⬛⬛⬛⬛⬛⬛\n" * 8: ["." * 8] * 8,
    "_ _ _ _ _ _ _ _\n" * 8: ["." * 8] * 8,
}
SAME = {
    "dashes": marked(BOARD + TRAY, "X", "-"),
    "underscores": marked(BOARD + TRAY, "#", "_"),
    "black and white": marked(BOARD + TRAY, "⬛\ufe0f", "⬜\ufe0f"),
    "colours on black": marked(BOARD + TRAY, "🟩", "⬛").replace("🟩", "🟥", 5),
    "underlined title": f"Sunday\n--------\n{BOARD}{TRAY}",
    "box drawing": "┌────────┐\n" + "".join(f"│{row}│\n" for row in ROWS) + f"└────────┘\n{TRAY}",
    "chess labels": "".join(f"{8 - n} {row} {8 - n}\n" for n, row in enumerate(ROWS)) + f"  abcdefgh\n{TRAY}",
    "numbered digits": "  0 1 2 3 4 5 6 7\n"
    + "".join(f"{n}: {' '.join(map(str, row))}\n" for n, row in enumerate(MATRIX))
    + TRAY,
    "python": f"board = {MATRIX}\npieces = {PIECES}",
    "numpy": "[" + "\n ".join(str(row).replace(",", "") for row in MATRIX) + f"]\n{TRAY}",
    "quoted rows": "board = [\n" + "".join(f"    '{row}',\n" for row in ROWS) + f"]\n{TRAY}",
    "json of strings": json.dumps({"rules": "block-fit", "grid": ROWS, "trays": [TRAY.split()[1:]]}, indent=1),
    "json of floats": json.dumps({"board": [list(map(float, row)) for row in MATRIX], "tray": PIECES}),
    "json of booleans": json.dumps({"board": [list(map(bool, row)) for row in MATRIX], "tray": PIECES}),
    "drawn with spaces": f"{BOARD}pieces:\n# #\n# #\n\n. . .\n# # #\n\n# .\n# #\n",
    "coordinates": f"{BOARD}tray: [(0,0), (0,1), (1,0), (1,1)] [(0,0), (0,1), (0,2)] [(0,0), (1,0), (1,1)]",
    "sets from one": BOARD + "tray: [{(1,1),(1,2),(2,1),(2,2)}, {(1,1),(1,2),(1,3)}, {(1,1),(2,1),(2,2)}]",
    "lists below the heading": f"{BOARD}tray:\n[[1,1],[1,1]]\n(0,0) (0,1) (0,2)\n\n[[1,0],\n [1,1]]",
    "words beside lists": f"{BOARD}tray: ##/## ### [[1,0],[1,1]]",
    "json of coordinates": json.dumps({"board": ROWS, "tray": [PIECES[0], [[0, 0], [0, 1], [0, 2]], "#./##"]}),
    "continued lines": "board = [\\\n" + "".join(f"  {row}, \\\n" for row in MATRIX) + f"]\n{TRAY}",
    "tray below its heading": f"{BOARD}tray:\n##/## ### #./##",
}
REFUSED = {
    "pieces side by side": (f"{BOARD}tray:\n## ##\n## ##", "line 10: this could be one piece or several"),
    "three kinds of square": (marked(BOARD, "🟦", "⬜").replace("⬜⬜\n", "⬜⬛\n", 1) + TRAY, "line 1: .* ambiguous"),
    "a ragged drawn piece": (f"{BOARD}tray:\n##\n\n #\n##", "line 12: .* rows of different lengths"),
    "an empty tray": (f"{BOARD}tray:\n", "line 9: a tray has 1 to 3 pieces, not 0"),
    "coordinates or a matrix": (f"{BOARD}tray: [[0,0],[0,1],[1,0],[1,1]]", "line 9: .* coordinates or its matrix"),
    "a matrix in tuples": (f"{BOARD}tray: [(1,0),(1,1)]", "line 9: .* coordinates or its matrix"),
    "lists of words": (f'{BOARD}tray: [["##", "#."]]', "line 9: this could be one piece or several"),
    "rules twice": (f"rules: block-fit\nrules: combo-8\n{BOARD}{TRAY}", "line 2: 'rules' is given twice"),
}
