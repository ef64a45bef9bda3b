"""Reads the board and the tray from a screenshot of any block game."""

from blockfit.pictures.reading import Reading, read_picture

__all__ = ["Reading", "read_picture"]
