title: Under the ruling after-victory-check the token is not turned when the game ends in that pause
cites:
  - choam.inflation.double: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  turns: 2
  rulings: {inflation-flip-time: after-victory-check}
steps:
  - until: {prompt: inflation}
  - choam inflation: double
  - until: {turn: 2, prompt: charity}
  - expect:
      choam: {spice: 14}  # 2 + 4 + 8
  - until: game-over
  - expect:
      public: {inflation: double}
