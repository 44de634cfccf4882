# What the words on a map stand for. Each game's `map` table says which of its terrains a ground is.
#
# Of a hex's words, terrain `words` count before `settlements`, those before `colours`, and those before `places`
# and `hints`.
# A word is known in the plural too. One joined by - or _ is known if all its parts are, or if one is a terrain.
# `kin` are looser words, which count after `words` and give way to a game's own terrain of that name.
# A hex of several grounds is drawn as the last of them here.
# A game that has no terrain for a ground takes that of the ground it is `like`.
# `sight` is our own factor on how far a party sees from a ground.
grounds:
  rows:
    plain:
      label: Open land
      icon: plain
      paint: light-soil plain
      words: [plain, plains, clear, island, beach]
      colours: [white, light-soil, soil, dark-soil, empty]
      kin: [lowland, flatland, open-land, open-ground, valley, vale, shore, underdark-open]
    grass:
      label: Grassland
      like: plain
      icon: grass
      paint: light-green grass
      words: [grass, grassland, grasslands, grassy, grazing, meadow, steppe, savanna, savannah, prairie]
      colours: [light-green, green]
      kin: [pasture, moss, veldt, pampas]
    fields:
      label: Farmland
      like: grass
      icon: fields
      paint: soil fields
      words: [fields, field, farmland, farm, farms, cultivated, settled]
      settlements: [thorp, hamlet, village, town, large-town]
      kin: [orchard, vineyard, cropland, farming]
    city:
      label: City
      like: fields
      icon: city
      paint: light-grey city
      words: []
      settlements: [city, capital, metropolis]
      kin: [urban]
    barren:
      label: Barrens
      like: desert
      icon: rocks
      paint: rock rough
      words: [barren, barrens, badlands, rough, broken, broken-lands, wasteland, tundra, moor, moors, rocky]
      colours: [rock, dust, light-grey, grey, dark-grey, gray, light-gray, dark-gray, dry, poisoned]
      kin: [dead-soil, dead-land, dead-lands, lava, waste, moorland, crag, ash, volcanic]
    scrub:
      label: Scrub
      like: grass
      icon: tree
      paint: light-green bushes
      words: [bush, bushes, brushland, scrub, shrubland, shrubs, heath, tree, fir]
      kin: [scrubland, heathland, brush, chaparral]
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
      kin: [snowfield, arctic]
    forest:
      label: Forest
      icon: forest
      sight: 1/2
      paint: green forest
      words: [forest, forests, forested, trees, firs, woods, wood, woodland, taiga]
      colours: [dark-green]
      kin: [grove, copse]
      thickens_to: deep_forest
    deep_forest:
      label: Deep forest
      like: forest
      icon: thicket
      sight: 1/4
      paint: dark-green forest deep-forest
      words: [deep-forest]
    hills:
      label: Hills
      icon: hills
      sight: 3
      paint: dust hill
      words: [hill, hills, highlands]
      kin: [foothill, highland, upland, hilly, wold, downs]
    jungle:
      label: Jungle
      like: forest
      icon: palm
      sight: 1/4
      paint: dark-green jungle
      words: [jungle, rainforest]
    swamp:
      label: Swamp
      icon: swamp
      paint: blue-green swamp
      words: [swamp, swamp2, swamps, marsh, marshes, wetland, wetlands, bog, fen]
      colours: [blue-green]
      kin: [mud, mire, marshland, swampland, mangrove, bayou]
    mountains:
      label: Mountains
      icon: mountain
      sight: 5
      paint: grey mountains
      words: [mountain, mountains, volcano, peak, peaks]
      kin: [mountainous]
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
    village: {label: Village, icon: house, words: [village, thorp, hamlet, house, inn], kin: [cottage, hut, tavern]}
    town: {label: Town, icon: city, words: [town, large-town, city, capital, metropolis]}
    keep: {label: Stronghold, icon: tower, words: [keep, tower, castle, fort, fortress], kin: [palace, citadel, stronghold, outpost]}
    ruin: {label: Ruin, icon: ruin, words: [ruin, ruins, ruined, pyramid]}
    cave: {label: Cave, icon: door, words: [cave, caves, mine, dungeon], kin: [mining, cavern, lair, tomb, crypt]}
    shrine: {label: Shrine, icon: star, words: [shrine, temple, law, chaos], kin: [church, cathedral, chapel, monastery, abbey]}
    landmark:
      label: Landmark
      icon: pin
      words: [landmark]
      kin: [camp, bridge, monument, battle, oasis, lighthouse, gate, port, graveyard, windmill, statue, obelisk]

lines:
  rows:
    road: {label: Road, icon: road, words: [road, roads, highway]}
    trail: {label: Trail, icon: boot, words: [trail, path, track]}
    river: {label: River, icon: river, words: [river, stream]}

# Lines that are only ever drawn, so that nobody need be warned that they change no pace.
only_drawn: [border, canyon, cliff, coast]

# Colours that are a terrain too, whatever adjective they have.
terrain_colours: [water, ocean, sand, rock]

# Grounds that one hex can't well be at once, besides water and any land.
at_odds:
  desert: [swamp, jungle, forest, deep_forest]
  ice: [jungle]
# Land that may be drawn on the colour of water.
beside_water: [island, beach, ice, swamp, swamp2, marsh, wetland]

thickening: [heavy, dense, deep]

# Words that change no ground.
ignored:
  [
    flat, other, classic, light, shallow, mixed, deciduous, evergreen, coniferous, sandy, cold,
    cactus, snowcapped, dormant, extinct, land, lands, cliff0, cliff1, cliff2, cliff3, cliff4, cliff5, cliffs0,
    cliffs1, cliffs2, cliffs3, small, large, scale, hot, temperate, tropical, seasonal, ridge, flats, named, naval,
    inactive, dead, poor, varied, hard, clay, height0, height1, height2, height3, height4, height5, height6, height7,
    height8, height9, height10,
  ]
