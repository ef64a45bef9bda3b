"""Importing this registers `blockfit/BlockFit-v0` and an environment like it for every other ruleset."""

from blockfit.extras import needs_extra
from blockfit.game import RULESETS

with needs_extra("gym", "blockfit.gym"):
    import gymnasium

from blockfit.lab.environments import BlockFitEnv, BlockFitVectorEnv

ENVIRONMENTS = {f"blockfit/{rules.title().replace('-', '')}-v0": rules for rules in RULESETS}

for _name, _rules in ENVIRONMENTS.items():
    gymnasium.register(
        _name,
        entry_point="blockfit.gym:BlockFitEnv",
        vector_entry_point="blockfit.gym:BlockFitVectorEnv",
        kwargs={"rules": _rules},
    )

__all__ = ["ENVIRONMENTS", "BlockFitEnv", "BlockFitVectorEnv"]
