#pragma once

#include "parameters/parameters.hpp"

/// A band's parameters, by the rows of the parameter table.
namespace wrn {

/// The seed and the floor belong to the whole dungeon. A band may set any other parameter.
bool bandsMaySet(const Parameter& parameter);
/// Whether a band's preset leaves this parameter at the base's value.
bool outlastsPreset(const Parameter& parameter);

bool bandSets(const Band& band, const Parameter& parameter);
/// Throws BadInput for a parameter that no band may set.
void setInBand(Band& band, const Parameter& parameter, Value value);
void eraseFromBand(Band& band, const Parameter& parameter);
Overrides settingsOf(const Band& band);

/// Gives the band a preset, or none for an empty name, and keeps its settings. Throws BadInput for an unknown
/// preset, and for one that has bands of its own.
void usePreset(Band& band, std::string_view name);

}  // namespace wrn
