#include "generate/build.hpp"

#include "core/text.hpp"

namespace wrn {

void Build::warn(int asked, int got, std::string_view noun, std::string_view parameter,
                 std::string_view cure) const {
    const std::string plural = counted(2, noun).substr(2);
    map.warnings.push_back({cat("too_few_", canonical(plural)), std::string(parameter), asked, got,
                            cat("only ", got, " of ", counted(asked, noun), "; ", cure)});
}

}  // namespace wrn
