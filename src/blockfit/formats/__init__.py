"""Files as people write and save them, reduced to plain data. `blockfit.game` then holds that data to the rules."""
