using System;
using System.Runtime.InteropServices;

namespace Warren
{
    // The C interface, warren.h. Text goes in as UTF-8 with a closing NUL. Only 64-bit systems are served, and they
    // have one calling convention.
    internal static unsafe class Native
    {
        private const string Library = "warren_c";

        internal const int NoMap = 1;
        internal const int OutOfMemory = 3;

#pragma warning disable CS0649 // The library fills these in.
        internal struct Error { public int Code; public fixed byte Message[508]; }
        internal struct Room { public int X, Y, Width, Height; }
        internal struct Opening { public Point At; public Direction Side; public int Width; }
        internal struct Link { public int From, To; public LinkKind Kind; }
        internal struct Entity { public EntityKind Kind; public Point At; public int Level, Lock; }
        internal struct Cell { public Point At; public BoardRoomKind Kind; public Directions Doors; }
#pragma warning restore CS0649

        [DllImport(Library)]
        internal static extern uint warren_seed_of_text(byte[] text);
        [DllImport(Library)]
        internal static extern RecipeHandle warren_recipe_parse(byte[] json, out Error error);
        [DllImport(Library)]
        internal static extern void warren_recipe_free(IntPtr recipe);
        [DllImport(Library)]
        internal static extern int warren_recipe_set(
            RecipeHandle recipe, byte[] parameter, byte[] value, out Error error);
        [DllImport(Library)]
        internal static extern int warren_recipe_add_rule(
            RecipeHandle recipe, byte[] rule, out Error error);
        [DllImport(Library)]
        internal static extern MapHandle warren_generate(RecipeHandle recipe, out Error error);
        [DllImport(Library)]
        internal static extern MapHandle warren_generate_enforced(
            RecipeHandle recipe, out Error error);
        [DllImport(Library)]
        internal static extern void warren_map_free(IntPtr map);
        [DllImport(Library)]
        internal static extern int warren_map_width(MapHandle map);
        [DllImport(Library)]
        internal static extern int warren_map_height(MapHandle map);
        [DllImport(Library)]
        internal static extern Point warren_map_start(MapHandle map);
        [DllImport(Library)]
        internal static extern Point warren_map_goal(MapHandle map);
        [DllImport(Library)]
        internal static extern TileKind* warren_map_tiles(MapHandle map);
        [DllImport(Library)]
        internal static extern Room* warren_map_rooms(MapHandle map, out UIntPtr count);
        [DllImport(Library)]
        internal static extern Link* warren_map_links(MapHandle map, out UIntPtr count);
        [DllImport(Library)]
        internal static extern Entity* warren_map_entities(MapHandle map, out UIntPtr count);
        [DllImport(Library)]
        internal static extern IntPtr* warren_map_warnings(MapHandle map, out UIntPtr count);
        [DllImport(Library)]
        internal static extern Cell* warren_map_board(MapHandle map, out UIntPtr count);
        [DllImport(Library)]
        internal static extern Point warren_map_board_exit(MapHandle map);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_generator(MapHandle map);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_band(MapHandle map);
        [DllImport(Library)]
        internal static extern Point warren_map_room_center(MapHandle map, UIntPtr room);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_room_id(MapHandle map, UIntPtr room);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_room_tag(MapHandle map, UIntPtr room);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_room_shape(MapHandle map, UIntPtr room);
        [DllImport(Library)]
        internal static extern Opening* warren_map_room_openings(
            MapHandle map, UIntPtr room, out UIntPtr count);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_entity_name(MapHandle map, UIntPtr entity);
        [DllImport(Library)]
        internal static extern int warren_map_entity_room(MapHandle map, UIntPtr entity);
        [DllImport(Library)]
        internal static extern int warren_map_entity_side(MapHandle map, UIntPtr entity);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_warning_code(MapHandle map, UIntPtr warning);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_warning_subject(MapHandle map, UIntPtr warning);
        [DllImport(Library)]
        internal static extern UIntPtr warren_map_rooms_by_tile(
            MapHandle map, int* buffer, UIntPtr capacity, out Error error);
        [DllImport(Library)]
        internal static extern UIntPtr warren_map_zones_by_tile(
            MapHandle map, int* buffer, UIntPtr capacity, out Error error);
        [DllImport(Library)]
        internal static extern UIntPtr warren_map_distances_from(
            MapHandle map, int x, int y, int* buffer, UIntPtr capacity, out Error error);
        [DllImport(Library)]
        internal static extern UIntPtr warren_map_path(
            MapHandle map, Point* buffer, UIntPtr capacity, out Error error);
        [DllImport(Library)]
        internal static extern UIntPtr warren_map_solving_route(
            MapHandle map, Point* buffer, UIntPtr capacity, out Error error);
        [DllImport(Library)]
        internal static extern int warren_map_metric(
            MapHandle map, byte[] name, out double value, out Error error);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_text(MapHandle map, out Error error);
        [DllImport(Library)]
        internal static extern IntPtr warren_map_json(MapHandle map, out Error error);
        [DllImport(Library)]
        internal static extern void warren_string_free(IntPtr text);
    }
}
