/// <summary>A battle from its plans to its result.</summary>
class Battles(Table table)
{
    readonly Game game = table.Game;
    BattleInitiated toothUsedIn;

    /// <summary>Where the two sides of the latest battle stood.</summary>
    public List<Location> Sectors { get; private set; } = [];

    /// <summary>
    /// The engine's plan lists tokens where a script gives a dial and spice. This takes the first list that the engine
    /// values so, in the format's order of losses. If the tokens there make no such list, it gets too many to refuse.
    /// </summary>
    public void Plan(Act act)
    {
        var plan = new Battle(game, act.Faction)
        {
            Hero = act.Hero(act["leader"]),
            Weapon = act.Card(act["weapon"]),
            Messiah = act.Flag("kwisatz-haderach"),
            AllyContributionAmount = act.Number("ally"),
        };
        plan.Defense = act.Card(act["defense"], plan.Weapon);
        table.CheckTiming(plan);

        var enemy = game.CurrentBattle.OpponentOf(act.Player);
        var opponent = enemy.Faction;
        Sectors = game.CurrentBattle.Territory.Locations
            .Where(sector => act.Player.AnyForcesIn(sector) + enemy.AnyForcesIn(sector) > 0)
            .ToList();
        var regular = Battle.MaxForces(game, act.Player, specialForces: false);
        var special = Battle.MaxForces(game, act.Player, specialForces: true);
        var dial = (float?)act["dial"] ?? 0;
        var undialed = (int?)act["undialed"];
        var fitting = WithTokens(plan, regular, special, act.Number("spice"))
            .Concat(WithTokens(plan, (int)(2 * dial), 0, act.Number("spice")))
            .Where(tokens => tokens.Dial(game, opponent) == dial && tokens.Cost(game) == act.Number("spice"))
            .Where(tokens => undialed == null || undialed == regular + special - tokens.TotalForces);
        table.Play(fitting.FirstOrDefault() ?? throw new Unsupported("no list of tokens has this dial and spice"));
    }

    /// <summary>The engine uses a Poison Tooth unless it is told not to.</summary>
    public void UseTooth(Act act)
    {
        table.Check(new PoisonToothCancelled(game, act.Faction));
        toothUsedIn = game.CurrentBattle;
    }

    /// <summary>Declines whatever has not been said since the plans were shown.</summary>
    public void Resolve()
    {
        if (toothUsedIn != game.CurrentBattle && table.Able<PoisonToothCancelled>() is [var holder, ..])
        {
            table.Play(new PoisonToothCancelled(game, holder));
        }
        foreach (var side in new[] { game.CurrentBattle.Aggressor, game.CurrentBattle.Defender })
        {
            if (game.CurrentBattle.TreacheryOf(side) == null)
            {
                table.Play(new TreacheryCalled(game, side));
            }
        }
    }

    /// <summary>The plan with each list of tokens in turn: the fewest elites first, then the fewest tokens.</summary>
    IEnumerable<Battle> WithTokens(Battle plan, int mostRegular, int mostSpecial, int spice)
    {
        var paysForSupport = Battle.MustPayForAnyForcesInBattle(game, plan.Player);
        var paysForRegulars = Battle.NormalForceCost(game, plan.Player) > 0;
        var lists =
            from special in Enumerable.Range(0, mostSpecial + 1)
            from regular in Enumerable.Range(0, mostRegular + 1)
            from fullSpecial in Enumerable.Range(0, special + 1)
            let fullRegular = paysForRegulars ? spice - fullSpecial : regular
            where fullRegular >= 0 && fullRegular <= regular && (paysForSupport || fullSpecial == special)
            select (fullRegular, regular - fullRegular, fullSpecial, special - fullSpecial);
        foreach (var list in lists)
        {
            (plan.Forces, plan.ForcesAtHalfStrength, plan.SpecialForces, plan.SpecialForcesAtHalfStrength) = list;
            yield return plan;
        }
    }
}
