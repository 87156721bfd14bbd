#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// The encodings of a Tiled layer's data. Each gives up to `count` tiles and throws MapFault for more, so
/// that no file takes more memory than the size that it states.
namespace wrn {

/// Tiled's number for a tile of a tileset. Its highest four bits flip and turn the tile.
using Gid = uint32_t;

std::vector<Gid> gidsInCsv(std::string_view text, size_t count);
/// `compression` is empty, `zlib`, `gzip` or `zstd`.
std::vector<Gid> gidsInBase64(std::string_view text, std::string_view compression, size_t count);

}  // namespace wrn
