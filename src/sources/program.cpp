#include "sources/program.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "sources/stray_blanks.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

/// One request in this many is made twice, which costs a program too little to notice.
constexpr long long kAnswersPerCheck = 256;

std::string withSeedFilledIn(std::string command, uint32_t seed) {
    for (size_t at = command.find(kSeedPlaceholder); at != std::string::npos;
         at = command.find(kSeedPlaceholder, at))
        command.replace(at, kSeedPlaceholder.size(), std::to_string(seed));
    return command;
}

/// Splits at spaces, `=` and the shell's signs, outside quotes. Each `>` is a word of its own.
std::vector<std::string> wordsOfCommand(std::string_view command) {
    std::vector<std::string> words(1);
    char quote = 0;
    for (size_t at = 0; at < command.size(); ++at) {
        const char c = command[at];
        if (quote != 0 ? c == quote : c == '"' || (c == '\'' && !kOnWindows)) {
            quote = quote != 0 ? '\0' : c;
        } else if (command.substr(at).starts_with(kOnWindows ? "^ " : "\\ ")) {
            words.back() += command[++at];
        } else if (quote != 0 || std::string_view(" =;|&<>()").find(c) == std::string_view::npos) {
            words.back() += c;
        } else {
            if (c == '>') words.emplace_back(">");
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

/// It leaves out whatever else an answer may hold, such as the time that it took.
size_t digestOf(const RawResult& result) {
    const RawMap* map = std::get_if<RawMap>(&result);
    if (map == nullptr) return 0;
    std::string facts = join(map->values, "\n");
    for (const std::optional<Point> end : {map->start, map->goal})
        facts += end ? cat(' ', end->x, ' ', end->y) : "";
    for (const Entity& entity : map->entities.value_or(std::vector<Entity>()))
        facts += cat(nameOf(entity.kind), entity.at.x, ' ', entity.at.y);
    const std::span<const ValueId> cells = map->cells.cells();
    facts.append(reinterpret_cast<const char*>(cells.data()), cells.size_bytes());
    return std::hash<std::string>()(facts);
}

}  // namespace

Program::Program(SourceChoice choice, ProgramListener listener, Cancel cancel)
    : choice_(std::move(choice)), listener_(std::move(listener)) {
    if (std::error_code ignored;
        !choice_.folder.empty() && !std::filesystem::is_directory(pathOf(choice_.folder), ignored))
        throw BadInput(cat("there is no folder '", choice_.folder, "' to run the command in"));
    const std::vector<std::filesystem::path> named = filesNamedIn(choice_);
    // The name ends up in pictures and reports, so it is never the command.
    standInName_ = named.empty() ? kUnnamedProgram : textOf(named[0].filename());
    if (runsOnce()) return;
    constexpr std::chrono::milliseconds kLeastPatience{100};
    const auto began = Conversation::Clock::now();
    std::unique_ptr<Conversation> copy = start(choice_.command);
    std::string line;
    try {
        line = copy->awaitLine(cancel);
        greeting_ = Greeting(plainText(line));
    } catch (const ProgramFault& fault) {
        throw failure(fault.what(), std::nullopt);
    } catch (const BadInput& error) {
        throw failure(cat("said ", inQuotes(line), ", but ", error.what()), std::nullopt);
    }
    // Waiting as long as a start takes costs at most twice what the better choice would have.
    patience_ = std::max<Conversation::Clock::duration>(kLeastPatience, Conversation::Clock::now() - began);
    idle_.push_back(std::move(copy));
}

std::string Program::name() const {
    return greeting_.name().empty() ? standInName_ : greeting_.name();
}

BadInput Program::failure(const std::string& deed, std::optional<uint32_t> seed) const {
    return BadInput(cat(seed ? cat("on seed ", *seed, ", ") : "", "the program ", deed));
}

NoMap Program::refuse(uint32_t seed, const MapFault& fault) const {
    throw BadInput(cat("the program's map for seed ", seed, ": ", fault.what()));
}

std::vector<std::filesystem::path> Program::filesNamedIn(const SourceChoice& choice) {
    const std::vector<std::string> words = wordsOfCommand(choice.command);
    std::vector<std::filesystem::path> files;
    std::set<std::string> written;
    for (size_t i = 1; i < words.size(); ++i) {
        if (words[i - 1] == ">" || words[i - 1] == "tee") written.insert(words[i]);
    }
    for (const std::string& word : words) {
        const std::filesystem::path path = pathOf(choice.folder) / pathOf(word);
        std::error_code ignored;
        if (!written.contains(word) && std::filesystem::is_regular_file(path, ignored)) files.push_back(path);
    }
    return files;
}

void Program::end() const {
    std::vector<std::unique_ptr<Conversation>> copies;
    const std::lock_guard lock(mutex_);
    ended_ = true;
    copies.swap(idle_);
}

std::unique_ptr<Conversation> Program::start(const std::string& command) const {
    if (const std::lock_guard lock(mutex_); ended_) throw BadInput("the program has been ended");
    return std::make_unique<Conversation>(command, choice_, listener_.onErrorOutput);
}

/// Null if there is none. One that owes no answer is ready soonest.
std::unique_ptr<Conversation> Program::takeIdleCopy() const {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return nullptr;
    const auto best = std::ranges::min_element(idle_, {}, &Conversation::owesAnswer);
    std::unique_ptr<Conversation> copy = std::move(*best);
    idle_.erase(best);
    return copy;
}

void Program::keep(std::unique_ptr<Conversation> copy) const {
    const std::lock_guard lock(mutex_);
    if (copy && !ended_) idle_.push_back(std::move(copy));
}

void Program::makeReady(std::unique_ptr<Conversation>& copy, Cancel cancel) const {
    if (copy && copy->hasGreeted() && copy->owesAnswer() &&
        !copy->awaitLine(cancel, Conversation::Clock::now() + patience_))
        copy.reset();
    if (!copy) copy = start(choice_.command);
    if (!copy->hasGreeted()) copy->awaitLine(cancel);
}

std::string Program::answerOf(std::unique_ptr<Conversation>& copy, uint32_t seed, const Overrides& values,
                              Cancel cancel) const {
    try {
        if (runsOnce()) return start(withSeedFilledIn(choice_.command, seed))->awaitEnd(cancel);
        makeReady(copy, cancel);
        copy->ask(greeting_.request(seed, values));
        return copy->awaitLine(cancel);
    } catch (const ProgramFault& fault) {
        throw failure(fault.what(), seed);
    }
}

RawResult Program::parseAnswer(std::string_view answer, uint32_t seed, const ReadingOptions& options) const {
    constexpr size_t kMostReasonBytes = 200;
    if (trimmed(answer).empty()) throw failure("printed no map", seed);
    try {
        if (!runsOnce() && !trimmed(answer).starts_with('{'))
            throw MapFault(
                "an answer is one JSON object on one line, and other text belongs on standard error");
        const MapFormat format = runsOnce() ? formatOfMaps(answer, "") : MapFormat::JsonText;
        if (format == MapFormat::Png || format == MapFormat::Tmx) return readRawMap(answer, format, options);
        if (format == MapFormat::JsonText) {
            const nlohmann::json json = parseMapJson(plainText(answer));
            const auto error = json.find("error");
            if (error == json.end() || error->is_null()) return readJsonMap(json, options);
            if (!error->is_string()) throw MapFault("\"error\" must be text");
            return NoMap{
                cat("the program has no map: ", inQuotesUpTo(kMostReasonBytes, error->get<std::string>()))};
        }
        MapSplitter splitter(format);
        splitter.add(answer);
        const std::vector<MapExtent> maps = std::move(splitter).finish();
        if (piecesFormOneMap(answer, maps, format)) return readWithoutBlanks(answer, format, options);
        if (maps.size() != 1) throw MapFault("it must print one map, without blank lines in it");
        return readRawMap(answer.substr(maps[0].offset, maps[0].bytes), format, options);
    } catch (const MapFault& fault) {
        throw failure(cat("said ", inQuotes(trimmed(answer)), ", which is no map: ", fault.what()), seed);
    }
}

std::optional<Program::Witness> Program::nextCheck(const Witness& latest, const Conversation* copy) const {
    const std::lock_guard lock(mutex_);
    if (!first_) {
        first_ = latest;
        firstCopy_ = copy;
    } else if (firstCopy_ != nullptr && firstCopy_ != copy) {
        // Some faults show only between processes, as when a map depends on the order of a hashed set.
        firstCopy_ = nullptr;
        return first_;
    }
    return answers_++ % kAnswersPerCheck == 0 ? std::optional(latest) : std::nullopt;
}

RawResult Program::fetch(uint32_t seed, const Overrides& values, const ReadingOptions& options,
                         Cancel cancel) const {
    // A fault ends the copy, as it goes out of scope.
    std::unique_ptr<Conversation> copy = takeIdleCopy();
    try {
        RawResult result = parseAnswer(answerOf(copy, seed, values, cancel), seed, options);
        listener_.onOutcome();
        const std::optional<Witness> check = nextCheck({seed, values, digestOf(result)}, copy.get());
        if (check && !inconsistent_ &&
            digestOf(parseAnswer(answerOf(copy, check->seed, check->values, cancel), check->seed, options)) !=
                check->digest &&
            !inconsistent_.exchange(true) && listener_.onInconsistency) {
            listener_.onInconsistency(cat("seed ", check->seed,
                                          " gave two different maps, so the figures cannot be repeated; the "
                                          "program must take all its chance from the seed"));
        }
        keep(std::move(copy));
        return result;
    } catch (const Cancelled&) {
        keep(std::move(copy));
        throw;
    } catch (const BadInput&) {
        listener_.onOutcome();
        throw;
    }
}

}  // namespace wrn
