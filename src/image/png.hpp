#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/errors.hpp"
#include "image/palette.hpp"

namespace wrn {

inline constexpr int kMaxImageSide = 32'768;
inline constexpr long long kMaxImagePixels = 1LL << 27;

/// Names the limit, for a picture that is too large to make, and the setting that would cure it.
std::optional<std::string> whyImageIsTooLarge(long long width, long long height,
                                              std::string_view setting = "tile size");
/// Throws that as BadInput.
void requireImageFits(long long width, long long height, std::string_view setting = "tile size");

/// An opaque PNG. `recipe`, unless empty, goes into an uncompressed iTXt chunk before the pixels.
/// Throws Cancelled.
std::string encodePng(const Image& image, std::string recipe, Cancel cancel = {});
/// Keeps the alpha. Throws Cancelled.
std::string encodePngWithAlpha(const Image& image, Cancel cancel = {});

/// Any PNG, with straight alpha. Throws BadInput, and for one past `mostPixels` does so before it takes
/// memory.
Image decodePng(std::string_view bytes, long long mostPixels);

bool isPng(std::string_view bytes);

/// In pixels, or 0 x 0 if this is no PNG.
Point pngSize(std::string_view bytes);

bool hasRecipe(std::string_view bytes);
/// The text that `encodePng` stored. No pixels are decoded. Throws BadInput.
std::string recipeInPng(std::string_view bytes);

}  // namespace wrn
