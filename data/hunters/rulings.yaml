rulings:
  running_mounts:
    label: Running and mounts
    rule: speed.running
    text: Running is a person's skill, and adds nothing on four legs.
  two_crippled_legs:
    label: Two crippled legs
    rule: speed.crippled
    text: With two legs crippled, a four-legged creature crawls too.
  slowed_climbers:
    label: Climbing under penalties
    rule: speed.crawl
    text: A creature that penalties have slowed to a crawl can still climb and swim.
  cap_last:
    label: The order of the cap
    rule: speed.distracted
    text: The cap on a busy creature's speed is applied last, after halving for being dazed.
  every_gait:
    label: Other gaits
    rule: speed.sustained
    text: Crawling, climbing and swimming slow down over minutes just as running does.
  long_chase:
    label: Long chases
    rule: speed.sustained
    text: A chase that would take over {speed.sprint_seconds} seconds at a sprint is run at the pace that can be kept up.
  riding_instead:
    label: Horse and skill
    rule: travel.mount
    text: The Riding skill's factor takes the place of the horse's. They don't multiply.
  chance_in_six:
    label: Chances
    rule: skill.chance
    text: The referee's chance is given as so many in {dice.task.sides}.
  acrobat_chance:
    label: An acrobat's chance
    rule: skill.acrobatics
    text: Where a novice has a chance, we suggest {chance.acrobat} in {dice.task.sides} for an acrobat.
  size_then_round:
    label: Size and rounding
    rule: fall.size
    text: Size multiplies first and the result is rounded up. A failed climb is rounded up before that as well.
  stuck_die:
    label: Time in the branches
    rule: fall.foliage
    text: The book's 5 to 10 seconds are rolled as {dice.stuck} + {fall.stuck_seconds}.
  slope_last:
    label: Slope and height
    rule: fall.slope
    text: A slope counts after size and rounding, and may take the height below 0.
