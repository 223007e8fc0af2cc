description: banks, loans and savings
names: [Carvenna, Trustavo, Merrobank, Aldervane, Pennrith, Solvarra, Kestermont, Fidrella]
small_talk:
  - What's the difference between a stock and a bond?
  - A stock is a share of a firm, and a bond is a loan to one.
  - And an index fund?
  - It holds a little of everything in a market.
  - Why do prices go up every year?
  - Demand, costs and the money supply all play a part.
  - Is gold a good hedge against that?
  - Over very long spans, roughly.
  - Hm ok. Who invented the credit card?
  - Diners Club is usually given the credit.
  - Ha, nice one. Thanks!
  - You're welcome.
chats:
  doubt:
    - ask: Who holds the user's pension?
      turns: ["[I think |]I have a pension with {name}. How do people get a statement?",
              "Write to the provider with a name and date of birth."]
    - ask: What debts does the user have?
      turns: ["I [might owe|owe] {name} about 400 quid. What happens with late fees?",
              "They add up, so ask for the balance in writing."]
  plan:
    - ask: Where does the user keep savings?
      turns: ["[I'm going to open|I've opened] a savings account at {name}. Is the interest taxed?",
              "Often, above an allowance."]
    - ask: Who is the user's mortgage with?
      turns: ["I [intend to move|moved] my mortgage to {name}. Are overpayments worth it?",
              "Usually, if there is no penalty."]
  relative-date:
    - ask: When did the user pay off a loan?
      turns: ["I paid off my {name} loan [three days ago|on 6 March 2026]!! When does a credit score update?",
              "Well done. It tends to take a month or so."]
    - ask: When does the user's insurance renew?
      turns: ["My {name} insurance renews [next month|in April 2026]. Any haggling tips?",
              "Get two rival quotes first."]
  someone-else:
    - ask: What shares does the user own?
      turns: ["[My boss owns|I own] shares in {name}. What does ex-dividend mean?",
              "A buyer from that day on misses the next payout."]
    - ask: What debts does the user have?
      turns: ["[My flatmate has|I have] a car loan with {name}. Is 11% a bad rate?",
              "It is on the high side."]
  denial:
    - ask: Where does the user bank?
      turns: ["I [don't bank|bank] with {name}. Is a text from them asking for a PIN a scam?",
              "Yes. No bank asks for a PIN."]
    - ask: Which credit card does the user have?
      turns: ["Just so you know, I [don't have|have] a {name} credit card. How does cashback work?",
              "The issuer returns a small share of each purchase."]
  what-if:
    - ask: What investments does the user have?
      turns: ["I get paid monthly. [Imagine I had|I have] $8,000 in the {name} fund. What would a 1% fee cost?",
              "About $80 a year."]
    - ask: What property does the user own?
      turns: ["I'm a nurse. [What if I owned|I own] a flat on {name} Street[?|.] Would rent count as income?",
              "Yes, after allowable costs."]
  suggestion:
    - ask: How does the user keep a budget?
      turns: ["I'm a freelancer. How do people keep track of spending?",
              "You could keep your budget in the {name} app.",
              "Cheers, [interesting|I already use the {name} app].",
              "Glad to help."]
    - ask: Where does the user keep savings?
      turns: ["I rent a studio. Where should an emergency fund go?",
              "Put it in an easy-access account, such as the one at {name}.",
              "Right, [that's helpful|I already have an account at {name}].",
              "Good luck with it."]
  end:
    - ask: What does the user pay for each month?
      turns: ["I'm paying {name} $90 a month[ for the next six months|]. Is direct debit safest?",
              "It does avoid missed payments."]
    - ask: Which card does the user use?
      turns: ["I'm using a {name} prepaid card[ until my new wallet arrives|]. Do hotels take those?",
              "Some do, but they may hold a deposit."]
  short-answer:
    - ask: Who lends to the user?
      turns: ["Can you help with a budget?",
              "Sure. Are you repaying a loan to {name}?",
              "[Only|I'm repaying a loan to {name} only] until August.",
              "Then list that with the fixed costs."]
    - ask: Where does the user bank?
      turns: ["What's the cheapest way to send money abroad?",
              "Do you bank with {name}?",
              "[No|I don't bank with {name}].",
              "Then a transfer service is likely to be cheapest."]
  buried:
    - ask: What does the user pay for each month?
      turns: ["Side note, I'm renting a garage from {name} until June. Is rent ever deductible?",
              "Only when it serves a business."]
    - ask: Who does the user's accounts?
      turns: ["Also I'm using {name} for bookkeeping until October. Are paper receipts needed?",
              "Scans are accepted in most places."]
