#pragma once

#include <future>
#include <set>

#include "app/state/live_source.hpp"
#include "app/state/map_feed.hpp"
#include "serial/document.hpp"

namespace wrn {

/// How one entry of `View::sources` stands.
struct OutsidePane {
    enum class State : uint8_t {
        Asking,  ///< Its command has not been agreed to, and has not been run.
        Opening,
        Failed,
        Open,
    };

    State state = State::Opening;
    MapSource source;                             ///< Unless it is open, one that has no maps.
    std::shared_ptr<const FetchedMap> fetched{};  ///< Null until the first has come.
    bool stale = false;                           ///< `fetched` is not the map of `source`.
    bool needsFrame = false;                      ///< Soon, even if no worker asks for one.
    ProgramRemarks remarks{};
    std::vector<std::string> unusedSettings{};  ///< Why stored values do not fit the program as it is now.
};

/// Keeps the document's outside sources open. This is the only place in the window that starts a program, and
/// it starts only those that `allow` has been told of.
class OutsidePanes {
public:
    explicit OutsidePanes(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Call it only for a command that the user has typed, or has been shown and has agreed to.
    void allow(const SourceChoice& choice) { allowed_.emplace(choice.command, choice.folder); }
    /// Call it before a document comes from a file or the clipboard. Only what is running stays allowed.
    void forgetIdleCommands();
    void restart(const SourceChoice& choice);

    /// Opens what is new, ends what is gone, and asks for each pane's map. Call for each frame.
    void follow(const Document& document);

    /// By `View::sources`.
    const std::vector<OutsidePane>& panes() const { return panes_; }
    bool busy() const;
    /// Those that the sources depend on, whether or not they could be opened. It may read the disk.
    std::vector<std::filesystem::path> files() const;

private:
    using Command = std::pair<std::string, std::string>;  ///< With the folder in which it runs.

    /// Destroys a worker on another thread, since that waits for whatever it is reading.
    void retire(std::shared_ptr<void> worker);
    void matchFeedsTo(const std::vector<SourceChoice>& choices);
    LiveSource* liveSourceFor(const SourceChoice& choice);
    OutsidePane paneFor(const SourceChoice& choice, const Recipe& shared, MapFeed& feed);

    std::function<void()> wake_;
    std::set<Command> allowed_;
    std::vector<SourceChoice> followed_;
    std::vector<std::unique_ptr<LiveSource>> live_;
    std::vector<std::unique_ptr<MapFeed>> feeds_;  ///< By `followed_`.
    std::vector<OutsidePane> panes_;
    std::vector<std::future<void>> retiring_;
};

}  // namespace wrn
