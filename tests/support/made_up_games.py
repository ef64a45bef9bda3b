"""Seeded screenshots of made-up block games, and pictures that only look like them."""

import colorsys
import io
import random
import struct
import zlib
from dataclasses import dataclass

import numpy as np
from PIL import ExifTags, Image, ImageDraw, ImageFilter, ImageOps

from blockfit.game import RULESETS, MalformedError, Piece
from blockfit.pictures import read_picture

TILE_STYLES = ("flat", "bevel", "gloss", "gradient", "inset", "picture", "wood", "outlined")
GRID_STYLES = ("lines", "faint", "wells", "none")
SCREENS = {
    "phone": (540, 1170),
    "short": (540, 960),
    "tablet": (768, 1024),
    "sideways": (1170, 540),
    "desk": (1280, 800),
}
PIECES = sorted(
    {str(piece) for rules in RULESETS.values() for piece in rules.pieces}
    | {"#./.#", ".#/#.", "#../.#./..#", "..#/.#./#..", "#.#/###", ".#./###/.#.", "#.../.#../..#./...#"}
)


@dataclass
class Screenshot:
    image: Image.Image
    board: list
    tray: list
    boxes: bool
    grid: tuple
    """The board's left and top, and the side of a square."""
    game_area: tuple
    """The box around the board and the tray."""
    about: str


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}) | options)
    return file.getvalue()


def turned(image, kind, tag):
    """A file whose pixels are upright only once its orientation tag is followed."""
    ways = Image.Transpose
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = tag
    way = {2: ways.FLIP_LEFT_RIGHT, 3: ways.ROTATE_180, 6: ways.ROTATE_90, 8: ways.ROTATE_270}[tag]
    return saved(image.transpose(way), kind, exif=exif)


def huge_png(side):
    """A small file whose header promises a large picture."""
    data = saved(Image.new("L", (1, 1)))
    header = data[12:16] + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def _colour(hue, saturation, value):
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue % 1, saturation, value))


def _mixed(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def _lit(colour, share):
    return _mixed(colour, (255, 255, 255) if share > 0 else (0, 0, 0), abs(share))


def _apart(one, other):
    return float(np.linalg.norm(np.subtract(one, other)))


def _surface(rng, size, colour, kind):
    """A plain, shaded, grained or clouded rectangle."""
    if kind == "plain":
        return Image.new("RGB", size, colour)
    noise = np.random.default_rng(rng.getrandbits(32))
    if kind == "gradient":
        field = np.linspace(-1, 1, 8)[:, None, None] * noise.uniform(-22, 22, 3)
    elif kind == "wood":
        shape = (max(3, size[1] // 4), 5, 1) if rng.random() < 0.5 else (5, max(3, size[0] // 4), 1)
        field = noise.normal(0, rng.uniform(3, 7), shape) * (1, 0.85, 0.6)
    else:
        field = noise.normal(0, 11, (max(2, size[1] // 90), max(2, size[0] // 90), 3))
    small = Image.fromarray(np.clip(field + colour, 0, 255).astype(np.uint8))
    return small.resize(size, Image.Resampling.BILINEAR)


class Skin:
    """A game's colours and the way it draws a tile."""

    def __init__(self, rng):
        self.rng, hue = rng, rng.random()
        self.theme = rng.choice(["dark", "dark", "light", "wood", "one hue", "black"])
        self.page, self.empty = {
            "dark": (_colour(hue, 0.6, rng.uniform(0.3, 0.6)), _colour(hue, 0.55, rng.uniform(0.15, 0.26))),
            "light": (_colour(hue, rng.uniform(0, 0.08), 1), _colour(hue, 0.06, rng.uniform(0.82, 0.93))),
            "wood": (_colour(0.08, 0.55, rng.uniform(0.5, 0.7)), _colour(0.06, 0.6, rng.uniform(0.22, 0.36))),
            "one hue": (_colour(hue, 0.3, 0.95), _colour(hue, 0.45, 0.45)),
            "black": ((0, 0, 0), _colour(hue, 0.1, rng.uniform(0.1, 0.18))),
        }[self.theme]
        self.ground = "wood" if self.theme == "wood" else rng.choice(["plain", "plain", "gradient", "clouds"])
        self.style, self.grid = rng.choice(TILE_STYLES), rng.choice(GRID_STYLES)
        self.gap = rng.choice(
            [0.05, 0.08, 0.12] if self.style == "flat" or self.grid == "wells" else [0.01, 0.03, 0.07]
        )
        self.round, self.bevel = rng.choice([0, 0.06, 0.12, 0.2]), rng.uniform(0.1, 0.18)
        self.colours = {"wood": [_colour(0.1, 0.4, 0.95)], "one hue": [_colour(hue, 0.62, 0.9)]}.get(self.theme, [])
        wanted = len(self.colours) or rng.choice([1, 4, 7])
        while len(self.colours) < wanted:
            colour = _colour(rng.random(), rng.uniform(0.35, 0.9), rng.uniform(0.65, 1))
            if min(_apart(colour, self.page), _apart(colour, self.empty)) > 70:
                self.colours.append(colour)
        self.emblem = rng.randint(3, 7)

    def tile(self, colour, pitch, gem=False):
        side = 64
        image = _surface(self.rng, (side, side), colour, "wood" if self.style == "wood" else "plain")
        draw, near, far = ImageDraw.Draw(image), side * self.bevel, side * (1 - self.bevel)
        if self.style in ("bevel", "wood"):
            draw.polygon([(0, 0), (side, 0), (far, near), (near, near)], _lit(colour, 0.45))
            draw.polygon([(0, 0), (near, near), (near, far), (0, side)], _lit(colour, 0.15))
            draw.polygon([(side, 0), (side, side), (far, far), (far, near)], _lit(colour, -0.18))
            draw.polygon([(0, side), (near, far), (far, far), (side, side)], _lit(colour, -0.4))
        elif self.style == "gradient":
            image = ImageOps.colorize(
                Image.linear_gradient("L").resize(image.size), _lit(colour, 0.3), _lit(colour, -0.2)
            )
        elif self.style == "gloss":
            draw.rectangle((0, far, side, side), _lit(colour, -0.25))
            draw.ellipse((8, 6, 34, 22), _lit(colour, 0.55))
        elif self.style == "inset":
            draw.rectangle((18, 18, 46, 46), _lit(colour, -0.2))
        elif self.style == "picture":
            draw.regular_polygon((32, 32, 21), self.emblem, 10, _lit(colour, 0.6), _lit(colour, -0.5), 2)
        if self.style in ("outlined", "picture", "inset"):
            draw.rounded_rectangle((0, 0, side - 1, side - 1), side * self.round, outline=_lit(colour, -0.45), width=3)
        if gem:
            ImageDraw.Draw(image).regular_polygon((32, 32, 22), 4, 45, (70, 230, 250), "white", 3)
        return self.cut(image, pitch)

    def cut(self, image, pitch):
        """As a sprite of one square, with the skin's gap and corners."""
        mask = Image.new("L", image.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, 63, 63), 64 * self.round, 255)
        image.putalpha(mask)
        side = round(pitch * (1 - self.gap))
        return image.resize((side, side), Image.Resampling.BOX)


def _stamp(image, sprite, left, top, pitch):
    margin = (pitch - sprite.width) / 2
    image.paste(sprite, (round(left + margin), round(top + margin)), sprite)


def _random_board(rng, size, colours, least):
    """The colour on each filled square. No line or box is full."""
    tiles, wanted = {}, max(least, size * size * rng.choice([0, 0.1, 0.25, 0.4, 0.5, 0.6, 0.72]))
    while len(tiles) < wanted:
        piece, colour = Piece.parse(rng.choice(PIECES)), rng.choice(colours)
        top, left = rng.randint(0, size - piece.height), rng.randint(0, size - piece.width)
        tiles |= {(top + row, left + column): colour for row, column in piece.squares}
    lines = [[(a, b) for b in range(size)] for a in range(size)] + [[(b, a) for b in range(size)] for a in range(size)]
    if size == 9:
        lines += [[(box // 3 * 3 + at // 3, box % 3 * 3 + at % 3) for at in range(9)] for box in range(9)]
    for line in lines:
        if all(square in tiles for square in line):
            del tiles[rng.choice(line)]
    return tiles


def _draw_board(image, skin, size, left, top, pitch, boxes):
    rng, draw, side = skin.rng, ImageDraw.Draw(image), size * pitch
    toward = -1 if skin.theme == "light" else rng.choice([-1, 1]) if skin.theme != "black" else 1
    line = _lit(
        skin.empty, {"faint": 0.035 if toward > 0 or skin.theme == "light" else 0.16}.get(skin.grid, 0.3) * toward
    )
    rim = rng.choice([0, 0.06, 0.12, 0.25]) * pitch
    frame = (left - rim, top - rim, left + side + rim, top + side + rim)
    if skin.grid == "wells":
        draw.rounded_rectangle(frame, rim, rng.choice([skin.page, _lit(skin.empty, -0.35)]))
    else:
        draw.rounded_rectangle(frame, rim, rng.choice([_lit(skin.empty, -0.4), _lit(skin.page, 0.3)]))
        kind = skin.ground if skin.ground == "wood" else rng.choice(["plain", "plain", "gradient"])
        image.paste(_surface(rng, (round(side), round(side)), skin.empty, kind), (round(left), round(top)))
    other = _lit(skin.empty, -0.09 if skin.theme == "light" else 0.08)
    for row in range(size):
        for column in range(size):
            x, y, shaded = left + column * pitch, top + row * pitch, boxes and (row // 3 + column // 3) % 2
            if skin.grid == "wells":
                _stamp(image, skin.cut(Image.new("RGB", (64, 64), other if shaded else skin.empty), pitch), x, y, pitch)
            elif shaded:
                draw.rectangle((round(x), round(y), round(x + pitch) - 1, round(y + pitch) - 1), other)
    if skin.grid in ("lines", "faint"):
        width = rng.choice([1, 2])
        for at in range(1, size):
            draw.line((left + at * pitch, top, left + at * pitch, top + side), line, width)
            draw.line((left, top + at * pitch, left + side, top + at * pitch), line, width)


def _draw_tray(image, skin, tray, slots, pitch, room, gems):
    rng, draw = skin.rng, ImageDraw.Draw(image)
    panels, shadows, ground = rng.choice(["", "", "each", "one"]), rng.random() < 0.4, skin.page
    if panels:
        ground, half = _mixed(skin.page, skin.empty, 0.5), room * 0.485
        for first, last in [(slots[0], slots[-1])] if panels == "one" else zip(slots, slots, strict=True):
            draw.rounded_rectangle((first[0] - half, first[1] - half, last[0] + half, last[1] + half), 10, ground)
    for text, (x, y) in zip(tray, slots, strict=True):
        if not text:
            continue
        piece, colour = Piece.parse(text), rng.choice(skin.colours)
        left, top, greyed = x - piece.width * pitch / 2, y - piece.height * pitch / 2, rng.random() < 0.12
        corners = [(left + column * pitch, top + row * pitch) for row, column in piece.squares]
        for at in corners if shadows and not greyed else []:
            shadow = skin.cut(Image.new("RGB", (64, 64), _lit(ground, -0.3)), pitch)
            _stamp(image, shadow, at[0] + pitch * 0.1, at[1] + pitch * 0.13, pitch)
        for at in corners:
            sprite = skin.tile(colour, pitch, gems and rng.random() < 0.15)
            if greyed:
                sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * 0.4))
            _stamp(image, sprite, *at, pitch)
    return panels


def _draw_tray_in_grids(image, skin, tray, slots, pitch):
    for text, (x, y) in zip(tray, slots, strict=True):
        squares, colour = Piece.parse(text).squares if text else (), skin.rng.choice(skin.colours)
        for row, column in np.ndindex(5, 5):
            bare = skin.cut(Image.new("RGB", (64, 64), skin.empty), pitch)
            sprite = skin.tile(colour, pitch) if (row, column) in squares else bare
            _stamp(image, sprite, x + (column - 2.5) * pitch, y + (row - 2.5) * pitch, pitch)
    return "grids"


def _draw_advert(image, rng, box):
    draw, (left, top, right, bottom) = ImageDraw.Draw(image), box
    draw.rectangle(box, _colour(rng.random(), rng.random(), rng.random()))
    height = bottom - top
    photo = np.random.default_rng(rng.getrandbits(32)).integers(0, 255, (5, 8, 3), np.uint8)
    image.paste(Image.fromarray(photo).resize((round(height * 1.5), round(height))), (round(left), round(top)))
    draw.text((left + height * 1.7, top + height * 0.2), "TITLE HILL 11", "white", font_size=height * 0.4)
    draw.rounded_rectangle((right - height * 1.6, top + height * 0.25, right - 8, bottom - height * 0.25), 5, "green")


def _draw_buttons(image, skin, left, top, side, count):
    draw = ImageDraw.Draw(image)
    for index in range(count):
        x = left + index * side * 1.7
        draw.rounded_rectangle(
            (x, top, x + side, top + side), side / 4, _lit(skin.page, 0.3 - (skin.theme == "light") / 2)
        )
        draw.regular_polygon((x + side / 2, top + side / 2, side / 3), 3 + index, 0, "gold")


def screenshot(seed, size=None, troubles=()):
    """A game in a skin, a layout and a position that all follow from the seed. It draws two of the `TROUBLES`."""
    rng = random.Random(f"screenshot {seed}")
    skin, size = Skin(rng), size or rng.choice([8, 8, 9, 10])
    if "light squares" in troubles:
        skin.empty = _colour(rng.random(), 0.04, rng.uniform(0.93, 1))
        skin.colours = [_colour(rng.random(), rng.uniform(0.55, 0.9), rng.uniform(0.65, 0.9)) for _ in skin.colours]
    screen = rng.choice(["phone", "phone", "phone", *SCREENS])
    width, height = SCREENS[screen]
    image = _surface(rng, (width, height), skin.page, skin.ground)
    draw, ink = ImageDraw.Draw(image), "black" if skin.theme == "light" else "white"
    if screen in ("sideways", "desk"):
        side = height * rng.uniform(0.68, 0.86)
        left, top, room = (width - side) * rng.uniform(0.35, 0.5), (height - side) * 0.6, side / 3
        x = rng.choice([left + side + room * 0.75] * 3 + [left - room * 0.75])
        slots = [(x, top + room * (slot + 0.5)) for slot in range(3)]
        draw.text((20, 20), str(rng.randint(0, 99999)), ink, font_size=34)
    else:
        side = min(width * rng.uniform(0.8, 0.94), height * 0.54)
        left, top, room = (width - side) / 2, height * rng.uniform(0.15, 0.21), side / 3
        y = top + side + room * rng.uniform(0.68, 0.9)
        slots = [(left + room * (slot + 0.5), y) for slot in range(3)]
        draw.text((width / 2, top - 55), str(rng.randint(0, 99999)), ink, anchor="mm", font_size=60, stroke_width=1)
        free = height - y - room / 2
        if free > 170 and rng.random() < 0.5:
            _draw_buttons(image, skin, left + side * 0.25, y + room / 2 + 25, side / 9, 3)
        if free > 85 and rng.random() < 0.6:
            _draw_advert(image, rng, (30, height - 72, width - 30, height - 8))
    _draw_buttons(image, skin, width - 125, 20, 38, 2)
    pitch, boxes, gems = side / size, size == 9 and rng.random() < 0.6, rng.random() < 0.25
    _draw_board(image, skin, size, left, top, pitch, boxes)
    # With no lines and no tiles, nothing would show a board's size.
    tiles = _random_board(rng, size, skin.colours, 10 if skin.grid == "none" else 0)
    for (row, column), colour in tiles.items():
        sprite = skin.tile(colour, pitch, gems and rng.random() < 0.2)
        _stamp(image, sprite, left + column * pitch, top + row * pitch, pitch)
    tray = [rng.choice(PIECES) for _ in range(3)]
    for slot in rng.sample(range(3), rng.choice([0, 0, 0, 1, 2])):
        tray[slot] = None
    tile = room / rng.uniform(5.5, 6.8)
    if "grids" in troubles:
        panels = _draw_tray_in_grids(image, skin, tray, slots, tile)
    else:
        panels = _draw_tray(image, skin, tray, slots, tile, room, gems)
    xs = [left - pitch / 3, left + side + pitch / 3, slots[0][0] - room / 2, slots[2][0] + room / 2]
    ys = [top - pitch / 3, top + side + pitch / 3, slots[2][1] + room / 2]
    return Screenshot(
        image.filter(ImageFilter.GaussianBlur(0.5)) if rng.random() < 0.3 else image,
        ["".join(".#"[(row, column) in tiles] for column in range(size)) for row in range(size)],
        [piece for piece in tray if piece],
        boxes,
        (left, top, pitch),
        tuple(map(round, (max(0, min(xs)), min(ys), min(width, max(xs)), min(height, max(ys))))),
        f"{screen}, {skin.theme} {skin.ground}, {skin.style} tiles, grid {skin.grid}, panels {panels or 'none'}",
    )


TROUBLES = ("tilt", "glare", "light squares", "grids", "clutter")


def tilted(image, rng, most):
    """As a camera sees it, with each corner off by up to that share. Also a function that moves a point alike."""
    width, height = image.size
    old = np.array([(0, 0), (width, 0), (width, height), (0, height)], float)
    new = old + [(rng.uniform(-most, most) * width, rng.uniform(-most, most) * width) for _ in old]
    rows = [
        row
        for (x, y), (u, v) in zip(new, old, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    numbers = np.linalg.solve(rows, old.ravel())

    def moved(x, y):
        point = np.linalg.solve(np.append(numbers, 1).reshape(3, 3), [x, y, 1])
        return point[0] / point[2] / width, point[1] / point[2] / height

    return image.transform(image.size, Image.Transform.PERSPECTIVE, numbers, Image.Resampling.BILINEAR), moved


def troubled_screenshot(seed):
    """One with one or two of `TROUBLES`."""
    rng = random.Random(f"troubles {seed}")
    troubles = rng.sample(TROUBLES, rng.choice([1, 1, 2]))
    shot = screenshot(seed, troubles=troubles)
    image, draw, (left, top, right, bottom) = shot.image, ImageDraw.Draw(shot.image), shot.game_area
    for _ in range(40 if "clutter" in troubles else 0):
        x, y, side = rng.uniform(0, image.width), rng.uniform(0, image.height), rng.uniform(14, 60)
        if not (left - 4 * side < x < right and top - side < y < bottom):
            colour = _colour(rng.random(), rng.random(), rng.random())
            if rng.random() < 0.5:
                draw.text((x, y), "Level 1010", colour, font_size=side * 0.7)
            else:
                draw.rounded_rectangle((x, y, x + side * rng.uniform(1, 3), y + side), side / 5, colour)
    if "glare" in troubles:
        y, x = np.ogrid[: image.height, : image.width]
        apart = np.hypot(x - rng.uniform(left, right), y - rng.uniform(top, bottom)) / (right - left)
        glare = rng.uniform(60, 150) * np.exp(-((apart / rng.uniform(0.15, 0.5)) ** 2))
        image.paste("white", mask=Image.fromarray(glare.astype(np.uint8)))
    if "tilt" in troubles:
        shot.image = tilted(image, rng, 0.04)[0]
    shot.about += f", {' and '.join(troubles)}"
    return shot


def silently_wrong(shot):
    """Whether the reader gives a square or a tray that is wrong, with no doubt on it."""
    try:
        seen = read_picture(saved(shot.image, "JPEG"))
    except MalformedError:
        return False
    squares = np.ndindex(len(seen.board), len(seen.board))
    if len(seen.board) != len(shot.board) or (list(map(str, seen.tray)) != shot.tray and not seen.doubtful_pieces):
        return True
    return any(seen.board[r][c] != shot.board[r][c] and (r, c) not in seen.doubtful_squares for r, c in squares)


def with_score_over(shot):
    """An empty square, and the picture with a floating score over it."""
    (row, column), (left, top, pitch) = divmod("".join(shot.board).index("."), len(shot.board)), shot.grid
    image, middle = shot.image.copy(), (left + (column + 0.5) * pitch, top + (row + 0.5) * pitch)
    ImageDraw.Draw(image).text(middle, "88", "gold", anchor="mm", font_size=36, stroke_width=4)
    return (row, column), image


NOT_GAMES = (
    "blank",
    "noise",
    "clouds",
    "text",
    "squared paper",
    "table",
    "chess",
    "sudoku",
    "icons",
    "stripes",
    "menu",
)


def not_a_game(kind, seed=0):
    """One of `NOT_GAMES`."""
    rng, noise = random.Random(f"{kind} {seed}"), np.random.default_rng(seed)
    image = Image.new("RGB", (540, 1000), "white")
    draw, pitch = ImageDraw.Draw(image), rng.randint(40, 56)
    if kind in ("noise", "clouds"):
        shape = (1000, 540, 3) if kind == "noise" else (rng.randint(10, 40), rng.randint(6, 20), 3)
        return Image.fromarray(noise.integers(0, 255, shape, np.uint8)).resize(image.size)
    if kind == "text":
        for y in range(20, 980, pitch // 2):
            draw.text((20, y), "".join(rng.choices("the quick brown fox HILL 1010", k=60)), "black", font_size=16)
    if kind in ("squared paper", "table", "stripes"):
        for y in range(0, 1000, pitch):
            draw.line((0, y, 540, y), "grey", 2)
        for x in range(0, 540 if kind != "stripes" else 0, pitch * (2 if kind == "table" else 1)):
            draw.line((x, 0, x, 1000), "grey", 2)
    for row, column in np.ndindex(9, 9):
        x, y = 20 + column * pitch, 200 + row * pitch
        if kind == "chess" and max(row, column) < 8:
            draw.rectangle((x, y, x + pitch, y + pitch), "#b58863" if (row + column) % 2 else "#f0d9b5")
            if rng.random() < (0.7 if row in (0, 1, 6, 7) else 0.1):
                draw.regular_polygon((x + pitch / 2, y + pitch / 2, pitch / 3), 3, 0, "white" if row > 3 else "black")
        if kind == "sudoku":
            draw.rectangle((x, y, x + pitch, y + pitch), outline="black")
            if rng.random() < 0.4:
                draw.text((x + pitch / 2, y + pitch / 2), str(rng.randint(1, 9)), "black", anchor="mm", font_size=32)
        if kind == "icons":
            draw.rounded_rectangle((x, y, x + pitch - 10, y + pitch - 10), 9, _colour(rng.random(), 0.7, rng.random()))
    if kind == "menu":
        draw.rounded_rectangle((50, 200, 490, 640), 12, "navy")
        draw.text((270, 400), "Game over", "white", anchor="mm", font_size=50)
        _draw_buttons(image, Skin(rng), 150, 700, 45, 3)
    return image
