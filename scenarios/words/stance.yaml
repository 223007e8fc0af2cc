# Verbs, and some nouns, that say how the speaker stands to what follows. By lemma.

# What follows one of these is believed, and not known.
believing: >
  think believe suspect guess reckon wonder assume seem appear doubt fear worry worried suppose
  speculate rumour rumor hunch estimate unsure uncertain concerned convinced afraid hear
# What follows one of these is being turned over.
weighing: consider think contemplate debate weigh toy lean mull ponder tempt explore evaluate eyeing
# A remark that one of these has not happened is a doubt: "never been tested".
confirming: test confirm check diagnose decide verify sure certain know examine prove show

# What follows one of these has yet to happen.
intending: >
  plan intend expect hope want go set schedule aim anticipate wish slate due about decide mean need
  aspire save prepare apply promise agree ready keen eager await book suppose itch like love dream
  ought
# The same, with or without a second verb: "wants a dog".
wishing: plan intend hope want wish aspire aim anticipate await dream daydream

# What happens in one of these is made up.
fiction: story novel screenplay script fanfic dream nightmare roleplay scenario campaign
# A message that opens with one of these asks for something.
requesting: >
  help give tell explain suggest recommend show write draft make check remind list find translate
  fix rewrite summarise summarize drill quiz teach name compare describe convert calculate
# A note with one of these tells of a question, a wish or a suggestion, and claims no more.
asking: >
  ask inquire enquire wonder request seek look search interest interested curious want need
  recommend recommendation suggest suggestion advise advice question explore research learn discuss
  mention interest hypothetical hypothetically scenario whether query tip idea

# With one of these, a note can agree with a denial though it has no "not".
privative: >
  avoid quit stop give_up off dislike hate refuse lack free allergic allergy intolerant intolerance
  unable abstain decline reject drop ditch cut exclude skip rule_out ruled_out former formerly
  previously no_longer instead instead_of rather_than prefer negative clear clean sober vegetarian
  vegan teetotal unemployed single childless leave left switch cancel sell end finish fail miss
  struggle lose reaction restriction ban forbid deny remove uninstall retire beginner novice yet
  untested unconfirmed undecided unsure uncertain unknown rarely hardly barely less few against
  except away over done anymore broken trouble difficulty non hard scarce dry turn_down turned_down
  unwilling laid_off retired gave_up given_up missed failed bombed limit react restrict prevent
  freeze pause break hives rash fasting

# These keep the user apart from what follows them, with no "not".
undoing: >
  stop quit cancel sell ditch give_up gave_up given_up unsubscribed uninstalled decline reject
  refuse turn_down turned_down got_rid_of dropped_out called_off deactivate came_off come_off
  ripped_out laid_off
parting: >
  leave lose drop resign return graduate delete moved_out broke_up broken_up split_up gave_away
dying: die passed_away
near-miss: almost nearly forget fail
seldom: hardly rarely barely seldom
shunning: allergic intolerant scared afraid terrified frightened avoid risk
lacking: need want expect await wait save look search hunt shop design interview audition
bygone: old former previous ex
# What one of these is "from" has been left behind.
moving-on: move relocate switch migrate change transfer upgrade
# These are not done back: if I owe Jo, she does not owe me.
one-way: owe manage report supervise teach tutor mentor coach employ hire fire lend pay sue treat
# One who does these to a thing need not have it.
looking-on: research study treat test screen read watch see write translate teach review photograph
# What one of these is said of is not liked.
scorning: >
  awful terrible horrible useless pointless boring bore disgusting gross dreadful worst annoying
  annoy hurt suck overrated rubbish nightmare tedious painful unbearable glaze exhausting
# A note with one of these says that the thing is the user's.
having: have own keep possess eat drink subscribe date attend

# A note with one of these leaves the matter open.
tentative: >
  open hope wish aspire idea option possibility keen tempt undecided tentatively theory guess
  question dream perceive describe report self_reported hear expect willing willingness supportive
  look_into looking_into
# A note with one of these may be about something to come.
looking-ahead: >
  prepare schedule due book excite expect soon intend commit agree accept save ready decide await
  appointment deadline register sign target approach determine nervous arrange work_towards invite
  goal offered an_offer job_offer
# Done already, and about something to come: "booked a flight".
committing: >
  book sign register enrol enroll accept schedule arrange order reserve invite offer choose opt
# In the progressive, these are as often about the future: "is flying to Rome".
arranging: >
  go move fly travel visit leave start come head attend get have do take join run open host meet
  retire switch return give buy sell relocate launch drive make adopt marry organize organise
  compete perform participate present undergo
# To do one of these is to bring about someone else's fact.
providing: prescribe put give diagnose lend buy get send teach recommend suggest raise charge set hire
# The progressive of one of these turns a standing fact into a passing one.
lasting: live stay work use drive teach take study rent reside
# With one of these, a message brings news of a change.
news: >
  switch move change new start join quit leave finish anymore no_longer finally from_here_on
  from_now_on stop done become promote migrate swap replace drop ditch sell instead down_to up_to
  no_more raise reduce increase upgrade abandon
# What is to be got by one of these is not yet had, even as "my own".
acquiring: >
  get buy do open start adopt take earn build join move become close launch found set purchase
  obtain have apply sit pass finish complete write publish
# "My" does not make one of these the user's yet: "I'm working on my PhD".
attainment: >
  degree phd doctorate master masters bachelor mba msc diploma licence license certificate
  certification qualification citizenship visa permit belt
# With or without a clause after it, one of these is a doubt: "I suspect the fuse".
guessing: suspect guess reckon assume estimate presume mull hint
# These are also plain facts: "needs a new hip", "is learning Welsh".
seeking: need want learn look
# To ask whether to do one of these is to say that the thing is had already.
presupposing: stay stick continue stop quit cancel sell replace renew upgrade
# To do one of these is to keep clear of a thing.
refusing: avoid refuse decline reject dislike hate oppose turn_down turned_down
# One who does these speaks of "you".
advising: offer advise recommend suggest give provide praise
# Done in the past, these still leave something to come: "decided to move".
resolving: decide agree book promise
# With one of these, a note gives a reason as known.
causing: cause because because_of due_to result reason blame
# Of those, these say by themselves that it is still to come.
journeying: go move fly travel visit leave start come head retire return relocate marry
# A note with one of these may tell what the assistant said.
suggesting: recommend recommendation suggest suggestion advise advice
# After one of these, a person or an animal is not yet had.
getting-someone: get hire adopt have employ recruit find buy want foster
