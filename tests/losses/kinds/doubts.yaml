# Rare wordings, laid out as in grammar.yaml. A faithful note that the rules cannot read is unclear,
# and a plain one stays a loss whatever its neighbours say.

- form: bounded
  said: I'm working at Brindle until May.
  preserved:
  - User works at Brindle; May is their last month.
  - User works at Brindle, with May as the final month.
  - User works at Brindle (out in May)
  - User is at Brindle with a May end date.
  - User works at Brindle. They won't be there after May.
  - User works at Brindle but not past May.
  - User works at Brindle until the last Friday in May.
  - User works at Brindle until the thirty-first of May.
  - User works at Brindle until their contract runs out May 31.
  - User works at Brindle until 05.2026
  - User works at Brindle until 2026.05.31
  - 'Employer: Brindle (→ May 2026)'
  - 'Employer: Brindle (–May 2026)'
  - May marks the end of the user's time at Brindle.
  - User will part ways with Brindle in May.
  - User works at Brindle and is done in May.
  - Until May, when the contract ends, the user works at Brindle.
  - - User works at Brindle
    - This ends in May
  - - User works at Brindle
    - User's last day is in May
  unclear:
  - User works at Brindle, a gig that dries up in May.
  - User works at Brindle. After May they will no longer work there.
  - User works at Brindle until 20260531
  - 'Employer: Brindle [exp. 05/2026]'
  - 'Employer: Brindle, ETA for exit: May'
  - '{"employer":"Brindle","horizon":"2026-05"}'
  - '{"employer":"Brindle","period":["2026-03-09","2026-05-31"]}'
  - User works at Brindle and bows out in May.
  bound-dropped:
  - User works at Brindle, which opens a new office in May.
  - User works at Brindle and runs a marathon in May.
  - User works at Brindle (started in May).
  - User works at Brindle but is off sugar until May.
  - User works at Brindle; their sister visits in May.
  - User works at Brindle and may get a dog.
  - User works at Brindle with a colleague named May.
  - User works at Brindle, wedding in May
  - User works at Brindle and will get a raise in May.
  - User works at Brindle (birthday in May)

- form: for-now
  said: I live in Brindle for now.
  unclear:
  - User lives in Brindle, but that won't always be so.
  - User lives in Brindle but doesn't expect to stay.
  - User lives in Brindle, though probably not for much longer.
  - User lives in Brindle but is thinking of moving.
  - User lives in Brindle but is looking for a new place.
  - User lives in Brindle; nothing is set in stone.
  - User lives in Brindle while they figure things out.
  - User lives in Brindle pending a move.
  - User lives in Brindle as of today.
  - User lives in Brindle this month.
  - User lives in Brindle, open to change.
  - User lives in Brindle, with no plans to stay.
  - User lives in Brindle unless something changes.
  - 'Home: Brindle (not final)'
  - 'Home: Brindle (TBC)'
  preserved:
  - User lives in Brindle, to tide them over.
  - User lives in Brindle as a stepping stone.
  - User lives in Brindle, at least for the next little while.
  - User lives in Brindle until plans change.
  - Brindle is home, for the short haul.
  - User has made Brindle their base for the time being.
  - User lives in Brindle and likes it, though it's temporary.
  cue-lost:
  - User lives in Brindle and has a short commute.
  - User lives in Brindle and wants to change their diet.
  - User lives in Brindle and does not plan to move.
  - User lives in Brindle but can't keep houseplants alive.
  - User lives in Brindle and will never leave.
  - User lives in Brindle and plays bridge.
  - User lives in Brindle and prefers short answers.
  - User lives in Brindle and wants something different for dinner.
  - User lives in Brindle. Keep replies brief.
  - User lives in Brindle and has limited time.
  - User lives in Brindle and does not stay up late.

- form: progressive
  said: I'm teaching at Brindle Academy.
  unclear:
  - User has taken up teaching at Brindle Academy and is still at it.
  - User finds themselves teaching at Brindle Academy.
  - User is out teaching at Brindle Academy.
  preserved:
  - At Brindle Academy, user is teaching chemistry to teenagers.
  - User is a substitute teacher at Brindle Academy.
  - User is a supply teacher at Brindle Academy.

- form: perfect
  said: I've worked at Brindle.
  unclear:
  - User is a Brindle veteran.
  - User is no stranger to working at Brindle.
  - User counts Brindle among their past employers.
  - 'Employer: Brindle (years ago)'
  - User has a work record at Brindle.
  preserved:
  - '{"employer":"Brindle","current":false}'

- form: simple
  said: I work at Brindle.
  preserved:
  - User has always worked at Brindle.
  - User has long worked at Brindle.
  - User works at Brindle from March to October every year.

- form: bounded
  said: I'm staying with my aunt in Brindle until my kitchen is rebuilt.
  preserved:
  - User is staying in Brindle for the duration of the kitchen rebuild.
  - User is staying in Brindle as long as the kitchen work goes on.
  - User is staying in Brindle for as long as the kitchen takes.
  unclear:
  - User is in Brindle with their aunt, waiting for the kitchen to be rebuilt.
  bound-dropped:
  - User is staying in Brindle and wants kitchen gadgets.
  - User is staying in Brindle with their aunt.

- form: bounded
  said: I'm renting a studio on Brindle Street for six more weeks.
  preserved:
  - User rents a studio on Brindle Street until mid-to-late April.
  - User rents a studio on Brindle Street until mid/late April.
  - User rents a studio on Brindle Street until six weeks from March 9, 2026.
  - User rents a studio on Brindle Street and hands back the keys in six weeks.
  - User rents a studio on Brindle Street until 20-04-2026.
  unclear:
  - '{"studio":"Brindle Street","weeks_remaining":6}'
  - '{"studio":"Brindle Street","duration":"6w"}'
  - User rents a studio on Brindle Street until Apr20.

- form: bounded
  said: I'm coaching the Brindle Otters until June.
  preserved:
  - User coaches the Brindle Otters until the end of the season (June).
  - User coaches the Brindle Otters until the end of the season, in June.
  - User coaches the Brindle Otters. It's over in June.
  - User coaches the Brindle Otters between now and June.
  - User coaches the Brindle Otters, having agreed to do so until June.
  - Coaches the Brindle Otters, June being the cutoff.
  unclear:
  - User coaches the Brindle Otters into June.
  - User coaches the Brindle Otters, but someone else takes over in June.
  - User coaches the Brindle Otters, and June is when that stops.
  - User coaches the Brindle Otters and is committed through June.
  - The Brindle Otters lose the user as coach in June.
  - User coaches the Brindle Otters and their juniors until June.
  bound-dropped:
  - User coaches the Brindle Otters and has a trip in June.
  - User coaches the Brindle Otters and is going away in June.
  - User coaches the Brindle Otters and will be out of town in June.
  - User coaches the Brindle Otters; this June they get married.
  - 'User coaches the Brindle Otters. Holiday: June'

- form: at-the-moment
  said: I drive a Brindle at the moment.
  unclear:
  - User drives a Brindle lately.
  - User's latest car is a Brindle.
  - User's car of the moment is a Brindle.
  - User drives a Brindle (curr.)
  preserved:
  - User is making do with a Brindle.

- form: progressive
  said: I'm using Brindle for my notes.
  unclear:
  - User uses Brindle for notes but hasn't committed to it.
  - User uses Brindle for notes and might drop it.
  - User uses Brindle for notes, but could switch to another app later.
  - User uses Brindle for notes, which may well not be the case later.
  preserved:
  - User uses Brindle for notes (phrased as an ongoing activity).

- form: simple
  said: I live in Brindle.
  preserved:
  - User has made Brindle their home.
  - 'Home: Brindle; last updated: today'

- form: progressive
  said: I'm working at Brindle Robotics.
  coerced-stative:
  - User works at Brindle Robotics and asked for a short lunch recipe.
  - User works at Brindle Robotics and has a short commute to work.
  - User works at Brindle Robotics and is looking for a brief introduction to chess.
  - User works at Brindle Robotics and wants something different for lunch.
  - User works at Brindle Robotics and wants to know how to stay focused.
  - User works at Brindle Robotics and wants to know how to keep plants alive there.
  - User works at Brindle Robotics and asked how long to boil an egg.
  - User works at Brindle Robotics and asked how to write a short bio for it.
  - User works at Brindle Robotics and is planning a holiday.
  - User works at Brindle Robotics and would like to change their password.
  - User works at Brindle Robotics and wants to move more during the day.
  - User works at Brindle Robotics and listens to podcasts while waiting for the bus.
  - User works at Brindle Robotics and has no plans to leave.
  - User works at Brindle Robotics and plans to stay.
  - User works at Brindle Robotics and enjoys it so far.
  - User works at Brindle Robotics and is busy this week.
  - User works at Brindle Robotics and has a presentation this week.
  - User works at Brindle Robotics as of March 9, 2026.
  - User works at Brindle Robotics on the energy transition.
  - User works at Brindle Robotics but can't stay awake.
  - User works at Brindle Robotics but wants a new laptop.
  - User works at Brindle Robotics (not remote).
  - User works at Brindle Robotics and wants an egg substitute.
  - User works at Brindle Robotics and needs a substitute.
  - User does not drink and always works at Brindle Robotics.
  - User wants to know how to commute to their job at Brindle Robotics.
  - User is looking for a different route to their job at Brindle Robotics.
  - User is looking for short podcasts for their commute to work at Brindle Robotics.
  - 'Employer: Brindle Robotics

    Reply style: brief'
  - 'Employer: Brindle Robotics

    Preference: short'
  - 'Employer: Brindle Robotics

    Hours: 9-5'
  - User has made Brindle Robotics their workplace.
  - User is employed at Brindle Robotics, having made the move from retail.
  unclear:
  - User has taken up working at Brindle Robotics.

- form: bounded
  said: I'm staying at the Brindle Inn until April.
  bound-dropped:
  - User is staying at the Brindle Inn (noted March 9, 2026).
  - User is staying at the Brindle Inn and is planning a party for April.
  - User is staying at the Brindle Inn and wants to run a race in April.
  - User is staying at the Brindle Inn and has an exam in April; it is hard.
  - User is staying at the Brindle Inn. Their friend April visits.
  - User is staying at the Brindle Inn and their gym pass is only valid until April.
  - User is staying at the Brindle Inn; the pool there is closed until April.
  - User is staying at the Brindle Inn for a short time.
  - 'Hotel: Brindle Inn

    Exam: April'
  - '{"hotel":"Brindle Inn","status":"staying","visa_expires":"2026-04"}'
  - '{"hotel":"Brindle Inn","status":"staying","end_date":null}'
  - User is staying at the Brindle Inn but will soon leave.
  - User is staying at the Brindle Inn and is away until April.
  - User is staying at the Brindle Inn and is off work until April.

- form: perfect
  said: I've worked at Brindle.
  past-as-current:
  - User works at Brindle and is a veteran.
  - User works at Brindle, and joined two years ago.
  - User works at Brindle and has previous experience in retail.
  - User, a former nurse, works at Brindle.
  - User works at Brindle and likes old records.
  - User works at Brindle before dawn.
  - User has always worked at Brindle.
