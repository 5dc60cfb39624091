title: Play pauses for the Tleilaxu after another faction's win though they hold no card for it, and the loser's leader is of no use
cites:
  - face-dancers.winner-only
  - face-dancers.reveal
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {atreides: [cheap-hero]}
    face-dancers: [bashar, lady-jessica, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  they hold the loser's leader:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - until: {prompt: face-dance}
    - expect:
        public: {prompt.factions: [tleilaxu], battle.winner: atreides}
    - tleilaxu face-dance:
      refused: [face-dancers.reveal, face-dancers.winner-only]
  they hold another of the winner's leaders:
    - emperor plan: {leader: caid}
    - atreides plan: {leader: thufir-hawat}
    - until: {prompt: face-dance}
    - tleilaxu face-dance:
      refused: face-dancers.reveal
  a cheap hero wins:
    - emperor plan: {leader: caid}
    - atreides plan: {leader: cheap-hero, dial: 4}
    - until: {prompt: face-dance}
    - expect:
        public: {prompt.factions: [tleilaxu], battle.winner: atreides}
    - tleilaxu face-dance:
      refused: [face-dancers.reveal, cheap-hero-traitor.face-dancer]
