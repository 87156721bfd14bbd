using System.Collections.Generic;

namespace Warren
{
    /// <summary>A room.</summary>
    /// <param name="X">The left of its bounds.</param>
    /// <param name="Y">The top of its bounds.</param>
    /// <param name="Width">In tiles.</param>
    /// <param name="Height">In tiles.</param>
    /// <param name="Center">A tile that is always floor.</param>
    /// <param name="Id">That of its room in a flow, or empty.</param>
    /// <param name="Tag">Such as "boss", or empty.</param>
    /// <param name="Shape">The name of its drawn shape, or empty.</param>
    /// <param name="Openings">The gaps in the wall round it.</param>
    public sealed record Room(
        int X, int Y, int Width, int Height, Point Center, string Id, string Tag, string Shape,
        IReadOnlyList<Opening> Openings);

    /// <summary>A gap in the wall round a room.</summary>
    /// <param name="At">The first tile outside the room, at the left or top end of the gap.</param>
    /// <param name="Side">The side of the room that it is in.</param>
    /// <param name="Width">In tiles.</param>
    public sealed record Opening(Point At, Direction Side, int Width);

    /// <summary>A corridor between two rooms.</summary>
    /// <param name="From">An index of <see cref="Map.Rooms"/>.</param>
    /// <param name="To">Another.</param>
    /// <param name="Kind">Why they are joined.</param>
    public sealed record Link(int From, int To, LinkKind Kind);

    /// <summary>What stands on a tile.</summary>
    /// <param name="Kind">What it is.</param>
    /// <param name="At">Its tile.</param>
    /// <param name="Name">What the design calls it, or empty.</param>
    /// <param name="Level">An enemy's level, and else 0.</param>
    /// <param name="Lock">The number that a key and its locks share.</param>
    /// <param name="Room">The index of the room that it stands in.</param>
    /// <param name="Side">Where a one-way door leads.</param>
    public sealed record Entity(EntityKind Kind, Point At, string Name, int Level, int? Lock, int? Room, Direction? Side);

    /// <summary>Something that the recipe asked for and the map lacks.</summary>
    /// <param name="Code">Such as "missing_room".</param>
    /// <param name="Message">The cause and the cure.</param>
    /// <param name="Subject">The tag or name of the special room or spawn, or empty.</param>
    public sealed record MapWarning(string Code, string Message, string Subject);

    /// <summary>A room's place on a board.</summary>
    /// <param name="Cell">Its column and row.</param>
    /// <param name="Kind">The part that it plays.</param>
    /// <param name="Doors">The sides that have a door.</param>
    public sealed record BoardRoom(Point Cell, BoardRoomKind Kind, Directions Doors);

    /// <summary>What the <c>board</c> generator has laid out.</summary>
    /// <param name="Rooms">The route in order, and then the side rooms.</param>
    /// <param name="Exit">The cell of the exit.</param>
    public sealed record Board(IReadOnlyList<BoardRoom> Rooms, Point Exit);
}

namespace System.Runtime.CompilerServices
{
    // The compiler needs this class for records, and .NET Standard 2.1 lacks it.
    internal static class IsExternalInit { }
}
