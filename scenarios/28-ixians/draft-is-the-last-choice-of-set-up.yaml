title: The Ixians choose their card once, after every placement, and set-up ends only then
cites:
  - ixians.draft: ix-tleilaxu p8
  - setup.stages: rulebook p6
  - setup.stages.completion: rulebook p6
start:
  game: [basic, advanced]
  factions: {ixians: 8, fremen: 11, guild: 14}
  deal:
    hands: {ixians: [shield], fremen: [lasgun], guild: [snooper]}
branches:
  not while traitors are chosen:
    - until: {prompt: keep-traitor}
    - expect: {ixians: {card-choices: []}}
    - ixians keep-card: shield
      refused: ixians.draft
  not before the Fremen have placed:
    - until: {prompt: place}
    - ixians keep-card: shield
      refused: ixians.draft
  the forces stage waits for them:
    - until: {prompt: place}
    - fremen place: {sietch-tabr: 10}
    - expect:
        public: {turn: 0, phase: forces, prompt: {name: keep-card, factions: [ixians]}}
        fremen: {hand: []}
  no other faction chooses:
    - until: {prompt: keep-card}
    - guild keep-card: snooper
      refused: ixians.draft
  no bribe can sway the choice:
    - until: {prompt: keep-card}
    - guild bribe: {to: ixians, spice: 1}
      refused: setup.no-deals
  their choice completes the hands and opens turn 1:
    - until: {prompt: keep-card}
    - ixians keep-card: shield
    - expect:
        public: {turn: 1, phase: storm}
        ixians: {hand: [shield]}
        fremen: {hand: [lasgun]}
        guild: {hand: [snooper]}
  they do not choose twice:
    - until: {prompt: keep-card}
    - ixians keep-card: shield
    - ixians keep-card: lasgun
      refused: ixians.draft
