#include "core/text.hpp"
#include "support/catch.hpp"
#include "window/driver.hpp"

namespace wrn::test {
namespace {

/// Gives the X server a keyboard layout for as long as it lives.
class KeyboardLayout {
public:
    KeyboardLayout(const Sandbox& box, const std::string& name) : box_(box) {
        REQUIRE(box.run("setxkbmap " + name).status == 0);
    }
    KeyboardLayout(const KeyboardLayout&) = delete;
    KeyboardLayout& operator=(const KeyboardLayout&) = delete;
    ~KeyboardLayout() { box_.run("setxkbmap us"); }

private:
    const Sandbox& box_;
};

/// What a user of one layout presses. A key is named by what it types without Shift.
struct LayoutKeys {
    std::string layout;
    std::string equals, plus, minus, comma, period;
    std::string two;
    std::string a, c, v, x, z, s;
    std::string wasd;
};

// clang-format off
const LayoutKeys& keysOf(size_t layout) {
    static const std::array<LayoutKeys, 4> table{{
        {"de", "Shift_L+0", "plus", "minus", "comma", "period", "2", "a", "c", "v", "x", "z", "s", "w a s d"},
        {"fr", "equal", "Shift_L+equal", "minus", "comma", "Shift_L+semicolon", "eacute",
         "a", "c", "v", "x", "z", "s", "z q s d"},
        {"jp", "Shift_L+minus", "Shift_L+semicolon", "minus", "comma", "period", "2",
         "a", "c", "v", "x", "z", "s", "w a s d"},
        {"ru", "equal", "Shift_L+equal", "minus", "Shift_L+period", "period", "2",
         "Cyrillic_ef", "Cyrillic_es", "Cyrillic_em", "Cyrillic_che", "Cyrillic_ya", "Cyrillic_yeru",
         "Cyrillic_tse Cyrillic_ef Cyrillic_yeru Cyrillic_ve"},
    }};
    return table[layout];
}
// clang-format on

int mapWidthOnScreen(const Driver& window) {
    return window.at("map0", 1).x - window.at("map0", 0).x;
}

void checkZoomKeys(Driver& window, const std::string& in, const std::string& out) {
    INFO(in << " and " << out);
    const int fitted = mapWidthOnScreen(window);
    window.key(in);
    CHECK(mapWidthOnScreen(window) > fitted);
    window.key(out);
    CHECK(mapWidthOnScreen(window) == Approx(fitted).margin(1));
}

void checkShortcuts(Driver& window, const LayoutKeys& keys) {
    checkZoomKeys(window, keys.equals, keys.minus);
    checkZoomKeys(window, keys.plus, keys.minus);
    window.key(keys.two);
    CHECK(window.document().view.layers.shows(Layer::Rooms));
    window.key(keys.s);
    CHECK(window.document().stars.size() == 1);
    window.key("Control_L+" + keys.z);
    CHECK(window.document().stars.empty());
}

void checkReplaySteps(Driver& window, const LayoutKeys& keys) {
    const auto shown = [&] {
        const Image screen = window.screen();
        std::vector<Color> pixels;
        forEachTile(Rect::spanning(window.at("replay/timeline", 0, 0), window.at("replay/timeline", 1, 1)),
                    [&](Point p) { pixels.push_back(screen[p]); });
        return pixels;
    };
    window.click("replay/timeline");
    window.moveTo({640, 710});
    const std::vector<Color> before = shown();
    window.key(join(std::vector(3, keys.period), " "));
    CHECK((shown() != before));
    window.key(join(std::vector(3, keys.comma), " "));
    CHECK((shown() == before));
}

void checkEditingKeys(Driver& window, const LayoutKeys& keys) {
    const auto control = [](const std::string& key) { return cat("Control_L+", key, ' '); };
    window.click("seed");
    window.type("12");
    window.key(cat(control(keys.a), control(keys.c), "End ", control(keys.v), control(keys.a),
                   control(keys.x), control(keys.v), control(keys.v), control(keys.z), "Return"));
    CHECK(window.document().recipe.seed == 1212);
}

}  // namespace

TEST_CASE("shortcuts and the keys that edit text work on German, French, Japanese and Russian keyboards") {
    const LayoutKeys& keys = keysOf(GENERATE(0, 1, 2, 3));
    INFO(keys.layout);
    const Sandbox box;
    const KeyboardLayout layout(box, keys.layout);
    Driver window(box, "--seed 3 --layers tiles --tab replay");
    checkShortcuts(window, keys);
    checkReplaySteps(window, keys);
    checkEditingKeys(window, keys);
}

TEST_CASE("the keys in the places of W, A, S and D walk, whatever they type") {
    const LayoutKeys& keys = keysOf(GENERATE(1, 3));
    INFO(keys.layout);
    const Sandbox box;
    const KeyboardLayout layout(box, keys.layout);
    Driver window(box, Launch::unseen("--seed 3 --room-width-min 5 --room-height-min 5 --tab none"));
    window.key(keys.layout == "ru" ? "Cyrillic_ze" : "p");
    const std::vector<std::string> wasd = split(keys.wasd, ' ');
    constexpr std::array<Point, 4> kWays{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
    for (size_t i = 0; i < kWays.size(); ++i) {
        // The walker stays in the middle of the view, so the map moves the other way.
        const Point before = window.at("map0");
        window.key(wasd[i]);
        const Point moved = before - window.at("map0");
        CHECK(Point{std::clamp(moved.x, -1, 1), std::clamp(moved.y, -1, 1)} == kWays[i]);
    }
}

TEST_CASE("the keypad works as the main keys do") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 3 --layers tiles --tab none"));
    checkZoomKeys(window, "KP_Add", "KP_Subtract");
    window.key("KP_Right KP_Right KP_Left");
    CHECK(window.document().recipe.seed == 4);
    window.key("Num_Lock KP_2 Num_Lock");
    CHECK(window.document().view.layers.shows(Layer::Rooms));
    window.click("seed");
    window.key("Num_Lock KP_1 KP_3 Num_Lock KP_Left 2 KP_Enter");
    CHECK(window.document().recipe.seed == 123);
}

TEST_CASE("keys that follow a click on a field at once are typed into it, in any script") {
    const Sandbox box;
    const KeyboardLayout layout(box, "ru");
    Driver window(box, Launch::unseen("--seed 3 --tab none"));
    window.burst([&] {
        window.enter("seed", "123");
        window.enter("gap", "3");
        window.key("Control_L+Cyrillic_yeru Cyrillic_de Cyrillic_a Return");
    });
    CHECK(window.document().recipe.seed == 123);
    CHECK(window.document().recipe.gap == 3);
    CHECK(box.listing() == "да.json");
}

TEST_CASE("undo in a field does not apply edits that were made to another text") {
    const Sandbox box;
    box.write("mine.json", R"({"seed": 777})");
    Driver window(box, Launch::unseen("--seed 3 --tab none"));
    SECTION("the text has changed while the field was closed") {
        window.enter("seed", "123456");
        window.key("Control_L+z");
        window.click("seed");
        window.key("Control_L+z Control_L+z End 7 Return");
        CHECK(window.document().recipe.seed == 37);
    }
    SECTION("Tab has completed the text") {
        window.key("Control_L+o");
        window.type("mi");
        window.key("Tab Control_L+z Tab Return");
        CHECK(window.document().recipe.seed == 777);
    }
}

TEST_CASE("chords with Alt or AltGr are not shortcuts, and AltGr and dead keys type") {
    const Sandbox box;
    const KeyboardLayout layout(box, "de");
    Driver window(box, Launch::unseen("--seed 3 --tab none"));
    const Document before = window.document();
    window.key("Alt_L+space Alt_L+Right ISO_Level3_Shift+s");
    CHECK(window.document() == before);
    window.key("Control_L+s");
    window.key("ISO_Level3_Shift+q dead_acute e Return");
    CHECK(box.listing() == "@é.json");
}

TEST_CASE("a held key repeats a step, but not a screenshot") {
    const Sandbox box;
    Driver window(box, "--seed 3 --tab none");
    window.hold("Right");
    CHECK(window.document().recipe.seed > 4);
    window.hold("F12");
    CHECK(box.listing() == "warren-001.png");
}

}  // namespace wrn::test
