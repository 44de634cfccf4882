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

terrain:
  title: Terrain
  source: The wilderness chapter
  columns:
    label: Terrain
    speed: {label: Speed, style: factor}
    lost: Lost up to
    encounter: Monsters up to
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
  columns: {label: Condition, speed: {label: Speed, style: factor}, note: Note}
