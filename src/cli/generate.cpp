#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "export/formats.hpp"
#include "import/recipe_file.hpp"
#include "measure/enforce.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

constexpr std::string_view kSeedMark = "{seed}";

/// Where maps go: standard output, a file each, or one file for all.
class Destination {
public:
    explicit Destination(const Options& options)
        : pattern_(options.output.value_or("-")),
          format_(chooseFormat(options)),
          tileSize_(static_cast<int>(options.tileSize)),
          filePerMap_(pattern_.find(kSeedMark) != std::string::npos),
          cancel_(options.cancel) {
        if (options.countOr(1) > 1 && !filePerMap_ && format_.separator == nullptr) {
            throw BadInput(cat("several ", format_.name, " maps need a file each: use -o 'map-{seed}",
                               format_.extension, '\''));
        }
        if (!filePerMap_ && pattern_ != "-") file_.emplace(pathOf(pattern_));
    }

    void add(const Dungeon& map, uint32_t seed) {
        std::string name = pattern_ == "-" ? "" : pattern_;
        for (size_t at = name.find(kSeedMark); at != std::string::npos; at = name.find(kSeedMark)) {
            name.replace(at, kSeedMark.size(), std::to_string(seed));
        }
        std::vector<OutputFile> files = format_.write({map, pathOf(name), tileSize_, cancel_});
        cancel_.check();
        if (filePerMap_) {
            std::error_code reportedByTheWrite;
            std::filesystem::create_directories(pathOf(name).parent_path(), reportedByTheWrite);
        }
        if (filePerMap_ || files.size() > 1) {
            writeFiles(files);
            return;
        }
        if (written_++ > 0) files[0].bytes.insert(0, format_.separator);
        if (file_) {
            file_->append(files[0].bytes);
        } else {
            print(files[0].bytes);
        }
    }

    void finish() {
        if (file_ && written_ > 0) file_->commit();
    }

private:
    const Format& chooseFormat(const Options& options) const {
        if (options.format) return rowNamed(formats(), "format", *options.format);
        return pattern_ == "-" ? formats().front() : formatOf(pathOf(pattern_));
    }

    std::string pattern_;
    const Format& format_;
    int tileSize_;
    bool filePerMap_;
    Cancel cancel_;
    std::optional<Replacement> file_;
    long long written_ = 0;
};

}  // namespace

Exit runGenerate(const Options& options) {
    const Document document = options.recipe.document();
    requireWorkable(document.recipe);
    const std::vector<Rule> rules = options.enforce ? document.rules : std::vector<Rule>();
    requireApplies(rules, document.recipe);
    if (options.writesOverInput() && isRecipeFile(pathOf(options.output.value_or(""))))
        throw BadInput("-o names the recipe, which the map would replace; choose another name");
    if (!options.enforce && (!options.recipe.rules.empty() || document.view.enforce) &&
        !document.rules.empty())
        say("warning: the rules are ignored without --enforce");
    Destination destination(options);
    ProgressBar progress;
    Dungeon map;
    Workspace work;
    Exit result = Exit::Done;
    try {
        Recipe recipe = document.recipe;
        for (Value done = 0; done < options.countOr(1); ++done, ++recipe.seed) {
            const auto report = [&](std::string_view kind, const std::string& message) {
                progress.clear();
                say(cat(kind, "seed ", recipe.seed, ": ", message));
            };
            if (const auto problem = generateEnforced(recipe, rules, map, work, options.cancel)) {
                report("", describe(*problem, Voice::Names));
                result = Exit::Unmet;
                continue;
            }
            for (const Warning& warning : map.warnings) report("warning: ", describe(warning, Voice::Names));
            if (!options.output) progress.clear();
            destination.add(map, recipe.seed);
            progress.show(done + 1, options.countOr(1));
        }
    } catch (const Cancelled&) {
        result = Exit::Interrupted;
    }
    destination.finish();
    return result;
}

}  // namespace wrn
