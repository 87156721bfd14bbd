#pragma once

#include <string>

#include "explore/population.hpp"
#include "explore/sweep.hpp"

namespace wrn {

/// Text as one CSV field, quoted where needed and never read as a formula by a spreadsheet.
std::string csvField(std::string_view text);

/// Each tile's number plus `offset`, with commas between tiles and `rowBreak` between rows.
std::string tileNumbers(const Tiles& tiles, int offset, std::string_view rowBreak);

/// A survey as CSV, one row for each map.
std::string sampleCsvHeader(const Survey& survey);
std::string sampleCsvRow(const Survey& survey, std::string_view variantLabel, const Sample& sample);

/// `labels` name the variants.
std::string populationCsv(const Population& population, std::span<const std::string> labels);
std::string sweepCsv(const Sweep& sweep, std::span<const std::string> labels);

}  // namespace wrn
