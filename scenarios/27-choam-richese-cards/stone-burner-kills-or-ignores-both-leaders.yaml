title: Stone Burner's player kills both leaders or has them ignored, and the winner is paid for the dead
cites:
  - stone-burner.choice
  - stone-burner.losses
  - richese-cards.discarded-after-battle
from: ../openings/richese-sells-stone-burner-to-the-emperor.yaml
steps:
  - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner, defense: shield}
branches:
  kill, whatever the defenses:
    - guild plan: {leader: staban-tuek, dial: 3, defense: snooper}  # 3 undialed against 2
    - expect:
        public: {prompt.name: stone-burner, prompt.factions: [emperor]}
    - guild stone-burner: ignore
      refused: stone-burner.choice
    - emperor stone-burner: kill
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch: {emperor: 3, guild: 0}}
        emperor: {dead-leaders: [bashar], spice: 14, hand: [shield], tanks: 1}  # 7 + 2 + 5
        guild: {dead-leaders: [staban-tuek], tanks: 5}
  ignore:
    - guild plan: {leader: staban-tuek, dial: 3}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [], spice: 7, hand: [shield]}
        guild: {dead-leaders: []}
  ignoring saves nobody from a weapon:
    - guild plan: {leader: staban-tuek, dial: 3, weapon: chaumas}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [bashar], spice: 9}
        guild: {dead-leaders: []}
