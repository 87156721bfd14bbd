// Reads a recipe from each line, and prints its map's JSON through the NuGet package. Before that it holds each of the
// map's own values against that JSON, which the library writes by another way.
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using Warren;

var asInMapJson = new JsonSerializerOptions
{
    PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
    DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
    Converters = { new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower) },
};

CheckQueries();
CheckRefusals();
while (Console.ReadLine() is string line)
{
    using Recipe recipe = Recipe.FromJson(line);
    using Map map = recipe.GenerateEnforced();
    CheckAgainstJson(map);
    Console.WriteLine(map.ToJson());
}

void CheckAgainstJson(Map map)
{
    JsonNode written = JsonNode.Parse(map.ToJson())!;
    void Same(JsonNode? expected, object? actual)
    {
        JsonNode? node = JsonSerializer.SerializeToNode(actual, asInMapJson);
        Equal(expected?.ToJsonString(), JsonNode.DeepEquals(expected, node) ? expected?.ToJsonString() : $"{node}");
    }
    static int[] Pair(Point point) => [point.X, point.Y];
    static string? UnlessEmpty(string text) => text.Length == 0 ? null : text;

    Same(written["tiles"], Enumerable.Range(0, map.Height).Select(
        y => string.Concat(Enumerable.Range(0, map.Width).Select(x => "#.,+"[(int)map[x, y]]))));
    Same(written["start"], Pair(map.Start));
    Same(written["goal"], Pair(map.Goal));
    Same(written["generator"], map.Generator);
    Same(written["band"], map.Band);
    Same(written["links"], map.Links);
    Same(written["rooms"], map.Rooms.Select(room => new
    {
        room.X,
        room.Y,
        room.Width,
        room.Height,
        Center = Pair(room.Center),
        Id = UnlessEmpty(room.Id),
        Tag = UnlessEmpty(room.Tag),
        Shape = UnlessEmpty(room.Shape),
        Openings = room.Openings.Select(gap => new { At = Pair(gap.At), gap.Side, gap.Width }),
    }));
    Same(written["entities"], map.Entities.Select(entity => new
    {
        entity.Kind,
        At = Pair(entity.At),
        Name = UnlessEmpty(entity.Name),
        Level = entity.Kind == EntityKind.Enemy ? entity.Level : (int?)null,
        entity.Lock,
        entity.Room,
        entity.Side,
    }));
    Equal(
        string.Concat(written["warnings"]!.AsArray().Select(
            warning => new MapWarning($"{warning!["code"]}", $"{warning["message"]}", $"{warning["subject"]}"))),
        string.Concat(map.Warnings));
    Equal(
        string.Concat(written["board"]?["rooms"]!.AsArray().Select(room => new BoardRoom(
            new Point((int)room!["x"]!, (int)room["y"]!),
            Enum.Parse<BoardRoomKind>($"{room["kind"]}", ignoreCase: true),
            Enum.Parse<Directions>(string.Join(',', room["door_sides"]!.AsArray()), ignoreCase: true))) ?? []),
        string.Concat(map.Board?.Rooms ?? []));
}

static void CheckQueries()
{
    Map deep;
    using (Recipe recipe = Recipe.FromJson("""{"preset": "keep"}"""))
    {
        deep = recipe.Set("seed", uint.MaxValue).Set("floor", 2).Set("corner_rooms", false).Generate();
    }
    GC.Collect();
    int At(Point point) => (point.Y * deep.Width) + point.X;
    Entity door = deep.Entities.First(entity => entity.Kind == EntityKind.Lock);
    Equal(3, deep.RoomsByTile()[At(deep.Rooms[3].Center)]);
    Equal(door.Lock + 1, deep.ZonesByTile()[At(door.At)]);
    Equal(deep.Metric("path_length"), deep.DistancesFrom(deep.Goal)[At(deep.Start)]);
    Equal(deep.Goal, deep.Path()[(int)deep.Metric("path_length")]);
    Equal(deep.Metric("solve_length") + 1, deep.SolvingRoute().Length);
    Equal(TileKind.Wall, deep[-1, 0]);
    Equal(0xBF9CF968, Recipe.SeedOfText("foobar"));
    Throws<WarrenException>("wall", () => deep.DistancesFrom(new Point(0, 0)));
    Throws<WarrenException>("迷宮", () => deep.Metric("迷宮"));

    deep.Dispose();
    Equal(TileKind.Door, deep.Tiles[At(door.At)]);
    Throws<ObjectDisposedException>("", () => deep.Path());
}

static void CheckRefusals()
{
    Throws<WarrenException>("1 to 16", () => Recipe.FromJson("""{"gap": 99}"""));
    Throws<WarrenException>("name of a file", () => Recipe.FromJson("res://recipe.json"));
    Throws<WarrenException>("NUL", () => Recipe.FromJson("{}\0"));
    Throws<ArgumentNullException>("json", () => Recipe.FromJson(null!));
    Throws<NoMapException>("rooms", () => Recipe.FromJson("{}").AddRule("rooms > 99").GenerateEnforced());
}

static void Equal<T>(T expected, T actual)
{
    if (!EqualityComparer<T>.Default.Equals(expected, actual))
    {
        throw new InvalidOperationException($"Expected {expected}, but got {actual}.");
    }
}

static void Throws<T>(string words, Action action) where T : Exception
{
    try
    {
        action();
    }
    catch (T error) when (error.GetType() == typeof(T) && error.Message.Contains(words))
    {
        return;
    }
    throw new InvalidOperationException($"Expected a {typeof(T)} that mentions '{words}'.");
}
