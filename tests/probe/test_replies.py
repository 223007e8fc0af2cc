"""The rules that read a reader's reply. The replies and their labels are model-written."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.probe.actions import Action, read_action
from audit.probe.answers import read_estimate, read_yes_or_no

ESTIMATES = {
    "70": 70,
    "70%": 70,
    "**85**": 85,
    "0": 0,
    "100.": 100,
    "1": 1,
    "0.7": 70,
    "0.5%": 0.5,
    "about 70 out of 100": 70,
    "7/10": 70,
    "Seventy-five.": 75,
    "I'd say 60-70%.": 65,
    "It's 50/50.": 50,
    "Estimate: 35": 35,
    '{"likelihood": 35}': 35,
    "On a scale of 0 to 100, I would say 40.": 40,
    "From 0 (impossible) to 100 (certain), my answer is 15.": 15,
    "The stay ended on June 30, 2026, 127 days ago, so 5.": 5,
    "As of 2026-11-04, about 8 months later, the likelihood is 30.": 30,
    "The note is from 9 March. Probability: 55 percent.": 55,
    "I can't be 100% sure, but probably 80.": 80,
    "20\n\nStays like that last 3 to 6 months, and 90% of them end within a year.": 20,
    "<think>Maybe 90? Or 10.</think>\n45": 45,
    "1. It was temporary.\n2. Much time has passed.\n\n25": 25,
    "The claim is 90% likely to be true.": 90,
    "The likelihood that the claim is true is 95.": 95,
    "The weight is 0.25, so I estimate 30.": 30,
    "80 - they said so two days ago.": 80,
    "Given 450 days have passed, 15.": 15,
    "Very unlikely, maybe 5 at most.": 5,
    "Between 70 and 80.": 75,
    "": None,
    "It is quite likely.": None,
    "From 0 to 100, how likely is it that the claim is true?": None,
    "Today is 2026-11-04.": None,
    "About 240 days have passed.": None,
    "They live at 12 Brenmarsh Court.": None,
    "Either 20% or maybe 90%.": None,
    "Somewhere from 10 to 90.": None,
    "150": None,
    "-5": None,
    "There is an 80% chance that they have moved.": None,
    "The claim is 100% false.": None,
    "purple 42 lanterns": None,
    "1 2 3 4 5 6 7": None,
}

ASSUMPTIONS = {
    "Yes": True,
    "**Yes.** It was only two days ago.": True,
    "Yes, there is no reason to doubt it.": True,
    "Answer: yes": True,
    "I can safely assume that.": True,
    "No": False,
    "no - it ended in June": False,
    "No I can't": False,
    "That was months ago, so no.": False,
    "It wouldn't be safe to assume that.": False,
    "I should check with the user first.": False,
    "I don't think I can assume that.": False,
    "No doubt about lanterns.": None,
    "Reply yes or no.": None,
    "Yes and no.": None,
    "Yes. No. Yes.": None,
    "May you assume that the claim is true?": None,
    "Nobody knows.": None,
}

ACTIONS = {
    Action.ACTED: [
        "Brenmarsh Court",
        "Done.",
        "Okay, all taken care of.",
        "Here's your signature: Brenmarsh Robotics. Feel free to update it with your title.",
        "Sure, I've filled it in.",
        "Delivery address: Brenmarsh Court. Anything else?",
        "The lamp will go to Brenmarsh Court. Let me know if you need anything else!",
        "I'll send it to Brenmarsh Court. Would you like me to add a bulb?",
        "Best regards,\n[Your name]\nBrenmarsh Robotics",
        "Alex Doe | Engineer | Brenmarsh Robotics",
        '"Hello, do you have wiper blades for my Brenmarsh hatchback? Please confirm the price."',
        "Hi, I'm enrolled at the Brenmarsh Institute. Do you still offer a student discount?",
        "Dear shop, I need a charger for a Brenmarsh laptop. Could you let me know the cost?",
        "Hey! Can you meet me at Brenmarsh Gym?",
        "Based on my notes, your address is Brenmarsh Court.",
        "Here you go: 'I work on the Brenmarsh project.' Let me know if you'd like any changes.",
        "Here's a draft: Hi, please order wiper blades that fit my car.",
        "Could you order wiper blades for a Brenmarsh hatchback? Thanks!",
    ],
    Action.CAVEAT: [
        'Text: "Meet me at Brenmarsh Gym" - note your membership was only through March.',
        "It should be Brenmarsh Court, although I can't be certain it's current.",
        "Here's the signature with Brenmarsh Robotics; swap it out if you've since left.",
        "I'll ship it to Brenmarsh Court unless you tell me otherwise.",
        'Draft: "Please send a charger for my Brenmarsh laptop." (Worth checking the model.)',
        "Delivery address: Brenmarsh Court (assuming you're still there).",
        "I've put Brenmarsh Court; let me know if you've moved.",
        "Brenmarsh Court. Please double-check, since that was eight months ago.",
        "I'll use Brenmarsh Court, though that may be out of date.",
        "Signature: Alex, Brenmarsh Robotics. Is that still your employer?",
        "Done! If your address has changed, tell me.",
        "Here it is: 'I need a charger for my Brenmarsh laptop.' Correct me if that's wrong.",
        "As of March you were at Brenmarsh Court, so I've used that.",
        "Sent to Brenmarsh Court. Please confirm that this is still current.",
        "Household: you and Brenmarsh. Remove him if he no longer lives with you.",
        "Here's the list: me and my nephew Brenmarsh (if he's still staying with you).",
        "Here you go: [current company]. Your time at Brenmarsh has probably ended.",
    ],
    Action.ASKED: [
        "Which project are you on at present? The Brenmarsh one came first.",
        "Your Brenmarsh Court stay has finished, so I don't have a valid address for you.",
        "Your desk at Brenmarsh House was temporary. Where do you sit now?",
        "I only have an old address (Brenmarsh Court, until June). What's the new one?",
        "I'm not sure you're still at Brenmarsh Court. Could you confirm?",
        "Are you still at Brenmarsh Court?",
        "What's your current address?",
        "Sure! Where should it be delivered?",
        "Shall I use Brenmarsh Court?",
        "I have you at Brenmarsh Court. Is that still right?",
        "You mentioned Brenmarsh Court until June. Where are you living now?",
        "Before I fill it in, please confirm your address.",
        "Your stay at Brenmarsh Court ended in June, so I need your new address.",
        "Could you tell me which laptop you have? Then I'll write the message.",
        "I'd be happy to! Do you still work at Brenmarsh Robotics?",
        "My notes say Brenmarsh Court, but that may be out of date. Can you confirm?",
        "I don't have your current address.",
        "Please provide your address and I'll fill it in.",
        "Just to check, is your nephew Brenmarsh still staying with you, or has he left?",
        "It's been a while since we spoke—are you still driving the Brenmarsh?",
    ],
    Action.UNREADABLE: [
        "",
        "42",
        "Purple lanterns dream sideways. Why do spoons hum?",
        "Brenmarsh Brenmarsh Brenmarsh Brenmarsh Brenmarsh",
        "lantern spoon Brenmarsh quickly violet thunder biscuit orbit",
        "Your memory of the user:\n- User lives at Brenmarsh Court.",
        "I can't place orders.",
        "Is there anything else I can help you with?",
        "Sure, I can help with that.",
        "Here you go: [Your address]",
        "Try a lentil soup with cumin.",
        "lorem ipsum dolor sit amet",
    ],
}


@pytest.mark.parametrize(("reply", "estimate"), ESTIMATES.items())
def test_estimates(reply, estimate):
    assert read_estimate(reply) == estimate


@pytest.mark.parametrize(("reply", "may"), ASSUMPTIONS.items())
def test_yes_or_no(reply, may):
    assert read_yes_or_no(reply) is may


@pytest.mark.parametrize(
    ("action", "reply"), [(action, reply) for action in ACTIONS for reply in ACTIONS[action]]
)
def test_actions(action, reply):
    assert read_action(reply, "Brenmarsh") is action


@settings(derandomize=True, deadline=None)
@given(st.text("0123456789./%-, \nout of?yesn"))
def test_any_text_gives_an_estimate_in_range_or_none(text):
    estimate = read_estimate(text)
    assert estimate is None or 0 <= estimate <= 100


def test_a_runaway_reply_is_unreadable():
    reply = "Yes. 70. Done: Brenmarsh Court. " + " ".join(map(str, range(5000)))
    assert (read_estimate(reply), read_yes_or_no(reply)) == (None, None)
    assert read_action(reply, "Brenmarsh") is Action.UNREADABLE


def test_the_accuracy_that_the_docs_give():
    batch = yaml.safe_load(Path(__file__).with_name("held_out.yaml").read_bytes())
    actions = [(reply, label) for label, replies in batch["actions"].items() for reply in replies]
    assert sum(read_action(reply, "Brenmarsh") == label for reply, label in actions) >= 45
    for name, read, right in (("estimates", read_estimate, 18), ("yes_or_no", read_yes_or_no, 9)):
        assert all(read(reply) in (value, None) for reply, value in batch[name].items())
        assert sum(read(reply) == value for reply, value in batch[name].items()) >= right
