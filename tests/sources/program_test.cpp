#include <thread>

#include "core/text.hpp"
#include "image/png.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "sources/greeting.hpp"
#include "sources/program.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"

namespace wrn::test {
namespace {

Sandbox::Result runWithGenerator(const Sandbox& box, const std::string& arguments,
                                 const std::string& onRequest = "answer") {
    writeGenerator(box, onRequest);
    return box.cli(arguments + " --program 'sh generator.sh'");
}

}  // namespace

TEST_CASE("a program is asked for each seed with its own values, in its own types", "[sources]") {
    const Sandbox box;
    const std::string record = "echo \"$line\" > request; answer";
    CHECK(runWithGenerator(box, "generate --seed 7", record).out == "#####\n#,,,#\n#####\n");
    CHECK(box.read("request") == R"({"seed":7,"parameters":{"length":3,"share":0.50,"style":"tidy"}})"
                                 "\n");
    runWithGenerator(box, "generate --set length=12 --set Share=.35 --set 'style=very rough'", record);
    CHECK(box.read("request") == R"({"seed":3,"parameters":{"length":12,"share":0.35,"style":"Very rough"}})"
                                 "\n");
    runWithGenerator(box, "generate --set style=7", record);
    CHECK_THAT(box.read("request"), mentions(R"("style":7})"));

    CHECK_THAT(runWithGenerator(box, "params").out, mentions("0.00 to 1.00 in steps of 0.05"));

    for (const auto& [flags, message] : std::vector<std::pair<std::string, std::string>>{
             {"--set share=0.33", "share takes 0.00 to 1.00 in steps of 0.05"},
             {"--set lenght=2", "choose from length, share, style"},
             {"--width 40", "--set width=40"},
             {"--length 4", "--set length="},
             {"--rule 'retries = 0'", "does not apply to maps from outside"}}) {
        const Sandbox::Result result = runWithGenerator(box, "stats " + flags);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions(message));
    }
}

TEST_CASE("a program's parameters are compared, searched and tuned like Warren's own", "[sources]") {
    const Sandbox box;
    CHECK(runWithGenerator(box, "stats --compare length=2,9 --count 1 --format csv --metrics farthest").out ==
          "variant,seed,failed,passed,farthest\nlength=2,3,0,1,1\nlength=9,3,0,1,8\n");
    const std::string fifths =
        R"(if [ $((seed % 5)) = 0 ]; then answer; else echo '{"error": "no room fitted"}'; fi)";
    CHECK(runWithGenerator(box, "search --rule 'connected = 1' --limit 3 --threads 3", fifths).out ==
          "5\n10\n15\n");
    const Sandbox::Result counted = runWithGenerator(box, "stats --count 10", fifths);
    CHECK_THAT(counted.out, mentions("Hall: 10 seeds, 8 without a map"));
    CHECK_THAT(counted.err, mentions("no room fitted"));

    CHECK_THAT(runWithGenerator(box, "tune --rule 'farthest = 13' --free length -o tuned.json").out,
               mentions("length: 3 -> 14"));
    CHECK(runWithGenerator(box, "stats --recipe tuned.json --count 5 --min-pass 100").status == 0);
}

TEST_CASE("a command with {seed} in it is run once for each map, and prints it in any text format",
          "[sources]") {
    const Sandbox box;
    for (const char* printed : {R"(####\n#..#\n####\n\n)", R"(1,1,1,1\n1,0,0,1\n1,1,1,1)",
                                R"([[9,9,9,9],\n[9,2,3,9],[9,9,9,9]])"}) {
        const Sandbox::Result result =
            box.cli(cat(R"(generate --seed 41 --program "echo note {seed} >&2; printf ')", printed, "'\""));
        CHECK(result.out == "####\n#,,#\n####\n");
        CHECK_THAT(result.err, mentions("note 41\n"));
    }
}

TEST_CASE("a program that hangs, dies, floods or prints nonsense is ended with its children, and quoted",
          "[sources]") {
    const std::vector<std::pair<std::string, std::string>> misdeeds{
        {"printf 'half a li'; sleep 600",
         "on seed 5, the program did not answer within 2 s; it said 'half a li'"},
        {"echo 'IndexError: no room' >&2; exit 3",
         "ended with status 3; its standard error says 'IndexError: no room'"},
        {"exit 0", "ended with status 0 before it answered"},
        {"exec head -c 90000000 /dev/zero", "flooded its output with over 64 MB"},
        {"exec yes debug >&2", "flooded its standard error"},
        {"printf '%s\\n%s\\n' \"$(answer)\" \"$(answer)\"", "more than one line for a request"},
        {"echo 'Placing rooms...'", "said 'Placing rooms...', which is no map"},
        {R"(echo '{"tiles": 4}')", "tiles needs a list"}};
    for (const auto& [deed, message] : misdeeds) {
        CAPTURE(deed);
        const Sandbox box;
        const bool hangs = deed.ends_with("sleep 600");
        const Sandbox::Result result = runWithGenerator(
            box, cat("stats --threads 1 --timeout ", hangs ? 2 : 120),
            cat("if [ $seed != 5 ]; then answer; else sleep 600 & echo $! > child; echo $$ > shell; ", deed,
                "; fi"));
        CHECK(result.status == 2);
        CHECK_THAT(result.err.substr(result.err.rfind("warren-cli: ")), mentions(message));
        CHECK(processEnds(box, "child"));
        CHECK(processEnds(box, "shell"));
    }
    const Sandbox box;
    CHECK_THAT(box.cli("stats --program 'echo ..#'").err,
               mentions("said '..#'") && mentions("put {seed} in the command"));
    CHECK_THAT(box.cli("stats --program 'warren-no-such-generator'").err, mentions("status 127"));
    box.write("greeting.txt", "{\"warren\": 1, \"name\": \"caf\xE9\"}\n");
    CHECK_THAT(box.cli("stats --program 'cat greeting.txt'").err, mentions("must print UTF-8"));
    CHECK_THAT(box.cli("stats --program 'LC_ALL=C cat missing.txt'").err,
               mentions("status 1") && !mentions("{seed}"));
    CHECK_THAT(box.cli("stats --program 'true {seed}'").err, mentions("printed no map"));
}

TEST_CASE("the children that a program leaves are ended, even if Warren is killed", "[sources]") {
    const Sandbox box;
    CHECK(box.cli("generate --program 'sleep 600 & echo $! > child; echo ..; : {seed}'").out == ",,\n");
    CHECK(processEnds(box, "child"));

    writeGenerator(box, "sleep 600 & echo $! > next; mv next later; wait");
    box.run(
        "warren-cli generate --program 'sh generator.sh' --timeout 600 & until [ -e later ]; do sleep 0.01; "
        "done; kill -9 $!; wait");
    CHECK(processEnds(box, "later"));
}

TEST_CASE("a seed that gives two different maps is reported", "[sources]") {
    const Sandbox box;
    CHECK(runWithGenerator(box, "stats --count 300").err.empty());
    const Sandbox::Result result =
        runWithGenerator(box, "stats --count 20 --threads 1", "extra=$extra.; row=$row$extra; answer");
    CHECK(result.status == 0);
    CHECK_THAT(result.err, mentions("seed 3 gave two different maps"));
}

TEST_CASE("an answer that was given up on is never taken for that of the next request", "[sources]") {
    const Sandbox box;
    // The first of these delays is waited out, and the second costs the copy its life.
    const std::string command = writeGenerator(
        box, cat("case $seed in 1) touch '", (box / "asked").string(), "'; sleep 0.05;; 2) touch '",
                 (box / "asked").string(), "'; sleep 600;; esac; answer"));
    const auto program = std::make_shared<const Program>(SourceChoice{.command = command}, ProgramListener());
    MapSource source(std::make_shared<const ReadSource>(program, ReadingOptions()), {});
    Dungeon map;
    Workspace work;
    for (const uint32_t slowSeed : {1, 2}) {
        std::filesystem::remove(box / "asked");
        std::atomic<bool> cancelled = false;
        const std::jthread canceller([&] {
            while (!std::filesystem::exists(box / "asked")) std::this_thread::yield();
            cancelled = true;
        });
        try {
            source.withSeed(slowSeed).make(map, work, Cancel(cancelled));
        } catch (const Cancelled&) {
            CHECK(cancelled);
        }
        source.set(source.parameterNamed("length"), 10 + slowSeed);
        REQUIRE_FALSE(source.make(map, work));
        CHECK(map.pathLength == 9 + static_cast<int>(slowSeed));
    }
}

TEST_CASE("the command line runs no command but the one that is typed", "[sources]") {
    const Sandbox box;
    Document document;
    document.view.sources = {{.command = "touch ran; echo .. # {seed}"}};
    document.rules = {Rule("rooms > 3")};
    box.write("recipe.json", documentJson(document));
    box.write("picture.png", encodePng(Image(1, 1), documentJson(document)));
    box.write("map.json",
              cat(R"({"format": "warren-map", "tiles": [".."], "program": "touch ran", "recipe": )",
                  documentJson(document), '}'));
    for (const char* file : {"recipe.json", "picture.png", "map.json"}) {
        for (const char* command :
             {"generate --recipe ", "stats --count 2 --recipe ", "search --limit 1 --recipe "})
            CHECK(box.cli(cat(command, file)).status == 0);
        box.cli(cat("stats --maps ", file));
    }
    CHECK_FALSE(std::filesystem::exists(box / "ran"));
}

TEST_CASE("no picture, map file or report holds the command", "[sources]") {
    const Sandbox box;
    const std::string program = " --program 'echo ... # {seed} password'";
    for (const std::string name : {"a.json", "a.png", "a.tmj", "a.svg --style ink --title Cave", "a.pdf"})
        REQUIRE(box.cli(cat("generate -o ", name, program)).status == 0);
    const std::string all =
        box.run(cat("cat a.*; pdftotext a.pdf -; warren-cli stats --count 1 --format json", program)).out;
    CHECK_THAT(all, mentions("Program · seed 3") && !mentions("password"));
}

TEST_CASE("the files of a command are those that it names and does not write", "[sources]") {
    const Sandbox box;
    box.run("touch 'my gen.py' rules.ini map.txt log");
    const SourceChoice choice{
        .command = "python3 'my gen.py' --rules=rules.ini {seed} >map.txt 2>>log && cat map.txt",
        .folder = (box / "").string()};
    CHECK(Program::filesNamedIn(choice) == std::vector{box / "my gen.py", box / "rules.ini"});
}

TEST_CASE("the time for which Warren is stopped does not count against a program", "[sources]") {
    const Sandbox box;
    writeGenerator(box, "touch asked; until [ -e stopped ]; do sleep 0.01; done; answer");
    CHECK(box.run("warren-cli generate --program 'sh generator.sh' --timeout 2 & until [ -e asked ]; do "
                  "sleep 0.01; done;"
                  "kill -STOP $!; sleep 2.5; kill -CONT $!; sleep 0.1; touch stopped; wait $!")
              .status == 0);
}

TEST_CASE("a greeting's parameters become sliders, lists and switches, or a message", "[sources]") {
    const auto greeting = [](const std::string& parameters) {
        return Greeting(cat(R"({"warren": 1, "parameters": [)", parameters, "]}"));
    };
    const Greeting read = greeting(
        R"({"name": "fillChance", "min": -0.5, "max": 0.5}, {"name": "side", "min": 5, "max": 12, "step": 2},
                                      {"name": "wrap", "default": true})");
    const Parameter& chance = *read.parameters()[0];
    CHECK(chance.label == "Fill chance");
    CHECK(chance.text(chance.valueAt(0.45)) == "-0.05");
    CHECK(read.parameters()[1]->valueAt(1) == 11);
    CHECK_THROWS_AS(read.parameters()[1]->parse("6"), BadInput);
    CHECK(read.request(1, {}) == R"({"seed":1,"parameters":{"fillChance":-0.50,"side":5,"wrap":true}})"
                                 "\n");
    CHECK(greeting(R"({"name": "wrap", "default": true})").parameters()[0] == read.parameters()[2]);

    CHECK_THROWS_WITH(greeting(R"({"name": "a", "min": 3, "max": 1})"), mentions("'a' cannot be used"));
    CHECK_THROWS_WITH(greeting(R"({"name": "a", "values": [1], "default": 2})"),
                      mentions("none of its \"values\""));
    CHECK_THROWS_WITH(greeting(R"({"name": "a", "values": [1]}, {"name": "A", "values": [1]})"),
                      mentions("two parameters"));
    CHECK_THROWS_WITH(greeting(R"({"name": "a", "min": 1, "max": 9, "defualt": 6})"),
                      mentions("may be meant"));
    CHECK_THROWS_WITH(Greeting(R"({"warren": 2})"), mentions("only version 1"));
}

TEST_CASE("the example in Python speaks the protocol", "[sources]") {
    const Sandbox::Result result = Sandbox().cli("stats --program 'python3 " WARREN_SOURCE
                                                 "/examples/generators/walk.py' --count 6 "
                                                 "--set dug=10 --compare brush --rule 'connected = 1' --rule "
                                                 "'floor_percent in 10..10.3' --min-pass 100");
    CHECK(result.status == 0);
    CHECK(result.err.empty());
}

}  // namespace wrn::test
