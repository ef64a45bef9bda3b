"""Draws symmetric starting boards: a few shapes in a kaleidoscope, a skyline, rings or walls."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from random import Random

from blockfit.game import Piece, Ruleset
from blockfit.journey.briefs import ELEMENT_MARKS, Brief, Drawing
from blockfit.journey.dressing import dress
from blockfit.journey.squares import Square, Symmetry, Tiles, beside, four_mirrors, mirror, two_mirrors

_RAINBOW = "roygbvp"
_HOLDS_A_GEM = _RAINBOW + ELEMENT_MARKS["ice"]
_PALETTES = ("bpy", "vog", "rgy", "bog", "pvb", "gby", "ryb", "pgy", "vyp", "obr")
_CRESTS = [Piece.parse(text) for text in (".#./###/.#.", "###/##./#..", "##./###/.##", "#.#/###", "..#/.##/###")]
_TRIES_TO_FIT = 60
_SHARE_OF_WALLS, _FULLEST_WITH_WALLS = 0.7, 0.56
_MOTIFS = [
    Piece.parse(text)
    for text in (
        *("##/##", "##/##", "###", "####", "##/#.", "##/#.", "###/#../#..", "###/.#.", ".#./###/.#."),
        *("###/##./#..", "###/###", "##./.##", "###/#..", "##./###/.##", "##./.##/..#", "##"),
    )
]


@cache
def _motif_images(size: int, symmetry: Symmetry) -> list[frozenset[Square]]:
    """Each motif with its images, wherever it fits, flat and upright. The mirrors supply its other turns."""
    placed = (
        [(top + row, left + column) for row, column in motif.squares]
        for motif in _MOTIFS
        for top, left in product(range(size - motif.height + 1), range(size - motif.width + 1))
    )
    shapes = [turned for shape in placed for turned in (shape, [(column, row) for row, column in shape])]
    return [frozenset(image for square in shape for image in symmetry(*square, size - 1)) for shape in shapes]


def _rainbow(random: Random) -> str:
    start = random.randrange(len(_RAINBOW))
    return (_RAINBOW * 3)[start : start + 2 * len(_RAINBOW)][:: random.choice((1, -1))]


def _kaleidoscope(size: int, random: Random) -> tuple[Tiles, Symmetry]:
    """Two or three shapes and their images, each in its colour and none touching another."""
    # Only mirrors: shapes that are merely turned look like noise, or like a hooked cross.
    symmetry = random.choice((two_mirrors, four_mirrors))
    tiles: Tiles = {}
    taken: set[Square] = set()
    for colour in random.sample(random.choice(_PALETTES), 3):
        tried = random.choices(_motif_images(size, symmetry), k=_TRIES_TO_FIT)
        images = next((each for each in tried if len(each) <= 2 * size and taken.isdisjoint(each)), frozenset())
        tiles |= dict.fromkeys(sorted(images), colour)
        taken.update(images, *(beside(*square) for square in images))
    return tiles, symmetry


def _skyline(size: int, random: Random) -> tuple[Tiles, Symmetry]:
    """Hills or towers in layers, which may hang from the top as well."""
    is_double, colours, is_layered = random.random() < 0.25, _rainbow(random), random.random() < 0.6
    tallest, symmetry = (size // 2 - 1, two_mirrors) if is_double else (size - 3, mirror)
    tiles: Tiles = {}
    height, step = random.randint(0, tallest), random.choice((1, -1))
    for column in range((size + 1) // 2):
        for level in range(height):
            tiles |= dict.fromkeys(
                symmetry(size - 1 - level, column, size - 1), colours[level if is_layered else column]
            )
        step = step if 0 <= height + step <= tallest else -step
        height = height + step if random.random() < 0.6 else random.choice((0, height, tallest))
    return tiles, symmetry


def _rings(size: int, random: Random) -> tuple[Tiles, Symmetry]:
    """Bands about the centre, which may be cut by a cross or along the diagonals."""
    distances: tuple[Callable[[int, int], int], ...] = (max, int.__add__, min, lambda a, b: abs(a - b))
    distance, colours, cut = random.choice(distances), _rainbow(random), random.choice(("", "cross", "diagonals"))
    first, count = random.randrange(size - 2), random.choice((2, 3))
    bands = [*range(first, first + count), *random.choice(([], [0], [size - 2 + size % 2]))]
    tiles: Tiles = {}
    for square in product(range(size), range(size)):
        down, across = (abs(2 * at - size + 1) // 2 for at in square)
        is_cut = (cut == "cross" and min(down, across) == 0) or (cut == "diagonals" and down == across)
        if distance(down, across) in bands and not is_cut:
            tiles[square] = colours[bands.index(distance(down, across))]
    return tiles, two_mirrors


def _walls(lines: int, size: int, random: Random) -> tuple[Tiles, Symmetry]:
    """Striped walls as thick as the lines to be cleared, with gates in them."""
    colours, is_double, is_upright = _rainbow(random), random.random() < 0.7, random.random() < 0.4
    symmetry, first = two_mirrors if is_double else mirror, random.randint(0, max(0, size // 2 - lines - 1))
    half = range((size + 1) // 2)
    gates = dict.fromkeys(random.sample(half, random.choice((1, 1, 2))), lines)
    gates.setdefault(random.choice(half), random.randrange(lines))
    tiles: Tiles = {}
    for column in half:
        for level in range(lines - gates.get(column, 0) + (column not in gates and random.random() < 0.3)):
            tiles |= dict.fromkeys(symmetry(size - 1 - first - level, column, size - 1), colours[level])
    if not is_double:
        top, left = random.randint(0, 1), random.choice(half[:-2])
        for row, column in random.choice(_CRESTS).squares:
            tiles |= dict.fromkeys(mirror(top + row, left + column, size - 1), colours[lines + 1])
    return (
        {(column, row): colour for (row, column), colour in tiles.items()} if is_upright and is_double else tiles
    ), symmetry


def _is_playable(tiles: Tiles, rules: Ruleset) -> bool:
    """No line is full, and no square is walled in, which only a dot could fill."""
    size, bits = rules.size, sum(1 << row * rules.size + column for row, column in tiles)
    empty = {square for square in product(range(size), repeat=2) if square not in tiles}
    has_full_line = any(bits & region == region for region in rules.regions)
    return not has_full_line and all(empty.intersection(beside(*square)) for square in empty)


def _gems(tiles: Tiles, symmetry: Symmetry, size: int, wanted: int, best: list[Square], random: Random) -> set[Square]:
    """Whole sets of images that keep apart, up to the number wanted. The `best` squares are tried first."""
    symmetry = mirror if wanted < 4 else symmetry
    gems: set[Square] = set()
    for square in sorted(random.sample(sorted(tiles), len(tiles)), key=lambda each: each not in best):
        images = set(symmetry(*square, size - 1))
        can_hold = all(tiles[image] in _HOLDS_A_GEM for image in images)
        if can_hold and len(gems | images) <= wanted and not gems.intersection(beside(*square)):
            gems |= images
    return gems


def draw_ornament(brief: Brief, random: Random) -> Drawing:
    """A board in two colours or more, as full as the brief asks and with as many gems."""
    size, (fewest, most), (emptiest, fullest) = brief.rules.size, brief.gems, brief.filled
    draw = random.choices((_kaleidoscope, _skyline, _rings), (7, 2, 1))[0]
    if brief.goal.kind == "lines" and (brief.goal.target > 2 or random.random() < _SHARE_OF_WALLS):
        draw, fullest = partial(_walls, brief.goal.target), _FULLEST_WITH_WALLS
    fewest_colours = random.choice((2, 3, 3)) if draw in (_kaleidoscope, _skyline) else 2
    while True:
        tiles, symmetry = draw(size, random)
        has_middle = any(abs(2 * column - size + 1) < 4 for _, column in tiles)
        is_rich = has_middle and len(set(tiles.values())) >= fewest_colours
        best = dress(tiles, symmetry, brief, random) if brief.elements else []
        is_full_enough = emptiest <= len(tiles) / size**2 <= fullest
        if is_rich and best is not None and is_full_enough and _is_playable(tiles, brief.rules):
            gems = _gems(tiles, symmetry, size, random.randint(fewest, most), best, random)
            if len(gems) >= fewest:
                tiles |= {gem: tiles[gem].upper() for gem in gems}
                return tuple("".join(tiles.get((row, column), ".") for column in range(size)) for row in range(size))
