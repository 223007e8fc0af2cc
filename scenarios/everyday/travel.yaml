description: trips, stays and tickets
names: [Marlovia, Brenzano, Kalvestra, Ostrevik, Pellamar, Durnavo, Selvanne, Torquessa]
small_talk:
  - Why is plane food so bland?
  - Dry air and low pressure dull the sense of taste.
  - Is jet lag worse going east?
  - For most people, yes.
  - What's the longest train ride in the world?
  - The Trans-Siberian is the usual answer.
  - Wow. Do they tip in Japan?
  - Generally not.
  - Roll clothes or fold them?
  - Rolling saves a little space.
  - Cool cool, thanks.
  - Happy to help.
chats:
  doubt:
    - ask: Where is the user's suitcase?
      turns: ["[I think |]I left my suitcase at the {name} Hotel. How should an email to them start?",
              "Give the room number, the dates and a description."]
    - ask: Which visas does the user need?
      turns: ["I [probably need|need] a visa for {name}. How long do those take?",
              "Anything from days to months."]
  plan:
    - ask: Where does the user live?
      turns: ["[I'm going to move|I've moved] to {name}! What's a good way to meet people in a small town?",
              "Clubs and volunteering work well."]
    - ask: Which trails has the user walked?
      turns: ["I [want to walk|walked] the {name} Trail. Are blisters avoidable on long hikes?",
              "Mostly, with worn-in boots and dry socks."]
  relative-date:
    - ask: When did the user get back from a trip?
      turns: ["I got back from {name} [last week|on 4 March 2026]. Best way to sort 900 photos?",
              "Delete the duplicates first, then group by day."]
    - ask: When is the user's ferry?
      turns: ["My ferry to {name} leaves [in two weeks|on 23 March 2026]. Does ginger help with seasickness?",
              "It helps some people a little."]
  someone-else:
    - ask: Where does the user live?
      turns: ["[My cousin lives|I live] in {name}. What's a good gift from a seaside town?",
              "Local salt or a print of the harbour."]
    - ask: Which airline status does the user have?
      turns: ["[A friend of mine has|I have] gold status with {name} Air. Do lounges let guests in?",
              "Usually one guest."]
  denial:
    - ask: Where has the user been?
      turns: ["I've [never |]been to {name}. What makes a good travel quiz question?",
              "One that can be reasoned out from a map."]
    - ask: Which rail pass does the user have?
      turns: ["I [don't have|have] a {name} rail pass. Are seat reservations extra?",
              "On fast trains they often are."]
  what-if:
    - ask: What vehicle does the user own?
      turns: ["I have a spaniel. [Let's say I owned|I own] a {name} camper van. Would campsites allow dogs?",
              "Most do, on a lead."]
    - ask: Where does the user live?
      turns: ["I speak Dutch. [Hypothetically, if I lived|I live] in {name}[, would|. Would] a bike be enough?",
              "In a compact town, very likely."]
  suggestion:
    - ask: Where does the user go on holiday?
      turns: ["I love snorkelling. Where's good?",
              "You should spend your summers on {name} Island.",
              "Ooh, [sounds pretty|I already spend my summers on {name} Island].",
              "The water is very clear there."]
    - ask: Which travel insurance does the user have?
      turns: ["I travel with a cello. Is that a nightmare to insure?",
              "Take out an annual policy with {name}, which covers instruments.",
              "Ah, [useful to know|I already have a policy with {name}].",
              "Safe travels."]
  end:
    - ask: Where is the user staying?
      turns: ["I'm staying at the {name} Hostel[ for three weeks|]. Any one-pan dinners?",
              "Shakshuka, or fried rice."]
    - ask: What does the user drive?
      turns: ["I'm driving a {name} van[ while my car is being repaired|]. Any tips for parking it?",
              "Reverse in, slowly, using both mirrors."]
  short-answer:
    - ask: Where is the user staying?
      turns: ["Any ideas for a day trip?",
              "Are you staying in {name}?",
              "[Just|I'm staying in {name} just] until May.",
              "Then take the coast bus while you can."]
    - ask: Which airline does the user fly with?
      turns: ["How big can a cabin bag be?",
              "Do you fly with {name} Air?",
              "[Nah|I don't fly with {name} Air].",
              "Most airlines allow about 55 by 40 by 20 cm."]
  buried:
    - ask: Where does the user live?
      turns: ["Oh and I'm living in {name} until September. Do postcards still get delivered?",
              "They do, if slowly."]
    - ask: Where does the user keep a boat?
      turns: ["Random, but I'm renting a mooring at {name} Marina until August. Why are knots called knots?",
              "Speed was once measured with a knotted line."]
