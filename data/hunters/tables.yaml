dice:
  task: {label: Task, sides: 6}
  height: {label: Height, sides: 6}
  fall: {label: Fall, sides: 6, count: 1}
  surface: {label: Surface, sides: 6}
  acrobatics: {label: Acrobatics, sides: 6}
  collision: {label: Collision, sides: 6}
  stuck: {label: Branches, sides: 6}

speed:
  source: Section 5.1; the length of a sprint is our ruling
  human: 5
  animal: 12
  fast_animal: 15
  running: 2
  leg_wound: 2
  crippled_leg: 5
  dazed: 1/2
  crawl: 1
  distracted: 2
  sustained: 1/2
  sprint_seconds: 120

gait:
  rows:
    run: {label: Run, icon: run}
    crawl: {label: Crawl, icon: paw}
    climb: {label: Climb, icon: cliff}
    swim: {label: Swim, icon: waves}

land:
  title: A day on foot
  source: Section 5.1
  columns: {label: Land, km: Km a day}
  rows:
    highway: {label: Highway, icon: road, km: 30, also: [road]}
    hills: {label: Hills, icon: hills, km: 20}
    wild: {label: Mountains or wilds, icon: mountain, km: 10, also: [wilderness, mountains]}

mount:
  title: Mounts
  source: Section 5.1
  columns: {label: Mount, factor: {label: Distance, style: factor}}
  rows:
    none: {label: On foot, icon: boot, factor: 1}
    horse: {label: Horse, icon: horse, factor: 3/2}
    skilled_rider: {label: Skilled rider, icon: horseshoe, factor: 2}

skill:
  rows:
    stealth: {label: Stealth, rule: skill.stealth}
    woodcraft: {label: Woodcraft, rule: skill.woodcraft}
    water_life: {label: Water Life, rule: skill.water_life, required: true}
    acrobatics: {label: Acrobatics, rule: skill.acrobatics}

task:
  title: Tasks
  source: Sections 5.2 and 5.3
  columns: {label: Task, skill: Skill}
  rows:
    sneak: {label: Sneak, skill: stealth}
    hide: {label: Hide, skill: stealth}
    cover_tracks: {label: Cover tracks, skill: stealth}
    navigate: {label: Find the way, skill: woodcraft}
    track: {label: Track, skill: woodcraft}
    swim: {label: Swim, skill: water_life}
    cross_bog: {label: Cross a bog, skill: water_life}
    steer_boat: {label: Steer a boat, skill: water_life}
    climb: {label: Climb, skill: acrobatics}
    balance: {label: Balance, skill: acrobatics}
    jump: {label: Jump, skill: acrobatics}

chance:
  source: Our ruling
  acrobat: 5

fall:
  source: Section 5.3
  climb_percent: 15
  stuck_seconds: 4
  slope_metres: 2

cause:
  rows:
    drop: {label: A drop, icon: fall}
    horse: {label: Off a horse, icon: horse}
    takedown: {label: Taken down, icon: swords}
    climb: {label: Failed climb, icon: cliff}

outcome:
  title: What a fall does
  source: Section 5.3
  columns: {low: Total, label: Outcome}
  rows:
    on_feet: {label: On their feet, high: 3, tone: good}
    prone: {label: Down but unhurt, low: 4, high: 7, tone: good}
    hindered: {label: Down and hindered, low: 8, high: 11, tone: warn}
    crippled: {label: Crippled, low: 12, high: 15, tone: bad}
    twice_crippled: {label: Crippled twice, low: 16, high: 19, tone: bad}
    dead: {label: Dead, low: 20, tone: bad}

# `dice` is how many surface or collision dice are added (1) or taken off (-1).
surface:
  title: Landing surfaces
  source: Section 5.3
  columns:
    label: Surface
    dice: {label: Roll, style: dice}
    modifier: {label: Modifier, style: signed}
    sprawls: Always down
  rows:
    ground: {label: Ground, icon: plain, rule: fall.table}
    stone_floor: {label: Stone floor, icon: cobbles, rule: fall.hard_ground, modifier: 2}
    rocks: {label: Rocks or steps, icon: rocks, rule: fall.hard_ground, dice: 1, also: [steps, stairs]}
    foliage: {label: Foliage, icon: tree, rule: fall.foliage, dice: -1, sprawls: true, catches: true}
    thorns: {label: Thorns, icon: thorns, rule: fall.foliage, dice: -1, sprawls: true, catches: true, hinders: true}
    water: {label: Water, icon: waves, rule: fall.soft, modifier: -2, sprawls: true}
    mud: {label: Deep mud, icon: mud, rule: fall.soft, modifier: -2, sprawls: true}

collision:
  title: Collisions
  source: Section 5.3
  columns: {label: Collision, dice: {label: Roll, style: dice}}
  rows:
    none: {label: None, rule: fall.table, dice: 0}
    onto_person: {label: Lands on someone, rule: fall.onto_person, dice: -1}
    fallen_on: {label: Is fallen on, rule: fall.onto_person, dice: -1}
    leapt_on: {label: Is leapt on, rule: fall.attacked, dice: 1}
    onto_weapon: {label: Lands on a weapon, rule: fall.attacked, dice: 1}

map:
  source: Our own matching of the grounds in data/maps/
  hex_size: 10
  grounds:
    plain: hills
    grass: hills
    fields: hills
    city: hills
    barren: hills
    scrub: hills
    desert: wild
    ice: wild
    forest: wild
    deep_forest: wild
    hills: hills
    jungle: wild
    swamp: wild
    mountains: wild

conditions:
  title: Conditions
  source: House rules
  optional: true
  columns: {label: Condition, speed: {label: Speed, style: factor}, effects: Also, note: Note}
