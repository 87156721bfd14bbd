#include "looks/projection.hpp"

namespace wrn {

float estimatedTextWidth(std::string_view text) {
    constexpr float kLetterEms = 0.6F;
    constexpr float kWideEms = 1;  // Of a character of three bytes or more, such as a Japanese one.
    float width = 0;
    for (const unsigned char byte : text) {
        const bool continues = (byte & 0xC0U) == 0x80U;
        if (!continues) width += byte >= 0xE0 ? kWideEms : kLetterEms;
    }
    return width;
}

}  // namespace wrn
