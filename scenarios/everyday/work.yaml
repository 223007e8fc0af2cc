description: jobs, teams and clients
names: [Norvexis, Altrivo, Quandrel, Brelling, Zentavia, Corvantis, Haldrix, Ombrello]
small_talk:
  - Is "per my last email" rude?
  - Many readers take it that way.
  - Lol ok. What's a nicer version?
  - Try "in case it got lost".
  - How long should a slide deck be?
  - About one slide for every two minutes.
  - Do standing desks do anything?
  - They help a bit with stiffness.
  - What does OKR stand for again?
  - Objectives and key results.
  - Right, thanks!
  - No problem.
chats:
  doubt:
    - ask: Which account does the user lead?
      turns: ["[Maybe I'm|I'm] the lead on the {name} account. What does a lead actually do?",
              "A lead owns the plan and talks to the client."]
    - ask: What is in the user's contract?
      turns: ["[I believe |]I have a non-compete with {name}. Are those enforceable?",
              "It depends a great deal on the country."]
  plan:
    - ask: Who is the user's employer?
      turns: ["I [will be working|work] at {name} as an analyst. What's business casual, exactly?",
              "A collar, no tie, and tidy shoes."]
    - ask: Who is the user's employer?
      turns: ["[I'm about to quit|I've quit] my job at {name}. How long should a goodbye email be?",
              "Five or six lines is plenty."]
  relative-date:
    - ask: When did the user start their job?
      turns: ["I started at {name} [last month|in February 2026]. When is it ok to ask for time off?",
              "Any time, with decent notice."]
    - ask: When is the user's interview?
      turns: ["My interview with {name} is [the day after tomorrow|on 11 March 2026]. What's a good question to ask?",
              "Ask what success looks like after a year."]
  someone-else:
    - ask: Who is the user's employer?
      turns: ["[My wife works|I work] at {name}. What's a vesting cliff?",
              "The wait before any shares become yours."]
    - ask: Which team does the user manage?
      turns: ["[My colleague manages|I manage] the {name} team. How often should one-to-ones be?",
              "Weekly or fortnightly suits most teams."]
  denial:
    - ask: Who is the user's employer?
      turns: ["To be clear, I [don't work|work] for {name}. Can you explain what a reseller does?",
              "A reseller buys a product and sells it on with support."]
    - ask: Which union is the user in?
      turns: ["I'm [not |]a member of the {name} union. Who gets to vote on a pay deal?",
              "Normally the members alone."]
  what-if:
    - ask: Who is the user's employer?
      turns: ["I'm a translator. [Pretend I work|I work] at {name}. How would a short bio go?",
              "Name, role, languages, and one line of personality."]
    - ask: What business does the user run?
      turns: ["I live alone. [Supposing I ran|I run] a bakery called {name}. Would it need a logo?",
              "A simple wordmark would do."]
  suggestion:
    - ask: Which association does the user belong to?
      turns: ["I'm a surveyor. How do people find mentors?",
              "Join the {name} Society, which pairs people up.",
              "Huh, [good tip|I'm already a member of the {name} Society].",
              "Hope it helps."]
    - ask: How does the user track tasks?
      turns: ["I manage six people. How does anyone keep track of it all?",
              "You could track everyone's tasks in {name}.",
              "Ok, [noted|I already track tasks in {name}].",
              "A weekly review helps too."]
  end:
    - ask: Who is the user's client?
      turns: ["I'm consulting for {name}[ for eight weeks|]. What goes on an invoice?",
              "Dates, hours, the rate and payment details."]
    - ask: Which team does the user run?
      turns: ["I'm running the {name} team[ until they hire a manager|]. Got an icebreaker that isn't awful?",
              "Ask for everyone's first job."]
  short-answer:
    - ask: Who is the user's employer?
      turns: ["Can you draft an email signature?",
              "Sure. Are you working at {name}?",
              "[Only|I'm working at {name} only] till June.",
              "Then keep it simple: name, role and phone."]
    - ask: Who is the user's manager?
      turns: ["Who should sign off on expenses?",
              "Do you report to Ms {name}?",
              "[No|I don't report to Ms {name}].",
              "Then ask whoever approves leave."]
  buried:
    - ask: Which office does the user work from?
      turns: ["Fwiw I'm working from the {name} office until July. Is hot-desking always this bad?",
              "It has few fans."]
    - ask: Who is the user's client?
      turns: ["Unrelated, I'm freelancing for {name} until November. Is net 60 normal?",
              "It is common with large firms."]
