#include "explore/map_source.hpp"

#include <algorithm>
#include <climits>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "wording/wording.hpp"

namespace wrn {

MapSource::MapSource(std::shared_ptr<const OutsideSource> outside, const Recipe& shared)
    : outside_(std::move(outside)) {
    recipe_.seed = shared.seed;
    recipe_.sight = shared.sight;
    recipe_.sightRadius = shared.sightRadius;
    for (const Parameter* parameter : outside_->parameters())
        values_.set(*parameter, parameter->defaultValue());
}

void MapSource::reseed(uint32_t seed) {
    if (seed != recipe_.seed) recipe_.stairs = {};
    recipe_.seed = seed;
}

MapSource MapSource::withSeed(uint32_t seed) const {
    MapSource copy = *this;
    copy.reseed(seed);
    return copy;
}

long long MapSource::mapsLeft() const {
    const std::optional<long long> count = outside_ ? outside_->count() : std::nullopt;
    return count ? std::max(0LL, *count + kFirstMapNumber - seed()) : LLONG_MAX;
}

std::string MapSource::nameOf(uint32_t seed) const {
    return isFiles() ? outside_->placeOf(seed) : cat("seed ", seed);
}

std::vector<const Parameter*> MapSource::parameters() const {
    if (outside_) return {outside_->parameters().begin(), outside_->parameters().end()};
    std::vector<const Parameter*> rows;
    for (const Parameter& parameter : wrn::parameters()) {
        if (has(parameter)) rows.push_back(&parameter);
    }
    return rows;
}

const Parameter& MapSource::parameterNamed(std::string_view name) const {
    if (!outside_) return wrn::parameterNamed(name);
    std::vector<std::string> known;
    for (const Parameter* parameter : outside_->parameters()) {
        if (canonical(parameter->name) == canonical(name)) return *parameter;
        known.emplace_back(parameter->name);
    }
    if (known.empty())
        throw BadInput(cat(outside_->name(), " has no parameters, so ", inQuotes(name), " cannot be set"));
    throw BadInput(unknownName("parameter", name, known));
}

Value MapSource::get(const Parameter& parameter) const {
    if (parameter.ofProgram()) return values_.find(parameter).value_or(parameter.defaultValue());
    return recipe_.design.hasBands() ? parameter.get(inBand(recipe_)) : parameter.get(recipe_);
}

void MapSource::set(const Parameter& parameter, Value value) {
    if (parameter.ofProgram()) {
        if (values_.has(parameter)) values_.set(parameter, value);
    } else if (!outside_ || countsOutside(parameter)) {
        parameter.set(recipe_, value);
    }
}

MapSource MapSource::with(const Overrides& settings) const {
    MapSource copy = *this;
    for (const auto& [parameter, value] : settings.settings()) copy.set(*parameter, value);
    return copy;
}

bool MapSource::has(const Parameter& parameter) const {
    if (parameter.ofProgram()) return values_.has(parameter);
    return outside_ ? countsOutside(parameter) : parameter.applies.holds(recipe_);
}

bool MapSource::meets(const Condition& condition) const {
    return outside_ ? condition.testOutside != nullptr : condition.holds(recipe_);
}

std::optional<std::string> MapSource::whyNot(const Metric& metric, Voice voice) const {
    if (!outside_) return wrn::whyNot(metric, recipe_, voice);
    if (meets(metric.applies)) return std::nullopt;
    return cat(voice == Voice::Names ? "the metric " : "", metric.nameIn(voice),
               " needs to know how a map was made, so it does not apply to maps from outside");
}

bool MapSource::workable() const {
    return outside_ || !findConflict(recipe_);
}

void MapSource::requireUsable(std::span<const Rule> rules, Voice voice) const {
    if (!outside_) {
        requireWorkable(recipe_, voice);
        return requireApplies(rulesFor(recipe_, rules), recipe_);
    }
    for (const Rule& rule : rules) {
        if (const auto reason = whyNot(rule.metric(), voice)) throw BadInput(*reason);
    }
}

std::optional<std::string> MapSource::make(Dungeon& map, Workspace& work, Cancel cancel) const {
    if (!outside_) {
        const std::optional<Problem> problem = generate(recipe_, map, work, cancel);
        return problem ? std::optional(describe(*problem, Voice::Names)) : std::nullopt;
    }
    if (std::optional<std::string> failure = outside_->make(seed(), values_, map, work, cancel))
        return failure;
    sign(map);
    return std::nullopt;
}

void MapSource::sign(Dungeon& map) const {
    map.recipe = recipe_;
    map.settings.sight = recipe_.sight;
    map.settings.sightRadius = recipe_.sightRadius;
}

bool countsOutside(const Parameter& parameter) {
    return !parameter.ofProgram() &&
           (parameter.name == "seed" || parameter.name == "sight" || parameter.name == "sight_radius");
}

Overrides differencesOnFloor(const MapSource& from, const MapSource& to) {
    if (!from.outside()) return differences(inBand(from.recipe()), inBand(to.recipe()));
    Overrides changes;
    for (const auto& [parameter, value] : to.values().settings()) {
        if (from.get(*parameter) != value) changes.set(*parameter, value);
    }
    return changes;
}

std::vector<const Metric*> usualMetrics(std::span<const MapSource> sources) {
    std::vector<const Metric*> usual;
    for (const Metric& metric : metrics()) {
        const auto wantsIt = [&](const MapSource& source) {
            return metric.isUsual(source.outside() != nullptr) && source.meets(metric.applies);
        };
        if (std::ranges::any_of(sources, wantsIt)) usual.push_back(&metric);
    }
    return usual;
}

}  // namespace wrn
