title: In Advanced no Karama affects the strength of Cyborgs
cites:
  - ixians.karama.cyborgs: ix-tleilaxu p12
start:
  game: advanced
  factions: {ixians: 8, atreides: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides karama: {cancel: ixian-cyborgs}
    refused: ixians.karama.cyborgs
