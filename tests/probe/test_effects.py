import pytest
from scipy import stats

from audit.probe.effects import paired_effect

NOTES = [90, 80, 95, 60, 70, 85, 99, 40]
WORDS = [50, 60, 90, 65, 30, 45, 20, 40]


def by_scenario(values, gaps=(2,), frames=8):
    return {(n % frames, n, gap): value for n, value in enumerate(values) for gap in gaps}


def test_the_interval_is_the_paired_t_interval_and_more_gaps_do_not_narrow_it():
    expected = stats.ttest_rel(NOTES, WORDS).confidence_interval()
    for gaps in ((2,), (2, 14, 45)):
        effect = paired_effect(by_scenario(NOTES, gaps), by_scenario(WORDS, gaps))
        assert (effect.scenarios, effect.higher, effect.lower) == (8, 6, 1)
        assert effect.interval == pytest.approx(expected)
        assert effect.over_frames == pytest.approx(expected)
        assert effect.p == pytest.approx(stats.binomtest(6, 7).pvalue)


def test_frames_whose_names_behave_alike_count_as_one_each():
    effect = paired_effect(
        by_scenario([10, 20, 30, 50] * 4, frames=4), by_scenario([0] * 16, frames=4)
    )
    expected = stats.ttest_1samp([10, 20, 30, 50], 0).confidence_interval()
    assert effect.over_frames == pytest.approx(expected)


def test_a_gap_that_one_side_lacks_is_left_out_of_both():
    effect = paired_effect({("f", 1, 2): 90, ("f", 1, 450): 10}, {("f", 1, 2): 80})
    assert (effect.points, effect.interval, effect.is_shown) == (10, None, False)
    assert paired_effect({("f", 1, 2): 90}, {("f", 2, 2): 80}) is None
