title: A promised Karama cancels Prescience even if its holder lets the window go by
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [karama], atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - until: {prompt: prescience}
  - atreides truthtrance: {ask: emperor, whether: {will-play: karama}}
  - emperor answer: yes
branches:
  the Atreides use Prescience:
    - atreides prescience: weapon
    - expect:
        emperor: {hand: [], prompt.name: plan}
  they give it no occasion:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        emperor: {hand: [karama], battle.winner: atreides}
