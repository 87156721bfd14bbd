#pragma once

#include <string_view>

/// Files that the build embeds (see cmake/embed.cmake), so that the program runs from anywhere.
namespace wrn::resources {

extern const std::string_view kRegularFont;
extern const std::string_view kBoldFont;
extern const std::string_view kQuadVertex;
extern const std::string_view kTilesFragment;
extern const std::string_view kPaneFragment;
extern const std::string_view kPictureFragment;

}  // namespace wrn::resources
