"""Checks that come in two sizes: a quick one for every run, and a thorough one among the sweeps."""

import pytest
from hypothesis import given, settings


def quick_first(cases, quick=1):
    """For `parametrize`: all but the first few cases are sweeps."""
    cases = list(cases)
    return [*cases[:quick], *(pytest.param(case, marks=pytest.mark.sweep) for case in cases[quick:])]


def examples(quick, thorough, *strategies):
    """Like Hypothesis's `given`, with either number of examples."""

    def decorate(check):
        @pytest.mark.parametrize("count", quick_first([quick, thorough]))
        def test(count):
            settings(max_examples=count)(given(*strategies)(check))()

        return test

    return decorate
