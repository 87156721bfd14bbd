using System;
using System.Collections.Generic;
using static Warren.Interop;

namespace Warren
{
    /// <summary>
    /// A map never changes, so threads may share it. Where it has a value for each tile, x, y is at y * Width + x.
    /// Its properties are copies, which stay after <see cref="Dispose"/>. Its methods need it undisposed.
    /// </summary>
    public sealed class Map : IDisposable
    {
        private readonly MapHandle _handle;
        private readonly TileKind[] _tiles;

        internal unsafe Map(MapHandle handle)
        {
            _handle = handle;
            Width = Native.warren_map_width(handle);
            Height = Native.warren_map_height(handle);
            _tiles = new ReadOnlySpan<TileKind>(Native.warren_map_tiles(handle), Width * Height).ToArray();
            Start = Native.warren_map_start(handle);
            Goal = Native.warren_map_goal(handle);
            Generator = Text(Native.warren_map_generator(handle));
            Band = Text(Native.warren_map_band(handle));
            Rooms = Copy(Native.warren_map_rooms(handle, out var count), count, ReadRoom);
            Links = Copy(Native.warren_map_links(handle, out count), count,
                (link, _) => new Link(link.From, link.To, link.Kind));
            Entities = Copy(Native.warren_map_entities(handle, out count), count, ReadEntity);
            Warnings = Copy(Native.warren_map_warnings(handle, out count), count, ReadWarning);
            BoardRoom[] cells = Copy(Native.warren_map_board(handle, out count), count,
                (cell, _) => new BoardRoom(cell.At, cell.Kind, cell.Doors));
            Board = cells.Length == 0 ? null : new Board(cells, Native.warren_map_board_exit(handle));
            GC.KeepAlive(handle); // The arrays that were read above belong to it.
        }

        private unsafe delegate UIntPtr Query<T>(MapHandle map, T* buffer, UIntPtr capacity, out Native.Error error)
            where T : unmanaged;

        /// <summary>In tiles.</summary>
        public int Width { get; }

        /// <summary>In tiles.</summary>
        public int Height { get; }

        /// <summary>All tiles, row by row.</summary>
        public ReadOnlySpan<TileKind> Tiles => _tiles;

        /// <summary>Where the player comes in.</summary>
        public Point Start { get; }

        /// <summary>Where the player must get to.</summary>
        public Point Goal { get; }

        /// <summary>The generator that is in force on this floor.</summary>
        public string Generator { get; }

        /// <summary>The name of the floor's band, if it lies in one.</summary>
        public string? Band { get; }

        /// <summary>Links and entities refer to these by index.</summary>
        public IReadOnlyList<Room> Rooms { get; }

        /// <summary>The corridors between rooms.</summary>
        public IReadOnlyList<Link> Links { get; }

        /// <summary>Enemies, items, props, keys, special doors and the exit.</summary>
        public IReadOnlyList<Entity> Entities { get; }

        /// <summary>What the recipe asked for and the map lacks.</summary>
        public IReadOnlyList<MapWarning> Warnings { get; }

        /// <summary>Only the <c>board</c> generator makes one.</summary>
        public Board? Board { get; }

        /// <summary>A tile. All that lies outside the map is wall.</summary>
        public TileKind this[int x, int y] =>
            x >= 0 && x < Width && y >= 0 && y < Height ? _tiles[(y * Width) + x] : TileKind.Wall;

        /// <summary>A tile. All that lies outside the map is wall.</summary>
        public TileKind this[Point at] => this[at.X, at.Y];

        /// <summary>Measures the map by a name that <c>warren-cli params</c> lists.</summary>
        /// <exception cref="WarrenException">The metric is unknown, or does not apply to this map.</exception>
        public double Metric(string name)
        {
            Checked(Native.warren_map_metric(_handle, Utf8(name, nameof(name)), out double value, out var error), error);
            return value;
        }

        /// <summary>The index of the room whose floor each tile is, or -1.</summary>
        public unsafe int[] RoomsByTile() => Fill<int>(Native.warren_map_rooms_by_tile, _tiles.Length);

        /// <summary>For each tile: 0 before any lock, n + 1 on and behind lock n, and -1 for wall.</summary>
        public unsafe int[] ZonesByTile() => Fill<int>(Native.warren_map_zones_by_tile, _tiles.Length);

        /// <summary>The steps to each tile as if every door were open, and -1 for wall.</summary>
        /// <exception cref="WarrenException"><paramref name="from"/> is wall.</exception>
        public unsafe int[] DistancesFrom(Point from) => Fill(
            (MapHandle map, int* buffer, UIntPtr capacity, out Native.Error error) =>
                Native.warren_map_distances_from(map, from.X, from.Y, buffer, capacity, out error),
            _tiles.Length);

        /// <summary>A shortest walk from the start to the goal as if every door were open, with both ends.</summary>
        public unsafe Point[] Path() => Walk(Native.warren_map_path);

        /// <summary>
        /// A shortest walk by way of every key that the goal needs, through no secret door and against no one-way door.
        /// </summary>
        public unsafe Point[] SolvingRoute() => Walk(Native.warren_map_solving_route);

        /// <summary>As <c>warren-cli generate</c> prints it.</summary>
        public string ToText() => OwnedText(Native.warren_map_text(_handle, out var error), error);

        /// <summary>As <c>warren-cli generate --format json</c> prints it. It is also a recipe for this map.</summary>
        public string ToJson() => OwnedText(Native.warren_map_json(_handle, out var error), error);

        /// <summary>Frees the library's copy of the map now, and not when this is collected.</summary>
        public void Dispose() => _handle.Dispose();

        private static int? Optional(int index) => index < 0 ? null : index;

        private unsafe Room ReadRoom(Native.Room room, UIntPtr index) => new Room(
            room.X, room.Y, room.Width, room.Height,
            Native.warren_map_room_center(_handle, index),
            Text(Native.warren_map_room_id(_handle, index)),
            Text(Native.warren_map_room_tag(_handle, index)),
            Text(Native.warren_map_room_shape(_handle, index)),
            Copy(Native.warren_map_room_openings(_handle, index, out var count), count,
                (gap, _) => new Opening(gap.At, gap.Side, gap.Width)));

        private Entity ReadEntity(Native.Entity entity, UIntPtr index) => new Entity(
            entity.Kind, entity.At,
            Text(Native.warren_map_entity_name(_handle, index)),
            entity.Level,
            Optional(entity.Lock),
            Optional(Native.warren_map_entity_room(_handle, index)),
            (Direction?)Optional(Native.warren_map_entity_side(_handle, index)));

        private MapWarning ReadWarning(IntPtr message, UIntPtr index) => new MapWarning(
            Text(Native.warren_map_warning_code(_handle, index)),
            Text(message),
            Text(Native.warren_map_warning_subject(_handle, index)));

        private unsafe T[] Fill<T>(Query<T> query, int length) where T : unmanaged
        {
            var values = new T[length];
            fixed (T* buffer = values)
            {
                Checked(query(_handle, buffer, (UIntPtr)length, out var error), error);
            }
            return values;
        }

        private unsafe Point[] Walk(Query<Point> query) =>
            Fill(query, (int)Checked(query(_handle, null, UIntPtr.Zero, out var error), error));
    }
}
