name: quote
description: the user's own words are kept beside each note
quote: true
