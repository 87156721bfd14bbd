#include "support/recipes.hpp"

#include "generate/generate.hpp"
#include "parameters/presets.hpp"
#include "wording/wording.hpp"

namespace wrn::test {

Recipe recipeOf(std::string_view settings, std::string_view preset) {
    return Overrides(settings).appliedTo(presetNamed(preset).recipe);
}

Dungeon mapOf(const Recipe& recipe) {
    Dungeon map;
    Workspace work;
    if (const auto problem = generate(recipe, map, work))
        throw std::runtime_error(describe(*problem, Voice::Names));
    return map;
}

std::optional<Dungeon> firstTry(const Recipe& recipe) {
    Dungeon map;
    Workspace work;
    if (generate(recipe, map, work) || map.retries > 0) return std::nullopt;
    return map;
}

Recipe randomRecipe(Random& random, const Overrides& fixed) {
    Recipe recipe;
    for (const Parameter& parameter : parameters()) {
        if (parameter.since > 1) continue;
        const Value drawn =
            random.between(static_cast<int>(parameter.slider.min), static_cast<int>(parameter.slider.max));
        if (!parameter.choices.empty() || random.below(2) == 0) parameter.field.set(recipe, drawn);
    }
    recipe.seed = random.next();
    if (random.below(4) != 0) recipe.startCell = StartCell::Drawn;
    recipe.floor = random.below(4) == 0 ? random.between(2, 3) : 1;
    recipe.width = random.between(16, 140);
    recipe.height = random.between(14, 50);
    recipe.roomWidthMin = random.between(2, 7);
    recipe.roomWidthMax = recipe.roomWidthMin + random.below(9);
    recipe.roomHeightMin = random.between(2, 6);
    recipe.roomHeightMax = recipe.roomHeightMin + random.below(7);
    recipe.caveMinRegion = random.between(2, 30);
    recipe.caveWallPercent = std::min(recipe.caveWallPercent, 54);
    for (const Parameter& lower : parameters()) {
        if (lower.upper.empty()) continue;
        const Parameter& upper = parameterNamed(lower.upper);
        if (upper.get(recipe) != 0 && upper.get(recipe) < lower.get(recipe))
            upper.field.set(recipe, lower.get(recipe));
    }
    return fixed.appliedTo(recipe);
}

bool isQuickRun() {
    return std::getenv("WARREN_QUICK") != nullptr;
}

int trials(int full) {
    return isQuickRun() ? std::max(1, full / 10) : full;
}

}  // namespace wrn::test
