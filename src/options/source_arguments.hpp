#pragma once

#include "explore/map_source.hpp"
#include "options/arguments.hpp"

/// The flags that bring maps from outside.
namespace wrn {

/// What they said, as typed.
struct SourceArguments {
    std::vector<std::string> maps;
    std::optional<std::string> program;
    std::vector<std::string> settings;
    std::optional<std::string> wall;
    std::optional<std::string> open;
    std::optional<std::string> layer;
    std::optional<std::string> timeout;
    Value tileSize = 0;

    bool empty() const { return maps.empty() && !program; }

    // These throw BadInput.

    MapReading reading() const;
    /// The files, and then the program, as far as they are given. Neither is opened.
    std::vector<SourceChoice> choices() const;
    /// Refuses a flag that has no source to act on. With `readsOtherMaps`, the command has files of its own.
    void requireUsed(bool readsOtherMaps = false) const;
};

void addSourceFlags(CLI::App& command, SourceArguments& arguments);

}  // namespace wrn
