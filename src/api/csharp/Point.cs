using System;
using System.Runtime.InteropServices;

namespace Warren
{
    /// <summary>A tile, counted from the top left.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Point : IEquatable<Point>
    {
        /// <summary>The tile in this column and row.</summary>
        public Point(int x, int y) => (X, Y) = (x, y);

        /// <summary>The column.</summary>
        public int X { get; }

        /// <summary>The row.</summary>
        public int Y { get; }

        /// <summary>Whether they are the same tile.</summary>
        public static bool operator ==(Point left, Point right) => left.Equals(right);

        /// <summary>Whether they are different tiles.</summary>
        public static bool operator !=(Point left, Point right) => !left.Equals(right);

        /// <summary>Allows <c>var (x, y) = point</c>.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Point other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Point other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y})";
    }
}
