#pragma once

#include "app/state/panes.hpp"
#include "explore/job.hpp"
#include "explore/tune.hpp"

namespace wrn {

/// New values for one pane.
struct PaneChange {
    size_t variant;
    Overrides settings;
};

/// The Tune tab's state: which parameters may move, and the search for their best values.
class Tuner {
public:
    using Parameters = std::vector<const Parameter*>;

    explicit Tuner(const std::function<void()>& wake);

    /// Looks for the parameters that move these rules' metrics, unless the user has chosen for the same
    /// metrics. Call for each frame in which the tab is open.
    void suggestFor(const MapSource& source, const std::vector<Rule>& rules);
    /// The user's choice, or else the suggestion.
    Parameters free() const;
    bool chosenByUser() const { return chosen_.has_value(); }
    bool suggesting() const { return !chosen_ && suggestion_.status().busy; }
    void toggle(const Parameter& parameter);
    void forgetChoice() { chosen_.reset(); }

    /// Throws BadInput.
    void start(const std::vector<Rule>& rules, const Pane& pane);
    /// Has `startIfDue` start the search, with the suggested parameters, as soon as they are known.
    void startAfterSuggesting();
    /// Call for each frame, after `suggestFor` if the tab is open. Throws BadInput.
    void startIfDue(bool tabIsOpen, const std::vector<Rule>& rules, const Pane& pane);
    /// Keeps the best values so far, which `accept` can then take.
    void stop() { search_.stop(); }
    /// Makes the best values of a stopped search its result.
    void accept() { accepted_ = true; }
    bool accepted() const { return accepted_; }
    /// The last search was dropped before it had a result, because its pane or the rules changed.
    bool overtaken() const { return overtaken_; }
    const Job<TuneRequest, Tuning>& search() const { return search_; }
    /// The pane that the search is about, as it was at the start.
    const Pane& pane() const { return pane_; }

    /// Returns the search's result once, when it has finished and found something, or has been accepted.
    /// A search whose pane or rules have changed meanwhile is dropped.
    std::optional<PaneChange> collect(const Document& document, const Panes& panes);

private:
    using Question = std::pair<MapSource, std::vector<Rule>>;

    std::vector<const Metric*> metrics_;  ///< Those of the rules that the parameters were chosen for.
    std::optional<Parameters> chosen_;
    Job<Question, Parameters> suggestion_;
    Job<TuneRequest, Tuning> search_;
    Pane pane_;
    bool accepted_ = false;
    bool collected_ = false;
    bool overtaken_ = false;
    bool startDue_ = false;
};

}  // namespace wrn
