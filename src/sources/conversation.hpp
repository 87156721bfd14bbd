#pragma once

#include <functional>
#include <optional>

#include "core/errors.hpp"
#include "serial/source_choice.hpp"
#include "system/process.hpp"

namespace wrn {

/// Of one answer. A map of the largest size, as rows of numbers, has three quarters of this.
inline constexpr size_t kMaxAnswerBytes = size_t{64} << 20;
/// Of standard error, during one answer.
inline constexpr size_t kMaxErrorBytes = size_t{1} << 20;

/// A program hangs, has died or floods. The words follow its name. The conversation is of no more use.
struct ProgramFault : BadInput {
    using BadInput::BadInput;
};

/// Hears what a program writes to its standard error, on any thread.
using ErrorListener = std::function<void(std::string_view)>;

/// One running copy of a program, with limits on the time and the size of what it says. The calls that wait
/// throw ProgramFault and Cancelled. After a cancel the answer is still owed, and can be awaited again.
class Conversation {
public:
    using Clock = std::chrono::steady_clock;

    /// Starts the command, which then owes its first words. Throws BadInput.
    Conversation(const std::string& command, const SourceChoice& choice, ErrorListener listener);

    bool owesAnswer() const { return owed_; }
    bool hasGreeted() const { return greeted_; }

    /// Throws ProgramFault if the program has said more than it was asked.
    void ask(std::string_view line);
    /// The next line that is not blank.
    std::string awaitLine(Cancel cancel);
    /// The same, but it gives up at a time, and then the answer is still owed.
    std::optional<std::string> awaitLine(Cancel cancel, Clock::time_point until);
    /// All that the command prints, once it has ended well. It gets no input.
    std::string awaitEnd(Cancel cancel);

private:
    /// Reads for a moment. Returns false once the command has ended.
    bool listen(Cancel cancel);
    std::optional<std::string> takeLine();
    ProgramFault fault(const std::string& deed, std::string_view advice = "") const;
    ProgramFault death() const;

    Process process_;
    double timeoutSeconds_;
    ErrorListener listener_;
    Clock::time_point waitingSince_ = Clock::now();
    bool owed_ = true;
    bool greeted_ = false;
    bool isFirstLine_ = false;  ///< What is awaited is the greeting.
    bool answersAtOnce_ = false;
    std::string output_;      ///< What has come and has not been taken.
    size_t blankBytes_ = 0;   ///< Of its start.
    size_t searched_ = 0;     ///< Of its start, the bytes that are known to end no line.
    std::string lastErrors_;  ///< The end of its standard error during this answer.
    size_t errorBytes_ = 0;
};

}  // namespace wrn
