title: Under most-strongholds a faction that counts four strongholds wins alone, though another has three
cites:
  - tech-tokens.most-strongholds
  - tech-tokens.stronghold
from: ../openings/ixians-count-four-strongholds-to-three.yaml
rulings: {unequal-simultaneous-victory: most-strongholds}
steps:
  - until: game-over
  - expect:
      public: {turn: 1, winners: [ixians], victory: strongholds}
