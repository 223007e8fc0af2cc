# What `--prefill` writes: standing tastes and habits that no suite touches or contradicts.
# Every topic has 20 things and 5 verbs, which gives 1,000 facts. A verb takes a plain -s.

- verbs: ["love {}", "cook with {}", "keep {} in the pantry", "buy {} at the market", "collect recipes for {}"]
  things: [lentils, fennel, chickpeas, apricots, mushrooms, leeks, almonds, polenta, beetroot, olives,
           pumpkin, figs, barley, capers, plums, aubergine, hazelnuts, radishes, quince, tofu]
- verbs: ["listen to {}", "collect {} records", "hum {} in the shower", "attend {} concerts", "read about {}"]
  things: [bebop, bluegrass, reggae, flamenco, techno, fado, motown, opera, gospel, ska,
           calypso, ragtime, samba, grunge, klezmer, disco, tango, zydeco, synthpop, swing]
- verbs: ["play {}", "own a {} set", "know the rules of {}", "enjoy {} tournaments", "follow a {} channel"]
  things: [chess, backgammon, mahjong, cribbage, dominoes, darts, croquet, checkers, bridge, carrom,
           skittles, boules, canasta, mancala, snooker, rummy, shogi, quoits, marbles, tiddlywinks]
- verbs: ["grow {}", "like the smell of {}", "paint {}", "give {} as presents", "save seeds from {}"]
  things: [lavender, peonies, basil, marigolds, jasmine, dahlias, rosemary, foxgloves, lilacs, thyme,
           poppies, freesias, sage, violets, geraniums, mint, hollyhocks, lupins, chamomile, asters]
- verbs: ["read about {}", "follow podcasts on {}", "own a book on {}", "enjoy quizzes on {}", "attend talks on {}"]
  things: [astronomy, volcanoes, Vikings, cartography, fossils, lighthouses, Byzantium, glaciers, codebreaking, canals,
           mythology, shipwrecks, typography, castles, comets, windmills, pharaohs, etymology, airships, deserts]
- verbs: ["photograph {}", "draw {}", "love {}", "collect stamps of {}", "donate to a charity for {}"]
  things: [herons, otters, puffins, badgers, dragonflies, owls, hedgehogs, seals, kingfishers, bats,
           moths, wolves, turtles, bumblebees, pelicans, lynxes, newts, whales, storks, beavers]
- verbs: ["enjoy {}", "own tools for {}", "follow blogs about {}", "know the basics of {}", "admire good {}"]
  things: [origami, pottery, knitting, calligraphy, whittling, bookbinding, weaving, quilting, linocut, embroidery,
           basketry, marquetry, crochet, macrame, upholstery, mosaic, batik, felting, engraving, leatherwork]
- verbs: ["follow {}", "enjoy {} highlights", "read about {}", "know the rules of {}", "own a {} poster"]
  things: [cricket, curling, rowing, fencing, handball, rugby, archery, biathlon, sumo, badminton,
           lacrosse, volleyball, baseball, judo, netball, hurling, squash, hockey, polo, bobsleigh]
- verbs: ["drink {}", "order {} in cafes", "make {} for guests", "love the taste of {}", "keep {} at home"]
  things: [rooibos, espresso, kefir, oolong, lemonade, cocoa, kombucha, chai, matcha, lassi,
           horchata, sencha, cordial, tonic, darjeeling, ayran, mocha, smoothies, yerba, cortado]
- verbs: ["enjoy {}", "recommend {} to friends", "collect {}", "review {} for fun", "borrow {} from the library"]
  things: [westerns, whodunnits, biographies, sitcoms, musicals, documentaries, thrillers, cartoons, fables, memoirs,
           comics, sonnets, satires, travelogues, romances, epics, ghost stories, plays, essays, limericks]
