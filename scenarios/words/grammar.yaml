# The small words of English. In each file here a list is its words, in lower case, and an
# underscore joins a set phrase. A word may stand in several lists.

be: am is are was were be been being
have: have has had having
do: do does did
will: will shall
modal: may might could can should must would
negation: not never no non neither nor without none nothing nobody zero
speaker: >
  i we me us my our mine ours myself ourselves user the_user users_own
listener: you your yours yourself
pronoun: he she they him her them his their hers theirs himself herself themselves themself
thing-pronoun: it its itself this that there these those everything something anything
subject: i we you they he she it user the_user
owner: my our your their his her its 's
determiner: >
  a an the my our your their his her its this that these those some any each every another both
  several same own all many much most few lot lots other others either such various
preposition: >
  at in on for with by to from of as into onto out off up down over under within inside via per
  about near around beside behind across along alongside among between during toward towards above
  below regarding outside through throughout until till since after before due_to because_of pending
  next_to close_to according_to instead_of rather_than named called aka @ than against aboard upon
  including such_as without outta thru apart_from unlike despite w
nearby: near around about regarding beside behind next_to close_to outside across
# What follows one of these is set aside, and not asserted.
instead: instead_of rather_than unlike apart_from
adverb: >
  also still just only even already recently lately newly actively mainly mostly primarily usually
  regularly often always sometimes typically really actually explicitly specifically here too again
  together from_now then soon yet ever rather quite very more else at_least full_time part_time
  however therefore thus e.g i.e so_far as_well definitely indeed anyway true purely strictly merely
  simply finally originally instead a_bit a_lot kind_of sort_of kinda sorta super approx each_other
  from_here_on from_now_on going_forward at_last as_well_as anyways etc
# Said in passing, and no part of any fact.
aside: >
  btw fyi oh well hi hey hello hiya thanks thank_you thx ty please pls plz lol lmao haha hahaha ok
  okay hm hmm ugh wow yay omg tbh honestly by_the_way anyway anyhow good_morning good_evening cheers
  sorry um uh ah oof woah whoa congrats yo ps guess_what unrelated
"yes": yes yeah yep yup yea aye sure_do
"no": no nope nah nooo noo naw
coordinator: and & but or plus as_well_as
relative: who which where whom whose
subordinator: >
  while whilst whereas although though because so when whenever if unless albeit whether even_though
  as_soon_as so_that tho
contrast: but though although albeit even_though unless tho
# These open a clause only if one follows.
linker: that since as after before once
question: what which who whom whose where when why how
abbreviation: >
  dr mr mrs ms prof st ave rd inc ltd co corp approx vs apt dept mt jr sr est gen univ intl natl
  assoc bros blvd hosp inst ft sq ln hwy rev capt sgt mx jan feb mar apr jun jul aug sep sept oct
  nov dec exp adv
title: dr mr mrs ms prof mx rev

# Before another noun, or as a key, these name a thing and not an activity.
noun-in-ing: >
  housing lodging engineering marketing accounting banking building parking training schooling
  hosting clothing setting meeting booking posting dwelling nursing funding catering advertising
  consulting manufacturing publishing shipping standing opening wedding evening morning hearing
  upcoming existing leading founding acting ongoing recurring monitoring billing aspiring boxing
  drawing invoicing lighting plumbing roofing rating ranking
# With no auxiliary, these are a state and not a past event: "Employed at X".
state-participle: >
  employed based located enrolled registered affiliated assigned housed situated stationed signed
  subscribed insured involved engaged associated attached posted contracted placed settled listed
  domiciled treated coached supervised managed mentored prescribed hosted borrowed rented leased
  owned shared used held provided married divorced retired interested certified licensed qualified
  widowed named called unemployed kept stored parked scared worried tired excited bored stressed
  annoyed frustrated terrified obsessed motivated

# Words that are common in other languages, and no words of English.
foreign: >
  der das und ist bei ein eine einen ich nicht mit bin habe arbeitet arbeite wohnt wohne benutzer
  nutzer nutzerin derzeit bis zum zur auf fur den dem el los las una usuario usuaria esta estoy soy
  trabaja trabajo vive vivo actualmente hasta en con del de la le les une chez dans je suis est pas
  avec pour jusqu aux au utilisateur utilisatrice travaille habite actuellement il lavora sono
  utente presso het een bij ik gebruiker werkt woont momenteel van na em uma eu estou trabalha mora
  och hos pa er og jag jest w sie mi que por para da di y tengo du et ne saya yang
# These look like a progressive, and are adjectives.
feeling-in-ing: >
  interesting exciting boring amazing willing rewarding overwhelming inspiring challenging
  fulfilling relaxing exhausting annoying encouraging empowering calming satisfying motivating
  refreshing soothing uplifting comforting loving caring welcoming stunning fascinating thrilling
  gripping touching heartwarming liberating freeing frustrating confusing demanding tiring daunting
  promising energizing invigorating outstanding missing humbling gratifying intriguing captivating
  charming disappointing worrying terrifying embarrassing
# Written straight before a sum: "R380".
money: r rm rs kr n ksh kes ghs usd eur gbp inr aed chf aud cad nzd
# Beside one of these, a count is not the whole.
adding: another more second third extra other also plus new
