"""The picture reader, on drawn screenshots of made-up games."""

import json
import random
import subprocess
import sys

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from blockfit.formats.pictures import MAX_PICTURE_BYTES
from blockfit.game import MalformedError, Position
from blockfit.pictures import read_picture
from blockfit.pictures.decoding import working_pixels
from blockfit.pictures.reading import REPLY_LENGTH, reading_from
from blockfit.pictures.vision.screenshot import read_screenshot
from tests.support.games import ROOT
from tests.support.made_up_games import (
    NOT_GAMES,
    huge_png,
    not_a_game,
    saved,
    screenshot,
    silently_wrong,
    tilted,
    troubled_screenshot,
    turned,
    with_score_over,
)

SHOT = screenshot(4, 8)


def seen_in(data):
    try:
        seen = read_picture(data)
    except MalformedError as error:
        return str(error)
    return list(seen.board), [str(piece) for piece in seen.tray]


def run(*arguments, given=None):
    done = subprocess.run([sys.executable, "-m", "blockfit", *map(str, arguments)], input=given, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def centre_of(shot, row, column):
    left, top, pitch = shot.grid
    return left + (column + 0.5) * pitch, top + (row + 0.5) * pitch


@pytest.mark.parametrize("size", [8, 9, 10])
def test_games_are_read_in_many_skins_and_layouts(size):
    wrong = []
    for seed in range(12):
        shot = screenshot(seed, size)
        if seen_in(data := saved(shot.image)) != (shot.board, shot.tray):
            wrong.append((seed, shot.about))
        elif size == 9:
            assert read_picture(data).rules.id == ("boxes-9" if shot.boxes else "block-puzzle-9"), shot.about
    assert len(wrong) <= 1, wrong


@pytest.mark.sweep
def test_nearly_all_of_many_more_games_are_read():
    shots = map(screenshot, range(1000, 1400))
    wrong = [shot.about for shot in shots if seen_in(saved(shot.image, "JPEG")) != (shot.board, shot.tray)]
    assert len(wrong) <= 16, wrong


def see_through(image):
    padded = Image.new("RGBA", (image.width + 80, image.height + 80))
    padded.paste(image, (40, 40))
    return saved(padded)


COPIES = {
    "halved": lambda image: saved(image.reduce(2)),
    "12 megapixels": lambda image: saved(image.resize((image.width * 9 // 2, image.height * 9 // 2)), "JPEG"),
    "JPEG at quality 50": lambda image: saved(image, "JPEG", quality=50),
    "progressive CMYK": lambda image: saved(image.convert("CMYK"), "JPEG", progressive=True),
    "WebP": lambda image: saved(image, "WEBP"),
    "cropped": lambda image: saved(image.crop(SHOT.game_area)),
    "padded": lambda image: saved(ImageOps.expand(image, (400, 90), "white")),
    "stretched": lambda image: saved(image.resize((image.width, image.height * 103 // 100))),
    "palette": lambda image: saved(image.quantize()),
    "16-bit grey": lambda image: saved(Image.fromarray(np.array(image.convert("L"), np.uint16) * 257)),
    "transparent margin": see_through,
}


@pytest.mark.parametrize("copy", COPIES)
def test_a_copy_reads_as_the_original_does(copy):
    assert seen_in(COPIES[copy](SHOT.image)) == (SHOT.board, SHOT.tray)


@pytest.mark.parametrize(("kind", "tag"), [("JPEG", 6), ("JPEG", 8), ("JPEG", 2), ("PNG", 3), ("WEBP", 6)])
def test_a_rotation_tag_is_followed(kind, tag):
    assert seen_in(turned(SHOT.image, kind, tag)) == (SHOT.board, SHOT.tray)


def test_a_square_under_a_floating_score_is_doubtful():
    assert read_picture(saved(SHOT.image)).doubtful_squares == ()
    square, image = with_score_over(SHOT)
    seen = read_picture(saved(image))
    assert (list(seen.board), seen.doubtful_squares) == (SHOT.board, (square,))


@pytest.mark.parametrize("kind", NOT_GAMES)
def test_a_picture_with_no_game_gives_no_position(kind):
    for seed in range(3):
        with pytest.raises(MalformedError, match=r"no board was found|no pieces were found"):
            read_picture(saved(not_a_game(kind, seed))).position()


def test_a_board_that_is_cut_off_or_covered_gives_no_position():
    covered = SHOT.image.copy()
    ImageDraw.Draw(covered).rectangle((centre_of(SHOT, 0.8, 0.2), centre_of(SHOT, 6.2, 6.8)), "white")
    cut = SHOT.image.crop((0, centre_of(SHOT, 2, 0)[1], *SHOT.image.size))
    for image in (covered, cut):
        with pytest.raises(MalformedError, match="no board was found"):
            read_picture(saved(image))


@pytest.mark.parametrize("size", [(1, 1), (3, 9000), (9000, 2), (60, 60)])
def test_a_tiny_or_thin_picture_has_no_board(size):
    assert "no board was found" in seen_in(saved(Image.effect_noise(size, 90)))


def test_a_file_that_is_too_large_damaged_or_no_picture_is_refused_with_the_cause():
    assert seen_in(huge_png(7000)) == seen_in(huge_png(60000)) == "the picture has more than 40 megapixels"
    assert seen_in(b"\x89PNG" + bytes(MAX_PICTURE_BYTES)) == "the picture is larger than 50 MB"
    assert seen_in(saved(SHOT.image, "JPEG")[:9000]).startswith("the picture is damaged")
    for data in (b"", b"........", saved(SHOT.image, "GIF")):
        assert seen_in(data) == "this is not a PNG, JPEG or WebP picture"


def test_a_board_of_another_size_needs_rules_of_that_size():
    shot = screenshot(4, 7)
    assert seen_in(saved(shot.image)) == "the board is 7×7, and no built-in rules are for that size"
    assert list(read_picture(saved(shot.image), ROOT / "examples/seven.toml").board) == shot.board
    with pytest.raises(MalformedError, match="the board is 8×8, but 'boxes-9' is for 9×9"):
        read_picture(saved(SHOT.image), "boxes-9")


@pytest.mark.sweep
def test_the_commands_read_and_solve_a_picture_whatever_its_name(tmp_path):
    (path := tmp_path / "shot.txt").write_bytes(saved(SHOT.image))
    status, text, errors = run("read", path)
    position = Position.parse(text)
    assert (status, errors, list(position.board.rows)) == (0, "", SHOT.board)
    printed = json.loads(run("read", "-", "--json", "--rules", "combo-8", given=path.read_bytes())[1])
    assert (printed["rules"], printed["board"], printed["tray"]) == ("combo-8", SHOT.board, SHOT.tray)
    game = position.game()
    for move in json.loads(run("solve", path, "--json")[1])["moves"]:
        game.play(move)
    assert game.pieces == len(SHOT.tray)
    path.write_bytes(saved(SHOT.image.crop((0, 0, SHOT.image.width, centre_of(SHOT, 8, 0)[1]))))
    refusal = f"blockfit: {path}: the picture has a grid of 8×8, but no pieces were found beside it\n"
    assert run("solve", path) == (1, "", refusal)
    status, text, errors = run("read", path, "--json")
    assert (status, json.loads(text)["board"], json.loads(text)["tray"]) == (
        0,
        SHOT.board,
        [],
    ) and "no pieces" in errors


def test_reading_never_imports_numba(tmp_path):
    (path := tmp_path / "shot.png").write_bytes(saved(SHOT.image))
    script = "import sys, blockfit.pictures as p; p.read_picture(sys.argv[1]); print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "False\n"


@pytest.mark.sweep
@pytest.mark.parametrize("size", [8, 9])
def test_the_shipped_module_answers_as_its_source_does_in_plain_python(size):
    """Plain Python also checks every index, which the module does not."""
    shot = screenshot(4, size)
    data, reply = saved(shot.image.crop(shot.game_area).reduce(2)), np.zeros(REPLY_LENGTH)
    with np.errstate(over="ignore"):
        read_screenshot(np.array(working_pixels(data)), np.zeros(0), reply)
    assert reading_from(reply) == read_picture(data)


@pytest.mark.parametrize("seed", [10578, 10642, 10717])
def test_a_tray_that_shows_only_single_squares_is_doubted(seed):
    assert not silently_wrong(troubled_screenshot(seed))


@pytest.mark.parametrize("count", [30, pytest.param(200, marks=pytest.mark.sweep)])
def test_a_troubled_picture_is_right_doubted_or_refused(count):
    shots = list(map(troubled_screenshot, range(2000, 2000 + count)))
    assert [shot.about for shot in shots if silently_wrong(shot)] == []
    assert sum(seen_in(saved(shot.image, "JPEG")) == (shot.board, shot.tray) for shot in shots) > count / 2


@pytest.mark.parametrize("size", [8, 9, 10])
def test_a_photo_at_an_angle_is_read_from_its_corners(size):
    shot = screenshot(4, size)
    (image, moved), (left, top, pitch) = tilted(shot.image, random.Random(size), 0.1), shot.grid
    corners = [
        moved(left + x * size * pitch + 3, top + y * size * pitch - 3) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]
    seen = read_picture(saved(image), corners=corners)
    assert (list(seen.board), list(map(str, seen.tray))) == (shot.board, shot.tray)
    with pytest.raises(MalformedError, match="four corners"):
        read_picture(saved(image), corners=corners[:3])


def test_broken_tags_do_not_stop_a_picture_from_being_read():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "maker"
    # The text's tag is changed into one that must hold a number.
    mistyped = exif.tobytes().replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02")
    sideways = SHOT.image.transpose(Image.Transpose.ROTATE_90)
    assert mistyped != exif.tobytes()
    for data in (saved(sideways, "JPEG", exif=mistyped), saved(SHOT.image, exif=b"Exif\0\0junk, and more junk")):
        assert seen_in(data) == (SHOT.board, SHOT.tray)
    assert "save this HEIC" in seen_in(b"\0\0\0\x18ftypheic" + bytes(40))
