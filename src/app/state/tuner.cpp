#include "app/state/tuner.hpp"

#include <algorithm>
#include <utility>

#include "explore/influence.hpp"
#include "wording/wording.hpp"

namespace wrn {

Tuner::Tuner(const std::function<void()>& wake)
    : suggestion_(
          [](const Question& question, Cancel cancel, const auto& publish) {
              publish(influentialParameters(question.first, question.second, cancel));
          },
          wake),
      search_(tune, wake) {}

void Tuner::suggestFor(const MapSource& source, const std::vector<Rule>& rules) {
    std::vector<const Metric*> metrics;
    metrics.reserve(rules.size());
    for (const Rule& rule : rules) metrics.push_back(&rule.metric());
    if (metrics != metrics_) chosen_.reset();
    metrics_ = std::move(metrics);

    Question question{source, rules};
    question.first.reseed(0);  // The seed on show does not change what moves a metric.
    std::erase_if(question.second, [&](const Rule& rule) { return !source.meets(rule.metric().applies); });
    if (question.second.empty() || source.isFiles()) return suggestion_.reset();
    if (!chosen_) suggestion_.request(question);
}

Tuner::Parameters Tuner::free() const {
    if (chosen_) return *chosen_;
    const auto status = suggestion_.status();
    return status.result ? *status.result : Parameters();
}

void Tuner::toggle(const Parameter& parameter) {
    Parameters chosen = free();
    if (std::erase(chosen, &parameter) == 0) chosen.push_back(&parameter);
    chosen_ = std::move(chosen);
}

void Tuner::start(const std::vector<Rule>& rules, const Pane& pane) {
    TuneRequest request{pane.source, rules, free()};
    std::erase_if(request.free, [&](const Parameter* parameter) { return !pane.source.has(*parameter); });
    for (const Rule& rule : rules) {
        if (const auto reason = pane.source.whyNot(rule.metric(), Voice::Labels)) throw BadInput(*reason);
    }
    if (request.free.empty() && suggesting())
        throw BadInput("the parameters that move these rules are still being looked for; wait, or tick some");
    if (request.free.empty()) throw BadInput("tick at least one parameter that tuning may move");
    if (!pane.source.outside()) requireWorkable(pane.recipe, Voice::Labels);
    requireTunable(request);
    chosen_ = request.free;  // The ticks stay put when the result changes the recipe.
    accepted_ = collected_ = overtaken_ = false;
    pane_ = pane;
    search_.reset();
    search_.request(request);
}

void Tuner::startAfterSuggesting() {
    forgetChoice();
    startDue_ = true;
}

void Tuner::startIfDue(bool tabIsOpen, const std::vector<Rule>& rules, const Pane& pane) {
    if (tabIsOpen && suggesting()) return;
    if (std::exchange(startDue_, false) && tabIsOpen) start(rules, pane);
}

std::optional<PaneChange> Tuner::collect(const Document& document, const Panes& panes) {
    const std::optional<TuneRequest>& request = search_.newest();
    if (!request) return std::nullopt;
    const std::shared_ptr<const Tuning> result = search_.status().result;
    const auto pane = std::ranges::find(panes.shown, pane_.variant, &Pane::variant);
    const MapSource& expected = collected_ ? result->source : request->source;
    if (pane == panes.shown.end() || pane->source != expected.withSeed(pane->source.seed()) ||
        rulesFor(pane->recipe, document.rules) != request->rules) {
        overtaken_ = search_.status().busy;
        search_.reset();
        return std::nullopt;
    }
    if (collected_ || !result) return std::nullopt;
    const bool succeeded = result->finished && result->after.passed() > 0;
    if (!succeeded && !accepted_) return std::nullopt;
    collected_ = true;
    return PaneChange{pane_.variant, differencesOnFloor(request->source, result->source)};
}

}  // namespace wrn
