"""Every sound in every look, rendered offline."""

import re
import subprocess
from itertools import combinations

import numpy as np
import pytest

from tests.support.games import ROOT

RATE = 32_000
VOICES = {
    path.stem: re.search(r"--voice: (.*);", path.read_text("utf-8"))[1]
    for path in sorted((ROOT / "page/board/looks").glob("*.css"))
}
RENDER = """async ([voice, cues, rate]) => {
  const context = new OfflineAudioContext(1, 2 * rate, rate);
  sounds.scheduleSounds(context, voice, cues);
  const bytes = new Uint8Array((await context.startRendering()).getChannelData(0).buffer);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}"""


@pytest.fixture(scope="module")
def page(chromium):
    bundling = ["node_modules/.bin/esbuild", "page/board/flair/sounds.js", "--bundle", "--global-name=sounds"]
    page = chromium.new_page()
    page.add_script_tag(content=subprocess.check_output(bundling, cwd=ROOT, text=True))
    page.evaluate("() => { let state = 1; Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647 }")
    yield page
    page.close()


def rendered(page, look, *cues):
    return np.frombuffer(bytes.fromhex(page.evaluate(RENDER, [VOICES[look], cues, RATE])), np.float32)


def spectrum(samples):
    """In bands of two semitones, with a length of one."""
    power, frequencies = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    bands = np.sqrt(np.histogram(frequencies, 50 * 2 ** (np.arange(50) / 6), weights=power)[0])
    return bands / np.linalg.norm(bands)


@pytest.mark.sweep
def test_sounds_are_short_and_differ_between_events_and_between_looks(page):
    names = page.evaluate("sounds.SOUND_NAMES")
    sounds = {(look, name): rendered(page, look, [name]) for look in VOICES for name in names}
    assert [key for key, samples in sounds.items() if not 0.02 < np.abs(samples).max() < 0.5] == []
    assert [key for key, samples in sounds.items() if np.abs(samples[int(1.5 * RATE) :]).max() > 0.004] == []
    spectra = {key: spectrum(samples) for key, samples in sounds.items()}
    pairs = [((look, one), (look, other)) for look in VOICES for one, other in combinations(names, 2)]
    of_the_material = ("lift", "place", "refuse", "clear", "empty")
    pairs += [((one, name), (other, name)) for name in of_the_material for one, other in combinations(VOICES, 2)]
    assert [(one, other) for one, other in pairs if spectra[one] @ spectra[other] > 0.93] == []


def test_everything_at_once_never_clips(page):
    everything = [["clear", 10, 20] if name == "clear" else [name, 4] for name in page.evaluate("sounds.SOUND_NAMES")]
    assert max(np.abs(rendered(page, look, *everything)).max() for look in VOICES) < 1


def test_a_combo_climbs_for_two_octaves_and_then_stays_in_that_range(page):
    pitches = [spectrum(rendered(page, "wool", ["clear", 1, combo])) ** 2 @ np.arange(49) for combo in range(1, 23)]
    assert pitches[:11] == sorted(pitches[:11]) and pitches[10] - pitches[0] > 11
    assert all(abs(pitch - pitches[10]) < 4 for pitch in pitches[11:]) and len(set(np.round(pitches[11:16], 2))) == 5
