#include "app/state/camera.hpp"
#include "app/state/typed.hpp"
#include "support/catch.hpp"

namespace wrn::test {

TEST_CASE("a range is typed in any usual way") {
    const Parameter& width = parameterNamed("room_width_min");
    for (const char* text : {"5-7", "5 – 7", "5..7", "5 7", "5 to 7"})
        CHECK(parseSpan(width, text) == Overrides("room_width_min=5 room_width_max=7"));
    CHECK(parseSpan(parameterNamed("target_rooms"), "9") == Overrides("target_rooms=9 target_rooms_max=0"));
    CHECK_THROWS_WITH(parseSpan(width, "9-4"), mentions("above"));
}

TEST_CASE("zooming keeps the tile under the cursor still") {
    Camera camera;
    camera.update({0, 0, 60, 30}, {600, 400});
    const auto under = [&] { return camera.center().x + 120 / camera.scale(); };
    const float before = under();
    camera.zoom(3, {120, 0});
    CHECK(camera.scale() == 30);
    CHECK(under() == Approx(before));
}

}  // namespace wrn::test
