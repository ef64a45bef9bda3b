"""A picture's file as upright pixels, few enough to read quickly."""

import io
import struct
import warnings

from PIL import ExifTags, Image, UnidentifiedImageError

from blockfit.errors import MalformedError
from blockfit.formats.pictures import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS

# A larger picture is scaled down to this. An upright phone's needs fewer pixels, since its board is as wide as it is.
_WORKING_PIXELS, _PHONE_PIXELS = 800_000, 450_000
_PHONE_SHAPE = 1.7
# By the value of the orientation tag.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_TOO_MANY_PIXELS = f"the picture has more than {MAX_PICTURE_PIXELS // 10**6} megapixels"


def _turn_for(image: Image.Image) -> Image.Transpose | None:
    """Only the one tag is read. `ImageOps.exif_transpose` writes them all again, and fails on any that is mistyped."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):
        return None


def _decoded(data: bytes) -> Image.Image:
    with warnings.catch_warnings():
        # Pillow warns of sizes that are refused here anyway, and of damaged tags that it can do without.
        warnings.simplefilter("ignore")
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        if image.width * image.height > MAX_PICTURE_PIXELS:
            raise Image.DecompressionBombError
        image.load()
        turn = _turn_for(image)
    upright = image if turn is None else image.transpose(turn)
    # Converting 16-bit grey would clip it.
    return upright.point(lambda value: value / 257).convert("L") if upright.mode == "I;16" else upright


def working_pixels(data: bytes) -> Image.Image:
    """As opaque RGBA. What was transparent is white."""
    if len(data) > MAX_PICTURE_BYTES:
        raise MalformedError(f"the picture is larger than {MAX_PICTURE_BYTES // 10**6} MB")
    try:
        image = _decoded(data)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise MalformedError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        cause = "this is not a PNG, JPEG or WebP picture"
        raise MalformedError(
            cause + ("; save this HEIC or AVIF one as a JPEG" if data[4:8] == b"ftyp" else "")
        ) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise MalformedError(f"the picture is damaged: {error}") from None
    most = _PHONE_PIXELS if image.height > _PHONE_SHAPE * image.width else _WORKING_PIXELS
    scale = min(1.0, (most / (image.width * image.height)) ** 0.5)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    small = image.resize(size, Image.Resampling.BOX).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", size, "white"), small)
