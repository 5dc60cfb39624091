title: Forces lost to Family Atomics or beside an ally, and an ally's losses, do not count toward the Kwisatz Haderach
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [family-atomics]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: shield-wall@8}
  - until: {turn: 2, prompt: storm-cards}
branches:
  Family Atomics:
    - atreides family-atomics
    - expect:
        atreides: {tanks: 7, battle-losses: 0, kwisatz-haderach: inactive}
  left beside the ally:
    - until: {prompt: nexus}
    - atreides ally: harkonnen
    - harkonnen ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 7, to: carthag}
    - atreides done
    - expect:
        atreides: {tanks: 7, battle-losses: 0, kwisatz-haderach: inactive}
  the ally's defeat:
    - until: {prompt: nexus}
    - atreides ally: harkonnen
    - harkonnen ally: atreides
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - harkonnen fight: {in: carthag, against: emperor}
    - harkonnen plan: {leader: umman-kudu}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        atreides: {factions.harkonnen.tanks: 10, battle-losses: 0, kwisatz-haderach: inactive}
  their own defeat:
    - until: {prompt: nexus}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: shield-wall@8}
    - until: battle
    - atreides fight: {in: shield-wall, against: emperor}
    - atreides plan: {leader: dr-wellington-yueh}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        atreides: {battle-losses: 7, kwisatz-haderach: active}
