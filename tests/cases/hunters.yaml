# Worked by hand from the rules. `rules` lists steps that the working must have, and `rulings` all that it rests on.
- name: an ordinary hunter needs between six and seven minutes for a kilometre
  ask: hunters.speed
  values: {speed: 5, metres_per_minute: 150, minutes: 20/3, combat_modifier: 0}
  rules: [speed.base, speed.sustained]
  rulings: []
- name: penalties come off before a dazed runner is halved, rounding up
  ask: hunters.speed
  inputs: {running: true, terrain_penalty: 2, dazed: true}
  values: {speed: 3, combat_modifier: -2}
  rules: [speed.running, speed.terrain, speed.dazed]
- name: each leg wound costs two
  ask: hunters.speed
  inputs: {base: 12, leg_wounds: 3}
  values: {speed: 6}
  rules: [speed.leg_wound]
- name: a horse with a crippled leg loses five
  ask: hunters.speed
  inputs: {base: 15, four_legged: true, crippled_legs: 1}
  values: {speed: 10}
  rules: [speed.crippled]
- name: a horse with two crippled legs crawls
  ask: hunters.speed
  inputs: {base: 15, four_legged: true, crippled_legs: 2}
  values: {speed: 1}
  rulings: [two_crippled_legs]
- name: a person with a crippled leg crawls, however good a runner
  ask: hunters.speed
  inputs: {running: true, crippled_legs: 1}
  values: {speed: 1}
- name: a mount has no Running skill
  ask: hunters.speed
  inputs: {base: 12, four_legged: true, running: true}
  values: {speed: 12}
  rulings: [running_mounts]
- name: a mount at a person's speed is pointed out
  ask: hunters.speed
  inputs: {four_legged: true}
  values: {speed: 5}
  warns: usually has 12 or 15
- name: a crippled person can't climb
  ask: hunters.speed
  inputs: {gait: climb, crippled_legs: 1, dazed: true}
  values: {speed: 0, minutes: null}
  warns: can't climb or swim
- name: nor can a horse with two crippled legs swim
  ask: hunters.speed
  inputs: {gait: swim, water_life: true, four_legged: true, crippled_legs: 2}
  values: {speed: 0}
  rulings: [two_crippled_legs]
- name: with one it can
  ask: hunters.speed
  inputs: {gait: swim, water_life: true, four_legged: true, crippled_legs: 1, terrain_penalty: 9}
  values: {speed: 1}
  rulings: [slowed_climbers, every_gait]
- {name: a crippled person still crawls, ask: hunters.speed, inputs: {gait: crawl, crippled_legs: 2}, values: {speed: 1}}
- name: a sprint of two minutes is still a sprint
  ask: hunters.chase
  inputs: {lead_m: 240}
  values: {seconds: 120, sustained_seconds: 240}
  headline: "120"
  rulings: []
- name: a longer chase is run at half the pace
  ask: hunters.chase
  inputs: {lead_m: 1000}
  values: {seconds: 500, sustained_seconds: 1000}
  headline: "1000"
  rulings: [long_chase]
- name: an acrobat at a novice's chance is pointed out
  ask: hunters.task
  inputs: {task: climb, trained: true}
  odds: {success: {"true": 1/2, "false": 1/2}}
  warns: 5 in 6
- name: thorns hurt even in a short fall
  ask: hunters.fall
  inputs: {height: 1, surface: thorns}
  dice: {fall: 1, surface: 6, stuck: 1}
  values: {total: -4, outcome: prone, extra_hindrance: true}
  headline: Down, hindered by thorns
- name: crawling is left when the penalties pass the speed
  ask: hunters.speed
  inputs: {terrain_penalty: 9}
  values: {speed: 1, combat_modifier: -9}
  rules: [speed.crawl]
- name: the cap for distraction comes after the halving
  ask: hunters.speed
  inputs: {base: 12, dazed: true, distracted: true}
  values: {speed: 2}
  rules: [speed.distracted]
  rulings: [cap_last]
- name: a swimmer does 30 metres a minute
  ask: hunters.speed
  inputs: {gait: swim, water_life: true, distance_m: 45}
  values: {speed: 1, minutes: 3/2}
  rulings: [every_gait]
- name: nobody swims untrained, dazed or not
  ask: hunters.speed
  inputs: {gait: swim, dazed: true}
  values: {speed: 0, minutes: null}
  rules: [speed.swim]
- name: a chase closes at the difference of the speeds
  ask: hunters.chase
  inputs: {hunter_speed: 12, quarry_speed: 5, lead_m: 30}
  values: {caught: true, seconds: 30/7}
- name: a quarry with no lead is caught even by someone slower
  ask: hunters.chase
  inputs: {hunter_speed: 3, lead_m: 0}
  values: {caught: true, seconds: 0, sustained_seconds: 0}
- name: a faster quarry gets away
  ask: hunters.chase
  inputs: {quarry_speed: 12}
  values: {caught: false, seconds: null, sustained_seconds: null}
- name: a horse in the wilds, in rain
  ask: hunters.travel
  inputs: {land: wild, mount: horse, weather_percent: 10, distance_km: 27}
  values: {km_per_day: 27/2, days: 2}
  rules: [travel.day, travel.mount, travel.weather]
- name: a skilled rider doubles the highway
  ask: hunters.travel
  inputs: {mount: skilled_rider}
  values: {km_per_day: 60, days: 1}
  rulings: [riding_instead]
- name: weather can stop a journey
  ask: hunters.travel
  inputs: {land: hills, weather_percent: 100}
  values: {km_per_day: 0, days: null}
- name: anyone may try to hide
  ask: hunters.task
  inputs: {task: hide, chance_in_6: 2}
  values: {skill: stealth, possible: true}
  odds: {success: {"true": 1/3, "false": 2/3}}
  rules: [skill.stealth, skill.chance]
- name: a roll equal to the chance succeeds
  ask: hunters.task
  inputs: {task: track, trained: true, chance_in_6: 5}
  dice: {task: 5}
  values: {skill: woodcraft, success: true}
  rules: [skill.woodcraft]
- name: a bog can't be crossed without Water Life
  ask: hunters.task
  inputs: {task: cross_bog, chance_in_6: 6}
  values: {skill: water_life, possible: false, success: false}
  rules: [skill.water_life]
- name: six in six is certain
  ask: hunters.task
  inputs: {task: jump, chance_in_6: 6}
  values: {skill: acrobatics, success: true}
  rules: [skill.acrobatics]
- name: with the fall die known, only the rocks are left to chance
  ask: hunters.fall
  inputs: {height: "7,2", surface: rocks}
  dice: {fall: 4}
  values: {extra_hindrance: false, stuck_seconds: null}
  odds: {outcome: {crippled: 1/2, twice_crippled: 1/2}}
  needs: [{name: surface, sides: 6, count: 1}]
  rules: [fall.table, fall.hard_ground]
  rulings: []
- name: a total of three lands on the feet
  ask: hunters.fall
  inputs: {height: 1}
  dice: {fall: 2}
  values: {total: 3, outcome: on_feet}
- name: but not in water
  ask: hunters.fall
  inputs: {height: 3, surface: water}
  dice: {fall: 2}
  values: {total: 3, outcome: prone}
  rules: [fall.soft]
  says: "The total is 3: Down but unhurt."
  warns: nobody stays on their feet
- name: nineteen metres kills whatever the die
  ask: hunters.fall
  inputs: {height: 19}
  values: {outcome: dead}
- name: a takedown ignores the height, and size rounds up
  ask: hunters.fall
  inputs: {cause: takedown, height: 50, size: 1/2}
  dice: {height: 5, fall: 1}
  values: {total: 4}
  rules: [fall.horse, fall.size]
- name: a failed climb of 21 m on a 2 is 6.3 m, so 7, times 1.5 is 11
  ask: hunters.fall
  inputs: {cause: climb, height: 21, size: 1.5}
  dice: {height: 2, fall: 1}
  values: {total: 12, outcome: crippled}
  rules: [fall.climb]
- name: an acrobat lands on someone through thorns
  ask: hunters.fall
  inputs: {height: 12, surface: thorns, acrobatics: true, collision: onto_person}
  dice: {fall: 6, surface: 1, acrobatics: 2, collision: 3, stuck: 1}
  values: {total: 12, extra_hindrance: true, stuck_seconds: 5}
  rules: [fall.foliage, fall.acrobatics, fall.onto_person]
- name: a readied weapon on a stone floor
  ask: hunters.fall
  inputs: {surface: stone_floor, collision: onto_weapon}
  dice: {fall: 4, collision: 5}
  values: {total: 16, outcome: twice_crippled}
  rules: [fall.attacked]
- name: a long slope takes the height below zero
  ask: hunters.fall
  inputs: {height: 2, slope_run: 8.1}
  dice: {fall: 1}
  values: {total: -2, outcome: on_feet}
  rules: [fall.slope]
