description: relatives, pets and the home
names: [Tavlin, Merrowby, Oswick, Brannoch, Selwenna, Corvell, Dunmarra, Pellory]
small_talk:
  - What's a second cousin, exactly?
  - Someone who shares a great-grandparent.
  - And "once removed"?
  - One generation apart.
  - Do twins run in families?
  - Fraternal twins can.
  - Is the middle child thing real?
  - Large studies find very little.
  - Which anniversary is paper?
  - The first.
  - Aw. Thanks!
  - You're welcome.
chats:
  doubt:
    - ask: Where is the user's family from?
      turns: ["[I think |]my grandfather was born in {name}. Where are old birth records kept?",
              "Try the regional archive, then parish registers."]
    - ask: What is the user's daughter allergic to?
      turns: ["My daughter [may be|is] allergic to {name} soap. What's a gentle alternative?",
              "Look for one with no fragrance."]
  plan:
    - ask: What pets does the user have?
      turns: ["[I'm going to adopt|I've adopted] a greyhound called {name}! How much walking do they need?",
              "Two short walks a day suit most."]
    - ask: Who is the user married to?
      turns: ["I'm [getting married|married] to {name}. Are joint accounts a good idea?",
              "Many couples keep one joint account and two of their own."]
  relative-date:
    - ask: When was the user's niece born?
      turns: ["My niece {name} was born [yesterday|on 8 March 2026]!! What's a useful present?",
              "Congratulations! Meals for the parents."]
    - ask: When is the user's family reunion?
      turns: ["My family reunion in {name} is [next month|in April 2026]. Any games for all ages?",
              "A baby-photo quiz always works."]
  someone-else:
    - ask: What pets does the user have?
      turns: ["[My sister has|I have] a cat called {name}. Why do cats knock things over?",
              "Curiosity, and it gets attention."]
    - ask: Which choir does the user sing in?
      turns: ["[My mum sings|I sing] in the {name} Choir. What's good for a sore throat?",
              "Rest, steam and warm drinks."]
  denial:
    - ask: Who does the user live with?
      turns: ["I [don't live|live] with my brother {name}. What's a fair way to split a phone plan?",
              "Evenly, unless one line costs much more."]
    - ask: Which school does the user's son go to?
      turns: ["My son [doesn't go|goes] to {name} Primary. Are school fairs open to everyone?",
              "Most are."]
  what-if:
    - ask: What pets does the user have?
      turns: ["I have a small garden. [Suppose I had|I have] a rabbit called {name}. Would it eat the tulips?",
              "It would try, and tulips are toxic to rabbits."]
    - ask: What property does the user own?
      turns: ["I have two kids. [Imagine I owned|I own] a cottage in {name}. Would a will need to mention it?",
              "It is wise to list any property."]
  suggestion:
    - ask: Which nursery does the user's toddler go to?
      turns: ["I have a toddler. How does anyone get anything done?",
              "You could send your toddler to {name} Nursery in the mornings.",
              "Ha, [that's a thought|my toddler already goes to {name} Nursery].",
              "Hang in there."]
    - ask: How does the user share a family calendar?
      turns: ["I have three teenagers. Is there a cure for double-booking?",
              "Share one calendar in the {name} app.",
              "Ok, [thanks for that|I already use the {name} app].",
              "Colour-coding helps."]
  end:
    - ask: What pets does the user look after?
      turns: ["I'm looking after a terrier called {name}[ for five days|]. Are apples ok for dogs?",
              "Yes, without the core."]
    - ask: Who does the user live with?
      turns: ["I'm living with my uncle {name}[ until my roof is fixed|]. What's a nice thank-you dinner?",
              "A roast chicken is hard to beat."]
  short-answer:
    - ask: Who does the user live with?
      turns: ["How much pasta should go in the pot?",
              "Is your cousin {name} staying with you?",
              "[Only|My cousin {name} is staying with me only] until May.",
              "Allow 100 g a head."]
    - ask: Where does the user's family spend holidays?
      turns: ["Any ideas for the school holidays?",
              "Do you have a caravan in {name}?",
              "[No|I don't have a caravan in {name}].",
              "Then try a few day trips by train."]
  buried:
    - ask: Who does the user care for?
      turns: ["Oh, I'm caring for my aunt {name} until August. Is a great-aunt the same as a grandaunt?",
              "Yes, they are the same."]
    - ask: Which team does the user coach?
      turns: ["Also I'm coaching the {name} under-nines until June. Is talent inherited?",
              "Partly, but practice counts for a lot."]
