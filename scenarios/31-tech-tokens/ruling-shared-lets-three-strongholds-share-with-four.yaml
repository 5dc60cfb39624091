title: Under shared a faction with three strongholds wins beside one that counts four
cites:
  - victory.simultaneous: faq-2020 p1
from: ../openings/ixians-count-four-strongholds-to-three.yaml
rulings: {unequal-simultaneous-victory: shared}
steps:
  - until: game-over
  - expect:
      public: {turn: 1, winners: [ixians, atreides], victory: strongholds}
