// warren-random-user ACTIONS SEED   works the window at random, and prints the steps to a failure.
// warren-random-user FILE           takes such steps again.

#include <iostream>

#include "core/text.hpp"
#include "system/files.hpp"
#include "window/random_user/random_user.hpp"
#include "window/random_user/steps.hpp"

namespace wrn::test {
namespace {

/// Each session has a window and a sandbox of its own, which keeps the steps to a failure few.
constexpr int kActionsPerSession = 300;
constexpr std::string_view kStartWord = "start ";

/// One window, from its start to its end, with a record of all that was done in it.
class Session {
public:
    explicit Session(const std::string& arguments)
        : record_{cat(kStartWord, arguments)}, window_(box_, Launch::forExploring(arguments)) {}

    const Driver& window() const { return window_; }
    const std::vector<std::string>& record() const { return record_; }

    /// Returns whether the window is still open. A click that was meant for something else can land on Quit.
    bool take(const std::string& line) {
        record_.push_back(line);
        try {
            takeSteps(window_, line);
        } catch (const WindowExited& exit) {
            if (!exit.clean) throw;
        }
        return window_.process() != 0;
    }

    void end() {
        if (window_.process() == 0) return;
        if (const int status = window_.terminate(); status != 0)
            throw std::runtime_error(cat("the window has ended with status ", status));
    }

private:
    std::vector<std::string> record_;
    Sandbox box_;
    Driver window_;
};

/// Returns how many actions it took. On a failure it keeps the steps in a file, and throws.
int runSession(uint32_t seed, int actions, const std::string& name) {
    RandomUser user(seed);
    Session session(user.chooseStart());
    try {
        for (int left = actions; left > 0; --left) {
            const std::optional<std::string> line = user.chooseSteps(session.window());
            if (!line || !session.take(*line)) break;
        }
        session.end();
    } catch (const std::exception& error) {
        const std::filesystem::path file = std::filesystem::absolute(cat("random-user-", name, ".steps"));
        const std::string steps = join(session.record(), "\n") + '\n';
        writeFile(file, steps);
        throw std::runtime_error(cat(error.what(), ", after these steps:\n", steps,
                                     "To take them again: scripts/random-user ", file.string()));
    }
    return static_cast<int>(session.record().size()) - 1;
}

void runAtRandom(int actions, uint32_t seed) {
    Random seeds(seed);
    int sessions = 0;
    try {
        for (int left = actions; left > 0;)
            left -= runSession(seeds.next(), std::min(left, kActionsPerSession), cat(seed, '-', ++sessions));
    } catch (const std::exception& error) {
        throw std::runtime_error(cat("seed ", seed, ", session ", sessions, ": ", error.what()));
    }
    std::cout << "Seed " << seed << ": " << actions << " actions in " << counted(sessions, "session")
              << ", without a fault.\n";
}

void replay(const std::filesystem::path& file) {
    const std::vector<std::string> lines = split(readFile(file), '\n');
    if (lines.empty() || !(lines.front() + ' ').starts_with(kStartWord))
        throw BadInput("the steps must begin with \"start\" and the window's arguments");
    Session session(lines.front().substr(kStartWord.size() - 1));
    for (size_t i = 1; i < lines.size(); ++i) {
        std::cout << lines[i] << '\n' << std::flush;
        if (!session.take(lines[i])) break;
    }
    session.end();
    std::cout << "The steps ended without a fault.\n";
}

}  // namespace
}  // namespace wrn::test

int main(int argc, char** argv) {
    using namespace wrn;
    try {
        if (argc == 2) {
            test::replay(argv[1]);
        } else if (argc == 3) {
            test::runAtRandom(static_cast<int>(parseInteger("ACTIONS", argv[1], 1, 1'000'000'000)),
                              static_cast<uint32_t>(parseInteger("SEED", argv[2], 0, UINT32_MAX)));
        } else {
            throw BadInput("give ACTIONS and SEED, or a FILE of steps");
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "warren-random-user: " << error.what() << '\n';
        return 1;
    }
}
