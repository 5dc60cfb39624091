using System.Reflection;

/// <summary>
/// Makes the engine draw what the deal names. Its shuffles leave a pile as it lies, and the piles are stacked.
/// </summary>
class Chance
{
    const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance;

    readonly Game game;
    readonly JsonNode deal;
    readonly List<string> treachery;
    readonly List<string> spice;
    readonly List<string> rows;
    readonly List<string> faceDancers;
    readonly List<string> blindLeaders;
    readonly List<string> blindCards;
    readonly Queue<int> storm;
    List<ResourceCard> stackedSpice;
    bool traitorsDealt;
    bool faceDancersDealt;
    bool handsDealt;

    /// <summary>A named card that the engine did not have to deal, in the protocol's form.</summary>
    public object Misdeal { get; private set; }

    public Chance(Game game, JsonNode deal)
    {
        this.game = game;
        this.deal = deal;
        treachery = Strings(deal["treachery"]);
        spice = Strings(deal["spice"]);
        rows = Strings(deal["row"]);
        faceDancers = Strings(deal["face-dancers"]);
        var leaders = LeaderManager.Leaders.Select(Id).ToHashSet();
        blindLeaders = Strings(deal["blind"]).FindAll(leaders.Contains);
        blindCards = Strings(deal["blind"]).FindAll(name => !leaders.Contains(name));
        storm = new(deal["storm"]?.AsArray().Select(card => (int)card) ?? []);

        // All decks share the game's generator at first, which also rolls the storm card, as one of six.
        Rig(game.TreacheryDeck.Random, bound =>
            game.CurrentMainPhase == MainPhase.Storm && bound == 6 ? Math.Min(StormCard(), bound) - 1 : bound - 1);
        OnShuffle(game.TreacheryDiscardPile, () => { });
        OnShuffle(game.TreacheryDeck, StackTreachery);
        OnShuffle(game.ResourceCardDeck, RestackSpice);
        StackSpice();
        StackHands();
    }

    /// <summary>Runs an event, with the outcomes that the deal names for it.</summary>
    public void Steer(GameEvent action, Action execute)
    {
        var row = game.CardsOnAuction?.Items.ToList() ?? [];
        PutBlindPicksFirst(action);
        execute();
        SpendBlindPicks(action);
        DealTraitorCards(action);
        DealHands(action);
        if (action is StormDialled && game.CurrentTurn == 1)
        {
            DealTechTokens();
        }
        if (action is GreyRemovedCardFromAuction)
        {
            Stack(game.CardsOnAuction.Items, rows, Id);
            Spend(rows, game.CardsOnAuction.Items.Count);
        }
        else if (row.Count > 1 && game.TreacheryDeck.Items.Contains(row[0]))
        {
            // The engine shuffles an unsold row back onto the deck, whereas a deal counts on the row's order.
            game.TreacheryDeck.Items.Reverse(0, row.Count);
        }
    }

    List<IHero> TraitorDeck =>
        ((Deck<IHero>)typeof(Game).GetProperty("TraitorDeck", Private).GetValue(game)).Items;

    void DealTraitorCards(GameEvent action)
    {
        var dancers = game.GetPlayer(Faction.Purple)?.FaceDancers ?? [];
        var count = action switch
        {
            FaceDancerReplaced { Passed: false } => 1,
            FaceDanced when action.Player.RevealedFaceDancers.Count == 0 => dancers.Count,
            _ => faceDancersDealt ? 0 : dancers.Count,
        };
        faceDancersDealt |= count > 0;
        if (count > 0)
        {
            TraitorDeck.AddRange(dancers[^count..]);
            dancers.RemoveRange(dancers.Count - count, count);
        }
        if (!traitorsDealt && game.Players.Any(player => player.Traitors.Count > 0))
        {
            traitorsDealt = true;
            TraitorDeck.AddRange(game.Players.SelectMany(player => player.Traitors));
            Redeal("traitors", TraitorDeck, player => player.Traitors);
        }
        if (count > 0)
        {
            Stack(TraitorDeck, [.. faceDancers.Take(count)], Id);
            Spend(faceDancers, count);
            dancers.AddRange(TraitorDeck[..count]);
            TraitorDeck.RemoveRange(0, count);
        }
    }

    List<string> NamedHand(Player player) => Strings(deal["hands"]?[Id(player)]);

    /// <summary>The engine draws the starting cards player by player, and so makes up the Ixians' draft.</summary>
    void StackHands() => Stack(game.TreacheryDeck.Items, [.. game.Players.SelectMany(NamedHand)], Id);

    void DealHands(GameEvent action)
    {
        var bySeat = game.Players.OrderBy(player => !player.Is(Faction.Grey)).ThenBy(player => player.Seat);
        if (game.CurrentPhase == Phase.GreySelectingCard)
        {
            Stack(game.StartingTreacheryCards.Items, [.. bySeat.SelectMany(player => NamedHand(player).Take(1))], Id);
        }
        if (handsDealt || game.CurrentTurn == 0)
        {
            return;
        }
        handsDealt = true;
        if (action is GreySelectedStartingCard)
        {
            ShareOutDraft([.. bySeat.Skip(1)]);
        }
        else
        {
            game.TreacheryDeck.Items.AddRange(game.Players.SelectMany(player => player.TreacheryCards));
            Redeal("hands", game.TreacheryDeck.Items, player => player.TreacheryCards);
        }
        StackTreachery();
    }

    /// <summary>Each gets its named cards from those that the Ixians left, and another for one they kept.</summary>
    void ShareOutDraft(List<Player> others)
    {
        var left = others.SelectMany(player => player.TreacheryCards).ToList();
        var sizes = others.ToDictionary(player => player, player => player.TreacheryCards.Count);
        foreach (var player in others)
        {
            player.TreacheryCards.Clear();
            foreach (var name in NamedHand(player))
            {
                if (left.Find(card => Id(card) == name) is { } card)
                {
                    left.Remove(card);
                    player.TreacheryCards.Add(card);
                }
            }
        }
        foreach (var card in left)
        {
            others.First(player => player.TreacheryCards.Count < sizes[player]).TreacheryCards.Add(card);
        }
    }

    /// <summary>Swaps the tokens that the engine has handed out by chance for the named ones.</summary>
    void DealTechTokens()
    {
        var takers = GameView.StormOrder(game).Where(player =>
            player.TechTokens.Count > 0 && player.Faction is not (Faction.Yellow or Faction.Grey or Faction.Purple));
        foreach (var (taker, name) in takers.Zip(Strings(deal["tech-tokens"])))
        {
            taker.TechTokens[0] = Tokens[name];
        }
    }

    int StormCard() => storm.TryDequeue(out var card) ? card : 1;

    void StackTreachery() => Spend(treachery, Stack(game.TreacheryDeck.Items, treachery, Id));

    void StackSpice()
    {
        Stack(game.ResourceCardDeck.Items, spice, Id);
        stackedSpice = [.. game.ResourceCardDeck.Items];
    }

    /// <summary>The deck is shuffled when it runs out, and in turn 1 to take back the worms set aside.</summary>
    void RestackSpice()
    {
        var drawn = game.CurrentTurn == 1 ? stackedSpice.IndexOf(game.ResourceCardDeck.Top) : stackedSpice.Count;
        Spend(spice, drawn);
        StackSpice();
    }

    void PutBlindPicksFirst(GameEvent action)
    {
        if (action is Captured or ResidualPlayed)
        {
            game.Players.ForEach(player => Stack(player.Leaders, blindLeaders, Id));
        }
        if (action is TreacheryCalled && game.Auditee is { } audited)
        {
            var hand = AuditCancelled.GetCardsThatMayBeAudited(game).ToList();
            Stack(hand, blindCards, Id);
            audited.TreacheryCards = [.. hand.Union(audited.TreacheryCards)];
        }
    }

    void SpendBlindPicks(GameEvent action)
    {
        Spend(blindLeaders, action is ResidualPlayed || action is Captured && game.BlackVictim != null ? 1 : 0);
        Spend(blindCards, action is Audited ? game.AuditedCards.Count : 0);
        Spend(blindCards, action is KarmaHandSwapInitiated ? game.KarmaHandSwapNumberOfCards : 0);
    }

    static void Spend(List<string> names, int count) => names.RemoveRange(0, Math.Min(count, names.Count));

    /// <summary>Swaps what each player was dealt for the named cards of the pile, and then for any others.</summary>
    void Redeal<T>(string key, List<T> pile, Func<Player, List<T>> handOf) where T : IHero
    {
        var named = game.Players.ToDictionary(player => player, player => Strings(deal[key]?[Id(player)]));
        foreach (var (player, names) in named.OrderByDescending(pair => pair.Value.Count))
        {
            var found = Stack(pile, names, card => Id(card));
            if (found < names.Count)
            {
                Misdeal = new Dictionary<string, string[]> { [key] = [Id(player), names[found]] };
            }
            var hand = handOf(player);
            var size = hand.Count;
            hand.Clear();
            hand.AddRange(pile.Take(size));
            pile.RemoveRange(0, size);
        }
    }

    /// <summary>Brings the named items to the top, up to the first that is missing, and says how many came.</summary>
    static int Stack<T>(List<T> pile, List<string> names, Func<T, string> id)
    {
        for (var top = 0; top < names.Count; top++)
        {
            var found = pile.FindIndex(top, item => id(item) == names[top]);
            if (found < 0)
            {
                return top;
            }
            (pile[top], pile[found]) = (pile[found], pile[top]);
        }
        return names.Count;
    }

    /// <summary>A shuffle first asks for a number below the deck's size. The highest answer moves no card.</summary>
    static void OnShuffle<T>(Deck<T> deck, Action stack)
    {
        deck.Random = new LoggedRandom();
        Rig(deck.Random, bound =>
        {
            if (bound == deck.Items.Count)
            {
                stack();
            }
            return bound - 1;
        });
    }

    static void Rig(LoggedRandom generator, Func<int, int> next) =>
        typeof(LoggedRandom).GetField("_supply", Private).SetValue(generator, new Rigged(next));

    class Rigged(Func<int, int> next) : Random
    {
        public override int Next(int bound) => next(bound);
    }
}
