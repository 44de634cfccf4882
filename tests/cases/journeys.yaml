- name: what is left of a day goes into the next leg
  ask: hunters.journey
  inputs: {legs: [{land: highway, distance_km: 45}, {land: hills, mount: horse, distance_km: 24}]}
  values:
    travel_days: 23/10
    arrival_day: 3
    itinerary:
      - {day: 1, start: 0, end: 30, distance: 30, rest: false}
      - {day: 2, start: 30, end: 60, distance: 30, rest: false}
      - {day: 3, start: 60, end: 69, distance: 9, rest: false}
  rules: [journey.legs]
- name: a leg that the weather stops is named
  ask: hunters.journey
  inputs: {legs: [{}, {name: The pass, weather_percent: 100}]}
  values: {passable: false, travel_days: null, arrival_day: null, itinerary: []}
  says: "Leg 2 (The pass): The weather stops all travel."
- name: distances in other units are converted exactly
  ask: hunters.journey
  inputs: {legs: [{distance_km: 60 li}, {distance_km: 15625 Miles}], unit: miles}
  values: {travel_days: 4196/5}
- name: no distance takes no days
  ask: hunters.journey
  inputs: {legs: [{distance_km: 0}]}
  values: {passable: true, travel_days: 0, arrival_day: 0, itinerary: []}
- {name: an error names its leg, ask: hunters.journey, inputs: {legs: [{}, {land: sea}]}, error: legs.1.land}
- {name: a thousand days is the limit, ask: hunters.journey, inputs: {legs: [{distance_km: 30001}]}, error: legs, says: 1000 days}
- name: a river holds the party at the end of its leg
  ask: li.journey
  inputs: {legs: [{distance_li: 45, river_li: 1.5}, {mode: camel, distance_li: 35}]}
  values:
    travel_days: 3
    itinerary:
      - {day: 1, start: 0, end: 45, distance: 45, rest: false}
      - {day: 2, start: 45, end: 45, distance: 0, rest: false}
      - {day: 3, start: 45, end: 80, distance: 35, rest: false}
  rules: [journey.legs, river.crossing]
- name: an impassable leg is named with its terrains
  ask: li.journey
  inputs: {legs: [{}, {marsh: true, mountain: true}]}
  values: {passable: false}
  says: "Leg 2 (Mountains): Marsh and Mountains add up to 100%"
- name: km become li by the ruling
  ask: li.journey
  inputs: {legs: [{distance_li: 54 km}]}
  switch: {li_metres: 600}
  values: {travel_days: 2}
- name: on a road everything is exact, and the rest day is checked for monsters too
  ask: bx.journey
  inputs: {legs: [{road: true, distance_miles: 216}, {terrain: swamp, road: true, distance_miles: 9}], deadline_day: 7}
  values:
    {travel_days: 25/4, arrival_day: 8, days: 8, likeliest_day: 8, day_9_in_10: 8, deadline_chance: 0, rations: 32,
     expected_encounters: 2, no_encounter_chance: 15625/186624}
  rules: [journey.legs, journey.rest, journey.forecast, journey.rations]
- name: with rest off there is fatigue instead
  ask: bx.journey
  inputs: {legs: [{guided: true, distance_miles: 168}], rest: false}
  values: {arrival_day: 7, days: 7, fatigue: -1}
- name: a forced day is followed by rest even then
  ask: bx.journey
  inputs: {legs: [{guided: true, distance_miles: 90}], rest: false, forced: always}
  values: {travel_days: 5/2, arrival_day: 5, days: 5, fatigue: 0}
- name: a forced last day saves a day and a rest
  ask: bx.journey
  inputs: {legs: [{guided: true, distance_miles: 156}], forced: last_day}
  values: {arrival_day: 6, travel_days: 6}
- name: but isn't made where it wouldn't arrive
  ask: bx.journey
  inputs: {legs: [{guided: true, distance_miles: 37}], forced: last_day}
  values: {arrival_day: 2, travel_days: 37/24}
- name: one day of desert is a coin tossed until it lands well
  # By day 3 is 7/8 and by day 4 is 15/16. By day 5, 31/32 is the first to pass 19/20.
  ask: bx.journey
  inputs: {legs: [{terrain: desert, distance_miles: 16}], party_size: 3}
  values: {arrival_day: 1, likeliest_day: 1, day_9_in_10: 4, rations: 15}
- name: of two days that are equally likely the earlier is named
  ask: bx.journey
  inputs: {legs: [{terrain: desert, distance_miles: 32}]}
  values: {likeliest_day: 2}
- name: a ruling leaves getting lost out
  ask: bx.journey
  inputs: {legs: [{terrain: swamp, distance_miles: 24}]}
  switch: {lost_day: ignored}
  values: {days: 2}
  rulings: [lost_day]
- name: a party at rate 0 goes nowhere
  ask: bx.journey
  inputs: {base_rate: 0}
  values: {passable: false, days: null, rations: null}
  says: Leg 1
