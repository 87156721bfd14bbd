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

Interval Options::floorsOr(int floor) const {
    if (!floors) return {floor, floor};
    if (recipe.values.contains(&parameterNamed("floor")))
        throw BadInput("give --floor or --floors, not both");
    const auto number = [](const std::string& text) {
        return static_cast<int>(parseInteger("each end of --floors, as in 1..10,", text, 1, kMaxFloor));
    };
    for (const std::string_view separator : {"..", "-"}) {
        const size_t at = floors->find(separator, 1);
        if (at == std::string::npos) continue;
        const Interval range{number(floors->substr(0, at)), number(floors->substr(at + separator.size()))};
        if (range.min > range.max)
            throw BadInput(cat("--floors runs backward; write ", range.max, "..", range.min));
        return range;
    }
    return {number(*floors), number(*floors)};
}

bool hasBraces(std::string_view name) {
    return name.find_first_of("{}") != std::string_view::npos;
}

}  // namespace wrn
