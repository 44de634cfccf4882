dice:
  wade: {label: Wading, sides: 12}
  climb: {label: Climbing, sides: 12}
  caster: {label: The caster, sides: 12}
  opponent: {label: The opponent, sides: 12}
  landing: {label: Getting ashore, sides: 12}
  fire: {label: Fire, sides: 12}
  recovery: {label: Recovery, sides: 12}

table: {source: Maastot, inches: 36, tile_inches: 12}
orders: {source: Pelikentät, normal: 2, harsh: 1}
magic: {source: Pelikentät and Hautausmaa, bonus: 3, death_pearls: 3}
wading: {source: Juoksuhiekka and Tomu, drowning_failures: 3, habitat_bonus: 3}
rapids: {source: Koski, drift: 1, landing: 3}
fire: {source: Syttynyt tuleen, test: 3, damage: 1}

# From easiest to hardest. A row with no modifier has no roll.
difficulty:
  title: Difficulties
  source: The terrain pieces
  columns:
    label: Difficulty
    modifier: {label: Added to DX, style: signed}
    passed: Wading passed
    failed: Wading failed
  rows:
    very_easy: {label: Very easy, tone: good, passed: full}
    easy: {label: Easy, tone: good, modifier: 6, passed: full, failed: half}
    normal: {label: Normal, modifier: 3, passed: full, failed: half}
    hard: {label: Hard, tone: warn, modifier: 0, passed: rolled, failed: inch}
    very_hard: {label: Very hard, tone: bad, modifier: -1, passed: rolled, failed: nothing}
    impossible: {label: Impossible, tone: bad, passed: nothing}

progress:
  rows:
    full: {label: Full MV, share: 1}
    half: {label: "Half MV, rounded up", share: 1/2}
    rolled: {label: "The roll, up to MV", rolled: true}
    inch: {label: 1″, inches: 1}
    nothing: {label: No move}

trait:
  rows:
    flammable: Flammable
    can_be_set_alight: Can be set alight
    drowning: Drowning
    ricochet: Ricochet
    current: Current
    hard_landing: Hard to get ashore
    running_water: Running water

position:
  rows:
    in: {label: In it, also: [inside]}
    partly_behind: Partly behind it
    hidden: Out of sight

piece:
  title: Terrain pieces
  source: Maastopalat
  columns: {label: Piece, cover: Cover, shadow: Shadow, climb: Climb, wade: Wade, traits: Traits}
  rows:
    none: {label: Level field, icon: plain, cover: 0, shadow: 0, climb: impossible, wade: very_easy}
    open_building:
      label: Open building
      icon: door
      cover: 2
      shadow: 1
      climb: hard
      wade: impossible
      traits: [flammable]
      positions: [in, partly_behind, hidden]
      cover_behind: 1
      room: true
      rules: [cover.open_building]
    sparse_forest:
      {label: Sparse forest, icon: tree, cover: 1, shadow: 1, climb: easy, wade: very_easy, traits: [flammable]}
    quicksand:
      label: Quicksand
      icon: whirl
      cover: 0
      shadow: 0
      climb: impossible
      wade: hard
      traits: [drowning]
      rules: [wade.drowning]
    river: {label: River, icon: river, cover: 0, shadow: 1, climb: impossible, wade: normal, navigable: true}
    steep_slope: {label: Steep slope, icon: slope, cover: 0, shadow: 1, climb: easy, wade: impossible}
    oasis:
      label: Oasis
      icon: palm
      cover: 1
      shadow: 1
      climb: very_easy
      wade: very_easy
      lifts: desert
      rules: [piece.oasis]
    well:
      label: Well
      icon: well
      cover: 1
      shadow: 1
      climb: impossible
      wade: impossible
      positions: [partly_behind, hidden]
      rules: [cover.screen]
    stone_wall:
      label: Stone wall
      icon: wall
      cover: 2
      shadow: 2
      climb: very_hard
      wade: impossible
      traits: [ricochet]
      positions: [partly_behind, hidden]
      with_handholds: hard
      rules: [cover.wall, piece.ricochet]
    rapids:
      label: Rapids
      icon: rapids
      cover: 0
      shadow: 1
      climb: impossible
      wade: normal
      traits: [current, hard_landing]
      navigable: true
      counts_as: deep_water
      rules: [rapids.deep, rapids.current, rapids.swept, rapids.landing]
    cobbled_street:
      label: Cobbled street
      icon: cobbles
      cover: 0
      shadow: 0
      climb: impossible
      wade: very_easy
      traits: [ricochet]
      paved: true
      rules: [piece.street, piece.ricochet]
    mire: {label: Mire, icon: mud, cover: 0, shadow: 0, climb: impossible, wade: hard}
    thorn_bush:
      label: Thorn bush
      icon: thorns
      cover: 1
      shadow: 1
      climb: impossible
      wade: very_hard
      traits: [can_be_set_alight]
      burns_away: true
      rules: [fire.thorns]
    sheer_cliff: {label: Sheer cliff, icon: cliff, cover: 0, shadow: 1, climb: hard, wade: impossible}
    ruin: {label: Ruin, icon: ruin, cover: 2, shadow: 2, climb: hard, wade: very_easy}
    closed_building:
      label: Closed building
      icon: house
      cover: 1
      shadow: 0
      climb: hard
      wade: impossible
      traits: [flammable]
      positions: [partly_behind, hidden]
      rules: [cover.closed_building]
    tent:
      label: Tent or stall
      also: [market stall, stall]
      icon: tent
      cover: 1
      shadow: 3
      climb: impossible
      wade: normal
      traits: [flammable]
      positions: [in, hidden]
      rules: [cover.screen]
    magic_dust:
      label: Magic dust
      icon: sparkles
      cover: 0
      shadow: 0
      climb: impossible
      wade: hard
      traits: [drowning]
      favours: desert
      rules: [wade.drowning, wade.dust]
    dense_forest:
      {label: Dense forest, icon: forest, cover: 1, shadow: 3, climb: easy, wade: normal, traits: [flammable]}
    flooded_ground:
      {label: Flooded ground, icon: swamp, cover: 2, shadow: 2, climb: impossible, wade: easy, traits: [running_water]}

element:
  rows:
    fire: {label: Fire, icon: flame, creatures: the efreeti and the phoenix}
    water: {label: Water, icon: drop, creatures: the marid and the toad}
    earth: {label: Earth, icon: rocks, creatures: the shaitan and the black cat}
    air: {label: Air, icon: wind, creatures: the djinni and the raven}

# A field with a `habitat` is harsh: it limits the move orders of everyone but those at home there and the `exempt`.
field:
  title: Battlefields
  source: Pelikentät
  columns: {label: Field, helps: Favours, bars: Bars, habitat: "One move only, unless its habitat is", wade: Wading}
  rows:
    plain: {label: Ordinary, icon: plain}
    desert: {label: Desert, icon: desert, helps: fire, bars: water, habitat: desert, exempt: [construct, undead]}
    glacier: {label: Glacier, icon: snow, helps: earth, bars: air, habitat: glacier, exempt: [construct, undead]}
    deep_water:
      {label: Deep water, icon: waves, helps: water, bars: fire, habitat: deep_water, wade: normal, navigable: true}
    jungle: {label: Jungle, icon: palm, helps: air, bars: earth, habitat: jungle, exempt: [construct, undead]}
    mud: {label: Mud, icon: mud, wade: normal}

light:
  title: Light
  source: Hämäryys and Hämäränäkö
  columns:
    label: Light
    shadow: Shadow
    night_shadow: With night vision
    combat: {label: Melee and armour, style: signed}
  rows:
    bright: {label: Bright, icon: sun, rule: light.dim, shadow: 0, night_shadow: 0}
    dim: {label: Dim, icon: dusk, rule: light.dim, shadow: 1, night_shadow: 0, night_spots: true}
    dark: {label: Dark, icon: moon, rule: light.dark, shadow: 3, night_shadow: 1, sight: near, mv_share: 1/2}
    pitch_dark:
      {label: Pitch dark, icon: blind, rule: light.pitch, shadow: 3, night_shadow: 3, sight: none, mv_limit: 1, combat: -2}

habitat:
  rows:
    none: None
    desert: {label: Desert, icon: desert}
    glacier: {label: Glacier, icon: snow}
    deep_water: {label: Deep water, icon: waves}
    jungle: {label: Jungle, icon: palm}

kind:
  rows: {living: Living, construct: Construct, undead: Undead}

armour:
  title: Armour in the water
  source: Koski, and Haaksirikko
  columns: {label: Armour, weight: Penalty}
  rows:
    none: {label: None, weight: 0}
    leather: {label: Leather, weight: 1}
    chain: {label: Chain, weight: 2}
    plate: {label: Plate, weight: 3}
    knight: {label: Knight's, weight: 4, also: [knight's armour]}

attack:
  rows:
    ranged: {label: Shot or spell, icon: bow}
    charge: {label: Charge, icon: swords}

crossing:
  rows:
    crossed: {label: Gets across, tone: good}
    downed: {label: Goes down, tone: bad}
    stuck: {label: Can't get across, tone: bad}

mover:
  rows: {nobody: Nobody, caster: The caster, opponent: The opponent}

event:
  rows:
    enter: {label: Enters the fire, icon: run}
    round_start: {label: Starts a round in it, icon: flame}

# What the table companion says of a roll. Each is made with the die of the same name.
test:
  rows:
    wade: {label: Wade, icon: boot, doing: wading, passed: it gets through, failed: it is slowed}
    climb: {label: Climb, icon: cliff, doing: climbing, passed: it passes, failed: it fails}
    landing: {label: Land, icon: boat, doing: landing, passed: it gets ashore, failed: it stays in the rapids}
    fire: {label: Fire, icon: flame, doing: the fire, passed: it is unhurt, failed: it is burnt}
    recovery: {label: Recover, icon: heart, doing: recovery, passed: it recovers, failed: it is injured}

# `action` is the button that gives a figure this status, and `rule` what keeps it from coming back.
status:
  rows:
    in_play: {label: In play, action: Bring back, icon: undo}
    downed: {label: Went down in drowning terrain, rule: wade.drowning, recovery: plain}
    swept: {label: Swept away, rule: rapids.swept, recovery: with_armour}
    swept_unhurt: {label: Swept away unhurt, rule: rapids.swept}
    fallen: {label: Fallen, action: Fallen, icon: swords, recovery: plain}
    wrecked: {label: Wrecked or dragged under, action: Wrecked, icon: waves, recovery: with_armour}
    removed: {label: Removed, action: Remove, icon: close}

dousing:
  rows:
    water: {label: Water larger than the fire, works: true}
    blast: {label: A blast of another element, works: true}
    other: {label: Something else}

tile:
  rows: {A1: A1, B1: B1, C1: C1, A2: A2, B2: B2, C2: C2, A3: A3, B3: B3, C3: C3, anywhere: Not on the picture}
