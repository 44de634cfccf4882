# In B/X a party at rate 120 makes 24 miles in the open, 16 in forest and hills, 12 in mountains and 36 by road.
- name: an odd column touches the row above in its neighbours
  ask: bx.route
  inputs: {map: "0101 plain\n0102 plain\n0201 hill\n0202 plain", from: "0102", to: "0201"}
  values: {path: ["0102", "0201"], travel_days: 3/8, hexes: 1}
  rules: [route.steps, route.words]
- name: with the columns swapped those two no longer touch
  ask: bx.route
  inputs: {map: "option swap-even-odd\n0101 plain\n0102 plain\n0201 hill\n0202 forest", from: "0102", to: "0201"}
  values: {path: ["0102", "0101", "0201"], travel_days: 5/8}
- name: the way round is faster than the mountain
  ask: bx.route
  inputs: {map: "0101 plain\n0102 mountain\n0103 plain\n0201 plain\n0202 plain\n0101-0201-0202-0103 road", from: "0101", to: "0103"}
  values: {path: ["0101", "0201", "0202", "0103"], travel_days: 1/2, days: 1}
- name: of equally fast ways the one with fewer hexes is taken
  ask: bx.route
  inputs: {map: "0101 plain\n0102 mountain\n0103 plain\n0201 plain\n0202 plain", from: "0101", to: "0103"}
  values: {path: ["0101", "0102", "0103"], travel_days: 3/4}
- name: a road through both hexes that doesn't join them is no help
  ask: bx.route
  inputs: {map: "0101 plain\n0102 swamp\n0100-0101 road\n0102-0103 road", from: "0101", to: "0102"}
  values: {travel_days: 1/2}
- name: a road that multiplies the terrain
  ask: bx.route
  inputs: {map: "0101 plain\n0102 swamp\n0101-0102 road", from: "0101", to: "0102"}
  switch: {road: multiplies}
  values: {travel_days: 1/3}
- name: a trail is no faster, but nobody gets lost on it
  ask: bx.route
  inputs: {map: "0101 plain\n0102 swamp\n0101-0102 trail", from: "0101", to: "0102"}
  values: {travel_days: 1/2, days: 1}
- name: open water stops walkers, road or no road
  ask: bx.route
  inputs: {map: "0101 plain\n0102 lake\n0103 plain\n0101-0103 road", from: "0101", to: "0103"}
  values: {passable: false, path: null, travel_days: null}
  says: There is no way from 0101 to 0103
- name: fliers cross it
  ask: bx.route
  inputs: {map: "0101 plain\n0102 lake\n0103 plain", from: "0101", to: "0103", flying: true}
  values: {travel_days: 1/4}
- name: a goal in the sea
  ask: hunters.route
  inputs: {map: "0101 hill\n0102 ocean \"The Deep\"", from: "0101", to: "0102"}
  says: "no way to 0102 (The Deep): it is open water"
- name: a goal off the map
  ask: bx.route
  inputs: {map: "0101 plain\n0203 plain", from: "0101", to: "0909"}
  error: to
  says: 0909 is not on the map, whose hexes lie between 0101 and 0203
- name: another map has no default start
  ask: li.route
  inputs: {map: "0308 plain", to: "0308"}
  error: from
- name: hexes as people type them, and a waypoint
  ask: bx.route
  inputs: {map: "-0100 plain\n-0101 plain\n-0102 plain", from: "−1, 1", via: ["-01.02"], to: " -0100 "}
  values: {path: ["-0101", "-0102", "-0101", "-0100"], travel_days: 3/4}
- name: staying put takes no time
  ask: bx.route
  inputs: {map: "0101 plain", from: "0101", to: 101}
  values: {path: ["0101"], travel_days: 0, arrival_day: 0}
- name: an unknown word that bars the way must be matched
  ask: bx.route
  inputs: {map: "0101 plain\n0102 quagmire\n0103 plain", from: "0101", to: "0103"}
  error: terrain_words
  says: quagmire
- name: one that can be avoided is named
  ask: bx.route
  inputs: {map: "0101 plain\n0102 plain\n0103 quagmire", from: "0101", to: "0102"}
  values: {unknown_words: [quagmire], travel_days: 1/4}
  says: quagmire
- name: the user's matches win over the table's
  ask: bx.route
  inputs: {map: "0101 plain\n0102 Quagmire\n0103 plain", from: "0101", to: "0103", terrain_words: "QUAGMIRE=Swamp, plain=hills"}
  values: {unknown_words: [], travel_days: 7/8}
- name: a match to no terrain
  ask: bx.route
  inputs: {terrain_words: {fen: swmap}}
  error: terrain_words.fen
- name: a saved map brings its matches and its scale
  ask: bx.route
  inputs:
    map: {kind: map, body: {text: "0101 x\n0102 x", terrain_words: {x: forest}, hex_size: 24}}
    from: "0101"
    to: "0102"
  values: {travel_days: 3/2}
- name: terrain counts before a settlement, and that before a colour
  ask: bx.route
  inputs: {map: "0101 plain\n0102 sand trees village\n0103 sand town\n0104 sand tower\n0105 forest-mountains", from: "0101", to: "0105", hex_size: 24}
  values: {travel_days: 6}  # 3/2 + 1 + 3/2 + 2
- name: the reach of a week has a day of rest in it
  ask: bx.route
  inputs: {map: "0101 plain\n0102 mountain\n0103 plain\n0104 plain", from: "0101", to: "", hex_size: 48, reach_days: 7}
  values: {reach: {"0102": 4, "0103": 6}, hexes_in_reach: 2}
- name: and the day after it goes further
  ask: bx.route
  inputs: {map: "0101 plain\n0102 mountain\n0103 plain\n0104 plain", from: "0101", to: "", hex_size: 48, reach_days: 9}
  values: {reach: {"0102": 4, "0103": 6, "0104": 9}}

- name: hunters ride the highway, then the wilds
  ask: hunters.route
  inputs: {map: "0101 hill\n0102 mountain\n0103 mountain\n0104 hill\n0101-0102 road", from: "0101", to: "0104", mount: skilled_rider}
  values: {travel_days: 11/12, arrival_day: 1}  # 10/60 + 10/20 + 10/40
  rules: [route.steps, route.words]
- name: a hex's terrains add up in li, and a road cancels only the trees
  ask: li.route
  inputs: {map: "0101 plain\n0102 forest-hill\n0103 forest hill\n0102-0103 road", from: "0101", to: "0103", mode: camel_caravan}
  values: {travel_days: 11/7}  # 20/20 + 20/35
  rules: [route.steps, route.words]
- name: jungle on mountains is more than 100%
  ask: li.route
  inputs: {map: "0101 plain\n0102 jungle mountain", from: "0101", to: "0102"}
  values: {passable: false}
  says: add up to 110%
- name: a Worldographer map is read in the browser too
  ask: bx.route
  inputs:
    map: "<?xml version='1.1'?><map hexOrientation='COLUMNS'><terrainmap>Hills\t3</terrainmap><tiles tilesWide='1' tilesHigh='2'><tilerow>\n3\t1\n3\t1\n</tilerow></tiles></map>"
    from: "0101"
    to: "0102"
  values: {travel_days: 3/8}
- name: a coast is water only where nothing else is said, and an old road is a road
  ask: bx.route
  inputs: {map: "0101 plain\n0102 sand coast\n0103 hill\n0104 coast\n0102-0103 old-road", from: "0101", to: "0103", reach_days: 1}
  values: {travel_days: 13/24, reach: {"0102": 1, "0103": 1}}
- name: with no goal, the answer is a day's reach
  ask: li.route
  inputs: {map: "0101 plain\n0102 plain\n0103 plain\n0104 plain", from: "0101", to: ""}
  values: {hexes_in_a_day: 2, passable: null, reach: null}
