// These run the CLI for Windows under Wine, from the folder that WARREN_WINDOWS names, and hold it against
// the one for this system. .ci/platforms runs them.
#include "core/text.hpp"
#include "export/snippets.hpp"
#include "import/recipe_file.hpp"
#include "support/commands.hpp"
#include "support/pins.hpp"
#include "system/files.hpp"

namespace wrn::test {
namespace {

std::string windowsCli(std::string_view arguments) {
    return cat(R"(wine "$WARREN_WINDOWS/warren-cli.exe" )", arguments);
}

/// Runs a batch file in Command Prompt, with the CLI on its path.
std::string runBatch(const Sandbox& box, const std::string& lines) {
    box.write("commands.bat", "@echo off\r\n" + replacedAll(lines, '\n', "\r\n"));
    return succeed(box, R"sh(WINEPATH="$(winepath -w "$WARREN_WINDOWS")" wine cmd /c commands.bat)sh");
}

}  // namespace

TEST_CASE("the CLI for Windows gives the pinned maps", "[.windows]") {
    const Sandbox box;
    std::string commands;
    const std::vector<std::string> pins = split(readFile(kPinned), '\n');
    for (size_t i = 0; i < pins.size(); ++i) {
        box.write(cat(i, ".json"), pins[i]);
        commands += cat("warren-cli generate --enforce --format json --recipe ", i, ".json\n");
    }
    checkHashes(split(runBatch(box, commands), '\n'));
}

TEST_CASE("Windows changes no byte of the output, in a pipe or in a file", "[.windows]") {
    const Sandbox box;
    for (const char* format : {"text", "json", "csv", "svg"}) {
        const std::string flags = cat("generate --preset fortress --format ", format);
        CHECK(succeed(box, windowsCli(flags)) == succeed(box, "warren-cli " + flags));
    }
    succeed(box, windowsCli("generate --preset keep --format png >piped.png && pngcheck piped.png"));
    CHECK(succeed(box, windowsCli("generate --recipe /dev/stdin -o /dev/stdout --format text <piped.png")) ==
          succeed(box, "warren-cli generate --preset keep"));
    const std::string flags = "stats --preset caves --count 200 --format csv";
    CHECK(succeed(box, windowsCli(flags)) == succeed(box, "warren-cli " + flags));
    CHECK(succeed(box, windowsCli("generate -o NUL --format text")).empty());
    CHECK(box.run(windowsCli("generate --count 100000 | head -n 1")).err.empty());
}

TEST_CASE("names and arguments may be in any script on Windows", "[.windows]") {
    const Sandbox box;
    succeed(box, "mkdir 'die Höhle'");
    for (const char* name : {"höhle.json", "die Höhle/迷宮 🐇.png", "迷宮.tmx"}) {
        succeed(box, cat(windowsCli("generate --seed-text 迷宮🐇 -o '"), name, '\''));
        CHECK(
            succeed(box,
                    cat(windowsCli("stats --format json --metrics floor_percent --maps '"), name, '\'')) ==
            succeed(box, cat("warren-cli stats --format json --metrics floor_percent --maps '", name, '\'')));
    }
    CHECK(succeed(box, windowsCli(R"(generate --recipe 'die Höhle\迷宮 🐇.png')")) ==
          succeed(box, "warren-cli generate --seed-text 迷宮🐇"));
    CHECK(succeed(box, windowsCli(R"sh(generate --maps "$(winepath -w .)\die*\迷*.png")sh")) ==
          succeed(box, "warren-cli generate --maps 'die*/迷*.png'"));
    CHECK_THAT(box.run(windowsCli("generate --recipe 無い.json")).err, mentions("'無い.json'"));
}

TEST_CASE("a file is replaced whole on Windows, or not at all", "[.windows]") {
    const Sandbox box;
    box.write("map.txt", "old");
    CHECK(box.run(windowsCli("generate --rule 'rooms > 99' --enforce -o map.txt")).status == 1);
    CHECK(box.read("map.txt") == "old");
    // A second name still leads to the old contents only if they were never written over.
    succeed(box, "ln map.txt before.txt && " + windowsCli("generate -o map.txt"));
    CHECK(box.read("map.txt") == succeed(box, "warren-cli generate"));
    CHECK(box.read("before.txt") == "old");
    CHECK(box.listing() == "before.txt map.txt");
}

TEST_CASE("a PDF from Windows has its text as text, in Warren's fonts", "[.windows]") {
    const Sandbox box;
    succeed(box, windowsCli("generate --preset crypt --title 'Höhle 迷宮' -o crypt.pdf"));
    CHECK_THAT(succeed(box, "pdftotext crypt.pdf -"),
               mentions("Höhle") && mentions("迷宮") && mentions("locked door A"));
    CHECK_THAT(succeed(box, "pdffonts crypt.pdf"), mentions("Inter") && mentions("VL-PGothic"));
}

TEST_CASE("a copied command makes its map in Command Prompt", "[.windows]") {
    const Sandbox box;
    for (const Document& document :
         {loadDocument(WARREN_SOURCE "/tests/data/designs/awkward-names.json"),
          parseDocument(R"({"preset": "keep", "rules": ["rooms >= 21"], "view": {"enforce": true}})")}) {
        CHECK(runBatch(box, commandSnippet(document, Shell::CommandPrompt) + " --format json\n") ==
              succeed(box, commandSnippet(document) + " --format json"));
    }
    CHECK(box.listing() == "commands.bat");
}

TEST_CASE("a program makes maps on Windows", "[.windows]") {
    const Sandbox box;
    const std::string flags = "stats --count 6 --metrics floor_percent --format csv";
    CHECK(runBatch(box, "warren-cli " + flags + " --program \"warren-cli generate --seed {seed}\"\n") ==
          succeed(box, "warren-cli " + flags + " --program 'warren-cli generate --seed {seed}'"));
    box.write("talker.bat",
              "@echo off\r\necho {\"warren\": 1}\r\n:again\r\nset /p request=\r\n"
              "echo {\"tiles\": [\"#####\", \"#...#\", \"#####\"]}\r\ngoto again\r\n");
    CHECK_THAT(succeed(box, windowsCli("generate --program talker.bat")), mentions("#####\n"));
    CHECK_THAT(box.run(windowsCli("stats --program 'exit 3'")).err, mentions("status 3"));
}

TEST_CASE("Ctrl-C ends a survey on Windows with what it has", "[.windows]") {
    // Wine makes a Ctrl-C of the signal. The first row shows that the survey has begun.
    const Sandbox box;
    const Sandbox::Result result = box.run(
        cat("env --default-signal=INT ", windowsCli("stats --count 100000000 --format csv >rows.csv &\n"),
            "while [ ! -s rows.csv ] && kill -0 $!; do sleep 0.1; done; kill -INT $!; wait $!"));
    CHECK(result.status == 130);
    CHECK_THAT(result.err, mentions("interrupted"));
    CHECK(box.read("rows.csv").ends_with('\n'));
}

}  // namespace wrn::test
