- name: horses in densely wooded mountains make seven and a half li
  ask: li.travel
  inputs: {mode: horse, mountain: true, vegetation: dense}
  values: {reduction_percent: 90, li_per_day: 15/2, passable: true, days: 12}
  rules: [pace.mode, terrain.mountain, terrain.vegetation, terrain.cumulative, unit.li]
  rulings: []
- name: a good path cancels the vegetation but not the marsh
  ask: li.travel
  inputs: {mode: camel_caravan, vegetation: very_dense, good_path: true, marsh: true}
  values: {reduction_percent: 40, li_per_day: 30, days: 3}
  rules: [terrain.good_path, terrain.marsh]
- name: Mongol remounts
  ask: li.travel
  inputs: {mode: mongol_ride, distance_li: 600}
  values: {li_per_day: 150, days: 4}
  rules: [pace.mongol]
- name: hilly desert counts once
  ask: li.travel
  inputs: {mode: forced_ride, desert: true, hills: true}
  values: {reduction_percent: 30, li_per_day: 77}
  rules: [terrain.rough]
  rulings: [desert_hills]
- name: or twice, by the other ruling
  ask: li.travel
  inputs: {mode: forced_ride, desert: true, hills: true}
  switch: {desert_hills: both}
  values: {reduction_percent: 60, li_per_day: 44}
- name: past 100% the sum is still plain, and the terrains are named
  ask: li.travel
  inputs: {mountain: true, vegetation: very_dense}
  values: {reduction_percent: 110, li_per_day: 0, passable: false, days: null}
  says: Mountains and Very dense vegetation add up to 110%
  rulings: [overflow]
- name: or the party crawls at a twentieth
  ask: li.travel
  inputs: {mode: forced_march, mountain: true, marsh: true, distance_li: 13}
  switch: {overflow: crawl}
  values: {li_per_day: 13/4, passable: true, days: 4}
- name: half a li of river is half a day
  ask: li.travel
  inputs: {mode: horse_caravan, river_li: 0.5}
  values: {days: 5/2}
  rules: [river.crossing, river.swim]
  rulings: [river_days]
- name: or a whole one
  ask: li.travel
  inputs: {river_li: 1.25}
  switch: {river_days: whole}
  values: {days: 4}
- name: a ford costs nothing
  ask: li.travel
  inputs: {river_li: 2, bridge: true, vegetation: light, mode: camel, distance_li: 119}
  values: {li_per_day: 119/2, days: 2}
- name: the length of a li changes no value
  ask: li.travel
  switch: {li_metres: 576}
  values: {li_per_day: 45, days: 2}
  rulings: [li_metres]
- {name: the Mongol pace is the most there is, ask: li.travel, inputs: {mode: mongol_ride}, warns: the most}
