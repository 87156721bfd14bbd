#include "core/text.hpp"
#include "export/snippets.hpp"
#include "import/recipe_file.hpp"
#include "serial/map_json.hpp"
#include "support/catch.hpp"
#include "support/commands.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {

TEST_CASE("the examples and the copied snippets build against an installed copy, and print the CLI's maps",
          "[package]") {
    const Sandbox box;
    const std::string recipe = R"({"preset": "keep", "rules": ["rooms >= 21"], "view": {"enforce": true}})";
    box.write("keep.json", recipe);
    succeed(box, "cmake --install '" WARREN_BIN
                 "/..' --prefix first && mv first moved && cp -r moved/share/doc/warren/examples .");
    const Document awkward = loadDocument(WARREN_SOURCE "/tests/data/designs/awkward-names.json");
    box.write("examples/design.cpp", cat("#include <cstdio>\n#include <warren/warren.hpp>\nint main() {\n",
                                         cppSnippet(awkward), "std::puts(map.json().c_str()); }\n"));
    box.write("examples/design.c", cat("#include <stdio.h>\n#include <warren/warren.h>\nint main(void) {\n",
                                       cSnippet(awkward), "puts(warren_map_json(map, &error)); }\n"));
    box.write(
        "examples/snippet.cpp",
        cat("#include <cstdio>\n#include <warren/warren.h>\n#include <warren/warren.hpp>\nint main() {{\n",
            cppSnippet(parseDocument(recipe)), "std::fputs(map.text().c_str(), stdout); }{\n",
            cSnippet(parseDocument(recipe)), "std::fputs(warren_map_text(map, &error), stdout); }}"));
    box.write(
        "examples/CMakeLists.txt",
        box.read("examples/CMakeLists.txt") +
            "add_executable(snippet snippet.cpp)\ntarget_link_libraries(snippet warren::warren warren::c)\n"
            "add_executable(design-cpp design.cpp)\ntarget_link_libraries(design-cpp warren::warren)\n"
            // Strict C has trigraphs.
            "add_executable(design-c design.c)\ntarget_link_libraries(design-c warren::c)\n"
            "set_target_properties(design-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)\n");
    succeed(box, "cmake -S examples -B out -G Ninja -DCMAKE_PREFIX_PATH=$PWD/moved && cmake --build out");

    const std::string enforced =
        succeed(box, "warren-cli generate --recipe keep.json --enforce --seed 7 --floor 2");
    CHECK(succeed(box, "out/example-cpp keep.json 7 2") == enforced);
    const std::string pasted = succeed(box, "warren-cli generate --recipe keep.json --enforce");
    CHECK(succeed(box, "out/snippet") == pasted + pasted);
    for (const char* program : {"out/design-cpp", "out/design-c"})
        CHECK(succeed(box, program) == mapJson(mapOf(awkward.recipe)) + '\n');
    box.write("bsp.json", R"({"preset": "bsp"})");
    const std::string plain = succeed(box, "moved/bin/warren-cli generate --preset bsp --seed 9");
    CHECK(succeed(box, "out/example-c \"$(cat bsp.json)\" 9") == plain);
    CHECK(succeed(box, "cd moved/include && find . -type f | sort") ==
          "./warren/warren.h\n./warren/warren.hpp\n");
    CHECK_THAT(succeed(box, "ldd moved/bin/warren-cli out/example-c"),
               !mentions("SDL") && !mentions("libGL"));
}

TEST_CASE("a project gets the library through FetchContent, with none of the programs' dependencies",
          "[package]") {
    const Sandbox box;
    succeed(box,
            "mkdir origin game && cd origin && for part in CMakeLists.txt cmake src third_party; do cp -r "
            "'" WARREN_SOURCE
            "'/$part .; done && "
            "git init -q -b main && git add . && git -c user.name=test -c user.email= commit -q -m copy");
    box.write("game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
project(game CXX)
include(FetchContent)
FetchContent_Declare(warren GIT_REPOSITORY file://${CMAKE_SOURCE_DIR}/../origin GIT_TAG main)
FetchContent_MakeAvailable(warren)
add_executable(game "${WARREN_EXAMPLE}")
target_link_libraries(game PRIVATE warren::warren))");
    box.write("keep.json", R"({"preset": "keep"})");
    succeed(box,
            "cmake -S game -B out -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "
            "'-DWARREN_EXAMPLE=" WARREN_SOURCE "/examples/example.cpp' && cmake --build out -j 2");
    CHECK(succeed(box, "out/game keep.json 5 1") ==
          succeed(box, "warren-cli generate --preset keep --seed 5"));
    CHECK_THAT(box.read("out/CMakeCache.txt"), !mentions("SDL2_DIR") && !mentions("PNG_LIBRARY"));
}

TEST_CASE("a dependency that is not installed is fetched, but only as its pinned release", "[package]") {
    // A folder stands in for the host of the releases. The copy of Warren pins an archive that is made here.
    const Sandbox box;
    succeed(box, "mkdir -p warren json/include host/maker/json && touch json/include/ours.hpp");
    succeed(box, "tar -czf json.tar.gz json");
    for (const char* part : {"CMakeLists.txt", "cmake", "src", "third_party"})
        succeed(box, cat("cp -r '" WARREN_SOURCE "/", part, "' warren"));
    box.write("warren/third_party/releases.cmake",
              cat("warren_release(json maker/json json.tar.gz ",
                  succeed(box, "sha256sum json.tar.gz").substr(0, 64), " LICENSE)"));
    const std::string configure =
        "cmake -S warren -B out -G Ninja -DWARREN_BUILD_APP=OFF -DWARREN_BUILD_CLI=OFF -DWARREN_INSTALL=OFF "
        "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON -DWARREN_RELEASES_FROM=file://$PWD/host";
    CHECK_THAT(box.run(configure).err,
               mentions("json cannot be fetched") && mentions("SOURCE_DIR_WARREN_JSON"));
    box.write("host/maker/json/json.tar.gz", "Please sign in to this network.");
    CHECK_THAT(box.run(configure).err, mentions("SHA-256"));

    succeed(box, "cp json.tar.gz host/maker/json && " + configure);
    CHECK(std::filesystem::exists(box / "out/_deps/warren_json-src/include/ours.hpp"));
    CHECK_THAT(box.read("out/compile_commands.json"), mentions("_deps/warren_json-src/include"));
}

TEST_CASE("the .deb names its dependencies, and its programs run from anywhere", "[package]") {
    const Sandbox box;
    if (!std::filesystem::exists("/etc/debian_version") || !std::filesystem::exists(WARREN_BIN "/warren")) {
        WARN("needs Debian and the window");
        return;
    }
    succeed(box,
            "cpack --config '" WARREN_BIN "/../CPackConfig.cmake' -B . && dpkg-deb -x warren_*.deb root");
    CHECK_THAT(succeed(box, "dpkg-deb -f warren_*.deb Depends"),
               mentions("libsdl2") && mentions("libpugixml") && mentions("libgl1"));
    succeed(box,
            "desktop-file-validate root/usr/share/applications/warren.desktop && test -s "
            "root/usr/share/icons/hicolor/scalable/apps/warren.svg");
    succeed(box, "env -u DISPLAY root/usr/bin/warren --preset keep --tab none --screenshot shot.png");
    CHECK(succeed(box, "root/usr/bin/warren-cli generate --recipe shot.png") ==
          succeed(box, "warren-cli generate --preset keep"));
    CHECK(box.run("grep -l '" WARREN_SOURCE "/' root/usr/bin/*").out.empty());
}

}  // namespace wrn::test
