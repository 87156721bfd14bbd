#include "sources/conversation.hpp"

#include <thread>

#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

/// How long a cancel or the time limit may go unnoticed.
constexpr std::chrono::milliseconds kListeningSpell{5};
constexpr std::chrono::milliseconds kLongestSpell{500};
/// A program that answers this soon is waited for without sleeping, since waking takes a good part of it.
constexpr std::chrono::microseconds kImmediateAnswer{200};
constexpr size_t kKeptErrorBytes = 4000;

/// Of a stack trace, the last line that names an error says most. Without one, the last line does.
std::string_view tellingLine(std::string_view errors) {
    const std::string lower = canonical(errors = trimmed(errors));
    const size_t word = std::min(lower.rfind("error"), errors.size());
    const size_t first = errors.rfind('\n', word) + 1;
    return trimmed(errors.substr(first, errors.find('\n', word) - first));
}

}  // namespace

Conversation::Conversation(const std::string& command, const SourceChoice& choice, ErrorListener listener)
    : process_(command, pathOf(choice.folder)),
      timeoutSeconds_(choice.timeoutSeconds),
      listener_(std::move(listener)) {}

ProgramFault Conversation::fault(const std::string& deed, std::string_view advice) const {
    constexpr size_t kQuotedErrorBytes = 200;
    std::string text = deed;
    if (const std::string_view said = trimmed(output_); !said.empty())
        text += cat("; it said ", inQuotes(said));
    if (const std::string_view line = tellingLine(lastErrors_); !line.empty())
        text += cat("; its standard error says ", inQuotesUpTo(kQuotedErrorBytes, line));
    return ProgramFault(cat(text, advice.empty() ? "" : "; ", advice));
}

ProgramFault Conversation::death() const {
    const long long status = process_.status();
    // A program that lacks an argument ends with 1 or 2, but so does a script that is missing or cannot be
    // compiled.
    const auto says = [lower = canonical(lastErrors_)](const char* words) {
        return lower.find(canonical(words)) != std::string::npos;
    };
    const bool mayLackSeed =
        isFirstLine_ && status <= 2 && !says("syntax") && !says("no such file") && !says("not recognized");
    return fault(status < 0 ? cat("was ended by signal ", -status)
                            : cat("ended with status ", status, status == 0 ? " before it answered" : ""),
                 mayLackSeed ? "if it takes the seed as an argument, put {seed} in the command" : "");
}

bool Conversation::listen(Cancel cancel) {
    cancel.check();
    std::string errors;
    const Clock::time_point began = Clock::now();
    const bool spins = answersAtOnce_ && began - waitingSince_ < kImmediateAnswer;
    if (spins) std::this_thread::yield();
    const bool running =
        process_.read(output_, errors, spins ? std::chrono::milliseconds(0) : kListeningSpell);
    if (!errors.empty()) {
        errorBytes_ += errors.size();
        if (errorBytes_ > kMaxErrorBytes)
            throw fault(cat("flooded its standard error with over ", kMaxErrorBytes >> 20, " MB"));
        if (listener_) listener_(errors);
        lastErrors_ += errors;
        lastErrors_.erase(0, lastErrors_.size() - std::min(lastErrors_.size(), kKeptErrorBytes));
    }
    if (output_.size() > kMaxAnswerBytes)
        throw fault(cat("flooded its output with over ", kMaxAnswerBytes >> 20, " MB"));
    // The time for which Warren itself was stopped, or the machine asleep, is not the program's.
    const Clock::time_point now = Clock::now();
    if (now - began > kLongestSpell) waitingSince_ += now - began;
    if (running && std::chrono::duration<double>(now - waitingSince_).count() > timeoutSeconds_) {
        throw fault(cat(isFirstLine_ ? "did not greet within " : "did not answer within ",
                        numberText(timeoutSeconds_), " s"),
                    "it must end each line with a line break and flush it, or else needs a longer timeout");
    }
    return running;
}

std::optional<std::string> Conversation::takeLine() {
    const size_t first = output_.find_first_not_of(" \t\r\n", blankBytes_);
    blankBytes_ = std::min(first, output_.size());
    const size_t end = output_.find('\n', std::max(searched_, blankBytes_));
    searched_ = output_.size();
    if (end == std::string::npos) return std::nullopt;
    std::string line = output_.substr(first, end - first);
    output_.erase(0, end + 1);
    searched_ = blankBytes_ = 0;
    return line;
}

void Conversation::ask(std::string_view line) {
    if (!trimmed(output_).empty())
        throw fault("flooded its output with more than one line for a request",
                    "other text belongs on standard error");
    if (!process_.write(line)) throw fault("does not read its requests");
    owed_ = true;
    errorBytes_ = 0;
    lastErrors_.clear();
}

std::optional<std::string> Conversation::awaitLine(Cancel cancel, Clock::time_point until) {
    waitingSince_ = Clock::now();
    isFirstLine_ = !greeted_;
    for (bool running = true; running;) {
        running = listen(cancel);
        if (std::optional<std::string> line = takeLine()) {
            owed_ = false;
            greeted_ = true;
            answersAtOnce_ = Clock::now() - waitingSince_ < kImmediateAnswer;
            return line;
        }
        if (running && Clock::now() > until) return std::nullopt;
    }
    throw death();
}

std::string Conversation::awaitLine(Cancel cancel) {
    return awaitLine(cancel, Clock::time_point::max()).value_or("");
}

std::string Conversation::awaitEnd(Cancel cancel) {
    process_.closeInput();
    while (listen(cancel)) {
    }
    if (process_.status() != 0) throw death();
    return std::move(output_);
}

}  // namespace wrn
