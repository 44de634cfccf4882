# A pack gives these tables their rows.
paces:
  title: Paces
  source: The pack
  columns: {label: Pace, distance: In a day, factor: {label: Factor on speed, style: factor}, effects: Also, note: Note}

terrain:
  title: Terrain
  source: The pack
  columns:
    label: Terrain
    speed: {label: Speed, style: factor}
    roads: On roads
    lost: {label: Daily risk of getting lost, style: chance}
    effects: Also
    note: Note

roads:
  title: Roads
  source: The pack
  columns: {label: Road, speed: {label: Speed, style: factor}, guides: Prevents getting lost, effects: Also, note: Note}
  rows:
    none: {label: No road, guides: "false"}

weather:
  title: Weather
  source: The pack
  columns: {label: Weather, speed: {label: Speed, style: factor}, effects: Also, note: Note}
  rows:
    fair: {label: Fair weather, speed: 1}

costs:
  title: Flat costs
  source: The pack
  optional: true
  columns: {label: On the way, days: Days, distance: Distance, note: Note}

conditions:
  title: Conditions
  source: The pack
  optional: true
  columns: {label: Condition, speed: {label: Speed, style: factor}, effects: Also, note: Note}

rest: {}

map: {source: The pack, hex_size: 6, grounds: {}}
