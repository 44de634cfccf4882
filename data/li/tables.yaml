mode:
  title: Li a day
  source: The movement table
  columns: {label: Travelling by, li: Li a day}
  rows:
    walk: {label: On foot, icon: boot, li: 45}
    horse_caravan: {label: Horse caravan, icon: pack, li: 45}
    camel_caravan: {label: Camel caravan, icon: pack, li: 50}
    camel: {label: Camels, icon: camel, li: 70}
    horse: {label: Horses, icon: horse, li: 75}
    forced_march: {label: Forced march, icon: run, li: 65}
    forced_ride: {label: Forced ride, icon: horseshoe, li: 110}
    mongol_ride: {label: Mongol remounts, icon: horseshoe, li: 150, rule: pace.mongol}

vegetation:
  title: Vegetation
  source: The difficult terrain table
  columns: {label: Vegetation, percent: {label: Slower by, style: percent}}
  rows:
    none: {label: No vegetation, short: None, icon: plain, percent: 0, also: [open country]}
    light: {label: Light vegetation, short: Light, icon: grass, percent: 15}
    dense: {label: Dense vegetation, short: Dense, icon: tree, percent: 30, also: [dense forest]}
    very_dense: {label: Very dense vegetation, short: Very dense, icon: forest, percent: 50}

terrain:
  title: Ground
  source: The difficult terrain table
  columns: {label: Ground, percent: {label: Slower by, style: percent}}
  rows:
    desert: {label: Desert, icon: desert, percent: 30, rule: terrain.rough}
    hills: {label: Hills, icon: hills, percent: 30, rule: terrain.rough}
    marsh: {label: Marsh, icon: swamp, percent: 40, rule: terrain.marsh}
    mountain: {label: Mountains, icon: mountain, percent: 60, rule: terrain.mountain}

limits:
  source: The difficult terrain table; the crawl is our ruling
  river_days: 1
  crawl_percent: 5

map:
  source: Our own matching of the grounds in data/maps/
  hex_size: 20
  grounds:
    plain: none
    grass: none
    fields: none
    city: none
    barren: desert
    scrub: light
    desert: desert
    ice: desert
    forest: dense
    deep_forest: very_dense
    hills: hills
    jungle: very_dense
    swamp: marsh
    mountains: mountain

conditions:
  title: Conditions
  source: House rules
  optional: true
  columns: {label: Condition, speed: {label: Speed, style: factor}, effects: Also, note: Note}
