using System;
using System.Globalization;
using static Warren.Interop;

namespace Warren
{
    /// <summary>All that a map depends on. Threads may share one, and then take turns.</summary>
    public sealed class Recipe : IDisposable
    {
        private readonly RecipeHandle _handle;

        private Recipe(RecipeHandle handle) => _handle = handle;

        /// <summary>Reads the text of a recipe file or of a map's JSON. "{}" gives the defaults.</summary>
        /// <exception cref="WarrenException">It is no recipe.</exception>
        public static Recipe FromJson(string json) =>
            new Recipe(Checked(Native.warren_recipe_parse(Utf8(json, nameof(json)), out var error), error));

        /// <summary>The seed that <c>--seed-text</c> and the window make of some words.</summary>
        public static uint SeedOfText(string words) => Native.warren_seed_of_text(Utf8(words, nameof(words)));

        /// <summary>Sets a parameter by the name that <c>warren-cli params</c> lists, on every floor.</summary>
        /// <returns>This recipe.</returns>
        /// <exception cref="WarrenException">The name or the value is refused, and the recipe is unchanged.</exception>
        public Recipe Set(string parameter, string value)
        {
            byte[] name = Utf8(parameter, nameof(parameter));
            lock (_handle)
            {
                Checked(Native.warren_recipe_set(_handle, name, Utf8(value, nameof(value)), out var error), error);
            }
            return this;
        }

        /// <inheritdoc cref="Set(string, string)"/>
        public Recipe Set(string parameter, long value) => Set(parameter, value.ToString(CultureInfo.InvariantCulture));

        /// <inheritdoc cref="Set(string, string)"/>
        public Recipe Set(string parameter, bool value) => Set(parameter, value ? "true" : "false");

        /// <summary>Adds a rule such as "rooms &gt;= 15", on every floor.</summary>
        /// <returns>This recipe.</returns>
        /// <exception cref="WarrenException">It is no rule.</exception>
        public Recipe AddRule(string rule)
        {
            lock (_handle)
            {
                Checked(Native.warren_recipe_add_rule(_handle, Utf8(rule, nameof(rule)), out var error), error);
            }
            return this;
        }

        /// <summary>Makes the map, whatever the rules say.</summary>
        /// <exception cref="NoMapException">This seed gives no map.</exception>
        /// <exception cref="WarrenException">The settings conflict.</exception>
        public Map Generate()
        {
            lock (_handle)
            {
                return new Map(Checked(Native.warren_generate(_handle, out var error), error));
            }
        }

        /// <summary>Rerolls from derived seeds, a bounded number of times, until the map meets the rules.</summary>
        /// <exception cref="NoMapException">None of the maps met them.</exception>
        /// <exception cref="WarrenException">The settings conflict.</exception>
        public Map GenerateEnforced()
        {
            lock (_handle)
            {
                return new Map(Checked(Native.warren_generate_enforced(_handle, out var error), error));
            }
        }

        /// <summary>Frees the recipe now, and not when it is collected. Its maps stay.</summary>
        public void Dispose() => _handle.Dispose();
    }
}
