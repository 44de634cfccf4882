about:
  name: Monster hunters
  summary: Sprints, chases, marches and falls, in metres.
  icon: claw
  credit: >-
    From the movement chapter of a Hungarian monster-hunting game. Its title and author are unknown to us.

topics:
  speed:
    label: Speed
    source: Section 5.1
    rules:
      speed.base:
        label: Base speed
        text: >-
          Speed counts the metres covered in a second of sprinting. People start at {speed.human}; a rider, or any
          animal from a cat upward, tends to be at {speed.animal} or {speed.fast_animal}.
      speed.running:
        label: Running
        text: A person with the Running skill is {speed.running} faster.
      speed.terrain:
        label: Difficult ground
        source: Sections 5.1 and 5.3
        text: >-
          The referee rates bad footing with a penalty, usually 1 to 3. Subtract it from the speed of whoever
          crosses that ground, and from the combat value of whoever fights there.
      speed.leg_wound:
        label: Leg wounds
        text: Every leg wound that hinders costs {speed.leg_wound} speed.
      speed.crippled:
        label: Crippled legs
        text: >-
          On four legs, a crippled one costs {speed.crippled_leg} speed. Anything else is down to crawling once a
          leg is crippled, so it can't climb or swim.
      speed.dazed:
        label: Dazed
        text: Work out the rest first; a dazed creature then keeps {speed.dazed} of its speed, rounded up.
      speed.crawl:
        label: Crawling, climbing, swimming
        text: >-
          All three go at speed {speed.crawl}. However heavy the penalties, crawling is always left.
      speed.swim:
        label: Swimming
        text: Only those with the Water Life skill can swim.
      speed.distracted:
        label: Busy with something else
        text: >-
          With a foe at hand or a bow drawn, a creature can only adjust its position: a simple action, for up to
          {speed.distracted} m a second.
      speed.sustained:
        label: Keeping it up
        text: >-
          Over minutes the pace drops to {speed.sustained} of a sprint. An ordinary hunter needs between six and
          seven minutes for a kilometre.

  travel:
    label: Travel
    source: Section 5.1
    tables: [land, mount, conditions]
    rules:
      travel.day:
        label: A day on foot
        text: >-
          Walkers make {land.highway.km} km a day on a flat highway, {land.hills.km} km among middling hills, and
          {land.wild.km} km in hard mountains or overgrown wilds.
      travel.mount:
        label: Riding
        text: >-
          An ordinary horse multiplies the day's distance by {mount.horse.factor}, and the Riding skill by
          {mount.skilled_rider.factor}.
      travel.weather:
        label: Weather
        text: >-
          Foul weather may cost much of a day's distance. The book names no amount, so the referee says what
          percentage is lost.

  skills:
    label: Skills off the road
    source: Sections 5.2 and 5.3
    tables: [task]
    rules:
      skill.stealth:
        label: Stealth
        text: >-
          Stealth is the skill of going unheard, making use of cover and the dark, leaving no trail and staying
          hidden. It is good in any surroundings.
      skill.woodcraft:
        label: Woodcraft
        text: >-
          Woodcraft keeps a hunter oriented in the wild, where those without it soon lose their way. It also reads
          and follows tracks that can be seen.
      skill.water_life:
        label: Water Life
        text: Without Water Life one can't swim, get over a bog or handle a boat at all.
      skill.acrobatics:
        label: Acrobatics
        text: >-
          Acrobatics covers climbs, balance, big leaps and running over obstacles. If a novice could manage the
          feat, an acrobat hardly ever fails it.
      skill.chance:
        label: The chance of success
        text: >-
          The referee names the chance, allowing for training; the book has no figures. Some tasks are open to
          the untrained.

  falls:
    label: Falls
    source: Section 5.3
    tables: [outcome, surface, collision]
    rules:
      fall.table:
        label: Falling
        text: Round the height up to whole metres, add {dice.fall} and any modifiers, and look the total up.
      fall.horse:
        label: Unhorsed or thrown
        text: A tumble from the saddle or a takedown on flat ground is a fall of {dice.height} metres.
      fall.climb:
        label: A failed climb
        text: >-
          The climber drops {dice.height} × {fall.climb_percent}% of the climb's full height, rounded up.
      fall.size:
        label: Body size
        text: >-
          Small creatures fall lightly and big ones hard. The referee picks a factor for the starting height; the
          book lists none.
      fall.hard_ground:
        label: Hard ground
        text: Add {dice.surface} for stairs or rocks, or {surface.stone_floor.modifier} for level paving.
      fall.acrobatics:
        label: Acrobatics
        text: A trained acrobat subtracts {dice.acrobatics}.
      fall.foliage:
        label: Foliage
        text: >-
          Thick leaves subtract {dice.surface}, then hold the faller for 5 to 10
          seconds, as helpless as if prone. Thorns add a hindrance of their own.
      fall.soft:
        label: Water and mud
        text: >-
          Water or deep mud is a modifier of {surface.water.modifier}, but nobody springs up from it: they sink or
          lie flat.
      fall.onto_person:
        label: Landing on someone
        text: Both people take the fall, and each subtracts their own {dice.collision}.
      fall.attacked:
        label: Leaps and weapons
        text: >-
          The victim of a deliberate leap adds {dice.collision} rather than subtracting it, as does anyone who
          falls onto a weapon held ready.
      fall.slope:
        label: Slopes
        text: >-
          In a roll or slide, each {fall.slope_metres} m of horizontal travel, or part of that, lowers the height
          by 1.

  random:
    label: Random tables
    source: Our own model
    rules:
      random.roll:
        label: Rolling a table
        text: >-
          The table's dice pick a row. Then the dice and the tables in that row are rolled, from left to right.

  journeys:
    label: Journeys
    source: Our own model, since the book gives only a day's pace
    rules:
      journey.legs:
        label: How days add up
        text: >-
          The book stops at a day's pace, so the adding up is our own. Each leg lasts its distance divided by its
          pace, and the hours left when one ends are spent on the next.

  maps:
    label: Routes on a map
    source: Our own model, since the book has no rules for hex maps
    rules:
      route.steps:
        label: Steps between hexes
        text: >-
          A step takes the hex's width divided by the pace in the hex that it enters. The route is the one with the
          least time on the move, and of those that tie, the one with the fewest hexes and then the straightest.
      route.words:
        label: Reading the map
        text: >-
          A road is a highway between the hexes that it joins. Off it, open country counts as hills, and forest,
          swamp, desert and mountains as wilds. Open water stops the party.

  inputs:
    label: Typed figures
    source: Our own model
    rules:
      input.units:
        label: Units
        text: A length or a speed that is typed with another unit is converted exactly, before any rule rounds it.
