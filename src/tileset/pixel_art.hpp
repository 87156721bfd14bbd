#pragma once

#include <initializer_list>
#include <string_view>

#include "image/palette.hpp"

/// The tools with which the stone art is drawn. All drawing is cut off at the picture's edge.
namespace wrn {

inline constexpr Color kOutlineColor = rgb(0x17131F);

/// `percent` of the way from one colour to the other. The alpha is that of the first.
Color mixedColor(Color from, Color to, int percent);
/// Toward a warm white for a positive `percent`, and toward a cold black for a negative one.
Color litColor(Color color, int percent);

/// A tile with nothing on it.
Image clearTile();

void fillPixels(Image& tile, Rect area, Color color);
/// Changes what is there by `litColor`.
void lightPixels(Image& tile, Rect area, int percent);

/// Rows of characters. Each stands for a colour of the palette in pixel_art.cpp, and a space or `.` for none.
using PixelRows = std::initializer_list<std::string_view>;

/// The digits 1, 2 and 3 stand for `tint` in shade, as it is, and in the light.
void drawPixels(Image& tile, Point corner, PixelRows rows, Color tint = {});

/// The same, with a dark line round the shape.
void drawOutlined(Image& tile, Point corner, PixelRows rows, Color tint = {});

/// An outlined shape in the middle of a tile, over its shadow. It hovers `lift` pixels above the ground. The
/// first row gives its width.
Image standingArt(PixelRows rows, int lift = 0, Color tint = {});

}  // namespace wrn
