title: Whoever wins under Artillery Strike is paid nothing, a Snooper is no protection, and the card goes even if it kills nobody
cites:
  - artillery-strike.effect
  - artillery-strike.discard: faq-2020 p1
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [artillery-strike], harkonnen: [shield, crysknife]}
    treachery: [shield, snooper]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}  # 10 - 2 - 2 = 6 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  its player loses:
    - emperor plan: {leader: caid, weapon: artillery-strike}
    - harkonnen plan: {leader: feyd-rautha, dial: 1}
    - expect:
        emperor: {battle.winner: harkonnen, spice: 6, dead-leaders: [caid], hand: [shield, snooper]}
        harkonnen: {spice: 10, dead-leaders: [feyd-rautha]}
  its player loses to a shield:
    - emperor plan: {leader: caid, weapon: artillery-strike}
    - harkonnen plan: {leader: feyd-rautha, dial: 1, defense: shield}
    - expect:
        emperor: {battle.winner: harkonnen, spice: 6, dead-leaders: [caid], hand: [shield, snooper]}
        harkonnen: {spice: 10, dead-leaders: []}
  a snooper:
    - emperor plan: {leader: caid, weapon: artillery-strike, defense: snooper}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        emperor: {battle.winner: emperor, spice: 6, dead-leaders: [caid], hand: [shield, snooper]}
        harkonnen: {spice: 10, dead-leaders: [feyd-rautha]}
  two shields:
    - emperor plan: {leader: caid, weapon: artillery-strike, defense: shield}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        emperor: {battle.winner: emperor, spice: 6, dead-leaders: [], hand: [shield, snooper]}
        harkonnen: {spice: 10, dead-leaders: []}
  another weapon kills too:
    - emperor plan: {leader: caid, weapon: artillery-strike, dial: 1}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: shield}
    - expect:
        emperor: {battle.winner: emperor, spice: 6, dead-leaders: [caid], hand: [shield, snooper]}
        harkonnen: {spice: 10, dead-leaders: []}
