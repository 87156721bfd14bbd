#pragma once

#include <string>
#include <string_view>

namespace wrn {

std::string base64(std::string_view bytes);

/// The user's text as one line that XML and PDF can hold. Control characters and line breaks become spaces,
/// and bytes that are no character become U+FFFD.
std::string printable(std::string_view text);

}  // namespace wrn
