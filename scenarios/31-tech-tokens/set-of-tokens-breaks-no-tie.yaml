title: Two strongholds and all the tokens are no more than three strongholds, so the two factions share the win
cites:
  - victory.simultaneous: faq-2020 p1
  - tech-tokens.stronghold
from: ../openings/ixians-are-about-to-win-all-three-tech-tokens.yaml
steps:
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: habbanya-sietch, against: ixians}
  - emperor plan: {leader: bashar}
  - ixians plan: {leader: ctair-pilru}
  - fremen fight: {in: sietch-tabr, against: ixians}
  - fremen plan: {leader: jamis}
  - ixians plan: {leader: tessia-vernius}
  - until: game-over
  - expect:
      public: {turn: 1, winners: [ixians, atreides], victory: strongholds}
