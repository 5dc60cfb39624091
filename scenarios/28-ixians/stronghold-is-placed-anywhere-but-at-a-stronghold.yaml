title: The Ixians point their stronghold at one sector of any territory but a stronghold, whoever is there
cites:
  - mobile-stronghold.place: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, fremen: 11, atreides: 14}
steps:
  - until: {prompt: place}
  - fremen place: {false-wall-south@4: 10}
  - until: {prompt: place-stronghold}
branches:
  sand:
    - ixians place-stronghold: wind-pass@15
    - expect:
        public: {mobile-stronghold: wind-pass@15}
  the Imperial Basin:
    - ixians place-stronghold: imperial-basin@10
    - expect:
        public: {mobile-stronghold: imperial-basin@10}
  the Polar Sink:
    - ixians place-stronghold: polar-sink
    - expect:
        public: {mobile-stronghold: polar-sink}
  rock, where the Fremen stand:
    - ixians place-stronghold: false-wall-south@4
    - expect:
        public: {mobile-stronghold: false-wall-south@4, board.false-wall-south: {fremen: 10, ixians: 0}}
  the clear sector of a territory that the storm touches:
    - ixians place-stronghold: meridian@2
    - expect:
        public: {storm: 1, mobile-stronghold: meridian@2}
  no stronghold, empty or not:
    - ixians place-stronghold: arrakeen
      refused: mobile-stronghold.place
    - ixians place-stronghold: carthag
      refused: mobile-stronghold.place
    - ixians place-stronghold: sietch-tabr
      refused: mobile-stronghold.place
    - ixians place-stronghold: habbanya-sietch
      refused: mobile-stronghold.place
    - ixians place-stronghold: tueks-sietch
      refused: mobile-stronghold.place
  not at itself:
    - ixians place-stronghold: hidden-mobile-stronghold
      refused: mobile-stronghold.place
  not at a whole territory of several sectors:
    - ixians place-stronghold: wind-pass
      refused: mobile-stronghold.place
  nobody else places it:
    - fremen place-stronghold: wind-pass@15
      refused: mobile-stronghold.place
