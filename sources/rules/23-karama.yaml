# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Karama

rules:
  - id: karama.one-purpose
    says: >-
      A Karama is playable only after setup, does exactly one thing (cancel, shipment, purchase or
      special power) and is then discarded.
    applies: both
    sources:
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: reported, via: "Quintine/Dune:docs/ADVISOR_AUTOMATIC_FLIPS.md"}
      - {doc: rulebook, page: 14, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.shipment
    says: >-
      A Karama makes one shipment from reserves onto the map, by any faction, cost half price, rounded
      up, paid to the bank and not to the Guild. It gives no extra shipment.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/HOMEWORLD_INVASION_RULES.md"}
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: reported, via: "Quintine/Dune:docs/GUILD_RATE_KARAMA_RULES.md"}
      - {doc: components, section: "Karama", via: "voiceofonecrying/DuneBot:src/main/resources/cards/treachery.csv"}

  - id: karama.purchase
    also: [karama-updated.purchase]
    says: >-
      A Karama buys the card under auction for no spice, either outright while bidding is open or in
      place of paying a winning bid, so the Emperor gets nothing. A faction with a full hand cannot do
      this.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: inferred, via: "Quintine/Dune:docs/GUILD_RATE_KARAMA_RULES.md"}
      - {doc: components, section: "Karama", via: "Quintine/Dune:game/richese-cards.ts"}

  - id: karama.purchase.own-turn
    says: >-
      A Karama buys the card outright only at its holder's turn to bid.
    applies: both
    sources:
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Events/Bid.cs"}
    open: [karama-purchase-out-of-turn]

  - id: karama.overbid
    says: >-
      A faction holding a Karama may bid beyond its spice without showing the card. If outbid it keeps the Karama; if it
      wins and cannot pay, it must spend it. This yields to `kull-wahad.no-overbid`.
    applies: both
    sources:
      - {doc: faq-2020, page_range: [7, 8], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: inferred, via: "Quintine/Dune:docs/GUILD_RATE_KARAMA_RULES.md"}
    open: [karama-lost-before-payment, breaking-a-commitment]

  - id: karama.special
    says: >-
      Each faction except the Bene Gesserit may spend a Karama on its own special power once per game.
    applies: advanced
    sources:
      - {doc: rulebook, page: 14, evidence: inferred, via: "Quintine/Dune:docs/ATREIDES_FULL_PLAN_TIMING.md"}
      - {doc: revised-2.3, page: 18, section: "Special Karama Powers", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel
    also: [karama-updated.prevent]
    says: >-
      A Karama played as another faction tries to use an advantage or alliance ability stops that
      single use; later uses, even in the same phase, are unaffected.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: components, section: "Karama", via: "Quintine/Dune:game/richese-cards.ts"}
      - {doc: faq-2020, page: 7, section: "Karama", evidence: reported, via: "Quintine/Dune:docs/CHOAM_KULL_SOURCE_UPDATE.md"}
    open: [karama-duration]

  - id: karama.cancel.battle-deadline
    says: >-
      An advantage that affects battle plans must be cancelled before the plans are revealed. This does not cover the
      Ixians' exchange of Suboids for Cyborgs.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: inferred, via: "Quintine/Dune:docs/GUILD_RATE_KARAMA_RULES.md"}
    open: [ally-traitor-cancel-time]

  - id: karama.cancel.revise-action
    says: >-
      The faction whose advantage was cancelled may change its action to any that is legal without the
      advantage.
    applies: both
    sources:
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: inferred, via: "Quintine/Dune:docs/GUILD_RATE_KARAMA_RULES.md"}
      - {doc: community, section: "1.00.04", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}
    open: [cancelled-shipment-unaffordable]

  - id: karama.immune.victory
    also: [karama-updated.immunities]
    says: >-
      A Karama cannot stop the prediction, a special victory or an ally's share in one, a special
      Karama power or the effect of a treachery card.
    applies: both
    sources:
      - {doc: faq-2020, page_range: [7, 8], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 14, section: "Karama Cards", evidence: inferred, via: "Quintine/Dune:docs/GUILD_RATE_KARAMA_RULES.md"}
      - {doc: components, section: "Karama", via: "Quintine/Dune:game/richese-cards.ts"}
      - {doc: community, section: "Card effects are not cancellable", via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}
      - {doc: community, section: "Card effects are not cancellable", via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}

  - id: karama.immune.advantages
    says: >-
      Nor can it stop the Fremen bringing in reserves, the Harkonnen hand limit, a traitor call in the
      caller's own battle, the use of a leader already captured, or the Kwisatz Haderach becoming
      available.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: karama.immune.start
    says: >-
      Nor can it stop what a faction gets or does in setup: its starting forces, spice and cards, the
      four Harkonnen traitors, the Richese cache or the Auditor's joining the game.
    applies: both
    sources:
      - {doc: revised-2.3, section: "Karama Cards", via: "LironCareto/DuneDynamicRulebook:index.html"}

  - id: karama.immune.unlisted
    says: >-
      Nor can it stop an advantage for which the Karama tables have no entry: a faction's own free
      revival, reviving the Kwisatz Haderach or the Auditor, the ride of Fremen whom a worm has spared,
      the peace of advisors, CHOAM's hand limit, the turning of a placed Inflation token, what Richese
      is paid or keeps at an auction already held, or the revealing of a No-Field token.
    applies: both
    sources:
      - {doc: revised-2.3, section: "Faction Advantages Prevented by Karama", via: "LironCareto/DuneDynamicRulebook:index.html"}
    open: [karama-unlisted-advantages]

  - id: karama.cancel.see-auction-card
    says: >-
      Cancelled, the Atreides do not see that one auction card.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [karama-duration]

  - id: karama.cancel.see-spice-card
    says: >-
      Cancelled, the Atreides do not see the top spice card this turn.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.prescience
    says: >-
      Cancelled, Prescience gets no answer in that battle, whether used for the Atreides or their
      ally.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.kwisatz-haderach
    says: >-
      Cancelled, the Kwisatz Haderach cannot be in that battle's plan, so gives neither +2 nor
      protection from traitors.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.voice
    says: >-
      Cancelled, the Voice binds nobody in that battle, whether used for the Bene Gesserit or their
      ally.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.spiritual-advisor
    says: >-
      Cancelled, the Bene Gesserit send no free force with that one shipment.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.advisor-flip
    says: >-
      Cancelled, one Bene Gesserit group does not change between advisors and fighters, whether the change was
      chosen or required. By our reading, advisors who move in order to fight make the move first, and so stay
      there as advisors; and a cancelled choice to fight cannot be declared again for that territory in that turn.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/ADVISOR_PREPARATION.md"}
      - {doc: revised-2.3, page: 15, section: "Faction Advantages Prevented by Karama", evidence: reported, via: "Quintine/Dune:docs/ADVISOR_MATCHING.md"}
    open: [cancel-mandatory-flip, cancelled-move-as-fighters, cancelled-declaration-duration]

  - id: karama.cancel.charity
    says: >-
      Cancelled, the Bene Gesserit get only the charity any faction with their spice would get.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.worthless-as-karama
    says: >-
      Cancelled, the worthless card has no effect and is discarded anyway.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.card-payment
    says: >-
      Cancelled, the price of that one card goes to the bank, not the Emperor.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.emperor-gift
    says: >-
      Cancelled, the Emperor cannot give the ally spice for that one purpose: no gift of any size
      follows until the card at auction, the ally's shipment turn or the ally's battle is over, or else
      the phase. Ordinary help with a bid or shipment is still allowed.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, section: "Karama Cards", via: "LironCareto/DuneDynamicRulebook:index.html"}
    open: [cancelled-gift-duration]

  - id: karama.cancel.emperor-revival
    says: >-
      Cancelled, the Emperor's ally gets no extra revivals this turn.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.sardaukar
    says: >-
      Cancelled, all Sardaukar count as ordinary forces for that battle.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/NEXUS_EMPEROR_RULES.md"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.fremen-movement
    says: >-
      Cancelled, that Fremen move on foot has a range of one. Ornithopters and a later Hajr move are
      unaffected.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}
      - {doc: ix-tleilaxu, page: 12, evidence: reported, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: karama.cancel.worm-immunity
    says: >-
      Cancelled, the Fremen forces in that worm's territory are devoured and so cannot ride.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.fremen-ally-help
    says: >-
      Cancelling the Fremen's protection lets that one worm devour their ally; cancelling their
      revival help leaves the ally its own free revival number this turn.
    applies: both
    sources:
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.04.10", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}
      - {doc: community, section: "2.04.11", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: karama.cancel.storm-foresight
    says: >-
      Cancelled, the Fremen do not see the next storm card; it still decides the distance.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.extra-worm
    says: >-
      Cancelled, the Fremen do not place that additional worm.
    applies: advanced
    sources:
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.04.15", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}
    open: [karama-duration]

  - id: karama.cancel.storm-losses
    says: >-
      Cancelled, one Fremen group caught by the storm is lost entirely, or one landing into the storm
      is not allowed.
    applies: advanced
    sources:
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.04.16", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}
      - {doc: community, section: "2.04.17", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: karama.cancel.fedaykin
    says: >-
      Cancelled, all Fedaykin count as ordinary Fremen forces for that battle.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.free-support
    says: >-
      Cancelled, the Fremen must support their forces with spice in that battle like anyone else. This
      takes a separate Karama from the Fedaykin bonus. It must be played before the dials are set.
    applies: advanced
    sources:
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.04.21", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: karama.cancel.shipment-payment
    says: >-
      Cancelled, the payment for that one shipment goes to the bank, not the Guild.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/HOMEWORLD_INVASION_RULES.md"}
      - {doc: revised-2.3, page: 17, section: "Faction Advantages Prevented by Karama", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: karama.cancel.half-price
    says: >-
      Cancelled, that one shipment by the Guild or its ally costs the full price.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/HOMEWORLD_INVASION_RULES.md"}
      - {doc: revised-2.3, page: 17, section: "Faction Advantages Prevented by Karama", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
    open: [cancelled-shipment-unaffordable]

  - id: karama.cancel.special-shipment
    says: >-
      Cancelled, that cross-shipment or return to reserves does not happen; an ordinary shipment may
      be made instead.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/HOMEWORLD_INVASION_RULES.md"}
      - {doc: revised-2.3, page: 17, section: "Faction Advantages Prevented by Karama", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: karama.cancel.any-order
    says: >-
      Cancelled, the Guild ships and moves at its place in storm order this turn and cannot try again. By our
      reading, the Karama answers the Guild's first departure from storm order in a turn: once it has waited, its
      place has gone by, and its taking the turn later cannot be cancelled.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: reported, via: "Quintine/Dune:docs/HOMEWORLD_INVASION_RULES.md"}
      - {doc: ix-tleilaxu, page: 12, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: karama.cancel.bonus-card
    says: >-
      Cancelled, the Harkonnen draw no free card with that one purchase.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama.cancel.ally-traitor
    says: >-
      Cancelled, the Harkonnen traitor call in their ally's battle has no effect and the battle is
      resolved normally.
    applies: both
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [ally-traitor-cancel-time]

  - id: karama.cancel.capture
    says: >-
      Cancelled, the Harkonnen take no leader after that battle.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page_range: [15, 17], section: "Faction Advantages Prevented by Karama", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: karama-updated.richese-copy
    says: >-
      The Karama in the Richese cache works exactly like the other two for whichever faction holds it, including for
      that faction's own special Karama power in the Advanced game.
    applies: both
    sources:
      - {doc: components, section: "Karama (Richese)", via: "Quintine/Dune:docs/RICHESE_COMPONENTS.md"}

questions:
  - id: cancel-mandatory-flip
    question: >-
      Can a Karama cancel a flip that the rules force (advisors alone, or a group matching the one it
      joins)?
    options:
      - name: voluntary-only
        says: >-
          No, only flips the Bene Gesserit choose.
        used_by: ["landsraad", "treachery.online"]
        shown_by: 23-karama/ruling-voluntary-only-spares-forced-flips.yaml
      - name: blocks-or-holds
        says: >-
          Yes; a group that would have to match cannot arrive, and its player may choose again. Lone advisors stay
          advisors until another faction arrives or none of them is left there.
        used_by: ["Quintine/Dune"]
        shown_by: 17-bene-gesserit/flip-window-opens-although-nobody-holds-a-karama.yaml
    default: {basic: null, advanced: blocks-or-holds}
    why: >-
      The revised rulebook (pp. 15, 26) lets a Karama stop a group changing either way and makes no
      exception for forced changes. It gives no result or duration, so the refused arrival and the
      length of the hold are conventions.
    clauses:
      - karama.cancel.advisor-flip
      - bene-gesserit.advisors.matching.cancelled
      - bene-gesserit.advisors.alone
      - bene-gesserit.advisors.alone.cancellable
      - bene-gesserit.advisors.alone.move-stands
      - bene-gesserit.advisors.alone.several-groups
      - bene-gesserit.advisors.held.lasts
      - bene-gesserit.advisors.held.ends
      - bene-gesserit.advisors.held.moving
      - bene-gesserit.advisors.held.joining
      - bene-gesserit.advisors.held.no-benefits
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game.cs"

  - id: karama-duration
    question: >-
      How long does a cancellation last?
    options:
      - name: one-use
        says: >-
          For a single use.
        used_by: ["faq", "revised", "treachery.online", "Quintine/Dune", "landsraad"]
        shown_by: 23-karama/cancel-hides-one-auction-card.yaml
      - name: whole-phase
        says: >-
          For the rest of the phase, such as every card of an auction (rulebook p. 22, April 2020 FAQ). This
          overrides any ruling that allows another try sooner, as after a stopped gift, or that stops only a part of
          CHOAM's Treachery advantage.
        used_by: ["rulebook"]
        shown_by: 23-karama/ruling-whole-phase-and-auction-cards.yaml
    default: {basic: one-use, advanced: one-use}
    why: >-
      The FAQ (p. 7) replaces the earlier answers. The earlier Karama table words the Fremen's
      additional worms as lost for the whole round.
    clauses: [karama.cancel, karama.cancel.see-auction-card, karama.cancel.extra-worm]
    via:
      - "ralf-boltshauser/dune-bench:numbered_rules/3.md"

  - id: karama-lost-before-payment
    question: >-
      What if a winning overbid can no longer be backed, because the Karama was taken or its worthless
      stand-in was cancelled?
    options:
      - name: restart-auction
        says: >-
          The same card is auctioned again from the start.
        used_by: ["Quintine/Dune"]
        shown_by: 23-karama/lost-overbid-takes-the-earlier-bids-with-it.yaml
      - name: previous-bid
        says: >-
          When it wins, the bid is struck out and the one before it stands again. Bidding goes on with the player
          after that bidder. The card is auctioned from the start only if there was no earlier bid, if its maker's
          hand is now full, or if it wins and cannot be paid either.
        used_by: []
        shown_by: 23-karama/ruling-previous-bid-resumes-an-auction-whose-overbid-lost-its-backing.yaml
    default: {basic: restart-auction, advanced: restart-auction}
    why: >-
      Print is silent. A player should not be allowed to spend the backing Karama on something else
      while the bid stands.
    clauses: [karama.overbid]

  - id: cancelled-shipment-unaffordable
    question: >-
      When the Guild's half price is cancelled, is the declared shipment binding?
    options:
      - name: choose-again
        says: >-
          No; the faction may make any full-price shipment, or none.
        used_by: ["revised", "landsraad"]
        shown_by: 23-karama/shipment-that-loses-its-half-price-binds-nobody.yaml
      - name: reprice-if-affordable
        says: >-
          Yes, it is made at the full price if that can be paid; otherwise it is withdrawn and may be
          replaced. A part named for the ally stays as it was; if none was named, the ally's offer covers
          what the shipper cannot.
        used_by: ["Quintine/Dune"]
        shown_by: 23-karama/ruling-reprice-if-affordable-binds-a-shipment-that-can-be-paid-in-full.yaml
    default: {basic: choose-again, advanced: choose-again}
    why: >-
      The revised rulebook (p. 14) lets the action be changed; the FAQ is silent.
    clauses: [karama.cancel.revise-action, karama.cancel.half-price]

  - id: ally-traitor-cancel-time
    question: >-
      When must a Karama be played against a Harkonnen traitor call in their ally's battle?
    options:
      - name: on-the-call
        says: >-
          As the call is made, which is after the plans are revealed.
        used_by: []
        shown_by: 23-karama/cancel-stops-a-traitor-called-for-the-ally-basic.yaml
      - name: before-reveal
        says: >-
          In each of the ally's battles, before either plan is committed or seen, without knowing whether a call
          would come.
        used_by: ["revised (read literally)", "choam-richese (the card, read literally)"]
        shown_by: 23-karama/call-for-the-ally-may-have-to-be-cancelled-unseen.yaml
    default: {basic: on-the-call, advanced: on-the-call}
    why: >-
      The card answers an advantage as it is attempted, yet sets the reveal as the deadline for any advantage used in
      a battle. Both cannot hold for this one, which the Karama table lists.
    clauses: [karama.cancel.ally-traitor, karama.cancel.battle-deadline]
    via:
      - "LironCareto/DuneDynamicRulebook:index.html"
      - "voiceofonecrying/DuneBot:src/main/resources/cards/treachery.csv"

  - id: cancelled-gift-duration
    question: >-
      After a Karama stops a gift of the Emperor's spice or of a Richese card, when may the next be made?
    options:
      - name: after-that-purpose
        says: >-
          Once the present or next auction, the ally's shipment turn or the ally's present or next
          battle is over, and in the next phase at the latest.
        used_by: ["revised"]
        shown_by: 23-karama/cancelled-gift-is-barred-until-its-purpose-is-over.yaml
      - name: at-once
        says: >-
          At once, since nobody can tell one purpose from another.
        used_by: []
        shown_by: 23-karama/ruling-at-once-lets-a-cancelled-gift-be-repeated.yaml
    default: {basic: after-that-purpose, advanced: after-that-purpose}
    why: >-
      The revised rulebook has a Karama stop an advantage without a set time for one whole purpose, and
      gives a card and a battle as examples. The shipment turn and the phase are conventions.
    clauses: [karama.cancel.emperor-gift, richese.karama.gift]
    via:
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: karama-unlisted-advantages
    question: >-
      Can a Karama stop an advantage for which the Karama tables have no entry?
    options:
      - name: immune
        says: >-
          No, unless the rules mark it elsewhere as open to a Karama.
        used_by: ["revised", "treachery.online", "landsraad"]
        shown_by: 23-karama/karama-cannot-stop-an-unlisted-advantage-by-its-name.yaml
      - name: cancellable
        says: >-
          Yes, since the card speaks of any advantage. Free revival: the faction loses its own this turn, and
          chooses again; an ally of the Fremen keeps their three free revivals unless a Karama stops that help too.
          Reviving the Kwisatz Haderach or the Auditor: it stays in the tanks in this turn's revival. A worm ride:
          that worm carries nobody. Richese's takings: the price of a card that it has sold goes to the bank, or an
          unsold card that it would keep leaves the game. Revealing a No-Field token: it cannot be revealed by
          choice this turn. No Karama stops the peace of advisors, CHOAM's hand limit, the turning of the Inflation
          token or a reveal that the rules force.
        used_by: []
        shown_by: 23-karama/ruling-cancellable-lets-a-karama-stop-advantages-that-the-tables-leave-out.yaml
    default: {basic: immune, advanced: immune}
    why: >-
      The revised rulebook presents its table as the advantages that may be prevented, and print gives
      no result for cancelling any other.
    clauses: [karama.immune.unlisted]
    via:
      - "LironCareto/DuneDynamicRulebook:index.html"
      - "ronaldossendrijver/treachery.online:Shared/Events/Karma.cs"
      - "ralf-boltshauser/dune-bench:numbered_rules/2.md"
      - "ralf-boltshauser/dune-bench:numbered_rules/3.md"

  - id: karama-purchase-out-of-turn
    question: >-
      May a Karama buy the card on offer when it is not its holder's turn to bid?
    options:
      - name: own-turn-only
        says: >-
          No; the holder waits for its turn to bid.
        used_by: ["treachery.online"]
        shown_by: 23-karama/karama-buys-only-at-its-holders-turn-to-bid.yaml
      - name: any-turn
        says: >-
          Yes; a faction with room in its hand may buy the card at anyone's turn to bid, until the last bidder has
          passed. Richese's own auctions are excepted.
        used_by: []
        shown_by: 23-karama/ruling-any-turn-lets-a-karama-buy-out-of-turn.yaml
    default: {basic: own-turn-only, advanced: own-turn-only}
    why: >-
      The purchase takes the place of a bid, and bids are made in turn. The Landsraad consolidation has the
      card played at any suitable time, without saying which times suit a purchase.
    clauses: [karama.purchase.own-turn]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/Bid.cs"
      - "ralf-boltshauser/dune-bench:numbered_rules/3.md"

  - id: cancelled-move-as-fighters
    question: >-
      When a Karama stops advisors becoming fighters at the end of their move, does the move stand?
    options:
      - name: move-stands
        says: >-
          Yes; they have moved, and stay there as advisors.
        used_by: []
        shown_by: 23-karama/cancel-keeps-moving-advisors-from-fighting.yaml
      - name: move-withdrawn
        says: >-
          No; the move is taken back. Another may be made, but in that turn no advisors may become fighters by
          moving to that territory, not even by joining fighters there.
        used_by: ["landsraad"]
        shown_by: 23-karama/ruling-move-withdrawn-takes-back-advisors-who-moved-to-fight.yaml
    default: {basic: null, advanced: move-stands}
    why: >-
      The advantage is the change, which follows a move that needs no advantage. But the revised rulebook
      (p. 14) lets an action be changed after a cancel, and the Landsraad consolidation gives movement as an
      example.
    clauses: [karama.cancel.advisor-flip]
    via:
      - "ralf-boltshauser/dune-bench:numbered_rules/3.md"

  - id: cancelled-declaration-duration
    question: >-
      After a Karama stops advisors choosing to become fighters, when may they declare battle in that
      territory again?
    options:
      - name: rest-of-turn
        says: >-
          Not until the next turn.
        used_by: []
        shown_by: 17-bene-gesserit/cancelled-declaration-waits-for-the-next-turn.yaml
      - name: at-once
        says: >-
          At once, while battle may still be declared; that is a new use, which takes another Karama to
          stop.
        used_by: []
        shown_by: 17-bene-gesserit/ruling-at-once-lets-a-cancelled-declaration-be-repeated.yaml
    default: {basic: null, advanced: rest-of-turn}
    why: >-
      A Karama stops a single use (FAQ p. 7), and print gives this cancel no duration. A declaration costs
      nothing, so a Karama against one that could be repeated would achieve nothing.
    clauses: [karama.cancel.advisor-flip]
