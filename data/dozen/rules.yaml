about:
  name: Dozen Die
  summary: Wading, cover, shadow and fire on the skirmish table.
  icon: d12
  credit: From the terrain chapter of Dozen Die, a Finnish skirmish game.

topics:
  tests:
    label: Tests and wading
    source: The terrain pieces, and Mutakenttä
    tables: [difficulty]
    rules:
      test.difficulty:
        label: Difficulty
        text: >-
          Roll {dice.wade} and try for the target or less. The target is DX plus the difficulty's modifier. The
          book gives the results of wading piece by piece.
      wade.combined:
        label: Field and piece together
        text: Both the battlefield and the piece under a figure may ask for a wading roll.
      wade.drowning:
        label: Drowning
        text: >-
          A figure that is still in a drowning piece when it fails {wading.drowning_failures} wading rolls running
          goes down.
      wade.dust:
        label: At home in the dust
        text: In magic dust, a figure whose habitat is desert has a target {wading.habitat_bonus} higher.

  table:
    label: The table
    source: Maastot, and Päädyt, sivut ja keskilinja
    rules:
      table.size:
        label: Size and defaults
        text: >-
          Play on a square of {table.inches}″, most often laid as nine tiles of {table.tile_inches}″. Unless an
          adventure differs, the ground is flat and out of doors, the air still and the day bright. A special field
          applies everywhere, from start to end. Agree which piece each uneven patch is, and give a jungle plenty
          of tropical forest.
      table.edges:
        label: Ends, sides and centre line
        text: >-
          Each party sets up at one end. Wandering monsters normally enter by the two sides. The centre line joins
          the sides, equally far from both ends.
      table.placing:
        label: Who places first
        text: >-
          Players take turns to place things, normally beginning with the party that has more experience. If they
          are level, draw lots.

  fields:
    label: Battlefields
    source: Pelikentät
    tables: [field]
    rules:
      field.table:
        label: Special fields
        text: >-
          A field may favour one element, bar another, limit move orders, or have to be waded. Mud asks for the roll
          whether a move enters it or begins in it.
      field.element:
        label: Elements
        text: >-
          Spells of the favoured element get +{magic.bonus}, whether cast by theurgy (CH) or by magic (AW). The
          barred element allows no spells, and none of its creatures, spirits or familiars may come or be called.
      field.orders:
        label: Harsh fields
        text: >-
          On a harsh field just {orders.harsh} of a figure's {orders.normal} orders can be a move. The matching
          habitat lifts this, as does the right magic: an elixir of plenty, a draught against cold, gill fluid or a
          fire-tamer potion. Constructs and undead ignore desert, glacier and jungle.
      field.swimming:
        label: Swimming
        text: Without a vessel, a figure in deep water swims or dives, which is wading of normal difficulty.
      field.graveyard:
        label: Graveyards
        source: Hautausmaa
        text: >-
          Some necromancy is stronger here, and a necromancer has {magic.death_pearls} death pearls for this
          adventure. They belong to the place, and the staff won't hold them.
      field.indoors:
        label: Indoors
        source: Sisätila
        text: Certain spells and actions don't work under a roof. The terrain chapter doesn't say which.

  pieces:
    label: Terrain pieces
    source: Maastopalat
    tables: [piece]
    rules:
      piece.table:
        label: Pieces
        text: >-
          Each piece has a cover, a shadow, a difficulty to climb and a difficulty to wade. Some have traits too.
      piece.oasis:
        label: Oasis
        text: None of the desert's effects reach into an oasis.
      piece.street:
        label: Cobbled street
        text: >-
          A street stays an open road, fit for wagons, to the end of the adventure. Barriers, grenades, fire and
          conjured plants can't close it, floodwater leaves its shadow and wading as they were, and a conjured wall
          has a gap where it crosses.
      piece.ricochet:
        label: Ricochets
        text: >-
          When a grenade, cyclone, maelstrom or fireball is placed so that it reaches a stone wall or cobbled
          street, each player rolls {dice.caster}. Whoever rolls lower may shift its origin by that many inches.
          Equal rolls leave it in place.

  cover:
    label: Cover
    source: Suojaluokka, and the pieces
    rules:
      cover.ranged:
        label: Shots and spells
        text: Against shots and spells, a figure always adds its piece's cover to its armour class.
      cover.melee:
        label: Charges
        text: >-
          When the charge comes from outside, the defender has the cover and the attacker doesn't. When it starts
          with both inside, there is none for either.
      cover.open_building:
        label: Open buildings
        text: >-
          Shooting from inside gives cover {piece.open_building.cover}, and from around a corner outside,
          {piece.open_building.cover_behind}. A figure inside can choose not to be seen from outside. Between figures
          inside there is no cover, and shadow {piece.open_building.shadow}.
      cover.closed_building:
        label: Closed buildings
        text: >-
          Nobody gets in, so it is no cover or hiding place of itself. It blocks all sight of a figure fully behind
          it, and gives cover {piece.closed_building.cover} to one partly behind.
      cover.wall:
        label: Stone walls
        text: >-
          A figure fully behind a stone wall is safe from sight and shots. One that partly shows has cover
          {piece.stone_wall.cover} and shadow {piece.stone_wall.shadow}. An adventure can give a wall handholds, which
          makes the climb merely hard.
      cover.screen:
        label: Tents and wells
        text: Tents and market stalls block line of sight, and a well is enough to crouch behind unseen.

  light:
    label: Shadow and light
    source: Varjoluokka, Hämäryys and Hämäränäkö
    tables: [light]
    rules:
      shadow.hide:
        label: Hiding and sneaking
        text: Hiding and sneaking need a shadow of at least 1, and add it as a bonus.
      light.dim:
        label: Bright and dim
        text: Bright light changes nothing. Dim light puts shadow {light.dim.shadow} everywhere, with sight as far as ever.
      light.dark:
        label: Dark
        text: >-
          Shadow is {light.dark.shadow} and MV is halved, rounding up. Sight ends at AW inches, except that a lit
          target can be seen from the dark at any distance. That works one way only: nobody sees from the light
          into the dark.
      light.pitch:
        label: Pitch dark
        text: >-
          Figures see nothing and have MV {light.pitch_dark.mv_limit}. They can defend, but can't charge what they
          don't see. Melee and armour class are at {light.pitch_dark.combat}.
      light.source:
        label: Torches and lanterns
        text: >-
          For AW inches around the bearer, poor light casts no shadow. The bearer moves and fights as usual, and
          sees that far even in pitch dark.
      light.night_vision:
        label: Night vision
        text: >-
          Dim light counts as bright, and anyone sneaking or hiding in it is spotted with no roll. The dark doesn't
          slow the figure and is only shadow {light.dark.night_shadow} to it, though sight still ends at AW inches.
          It is no help in pitch dark.

  water:
    label: Rapids and wrecks
    source: Koski, and Haaksirikko
    tables: [armour]
    rules:
      rapids.deep:
        label: Rapids are deep water
        text: >-
          Deep water's swimming and limit on orders apply. So do its effects on spells, to those above the rapids
          on a bridge or on the wing as well. The field's effects still apply.
      rapids.current:
        label: The current
        text: >-
          Each time a die of either player comes out of the bag, swimmers and canoes alike are carried
          {rapids.drift}″ downstream.
      rapids.swept:
        label: Swept away
        text: >-
          A figure that drifts off the table doesn't come back in this adventure. A canoe or the deep water habitat
          keeps it unharmed; anyone else rolls for recovery after the battle.
      rapids.landing:
        label: Getting ashore
        text: >-
          Leaving the rapids takes a test of DX+{rapids.landing}, less the armour's penalty. Armour is ignored in a
          canoe, and a figure with the deep water habitat just climbs out.
      wreck.recovery:
        label: Shipwreck
        text: >-
          A hero who ends the adventure wrecked or pulled under rolls for recovery: {dice.recovery} plus the armour's
          penalty, against CO+ST. The injury roll that may follow, which is in another chapter, ignores armour. Just
          going overboard isn't a wreck.

  fire:
    label: Fire
    source: Syttynyt tuleen, and Okapensas
    rules:
      fire.burns:
        label: How long it burns
        text: >-
          A fire lasts for the rest of the adventure. It is put out only by touching water larger than it is, or by
          a blast of one of the other elements.
      fire.damage:
        label: Burns
        text: >-
          Standing in a fire as a round begins costs {fire.damage} hit point. Entering or crossing one costs the
          same unless the figure passes a test of CO+{fire.test}. After that it is safe until the next round.
      fire.thorns:
        label: Burning thorns
        text: With each new round, a burning thorn bush is one step easier to wade.

  inputs:
    label: Typed figures
    source: Our own model
    rules:
      input.units:
        label: Units
        text: A length or a speed that is typed with another unit is converted exactly, before any rule rounds it.
