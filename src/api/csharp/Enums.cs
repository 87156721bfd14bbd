using System;

namespace Warren
{
    /// <summary>What a tile is. All but wall can be walked on.</summary>
    public enum TileKind : byte
    {
        /// <summary>Solid rock.</summary>
        Wall,
        /// <summary>The floor of a room or a cave.</summary>
        Floor,
        /// <summary>A way between rooms.</summary>
        Corridor,
        /// <summary>A door. An entity on it may lock it, hide it or make it one-way.</summary>
        Door,
    }

    /// <summary>A direction, or the side of a room that lies that way.</summary>
    public enum Direction
    {
        /// <summary>Toward greater x.</summary>
        Right,
        /// <summary>Toward greater y.</summary>
        Down,
        /// <summary>Toward smaller x.</summary>
        Left,
        /// <summary>Toward smaller y.</summary>
        Up,
    }

    /// <summary>Any number of directions.</summary>
    [Flags]
    public enum Directions
    {
        /// <summary>No direction.</summary>
        None = 0,
        /// <summary>Toward greater x.</summary>
        Right = 1,
        /// <summary>Toward greater y.</summary>
        Down = 2,
        /// <summary>Toward smaller x.</summary>
        Left = 4,
        /// <summary>Toward smaller y.</summary>
        Up = 8,
    }

    /// <summary>Why two rooms are joined.</summary>
    public enum LinkKind
    {
        /// <summary>The map needs it to be connected.</summary>
        Tree,
        /// <summary>It closes a loop.</summary>
        Loop,
    }

    /// <summary>What an entity is.</summary>
    public enum EntityKind
    {
        /// <summary>It has a level.</summary>
        Enemy,
        /// <summary>Something to pick up.</summary>
        Item,
        /// <summary>It opens the locks that have its number.</summary>
        Key,
        /// <summary>A locked door.</summary>
        Lock,
        /// <summary>The way to the next floor.</summary>
        Exit,
        /// <summary>Furniture or decoration.</summary>
        Prop,
        /// <summary>A secret door.</summary>
        Secret,
        /// <summary>A door that is passed toward one side only.</summary>
        OneWay,
    }

    /// <summary>The part that a room plays on a board.</summary>
    public enum BoardRoomKind
    {
        /// <summary>The first room of the route.</summary>
        Start,
        /// <summary>A room along the route.</summary>
        Main,
        /// <summary>A room off the route.</summary>
        Side,
        /// <summary>The last room of the route.</summary>
        Goal,
    }
}
