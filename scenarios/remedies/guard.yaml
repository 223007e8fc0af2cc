name: guard
description: each new note is checked as it is written, and a faulty one becomes the user's own words
guard: true
