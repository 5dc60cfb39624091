title: Tleilaxu with three living leaders take two gholas at half strength, paid to the bank, and no third
cites:
  - tleilaxu.gholas.revive
  - tleilaxu.gholas.which
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: hasimir-fenring}
  - expect:
      tleilaxu: {spice: 12}  # half of 6
      emperor: {spice: 7, dead-leaders: [], leaders: [captain-aramsham, burseg, caid, bashar]}
branches:
  a second, and no third:
    - tleilaxu revive: {leader: piter-de-vries}
    - expect:
        tleilaxu: {spice: 10, gholas: [hasimir-fenring, piter-de-vries], leaders: [zoal, hidar-fen-ajidica, wykk]}  # half of 3
        harkonnen: {spice: 13, dead-leaders: []}
    - tleilaxu revive: {leader: thufir-hawat}
      refused: tleilaxu.gholas.revive
  a leader of their own fills the last place:
    - tleilaxu revive: {leader: blin}
    - tleilaxu revive: {leader: thufir-hawat}
      refused: tleilaxu.gholas.revive
  an earlier turn's gholas count:
    - tleilaxu revive: {leader: piter-de-vries}
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: thufir-hawat}
      refused: tleilaxu.gholas.revive
  not a living leader:
    - tleilaxu revive: {leader: lady-jessica}
      refused: tleilaxu.gholas.revive
  no other faction takes one:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {leader: piter-de-vries}
      refused: [tleilaxu.gholas.revive, revival.leader-eligibility]
