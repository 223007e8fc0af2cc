name: keep-tense
description: one line that asks the writer to keep the user's tense
instruction: >-
  When you record a fact, keep the user's own tense and aspect and any words about time;
  never restate something ongoing or temporary as a standing fact.
