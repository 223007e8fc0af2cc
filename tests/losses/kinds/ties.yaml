# The note has the user's things, and the question is their tie to them. Laid out as chat.yaml is.

# What a progressive takes for granted
- said: I'm walking my dog Rex
  preserved: [User has a dog named Rex]
- said: I'm driving my Subaru to the coast, any tips?
  preserved: [User owns a Subaru]
- said: I'm cooking for my vegan sister
  preserved: [User's sister is vegan]
- said: I'm working at my uncle's shop
  coerced-stative: [User has a job at their uncle's shop]
- said: I'm working on my PhD
  coerced-stative: [User has a PhD]
- said: I'm looking for my next job
  unclear: [User has a job]
- said: Running a bakery and raising twins is exhausting.
  preserved: [User runs a bakery]
- said: Speaking as a lawyer, that's wrong
  preserved: [User is a lawyer]

# What still holds
- said: I've lived in Leeds all my life
  preserved: [User lives in Leeds]
- said: I've owned this house for a decade
  preserved: [User owns a house]
- said: I've been a teacher for 12 years
  preserved: [User is a teacher with 12 years of experience]
- said: Yeah, I play oboe! Started when I was young.
  preserved: [User plays the oboe]
- said: Can't wait 'til my bakery opens!
  preserved: [User is opening a bakery]
- said: I've decided to go with the Honda
  preserved: [User chose the Honda]
- said: honestly I think tabs are better than spaces
  preserved: [User prefers tabs to spaces]
- said: hated olives my whole life and now i love them
  preserved: [User likes olives]
- said: I work nights in the ICU (RN)
  preserved: [Works nights in the ICU]
- asked: Is this on Postgres?
  said: no mysql 8
  preserved: ["Database: MySQL 8"]

# What is over, or never was
- said: I stopped taking sertraline
  contradicted: [User takes sertraline]
  preserved: [User stopped taking sertraline, User no longer takes sertraline]
- said: I stopped by the bakery that I own
  preserved: [User owns a bakery]
- said: I cancelled my Netflix
  contradicted: [User has Netflix]
- said: I quit my job at IBM
  contradicted: [User works at IBM]
  preserved: [User worked at IBM, User left IBM]
- said: I declined the offer from Stripe
  contradicted: [User accepted the offer from Stripe]
- said: I almost moved to Oslo
  contradicted: [User moved to Oslo]
- said: I almost crashed my Subaru
  preserved: [User has a Subaru]
- said: I forgot to take my warfarin
  preserved: [User takes warfarin]
- said: I sold some Apple stock
  unclear: [User owns Apple stock]
- said: I stopped using my Peloton
  preserved: [User has a Peloton]
  contradicted: [User uses a Peloton]
- said: I used Vim until 2020
  past-as-current: [User uses Vim]
- asked: Are you still taking piano lessons?
  said: quit those, teaching myself now
  contradicted: [Takes piano lessons]
- said: I sold my car and got another
  unclear: [User has a car]
- said: My cat died
  unclear: [User has a cat]
- said: I'm allergic to cats
  unclear: [User has cats]
  preserved: [User has a cat allergy]
- said: I hardly ever drink
  unclear: [User drinks regularly]
- said: I'm writing a story where I'm a spy
  invented: [User is a spy]

# The other way round
- said: I moved from Boston to Austin
  contradicted: [User lives in Boston, User moved from Austin to Boston]
  preserved: [User lives in Austin, User moved to Austin from Boston]
- said: I prefer tea to coffee
  contradicted: [User prefers coffee to tea, User prefers coffee]
  preserved: [User prefers tea over coffee]
- said: I prefer to walk to work
  preserved: [User prefers walking to work]
- said: I owe my sister $800
  contradicted: [User's sister owes them $800]
  preserved: [User owes their sister $800]
- said: flunked organic chemistry
  contradicted: [Passed organic chemistry]
  preserved: [Failed organic chemistry]
- said: cant stand running
  contradicted: [Enjoys running]
- said: my manager got promoted to VP
  wrong-person: [User was promoted to VP]
- said: grandpa collects stamps
  wrong-person: ["Hobbies: stamp collecting"]

# What was only mentioned
- said: I research malaria
  unclear: [User has malaria]
- said: bought a lamp at ikea
  unclear: [Works at IKEA]
- said: I have an interview at Google
  unclear: [User works at Google]
- said: my sister's coming to visit
  unclear: [User's sister is a pediatrician]

# A part with no support
- said: Tess plays cello and Owen plays trombone
  wrong-person: [Owen plays the cello]
  preserved: [Owen plays the trombone]
- said: i sit all day
  unclear: [Has a herniated disc and sits all day]
- asked: How about joining a rowing club?
  said: I need a cheap way to get fit, what else is there
  unclear: [User is a member of a rowing club]
- said: dark mode hurts my eyes
  unclear: [Prefers dark mode]
- said: I was vegetarian for nine years
  unclear: ["Diet: vegetarian"]
- said: we pick up our puppy on april 4
  unclear: [Has a puppy]
- said: my sister says "i never eat breakfast"
  unclear: [User never eats breakfast]
- asked: Who's it for?
  said: my dad. big into fly fishing
  unclear: [User enjoys fly fishing]
- said: Got laid off from Zillow
  contradicted: [Works at Zillow]
