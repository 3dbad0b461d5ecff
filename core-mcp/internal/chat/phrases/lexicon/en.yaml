# What English-speaking guests write. Every language has a file with the same keys.
# Phrases are a comma apart, in lower case, without accents or apostrophes. Within a phrase:
#   a/b either word    leak* any ending, *ed any start    N a number    .. up to four words    @name a phrase of that cue    ^ and $ the text's start and end
cues:
  # Trouble
  danger: fire, flames, smoke .. coming/pouring/everywhere/filling/under/hallway/corridor, smell/smells/smelling .. gas/burning, theres/see/of smoke, is smoke,
    gas leak/smell, sparks/sparking, not/isnt/stopped/trouble/difficulty breathing, cant/cannot/barely breathe, to breathe, unconscious, unresponsive,
    collapsed, fainted, passed out, wont wake, not waking/moving, heart attack, chest .. pain/pains/hurts/tight, having a stroke, seizure*, convulsing,
    choking, drowning, bleeding, blood everywhere, ambulance, paramedic*, emergency, anaphyla*, allergic reaction, throat/face/lips .. swell*/closing,
    overdose*, electrocuted, electric shock, intruder, break/breaking/broke into, force/forcing .. door, being attacked/followed, attacked, assaulted,
    has/with a gun/knife, threatening, call .. police, hit/cracked his/her/my head, fell/fallen .. cant/stairs/balcony, badly hurt, carbon monoxide, swallowed,
    stuck/trapped in .. lift/elevator, son/daughter/child/kid/toddler/old .. missing, cant find my/our son/daughter/child/kid/toddler, explosion, high fever,
    fever of, burning up, cant get/stand up, turning/gone blue, lips .. blue, broke/broken his/her/my arm/leg/ankle/wrist/neck/hip,
    cut his/her/my .. badly/deep/open, burned/burnt/scalded his/her/my, need a doctor now, having a fit, slurring, asthma attack, epipen, on fire,
    alarm .. smoke, full of smoke, black/thick smoke, smoke in/from, rip current, swept out, wont leave, followed me/us, trying .. get in/into our/my,
    trying our/my door, overdosed, 911, 112, vomiting blood, stung .. swelling, someone .. in our/my room, ceiling .. collaps*/fell,
    not/isnt/stopped responding/conscious/responsive, waters broke, in labour/labor, smoke/fire alarm .. going/ringing, room .. smoke, burning smell,
    is burning, under water, underwater, hes/shes choking/dying, call a doctor, get a doctor, clutching/holding/grabbing .. chest, face .. droop*,
    cant speak/talk .. help, bottom of the pool, face down, wont stop bleeding, gash, blue lips, gone limp, limp and, drank .. bleach/cleaner,
    hurt/kill myself/himself/herself, suicid*, hitting/beating/strangling her/him/me/his, gunshot*, water .. socket/outlet/electrics, co alarm/detector,
    smell* .. rotten eggs, gasping, wheezing badly, cant wake, not coming up, snake, pistol, gun, rifle, machete, cannot/cant .. open .. eyes, not wake,
    no pulse, no breathing, many/box/bottle/all .. pills/tablets
  harmless: fire pit/pits/place/extinguisher*/exit/exits/escape/safety/works/station/drill, gas/log/open/wood/camp fire, by/light the fire,
    emergency exit/exits/contact/number/room/fund, drowning in work/emails/laundry/paperwork, dying to/for, no complaint/complaints/problem/problems,
    cant complain, no emergency, not an emergency, break/breaking the bank, broken record, human rights, dont mind, no worries/rush/hurry, cant wait,
    nearly/almost fainted, gave me a heart attack, broke the bank, terrible/awful/horrible/bad/useless at/with, not bad, sorry to .. bother, cold feet,
    wont shut up, shut up about, stop/stopped talking/raving/smiling, cant believe, cant stop, never been, no idea, not sure, dont know, not yet, no big deal, dont worry, never mind,
    not complaining, all set, dead excited, sick of work/winter, killing me, water gun/pistol, nerf gun, top gun, jump/jumped the gun, massage gun
  supposing: if, in case, in the event, suppose, whether
  person: speak/talk/chat/speaking/talking/deal to/with .. @anyone, put .. through, connect/transfer me/us,
    get/want/need/give/fetch .. manager/agent/supervisor/human/owner, real/actual/live person/people/human/agent, human, operator,
    customer service/support/care, call/ring/phone me/us, call back, callback, someone/somebody/anyone .. call/ring/phone/contact/email me/us/back,
    someone/somebody/anyone/anybody/staff/person .. talk/speak to/with, any/anyone/anybody/someone/somebody staff/real/there $, any staff,
    anyone/anybody/someone/staff on here, person .. not .. bot/robot/machine, not/no/with/of/just a/the/this/more bot/robot/machine/chatbot,
    ^ agent/manager/representative/reception/staff/person $, ^ agent/manager/reception/person please, whoever .. charge, whos/someone/person in charge,
    send someone/somebody/maintenance/security, need someone/somebody, someone/somebody .. come/up, escalate, give me/us a call/ring,
    someone/somebody/anyone from/at the, get me someone/somebody, get/reach/have a person, want/need/like a person,
    can/could/will someone/somebody/anyone .. help/come/look/check/bring/sort/contact/call/assist, who can/do i .. talk/speak/complain, pass me/this,
    not .. talking/chatting to a, hand me, tired/sick of .. bot/robot/chat, flesh and blood, contact me, i need help, help us, speak/talk to/with,
    anybody/anyone/someone/somebody .. reading/there/listening/human/real $, anybody/anyone .. reading/listening, who/whoever runs/owns,
    a person please/instead/now, member of staff, staff member, contact a person, ^ @anyone please/now $, ^ the/a/an @staff $, ^ the/a/an @staff please/now,
    is/are there/you .. @staff .. talk/speak, who/anyone .. in charge, higher up, your boss, number for .. manager, get .. @staff .. here/on/for, with a pulse,
    living person, flesh, employee/person/human/staff/somebody/anybody .. awake/online/available/present, not with .. computer/machine/robot/program,
    write/talk/chat with .. @anyone, live chat, want .. employee
  anyone: person, someone, somebody, anyone, anybody, people, @staff, whoever, owner, proprietor, human being, colleague
  contacting: a word with, in touch with, hear from, be called/phoned/contacted, telephone/ring/phone me, rather deal/speak/talk,
    prefer .. speak/talk/speaking/talking, refer me, forward/pass this, attention of
  staff: agent, manager, management, representative, supervisor, staff, reception, receptionist, desk, employee, housekeep*, cleaner/cleaners, maid, waiter,
    waitress, porter, bartender, security, maintenance, your people/team/colleague/guy/man, worker, workers, lady/girl/guy/man at/on/from the, gardener,
    concierge, driver from
  complaint: complain*, unacceptable, disgrace*, outrageous, appalling, overcharg*, double charged/billed/booked,
    charged/billed .. twice/double/wrong/never/didnt, charged/billed me/us/my, been/was/were/got charged/billed,
    want/demand/expect/owed/for/wheres .. refund $, my/our refund, money back, refund .. never/hasnt/still/yet, rip off, ripoff, scam, fraud, rude/rudely,
    nobody/noone .. help*/answer*/came/come/comes/repl*/pick*/call*/respond*/showed/cares/told/got/clean*,
    no one .. help*/answer*/came/come/comes/repl*/pick*/call*/respond*/showed/cares/told/got/clean*, no/without .. reply/response/answer,
    never/not/havent/didnt .. heard/hear .. back, never/havent/didnt/not .. got/get/received/receive/arrived .. confirmation/email/refund/invoice/receipt,
    still waiting, been waiting, on hold for, rings out, hung up, ignored/ignoring, locked out, cant get in/into, stolen, theft, bedbug*, bed bugs, cockroach*,
    roach/roaches, lost and found, lost property, bad/poor/terrible/awful/horrible/worst service/experience/stay, not happy, unhappy, fed up, furious,
    ridiculous, this is a joke, not good enough, no hot water, no water/power/electricity/heat/heating, out of order, fix, were/was promised, you promised,
    not what we/i booked/paid, wrong room/amount/charge, lawyer, bad review,
    left/forgot/lost/misplaced my/our/his/her/a/the .. room/hotel/behind/safe/there/lobby/pool/checked/wardrobe/closet/nightstand/drawer,
    left/lost/forgot .. @belonging, quoted/told/said/shows/showed .. different/lower/another/cheaper price/rate, price .. changed/jumped/different,
    discriminat*, harass*, walked in on/without, food poisoning, no one/nobody .. apolog*/turned/seems/bother*/knows, never .. turned/showed up,
    never came/arrived, didnt show, stranded, short with, attitude, dismissive, condescending, disrespect*, unprofessional, shouted/yelled/swore at, insult*,
    misleading, false advertising, lied, nothing like the, waste of, sort it/this out, sort this, report a/an/the, not acceptable, unimpressed, not impressed,
    compensation, dispute, chargeback, cancelled my/our, no record of, cant find my/our booking/reservation, havent heard, goes to voicemail, cant get through,
    went to voicemail, two charges, was/were/been/got robbed $, robbed in/at, never came/arrived/appeared
  belonging: passport*, wallet, purse, phone, charger, laptop, ipad, tablet, ring, watch, earring*, necklace, jacket, coat, glasses, keys, key, bag, backpack, teddy, medication
  fixture: shower, toilet, bathroom, sink, tap/taps, faucet, drain, bath, tub, hot water, ac, a c, aircon, air con/conditioning/conditioner, heating, heater,
    radiator, thermostat, fan, tv, television, remote, wifi, wi fi, internet, light/lights, lamp, bulb, power, socket*, outlet*, fridge, minibar, kettle, safe,
    key/keys, keycard, lock, door, window*, curtain*, blinds, ceiling, carpet, wall/walls, sheet/sheets, bedding, mattress, pillow*, towel*, the/our bed, lift,
    elevator, corridor, hallway, our/my/the/this/last room, room N, next door, upstairs, above/below us, neighbour*/neighbor*, soap, shampoo, trash, bin/bins,
    alarm, bill, invoice, receipt, my card/statement/account, your site/website/phone/number/page, payment, link, confirmation, machine, dryer, hairdryer, cot,
    crib, closet, wardrobe, drawer, sofa, couch, chair, mirror, floor, duvet, blanket*, linen*, toilet paper, loo, plug, pipe*, balcony door, coffee maker,
    microwave, stove, phone in, smoke detector, glasses, cups, tile/tiles, rug, railing, handle, hinge, vent, unit, nightstand, headboard, bedside,
    the balcony, our balcony, fireplace, kitchenette, sofa bed, dishes, plates, robe*, the phone, switch, wire*, cable*, stairs, stairwell, the/other guests,
    people/guy/man/couple/group above/upstairs/next/outside/in, in here, the food/eggs/coffee/milk, jacuzzi, lounger*, charger, showerhead, email, emails
  fault: broken, broke, dirty, filthy, disgusting, gross, stain*, smell*, stink*, reek*, mold*/mould*, damp, leak*, drip*, flood*, clog*, blocked, overflow*,
    jam/jammed, stuck, dead, died, noisy, noise, loud, racket, banging, shouting, screaming, yelling, blasting, barking, drilling, partying, rattl*, buzz*,
    beep*, flicker*, freezing, boiling, cold, lukewarm, ants, bugs, insects, mice, mouse, rat/rats, hair/hairs, missing, gone, wrong, error, fail*, crash*,
    declined, damaged, scratched, dented, cracked, torn, down, stopped, keeps, wont, terrible, awful, horrible, worst, disappoint*, upset, angry, useless,
    unhelpful, sick, bites, bitten, wet, empty, twice, warm air, sauna, oven, slipped, hurt, laughed, snapped, slow, static, drunk, smoking, sticky, greasy,
    dusty, dust, musty, sewage, crumbs, unmade, unclean, someone elses, spider*, wasp*, mosquito*, fleas, uncomfortable, lumpy, sagging, wobbly, loose, sharp,
    unsafe, dangerous, scalding, too hot/cold/loud/small/bright, ice cold, music, party, stomping, slamming, ringing, humming, grinding, puddle, soaked,
    soaking, backed up, trickle, pressure, cuts/cutting/dropping out, drops, frozen, froze, timed out, glitch*, refused, rejected, denied, cancelled, mistake,
    mix up, mixed up, problem, issue, trouble, waiting, waited, late, lost, annoy*, frustrat*, mess, shock*, ruined, threw up, vomit*, rash, injur*, cut,
    stale, undercooked, fell off, came off, occupied, smaller, lower, higher, went up, blood, out all, shut up, closed, shut, wiping, wiped, wipes, reset*,
    loop*, spinning, hangs, lagging, freezes, kicked, vanished, disappeared, jumped, gone up, doubled, extra charge, boxed, blocking, towed, smashed,
    shattered, peeling, rust*, grime, grimy, slimy, cloudy, murky, green, brown, yellow, black stuff, crawling, droppings, lice, maggot*, worm*, flies, moth*,
    weird, strange, odd, funny smell/noise/taste, squeak*, creak*, clank*, whin*, thump*, pounding, hammering, construction, bass, screech*, stuffy,
    sweltering, roasting, icy, pitch black, dark, used, expired, rotten, spoiled, sour, raw, burnt, slippery, exposed, hanging off, falling, collapsing,
    coming through/out/off, pouring, spraying, gushing, bubbling, awake, woke, woken, unusable, faulty, defective, busted, kaput, incorrect, misspel*, forgot,
    forgotten, unanswered, creepy, staring, scared, threaten*, aggressive, argu*, fighting, rolled her/his eyes, barged, weed, cigarette*, butts, tiny,
    cramped, nowhere, zero, barely, hardly, other peoples, of other people, someone else, invalid, stranger*, come/came away/loose, unable, struggling
  negation: not, no, never, nobody, nothing, none, isnt, arent, wasnt, werent, doesnt, dont, didnt, hasnt, havent, wont, cant, cannot, couldnt, without
  failing: not/isnt/arent/doesnt/dont/stopped/wont/didnt work/working/open/close/flush/lock/drain/turn/connect/load/cool/cooling,
    cant/cannot/couldnt/unable .. sleep/connect/open/reach, hasnt/havent/wasnt/not/never .. cleaned/made/ready/serviced/changed/delivered, theres no,
    there is/are no, have/got no, out of, wont/doesnt/didnt/isnt/not/cant .. go/come/switch/shut/stop/start/heat/charge/fit/get off/on/through/down/warm/hot,
    cant/cannot load/log/find, ran/run out, doesnt/dont/wont/didnt/isnt .. let/accept/recogni*/understand/respond*/show/read/match, does/did nothing,
    nothing happens/works/comes, no sleep/signal/sign, not a wink, didnt sleep, havent slept,
    never/not .. fixed/brought/sent/emptied/replaced/refunded/returned, not/isnt/wasnt/arent clean/there/here/hot/warm/safe, wasnt meant/supposed,
    and/still nothing, nothing back, no word
  lasting: since, all night/day/morning/evening/afternoon, still, again, for hours/ages, N times, an hour ago, hours/minutes ago, right now, last night, this morning
  exasperated: ugh, argh, ffs, seriously, honestly, come on, urgent*, asap, immediately, must .. now, right away, help, 2nd/3rd/4th/second/third/fourth time,
    yet again, thanks a lot, thanks for nothing, so much for, really not, not funny, excuse me, every time, whole time, all the time, nonstop, constantly
  reaching: emailed, called, phoned, rang, wrote, written, messaged, asked, tried, trying, calling, sent, voicemail, emails, messages
  elsewhere: at home, our/my house/flat/apartment/place/office/boss/job/laptop/battery/keyboard, at/from work,
    another/other/different place/hotel/hotels/resort, airbnb, last place/hotel, somewhere else, elsewhere, years ago, as a kid/child, back home, our own,
    my own, the/our/my airline/landlord/dentist/mechanic/plumber/builder/builders/school/office/boss/council/vet/motorway/highway/freeway,
    my/our flight/commute/kitchen/garden/boiler/dishwasher/landlord/street/town, our old, in the office, traffic,
    the/a movie/film/show/series/game/match/novel, on the plane/train/bus, school run, i used to, my late, kitchen calendar/table, i work/worked,
    the/a hurricane/earthquake/pandemic/lockdown/war
  pleasant: love*, great, wonderful, nice, beautiful, perfect, amazing, excited, excellent, fantastic, forward, lol, haha*, cute, gorgeous, happy, glad, hope*,
    enjoy*, phew, yay, woohoo, hooray, thrilled, brilliant, awesome, treat, surprise, fun, sweet, adorable, stunning, dreamy, unreal, finally booked, ^ done,
    sleeps to go, splendid, delight*, pleased, lovely, marvel*, funny $, isnt it funny, soft spot, thank, thanks, grateful, relief, weight off, fond*,
    honeymoon, anniversary, bless*
  grounds: water, pool, breakfast, parking, car, luggage, wifi, internet, bed/beds, payment, link, bill, machine, beach, here, you, room, rooms, hotel, lot,
    spa, bar, garden, bags, suitcase*, food, view, stay, check in, checkin, checkout, deck, entrance, guest, money, dollars
  thisHotel: your/this hotel/staff/site/website/page/place/people/chat, with you, you guys/people/lot,
    you took/charged/sent/gave/told/said/lost/cancelled/changed/never/didnt/havent/owe/keep,
    your @staff/@fixture/@grounds/driver/phone/system/email/emails/prices/rooms/service/app,
    emailed/called/phoned/rang/messaged/wrote/sent/told/asked/paid you, to/from you
  ourChat: this/the bot/chat/chatbot/thing/site/website/page/form/app/system/button/screen/link, price, prices, total, button,
    you keep/arent/dont/didnt/just/said/wont, youre/your not, typing .. again/this, typed, repeat*, in circles
  longAgo: last year/summer/winter/spring, years/months ago, as a kid/child, once, one time, in 199*
  joking: lol, haha*, lmao, kidding
  future: going to, gonna, will, well be, theyll, hope*, usually, always

  # What a clause does
  soon: today, tonight, tomorrow
  changes: change, switch, swap, make it/that, instead, move it/the/our/us, push it/the/our, extend, shorten, add, remove, drop the, take off the, correction, i meant, should be, upgrade, go with, ill/well take, is/are coming too, is/are also coming, is/are joining, isnt/arent coming, cant come
  thirdParty: my/our/a/his/her sister*/brother*/cousin*/friend*/colleague*/coworker*/parents/mum/mom/mother/dad/father/aunt/uncle/neighbour*/neighbor*/boss/grandma/grandpa/inlaws/niece/nephew,
    friends of, some friends, ^ neighbour*/neighbor* feeding/watching/minding/looking
  having: has, have, got
  protest: why .. @negation/@fault/still/so, how come, what .. wrong/happened/going, seriously, are you kidding, where/wheres .. my/our refund/money/confirmation/deposit/driver, ever going, how .. longer,
    whats going on, what is going on, whats happening, what happened
  thereIs: there is/are, theres
  contrast: but .. @negation, instead of, supposed to, should have, even though, despite, although
  but: but, however, only to, unfortunately, sadly, im afraid, except, though, shame
  turns: here, now, anyway, help, @person
  inTheHouse: room N, were/am/is/still in N, checked in/out, checking out today, last/previous/recent stay/visit, we/i were/was given, gave us, put us, staying here/with/in, next to ours/us, next door, down the hall, our floor, lobby, corridor, hallway
  dealings: my/our card/statement/bank/bill/invoice/refund/deposit/confirmation/booking/reservation, charged, charge on, billed, debited, we/i paid for,
    we/i asked for, we/i requested, the website/site/app, answered the phone, on the phone, the driver/shuttle/transfer, an email saying,
    my/our other booking/reservation, the price/total/rate was, we/i stayed with/here/there, last time .. here/stayed/you/came,
    charge/charges/payment/debit/hold from/by you, a/another/second/pending/extra charge/hold, my/the refund/invoice/receipt/bill,
    took .. money/payment/dollars, you owe, confirmation email/says, the email says, been given/put/moved,
    we/i were/was/got given/told/promised/moved/refused/denied/left/sent/put/kept/asked/treated/turned/made,
    weve/ive been told/moved/refused/left/kept/sent/standing/sitting, they/you gave/put/sent/charged/took/moved/lost/gived, since booking, i/we paid,
    i/we receive/received
  shortChanged: paid/booked/reserved/requested/ordered/asked .. .. and/but/yet .. got/given/gave/facing/looking/ended/this/theres,
    not what .. paid/booked/ordered/expected/asked/advertised, paying .. for this, as advertised, in the photos/pictures .. .. but
  if: if
  because: because, since, cause
  remedy: can/could/will/would you/someone/somebody/anyone .. do/look/check/sort/stop/send/help/ask/tell/move, do something/anything about, can/could we move/change/switch rooms, anything .. done
  ownTalk: speak/talk/chat/talking to/with my/our/him/her/them, speak/talk/chat/talking to/with the kids/wife/family/others/boss
  aggrieved: annoyed, annoying, frustrated, frustrating, disappointed, disappointing, upset, angry, livid, disgusted, appalled, offended, dissatisfied,
    cheated, misled, mistreated, treated, owed, apology, sick of this/it/you, had enough, poorly, shambles, incompetent, pathetic, useless, wtf, unfair,
    not fair/ok/okay/right/on $, losing my patience, shady, dodgy, sketchy, fishy, bait and switch, sneaky, dishonest, absurd, a joke, nightmare, rubbish,
    garbage, stupid, crap, shit*, fuck*, sucks, not on $, not cool, never again, never coming/staying, waste, wasting, unbelievable, insulting, humiliat*,
    embarrassing, let down, expected better/more, how dare, not listening, racist, sloppy, shoddy, daylight robbery, no use/help,
    drives/driving me/us mad/crazy/nuts/insane, sleepless, unsettled, distressed, dismayed, displeased, object to, protest, take exception, uneasy,
    not .. pleased/satisfied/amused, less than impressed/happy/pleased, below .. standard, claiming to be, phishing, suspicious, cheat*,
    feel .. bad/unsafe/unwelcome/ashamed/tricked, made/making .. joke/fun, mocked, mocking, make it stop, stop sending/calling/emailing/texting,
    not correct/true/normal/professional, very bad, no good, lying, liar*, fake, not .. same room/price, deceiv*, trick*, spamming
  symptom: pain, pains, hurts, hurting, hurt, dizzy, vomiting, throwing up, fever, sweating, shaking, numb, swollen, swelling, injured, on the floor/ground, fell, fallen, slipped, blood, wheezing, pale, stung, bitten, faint, breathe, breathing, hives, pregnant
  grave: badly, severe, terrible, really/very bad, a lot, help, hurry, urgent*, quick*, chest, head, arm, heart, throat, cant/isnt/not/wont move/moving/stand/speak/respond*/answer*/stop, asap
  vital: face, lips, tongue, throat, chest, breath, breathing, speech, words, pulse, his/her mouth/eyes/skin
  givingOut: swell*, swollen, droop*, dropped, slurr*, muddled, garbled, blue, grey/gray, numb, tight*, struggling, rolled back, shallow, wheez*, foam*,
    clutch*, crushing, puffing up
  helpless: son, daughter, child, kid, boy, girl, toddler, baby, grandson, granddaughter, year old, little one, dementia
  vanished: cant/cannot/couldnt find/see him/her, nowhere to be, is/gone/went/been missing, has/hes/shes disappeared/vanished, wandered off, lost sight,
    looked/searched everywhere, hasnt come back/up
  violence: hit/hits/hitting/beat/beating/hurting/punch*/kick*/strangl*, thuds, smashing, fight, fighting, knife
  outcry: woman/child/someone/girl/man/she/he .. screaming/begging/pleading, screaming/crying/shouting for help, screams
  only: only, just
  aging: is, hes, shes, aged, old
  nights: night, nights, adults
  bringing: bring, bringing, with, travelling, traveling
  naming: name, i am, im, surname
  otherCode: door/wifi/dress/zip/postal/error/gate/access code
  asks: ^ will/would/should/may/shall i/we/you/there/it/the/my/our, ^ tell me, what time, how much/many/late/early/far/long, is/are there, do/can/could you,
    can/could/may/do i/we, wondering, like/want/need to know, ok/okay to, any chance/idea,
    is it/that/this/breakfast/parking/the/wifi ok/okay/possible/free/included/allowed, do/does the/we/i/kids/children need/have/get, when do/does/is,
    ^ do/does/did/can/could/will/would/is/are you/they/your, ^ recommend/suggest, ^ any, ^ got a/an/any, curious if/whether, let me know if/whether,
    ^ whats/wheres/whens/hows, ^ what about, how do/can/does/would i/we/you/it, ^ you/yous got/have/do/take/allow/offer/guys a/an/any/have/got,
    ^ what floor/about/kind/sort/size, ^ til/till/until when/what, wondered, i wonder if/whether/what/how, may/might i ask, love/keen/curious to know,
    wanted to ask/know/check, tell/advise me/us if/whether/what/how/when/where, ^ kindly/please share/tell/send/provide/advise/inform/confirm/give,
    ^ share/provide/send .. address/number/details/directions, where can/do
  mayAsk: ^ what/when/where/which/who/how/why/is/are/does/do/can/could/whos
  tells: ^ what a/an, ^ how nice/lovely/funny/exciting/time, ^ when i/we was/were, ^ which is/means/was, ^ can not, ^ do not, ^ could be/use/do,
    ^ who knows/knew, ^ any is/will/one/of, ^ is it just me, ^ who needs/would, ^ what else is new, ^ how about that, ^ where was/were i/we, ^ cant/couldnt,
    ^ how time/i, ^ when i/we/my/the *ed, ^ what with
  narrator: i, im, ive, ill, we, were, weve, my, our, me, us, he, she, hes, shes, they
  refersBack: it, that, this, he, she, they, him, her, them, one, anything, something, anyone, someone, anybody, somebody, ok, okay, problem, cater*
  leadIn: and, but, also, so, hi, hello, hey, ok, okay, oh, um, sorry, btw, quick question, please
  courtesy: sorry/hate/apologies/apologise/apologize to/for bother*/trouble/troubling/disturb*/ask/asking/fuss*/be, forgive me, pardon me, bear with me,
    if i may, if you dont mind, be so kind/good as, kind/good enough, would/do you happen to know, would you know, you knew, wonder, wondered, may/might i ask,
    possibly, perhaps, kindly, out of curiosity/interest, by any chance, good morning/afternoon/evening/day, thank you, ever so much, could help me,
    would you mind, advise, confirm whether/if, with respect, in advance $, generally, proper, at all, of some sort
  tag: wont/dont/arent/wouldnt you $, isnt/wasnt/doesnt it $, ^ right/eh/huh/no $, isnt it/that funny/lovely/nice/odd/strange, guess what,
    can/would you believe, you know $, who knew, arent they $, where was/were i/we, can you tell $, can you imagine
  wish: change, changed, switch, swap, make it/that, instead, rather, actually, move, push, extend, shorten, add, remove, drop, cancel, take off, correction, i meant, should be, prefer,
    lets, upgrade, put, go with/for, ill/well take, book, id/wed like, would like, i/we want/need, coming too, also coming, joining, isnt/not/arent coming, cant come, ^ with/without
  adds: add, include, remove, take off, drop
  mayWe: can/could/may i/we, can/could you change/make/move/add/put/switch/book/extend/remove/show, possible to
  whatIf: what/how about, what if
  joins: ^ and/also/plus, ^ oh/ah and/also/plus, too $, as well, forgot
  story: last year/time/summer/month/week/winter, ago, used to, stayed, went, had, was, came, spent, paid, told, said, says, thinks, birthday, anniversary, turns, retires,
    allergic, terrified, afraid, scared, hate/hates/hated, usually, always, never, lol, haha*, lives, someday, one day, next time/year, wish, @elsewhere,
    to go $, countdown, counting down, years without
  averse: allergic, allergy, terrified, afraid, scared, hate/hates, stays/staying home, at home
  lodging: book, booking, reserve, reservation, availability, vacancy, vacancies, need/want/like/have/got/get a/any room/rooms, room/rooms for/available/free,
    anything, something, available, to stay, a room, free on/from/next/this/tonight/tomorrow
  booking: book, booking, reserve, reservation, availability, vacancy, vacancies, need/want/like a room, planning a/our trip/stay/visit
  hasBooked: have/got/made/with a booking/reservation, my/our booking/reservation, booked, before/if i/we book/reserve, before booking,
    need/have to book/reserve, booking com
  roomWith: room/rooms/one/suite with, anything, something
  otherBooking: a table/taxi/tour/massage/car/cab, tickets
  plain: i, im, id, ill, ive, we, were, wed, well, weve, us, me, my, our, you, it, its, that, thats, this, these, those, the, a, an, and, or, but, to, from,
    for, of, in, on, at, by, with, without, is, are, am, be, will, would, can, could, do, dont, does, not, no, yes, yeah, ok, okay, oh, ah, oops, sorry, wait,
    hi, hello, hey, please, thanks, thank, just, only, also, too, as, so, then, now, there, theres, have, has, get, take, want, need, like, make, stay,
    staying, come, coming, comes, bring, bringing, arrive, arriving, arrives, leave, leaving, depart*, arrival, check, checking, out, until, through, between,
    starting, next, today, tonight, tomorrow, weekend, later, earlier, longer, shorter, back, forward, more, less, fewer, extra, another, other, each, all,
    both, total, aged, age, ages, old, year, years, yo, month, months, under, over, room, rooms, one, ones, couple, family, party, group, alone, myself, plus,
    x, date, dates, option, number, package, rate, what, whats, which, any, some, show, see, them, isnt, arent, little, separate, must, should, than, up, max,
    per, around, about, dollars, euros, usd, eur, bed, beds, after, before, following, end, last, christmas, eve, new, looking, sure, good, morning, fine,
    very, really, oldest, eldest, youngest, older, younger, forgot, anymore
  need: need, needs, looking for, want, find, craving, hungry, id/wed like, would love/like, hoping to, planning a/our trip/stay/visit
  favour: please, could/can/would/will you, could/can/may i/we have/get/request, id/wed like, would like/love, i/we need/want, well/ill need, will need,
    request*, if possible, would be great/nice/lovely, let .. know, make sure, prefer
  asksFavour: could/can/would/will you .. put/leave/add/arrange/prepare/set/bring/send/note/give/place/organise/organize,
    could/can/may i/we .. have/get/request/add/order, possible to have/get/add/request, any chance of/we/i
  please: please
  requestable: cot, crib, high chair, pillow*, blanket*, towel*, duvet, flowers, roses, cake, champagne, wine, balloons, card in, surprise, decorat*, ground/low/lower/top floor,
    away from, next to each, adjoining, near the lift/elevator, allerg*, gluten, vegan, vegetarian, feather*, wake up, early check, late check/checkout/arrival, bed rail*, iron, kettle, robe*, fridge
  announces: well/ill/will/we/i .. arrive/arriving/there/in/land .. late/midnight/@clock, ^ late arrival/checkin, ^ late check in, ^ arriving late
  clock: N am/pm/oclock, at/around/about/after/by N $, noon, midday, midnight, 1am/2am/3am/6am/7am/8am/9am/10am/11am/12pm/1pm/2pm/3pm/4pm/5pm/6pm/7pm/8pm/9pm/10pm/11pm
  companion: wife*, husband*, son/sons, daughter*, dog/dogs, cat/cats, friend*, his, her, mother*, father*, kid/kids
  oldest: oldest, eldest, older, elder
  youngest: youngest, younger, little one
  notAge: not N, instead of N
  notName: late, early, arrival, sounds, looks, lovely, nice, awesome, amazing, wonderful, cool, excellent, brilliant, cheers, expensive, parking, checkout, interesting, whatever

  # The course of the conversation
  restart: start over/again, restart
  resume: continue, carry on, summary, try again
  another: new/another booking/reservation, another/second room, book a room, make a booking/reservation, book again
  giveUp: forget it, never mind, nevermind, dont want to book, do not want to book
  cancel: cancel
  cancelTalk: if i/we, policy, free, dont, no
  alter: change, modify, amend, update, move, extend, upgrade, check my/our
  ownBooking: my/our/existing booking/reservation
  askHotel: ask the hotel, ask them, ^ please/yes ask
  other: change, other, another, different, wrong, edit, incorrect
  datesPart: date, dates, days
  partyPart: guests, people, adults, children
  roomPart: room, rooms, option, options, one
  emailPart: email, mail
  phonePart: phone
  namePart: name, surname
  detailsPart: details, data
  skip: dont know, not sure, rather not, skip
  thanks: thanks, thank you, thx
  bye: bye, goodbye, no more questions, thats all $, nothing else $, see you
  hello: hello, hi, hey, good morning/afternoon/evening
  help: help, what can you do
  later: think about it, let me think, ^ later/maybe/wait $, not sure, confirm/decide/book .. later/tomorrow/tonight, get back to you, let you know, let me ask/check, hold on, one moment/sec
  why: why, what for, do you need, that for, dont want/have
  inEnglish: in english, english please, speak english, ^ english $
  inSpanish: in spanish, speak spanish, spanish please
  code: code, coupon, voucher, promocode, promo/promotion/discount code
  promoCode: promo/promotion/promotional/discount/company code/codes, promocode, coupon, voucher, have/got a code, what/which/any codes
  notCode: thanks, tonight, tomorrow

  # Choosing a room
  pickFilling: the, one, option, number, no, please, i, ill, id, we, well, take, want, like, choose, prefer, go, with, for, lets, ok, okay, yes, thanks,
    actually, instead
  option: option
  firstOption: option/number one, ^ one $
  lastOption: last
  anyRoom: any is fine, any one, any will do, any of them, whichever, whatever, you choose/pick
  allRooms: all/more/other rooms/options, all the rooms, every room, what/anything else, none of these/them
  cheap: cheap, cheaper, cheapest, budget, least/less/too expensive, lowest price
  cheapest: cheapest, least expensive
  some: something
  roomList: rooms, room types, kinds of room, options, prices, rates
  price: how much, price, cost, costs, rate, total, @perNight
  perNight: per/each night, nightly
  biggest: bigger, biggest, larger, largest, most spacious
  priciest: most expensive, priciest, best room/one, nicest
  counting: want, need, take, like, book
  compare: difference, differences, compare, which .. recommend
  place1: first, 1st
  place2: second, 2nd, two
  place3: third, 3rd, three
  place4: fourth, 4th, four
  place5: fifth, 5th, five
  place6: sixth, 6th, six

  # Questions
  article: the
  of: of
  property: size, depth, speed, degrees, covered, heated, outdoors, floor, building, security, age limit
  roomMeasure: what/which floor, floor is/are, how big/large, room size, size of, what size, square feet/foot/footage/meters/metres, sq ft, sqm, m2
  beds: what/which/many .. beds/bed, beds/bed .. arranged/layout/setup/configuration/size, sleeping arrangement*, kind/type/sort of bed/beds,
    how many people/persons/guests .. sleep/fit/allowed/maximum/max/room, many does it sleep, max/maximum occupancy, capacity
  where: where, wheres, somewhere, anywhere, a/any good, best, place/places to/for, a place
  seeks: is/are there, any, open, good, know a/of, find, buy, get a/some, suggest*, a/an, address, phone number
  inHouse: you, your, room, rooms, hotel, on site, onsite, guests, in house, the property, downstairs
  includes: include, includes, included, come/comes with, consist*, whats in, what is in, what do/would i/we get, tell me about/more
  cancelling: cancellation, cancelation, cancel, cancelling, canceling, refund, refundable, no show, dont show up
  nonRefundable: non refundable
  paying: pay, paying, payment, deposit, prepay, upfront, up front, in advance, credit card, my/our card, charged now/today
  taxes: tax, taxes, vat
  currency: what/which currency/dollar/dollars, price/prices .. in .. dollars/usd/euros/pounds/currency, in us dollars
  children: kids, children, child, baby, babies
  childTerms: pay, free, charge, policy, allowed, welcome, discount, discounts
  offers: discount, discounts, any/what/have/your/special offers, special offer, deals, promotions
  extras: extras, extra/other/hidden/resort/additional fee/fees/costs/charges
  checking: check in/out, checkin, checkout, checking in/out, what time .. .. arrive/leave/out/vacate, room .. ready, get into .. room
  address: your address, hotel/hotels address, the address $, address of the hotel, located, your location, where are you, where is the hotel,
    ^ address/location $, postal/full/street/exact address, address of hotel
  contact: your/hotel/hotels phone/number/email, contact/call you, contact the hotel, phone/number/email/telephone of/for the hotel,
    phone/number/email of hotel, reception/receptions/desk number
  bot: bot, robot, chatbot, who are you, are you real
  aboutHotel: about the hotel, how many rooms, kind/sort/type of hotel, what is the hotel like
  amenities: amenities, facilities, services
  web: weather, temperature $, forecast, restaurants near, where to eat, attractions, places to visit, things/what to do, events, festivals, public transport, how to get,
    how do i get, airport, flight, flights, news, taxi, bus, uber, terminal
  near: near, nearby, nearest, closest, close by, around here, in town, in the area, walking distance, where to eat, recommend*, close to, near you
  nearUs: near/nearby/close/next to you/us, near you/us, within/in walking distance
  and: and
  # Words that say nothing of what a question is about.
  chatter: i, im, id, ill, ive, we, were, well, wed, us, me, my, our, you, your, youre, it, its, that, thats, this, these, those, the, a, an, and, or, but, to,
    from, for, of, in, on, at, by, with, is, are, am, be, will, would, can, could, do, dont, does, not, no, ok, okay, alright, fine, oh, sorry, just, only,
    also, too, so, then, now, there, theres, have, has, get, got, take, want, need, like, make, what, whats, when, whens, where, wheres, which, who, how, hows,
    why, any, anyone, anything, some, something, somewhere, anywhere, if, out, up, off, into, onto, over, about, as, still, even, really, actually, ever, all,
    bring*, come, coming, go, going, use, using, keep, hold, leave, put, give, provide*, offer*, serve*, accept*, allow*, able, possible, available, finish*,
    end/ends, start*, stop*, open*, close*, run/runs, stay*, until, till, before, after, during, while, much, many, long, far, cost*, price, fee, charge,
    charged, extra, free, include*, time, hours, morning*, evening*, afternoon, today, tonight, tomorrow, weekend*, weekday*, hotel, room, rooms, guest*, site,
    onsite, place, own, little, small, old, year, please, thanks, hi, hello, hey, know, tell, wondering, question, quick, chance, happen, guys, sort, kind,
    option*, one, they, them, he, she, his, her, him, someone, somebody, borrow, lend, rent $, eat, food, outside, area, good, decent, should, may, must,
    there, here, arrive, arrival, people, properly, right, btw, plug, drop, store, welcome, problem, overnight, nearby, anytime, everywhere, everyone,
    everybody, usually, normally, exactly, roughly, currently, yet, again, ahead, away, back, down, early, earliest, late, latest, later, round, daily, per,
    each, every, both, other, more, enough, safe for, suitable, friendly, work/works, situation, policy, rules, deal, include, reserve, book, request, ask,
    order, buy, find, see, look, sleep*, let, thinking, planning, hoping, drive, driving, rental, right now, at all, walk, walking, distance, minutes, outside,
    inside, lobby, staying, along, instead, either, because, since, than, really, very, too, well, much, cater*, anybody, choice*, something, things, stuff,
    facilit*, service, access, space*, spot*, day, days, kindly, sir, madam, dear, ours, mine, pack, skip, supply, supplied, complimentary, additional,
    surcharge, fees, pay, old, non, package, count, side, actually, whether, approx, cheers, else, normal, final, last, first, next, same, person, head, paid,
    sell, been, was, had, did, theyre, isnt, arent, doesnt, stay, around, curious, prefer, rather, say, mean, given, provided, within, through, dump, stash,
    min, max, minimum, goes, gets, lasts, comes, runs, starts, ends, opens, closes, finishes, takes, means, costs, seem*, look*, happens, consist*, turn,
    safely, particular, way, whose, might, shall, ourselves, myself, once, persons, information, exists, exist, type

# What guests ask about. The hotel's own texts are searched for any of a thing's names; one that they lack gets "I do not know".
things:
  breakfast: breakfast, brekkie
  vegan: vegan, plant based
  vegetarian: vegetarian, veggie
  gluten: gluten, celiac, coeliac
  nuts: nuts, nut, peanut*
  allergy: allergy, allergies, allergic
  dairy: dairy, lactose
  halal: halal, kosher
  late arrival: late arrival, late check in, after/past midnight, land/arrive/arriving/get at/in/around .. 10pm/11pm/midnight/30pm, someone .. let us/me in,
    anyone/someone .. desk .. night, arrive/arriving/get/getting/land/lands .. late/midnight/1am/2am/11pm, turn/turns/show up .. late/midnight,
    anybody/somebody .. desk, at/about/around midnight, check/checking in late, check/checking in very/really/quite late,
    check/checking in .. midnight/1am/2am/11pm
  reception: reception, front desk, desk .. open/staffed/manned, 24 hours/hour/7, on the desk
  early check-in: early check in, early checkin, check/checking in early/earlier/at/before/around, earliest .. room/check/checkin, earliest .. get .. room, arrive/room .. early, checkin early/at
  late check-out: late check out, late checkout, check/checking out late/later/at/after, later checkout, keep .. room, checkout late/later/at, latest .. check out
  luggage: luggage, bags, bag, baggage, suitcase*, cases, backpacks
  cot: cot, cots, crib, cribs, pack n play, baby bed
  high chair: high chair/chairs, highchair*
  extra bed: extra/additional/third/camp/folding bed, rollaway, roll away, one more bed, another bed, folding type
  parking: parking, car park, park, garage, parking lot/space/spot, leave .. car
  charger: charger, chargers, ev, charge .. car/ev/tesla, electric car/vehicle, charging, tesla
  directions: directions, how .. get to/from/there, how .. reach/find, which way, by car, route
  airport: airport
  station: train station, station, train
  shuttle: shuttle, airport shuttle/transfer/pickup, transfer, pick .. up, pickup
  taxi: taxi, cab
  bus: bus
  cash: cash, banknotes, bills
  amex: american express, amex
  credit card: credit/debit card/cards, by card, cards
  checks: personal check/checks/cheque, checks, cheque/cheques, by/a check
  deposit: deposit, prepay*, upfront, up front, in advance, off/on/charge my/our card
  wallet: apple/google/samsung pay, paypal, venmo, zelle, bitcoin, crypto*, contactless
  other card: discover, diners, unionpay, jcb
  instalments: instalments, installments, split .. bill/payment
  foreign money: euros, pounds, pesos
  invoice: invoice, receipt
  insurance: insurance
  dog: dog, dogs, puppy, pup, beagle, labrador, lab, retriever, poodle, terrier, spaniel, bulldog, chihuahua, dachshund, pug, husky, collie, shepherd, corgi
  cat: cat, cats, kitten
  pet: pet, pets
  service animal: service/guide/assistance animal/animals/dog/dogs
  other animal: rabbit, parrot, bird, hamster, ferret
  wheelchair: wheelchair, accessible, step free, disabled, mobility, roll in, grab bars/rails
  elevator: elevator, lift, stairs
  hoist: hoist, pool lift
  pool: pool, swimming pool, swim, swimming
  heated: heated, warm
  lifeguard: lifeguard*, life guard, watching, supervis*
  outdoors: outdoors, outdoor, indoor, indoors
  beach: beach
  towels: towels, towel
  loungers: loungers, lounger, sunbed*, sun beds/loungers, beach/deck chairs
  umbrella: umbrella*, parasol*
  wifi: wifi, wi fi, internet
  spa: spa
  massage: massage, massages
  sauna: sauna
  hot tub: hot tub, jacuzzi, whirlpool
  gym: gym, fitness, work out, workout, treadmill*, weights
  restaurant: restaurant
  room service: room service, food .. room, sent/brought/delivered up, order .. room
  dinner: dinner, supper
  lunch: lunch
  bar: bar, drinks, cocktail*, beer, a drink, for drink
  laundry: laundry, washing machine/machines, washer*, wash .. clothes, dry cleaning
  iron: iron, irons, ironing
  smoke: smoke/smoking/cigar*/vape/vaping .. balcony, smoke, smoking, cigar*, vape, vaping
  balcony: balcony, balconies
  sea view: sea/ocean/water view/views, see/face/faces/facing/overlook* the sea/ocean, view of the sea/ocean
  air conditioning: air conditioning/conditioned/con, aircon, ac, a c
  kitchen: kitchen, kitchenette
  fridge: fridge, refrigerator
  microwave: microwave
  oven: oven, hob, stove, cook, cooking
  dishes: dishes, plates, crockery
  kettle: kettle, water cooker/boiler
  hair dryer: hair dryer*/drier, hairdryer*, blow dryer
  safe: a safe, safes, safe deposit, safety box,
    room safe
  toiletries: toiletries, shampoo, soap, bathrobe*, robes, slippers
  bicycle: bicycle*, bike, bikes
  water sports: kayak*, surf*, snorkel*, paddle*
  childcare: babysit*, childcare, nanny
  playground: playground, slide, slides, waterslide, game/games room
  streaming: netflix, chromecast, channels, hdmi
  television: tv, television, telly
  meeting: meeting room/rooms, conference, printer, wedding*
  password: password, passcode, login, network name
  speed: speed, fast, mbps, bandwidth, megabit*
  depth: deep, depth, shallow
  size: size, height, length, big, large, tall, wide, square, weight, limit, clearance, dimensions
  large vehicle: camper*, rv, motorhome, trailer, van, truck, boat, motorcycle, motorbike
  security: camera*, cctv, guarded, secure, security, gated
  covered: covered, underground, shade, shaded
  chemistry: saltwater, salt water, chlorin*
  degrees: degrees, temperature
  age limit: minimum age, age limit, how old, min age, age to check, old enough, under 18/21
  sea life: jellyfish, sharks, seaweed, mosquito*
  building: built, renovat*, construction, soundproof*
  languages spoken: speak/speaks .. spanish/english/french/german
  menu: buffet, menu
  children's pool: kids/childrens/kiddie/baby/toddler/paddling pool, pool for .. kids/children/toddlers
  kids' club: kids/childrens club

# The type of place for each errand.
errands:
  bank: change/exchange .. money/euros/pounds/pesos/currency/dollars, currency/money exchange
  atm: get/withdraw .. cash, withdraw*
  pharmacy: sunscreen, sun cream, medicine, aspirin, ibuprofen, painkiller*, band aids, bandaid*, prescription
  bar: live music, jazz, cocktails
  mexican restaurant: burrito*
  grocery store: groceries, diapers, nappies, milk, snacks
  gas station: petrol, fuel, fill up, gas up

# Shorthand, which is read as the word that it stands for.
spellings: {u: you, ur: your, r: are, w: with, abt: about, pls: please, plz: please, bc: because, cuz: because, ppl: people, mins: minutes, sb: somebody,
  smth: something, rly: really, wat: what, wot: what, wen: when, hv: have, rm: room, bfast: breakfast, mgr: manager, yall: you, gotta: must, wanna: want}
