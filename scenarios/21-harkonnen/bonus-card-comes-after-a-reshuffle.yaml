title: The Harkonnen bonus card comes from the reshuffled discards when the row took the last of the deck
cites:
  - harkonnen.bonus-card: rulebook p17
  - decks.reshuffle: rulebook p6
from: ../openings/six-hands-are-full.yaml
deal:
  treachery: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont, hajr]
steps:
  # Five factions make room for the five cards left, and the Harkonnen for two.
  - atreides truthtrance: {ask: emperor, whether: {holds: hajr}}
  - emperor answer: yes
  - bene-gesserit truthtrance: {ask: emperor, whether: {holds: hajr}}
  - emperor answer: yes
  - until: shipment
  - guild karama: {cancel: see-spice-card}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - harkonnen karama: {cancel: shipment-payment}
  - emperor move: {forces: 1, from: polar-sink, to: false-wall-east@8}
  - emperor hajr
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - until: battle
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
  - atreides plan: {leader: thufir-hawat, defense: snooper}
  - until: {turn: 4, phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - until: revival
  - expect:
      harkonnen: {hand: [lasgun, ellaca-drug, chaumurky, gom-jabbar, cheap-hero, tleilaxu-ghola, baliset, hajr]}
