title: The special Karama makes the opponent commit first and shows its whole plan to the Atreides alone
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], harkonnen: [crysknife, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides special-karama: {see: harkonnen}
  - expect:
      atreides: {hand: [], discards.treachery: karama, prompt: {name: plan, factions: [harkonnen]}}
  - harkonnen plan: {leader: beast-rabban, dial: 2.5, spice: 2, weapon: crysknife, defense: snooper}
  - expect:
      atreides: {battle.plans.harkonnen: {leader: beast-rabban, dial: 2.5, spice: 2, weapon: crysknife, defense: snooper}}
      emperor: {battle.plans.harkonnen: {leader: hidden, dial: hidden, spice: hidden, weapon: hidden, defense: hidden}}
  - harkonnen plan: {leader: feyd-rautha}
    refused: [battle.plan-secret, battle.reveal, atreides.special-karama]
