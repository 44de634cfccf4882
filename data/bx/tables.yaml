dice:
  lost: {label: Getting lost, sides: 6}
  heading: {label: True heading, sides: 6}
  encounter: {label: Wandering monsters, sides: 6, count: 4}
  forage: {label: Foraging, sides: 6}
  food: {label: Food found, sides: 6, count: 1}
  hunt: {label: Hunting, sides: 6}
  party_surprise: {label: The party's surprise, sides: 6}
  monster_surprise: {label: The monsters' surprise, sides: 6}
  distance: {label: Distance, sides: 6, count: 4}
  close_distance: {label: Close distance, sides: 4, count: 1}
  reaction: {label: Reaction, sides: 6, count: 2}
  evade: {label: Evasion, sides: 100}
  catch: {label: Catching up, sides: 100}
  wind: {label: Wind, sides: 6, count: 2}
  current: {label: Current, sides: 6, count: 1}
  beach: {label: Beaching, sides: 6}

terrain:
  title: Terrain
  source: The wilderness chapter
  columns:
    label: Terrain
    speed: {label: Speed, style: factor}
    lost: Lost on a roll up to
    encounter: Monsters on a roll up to
  rows:
    clear: {label: Clear, icon: plain, speed: 1, lost: 1, encounter: 1}
    grassland: {label: Grassland, icon: grass, speed: 1, lost: 1, encounter: 1, also: [grasslands]}
    settled: {label: Settled, icon: fields, speed: 1, lost: 1, encounter: 1, lost_ruled: true}
    city: {label: City, icon: city, speed: 1, lost: 0, encounter: 1, lost_ruled: true}
    barren: {label: Barren, icon: rocks, speed: 2/3, lost: 2, encounter: 2, camels: true, also: [broken lands]}
    hills: {label: Hills, icon: hills, speed: 2/3, lost: 2, encounter: 2}
    forest: {label: Forest, icon: forest, speed: 2/3, lost: 2, encounter: 2}
    desert: {label: Desert, icon: desert, speed: 2/3, lost: 3, encounter: 2, camels: true}
    mountains: {label: Mountains, icon: mountain, speed: 1/2, lost: 2, encounter: 3}
    jungle: {label: Jungle, icon: palm, speed: 1/2, lost: 3, encounter: 3}
    swamp: {label: Swamp, icon: swamp, speed: 1/2, lost: 3, encounter: 3}

travel:
  source: The wilderness chapter; overloading is from the SRD's chapter on mounts
  rate_per_mile: 5
  road: 3/2
  forced: 3/2
  flying: 2
  sight_miles: 3
  overload: 2
  overloaded_rate: 1/2

rest:
  source: The wilderness chapter
  after_days: 6
  penalty: -1

encounter:
  source: The wilderness chapter; surprise is from the SRD's chapter on encounters
  in_air: 2
  yards: 10
  surprise: 2
  surround: 3

food:
  source: The wilderness chapter
  forage: 1
  hunt: 1

activity:
  rows:
    travel: {label: Travel, icon: boot}
    hunt: {label: Hunt, icon: bow}
    rest: {label: Rest, icon: tent}

haste:
  rows: {never: Never, last_day: On the last day, always: Always}

basis:
  rows:
    coins: {label: Load, inputs: [coins]}
    armour: {label: Armour, inputs: [armour, treasure]}
    mount: {label: Mount, inputs: [mount, coins]}
    rate: {label: Rate, inputs: [rate]}

load:
  title: Rate by load
  source: The SRD's chapter on encumbrance
  columns: {low: Coins carried, rate: Rate}
  rows:
    unburdened: {label: Unburdened, high: 400, rate: 120}
    light: {label: Light load, low: 401, high: 600, rate: 90}
    heavy: {label: Heavy load, low: 601, high: 800, rate: 60}
    full: {label: Full load, low: 801, high: 1600, rate: 30}
    overloaded: {label: Overloaded, low: 1601, rate: 0}

armour:
  title: Rate by armour
  source: The SRD's chapter on encumbrance
  columns: {label: Armour, rate: Rate, with_treasure: With treasure}
  rows:
    none: {label: No armour, short: None, rate: 120, with_treasure: 90}
    light: {label: Light armour, short: Light, rate: 90, with_treasure: 60}
    heavy: {label: Heavy armour, short: Heavy, rate: 60, with_treasure: 30}

mount:
  title: Mounts
  source: The SRD's chapter on mounts
  columns: {label: Animal, rate: Rate, load: Load in coins}
  rows:
    camel: {label: Camel, icon: camel, rate: 150, load: 3000}
    draft_horse: {label: Draft horse, icon: horse, rate: 90, load: 4500, also: [draught horse]}
    riding_horse: {label: Riding horse, icon: horse, rate: 240, load: 3000}
    war_horse: {label: War horse, icon: horse, rate: 120, load: 4000, also: [warhorse]}
    mule: {label: Mule, icon: pack, rate: 120, load: 2000}

carry:
  title: What wings can lift
  source: The wilderness chapter
  columns: {low: Hit Dice, label: Carries}
  rows:
    nothing: {label: No rider, high: 2}
    half_human: {label: Half a grown human, low: 3, high: 5}
    human: {label: A grown human, low: 6, high: 11}
    large_animal: {label: A horse or its like, low: 12, high: 23}
    huge_animal: {label: An elephant or its like, low: 24}

kind:
  title: Distances outdoors
  source: The wilderness chapter
  columns: {label: Distance, factor: {label: Outdoors, style: factor}}
  rows:
    range: {label: Range, icon: bow, factor: 3}
    movement: {label: Movement, icon: boot, factor: 3}
    area: {label: Area of effect, icon: burst, factor: 1}

reaction:
  title: Reactions
  source: The SRD's chapter on encounters
  columns: {low: Total, label: Reaction}
  rows:
    hostile: {label: "Hostile, and they attack", icon: swords, tone: bad, high: 2}
    unfriendly: {label: "Unfriendly, and they may attack", icon: claw, tone: warn, low: 3, high: 5}
    neutral: {label: Neutral, icon: eye, low: 6, high: 8}
    indifferent: {label: Indifferent, icon: onward, low: 9, high: 11}
    friendly: {label: Friendly, icon: heart, tone: good, low: 12}

charisma:
  title: Charisma and reactions
  source: The SRD's chapter on ability scores
  columns: {low: Charisma, modifier: {label: Modifier, style: signed}}
  rows:
    lowest: {label: Lowest Charisma, high: 3, modifier: -2}
    poor: {label: Poor Charisma, low: 4, high: 8, modifier: -1}
    average: {label: Average Charisma, low: 9, high: 12, modifier: 0}
    good: {label: Good Charisma, low: 13, high: 17, modifier: 1}
    highest: {label: Highest Charisma, low: 18, modifier: 2}

evasion:
  title: The chance to get away
  source: The SRD's chapter on evasion and pursuit
  columns:
    low: Fleeing
    few: "Few pursuers: up to"
    few_percent: {label: Chance against few, style: percent}
    more: "More pursuers: up to"
    more_percent: {label: Chance against more, style: percent}
    most_percent: {label: Chance against still more, style: percent}
  rows:
    small: {label: Small group, high: 4, few: 1, few_percent: 50, more: 3, more_percent: 70, most_percent: 90}
    medium: {label: Medium group, low: 5, high: 12, few: 3, few_percent: 35, more: 8, more_percent: 50, most_percent: 70}
    large: {label: Large group, low: 13, high: 24, few: 6, few_percent: 25, more: 16, more_percent: 35, most_percent: 50}
    huge: {label: Huge group, low: 25, few: 10, few_percent: 10, more: 30, more_percent: 25, most_percent: 35}

surprised:
  rows: {nobody: Nobody, fleeing: Those fleeing, pursuers: The pursuers, both: Both sides}

pursuit:
  source: The SRD's chapter on evasion and pursuit; the reaction that starts a chase is our ruling
  chase_up_to: 5
  much_faster: 2
  speed_percent: 25
  least_percent: 5
  catch_percent: 50

vessel:
  title: Vessels
  source: The SRD's chapter on vessels
  columns:
    label: Vessel
    rowed: Miles a day rowed
    sailed: Miles a day sailed
    rowers: Rowers
    sailors: Sailors
    seaworthy: Seaworthy
    waters: Made for
  rows:
    raft:
      label: Raft
      rowed: 12
      rowers: 1
      waters: [lake, downstream, upstream]
      also: [makeshift raft, professional raft]
    canoe: {label: Canoe, rowed: 18, rowers: 1, waters: [downstream, upstream, swamp]}
    river_boat: {label: River boat, rowed: 36, rowers: 8, waters: [lake, downstream, upstream], also: [riverboat]}
    sailing_boat: {label: Sailing boat, sailed: 72, sailors: 1, waters: [coast, lake]}
    small_galley: {label: Small galley, rowed: 18, sailed: 90, rowers: 60, sailors: 10, waters: [coast]}
    large_galley: {label: Large galley, rowed: 18, sailed: 72, rowers: 180, sailors: 20, waters: [coast]}
    war_galley: {label: War galley, rowed: 12, sailed: 72, rowers: 300, sailors: 30, waters: [coast]}
    lifeboat:
      label: Lifeboat
      sailed: 18
      sailors: 1
      seaworthy: true
      waters: [sea, coast, lake, downstream, upstream, swamp]
    longship:
      label: Longship
      rowed: 18
      sailed: 90
      rowers: 60
      sailors: 75
      seaworthy: true
      waters: [sea, coast, lake, downstream, upstream, swamp]
    small_sailing_ship:
      label: Small sailing ship
      sailed: 90
      sailors: 10
      seaworthy: true
      waters: [sea, coast]
      also: [small troop transport, small warship]
    large_sailing_ship:
      label: Large sailing ship
      sailed: 72
      sailors: 20
      seaworthy: true
      waters: [sea, coast]
      also: [large troop transport, large warship]

propulsion:
  rows:
    sail: {label: Sail, icon: wind, also: [sails, sailing]}
    oars: {label: Oars, icon: boat, also: [rowing]}

water:
  title: Waters
  source: The SRD's chapter on travel by water, with our rulings where it is silent
  columns:
    label: Water
    lost: Lost on a roll up to
    encounter: Monsters on a roll up to
    at_sea: Wind is rolled
    needs_navigator: Needs a navigator
  rows:
    sea: {label: Open sea, icon: waves, lost: 2, encounter: 2, at_sea: true, needs_navigator: true, also: [ocean]}
    coast: {label: Coast, icon: cliff, lost: 2, encounter: 2, at_sea: true}
    lake: {label: Lake, icon: drop, lost: 2, encounter: 2}
    downstream: {label: Downstream, icon: river, lost: 0, encounter: 2, current: 1, also: [downriver]}
    upstream: {label: Upstream, icon: rapids, lost: 0, encounter: 2, current: -1, also: [upriver]}
    swamp: {label: Swamp, icon: swamp, lost: 3, encounter: 3}
    river: {label: "River, with no current counted", icon: river, lost: 0, encounter: 2}

wind:
  title: Wind at sea
  source: The SRD's chapter on travel by water
  columns:
    low: Roll
    label: Wind
    sailing: {label: Sailing, style: factor}
    rowing: {label: Rowing, style: factor}
    basic: {label: Sailing by the basic rule, style: factor}
  rows:
    calm: {label: Calm, high: 2, sailing: 0, rowing: 1/3, basic: 0, tone: warn}
    faint: {label: Faint wind, low: 3, high: 3, sailing: 1/3, rowing: 1, basic: 1}
    light: {label: Light wind, low: 4, high: 4, sailing: 1/2, rowing: 1, basic: 1}
    gentle: {label: Gentle wind, low: 5, high: 5, sailing: 2/3, rowing: 1, basic: 1}
    steady: {label: Steady wind, low: 6, high: 8, sailing: 1, rowing: 1, basic: 1}
    fresh: {label: Fresh wind, low: 9, high: 9, sailing: 4/3, rowing: 1, basic: 1}
    strong: {label: Strong wind, low: 10, high: 10, sailing: 3/2, rowing: 1, basic: 1}
    near_gale: {label: Near gale, low: 11, high: 11, sailing: 2, rowing: 1, basic: 1, near_gale: true}
    gale: {label: Gale, low: 12, sailing: 3, rowing: 1, basic: 3, gale: true, tone: bad}

boating:
  source: The SRD's chapters on vessels and on travel by water
  current_miles: 6
  step_percent: 10
  seaworthy_leak_percent: 10
  unseaworthy_leak_percent: 20
  waterlogged: 2/3
  wreck_percent: 75
  sink_percent: 80
  beach: 2
  land_miles: 24
  ship_yards: 300
  fog_yards: 40

map:
  source: Our own matching of the grounds in data/maps/
  hex_size: 6
  grounds:
    plain: clear
    grass: grassland
    fields: settled
    city: city
    barren: barren
    scrub: grassland
    desert: desert
    ice: barren
    forest: forest
    deep_forest: forest
    hills: hills
    jungle: jungle
    swamp: swamp
    mountains: mountains

conditions:
  title: Conditions
  source: House rules
  optional: true
  columns: {label: Condition, speed: {label: Speed, style: factor}, effects: Also, note: Note}
