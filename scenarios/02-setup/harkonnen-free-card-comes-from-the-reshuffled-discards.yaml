title: When the row has emptied the treachery deck, the Harkonnen's free card comes from the reshuffled discards
cites:
  - decks.reshuffle: rulebook p6
  - harkonnen.bonus-card: rulebook p17
from: ../openings/six-hands-are-full.yaml
deal:
  treachery: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont, hajr]
steps:
  # Five factions make room, for the five cards that are left in the deck.
  - until: shipment
  - guild karama: {cancel: see-spice-card}
  - until: {phase: shipment, faction: emperor}
  - emperor hajr
  - bene-gesserit truthtrance: {ask: guild, whether: {holds: shield}}
  - guild answer: yes
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: cheap-hero, weapon: chaumas}
  - atreides plan: {leader: thufir-hawat, defense: snooper}
  - atreides discard: [snooper]
  - until: {turn: 4, prompt: bid, faction: harkonnen}
  - expect:
      public: {auction.remaining: 4, discards.size: 6}
  - harkonnen bid: 1
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - guild pass
  - expect:
      public: {discards.size: 0}
      harkonnen: {hand: [karama, lasgun, ellaca-drug, chaumurky, gom-jabbar, tleilaxu-ghola, baliset, hajr]}
