#pragma once

#include "app/render/paint.hpp"

/// Laying out a panel from the top down, and its plain text.
namespace wrn {

inline constexpr float kRowHeight = 24;
inline constexpr float kRounding = 4;

/// Takes the next strip of the current window, and moves on by `gap` more.
Box nextRow(float height = kRowHeight, float gap = 6);
/// Draws a section's name in capitals, with room above it, and returns its row.
Box heading(std::string_view text);
/// Wrapped text that takes the rows it needs.
void paragraph(const std::string& text, ImU32 color = ink::kFaint, Font font = Font::Small);
float wrappedHeight(const std::string& text, float width, Font font = Font::Small);
void drawWrapped(Box box, const std::string& text, ImU32 color, Font font = Font::Small);
/// Says, in the middle of a box, why there is nothing else in it.
void drawNote(Box box, std::string_view text);

/// A message on a plate over the middle of a map.
void drawBanner(Box area, const std::string& message, ImU32 color);

}  // namespace wrn
