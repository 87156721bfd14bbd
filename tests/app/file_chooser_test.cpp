#include "app/state/file_chooser.hpp"

#include "core/errors.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace wrn::test {

namespace {

FileChooser chooserIn(const Sandbox& box) {
    std::filesystem::create_directory(box / "floors");
    for (const char* name : {"Crypt.json", "cave-1.json", "cave-2.json", "notes.txt", ".hidden.json",
                             "floors/deep.json", "地下.json", "地上.json"})
        box.write(name, "");
    return {box / "", {".json"}, ""};
}

std::string listed(const FileChooser& chooser) {
    std::vector<std::string> names;
    for (const FileChooser::Entry& entry : chooser.entries()) names.push_back(entry.name);
    return join(names, " ");
}

}  // namespace

TEST_CASE("the file list follows what is typed, in any case and through folders") {
    const Sandbox box;
    FileChooser chooser = chooserIn(box);
    CHECK(listed(chooser) == ".. floors Crypt.json cave-1.json cave-2.json 地上.json 地下.json");
    const auto [typed, expected] =
        GENERATE(table<std::string, std::string>({{"CAVE", "cave-1.json cave-2.json"},
                                                  {"ryp", "Crypt.json"},
                                                  {".h", ".hidden.json"},
                                                  {"floors/d", "deep.json"},
                                                  {"notes", ""}}));
    chooser.type(typed);
    CHECK(listed(chooser) == expected);
}

TEST_CASE("Tab completes a name as far as the matches agree, and never splits a character") {
    const Sandbox box;
    FileChooser chooser = chooserIn(box);
    const auto [typed, expected] = GENERATE(table<std::string, std::string>({{"ca", "cave-"},
                                                                             {"cr", "Crypt.json"},
                                                                             {"c", "c"},
                                                                             {"fl", "floors/"},
                                                                             {"floors/", "floors/deep.json"},
                                                                             {"地", "地"},
                                                                             {"x", "x"}}));
    chooser.type(typed);
    chooser.complete();
    CHECK(chooser.name() == expected);
}

TEST_CASE("the arrows choose among the matches, and typing lets go of the choice") {
    const Sandbox box;
    FileChooser chooser = chooserIn(box);
    chooser.type("cave");
    for (const int by : {1, 1, 1}) chooser.moveSelection(by);
    CHECK(chooser.choice() == box / "cave-2.json");
    chooser.moveSelection(-1);
    CHECK(chooser.choice() == box / "cave-1.json");
    chooser.type("cave-3.json");
    CHECK(chooser.choice() == box / "cave-3.json");
}

TEST_CASE("a new folder is entered, and one that cannot be made is named") {
    const Sandbox box;
    FileChooser chooser = chooserIn(box);
    CHECK_THROWS_WITH(chooser.makeFolder("notes.txt"), mentions("notes.txt"));
    CHECK_THROWS_AS(chooser.makeFolder(" "), BadInput);
    chooser.makeFolder("new maps");
    CHECK(chooser.folder() == box / "new maps");
    CHECK(std::filesystem::is_directory(box / "new maps"));
}

}  // namespace wrn::test
