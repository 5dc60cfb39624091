title: Under the ruling first-owner a dead ghola lies face down among its first owner's dead, to be bought back or taken again
cites:
  - tleilaxu.gholas.death
  - tleilaxu.gholas.which
from: ../openings/ghola-of-thufir-hawat-faces-the-harkonnen.yaml
rulings: {dead-ghola: first-owner}
deal:
  hands: {harkonnen: [slip-tip]}
  treachery: [tleilaxu-ghola]
steps:
  - tleilaxu plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: feyd-rautha, weapon: slip-tip}
  - expect:
      harkonnen: {spice: 18}  # 13 + 5
      public:
        factions.tleilaxu: {gholas: [], dead-leaders: [master-zaaf, blin]}
        factions.atreides: {dead-leaders: [thufir-hawat], face-down-leaders: [thufir-hawat]}
branches:
  taken again:
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: thufir-hawat}
    - expect:
        tleilaxu: {spice: 7, gholas: [thufir-hawat]}
        atreides: {dead-leaders: []}
  bought back:
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {leader: thufir-hawat}
      refused: [revival.leader-eligibility, revival.leader-dead-again]
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 4}
    - atreides revive: {leader: thufir-hawat}
    - expect:
        atreides: {spice: 6, leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
        tleilaxu: {spice: 14, gholas: []}
  revived by its first owner's card:
    - until: {turn: 3, phase: bidding, faction: atreides}
    - atreides bid: 1
    - until: {phase: shipment, faction: tleilaxu}
    - atreides tleilaxu-ghola: {leader: thufir-hawat}
    - expect:
        atreides: {leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
        tleilaxu: {gholas: []}
  not by the Tleilaxu's card:
    - until: {turn: 3, phase: bidding, faction: tleilaxu}
    - tleilaxu bid: 1
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu tleilaxu-ghola: {leader: thufir-hawat}
      refused: tleilaxu.gholas.which
