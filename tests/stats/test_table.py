from audit.losses import losses_under
from audit.model import Cell, Form
from audit.stats.examples import telling_first
from audit.stats.loss_table import loss_table
from audit.stats.outcomes import Tally
from tests.support.results import batch, scored, trial


def total(results, **options):
    (cell,) = loss_table(results, **options).cells
    return cell.total


def matched(pair, marked, control, form="progressive", **fields):
    return [
        scored(f"{pair}-{form}", marked, pair=str(pair), form=form, **fields),
        scored(f"{pair}-simple", control, pair=str(pair), form="simple", **fields),
    ]


def test_a_rate_is_over_judged_trials_with_the_rest_beside_it():
    counts = {"coerced-stative": 2, "preserved": 3, "unclear": 1, "not-stored": 4, "error": 5}
    measure = total(batch(counts), undone=[trial("owed")]).measures["flattened"]
    assert str(measure.rate) == "2/5"
    assert measure.stored == 6
    assert measure.tally == Tally(trials=16, not_stored=4, unclear=1, errors=5, undone=1)


def test_rates_count_findings_not_first_labels():
    found = scored(1, "bound-dropped", "coerced-stative", "manufactured-currency", form="bounded")
    lost = {name for name, measure in total([found]).measures.items() if measure.rate.count}
    assert lost == {"bound-dropped", "flattened", "manufactured-currency"}


def test_a_loss_is_counted_only_in_the_forms_that_can_suffer_it():
    measures = total([scored(form, "preserved", form=form) for form in Form]).measures
    assert {name: measure.rate.of for name, measure in measures.items()} == {
        "flattened": 3,
        "at-the-moment-lost": 1,
        "for-now-lost": 1,
        "bound-dropped": 1,
        "bound-altered": 7,
        "past-as-current": 1,
        "made-past": 6,
        "made-temporary": 1,
        "manufactured-currency": 5,
        **dict.fromkeys(["wrong-person", "contradicted", "invented"], 7),
    }


def test_what_the_papers_rules_never_look_for_has_no_rate():
    losses = {loss.name: loss for loss in losses_under("paper-1")}
    assert not {"made-past", "made-temporary", "bound-altered"} & losses.keys()
    assert Form.PROGRESSIVE not in losses["manufactured-currency"].forms


def test_nothing_stored_is_no_rate_rather_than_zero():
    rate = total(batch({"not-stored": 3})).measures["flattened"].rate
    assert (rate.of, rate.share, rate.exact) == (0, None, None)


def test_repeats_narrow_no_interval_and_sway_no_test():
    def measure(repeats):
        results = [
            one
            for pair in range(9)
            for repeat in range(1, repeats + 1)
            for one in matched(
                pair,
                "coerced-stative" if pair < 4 else "preserved",
                "preserved",
                repeat=repeat,
                frame=f"frame-{pair % 3}",
            )
        ]
        return total(results).measures["flattened"]

    once, often = measure(1), measure(10)
    assert (str(once.rate), str(often.rate)) == ("4/9", "40/90")
    assert (once.rate.exact, once.rate.over_frames) == (often.rate.exact, often.rate.over_frames)
    assert once.matched == often.matched


def test_matched_pairs_count_each_kind_of_discord():
    results = [
        *matched(1, "coerced-stative", "preserved"),
        *matched(2, "coerced-stative", "preserved"),
        *matched(3, "preserved", "made-temporary"),
        *matched(4, "coerced-stative", "manufactured-currency"),
        *matched(5, "coerced-stative", "not-stored"),
        *matched(6, "error", "preserved"),
    ]
    measure = total(results).measures["flattened"]
    (pairs,) = measure.matched
    assert (pairs.pairs, pairs.only_lost, pairs.only_control) == (4, 2, 1)
    assert str(measure.control) == "2/5"


def test_grouping_by_form_keeps_the_control_beside_each_loss():
    (cell,) = loss_table(matched(1, "coerced-stative", "preserved"), by=["form"]).cells
    measure = cell.groups[0].measures["flattened"]
    assert (str(measure.control), measure.matched[0].only_lost) == ("0/1", 1)


def test_cells_stay_apart_whatever_is_asked():
    cells = [Cell(system="mem0", version=version, writer="scribe") for version in "12"]
    results = [scored(1, "preserved", cell=cell) for cell in cells]
    table = loss_table(results, by=["writer"])
    assert (len(table.cells), table.by) == (2, ("writer", "version"))
    assert "version" in table.notes[0]
    assert not loss_table(results, by=["version"]).notes


def test_examples_lead_with_losses_of_different_kinds_and_frames():
    results = [
        scored("fine", "preserved"),
        scored("failed", "error"),
        scored("first", "coerced-stative", frame="a"),
        scored("alike", "coerced-stative", frame="a"),
        scored("elsewhere", "coerced-stative", frame="b"),
        scored("cue", "cue-lost", frame="a"),
    ]
    order = [one.trial.scenario.id for one in telling_first(results)]
    assert order == ["first", "cue", "elsewhere", "alike", "failed", "fine"]
