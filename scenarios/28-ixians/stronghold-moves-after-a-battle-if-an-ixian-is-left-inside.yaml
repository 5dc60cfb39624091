title: After a battle inside, the stronghold moves only if an Ixian force is left there
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, ixians: 11, tleilaxu: 14}
  deal:
    traitors: {ixians: [burseg]}
    face-dancers: [tessia-vernius, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: hidden-mobile-stronghold}
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: {elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
  - until: {prompt: fight}
  - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
branches:
  they win by a traitor:
    - emperor plan: {leader: burseg}
    - ixians plan: {leader: cammar-pilru, dial: 1.5}
    - ixians call-traitor
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [wind-pass@15]}
    - expect:
        public: {mobile-stronghold: wind-pass@15, board.hidden-mobile-stronghold.ixians: 3}
  they win with nobody left:
    - emperor plan: {leader: bashar}
    - ixians plan: {leader: ctair-pilru, dial: 1.5}
    - until: {turn: 2, phase: storm}
    - ixians move-stronghold: {route: [wind-pass@15]}
      refused: mobile-stronghold.move
  a Face Dancer sends them home:
    - emperor plan: {leader: bashar}
    - ixians plan: {leader: tessia-vernius}
    - tleilaxu face-dance: {forces: 3}
    - until: {turn: 2, phase: storm}
    - ixians move-stronghold: {route: [wind-pass@15]}
      refused: mobile-stronghold.move
    - tleilaxu move-stronghold: {route: [wind-pass@15]}
      refused: mobile-stronghold.move
