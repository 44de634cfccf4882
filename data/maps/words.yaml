# What the words on a map stand for. Each game's `map` table says which of its terrains a ground is.
#
# Of a hex's words, terrain `words` count before `settlements`, those before `colours`, and those before `places`
# and `hints`.
# A word joined by - or _ is known if all its parts are. A hex of several grounds is drawn as the last of them here.
# A game that has no terrain for a ground takes that of the ground it is `like`.
grounds:
  rows:
    plain:
      label: Open land
      icon: plain
      paint: light-soil plain
      words: [plain, plains, clear, island, beach]
      colours: [white, light-soil, soil, dark-soil, empty]
    grass:
      label: Grassland
      like: plain
      icon: grass
      paint: light-green grass
      words: [grass, grassland, grasslands, grassy, grazing, meadow, steppe, savanna, savannah, prairie]
      colours: [light-green, green]
    fields:
      label: Farmland
      like: grass
      icon: fields
      paint: soil fields
      words: [fields, field, farmland, farm, farms, cultivated, settled]
      settlements: [thorp, hamlet, village, town, large-town]
    city:
      label: City
      like: fields
      icon: city
      paint: light-grey city
      words: []
      settlements: [city, capital, metropolis]
    barren:
      label: Barrens
      like: desert
      icon: rocks
      paint: rock rough
      words: [barren, barrens, badlands, rough, broken, broken-lands, wasteland, tundra, moor, moors, rocky]
      colours: [rock, dust, light-grey, grey, dark-grey, gray, light-gray, dark-gray, dry, poisoned]
    scrub:
      label: Scrub
      like: grass
      icon: tree
      paint: light-green bushes
      words: [bush, bushes, brushland, scrub, shrubland, shrubs, heath, tree, fir]
    desert:
      label: Desert
      icon: desert
      paint: sand desert
      words: [desert, dunes, dune]
      colours: [sand]
    ice:
      label: Ice and snow
      icon: snow
      paint: white ice
      words: [ice, glacier, snow, snowfields]
    forest:
      label: Forest
      icon: forest
      paint: green forest
      words: [forest, forests, forested, trees, firs, woods, wood, woodland, taiga]
      colours: [dark-green]
      thickens_to: deep_forest
    deep_forest:
      label: Deep forest
      like: forest
      icon: thicket
      paint: dark-green forest deep-forest
      words: [deep-forest]
    hills:
      label: Hills
      icon: hills
      paint: dust hill
      words: [hill, hills, highlands]
    jungle:
      label: Jungle
      like: forest
      icon: palm
      paint: dark-green jungle
      words: [jungle, rainforest]
    swamp:
      label: Swamp
      icon: swamp
      paint: blue-green swamp
      words: [swamp, swamp2, swamps, marsh, marshes, wetland, wetlands, bog, fen]
      colours: [blue-green]
    mountains:
      label: Mountains
      icon: mountain
      paint: grey mountains
      words: [mountain, mountains, volcano, peak, peaks]
    water:
      label: Open water
      icon: waves
      paint: water
      words: [lake, sea, shoals, reef, reefs, kelp]
      hints: [coast, coastal]
      colours: [water, ocean]

# A hex with nothing but a place on it has this ground.
under_places: plain
places:
  rows:
    village: {label: Village, icon: house, words: [village, thorp, hamlet, house, inn]}
    town: {label: Town, icon: city, words: [town, large-town, city, capital, metropolis]}
    keep: {label: Stronghold, icon: tower, words: [keep, tower, castle, fort, fortress]}
    ruin: {label: Ruin, icon: ruin, words: [ruin, ruins, ruined, pyramid]}
    cave: {label: Cave, icon: door, words: [cave, caves, mine, dungeon]}
    shrine: {label: Shrine, icon: star, words: [shrine, temple, law, chaos]}

lines:
  rows:
    road: {label: Road, icon: road, words: [road, roads, highway]}
    trail: {label: Trail, icon: boot, words: [trail, path, track]}
    river: {label: River, icon: river, words: [river, stream]}

thickening: [heavy, dense, deep]

# Words that change no ground.
ignored:
  [
    flat, other, classic, light, shallow, mixed, deciduous, evergreen, coniferous, sandy, cold,
    cactus, snowcapped, dormant, extinct, land, lands, cliff0, cliff1, cliff2, cliff3, cliff4, cliff5, cliffs0,
    cliffs1, cliffs2, cliffs3,
  ]
