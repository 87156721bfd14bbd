// These need what scripts/packages leaves in build-packages, and `dotnet`. .ci/platforms runs them.
#include "core/text.hpp"
#include "export/snippets.hpp"
#include "import/recipe_file.hpp"
#include "support/catch.hpp"
#include "support/commands.hpp"
#include "support/pins.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

#define WARREN_PACKAGES "'" WARREN_SOURCE "/build-packages'"

/// What "Copy as" is tried with: names that need every kind of quoting, and rules that must be enforced.
std::vector<Document> documentsToCopy() {
    return {loadDocument(WARREN_SOURCE "/tests/data/designs/awkward-names.json"),
            parseDocument(R"({"preset": "keep", "rules": ["rooms >= 21"], "view": {"enforce": true}})")};
}

std::string printedByCli(const Sandbox& box, const Document& document) {
    return succeed(box, commandSnippet(document) + " --format json");
}

}  // namespace

TEST_CASE("the wheel gives the pinned maps in an empty environment, and copied Python gives the CLI's",
          "[.languages]") {
    const Sandbox box;
    succeed(box,
            "/usr/bin/python3 -m venv venv && venv/bin/pip install --no-index -f " WARREN_PACKAGES " warren");
    checkPinnedMaps(box, "venv/bin/python '" WARREN_SOURCE "/tests/api/print_maps.py'");
    for (const Document& document : documentsToCopy()) {
        box.write("pasted.py", pythonSnippet(document) + "print(dungeon.json())\n");
        CHECK(succeed(box, "venv/bin/python pasted.py") == printedByCli(box, document));
    }
    box.write("bsp.json", R"({"preset": "bsp"})");
    CHECK(succeed(box, "venv/bin/python '" WARREN_SOURCE "/examples/example.py' bsp.json 9") ==
          succeed(box, "warren-cli generate --preset bsp --seed 9"));
    CHECK_THAT(succeed(box, "unzip -l " WARREN_PACKAGES "/*-win_amd64.whl"),
               mentions("warren/warren_c.dll") && mentions("warren/py.typed") && !mentions(".so"));
}

TEST_CASE("the NuGet package gives the pinned maps in an empty project, and copied C# gives the CLI's",
          "[.languages]") {
    const Sandbox box;
    const std::string build =
        "dotnet build project --source " WARREN_PACKAGES " --packages cache --output out";
    succeed(box, "cp -r '" WARREN_SOURCE "/tests/api/csharp' project && " + build);
    checkPinnedMaps(box, "out/PrintMaps");
    CHECK(std::filesystem::exists(box / "out/runtimes/win-x64/native/warren_c.dll"));

    std::string program = "using Warren;\n";
    std::string expected;
    for (const Document& document : documentsToCopy()) {
        program += cat("{\n", cSharpSnippet(document), "Console.WriteLine(map.ToJson());\n}\n");
        expected += printedByCli(box, document);
    }
    box.write("project/PrintMaps.cs", program);
    succeed(box, build);
    CHECK(succeed(box, "out/PrintMaps") == expected);
}

TEST_CASE("the npm package gives the pinned maps in an empty project, and has its types", "[.languages]") {
    const Sandbox box;
    box.write("package.json", "{}");
    succeed(box, "npm install --offline --no-audit --no-fund " WARREN_PACKAGES "/warren-*.tgz");
    checkPinnedMaps(box, "node '" WARREN_SOURCE "/tests/api/print_maps.mjs' node_modules/warren/warren.mjs");
    box.write("game.mts", R"(import {loadWarren, type WarrenMap} from "warren";
const map: WarrenMap = (await loadWarren()).generate({preset: "keep"}, {seed: 7});
console.log(JSON.stringify(map.tiles));
)");
    succeed(box, "'" WARREN_SOURCE
                 "/build/npm/node_modules/.bin/tsc' --strict --target es2022 --module nodenext game.mts");
    CHECK_THAT(succeed(box, "warren-cli generate --preset keep --seed 7 --format json"),
               mentions(cat("\"tiles\":", trimmed(succeed(box, "node game.mjs")))));
}

}  // namespace wrn::test
