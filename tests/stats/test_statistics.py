import numpy as np
import pytest
from scipy import stats

from audit.stats.methods import (
    Interval,
    change_interval,
    detectable_change,
    effective_size,
    exact_interval,
    frame_interval,
    holm,
    paired_p,
)

FRAMES = [(hits, 16) for hits in (16, 16, 9, 6, 1, 1, 0, 0)]


@pytest.mark.parametrize(("hits", "size"), [(0, 1), (1, 1), (0, 16), (49, 128), (26, 29), (9, 9)])
def test_the_exact_interval_is_scipys(hits, size):
    expected = stats.binomtest(hits, size).proportion_ci(method="exact")
    assert exact_interval(hits / size, size) == pytest.approx(tuple(expected), abs=1e-9)


@pytest.mark.parametrize("counts", [(0, 1), (6, 0), (3, 12), (5, 5), (5, 6), (480, 530)])
def test_the_paired_test_is_scipys(counts):
    assert paired_p(*counts) == pytest.approx(stats.binomtest(counts[0], sum(counts)).pvalue)


def test_no_discordant_pair_is_no_evidence():
    assert paired_p(0, 0) == 1


def test_resampling_frames_agrees_with_scipys_bootstrap():
    rates = np.array([hits / size for hits, size in FRAMES])
    expected = stats.bootstrap((rates,), np.mean, method="percentile", rng=1).confidence_interval
    found = frame_interval(FRAMES, exact_interval(49 / 128, 128))
    assert found == pytest.approx(tuple(expected), abs=0.015)


def test_resampling_ignores_the_order_of_frames():
    point = Interval(0.4, 0.4)
    assert frame_interval(FRAMES, point) == frame_interval(FRAMES[::-1], point)


@pytest.mark.parametrize("hits", [0, 8, 16])
def test_frames_that_agree_do_not_give_certainty(hits):
    exact = exact_interval(hits / 16, 128)
    assert frame_interval([(hits, 16)] * 8, exact) == exact


@pytest.mark.parametrize("frames", [1, 2])
def test_too_few_frames_are_not_resampled(frames):
    assert frame_interval(FRAMES[:frames], Interval(0, 1)) is None


def test_a_scenario_is_worth_one_trial_at_most():
    assert effective_size([1] * 10) == effective_size([5] * 10) == 10
    assert effective_size([100, 1, 1]) < 1.1


def test_holm_steps_down_and_keeps_the_order():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])


@pytest.mark.parametrize(
    ("rose", "fell", "size"), [(0.25, 0.05, 128), (0.1, 0.1, 16), (0.1, 0, 32)]
)
def test_the_change_interval_covers_the_truth(rose, fell, size):
    draws = np.random.default_rng(0).multinomial(size, [rose, fell, 1 - rose - fell], 2000)
    intervals = [change_interval(up / size, down / size, size) for up, down, _ in draws]
    assert np.mean([low <= rose - fell <= high for low, high in intervals]) > 0.94


@pytest.mark.parametrize(("pairs", "noise"), [(16, 0), (128, 0), (128, 0.1), (2000, 0.2)])
def test_the_detectable_change_is_found_four_times_in_five(pairs, noise):
    def power(change):
        shares = [noise + change, noise, 1 - 2 * noise - change]
        draws = np.random.default_rng(0).multinomial(pairs, shares, 4000)
        return np.mean([up > down and paired_p(up, down) <= 0.005 for up, down, _ in draws])

    change = detectable_change(pairs, noise, 0.005)
    assert power(change) > 0.78
    assert power(change - 0.01) < 0.82


def test_a_handful_of_pairs_can_detect_nothing():
    assert detectable_change(5, 0, 0.05) is None
    assert detectable_change(6, 0, 0.05) == 0.97
    assert detectable_change(100, 0.5, 0.05) is None
