title: The loser discards a defense that saved its leader, and a weapon that killed the winner's
cites:
  - battle.loser-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: [atreides, harkonnen]
  deal:
    hands: {atreides: [snooper], harkonnen: [shield, chaumas]}
    treachery: [crysknife]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 8, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  a snooper that stopped poison:
    - atreides plan: {leader: duncan-idaho, defense: snooper}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        atreides: {battle.winner: harkonnen, hand: [crysknife], dead-leaders: []}
  a shield that stopped a projectile:
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - harkonnen plan: {leader: umman-kudu, defense: shield}
    - expect:
        harkonnen: {battle.winner: atreides, hand: [chaumas], dead-leaders: []}
  a weapon that killed:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - expect:
        harkonnen: {battle.winner: atreides, hand: [shield], factions.atreides.dead-leaders: [thufir-hawat]}
