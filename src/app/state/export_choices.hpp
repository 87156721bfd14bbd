#pragma once

#include "core/text.hpp"
#include "export/formats.hpp"

namespace wrn {

/// What the user has chosen in an export dialog. What they have left alone follows the format and the view,
/// so the choices still make sense when the file's extension asks for another format.
struct ExportChoices {
    const Format* format = &rowNamed(formats(), "format", "tmx");
    Styling onShow{};
    std::optional<Look> look{};
    std::optional<bool> withLayers{};  ///< Whether a picture has the layers on show.
    std::optional<int> tileSize{};
    Audience audience = Audience::GameMaster;
    PageSize page = PageSize::A4;
    std::string title{};

    /// Call as a dialog opens. The look and the layers follow the view again, and a format that cannot show
    /// that look gives way to one that can.
    void startFrom(const Styling& view);

    ExportOptions optionsFor(const Format& written) const;
    ExportOptions options() const { return optionsFor(*format); }
    /// A name to suggest. That of the players' map does not give them the seed. `floor` may be empty.
    std::string fileNameFor(const Recipe& recipe, std::string_view floor) const;
    /// The format that a file's extension asks for, or else the chosen one.
    const Format& formatFor(const std::filesystem::path& path) const;
};

}  // namespace wrn
