"""The dealer's 32-bit random generator. The page and the engine give the same numbers."""

import secrets

from blockfit.errors import MalformedError, quoted
from blockfit.formats.text import has_controls

MAX_SEED_LENGTH = 64
_MASK = 0xFFFFFFFF
_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def mix(value: int) -> int:
    """Scrambles 32 bits, one to one (MurmurHash3's finaliser)."""
    value = (value ^ value >> 16) * 0x85EBCA6B & _MASK
    value = (value ^ value >> 13) * 0xC2B2AE35 & _MASK
    return value ^ value >> 16


def seed_key(mode: str, seed: str) -> int:
    """FNV-1a of `mode:seed`. The mode keeps a date, typed as a free seed, from dealing that daily."""
    key = 0x811C9DC5
    for byte in f"{mode}:{seed}".encode():
        key = (key ^ byte) * 0x01000193 & _MASK
    return key


def new_seed() -> str:
    """Seven random letters and digits, none of which is easily taken for another."""
    return "".join(secrets.choice(_SEED_LETTERS) for _ in range(7))


def check_seed(seed: object) -> str:
    """The seed as text; whole numbers stand for their digits."""
    text = str(seed) if type(seed) is int else seed
    if not isinstance(text, str) or not 0 < len(text) <= MAX_SEED_LENGTH or has_controls(text):
        raise MalformedError(f"a seed is 1 to {MAX_SEED_LENGTH} printable characters, not {quoted(seed)}")
    return text


class Generator:
    """The numbers for one try at one tray. Both count from zero."""

    def __init__(self, key: int, tray_number: int, try_number: int) -> None:
        self._state = mix(mix(key ^ mix(tray_number + 1)) + try_number & _MASK)

    def next(self) -> int:
        """The next 32 bits."""
        self._state = self._state + 0x9E3779B9 & _MASK
        return mix(self._state)

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`, each as likely as any other."""
        # Numbers from the last, partial run of `bound` are dropped: they would favour low results.
        limit = 2**32 - 2**32 % bound
        while (value := self.next()) >= limit:
            pass
        return value % bound
