#include "sources/tiled_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

#include "core/text.hpp"
#include "sources/raw_map.hpp"

namespace wrn {
namespace {

MapFault tooManyTiles() {
    return MapFault("the layer holds more tiles than its width and height allow");
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    uint32_t bits = 0;
    unsigned bitCount = 0;
    for (const char c : text) {
        if (c == '=' || static_cast<unsigned char>(c) <= ' ') continue;
        const size_t digit = kDigits.find(c);
        if (digit == std::string_view::npos) throw MapFault("the layer's data is not base64");
        bits = bits << 6U | static_cast<uint32_t>(digit);
        bitCount += 6;
        if (bitCount >= 8) bytes += static_cast<char>(bits >> (bitCount -= 8));
    }
    return bytes;
}

/// Takes the streams of both zlib and gzip.
std::string inflated(std::string_view packed, size_t most) {
    constexpr int kEitherHeader = MAX_WBITS + 32;
    std::string bytes(most, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(most);
    const int result =
        inflateInit2(&stream, kEitherHeader) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (result == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) throw tooManyTiles();
    if (result != Z_STREAM_END) throw MapFault("the layer's compressed data is damaged");
    bytes.resize(most - stream.avail_out);
    return bytes;
}

std::string fromZstandard(std::string_view packed, size_t most) {
    std::string bytes(most, '\0');
    const size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) throw tooManyTiles();
    if (ZSTD_isError(size) != 0) throw MapFault("the layer's compressed data is damaged");
    bytes.resize(size);
    return bytes;
}

}  // namespace

std::vector<Gid> gidsInCsv(std::string_view text, size_t count) {
    std::vector<Gid> gids;
    for (text = trimmed(text); !text.empty();) {
        const size_t comma = std::min(text.find(','), text.size());
        const std::string_view cell = trimmed(text.substr(0, comma));
        text.remove_prefix(std::min(comma + 1, text.size()));
        if (gids.size() == count) throw tooManyTiles();
        const auto [end, error] =
            std::from_chars(cell.data(), cell.data() + cell.size(), gids.emplace_back());
        if (error != std::errc() || end != cell.data() + cell.size())
            throw MapFault(cat("the layer has ", inQuotes(cell), " in place of a tile's number"));
    }
    return gids;
}

std::vector<Gid> gidsInBase64(std::string_view text, std::string_view compression, size_t count) {
    const size_t most = count * sizeof(Gid);
    std::string bytes = fromBase64(text);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(bytes, most);
    } else if (compression == "zstd") {
        bytes = fromZstandard(bytes, most);
    } else if (!compression.empty()) {
        throw MapFault(cat("the layer's compression is ", inQuotes(compression), ", not zlib, gzip or zstd"));
    }
    if (bytes.size() > most) throw tooManyTiles();
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (size_t at = 0; at < gids.size() * sizeof(Gid); ++at)  // The lowest byte comes first.
        gids[at / sizeof(Gid)] |= Gid{static_cast<unsigned char>(bytes[at])} << (8 * (at % sizeof(Gid)));
    return gids;
}

}  // namespace wrn
