title: The Ixians alone see the six starting cards, and are not told who gets which
cites:
  - ixians.draft: ix-tleilaxu p8
start:
  game: [basic, advanced]
  factions: [atreides, choam, richese, ixians, tleilaxu, emperor]
  deal:
    hands: {ixians: [shield], atreides: [lasgun], choam: [kulon], richese: [hajr], tleilaxu: [shield], emperor: [snooper]}
steps:
  - until: {prompt: keep-card}
branches:
  nobody holds a card before the choice:
    - expect:
        ixians: {card-choices: [shield, lasgun, kulon, hajr, shield, snooper], hand: []}
        atreides: {hand: [], card-choices: [], factions.ixians.card-choices: hidden}
        choam: {hand: []}
        richese: {hand: []}
        tleilaxu: {hand: [], factions.ixians.card-choices: hidden}
        emperor: {hand: []}
        public: {factions.ixians.card-choices: hidden}
  each gets one card in private:
    - ixians keep-card: shield
    - expect:
        ixians:
          hand: [shield]
          card-choices: []
          factions.atreides.hand: hidden
          factions.choam.hand: hidden
          factions.richese.hand: hidden
          factions.tleilaxu.hand: hidden
          factions.emperor.hand: hidden
        atreides: {hand: [lasgun], factions.ixians.hand: hidden}
        choam: {hand: [kulon]}
        richese: {hand: [hajr]}
        tleilaxu: {hand: [shield]}
        emperor: {hand: [snooper]}
  a card of the Richese cache is not among them:
    - ixians keep-card: stone-burner
      refused: ixians.draft
