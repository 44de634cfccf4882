- name: rate 120 is 24 miles
  ask: bx.travel
  values: {miles_per_day: 24, days: 2}
  rules: [travel.miles]
  rulings: []
- name: forest is exactly two thirds
  ask: bx.travel
  inputs: {terrain: forest, base_rate: 100}
  values: {miles_per_day: 40/3, days: 18/5}
  rules: [travel.terrain]
- name: a mountain road replaces the mountains
  ask: bx.travel
  inputs: {terrain: mountains, road: true}
  values: {miles_per_day: 36}
  rules: [travel.road]
  rulings: [road]
- name: or multiplies them, and a forced march on top
  ask: bx.travel
  inputs: {terrain: mountains, road: true, forced: true}
  switch: {road: multiplies}
  values: {miles_per_day: 27}
  rules: [travel.forced]
- name: fliers ignore jungle and road
  ask: bx.travel
  inputs: {terrain: jungle, road: true, flying: true}
  values: {miles_per_day: 48}
  rules: [travel.flying]
- name: camels keep their speed in broken lands
  ask: bx.travel
  inputs: {terrain: barren, camels: true, base_rate: 150}
  values: {miles_per_day: 30}
  rules: [rate.camel]
- name: but not in hills
  ask: bx.travel
  inputs: {terrain: hills, camels: true, base_rate: 150}
  values: {miles_per_day: 20}
- name: rate 0 never arrives
  ask: bx.travel
  inputs: {base_rate: 0}
  values: {miles_per_day: 0, days: null}
- name: the first of the slowest is named
  ask: bx.party
  inputs:
    members:
      - {name: Scout, coins: 400}
      - {name: Porter, coins: 601}
      - {name: Knight, armour: light, treasure: true}
      - {name: Mule, mount: mule, coins: 2000}
  values: {base_rate: 60, slowest: Porter, flying: false, party_size: 3}
  rules: [travel.party, rate.load, rate.mount]
- name: twice its load halves a mount
  ask: bx.party
  inputs: {members: [{name: Dray, mount: draft_horse, coins: 9000}]}
  values: {base_rate: 45, party_size: 0}
- name: one coin more stops it
  ask: bx.party
  inputs: {members: [{name: Dray, mount: draft_horse, coins: 9001}, {name: Giant, coins: 1600}]}
  values: {base_rate: 0, slowest: Dray}
- name: a party flies when everyone does
  ask: bx.party
  inputs: {members: [{name: Roc, rate: 480, flies: true, eats: false}, {name: Hawk, rate: 450, flies: true}]}
  values: {base_rate: 450, flying: true, party_size: 1}
- name: a member's rate can't be given in two ways
  ask: bx.party
  inputs: {members: [{name: Scout}, {name: Porter, rate: 90, coins: 10}]}
  error: members.1.coins
- name: a party needs a member
  ask: bx.party
  inputs: {members: []}
  error: members
- name: desert is lost on three and has monsters on two
  ask: bx.day
  inputs: {terrain: desert, checks: 2}
  values: {miles: 16, fatigue: 0, must_rest: false, fed: 0, game_found: false}
  odds: {lost: {"true": 1/2, "false": 1/2}, encounters: {"0": 4/9, "1": 4/9, "2": 1/9}}
  needs: [{name: lost, sides: 6, count: 1}, {name: encounter, sides: 6, count: 2}]
  rules: [lost.check, encounter.check, day.sequence, sight.range]
- name: a lost party still walks its miles
  ask: bx.day
  inputs: {terrain: swamp}
  dice: {lost: 3, encounter: 3}
  values: {miles: 12, lost: true, encounters: 1}
  rules: [lost.effect]
- name: a guide means no check
  ask: bx.day
  inputs: {terrain: jungle, guided: true}
  dice: {lost: 1}
  values: {lost: false}
  rules: [lost.guided]
- name: nobody is lost in a city
  ask: bx.day
  inputs: {terrain: city}
  values: {lost: false}
  rulings: [lost_in_towns]
- name: fliers are lost as on the ground, meet monsters on two, and can't forage
  ask: bx.day
  inputs: {terrain: jungle, flying: true, forage: true}
  values: {miles: 48, fed: 0}
  odds: {lost: {"true": 1/2, "false": 1/2}, encounters: {"0": 2/3, "1": 1/3}}
- name: foraging feeds a d6 on one day in six
  ask: bx.day
  inputs: {forage: true}
  odds: {fed: {"0": 5/6, "1": 1/36, "2": 1/36, "3": 1/36, "4": 1/36, "5": 1/36, "6": 1/36}}
  rules: [food.forage]
- name: a forced march owes a rest and finds no food
  ask: bx.day
  inputs: {forced: true, forage: true}
  values: {miles: 36, fed: 0, must_rest: true, fatigue: 0}
- name: the sixth day owes a rest but isn't tired
  ask: bx.day
  inputs: {days_since_rest: 5}
  values: {fatigue: 0, must_rest: true}
  rules: [rest.needed]
- name: the seventh is
  ask: bx.day
  inputs: {days_since_rest: 6}
  values: {fatigue: -1, must_rest: true}
  rules: [rest.penalty]
- name: a hunt after six days isn't tired
  ask: bx.day
  inputs: {activity: hunt, days_since_rest: 6}
  values: {miles: 0, lost: false, fatigue: 0, must_rest: true}
  odds: {game_found: {"true": 1/6, "false": 5/6}}
  rules: [food.hunt]
- name: a hunt after seven is
  ask: bx.day
  inputs: {activity: hunt, days_since_rest: 7}
  values: {fatigue: -1}
- name: a hunt doesn't count as a sixth day
  ask: bx.day
  inputs: {activity: hunt, days_since_rest: 5}
  values: {must_rest: false}
- name: rest clears fatigue, and monsters still wander
  ask: bx.day
  inputs: {activity: rest, days_since_rest: 9, terrain: hills}
  values: {miles: 0, fatigue: 0, must_rest: false}
  odds: {encounters: {"0": 2/3, "1": 1/3}}
- name: with nobody surprised the distance is four dice
  ask: bx.encounter
  dice: {party_surprise: 3, monster_surprise: 6, distance: [3, 1, 6, 2]}
  values: {yards: 120, party_surprised: false, may_surround: false}
  rules: [encounter.surprise, encounter.distance]
- name: a short list gives the first dice
  ask: bx.encounter
  inputs: {party_aware: true, monsters_aware: true}
  dice: {distance: [6, 6, 6]}
  odds: {yards: {"190": 1/6, "200": 1/6, "210": 1/6, "220": 1/6, "230": 1/6, "240": 1/6}}
  needs: [{name: distance, sides: 6, count: 1}]
- name: three monsters surround when only the party is surprised
  ask: bx.encounter
  inputs: {monsters: 3}
  odds: {may_surround: {"true": 2/9, "false": 7/9}}
  rules: [encounter.surround]
- name: two never do
  ask: bx.encounter
  inputs: {monsters: 2, monsters_aware: true}
  dice: {party_surprise: 2, close_distance: 4}
  values: {party_surprised: true, may_surround: false, yards: 40}
- {name: under 3 Hit Dice carry nothing, ask: bx.carry, inputs: {hit_dice: 2.5}, values: {carries: nothing}}
- {name: 3 Hit Dice, ask: bx.carry, inputs: {hit_dice: 3}, values: {carries: half_human}, rules: [mount.flying]}
- {name: 23 Hit Dice, ask: bx.carry, inputs: {hit_dice: 23}, values: {carries: large_animal}}
- {name: 24 Hit Dice, ask: bx.carry, inputs: {hit_dice: 24}, values: {carries: huge_animal}}
- {name: ranges triple outdoors, ask: bx.scale, values: {outdoor_feet: 180}, rules: [scale.yards]}
- {name: areas don't, ask: bx.scale, inputs: {kind: area, feet: 20}, values: {outdoor_feet: 20}}
- name: a carried member sets no pace, and still eats
  ask: bx.party
  inputs: {members: [{name: Crow, rate: 10, carried: true}, {name: Walker, coins: 300}]}
  values: {base_rate: 120, slowest: Walker, flying: false, party_size: 2}
  rulings: [carried_pace]
  warns: not added to any load
- name: a rider flies at the mount's rate
  ask: bx.party
  inputs: {members: [{name: Roc, rate: 480, flies: true}, {name: Knight, armour: heavy, carried: true}]}
  values: {base_rate: 480, slowest: Roc, flying: true}
- name: a party with nobody to carry it stands still
  ask: bx.party
  inputs: {members: [{carried: true}, {carried: true, flies: true}]}
  values: {base_rate: 0, slowest: null, flying: false}
  warns: Everyone is carried
- {name: hunting when rest is due is not yet tiring, ask: bx.day, inputs: {activity: hunt, days_since_rest: 6}, values: {fatigue: 0}, rulings: [hunting_fatigue]}
- {name: a forced pace leaves out its rests, ask: bx.travel, inputs: {forced: true}, values: {days: 4/3}, warns: whole day of rest}
- {name: so does a week's travel, ask: bx.travel, inputs: {distance_miles: 168}, values: {days: 7}, warns: Rest is not counted}
- {name: a lost party's miles go astray, ask: bx.day, dice: {lost: 1}, values: {miles: 24}, warns: is lost}
- {name: fliers forage nothing on a journey, ask: bx.journey, inputs: {flying: true, forage: true}, warns: can't forage}
