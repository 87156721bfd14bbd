using System;

namespace Warren
{
    /// <summary>A recipe, a value, a rule or a name cannot be used. The message gives the cause and the cure.</summary>
    public class WarrenException : Exception
    {
        /// <summary>Makes one with this message.</summary>
        public WarrenException(string message) : base(message) { }
    }

    /// <summary>The recipe is sound, but this seed gives no map, or none that meets the rules.</summary>
    public sealed class NoMapException : WarrenException
    {
        /// <summary>Makes one with this message.</summary>
        public NoMapException(string message) : base(message) { }
    }
}
