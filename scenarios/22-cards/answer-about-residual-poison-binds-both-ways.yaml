title: A promised Residual Poison must come before its holder discloses a leader, and a denied one is refused
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - until: {prompt: prescience}
branches:
  yes:
    - atreides truthtrance: {ask: emperor, whether: {will-play: residual-poison}}
    - emperor answer: yes
    - atreides prescience: leader
    - emperor disclose: bashar
      refused: card.truthtrance.binding
    - emperor residual-poison
    - emperor disclose: bashar
    - expect:
        atreides: {battle.plans.emperor.leader: bashar}
  no:
    - atreides truthtrance: {ask: emperor, whether: {will-play: residual-poison}}
    - emperor answer: no
    - emperor residual-poison:
      refused: card.truthtrance.binding
