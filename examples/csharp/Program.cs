// Plays a whole game against a bot, with a client that NSwag generates. From this folder:
//   npx nswag run && dotnet run
using Marbled;

var url = Environment.GetEnvironmentVariable("MARBLED_URL") ?? "http://127.0.0.1:3000";
var http = new HttpClient { BaseAddress = new Uri(url.TrimEnd('/') + "/") };
var client = new MarbledClient(http);

var me = await client.RegisterPlayerAsync(new NameInput { Name = "C#" });
http.DefaultRequestHeaders.Authorization = new("Bearer", me.Token);

var game = await client.CreateGameAsync(new CreateGameInput
{
    Ruleset = new RulesetInput { Game = RulesetInputGame.Marbles, Seats = 2 },
    Bots = [new BotSeatInput { Seat = 1, Level = BotSeatInputLevel.Easy }],
});
Console.WriteLine($"{game.Seats.First().Player.Name} plays game {game.Id}.");

while (game.Result is null)
{
    if (game.LegalMoves.FirstOrDefault() is { } choice)
    {
        var move = new MakeMoveInput { Move = choice.Move, Version = game.Version };
        game = (await client.MakeMoveAsync(game.Id, move, Guid.NewGuid().ToString())).Game;
    }
    else
    {
        await Task.Delay(20);
        game = await client.GameAsync(game.Id);
    }
}

var record = await client.ExportGameAsync(game.Id);
var events = record.Entries.SelectMany(entry => entry.Events).ToList();
Console.WriteLine($"Marbles moved {events.OfType<MarbleMoved>().Count()} times.");
Console.WriteLine($"Events of unknown types: {events.OfType<UnknownEvent>().Count()}.");
Console.WriteLine($"Team {game.Result.Winner} has won.");
