title: Under Stone Burner the side with more undialed forces wins, and the aggressor wins a tie
cites:
  - stone-burner.undialed-wins
from: ../openings/richese-sells-stone-burner-to-the-emperor.yaml
branches:
  one fewer loses, with the stronger leader and dial:
    - emperor plan: {leader: hasimir-fenring, dial: 1, weapon: stone-burner}
    - guild plan: {leader: soo-soo-sook, dial: 1}
    - emperor stone-burner: ignore  # 3 against 4
    - expect:
        public: {battle.winner: guild, board.tueks-sietch: {emperor: 0, guild: 4}}
  a tie:
    - emperor plan: {leader: bashar, weapon: stone-burner}
    - guild plan: {leader: staban-tuek, dial: 1}
    - emperor stone-burner: ignore  # 4 against 4
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch: {emperor: 4, guild: 0}}
  the same count when the leaders are killed:
    - emperor plan: {leader: bashar, dial: 4, weapon: stone-burner}
    - guild plan: {leader: staban-tuek}
    - emperor stone-burner: kill  # 0 against 5
    - expect:
        public: {battle.winner: guild}
        guild: {spice: 14}  # 7 + 2 + 5
