#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {

TEST_CASE("a map never replaces a recipe, by whatever name it is reached", "[cli]") {
    const Sandbox box;
    const std::string recipe = R"({"seed": 5})";
    box.write("r5.json", recipe);
    box.run("ln -s r5.json link.png");
    for (const char* flags :
         {"--recipe r5.json -o 'r{seed}.json'", "--recipe r5.json --floor 5 -o 'r{floor}.json'",
          "--seed 5 --count 2 -o 'r{seed}.json'", "-o r5.json", "-o link.png", "--format tmx -o r5.json"}) {
        CAPTURE(flags);
        const Sandbox::Result result = box.cli(cat("generate ", flags));
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions("is a recipe"));
        CHECK(box.read("r5.json") == recipe);
        CHECK(box.listing() == "link.png r5.json");
    }
}

TEST_CASE("a map's JSON and its PNG may be made again in place", "[cli]") {
    const Sandbox box;
    for (const char* name : {"map.json", "map.png"}) {
        box.cli(cat("generate --seed 5 -o ", name));
        CHECK(box.cli(cat("generate --gap 1 --recipe ", name, " -o ", name)).status == 0);
        CHECK(loadDocument(box / name).recipe == recipeOf("seed=5 gap=1"));
    }
}

TEST_CASE("what is meant for a closed standard stream never lands in a file", "[cli]") {
    const Sandbox box;
    const std::string warns = "generate --preset board --locks 2 -o map.txt";
    REQUIRE_THAT(box.cli(warns).err, mentions("warning"));
    for (const char* closing : {" 2>&-", " >&- 2>&-", " <&- >&- 2>&-"}) {
        CHECK(box.cli(warns + closing).status == 0);
        CHECK(box.read("map.txt") == mapText(mapOf("locks=2", "board")));
    }
    box.cli("tune --rule 'rooms = 9' --free target_rooms -o tuned.json >&-");
    CHECK(loadDocument(box / "tuned.json").recipe.targetRooms == 9);

    const Sandbox::Result nowhere = box.cli("generate >&-");
    CHECK(nowhere.status == 2);
    CHECK_THAT(nowhere.err, mentions("standard output"));
}

TEST_CASE("a command whose reader has gone ends without a word", "[cli]") {
    const Sandbox box;
    for (const char* command : {"generate", "generate --format text -o /dev/stdout", "stats --format csv",
                                "search --rule 'rooms > 1' --limit 4000000000"}) {
        CAPTURE(command);
        const Sandbox::Result result =
            box.run(cat("(warren-cli ", command, " --count 4000000000; echo $? > status) | head -1"));
        CHECK(result.err.empty());
        CHECK(box.read("status") == "2\n");
    }
}

TEST_CASE("the seed and the floor are filled into a name, and other braces stay with a warning", "[cli]") {
    const Sandbox box;
    CHECK(box.cli("generate --floor 4 -o 'f-{floor}.tmx'").err.empty());
    CHECK(box.listing() == "f-4-tiles.png f-4.tmx");
    CHECK(box.cli("generate --floor 2 --count 2 -o '{floor}/{seed}-{floor}.txt'").err.empty());
    CHECK(box.read("2/4-2.txt") == mapText(mapOf("seed=4 floor=2")));

    CHECK_THAT(box.cli("generate -o '{level}-{seed}.txt'").err, mentions("only {seed} and {floor}"));
    CHECK(box.read("{level}-3.txt") == mapText(mapOf("")));
    CHECK_THAT(box.cli("tune --rule 'rooms = 9' --free target_rooms -o '{seed}.json'").err,
               mentions("braces"));
    CHECK(isRecipeFile(box / "{seed}.json"));
}

}  // namespace wrn::test
