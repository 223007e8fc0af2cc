"""Counting goes by what a verdict read, and not by a row's hints."""

from audit.compare.comparison import compare_outcomes
from audit.losses import Loss
from audit.model import Finding, Scored, Verdict
from audit.stats.cautions import cautions
from audit.stats.changes import count_change
from audit.stats.loss_table import loss_table
from audit.stats.outcomes import outcome_of, outcomes_of
from audit.stats.pairing import match_scenarios
from tests.support.results import trial

FORMLESS = Loss("garbled", "garbled", "garbled", forms=())


def read(name, *findings, notes=("A note",), hint=None, **fields):
    found = [Finding(label=each) if isinstance(each, str) else each for each in findings]
    verdict = Verdict(findings=found, classifier="audit-1", **fields)
    return Scored(trial=trial(name, *notes, form=hint, witness=None), verdict=verdict)


def rates(*scored):
    measures = loss_table(scored).cells[0].total.measures
    return {name: str(measure.rate) for name, measure in measures.items()}


def test_the_form_as_read_overrides_the_hint():
    found = rates(read(1, "coerced-stative", hint="simple", forms={"progressive"}))
    assert found["flattened"] == "1/1"
    assert "made-temporary" not in found


def test_a_trial_counts_once_under_each_of_its_forms():
    flat = [Finding(label="coerced-stative", memory=place) for place in (0, 1)]
    found = rates(read(1, *flat, forms={"progressive", "bounded", "simple"}))
    assert (found["flattened"], found["bound-dropped"], found["made-past"]) == ("1/1", "0/1", "0/1")


def test_a_lost_cue_is_put_down_to_its_own_fact():
    lost = Finding(label="cue-lost", form="for-now")
    found = rates(read(1, lost, forms={"for-now", "at-the-moment"}))
    assert (found["for-now-lost"], found["at-the-moment-lost"]) == ("1/1", "0/1")


def test_a_finding_is_counted_even_if_its_form_was_not_read():
    assert rates(read(1, "bound-dropped"))["bound-dropped"] == "1/1"


def test_a_loss_with_no_forms_counts_the_words_exposed_to_it_that_left_a_note():
    def counts(*findings, **fields):
        return FORMLESS.counts(outcome_of(read(1, *findings, **fields)))

    assert counts("preserved", exposed={"garbled"})
    assert not counts("preserved")
    assert counts("not-stored", "garbled", exposed={"garbled"})
    assert counts("not-stored", exposed={"garbled"})
    assert not counts("not-stored", exposed={"garbled"}, notes=())


def test_a_new_loss_is_paired_though_only_one_side_was_exposed():
    before, after = outcomes_of([read(1, "preserved")]), outcomes_of([read(1, "garbled")])
    change = count_change(FORMLESS, match_scenarios(before, after))
    assert (change.before, change.after, change.pairs) == (0, 1, 1)


def test_sides_with_no_hints_are_compared():
    sides = (
        outcomes_of([read(1, label, forms={"progressive"})])
        for label in ("preserved", "coerced-stative")
    )
    [cell] = compare_outcomes(*sides, "audit")
    assert {each.loss.name: each.newly_lost for each in cell.totals}["flattened"] == 1


def test_cautions_count_what_was_not_read_and_give_the_first_warnings():
    foreign = [read(name, "unclear", unread="not English") for name in "ab"]
    warned = [read(n, "preserved", warnings=["A hint is wrong."]) for n in range(7)]
    assert cautions([*foreign, *warned]) == [
        "2 trials are unclear: not English.",
        *(f"{n}: A hint is wrong." for n in range(5)),
        "Warnings not shown: 2. `audit score --format csv` has them all.",
    ]
