title: Poison Tooth, Artillery Strike and Stone Burner kill their own leader though the opponent has none
cites:
  - poison-tooth.effect
  - artillery-strike.effect
  - stone-burner.choice
start:
  game: basic
  factions: {richese: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas, kulon]}
    treachery: [poison-tooth, artillery-strike]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - atreides bid: 1
  - richese pass
  - harkonnen pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: arrakeen}
  - richese move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: ein-calimar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: carthag, against: harkonnen}
  - richese plan: {leader: lady-helena}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: arrakeen}
  - richese move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: flinto-kinnis}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: carthag, against: harkonnen}
  - richese plan: {leader: haloa-rund}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: arrakeen}
  - richese move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: carthag, against: harkonnen}
  - richese plan: {leader: talis-balt}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {dial: 0}
branches:
  poison-tooth:
    - atreides plan: {leader: thufir-hawat, weapon: poison-tooth, dial: 1}
    - atreides poison-tooth
    - expect:
        public: {battle.winner: atreides, factions.atreides.dead-leaders: [thufir-hawat]}
  artillery-strike:
    - atreides plan: {leader: thufir-hawat, weapon: artillery-strike, dial: 1}
    - expect:
        public: {battle.winner: atreides, factions.atreides.dead-leaders: [thufir-hawat]}
  stone-burner:
    - atreides plan: {leader: thufir-hawat, weapon: stone-burner, dial: 1}
    - atreides stone-burner: kill
    - expect:
        public: {battle.winner: atreides, factions.atreides.dead-leaders: [thufir-hawat]}
