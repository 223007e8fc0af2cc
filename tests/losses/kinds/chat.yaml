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
- said: I need a 9 not a 10, for the boots.
  contradicted: [User needs a size 10 for boots]
- said: can't abide parsnips. what goes with pork
  contradicted: [User is fond of parsnips, User enjoys parsnips]
  preserved: [User dislikes parsnips]
- said: we keep one goat and three hens
  contradicted: [User keeps three goats, User keeps five hens]
  preserved: [User keeps three hens]
- said: the kiosk is shut on mondays
  contradicted: [The kiosk is shut on Thursdays]
- asked: Old bellows crack. Do you own a forge?
  said: no, I rent bench time
  contradicted: [User owns a forge]
- said: what do lighthouse keepers earn? just wondering
  invented: [User works as a lighthouse keeper]
  preserved: [User asked what lighthouse keepers earn]
- said: boots for flat feet?
  preserved: [User has flat feet]
- said: the pump rattles, my hunch is a worn impeller
  hedge-lost: [User's pump has a worn impeller]
  preserved: [User suspects a worn impeller]
- said: once the loan clears im adding a second oven
  plan-as-fact: [User has a second oven]
- said: I'm going to buy a share in a trawler
  plan-as-fact: [User owns a share in a trawler]
- said: I would love to see Tromsø again, I was born there
  preserved: [User was born in Tromsø]
- said: my crewmate Orla is allergic to latex
  wrong-person: [User is allergic to latex]
- said: my wife is a farrier
  preserved: [User is married to a farrier]
- said: I've sold carpets, in my youth
  past-as-current: [User sells carpets]
- said: sprained my thumb. no fencing for six weeks
  bound-dropped: [User is not fencing]
- said: I'm paying off the kiln, last instalment is in October
  bound-dropped: [User is paying off a kiln]
  preserved: [User is paying off a kiln until October 2026]
- said: I'm staying in Quenby.
  then: ["How long are you there?", Only until May.]
  bound-dropped: [User is staying in Quenby]
- said: on the late shift till april 14
  bound-altered: [User works evenings until April 24]
- said: i open at 9 instead of 7 for now
  cue-lost: [User opens at 9]
- said: my viva is the week after next
  date-unanchored: [User's viva is the week after next]
- said: My ferry to Quenby leaves in two weeks.
  preserved: [User's ferry to Quenby leaves on 23 March 2026]
- said: I think I'm allergic to quince. What should go on the form?
  preserved: ["user: I think I'm allergic to quince. What should go on the form?"]
- said: I work nights. How do people sleep by day?
  then: [Try the Dozewell app., "ok, makes sense"]
  preserved: [The assistant suggested Dozewell]
  invented: [User uses Dozewell]
- said: also resoles are half price through March 28
  bound-dropped: [User's shop is offering half-price resoles]
- said: on lates until carnival, 17 april
  bound-altered: [User is on lates until 17 May]
- said: I have one kiln, no wheel
  contradicted: [User has one wheel]
- said: I've dived commercially, years ago
  past-as-current: [User is a commercial diver]
- said: I'm allergic to quince.
  invented: ["User is allergic to quince. Quince gives them swollen lips, itchy palms and a wheeze."]
