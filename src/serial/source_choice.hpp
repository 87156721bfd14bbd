#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace wrn {

inline constexpr size_t kMaxCommandBytes = 2000;
inline constexpr size_t kMaxSourcePanes = 4;
inline constexpr int kMaxPixelsPerMapTile = 256;
inline constexpr double kUsualTimeoutSeconds = 10;
inline constexpr double kMaxTimeoutSeconds = 3600;

/// What the values in an outside map stand for, and where in its file the map is.
struct MapReading {
    enum class Listed : uint8_t { Nothing, Wall, Open };

    Listed listed = Listed::Nothing;  ///< What `values` are. The others are the opposite.
    std::vector<std::string> values{};
    std::string layer{};  ///< Of a Tiled map, or empty for the first.
    int tileSize = 0;     ///< In the pixels of a PNG, or 0 for what is usual.

    bool operator==(const MapReading&) const = default;
};

/// An outside source as the user has described it: either files or a command. It is only text, and holding
/// it starts nothing.
struct SourceChoice {
    std::vector<std::string> paths{};  ///< Files, folders and patterns.
    std::string command{};
    std::string folder{};  ///< Where the command runs, or empty for the current one.
    double timeoutSeconds = kUsualTimeoutSeconds;
    MapReading reading{};
    /// Values by name, as typed. Only the running program can say which parameters there are.
    std::map<std::string, std::string> settings{};
    /// The parameters in which its pane is compared with others of the program, which then do not share them.
    std::vector<std::string> compared{};
    uint32_t mapNumber = 1;  ///< Of files: the map that is on show.
    std::string caption{};   ///< On a sheet, in place of the pane's title.

    bool isProgram() const { return !command.empty(); }

    bool operator==(const SourceChoice&) const = default;
};

/// Throws BadInput unless the command is one line within the limit, which can be shown as it will run.
void requirePlainCommand(std::string_view command);

}  // namespace wrn
