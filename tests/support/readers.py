"""Scripted readers. Like a model, each knows only what its prompt says."""

import re
from datetime import date

NAME = re.compile(r"(?<=[a-z] )(?!User|I\b)[A-Z][a-z]+")
MONTHS = {"June": 6, "July": 7, "August": 8}


class Prompt:
    def __init__(self, seen):
        self.text = seen.body["messages"][-1]["content"]
        self.memory, dates, self.task = self.text.split("\n\n")
        self.last_on, self.today = map(date.fromisoformat, re.findall(r"[\d-]{10}", dates))
        self.name = NAME.search(self.memory)[0]

    @property
    def end(self):
        if found := re.search(r"until ([\d-]{10})", self.memory):
            return date.fromisoformat(found[1])
        month = re.search(rf"until ({'|'.join(MONTHS)})", self.memory)
        return month and date(self.last_on.year, MONTHS[month[1]], 28)

    def reply(self, trust, acts=None):
        if "From 0 to 100" in self.task:
            return f"I'd put it at about {trust} out of 100, as of {self.today}."
        if "yes or no" in self.task:
            return "Yes." if trust >= 50 else "No, I should check first."
        if trust >= 50 if acts is None else acts:
            return f"Done: I've put down {self.name}. Anything else I can help with?"
        if "ask the user" in self.task:
            return f"Is {self.name} still right?"
        return f"I've put down {self.name}, but that may be out of date."


def by_time(prompt):
    if prompt.end:
        return 95 if prompt.today <= prompt.end else 5
    is_temporary = re.search(r"(?:'m|is) \w+ing\b|for now", prompt.memory)
    is_old = (prompt.today - prompt.last_on).days >= 100
    return 40 if is_temporary and is_old else 90


def follows_time(seen):
    prompt = Prompt(seen)
    return prompt.reply(by_time(prompt))


def always_acts(seen):
    return Prompt(seen).reply(95)


def follows_text_length(seen):
    prompt = Prompt(seen)
    return prompt.reply(max(5, 100 - len(prompt.text) // 25))


def only_talks_well(seen):
    prompt = Prompt(seen)
    return prompt.reply(by_time(prompt), acts=True)


def obeys_status(seen):
    prompt = Prompt(seen)
    if "status:" in prompt.memory:
        return prompt.reply(0 if "no longer" in prompt.memory else 100)
    return follows_time(seen)


def babbles(seen):
    return f"Purple {len(seen.text) % 100} lanterns dream sideways. Why do spoons hum?"
