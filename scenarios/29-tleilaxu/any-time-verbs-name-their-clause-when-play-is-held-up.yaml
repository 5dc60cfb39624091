title: In set-up, or while a Truthtrance waits, an any-time action is refused under the clause that grants it
cites:
  - tleilaxu.limit.raise: ix-tleilaxu p7
  - tleilaxu.early-revival: ix-tleilaxu p7
  - tleilaxu.ally.half-price: ix-tleilaxu p7
  - ixians.special-karama
  - amal.timing
start:
  game: advanced
  factions: {tleilaxu: 8, atreides: 11, ixians: 14, emperor: 17}
  deal:
    hands: {atreides: [truthtrance], emperor: [amal], ixians: [karama], tleilaxu: [karama]}
branches:
  raise-limit in set-up:
    - tleilaxu raise-limit: atreides
      refused: tleilaxu.limit.raise
  offer-revival in set-up:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 1}
      refused: tleilaxu.early-revival
  permit in set-up:
    - tleilaxu permit: {revival-discount: false}
      refused: tleilaxu.ally.half-price
  special voyage in set-up:
    - ixians special-karama: {route: [polar-sink]}
      refused: ixians.special-karama
  amal under a Truthtrance:
    - until: charity
    - atreides truthtrance: {ask: ixians, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor amal:
      refused: amal.timing
  raise-limit under a Truthtrance:
    - until: {phase: revival, faction: tleilaxu}
    - atreides truthtrance: {ask: ixians, whether: {holds: karama}}
    - until: {prompt: answer}
    - tleilaxu raise-limit: atreides
      refused: tleilaxu.limit.raise
  discount by another:
    - until: charity
    - atreides permit: {revival-discount: true}
      refused: tleilaxu.ally.half-price
