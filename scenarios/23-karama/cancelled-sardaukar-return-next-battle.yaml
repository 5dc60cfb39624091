title: Cancelled Sardaukar take losses as ordinary forces, and are double again in the next battle of the turn
cites:
  - karama.cancel.sardaukar: faq-2020 p7
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, atreides: 14}
  deal:
    hands: {harkonnen: [karama, kulon]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 5}, to: imperial-basin@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: battle
  - harkonnen fight: {in: imperial-basin, against: emperor}
  - harkonnen karama: {cancel: sardaukar}
  - harkonnen plan: {leader: umman-kudu}
  - emperor plan: {leader: caid, dial: 3}
    refused: [karama.cancel.sardaukar, battle.advanced.dial]
  - emperor plan: {leader: caid, dial: 1}
  - expect:
      emperor: {battle.winner: emperor, tanks: {elite: 2}}
  - emperor fight: {in: imperial-basin, against: atreides}
  - emperor plan: {leader: caid, dial: 3}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      emperor: {battle.winner: emperor, tanks: {elite: 5}}
