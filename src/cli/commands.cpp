#include "cli/commands.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wrn {

std::string Options::formatAmong(std::string_view choices) const {
    const std::vector<std::string> known = split(choices, ' ');
    std::string chosen = canonical(format.value_or(known[0]));
    if (std::find(known.begin(), known.end(), chosen) == known.end())
        throw BadInput(unknownName("format", chosen, known));
    return chosen;
}

bool Options::readsFrom(const std::filesystem::path& path) const {
    std::error_code ignored;
    return recipe.file && std::filesystem::equivalent(path, pathOf(*recipe.file), ignored);
}

double Options::minimumPass() const {
    std::string_view text = minPass ? trimmed(*minPass) : "0";
    if (text.ends_with('%')) text.remove_suffix(1);
    const std::optional<double> percent = parseNumber(text);
    if (!percent || *percent < 0 || *percent > 100) {
        throw BadInput(cat("--min-pass must be a percentage from 0 to 100, not ", inQuotes(text)));
    }
    return *percent;
}

bool hasBraces(std::string_view name) {
    return name.find_first_of("{}") != std::string_view::npos;
}

}  // namespace wrn
