title: Under the ruling fixed-in-plan a Basic plan's count can only be what its dial leaves
cites:
  - stone-burner.undialed-wins
from: ../openings/richese-sells-stone-burner-to-the-emperor.yaml
rulings: {stone-burner-mixed-forces: fixed-in-plan}
steps:
  - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner, undialed: 4}
    refused: stone-burner.undialed-wins
  - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}
  - guild plan: {leader: staban-tuek, dial: 2}
  - emperor stone-burner: ignore
  - expect:
      public: {battle.winner: emperor}
