title: The pause after a discard comes although Semuta Drug is still in the cache
cites:
  - semuta-drug.secrecy: choam-richese p4
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, richese: 14}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - until: {prompt: semuta-drug}
  - expect:
      public: {prompt.name: semuta-drug, phase: storm, discards.treachery: kulon}
      choam: {factions.emperor.hand: hidden, factions.emperor.may: hidden}
