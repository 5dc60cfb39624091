title: A traitor settles a Stone Burner battle in the usual way
cites:
  - stone-burner.traitor-first
  - richese-cards.discarded-after-battle
from: ../openings/richese-sells-stone-burner-to-the-emperor.yaml
branches:
  its player calls a traitor and keeps the card:
    - emperor plan: {leader: bashar, dial: 4, weapon: stone-burner}
    - guild plan: {leader: guild-rep}
    - emperor stone-burner: kill
    - emperor call-traitor
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch: {emperor: 4, guild: 0}}
        emperor: {dead-leaders: [], hand: [shield, stone-burner], spice: 8}
  the opponent calls a traitor:
    - emperor plan: {leader: caid, weapon: stone-burner}
    - guild plan: {leader: staban-tuek, dial: 5}
    - emperor stone-burner: kill
    - guild call-traitor
    - expect:
        public: {battle.winner: guild, board.tueks-sietch: {emperor: 0, guild: 5}}
        guild: {dead-leaders: [], spice: 10}
  a lasgun meets a shield:
    - emperor plan: {leader: bashar, weapon: stone-burner, defense: shield}
    - guild plan: {leader: staban-tuek, dial: 5, weapon: lasgun}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: none, board.tueks-sietch: {emperor: 0, guild: 0}}
        emperor: {dead-leaders: [bashar], spice: 7}
        guild: {dead-leaders: [staban-tuek]}
