# How people type, and what the parser is shown instead.
im: i am
ive: i have
"'m": am
"'re": are
"'ve": have
"'ll": will
"n't": not
ca: can
wo: will
dont: do not
doesnt: does not
didnt: did not
cant: can not
cannot: can not
couldnt: could not
wont: will not
wouldnt: would not
shouldnt: should not
isnt: is not
arent: are not
wasnt: was not
werent: were not
havent: have not
hasnt: has not
hadnt: had not
aint: am not
hes: he is
shes: she is
theyre: they are
theyve: they have
theyll: they will
weve: we have
youre: you are
youd: you would
itll: it will
thats: that is
theres: there is
whats: what is
whos: who is
hows: how is
wheres: where is
gonna: going to
wanna: want to
gotta: have to
lemme: let me
u: you
ur: your
bc: because
cuz: because
cos: because
coz: because
abt: about
yr: year
yrs: years
appt: appointment
bday: birthday
biz: business
doc: doctor
uni: university
gf: girlfriend
bf: boyfriend
hubby: husband
meds: medication
recs: recommendations
prod: production
dev: developer
fave: favourite
fav: favourite
favorite: favourite
color: colour
neighbor: neighbour
center: centre
meter: metre
license: licence
program: programme
pic: picture
pics: pictures
fam: family
prob: probably
probs: probably
prolly: probably
def: definitely
hw: homework
ctr: centre
mic: microphone
tv: television
telly: television
info: information
vid: video
mgr: manager
govt: government
