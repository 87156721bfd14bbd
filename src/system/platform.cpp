#include "system/platform.hpp"

#include <csignal>

namespace wrn {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void onInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

}  // namespace

std::filesystem::path pathOf(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string textOf(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

Cancel cancelOnInterrupt() {
    std::signal(SIGINT, onInterrupt);
    return Cancel(interrupted);
}

}  // namespace wrn
