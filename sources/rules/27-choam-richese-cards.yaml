# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: The other CHOAM & Richese cards

rules:
  - id: choam-richese.deck
    says: >-
      The box's Poison Tooth and Artillery Strike are shuffled into the Treachery Deck (taking the place of the Ixians
      & Tleilaxu copies if that set is used), and its two Karama cards take the place of the base game's two. The deck
      has 35 cards, or 47 with Ixians & Tleilaxu; the Richese cache is not counted.
    applies: both
    sources:
      - {doc: choam-richese, page: 4, section: "Components: Treachery and Karama cards", evidence: reported, via: "Quintine/Dune:docs/EXPANSION_FACTIONS_PROTOTYPE.md"}
    open: [kull-wahad-availability]

  - id: poison-tooth.effect
    says: >-
      Poison Tooth is a special weapon. Once plans are revealed its player decides whether to use it; if used it kills
      both leaders, and no Snooper of any kind protects (only Chemistry played as a defense does).
    applies: both
    sources:
      - {doc: components, section: "Poison Tooth", via: "ronaldossendrijver/treachery.online:Shared/DefaultSkin.cs"}
      - {doc: faq-2020, section: "Poison Tooth (within pp. 1 and 8)", via: "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"}
    open: [stone-burner-versus-tooth]

  - id: poison-tooth.discard
    says: >-
      A Poison Tooth that was used is discarded even by the battle's winner, unless the win was by a traitor. A winner
      who chose not to use it may keep it.
    applies: both
    sources:
      - {doc: faq-2020, page: 1, section: "Poison Tooth and Artillery Strike", evidence: reported, via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}
      - {doc: faq-2020, page: 8, evidence: reported, via: "Quintine/Dune:docs/MORITANI_ALLY_RETENTION_RULES.md"}
      - {doc: components, section: "Poison Tooth", via: "ronaldossendrijver/treachery.online:Shared/DefaultSkin.cs"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"}
    open: [traitor-one-use-cards]

  - id: artillery-strike.effect
    says: >-
      Artillery Strike is a special weapon that kills each of the two leaders who is not protected by a Shield or Shield
      Snooper in their own plan. Leaders who survive add no strength, so the dials decide, and nobody is paid spice for
      a leader killed in that battle.
    applies: both
    sources:
      - {doc: components, section: "Artillery Strike", via: "ronaldossendrijver/treachery.online:Shared/DefaultSkin.cs"}
      - {doc: components, section: "Artillery Strike", via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}

  - id: artillery-strike.discard
    says: >-
      Artillery Strike is discarded after its battle even by the winner, unless the win was by a traitor.
    applies: both
    sources:
      - {doc: faq-2020, page: 1, section: "Poison Tooth and Artillery Strike", evidence: reported, via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"}
    open: [traitor-one-use-cards]

  - id: choam-richese.voice-by-name
    says: >-
      Artillery Strike, Mirror Weapon and Stone Burner belong to no kind, so the Voice reaches each only by its name.
      Poison Tooth is reached by its name and also by any order about poison weapons.
    applies: both
    sources:
      - {doc: ix-tleilaxu, page: 11, evidence: reported, via: "ndelangen/dunezone:content/gf9/expansion-judgements.json"}
      - {doc: faq-2020, via: "ndelangen/dunezone:content/gf9/expansion-judgements.json"}
      - {doc: revised-2.3, section: "Questions and Answers: Treachery Cards", via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: components, section: "Poison Tooth", via: "voiceofonecrying/DuneBot:src/main/resources/cards/treachery.csv"}
      - {doc: community, section: "2.02.06", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Events/Voice.cs"}

  - id: semuta-drug.take
    says: >-
      Directly after another player discards a Treachery Card, in any phase, the holder may take that card into their
      hand and then discard Semuta Drug. Their own discards and older discards cannot be taken.
    applies: both
    sources:
      - {doc: components, section: "Semuta Drug", via: "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"}
    open: [full-hand-exchange]

  - id: semuta-drug.several
    says: >-
      If several cards were discarded at the same moment, the holder takes one of their choice. Discards made one
      after another are separate chances.
    applies: both
    sources:
      - {doc: components, section: "Semuta Drug", via: "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"}
      - {doc: community, section: "Target and effect contract", via: "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"}

  - id: semuta-drug.effect-stands
    says: >-
      Taking a card undoes nothing that its play or discard did, and the chance comes before any draw or reshuffle
      that follows the discard. A battle card can be taken only once it is really discarded, not if the winner keeps
      it.
    applies: both
    sources:
      - {doc: community, section: "Timing and continuation requirements", via: "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"}

  - id: semuta-drug.secrecy
    says: >-
      Whether play pauses after a discard must not depend on who holds Semuta Drug. The holder commits to playing it
      before being shown any discarded card that was not already public, and sees only the cards of that discard.
    applies: both
    sources:
      - {doc: choam-richese, page: 4, section: "Discard pile", evidence: reported, via: "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"}
      - {doc: community, section: "Privacy", via: "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"}

  - id: nullentropy-box.search
    says: >-
      At any time the holder may pay 2 spice to the Spice Bank (never to the Emperor), look through the Treachery
      discard pile in secret and take one card into their hand without showing it.
    applies: both
    sources:
      - {doc: components, section: "Nullentropy Box", via: "Quintine/Dune:docs/NULLENTROPY_BOX_ENGINE_AUDIT.md"}
    open: [full-hand-exchange]

  - id: nullentropy-box.not-itself
    says: >-
      The card taken cannot be a Nullentropy Box.
    applies: both
    sources:
      - {doc: components, section: "Nullentropy Box", via: "Quintine/Dune:docs/NULLENTROPY_BOX_ENGINE_AUDIT.md"}
      - {doc: choam-richese, page: 11, section: "Q&A: Nullentropy Box", evidence: reported, via: "Quintine/Dune:docs/NULLENTROPY_BOX_ENGINE_AUDIT.md"}

  - id: nullentropy-box.shuffle
    says: >-
      After the search the rest of the discard pile is shuffled, and the Box is then discarded on top of it.
    applies: both
    sources:
      - {doc: components, section: "Nullentropy Box", via: "Quintine/Dune:docs/NULLENTROPY_BOX_ENGINE_AUDIT.md"}

  - id: nullentropy-box.must-take
    says: >-
      The Box cannot be played if the pile holds nothing that it could take. Once paid for, the search must end in
      taking a card, and nothing else happens in the game meanwhile; it is not a purchase, so the Harkonnen draw no
      bonus.
    applies: both
    sources:
      - {doc: community, section: "Verified authority and remaining boundaries", via: "Quintine/Dune:docs/NULLENTROPY_BOX_ENGINE_AUDIT.md"}

  - id: stone-burner.choice
    says: >-
      Stone Burner is a special weapon. After plans are revealed its player chooses either to kill both leaders, which
      no defense prevents, or to have neither leader's strength count; the second choice does not save a leader from
      the opponent's weapon.
    applies: both
    sources:
      - {doc: components, section: "Stone Burner", via: "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"}
    open: [stone-burner-versus-tooth]

  - id: stone-burner.undialed-wins
    says: >-
      With either choice the battle goes to the side with more undialed force tokens in it, each token counting one
      whatever its strength. Leaders and the Kwisatz Haderach add nothing, and the aggressor wins a tie.
    applies: both
    sources:
      - {doc: components, section: "Stone Burner", via: "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"}
      - {doc: community, section: "Ordinary battle composition", via: "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"}
    open: [stone-burner-mixed-forces]

  - id: stone-burner.losses
    says: >-
      Losses are the usual ones: the winner loses the forces dialed and the loser loses all. Support is paid as usual
      and the winner collects spice for the leaders killed; the Kwisatz Haderach is not killed.
    applies: both
    sources:
      - {doc: components, section: "Stone Burner", via: "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"}
      - {doc: community, section: "Ordinary battle composition", via: "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"}

  - id: stone-burner.traitor-first
    says: >-
      A traitor call or a Lasgun and Shield explosion settles the battle in the usual way, and Stone Burner then
      decides nothing.
    applies: both
    sources:
      - {doc: community, section: "Ordinary battle composition", via: "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"}

  - id: mirror-weapon.copies
    says: >-
      Mirror Weapon is a special weapon that, when plans are revealed, acts as the weapon in the opponent's plan,
      against the opponent's defense. If the opponent played no weapon, or a Worthless card in its place, it does
      nothing.
    applies: both
    sources:
      - {doc: components, section: "Mirror Weapon", via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}

  - id: mirror-weapon.copy-first
    says: >-
      Where order matters the copy is used before the original: its player makes their own Poison Tooth or Stone
      Burner choice first. Both weapons still take effect, so both leaders may die.
    applies: both
    sources:
      - {doc: components, section: "Mirror Weapon", via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}
      - {doc: community, section: "Weapon matrix", via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}

  - id: mirror-weapon.identity
    says: >-
      For Voice, prescience and Truthtrance the card is Mirror Weapon, a special weapon, and never the weapon that it
      will go on to copy.
    applies: both
    sources:
      - {doc: community, section: "Preserve declarations", via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}

  - id: portable-snooper.defense
    says: >-
      Portable Snooper is a poison defense. It may be put in a Battle Plan, where it protects exactly as a Snooper
      does.
    applies: both
    sources:
      - {doc: components, section: "Portable Snooper", via: "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"}

  - id: portable-snooper.late
    says: >-
      It may also be added after plans are revealed, by a player whose plan has a leader or Cheap Hero but no defense.
      It cannot be added to a plan that already has two cards in its weapon and defense places, such as a weapon and a
      Worthless card.
    applies: both
    sources:
      - {doc: components, section: "Portable Snooper", via: "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"}
      - {doc: community, section: "Confirmed composition", via: "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"}
    open: [portable-snooper-deadline, portable-snooper-with-worthless, portable-snooper-after-prescience]

  - id: portable-snooper.voice
    says: >-
      A Voice that forbids a poison defense, or this card by name, also forbids adding it late. A player who is Voiced
      to play one, and can, must put it in the plan rather than add it afterwards.
    applies: both
    sources:
      - {doc: components, section: "Portable Snooper", via: "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"}
      - {doc: community, section: "Voice", via: "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"}

  - id: richese-cards.discarded-after-battle
    says: >-
      Stone Burner, Mirror Weapon and Portable Snooper are discarded after the battle in which they were played, even
      by its winner. Only a side that won by a traitor may keep them.
    applies: both
    sources:
      - {doc: components, section: "Stone Burner, Mirror Weapon, Portable Snooper", via: "voiceofonecrying/DuneBot:src/main/resources/cards/treachery.csv"}
      - {doc: components, section: "Mirror Weapon", via: "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"}
      - {doc: community, via: "voiceofonecrying/DuneBot:src/main/java/model/BattlePlan.java"}
    open: [richese-battle-cards-retention, traitor-one-use-cards]

  - id: residual-poison.kill
    says: >-
      In their own battle, before leaders are chosen, the holder may discard Residual Poison to send one of the
      opponent's available leaders, picked at random, to the Tanks. Nobody is paid for that leader, and the battle
      then goes on.
    applies: both
    sources:
      - {doc: components, section: "Residual Poison", via: "Quintine/Dune:docs/RICHESE_RESIDUAL_POISON_ENGINE_AUDIT.md"}
    open: [residual-poison-deadline]

  - id: residual-poison.available
    says: >-
      The draw is even among the living leaders that the opponent controls and could use in this territory, captives
      and gholas included. Leaders who fought elsewhere this turn, Cheap Heroes and the Kwisatz Haderach are left out,
      and with no such leader the card cannot be played.
    applies: both
    sources:
      - {doc: community, section: "Leader pool", via: "Quintine/Dune:docs/RICHESE_RESIDUAL_POISON_ENGINE_AUDIT.md"}
    open: [residual-poison-without-victim]

  - id: distrans.give
    says: >-
      The holder may give one other card from their hand to any other player who has room for it, and then
      discards Distrans. The receiver cannot refuse, and nobody else sees the card given. By our reading, the
      receiver needs room beyond the card that their standing bid may win, and a card in a sealed Battle Plan
      cannot be given.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Distrans (pictured card)", evidence: reported, via: "Quintine/Dune:docs/RICHESE_DISTRANS_ENGINE_AUDIT.md"}
      - {doc: components, section: "Distrans", via: "Quintine/Dune:docs/RICHESE_DISTRANS_ENGINE_AUDIT.md"}
      - {doc: community, section: "No refusal; a separate card", via: "Quintine/Dune:docs/RICHESE_DISTRANS_ENGINE_AUDIT.md"}

  - id: distrans.timing
    says: >-
      Distrans can be played at any time but during a bid.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Distrans (pictured card)", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Distrans", via: "Quintine/Dune:docs/RICHESE_DISTRANS_ENGINE_AUDIT.md"}
    open: [distrans-during-a-bid]

  - id: ornithopter.three-territories
    says: >-
      As their movement, the holder may discard Ornithopter to move one group up to three territories, with or without
      forces in Arrakeen or Carthag. Storm and stronghold limits apply as usual.
    applies: both
    sources:
      - {doc: components, section: "Ornithopter", via: "Quintine/Dune:docs/RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"}
    open: [ornithopter-with-kulon, ornithopter-advisors]

  - id: ornithopter.two-groups
    says: >-
      Instead, the holder may discard it to move two different groups, each at its normal range as of the start of its
      move. The groups may start in the same territory, but no force may move in both.
    applies: both
    sources:
      - {doc: components, section: "Ornithopter", via: "Quintine/Dune:docs/RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"}
      - {doc: community, section: "Confirmed effect and boundaries", via: "Quintine/Dune:docs/RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"}
    open: [ornithopter-with-kulon, ornithopter-with-hajr, ornithopter-advisors]

questions:
  - id: kull-wahad-availability
    question: >-
      The Kull Wahad card comes in the Ixians & Tleilaxu box. Is it in the deck when only CHOAM & Richese is used?
    options:
      - name: only-with-its-box
        says: >-
          No; the card is left out, so CHOAM's Kull Wahad effect is never used.
        used_by: ["Quintine/Dune", "treachery.online"]
        shown_by: 27-choam-richese-cards/deck-has-no-kull-wahad-after-its-35-cards.yaml
      - name: added-with-choam
        says: >-
          Yes; it is shuffled in whenever CHOAM plays, and CHOAM gets a moment to answer every other faction's
          Karama.
        used_by: []
        shown_by: 27-choam-richese-cards/ruling-added-with-choam-makes-kull-wahad-the-36th-card.yaml
    default: {basic: only-with-its-box, advanced: only-with-its-box}
    why: >-
      The box's list of cards to add (p. 4) does not include it.
    clauses: [choam-richese.deck, choam.worthless.kull-wahad]
    via:
      - "Quintine/Dune:docs/EXPANSION_FACTIONS_PROTOTYPE.md"
      - "ronaldossendrijver/treachery.online:Shared/TreacheryCardManager.cs"

  - id: full-hand-exchange
    question: >-
      May a player with a full hand use Semuta Drug, Nullentropy Box or Richese's special Karama, each of which gains
      one card and spends one?
    options:
      - name: atomic-exchange
        says: >-
          Yes; only the size of the hand afterwards matters.
        used_by: ["Quintine/Dune", "treachery.online"]
        shown_by: 27-choam-richese-cards/nullentropy-box-works-with-a-full-hand.yaml
      - name: needs-free-slot
        says: >-
          No; the new card arrives before the old one leaves.
        used_by: ["Quintine/Dune (earlier)"]
        shown_by: 27-choam-richese-cards/ruling-needs-free-slot-bars-an-exchange-from-a-full-hand.yaml
    default: {basic: atomic-exchange, advanced: atomic-exchange}
    why: >-
      The hand is no larger once the card has been played.
    clauses: [semuta-drug.take, nullentropy-box.search, richese.special-karama]
    via:
      - "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"
      - "Quintine/Dune:docs/NULLENTROPY_BOX_ENGINE_AUDIT.md"
      - "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/DiscardedTaken.cs"

  - id: richese-battle-cards-retention
    question: >-
      Stone Burner, Mirror Weapon and Portable Snooper say to discard after use, while the earlier FAQ (p. 8) lets a
      winner keep battle cards. Which holds?
    options:
      - name: winner-may-keep
        says: >-
          The winner may keep them, even a Mirror Weapon that copied Poison Tooth or Artillery Strike.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/winner-may-keep-richeses-battle-cards.yaml
      - name: always-discard
        says: >-
          The winner discards them too, unless the win was by a traitor.
        used_by: ["treachery.online", "accipiter117/My-Arrakis", "voiceofonecrying/DuneBot", "revised"]
        shown_by: 27-choam-richese-cards/richese-battle-cards-go-even-if-they-did-nothing.yaml
    default: {basic: always-discard, advanced: always-discard}
    why: >-
      Each of the three cards orders its own discard, a card outranks a general rule, and they were printed after the
      FAQ.
    clauses: [richese-cards.discarded-after-battle]
    via:
      - "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"
      - "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"
      - "voiceofonecrying/DuneBot:src/main/resources/cards/treachery.csv"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: stone-burner-mixed-forces
    question: >-
      With elite or unsupported forces one dial can stand for different numbers of tokens. How many are undialed for
      Stone Burner?
    options:
      - name: secret-count
        says: >-
          If it could change the winner, each side with a choice secretly commits a legal number of undialed tokens
          after the reveal, and the winner's losses must match it.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/mixed-forces-commit-their-undialed-count.yaml
      - name: fixed-in-plan
        says: >-
          In a game with Richese every Battle Plan states how many tokens it leaves undialed, and the winner's
          losses must match, with or without a Stone Burner. A plan that states none has the number left by dialing
          the fewest elites, then the fewest tokens.
        used_by: ["treachery.online"]
        shown_by: 27-choam-richese-cards/undialed-count-may-be-fixed-in-the-plan.yaml
    default: {basic: secret-count, advanced: secret-count}
    why: >-
      A printed plan fixes a strength, not tokens, and the card counts tokens.
    clauses: [stone-burner.undialed-wins]
    via:
      - "Quintine/Dune:docs/STONE_BURNER_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Battle.cs"

  - id: stone-burner-versus-tooth
    question: >-
      Stone Burner and Poison Tooth each need a choice after the reveal. When they meet, who chooses first?
    options:
      - name: stone-burner-first
        says: >-
          Stone Burner's player; both choose before traitor calls.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/stone-burner-chooses-before-an-earlier-poison-tooth.yaml
      - name: storm-order
        says: >-
          The player earlier in storm order. An earlier Poison Tooth is used before Stone Burner's choice, or not at
          all.
        used_by: []
        shown_by: 27-choam-richese-cards/stone-burner-and-poison-tooth-may-choose-in-storm-order.yaml
    default: {basic: stone-burner-first, advanced: stone-burner-first}
    why: >-
      Print is silent; some fixed order is needed.
    clauses: [stone-burner.choice, poison-tooth.effect]
    via:
      - "Quintine/Dune:docs/MIRROR_WEAPON_ENGINE_AUDIT.md"

  - id: portable-snooper-deadline
    question: >-
      Until when can Portable Snooper be added to a revealed plan?
    options:
      - name: before-own-traitor-call
        says: >-
          After any Poison Tooth choice, until its holder has said whether they call a traitor.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/portable-snooper-is-added-after-the-reveal.yaml
      - name: until-result
        says: >-
          Until the result is worked out, even after the traitor calls.
        used_by: ["treachery.online (until both sides have answered on traitors)"]
        shown_by: 27-choam-richese-cards/portable-snooper-may-be-added-until-the-result.yaml
    default: {basic: before-own-traitor-call, advanced: before-own-traitor-call}
    why: >-
      The card says only that it may follow the reveal; some fixed end is needed.
    clauses: [portable-snooper.late]
    via:
      - "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/PortableAntidoteUsed.cs"

  - id: portable-snooper-with-worthless
    question: >-
      Can Portable Snooper be added to a plan whose only card is a Worthless card in the defense place?
    options:
      - name: allowed
        says: >-
          Yes; a lone Worthless card is no defense, wherever it lies.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/portable-snooper-is-added-after-the-reveal.yaml
      - name: defense-place-must-be-empty
        says: >-
          No; the defense place must be empty.
        used_by: ["treachery.online"]
        shown_by: 27-choam-richese-cards/portable-snooper-may-need-an-empty-defense-place.yaml
    default: {basic: allowed, advanced: allowed}
    why: >-
      The card is barred by a defense, or by a weapon together with a Worthless card, and this is neither.
    clauses: [portable-snooper.late]
    via:
      - "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/PortableAntidoteUsed.cs"

  - id: residual-poison-deadline
    question: >-
      What closes the chance to play Residual Poison?
    options:
      - name: either-leader-committed
        says: >-
          Either side committing a leader, by a plan or a prescience answer. Both combatants always get a chance
          before then, and an answer made impossible by the death is given again.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/residual-poison-needs-its-holders-battle-before-leaders.yaml
      - name: until-plans-revealed
        says: >-
          The reveal, which follows the second plan. A committed plan whose leader dies is withdrawn, and its player
          plans again; everyone learns that, but not what else was in it. A leader who was disclosed to Prescience
          and dies is replaced by a new answer.
        used_by: ["treachery.online"]
        shown_by: 27-choam-richese-cards/residual-poison-may-be-played-until-the-reveal.yaml
    default: {basic: either-leader-committed, advanced: either-leader-committed}
    why: >-
      The card is played before leaders are chosen.
    clauses: [residual-poison.kill]
    via:
      - "Quintine/Dune:docs/RICHESE_RESIDUAL_POISON_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/ResidualPlayed.cs"

  - id: residual-poison-without-victim
    question: >-
      May Residual Poison be played when the opponent has no available leader?
    options:
      - name: refused
        says: >-
          No; it stays in hand.
        used_by: []
        shown_by: 27-choam-richese-cards/late-cards-need-a-leader.yaml
      - name: allowed
        says: >-
          Yes; it is discarded, and nobody dies.
        used_by: ["treachery.online"]
        shown_by: 27-choam-richese-cards/ruling-allowed-discards-residual-poison-without-a-victim.yaml
    default: {basic: refused, advanced: refused}
    why: >-
      Print is silent, and a card cannot be thrown away without being played for its effect.
    clauses: [residual-poison.available]
    via:
      - "Quintine/Dune:docs/RICHESE_RESIDUAL_POISON_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/ResidualPlayed.cs"

  - id: distrans-during-a-bid
    question: >-
      How long is 'a bid', during which Distrans cannot be played?
    options:
      - name: first-bid-to-payment
        says: >-
          From the first bid or pass on an ordinary card (from the opening of a Richese auction) until it is paid for.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/distrans-is-not-played-during-a-bid.yaml
      - name: whole-auction
        says: >-
          From the moment a card is offered until it is paid for. Each ordinary card is offered as soon as the one
          before it is sold.
        used_by: ["Quintine/Dune (earlier)"]
        shown_by: 27-choam-richese-cards/ruling-whole-auction-bars-distrans-once-a-card-is-offered.yaml
      - name: while-a-bid-stands
        says: >-
          From the first bid on any card until it is paid for. A pass does not begin it, except in a Silent auction,
          where nobody can tell a pass from a bid.
        used_by: ["treachery.online (and throughout a Black Market auction)"]
        shown_by: 27-choam-richese-cards/ruling-while-a-bid-stands-allows-distrans-until-somebody-bids.yaml
    default: {basic: first-bid-to-payment, advanced: first-bid-to-payment}
    why: >-
      The card's only limit is read as the bidding itself, passes included, and not the wait before it.
    clauses: [distrans.timing]
    via:
      - "Quintine/Dune:docs/RICHESE_DISTRANS_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Events.cs"

  - id: ornithopter-with-kulon
    question: >-
      Does Kulon add a territory to an Ornithopter move?
    options:
      - name: cap-at-three
        says: >-
          Not to the three-territory move, but it does to each group of the two-group move.
        used_by: ["Quintine/Dune"]
        shown_by: 27-choam-richese-cards/ornithopter-reaches-no-further-than-three.yaml
      - name: always-adds
        says: >-
          Yes, to either use: the one group may move four territories, and each of two groups one more than usual.
        used_by: ["treachery.online"]
        shown_by: 27-choam-richese-cards/ruling-always-adds-lets-kulon-lengthen-a-flight-to-four.yaml
    default: {basic: cap-at-three, advanced: cap-at-three}
    why: >-
      The first use states a fixed range, while the second refers to normal movement.
    clauses: [ornithopter.three-territories, ornithopter.two-groups, choam.worthless.kulon]
    via:
      - "Quintine/Dune:docs/RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Game.cs"

  - id: ornithopter-with-hajr
    question: >-
      How does Ornithopter combine with Hajr?
    options:
      - name: replaces-one-move
        says: >-
          The card takes the place of one unused move, whether the normal one or the one from Hajr.
        used_by: ["Quintine/Dune (implied)"]
        shown_by: 27-choam-richese-cards/ornithopter-takes-the-place-of-hajrs-move.yaml
      - name: not-together
        says: >-
          A faction that has played one of them cannot play the other in the same turn.
        used_by: ["Quintine/Dune (earlier)"]
        shown_by: 27-choam-richese-cards/ruling-not-together-keeps-hajr-and-ornithopter-to-different-turns.yaml
    default: {basic: replaces-one-move, advanced: replaces-one-move}
    why: >-
      The card is played as part of a movement, and Hajr adds one.
    clauses: [ornithopter.two-groups]
    via:
      - "Quintine/Dune:docs/RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"
      - "Quintine/Dune:docs/RULE_DECISIONS.md"

  - id: ornithopter-advisors
    question: >-
      Bene Gesserit advisors in a city give no ornithopters. May they move by the Ornithopter card?
    options:
      - name: allowed
        says: >-
          Yes, in both of its uses.
        used_by: ["Quintine/Dune", "treachery.online"]
        shown_by: 27-choam-richese-cards/advisors-fly-by-the-ornithopter-card.yaml
      - name: barred
        says: >-
          No, in neither use. Once the card is played, only a group that sets out as fighters can make that move.
        used_by: []
        shown_by: 27-choam-richese-cards/ruling-barred-keeps-advisors-from-the-ornithopter-card.yaml
      - name: two-groups-only
        says: >-
          Only as one or both of its two groups. The move of up to three territories is for a group that sets out as
          fighters.
        used_by: []
        shown_by: 27-choam-richese-cards/ruling-two-groups-only-keeps-advisors-from-the-long-flight.yaml
    default: {basic: null, advanced: allowed}
    why: >-
      Print is silent. Advisors do not earn ornithopters, but nothing stops them from flying.
    clauses: [ornithopter.three-territories, ornithopter.two-groups]
    via:
      - "Quintine/Dune:docs/RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/FlightUsed.cs"
      - "ronaldossendrijver/treachery.online:Shared/Game.cs"

  - id: portable-snooper-after-prescience
    question: >-
      May a side that has disclosed its defense to Prescience, as none or as a Worthless card, add Portable Snooper after
      the reveal?
    options:
      - name: allowed
        says: >-
          Yes; the answer bound its plan, and the card is added afterwards.
        used_by: ["treachery.online"]
        shown_by: 27-choam-richese-cards/late-snooper-follows-a-disclosure-of-no-defense.yaml
      - name: barred
        says: >-
          No; the answer holds for the whole battle.
        used_by: []
        shown_by: 27-choam-richese-cards/disclosed-defense-may-bar-a-late-portable-snooper.yaml
    default: {basic: allowed, advanced: allowed}
    why: >-
      The card's late use is made subject to the Voice, and not to Prescience.
    clauses: [portable-snooper.late]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/PortableAntidoteUsed.cs"
