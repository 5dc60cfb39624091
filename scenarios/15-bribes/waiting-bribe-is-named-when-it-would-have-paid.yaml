title: A revival that only a waiting bribe could pay for is refused because that spice cannot be spent yet
cites:
  - bribes.escrow: faq-2020 p9
  - revival.paid: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - emperor bribe: {to: guild, spice: 7}  # 9 - 7 = 2; three forces cost 4, as one is free
branches:
  the bribe would make up the price:
    - atreides bribe: {to: emperor, spice: 2}
    - emperor revive: {forces: 3}
      refused: revival.paid
      applies: [bribes.escrow]
  no bribe is waiting:
    - emperor revive: {forces: 3}
      refused: revival.paid
      without: [bribes.escrow]
