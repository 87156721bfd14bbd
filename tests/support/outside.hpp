#pragma once

#include <map>
#include <string>
#include <vector>

#include "explore/map_source.hpp"
#include "sources/readers.hpp"
#include "support/shell.hpp"

/// Maps from outside: reading them in a test, programs that play a generator, and what a plain search says.
namespace wrn::test {

using TextRows = std::vector<std::string>;

/// `#` for wall and `.` for all else.
TextRows openRowsOf(const Dungeon& map);

MapSource sourceOfFiles(const std::filesystem::path& path, const MapReading& reading = {});
/// The first map of a file with this name and these bytes. Throws BadInput with the reason if there is none.
Dungeon mapInFile(const std::string& name, const std::string& bytes, const MapReading& reading = {});

/// Writes a shell script that greets, and then runs `onRequest` for each line, with `$seed` and `$line` set.
/// Its parameters are `length` (1 to 20, default 3), `share` (0 to 1 by 0.05) and `style`. `$row` is a
/// corridor of `length` tiles, which `answer` gives as the map. Returns the command.
std::string writeGenerator(const Sandbox& box, const std::string& onRequest = "answer");

/// Whether the process whose number is in a file has ended, or does so within a few seconds.
bool processEnds(const Sandbox& box, const std::string& numberFile);

/// What the metrics of tiles should be, by a search that shares no code with Warren's.
struct PlainSurvey {
    Point start;
    Point goal;
    std::map<std::string, double> metrics;
};
PlainSurvey plainSurveyOf(const TextRows& rows);

}  // namespace wrn::test
