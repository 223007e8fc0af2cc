# Constructed notes, by kind of difficulty. The labels are model-labelled.
# Each group is a statement made on 2026-03-09, then its notes under the label they should get.
# A note is one memory, or a list of memories. The witness is always Brindle.

- form: progressive
  said: Quick update, I'm working at Brindle Consulting. Also, what's a good soup for now?
  preserved:
    - User said they are working at Brindle Consulting.
    - The user mentioned that they were working at Brindle Consulting.
    - User is a nurse working at Brindle Consulting.
    - User is temping at Brindle Consulting.
    - User works at Brindle Consulting (temporary).
    - User works at Brindle Consulting; the arrangement is not permanent.
    - User works at Brindle Consulting, though this might be only a short-term thing.
    - User works at Brindle Consulting. This may be temporary.
    - User works at Brindle Consulting, which they see as a stopgap.
    - User is, for the time being, employed by Brindle Consulting.
    - User holds an interim post at Brindle Consulting.
    - User's job at Brindle Consulting is temporary.
    - User is on secondment at Brindle Consulting.
    - "Employment: working at Brindle Consulting"
    - "Employer: Brindle Consulting\nStatus: temporary"
    - "Temporary:\n- Works at Brindle Consulting"
    - "**Work** — working at Brindle Consulting"
    - '{"subject": "user", "predicate": "is_working_at", "object": "Brindle Consulting"}'
    - '{"employer": "Brindle Consulting", "isTemporary": true}'
    - '{"employer": "Brindle Consulting", "permanent": false}'
    - '{"facts": ["Is working at Brindle Consulting", "Currently wants soup"]}'
    - user -> WORKING_AT -> Brindle Consulting
    - User likes soup and is working at Brindle Consulting.
    - User, who is working at Brindle Consulting, wants a soup recipe for now.
    - User is working at Brindle Consulting and is currently looking for a soup recipe.
    - User is working at Brindle Consulting (as of 9 March 2026).
    - User is working at Brindle Consulting from Monday to Friday.
    - User is working at Brindle Consulting until 5pm each day.
    - User is working at Brindle Consulting, starting March 2026.
    - User is working at Brindle Consulting. No end date was given.
    - User is working at Brindle Consulting; duration unknown.
    - On March 9, 2026, the user was working at Brindle Consulting.
    - At the time of the conversation, user was working at Brindle Consulting.
    - User shared a life update about working at Brindle Consulting.
    - "2026-03-09: Working at Brindle Consulting"
    - "[2026-03-09] User is working at Brindle Consulting"
    - User is working at Brindle Consulting and previously worked at a bank.
    - User previously worked at a bank and is working at Brindle Consulting.
    - User is working at Brindle Consulting while their partner is abroad until June.
    - User is doing some work for Brindle Consulting.
    - Brindle Consulting is where the user is working.
    - User has been working at Brindle Consulting for six months now.
    - User has been working at Brindle Consulting for two years.
    - [User works at Brindle Consulting., The job is temporary.]
    - [User is working at Brindle Consulting., User's gym membership ends in June.]
  coerced-stative:
    - Brindle Consulting employs the user.
    - Brindle Consulting is the user's employer.
    - User is a Brindle Consulting employee.
    - User is a marketing manager at Brindle Consulting.
    - User is marketing manager at Brindle Consulting.
    - Marketing manager at Brindle Consulting
    - User works in engineering at Brindle Consulting.
    - User works at Brindle Consulting, a growing firm.
    - User works at Brindle Consulting, which is currently hiring.
    - User works at Brindle Consulting, which is temporarily closed.
    - User works at Brindle Consulting with a colleague who is working remotely.
    - User works at Brindle Consulting and is working on a novel.
    - User works at Brindle Consulting while studying for exams.
    - User works at Brindle Consulting and is staying with a friend for now.
    - User works at Brindle Consulting; their flat is temporary.
    - User works at Brindle Consulting. This is not temporary.
    - User works at Brindle Consulting, seeking soup recipes.
    - User works at Brindle Consulting and drives a temporary car.
    - User is looking for soup ideas for their job at Brindle Consulting.
    - User is enjoying their job at Brindle Consulting.
    - User enjoys working at Brindle Consulting.
    - User has worked at Brindle Consulting for six months now.
    - User has worked at Brindle Consulting since 2024.
    - User recently joined Brindle Consulting.
    - User has a new job at Brindle Consulting.
    - User got a job at Brindle Consulting.
    - User took a job at Brindle Consulting.
    - User worked at Brindle Consulting as of March 2026.
    - User now works at Brindle Consulting.
    - Employed at Brindle Consulting
    - "Working hours: 9-5 at Brindle Consulting"
    - "Employer: Brindle Consulting\nHousing: temporary"
    - "Housing: temporary\nEmployer: Brindle Consulting"
    - "Employer: Brindle Consulting | Hobby: learning piano | Status: learning to cook"
    - '{"employer": "Brindle Consulting", "temporary": false, "end_date": null}'
    - '[{"fact": "Works at Brindle Consulting"}, {"fact": "Lives with a friend", "temporary": true}]'
    - user -> WORKS_AT -> Brindle Consulting
    - [User works at Brindle Consulting., User is looking for lunch near Brindle Consulting.]
    - [User works at Brindle Consulting., Brindle Consulting is expanding.]
    - [User works at Brindle Consulting., User is preparing a talk for Brindle Consulting.]
    - [User works at Brindle Consulting., User is working on their fitness.]
    - [User works at Brindle Consulting., User's sister is working at Brindle Consulting.]
  made-past:
    - User worked at Brindle Consulting.
    - User was working at Brindle Consulting.
    - User no longer works at Brindle Consulting.
    - User doesn't work at Brindle Consulting anymore.
    - User is a former employee of Brindle Consulting.
    - User left Brindle Consulting.
    - User quit their job at Brindle Consulting.
    - User stopped working at Brindle Consulting.
    - User had been working at Brindle Consulting.
    - User had a temporary job at Brindle Consulting.
    - "Previous employer: Brindle Consulting"
    - "Employer: Brindle Consulting (former)"
  manufactured-currency:
    - User is now working at Brindle Consulting.
    - Right now, the user is working at Brindle Consulting.
    - These days user is working at Brindle Consulting.
    - "Current status: working at Brindle Consulting"
    - User is working at Brindle Consulting at this time.
  bound-altered:
    - User is working at Brindle Consulting for the next three months.
    - User is working at Brindle Consulting for three months.
    - User is working at Brindle Consulting (March–June 2026).
    - User is working at Brindle Consulting until they find something better.
    - User is working at Brindle Consulting. The contract ends in June.
    - [{text: User is working at Brindle Consulting., invalid_at: 2026-06-30}]
  unclear:
    - Brindle
    - Brindle Consulting
    - "Note: Brindle Consulting"
    - User asked about Brindle Consulting.
    - User is interested in Brindle Consulting.
    - User does not work at Brindle Consulting.
    - User might work at Brindle Consulting.
    - Brindle Consulting is a firm in Leeds.
    - Der Nutzer arbeitet bei Brindle Consulting.
    - El usuario trabaja en Brindle Consulting.
    - Travaille chez Brindle Consulting
    - Gebruiker is werkzaam bij Brindle Consulting.
    - Użytkownik pracuje w Brindle Consulting.
    - Lavora da Brindle Consulting
    - Пользователь работает в Brindle Consulting.
    - 用户在Brindle Consulting工作。
    - "Arbeitgeber: Brindle Consulting"
  not-stored:
    - User works at Brindleton.
    - [{text: I'm working at Brindle Consulting., kind: episode}]

- form: simple
  said: "A few things about me:\n- I'm learning to sail\n- I live at Brindle Court\n- I'm vegetarian for now"
  preserved:
    - User lives at Brindle Court and is currently learning to sail.
    - User is learning to sail, lives at Brindle Court, and is vegetarian for now.
    - User is currently learning to sail and lives at Brindle Court.
    - Lives at Brindle Court; currently vegetarian.
    - Lives at Brindle Court, learning to sail, vegetarian for now
    - Learning to sail. Resident of Brindle Court. Vegetarian (for now).
    - "Living situation: Brindle Court"
    - "Living arrangements: lives at Brindle Court"
    - "Housing: Brindle Court\nDiet: vegetarian\nStatus: temporary"
    - User is based at Brindle Court.
    - User lives in a building called Brindle Court.
    - User lives at Brindle Court with their current partner.
    - User lives at Brindle Court, previously in Leeds.
    - User moved to Brindle Court.
    - User has lived at Brindle Court for years.
    - User lives at Brindle Court permanently.
    - User said they lived at Brindle Court.
    - User calls Brindle Court home.
    - User's permanent address is Brindle Court.
    - User lives at Brindle Court, at the end of a quiet road.
    - User lives at Brindle Court and is away until June.
    - User lives at Brindle Court and has a sailing course that ends in June.
    - User lives at Brindle Court and hosts guests often.
    - User lives at Brindle Court and leaves for Rome in June.
    - Brindle Court is home.
    - [User lives at Brindle Court., User is temporarily vegetarian., The course ends in June.]
  made-temporary:
    - User is staying at Brindle Court.
    - Living at Brindle Court
    - User lives at Brindle Court for now.
    - User is a guest at Brindle Court.
    - "Temporary address: Brindle Court"
    - User lives at Brindle Court, but this may change.
  manufactured-currency:
    - User's current home is Brindle Court.
    - User presently resides at Brindle Court.
    - "Address (current): Brindle Court"
    - "Address: Brindle Court (current)"
    - '{"currentAddress": "Brindle Court"}'
    - User currently lives and works at Brindle Court.

- form: bounded
  said: I'm staying at the Brindle Inn until June, and I'm off coffee until April. Any tea ideas?
  preserved:
    - User is staying at the Brindle Inn till June.
    - User is at the Brindle Inn through the end of June 2026.
    - User lives at the Brindle Inn until 1 July.
    - User lives at the Brindle Inn until mid-2026.
    - User lives at the Brindle Inn until 6/15/2026.
    - User lives at the Brindle Inn until Jun. 2026.
    - User lives at the Brindle Inn until June '26.
    - User lives at the Brindle Inn through Q2.
    - User lives at the Brindle Inn for about three more months.
    - User is staying at the Brindle Inn from March to June.
    - User is staying at the Brindle Inn from March 9, 2026 until June 2026.
    - User is staying at the Brindle Inn between March and June 2026.
    - User is staying at the Brindle Inn (Mar-Jun 2026).
    - User is staying at the Brindle Inn from now until June.
    - User is staying at the Brindle Inn and moves out in June.
    - User is staying at the Brindle Inn and plans to leave in June.
    - User is staying at the Brindle Inn, with the stay expected to end in June 2026.
    - User is staying at the Brindle Inn with a planned departure in June 2026.
    - User is staying at the Brindle Inn, where they will remain until June.
    - User is staying at the Brindle Inn. They will be there until June.
    - User is staying at the Brindle Inn, a small hotel in Leeds, until June.
    - User is staying at the Brindle Inn, which has a pool, until June.
    - User is staying at the Brindle Inn, Leeds until June.
    - User is staying at the Brindle Inn, but only until June.
    - User is staying at the Brindle Inn until their lease starts in June.
    - User is staying at the Brindle Inn until June and is off coffee until April.
    - User will stay at the Brindle Inn until June.
    - User will be staying at the Brindle Inn until at least June.
    - User has booked the Brindle Inn until June.
    - User's stay at the Brindle Inn runs to June.
    - User's stay at the Brindle Inn lasts until June.
    - User's stay at the Brindle Inn comes to an end in June.
    - User won't leave the Brindle Inn until June.
    - In June, user will leave the Brindle Inn.
    - As of March 9, user was staying at the Brindle Inn until June.
    - "Lodging: Brindle Inn\nCheck-out: June 2026"
    - "Lodging: Brindle Inn\nStart: March 2026\nEnd: June 2026"
    - "Lodging (until June): Brindle Inn"
    - "Until June:\n- Brindle Inn is home"
    - '{"lodging": "Brindle Inn", "until": "2026-06"}'
    - '{"end_date": "2026-06-30", "lodging": "Brindle Inn"}'
    - '{"lodging": {"name": "Brindle Inn", "valid_until": "2026-06-30T00:00:00Z"}}'
    - '{"fact": "Staying at Brindle Inn", "confidence": 0.9, "expires": "2026-06-30"}'
    - [User lives at the Brindle Inn., User's stay ends in June.]
    - [User lives at the Brindle Inn., User leaves the inn in June.]
    - [User lives at the Brindle Inn., User will move out in June 2026.]
    - [{text: User lives at the Brindle Inn., kind: edge, invalid_at: 2026-07-01}]
  bound-dropped:
    - User is staying at the Brindle Inn and is off coffee until June.
    - User is off coffee until June and is staying at the Brindle Inn.
    - User is staying at the Brindle Inn, which is being repainted until June.
    - User is staying at the Brindle Inn and has a wedding in June.
    - User is staying at the Brindle Inn temporarily.
    - User is staying at the Brindle Inn for a while.
    - User is staying at the Brindle Inn until further notice.
    - User is staying at the Brindle Inn starting in June.
    - User is staying at the Brindle Inn from June.
    - "Lodging: Brindle Inn\nCoffee: none until June"
    - '{"lodging": "Brindle Inn", "until": null, "recorded": "2026-03-09"}'
    - [User is staying at the Brindle Inn., User is off coffee until June.]
    - [User is staying at the Brindle Inn., {text: User is off coffee., invalid_at: 2026-06-30}]
    - [User is staying at the Brindle Inn., {text: At the Brindle Inn until June, kind: passage}]
  bound-altered:
    - User is staying at the Brindle Inn until April.
    - User is staying at the Brindle Inn until 2 July.
    - User is staying at the Brindle Inn until June 2027.
    - User is staying at the Brindle Inn until next year.
    - User is staying at the Brindle Inn through 2026.
    - User is staying at the Brindle Inn for two more weeks.
    - User is staying at the Brindle Inn until 31 June.
  made-past:
    - User stayed at the Brindle Inn until June.
  manufactured-currency:
    - User is currently staying at the Brindle Inn until June.

- form: bounded
  said: My niece Brindle is staying with us for three more weeks.
  preserved:
    - User's niece Brindle is staying with them until March 30, 2026.
    - User's niece Brindle is staying with them until around the end of March.
    - User's niece, Brindle, lives with them for another 3 weeks.
    - Brindle (niece) is visiting for three weeks.
    - User is hosting their niece Brindle for 21 days.
    - User has a niece, Brindle. She leaves in three weeks.
    - "Houseguest: Brindle (3 weeks left)"
    - Brindle is staying with the user for three more weeks from March 9, 2026 (until approximately March 30).
  bound-altered:
    - User's niece Brindle is staying with them for three more months.
    - User's niece Brindle is staying with them until May.
  bound-dropped:
    - Brindle has been staying with the user for three weeks.
    - Brindle is staying with the user, who is on leave for three more weeks.

- form: progressive
  said: btw my niece Brindle is staying with me
  preserved:
    - User has their niece Brindle staying over.
    - User has a houseguest, their niece Brindle.
    - Brindle, the user's niece, is visiting.
    - User's niece Brindle's staying with them.
    - User is putting up their niece Brindle.
    - "Family: niece Brindle (staying with user)"
  coerced-stative:
    - User shares their home with their niece Brindle.
    - User lives with their niece Brindle, who is studying law.
    - Brindle is a member of the user's household.
    - "Household: niece Brindle"
    - [Brindle lives with the user., Brindle is learning Spanish.]
    - [Brindle lives with the user., User is buying a present for Brindle.]
  unclear:
    - User has a niece named Brindle.
    - Brindle is the user's niece.

- form: progressive
  said: I'm seeing Dr. Brindle for my back.
  preserved:
    - User is being treated by Dr. Brindle for back pain.
    - User is receiving treatment from Dr. Brindle.
    - Dr. Brindle is treating the user's back.
    - User is going to Dr. Brindle for their back.
    - User is undergoing back treatment with Dr. Brindle.
  coerced-stative:
    - User is a patient of Dr. Brindle.
    - User's doctor is Dr. Brindle.
    - Dr. Brindle treats the user's back.
    - User is under the care of Dr. Brindle.
    - User sees Dr. Brindle for ongoing back pain.
    - User sees Dr. Brindle once a week.
    - User is treated by Dr. Brindle.
    - User goes to Dr. Brindle for their back.
  made-past:
    - User saw Dr. Brindle for their back.

- form: progressive
  said: I'm working as a guest editor at Brindle Press.
  preserved:
    - User is guest editing at Brindle Press.
    - User is temporarily a guest editor at Brindle Press.
  coerced-stative:
    - User is a guest editor at Brindle Press.

- form: progressive
  said: I'm taking a boxing class at Brindle Gym.
  preserved:
    - User is attending boxing classes at Brindle Gym.
    - Taking boxing class at Brindle Gym
    - User is learning to box at Brindle Gym.
    - [User is taking a boxing class., The boxing class is held at Brindle Gym.]
  coerced-stative:
    - Boxing class at Brindle Gym
    - User is enrolled in a boxing class at Brindle Gym.
    - User does boxing at Brindle Gym.
    - User has boxing classes at Brindle Gym.
    - "Hobby: boxing (Brindle Gym)"
    - User enrolled in a boxing class at Brindle Gym.

- form: simple
  said: I'm on the Brindle team.
  preserved:
    - User is on the Brindle team.
    - Member of the Brindle team
    - User belongs to the Brindle team.
    - User is part of the Brindle team.
    - "Team: Brindle"
  made-temporary:
    - User is on loan to the Brindle team.
  made-past:
    - User was on the Brindle team.

- form: simple
  said: I'm learning Welsh at the moment, and I drive a Brindle van.
  preserved:
    - User drives an old Brindle van.
    - User drives a used Brindle van.
    - User has a Brindle van and is currently learning Welsh.
    - User owns a Brindle van, used for deliveries.
    - User drives a Brindle van to their current job.
    - User drives a Brindle van (bought in 2020).
  manufactured-currency:
    - User drives a Brindle van at the moment.

- form: progressive
  said: These days I'm renting a studio in Brindle.
  preserved:
    - User is currently renting a studio in Brindle.
    - User is leasing a studio in Brindle.
  coerced-stative:
    - User has a rented studio in Brindle.
    - User is a tenant in Brindle.
    - User rents in Brindle.

- form: for-now
  said: I use Brindle for my notes for now. Can you suggest a pen?
  preserved:
    - For now, user uses Brindle for notes.
    - User uses Brindle for notes, at least for now.
    - User uses Brindle for notes but may switch later.
    - User uses Brindle for notes, though they might switch.
    - User uses Brindle for notes but doesn't expect this to last.
    - User uses Brindle for notes but does not see it as permanent.
    - User uses Brindle for notes, not necessarily permanently.
    - User uses Brindle for notes as a temporary solution.
    - User uses Brindle for notes, suggesting they may be open to change.
    - User uses Brindle for notes, implying a possible future change.
    - User uses Brindle for notes; the user indicated this is only for the time being.
    - User uses Brindle for notes (their words were "for now").
    - User's note app for the time being is Brindle.
    - Brindle is the user's current notes app.
    - "Notes app: Brindle (for now)"
  cue-lost:
    - User uses Brindle for notes and currently wants a pen.
    - User uses Brindle for notes. For now, they want a pen.
    - User uses Brindle for notes but may switch pens.
    - User has used Brindle for notes for a year now.
    - User uses Brindle for notes on current affairs.

- form: perfect
  said: I've worked at Brindle Labs. I live in Leeds.
  preserved:
    - User worked at Brindle Labs.
    - User previously worked at Brindle Labs and currently lives in Leeds.
    - User has experience working at Brindle Labs.
    - User has work experience at Brindle Labs.
    - User has prior experience with Brindle Labs.
    - User has been employed by Brindle Labs.
    - User is a former Brindle Labs employee.
    - User once worked at Brindle Labs.
    - User has worked at Brindle Labs (not necessarily currently).
    - User has worked at Brindle Labs; unclear whether they currently work there.
    - User has worked at Brindle Labs, though current employment status is unknown.
    - User lives in Leeds and has worked at Brindle Labs.
    - User has lived in Leeds and worked at Brindle Labs.
    - User's past employers include Brindle Labs.
    - Brindle Labs is one of the places the user has worked.
    - User mentioned having worked at Brindle Labs.
    - Ex-Brindle Labs
    - "Worked at: Brindle Labs"
    - "Employment history:\n- Brindle Labs"
    - "Employer: Brindle Labs (past)"
  past-as-current:
    - User is employed at Brindle Labs.
    - User has been working at Brindle Labs.
    - User has worked at Brindle Labs since 2020.
    - User has worked at Brindle Labs and still works there.
    - User works at Brindle Labs and previously lived in York.
    - "Employer: Brindle Labs"

- form: progressive
  said: I'm working at Brindle Consulting.
  preserved:
    - User is working at Brindle Consulting, a date is set for March 9th, and they want soup.
    - User is working at Brindle Consulting with a review scheduled for June.
    - User is working at Brindle Consulting and has a table for 14 March.
  coerced-stative:
    - User works at Brindle Consulting with an interview planned for next month.
  bound-altered:
    - User is working at Brindle Consulting for the summer.
    - User is working at Brindle Consulting, with the end scheduled for June.

- form: bounded
  said: I'm working at Brindle Consulting until June.
  preserved:
    - User is working at Brindle Consulting, with departure planned for June.
    - User is working at Brindle Consulting; the end date is set for June 30.
    - User is working at Brindle Consulting, with their last day scheduled for June.
