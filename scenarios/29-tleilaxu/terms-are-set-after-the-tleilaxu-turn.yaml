title: After their own Revival turn the Tleilaxu still set terms for others, but revive nothing and change nobody's turn
cites:
  - tleilaxu.revival.out-of-turn
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
steps:
  - until: {phase: revival, faction: emperor}  # the Tleilaxu and the Atreides are done
branches:
  terms for the present faction and a later one:
    - tleilaxu offer-revival: {leader: hasimir-fenring, spice: 3}
    - tleilaxu raise-limit: harkonnen
    - expect:
        public: {queue: {done: [tleilaxu, atreides], current: emperor, waiting: [harkonnen]}}
    - harkonnen revive: {forces: 5}
      refused: revival.ordered
    - emperor revive: {leader: hasimir-fenring}
    - emperor done
    - harkonnen revive: {forces: 5}
    - expect:
        emperor: {spice: 4, dead-leaders: []}
        harkonnen: {spice: 7, tanks: 1}
  a finished turn is not reopened:
    - tleilaxu raise-limit: atreides
      refused: tleilaxu.revival.out-of-turn
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 3}
      refused: tleilaxu.revival.out-of-turn
  no revival of their own:
    - tleilaxu revive: {forces: 1}
      refused: tleilaxu.revival.out-of-turn
    - tleilaxu revive: {leader: blin}
      refused: tleilaxu.revival.out-of-turn
    - tleilaxu revive: {leader: thufir-hawat}
      refused: tleilaxu.revival.out-of-turn
