# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Treachery cards

rules:
  - id: card.discard-after-use
    says: >-
      A treachery card is discarded once played, unless a rule lets it be kept or removes it from the
      game. A card cannot be thrown away without being played.
    applies: both
    sources:
      - {doc: faq-2020, page: 8, evidence: inferred, via: "Quintine/Dune:docs/MORITANI_ALLY_RETENTION_RULES.md"}
      - {doc: community, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: card.projectile-weapons
    says: >-
      Crysknife, Maula Pistol, Slip Tip and Stunner are projectile weapons: each kills the opposing leader unless that
      side played a Shield or another projectile defense.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}

  - id: card.poison-weapons
    says: >-
      Chaumas, Chaumurky, Ellaca Drug and Gom Jabbar are poison weapons: each kills the opposing leader unless that side
      played a Snooper or another poison defense.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}

  - id: card.shield
    says: >-
      A Shield is a defense that saves its own side's leader from projectile weapons only.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}

  - id: card.snooper
    says: >-
      A Snooper is a defense that saves its own side's leader from poison weapons only.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}

  - id: card.lasgun
    says: >-
      The Lasgun is a weapon that kills the opposing leader whatever defense was played.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}

  - id: card.lasgun.explosion
    says: >-
      If the Lasgun and a Shield or Shield Snooper appear in one battle, on either side, both sides lose: both leaders
      die, all cards played are discarded and nobody is paid.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
    open: [explosion-earlier-leaders]

  - id: card.lasgun.explosion-territory
    says: >-
      The explosion also destroys all spice and all forces in the territory, including those of
      factions not in the battle.
    applies: both
    sources:
      - {doc: rulebook, page: 22, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [losses-across-storm]

  - id: card.lasgun.explosion-earlier-leaders
    says: >-
      Leaders that survived an earlier battle in that territory this phase die in the explosion too.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 9, section: "Leaders", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [explosion-earlier-leaders]

  - id: card.cheap-hero
    says: >-
      A Cheap Hero stands in for a leader, at strength 0, and allows a weapon and a defense. It may be
      used even when a real leader is available, and is discarded after the battle unless its side won
      by a traitor.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: rulebook, page: 10, section: "Leaders", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: faq-2020, page: 8, evidence: reported, via: "Quintine/Dune:docs/MORITANI_ALLY_RETENTION_RULES.md"}
    open: [traitor-one-use-cards]

  - id: card.worthless
    says: >-
      Baliset, Jubba Cloak, Kulon, La La La and Trip to Gamont do nothing. One may fill the weapon
      slot and one the defense slot of a plan, which is how they are got rid of.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: revised-2.3, page: 10, section: "Treachery Cards", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: card.family-atomics.condition
    says: >-
      Family Atomics may be played from turn 2, once the storm's distance is known and before it
      moves, by a faction with a force on the Shield Wall or in a bordering territory with no storm in
      between. The force or the Wall being itself under the storm is no bar.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: rulebook, page: 22, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 37, section: "Treachery Card Errata", evidence: reported, via: "Quintine/Dune:game/family-atomics.ts"}

  - id: card.family-atomics.blast
    says: >-
      All forces on the Shield Wall go to the tanks and the card leaves the game. The Wall is still
      rock and can be entered afterwards.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: revised-2.3, page: 37, section: "Treachery Card Errata", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: card.family-atomics.exposure
    says: >-
      For the rest of the game, starting with the storm move about to happen, the storm kills forces
      in Arrakeen, Carthag and the Imperial Basin.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: rulebook, page: 22, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: card.weather-control
    says: >-
      From turn 2, Weather Control played before the storm moves lets its player set this turn's
      distance to any number from 0 to 10.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
    open: [weather-control-timing, storm-start-sector]

  - id: card.weather-control.with-atomics
    says: >-
      Weather Control and Family Atomics can be played in either order in one phase, and take effect
      in the order played.
    applies: both
    sources:
      - {doc: faq-2020, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "LironCareto/DuneDynamicRulebook:index.html"}

  - id: card.hajr
    says: >-
      Hajr, played in a faction's own shipment and movement turn (in Advanced, straight after its
      normal move), gives it a second move under the normal rules, with the same group or another.
      Ornithopters are checked afresh for that move.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: faq-2020, page: 8, evidence: reported, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}
      - {doc: revised-2.3, page: 37, section: "Treachery Card Errata", evidence: reported, via: "Quintine/Dune:docs/PUBLIC_DEALS.md"}

  - id: card.tleilaxu-ghola
    says: >-
      Tleilaxu Ghola, played at any time, revives for free either up to five of its player's forces
      (to reserves) or any one of that player's dead leaders. It ignores the usual conditions for
      leaders and leaves normal revival untouched.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: revised-2.3, page: 37, section: "Treachery Card Errata", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: card.tleilaxu-ghola.same-phase
    says: >-
      A leader revived this way during the Battle phase may fight in that same phase.
    applies: both
    sources:
      - {doc: rulebook, page: 22, evidence: reported, via: "Quintine/Dune:docs/ATREIDES_FULL_PLAN_TIMING.md"}
      - {doc: faq-2020, page: 9, evidence: reported, via: "Quintine/Dune:docs/GHOLA_LIFECYCLE_AND_AI.md"}

  - id: card.truthtrance
    says: >-
      Truthtrance, played at any time, puts one public yes-or-no question about the game to one other player, who
      must answer publicly and truthfully while play waits. The question may combine conditions with and/or. By
      our reading, until the answer is given the card stays in the hand and can be put to no other use, and
      nothing is played but another Truthtrance or Juice of Sapho.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: faq-2020, page: 8, evidence: reported, via: "Quintine/Dune:docs/TRUTHTRANCE_NONBATTLE_READINESS_20260907.md"}

  - id: card.truthtrance.binding
    says: >-
      An answer about the player's own actions this turn must be honored as long as that is possible,
      and lapses if another faction's act or chance makes it impossible. An answer about a card binds
      whether the card is played in a plan or by itself. Later turns cannot be bound.
    applies: both
    sources:
      - {doc: faq-2020, page: 8, evidence: reported, via: "Quintine/Dune:docs/TRUTHTRANCE_NONBATTLE_READINESS_20260907.md"}
    open: [truthtrance-scope, breaking-a-commitment]

  - id: card.truthtrance.unknown
    says: >-
      If the matter is outside the player's knowledge or control, the answer may be that they do not know; the
      asker then asks something else or keeps the card. By our reading, what the player holds, or will itself do,
      is never such a matter, so only a question put in free words can be answered in this way.
    applies: both
    sources:
      - {doc: faq-2020, page: 8, evidence: reported, via: "Quintine/Dune:docs/TRUTHTRANCE_NONBATTLE_READINESS_20260907.md"}

  - id: card.truthtrance.priority
    says: >-
      Truthtrances played at the same moment are resolved in storm order.
    applies: both
    sources:
      - {doc: faq-2020, page: 8, evidence: reported, via: "Quintine/Dune:docs/TRUTHTRANCE_NONBATTLE_READINESS_20260907.md"}

questions:
  - id: explosion-earlier-leaders
    question: >-
      Does a Lasgun-Shield explosion kill leaders left in the territory by an earlier battle that
      phase?
    options:
      - name: spared
        says: >-
          It kills only the two leaders in the battle.
        used_by: ["treachery.online", "landsraad", "dunezone"]
        shown_by: 22-cards/ruling-explosion-spares-earlier-leaders.yaml
      - name: killed
        says: >-
          It kills them as well as the two leaders in the battle.
        used_by: ["revised"]
        shown_by: 22-cards/ruling-explosion-kills-earlier-leaders.yaml
    default: {basic: spared, advanced: killed}
    why: >-
      The revised rulebook (p. 9) says so expressly, and the Lasgun card speaks of the leaders in the
      territory. A later designer ruling is reported to spare them, and the FAQ is not known to cover
      it.
    clauses: [card.lasgun.explosion, card.lasgun.explosion-earlier-leaders]

  - id: truthtrance-scope
    question: >-
      May Truthtrance ask about future actions?
    options:
      - name: binds-this-turn
        says: >-
          Yes, and the answer binds for the current turn while it can be kept.
        used_by: ["faq", "revised", "Quintine/Dune", "treachery.online"]
        shown_by: 22-cards/impossible-shipment-cannot-be-promised.yaml
      - name: facts-only
        says: >-
          No, only about the present and the past.
        used_by: ["landsraad"]
        shown_by: 22-cards/ruling-facts-only-lets-truthtrance-ask-for-no-promise.yaml
    default: {basic: binds-this-turn, advanced: binds-this-turn}
    why: >-
      The FAQ (p. 8) is explicit. A program can enforce only questions it can evaluate.
    clauses: [card.truthtrance.binding]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/ClairVoyancePlayed.cs"
      - "ronaldossendrijver/treachery.online:Shared/Events/ClairVoyanceAnswered.cs"
