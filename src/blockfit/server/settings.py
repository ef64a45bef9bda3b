"""What a host can choose."""

from dataclasses import dataclass

from blockfit.game import Ruleset

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Settings:
    """The default limits suit a household, or a school behind one address."""

    database: str | None = None
    """A URL or an SQLite file. None means SQLite in the user's data folder."""
    public_url: str | None = None
    lan_url: str | None = None
    max_body: int = 32_000
    max_name: int = 40
    max_members: int = 50
    requests_per_minute: int = 12_000
    groups_per_hour: int = 60
    progress_per_hour: int = 300
    """Megabytes of members' progress that one address may send."""
    rules: tuple[Ruleset, ...] = ()
    """The host's own, which the page offers beside the built-in ones."""
    max_storage: int = 2000
    """Megabytes that the database may hold."""
    new_groups: bool = True
    """Whether visitors may make groups."""
