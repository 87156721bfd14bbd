#pragma once

#include <optional>

#include "core/board.hpp"
#include "core/problem.hpp"
#include "core/recipe.hpp"

/// Each generator's check for settings that cannot work together. They take a recipe that is not yet grown.
namespace wrn {

/// The widest and tallest room with which the board's map is within the size limit.
inline constexpr int kMaxBoardRoom = kMaxMapSide / kBoardSide - kBoardCellMargin;

/// A range of room sizes whose ends are the wrong way round.
std::optional<Problem> roomSizeConflict(const Recipe& recipe);

std::optional<Problem> scatterConflict(const Recipe& recipe);
std::optional<Problem> partitionConflict(const Recipe& recipe);
std::optional<Problem> boardConflict(const Recipe& recipe);

}  // namespace wrn
