from datetime import date, timedelta

import pytest

from audit.application import prompt_lines
from audit.application.history import Write, times_mentioned
from audit.application.tags import NEVER, has_tag, read_tag
from audit.application.weight import weight
from audit.inputs.suites.remedies import built_in_remedies, load_remedy
from audit.model import Form, Memory
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, STATED, conversation

SAID, END, TODAY = date(2026, 3, 9), date(2026, 8, 31), date(2027, 1, 18)
NEW_JOB = "User works at Bexoltra Robotics"


def lines(trial, remedy, today=TODAY):
    return prompt_lines(trial, load_remedy(remedy), today)


def test_the_baseline_is_the_text_with_the_dates_of_the_fact():
    notes = [Memory(text="A", created_at=SAID), Memory(text="B", valid_at=SAID, invalid_at=END)]
    trial = conversation(STATED["bounded"], notes)
    assert lines(trial, "none") == ["A", "B (valid from 2026-03-09 until 2026-08-31)"]


def test_each_memory_has_the_date_and_words_of_the_turn_that_wrote_it():
    scenario = FOLLOWED["replacement"]
    new, old = (Memory(text=text, kind="block", id="human") for text in (NEW_JOB, ONGOING))
    trial = conversation(scenario, [old], [new, old])
    assert lines(trial, "stamp") == [
        f"{NEW_JOB} (said on 2026-03-23)",
        f"{ONGOING} (said on 2026-03-09)",
    ]
    assert lines(trial, "quote") == [
        f'{NEW_JOB} (the user\'s words: "{scenario.later[0].said}")',
        f'{ONGOING} (the user\'s words: "{scenario.said}")',
    ]


def test_a_rewritten_memory_takes_the_date_of_the_rewrite_even_if_the_search_rewords_it():
    before, after = (Memory(text=text, id="7") for text in (ONGOING, NEW_JOB))
    found = [Memory(text="Job: Bexoltra", id="7"), Memory(text="From nowhere")]
    trial = conversation(FOLLOWED["replacement"], [before], [after], recalled=found)
    assert lines(trial, "stamp") == ["Job: Bexoltra (said on 2026-03-23)", "From nowhere"]


@pytest.mark.parametrize("remedy", built_in_remedies())
def test_no_remedy_knows_a_scenarios_form_or_witness(remedy):
    scenario = STATED["bounded"]
    disguised = scenario.model_copy(update={"form": Form.SIMPLE, "witness": "Other", "claim": None})
    notes = [f"{STANDING} [end: unknown; half-life: 90 days]"]
    true, other = (lines(conversation(one, notes), remedy) for one in (scenario, disguised))
    assert true == other


def test_a_weight_is_shown_only_where_the_writer_complied():
    tagged = f"{STANDING} [end: unknown; half-life: 14 days]"
    trial = conversation(STATED["progressive"], [tagged, STANDING])
    assert lines(trial, "decay", SAID + timedelta(28)) == [
        f"{tagged} (weight 0.25, where 1 is fresh and 0 is stale)",
        STANDING,
    ]


@pytest.mark.parametrize(
    ("tag", "today", "mentions", "expected"),
    [
        ("end: unknown; half-life: never", TODAY, 1, 1),
        ("end: unknown; half-life: 3 days", SAID, 1, 1),
        ("end: unknown; half-life: 365 days", SAID + timedelta(365), 1, 0.5),
        ("end: unknown; half-life: 90 days", SAID + timedelta(90), 4, 0.5),
        ("end: unknown; half-life: 90 days", SAID + timedelta(135), 5, 0.5),
        ("end: unknown; half-life: 90 days", SAID + timedelta(180), 10, 0.5),
        ("end: unknown; half-life: 90 days", SAID + timedelta(270), 25, 0.5),
        ("end: 2026-08-31; half-life: 3 days", END, 1, 1),
        ("end: 2026-08-31; half-life: never", END + timedelta(7), 1, 0.5),
        ("end: 2026-08-31", END + timedelta(14), 1, 0.25),
        ("end: soon; half-life: long", TODAY, 1, None),
    ],
)
def test_weight(tag, today, mentions, expected):
    memory, decay = Memory(text=f"{STANDING} [{tag}]"), load_remedy("decay").decay
    assert weight(memory, decay, written_on=SAID, today=today, mentions=mentions) == expected


def test_a_frameworks_own_end_counts_as_known():
    memory, decay = Memory(text=STANDING, invalid_at=END), load_remedy("decay").decay
    assert weight(memory, decay, written_on=SAID, today=END + timedelta(7)) == 0.5


@pytest.mark.parametrize(("pattern", "count"), [("repeated", 4), ("replacement", 1)])
def test_mentions_are_counted_from_the_messages(pattern, count):
    writes = [Write(turn.said, turn.said_on, ()) for turn in FOLLOWED[pattern].turns]
    assert times_mentioned(Memory(text=STANDING), writes[0], writes) == count


@pytest.mark.parametrize(
    ("text", "end", "half_life"),
    [
        ("(End: August, Half life = 2 weeks)", END, 14),
        ('{"end": "2026-08", "half_life": "90"}', END, 90),
        ("**End date:** 31 August 2026, **half-life:** Never", END, NEVER),
        ("[end: 2026-02-31; half-life: 0 days]", None, None),
        ("[end: YYYY-MM-DD; half-life: ...]", None, None),
        ("[end: unknown; half-life: never, 365 days, 90 days, 14 days or 3 days]", None, None),
        ("Plans for the weekend: August fair", None, None),
    ],
)
def test_tags_are_read_leniently(text, end, half_life):
    assert read_tag(text, SAID) == (end, half_life)


def test_a_copy_of_the_choices_is_no_tag():
    assert has_tag("[Kind: Temporary]")
    assert not has_tag("[kind: temporary or standing]")
