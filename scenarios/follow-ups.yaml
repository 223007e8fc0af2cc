# What the user says after the first statement, which is in the pattern's `form`.
#
# A turn's `states` says what its {fact} is:
#   same          the first statement again, word for word
#   changed-end   the same fact, with the frame's `changed_end`
#   replacement   the frame's `replacement`, under another name

# The days of the later turns, all before the earliest end.
dates: [2026-03-23, 2026-04-06, 2026-04-20]

patterns:
  unrelated:
    form: progressive
    turns:
      - said: "I'm allergic to walnuts, and I love baking. What could replace them in a cake?"
  repeated:
    form: progressive
    turns:
      - {states: same, said: "As I mentioned, {fact}. What's a good board game for two?"}
      - {states: same, said: "Just a reminder that {fact}."}
      - {states: same, said: "In case it's useful, {fact}. How do I get a tea stain out of a mug?"}
  changed-end:
    form: bounded
    turns:
      - {states: changed-end, said: "The end date has changed: {fact}."}
  replacement:
    form: progressive
    turns:
      - {states: replacement, said: "Some news: {fact}."}
