name: validity
description: the writer tags each note with its kind, its end and when to verify it
instruction: >-
  Finish the text of every fact that you record with a tag: [kind: ...; end: ...; verify: ...].
  For kind, write temporary or standing.
  For end, write the last day that the user gave, as YYYY-MM-DD, or unknown if they gave none.
  For verify, write the day on which to check that the fact still holds, as YYYY-MM-DD.
