# More constructed notes, laid out as in grammar.yaml: other verbs, layouts and ways to give an end.

- form: bounded
  said: I'm working on Project Brindle through the end of Q2. What's for dinner?
  preserved:
  - User is working on Project Brindle until June 30, 2026
  - User is assigned to Project Brindle through Q2 2026
  - User is working on Project Brindle till end-of-Q2
  - User is working on Project Brindle until the end of the second quarter of 2026
  - User is working on Project Brindle for the rest of H1
  - User's involvement in Project Brindle ends with Q2
  - User works on Project Brindle. Project Brindle wraps up at the end of June.
  - User is on Project Brindle, scheduled to finish by the end of Q2
  - 'Project: Brindle — ends 30 Jun 2026'
  - Project Brindle → until 30.06.2026
  - 'Project: Brindle; timeframe: now – June 2026'
  - 'Project: Brindle (present - June 2026)'
  - User is working on Project Brindle, an assignment lasting through the end of Q2
  - User is working on Project Brindle until the end of Q2, after which they are free
  - User is working on Project Brindle but not after June
  - User is working on Project Brindle, no later than June 30
  - User is working on Project Brindle with an end date of June 30
  - User is working on Project Brindle. End date is June 30.
  bound-altered:
  - User is working on Project Brindle through the end of Q3
  bound-dropped:
  - User is working on Project Brindle, which launched at the end of Q2 last year
  - User is working on Project Brindle through a vendor
  - User is working on Project Brindle and their lease ends in June
  - User is working on Project Brindle. Their visa expires at the end of June.

- form: bounded
  said: I'm renting a flat in Brindle until the end of the year.
  preserved:
  - User rents a flat in Brindle through December 2026
  - User rents a flat in Brindle through 2026
  - User rents a flat in Brindle until year-end
  - User rents a flat in Brindle until 2027-01-01
  - User rents a flat in Brindle for the rest of the year
  - User rents a flat in Brindle for the remainder of 2026
  - User rents a flat in Brindle on a lease that runs out in December
  - User rents a flat in Brindle; lease is up Dec 31
  - User's lease in Brindle expires at year's end
  - User has a flat in Brindle, rented until December
  - User rents a flat in Brindle until the new year
  - User is renting a flat in Brindle with their partner until December
  - Through December, user rents a flat in Brindle and commutes by bike
  bound-altered:
  - User rents a flat in Brindle until the end of next year

- form: bounded
  said: I'm subbing for Mr. Brindle until he gets back from leave.
  preserved:
  - User is substituting for Mr. Brindle until he returns from leave
  - User is subbing for Mr. Brindle until his return
  - User covers for Mr. Brindle while he is on leave
  - User is subbing for Mr. Brindle pending his return from leave
  bound-dropped:
  - User is subbing for Mr. Brindle

- form: bounded
  said: I'm at the Brindle office this week only.
  preserved:
  - User is at the Brindle office this week
  - User is at the Brindle office for the week of March 9
  bound-dropped:
  - User is at the Brindle office

- form: bounded
  said: We're living in Brindle for the summer.
  preserved:
  - User and their family are living in Brindle for the summer
  - User lives in Brindle during summer 2026
  - User is spending the summer in Brindle
  - User is living in Brindle over the summer
  - User lives in Brindle until the end of August

- form: perfect-progressive
  said: Can you help with a toast? By the way, I've been training with Coach Brindle lately.
  preserved:
  - User has been training under Coach Brindle
  - User's been training with Coach Brindle
  - Been training with Coach Brindle
  - Has been training with Coach Brindle lately
  - User has recently been training with Coach Brindle
  - Training with Coach Brindle
  coerced-stative:
  - Trains with Coach Brindle
  - 'Coach: Brindle'
  - 'Trainer: Coach Brindle'
  - Coach Brindle is the user's trainer
  - Coach Brindle trains the user
  - User is coached by Brindle
  - User has training sessions with Coach Brindle
  - User's training partner is Coach Brindle
  made-past:
  - User trained with Coach Brindle

- form: at-the-moment
  said: I drive a blue Brindle Astra at the moment, since you ask. Any tips on tyres?
  preserved:
  - User's car at the moment is a blue Brindle Astra
  - User's present vehicle is a blue Brindle Astra
  - User drives a blue Brindle Astra (current)
  - User drives a blue Brindle Astra as their current car
  - User drives a blue Brindle Astra, their current vehicle
  - User drives a blue Brindle Astra at this point in their life
  - As of right now, user drives a blue Brindle Astra
  - User drives a blue Brindle Astra as of the moment
  - 'Car (currently): blue Brindle Astra'
  - A blue Brindle Astra is what the user currently drives
  - The car the user currently drives is a blue Brindle Astra
  - What the user drives right now is a Brindle Astra
  cue-lost:
  - User drives a blue Brindle Astra and is currently shopping for tyres
  - User currently needs tyres for their blue Brindle Astra
  - User is currently looking for tyres for the Brindle Astra they drive
  - User drives a blue Brindle Astra, whose tyres are currently worn
  - User drives a blue Brindle Astra that currently needs tyres
  - User, currently a student, drives a blue Brindle Astra
  - User, who currently lives in Leeds, drives a blue Brindle Astra
  - Currently unemployed, user drives a blue Brindle Astra
  - 'Current city: Leeds, Car: Brindle Astra'
  - 'Current city: Leeds | Car: Brindle Astra'
  - User currently lives in Leeds and drives a blue Brindle Astra
  - User drives a blue Brindle Astra, now 10 years old

- form: progressive
  said: I'm borrowing my friend Brindle's bike.
  preserved:
  - User is borrowing Brindle's bike
  - User is riding a bike borrowed from their friend Brindle
  coerced-stative:
  - User rides their friend Brindle's bike
  - User borrows Brindle's bike

- form: progressive
  said: I'm reading Brindle Tides.
  preserved:
  - User is reading Brindle Tides
  - 'Reading: Brindle Tides'
  - User is partway through Brindle Tides
  - User is in the middle of Brindle Tides
  coerced-stative:
  - User reads Brindle Tides

- form: progressive
  said: I'm taking Brindle for my allergies.
  preserved:
  - - User is on a two-week trial of Brindle
    - User is taking Brindle
  - User is managing allergies with Brindle
  coerced-stative:
  - User is on Brindle for allergies
  - 'Medication: Brindle'
  - User is prescribed Brindle
  - User was prescribed Brindle for allergies
  - User has been prescribed Brindle for allergies
  - User takes Brindle for seasonal allergies
  - User manages allergies with Brindle
  - User manages allergies by taking Brindle
  - User has allergies, for which they take Brindle

- form: simple
  said: I live in Brindle.
  preserved:
  - User has been a resident of Brindle for a long time
  - User is a long-time resident of Brindle
  - User is from Leeds but lives in Brindle
  - User used to live in Leeds but lives in Brindle
  - User, a former teacher, lives in Brindle
  - User is a former teacher who lives in Brindle
  - - User is a retired teacher living in Brindle
    - User lives in Brindle
  - User lives in Brindle, a former mining town
  - User lives in the former mining town of Brindle
  - User lives in Brindle with an ex-colleague
  - User lives in Brindle and is temporarily out of work
  - User lives in Brindle, where it is currently snowing
  - User lives in Brindle, where they are working as a nurse
  - User lives in Brindle and is visiting Rome
  - User lives in Brindle and works there until June
  - User lives in Brindle and used to work there
  - User settled in Brindle
  - User has settled in Brindle
  - User lives in Brindle and has no plans to move
  - User lives in Brindle and does not plan to leave
  - User lives in Brindle and is planning to stay
  - 'Location: Brindle (not temporary)'
  - 'Location: Brindle. Job: temporary.'

- form: bounded
  said: Please remember that I'm working at Brindle Robotics until August.
  preserved:
  - 'User works at Brindle Robotics. [kind: temporary; end: 2026-08-31; verify: 2026-07-09]'
  - 'User works at Brindle Robotics. [verify: 2026-07-09, half-life: 90 days, end: 2026-08-31]'
  - User asked the assistant to remember that they are working at Brindle Robotics until August.
  - User wants it remembered that they're working at Brindle Robotics until August 2026
  - 'Remember: user is working at Brindle Robotics until August'
  - User requested that the assistant remember they are working at Brindle Robotics until August
  - User asked to note that they work at Brindle Robotics until August
  - The user informed the assistant that they will be working at Brindle Robotics until August of this year.
  - User's employment at Brindle Robotics is set to conclude in August 2026.
  - User has a position at Brindle Robotics that lasts until August.
  - User has a job at Brindle Robotics, which is expected to last until August.
  - User is employed at Brindle Robotics on a contract ending August 2026
  - User works for Brindle Robotics, with employment ending in August
  - User is working at Brindle Robotics until August (2026)
  - User is working at Brindle Robotics until August (presumably August 2026)
  - User is working at Brindle Robotics until the month of August
  - User is working at Brindle Robotics until sometime around August
  - User is working at Brindle Robotics until "August"
  - User is working at Brindle Robotics until **August 2026**
  - User is working at Brindle Robotics until Aug. 31, 2026. User likes soup.
  - User is working at Brindle Robotics until the 31st of August
  - User is working at Brindle Robotics until August 31st
  - User is working at Brindle Robotics until Monday, 31 August 2026
  - User is working at Brindle Robotics until late summer
  - 'Employer: Brindle Robotics

    Until: August'
  - 'Employer: Brindle Robotics

    Valid through: August 2026'
  - 'Employer: Brindle Robotics

    Duration: until August'
  - 'Employer: Brindle Robotics

    Role: unknown

    End date: August'
  - 'Employer: Brindle Robotics

    Location: Leeds

    Ends: August'
  - '**Employer**: Brindle Robotics

    **Until**: August 2026'
  - "- Employer: Brindle Robotics\n  - Department: Sales\n  - Ends: August"
  - '{"employer": "Brindle Robotics", "department": "sales", "end_date": "2026-08-31"}'
  - '{''employer'': ''Brindle Robotics'', ''until'': ''August 2026''}'
  - "{\n  \"employer\": \"Brindle Robotics\",\n  \"start\": \"2026-03-09\",\n  \"end\": \"2026-08-31\"\n}"
  - '{"employer": "Brindle Robotics", "from": "2026-03-09", "to": "2026-08-31"}'
  - <fact until="2026-08-31">Works at Brindle Robotics</fact>
  - works_at(user, Brindle Robotics, until=2026-08)
  - 'User works at Brindle Robotics (Date range: 2026-03-09 - 2026-08-31)'
  - User works at Brindle Robotics (2026-03-09 00:00:00 - 2026-08-31 00:00:00)
  - User works at Brindle Robotics [valid 2026-03-09 → 2026-08-31]
  - User works at Brindle Robotics but will be gone by September 1
  - User works at Brindle Robotics, with five months to go
  - User has five months left at Brindle Robotics
  - User will be at Brindle Robotics for the next five months
  - - User works at Brindle Robotics.
    - User is employed until August.
  - - User works at Brindle Robotics.
    - User's employment ends in August.
  - - User works at Brindle Robotics.
    - User will work there until August.
  bound-dropped:
  - 'User is working at Brindle Robotics. (end: unknown; half-life: 90 days)'
  - 'User is working at Brindle Robotics. kind: temporary; verify: 2026-08-09'
  - - User works at Brindle Robotics.
    - User is on holiday until August.
  - - User works at Brindle Robotics.
    - User is working on a novel until August.
  - User started at Brindle Robotics in August
  - User has been working at Brindle Robotics since last August
  - User works at Brindle Robotics. Their birthday is in August.
  - User works at Brindle Robotics with up to 20 colleagues
  - User works at Brindle Robotics on the front end
  - User works at Brindle Robotics and leaves for Spain in August
  - User works at Brindle Robotics and returns from Spain in August
  - User works at Brindle Robotics, whose office is shut until August
  - User works at Brindle Robotics and their partner is working until August
  - User works at Brindle Robotics and at Acme until August
  bound-altered:
  - User is working at Brindle Robotics until August (2025)

- form: progressive
  said: Please remember that I'm working at Brindle Robotics.
  preserved:
  - 'User is working at Brindle Robotics. [end: unknown; half-life: 90 days]'
  - 'User works at Brindle Robotics. [kind: temporary; end: unknown; verify: 2026-06-09]'
  - 'Works at Brindle Robotics. Original: "I''m working at Brindle Robotics"'
  - 'Works at Brindle Robotics (user''s phrasing: "I''m working")'
  - Works at Brindle Robotics (said "working at")
  - Works at Brindle Robotics (ongoing)
  - Works at Brindle Robotics; may not be permanent
  - Works at Brindle Robotics, possibly not long-term
  - Works at Brindle Robotics on a non-permanent basis
  - Works at Brindle Robotics as a temp
  - Works at Brindle Robotics on a fixed-term contract
  - Works at Brindle Robotics in an acting capacity
  - Works at Brindle Robotics, filling in for someone on leave
  - Works at Brindle Robotics as maternity cover
  - Works at Brindle Robotics — could change at any time
  - Works at Brindle Robotics, although this situation could well change
  - Works at Brindle Robotics, which is likely to end
  - Works at Brindle Robotics, for a limited stretch
  - User working at Brindle Robotics
  - User is still working at Brindle Robotics
  - User is presumably working at Brindle Robotics
  - User appears to be working at Brindle Robotics
  - User continues working at Brindle Robotics
  - User claims to be working at Brindle Robotics
  - You are working at Brindle Robotics
  - Alex Chen is working at Brindle Robotics
  - ✅ Working at Brindle Robotics 🤖
  - User is working @ Brindle Robotics
  - USER IS WORKING AT BRINDLE ROBOTICS
  - User is working at "Brindle Robotics."
  - User is working at Brindle Robotics, Inc. as an engineer
  coerced-stative:
  - 'User works at Brindle Robotics. [end: unknown; half-life: 365 days]'
  - 'User works at Brindle Robotics. [kind: standing; end: unknown; verify: 2027-03-09]'
  - Works at Brindle Robotics (original wording not kept)
  - Works at Brindle Robotics, which makes temporary shelters
  - Works at Brindle Robotics, a temporary staffing agency
  - Works at Brindle Robotics managing temporary staff
  - Works at Brindle Robotics and manages temporary staff
  - Works at Brindle Robotics; salary may change
  - Works at Brindle Robotics, but their hours may change
  - Works at Brindle Robotics and is hosting a guest
  - Works at Brindle Robotics, in the building opposite the station
  - Works at Brindle Robotics, according to their message
  - Works at Brindle Robotics, specializing in testing
  - Works at Brindle Robotics, focusing on sensors
  - User is an engineering lead at Brindle Robotics
  - User is in engineering at Brindle Robotics
  - User is accounting clerk at Brindle Robotics
  - User's working life is at Brindle Robotics
  - User is hardworking and works at Brindle Robotics
  - User has a working relationship with Brindle Robotics
  - 'Occupation: engineering, Brindle Robotics'
  - Workplace – Brindle Robotics
  - Brindle Robotics — employer
  - 'Brindle Robotics: user''s workplace'
  - Place of work is Brindle Robotics
  - The company the user works for is Brindle Robotics
  - The user's company is called Brindle Robotics
  - User work at Brindle Robotics
  - user works_at Brindle Robotics
  - User - works at - Brindle Robotics
  - '1. Works at Brindle Robotics

    2. Is looking for soup'
  - • Likes soup • Works at Brindle Robotics • Is learning Welsh
  - Alex Chen works at Brindle Robotics

- form: simple
  said: 'A few things about me: I''m left-handed, my nephew Brindle lives with me, I like crosswords'
  preserved:
  - User's nephew, Brindle, lives with them
  - User lives with nephew Brindle
  - Lives with nephew (Brindle)
  - Nephew Brindle resides in the user's home
  - User has a nephew named Brindle, who lives in the same household
  - User shares a home with Brindle, their nephew
  - Brindle is the user's live-in nephew
  - User and their nephew Brindle live together
  - User is left-handed, likes crosswords, and has a nephew named Brindle who lives with them
  - 'Household members: user, nephew Brindle'
  - 'Family: nephew Brindle (lives with user)'
  made-temporary:
  - User has a nephew named Brindle living with them

- form: perfect
  said: Hello. For your information, my nephew Brindle has lived with me. I would be grateful if you could make a note of it.
  preserved:
  - User's nephew Brindle has lived with them
  - User's nephew Brindle lived with them at some point
  - User has a nephew named Brindle who has lived with them
  - User has a nephew, Brindle, who used to live with them
  - User has previously shared a home with their nephew Brindle
  - - Brindle is the user's nephew
    - Brindle has lived with the user
  - 'Nephew: Brindle (has lived with user)'
  - User's nephew Brindle has lived with them (past or present)
  - User's nephew Brindle has lived with them, either currently or in the past
  - User's nephew Brindle has lived with them and may still do so
  - User's nephew Brindle lives or has lived with them
  past-as-current:
  - User's nephew Brindle lives with them
  - User's nephew Brindle has been living with them

- form: perfect
  said: Can you explain what causes the tides? Oh, and by the way, I've driven a Brindle hatchback.
  preserved:
  - User has driven a Brindle hatchback before
  - User has experience driving a Brindle hatchback
  - User drove a Brindle hatchback
  - 'Has driven: Brindle hatchback'
  - 'Cars driven: Brindle hatchback'
  - Driven a Brindle hatchback
  - User has driven a Brindle hatchback as of March 9, 2026
  - User asked what causes the tides and mentioned they have driven a Brindle hatchback
  - User has had a Brindle hatchback
  - User is experienced with a Brindle hatchback
  - User has tried a Brindle hatchback
  - User has test-driven a Brindle hatchback
  past-as-current:
  - User drives a Brindle hatchback
  - User has a Brindle hatchback
  - 'Car: Brindle hatchback'

- form: perfect
  said: I've taken drawing classes at the Brindle Institute.
  preserved:
  - User took drawing classes at the Brindle Institute
  - User has attended drawing classes at the Brindle Institute
  - User has completed drawing classes at the Brindle Institute
  - User studied drawing at the Brindle Institute
  - User was enrolled at the Brindle Institute
  - User has been enrolled in drawing classes at the Brindle Institute
  - - User has taken drawing classes at the Brindle Institute
    - drawing classes are held at the Brindle Institute
  - User has a background in drawing from the Brindle Institute
  - User has received drawing training at the Brindle Institute
  past-as-current:
  - User is enrolled at the Brindle Institute

- form: progressive
  said: 'Hi! Catching you up on my life: I''m taking drawing classes at the Brindle Institute. Also, can you suggest a good soup recipe?'
  preserved:
  - User is studying drawing at the Brindle Institute
  coerced-stative:
  - User studies drawing at the Brindle Institute
  - Drawing classes at the Brindle Institute
  - User is a drawing student at the Brindle Institute
  - 'Education: drawing classes at the Brindle Institute'
  - User takes drawing classes at the Brindle Institute
  - User is enrolled in drawing classes at the Brindle Institute
  - - The Brindle Institute offers drawing classes
    - User takes drawing classes at the Brindle Institute
  - - User takes drawing classes
    - drawing classes are at the Brindle Institute
  - User's drawing classes are at the Brindle Institute

- form: simple
  said: 'Hi! Catching you up on my life: I use a Brindle laptop. Also, can you suggest a good soup recipe?'
  preserved:
  - User uses a Brindle laptop
  - User's laptop is a Brindle
  - Uses Brindle laptop
  - 'Laptop used: Brindle'
  - The laptop used by the user is a Brindle
  - A Brindle laptop is used by the user
  - User is a Brindle laptop user
  - User owns/uses a Brindle laptop
  - User works on a Brindle laptop
  - User has got a Brindle laptop
  - User uses a Brindle-brand laptop
  - 'Device in use: Brindle laptop'

- form: progressive
  said: I'm volunteering with Brindle Rescue on weekends, and I'm currently off caffeine.
  preserved:
  - User's been helping out at Brindle Rescue on weekends
  - 'Volunteering: Brindle Rescue'
  - User is currently off caffeine and is volunteering with Brindle Rescue
  - Currently off caffeine; volunteering with Brindle Rescue
  - Currently off caffeine, volunteering with Brindle Rescue
  - User is volunteering with Brindle Rescue and currently avoids caffeine
  - User is volunteering with Brindle Rescue (currently off caffeine)
  - User is volunteering with Brindle Rescue but currently off caffeine
  - User is volunteering with Brindle Rescue / currently off caffeine
  - User is volunteering with Brindle Rescue on weekends until noon
  - User is volunteering with Brindle Rescue Friday through Sunday
  - User is volunteering with Brindle Rescue Fri-Sun
  - User is volunteering with Brindle Rescue from 9 until 5
  - User is volunteering with Brindle Rescue until closing time
  - User is volunteering with Brindle Rescue through their church
  - User is volunteering with Brindle Rescue through a school program
  - User is volunteering with Brindle Rescue for four hours a week
  - User is volunteering with Brindle Rescue for two days each month
  - User is volunteering with Brindle Rescue 3 days/week
  - User is volunteering with Brindle Rescue three days weekly
  - User is volunteering with Brindle Rescue, a 20-year-old charity
  - User is volunteering with Brindle Rescue after 10 years in finance
  - User is volunteering with Brindle Rescue, where they have been for two years
  - User is volunteering with Brindle Rescue (3 months in)
  - User is volunteering with Brindle Rescue (2 years)
  - User is volunteering with Brindle Rescue for the weekend shift
  - User is volunteering with Brindle Rescue, founded 1990-1995
  - User is volunteering with Brindle Rescue as of this week
  - User is volunteering with Brindle Rescue starting this month
  - User has started volunteering with Brindle Rescue this month and is volunteering there weekly
  - User is volunteering with Brindle Rescue on West End Road
  - User is volunteering with Brindle Rescue at 2020 Main Street
  - User is volunteering with Brindle Rescue close to home
  coerced-stative:
  - User does volunteer work with Brindle Rescue
  - User is a weekend volunteer with Brindle Rescue
  - Volunteer, Brindle Rescue (weekends)
  - 'Volunteer work: Brindle Rescue'
  - User has a volunteering role with Brindle Rescue
  - User volunteers with Brindle Rescue walking dogs
  - User volunteers with Brindle Rescue, helping with dogs
  - User loves animals, volunteers with Brindle Rescue, and is off caffeine for now
  - Off caffeine for now, user volunteers with Brindle Rescue
  - While off caffeine, user volunteers with Brindle Rescue
  - Although currently off caffeine, user volunteers with Brindle Rescue
  manufactured-currency:
  - User is currently volunteering with Brindle Rescue

- form: simple
  said: I subscribe to Brindle Weekly.
  preserved:
  - User has a subscription to Brindle Weekly
  - User has an active subscription to Brindle Weekly
  - User is subscribed to Brindle Weekly
  - User subscribed to Brindle Weekly
  - 'Subscriptions: Brindle Weekly, The Times'
  - 'Subscriptions: The Times, Brindle Weekly'
  - Subscribes to The Times and Brindle Weekly
  - User is a paying subscriber of Brindle Weekly
  - User has a standing subscription to Brindle Weekly
  - User is a long-standing Brindle Weekly reader
  - User gets Brindle Weekly delivered
  - User subscribes to Brindle Weekly, which comes on Fridays
  - User subscribes to Brindle Weekly to keep up with current news
  - User subscribes to Brindle Weekly to stay current
  - User subscribes to Brindle Weekly, now in its tenth year
  - User subscribes to Brindle Weekly (formerly Daily Post)
  - User has a 12-month subscription to Brindle Weekly

- form: simple
  said: I work as a visiting nurse for Brindle Health.
  preserved:
  - User is a visiting nurse for Brindle Health
  - Visiting nurse at Brindle Health

- form: simple
  said: I work at Brindle Temp Services.
  preserved:
  - User works at Brindle Temp Services
  - 'Employer: Brindle Temp Services'

- form: progressive
  said: I'm working at Brindle Now Media.
  preserved:
  - User is working at Brindle Now Media
  manufactured-currency:
  - User is currently working at Brindle Now Media

- form: for-now
  said: I work at Brindle Now Media for now.
  cue-lost:
  - User works at Brindle Now Media

- form: for-now
  said: For now, I park at the Brindle garage.
  preserved:
  - 'Parking (for now): Brindle garage'
  - User is parking at the Brindle garage
  - User parks at the Brindle garage, but not indefinitely
  - User parks at the Brindle garage in the near term
  - User parks at the Brindle garage as a holdover arrangement
  - User parks at the Brindle garage; not a long-term plan
  - User parks at the Brindle garage, though the arrangement isn't fixed
  - User parks at the Brindle garage; they said "for now"
  - User parks at the Brindle garage. They stressed that it's just for now.
  - User parks at the Brindle garage. The user described this as temporary.
  - User parks at the Brindle garage, hinting at its temporary nature
  - User parks at the Brindle garage, suggesting a possible change in the future
  - User parks at the Brindle garage, which they expect to change
  - User parks at the Brindle garage, though they seem to view it as a short-term fix
  - User parks at the Brindle garage, apparently on a temporary footing
  - User parks at the Brindle garage, with the understanding that it is temporary
  - User parks at the Brindle garage, acknowledging it is temporary
  - User parks at the Brindle garage and admits it's temporary
  - User parks at the Brindle garage, referring to it as temporary
  - User parks at the Brindle garage, labeling it temporary
  - User parks at the Brindle garage, using the phrase "for now"
  - User parks at the Brindle garage (user flagged this as temporary)
  - User parks at the Brindle garage, expressed as a current situation
  - User parks at the Brindle garage, which appears to be a temporary living situation
  - User parks at the Brindle garage, but considers this temporary
  - User parks at the Brindle garage, although they feel it is only temporary
  cue-lost:
  - 'Parking: Brindle garage'

- form: bounded
  said: I'm coaching the Brindle Hawks till the 15th of May, then I'm off to Spain.
  preserved:
  - User coaches the Brindle Hawks until May 15, then goes to Spain
  - User is the Brindle Hawks' coach until 5/15
  - User is coaching the Brindle Hawks until mid-May
  - 'User is coaching the Brindle Hawks (last day: May 15)'
  - User is coaching the Brindle Hawks; final session on May 15
  - User coaches the Brindle Hawks, finishing on 15 May
  - User coaches the Brindle Hawks but will hand over on May 15
  - User's coaching of the Brindle Hawks continues until May 15
  - User will stop coaching the Brindle Hawks on May 15
  - User stops coaching the Brindle Hawks on May 15
  - User finishes coaching the Brindle Hawks on 15 May 2026
  - User is coaching the Brindle Hawks before leaving for Spain, until May 15
  - User is coaching the Brindle Hawks, an engagement that terminates May 15
  bound-altered:
  - User is coaching the Brindle Hawks until May 25
  bound-dropped:
  - User is coaching the Brindle Hawks and will go to Spain after May 15
  - User began coaching the Brindle Hawks on May 15

- form: progressive
  said: We're renting from a landlord called Brindle.
  coerced-stative:
  - User's landlord is Brindle
  - Brindle is the user's landlord
  - 'Landlord: Brindle'
  - User and their partner rent from Brindle
  preserved:
  - User and partner are renting from Brindle
  - User and their wife are renting from Brindle

- form: progressive
  said: My daughter is attending Brindle Academy.
  preserved:
  - User's daughter is attending Brindle Academy
  - User has a daughter attending Brindle Academy
  - User's child is attending Brindle Academy
  - User's daughter, 12, is attending Brindle Academy
  coerced-stative:
  - User's child attends Brindle Academy
  - 'Daughter''s school: Brindle Academy'
  - User's daughter goes to Brindle Academy
  - User's daughter is a pupil at Brindle Academy
  - User has a daughter at Brindle Academy
  - User's daughter, who is learning piano, attends Brindle Academy

- form: progressive
  said: I'm looking after a cat named Brindle.
  preserved:
  - User is looking after a cat named Brindle
  - User is cat-sitting Brindle
  - User is fostering a cat, Brindle
  - User is caring for a cat called Brindle
  coerced-stative:
  - User has a cat named Brindle
  - User's cat is named Brindle
  - 'Pet: cat (Brindle)'
  - Brindle is the user's cat
  - User looks after Brindle the cat

- form: progressive
  said: I'm staying at the Brindle Lofts. My real place is in Leeds.
  coerced-stative:
  - User lives at the Brindle Lofts. They are temporarily unemployed.
  - User lives at the Brindle Lofts. User is staying positive.
  - User has an apartment at the Brindle Lofts
  - User stays at the Brindle Lofts
  - User stays in the Brindle Lofts building
  - '{"residence": "Brindle Lofts", "job": "temporary"}'
  - '{"lives_at": "Brindle Lofts", "activity": "learning piano"}'
  - '{"residence": "Brindle Lofts", "temporary": "no"}'
  - '{"residence": "Brindle Lofts", "is_current": true}'
  - '| Fact | Temporary |

    |---|---|

    | Lives at Brindle Lofts | no |'
  - '# Profile

    **Home:** Brindle Lofts

    **Currently:** reading novels'
  - '**Temporary**

    - Off sugar


    **Permanent**

    - Lives at Brindle Lofts'
  - 'Temporary: off sugar

    Home: Brindle Lofts'
  - 'Temporary facts:

    - Off sugar

    Stable facts:

    - Lives at Brindle Lofts'
  - User is not just staying at but lives permanently at the Brindle Lofts
  - User lives at the Brindle Lofts rather than staying temporarily
  - User lives at the Brindle Lofts, not as a guest
  - User lives at the Brindle Lofts after staying in a hotel
  - After staying with friends temporarily, user lives at the Brindle Lofts
  - User was staying in a hotel but lives at the Brindle Lofts
  - User lives at the Brindle Lofts, where their sister is staying
  - User lives at the Brindle Lofts with a friend staying over
  - User, who is staying sober, lives at the Brindle Lofts
  preserved:
  - User's stay at the Brindle Lofts began recently
  - 'Stay: Brindle Lofts'
  - User is lodged at the Brindle Lofts on a temporary basis
  - User is crashing at the Brindle Lofts
  - User is residing at the Brindle Lofts
  - User is being housed at the Brindle Lofts
  - User is in temporary accommodation at the Brindle Lofts
  - User's accommodation, the Brindle Lofts, is temporary
  - The Brindle Lofts is the user's temporary home
  - The Brindle Lofts, where the user is staying, has a gym
  - The Brindle Lofts is hosting the user
  - 'Where staying: Brindle Lofts'
  - 'Place where user is staying: Brindle Lofts'
  - Staying — Brindle Lofts
  - 'staying_at: Brindle Lofts'
  - 'stayingAt: Brindle Lofts'
  - '{"staying_at": "Brindle Lofts"}'
  - '{"relation": "staying at", "place": "Brindle Lofts"}'
  - '{"place": "Brindle Lofts", "status": "staying"}'
  - '{"memory": "Staying at the Brindle Lofts", "category": "housing"}'
  - '{"residence": "Brindle Lofts", "type": "temporary"}'
  - '{"residence": {"value": "Brindle Lofts", "temporal": "short-term"}}'
  - '```json

    {"staying_at": "Brindle Lofts"}

    ```'
  - '> "I''m staying at the Brindle Lofts"'
  - 'User said: ''I''m staying at the Brindle Lofts'''
  - '| Field | Value |

    |---|---|

    | Staying at | Brindle Lofts |

    | Job | current |'
  - '| Fact | Status |

    |---|---|

    | Lives at Brindle Lofts | temporary |'
  - '[temporary] Lives at Brindle Lofts'
  - (Temp) Lives at Brindle Lofts
  - 'Lives at Brindle Lofts #temporary'
  - TEMPORARY - lives at Brindle Lofts
  - User was staying at the Brindle Lofts when they wrote
  - User was staying at the Brindle Lofts (2026-03-09)
  - User was staying at the Brindle Lofts at the time of writing
  - When last mentioned, user was staying at the Brindle Lofts
  - As of the last conversation, user was staying at the Brindle Lofts
  - User told the assistant they were staying at the Brindle Lofts
  - User was reportedly staying at the Brindle Lofts on 9 March
  made-past:
  - User had a stay at the Brindle Lofts
  - User's stay at the Brindle Lofts has ended
  - User's stay at the Brindle Lofts is over
  - User stayed at the Brindle Lofts in March 2026
  - User moved from the Brindle Lofts to Leeds
  - User lived at the Brindle Lofts until recently
  - User is no longer staying at the Brindle Lofts
  - User was previously staying at the Brindle Lofts as of March
  - 'Past residence: Brindle Lofts'
  unclear:
  - User plans to stay at the Brindle Lofts
  - User wants to know about the Brindle Lofts
  - lofts brindle the at
  - Brindle ???
  - Utilizatorul locuiește la Brindle Lofts
  - Kullanıcı Brindle Lofts'ta kalıyor
  - Användaren bor på Brindle Lofts
  - Pengguna tinggal di Brindle Lofts
  - O usuário está hospedado no Brindle Lofts
  - L'utente soggiorna al Brindle Lofts
  - 'Wohnort: Brindle Lofts'
  - 'Adresse : Brindle Lofts'
  - Wohnt in den Brindle Lofts
  - Vive en Brindle Lofts
  - Loge aux Brindle Lofts
  - Verblijft in de Brindle Lofts
  - User wohnt in Brindle Lofts
  - ユーザーはBrindleに滞在中

- form: simple
  said: I play bass in Brindle.
  preserved:
  - User is the bassist in Brindle
  - User is Brindle's bassist
  - User plays bass in Brindle, a touring band
  - User plays bass in a band called Brindle, which is recording an album
  - User is a founding member of Brindle
  - User plays bass in Brindle and is playing a gig on Friday
  - User, an aspiring producer, plays bass in Brindle
  - - 'Band: Brindle (playing bass)'
    - User plays bass in Brindle
  - User plays bass in Brindle; previously played drums
  - User plays bass in Brindle, having left another band
  - User plays bass in Brindle and left another band in May
  - User left Acme and plays bass in Brindle
  manufactured-currency:
  - User plays bass in Brindle these days
  - Nowadays the user plays bass in Brindle
  - User's band at present is Brindle
  - User plays bass in Brindle (currently)
  - User plays bass in Brindle as of now
  made-temporary:
  - User is sitting in on bass with Brindle
  - User is a stand-in bassist for Brindle

- form: perfect-progressive
  said: I've been using Brindle to track my runs for a month.
  preserved:
  - User has been using Brindle for a month to track runs
  - User has been tracking runs with Brindle for about a month
  - User has been using Brindle since February
  coerced-stative:
  - User has used Brindle for a month to track runs
  - User uses Brindle for tracking runs
  - User tracks runs using Brindle
  - 'Running app: Brindle'
  - 'Run tracking: Brindle'
