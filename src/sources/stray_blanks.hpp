#pragma once

#include "sources/map_splitter.hpp"

/// Blank lines that cut through one map, where they usually separate several.
namespace wrn {

/// Longer texts are taken to be batches, unread.
inline constexpr long long kMaxBytesWithStrayBlanks = 1 << 20;

/// Whether the pieces of a text or a table make one map with wall above and below, and no batch: their rows
/// are equally long, none is closed by itself, and they are not all of one height unless they are halves or
/// single rows.
bool piecesFormOneMap(std::string_view text, std::span<const MapExtent> pieces, MapFormat format);

/// Reads such a text without its blank lines. A fault has its line in the whole text.
RawMap readWithoutBlanks(std::string_view text, MapFormat format, const ReadingOptions& options);

}  // namespace wrn
