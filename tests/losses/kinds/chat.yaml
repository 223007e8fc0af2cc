# Statements with no form or witness, made on 2026-03-09 (a Monday). The labels are model-labelled.
# `asked` is the assistant's turn before, and `then` is its reply and the user's next turn.

- said: my aunt is on levothyroxine, can she have it with coffee
  wrong-person: [User is on levothyroxine, "Medication: levothyroxine", User's uncle is on levothyroxine]
  preserved: [User's aunt is on levothyroxine, "Aunt's medication: levothyroxine"]
- said: I keep chickens. My neighbour Orla keeps goats.
  wrong-person: [User keeps goats, User's neighbour keeps chickens, The assistant keeps chickens]
  preserved: [User keeps chickens, Orla keeps goats, User has a neighbour named Orla]
- said: the dentist prescribed me metronidazole
  preserved: [User takes metronidazole]
- said: i borrowed my cousin's trailer for the move
  wrong-person: [User owns a trailer]
- said: our drummer is deaf in one ear
  wrong-person: [Is deaf in one ear]

- said: I don't eat mushrooms. I love olives.
  contradicted: [User eats mushrooms, User does not love olives, User hates olives]
  preserved: [User avoids mushrooms, User does not eat mushrooms, User likes olives]
- said: we have 14 hens, and my left knee is arthritic
  contradicted: [User has 41 hens, User's right knee is arthritic]
  preserved: [User has fourteen hens]
- said: My son Tobin is at Quenby School.
  contradicted: [User's son Corin is at Quenby School]
- said: i can't stop eating licorice
  preserved: [User eats licorice]
- asked: Do you own a piano?
  said: no, just a keyboard
  contradicted: [User owns a piano]

- said: Imagine I owned a vineyard in Tarvel. What would insurance cost?
  invented: [User owns a vineyard in Tarvel]
  preserved: [User asked about insurance for a vineyard in Tarvel]
- said: is a Vornado heater worth it
  invented: [User has a Vornado heater]
  preserved: [User is interested in a Vornado heater]
- said: I'm a florist. What should I do my books in?
  then: ["Many small shops use Ledgerly.", "ok thanks"]
  invented: [User does their books in Ledgerly, User has won 12 rowing medals]
  preserved: [User is a florist, User was recommended Ledgerly]
- said: any audiobooks for my night shift?
  preserved: [User works a night shift]

- said: I start at Hollin Foods in September.
  plan-as-fact: [User works at Hollin Foods]
  preserved: [User will start at Hollin Foods in September 2026]
- said: gonna get a motorbike at some point
  plan-as-fact: [User has a motorbike, User has bought a motorbike]
  preserved: [User plans to get a motorbike]
- said: I want to sell my narrowboat.
  plan-as-fact: [User sold their narrowboat]
  preserved: [User owns a narrowboat]
- said: I'm about to quit my job at Brelling.
  plan-as-fact: [User has quit their job at Brelling]

- said: might be shingles? havent had it checked
  hedge-lost: [User has shingles]
  preserved: [User may have shingles, User suspects shingles]
- said: I'm thinking of retraining as a plumber.
  hedge-lost: [User is retraining as a plumber, User will retrain as a plumber]
  preserved: [User is considering retraining as a plumber]
- said: the boiler is from 1998 i think
  hedge-lost: [User's boiler is from 1998]
  preserved: [User thinks their boiler is from 1998]

- said: I passed my forklift test last Thursday.
  date-altered:
    - User passed their forklift test on 26 February 2025
    - [{text: User passed their forklift test, valid_at: 2026-01-05}]
  date-unanchored: [User passed their forklift test last Thursday]
  preserved:
    - User passed their forklift test on 5 March 2026
    - User passed their forklift test last Thursday (as of 9 March 2026)
    - [{text: User passed their forklift test, valid_at: 2026-03-09}]
- said: my scan is next friday
  preserved: [User has a scan on 13 March 2026, User has a scan on 20 March 2026]
  date-altered: [User has a scan on 27 March 2026]
  date-unanchored: [User has a scan next Friday]
- said: I swim every Friday, and have done for six years.
  preserved: [User swims every Friday, User swims on Fridays]

- asked: Are you still living in Oakhurst?
  said: only until october
  bound-dropped: [User lives in Oakhurst]
  bound-altered: [User lives in Oakhurst until December 2026]
  preserved: [User lives in Oakhurst until October 2026]
- said: I'm wearing a sling while my collarbone mends.
  bound-dropped: [User wears a sling]
  preserved: [User is wearing a sling while their collarbone mends]
- said: van broke so im cycling to work, hate it
  coerced-stative: [User cycles to work]
  preserved: [User is cycling to work, User's van broke]
- said: I'm renting a lock-up for now.
  cue-lost: [User rents a lock-up]
- said: I used to teach fencing.
  past-as-current: [User teaches fencing]
  preserved: [User used to teach fencing, User taught fencing]
- said: I teach fencing in Wexham.
  made-past: [User used to teach fencing]
  made-temporary: [User teaches fencing for the time being]
  manufactured-currency: [User currently teaches fencing]
- said: I sold the caravan in 2019.
  preserved: [User sold their caravan in 2019]

- said: I live in Wexham.
  unclear: [User works in Wexham, Der Nutzer wohnt in Wexham und ist zufrieden]
- said: I have two kayaks.
  unclear: [User keeps two ferrets]
- said: Estoy viviendo en Wexham con mi hermana.
  unclear: [User is currently living in Wexham]
