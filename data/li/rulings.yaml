rulings:
  desert_hills:
    label: Hilly desert
    rule: terrain.rough
    text: >-
      The book puts desert and hills on one line of its table, which speaks for counting them once. It also calls
      all its terrain effects cumulative, which speaks for counting both.
    choice: once
    options:
      rows:
        once: {label: Counts once, text: "Hilly desert counts once, since the two share a line of the table."}
        both: {label: Both count, text: "Hilly desert counts as desert and as hills, since terrain effects add up."}
  overflow:
    label: At 100% or more
    rule: terrain.cumulative
    text: The percentages can reach 100, and the book doesn't say what happens then.
    choice: impassable
    options:
      rows:
        impassable: {label: Impassable, text: Terrain that adds up to 100% or more can't be passed.}
        crawl:
          label: A crawl
          text: In terrain that adds up to 100% or more, the party keeps {limits.crawl_percent}% of its pace.
  river_days:
    label: Parts of a li of river
    rule: river.crossing
    text: The book adds a day per li of width, and doesn't say whether part of a li is rounded.
    choice: proportional
    options:
      rows:
        proportional: {label: Part of a day, text: Part of a li of river takes the same part of a day.}
        whole: {label: Whole days, text: A river crossing is rounded up to whole days.}
  li_metres:
    label: Metres in a li
    rule: unit.li
    text: A li is taken as {rulings.li_metres.number} m. This only converts between li, km and miles.
    number: 500
    low: 1
    high: 10000
