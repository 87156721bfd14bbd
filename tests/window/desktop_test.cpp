#include "core/text.hpp"
#include "support/catch.hpp"
#include "window/driver.hpp"

namespace wrn::test {
namespace {

/// The width in pixels of a window that is 640 points wide.
int widthInPixels(const std::string& environment) {
    const Sandbox box;
    Driver window(
        box, {.arguments = "--seed 3 --tab none", .geometry = "--size 640x480", .environment = environment});
    window.key("F12");
    return readPng(box / "warren-001.png").width();
}

}  // namespace

TEST_CASE("the window takes its scale from Xft.dpi or GDK_SCALE, and never from both") {
    const Sandbox box;
    REQUIRE(box.run("echo 'Xft.dpi: 192' | xrdb -nocpp -load").status == 0);
    CHECK(widthInPixels("GDK_SCALE= QT_SCALE_FACTOR=") == 1280);
    CHECK(widthInPixels("GDK_SCALE=2") == 1280);
    REQUIRE(box.run("xrdb -remove").status == 0);
}

TEST_CASE("when its terminal closes, the window stores its state and ends") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 3 --tab none"));
    window.key("Right");
    CHECK(window.terminate(SIGHUP) == 0);
    CHECK(Driver(box, Launch::unseen("")).document().recipe.seed == 4);
}

TEST_CASE("further signals do not cut the window's ending short") {
    const int signal = GENERATE(SIGTERM, SIGINT, SIGHUP);
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 3 --tab none"));
    window.key("Right");
    CHECK(window.terminate(signal, std::chrono::microseconds(100)) == 0);
    CHECK(Driver(box, Launch::unseen("")).document().recipe.seed == 4);
}

}  // namespace wrn::test
