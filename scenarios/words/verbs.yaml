# Kinds of verb, and of noun, by lemma.

reporting: >
  say acknowledge admit refer label flag express portray reflect signify convey claim mention
  state report note share tell indicate confirm explain add clarify specify imply suggest describe
  call stress emphasize emphasise announce reveal disclose write inform consider view regard frame
  characterize characterise qualify signal mean hint think believe remember feel know realize realise
changing: change switch swap replace move relocate reconsider end
starting: start begin resume takes_effect take_effect day_one first_day start_date kicks_off
continuing: continue keep remain appear seem tend happen claim manage get
stopping: stop quit finish cease
# In the past tense these tell how a present state came about.
entering: >
  start begin join move relocate enrol enroll sign become switch accept land arrive settle
  register adopt transfer subscribe
arriving: >
  get buy hire purchase take find secure pick check come receive acquire lend loan borrow
  prescribe assign issue give appoint promote post book admit elect second choose opt select make
  diagnose put marry open launch found develop
# These say how someone feels about a thing, which is not to do it.
attitude: >
  want need ask request seek look search wonder inquire enquire like love enjoy prefer hate dislike
  recommend consider think plan hope prepare know hear discuss talk mention apply interview interest
  curious locate situate familiar miss recall remember aware
liking: like love enjoy prefer value appreciate adore favour favourite fan passionate fond
disliking: hate dislike detest loathe despise
# The progressive of these is a manner of speaking, and hints at no end: "I'm loving it".
mood: >
  love like enjoy feel hope want think wonder guess look try go get be have plan consider wish mean
  dream struggle say tell ask kill suspect expect doubt help find achieve make
# These carry no meaning of their own.
light: be have do get go make take use keep give put come own hold include become let

# A note's word for the place that it keeps a fact in.
empty-key: >
  note fact memory detail info information update context other misc miscellaneous additional text
  content value entity name topic keyword tag summary user human profile personal life item data
  object subject predicate relation type category key new recent general field
# Keys that give a detail of the entry above them, and open no new subject.
detail: >
  department location title team manager salary pay hour reason purpose day colour color model dose
  dosage instructor level floor room description start since from relationship subject role
# What a note uses to talk about the fact, whatever the fact is.
filler: >
  fix footing case decision condition likelihood possibility kind standing stable arrangement
  situation status setup set basis thing period term duration date time timeframe timeline
  commitment nature circumstance phase solution measure choice option one phrasing wording phrase
  word language implication suggestion sense indication qualifier caveat quote statement original
  message source verbatim remark comment tense aspect temporal marker permanence validity valid
  expected expect plan planned schedule scheduled intend anticipate estimate seem appear remain
  continue last run hold apply go do be have see treat make clear possible potential short brief
  limited active change conversation chat confidence id timestamp create record log importance
  score metadata future later open eventual switch swap replace necessarily use deal contract
  agreement capacity stage point due such than good horizon window span length activity
  agree week month eta exit much understanding range assistant account approximately
# After an -ing word, these make a compound of it: "living situation", "rowing club".
compound-head: >
  situation arrangement status assistant position role job instructor manager director partner
  fellow staff hour place location address space quarter experience history class lesson course
  school team group club license licence schedule style companion buddy list session coach student
  member relationship condition detail professional associate method mode route routine habit
  preference venue life app stack goal level plan clerk lead apprentice trainee intern contractor
  teacher technician tool software system platform service device equipment gear tech photographer
  engineer specialist consultant officer
# These give someone's view of a thing.
opining: >
  find feel see value appreciate admire believe think emphasize emphasise acknowledge express
  encourage support mention share reflect recognize recognise understand view cherish
# In the past tense, these tell of a state that is over.
way-of-life: live work study teach own smoke stay
# Their past tense is spelt as their present.
one-form: hit put cut set let quit hurt cost read shut split burst bet spread beat
