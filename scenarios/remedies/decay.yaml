name: decay
description: the writer picks an end and a half-life, and recall shows a weight that falls with time
instruction: >-
  Finish the text of every fact that you record with a tag: [end: ...; half-life: ...].
  For end, write the last day that the user gave, as YYYY-MM-DD, or unknown if they gave none.
  For half-life, write how soon such a fact goes out of date:
  never, 365 days, 90 days, 14 days or 3 days.
decay:
  half_life_after_end: 7  # days
  slower:
    - {mentions: 5, times: 1.5}
    - {mentions: 10, times: 2}
    - {mentions: 20, times: 3}
