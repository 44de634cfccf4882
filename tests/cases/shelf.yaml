- name: a fast day
  ask: srd52.travel
  inputs: {pace: fast}
  values: {per_day: 30}
- name: a slow day
  ask: srd52.travel
  inputs: {pace: slow}
  values: {per_day: 18}
- name: a good road lifts the limit one step
  ask: srd52.travel
  inputs: {pace: fast, terrain: mountain, road: good}
  values: {per_day: 24}
- name: a slowed member counts on a road too
  ask: srd52.travel
  inputs: {pace: fast, road: good, conditions: slowed}
  values: {per_day: 18}
- name: extra hours go by the hour's figure
  ask: srd52.travel
  inputs: {pace: fast, hours: 10}
  values: {per_day: 38}
- name: so does a short day
  ask: srd52.travel
  inputs: {pace: slow, hours: 7}
  values: {per_day: 14}
- name: skis count only in the arctic
  ask: srd52.travel
  inputs: {pace: fast, terrain: forest, conditions: skis}
  values: {per_day: 24}
- name: skis
  ask: srd52.travel
  inputs: {pace: fast, terrain: arctic, conditions: skis}
  values: {per_day: 30}
- name: fliers go fast over mountains
  ask: srd52.travel
  inputs: {pace: fast, terrain: mountain, going_by: flying}
  values: {per_day: 30}
- name: but not in a strong wind
  ask: srd52.travel
  inputs: {going_by: flying, weather: strong_wind}
  values: {per_day: 0}
- name: sailing into the wind
  ask: srd52.travel
  inputs: {going_by: sailing_ship, conditions: headwind}
  values: {per_day: 24}
- name: rowing downstream
  ask: srd52.travel
  inputs: {going_by: rowboat, conditions: downstream}
  values: {per_day: 36}
- name: a galley rows through a calm
  ask: srd52.travel
  inputs: {going_by: galley, weather: dead_calm}
  values: {per_day: 96}
- name: a warship doesn't
  ask: srd52.travel
  inputs: {going_by: warship, weather: dead_calm}
  values: {per_day: 0}
- name: nobody walks on water
  ask: srd52.travel
  inputs: {terrain: waterborne}
  values: {per_day: 0}
- name: two days and a half, in hours
  ask: srd52.journey
  inputs: {legs: [{distance: 60}]}
  values: {arrival_day: 3, travel_turns: 20, arrival_turn: 4, arrival_date: "1-4-3"}
- name: one hex of hills
  ask: srd52.route
  inputs: {map: "0101 grass\n0102 hill", from: "0101", to: "0102"}
  values: {travel_turns: 2}
- name: a road doubles dense forest
  ask: wwn.travel
  inputs: {terrain: dense_forest, road: road}
  values: {per_day: 30}
- name: the road's limit comes before the weather
  ask: wwn.travel
  inputs: {terrain: light_forest, road: road, weather: foul}
  values: {per_day: 15}
- name: snow and foul weather multiply
  ask: wwn.travel
  inputs: {terrain: mountains, weather: foul, conditions: deep_snow}
  values: {per_day: 1/4}
- name: weather doesn't slow a ship
  ask: wwn.travel
  inputs: {going_by: sailing, weather: foul}
  values: {per_day: 144}
- name: a coast
  ask: wwn.travel
  inputs: {going_by: coasting}
  values: {per_day: 60}
- name: a galley
  ask: wwn.travel
  inputs: {going_by: galley}
  values: {per_day: 48}
- name: a day at sea has 24 hours
  ask: wwn.journey
  inputs: {legs: [{distance: 15}, {going_by: sailing, distance: 144}]}
  values: {travel_turns: 29, arrival_day: 2}
- name: a hex of swamp
  ask: wwn.route
  inputs: {map: "0101 grass\n0102 swamp", from: "0101", to: "0102"}
  values: {travel_turns: 6}
- name: four watches
  ask: mausritter.travel
  inputs: {turns: 4}
  values: {per_day: 4}
- name: hills take two watches
  ask: mausritter.route
  inputs: {map: "0101 grass\n0102 hill", from: "0101", to: "0102"}
  values: {travel_turns: 2}
- name: meals for the way
  ask: mausritter.journey
  inputs: {legs: [{distance: 7}], party_size: 2}
  values: {supplies: {food: 6}}
- name: a reaction
  ask: mausritter.roll
  inputs: {table: reaction}
  dice: {roll1_d6: [4, 5]}
  values: {text: Talkative}
- name: a distance in the forest
  ask: srd52.roll
  inputs: {table: distance, terrain: forest}
  dice: {roll1_d8: [3, 7]}
  values: {text: 100 feet}
- name: scouting hills
  ask: wwn.roll
  inputs: {table: scouting, terrain: hills}
  values: {text: two days · what is hidden in the hex is found (after 2 searches)}
