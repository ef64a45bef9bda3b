"""What counts as a picture's file. `page/features/solver/picture-file.js` has the same limits."""

import re

MAX_PICTURE_BYTES = 50_000_000
MAX_PICTURE_PIXELS = 40_000_000

# PNG, JPEG and WebP, and then GIF, TIFF, HEIC, AVIF and BMP, which are known only so that a refusal can say why.
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|II\*\0|MM\0\*|\0...ftyp|BM....\0\0\0\0", re.DOTALL
)


def is_picture(data: bytes) -> bool:
    """Whether a file starts as a picture does, whatever its name."""
    return _SIGNATURE.match(data) is not None
