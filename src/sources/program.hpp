#pragma once

#include <atomic>
#include <mutex>

#include "sources/conversation.hpp"
#include "sources/greeting.hpp"
#include "sources/raw_source.hpp"

namespace wrn {

/// In a command, it stands for the seed, and says that the command is run once for each map.
inline constexpr std::string_view kSeedPlaceholder = "{seed}";

inline constexpr const char* kUnnamedProgram = "Program";

/// Hears of a program, on any thread.
struct ProgramListener {
    ErrorListener onErrorOutput{};
    /// A seed has given two different maps. It is called once at most.
    std::function<void(const std::string& warning)> onInconsistency{};
    /// A request has ended in an answer or in a fault.
    std::function<void()> onOutcome = [] {};
};

/// Someone's generator, with one copy running for each thread that wants a map at the same time. Making one
/// runs its command, so only what the user has typed or agreed to may be passed to it.
class Program : public RawSource {
public:
    /// Waits for the greeting, if the command speaks the protocol. Throws BadInput and Cancelled.
    Program(SourceChoice choice, ProgramListener listener, Cancel cancel = {});

    std::string name() const override;
    std::span<const Parameter* const> parameters() const override { return greeting_.parameters(); }
    std::vector<std::filesystem::path> files() const override { return filesNamedIn(choice_); }
    RawResult fetch(uint32_t seed, const Overrides& values, const ReadingOptions& options,
                    Cancel cancel) const override;
    NoMap refuse(uint32_t seed, const MapFault& fault) const override;

    /// Ends the copies that are idle, and the others once their callers leave off. None is started again.
    void end() const;

    /// The files that are words of the command, but for those that it redirects its output to.
    static std::vector<std::filesystem::path> filesNamedIn(const SourceChoice& choice);

private:
    /// A request, with a digest of the answer that it got.
    struct Witness {
        uint32_t seed;
        Overrides values;
        size_t digest;
    };

    bool runsOnce() const { return choice_.command.find(kSeedPlaceholder) != std::string::npos; }
    std::unique_ptr<Conversation> start(const std::string& command) const;
    std::unique_ptr<Conversation> takeIdleCopy() const;
    void keep(std::unique_ptr<Conversation> copy) const;
    /// Gets a copy to where it can be asked, which may be a new one.
    void makeReady(std::unique_ptr<Conversation>& copy, Cancel cancel) const;
    std::string answerOf(std::unique_ptr<Conversation>& copy, uint32_t seed, const Overrides& values,
                         Cancel cancel) const;
    RawResult parseAnswer(std::string_view answer, uint32_t seed, const ReadingOptions& options) const;
    /// What this copy should be asked again, if anything, now that it has given `latest`.
    std::optional<Witness> nextCheck(const Witness& latest, const Conversation* copy) const;
    BadInput failure(const std::string& deed, std::optional<uint32_t> seed) const;

    SourceChoice choice_;
    ProgramListener listener_;
    Greeting greeting_;
    std::string standInName_;  ///< For a program that gives none.
    /// How long an answer that nobody wants is waited for, before its copy is replaced by a new one.
    Conversation::Clock::duration patience_{};

    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Conversation>> idle_;
    mutable bool ended_ = false;
    mutable std::optional<Witness> first_;
    mutable const Conversation* firstCopy_ =
        nullptr;  ///< Only compared. Null once another copy has been checked.
    mutable long long answers_ = 0;
    mutable std::atomic<bool> inconsistent_ = false;
};

}  // namespace wrn
