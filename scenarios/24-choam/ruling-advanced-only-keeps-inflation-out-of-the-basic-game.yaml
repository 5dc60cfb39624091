title: Under the ruling advanced-only CHOAM cannot place Inflation in the Basic game
cites:
  - choam.inflation.place: revised-2.3 p27
start:
  game: basic
  factions: {choam: 8, atreides: 11}
  rulings: {inflation-in-basic: advanced-only}
steps:
  - until: {prompt: inflation}
  - choam inflation: double
    refused: choam.inflation.place
    applies: inflation-in-basic
  - choam inflation: cancel
    refused: choam.inflation.place
  - until: {turn: 2, prompt: charity}
  - expect:
      public: {inflation: none}
      choam: {spice: 10}  # 2 + 4 + 4
