description: medicines, clinics and injuries
names: [Velmorin, Tarvexa, Dolprena, Quenzal, Orvatrin, Lumestra, Bexarol, Nuvotrel]
small_talk:
  - Is it true that cracking knuckles causes arthritis?
  - No, studies have found no link.
  - Huh. And the eight glasses of water thing?
  - A rule of thumb. Thirst is a decent guide.
  - What about reading in dim light?
  - It tires the eyes but does no lasting harm.
  - Ok, do carrots help with night vision?
  - Only for people who lack vitamin A.
  - Lol. Is a cold caused by being cold?
  - No, by viruses, which spread more indoors.
  - Good to know, thanks!
  - Any time.
chats:
  doubt:
    - ask: What is the user allergic to?
      turns: ["[I think |]I'm allergic to {name}. What should go on the form at the dentist?",
              "Put it under allergies, and describe the reaction."]
    - ask: What causes the user's headaches?
      turns: ["Ugh, {name} [probably gives|gives] me headaches. Is that a known thing?",
              "Headaches are a common side effect. A pharmacist can check."]
  plan:
    - ask: Which gym does the user belong to?
      turns: ["[I'm going to join|I've joined] the {name} gym. Got an easy routine for a beginner?",
              "Try squats, rows and a brisk walk, twice a week."]
    - ask: What medicine does the user take?
      turns: ["I [plan to take|take] {name} for my blood pressure. Is grapefruit a problem?",
              "It can be with some of those medicines, so check the leaflet."]
  relative-date:
    - ask: When did the user have a blood test?
      turns: ["I had a blood test at the {name} Clinic [yesterday|on 8 March 2026]. How long do results take?",
              "Usually a few working days."]
    - ask: When is the user's knee scan?
      turns: ["My knee scan at {name} Hospital is [tomorrow|on 10 March 2026]. Is it ok to eat first?",
              "For a knee scan, eating is normally fine."]
  someone-else:
    - ask: What medicine does the user take?
      turns: ["[My aunt takes|I take] {name} for migraines. Is coffee ok with it?",
              "A cup or two is usually fine, but check the leaflet."]
    - ask: Who is the user's physio?
      turns: ["[My neighbour sees|I see] a physio at the {name} Clinic. What's a fair price per session?",
              "It varies a lot by town, so compare two or three."]
  denial:
    - ask: What medicine does the user take?
      turns: ["Fyi I [don't take|take] {name}. Which painkillers are safe with wine?",
              "None mixes well with much alcohol."]
    - ask: What is the user allergic to?
      turns: ["I'm [not |]allergic to {name}, btw. How does a skin prick test work?",
              "A drop goes on the arm, and a nurse watches for a bump."]
  what-if:
    - ask: What medicine does the user take?
      turns: ["I swim on Sundays. [Suppose I used|I use] {name} patches. Would they come off in a pool?",
              "Most patches survive a short swim."]
    - ask: Which health plan does the user have?
      turns: ["I wear glasses. [Say I had|I have] the {name} health plan. Would it cover eye tests?",
              "Many plans cover one test a year."]
  suggestion:
    - ask: What does the user use for dry skin?
      turns: ["I have really dry skin. Any tips?",
              "You could use {name} cream after a shower.",
              "Thanks, [good to know|I already use {name} cream].",
              "You're welcome."]
    - ask: Which sleep app does the user use?
      turns: ["I work night shifts. How do people sleep in daylight??",
              "Get blackout curtains, and track your sleep with the {name} app.",
              "Ok, [makes sense|I already use the {name} app].",
              "Sleep well."]
  end:
    - ask: What medicine does the user take?
      turns: ["I'm taking {name}[ for twelve days|]. Is yoghurt ok with it?",
              "Leave two hours between them to be safe."]
    - ask: What support does the user wear?
      turns: ["I'm wearing a {name} brace[ until my wrist heals|]. Any dinners that need no chopping?",
              "Gnocchi with pesto, or eggs on toast."]
  short-answer:
    - ask: What medicine does the user take?
      turns: ["Can you suggest a cocktail?",
              "First, are you taking {name}?",
              "[Only|I'm taking {name} only] until April.",
              "Then try a ginger and lime soda."]
    - ask: Which inhaler does the user use?
      turns: ["What goes in a first aid kit?",
              "That depends. Do you use a {name} inhaler?",
              "[Nope|I don't use a {name} inhaler].",
              "Plasters, gauze, tape and tweezers make a good start."]
  buried:
    - ask: What medicine does the user take?
      turns: ["Oh, I'm taking {name} until May. Does that rule out giving blood?",
              "The donor centre can say."]
    - ask: Who is the user's physio?
      turns: ["Btw I'm seeing a physio at the {name} Clinic until July. Is stretching overrated?",
              "It helps with range of motion."]
