#pragma once

#include <string>
#include <vector>

#include "app/state/outside_panes.hpp"

/// How a document's variants become panes.
namespace wrn {

inline constexpr size_t kMaxPanes = 4;

/// The variant of a pane that shows the base recipe, whatever the document compares.
inline constexpr size_t kBaseVariant = SIZE_MAX;

/// The variant of the first entry of `View::sources`. Those of the others follow it.
inline constexpr size_t kFirstSourceVariant = kMaxVariants;
static_assert(kMaxSourcePanes == kMaxPanes);

/// The entry of `View::sources` that a variant stands for, if it is not one of the recipe.
constexpr std::optional<size_t> sourceOfVariant(size_t variant) {
    if (variant < kFirstSourceVariant || variant == kBaseVariant) return std::nullopt;
    return variant - kFirstSourceVariant;
}

struct Pane {
    size_t variant = 0;  ///< Its entry in `Document::variants()`, or one of the two kinds above.
    Recipe recipe;       ///< For an outside source, the document's own.
    std::string title;
    MapSource source = recipe;  ///< Where its maps come from.

    std::optional<size_t> sourceIndex() const { return sourceOfVariant(variant); }
};

struct Panes {
    std::vector<Pane> shown;           ///< One to four.
    std::vector<std::string> leftOut;  ///< The titles of those past the fourth.
};

/// Variants that differ only in overrides that do not apply fold into one pane. The panes of the outside
/// sources come after them, and are never left out.
Panes panesOf(const Document& document, std::span<const OutsidePane> outside = {});
/// The one pane of the Design workspace.
Panes basePaneOf(const Document& document);

/// What a pane has of its own. That of Design and those of outside sources have nothing.
Overrides overridesOf(const Document& document, const Pane& pane);
/// Those of the overrides that mean something for the recipe.
Overrides applicable(const Overrides& overrides, const Recipe& recipe);

/// "Spanning tree" or "Attempts 160".
std::string titleOf(const Overrides& overrides);

/// Whether every variant has its own value, so that the base's is not seen.
bool isPerPane(const Document& document, const Parameter& parameter);

}  // namespace wrn
