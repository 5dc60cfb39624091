title: Weirding Way and Chemistry, kept from one battle, take their other roles in the next
cites:
  - weirding-way.roles
  - chemistry.roles
  - ix-tleilaxu.winner-keeps
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {harkonnen: [weirding-way, chemistry], emperor: [crysknife]}
    treachery: [chaumas, any, any, shield]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen fight: {in: carthag, against: emperor}
  - emperor plan: {leader: bashar, weapon: crysknife}
branches:
  weirding way defends:
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas, defense: weirding-way}
    - expect:
        harkonnen: {dead-leaders: []}
  chemistry attacks:
    - harkonnen plan: {leader: beast-rabban, weapon: chemistry, defense: shield}
    - expect:
        emperor: {dead-leaders: [bashar]}
