#include "pictures/encoding.hpp"

#include <algorithm>
#include <bit>

#include "serial/json.hpp"

namespace wrn {
namespace {

/// `character` is the valid UTF-8 of one.
char32_t codePointOf(std::string_view character) {
    const auto first = static_cast<unsigned char>(character[0]);
    char32_t code = first & (0x7FU >> std::countl_one(first));
    for (const char byte : character.substr(1))
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    return code;
}

constexpr bool isControlOrBreak(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

/// Unicode reserves these for a program's own use. Cairo refuses them all, and XML two.
constexpr bool isNoncharacter(char32_t code) {
    return (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFEU) == 0xFFFEU;
}

}  // namespace

std::string base64(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    text.reserve((bytes.size() + 2) / 3 * 4);
    for (size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        for (size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? kDigits[(bits >> (18 - 6 * i)) & 0x3FU] : '=';
    }
    return text;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        return std::string(text);
    // The JSON writer replaces what is not UTF-8.
    const auto valid = Json::parse(jsonText(text)).get<std::string>();
    std::string line;
    for (size_t at = 0; at < valid.size();) {
        const size_t length = std::max(1, std::countl_one(static_cast<unsigned char>(valid[at])));
        const std::string_view character = std::string_view(valid).substr(at, length);
        const char32_t code = codePointOf(character);
        line += isControlOrBreak(code) ? " " : isNoncharacter(code) ? "\uFFFD" : character;
        at += length;
    }
    return line;
}

}  // namespace wrn
