#pragma once

#include <functional>
#include <string>
#include <vector>

#include "measure/rules.hpp"
#include "parameters/parameters.hpp"
#include "serial/view.hpp"

namespace wrn {

inline constexpr int kFormatVersion = 1;
inline constexpr size_t kMaxVariants = 256;
inline constexpr size_t kMaxStars = 10'000;
inline constexpr size_t kMaxCaptionBytes = 1000;

/// The unit of undo, saving and sharing.
struct Document {
    Recipe recipe;
    std::string preset = "classic";
    std::vector<Rule> rules;
    std::vector<Overrides> compare;  ///< Empty for the base recipe alone.
    std::vector<uint32_t> stars;
    View view;

    /// Sets the recipe to the preset's. Throws BadInput.
    void usePreset(std::string_view name);

    /// `compare`, or one entry that changes nothing.
    std::vector<Overrides> variants() const { return compare.empty() ? std::vector<Overrides>(1) : compare; }

    bool operator==(const Document&) const = default;
};

/// Who is reading a recipe. A game skips `view`, `compare` and `stars`, which change no map, so that nothing
/// a later window stores there can make it refuse the file.
enum class Reader : uint8_t { Tool, Game };

/// Reads a recipe file, or the recipe in a map's JSON. What it leaves out keeps its value from `base`, unless
/// it names a preset or is a complete recipe, as a map's is.
/// Each value is checked; whether they work together is `findConflict`'s question. Throws BadInput.
Document parseDocument(std::string_view json, Document base = {}, Reader reader = Reader::Tool);

/// Whether JSON that `parseDocument` accepts is a map or a report, with its recipe inside.
bool wrapsRecipe(std::string_view json);

std::string documentJson(const Document& document);

/// What a picture may hold of a document: all but the panes of outside sources. Pictures are passed round,
/// and must neither carry a command nor tell where the user's files are.
Document withoutSources(Document document);

/// Finds the parameter of a name. Throws BadInput.
using ParameterLookup = std::function<const Parameter&(std::string_view)>;

/// Turns "pairing" or "attempts=20,40" into variants; several give every combination. Throws BadInput.
std::vector<Overrides> parseComparison(std::span<const std::string> specs,
                                       const ParameterLookup& named = parameterNamed);

}  // namespace wrn
