# English. Every value is a list of phrases with commas between them. Case, accents,
# hyphens and apostrophes do not matter. A key under types, cuisines or attributes is
# the canonical name and a phrase too, and those phrases get their plurals by rule.

types:
  restaurant: >-
    eatery, brasserie, bistro, diner, trattoria, osteria, ristorante, taverna, cafeteria, canteen, buffet, grill,
    pizzeria, steakhouse, steak house, churrascaria, taqueria, creperie, sushi bar, oyster bar, noodle bar, salad bar, tapas bar
  fast food: fast food restaurant, drive through, drive thru, snack bar
  food truck: food cart, food stall, street food
  food court: food hall
  deli: delicatessen, sandwich shop
  coffee shop: coffee, cafe, coffeehouse, coffee house, coffee bar, coffeeshop, espresso, espresso bar, latte, cappuccino, roastery
  tea house: teahouse, tea room, tearoom, tea shop, afternoon tea
  bakery: baker, bakeshop, patisserie, pastry shop, cake shop, donut shop
  ice cream shop: ice cream, ice cream parlor, ice cream parlour, gelato, gelateria, frozen yogurt
  bar: >-
    pub, tavern, gastropub, brewpub, brewery, taproom, saloon, speakeasy, lounge, wine bar, cocktail bar, sports bar,
    beer garden, watering hole
  nightclub: night club, disco, dance club, nightlife
  winery: vineyard, wine tasting
  grocery store: grocery, grocer, supermarket, food store, food shop, convenience store, corner shop, minimarket, mini market
  market: farmers market, flea market
  liquor store: off licence, wine shop, bottle shop
  pharmacy: drugstore, drug store, chemist
  hospital: emergency room
  doctor: physician, clinic, urgent care, medical center, medical centre, health center
  dentist: dental clinic, dental office
  veterinarian: vet, veterinary, veterinary clinic, animal hospital, animal doctor
  optician: optometrist
  bank: credit union
  atm: cash machine, cashpoint, cash point
  currency exchange: bureau de change, money exchange
  post office: post box
  police: police station
  gas station: gas, petrol, petrol station, fuel, filling station, service station
  charging station: ev charger, ev charging, car charger
  auto repair: mechanic, car mechanic, car repair, auto shop, auto repair shop, body shop, oil change, tire shop, garage
  car wash: carwash
  car rental: car hire, rental car, rent a car, hire a car
  bike rental: bike hire, bicycle rental, bicycle hire, rent a bike, hire a bike, bike shop
  parking: car park, parking lot, parking garage, to park, i park, we park
  taxi: cab, taxi rank, taxi stand
  train station: railway station, subway station, metro station
  bus stop: bus station
  airport: airfield
  hotel: motel, hostel, inn, lodging, guesthouse, bed and breakfast, place to stay
  hair salon: salon, hairdresser, hair stylist, haircut, hair cut, barber, barbershop, barber shop
  beauty salon: nail salon, manicure, pedicure, beautician
  spa: day spa, massage, sauna, wellness center
  gym: fitness, fitness center, fitness centre, health club, work out, workout
  yoga studio: yoga, pilates
  swimming pool: pool
  golf course: golf
  laundry: laundromat, launderette, laundrette, dry cleaner, dry cleaning
  shopping mall: mall, shopping center, shopping centre, department store
  clothing store: clothes shop, clothes store, boutique, shoe store
  gift shop: souvenir, souvenir shop, gift
  bookstore: bookshop, book store, book shop
  florist: flower shop, flower
  hardware store: diy store
  electronics store: phone shop, phone repair
  pet store: pet shop
  museum: gallery, art gallery, exhibition
  cinema: movie theater, movie theatre, movie
  theater: theatre, concert hall
  library: public library
  park: playground, botanical garden, botanic garden
  beach: seaside
  attraction: sight, sightseeing, landmark, viewpoint, zoo, aquarium, things to do, what to do, what to see
  place of worship: church, cathedral, mosque, synagogue, temple
  tourist office: tourist information, visitor center, visitor centre

# Words that suggest a type, and count only when none is named.
hints:
  restaurant: eat, eating, food, dine, dining, fine dining, dinner, lunch, supper, meal, hungry, bite, table, joint, cuisine
  bar: drink, beer, cocktail, pint, wine, happy hour
  bakery: bread, croissant, pastry, cake, donut, bagel
  tea house: tea
  pharmacy: medicine, medication, prescription, aspirin, painkiller, sunscreen
  atm: cash, withdraw
  shopping mall: shopping
  swimming pool: swim, swimming

# A search for the key also finds these types.
includes:
  restaurant: fast food, food truck, food court, deli
  coffee shop: tea house
  atm: bank
  doctor: hospital
  attraction: museum, park, beach

cuisines:
  pizza: pizzeria
  sushi: sushi bar, sashimi
  tacos: taco, taqueria
  burgers: burger, hamburger
  steak: steakhouse, steak house, churrascaria
  seafood: fish, oyster, oyster bar, lobster, fish and chips
  barbecue: bbq, barbeque
  noodles: noodle, noodle bar, ramen
  sandwiches: sandwich
  tapas: tapas bar
  breakfast: brunch, pancake
  italian: pasta, trattoria, osteria, ristorante, tuscan, sicilian, neapolitan, sardinian, roman, venetian, veneto, puglia, apulian, ligurian, calabrian, piedmontese, risotto, lasagna
  greek: souvlaki, gyro, moussaka, cretan, ouzeri
  nordic: scandinavian, norwegian, finnish, icelandic
  caribbean: west indian, haitian, dominican, puerto rican, trinidadian
  indonesian: balinese, sundanese, sumatran, padang, satay
  peruvian: ceviche, cevicheria, nikkei
  brazilian: bahian, mineiro, feijoada
  japanese: izakaya, teppanyaki, tempura, yakitori
  mexican: burrito, tex mex, oaxacan, yucatecan, enchilada
  indian: curry, punjabi, bengali, gujarati, goan, keralan, jain, tandoori, biryani
  chinese: dim sum, dumpling, cantonese, sichuan, szechuan, hunan, shanghainese, hot pot
  vietnamese: pho
  spanish: paella, basque, catalan, galician, andalusian, valencian
  french: crepe, creperie, provencal
  middle eastern: falafel, kebab, shawarma
  vegan: plant based
  vegetarian: veggie
  gluten free: celiac, coeliac
otherCuisines: >-
  afghan, african, albanian, algerian, american, arab, argentinian, armenian, asian, australian, austrian, azerbaijani, balkan,
  bangladeshi, belgian, bolivian, bosnian, british, bulgarian, burmese, cajun, californian, cambodian, canadian, chilean,
  colombian, creole, croatian, cuban, czech, danish, dutch, eastern european, ecuadorian, egyptian, english, eritrean,
  ethiopian, european, filipino, fusion, georgian, german, ghanaian, guatemalan, halal, hawaiian, honduran, hungarian,
  international, iranian, iraqi, irish, israeli, jamaican, javanese, jewish, kenyan, korean, kosher, kurdish, laotian,
  latin american, lebanese, malaysian, mediterranean, mongolian, moroccan, nepalese, nigerian, pakistani, palestinian, persian,
  polish, portuguese, romanian, russian, salvadoran, scottish, senegalese, serbian, singaporean, somali, soul food, southern,
  south american, sri lankan, swedish, swiss, syrian, taiwanese, thai, tibetan, tunisian, turkish, tyrolean, ukrainian,
  uruguayan, uzbek, venezuelan, welsh, yemeni
# These cuisines hold together with another that is named: "vegan sushi".
diets: vegan, vegetarian, gluten free, halal, kosher
# Before a cuisine these narrow it to a region, which counts as the whole: "northern Thai" is thai.
cuisineRegions: north, northern, south, southern, east, eastern, west, western, northeast, northeastern, northwest, northwestern, southeast, southeastern, southwest, southwestern, central

# A search for the key also finds places that serve these.
serves:
  pizza: italian
  sushi: japanese
  tacos: mexican
  burgers: american
  tapas: spanish
  italian: pizza
  japanese: sushi
  mexican: tacos
  spanish: tapas
  vegetarian: vegan
  breakfast: coffee shop, bakery
  asian: chinese, japanese, sushi, thai, korean, vietnamese, indian, noodles
  mediterranean: greek, italian, spanish, lebanese, turkish
  middle eastern: lebanese, turkish, persian, israeli, arab

attributes:
  wifi: wi fi, internet, wireless
  outdoor seating: outdoor, outside, terrace, patio, al fresco, open air, outdoor table, sit outside
  indoor seating: indoor, inside
  delivery: deliver, delivering, delivery available
  takeout: take out, takeaway, take away, carry out
  wheelchair accessible: wheelchair, accessible, wheelchair access, step free, disabled access, handicap accessible
  parking: valet, valet parking
  pet friendly: dog friendly, dogs allowed, pets allowed, allows dogs, allows pets, my dog, our dog, pets, dogs
  family friendly: kid friendly, child friendly, good for kids, for kids, for children, kids menu
  live music: live band, jazz
  reservations: takes reservations, accepts reservations
  air conditioning: air conditioned
  credit cards: takes cards, accepts cards, credit card
  smoking area: smoking, smoking room
  view: sea view, ocean view, waterfront view
  drive through: drive thru
  ev charging: ev charger
  rooftop: roof terrace
  pool: swimming pool, poolside, pool side
  spa: sauna
  romantic: date night
  quiet: peaceful
# These canonical names are not phrases themselves: "make reservations" asks for no filter.
notPhrases: reservations

ratings:
  "4": >-
    highly rated, high rated, well rated, good reviews, great reviews, good ratings, good rating, high rating, high ratings,
    well reviewed, highly reviewed, highly recommended, popular, best
  "4.5": top rated, best rated, highest rated, best reviewed, excellent reviews, most popular
prices:
  "1": cheap, cheaper, cheapest, cheaply, inexpensive, budget, low cost, bargain
  "2": affordable, moderate, moderately priced, reasonable, reasonably priced, mid range, good value
  "3": expensive, pricey, pricy, costly, upscale, upmarket, fancy, posh, overpriced
  "4": fine dining, luxury, luxurious, high end, very expensive, most expensive, michelin, gourmet
days:
  monday: monday, mondays
  tuesday: tuesday, tuesdays
  wednesday: wednesday, wednesdays
  thursday: thursday, thursdays
  friday: friday, fridays
  saturday: saturday, saturdays, weekend, weekends
  sunday: sunday, sundays
  today: today, tonight
  tomorrow: tomorrow
# What a place is open for, or in.
times:
  "08:30": breakfast
  "10:00": morning, mornings
  "11:00": brunch
  "13:00": lunch, lunchtime, noon, midday
  "16:00": afternoon, afternoons
  "20:00": dinner, supper, dinnertime, evening, evenings
  "22:00": night, nights
numbers:
  "0.25": quarter, quarter of a
  "0.5": half, half a, half an
  "1": one
  "2": two, couple of
  "3": three, few
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve
  "15": fifteen
  "20": twenty
  "30": thirty
units:
  miles: mile, miles, mi
  km: km, kms, kilometer, kilometers, kilometre, kilometres
  meters: m, meter, meters, metre, metres
  feet: feet, ft
  blocks: block, blocks
  minutes: minute, minutes, min, mins
modes:
  walk: walk, walking, on foot, stroll
  drive: drive, driving, by car, ride, by taxi
# Phrases that are a distance: a number, a unit and, for minutes, a mode.
distances:
  15 minutes walk: walking distance, within walking distance, walkable, short walk, around the corner
  15 minutes drive: driving distance, within driving distance, short drive
  2 km: close by, closeby

roles:
  article: a, an, some, any
  definite: the, this
  possessive: my, our, your, his, her, their
  link: of, de, del, la, du, upon, and, the
  or: or, nor, and
  negation: not, no, non, never, nothing, without, except, avoid, isnt, arent, dont, doesnt, wont, neither, other than, anything but, rather than, instead of
  waiver: dont need, doesnt need, no need, do not need, does not need, doesnt have to, does not have to, not necessarily, dont care, never mind
  intensifier: too, very, so, overly, super, that, really, be, to, for, about, want, like, being, have, has, serve
  request: find, search, show, locate, looking for, look for, recommend, recommendation, recommendations, suggest, where, wheres, need, want, book, reserve
  anything: something, anything, somewhere, anywhere, place, places, spot, spots, business, businesses, whats, things, shop, shops, store, stores
  in: in, inside of, within
  at: at, from
  "on": on, along, off
  of: of, from, to, away from
  near: >-
    near, near to, by, close to, closest to, nearest to, next to, beside, opposite, across from, around, neighboring,
    neighbouring, adjacent to, outside of, far from, not far from, faraway from, far away from, distant from, away from,
    same area as, same area of, vicinity of, nearby, close by
  route: >-
    on the way to, on my way to, on our way to, along the way to, on the road to, on the route to, en route to, on route to,
    on the way back to, on my way back to, on our way back to, on the way from, on the way back from, on my way from, on our way from
  nearby: >-
    nearby, near by, close by, closeby, close, closest, nearest, not far, not too far, local, in the area, neighboring,
    in the neighborhood, in the neighbourhood, around, on the way, on my way, on our way, along the way, en route,
    on the way back, on the way home, on the way there
  self: me, us, here, my area, our area, this area, hotel, location, position, current location, current position, where i am, where we are, where im staying
  here: here
  # No name goes on after these.
  speaker: me, us, here
  there: there, same place, that place, that area, that neighborhood, that location, same area
  that: that
  centre: downtown, in town, city center, city centre, town center, town centre
  # Nouns that end the name of a place.
  landmark: >-
    street, st, avenue, ave, av, road, rd, boulevard, blvd, lane, drive, way, square, plaza, place, park, beach, bay, harbor,
    harbour, marina, pier, port, lake, river, hill, hills, bridge, tower, station, train station, bus station, airport, museum,
    market, mall, stadium, cathedral, church, hospital, library, university, campus, center, centre, district, quarter, city,
    town, village, county, island, valley, zoo, aquarium
  abbreviation: st, ste, mt, ft, pt, av, ave, dr
  # What follows these is a person or a dish, not a place.
  company: for, with, serves, serve, serving, sells, has, called, named, and
  limit: within, under, less than, at most, no more than, up to, max
  stars: star, stars
  rated: rated, rating, ratings, rated at least, rated above, rated over, rating above, rating over, rating of, rating of at least
  open: open, opens, opened, still open, currently open, not closed
  now: now, right now, currently open, still open
  purpose: for
  # With "open", a verb makes a question about one place. A detail does so alone.
  verb: is, are, does, do, will, isnt
  detail: address, phone, phone number, telephone, directions, map, opening hours, opening times, close, closes, closed, closing time, how far
  price: price, prices, cost
  until: until, till, til
  clock: at, after, past, until, till, til
  late: open late, late night, late at night, opens late, open until late, open till late, after midnight, until midnight, till midnight, at midnight, past midnight
  allDay: 24 hours, 24 hour, 24 hrs, 24 hr, 24 h, 24/7, all night, around the clock, round the clock, always open, twenty four hours
  morning: am, a m
  evening: pm, p m
  time: >-
    now, right now, noon, midday, midnight, morning, afternoon, evening, night, time, oclock, second, seconds, hour, hours, day, days,
    eve, week, weeks, month, months, year, years, next, last, later, early, late, soon, advance, sunrise, sunset, dawn, dusk, spring, summer,
    fall, autumn, winter, christmas, easter, thanksgiving, halloween, january, february, march, april, may, june, july, august,
    september, october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
  filler: >-
    i, im, id, ill, ive, we, wed, were, you, he, she, they, them, is, are, was, am, can, could, would, should, will, do, does, get, got,
    go, going, grab, buy, take, make, give, tell, let, lets, know, see, visit, try, please, thanks, thank, hi, hello, hey, which, who, what,
    when, how, thats, theres, it, its, their, but, if, as, also, just, only, all, there, good, great, nice, decent, lovely, free, available, options,
    least, more, less, than, over, above, up, plus, better, away, far, faraway, distant, distance, area, people, person, persons, adults, guests,
    party, group, seats, seating, reservation, reservations, booking, total, tell me, help, price, priced, prices, friendly, either, instead, general
