#pragma once

#include <map>

#include "cli/commands.hpp"

/// Where the maps of `generate` go. All of this throws BadInput.
namespace wrn {

inline constexpr std::string_view kSeedMark = "{seed}";
inline constexpr std::string_view kFloorMark = "{floor}";

/// By `--format`, or else by the extension of `-o`.
const Format& chooseFormat(const Options& options);

bool nameHas(const Options& options, std::string_view mark);

/// Refuses a name under which one map would replace another.
void checkOutputName(const Options& options, Interval floors);

/// For the maps of one floor: standard output, a file each, or one file for all that have the same name.
class Destination {
public:
    Destination(const Options& options, const ExportOptions& choices, int floor);

    void add(const Dungeon& map, uint32_t seed);
    void finish();

private:
    const Options& options_;
    const ExportOptions& choices_;
    const Format& format_;
    std::string pattern_;  ///< The name with only `{seed}` left to fill in. Empty for standard output.
    bool filePerMap_;
    std::optional<Replacement> sharedFile_;
    long long appended_ = 0;
};

/// For a format with pages: all maps that have the same name go into one file.
class Shelf {
public:
    Shelf(const Options& options, const ExportOptions& choices) : options_(options), choices_(choices) {}

    void add(const Dungeon& map, uint32_t seed);
    /// Writes the files that have been begun.
    void finish();

private:
    struct Volume {
        std::optional<Replacement> file;  ///< Nothing for standard output.
        std::unique_ptr<Book> book;
        bool hasPages = false;
    };

    const Options& options_;
    const ExportOptions& choices_;
    std::map<std::string, Volume> volumes_;
};

}  // namespace wrn
