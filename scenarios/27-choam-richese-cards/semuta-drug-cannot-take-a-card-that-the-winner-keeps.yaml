title: Semuta Drug takes a winner's battle card only if the winner discards it
cites:
  - semuta-drug.effect-stands
  - semuta-drug.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [crysknife], guild: [baliset], richese: [kulon]}
    treachery: [cheap-hero]
    traitors: {emperor: [guild-rep]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - richese bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  kept:
    - emperor plan: {leader: bashar, weapon: crysknife}
    - richese semuta-drug: crysknife
      refused: semuta-drug.take
    - expect:
        emperor: {battle.winner: emperor, hand: [crysknife, cheap-hero]}
  kept while another card is discarded:
    - emperor plan: {leader: cheap-hero, weapon: crysknife}
    - richese semuta-drug: crysknife
      refused: semuta-drug.take
    - richese semuta-drug: cheap-hero
    - expect:
        emperor: {battle.winner: emperor, hand: [crysknife]}
        richese: {hand: [kulon, cheap-hero]}
  a Cheap Hero kept after a win by traitor:
    - emperor plan: {leader: cheap-hero}
    - emperor call-traitor
    - richese semuta-drug: cheap-hero
      refused: semuta-drug.take
    - expect:
        emperor: {battle.winner: emperor, hand: [crysknife, cheap-hero]}
  discarded by choice:
    - emperor plan: {leader: bashar, weapon: crysknife}
    - emperor discard: [crysknife]
    - richese semuta-drug: crysknife
    - expect:
        emperor: {hand: [cheap-hero]}
        richese: {hand: [kulon, crysknife]}
