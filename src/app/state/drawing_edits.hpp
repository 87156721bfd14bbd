#pragma once

#include "core/shape.hpp"

/// Edits of a drawing whose rows are equally long. The result need not be sound: `findFault` says.
namespace wrn {

inline constexpr std::string_view kFloorSymbol = ".";
inline constexpr std::string_view kWallSymbol = "#";
inline constexpr std::string_view kEntranceSymbol = "+";

/// The symbol of each tile.
Grid<std::string> symbolsOf(const Drawing& drawing);
/// Null for floor, wall and entrances.
const Mark* markWith(const Drawing& drawing, std::string_view symbol);

/// A rectangle of floor.
Drawing blankDrawing(std::string name, Point size);

/// Paints the straight line between two tiles, as far as it lies in the drawing. A mark that has gone paints
/// nothing.
void paintLine(Drawing& drawing, Point from, Point to, const std::string& symbol);

/// Repeats or removes rows and columns near the middle, so that the rim and the marks stay as they are.
void resizeDrawing(Drawing& drawing, Point size);

/// A symbol that no mark of the drawing has. Throws BadInput if it has as many marks as it may.
std::string unusedSymbol(const Drawing& drawing);
/// Replaces a mark, and its symbol in the rows. Throws BadInput for a symbol that is reserved or taken.
void changeMark(Drawing& drawing, const std::string& symbol, const Mark& mark);
/// Its tiles become floor.
void removeMark(Drawing& drawing, const std::string& symbol);

/// Replaces the rows with lines of text, which may have the quotes and commas of a recipe file round them.
/// An unknown character becomes a mark for a prop. Throws BadInput if the lines are no grid, or too large.
void pasteRows(Drawing& drawing, std::string_view text);

}  // namespace wrn
