#include "app/state/outside_panes.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "sources/file_list.hpp"
#include "sources/program.hpp"
#include "system/platform.hpp"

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

void OutsidePanes::retire(std::shared_ptr<void> worker) {
    std::erase_if(retiring_, [](const std::future<void>& end) {
        return end.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    retiring_.push_back(
        std::async(std::launch::async, [last = std::move(worker)]() mutable { last.reset(); }));
}

/// A feed stays with its source, so that its last map shows in no other pane.
void OutsidePanes::matchFeedsTo(const std::vector<SourceChoice>& choices) {
    std::vector<std::unique_ptr<MapFeed>> matched;
    for (const SourceChoice& choice : choices) {
        size_t old = 0;
        while (old < feeds_.size() && (!feeds_[old] || followed_[old].paths != choice.paths ||
                                       followed_[old].command != choice.command))
            ++old;
        matched.push_back(old < feeds_.size() ? std::move(feeds_[old]) : std::make_unique<MapFeed>(wake_));
    }
    for (std::unique_ptr<MapFeed>& feed : feeds_) {
        if (feed) retire(std::move(feed));
    }
    feeds_ = std::move(matched);
    followed_ = choices;
}

void OutsidePanes::follow(const Document& document) {
    const std::vector<SourceChoice>& choices = document.view.sources;
    if (followed_ != choices) matchFeedsTo(choices);
    for (std::unique_ptr<LiveSource>& live : live_) {
        live->refresh();
        if (std::ranges::none_of(choices, [&](const SourceChoice& choice) { return live->serves(choice); }))
            retire(std::move(live));
    }
    std::erase(live_, nullptr);
    panes_.clear();
    for (size_t i = 0; i < choices.size(); ++i)
        panes_.push_back(paneFor(choices[i], document.recipe, *feeds_[i]));
}

bool OutsidePanes::busy() const {
    return std::ranges::any_of(panes_, &OutsidePane::stale);
}

std::vector<std::filesystem::path> OutsidePanes::files() const {
    std::vector<std::filesystem::path> all;
    for (const SourceChoice& choice : followed_) {
        std::ranges::move(Program::filesNamedIn(choice), std::back_inserter(all));
        for (const std::string& path : choice.paths) {
            try {
                std::ranges::transform(listMapFiles({&path, 1}), std::back_inserter(all), pathOf);
            } catch (const BadInput&) {
                continue;  // A path that leads to no file has none to protect.
            }
        }
    }
    return all;
}

}  // namespace wrn
