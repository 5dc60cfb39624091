title: The Atreides special Karama needs no forces, may look at an ally, and shows the ally nothing
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {atreides: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  # The second storm kills all ten.
  - atreides move: {forces: 10, from: arrakeen, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  the ally's opponent:
    - atreides special-karama: {see: harkonnen}
    - harkonnen plan: {leader: feyd-rautha, dial: 1}
    - expect:
        atreides: {battle.plans.harkonnen: {leader: feyd-rautha, dial: 1}}
        emperor: {battle.plans.harkonnen: {leader: hidden, dial: hidden}}
  the ally:
    - atreides special-karama: {see: emperor}
    - emperor plan: {leader: caid, dial: 1}
    - expect:
        atreides: {battle.plans: {emperor: {leader: caid, dial: 1}, harkonnen.leader: hidden}}
