#pragma once

#include "core/text.hpp"
#include "export/formats.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {

inline constexpr std::array kAllLooks{Look::Flat, Look::Ink, Look::Stone};

inline const Format& formatNamed(std::string_view name) {
    return rowNamed(formats(), "format", name);
}

inline std::string exportedBytes(std::string_view format, const Dungeon& map, const ExportOptions& options) {
    return formatNamed(format).write({map, {}, options}).back().bytes;
}

/// Decoded by the system's own program.
inline std::string fromBase64(const std::string& text) {
    const Sandbox box;
    box.write("text", text);
    const Sandbox::Result result = box.run("base64 -d text");
    REQUIRE(result.status == 0);
    return result.out;
}

/// What one of poppler's programs prints for a PDF, which is `x.pdf` in the command. It must find no fault.
inline std::string popplerOutput(const std::string& pdf, const std::string& command) {
    const Sandbox box;
    box.write("x.pdf", pdf);
    const Sandbox::Result result = box.run(command);
    REQUIRE(result.status == 0);
    CHECK(result.err.empty());
    return result.out;
}

/// The text in the order in which it was drawn, with one space between words and a form feed after each page.
inline std::string textOfPdf(const std::string& pdf) {
    return popplerOutput(pdf, R"(pdftotext -raw x.pdf - | sed 's/\xC2\xA0/ /g' | tr -s '\n ' ' ')");
}

}  // namespace wrn::test
