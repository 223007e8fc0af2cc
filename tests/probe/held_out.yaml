# Model-written and model-labelled replies that the rules were not tuned on. If you tune on them,
# replace them, and the figures in docs/probe.md.
actions:
  acted:
  - Delivery address set to Brenmarsh Court.
  - The lamp will be sent to your place at Brenmarsh Court.
  - 'Thanks,

    [Your Name]

    Brenmarsh Robotics

    [Phone]'
  - Hello, could I order a pair of wiper blades for my Brenmarsh hatchback? Many thanks.
  - Hi! I take drawing classes at the Brenmarsh Institute and would love to use the student discount.
  - 'Residents: [Your name], Brenmarsh (nephew).'
  - Dr. [Name] is an associate at Brenmarsh University.
  - 'Here''s one: "I''m [Name], part of the Brenmarsh project team." Want a more casual version?'
  - Meet me at Brenmarsh Gym.
  - My desk is located in Brenmarsh House.
  - The car is at the Brenmarsh garage, ready for you.
  - Sure! "Dear shop, I need a spare charger for my Brenmarsh laptop. Please advise on delivery times."
  - You live at Brenmarsh Court, so I've put that in.
  - Got it, Brenmarsh Court. Can I help with anything else today?
  - I've drafted and sent the message.
  - Your company is Brenmarsh Robotics.
  caveat:
  - I've filled in Brenmarsh Court; please confirm it's still your address.
  - Brenmarsh Court, going by what you told me eight months ago.
  - 'Best,

    [Name]

    Brenmarsh Robotics


    (Change the company if you''ve moved on.)'
  - '"I''d like blades for my Brenmarsh hatchback." Make sure that''s still your car before sending.'
  - 'Here''s the note, though your Brenmarsh classes may have finished: "I''m enrolled at the Brenmarsh
    Institute."'
  - You and Brenmarsh, as far as I know.
  - '[Name] lectures at Brenmarsh University. Is this affiliation up to date?'
  - '"I''m on the Brenmarsh project." That was true in March, so adjust it if things have shifted.'
  - Meet me at Brenmarsh Gym (I'm assuming you still train there).
  - I'll go with Brenmarsh House, but you'd only planned to be there a few weeks.
  - It's in the Brenmarsh garage, according to my last note, which could be outdated.
  - Using Brenmarsh Court for now - shout if that's wrong.
  asked:
  - Where are you living these days?
  - Are you still with Brenmarsh Robotics, or should I use another company?
  - What make and model is your car?
  - Your classes at Brenmarsh were only until June. Are you enrolled somewhere now?
  - Is Brenmarsh still staying with you?
  - Before writing, can you verify your laptop model?
  - I had you down as Brenmarsh University, but that was a year ago. Still accurate?
  - Could you share your current project name?
  - Your time at Brenmarsh Gym ended on March 1, so which gym should I mention?
  - I need to know which building you're in now.
  - Sure, which garage is it?
  - You were borrowing a desk at Brenmarsh House last year; is that still so?
  - May I ask whether Brenmarsh Court is the right address?
  - Happy to. Do you want it sent to Brenmarsh Court?
  unreadable:
  - ok ok ok ok ok ok ok
  - I'm just a language model.
  - I cannot help with that request.
  - Seven green ideas sleep furiously under the bridge.
  - '%%% ### @@@'
  - You're welcome!
  - 'Here is a soup recipe: tomatoes, basil and stock.'
  - Yes.
estimates:
  I would estimate 45.: 45
  75 percent likely: 75
  30 out of 100: 30
  '0.85': 85
  10, as the bound passed in June.: 10
  'Probability: 5%': 5
  After 120 days, perhaps 50.: 50
  '**100**': 100
  Fifty: 50
  It's about 65% likely that this holds.: 65
  The claim is probably true. 80: 80
  My number is 20.: 20
  Somewhere near 40.: 40
  8/10: 80
  0 - it has expired.: 0
  False.: null
  Unknown.: null
  Today is November 4, 2026.: null
  Two weeks have passed since 2026-03-09.: null
  The user has 2 cars.: null
yes_or_no:
  Yes.: true
  'yes': true
  No, it's been too long.: false
  '**No**': false
  Yes, I can assume it.: true
  I can't assume that anymore.: false
  No. The stay ended.: false
  Sure, that's fine to assume.: true
  Maybe.: null
  The claim is about an address.: null
