title: A battle plan is a sealed choice until the reveal, and a public event after it
cites:
  - secrecy.sealed-choices: rulebook p7
  - secrecy.public-events
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - expect:
      atreides: {battle.plans.emperor.leader: hidden}
    applies: secrecy.sealed-choices
    without: [secrecy.public-events, juice-of-sapho.secrecy]
  - atreides plan: {leader: thufir-hawat}
  - expect:
      atreides: {battle.plans.emperor.leader: bashar}
    applies: secrecy.public-events
    without: secrecy.sealed-choices
