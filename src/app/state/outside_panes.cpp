#include "app/state/outside_panes.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wrn {
namespace {

/// Stands in for a source that is not open, so that its pane has a row in each plot.
class NoMaps : public OutsideSource {
public:
    std::string name() const override { return ""; }
    std::optional<long long> count() const override { return 0; }
    std::optional<std::string> make(uint32_t /*seed*/, const Overrides& /*values*/, Dungeon& /*map*/,
                                    Workspace& /*work*/, Cancel /*cancel*/) const override {
        return "the source is not open";
    }
};

MapSource sourceWithoutMaps() {
    static const auto none = std::make_shared<const NoMaps>();
    return MapSource(none, {}).withSeed(kFirstMapNumber);
}

void applyChoice(OutsidePane& pane, const SourceChoice& choice) {
    if (const std::optional<long long> count = pane.source.outside()->count())
        pane.source.reseed(static_cast<uint32_t>(std::min<long long>(choice.mapNumber, *count)));
    for (const auto& [name, text] : choice.settings) {
        try {
            const Parameter& parameter = pane.source.parameterNamed(name);
            pane.source.set(parameter, parameter.parse(text));
        } catch (const BadInput& error) {
            pane.unusedSettings.emplace_back(error.what());
        }
    }
}

}  // namespace

void OutsidePanes::forgetIdleCommands() {
    std::erase_if(allowed_, [&](const Command& command) {
        return std::ranges::none_of(followed_, [&](const SourceChoice& choice) {
            return Command(choice.command, choice.folder) == command;
        });
    });
}

LiveSource* OutsidePanes::liveSourceFor(const SourceChoice& choice) {
    if (choice.isProgram() && !allowed_.contains({choice.command, choice.folder})) return nullptr;
    for (const std::unique_ptr<LiveSource>& live : live_) {
        if (live->serves(choice)) return live.get();
    }
    return live_.emplace_back(std::make_unique<LiveSource>(choice, wake_)).get();
}

void OutsidePanes::restart(const SourceChoice& choice) {
    if (LiveSource* live = liveSourceFor(choice)) live->restart();
}

OutsidePane OutsidePanes::paneFor(const SourceChoice& choice, const Recipe& shared, MapFeed& feed) {
    OutsidePane pane{OutsidePane::State::Asking, sourceWithoutMaps()};
    LiveSource* live = liveSourceFor(choice);
    if (live == nullptr) {
        feed.pause("");
        return pane;
    }
    if (const std::shared_ptr<const ReadSource> open = live->readAs(choice.reading)) {
        pane.state = OutsidePane::State::Open;
        pane.source = MapSource(open, shared);
        applyChoice(pane, choice);
        feed.follow(pane.source);
        pane.needsFrame = feed.holdsBack(pane.source);
    } else {
        pane.state = live->error().empty() ? OutsidePane::State::Opening : OutsidePane::State::Failed;
        feed.pause(live->error());
    }
    pane.remarks = live->remarks();
    pane.fetched = feed.fetched();
    pane.stale = feed.stale();
    return pane;
}

void OutsidePanes::follow(const Document& document) {
    const std::vector<SourceChoice>& choices = document.view.sources;
    std::erase_if(live_, [&](const std::unique_ptr<LiveSource>& live) {
        return std::ranges::none_of(choices,
                                    [&](const SourceChoice& choice) { return live->serves(choice); });
    });
    for (const std::unique_ptr<LiveSource>& live : live_) live->refresh();

    feeds_.resize(choices.size());
    panes_.clear();
    for (size_t i = 0; i < choices.size(); ++i) {
        // A feed's last map must not show in the pane of another source.
        const bool same = i < followed_.size() && followed_[i].paths == choices[i].paths &&
                          followed_[i].command == choices[i].command;
        if (!same) feeds_[i] = std::make_unique<MapFeed>(wake_);
        panes_.push_back(paneFor(choices[i], document.recipe, *feeds_[i]));
    }
    if (followed_ != choices) followed_ = choices;
}

bool OutsidePanes::busy() const {
    return std::ranges::any_of(panes_, &OutsidePane::stale);
}

std::vector<std::filesystem::path> OutsidePanes::files() const {
    std::vector<std::filesystem::path> all;
    for (const OutsidePane& pane : panes_) {
        if (const auto* open = dynamic_cast<const ReadSource*>(pane.source.outside().get()))
            std::ranges::move(open->raw().files(), std::back_inserter(all));
    }
    return all;
}

}  // namespace wrn
