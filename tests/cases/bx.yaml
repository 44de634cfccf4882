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

# Reactions
- name: Charisma 13 lifts a 5 to neutral
  ask: bx.reaction
  inputs: {charisma: 13}
  dice: {reaction: [2, 3]}
  values: {reaction: neutral, chases: false}
  rules: [reaction.roll]
- name: with nobody talking it stays a 5, and they give chase
  ask: bx.reaction
  inputs: {charisma: 13, talking: false}
  dice: {reaction: [2, 3]}
  values: {reaction: unfriendly, chases: true}
  rulings: [monsters_chase]
- name: the odds of a plain reaction
  ask: bx.reaction
  odds: {reaction: {hostile: 1/36, unfriendly: 1/4, neutral: 4/9, indifferent: 1/4, friendly: 1/36}}
- {name: Charisma 3 takes off 2, ask: bx.reaction, inputs: {charisma: 3}, dice: {reaction: [2, 2]}, values: {reaction: hostile}}
- {name: Charisma 8 takes off 1, ask: bx.reaction, inputs: {charisma: 8}, dice: {reaction: [6, 6]}, values: {reaction: indifferent}}
- {name: Charisma 18 adds 2, ask: bx.reaction, inputs: {charisma: 18}, dice: {reaction: [4, 6]}, values: {reaction: friendly}}

# Evasion
- name: six get away from ten in thick woods on a 95
  ask: bx.evade
  inputs: {fleeing: 6, pursuers: 10, ground_percent: 25}
  dice: {evade: 95}
  values: {escapes: true}
  rules: [evade.roll, evade.ground, evade.start]
- name: but not on a 96
  ask: bx.evade
  inputs: {fleeing: 6, pursuers: 10, ground_percent: 25}
  dice: {evade: 96}
  values: {escapes: false}
- name: thirty slow runners have the least chance, and are pursued
  ask: bx.evade
  inputs: &outrun {fleeing: 30, pursuers: 5, fleeing_rate: 90, pursuer_rate: 240}
  dice: {evade: 40}
  values: {escapes: false, caught: false}
  rules: [evade.speed, evade.floor]
  says: −15%, which is raised to 5%
  warns: A pursuit begins
- name: on the first day they aren't caught, and get away
  ask: bx.evade
  inputs: {<<: *outrun, pursuit: true}
  dice: {catch: 51, evade: 5}
  values: {escapes: true, caught: false, miles: 18}
  rules: [pursuit.day, wind.heading]
- name: those who are caught don't roll to evade
  ask: bx.evade
  inputs: {<<: *outrun, pursuit: true}
  dice: {catch: 50}
  values: {escapes: false, caught: true}
  needs: []
- name: slightly faster pursuers catch up half the time
  ask: bx.evade
  inputs: {pursuers: 1, pursuer_rate: 150, pursuit: true, terrain: forest}
  values: {miles: 16}
  odds: {escapes: {"true": 1/4, "false": 3/4}, caught: {"true": 1/2, "false": 1/2}}
  says: whole chase at these odds, the chance to get away is 33%
- name: pursuers who are no faster never do, and surprise is over
  ask: bx.evade
  inputs: {pursuit: true, surprised: pursuers}
  dice: {evade: 91}
  values: {escapes: false, caught: false}
  warns: goes on for another day
- {name: 4 from 4, ask: bx.evade, odds: {escapes: {"true": 9/10, "false": 1/10}}, needs: [{name: evade, sides: 100, count: 1}]}
- {name: 4 from 3, ask: bx.evade, inputs: {pursuers: 3}, odds: {escapes: {"true": 7/10, "false": 3/10}}}
- {name: 5 from 3, ask: bx.evade, inputs: {fleeing: 5, pursuers: 3}, odds: {escapes: {"true": 7/20, "false": 13/20}}}
- {name: 12 from 8, ask: bx.evade, inputs: {fleeing: 12, pursuers: 8}, odds: {escapes: {"true": 1/2, "false": 1/2}}}
- {name: 13 from 6, ask: bx.evade, inputs: {fleeing: 13, pursuers: 6}, odds: {escapes: {"true": 1/4, "false": 3/4}}}
- {name: 24 from 16, ask: bx.evade, inputs: {fleeing: 24, pursuers: 16}, odds: {escapes: {"true": 7/20, "false": 13/20}}}
- {name: 24 from 17, ask: bx.evade, inputs: {fleeing: 24, pursuers: 17}, odds: {escapes: {"true": 1/2, "false": 1/2}}}
- {name: 25 from 11, ask: bx.evade, inputs: {fleeing: 25, pursuers: 11}, odds: {escapes: {"true": 1/4, "false": 3/4}}}
- {name: 25 from 31, ask: bx.evade, inputs: {fleeing: 25, pursuers: 31}, odds: {escapes: {"true": 7/20, "false": 13/20}}}
- name: twice the speed makes 115%, which is certain
  ask: bx.evade
  inputs: {fleeing_rate: 240}
  values: {escapes: true}
  rulings: [much_faster, evade_ceiling]
- {name: just under twice adds nothing, ask: bx.evade, inputs: {fleeing_rate: 239}, odds: {escapes: {"true": 9/10, "false": 1/10}}}
- {name: those who aren't followed get away, ask: bx.evade, inputs: {followed: false}, values: {escapes: true}}
- {name: so do those with surprise, ask: bx.evade, inputs: {surprised: pursuers}, values: {escapes: true}, rules: [evade.surprise]}
- {name: the surprised can't, ask: bx.evade, inputs: {surprised: fleeing, ground_percent: 25}, values: {escapes: false}}
- name: unless the referee grants a chance, which nothing changes
  ask: bx.evade
  inputs: {surprised: fleeing, surprised_percent: 2, fleeing_rate: 240}
  odds: {escapes: {"true": 1/50, "false": 49/50}}
- {name: with both surprised the table holds, ask: bx.evade, inputs: {surprised: both}, odds: {escapes: {"true": 9/10, "false": 1/10}}}

# Travel by water
- {name: rate 360 is 72 miles, ask: bx.voyage, inputs: {water: lake, vessel_rate: 360}, values: {miles: 72}, rules: [water.miles]}
- name: a tenth of the rowers missing leaves nine tenths of the speed
  ask: bx.voyage
  inputs: {vessel: river_boat, water: lake, missing_rowers_percent: 10}
  values: {miles: 162/5}
  rules: [water.rowers]
- name: a fifth of the hull lost leaves four fifths
  ask: bx.voyage
  inputs: {vessel: river_boat, water: lake, hull_lost_percent: 20}
  values: {miles: 144/5}
  rules: [water.hull]
- name: only whole tenths count, they multiply, and the current comes last
  ask: bx.voyage
  inputs: {vessel: river_boat, water: downstream, missing_rowers_percent: 59, hull_lost_percent: 55}
  dice: {current: 1}
  values: {miles: 16}
- name: a river boat goes downstream
  ask: bx.voyage
  inputs: {vessel: river_boat, by: oars, water: downstream}
  dice: {current: 4}
  values: {miles: 46, wind: null}
  needs: []
  rules: [water.current]
- {name: and upstream, ask: bx.voyage, inputs: {vessel: river_boat, water: upstream}, dice: {current: 4}, values: {miles: 26}}
- name: a current never carries a raft backwards
  ask: bx.voyage
  inputs: {vessel: raft, water: upstream, hull_lost_percent: 50}
  values: {miles: 0}
  warns: no headway
- name: a small ship with a navigator keeps its course in a fresh wind, and meets monsters
  ask: bx.voyage
  inputs: {vessel: small_sailing_ship, by: sail, water: sea, navigator: true, all_rolls: true}
  dice: {lost: 3, wind: [4, 5], encounter: 2}
  values: {miles: 120, lost: false, encounters: 1}
  rules: [water.lost, wind.roll, water.encounter, water.sequence, water.sight]
- name: with no navigator the open sea always loses it
  ask: bx.voyage
  inputs: {vessel: small_sailing_ship, navigator: false, all_rolls: true}
  values: {lost: true}
  rules: [lost.effect]
- name: but the coast doesn't
  ask: bx.voyage
  inputs: {water: coast, navigator: false, all_rolls: true}
  odds: {lost: {"true": 1/3, "false": 2/3}, encounters: {"0": 2/3, "1": 1/3}}
- {name: nobody is lost on a river, ask: bx.voyage, inputs: {vessel: canoe, water: upstream, all_rolls: true}, values: {lost: false}}
- name: a canoe in a swamp
  ask: bx.voyage
  inputs: {vessel: canoe, water: swamp, all_rolls: true}
  values: {miles: 18}
  odds: {lost: {"true": 1/2, "false": 1/2}, encounters: {"0": 1/2, "1": 1/2}}
- name: a calm slows a galley's rowers
  ask: bx.voyage
  inputs: {vessel: large_galley, by: oars, water: coast}
  dice: {wind: [1, 1]}
  values: {miles: 6, wind: calm}
- name: but not by the basic rule
  ask: bx.voyage
  inputs: {vessel: large_galley, by: oars}
  dice: {wind: [1, 1]}
  switch: {wind: basic}
  values: {miles: 18}
- name: a near gale doubles a galley's miles, and it may ship water
  ask: bx.voyage
  inputs: {vessel: small_galley, by: sail}
  dice: {wind: [5, 6]}
  values: {miles: 180}
  warns: ships water is 20%
- name: which slows it the next day
  ask: bx.voyage
  inputs: {vessel: small_galley, by: sail, shipped_water: true}
  dice: {wind: [3, 4]}
  values: {miles: 60}
  rules: [wind.near_gale]
- {name: rowers too may ship water, ask: bx.voyage, inputs: {vessel: longship, by: oars}, dice: {wind: [5, 6]}, values: {miles: 18}, warns: ships water is 10%}
- name: a gale drives a large ship off its course
  ask: bx.voyage
  inputs: {vessel: large_sailing_ship, water: sea, all_rolls: true}
  dice: {wind: [6, 6], heading: 3}
  values: {miles: 216, gale_heading: 120}
  rules: [wind.gale, wind.heading]
  warns: wreck is 75%
- name: a rowed longship sets sail in a gale
  ask: bx.voyage
  inputs: {vessel: longship, by: oars, missing_rowers_percent: 50}
  dice: {wind: [6, 6]}
  values: {miles: 270}
- {name: a galley gets nowhere in one, ask: bx.voyage, inputs: {vessel: war_galley}, dice: {wind: [6, 6]}, values: {miles: 0}, warns: sinks is 80%}
- name: the odds of a day under sail
  ask: bx.voyage
  inputs: {vessel: small_sailing_ship}
  odds: {miles: {"0": 1/36, "30": 1/18, "45": 1/12, "60": 1/9, "90": 4/9, "120": 1/9, "135": 1/12, "180": 1/18, "270": 1/36}}
  needs: [{name: wind, sides: 6, count: 2}]
  says: wreck is 75%
- name: and by the basic rule
  ask: bx.voyage
  inputs: {vessel: small_sailing_ship}
  switch: {wind: basic}
  odds: {miles: {"0": 1/36, "90": 17/18, "270": 1/36}}
- {name: a lake has no wind roll, ask: bx.voyage, inputs: {vessel: sailing_boat, water: lake}, values: {miles: 72}, needs: []}
- {name: a vessel alone is enough, ask: bx.voyage, inputs: {vessel: raft}, values: {miles: 12}}
- {name: a warship sails like a ship of its size, ask: bx.voyage, inputs: {vessel: large_warship}, dice: {wind: [3, 4]}, values: {miles: 72}}
- {name: a canoe has no sail, ask: bx.voyage, inputs: {vessel: canoe, by: sail}, error: by, says: Choose “Oars”}
- name: a galley on the open sea is warned
  ask: bx.voyage
  inputs: {vessel: large_galley, water: sea}
  dice: {wind: [3, 4]}
  values: {miles: 72}
  rules: [water.vessels]
  warns: isn't made for this water
- name: a pack's heading die shares out the compass
  ask: bx.voyage
  pack: "{extends: bx, dice: {heading: d8, lost: d8}}"
  inputs: {navigator: false, all_rolls: true}
  dice: {wind: [6, 6], heading: 3}
  values: {gale_heading: 90, lost: true}
- name: a pack adds a vessel, which has no sails to run with
  ask: bx.voyage
  pack: "{extends: bx, vessel: {barge: {rowed: 9, seaworthy: yes, waters: [sea]}}}"
  inputs: {vessel: barge}
  dice: {wind: [6, 6]}
  values: {miles: 0}
  warns: no sails
- {name: a pack's vessel needs a speed, ask: bx.voyage, pack: "{extends: bx, vessel: {raft: {rowed: none}}}", error: pack}
- name: a pack with a die too small for a swamp's figure need not mention water
  ask: bx.voyage
  pack: >-
    {extends: bx, dice: {lost: d2}, terrain: {desert: {lost: 1}, jungle: {lost: 1}, swamp: {lost: 1}}}
  inputs: {vessel: canoe, water: swamp}
  values: {miles: 18}
