title: Stone Burner decides its battle unless there is a traitor or an explosion
cites:
  - stone-burner.traitor-first
  - stone-burner.undialed-wins
from: ../openings/richese-sells-stone-burner-to-the-emperor.yaml
branches:
  there is neither:
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - guild plan: {leader: guild-rep}
    - emperor stone-burner: ignore
    - until: collection  # 4 undialed against 5
      applies: [stone-burner.undialed-wins]
      without: [stone-burner.traitor-first]
    - expect:
        public: {battle.winner: guild}
  there is a traitor:
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - guild plan: {leader: guild-rep}
    - emperor stone-burner: ignore
    - emperor call-traitor
    - until: collection
      applies: [stone-burner.traitor-first]
      without: [stone-burner.undialed-wins]
    - expect:
        public: {battle.winner: emperor}
  there is an explosion:
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner, defense: shield}
    - guild plan: {leader: staban-tuek, weapon: lasgun}
    - emperor stone-burner: ignore
    - until: collection
      applies: [stone-burner.traitor-first]
      without: [stone-burner.undialed-wins]
    - expect:
        public: {battle.winner: none}
