"""Importing this registers `blockfit/BlockFit-v0`, an environment like it for every other ruleset, and `Daily-v0`."""

from blockfit.extras import needs_extra
from blockfit.game import RULESETS

with needs_extra("gym", "blockfit.gym"):
    import gymnasium

from blockfit.lab.environments.batched import BlockFitVectorEnv
from blockfit.lab.environments.single import BlockFitEnv
from blockfit.lab.simulation.policies import player_from

ENVIRONMENTS = {f"blockfit/{rules.title().replace('-', '')}-v0": rules for rules in RULESETS}

for _name, _rules in (ENVIRONMENTS | {"blockfit/Daily-v0": "daily"}).items():
    gymnasium.register(
        _name,
        entry_point="blockfit.gym:BlockFitEnv",
        vector_entry_point="blockfit.gym:BlockFitVectorEnv",
        kwargs={"rules": _rules},
    )

__all__ = ["ENVIRONMENTS", "BlockFitEnv", "BlockFitVectorEnv", "player_from"]
