# Words that can stand for one another, by lemma.

# A note may restate a fact with any word of its topic: "I work at X" as "Employer: X".
topics:
  work: >
    work employ temp contract consult freelance intern serve cover volunteer job employer employee
    employment workplace company occupation role position post career profession contractor
    assignment placement engagement gig title internship shift team lecture teach tutor lecturer
    teacher instructor appointment affiliation affiliate faculty academic professional staff
  home: >
    live stay reside lodge rent lease sublet sublease house host crash base room board
    dwell occupy share accommodate sleep move home residence resident address apartment
    flat housing lodging accommodation tenant tenancy household roommate housemate landlord
    flatmate lodger place location city town unit rental put booking hotel
  project: >
    work lead manage run head contribute develop build handle assign involve focus
    collaborate oversee project assignment involvement initiative role
  study: >
    take attend study learn enrol enroll enrolment enrollment register class course
    lesson student school programme education training train workshop hobby activity session pupil
  vehicle: >
    drive ride own lease rent borrow car vehicle transport transportation bike rental loan ownership
    van truck
  gear: >
    use play own borrow rent lease loan instrument equipment device tool gear rental ownership usage
    laptop computer phone
  care: >
    see visit consult treat attend patient doctor therapist physician provider treatment therapy
    care session appointment client
  partner: date see marry partner girlfriend boyfriend relationship
  medicine: rx take prescribe medication medicine prescription drug dose treatment course
  club: >
    play train belong join sing coach volunteer member membership team club squad player gym role
    position
  service: >
    use subscribe pay subscription subscriber customer account provider service bank supplier
    carrier network isp broadband internet electricity energy utility insurer insurance
  software: use code programme write ide editor tool app software stack language framework

# Verbs in different groups say different things of the same object: to live in X is not to work
# there. A note that trades one for another has no support.
rivals:
  - live reside dwell stay
  - work employ intern freelance
  - study attend enrol enroll graduate learn
  - teach tutor
  - visit travel fly tour
  - bear grow
  - own buy purchase
  - sell
  - like love enjoy adore prefer
  - hate dislike detest
  - interview apply
  - marry
  - divorce

# A note that has one word of a line, where the user had another, has changed the fact.
alternatives:
  - left right
  - morning evening night afternoon
  - north south east west
  - upper lower
  - older younger
  - oldest youngest
  - red blue green yellow black white grey silver orange purple brown pink
  - manual automatic
  - petrol diesel electric hybrid gas
  - vegan vegetarian pescatarian
  - full_time part_time
  - fixed variable
  - tab space
  - metric imperial
  - dark light
  - high low
  - positive negative
  - pass fail
  - win lose
  - good bad
  - beginner expert
  - son daughter
  - boy girl
  - dog cat
  - mondays tuesdays wednesdays thursdays fridays saturdays sundays

# An outcome, and its opposite.
opposites:
  - [pass ace, fail flunk bomb]
  - [accept approve grant, reject decline refuse deny turn_down turned_down]
  - [win, lose]
  - [gain put_on, lose shed]
  - [rise raise increase go_up hike, fall lower decrease go_down reduce cut]
  - [improve get_better, worsen get_worse]
  - [lend, borrow]
  - [hire, fire sack lay_off]

# Each line is near enough one meaning.
synonyms:
  - buy purchase acquire order get
  - own owner possess have keep
  - start begin launch open found commence
  - finish complete end conclude done
  - stop quit cease drop ditch give_up gave_up given_up leave resign
  - switch change move migrate migration transition swap port replace convert
  - move relocate land arrive settle
  - live reside residence resident home base location address stay
  - work job employ employer employment occupation profession career role position
  - teach teacher tutor lecture lecturer instructor instruct
  - study learn student education school course class lesson degree pursue
  - travel trip fly flight visit holiday vacation journey tour
  - like love enjoy fan favourite prefer preference passion passionate hobby interest adore fond keen
  - hate dislike detest loathe avoid
  - want wish hope plan intend aim goal aspire dream
  - think believe feel find consider opinion
  - ask request question seek look search inquire enquire wonder need
  - recommend recommendation suggest suggestion tip advice idea
  - help assist support aid encourage
  - happy glad pleased excite thrill enthusiastic joy stoke delight
  - nervous anxious worry scare afraid fear anxiety stress overwhelm
  - hard tough difficult challenge struggle rough
  - great awesome amazing wonderful fantastic cool fun good nice
  - big large huge major
  - small little tiny
  - make create build write develop produce craft
  - fix repair mend
  - break broken fail die dead faulty crack fracture wreck damage
  - hurt pain ache injure injury sore tweak strain sprain
  - sick ill illness disease condition diagnose diagnosis health medical
  - medication medicine pill tablet drug dose prescription prescribe
  - injection jab shot needle
  - surgery operation op procedure
  - allergy allergic reaction intolerant intolerance
  - pregnant pregnancy expect due
  - doctor physician gp
  - physio physiotherapist physiotherapy
  - exercise workout train gym fitness lift
  - run jog runner marathon race
  - cycle bike bicycle ride cyclist
  - swim pool crawl length lap
  - eat food diet meal dietary cuisine dish
  - cook bake recipe kitchen
  - drink alcohol booze beer wine sober teetotal
  - vegetarian veggie meat vegan
  - car vehicle van truck drive
  - laptop computer machine pc device macbook thinkpad
  - phone mobile cell iphone smartphone
  - house home flat apartment place condo property
  - shop store business
  - company firm business employer startup
  - money cash fund saving finance financial income budget
  - pay fee charge cost price rate bill
  - earn salary wage income pay
  - owe debt loan mortgage
  - rent let lease rental tenant
  - wed wedding marry marriage spouse wife husband
  - child kid son daughter boy girl baby parent family
  - pet dog cat puppy kitten animal
  - photo picture photograph photography
  - film movie
  - book novel read
  - music song band instrument musician sing
  - game gaming play gamer
  - exam test assessment
  - competition contest tournament compete match meet
  - meeting appointment session
  - talk speech presentation speak
  - language speak tongue native fluent
  - answer reply response respond explanation
  - short brief concise terse
  - daily day
  - weekly week
  - monthly month
  - yearly year annual annually
  - age old birthday turn
  - submit send
  - receive get award obtain earn
  - win victory
  - care carer caregiver look mind
  - manage lead run head supervise oversee
  - farm farmer grow crop flock herd
  - garden plant allotment grow
  - code programme programmer developer software engineer
  - lefty left_handed
  - retire retirement pension pensioner
  - night evening overnight
  - tool gear equipment kit
  - bus train commute transit
  - bee hive colony beekeeper apiary honey
  - chem chemistry
  - sick seasick nausea seasickness
  - custody separate divorce ex
  - pick choose select
  - drink dry
  - wheeze wheezy
  - cycle commute
  - sober sobriety dry
  - subscriber sub subscription
  - photo photographer photograph
  - pr pull
  - die pass_away passed_away death late funeral
  - bomb badly fail poorly
  - dictate dictation
  - daily day
  - left_handed left_hander lefty
  - xmas christmas
