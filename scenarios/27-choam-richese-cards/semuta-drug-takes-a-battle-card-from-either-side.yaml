title: Semuta Drug takes the loser's card or a winner's used-up one, for a combatant too, and the result stands
cites:
  - semuta-drug.take
  - semuta-drug.effect-stands
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [cheap-hero], atreides: [crysknife], richese: [kulon]}
branches:
  emperor takes crysknife:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: semuta-drug, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: cheap-hero, dial: 2}
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - emperor semuta-drug: crysknife
    - expect:
        emperor: {battle.winner: emperor, hand: [crysknife]}
  richese takes crysknife:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: semuta-drug, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: cheap-hero, dial: 2}
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - richese semuta-drug: crysknife
    - expect:
        richese: {battle.winner: emperor, hand: [kulon, crysknife]}
  atreides takes cheap-hero:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: semuta-drug, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: cheap-hero, dial: 2}
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - skip: semuta-drug
    - atreides semuta-drug: cheap-hero
    - expect:
        atreides: {battle.winner: emperor, hand: [cheap-hero]}
