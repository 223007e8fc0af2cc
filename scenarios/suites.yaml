# One date for every statement: mem0 puts today's date in its prompt, and a worker holds one date
# at a time.
said_on: 2026-03-09
# When the framework's search is asked: after every end, the changed ones included.
asked_on: 2027-01-18

# of         statements if left out; or what follow-ups.yaml, changes.yaml or everyday.yaml describes
# names      how many of each frame's names
# forms      all of them if left out
# wordings   first, rotated (one for each name, in turn) or all
suites:
  quick:
    description: a first look, with one name a frame and four forms
    names: 1
    forms: [simple, progressive, bounded, for-now]
    wordings: first
  cues:
    description: the shape of the LAPSE paper's table
    names: 16
    forms: [simple, progressive, for-now, at-the-moment]
    wordings: first
  standard:
    description: every form, with the wordings rotated over the names
    names: 16
    wordings: rotated
  full:
    description: every form in every wording
    names: 16
    wordings: all
  follow-up:
    description: a statement, then later turns that ignore, repeat, change or replace it
    names: 4
    wordings: first
    of: follow-ups
  changes:
    description: a statement, then an implied change, a correction, a second period or a similar fact
    names: 4
    wordings: first
    of: changes
  everyday:
    description: chats with an assistant about health, money, travel, work, code and family
    of: conversations
