- name: a changed figure is used and marked
  ask: bx.travel
  inputs: {terrain: hills}
  pack: &north |
    name: Cold north
    extends: bx
    rulings: {road: multiplies}
    terrain:
      hills: {speed: 1/2}
      glacier: {label: Glacier, speed: 1/3, lost: 3, encounter: 1}
    conditions: {snow: 1/2, mud: {speed: 2/3, note: Wagons stick.}}
  values: {miles_per_day: 12}
  says: "House rule (Cold north): Hills (Speed) is × 1/2, in place of × 2/3."
- name: a new row, under the pack's ruling
  ask: bx.travel
  inputs: {terrain: Glacier, road: true}
  pack: *north
  values: {miles_per_day: 12}
  says: Roads and terrain is Road multiplies terrain
- name: a request's ruling wins over the pack's
  ask: bx.travel
  inputs: {terrain: glacier, road: true}
  switch: {road: replaces}
  pack: *north
  values: {miles_per_day: 36}
- name: conditions scale a leg
  ask: bx.journey
  inputs: {legs: [{terrain: glacier, distance_miles: 8, guided: true, conditions: [Snow, mud]}]}
  pack: *north
  values: {travel_days: 3}
  says: Wagons stick.
- name: a map's word finds a new row
  ask: bx.route
  inputs: {map: "0101 hill\n0102 glacier\n0103 hill", from: "0101", to: "0103", conditions: snow}
  pack: *north
  values: {travel_days: 5/2}
- name: a pack for another game
  ask: li.travel
  pack: *north
  error: pack
  says: "Line 2: extends: "
- name: foraging on 2 in 6
  ask: bx.day
  inputs: {forage: true}
  dice: {food: 4}
  pack: "extends: bx\nfood: {forage: 2}"
  odds: {fed: {"0": 2/3, "4": 1/3}}
- name: rest after five days
  ask: bx.journey
  inputs: {legs: [{road: true, distance_miles: 216}]}
  pack: "extends: bx\nrest: {after_days: 5}"
  values: {arrival_day: 7}
  says: Rest (rest.after_days) is 5, in place of 6
- name: a new ground in li adds up with the others
  ask: li.travel
  inputs: {hills: true, ground: scree, conditions: fog}
  pack: "extends: li\nterrain: {scree: 20%}\nconditions: {fog: 80%}"
  values: {li_per_day: 18, reduction_percent: 50}
- name: a new band of a table
  ask: hunters.fall
  inputs: {height: 24}
  dice: {fall: 6}
  pack: "extends: hunters\noutcome: {dust: {low: 30}, dead: {high: 29}}"
  values: {outcome: dust}
- name: another die
  ask: dozen.climb
  pack: "extends: dozen\ndice: {climb: {sides: 20}}"
  inputs: {piece: sparse_forest}
  needs: [{name: climb, sides: 20, count: 1}]
- name: a row by its label, and half as much again
  ask: bx.travel
  inputs: {terrain: barren}
  pack: "extends: bx\nterrain: {Broken Lands: +50%}"
  values: {miles_per_day: 36}
- name: a figure that is an input's default is marked
  ask: hunters.speed
  pack: "extends: hunters\nspeed: {human: 8}"
  values: {speed: 8}
  says: (speed.human) is 8, in place of 5
- name: a pack's ground counts before a terrain's name
  ask: bx.route
  inputs: {map: "0101 hill\n0102 swamp", from: "0101", to: "0102"}
  pack: "extends: bx\nmap: {grounds: {swamp: clear}}"
  values: {travel_days: 1/4}
  says: map.grounds.swamp is clear

- name: each line on a map finds its own kind of road, and grass finds the plains
  ask: custom.route
  inputs: {map: "0101 grass\n0102 grass\n0103 grass\n0101-0102 highway\n0102-0103 trail", from: "0101", to: "0103"}
  pack: "{unit: km, paces: {a: 6}, terrain: {plains: 1}, roads: {road: 2, highway: 3, game trail: 4}}"
  values: {travel_days: 7/12}
- name: a game of one's own needs its pack
  ask: custom.travel
  error: pack
- name: modifiers multiply
  ask: custom.travel
  inputs: {terrain: "no", weather: rain, distance: 16 km}
  pack: &own |
    unit: km
    paces: {walk: 32, ride: {factor: 2}}
    terrain: {plain: 1, no: {speed: 1/2, lost: 1/3, roads: {trail: 3/4}}}
    roads: {trail: 1, road: 3/2}
    weather: {rain: 1/2}
    costs: {ford: {distance: 4}, ferry: {days: 1}}
    rest: {after_days: 2}
  values: {per_day: 8, days: 2, lost_chance: 1/3}
  rules: [travel.pace, travel.terrain, combine.multiply]
- name: a factor on speed, a terrain's own road, and both kinds of cost
  ask: custom.travel
  inputs: {pace: ride, speed: 8, terrain: "no", road: trail, costs: "ford, ferry", distance: 12}
  pack: *own
  values: {per_day: 12, days: 7/3, lost_chance: 0}
  rules: [travel.speed, travel.roads, travel.costs]
- name: rest, and a route that takes the road
  ask: custom.route
  inputs: {map: "0101 plain\n0102 plain\n0103 plain\n0101-0102 road", from: "0101", to: "0103", hex_size: 48}
  pack: *own
  values: {travel_days: 5/2, arrival_day: 4, days: 4}
  rules: [route.steps, route.words, journey.legs, journey.rest]
- name: lost once in three days
  ask: custom.journey
  inputs: {legs: [{terrain: "no", distance: 16}]}
  pack: *own
  values: {arrival_day: 1, likeliest_day: 1, day_9_in_10: 4}  # 8/9 within two tries; the third is after a rest
  rules: [journey.lost]
- name: modifiers add, and the day is rounded up to fives
  ask: custom.travel
  inputs: {weather: rain}
  pack: "{unit: li, paces: {a: 44}, terrain: {b: 3/4}, weather: {rain: 1/2}, combine: add, rounding: up, round_to: 5}"
  values: {per_day: 15}
  rules: [combine.add, rounding.up]
- name: the worst counts alone
  ask: custom.travel
  inputs: {weather: rain}
  pack: "{unit: hexes, paces: {a: 5}, terrain: {b: 3/4}, weather: {rain: 1/2}, combine: Worst, rounding: nearest}"
  values: {per_day: 3}
  rules: [combine.worst, rounding.nearest]
- name: rounded down to nothing
  ask: custom.travel
  pack: "{unit: hexes, paces: {a: 1}, terrain: {bog: 3/4}, rounding: down}"
  values: {per_day: 0, days: null}
  rules: [rounding.down]
  says: Bog stops the party
- name: a distance in another unit
  ask: custom.travel
  inputs: {distance: 8000 m}
  pack: *own
  values: {days: 1/4}
  rules: [input.units]
- name: a pack's label without its accents
  ask: bx.travel
  inputs: {terrain: canon hondo}
  pack: "extends: bx\nterrain: {gorge: {label: Cañón hondo, speed: 1/2, lost: 1, encounter: 1}}"
  values: {miles_per_day: 12}
- name: a chance is read against the pack's own die, wherever that is given
  ask: bx.day
  pack: "extends: bx\nterrain: {clear: {lost: 1 in 8}}\ndice: {lost: d8}"
  odds: {lost: {"true": 1/8, "false": 7/8}}
- name: a flat amount after the factors, and then a limit, for half a day
  ask: custom.travel
  pack: "unit: km\nday: {hours: 8}\npaces: {walk: 60}\nterrain: {bog: {speed: 1/2, plus: -10, at_most: 18}}"
  inputs: {hours: 4}
  values: {per_day: 9}
